"""After an edit only a few cards are checked again, and the result is that of checking them all."""

import os
import re
from dataclasses import replace
from random import Random

import pytest

from cardlang import bundled, load_cards
from cardlang.authoring.lint import Linter
from cardlang.formats.export import export_cards
from cardlang.lsp.buffers import Backgrounds, Buffer

SEEDS = range(int(os.environ.get("CARDLANG_SEEDS", "1")))
HEAD = "game: onepiece\nkeywords:\n  Keen: '[On Play] Draw 1 card.'\nzones: [Vault]\ncards:\n"
FILLER = "[On Play] Draw 2 cards."
TEXTS = {
    3: "[On Play] Play up to 1 [Name 20] from your hand.",
    6: "[On Play] Play up to 1 [Captain Robin] from your hand.",
    9: "on play: play up to 1 Robyn from your hand",
    12: '[On Play] Rest up to 1 of your Characters with a type including "ate 20".',
    15: "[On Play] Remove 1 Tide counter from this Character.",
    17: "[On Play] Draw 1 crad.",
}


def card(number, text=None):
    return (
        f"  - id: A-{number}\n    name: Name {number}\n    category: character\n    cost: 1\n"
        f"    power: 0\n    types: [Pirate {number}]\n"
        f"    text: '{text or TEXTS.get(number, FILLER)}'\n"
    )


SET = HEAD + "".join(map(card, range(30)))


def with_text(text):
    return SET.replace(card(20), card(20, text))


def reported(buffer):
    """A cell's name is not sent to the editor."""
    return [replace(found, place=replace(found.place, cell="")) for found in buffer.diagnostics]


@pytest.fixture
def edit(tmp_path, monkeypatch):
    """Checks the texts in turn, each against a fresh check. Gives how many were checked in part."""
    linted, problems = [], Linter.problems
    monkeypatch.setattr(Linter, "problems", lambda *it: linted.append(it) or problems(*it))

    def run(first, *later, name="set.yaml"):
        file, backgrounds, in_part = str(tmp_path / name), Backgrounds(), 0
        buffer = Buffer(file, first, backgrounds)
        reported(buffer)
        whole = len(linted)
        for text in later:
            linted.clear()
            buffer = Buffer(file, text, backgrounds, buffer)
            found = reported(buffer)
            in_part += 0 < len(linted) < whole / 2
            assert found == reported(Buffer(file, text, backgrounds))
            assert [buffer.line(n + 1) for n in range(len(buffer.lines))] == buffer.lines
        return in_part

    return run


@pytest.mark.parametrize(
    "edited",
    [
        with_text("[On Play] Draw 3 crads."),
        with_text("[On Play] Put 1 Tide counter on this Character."),
        with_text("[On Play] Put 1 Tied counter on this Character."),
        with_text("[On Play] Put 1 Tide counter on this Charcter."),
        with_text("Also treat this card''s name as [Captain Robin] according to the rules."),
        with_text("[On Play] Place 1 card from your hand in your Vault."),
        with_text("[Keen]"),
        SET.replace("name: Name 20", "name: Captain Robin"),
        SET.replace("name: Name 20", "name: Captain Robyn"),
        SET.replace("name: Name 20", "name: Robyn"),
        SET.replace("name: Name 20", "name: Old Crad"),
        SET.replace("Pirate 20", "Navy"),
        SET.replace(card(20), ""),
        SET.replace(card(1), card(1) + "    colors: [purpel]\n\n# a note\n"),
        SET.replace(card(17), card(17) + card(40, "[On Play] Draw 1 crad.")),
        SET + card(40),
        SET.replace("\n", "\r\n").replace("Draw 1 crad", "Draw 1 card"),
    ],
    ids=range(17),
)
def test_an_edit_and_its_undoing_check_only_the_cards_that_they_affect(edit, edited):
    assert edit(SET, edited, SET) == 2


@pytest.mark.parametrize(
    "edited",
    [
        SET.replace("id: A-20", "id: A-2"),
        SET.replace("Draw 1 card.'", "Draw 1 crad.'"),
        SET.replace("zones:", "ignore: [unmatched-name]\nzones:"),
        SET.replace("name: Name 20", 'name: "Name 20'),
        SET.replace("name: Name 20", "name: Name 20\n    name: Twice"),
        SET.replace(card(20), "tokens:\n" + card(20)),
        SET.replace(card(20), card(20).replace("'", "")),
    ],
    ids=range(7),
)
def test_an_edit_that_reaches_further_is_checked_in_full(edit, edited):
    assert edit(SET, edited) == 0
    edit(SET, edited, edited.replace(card(1), card(1) + "\n"), SET)


def test_a_card_is_read_with_the_repair_that_another_needs(edit):
    repaired = SET.replace(card(5), card(5).replace("'", ""))
    braced = repaired.replace("name: Name 20", "name: {Braces}")
    assert edit(repaired, braced, braced.replace(card(5).replace("'", ""), card(5))) == 1


def test_a_card_follows_the_one_that_lends_it_fields(edit):
    lender = card(5).replace("- id", "- &lender\n    id")
    text = SET.replace(card(5), lender).replace(card(20), "  - <<: *lender\n    id: A-20\n")
    slip = text.replace(lender, lender.replace("cards", "crads"))
    assert edit(text, text.replace("id: A-20", "id: B-20"), text, slip) == 2


def test_a_change_to_another_file_of_the_project_is_seen(write):
    write("cardlang.toml", 'cards = ["other.yaml"]')
    write("other.yaml", HEAD + card(50))
    file, backgrounds = str(write("set.yaml", SET)), Backgrounds()
    before = Buffer(file, SET, backgrounds)
    assert "Captain Robin" in str(before.diagnostics)
    write("other.yaml", HEAD + card(50).replace("Name 50", "Captain Robin"))
    assert "Captain Robin" not in str(Buffer(file, SET + "\n", backgrounds, before).diagnostics)


def slipped(text, rng):
    lines = text.split("\n")
    at, word = rng.randrange(len(lines)), rng.choice(re.findall(r"\w+", text))
    spot = rng.randrange(len(lines[at]) + 1)
    left, right = lines[at][:spot], lines[at][spot:]
    typed = rng.choice([word, " ", "\n", '"', "'", ",", ": ", "# ", "- ", "[", "}", "🐐"])
    lines[at : at + 1] = rng.choice(
        [[], [lines[at]] * 2, [left + right[1:]], [left + typed + right], [left + word + right]]
    )
    return "\n".join(lines)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", ["yaml", "json", "csv"])
@pytest.mark.parametrize("name", ["saltwind", "stormpeak"])
def test_any_slip_of_the_keys_gives_what_a_fresh_check_would(edit, name, kind, seed):
    rng = Random(f"{name} {kind} {seed}")
    cards = list(load_cards(bundled("cardsets") / name / f"{name}.yaml").values())
    text = export_cards(rng.sample(cards, 24), kind).decode("utf-8-sig")
    once = [slipped(text, rng) for _ in range(3)]
    texts = [each for first in once for each in (first, slipped(first, rng), text)]
    assert edit(text, *texts, name=f"set.{kind}") > 0
