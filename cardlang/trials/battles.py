"""Plans attacks, for the happenings of a battle that every game names alike."""

from collections.abc import Sequence

from cardlang.language import nodes as n
from cardlang.language.nodes import OTHER, SUBJECT
from cardlang.language.tree import walk
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import (
    ACTIVE,
    RESTED,
    YOU,
    OneOfThese,
    Piece,
    Unbuildable,
    failing,
    only,
    owned,
)
from cardlang.trials.sketch import Move

IN_BATTLE = (
    "attack", "attacked", "block", "blocked", "battle", "battle_end", "defeat", "deal_damage",
)  # fmt: skip
FIGHTING = tuple(n.Is("state", state) for state in ("attacking", "attacked", "fighting"))


_COUNTERPARTS = {"defeat": "ko", "blocked": "block", "deal_damage": "take_damage"}
"""What the same moment is to the other card."""


def fighter(
    finder: Finder,
    pools: Sequence[n.Pool],
    owner: int,
    also: Sequence[object] = (),
    avoiding: Sequence[Piece] = (),
) -> Piece:
    """One of these cards or, without any, the player's Leader if it is free."""
    sketch = finder.sketch
    leader, fights = sketch.leaders[owner], only(sketch.terms.has_stat["power"])
    is_free = not (leader.now.get("rested") or leader in avoiding)
    this = _implied(finder) if not pools and owner == YOU else None
    is_implied = this is not None and this not in avoiding and sketch.choose(True, False)
    if this and is_implied and sketch.narrow(this, [fights, *also]):
        return this
    if not pools and is_free and sketch.choose(True, False) and sketch.narrow(leader, also):
        return leader
    pools = [owned(pool, owner) for pool in pools or finder.stager.ordinary]
    return finder.gather(pools, 1, [fights, *also], avoiding=[*avoiding], role="fighter")[0]


def _implied(finder: Finder) -> Piece | None:
    """The card that is tried, if its text speaks of a battle that it is in."""
    sketch = finder.sketch
    tests = [node for node in walk(finder.planner.ability) if isinstance(node, n.Matches)]
    if not any(test.cards == n.This() and set(test.filters) & set(FIGHTING) for test in tests):
        return None
    return sketch.this if sketch.this.zone in sketch.terms.field[""] else None


def battle(
    finder: Finder,
    attacker: Piece,
    target: Piece | None,
    wins: bool = False,
    blocker: Piece | None = None,
) -> Move:
    """An attack on the target, or else on the Leader."""
    sketch = finder.sketch
    leader = sketch.leaders[1 - attacker.owner]
    if blocker is leader:
        target = fighter(finder, finder.stager.ordinary, leader.owner, [RESTED])
    target = target or leader
    if attacker.owner == target.owner:
        raise Unbuildable
    sketch.during(attacker.owner)
    sketch.insist(attacker, ACTIVE)
    move: Move = {"attack": attacker}
    if target is not leader:
        sketch.narrow(target, [RESTED])
        move["target"] = target
    if blocker:
        move["block"] = sketch.insist(blocker, ACTIVE)
        blocker.now["rested"] = True
        if blocker.face and "Blocker" not in blocker.face.keywords:
            finder.stager.boost(finder, blocker, n.Gain("keyword", "Blocker"))
    guard = blocker or target
    if wins and attacker.face:
        sketch.insist(guard, n.Limit("power", "<=", sketch.pin(attacker, "power")))
    elif wins:
        sketch.insist(attacker, n.Limit("power", ">=", sketch.pin(guard, "power")))
    elif sketch.choose(False, True):  # so that both cards outlive the battle
        sketch.narrow(guard, [n.Limit("power", ">", sketch.pin(attacker, "power") + 5000)])
    for piece in sketch.pieces:
        piece.now.update(attacking=piece is attacker, attacked=piece is guard)
        piece.now["fighting"] = piece in (attacker, guard)
    attacker.now.update(rested=True, has_attacked=True)
    sketch.moves.append(move)
    return move


def provoke_battle(finder: Finder, event: n.When) -> None:
    sketch, kind = finder.sketch, event.happens
    cause = event.cause or n.Cause()
    stated = finder.owners(event.player)[0] if event.player else None
    defends = kind in ("attacked", "targeted", "block", "ko", "take_damage", "unmark")
    if kind in ("battle", "battle_end"):
        defends = sketch.choose(*sorted((False, True), reverse=sketch.likely_turn(YOU) != YOU))
    side = sketch.likely_turn(YOU ^ defends) ^ defends if stated is None else stated
    fitting: dict[str, list[object]] = {
        "block": [ACTIVE, n.Is("keyword", "Blocker")],
        "ko": [only(sketch.terms.knockable)],
        "unmark": [n.Is("kind", "unison")],
        "take_damage": [n.Is("kind", "leader")],
    }
    is_own_block = kind == "block" and n.This() in event.subject
    needs = [] if is_own_block else fitting.get(kind, [] if defends else [ACTIVE])
    wide = finder.stager.ordinary * (kind in ("block", "ko"))
    subject = fighter(finder, event.subject or wide, side, needs)
    wanted = fitting.get(_COUNTERPARTS.get(kind, ""), [ACTIVE] if defends else [])
    others = event.other or cause.source or finder.stager.ordinary * (kind in ("defeat", "blocked"))
    excepted = event.unless and (event.unless.other or (event.unless.cause or n.Cause()).source)
    for pool in excepted or ():
        filters = (
            finder.filters(pool)
            if isinstance(pool, n.Group)
            else [OneOfThese(tuple(finder.cards(pool)))]
        )
        wanted = [*wanted, failing(*filters)]
    other = fighter(finder, others, 1 - subject.owner, wanted)
    finder.named[SUBJECT], finder.named[OTHER] = [subject], [other]
    attacker, guard = (other, subject) if defends else (subject, other)
    wins = kind in ("ko", "defeat", "deal_damage", "take_damage", "unmark")
    if kind in ("block", "blocked"):
        battle(finder, attacker, None, blocker=guard)
    else:
        battle(finder, attacker, guard, wins)
    if kind == "unmark":  # so many that any attack leaves one
        guard.losses["markers"] = 4
    elif kind in ("ko", "defeat"):
        sketch.move([guard], finder.sketch.terms.discard)
    elif kind == "take_damage":
        finder.stager.damage(sketch, guard.owner, 1)
