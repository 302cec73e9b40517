"""Random games between random decks, with what must always hold checked as they go."""
