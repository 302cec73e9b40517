"""The changes that the studio has made to a set file, and how to take one back."""

import secrets
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from cardlang.errors import CardlangError
from cardlang.formats.game_format import Fields
from cardlang.language.problems import Fix, apply_fixes


class Clash(CardlangError):
    """What the page was showing is no longer so. Nothing was changed."""


@dataclass(frozen=True, slots=True)
class Version:
    """The file's text, and the card that a change is about, if the file had it."""

    text: str
    card: Fields | None

    @property
    def card_id(self) -> str | None:
        return None if self.card is None else str(self.card["id"])


@dataclass(frozen=True, slots=True)
class Change:
    title: str
    before: Version
    after: Version
    id: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def opposite(self) -> "Change":
        return Change(self.title, self.after, self.before, self.id)

    def reverted(self, text: str) -> str | None:
        """The text less this change. None if the very lines have been edited since."""
        ours, theirs = (_edits(self.after.text, other) for other in (self.before.text, text))
        if any(a.start < b.end and b.start < a.end for a in ours for b in theirs):
            return None
        return apply_fixes(self.after.text, sorted(ours + theirs))


def _edits(old: str, new: str) -> list[Fix]:
    """Whole lines. Those that the texts begin and end with are set aside, since cards are alike."""
    before, after = old.splitlines(True), new.splitlines(True)
    first = _lines_alike(before, after)
    last = _lines_alike(before[first:][::-1], after[first:][::-1])
    offset = len("".join(before[:first]))
    before, after = before[first : len(before) - last], after[first : len(after) - last]

    def at(line: int) -> int:
        return offset + len("".join(before[:line]))

    steps = SequenceMatcher(None, before, after).get_opcodes()
    return [Fix(at(a), at(b), "".join(after[c:d])) for how, a, b, c, d in steps if how != "equal"]


def _lines_alike(first: list[str], second: list[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))


class History:
    """A page names the change that it means, since other pages add theirs."""

    def __init__(self) -> None:
        self.done: list[Change] = []
        self.undone: list[Change] = []
        """Each is the opposite of a change, so that to take it back is to redo."""

    def add(self, change: Change) -> None:
        self.done.append(change)
        self.undone.clear()

    def find(self, change_id: str | None, redo: bool) -> Change:
        for change in reversed(self.undone if redo else self.done):
            if change_id in (None, change.id):
                return change
        raise Clash(f"that change can no longer be {'redone' if redo else 'undone'}")

    def forget(self, change: Change) -> None:
        (self.done if change in self.done else self.undone).remove(change)

    def turn(self, change: Change) -> None:
        other = self.undone if change in self.done else self.done
        self.forget(change)
        other.append(change.opposite)


def named(change: Change | None) -> dict[str, str] | None:
    """As a page knows it."""
    return None if change is None else {"id": change.id, "title": change.title}
