"""Finds the cards of a set that are too strong or too weak, by playing them in drafted decks."""
