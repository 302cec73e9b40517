"""Moves that go differently for each keyword that is a rule, and not a skill that resolves."""

from cardlang.games.dragonball.staging import moves
from cardlang.language import nodes as n
from cardlang.language.nodes import SUBJECT
from cardlang.trials.conditions import require
from cardlang.trials.piece_finder import Finder
from cardlang.trials.pieces import OPPONENT, YOU, Unbuildable

_ITSELF = (n.This(),)
_BY_OPPONENT = n.Cause("effect", n.Player.OPPONENT)
_REFILLS = "[Auto] When you play this card, place the top card of your deck in your Drop Area."
_BATTLE_CARD = (n.Group(filters=(n.Is("kind", "battle"),)),)
_STRIKES = ("Critical", "Double Strike", "Triple Strike", "Quadruple Strike", "Victory Strike")
_STOPS_A_PLAY = (
    "[Counter: Play] The card being played is placed in its owner's Drop Area"
    " instead of being played."
)
_SHOWN_BY = {
    **dict.fromkeys(_STRIKES, n.When("deal_damage", _ITSELF)),
    **dict.fromkeys(("Dual Attack", "Triple Attack"), n.When("attack", _ITSELF)),
    "Barrier": n.When("choose", _ITSELF, cause=_BY_OPPONENT),
    "Blocker": n.When("block", _ITSELF),
    "Energy-Exhaust": n.When("move", _ITSELF, origin=("hand",), to="energy"),
    "Indestructible": n.When("ko", _ITSELF),
    "Revenge": n.When("attacked", _ITSELF, other=_BATTLE_CARD),
    "Servant": n.When("refresh", _ITSELF),
}


def deck_rule(keyword: str) -> n.DeckRule | None:
    """The cards that the keyword limits, and how many of them a deck can hold."""
    alike = (n.Group(filters=(n.Is("keyword", keyword), n.Without(n.Among(n.This())))),)
    rules = {
        "Dragon Ball": n.DeckRule(_ITSELF, 7),
        "Super Combo": n.DeckRule(alike, 4),
        "Ultimate": n.DeckRule(alike, 1),
    }
    return rules.get(keyword)


def demonstrate(finder: Finder, ability: n.Ability) -> None:
    sketch = finder.sketch
    for step in getattr(ability, "cost", ()):
        finder.planner.supplier.supply(step)
    for condition in getattr(ability, "conditions", ()):
        require(finder, condition)
    match ability.name if isinstance(ability, n.Keyword) else None:
        case None:
            pass
        case keyword if keyword in _SHOWN_BY:
            finder.stager.provoke(finder, _SHOWN_BY[keyword])
        case "Deflect":
            finder.stager.provoke(finder, n.When("play", _ITSELF))
            moves.counter_with(finder, OPPONENT, _STOPS_A_PLAY)
        case "Unique":
            name = n.Is("name", sketch.this.face.definition.name if sketch.this.face else "")
            moves.play(finder, sketch.add(YOU, "hand", [name], role="subject"))
        case "Invoker":
            both = [n.Is("color", "red"), n.Is("color", "blue")]
            sketch.add(YOU, "energy", both, role="prop")
            sketch.ensure_placed()
            wanted = (n.Group(filters=(*both, n.Limit("cost", "==", 2))),)
            finder.stager.provoke(finder, n.When("use", wanted, n.Player.YOU))
        case "Warrior of Universe 7":
            sketch.ensure_placed()
            warrior = [n.Is("trait", "Universe 7"), n.Is("color", "red")]
            one_orb = [n.Limit(stat, "==", 1) for stat in ("cost", "specified")]
            sketch.during(YOU)
            sketch.add(YOU, "energy", [n.Is("color", "blue")])
            sketch.moves.append({"play": sketch.add(YOU, "hand", warrior + one_orb, "subject")})
        case "Wormhole":
            sketch.ensure_placed()
            _over_realm_twice(finder)
        case "Empower":
            color = n.Is("color", next(iter(getattr(ability, "colors", ())), "red"))
            sketch.add(YOU, "unison", [color], role="subject")
            is_z = sketch.face.definition.category.startswith("z-")
            moves.play(finder, sketch.place_this("z_deck" if is_z else "hand"))
        case _:
            raise Unbuildable


def _over_realm_twice(finder: Finder) -> None:
    """The first card's arrival fills the Drop again for the second."""
    sketch = finder.sketch
    sketch.during(YOU)
    sketch.add(YOU, "drop")
    for _ in range(2):
        piece = sketch.add(YOU, "hand", [n.Is("keyword", "Over Realm")], role="subject")
        piece.text.append(_REFILLS)
        sketch.moves.append({"activate": piece, "skill": "Over Realm"})
    finder.named[SUBJECT] = []
