"""Whether a decoded log is a game. Its checksum cannot say: a script can write a new one."""

from collections.abc import Iterator
from dataclasses import fields

from cardlang.kernel import events as e
from cardlang.kernel.state import NO_CARD, State
from cardlang.records.boards import board
from cardlang.records.log import Log
from cardlang.records.narration import story
from cardlang.records.words import words_of

_CARDS = frozenset({"cards", "order", "card"})
_CARDS_OR_NONE = frozenset({"host", "source"})
_PLAYERS = frozenset({"player", "holder", "winner", "ends_for"})
_MARKED_CARDS = ("attacker", "target")


def flaw(log: Log) -> str | None:
    """The first reason why the log cannot be told or shown, if there is one."""
    if log.first not in (0, 1):
        return f'"first" is {log.first}, which is no player'
    if len(log.decks) not in (0, 2):
        return f"it has {len(log.decks)} deck lists, not two"
    state = State(log.zones)
    for index, event in enumerate(log.events):
        where = f"event {index + 1} ({type(event).__name__})"
        if cause := next(_impossible(event, state, log), None):
            return f"{where} {cause}"
        try:
            event.apply(state)
        except (LookupError, ValueError):
            return f"{where} cannot follow the events before it"
        if any(uid not in range(len(state.cards)) for uid in log.values.get(index, ())):
            return f"{where} has values for a card that is not in the game"
    try:
        for viewer in (None, 0, 1):
            story(log, viewer=viewer)
        board(log)
    except (LookupError, TypeError, ValueError):
        return "an event lacks a card or a number that it needs"
    return None


def _impossible(event: e.Event, state: State, log: Log) -> Iterator[str]:
    cards = range(len(state.cards))
    for name, value in _parts(event):
        may_be_none = name in _CARDS_OR_NONE or isinstance(event, e.ModifierBegan)
        if name in _CARDS | _CARDS_OR_NONE:
            if value not in cards and not (may_be_none and value == NO_CARD):
                yield f"names card {value}, which is not in the game"
        elif name in _PLAYERS and value not in (0, 1, None):
            yield f"names player {value}, who is not in the game"
    match event:
        case e.Created(count=count) if not 0 <= count <= len(log.cards) - len(cards):
            yield f"makes {count} cards, which were not dealt"
        case e.Marked(name, uid) if name in _MARKED_CARDS and uid not in (None, *cards):
            yield f"names card {uid}, which is not in the game"
        case e.Marked(name, str()) if name.rpartition(" ")[0] in words_of(log.game).tallies:
            yield "counts something that is not a number"


def _parts(event: e.Event) -> Iterator[tuple[str, object]]:
    """Each value of an event after its field's name, with a list taken item by item."""
    if isinstance(event, e.ModifierBegan):
        yield from event.modifier._asdict().items()
        return
    for field in fields(event):
        value = getattr(event, field.name)
        yield from ((field.name, each) for each in (value if isinstance(value, tuple) else [value]))
