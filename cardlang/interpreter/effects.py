"""Works out the table of every effect in force, from modifiers and permanent abilities."""

from typing import TYPE_CHECKING, Any

from cardlang.interpreter.dependencies import EVERYTHING
from cardlang.interpreter.durations import ONE_BATTLE, is_waiting
from cardlang.interpreter.faces import Entry, Face, Listener, Routine, Static
from cardlang.kernel.events import Marked
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

Table = dict[tuple[str, Any], list[Any]]

_MOST_ROUNDS = 12


class Board:
    """The abilities of the cards in play, indexed. It holds until a card enters or leaves play."""

    __slots__ = (
        "activated",
        "audible",
        "heard_of_others",
        "overridden",
        "replacements",
        "statics",
        "triggers",
    )

    def __init__(self, game: "Game") -> None:
        self.statics: list[tuple[Static, int]] = []
        self.triggers: dict[str, list[tuple[Listener, int]]] = {}
        self.heard_of_others: set[str] = set()
        """The kinds of happening that some trigger listens for in other cards than its own."""
        self.replacements: dict[str, list[tuple[Listener, int]]] = {}
        self.activated: dict[tuple[int, str], list[tuple[int, int, Routine]]] = {}
        """By player and timing: a uid, the ability's number among those of that timing, and it."""
        self.overridden = False
        for player, piles in enumerate(game.state.piles):
            for zone in game.zones_in_play:
                for card in piles[zone]:
                    face = game.faces[card.uid]
                    if face.triggers or face.statics or face.activated or face.replacements:
                        self._add(face, card.uid, player)
        self.audible = game.recalled.union(game.heard_elsewhere, self.triggers)
        """No card's own text hears of any other kind of happening."""

    def _add(self, face: Face, uid: int, player: int) -> None:
        for static in face.statics:
            self.statics.append((static, uid))
            self.overridden |= static.overrides
        for kind, listeners in face.triggers.items():
            for listener in listeners:
                self.triggers.setdefault(kind, []).append((listener, uid))
                if not listener.only_itself:
                    self.heard_of_others.add(kind)
        for kind, listeners in face.replacements.items():
            for listener in listeners:
                self.replacements.setdefault(kind, []).append((listener, uid))
        for timing, routines in face.activated.items():
            for number, routine in enumerate(routines, 1):
                self.activated.setdefault((player, timing), []).append((uid, number, routine))


def fill(game: "Game", table: Table, read: set[object]) -> None:
    """Permanent effects that read the table see it as it stands, while it is being filled.

    The dependencies of what is put in it are added to `read`.
    """
    state = game.state
    standing: list[tuple[Static, Frame]] = []
    for modifier in state.modifiers:
        if modifier.card != NO_CARD and state.cards[modifier.card].era != modifier.era:
            continue
        read.add(modifier.card)
        if modifier.ends == ONE_BATTLE:
            read.add(Marked)
            if is_waiting(state, modifier):
                continue
        if attached := game.attachments.get(modifier.id):
            rule, memory = attached
            frame = memory.recall(game)
            add_entries(table, rule.entries(modifier.card, frame, modifier.id))
            read.update(memory.eras)
            if rule.standing:
                standing.append((rule.standing, frame))
                read |= rule.standing.dependencies
        else:
            table.setdefault((modifier.aspect, modifier.card), []).append(modifier.value)
    if ("cannot", "affect") in table:  # its tests are run as other effects find their cards
        read |= EVERYTHING
    if standing:
        _add_standing(game, table, [each for each in standing if each[0].overrides])
    board = game.board
    statics = at_work(game) if game.distant_zones else board.statics
    unsettled = board.overridden or game.traits_change
    if len(statics) > len(board.statics):
        unsettled = unsettled or any(static.overrides for static, _ in statics)
    readers = []
    entries: list[Entry] = []
    for static, uid in statics:
        read |= static.dependencies
        if static.reads_effects or unsettled:
            readers.append((static, uid))
        elif not (table and game.is_off(static, uid)):
            static.contribute(game, game.contexts[uid], entries)
    if entries:
        add_entries(table, entries)
    if readers:
        _settle(game, table, readers)
    if standing:
        _add_standing(game, table, [each for each in standing if not each[0].overrides])


def _add_standing(game: "Game", table: Table, standing: list[tuple[Static, Frame]]) -> None:
    entries: list[Entry] = []
    for static, frame in standing:
        static.contribute(game, frame, entries)
    add_entries(table, entries)


def at_work(game: "Game") -> list[tuple[Static, int]]:
    """The permanent abilities that are where they work, each with its card."""
    faces, cards, works_unseen = game.faces, game.state.cards, game.terms.works_unseen
    for uid in game.index.distant:
        if cards[uid].zone in faces[uid].distant_statics:
            break
    else:
        return game.board.statics
    return game.board.statics + [
        (static, card.uid)
        for piles in game.state.piles
        for zone in game.distant_zones
        for card in piles[zone]
        if faces[card.uid].distant_statics
        for static in faces[card.uid].distant_statics.get(zone, ())
        if works_unseen or static.is_about_itself or game.is_at_work(card)
    ]


def _settle(game: "Game", table: Table, readers: list[tuple[Static, int]]) -> None:
    """Repeat until nothing changes, turn player first (8-1-3-3-5). None starts itself off."""
    state = game.state
    readers.sort(key=lambda reader: state.cards[reader[1]].owner != state.turn_player)
    given: list[list[Entry]] = [[] for _ in readers]
    for _ in range(_MOST_ROUNDS):
        changed = False
        for index, (static, uid) in enumerate(readers):
            remove_entries(table, given[index])
            entries: list[Entry] = []
            if not game.is_off(static, uid):
                static.contribute(game, game.contexts[uid], entries)
                if static.feeds_itself:
                    entries += _self_sustained(game, table, static, uid, entries)
            add_entries(table, entries)
            changed |= entries != given[index]
            given[index] = entries
        if not changed or len(readers) == 1:
            return


def _self_sustained(
    game: "Game", table: Table, static: Static, uid: int, entries: list[Entry]
) -> list[Entry]:
    """What it gives the cards as printed stays, while they fit with that counted (8-1-3-3-5)."""
    others = dict(table)
    table.clear()
    as_printed = static.entries(game, uid)
    table.update(others)
    lapsed = [entry for entry in as_printed if entry not in entries]
    add_entries(table, lapsed)
    kept = static.entries(game, uid) if lapsed else []
    remove_entries(table, lapsed)
    return [entry for entry in lapsed if entry in kept]


def add_entries(table: Table, entries: list[Entry]) -> None:
    for key, value in entries:
        table.setdefault(key, []).append(value)


def remove_entries(table: Table, entries: list[Entry]) -> None:
    for key, value in entries:
        table[key].remove(value)
        if not table[key]:
            del table[key]
