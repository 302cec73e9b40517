import json

import pytest
import yaml
from jsonschema import Draft7Validator

from cardlang.games import GAMES
from cardlang.resources import bundled


@pytest.mark.parametrize("kind", ["set", "scenarios"])
def test_the_bundled_files_fit_their_schema(cardlang, kind):
    schema = json.loads(cardlang("schema", kind).stdout)
    Draft7Validator.check_schema(schema)
    files = [yaml.safe_load(path.read_bytes()) for path in bundled("cardsets").rglob("*.yaml")]
    files = [data for data in files if ("scenarios" in data) == (kind == "scenarios")]
    assert {data["game"] for data in files} <= set(GAMES)
    assert files
    for data in files:
        Draft7Validator(schema).validate(data)
        assert not Draft7Validator(schema).is_valid(data | {"rules": "no such preset"})


def test_a_schema_file_is_not_replaced_unasked(cardlang, tmp_path):
    call = ("schema", "-o", tmp_path / "set.json")
    assert [cardlang(*call).exit_code, cardlang(*call).exit_code] == [0, 2]
