"""What became of each card in a game: whether it was drawn and played, and what acted."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, compress

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.interpreter.control import owner_of
from cardlang.interpreter.effects import at_work
from cardlang.interpreter.faces import Face, Static
from cardlang.interpreter.game import Game
from cardlang.interpreter.shapes import COPY
from cardlang.kernel.events import (
    Event,
    Flipped,
    ModifierBegan,
    ModifiersEnded,
    Moved,
    Noted,
    TurnBegan,
)
from cardlang.language import nodes as n

CardKey = tuple[int, str]
"""A seat, and the id of a card in its deck."""

EARLY_DRAWS = 3
"""Later draws come only in long games, so to count them would measure who wins those."""

_PLAYED = frozenset({"play", "use"})
_SPENT = frozenset({"counter", "combo"})

# What a card must do for a keyword to have mattered. Other keywords are not judged.
_DEEDS = {
    "block": ("Blocker",),
    "attack": ("Unblockable", "Dual Attack", "Triple Attack"),
    "attack on arrival": ("Rush", "Rush: Character"),
    "damage": (
        "Double Attack", "Banish", "Critical", "Double Strike", "Triple Strike",
        "Quadruple Strike", "Victory Strike",
    ),
}  # fmt: skip
_DEED_OF = {keyword: deed for deed, keywords in _DEEDS.items() for keyword in keywords}


@dataclass(slots=True)
class Usage:
    """Counts of games, not of copies. Points are 2 for a win and 1 for a draw."""

    drawn: Counter[CardKey] = field(default_factory=Counter)
    points_when_drawn: Counter[CardKey] = field(default_factory=Counter)
    drawn_early: Counter[CardKey] = field(default_factory=Counter)
    """In the opening hand or the first normal draws, where only the shuffle put it."""
    points_when_drawn_early: Counter[CardKey] = field(default_factory=Counter)
    played: Counter[CardKey] = field(default_factory=Counter)
    spent: Counter[CardKey] = field(default_factory=Counter)
    """Used in battle for its counter or combo value."""
    acted: set[tuple[int, str, int | str]] = field(default_factory=set)
    """A seat, a card's id, and an ability's index or one of the deeds above."""
    idle_statics: dict[tuple[int, Static], tuple[str, int]] = field(default_factory=dict)
    """While games are played: the permanent abilities that have not been seen at work yet,
    each with its card's id and its index."""

    def add(self, other: "Usage") -> None:
        self.drawn.update(other.drawn)
        self.points_when_drawn.update(other.points_when_drawn)
        self.drawn_early.update(other.drawn_early)
        self.points_when_drawn_early.update(other.points_when_drawn_early)
        self.played.update(other.played)
        self.spent.update(other.spent)
        self.acted |= other.acted

    def watch(self, game: Game) -> None:
        """Call this on the first game, and `glance` at each decision with new effects."""
        owned = {(card.owner, game.faces[card.uid].front) for card in game.state.cards}
        self.idle_statics = {
            (seat, static): (front.definition.id, _first_index(game, side) + static.index)
            for seat, front in owned
            for side in filter(None, (front, front.other_side))
            for static in chain(side.statics, *side.distant_statics.values())
        }

    def glance(self, game: Game) -> None:
        for static, uid in at_work(game) if game.distant_zones else game.board.statics:
            seat = game.contexts[uid].player
            is_idle = (seat, static) in self.idle_statics
            if is_idle and not game.is_negated(uid) and static.entries(game, uid):
                self.acted.add((seat, *self.idle_statics.pop((seat, static))))

    def record(self, game: Game, points: tuple[int, int]) -> None:
        """Read a finished game's events."""
        drawn: set[int] = set()
        early = set(_early_draws(game))
        played: dict[int, int] = {}
        spent: set[int] = set()
        acted: set[tuple[int, int | str]] = set(_abilities_run(game))
        turn, attacker = 0, None
        for event in _events(game, {Moved, Noted, TurnBegan}):
            if type(event) is Moved:
                if event.to == "hand":
                    drawn.update(event.cards)
                elif event.why in _PLAYED:
                    played.update(dict.fromkeys(event.cards, turn))
                elif event.why in _SPENT:
                    spent.update(event.cards)
                elif event.why == "redraw":
                    drawn.difference_update(event.cards)
            elif type(event) is Noted:
                if event.what == "block":
                    acted.add((event.cards[0], "block"))
                elif event.what == "attack":
                    attacker = event.cards[0]
                    acted.add((attacker, "attack"))
                    if played.get(attacker) == turn:
                        acted.add((attacker, "attack on arrival"))
                elif event.what == "damage" and attacker is not None:
                    acted.add((attacker, "damage"))
            elif type(event) is TurnBegan:
                turn, attacker = event.turn, None
                if turn == 1:
                    early |= drawn

        def keys(uids: set[int] | dict[int, int]) -> set[CardKey]:
            return {_key(game, uid) for uid in uids if not game.faces[uid].is_token}

        drawn_keys = keys(drawn)
        self.drawn.update(drawn_keys)
        for key in drawn_keys:
            self.points_when_drawn[key] += points[key[0]]
        for key in keys(early):
            self.drawn_early[key] += 1
            self.points_when_drawn_early[key] += points[key[0]]
        self.played.update(keys(played))
        self.spent.update(keys(spent))
        own = [(uid, what) for uid, what in acted if not game.faces[uid].is_token]
        self.acted.update([(*_key(game, uid), what) for uid, what in own])


def _early_draws(game: Game) -> Iterator[int]:
    """Where a game ended sooner, the cards that were to come count too."""
    for seat, piles in enumerate(game.state.piles):
        made = [uid for uid in game.normal_draws if _key(game, uid)[0] == seat]
        yield from (made + [card.uid for card in piles["deck"][:EARLY_DRAWS]])[:EARLY_DRAWS]


def _events(game: Game, kinds: set[type]) -> Iterator[Event]:
    return compress(game.events, map(kinds.__contains__, map(type, game.events)))


def _key(game: Game, uid: int) -> CardKey:
    """A card counts for the deck that it came in, whoever has it and whatever it has become."""
    return owner_of(game, game.state.cards[uid]), game.printed(uid).id


def _first_index(game: Game, side: Face) -> int:
    """Here a back's abilities are always numbered after the front's."""
    is_numbered = side is side.front or game.compiler.numbers_both_sides
    return 0 if is_numbered else len(side.front.abilities)


def _abilities_run(game: Game) -> Iterator[tuple[int, int]]:
    """A uid and an index for each printed ability that did something, and none for a copied one."""
    idle_runs = list(game.idle_runs)
    flipped: set[int] = set()
    copies: dict[int, int] = {}
    kinds: set[type] = {Noted}
    if game.reshapes or Flipped in map(type, game.events):
        kinds |= {Flipped, ModifierBegan, ModifiersEnded, Moved}
    for event in _events(game, kinds):
        if type(event) is Noted and event.what == "ability":
            uid, index = run = event.cards[0], event.numbers[0]
            front = game.faces[uid].front
            side = (uid in flipped and front.other_side) or front
            if run in idle_runs:
                idle_runs.remove(run)
            elif index < len(side.abilities) and uid not in copies.values():
                yield uid, _first_index(game, side) + index
        elif type(event) is Flipped:
            flipped ^= {event.card}
        elif type(event) is ModifierBegan and event.modifier.aspect == COPY:
            copies[event.modifier.id] = event.modifier.card
        elif copies and type(event) is ModifiersEnded:
            copies = {key: uid for key, uid in copies.items() if key not in event.ids}
        elif type(event) is Moved and event.why == "play":
            flipped.difference_update(event.cards)
            copies = {key: uid for key, uid in copies.items() if uid not in event.cards}


def idle_abilities(card: CardDefinition, acted: set[tuple[str, int | str]]) -> tuple[str, ...]:
    """The card's own words for those of its abilities that are not among `acted`."""
    abilities: list[tuple[n.Ability, str]] = []
    for text in (card.text, *([card.back.text] if card.back else [])):
        reading = rulebook(card.game).read(text, card.category, card.own_words)
        wordings = [" ".join(text[start:end].split()) for start, end in reading.spans]
        abilities += zip(reading.abilities or (), wordings, strict=False)
    return tuple(
        wording
        for index, (ability, wording) in enumerate(abilities)
        if (sign := _sign(ability, index, card.game)) is not None and (card.id, sign) not in acted
    )


def _sign(ability: n.Ability, index: int, game: str) -> int | str | None:
    """What shows that the ability acted, or None if nothing would."""
    if isinstance(ability, n.Keyword) and ability.name not in rulebook(game).resolving_keywords:
        return _DEED_OF.get(ability.name)
    return index if hasattr(ability, "steps") else None
