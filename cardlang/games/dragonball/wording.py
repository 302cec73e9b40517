"""Dragon Ball's own words, for the renderer."""

from types import MappingProxyType

from cardlang.games.dragonball.language.dialect import DIALECT
from cardlang.games.dragonball.language.notation import TIMINGS
from cardlang.language.nodes import Condition, Filter, Setting, Step, When
from cardlang.language.parser import Parser
from cardlang.language.rendering.renderer import Renderer
from cardlang.language.rendering.voice import Unsayable, Voice
from cardlang.language.rendering.wording import Wording


class DragonBallWording(Wording):
    timings = TIMINGS
    kinds = MappingProxyType(
        {"leader": "Leader", "battle": "Battle Card", "extra": "Extra", "unison": "Unison"}
    )
    zones = MappingProxyType(
        {
            "hand": "hand", "deck": "deck", "drop": "Drop", "warp": "Warp", "life": "life",
            "energy": "energy", "z_energy": "Z-Energy", "z_deck": "Z-Deck",
            "battle": "Battle Area", "leader": "Leader Area", "unison": "Unison Area",
            "combo": "Combo Area",
        }
    )  # fmt: skip
    stats = MappingProxyType({"cost": "energy cost"})
    resources = frozenset()
    unique = frozenset({"leader", "unison"})

    def family(self, aspect: str, value: str) -> str:
        return f"<{value}>" if aspect == "character" else f"<<{value}>>"

    def setting(self, setting: Setting) -> str:
        raise Unsayable(setting)

    def tag(self, condition: Condition) -> str | None:
        return None

    def symbol(self, cost: Step) -> str | None:
        return None

    def trait(self, item: Filter) -> str | None:
        return None

    def clause(self, voice: Voice, step: Step) -> str | None:
        return None

    def event(self, voice: Voice, event: When) -> str | None:
        return None

    def participle(self, event: When) -> str | None:
        return None


RENDERER = Renderer(DragonBallWording(), Parser(DIALECT))
