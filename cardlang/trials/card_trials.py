"""Tries each ability of a card, and says whether it acted."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, NamedTuple

from cardlang.cards import NO_GLOSSARY, Back, CardDefinition, Glossary
from cardlang.formats.library import Library
from cardlang.games import DEFAULT_GAME, rulebook
from cardlang.interpreter.faces import Face
from cardlang.language import nodes as n
from cardlang.language.reading import Reading
from cardlang.language.tree import walk
from cardlang.records.recorder import wording
from cardlang.rules.settings import Rules
from cardlang.trials.company import Company
from cardlang.trials.goals import Goal, Running
from cardlang.trials.position_search import Search
from cardlang.trials.runs import Run
from cardlang.trials.stager import stager

_LOOPS = {"stoppable": "goes on for as long as a player likes", "endless": "nobody can stop"}

_REMINDER = re.compile(r"^ *\([^()\n]*\)")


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
    control: CardDefinition
    """The card with this ability struck out."""


@dataclass(frozen=True, slots=True)
class CardTrial:
    card: CardDefinition
    abilities: tuple[AbilityTrial, ...]
    rules: Mapping[str, Any]
    """The rule settings that it was played by, where they are not the game's usual ones."""

    @property
    def ok(self) -> bool:
        return all(each.verdict is Verdict.ACTED for each in self.abilities)


def try_card(
    card: CardDefinition,
    verdict_only: bool = False,
    rules: Rules = None,
    cards: Library | None = None,
) -> CardTrial:
    """Raises UnplayableCard if the card's text is refused.

    `verdict_only` leaves out the runs that only illustrate, in which a condition is false.
    Of the `cards`, those that fit what the text names take the place of made-up ones.
    """
    unusual = rulebook(card.game).rule_table.unusual(rules)
    texts = {"text": card.text, **({"back_text": card.back.text} if card.back else {})}
    trials: list[AbilityTrial] = []
    first, company, staging = 0, Company(card, cards), stager(card.game)
    for face, (field, whole) in zip(staging.faces_of(card), texts.items(), strict=True):
        reading = rulebook(card.game).read(whole, card.category, card.own_words)
        placed = [
            _Placed(ability, index, span)
            for index, (ability, span) in enumerate(
                zip(reading.abilities or (), reading.spans, strict=True), first
            )
            if not getattr(ability, "parts", 0)  # a set's own keyword is the abilities that follow
        ]
        first += len(reading.spans) * staging.compiler.numbers_both_sides
        trials += [
            _tried(face, field, whole, p, placed, unusual, company, verdict_only) for p in placed
        ]
    return CardTrial(card, tuple(trials), unusual)


class _Placed(NamedTuple):
    ability: n.Ability
    number: int
    """Its place among the abilities of both sides."""
    span: tuple[int, int]


def _tried(
    face: Face,
    field: str,
    whole: str,
    placed: _Placed,
    side: list[_Placed],
    rules: Mapping[str, Any],
    company: Company,
    verdict_only: bool,
) -> AbilityTrial:
    card, (start, end) = face.definition, placed.span
    # One sentence can hold several abilities.
    mates = [each.ability for each in side if each.span == placed.span and each is not placed]
    text = (wording(card.game, placed.ability) if mates else "") or whole[start:end]
    kept = "\n".join(wording(card.game, each) for each in mates)
    if kept and rulebook(card.game).read(kept, card.category, card.own_words).abilities is None:
        kept = ""
    rest = whole[:start] + kept + whole[end:]
    if rulebook(card.game).read(rest, card.category, card.own_words).abilities is None:
        # A reminder may be unreadable without its keyword.
        rest = whole[:start] + kept + _REMINDER.sub("", whole[end:])
    control = _reworded(card, field, rest)
    search = Search(
        card, face, *stager(card.game).as_run(face, placed.number), control, rules, company
    )
    may_be_hidden = not isinstance(search.ability, Running) and len(side) > 1 and not mates
    try:
        search.run()
        if search.unreached and may_be_hidden:
            search = _alone(card, field, text, rules) or search
        verdict, reason, shown = _judged(search)
        if verdict is Verdict.ACTED and not verdict_only:
            search.show_failing_conditions()
    except Exception as error:  # a fault in the builder must not keep other cards from their trial
        reason = f"building a position for it stopped with {type(error).__name__}: {error}"
        verdict, shown = Verdict.FAILED, None
    runs = (*search.runs, *([shown] if shown else []))
    return AbilityTrial(placed.ability, text, field, placed.span, verdict, reason, runs, control)


def _alone(card: CardDefinition, field: str, text: str, rules: Mapping[str, Any]) -> Search | None:
    """Another ability of the card can hide what this one changes, by changing the same."""
    bare, staging = _reworded(card, field, text), stager(card.game)
    face = staging.faces_of(bare)[field != "text"]
    front = rulebook(card.game).read(bare.text, card.category, card.own_words)
    index = len(front.spans) * (field != "text" and staging.compiler.numbers_both_sides)
    index += bool(getattr(face.abilities[index], "parts", 0))
    search = Search(
        bare, face, *staging.as_run(face, index), _reworded(card, field, ""), rules, Company(bare)
    )
    search.run()
    search.runs = [replace(run, is_alone=True) for run in search.runs]
    return None if search.unreached else search


def _reworded(card: CardDefinition, field: str, text: str) -> CardDefinition:
    if card.back and field == "back_text":
        return replace(card, back=replace(card.back, text=text))
    return replace(card, text=text)


def card_for(
    text: str, game: str = DEFAULT_GAME, category: str | None = None, words: Glossary = NO_GLOSSARY
) -> CardDefinition:
    """An ordinary card with this text: of this category, or else of the first that it suits."""
    samples = stager(game).samples_by_category

    def read(text: str, category: str) -> Reading:
        return rulebook(game).read(text, category, words)

    if category is None:
        suited = (each for each in samples if read(text, each).abilities is not None)
        category = next(suited, next(iter(samples)))
    card = CardDefinition(
        "text", "Sample", category, game, text=text, glossary=words, **samples[category]
    )
    if not card.back and any(map(_turns_over, walk(read(text, category).abilities))):
        card = replace(card, back=Back("Sample, Transformed", card.power))
    # "If all of your Characters have this type" can hold only if the card has it too.
    tests = [node for node in walk(read(text, category).abilities) if isinstance(node, n.Matches)]
    of_all = [test for test in tests if n.Is("kind", category) in walk(test.cards)]
    said = [each for each in walk(tuple(of_all)) if isinstance(each, n.Is | n.Includes)]
    terms = [(each.aspect, each.value if isinstance(each, n.Is) else each.text) for each in said]
    types, traits = (tuple(word for of, word in terms if of == key) for key in ("type", "trait"))
    return replace(card, types=types, traits=traits)


def _turns_over(node: object) -> bool:
    return isinstance(node, n.Flip) or (isinstance(node, n.When) and "flip" in node.happens)


def _judged(search: Search) -> tuple[Verdict, str, Run | None]:
    if run := search.trouble:
        if run.performance.failure:
            return Verdict.FAILED, f"playing it stopped the engine: {run.performance.failure}", run
        return Verdict.LOOPS, f"it sets off a loop that {_LOOPS[run.performance.loop]}", run
    if search.unreached:
        goal = search.unreached[0]
        miss = next((run for run in search.misses if run.goal is goal), None)
        return Verdict.IDLE, _shortfall(search, goal), miss
    if occasion := search.idle_at:
        miss = next((run for run in search.misses if run.occasion == occasion), None)
        game = search.card.game
        timing = isinstance(occasion, str) and stager(game).timings[occasion]
        when = f"at [{timing}]" if timing else f'at "{wording(game, occasion)}"'
        return Verdict.IDLE, f"no position was found in which it does anything {when}", miss
    return Verdict.ACTED, "", None


def _shortfall(search: Search, goal: Goal) -> str:
    node = goal.node
    if isinstance(node, n.Grant) and goal.change:
        node = replace(node, changes=(goal.change,))
    words = "" if node is search.ability else wording(search.card.game, node).rstrip(".")
    what = f'"{words}"' if words else "it"
    is_running = isinstance(search.ability, Running)
    effect = "does anything" if is_running else "changes a value or what is legal"
    return f"no position was found in which {what} {effect}"
