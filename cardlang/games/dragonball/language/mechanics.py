"""Builds what is said of energy, combos, evolving and awakening."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.skills import spirit_boost
from cardlang.language import nodes as n
from cardlang.language.english import stacks
from cardlang.language.english.amounts import life_count
from cardlang.language.english.descriptions import (
    Description,
    badge_term,
    description,
    is_a,
    placed,
    with_owner,
)
from cardlang.language.english.events import card_does, deed_on, is_played, only_then, player_does
from cardlang.language.english.holdings import Fact, Holding, has
from cardlang.language.english.mentions import said, the_noun_done
from cardlang.language.english.phrases import (
    ITSELF,
    Part,
    Phrase,
    as_pattern,
    as_target,
    located,
    recalled,
)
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
from cardlang.language.english.traits import FIGHTING
from cardlang.language.english.verbs import Roles, move, on_top_of, perform, put_into_play
from cardlang.language.filters import HAS_ATTACHMENT, canonical, groups_of
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import (
    OTHER_THAN_NAMED,
    UNSAID,
    Events,
    Mention,
    Remark,
    Steps,
    with_subject,
)
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

_RESTED = n.Is("state", "rested")

rule = Rules()
rule.constants(
    exactly_x=n.Quantity(n.Named("x"), n.Named("x")), up_to_x=n.Quantity(0, n.Named("x")),
    orbless=predicate_of(n.SetStat("specified", 0)), charge_phase="charge",
    can_combo_rested=predicate_of(n.Can("combo_rested")), any_combo=(n.When("combo"),),
    comboed=Mention("played"), is_covered=n.When("cover"),
)  # fmt: skip

# Energy


def deal_x_damage(player: n.Player) -> Steps:
    return (n.Damage(player, n.Named("x")),)


def discount_card(number: CardStat, by: n.Pay) -> Steps:
    cards, stat = number.cards, number.stat
    if stat not in ("cost", "specified") or (stat == "specified" and by.more):
        raise Refusal("wrong-kind", "only an energy cost is made of orbs")
    return changing(cards, n.Discount("specified" if stat == "specified" else "", by))


def waived_skill(cards: Phrase, timing: str, where: Source, cost: Steps) -> Steps:
    return changing(located(cards, where), n.Waive(timing, cost))


def waived_own_skill(timing: str, _noun: Noun, where: Source, cost: Steps) -> Steps:
    return waived_skill(ITSELF, timing, where, cost)


def boost_paid(markers: int | str) -> Steps:
    return spirit_boost(markers).cost


def waived_when_used(cost: Steps, cards: Phrase, timing: str, where: Source) -> Steps:
    if cards[0].pools == (Mention("it"),):  # it is the card whose cost is not paid
        cards = (Part((n.This(),), definite=True),)
    return waived_skill(cards, timing, where, cost)


def no_specified_cost(cards: Phrase) -> Steps:
    return changing(cards, n.SetStat("specified", 0))


def only_so_many_in_play(number: int, cards: Description) -> Steps:
    there = [replace(group, zones=("battle",)) for group in with_owner(cards.groups, n.Player.YOU)]
    such = tuple(n.Group(filters=group.filters) for group in cards.groups)
    ban = n.Forbid(n.When("play", such, n.Player.YOU))
    return (n.If(n.Compare(n.Count(tuple(there)), ">=", number), (ban,)),)


def discount_skill(skills: SkillsOn, by: n.Pay) -> Steps:
    if "" in skills[1]:
        raise Refusal("unclear-card", "name the skill whose cost is reduced")
    return changing(cards_of(skills), *(n.Discount(name, by) for name in skills[1]))


def ignoring(keyword: str) -> n.Filter:
    if keyword != "Barrier":
        raise Refusal("wrong-kind", "only [Barrier] stands in the way of a choice")
    return Remark("ignoring", keyword)


def has_warped(player: n.Player, holding: Holding, owner: n.Player) -> Fact:
    """The cards that have been sent to the Warp are those that lie there."""
    return has(player, replace(holding, groups=placed(holding.groups, Source(((owner, "warp"),)))))


# Combos


def combo(cards: Phrase, *arrival: Roles | Source | None) -> Steps:
    def used(
        cards: Phrase, to: n.Place | None = None, changes: tuple[n.Change, ...] = (),
        until: n.Moment | None = None,
    ) -> Steps:  # fmt: skip
        if to and to.zone != "combo":
            raise Refusal("wrong-place", "no combo is made there")
        return (n.Combo(as_target(cards), changes, until),)

    return perform(used, cards, *arrival)


def combo_for_this(cards: Phrase) -> Steps:
    return (n.If(n.Matches(n.This(), (n.Is("state", "fighting"),)), combo(cards)),)


def add_combo_power(by: int, cards: Phrase) -> Steps:
    return stat_shifts(CardStat(cards, "combo_power"), by)


def is_comboed(where: Source | None) -> n.When:
    return replace(is_played(where), happens="combo")


def combos_from(cards: Phrase, where: Source) -> Events:
    return combos(located(cards, where), None)


def with_fighter(events: Events, holding: Holding) -> Events:
    """The cards that are said to be in battle "with" a combo are those that it helps."""
    if any(event.happens != "combo" for event in events):
        raise Refusal("wrong-kind", 'only a combo is made "with" a card in battle')
    if holding.number != 1 or holding.operator not in ("==", ">="):
        raise Refusal("misplaced-number", "a player has one card in a battle")
    groups = [replace(g, filters=(*g.filters, FIGHTING)) for g in holding.groups]
    return only_then(events, n.Compare(n.Count(with_owner(groups, n.Player.YOU)), ">=", 1))


def may_combo_rested(tokens: list[Token], player: n.Player, cards: Phrase) -> Steps:
    is_said = [token.kind for token in tokens[-2:]] == ["rest", "mode"] or _RESTED in walk(cards)
    places = {zone for node in walk(cards) if isinstance(node, n.Group) for zone in node.zones}
    if places.isdisjoint((UNSAID, n.FIELD, "battle", "hand")) and places:
        return _may_combo_there(player, cards)
    if player is not n.Player.YOU or not is_said:
        raise Refusal("no-effect", "the rules allow this in any case")

    def in_either_mode(node: Any) -> Any:
        if not isinstance(node, n.Group):
            return node
        either = replace(node, filters=tuple(f for f in node.filters if f != _RESTED))
        return with_owner([either], player)[0]

    return changing(rewrite(cards, in_either_mode), n.Can("combo_rested"))


def may_combo_from(player: n.Player, cards: Phrase, where: Source) -> Steps:
    return _may_combo_there(player, located(cards, where))


def _may_combo_there(player: n.Player, cards: Phrase) -> Steps:
    if not all(part.plural and not part.count for part in cards):
        raise OtherParse("these cards are used at once")
    groups = groups_of(as_pattern(cards))
    if player is not n.Player.YOU or any(group.owner is not player for group in groups):
        raise Refusal("wrong-owner", "a player combos only with their own cards")
    if any({"deck", "life", "hand", "battle"} & {*group.zones} for group in groups):
        raise Refusal("wrong-place", "name an open area, other than the Battle Area")
    return changing(cards, n.Can("combo_there"))


def combos(cards: Phrase, cause: n.Cause | None) -> Events:
    return deed_on("combo", cards, cause)


# Evolving and awakening


def evolve(old: Phrase, new: Phrase, *arrival: Roles) -> Steps:
    return put_into_play(new, on_top_of(old), (("evolves", True),), *arrival)


def evolve_by_placing(new: Phrase, _ending: str, old: Phrase, *arrival: Roles) -> Steps:
    return evolve(old, new, *arrival)


def badge_host(
    qualities: tuple[n.Filter, ...], badge: n.Filter, after: tuple[Any, ...]
) -> Description:
    return description(badge_term(qualities, badge, after))


def named_host(name: str, after: tuple[Any, ...]) -> n.Target:
    return n.Select(n.ALL, badge_host((), n.Is("name", name), after).groups)


def is_tucked(cards: Phrase, host: Phrase | None = None) -> Events:
    if as_pattern(host) == (n.Group(None, (UNSAID,), (OTHER_THAN_NAMED,)),):
        raise OtherParse("this is also said of a card that another is played on")
    return stacks.is_tucked(cards, host)


def evolves_into(old: Phrase, new: Phrase | None) -> Events:
    base = () if as_pattern(old) == (n.Group(None, (UNSAID,)),) else as_pattern(old)
    if any({"deck", "life"} & {*getattr(pool, "zones", ())} for pool in base):
        raise Refusal("wrong-place", "no card evolves from there")
    if not new and n.This() in base:
        hint = 'write "a card evolves into this card" or "this card evolves into a card"'
        raise Refusal("ambiguous", "this card could be the old one or the new", hint=hint)
    return card_does(
        new or (), (n.When("play", other=base, cause=n.Cause("effect", skill="Evolve")),)
    )


def may_awaken(cards: Phrase, skill: str, excuse: Fact | None) -> Steps:
    if skill != "Awaken":
        raise Refusal("wrong-timing", "only an [Awaken] skill can be let off its condition")
    if excuse and getattr(excuse.condition, "left", None) != life_count(n.Player.YOU):
        raise Refusal("wrong-kind", "only another amount of life can take the condition's place")
    if cards[0].pools == (Mention("it"),):  # no other card has an [Awaken] that you can activate
        cards = (Part((n.Group(n.Player.YOU, (n.FIELD,), (n.Is("kind", "leader"),)),), n.ALL),)
    return changing(cards, n.Can("awaken", during=excuse.condition if excuse else None))


# The top card of a stack

rule.constants(
    this_alone=n.Group(n.Player.YOU, ("battle",), (n.Among(n.This()),)),
    this_on_top=n.Group(n.Player.YOU, ("battle",), canonical((n.Among(n.This()), HAS_ATTACHMENT))),
)


def move_alone(card: n.Group, to: n.Place) -> Steps:
    return move((Part((card,), n.ALL),), replace(to, alone=True))


def remove_alone(card: n.Group) -> Steps:
    return move_alone(card, n.Place(n.REMOVED))


def back_on_top(tokens: list[Token], host: n.Target) -> Steps:
    itself = stacks.this_under(Noun(), stacks.under(tokens, host))
    return put_into_play(itself, on_top_of(stacks.the_attached(Noun())))


# Who has made a combo, and for which card


def evolved_onto(new: Phrase, _ending: str, old: Phrase) -> Events:
    return evolves_into(old, new)


def comboed_by(player: n.Player, where: Source | None) -> n.Filter:
    return n.Involved(with_subject(is_comboed(where), (n.Group(player, (UNSAID,)),)))


def combos_this_for(player: n.Player, holding: Holding) -> Events:
    return with_fighter(player_does(player, combos(ITSELF, None)), holding)


def the_one_comboed(tokens: list[Token], noun: Noun, player: n.Player) -> Mention:
    return the_noun_done(tokens, None, noun, player, Mention("played"))


def tuck_under_that(cards: Phrase, host: Mention, owner: n.Player | None) -> Steps:
    """Of several cards that were chosen together, its area tells which one is meant."""
    if host.role != "selected":
        raise OtherParse("this is where the cards go")
    there = located(recalled(replace(host, plural=None)), Source(((owner, "battle"),)))
    return stacks.tuck(cards, there, None)


def is_being_played(tokens: list[Token], cards: Description) -> Fact:
    playing = said(tokens, Mention("playing", owner=n.Player.OPPONENT), False)
    return Fact(n.Matches(playing, canonical((is_a(cards),))), n.Player.OPPONENT)
