"""One Piece's own words, for the renderer."""

from types import MappingProxyType

from cardlang.games.onepiece.language.dialect import DIALECT
from cardlang.games.onepiece.language.notation import TIMINGS
from cardlang.games.onepiece.wording import (
    abilities,
    cards,
    conditions,
    events,
    steps,
    terms,
    traits,
)
from cardlang.language.parser import Parser
from cardlang.language.rendering.renderer import Renderer
from cardlang.language.rendering.wording import Wording


class OnePieceWording(Wording):
    timings = TIMINGS
    kinds = MappingProxyType(
        {
            "leader": "Leader", "character": "Character", "stage": "Stage", "event": "Event",
            "don": "DON!!",
        }
    )  # fmt: skip
    zones = MappingProxyType(
        {
            "hand": "hand", "deck": "deck", "trash": "trash", "life": "Life cards",
            "field": "field", "cost": "cost area", "characters": "Character area",
            "stage": "Stage area", "leader": "Leader area", "don_deck": "DON!! deck",
        }
    )  # fmt: skip
    stats = MappingProxyType({"counter": "Counter"})
    aspects = MappingProxyType({"name": "card name"})
    relations = MappingProxyType(
        {
            "<": "less than", "<=": "equal to or less than", "==": "equal to",
            ">=": "equal to or more than", ">": "more than",
        }
    )  # fmt: skip
    done = MappingProxyType({"knocked_out": "K.O.'d", "moved": "returned", "that": "selected"})
    pile_nouns = MappingProxyType({"life": "Life card"})
    base, effect, cannot, minus = "base", "effect", "cannot", "−"
    calls_itself_by_kind, otherwise_is_outermost, opens_with_moment = True, True, False
    resources = frozenset({"don"})
    unique = frozenset({"leader", "stage"})

    ability = staticmethod(abilities.ability)
    link = staticmethod(steps.link)
    clause = staticmethod(steps.clause)
    selection = staticmethod(cards.selection)
    fitting = staticmethod(cards.fitting)
    held = staticmethod(cards.held)
    source = staticmethod(terms.source)
    terms = staticmethod(terms.terms)
    trait = staticmethod(traits.trait)
    condition = staticmethod(conditions.condition)
    event = staticmethod(events.event)
    predicate = staticmethod(events.predicate)
    participle = staticmethod(events.participle)
    deed = staticmethod(events.deed)

    def family(self, aspect: str, value: str) -> str:
        return f"<{value.capitalize()}>" if aspect == "attribute" else f"{{{value}}}"


RENDERER = Renderer(OnePieceWording(), Parser(DIALECT))
