from io import BytesIO

import pytest

PRINTED = (
    b"game: onepiece\ncards:\n- {id: OP-1, name: Gull, category: stage, colors: red, cost: 1}\n"
)


def load(studio, files, status=200, **query):
    sent = {"files": [(BytesIO(data), name) for name, data in files.items()]}
    response = studio.raw.post("/api/official", query_string=query, data=sent)
    assert response.status_code == status, response.text
    return response.json


def names(studio):
    return [card["name"] for card in studio.get("pool")["cards"]]


def test_a_folders_cards_are_copied_and_are_there_at_the_next_start(studio, harbor, connect):
    version = studio.get("version")
    files = {"op/sets/one.yaml": PRINTED, "op/package.json": b'{"a": 1}', "op/cut.json": b'[{"id'}
    loaded = load(studio, files | {"op/.git/two.yaml": PRINTED})
    assert (loaded["counts"], loaded["files"]) == ({"One Piece": 1}, 1)
    assert [why.partition(":")[0] for why in loaded["unread"]] == ["op/cut.json"]
    assert (harbor.parent / "official-cards/onepiece/op/sets/one.yaml").read_bytes() == PRINTED
    assert studio.get("version") != version
    again = connect(harbor.parent)
    assert "Gull" in set(names(studio)) & set(names(again))
    assert list(again.project.sets) == ["harbor.yaml"]


def test_the_sets_own_card_wins_over_an_official_one(studio):
    load(studio, {"op/one.yaml": PRINTED.replace(b"OP-1", b"HB01-002")})
    assert ("Dockhand" in names(studio), "Gull" in names(studio)) == (True, False)


def test_a_copy_that_differs_is_replaced_only_when_that_is_asked_for(studio):
    for _ in range(2):
        load(studio, {"op/one.yaml": PRINTED})
    newer = {"op/one.yaml": PRINTED.replace(b"Gull", b"Tern")}
    assert "one.yaml differs" in load(studio, newer, 409)["error"]
    assert "Gull" in names(studio)
    load(studio, newer, replace="true")
    assert "Tern" in names(studio)


@pytest.mark.parametrize("name", ["op/../../one.yaml", "/one.yaml", "op/notes.md"])
def test_a_folder_with_no_cards_or_a_path_out_of_it_writes_nothing(studio, harbor, name):
    assert "folder" in load(studio, {name: PRINTED}, 400)["error"]
    assert [file.name for file in harbor.parent.parent.rglob("*.*")] == ["harbor.yaml"]
