"""The files that cardlang reads and writes: sets, spreadsheets, card data and deck lists."""
