"""Text as fans type it means the official wording beside it."""

import csv

from cardlang.games import rulebook


def test_each_shared_case_means_its_official_wording(shared):
    with (shared / "cases" / "wording.tsv").open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    read = rulebook("onepiece").read
    assert rows
    for category, typed, official in rows:
        meant = read(official, category).abilities
        assert meant, official
        assert read(typed, category).abilities == meant, typed
