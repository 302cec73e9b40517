"""Bots, batches of games, and what their results say about cards and decks."""
