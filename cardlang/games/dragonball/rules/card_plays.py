"""Playing a card for its cost, from the hand or the Z-Deck, and growing a Unison (5, 13-18)."""

from collections.abc import Sequence
from functools import cache

from cardlang.games.dragonball.language.paying import Z_COST
from cardlang.games.dragonball.rules import arrivals, energy
from cardlang.games.dragonball.rules.energy_payment import PLAY, charge, waivers
from cardlang.games.dragonball.rules.keywords import paying_z_energy
from cardlang.games.dragonball.rules.skill_compiler import SkillCompiler
from cardlang.games.dragonball.rules.stand_ins import FUNDS
from cardlang.games.dragonball.rules.terms import TERMS, face
from cardlang.interpreter.attachments import may_lie_under
from cardlang.interpreter.card_steps import Manner
from cardlang.interpreter.faces import Allowance
from cardlang.interpreter.game import Game
from cardlang.interpreter.markers import change_markers
from cardlang.kernel.decisions import Option, option
from cardlang.kernel.machine import Frame, Program
from cardlang.kernel.state import Card
from cardlang.language.nodes import Pay

_GROWTH = Allowance("player", "growth", 1)
_PAYING = frozenset({Z_COST})


def plays(game: Game, player: int) -> list[Option]:
    """A Unison has an option for each amount of energy that can be paid for it."""
    piles, by_rule = game.state.piles[player], Frame((), player)
    available = [colors for _, colors in energy.sources(game, player)]
    options = []
    for card in piles["hand"] + piles["z_deck"]:
        printed = face(game, card)
        if printed.kind not in TERMS.playable and not (printed.is_z and printed.kind == "extra"):
            continue
        if card.zone == "z_deck" and not _can_leave_z_deck(game, card):
            continue
        due = energy.price(game, card)
        if printed.kind == "unison":
            is_covered = energy.covers(available, Pay(due.colors))
            amounts: Sequence[int] = (
                range(len(due.colors), len(available) + 1) if is_covered else ()
            )
            if FUNDS in game.effects():
                every = range(len(due.colors), len(available) + len(game.effects()[FUNDS]) + 1)
                amounts = [x for x in every if energy.can_pay(game, player, _x(game, card, x))]
            ways = [option("play", card.uid, None, amount) for amount in amounts]
        else:
            can_pay = energy.covers(available, due) or bool(waivers(game, card, PLAY))
            can_pay = can_pay or (type(due) is energy.Due and energy.can_pay(game, player, due))
            ways = [option("play", card.uid)] if can_pay else []
        if ways and game.allows(("play",), card, by_rule):
            options += ways
    return options


def _x(game: Game, unison: Card, amount: int) -> Pay:
    orbs = energy.price(game, unison).colors
    return energy.funded(game, unison, unison.owner, "play_cost", Pay(orbs, amount - len(orbs)))


def _can_leave_z_deck(game: Game, card: Card) -> bool:
    """One that lies face up there leaves only by a skill."""
    paying = Frame((), card.owner, card.uid)
    paying.values["skills"] = _PAYING
    z_energy = game.state.piles[card.owner]["z_energy"]
    z_energy = [each for each in z_energy if game.allows(("move",), each, paying, "drop")]
    return not card.face_up and game.stat(card, "z_cost") <= len(z_energy)


def play(game: Game, card: Card, amount: int | None) -> None:
    program = _program(game.stat(card, "z_cost"))
    game.push(program, card.owner, card.uid, amount=amount, short=False, markers=0, skills=_PAYING)


def _pay(game: Game, frame: Frame) -> None:
    card, amount = game.state.cards[frame.source], frame.values["amount"]
    if amount is None:
        charge(game, card, PLAY, energy.FREE)
        return
    due = _x(game, card, amount)
    orbs = due.colors
    frame.values["markers"] = amount - len(orbs) * (game.rules["unison_markers"] == "beyond_orbs")
    frame.values["energy markers"] = energy.markers(game, card.owner)
    energy.pay(game, card.owner, due, card.uid)


def _enter(game: Game, frame: Frame) -> None:
    game.stack.pop()
    del frame.values["skills"]
    if not frame.values["short"]:
        left = energy.markers(game, frame.player)
        spent = frame.values.get("energy markers", left) - left  # only energy cards give markers
        manner = Manner(markers=max(0, frame.values["markers"] - spent))
        arrivals.play(game, [game.state.cards[frame.source]], frame, manner)


@cache
def _program(z_cost: int) -> Program:
    return (_pay, *SkillCompiler(TERMS).steps(paying_z_energy(z_cost), is_cost=True), _enter)


def growths(game: Game, player: int) -> list[Option]:
    piles = game.state.piles[player]
    return [
        option("grow", card.uid)
        for unison in piles["unison"]
        if game.has_use_left(_GROWTH, unison) and not unison.hidden
        for card in piles["hand"]
        if game.definition(card.uid).id == game.definition(unison.uid).id
        and game.allows(("move",), card, Frame((), player), "under")
        and may_lie_under(game, Frame((), player), card.uid, unison.uid)
    ]


def grow(game: Game, card: Card, frame: Frame) -> None:
    unison = game.state.piles[card.owner]["unison"][0]
    game.count_use(_GROWTH, unison)
    game.relocate([card], "under", frame, why="grow", host=unison.uid)
    change_markers(game, unison, 1, frame)
