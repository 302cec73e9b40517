import pytest
import yaml

from cardlang.scenarios import run_scenarios


def test_saving_changes_only_the_edited_field(studio, harbor):
    before = harbor.read_text()
    studio.save(studio.card("HB01-002"), cost=1)
    assert harbor.read_text() == before.replace("cost: 2   # was 3", "cost: 1   # was 3")


def test_saving_a_card_as_it_is_keeps_its_loose_spelling(studio, harbor):
    before = harbor.read_text()
    studio.save(studio.card("HB01-001"), name="Inés")
    assert harbor.read_text() == before.replace("Harbormaster Inés", "Inés")


@pytest.mark.parametrize("text", ["[On Play] Drow: #1 'card", "- a\n  b: {c", "no", "😀 <b"])
def test_text_that_does_not_parse_is_saved(studio, text):
    studio.save(studio.card("HB01-002"), text=text)
    card = studio.card("HB01-002")
    assert card["values"]["text"].split() == text.split()
    assert card["errors"]


def test_a_card_with_a_wrong_field_can_be_opened_and_mended(studio, harbor):
    before = harbor.read_text()
    harbor.write_text(before.replace("cost: 2 ", "cost: lots "))
    card = studio.card("HB01-002")
    found = studio.post("check", key=card["key"], values=card["values"])
    assert [problem["field"] for problem in found["problems"]] == ["cost"]
    assert found["faces"] and not found["playable"]
    studio.save(card, cost=2)
    assert harbor.read_text() == before


def test_a_new_category_drops_the_numbers_that_it_does_not_print(studio):
    studio.save(studio.card("HB01-002"), category="stage", text="")
    assert studio.card("HB01-002")["values"].keys() == {"id", "name", "category", "colors", "cost"}


def test_an_outside_edit_of_the_same_card_is_never_overwritten(studio, harbor):
    card, version = studio.card("HB01-002"), studio.get("version")
    harbor.write_text(theirs := harbor.read_text().replace("Dockhand", "Deckhand"))
    assert studio.get("version") != version
    studio.save(card, 409, cost=9)
    studio.post("cards/delete", 409, key=card["key"], revision=card["revision"])
    assert harbor.read_text() == theirs


def test_an_outside_edit_of_another_card_is_kept(studio, harbor):
    card = studio.card("HB01-002")
    harbor.write_text(theirs := harbor.read_text().replace("Flare", "Rocket"))
    studio.save(card, power=3000)
    assert harbor.read_text() == theirs.replace("4000", "3000")


def test_a_file_that_is_broken_outside_is_reported_and_left_alone(studio, harbor):
    card = studio.card("HB01-002")
    harbor.write_text(broken := harbor.read_text() + "  - {id: [\n")
    assert "harbor.yaml, line" in studio.get("set")["problems"][0]
    studio.save(card, 400, cost=9)
    assert harbor.read_text() == broken
    harbor.unlink()
    assert "cannot be read" in studio.get("set")["problems"][0]


@pytest.mark.parametrize("card_id", ["HB01-001", "", "two words"])
def test_an_id_must_be_the_cards_own(studio, harbor, card_id):
    before = harbor.read_text()
    assert "id" in studio.save(studio.card("HB01-002"), 400, id=card_id)["error"]
    assert harbor.read_text() == before


def test_undo_takes_back_adding_and_deleting_with_the_comments(studio, harbor):
    before, card = harbor.read_text(), studio.card("HB01-002")
    studio.save(card | {"revision": None}, id="HB01-004")
    studio.post("cards/delete", key=card["key"], revision=card["revision"])
    assert [each["key"] for each in studio.get("set")["cards"]] == [
        "HB01-001",
        "HB01-003",
        "HB01-004",
    ]
    assert [studio.undo() for _ in range(2)] == ["delete Dockhand", "add Dockhand"]
    assert harbor.read_text() == before
    assert studio.get("set")["undo"] is None


def test_undo_keeps_what_was_edited_outside_since(studio, harbor):
    before = harbor.read_text()
    studio.save(studio.card("HB01-002"), power=1000)
    harbor.write_text(harbor.read_text().replace("Keep it small", "It grows"))
    studio.undo()
    assert harbor.read_text() == before.replace("Keep it small", "It grows")

    studio.save(studio.card("HB01-002"), power=1000)
    harbor.write_text(theirs := harbor.read_text().replace("power: 1000", "power: 2000"))
    studio.undo(409)
    assert harbor.read_text() == theirs


def test_a_set_can_be_emptied_and_begun_again(studio):
    cards = studio.get("set")["cards"]
    for card in cards:
        studio.post("cards/delete", key=card["key"], revision=card["revision"])
    assert studio.get("set")["problems"] == []
    studio.save(cards[1] | {"revision": None})
    assert studio.card("HB01-002")["values"] == cards[1]["values"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_keeps_its_encoding_and_line_ends(connect, harbor, encoding):
    text = harbor.read_text().replace("\n", "\r\n")
    harbor.write_bytes(text.encode(encoding))
    studio = connect(harbor)
    studio.save(studio.card("HB01-002"), name="Señor Dock")
    assert harbor.read_bytes() == text.replace("Dockhand", "Señor Dock").encode(encoding)


def test_a_leaders_back_is_edited_in_place_and_stays_until_it_is_emptied(connect, write):
    text = (
        "game: dragonball\ncards:\n  - id: K-1\n    name: Kaori\n    category: leader\n"
        "    power: 10000\n    back:\n      name: Kaori, Ablaze  # awake\n      power: 15000\n"
    )
    studio = connect(file := write("sky.yaml", text))
    studio.save(studio.card("K-1"), back_power=20000)
    assert file.read_text() == text.replace("15000", "20000")
    found = studio.post(
        "check", key="K-1", values=studio.card("K-1")["values"] | {"back_text": "x"}
    )
    assert len(found["faces"]) == 2
    assert found["texts"]["back_text"]["problems"]

    studio.save(studio.card("K-1"), category="unison", specified={"red": 2})
    assert "Kaori, Ablaze  # awake" in file.read_text()
    studio.save(studio.card("K-1"), back_name=None, back_power=None)
    assert "back" not in file.read_text()
    assert (studio.card("K-1")["values"]["cost"], studio.card("K-1")["errors"]) == ("X", 0)


@pytest.mark.parametrize("cards", ["[]", "[{id: ["])
def test_an_empty_or_broken_set_is_of_the_game_that_it_declares(connect, write, cards):
    file = write("sky.yaml", f"# After my One Piece set.\ngame: Dragon Ball Super\ncards: {cards}")
    assert connect(file).get("project")["game"] == "Dragon Ball"


def test_a_save_keeps_the_sets_words_and_the_cards_back(connect, write):
    text = (
        "game: onepiece\nzones: [Loft]\nkeywords: {Dusty: }\ntokens: [{name: Sack, power: 0}]\n"
        "cards:\n  - id: M-1\n    name: Miller\n    category: character\n    cost: 1\n"
        "    power: 1000\n    text: '[On Play] Play 1 [Sack] token.'\n"
        "    back: {name: Ghost, cost: 0, colors: [black], text: '[Dusty]'}\n"
    )
    studio = connect(file := write("mill.yaml", text))
    assert studio.post("check", key="M-1", values=studio.card("M-1")["values"])["playable"]
    studio.save(studio.card("M-1"), cost=7)
    assert file.read_text() == text.replace("cost: 1", "cost: 7")


def delete(studio, key):
    return studio.post("cards/delete", key=key, revision=studio.card(key)["revision"])["change"]


@pytest.mark.parametrize("edit", [("Our best", "Once our best"), ("Flare", "Rocket")])
def test_a_deletion_is_undone_and_redone_after_an_edit_of_the_next_line(studio, harbor, edit):
    before = harbor.read_text()
    delete(studio, "HB01-002")
    harbor.write_text(deleted := harbor.read_text().replace(*edit))
    studio.undo()
    assert harbor.read_text() == before.replace(*edit)
    studio.undo(way="redo")
    assert harbor.read_text() == deleted


def test_a_deleted_card_comes_back_whole_to_a_file_that_was_written_afresh(studio, harbor):
    delete(studio, "HB01-002")
    harbor.write_text(yaml.safe_dump(yaml.safe_load(harbor.read_text())))
    studio.undo()
    assert yaml.safe_load(harbor.read_text())["cards"][-1]["notes"] == "ask about the hat"


def test_an_undo_that_is_refused_stays_the_next_one_until_it_is_skipped(studio, harbor):
    studio.save(studio.card("HB01-003"), cost=5)
    change = delete(studio, "HB01-002")
    harbor.write_text(harbor.read_text().replace("HB01-001", "HB01-002"))
    assert [studio.undo(409) for _ in range(2)] == ["delete Dockhand"] * 2
    studio.post("undo", id=change["id"], skip=True)
    assert studio.undo() == "edit Flare"


def test_undo_takes_back_the_change_that_it_names(studio, harbor):
    before = harbor.read_text()
    mine = studio.save(studio.card("HB01-003"), cost=5)["change"]
    studio.save(studio.card("HB01-003"), name="Rocket")
    studio.post("undo", id=mine["id"])
    studio.post("undo", 409, id=mine["id"])
    assert harbor.read_text() == before.replace("Flare", "Rocket")


def test_a_save_keeps_a_field_that_the_form_does_not_show(studio, harbor):
    before = harbor.read_text().replace("category: event", "category: event, attributes: [slash]")
    harbor.write_text(before)
    studio.save(studio.card("HB01-003"), name="Rocket")
    assert harbor.read_text() == before.replace("Flare", "Rocket")


def test_a_duplicate_has_all_the_fields_and_the_art_of_its_original(studio, harbor, write):
    more = "rarity: SR\n    artist: Mo\n    x-cycle: {of: [1, 2]}\n    notes:"
    harbor.write_text(harbor.read_text().replace("notes:", more))
    write("project/art/HB01-002.png", b"picture")
    values = studio.card("HB01-002")["values"] | {"id": "HB01-004", "cost": 3}
    studio.post("cards/save", key="HB01-004", values=values, original="HB01-002")
    _, original, _, copy = yaml.safe_load(harbor.read_text())["cards"]
    assert (original["id"], copy) == ("HB01-002", original | {"id": "HB01-004", "cost": 3})
    assert (harbor.parent / "art/HB01-004.png").read_bytes() == b"picture"


def test_decks_and_art_follow_a_new_id_and_its_undoing(studio, write):
    texts = ["# mine\r\n4xhb01-002  # why\r\nSide deck:\r\n1 hb01-002\r\n", '["hb01-002"]']
    texts.append('{"leader": "HB01-001", "cards": {"hb01-002": 4}}')
    decks = [write(f"project/decks/{n}.txt", text.encode()) for n, text in enumerate(texts)]
    art = write("project/art/HB01-002-back.png", b"picture").parent

    def all_name(card_id):
        assert [d.read_bytes().decode() for d in decks] == [
            text.replace("hb01-002", card_id) for text in texts
        ]
        assert [file.name for file in art.iterdir()] == [f"{card_id}-back.png"]

    studio.save(studio.card("HB01-002"), id="HB01-020")
    all_name("HB01-020")
    studio.undo()
    all_name("HB01-002")


SCENARIO = """\
game: onepiece  # of HB01-002
sets: [../SET.yaml]
x-hand: &hand [hb01-002]
scenarios:
  - name: HB01-002
    given: {p1: {hand: *hand, don: {active: 2}}, p2: {trash: [{card: &it 'HB01-002', as: old}]}}
    steps:
      - illegal: {attack: old}
  - name: It draws
    given: {p1: {hand: *hand, don: {active: 2}}}
    steps:
      - play: *it
      - expect:
          HB01-002: {zone: characters}
          p1: {hand: 1, characters: ["HB01-002"]}
"""


@pytest.mark.parametrize("new_id", ["HB01-020", "HB#20,a"])
def test_scenarios_follow_a_new_id_unless_they_are_of_another_set(studio, harbor, write, new_id):
    write("project/other.yaml", harbor.read_text())
    texts = [SCENARIO.replace("SET", name) for name in ("harbor", "other")]
    texts.append(SCENARIO.replace("sets: [../SET.yaml]\n", ""))
    own, other, setless = (write(f"project/tests/{n}.yaml", text) for n, text in enumerate(texts))

    def all_pass():
        results = [*run_scenarios([own, other], []), *run_scenarios([setless], [harbor])]
        assert [result.message for result in results] == [""] * 6

    assert studio.get("cards/uses", key="HB01-002")["scenarios"] == ["0.yaml", "2.yaml"]
    studio.save(studio.card("HB01-002"), id=new_id)
    all_pass()
    assert other.read_text() == texts[1]
    assert [line for line in own.read_text().split("\n") if "HB01-002" in line] == [
        "game: onepiece  # of HB01-002",
        "  - name: HB01-002",
    ]
    studio.undo()
    all_pass()


def test_no_bundled_card_stands_in_for_one_deleted_from_its_copy(bundled_studio):
    deck = bundled_studio.get("decks")["decks"][0]
    key = bundled_studio.post("decks/check", text=deck["text"])["cards"][-1]["id"]
    assert deck["title"] in bundled_studio.get("cards/uses", key=key)["decks"]
    delete(bundled_studio, key)
    assert key in bundled_studio.post("decks/check", text=deck["text"])["problems"][0]
