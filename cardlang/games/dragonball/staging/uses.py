"""Brings about the use of a skill: the card's own, or that of a made-up card."""

import re

from cardlang.cards import Back, CardDefinition
from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.rules.faces import face_of
from cardlang.games.dragonball.staging import moves, skills
from cardlang.games.dragonball.staging.sample_text import keyword_line
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials import props
from cardlang.trials.battles import battle, fighter
from cardlang.trials.goals import is_about_itself
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import ACTIVE, TWO_SIDED, YOU, Piece, Unbuildable, only
from cardlang.trials.sketch import Sketch

_BEARERS = {
    **dict.fromkeys(("Awaken", "Awaken: Surge", "Wish", "Overlord", "Z-Awaken"), "leader"),
    **dict.fromkeys(("Rejuvenate", "Empower"), "unison"),
    "Field": "extra",
}
"""The kind of card that a made-up one with the keyword is, if not a Battle Card."""
_FIELD = re.compile(r"^(\[[^]]+\] ?)*\[Field\]", re.MULTILINE)
"""It is looked for in the text, as a card whose other skills are refused has no face."""


def bearer(keyword: str) -> str:
    return _BEARERS.get(keyword, "battle")


def is_field(sketch: Sketch, piece: Piece) -> bool:
    """Whether the real card of the piece's name is a [Field]."""
    return any(_FIELD.search(it.text) for it in sketch.company.namesakes(piece.demands))


def provoke_skill(finder: Finder, event: n.When, player: int) -> None:
    """A skill is activated: `use` is that of an Extra."""
    sketch = finder.sketch
    skill = "Union-Absorb" if event.timing == "keyword" else event.timing  # any one would do
    is_copy = n.Is("state", "copy") in walk(event.subject)
    if is_about_itself(event):
        names = (skill or "Field", "activate", "counter")
        own = next(filter(None, (skills.named(sketch.face, name) for name in names)), [])
        if not own:
            raise Unbuildable
        finder.planner.on_the_way(None, sketch.face, sketch.choose(*own))
        finder.named[SUBJECT] = [sketch.this]
        return
    if skill and skill not in TIMINGS:
        own = [] if is_copy or player != YOU else skills.named(sketch.face, skill)
        if own != [] and sketch.choose(True, False):
            finder.planner.on_the_way(None, sketch.face, own[0])
            finder.named[SUBJECT] = [sketch.this]
            return
        piece = _bearing(finder, event, player, skill)
        use_text(finder, piece, keyword_line(skill), skill)
    else:
        piece = _timed(finder, event, player, skill or "activate_main")
    finder.named[SUBJECT] = [piece]


def by_skill(finder: Finder, skill: str, owner: int, sentence: str, pieces: list[Piece]) -> bool:
    sketch = finder.sketch
    if skill.startswith("counter"):
        battle(finder, fighter(finder, (), 1 - owner), None)
        sketch.want(moves.counter_with(finder, owner, f"[Counter: Attack] {sentence}."), pieces)
    elif skill in ("Union-Fusion", "Alliance", "Revive"):
        own = pieces[0].face.definition.colors if pieces[0].face else ()
        colors = "/".join([*dict.fromkeys((*own, "red", "blue"))][:2]).title()
        line = keyword_line(skill, called(finder, pieces[0])).replace("Red/Blue", colors)
        use_on(finder, pieces, owner, line, skill)
    elif skill in ("Union", "Union-Absorb"):
        host = sketch.add(owner, "battle", [n.Is("kind", "battle")], role="prop")
        host.text.append(f"[Union-Absorb] (1): {sentence}.")
        sketch.want(host, pieces)
        sketch.during(owner)
        moves.pay(finder, owner, n.Pay((), 1))
        sketch.moves.append({"activate": host, "skill": "Union-Absorb"})
    else:
        return False
    return True


def use_on(finder: Finder, pieces: list[Piece], owner: int, line: str, skill: str) -> None:
    """A new Battle Card uses the skill on this line, which is to choose these pieces."""
    zone = "hand" if skill == "Union-Fusion" else "battle"
    user = finder.sketch.add(owner, zone, [n.Is("kind", "battle")], role="prop")
    user.text.append(line)
    finder.favoured += pieces
    use_text(finder, user, line, skill)


def use_text(finder: Finder, piece: Piece, line: str, skill: str) -> None:
    """A made-up card uses the skill on this line of its text."""
    if piece.printed:
        raise Unbuildable
    cost = finder.sketch.pin(piece, "cost")
    back = Back("Ash") if piece.kind == "leader" else None
    card = CardDefinition("", "", piece.kind, "dragonball", cost=cost, text=line, back=back)
    face = face_of(card)
    finder.planner.on_the_way(piece, face, skills.named(face, skill)[0])


def called(finder: Finder, piece: Piece) -> str:
    """Words that call for just this card."""
    finder.sketch.narrow(piece, [n.Is("name", "Ash")])
    name = piece.printed.name if piece.printed else piece.demands.values("name")[0]
    return f"{{{name}}}"


def _bearing(finder: Finder, event: n.When, player: int, keyword: str) -> Piece:
    kind = bearer(keyword)
    face = face_of(CardDefinition("", "", kind, "dragonball", text=keyword_line(keyword)))
    zones = next(zones for routine, zones in skills.routines(face) if keyword in routine.skills)
    zone = finder.stager.home(kind) if finder.stager.home(kind) in zones else min(zones)
    also = [n.Is("kind", kind), n.Is("keyword", keyword), *[TWO_SIDED] * (kind == "leader")]
    piece = props.subjects(finder, event, player, (zone,), also)[0]
    if piece.zone not in zones and not piece.printed:
        there = n.Group(n.Player.YOU, (piece.zone,), (n.Among(n.This()),))
        leave = n.Grant(n.Select(n.ALL, (there,)), (n.Lend(keyword),))
        piece.text.append(f"[Permanent] {finder.stager.sentence(leave)}.")
    return piece


def _timed(finder: Finder, event: n.When, player: int, timing: str) -> Piece:
    sketch = finder.sketch
    is_extra = event.happens == "use" or n.Is("kind", "extra") in walk(event.subject)
    timing = {"counter": "counter_attack", "activate": "activate_main"}.get(timing, timing)
    is_open = event.timing in ("", "activate") and moves.needs_battle(finder.planner.ability)
    if is_open and sketch.choose(True, False):
        timing = "activate_battle"
    if timing == "activate_main" and is_extra and sketch.likely_turn(player) != player:
        timing = "counter_attack"
    from_hand = is_extra or timing.startswith("counter")
    also = [n.Is("timing", timing), *[only(["extra"])] * is_extra]
    piece = props.subjects(finder, event, player, ("hand",) if from_hand else (), also)[0]
    if piece.face:
        raise Unbuildable
    if timing.startswith("counter"):
        moves.counter(finder, piece, timing)
    elif timing == "activate_battle":
        moves.battle_step(finder, piece.owner).append({"activate": piece})
    elif timing == "activate_main":
        sketch.during(piece.owner)
        sketch.moves.append({"activate": piece})
    else:
        battle(finder, sketch.insist(piece, ACTIVE), fighter(finder, (), 1 - piece.owner))
    if from_hand:
        moves.charge(finder, piece)
        sketch.move([piece], "drop")
    sketch.move(sketch.top(piece.owner, "deck", 1), "hand")  # what its sample text does
    return piece
