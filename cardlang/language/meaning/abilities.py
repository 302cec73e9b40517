"""Decides what kind of ability a statement is, and resolves its parts in the order printed."""

from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from cardlang.language import nodes as n
from cardlang.language.filters import ATTACHED, negation
from cardlang.language.meaning import headings
from cardlang.language.meaning.choices import Choices
from cardlang.language.meaning.clauses import ANDS, cost_steps
from cardlang.language.meaning.needs import IN_PLAY_ONLY
from cardlang.language.meaning.passages import with_subjects
from cardlang.language.meaning.scope import EffectResolver, as_triggers
from cardlang.language.meaning.variables import Section, Standing, Variable
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields
from cardlang.language.vocabulary import Vocabulary

_MOMENTS = ("turn_end", "turn_start", "main_start")


def resolved(
    statement: s.Statement, game: Vocabulary, choices: Choices, loose: bool
) -> tuple[n.Ability, ...]:
    statement = headings.in_order(statement)
    head, sentences = statement.heading, list(statement.sentences)
    if statement.sort is s.Sort.ACTION:
        return (_action(statement, game, choices, loose),)
    if parts := _attachment_apart(statement) or _triggers_apart(statement):
        return tuple(each for part in parts for each in resolved(part, game, choices, loose))
    if each_turn := _for_each_turn(statement):
        return tuple(each for one in each_turn for each in resolved(one, game, choices, loose))
    resolver = EffectResolver(game, choices, statement, loose)
    by_rule = any(s.Link.BY_RULE in sentence.items for sentence in sentences)
    said, sentences = _take_rules(sentences)
    rules = resolver.visit(said)
    if rules and (head != s.Heading() or statement.sort is s.Sort.TRIGGERED):
        raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
    if not (sentences or head.keyword):
        return rules
    cut = next(
        (at for at in range(1, len(sentences)) if _begins_anew(sentences[0], sentences[at])), 0
    )
    if cut and not (
        head.timings or head.keyword or head.cost or statement.sort is s.Sort.TRIGGERED
    ):
        parts = [
            replace(statement, sentences=tuple(some)) for some in (sentences[:cut], sentences[cut:])
        ]
        return (*rules, *(each for part in parts for each in resolved(part, game, choices, loose)))
    ability = rewrite(_ability(resolver, head, sentences, statement.sort), _merged)
    if by_rule and hasattr(ability, "by_rule"):
        ability = with_fields(ability, by_rule=True)
    elif by_rule and not rules and getattr(ability, "events", ()) != (n.When("game_start"),):
        raise Refusal("wrong-timing", "an effect with a timing cannot be a rule of the game")
    if head.words and hasattr(ability, "headings"):
        ability = with_fields(ability, headings=head.words)
    return (*rules, ability)


def _played_from_elsewhere(
    steps: s.Steps, conditions: tuple[n.Condition, ...], game: Vocabulary
) -> n.Activated | None:
    """Leave to play this card from a pile, for a price, is used when a card could be played."""
    match steps:
        case (n.If(condition, then, ()),):
            return _played_from_elsewhere(then, (*conditions, condition), game)
        case (n.May((n.Play(cards, paid=True) as play,), ()),):
            cost: s.Steps = ()
        case (n.Grant(cards, (n.Waive("play", (_, *_) as cost),)),):
            play = n.Play(cards)
        case _:
            return None
    is_one = getattr(cards, "count", None) == n.Quantity(1, 1)
    pools = getattr(cards, "among", ())
    places = [g.zones for g in pools if is_one or n.Among(n.This()) in g.filters]
    if not places or any({"deck", "life", *game.played_from} & set(zones) for zones in places):
        return None
    named = sum(
        bool(getattr(node, "label", "")) for node in walk(cost) if isinstance(node, n.Select)
    )
    play = replace(play, cards=with_fields(cards, label=str(named + 1)))
    return n.Activated(("activate_main",), (play,), cost, conditions)


def _action(statement: s.Statement, game: Vocabulary, choices: Choices, loose: bool) -> n.Ability:
    """If it says "it" of no card that it names, it is done to a card, as if that set it off."""
    try:
        steps = EffectResolver(game, choices, statement, loose).effect(statement.sentences)
        return n.Activated((), rewrite(steps, _merged))
    except Refusal as refusal:
        if refusal.code != "unbound-reference":
            raise
    resolver = EffectResolver(game, choices, statement, loose)
    said = n.Ref("that", label=n.SUBJECT)
    resolver.declare(Variable(n.SUBJECT, Standing.STEP, (n.Group(),), said=said))
    return n.Triggered((), (), rewrite(resolver.effect(statement.sentences), _merged))


def _attachment_apart(statement: s.Statement) -> list[s.Statement]:
    """What is said of "the attached card" after the attaching is an ability of its own."""
    own: list[s.Sentence] = []
    apart: list[list[s.Sentence]] = []
    for sentence in statement.sentences if statement.sentences[1:] else ():
        is_attached = any(isinstance(node, n.Attach) for node in walk(tuple(own)))
        if (
            apart
            and (
                sentence.sequel not in (None, s.Sequel.APART)
                or isinstance(apart[-1][0].items[0], s.Lead)
            )
            and ATTACHED not in walk(sentence)
        ):
            apart[-1].append(sentence)
        elif is_attached and ATTACHED in walk(sentence) and _holds_by_itself(sentence):
            apart.append([replace(sentence, sequel=None)])
        else:
            own.append(sentence)
    others = [
        s.Statement(s.Heading(), tuple(each), None, statement.names_opponent) for each in apart
    ]
    return [replace(statement, sentences=tuple(own)), *others] if others else []


def _triggers_apart(statement: s.Statement) -> list[s.Statement]:
    """ "When A, or at the end of a battle in which B" is an ability for each."""
    first, *later = statement.sentences or (s.Sentence(None, (s.Link.AND,)),)
    lead, *effect = first.items
    if not (isinstance(lead, s.Lead) and lead.other):
        return []
    if statement.heading.uses or statement.heading.limit:
        raise Refusal("two-timings", "these triggers cannot share a limit: give each a line")
    leads = (replace(lead, other=None), lead.other)
    return [
        replace(statement, sentences=(replace(first, items=(each, *effect)), *later))
        for each in leads
    ]


def _holds_by_itself(sentence: s.Sentence) -> bool:
    if sentence.sequel not in (None, s.Sequel.APART) or s.DoneBy in map(type, walk(sentence)):
        return False
    if leads := [item for item in sentence.items if isinstance(item, s.Lead)]:
        return not leads[0].until
    steps = [step for item in sentence.items for step in getattr(item, "steps", ())]
    is_timed = any(isinstance(item, n.Moment) for item in sentence.items)
    return not is_timed and all(isinstance(step, s.LASTING) and not step.until for step in steps)


def _for_each_turn(statement: s.Statement) -> list[s.Statement]:
    """ "At the end of each player's turn, that player ..." is an ability for each of the two."""
    lead = statement.sentences[0].items[0] if statement.sentences else None
    match lead:
        case s.Lead(
            (n.When("turn_start" | "main_start" | "turn_end", (), n.Player.BOTH) as event,), None
        ):
            named = (
                getattr(node, name, 0) for node in walk(statement) for name in ("player", "owner")
            )
            return [_in_turn_of(side, event, statement) for side in s.SIDES] * (s.THEY in named)
    return []


def _begins_anew(first: s.Sentence, later: s.Sentence) -> bool:
    """With no timing, a trigger after a standing rule is an ability of its own, and the reverse."""
    leads = [[item for item in each.items if isinstance(item, s.Lead)] for each in (first, later)]
    if later.sequel not in (None, s.Sequel.APART) or s.Link.COLON in first.items:
        return False
    if leads[1]:
        return later.items[0] is leads[1][0] and not leads[1][0].until and bool(leads[1][0].events)
    steps = [step for item in later.items for step in getattr(item, "steps", ())]
    is_standing = all(isinstance(step, n.Grant | n.Forbid) and not step.until for step in steps)
    stands_alone = not any(
        isinstance(node, s.Mention | s.DoneBy | s.Instead | n.Negate) for node in walk(later)
    )
    return any(lead.replaces for lead in leads[0]) and is_standing and stands_alone


def _take_rules(sentences: list[s.Sentence]) -> tuple[tuple[n.Ability, ...], list[s.Sentence]]:
    """Rules for the deck are abilities of their own, even where "and" joins them to another."""
    rules, remaining = [], []
    for sentence in sentences:
        items = [item for item in sentence.items if item is not s.Link.BY_RULE]
        while (
            items
            and isinstance(items[0], s.Clause)
            and items[0].rule
            and (items[1:2] or [s.Link.AND])[0] in ANDS
        ):
            rules.append(items[0].rule)
            items = items[2:]
        if items:
            remaining.append(replace(sentence, items=tuple(items)))
        elif sentence.sequel is s.Sequel.OTHERWISE:
            raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
    if rules and remaining and remaining[0].sequel is s.Sequel.SEMICOLON:
        remaining[0] = replace(remaining[0], sequel=None)
    return tuple(rules), remaining


class _Opening(NamedTuple):
    """What the first sentence says before the effect."""

    lead: s.Lead | None
    conditions: tuple[n.Condition, ...]
    cost: s.Items
    effect: list[s.Sentence]


def _take_opening(sentences: list[s.Sentence], is_timed: bool) -> _Opening:
    """The trigger and the cost, in either order, and any "If" that stands before them."""
    lead: s.Lead | None = None
    conditions: list[n.Condition] = []
    cost: s.Items = ()
    first, rest = _with_lead_first(sentences[0]), sentences[1:]
    items = first.items
    # "You may A to B" is a cost only where it stands for all that follows.
    colons = (
        s.Link.COLON,
        *[s.Link.IN_ORDER_TO] * all(later.sequel is s.Sequel.THEN for later in rest),
    )
    while items:
        gates: list[Any] = list(takewhile(lambda item: isinstance(item, s.Gate), items))
        head = (*items, None)[len(gates)]
        if isinstance(head, s.Lead) and not (lead or head.until) and is_timed != bool(head.events):
            lead, taken = head, len(gates) + 1
            while lead.replaces and isinstance(gate := (*items, None)[taken], s.Gate):
                gates, taken = [*gates, gate], taken + 1
        elif (colon := next((at for at, i in enumerate(items) if i in colons), None)) and not cost:
            taken = colon + 1
            cost = items[len(gates) : taken - 1]
        else:
            break
        conditions += [gate.condition for gate in gates]
        items = items[taken:]
        if not items and rest and not rest[0].sequel:
            first, items, rest = rest[0], rest[0].items, rest[1:]
    effect = [replace(first, items=items)] * bool(items) + rest
    if not effect:
        raise Refusal("no-effect", "this says when, but not what happens")
    return _Opening(lead, tuple(conditions), cost, effect)


def _with_lead_first(sentence: s.Sentence) -> s.Sentence:
    match sentence.items:
        case (*before, s.Trailing(s.Lead(until=None) as lead)) if not any(
            isinstance(i, s.Lead) for i in before
        ):
            gates = len(list(takewhile(lambda item: isinstance(item, s.Gate), before)))
            is_moment = lead.events and lead.events[0].happens in _MOMENTS
            if not (is_moment and s.Link.THEN in before):
                return replace(sentence, items=(*before[:gates], lead, *before[gates:]))
        case (
            s.Clause(
                steps=(n.Move(n.Select(count, pools), to),), instead=s.Instead(n.When() as event)
            ) as clause,
        ) if count == n.ALL:
            # "X are placed there instead of being added here"
            lead = s.Lead((s.with_subject(event, pools),), replaces=True)
            return replace(
                sentence, items=(lead, replace(clause, steps=(n.Move(s.Mention("that"), to),)))
            )
    return sentence


def _take_self_negation(
    head: s.Heading, sentences: list[s.Sentence]
) -> tuple[s.Heading, list[s.Sentence]]:
    match sentences:
        case [
            _,
            *_,
            s.Sentence(
                None, (s.Gate(condition), s.Clause((n.Grant(n.This(), (n.Negate("this"),), None),)))
            ),
        ]:
            return replace(head, conditions=(*head.conditions, negation(condition))), sentences[:-1]
    return head, sentences


def _ability(
    resolver: EffectResolver, head: s.Heading, sentences: list[s.Sentence], sort: s.Sort | None
) -> n.Ability:
    game, is_timed = resolver.game, bool(head.timings or head.keyword)
    if not is_timed and sort is not s.Sort.TRIGGERED:
        head, sentences = _take_self_negation(head, sentences)
    lead, tests, inline_cost, sentences = (
        _take_opening(sentences, is_timed) if sentences else _Opening(None, (), (), [])
    )
    if (
        is_timed
        and lead is None
        and sentences
        and sentences[0].items != resolver.statement.sentences[0].items
        and s.Link.COLON not in resolver.statement.sentences[0].items
        and not inline_cost
    ):
        sentences = list(resolver.statement.sentences)
    replaces = lead is not None and (lead.replaces or _says_what_is_displaced(sentences[0], sort))
    if sort is s.Sort.TRIGGERED and lead is None:
        raise Refusal("no-timing", 'this kind of ability begins with "When" or "At"')
    if sort is s.Sort.STANDING and lead and not replaces:
        raise Refusal("wrong-timing", "this kind of ability is always on, and nothing sets it off")
    resolver.standing = not (is_timed or lead)
    if (
        game.text_needs_field
        and game.off_field_timings.isdisjoint(head.timings)
        and ATTACHED not in walk(resolver.statement)
        and not resolver.standing
    ):
        resolver.this_zones = IN_PLAY_ONLY
    timed = tuple(game.timing_events[t] for t in head.timings if t in game.timing_events)
    if timed and len(timed) == len(head.timings):
        resolver.trigger_on(timed)
        for variable in resolver.known.values() if timed[0].happens in ("attack", "use") else ():
            variable.section = Section.HEADING  # the text has not named it
    resolver.section = Section.HEADING
    standing, conditions = resolver.visit(head.standing), resolver.visit(head.conditions)
    cost = resolver.paid(head.cost)
    events = resolver.trigger_on(as_triggers(lead), replaces) if lead and lead.events else ()
    conditions += resolver.visit(tests)
    cost += resolver.paid(cost_steps(with_subjects([s.Sentence(None, inline_cost)])[0].items))
    resolver.section = Section.EFFECT
    once = head.uses or (n.ONCE_PER_TURN if lead and lead.once else None)

    if lead and replaces:
        if cost or head.limit:
            raise Refusal("misplaced-cost", 'a replacement has no cost: end it with "instead"')
        made = resolver.replacement(lead, events, sentences)
        return replace(made, conditions=standing + conditions, uses=once)
    steps = resolver.effect(sentences) if sentences else ()
    if sentences and not steps:
        raise Refusal("no-effect", "this does nothing")
    if head.keyword:
        cards = resolver.visit(head.keyword.cards)
        return replace(
            head.keyword,
            cards=cards,
            steps=steps,
            cost=cost,
            conditions=standing + conditions,
            uses=once,
            limit=head.limit,
        )
    if resolver.standing:
        if once and not cost and (spared := _shield(steps, standing + conditions)):
            return spared
        if cost and sort is s.Sort.STANDING:
            raise Refusal("misplaced-cost", "this kind of ability is always on, and has no cost")
        if cost or once or head.limit:
            raise Refusal("no-timing", "this has no timing, so it would never be used")
        return _played_from_elsewhere(steps, standing + conditions, game) or n.Permanent(
            steps, standing + conditions
        )
    at_will = tuple(timing for timing in head.timings if timing in game.activated_timings)
    if at_will and at_will != head.timings:
        raise Refusal("two-timings", "these timings cannot share an effect: give each a line")
    if at_will:
        return n.Activated(at_will, steps, cost, standing + conditions, once, head.limit)
    counted = (pool for node in walk(steps) if isinstance(node, n.Count) for pool in node.among)
    if any(isinstance(pool, n.Ref) and pool.label == n.SUBJECT for pool in counted):
        events = tuple(replace(event, least=event.least or 1) for event in events)
    optional, waits_for = (lead.optional, lead.waits_for) if lead else (False, None)
    return n.Triggered(
        head.timings,
        events,
        steps,
        cost,
        conditions,
        once,
        optional,
        head.limit,
        standing,
        waits_for,
    )


def _says_what_is_displaced(sentence: s.Sentence, sort: s.Sort | None) -> bool:
    """ "When your deck is reduced to 0, you win instead of losing" has no "would"."""
    now = takewhile(lambda item: not isinstance(item, s.Delay), sentence.items)
    said = [item.instead for item in now if isinstance(item, s.Clause) and item.instead]
    return any(sort is s.Sort.STANDING or isinstance(instead.of, n.When) for instead in said)


def _shield(steps: tuple[n.Step, ...], conditions: tuple[n.Condition, ...]) -> n.Replacement | None:
    """A "cannot" that works once a turn replaces the first such event with nothing."""
    match steps:
        case (n.If(condition, then, ()),):
            return _shield(then, (*conditions, condition))
        case (n.Grant(cards, changes, None),) if isinstance(cards, n.This) or (
            isinstance(cards, n.Select) and cards.count == n.ALL
        ):
            pools = cards.among if isinstance(cards, n.Select) else (cards,)
            bans = [
                change for change in changes if isinstance(change, n.Cannot) and not change.toll
            ]
            events = tuple(s.with_subject(ban.event, pools) for ban in bans)
            if len(events) == len(changes):
                return n.Replacement(events, (), conditions, uses=n.ONCE_PER_TURN)
    return None


def _merged(node: Any) -> Any:
    """Joins what is one thing said in two clauses, so that both spellings give one AST."""
    match node:
        case n.If(condition, (), otherwise) if otherwise:
            return n.If(negation(condition), otherwise)
        case n.Choice(((), steps) | (steps, ()), n.Player.YOU | n.Player.ACTOR, 1, 1, False) if (
            steps
        ):
            return n.May(steps)
        case n.May((n.May() as offer,), ()):
            return offer
        case n.If(_, (), ()) | n.May((), ()) | n.By(_, ()) | n.Later(_, ()):
            raise Refusal("no-effect", "this does nothing")
        case n.Choice(options) if () in options:
            raise Refusal("no-effect", 'write "may" for an option that does nothing')
    if not (isinstance(node, tuple) and node[1:] and isinstance(node[0], n.Step)):
        return node
    result: list[n.Step] = []
    for step in node:
        match result[-1:], step:
            case [n.By(player, earlier)], n.By(again, inner) if player == again != n.Player.BOTH:
                result[-1] = n.By(player, earlier + inner)
            case [n.Grant(n.This(), changes, until)], n.Grant(n.This(), more, same) if (
                until == same
            ):
                result[-1] = n.Grant(n.This(), changes + more, until)
            case [n.If(first, then, ())], n.If(second, otherwise, ()) if _are_opposite(
                first, second
            ):
                result[-1] = n.If(first, then, otherwise)
            case _:
                result.append(step)
    return tuple(result)


def _are_opposite(first: n.Condition, second: n.Condition) -> bool:
    """Exactly one holds, though the first case may go on to make the second true."""
    match first, second:
        case n.Matches(n.Ref() | n.This() as cards, filters), n.Matches(again, others) if (
            cards == again
        ):
            return {filters, others} == {(n.Is("state", "active"),), (n.Is("state", "rested"),)}
        case n.Compare(left, bound, int(number)), n.Compare(again, other, int(beside)) if (
            left == again
        ):
            return (bound, other, beside - number) in ((">=", "<=", -1), ("<=", ">=", 1))
    return False


def _in_turn_of(side: n.Player, event: n.When, statement: s.Statement) -> s.Statement:
    own = rewrite(statement, lambda node: replace(event, player=side) if node == event else node)
    return replace(own, that_player=side)
