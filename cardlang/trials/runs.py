"""One position played out for an ability, and the ways of telling it."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.interpreter.game import Game
from cardlang.language import nodes as n
from cardlang.records.narration import narrate
from cardlang.records.recorder import wording
from cardlang.scenarios import run_scenario, scenario_from
from cardlang.scenarios.names import BLANK_ID, PLAYERS
from cardlang.scenarios.words import WORD_KEYS
from cardlang.trials.goals import Goal
from cardlang.trials.observations import facts_of, outcome_of, table
from cardlang.trials.performance import Performance
from cardlang.trials.scripts import THE_CARD, spelt

_STATES = (
    "rested",
    "face_up",
    "played_this_turn",
    "don",
    "markers",
    "under",
    "flipped",
    "token",
    "hidden",
)
_NOT_PRINTED = ("as", "name", *WORD_KEYS, *_STATES)


@dataclass(frozen=True, slots=True)
class Run:
    performance: Performance
    occasion: str | n.When | None
    goal: Goal
    control: Performance | None = None
    """For a standing effect, the same moves with the ability struck from the card."""
    findings: tuple[str, ...] = ()
    """The values that it changed, or what it did to the rules for decks."""
    is_alone: bool = False
    """Whether the card's other abilities were struck out for it."""

    @property
    def title(self) -> str:
        """What sets this run apart, if anything does."""
        if self.is_alone:
            return "With the card's other abilities struck out"
        if not isinstance(self.goal.node, n.If):
            return ""
        return f'When "{wording(self.after.name, self.goal.node.condition)}" is false'

    @property
    def given(self) -> dict[str, Any]:
        """The position, as a scenario writes it. The card that is tried has the label `card`."""
        return deepcopy(self.performance.script.given)

    @property
    def words(self) -> dict[str, Any]:
        """What a scenario must define beside `given`: the set's own zones."""
        return deepcopy(self.performance.script.words)

    @property
    def real_cards(self) -> list[CardDefinition]:
        """The set's other cards, and its tokens, that the position holds."""
        pieces = self.performance.script.labels
        return list(dict.fromkeys(piece.model.definition for piece in pieces if piece.model))

    @property
    def steps(self) -> list[dict[str, Any]]:
        """The moves and their choices, as a scenario writes them."""
        return self._steps(flat=False)

    @property
    def seat(self) -> int:
        """Whose card it is: 0 for `p1`."""
        return self.performance.script.seat

    @property
    def before(self) -> Game:
        """A new game at the position, which can be played on. It asks even forced choices."""
        return self.performance.position.start(ask_forced=True)

    @property
    def after(self) -> Game:
        return self.performance.game

    def narration(self) -> list[str]:
        return self._told(self.performance)

    def contrast(self) -> list[str]:
        """What a standing effect changed or, if that was no value, what happens without it."""
        if self.findings or not self.control:
            return [f"{finding}." for finding in self.findings]
        if told := self._told(self.control):
            return told
        now, otherwise = self.tables()[1], table(self.control.game, self._labels())
        return [
            f"P{seat + 1}'s {zone}: {cards}."
            for seat, side in enumerate(otherwise)
            for zone, cards in side.items()
            if cards != now[seat].get(zone)
        ]

    def tables(self) -> tuple[list[dict[str, str]], list[dict[str, str]]]:
        """Each player's zones in words, before and after."""
        return table(self.before, self._labels()), table(self.after, self._labels())

    def cast(self) -> dict[str, dict[str, Any]]:
        """The printed fields of each card made up for the run, by its name in the telling."""
        uids, labels = self.performance.position.names.uids, self._labels()
        cast, real = {}, {card.id for card in self.real_cards}
        for player, zone, card in _written_cards(self.performance.script.given):
            label = card.get("as", f"{player}.{zone}")
            fields = {key: value for key, value in card.items() if key not in _NOT_PRINTED}
            is_plain = zone == "leader" and fields.keys() <= {"power"}
            if label != THE_CARD and label in uids and not is_plain and card.get("id") not in real:
                name = labels.get(uids[label], card.get("name", ""))
                cast[f"{player.upper()}'s {name}" if zone == "leader" else name] = fields
        return cast

    def scenario(self, name: str) -> dict[str, Any] | None:
        """A scenario that makes this run and expects what came of it; None if none can say it."""
        trial = self.performance
        if trial.failure or trial.loop:
            return None
        names, others = trial.position.names, [self.control.game] if self.control else []
        expected = outcome_of(self.after, names, self.before, *others)
        if trial.refused:
            expected = {}  # the refusal is what is checked
        elif trial.steps and not expected:  # that the moves are legal, and leave the card be
            expected[THE_CARD] = {"zone": facts_of(self.after, names)[THE_CARD]["zone"]}
        rules = {"rules": trial.position.rules} if trial.position.rules else {}
        for flat in (True, False):
            steps = self._steps(flat) + ([{"expect": expected}] if expected else [])
            data = {"name": name, **rules, **self.words, "given": self.given, "steps": steps}
            if run_scenario(scenario_from(data, game=self.after.name)).ok:
                return data
        return None

    def _steps(self, flat: bool) -> list[dict[str, Any]]:
        steps = [spelt(step, flat) for step in deepcopy(self.performance.steps)]
        if self.performance.refused:
            steps[-1] = {"illegal": steps[-1]}
        return steps

    def _labels(self) -> dict[int, str]:
        """Names for the cards whose printed ones would not tell them apart."""
        game, names = self.after, self.performance.position.names
        printed = Counter(game.printed(uid).name for uid in names.by_uid)
        labels = {}
        for uid, label in names.by_uid.items():
            card = game.printed(uid)
            if card.id == BLANK_ID and card.category == "leader":
                labels[uid] = "Leader"
            elif printed[card.name] > 1 and label != THE_CARD and card.name != "Leader":
                labels[uid] = f"{card.name} {label[-1].upper() if '_' in label else '(Leader)'}"
        return labels

    def _told(self, done: Performance) -> list[str]:
        lines = narrate(done.game, done.start, labels=self._labels())
        return lines + [f"Refused: {self._named(done.refused)}."] * bool(done.refused)

    def _named(self, message: str) -> str:
        """The driver's message, with the names of the telling in place of a scenario's labels."""
        game, labels = self.after, self._labels()
        uids = self.performance.position.names.uids
        move, _, why = message.partition(": ")
        if not why:
            return message

        def name(uid: int) -> str:
            owner = game.state.cards[uid].owner
            return f"P{owner + 1}'s {labels.get(uid, game.printed(uid).name)}"

        words = (name(uids[word]) if word in uids else word for word in move.split(" "))
        return f"{' '.join(words)}: {why}"


def _written_cards(given: dict[str, Any]) -> Iterator[tuple[str, str, dict[str, Any]]]:
    for player in PLAYERS:
        for zone, value in given.get(player, {}).items():
            cards = list(value) if isinstance(value, list) else [value]
            for card in cards:
                if isinstance(card, dict) and ("as" in card or zone == "leader"):
                    yield player, zone, card
                    cards += card["under"] if isinstance(card.get("under"), list) else []
