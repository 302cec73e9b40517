"""One Piece in the studio."""

from cardlang.kernel.decisions import DONE, Decision, Option
from cardlang.kernel.state import NO_CARD
from cardlang.scenarios.names import PLAYERS
from cardlang.studio.furniture import Furniture
from cardlang.studio.transcript import Transcript


def _write(transcript: Transcript, decision: Decision, answer: Option) -> None:
    step, name, cards = transcript.step, transcript.name, transcript.game.state.cards
    match decision.kind, answer.action:
        case ("main", _) | ("block", "block"):
            transcript.write_move(answer)
            if answer.action == "activate" and answer.number != 1:
                step["ability"] = answer.number
        case "counter", "counter":
            is_usual = answer.target in (None, transcript.game.state.marks.get("target"))
            card = name(answer.card)
            written = card if is_usual else {"card": card, "to": name(answer.target)}
            transcript.add("counter", written)
        case "alike", _ if answer != DONE and answer.card is not None:
            if (don := cards[answer.card]).host != NO_CARD:
                transcript.add("return_don", name(don.host))
            elif don.owner != decision.player:
                step["whose"] = PLAYERS[don.owner]


FURNITURE = Furniture(
    field={
        "leader": "Leader",
        "characters": "Characters",
        "stage": "Stage",
        "resolving": "Resolving",
    },
    passing=frozenset({"stage", "resolving", "removed"}),
    resource=("cost", "DON!!"),
    piles={
        "life": "Life",
        "deck": "Deck",
        "trash": "Trash",
        "don_deck": "DON!! deck",
        "removed": "Removed",
    },
    alike=frozenset({"don_deck", "cost"}),
    causes={"rules": "given DON!!"},
    new_card={"category": "character", "cost": 3, "power": 4000, "counter": 1000},
    examples={
        "leader": ("[DON!! x1] [When Attacking] Draw 1 card and trash 1 card from your hand.",),
        "character": (
            "[On Play] Draw 1 card.",
            "[Blocker]",
            "[On Play] K.O. up to 1 of your opponent's Characters with a cost of 3 or less.",
            "[DON!! x1] [When Attacking] This Character gains +2000 power during this turn.",
        ),
        "event": (
            "[Main] Draw 2 cards and trash 1 card from your hand.",
            "[Counter] Your Leader gains +4000 power during this battle.",
        ),
        "stage": ("[Your Turn] All of your Characters gain +1000 power.",),
    },
    two_sided=(),
    only_on={"attributes": ("leader", "character")},
    fixed={},
    card_counts={"don": "DON!!"},
    player_counts=((("don", "active"), "Active DON!!"), (("don", "rested"), "Rested DON!!")),
    write=_write,
)
