"""A file or a folder of cards as it stood at a git revision."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from cardlang.git import git


@contextmanager
def as_it_was(path: str, revision: str) -> Iterator[Path]:
    """Its place in a passing copy of the repository, where nothing is if the path is newer."""
    target = Path(path).resolve()
    folder = target if target.is_dir() else target.parent
    top = Path(git(folder, "rev-parse", "--show-toplevel").decode().strip()).resolve()
    tree = git(top, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}")
    with TemporaryDirectory(prefix="revision-") as copy:
        archive = git(top, "archive", "--format=zip", "-0", tree.decode().strip())
        zipfile.ZipFile(io.BytesIO(archive)).extractall(copy)
        yield Path(copy, target.relative_to(top))
