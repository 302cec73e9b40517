"""Deck lists as the pages use them: text that is checked, changed a card at a time, and saved."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from cardlang.cards import CardDefinition, Deck
from cardlang.errors import CardlangError, IllegalDeck
from cardlang.formats.decklist import DeckReading, read_deck_text, side_deck_line
from cardlang.formats.diagnostics import Diagnostic, InputError
from cardlang.formats.library import Library
from cardlang.formats.source import Source, read_source
from cardlang.games import registration, rulebook

_NAME = "the list"
_OF_THE_WHOLE = ("no-leader", "several-leaders", "mixed-games")


@dataclass(frozen=True)
class DeckList:
    title: str
    text: str
    library: Library
    rules: Mapping[str, Any]
    game: str
    """That of the open set."""

    @cached_property
    def _reading(self) -> DeckReading:
        try:
            return read_deck_text(Source(_NAME, self.text), self.library)
        except InputError as error:
            return DeckReading(_NAME, diagnostics=list(error.diagnostics))

    @cached_property
    def counts(self) -> Counter[CardDefinition]:
        counts: Counter[CardDefinition] = Counter()
        for card, copies, _ in self._reading.lines:
            counts[card] += copies
        return counts

    @property
    def deck(self) -> Deck | None:
        """It need not be legal."""
        return self._reading.deck and replace(self._reading.deck, name=self.title)

    @cached_property
    def problems(self) -> list[str]:
        if (deck := self.deck) and deck.leader.game != self.game:
            its, ours = (registration(game).title for game in (deck.leader.game, self.game))
            return [f"this is a {its} deck, and the open set is for {ours}"]
        if deck:
            return [p.message for p in rulebook(self.game).check_deck(deck, self.rules)]
        return [_told(found) for found in self._reading.diagnostics if self.text.strip()]

    @property
    def unread(self) -> list[str]:
        """Why some lines give no card."""
        return [_told(d) for d in self._reading.diagnostics if d.code not in _OF_THE_WHOLE]

    @property
    def is_legal(self) -> bool:
        return self.deck is not None and not self.problems

    def legal_deck(self) -> Deck:
        if self.deck is None or self.problems:
            raise IllegalDeck(f"{self.title} is not a legal deck: {'; '.join(self.problems[:3])}")
        return self.deck

    def adjusted(self, card: CardDefinition, by: int) -> str:
        """The text with more or fewer of a card. Other lines, and comments, stay as they are."""
        listed = self._reading.lines
        unread = [found for found in self._reading.diagnostics if found.code not in _OF_THE_WHOLE]
        places = [place for _, _, place in listed]
        places += [found.place for found in unread if found.place.file == _NAME]
        if len({place.line for place in places}) < len(places) or self.text.lstrip().startswith(
            ("[", "{")
        ):
            if unread:  # the list is written afresh, from the cards that were read
                raise CardlangError(f"mend the list first: {_told(unread[0])}")
            counts = self.counts + Counter({card: by})
            return "".join(f"{copies}x{each.id}\n" for each, copies in counts.items())
        lines = Source("", self.text).text.removesuffix("\n").split("\n") if self.text else []
        own = [(copies, place.line - 1) for each, copies, place in listed if each == card]
        if own:
            copies, at = own[-1]
            lines[at : at + 1] = [_recounted(lines[at], card, copies + by)] * (copies + by > 0)
        elif by > 0:
            end = (side_deck_line(Source("", self.text)) or len(lines) + 1) - 1
            lines.insert(end, f"{by}x{card.id}")
        return "".join(f"{line}\n" for line in lines)


def _told(found: Diagnostic) -> str:
    """Hints about the command line are left out."""
    is_in_list = found.place.file == _NAME and found.place.excerpt
    where = f"line {found.place.line}" if is_in_list else found.card_name
    hint = found.hint if found.hint.startswith("did you mean") else ""
    return ": ".join(filter(None, (where, found.message, hint)))


def _recounted(line: str, card: CardDefinition, copies: int) -> str:
    changed, found = re.subn(r"^(\s*)\d+(?=[\sx×*])", rf"\g<1>{copies}", line)
    comment = re.search(r"\s+(#|//).*", line)
    return changed if found else f"{copies}x{card.id}{comment[0] if comment else ''}"


def text_of(file: Path) -> str:
    return read_source(file, may_be_empty=True).text
