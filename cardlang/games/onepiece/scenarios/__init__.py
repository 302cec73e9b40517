"""One Piece's words for the positions, steps and facts of scenarios."""
