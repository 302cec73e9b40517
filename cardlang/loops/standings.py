"""How well off the first player is, in terms that do not tell one copy of a card from another."""

from collections import Counter
from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from cardlang.interpreter import uses
from cardlang.interpreter.faces import Allowance, Face
from cardlang.interpreter.game import Game
from cardlang.kernel.events import Noted
from cardlang.kernel.state import NO_CARD, Card, count_active
from cardlang.loops.flows import purse

UNBOUNDED = ("power", "markers", "attacks", "lowering power")
"""The gains that no pile puts an end to."""


class Standing(NamedTuple):
    means: Counter[Hashable]
    """What a round must not use up."""
    gains: Counter[tuple[str, str]]
    """What it is good to have more of: the sort of gain, and whose it is."""
    piles: Mapping[str, int]

    def covers(self, earlier: "Standing") -> bool:
        return self.means >= earlier.means

    def gains_over(self, earlier: "Standing") -> set[str]:
        return {
            key[0] for key, value in self.gains.items() if value > earlier.gains.get(key, value)
        }

    def shrunk_since(self, earlier: "Standing") -> list[str]:
        return [zone for zone, size in self.piles.items() if size < earlier.piles[zone]]


def standing(game: Game, helpers: frozenset[int]) -> Standing:
    """`helpers` are the made-up cards with text, which can start a loop but be no part of one."""
    terms, (mine, theirs) = game.terms, game.state.piles
    money = mine[purse(terms)]
    means: Counter[Hashable] = Counter()
    gains: Counter[tuple[str, str]] = Counter()
    for zone in game.zones_in_play:
        for card in mine[zone]:
            name = game.faces[card.uid].name
            means[name, card.flipped] += 1
            means[name, "active"] += not card.rested
            means["uses"] -= uses_spent(game, card)
            gains["power", name] += game.stat(card, "power")
            gains["cards in play", ""] += 1
            for marker, count in card.all_markers.items():
                means[name, "markers", marker] += count
            gains["markers", name] += sum(card.all_markers.values())
        for card in theirs[zone]:
            gains["lowering power", str(card.uid)] -= game.stat(card, "power")
            gains["markers", str(card.uid)] += sum(card.all_markers.values())
            gains["removal", ""] -= 1
            gains["resting cards", str(card.uid)] += card.rested
    for card in mine["hand"]:
        means[game.faces[card.uid].name, "hand"] += game.faces[card.uid].has_text
    held = {
        "cards in hand": len(mine["hand"]), "life": len(mine["life"]),
        "resources": count_active(money),
    }  # fmt: skip
    means.update(held)
    taken = {"damage": "life", "discards": "hand", "milling": "deck"}
    gains.update({(sort, ""): count for sort, count in held.items()})
    gains.update({(sort, ""): -len(theirs[zone]) for sort, zone in taken.items()})
    gains["attacks", ""] = 0
    for event in game.events:
        if type(event) is Noted:
            gains["attacks", ""] += event.what == "attack" and event.player == 0
            means["help"] -= event.what == "ability" and event.cards[0] in helpers
    piles = {zone: len(pile) for zone, pile in mine.items()}
    return Standing(means, gains, piles)


def uses_spent(game: Game, card: Card) -> int:
    return sum(uses.so_far(game, each, card) for each in _allowances(game.faces[card.uid]))


@lru_cache(maxsize=1024)
def _allowances(face: Face) -> frozenset[Allowance]:
    heard = [it for each in (*face.triggers.values(), *face.replacements.values()) for it in each]
    routines = [it.routine for it in heard] + [it.routine for it in face.usable]
    routines += [routine for each in face.activated.values() for routine in each]
    return frozenset(allowance for routine in routines for allowance in routine.allowances)


def likeness(game: Game, uid: int | None) -> Hashable:
    """The same for cards that would do equally well."""
    if uid is None or uid == NO_CARD:
        return None
    card, face = game.state.cards[uid], game.faces[uid]
    side = face.side
    printed = side.name if face.has_text else (side.power, side.cost, side.types, side.traits)
    return face.kind, printed, side.characters, side.colors, card.owner, card.zone, card.rested
