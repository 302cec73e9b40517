"""The text of made-up cards: a sample of each keyword and timing."""

from cardlang.games.dragonball.language.notation import TIMINGS

NOUNS = {
    "battle": "Battle Card",
    "extra": "Extra Card",
    "unison": "Unison Card",
    "leader": "Leader Card",
}
EVOLVING = "Choose up to 1 {} in your hand and evolve this card into it."
_ANY = "<Ash>"
_KEYWORDS = {
    "Aegis": "[Aegis Red/Blue]",
    "Alliance": "[Alliance Red/Blue] Draw 1 card.",
    "Arrival": "[Arrival Red/Blue] (1)",
    "Awaken": "[Awaken] When your life is at 4 or less: Draw 1 card.",
    "Awaken: Surge": "[Awaken: Surge] When your life is at 4 or less: Draw 1 card.",
    "Wish": "[Wish] When your life is at 4 or less: Draw 1 card.",
    "Dark Over Realm": "[Dark Over Realm 1]",
    "Over Realm": "[Over Realm 1]",
    "Empower": "[Empower Red 1]",
    "Evolve": "[Evolve] (1): {other}",
    "EX-Evolve": "[EX-Evolve] (1): {other}",
    "Xeno-Evolve": "[Xeno-Evolve] (1): {other}",
    "Revive": "[Revive Red/Blue]",
    "Successor": "[Successor] (1)",
    "Swap": "[Swap {cost}] (1): {other}",
    "Union": "[Union-Absorb] (1): Play up to 1 {other} from your hand on top of this card.",
    "Union-Absorb": "[Union-Absorb] (1): Play up to 1 {other} from your hand on top of this card.",
    "Union-Fusion": "[Union-Fusion] (1): {other} and <Birch>",
    "Union-Potara": "[Union-Potara] (1): {other} and <Birch>",
    "Z-Awaken": "[Z-Awaken] (1): {other}",
    "Z-Stack": "[Z-Stack 1] {other}",
}
_TIMINGS = {
    "auto": "[Auto] When this card attacks, draw 1 card.",
    "permanent": "[Permanent] This card can attack Battle Cards in Active Mode.",
    "activate": "[Activate: Main] Draw 1 card.",
    "counter": "[Counter: Attack] Draw 1 card.",
}


def keyword_line(keyword: str, other: str = _ANY, cost: int = 3) -> str:
    """`other` and `cost` describe the card that the keyword calls for."""
    return _KEYWORDS.get(keyword, f"[{keyword}]").format(other=other, cost=cost)


def mention_line(aspect: str, value: str) -> str:
    """Text that speaks of this name, character or trait; `aspect` may begin with a keyword."""
    where, _, what = aspect.rpartition(" ")
    other = {"name": "{%s}", "trait": "<<%s>>"}.get(what, "<%s>") % value
    if where == "mention":
        return f"[Activate: Main] Play up to 1 {other} from your hand."
    return keyword_line(where, other)


def timing_line(timing: str) -> str:
    return _TIMINGS.get(timing) or f"[{TIMINGS[timing]}] Draw 1 card."
