"""What a designer does with cards before playing them: lint, format, edit and compare."""
