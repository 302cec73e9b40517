"""`fmt` and `check --fix` change the words, and nothing else of the file."""

import json

import pytest

from cardlang.cards import CardDefinition
from cardlang.formats.export import export_cards

HEAD = (
    "# Ours\ngame: onepiece\ncards:\n  - id: A\n    name: Zoë\n    category: event\n    cost: 1\n"
)
CARD = {"id": "A", "name": "Zoë", "category": "event", "cost": 1}
FILES = [
    ("a.yaml", HEAD + "    text: |  # note\n      TEXT\n\n      [Trigger] Draw 2 cards.\n# end\n"),
    ("a.yaml", HEAD + "    text: TEXT  # note\n"),
    ("a.yaml", HEAD + '    text: "TEXT<br>[Trigger] Draw 2 cards."\n'),
    ("a.yaml", HEAD + "    text: 'TEXT'\n"),
    ("a.yaml", HEAD + "    text: >-\n      TEXT\n"),
    ("a.yaml", HEAD + "    text:\n      - TEXT\n    trigger: Draw 2 cards.\n"),
    ("a.yaml", (HEAD + "    text: |\n      TEXT\n").replace("    ", "\t\t").replace("  -", "\t-")),
    (
        "a.yaml",
        HEAD + "    text: &t 'TEXT'\n  - {id: B, name: B, category: event, cost: 1, text: *t}",
    ),
    ("a.json", json.dumps({"game": "onepiece", "cards": [CARD | {"text": "TEXT"}]})),
    ("a.csv", 'Title row\nID;Name;Category;Cost;Text;Notes\nA;Zoë;Event;1;TEXT;"a;b"\n'),
    ("a.tsv", 'ID\tName\tCategory\tCost\tText\nA\tZoë\tEvent\t1\t"TEXT"\n'),
]
SAVED = [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("cp1252", "\n")]
OFFICIAL = "[Main] Draw 1 card."


@pytest.mark.parametrize(("name", "layout"), FILES)
@pytest.mark.parametrize(
    ("command", "typed"), [("fmt", "[main]  draw a card"), ("check --fix", "[Mian] Drwa 1 crad.")]
)
def test_only_the_text_changes(cardlang, write, name, layout, command, typed):
    for encoding, ending in SAVED:
        before, after = (
            layout.replace("TEXT", text).replace("\n", ending).encode(encoding)
            for text in (typed, OFFICIAL)
        )
        path = write(name, before)
        assert cardlang(*command.split(), path).exit_code == 0
        assert path.read_bytes() == after


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_abilities_that_shared_a_line_get_one_each(cardlang, write, quote):
    path = write(
        "a.yaml", f"{HEAD}    text: {quote}{OFFICIAL} [Trigger] Draw 2 cards.{quote} # x\n"
    )
    assert cardlang("fmt", path).exit_code == 0
    assert "# x" in path.read_text()
    assert "Draw 1 card.\\n[Trigger]" in path.read_text().replace("\n      ", "\\n")
    assert cardlang("fmt", "--check", path).exit_code == 0


@pytest.mark.parametrize("flag", ["--check", "--diff"])
def test_looking_changes_nothing_and_fails(cardlang, write, flag):
    path = write("a.yaml", text := HEAD + "    text: '[Main] draw 1 card'\n")
    result = cardlang("fmt", flag, path)
    assert (result.exit_code, path.read_text()) == (1, text)
    assert (f"+    text: '{OFFICIAL}'" in result.stdout) == (flag == "--diff")


def test_refused_text_is_left_and_reported(cardlang, write):
    path = write("a.yaml", text := HEAD + "    text: '[Main] frobnicate'\n")
    result = cardlang("fmt", path)
    assert (result.exit_code, path.read_text()) == (1, text)
    assert "unknown-word" in result.stdout


def test_a_workbook_is_not_rewritten_and_the_wording_is_shown(cardlang, write):
    card = CardDefinition("A", "Bell", "event", cost=1, text="[Main] draw 1 card")
    path = write("a.xlsx", data := export_cards([card], "xlsx"))
    result = cardlang("fmt", path)
    assert path.read_bytes() == data
    assert "not-rewritten" in result.stdout
    assert OFFICIAL in result.stdout


def test_fix_mends_fields_and_leaves_what_needs_a_decision(cardlang, write):
    text = HEAD + "    text: '[Main] Your Leader gains +1000 power.'\n"
    path = write("a.yaml", text.replace("cost", "csot").replace("event", "evnt"))
    result = cardlang("check", "--fix", path, "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["fixed"], path.read_text()) == (1, 2, text)
    assert [found["code"] for found in report["diagnostics"]] == ["no-duration"]


@pytest.mark.parametrize("command", ["fmt", "check --fix"])
def test_draft_wording_becomes_official_and_keeps_its_reminders(cardlang, write, command):
    note = "(You may rest the specified number of DON!! cards in your cost area.)"
    head = HEAD.replace("event", "character") + "    power: 0\n    text: |\n      "
    typed = f"on play: DON -1 {note}: Zoë gets +2k this turn\n"
    typed += "      [On K.O.] Discard 1 card from your hand.\n"
    path = write("a.yaml", head + typed)
    assert cardlang(*command.split(), path).exit_code == 0
    assert path.read_text("utf-8").removeprefix(head).split("\n      ") == [
        f"[On Play] DON!! −1 {note}: This Character gains +2000 power during this turn.",
        "[On K.O.] Trash 1 card from your hand.\n",
    ]
    assert cardlang("check", "--strict", path).exit_code == 0


def test_a_misspelt_keyword_of_the_sets_own_is_mended(cardlang, write):
    keywords = "keywords: {Plunder N: '[Main] Draw N cards.'}\n"
    path = write("a.yaml", f"{keywords}{HEAD}    text: '[Plundr 2]'\n")
    assert cardlang("check", "--fix", path).exit_code == 0
    assert "text: '[Plunder 2]'" in path.read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "[Main] Reset up to 1 of your Characters.",
        "[Main] Play up to 1 blank Character card from your hand.",
        "[Main] Your Leader gains [Vanish] during this turn.",
        "[Main] Your Leader gains [Crush] during this turn.",
        "[Main] Play up to 1 bluck Character card from your hand.",  # black, or blue
        "[Main] Drwa 1 card and frobnicate.",
        "[Main] Drwa 1 card. [Trigger] Frobnicate.",
        "main: your leader gets +1k this turn. [Trigger] Draw 1 card Reset.",
    ],
)
def test_a_fix_in_any_doubt_is_only_suggested(cardlang, write, text):
    path = write("a.yaml", before := f"{HEAD}    text: '{text}'\n")
    report = json.loads(cardlang("check", "--fix", path, "--format", "json").stdout)
    assert (path.read_text("utf-8"), report["applied"]) == (before, [])
    assert not any(fix["safe"] for found in report["diagnostics"] for fix in found["fixes"])


@pytest.mark.parametrize(
    "before",
    [
        HEAD.replace("cost", "coat"),
        HEAD + "    colors: [blank]\n",
        HEAD + "    text: '[Main] Drau 1 card.'\n    types: [Drau Clan]\n",
        "keywords: {Hush: '[Main] Draw 1 card.'}\n"
        + HEAD
        + "    text: '[Main] Your Leader gains [Xush] during this turn.'\n",
    ],
)
def test_words_names_and_rival_keywords_are_not_taken_for_slips(cardlang, write, before):
    path = write("a.yaml", before)
    assert cardlang("check", "--fix", path).exit_code == 1
    assert path.read_text("utf-8") == before


def test_one_side_is_not_fixed_while_the_other_cannot_be_read(cardlang, write):
    back = {"name": "B", "power": 15000, "text": "[Auto] When this card attacks, frobnicate."}
    card = {"id": "A", "name": "A", "category": "leader", "power": 10000, "back": back}
    card["text"] = "[Auto] When this card attacks, drwa 1 card."
    path = write("a.json", before := json.dumps({"game": "dragonball", "cards": [card]}))
    cardlang("check", "--fix", path)
    assert path.read_text() == before
    write("a.json", before.replace("frobnicate", "draw 2 crads"))
    assert cardlang("check", "--fix", path).exit_code == 0


def test_each_applied_fix_is_listed(cardlang, write):
    path = write("a.yaml", before := HEAD + "    text: '[Main] Drwa 1 card.'\n")
    assert f'Fixed {path}:8:19: "Drwa" -> "Draw"\n' in cardlang("check", "--fix", path).stdout
    write("a.yaml", before)
    report = json.loads(cardlang("check", "--fix", path, "--format", "json").stdout)
    place = {"file": str(path), "line": 8, "column": 19, "cell": None, "card": "A"}
    assert report["applied"] == [place | {"code": "unknown-word", "old": "Drwa", "new": "Draw"}]


def test_official_wording_with_a_name_in_lower_case_is_not_fixed_back_and_forth(cardlang, write):
    text = "[Activate: Main] You may rest this Character: If your Leader is [ann], draw 1 card."
    card = f"{{id: A-1, name: Ann, category: character, cost: 1, power: 0, text: '{text}'}}"
    file = write("set.yaml", f"game: onepiece\ncards:\n  - {card}\n")
    assert "Fixed 0 mistakes" in cardlang("check", "--fix", file).stdout
