"""Runs a command again whenever its files change."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import click

from cardlang.cli.mistakes import echo_error
from cardlang.cli.output import echo, styled
from cardlang.errors import CardlangError
from cardlang.formats.stored_files import fingerprint

_PAUSE = 0.25


def watch_files(paths: Sequence[str], run: Callable[[], object]) -> None:
    """Polling needs nothing of the system, and also sees network drives and replaced files."""
    seen = None
    with suppress(KeyboardInterrupt):
        while True:
            if (now := fingerprint(paths)) != seen:
                seen = now
                click.clear()
                try:
                    run()
                except BrokenPipeError:
                    raise
                except (CardlangError, OSError) as error:  # a file may be half saved
                    echo_error(error, err=False)
                echo(styled("Watching for changes. Press Ctrl+C to stop.", dim=True))
            time.sleep(_PAUSE)
