"""How `cardlang check` grows with a file, and what refusing a file past a limit costs.

usage: python tests/benchmarks/checking.py CARDS

CARDS is a folder of one game's cards, which are repeated to fill the files. Each copy has its own
id and its own powers and costs in its text, so that the cache of readings seldom answers for it.
The stored results in the cache folder are deleted before each check.
"""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from itertools import cycle
from pathlib import Path

from platformdirs import user_cache_path

SIZES = (2_300, 23_000)
HEAD = "game: onepiece\ncards:\n  - {id: A, name: A, category: event, cost: 1, text: '%s'}\n"
PAST_A_LIMIT = {
    "empty.yaml": lambda: "",
    "binary.yaml": lambda: "\0\1\2" * 10**6,
    "large.yaml": lambda: "# padding\n" * 4 * 10**6,
    "nested.yaml": lambda: "cards: " + "[" * 10**6,
    "nested.json": lambda: "[" * 10**6,
    "aliases.yaml": lambda: (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    ),
    "text.yaml": lambda: HEAD % ("[Main] Draw 1 card. " * 10**5),
    "number.yaml": lambda: HEAD.replace("1", "9" * 10**5) % "",
    "forks.yaml": lambda: HEAD % ("[Main] K.O. 1 Character" + " or Stage" * 400),
    "cards.yaml": lambda: HEAD % "" + "  - {id: B, name: B, category: stage, cost: 1}\n" * 100_001,
    "cards.csv": lambda: "ID,Name,Category,Cost\n" + "B,B,Stage,1\n" * 100_100,
    "cards.json": lambda: "[" + '{"id": "B", "category": "Stage", "effect": ""},' * 100_001 + "]",
}


def copied(card, number, copy):
    """Powers move by a few points, which keeps the text sound and makes it new."""
    text = re.sub(
        r"(?<=\d)000\b|(?<=cost of )(?=\d)",
        lambda m: f"{copy:03}" if m[0] else str(copy),
        card.text,
    )
    return replace(card, id=f"{card.id}-{number}", text=text if copy else card.text)


def make(pool, folder):
    from cardlang.formats.export import export_cards
    from cardlang.formats.library import load_cards

    cards = list(load_cards(pool).values())[: SIZES[0]]
    for size in SIZES:
        many = [copied(c, n, n // len(cards)) for n, c in zip(range(size), cycle(cards))]
        for kind in ("yaml", "csv", "json"):
            Path(folder, f"{size}.{kind}").write_bytes(export_cards(many, kind))
    for name, contents in PAST_A_LIMIT.items():
        Path(folder, name).write_text(contents())


def cost(path):
    """The exit status, CPU seconds and peak megabytes of checking a file."""
    command = [sys.executable, "-m", "cardlang", "check", path]
    for store in user_cache_path("cardlang").glob("*.readings"):
        store.unlink()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime, megabytes


def main(pool):
    with tempfile.TemporaryDirectory() as folder:
        # In another process, since a child's peak memory starts at its parent's.
        subprocess.run([sys.executable, __file__, pool, folder], check=True)
        for kind in ("yaml", "csv", "json"):
            (_, seconds, memory), (_, more_seconds, more_memory) = (
                cost(Path(folder, f"{size}.{kind}")) for size in SIZES
            )
            print(
                f"{kind}: {seconds:.1f} s and {memory:.0f} MB; ten times the cards take "
                f"{more_seconds / seconds:.1f} times as long, {more_memory / memory:.1f} the memory"
            )
        for name in PAST_A_LIMIT:
            print("{}: status {}, {:.2f} s, {:.0f} MB".format(name, *cost(Path(folder, name))))


if __name__ == "__main__":
    (main if len(sys.argv) == 2 else make)(*sys.argv[1:])
