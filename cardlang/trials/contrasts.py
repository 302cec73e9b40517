"""Shows that a standing effect or a rule matters, by playing the same trial without it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from cardlang.cards import CardDefinition, Deck, Glossary
from cardlang.games import rulebook
from cardlang.interpreter.game import Game
from cardlang.interpreter.terms import Terms
from cardlang.language import nodes as n
from cardlang.records.effect_words import negated_skill
from cardlang.records.recorder import wording
from cardlang.rules.settings import Rules
from cardlang.trials.goals import Goal
from cardlang.trials.own_words import is_own_keyword
from cardlang.trials.performance import Performance
from cardlang.trials.scripts import THE_CARD

_MADE_UP_ID = re.compile(r"made-up\S* ")


@dataclass(slots=True)
class Gauge:
    """Reads the value that a goal would change, of every card, whenever it is shown the game."""

    aspect: str
    is_number: bool
    seen: dict[int, list[object]] = field(default_factory=dict)

    def __call__(self, game: Game) -> None:
        for card in game.state.cards:
            value: object
            if self.is_number:
                value = game.stat(card, self.aspect)
            elif self.aspect == "negated":
                some = game.effects().get(("negated skill", card.uid), ())
                value = game.is_negated(card.uid) or frozenset(some)
            elif self.aspect == "text":
                face = game.faces[card.uid]
                value = face.name, face.abilities[len(face.abilities) - face.gained :]
            elif self.aspect == "keyword":
                value = game.keywords(card)
            else:
                value = game.traits(card, self.aspect.split("/")[0])
            values = self.seen.setdefault(card.uid, [])
            if value not in values:
                values.append(value)


def gauge_for(goal: Goal, terms: Terms, words: Glossary) -> Gauge | None:
    """None where the goal is to change what is legal, or how a move turns out."""
    match goal.change or goal.node:
        case n.Modify(stat) | n.SetStat(stat) if stat.removeprefix("base_") in terms.has_stat:
            return Gauge(stat, is_number=True)
        case n.Gain(aspect) | n.Alias(aspect):
            return Gauge(aspect, is_number=False)
        case n.Keyword(name) | n.Negate(name) if is_own_keyword(words, name):
            return Gauge("keyword", is_number=False)
        case n.Acquire() | n.Borrow() | n.Copy():
            return Gauge("text", is_number=False)
        case n.Negate():
            return Gauge("negated", is_number=False)
    return None


def changed_values(gauge: Gauge, control: Gauge, trial: Performance) -> Iterator[str]:
    for uid, values in gauge.seen.items():
        others = control.seen.get(uid, values)
        is_token = uid >= len(trial.position.placements)
        if values != others and (is_token or uid in trial.position.names.by_uid):
            value = next((each for each in values if each not in others), values[-1])
            other = next((each for each in others if each not in values), others[-1])
            card = trial.game.printed(uid)
            whose = f"P{trial.game.state.cards[uid].owner + 1}'s"
            name = "Leader" if card.id == "blank" else card.name
            yield f"{whose} {name} {_differing(gauge, value, other, card.game)}"


def _differing(gauge: Gauge, value: object, other: object, game: str) -> str:
    aspect = gauge.aspect.replace("_", " ")
    if gauge.aspect == "negated":
        return f"has {_negated(value, other)}, and would not without it"
    if isinstance(value, tuple) and isinstance(other, tuple):
        gained = " ".join(wording(game, each) for each in value[1])
        became = f"is a copy of {value[0]}" if value[0] != other[0] else f'has "{gained}"'
        return f"{became}, and would not without it"
    if isinstance(value, frozenset) and isinstance(other, frozenset):
        if value < other:
            return (
                f"lacks the {aspect} {', '.join(sorted(other - value))}, and would not without it"
            )
        return f"has the {aspect} {', '.join(sorted(value - other))}, and would not without it"
    return f"has {aspect} {value}, and would have {other} without it"


def _negated(value: object, other: object) -> str:
    """Each is True where all of the card's text is negated, and else the skills that are."""
    more = value - other if isinstance(value, frozenset) and isinstance(other, frozenset) else ()
    return " and ".join(dict.fromkeys(map(negated_skill, sorted(more)))) or "its effects negated"


def goes_differently(trial: Performance, control: Performance) -> bool:
    def result(done: Performance) -> object:
        state = done.game.state
        negated = [m.card for m in state.modifiers if m.aspect.startswith("negated")]
        return bool(done.refused), len(done.steps), state.layout(), negated, state.outcome

    return result(trial) != result(control)


def changed_setup(card: CardDefinition, control: CardDefinition, rules: Rules) -> Iterator[str]:
    """Starts a game with each as the Leader, for a rule that tells only then."""

    def piles(leader: CardDefinition) -> dict[str, int]:
        kind = rulebook(card.game).categories[1]
        blanks = tuple(CardDefinition(f"{k}", "Blank", kind, card.game) for k in range(50))
        game = rulebook(card.game).start([Deck(leader, blanks)] * 2, seed=0, first=0, rules=rules)
        while game.decision and not game.state.turn:
            game.answer(game.decision.options[0])
        return {zone: len(pile) for zone, pile in game.state.piles[1].items()}

    now, otherwise = piles(card), piles(control)
    for zone, count in now.items():
        if count != otherwise[zone] and zone != "deck":
            yield f"The {zone} starts at {count} cards, and at {otherwise[zone]} without it"


def changed_deck_rules(
    rule: n.DeckRule, trial: Performance, subject: str, control: CardDefinition
) -> Iterator[str]:
    """Judges a few decks that hold the cards in question, with the rule and without."""
    game, uids = trial.game, trial.position.names.uids
    card, copy = game.definition(uids[THE_CARD]), game.definition(uids[subject])
    leader = game.definition(uids[f"p{trial.script.seat + 1}.leader"])

    def problems(holder: CardDefinition, copies: int) -> set[str]:
        cards = (holder if copy is card else copy,) * copies
        cards += (holder,) * (card is not leader and card is not copy)
        deck = Deck(holder if card is leader else leader, cards)
        found = rulebook(game.name).check_deck(deck, game.rules)
        return {_MADE_UP_ID.sub("", each.message) for each in found}

    too_many = max(12, game.rules.get("copies", 0) + 1)
    for copies in (1, rule.copies or 1, (rule.copies or 0) + 1, rule.copies or too_many):
        now, otherwise = problems(card, copies), problems(control, copies)
        yield from (f"A deck is refused: {problem}" for problem in sorted(now - otherwise))
        if otherwise - now:
            yield f"A deck may hold {copies} of {copy.name}, and could not without it"
        if now != otherwise:
            return
