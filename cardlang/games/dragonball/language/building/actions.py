"""Builds the steps that only Dragon Ball has words for."""

from dataclasses import replace

from cardlang.games.dragonball.language.building.choices import located, narrowed
from cardlang.games.dragonball.language.building.playing import combo, into
from cardlang.games.dragonball.language.unbound import ACTORS, AT_RANDOM, BACK
from cardlang.language.building import actions as shared
from cardlang.language.building import statements
from cardlang.language.building.actions import Steps
from cardlang.language.building.amounts import destination
from cardlang.language.building.descriptions import Source
from cardlang.language.building.phrases import Phrase, as_target
from cardlang.language.building.registry import Rules
from cardlang.language.building.statements import CardStat, changing
from cardlang.language.filters import without
from cardlang.language.nodes import (
    ALL,
    Among,
    Amount,
    Attach,
    Cancel,
    Choose,
    ChooseOne,
    Compare,
    Damage,
    Discount,
    Filter,
    Flip,
    Grant,
    Group,
    If,
    Is,
    Mark,
    Move,
    Named,
    Negate,
    Operator,
    Pay,
    Place,
    Play,
    Player,
    Pool,
    Quantity,
    Ref,
    Scaled,
    Select,
    Shuffle,
    StatOf,
    TakeControl,
    This,
)
from cardlang.language.problems import Refusal
from cardlang.language.unbound import FIELD, UNSAID
from cardlang.language.walking import walk

SkillsOn = tuple[Phrase, str]

rule = Rules()
rule.constants(
    negate_attack=(Cancel("attack"),), negate_this_skill=(Grant(This(), (Negate("this"),)),),
    one_marker=1, every_skill="", non_keyword="non-keyword",
)  # fmt: skip


@rule
def orbs(*paid: str | int) -> Pay:
    colors = sorted(each for each in paid if isinstance(each, str))
    return Pay(tuple(colors), sum(each for each in paid if isinstance(each, int)))


@rule
def in_order(*parts: Steps) -> Steps:
    return tuple(step for steps in parts for step in steps)


@rule
def pay(cost: Pay) -> Steps:
    return (cost,)


@rule
def pay_either(*costs: Pay) -> Steps:
    return (ChooseOne(tuple(map(pay, costs))),)


@rule
def move(cards: Phrase, to: Place) -> Steps:
    if to.zone == "combo":
        return combo(cards, into(Source(((to.owner, to.zone),))))
    return shared.move(cards, to)


@rule
def move_from(cards: Phrase, to: Place, where: Source) -> Steps:
    return move(located(cards, where), to)


@rule
def move_facing(cards: Phrase, facing: Is, to: Place) -> Steps:
    return move(cards, destination(to, facing))


@rule
def move_each_with(cards: Phrase, to: Place, trait: Filter) -> Steps:
    return move(narrowed(cards, trait), to)


@rule
def take(cards: Phrase) -> Steps:
    if not all(part.position for part in cards):
        raise Refusal("wrong-kind", 'write "choose": only the end of a pile is taken')
    return shared.choose(cards)


@rule
def flip_to(cards: Phrase, side: Filter) -> Steps:
    """A skill that flips its own card is on the other side in any case."""
    return flip(cards if as_target(cards) == This() else narrowed(cards, without(side)))


@rule
def add_combo_power(by: int, cards: Phrase) -> Steps:
    return statements.stat_shifts(CardStat(cards, "combo_power"), by)


@rule
def shuffle_searched_by(owner: Player, zone: str, searcher: Player) -> Steps:
    if (owner is Player.YOU) != (searcher is Player.YOU):
        raise Refusal("unclear-player", "a player shuffles what they have looked through")
    return _shuffle_searched(owner, zone)


@rule
def whose_stat_there(cards: Phrase, stat: str, where: Source) -> CardStat:
    return CardStat(located(cards, where), stat)


@rule
def shift_there(way: Operator, number: CardStat, by: int, where: Source) -> Steps:
    return statements.shift_stat(way, whose_stat_there(number.cards, number.stat, where), by)


@rule
def negate_one_keyword(count: Quantity, cards: Phrase) -> Steps:
    """The card is chosen first, so "up to 1" skill is on up to 1 card."""
    if count.most != 1 or len(cards) > 1:
        raise Refusal("misplaced-number", "one keyword skill of one card is chosen at a time")
    part = cards[0]
    if part.count and part.count.most == 1:
        return changing((replace(part, count=count),), Negate("one keyword"))
    if not (part.definite and count.least and not part.plural):
        raise Refusal("missing-number", 'write "on 1 of" these cards')
    return changing(cards, Negate("one keyword"))


@rule
def tuck(cards: Phrase, host: Phrase, where: Source | None) -> Steps:
    return (Attach(as_target(located(cards, where) if where else cards), as_target(host)),)


@rule
def discard(cards: Phrase) -> Steps:
    def in_hand(pool: Pool) -> Pool:
        if isinstance(pool, This):
            return Group(Player.YOU, ("hand",), (Among(pool),))
        if isinstance(pool, Group) and pool.zones in ((), (UNSAID,), (FIELD,)):
            is_recalled = any(isinstance(item, Among) for item in pool.filters)
            return pool if is_recalled else Group(pool.owner, ("hand",), (*pool.filters, ACTORS))
        return pool

    held = tuple(
        replace(
            part,
            pools=tuple(map(in_hand, part.pools)),
            count=ALL if part.pools == (This(),) else part.count,
        )
        for part in cards
    )
    return shared.move(held, Place("drop"))


@rule
def gain_control(cards: Phrase) -> Steps:
    return (TakeControl(as_target(cards)),)


@rule
def remove(cards: Phrase) -> Steps:
    return shared.move(cards, Place("removed"))


@rule
def flip(cards: Phrase) -> Steps:
    return (Flip(as_target(cards)),)


@rule
def add_markers(number: int, cards: Phrase, rate: tuple[int, Amount] | None) -> Steps:
    return (Mark(as_target(cards), Scaled(number, *rate) if rate else number),)


@rule
def remove_markers(number: int, cards: Phrase) -> Steps:
    return add_markers(-number, cards, None)


def _shuffle_searched(owner: Player, zone: str) -> Steps:
    return (If(Compare(Named(f"searched {zone}"), ">=", 1), (Shuffle(zone, owner),)),)


@rule
def shuffle_every_searched() -> Steps:
    return _shuffle_searched(Player.YOU, "deck") + _shuffle_searched(Player.YOU, "life")


@rule
def discount_card(number: CardStat, by: Pay) -> Steps:
    cards, stat = number.cards, number.stat
    if stat not in ("cost", "specified") or (stat == "specified" and by.more):
        raise Refusal("wrong-kind", "only an energy cost is made of orbs")
    return changing(cards, Discount("specified" if stat == "specified" else "", by))


@rule
def discount_skill(skills: SkillsOn, by: Pay) -> Steps:
    if not skills[1]:
        raise Refusal("unclear-card", "name the skill whose cost is reduced")
    return changing(skills[0], Discount(skills[1], by))


@rule
def skills_of(cards: Phrase, skill: str) -> SkillsOn:
    return cards, skill


@rule
def skills_on(skill: str, cards: Phrase) -> SkillsOn:
    return cards, skill


@rule
def skills_of_there(cards: Phrase, skill: str, where: Source) -> SkillsOn:
    return located(cards, where), skill


@rule
def negate_skills(skills: SkillsOn) -> Steps:
    return changing(skills[0], Negate(skills[1]))


@rule
def negate_counter(timing: str) -> Steps:
    if not timing.startswith("counter"):
        raise Refusal("wrong-timing", "only a [Counter] skill is negated as it is used")
    return (Cancel(timing),)


@rule
def choose_blindly(cards: Phrase) -> Steps:
    """A hand that cannot be seen is shuffled before cards are picked from it."""
    if [part.pools for part in cards] != [(Group(Player.OPPONENT, ("hand",)),)]:
        raise Refusal("wrong-place", "only cards in your opponent's hand are chosen at random")
    return shared.choose(narrowed(cards, AT_RANDOM))


@rule
def choose_and(steps: Steps) -> Steps:
    chosen = [node for node in walk(getattr(steps[0], "cards", ())) if isinstance(node, Select)]
    if isinstance(steps[0], Choose) or all(part.count == ALL for part in chosen):
        raise Refusal("missing-number", "say how many cards are chosen")
    return steps


@rule
def play_or_move(to: Place, cards: Phrase) -> Steps:
    return (Choose(as_target(cards)), ChooseOne(((Play(Ref("it")),), (Move(Ref("it"), to),))))


@rule
def put_back(cards: Phrase) -> Steps:
    return move(cards, BACK)


@rule
def deal_x_damage(player: Player) -> Steps:
    return (Damage(player, Named("x")),)


@rule
def remove_all_markers(cards: Phrase) -> Steps:
    unison = as_target(cards)
    if not isinstance(unison, This | Ref):
        raise Refusal("unclear-card", "choose the card first, and remove all markers from it")
    return (Mark(unison, Scaled(-1, 1, StatOf("markers", unison))),)
