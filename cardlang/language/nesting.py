"""Nests clauses into steps: how far an "if", a "may", a duration and a subject each reach."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import dropwhile

from cardlang.language.building.actions import Steps, alternatives
from cardlang.language.building.statements import PassiveMove
from cardlang.language.clauses import (
    LASTING,
    Clause,
    Delay,
    Gate,
    Item,
    Lead,
    Link,
    Opening,
    Sentence,
    with_duration,
)
from cardlang.language.nodes import (
    ALL,
    And,
    By,
    Choose,
    ChooseOne,
    Compare,
    Condition,
    Count,
    Grant,
    Happened,
    If,
    Is,
    KnockOut,
    Later,
    Matches,
    May,
    Move,
    Not,
    Player,
    Ref,
    Replacement,
    Select,
    SetState,
    Show,
    Step,
    This,
    Triggered,
    Turn,
    Watch,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import INHERITED, DidBy
from cardlang.language.walking import rewrite, walk, with_fields

_PILES = {"hand", "deck", "trash", "don_deck", "drop", "warp"}


def cost_steps(items: Sequence[Item]) -> Steps:
    """A cost is always optional, whether or not it says "may" (8-3-1-4)."""
    if any(not isinstance(item, Clause) and item not in (Link.AND, Link.OR) for item in items):
        raise Refusal("misplaced-cost", 'a cost is only actions, joined by "and" or "or"')
    plain = [replace(item, modal=None) if isinstance(item, Clause) else item for item in items]
    return _run(plain) if plain else ()


def nest(sentences: list[Sentence], independent: bool = False) -> Steps:
    """An "if" covers all that follows it (8-3-3), unless the sentences are `independent`."""
    if not sentences:
        return ()
    first, *later = sentences
    if first.sequel is Link.OTHERWISE:
        raise Refusal("nothing-before", '"Otherwise" must follow a sentence with "If"')
    cut = len(later)
    gate = next((item for item in first.items if isinstance(item, Gate)), None)
    for index, sentence in enumerate(later):
        if _is_outside(gate, [first, *later[:index]], sentence, independent):
            cut = index
            break
    steps = _sentence(list(first.items), later[:cut], independent)
    if not later[cut:]:
        return steps
    rival, *after = later[cut:]
    if rival.sequel is Link.OTHERWISE or (_is_did(gate) and is_rival(gate, rival)):
        items = rival.items[rival.sequel is not Link.OTHERWISE :]
        *before, branch = steps
        if not isinstance(branch, If) or (after and not independent):
            raise Refusal("unclear-otherwise", "end the ability with the second alternative")
        otherwise = nest([Sentence(None, items)])
        return (*before, replace(branch, otherwise=otherwise), *nest(after, independent))
    return _merged((*steps, *nest(later[cut:], independent)))


def _is_outside(
    gate: Gate | None, covered: list[Sentence], sentence: Sentence, independent: bool
) -> bool:
    if sentence.sequel is Link.APART or (_is_did(gate) and is_clean_up(covered, sentence)):
        return True
    if sentence.sequel is Link.THEN:
        return False
    if independent and gate and sentence.sequel is None:  # "It also gains ..." goes on
        opening = getattr(sentence.items[0], "steps", ())[:1]
        return not any(isinstance(step, Grant) and step.cards == Ref("it") for step in opening)
    return independent or is_rival(gate, sentence)


def is_clean_up(covered: Sequence[Sentence], sentence: Sentence) -> bool:
    """Whether it puts away "the rest" of cards that were laid out before the covered text."""
    opening = getattr(sentence.items[0], "steps", ())[:1]
    is_of_the_rest = any(isinstance(step, Move) and step.cards == Ref("rest") for step in opening)
    gated = dropwhile(lambda item: not isinstance(item, Gate), covered[0].items)
    return is_of_the_rest and not any(isinstance(n, Show) for n in walk((*gated, *covered[1:])))


def _is_did(gate: Gate | None) -> bool:
    return gate is not None and isinstance(_tested(gate.condition), DidBy)


def _tested(condition: Condition) -> object:
    match condition:
        case Not(inner):
            return _tested(inner)
        case Matches(cards):
            return Ref("that") if isinstance(cards, Ref) else cards
        case Compare(left, _, Count() as right):
            return {left, right}
        case Compare(left):
            return left
        case And((Matches(This()) as first, *_)):
            return _tested(first)
        case Turn():
            return Turn
        case Happened(event):
            return event.happens, event.subject
    return condition


def is_rival(gate: Gate | None, sentence: Sentence) -> bool:
    """A second "If" about the very same thing is another case, not a case within the first."""
    if gate is None or _is_instead(sentence):
        return False
    if sentence.sequel is Link.OTHERWISE:
        return True
    second = sentence.items[0]
    if not isinstance(second, Gate) or (_is_did(gate) and second == gate):
        return False
    return _tested(second.condition) == _tested(gate.condition)


def _is_instead(sentence: Sentence) -> bool:
    return isinstance(sentence.items[0], Gate) and any(
        isinstance(item, Clause) and item.instead for item in sentence.items
    )


def _sentence(items: list[Item], later: list[Sentence], independent: bool) -> Steps:
    """The rest of one sentence, and the later sentences that its "if" or "when" covers."""
    match items:
        case [Gate(condition), *rest]:
            _check_denial(condition, rest, later)
            return (If(condition, _sentence(rest, later, independent)),)
        case [Lead() as lead, *rest]:
            return (_watch(lead, [Sentence(None, tuple(rest)), *later]),)
        case [Opening(Delay(moment)), *rest]:
            opening = later[0].items[0] if later else None
            if isinstance(opening, Gate) and _is_did(opening):
                return (Later(moment, _sentence(rest, later, independent)),)
            if later and later[0].sequel is Link.THEN and not independent:
                hint = 'join them with "and", or put what is done now first'
                raise Refusal("unclear-trigger", '"Then" could be now or at that time', hint=hint)
            return (Later(moment, _sentence(rest, [], False)), *nest(later, independent))
    end = next((n for n, item in enumerate(items) if _ends_run(item)), len(items))
    run, rest = items[:end], items[end:]
    if run[-1:] in ([Link.AND], [Link.OR]) and run.pop() is Link.OR:
        raise Refusal("unclear-list", '"or" must join two actions')
    if rest[:1] == [Link.COLON]:
        payer = run[0].actor if isinstance(run[0], Clause) else None
        paid = If(DidBy(payer or Player.YOU), _sentence(rest[1:], later, independent))
        return (_optional(cost_steps(run)), paid)
    steps = _run(run)
    if rest:
        return _merged(steps + _sentence(rest[rest[0] is Link.THEN :], later, independent))
    if later and _is_instead(later[0]):
        steps, later = _overridden(steps, later[0]), later[1:]
    return _merged(steps + nest(later, independent))


def _check_denial(condition: Condition, items: list[Item], later: list[Sentence]) -> None:
    """After "If A, B", "If you do not" could deny A as well as B."""
    if _is_did(Gate(condition)) or not later or later[0].items[0] != Gate(Not(DidBy(Player.YOU))):
        return
    is_offered = any(getattr(item, "modal", None) for item in items)
    if not is_offered or isinstance(_tested(condition), Ref):
        hint = 'write "Otherwise," for when the condition is false'
        raise Refusal("unclear-otherwise", '"If you do not" could be about either', hint=hint)


def _ends_run(item: Item) -> bool:
    return not isinstance(item, Clause) and item not in (Link.AND, Link.OR)


def _optional(steps: Steps) -> Step:
    match steps:
        case (By(player, inner),):
            return By(player, (May(inner),))
    return May(steps)


def _watch(lead: Lead, sentences: list[Sentence]) -> Step:
    if not lead.events:
        raise Refusal("no-timing", "this belongs at the start of an ability, after its timing")
    if lead.replaces:
        return Watch(replacement(lead, sentences), lead.until)
    return Watch(Triggered((), lead.events, nest(sentences), optional=lead.optional), lead.until)


def replacement(lead: Lead, sentences: list[Sentence]) -> Replacement:
    items = list(sentences[0].items)
    ends = [n for n, item in enumerate(items) if isinstance(item, Clause) and item.instead]
    if not ends or any(map(_ends_run, items[: ends[0]])):
        raise Refusal("missing-instead", 'say what happens in its place, and end with "instead"')
    last = items[ends[0]]
    assert isinstance(last, Clause) and last.instead
    displaced = last.instead.of
    if displaced and not any(e.happens == getattr(displaced, "happens", "") for e in lead.events):
        raise Refusal("missing-instead", '"instead of" must name the event that is replaced')
    steps = _run([*items[: ends[0]], replace(last, instead=None)])
    rest = items[ends[0] + 2 :]
    then = nest(([Sentence(None, tuple(rest))] if rest else []) + sentences[1:])
    match steps:
        case (May(inner),):
            return Replacement(lead.events, inner, optional=True, then=then)
    return Replacement(lead.events, steps, then=then)


def _overridden(usual: Steps, sentence: Sentence) -> Steps:
    """ "Do A. If C, do B instead."""
    gate, *items = sentence.items
    last = items[-1]
    if not (isinstance(last, Clause) and last.instead) or any(map(_ends_run, items)):
        raise Refusal("missing-instead", 'end this sentence with "instead"')
    assert isinstance(gate, Gate)
    special = _run([*items[:-1], replace(last, instead=None)])
    optional = len(special) == 1 and isinstance(special[0], May)
    special = special[0].steps if isinstance(special[0], May) and optional else special
    displaced = last.instead.of
    old = getattr(usual[0], "cards", None)
    condition = gate.condition
    chosen: Steps = ()
    if len(usual) == 1 and isinstance(usual[0], LASTING) and usual[0].until:
        special = with_duration(special, usual[0].until)
    if len(usual) == 1 and isinstance(old, Select | This) and _recalls(condition, special):
        # In "Rest 1 card. If ..., K.O. it instead", the card is the same either way.
        zones = {zone for pool in getattr(old, "among", ()) for zone in getattr(pool, "zones", ())}
        if zones & _PILES and isinstance(special[0], SetState | KnockOut | Grant):
            raise Refusal("missing-instead", "say in full what is done instead")
        if isinstance(old, Select) and old.count != ALL:
            chosen, old = (Choose(old),), Ref("selected")
            usual = (with_fields(usual[0], cards=old),)
        condition, special = rewrite((condition, special), lambda n: old if _is_it(n) else n)
    match special:
        case (Choose(Select() as new),) if isinstance(old, Select):  # the same, to other cards
            if isinstance(displaced, Select) and _filters(displaced) == _filters(old):
                displaced = None
            new = replace(new, count=old.count) if new.count == INHERITED else new
            special = (with_fields(usual[0], cards=new), *usual[1:])
    verbs = [type(step) for step in special]
    if verbs == [Show] or (usual[1:] and verbs != [type(step) for step in usual] and not displaced):
        hint = 'write both cases in full, with "If" and "Otherwise"'
        raise Refusal("missing-instead", "it is not clear how much is replaced", hint=hint)
    if displaced and (displaced,) != usual:
        raise Refusal("missing-instead", '"instead of" must repeat what is replaced')
    return (*chosen, If(condition, (May(special, usual),) if optional else special, usual))


def _is_it(node: object) -> bool:
    return isinstance(node, Ref) and node.role in ("it", "that")


def _recalls(condition: Condition, steps: Steps) -> bool:
    """Whether "it" comes before the new sentence has chosen any cards of its own."""
    return any(map(_is_it, walk((condition, getattr(steps[0], "cards", ())))))


def _filters(cards: Select) -> list[object]:
    return [getattr(pool, "filters", pool) for pool in cards.among]


def _run(items: Sequence[Item]) -> Steps:
    """Clauses joined by "and" and "or". A player's "may" covers them up to the next player."""
    clauses = _with_alternatives(items)
    steps: list[Step] = []
    while clauses:
        first = clauses[0]
        covered = 1
        while covered < len(clauses) and _is_covered(first, clauses[covered]):
            covered += 1
        body = _merged(tuple(step for clause in clauses[:covered] for step in _own_steps(clause)))
        if first.modal in ("may", "can"):
            body = (May(body),)
        done = (By(first.actor, body),) if first.actor not in (None, Player.YOU) else body
        steps += (If(Turn(first.yours_in), _as_yours(body), done),) if first.yours_in else done
        clauses = clauses[covered:]
    return _merged(tuple(steps))


def _as_yours(steps: Steps) -> Steps:
    def yours(node: Step) -> Step:
        fields = [f for f in ("owner", "player", "chooser") if getattr(node, f, 0) is Player.ACTOR]
        return with_fields(node, **dict.fromkeys(fields, Player.YOU)) if fields else node

    return rewrite(steps, yours)


def _is_covered(first: Clause, later: Clause) -> bool:
    if later.actor:
        return False
    if first.actor in (None, Player.YOU):
        return True
    plain_verb = first.modal or (first.actor is Player.BOTH and not first.same_actor)
    return later.same_actor or bool(plain_verb and later.imperative)


def _own_steps(clause: Clause) -> Steps:
    if clause.instead or any(isinstance(step, PassiveMove) for step in clause.steps):
        raise Refusal("missing-instead", 'this replaces nothing: begin with "If ... would ..."')
    if ChooseOne(()) in clause.steps:
        raise Refusal("unclear-options", '"Choose one:" goes with two or more lines that begin "•"')
    return (Later(clause.delay, clause.steps),) if clause.delay else clause.steps


def _with_alternatives(items: Sequence[Item]) -> list[Clause]:
    if not items or not isinstance(items[0], Clause):
        raise Refusal("no-effect", "this does not say what happens")
    groups: list[list[Clause]] = []
    for index, item in enumerate(items):
        if isinstance(item, Clause):
            if items[index - 1] is Link.OR:
                groups[-1].append(item)
            else:
                groups.append([item])
    acting = [g for g in groups if not isinstance((*g[0].steps, None)[0], Choose | Show)]
    if Link.OR in items and len(acting) > 1 and not _only_symbols(acting[:-1]):
        raise Refusal("unclear-list", '"and" with "or" can be read two ways: use "Choose one:"')
    return [_either(group) if len(group) > 1 else group[0] for group in groups]


def _only_symbols(groups: list[list[Clause]]) -> bool:
    return all(len(g) == 1 and not (g[0].imperative or g[0].actor) for g in groups)


def _either(options: list[Clause]) -> Clause:
    if any(option.actor for option in options[1:]):
        raise Refusal("unclear-list", 'where different players act, use "Choose one:"')
    steps = alternatives(*(_own_steps(replace(o, instead=None)) for o in options))
    if options[0].actor not in (None, Player.YOU):
        steps = (*steps[:-1], with_fields(steps[-1], chooser=Player.ACTOR))
    return replace(options[0], steps=steps, delay=None, instead=options[-1].instead)


def _merged(steps: Steps) -> Steps:
    """Joins what is one thing said in two clauses, so that both spellings give one AST."""
    result: list[Step] = []
    for step in steps:
        match result[-1:], step:
            case [By(Player.OPPONENT, earlier)], By(Player.OPPONENT, inner):
                result[-1] = By(Player.OPPONENT, earlier + inner)
            case [Grant(cards, changes, until)], Grant(again, more, same) if until == same and (
                again == Ref("same") or (cards == This() and again in (cards, Ref("it")))
            ):
                result[-1] = Grant(cards, changes + more, until)
            case [If(first, then, ())], If(second, otherwise, ()) if _are_opposite(first, second):
                result[-1] = If(first, then, otherwise)
            case _:
                result.append(step)
    return tuple(result)


def _are_opposite(first: Condition, second: Condition) -> bool:
    """Exactly one holds, though the first case may go on to make the second true."""
    match first, second:
        case Matches(Ref() | This() as cards, filters), Matches(again, others) if cards == again:
            return {filters, others} == {(Is("state", "active"),), (Is("state", "rested"),)}
        case Compare(left, bound, int(number)), Compare(again, other, int(beside)) if left == again:
            return (bound, other, beside - number) in ((">=", "<=", -1), ("<=", ">=", 1))
    return False
