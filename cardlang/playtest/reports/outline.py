"""What a report says, whether it is shown in a terminal or on a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardlang.cards import blanked_notice
from cardlang.playtest.batches import Simulation
from cardlang.playtest.comparison import TOO_CLOSE, Change, Comparison, Comparisons
from cardlang.playtest.results import BatchResult, CardResult, DeckResult
from cardlang.playtest.statistics import Estimate, Gain
from cardlang.playtest.usage import EARLY_DRAWS

_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Share:
    count: int
    of: int

    @property
    def value(self) -> float:
        return self.count / self.of if self.of else 0


Cell = str | int | Share | Estimate | None


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    headings: tuple[str, ...]
    rows: list[tuple[Cell, ...]]
    note: str = ""
    is_grid: bool = False
    """Whether each cell is one deck's win rate against another."""

    @property
    def reach(self) -> float:
        """How far from 0 a scale must go to hold each gain."""
        gains = [cell for row in self.rows for cell in row if isinstance(cell, Gain)]
        return max([0.05, *(max(-gain.low, gain.high) for gain in gains)])


@dataclass(frozen=True, slots=True)
class Dot:
    """A card on the chart of strength against cost."""

    label: str
    cost: int
    effect: Gain
    verdict: str


@dataclass(frozen=True, slots=True)
class Outline:
    title: str
    findings: list[str]
    tables: list[Table]
    caution: str
    difference: Estimate | None = None
    turns: dict[int, int] | None = None
    sheet: Sequence[dict[str, object]] = ()
    """The rows of its CSV, where that has only cards."""
    dots: Sequence[Dot] = ()


def cell_text(cell: Cell) -> str:
    match cell:
        case Gain(value, low, high):
            return f"{100 * value:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"
        case Estimate(value, low, high):
            return f"{value:.1%} ({100 * low:.1f}-{100 * high:.1f})"
        case Share(count):
            return "<1%" if count and cell.value < 0.005 else f"{cell.value:.0%}"
        case int():
            return f"{cell:,}"
    return "-" if cell is None else cell


def batch_outline(result: Simulation | Comparison | Comparisons) -> Outline:
    if isinstance(result, Comparisons):
        return _comparisons(result)
    return _simulation(result) if isinstance(result, Simulation) else _comparison(result)


def _simulation(result: Simulation) -> Outline:
    decks = result.decks
    findings = [*_progress(result), *(line for deck in decks for line in _unused(deck))]
    if first := result.first_player:
        lead = "no clear advantage"
        if not first.low <= 0.5 <= first.high:
            lead = f"going {'first' if first.value > 0.5 else 'second'} is an advantage"
        findings += [
            f"The first player's win rate is {cell_text(first)}: {lead}.",
            f"Game length: {result.mean_turns:.1f} turns on average, counting both players' "
            f"({min(result.turns)} to {max(result.turns)}).",
        ]
    findings += [
        f"An endless loop of {', '.join(ids)} ended {games:,} of the games."
        for ids, games in result.loops.items()
    ]
    endings: list[tuple[Cell, ...]] = [
        (reason, count, Share(count, result.finished)) for reason, count in result.endings.items()
    ]
    tables = [_standings("Deck", decks), *([_matchups(result)] if len(decks) > 2 else [])]
    tables.append(Table("How games ended", ("Ending", "Games", "Share"), endings))
    tables += [table for deck in decks for table in _card_tables(deck)]
    title = " against ".join(d.name for d in decks) if len(decks) == 2 else f"{len(decks)} decks"
    return Outline(
        title, findings, [t for t in tables if t.rows], result.caution, turns=result.turns
    )


def _standings(what: str, decks: Sequence[DeckResult]) -> Table:
    headings = (what, "Bot", "Wins", "Draws", "Win rate (95% interval)")
    rows: list[tuple[Cell, ...]] = [(d.name, d.bot, d.wins, d.draws, d.win_rate) for d in decks]
    return Table(f"{what}s", headings, rows)


def _matchups(result: Simulation) -> Table:
    rows = columns = list(range(len(result.decks)))
    earlier, later = (sorted(set(places)) for places in zip(*result.pairings, strict=True))
    if earlier[-1] < later[0]:
        rows, columns = earlier, later
    return Table(
        "Match-ups",
        ("", *(result.decks[b].name for b in columns)),
        [(result.decks[a].name, *(result.versus(a, b) for b in columns)) for a in rows],
        "Each row's win rate against each column, with its 95% interval.",
        is_grid=True,
    )


def _progress(result: BatchResult) -> Iterator[str]:
    games = f"{result.games:,} game{'s' * (result.games != 1)}"
    if result.cancelled:
        games = f"Stopped early: {result.games:,} of {result.batch.games:,} games"
    yield f"{games} in {result.seconds:.1f} seconds, with seed {result.seed}."
    if result.errors:
        yield f"{result.errors:,} failed, and are left out of every rate."
    yield from blanked_notice(result.every_deck)


def _unused(deck: DeckResult, only: set[str] | None = None) -> Iterator[str]:
    """Text that took no part in the games, and so none in the win rate."""
    idle = [each for each in deck.cards if deck.finished and each.never_acted]
    for each in (each for each in idle if each.card.category == "leader"):
        yield f"{deck.name} never used an ability of its Leader: {each.never_acted[0]}"
    drawn = [each for each in idle if each.drawn and (only is None or each.card.id in only)]
    if drawn:
        names = ", ".join(each.card.id for each in drawn[:_MOST_NAMED])
        more = f" and {len(drawn) - _MOST_NAMED} more" * (len(drawn) > _MOST_NAMED)
        yield f"{deck.name} drew cards with an ability that never acted: {names}{more}."


def _card_tables(deck: DeckResult, only: set[str] | None = None) -> Iterator[Table]:
    cards = [c for c in deck.cards if deck.finished and (only is None or c.card.id in only)]

    def row(each: CardResult) -> tuple[Cell, ...]:
        shares = (Share(count, deck.finished) for count in (each.drawn, each.played, each.spent))
        return _named(each), each.copies, *shares, each.gain_when_drawn

    yield Table(
        f"Cards of {deck.name}",
        ("Card", "Copies", "Drawn", "Played", "Spent", "Gain when drawn"),
        [row(each) for each in cards if each.card.category != "leader"],
        "Shares of games. Spent is used in battle for its counter or combo value. "
        "The gain is in points of win rate, with its 95% interval: games with a copy in the "
        f"opening hand or the first {EARLY_DRAWS} normal draws, less the other games. "
        "By luck alone, one interval in twenty leaves out 0.",
    )
    yield Table(
        f"Abilities of {deck.name} that never acted",
        ("Card", "Ability"),
        [(_named(each), wording) for each in cards for wording in each.never_acted],
    )


def _named(each: CardResult | Change) -> str:
    return f"{each.card.id} {each.card.name}"


def _comparison(result: Comparison) -> Outline:
    old, new = result.old, result.new
    rivals = result.by_opponent
    changed = {change.card.id for change in result.changes}
    changes: list[tuple[Cell, ...]] = [(_named(each), each.what) for each in result.changes]
    tables = [
        Table("What changed", ("Card", "Change"), changes),
        _standings("Version", (old, new)),
        Table("Against each opponent", ("Opponent", "Old version", "New version"), [*rivals]),
        *_card_tables(old, changed),
        *_card_tables(new, changed),
    ]
    findings = [*_verdict(result), *_progress(result), *_unused(new, changed)]
    if not changed:
        findings.append("The two versions have the same cards.")
    title = f"{old.name} and {new.name}"
    return Outline(
        title, findings, [t for t in tables if t.rows], result.caution, result.difference
    )


def _comparisons(result: Comparisons) -> Outline:
    versions = result.versions
    old = versions[0].old
    rows: list[tuple[Cell, ...]] = [(old.name, "", old.win_rate, None, "")]
    findings = list(_progress(result))
    for each in versions:
        what = "; ".join(f"{change.card.id} {change.what}" for change in each.changes) or "none"
        rows.append((each.new.name, what, each.new.win_rate, each.difference, each.verdict))
        findings += _unused(each.new, {change.card.id for change in each.changes})
    headings = ("Version", "Change", "Win rate (95% interval)", "Gain over the old", "Verdict")
    note = (
        "Gains are in points of win rate. Each interval is 95% by itself, so the more versions "
        "there are, the likelier it is that luck calls one different."
    )
    title = f"{old.name} and {len(versions)} new versions"
    return Outline(title, findings, [Table("Versions", headings, rows, note)], result.caution)


def _verdict(result: Comparison) -> Iterator[str]:
    if (change := result.difference) is None:
        yield "No pair of games was finished."
        return
    verdict = result.verdict
    yield (
        f"{'The difference' if verdict == TOO_CLOSE else 'The new version'} is {verdict}: "
        f"{100 * change.value:+.1f} points of win rate "
        f"(95% interval {100 * change.low:+.1f} to {100 * change.high:+.1f})."
    )
    if result.to_tell:
        games, size = result.to_tell
        yield (
            f"About {games:,} games for each version and opponent would tell "
            f"a difference of {100 * size:.2g} points."
        )
