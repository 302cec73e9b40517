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
@click.argument("path", required=False, type=click.Path(path_type=Path))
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

    PATH is a folder, a set file, which may be a new one, or a spreadsheet to make a set of.
    Without it, the studio opens the project in this folder if there is one, else a copy of the
    bundled sets, which it keeps in my-cards.
    """
    import threading
    import webbrowser

    from cardlang.formats.project import FILE_NAME
    from cardlang.studio.app import serving
    from cardlang.studio.guard import LOOPBACK
    from cardlang.studio.new_sets import SHEET_SUFFIXES
    from cardlang.studio.project import ProjectFolder, starter_copy

    if path is None:
        path = Path() if Path(FILE_NAME).is_file() else starter_copy(Path())
    if path.suffix.lower() in SHEET_SUFFIXES:
        path = _set_beside(path)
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


def _set_beside(sheet: Path) -> Path:
    """The set file of the same name, which is made from the sheet the first time."""
    from cardlang.formats.atomic_write import save
    from cardlang.formats.source import read_bytes
    from cardlang.studio.new_sets import set_from_sheet

    file = sheet.with_suffix(".yaml")
    if file.exists():
        echo(f"Opening {file}, which exists. {sheet} is not read.", err=True)
    else:
        text, left_out = set_from_sheet(str(sheet), read_bytes(sheet))
        save(file, text)
        for message in left_out:
            echo(f"{sheet}: {message}", err=True)
        echo(f"Made {file} from {sheet}, which stays as it is.", err=True)
    return file
