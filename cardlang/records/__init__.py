"""Games told in words and saved as logs. Only `recording` and `resuming` need the engine."""
