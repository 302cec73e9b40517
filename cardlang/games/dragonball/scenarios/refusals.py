"""The likeliest reason why the rules of Dragon Ball refuse a step."""

from cardlang.games.dragonball.rules import energy
from cardlang.games.dragonball.rules.costs import CardCost
from cardlang.games.dragonball.rules.rulebook import IN_PLAY
from cardlang.games.dragonball.rules.terms import face
from cardlang.games.dragonball.rules.upkeep import namesakes
from cardlang.interpreter.faces import Usable
from cardlang.interpreter.game import Game
from cardlang.kernel.machine import Frame
from cardlang.language.nodes import Pay
from cardlang.scenarios.names import PLAYERS
from cardlang.scenarios.steps import FORBIDDEN, first_reason, misplaced, unready


def _unaffordable(game: Game, player: int, due: Pay) -> str:
    if energy.can_pay(game, player, due):
        return ""
    orbs = "".join(f"({color.title()})" for color in due.colors)
    active = ["/".join(sorted(of)) or "colourless" for _, of in energy.sources(game, player)]
    held = f"{len(active)} active energy" + f" ({', '.join(active)})" * bool(active and orbs)
    cost = f"{len(due.colors) + due.more}" + f" with {orbs}" * bool(orbs)
    return f"it costs {cost}, and {PLAYERS[player]} has {held}"


def _forbidden(game: Game, uid: int, skill: Usable) -> str:
    """A ban on using a card also makes its cost unpayable, which would be the wrong reason."""
    card, cost = game.state.cards[uid], getattr(skill.routine.compiled, "cost", ())
    uses_card = any(isinstance(step, CardCost) for step in cost)
    return FORBIDDEN * (uses_card and not game.allows(("use",), card, Frame((), card.owner)))


def not_played(game: Game, uid: int, paid: int | None) -> str:
    card, player = game.state.cards[uid], game.state.turn_player
    printed, due = face(game, card), energy.price(game, card)
    z_cost, z_energy = game.stat(card, "z_cost"), len(game.state.piles[player]["z_energy"])
    if paid is not None:
        due = Pay(due.colors, paid - len(due.colors))
    is_used = printed.kind == "leader" or (printed.kind == "extra" and not printed.is_z)
    return first_reason(
        misplaced(game, uid, player, ("hand", "z_deck")),
        'it is used by a skill, with "activate"' * is_used,
        "it lies face up" * (card.zone == "z_deck" and card.face_up),
        f"X is at least its {len(due.colors)} orbs" * (due.more < 0),
        f"it costs {z_cost} Z-Energy, and {PLAYERS[player]} has {z_energy}" * (z_cost > z_energy),
        _unaffordable(game, player, due),
        "a card of its name in play is [Unique]"
        * any(game.has(other, "Unique") for other in namesakes(game, card, player)),
    )


def not_activated(game: Game, uid: int, player: int, skill: Usable, timing: str) -> str:
    moment = "in the Main Phase" if timing == "activate_main" else "in a battle"
    return first_reason(
        misplaced(game, uid, player, tuple(skill.zones)),
        f"that skill does not work {moment}" * (timing not in skill.timings),
        "that skill is negated" * game.is_off(skill.routine, uid),
        _forbidden(game, uid, skill),
        unready(game, uid, skill.routine),
    )


def not_countering(game: Game, uid: int) -> str:
    card = game.state.cards[uid]
    counters = [each for each in face(game, card).usable if "counter" in each.routine.skills]
    return first_reason(
        "it has no [Counter] skill" * (not counters),
        misplaced(game, uid, card.owner, ("hand",)),
        *(_forbidden(game, uid, skill) for skill in counters),
        _unaffordable(game, card.owner, energy.price(game, card)),
        "no timing came at which it could be used",
    )


def not_growing(game: Game, uid: int) -> str:
    player = game.state.turn_player
    numbers = [game.definition(card.uid).id for card in game.state.piles[player]["unison"]]
    return first_reason(
        misplaced(game, uid, player, ("hand",)),
        f"{PLAYERS[player]} has no Unison" * (not numbers),
        "it has another card number" * (game.definition(uid).id not in numbers),
        "a Unison grows once a turn",
    )


def not_comboing(game: Game, uid: int, player: int) -> str:
    card, marks = game.state.cards[uid], game.state.marks
    return first_reason(
        misplaced(game, uid, player, ("hand", "battle")),
        "it is in Hidden Mode" * card.hidden,
        "it has no combo values" * (not face(game, card).can_combo),
        "it is fighting" * (uid in (marks.get("attacker"), marks.get("target"))),
        "it is rested" * card.rested,
        _unaffordable(game, player, Pay((), game.stat(card, "combo_cost"))),
    )


def not_attacking(game: Game, uid: int, aim: int) -> str:
    state = game.state
    target = state.cards[aim]
    must_rest = ("battle", *["unison"] * (game.rules["unison_attackable"] == "rested"))
    return first_reason(
        misplaced(game, uid, state.turn_player, IN_PLAY),
        misplaced(game, aim, 1 - state.turn_player, IN_PLAY, "the target"),
        "nobody attacks on the game's first turn" * (state.turn == 1),
        "a card in Hidden Mode does not fight" * (state.cards[uid].hidden or target.hidden),
        "an Extra does not fight" * ("extra" in (game.faces[uid].kind, game.faces[aim].kind)),
        "it is rested" * state.cards[uid].rested,
        "the target is active" * (target.zone in must_rest and not target.rested),
    )
