"""Builds what is said of energy, combos, markers, stacks and two-sided cards."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.vocabulary import FLIPPED
from cardlang.language.english.amounts import life_count
from cardlang.language.english.conditions import Predication, card_is
from cardlang.language.english.descriptions import (
    Description,
    badge_term,
    description,
    noun_term,
    owned,
    placed,
    with_owner,
)
from cardlang.language.english.events import card_does, deed_on, is_played, only_then
from cardlang.language.english.holdings import Fact, Holding, has
from cardlang.language.english.phrases import Part, Phrase, as_pattern, as_target, located, narrowed
from cardlang.language.english.places import Source
from cardlang.language.english.statements import (
    CardStat,
    SkillsOn,
    cards_of,
    changing,
    predicate_of,
    stat_shifts,
)
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import FIGHTING, Comparison, stat_limit
from cardlang.language.english.verbs import Roles, move, perform, put_into_play, turn
from cardlang.language.filters import without
from cardlang.language.nodes import (
    ALL,
    FIELD,
    Among,
    Amount,
    Attach,
    Can,
    Cannot,
    Cause,
    Change,
    Combo,
    Compare,
    Count,
    Damage,
    Discount,
    Filter,
    Flip,
    Forbid,
    Group,
    If,
    Is,
    Mark,
    Matches,
    Moment,
    Named,
    Pay,
    Place,
    Player,
    Quantity,
    Scaled,
    Select,
    SetStat,
    StatOf,
    Target,
    This,
    Under,
    Waive,
    When,
)
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import UNSAID, Events, Mention, Remark, Steps
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk

_RESTED = Is("state", "rested")

rule = Rules()
rule.constants(
    exactly_x=Quantity(Named("x"), Named("x")), up_to_x=Quantity(0, Named("x")), for_nothing=(),
    orbless=predicate_of(SetStat("specified", 0)), removed=Mention("moved", to=Place("removed")),
    can_combo_rested=predicate_of(Can("combo_rested")), any_combo=(When("combo"),), one_marker=1,
    this_host=This(), tucked=Mention("tucked"), is_covered=When("cover"),
    front=without(FLIPPED), back=FLIPPED,
)  # fmt: skip

# Energy


@rule
def deal_x_damage(player: Player) -> Steps:
    return (Damage(player, Named("x")),)


@rule
def discount_card(number: CardStat, by: Pay) -> Steps:
    cards, stat = number.cards, number.stat
    if stat not in ("cost", "specified") or (stat == "specified" and by.more):
        raise Refusal("wrong-kind", "only an energy cost is made of orbs")
    return changing(cards, Discount("specified" if stat == "specified" else "", by))


@rule
def remove(cards: Phrase) -> Steps:
    return move(cards, Place("removed"))


@rule
def waived_play(cards: Phrase, cost: Steps) -> Steps:
    return changing(cards, Waive("play", cost))


@rule
def waived_skill(cards: Phrase, timing: str, where: Source, cost: Steps) -> Steps:
    return changing(located(cards, where), Waive(timing, cost))


@rule
def waived_use(cards: Phrase, cost: Steps) -> Steps:
    return changing(cards, Waive("use", cost))


@rule
def waived_when_used(cost: Steps, cards: Phrase, timing: str, where: Source) -> Steps:
    if cards[0].pools == (Mention("it"),):  # it is the card whose cost is not paid
        cards = (Part((This(),), definite=True),)
    return waived_skill(cards, timing, where, cost)


@rule
def no_specified_cost(cards: Phrase) -> Steps:
    return changing(cards, SetStat("specified", 0))


@rule
def only_so_many_in_play(number: int, cards: Description) -> Steps:
    there = [replace(group, zones=("battle",)) for group in with_owner(cards.groups, Player.YOU)]
    such = tuple(Group(filters=group.filters) for group in cards.groups)
    ban = Forbid(When("play", such, Player.YOU))
    return (If(Compare(Count(tuple(there)), ">=", number), (ban,)),)


@rule
def discount_skill(skills: SkillsOn, by: Pay) -> Steps:
    if "" in skills[1]:
        raise Refusal("unclear-card", "name the skill whose cost is reduced")
    return changing(cards_of(skills), *(Discount(name, by) for name in skills[1]))


@rule
def ignoring(keyword: str) -> Filter:
    if keyword != "Barrier":
        raise Refusal("wrong-kind", "only [Barrier] stands in the way of a choice")
    return Remark("ignoring", keyword)


@rule
def has_warped(player: Player, holding: Holding, owner: Player) -> Fact:
    """The cards that have been sent to the Warp are those that lie there."""
    return has(player, replace(holding, groups=placed(holding.groups, Source(((owner, "warp"),)))))


@rule
def set_state(cards: Phrase, mode: Is) -> Steps:
    return turn(cards, mode.value)


# Combos


@rule
def combo(cards: Phrase, *arrival: Roles) -> Steps:
    def used(
        cards: Phrase, to: Place | None = None, changes: tuple[Change, ...] = (),
        until: Moment | None = None,
    ) -> Steps:  # fmt: skip
        if to and to.zone != "combo":
            raise Refusal("wrong-place", "no combo is made there")
        return (Combo(as_target(cards), changes, until),)

    return perform(used, cards, *arrival)


@rule
def combo_for_this(cards: Phrase) -> Steps:
    return (If(Matches(This(), (Is("state", "fighting"),)), combo(cards)),)


@rule
def add_combo_power(by: int, cards: Phrase) -> Steps:
    return stat_shifts(CardStat(cards, "combo_power"), by)


@rule
def is_comboed(where: Source | None) -> When:
    return replace(is_played(where), happens="combo")


@rule
def combos_from(cards: Phrase, where: Source) -> Events:
    return combos(located(cards, where), None)


@rule
def with_fighter(events: Events, holding: Holding) -> Events:
    """The cards that are said to be in battle "with" a combo are those that it helps."""
    if any(event.happens != "combo" for event in events):
        raise Refusal("wrong-kind", 'only a combo is made "with" a card in battle')
    if holding.number != 1 or holding.operator not in ("==", ">="):
        raise Refusal("misplaced-number", "a player has one card in a battle")
    groups = [replace(g, filters=(*g.filters, FIGHTING)) for g in holding.groups]
    return only_then(events, Compare(Count(with_owner(groups, Player.YOU)), ">=", 1))


@rule.with_tokens
def may_combo_rested(tokens: list[Token], player: Player, cards: Phrase) -> Steps:
    is_said = [token.kind for token in tokens[-2:]] == ["rest", "mode"] or _RESTED in walk(cards)
    if player is not Player.YOU or not is_said:
        raise Refusal("no-effect", "the rules allow this in any case")

    def in_either_mode(node: Any) -> Any:
        is_group = isinstance(node, Group)
        return (
            replace(node, filters=tuple(f for f in node.filters if f != _RESTED))
            if is_group
            else node
        )

    return changing(rewrite(cards, in_either_mode), Can("combo_rested"))


@rule
def combos(cards: Phrase, cause: Cause | None) -> Events:
    return deed_on("combo", cards, cause)


# Markers


@rule
def add_markers(number: int, cards: Phrase, rate: tuple[int, Amount] | None) -> Steps:
    return (Mark(as_target(cards), Scaled(number, *rate) if rate else number),)


@rule
def remove_markers(number: int, cards: Phrase) -> Steps:
    return add_markers(-number, cards, None)


@rule
def remove_all_markers(cards: Phrase) -> Steps:
    unison = as_target(cards)
    if not isinstance(unison, This | Mention):
        raise Refusal("unclear-card", "choose the card first, and remove all markers from it")
    return (Mark(unison, Scaled(-1, 1, StatOf("markers", unison))),)


@rule
def with_markers(comparison: Comparison) -> Filter:
    return stat_limit("markers", comparison)


@rule
def markers_on(cards: Target) -> Amount:
    return StatOf("markers", cards)


@rule
def loses_marker(cause: Cause | None) -> Events:
    return (When("unmark", cause=cause),)


@rule
def removes_marker(cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, loses_marker(cause))


@rule
def marker_blow(cards: Phrase) -> When:
    return removes_marker(cards, None)[0]


@rule
def keeps_markers(cards: Phrase, cause: Cause | None) -> Steps:
    return changing(cards, Cannot(When("unmark", cause=cause)))


@rule
def with_markers_on(number: int) -> Roles:
    return (("markers", number),)


# Stacks


@rule.with_tokens
def under(tokens: list[Token], host: Target) -> Source:
    return Source(((None, "under"),), None, (Under(host),), tokens[0].kind == "from")


@rule
def this_under(where: Source) -> Phrase:
    return (Part(with_owner(where.groups((Among(This()),)), Player.YOU), ALL),)


@rule
def on_top_of(cards: Phrase) -> Roles:
    return (("onto", as_target(cards)),)


@rule
def evolve(old: Phrase, new: Phrase, *arrival: Roles) -> Steps:
    return put_into_play(new, on_top_of(old), (("evolves", True),), *arrival)


@rule.with_tokens
def host(tokens: list[Token], cards: Target | Description) -> Target:
    if not isinstance(cards, Description):
        return cards
    yours = any(token.kind == "your" for token in tokens[:3])
    return Select(ALL, (owned(Player.YOU, cards) if yours else cards).groups)


@rule
def plain_host(owner: Player | None, qualities: tuple[Filter, ...], *nouns: Noun) -> Target:
    groups = [g for noun in nouns for g in description(noun_term(qualities, noun, ())).groups]
    if any(group.zones not in ((), (UNSAID,)) for group in groups):
        raise Refusal("wrong-place", "only a card in play has cards under it")
    return Select(ALL, tuple(Group(owner, (FIELD,), group.filters) for group in groups))


@rule
def badge_host(qualities: tuple[Filter, ...], badge: Filter, after: tuple[Any, ...]) -> Description:
    return description(badge_term(qualities, badge, after))


@rule
def with_cards_under(comparison: Comparison | None) -> Filter:
    return stat_limit("under", comparison or ((">=", 1),))


@rule
def tuck(cards: Phrase, host: Phrase, where: Source | None) -> Steps:
    return (Attach(as_target(located(cards, where) if where else cards), as_target(host)),)


@rule
def evolves_into(old: Phrase, new: Phrase) -> Events:
    base = () if as_pattern(old) == (Group(None, (UNSAID,)),) else as_pattern(old)
    if any(getattr(pool, "zones", ()) not in ((), (UNSAID,), (FIELD,)) for pool in base):
        raise Refusal("wrong-place", "only a card in play evolves")
    return card_does(new, (When("play", other=base, cause=Cause("effect", skill="Evolve")),))


# Two sides


@rule
def shows_its_back(cards: Phrase) -> Fact:
    return card_is(cards, Predication(FLIPPED))


@rule
def flip(cards: Phrase) -> Steps:
    return (Flip(as_target(cards)),)


@rule
def flip_to(cards: Phrase, side: Filter) -> Steps:
    """A skill that flips its own card is on the other side in any case."""
    return flip(cards if as_target(cards) == This() else narrowed(cards, without(side)))


@rule
def is_flipped(side: Filter) -> When:
    return When("flip_back" if isinstance(side, Is) else "flip_front")


@rule
def flips(side: Filter) -> Events:
    return (is_flipped(side),)


@rule
def flips_card(cards: Phrase, side: Filter) -> Events:
    return card_does(cards, flips(side))


@rule
def may_awaken(cards: Phrase, skill: str, excuse: Fact | None) -> Steps:
    if skill != "Awaken":
        raise Refusal("wrong-timing", "only an [Awaken] skill can be let off its condition")
    if excuse and getattr(excuse.condition, "left", None) != life_count(Player.YOU):
        raise Refusal("wrong-kind", "only another amount of life can take the condition's place")
    if cards[0].pools == (Mention("it"),):  # no other card has an [Awaken] that you can activate
        cards = (Part((Group(Player.YOU, (FIELD,), (Is("kind", "leader"),)),), ALL),)
    return changing(cards, Can("awaken", during=excuse.condition if excuse else None))
