"""Decides how far each "if", "otherwise", "may" and delay of an effect reaches."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Any

from cardlang.language.building.actions import Steps
from cardlang.language.clauses import LASTING, Clause, Gate, Item, Link, Sentence, WhileGate
from cardlang.language.nesting import is_clean_up, is_rival, nest
from cardlang.language.nodes import (
    ALL,
    Ability,
    Cannot,
    Compare,
    Condition,
    Count,
    Did,
    Forbid,
    Grant,
    Group,
    If,
    Is,
    Later,
    Matches,
    Named,
    Not,
    Player,
    Ref,
    Select,
    Shuffle,
    Step,
    Turn,
    When,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import DidBy, RefTo
from cardlang.language.walking import rewrite, walk

# Nesting takes each of these for one more "if", and `_unwound` then does what it says.
_CLOSE = Gate(Compare(Named("close the if"), "==", 0))
_OTHERWISE = Gate(Compare(Named("otherwise"), "==", 0))


def nested(sentences: list[Sentence]) -> Steps:
    """An "if" covers its sentence, and those after it that begin "Then" or that look back.

    One that opens the effect also covers every sentence that is not set apart or a rival case.
    """
    if sentences[0].sequel not in (None, Link.APART):
        raise Refusal("nothing-before", "nothing comes before this for it to follow")
    covered: list[Sentence] = []
    gates: list[Gate] = []
    opening = 0  # how many of them open the effect
    for sentence in _offered_whole([_asked_throughout(each) for each in sentences]):
        items = sentence.items
        kept = _still_open(gates, opening, sentence)
        if gates and isinstance(gates[0].condition, DidBy) and is_clean_up(covered[-1:], sentence):
            kept, sentence = 0, replace(sentence, sequel=None)
        if sentence.sequel is Link.OTHERWISE and len(gates) > 1:
            covered.append(Sentence(Link.THEN, (_OTHERWISE, *items)))
        elif kept:
            covered.append(Sentence(Link.THEN, (*[_CLOSE] * (len(gates) - kept), *items)))
        else:
            follows = sentence.sequel is Link.OTHERWISE or (
                sentence.sequel is Link.THEN and not gates
            )
            covered.append(Sentence(sentence.sequel if follows else None, items))
        overrides = any(isinstance(item, Clause) and item.instead for item in items)
        gates = gates[:kept] + [item for item in items if isinstance(item, Gate) and not overrides]
        leading = len(list(takewhile(lambda item: isinstance(item, Gate), items)))
        opening = leading if len(covered) == 1 else min(opening, kept)
    steps = rewrite(nest(covered, independent=True), _unwound)
    if not {_CLOSE.condition, _OTHERWISE.condition}.isdisjoint(walk(steps)):
        raise Refusal("unclear-trigger", 'it is not clear how far this "if" or "when" reaches')
    return steps


def _still_open(gates: list[Gate], opening: int, sentence: Sentence) -> int:
    """How many of the "if"s before a sentence cover it, counting from the outermost."""
    items = sentence.items
    if not gates or (isinstance(gates[0].condition, DidBy) and _only_shuffles(items)):
        return 0  # the deck has been looked at in either case
    if sentence.sequel is Link.OTHERWISE:
        return len(gates) if len(gates) > 1 else 0
    if sentence.sequel is Link.THEN:
        return len(gates)
    reach = len(gates) if _looks_back(items) else opening * (sentence.sequel is None)
    plain = Sentence(None, items)
    return next((n for n in range(reach) if _is_other_case(gates[n], plain)), reach)


def _unwound(node: Any) -> Any:
    if not (isinstance(node, tuple) and node and isinstance(node[0], Step)):
        return node
    return tuple(step for whole in node for step in _closed(whole))


def _closed(step: Step) -> Steps:
    """An "if" without the steps that were only nested in it for the time being, and then those."""
    if not isinstance(step, If) or Gate(step.condition) == _CLOSE:
        return (step,)
    for index, inner in enumerate(step.then):
        after = step.then[index + 1 :]
        if isinstance(inner, If) and Gate(inner.condition) == _CLOSE:
            return (replace(step, then=step.then[:index]), *inner.then, *after)
        if isinstance(inner, If) and Gate(inner.condition) == _OTHERWISE:
            if Gate(step.condition) == _OTHERWISE:
                raise Refusal("unclear-otherwise", 'an "if" has only one "otherwise"')
            return (If(step.condition, step.then[:index], inner.then), *after)
    return (step,)


def _offered_whole(sentences: list[Sentence]) -> list[Sentence]:
    """In "You may A, then B. If you do", both are offered, for otherwise only B would be asked."""
    result = list(sentences)
    for index, (sentence, after) in enumerate(pairwise(sentences)):
        items = sentence.items
        offers = [n for n, item in enumerate(items) if getattr(item, "modal", None) == "may"]
        if offers and _asks_if_done(after.items[0]):
            rest = items[offers[-1] + 1 :]
            is_plain = all(i in (Link.AND, Link.THEN) or _is_a_command(i) for i in rest)
            if is_plain and getattr(items[offers[-1]], "actor", None) is Player.YOU:
                joined = (Link.AND if item is Link.THEN else item for item in rest)
                result[index] = replace(sentence, items=(*items[: offers[-1] + 1], *joined))
    return result


def _asks_if_done(item: Item) -> bool:
    match item:
        case Gate(DidBy(Player.YOU) | Not(DidBy(Player.YOU))):
            return True
        case Gate(Compare(Count(among), "==", 0)):  # "if you didn't play a card"
            return any(isinstance(node, Ref) and node.role == "played" for node in walk(among))
    return False


def _is_a_command(item: Item) -> bool:
    return isinstance(item, Clause) and item.imperative and not _only_shuffles((item,))


def _asked_throughout(sentence: Sentence) -> Sentence:
    """A ban that holds "as long as" something is so asks it each time that the ban would bite."""
    items = sentence.items
    at = next((n for n, item in enumerate(items) if isinstance(item, WhileGate)), len(items))
    steps = [step for item in items[at:] for step in getattr(item, "steps", ())]
    if not any(isinstance(step, LASTING) for step in steps):
        return sentence
    gate = items[at]
    assert isinstance(gate, Gate)
    rest = (
        replace(item, steps=tuple(_only_while(gate.condition, step) for step in item.steps))
        if isinstance(item, Clause)
        else item
        for item in items[at + 1 :]
    )
    return replace(sentence, items=(*items[:at], *rest))


def _only_while(test: Condition, step: Step) -> Step:
    match step:
        case Forbid(When(during=None) as event):
            return replace(step, event=replace(event, during=test))
        case Grant(changes=(Cannot(When(during=None) as event, toll),)):
            return replace(step, changes=(Cannot(replace(event, during=test), toll),))
    hint = 'write "if" to ask it once, or make this a [Permanent] skill'
    raise Refusal("wrong-timing", 'only a ban can last "as long as" something is so', hint=hint)


def with_cases_apart(node: Any) -> Any:
    """In "if it's your turn, A, and if it's your opponent's turn, B", B is not under the first."""
    if not (isinstance(node, tuple) and node and isinstance(node[0], Step)):
        return node
    return tuple(case for step in node for case in _cases(step))


def _cases(step: Step) -> Steps:
    if isinstance(step, If) and not step.otherwise:
        for index, inner in enumerate(step.then):
            before = step.then[:index]
            if (
                isinstance(inner, If)
                and before
                and _are_cases(step.condition, inner.condition, before)
            ):
                return (If(step.condition, before), *step.then[index:])
    return (step,)


def _are_cases(first: Condition, second: Condition, between: Steps) -> bool:
    """They ask the same question for different answers, and the steps between do not change it."""
    match first, second:
        case Turn(), Turn():
            return first != second
        case Matches(cards, (Is(aspect),)), Matches(again, (Is(same),)):
            is_same_card = cards == again or (isinstance(cards, Ref) and isinstance(again, Ref))
            is_steady = not any(isinstance(n, Select) and n.count != ALL for n in walk(between))
            return aspect == same != "state" and is_same_card and (is_steady or not _recalls(again))
        case Compare(left, operator), Compare(counted, other):
            is_steady = all(isinstance(step, LASTING) for step in between)
            return left == counted and is_steady and (operator != other or operator == "==")
    return False


def with_delays_extended(node: Any) -> Any:
    """Steps about the cards that a delayed step names must wait for it. For a bound ability."""
    if not (isinstance(node, tuple) and node and isinstance(node[0], Step)):
        return node
    for index, step in enumerate(node):
        if isinstance(step, Later):
            named = _labels(step)
            waiting = [
                at
                for at, after in enumerate(node[index + 1 :], index + 1)
                if any(isinstance(inner, Ref) and inner.label in named for inner in walk(after))
                or (at == index + 1 and isinstance(after, If) and Did() in walk(after.condition))
            ]
            if waiting:
                whole = Later(step.moment, (*step.steps, *node[index + 1 : waiting[-1] + 1]))
                return with_delays_extended((*node[:index], whole, *node[waiting[-1] + 1 :]))
    return node


def check_delays(ability: Ability) -> None:
    """Refuses a step outside a delay that is about cards which only the delay names."""
    everywhere = Counter(node.label for node in walk(ability) if isinstance(node, Ref))
    for delay in (node for node in walk(ability) if isinstance(node, Later)):
        inside = Counter(node.label for node in walk(delay) if isinstance(node, Ref))
        if any(everywhere[label] > inside[label] for label in _labels(delay)):
            hint = "put what is done with it in the same sentence"
            raise Refusal("unbound-reference", "that card is not named until later", hint=hint)


def _labels(delay: Later) -> set[str]:
    return {node.label for node in walk(delay) if isinstance(node, Select)} - {""}


def _looks_back(items: tuple[Item, ...]) -> bool:
    first = items[0]
    return _recalls(first.condition if isinstance(first, Gate) else getattr(first, "steps", ()))


def _is_other_case(gate: Gate, sentence: Sentence) -> bool:
    """Two tests of one pile, or of the cards that one step acted on, are cases side by side."""

    def recalled(item: Item) -> set[str]:
        is_count = isinstance(item, Gate) and isinstance(item.condition, Compare)
        return {node.role for node in walk(item) if isinstance(node, RefTo) and is_count}

    roles = [
        {"moved" if r in ("placed", "added", "returned") else r for r in recalled(item)}
        for item in (gate, sentence.items[0])
    ]
    piles = [_piles_counted(item) for item in (gate, sentence.items[0])]
    return is_rival(gate, sentence) or bool(roles[0] & roles[1]) or bool(piles[0] & piles[1])


def _piles_counted(item: Item) -> set[tuple[Player | None, tuple[str, ...]]]:
    match item:
        case Gate(Compare(Count(among))):
            return {(g.owner, g.zones) for g in among if isinstance(g, Group) and not _recalls(g)}
    return set()


def _recalls(node: object) -> bool:
    return any(isinstance(inner, DidBy | Ref) for inner in walk(node))


def _only_shuffles(items: tuple[Item, ...]) -> bool:
    return all(
        isinstance(item, Clause) and item.steps == (Shuffle("deck", Player.YOU),) for item in items
    )
