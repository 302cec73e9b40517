"""A game at the studio's table: who sits where, whose view is shown, and what can be undone."""

from collections.abc import Mapping, Sequence

from cardlang.errors import CardlangError, IllegalAnswer
from cardlang.interpreter.game import Game
from cardlang.interpreter.views import View
from cardlang.playtest.bots import Bot
from cardlang.records.narration import Line, result, story
from cardlang.records.prompts import prompt
from cardlang.records.secrecy import would_tell, yet_to_see_life
from cardlang.studio.boards import Pictures, live_board
from cardlang.studio.payloads import Json

_TOOK_DAMAGE: Json = {
    "kind": "life",
    "question": "You have taken damage.",
    "source": None,
    "chosen": (),
    "options": [{"label": "Go on", "action": "pass", "card": None, "target": None}],
}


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
        self.pictures = pictures
        self.moves = 0
        """Grows with every change, so that a click on a prompt that has gone is refused."""
        self.has_secrets = not (bots or open_hands)
        """Whether two people play, and must not see each other's cards."""
        self.seat: int | None = None if self.has_secrets else min({0, 1} - (bots or {}).keys())
        """Who is at the window. Of two people, nobody is until they say that they are ready."""
        self._bots = bots or {}
        self._open_hands = open_hands
        self._damaged: int | None = None
        """Who has yet to see the Life that they took. They are waited for as for a [Trigger]."""
        self._earlier: list[Game] = []
        self._told: dict[int | None, tuple[int, list[Line]]] = {}
        """For each viewer: how many events have been told, and in what lines."""
        if self.has_secrets:
            game.ask_forced_from_now()
        self._play_to_next_pause()

    @property
    def mover(self) -> int | None:
        """Who is waited for."""
        if self.game.decision is None:
            return None
        return self.game.decision.player if self._damaged is None else self._damaged

    @property
    def asking(self) -> str | None:
        """The kind of decision that is waited for."""
        if self.game.decision is None:
            return None
        return self.game.decision.kind if self._damaged is None else "life"

    @property
    def is_covered(self) -> bool:
        return self.has_secrets and self.mover not in (None, self.seat)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def uncover(self) -> None:
        if self.is_covered:
            self.seat = self.mover
            self.moves += 1

    def answer(self, index: int) -> None:
        decision = self.game.decision
        if self.asking == "life" and index == 0:
            self._damaged = None
            self.moves += 1
            return
        is_asked = decision and not self._is_bots_move and self._damaged is None
        if decision is None or not is_asked or not 0 <= index < len(decision.options):
            raise IllegalAnswer("that is not one of your options")
        self._remember()
        start = len(self.game.events)
        self.game.answer(decision.options[index])
        self._play_to_next_pause(decision.player)
        if self.has_secrets:
            self._damaged = yet_to_see_life(self.game, decision, start)

    def let_bot_move(self, to_the_end: bool) -> None:
        """One action of its Main Phase, or all of them."""
        self.moves += 1
        while self._is_bots_move:
            self._bot_answers()
            self._play_to_next_pause()
            if not to_the_end:
                return

    def concede(self, seat: int) -> None:
        if self.game.outcome is None:
            self._remember()
            self.game.concede(seat)

    def undo(self) -> None:
        if not self._earlier:
            raise CardlangError("there is nothing to undo")
        self.game, self._damaged = self._earlier.pop(), None
        self.moves += 1
        self._told.clear()

    def as_json(self) -> Json:
        """What the window shows. A cover has nothing of the game but who is waited for."""
        if self.is_covered and self.mover is not None:
            return {"moves": self.moves, "cover": self.names[self.mover]}
        return {"moves": self.moves, **self.seen_from(self.seat or 0, self.pictures)}

    def seen_from(self, seat: int, pictures: Pictures) -> Json:
        game, outcome = self.game, self.game.outcome
        viewer = None if self._open_hands else seat
        return {
            "names": self.names,
            "seat": seat,
            "board": live_board(game, viewer, self.names, pictures),
            "prompt": self._prompt() if viewer in (None, self.mover) else None,
            "waiting": self._is_bots_move,
            "result": outcome and result(game.name, outcome, self.names),
            "log": [{"kind": line.kind, "text": line.text} for line in self._story(viewer)],
            "canUndo": self.can_undo,
        }

    @property
    def _is_bots_move(self) -> bool:
        return self.mover in self._bots

    def _remember(self) -> None:
        self._earlier.append(self.game.fork())
        self.moves += 1

    def _bot_answers(self) -> None:
        assert self.game.decision is not None
        player = self.game.decision.player
        self.game.answer(self._bots[player].choose(View(self.game, player)))

    def _play_to_next_pause(self, last: int | None = None) -> None:
        """A pause anywhere but in its Main Phase would show that the bot had a choice to make."""
        while (decision := self.game.decision) and decision.kind != "main":
            if self._is_bots_move:
                self._bot_answers()
            elif decision.options[1:] or (
                self.has_secrets and would_tell(self.game, decision, last)
            ):
                return
            else:
                self.game.answer(decision.options[0])

    def _prompt(self) -> Json | None:
        if self.mover is None or self._is_bots_move:
            return None
        asked = {"player": self.mover, "who": None if self._bots else self.names[self.mover]}
        if self.asking == "life":
            return asked | _TOOK_DAMAGE
        view = View(self.game, self.mover)
        decision, words = view.decision, prompt(view)
        assert decision is not None

        def shown(uid: int | None) -> int | None:
            return uid if uid is not None and view.card(uid) else None

        return asked | {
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

    def _story(self, viewer: int | None) -> list[Line]:
        told, lines = self._told.get(viewer, (0, []))
        if told < len(self.game.events):
            lines += story(self.game, told, viewer, players=self.names)
            self._told[viewer] = len(self.game.events), lines
        return lines
