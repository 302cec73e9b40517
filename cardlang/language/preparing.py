"""Readies sentences for nesting: who acts, where a trailing "if" goes, and what lasts how long."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cardlang.language.building.statements import AdditionalGrant
from cardlang.language.clauses import (
    LASTING,
    Clause,
    Gate,
    Instead,
    Item,
    Lead,
    Link,
    Opening,
    Sentence,
    Trailing,
    with_duration,
)
from cardlang.language.nesting import is_rival
from cardlang.language.nodes import (
    ALL,
    Cannot,
    Choose,
    Forbid,
    Grant,
    Happened,
    Is,
    Modify,
    Moment,
    Negate,
    Ref,
    Show,
    Shuffle,
    This,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import DidBy
from cardlang.language.walking import rewrite, walk


def prepare(sentences: list[Sentence]) -> list[Sentence]:
    """Moves each trailing "if" before its clauses, and shares durations out."""
    for sentence, after in pairwise(sentences):
        _check_what_is_asked(sentence, after.items[0])
    prepared = []
    latest: Moment | None = None
    for sentence in _after_trailing_gates(_with_actors(sentences)):
        _check_bare_keywords(sentence)
        is_parallel = sum(isinstance(item, Trailing) for item in sentence.items) > 1
        items = _share_durations(_bar_blockers(_fronted(sentence.items)))
        for index, item in enumerate(items):
            if isinstance(item, Clause):
                steps = []
                for step in item.steps:
                    if isinstance(step, AdditionalGrant):
                        step = Grant(step.cards, step.changes, step.until or latest)
                    latest = step.until if isinstance(step, Grant) else latest
                    steps.append(step)
                items[index] = replace(item, steps=tuple(steps))
        prepared += _case_by_case(replace(sentence, items=tuple(items)), is_parallel)
    return prepared


def _after_trailing_gates(sentences: list[Sentence]) -> list[Sentence]:
    """An "if" that follows its action does not reach a later sentence that stands by itself."""
    result = sentences[:1]
    for index, (before, sentence) in enumerate(pairwise(sentences)):
        last, earlier = before.items[-1], walk((*sentences[:index], before.items[:-1]))
        is_only_gate = isinstance(last, Trailing) and isinstance(last.what, Gate)
        is_only_gate = is_only_gate and not any(isinstance(node, Gate) for node in earlier)
        looks_back = any(isinstance(node, DidBy | Ref | Instead) for node in walk(sentence))
        if is_only_gate and not looks_back and sentence.sequel is None:
            sentence = replace(sentence, sequel=Link.APART)
        result.append(sentence)
    return result


def _case_by_case(sentence: Sentence, is_parallel: bool) -> list[Sentence]:
    """In "A if X, and B if Y", or "if X, A; if not X, B", the first "if" does not cover B."""
    items = sentence.items
    gates = [(at, item) for at, item in enumerate(items) if isinstance(item, Gate)]
    for (_, first), (at, _second) in pairwise(gates):
        rest = Sentence(None, items[at:])
        if items[at - 1] in (Link.AND, Link.THEN) and (is_parallel or is_rival(first, rest)):
            if first is not gates[0][1]:
                raise Refusal("unclear-list", 'give each "if" a sentence of its own')
            if not any(isinstance(node, DidBy) for node in walk(first)):
                rest = replace(rest, sequel=Link.APART)
            return [replace(sentence, items=items[: at - 1]), *_case_by_case(rest, is_parallel)]
    return [sentence]


def _check_what_is_asked(sentence: Sentence, question: Item) -> None:
    """ "If you do" asks about one action, or about all that one "may" covers."""
    if not any(isinstance(node, DidBy) for node in walk(question) if isinstance(question, Gate)):
        return
    joined, earlier = 0, None
    for item in sentence.items:
        if isinstance(item, Clause):
            if item.modal in ("may", "can"):
                return
            acts = not all(isinstance(step, Choose | Show | Shuffle) for step in item.steps)
            joined = (0 if item.actor else joined) + acts
            earlier = acts
        elif item is not Link.AND and not (item is Link.THEN and earlier is False):
            joined = 0
    if joined > 1:
        hint = 'write "You may" before them, or give the last one a sentence of its own'
        raise Refusal("unclear-list", '"If you do" could ask about one action or all', hint=hint)


def _check_bare_keywords(sentence: Sentence) -> None:
    """In "loses 1000 power and [Blocker]" or "rest a card or [Blocker]", nothing is gained."""
    items = sentence.items
    for before, link, clause in zip(items, items[1:], items[2:], strict=False):
        if not (isinstance(before, Clause) and isinstance(clause, Clause)):
            continue
        is_option = link is Link.OR and not any(isinstance(step, Grant) for step in before.steps)
        if clause.verbless and (is_option or any(map(_is_a_loss, walk(before.steps)))):
            raise Refusal("unclear-list", 'write "gains" before this, if it is gained')


def _is_a_loss(node: object) -> bool:
    if isinstance(node, Modify):
        return isinstance(node.by, int) and node.by < 0
    return isinstance(node, Negate)


def _with_actors(sentences: list[Sentence]) -> list[Sentence]:
    """In "your opponent trashes 1 card, then draws 1 card", the opponent draws."""
    named: Clause | None = None
    result = []
    for sentence in sentences:
        items = list(sentence.items)
        for index, item in enumerate(items):
            if not isinstance(item, Clause):
                continue
            is_joined = index and items[index - 1] in (Link.AND, Link.OR)
            if item.same_actor and named and not (is_joined or item.actor):
                items[index] = replace(item, actor=named.actor, yours_in=named.yours_in)
            named = item if item.actor else named
        result.append(replace(sentence, items=tuple(items)))
    return result


def _fronted(items: Sequence[Item]) -> list[Item]:
    result: list[Item] = []
    start = 0  # of the clauses that "and" and "or" join
    for item in items:
        if isinstance(item, Trailing):
            what = item.what
            if isinstance(what, Gate) and Ref("it") in walk(what.condition):
                start, what = len(result) - 1, _about_its_cards(what, result[-1])
            _check_trailing(what, result[start:])
            result.insert(start, what)
            start = len(result) + 1
        else:
            result.append(item)
            if item in (Link.THEN, Link.COLON) or isinstance(item, Gate | Lead):
                start = len(result)
    return result


def _check_trailing(what: Gate | Lead, covered: list[Item]) -> None:
    clauses = [item for item in covered if isinstance(item, Clause)]
    acting = [c for c in clauses if not all(isinstance(s, Choose | Show) for s in c.steps)]
    is_mixed = len({Cannot in map(type, walk(clause.steps)) for clause in clauses}) > 1
    if isinstance(what, Gate) and (is_mixed or sum(c.imperative for c in acting) > 1):
        hint = 'put the "if" before all that it covers'
        raise Refusal("unclear-list", 'this "if" could cover one action or all', hint=hint)


def _about_its_cards(gate: Gate, clause: Item) -> Gate:
    """In "play the other card if it has ...", the test is of that card, and of that clause only."""
    cards = (
        getattr(clause.steps[-1], "cards", None)
        if isinstance(clause, Clause) and clause.steps
        else None
    )
    if cards is None:
        return gate
    in_battle = {Is("state", "attacking"), Is("state", "attacked")} & set(walk(cards))
    if not (isinstance(cards, This | Ref) or (in_battle and getattr(cards, "count", 0) == ALL)):
        hint = 'describe the cards with "with", or select one first'
        raise Refusal("unclear-card", '"it" is tested before any card is chosen', hint=hint)
    return Gate(rewrite(gate.condition, lambda node: cards if node == Ref("it") else node))


def _bar_blockers(items: list[Item]) -> list[Item]:
    """ "If it attacks during this turn, your opponent cannot block" is a ban, not a test."""
    match items[-2:]:
        case [
            Gate(Happened(When("attack", subject) as attack))
            | Lead((When("attack", subject) as attack,), Moment("turn_end", None)),
            Clause(steps=(Forbid(When("block") as block, None),)) as clause,
        ] if attack == When("attack", subject):
            ban = Forbid(replace(block, other=subject), Moment("turn_end"))
            return [*items[:-2], replace(clause, steps=(ban,))]
    return items


def _share_durations(items: list[Item]) -> list[Item]:
    """A closing duration covers the earlier clauses of its sentence; an opening one, the later."""
    until: Moment | None = None
    for index in reversed(range(len(items))):
        item = items[index]
        if item is Link.COLON:
            until = None
        elif isinstance(item, Clause):
            if until:
                items[index] = replace(item, steps=with_duration(item.steps, until))
            own = [step.until for step in item.steps if isinstance(step, LASTING) and step.until]
            until = own[-1] if own and own[-1].at != "refresh_end" else until
    for index, item in enumerate(items):
        if isinstance(item, Opening) and isinstance(item.what, Moment):
            return items[:index] + _lasting(items[index + 1 :], item.what)
    return items


def _lasting(items: list[Item], until: Moment) -> list[Item]:
    if isinstance(items[0], Lead) and not items[0].until:
        return [replace(items[0], until=until), *items[1:]]
    lasting = [
        replace(item, steps=with_duration(item.steps, until)) if isinstance(item, Clause) else item
        for item in items
    ]
    if lasting == items:
        raise Refusal("needless-duration", "nothing here lasts, so it has no duration")
    return lasting
