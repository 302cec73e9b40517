"""Turns a run of clauses into steps: who does each, and how far "may" and "or" reach."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import cast

from cardlang.language import nodes as n
from cardlang.language.meaning.steps import Acting
from cardlang.language.parsing import surface as s
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk, with_fields

_CHOSEN = s.Mention("selected")
ANDS = (s.Link.AND, s.Link.COMMA_AND)


def only_prepares(clause: s.Clause) -> bool:
    return all(isinstance(step, n.Choose | n.Show) for step in clause.steps)


def cost_steps(items: Sequence[s.Item]) -> s.Steps:
    """A cost is always optional, whether or not it says "may" (8-3-1-4)."""
    if any(
        not isinstance(item, s.Clause) and item not in (*ANDS, s.Link.OR, s.Link.THEN)
        for item in items
    ):
        raise Refusal("misplaced-cost", 'a cost is only actions, joined by "and" or "or"')
    if any(
        isinstance(i, s.Clause) and i.subject == s.Subject(n.Player.YOU, True) and not i.optional
        for i in items
    ):
        raise Refusal("misplaced-cost", 'a cost can always be declined, so it is no "must"')
    plain = [
        replace(item, optional=False) if isinstance(item, s.Clause) else item for item in items
    ]
    return run_steps(plain) if plain else ()


def run_steps(items: Sequence[s.Item]) -> s.Steps:
    clauses = _with_alternatives(items)
    steps: list[n.Step] = []
    while clauses:
        (_, first), covered = clauses[0], 1
        while covered < len(clauses) and _is_covered(first, *clauses[covered]):
            covered += 1
        body = _joined(step for _, clause in clauses[:covered] for step in _own_steps(clause))
        if _is_followed_up(first, clauses[covered:]):
            rest = [item for pair in clauses[covered:] for item in pair][1:]
            body, covered = body + run_steps(cast(list[s.Item], rest)), len(clauses)
        steps += _done_by(first.subject, (n.May(body),) if first.optional else body)
        clauses = clauses[covered:]
    return _joined(steps)


def _is_followed_up(offer: s.Clause, later: Sequence[tuple[s.Item | None, s.Clause]]) -> bool:
    """In "you may A, then your opponent does B", the offer is of both."""
    is_yours = offer.optional and getattr(offer.subject, "player", None) is n.Player.YOU
    return is_yours and any(
        link is s.Link.THEN and not clause.optional and clause.subject for link, clause in later[:1]
    )


def _done_by(subject: s.Subject | None, body: s.Steps) -> s.Steps:
    if subject is None or subject.player is n.Player.YOU:
        return body
    if subject.yours_if is None:
        return (Acting(subject.player, body, subject),)
    theirs: s.Steps = (Acting(subject.player, body),)
    if isinstance(subject.only_if, n.Condition):
        theirs = (n.If(subject.only_if, theirs),)
    yours = s.with_player(body, n.Player.ACTOR, n.Player.YOU, "owner", "player", "chooser")
    return (n.If(subject.yours_if, yours, theirs),)


def _is_covered(first: s.Clause, link: s.Item | None, later: s.Clause) -> bool:
    """Whether the later clause is under the first one's subject and its "may"."""
    if later.subject is not None and not (later.subject is first.subject and not later.optional):
        return False
    if first.subject is None or first.subject.player is n.Player.YOU:
        return link is not s.Link.THEN or (first.optional and later.imperative)
    is_in_turn = (
        link is s.Link.THEN and first.subject.player is n.Player.BOTH and not first.optional
    )
    return later.subject is first.subject and not is_in_turn


def _own_steps(clause: s.Clause) -> s.Steps:
    if clause.instead:
        raise Refusal("missing-instead", 'this replaces nothing: begin with "If ... would ..."')
    if isinstance(clause.rule, n.Alias) and clause.rule.values:  # under a condition it is a change
        everywhere = n.Group(None, (s.EVERYWHERE,), (n.Among(n.This()),))
        gains = tuple(n.Gain(clause.rule.aspect, value) for value in clause.rule.values)
        return (n.Grant(n.Select(n.ALL, (everywhere,)), gains),)
    if clause.rule:
        raise Refusal("wrong-timing", "a rule of the game has no timing or condition")
    if any(isinstance(step, s.Options) and not step.lines for step in clause.steps):
        raise Refusal("unclear-options", s.NEEDS_OPTIONS)
    return (n.Later(clause.delay, clause.steps),) if clause.delay else clause.steps


def _joined(steps: Iterable[n.Step]) -> s.Steps:
    """ "Gains A and gains B" is one change."""
    result: list[n.Step] = []
    for step in steps:
        match result[-1:], step:
            case [n.Grant(cards, changes, until)], n.Grant(again, more, same) if (
                until == same and again == s.SAME
            ):
                result[-1] = n.Grant(cards, changes + more, until)
            case _:
                result.append(step)
    return tuple(result)


def _with_alternatives(items: Sequence[s.Item]) -> list[tuple[s.Item | None, s.Clause]]:
    """Each clause with the link before it. Those that "or" joins become one."""
    if not items or not isinstance(items[0], s.Clause):
        raise Refusal("no-effect", "this does not say what happens")
    if s.Link.THEN in items:
        at = items.index(s.Link.THEN)
        (_, after), *later = _with_alternatives(items[at + 1 :])
        return [*_with_alternatives(items[:at]), (s.Link.THEN, after), *later]
    groups: list[tuple[s.Item | None, list[s.Clause]]] = []
    for link, item in _with_choices_whole(items):
        if link is s.Link.OR:
            groups[-1][1].append(item)
        else:
            groups.append((link, [item]))
    acting = [group for _, group in groups if not only_prepares(group[0])]
    are_symbols = all(len(g) == 1 and not (g[0].imperative or g[0].subject) for g in acting[:-1])
    if s.Link.OR in items and not are_symbols:
        raise Refusal("unclear-list", '"and" with "or" can be read two ways: use "Choose one:"')
    return [(link, _either(group) if group[1:] else group[0]) for link, group in groups]


def _with_choices_whole(items: Sequence[s.Item]) -> list[tuple[s.Item | None, s.Clause]]:
    """In "choose A and K.O. it, or choose B and rest it", the "or" is between the two halves."""
    pairs = [(link, item) for link, item in pairwise((None, *items)) if isinstance(item, s.Clause)]
    if not any(link is s.Link.OR and only_prepares(clause) for link, clause in pairs):
        return pairs
    whole = pairs[:1]
    for link, clause in pairs[1:]:
        before, last = whole[-1]
        if link in ANDS and only_prepares(last) and clause.subject in (None, last.subject):
            whole[-1] = before, replace(last, steps=last.steps + _own_steps(clause))
        else:
            whole.append((link, clause))
    return whole


def _either(options: list[s.Clause]) -> s.Clause:
    subject = options[0].subject
    changes = [change for step in options[0].steps for change in getattr(step, "changes", ())]
    if options[1].verbless and changes[1:] and isinstance(changes[-1], n.Gain):
        raise OtherParse('the "or" is between the two keywords')
    if any(option.subject not in (None, subject) or option.optional for option in options[1:]):
        raise Refusal("unclear-list", 'where different players act, use "Choose one:"')
    steps = s.either_of(*(_own_steps(replace(option, instead=None)) for option in options))
    if subject and subject.player is not n.Player.YOU:
        steps = (*steps[:-1], with_fields(steps[-1], chooser=s.THEY))
    return replace(options[0], steps=steps, delay=None, instead=options[-1].instead)


def overridden(usual: s.Steps, gate: s.Gate, items: Sequence[s.Item]) -> s.Steps:
    """ "Do A. If C, do B instead."""
    displaced = next(
        item.instead.of for item in items if isinstance(item, s.Clause) and item.instead
    )
    special = run_steps([replace(i, instead=None) if isinstance(i, s.Clause) else i for i in items])
    optional = len(special) == 1 and isinstance(special[0], n.May)
    special = special[0].steps if isinstance(special[0], n.May) and optional else special
    condition = gate.condition
    first: s.Steps = ()
    if not isinstance(special[0], n.Choose | n.Show):
        first = tuple(takewhile(lambda step: isinstance(step, n.Choose | n.Show), usual[:-1]))
        usual = usual[len(first) :]
    old = getattr(usual[0], "cards", None)
    if len(usual) == 1 and isinstance(usual[0], s.LASTING) and usual[0].until:
        special = s.with_duration(special, usual[0].until)
    recalls = any(map(_is_it, walk((condition, getattr(special[0], "cards", ())))))
    if len(usual) == 1 and isinstance(old, n.Select | n.This | s.Mention) and recalls:
        # In "Rest 1 card. If ..., K.O. it instead", the card is the same either way.
        if isinstance(old, n.Select) and old.count != n.ALL:
            first, usual = (*first, n.Choose(old)), (with_fields(usual[0], cards=_CHOSEN),)
            if _is_it(getattr(special[0], "cards", None)):
                special = (with_fields(special[0], cards=_CHOSEN), *special[1:])
        else:
            condition, special = rewrite(
                (condition, special), lambda node: old if _is_it(node) else node
            )
    match special:
        case (n.SetState(cards, "active" | "rested" as mode),) if (
            isinstance(usual[0], n.Move)
            and cards == _CHOSEN
            and usual[0].to.zone in ("cost", "energy")
        ):
            special = (replace(usual[0], to=replace(usual[0].to, rested=mode == "rested")),)
        case (n.Choose(n.Select() as new),) if isinstance(
            old, n.Select
        ):  # the same, to other cards
            if isinstance(displaced, n.Select) and _filters(displaced) == _filters(old):
                displaced = None
            new = replace(new, count=old.count) if new.count == s.INHERITED else new
            special = (with_fields(usual[0], cards=new), *usual[1:])
    verbs = [type(step) for step in special]
    if verbs == [n.Show] or (usual[1:] and verbs != [type(step) for step in usual]):
        hint = 'write both cases in full, with "If" and "Otherwise"'
        raise Refusal("missing-instead", "it is not clear how much is replaced", hint=hint)
    counts = [node.most for node in walk(usual) if isinstance(node, n.Quantity)]
    if displaced and (displaced,) != usual and displaced not in counts[:1]:
        raise Refusal("missing-instead", '"instead of" must repeat what is replaced')
    return (*first, n.If(condition, (n.May(special, usual),) if optional else special, usual))


def _is_it(node: object) -> bool:
    return isinstance(node, s.Mention) and node.role in ("it", "that", "selected", "same")


def _filters(cards: n.Select) -> list[object]:
    return [getattr(pool, "filters", pool) for pool in cards.among]
