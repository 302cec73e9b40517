"""`explain`, and the other commands that must read a card as `check` does."""

import json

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


def test_fmt_knows_the_projects_keywords(cardlang, in_project, write):
    card = "{id: B, name: B, category: character, cost: 1, power: 0, text: '[Forage] [blocker]'}"
    file = write("set/cards/b.yaml", f"game: onepiece\ncards: [{card}]")
    assert cardlang("fmt", file).exit_code == 0
    assert "[Blocker]" in file.read_text()


def test_diff_knows_the_projects_keywords(cardlang, in_project, write):
    new = write("set/new.json", one_card("[Forage]\n[On K.O.] Draw 1 card."))
    assert cardlang("diff", in_project, new).stdout.startswith("No change in meaning: 1 reworded")
