"""`explain`, and the other commands that must read a card as `check` does."""

import json
from pathlib import Path

import pytest

KEYWORDS = "game: onepiece\nkeywords: {Forage: '[On Play] Draw 1 card.'}\ncards: []\n"
LOOSE = "[on k.o.] draw a card\non play: draw 2"


def one_card(text, **fields):
    card = {"id": "A-1", "name": "Scout", "category": "character", "cost": 1, "power": 1000}
    return json.dumps({"game": "onepiece", "cards": [card | {"text": text, **fields}]})


def diagnostics(result):
    return json.loads(result.stdout)["diagnostics"]


@pytest.fixture
def in_project(write):
    """A card with a keyword that another file of its project defines."""
    write("set/cardlang.toml", 'cards = ["cards"]')
    write("set/cards/keywords.yaml", KEYWORDS)
    return write("set/cards/scout.json", one_card("[Forage]\n[On K.O.] Draw a card."))


@pytest.mark.parametrize(
    ("text", "fields", "codes"),
    [
        (LOOSE, {}, ["draft-wording"] * 2),
        (LOOSE, {"ignore": ["draft-wording"]}, []),
        ("[On Play] Drwa 1 card.", {}, ["unknown-word"]),
        ("[Activate: Main] Draw 1 card.", {}, ["free-repetition"]),
    ],
)
def test_explain_says_of_a_card_what_check_says(cardlang, write, text, fields, codes):
    file = write("set.json", one_card(text, **fields))
    checked = diagnostics(cardlang("check", file, "--format", "json"))
    assert [found["code"] for found in checked] == codes
    assert diagnostics(cardlang("explain", file, "--format", "json")) == checked
    assert diagnostics(cardlang("explain", file, "--card", "a-1", "--format", "json")) == checked
    assert cardlang("explain", file).stdout.count("-->") == len(codes)


def test_typed_text_gets_the_same_draft_warnings(cardlang):
    found = diagnostics(cardlang("explain", "--text", LOOSE, "--format", "json"))
    assert [(each["line"], each["hint"]) for each in found] == [
        (1, "write: [On K.O.] Draw 1 card."),
        (2, "write: [On Play] Draw 2 cards."),
    ]


def test_a_category_is_typed_in_any_case_and_must_be_the_games(cardlang):
    call = ("explain", "--text", "[Main] Draw 1 card.", "--category")
    assert [cardlang(*call, each).exit_code for each in ("Event", "stage", "extra")] == [0, 1, 2]


@pytest.mark.parametrize("command", ["check", "explain", "try"])
def test_one_file_of_a_project_knows_the_keywords_of_another(cardlang, in_project, command):
    assert cardlang(command, in_project).exit_code == 0


def test_cards_are_given_as_they_are_to_try(cardlang, write):
    words = {"keywords": {"Dredge N": "Trash N cards from the top of your deck."}}
    card = {
        "id": "T-1",
        "name": "Diver",
        "category": "event",
        "cost": 1,
        "text": "[Main] Dredge 2.",
    }
    file = str(write("set.yaml", json.dumps({"game": "onepiece", **words, "cards": [card]})))
    for asked in (("--card", "T-1"), ("--text", "[On Play] Dredge 1.")):
        result = cardlang("explain", "--cards", file, *asked)
        assert result.exit_code == 0 and "is an action: Trash" in result.output


def test_fmt_knows_the_projects_keywords(cardlang, in_project, write):
    card = "{id: B, name: B, category: character, cost: 1, power: 0, text: '[Forage] [blocker]'}"
    file = write("set/cards/b.yaml", f"game: onepiece\ncards: [{card}]")
    assert cardlang("fmt", file).exit_code == 0
    assert "[Blocker]" in file.read_text()


def test_diff_knows_the_projects_keywords(cardlang, in_project, write):
    new = write("set/new.json", one_card("[Forage]\n[On K.O.] Draw 1 card."))
    assert cardlang("diff", in_project, new).stdout.startswith("No change in meaning: 1 reworded")


def explained(cardlang, text, game="onepiece"):
    result = cardlang("explain", "--text", text, "--game", game, "--format", "json")
    return json.loads(result.stdout)["cards"][0]


@pytest.mark.parametrize(
    ("game", "text", "words", "meaning", "convention"),
    [
        (
            "onepiece",
            "[On Play] Draw 1 card. Then, reveal it.",
            "it", "refers to what step 1 draws", None,
        ),
        (
            "onepiece",
            "[On Play] If your Leader is red, rest 1 Character. Then, draw 1 card.",
            "If your Leader is red", 'covers "rest 1 Character. Then, draw 1 card"', "then",
        ),
        (
            "onepiece",
            "[On Play] Draw 1 card. If your Leader is red, rest 1 Character. Draw 2 cards.",
            "If your Leader is red", 'covers "rest 1 Character"', "full-stop",
        ),
        (
            "onepiece",
            "[On Play] Draw 1 card if your Leader is red, then rest 1 Character.",
            "if your Leader is red", "covers only what stands before it", None,
        ),
        (
            "onepiece",
            "[Blocker]\non play: rest 1 Character, then K.O. it",
            "it", "refers to what step 1 names: 1 Character", None,
        ),
        (
            "dragonball",
            "[Auto] When your opponent plays a Battle Card, KO it.",
            "it", "refers to the card that set this off", None,
        ),
        (
            "dragonball",
            "[Auto] When this card is played, it and your Leader get +5000 power for the turn.",
            "it", "refers to this card", None,
        ),
    ],
)  # fmt: skip
def test_a_note_says_what_words_were_taken_to_mean(
    cardlang, game, text, words, meaning, convention
):
    card = explained(cardlang, text, game)
    (note,) = (note for note in card["notes"] if note["words"] == words)
    assert (text[note["start"] : note["end"]], note["meaning"]) == (words, meaning)
    assert note["ability"] == len(card["abilities"]) - 1
    assert (note["convention"] and note["convention"]["name"]) == convention
    shown = cardlang("explain", "--text", text, "--game", game).stdout
    assert f'"{words}" {meaning}' in shown
    assert not convention or f"convention {convention}: {note['convention']['rule']}" in shown


def test_words_that_occur_twice_are_shown_with_their_neighbours(cardlang):
    text = "[On Play] Select 1 Character and rest it. Then, K.O. it."
    shown = cardlang("explain", "--text", text).stdout
    assert '"it" (in "rest it.") refers' in shown
    assert '"it" (in "K.O. it.") refers' in shown


def test_two_wordings_differ_only_in_their_notes(cardlang):
    first, second = (
        explained(cardlang, f"[On Play] Rest 1 Character. Then, K.O. {words}.")
        for words in ("it", "that Character")
    )
    assert first["abilities"] == second["abilities"]
    assert first["notes"] != second["notes"]


def test_refused_text_has_no_notes(cardlang):
    card = explained(cardlang, "[On Play] K.O. them.")
    assert (card["abilities"], card["notes"]) == (None, [])


def test_the_manual_shows_what_explain_prints(cardlang):
    page = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    shown = page.partition("## explain")[2].partition("```text\n")[2].partition("```")[0]
    assert cardlang("explain", "--text", shown.splitlines()[0]).stdout.strip() == shown.strip()
