"""Brings about the happenings that are alike in every game, and repeats those that are counted."""

from dataclasses import replace

from cardlang.games import rulebook
from cardlang.kernel.state import UNDER
from cardlang.language import nodes as n
from cardlang.language.filters import REVEALED
from cardlang.language.nodes import OTHER, SUBJECT
from cardlang.language.tree import walk
from cardlang.trials import props
from cardlang.trials.chance import Throw
from cardlang.trials.conditions import require
from cardlang.trials.goals import Running
from cardlang.trials.markers import MARKED, lose_markers
from cardlang.trials.own_words import (
    is_own_keyword,
    keyword_line,
    keyword_typed,
    made_up_face,
    reads,
)
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import (
    FLIPPED,
    TOKENS,
    TWO_SIDED,
    YOU,
    Piece,
    Unbuildable,
    only,
    owned,
    player_of,
)  # fmt: skip

_TURN_END = n.Moment("turn_end")
_IN_BULK = ("move", "trash", "ko", "draw", "rest", "set_active")
"""One effect can do these to several cards."""


def provoke(finder: Finder, event: n.When, by_rules: bool) -> None:
    for _ in range(event.nth - 1):
        _once(finder, replace(event, nth=0), by_rules)
        _wake(finder, event)
    _once(finder, replace(event, nth=0), by_rules)


def as_repeated(event: n.When) -> n.When:
    """An event that is looked back on, where `least` is how often it has happened."""
    is_repeated = event.least and event.happens not in _IN_BULK
    return replace(event, least=None, nth=event.least or 0) if is_repeated else event


def provoke_earlier(finder: Finder, event: n.When, times: int) -> list[Piece]:
    """Its moves go before the others of the turn."""
    sketch, named = finder.sketch, dict(finder.named)
    if event not in sketch.provoked and (often := as_repeated(event).nth) and event.least:
        event, times = replace(event, least=None), often
    is_provoked = event in sketch.provoked or (event.happens, event.subject) in sketch.provoked
    missing = times - max(sketch.times[event], is_provoked)
    if missing <= 0:
        return named.get(SUBJECT, [])
    try:
        with sketch.earlier():
            provoke(finder, event if missing == 1 else replace(event, nth=missing), False)
        sketch.times[event] = times
        return finder.named.get(SUBJECT, [])
    finally:
        finder.named = named


def _wake(finder: Finder, event: n.When) -> None:
    """A card that is to do it again must first be active again."""
    if event.subject == (n.This(),) and finder.sketch.this.now.get("rested"):
        this = finder.sketch.this
        props.do_to(
            finder, n.Cause(player=n.Player.YOU), YOU, [this], lambda it: n.SetState(it, "active")
        )
        this.now["rested"] = False


def _once(finder: Finder, event: n.When, by_rules: bool) -> None:
    sketch, kind = finder.sketch, event.happens
    stated = event.player or next((getattr(pool, "owner", None) for pool in event.subject), None)
    unstated = YOU if n.This() in event.subject else sketch.likely_turn(YOU)
    player = finder.owners(stated)[0] if stated else unstated
    if kind == "mark" or (kind == "unmark" and _is_by_text(finder, event)):
        _mark(finder, event, player)
    elif kind in ("power_up", "power_down"):
        _change_power(finder, event, player)
    elif kind == "gain":
        piece = props.subjects(finder, event, player, (), [n.Without(n.Is("keyword", event.name))])[
            0
        ]
        gain = (n.Gain("keyword", event.name),)
        props.do_to(
            finder, event.cause, piece.owner, [piece], lambda it: n.Grant(it, gain, _TURN_END)
        )
    elif kind == "move" and REVEALED in walk(event.during):
        _reveal_and_move(finder, event, player)
        return
    elif kind == "tuck":
        _tuck(finder, event, player)
    elif kind in ("flip_back", "flip_front"):
        _flip(finder, event, player)
    elif kind == "roll":
        roll = n.Roll(1, None if event.name == "coin" else sketch.choose(6, 20, 100))
        props.by_effect(finder, n.Cause(player=player_of(player)), player, [], lambda _: roll)
        sketch.throws.append(Throw.of(player, 1, roll.sides))
    elif kind == "perform":
        _perform(finder, event)
    elif kind == "play" and any(n.TOKEN in getattr(pool, "filters", ()) for pool in event.subject):
        _make_token(finder, event, player)
    elif kind == "state":
        _come_true(finder, event.during)
    elif kind == "ability" and is_own_keyword(sketch.company.card.glossary, event.timing):
        _use_keyword(finder, event, player)
    elif event.timing == "non-keyword":
        finder.stager.bring_about(finder, replace(event, timing=""), player, by_rules)
    else:
        finder.stager.bring_about(finder, event, player, by_rules)
    if event.during:
        for piece in finder.named.get(SUBJECT, ()):  # it is asked of the cards before they move
            piece.now.pop("face_up", None)
        require(finder, event.during)


def _is_by_text(finder: Finder, event: n.When) -> bool:
    """Whether the markers are other than those which the game's rules give."""
    holders = finder.stager.marked.get(n.marker_stat(event.name), frozenset())
    kinds = {
        each.value
        for each in walk(event.subject)
        if isinstance(each, n.Is) and each.aspect == "kind"
    }
    kinds |= {finder.sketch.face.kind} if n.This() in event.subject else set()
    return not holders or (bool(kinds) and holders.isdisjoint(kinds))


def _come_true(finder: Finder, condition: n.Condition | None) -> None:
    """The last step towards it is taken in the run, or else the card comes into play to find it."""
    ways: list[n.When] = []
    for node in walk(condition):
        match node:
            case n.Compare(n.Count((n.Group() as group, *_)), operator, limit):
                cards, zones = (replace(group, zones=()),), finder.zones(group)
                if operator in ("<", "<=", "=="):
                    ways.append(n.When("move", cards, origin=group.zones))
                if operator in ("<", "<=") or limit == 0:
                    continue
                if n.Under(n.This()) in group.filters and group.zones == (UNDER,):
                    own = tuple(each for each in group.filters if not isinstance(each, n.Under))
                    ways.append(n.When("tuck", (n.Group(filters=own),), other=(n.This(),)))
                elif finder.sketch.terms.in_play.isdisjoint(zones):
                    others = (zone for zone in finder.stager.kinds if zone not in (*zones, TOKENS))
                    origins = [
                        z
                        for z in others
                        if finder.stager.kinds_in(z) == finder.stager.kinds_in(zones[0])
                    ]
                    ways += [n.When("move", cards, origin=(z,), to=zones[0]) for z in origins[:2]]
                else:
                    ways.append(n.When("play", cards))
            case n.Matches(n.This(), (n.Is("state", "rested"),)):
                ways.append(n.When("rest", (n.This(),)))
            case n.Limit(stat) | n.StatOf(stat) if (name := n.marker_in(stat)) is not None:
                ways += [n.When(kind, (n.This(),), name=name) for kind in ("mark", "unmark")]
            case n.Matches(n.This(), (n.Limit("power", operator),)):
                ways.append(n.When("power_down" if "<" in operator else "power_up", (n.This(),)))
    provoke(finder, finder.sketch.choose(*ways, n.When("play", (n.This(),))), False)


def _change_power(finder: Finder, event: n.When, player: int) -> None:
    piece = props.subjects(
        finder, event, player, (), [only(finder.sketch.terms.has_stat["power"])]
    )[0]
    change = n.Modify("power", 1000 if event.happens == "power_up" else -1000)
    piece.bonus["power"] = piece.bonus.get("power", 0) + finder.amounts.value(change.by)

    def action(cards: n.Select) -> n.Step:
        return n.Grant(cards, (change,), _TURN_END)

    props.do_to(finder, event.cause, 1 - piece.owner, [piece], action)


def _use_keyword(finder: Finder, event: n.When, player: int) -> None:
    """A made-up card uses an ability that has one of the set's keywords."""
    sketch, stager = finder.sketch, finder.stager
    piece = props.subjects(
        finder, replace(event, subject=event.subject or stager.ordinary), player
    )[0]
    if piece.printed:
        raise Unbuildable
    line = keyword_line(sketch, piece.kind, event.timing)
    face = made_up_face(sketch, piece.kind, line)
    if not any(isinstance(each, Running) for each in face.abilities):
        line += f" {props.MAIN} Draw 1 card."
        face = made_up_face(sketch, piece.kind, line)
    piece.text.append(line)
    abilities = (stager.as_run(face, at)[0] for at in range(len(face.abilities)))
    finder.planner.on_the_way(piece, face, next(it for it in abilities if isinstance(it, Running)))


def _mark(finder: Finder, event: n.When, player: int) -> None:
    sketch, stat = finder.sketch, n.marker_stat(event.name)
    piece, number = props.subjects(finder, event, player)[0], 1
    if event.happens == "mark":
        piece.bonus[stat] = piece.bonus.get(stat, 0) + number
    elif not lose_markers(sketch, piece, stat, number):
        raise Unbuildable
    finder.amounts.known[MARKED] = number
    by = number if event.happens == "mark" else -number
    cause = event.cause or n.Cause()
    cause = replace(cause, player=event.player or cause.player)
    props.do_to(
        finder, cause, piece.owner, [piece], lambda cards: n.Mark(cards, by, name=event.name)
    )


def _reveal_and_move(finder: Finder, event: n.When, player: int) -> None:
    sketch, origin = finder.sketch, event.origin[0] if event.origin else "deck"
    piece = props.subjects(finder, event, player, (origin,))[0]
    sketch.move([piece], origin, on_top=True)
    top = n.Select(n.Quantity(1, 1), (n.Group(n.Player.YOU, (origin,)),), "top", "1")
    place = n.Place(event.to or sketch.terms.discard)
    steps = (n.Show(top, public=True), n.Move(n.Ref("that", label="1"), place))
    props.by_words(
        finder, n.Cause(), piece.owner, [], rulebook(finder.stager.game).describe(steps).rstrip(".")
    )
    finder.stager.carry(sketch, [piece], place)


def _tuck(finder: Finder, event: n.When, player: int) -> None:
    sketch = finder.sketch
    holds = [only(sketch.terms.kinds_in("under"))]
    piece = props.subjects(finder, event, player, sketch.choose(("hand",), ()), holds)[0]
    pools = [owned(pool, piece.owner) for pool in event.other or finder.stager.ordinary]
    host = finder.gather(pools, 1, avoiding=[piece], role="host")[0]

    def action(by: int) -> n.Step:
        onto = replace(props.selection(finder, [host], by), count=n.Quantity(1, 1))
        return n.Attach(props.selection(finder, [piece], by), onto)

    props.by_effect(finder, event.cause, piece.owner, [host, piece], action)
    sketch.cover(host, [piece])
    finder.named[OTHER] = [host]


def _flip(finder: Finder, event: n.When, player: int) -> None:
    sketch, to_back = finder.sketch, event.happens == "flip_back"
    if n.This() in event.subject and "flipped" not in sketch.this.now:
        demands = sketch.this.demands  # it is to end with this side up, whichever that is
        sketch.this.demands = replace(demands, states={**demands.states, "flipped": not to_back})
    side = n.Without(FLIPPED) if to_back else FLIPPED
    piece = props.subjects(finder, event, player, (), [TWO_SIDED, side])[0]
    if piece.printed:
        props.do_to(finder, event.cause, piece.owner, [piece], n.Flip)
    else:
        props.use_main(sketch, piece, "Flip this card over.")
    piece.now["flipped"] = to_back


def _perform(finder: Finder, event: n.When) -> None:
    sketch = finder.sketch
    doer = finder.owners(event.player)[0] if event.player else sketch.likely_turn(YOU)
    words, pieces = keyword_typed(sketch.face.definition.glossary, event.name), []
    if event.subject or not reads(sketch, f"{props.MAIN} {words}."):
        pools = event.subject or finder.stager.ordinary
        pieces = props.subjects(finder, replace(event, subject=pools), 1 - doer)
        words += f" {finder.stager.sentence(props.selection(finder, pieces, doer))}"
    props.by_words(finder, n.Cause(), doer, pieces, words)
    finder.amounts.known[n.Named("number")] = 1


def _make_token(finder: Finder, event: n.When, player: int) -> None:
    sketch = finder.sketch
    token = sketch.add(player, TOKENS, finder.filters(event.subject[0]), "token")
    for defined in sketch.company.card.glossary.tokens[:1]:
        sketch.narrow(token, [n.Is("name", defined.name)])
    power = n.Limit("power", "==", sketch.pin(token, "power"))
    if token.model:
        filters: list[n.Filter] = [n.TOKEN, n.Is("name", token.model.name)]
    else:
        sketch.narrow(token, [n.Is("name", finder.stager.token_name)])
        filters = [n.Is("kind", token.kind), *(n.Is(*it) for it in token.demands.has), power]
    play = n.Play(n.Select(n.Quantity(1, 1), (n.Group(n.Player.YOU, (TOKENS,), tuple(filters)),)))
    props.by_effect(finder, n.Cause(player=player_of(player)), player, [], lambda _: play)
    sketch.move([token], finder.stager.home(token.kind))
    finder.named[SUBJECT] = [token]
