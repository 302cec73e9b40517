import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from cardlang.cards import Back, CardDefinition, Glossary
from cardlang.printing import fonts
from cardlang.printing.art import open_art
from cardlang.printing.jobs import doubts, faces_with_art
from cardlang.printing.layout import lay_out
from cardlang.printing.shapes import Picture, Words

DOCKHAND = CardDefinition("T-1", "Dockhand", "character", colors=("red",), cost=2, power=4000)
ABILITY = "[On Play] Rest up to 1 of your opponent's Characters with a cost of 2 or less.\n"


def runs(card, side=0):
    drawing = lay_out(faces_with_art(card, Path("nowhere"))[side])
    return [shape for shape in drawing if isinstance(shape, Words)]


def texts(card, side=0):
    return [run.text.strip() for run in runs(card, side)]


def assert_inside_the_frame(card):
    for run in runs(card):
        assert run.x + fonts.width(run.text.rstrip(), run.font, run.size) <= 59.5, run
        assert run.font != "body" or run.y < 74.2, run


def test_keywords_become_badges_and_names_keep_their_brackets():
    printed = texts(replace(DOCKHAND, text="[Blocker]\n[DON!! x1] [On Play] Play [Inés]."))
    assert {"Blocker", "DON!! x1", "On Play", "[Inés]"} <= set(printed)


def test_every_spelling_of_a_timing_is_a_badge():
    printed = texts(replace(DOCKHAND, text="[When Played] [Your Opponent’s Turn] [don x 1] Rest."))
    assert {"When Played", "Your Opponent’s Turn", "don x 1"} <= set(printed)


def test_the_art_gives_way_to_text():
    def window(lines):
        (face,) = faces_with_art(replace(DOCKHAND, text=ABILITY * lines), Path(), "hat.png")
        (art,) = (shape.area for shape in lay_out(face) if isinstance(shape, Picture))
        return round(art.width), round(art.height)

    assert window(0) == (56, 57)
    assert min(map(window, range(1, 40))) == (56, 15)


def test_a_scan_of_sixteen_bits_keeps_its_greys(tmp_path):
    Image.new("I;16", (4, 4), 0x8000).save(tmp_path / "scan.png")
    assert open_art(tmp_path / "scan.png").getpixel((0, 0)) == (128, 128, 128)


def test_a_sets_own_keyword_is_a_badge():
    glossary = Glossary((("Plunder N", "[When Attacking] Draw N cards."),))
    assert "Plunder 2" in texts(replace(DOCKHAND, text="[Plunder 2]", glossary=glossary))


def test_colours_are_named_as_well_as_shown():
    assert "T-1  ·  Red / Green" in texts(replace(DOCKHAND, colors=("red", "green")))


def test_text_shrinks_as_it_grows_and_loses_no_word():
    sizes = []
    for lines in (1, 5, 12):
        card = replace(DOCKHAND, text=ABILITY * lines)
        body = [run for run in runs(card) if run.font == "body"]
        assert "".join(run.text for run in body).count("opponent's") == lines
        assert_inside_the_frame(card)
        sizes.append(body[0].size)
    assert sizes[0] > sizes[1] > sizes[2]


@pytest.mark.parametrize(
    "change",
    [
        {"text": "x" * 4000},
        {"text": "[On Play]" * 400},
        {"name": "Grand " * 33},
        {"name": "W" * 200, "id": "W" * 200},
        {"types": ("Pilots' Guild",) * 50, "power": 1000000},
    ],
)
def test_nothing_runs_over_the_frame(change):
    assert_inside_the_frame(replace(DOCKHAND, **change))


def test_every_official_card_fits_and_stays_legible(official_cards):
    for card in sorted(official_cards.values(), key=lambda card: -len(card.text))[:60]:
        assert_inside_the_frame(card)
        assert min(run.size for run in runs(card) if run.font == "body") > 2.0


def test_accents_are_printed_however_they_were_typed():
    name = "Inés Łęcka Nguyễn"
    typed = replace(DOCKHAND, name=unicodedata.normalize("NFD", name))
    assert [run.text for run in runs(typed) if run.font == "title"] == [name]


def test_characters_that_the_fonts_lack_are_named():
    (face,) = faces_with_art(replace(DOCKHAND, name="港の灯"), Path("nowhere"))
    (doubt,) = doubts(lay_out(face))
    assert "港 の 灯" in doubt


def test_a_two_sided_leader_has_two_faces():
    back = Back("Kaori, Ablaze", 15000, "[Auto] (Red)(1): Draw 1 card.")
    leader = CardDefinition("K-1", "Kaori", "leader", "dragonball", power=10000, back=back)
    assert {"Kaori", "10000", "LEADER · FRONT"} <= set(texts(leader, 0))
    assert {"Kaori, Ablaze", "15000", "LEADER · BACK", "Auto", "R", "1"} <= set(texts(leader, 1))


def test_a_unison_costs_x_and_shows_its_orbs():
    unison = CardDefinition("K-2", "Monk", "unison", "dragonball", specified=(("black", 2),))
    assert texts(unison).count("K") == 2
    assert "X" in texts(unison)
