"""Finds the cards nearest in meaning to a card. Wording plays no part: only the AST does."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from functools import lru_cache, partial
from itertools import chain
from math import fsum, log, sqrt
from operator import mul
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.errors import UnplayableCard
from cardlang.formats.needs import tokens_played
from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.playtest.dominance import Abilities, has_no_worse_numbers, is_strictly_better
from cardlang.stored_results import remembered

Feature = tuple[object, ...]
_Counts = dict[int, int]
"""How often a card has each feature, by the feature's number."""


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
    if _abilities(card) is None:
        raise UnplayableCard(f"{card.id} {card.name} has text that is refused: check it first")
    pool = cards.values() if isinstance(cards, Mapping) else cards
    pool = [other for other in pool if other.game == card.game]
    numbers, counts = remembered(("features", card.game, len(pool)), lambda: _index(pool), pool)
    rivals = [pair for pair in zip(pool, counts, strict=True) if pair[0].id != card.id]
    read = {other: found for other, found in rivals if found}
    ours = _numbered(card, numbers)
    spread = Counter(chain(ours, *read.values()))
    weights = {feature: log(1 + (len(read) + 1) / count) for feature, count in spread.items()}
    likeness = partial(_likeness, ours, _weight(ours, weights), weights)
    neighbours = sorted(
        (Neighbour(other, likeness(theirs)) for other, theirs in read.items()),
        key=lambda each: (-each.likeness, _distance(card, each.card), each.card.id),
    )
    return Similar(
        card,
        tuple([each for each in neighbours if each.likeness][:limit]),
        tuple(each for each in neighbours if _is_better(card, each.card)),
        tuple(each for each in neighbours if _is_better(each.card, card)),
        len(rivals) - len(read),
    )


def _is_better(card: CardDefinition, other: CardDefinition) -> bool:
    """Most pairs are told apart with no need of their text."""
    return has_no_worse_numbers(card, other) and is_strictly_better(
        card, _abilities(card) or (), other, _abilities(other) or ()
    )


def _index(cards: Iterable[CardDefinition]) -> tuple[dict[Feature, int], list[_Counts]]:
    """A number for each feature, and each card's features."""
    numbers: dict[Feature, int] = {}
    return numbers, [_numbered(card, numbers) for card in cards]


def _numbered(card: CardDefinition, numbers: dict[Feature, int]) -> _Counts:
    return {numbers.setdefault(f, len(numbers)): count for f, count in _features(card).items()}


def _abilities(card: CardDefinition) -> Abilities | None:
    """Those of both sides."""
    read = rulebook(card.game).read_card
    front, back = read(card).abilities, read(card, back=True).abilities if card.back else ()
    return None if front is None or back is None else front + back


@lru_cache(maxsize=10_000)
def _features(card: CardDefinition) -> Counter[Feature]:
    """Empty if it is refused. A token counts for what it is, as well as for its name."""
    if (abilities := _abilities(card)) is None:
        return Counter()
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
    ours: _Counts, our_weight: float, weights: Mapping[int, float], theirs: _Counts
) -> float:
    """The share of their features that they have in common, rare ones counting for more."""
    common = {feature: min(ours[feature], theirs[feature]) for feature in ours.keys() & theirs}
    return round(_weight(common, weights) / sqrt(our_weight * _weight(theirs, weights)), 3)


def _weight(counts: _Counts, weights: Mapping[int, float]) -> float:
    return fsum(map(mul, map(weights.__getitem__, counts), counts.values()))


def _distance(card: CardDefinition, other: CardDefinition) -> tuple[bool, int, int, bool]:
    return (
        card.category != other.category,
        abs(card.cost - other.cost),
        abs(card.power - other.power),
        card.colors != other.colors,
    )
