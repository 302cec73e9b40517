"""Dragon Ball in the studio."""

from cardlang.games.dragonball.language.notation import SKILLS
from cardlang.games.dragonball.rules.terms import face
from cardlang.kernel.decisions import Decision, Option
from cardlang.studio.furniture import Furniture
from cardlang.studio.transcript import Step, Transcript


def _write(transcript: Transcript, decision: Decision, answer: Option) -> None:
    step, name = transcript.step, transcript.name
    match decision.kind, answer.action:
        case "main", "activate":
            step |= _activation(transcript, answer, "activate_main")
        case ("main", _) | ("block", "block") | ("charge", "charge"):
            transcript.write_move(answer)
            if answer.action == "play" and answer.number is not None:
                step["x"] = answer.number
        case "offense" | "defense", "activate":
            transcript.add(decision.kind, _activation(transcript, answer, "activate_battle"))
        case "offense" | "defense" | "counter" | "z_energy", _ if answer.card is not None:
            transcript.add(decision.kind, name(answer.card))


def _activation(transcript: Transcript, answer: Option, timing: str) -> Step:
    """A scenario names a keyword's skill by the keyword, and counts the others."""
    game, written = transcript.game, Step(activate=transcript.name(answer.card))
    usable = face(game, game.state.cards[answer.card or 0]).usable
    used = next(each for each in usable if each.routine.index == answer.number)
    if keyword := next((word for word in SKILLS if word in used.routine.skills), None):
        written["skill"] = keyword
        alike = [each for each in usable if keyword in each.routine.skills]
    else:
        alike = [e for e in usable if timing in e.timings and "keyword" not in e.routine.skills]
    if used in alike[1:]:
        written["ability"] = alike.index(used) + 1
    return written


FURNITURE = Furniture(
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
    two_sided=("leader",),
    only_on={
        "specified": ("battle", "extra", "unison", "z-leader", "z-battle", "z-extra", "z-unison"),
    },
    fixed={"unison": {"cost": "X"}, "z-unison": {"cost": "X"}},
    card_counts={"markers": "Markers"},
    player_counts=(),
    write=_write,
)
