"""A scenario's `given` in one regular shape, for the position editor, and back in its short form.

In the regular shape every area is a list of cards, and a number stands for that many blanks.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from itertools import count, groupby
from typing import Any

from cardlang.records.words import words_of
from cardlang.scenarios.driver import driver
from cardlang.scenarios.layout import FLAGS
from cardlang.scenarios.names import PLAYERS
from cardlang.studio.furniture import furniture

Given = dict[str, Any]
Pile = list[dict[str, Any] | int]

_MADE_LABEL = "card_"


def editor_layout(game: str) -> dict[str, Any]:
    its = driver(game)
    areas = [
        {
            "zone": zone,
            "label": words_of(game).zone(zone),
            "categories": area.categories,
            "most": area.most,
            "flags": [state for state in area.states if state in FLAGS],
            "counts": {k: v for k, v in furniture(game).card_counts.items() if k in area.states},
        }
        for zone, area in its.areas.items()
    ]
    return {"areas": areas, "counts": furniture(game).player_counts}


def regular(given: Given, game: str) -> Given:
    sides = {player: dict(given.get(player, {})) for player in PLAYERS}
    for side in sides.values():
        for zone, area in driver(game).areas.items():
            side[zone] = _listed(side.get(zone, area.blanks), area.most == 1)
    return given | sides


def _listed(written: Any, is_one_card: bool) -> Pile:
    if not is_one_card and isinstance(written, dict) and all(map(_is_count, written.values())):
        return [{"colors": colors.split("/")} for colors in Counter(written).elements()]
    items = written if isinstance(written, list) else [written]
    if is_one_card:
        items = [{} if item == 1 else item for item in items]
    return [{"card": item} if isinstance(item, str) else item for item in items if item != 0]


def short(given: Given, game: str) -> Given:
    """As a scenario file has it: without what a scenario assumes anyway."""
    written = dict(given)
    for player in PLAYERS:
        side = written[player] = dict(given[player])
        for zone, area in driver(game).areas.items():
            pile = _joined(side.pop(zone))
            if pile != [area.blanks] * bool(area.blanks):
                side[zone] = _shortest(pile, area.most == 1, zone == furniture(game).resource[0])
    return {key: value for key, value in written.items() if value != {}}


def _shortest(pile: Pile, is_one_card: bool, counts_colors: bool) -> object:
    match pile:
        case []:
            return 0
        case [int() as blanks]:
            return {} if is_one_card else blanks
        case [card] if is_one_card:
            return card
    plain = [c["colors"] for c in pile if isinstance(c, dict) and c.keys() == {"colors"}]
    runs = [("/".join(colors), len(list(alike))) for colors, alike in groupby(plain)]
    is_tally = counts_colors and len(plain) == len(pile) and len(dict(runs)) == len(runs)
    return dict(runs) if is_tally else pile


def _joined(pile: Pile) -> Pile:
    joined: Pile = []
    for are_blanks, items in groupby((item or 1 for item in pile if item != 0), _is_count):
        run = list(items)
        joined += [sum(item for item in run if isinstance(item, int))] if are_blanks else run
    return joined


def _is_count(item: object) -> bool:
    return type(item) is int


def with_cards(given: Given, game: str, change: Callable[[str, dict[str, Any]], Any]) -> Given:
    """With each card, blanks too, replaced by what `change` makes of its zone and its mapping."""

    def changed(zone: str, pile: Pile) -> Iterator[Any]:
        for item in pile:
            for card in [{}] * item if isinstance(item, int) else [item]:
                if card.get("under"):
                    card = card | {"under": list(changed("under", _listed(card["under"], False)))}
                yield change(zone, card)

    areas = driver(game).areas
    return given | {
        player: given[player] | {zone: list(changed(zone, given[player][zone])) for zone in areas}
        for player in PLAYERS
    }


def with_printed(given: Given, game: str, label: str, model: Given) -> Given:
    """The card of this label is printed as it is in the model, and lies as it does here."""
    states, areas = driver(game).cards.states, driver(game).areas

    def is_it(card: Any) -> bool:
        return isinstance(card, dict) and card.get("as") == label

    cards = (card for player in PLAYERS for zone in areas for card in model[player][zone])
    printed = {k: v for k, v in next(filter(is_it, cards), {}).items() if k not in states}

    def reprinted(card: Any) -> Any:
        is_changed = printed and is_it(card)
        return printed | {key: card[key] for key in states if key in card} if is_changed else card

    return given | {
        player: given[player] | {zone: list(map(reprinted, given[player][zone])) for zone in areas}
        for player in PLAYERS
    }


def labelled(given: Given, game: str) -> Given:
    """With a label on every card but the Leaders, so that any move can be written down."""
    numbers = count(1)

    def label(zone: str, card: dict[str, Any]) -> dict[str, Any]:
        is_named = "as" in card or zone == "leader"
        return card if is_named else {"as": f"{_MADE_LABEL}{next(numbers)}", **card}

    return with_cards(given, game, label)


def unlabelled(given: Given, game: str, used: Collection[str]) -> Given:
    """Less the labels that `labelled` made and that no move has used."""

    def strip(zone: str, card: dict[str, Any]) -> dict[str, Any]:
        label = str(card.get("as", ""))
        is_idle = label.removeprefix(_MADE_LABEL).isdecimal() and label not in used
        return {key: value for key, value in card.items() if not (is_idle and key == "as")}

    return with_cards(given, game, strip)
