import json

import pytest

from cardlang.formats.library import load_cards

TABLE = "ID,Name,Category,Cost,Effect\nOR-5,Windfall,Event,1,[Main] Shake the tree.\n"


def test_import_writes_a_set_file_even_of_text_that_does_not_parse(cardlang, write, tmp_path):
    result = cardlang("import", write("a.csv", TABLE), "-o", tmp_path / "set.yaml")
    assert result.exit_code == 0
    assert (tmp_path / "set.yaml").read_text() == (
        "game: onepiece\ncards:\n  - id: OR-5\n    name: Windfall\n    category: event\n"
        "    cost: 1\n    text: |\n      [Main] Shake the tree.\n"
    )


@pytest.mark.parametrize("command", ["import", "export"])
def test_a_file_is_replaced_only_when_asked(command, cardlang, write):
    table, output = write("a.csv", TABLE), write("set.yaml", "mine")
    result = cardlang(command, table, "-o", output)
    assert (result.exit_code, output.read_text()) == (2, "mine")
    assert "--force" in result.stderr
    assert cardlang(command, table, "-o", output, "--force").exit_code == 0
    assert list(load_cards(output)) == ["OR-5"]


def test_nothing_is_written_if_a_card_would_be_lost(cardlang, write, tmp_path):
    table = write("a.csv", TABLE + "OR-6,Frost,Event,1,[Main] Draw 1 card, then draw 1 card.\n")
    result = cardlang("import", table, "-o", tmp_path / "set.yaml", "--format", "json")
    assert result.exit_code == 1
    assert [d["cell"] for d in json.loads(result.stdout)["diagnostics"]] == ["F3"]
    assert not (tmp_path / "set.yaml").exists()


def test_export_takes_its_format_from_the_name(cardlang, write, tmp_path):
    table = write("a.csv", TABLE)
    assert cardlang("export", table, "-o", tmp_path / "a.xlsx").exit_code == 0
    assert dict(load_cards(tmp_path / "a.xlsx")) == dict(load_cards(table))
    assert cardlang("export", table, "-o", tmp_path / "a.pdf").exit_code == 2


def test_the_official_pool_survives_import(cardlang, shared, official_cards, tmp_path):
    cardlang("import", shared / "data" / "onepiece" / "cards", "-o", tmp_path / "all.yaml")
    assert dict(load_cards(tmp_path / "all.yaml")) == dict(official_cards)


def test_import_says_that_a_keywords_own_column_is_left_out(cardlang, write, tmp_path):
    sheet = "ID,Name,Category,Color,Cost,Power,Text,Notes\nH-1,Hand,Character,Red,2,4000,[Wall],\n"
    sheet += ",Wall,Keyword,,,,[Blocker],sturdy\n"
    result = cardlang("import", write("a.csv", sheet), "-o", tmp_path / "set.yaml")
    assert result.exit_code == 0 and 'is left out: "Wall"' in result.stderr
