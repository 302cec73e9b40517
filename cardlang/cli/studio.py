"""`cardlang studio`."""

import errno
from contextlib import ExitStack, suppress
from pathlib import Path

import click

from cardlang.cli.options import cards_option
from cardlang.cli.output import echo, styled

_USUAL_PORT = 8642
_PORTS_TRIED = 20


@click.command("studio")
@click.argument("path", required=False, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"By default {_USUAL_PORT}, or the next that is free. 0 is any free port.",
)
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@cards_option
def command(
    path: Path | None, port: int | None, no_open: bool, card_paths: tuple[str, ...]
) -> None:
    """Design, try, play and print cards in the browser.

    PATH is a set file, or a folder of them. Without it, the studio opens the project in this
    folder if there is one, else a copy of the bundled sets, which it keeps in my-cards.
    """
    import threading
    import webbrowser

    from cardlang.formats.project import FILE_NAME
    from cardlang.studio.app import serving
    from cardlang.studio.guard import LOOPBACK
    from cardlang.studio.project import ProjectFolder, starter_copy

    if path is None:
        path = Path() if Path(FILE_NAME).is_file() else starter_copy(Path())
    project = ProjectFolder(path, list(card_paths))
    ports = range(_USUAL_PORT, _USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    with ExitStack() as stack:
        for candidate in ports:
            try:
                server = stack.enter_context(serving(project, candidate))
                break
            except OSError as error:
                if error.errno != errno.EADDRINUSE or candidate == ports[-1]:
                    cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
                    message = f"port {candidate} {cause}: choose another with --port"
                    raise OSError(error.errno, message) from error
        address = f"http://{LOOPBACK}:{server.port}/"
        echo("The studio is at ", styled(address, bold=True))
        echo(f"It saves in {path.resolve()}. Press Ctrl-C to stop.")
        if not no_open:  # a browser in the terminal would not return until it is closed
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
