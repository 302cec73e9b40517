"""Builds One Piece's own bans, negations, and changes to how cards are played."""

from dataclasses import replace
from typing import Any

from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Description, with_owner
from cardlang.language.building.events import (
    Events,
    keyword_activation,
    player_does,
)
from cardlang.language.building.phrases import (
    Part,
    Phrase,
    as_pattern,
    as_target,
)
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import (
    CardStat,
    Predicate,
    also_known_as,
    attack_targets,
    being_played,
    cannot_be,
    changing,
    forbid,
    grant,
    granting,
    paid_by,
    predicate_of,
)
from cardlang.language.filters import canonical
from cardlang.language.nodes import (
    ALL,
    Ability,
    Alias,
    Alter,
    Among,
    Can,
    Cannot,
    Forbid,
    Group,
    Is,
    Moment,
    Negate,
    Player,
    Pool,
    Ref,
    Swap,
    When,
)
from cardlang.language.problems import Refusal

rule = Rules()
rule.lists("timing_list")
rule.constants(negated=predicate_of(Negate()), cannot_block=predicate_of(Cannot(When("block"))))


@rule
def none_can(cards: Description, ban: Predicate) -> Steps:
    return grant((Part(cards.groups, ALL, cards.position),), ban)


@rule
def none_of_them_can(cards: Ref, ban: Predicate) -> Steps:
    return granting(cards, ban)


@rule
def give_apart(first: Phrase, some: Predicate, *others: Any) -> Steps:
    """In "give 1 Character ... and the other ...", the first is one of those already selected."""
    if others[0][0].pools == (Ref("rest"),):
        first = tuple(replace(part, pools=tuple(map(_of_them, part.pools))) for part in first)
    shares = [(first, some), *zip(others[::2], others[1::2], strict=True)]
    return tuple(step for cards, given in shares for step in grant(cards, given))


def _of_them(pool: Pool) -> Pool:
    if not isinstance(pool, Group) or pool.owner:
        return pool
    return Group(filters=canonical((*pool.filters, Among(Ref("rest")))))


@rule
def swap(number: CardStat) -> Steps:
    return (Swap(as_target(number.cards), number.stat),)


@rule
def cannot_use_timings(timings: tuple[str, ...]) -> Predicate:
    return predicate_of(*(Cannot(When("ability", timing=timing)) for timing in timings))


@rule
def negate_effect(cards: Phrase, timings: tuple[str, ...] | None) -> Steps:
    return grant(cards, cannot_use_timings(timings) if timings else predicate_of(Negate()))


@rule
def negate_effect_of(timings: tuple[str, ...] | None, cards: Phrase) -> Steps:
    return negate_effect(cards, timings)


@rule
def forbid_damage(player: Player) -> Steps:
    return forbid(player, (When("take_damage"),))


@rule
def negate_timings(owner: Player, timings: tuple[str, ...]) -> Steps:
    return tuple(Forbid(When("ability", player=owner, timing=timing)) for timing in timings)


@rule
def forbid_both(deeds: Events) -> Steps:
    return forbid(Player.BOTH, deeds)


@rule
def bar_chosen_blockers(player: Player, cards: Phrase) -> Steps:
    """With "up to", the Blockers are chosen now, and stay barred whatever they become."""
    part = cards[0]
    groups = [pool for pool in part.pools if isinstance(pool, Group)]
    blockers = [group for group in groups if Is("keyword", "Blocker") in group.filters]
    if len(blockers) < len(part.pools) or not (part.count and part.count.least == 0):
        raise Refusal("not-activated", "only an Event or a [Blocker] is activated")
    chosen = replace(part, pools=with_owner(blockers, player))
    return changing((chosen,), Cannot(When("block")))


@rule
def cannot_attack_on_arrival(target: Phrase | None) -> Predicate:
    new = Group(filters=(Is("state", "new"),))
    return predicate_of(Cannot(When("attack", (new,), other=as_pattern(target))))


@rule
def cannot_use_keyword(keyword: str) -> Predicate:
    return cannot_be(keyword_activation(keyword))


@rule
def toll(player: Player, cost: Steps) -> Predicate:
    return predicate_of(Cannot(When("attack"), paid_by(player, cost)))


@rule
def can_attack_on_arrival(target: Phrase | None) -> Predicate:
    if any(Is("state", "active") in getattr(p, "filters", ()) for p in as_pattern(target)):
        raise Refusal("unclear-card", 'say on its own that it "can also attack" active cards')
    return predicate_of(Can("attack_on_arrival", attack_targets(target)))


@rule
def next_play_cost(player: Player, deeds: Events, until: Moment, by: int) -> Steps:
    if len(deeds) > 1 or deeds[0].happens not in ("play", "use"):
        raise Refusal("wrong-kind", "only playing or activating a card has a cost")
    return (Alter(player_does(player, deeds)[0], "play_cost", by, until, once=True),)


@rule
def played_rested(cards: Phrase) -> Steps:
    return (Alter(being_played(cards), "enters_rested"),)


@rule
def also_named(_noun: object, *aliases: Is) -> Ability:
    return also_known_as(aliases[0].aspect, *aliases)


@rule
def has_every(*aspects: str) -> Ability:
    return Alias("/".join(sorted(set(aspects))), ())
