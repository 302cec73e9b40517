"""`cardlang export`."""

from pathlib import Path

import click

from cardlang.cli.conversion import convert, output_option
from cardlang.cli.options import force_option, format_option, paths_argument

_KINDS = ("csv", "tsv", "xlsx", "json", "yaml")


@click.command("export")
@paths_argument
@output_option
@click.option("--to", "kind", type=click.Choice(_KINDS), help="By default, the file's extension.")
@force_option
@format_option(cards=0, output=None)
def command(
    paths: tuple[str, ...], output: str, kind: str | None, force: bool, as_json: bool
) -> None:
    """Write cards as CSV, TSV, XLSX or JSON."""
    kind = kind or Path(output).suffix.lower().removeprefix(".").replace("yml", "yaml")
    if kind not in _KINDS:
        raise click.UsageError(f"end the file's name in .{', .'.join(_KINDS)}, or pass --to")
    convert(paths, output, kind, force, as_json)
