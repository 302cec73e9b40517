"""The command group: finds subcommands, and turns errors into messages and exit statuses."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from cardlang.cli.mistakes import echo_error, message_of
from cardlang.cli.options import EMPTY_JSON
from cardlang.cli.output import echo_json
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import InputError
from cardlang.stored_results import keep_results

# Each is a module of cardlang.cli, with a "_" after a name that Python has, that has a `command`.
COMMANDS = (
    *("demo", "studio", "check", "explain", "try", "test", "simulate", "compare", "similar"),
    *("balance", "build", "loops"),
    *("play", "replay", "print", "fmt", "diff", "init", "import", "export", "schema", "lsp"),
)
_OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = cmd_name + "_" * (cmd_name in ("try", "print", "import"))
        command: click.Command = import_module(f"cardlang.cli.{module}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly on this
        except (CardlangError, OSError) as error:
            if EMPTY_JSON in ctx.meta:
                found = error.diagnostics if isinstance(error, InputError) else ()
                failure = {"error": message_of(error), "diagnostics": found}
                echo_json(ctx.meta[EMPTY_JSON] | failure)
            else:
                echo_error(error)
            ctx.exit(2 if isinstance(error, OSError) else 1)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardlang")
def cli() -> None:
    """Check, explain, test and play trading cards from their printed text.

    Exit status: 0 all is well, 1 the cards, decks or scenarios have errors, 2 a wrong call.
    """


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe would get the system's code page, which lacks the signs that cards print.
            encoding = None if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace")
    # Most of what a command makes lives to its end, so a search for garbage seldom finds any,
    # and the one that Python makes as it exits serves nothing.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)
    atexit.register(gc.freeze)
    keep_results()
    cli(prog_name="cardlang")
