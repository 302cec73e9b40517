"""What a report says of a built deck, or of a set's balance."""

from collections.abc import Iterator, Sequence

from cardlang.cards import CardDefinition, blanked_notice
from cardlang.playtest.balancing.verdicts import Balance, CardBalance, Verdict
from cardlang.playtest.bots import bot_name
from cardlang.playtest.building import Build
from cardlang.playtest.reports.outline import Cell, Dot, Outline, Table, cell_text
from cardlang.playtest.rounds import Rounds

_MOST_NAMED = 8


def drafted_outline(result: Build | Balance) -> Outline:
    return _build(result) if isinstance(result, Build) else _balance(result)


def _progress(rounds: Rounds) -> Iterator[str]:
    games = f"{rounds.games:,} game{'s' * (rounds.games != 1)}"
    if rounds.cancelled:
        games = f"Stopped early: {rounds.games:,} of {rounds.planned:,} games"
    bots = " and ".join(dict.fromkeys(map(bot_name, rounds.bots)))
    yield f"{games} by {bots} in {rounds.seconds:.1f} seconds, with seed {rounds.seed}."
    if rounds.fault:
        yield f"The last round was lost: {rounds.fault}."
    if rounds.errors:
        yield f"{rounds.errors:,} failed, and are left out of every figure."


def _ids(cards: Sequence[CardDefinition]) -> str:
    more = f" and {len(cards) - _MOST_NAMED} more" * (len(cards) > _MOST_NAMED)
    return ", ".join(card.id for card in cards[:_MOST_NAMED]) + more


def _build(result: Build) -> Outline:
    findings = ["No games were played: it is built from the cards' text and numbers."]
    if result.rounds.planned:
        findings = list(_progress(result.rounds))
    if result.win_rate:
        rivals = ", ".join(result.opponents) or "the deck that was drafted before any game"
        findings.append(
            f"In games kept for checking, it won {cell_text(result.win_rate)} against {rivals}."
        )
    if result.refused:
        findings.append(f"Left out, since the text is refused: {_ids(result.refused)}.")
    findings += blanked_notice([result.deck])
    rows: list[tuple[Cell, ...]] = [
        (f"{pick.card.id} {pick.card.name}", pick.copies, pick.card.cost, "; ".join(pick.reasons))
        for pick in result.picks
    ]
    sheet = [pick.as_json() | {"reasons": "; ".join(pick.reasons)} for pick in result.picks]
    leader, caution = result.deck.leader, result.rounds.caution * bool(result.games)
    table = Table("Cards", ("Card", "Copies", "Cost", "Why"), rows)
    return Outline(f"A deck for {leader.id} {leader.name}", findings, [table], caution, sheet=sheet)


def _balance(result: Balance) -> Outline:
    cards = [each for each in result.cards if each.card.category != "leader"]
    leaders = [each for each in result.cards if each.card.category == "leader"]
    effect = "Effect (95% interval)"
    peers = "a plain Leader" if result.has_few_leaders else "what the set's other Leaders add"
    tables = [
        Table(
            "Cards",
            ("Card", "Cost", effect, "Verdict", "Note"),
            [(_named(c), c.card.cost, c.effect, c.verdict.value, _note(c)) for c in cards],
            "An effect is the points of win rate that a deck gains by holding all the copies that "
            "it can of a card, in place of as many of the cards that share its decks. A flag "
            "takes more than an interval that leaves out 0, since luck would give some of those.",
        ),
        Table(
            "Leaders",
            ("Leader", effect, "Verdict", "Note"),
            [(_named(each), each.effect, each.verdict.value, each.note) for each in leaders],
            f"The points of win rate that each adds to the same cards, beyond {peers}.",
        ),
        Table(
            "Costs tried",
            ("Card", "Cost", effect, ""),
            [
                (_named(each), cost, gain, "suggested" * (cost == each.suggested_cost))
                for each in cards
                for cost, gain in each.costs_tried
            ],
        ),
    ]
    findings = [*_flags(result), *_progress(result.rounds)]
    if result.over_stand_ins:
        findings.append(
            "Plain stand-ins filled the decks. Against those, the set's ordinary cards have "
            f"an effect of {cell_text(result.over_stand_ins)} on average."
        )
    if blanked := [each.card for each in result.cards if each.card.blanked]:
        findings.append(f"Played with no text, since the text is refused: {_ids(blanked)}.")
    return Outline(
        f"The balance of {len(result.cards)} card{'s' * (len(result.cards) != 1)}",
        findings,
        [table for table in tables if table.rows],
        result.rounds.caution,
        sheet=[_sheet_row(each) for each in result.cards],
        dots=[Dot(_named(c), c.card.cost, c.effect, c.verdict.value) for c in cards],
    )


def _named(each: CardBalance) -> str:
    return f"{each.card.id} {each.card.name}"


def _note(each: CardBalance) -> str:
    advice = "no cost was confirmed" if each.costs_tried else ""
    if each.suggested_cost is not None:
        advice = f"try cost {each.suggested_cost}"
    return "; ".join(filter(None, (advice, each.note)))


def _flags(result: Balance) -> Iterator[str]:
    strong, weak = result.with_verdict(Verdict.STRONG), result.with_verdict(Verdict.WEAK)
    for words, found in (("Too strong", strong), ("Too weak", weak[::-1])):
        if found:
            yield f"{words}: {_ids([each.card for each in found])}."
    if not (strong or weak):
        yield "No card was flagged."
    if unclear := result.with_verdict(Verdict.UNCLEAR):
        yield f"Unclear: {_ids([each.card for each in unclear])}."


def _sheet_row(each: CardBalance) -> dict[str, object]:
    data = each.as_json()
    effect = data.pop("effect")
    del data["costs_tried"]
    data["never_acted"] = "\n".join(each.never_acted)
    return data | {"effect": effect["value"], "low": effect["low"], "high": effect["high"]}
