"""Tries each ability of a card, and says whether it acted."""

from dataclasses import dataclass, replace
from enum import StrEnum

from cardlang.cards import CardDefinition
from cardlang.games import rulebook
from cardlang.language import nodes as n
from cardlang.language.walking import walk
from cardlang.records.recording import wording
from cardlang.trials.games import stager
from cardlang.trials.goals import Goal, Running
from cardlang.trials.runs import Run
from cardlang.trials.searching import Search


class Verdict(StrEnum):
    ACTED = "acted"
    IDLE = "idle"
    """No position was found in which all of it acts."""
    FAILED = "failed"
    LOOPS = "loops"


@dataclass(frozen=True, slots=True)
class AbilityTrial:
    ability: n.Ability
    text: str
    field: str
    """The card's field that holds it: `text`, or `back_text`."""
    span: tuple[int, int]
    verdict: Verdict
    reason: str
    """Why it did not act, if it did not."""
    runs: tuple[Run, ...]
    """Those in which it acted, and last the one that fell short, failed or looped."""


@dataclass(frozen=True, slots=True)
class CardTrial:
    card: CardDefinition
    abilities: tuple[AbilityTrial, ...]

    @property
    def ok(self) -> bool:
        return all(each.verdict is Verdict.ACTED for each in self.abilities)


def try_card(card: CardDefinition, verdict_only: bool = False) -> CardTrial:
    """Raises UnplayableCard if the card's text is refused.

    `verdict_only` leaves out the runs that only illustrate, in which a condition is false.
    """
    face = stager(card.game).face_of(card)
    spans = rulebook(card.game).read_card(card).spans
    trials = []
    for ability, (start, end) in zip(face.abilities, spans, strict=True):
        # One sentence can hold several abilities.
        mates = [a for a, span in zip(face.abilities, spans, strict=True) if span == (start, end)]
        kept = [wording(card.game, each) for each in mates if each is not ability]
        control = replace(card, text=card.text[:start] + "\n".join(kept) + card.text[end:])
        text = wording(card.game, ability) if kept else card.text[start:end]
        search = Search(card, face, ability, control)
        search.run()
        verdict, reason, shown = _judged(search)
        if verdict is Verdict.ACTED and not verdict_only:
            search.show_failing_conditions()
        runs = (*search.runs, *([shown] if shown else []))
        trials.append(AbilityTrial(ability, text, "text", (start, end), verdict, reason, runs))
    return CardTrial(card, tuple(trials))


def card_for(text: str, game: str = "onepiece", category: str | None = None) -> CardDefinition:
    """An ordinary card with this text: of this category, or else of the first that it suits."""
    samples, read = stager(game).samples_by_category, rulebook(game).read
    if category is None:
        suited = (each for each in samples if read(text, each).abilities is not None)
        category = next(suited, next(iter(samples)))
    card = CardDefinition("text", "Sample", category, game, text=text, **samples[category])
    # "If all of your Characters have this type" can hold only if the card has it too.
    tests = [node for node in walk(read(text, category).abilities) if isinstance(node, n.Matches)]
    of_all = [test for test in tests if n.Is("kind", category) in walk(test.cards)]
    said = [each for each in walk(tuple(of_all)) if isinstance(each, n.Is | n.Includes)]
    words = [(each.aspect, each.value if isinstance(each, n.Is) else each.text) for each in said]
    types, traits = (tuple(word for of, word in words if of == key) for key in ("type", "trait"))
    return replace(card, types=types, traits=traits)


def _judged(search: Search) -> tuple[Verdict, str, Run | None]:
    if run := search.trouble:
        if run.performance.failure:
            return Verdict.FAILED, f"playing it stopped the engine: {run.performance.failure}", run
        if run.performance.loop == "stoppable":
            return (
                Verdict.LOOPS,
                "it sets off a loop that goes on for as long as a player likes",
                run,
            )
        return Verdict.LOOPS, "it sets off a loop that nobody can stop", run
    if search.unreached:
        return Verdict.IDLE, _shortfall(search, search.unreached[0]), search.nearest
    return Verdict.ACTED, "", None


def _shortfall(search: Search, goal: Goal) -> str:
    node = goal.node
    if isinstance(node, n.Grant) and goal.change:
        node = replace(node, changes=(goal.change,))
    words = "" if node is search.ability else wording(search.card.game, node).rstrip(".")
    what = f'"{words}"' if words else "it"
    if not isinstance(search.ability, Running):
        return f"no position was found in which {what} changes a value or what is legal"
    return f"no position was found in which {what} does anything"
