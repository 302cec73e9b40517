"""Brings about each of Dragon Ball's happenings."""

from dataclasses import replace
from functools import partial

from cardlang.games.dragonball.language.paying import Z_COST
from cardlang.games.dragonball.language.vocabulary import BATTLE_STEPS, FACE_MODES
from cardlang.games.dragonball.rules.terms import TERMS
from cardlang.games.dragonball.staging import moves, paying, skills
from cardlang.games.dragonball.staging.plays import (
    displace,
    names_z_card,
    place_z_extra,
    provoke_play,
)
from cardlang.games.dragonball.staging.sample_text import keyword_line
from cardlang.games.dragonball.staging.uses import called, provoke_skill, use_text
from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials import props
from cardlang.trials.battles import IN_BATTLE, battle, fighter, provoke_battle
from cardlang.trials.goals import Running, is_about_itself
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import YOU, Piece, Unbuildable, only, owned
from cardlang.trials.sketch import Move

_TURN = n.Moment("turn_end")
_EXTRA = n.Is("kind", "extra")
_HIDDEN = n.Is("state", "hidden_mode")
_ANY_IN_BATTLE_AREA = n.Select(n.Quantity(1, 1), (n.Group(None, ("battle",)),))
"""A card in Hidden Mode is known only by its area."""
_DONE_BY: dict[str, tuple[tuple[str, ...], props.Action]] = {
    "face_up": (("life",), lambda cards: n.SetState(cards, "face_up")),
    "cover": (("hand",), lambda cards: n.Attach(cards, n.This())),
    "negate": ((), lambda cards: n.Grant(cards, (n.Negate(),), _TURN)),
}
"""For what a prop brings about: where its subject is, if not in play, and the action."""


def bring_about(finder: Finder, event: n.When, player: int, by_rules: bool) -> None:
    sketch, kind = finder.sketch, event.happens
    if _HIDDEN in walk(event.during) and is_about_itself(event) and kind == "move":
        _move_while_hidden(finder, event)
        return
    if (discount := paying.discount_for(finder, event)) and (cut := discount.orbs):
        if discount.aspect == "skill_cost":
            paying.use_discounted(finder, event, player, cut)
            return
        event = paying.with_orbs(event, cut)
    how = event.cause.how if event.cause else None
    if kind in ("ko", "take_damage") and how is None:
        how = sketch.choose(*(("effect", "battle") if kind == "ko" else ("battle", "effect")))
    if kind in IN_BATTLE or (kind in ("ko", "take_damage", "unmark") and how == "battle"):
        provoke_battle(finder, event)
    elif kind == "battle_over":
        moves.any_battle(finder, YOU)
    elif kind in ("damage_start", "damage_end", *BATTLE_STEPS):
        move = _fight(finder, 1 - player if kind == "defense" else player)
        if kind in BATTLE_STEPS:  # that a step is skipped shows in what cannot be done in it
            support = sketch.add(player, "hand", [only(["battle"]), moves.COMBOS], role="subject")
            moves.in_battle(move, player).append(support)
    elif kind == "waive":
        paying.use_unpaid(finder, player)
    elif kind == "take_damage":
        props.provoke_damage(finder, event, player)
    elif kind == "negate_attack" and event.cause and n.This() in event.cause.source:
        for attacker in finder.named.get(SUBJECT, ()):  # this very skill negates the attack
            sketch.insist(attacker, *finder.filters((*event.subject, n.Group())[0]))
    elif event.cause and n.This() in event.cause.source and how == "effect":
        _by_itself(finder, event)
    elif kind in ("choose", "affect"):
        props.provoke_move(finder, replace(event, happens="rest"))
    elif kind == "rest" and not event.cause and sketch.choose(True, False):
        provoke_battle(finder, replace(event, happens="attack"))
    elif kind == "set_active" and not event.cause and sketch.choose(False, True):
        props.provoke_phase(finder, replace(event, happens="refresh"))
    elif kind == "move":
        _move(finder, event, player)
    elif kind in ("ko", "trash", "rest", "set_active"):
        props.provoke_move(finder, event)
    elif kind == "play" and event.other and not is_about_itself(event) and _evolves(finder, event):
        _cover(finder, event, player)
    elif kind == "play":
        provoke_play(finder, event, player, by_rules)
    elif kind == "combo":
        _combo(finder, event, player)
    elif kind == "use" and _is_of_z_extra(event):
        place_z_extra(finder, event, player)
    elif kind in ("use", "ability"):
        provoke_skill(finder, event, player)
    elif kind == "unmark":
        _unmark(finder, event, player)
    elif kind in FACE_MODES:
        before = [n.Without(n.Is("state", kind))]
        piece = props.subjects(finder, event, player, ("battle",), before)[0]
        props.do_to(finder, event.cause, piece.owner, [piece], partial(_switch_there, kind))
        piece.now["hidden_mode"] = kind == "hidden_mode"
    elif kind in _DONE_BY:
        _changed(finder, event, player)
    elif kind == "negate_attack":
        provoke_battle(finder, replace(event, happens="attack"))
        defender = 1 - finder.named[SUBJECT][0].owner
        moves.counter_with(finder, defender, "[Counter: Attack] Negate the attack.")
    elif kind in ("draw", "deck_out"):
        props.provoke_draw(finder, event, player)
    else:
        props.provoke_phase(finder, event)


def _is_of_z_extra(event: n.When) -> bool:
    return not is_about_itself(event) and (names_z_card(event) or event.origin == ("z_deck",))


def _fight(finder: Finder, turn_player: int) -> Move:
    """A battle between the cards that the ability says are attacking and attacked, if any."""
    attacker = fighter(finder, moves.said_to_be(finder, "attacking"), turn_player)
    guard = fighter(finder, moves.said_to_be(finder, "attacked"), 1 - turn_player)
    return battle(finder, attacker, guard)


def _move_while_hidden(finder: Finder, event: n.When) -> None:
    sketch = finder.sketch
    sketch.ensure_placed()
    piece = finder.named[SUBJECT] = [sketch.insist(sketch.this, _HIDDEN)]
    place = n.Place(event.to or "drop")
    props.do_to(finder, event.cause, YOU, piece, lambda _: n.Move(_ANY_IN_BATTLE_AREA, place))
    sketch.move(piece, place.zone, hidden_mode=True)


def _switch_there(mode: str, cards: n.Target) -> n.Step:
    return n.SetState(cards if mode == "hidden_mode" else _ANY_IN_BATTLE_AREA, mode)


def _evolves(finder: Finder, event: n.When) -> bool:
    if isinstance(finder.planner.goal.node, n.Forbid):
        return True
    return bool(event.cause and event.cause.skill == "Evolve") and finder.sketch.choose(False, True)


def _cover(finder: Finder, event: n.When, player: int) -> None:
    """A made-up card evolves from the one that the event has covered."""
    host = finder.gather([owned(pool, player) for pool in event.other], 1, role="host")[0]
    piece = props.subjects(finder, event, host.owner, ("hand",), [n.Is("kind", "battle")])[0]
    line = keyword_line("Evolve", called(finder, host))
    piece.text.append(line)
    finder.favoured.append(host)
    use_text(finder, piece, line, "Evolve")


def _changed(finder: Finder, event: n.When, player: int) -> None:
    zones, step = _DONE_BY[event.happens]
    piece = props.subjects(finder, event, player, zones)[0]
    props.do_to(finder, event.cause, piece.owner if zones else 1 - piece.owner, [piece], step)
    if event.happens == "cover":
        finder.sketch.move([piece], TERMS.under)
    piece.now["face_up"] = event.happens == "face_up"


def _by_itself(finder: Finder, event: n.When) -> None:
    """The skill's own cost has brought it about, or else another skill of the card does."""
    sketch, face, tried = finder.sketch, finder.sketch.face, finder.planner.ability
    marks = (step for step in getattr(tried, "cost", ()) if isinstance(step, n.Mark))
    paid = [piece for step in marks for piece in finder.sketch.picks.get(id(step), ())]
    if event.happens == "unmark" and paid:
        for pool in event.subject[:1]:
            finder.sketch.insist(paid[0], *finder.filters(pool))
        return
    others = [skill for skill in skills.named(face, "") if skill is not tried]
    if not others:
        raise Unbuildable
    done = finder.planner.on_the_way(None, face, sketch.choose(*others))
    chosen = dict.fromkeys(piece for step in done for piece in sketch.picks.get(id(step), ()))
    for pool in event.subject[:1]:
        if isinstance(pool, n.Group):
            there, wanted = finder.present(pool), finder.filters(pool)
            if found := [it for it in chosen if it in there and sketch.narrow(it, wanted)]:
                finder.named[SUBJECT] = found


def _is_plain_extra(face: Face) -> bool:
    return face.definition.category == "extra"


def _move(finder: Finder, event: n.When, player: int) -> None:
    sketch = finder.sketch
    if event.cause and event.cause.skill == Z_COST:
        paying.spend_z_energy(finder, event, player)
    elif event.to == "leader" and sketch.face.definition.category == "leader":
        sketch.announced = "move"
    elif event.to in TERMS.field[""] and _is_plain_extra(sketch.face) and is_about_itself(event):
        provoke_skill(finder, replace(event, happens="use", to=None), YOU)
    elif event.to == "battle" and _EXTRA in walk(event.subject) and not names_z_card(event):
        provoke_skill(finder, replace(event, happens="ability", to=None, timing="Field"), player)
    elif event.to in TERMS.field[""]:
        provoke_play(finder, replace(event, happens="play", to=None), player, False)
    elif event.to == "combo":
        _combo(finder, event, player)
    elif "combo" in event.origin and not event.cause and event.to in (None, "drop"):
        _combo(finder, replace(event, origin=()), player)
        if sketch.choose(False, True):
            _drop_in_battle(finder, finder.named[SUBJECT][0])
        sketch.move(finder.named[SUBJECT], "drop")
    elif event.to == "z_energy" and _is_by_rule(event, "combo") and sketch.choose(False, True):
        _combo(finder, replace(event, origin=()), player)
        sketch.moves[-1]["z_energy"] = finder.named[SUBJECT]
        sketch.move(finder.named[SUBJECT], "z_energy")
    elif event.origin == ("unison",) and not event.cause and sketch.choose(False, True):
        displace(finder, event, player)
    elif own := _own_skills(finder, event):
        finder.planner.on_the_way(None, sketch.face, sketch.choose(*own))
        finder.named[SUBJECT] = [sketch.this]
    elif event.to == "energy" and not event.cause and sketch.choose(True, False):
        piece = props.subjects(finder, event, player, ("hand",))[0]
        sketch.during(1 - piece.owner)
        sketch.end_turn()
        sketch.moves[-1]["charge"] = piece
        sketch.move([piece], "energy")
    else:
        props.provoke_move(finder, event)


def _is_by_rule(event: n.When, origin: str) -> bool:
    return not event.cause and (not event.origin or origin in event.origin)


def _own_skills(finder: Finder, event: n.When) -> list[Running]:
    """[Swap] returns no card to the hand but its own."""
    is_swap = event.cause and event.cause.skill == "Swap" and is_about_itself(event)
    return skills.named(finder.sketch.face, "Swap") if is_swap else []


def _drop_in_battle(finder: Finder, piece: Piece) -> None:
    """A skill takes it out of the Combo Area, where the other cards stay."""
    prop = props.prop(finder, piece.owner)
    step = n.Move(props.selection(finder, [piece], piece.owner), n.Place("drop"))
    prop.text.append(f"[Activate: Battle] {finder.stager.sentence(step)}.")
    finder.sketch.want(prop, [piece])
    moves.in_battle(finder.sketch.moves[-1], piece.owner).append({"activate": prop})


def _combo(finder: Finder, event: n.When, player: int) -> None:
    sketch = finder.sketch
    usual = [zone for zone in event.origin if zone in ("hand", "battle")]
    by_effect = bool(event.cause) or (bool(event.origin) and not usual)
    origins = event.origin if by_effect else tuple(usual)
    if not origins and is_about_itself(event) and not sketch.is_placed:
        origins = (sketch.choose("hand", "battle"),)
    if not origins and n.TOKEN in walk(event.subject):
        origins = ("battle",)
    also = [only(["battle"]), moves.COMBOS]
    piece = props.subjects(finder, replace(event, origin=origins), player, ("hand",), also)[0]
    if not by_effect:
        moves.combo(finder, piece)
        return
    prop = props.prop(finder, piece.owner, event.cause.source if event.cause else ())
    step = n.Combo(props.selection(finder, [piece], piece.owner))
    prop.text.append(f"[Activate: Battle] {finder.stager.sentence(step)}.")
    sketch.want(prop, [piece])
    moves.battle_step(finder, piece.owner, piece).append({"activate": prop})
    sketch.move([piece], "combo")


def _unmark(finder: Finder, event: n.When, player: int) -> None:
    sketch, cause = finder.sketch, event.cause or n.Cause()
    unison = props.subjects(finder, event, player, ("unison",), [only(["unison"])])[0]
    unison.losses["markers"] = 1
    if cause.skill == "Spirit Boost":
        props.use_main(sketch, props.prop(finder, unison.owner), "[Spirit Boost 1] Draw 1 card.")
        sketch.move(sketch.top(unison.owner, "deck", 1), "hand")
        return
    cause = replace(cause, player=event.player or cause.player)
    props.do_to(finder, cause, 1 - unison.owner, [unison], lambda cards: n.Mark(cards, -1))
