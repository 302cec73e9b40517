import pytest

from cardlang.formats.library import load_cards

SHEET = """\
ID,Name,Category,Color,Cost,Power,Text
H-1,Dockhand,Character,Red,2,4000,[Bulwark]
H-2,Half done,Character,Red,lots,,"[On Play] Drow, maybe"
,No id,Stage,Red,1,,
H-1,Twin,Stage,Red,1,,
,Bulwark,Keyword,,,,[Blocker]
,Cog,Token,,,1000,
,Loft,Zone,,,,
"""


def test_a_new_file_name_gets_the_first_set(connect, tmp_path, game):
    studio = connect(file := tmp_path / "mine.yaml")
    assert "New set" in studio.raw.get("/").text
    assert studio.post("sets", name="No: 1", game=game)["set"] == "mine.yaml"
    made = studio.get("set")
    assert (made["title"], made["cards"], made["problems"]) == ("No: 1", [], [])
    before = file.read_text()
    studio.post("sets", 400, name="Mine", game=game)
    assert file.read_text() == before


def test_a_sheet_comes_with_its_unfinished_rows_and_its_words(connect, tmp_path):
    studio = connect(tmp_path)
    studio.raw.post("/api/sets/import?file=../Harbor.csv", data=SHEET)
    cards = studio.get("set")["cards"]
    assert [(card["key"], card["name"], bool(card["errors"])) for card in cards] == [
        ("H-1", "Dockhand", False),
        ("H-2", "Half done", True),
        ("HAR1-001", "No id", False),
        ("HAR1-002", "Twin", False),
    ]
    assert (cards[1]["values"]["cost"], cards[1]["values"]["text"]) == (
        "lots",
        "[On Play] Drow, maybe",
    )
    made = load_cards(tmp_path / "harbor.yaml")
    assert (made.keywords, made.zones, made.tokens["Cog"].power) == (
        {"Bulwark": "[Blocker]"},
        ["Loft"],
        1000,
    )
    assert "headings" in studio.raw.post("/api/sets/import?file=a.csv", data="a,b").json["error"]


def test_a_sheet_keeps_its_own_columns(connect, tmp_path):
    sheet = """\
ID,Name,Category,Color,Cost,Power,Text,Notes,Print run,Ignore
H-1,Dockhand,Character,Red,2,4000,[Bulwark],"too good: see #2
or not",007,odd-number
H-2,Half done,Character,Red,lots,,,true,,
,Bulwark,Keyword,,,,[Blocker],a wall,,
,Crew,Keyword,,,,,,,
,Cog,Token,,,1000,,,12,
"""
    connect(tmp_path).raw.post("/api/sets/import?file=Harbor.csv", data=sheet)
    made = load_cards(tmp_path / "harbor.yaml")
    assert [entry.own_fields for entry in made.every_entry] == [
        {"notes": "too good: see #2\nor not\n", "x-print-run": "007"},
        {"notes": "true"},
    ]
    assert list(made.entries["H-1"].ignored) == ["odd-number"]
    assert made.find_token("Cog").own_fields == {"x-print-run": "12"}
    assert made.keywords == {"Bulwark": "[Blocker]", "Crew": ""}
    assert made.headers[0]["keywords"][0]["notes"] == "a wall"


def test_a_row_that_is_left_out_of_a_sheet_is_named(connect, tmp_path):
    sheet = "ID,Name,Category,Color,Cost,Power\nH-1,Dockhand,Character,Red,2,4000\n,Someday,,,,\n"
    reply = connect(tmp_path).raw.post("/api/sets/import?file=Harbor.csv", data=sheet).json
    assert len(reply["leftOut"]) == 1 and "Someday" in reply["leftOut"][0]


def test_a_set_is_renamed_in_place_and_that_is_undone(studio, harbor):
    before = harbor.read_text()
    studio.post("set/rename", name="Dark Harbor")
    assert harbor.read_text() == before.replace("Harbor Lights", "Dark Harbor")
    studio.save(studio.card("HB01-003"), cost=5)
    studio.undo()
    studio.undo()
    assert harbor.read_text() == before


@pytest.mark.parametrize(
    ("kind", "written"),
    [
        *(("zone", each) for each in ("", "zones: Old\n", "zones:\n  - Old  # why\n")),
        ("keyword", ""),
        ("keyword", "keywords:\n  Old:  # why\n"),
        ("keyword", "keywords: [Old]\n"),
        ("keyword", "Keywords:\n  - {name: Old, text: '[Rush]'}  # why\n"),
        ("token", ""),
        ("token", "tokens:\n  - {name: Old, power: 0}  # why\n"),
        ("token", "tokens:\n  Old: {power: 0}  # why\n"),
        ("token", "tokens: {name: Old, power: 0}\n"),
    ],
)
def test_a_word_is_added_changed_and_deleted_in_any_layout(studio, harbor, kind, written):
    harbor.write_text(harbor.read_text() + written)

    def listed():
        words = studio.get("words")["words"]
        assert [word["problems"] for word in words] == [[]] * len(words)
        return [word["values"] for word in words]

    old = listed()
    more = {
        "zone": {},
        "keyword": {"text": "[Blocker]"},
        "token": {"category": "character", "power": 1000},
    }[kind]
    studio.post(f"words/{kind}", values={"name": "Cog"} | more)
    studio.post(f"words/{kind}", 400, values={"name": "cog"} | more)
    for change in [{"name": "Gear"}, *[{"text": "[Banish]"}] * (kind != "zone")]:
        was = listed()[-1]
        assert more.items() <= was.items()
        studio.post(f"words/{kind}", was=was, values=was | change)
        assert listed() == [*old, was | change]
    studio.post(f"words/{kind}", 409, was=was)
    studio.post(f"words/{kind}", was=listed()[-1])
    assert (listed(), "# why" in harbor.read_text()) == (old, "# why" in written)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("[Plunder 2]", {"kind": "keyword", "name": "Plunder N"}),
        ("[On Play] Play 1 [Cog] token.", {"kind": "token", "name": "Cog"}),
    ],
)
def test_an_unknown_word_can_be_defined(studio, text, word):
    values = studio.card("HB01-002")["values"] | {"text": text}
    (problem,) = studio.post("check", key="HB01-002", values=values)["texts"]["text"]["problems"]
    assert problem["undefined"] == word
