"""Provides for the actions that only Dragon Ball has, and for those that it does in its own way."""

from contextlib import suppress

from cardlang.games.dragonball.rules.costs import CardCost
from cardlang.games.dragonball.rules.joint_choices import TOTALLING_ITS_COST, Gather
from cardlang.games.dragonball.rules.keywords import ENTER_FIELD
from cardlang.games.dragonball.rules.terms import TERMS
from cardlang.games.dragonball.staging import moves, skills
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.trials.action_needs import Supplier
from cardlang.trials.pieces import ACTIVE, RESTED, OneOfThese, Piece, Unbuildable, failing, only

_X = 2
TWO_SIDED = n.Is("state", "two_sided")


def supply(supplier: Supplier, step: n.Step) -> bool:
    finder, sketch = supplier.finder, supplier.sketch
    match step:
        case n.Pay(colors, more):
            if step.variable:
                sketch.number = _X
            moves.pay(finder, finder.actor, n.Pay(colors, more + _X * step.variable))
            if isinstance(step, CardCost):
                moves.charge(finder, sketch.this)
                sketch.move([] if step.stays else [sketch.this], "drop")
        case n.Mark(cards, by):
            _mark(supplier, step, cards, by)
        case n.Play():
            _play(supplier, step)
        case n.Combo():
            _combo(supplier, step)
        case n.TakeControl(cards):
            supplier.take(step, cards, [only(["battle"])])
        case n.Attach(cards, host):
            holder = supplier.take(step, host)[0]
            pieces = supplier.take(step, cards, [failing(OneOfThese((holder,)))])
            sketch.cover(holder, pieces)
        case n.Flip(cards):
            for leader in supplier.take(step, cards, [TWO_SIDED]):
                leader.now["flipped"] = not {**leader.demands.states, **leader.now}.get("flipped")
        case Gather():
            _gather(supplier, step)
        case n.Decree() if step == ENTER_FIELD:
            sketch.move([sketch.this], "battle")
        case _:
            return False
    return True


def _mark(supplier: Supplier, step: n.Mark, cards: n.Target, by: n.Amount) -> None:
    finder = supplier.finder
    if not isinstance(by, int):
        is_loss = isinstance(by, n.Scaled) and by.by < 0
        finder.raise_to(by.of if isinstance(by, n.Scaled) and is_loss else by, 1, softly=True)
    number = finder.value(by)
    for piece in supplier.take(step, cards, [only(["unison"])]):
        if number < 0:  # with one left over, it is still there for the rest of its skill
            piece.losses["markers"] = piece.losses.get("markers", 0) - number
        piece.bonus["markers"] = piece.bonus.get("markers", 0) + number


def _combo(supplier: Supplier, step: n.Combo) -> None:
    if not moves.last_battle(supplier.sketch):
        raise Unbuildable
    idle = n.Without(n.Is("state", "fighting"))
    pieces = supplier.take(step, step.cards, [only(["battle"]), moves.COMBOS, idle])
    supplier.sketch.move(pieces, "combo")


def _play(supplier: Supplier, step: n.Play) -> None:
    finder, sketch = supplier.finder, supplier.sketch
    covered = supplier.take(step, step.onto) if step.onto else []
    for piece in covered if step.evolves else ():
        sketch.insist(piece, only(["battle"]))
    makes_tokens = any("tokens" in getattr(node, "zones", ()) for node in walk(step.cards))
    if makes_tokens and isinstance(step.cards, n.Select):
        group = step.cards.among[0]
        owner = finder.owners(getattr(group, "owner", None))[0]
        made = range(supplier.how_many(step.cards.count)[1])
        pieces = [sketch.add(owner, "tokens", finder.filters(group), "token") for _ in made]
        supplier.assign(step, step.cards, pieces)
    else:
        kinds = TERMS.playable | ({"leader"} if step.onto else set())
        pieces = supplier.take(step, step.cards, [only(kinds)])
    inherits_rest = bool(covered) and step.mode is None and sketch.choose(False, True)
    for piece in covered if inherits_rest else ():
        sketch.insist(piece, RESTED)
    for piece in pieces:
        sketch.insist(piece, n.Is("kind", piece.kind))
        if step.paid:
            moves.charge(finder, piece)
        rested = step.mode == "rested" or inherits_rest
        sketch.move([piece], finder.stager.home(piece.kind), rested=rested)
        sketch.cover(piece, covered)
    with suppress(Unbuildable):
        supplier.make_felt(pieces, step.changes)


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
    for among, also in wanted:
        pieces += finder.gather(among, 1, also, avoiding=pieces, role="chosen")
    supplier.assign(step, step.cards, pieces)
