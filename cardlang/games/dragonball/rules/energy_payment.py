"""Paying a card's energy cost, or what a skill or [Invoker] allows in its place."""

from functools import cache

from cardlang.games.dragonball.rules import energy, stacks
from cardlang.games.dragonball.rules.terms import TERMS, face
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.steps import StepCompiler
from cardlang.kernel.decisions import NO, YES, Decision
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card
from cardlang.language import nodes as n

PLAY = frozenset({"play"})
_INVOKED = (n.Is("color", "blue"), n.Is("color", "red"))


@cache
def _invoking() -> Routine:
    one = n.Select(n.Quantity(1, 1), (n.Group(n.Player.YOU, ("energy",), _INVOKED),))
    waive = n.Waive("play", (n.SetState(one, "rested"),))
    return StepCompiler(TERMS, 0).lasting.price(waive, waive.cost)


def waivers(game: Game, card: Card, skills: frozenset[str]) -> list[tuple[Routine, Frame]]:
    """The other ways to pay that are open now, the free ones first."""
    found = [
        (routine, frame)
        for routine, frame in game.effects().get(("waive", card.uid), ())
        if routine.node.skill in skills or (routine.node.skill == "use" and skills != PLAY)
    ]
    printed = face(game, card)
    is_invoked = printed.kind == "extra" and game.traits(card, "color") == {"red", "blue"}
    if is_invoked and energy.has_in_play(game, card.owner, "Invoker"):
        found.append((_invoking(), game.contexts[card.uid]))
    open_ways = [(routine, frame) for routine, frame in found if routine.payable(game, frame)]
    return sorted(open_ways, key=lambda way: bool(way[0].node.cost))


def charge(game: Game, card: Card, skills: frozenset[str], more: n.Pay, to: str = "") -> None:
    """Push the frame that pays for a card and `more`, and moves it `to` a zone on the way.

    It sets "short" in the frame below if the payment fails.
    """
    kind = "play" if skills == PLAY else "use"
    frame = game.push(_CHARGE, card.owner, card.uid)
    frame.values.update(skills=skills, more=more, to=to, short=False, kind=kind)


def _offer_waiver(game: Game, frame: Frame) -> None:
    card = game.state.cards[frame.source]
    ways = waivers(game, card, frame.values["skills"])
    frame.answer = YES if ways else NO
    due = energy.total((energy.price(game, card, frame.values["kind"]), frame.values["more"]))
    has_cost = [bool(getattr(routine.node, "cost", None)) for routine, _ in ways]
    if has_cost[:1] == [True] and energy.can_pay(game, card.owner, due):
        asked = Decision(card.owner, "optional", (YES, NO), card.uid, ways[0][0].node, is_cost=True)
        game.ask(frame, asked)


def _pay_for_card(game: Game, frame: Frame) -> None:
    card = game.state.cards[frame.source]
    waiver = waivers(game, card, frame.values["skills"])[0] if frame.answer == YES else None
    if waiver:
        game.stack.append(waiver[1].copy(waiver[0].program))
    else:
        due = energy.bill(game, card, card.owner, frame.values["kind"])
        frame.values["more"] = energy.total((due, frame.values["more"]))
    if frame.values["to"]:
        stacks.drop(game, [card], why="use", to=frame.values["to"])


def _pay_energy(game: Game, frame: Frame) -> None:
    if not energy.pay(game, frame.player, frame.values["more"], frame.source):
        frame.values["short"] = True


def _report(game: Game, frame: Frame) -> None:
    game.stack.pop()
    if frame.values["short"]:
        game.stack[-1].values["short"] = True


_CHARGE: Program = (_offer_waiver, _pay_for_card, _pay_energy, _report)
