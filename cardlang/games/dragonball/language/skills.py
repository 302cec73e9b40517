"""Builds a skill out of its brackets, conditions, costs and effect."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import Any, NamedTuple

from cardlang.games.dragonball.language.battle_steps import attacks_as_conditions
from cardlang.games.dragonball.language.notation import SKILLS, TIMINGS, Skill
from cardlang.games.dragonball.language.prices import activations_as_prices
from cardlang.games.dragonball.language.vocabulary import VOCABULARY, Z_CARD
from cardlang.language import nodes as n
from cardlang.language.english.conditions import in_turn
from cardlang.language.english.descriptions import (
    PLACELESS,
    Description,
    Qualifiers,
    description,
    noun_term,
    with_owner,
)
from cardlang.language.english.events import skill_activation
from cardlang.language.english.holdings import Fact, Further
from cardlang.language.english.phrases import Part, exactly
from cardlang.language.english.sentences import finished
from cardlang.language.english.terms import Noun
from cardlang.language.filters import EACH_CARD, canonical, joined
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

_ALLIES = n.Group(n.Player.YOU, (), (n.Is("kind", "battle"), n.Without(n.Among(n.This()))))
ALLIANCE_COST = n.SetState(n.Select(n.Quantity(1, None), (_ALLIES,)), "rested")
"""It goes unsaid on the card, whose effect speaks of the cards that it rests."""
_BATTLE_CARD = n.Is("kind", "battle")
_SET_OFF = ("Blocker", "Dual Attack", "Triple Attack", "Offering", "Revenge", "Field")
_READ_AS_PRINTED = ("Dragon Ball", "Super Combo", "Ultimate", "Heroic", "Villainous")
_UNDER_IT = n.Under(s.IT)
_SORTS = {("auto",): s.Sort.TRIGGERED, ("permanent",): s.Sort.STANDING}


def skill(
    head: s.Heading, more: s.Heading | None, sentences: tuple[s.Sentence, ...]
) -> s.Statement:
    head = head.joined(more)
    if head.keyword:
        return _keyword_skill(head, sentences=sentences)
    if head.lead and not head.timings:
        head = replace(head, timings=("auto",))
    if head.timings == ("permanent",):
        sentences = tuple(replace(it, items=attacks_as_conditions(it.items)) for it in sentences)
        sentences = activations_as_prices(sentences)
    if head.timings in _SORTS:
        return s.Statement(replace(head, timings=()), sentences, _SORTS[head.timings])
    if not head.timings:
        raise Refusal("no-timing", "this has no timing, so it would never be used")
    if len({timing.split("_")[0] for timing in head.timings if "_" in timing}) != 1:
        raise Refusal("wrong-timing", f"say which: [{TIMINGS[head.timings[0]]}] alone is no timing")
    match head.timings, sentences[0].items:
        case ("counter_play",), (s.Lead((n.When("play", (s.Mention(),)),), None) as lead, *rest):
            # "When the Battle Card is played" waits for the card to arrive.
            waiting = (replace(lead, until=n.Moment("turn_end")), *rest)
            sentences = (replace(sentences[0], items=waiting), *sentences[1:])
        case _, (s.Lead((n.When("use", (n.This(),)), *_) as events, None), *rest):
            asked = s.Gate(joined(n.Or, list(map(s.JustHappened, events))))
            sentences = (replace(sentences[0], items=(asked, *rest)), *sentences[1:])
    return s.Statement(head, rewrite(sentences, _as_its_own_use))


def _as_its_own_use(node: Any) -> Any:
    """An Extra that is activated from the hand is placed in the Drop."""
    match node:
        case s.JustHappened(n.When("move", (n.This(),), origin=("hand",), to="drop", cause=None)):
            return s.JustHappened(n.When("use", (n.This(),), origin=("hand",)))
    return node


def _keyword_skill(
    head: s.Heading,
    cards: tuple[tuple[n.Pool, ...], ...] = (),
    sentences: tuple[s.Sentence, ...] = (),
) -> s.Statement:
    if head.keyword is None:
        raise Refusal("no-effect", "this does not say what happens")
    name = head.keyword.name
    form = SKILLS[name]
    needs = {
        "an effect": (form.effect, bool(sentences)),
        f"a description of {'two cards' if form.cards == 2 else 'a card'}": (
            form.cards,
            len(cards),
        ),
    }
    _check_parts(name, needs)
    cost = (ALLIANCE_COST,) * (name == "Alliance") + head.cost
    return s.Statement(
        replace(head, cost=cost, keyword=replace(head.keyword, cards=cards)), sentences
    )


def _check_parts(name: str, needs: Mapping[str, tuple[int, int]]) -> None:
    for part, (wanted, given) in needs.items():
        if wanted != given:
            raise Refusal(
                "keyword-parts", f"[{name}] {'needs' if wanted else 'cannot take'} {part}"
            )


def skill_tag(skill: Skill) -> s.Heading:
    name, number, colors = skill
    if name not in SKILLS:
        raise Refusal("wrong-timing", f"[{name}] is not a skill by itself")
    needs = {
        "a number in its brackets": (SKILLS[name].number, number is not None),
        "colours in its brackets": (SKILLS[name].colors, bool(colors)),
    }
    if name == "Empower":  # with no colour, any Unison serves (22-45-3-2)
        del needs["colours in its brackets"]
    _check_parts(name, needs)
    return s.Heading(keyword=n.Keyword(name, number or 0, tuple(sorted(colors))))


def once_only_skill(
    head: s.Heading, more: s.Heading | None, sentences: tuple[s.Sentence, ...]
) -> s.Statement:
    """A card that can't be KO'd "once per turn" is spared the first time."""
    statement = skill(head, more, sentences)
    if statement.sort is not s.Sort.STANDING:
        raise Refusal("wrong-timing", "write [Once per turn] at the start of the skill")
    return replace(statement, heading=statement.heading.joined(s.Heading(uses=n.ONCE_PER_TURN)))


def skill_with_cards(head: s.Heading, more: s.Heading | None, cards: Description) -> s.Statement:
    if any(group.owner or group.zones not in PLACELESS for group in cards.groups):
        raise Refusal("wrong-place", "the keyword says where its cards are: only describe them")
    takes_one = head.keyword is not None and SKILLS[head.keyword.name].cards == 1
    is_apart = cards.with_and and not (takes_one and cards.plural)
    each = [(group,) for group in cards.groups] if is_apart else [cards.groups]
    return _keyword_skill(head.joined(more), cards=tuple(each))


def skill_without_effect(head: s.Heading, more: s.Heading | None) -> s.Statement:
    return _keyword_skill(head.joined(more))


def plain_keyword(name: str) -> s.Statement:
    return s.Statement(s.Heading(keyword=n.Keyword(name)))


def limited_keyword(name: str, tags: s.Heading) -> s.Statement:
    if tags.timings or tags.keyword or tags.lead:
        raise Refusal("two-timings", "give each skill its own line")
    if (tags.cost or tags.uses or tags.limit) and name not in _SET_OFF:
        raise Refusal("wrong-timing", f"[{name}] is always on, so it has no cost and no limit")
    if name in _READ_AS_PRINTED:
        raise Refusal("wrong-timing", f"[{name}] cannot have a condition")
    return s.Statement(replace(tags, keyword=n.Keyword(name)))


def token_rule(_opening: str, name: str, *numbers: tuple[str, int]) -> s.Statement:
    stats = [stat for stat, _ in numbers]
    if sorted(stats) not in (["power"], ["combo_cost", "combo_power", "power"]):
        raise Refusal("wrong-kind", "a token has a power, and both combo numbers or neither")
    stated = n.TokenRule(name, tuple(sorted(numbers, reverse=True)))
    return s.Statement(
        s.Heading(), (s.Sentence(None, (s.Clause((), rule=stated),)),), s.Sort.STANDING
    )


def token_number(number: int, stat: str) -> tuple[str, int]:
    return stat, number


def limit(times: int) -> s.Heading:
    if not times:
        raise Refusal("misplaced-number", "a skill with a limit of 0 could never be used")
    return s.Heading(limit=times)


def _marker_cost(cards: n.Target, by: int | str, skill: str) -> s.Heading:
    """For X the player names any number of the markers that are there (20-5)."""
    if isinstance(by, int):
        return s.Heading(cost=(n.Mark(cards, by, skill),))
    every = n.Scaled(-1, 1, n.StatOf(n.MARKERS, EACH_CARD))
    return s.Heading(cost=(n.Mark(cards, every, skill, up_to=True),))


def marker_cost(by: int | str) -> s.Heading:
    return _marker_cost(n.This(), by, "marker")


def unison_noun(tokens: list[Token]) -> Noun:
    noun = Noun.of(VOCABULARY, "unison", True, False)
    return replace(noun, filters=(Z_CARD,) * (tokens[0].kind == "z"))


def payer(qualities: tuple[n.Filter, ...], noun: Noun, after: Qualifiers) -> Description:
    cards = description(noun_term(qualities, noun, after))
    if any(group.owner or group.zones not in PLACELESS for group in cards.groups):
        raise Refusal("wrong-place", "[Spirit Boost] is paid by your Unison: only describe it")
    return cards


def spirit_boost(markers: int | str, sort: Description | None = None) -> s.Heading:
    filters = sort.groups[0].filters if sort else (n.Is("kind", "unison"),)
    unison = n.Select(n.ALL, (n.Group(n.Player.YOU, (), filters),))
    return _marker_cost(unison, -markers if isinstance(markers, int) else markers, "Spirit Boost")


def burst(cards: int) -> s.Heading:
    top = n.Select(exactly(cards), (n.Group(n.Player.YOU, ("deck",)),), "top")
    return s.Heading(cost=(n.Move(top, n.Place("drop")),))


def sparking(cards: int) -> s.Heading:
    return s.Heading(
        standing=(n.Compare(n.Count((n.Group(n.Player.YOU, ("drop",)),)), ">=", cards),)
    )


def bond(cards: int, sort: Description | None) -> s.Heading:
    groups = with_owner(sort.groups if sort else (n.Group(),), n.Player.YOU)
    allies = tuple(replace(group, filters=(*group.filters, _BATTLE_CARD)) for group in groups)
    return s.Heading(standing=(n.Compare(n.Count(allies), ">=", cards),))


def heading(listed: s.Heading | None = None) -> s.Heading:
    return listed or s.Heading()


def requirements(tokens: list[Token], *parts: s.Steps | Further | s.Link) -> s.Heading:
    """ "Or" joins only conditions: more loosely than "and", unless they share a subject."""
    parts = _with_payers(parts)
    items = [part for part in parts if not isinstance(part, s.Link)]
    cost = tuple(step for item in items if isinstance(item, tuple) for step in item)
    facts = [item for item in items if not isinstance(item, tuple)]
    if not facts:
        tests = []
    elif isinstance(facts[0], Fact):
        tests = in_turn(facts[0], tuple(facts[1:]))
    elif cost:
        raise OtherParse("this goes on with the action before it")
    else:
        raise Refusal("missing-subject", "say which card or player this is about")
    for before, link, part in zip(parts, parts[1:], parts[2:], strict=False):
        if isinstance(before, _Alternatives) and link is s.Link.OR:
            raise OtherParse("this is one more alternative")
        if isinstance(before, tuple) and callable(part) and not isinstance(before[0], n.Pay):
            raise OtherParse("these cards are part of the cost")
    acts = any(not isinstance(step, n.Pay) for step in cost)
    asked = list(walk(tuple(tests)))
    if sum(isinstance(node, s.Mention) for node in asked) > (0 if acts else asked.count(_UNDER_IT)):
        raise Refusal("unbound-reference", "nothing has been done before a skill's conditions")
    # In "A or B, and C", the comma puts C outside the choice.
    has_loose_or = (",", "or") in pairwise(token.kind for token in tokens)
    lists: list[list[s.Steps | Further | s.Link]] = [[]]
    for part in parts:
        if part is s.Link.COMMA_AND and not has_loose_or:
            lists.append([])
        else:
            lists[-1].append(part)
    for each in lists if not has_loose_or else ():
        _check_grouping(each)
    conditions = tuple(test for each in lists for test in _joined(each, tests))
    return s.Heading(conditions=conditions, cost=cost)


class _Inflected(NamedTuple):
    """A cost whose verb ends in -s, so that it goes on from "your opponent"."""

    steps: s.Steps


def _with_payers(parts: tuple[Any, ...]) -> tuple[s.Steps | Further | s.Link, ...]:
    def paid(earlier: object, part: Any) -> Any:
        if not isinstance(part, _Inflected):
            return part
        if getattr(earlier, "player", None) is not n.Player.OPPONENT:
            hint = 'write "your opponent" again before it'
            raise Refusal("missing-subject", "say which player does this", hint=hint)
        return opponents_cost(part.steps, None)

    return tuple(map(paid, (None, None, *parts), parts))


def _check_grouping(parts: list[s.Steps | Further | s.Link]) -> None:
    match [part for part in parts if not isinstance(part, tuple)][-5:]:
        case [Fact(), s.Link.AND, Fact(), s.Link.OR, Fact()]:
            hint = 'put a comma before "and" or before "or"'
            raise Refusal(
                "unclear-list", 'this could be "A, and B or C" or "A and B, or C"', hint=hint
            )


def _joined(
    parts: list[s.Steps | Further | s.Link], tests: list[n.Condition]
) -> tuple[n.Condition, ...]:
    """What these parts ask. Each that is a fact takes the next of the tests."""
    ways: list[list[n.Condition]] = [[]]
    alternatives: dict[n.Condition, list[n.Condition]] = {}
    for index, part in enumerate(parts):
        if part is s.Link.OR:
            if any(isinstance(side, tuple) for side in (parts[index - 1], parts[index + 1])):
                raise Refusal("unclear-list", 'only conditions can be joined by "or" here')
            ways += [[]] * isinstance(parts[index + 1], Fact)
        elif index and parts[index - 1] is s.Link.OR and not isinstance(part, Fact):
            alternatives.setdefault(ways[-1][-1], []).append(tests.pop(0))
        elif not isinstance(part, s.Link | tuple):
            test = tests.pop(0)
            ways[-1] += test.conditions if isinstance(test, n.And) else (test,)
    choices = [[(test, *alternatives.get(test, ())) for test in way] for way in ways]
    ways = [list(way) for each in choices for way in product(*each)]
    if len(ways) == 1:
        return tuple(ways[0])
    return (joined(n.Or, [way[0] if len(way) == 1 else n.And(tuple(way)) for way in ways]),)


def two_headings(first: s.Heading, second: s.Heading) -> s.Heading:
    return first.joined(second)


def mistyped_if(fact: Fact) -> Fact:
    """ "Of" is one key away from "If", and can begin no requirement."""
    return fact


def pay_uncircled(*paid: str | int) -> s.Steps:
    return (orbs(*paid),)


def pay_any_more(*parts: Any) -> s.Steps:
    return (*parts[:-1], n.Pay(variable=True))


def orbs(*paid: str | int) -> n.Pay:
    colors = sorted(each for each in paid if isinstance(each, str))
    return n.Pay(tuple(colors), sum(each for each in paid if isinstance(each, int)))


def pay(cost: n.Pay) -> s.Steps:
    return (cost,)


def pay_either(*costs: n.Pay) -> s.Steps:
    return (n.Choice(tuple(map(pay, costs))),)


def negate_counter(timing: str) -> s.Steps:
    if not timing.startswith("counter"):
        raise Refusal("wrong-timing", "only a [Counter] skill is negated as it is used")
    return (n.Cancel(timing),)


def limited_activation(skill: str, trait: n.Filter) -> s.Events:
    """The cost of a [Counter] skill is that of its card."""
    if not skill.startswith("counter"):
        raise Refusal("wrong-kind", 'write "on a card with"')
    return skill_activation(skill, (Part((n.Group(filters=canonical((trait,))),)),))


def keyword_skill_name(skill: Skill) -> str:
    """Colours or a number here must be those of the card's own skill, as `check_card` sees to."""
    return skill.name


_MOST_ORBS = 20


def pay_energy(number: int, color: str | None) -> s.Steps:
    if not 0 < number <= _MOST_ORBS:
        raise Refusal("misplaced-number", f"a cost has from 1 to {_MOST_ORBS} orbs")
    return (n.Pay((color,) * number) if color else n.Pay(more=number),)


@dataclass(frozen=True, slots=True)
class _Alternatives(Fact):
    pass


def one_of_these(first: Fact, *others: Further) -> Fact:
    """A dash after "and" keeps the alternatives that follow it together."""
    return _Alternatives(joined(n.Or, in_turn(first, others)))


def requirements_after_cost(
    tokens: list[Token], cost: s.Steps, *parts: s.Steps | Further | s.Link
) -> s.Heading:
    """Some printings have lost the circle around the number."""
    return requirements(tokens, cost, *([s.Link.AND, *parts] if parts else []))


def lasting_cost(steps: s.Steps, until: n.Moment) -> s.Steps:
    return finished(s.Clause(steps), (until,)).steps


def opponents_cost(steps: s.Steps, until: n.Moment | None) -> s.Steps:
    return (n.By(n.Player.OPPONENT, lasting_cost(steps, until) if until else steps),)


def keyword_with_heading(name: str, tags: s.Heading | None, more: s.Heading) -> s.Statement:
    return limited_keyword(name, more.joined(tags))


def negate_kinds_counter(noun: Noun, timing: str) -> s.Steps:
    if not (noun.kind and timing.startswith("counter")):
        raise OtherParse("this is no [Counter] that is being answered")
    is_such = n.Matches(s.Mention(n.SUBJECT), noun.sorts)
    return (n.If(is_such, negate_counter(timing)),)


def either_timing(*timings: str) -> str:
    if timings != ("activate_main", "activate_battle"):
        raise OtherParse("these timings are two skills")
    return "activate"


def worded(tokens: list[Token], said: s.Steps | Further) -> s.Steps | Further | _Inflected:
    return _Inflected(said) if isinstance(said, tuple) and tokens[0].inflected else said


def either_cost(*ways: s.Steps) -> s.Steps:
    return s.either_of(*ways)


def negate_block(keyword: str) -> s.Steps:
    if keyword != "Blocker":
        raise OtherParse("only [Blocker] is negated as it is used")
    return (n.Cancel("block"),)
