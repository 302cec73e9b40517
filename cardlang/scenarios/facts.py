"""Reads what a scenario expects of a position. A game's subclass adds its own facts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from cardlang.formats.diagnostics import quoted
from cardlang.interpreter.game import Game
from cardlang.kernel.state import Card
from cardlang.scenarios.fields import Field
from cardlang.scenarios.layout import MOST_IN_PILE
from cardlang.scenarios.model import Fact
from cardlang.scenarios.names import BLANK_ID, PLAYERS, Names, meant_now

FactReader = Callable[[str, int, Field], list[Fact]]
"""Given the fact's name in messages, its card or player, and its value."""

_LARGEST = 10**9
_ANY_BLANK = -1


class Facts:
    card_zones: ClassVar[tuple[str, ...]]
    piles: ClassVar[tuple[str, ...]]
    ordered_piles: ClassVar[tuple[str, ...]] = ("deck", "life")
    flags: ClassVar[tuple[str, ...]]
    """True or false of a card, named as the kernel names them."""
    keywords: ClassVar[tuple[str, ...]]
    stats: ClassVar[Mapping[str, str]]
    """A card's further numbers, each with the interpreter's name for it."""

    def __init__(self, names: Names) -> None:
        self.names = names
        self.count = 0
        """How many facts have been read."""

    def read(self, field: Field) -> list[Fact]:
        facts = []
        for name, about in _some_entries(field).items():
            if name == "winner":
                facts.append(equal(name, about, about.word((*PLAYERS, "draw", "none")), winner))
                continue
            if name in PLAYERS:
                subjects: Sequence[int] = (PLAYERS.index(name),)
                readers, owner = self.of_player(), "the facts about a player"
            else:
                subjects = self.names.meanings(name, about, True)
                readers, owner = self.of_card(), "the facts about a card"
            for key, value in _some_entries(about, list(readers), owner).items():
                facts += [
                    _while_meant(fact, subject, subjects) if len(subjects) > 1 else fact
                    for subject in subjects
                    for fact in readers[key](f"{name} {key}", subject, value)
                ]
        self.count += len(facts)
        return facts

    def of_card(self) -> dict[str, FactReader]:
        return {
            "zone": self._zone,
            **{stat: partial(_number, stat) for stat in ("power", "cost")},
            **{flag: partial(_flag, flag) for flag in self.flags},
            "has": partial(self._keywords, True),
            "lacks": partial(self._keywords, False),
            **{key: partial(_number, stat) for key, stat in self.stats.items()},
        }

    def of_player(self) -> dict[str, FactReader]:
        readers: dict[str, FactReader] = {zone: partial(self.pile, zone) for zone in self.piles}
        for zone in self.ordered_piles:
            for end in ("top", "bottom"):
                readers[f"{zone}_{end}"] = partial(self._end_of_pile, zone, end)
        return readers

    def keyword(self, field: Field) -> str:
        """As the engine spells it."""
        bare = field.text("a keyword").strip("[]")
        return Field(field.document, field.path, bare).word(self.keywords)

    def pile(self, zone: str, name: str, player: int, field: Field) -> list[Fact]:
        def cards(game: Game) -> list[Card]:
            return game.state.piles[player][zone]

        if isinstance(field.value, list):
            return [self._same_cards(name, field, cards, zone in self.ordered_piles)]
        if isinstance(field.value, str) and field.value in self.names.uids:
            raise field.must_be("a count or a list", f"write [{field.value}]")
        count = field.number(0, _LARGEST)

        def differs(game: Game) -> str | None:
            uids = [card.uid for card in cards(game)]
            named = len(uids) <= 12 and any(uid in self.names.by_uid for uid in uids)
            shown = f"{len(uids)}: {self.names.listing(uids)}" if named else str(len(uids))
            return None if len(uids) == count else shown

        return [Fact(name, field, str(count), differs)]

    def _zone(self, name: str, uid: int, field: Field) -> list[Fact]:
        zone = field.word(self.card_zones)
        return [equal(name, field, zone, lambda game: game.state.cards[uid].zone)]

    def _keywords(self, wanted: bool, name: str, uid: int, field: Field) -> list[Fact]:
        def differs(keyword: str, game: Game) -> str | None:
            card = game.state.cards[uid]
            held = f"that it has [{', '.join(sorted(game.keywords(card)))}]"
            return None if game.has(card, keyword) == wanted else held

        words = [(item, self.keyword(item)) for item in _some_items(field)]
        return [Fact(name, item, word, partial(differs, word)) for item, word in words]

    def _end_of_pile(self, zone: str, end: str, name: str, player: int, field: Field) -> list[Fact]:
        _some_items(field)
        count = len(self._listed(field))

        def cards(game: Game) -> list[Card]:
            pile = game.state.piles[player][zone]
            return pile[:count] if end == "top" else pile[max(len(pile) - count, 0) :]

        return [self._same_cards(name, field, cards, in_order=True)]

    def _listed(self, field: Field) -> list[int]:
        """As in `given`, a number stands for that many blanks."""
        uids: list[int] = []
        for item in field.items():
            if type(item.value) is int and str(item.value) not in self.names.uids:
                uids += [_ANY_BLANK] * item.number(1, MOST_IN_PILE)
            else:
                uids.append(self.names.card(item))
        return uids

    def _same_cards(
        self, name: str, field: Field, cards: Callable[[Game], list[Card]], in_order: bool
    ) -> Fact:
        wanted = self._listed(field)

        def differs(game: Game) -> str | None:
            uids = [card.uid for card in cards(game)]
            is_blank = self.names.is_nameless
            found = [_ANY_BLANK if uid not in wanted and is_blank(uid) else uid for uid in uids]
            same = found == wanted if in_order else Counter(found) == Counter(wanted)
            return None if same else self.names.listing(uids)

        shown = ", ".join(BLANK_ID if uid == _ANY_BLANK else self.names.of(uid) for uid in wanted)
        return Fact(name, field, f"[{shown}]", differs)


def _while_meant(fact: Fact, uid: int, meanings: Sequence[int]) -> Fact:
    def differs(game: Game) -> str | None:
        return fact.differs(game) if meant_now(game, meanings) == uid else None

    return replace(fact, differs=differs)


def equal(name: str, field: Field, wanted: object, actual: Callable[[Game], object]) -> Fact:
    def differs(game: Game) -> str | None:
        return None if (found := actual(game)) == wanted else str(found).lower()

    return Fact(name, field, str(wanted).lower(), differs)


def _number(stat: str, name: str, uid: int, field: Field) -> list[Fact]:
    def value(game: Game) -> int:
        card = game.state.cards[uid]
        return game.shown_power(card) if stat == "power" else game.stat(card, stat)

    return [equal(name, field, field.number(-_LARGEST, _LARGEST), value)]


def pile_counts(parts: Mapping[str, tuple[str, bool | None]]) -> FactReader:
    """Facts such as `{active: 2}`. Each part is a zone, and whether its cards must be rested."""

    def count(player: int, part: str, game: Game) -> int:
        zone, rested = parts[part]
        return sum(rested in (None, card.rested) for card in game.state.piles[player][zone])

    def read(name: str, player: int, field: Field) -> list[Fact]:
        return [
            equal(f"{name} {part}", value, value.number(), partial(count, player, part))
            for part, value in _some_entries(field, list(parts)).items()
        ]

    return read


def _flag(flag: str, name: str, uid: int, field: Field) -> list[Fact]:
    return [equal(name, field, field.flag(), lambda game: getattr(game.state.cards[uid], flag))]


def winner(game: Game) -> str:
    if game.outcome is None:
        return "none"
    return "draw" if game.outcome.winner is None else PLAYERS[game.outcome.winner]


def _some_entries(
    field: Field, keys: Sequence[str] | None = None, owner: str = ""
) -> dict[str, Field]:
    if entries := field.entries(keys, owner):
        return entries
    hint = "its facts go under it, indented further"
    raise field.key_error("checks-nothing", f"{quoted(field.key)} checks nothing", hint)


def _some_items(field: Field) -> list[Field]:
    if items := field.items():
        return items
    raise field.key_error("checks-nothing", f"{quoted(field.key)} is empty, so it checks nothing")
