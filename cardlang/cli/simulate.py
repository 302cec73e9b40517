"""`cardlang simulate`."""

from functools import partial
from typing import Any

import click

from cardlang.cli.batch_call import BatchCall, batch_options
from cardlang.cli.inputs import load_decks, load_library
from cardlang.cli.options import EXISTING_FILE, format_option


@click.command("simulate")
@click.argument("deck_paths", metavar="DECK...", nargs=-1, required=True, type=EXISTING_FILE)
@click.option(
    "--against", "opponent_paths", multiple=True, type=EXISTING_FILE,
    help="Play each DECK against this deck list, and no other pairs. Repeat it for more.",
)  # fmt: skip
@batch_options
@format_option(games=0, wins=[0, 0], draws=0, errors=0, decisions=0, seconds=0)
def command(
    deck_paths: tuple[str, ...],
    opponent_paths: tuple[str, ...],
    card_paths: tuple[str, ...],
    rules: dict[str, str],
    blanking: bool,
    **options: Any,
) -> None:
    """Play seeded games between bots, and say how each deck and card did.

    With more than two decks, each plays every other. Ctrl-C reports the games so far.
    """
    from cardlang.playtest.batches import simulate

    if len(deck_paths) < 2 and not opponent_paths:
        raise click.UsageError(
            "give two deck lists or more, or --against; for a mirror match, give one twice"
        )
    library = load_library(card_paths, deck_paths)
    decks, settings = load_decks([*deck_paths, *opponent_paths], library, rules, blanking)
    own, opponents = decks[: len(deck_paths)], decks[len(deck_paths) :]
    BatchCall(**options).run(partial(simulate, own, rules=settings, against=opponents))
