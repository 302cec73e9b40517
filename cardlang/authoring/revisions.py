"""A file or a folder of cards as it stood at a git revision."""

import io
import subprocess
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardlang.errors import CardlangError


class NoRevision(CardlangError):
    pass


@contextmanager
def as_it_was(path: str, revision: str) -> Iterator[Path]:
    """Its place in a passing copy of the repository, where nothing is if the path is newer."""
    target = Path(path).resolve()
    folder = target if target.is_dir() else target.parent
    top = Path(_git(folder, "rev-parse", "--show-toplevel").decode().strip()).resolve()
    tree = _git(top, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}")
    with TemporaryDirectory(prefix="revision-") as copy:
        archive = _git(top, "archive", "--format=zip", "-0", tree.decode().strip())
        zipfile.ZipFile(io.BytesIO(archive)).extractall(copy)
        yield Path(copy, target.relative_to(top))


def _git(folder: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=True)
    except FileNotFoundError as error:
        raise NoRevision("git is not installed") from error
    except subprocess.CalledProcessError as error:
        raise NoRevision(f"git says: {error.stderr.decode(errors='replace').strip()}") from error
    return done.stdout
