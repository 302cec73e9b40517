"""Every mistake in a scenario file is named, at its place."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardlang.formats.diagnostics import InputError
from cardlang.scenarios import load_scenarios, run_scenario, run_scenarios, scenario_from

CHECK = "[{expect: {winner: none}}]"
ONE = "{p1: {hand: [{as: dock}]}}"
SET = """game: onepiece
cards:
  - {id: T-1, name: Oarsman, category: character, cost: 1, power: POWER}
  - {id: T-2, name: Mumbler, category: character, cost: 1, power: 0, text: Mumble.}
"""


def underlined(result):
    place = result.diagnostics[0].place
    return place.excerpt[slice(*place.underline)]


@pytest.mark.parametrize(
    ("position", "code", "word"),
    [
        ("{p3: {}}", "unknown-key", "p3"),
        ("{p1: {charcters: 1}}", "unknown-key", "charcters"),
        ("{p1: {characters: [{restd: true}]}}", "unknown-key", "restd"),
        ("{p1: {characters: [{tapped: true}]}}", "unknown-key", "tapped"),
        ("{p1: {characters: [{pwoer: 1}]}}", "unknown-key", "pwoer"),
        ("{p1: {characters: [{rested: maybe}]}}", "bad-value", "maybe"),
        ("{p1: {hand: [{card: T-1, cost: 3}]}}", "unknown-key", "cost"),
        ("{p1: {hand: [NO-SUCH]}}", "unknown-card", "NO-SUCH"),
        ("{p1: {hand: -1}}", "out-of-range", "-1"),
        ("{p1: {deck: 999999999}}", "out-of-range", "999999999"),
        ("{p1: {hand: [{rested: true}]}}", "impossible-position", "rested"),
        ("{p1: {characters: 6}}", "impossible-position", "6"),
        ("{p1: {characters: [{category: event}]}}", "impossible-position", "{category: event}"),
        ("{p1: {leader: {don: 3}, don: {active: 8}}}", "impossible-position", "3"),
        ("{p1: {hand: [{as: a}, {as: a}]}}", "duplicate-label", "a"),
        ("{p1: {hand: [{as: p2}]}}", "duplicate-label", "p2"),
        ("{p1: {hand: 1, hand: 2}}", "duplicate-key", "hand"),
        ('{p1: {hand: [{text: "[On Play] Drow 1 card."}]}}', "unknown-word", "Drow"),
        ("{turn: 0}", "out-of-range", "0"),
    ],
)
def test_a_mistake_in_the_position(run, position, code, word):
    result = run(position, CHECK)
    assert (result.diagnostics[0].code, underlined(result)) == (code, word)


@pytest.mark.parametrize(
    ("steps", "code", "word"),
    [
        ("[{paly: dock}]", "unknown-key", "paly"),
        ("[{play: dcok}]", "unknown-name", "dcok"),
        ("[{illegal: {play: dcok}}]", "unknown-name", "dcok"),
        ("[{play: dock, decline: [dcok]}]", "unknown-name", "dcok"),
        ("[{play: dock, target: dock}]", "unknown-key", "target"),
        ("[{play: dock, expect: {winner: none}}]", "bad-step", "expect"),
        ("[{pick: [dock]}]", "bad-step", "{pick: [dock]}"),
        ("[end_turn]", "bad-value", "end_turn"),
        ("[{end_turn: false}]", "bad-value", "false"),
        ("[{play: dock, side: left}]", "bad-value", "left"),
        ("[{expect: {dcok: {zone: hand}}}]", "unknown-name", "dcok"),
        ("[{expect: {dock: {zoen: hand}}}]", "unknown-key", "zoen"),
        ("[{expect: {dock: {zone: grave}}}]", "bad-value", "grave"),
        ("[{expect: {dock: {lacks: [Blokcer]}}}]", "bad-value", "Blokcer"),
        ("[{expect: {p1: {don: {spent: 1}}}}]", "unknown-key", "spent"),
        ("[{expect: {}}]", "checks-nothing", "expect"),
        ("[{expect: {dock: {has: []}}}]", "checks-nothing", "has"),
        ("[{end_turn: true}]", "checks-nothing", "The one"),
        ("[]", "checks-nothing", "The one"),
    ],
)
def test_a_mistake_in_the_steps(run, steps, code, word):
    result = run(ONE, steps)
    assert (result.diagnostics[0].code, underlined(result)) == (code, word)


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("sets: [nowhere.yaml]", "missing-set"),
        ("rules: {don_dek_size: 3}", "bad-rules"),
        ("ssets: []", "unknown-key"),
        ("[", "yaml-syntax"),
    ],
)
def test_a_mistake_in_the_file_fails_it_as_a_whole(run, header, code):
    result = run(ONE, CHECK, header)
    assert (result.scenario.name, result.diagnostics[0].code) == ("one.yaml", code)


def test_an_id_names_a_card_only_if_there_is_one_copy(run, write):
    write("set.yaml", SET.replace("POWER", "1000"))
    steps = "[{expect: {T-1: {zone: hand}}}]"
    assert run("{p1: {hand: [T-1]}}", steps, "sets: [set.yaml]").ok
    twice = run("{p1: {hand: [T-1, T-1]}}", steps, "sets: [set.yaml]")
    assert twice.diagnostics[0].code == "ambiguous-name"


def test_a_refused_card_stops_only_a_scenario_that_holds_it(run, write):
    write("set.yaml", SET.replace("POWER", "1000"))
    result = run("{p1: {hand: [T-2]}}", CHECK, "sets: [set.yaml]")
    files = [diagnostic.place.file.rsplit("/")[-1] for diagnostic in result.diagnostics]
    assert files == ["one.yaml", "set.yaml"]


def test_further_cards_lie_over_the_files_sets(run, write):
    write("set.yaml", SET.replace("POWER", "1000"))
    changed = write("changed.yaml", SET.replace("POWER", "2000"))
    steps = "[{expect: {T-1: {power: 2000}}}]"
    assert run("{p1: {hand: [T-1]}}", steps, "sets: [set.yaml]", [changed]).ok


def test_each_file_has_the_keywords_of_its_own_sets(write):
    card = "{id: T-1, name: N, category: character, cost: 1, power: 0, text: '[Odd]'}"
    cards = write("cards.yaml", f"game: onepiece\ncards: [{card}]")
    files = []
    for at, keyword in enumerate(["Rush", "Blocker", "Rush"]):
        write(f"{keyword}.yaml", f"game: onepiece\nkeywords: {{Odd: '[{keyword}]'}}\ncards: []")
        scenario = {
            "given": {"p1": {"characters": ["T-1"]}},
            "steps": [{"expect": {"T-1": {"has": [keyword]}}}],
        }
        text = f"game: onepiece\nsets: [{keyword}.yaml]\nscenarios: [{scenario}]"
        files.append(write(f"{at}.yaml", text))
    assert [result.message for result in run_scenarios(files, cards)] == [""] * 3


def test_the_game_is_named_as_in_a_set_file(write):
    text = f"game: Dragon Ball Super\nscenarios: [{{steps: {CHECK}}}]"
    assert load_scenarios(write("one.yaml", text))[0].position.game == "dragonball"


def test_a_sets_rules_hold_unless_the_scenario_file_has_its_own(run, write):
    write("set.yaml", SET.replace("POWER", "1000") + "rules: {don_deck_size: 4}\n")
    assert run(ONE, "[{expect: {p1: {don: {deck: 4}}}}]", "sets: [set.yaml]").ok
    assert run(ONE, "[{expect: {p1: {don: {deck: 10}}}}]", "sets: [set.yaml]\nrules: official").ok


def test_a_folder_gives_its_scenario_files_even_with_a_misspelt_heading(write, tmp_path):
    body = "  - name: Fine\n    given: {}\n    steps:\n      - expect: {winner: none}\n"
    write("set.yaml", SET.replace("POWER", "1000"))
    with pytest.raises(InputError, match="holds no scenarios"):
        load_scenarios(tmp_path)
    write("a/good.yaml", f"\ufeffgame: onepiece\nscenarios:\n{body}".replace("\n", "\r\n"))
    write("b/typo.yml", f"game: onepiece\nscenarois:\n{body}")
    good, typo = run_scenarios([tmp_path, tmp_path / "a"])
    assert good.ok
    assert 'did you mean "scenarios"' in typo.message


WORDS = st.sampled_from(
    [
        *(
            "p1",
            "p2",
            "p1.leader",
            "p1.don",
            "hand",
            "leader",
            "characters",
            "stage",
            "life",
            "don",
        ),
        *("as", "card", "a", "text", "category", "rested", "active", "play", "attack", "counter"),
        *("to", "expect", "illegal", "pick", "zone", "has", "deck_top", "end_turn", "winner", ""),
    ]
)
VALUES = st.recursive(
    WORDS | st.integers(-1, 3) | st.booleans() | st.none(),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=200)
@given(st.dictionaries(WORDS, VALUES, max_size=1), st.dictionaries(WORDS, VALUES, max_size=2))
def test_any_data_gives_a_result_and_never_a_traceback(side, step):
    check = {"expect": {"winner": "none"}}
    for data in ({"given": {"p1": side}, "steps": [check]}, {"steps": [step, check]}):
        result = run_scenario(scenario_from(data))
        assert result.ok or result.message
