"""Limits that keep any game within memory and time, whatever its cards say."""

MOST_TOKENS = 100
"""That one player has in play, and so that one step makes."""
MOST_TOKENS_IN_A_GAME = 2000
MOST_MARKERS = 999_999
"""Of one name on one card."""
MOST_NESTING = 5
"""How deep abilities can stand in quotes, or be gained by way of other gained abilities."""
MOST_GAINED = 50
"""How many times over one card can have gained abilities."""
MOST_DICE = 100
"""Dice or coins at once."""
