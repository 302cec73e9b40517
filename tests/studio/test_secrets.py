"""What one player is shown must not depend on the cards that are hidden from them."""

import io
from dataclasses import replace
from random import Random

import pytest

from cardlang.cards import Deck
from cardlang.cli.dialogue import Sitting
from cardlang.formats.decklist import load_deck
from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.printing.faces import look
from cardlang.resources import bundled
from cardlang.scenarios import position_from
from cardlang.studio.drawings import Drawings
from cardlang.studio.remote_tables import RemoteTable
from cardlang.studio.tables import Table

NAMES = ("Watcher", "Keeper")
SECRET = {
    "onepiece": {"counter": 1000, "text": "[Trigger] Draw 1 card."},
    "dragonball": {"cost": 0, "specified": (), "text": "[Counter: Attack] Negate the attack."},
}
YIELDING = ("keep", "pass", "no", "done", "end_turn")


def pictures(card, flipped):
    return look(card.game).faces(card)[-1 if flipped else 0], card.id


@pytest.fixture
def twin_games(game):
    """Two games with one deal. Only in the second can the Keeper's cards answer an attack."""
    cards = load_cards(bundled("cardsets"))
    decks = (load_deck(file, cards) for file in cards.deck_lists)
    deck = next(deck for deck in decks if deck.leader.game == game)
    leader = replace(deck.leader, text="", back=None)
    blank = replace(next(c for c in deck.cards if c.power and not c.z_cost), text="", counter=0)

    def dealt(card, seed, ask_forced):
        piles = ([replace(each, id=f"X-{n}") for n in range(50)] for each in (blank, card))
        both = [Deck(leader, tuple(pile)) for pile in piles]
        return rulebook(game).start(both, seed, seed % 2, ask_forced)

    twins = blank, replace(blank, **SECRET[game])
    return lambda seed, ask_forced=True: [dealt(card, seed, ask_forced) for card in twins]


def choice(prompt, rng):
    """The Watcher likes to attack. The Keeper never shows a card."""
    actions = [option["action"] for option in prompt["options"]]
    if prompt["player"] == 0:
        return actions.index("attack") if "attack" in actions else rng.randrange(len(actions))
    return next((at for at, action in enumerate(actions) if action in YIELDING), 0)


def at_one_window(table, seed):
    """What the Watcher sees: their own view, and the cover whenever they must hand over."""
    rng = Random(seed)
    while table.game.state.turn < 7 and not table.game.outcome:
        shown = table.as_json()
        if table.seat == 0:
            yield shown | {"moves": None}
        if table.is_covered:
            table.uncover()
        else:
            table.answer(choice(shown["prompt"], rng))


@pytest.mark.parametrize(("seed", "began_between_people"), [(0, True), (1, True), (0, False)])
def test_covers_prompts_and_the_log_tell_nothing_of_a_hand_or_of_life(
    twin_games, seed, began_between_people
):
    tables = [Table(game, NAMES, pictures) for game in twin_games(seed, began_between_people)]
    plain, armed = (list(at_one_window(table, seed)) for table in tables)
    assert plain == armed
    lives = [len(each["board"]["sides"][1]["life"]) for each in plain if "board" in each]
    assert lives[-1] < max(lives)
    assert tables[0].game.free_choices < tables[1].game.free_choices


def at_their_own_window(table, seed):
    """Each view that the Watcher is sent, with its number."""
    rng, views = Random(seed), {}
    while table.game.state.turn < 7 and not table.game.outcome:
        views[table.view(0)["moves"]] = table.view(0)
        table.act(table.mover, "answer", choice(table.view(table.mover)["prompt"], rng))
    return views


@pytest.mark.parametrize("seed", range(2))
def test_nor_do_the_views_that_are_sent_to_another_machine(twin_games, seed):
    tables = [RemoteTable(game, (pictures, pictures), Drawings()) for game in twin_games(seed)]
    plain, armed = (at_their_own_window(table, seed) for table in tables)
    assert plain == armed
    assert tables[0].game.free_choices < tables[1].game.free_choices


class Keyboard(io.StringIO):
    """Two people at a terminal, who choose as above."""

    def __init__(self, game, last_turn):
        self._last_turn = last_turn
        self.sitting, self._rng, self._menu = Sitting(game, {}, None, False), Random(1), []
        ask = self.sitting._ask
        self.sitting._ask = lambda decision: self._menu.extend(ask(decision)) or [*self._menu]

    def isatty(self):
        return True

    def readline(self):
        game, options = self.sitting.game, [option._asdict() for option in self._menu]
        self._menu.clear()
        if game.state.turn >= self._last_turn or game.outcome:
            return ""
        prompt = {"player": game.decision.player, "options": options}
        return f"{choice(prompt, self._rng) + 1}\n" if options else "\n"


@pytest.fixture
def watchers_screens(monkeypatch, capsys):
    def play(game, last_turn):
        monkeypatch.setattr("sys.stdin", keyboard := Keyboard(game, last_turn))
        keyboard.sitting.run()
        screens = capsys.readouterr().out.split("Pass the keyboard to ")
        return [screen if screen.startswith("P1") else "not seen" for screen in screens]

    return play


def test_nor_does_passing_the_keyboard(twin_games, watchers_screens):
    plain, armed = games = twin_games(0)
    assert watchers_screens(plain, 7) == watchers_screens(armed, 7)
    assert games[0].free_choices < games[1].free_choices


ASKS_FOR_AN_EVENT = "[Activate: Main] Your opponent trashes up to 1 Event from their hand."


@pytest.mark.parametrize(
    ("text", "zone", "secret"),
    [
        ("", "life", {"text": "[Trigger] Draw 1 card."}),
        (
            ASKS_FOR_AN_EVENT,
            "hand",
            {"category": "event", "power": None, "text": "[Main] Draw 1 card."},
        ),
    ],
    ids=["trigger", "event"],
)
def test_nor_does_keeping_it_when_the_other_has_no_choice(watchers_screens, text, zone, secret):
    games = [
        position_from({"p1": {"leader": {"text": text}}, "p2": {zone: [card]}}).start(True)
        for card in ({"cost": 2}, secret)
    ]
    plain, armed = (watchers_screens(game, 4) for game in games)
    assert plain == armed
    assert games[0].free_choices < games[1].free_choices
