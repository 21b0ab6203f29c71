"""Diagnostics for failures that are not in a game's files: wrong usage, the file system, and bugs in refgen."""

from __future__ import annotations

import os
import traceback

from refgen.diagnostics.records import Diagnostic, RefgenError, error


def usage_error(message: str, *hints: str, code: str = "usage") -> RefgenError:
    """Return an error that ends a command with exit status 2."""
    return RefgenError([error(code, message, None, *hints)], status=2)


def unexpected_error(fault: Exception, how_to_report: str) -> Diagnostic:
    """Turn an exception that no stage handled into a diagnostic."""
    if isinstance(fault, OSError):
        message = f"{fault.strerror or fault}: {fault.filename}" if fault.filename else str(fault.strerror or fault)
        return error("file-system", message, None, "check the path, your rights and the free space")
    if os.environ.get("REFGEN_DEBUG"):
        traceback.print_exception(fault)
    message = f"internal error in refgen ({type(fault).__name__}: {fault})"
    return error("internal", message, None, f"please report it, with {how_to_report}")
