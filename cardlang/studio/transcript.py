"""Writes the answers of a game down as the steps of a scenario."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from cardlang.errors import CardlangError
from cardlang.interpreter.choices import hidden_card
from cardlang.interpreter.game import Game
from cardlang.interpreter.outcomes import declared_word
from cardlang.kernel.decisions import DONE, NO, YES, Decision, Option
from cardlang.kernel.events import Event, Noted
from cardlang.scenarios.driver import driver
from cardlang.scenarios.names import PLAYERS, Names, tokens_in_play

Step = dict[str, Any]


class Transcript:
    """`own` writes the answers that are particular to the game."""

    def __init__(self, game: Game, names: Names, own: "Writer") -> None:
        self.game = game
        self.steps: list[Step] = []
        self.used: set[str] = set()
        """The names that the steps use."""
        self._names = names
        self._own = own
        self._choices = driver(game.name).choices

    def play(self, answers: Sequence[Option]) -> None:
        for answer in answers:
            assert self.game.decision is not None
            if self.game.decision.kind == "main":
                self.steps.append({})
            if self.steps:
                self._write(self.game.decision, answer)
            told = len(self.game.events)
            self.game.answer(answer)
            for result in _rolls(self.game.events[told:]) if self.steps else ():
                self.add("rolls", result)

    @property
    def step(self) -> Step:
        return self.steps[-1]

    def name(self, uid: int | None) -> str:
        assert uid is not None
        if name := self._names.by_uid.get(uid):
            self.used.add(name)
            return name
        if (kind := self.game.faces[uid].kind) in self._choices.stand_ins:
            return f"{PLAYERS[self.game.state.cards[uid].owner]}.{kind}"
        return self._token(uid)

    def _token(self, uid: int) -> str:
        game, owner = self.game, self.game.state.cards[uid].owner
        name, taken = game.faces[uid].name, game.decision.chosen if game.decision else ()
        alike = [each for each in tokens_in_play(game, owner) if game.faces[each].name == name]
        if any(each < uid and each not in taken for each in alike):
            raise CardlangError(
                f"a scenario can name only the oldest {name} token: undo, and use that one"
            )
        return f"{PLAYERS[owner]}.{name}"

    def add(self, key: str, item: object) -> None:
        self.step.setdefault(key, []).append(item)

    def write_move(self, answer: Option) -> None:
        self.step[answer.action] = self.name(answer.card)
        if answer.action == "attack":
            self.step["target"] = self.name(answer.target)

    def _write(self, decision: Decision, answer: Option) -> None:
        is_default = answer == decision.options[0]
        match decision.kind:
            case "main" if answer.action == "end_turn":
                self.step["end_turn"] = True
            case kind if kind in self._choices.among_cards:
                if not decision.chosen:
                    self.add("pick", [])
                if answer != DONE:
                    self.step["pick"][-1].append(self.name(hidden_card(self.game, answer)))
            case "optional" | "trigger" if answer == NO:
                self.add("decline", self.name(decision.source))
            case "another" if answer != YES:
                self.step["amount"] = len(decision.chosen)
            case "declare":
                self.add("declare", declared_word(answer))
            case "option" if decision.most > 1:
                if answer != DONE:
                    self.step["option"] = [*decision.taken, answer.number]
            case "amount" | "option" | "number" if not is_default:
                self.step[decision.kind] = answer.number
            case "whose" if not is_default:
                self.step["whose"] = PLAYERS[answer.number or 0]
            case "side" if answer.action != "top":
                self.step["side"] = answer.action
            case "effect_order" | "card_order" if len(decision.options) > 1:
                self.add("order", self.name(answer.card))
            case _:
                self._own(self, decision, answer)


def _rolls(events: Sequence[Event]) -> Iterator[int | str]:
    for event in events:
        if isinstance(event, Noted) and event.what in ("die", "coin"):
            yield from event.words or event.numbers[1:]


Writer = Callable[[Transcript, Decision, Option], None]
