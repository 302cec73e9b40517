"""Builders for One Piece's own grammar rules. DON!! are cards like any other to the AST."""

from dataclasses import replace

from cardlang.games.onepiece import notation
from cardlang.games.onepiece.typing_rules import check_ability, check_card
from cardlang.language.building import SHARED_RULES
from cardlang.language.building.actions import Steps
from cardlang.language.building.descriptions import Noun
from cardlang.language.building.events import Events, card_does
from cardlang.language.building.phrases import Phrase, as_counted_pattern, as_target, exactly
from cardlang.language.building.registry import Rules
from cardlang.language.building.sentences import Items
from cardlang.language.building.traits import Comparison, stat_limit
from cardlang.language.clauses import Clause, Link, Sentence
from cardlang.language.filters import kind_of, one_of
from cardlang.language.nodes import (
    Ability,
    Alias,
    Attach,
    Cause,
    Condition,
    Count,
    Filter,
    Grant,
    Group,
    Is,
    Limit,
    Matches,
    Modify,
    Move,
    Operator,
    Place,
    Player,
    Quantity,
    Ref,
    Select,
    SetState,
    Setting,
    Target,
    This,
    Under,
    When,
    Without,
)
from cardlang.language.parser import Dialect, Parser
from cardlang.language.problems import Refusal
from cardlang.language.tokens import Token
from cardlang.language.unbound import FIELD
from cardlang.language.walking import rewrite, walk, with_fields

DON = (Is("kind", "don"),)

rule = Rules()
rule.constants(
    hand="hand", deck="deck", trash_pile="trash", life="life", field=FIELD, cost_area="cost",
    character_area="characters", stage_area="stage", leader_area="leader", don_deck="don_deck",
    given=Is("state", "given"), attribute_aspect="attribute", has_counter=Limit("counter", ">", 0),
    one_or_more=((">=", 1),), zero=(("==", 0),), deals_damage=(When("deal_damage"),),
    has_no_counter=Without(Limit("counter", ">", 0)),
)  # fmt: skip
rule.update(given_to=Under)


@rule.with_tokens
def life_card(tokens: list[Token]) -> Noun:
    return Noun("", True, tokens[-1].inflected, "life")


@rule
def attributes(*names: str) -> Filter:
    return one_of(*(Is("attribute", name) for name in names))


@rule
def the_given(noun: Noun) -> Ref:
    return Ref("given", noun.kind)


@rule
def don_requirement(number: int) -> Condition:
    return Matches(This(), (Limit("under", ">=", number),))


@rule
def don_given(comparison: Comparison) -> Filter:
    return stat_limit("under", comparison)


def _your_don(number: int) -> Select:
    return Select(exactly(number), (Group(Player.YOU, (FIELD,), DON),))


@rule
def rest_don(number: int) -> Steps:
    return (SetState(_your_don(number), "rested"),)


@rule
def return_don(number: int) -> Steps:
    return (Move(_your_don(number), Place("don_deck")),)


def _is_don(cards: Target) -> bool:
    pools = cards.among if isinstance(cards, Select) else ()
    return bool(pools) and all(isinstance(pool, Group) and kind_of(pool) == "don" for pool in pools)


@rule
def give_don_to(cards: Phrase, host: Phrase) -> Steps:
    don = as_target(cards)
    if not _is_don(don):
        raise Refusal("wrong-kind", "only DON!! cards are given to a card")
    is_opponents = any(getattr(node, "owner", None) is Player.OPPONENT for node in walk(don))

    def resolved(node: object) -> object:  # the host is bound first, before "their" has a player
        is_theirs = is_opponents and isinstance(node, Group) and node.owner is Player.ACTOR
        return with_fields(node, owner=Player.OPPONENT) if is_theirs else node

    return (Attach(don, rewrite(as_target(host), resolved)),)


@rule
def give_don(host: Phrase, cards: Phrase) -> Steps:
    return give_don_to(cards, host)


@rule
def new_don(count: Quantity, owner: Player | None = None) -> Select:
    if count.most == -1:
        raise Refusal("missing-number", "say how many DON!! cards are added")
    return Select(count, (Group(owner, ("don_deck",), DON),))


@rule
def add_active_don(don: Select) -> Steps:
    return (Move(don, Place("cost")),)


@rule
def add_rested_don(don: Select) -> Steps:
    return (Move(don, Place("cost", rested=True)),)


@rule
def add_given_don(don: Select, host: Phrase) -> Steps:
    return (Attach(don, as_target(host)),)


@rule
def life_total(owner: Player) -> Count:
    if owner is Player.EITHER:
        raise Refusal("unclear-player", "say whose Life is meant")
    return Count((Group(owner, ("life",)),))


@rule
def counter_value(number: int, bound: Operator | None) -> Filter:
    return Limit("counter", bound or "==", number)


@rule
def phase_don_given(number: int, phase: Player, host: Phrase) -> Steps:
    cards = as_target(host)
    if any(getattr(pool, "owner", Player.YOU) is not phase for pool in getattr(cards, "among", ())):
        raise Refusal("wrong-owner", "DON!! cards are given only to their own player's cards")
    return (Grant(cards, (Modify("phase_don", number),)),)


@rule
def is_given(cards: Phrase) -> When:
    pools, least = as_counted_pattern(cards)
    if least or pools != tuple(replace(p, filters=DON) for p in pools if isinstance(p, Group)):
        raise Refusal("wrong-kind", 'write "is given a DON!! card"')
    return When("given")


@rule
def gives(cards: Phrase, host: Phrase, cause: Cause | None) -> Events:
    return card_does(host, (replace(is_given(cards), cause=cause),))


@rule
def card_number(number: str) -> Filter:
    return Is("number", number)


@rule
def attack_deals_damage(attacker: Phrase) -> Events:
    return card_does(attacker, (When("deal_damage"),))


def _runs_out(happens: str, player: Player, number: int) -> Events:
    if number:
        raise Refusal("misplaced-number", "only reaching 0 is something that happens")
    return (When(happens, player=player),)


@rule
def life_runs_out(player: Player, number: int) -> Events:
    return _runs_out("life_out", player, number)


@rule
def deck_runs_out(player: Player, number: int) -> Events:
    return _runs_out("deck_out", player, number)


@rule
def don_deck_size(number: int) -> Ability:
    return Setting("don_deck", number)


@rule
def has_every(*aspects: str) -> Ability:
    return Alias("/".join(sorted(set(aspects))), ())


def _render(ability: Ability) -> str:
    from cardlang.games.onepiece.wording import RENDERER  # only a refusal needs it

    return RENDERER.paraphrase(ability)


def _drafts(official: Parser) -> Parser:
    from cardlang.games.onepiece.draft_wording import DRAFTS  # only a refusal needs it
    from cardlang.language.drafting import DraftParser

    return DraftParser(official, DRAFTS)


def _sentence(sequel: Link | None, items: Items) -> Sentence:
    """A "then" within the sentence stays under "you may"; a "Then," that begins one does not."""
    linked, is_offer = list(items), False
    for index, item in enumerate(items):
        if isinstance(item, Clause):
            is_offer = (is_offer and item.imperative) or (
                item.actor is Player.YOU and item.modal in ("may", "can")
            )
            if is_offer and item.imperative and not item.actor and linked[index - 1] is Link.THEN:
                linked[index - 1] = Link.AND
        elif item not in (Link.AND, Link.THEN):
            is_offer = False
    return Sentence(sequel, tuple(linked))


DIALECT = Dialect(
    name="onepiece",
    lexicon=notation.LEXICON,
    rules={**Rules.merged((SHARED_RULES, rule)), "sentence": _sentence},
    tags=frozenset(
        {"TIMING", "DON_REQUIREMENT", *(f"[{name.lower()}]" for name in notation.CONDITIONS)}
    ),
    bracketed=(*notation.TIMINGS.values(), *notation.KEYWORDS, *notation.CONDITIONS, "DON!! x1"),
    check_ability=check_ability,
    check_card=check_card,
    render=_render,
    drafts=_drafts,
    other_words=("DON", "K.O.", *map(str.title, notation.ATTRIBUTES[:-1])),
)
