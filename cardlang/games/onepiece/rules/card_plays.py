"""Paying for cards, putting them on the field, and using Events."""

from collections.abc import Sequence
from typing import Any

from cardlang.interpreter.card_steps import call_abilities
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.interpreter.queries import actor
from cardlang.kernel.decisions import Decision, option
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import NO_CARD, Card

MOST_CHARACTERS = 5


def active_don(game: Game, player: int) -> list[Card]:
    return [don for don in game.state.piles[player]["cost"] if not don.rested]


def _kind_of_play(game: Game, card: Card) -> str:
    return "use" if game.faces[card.uid].kind == "event" else "play"


def _alterations(game: Game, aspect: str, kind: str, happening: Happening) -> list[Any]:
    table = game.effects()
    # "The cost of playing" a card is also that of activating it, if it is an Event (4-7-1).
    found = table.get((aspect, "play"), []) + (table.get((aspect, "use"), []) * (kind == "use"))
    return [(by, once) for fits, frame, by, once in found if fits(game, frame, happening)]


def _from_hand(card: Card) -> Happening:
    return Happening(card.uid, card.owner, origin="hand")


def price(game: Game, card: Card, subjects: set[object] | None = None) -> int | None:
    """What it takes to play or activate a card from hand, or None if that is forbidden."""
    if subjects is not None and subjects.isdisjoint((card.uid, "play", "use")):
        return game.faces[card.uid].cost
    kind, happening = _kind_of_play(game, card), _from_hand(card)
    # 4-7-2: a card that cannot be played cannot be activated from hand either.
    if game.forbids("play", happening) or (kind == "use" and game.forbids(kind, happening)):
        return None
    change = sum(by for by, _ in _alterations(game, "play_cost", kind, happening))
    return max(0, game.stat(card, "cost") + change)


def pay_for(game: Game, card: Card, frame: Frame) -> None:
    cost = price(game, card, game.subjects())
    if game.attachments:
        altered = _alterations(game, "play_cost", _kind_of_play(game, card), _from_hand(card))
        game.end_modifiers([once for _, once in altered if once])
    game.turn(active_don(game, card.owner)[:cost], True, frame)


def use_event(game: Game, card: Card, frame: Frame, timing: str) -> None:
    """The Event is in the trash while its effect resolves (8-4-2)."""
    used = game.happening(card, frame)._replace(player=card.owner)
    call_abilities(game, card, timing, actor(frame))
    game.relocate([card], "trash", Frame((), card.owner), why="use")
    game.notice("use", used)


def put_in_play(game: Game, cards: Sequence[Card], cause: Frame, rested: bool) -> None:
    frame = Frame(_ENTER, cause.player, cause.source, cause.cause)
    frame.cards["entering"] = tuple([card.uid for card in cards])
    frame.values["rested"] = rested
    game.stack.append(frame)


def _make_room(game: Game, frame: Frame) -> None:
    if not frame.cards["entering"]:
        game.stack.pop()
        return
    card = game.state.cards[frame.cards["entering"][0]]
    piles = game.state.piles[card.owner]
    if game.faces[card.uid].kind == "stage":
        frame.answer = option("card", piles["stage"][0].uid if piles["stage"] else NO_CARD)
    elif len(piles["characters"]) < MOST_CHARACTERS:
        frame.answer = option("card", NO_CARD)
    else:
        options = tuple([option("card", other.uid) for other in piles["characters"]])
        game.ask(frame, Decision(card.owner, "make_room", options))


def _enter(game: Game, frame: Frame) -> None:
    uid, *others = frame.cards["entering"]
    frame.cards["entering"] = tuple(others)
    frame.pc = 0
    card = game.state.cards[uid]
    if frame.answer.card is not None and frame.answer.card != NO_CARD:
        # 3-7-6-1-1: this is a rule, and no effect can see or replace it.
        game.relocate([game.state.cards[frame.answer.card]], "trash", frame, (), "make_room")
    is_own_doing = frame.source == uid and card.zone == "resolving"  # it was not yet a Character
    source = NO_CARD if is_own_doing else frame.source
    played = Happening(uid, card.owner, frame.cause, source, frame.player, origin=card.zone)
    rested = frame.values["rested"] or (
        ("enters_rested", "play") in game.effects()
        and bool(_alterations(game, "enters_rested", "play", played))
    )
    zone = "stage" if game.faces[uid].kind == "stage" else "characters"
    game.relocate([card], zone, frame, why="play", rested=rested)
    game.notice("play", played)


_ENTER: Program = (_make_room, _enter)
