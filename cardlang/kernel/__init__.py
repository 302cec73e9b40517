"""Zones, cards, events and decisions. Nothing here knows any game."""
