"""One Piece's own words, for the renderer."""

from types import MappingProxyType

from cardlang.games.onepiece.dialect import DIALECT, DON
from cardlang.games.onepiece.notation import TIMINGS
from cardlang.language.nodes import (
    Condition,
    Filter,
    Grant,
    Group,
    Limit,
    Matches,
    Modify,
    Move,
    Place,
    Player,
    Quantity,
    Select,
    Setting,
    Step,
    This,
    When,
)
from cardlang.language.parser import Parser
from cardlang.language.rendering import phrases
from cardlang.language.rendering.amounts import BOUNDS, unscaled
from cardlang.language.rendering.english import with_article
from cardlang.language.rendering.renderer import Renderer
from cardlang.language.rendering.voice import Voice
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
    resources = frozenset({"don"})
    unique = frozenset({"leader", "stage"})

    def family(self, aspect: str, value: str) -> str:
        return f"<{value.capitalize()}>" if aspect == "attribute" else f"{{{value}}}"

    def setting(self, setting: Setting) -> str:
        return f"your {self.zones[setting.name]} consists of {setting.value} cards"

    def tag(self, condition: Condition) -> str | None:
        match condition:
            case Matches(This(), (Limit("under", ">=", int(number)),)) if number < 100:
                return f"[DON!! x{number}]"
        return None

    def symbol(self, cost: Step) -> str | None:
        match cost:
            case Move(Select(Quantity(int(number), most), among), Place("don_deck")):
                if number == most and among == (Group(Player.YOU, (), DON),):
                    return f"DON!! −{number}"
        return None

    def trait(self, item: Filter) -> str | None:
        match item:
            case Limit("under", ">=", 1):
                return "a DON!! card given"
            case Limit("under", operator, int(number)) if operator in BOUNDS:
                return f"{number}{BOUNDS[operator]} DON!! cards given"
            case Limit("counter", ">", 0):
                return "a Counter"
        return None

    def clause(self, voice: Voice, step: Step) -> str | None:
        match step:
            case Move(Select(count, (Group(_, ("don_deck",)),)), Place("cost", rested=rested)) if (
                isinstance(unscaled(count.most), int | None)
            ):
                it = "them" if phrases.is_plural(voice, step.cards) else "it"
                ending = f"rest {it}" if rested else f"set {it} as active"
                return f"add {phrases.target(voice, step.cards)} and {ending}"
            case Grant(cards, (Modify("phase_don", int(number)),), until):
                placed = "card placed during {} DON!! Phase is"
                if number != 1:
                    placed = "cards placed during {} DON!! Phase are"
                placed = placed.format(voice.owner(voice.groups(cards)[0].owner))
                host = phrases.target(voice, cards, is_object=False)
                return f"{number} DON!! {placed} given to {host} {voice.duration(until)}".rstrip()
        return None

    def event(self, voice: Voice, event: When) -> str | None:
        match event:
            case When("deal_damage", subject, None) if subject:
                attacker = phrases.pattern(voice, subject)
                return f"{attacker}'s attack deals damage to your opponent's Life"
            case When("ability", subject, None, timing=timing) if subject:
                cards = phrases.pattern(voice, subject)
                return f"{cards}'s {voice.timing(timing)} effect activates"
            case When("ability", player=None, timing=timing):
                return f"{with_article(voice.timing(timing))} activates"
            case When("life_out", player=player):
                return f"{voice.owner(player)} number of Life cards becomes 0"
            case When("deck_out", player=player):
                return f"{voice.owner(player)} deck is reduced to 0"
        return None

    def participle(self, event: When) -> str | None:
        return "given a DON!! card" if event.happens == "given" else None


RENDERER = Renderer(OnePieceWording(), Parser(DIALECT))
