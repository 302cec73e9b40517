"""`cardlang import`."""

from pathlib import Path

import click

from cardlang.cli.conversion import convert, output_option
from cardlang.cli.options import force_option, format_option, paths_argument


@click.command("import")
@paths_argument
@output_option
@force_option
@format_option(cards=0, output=None)
def command(paths: tuple[str, ...], output: str, force: bool, as_json: bool) -> None:
    """Turn card JSON or spreadsheets into one set file.

    The text is copied as it is, whether or not it passes `check`.
    """
    suffix = Path(output).suffix.lower()
    if suffix in (".csv", ".tsv", ".xlsx"):
        raise click.UsageError("`import` writes a set file; for a table, use `cardlang export`")
    convert(paths, output, "json" if suffix == ".json" else "yaml", force, as_json)
