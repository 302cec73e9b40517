"""What an ability knows of the cards that it has named, in both games, from hand-built ASTs."""

from dataclasses import replace
from importlib import import_module
from itertools import count
from random import Random

import pytest

from cardlang import determinize, record
from cardlang.interpreter.snapshots import Snapshot
from cardlang.kernel.events import fold
from cardlang.language import nodes as n
from cardlang.language.nodes import Player as P
from cardlang.language.tree import rewrite
from cardlang.playtest.bots import make_bot
from cardlang.scenarios import position_from, run_scenario, scenario_from
from cardlang.soak import invariants
from cardlang.trials import card_for, try_card

WORDS = {
    "onepiece": {"FIELD": "characters", "TRASH": "trash", "KIND": "character"},
    "dragonball": {"FIELD": "battle", "TRASH": "drop", "KIND": "battle"},
}
BLANK = "Draw 9 cards."
SERIAL = count()
ONE, UP_TO_ONE = n.Quantity(1, 1), n.Quantity(0, 1)
THAT, SECOND, REST = n.Ref("that", label="1"), n.Ref("that", label="2"), n.Ref("rest", label="1")
DRAW = n.Draw(ONE)
TRASH, BOTTOM, END = n.Place("TRASH"), n.Place("deck", "bottom"), n.Moment("turn_end")
RESTED, ACTIVE = n.Is("state", "rested"), n.Is("state", "active")
ATTACKED = n.Involved(n.When("attack"))


def fighters(owner, *filters):
    return n.Group(owner, (), (n.Is("kind", "KIND"), *filters))


def one(pool, label="1", **more):
    return n.Select(ONE, (pool,), label=label, **more)


def pile(owner, zone):
    return n.Group(owner, (zone,))


def among(cards, *filters):
    return n.Group(filters=(n.Among(cards), *filters))


def top(cards):
    return n.Select(n.Quantity(cards, cards), (pile(P.YOU, "deck"),), "top", "1")


def draw(amount):
    return n.Draw(n.Quantity(amount, amount))


def draw_if(condition):
    return n.If(condition, (DRAW,))


def power(by, cards=THAT):
    return n.Grant(cards, (n.Modify("power", by),), END)


FOE, ALLY = one(fighters(P.OPPONENT)), one(fighters(P.YOU))
KO, DISCARD = n.KnockOut(FOE), n.Move(one(pile(P.ACTOR, "hand")), TRASH)


class Table:
    """Plays steps in the place of the text BLANK."""

    def __init__(self, game, monkeypatch):
        self.game, self.words, self.steps = game, WORDS[game], ()
        faces = import_module(f"cardlang.games.{game}.rules.faces")
        read = faces.understood
        monkeypatch.setattr(faces, "understood", lambda *it: rewrite(read(*it), self._fill))

    def _fill(self, node):
        is_blank = getattr(node, "steps", None) == (draw(9),)
        return replace(node, steps=self.steps) if is_blank else node

    def said(self, value):
        """With this game's own words."""
        if isinstance(value, dict):
            return {self.said(key): self.said(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return type(value)(map(self.said, value))
        if fields := getattr(value, "__match_args__", ()):
            return type(value)(*(self.said(getattr(value, name)) for name in fields))
        return self.words.get(value, value) if isinstance(value, str) else value

    def given(self, steps, p1=None, p2=None, text=f"[Activate: Main] {BLANK}"):
        self.steps = self.said(tuple(steps))
        card = {"as": "x", "name": f"Probe {next(SERIAL)}", "text": text}
        own = {**(p1 or {}), "FIELD": [card, *(p1 or {}).get("FIELD", ())]}
        return self.said({"p1": own, "p2": p2 or {}})

    def check(self, steps, expect, *moves, **position):
        moves = self.said([*(moves or [{"activate": "x"}]), {"expect": expect}])
        data = {"name": "it", "given": self.given(steps, **position), "steps": moves}
        result = run_scenario(scenario_from(data, game=self.game))
        assert result.ok, result.message

    def activated(self, steps, seed=0, **position):
        given = {"seed": seed, **self.given(steps, **position)}
        game = position_from(given, game=self.game).start()
        game.answer(next(each for each in game.decision.options if each.action == "activate"))
        return game


@pytest.fixture(params=WORDS)
def table(request, monkeypatch):
    return Table(request.param, monkeypatch)


def hands(own, theirs=0):
    return {"p1": {"hand": own}, "p2": {"hand": theirs}}


def foe(**fields):
    return {"FIELD": [{"as": "t", "power": 5000, **fields}]}


STRONG = n.Limit("power", "==", 7000)
AS_IN_PLAY = [
    n.Matches(THAT, (RESTED, STRONG, n.Is("keyword", "Blocker"))),
    n.Matches(THAT, (STRONG,), past=True),
    n.Matches(THAT, (n.Limit("power", ">", n.StatOf("base_power", n.Ref("that", label="each"))),)),
    n.Compare(n.StatOf("power", n.Ref("knocked_out", label="1")), "==", 7000),
    n.Compare(n.Count((among(THAT, STRONG),)), "==", 1),
    n.Happened(n.When("ko", (fighters(P.OPPONENT, STRONG, RESTED),))),
]


@pytest.mark.parametrize("question", AS_IN_PLAY)
@pytest.mark.parametrize("delayed", [False, True])
def test_a_card_that_has_left_play_is_seen_as_it_last_was(table, question, delayed):
    boost = n.Grant(FOE, (n.Modify("power", 2000), n.Gain("keyword", "Blocker")), END)
    ask = n.Later(END, (draw_if(question),)) if delayed else draw_if(question)
    moves = [{"activate": "x"}, {"end_turn": True}]
    steps = [boost, n.KnockOut(THAT), ask]
    table.check(steps, {"p1": {"hand": 1}}, *moves, p2=foe(rested=True))


def test_a_card_that_leaves_play_while_an_effect_waits_is_asked_about_but_not_acted_on(table):
    later = n.Later(END, (draw_if(n.Matches(THAT, (STRONG,))), n.Move(THAT, BOTTOM)))
    steps = [n.Choose(FOE), later, power(2000), n.KnockOut(THAT)]
    moves = [{"activate": "x"}, {"end_turn": True}]
    table.check(steps, {"p1": {"hand": 1}, "t": {"zone": "TRASH"}}, *moves, p2=foe())


def test_a_card_that_is_played_again_is_the_new_card(table):
    steps = [power(2000, ALLY), n.KnockOut(THAT), n.Play(THAT), draw_if(n.Matches(THAT, (STRONG,)))]
    move = {"activate": "x", "pick": ["t"]}
    table.check(steps, {"p1": {"hand": 0}, "t": {"zone": "FIELD"}}, move, p1=foe())


def test_a_card_named_anew_where_it_lies_is_seen_as_it_is(table):
    again = n.Choose(one(pile(P.OPPONENT, "TRASH"), "2"))
    asks = [draw_if(n.Matches(cards, (RESTED,))) for cards in (THAT, SECOND)]
    table.check([KO, again, *asks], hands(1), p2=foe(rested=True))


def test_this_card_keeps_the_cards_under_it_once_it_has_left(table):
    under = n.Group(None, ("given" if table.game == "onepiece" else "under",), (n.Under(THAT),))
    steps = [KO, draw(n.Count((under,))), draw(n.StatOf(under.zones[0], THAT))]
    table.check(steps, hands(4), p2=foe(**{"don" if table.game == "onepiece" else "under": 2}))


def test_an_ability_set_off_by_its_cards_leaving_sees_it_in_play(table):
    lead = "[On K.O.]" if table.game == "onepiece" else "[Auto] When this card is KO'd,"
    attack = [{"attack": "p2.leader", "target": "x"}]
    steps = [draw_if(n.Matches(n.This(), (RESTED, n.Is("state", "attacked"))))]
    given = table.given(steps, p2={"leader": {"power": 50000}}, text=f"{lead} {BLANK}")
    given["p1"][table.words["FIELD"]][0]["rested"] = True
    moves = [{"end_turn": True}, *attack, {"expect": {"p1": {"hand": 1}}}]
    data = {"name": "it", "given": given, "steps": moves}
    result = run_scenario(scenario_from(data, game=table.game))
    assert result.ok, result.message


@pytest.mark.parametrize(("past", "drawn"), [(True, 2), (False, 0)])
def test_the_past_tense_looks_before_the_latest_step_on_the_card(table, past, drawn):
    was_active, had = (n.Matches(THAT, (item,), past) for item in (ACTIVE, STRONG))
    steps = [n.SetState(FOE, "rested"), draw_if(was_active), power(2000), power(1000), draw_if(had)]
    table.check(steps, hands(drawn), p2=foe())


@pytest.mark.parametrize(("past", "drawn"), [(True, 1), (False, 0)])
def test_the_past_tense_looks_before_the_event_that_set_the_ability_off(table, past, drawn):
    lead = "[When Attacking]" if table.game == "onepiece" else "[Auto] When this card attacks,"
    steps = [draw_if(n.Matches(n.This(), (ACTIVE,), past))]
    table.check(steps, {"p1": {"hand": drawn}}, {"attack": "x"}, text=f"{lead} {BLANK}")


def test_a_card_is_involved_until_it_changes_zones(table):
    counted = draw(n.Count((fighters(P.YOU, ATTACKED),)))
    steps = [counted, n.KnockOut(one(fighters(P.YOU, ATTACKED))), n.Play(THAT), counted]
    moves = [{"attack": "t"}, {"activate": "x"}]
    table.check(steps, {"p1": {"hand": 1}}, *moves, p1=foe(power=1000))


def test_a_view_keeps_no_snapshot_of_a_hidden_card(table):
    moved = n.Move(one(pile(P.OPPONENT, "hand"), at_random=True), BOTTOM)
    steps = [KO, moved, draw_if(n.Matches(THAT, (STRONG,), past=True))]
    game = table.activated(steps, p2={**foe(), "hand": [{"name": "Secret"}]})

    def names(known):
        return {each.face.definition.name for each in known if isinstance(each, Snapshot)}

    assert "Secret" in names(game.snapshots)
    assert "Secret" not in names(determinize(game.view(0), Random(0)).snapshots)
    assert "Secret" in names(determinize(game.view(1), Random(0)).snapshots)


def test_a_lot_asks_nobody_and_follows_the_seed(table):
    lot = n.By(P.OPPONENT, (n.Move(one(pile(P.ACTOR, "hand"), at_random=True), TRASH),))
    steps = [n.Show(n.Select(n.ALL, (pile(P.OPPONENT, "hand"),)), public=True), lot]
    games = [table.activated(steps, seed % 6, p2={"hand": 5}) for seed in range(12)]
    lost = [game.state.piles[1][table.words["TRASH"]][0].uid for game in games]
    assert {game.decision.kind for game in games} == {"main"}
    assert lost[:6] == lost[6:] and len(set(lost)) > 1
    assert fold(games[0].zones, record(games[0]).events).snapshot() == games[0].state.snapshot()


def test_a_lot_of_up_to_some_cards_asks_how_many(table):
    cards = n.Select(n.Quantity(0, 2), (pile(P.OPPONENT, "hand"),), at_random=True)
    for amount in (0, 1, 2):
        move = {"activate": "x", "amount": amount}
        table.check([n.Move(cards, TRASH)], {"p2": {"hand": 5 - amount}}, move, p2={"hand": 5})


OWNER_DRAWS = n.By(n.OwnerOf(THAT), (DRAW,))


def test_the_owner_of_a_card_acts_and_with_no_card_nobody_does(table):
    steps = [DRAW, KO, OWNER_DRAWS, draw_if(n.Did())]
    table.check(steps, hands(2, 1), p2=foe())
    table.check(steps, hands(1, 0))


def test_each_owner_acts_once(table):
    steps = [n.Choose(n.Select(n.ALL, (fighters(None),), label="1")), OWNER_DRAWS]
    table.check(steps, hands(1, 1), p2={"FIELD": 2})


def test_what_each_player_named_is_kept_apart_and_then_together(table):
    each = n.By(P.BOTH, (DISCARD, draw(n.Count((THAT,)))))
    theirs = replace(THAT, owner=P.ACTOR)
    cheap = n.If(n.Matches(theirs, (n.Limit("cost", "==", 1),)), (n.Move(theirs, n.Place("hand")),))
    counts = [
        draw(n.Count((n.Ref(role, label=of),))) for role, of in (("drawn",) * 2, ("trashed", "1"))
    ]
    steps = [each, *counts, n.By(P.BOTH, (cheap,))]
    table.check(steps, hands(5, 2), p1={"hand": [{"cost": 2}]}, p2={"hand": [{"cost": 1}]})


def test_a_nested_by_gives_the_step_back_to_the_outer_actor(table):
    table.check([n.By(P.OPPONENT, (n.By(P.YOU, (DRAW,)), draw(2))), DRAW], hands(2, 2))


def test_a_player_who_does_nothing_adds_no_card(table):
    only_you = n.By(P.BOTH, (n.If(n.Turn(P.ACTOR), (DISCARD,)), draw(n.Count((THAT,)))))
    table.check([only_you], hands(1, 1), p1={"hand": 1}, p2={"hand": 1})


@pytest.mark.parametrize(("costs", "drawn"), [((3, 3), 1), ((3, 4), 2)])
def test_cards_are_alike_or_all_differ(table, costs, drawn):
    differ = n.If(n.Alike(THAT, "cost", same=False), (draw(2),))
    steps = [n.By(P.BOTH, (DISCARD,)), draw_if(n.Alike(THAT, "cost")), differ]
    own, theirs = ({"hand": [{"cost": cost}]} for cost in costs)
    table.check(steps, hands(drawn), p1=own, p2=theirs)


def test_a_step_on_several_references_is_recorded_for_each(table):
    both, lacking = n.Both((THAT, SECOND)), n.Ref("that", label="3")
    rested = [n.Ref("rested", label=label) for label in "12"]
    steps = [
        n.Choose(n.Select(n.ALL, (fighters(P.OPPONENT),), label="1")),
        n.Choose(one(fighters(P.YOU), "2")),
        n.SetState(both, "rested"),
        draw(n.Sum((n.Scaled(2, 1, n.Count(rested[:1])), n.Count(tuple(rested))))),
        power(1000, n.Both((both, lacking))),
        draw_if(n.Did()),
    ]
    table.check(steps, hands(5), p2={"FIELD": [{"rested": True}, 1]})


SECOND_PICK = n.Move(one(among(THAT), "2"), n.Place("hand"))
DRAWN = n.Ref("drawn", label="drawn")


@pytest.mark.parametrize(
    "steps",
    [
        [n.Move(top(3), TRASH), SECOND_PICK, n.Move(REST, BOTTOM)],
        [n.Choose(top(3)), n.Move(THAT, TRASH), SECOND_PICK, n.Move(REST, BOTTOM)],
        [draw(3), n.Choose(one(among(DRAWN), "")), n.Move(n.Ref("rest", label="drawn"), BOTTOM)],
    ],
)
def test_the_rest_are_those_not_picked_out_since(table, steps):
    table.check(steps, {"p1": {"hand": 1, "TRASH": 0, "deck": 9}}, p1={"deck": 10})


def test_the_number_of_no_card_compares_with_nothing(table):
    table.check([KO, draw_if(n.Compare(n.StatOf("cost", THAT), "<=", 3))], hands(0))


def test_damage_is_dealt_by_its_source_or_not_at_all(table):
    lead = "When this Character" if table.game == "onepiece" else "[Auto] When this card"
    dealer = foe(text=f"{lead} deals damage to your opponent, draw 1 card.")
    other = one(fighters(P.YOU, n.Without(n.Among(n.This()))))
    steps, life = [n.Choose(other), n.Damage(P.OPPONENT, 1, THAT)], {"life": 4}
    table.check(steps, {"p1": {"hand": 1}, "p2": {"life": 3}}, p1=dealer, p2=life)
    table.check(steps, {"p2": life}, p2=life)


STAGED = [
    [KO, draw_if(n.Matches(THAT, (RESTED,), past=True)), OWNER_DRAWS],
    [n.SetState(FOE, "rested"), draw_if(n.Matches(THAT, (ACTIVE,), past=True))],
    [n.By(P.OPPONENT, (n.Move(one(pile(P.ACTOR, "hand"), at_random=True), TRASH),))],
    [n.By(P.BOTH, (DISCARD,)), n.If(n.Alike(THAT, "cost"), (DRAW,), (draw(2),))],
    [n.By(P.BOTH, (DISCARD,)), n.If(n.Alike(THAT, "color", same=False), (DRAW,), (draw(2),))],
    [n.By(P.BOTH, (DISCARD,)), n.Move(replace(THAT, owner=P.YOU), BOTTOM)],
    [n.Choose(FOE), n.Choose(one(fighters(P.YOU), "2")), power(1000, n.Both((THAT, SECOND)))],
    [
        n.Choose(FOE),
        n.Choose(one(fighters(P.YOU), "2")),
        power(1000, one(among(n.Both((THAT, SECOND))), "3")),
    ],
    [n.Move(top(3), TRASH), SECOND_PICK, n.Move(REST, BOTTOM)],
    [n.SetState(n.Select(n.ALL, (fighters(P.YOU, ATTACKED),)), "active")],
    [power(1000, one(fighters(P.YOU, n.Without(ATTACKED))))],
    [draw_if(n.Matches(n.This(), (ATTACKED,)))],
    [n.Damage(P.OPPONENT, 1, ALLY)],
]


@pytest.mark.parametrize("steps", STAGED)
def test_a_trial_shows_the_steps_acting(table, steps):
    table.steps = table.said(tuple(steps))
    card = card_for(f"[Activate: Main] {BLANK}", table.game, table.words["KIND"])
    (trial,) = try_card(replace(card, name=f"Probe {next(SERIAL)}"), verdict_only=True).abilities
    assert (trial.verdict, trial.reason) == ("acted", "")


@pytest.mark.parametrize("steps", STAGED)
def test_forks_views_and_bots_cope_while_the_steps_run(table, steps):
    side, rng, bot = {"hand": 3, "FIELD": [2]}, Random(0), make_bot("heuristic")
    game = table.activated(steps, p1=side, p2=side)
    for _ in range(12):
        if game.decision:
            invariants.fork_is_independent(game, rng)
            invariants.views_keep_secrets(game, rng)
            game.answer(bot.choose(game.view(game.decision.player)))
    invariants.log_folds_to_state(game)
