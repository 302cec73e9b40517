"""The most recently used of some kind of thing that pages come back to, by key."""

import secrets
from collections import OrderedDict
from typing import Generic, TypeVar

from flask import abort

_Kept = TypeVar("_Kept")


class Recent(Generic[_Kept]):
    def __init__(self, noun: str, most: int) -> None:
        self._noun, self._most = noun, most
        self._kept: OrderedDict[str, _Kept] = OrderedDict()

    def add(self, thing: _Kept, key: str = "") -> str:
        key = key or secrets.token_hex(8)
        self._kept[key] = thing
        self._kept.move_to_end(key)
        if len(self._kept) > self._most:
            self._kept.popitem(last=False)
        return key

    def get(self, key: str) -> _Kept:
        if key not in self._kept:
            abort(404, f"this {self._noun} is no longer open")
        self._kept.move_to_end(key)
        return self._kept[key]

    def values(self) -> list[_Kept]:
        return list(self._kept.values())
