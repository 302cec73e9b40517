"""Builds the uses of the words that a set defines, and their definitions."""

from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cardlang.language import nodes as n
from cardlang.language.english.events import card_does
from cardlang.language.english.holdings import Fact
from cardlang.language.english.phrases import THAT_MANY, Phrase, as_target
from cardlang.language.english.sentences import chain, span_of, tags
from cardlang.language.filters import joined, negation
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite


class Action(NamedTuple):
    """The value of an ACTION or ACTED token."""

    name: str
    takes_number: bool = False
    takes_cards: bool = False


def own_action(action: Action, number: n.Amount | None, cards: Phrase | None) -> s.Steps:
    name = action.name
    if action.takes_number != (number is not None):
        problem = "needs a number" if action.takes_number else "takes no number"
        raise Refusal("bad-keyword", f"{name} {problem}")
    if action.takes_cards != bool(cards):
        problem = "needs the cards that it is done to" if action.takes_cards else "takes no cards"
        raise Refusal("bad-keyword", f"{name} {problem}")
    return (n.Perform(name, number, cards=as_target(cards) if cards else None),)


def own_action_by(action: Action, amount: n.Amount = THAT_MANY) -> s.Steps:
    return own_action(action, amount, None)


def own_deed(action: Action, cards: Phrase | None) -> s.Events:
    if cards:
        return card_does(cards, (own_deed_done(action),))
    return (n.When("perform", name=action.name),)


def own_deed_done(action: Action) -> n.When:
    if not action.takes_cards:
        raise Refusal("bad-keyword", f"{action.name} is done by a player, and to no card")
    return n.When("perform", name=action.name)


def own_prefix(tokens: list[Token], heading: s.Heading) -> s.Heading:
    """What the resolver says of its words, it says of the keyword."""
    span = span_of(tokens)
    return rewrite(heading, lambda it: replace(it, span=span) if getattr(it, "span", 0) else it)


def own_condition(tokens: list[Token], heading: s.Heading) -> Fact:
    if heading != s.Heading(conditions=heading.conditions, words=heading.words):
        raise Refusal("bad-keyword", f"[{heading.words[0]}] is a timing, and not a condition")
    return Fact(joined(n.And, list(own_prefix(tokens, heading).conditions)))


def with_own_prefix(heading: s.Heading) -> n.Filter:
    return n.Is("keyword", heading.words[0])


def prefix_definition(_mark: str, *parts: s.Heading | s.Items) -> s.Statement:
    """An "if" before any trigger is a condition of the whole ability."""
    head = tags(*(part for part in parts if isinstance(part, s.Heading)))
    items = chain(*(part for part in parts if not isinstance(part, s.Heading)))
    gates = list(takewhile(lambda item: isinstance(item, s.Gate), items))
    conditions = tuple(gate.condition for gate in gates if isinstance(gate, s.Gate))
    lead = items[len(gates) :]
    if lead and not (isinstance(lead[0], s.Lead) and lead[0].events and not lead[0].until):
        raise Refusal("no-timing", 'a timing begins with "When" or "At", and comes again and again')
    return s.Statement(head.joined(s.Heading(conditions=conditions, lead=lead)))


def condition_definition(_mark: str, condition: n.Condition) -> s.Statement:
    return s.Statement(s.Heading(conditions=(condition,)))


def action_definition(_mark: str, sentences: tuple[s.Sentence, ...]) -> s.Statement:
    return s.Statement(s.Heading(), sentences, s.Sort.ACTION)


def own_action_twice(action: Action, number: int | None) -> s.Steps:
    return own_action(action, number, None) * 2


def own_condition_fails(tokens: list[Token], heading: s.Heading) -> Fact:
    return Fact(negation(own_condition(tokens, heading).condition))
