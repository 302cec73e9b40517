"""Dragon Ball's own draft wording."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from cardlang.games.dragonball.language.layout import split_skills
from cardlang.games.dragonball.language.skills import pay_energy, skill
from cardlang.language import nodes as n
from cardlang.language.draft_parser import Drafts
from cardlang.language.english.descriptions import noun_term
from cardlang.language.english.drafts import WHEN_PLAYED
from cardlang.language.english.phrases import Phrase
from cardlang.language.english.terms import Noun, Term
from cardlang.language.english.verbs import move
from cardlang.language.parsing.registry import Rules, builders_in
from cardlang.language.parsing.surface import Heading, Items, Lead, Sentence, Statement, Steps
from cardlang.language.parsing.tokens import LINE, Token

_WHEN_THIS_ATTACKS = Lead((n.When("attack", (n.This(),)),))


rule = Rules()
rule.constants(
    is_used_in_combo=n.When("combo"), when_this_attacks=_WHEN_THIS_ATTACKS,
    when_this_is_knocked_out=Lead((n.When("ko", (n.This(),)),)),
)  # fmt: skip


def skill_of_no_kind(sentences: tuple[Sentence, ...]) -> Statement:
    return loose_skill(Heading(), None, sentences)


def loose_skill(tags: Heading, more: Heading | None, sentences: tuple[Sentence, ...]) -> Statement:
    """A trigger makes it an [Auto] skill, and a marker cost an [Activate: Main] one."""
    head, first = tags.joined(more), sentences[0].items[0]
    if head.timings or head.keyword:
        return skill(head, None, sentences)
    kind = "activate_main" if any(isinstance(step, n.Mark) for step in head.cost) else "permanent"
    if isinstance(first, Lead) and not first.replaces:
        kind = "auto"
    return skill(replace(head, timings=(kind,)), None, sentences)


rule.update(skill=loose_skill)


def on_play(items: Items) -> Items:
    return (WHEN_PLAYED, *items)


def on_attack(items: Items) -> Items:
    return (_WHEN_THIS_ATTACKS, *items)


def priced_term(qualities: tuple[n.Filter, ...], price: n.Filter, after: tuple[Any, ...]) -> Term:
    """ "A 3 cost or less" is a Battle Card."""
    return noun_term((*qualities, price), Noun("battle"), after)


def keyword_term(qualities: tuple[n.Filter, ...], keyword: str, after: tuple[Any, ...]) -> Term:
    return priced_term(qualities, n.Is("keyword", keyword), after)


rule.update(pay_color=pay_energy)


def flip_over() -> Steps:
    return (n.Flip(n.This()),)


def charge(cards: Phrase) -> Steps:
    return move(cards, n.Place("energy"))


def charge_rested(cards: Phrase) -> Steps:
    return move(cards, n.Place("energy"), "rested")


def take_life(count: n.Quantity) -> Steps:
    return (n.Move(n.Select(count, (n.Group(None, ("life",)),)), n.Place("hand")),)


def to_drop(cards: Phrase) -> Steps:
    return move(cards, n.Place("drop"))


def to_warp(cards: Phrase) -> Steps:
    return move(cards, n.Place("warp"))


_GOES_ON = frozenset({",", ":", "-", "and", "or"})


def _line_by_line(tokens: list[Token], tags: frozenset[str]) -> list[list[Token]]:
    """In a draft a skill needs no bracket, so a new line is a new skill unless it reads on."""
    lines: list[list[Token]] = [[]]
    for token, following in zip_longest(tokens, tokens[1:]):
        if token.kind == LINE and following and _is_complete(lines[-1], following, tags):
            lines.append([])
        else:
            lines[-1].append(token)
    return [skill for line in lines if line for skill in split_skills(line, tags)]


def _is_complete(so_far: list[Token], following: Token, tags: frozenset[str]) -> bool:
    line = [token for token in so_far if token.kind != LINE]
    if not line:
        return False
    if line[-1].kind in _GOES_ON | tags or following.kind in ("BULLET", "then", LINE):
        return False
    is_official = line[-1].kind == "." and line[0].kind in tags
    return not is_official or following.kind in ("when", "whenever", *tags)


DRAFTS = Drafts(
    builders_in(__name__),
    slang={"graveyard": "drop", "energies": "energy", "trash": "drop"},
    brackets={
        **dict.fromkeys(("main", "actmain"), "Activate: Main"),
        **dict.fromkeys(("battle", "actbattle"), "Activate: Battle"),
        "perm": "Permanent",
        "crit": "Critical",
        "mainbattle": "Activate: Main/Battle",
    },
    split=_line_by_line,
    symbols={"name": "NAME", "character": "CHARACTER", "trait": "TYPE"},
)
