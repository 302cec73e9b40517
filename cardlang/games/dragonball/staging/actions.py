"""Provides for the actions that only Dragon Ball has, and for those that it does in its own way."""

from cardlang.games.dragonball.language.vocabulary import DECK_CARDS
from cardlang.games.dragonball.rules.costs import CardCost
from cardlang.games.dragonball.rules.joint_choices import TOTALLING_ITS_COST, Gather
from cardlang.games.dragonball.rules.keywords import ENTER_FIELD
from cardlang.games.dragonball.rules.terms import TERMS
from cardlang.games.dragonball.staging import keyword_changes, moves, skills, uses
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.trials.action_needs import Supplier
from cardlang.trials.pieces import ACTIVE, RESTED, OwnedBy, Piece, Unbuildable, only

_X = 2


def supply(supplier: Supplier, step: n.Step) -> bool:
    finder, sketch = supplier.finder, supplier.sketch
    match step:
        case n.Pay(colors, more):
            if step.variable:
                sketch.number = _X
            moves.pay(finder, finder.actor, n.Pay(colors, more + _X * step.variable))
            if isinstance(step, CardCost):
                is_waived = isinstance(finder.planner.goal.change, n.Waive)
                if not (is_waived and sketch.choose(False, True)):  # energy can spoil a condition
                    moves.charge(finder, sketch.this)
                sketch.move([] if step.stays else [sketch.this], "drop")
        case n.SetState(cards, "hidden_mode" | "revealed_mode" as mode):
            before = [only(DECK_CARDS), n.Without(n.Is("state", mode))]
            for piece in supplier.take(step, cards, before):
                piece.now["hidden_mode"] = mode == "hidden_mode"
        case n.Stock(_, amount):
            finder.amounts.raise_to(amount, 1)
        case n.Redirect(cards, "attacker" | "own"):
            supplier.take(step, cards, [n.Without(n.Is("state", "fighting"))])
        case n.Choose(n.Select(label=label) as cards) if needs := _later_needs(supplier, label):
            supplier.take(step, cards, needs)
        case n.Play():
            _play(supplier, step)
        case n.Move(cards, n.Place("battle")):
            sketch.move(supplier.take(step, cards, [only(["extra"])]), "battle")
        case n.Move(n.This(), n.Place(n.REMOVED)) if sketch.this.zone == "leader":
            supplier.take(step, step.cards)  # its piece stands for the Leader that it uncovers
        case n.Use(_, ""):
            _use(supplier, step)
        case n.Combo():
            _combo(supplier, step)
        case Gather():
            _gather(supplier, step)
        case n.Decree() if step == ENTER_FIELD:
            sketch.move([sketch.this], "battle")
        case _:
            return False
    return True


def _later_needs(supplier: Supplier, label: str) -> list[object]:
    """What the cards of a choice must be for the step on trial, if that goes on to use them."""
    chosen = n.Ref("that", label=label)
    match supplier.finder.planner.goal.node:
        case n.Redirect(cards, "own") if cards == chosen:
            return [OwnedBy(supplier.finder.actor)]
        case n.SetState(cards, "revealed_mode") if cards == chosen:
            return [n.Is("state", "hidden_mode")]
    return []


def _use(supplier: Supplier, step: n.Use) -> None:
    """A [Field] needs no other skill to be activated, and stays in play."""
    sketch = supplier.sketch
    for piece in supplier.take(step, step.cards, [only(["extra"])]):
        stays = uses.is_field(sketch, piece) or "Field" in piece.demands.values("keyword")
        if not stays:
            sketch.insist(piece, *sketch.stager.usable(""))
        sketch.move([piece], "battle" if stays else "drop")


def _combo(supplier: Supplier, step: n.Combo) -> None:
    if not moves.last_battle(supplier.sketch):
        raise Unbuildable
    idle = n.Without(n.Is("state", "fighting"))
    pieces = supplier.take(step, step.cards, [only(["battle"]), moves.COMBOS, idle])
    supplier.sketch.move(pieces, "combo")


def _play(supplier: Supplier, step: n.Play) -> None:
    sketch = supplier.sketch
    covered = supplier.take(step, step.onto) if step.onto else []
    for piece in covered if step.evolves else ():
        sketch.insist(piece, only(["battle"]))
    inherits_rest = bool(covered) and step.mode is None and sketch.choose(False, True)
    for piece in covered if inherits_rest else ():
        sketch.insist(piece, RESTED)
    kinds = TERMS.playable | ({"extra"} if covered else set())
    if any(each.kind == "leader" for each in covered):
        kinds = frozenset({"leader"})
    for piece in supplier.play(step, kinds, step.mode == "rested" or inherits_rest):
        sketch.cover(piece, covered)


def _gather(supplier: Supplier, gather: Gather) -> None:
    """A keyword's choice of cards that are right only together."""
    finder, sketch, step = supplier.finder, supplier.sketch, gather.step
    assert isinstance(step.cards, n.Select)
    pools, pieces = step.cards.among, list[Piece]()
    wanted: list[tuple[tuple[n.Pool, ...], list[object]]]
    if gather.demand is TOTALLING_ITS_COST:
        wanted = [(pools, [n.Limit("cost", "==", sketch.pin(sketch.this, "cost"))])]
    elif step.cards.count.least == 2:  # one of each of two sorts
        printed = [sketch.pin(piece, "power") for piece in finder.favoured]
        power = n.Limit("power", "==", next(iter(printed), finder.stager.numbers["power"][0]))
        is_open = not any(isinstance(f, n.Limit) and f.stat == "power" for f in walk(pools))
        wanted = [((pool,), [power] * is_open) for pool in (pools[0], pools[-1])]
    else:
        said = (node for node in walk(pools) if isinstance(node, n.Is) and node.aspect == "color")
        ready = [ACTIVE] * isinstance(step, n.SetState)
        skill = skills.routine_of(sketch.face, supplier.ability).node
        colors = [*dict.fromkeys(said)] or [n.Is("color", c) for c in getattr(skill, "colors", ())]
        wanted = [(pools, [color, *ready]) for color in colors]
    wanted[0] = keyword_changes.as_widened(finder, wanted[0][0]), wanted[0][1]
    for among, also in wanted:
        pieces += finder.gather(among, 1, also, avoiding=pieces, role="chosen")
    supplier.assign(step, step.cards, pieces)
