"""What `import` and `export` share: read cards in any format, and write them in one."""

from collections.abc import Sequence

import click

from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.options import NEW_FILE
from cardlang.cli.output import counted, echo, echo_json

_UNFINISHED = ("missing-field", "bad-value", "out-of-range", "too-long")

output_option = click.option(
    "-o", "--output", required=True, type=NEW_FILE, help="The file to write."
)


def convert(paths: Sequence[str], output: str, kind: str, force: bool, as_json: bool) -> None:
    """Unfinished cards are written as they are, and nothing is if any value would be left out."""
    from cardlang.formats.atomic_write import save
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.export import export_cards
    from cardlang.formats.library import load_cards
    from cardlang.formats.passed_over import passed_over
    from cardlang.formats.playability import in_file_order

    library = load_cards(paths, keep_going=True)
    diagnostics = list(in_file_order(library.diagnostics))
    cards = [*library.entries.values(), *(entry for entry in library.unlisted if not entry.id)]
    kept = [
        found for e in cards if e.fields for found in e.diagnostics if found.code in _UNFINISHED
    ]
    if any(found.is_error and found not in kept for found in diagnostics):
        raise_errors(diagnostics)
    if annotated := [word for word in library.words if word.own_fields]:
        what = "what a keyword, token or zone has in fields of your own"
        diagnostics.append(
            passed_over(what, [w.name for w in annotated], annotated[0].place("name"))
        )
    header = dict(library.headers[0]) if len(library.headers) == 1 else {}
    words = library.glossaries(cards[0].game).whole if cards else None
    save(output, export_cards(cards, kind, header, words), overwrite=force)
    if as_json:
        echo_json({"cards": len(cards), "output": output, "diagnostics": diagnostics})
    else:
        echo_diagnostics(diagnostics, err=True)
        echo(f"Wrote {counted(len(cards), 'card')} to {output}")
        if unfinished := sum(entry.has_errors for entry in cards):
            echo(f"Mend {counted(unfinished, 'unfinished card')} there")
    if kept:
        raise click.exceptions.Exit(1)
