"""Puts legal decks together from any cards, with no game played."""
