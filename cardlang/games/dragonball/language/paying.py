"""Builds what is said of changed costs, of cards used as energy, and of energy markers."""

from dataclasses import replace

from cardlang.games.dragonball.language.keyword_changes import each_such
from cardlang.games.dragonball.language.mechanics import discount_skill
from cardlang.games.dragonball.language.notation import SKILLS, colored_names
from cardlang.games.dragonball.language.skills import spirit_boost
from cardlang.language import nodes as n
from cardlang.language.english.descriptions import Description
from cardlang.language.english.events import (
    card_does,
    from_area,
    moves,
    player_does,
    skill_activation,
)
from cardlang.language.english.holdings import Fact, tally_is
from cardlang.language.english.markers import Markers, number_marked
from cardlang.language.english.phrases import (
    ITSELF,
    Part,
    Phrase,
    as_pattern,
    bare,
    located,
    recalled,
    this,
)
from cardlang.language.english.places import Source
from cardlang.language.english.statements import SkillsOn, changing
from cardlang.language.english.terms import Noun
from cardlang.language.english.traits import Comparison
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

ENERGY = "Energy"
"""The name of an energy marker."""
BY_THIS_CARD = n.Cause("effect", source=(n.This(),))
CostPart = str | tuple[str]
"""An Alter's aspect or, for a skill cost, the name of the skill if that is said again."""

rule = Rules()
rule.constants(whole_cost="play_cost", so_often=n.ONCE_PER_TURN)


def plain_cut(number: int) -> n.Pay:
    return n.Pay(more=number)


def discount_named(skill: str, cards: Phrase, by: n.Pay) -> s.Steps:
    return discount_skill((cards, (skill,)), by)


def discount_own(cards: Phrase, skill: str, by: n.Pay) -> s.Steps:
    return discount_named(skill, cards, by)


def discount_by_number(skills: SkillsOn, number: int) -> s.Steps:
    return discount_skill(skills, plain_cut(number))


def shift_both_stats(way: n.Operator, first: str, second: str, cards: Phrase, by: int) -> s.Steps:
    if first == second:
        raise Refusal("said-twice", "this names the same number twice")
    by = -by if way == "<" else by
    return changing(cards, n.Modify(first, by), n.Modify(second, by))


def shift_its_z_cost(way: n.Operator, by: int) -> s.Steps:
    return changing(recalled(s.IT), n.Modify("z_cost", -by if way == "<" else by))


def places_from(cards: Phrase, where: Source) -> s.Events:
    return moves(located(cards, where), n.Place("battle", owner=n.Player.YOU), None)


def _with_colors(tokens: list[Token], deeds: s.Events) -> s.Events:
    names = colored_names(tokens)
    return tuple(replace(deed, timing=names.get(deed.timing, deed.timing)) for deed in deeds)


def skill_cost(skill: str | None = None) -> CostPart:
    return (skill or "",)


def _paid_for(event: n.When) -> n.When:
    """A Z-Extra is paid for as it is placed."""
    if (event.happens, event.to) != ("move", "battle"):
        return event
    return n.When("use", event.subject, event.player, cause=event.cause, origin=event.origin)


def _discount(
    player: n.Player, deeds: s.Events, until: n.Moment | None, part: CostPart, by: n.Pay
) -> n.Alter:
    if len(deeds) > 1:
        raise Refusal("unclear-list", "give each of these a sentence of its own")
    event = _paid_for(player_does(player, deeds)[0])
    if isinstance(part, tuple):
        if event.happens != "ability" or part[0] not in ("", event.timing):
            raise Refusal("wrong-kind", "only the skill that is activated has a skill cost")
        return n.Alter(event, "skill_cost", until=until, orbs=by)
    if event.happens not in ("play", "use"):
        raise Refusal("wrong-kind", "only playing or activating a card has an energy cost")
    if part == "specified" and by.more:
        raise Refusal("wrong-kind", "say with orbs how a specified cost is changed")
    if not by.colors:
        return n.Alter(event, part, -by.more, until)
    return n.Alter(event, part, until=until, orbs=by)


def next_discount(
    tokens: list[Token], player: n.Player, deeds: s.Events, until: n.Moment | None, part: CostPart,
    by: n.Pay,
) -> s.Steps:  # fmt: skip
    step = _discount(player, deeds, until, part, by)
    return (replace(step, event=_with_colors(tokens, (step.event,))[0], once=True),)


def next_discount_inverted(part: CostPart, by: n.Pay, player: n.Player, deeds: s.Events) -> s.Steps:
    return next_discount([], player, deeds, None, part, by)


def discount_next_card(
    tokens: list[Token], part: CostPart, cards: Description, player: n.Player, by: n.Pay
) -> s.Steps:
    is_played = any(token.kind == "play" for token in tokens)
    deeds = card_does(bare(cards), (n.When("play" if is_played else "use"),))
    return next_discount([], player, deeds, None, part, by)


def discount_next_card_within(
    tokens: list[Token], part: CostPart, cards: Description, player: n.Player, until: n.Moment,
    by: n.Pay,
) -> s.Steps:  # fmt: skip
    (step,) = discount_next_card(tokens, part, cards, player, by)
    assert isinstance(step, n.Alter)
    return (replace(step, until=until),)


def discount_first_card(
    tokens: list[Token], part: CostPart, cards: Description, player: n.Player, where: Source,
    by: n.Pay,
) -> s.Steps:  # fmt: skip
    is_played = any(token.kind == "play" for token in tokens)
    deeds = card_does(bare(cards), (from_area("play" if is_played else "use", where),))
    return next_discount([], player, deeds, None, part, by)


def when_activating(events: s.Events) -> s.Lead:
    return s.Lead(player_does(n.Player.YOU, events))


def if_activating(condition: n.Condition, events: s.Events) -> s.Items:
    return s.Gate(condition), when_activating(events)


def pays_from(noun: Noun, where: Source) -> s.Steps:
    if any(zone not in (n.FIELD, "battle", "unison", "leader") for _, zone in where.piles):
        raise Refusal("wrong-place", "only a card in play is used as energy")
    return changing(this(noun, where), n.Fund("play_cost", ()))


def standing_discount(
    player: n.Player, deeds: s.Events, until: n.Moment | None, part: CostPart, by: n.Pay
) -> s.Steps:
    return (_discount(player, deeds, until, part, by),)


def activation_from(skill: str, where: Source) -> s.Events:
    return skill_activation(skill, (Part(tuple(where.groups())),))


def activates_unpaid(events: s.Events) -> s.Events:
    if any(event.happens == "block" for event in events):
        raise Refusal("wrong-kind", "[Blocker] has no energy cost")
    return tuple(replace(event, happens="waive") for event in events)


def waived_skill_cost(skills: SkillsOn, cost: s.Steps) -> s.Steps:
    whose, names = skills
    if not set(names) <= set(SKILLS):
        raise OtherParse("this is no keyword skill")
    cards = (Part((n.Group(whose, (n.FIELD,)),), n.ALL),) if isinstance(whose, n.Player) else whose
    return changing(each_such(cards), *(n.Waive(name, cost, of_skill=True) for name in names))


def waived_discard(skills: SkillsOn, cost: s.Steps, _ending: str) -> s.Steps:
    if not set(skills[1]) <= {"Aegis", "Revive"}:
        raise Refusal("wrong-kind", "the cost of that skill is no discard")
    return waived_skill_cost(skills, cost)


def waived_for_a_while(skills: SkillsOn, until: n.Moment, cost: s.Steps) -> s.Steps:
    return s.with_duration(waived_skill_cost(skills, cost), until)


# Cards and markers as energy

PaidCost = tuple[str, tuple[n.Pool, ...]]


def cost_of_cards(cards: Phrase) -> PaidCost:
    return "play_cost", as_pattern(cards)


def cost_of_skills(cards: Phrase) -> PaidCost:
    return "skill_cost", as_pattern(cards)


def use_as_energy(cost: PaidCost, uses: n.Uses | None, cards: Phrase) -> s.Steps:
    counts = [part.count for part in cards if part.count not in (None, n.ALL)]
    most = counts[0].most if counts and counts[0] else None
    if (counts and cards[1:]) or not isinstance(most, int | None):
        raise Refusal("unclear-list", "say once how many cards can be used as energy")
    every = tuple(replace(part, count=n.ALL) if counts else part for part in cards)
    return changing(every, n.Fund(*cost, most, uses))


def as_energy_when(cards: Phrase, uses: n.Uses | None, cost: PaidCost) -> s.Steps:
    return use_as_energy(cost, uses, cards)


def waived_from(where: Source, cost: s.Steps) -> s.Steps:
    own = replace(where, piles=tuple((n.Player.YOU, zone) for _, zone in where.piles))
    if any(owner is n.Player.OPPONENT for owner, _ in where.piles):
        raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
    return changing(located(ITSELF, own), n.Waive("play", cost))


def stock_markers(some: Markers, owner: n.Player) -> s.Steps:
    if some.name != ENERGY:
        raise Refusal("wrong-place", "only an energy marker is placed there")
    if owner is not n.Player.YOU:
        raise Refusal("wrong-owner", "you place energy markers only in your own Energy Area")
    if some.number.least is None or some.number.least != some.number.most:
        raise Refusal("missing-number", "say how many energy markers are placed")
    return (n.Stock(ENERGY, some.number.least),)


def removed_from(count: Comparison, name: str, cards: Phrase) -> Fact:
    """The card may have gone with its last marker, so it is asked about as it then was."""
    (event,) = card_does(cards, (n.When("unmark", cause=BY_THIS_CARD),))
    if len(count) > 1 or count[0][0] not in (">=", "==") or count[0] == ("==", 0):
        raise Refusal("misplaced-number", 'write "a marker", or "2 or more markers"')
    at_least: Comparison = ((">=", 1),) if count == (("==", 1),) else count
    enough = tally_is(number_marked(name), at_least).condition
    return Fact(n.And((enough, n.Happened(event))))


def boost_with_orbs(markers: int | str, orbs: n.Pay, payer: Description) -> s.Heading:
    return spirit_boost(markers, payer).joined(s.Heading(cost=(orbs,)))


def was_paid_for() -> Fact:
    return Fact(n.Not(n.Happened(n.When("waive", (n.This(),)))))


Z_COST = "Z-Energy cost"
"""Among the skills of the frame that pays one."""


def for_z_cost_of(cards: Phrase) -> n.Cause:
    return n.Cause(source=as_pattern(cards), skill=Z_COST)


def only_pays_for(cards: Phrase, family: n.Filter) -> s.Steps:
    paying = n.When("move", cause=n.Cause(source=(n.Group(filters=(family,)),), skill=Z_COST))
    return changing(cards, n.Cannot(n.When("move", origin=("z_energy",), unless=paying)))


def with_floor(said: s.Sentence, floor: int) -> s.Sentence:
    cuts = [node for node in walk(said) if isinstance(node, n.Modify) and node.stat == "cost"]
    rate = cuts[0].by if len(cuts) == 1 else None
    if not (isinstance(rate, n.Scaled) and rate.by < 0):
        raise Refusal("misplaced-number", 'this follows a cost that is reduced "for each" card')
    room = n.Sum((n.StatOf("base_cost", n.This()), -floor - 1))
    cut = n.Scaled(-1, 1, n.Capped(replace(rate, by=-rate.by), room))
    return rewrite(said, lambda node: cut if node == rate else node)
