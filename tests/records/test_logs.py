import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from cardlang import CardlangError, InputError, load_cards, load_log, record, resume, save_log
from cardlang.records.log_files import dumps


@pytest.fixture(scope="module")
def text(finished):
    return dumps(finished)


def run_python(code, *arguments, **environment):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.check_output(command, env={**os.environ, **environment}, text=True)


def test_a_saved_log_folds_to_the_game_and_keeps_its_settings(finished, write, text):
    log = load_log(write("game.json", text))
    assert log == record(finished)
    assert log.state().snapshot() == finished.state.snapshot()
    assert (log.outcome, log.rules["opening_hand"]) == (finished.outcome, 6)
    assert dumps(log) == text


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: json.dumps(json.loads(text), indent=4, sort_keys=True, ensure_ascii=False),
    ],
)
def test_a_log_saved_again_by_an_editor_is_the_same(finished, write, text, resaved):
    assert load_log(write("game.json", resaved(text))) == record(finished)


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda text: text[: len(text) // 2], "cut-off-log"),
        (lambda text: text[:-3], "cut-off-log"),
        (lambda text: text.replace('"seed": 4', '"seed": 5'), "edited-log"),
        (lambda text: text[:-3] + ",}", "edited-log"),
        (lambda text: "// my best game\n" + text, "edited-log"),
        (lambda text: text.replace("Draw 1", "Draw 2"), "edited-log"),
        (lambda text: text.replace('"seed": 4', '"seed" 4'), "edited-log"),
        (lambda text: text.replace('"version": 1', '"version": "one"'), "edited-log"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer-log"),
        (lambda text: "4xSW01-005", "not-a-log"),
        (lambda text: '{"game": "onepiece", "cards": []}', "not-a-log"),
        (lambda text: "[" * 100_000, "not-a-log"),
        (lambda text: "", "empty-file"),
    ],
)
def test_a_damaged_log_is_refused_with_the_cause(write, text, damage, code):
    with pytest.raises(InputError) as refusal:
        load_log(write("game.json", damage(text)))
    assert [each.code for each in refusal.value.diagnostics] == [code]


def test_a_log_whose_events_make_no_game_is_refused(finished, write):
    log = record(finished)
    with pytest.raises(InputError, match="does not describe a game"):
        load_log(write("game.json", dumps(replace(log, events=log.events[3:]))))


def test_saving_replaces_a_file_only_when_asked(finished, write, text):
    path = write("game.json", "notes")
    with pytest.raises(FileExistsError):
        save_log(finished, path)
    assert path.read_text() == "notes"
    save_log(finished, path, overwrite=True)
    assert path.read_text() == text


def test_a_log_in_a_folder_of_cards_is_passed_over(write, text):
    write("set.yaml", "game: onepiece\ncards: [{id: A, name: A, category: event, cost: 1}]")
    assert list(load_cards(write("game.json", text).parent, keep_going=True).entries) == ["A"]


def test_a_log_is_told_with_no_parser_or_interpreter(write, text):
    code = """if True:
        import sys, cardlang
        log = cardlang.load_log(sys.argv[1])
        assert cardlang.narrate(log) and cardlang.board(log).outcome
        engine = ("lark", "cardlang.language.parser", "cardlang.interpreter", "cardlang.rules")
        engine += tuple(f"cardlang.games.{log.game}.{part}" for part in ("language", "rules"))
        print([name for name in sys.modules if name.startswith(engine)])"""
    assert run_python(code, write("game.json", text)).strip() == "[]"


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_same_answers_give_the_same_file_in_any_process(write, text, hash_seed):
    code = """if True:
        import sys, cardlang
        cardlang.save_log(cardlang.resume(cardlang.load_log(sys.argv[1])), sys.argv[2])"""
    again = write("again.json", "")
    run_python(code, write("game.json", text), again, PYTHONHASHSEED=hash_seed)
    assert again.read_text() == text


def test_a_game_plays_on_from_any_answer_or_turn(finished):
    log = record(finished)
    game = resume(log, 30)
    for answer in log.answers[30:]:
        game.answer(answer)
    assert game.events == finished.events
    assert resume(log, turn=6).state.turn == 6
    with pytest.raises(CardlangError, match="out of range"):
        resume(log, len(log.answers) + 1)


def test_a_log_that_now_plays_differently_is_not_played_on(finished):
    with pytest.raises(CardlangError, match="differently from turn 0"):
        resume(replace(record(finished), seed=5))


def test_a_log_of_a_position_is_not_played_on(played):
    with pytest.raises(CardlangError, match="began from a position"):
        resume(record(played("[Blocker]")))
