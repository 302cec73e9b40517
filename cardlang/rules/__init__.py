"""The rules that games have in common, and the `Rulebook` that each of them fills in."""
