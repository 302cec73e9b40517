"""Decides what kind of ability a list of sentences is, and which part is its trigger or cost."""

from collections.abc import Callable
from dataclasses import replace

from cardlang.language.building.events import with_subject
from cardlang.language.building.facts import negation
from cardlang.language.building.statements import PassiveMove
from cardlang.language.clauses import (
    LASTING,
    Clause,
    Gate,
    Item,
    Lead,
    Link,
    Sentence,
    Tags,
    WhileGate,
)
from cardlang.language.nesting import cost_steps, nest, replacement
from cardlang.language.nodes import (
    ALL,
    Ability,
    Activated,
    Cannot,
    ChooseOne,
    Condition,
    Gain,
    Grant,
    If,
    Keyword,
    Move,
    Permanent,
    Player,
    Ref,
    Replacement,
    Select,
    Step,
    This,
    Triggered,
    When,
)
from cardlang.language.preparing import prepare
from cardlang.language.problems import Refusal
from cardlang.language.walking import walk, with_fields

Paragraph = tuple[Sentence, ...]

ACTIVATED_TIMINGS = frozenset({"activate_main", "main", "counter", "trigger"})


def keyword_abilities(head: Tags, keyword: Keyword) -> tuple[Ability, ...]:
    if head.timings or head.once_per_turn:
        raise Refusal("wrong-timing", "a keyword has no timing: write that the card gains it")
    if not head.conditions:
        return (keyword,)
    return (Permanent((Grant(This(), (Gain("keyword", keyword.name),)),), head.conditions),)


def assemble(
    head: Tags, opening: Paragraph, options: tuple[Paragraph, ...], closing: Paragraph
) -> tuple[Ability, ...]:
    sentences = with_options(list(opening), options, lambda option: nest(prepare(option))) + list(
        closing
    )
    by_rule = any(s.sequel is Link.BY_RULE or Link.BY_RULE in s.items for s in sentences)
    rules, sentences = take_rules(sentences)
    if rules and head != Tags((), (), False):
        raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
    if not sentences:
        return rules
    head, sentences = _take_self_negation(head, sentences)
    ability = _ability(head, prepare([_passive_replacement(s) for s in sentences]))
    if by_rule and hasattr(ability[0], "by_rule"):
        ability = (with_fields(ability[0], by_rule=True),)
    elif by_rule and not rules and getattr(ability[0], "events", ()) != (When("game_start"),):
        raise Refusal("wrong-timing", "an effect with a timing cannot be a rule of the game")
    return rules + ability


def with_options(
    sentences: list[Sentence],
    options: tuple[Paragraph, ...],
    effect: Callable[[list[Sentence]], tuple[Step, ...]],
) -> list[Sentence]:
    *before, last = sentences[-1].items
    invites = isinstance(last, Clause) and last.steps == (ChooseOne(()),)
    if not options and not invites:
        return sentences
    if not invites or len(options) < 2:
        raise Refusal("unclear-options", '"Choose one:" goes with two or more lines that begin "•"')
    assert isinstance(last, Clause)
    choice = ChooseOne(tuple(effect(list(option)) for option in options))
    if last.actor and last.modal in (None, "must"):  # only the chooser changes (8-4-4-3)
        last = Clause((replace(choice, chooser=last.actor),))
    elif last.actor not in (None, Player.YOU):
        hint = 'write "Your opponent chooses one:"'
        raise Refusal("unclear-player", "it is not clear who carries out the option", hint=hint)
    else:
        last = replace(last, steps=(choice,))
    return [*sentences[:-1], replace(sentences[-1], items=(*before, last))]


def take_rules(sentences: list[Sentence]) -> tuple[tuple[Ability, ...], list[Sentence]]:
    """Rules for the deck are abilities of their own, even where "and" joins them to another."""
    rules = []
    remaining = []
    for sentence in sentences:
        items = [item for item in sentence.items if item is not Link.BY_RULE]
        while items and isinstance(items[0], Clause) and items[0].rule:
            rules.append(items[0].rule)
            if items[1:2] not in ([], [Link.AND]):
                raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
            items = items[2:]
        is_alternative = sentence.sequel is Link.OTHERWISE and not items
        if is_alternative or any(isinstance(item, Clause) and item.rule for item in items):
            raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
        if items:
            sequel = None if sentence.sequel is Link.BY_RULE else sentence.sequel
            remaining.append(Sentence(sequel, tuple(items)))
    return tuple(rules), remaining


def _take_self_negation(head: Tags, sentences: list[Sentence]) -> tuple[Tags, list[Sentence]]:
    match sentences:
        case [_, *_, Sentence(None, (Gate(condition), Link.SELF_NEGATED))]:
            conditions = (*head.conditions, negation(condition))
            return replace(head, conditions=conditions), sentences[:-1]
    return head, sentences


def _passive_replacement(sentence: Sentence) -> Sentence:
    """Turns "X are placed there instead of being added here" into "If X would be added ..."."""
    match sentence.items:
        case [Clause(steps=(PassiveMove(Select(among=pools), to),), instead=instead) as clause]:
            if instead and isinstance(instead.of, When):
                lead = Lead((with_subject(instead.of, pools),), replaces=True)
                moved = replace(clause, steps=(Move(Ref("that"), to),))
                return replace(sentence, items=(lead, moved))
    return sentence


def _ability(head: Tags, sentences: list[Sentence]) -> tuple[Ability, ...]:
    lead, conditions, cost, sentences = _take_heading(sentences, bool(head.timings))
    conditions = head.conditions + conditions
    if not sentences:
        raise Refusal("no-effect", "this says when, but not what happens")
    if head.timings or lead:
        _check_asked_once(sentences)
    if lead and (lead.replaces or _replaces(sentences)):
        if cost:
            raise Refusal("misplaced-cost", 'a replacement has no cost: end it with "instead"')
        made = replacement(lead, sentences)
        return (replace(made, conditions=conditions, once_per_turn=head.once_per_turn),)
    paid = cost_steps(cost)
    once = head.once_per_turn
    if lead and lead.events:
        return (Triggered((), lead.events, nest(sentences), paid, conditions, once, lead.optional),)
    if not head.timings:
        if once and not paid and (spared := shield(nest(sentences), conditions)):
            return (spared,)
        if paid or once:
            raise Refusal("no-timing", "this has no timing, so it would never be used")
        return (Permanent(nest(sentences, independent=True), conditions),)
    at_will = tuple(timing for timing in head.timings if timing in ACTIVATED_TIMINGS)
    if not at_will:
        return (Triggered(head.timings, (), nest(sentences), paid, conditions, once, bool(lead)),)
    if at_will != head.timings:
        raise Refusal("two-timings", "these timings cannot share an effect: give each a line")
    return (Activated(at_will, nest(sentences), paid, conditions, once),)


def _check_asked_once(sentences: list[Sentence]) -> None:
    """A resolved effect does not ask its condition again, as "while" would have it."""
    for items in (sentence.items for sentence in sentences):
        at = next((n for n, item in enumerate(items) if isinstance(item, WhileGate)), len(items))
        if any(isinstance(node, LASTING) for node in walk(items[at:])):
            hint = 'write "if", or leave out the timing'
            raise Refusal("wrong-timing", '"while" would be asked only once here', hint=hint)


def shield(steps: tuple[Step, ...], conditions: tuple[Condition, ...]) -> Replacement | None:
    """A "cannot" that works once a turn replaces the first such event with nothing."""
    match steps:
        case (If(condition, then, ()),):
            return shield(then, (*conditions, condition))
        case (Grant(cards, changes, None),) if isinstance(cards, This) or (
            isinstance(cards, Select) and cards.count == ALL
        ):
            pools = cards.among if isinstance(cards, Select) else (cards,)
            bans = [change for change in changes if isinstance(change, Cannot) and not change.toll]
            events = tuple(with_subject(ban.event, pools) for ban in bans)
            if len(events) == len(changes):
                return Replacement(events, (), conditions, once_per_turn=True)
    return None


def _replaces(sentences: list[Sentence]) -> bool:
    """ "When your deck is reduced to 0, you win instead of losing" has no "would"."""
    return any(
        isinstance(item, Clause) and item.instead and isinstance(item.instead.of, When)
        for item in sentences[0].items
    )


def _take_heading(
    sentences: list[Sentence], timed: bool
) -> tuple[Lead | None, tuple[Condition, ...], list[Item], list[Sentence]]:
    """Takes the trigger and the cost, in either order, and any "If" that stands before them."""
    lead: Lead | None = None
    conditions: list[Condition] = []
    cost: list[Item] = []
    sequel, items, rest = sentences[0].sequel, list(sentences[0].items), sentences[1:]
    if sequel:
        raise Refusal("nothing-before", "nothing comes before this for it to follow")
    while items:
        gates = 0
        while isinstance(items[gates], Gate):
            gates += 1
        first = items[gates]
        if isinstance(first, Lead) and not (lead or first.until) and timed != bool(first.events):
            lead, taken = first, gates + 1
        elif Link.COLON in items and not cost:
            taken = items.index(Link.COLON) + 1
            cost = items[gates : taken - 1]
        else:
            break
        conditions += [gate.condition for gate in items[:gates] if isinstance(gate, Gate)]
        items = items[taken:]
        if not items and rest and not rest[0].sequel:
            items, rest = list(rest[0].items), rest[1:]
    first_sentence = [Sentence(None, tuple(items))] if items else []
    return lead, tuple(conditions), cost, first_sentence + rest
