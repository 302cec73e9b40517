"""The verbs that act on cards. A verb's keyword parameters are its roles."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import MODES, PLACELESS
from cardlang.language.english.phrases import (
    ITSELF,
    ONE,
    Part,
    Phrase,
    as_target,
    has_total,
    located,
    narrowed,
    recalled,
    this_in_that_mode,
)
from cardlang.language.english.places import Source
from cardlang.language.english.terms import Noun
from cardlang.language.filters import is_picked_out, kind_of
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import walk, with_fields

Roles = tuple[tuple[str, Any], ...]
Function = TypeVar("Function", bound=Callable[..., Any])
VERBS: dict[str, Callable[..., s.Steps]] = {}

rule = Rules()
rule.constants(
    move_verb="move", shuffle_verb="shuffle", any_order=(), unpaid=(), paid=(("paid", True),),
    random_role=(("trait", s.AT_RANDOM),),
)  # fmt: skip
rule.update(taking_verb=lambda word, *_: word)


def verb(*words: str) -> Callable[[Function], Function]:
    def register(build: Function) -> Function:
        VERBS.update(dict.fromkeys(words, build))
        return build

    return register


def roles(*parts: Roles | Source | None) -> Roles:
    each = ((("origin", part),) if isinstance(part, Source) else part or () for part in parts)
    return tuple(role for some in each for role in some)


def perform(build: Callable[..., s.Steps], cards: Phrase, *parts: Roles | Source | None) -> s.Steps:
    given = roles(*parts)
    filled = dict(given)
    if len(filled) < len(given):
        raise Refusal("said-twice", "this says twice where or how it is done")
    if "origin" in filled:
        cards = located(cards, filled.pop("origin"))
    if "trait" in filled:
        cards = narrowed(cards, filled.pop("trait"))
    if not filled.keys() <= set(build.__code__.co_varnames[: build.__code__.co_argcount]):
        raise Refusal("wrong-place", "this action is not done in that way")
    return build(cards, **filled)


def act(word: str, *parts: Any) -> s.Steps:
    """The cards come first or, after a place that they are taken from, second."""
    has_origin = parts[0] is None or isinstance(parts[0], Source)
    origin, (cards, *later) = (parts[0], parts[1:]) if has_origin else (None, parts)
    return perform(VERBS[word], cards, origin, *later)


def act_inverted(word: str, first: Roles, cards: Phrase, *later: Roles) -> s.Steps:
    return perform(VERBS[word], cards, first, *later)


def act_randomly(word: str, cards: Phrase) -> s.Steps:
    return VERBS[word](narrowed(cards, s.AT_RANDOM))


def act_twice(word: str, cards: Phrase, placement: Roles, second: tuple[Phrase, Roles]) -> s.Steps:
    """ "Add 1 to your hand and the rest to the bottom of your deck"."""
    return act(word, cards, placement) + act(word, *second)


def share(cards: Phrase, placement: Roles) -> tuple[Phrase, Roles]:
    return cards, placement


def another_share(placement: Roles) -> tuple[Phrase, Roles]:
    return (Part((n.Group(None, (s.UNSAID,)),), ONE),), placement


def place_either(word: str, cards: Phrase, placement: Roles, second: n.Place) -> s.Steps:
    if dict(placement)["to"].zone == s.BACK.zone:
        raise OtherParse("this is one place")
    return s.either_of(act(word, cards, placement), act(word, recalled(s.IT), to_role(second)))


def either_verb_on(first: str, second: str, cards: Phrase) -> s.Steps:
    again = recalled(s.IT) if isinstance(as_target(cards), n.Select) else cards
    return s.either_of(VERBS[first](cards), VERBS[second](again))


def play_or_move(word: str, to: n.Place, cards: Phrase) -> s.Steps:
    return s.either_of(play(cards), act(word, recalled(s.IT), to_role(to)))


def put_into_play(cards: Phrase, *arrival: Roles) -> s.Steps:
    first, *later = perform(play, cards, *arrival)
    if isinstance(first, n.Play) and first.onto and _names_a_leader(first.cards, first.onto):
        first = replace(first, is_placed=True)
    return (first, *later)


def _names_a_leader(*targets: n.Target) -> bool:
    return any(kind_of(pool) == "leader" for it in targets for pool in getattr(it, "among", ()))


def to_role(to: n.Place) -> Roles:
    return (("to", to),)


def each_role(trait: n.Filter) -> Roles:
    return (("trait", trait),)


def state_role(state: n.Is) -> Roles:
    return (("state", state.value),)


def arrives_so(mode: n.Is, origin: Source | None) -> Roles:
    return roles(state_role(mode), origin)


def into_from(where: Source, origin: Source) -> Roles:
    return roles(into(where), origin)


def into(where: Source) -> Roles:
    if len(where.piles) > 1:
        raise Refusal("two-places", "this names two places for the same cards")
    return to_role(n.Place(where.piles[0][1], owner=where.piles[0][0]))


def under_control(player: n.Player) -> Roles:
    return to_role(n.Place(n.FIELD, owner=player))


def on_top_of(cards: Phrase) -> Roles:
    if cards[0].definite and not cards[0].plural and any(node in MODES for node in walk(cards)):
        raise OtherParse("this is how the new card arrives")
    if any(getattr(pool, "zones", ()) == ("life",) for part in cards for pool in part.pools):
        raise OtherParse("this is the top of a pile")
    return (("onto", as_target(cards)),)


def with_skills_negated(skills: tuple[str, ...], until: n.Moment | None) -> Roles:
    return ("changes", tuple(map(n.Negate, skills))), ("until", until or n.Moment("game_end"))


@verb("move")
def move(
    cards: Phrase, to: n.Place, state: str = "", at_random: bool = False,
    markers: tuple[str, int] = ("", 0), hidden: bool = False,
    orderer: n.Player | n.OwnerOf | None = None, changes: tuple[n.Change, ...] = (),
    until: n.Moment | None = None,
) -> s.Steps:  # fmt: skip
    to = replace(to, hidden=to.hidden or hidden)
    if changes:
        first, *later = move(cards, to, state, at_random, markers, orderer=orderer)
        return (with_fields(first, changes=changes, until=until), *later)
    if orderer:
        first, *later = move(cards, to, state, at_random, markers)
        if at_random or type(first) is not n.Move or to.zone not in ("deck", "life", s.BACK.zone):
            raise Refusal("wrong-place", "only a deck and Life cards have an order")
        return (s.OrderedMove(first.cards, first.to, orderer=orderer), *later)
    if to.zone == n.FIELD and all(n.TOKEN in walk(part) for part in cards):
        return perform(play, cards, to_role(to), (("state", state or None), ("markers", markers)))
    if to.zone in (n.FIELD, "battle"):
        _check_is_not_the_hosts(cards)
    if markers[1]:
        marking = n.Mark(
            n.This() if cards == ITSELF else s.Mention("moved"), markers[1], name=markers[0]
        )
        return (*move(cards, to, state, at_random), marking)
    if at_random and to.zone not in ("deck", "life", s.BACK.zone):
        raise Refusal("wrong-place", "only a deck and Life cards have an order")
    to = replace(to, at_random=at_random)
    if state == "face_down" and to.zone not in ("life", "deck"):
        raise Refusal("wrong-place", "only a deck and Life cards are placed face-down")
    if state in ("rested", "active") and to.zone in ("hand", "deck", "life"):
        raise Refusal("wrong-place", "a card there is neither rested nor active")
    return (
        n.Move(as_target(cards), replace(to, face_up=state == "face_up", rested=state == "rested")),
    )


def _check_is_not_the_hosts(cards: Phrase) -> None:
    hosts = [node.host for node in walk(cards) if isinstance(node, n.Under)]
    if any(getattr(pool, "owner", 1) is None for pool in walk(tuple(hosts))):
        raise OtherParse("this is where the card above it is")


@verb("shuffle")
def shuffle_in(cards: Phrase, to: n.Place) -> s.Steps:
    if to.zone != "deck" or to.position:
        raise Refusal("wrong-place", "cards are shuffled only into a deck")
    return (*move(cards, to), n.Shuffle("", s.THEY))


@verb("play")
def play(
    cards: Phrase, to: n.Place | None = None, state: n.Mode | None = None,
    onto: n.Target | None = None, markers: tuple[str, int] = ("", 0),
    changes: tuple[n.Change, ...] = (), until: n.Moment | None = None, evolves: bool = False,
    paid: bool = False,
) -> s.Steps:  # fmt: skip
    if to and to.zone in ("hand", "deck", "life"):
        raise Refusal("wrong-place", "no card is played there")
    if to:
        _check_is_not_the_hosts(cards)
    cards = tuple(map(_filling_up, cards))
    if cards[1:] and all(n.TOKEN in getattr(part.pools[0], "filters", ()) for part in cards):
        manner = (to, state, onto, markers, changes, until, evolves, paid)
        return tuple(step for part in cards for step in play((part,), *manner))
    mode = None if state == "active" and not onto else state
    name, number = markers
    arrived = n.This() if cards == ITSELF else s.Mention("played")
    parts = (as_target(cards), mode, onto, 0 if name else number, changes, until, evolves, paid)
    marking = (n.Mark(arrived, number, name=name),) if name else ()
    return (s.PlayInto(*parts, area=to) if to else n.Play(*parts), *marking)


def _filling_up(part: Part) -> Part:
    """ "Until you have 3" is reached from below by what is played."""
    match part.count:
        case n.Quantity(n.Sum((n.Count(held) as there, int(less)))) if held == part.pools:
            missing = n.Sum((-less, n.Scaled(-1, 1, there)))
            return replace(part, count=n.Quantity(missing, missing))
    return part


@verb("choose")
def choose(cards: Phrase) -> s.Steps:
    first = cards[0]
    if len(cards) == 1 and not (first.count or first.definite or first.named or has_total(first)):
        return (n.Choose(n.Select(s.INHERITED, first.pools, first.position)),)
    return (n.Choose(as_target(cards)),)


@verb("take")
def take(cards: Phrase) -> s.Steps:
    if not all(part.position for part in cards):
        raise Refusal("wrong-kind", 'write "choose": only the end of a pile is taken')
    return choose(cards)


@verb("look")
def look(cards: Phrase) -> s.Steps:
    return (n.Show(as_target(cards), public=False),)


@verb("reveal")
def reveal(cards: Phrase) -> s.Steps:
    return (n.Show(as_target(cards), public=True),)


@verb("trash")
def trash(cards: Phrase) -> s.Steps:
    return move(cards, n.Place(s.DISCARD))


@verb("discard")
def discard(cards: Phrase) -> s.Steps:
    def in_hand(pool: n.Pool) -> n.Pool:
        if isinstance(pool, n.This):
            return n.Group(n.Player.YOU, ("hand",), (n.Among(pool),))
        if not isinstance(pool, n.Group) or is_picked_out(pool):
            return pool
        is_held = pool.zones in (*PLACELESS, (n.FIELD,))
        return n.Group(pool.owner, ("hand",), (*pool.filters, s.ACTORS)) if is_held else pool

    def held(part: Part) -> Part:
        count = n.ALL if part.pools == (n.This(),) else part.count
        return replace(part, pools=tuple(map(in_hand, part.pools)), count=count)

    return trash(tuple(map(held, cards)))


@verb("ko", "ko's")
def knock_out(cards: Phrase) -> s.Steps:
    return (n.KnockOut(as_target(cards)),)


@verb("rest")
def rest(cards: Phrase) -> s.Steps:
    return turn(cards, "rested")


@verb("set", "switch", "turn", "flip")
def turn(cards: Phrase, state: str) -> s.Steps:
    return (n.SetState(as_target(cards), state),)


def ordered_by(player: n.Player | n.OwnerOf) -> Roles:
    return (("orderer", player),)


def move_this_in_mode(noun: Noun, mode: n.Is, placement: Roles) -> s.Steps:
    if dict(placement)["to"].zone not in ("hand", "deck", "life"):
        raise OtherParse("this is how it arrives")
    return act("move", this_in_that_mode(noun, None, mode), placement)
