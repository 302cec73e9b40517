"""Brings about each of Dragon Ball's happenings."""

from contextlib import suppress
from dataclasses import replace

from cardlang.cards import Back, CardDefinition
from cardlang.games.dragonball.faces import face_of
from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.terms import TERMS
from cardlang.language import nodes as n
from cardlang.language.binding import SUBJECT
from cardlang.language.walking import walk
from cardlang.trials import props
from cardlang.trials.battles import battle, fighter, provoke_battle
from cardlang.trials.finding import Finder
from cardlang.trials.games.dragonball import moves, skills
from cardlang.trials.games.dragonball.actions import TWO_SIDED
from cardlang.trials.games.dragonball.wording import keyword_line
from cardlang.trials.pieces import ACTIVE, YOU, Piece, Unbuildable, only, player_of

_IN_BATTLE = (
    "attack", "attacked", "block", "blocked", "battle", "battle_end", "defeat", "deal_damage",
)  # fmt: skip
_BEARERS = {
    **dict.fromkeys(("Awaken", "Awaken: Surge", "Wish", "Overlord"), "leader"),
    **dict.fromkeys(("Rejuvenate", "Empower"), "unison"),
    "Field": "extra",
}
"""The kind of card that a made-up one with the keyword is, if not a Battle Card."""


def bearer(keyword: str) -> str:
    return _BEARERS.get(keyword, "battle")


def provoke(finder: Finder, event: n.When, by_rules: bool = False) -> None:
    sketch, kind = finder.sketch, event.happens
    how = event.cause.how if event.cause else None
    player = _player(finder, event)
    if kind in ("ko", "take_damage") and how is None:
        how = sketch.choose(*(("effect", "battle") if kind == "ko" else ("battle", "effect")))
    if kind in _IN_BATTLE or (kind in ("ko", "take_damage", "unmark") and how == "battle"):
        provoke_battle(finder, event)
    elif kind == "battle_over":
        moves.any_battle(finder, YOU)
    elif kind == "take_damage":
        props.provoke_damage(finder, event, player)
    elif kind in ("choose", "affect"):
        props.provoke_move(finder, replace(event, happens="rest"))
    elif kind == "rest" and not event.cause and sketch.choose(True, False):
        provoke_battle(finder, replace(event, happens="attack"))
    elif kind == "set_active" and not event.cause and sketch.choose(False, True):
        props.provoke_phase(finder, replace(event, happens="refresh"))
    elif kind == "move":
        _move(finder, event)
    elif kind in ("ko", "rest", "set_active"):
        props.provoke_move(finder, event)
    elif kind == "play":
        _play(finder, event, player, by_rules)
    elif kind == "combo":
        _combo(finder, event, player)
    elif kind in ("use", "ability"):
        _skill(finder, event, player)
    elif kind == "unmark":
        _unmark(finder, event, player)
    elif kind == "draw":
        props.provoke_draw(finder, event, player)
    else:
        props.provoke_phase(finder, event)


def _player(finder: Finder, event: n.When) -> int:
    stated = event.player or next((getattr(pool, "owner", None) for pool in event.subject), None)
    if stated:
        return finder.owners(stated)[0]
    return YOU if n.This() in event.subject else finder.sketch.likely_turn(YOU)


def is_about_itself(event: n.When) -> bool:
    return n.This() in walk(event.subject) and n.Without(n.Among(n.This())) not in walk(
        event.subject
    )


def _move(finder: Finder, event: n.When) -> None:
    sketch = finder.sketch
    if event.to == "leader" and sketch.face.definition.category == "leader":
        sketch.announced = "move"
    elif event.to in TERMS.field[""] and sketch.face.kind == "extra" and is_about_itself(event):
        _skill(finder, replace(event, happens="use", to=None), YOU)
    elif event.to in TERMS.field[""]:
        _play(finder, replace(event, happens="play", to=None), _player(finder, event), False)
    elif event.to == "combo":
        _combo(finder, event, _player(finder, event))
    elif "combo" in event.origin and not event.cause and event.to in (None, "drop"):
        _combo(finder, replace(event, origin=()), _player(finder, event))
        sketch.move(finder.named[SUBJECT], "drop")
    elif event.to == "energy" and not event.cause and sketch.choose(True, False):
        piece = props.subjects(finder, event, _player(finder, event), ("hand",))[0]
        sketch.during(1 - piece.owner)
        sketch.end_turn()
        sketch.moves[-1]["charge"] = piece
        sketch.move([piece], "energy")
    else:
        props.provoke_move(finder, event)


def _play(finder: Finder, event: n.When, player: int, by_rules: bool) -> None:
    sketch, cause = finder.sketch, event.cause or n.Cause()
    is_own = is_about_itself(event)
    can_pay = not (is_own and sketch.face.kind == "leader")
    is_usual = can_pay and not event.cause and sketch.likely_turn(player) == player
    ways: list[object] = ["paying"] * is_usual
    if is_own and not cause.source:
        ways += skills.playing_itself(sketch.face, cause.skill)
    if not by_rules:
        ways.append("keyword" if cause.skill not in ("", *TIMINGS) else "prop")
    way = sketch.choose(*ways) if ways else "paying"
    if not isinstance(way, str):
        assert isinstance(way, n.Activated | n.Triggered | n.Replacement)
        finder.planner.on_the_way(None, sketch.face, way)
        finder.named[SUBJECT] = [sketch.this]
        return
    is_z = is_own and sketch.face.definition.category.startswith("z-")
    origins = tuple(zone for zone in event.origin if zone not in TERMS.field[""])
    if way == "paying" and origins:
        origins = tuple(zone for zone in origins if zone in ("hand", "z_deck"))
        if not origins:
            raise Unbuildable
    event = replace(event, origin=origins)
    kinds = TERMS.playable | ({"extra"} if is_z else set())
    piece = props.subjects(finder, event, player, ("z_deck" if is_z else "hand",), [only(kinds)])[0]
    if way == "paying":
        moves.play(finder, piece)
    elif way == "keyword":
        _by_keyword(finder, piece, cause.skill)
    else:
        sketch.insist(piece, n.Is("kind", piece.kind))
        cause = replace(cause, player=player_of(piece.owner))
        props.by_effect(
            finder,
            cause,
            piece.owner,
            [piece],
            lambda by: n.Play(props.selection(finder, [piece], by)),
        )
        sketch.move([piece], finder.stager.home(piece.kind))
    finder.named[SUBJECT] = [piece]


def lift_own_bans(finder: Finder) -> None:
    """A card that cannot be played unless something is so is played where it is."""
    if finder.sketch.this.start in TERMS.field[""]:
        return
    for ability in finder.sketch.face.abilities:
        is_other = isinstance(ability, n.Permanent) and ability is not finder.planner.ability
        for node in walk(ability) if is_other else ():
            bans = [step for step in getattr(node, "then", ()) if isinstance(step, n.Forbid)]
            if any(n.This() in ban.event.subject for ban in bans):
                with suppress(Unbuildable):
                    finder.require(node.condition, holds=False)


def _by_keyword(finder: Finder, piece: Piece, keyword: str) -> None:
    """The piece is played by a keyword skill: its own, or that of a card which calls for it."""
    sketch = finder.sketch
    if keyword not in ("Swap", "Union", "Union-Absorb"):
        _use_text(
            finder, sketch.insist(piece, n.Is("keyword", keyword)), keyword_line(keyword), keyword
        )
        return
    name = piece.face.definition.name if piece.face else None
    if name is None:
        sketch.narrow(piece, [n.Is("name", "Ash")])
        name = piece.demands.values("name")[0]
    line = keyword_line(keyword, f"{{{name}}}", sketch.pin(piece, "cost"))
    caller = sketch.add(piece.owner, "battle", [n.Is("kind", "battle")], role="prop")
    caller.text.append(line)
    finder.favoured.append(piece)
    _use_text(finder, caller, line, keyword)


def _use_text(finder: Finder, piece: Piece, line: str, skill: str) -> None:
    """A made-up card uses the skill on this line of its text."""
    if piece.face or piece.owner != YOU:
        raise Unbuildable
    cost = finder.sketch.pin(piece, "cost")
    back = Back("Ash") if piece.kind == "leader" else None
    face = face_of(
        CardDefinition("", "", piece.kind, "dragonball", cost=cost, text=line, back=back)
    )
    finder.planner.on_the_way(piece, face, skills.named(face, skill)[0])


def _combo(finder: Finder, event: n.When, player: int) -> None:
    sketch = finder.sketch
    usual = [zone for zone in event.origin if zone in ("hand", "battle")]
    by_effect = bool(event.cause) or (bool(event.origin) and not usual)
    origins = event.origin if by_effect else tuple(usual)
    if not origins and is_about_itself(event) and not sketch.is_placed:
        origins = (sketch.choose("hand", "battle"),)
    also = [only(["battle"]), moves.COMBOS]
    piece = props.subjects(finder, replace(event, origin=origins), player, ("hand",), also)[0]
    if not by_effect:
        moves.combo(finder, piece)
        return
    prop = props.prop(finder, piece.owner, event.cause.source if event.cause else ())
    step = n.Play(props.selection(finder, [piece], piece.owner), combo=True)
    prop.text.append(f"[Activate: Battle] {finder.stager.sentence(step)}.")
    sketch.want(prop, [piece])
    moves.in_battle(moves.any_battle(finder, piece.owner, piece), piece.owner).append(
        {"activate": prop}
    )
    sketch.move([piece], "combo")


def _skill(finder: Finder, event: n.When, player: int) -> None:
    """A skill is activated: `use` is that of an Extra."""
    sketch, skill = finder.sketch, event.timing
    is_copy = n.Is("state", "copy") in walk(event.subject)
    if is_about_itself(event):
        own = skills.named(sketch.face, skill or "Field") or skills.named(sketch.face, "activate")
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
        _use_text(finder, piece, keyword_line(skill), skill)
    else:
        piece = _timed(finder, event, player, skill or "activate_main")
    finder.named[SUBJECT] = [piece]


def _bearing(finder: Finder, event: n.When, player: int, keyword: str) -> Piece:
    kind = bearer(keyword)
    face = face_of(CardDefinition("", "", kind, "dragonball", text=keyword_line(keyword)))
    zones = next(zones for routine, zones in skills.routines(face) if keyword in routine.skills)
    zone = finder.stager.home(kind) if finder.stager.home(kind) in zones else min(zones)
    also = [n.Is("kind", kind), n.Is("keyword", keyword), *[TWO_SIDED] * (kind == "leader")]
    return props.subjects(finder, event, player, (zone,), also)[0]


def _timed(finder: Finder, event: n.When, player: int, timing: str) -> Piece:
    sketch = finder.sketch
    is_extra = event.happens == "use" or n.Is("kind", "extra") in walk(event.subject)
    if (
        timing in ("activate", "activate_main")
        and sketch.likely_turn(player) != player
        and is_extra
    ):
        timing = "counter_attack"
    timing = {"counter": "counter_attack", "activate": "activate_main"}.get(timing, timing)
    from_hand = is_extra or timing.startswith("counter")
    also = [n.Is("timing", timing), *[only(["extra"])] * is_extra]
    piece = props.subjects(finder, event, player, ("hand",) if from_hand else (), also)[0]
    if piece.face:
        raise Unbuildable
    if timing.startswith("counter"):
        moves.counter(finder, piece, timing)
    elif timing == "activate_battle":
        moves.in_battle(moves.any_battle(finder, piece.owner), piece.owner).append(
            {"activate": piece}
        )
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


def _unmark(finder: Finder, event: n.When, player: int) -> None:
    sketch, cause = finder.sketch, event.cause or n.Cause()
    unison = props.subjects(finder, event, player, ("unison",), [only(["unison"])])[0]
    unison.losses["markers"] = 1
    if cause.skill == "Spirit Boost":
        prop = props.prop(finder, unison.owner)
        prop.text.append("[Activate: Main] [Spirit Boost 1] Draw 1 card.")
        sketch.during(unison.owner)
        props.add_activation(sketch, prop, 1)
        sketch.move(sketch.top(unison.owner, "deck", 1), "hand")
        return
    cause = replace(cause, player=event.player or cause.player)
    props.by_effect(
        finder, cause, 1 - unison.owner, [unison],
        lambda by: n.Mark(props.selection(finder, [unison], by), -1),
    )  # fmt: skip
