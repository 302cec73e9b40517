"""How often a misspelt word is underlined, and how often the first suggestion mends it.

usage: python tests/benchmarks/misspelling.py CARDS

CARDS is a folder of one game's cards. The slips are those that the test suite makes.
"""

import runpy
import sys
from pathlib import Path

from cardlang.formats.library import load_cards

TEST = Path(__file__).resolve().parents[1] / "language" / "test_misspelling.py"

if __name__ == "__main__":
    cards = list(load_cards(sys.argv[1]).values())
    results = list(runpy.run_path(str(TEST))["outcomes"](cards[0].game, cards, seed=1))
    underlined, mended = (sum(result[at] for result in results) / len(results) for at in (0, 1))
    print(f"{len(results)} cards: {underlined:.1%} underlined, {mended:.1%} mended")
