from random import Random

import pytest

from cardlang.studio.desk import Studio


def start(studio, bot="random", seed=1):
    decks = [deck["name"] for deck in studio.get("decks")["decks"][:2]]
    return sit_at(studio, studio.post("tables", decks=decks, bot=bot, seed=seed))


def sit_at(studio, table):
    return uncovered(studio, studio.post(f"tables/{table['id']}/look"))


def uncovered(studio, table):
    return act(studio, table, "ready") if "cover" in table else table


def act(studio, table, action, status=200, **details):
    return studio.post(f"tables/{table['id']}/{action}", status, moves=table["moves"], **details)


def move(studio, table, rng):
    if table["waiting"]:
        return act(studio, table, "bot", all=True)
    option = rng.randrange(len(table["prompt"]["options"]))
    return uncovered(studio, act(studio, table, "answer", option=option))


def cards_on(table):
    return [
        card for side in table["board"]["sides"] for pile in side.values() for card in pile if card
    ]


def game_at(studio, table):
    state: Studio = studio.raw.application.extensions["studio"]
    return state.tables.get(table["id"]).game


@pytest.mark.parametrize("bot", ["random", None])
def test_the_browser_gets_one_players_view_and_true_numbers(bundled_studio, bot):
    table, rng = start(bundled_studio, bot), Random(2)
    for _ in range(45):
        view = game_at(bundled_studio, table).view(table["seat"])
        sent = {card["uid"]: card for card in cards_on(table)}
        zones = table["board"]["sides"][0].keys()
        assert sent.keys() == {uid for uid, card in view.cards.items() if card.zone in zones}
        for uid, card in sent.items():
            assert card["power"] in (None, view.cards[uid].power)
        assert table["prompt"] is None or table["prompt"]["player"] == table["seat"]
        assert bot is None or table["seat"] == 0
        if table["result"]:
            break
        table = move(bundled_studio, table, rng)


def test_the_log_and_a_replay_name_no_card_in_the_bots_hand(bundled_studio):
    table = start(bundled_studio)
    game = game_at(bundled_studio, table)
    own = {card.name for card in game.decks[0].cards}
    hidden = {game.definition(card.uid).name for card in game.state.piles[1]["hand"]} - own
    replay = bundled_studio.get(
        f"replays/{bundled_studio.post('replays', table=table['id'])['id']}", step=99
    )
    assert hidden
    assert not [name for name in hidden if name in str(table) + str(replay)]


def test_undo_goes_back_to_the_persons_last_choice(bundled_studio):
    table, rng = start(bundled_studio), Random(3)
    for _ in range(8):
        table = move(bundled_studio, table, rng)
    while table["waiting"]:
        table = move(bundled_studio, table, rng)
    undone = act(bundled_studio, move(bundled_studio, table, rng), "undo")
    assert undone | {"moves": 0} == table | {"moves": 0}


def test_a_click_on_a_prompt_that_has_gone_is_refused(bundled_studio):
    table = start(bundled_studio)
    act(bundled_studio, table, "answer", 400, option=99)
    act(bundled_studio, table, "answer", option=0)
    act(bundled_studio, table, "answer", 409, option=0)


def test_a_saved_game_is_played_on_and_replayed(bundled_studio):
    table, rng = start(bundled_studio, None), Random(4)
    for _ in range(20):
        table = move(bundled_studio, table, rng)
    file = bundled_studio.post(f"tables/{table['id']}/save", name="Round one")["file"]
    bundled_studio.post(f"tables/{table['id']}/save", 400, name="Round one")
    assert bundled_studio.get("games")["games"] == [file]
    again = sit_at(bundled_studio, bundled_studio.post("tables", file=file))
    assert (again["board"], again["prompt"]) == (table["board"], table["prompt"])

    ended = act(bundled_studio, again, "concede")
    conceded = bundled_studio.post(f"tables/{ended['id']}/save", name="Given up")["file"]
    assert bundled_studio.get("games")["over"] == [conceded]
    assert "is over" in bundled_studio.post("tables", 400, file=conceded)["error"]
    key = bundled_studio.post("replays", table=ended["id"])["id"]
    last = bundled_studio.get(f"replays/{key}", step=10**6)
    assert last["log"][last["step"]]["text"] == ended["result"]
    shown = {card["uid"]: card["power"] for card in cards_on(last)}
    assert all(shown[card["uid"]] == card["power"] for card in cards_on(ended))


@pytest.mark.parametrize("key", ["HB01-001", "HB01-002", "HB01-003"])
def test_any_card_of_a_small_set_can_be_played_with_at_once(studio, key):
    table = studio.post(f"tables/{studio.post('tables', featuring=key)['id']}/look")
    mine = table["board"]["sides"][0]
    assert studio.card(key)["name"] in [card["name"] for card in mine["leader"] + mine["hand"]]


def test_a_deck_for_a_card_of_two_colours_can_pay_for_both(connect, write):
    card = "{id: X-1, name: Twin, category: battle, colors: [red, blue], cost: 2, power: 5000, "
    card += "specified: {red: 1, blue: 1}}"
    studio = connect(write("twin.yaml", f"game: dragonball\ncards:\n- {card}\n"))
    deck = game_at(studio, studio.post("tables", featuring="X-1")).decks[0]
    others = [each for each in deck.cards if each.id != "X-1"]
    assert len(deck.cards) - len(others) == 4
    assert all(sum(colour in each.colors for each in others) >= 8 for colour in ("red", "blue"))


def test_the_card_is_dealt_to_the_hand_after_a_leaders_choice_at_the_start(studio, harbor):
    text = "At the start of the game, play up to 1 Character card from your deck."
    studio.save(studio.card("HB01-001"), text=text)
    assert not studio.card("HB01-001")["errors"]
    for _ in range(4):
        table = sit_at(studio, studio.post("tables", featuring="HB01-003"))
        assert "Flare" in [card["name"] for card in table["board"]["sides"][0]["hand"]]


def test_a_cover_hides_all_of_the_game_until_the_next_player_is_ready(bundled_studio):
    table = first = start(bundled_studio, None)
    while table.get("seat") == first["seat"]:
        table = act(bundled_studio, table, "answer", option=0)
    assert table.keys() == {"id", "moves", "cover"}
    act(bundled_studio, table, "answer", 409, option=0)
    second = uncovered(bundled_studio, table)
    assert second["names"][second["seat"]] == table["cover"]
    assert act(bundled_studio, second, "undo")["cover"] == first["names"][first["seat"]]
    replay = bundled_studio.post("replays", table=table["id"])["id"]
    assert bundled_studio.get(f"replays/{replay}", step=99).keys() == {"id", "cover"}


def test_a_game_is_replayed_before_its_first_move(bundled_studio):
    replay = bundled_studio.post("replays", table=start(bundled_studio)["id"])["id"]
    assert bundled_studio.get(f"replays/{replay}")["board"]["turn"] == 0
