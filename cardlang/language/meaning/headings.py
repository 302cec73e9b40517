"""Moves into an ability's heading, or its trigger, what its sentences say in other places."""

from dataclasses import replace

from cardlang.language import nodes as n
from cardlang.language.filters import EACH_CARD
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.unknowns import X, uses_of_unknown, with_amount
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk

_PAID = n.Quantity(X, X)


def in_order(statement: s.Statement) -> s.Statement:
    statement = _with_restrictions(_with_own_timing(statement))
    return _with_paid_number(_with_state_trigger(_with_attack_as_state(statement)))


def _with_restrictions(statement: s.Statement) -> s.Statement:
    """ "Activate this effect only once per game" is a tag, said last."""
    head, sentences = statement.heading, statement.sentences
    match sentences[0].items if sentences else ():
        case (s.Lead(until=None) as lead, s.Restriction(limit), *effect):
            first = replace(sentences[0], items=(lead, *effect))
            head, sentences = head.joined(limit), (first, *sentences[1:])
            statement = replace(statement, heading=head, sentences=sentences)
    if any(isinstance(item, s.Restriction) for each in sentences for item in each.items[1:]):
        raise Refusal("unclear-trigger", "say how often at the start of the ability")
    if not any(isinstance(each.items[0], s.Restriction) for each in sentences):
        return statement
    while isinstance(last := sentences[-1].items[0], s.Restriction) and sentences[1:]:
        head, sentences = head.joined(last.heading), sentences[:-1]
    if any(isinstance(each.items[0], s.Restriction) for each in sentences):
        raise Refusal("unclear-trigger", "say this in the ability's last sentence")
    return replace(statement, heading=head, sentences=sentences)


def _with_paid_number(statement: s.Statement) -> s.Statement:
    """In "trash X cards: draw X cards", the player says what X is by paying."""
    if (
        not statement.has_unknown
        or not uses_of_unknown(statement)
        or statement.sort is s.Sort.ACTION
    ):
        return statement
    acts = [node for node in walk(statement) if isinstance(node, n.Select | n.Mark)]
    acts = [node for node in acts if not getattr(node, "skill", "")]  # a cost in brackets
    marks = [node for node in acts if isinstance(node, n.Mark)]
    paid: n.Select | n.Mark
    amount: n.Amount
    match acts:
        case [n.Select(count) as first, *_] if count == _PAID and not first.position:
            paid = replace(first, count=n.Quantity(0, None))
            amount = n.Count((s.Mention("selected", label="1"),))
        case [n.Mark(by=by, divided=False) as first, *_] if by == -X and not marks[2:]:
            held = n.StatOf(n.marker_stat(first.name), EACH_CARD)
            paid, amount = replace(first, by=n.Scaled(-1, 1, held), up_to=True), n.Named("marked")
            if marks[1:] and uses_of_unknown(statement) - uses_of_unknown(tuple(marks)):
                raise Refusal("unclear-list", 'write "that many" for the later X')
        case _:
            hint = 'add "where X is ...", or begin by paying X cards or markers'
            raise Refusal("unbound-reference", "nothing says what X is", hint=hint)
    return with_amount(rewrite(statement, lambda node: paid if node is first else node), amount)


def _with_own_timing(statement: s.Statement) -> s.Statement:
    """A set's own timing reads as if its words began the first sentence."""
    head, sentences = statement.heading, statement.sentences
    if not head.lead:
        return statement
    if not sentences or (head.timings or head.keyword):
        raise Refusal(
            "two-timings" if sentences else "no-effect", "an ability has one timing, and an effect"
        )
    first = replace(sentences[0], items=(*head.lead, *sentences[0].items))
    return replace(statement, heading=replace(head, lead=()), sentences=(first, *sentences[1:]))


def _with_state_trigger(statement: s.Statement) -> s.Statement:
    """ "When you have no Life cards, draw 1 card" is set off as that comes true."""
    head, sentences = statement.heading, statement.sentences
    items = sentences[0].items if sentences and not (head.timings or head.keyword) else ()
    match items:
        case (s.Gate(test) as gate, s.Clause((first, *_)), *_) if s.Link.COLON not in items:
            is_timed = statement.sort is s.Sort.TRIGGERED
            if isinstance(first, s.LASTING) and not (first.until or is_timed):
                return statement
            if bound := _marker_bound(test):  # a card arrives with none, before it is given any
                name, rises = bound
                event = n.When("mark" if rises else "unmark", (n.This(),), during=test, name=name)
            elif gate.says_when and _is_a_level(test) and statement.sort is not s.Sort.STANDING:
                event = n.When("state", during=test)
            else:
                return statement
            opened = replace(sentences[0], items=(s.Lead((event,)), *items[1:]))
            return replace(statement, sentences=(opened, *sentences[1:]), sort=s.Sort.TRIGGERED)
    return statement


def _is_a_level(test: n.Condition) -> bool:
    """ "When this card is rested" is an event, and only what is counted or measured is a state."""
    asked = [node for node in walk(test) if isinstance(node, n.Matches | n.Happened | s.Mention)]
    return all(
        isinstance(each, n.Matches) and n.Is not in map(type, walk(each.filters)) for each in asked
    )


def _marker_bound(test: n.Condition) -> tuple[str, bool] | None:
    """The name of the markers on this card that it asks about, and whether it wants many."""
    match test:
        case n.Matches(n.This(), (n.Limit(stat, operator, int(number)),)) | n.Compare(
            n.StatOf(stat, n.This()), operator, int(number)
        ) if (name := n.marker_in(stat)) is not None and "<" not in operator:
            return name, number > 0
    return None


def _with_attack_as_state(statement: s.Statement) -> s.Statement:
    """Nothing sets off a standing ban, so "when this card attacks" is for as long as it does."""
    match statement.sort, statement.sentences:
        case s.Sort.STANDING, (
            s.Sentence(items=(*_, s.Clause((n.Forbid(),)), s.Trailing(lead))) as sentence,
        ) if lead == s.Lead((n.When("attack", (n.This(),)),)):
            attacking = s.Trailing(s.Gate(n.Matches(n.This(), (n.Is("state", "attacking"),))))
            asked = replace(sentence, items=(*sentence.items[:-1], attacking))
            return replace(statement, sentences=(asked,))
    return statement
