"""Write a file whole or not at all."""

import errno
import os
import secrets
import shutil
import stat
from pathlib import Path

from cardlang.formats.source import FilePath


def save(path: FilePath, content: str | bytes, *, overwrite: bool = False) -> None:
    """Text is saved as UTF-8. Raises FileExistsError rather than lose a file's contents."""
    data = content.encode() if isinstance(content, str) else content
    if os.path.exists(path) and not os.path.isfile(path):
        Path(path).write_bytes(data)  # a device or a pipe, which must not be replaced
        return
    target = Path(os.path.realpath(path))
    if not overwrite and target.exists() and target.stat().st_size:
        raise FileExistsError(errno.EEXIST, "it already exists", os.fspath(path))
    if target.exists() and not target.stat().st_mode & stat.S_IWUSR:
        raise PermissionError(errno.EACCES, "it is read-only", os.fspath(path))
    scratch = target.with_name(f".cardlang-{secrets.token_hex(6)}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with scratch.open("xb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
