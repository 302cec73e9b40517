"""Reads what a scenario expects of a position. A game's subclass adds its own facts."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from cardlang.formats.diagnostics import InputError, quoted
from cardlang.formats.entries import Word
from cardlang.interpreter.game import Game
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key, split_signature
from cardlang.language.spelling import did_you_mean
from cardlang.scenarios.fields import Field
from cardlang.scenarios.layout import MOST_IN_PILE, marker_counts
from cardlang.scenarios.model import Fact
from cardlang.scenarios.names import BLANK_ID, PLAYERS, Names, Role, token_key, tokens_in_play

FactReader = Callable[[str, int, Field], list[Fact]]
"""Given the fact's name in messages, its player, and its value."""
CardFactReader = Callable[[str, Role, Field], list[Fact]]

_LARGEST = 10**9
_ANY_BLANK = -2


class Facts:
    piles: ClassVar[tuple[str, ...]]
    """The game's own zones that a player's facts can list."""
    ordered_piles: ClassVar[tuple[str, ...]] = ("deck", "life")
    flags: ClassVar[tuple[str, ...]] = ("rested", "flipped", "face_up")
    """True or false of a card, named as the kernel names them."""
    keywords: ClassVar[tuple[str, ...]]
    stats: ClassVar[Mapping[str, str]]
    """A card's further numbers, each with the interpreter's name for it."""
    has_nameless_markers: ClassVar[bool] = False
    """Without them, a bare number counts a card's markers of every name."""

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
            facts += (
                self._about_player(name, about)
                if name in PLAYERS
                else self._about_card(name, about)
            )
        self.count += len(facts)
        return facts

    def _about_player(self, name: str, about: Field) -> list[Fact]:
        readers, player = self.of_player(), PLAYERS.index(name)
        if isinstance(about.value, dict) and about.value.keys() - readers.keys():
            readers |= {zone: partial(self.pile, zone) for zone in self.names.defined(Word.ZONE)}
        entries = _some_entries(about, list(readers), "the facts about a player").items()
        return [f for key, value in entries for f in readers[key](f"{name} {key}", player, value)]

    def _about_card(self, name: str, about: Field) -> list[Fact]:
        readers, card = self.of_card(), self.names.role(name, about, is_key=True)
        entries = _some_entries(about, list(readers), "the facts about a card").items()
        return [f for key, value in entries for f in readers[key](f"{name} {key}", card, value)]

    def of_card(self) -> dict[str, CardFactReader]:
        return {
            "zone": self._zone,
            "name": _name,
            "controller": _controller,
            **{stat: partial(_number, stat) for stat in ("power", "cost", "under")},
            **{flag: partial(_flag, flag) for flag in self.flags},
            "markers": self._markers,
            "has": partial(self._keywords, True),
            "lacks": partial(self._keywords, False),
            **{key: partial(_number, stat) for key, stat in self.stats.items()},
        }

    def of_player(self) -> dict[str, FactReader]:
        readers: dict[str, FactReader] = {"tokens": self._tokens}
        readers |= {zone: partial(self.pile, zone) for zone in (*self.piles, n.REMOVED)}
        for zone in self.ordered_piles:
            for end in ("top", "bottom"):
                readers[f"{zone}_{end}"] = partial(self._end_of_pile, zone, end)
        return readers

    def keyword(self, field: Field) -> str:
        """One of the game's, as the engine spells it."""
        bare = field.text("a keyword").strip("[]")
        return Field(field.document, field.path, bare).word(self.keywords)

    def pile(self, zone: str, name: str, player: int, field: Field) -> list[Fact]:
        def cards(game: Game) -> list[Card]:
            pile = game.state.piles[player].get(zone, [])
            is_gone = zone == n.REMOVED  # the engine keeps there the tokens that have left play
            return [card for card in pile if not (is_gone and game.faces[card.uid].is_token)]

        if isinstance(field.value, list):
            return [self._same_cards(name, field, cards, zone in self.ordered_piles)]
        if isinstance(field.value, str) and field.value in self.names.uids:
            raise field.must_be("a count or a list", f"write [{field.value}]")
        count = field.number(0, _LARGEST)

        def differs(game: Game) -> str | None:
            uids = [card.uid for card in cards(game)]
            named = len(uids) <= 12 and any(uid in self.names.by_uid for uid in uids)
            shown = f"{len(uids)}: {self.names.listing(uids, game)}" if named else str(len(uids))
            return None if len(uids) == count else shown

        return [Fact(name, field, str(count), differs)]

    def _tokens(self, name: str, player: int, field: Field) -> list[Fact]:
        def count(token: str, game: Game) -> int:
            names = (token_key(game.faces[uid].name) for uid in tokens_in_play(game, player))
            return sum(not token or each == token_key(token) for each in names)

        if not isinstance(field.value, dict):
            return [equal(name, field, field.number(), partial(count, ""))]
        facts = []
        for token, value in _some_entries(field).items():
            if not self.names.can_be_token(token):
                hint = did_you_mean(token, self.names.defined(Word.TOKEN))
                message = f"no token in this scenario is called {quoted(token)}"
                raise value.key_error("unknown-name", message, hint)
            facts.append(equal(f"{name} {token}", value, value.number(), partial(count, token)))
        return facts

    def _zone(self, name: str, card: Role, field: Field) -> list[Fact]:
        zones = ("leader", *self.piles, "under", n.REMOVED)
        zone = field.word(
            zones if field.value in zones else (*zones, *self.names.defined(Word.ZONE))
        )
        return [equal(name, field, zone, lambda game: game.state.cards[card(game)].zone)]

    def _markers(self, name: str, card: Role, field: Field) -> list[Fact]:
        def count(marker: str, game: Game) -> int:
            held = game.state.cards[card(game)].all_markers
            is_any = not (marker or self.has_nameless_markers)
            return sum(held.values()) if is_any else held.get(marker, 0)

        if not field.is_given or field.value == {}:
            _some_entries(field)
        return [
            equal(f"{name} {marker}".strip(), value, number, partial(count, marker))
            for marker, (number, value) in marker_counts(field).items()
        ]

    def _keywords(self, wanted: bool, name: str, card: Role, field: Field) -> list[Fact]:
        def differs(keyword: str, game: Game) -> str | None:
            held = game.keywords(game.state.cards[card(game)])
            has = keyword in held or any(split_signature(each)[0] == keyword for each in held)
            return None if has == wanted else f"that it has [{', '.join(sorted(held))}]"

        words = [(item, self._any_keyword(item)) for item in _some_items(field)]
        return [Fact(name, item, word, partial(differs, word)) for item, word in words]

    def _any_keyword(self, field: Field) -> str:
        """A set's own may have its number. Without one, it stands for any."""
        try:
            return self.keyword(field)
        except InputError:
            typed, number = split_signature(field.text("a keyword"))
            own = dict(map(split_signature, self.names.defined(Word.KEYWORD)))
            name = replace(field, value=typed).word((*own, *self.keywords))
            if number and not own.get(name):
                raise field.error("bad-value", f"[{name}] takes no number") from None
            return f"{name} {int(number)}" if number.isdigit() else name

    def _end_of_pile(self, zone: str, end: str, name: str, player: int, field: Field) -> list[Fact]:
        _some_items(field)
        count = len(self._listed(field))

        def cards(game: Game) -> list[Card]:
            pile = game.state.piles[player][zone]
            return pile[:count] if end == "top" else pile[max(len(pile) - count, 0) :]

        return [self._same_cards(name, field, cards, in_order=True)]

    def _listed(self, field: Field) -> list[Role | None]:
        """As in `given`, a number stands for that many blanks, each of which is None."""
        listed: list[Role | None] = []
        for item in field.items():
            if type(item.value) is int and str(item.value) not in self.names.uids:
                listed += [None] * item.number(1, MOST_IN_PILE)
            else:
                listed.append(self.names.card(item))
        return listed

    def _same_cards(
        self, name: str, field: Field, cards: Callable[[Game], list[Card]], in_order: bool
    ) -> Fact:
        listed = self._listed(field)

        def differs(game: Game) -> str | None:
            uids, wanted = [card.uid for card in cards(game)], _meant(listed, game)
            is_blank = self.names.is_nameless
            found = [_ANY_BLANK if uid not in wanted and is_blank(uid) else uid for uid in uids]
            same = found == wanted if in_order else Counter(found) == Counter(wanted)
            return None if same else self.names.listing(uids, game)

        shown = ", ".join(str(role.field.value) if role else BLANK_ID for role in listed)
        return Fact(name, field, f"[{shown}]", differs)


def _meant(listed: Sequence[Role | None], game: Game) -> list[int]:
    times: Counter[object] = Counter()
    uids = []
    for role in listed:
        key = role and (role.owner, token_key(role.token))
        uids.append(role.nth(game, times[key]) if role else _ANY_BLANK)
        times[key] += 1
    return uids


def equal(name: str, field: Field, wanted: object, actual: Callable[[Game], object]) -> Fact:
    def differs(game: Game) -> str | None:
        return None if (found := actual(game)) == wanted else _shown(found)

    return Fact(name, field, _shown(wanted), differs)


def _shown(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _number(stat: str, name: str, card: Role, field: Field) -> list[Fact]:
    def value(game: Game) -> int:
        held = game.state.cards[card(game)]
        return game.shown_power(held) if stat == "power" else game.stat(held, stat)

    return [equal(name, field, field.number(-_LARGEST, _LARGEST), value)]


def _name(name: str, card: Role, field: Field) -> list[Fact]:
    wanted = field.text("a card's name")

    def differs(game: Game) -> str | None:
        face = game.faces[card(game)]
        key = token_key if face.is_token else name_key
        return None if key(face.name) == key(wanted) else face.name

    return [Fact(name, field, wanted, differs)]


def _controller(name: str, card: Role, field: Field) -> list[Fact]:
    def holder(game: Game) -> str:
        return PLAYERS[game.state.cards[card(game)].owner]

    return [equal(name, field, field.word(PLAYERS), holder)]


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


def _flag(flag: str, name: str, card: Role, field: Field) -> list[Fact]:
    def value(game: Game) -> object:
        return getattr(game.state.cards[card(game)], flag)

    return [equal(name, field, field.flag(), value)]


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
