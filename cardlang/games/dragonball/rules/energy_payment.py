"""Paying a card's energy cost, or what a skill or [Invoker] allows in its place."""

from functools import cache

from cardlang.games.dragonball.rules import discounts, energy, stacks
from cardlang.games.dragonball.rules.terms import TERMS, face
from cardlang.interpreter import tolls
from cardlang.interpreter.faces import Routine
from cardlang.interpreter.game import Game
from cardlang.interpreter.steps import StepCompiler
from cardlang.interpreter.waivers import Waiver, choosing, open_waivers
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card
from cardlang.language import nodes as n

PLAY = frozenset({"play"})
_INVOKED = (n.Is("color", "blue"), n.Is("color", "red"))


@cache
def _invoking() -> Routine:
    one = n.Select(n.Quantity(1, 1), (n.Group(n.Player.YOU, ("energy",), _INVOKED),))
    waive = n.Waive("play", (n.SetState(one, "rested"),))
    return StepCompiler(TERMS).lasting.price(waive, waive.cost)


def waivers(game: Game, card: Card, skills: frozenset[str]) -> list[Waiver]:
    """The other ways to pay that are open now, the free ones first."""
    is_extra = face(game, card).kind == "extra"
    is_invoked = is_extra and game.traits(card, "color") == {"red", "blue"}
    is_invoked = is_invoked and energy.has_in_play(game, card.owner, "Invoker")
    if not (is_invoked or ("waive", card.uid) in game.effects()):
        return []
    purposes = skills | {"use"} if skills != PLAY else skills
    invoking = [(_invoking(), game.contexts[card.uid])] * is_invoked
    ways = open_waivers(game, card, purposes | PLAY if is_extra else purposes, invoking)
    return [way for way in ways if energy.can_pay(game, card.owner, _left(game, card, skills, way))]


def _left(game: Game, card: Card, skills: frozenset[str], way: Waiver) -> n.Pay:
    """What is still paid in energy, after a waiver of only a part of the cost."""
    saves = getattr(way[0].node, "saves", None)
    return energy.price(game, card, "use", None, skills, saves) if saves else energy.FREE


def least_due(game: Game, card: Card, skills: frozenset[str]) -> n.Pay:
    """To use the card by one of these skills, in the way that takes the least energy."""
    dues = [_left(game, card, skills, way) for way in waivers(game, card, skills)]
    least = min(dues, key=lambda due: len(due.colors) + due.more, default=None)
    return least or energy.price(game, card, "use", None, skills)


def charge(game: Game, card: Card, skills: frozenset[str], more: n.Pay, to: str = "") -> None:
    """Push the frame that pays for a card and `more`, and moves it `to` a zone on the way.

    It sets "short" in the frame below if the payment fails.
    """
    kind = "play" if skills == PLAY else "use"
    frame = game.push(_CHARGE, card.owner, card.uid)
    frame.values.update(skills=skills, more=more, to=to, short=False, kind=kind)


def _pay_tolls(game: Game, frame: Frame) -> None:
    if frame.values["kind"] == "use":
        tolls.charge(game, ("use",), game.happening(game.state.cards[frame.source], frame))


def _ways(game: Game, frame: Frame) -> list[Waiver]:
    return waivers(game, game.state.cards[frame.source], frame.values["skills"])


def _has_enough_energy(game: Game, frame: Frame) -> bool:
    card = game.state.cards[frame.source]
    price = energy.price(game, card, frame.values["kind"], None, frame.values["skills"])
    due = energy.total((price, frame.values["more"]))
    return energy.can_pay(game, card.owner, due)


def _pay_for_card(game: Game, frame: Frame) -> None:
    card = game.state.cards[frame.source]
    kind, taken, saves = frame.values["kind"], frame.values["waiver"], None
    if taken is not None:
        price, payer = _ways(game, frame)[taken]
        saves = getattr(price.node, "saves", None)
        game.stack.append(payer)
    if taken is None or saves:
        due = energy.bill(game, card, card.owner, kind, frame.values["skills"], saves)
        frame.values["more"] = energy.total((due, frame.values["more"]))
    elif kind == "use":
        discounts.spend(game, game.happening(card, frame), "use")
        game.notice("waive", game.happening(card, frame))
    if frame.values["to"]:
        stacks.drop(game, [card], why="use", to=frame.values["to"])


def _pay_energy(game: Game, frame: Frame) -> None:
    if not energy.pay(game, frame.player, frame.values["more"], frame.source):
        frame.values["short"] = True


def _report(game: Game, frame: Frame) -> None:
    game.stack.pop()
    if frame.values["short"]:
        game.stack[-1].values["short"] = True


_CHARGE: Program = (
    _pay_tolls,
    *choosing(_ways, _has_enough_energy),
    _pay_for_card,
    _pay_energy,
    _report,
)
