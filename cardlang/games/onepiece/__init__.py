"""The One Piece Card Game."""
