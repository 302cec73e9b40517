"""Builds what One Piece's own notation says."""

from dataclasses import replace

from cardlang.games.onepiece.language.notation import TAGS
from cardlang.games.onepiece.language.vocabulary import VOCABULARY
from cardlang.language import nodes as n
from cardlang.language.english.descriptions import (
    Description,
    Qualifiers,
    badge_term,
    description,
    noun_term,
    with_owner,
)
from cardlang.language.english.events import skill_activation
from cardlang.language.english.phrases import ITSELF, Phrase, located
from cardlang.language.english.places import Source
from cardlang.language.english.statements import Predicate, changing, grant, predicate_of
from cardlang.language.english.terms import Noun, Term
from cardlang.language.english.traits import aspect_includes
from cardlang.language.filters import all_of, groups_of, one_of
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import Clause, Events, Heading, Sentence, Statement, Steps
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal

_NOT_TIMINGS = TAGS - {"TIMING"}

rule = Rules()
rule.constants(
    your_turn=Heading(conditions=(n.Turn(n.Player.YOU),)),
    opponents_turn=Heading(conditions=(n.Turn(n.Player.OPPONENT),)),
    trash_pile="trash", cost_area="cost", character_area="characters", stage_area="stage",
    don_deck="don_deck", counter="counter", attribute_aspect="attribute", type_aspect="type",
    refresh_phase_name="refresh", draw_phase="draw", don_phase="don",
    no_token=n.Without(n.TOKEN),
    has_counter=n.Limit("counter", ">", 0), has_no_counter=n.Without(n.Limit("counter", ">", 0)),
)  # fmt: skip


def _in_order(head: Heading) -> Heading:
    return replace(head, conditions=tuple(sorted(head.conditions, key=repr)))


def ability(tokens: list[Token], head: Heading, sentences: tuple[Sentence, ...]) -> Statement:
    if not head.timings and next(t.kind for t in tokens if t.kind not in _NOT_TIMINGS) == "TIMING":
        raise Refusal("unclear-card", "a timing that begins an ability does not describe cards")
    return Statement(_in_order(head), sentences)


def keyword_ability(head: Heading, name: str) -> Statement:
    if head.timings or head.uses or head.lead:
        raise Refusal("wrong-timing", "a keyword has no timing: write that the card gains it")
    if not head.conditions:
        return Statement(Heading(keyword=n.Keyword(name)))
    gains = Clause((n.Grant(n.This(), (n.Gain("keyword", name),)),))
    return Statement(_in_order(head), (Sentence(None, (gains,)),))


def kind_noun(tokens: list[Token], kind: str) -> Noun:
    return Noun.of(VOCABULARY, kind, tokens[-1].kind == "card", tokens[-1].inflected)


def token_noun(tokens: list[Token], kind: str | None) -> Noun:
    noun = Noun.of(VOCABULARY, kind, False, False) if kind else Noun()
    return replace(noun, plural=tokens[-1].inflected, unique=False, filters=(n.TOKEN,))


def named_host(qualities: tuple[n.Filter, ...], name: str, after: Qualifiers) -> Description:
    return description(name_term(qualities, name, after))


def named_noun_term(
    qualities: tuple[n.Filter, ...], noun: Noun, name: str | None, after: Qualifiers
) -> Term:
    return noun_term((*qualities, n.Is("name", name)) if name else qualities, noun, after)


def name_term(qualities: tuple[n.Filter, ...], name: str, after: Qualifiers) -> Term:
    return replace(badge_term(qualities, n.Is("name", name), after), is_apart=True)


def open_term(qualities: tuple[n.Filter, ...], family: n.Filter) -> Term:
    return Term(None, (*qualities, family), is_apart=True)


def types(*names: str) -> n.Filter:
    return one_of(*(n.Is("type", name) for name in names))


def both_types(*names: str) -> n.Filter:
    return all_of(*(n.Is("type", name) for name in names))


def attributes(*names: str) -> n.Filter:
    return one_of(*(n.Is("attribute", name) for name in names))


def counter_value(number: int, bound: n.Operator | None) -> n.Filter:
    return n.Limit("counter", bound or "==", number)


def timed_card_activation(timing: str, kind: str) -> Events:
    """Only Events have these timings, so the noun adds nothing."""
    if kind != "event" or timing not in ("main", "counter"):
        raise Refusal("not-activated", 'write "effect" after the timing')
    return skill_activation(timing)


def type_includes(texts: tuple[str, ...]) -> n.Filter:
    """Quotation marks hold a part of a type (2-4-3-1)."""
    return aspect_includes("type", texts)


def gains_number(tokens: list[Token], by: int, stat: str) -> Predicate:
    if stat != "counter":
        return predicate_of(n.Modify(stat, by))
    # A Counter's value is printed with its sign.
    return Predicate((n.SetStat(stat, by),), needs_has=tokens[0].kind != "a" or by < 0)


def grant_in_hand(tokens: list[Token], cards: Phrase, adverb: object, said: Predicate) -> Steps:
    """A Counter is of use only in hand, so that is where "your Character cards" have one."""
    is_counter = {getattr(change, "stat", "") for change in said.changes} == {"counter"}
    is_placeless = all(getattr(pool, "zones", ()) != ("hand",) for pool in cards[0].pools)
    if is_counter and is_placeless and (cards == ITSELF or any(t.kind == "card" for t in tokens)):
        cards = located(cards, Source(((None, "hand"),)))
    return grant(cards, adverb, said)


rule["grant"] = grant_in_hand


def bar_chosen_blockers(player: n.Player, cards: Phrase) -> Steps:
    """With "up to", the Blockers are chosen now, and stay barred whatever they become."""
    part = cards[0]
    groups = groups_of(part.pools)
    blockers = [group for group in groups if n.Is("keyword", "Blocker") in group.filters]
    if len(blockers) < len(part.pools) or not (part.count and part.count.least == 0):
        raise Refusal("not-activated", "only an Event or a [Blocker] is activated")
    chosen = replace(part, pools=with_owner(blockers, player))
    return changing((chosen,), n.Cannot(n.When("block")))
