import json

import pytest

from cardlang import board, load_log, resume, save_log, start_game

PLAY = ("play", "--seed", 1, "--first", "p1")


def hands(log):
    """The names that only P1's hand has, and those that only P2's has."""
    names = [{piece.name for piece in side["hand"]} for side in board(load_log(log)).piles]
    return names[0] - names[1], names[1] - names[0]


@pytest.fixture
def saved(cardlang, tmp_path):
    """A log of some turns against a bot, conceded."""
    path = tmp_path / "game.json"
    cardlang(*PLAY, "--log", path, input="1\n" * 12 + "concede\n")
    return path


def test_a_person_plays_a_whole_game_against_a_bot(cardlang):
    result = cardlang(*PLAY, "--opponent", "random", "--format", "json", input="1\n" * 999)
    summary = json.loads(result.stdout)
    assert (result.exit_code, summary["finished"], summary["reason"]) == (0, True, "damage")
    assert f"P{summary['winner'] + 1} wins" in result.stderr


@pytest.mark.parametrize(("seat", "player"), [("p1", 0), ("p2", 1)])
def test_no_command_shows_the_bots_hand(cardlang, tmp_path, seat, player):
    log, typed = tmp_path / "game.json", "board\npile hand\npile deck\ncard -\nhistory\n"
    shown = cardlang(*PLAY, "--as", seat, "--log", log, input=typed).stdout
    own, other = hands(log)[player], hands(log)[1 - player]
    assert own and all(name in shown for name in own)
    assert other and not any(name in shown for name in other)


def test_two_people_each_see_their_own_hand(cardlang, tmp_path):
    log = tmp_path / "game.json"
    shown = cardlang(*PLAY, "--opponent", "human", "--log", log, input="1\n").stdout
    _, first, second = shown.split("Over to ")
    for screen, own, other in ((first, *hands(log)), (second, *reversed(hands(log)))):
        assert all(name in screen for name in own)
        assert not any(name in screen for name in other)


def test_undo_goes_back_to_the_same_game(cardlang, tmp_path):
    straight, winding = tmp_path / "straight.json", tmp_path / "winding.json"
    cardlang(*PLAY, "--log", straight, input="1\n1\n")
    shown = cardlang(*PLAY, "--log", winding, input="undo\n2\nu\n1\n1\nconcede\n").stdout
    assert "There is nothing to undo." in shown
    assert load_log(winding).events[:-1] == load_log(straight).events
    assert load_log(winding).outcome == (1, "concession")


@pytest.mark.parametrize("typed", ["0", "3", "-1", "", "²", "1 2", "9" * 5000, "dance"])
def test_what_is_no_option_is_asked_again(cardlang, typed):
    result = cardlang(*PLAY, input=f"{typed}\n")
    assert (result.exit_code, result.stdout.count("Type a number from 1 to 2")) == (0, 1)


def test_no_file_is_replaced_unasked(cardlang, write):
    notes = write("notes.txt", "mine")
    assert cardlang(*PLAY, "--log", notes).exit_code == 2
    shown = cardlang(*PLAY, input=f"save {notes}\nsave {notes}/x\nsave\n").stdout
    assert all(each in shown for each in ("already exists", "cannot be written", "save FILE"))
    assert notes.read_text() == "mine"


def test_a_saved_game_is_resumed_where_it_was_or_at_a_turn(cardlang, tmp_path):
    path = tmp_path / "my game.json"
    before = cardlang(*PLAY, "--format", "json", input="1\n" * 12 + f'save "{path}"\n')
    after = cardlang("play", "--resume", path, "--format", "json")
    assert json.loads(before.stdout) == {**json.loads(after.stdout), "log": str(path)}
    earlier = cardlang("play", "--resume", path, "--turn", 1, "--format", "json")
    assert json.loads(earlier.stdout)["turns"] == 1


@pytest.mark.parametrize(
    "call", [("--opponent", "genius"), ("--turn", 2), (__file__,), ("--resume", __file__)]
)
def test_a_wrong_call_is_status_2(cardlang, call):
    assert cardlang(*PLAY, *call).exit_code == 2


def test_replay_tells_the_game_as_either_player_or_all_seeing(cardlang, saved):
    told = {who: cardlang("replay", saved, "--as", who).stdout for who in ("p1", "p2", "all")}
    assert all("P2 wins: P1 conceded." in text for text in told.values())
    assert [("P1 draws 5 cards" in text, "P2 draws 5 cards" in text) for text in told.values()] == [
        (False, True),
        (True, False),
        (False, False),
    ]


def test_replay_shows_the_board_at_the_number_of_a_line(cardlang, saved):
    lines = json.loads(cardlang("replay", saved, "--format", "json").stdout)["lines"]
    at = next(line["event"] for line in lines if line["text"].startswith("P1 plays"))
    boards = [
        json.loads(cardlang("replay", saved, "--at", n, "--as", "p2", "--format", "json").stdout)
        for n in (at - 1, at)
    ]
    assert [len(each["board"]["piles"][0]["characters"]) for each in boards] == [0, 1]
    assert set(boards[1]["board"]["piles"][0]["hand"]) == {None}


def test_replay_shows_one_turn_in_colour(cardlang, saved):
    shown = cardlang("replay", saved, "--turn", 2, env={"FORCE_COLOR": "1"}).stdout
    assert "Turn 2: P2" in shown and "Turn 3" not in shown
    assert "Characters" in shown and "\x1b[" in shown
    assert cardlang("replay", saved, "--at", 0).exit_code == 0


@pytest.mark.parametrize("call", [("--turn", 99), ("--at", 9999), ("--at", 1, "--board")])
def test_a_point_outside_the_log_is_a_wrong_call(cardlang, saved, call):
    assert cardlang("replay", saved, *call).exit_code == 2


def test_a_cut_off_log_is_one_json_object_with_status_1(cardlang, saved, write):
    result = cardlang("replay", write("cut.json", saved.read_text()[:900]), "--format", "json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["diagnostics"][0]["code"] == "cut-off-log"


def test_house_rules_are_played_by_and_logged(cardlang, tmp_path):
    log = tmp_path / "game.json"
    shown = cardlang(*PLAY, "--rules", "opening_hand=7", "--log", log).stdout
    assert "P2 draws 7 cards." in shown
    assert load_log(log).rules["opening_hand"] == 7


def test_a_cards_name_stays_text(cardlang, write):
    leader = r'{id: L, name: "A\e[2J {0} %s", category: leader, colors: [red], life: 1, power: 1}'
    card = "{id: C, name: C, category: character, colors: [red], cost: 1, power: 1}"
    cards = write("set.yaml", f"game: onepiece\ncards: [{leader}, {card}]")
    deck = write("deck.txt", "1xL\n50xC")
    call = (*PLAY, deck, deck, "--cards", cards, "--rules", "copies=50")
    shown = cardlang(*call, input="1\n2\ncard a\n", env={"FORCE_COLOR": "1"}).stdout
    assert "P1's A[2J {0} %s is given 1 DON!!" in shown
    assert "\x1b[2J" not in shown


def test_two_people_who_play_on_a_game_of_bots_are_asked_forced_choices(cardlang, tmp_path):
    bots, people, again = (tmp_path / f"{name}.json" for name in ("bots", "people", "again"))
    cardlang(*PLAY, "--log", bots)
    game = start_game(load_log(bots).decks, 1)
    for _ in range(4):
        game.answer(game.decision.options[0])
    save_log(game, bots, overwrite=True)
    cardlang("play", "--resume", bots, "--opponent", "human", "--log", people, input="1\n" * 40)
    assert (load_log(people).asks_from, resume(load_log(people)).ask_forced) == (4, True)
    assert (
        cardlang("play", "--resume", people, "--opponent", "human", "--log", again).exit_code == 0
    )
    assert again.read_text() == people.read_text()
