import time
import zipfile
from io import BytesIO

import pypdfium2
import pytest


def own_deck(studio):
    return next(deck for deck in studio.get("decks")["decks"] if not deck["example"])


def simulate(studio, text, status=200, **details):
    usual = {"title": "Mine", "bot": "heuristic"}
    return studio.post("simulations", status, text=text, **usual | details)


def finished(studio, key):
    while not (run := studio.get(f"simulations/{key}"))["finished"]:
        assert run["error"] is None
        time.sleep(0.02)
    return run


@pytest.mark.parametrize(
    ("before", "by", "after"),
    [
        ("", 1, "1xHB01-002\n"),
        ("# mine\n2 HB01-002 Dockhand  # or 3?\n", 1, "# mine\n3 HB01-002 Dockhand  # or 3?\n"),
        ("1xHB01-002\n1xHB01-001", -1, "1xHB01-001\n"),
        ("HB01-002 x2 # why\n", 1, "3xHB01-002 # why\n"),
        ("HB01-001:1, HB01-002:2", 1, "1xHB01-001\n3xHB01-002\n"),
        ('{"leader": "HB01-001",\n"HB01-002": 2}', 1, "1xHB01-001\n3xHB01-002\n"),
        ("Side deck\n2xHB01-002\n", 1, "1xHB01-002\nSide deck\n2xHB01-002\n"),
    ],
)
def test_a_click_changes_one_count_in_the_list(studio, before, by, after):
    assert studio.post("decks/adjust", text=before, id="HB01-002", by=by)["text"] == after


def test_a_click_loses_no_mistyped_card_of_a_list_on_one_line(studio):
    refusal = studio.post("decks/adjust", 400, text="HB01-001:1, HB01-03:2", id="HB01-002", by=1)
    assert "HB01-03" in refusal["error"]


def test_a_list_that_cannot_be_read_is_not_offered_as_empty(studio, write):
    write("project/decks/mixed.txt", "# Inés\n".encode() + b"# In\xe9s\n1xHB01-001\n")
    write("project/decks/begun.txt", "")
    listed = [deck["name"] for deck in studio.get("decks")["decks"] if not deck["example"]]
    assert listed == ["decks/begun.txt"]


def test_a_list_says_why_it_is_not_legal(studio):
    unknown = studio.post("decks/check", text="1xHB01-001\n4xHB01-02\n")
    assert unknown["problems"][0].startswith("line 2: no card with the id")
    short = studio.post("decks/check", text="1xHB01-001\n5xHB01-002\n")
    assert (short["legal"], short["size"], len(short["problems"])) == (False, 5, 2)


def test_a_list_is_not_saved_over_another_or_over_an_outside_edit(bundled_studio, starter):
    deck = own_deck(bundled_studio)
    file = starter / deck["name"]
    file.write_text(theirs := deck["text"] + "# theirs\n")
    bundled_studio.post("decks/save", 409, name=deck["name"], revision=deck["revision"], text="x")
    bundled_studio.post("decks/save", 400, title=deck["title"], text="x")
    assert file.read_text() == theirs


def test_a_cancelled_simulation_reports_the_games_so_far(bundled_studio):
    text = own_deck(bundled_studio)["text"]
    started = simulate(bundled_studio, text, title="<i>", games=399)
    key = started["id"]
    bundled_studio.post(f"simulations/{key}/cancel")
    assert finished(bundled_studio, key)["done"] < 399
    assert "&lt;i&gt;" in bundled_studio.raw.get(f"/api/simulations/{key}/report").text


def test_a_set_or_a_deck_is_printed(studio):
    def printed(kind, deck=""):
        return studio.raw.post("/api/print", json={"kind": kind, "paper": "a4", "deck": deck}).data

    name = studio.post("decks/save", title="Mine", text="1xHB01-001\n9xHB01-002\n")["file"]
    assert [len(pypdfium2.PdfDocument(printed("pdf", deck))) for deck in ("", name)] == [1, 2]
    assert len(zipfile.ZipFile(BytesIO(printed("png"))).namelist()) == 3
    sheets = studio.raw.post(
        "/api/print", json={"kind": "tts", "paper": "a4", "place": "C:\\My set"}
    )
    assert b"file:///C:/My set/sheet-1.png" in zipfile.ZipFile(BytesIO(sheets.data)).read(
        "deck.json"
    )


def test_a_simulation_plays_the_cards_as_they_are_typed(bundled_studio):
    deck = own_deck(bundled_studio)
    values = bundled_studio.card(key := deck["ids"][-1])["values"]
    run = simulate(bundled_studio, deck["text"], games=2, drafts={key: values | {"name": "Typed"}})
    finished(bundled_studio, run["id"])
    assert "Typed" in bundled_studio.raw.get(f"/api/simulations/{run['id']}/report").text
    broken = {key: values | {"text": "Drow"}}
    refusal = simulate(bundled_studio, deck["text"], 400, games=2, drafts=broken)
    assert f"{values['name']} is not saved" in refusal["error"]


def test_saving_a_list_twice_is_no_clash(bundled_studio, starter):
    deck = own_deck(bundled_studio)
    for _ in range(2):
        bundled_studio.post("decks/save", name=deck["name"], revision=deck["revision"], text="#\n")
    assert (starter / deck["name"]).read_text() == "#\n"


def test_the_other_games_list_is_not_legal(studio, starter):
    found = studio.post("decks/check", text=(starter / "stormpeak/decks/kiln.txt").read_text())
    assert (found["legal"], "is a Dragon Ball deck" in found["problems"][0]) == (False, True)
