"""What a freshly built skill may still leave open. `settling` removes it all."""

from cardlang.language.nodes import Is

ZONES = (
    "battle", "combo", "deck", "drop", "energy", "hand", "leader", "life", "unison", "warp",
    "z_deck", "z_energy",
)  # fmt: skip
"""What "all areas" are."""
TOKEN = Is("class", "token")
Z_CARD = Is("class", "z")
COPY = Is("state", "copy")
IN_PLAY = Is("draft", "in play")
"""The text rules out energy."""


def ignoring(keyword: str) -> Is:
    return Is("draft ignoring", keyword)
