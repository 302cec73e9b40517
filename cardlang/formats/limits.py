"""How large input may be. Each is far above real use; docs/files.md states them."""

MAX_FILE_BYTES = 32 * 2**20
MAX_UNPACKED_BYTES = 128 * 2**20
MAX_LINES = 2_000_000
MAX_NESTING = 64
MAX_ALIASED_VALUES = 1_000_000
MAX_CARDS_IN_FILE = 100_000
MAX_REPEATED_KEYS = 1_000
MAX_COLUMNS = 256
MAX_TITLE_ROWS = 50  # with the row of headings
MAX_DECK_CHARACTERS = 100_000
MAX_DECK_CARDS = 1_000
MAX_WORDS_IN_FILE = 1_000
"""Keywords, tokens or zones."""
