"""What a freshly built skill may still leave open. `settling` removes it all."""

from dataclasses import dataclass

from cardlang.language.nodes import Combo, Is, Matches, Place, Play, Player

ZONES = (
    "battle", "combo", "deck", "drop", "energy", "hand", "leader", "life", "unison", "warp",
    "z_deck", "z_energy",
)  # fmt: skip
"""What "all areas" are."""
TOKEN = Is("class", "token")
Z_CARD = Is("class", "z")
COPY = Is("state", "copy")
IN_PLAY = Is("unbound", "in play")
"""The text rules out energy."""


def ignoring(keyword: str) -> Is:
    return Is("unbound ignoring", keyword)


EACH_SORT = Is("unbound", "each")
"""In "at least 1 A, B, and C", each is counted by itself."""

OTHER_COLOR = Is("unbound", "other color")
"""Any but the colour that the skill named last."""


@dataclass(frozen=True, slots=True)
class PlayInto(Play):
    """Said with whose area the cards go to, which must be their owner's."""

    owner: Player | None = None


@dataclass(frozen=True, slots=True)
class ComboInto(Combo):
    """Likewise, but the area can also be that of whoever acts."""

    owner: Player | None = None


@dataclass(frozen=True, slots=True)
class WasSo(Matches):
    """Asked of the cards as they were before the last step."""


ACTORS = Is("unsaid", "owner")
"""Unless an owner is named, the cards are those of whoever acts."""

BACK = Place("back")
"""The end of the deck that was looked at."""

AT_RANDOM = Is("unbound", "at random")
"""The chooser must not have seen the cards."""
