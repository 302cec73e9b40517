"""Files in the shapes that people keep are read rightly, or the reader says why not."""

import datetime
import io
import json
import stat

import openpyxl
import pytest
import yaml
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from cardlang.formats.decklist import read_deck
from cardlang.formats.library import load_cards

HEADINGS = ["ID", "Name", "Category", "Color", "Cost", "Power", "Effect"]
PICKER = ["OR-1", "Picker", "Character", "Red", 2, 3000, "[On Play] Draw 1 card."]
RECORD = {"id": "OR-1", "name": "Picker", "category": "character", "cost": 2, "power": 3000}
FULL = RECORD | {"text": "[Rush]", "color": "Red", "counter": 1000}
WARDEN = ["OR-0", "Warden", "Leader", "Red", 4, 5000]


def table(*rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


CLEAN = table(HEADINGS, PICKER)
SET = yaml.safe_dump({"game": "onepiece", "cards": [RECORD]})
FLOW = "id: OR-1, name: Picker, category: character, cost: 2"


def workbook(*rows, merged=(), **cells):
    """`cells` give attributes to set, by the cell's name."""
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for name, attributes in cells.items():
        for attribute, value in attributes.items():
            setattr(book.active[name], attribute, value)
    for cell_range in merged:
        book.active.merge_cells(cell_range)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def test_a_cell_merged_downwards_is_in_each_row(load):
    second = ["OR-2", "Pruner", "Character", None, 1, 1000]
    cards = load("a.xlsx", workbook(HEADINGS, PICKER, second, merged=["D2:D3"]))
    assert cards["OR-2"].colors == ("red",)


def test_a_card_that_is_two_rows_tall_is_one_card(load):
    cards = load("a.xlsx", workbook(HEADINGS, PICKER, merged=[f"{c}2:{c}3" for c in "ABCDEFG"]))
    assert (list(cards), cards.diagnostics) == (["OR-1"], [])


def test_every_column_under_a_merged_heading_is_read(load):
    cards = load("a.xlsx", workbook(HEADINGS, [*PICKER, "[Blocker]"], merged=["G1:H1"]))
    assert (cards["OR-1"].text, cards.diagnostics) == ("[On Play] Draw 1 card.\n[Blocker]", [])


def test_headings_can_take_two_rows(load):
    rows = [*HEADINGS[:4], "Stats", None, "Effect"], [None] * 4 + ["Cost", "Power"], PICKER
    merged = ["E1:F1", *(f"{column}1:{column}2" for column in "ABCDG")]
    assert load("a.xlsx", workbook(*rows, merged=merged))["OR-1"].power == 3000


def test_what_is_struck_out_is_left_out(load):
    text = CellRichText("[On Play] Draw ", TextBlock(InlineFont(strike=True), "1"), "2 cards.")
    book = workbook(HEADINGS, PICKER, G2={"value": text}, D2={"font": Font(strike=True)})
    card = load("a.xlsx", book)["OR-1"]
    assert (card.text, card.colors) == ("[On Play] Draw 2 cards.", ())


def test_a_number_is_what_its_cell_shows(load):
    book = workbook(
        HEADINGS,
        PICKER,
        A2={"value": 2, "number_format": '"OR-"000'},
        E2={"number_format": '0" DON"'},
        F2={"value": 5, "number_format": '0"000"'},
    )
    card = load("a.xlsx", book)["OR-002"]
    assert (card.cost, card.power) == (2, 5000)


def test_a_cell_that_became_a_date_is_called_one(load):
    book = workbook(HEADINGS, PICKER, B2={"value": datetime.date(2027, 3, 7)})
    [found] = load("a.xlsx", book).diagnostics
    assert (found.place.cell, "into a date" in found.message) == ("B2", True)


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("a.csv", CLEAN.replace("Picker", "#SPILL!"), "bad-value"),
        ("a.csv", CLEAN.replace("Picker", "Inés").encode("mac_roman"), "bad-encoding"),
        ("a.csv", table([*HEADINGS, "Clan", "Notes"], [*PICKER, "Pears", "new"]), "unused-column"),
        ("a.csv", table(["id", "kind2", "nm", "clr", "pw"], PICKER[:5]), "missing-column"),
        ("a.json", json.dumps([RECORD | {"clan": "Orchard"}]), "unused-column"),
        ("a.json", json.dumps([dict(list(RECORD.items())[:3])]), "missing-column"),
        ("a.xml", '<?xml version="1.0"?>\n<set><card name="Picker"/></set>', "no-cards"),
        ("a.yaml", SET.replace("Picker", "Mr. 3 #1"), "cut-by-comment"),
        ("a.yaml", yaml.safe_dump([RECORD]).replace("Picker", "Agent #X"), "cut-by-comment"),
        ("a.yaml", SET.replace("Picker", "Picker\n  types: Crew #1"), "cut-by-comment"),
        ("a.yaml", "game: onepiece\ncards: [{" + FLOW + ", power: 3,000}]", "yaml-syntax"),
        ("a.csv", CLEAN.replace("Picker", "Müller").encode("mac_roman"), "bad-encoding"),
        ("a.csv", CLEAN.replace("Picker", "Al’s").encode("mac_roman"), "bad-encoding"),
        ("a.csv", CLEAN.replace("Picker", "Привет").encode("cp1251"), "bad-encoding"),
        ("a.csv", CLEAN.replace("Picker", "ルフィ").encode("cp932"), "bad-encoding"),
        ("a.csv", CLEAN.replace("3000", "3"), "odd-number"),
        ("a.csv", CLEAN + "Events\n,Pruner\nOR-3\n", "passed-over"),
        ("a.csv", table(HEADINGS, ["OR-1", "Picker (Foil)", *PICKER[2:]], PICKER), "passed-over"),
        ("a.json", json.dumps([RECORD | {"id": "5f3a", "code": "OR-1"}]), "unused-column"),
        ("a.json", json.dumps([RECORD | {"effect": "-", "clan": "Pears"}]), "unused-column"),
    ],
)
def test_whatever_is_passed_over_is_said_once(name, content, code, load):
    assert [found.code for found in load(name, content).diagnostics] == [code]


@pytest.mark.parametrize(
    "more",
    [
        {"color": "red", "colors": ["red", "green"], "types": ["Orchard"]},
        {"colors": [{"color": "Red"}, {"color": "Green"}], "archetype": [{"name": "Orchard"}]},
        {"extColor": "Red;Green", "extSubtypes": "Orchard"},
    ],
)
def test_lists_are_read_in_the_shapes_of_card_databases(more, load):
    cards = load("a.json", json.dumps([RECORD | more]))
    card = cards["OR-1"]
    assert (card.colors, card.types, cards.diagnostics) == (("red", "green"), ("Orchard",), [])


@pytest.mark.parametrize("color", ["blue", "black"])
@pytest.mark.parametrize(("cost", "orbs"), [("3(BB)", ""), ("3", "BB")])
def test_the_orb_b_is_the_cards_own_colour(color, cost, orbs, load):
    row = ["K-1", "Ren", "Battle", color, cost, 5000, "", orbs]
    cards = load("a.csv", table([*HEADINGS, "Specified"], row))
    assert cards["K-1"].specified == ((color, 2),)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("d.json", '{"leader": "OR-0", "cards": [{"cardId": "OR-1", "qty": 4}], "side": ["OR-1"]}'),
        ("d.json", '{"name": "Mine", "leader": {"id": "OR-0"}, "main": {"OR-1": 4}}'),
        ("d.txt", "__Leader__\nA // B [OR-0]\n__Main Deck__\n4 C [OR-1]\n__Side Deck__\n2 OR-1\n"),
        ("d.csv", "Card Number,Name,Cost,Quantity\nOR-0,Warden,,1\nOR-1,Picker,2,4\n"),
        ("d.csv", "My deck\n\nQty;Code\n1;OR-0\n4;OR-1\n5;Total\n"),
        ("d.txt", "1xOR-0 4xOR-1"),
        ("d.txt", "OR-0\nOR-1 (4)\nConsidering:\n2xOR-1\n"),
        ("d.json", '[{"id": "OR-0", "count": 1}, {"card": {"id": "OR-1"}, "count": "x4"}]'),
        ("d.json", '{"OR-0": 1, "OR-1": {"qty": 4}}'),
        ("d.json", '{"deck": {"leader": "OR-0", "cards": [["OR-1", 3], "1xOR-1"]}}'),
        ("d.json", '{"game": "onepiece", "leader": "OR-0", "cards": {"OR-1": "4"}}'),
    ],
)
def test_no_copy_of_a_card_is_lost_from_a_deck(name, content, load, write):
    cards = load("a.csv", table(HEADINGS, PICKER, WARDEN))
    assert load(name, content).deck_lists
    deck = read_deck(write(name, content), cards).deck
    assert (deck.leader.id, [card.id for card in deck.cards]) == ("OR-0", ["OR-1"] * 4)


@pytest.mark.parametrize(
    "content",
    [
        "1 OR-0 / 4 OR-1",
        "OR-0\n2 OR-1 x4",
        pytest.param("OR-0\n" + "1x1" * 33_000 + " ?", id="one long word"),
        '{"leader": "OR-0", "cards": [{"id": "OR-1", "qty": null}]}',
    ],
)
def test_a_line_of_a_deck_is_not_read_by_half(content, load, write):
    cards = load("a.csv", table(HEADINGS, PICKER, WARDEN))
    found = read_deck(write("d.txt", content), cards).diagnostics
    assert [each.code for each in found] == ["bad-deck-line"]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Choose 1 <Em> or <<Strong>> card.", "Choose 1 <Em> or <<Strong>> card."),
        ("<Em>[Critical]</Em> <B> card", "[Critical] <B> card"),
        ("<p><span class='k'>[Blocker]</span></p><p>[Critical]</p>", "[Blocker]\n[Critical]"),
        ("[Blocker]\\n[Critical]", "[Blocker]\n[Critical]"),
    ],
)
def test_only_a_tag_that_is_closed_is_markup(typed, text, load):
    cards = load("a.csv", table(HEADINGS, ["K-1", "Ren", "Battle", "Red", 1, 5000, typed]))
    assert cards["K-1"].text == text


def test_numbered_columns_are_one_field(cardlang, load, write):
    headings = [*HEADINGS[:3], "Color 1", "Cost", "Power", "Effect", "Color 2", "Effect 2"]
    sheet = write("a.csv", table(headings, [*PICKER, "Green", "[Blokcer]"]))
    assert cardlang("check", sheet, "--fix").exit_code == 0
    cards = load("b.csv", sheet.read_text())
    card = cards["OR-1"]
    assert (card.colors, card.text) == (("red", "green"), "[On Play] Draw 1 card.\n[Blocker]")


@pytest.mark.parametrize(("text", "answer"), [("[Rush]", "No"), ("[Trigger] Draw 1 card.", "Yes")])
def test_a_trigger_column_may_only_say_yes_or_no(text, answer, load):
    cards = load("a.csv", table([*HEADINGS, "Trigger"], [*PICKER[:6], text, answer]))
    assert cards["OR-1"].text == text


def test_each_table_in_a_sheet_has_its_own_headings(load):
    below = [*HEADINGS[:4], "Power", "Life"], ["OR-0", "Warden", "Leader", "Red", 5000, 4]
    cards = load("a.csv", table(HEADINGS, PICKER, [], *below))
    assert (cards["OR-0"].power, cards["OR-1"].cost, cards.diagnostics) == (5000, 2, [])


def test_the_game_may_be_typed_in_full_width_letters(load):
    assert list(load("a.yaml", SET.replace("onepiece", "Ｏｎｅ Ｐｉｅｃｅ TCG"))) == ["OR-1"]


def test_a_markdown_table_is_a_table(load):
    cards = load("a.md", table(HEADINGS, ["---"] * 7, PICKER).replace(",", " | "))
    assert (list(cards), cards.diagnostics) == (["OR-1"], [])


def test_a_tall_card_may_have_an_ability_in_each_row(load):
    rows = HEADINGS, PICKER, [*[None] * 6, "[Blocker]"]
    cards = load("a.xlsx", workbook(*rows, merged=[f"{c}2:{c}3" for c in "ABCDEF"]))
    assert (cards["OR-1"].text, cards.diagnostics) == ("[On Play] Draw 1 card.\n[Blocker]", [])


def test_the_sheets_that_are_left_out_are_named(load):
    book = openpyxl.load_workbook(io.BytesIO(workbook(HEADINGS, PICKER)))
    book.create_sheet("Old").sheet_state = "hidden"
    for title in ("Events", "Notes"):
        book.create_sheet(title).append(["Nr", "Nom", "Genre"])
    book.save(stream := io.BytesIO())
    [found] = load("a.xlsx", stream.getvalue()).diagnostics
    assert found.message.endswith('is left out: "Events", "Old"')


@pytest.mark.parametrize(
    "data",
    [
        {"data": {"cards": [FULL]}},
        {"sets": [{"id": "OR", "name": "Orchard", "type": "booster", "cards": [FULL]}]},
        {"leaders": [FULL], "cards": [RECORD | {"id": "OR-2"}]},
        {"OR-1": {key: value for key, value in FULL.items() if key != "id"}},
        [RECORD | {"effect": "[Rush]", "color": "Red", "counter_amount": 1000, "img_url": "a"}],
        [RECORD | {"text": {"en": "[Rush]"}, "color": {"name": "Red"}, "stats": {"counter": 1000}}],
        [RECORD | {"text": "[Rush]", "color": "Red", "more": [{"name": "Ctr", "value": "1000"}]}],
    ],
)
def test_card_json_loses_no_card_and_no_field_to_its_layout(data, load):
    cards = load("a.json", json.dumps(data))
    card = cards["OR-1"]
    assert (card.text, card.colors, card.counter) == ("[Rush]", ("red",), 1000)
    assert cards.diagnostics == []


def test_a_table_of_cards_in_a_folder_is_not_passed_over_in_silence(write, tmp_path):
    write("a.csv", CLEAN)
    write("b.csv", table(["nr", "nom", "genre", "couleur", "cout"], PICKER[:5]))
    write("prices.csv", table(["shop", "day", "item", "price", "tax"], ["A", 1, "box", 90, 9]))
    [found] = load_cards(tmp_path).diagnostics
    assert (found.code, found.message.endswith('"b.csv"')) == ("passed-over", True)


def test_a_key_that_a_known_shape_lacks_is_kept_for_import(load):
    cards = load("a.json", json.dumps([RECORD | {"effect": "-", "clan": "Pears", "notes": "new"}]))
    assert cards.entries["OR-1"].own_fields == {"notes": "new", "x-clan": "Pears"}


def test_what_cardlang_writes_beside_the_cards_is_not_taken_for_cards(cardlang, write, tmp_path):
    sheet = write("a.csv", table(HEADINGS, PICKER, ["OR-2", "Pruner", *PICKER[2:]]))
    for command in (["try", sheet], ["similar", "OR-1", "--cards", sheet]):
        write(f"{command[0]}.json", cardlang(*command, "--format", "json").stdout)
    write("diff.json", cardlang("diff", write(".b.csv", CLEAN), sheet, "--format", "json").stdout)
    cardlang("schema", "-o", tmp_path / "schema.json")
    write("balance.csv", "id,name,category,cost,copies,effect,low,high\nOR-1,A,event,1,4,0,0,0\n")
    write("build.csv", "id,name,copies,reasons\nOR-1,Picker,4,cheap\n")
    write("collection.csv", "Card Number,Quantity\nOR-1,90\nOR-2,30\n")
    cards = load_cards(tmp_path, keep_going=True)
    assert (len(cards.every_entry), cards.deck_lists, cards.diagnostics) == (2, [], [])


def test_import_keeps_own_columns_and_unfinished_rows(cardlang, write, tmp_path):
    unfinished = ["OR-2", "Pruner", "Character", "Red", "TBD", "", "", "C", ""]
    sheet = write(
        "a.csv", table([*HEADINGS, "Rarity", "Clan"], [*PICKER, "R", "Pears"], unfinished)
    )
    result = cardlang("import", sheet, "-o", tmp_path / "set.yaml")
    assert (result.exit_code, "Mend 1 unfinished card" in result.stdout) == (1, True)
    first, second = yaml.safe_load((tmp_path / "set.yaml").read_text())["cards"]
    assert (first["rarity"], first["x-clan"]) == ("R", "Pears")
    assert (second["name"], second["cost"], second["rarity"]) == ("Pruner", "TBD", "C")


def test_a_read_only_file_is_not_rewritten(cardlang, write):
    sheet = write("a.csv", typed := table(HEADINGS, PICKER).replace("1 card.", "one card"))
    sheet.chmod(stat.S_IRUSR)
    result = cardlang("fmt", sheet)
    assert (sheet.read_text(), "read-only" in result.stderr) == (typed, True)
