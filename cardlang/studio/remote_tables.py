"""A game between the host and an invited friend, each at a window of their own."""

from collections.abc import Sequence

from cardlang.errors import IllegalAnswer
from cardlang.interpreter.game import Game
from cardlang.studio.boards import Pictures
from cardlang.studio.drawings import Drawings
from cardlang.studio.history import Clash
from cardlang.studio.payloads import Json, maybe_sent, sent
from cardlang.studio.tables import Table

HOST, GUEST = 0, 1
NAMES = ("Host", "Guest")

_ALWAYS_ASKED = ("mulligan", "charge", "main", "block", "counter", "offense", "defense")
"""At any other decision the player who waits keeps their last view, since that it is asked at all
can tell of a hidden card."""


class RemoteTable(Table):
    def __init__(self, game: Game, pictures: Sequence[Pictures], guest_faces: Drawings) -> None:
        """`pictures` are by seat. The guest's are kept in `guest_faces`, apart from all others."""
        super().__init__(game, NAMES, pictures[HOST])
        self.guest_faces = guest_faces
        self._pictures = pictures
        self._undo_asked_by: int | None = None
        self._views = [self.seen_from(seat, pictures[seat]) for seat in (HOST, GUEST)]
        self._versions = [0, 0]
        """Each grows only when its view changes, and so counts nothing that is hidden."""
        self._refresh()

    def serve(self, seat: int, action: str) -> Json:
        """Answer a page's request. A look that knows the present view is sent only its number."""
        is_current = maybe_sent("moves", int) == self._versions[seat]
        if action == "look" and is_current:
            return {"moves": self._versions[seat]}
        if action != "look":
            if not is_current:
                raise Clash("the game has moved on")
            self.act(seat, action, sent("option", int) if action == "answer" else 0)
        return self.view(seat)

    def view(self, seat: int) -> Json:
        return {"moves": self._versions[seat], **self._views[seat]}

    def act(self, seat: int, action: str, option: int = 0) -> None:
        asker = None
        match action:
            case "answer" if self.mover == seat:
                self.answer(option)
            case "concede":
                self.concede(seat)
            case "undo" if self._undo_asked_by == 1 - seat:
                self.undo()
            case "undo" if self.can_undo:
                asker = seat
            case "refuse":
                pass
            case _:
                raise IllegalAnswer("that is not one of your options")
        self._undo_asked_by = asker
        self._refresh()

    def _refresh(self) -> None:
        for seat, old in enumerate(self._views):
            view = old | {"prompt": None}
            if self.mover in (seat, None) or self.asking in _ALWAYS_ASKED:
                view = self.seen_from(seat, self._pictures[seat])
            view |= {"remote": True, "canUndo": self.can_undo, "undoAskedBy": self._undo_asked_by}
            self._versions[seat] += view != old
            self._views[seat] = view
