"""The table at one point of a log, as one viewer may see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from cardlang.kernel.events import ModifierBegan
from cardlang.kernel.state import NO_CARD, Card, Modifier, Outcome
from cardlang.language.nodes import REMOVED
from cardlang.records import effect_words
from cardlang.records.log import Log, Values
from cardlang.records.names import Names
from cardlang.records.words import PLAYERS, side_up


@dataclass(frozen=True, slots=True)
class Effect:
    """Something that lasts. Permanent abilities are not listed: they stand in cards' text."""

    change: str
    until: str
    source: str


@dataclass(frozen=True, slots=True)
class Piece:
    """A card that the viewer can see, with its current values."""

    uid: int
    id: str
    name: str
    category: str
    text: str
    power: int
    cost: int
    counter: int
    keywords: tuple[str, ...]
    negated: bool
    rested: bool
    face_up: bool
    flipped: bool
    markers: int
    """Those with no name."""
    under: int
    """How many cards lie under it: its `stack`, and those that the rules have given it."""
    effects: tuple[Effect, ...]
    colors: tuple[str, ...] = ()
    fine_print: tuple[str, ...] = ()
    named_markers: Mapping[str, int] = field(default_factory=dict)
    stack: tuple["Piece", ...] = ()
    gained: tuple[str, ...] = ()
    """The words of each ability that it has and does not print."""
    is_token: bool = False
    printed_name: str = ""
    """If it is a copy, the name on the card itself. All but its `id` is then what it copies."""
    hidden: bool = False
    """It lies face down, and either player may look at it."""

    @property
    def given(self) -> int:
        return self.under - len(self.stack)


@dataclass(frozen=True, slots=True)
class Board:
    game: str
    turn: int
    turn_player: int
    piles: tuple[Mapping[str, tuple[Piece | None, ...]], ...]
    """For each player and zone, top first. A hidden card is None, and a spent token is gone."""
    attacker: int | None
    target: int | None
    effects: tuple[Effect, ...]
    """Those that are on no one card."""
    outcome: Outcome | None
    tallies: tuple[Mapping[str, int], ...] = ({}, {})
    """For each player, by title: what is counted and is no card, such as energy markers."""


def board(
    log: Log, at: int | None = None, viewer: int | None = None, players: Sequence[str] = PLAYERS
) -> Board:
    """After the first `at` events, or after them all. A `viewer` of None sees every card."""
    names = Names(log, viewer, players, {})
    captions = {}
    for index, event in enumerate(log.events[:at]):
        names.apply(event)
        if isinstance(event, ModifierBegan):
            captions[event.modifier.id] = log.captions.get(index, "")
    state, values = names.state, log.values_at(at)
    for uid, each in enumerate(values):
        names.revalue(uid, each)

    def effect(modifier: Modifier) -> Effect:
        until = effect_words.ending(modifier, state, players, names.words)
        source = "the rules" if modifier.source == NO_CARD else names.source(modifier.source)
        return Effect(effect_words.change(modifier, captions[modifier.id]), until, source)

    def piece(card: Card) -> Piece | None:
        if not names.sees(card.uid):
            return None
        on_it = [m for m in state.modifiers if (m.card, m.era) == (card.uid, card.era)]
        return _piece(names, card, values[card.uid], tuple(map(effect, on_it)))

    def stacked(card: Card) -> Piece | None:
        top, stack = piece(card), [piece(state.cards[uid]) for uid in card.under]
        return replace(top, stack=tuple(filter(None, stack))) if top and stack else top

    def shown(pile: Sequence[Card]) -> tuple[Piece | None, ...]:
        return tuple([stacked(c) for c in pile if c.zone != REMOVED or c.uid not in log.tokens])

    def tallies(player: int) -> dict[str, int]:
        marks = {title: f"{mark} {player}" for mark, title in names.words.tallies.items()}
        return {title: int(state.marks[m]) for title, m in marks.items() if m in state.marks}

    attacker, target = (state.marks.get(role) for role in ("attacker", "target"))
    return Board(
        log.game, state.turn, state.turn_player,
        tuple({zone: shown(pile) for zone, pile in own.items()} for own in state.piles),
        None if attacker is None else int(attacker), None if target is None else int(target),
        tuple(effect(modifier) for modifier in state.modifiers if modifier.card == NO_CARD),
        state.outcome, (tallies(0), tallies(1)),
    )  # fmt: skip


def _piece(names: Names, card: Card, values: Values, effects: tuple[Effect, ...]) -> Piece:
    printed, present = names.log.cards[card.uid], names.side(card.uid)
    return Piece(
        card.uid, printed.id, names.name(card.uid), printed.category, present.text,
        values.power, values.cost, values.counter, values.keywords, values.negated,
        card.rested, card.face_up, card.flipped, card.markers, len(card.given + card.under),
        effects, () if card.hidden else present.colors, tuple(names.words.fine_print(present)),
        dict(card.named_markers), (), values.gained, card.uid in names.log.tokens,
        side_up(printed, card.flipped).name if values.copied else "", card.hidden,
    )  # fmt: skip
