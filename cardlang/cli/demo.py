"""`cardlang demo`."""

import io
import json
import shlex
import tomllib
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import click

from cardlang.cli.options import format_option
from cardlang.cli.output import echo, echo_json, styled
from cardlang.resources import bundled


@dataclass(frozen=True, slots=True)
class _Step:
    """One entry of `cardsets/demo.toml`."""

    title: str
    command: str
    status: int = 0
    only_the_end: bool = False
    remark: str = ""


@click.command("demo")
@click.option(
    "--games", type=click.IntRange(1), default=40, show_default=True, help="Games for each batch."
)
@format_option(ok=False, sets=[])
def command(games: int, as_json: bool) -> None:
    """Show a card understood, a mechanic played, a mistake caught and a change judged.

    With --format json, test the installation instead: check, explain, test and play each
    bundled set.
    """
    with chdir(bundled("cardsets")):  # so that the commands which are shown are short
        ok = _test_sets(games) if as_json else _show(games)
    if not ok:
        raise click.exceptions.Exit(1)


def _show(games: int) -> bool:
    ok = True
    for number, fields in enumerate(tomllib.loads(Path("demo.toml").read_text("utf-8"))["steps"]):
        step = _Step(**fields)
        typed = step.command.format(games=games)
        echo(styled(f"{number + 1}. {step.title}", bold=True))
        echo(styled(f"$ cardlang {typed}", fg="cyan"))
        if step.only_the_end:
            status, output = _captured(shlex.split(typed))
            echo("...\n", output.rstrip().rpartition("\n\n")[2], "\n", step.remark, "\n")
        else:
            status = _run(shlex.split(typed))
            echo()
        ok = ok and status == step.status
    echo(styled(f"These commands ran in {Path.cwd()}", dim=True))
    echo("To start a set of your own: cardlang init my-set, or cardlang studio")
    return ok


def _test_sets(games: int) -> bool:
    sets: list[dict[str, object]] = []
    ok = True
    for folder in sorted(path for path in Path().iterdir() if path.is_dir()):
        sets.append({"name": folder.name})
        for arguments in _tests_of(folder, games):
            status, output = _captured([*arguments, "--format", "json"])
            sets[-1][arguments[0]] = json.loads(output)
            ok = ok and not status
    echo_json({"ok": ok, "sets": sets})
    return ok


def _tests_of(folder: Path, games: int) -> Iterator[list[str]]:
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
        batch = ["--games", str(games), "--seed", "1", "--bots", "heuristic"]
        yield ["simulate", *decks[:2], "--cards", name, *batch]


def _captured(arguments: list[str]) -> tuple[int, str]:
    with redirect_stdout(io.StringIO()) as output:
        return _run(arguments), output.getvalue()


def _run(arguments: list[str]) -> int:
    from cardlang.cli.main import cli

    return cli.main(arguments, "cardlang", standalone_mode=False) or 0
