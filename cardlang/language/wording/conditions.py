"""Says what must be true."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import assert_never, cast

from cardlang.language import nodes as n
from cardlang.language.english.mentions import ORDINALS
from cardlang.language.filters import (
    ATTACHED,
    all_of,
    canonical,
    counts_markers,
    groups_of,
    kind_of,
)
from cardlang.language.nodes import Compare, Condition, Count, Group, Is, Operator, Player, Select
from cardlang.language.wording import amounts, chance, events, markers, terms, traits
from cardlang.language.wording.cards import lacking
from cardlang.language.wording.english import agreeing, preterite, spaced, with_article
from cardlang.language.wording.references import (
    BEING_PLAYED,
    deed,
    each_pool,
    is_definite,
    is_plural,
)
from cardlang.language.wording.traits import comparison
from cardlang.language.wording.voice import Voice

_LATENESS = {"==": "", ">=": " or later", "<=": " or earlier"}
_FACE_UP = Is("state", "face_up")


def gate(voice: Voice, test: Condition) -> str:
    """The condition with its "if", or with "unless" where it has no negative form."""
    if isinstance(test, n.Not) and not _has_negative(test.condition):
        return f"unless {voice.condition(test.condition)}"
    return f"if {voice.condition(test)}"


def _has_negative(test: Condition) -> bool:
    if isinstance(test, n.Happened):
        return bool(test.event.player) or test.event.happens not in ("defeat", "deal_damage")
    if isinstance(test, Compare):
        return isinstance(test.right, int) and bool(_one_players(test.left))
    return isinstance(test, n.Did)


def condition(voice: Voice, test: Condition) -> str:
    match test:
        case Compare(Count(pools), ">=", 1) if sorts := _knocked_out_anywhere(pools):
            return f"1 or more {voice.terms(sorts, True)} are KO'd by this {voice.skill()}"
        case Compare():
            return _compared(voice, test)
        case n.Matches(n.This(), (n.Without(n.Involved(n.When("play") as event)),)) if (
            event == n.When("play")
        ):
            return "you didn't play this card"
        case n.Matches():
            return _matching(voice, test)
        case n.Alike(cards, aspect, same):
            name = voice.words.aspects.get(aspect) or voice.stat(aspect)
            likeness = f"the same {name}" if same else f"different {name}s"
            return f"{voice.phrase(cards)} have {likeness}"
        case n.Turn(player):
            return spaced("it's" if voice.style.contracts else "it is", voice.owner(player), "turn")
        case n.Did():
            return _did(voice, "do")
        case n.Happened():
            return events.past(voice, test, negated=False)
        case n.Not(inner):
            return _negated(voice, inner)
        case n.And(parts):
            return _joined(voice, parts, "and", "each player has")
        case n.Or(parts):
            return _joined(voice, parts, "or", "either you or your opponent has")
        case _:
            assert_never(test)


def _did(voice: Voice, verb: str) -> str:
    if voice.actor_pronoun:
        return voice.does(Player.ACTOR, verb)
    is_named = voice.last_actor in (Player.YOU, Player.BOTH)
    return voice.does(voice.last_actor, verb) if is_named else f"they {verb}"


def _negated(voice: Voice, test: Condition) -> str:
    match test:
        case n.Did():
            return _did(voice, voice.negative("do"))
        case n.Happened():
            return events.past(voice, test, negated=True)
        case Compare(left, operator, int(number)) if groups := _one_players(left):
            lacks = voice.has(groups[0].owner, "do not have")
            exactly = "exactly " * (operator == "==" and number > 0)
            return f"{lacks} {exactly}{_holding(voice, groups, operator, number)}"
    return f"it is not so that {voice.condition(test)}"


def _joined(voice: Voice, parts: tuple[Condition, ...], joint: str, of_both: str) -> str:
    """Two facts about the same cards become one, which can then stand in a list of other facts."""
    match parts:
        case (Compare(left, operator, int(number)), Compare(again, other, int(second))):
            groups = _one_players(left)
            theirs = Count(tuple(replace(group, owner=Player.OPPONENT) for group in groups))
            if groups and left != again and parts[1] == Compare(theirs, operator, number):
                with voice.acting(Player.BOTH):
                    own = [replace(group, owner=Player.ACTOR) for group in groups]
                    return f"{of_both} {_holding(voice, own, operator, number)}"
            if groups and left == again and joint == "or" and operator in traits.BOUNDS:
                first = comparison(voice, operator, number)
                rest = _holding(voice, groups, other, second)
                return f"{voice.has(groups[0].owner)} {first} or {rest}"
            if left == again and (joint, operator, other) == ("and", ">=", "<="):
                return f"{voice.amount(left)} is {number} to {second}"
        case (first, n.Or() as either) if joint == "and" and voice.tries(False):
            return f"{voice.condition(first)} and-{voice.condition(either)}"
    link = voice.prefer(f" {joint} ", f", {joint} ")
    return link.join(facts(voice, parts) if joint == "and" else map(voice.condition, parts))


def facts(voice: Voice, tests: Sequence[Condition]) -> list[str]:
    """Of tests that all hold. Those for one card each in the same several areas name them once."""

    def place(test: Condition) -> object:
        match test:
            case Compare(Count((Group(Player() as owner, (_, _, *_) as zones),)), ">=", 1):
                return owner, zones
        return id(test)

    said = []
    for _, run in groupby(tests, place):
        alike = list(run)
        if not alike[1:]:
            said.append(voice.condition(alike[0]))
            continue
        groups = [group for test in alike for group in _one_players(cast(Compare, test).left)]
        each = [with_article(amounts.sorts(voice, [group], plural=False)) for group in groups]
        there = voice.source(groups[0], "in")
        said.append(f"{voice.has(groups[0].owner)} {' and '.join(each)} {there}")
    return said


def _one_players(amount: n.Amount) -> list[Group]:
    """The groups that are counted, if they are all one player's."""
    pools = amount.among if isinstance(amount, Count) else ()
    owners = {pool.owner if isinstance(pool, Group) else None for pool in pools}
    return groups_of(pools) if owners in ({Player.YOU}, {Player.OPPONENT}, {Player.ACTOR}) else []


def _mirrored(left: n.Amount, right: n.Amount) -> list[Group]:
    """The first amount's group, if the second counts the same cards of the other player."""
    match _one_players(left), _one_players(right):
        case [own], [other] if own != other == replace(own, owner=other.owner):
            return [own]
    return []


def _how_many(voice: Voice, operator: Operator, number: int, cards: str) -> str:
    if (operator, number) == (">=", 1):
        return with_article(cards)
    if (operator, number) == ("==", 0) and not cards.startswith("Life"):
        return f"no {cards}"
    return f"{comparison(voice, operator, number)} {cards}"


def _is_one(operator: Operator, number: int) -> bool:
    return number == 1 and operator in (">=", "==")


def _holding(voice: Voice, groups: list[Group], operator: Operator, number: int) -> str:
    cards = terms.held(voice, groups, plural=not _is_one(operator, number))
    return _how_many(voice, operator, number, cards)


def _compared(voice: Voice, test: Compare) -> str:
    if said := chance.outcome(voice, test):
        return said
    match test:
        case Compare(n.Remainder(whole, 2), "==", 0 | 1 as odd):
            return f"{voice.amount(whole)} is {traits.PARITIES[odd]}"
        case Compare(n.StatOf(stat, cards, False), operator, int(number)) if (
            counts_markers(test.left) and operator in traits.BOUNDS
        ):
            some = markers.some(voice, comparison(voice, operator, number), n.marker_in(stat) or "")
            return f"there are {some} {amounts.on(voice, cards, False)}"
        case Compare(Count((Group(None, (), own), *_) as hosts), ">=", 1) if ATTACHED in own:
            sorts = lacking(groups_of(hosts), ATTACHED)
            where = "attached" if sorts == [Group()] else f"under {voice.pattern(sorts)}"
            return f"{voice.itself} is {where}"
        case Compare(n.Named("turn"), operator, int(number)) if 0 < number <= len(ORDINALS):
            return f"it is your {ORDINALS[number - 1]} turn{_LATENESS[operator]}"
        case Compare(Count(among), operator, int(number)):
            if said := _counting(voice, among, operator, number):
                return said
        case Compare(left, operator, right) if groups := _mirrored(left, right):
            (rivals,) = _one_players(right)
            if operator not in "<>":
                relation, there = traits.relation(voice, operator), voice.source(rivals, "in")
                return f"{voice.amount(left)} is {relation} the number {there}"
            more = f"{'less' if operator == '<' else 'more'} {terms.held(voice, groups, True)}"
            return f"{voice.has(groups[0].owner)} {more} than {voice.player(rivals.owner)}"
        case Compare(left, sign, n.Sum((other, int(gap)))) if sign == ("<=" if gap < 0 else ">="):
            margin = f"at least {abs(gap)} {'less' if gap < 0 else 'more'} than"
            return f"{voice.amount(left)} is {margin} {voice.amount(other)}"
    return f"{voice.amount(test.left)} is {comparison(voice, test.operator, test.right)}"


def _counting(
    voice: Voice, pools: tuple[n.Pool, ...], operator: Operator, number: int
) -> str | None:
    groups, plural = groups_of(pools), not _is_one(operator, number)
    match [f for group in groups for f in group.filters if not isinstance(f, n.Under)]:
        case [n.Among(card), *more] if more in ([], [_FACE_UP]) and not is_plural(voice, card):
            if (operator, number) == (">=", 1):
                said = "this card" if card == n.This() else voice.phrase(card)
                return spaced(said, "is", "face-up" * bool(more), voice.source(groups[0], "in"))
    match pools, operator, number:
        case (Group(filters=(n.Among(n.Ref() as ref), n.Among(n.This()))),), ">=", 1:
            return f"you {_did_so(voice, ref, 'this card')} {voice.by_this}"
    if found := amounts.tallied(pools):
        ref, such = found
        if amounts.is_pool(ref, pools) and not (ref.owner or voice.actor_pronoun) and voice.tries():
            some = _how_many(voice, operator, number, amounts.sorts(voice, such, plural))
            return f"there {agreeing('be', plural)} {some} {voice.among(ref)}"
        is_told = voice.tries(voice.style.recounts or bool(voice.actor_pronoun))
        return _recounted(voice, ref, such, operator, number) if is_told else None
    if not groups or {n.Distinct("cost"), n.Distinct("power")} & set(groups[0].filters):
        return None
    first = groups[0]
    if first.filters == amounts.COLORS:
        limit = comparison(voice, operator, number)
        return f"there are {limit} colors {voice.source(first, 'in')}"
    if _one_players(Count(tuple(groups))):
        return f"{voice.has(first.owner)} {_holding(voice, groups, operator, number)}"
    anywhere = not any(group.owner or group.zones for group in groups)
    if anywhere and terms.is_one_list(voice, groups):
        cards = voice.terms(groups, plural)
    else:
        cards = terms.located(voice, groups, plural)
    return f"there {agreeing('be', plural)} {_how_many(voice, operator, number, cards)}"


def _recounted(
    voice: Voice, ref: n.Ref, groups: list[Group], operator: Operator, number: int
) -> str:
    """How many such cards an earlier step has dealt with."""
    owner, limit = groups[0].owner, comparison(voice, operator, number)
    doer = ref.owner or (Player.ACTOR if voice.actor_pronoun or owner is Player.ACTOR else None)
    plural = not _is_one(operator, number)
    if owner and owner is not Player.ACTOR:
        some = f"{limit} of {voice.owner(owner)} {amounts.sorts(voice, groups, True)}"
    else:
        some = amounts.sorts(voice, groups, plural)
        some = with_article(some) if (operator, number) == (">=", 1) else f"{limit} {some}"
    if ref.label == n.SUBJECT and voice.event_role == BEING_PLAYED:
        return f"your opponent played {some}"
    if doer:
        return f"{voice.player(doer)} {_did_so(voice, ref, some)}"
    is_moved = ref.role == "moved" and ref.label in voice.destinations
    if voice.tries(voice.last_actor is Player.YOU and not is_moved):
        return f"you {_did_so(voice, ref, some)}"
    done = deed(voice, ref)
    return spaced(some, agreeing("be", plural), done, voice.by_this * (" " not in done))


def _did_so(voice: Voice, ref: n.Ref, cards: str) -> str:
    verb, _, rest = voice.done(ref.role).partition(" ")
    return spaced(preterite(verb), cards, rest)


def _matching(voice: Voice, test: n.Matches) -> str:
    cards, filters = test.cards, test.filters
    match cards:
        case n.Ref(owner=Player.ACTOR) if voice.actor_pronoun == "who":
            such = with_article(voice.terms([Group(filters=filters)], plural=False, cards=True))
            return f"who {_did_so(voice, cards, such)}"
        case Select(n.ALL, (Group(Player.YOU | Player.OPPONENT) as group,)) if (
            group.filters == (Is("kind", kind_of(group)),)
            and not (test.past or is_definite(voice, cards))
            and voice.tries(voice.style.terse_lists)
        ):
            sorts = [(*group.filters, sort) for sort in _sorts(voice, all_of(*filters))]
            only = terms.held(voice, [replace(group, filters=canonical(s)) for s in sorts], True)
            have = agreeing("have", group.owner is Player.YOU)
            return f"{voice.player(group.owner)} only {have} {only}"
        case Select(n.ALL, (_, _, *_)) if not voice.is_read_back:
            fact = agreeing(_fact(voice, filters, True), True, test.past)
            return f"{each_pool(voice, cards)} {fact}"
    subject, plural = voice.phrase(cards, isinstance(cards, Select)), is_plural(voice, cards)
    match filters:
        case (n.Includes(aspect, text),) if "{quoted}" in voice.style.includes and not plural:
            includes = agreeing("include", False, test.past)
            return f'{subject}\'s {voice.aspect(aspect)} {includes} "{text}"'
        case (traits.NEW,) if not isinstance(cards, Select):
            return f"{subject} {agreeing('be', plural, past=True)} played on this turn"
        case (n.Involved(n.When("play", played, player, nth=nth)),) if nth:
            sort = voice.terms(groups_of(played) or [Group()], plural=False)
            who = player and voice.player(player)
            return spaced(subject, "is the", ORDINALS[nth - 1], sort, who, "played this turn")
        case (n.Involved(event),) | (n.Without(n.Involved(event)),):
            negated = isinstance(filters[0], n.Without)
            return f"{subject} {voice.involvement(event, negated, plural)}"
    is_mass = subject.rpartition(" ")[2] in voice.words.pile_nouns.values()
    return f"{subject} {agreeing(_fact(voice, filters, plural), plural and not is_mass, test.past)}"


def _sorts(voice: Voice, whole: n.Filter) -> tuple[n.Filter, ...]:
    """The alternatives that need a noun each."""
    is_one = traits.is_adjective(voice, whole) or _is_had(voice, whole)
    is_one = is_one or traits.aspect_of(voice, whole) == "name"
    return (whole,) if is_one else traits.options_of(whole)


def _is_had(voice: Voice, item: n.Filter) -> bool:
    """A card "has" the {Navy} type, but "is" a <<Monk>> card."""
    if isinstance(item, n.OneOf | n.AllOf):
        return all(_is_had(voice, part) for part in item.filters)
    is_sort = traits.is_adjective(voice, item) and not voice.style.terse_lists
    return traits.is_trait(voice, item) and not is_sort


def _fact(voice: Voice, filters: tuple[n.Filter, ...], plural: bool) -> str:
    """What is so of a card, with the verb in its plain form."""
    whole = all_of(*filters)
    if whole in traits.OWNERSHIP:
        return f"belong to {voice.player(traits.OWNERSHIP[whole])}"
    if said := traits.complement(voice, whole):
        return f"be {said}"
    if isinstance(whole, n.Without) and not traits.is_trait(voice, whole):
        verb, _, rest = _fact(voice, canonical((whole.filter,)), plural).partition(" ")
        return f"be not {rest}" if verb == "be" else f"do not have {rest}"
    is_mixed = len(filters) > 1 and any(isinstance(item, n.OneOf) for item in filters)
    if _is_had(voice, whole) and voice.tries(not is_mixed):
        return f"have {traits.traits(voice, filters)}"
    return f"be {' or '.join(_sort(voice, sort, plural) for sort in _sorts(voice, whole))}"


def _sort(voice: Voice, item: n.Filter, plural: bool) -> str:
    if said := traits.complement(voice, item):
        return said
    if traits.aspect_of(voice, item) == "name" and voice.style.terse_lists:
        return traits.adjective(voice, item)
    filters, plural = canonical((item,)), plural and voice.tries()
    said = voice.terms([Group(filters=filters)], plural, cards=len(filters) > 1)
    return said if plural else with_article(said)


def _knocked_out_anywhere(pools: Sequence[n.Pool]) -> list[n.Group]:
    """The sorts of card that are looked for among those of several K.O.s."""
    sorts = []
    for pool in pools:
        match pool:
            case n.Group(None, (), (n.Among(n.Both(parts)), *others)) if all(
                getattr(part, "role", "") == "knocked_out" for part in parts
            ):
                sorts.append(n.Group(filters=tuple(others)))
    return sorts if len(sorts) == len(pools) else []
