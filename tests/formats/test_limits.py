import io
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardlang.formats import limits
from cardlang.formats.decklist import read_deck
from cardlang.formats.diagnostics import InputError
from cardlang.formats.export import WRITERS, export_cards

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
PIECES = [
    piece.encode()
    for piece in (
        *"[]{}:,-\"'\\#&*!|>?\n\t\r \0\x85\u2028\ufeff果",
        "- ",
        ": ",
        "<<",
        "1e999",
        "null",
    )
]


def inflating():
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, 1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(limits.MAX_UNPACKED_BYTES + 1))
    return stream.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "code"),
    [
        ("a.yaml", lambda: "", "empty-file"),
        ("a.yaml", lambda: "# to do\n", "empty-file"),
        ("a.csv", lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "binary-file"),
        ("a.csv", lambda: "Zoë\n".encode() + "Zoë\n".encode("cp1252"), "bad-encoding"),
        ("a.xlsx", lambda: b"PK\x03\x04 cut off", "bad-workbook"),
        ("a.xlsx", inflating, "file-too-large"),
        ("a.json", lambda: b" " * (limits.MAX_FILE_BYTES + 1), "file-too-large"),
        ("a.yaml", lambda: "- a\n" * (limits.MAX_LINES + 1), "file-too-large"),
        ("a.json", lambda: "[" + "1," * limits.MAX_CARDS_IN_FILE + "1]", "file-too-large"),
        ("a.yaml", lambda: "cards:" + "\n- {}" * (limits.MAX_CARDS_IN_FILE + 1), "file-too-large"),
        ("a.yaml", lambda: "[" * 100_000, "nested-too-deep"),
        ("a.json", lambda: "[" * 100_000, "nested-too-deep"),
        ("a.json", lambda: "[" * 65 + "]" * 65, "nested-too-deep"),
        ("a.yaml", lambda: ALIASES, "too-many-aliases"),
        ("a.yaml", lambda: "cards: &a [*a]", "yaml-syntax"),
        ("a.yaml", lambda: "cards: !!python/name:os.getcwd", "yaml-syntax"),
        ("a.json", lambda: "[" + "9" * 5000 + "]", "out-of-range"),
    ],
)
def test_a_file_past_a_limit_gets_one_message_that_names_it(name, make, code, load):
    found = load(name, make()).file_errors
    assert [(d.code, Path(d.place.file).name) for d in found] == [(code, name)]


def test_a_deck_list_cannot_ask_for_millions_of_copies(load, write, orchard):
    library = load("a.yaml", export_cards(list(orchard.values()), "yaml"))
    with pytest.raises(InputError, match="limit of 1,000 cards"):
        read_deck(write("deck.txt", "999999999xOR-2\n"), library)


@pytest.mark.parametrize("kind", WRITERS)
@settings(max_examples=100, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    edits=st.lists(
        st.tuples(
            st.integers(0, 999), st.integers(0, 9), st.sampled_from(PIECES) | st.binary(max_size=3)
        ),
        max_size=5,
    )
)
def test_a_damaged_file_gives_cards_or_diagnostics(kind, edits, load, write, orchard):
    data = export_cards(list(orchard.values()), kind)
    for thousandths, removed, inserted in edits:
        at = len(data) * thousandths // 1000
        data = data[:at] + inserted + data[at + removed :]
    library = load(f"a.{kind}", data)
    assert library.entries or library.diagnostics or library.deck_lists
    for entry in library.entries.values():
        assert all(side.place(0, 5).line >= 1 for side in entry.texts)
    with suppress(InputError):
        reading = read_deck(write("deck.txt", data), library)
        assert reading.deck or reading.diagnostics


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("[Main] Draw 1 card. " * 201, "too-long"),
        ("[Main] Draw 1234567890 cards.", "out-of-range"),
        ("[Main] K.O. 1 Character" + " or Stage" * 400, "ambiguous"),
    ],
    ids=["length", "digits", "forks"],
)
def test_text_past_a_limit_is_refused(cardlang, write, text, code):
    card = f"{{id: A, name: A, category: event, cost: 1, text: '{text}'}}"
    result = cardlang("check", write("a.yaml", f"game: onepiece\ncards: [{card}]"))
    assert (result.exit_code, result.stdout.split(":")[0]) == (1, f"error[{code}]")
    assert "a.yaml" in result.stdout
