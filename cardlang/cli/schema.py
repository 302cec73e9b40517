"""`cardlang schema`."""

import json

import click

from cardlang.cli.options import force_option
from cardlang.cli.output import echo, echo_json
from cardlang.formats.games import FORMATS


@click.command("schema")
@click.option(
    "--game",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Only this game's sets. By default, the file's `game` decides.",
)
@click.option("-o", "--output", type=click.Path(dir_okay=False), help="A file to write it to.")
@force_option
def command(game: str | None, output: str | None, force: bool) -> None:
    """Print the JSON Schema of set files, for an editor's YAML completion."""
    from cardlang.formats.saving import save
    from cardlang.formats.schemas import set_schema

    if output is None:
        echo_json(set_schema(game))
    else:
        save(output, json.dumps(set_schema(game), indent=2) + "\n", overwrite=force)
        echo(f"Wrote {output}")
