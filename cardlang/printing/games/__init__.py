"""What each game prints on its cards."""
