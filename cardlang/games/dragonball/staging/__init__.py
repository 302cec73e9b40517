"""How `try` stages Dragon Ball."""
