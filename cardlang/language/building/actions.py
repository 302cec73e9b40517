"""Builds the steps that a player is told to do. Every rule gives a tuple of steps."""

from dataclasses import replace

from cardlang.language.building.descriptions import Description, Source, with_owner
from cardlang.language.building.phrases import Part, Phrase, as_target, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.nodes import (
    ALL,
    Amount,
    Choose,
    ChooseOne,
    Count,
    Damage,
    Decree,
    Draw,
    Group,
    Is,
    KnockOut,
    Move,
    Place,
    Play,
    Player,
    Quantity,
    Redirect,
    Ref,
    Scaled,
    Select,
    SetState,
    Show,
    Shuffle,
    Step,
    Sum,
    Use,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import INHERITED, UNSAID, RefTo
from cardlang.language.walking import rewrite

Steps = tuple[Step, ...]
Level = tuple[Player, int | Scaled, Description]
"""Whose cards, how many are to be left (negated), and which cards are counted."""

rule = Rules()
rule.constants(
    extra_turn=(Decree("extra_turn"),),
    win=(Decree("win"),),
    lose=(Decree("lose"),),
)


@rule
def whole_pile(owner: Player | None, zone: str) -> Phrase:
    if zone in ("life", "field"):
        raise Refusal("missing-number", 'write "all of" these cards, or how many')
    return (Part((Group(owner, (zone,)),), ALL),)


@rule
def some_of_them(number: int) -> Phrase:
    return (Part((Group(None, (UNSAID,)),), exactly(number)),)


@rule
def as_many_as(cards: Description, amount: Amount) -> Phrase:
    return (Part(cards.groups, Quantity(amount, amount), cards.position),)


@rule
def as_many_again(cards: Description, origin: Source | None) -> Phrase:
    return as_many_as(cards, Count((RefTo("moved", origin=origin.piles if origin else ()),)))


def _held(player: Player, cards: Description) -> tuple[Group, ...]:
    """Where each player acts in turn, "your hands" is the hand of whoever is acting."""
    if player is not Player.BOTH:
        return with_owner(cards.groups, player)
    return with_owner([replace(group, owner=None) for group in cards.groups], Player.ACTOR)


@rule
def fixed_level(player: Player, number: int, left: Description) -> Level:
    return player, -number, left


@rule
def same_level(player: Player, left: Description, other: Player) -> Level:
    if {player, other} != {Player.YOU, Player.OPPONENT}:
        raise Refusal("unclear-list", "compare one player with the other")
    theirs = tuple(replace(group, owner=other) for group in _held(player, left))
    return player, Scaled(-1, 1, Count(theirs)), left


@rule
def move_down_to(cards: Description, to: Place, level: Level) -> Steps:
    return move(down_to(cards, level), to)


@rule
def down_to(cards: Description, level: Level) -> Phrase:
    player, less, left = level
    held = _held(player, left)
    owners = {group.owner for group in (*cards.groups, *left.groups)} - {None, Player.ACTOR}
    if held != _held(player, cards) or (player is Player.BOTH and owners - {Player.YOU}):
        raise Refusal("two-places", "the cards that are counted must be those that are taken")
    return as_many_as(replace(cards, groups=held), Sum((Count(held), less)))


@rule
def choose(cards: Phrase) -> Steps:
    if len(cards) == 1 and not (cards[0].count or cards[0].definite):
        return (Choose(Select(INHERITED, cards[0].pools, cards[0].position)),)
    return (Choose(as_target(cards)),)


@rule
def choose_one(number: int) -> Steps:
    if number != 1:
        raise Refusal("misplaced-number", "only one of several options can be chosen")
    return (ChooseOne(()),)


@rule
def look(cards: Phrase) -> Steps:
    return (Show(as_target(cards), public=False),)


@rule
def reveal(cards: Phrase) -> Steps:
    return (Show(as_target(cards), public=True),)


@rule
def draw(count: Quantity) -> Steps:
    if count.most in (None, -1):
        raise Refusal("missing-number", "say how many cards are drawn")
    return (Draw(count),)


@rule
def draw_amount(amount: Amount) -> Steps:
    return (Draw(Quantity(amount, amount)),)


@rule
def draw_as_many() -> Steps:
    return draw_amount(Count((RefTo("moved"),)))


@rule
def draw_until(level: Level) -> Steps:
    player, less, cards = level
    number = -less if isinstance(less, int) else less.of
    held = _held(player, cards)
    if any(group.zones != ("hand",) or group.filters for group in held):
        raise Refusal("wrong-place", "drawing fills the hand: count the cards there")
    return draw_amount(Sum((number, Scaled(-1, 1, Count(held)))))


@rule
def move(cards: Phrase, to: Place) -> Steps:
    return (Move(as_target(cards), to),)


def alternatives(*options: Steps) -> Steps:
    """In "K.O. a card or return it", the card is chosen before the action is."""
    (first, *others) = options
    cards = getattr(first[0], "cards", None)
    recalls = any(
        getattr(option[0], "cards", None) in (Ref("it"), Ref("that")) for option in others
    )
    if not (recalls and isinstance(cards, Select)):
        return (ChooseOne(options),)
    first = rewrite(first, lambda node: Ref("it") if node == cards else node)
    return (Choose(cards), ChooseOne((first, *others)))


@rule
def trash(cards: Phrase) -> Steps:
    return move(cards, Place("trash"))


@rule
def discard(cards: Phrase) -> Steps:
    def in_hand(node: object) -> object:
        if isinstance(node, Group) and node.zones in ((), (UNSAID,)):
            return Group(None, (UNSAID,), node.filters)
        return node

    return trash(tuple(replace(part, pools=rewrite(part.pools, in_hand)) for part in cards))


@rule
def knock_out(cards: Phrase) -> Steps:
    return (KnockOut(as_target(cards)),)


@rule
def play(cards: Phrase) -> Steps:
    return (Play(as_target(cards)),)


@rule
def use_card(cards: Phrase) -> Steps:
    return (Use(as_target(cards)),)


@rule
def use_ability(cards: Phrase, timing: str) -> Steps:
    return (Use(as_target(cards), timing),)


@rule
def use_ability_of(timing: str, cards: Phrase) -> Steps:
    return use_ability(cards, timing)


@rule
def rest(cards: Phrase) -> Steps:
    return (SetState(as_target(cards), "rested"),)


@rule
def search(where: Source, cards: Phrase) -> Steps:
    def placed(part: Part) -> Part:
        groups = [pool for pool in part.pools if isinstance(pool, Group) and not pool.owner]
        if len(groups) < len(part.pools) or any(g.zones not in ((), (UNSAID,)) for g in groups):
            raise Refusal("two-places", "this names two places for the same cards")
        pools = [Group(owner, (zone,), g.filters) for g in groups for owner, zone in where.piles]
        return replace(part, pools=tuple(pools))

    return choose(tuple(map(placed, cards)))


@rule
def set_active(cards: Phrase) -> Steps:
    return (SetState(as_target(cards), "active"),)


@rule
def turn_facing(cards: Phrase, facing: Is) -> Steps:
    return (SetState(as_target(cards), facing.value),)


@rule
def shuffle(owner: Player, zone: str) -> Steps:
    return (Shuffle(zone, owner),)


@rule
def shuffle_in(cards: Phrase, to: Place) -> Steps:
    if to.zone != "deck" or to.position:
        raise Refusal("wrong-place", "cards are shuffled only into a deck")
    return (*move(cards, to), Shuffle("", Player.ACTOR))


@rule
def redirect(cards: Phrase) -> Steps:
    return (Redirect(as_target(cards)),)


@rule
def deal_damage(amount: int, player: Player) -> Steps:
    if player in (Player.EITHER, Player.OWNER):
        raise Refusal("unclear-player", "say which player takes the damage")
    return (Damage(player, amount),)


@rule
def take_damage(amount: int) -> Steps:
    return (Damage(Player.ACTOR, amount),)
