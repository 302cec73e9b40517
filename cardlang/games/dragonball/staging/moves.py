"""Plans the moves that a Dragon Ball player makes: paying, playing, combos, skills and counters."""

from collections import Counter
from dataclasses import replace
from typing import Any, cast

from cardlang.games.dragonball.rules.terms import TERMS, SkillFace
from cardlang.games.dragonball.staging import skills
from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials.battles import FIGHTING, battle, fighter
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import ACTIVE, OPPONENT, YOU, Piece, Unbuildable, only, owned
from cardlang.trials.sketch import Move, Sketch

COMBOS = n.Limit("combo_power", ">=", 0)
"""A made-up card of which this is asked is given combo values."""


def pay(finder: Finder, owner: int, due: n.Pay) -> None:
    energy = [owned(n.Group(zones=("energy",)), owner)]
    for wanted in (*[[n.Is("color", color)] for color in due.colors], *[[]] * due.more):
        finder.gather(energy, 1, [ACTIVE, *wanted])[0].now["rested"] = True


def price(sketch: Sketch, piece: Piece) -> n.Pay:
    sketch.cast(piece)
    orbs = cast(SkillFace, piece.printed).orbs if piece.printed else ()
    if not piece.printed and (count := sketch.pin(piece, "specified")):
        orbs = (next(iter(piece.demands.values("color")), "red"),) * count
    total = sketch.pin(piece, "markers" if piece.kind == "unison" else "cost")
    return n.Pay(orbs, max(total - len(orbs), 0))


def charge(finder: Finder, piece: Piece) -> None:
    """A made-up card's cost, and a Unison's markers, may yet be narrowed: it is paid for last."""
    if piece.face and piece.kind != "unison":
        pay(finder, piece.owner, price(finder.sketch, piece))
    else:
        finder.sketch.debts.append(piece)


def pay_debts(finder: Finder) -> None:
    sketch = finder.sketch
    for piece in sketch.debts:
        due = price(sketch, piece)
        if piece.face and isinstance(cut := finder.planner.goal.change, n.Discount):
            due = _with_fewer_orbs(due, cut)
        before = len(sketch.pieces)
        pay(finder, piece.owner, due)
        # Energy that is alike is spent from the top, so the cards that steps need go under this.
        sketch.pieces[:] = sketch.pieces[before:] + sketch.pieces[:before]
        for move in sketch.moves:
            if move.get("play") is piece and piece.kind == "unison":
                move["x"] = len(due.colors) + due.more


def _with_fewer_orbs(due: n.Pay, cut: n.Discount) -> n.Pay:
    """That a Unison has lost an orb shows only where other energy is paid in its place."""
    lost = Counter(cut.by.colors if cut.skill in ("", "specified") else ())
    left = tuple((Counter(due.colors) - lost).elements())
    return n.Pay(left, due.more + len(due.colors) - len(left))


def play(finder: Finder, piece: Piece) -> None:
    sketch = finder.sketch
    sketch.during(piece.owner)
    sketch.insist(piece, n.Is("kind", piece.kind))
    charge(finder, piece)
    if piece.face and (z_cost := piece.face.definition.z_cost):
        spent = finder.gather([owned(n.Group(zones=("z_energy",)), piece.owner)], z_cost)
        sketch.move(spent, "drop")
    sketch.moves.append({"play": piece})
    sketch.move([piece], finder.stager.home(piece.kind))


def last_battle(sketch: Sketch) -> Move | None:
    return sketch.moves[-1] if sketch.moves and "attack" in sketch.moves[-1] else None


def any_battle(finder: Finder, owner: int, bystander: Piece | None = None) -> Move:
    """A battle in which this player can combo and use skills, and the bystander does not fight."""
    sketch = finder.sketch
    has_joined = any(piece.face and piece.zone == "combo" for piece in sketch.pieces)
    if has_joined and (under_way := last_battle(sketch)):
        return under_way
    turn = sketch.either_turn(owner)
    fighters: list[Piece | None] = [None]
    this = sketch.this.host or sketch.this
    if this is not bystander and this.zone in TERMS.field[""] and this.kind != "extra":
        is_implied = any(node in FIGHTING for node in walk(finder.planner.ability))
        fighters.insert(0 if is_implied else 1, this)
    own = sketch.choose(*fighters)
    avoided = [bystander] if bystander else []
    if turn == YOU:
        attacker = own or fighter(finder, (), YOU, avoiding=avoided)
        return battle(finder, attacker, fighter(finder, (), OPPONENT, avoiding=avoided))
    attacker = fighter(finder, (), OPPONENT, avoiding=avoided)
    return battle(finder, attacker, own or fighter(finder, (), YOU, avoiding=avoided))


def needs_battle(ability: n.Ability) -> bool:
    """Whether it speaks of a Combo Area, or of a card that is in a battle."""
    return any(node in FIGHTING or "combo" in getattr(node, "zones", ()) for node in walk(ability))


def said_to_be(finder: Finder, role: str) -> list[n.Pool]:
    """The cards that the ability says are `attacking`, or `attacked`."""
    state, nodes = n.Is("state", role), walk(finder.planner.ability)
    groups = [each for each in nodes if isinstance(each, n.Group) and state in each.filters]
    return [replace(g, filters=tuple(f for f in g.filters if f != state)) for g in groups]


def in_battle(move: Move, owner: int) -> list[Any]:
    """What this player does in their step of the battle."""
    side = "offense" if move["attack"].owner == owner else "defense"
    return cast(list[Any], move.setdefault(side, []))


def battle_step(finder: Finder, owner: int, bystander: Piece | None = None) -> list[Any]:
    return in_battle(any_battle(finder, owner, bystander), owner)


def combo(finder: Finder, piece: Piece) -> None:
    sketch = finder.sketch
    if piece.zone == "battle":
        sketch.narrow(piece, [ACTIVE])
    battle_step(finder, piece.owner, piece).append(piece)
    sketch.insist(piece, only(["battle"]), COMBOS)
    if piece.printed:
        pay(finder, piece.owner, n.Pay((), sketch.pin(piece, "combo_cost")))
    if piece.face:
        sketch.provoked.append(("combo", (n.This(),)))
    sketch.move([piece], "combo")


def activate(finder: Finder, ability: n.Activated, timing: str) -> None:
    sketch = finder.sketch
    if timing == "arrival":
        finder.stager.provoke(finder, n.When("play", (n.This(),)))
        return
    this = sketch.this
    if this.face and this.kind == "extra" and this.zone not in TERMS.field[""]:
        sketch.provoked.append(("use", (n.This(),)))
    if timing == "activate_main":
        sketch.during(YOU)
        sketch.moves.append({"activate": this, **_which(sketch.face, ability, timing)})
    elif timing == "activate_battle":
        move = any_battle(finder, YOU)
        in_battle(move, YOU).append({"activate": this, **_which(sketch.face, ability, timing)})
    else:
        counter(finder, this, timing)


def _which(face: Face, ability: n.Activated, timing: str) -> dict[str, Any]:
    printed = face.abilities[skills.routine_of(face, ability).index]
    if isinstance(printed, n.Keyword):
        return {"skill": printed.name}
    plain = [
        each.routine.compiled
        for each in cast(SkillFace, face).usable
        if timing in each.timings and "keyword" not in each.routine.skills
    ]
    number = next(k for k, each in enumerate(plain, 1) if each is ability)
    return {"ability": number} if number > 1 else {}


def counter_with(finder: Finder, owner: int, text: str) -> Piece:
    """An Extra with this text answers the last move."""
    sketch = finder.sketch
    answer = sketch.add(owner, "hand", [only(["extra"])], role="prop")
    answer.text.append(text)
    sketch.moves[-1].setdefault("counter", []).append(answer)
    sketch.debts.append(answer)
    sketch.move([answer], "drop")
    return answer


def _answers_battle_card(ability: n.Ability) -> bool:
    tests = (node for node in walk(ability) if isinstance(node, n.Matches))
    about = (test for test in tests if getattr(test.cards, "label", "") == SUBJECT)
    return any(n.Is("kind", "battle") in test.filters for test in about)


def counter(finder: Finder, piece: Piece, timing: str) -> None:
    """The other player does what the piece can answer."""
    sketch, rival = finder.sketch, 1 - piece.owner
    if timing == "counter_play":
        subject = sketch.add(rival, "hand", [only(TERMS.playable)], role="subject")
        sketch.during(rival)
        sketch.debts.append(subject)
        move: Move = {"play": subject}
        sketch.moves.append(move)
        sketch.move([subject], "resolving")
    elif timing == "counter_counter":
        answered = n.Is("timing", "counter_attack")
        kind = only(["battle" if _answers_battle_card(finder.planner.ability) else "extra"])
        subject = sketch.add(rival, "hand", [kind, answered], role="subject")
        counter(finder, subject, "counter_attack")
        sketch.debts.append(subject)
        sketch.move([subject], "drop")
        move = sketch.moves[-1]
    else:
        pools = finder.stager.ordinary if timing == "counter_battle_attack" else ()
        subject = fighter(finder, pools, rival)
        said = said_to_be(finder, "attacked")
        guards = sketch.choose([], said) if said else []
        move = battle(finder, subject, fighter(finder, guards, piece.owner))
    if piece.zone != "hand" and not isinstance(finder.planner.goal.change, n.Lend):
        raise Unbuildable
    move.setdefault("counter", []).append(piece)
    finder.named[SUBJECT] = [subject]
