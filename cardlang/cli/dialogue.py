"""The dialogue of `cardlang play`: people and bots at one terminal."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping

import click

from cardlang.cards import blanked_notice
from cardlang.cli.board import briefly, described, drawn, numbered_menu, told, wrapped
from cardlang.cli.games import titles
from cardlang.cli.output import echo, styled
from cardlang.interpreter.game import Game
from cardlang.interpreter.outcomes import declared_word
from cardlang.kernel.decisions import Decision, Option
from cardlang.playtest.bots import Bot
from cardlang.records.boards import Board, board
from cardlang.records.log_files import save_log
from cardlang.records.narration import story
from cardlang.records.prompts import prompt
from cardlang.records.recorder import record
from cardlang.records.secrecy import would_tell, yet_to_see_life
from cardlang.records.words import PLAYERS, words_of

_HELP = """\
  NUMBER      choose that option; to declare a name or a type, you can also type it
  board       show the board, and the question again
  card NAME   read a card that you can see, by any part of its name or id
  pile NAME   list both players' piles of that name, such as: pile trash
  history     tell the game so far
  undo        take back the last answer that a person gave
  save FILE   save the game, for `cardlang replay` or `cardlang play --resume`
  concede     give up the game
  quit        leave
  b, c, p, u, s and q are short for board, card, pile, undo, save and quit."""
_SHORT = {
    "b": "board", "c": "card", "p": "pile", "u": "undo", "s": "save", "q": "quit", "exit": "quit",
    "h": "help", "?": "help", "log": "history",
}  # fmt: skip
_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class _Leaving(Exception):
    """The person has quit, or there is no more input."""


class Sitting:
    def __init__(
        self, game: Game, bots: Mapping[int, Bot], log_path: str | None, on_stderr: bool
    ) -> None:
        self.game = game
        self.bots = bots
        self.saved_to = log_path
        self._log_path = log_path
        self._own_files = {os.path.realpath(log_path)} if log_path else set()
        self._err = on_stderr
        self._told = {player: 0 for player in (0, 1) if player not in bots}
        """How many events each person has been told."""
        self._viewer: int | None = None if len(self._told) > 1 else next(iter(self._told))
        self._earlier: list[Game] = []
        self._answered: tuple[Decision, int] | None = None
        """What a person has just answered, and how many events came before."""
        self._titles = titles(game.decks)
        self._commands: dict[str, Callable[[str], bool | None]] = {
            "help": lambda _: self._say(_HELP), "board": lambda _: True, "card": self._show_card,
            "pile": self._show_pile, "history": self._show_history, "undo": self._undo,
            "save": self._save, "concede": self._concede, "quit": self._quit,
        }  # fmt: skip

    def run(self) -> None:
        """Play until the game is over or the person leaves."""
        self._keep_saved()
        you = "" if self._viewer is None else f" You are {PLAYERS[self._viewer]}."
        self._say(f"{' against '.join(self._titles)}.{you} Type `help` for the commands.")
        for line in blanked_notice(self.game.decks):
            self._say(line)
        try:
            while True:
                self._next()
        except _Leaving:
            pass
        except KeyboardInterrupt:
            self._say()
        self._say(f"The seed was {self.game.seed}.")
        if self._log_path:
            self._say(f"The game is saved in {self._log_path}.")

    def _next(self) -> None:
        game, has_secrets = self.game, not self.bots and sys.stdin.isatty()
        while (decision := game.decision) and self._needs_nobody(decision):
            is_others = has_secrets and decision.player != self._viewer
            if is_others and would_tell(game, decision, self._viewer):
                self._wait_for(decision.player, "There is nothing for you to choose.")
            bot = self.bots[decision.player] if len(decision.options) > 1 else None
            game.answer(bot.choose(game.view(decision.player)) if bot else decision.options[0])
        self._keep_saved()
        answered, self._answered = self._answered, None
        if has_secrets and answered and (damaged := yet_to_see_life(game, *answered)) is not None:
            self._wait_for(damaged, "You have taken damage.")
        if decision is None:
            self._finish()
            return
        is_new_reader = self._hand_over(decision.player)
        self._tell()
        if is_new_reader or decision.source is None:
            self._show_board()
        while (
            self._converse(self._ask(decision)) and self.game is game and game.decision is decision
        ):
            self._show_board()

    def _needs_nobody(self, decision: Decision) -> bool:
        """Whether it is a bot's, or has a single option that a person need not be shown."""
        if decision.player in self.bots or len(decision.options) > 1 or decision.kind == "main":
            return decision.player in self.bots
        # Between people, not being asked would tell the other what a hand lacks.
        is_secret = decision.kind in words_of(self.game.name).from_hand and not self.bots
        return not (is_secret and self.game.state.piles[decision.player]["hand"])

    def _finish(self) -> None:
        self._viewer = self._viewer or 0
        self._tell()
        if not sys.stdin.isatty():
            raise _Leaving
        self._say("You can still `undo`, `save FILE` or look at the `board`. Enter leaves.")
        while self._converse([]) and self.game.outcome:
            self._show_board()

    # What is shown

    def _say(self, *parts: object) -> None:
        echo(*parts, err=self._err)

    def _say_all(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._say(line)

    def _hand_over(self, player: int) -> bool:
        if player == self._viewer:
            return False
        if sys.stdin.isatty():
            click.echo(_CLEAR_SCREEN_AND_SCROLLBACK, nl=False, err=self._err, color=True)
            self._read(f"Pass the keyboard to {self._titles[player]}, and press Enter. ")
        else:
            self._say(f"\nOver to {self._titles[player]}.")
        self._viewer = player
        return True

    def _wait_for(self, player: int, news: str) -> None:
        """To the other person, it looks the same as a question."""
        self._hand_over(player)
        self._tell()
        self._read(f"{news} Press Enter. ")

    def _tell(self) -> None:
        assert self._viewer is not None
        self._say_all(told(story(self.game, self._told[self._viewer], self._viewer)))
        self._told[self._viewer] = len(self.game.events)

    def _board(self) -> Board:
        return board(record(self.game, start=len(self.game.events)), viewer=self._viewer)

    def _show_board(self) -> None:
        self._say()
        self._say_all(drawn(self._board(), self._titles, self._viewer))

    def _ask(self, decision: Decision) -> list[Option]:
        """Copies of a card give options that read and work the same: one of each is listed."""
        question, labels = prompt(self.game.view(decision.player))
        menu: dict[Option, str] = {}
        for label, option in zip(labels, decision.options, strict=True):
            if label not in menu.values() or decision.kind == "effect_order":
                menu[option] = label
        self._say("\n", styled(wrapped(question, 0), bold=True))
        self._say_all(numbered_menu(list(menu.values()), in_columns=decision.kind == "declare"))
        return list(menu)

    # What is typed

    def _read(self, question: str) -> str:
        echo(styled(question, bold=True), err=self._err, nl=False)
        line = sys.stdin.readline()
        if not (line and sys.stdin.isatty()):
            self._say(line.strip())
        if not line:
            raise _Leaving
        return line.strip()

    def _converse(self, menu: list[Option]) -> bool:
        """Take commands until one changes the game or asks for the board. False if answered."""
        assert self._viewer is not None
        while True:
            typed = self._read(f"{PLAYERS[self._viewer]}> ")
            word, _, rest = typed.partition(" ")
            word = word.lower().rstrip(".)")
            command = self._commands.get(_SHORT.get(word, word))
            meant = [] if rest else _picked(word, menu)
            meant = meant or _declared(typed, menu, whole=bool(command))
            if len(meant) == 1:
                assert self.game.decision is not None
                self._earlier.append(self.game.fork())
                self._answered = self.game.decision, len(self.game.events)
                self.game.answer(menu[meant[0]])
                return False
            if not (word or menu):
                raise _Leaving
            if command:
                if command(rest.strip()):
                    return True
            elif meant:
                fitting = [f"{k + 1} ({declared_word(menu[k])})" for k in meant]
                self._complain(wrapped(f"That fits several: {', '.join(fitting)}.", 0))
            else:
                numbers = f"a number from 1 to {len(menu)}, or " if menu else ""
                self._complain(f"Type {numbers}`help`.")

    def _complain(self, message: str) -> None:
        self._say(styled(message, fg="red"))

    def _show_card(self, wanted: str) -> None:
        piles = [pile for side in self._board().piles for pile in side.values()]
        found = {
            tuple(described(piece, self.game.name)): None
            for pile in piles
            for piece in pile
            if piece and wanted
            if wanted.casefold() in f"{piece.name} {piece.id} {piece.printed_name}".casefold()
        }
        if not found:
            unseen = f'You can see no card called "{wanted}".'
            self._complain(unseen if wanted else "Type: card NAME")
        for lines in found:
            self._say_all(lines)

    def _show_pile(self, wanted: str) -> None:
        table, words = self._board(), words_of(self.game.name)
        spellings = {words.zone(zone).casefold(): zone for zone in table.piles[0]}
        zone = spellings.get(wanted.casefold(), wanted.casefold())
        if zone not in table.piles[0]:
            self._complain(f"Type `pile` and one of: {', '.join(table.piles[0])}.")
            return
        for player, side in zip(PLAYERS, table.piles, strict=True):
            names = [briefly(piece) for piece in side[zone] if piece]
            hidden = len(side[zone]) - len(names)
            listing = ", ".join(names + [f"{hidden} hidden"] * bool(hidden)) or "none"
            self._say(styled(f"{player}'s {words.zone(zone)}: ", bold=True), listing)

    def _show_history(self, _: str) -> None:
        self._say_all(told(story(self.game, viewer=self._viewer)))

    def _undo(self, _: str) -> bool:
        if not self._earlier:
            self._complain("There is nothing to undo.")
            return False
        self.game = self._earlier.pop()
        self._told = {seat: min(told, len(self.game.events)) for seat, told in self._told.items()}
        self._say("The last answer is taken back.")
        return True

    def _concede(self, _: str) -> bool:
        if self.game.outcome:
            self._complain("The game is over.")
            return False
        assert self._viewer is not None
        self._earlier.append(self.game.fork())
        self.game.concede(self._viewer)
        return True

    def _quit(self, _: str) -> None:
        raise _Leaving

    def _save(self, typed: str) -> None:
        path = os.path.expanduser(typed.strip("\"'")) or self.saved_to
        if not path:
            self._complain("Type: save FILE")
            return
        try:
            save_log(self.game, path, overwrite=os.path.realpath(path) in self._own_files)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            self._complain(f"{path} cannot be written ({cause}): choose another name.")
        else:
            self._own_files.add(os.path.realpath(path))
            self.saved_to = path
            self._say(f"Saved in {path}.")

    def _keep_saved(self) -> None:
        if self._log_path:
            save_log(self.game, self._log_path, overwrite=True)


def _picked(word: str, menu: list[Option]) -> list[int]:
    """The place in the menu that a word picks: its number, or yes or no where those are offered."""
    choices = {str(number): number - 1 for number in range(1, len(menu) + 1)}
    for place, option in enumerate(menu):
        if option.action in ("yes", "no"):
            choices[option.action] = choices[option.action[0]] = place
    return [choices[word]] if word in choices else []


def _declared(typed: str, menu: list[Option], whole: bool) -> list[int]:
    """The places of the declarations that are just these words or, failing that, have them."""
    words, wanted = [declared_word(option).casefold() for option in menu], typed.casefold()
    if not wanted:
        return []
    same = [place for place, word in enumerate(words) if word == wanted]
    is_whole = whole or wanted.isdecimal()
    return same if same or is_whole else [k for k, word in enumerate(words) if wanted in word]
