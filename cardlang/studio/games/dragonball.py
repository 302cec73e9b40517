"""Dragon Ball in the studio."""

from cardlang.games.dragonball.energy import marker_mark
from cardlang.kernel.decisions import Decision, Option
from cardlang.studio.games import Furniture
from cardlang.studio.transcribing import Transcript


def _write(transcript: Transcript, decision: Decision, answer: Option) -> None:
    pass


FURNITURE = Furniture(
    title="Dragon Ball",
    field={
        "leader": "Leader",
        "unison": "Unison",
        "battle": "Battle Area",
        "combo": "Combo",
        "resolving": "Being played",
    },
    passing=frozenset({"unison", "combo", "resolving", "warp", "z_deck", "z_energy", "removed"}),
    resource=("energy", "Energy"),
    piles={
        "life": "Life",
        "deck": "Deck",
        "drop": "Drop",
        "warp": "Warp",
        "z_deck": "Z-Deck",
        "z_energy": "Z-Energy",
        "removed": "Removed",
    },
    alike=frozenset(),
    tallies={"Energy markers": marker_mark},
    causes={"rules": "[Servant]", "battle": "combos"},
    new_card={
        "category": "battle",
        "cost": 2,
        "power": 10000,
        "combo_cost": 0,
        "combo_power": 5000,
    },
    examples={
        "leader": ("[Auto] When this card attacks, draw 1 card.",),
        "battle": (
            "[Auto] When you play this card, draw 1 card.",
            "[Blocker]",
            "[Auto] When this card attacks, this card gets +5000 power for the turn.",
        ),
        "extra": ("[Activate: Main] Draw 2 cards.",),
        "unison": ("[+1] [Activate: Main] Draw 1 card.",),
    },
    only_on={
        "back": ("leader",),
        "specified": ("battle", "extra", "unison", "z-leader", "z-battle", "z-extra", "z-unison"),
    },
    fixed={"unison": {"cost": "X"}, "z-unison": {"cost": "X"}},
    card_counts={"markers": "Markers"},
    player_counts=(),
    write=_write,
)
