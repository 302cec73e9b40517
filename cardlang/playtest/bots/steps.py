"""Turns the best line of a search into the moves to make in the real game."""

from typing import NamedTuple

from cardlang.interpreter.views import View
from cardlang.kernel.decisions import END_TURN, Decision, option
from cardlang.playtest.bots.assaults import Attack
from cardlang.playtest.bots.foresight import Foresight
from cardlang.playtest.bots.measures import Measures, Move
from cardlang.playtest.bots.turn_plans import Node


class Step(NamedTuple):
    """A move of a plan."""

    table: object
    """What the table must look like for the plan to hold."""
    move: Move
    answers: Move = ()
    """Those that its trial gave, the move's own among them."""


def steps_of(sight: Foresight, end: Node) -> list[Step]:
    """The moves of a line up to its first attack or new card, after which it is planned anew."""
    path, steps = end.path(), list[Step]()
    attacks = end.verdict.position.attacks(end.purse) if end.verdict.position else []
    line, me = sight.start, sight.outlook.player
    for node in path:
        table = table_of(View(line.game, me), sight.measures)
        first = (node.move or node.attacks)[0]
        if first.action == "attack":
            _, attacker, target, _ = first
            boost = next((each.boost for each in attacks if each.attacker == attacker), 0)
            move = _attack(sight, line.game.decision, Attack(attacker or 0, target or 0, boost, 0))
            return [*steps, Step(table, move, node.line.answers if node.move else ())]
        move = node.move if node.move[0].action == "give" else node.move[:1]
        steps.append(Step(table, move, node.line.answers))
        line = node.line
        if node.draws:
            return steps
    decision = line.game.decision
    if decision is None or decision.kind != "main" or decision.player != me:
        return steps
    able = [a for a in attacks if option("attack", a.attacker, a.target) in decision.options]
    able.sort(key=lambda each: each.need <= 0)
    move = _attack(sight, decision, able[0]) if able else (END_TURN,)
    last = Step(table_of(View(line.game, me), sight.measures), move)
    return [*steps, last] if able or not steps else steps


def _attack(sight: Foresight, decision: Decision | None, attack: Attack) -> Move:
    assert decision
    boosting = sight.measures.boosting(decision, attack.attacker, attack.boost)
    return (*boosting, option("attack", attack.attacker, attack.target))


def table_of(view: View, measures: Measures) -> object:
    return [
        (
            [view.count(player, zone) for zone in ("hand", "life", *measures.board)],
            [view.active(player, zone) for zone in (measures.purse, *measures.board)],
        )
        for player in (0, 1)
    ]
