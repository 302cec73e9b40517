"""`cardlang balance`."""

from functools import partial
from typing import Any

import click

from cardlang.cli import options
from cardlang.cli.batch_call import BatchCall, rounds_options
from cardlang.cli.inputs import (
    NO_CARDS,
    blaming_rules_option,
    load_decks,
    paths_or_project,
    project_near,
)
from cardlang.errors import CardlangError


@click.command("balance")
@options.project_paths_argument
@click.option("--strict", is_flag=True, help="End with status 1 if a card is strong.")
@rounds_options(least_games=1, games_help="A set of many more than 40 cards needs more.")
@options.format_option(games=0, errors=0, cards=[])
def command(
    paths: tuple[str, ...],
    strict: bool,
    opponent_paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    blanking: bool,
    **call: Any,
) -> None:
    """Rank a set's cards by their effect on winning, and flag those too strong or too weak.

    It needs no decks: bots play new ones in every game, and try other costs for each flagged card.
    Cards from --cards only fill the decks. Ctrl-C reports the games so far.
    """
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.library import load_cards
    from cardlang.formats.playability import (
        blanked_if_refused,
        check_text,
        in_file_order,
        rules_for,
    )
    from cardlang.games import rulebook
    from cardlang.playtest.balancing.study import balance
    from cardlang.playtest.balancing.verdicts import Verdict

    given = paths_or_project(paths)
    named = load_cards(given)
    library = load_cards([*project_near(given), *card_paths]).under(named)
    entries = [*named.entries.values(), *named.unlisted]
    mistakes = [found for entry in entries for found in entry.diagnostics]
    mistakes += [found for entry in entries if not blanking for found in check_text(entry)]
    raise_errors(in_file_order(mistakes))
    if not (cards := [blanked_if_refused(library[card_id]) for card_id in named]):
        raise CardlangError(NO_CARDS)
    settings = rules_for(library, cards[0].game, rules)
    with blaming_rules_option():
        rulebook(cards[0].game).rule_table.resolve(settings)
    opponents = load_decks(opponent_paths, library, rules, blanking)[0] if opponent_paths else []
    result = BatchCall(**call).run(partial(balance, cards, library, opponents, rules=settings))
    if strict and result.with_verdict(Verdict.STRONG):
        raise click.exceptions.Exit(1)
