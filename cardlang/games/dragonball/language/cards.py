"""Builds what Dragon Ball's own notation says of cards."""

from dataclasses import replace
from itertools import pairwise

from cardlang.games.dragonball.language.notation import KEYWORDS, SKILLS, Skill
from cardlang.games.dragonball.language.skills import skill_tag
from cardlang.games.dragonball.language.vocabulary import VOCABULARY, Z_CARD
from cardlang.language import nodes as n
from cardlang.language.english import phrases
from cardlang.language.english.amounts import pile_count
from cardlang.language.english.descriptions import (
    Description,
    Qualifiers,
    narrowed_groups,
    placeless,
)
from cardlang.language.english.mentions import said
from cardlang.language.english.phrases import ITSELF, Part, Phrase
from cardlang.language.english.places import Source
from cardlang.language.english.statements import Predicate, predicate_of
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import Comparison, stat_limit
from cardlang.language.filters import all_of, one_of, without
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import NO_RESOURCE
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import Refusal

_AWAY = (("hand",), ("drop",), ("combo",))

rule = Rules()
rule.constants(
    **{zone: zone for zone in ("drop", "warp", "energy", "z_energy", "z_deck")},
    **{f"{zone}_area": zone for zone in ("battle", "unison", "combo")},
    **{stat: stat for stat in ("combo_power", "combo_cost", "specified", "z_cost")},
    trait_aspect="trait", character_aspect="character", only_in_play=NO_RESOURCE,
    no_token=without(n.TOKEN), no_orbs=n.Limit("specified", "==", 0),
    energy_noun=Noun("", True, True, "energy"), z_energy_noun=Noun("", True, True, "z_energy"),
)  # fmt: skip


def _noun(tokens: list[Token], kind: str, *filters: n.Filter) -> Noun:
    plural = tokens[-1].inflected
    noun = Noun.of(VOCABULARY, kind, False, plural) if kind else Noun("", True, plural)
    # Every card has a specified cost, but in a list it is said of the Unisons alone.
    return replace(
        noun,
        filters=filters,
        lacks=noun.lacks | ({"specified"} if kind not in ("", "unison") else set()),
    )


rule.update(
    kind_noun=_noun,
    battle_card=lambda tokens: _noun(tokens, "battle"),
    z_card=lambda tokens: _noun(tokens, "", Z_CARD),
    other_than_battle_card=lambda tokens: _noun(tokens, "", without(n.Is("kind", "battle"))),
    token_noun=lambda tokens: _noun(tokens, "battle", n.TOKEN),
)


def z_noun(noun: Noun) -> Noun:
    return replace(noun, filters=(Z_CARD,))


def named_token(name: str) -> Noun:
    return Noun("battle", False, True, "", (n.TOKEN, n.Is("name", name)))


def energy_count(owner: n.Player) -> n.Amount:
    return pile_count(owner, "energy")


def any_character(*names: str) -> n.Filter:
    return one_of(*(n.Is("character", name) for name in names))


def any_trait(*names: str) -> n.Filter:
    return one_of(*(n.Is("trait", name) for name in names))


def only_badge(badge: n.Is) -> n.Filter:
    if badge.aspect == "name":
        raise Refusal("wrong-kind", "a card has only one name in any case")
    return all_of(badge, n.Limit(f"{badge.aspect}s", "==", 1))


def with_skill(skill: Skill) -> n.Filter:
    if skill.number is not None or skill.colors:
        skill_tag(skill)  # which refuses parts that the keyword does not have
    return n.Is("keyword", skill.signature)


def mentioning(what: str | n.Filter) -> n.Filter:
    if isinstance(what, str) and what not in (*KEYWORDS, *SKILLS):
        raise Refusal("wrong-kind", "only a keyword or a name is looked for in a card's text")
    if isinstance(what, str):
        return n.Is("mention keyword", what)
    if not isinstance(what, n.Is):
        raise Refusal("unclear-list", "look for one name at a time in a card's text")
    return n.Is(f"mention {what.aspect}", what.value)


def mentioned_by(aspect: str, cards: n.Target) -> n.Filter:
    return n.Shares(aspect, cards, f"mention {aspect}")


def called_for_by(aspect: str, skill: str, cards: n.Target) -> n.Filter:
    if not any(form.cards and skill in (name, form.family) for name, form in SKILLS.items()):
        raise Refusal("wrong-kind", f"[{skill}] calls for no cards")
    return n.Shares(aspect, cards, f"{skill} {aspect}")


def gains_power(by: int) -> Predicate:
    """Early cards leave the word out."""
    return predicate_of(n.Modify("power", by))


def starting_life(cards: int) -> n.Ability:
    if not cards:
        raise Refusal("misplaced-number", "a player with no life has lost")
    return n.Setting("life", cards)


def with_characters(comparison: Comparison) -> n.Filter:
    return stat_limit("characters", comparison)


def with_either_skill(*skills: Skill) -> n.Filter:
    return one_of(*map(with_skill, skills))


def with_both_timings(*timings: str) -> n.Filter:
    return all_of(*(n.Is("timing", timing) for timing in timings))


def both(tokens: list[Token], *each: Phrase) -> Phrase:
    """In "this card and 1 red card from your hand", this card is in the hand too.

    The printed cards that mean a card in play ask for any card beside it.
    """
    last = each[-1][-1].pools[-1]
    is_pair = each[0] == ITSELF and not each[2:] and not each[-1][1:]
    is_pair &= (",", "and") not in pairwise(token.kind for token in tokens[:4])
    if is_pair and isinstance(last, n.Group) and last.zones in _AWAY and last.filters:
        each = (phrases.this(Noun(), Source(((last.owner, last.zones[0]),))), *each[1:])
    return phrases.both(tokens, *each)


def gains_both_numbers(by: int, first: str, second: str) -> Predicate:
    if first == second:
        raise Refusal("said-twice", "this names the same number twice")
    return predicate_of(n.Modify(first, by), n.Modify(second, by))


def all_being_played(tokens: list[Token], cards: Description, after: Qualifiers) -> Phrase:
    filters = [item for item in after if not isinstance(item, Source)]
    if len(filters) < len(after):
        raise Refusal("two-places", "this names two places for the same cards")
    playing = n.Among(said(tokens, s.Mention("playing"), None))
    groups = narrowed_groups(placeless(cards), playing, *filters)
    return (Part(tuple(replace(group, zones=()) for group in groups), n.ALL),)


def shares_of_a_family(part: str, cards: n.Target) -> n.Filter:
    """ "The same <<Universe>> trait" is any trait with that word in it."""
    return n.Shares("trait", cards, containing=part)
