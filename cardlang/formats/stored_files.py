"""Keeps what was worked out from some files, for as long as they hold the same bytes."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from cardlang import stored_results
from cardlang.errors import CardlangError
from cardlang.formats.cardfiles import files_at
from cardlang.formats.project import is_project_file, read_project
from cardlang.formats.source import is_unsaved, read_bytes

T = TypeVar("T")


def remembered_for(paths: Sequence[str], question: object, work: Callable[[], T]) -> T:
    """`work` may depend on `question`, and on any file that loading these paths would read."""
    if stored_results.in_use is None:
        return work()
    before = fingerprint(paths)
    if (contents := _contents(paths)) is None:
        return work()
    asked = question, [(path, os.path.abspath(path)) for path in paths]
    return stored_results.remembered(asked, work, contents, lambda: fingerprint(paths) == before)


def fingerprint(paths: Iterable[str]) -> list[object]:
    """Differs whenever loading these paths could give another result."""
    marks: list[object] = []
    for path in _with_projects_cards(paths):
        for file in files_at(path):
            with suppress(OSError):
                status = os.stat(file)
                marks.append((file, status.st_mtime_ns, status.st_size, status.st_ino))
    return marks


def _with_projects_cards(paths: Iterable[str]) -> Iterator[str]:
    for path in paths:
        with suppress(CardlangError, OSError):
            yield from read_project(path).cards if is_project_file(path) else ()
        yield path


def _contents(paths: Iterable[str]) -> list[object] | None:
    """None if a file cannot be read, is an editor's buffer, or is a pipe, which is read once."""
    found: list[object] = []
    for path in _with_projects_cards(paths):
        found.append(path)
        for file in files_at(path):
            if is_unsaved(file) or not os.path.isfile(file):
                return None
            try:
                found.append((file, hashlib.sha256(read_bytes(file)).digest()))
            except (CardlangError, OSError):
                return None
    return found
