"""Playing cards and tokens, using cards in a combo, and placing Extras."""

from collections.abc import Sequence
from typing import NamedTuple

from cardlang.games.dragonball.rules import control, counters, stacks
from cardlang.games.dragonball.rules.terms import SkillFace, face
from cardlang.interpreter import tolls
from cardlang.interpreter.card_steps import proposed
from cardlang.interpreter.continuous_effects import Changer
from cardlang.interpreter.game import Game
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.events import Created, Marked, Moved
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card
from cardlang.language.nodes import Keyword, Mode

_ZONE_OF_KIND = {"battle": "battle", "extra": "battle", "unison": "unison", "leader": "leader"}


class Manner(NamedTuple):
    mode: Mode | None = None
    markers: int = 0
    change: Changer | None = None
    onto: tuple[tuple[int, int], ...] = ()
    """The uid and era of each card that it is to cover."""
    evolves: bool = False


def play(game: Game, cards: Sequence[Card], cause: Frame, manner: Manner) -> None:
    """Push the frames that play these cards, one after another."""
    for card in reversed(cards):
        frame = Frame(_PLAY, cause.player, cause.source, cause.cause)
        frame.cards["card"] = (card.uid,)
        frame.values.update(manner=manner, era=card.era, carried=0)
        skills = cause.values.get("skills", frozenset())
        frame.values["skills"] = skills | {"Evolve"} if manner.evolves else skills
        game.stack.append(frame)


def make_tokens(game: Game, token: SkillFace, owner: int, count: int) -> list[Card]:
    first = len(game.faces)
    uids = range(first, first + count)
    game.faces += [token] * count
    game.contexts = [*game.contexts, *(Frame((), owner, uid, "effect") for uid in uids)]
    if count:
        game.emit(Created(owner, "resolving", count))
    return game.state.cards[first:]


def _card(game: Game, frame: Frame) -> Card:
    return proposed(game, frame, "card")[0]


def _declare(game: Game, frame: Frame) -> None:
    card = _card(game, frame)
    is_played = face(game, card).kind != "extra"  # a [Field] is activated
    if card.era != frame.values["era"] or (is_played and not game.allows(("play",), card, frame)):
        game.stack.pop()
        if card.zone == "resolving":  # a token that cannot be played
            game.relocate([card], "removed", frame, (), "fail")
        return
    is_counter = card.zone == "resolving" and not face(game, card).is_token
    frame.values["origin"] = "hand" if is_counter else card.zone
    declared = game.happening(card, frame)
    game.relocate([card], "resolving", frame, (), "declare", same_object=card.zone == "combo")
    frame.values["era"] = card.era
    if is_played:
        tolls.charge(game, "play", declared)


def _let_opponent_counter(game: Game, frame: Frame) -> None:
    card = _card(game, frame)
    if frame.values.get("short"):
        game.relocate([card], "drop", Frame((), card.owner), why="fail")
    elif face(game, card).kind in game.terms.playable:
        counters.open_window(game, ("counter_play",), card, 1 - frame.player)


def _offer_markers(game: Game, frame: Frame) -> None:
    """[Empower]."""
    card = _card(game, frame)
    frame.answer = option("number", None, None, 0)
    if card.era != frame.values["era"] or not game.has(card, "Empower"):
        return
    abilities = face(game, card).abilities
    skill = next(a for a in abilities if isinstance(a, Keyword) and a.name == "Empower")
    for old in game.state.piles[card.owner]["unison"]:
        if game.traits(old, "color") & set(skill.colors):
            most = min(skill.number, old.markers)
            options = tuple(option("number", None, None, count) for count in range(most, -1, -1))
            game.ask(frame, Decision(card.owner, "amount", options, card.uid, skill))


def _arrive(game: Game, frame: Frame) -> None:
    game.stack.pop()
    card, manner = _card(game, frame), frame.values["manner"]
    if card.era != frame.values["era"]:
        return
    covered = [
        game.state.cards[uid] for uid, era in manner.onto if game.state.cards[uid].era == era
    ]
    if len(covered) < len(manner.onto) or any(c.zone not in game.zones_in_play for c in covered):
        game.relocate([card], "drop", Frame((), card.owner), why="fail")
        return
    printed = face(game, card)
    zone = _ZONE_OF_KIND[printed.kind]
    _make_room(game, card, covered)
    inherits_rest = bool(covered) and covered[0].rested and manner.mode is None
    rested = card.rested or manner.mode == "rested" or inherits_rest
    game.emit(Moved((card.uid,), zone, "play", rested=rested, same_object=True))
    game.notice_done("cover", covered, frame)
    stacks.cover(game, card, covered)
    if zone == "unison":
        stacks.change_markers(game, card, manner.markers + (frame.answer.number or 0), frame)
    if manner.change:
        manner.change(game, frame, [card])
    arrival = game.happening(card, frame, zone)._replace(origin=frame.values["origin"])
    arrival = arrival._replace(other=covered[0].uid) if covered else arrival
    game.notice("move", arrival)
    game.notice("use" if printed.kind == "extra" else "play", arrival)
    if arrival.origin == "z_deck":
        game.stack += [Frame(r.program, card.owner, card.uid, "effect") for r in printed.on_arrival]


def _make_room(game: Game, card: Card, covered: Sequence[Card]) -> None:
    """A player has one Unison, one [Field] and one Z-Extra."""
    printed, piles = face(game, card), game.state.piles[card.owner]
    old: list[Card] = []
    if printed.kind == "unison":
        old = [other for other in piles["unison"] if other not in covered]
    elif printed.kind == "extra":
        extras = [other for other in piles["battle"] if face(game, other).kind == "extra"]
        old = [other for other in extras if face(game, other).is_z == printed.is_z]
    game.relocate(old, "drop", Frame((), card.owner), why="make_room")


_PLAY: Program = (_declare, _let_opponent_counter, _offer_markers, _arrive)


def can_combo(game: Game, card: Card, frame: Frame) -> bool:
    marks = game.state.marks
    return (
        face(game, card).can_combo
        and "battle" in marks
        and card.zone != "combo"
        and card.uid not in (marks.get("attacker"), marks.get("target"))
        and game.allows(("combo", "move"), card, frame, "combo")
    )


def fielded_mark(card: Card) -> str:
    """It says that a card in the Combo Area came from play, which [Ultimate] goes by."""
    return f"fielded {card.uid}"


def combo(game: Game, cards: Sequence[Card], frame: Frame, change: Changer | None = None) -> None:
    for card in cards:
        used = game.happening(card, frame, "combo")
        if card.zone == "battle" and game.has(card, "Ultimate"):
            game.emit(Marked(fielded_mark(card), card.era))
        holder = None if card.owner == used.player else control.change_hands(game, card)
        stands = card.zone == "battle"
        game.relocate([card], "combo", frame, why="combo", same_object=stands, holder=holder)
        if holder is not None:
            control.reseat(game, [card])
        if change:
            change(game, frame, [card])
        game.notice("combo", used)
