"""`cardlang lsp`."""

import os

import click

from cardlang.cli.options import cards_option


@click.command("lsp")
@cards_option
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # some editors add it
def command(card_paths: tuple[str, ...]) -> None:
    """Run the language server, on standard input and output.

    An editor starts it. It gives diagnostics, completion, the reading on hover, quick fixes and
    formatting.
    """
    from cardlang.lsp.server import make_server

    make_server([os.path.abspath(path) for path in card_paths]).start_io()
