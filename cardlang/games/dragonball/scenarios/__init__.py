"""Dragon Ball's words for the positions, steps and facts of scenarios."""
