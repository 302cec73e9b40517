import csv
import io

import openpyxl
import pytest

from cardlang.formats.library import load_cards

HEADINGS = "Card No.,Name,Category,Color,Cost,Life,Power,Counter,Attribute,Type,Effect,Trigger"
CLEAN = f"""{HEADINGS}
OR-1,Warden Zoë,Leader,Red/Green,,4,5000,-,Wisdom,Orchard Folk/Beekeeper,-,
OR-2,"Picker, Tired",Character,Red,2,,3000,+1000,Strike,Orchard Folk,"[Blocker]
[On Play] Draw 1 card.",Play this card.
"""
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def delimited(rows, delimiter=","):
    stream = io.StringIO()
    csv.writer(stream, delimiter=delimiter).writerows(rows)
    return stream.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


SAVED_AS = {
    "clean.csv": CLEAN,
    "semicolons.csv": "sep=;\n" + delimited(ROWS, ";"),
    "tabs.tsv": delimited(ROWS, "\t"),
    "unicode.txt": delimited(ROWS, "\t").encode("utf-16"),
    "windows.csv": CLEAN.encode("cp1252"),
    "reversed.csv": delimited([row[::-1] for row in ROWS]),
    "extra.csv": delimited([[n or "#", *row, "Notes"] for n, row in enumerate(ROWS)]),
    "titles.csv": delimited([["Orchard"], [], ROWS[0], ROWS[1], [""] * 12, ["Reds"], ROWS[2]]),
    "headings-again.csv": delimited([ROWS[0], ROWS[1], ROWS[0], ROWS[2]]),
    "floats.csv": CLEAN.replace("5000", "5000.0").replace("3000", '"3,000"'),
    "type-is-category.csv": CLEAN.replace(",Type,", ",Traits,").replace("Category", "TYPE"),
    "life-in-cost.csv": CLEAN.replace(",,4,", ",4,,"),
    "book.xlsx": workbook(Notes=[["To do"]], Leaders=ROWS[:2], Others=[[], ROWS[0], ROWS[2]]),
    "crlf.xlsx": workbook(Cards=[[c.replace("\n", "_x000D_\n") for c in row] for row in ROWS]),
    "numbers.xlsx": workbook(Cards=[[float(c) if c.isdigit() else c for c in r] for r in ROWS]),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_a_table_gives_the_same_cards_however_it_is_saved(name, load, orchard):
    library = load(name, SAVED_AS[name])
    assert (dict(library), library.diagnostics) == (orchard, [])


@pytest.mark.parametrize(
    ("old", "new", "code", "cell"),
    [
        ("3000", "lots", "bad-value", "G3"),
        ("3000", "#REF!", "bad-value", "G3"),
        ("Strike,Orchard Folk", "Strike,#N/A", "bad-value", "J3"),
        ("3000", "", "missing-field", "G3"),
        ("OR-2", "OR-1", "duplicate-id", "A3"),
        ("Effect", "Efect", "misspelt-field", "K1"),
        ("Trigger", "Text", "duplicate-column", "K1"),
        ("Name", "Who", "missing-column", "A1"),
        ("Play this card.", "Then, play this card.", "csv-syntax", "M3"),
        ('card.",', "card.,", "csv-syntax", ""),
    ],
)
def test_a_mistake_names_its_cell(old, new, code, cell, load):
    found = load("cards.csv", CLEAN.replace(old, new)).diagnostics
    assert [(d.code, d.place.cell) for d in found] == [(code, cell)]


def test_text_under_an_unknown_heading_is_not_dropped(mistakes):
    table = "ID,Name,Category,Cost,Does\nA,N,Event,1,[Main] Draw 1 card.\n"
    assert mistakes("cards.csv", table) == [("misspelt-field", 1, "Does")]


def test_a_row_with_another_separator_is_not_taken_for_a_title(load):
    assert load("cards.csv", CLEAN + "OR-3;Cart;Stage;Red;1\n").entries["OR-3;Cart;Stage;Red;1"]


def test_a_place_in_a_workbook_is_the_sheet_and_cell(load):
    entry = load("book.xlsx", SAVED_AS["book.xlsx"]).entries["OR-2"]
    start = entry.text.index("Draw")
    place = entry.texts[0].place(start, start + 4)
    assert (place.cell, place.line, place.column) == ("Others!K3", 3, 11)
    assert place.excerpt[slice(*place.underline)] == "Draw"


def test_a_formula_with_no_saved_value_is_not_an_empty_cell(load):
    rows = [["ID", "Name", "Category", "Cost", "Text"], ["A", "N", "Event", 1, "=B2"]]
    found = load("book.xlsx", workbook(Cards=rows)).diagnostics
    assert [(d.code, d.place.cell) for d in found] == [("bad-workbook", "E2")]


def test_the_sample_sheet_is_the_sample_set(shared):
    sheet, set_file = (
        load_cards(shared / "samples" / f"harbor.{kind}") for kind in ("csv", "yaml")
    )
    assert len(sheet) == 6
    assert dict(sheet) == dict(set_file)
