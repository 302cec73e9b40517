import json
import zipfile

import pypdfium2
import pytest
from PIL import Image

from cardlang.resources import bundled

POINTS_A_MILLIMETRE = 72 / 25.4


@pytest.fixture
def harbor(write):
    cards = [
        "{id: H-1, name: Inés, category: leader, colors: [red], life: 4, power: 5000}",
        "{id: H-2, name: Dockhand, category: character, colors: [blue], cost: 2, power: 4000}",
    ]
    return write("harbor.yaml", f"game: onepiece\ncards: [{', '.join(cards)}]\n")


def page_texts(file):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(file)]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("Letter", (215.9, 279.4))])
def test_nine_cards_of_the_real_size_go_on_a_page(cardlang, harbor, tmp_path, paper, size):
    output = tmp_path / "cards.pdf"
    result = cardlang("print", harbor, "-o", output, "--copies", 5, "--paper", paper)
    assert result.stdout == f"Printed 10 cards to {output}\n"
    first, second = page_texts(output)
    assert (first.count("Inés"), first.count("Dockhand"), second.count("Dockhand")) == (5, 4, 1)

    page = pypdfium2.PdfDocument(output)[0]
    assert [side / POINTS_A_MILLIMETRE for side in page.get_size()] == pytest.approx(size)
    image = page.render(scale=10 / POINTS_A_MILLIMETRE).to_pil().convert("L")
    left, top = (size[0] - 189) * 5, (size[1] - 264) * 5
    across = [x for x in range(image.width) if image.getpixel((x, int(top + 2640 + 30))) < 128]
    down = [y for y in range(image.height) if image.getpixel((int(left - 30), y)) < 128]
    assert sorted({round((x - left) / 10) for x in across}) == [0, 63, 126, 189]
    assert sorted({round((y - top) / 10) for y in down}) == [0, 88, 176, 264]


def test_a_deck_prints_every_copy(cardlang, harbor, write, tmp_path):
    deck = write("deck.txt", "1xH-1\n4xH-2\n")
    cardlang("print", deck, "--cards", harbor, "-o", tmp_path / "a.pdf")
    cardlang("print", harbor, deck, "-o", tmp_path / "b.pdf")
    cardlang("print", tmp_path, "-o", tmp_path / "set.pdf")
    counts = [page_texts(tmp_path / f"{n}.pdf")[0].count("Dockhand") for n in ("a", "b", "set")]
    assert counts == [4, 4, 1]


def test_each_card_gets_a_picture(cardlang, harbor, tmp_path):
    result = cardlang("print", harbor, "-o", tmp_path / "pictures", "--format", "json")
    files = json.loads(result.stdout)["files"]
    assert files == [str(tmp_path / "pictures" / name) for name in ("H-1.png", "H-2.png")]
    assert Image.open(files[0]).size == (744, 1039)
    cardlang("print", harbor, "-o", tmp_path / "all.zip")
    assert zipfile.ZipFile(tmp_path / "all.zip").namelist() == ["H-1.png", "H-2.png"]
    cardlang("print", harbor, "--card", "H-2", "-o", tmp_path / "one.png")
    assert (tmp_path / "one.png").read_bytes() == (tmp_path / "pictures/H-2.png").read_bytes()


def test_a_deck_sheet_keeps_its_last_slot_for_the_hidden_face(cardlang, harbor, tmp_path):
    cardlang("print", harbor, "--copies", 35, "--to", "tts", "-o", tmp_path / "tts")
    first, second = (Image.open(tmp_path / "tts" / f"sheet-{n}.png") for n in (1, 2))

    def slot(sheet, index):
        x, y = index % 10 * 409, index // 10 * 571
        return sheet.crop((x, y, x + 409, y + 571)).tobytes()

    assert first.size == second.size == (4090, 3997)
    assert slot(first, 68) == slot(second, 0) != slot(first, 0)
    assert slot(first, 69) == slot(second, 69) != slot(second, 68)
    assert (tmp_path / "tts" / "back.png").is_file()


@pytest.mark.parametrize("file", ["art/H-2.png", "scans/dock.jpg"])
def test_art_comes_from_a_file(cardlang, harbor, tmp_path, file):
    (tmp_path / file).parent.mkdir()
    Image.new("RGB", (40, 30), (255, 0, 255)).save(tmp_path / file)
    if file.startswith("scans"):
        harbor.write_text(harbor.read_text().replace("cost: 2", f"cost: 2, art: {file}"))
    cardlang("print", harbor, "--card", "H-2", "-o", tmp_path / "one.png")
    assert Image.open(tmp_path / "one.png").getpixel((372, 300)) == pytest.approx(
        (255, 0, 255), abs=4
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("cost: 2, art: gone.png", "gone.png does not exist"),
        ("cost: 2, art: harbor.yaml", "is not a PNG, JPEG or WebP picture"),
        ("cost: many", '"many"'),
    ],
)
def test_a_card_that_cannot_be_printed_stops_the_job(cardlang, harbor, tmp_path, change, message):
    harbor.write_text(harbor.read_text().replace("cost: 2", change))
    result = cardlang("print", harbor, "-o", tmp_path / "cards.pdf")
    assert result.exit_code == 1
    assert message in result.stderr
    assert not (tmp_path / "cards.pdf").exists()


def test_no_file_is_replaced_unasked(cardlang, harbor, write, tmp_path):
    mine = write("pictures/H-2.png", "mine")
    assert cardlang("print", harbor, "-o", mine.parent).exit_code == 2
    assert [file.read_text() for file in mine.parent.iterdir()] == ["mine"]
    assert cardlang("print", harbor, "-o", mine.parent, "--force").exit_code == 0


def test_an_id_is_never_a_path(cardlang, harbor, tmp_path):
    harbor.write_text(harbor.read_text().replace("H-1", "../up").replace("H-2", "..\\UP"))
    cardlang("print", harbor, "-o", tmp_path / "pictures")
    assert {file.name for file in tmp_path.rglob("*.png")} == {"___up.png", "___UP_.png"}


def saved_object(cardlang, deck, output, *more):
    folder = bundled("cardsets") / deck.partition("/")[0]
    arguments = (bundled("cardsets") / deck, "--cards", folder, "--to", "tts", "-o", output)
    said = cardlang("print", *arguments, *more).stdout
    return said, json.loads((output / "deck.json").read_bytes())["ObjectStates"]


def test_a_saved_object_has_named_cards_and_don(cardlang, tmp_path):
    _, (leader, deck, *_, don) = saved_object(cardlang, "saltwind/decks/caravan.txt", tmp_path)
    assert (len(deck["DeckIDs"]), don["Nickname"], len(don["DeckIDs"])) == (50, "DON!!", 10)
    assert deck["DeckIDs"] == list(range(101, 151))  # the Leader has the first slot
    pim = next(card for card in deck["ContainedObjects"] if card["Nickname"] == "Trail Scout Pim")
    assert pim["Description"].startswith("[On Play] Look at 4 cards")
    sheets = [sheet for piece in (leader, deck, don) for sheet in piece["CustomDeck"].values()]
    named = {sheet[side] for sheet in sheets for side in ("FaceURL", "BackURL")}
    assert named == {file.as_uri() for file in tmp_path.glob("*.png")}


def test_a_two_sided_leader_flips_and_its_back_counts_on_the_sheet(cardlang, tmp_path):
    place = ("--pictures-at", "https://cards.example/kiln/")
    said, (leader, *piles) = saved_object(cardlang, "stormpeak/decks/kiln.txt", tmp_path, *place)
    (pictures,) = leader["CustomDeck"].values()
    assert pictures["BackURL"] == "https://cards.example/kiln/card-SP1-001-back.png"
    assert (tmp_path / "card-SP1-001-back.png").is_file()
    assert [pile["Nickname"] for pile in piles[:2]] == ["Deck", "Z-Deck"]
    slots = 2 + sum(len(pile.get("DeckIDs", [0])) for pile in piles)
    assert said.endswith(f"backs included: {slots}\n")


@pytest.mark.parametrize("name", ["a.pdf", "a.png"])
def test_only_a_pdf_is_promised_the_viewers_font(cardlang, write, tmp_path, name):
    card = "{id: H-1, name: 港, category: stage, colors: [red], cost: 1}"
    cards = write("set.yaml", f"game: onepiece\ncards: [{card}]\n")
    result = cardlang("print", cards, "-o", tmp_path / name, "--format", "json")
    (warning,) = json.loads(result.stdout)["warnings"]
    assert ("viewer" in warning, "blank" in warning) == (name == "a.pdf", name == "a.png")
