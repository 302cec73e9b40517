"""Dragon Ball in scenarios: positions and facts."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from cardlang.games.dragonball.language.notation import COLORS, KEYWORDS, SKILLS
from cardlang.games.dragonball.rules import energy
from cardlang.games.dragonball.scenarios.steps import ACTIONS, DragonBallChoices, bare_keyword
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.driver import Action, Driver
from cardlang.scenarios.facts import FactReader, Facts, equal, pile_counts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.layout import IN_PLAY, MOST_IN_PILE, PLAYED, Area, CardRules, Layout
from cardlang.scenarios.model import Fact

_DECK_CARDS = ("battle", "extra", "unison")
_Z_CARDS = ("z-battle", "z-extra", "z-unison", "z-leader")
_UNDER = Area((*_DECK_CARDS, *_Z_CARDS))
_UNDER_Z_LEADER = Area(("leader", *_UNDER.categories), ("flipped",), blanks=1)
_ENERGY_MODES = {"active": ("energy", False), "rested": ("energy", True)}


class DragonBallFacts(Facts):
    piles = (
        "battle", "hand", "deck", "life", "drop", "warp", "energy", "z_deck", "z_energy",
        "unison", "combo",
    )  # fmt: skip
    flags = (*Facts.flags, "hidden")
    has_nameless_markers = True
    keywords = (*KEYWORDS, *SKILLS, "Union")
    stats: ClassVar = {stat: stat for stat in ("combo_power", "combo_cost")}

    def of_player(self) -> dict[str, FactReader]:
        return super().of_player() | {"energy": self._energy, "energy_markers": _energy_markers}

    def keyword(self, field: Field) -> str:
        return super().keyword(bare_keyword(field))

    def _energy(self, name: str, player: int, field: Field) -> list[Fact]:
        if isinstance(field.value, dict):
            return pile_counts(_ENERGY_MODES)(name, player, field)
        return self.pile("energy", name, player, field)


def _energy_markers(name: str, player: int, field: Field) -> list[Fact]:
    return [equal(name, field, field.number(), lambda game: energy.markers(game, player))]


def _back_like_front(fields: Mapping[str, Any]) -> dict[str, Any]:
    """A made-up Leader that is given no back is the same on both sides."""
    if str(fields["category"]).strip().lower() != "leader" or fields.get("back"):
        return {}
    return {f"back_{key}": fields[key] for key in ("name", "power", "text") if key in fields}


class DragonBallDriver(Driver):
    game = "dragonball"
    cards = CardRules(
        game,
        blank={"cost": 1, "power": 5000},
        out_of_play=_UNDER,
        other_flags=("hidden",),
        by_category={
            "leader": {"power": 10000},
            "z-leader": {"cost": 0, "power": 10000},
            "unison": {"cost": "X"},
            "z-unison": {"cost": "X"},
        },
        implied=_back_like_front,
        tells_apart=True,
    )
    areas: ClassVar[Mapping[str, Area]] = {
        "leader": Area(("leader", "z-leader"), IN_PLAY, blanks=1, most=1),
        "unison": Area(("unison", "z-unison"), (*PLAYED, "hidden"), most=1, markers=1),
        "battle": Area(("battle", "extra", "z-battle", "z-extra"), (*PLAYED, "hidden")),
        "energy": Area(_DECK_CARDS, ("rested", "hidden")),
        "hand": Area(_DECK_CARDS),
        "drop": Area(_DECK_CARDS),
        "warp": Area(_DECK_CARDS),
        "z_deck": Area((*_Z_CARDS, *_DECK_CARDS), ("face_up",)),
        "z_energy": Area(_DECK_CARDS),
        "life": Area(_DECK_CARDS, ("face_up",), blanks=8),
        "deck": Area(_DECK_CARDS, blanks=20),
    }
    actions: ClassVar[Mapping[str, Action]] = ACTIONS
    other_keys = ("energy_markers",)
    choices = DragonBallChoices
    facts = DragonBallFacts

    def lay_out(self, layout: Layout, player: int, side: Field) -> None:
        for zone, area in self.areas.items():
            given, first = side[zone], len(layout.placements)
            if zone == "energy" and _counts_colors(given):
                _place_energy(layout, player, area, given)
                continue
            if zone == "z_deck":
                _fill_z_deck(layout, player, area, given)
                continue
            written = dict(layout.fill(player, zone, area, given))
            for uid in range(first, len(layout.placements)):
                if zone == "leader" or uid in written:
                    _stack(layout, uid, written.get(uid, given))
            if zone == "leader" and (markers := side["energy_markers"].number_or(0)):
                tallies = ((energy.MARKERS, markers),)
                layout.placements[first] = replace(layout.placements[first], tallies=tallies)


def _fill_z_deck(layout: Layout, player: int, area: Area, given: Field) -> None:
    """A made-up card that lies face up there is a Battle Card, unless it says otherwise."""
    for card in given.items():
        is_face_up = card["face_up"].is_given and card["face_up"].flag()
        categories = (*_DECK_CARDS, *_Z_CARDS) if is_face_up else _Z_CARDS
        layout.fill(player, "z_deck", replace(area, categories=categories), card)


def _colors_in(key: str) -> list[str]:
    return re.split(r"\s*/\s*", key.strip().lower())


def _counts_colors(given: Field) -> bool:
    keys = given.value if isinstance(given.value, dict) else None
    return keys is not None and (not keys or any(_colors_in(str(k))[0] in COLORS for k in keys))


def _place_energy(layout: Layout, player: int, area: Area, given: Field) -> None:
    for key, count in given.entries().items():
        colors = [replace(count, value=color).word(COLORS) for color in _colors_in(key)]
        name = f"{'/'.join(colors).title()} Energy"
        blank = layout.made_up(replace(count, value=None), area, colors=colors, name=name)
        layout.place(Placement(blank, player, "energy"), count.number(0, MOST_IN_PILE))


def _stack(layout: Layout, uid: int, card: Field) -> None:
    placed = layout.placements[uid]
    covers_leader = placed.zone == "leader" and placed.definition.category == "z-leader"
    beneath = layout.stack(uid, card, _UNDER_Z_LEADER if covers_leader else None)
    if covers_leader and all(each.definition.category != "leader" for each in beneath):
        raise card["under"].error("impossible-position", "a Z-Leader needs a Leader under it")


DRIVER = DragonBallDriver()
