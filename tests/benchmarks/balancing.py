"""Measures `balance` and `build`. docs/balancing.md has the results.

python tests/benchmarks/balancing.py planted saltwind | stormpeak
python tests/benchmarks/balancing.py equal
python tests/benchmarks/balancing.py people LEADER
python tests/benchmarks/balancing.py built LEADER...

The last two need the official cards in ../shared.
"""

import os
from dataclasses import replace
from pathlib import Path
from statistics import mean

import click

import cardlang
from cardlang.playtest.drafting.candidates import copies_allowed, suits

ONEPIECE = Path(__file__).resolve().parents[3] / "shared" / "data" / "onepiece"
DISCARDS = (
    "[Auto] When you play this card, choose 2 cards in your hand and place them in your Drop Area."
)
NO_COMBO = {"power": 1000, "combo_cost": 2, "combo_power": 0}
PLANTS = {
    "saltwind": {
        "BROKEN-1": {"cost": 1, "power": 3000, "counter": 1000, "text": "[On Play] Draw 3 cards."},
        "BROKEN-2": {"cost": 2, "power": 9000, "counter": 1000},
        "USELESS-1": {"cost": 9, "power": 1000},
        "USELESS-2": {"cost": 7, "power": 1000, "text": "[On Play] Trash 2 cards from your hand."},
    },
    "stormpeak": {
        "BROKEN-1": {"cost": 1, "power": 10000, "text": "[Auto] When you play this card, draw 3 cards."},  # noqa: E501
        "BROKEN-2": {"cost": 1, "power": 30000, "text": "[Double Strike]"},
        "USELESS-1": {"cost": 9, **NO_COMBO},
        "USELESS-2": {"cost": 7, "text": DISCARDS, **NO_COMBO},
    },
}  # fmt: skip
jobs_option = click.option("--jobs", default=2)
seed_option = click.option("--seed", default=1)


def cpu_seconds():
    return sum(os.times()[:4])


def plant(card_id, leader, fields):
    if leader.game == "dragonball":
        orbs = ((leader.colors[0], min(fields["cost"], 3)),)
        fields = {"specified": orbs, "combo_cost": 0, "combo_power": 5000} | fields
    category = "battle" if leader.game == "dragonball" else "character"
    named = card_id, card_id.title(), category, leader.game
    return cardlang.CardDefinition(*named, colors=leader.colors[:1], **fields)


def ladder_list(leader):
    cards = cardlang.load_cards([ONEPIECE / "cards", ONEPIECE / "ladder" / "cards.json"])
    return cards, cardlang.load_deck(ONEPIECE / "ladder" / "decks" / f"{leader}.txt", cards)


@click.group(help=__doc__)
def main():
    pass


@main.command()
@click.argument("name", type=click.Choice(list(PLANTS)))
@seed_option
@jobs_option
def planted(name, seed, jobs):
    """The Leaders and first cards of a bundled set, 36 in all, and four plants."""
    cards = cardlang.load_cards(cardlang.bundled("cardsets") / name).values()
    own = sorted(cards, key=lambda card: card.category != "leader")[:36]
    leaders = [card for card in own if card.category == "leader"]
    for place, (card_id, fields) in enumerate(PLANTS[name].items()):
        own.append(plant(card_id, leaders[-(place % 2)], fields))
    result = cardlang.balance(own, seed=seed, jobs=jobs)
    for each in result.cards:
        if each.card.id in PLANTS[name] or each.verdict in ("strong", "weak"):
            told = f"{each.verdict} {each.note}, suggested cost {each.suggested_cost}"
            click.echo(f"{each.card.id:10}{100 * each.effect.value:+6.1f} {told}")
    click.echo(f"{result.games:,} games, {result.errors} errors, {cpu_seconds():.0f} CPU seconds")


@main.command()
@click.option("--games", default=800)
@click.option("--bot", default="random")
@jobs_option
def equal(games, bot, jobs):
    """Twenty seeds of 40 cards that differ only in their names.

    With such decks only `random` leaves much to luck, which is what raises a false flag.
    """
    fields = {"cost": 3, "power": 5000, "counter": 1000, "text": "[On Play] Draw 1 card."}
    model = cardlang.CardDefinition("", "", "character", colors=("red",), **fields)
    cards = [replace(model, id=f"E-{k:02}", name=f"Equal {k}") for k in range(40)]
    flagged, covered = 0, []
    for seed in range(20):
        found = cardlang.balance(cards, games=games, seed=seed, bots=bot, jobs=jobs).cards
        flagged += any(each.verdict in ("strong", "weak") for each in found)
        covered += [each.effect.low < 0 < each.effect.high for each in found]
    click.echo(f"{flagged} of 20 seeds have a flag, and {mean(covered):.1%} of intervals hold 0")


@main.command()
@click.argument("leader")
@click.option("--bot", default="heuristic")
@seed_option
@jobs_option
def people(leader, bot, seed, jobs):
    """How often a card of the Leader's ladder list ranks above another that it could play."""
    cards, deck = ladder_list(leader)
    legal = [c for c in cards.values() if suits(c, deck.leader)]
    legal = [c for c in legal if copies_allowed(c, deck.leader, None)]
    result = cardlang.balance([deck.leader, *legal], seed=seed, bots=bot, jobs=jobs)
    effects = {each.card: each.effect.value for each in result.cards if each.card != deck.leader}
    listed = [effects.pop(card) for card in set(deck.cards)]
    above = mean(own > other for own in listed for other in effects.values())
    click.echo(f"{len(listed)} of {len(legal)} cards rank above another {above:.0%} of the time")
    click.echo(f"Mean effects: {100 * mean(listed):+.1f} and {100 * mean(effects.values()):+.1f}")


@main.command()
@click.argument("leaders", nargs=-1)
@click.option("--games", type=int, help="For building. By default, as many as `build` plays.")
@click.option("--checks", default=120, help="Games against the ladder list.")
@seed_option
@jobs_option
def built(leaders, games, checks, seed, jobs):
    """A deck that is built without sight of the Leader's ladder list, against that list."""
    for leader in leaders:
        began = cpu_seconds()
        cards, rival = ladder_list(leader)
        deck = cardlang.build(rival.leader, cards, games=games, seed=seed, jobs=jobs).deck
        seconds = cpu_seconds() - began
        rate = cardlang.simulate([deck, rival], checks, seed, jobs=jobs).decks[0].win_rate
        told = f"{rate.value:.0%} ({rate.low:.0%} to {rate.high:.0%})"
        click.echo(f"{leader}: built in {seconds:.0f} CPU seconds, wins {told}")


if __name__ == "__main__":
    main()
