"""Asks git about a folder."""

import subprocess
from pathlib import Path

from cardlang.errors import CardlangError


class GitError(CardlangError):
    pass


def git(folder: Path | str, *arguments: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=True)
    except FileNotFoundError as error:
        raise GitError("git is not installed") from error
    except subprocess.CalledProcessError as error:
        raise GitError(f"git says: {error.stderr.decode(errors='replace').strip()}") from error
    return done.stdout
