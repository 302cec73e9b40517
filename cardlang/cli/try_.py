"""`cardlang try`."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from cardlang.cli import options
from cardlang.cli.inputs import NO_CARDS, blaming_rules_option, find_entry, load_library
from cardlang.cli.mistakes import echo_diagnostics
from cardlang.cli.output import counted, echo, echo_json, styled
from cardlang.cli.typed_text import in_text, typed_category
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import Diagnostic, quoted, raise_errors
from cardlang.games import DEFAULT_GAME, rulebook

if TYPE_CHECKING:
    from cardlang.cards import CardDefinition
    from cardlang.formats.library import Library
    from cardlang.trials import AbilityTrial, CardTrial, Run


@click.command("try")
@click.argument("named", metavar="[CARD]...", nargs=-1)
@options.cards_option
@options.rules_option
@click.option("--text", help="Try this card text, on a card made up for it.")
@options.text_game_option
@click.option("--category", help="The kind of card for --text.  [default: the first that it suits]")
@click.option(
    "--save",
    "-o",
    "path",
    type=options.NEW_FILE,
    help="Also write the runs to this file, as scenarios for `cardlang test`.",
)
@options.force_option
@options.format_option(cards=[], ok=False)
def command(
    named: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    text: str | None,
    game: str | None,
    category: str | None,
    path: str | None,
    force: bool,
    as_json: bool,
) -> None:
    """Play each ability of a card in a position made for it, and tell what happens.

    Each CARD is an id or a name, of the cards that --cards gives or else of the bundled ones.
    A file or folder in its place holds more cards; with no id or name, all of those are tried.
    """
    from cardlang.formats.atomic_write import save
    from cardlang.trials import reports

    if text is not None and named:
        raise click.UsageError("give --text or a card, not both")
    if text is None and not named:
        raise click.UsageError("give a card's id, or --text")
    if text is None and (game or category):
        raise click.UsageError("--game and --category go with --text: a card says its own")
    options.refuse_to_replace([path], force)
    paths = [each for each in named if os.path.exists(each)]
    library = load_library([*card_paths, *paths], paths)
    if text is None:
        cards, refused = _from_files(library, named, paths)
    else:
        refused = []
        cards = [_from_text(text, game or DEFAULT_GAME, category, library)]
    trials = _tried(cards, library, rules)
    left_out: list[AbilityTrial] = []
    if path:
        content, left_out = reports.scenario_file(trials, path, library, overrides_sets=bool(rules))
        save(path, content, overwrite=force)
    ok = all(trial.ok for trial in trials) and not refused
    if as_json:
        listed = [reports.as_json(trial) for trial in trials]
        unsaved = [ability.text for ability in left_out]
        echo_json(
            {"ok": ok, "cards": listed, "saved": path, "not_saved": unsaved, "diagnostics": refused}
        )
    else:
        for trial in trials:
            _show_card(trial, with_id=text is None)
        echo_diagnostics(refused, err=True)
        _sum_up([ability for trial in trials for ability in trial.abilities], path, left_out)
    if not ok:
        raise click.exceptions.Exit(1)


def _tried(
    cards: Sequence["CardDefinition"], library: "Library", rules: dict[str, str]
) -> list["CardTrial"]:
    from cardlang.formats.playability import games_that_take, rules_for
    from cardlang.trials import try_card

    with blaming_rules_option():
        chosen = dict.fromkeys(games_that_take(rules, (card.game for card in cards)), rules)
    return [
        try_card(card, rules=rules_for(library, card.game, chosen.get(card.game)), cards=library)
        for card in cards
    ]


def _from_text(typed: str, game: str, category: str | None, library: "Library") -> "CardDefinition":
    from cardlang.formats.values import to_text
    from cardlang.trials import card_for

    text = to_text(typed)
    words = replace(library.glossaries(game).of("", text), terms=())
    card = card_for(text, game, typed_category(game, category), words)
    problems = rulebook(game).read_card(card).problems
    raise_errors(in_text(problem, card.text) for problem in problems)
    return card


def _from_files(
    library: "Library", named: Sequence[str], paths: Sequence[str]
) -> tuple[list["CardDefinition"], list[Diagnostic]]:
    """The cards that can be played, and the errors of the others."""
    from cardlang.formats.library import load_cards
    from cardlang.formats.playability import check_text

    entries = [find_entry(library, each) for each in named if each not in paths]
    entries = entries or [library.entries[card_id] for card_id in load_cards(paths).entries]
    if not entries:
        raise CardlangError(NO_CARDS)
    errors = [[d for d in (*each.diagnostics, *check_text(each)) if d.is_error] for each in entries]
    refused = [found for of_one in errors for found in of_one]
    pairs = zip(entries, errors, strict=True)
    if not (cards := [entry.card for entry, wrong in pairs if entry.card and not wrong]):
        raise_errors(refused)
    return cards, refused


def _show_card(trial: "CardTrial", with_id: bool) -> None:
    card = trial.card
    category = styled(f"  {card.category.title()}", dim=True)
    title = f"{card.id} {card.name}" if with_id else card.name
    echo(styled(title, bold=True, underline=True), category)
    if not trial.abilities:
        echo(styled("no effect", dim=True), "\n")
    for ability in trial.abilities:
        echo("\n", styled(ability.text, bold=True))
        for run in ability.runs:
            _show_run(run)
        if ability.reason:
            echo("  ", styled(f"{ability.verdict}: {ability.reason}", fg="red", bold=True))
        else:
            echo("  ", styled("acted", fg="green", bold=True))
    echo()


def _show_run(run: "Run") -> None:
    before, after = run.tables()
    if run.title:
        echo("  ", styled(f"{run.title}:", italic=True))
    opening = [_side(seat, side, {}) for seat, side in enumerate(before)]
    alike: dict[str, list[str]] = {}
    for name, fields in run.cast().items():
        alike.setdefault(_described(fields), []).append(name)
    cast = [f"{', '.join(names)}: {fields}" for fields, names in alike.items()]
    _section("Before", [f"Turn {run.before.state.turn}, P1's Main Phase.", *opening])
    _section("Made up", cast)
    _section("Real", [_real(card) for card in run.real_cards])
    _section("Play", _shortened(run.narration()))
    _section("After", [_side(seat, side, before[seat]) for seat, side in enumerate(after)])
    _section("Effect" if run.findings else "Without", _shortened(run.contrast()))
    echo()


def _real(card: "CardDefinition") -> str:
    return card.name + (f': "{" ".join(card.text.split())}"' if card.text else "")


def _shortened(lines: list[str]) -> list[str]:
    """A loop tells the same few lines hundreds of times."""
    return lines if len(lines) <= 80 else [*lines[:30], "...", *lines[-3:]]


def _side(seat: int, side: dict[str, str], earlier: dict[str, str]) -> str:
    changed = [f"{z}: {now or 'none'}" for z, now in side.items() if now != earlier.get(z, "")]
    return f"P{seat + 1}  {'; '.join(changed)}" if changed else ""


def _described(fields: dict[str, Any]) -> str:
    parts = []
    for key, value in fields.items():
        if key == "text":
            parts.append(f'"{" ".join(value.split())}"')
        elif key == "category":
            parts.append(value.title())
        elif isinstance(value, dict):
            parts.append(f"{key} ({_described(value)})")
        elif isinstance(value, list):
            parts.append(f"{key.removesuffix('s')} {'/'.join(value)}")
        else:
            parts.append(f"{key.replace('_', ' ')} {value}")
    return ", ".join(parts)


def _section(title: str, lines: Sequence[str]) -> None:
    for index, line in enumerate(filter(None, lines)):
        echo("  ", styled(f"{'' if index else title:<9}", fg="cyan"), line)


def _sum_up(
    abilities: Sequence["AbilityTrial"], path: str | None, left_out: Sequence["AbilityTrial"]
) -> None:
    acted = sum(not each.reason for each in abilities)
    noun = counted(len(abilities), "ability", "abilities")
    colour = "green" if acted == len(abilities) else "red"
    echo(styled(f"{acted} of {noun} acted", fg=colour, bold=True))
    if path:
        echo(f"Saved as scenarios in {path}")
    for ability in left_out:
        echo(styled("not saved", fg="yellow"), f": no scenario can show {quoted(ability.text)}")
