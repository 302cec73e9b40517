import csv
import io
import json

import openpyxl
import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from cardlang.cards import CardDefinition
from cardlang.formats.atomic_write import save
from cardlang.formats.export import WRITERS, export_cards
from cardlang.formats.game_format import game_format

AWKWARD = [*"=+-@'\"[]{},;:#|\\/\n\t é果🍐", "No", "null", "007", "ID", "Total", "// "]
awkward_text = st.lists(st.sampled_from(AWKWARD) | st.characters(), min_size=1, max_size=6).map(
    "".join
)


@pytest.mark.parametrize("kind", WRITERS)
@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(card_id=awkward_text, name=awkward_text, types=st.lists(awkward_text), text=awkward_text)
def test_export_then_import_gives_the_same_cards(kind, load, orchard, card_id, name, types, text):
    fields = {"id": "".join(card_id.split()), "name": name, "types": types, "text": text}
    data = {"game": "onepiece", "cards": [fields | {"category": "stage", "cost": 0}]}
    cards = [*orchard.values(), *load("in.json", json.dumps(data)).values()]
    again = load(f"out.{kind}", export_cards(cards, kind)).values()
    fields_of = game_format("onepiece").fields_of  # not the glossary: a new name joins the others'
    assert list(map(fields_of, again)) == list(map(fields_of, cards))


def test_a_written_set_is_plain_yaml_that_fits_the_schema(orchard):
    data = yaml.safe_load(export_cards(list(orchard.values()), "yaml"))
    assert list(Draft7Validator(game_format("onepiece").schema).iter_errors(data)) == []
    assert data["cards"][1]["text"] == orchard["OR-2"].text + "\n"


@pytest.mark.parametrize("text", ["=1+1", "+1000 power", "-1 cost", "@home"])
def test_text_is_never_a_formula(text):
    cards = [CardDefinition("A", "N", "event", text=text)]
    rows = list(csv.reader(io.StringIO(export_cards(cards, "csv").decode())))
    assert rows[1][-1] == f"'{text}"
    cell = openpyxl.load_workbook(io.BytesIO(export_cards(cards, "xlsx"))).active["K2"]
    assert (cell.value, cell.data_type) == (text, "s")


def test_a_failed_save_leaves_the_old_file_and_nothing_else(write, tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    path = write("set.yaml", "old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(OSError, match=r"set\.yaml"):
        save(path, "new", overwrite=True)
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("set.yaml", "old")]


@pytest.mark.parametrize("kind", WRITERS)
def test_a_sets_own_keywords_survive_an_export(kind, load):
    card = "{id: A, name: A, category: stage, cost: 1, text: '[Ripe]'}"
    text = f"game: onepiece\nkeywords: {{Ripe: '[On Play] Draw 1 card.'}}\ncards: [{card}]"
    again = load(f"out.{kind}", export_cards(list(load("in.yaml", text).values()), kind))
    assert again["A"].glossary.keywords == (("Ripe", "[On Play] Draw 1 card."),)
