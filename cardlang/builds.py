"""Tells one build of cardlang from another."""

import hashlib
import os
import sys
from contextlib import suppress
from functools import cache

from cardlang.resources import bundled

_SOURCES = (".py", ".lark", ".schema.json")
_PACKAGE_RECORDS = (".dist-info", ".egg-info")


@cache
def fingerprint() -> str:
    """The same for two copies only if their code, schemas and grammar are, on any system."""
    digests = []
    for top in {os.path.dirname(os.path.realpath(__file__)), str(bundled("grammar"))}:
        for folder, _, names in os.walk(top):
            for name in (name for name in names if name.endswith(_SOURCES)):
                with open(os.path.join(folder, name), "rb") as file:
                    digests.append(hashlib.sha256(file.read().replace(b"\r\n", b"\n")).digest())
    return _short(b"".join(sorted(set(digests))))


def build() -> str:
    """Differs with the fingerprint, with Python's version and with that of any library."""
    libraries = []
    for folder in sys.path:
        with suppress(OSError):
            libraries += [name for name in os.listdir(folder) if name.endswith(_PACKAGE_RECORDS)]
    return _short(repr((fingerprint(), sys.version, sorted(set(libraries)))).encode())


def _short(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]
