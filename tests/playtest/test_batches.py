import re
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from cardlang import CardlangError, IllegalDeck, load_log, resume, simulate
from cardlang.cards import Back, Deck
from cardlang.games.onepiece.rules.game import OnePieceGame
from cardlang.playtest import matches
from cardlang.playtest.bots import RandomBot
from cardlang.playtest.saved_games import save_game


class Passive:
    def __init__(self, seed):
        pass

    def choose(self, view):
        options = view.decision.options
        return next((each for each in options if each.action in ("end_turn", "pass")), options[0])


def games_of(decks, **options):
    played = {}

    def keep(match, transcript):
        played[transcript.index] = transcript.replay(match)

    result = simulate(decks, on_game=keep, **options)
    return result, [played[index] for index in sorted(played)]


def test_the_totals_are_those_of_the_games_played(decks):
    result, games = games_of(decks, games=10, bots="random")
    assert [game.first for game in games] == [0, 1] * 5
    assert len({game.seed for game in games}) == 10
    assert result.wins == [sum(game.outcome.winner == seat for game in games) for seat in (0, 1)]
    assert result.decisions == sum(len(game.answers) for game in games)
    assert result.mean_turns == sum(game.state.turn for game in games) / 10
    assert result.first_player.value == sum(g.outcome.winner == g.first for g in games) / 10
    assert sum(result.endings.values()) == 10


def test_several_processes_give_the_same_results_as_one(decks, timeless):
    alone, together = (simulate(decks, 12, 5, ("heuristic", RandomBot), jobs=j) for j in (1, 2))
    assert timeless(alone) == timeless(together)
    assert timeless(alone) != timeless(simulate(decks, 12, 6, ("heuristic", RandomBot)))


def test_the_order_of_a_deck_list_changes_nothing(decks, timeless):
    backwards = [replace(deck, cards=deck.cards[::-1]) for deck in decks]
    assert timeless(simulate(decks, 4, 0, "random")) == timeless(
        simulate(backwards, 4, 0, "random")
    )


def test_each_deck_plays_every_other(plain_deck, card):
    giants = [card(f"G-{k}", cost=1, power=9000) for k in range(8)]
    result = simulate([plain_deck(), plain_deck(*giants, name="giants"), plain_deck()], 8)
    assert [deck.name for deck in result.decks] == ["plain (1)", "giants", "plain (3)"]
    assert (result.games, sum(result.wins)) == (24, 24)
    assert result.versus(1, 0).value == result.versus(1, 2).value == 1
    assert result.versus(0, 1).value == result.versus(2, 1).value == 0


def test_each_card_is_counted_by_the_games_that_drew_and_played_it(plain_deck, card):
    deck = plain_deck(card("A-1", cost=1, power=9000), card("A-2", cost=11, counter=2000))
    result = simulate([deck, plain_deck(name="other")], 30)
    ours = result.decks[0]
    cheap, dear = ours.cards[1:3]
    assert 0 < cheap.played <= cheap.drawn < 30
    assert dear.played == 0 < dear.spent <= dear.drawn
    with_it, without = cheap.win_rate_when_drawn.value, cheap.win_rate_when_not_drawn.value
    assert with_it * cheap.drawn + without * (30 - cheap.drawn) == pytest.approx(ours.wins)


def test_abilities_that_never_act_are_named(plain_deck, card):
    idle = [
        "[On Play] If you have 40 or more cards in your hand, draw 1 card.",
        "[DON!! x11] [When Attacking] Draw 1 card.",
        "If you have 20 or more Life cards, this Character gains +1000 power.",
    ]
    busy = ["[Blocker]", "[On Play] Draw 1 card.", "[Your Turn] This Character gains +1000 power."]
    deck = plain_deck(card("A-1", cost=1, power=1000, text="\n".join(busy + idle)))
    assert list(simulate([deck, plain_deck()], 12).decks[0].cards[1].never_acted) == idle


def test_the_abilities_of_each_side_are_told_apart(plain_deck, card):
    idle = ["[DON!! x11] [On Block] Draw 1 card.", "[DON!! x11] [On K.O.] Draw 1 card."]
    front = f"{idle[0]}\n[On Play] Transform this Character."
    back = Back("Awake", 6000, f"[End of Your Turn] Draw 1 card.\n{idle[1]}")
    deck = plain_deck(card("A-1", cost=1, text=front, back=back))
    assert list(simulate([deck, plain_deck()], 12).decks[0].cards[1].never_acted) == idle


def test_a_users_bot_takes_the_seat_that_it_is_given(plain_deck):
    result = simulate([plain_deck()] * 2, 4, bots=(Passive, "heuristic"))
    assert (result.wins, result.decks[0].bot) == ([0, 4], "Passive")


def test_cancelling_reports_the_games_so_far(plain_deck):
    cancel, seen = threading.Event(), []

    def progress(played, games):
        seen.append((played, games))
        if played >= 3:
            cancel.set()

    result = simulate([plain_deck()] * 2, 10_000, progress=progress, cancel=cancel)
    assert result.cancelled
    assert seen[-1] == (sum(result.wins), 10_000)


def test_a_game_that_fails_is_counted_and_its_log_fails_the_same_way(
    plain_deck, monkeypatch, tmp_path
):
    real = OnePieceGame.expire

    def faulty(game, moment):
        if game.first == 1 and game.state.turn == 4:
            raise ZeroDivisionError("a fault in the engine")
        real(game, moment)

    monkeypatch.setattr(OnePieceGame, "expire", faulty)
    result = simulate([plain_deck()] * 2, 6)
    assert (result.games, result.errors, sum(result.wins)) == (6, 3, 3)
    failure, match = result.totals.failures[0], result.batch.matches[0]
    assert (failure.index, failure.error) == (1, "ZeroDivisionError: a fault in the engine")
    path = save_game(tmp_path, match, failure)
    with pytest.raises(ZeroDivisionError):
        resume(load_log(path))
    assert save_game(tmp_path, match, failure) == path
    path.write_text("my notes")
    assert save_game(tmp_path, match, failure) != path
    assert path.read_text() == "my notes"


def test_a_game_that_goes_on_and_on_fails(plain_deck, monkeypatch):
    monkeypatch.setattr(matches, "MOST_DECISIONS", 10)
    result = simulate([plain_deck()] * 2, 2)
    assert (result.errors, result.decks[0].win_rate) == (2, None)


def test_mistakes_are_refused_before_any_game(plain_deck):
    deck = plain_deck()
    with pytest.raises(IllegalDeck, match="has 49"):
        simulate([deck, replace(deck, cards=deck.cards[1:])])
    with pytest.raises(CardlangError, match="is not a bot"):
        simulate([deck, deck], bots="clever")
    with pytest.raises(CardlangError, match="at least two decks"):
        simulate([deck])


def test_the_manuals_example_runs(capsys):
    page = (Path(__file__).parents[2] / "docs" / "playtesting.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "Estimate(value=" in capsys.readouterr().out


def test_the_gain_when_drawn_counts_a_fixed_number_of_cards_however_many_are_drawn(card):
    text = "[On Play] Draw 2 cards."
    leader = card("T-L", category="leader", cost=0, counter=0, life=1)
    deck = Deck(leader, tuple(card(f"T-{k}", cost=1, text=text) for k in range(50)))
    result = simulate([deck, deck], games=6, bots="heuristic")
    usage = result.totals.tallies[0].usage
    assert usage.drawn_early.total() == 6 * 2 * (5 + 3) < usage.drawn.total()
    gains = [each.gain_when_drawn for each in result.decks[0].cards if each.gain_when_drawn]
    assert gains and all(gain.low < gain.value < gain.high for gain in gains)
