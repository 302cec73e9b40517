"""Dragon Ball's own draft wording."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.layout import split_skills
from cardlang.games.dragonball.language.skills import pay_energy, skill
from cardlang.language import nodes as n
from cardlang.language.draft_parser import Drafts
from cardlang.language.english.descriptions import noun_term
from cardlang.language.english.phrases import Phrase
from cardlang.language.english.terms import Noun, Term
from cardlang.language.english.verbs import move
from cardlang.language.parsing.everyday import ON_ATTACK, ON_KO, ON_PLAY, THEIR_TURN, YOUR_TURN
from cardlang.language.parsing.layout import goes_on_from_a_roll
from cardlang.language.parsing.registry import Rules, builders_in
from cardlang.language.parsing.surface import Heading, Lead, Sentence, Statement, Steps
from cardlang.language.parsing.tokens import LINE, Token

rule = Rules()
rule.constants(is_used_in_combo=n.When("combo"))


def skill_of_no_kind(sentences: tuple[Sentence, ...]) -> Statement:
    return loose_skill(Heading(), None, sentences)


def loose_skill(tags: Heading, more: Heading | None, sentences: tuple[Sentence, ...]) -> Statement:
    """A trigger makes it an [Auto] skill, and a marker cost an [Activate: Main] one."""
    head, first = tags.joined(more), sentences[0].items[0]
    if head.timings or head.keyword:
        return skill(head, None, sentences)
    kind = "activate_main" if any(isinstance(step, n.Mark) for step in head.cost) else "permanent"
    if head.lead or (isinstance(first, Lead) and not first.replaces):
        kind = "auto"
    return skill(replace(head, timings=(kind,)), None, sentences)


rule.update(skill=loose_skill)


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


def to_drop(cards: Phrase) -> Steps:
    return move(cards, n.Place("drop"))


def to_warp(cards: Phrase) -> Steps:
    return move(cards, n.Place("warp"))


_GOES_ON = frozenset({",", ":", "-", "and", "or"})


def _line_by_line(tokens: list[Token], tags: frozenset[str]) -> list[list[Token]]:
    """In a draft a skill needs no bracket, so a new line is a new skill unless it reads on."""
    lines: list[list[Token]] = [[]]
    for at, token in enumerate(tokens, 1):
        if token.kind == LINE and tokens[at:] and _is_complete(lines[-1], tokens[at:], tags):
            lines.append([])
        else:
            lines[-1].append(token)
    return [skill for line in lines if line for skill in split_skills(line, tags)]


def _is_complete(so_far: list[Token], ahead: list[Token], tags: frozenset[str]) -> bool:
    line = [token for token in so_far if token.kind != LINE]
    following = ahead[0]
    if not line or goes_on_from_a_roll(line, ahead[:3]):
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
    headings={
        **dict.fromkeys((*ON_PLAY, "play"), "When this card is played"),
        **dict.fromkeys((*ON_ATTACK, "attack"), "When this card attacks"),
        **dict.fromkeys(ON_KO, "When this card is KO'd"),
        **dict.fromkeys(("onblock", "whenblocking"), "When this card activates [Blocker]"),
        **dict.fromkeys(YOUR_TURN, "If it's your turn"),
        **dict.fromkeys(THEIR_TURN, "If it's your opponent's turn"),
    },
    labels=frozenset({"play", "attack", "activate"}),
    phrases={
        "activated in a? combo": "used in a combo",
        "minion|creature|monster|unit": "battle card",
        "TYPE trait|type card": "TYPE card",
        "TYPE trait|type battle": "TYPE battle",
        "discard pile": "drop",
        "drop pile|zone": "drop",
        "grave": "drop",
        "mana": "energy",
    },
    split=_line_by_line,
    symbols={"name": "NAME", "character": "CHARACTER", "trait": "TYPE"},
)
