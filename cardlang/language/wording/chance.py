"""Says dice and coins, and what they leave to be asked about."""

from cardlang.language import nodes as n
from cardlang.language.wording.english import spaced
from cardlang.language.wording.voice import Voice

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
        case n.Compare(n.Named("result", n.Player() as player), "==" | "<=" | ">=" as sign, int()):
            bound = {"==": "", "<=": " or less", ">=": " or more"}[sign]
            return f"{voice.player(player)} rolled {test.right}{bound}"
    return None
