import zipfile
from io import BytesIO

import pypdfium2
import pytest


def own_deck(studio):
    return next(deck for deck in studio.get("decks")["decks"] if not deck["example"])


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


def test_saving_a_list_twice_is_no_clash(bundled_studio, starter):
    deck = own_deck(bundled_studio)
    for _ in range(2):
        bundled_studio.post("decks/save", name=deck["name"], revision=deck["revision"], text="#\n")
    assert (starter / deck["name"]).read_text() == "#\n"


def test_the_other_games_list_is_not_legal(studio, starter):
    found = studio.post("decks/check", text=(starter / "stormpeak/decks/kiln.txt").read_text())
    assert (found["legal"], "is a Dragon Ball deck" in found["problems"][0]) == (False, True)


def test_a_list_is_renamed_but_never_over_another(studio, write):
    mine, other = (write(f"project/decks/{name}.deck", f"# {name}\n") for name in ("mine", "other"))
    seen = {key: own_deck(studio)[key] for key in ("name", "revision")}
    assert "already exists" in studio.post("decks/rename", 400, **seen, title="Other")["error"]
    assert studio.post("decks/rename", **seen, title="Mine")["file"] == "decks/mine.deck"
    assert studio.post("decks/rename", **seen, title="../Red 2")["file"] == "decks/red-2.deck"
    assert not mine.exists()
    assert [file.read_text() for file in (mine.with_stem("red-2"), other)] == [
        "# mine\n",
        "# other\n",
    ]


def test_a_list_is_deleted_only_as_it_was_last_seen(studio, write):
    file = write("project/decks/mine.txt", "1xHB01-001\n")
    old = own_deck(studio)
    file.write_text("1xHB01-001\n4xHB01-002\n")
    studio.post("decks/delete", 409, name=old["name"], revision=old["revision"])
    studio.post("decks/delete", 409, name="harbor.yaml", revision=old["revision"])
    assert file.exists()
    studio.post("decks/delete", name=old["name"], revision=own_deck(studio)["revision"])
    assert not file.exists()
