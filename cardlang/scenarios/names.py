"""How a scenario's steps name its cards."""

from collections.abc import Callable, Mapping, Sequence

from cardlang.formats.diagnostics import quoted
from cardlang.interpreter.game import Game
from cardlang.language.spelling import did_you_mean
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.fields import Field

PLAYERS = ("p1", "p2")
BLANK_ID = "blank"
RESERVED = frozenset(
    {"winner", *PLAYERS, *(f"{player}.{what}" for player in PLAYERS for what in ("leader", "don"))}
)

Role = Callable[[Game], int]
"""Which card a name means at this moment."""


class Names:
    def __init__(
        self,
        placements: Sequence[Placement],
        labels: Mapping[str, int],
        copies: Mapping[str, Sequence[int]],
    ) -> None:
        placed = enumerate(placements)
        leaders = {f"{PLAYERS[p.owner]}.leader": uid for uid, p in placed if p.zone == "leader"}
        single = {card_id: uids[0] for card_id, uids in copies.items() if len(uids) == 1}
        self.uids = single | leaders | dict(labels)
        """Every name that a step may use."""
        self.by_uid = {uid: name for own in (single, leaders, labels) for name, uid in own.items()}
        """The best name of each card that has one."""
        self._copies = copies
        self._placements = placements

    def card(self, field: Field) -> int:
        return self.find(field.text("a card's label or id"), field)

    def cards(self, field: Field) -> tuple[int, ...]:
        return tuple(uid for item in field.items() for uid in self.meanings(item.value, item))

    def meanings(self, name: object, field: Field, is_key: bool = False) -> tuple[int, ...]:
        """`p1.leader` is whichever card is on top, in a game where a Leader can be covered."""
        uid = self.find(str(name), field, True) if is_key else self.card(field)
        if name not in [f"{player}.leader" for player in PLAYERS]:
            return (uid,)
        owner = self._placements[uid].owner
        own = ((at, placed) for at, placed in enumerate(self._placements) if placed.owner == owner)
        return tuple(at for at, placed in own if placed.definition.category.endswith("leader"))

    def role(self, field: Field) -> Role:
        uids = self.meanings(field.value, field)
        return lambda game: meant_now(game, uids)

    def find(self, name: str, field: Field, is_key: bool = False) -> int:
        if name in self.uids:
            return self.uids[name]
        error = field.key_error if is_key else field.error
        if name in self._copies:
            message = f"{quoted(name)} could be any of {len(self._copies[name])} cards"
            hint = f"label the one you mean: {{card: {name}, as: LABEL}}"
            raise error("ambiguous-name", message, hint)
        known = [*self.uids, *(("winner", *PLAYERS) if is_key else ())]
        hint = did_you_mean(name, known, 'give a card this label with "as"')
        raise error("unknown-name", f"no card in this scenario is called {quoted(name)}", hint)

    def of(self, uid: int) -> str:
        """What to call a card in a message."""
        if uid in self.by_uid:
            return self.by_uid[uid]
        return self._placements[uid].definition.id if uid < len(self._placements) else "a token"

    def is_nameless(self, uid: int) -> bool:
        """Whether it is a blank, or a token."""
        return uid >= len(self._placements) or self._placements[uid].definition.id == BLANK_ID

    def listing(self, uids: Sequence[int]) -> str:
        return f"[{', '.join(map(self.of, uids))}]"


def meant_now(game: Game, meanings: Sequence[int]) -> int:
    return next((uid for uid in meanings if game.state.cards[uid].zone == "leader"), meanings[0])
