"""Builds filters: what a card is, has or lacks."""

from cardlang.games.dragonball.language.building.cards import BADGES, aspect_of
from cardlang.games.dragonball.language.notation import COLORS, KEYWORDS, SKILLS, Skill
from cardlang.games.dragonball.language.unbound import OTHER_COLOR
from cardlang.language.building.descriptions import Description, owned
from cardlang.language.building.registry import Rules
from cardlang.language.building.traits import Comparison, stat_limit
from cardlang.language.filters import all_of, one_of, without
from cardlang.language.nodes import (
    AllOf,
    Amount,
    Filter,
    Group,
    Includes,
    Is,
    Limit,
    OneOf,
    Operator,
    Player,
    Shares,
    Target,
    TotalAtMost,
)
from cardlang.language.problems import Refusal
from cardlang.language.walking import walk

FLIPPED = Is("state", "flipped")

rule = Rules()
rule.constants(front=without(FLIPPED), back=FLIPPED, other_color=OTHER_COLOR)


@rule
def any_character(*names: str) -> Filter:
    return one_of(*(Is("character", name) for name in names))


@rule
def any_trait(*names: str) -> Filter:
    return one_of(*(Is("trait", name) for name in names))


@rule
def only_badge(badge: Is) -> Filter:
    if badge.aspect == "name":
        raise Refusal("wrong-kind", "a card has only one name in any case")
    return all_of(badge, Limit(f"{badge.aspect}s", "==", 1))


@rule
def mono_color(color: str) -> Filter:
    return all_of(Is("color", color), Is("state", "monocolored"))


@rule
def every_color(*colors: str) -> Filter:
    return all_of(*(Is("color", color) for color in colors), Is("state", "multicolored"))


@rule
def spelled_in(badge: Filter, aspect: str) -> Filter:
    names = [node for node in walk(badge) if isinstance(node, Is)]
    if isinstance(badge, AllOf) or {name.aspect for name in names} != {aspect}:
        raise Refusal("wrong-kind", f"these brackets do not hold a {aspect}")
    return one_of(*(Includes(aspect, name.value) for name in names))


@rule
def with_skill(skill: Skill) -> Filter:
    if skill.number is not None or skill.colors:
        raise Refusal("misplaced-number", f"write just [{skill.name}]")
    return Is("keyword", skill.name)


@rule
def with_markers(comparison: Comparison) -> Filter:
    return stat_limit("markers", comparison)


@rule
def either_trait(*traits: Filter) -> Filter:
    if isinstance(traits[-1], Includes | OneOf) and aspect_of(traits[0]) in BADGES:
        raise Refusal("unclear-list", "these names are one list")  # the grammar reads it so too
    return one_of(*traits)


@rule
def color_list(*colors: str) -> tuple[Filter, ...]:
    return tuple(Is("color", color) for color in colors)


@rule
def all_colors(colors: tuple[Filter, ...]) -> Filter:
    return all_of(*colors)


@rule
def no_other_color(colors: Filter) -> Filter:
    if isinstance(colors, Is):
        return mono_color(colors.value)
    others = [item for item in color_list(*COLORS) if item not in walk(colors)]
    return all_of(colors, *map(without, others))


@rule
def facing_in_life(facing: Is) -> Filter:
    """Only life cards lie face up in a pile, so the place adds nothing."""
    if facing.value != "face_up":
        raise Refusal("unclear-card", 'write "is in your life" and "is face down"')
    return facing


@rule
def aspect_includes(aspect: str, badge: Filter) -> Filter:
    return spelled_in(badge, aspect)


@rule
def with_cards_under(comparison: Comparison | None) -> Filter:
    return stat_limit("under", comparison or ((">=", 1),))


@rule
def mentioning(what: str | Filter) -> Filter:
    if isinstance(what, str) and what not in (*KEYWORDS, *SKILLS):
        raise Refusal("wrong-kind", "only a keyword or a name is looked for in a card's text")
    if isinstance(what, str):
        return Is("mention keyword", what)
    if not isinstance(what, Is):
        raise Refusal("unclear-list", "look for one name at a time in a card's text")
    return Is(f"mention {what.aspect}", what.value)


@rule
def mentioned_by(aspect: str, cards: Target) -> Filter:
    return Shares(aspect, cards, f"mention {aspect}")


@rule
def called_for_by(aspect: str, skill: str, cards: Target) -> Filter:
    if not any(form.cards and skill in (name, form.family) for name, form in SKILLS.items()):
        raise Refusal("wrong-kind", f"[{skill}] calls for no cards")
    return Shares(aspect, cards, f"{skill} {aspect}")


@rule
def any_such(cards: Description) -> Group:
    if len(cards.groups) > 1 or cards.position or not cards.groups[0].owner:
        raise Refusal("unclear-card", "name one kind of card, and say whose")
    return cards.groups[0]


@rule
def any_held(cards: Description, player: Player) -> Group:
    return any_such(owned(player, cards))


@rule
def total_related(stat: str, relation: Operator, amount: Amount) -> Filter:
    if relation != "<=":
        raise Refusal("misplaced-number", "a total is given only as a most")
    return TotalAtMost(stat, amount)


@rule
def none_of(*sorts: Filter) -> Filter:
    return without(one_of(*sorts))


@rule
def excluding(excluded: Filter, *further: Filter) -> Filter:
    """In "other than <A> and <B>", B is left out too."""
    if any(aspect_of(item) == "keyword" for item in further):
        raise Refusal("unclear-list", 'write "with" or "without" before the keyword')
    left_out = {aspect_of(excluded): [excluded]}
    for item in further:
        if aspect_of(item) in BADGES:
            left_out.setdefault(aspect_of(item), []).append(item)
        elif isinstance(item, AllOf) and any(aspect_of(part) in BADGES for part in item.filters):
            raise Refusal("unclear-list", 'write "other than" again before these cards')
    kept = [item for item in further if aspect_of(item) not in BADGES]
    return all_of(*(none_of(*names) for names in left_out.values()), *kept)
