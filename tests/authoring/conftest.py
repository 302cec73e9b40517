import textwrap

import pytest

from cardlang.authoring.checker import check_files

NUMBERS = {
    "character": "cost: 1\npower: 1000",
    "event": "cost: 1",
    "battle": "cost: 1\npower: 1000",
}


@pytest.fixture
def set_of():
    """The text of a set file with one card."""

    def build(text, category="character", more=""):
        game = "dragonball" if category == "battle" else "onepiece"
        fields = f"name: Pear Picker\ncategory: {category}\n{NUMBERS[category]}\n{more}text: |\n"
        card = textwrap.indent(fields + textwrap.indent(text, "  "), "    ")
        return f"game: {game}\ncards:\n  - id: A-1\n{card}\n"

    return build


@pytest.fixture
def found(write, set_of):
    """The code and the underlined text of each diagnostic of one card."""

    def check(*arguments, **options):
        report = check_files(write("set.yaml", set_of(*arguments, **options)))
        return [(d.code, d.place.excerpt[slice(*d.place.underline)]) for d in report.diagnostics]

    return check
