"""The text of made-up cards: a sample of each keyword and timing, and the sentences of props."""

from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.language import nodes as n
from cardlang.language.filters import kind_of
from cardlang.trials.pieces import Unbuildable

NOUNS = {
    "battle": "Battle Card",
    "extra": "Extra Card",
    "unison": "Unison Card",
    "leader": "Leader Card",
}
_PLACES = {
    "drop": "Drop Area", "warp": "Warp", "combo": "Combo Area", "z_energy": "Z-Energy",
    "z_deck": "Z-Deck",
}  # fmt: skip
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


def sentence(step: n.Step) -> str:
    match step:
        case n.Draw(count):
            return f"Draw {count.most} card"
        case n.By(_, (n.Draw(count),)):
            return f"Your opponent draws {count.most} card"
        case n.Damage(player):
            return "Take 1 damage" if player is n.Player.YOU else "Deal 1 damage to your opponent"
        case n.KnockOut(n.Select() as cards):
            return f"Choose {_cards(cards)} and KO it"
        case n.SetState(n.Select() as cards, "face_up"):
            return f"Choose {_cards(cards)} and flip it face up"
        case n.SetState(n.Select() as cards, state):
            mode = "Rest" if state == "rested" else "Active"
            return f"Choose {_cards(cards)} and switch it to {mode} Mode"
        case n.Play(n.Select() as cards):
            return f"Choose {_cards(cards)} and play it"
        case n.Combo(n.Select() as cards):
            return f"Choose {_cards(cards)} and combo with it"
        case n.Grant(n.Select() as cards, (n.Modify(_, by),)):
            return f"Choose {_cards(cards)} and it gets {by:+} power for the turn"
        case n.Grant(n.Select() as cards, (n.Negate(),)):
            return f"Choose {_cards(cards)} and negate its skills for the turn"
        case n.Attach(n.Select() as cards):
            return f"Choose {_cards(cards)} and place it under this card"
        case n.Mark(n.Select() as cards):
            return f"Choose {_cards(cards)} and remove 1 marker from it"
        case n.Move(n.Select(position="top") as cards, place) if cards.among[0].zones == ("deck",):  # type: ignore[union-attr]
            return f"Place the top card of {_whose(cards)} deck {_place(place)}"
        case n.Move(n.Select() as cards, place):
            return f"Choose {_cards(cards)} and place it {_place(place)}"
    raise Unbuildable


def _whose(cards: n.Select) -> str:
    is_own = getattr(cards.among[0], "owner", None) is n.Player.YOU
    return "your" if is_own else "your opponent's"


def _cards(cards: n.Select) -> str:
    (group,) = cards.among
    assert isinstance(group, n.Group)
    count, noun = cards.count.most, NOUNS.get(kind_of(group), "card")
    if not group.zones:
        return f"up to {count} of {_whose(cards)} {noun}s"
    zone = _PLACES.get(group.zones[0], group.zones[0])
    return f"up to {count} {noun} in {_whose(cards)} {zone}"


def _place(place: n.Place) -> str:
    zone = _PLACES.get(place.zone, place.zone)
    return f"{'at the bottom of' if place.zone == 'deck' else 'in'} its owner's {zone}"
