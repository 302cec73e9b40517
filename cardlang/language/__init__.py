"""Card text to AST and back."""
