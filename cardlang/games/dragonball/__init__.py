"""The Dragon Ball Super Card Game."""
