"""A designer's own mechanics in both games, from hand-built ASTs and with every answer given."""

from importlib import import_module
from itertools import count
from random import Random

import pytest

from cardlang import determinize, record
from cardlang.cards import CardDefinition, Glossary
from cardlang.games import rulebook
from cardlang.kernel.decisions import DONE, option
from cardlang.kernel.events import Noted
from cardlang.language import nodes as n
from cardlang.language.nodes import Player as P
from cardlang.limits import MOST_MARKERS
from cardlang.rules.table_setup import Placement
from cardlang.soak import invariants

THIS, ONE = n.This(), n.Quantity(1, 1)
DRAW = n.Draw(ONE)
GEARS = n.StatOf(n.marker_stat("Gear"), THIS)
SERIAL = count()


class Table:
    """Uids follow the order in which cards are put down."""

    def __init__(self, name, monkeypatch):
        self.name, self.trees, self.placements = name, {}, []
        is_one_piece = name == "onepiece"
        self.kind, self.field = ("character", "characters") if is_one_piece else ("battle",) * 2
        faces = import_module(f"cardlang.games.{name}.rules.faces")
        monkeypatch.setattr(faces, "understood", lambda card, _: self.trees.get(card.id, ()))

    def put(self, *abilities, owner=0, zone=None, gears=0, host=None, **printed):
        name = f"Probe {next(SERIAL)}"
        self.trees[name] = abilities
        printed = {"category": self.kind, "power": 1000, **printed}
        card = CardDefinition(
            name, name, game=self.name, glossary=Glossary(zones=("Orbit",)), **printed
        )
        markers = (("Gear", gears),)
        placed = Placement(card, owner, zone or self.field, named_markers=markers, host=host)
        self.placements.append(placed)
        return len(self.placements) - 1

    def doing(self, *steps, cost=(), **state):
        return self.put(n.Activated(("activate_main",), steps, cost), **state)

    def fighters(self, owner=P.YOU, *filters):
        return n.Select(n.ALL, (n.Group(owner, (), (n.Is("kind", self.kind), *filters)),))

    def start(self, seed=0):
        for owner in (0, 1):
            self.put(owner=owner, zone="leader", category="leader", power=5000)
            for zone in ("life", *["deck"] * 9):
                self.put(owner=owner, zone=zone)
        self.game = rulebook(self.name).arrange(self.placements, 5, seed)
        return self.game

    def offers(self, uid):
        return [o for o in self.game.decision.options if (o.action, o.card) == ("activate", uid)]

    def use(self, uid, *answers):
        for answer in (self.offers(uid)[0], *answers):
            self.game.answer(answer)
        assert self.game.decision.kind == "main"

    def gears(self, *uids):
        return [self.game.state.cards[uid].markers_named("Gear") for uid in uids]

    def power(self, uid):
        return self.game.stat(self.game.state.cards[uid], "power")

    @property
    def hand(self):
        return len(self.game.state.piles[0]["hand"])


@pytest.fixture(params=["onepiece", "dragonball"])
def t(request, monkeypatch):
    table = Table(request.param, monkeypatch)
    yield table
    invariants.log_folds_to_state(table.game)
    invariants.fork_is_independent(table.game, Random(0))


def mark(by, cards=THIS, **more):
    return n.Mark(cards, by, name="Gear", **more)


def when(event, *steps):
    return n.Triggered((), (event,), steps)


def draw(amount):
    return n.Draw(n.Quantity(amount, amount))


def card(uid):
    return option("card", uid)


def test_a_state_sets_an_ability_off_each_time_that_it_comes_true(t):
    watcher = t.put(when(n.When("state", during=n.Compare(GEARS, ">=", 2)), DRAW))
    wind, unwind = (t.doing(mark(by, t.fighters())) for by in (1, -9))
    t.start()
    hands = []
    for uid in (wind, wind, wind, unwind, wind, wind):
        t.use(uid)
        hands.append(t.hand)
    assert (hands, t.gears(watcher)) == ([0, 1, 1, 1, 1, 2], [2])


def test_a_state_that_holds_from_the_first_sets_its_ability_off_once(t):
    t.put(when(n.When("state", during=n.Compare(GEARS, ">=", 2)), DRAW), gears=2)
    idle = t.doing(mark(1))
    t.start()
    t.use(idle)
    assert t.hand == 1


def test_a_card_in_an_own_zone_holds_markers_and_hears_of_them(t):
    last = n.When("unmark", (THIS,), name="Gear", during=n.Compare(GEARS, "==", 0))
    comet = t.put(when(last, n.Play(THIS)), zone="Orbit", gears=2)
    tick = t.doing(mark(-1, n.Select(n.ALL, (n.Group(P.YOU, ("Orbit",)),))))
    game = t.start()
    t.use(tick)
    assert (game.state.cards[comet].zone, t.gears(comet)) == ("Orbit", [1])
    t.use(tick)
    assert game.state.cards[comet].zone == t.field


def test_a_declaration_stays_with_its_card_until_the_next(t):
    declared = n.Grant(t.fighters(P.OPPONENT, n.Declared("parity")), (n.Modify("power", 500),))
    seer = t.put(n.Activated(("activate_main",), (n.Declare("parity"),)), n.Permanent((declared,)))
    odd, even = (t.put(owner=1, cost=cost) for cost in (3, 4))
    t.start()
    assert (t.power(odd), t.power(even)) == (1000, 1000)
    t.use(seer, option("declare odd"))
    assert (t.power(odd), t.power(even)) == (1500, 1000)
    t.use(seer, option("declare even"))
    assert (t.power(odd), t.power(even)) == (1000, 1500)


def test_a_cost_from_among_cards_takes_all_its_markers_where_the_player_says(t):
    x = t.doing(DRAW, cost=(mark(-3, t.fighters(), divided=True),))
    a, b = t.put(gears=2), t.put(gears=3)
    t.start()
    t.use(x, card(b), card(a), card(b))
    assert (t.gears(a, b), t.hand, t.offers(x)) == ([1, 1], 1, [])


def test_markers_are_shared_out_one_at_a_time(t):
    x, other = t.doing(mark(3, t.fighters(), divided=True, up_to=True)), t.put()
    t.start()
    t.use(x, card(other), card(other), DONE)
    assert t.gears(x, other) == [0, 2]


def test_markers_that_would_be_put_are_replaced_once(t):
    more = mark(n.Sum((n.Named("marked"), 1)), n.Ref("that", label=n.SUBJECT))
    doubler = t.put(n.Replacement((n.When("mark", name="Gear"),), (more,)))
    x = t.doing(mark(2, t.fighters()))
    t.start()
    t.use(x)
    assert t.gears(doubler, x) == [3, 3]


def test_a_card_holds_only_so_many_markers(t):
    x = t.doing(mark(GEARS), gears=MOST_MARKERS - 1)
    t.start()
    t.use(x)
    assert t.gears(x) == [MOST_MARKERS]


def test_a_roll_is_heard_by_its_total(t):
    six = n.When("roll", name="die", during=n.Compare(n.Named("result"), "==", 6))
    watcher = t.put(when(six, mark(n.Named("result"))))
    x = t.doing(n.Roll(2))
    t.start().fixed_rolls = (6, 1, 2, 4)
    t.use(x)
    t.use(x)
    assert t.gears(watcher) == [6]


def test_dice_follow_the_seed_and_no_view_foresees_them(t):
    x = t.doing(n.Roll(20))
    game = t.start(seed=7)

    def dice(played):
        played.answer(t.offers(x)[0])
        return [e for e in played.events if isinstance(e, Noted) and e.what == "die"]

    real = dice(twin := game.fork())
    assert real == dice(game.fork()) != dice(determinize(game.view(0), Random(7)))
    assert real[0] in record(twin).events


def test_cards_in_a_random_order_are_known_to_nobody(t):
    held = [t.put(zone="hand") for _ in range(3)]
    hand = n.Select(n.ALL, (n.Group(P.YOU, ("hand",)),))
    x = t.doing(n.Move(hand, n.Place("deck", "top", at_random=True)))
    game = t.start()
    t.use(x)
    assert {each.uid for each in game.state.piles[0]["deck"][:3]} == set(held)
    assert game.view(0).hidden(0, "deck") == 12


def test_a_card_borrows_only_keywords_and_a_copy_can_differ(t):
    model = t.put(n.Keyword("Blocker"), n.Activated(("activate_main",), (DRAW,)), owner=1, power=9)
    theirs = t.fighters(P.OPPONENT)
    parrot = t.doing(n.Grant(THIS, (n.Borrow(theirs, "keyword"),)))
    mimic = t.doing(n.Grant(THIS, (n.Copy(theirs), n.SetStat("power", 2000))))
    game = t.start()
    t.use(parrot)
    t.use(mimic)
    assert game.has(game.state.cards[parrot], "Blocker") and len(t.offers(parrot)) == 1
    assert (game.faces[mimic].name, t.power(mimic)) == (game.faces[model].name, 2000)


def test_different_costs_are_counted(t):
    x = t.doing(draw(n.Count(t.fighters(P.OPPONENT, n.Distinct("cost")).among)))
    for cost in (1, 1, 2):
        t.put(owner=1, cost=cost)
    t.start()
    t.use(x)
    assert t.hand == 2


def test_the_cards_that_were_under_a_fallen_card_are_counted_and_found(t):
    under = n.Group(None, ("under",), (n.Under(n.Ref("that", label=n.SUBJECT)),))
    steps = (mark(n.Count((under,))), n.Move(n.Select(n.ALL, (under,)), n.Place("hand")))
    watcher = t.put(when(n.When("ko"), *steps))
    host = t.put(cost=4)
    for _ in range(2):
        t.put(zone="under", host=host)
    x = t.doing(n.KnockOut(t.fighters(P.YOU, n.Limit("cost", "==", 4))))
    t.start()
    t.use(x)
    assert (t.gears(watcher), t.hand) == ([2], 2)


def test_text_that_a_hidden_card_gains_gives_nothing_away(t):
    quoted = n.Acquire((n.Permanent((n.Grant(THIS, (n.Modify("power", 1),)),)),))
    hands = n.Select(n.ALL, (n.Group(None, ("hand",)),))
    t.put(n.Permanent((n.Grant(hands, (quoted,)),)))
    secret = t.put(owner=1, zone="hand")
    game = t.start()
    assert game.view(0).abilities(secret) == () != game.view(1).abilities(secret)
    invariants.views_keep_secrets(game, Random(0))


def test_a_card_that_is_played_onto_another_takes_its_place_its_mode_and_its_stack(t):
    old = t.put(cost=4, gears=1)
    lower = t.put(zone="under", host=old)
    host = t.fighters(P.YOU, n.Limit("cost", "==", 4))
    tire = t.doing(n.SetState(host, "rested"))
    for _ in range(3):
        t.put()
    onto = n.Activated(("activate_main",), (n.Play(THIS, onto=host),))
    top = t.put(onto, when(n.When("play", (THIS,)), DRAW), zone="hand")
    game = t.start()
    t.use(tire)
    t.use(top)
    played = game.state.cards[top]
    assert (played.zone, played.rested, played.under) == (t.field, True, (lower, old))
    assert (len(game.state.piles[0][t.field]), t.hand, t.gears(top, old)) == (5, 1, [0, 0])


def test_a_card_that_is_held_is_not_owned(t):
    taken = t.put(owner=1)
    owned = t.fighters(P.YOU, n.Is("state", "owned"))
    x = t.doing(n.TakeControl(t.fighters(P.OPPONENT)), mark(1, owned))
    t.start()
    t.use(x)
    assert t.gears(x, taken) == [1, 0]
