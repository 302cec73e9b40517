"""A game at the studio's table: who sits where, whose view is shown, and what can be undone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from cardlang.errors import CardlangError, IllegalAnswer
from cardlang.interpreter.game import Game
from cardlang.interpreter.views import View
from cardlang.playtest.bots import Bot
from cardlang.records.log import Log
from cardlang.records.narration import Line, result, story
from cardlang.records.prompts import prompt
from cardlang.studio.boards import Pictures, live_board, logged_board
from cardlang.studio.payloads import Json


class Table:
    def __init__(
        self,
        game: Game,
        names: Sequence[str],
        pictures: Pictures,
        bots: Mapping[int, Bot] | None = None,
        open_hands: bool = False,
    ) -> None:
        """`bots` are by seat; the others are people. With `open_hands`, nothing is hidden."""
        self.game = game
        self.names = names
        self._pictures = pictures
        self.moves = 0
        """Grows with every change, so that a click on a prompt that has gone is refused."""
        self._bots = bots or {}
        self._open_hands = open_hands
        self._seat = min({0, 1} - self._bots.keys())
        self._earlier: list[Game] = []
        self._told: dict[int | None, tuple[int, list[Line]]] = {}
        """For each viewer: how many events have been told, and in what lines."""
        self._play_to_next_pause()

    def answer(self, index: int) -> None:
        decision = self.game.decision
        if decision is None or self._is_bots_move or not 0 <= index < len(decision.options):
            raise IllegalAnswer("that is not one of your options")
        self._remember()
        self.game.answer(decision.options[index])
        self._play_to_next_pause()

    def let_bot_move(self, to_the_end: bool) -> None:
        """One action of its Main Phase, or all of them."""
        self.moves += 1
        while self._is_bots_move:
            self._bot_answers()
            self._play_to_next_pause()
            if not to_the_end:
                return

    def concede(self) -> None:
        if self.game.outcome is None:
            self._remember()
            self.game.concede(self.seat)

    def undo(self) -> None:
        if not self._earlier:
            raise CardlangError("there is nothing to undo")
        self.game = self._earlier.pop()
        self.moves += 1
        self._told.clear()

    @property
    def seat(self) -> int:
        """The person who is deciding, or who last did."""
        if self.game.decision and not self._is_bots_move:
            self._seat = self.game.decision.player
        return self._seat

    @property
    def viewer(self) -> int | None:
        return None if self._open_hands else self.seat

    def as_json(self) -> Json:
        game, outcome = self.game, self.game.outcome
        return {
            "moves": self.moves,
            "names": self.names,
            "seat": 0 if self._open_hands else self.seat,
            "board": live_board(game, self.viewer, self.names, self._pictures),
            "prompt": self._prompt(),
            "waiting": self._is_bots_move,
            "result": outcome and result(game.name, outcome, self.names),
            "log": [{"kind": line.kind, "text": line.text} for line in self._story()],
            "canUndo": bool(self._earlier),
        }

    @property
    def _is_bots_move(self) -> bool:
        return self.game.decision is not None and self.game.decision.player in self._bots

    def _remember(self) -> None:
        self._earlier.append(self.game.fork())
        self.moves += 1

    def _bot_answers(self) -> None:
        assert self.game.decision is not None
        player = self.game.decision.player
        self.game.answer(self._bots[player].choose(View(self.game, player)))

    def _play_to_next_pause(self) -> None:
        """A pause anywhere but in its Main Phase would show that the bot had a choice to make."""
        while (decision := self.game.decision) and decision.kind != "main":
            if self._is_bots_move:
                self._bot_answers()
            elif len(decision.options) == 1:
                self.game.answer(decision.options[0])
            else:
                return

    def _prompt(self) -> Json | None:
        if self.game.decision is None or self._is_bots_move:
            return None
        view = View(self.game, self.seat)
        decision, words = view.decision, prompt(view)
        assert decision is not None

        def shown(uid: int | None) -> int | None:
            return uid if uid is not None and view.card(uid) else None

        return {
            "player": view.player,
            "who": None if self._bots else self.names[view.player],
            "kind": decision.kind,
            "question": words.question,
            "source": shown(decision.source),
            "chosen": decision.chosen,
            "options": [
                {
                    "label": label,
                    "action": option.action,
                    "card": shown(option.card),
                    "target": None if option.card is None else shown(option.target),
                }
                for option, label in zip(decision.options, words.labels, strict=True)
            ],
        }

    def _story(self) -> list[Line]:
        told, lines = self._told.get(self.viewer, (0, []))
        if told < len(self.game.events):
            lines += story(self.game, told, self.viewer, players=self.names)
            self._told[self.viewer] = len(self.game.events), lines
        return lines


@dataclass
class Replay:
    """Steps through a game that has been played, one line of its story at a time."""

    log: Log
    names: Sequence[str]
    pictures: Pictures
    viewer: int | None = None

    @cached_property
    def _lines(self) -> list[Line]:
        return story(self.log, 0, self.viewer, players=self.names)

    def as_json(self, step: int) -> Json:
        """The table just after that line."""
        lines = self._lines
        step = max(0, min(step, len(lines) - 1))
        later = (line.event for line in lines[step:] if line.event > lines[step].event)
        at = next(later, len(self.log.events))
        return {
            "step": step,
            "names": self.names,
            "seat": self.viewer or 0,
            "board": logged_board(self.log, at, self.viewer, self.names, self.pictures),
            "log": [{"kind": line.kind, "text": line.text} for line in lines],
        }
