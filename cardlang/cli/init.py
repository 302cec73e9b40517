"""`cardlang init`."""

import errno
import os
import shlex
import subprocess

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
    from cardlang.installation import source

    origin = source()
    written = project_files(game, origin or "GIT-URL-OR-WHEEL")
    files = {os.path.join(folder, path): text for path, text in written.items()}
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
    if not origin or "file:" in origin:
        echo(
            "\nGitHub cannot reach the place that this cardlang was installed from. Set CARDLANG in"
            "\n.github/workflows/cards.yml to a git URL, or to a wheel that you commit."
        )
    place = subprocess.list2cmdline([folder]) if os.name == "nt" else shlex.quote(folder)
    echo(f"\nNext:\n  cardlang check {place}\n  cardlang test {place}")
