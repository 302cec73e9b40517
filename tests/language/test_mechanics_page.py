"""Every example of the page on inventing a mechanic is read, rendered and played."""

import re
from pathlib import Path

import pytest
import yaml

from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.scenarios import run_scenarios

PAGE = (Path(__file__).resolve().parents[2] / "docs" / "mechanics.md").read_text(encoding="utf-8")
SET, SCENARIO = re.findall(r"(?s)```yaml\n(.*?)```", PAGE)
BLOCKS = re.findall(r"(?s)```card\n(.*?)\n```", PAGE)
TEXTS = [text for block in BLOCKS for text in re.split(r"\n(?!•)", block)]


@pytest.fixture(scope="module")
def set_file(tmp_path_factory):
    """The page's set, with a card for each of its examples."""
    whole = yaml.safe_load(SET)
    for number, text in enumerate(TEXTS):
        body = {"category": "character", "power": 3000} if "[Main]" not in text else {}
        card = {"id": f"EX-{number}", "name": f"Example {number}", "category": "event"}
        whole["cards"].append({**card, **body, "colors": ["purple"], "cost": 1, "text": text})
    path = tmp_path_factory.mktemp("page") / "clockwork.yaml"
    path.write_text(yaml.safe_dump(whole, allow_unicode=True), encoding="utf-8")
    return path


def test_every_card_passes_and_acts(cardlang, set_file):
    result = cardlang("check", "--play", "--strict", set_file)
    assert result.exit_code == 0, result.output


def test_every_card_is_rendered_as_text_that_means_the_same(set_file):
    rules = rulebook("onepiece")
    for card in load_cards(set_file).values():
        abilities = rules.read_card(card).abilities
        again = rules.read(rules.render(abilities), card.category, card.glossary)
        assert again.abilities == abilities, card.text


def test_the_scenario_passes(set_file):
    path = set_file.with_name("scenario.yaml")
    path.write_text(SCENARIO, encoding="utf-8")
    assert [(each.ok, each.message) for each in run_scenarios(path, set_file)] == [(True, "")]
