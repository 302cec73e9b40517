"""A value in a scenario file, which checks its own form and knows where it stands."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from cardlang.formats.diagnostics import InputError, Place, quoted, refusal
from cardlang.formats.document import Document, KeyPath
from cardlang.formats.values import to_number
from cardlang.language.spelling import did_you_mean
from cardlang.language.wording.english import listed
from cardlang.rules.settings import TRUTHS


@dataclass(frozen=True, slots=True)
class Field:
    """Every reading method raises InputError if the value has another form."""

    document: Document
    path: KeyPath
    value: Any

    @classmethod
    def root(cls, document: Document) -> "Field":
        return cls(document, (), document.data)

    def __getitem__(self, key: str) -> "Field":
        """A key that is absent has the value None."""
        value = self.value.get(key) if isinstance(self.value, dict) else None
        return Field(self.document, (*self.path, key), value)

    @property
    def is_given(self) -> bool:
        return self.value is not None

    @property
    def key(self) -> str:
        return next((step for step in reversed(self.path) if isinstance(step, str)), "scenario")

    @property
    def place(self) -> Place:
        return self.document.place(self.path)

    def error(self, code: str, message: str, hint: str = "") -> InputError:
        return refusal(code, message, self.place, hint)

    def key_error(self, code: str, message: str, hint: str = "") -> InputError:
        return refusal(code, message, self.document.place(self.path, key=True), hint)

    def must_be(self, wanted: str, hint: str = "") -> InputError:
        is_item = bool(self.path) and isinstance(self.path[-1], int)
        subject = f"{'each of ' * is_item}{quoted(self.key)}"
        found = quoted(self.value) if self.is_given else "nothing"
        return self.error("bad-value", f"{subject} must be {wanted}, not {found}", hint)

    def entries(self, keys: Collection[str] | None = None, owner: str = "") -> dict[str, "Field"]:
        """The entries of a mapping, which may have only these keys. Nothing is an empty one."""
        if self.is_given and not isinstance(self.value, dict):
            raise self.must_be("a mapping")
        found = {str(key): self[key] for key in self.value or {}}
        for key, entry in found.items():
            if keys is not None and key not in keys:
                message = f"{quoted(key)} is not a key of {owner or quoted(self.key)}"
                hint = did_you_mean(key, keys, f"use {listed(list(keys), 'or')}")
                raise entry.key_error("unknown-key", message, hint)
        return found

    def items(self) -> list["Field"]:
        """The items of a list. One value stands for a list of one, and nothing for none."""
        if not isinstance(self.value, list | tuple):
            return [self] * self.is_given
        return [Field(self.document, (*self.path, i), item) for i, item in enumerate(self.value)]

    def number(self, least: int = 0, most: int = 1000) -> int:
        number = to_number(self.value)
        if type(number) is not int:
            raise self.must_be("a whole number")
        if not least <= number <= most:
            message = f"{quoted(self.key)} must be from {least:,} to {most:,}, not {number:,}"
            raise self.error("out-of-range", message)
        return number

    def number_or(self, default: int, least: int = 0, most: int = 1000) -> int:
        return self.number(least, most) if self.is_given else default

    def flag(self) -> bool:
        truth = TRUTHS.get(str(self.value).lower())
        if truth is None:
            raise self.must_be("true or false")
        return truth

    def text(self, wanted: str = "text") -> str:
        if not isinstance(self.value, str | int) or not str(self.value).strip():
            raise self.must_be(wanted)
        return str(self.value).lower() if isinstance(self.value, bool) else str(self.value).strip()

    def word(self, choices: Sequence[str]) -> str:
        """One of these, in any case."""
        wanted = listed(choices, "or")
        typed = self.text(wanted).casefold()
        for choice in choices:
            if choice.casefold() == typed:
                return choice
        raise self.must_be(wanted, did_you_mean(typed, choices))
