"""Writing that cannot leave a file half done."""

from __future__ import annotations

import secrets
import shutil
from pathlib import Path


def write_file(path: Path, data: bytes) -> None:
    """Replace a file in one step, so that readers see the old one or the new one whatever happens. Raises OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".refgen-{secrets.token_hex(6)}.tmp")
    try:
        draft.write_bytes(data)
        if path.is_file():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as fault:
        raise OSError(fault.errno, fault.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
