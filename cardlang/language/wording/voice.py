"""The state of one telling of an ability: who is acting, and which cards have been named."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import ClassVar, Protocol, Self, TypeVar

from cardlang.errors import CardlangError
from cardlang.language import nodes as n
from cardlang.language.nodes import Player
from cardlang.language.own_keywords import as_worded
from cardlang.language.tree import walk
from cardlang.language.vocabulary import Vocabulary
from cardlang.language.wording.english import agreeing, spaced, times
from cardlang.language.wording.style import Style, Words

T = TypeVar("T")
Doer = Player | n.OwnerOf

_OWNERS = {Player.YOU: "your", Player.OPPONENT: "your opponent's", Player.ACTOR: "their"}
_DONE = {"looked": "looked at", "tucked": "placed under this card"}

_SPANS = {
    "game_end": "for the rest of the game",
    "one_battle": "for 1 battle",
    "coming_battle_end": "until the next end of a battle",
    "next_battle_end": "until the end of a battle or the end of the turn, whichever comes first",
}
_PLAYERS = {Player.YOU: "you", Player.OPPONENT: "your opponent"}


class Unsayable(CardlangError):
    """The language has no words for this AST."""

    def __init__(self, node: object) -> None:
        super().__init__(f"no card text says this: {node!r}")


def label_of(cards: n.Target) -> str:
    parts = cards.parts if isinstance(cards, n.Both) else (cards,)
    return max(getattr(part, "label", "") for part in parts)


class _Phrases(Protocol):
    """Phrases hold one another, so a module says those of a later one through these methods.

    `Speaker` gives them their English, and a game overrides them for its own mechanics.
    """

    def phrase(self, cards: n.Target, is_object: bool = False) -> str: ...
    def related(self, cards: n.Target | n.Group) -> str: ...
    def pattern(self, pools: Sequence[n.Pool], plural: bool = False) -> str: ...
    def source(self, group: n.Group, preposition: str) -> str: ...
    def terms(
        self, groups: Sequence[n.Group], plural: bool, where: str = "", cards: bool = False
    ) -> str: ...
    def noun(self, filters: Sequence[n.Filter], plural: bool) -> tuple[str, Sequence[n.Filter]]:
        """A noun of the game's own that such cards have, or "", and the filters that it says."""

    def trait(self, item: n.Filter) -> str: ...
    def involvement(self, event: n.When, negated: bool, plural: bool) -> str: ...
    def amount(self, number: n.Amount) -> str: ...
    def figure(self, number: n.Amount) -> str: ...
    def rate(self, number: n.Amount | None) -> str: ...
    def condition(self, test: n.Condition) -> str: ...
    def event(self, event: n.When) -> str | None: ...
    def predicate(self, event: n.When, general: bool = False) -> str: ...
    def order(self, cards: n.Target, change: n.Change) -> str: ...
    def clause(self, step: n.Step, as_command: bool) -> str: ...
    def run(
        self, steps: Sequence[n.Step], as_command: bool = False, third: bool = False
    ) -> str: ...
    def spelled_out(self, step: n.Step) -> Sequence[n.Step]: ...

    def links(
        self, before: n.Step, unit: Sequence[n.Step], inline: bool, gated: bool
    ) -> Sequence[str]:
        """What cards print before the steps of a clause. The flags are those of `paragraph`."""

    def ability(self, node: n.Ability) -> str:
        """The whole of it, with its heading."""


class Voice(_Phrases):
    game: ClassVar[Vocabulary]
    words: ClassVar[Words]
    style: ClassVar[Style]

    def __init__(
        self,
        root: object,
        category: str | None = None,
        detours: Mapping[int, int] | None = None,
        is_exact: bool = False,
    ) -> None:
        kind = category if category and self.style.calls_itself_by_kind else ""
        self.itself = f"this {self.words.kinds.get(kind, 'card')}"
        self.is_exact = is_exact
        """Words that have only one reading come before those that cards usually print."""
        self.is_read_back = detours is not None
        """The words are to be parsed again. If not, they need only be plain to a reader."""
        self.abbreviates = True
        """One word may stand for a whole description, as "the rest" does."""
        self.is_moving = False
        """The cards being named are taken "from" their place."""
        self.actor: Doer = Player.YOU
        self.last_actor: Doer = Player.YOU
        self.actor_pronoun = ""
        self.they: Doer | None = None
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
        self.unknown: n.Amount | None = None
        """What the X of this sentence stands for."""
        self.marked = "placed"
        """What was last done to markers."""
        self.is_one_coin = False
        self.bulleted = False
        self.open_ifs = 0
        self.has_host = False
        """The other card of its event is one that a card goes under or onto, not one it battles."""
        self.selections: dict[str, n.Select | n.Both] = {}
        for node in walk(as_worded(root)):
            parts = node.parts if isinstance(node, n.Both) else (node,)
            if label := max(part.label if isinstance(part, n.Select) else "" for part in parts):
                self.selections.setdefault(label, node)
            elif isinstance(node, n.When) and node.other:
                self.has_host |= node.happens in ("tuck", "play")
            elif isinstance(node, n.Draw):
                self.selections[n.DRAWN] = n.Select(node.count, (n.Group(),))
        self.forks: list[list[bool]] = []
        """For each call of `prefer`, whether each of its wordings is a usual one."""
        self._detours = detours or {}

    @staticmethod
    def without_implied(node: T) -> T:
        """The node without what the game's cards leave unsaid."""
        return node

    def apart(self, root: object) -> Self:
        """A voice for text within this text, which names no cards of the other."""
        inner = type(self)(root, None, self._detours, self.is_exact)
        inner.forks, inner.abbreviates = self.forks, self.abbreviates
        inner.is_read_back = self.is_read_back
        return inner

    def prefer(self, *usual: T, exact: Sequence[T] = ()) -> T:
        """The first option, unless an earlier telling with it did not read back."""
        options = list(dict.fromkeys((*exact, *usual) if self.is_exact else (*usual, *exact)))
        if len(options) == 1:
            return options[0]
        self.forks.append([option in usual for option in options])
        return options[self._detours.get(len(self.forks) - 1, 0)]

    def tries(self, at_first: bool = True) -> bool:
        """Whether to use a wording that there is an alternative to."""
        return self.prefer(at_first, not at_first)

    @contextmanager
    def _with(self, **state: object) -> Iterator[None]:
        outer = {name: getattr(self, name) for name in state}
        vars(self).update(state)
        yield
        vars(self).update(outer)

    def speaking_of(self, player: Doer | None) -> AbstractContextManager[None]:
        return self._with(they=None if player is Player.YOU else player)

    def acting(self, player: Doer, pronoun: str = "") -> AbstractContextManager[None]:
        they = None if player is Player.YOU else player
        return self._with(actor=player, actor_pronoun=pronoun, they=they)

    def moving(self, is_moving: bool = True) -> AbstractContextManager[None]:
        return self._with(is_moving=is_moving)

    def owner(self, player: Player | None) -> str:
        if player is Player.ACTOR and self.actor is Player.YOU:
            return "your"  # a step on its own, put to the player who does it
        if player is Player.OPPONENT and self.they is player:
            return self.prefer("their", _OWNERS[player])
        return _OWNERS.get(player or Player.BOTH, "your and your opponent's")

    def player(self, player: Doer | None) -> str:
        if player is Player.ACTOR:
            return self.actor_pronoun or self.player(self.actor)
        if not isinstance(player, n.OwnerOf):
            return _PLAYERS.get(player or Player.BOTH, "each player")
        cards, owner = self.related(player.cards), "controller" if player.controls else "owner"
        if isinstance(player.cards, n.Ref) and self.abbreviates and self.tries(not self.is_exact):
            return f"{'their' if cards.endswith(('s', 'them')) else 'its'} {owner}"
        return f"the {owner} of {cards}"

    def does(self, player: Doer | None, predicate: str) -> str:
        """A player, and a predicate in its plain form."""
        who = self.player(player)
        return f"{who} {agreeing(predicate, who in ('you', 'they'))}"

    def has(self, player: Player | None, verb: str = "have") -> str:
        if player is Player.OPPONENT and self.they is player:
            return f"they {verb}"
        return self.does(player, verb)

    @property
    def cannot(self) -> str:
        return "can't" if self.style.contracts else "cannot"

    @property
    def by_this(self) -> str:
        return f"by this {self.words.effect}"

    @property
    def doer(self) -> str:
        return "you" if self.actor is Player.YOU else "they"

    def negative(self, verb: str) -> str:
        return verb + ("n't" if self.style.contracts else " not")

    def marker(self, name: str, plural: bool = False) -> str:
        return spaced(name, self.words.marker + "s" * plural)

    def zone(self, zone: str) -> str:
        """A set's own zone is called what the set calls it."""
        return self.words.zones.get(zone, zone)

    def often(self, uses: n.Uses) -> str:
        return f"{times(uses.times)} per {uses.per}"

    def stat(self, stat: str) -> str:
        if (name := n.marker_in(stat)) is not None:
            return f"number of {self.marker(name, plural=True)}"
        plain = stat.removeprefix("base_")
        return spaced(self.words.base * (plain != stat), self.words.stats.get(plain, plain))

    def aspect(self, aspect: str) -> str:
        return self.words.aspects.get(aspect, "category" if aspect == "kind" else aspect)

    def badge(self, aspect: str, value: str) -> str:
        """A name, type, keyword or the like, in its brackets."""
        template = self.words.brackets.get(aspect, "[{}]" if aspect == "keyword" else "{}")
        return template.format(value.capitalize() if aspect == "attribute" else value)

    def done(self, role: str) -> str:
        return self.words.done.get(role) or _DONE.get(role, role)

    def timing(self, timing: str) -> str:
        return f"[{self.words.timings.get(timing, timing)}]"

    def skill(self, name: str = "", plural: bool = False) -> str:
        """A kind of effect, by its timing or its keyword."""
        sort = name if name in ("", "keyword", "non-keyword") else self.timing(name)
        return spaced(sort, self.words.effect + "s" * plural)

    def moment(self, moment: n.Moment) -> str:
        """When something is done later."""
        if moment == n.Moment("turn_start"):
            return "at the start of the next turn"
        if moment.player is None:
            return f"at the end of {self.style.this_span} {moment.at.removesuffix('_end')}"
        if moment.at == "coming_turn_end":
            return f"at the end of {self.owner(moment.player)} turn"
        edge = "end" if moment.at.endswith("_end") else "start"
        spans = {"main_start": "Main Phase", "refresh_end": self.words.refresh_phase}
        return f"at the {edge} of {self.owner(moment.player)} next {spans.get(moment.at, 'turn')}"

    def duration(self, until: n.Moment | None) -> str:
        if until is None or until.at == "refresh_end":  # the change itself names that phase
            return ""
        if until.holds:
            return f"as long as {self.condition(until.holds)}"
        if until.at in _SPANS:
            return _SPANS[until.at]
        if until.player is None and until.at != "turn_start":
            return f"{self.style.during} {self.style.this_span} {until.at.removesuffix('_end')}"
        return "until" + self.moment(until).removeprefix("at")

    def groups(self, cards: n.Target | n.Group) -> list[n.Group]:
        """Whose the cards can be, and where they were when first named."""
        match cards:
            case n.This():
                return [n.Group(Player.YOU)]
            case n.Ref(label=label):
                named = self.selections.get(label, n.Group())
                # An event can be about the subject of an earlier one, which has the same label.
                is_circular = any(isinstance(r, n.Ref) and r.label == label for r in walk(named))
                return self.groups(n.Group() if is_circular else named)
            case n.Select(among=inner) | n.Both(parts=inner):
                return [group for item in inner for group in self.groups(item)]
        for item in cards.filters:
            if isinstance(item, n.Among) and isinstance(item.cards, n.Ref):
                whole = self.groups(item.cards)[0]
                return [n.Group(whole.owner, whole.zones, cards.filters)]
        return [cards]

    def among(self, cards: n.Target) -> str:
        is_plain = isinstance(cards, n.Ref) and cards.role in ("rest", "that") and not cards.kind
        is_them = is_plain and self.tries(not self.is_exact)
        return f"among {'them' if is_them else self.related(cards)}"

    def target(self, cards: n.Target, is_object: bool = True) -> str:
        """The cards that a step acts on."""
        said = self.phrase(cards, is_object)
        self.latest = label_of(cards)
        return said
