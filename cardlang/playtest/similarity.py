"""Finds the cards nearest in meaning to a card. Wording plays no part: only the AST does."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from math import log, sqrt
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.formats.needs import tokens_played
from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.playtest.dominance import Abilities, is_strictly_better

Feature = tuple[object, ...]


@dataclass(frozen=True, slots=True)
class Neighbour:
    card: CardDefinition
    likeness: float
    """From 0 to 1, which is the same meaning."""


@dataclass(frozen=True, slots=True)
class Similar:
    card: CardDefinition
    nearest: tuple[Neighbour, ...]
    better_than: tuple[Neighbour, ...]
    """The cards that this one is strictly better than."""
    worse_than: tuple[Neighbour, ...]
    unread: int
    """How many cards were left out because their text is refused."""

    def as_json(self) -> dict[str, Any]:
        def listed(neighbours: Iterable[Neighbour]) -> list[dict[str, Any]]:
            return [_shown(each.card) | {"likeness": each.likeness} for each in neighbours]

        return {
            "card": _shown(self.card),
            "similar": listed(self.nearest),
            "strictly_better_than": listed(self.better_than),
            "strictly_worse_than": listed(self.worse_than),
            "unread": self.unread,
        }


def _shown(card: CardDefinition) -> dict[str, Any]:
    fields = ("id", "name", "category", "colors", "cost", "power", "counter", "combo_power", "text")
    return {field: getattr(card, field) for field in fields}


def similar(
    card: CardDefinition,
    cards: Mapping[str, CardDefinition] | Iterable[CardDefinition],
    limit: int = 10,
) -> Similar:
    """Raises UnplayableCard if the card's own text is refused."""
    if (own := _abilities(card)) is None:
        raise UnplayableCard(f"{card.id} {card.name} has text that is refused: check it first")
    pool = cards.values() if isinstance(cards, Mapping) else cards
    rivals = [other for other in pool if other.game == card.game and other.id != card.id]
    read = {other: found for other in rivals if (found := _abilities(other)) is not None}
    features = {other: _features(other, found) for other, found in (read | {card: own}).items()}
    spread = Counter(feature for found in features.values() for feature in found)
    weights = {feature: log(1 + len(features) / count) for feature, count in spread.items()}
    neighbours = sorted(
        (Neighbour(other, _likeness(features[card], features[other], weights)) for other in read),
        key=lambda each: (-each.likeness, _distance(card, each.card), each.card.id),
    )
    return Similar(
        card,
        tuple([each for each in neighbours if each.likeness][:limit]),
        tuple(e for e in neighbours if is_strictly_better(card, own, e.card, read[e.card])),
        tuple(e for e in neighbours if is_strictly_better(e.card, read[e.card], card, own)),
        len(rivals) - len(read),
    )


def _abilities(card: CardDefinition) -> Abilities | None:
    """Those of both sides."""
    read = rulebook(card.game).read_card
    front, back = read(card).abilities, read(card, back=True).abilities if card.back else ()
    return None if front is None or back is None else front + back


def _features(card: CardDefinition, abilities: Abilities) -> Counter[Feature]:
    """A token counts for what it is, as well as for its name."""
    found = Counter(f for ability in abilities for f in _parts(ability, ""))
    for token in tokens_played(abilities, card.glossary) if card.glossary.tokens else ():
        found.update([("token", token.category), ("token", token.power)])
        found.update(("token", *f) for each in _abilities(token) or () for f in _parts(each, ""))
    return found or Counter([("blank",)])


def _parts(node: Any, verb: str) -> Iterator[Feature]:
    """Each node, and each plain value in it, under the step or ability that it belongs to."""
    kind = type(node).__name__
    if isinstance(node, n.Step | n.Ability):
        verb = kind
        yield (kind,)
        yield (kind, "again")  # what is done says more than any one detail
    yield verb, kind
    for name in node.__match_args__:
        value = getattr(node, name)
        for item in value if isinstance(value, tuple) else (value,):
            for part in item if isinstance(item, tuple) else (item,):
                if is_dataclass(part):
                    yield from _parts(part, verb)
                elif (
                    name not in ("label", "headings", "parts")
                    and part is not None
                    and part is not False
                    and part != ""
                ):
                    yield verb, kind, name, part
                    if kind != verb:  # the same targets are a likeness, whatever is done to them
                        yield kind, name, part


def _likeness(
    ours: Counter[Feature], theirs: Counter[Feature], weights: Mapping[Feature, float]
) -> float:
    """The share of their features that they have in common, rare ones counting for more."""

    def weight(features: Counter[Feature]) -> float:
        return sum(weights[feature] * count for feature, count in features.items())

    return round(weight(ours & theirs) / sqrt(weight(ours) * weight(theirs)), 3)


def _distance(card: CardDefinition, other: CardDefinition) -> tuple[bool, int, int, bool]:
    return (
        card.category != other.category,
        abs(card.cost - other.cost),
        abs(card.power - other.power),
        card.colors != other.colors,
    )
