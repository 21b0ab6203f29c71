"""Diagnostics for failures that are not in a game's files: wrong usage, the file system, and bugs in refgen."""

from __future__ import annotations

import errno
import os
import traceback

from refgen.diagnostics.records import Diagnostic, RefgenError, error


def usage_error(message: str, *hints: str, code: str = "usage") -> RefgenError:
    """Return an error that ends a command with exit status 2."""
    return RefgenError([error(code, message, None, *hints)], status=2)


def file_system_hints(fault: OSError) -> list[str]:
    """Return what to do about a failure to read or write. Windows reports a file that is open as forbidden."""
    usual = "check the path, your rights and the free space"
    if isinstance(fault, PermissionError) or fault.errno == errno.EBUSY:
        return ["if it is open in a PDF viewer or another program, close it and try again", f"otherwise {usual}"]
    return [usual]


def unexpected_error(fault: Exception, how_to_report: str) -> Diagnostic:
    """Turn an exception that no stage handled into a diagnostic."""
    if isinstance(fault, OSError):
        message = f"{fault.strerror or fault}: {fault.filename}" if fault.filename else str(fault.strerror or fault)
        return error("file-system", message, None, *file_system_hints(fault))
    if os.environ.get("REFGEN_DEBUG"):
        traceback.print_exception(fault)
    message = f"internal error in refgen ({type(fault).__name__}: {fault})"
    return error("internal", message, None, f"please report it, with {how_to_report}")
