"""Says dice and coins, and what they leave to be asked about."""

from cardlang.language import nodes as n
from cardlang.language.wording.english import spaced
from cardlang.language.wording.voice import Voice

_BOUNDS = {"==": "", "<=": " or less", ">=": " or more"}
FACES = ("heads", "tails")


def roll(voice: Voice, step: n.Roll) -> str:
    voice.is_one_coin = step == n.Roll(1, None)
    number = "a" if step.count == 1 else voice.figure(step.count)
    is_one = number in ("a", "1")
    if step.sides is None:
        return spaced("flip", number, "coin" if is_one else "coins", voice.rate(step.count))
    sides = f"{step.sides}-sided" * (step.sides != 6)
    return spaced("roll", number, sides, "die" if is_one else "dice", voice.rate(step.count))


def outcome(voice: Voice, test: n.Compare) -> str | None:
    match test:
        case n.Compare(n.Named(face, None), ">=", 1) if face in FACES and voice.is_one_coin:
            return f"the coin is {face}"
        case n.Compare(n.Named(face, n.Player() as player), ">=", 1) if face in FACES:
            return f"{voice.player(player)} flipped {face}"
        case n.Compare(n.Named("result", n.Player() as player), sign, int(number)) if (
            sign in _BOUNDS
        ):
            return f"{voice.player(player)} rolled {number}{_BOUNDS[sign]}"
    return None


def shown(test: n.Condition) -> str | None:
    """As it follows "when you roll" or "when you flip"."""
    match test:
        case n.Compare(n.Named(face), ">=", 1) if face in FACES:
            return face
        case n.Compare(n.Named("result"), sign, int(number)) if sign in _BOUNDS:
            return f"{number}{_BOUNDS[sign]}"
        case n.Compare(n.Remainder(n.Named("result"), 2), "==", odd):
            return "an odd number" if odd else "an even number"
        case n.And((n.Compare(n.Named("result"), ">=", low), n.Compare(n.Named(), "<=", high))):
            return f"{low} to {high}"
        case n.Or(options) if all(said := [shown(each) for each in options]):
            return " or ".join(map(str, said))
    return None
