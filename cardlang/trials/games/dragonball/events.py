"""Brings about each of Dragon Ball's happenings."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from cardlang.cards import Back, CardDefinition
from cardlang.games.dragonball.faces import face_of
from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.terms import TERMS
from cardlang.language import nodes as n
from cardlang.language.mentions import SUBJECT
from cardlang.language.walking import walk
from cardlang.trials import props
from cardlang.trials.battles import battle, fighter, provoke_battle
from cardlang.trials.finding import Finder
from cardlang.trials.games.dragonball import moves, skills
from cardlang.trials.games.dragonball.actions import TWO_SIDED
from cardlang.trials.games.dragonball.wording import EVOLVING, keyword_line
from cardlang.trials.pieces import ACTIVE, YOU, Piece, Unbuildable, only, player_of

_IN_BATTLE = (
    "attack", "attacked", "block", "blocked", "battle", "battle_end", "defeat", "deal_damage",
)  # fmt: skip
_DONE_BY: dict[str, tuple[tuple[str, ...], Callable[[n.Select], n.Step]]] = {
    "face_up": (("life",), lambda cards: n.SetState(cards, "face_up")),
    "cover": (("hand",), lambda cards: n.Attach(cards, n.This())),
    "negate": ((), lambda cards: n.Grant(cards, (n.Negate(),))),
    "power_up": ((), lambda cards: n.Grant(cards, (n.Modify("power", 1000),))),
    "power_down": ((), lambda cards: n.Grant(cards, (n.Modify("power", -1000),))),
}
"""For what a prop brings about: where its subject is, if not in play, and the action."""
_BEARERS = {
    **dict.fromkeys(("Awaken", "Awaken: Surge", "Wish", "Overlord"), "leader"),
    **dict.fromkeys(("Rejuvenate", "Empower"), "unison"),
    "Field": "extra",
}
"""The kind of card that a made-up one with the keyword is, if not a Battle Card."""


def bearer(keyword: str) -> str:
    return _BEARERS.get(keyword, "battle")


def provoke(finder: Finder, event: n.When, by_rules: bool = False) -> None:
    _bring_about(finder, event, by_rules)
    if event.during:
        for piece in finder.named.get(SUBJECT, ()):  # it is asked of the cards before they move
            piece.now.pop("face_up", None)
        finder.require(event.during)


def _bring_about(finder: Finder, event: n.When, by_rules: bool) -> None:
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
    elif event.cause and n.This() in event.cause.source and how == "effect":
        _by_itself(finder)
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
    elif kind in _DONE_BY:
        _changed(finder, event, player)
    elif kind in ("flip_back", "flip_front"):
        _flip(finder, event, player)
    elif kind == "negate_attack":
        provoke_battle(finder, replace(event, happens="attack"))
        moves.counter_with(
            finder, 1 - finder.named[SUBJECT][0].owner, "[Counter: Attack] Negate the attack."
        )
    elif kind == "deck_out":
        sketch.counted.add((player, "deck"))
        sketch.emptied.add((player, "deck"))
        props.provoke_draw(finder, event, player)
    elif kind == "draw":
        props.provoke_draw(finder, event, player)
    else:
        props.provoke_phase(finder, event)


def _changed(finder: Finder, event: n.When, player: int) -> None:
    zones, step = _DONE_BY[event.happens]
    also = [only(TERMS.has_stat["power"])] if event.happens.startswith("power") else []
    piece = props.subjects(finder, event, player, zones, also)[0]
    usually = piece.owner if zones else 1 - piece.owner
    props.by_effect(
        finder, event.cause, usually, [piece], lambda by: step(props.selection(finder, [piece], by))
    )
    if event.happens == "cover":
        finder.sketch.move([piece], TERMS.under)
    piece.now["face_up"] = event.happens == "face_up"


def _by_itself(finder: Finder) -> None:
    """Another skill of the same card brings it about."""
    face, tried = finder.sketch.face, finder.planner.ability
    others = [skill for skill in skills.named(face, "") if skill is not tried]
    if not others:
        raise Unbuildable
    finder.planner.on_the_way(None, face, finder.sketch.choose(*others))


def _flip(finder: Finder, event: n.When, player: int) -> None:
    sketch, flipped = finder.sketch, n.Is("state", "flipped")
    side = flipped if event.happens == "flip_front" else n.Without(flipped)
    leader = props.subjects(finder, event, player, ("leader",), [TWO_SIDED, side])[0]
    if leader.face:
        raise Unbuildable
    leader.text.append("[Activate: Main] Flip this card over.")
    sketch.during(leader.owner)
    props.add_activation(sketch, leader, len(leader.text))
    leader.now["flipped"] = event.happens == "flip_back"


def by_skill(finder: Finder, skill: str, owner: int, sentence: str, pieces: list[Piece]) -> bool:
    sketch = finder.sketch
    if skill.startswith("counter"):
        battle(finder, fighter(finder, (), 1 - owner), None)
        sketch.want(moves.counter_with(finder, owner, f"[Counter: Attack] {sentence}."), pieces)
    elif skill in ("Union-Fusion", "Alliance", "Revive"):
        own = pieces[0].face.definition.colors if pieces[0].face else ()
        colors = "/".join([*dict.fromkeys((*own, "red", "blue"))][:2]).title()
        line = keyword_line(skill, _called(finder, pieces[0])).replace("Red/Blue", colors)
        zone = "hand" if skill == "Union-Fusion" else "battle"
        user = sketch.add(owner, zone, [n.Is("kind", "battle")], role="prop")
        user.text.append(line)
        finder.favoured += pieces
        _use_text(finder, user, line, skill)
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


def _called(finder: Finder, piece: Piece) -> str:
    """Words that call for just this card."""
    finder.sketch.narrow(piece, [n.Is("name", "Ash")])
    name = piece.face.definition.name if piece.face else piece.demands.values("name")[0]
    return f"{{{name}}}"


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
    if is_own and not (event.origin or event.cause or by_rules):
        allowed = [ban.unless for ban in own_bans(sketch.face.abilities) if ban.unless]
        is_tried = bool(own_bans(finder.planner.ability))
        event = replace(allowed[0], subject=event.subject) if allowed and not is_tried else event
        cause = event.cause or cause
    if any(piece.zone == "resolving" for piece in finder.named.get(SUBJECT, ())):
        for piece in finder.named[SUBJECT]:  # it is being played already
            sketch.move([piece], finder.stager.home(piece.kind))
        return
    can_pay = not (is_own and sketch.face.kind == "leader")
    is_usual = can_pay and not event.cause and sketch.likely_turn(player) == player
    ways: list[object] = ["paying"] * is_usual
    if is_own and cause.source in ((), (n.This(),)):
        ways += skills.playing_itself(sketch.face, cause.skill)
    if not by_rules:
        ways.append("keyword" if cause.skill not in ("", *TIMINGS) else "prop")
    if is_own and not event.cause and n.Under(n.This()) in walk(finder.planner.ability):
        ways.append("evolving")  # so that a card is under it
    way = sketch.choose(*ways) if ways else "paying"
    if not isinstance(way, str):
        assert isinstance(way, n.Activated | n.Triggered | n.Replacement)
        finder.planner.on_the_way(None, sketch.face, way)
        finder.named[SUBJECT] = [sketch.this]
        return
    if is_own and sketch.is_placed and sketch.this.zone in TERMS.field[""]:
        raise Unbuildable
    is_z = is_own and sketch.face.definition.category.startswith("z-")
    origins = tuple(zone for zone in event.origin if zone not in TERMS.field[""])
    if way == "paying" and origins:
        origins = tuple(zone for zone in origins if zone in ("hand", "z_deck"))
        if not origins:
            raise Unbuildable
    event = replace(event, origin=origins)
    kinds = TERMS.playable | ({"extra"} if is_z else set())
    piece = props.subjects(finder, event, player, ("z_deck" if is_z else "hand",), [only(kinds)])[0]
    for node in walk(sketch.face.abilities) if not by_rules else ():
        is_ban = isinstance(node, n.Forbid) and node.event.happens == "play"
        for pool in node.event.subject if is_ban and node is not finder.planner.goal.node else ():
            sketch.narrow(piece, [n.Without(n.AllOf(getattr(pool, "filters", ())))])
    if way == "paying":
        if piece.zone not in ("hand", "z_deck"):
            raise Unbuildable
        moves.play(finder, piece)
    elif way == "keyword":
        _by_keyword(finder, piece, cause.skill)
    elif way == "evolving":
        _by_keyword(finder, piece, "Evolve")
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


def own_bans(text: object) -> list[n.When]:
    """The plays of the card that its own text forbids."""
    bans = []
    for node in walk(text):
        if isinstance(node, n.Forbid) and n.This() in node.event.subject:
            bans.append(node.event)
        elif isinstance(node, n.Grant) and node.cards == n.This():
            bans += [change.event for change in node.changes if isinstance(change, n.Cannot)]
    return [ban for ban in bans if ban.happens == "play"]


def lift_own_bans(finder: Finder) -> None:
    """A card that cannot be played unless something is so is played where it is."""
    if finder.sketch.this.start in TERMS.field[""]:
        return
    for ability in finder.sketch.face.abilities:
        is_other = isinstance(ability, n.Permanent) and ability is not finder.planner.ability
        for node in walk(ability) if is_other else ():
            if isinstance(node, n.If) and own_bans(node.then):
                with suppress(Unbuildable):
                    finder.require(node.condition, holds=False)


def _by_keyword(finder: Finder, piece: Piece, keyword: str) -> None:
    """The piece is played by a keyword skill: its own, or that of a card which calls for it."""
    sketch = finder.sketch
    if keyword == "Evolve" and piece.face:  # it has no [Evolve], so a skill evolves a card into it
        base = sketch.add(piece.owner, "battle", [n.Is("kind", "battle")], role="prop")
        base.text.append(f"[Activate: Main] {EVOLVING.format(_called(finder, piece))}")
        sketch.want(base, [piece])
        sketch.during(piece.owner)
        props.add_activation(sketch, base, 1)
        sketch.move([piece], "battle")
        sketch.cover(piece, [base])
        return
    if keyword not in ("Swap", "Union", "Union-Absorb"):
        _use_text(
            finder, sketch.insist(piece, n.Is("keyword", keyword)), keyword_line(keyword), keyword
        )
        return
    line = keyword_line(keyword, _called(finder, piece), sketch.pin(piece, "cost"))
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
    step = n.Combo(props.selection(finder, [piece], piece.owner))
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
