"""Makes sets of any size that nothing was tuned to, out of the official cards in ../shared."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import cache
from random import Random

from playing import SHARED

from cardlang import load_cards, parse

_MISTYPED = 0.04


@cache
def _pool(game):
    folders = [f for f in ("cards", "later-sets") if (SHARED / "data" / game / f).is_dir()]
    return list(load_cards([SHARED / "data" / game / f for f in folders]).values())


def varied_cards(game, size, seed=0):
    """Official cards' fields, with abilities of other cards and new numbers. A few are mistyped."""
    rng, abilities = Random(seed), defaultdict(list)
    for card in _pool(game):
        abilities[card.category] += re.split(r"\n(?=\[)", card.text)
    cards = []
    for number, card in enumerate(rng.choices(_pool(game), k=size)):
        drawn = (_ability(card, abilities[card.category], rng) for _ in range(rng.randint(1, 2)))
        text = "\n".join(filter(None, drawn))
        if rng.random() < _MISTYPED:
            text = rng.choice([text.replace("card", "crad", 1), text.lower().rstrip(".")])
        cards.append(replace(card, id=f"NEW-{number:04}", text=text))
    return cards


def _ability(card, abilities, rng):
    """Empty if what is drawn cannot stand alone."""
    text = re.sub(
        r"(?<=cost of )\d\b|\d(?=000)", lambda _: rng.choice("234567"), rng.choice(abilities)
    )
    return text if parse(text, card.game, card.category).abilities else ""


def scenarios_for(cards):
    """One for each card, which lays it in a hand."""
    return {
        "game": cards[0].game,
        "sets": ["set.yaml"],
        "scenarios": [
            {
                "name": f"{card.id} can be held",
                "given": {"p1": {"hand": [card.id]}},
                "steps": [{"expect": {"p1": {"hand": 1}}}],
            }
            for card in cards
            if card.category != "leader" and not card.category.startswith("z-")
        ],
    }
