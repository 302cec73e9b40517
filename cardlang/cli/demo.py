"""`cardlang demo`."""

import io
import json
import shlex
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from pathlib import Path

import click

from cardlang.cli.options import format_option
from cardlang.cli.output import echo, echo_json, styled
from cardlang.resources import bundled

_MISTAKE = "[On Play] Rest up to 1 of your opponent's Charcters."


@click.command("demo")
@click.option(
    "--games", type=click.IntRange(1), default=20, show_default=True, help="Games for each set."
)
@format_option(ok=False, sets=[])
def command(games: int, as_json: bool) -> None:
    """Check, explain, test and play the bundled sets."""
    root = bundled("cardsets")
    sets: list[dict[str, object]] = []
    ok = True
    with chdir(root):  # so that the commands which are shown are short, and the ones that run
        if not as_json:
            echo(styled(f"The bundled sets are in {root}", dim=True), "\n")
        for folder in sorted(path for path in Path().iterdir() if path.is_dir()):
            results: dict[str, object] = {"name": folder.name}
            for arguments in _tour(folder, games):
                status, results[arguments[0]] = _run(arguments, as_json)
                ok = ok and not status
            sets.append(results)
    if as_json:
        echo_json({"ok": ok, "sets": sets})
    else:
        note = "Text that is not understood is refused. This mistake is on purpose:"
        echo(styled(note, dim=True))
        _run(["explain", "--text", _MISTAKE], as_json=False)
    if not ok:
        raise click.exceptions.Exit(1)


def _tour(folder: Path, games: int) -> Iterator[list[str]]:
    """A set's folder has its cards, and may have `scenarios/` and `decks/`."""
    from cardlang.formats.library import load_cards

    name = folder.name
    yield ["check", name]
    wordiest = max(load_cards(folder).values(), key=lambda card: len(card.text))
    yield ["explain", name, "--card", wordiest.id]
    if (folder / "scenarios").is_dir():
        yield ["test", f"{name}/scenarios", "--cards", name]
    decks = sorted(deck.as_posix() for deck in folder.glob("decks/*.txt"))
    if len(decks) > 1:
        yield ["simulate", *decks[:2], "--cards", name, "--games", str(games), "--seed", "1"]


def _run(arguments: list[str], as_json: bool) -> tuple[int, object]:
    """The exit status of a cardlang command, and its JSON if that is wanted."""
    from cardlang.cli.main import cli

    if as_json:
        with redirect_stdout(io.StringIO()) as output:
            status = cli.main([*arguments, "--format", "json"], "cardlang", standalone_mode=False)
        return status or 0, json.loads(output.getvalue())
    typed = (f'"{word}"' if "'" in word else shlex.quote(word) for word in arguments)
    echo(styled(f"$ cardlang {' '.join(typed)}", fg="cyan", bold=True))
    status = cli.main(arguments, "cardlang", standalone_mode=False)
    echo()
    return status or 0, None
