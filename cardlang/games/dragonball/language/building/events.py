"""Builds the patterns of happenings that only Dragon Ball has words for."""

from dataclasses import replace

from cardlang.games.dragonball.language.notation import Skill
from cardlang.language.building import events as shared
from cardlang.language.building.descriptions import Source
from cardlang.language.building.events import Events, card_does
from cardlang.language.building.phrases import Phrase, as_pattern
from cardlang.language.building.registry import Rules
from cardlang.language.drafts import UNSAID
from cardlang.language.filters import kind_of
from cardlang.language.nodes import Cause, Group, Is, Place, Player, When
from cardlang.language.problems import Refusal

HAPPENING_OF_MODE = {"rested": "rest", "active": "set_active"}
_HAND = Source(((None, "hand"),))

rule = Rules()
rule.constants(
    any_keyword="keyword", is_chosen=When("choose"), is_affected=When("affect"),
    opponents_attack=Cause("battle", Player.OPPONENT), any_battle_ends=(When("battle_over"),),
)  # fmt: skip


@rule
def keyword_skill_name(skill: Skill) -> str:
    if skill.number is not None or skill.colors:
        raise Refusal("misplaced-number", f"write just [{skill.name}]")
    return skill.name


@rule
def evolves_into(old: Phrase, new: Phrase) -> Events:
    if as_pattern(old) != (Group(None, (UNSAID,)),):
        raise Refusal("wrong-kind", 'write "a card evolves into"')
    return card_does(new, (When("play", cause=Cause("effect", skill="Evolve")),))


@rule
def card_activates(skill: str) -> Events:
    return (When("block") if skill == "Blocker" else When("ability", timing=skill),)


@rule
def keyword_activation(keyword: str) -> Events:
    return card_activates(keyword)


@rule
def leaves_area(where: Source, cause: Cause | None) -> Events:
    return (replace(shared.is_removed(where), cause=cause),)


@rule
def is_switched(mode: Is) -> When:
    return When(HAPPENING_OF_MODE[mode.value])


@rule
def is_played_in(where: Source) -> When:
    if {zone for _, zone in where.piles} - {"battle", "unison"}:
        raise Refusal("wrong-place", "no card is played there")
    placed = shared.is_played(where)
    return replace(placed, origin=(), to=placed.origin[0] if len(placed.origin) == 1 else None)


@rule
def is_comboed(where: Source | None) -> When:
    return replace(shared.is_played(where), happens="combo")


@rule
def is_discarded(where: Source | None) -> When:
    if where and {zone for _, zone in where.piles} != {"hand"}:
        raise Refusal("wrong-place", "only a card in a hand is discarded")
    return shared.is_moved_from_to(where or _HAND, Place("drop"))


@rule
def loses_marker(cause: Cause | None) -> Events:
    return (When("unmark", cause=cause),)


@rule
def players_attack(player: Player) -> Cause:
    return Cause("battle", player)


@rule
def named_skill(skill: str) -> Cause:
    return Cause("effect", skill=skill)


@rule
def other_skill(skill: str) -> Cause:
    return Cause("effect", other_than_skill=skill)


@rule
def one_players_effect(*parts: int | Player) -> Cause:
    *number, player = parts
    if number not in ([], [1]):
        raise Refusal("misplaced-number", "one skill does it, so this number means nothing")
    assert isinstance(player, Player)
    return Cause("effect", player)


@rule
def causes(*parts: Cause) -> Cause | None:
    named = {(part.skill, part.other_than_skill) for part in parts} - {("", "")}
    if len(named) > 1:
        raise Refusal("two-causes", 'join two causes with "or", repeating the verb')
    cause = shared.causes(*parts)
    if not (cause and named):
        return cause
    skill, other_than = named.pop()
    return replace(cause, skill=skill, other_than_skill=other_than)


@rule
def combos(cards: Phrase) -> Events:
    return tuple(replace(event, happens="combo") for event in shared.plays(cards, None))


@rule
def discards(cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, (replace(is_discarded(None), cause=cause),))


@rule
def switches(cards: Phrase, mode: Is, cause: Cause | None) -> Events:
    """The place is kept in the subject, for a card that is switched stays where it is."""
    return (replace(is_switched(mode), subject=as_pattern(cards), cause=cause),)


@rule
def removes_marker(cards: Phrase, cause: Cause | None) -> Events:
    return card_does(cards, loses_marker(cause))


@rule
def takes_damage_by(cause: Cause | None) -> Events:
    return (When("take_damage", cause=cause),)


@rule
def skill_activation(skill: str, cards: Phrase | None) -> Events:
    return (replace(card_activates(skill)[0], subject=as_pattern(cards)),)


@rule
def any_activation(cards: Phrase) -> Events:
    return (When("ability", as_pattern(cards)),)


@rule
def extra_activation(cards: Phrase) -> Events:
    groups = [pool for pool in as_pattern(cards) if isinstance(pool, Group)]
    if any(kind_of(group) not in ("", "extra") for group in groups):
        raise Refusal("not-activated", "only an Extra or a skill is activated")
    return card_does(cards, (When("use"),))
