"""The state of one telling of an ability: who is acting, and which cards have been named."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar

from cardlang.errors import CardlangError
from cardlang.language.nodes import Among, Both, Group, Moment, Player, Ref, Select, Target, This
from cardlang.language.rendering.wording import Wording
from cardlang.language.walking import walk

T = TypeVar("T")

_OWNERS = {
    Player.YOU: "your", Player.OPPONENT: "your opponent's", Player.ACTOR: "their",
    Player.BOTH: "your and your opponent's", Player.EITHER: "your or your opponent's",
}  # fmt: skip
_PLAYERS = {Player.YOU: "you", Player.OPPONENT: "your opponent"}


class Unsayable(CardlangError):
    """The language has no words for this AST."""

    def __init__(self, node: object) -> None:
        super().__init__(f"no card text says this: {node!r}")


def label_of(cards: Target) -> str:
    parts = cards.parts if isinstance(cards, Both) else (cards,)
    return max(getattr(part, "label", "") for part in parts)


class Voice:
    def __init__(
        self,
        wording: Wording,
        root: object,
        category: str | None = None,
        detours: Mapping[int, int] | None = None,
    ) -> None:
        self.wording = wording
        self.itself = f"this {wording.kinds.get(category or '', 'card')}"
        if not wording.calls_itself_by_kind:
            self.itself = "this card"
        self.is_moving = False
        """The cards being named are taken "from" their place."""
        self.actor = Player.YOU
        self.last_actor = Player.YOU
        self.they: Player | None = None
        """The player who has just been named, and whose things are now "their"."""
        self.adjacent = False
        """The clause before is in this sentence, so that its cards are "it"."""
        self.latest = ""
        """The label of the cards that were last acted on."""
        self.selected: set[str] = set()
        self.event_role = ""
        """What the trigger says was done to its subject."""
        self.destinations: dict[str, str] = {}
        """By label, where cards were put: "added to your hand"."""
        self.bulleted = False
        self.selections: dict[str, Select | Both] = {}
        for node in walk(root):
            parts = node.parts if isinstance(node, Both) else (node,)
            if label := max(part.label if isinstance(part, Select) else "" for part in parts):
                self.selections.setdefault(label, node)
        self.forks: list[int] = []
        """How many wordings there were at each call of `prefer`."""
        self._detours = detours or {}

    def prefer(self, *options: T) -> T:
        """The first option, unless an earlier telling with it did not read back."""
        if len(options) == 1:
            return options[0]
        self.forks.append(len(options))
        return options[self._detours.get(len(self.forks) - 1, 0)]

    @contextmanager
    def speaking_of(self, player: Player | None) -> Iterator[None]:
        outer, self.they = self.they, None if player is Player.YOU else player
        yield
        self.they = outer

    @contextmanager
    def acting(self, player: Player) -> Iterator[None]:
        outer, self.actor = self.actor, player
        with self.speaking_of(player):
            yield
        self.actor = outer

    @contextmanager
    def moving(self, is_moving: bool = True) -> Iterator[None]:
        outer, self.is_moving = self.is_moving, is_moving
        yield
        self.is_moving = outer

    def owner(self, player: Player | None) -> str:
        if player is Player.ACTOR and self.actor is Player.YOU:
            return "your"  # a step on its own, put to the player who does it
        if player is Player.OPPONENT and self.they is player:
            return self.prefer("their", _OWNERS[player])
        return _OWNERS[player or Player.BOTH]

    def player(self, player: Player | None) -> str:
        return _PLAYERS.get(player or Player.BOTH, "each player")

    def stat(self, stat: str) -> str:
        plain = stat.removeprefix("base_")
        return (f"{self.wording.base} " if plain != stat else "") + self.wording.stats.get(
            plain, plain
        )

    def aspect(self, aspect: str) -> str:
        return self.wording.aspects.get(aspect, aspect)

    def done(self, role: str) -> str:
        return self.wording.done.get(role, role)

    def signed(self, number: int) -> str:
        return f"{self.wording.minus}{-number}" if number < 0 else f"+{number}"

    def timing(self, timing: str) -> str:
        return f"[{self.wording.timings[timing]}]"

    def moment(self, moment: Moment) -> str:
        """When something is done later."""
        if own := self.wording.moment(self, moment):
            return own
        if moment.player is None:
            return f"at the end of this {moment.at.removesuffix('_end')}"
        if moment.at == "coming_turn_end":
            return f"at the end of {self.owner(moment.player)} turn"
        edge = "end" if moment.at.endswith("_end") else "start"
        span = {"main_start": "Main Phase", "refresh_end": "Refresh Phase"}.get(moment.at, "turn")
        return f"at the {edge} of {self.owner(moment.player)} next {span}"

    def duration(self, until: Moment | None) -> str:
        if until is None or until.at == "refresh_end":  # the change itself names that phase
            return ""
        if own := self.wording.duration(until):
            return own
        if until.player is None:
            return f"during this {until.at.removesuffix('_end')}"
        return "until" + self.moment(until).removeprefix("at")

    def groups(self, cards: Target | Group) -> list[Group]:
        """Whose the cards can be, and where they were when first named."""
        match cards:
            case This():
                return [Group(Player.YOU)]
            case Ref(label=label):
                named = self.selections.get(label, Group())
                # An event can be about the subject of an earlier one, which has the same label.
                is_circular = any(isinstance(n, Ref) and n.label == label for n in walk(named))
                return self.groups(Group() if is_circular else named)
            case Select(among=inner) | Both(parts=inner):
                return [group for item in inner for group in self.groups(item)]
        for item in cards.filters:
            if isinstance(item, Among) and isinstance(item.cards, Ref):
                whole = self.groups(item.cards)[0]
                return [Group(whole.owner, whole.zones, cards.filters)]
        return [cards]
