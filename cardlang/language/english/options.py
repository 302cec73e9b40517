"""Puts the lines that begin "•" into the sentences that they belong to."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk, with_fields

Sentences = tuple[s.Sentence, ...]
Lines = tuple[Sentences, ...]


def option(_bullet: str, sentences: Sentences) -> Sentences:
    return sentences


def options(*parts: Any) -> tuple[Lines, Sentences]:
    return parts[:-2], parts[-1] or ()


def effect(sentences: Sentences, options: tuple[Lines, Sentences] | None) -> Sentences:
    if options is None:
        return sentences
    lines, closing = options
    end = max(sentence.span[1] for line in lines for sentence in line)
    match getattr(sentences[-1].items[-1], "steps", ()):
        case (s.Cases() as cases,):
            last = _with_cases(sentences[-1], cases, lines)
            return (*sentences[:-1], replace(last, span=(last.span[0], end)), *closing)
    if n.Roll in map(type, walk(sentences[-1])) and all(_is_a_case(line[0]) for line in lines):
        return (*sentences, *_each_under_its_case(lines), *closing)
    if not _invites_a_choice(sentences[-1]) or len(lines) < 2:
        raise Refusal("unclear-options", s.NEEDS_OPTIONS)
    if closing and _invites_a_choice(closing[0]):
        sentences, closing = (*sentences, closing[0]), closing[1:]
    *before, last = sentences
    if before and _invites_a_choice(before[-1]) and isinstance(last.items[0], s.Gate):
        before[-1] = _with_lines(before[-1], lines)  # "Choose one. If ..., choose both instead:"
        *opening, clause = last.items
        last = replace(last, items=(*opening, with_fields(clause, instead=s.Instead(None))))
    return (*before, replace(_with_lines(last, lines), span=(last.span[0], end)), *closing)


def _is_a_case(sentence: s.Sentence) -> bool:
    first = sentence.items[0]
    return isinstance(first, s.Gate) and any(isinstance(node, n.Named) for node in walk(first))


def _each_under_its_case(lines: Lines) -> Iterator[s.Sentence]:
    for first, *later in lines:
        yield first
        for each in later:
            is_plain = each.sequel in (None, s.Sequel.THEN)
            yield replace(each, sequel=s.Sequel.IN_THAT_CASE) if is_plain else each


def _invites_a_choice(sentence: s.Sentence) -> bool:
    return [type(step) for step in getattr(sentence.items[-1], "steps", ())] == [s.Options]


def _with_lines(sentence: s.Sentence, lines: Lines) -> s.Sentence:
    *before, last = sentence.items
    assert isinstance(last, s.Clause)
    (choice,) = last.steps
    assert isinstance(choice, s.Options)
    chooser = last.subject.player if last.subject else n.Player.YOU
    if last.optional and chooser is not n.Player.YOU:
        hint = 'write "Your opponent chooses one:"'
        raise Refusal("unclear-player", "it is not clear who carries out the option", hint=hint)
    least, most = (len(lines) if k == s.EVERY_OPTION else k for k in (choice.least, choice.most))
    if not least <= most <= len(lines) or not most:
        raise Refusal("misplaced-number", f"that many cannot be chosen of {len(lines)} options")
    if choice.at_random and least != most:
        raise Refusal("misplaced-number", "only a set number of options is chosen at random")
    is_an_offer = (least, most) == (0, 1)
    choice = replace(choice, chooser=chooser, least=least + is_an_offer, most=most, lines=lines)
    # Only the chooser changes (8-4-4-3).
    subject, optional = s.Subject(n.Player.YOU), last.optional or is_an_offer
    if is_an_offer and chooser is not n.Player.YOU:
        choice, optional = replace(choice, least=0), False
    whole = replace(last, steps=(choice,), subject=subject, optional=optional)
    return replace(sentence, items=(*before, whole))


def each_case(measure: n.Amount | None) -> s.Steps:
    return (s.Cases("cases", measure),)


def _with_cases(sentence: s.Sentence, cases: s.Cases, lines: Lines) -> s.Sentence:
    *before, last = sentence.items
    if cases.measure is not None:
        lines = tuple((_measured(first, cases.measure), *later) for first, *later in lines)
    lines = tuple(tuple(_each_under_its_case((line,))) for line in lines)
    return replace(
        sentence, items=(*before, with_fields(last, steps=(replace(cases, lines=lines),)))
    )


def _measured(sentence: s.Sentence, measure: n.Amount) -> s.Sentence:
    """Below "based on the number of ...", "if there are 10 or more cards" counts those."""
    traits = {
        s.SUCH,
        *(f for pool in getattr(measure, "among", ()) for f in getattr(pool, "filters", ())),
    }

    def as_measure(node: Any) -> Any:
        match node:
            case n.Named("result"):
                return measure
            case n.Count((n.Group(None | n.Player.YOU, () | (n.FIELD,), filters),)):
                return measure if traits.issuperset(filters) else node
        return node

    gate, *rest = sentence.items
    gate = rewrite(gate, as_measure) if isinstance(gate, s.Gate) else gate
    if not (isinstance(gate, s.Gate) and measure in walk(gate)):
        hint = 'begin each line with "If there are 10 or more," or the like'
        raise Refusal(
            "unclear-options", "this line does not ask about that number", sentence.span, hint
        )
    return replace(sentence, items=(gate, *rest))
