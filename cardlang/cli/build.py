"""`cardlang build`."""

import re
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from cardlang.cli import options
from cardlang.cli.batch_call import BatchCall, rounds_options
from cardlang.cli.inputs import blaming_rules_option, find_entry, load_decks, load_library
from cardlang.cli.output import echo

if TYPE_CHECKING:
    from cardlang.cards import CardDefinition
    from cardlang.formats.library import Library
    from cardlang.playtest.building import Build


@click.command("build")
@click.argument("leader_id", metavar="LEADER")
@click.argument("more_paths", metavar="[PATH]...", nargs=-1, type=options.EXISTING_PATH)
@click.option("-o", "--output", type=options.NEW_FILE, help="Write the deck list here.")
@click.option(
    "--keep", metavar="[Nx]CARD", multiple=True,
    help="A card that the deck must hold: all the copies allowed, or N. Repeat it for more.",
)  # fmt: skip
@rounds_options(least_games=0, games_help="0 builds from the cards' text and numbers alone.")
@options.format_option(games=0, errors=0, cards=[])
def command(
    leader_id: str,
    more_paths: tuple[str, ...],
    output: str | None,
    keep: tuple[str, ...],
    opponent_paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    blanking: bool,
    **call: Any,
) -> None:
    """Build a legal deck for a Leader from the loaded cards, and say why each card is there.

    LEADER is an id or a name. Each PATH is more cards, as with --cards. The deck is drafted from
    what the cards ask for, and then improved by play. Ctrl-C gives the best deck so far.
    """
    from cardlang.formats.atomic_write import save
    from cardlang.formats.playability import blanked_if_refused, rules_for
    from cardlang.games import rulebook
    from cardlang.playtest.building import build
    from cardlang.playtest.drafting.candidates import copies_allowed

    options.refuse_to_replace([output], call["force"])
    library = load_library([*card_paths, *more_paths])
    leader = _playable(library, leader_id, blanking)
    settings = rules_for(library, leader.game, rules)
    with blaming_rules_option():
        rulebook(leader.game).rule_table.resolve(settings)
    kept = {}
    for words in keep:
        counted = None if library.find(words) else re.fullmatch(r"(\d{1,3}) ?x ?(.+)", words)
        card = _playable(library, counted[2] if counted else words, blanking)
        usual = card.game == leader.game and copies_allowed(card, leader, settings)
        kept[card] = int(counted[1]) if counted else usual or 1
    opponents = load_decks(opponent_paths, library, rules, blanking)[0] if opponent_paths else []
    cards = [card for card in library.values() if card.game == leader.game]
    cards = list(map(blanked_if_refused, cards)) if blanking else cards

    def write(result: "Build") -> None:
        if output:
            save(output, result.deck_list, overwrite=call["force"])
            echo(f"Wrote {output}", err=True)

    BatchCall(**call).run(partial(build, leader, cards, kept, opponents, rules=settings), write)


def _playable(library: "Library", words: str, blanking: bool) -> "CardDefinition":
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.playability import blanked_if_refused, check_text

    entry = find_entry(library, words)
    raise_errors(entry.diagnostics + ([] if blanking else check_text(entry)))
    assert entry.card is not None
    return blanked_if_refused(entry.card)
