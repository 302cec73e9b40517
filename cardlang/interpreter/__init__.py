"""Turns the AST into behaviour. It knows what games have in common, and no one game."""
