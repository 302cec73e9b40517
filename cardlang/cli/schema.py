"""`cardlang schema`."""

import json

import click

from cardlang.cli.options import GAME, NEW_FILE, force_option
from cardlang.cli.output import echo, echo_json


@click.command("schema")
@click.argument("kind", type=click.Choice(["set", "scenarios"]), default="set")
@click.option(
    "--game", type=GAME, help="Only this game's files. By default, the file's `game` decides."
)
@click.option("-o", "--output", type=NEW_FILE, help="A file to write it to.")
@force_option
def command(kind: str, game: str | None, output: str | None, force: bool) -> None:
    """Print the JSON Schema of set or scenario files, for an editor's YAML completion."""
    from cardlang.formats.atomic_write import save
    from cardlang.formats.schemas import set_schema
    from cardlang.scenarios.schema import scenario_schema

    schema = set_schema(game) if kind == "set" else scenario_schema(game)
    if output is None:
        echo_json(schema)
    else:
        save(output, json.dumps(schema, indent=2) + "\n", overwrite=force)
        echo(f"Wrote {output}")
