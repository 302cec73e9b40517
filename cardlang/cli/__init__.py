"""The `cardlang` command: one module a subcommand, each a thin front to the library."""
