"""Builds what a player is told to do, where it is more than a verb with its roles."""

from dataclasses import replace
from itertools import permutations

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import Description, is_a, placed, with_owner
from cardlang.language.english.events import Arrival
from cardlang.language.english.phrases import (
    THAT_MANY,
    Part,
    Phrase,
    as_target,
    exactly,
    located,
    narrowed,
    recalled,
    up_to,
)
from cardlang.language.english.places import Source
from cardlang.language.english.statements import changing
from cardlang.language.english.verbs import Roles, act, choose, move, reveal, shuffle_in, turn
from cardlang.language.filters import canonical
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk, with_fields

Level = tuple[n.Player, int | n.Scaled, Description | None]
"""Whose cards, how many are to be left (negated), and which cards are counted."""

rule = Rules()
rule.constants(
    extra_turn=(n.Decree("extra_turn"),), win=(n.Decree("win"),), lose=(n.Decree("lose"),),
    end_battle=(n.Cancel("battle"),), main_phase="main", whole_turn="turn",
    end_turn=(n.Decree("end_turn"),), shuffle_it=(n.Shuffle("", s.THEY),),
    shuffle_own_deck=(n.Shuffle("deck", s.OWNER),), negate_attack=(n.Cancel("attack"),),
)  # fmt: skip


def whole_pile(owner: n.Player | None, zone: str) -> Phrase:
    if zone in ("life", "field"):
        raise Refusal("missing-number", 'write "all of" these cards, or how many')
    return (Part((n.Group(owner, (zone,)),), n.ALL),)


def some_of_them(number: int) -> Phrase:
    return (Part((n.Group(None, (s.UNSAID,)),), exactly(number)),)


def move_to_level(word: str, cards: Description, placement: Roles, level: Level) -> s.Steps:
    """What is counted is the pile that is emptied, or else the one that is filled."""
    player, less, left = level
    filled = dict(placement)["to"].zone
    if left is None or any(group.zones != (filled,) or group.filters for group in left.groups):
        return act(word, down_to(cards, level), placement)
    number = -less if isinstance(less, int) else less.of
    lacking = n.Sum((number, n.Scaled(-1, 1, n.Count(_held(player, left)))))
    return act(word, as_many_as(cards, lacking), placement)


def choose_to_level(cards: Description, word: str, placement: Roles, level: Level) -> s.Steps:
    return move_to_level(word, cards, placement, level)


def up_to_as_many(cards: Description, amount: n.Amount) -> Phrase:
    if isinstance(amount, int):
        raise Refusal("misplaced-number", 'write "up to" and the number before the cards')
    return (Part(cards.groups, n.Quantity(0, amount), cards.position),)


def any_number_of_them() -> Phrase:
    return (Part((n.Group(None, (s.UNSAID,)),), n.Quantity(0, None)),)


def pile_level(owner: n.Player, zone: str, number: int) -> Level:
    return fixed_level(owner, number, Description((n.Group(None, (zone,)),)))


def both_piles_level(zone: str, number: int) -> Level:
    return pile_level(n.Player.BOTH, zone, number)


def level_left(number: int) -> Level:
    return fixed_level(s.THEY, number)


def shuffle_if_searched(searcher: n.Player, owner: n.Player, zone: str, *again: object) -> s.Steps:
    if again not in ((), (owner, zone)):
        raise Refusal("unclear-player", "a player shuffles what they have looked through")
    return shuffle_searched_by(owner, zone, searcher)


def shuffle_both(zone: str) -> s.Steps:
    return shuffle(n.Player.BOTH, zone)


def search_and(where: Source, steps: s.Steps) -> s.Steps:
    """ "Look through your deck and add 1 card from it" takes the card from there."""
    first, *later = steps
    cards = getattr(first, "cards", None)
    found = s.PartOf(s.IT)
    if not (
        isinstance(cards, n.Select) and all(found in getattr(p, "filters", ()) for p in cards.among)
    ):
        raise Refusal(
            "unclear-card", 'write "from it" or "among them" for the cards that are taken'
        )
    groups = [
        replace(group, filters=tuple(item for item in group.filters if item != found))
        for group in cards.among
        if isinstance(group, n.Group)
    ]
    return (with_fields(first, cards=replace(cards, among=placed(groups, where))), *later)


def use_card(cards: Phrase) -> s.Steps:
    return (n.Use(as_target(cards)),)


def use_ability(cards: Phrase, timing: str) -> s.Steps:
    return (n.Use(as_target(cards), timing),)


def use_ability_of(timing: str, cards: Phrase) -> s.Steps:
    return use_ability(cards, timing)


def shuffle(owner: n.Player, zone: str) -> s.Steps:
    return (n.Shuffle(zone, owner),)


def redirect(cards: Phrase) -> s.Steps:
    return (n.Redirect(as_target(cards)),)


def take_damage(amount: int) -> s.Steps:
    return (n.Damage(s.TAKER, amount),)


def up_to_of_them(number: int) -> Phrase:
    return (Part((n.Group(None, (s.UNSAID,)),), up_to(number)),)


def in_order(*parts: s.Steps) -> s.Steps:
    return tuple(step for steps in parts for step in steps)


def gain_control(cards: Phrase) -> s.Steps:
    return (n.TakeControl(as_target(cards)),)


def choose_and(steps: s.Steps) -> s.Steps:
    chosen = [node for node in walk(getattr(steps[0], "cards", ())) if isinstance(node, n.Select)]
    if isinstance(steps[0], n.Choose) or all(part.count == n.ALL for part in chosen):
        raise Refusal("missing-number", "say how many cards are chosen")
    return steps


def put_back(cards: Phrase) -> s.Steps:
    return move(cards, s.BACK)


def _shuffle_searched(owner: n.Player, zone: str) -> s.Steps:
    return (n.If(n.Compare(n.Named(f"searched {zone}"), ">=", 1), (n.Shuffle(zone, owner),)),)


def shuffle_searched_by(owner: n.Player, zone: str, searcher: n.Player) -> s.Steps:
    if (owner is n.Player.YOU) != (searcher is n.Player.YOU):
        raise Refusal("unclear-player", "a player shuffles what they have looked through")
    return _shuffle_searched(owner, zone)


def shuffle_every_searched() -> s.Steps:
    return _shuffle_searched(n.Player.YOU, "deck") + _shuffle_searched(n.Player.YOU, "life")


def life_end(count: n.Quantity, owner: n.Player, position: n.Position) -> Phrase:
    return (Part((n.Group(owner, ("life",)),), count, position),)


def as_many_as(cards: Description, amount: n.Amount) -> Phrase:
    return (Part(cards.groups, n.Quantity(amount, amount), cards.position),)


def as_many_again(cards: Description, origin: Source) -> Phrase:
    return as_many_as(cards, n.Count((s.Mention("moved", origin=origin.piles),)))


def move_as_many(cards: Description, to: n.Place, amount: n.Amount) -> s.Steps:
    return move(as_many_as(cards, amount), to)


def _held(player: n.Player, cards: Description) -> tuple[n.Group, ...]:
    """Where each player acts in turn, "your hands" is the hand of whoever is acting."""
    if player is not n.Player.BOTH:
        return with_owner(cards.groups, player)
    return with_owner([replace(group, owner=None) for group in cards.groups], s.THEY)


def fixed_level(player: n.Player, number: int, left: Description | None = None) -> Level:
    return player, -number, left


def same_level(player: n.Player, left: Description, other: n.Player) -> Level:
    if player is other or n.Player.BOTH in (player, other):
        raise Refusal("unclear-list", "compare one player with the other")
    theirs = tuple(replace(group, owner=other) for group in _held(player, left))
    return player, n.Scaled(-1, 1, n.Count(theirs)), left


def down_to(cards: Description, level: Level) -> Phrase:
    player, less, left = level
    if left is None or left.groups == (n.Group(None, (s.UNSAID,)),):
        left = cards
    if cards.groups == (n.Group(None, (s.UNSAID,)),):
        cards = replace(left, position=cards.position)
    held, taken = _held(player, left), _held(player, cards)
    owners = {group.owner for group in (*cards.groups, *left.groups)} - {None, s.THEY}
    is_same = [(g.zones, set(g.filters) - {s.ACTORS}) for g in held] == [
        (g.zones, set(g.filters) - {s.ACTORS}) for g in taken
    ]
    if not is_same or (player is n.Player.BOTH and owners - {n.Player.YOU}):
        raise Refusal("two-places", "the cards that are counted must be those that are taken")
    return as_many_as(replace(cards, groups=taken), n.Sum((n.Count(taken), less)))


def reorder_and_move(cards: Phrase, to: n.Place) -> s.Steps:
    return move(cards, to)


def choose_options(tokens: list[Token], count: n.Quantity) -> s.Steps:
    """How many "all" or "any number" are is known once the options are."""
    least, most = (
        each if isinstance(each, int) else s.EVERY_OPTION for each in (count.least, count.most)
    )
    return (s.Options((), n.Player.YOU, least, most, tokens[-1].kind == "random"),)


def every_option(tokens: list[Token], number: int | None = None) -> n.Quantity:
    number = 2 if tokens[0].kind == "both" else number
    return n.Quantity(number, None)


def one_or_both(number: int) -> n.Quantity:
    return n.Quantity(number, 2)


def skip(whose: n.Player | None, what: n.Skippable) -> s.Steps:
    return (s.Skipping(what, whose),)


def draw(count: n.Quantity, offset: int | None = None) -> s.Steps:
    if count.most in (None, -1):
        raise Refusal("missing-number", "say how many cards are drawn")
    if offset and count.least != THAT_MANY:
        raise Refusal("misplaced-number", "write the sum")
    return draw_amount(n.Sum((THAT_MANY, offset))) if offset else (n.Draw(count),)


def draw_amount(amount: n.Amount) -> s.Steps:
    return (n.Draw(n.Quantity(amount, amount)),)


def draw_until(level: Level) -> s.Steps:
    player, less, cards = level
    number = -less if isinstance(less, int) else less.of
    if cards is None or cards.groups == (n.Group(None, (s.UNSAID,)),):
        cards = Description((n.Group(None, ("hand",)),))
    held = _held(player, cards)
    if any(group.zones != ("hand",) or set(group.filters) - {s.ACTORS} for group in held):
        raise Refusal("wrong-place", "drawing fills the hand: count the cards there")
    return draw_amount(n.Sum((number, n.Scaled(-1, 1, n.Count(held)))))


def search(where: Source, cards: Phrase) -> s.Steps:
    return choose(located(cards, where))


def deal_damage(amount: n.Amount, player: n.Player | n.OwnerOf) -> s.Steps:
    if isinstance(player, n.OwnerOf):
        return (n.By(player, (n.Damage(s.THEY, amount),)),)
    if player in (s.EITHER, s.OWNER):
        raise Refusal("unclear-player", "say which player takes the damage")
    return (n.Damage(player, amount),)


def card_deals_damage(cards: Phrase, _adverb: object, amount: int, player: n.Player) -> s.Steps:
    return rewrite(
        deal_damage(amount, player),
        lambda node: replace(node, source=as_target(cards)) if type(node) is n.Damage else node,
    )


def goes_there(cards: Phrase, to: n.Place) -> s.Steps:
    return (n.Move(as_target(cards, general=True), to),)


def becomes_so(cards: Phrase, mode: n.Is) -> s.Steps:
    return turn(cards, mode.value)


def undergoes(cards: Phrase, _adverb: object, event: n.When) -> s.Steps:
    """ "It is K.O.'d" is an order to K.O. it."""
    target = as_target(cards, general=True)
    match event:
        case n.When("ko"):
            return (n.KnockOut(target),)
        case n.When("trash", origin=()):
            return (n.Move(target, n.Place(s.DISCARD)),)
        case n.When("rest" | "set_active" as happens):
            return (n.SetState(target, "rested" if happens == "rest" else "active"),)
        case Arrival(origin=(), place=place):
            return (n.Move(target, place),)
    raise Refusal("no-effect", "write this as an order, with its verb first")


def shuffle_back(cards: Phrase) -> s.Steps:
    return shuffle_in(cards, n.Place("deck"))


def turn_over(cards: Phrase) -> s.Steps:
    if not all(
        part.position and getattr(part.pools[0], "zones", ()) == ("deck",) for part in cards
    ):
        raise Refusal("unclear-card", 'write "reveal", or say which way up it is turned')
    return reveal(cards)


def hand_level(player: n.Player, number: int) -> Level:
    return fixed_level(player, number, Description((n.Group(None, ("hand",)),)))


rule.update(reveal_to=reveal)
rule.constants(draw_as_many=draw_amount(THAT_MANY))


def reveal_until(owner: n.Player, _player: n.Player, sought: Description) -> s.Steps:
    depth = n.Depth(owner, canonical((is_a(sought),)))
    return (
        n.Show(
            n.Select(n.Quantity(depth, depth), (n.Group(owner, ("deck",)),), "top"), public=True
        ),
    )


def keep(cards: s.Mention) -> s.Steps:
    return (s.Leave(cards, in_hand=True),)


def keep_in_hand(cards: Phrase) -> s.Steps:
    return move(cards, n.Place("hand", owner=n.Player.YOU))


def leave(cards: s.Mention) -> s.Steps:
    return (s.Leave(cards),)


def those_players(tokens: list[Token]) -> n.Player:
    if not tokens[0].inflected:
        raise Refusal("wrong-kind", "damage is dealt to a player, and not to a card")
    return s.THEY


def skip_in_next_turn(what: n.Skippable, whose: n.Player) -> s.Steps:
    return skip(whose, what)


def do_every_option(*_number: int) -> s.Steps:
    return (s.Options((), least=s.EVERY_OPTION, most=s.EVERY_OPTION),)


def flip_over(cards: Phrase) -> s.Steps:
    """A card that is said to lie face down, or face up, is turned the other way."""
    for lying, turned in permutations(("face_down", "face_up")):
        if n.Is("state", lying) in walk(cards):
            return turn(cards, turned)
    return (n.Flip(as_target(cards)),)


def negate_its_keyword(keyword: str) -> s.Steps:
    return changing(recalled(s.IT), n.Negate(keyword))


def _are_counted_apart(first: Phrase, second: Phrase) -> bool:
    """Alternatives that are one card each are one choice, from all of their cards together."""
    counts = [part.count for part in (*first, *second)]
    is_several = any(count and count.most not in (1, None) for count in counts)
    return len(counts) == 2 and is_several and all(count and count.most for count in counts)


def act_on_either(word: str, first: Phrase, second: Phrase) -> s.Steps:
    if not _are_counted_apart(first, second):
        raise OtherParse("these cards are one choice")
    return (n.Choice((act(word, first), act(word, second))),)


def place_one_or_other(
    word: str, first: Phrase, second: Phrase, trait: n.Filter | None, placement: Roles
) -> s.Steps:
    is_placed = all(getattr(part.pools[0], "owner", None) for part in (*first, *second))
    if not (_are_counted_apart(first, second) and is_placed):
        raise OtherParse("these cards are one choice")
    each = (narrowed(cards, trait) if trait else cards for cards in (first, second))
    return (n.Choice(tuple(act(word, cards, placement) for cards in each)),)
