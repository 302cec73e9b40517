"""`cardlang init`."""

import errno
import os
import shlex

import click

from cardlang.cli.options import GAME, format_option
from cardlang.cli.output import echo, echo_json
from cardlang.games import DEFAULT_GAME


@click.command("init")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False))
@click.option("--game", type=GAME, default=DEFAULT_GAME)
@click.option("--force", is_flag=True, help="Replace files that exist.")
@format_option(files=[])
def command(folder: str, game: str, force: bool, as_json: bool) -> None:
    """Start a project: a set, two decks, scenarios, a CI workflow and a cardlang.toml."""
    from cardlang.authoring.scaffold import project_files
    from cardlang.formats.atomic_write import save

    files = {os.path.join(folder, path): text for path, text in project_files(game).items()}
    if not force and os.path.lexists(readme := os.path.join(folder, "README.md")):
        del files[readme]  # most repositories begin with one
    for path in files:
        if not force and os.path.lexists(path):
            raise FileExistsError(errno.EEXIST, "it already exists", path)
    for path, text in files.items():
        save(path, text, overwrite=force)
    if as_json:
        echo_json({"files": list(files)})
        return
    for path in files:
        echo(f"Wrote {path}")
    place = shlex.quote(folder)
    echo(f"\nNext:\n  cardlang check {place}\n  cardlang test {place}")
