"""Brings about the play of a card: for its cost, by a skill, or by a keyword."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.games.dragonball.rules.terms import TERMS
from cardlang.games.dragonball.staging import moves, skills
from cardlang.games.dragonball.staging.sample_text import EVOLVING, keyword_line
from cardlang.games.dragonball.staging.uses import called, use_on, use_text
from cardlang.language import nodes as n
from cardlang.language.filters import canonical, groups_of
from cardlang.language.nodes import SUBJECT
from cardlang.language.tree import walk
from cardlang.trials import props
from cardlang.trials.conditions import require
from cardlang.trials.goals import is_about_itself
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import RESTED, YOU, Piece, Unbuildable, only, player_of

Z_CARD = n.Is("class", "z")


def provoke_play(finder: Finder, event: n.When, player: int, by_rules: bool) -> None:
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
    if is_rested := any(RESTED in getattr(pool, "filters", ()) for pool in event.subject):
        event = replace(event, subject=tuple(map(_in_any_mode, event.subject)))
        is_usual = False  # only a skill plays a card in Rest Mode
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
    is_z = sketch.face.definition.category.startswith("z-") if is_own else names_z_card(event)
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
    elif way in ("keyword", "evolving"):
        _by_keyword(finder, piece, cause.skill if way == "keyword" else "Evolve", event.other)
    else:
        sketch.insist(piece, n.Is("kind", piece.kind))
        cause = replace(cause, player=player_of(piece.owner))
        action = _placing if piece.kind == "extra" else _playing_rested if is_rested else n.Play
        props.do_to(finder, cause, piece.owner, [piece], action)
        sketch.move([piece], finder.stager.home(piece.kind), rested=is_rested)
    finder.named[SUBJECT] = [piece]


def _in_any_mode(pool: n.Pool) -> n.Pool:
    if not isinstance(pool, n.Group):
        return pool
    return replace(pool, filters=tuple(each for each in pool.filters if each != RESTED))


def _playing_rested(cards: n.Select) -> n.Step:
    return n.Play(cards, mode="rested")


def _placing(extras: n.Select) -> n.Step:
    return n.Move(extras, n.Place("battle"))


def names_z_card(event: n.When) -> bool:
    return any(Z_CARD in getattr(pool, "filters", ()) for pool in event.subject)


def place_z_extra(finder: Finder, event: n.When, player: int) -> None:
    """It is paid for and placed as a card is played, where another Extra is activated."""
    wanted = (Z_CARD, n.Is("kind", "extra"))
    groups = groups_of(event.subject) or [n.Group()]
    subject = tuple(replace(it, filters=canonical((*it.filters, *wanted))) for it in groups)
    provoke_play(finder, replace(event, happens="play", subject=subject), player, by_rules=True)


def play_newcomers(finder: Finder) -> None:
    """No position says that a card was played in this turn, so such a card starts in the hand."""
    sketch = finder.sketch
    for piece in sketch.started_in(sketch.likely_turn(YOU), "battle"):
        if piece.demands.states.get("new") and not (piece.face or piece.is_token):
            piece.start = "hand"
            sketch.debts.append(piece)
            with sketch.earlier():
                sketch.moves.append({"play": piece})


def displace(finder: Finder, event: n.When, player: int) -> None:
    """A Unison goes to the Drop to make room for another."""
    sketch = finder.sketch
    old = props.subjects(finder, event, player)[0]
    sketch.move([old], "drop")
    moves.play(finder, sketch.add(old.owner, "hand", [only(["unison"])], role="prop"))


def own_bans(text: object, happens: str = "play") -> list[n.When]:
    """The plays of the card, or its combos, that its own text forbids."""
    bans = []
    for node in walk(text):
        if isinstance(node, n.Forbid) and n.This() in node.event.subject:
            bans.append(node.event)
        elif isinstance(node, n.Grant) and node.cards == n.This():
            bans += [change.event for change in node.changes if isinstance(change, n.Cannot)]
    return [ban for ban in bans if ban.happens == happens]


def lift_own_bans(finder: Finder) -> None:
    """A card that cannot be played or combo unless something is so does it where that is so."""
    sketch = finder.sketch
    done = ["play"] * (sketch.this.start not in TERMS.field[""])
    done += ["combo"] * (("combo", (n.This(),)) in sketch.provoked)
    conditions = [
        node.condition
        for ability in sketch.face.abilities
        if isinstance(ability, n.Permanent) and ability is not finder.planner.ability
        for node in walk(ability)
        if isinstance(node, n.If) and any(own_bans(node.then, happens) for happens in done)
    ]
    # The cards that are added to lift one ban must not bring back an earlier one.
    for condition in (*conditions, *conditions[:-1]):
        with suppress(Unbuildable):
            require(finder, condition, holds=False)


def _by_keyword(finder: Finder, piece: Piece, keyword: str, hosts: Sequence[n.Pool]) -> None:
    """The piece is played by a keyword skill: its own, or that of a card which calls for it."""
    sketch = finder.sketch
    if keyword == "Evolve" and piece.face:  # it has no [Evolve], so a skill evolves a card into it
        said = [item for pool in hosts[:1] for item in finder.filters(pool)]
        base = sketch.add(piece.owner, "battle", [n.Is("kind", "battle"), *said], role="prop")
        is_rested = sketch.choose(False, True) and sketch.narrow(base, [RESTED])
        props.use_main(sketch, base, EVOLVING.format(called(finder, piece)))
        sketch.want(base, [piece])
        sketch.move([piece], "battle", rested=is_rested)
        sketch.cover(piece, [base])
    elif keyword in ("Swap", "Union", "Union-Absorb"):
        line = keyword_line(keyword, called(finder, piece), sketch.pin(piece, "cost"))
        use_on(finder, [piece], piece.owner, line, keyword)
    else:
        sketch.insist(piece, n.Is("keyword", keyword))
        use_text(finder, piece, keyword_line(keyword), keyword)
