"""Cards as they were: before they left play, before they were changed, and in past happenings.

The game holds every snapshot, and anything else only its number, so a view can blank it.
"""

from collections.abc import Callable, Iterable, Mapping, Set
from typing import TYPE_CHECKING

from cardlang.interpreter.faces import Face
from cardlang.kernel import events
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, Card

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

THIS = "this"
LEAVING, CHANGING = "leaving", "changing"
"""In `Face.recalls`: its text can ask about a card that has left play, or in the past tense."""
CHANGING_OTHERS = "changing others"
"""In `Face.recalls`: what happens to another card can set off an ability with a past tense."""
GONE = "gone"
"""In `frame.values`, by slot: its cards that have moved on, and can only be asked about."""
DEPARTED = "departed"
"""In `frame.values`, by label and uid: the named cards that have left play since."""
BEFORE = "before"
"""In `frame.values`, by uid: each card before the ability, or its trigger, last acted on it."""
_GAINABLE = frozenset({"name", "type", "attribute", "color", "trait", "character"})


class Snapshot(Card):
    """A card with the values that were derived for it. It is never changed, so forks share it."""

    __slots__ = ("face", "keywords", "marks", "negated", "stats", "traits")

    def __init__(self, game: "Game", card: Card) -> None:
        for name in Card.__slots__:
            setattr(self, name, getattr(card, name))
        self.face = game.faces[card.uid]
        self.marks = {role: game.state.marks.get(role) for role in ("attacker", "target")}
        self.keywords = game.keywords(card)
        self.negated = game.is_negated(card.uid)
        self.stats = {
            stat: game.stat(card, stat)
            for plain in game.terms.has_stat
            for stat in (plain, f"base_{plain}")
        }
        self.traits = self.face.traits
        if game.traits_change:
            gained = {aspect for aspect, uid in game.effects() if uid == card.uid} & _GAINABLE
            self.traits |= {(each, word) for each in gained for word in game.traits(card, each)}


def back_of(game: "Game", card: Card) -> list[Snapshot]:
    """The card with its back up and nothing gained. With no back, it has that of one it covers."""
    fronts = (game.faces[uid].front for uid in (card.uid, *card.under))
    for back in (front.other_side for front in fronts if front.other_side):
        seen = Snapshot.__new__(Snapshot)
        for name in Card.__slots__:
            setattr(seen, name, getattr(card, name))
        seen.face, seen.traits, seen.keywords = back, back.traits, back.keywords
        seen.marks, seen.stats, seen.negated = {}, {}, False
        return [seen]
    return []


def face_seen(game: "Game", card: Card) -> Face:
    return card.face if type(card) is Snapshot else game.faces[card.uid]


def stat_of(game: "Game", card: Card, stat: str) -> int:
    if type(card) is Snapshot and stat in card.stats:
        return card.stats[stat]
    return game.stat(card, stat)


def traits_of(game: "Game", card: Card, aspect: str) -> Set[str]:
    if type(card) is Snapshot:
        return {value for of, value in card.traits if of == aspect}
    return game.traits(card, aspect)


def keywords_of(game: "Game", card: Card) -> Set[str]:
    return card.keywords if type(card) is Snapshot else game.keywords(card)


def take(game: "Game", uid: int) -> int:
    """The number of a new snapshot of the card, or NO_CARD."""
    if uid == NO_CARD:
        return NO_CARD
    game.snapshots += (Snapshot(game, game.state.cards[uid]),)
    return len(game.snapshots) - 1


def as_it_was(game: "Game", uid: int, number: int) -> Card:
    return (number != NO_CARD and game.snapshots[number]) or game.state.cards[uid]


def note(frame: Frame, name: str, more: Mapping[object, int]) -> None:
    """Add to a frame's DEPARTED or BEFORE, which its copies share."""
    if more:
        frame.values[name] = {**frame.values.get(name, {}), **more}


def label_of(slot: str) -> str:
    return slot.partition(" ")[0]


def last_seen(key: str, past: bool) -> Callable[["Game", Frame], list[Card]]:
    """A slot's cards for a question: one that has left play is as it last was there."""
    label = label_of(key)

    def found(game: "Game", frame: Frame) -> list[Card]:
        values, cards = frame.values, game.state.cards
        held = frame.cards.get(key, (frame.source,) if key == THIS else ())
        if not past and DEPARTED not in values:
            return [cards[uid] for uid in held]
        seen = []
        for uid in held + values.get(GONE, {}).get(key, ()):
            number = values.get(DEPARTED, {}).get((label, uid), NO_CARD)
            if uid in held and cards[uid].zone in game.zones_in_play:
                number = NO_CARD  # this ability has played it again
            if past and number == NO_CARD:
                number = values.get(BEFORE, {}).get(uid, NO_CARD)
            if uid in held or number != NO_CARD:
                seen.append(as_it_was(game, uid, number))
        return seen

    return found


def as_before(
    cards: Callable[["Game", Frame], list[Card]],
) -> Callable[["Game", Frame], list[Card]]:
    """The same cards, each as it was before this ability last acted on it."""
    return lambda game, frame: [
        as_it_was(game, card.uid, frame.values[BEFORE][card.uid])
        if card.uid in frame.values.get(BEFORE, ())
        else card
        for card in cards(game, frame)
    ]


def asks_about_the_past(game: "Game", uid: int) -> bool:
    """Whether an ability of this card could."""
    if CHANGING not in game.recalled:
        return False
    return game.reshapes or uid == NO_CARD or CHANGING in game.faces[uid].recalls


def note_acting(game: "Game", frame: Frame, uids: Iterable[int]) -> None:
    """A step is about to act on these cards. One that has left play is known as it last was."""
    if not asks_about_the_past(game, frame.source):
        return
    left = {uid: number for (_, uid), number in frame.values.get(DEPARTED, {}).items()}
    away = {uid for uid in left if game.state.cards[uid].zone not in game.zones_in_play}
    note(frame, BEFORE, {uid: left[uid] if uid in away else take(game, uid) for uid in uids})


def foresee(game: "Game", event: events.Event) -> None:
    """Take the snapshots that the event is about to make it too late for."""
    if type(event) is events.Marked:
        return
    if type(event) is events.Moved and event.to not in game.zones_in_play:
        for uid in event.cards:
            if game.state.cards[uid].zone in game.zones_in_play:
                _note_leaving(game, uid)
    if CHANGING in game.recalled and game.stack:  # with no stack, the table is being laid out
        uids = [uid for uid in _changed_by(event) if uid != NO_CARD]
        if CHANGING_OTHERS not in game.recalled:
            uids = [uid for uid in uids if asks_about_the_past(game, uid)]
        if uids:
            game.unchanged = {**game.unchanged, **{uid: take(game, uid) for uid in uids}}


def _note_leaving(game: "Game", uid: int) -> None:
    if not (game.reshapes or _could_be_asked(game)):
        return
    number = take(game, uid)
    if (last := game.snapshots[number]) and last.hidden:
        _show_face(last)
    game.departures = {**game.departures, (uid, game.state.cards[uid].era): number}
    for frame in game.stack:
        if frame.cause == "effect":
            slots = {THIS: (frame.source,), **frame.cards}
            note(frame, DEPARTED, {(label_of(s), uid): number for s in slots if uid in slots[s]})


def _could_be_asked(game: "Game") -> bool:
    """Whether any ability that is under way could ask about a card that has left play."""
    frames = game.stack
    if game.waiting or game.set_off or game.attachments:
        frames = frames + [each.memory.frame for each in game.waiting + game.set_off]
        frames += [memory.frame for _, memory in game.attachments.values()]
    for frame in frames:
        if frame.source != NO_CARD and LEAVING in game.faces[frame.source].recalls:
            return True
    return False


def _show_face(seen: Snapshot) -> None:
    """An ability that takes a face-down card out of play may read it (Dragon Ball's 23-5-2-4)."""
    seen.face = face = seen.face.front
    seen.traits, seen.keywords = face.traits, face.keywords
    seen.stats = {stat: getattr(face, stat.removeprefix("base_"), 0) for stat in seen.stats}


def _changed_by(event: events.Event) -> tuple[int, ...]:
    if type(event) is events.Moved:
        return (*event.cards, event.host)
    if isinstance(event, (events.Turned, events.Faced, events.Hidden)):
        return event.cards
    if isinstance(event, (events.Flipped, events.MarkersChanged)):
        return (event.card,)
    if type(event) is events.ModifierBegan and event.modifier.aspect.endswith("power"):
        return (event.modifier.card,)
    return ()
