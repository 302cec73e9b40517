"""A language server for files of cards."""
