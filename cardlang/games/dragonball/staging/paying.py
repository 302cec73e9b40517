"""Has a cost paid that a skill lowers, or lets other cards help to pay."""

import re
from dataclasses import replace

from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.staging import moves, skills, uses
from cardlang.games.dragonball.staging.sample_text import keyword_line
from cardlang.games.dragonball.wording.style import orbs
from cardlang.language import nodes as n
from cardlang.language.filters import canonical
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials import props
from cardlang.trials.battles import battle, fighter
from cardlang.trials.own_words import made_up_face
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import ACTIVE, YOU, Piece, Unbuildable, only

_FREE_COUNTER = (
    "[Counter: Attack] Negate the attack.\n[Permanent] You can activate this card's [Counter] skill"
    " from your hand without paying its energy cost."
)


def discount_for(finder: Finder, event: n.When) -> n.Alter | None:
    """The one on trial that waits for this event, if it takes orbs off."""
    found = (node for node in walk(finder.planner.ability) if isinstance(node, n.Alter))
    return next((each for each in found if each.orbs and each.event == event), None)


def with_orbs(event: n.When, cut: n.Pay) -> n.When:
    """A made-up card's orbs are of its first colour."""
    wanted = (n.Is("color", cut.colors[0]), n.Limit("specified", ">=", 1))
    pools = tuple(
        replace(pool, filters=canonical((*pool.filters, *wanted)))
        if isinstance(pool, n.Group)
        else pool
        for pool in event.subject or (n.Group(),)
    )
    return replace(event, subject=pools)


def use_discounted(finder: Finder, event: n.When, player: int, cut: n.Pay) -> None:
    is_extra = n.Is("kind", "extra") in walk(event.subject)
    is_in_play = event.timing in TIMINGS or uses.bearer(event.timing) == "leader"
    zones = () if is_in_play and not is_extra else ("hand",)
    piece = props.subjects(finder, event, player, zones)[0]
    use_priced(finder, piece, event.timing, cut)
    finder.named[SUBJECT] = [piece]


def place_for(finder: Finder, skill: str) -> None:
    """The card that is tried starts where its own skill of this name works."""
    sketch = finder.sketch
    for routine, zones in skills.routines(sketch.face):
        if skill in routine.skills and len(zones) == 1 and not sketch.is_placed:
            sketch.place_this(min(zones))


def use_priced(finder: Finder, piece: Piece, skill: str, price: n.Pay) -> None:
    """The card uses such a skill. A made-up one is given a sample that costs this much."""
    sketch = finder.sketch
    face = sketch.face if piece is sketch.this else piece.printed
    if face is None:
        line = _sample(piece, skill, price)
        if skill not in TIMINGS:
            sketch.insist(piece, n.Is("kind", uses.bearer(skill)))
        piece.text.append(line)
        face = made_up_face(sketch, "z-" * (piece.start == "z_deck") + piece.kind, line)
    usable = [each for each in skills.named(face, skill) if isinstance(each, n.Activated)]
    if not usable:
        raise Unbuildable
    finder.planner.on_the_way(None if piece is sketch.this else piece, face, sketch.choose(*usable))


def _sample(piece: Piece, skill: str, price: n.Pay) -> str:
    if skill not in TIMINGS:
        line = keyword_line({"Union": "Union-Fusion"}.get(skill, skill))
        return re.sub(r"\]( \(1\))?", f"] {orbs(price)}", line, count=1)
    timing = {"activate": "activate_main", "counter": "counter_attack"}.get(skill, skill)
    is_away = piece.zone not in ("leader", "battle", "unison") and piece.kind == "battle"
    origin = {"under": "under a card", "combo": "your Combo Area"}.get(piece.zone)
    effect = f"Play this card from {origin or f'your {piece.zone}'}." if is_away else "Draw 1 card."
    return f"[{TIMINGS[timing]}]{orbs(price)}: {effect}"


def stand_in(finder: Finder, piece: Piece, change: n.Fund) -> None:
    """A card that costs 1 is paid for, and no energy is provided for it."""
    sketch = finder.sketch
    sketch.ensure_placed()
    sketch.insist(piece, ACTIVE)
    sketch.during(YOU)
    if change.cost == "skill_cost":
        user = finder.gather(_yours(change.cards, ()), 1, avoiding=[piece], role="subject")[0]
        if user.printed:
            raise Unbuildable
        user.text.append("[Activate: Main](1): Draw 1 card.")
        sketch.moves.append({"activate": user})
        return
    cheap = [only(["battle"]), n.Limit("cost", "==", 1), n.Limit("specified", "==", 0)]
    card = finder.gather(_yours(change.cards, ("hand",)), 1, cheap, role="subject")[0]
    sketch.moves.append({"play": card})
    sketch.move([card], "battle")


def _yours(pools: tuple[n.Pool, ...], zones: tuple[str, ...]) -> list[n.Pool]:
    return [
        replace(pool, owner=n.Player.YOU, zones=zones) if isinstance(pool, n.Group) else pool
        for pool in pools or (n.Group(),)
    ]


def spend_z_energy(finder: Finder, event: n.When, player: int) -> None:
    """The subject is all the Z-Energy that a made-up Z-Card costs."""
    sketch, paid_for = finder.sketch, event.cause.source if event.cause else ()
    spent = props.subjects(finder, event, player, ("z_energy",))
    costly = [only(["battle"]), n.Limit("z_cost", "==", len(spent))]
    card = finder.gather(_yours(paid_for, ("z_deck",)), 1, costly, role="prop")[0]
    moves.play(finder, card)
    sketch.move(spent, "drop")


def use_unpaid(finder: Finder, player: int) -> None:
    battle(finder, fighter(finder, (), 1 - player), None)
    finder.named[SUBJECT] = [moves.counter_with(finder, player, _FREE_COUNTER)]
