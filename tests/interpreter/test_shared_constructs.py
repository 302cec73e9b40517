"""What one game's engine carries out, the other's does too. Cards are given as ASTs."""

import json
from dataclasses import replace
from importlib import import_module
from itertools import count

import pytest

from cardlang.language import nodes as n
from cardlang.scenarios import run_scenarios

YOU, OPPONENT = n.Player.YOU, n.Player.OPPONENT
THIS, TURN = n.This(), n.Moment("turn_end")
DRAW = n.Draw(n.Quantity(1, 1))
_NAMES = (f"Tree {number}" for number in count())


class Table:
    """Runs scenarios in which `field` and `pile` stand for the game's own areas."""

    def __init__(self, game, write):
        self.game, self.write, self.trees = game, write, {}
        self.is_one_piece = game == "onepiece"
        self.field, self.pile, self.kind, self.life = (
            ("characters", "trash", "character", 4)
            if self.is_one_piece
            else ("battle", "drop", "battle", 8)
        )

    def card(self, alias, *abilities, **fields):
        name = next(_NAMES)
        self.trees[name] = abilities
        return {"as": alias, "name": name, **fields}

    def doing(self, *steps, alias="x"):
        return self.card(alias, n.Activated(("activate_main",), steps))

    def drawing_when(self, event, alias="w", **fields):
        return self.card(alias, n.Triggered((), (event,), (DRAW,), **fields))

    def fighters(self, owner, *filters, zones=()):
        return n.Group(owner, zones, (n.Is("kind", self.kind), *filters))

    def money(self, active):
        return {"don": {"active": active}} if self.is_one_piece else {"energy": active}

    def run(self, p1, p2, *steps, **header):
        scenario = {"name": "The one", "given": {"p1": p1, "p2": p2}, "steps": steps}
        text = json.dumps({"game": self.game, **header, "scenarios": [scenario]})
        text = text.replace('"field"', f'"{self.field}"').replace('"pile"', f'"{self.pile}"')
        (result,) = run_scenarios(self.write("one.yaml", text), ())
        assert result.ok, result.message


@pytest.fixture(params=["onepiece", "dragonball"])
def t(request, write, monkeypatch):
    table = Table(request.param, write)
    faces = import_module(f"cardlang.games.{request.param}.rules.faces")
    read = faces.understood
    monkeypatch.setattr(
        faces, "understood", lambda card, text: table.trees.get(card.name) or read(card, text)
    )
    return table


def every(group):
    return n.Select(n.ALL, (group,))


def one(group):
    return n.Select(n.Quantity(1, 1), (group,))


def expect(**facts):
    return {"expect": facts}


USE = {"activate": "x"}
STRONG = {"as": "a", "power": 20000}


def test_a_card_that_changes_sides_keeps_its_state_and_goes_home(t):
    seize = t.doing(n.TakeControl(every(t.fighters(OPPONENT))))
    slay = t.doing(n.KnockOut(every(t.fighters(YOU, n.Is("state", "new")))), alias="y")
    t.run(
        {"field": [seize, slay]}, {"field": [{"as": "c", "rested": True}]},
        USE, expect(p1={"field": ["x", "y", "c"]}, c={"rested": True}),
        {"activate": "y"}, expect(p1={"field": ["x", "y"]}, p2={"pile": ["c"]}),
    )  # fmt: skip


@pytest.mark.parametrize("t", ["onepiece"], indirect=True)
def test_a_seized_character_needs_room_and_leaves_its_don_behind(t):
    seize = t.doing(n.TakeControl(every(t.fighters(OPPONENT))))
    t.run(
        {"field": [seize, {"as": "old"}, 3]}, {"field": [{"as": "c", "don": 2}]},
        {**USE, "pick": ["old"]}, {"illegal": {"attack": "c"}},
        expect(p1={"field": 5, "pile": ["old"]}, c={"don": 0}, p2={"don": {"rested": 2}}),
    )  # fmt: skip


@pytest.mark.parametrize("lost", ["Blocker", "keyword", "one keyword"])
def test_a_card_loses_a_keyword_and_keeps_its_other_text(t, lost):
    grows = n.Permanent((n.Grant(THIS, (n.Modify("power", 1000),)),))
    wall = t.card("c", n.Keyword("Blocker"), grows, power=1000)
    hush = t.doing(n.Grant(every(t.fighters(OPPONENT)), (n.Negate(lost),), TURN))
    t.run(
        {"field": [hush]}, {"field": [wall]}, USE, expect(c={"lacks": ["Blocker"], "power": 2000})
    )


def test_a_lost_keyword_can_be_gained_again_only_in_one_piece(t):
    steps = [n.Grant(THIS, (c,), TURN) for c in (n.Negate("Blocker"), n.Gain("keyword", "Blocker"))]
    regained = {"has" if t.is_one_piece else "lacks": ["Blocker"]}
    t.run({"field": [t.doing(*steps)]}, {}, USE, expect(x=regained))
    t.run({"field": [t.doing(*reversed(steps))]}, {}, USE, expect(x={"lacks": ["Blocker"]}))


def test_a_lost_keyword_of_the_sets_own_takes_its_meaning_with_it(t):
    grows = n.Permanent((n.Grant(THIS, (n.Modify("power", 1000),)),))
    stout = t.card("c", n.Keyword("Stout 1", parts=2), n.Keyword("Blocker"), grows, power=1000)
    hush = t.doing(n.Grant(every(t.fighters(OPPONENT)), (n.Negate("Stout"),), TURN))
    t.run(
        {"field": [hush]}, {"field": [stout]}, USE, expect(c={"lacks": ["Blocker"], "power": 1000})
    )


@pytest.mark.parametrize("lost", ["this", "activate_main", "non-keyword"])
def test_an_ability_is_negated_by_name(t, lost):
    spent = t.doing(n.Grant(THIS, (n.Negate(lost),), TURN))
    t.run({"field": [spent]}, {}, USE, {"illegal": USE})


def test_a_card_can_be_safe_from_negation(t):
    safe = n.Permanent((n.Grant(THIS, (n.Cannot(n.When("negate")),)),))
    hush = t.doing(n.Grant(every(t.fighters(OPPONENT)), (n.Negate(),), TURN))
    wall = t.card("c", n.Keyword("Blocker"), safe)
    t.run({"field": [hush]}, {"field": [wall]}, USE, expect(c={"has": ["Blocker"]}))


def test_a_card_is_played_with_its_text_negated(t):
    play = n.Play(every(t.fighters(YOU, zones=("hand",))), changes=(n.Negate(),), until=TURN)
    eager = t.drawing_when(n.When("play", (THIS,)))
    t.run({"field": [t.doing(play)], "hand": [eager]}, {}, USE, expect(p1={"hand": 0, "field": 2}))


def test_a_card_is_played_for_its_cost_or_not_at_all(t):
    play = t.doing(n.Play(one(t.fighters(YOU, zones=(t.pile,))), paid=True))
    own = {"field": [play], "pile": [{"as": "a", "cost": 2}, {"as": "b", "cost": 2}], **t.money(3)}
    after = expect(p1={"field": ["x", "a"], "pile": ["b"]})
    t.run(own, {}, {**USE, "pick": ["a"]}, {"illegal": USE}, after)


def test_a_negated_attack_ends_with_the_attacker_rested(t):
    stop = t.card("s", n.Triggered((), (n.When("attack", player=OPPONENT),), (n.Cancel("attack"),)))
    watchers = [t.drawing_when(n.When(kind), kind) for kind in ("negate_attack", "battle_over")]
    t.run(
        {"field": [STRONG, *watchers]}, {"field": [stop]},
        {"attack": "a"}, expect(a={"rested": True}, p1={"hand": 2}, p2={"life": t.life}),
    )  # fmt: skip


def test_a_card_that_cannot_be_chosen_is_reached_by_all(t):
    shy = t.card("c", n.Permanent((n.Grant(THIS, (n.Cannot(n.When("choose")),)),)))
    theirs = t.fighters(OPPONENT)
    slayers = [t.doing(n.KnockOut(one(theirs))), t.doing(n.KnockOut(every(theirs)), alias="y")]
    t.run(
        {"field": slayers}, {"field": [shy]},
        USE, expect(p2={"field": 1}), {"activate": "y"}, expect(p2={"field": 0}),
    )  # fmt: skip


def test_a_card_that_cannot_be_affected_is_still_beaten_in_battle(t):
    aloof = n.Cannot(n.When("affect", cause=n.Cause("effect", OPPONENT)))
    theirs = every(t.fighters(OPPONENT))
    weaken = n.Grant(theirs, (n.Modify("power", -1000),))
    gloom = t.card("g", n.Permanent((weaken,)))
    rock = t.card("c", n.Permanent((n.Grant(THIS, (aloof,)),)), power=5000, rested=True)
    t.run(
        {"field": [gloom, t.doing(replace(weaken, until=TURN), n.KnockOut(theirs)), STRONG]},
        {"field": [rock]},
        USE, expect(c={"power": 5000}), {"attack": "a", "target": "c"}, expect(p2={"field": 0}),
    )  # fmt: skip


def test_the_next_card_costs_less_and_cards_enter_rested(t):
    playing = n.When("play", (t.fighters(YOU),))
    offer = t.doing(
        n.Alter(playing, "play_cost", -2, TURN, once=True),
        n.Alter(playing, "enters_rested", 0, TURN),
    )
    t.run(
        {"field": [offer], "hand": [{"as": "a", "cost": 3}, {"as": "b", "cost": 3}], **t.money(2)},
        {},
        USE, {"play": "a"}, expect(a={"rested": True}, b={"cost": 3}), {"illegal": {"play": "b"}},
    )  # fmt: skip


@pytest.mark.parametrize("stat", ["base_power", "power"])
def test_two_cards_swap_a_number(t, stat):
    swap = t.doing(n.Swap(every(t.fighters(OPPONENT)), stat, TURN))
    pair = [{"as": "a", "power": 1000}, {"as": "b", "power": 7000}]
    t.run({"field": [swap]}, {"field": pair}, USE, expect(a={"power": 7000}, b={"power": 1000}))


def test_a_card_notices_what_a_step_does(t):
    top = n.Select(n.Quantity(1, 1), (n.Group(YOU, ("life",)),), "top")
    for step, event in (
        (n.SetState(top, "face_up"), n.When("face_up")),
        (n.Move(top, n.Place(t.pile)), n.When("trash", origin=("life",))),
        (n.Grant(THIS, (n.Modify("power", 1000),), TURN), n.When("power_up")),
        (n.Damage(OPPONENT, 1), n.When("deal_damage", player=YOU)),
    ):
        t.run({"field": [t.doing(step), t.drawing_when(event)]}, {}, USE, expect(p1={"hand": 1}))


def test_a_card_deals_the_damage_of_its_effect_but_not_in_battle(t):
    for cause, drawn in ((None, 1), (n.Cause("battle"), 0)):
        event = n.When("deal_damage", (n.Group(YOU),), cause=cause)
        own = {"field": [t.doing(n.Damage(OPPONENT, 1)), t.drawing_when(event)]}
        t.run(own, {}, USE, expect(p1={"hand": drawn}))


def test_a_card_notices_its_damage_and_its_blocker(t):
    events = (n.When("deal_damage", (THIS,)), n.When("blocked", (THIS,)))
    own = {"field": [t.card("a", n.Triggered((), events, (DRAW,)), power=20000)]}
    theirs = {"field": [{"as": "b", "text": "[Blocker]"}]}
    t.run(own, {}, {"attack": "a"}, expect(p1={"hand": 1}))
    t.run(own, theirs, {"attack": "a", "block": "b"}, expect(p1={"hand": 1}))


@pytest.mark.parametrize("ban", [n.When("blocked", (THIS,)), n.When("block", player=OPPONENT)])
def test_an_attack_cannot_be_blocked(t, ban):
    t.run(
        {"field": [t.card("a", n.Permanent((n.Forbid(ban),)))]},
        {"field": [{"as": "b", "text": "[Blocker]"}]},
        {"illegal": {"attack": "a", "block": "b"}},
    )


def test_an_active_card_is_attacked_by_leave(t):
    bold = t.card("a", n.Permanent((n.Grant(THIS, (n.Can("attack_active"),)),)), power=20000)
    attack = {"attack": "a", "target": "b"}
    t.run({"field": [bold]}, {"field": [{"as": "b"}]}, attack, expect(p2={"field": 0}))


@pytest.mark.parametrize("deed", ["attack", "play"])
def test_a_deed_is_allowed_once_or_at_a_price(t, deed):
    cards = [{"as": "a", "cost": 0}, {"as": "b", "cost": 0}]
    own = {"field": cards, "hand": [{"as": "fee"}]}
    own = own if deed == "attack" else {"hand": [*cards, {"as": "fee"}]}
    discard = n.By(OPPONENT, (n.Move(one(n.Group(OPPONENT, ("hand",))), n.Place(t.pile)),))
    ban = n.Forbid(n.When(deed, player=OPPONENT))
    for rule, choices, pile in (
        (replace(ban, allowed=1), {}, []),
        (replace(ban, toll=(discard,)), {"pick": ["fee"]} if deed == "play" else {}, ["fee"]),
    ):
        theirs = {"field": [t.card("law", n.Permanent((rule,)))]}
        t.run(
            own, theirs, {deed: "a", **choices}, {"illegal": {deed: "b"}}, expect(p1={"pile": pile})
        )


def test_a_trigger_waits_and_asks_only_as_it_is_set_off(t):
    fighting = (n.Matches(THIS, (n.Is("state", "fighting"),)),)
    patient = t.drawing_when(n.When("attack"), "a", only_while=fighting, waits_for=TURN)
    t.run(
        {"field": [patient]}, {},
        {"attack": "p1.leader"}, {"attack": "a"}, expect(p1={"hand": 0}),
        {"end_turn": True}, expect(p1={"hand": 1}),
    )  # fmt: skip


def test_copies_share_a_limit(t):
    limited = t.card("x", n.Activated(("activate_main",), (DRAW,), limit=1), id="T-1")
    t.run({"field": [limited, {**limited, "as": "y"}]}, {}, USE, {"illegal": {"activate": "y"}})


def test_a_declared_number_and_a_search_are_remembered(t):
    named = n.Named("declared")
    search = n.Move(one(t.fighters(YOU, zones=("deck",))), n.Place(t.pile))
    searched = n.If(
        n.Compare(n.Named("searched deck"), ">=", 1), (n.Draw(n.Quantity(named, named)),)
    )
    seer = t.doing(n.Declare("cost"), search, searched)
    t.run({"field": [seer]}, {}, {**USE, "number": 3}, expect(p1={"hand": 3}))


@pytest.mark.parametrize(("state", "fitting"), [("keyworded", 1), ("textless", 2), ("copy", 1)])
def test_cards_are_counted_by_state(t, state, fitting):
    many = n.Count((t.fighters(YOU, n.Is("state", state)),))
    own = [t.doing(n.Draw(n.Quantity(many, many))), {"text": "[Blocker]"}, 2]
    t.run({"field": own}, {}, USE, expect(p1={"hand": fitting}))


def test_a_discard_is_that_of_the_player_whose_hand_it_is(t):
    pick = t.doing(n.Move(one(n.Group(OPPONENT, ("hand",))), n.Place(t.pile)))
    own = n.When("trash", player=YOU, origin=("hand",))
    t.run(
        {"field": [pick, t.drawing_when(own)]}, {"field": [t.drawing_when(own, "v")], "hand": 1},
        USE, expect(p1={"hand": 0}, p2={"hand": 1, "pile": 1}),
    )  # fmt: skip


@pytest.mark.parametrize("t", ["onepiece"], indirect=True)
def test_a_toll_on_an_event_is_not_paid_with_the_don_that_pays_for_it(t):
    don = one(n.Group(OPPONENT, (), (n.Is("kind", "don"),)))
    fee = n.By(OPPONENT, (n.SetState(don, "rested"),))
    toll = n.Forbid(n.When("use", player=OPPONENT), toll=(fee,))
    hand = [{"as": "e", "category": "event", "cost": 1, "text": "[Main] Draw 1 card."}]
    theirs = {"field": [t.card("law", n.Permanent((toll,)))]}
    t.run({"hand": hand, **t.money(1)}, theirs, {"illegal": {"play": "e"}})
    t.run({"hand": hand, **t.money(2)}, theirs, {"play": "e"}, expect(p1={"don": {"rested": 2}}))
