"""What each keyword skill does, said in the AST (22). The others are part of the rules."""

from dataclasses import replace
from typing import Any

from cardlang.games.dragonball.language.notation import COLORS
from cardlang.games.dragonball.rules import joint_choices
from cardlang.games.dragonball.rules.called_cards import CALLED
from cardlang.games.dragonball.rules.joint_choices import Demand, Gather
from cardlang.games.dragonball.rules.skill_queries import SkillQueries
from cardlang.games.dragonball.rules.terms import TERMS
from cardlang.language import nodes as n
from cardlang.language.filters import one_of
from cardlang.language.tree import rewrite

YOU = n.Player.YOU
MAIN, BATTLE = ("activate_main",), ("activate_battle",)
ARRIVAL = ("arrival",)
"""Not a timing that a player uses: it is as the card comes from the Z-Deck."""
BY_RULE = ("by_rule",)
"""Nor is this: the battle says when such a keyword is used."""
ENTER_FIELD = n.Decree("enter_field")

_ONE = n.Quantity(1, 1)
_ITSELF = (n.This(),)
_BATTLE_CARD = n.Is("kind", "battle")
_OTHER = n.Without(n.Among(n.This()))
_FRONT = n.Matches(n.This(), (n.Without(n.Is("state", "flipped")),))
_FACE_DOWN = n.Matches(n.This(), (n.Is("state", "face_down"),))
_PLAYABLE = n.Matches(n.This(), (n.Is("state", "playable"),))
_DROP = n.Place("drop")
_END_OF_TURN = n.Moment("turn_end")

Lowered = n.Activated | n.Triggered


def _yours(zone: str, *filters: n.Filter) -> n.Group:
    return n.Group(YOU, (zone,), filters)


def _itself_in(zone: str) -> n.Select:
    return n.Select(n.ALL, (_yours(zone, n.Among(n.This())),))


def _such(pools: tuple[n.Pool, ...], zone: str, *more: n.Filter) -> tuple[n.Group, ...]:
    return tuple(_yours(zone, *getattr(pool, "filters", ()), *more) for pool in pools)


def _one(*groups: n.Group) -> n.Select:
    return n.Select(_ONE, groups, label=CALLED.label)


def _at_least(number: int, *groups: n.Group) -> n.Condition:
    return n.Compare(n.Count(groups), ">=", number)


def _draw(cards: int) -> n.Draw:
    return n.Draw(n.Quantity(cards, cards))


def _gathered(step: n.Move | n.SetState | n.Choose, demand: Demand) -> tuple[n.Step, ...]:
    chosen = n.Ref("that", label=getattr(step.cards, "label", ""))
    return (Gather("gather", step, demand), replace(step, cards=chosen))


def _discarding(colors: tuple[str, ...]) -> tuple[n.Step, ...]:
    fitting = _yours("hand", one_of(*(n.Is("color", color) for color in colors)))
    cards = n.Select(n.Quantity(1, None), (fitting,), label=CALLED.label)
    return _gathered(n.Move(cards, _DROP), joint_choices.just_covering(colors))


def _pair(skill: n.Keyword, zone: str, equal_power: bool) -> tuple[n.Select, Demand]:
    sorts = [_such(pools, zone, _BATTLE_CARD, _OTHER) for pools in skill.cards]
    cards = n.Select(n.Quantity(2, 2), sorts[0] + sorts[1], label=CALLED.label)
    anywhere = [[n.Group(filters=group.filters) for group in groups] for groups in sorts]
    tests = [SkillQueries(TERMS).fitting(groups) for groups in anywhere]
    return cards, joint_choices.one_of_each(tests, equal_power)


def paying_z_energy(cost: n.Amount) -> tuple[n.Step, ...]:
    cards = n.Select(n.Quantity(cost, cost), (_yours("z_energy"),))
    return (n.Move(cards, _DROP),) if cost else ()


def _with_leave(skill: n.Keyword) -> n.Keyword:
    """Another skill can let an [Awaken] off its condition on life, or off them all."""

    def or_else(test: n.Condition, state: str) -> n.Condition:
        return n.Or((test, n.Matches(n.This(), (n.Is("state", state),))))

    def on_life(node: Any) -> Any:
        is_on_life = isinstance(node, n.Compare) and node.left == n.Count((_yours("life"),))
        return or_else(node, "may_awaken_early") if is_on_life else node

    tests = n.And(rewrite(skill.conditions, on_life))
    return replace(skill, conditions=(or_else(tests, "may_awaken"),))


def as_run(printed: n.Ability, z_cost: int) -> n.Ability | None:
    """None for a keyword that only changes a rule, as [Blocker] and [Empower] do."""
    if not isinstance(printed, n.Keyword):
        return printed
    return _lowered(printed, z_cost) or _with_provisos(printed)


def has_price(skill: n.Keyword) -> bool:
    return bool(skill.cost or skill.uses or skill.limit)


def _with_provisos(skill: n.Keyword) -> n.Activated | n.Permanent | None:
    """A keyword that the rules carry out, with a [Limit], [Spirit Boost] or [Sparking] after it."""
    if has_price(skill):
        steps = () if skill.name == "Blocker" else (n.SetState(n.This(), "active"),)
        return n.Activated(BY_RULE, steps, skill.cost, skill.conditions, skill.uses, skill.limit)
    had = n.Grant(n.This(), (n.Gain("keyword", skill.name),))
    return n.Permanent((had,), skill.conditions) if skill.conditions else None


def _lowered(skill: n.Keyword, z_cost: int) -> Lowered | None:
    def used(
        *steps: n.Step,
        timings: tuple[str, ...] = MAIN,
        first: tuple[n.Step, ...] = (),
        cost: tuple[n.Step, ...] = (),
        tests: tuple[n.Condition, ...] = (),
    ) -> Lowered:
        plays_itself = any(isinstance(s, n.Play) and s.cards != CALLED for s in steps[:1])
        tests += (_PLAYABLE,) * (plays_itself and not skill.steps)
        return n.Activated(
            timings, steps, first + skill.cost + cost, skill.conditions + tests,
            skill.uses, skill.limit,
        )  # fmt: skip

    def set_off(event: n.When, cost: tuple[n.Step, ...], *steps: n.Step) -> Lowered:
        once, limit = skill.uses, skill.limit
        return n.Triggered((), (event,), steps, cost, skill.conditions, once, limit=limit)

    play = n.Play(_itself_in("hand"))
    wanted = skill.cards[0] if skill.cards else ()
    match skill.name:
        case "Aegis":
            energy = n.Select(n.Quantity(0, 2), (_yours("energy"),))
            ready, cost = n.SetState(energy, "active"), _discarding(skill.colors)
            return used(ready, timings=BATTLE, cost=cost, tests=(n.Turn(n.Player.OPPONENT),))
        case "Alliance":
            resting, *others = skill.cost
            assert isinstance(resting, n.SetState)
            assert isinstance(resting.cards, n.Select)
            fitting = one_of(*(n.Is("color", color) for color in skill.colors))
            allies = _such(resting.cards.among, "battle", fitting)
            resting = replace(resting, cards=replace(resting.cards, among=allies))
            cost = (*_gathered(resting, joint_choices.covering(skill.colors)), *others)
            return set_off(n.When("attack", _ITSELF), cost, *skill.steps)
        case "Arrival":
            originally = [n.Is("state", f"printed {color}") for color in skill.colors]
            tests = tuple(_at_least(1, _yours("combo", each)) for each in originally)
            return used(play, timings=BATTLE, tests=tests)
        case "Awaken" | "Awaken: Surge" | "Wish":
            flip = n.If(_FRONT, (n.Flip(n.This()),))
            skill = _with_leave(skill) if skill.name != "Wish" and skill.conditions else skill
            return used(*skill.steps, flip, timings=MAIN + BATTLE, tests=(_FRONT,))
        case "Evolve" | "EX-Evolve":
            base = n.Choose(_one(*_such(wanted, "battle", _BATTLE_CARD)))
            return used(replace(play, onto=CALLED), cost=(base,))
        case "Xeno-Evolve":
            warped = n.Move(_one(*_such(wanted, "battle", _BATTLE_CARD)), n.Place("warp"))
            return used(play, cost=(warped,))
        case "Over Realm" | "Dark Over Realm":
            is_dark = skill.name.startswith("Dark")
            enough = _at_least(skill.number, _yours("drop", *[n.Is("color", "black")] * is_dark))
            warp = n.Place("warp")
            leaving = (n.Later(_END_OF_TURN, (n.Move(_itself_in("battle"), warp),)),)
            first = (n.Move(n.Select(n.ALL, (_yours("drop"),)), warp),)
            return used(play, *leaving * (not is_dark), first=first, tests=(enough,))
        case "Overlord":
            servant = _one(_yours("battle", _BATTLE_CARD, n.Is("keyword", "Servant")))
            return used(_draw(1), cost=(n.Move(servant, n.Place("deck", "bottom")),))
        case "Rejuvenate":
            beneath = n.Move(_one(n.Group(None, ("under",), (n.Under(n.This()),))), _DROP)
            top = n.Select(_ONE, (_yours("deck"),), "top")
            return used(n.Move(top, n.Place("life", "top")), first=(beneath,))
        case "Revive":
            again = n.Play(_itself_in("drop"), changes=(n.Negate("Revive"),), until=_END_OF_TURN)
            return set_off(n.When("ko", _ITSELF), skill.cost + _discarding(skill.colors), again)
        case "Successor":
            foreign = (n.Without(n.Is("color", c)) for c in COLORS if c not in ("green", "yellow"))
            own = one_of(n.Is("color", "green"), n.Is("color", "yellow"))
            heirs = (_yours("battle", _BATTLE_CARD, own, *foreign),)
            dropped = n.Move(n.Select(n.Quantity(1, None), heirs, label=CALLED.label), _DROP)
            return used(play, cost=_gathered(dropped, joint_choices.TOTALLING_ITS_COST))
        case "Swap":
            exact = n.Limit("cost", "==", skill.number)
            shown = n.Show(_one(*_such(wanted, "hand", _BATTLE_CARD, exact)), public=True)
            back = n.Move(_itself_in("battle"), n.Place("hand"))
            return used(n.Play(CALLED), cost=(shown, back))
        case "Union-Absorb":
            return used(*skill.steps)
        case "Union-Fusion":
            pair, demand = _pair(skill, "hand", equal_power=True)
            return used(play, cost=_gathered(n.Move(pair, _DROP), demand))
        case "Union-Potara":
            pair, demand = _pair(skill, "battle", equal_power=False)
            stacked = replace(play, onto=CALLED, mode="active")
            return used(stacked, cost=_gathered(n.Choose(pair), demand))
        case "Z-Awaken":
            awake = (n.Is("state", "flipped"), n.Without(n.Is("class", "z")))
            leader = n.Select(n.ALL, _such(wanted, "leader", *awake))
            stacked = n.Play(_itself_in("z_deck"), onto=leader)
            tests = (n.Compare(n.Count(leader.among), ">=", 1),)
            due = paying_z_energy(z_cost and n.StatOf("z_cost", n.This()))
            return used(stacked, timings=MAIN + BATTLE, cost=due, tests=(*tests, _FACE_DOWN))
        case "Z-Stack":
            cards = n.Select(
                n.Quantity(0, skill.number), _such(wanted, "z_deck"), label=CALLED.label
            )
            return used(n.Attach(cards, n.This()), timings=ARRIVAL)
        case "Revenge" if has_price(skill):
            attacker = n.Ref("that", "battle", n.OTHER)
            later = n.Later(n.Moment("battle_end"), (n.KnockOut(attacker),))
            return set_off(n.When("attacked", _ITSELF), skill.cost, later)
        case "Field":
            return used(ENTER_FIELD)
        case "Offering":
            offered = n.May((n.Move(_one(n.Group(n.Player.OPPONENT, ("life",))), _DROP),))
            steps = (n.By(n.Player.OPPONENT, (offered,)), n.If(n.Not(n.Did()), (_draw(2),)))
            return set_off(n.When("play", _ITSELF), skill.cost, *steps)
        case "Heroic" | "Villainous":
            akin = (n.Group(YOU, (), (n.Is("trait", skill.name), _OTHER)),)
            discard = n.Move(_one(n.Group(n.Player.OPPONENT, ("hand",))), _DROP)
            step = _draw(1) if skill.name == "Heroic" else n.By(n.Player.OPPONENT, (discard,))
            events = (n.When("play", akin), n.When("use", akin))
            return n.Triggered((), events, (step,), uses=n.ONCE_PER_TURN)
    return None
