"""What a game supplies so that the shared renderer speaks its language."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from cardlang.language import nodes as n

if TYPE_CHECKING:
    from cardlang.language.rendering.voice import Voice

T = TypeVar("T")


class Wording(ABC):
    """A method that gives None leaves the node to the shared wording.

    `general` is for a ban, which speaks of all such cards and effects and not of one.
    """

    timings: Mapping[str, str]
    """As printed, without the brackets."""
    kinds: Mapping[str, str]
    zones: Mapping[str, str]
    """As they follow "your"."""
    stats: Mapping[str, str]
    aspects: Mapping[str, str]
    relations: Mapping[str, str]
    """Each operator, before an amount."""
    done: Mapping[str, str]
    """What was done to cards, as in "the selected card", by the role of their Ref."""
    pile_nouns: Mapping[str, str]
    """Zones whose cards have a noun of their own."""
    resources: frozenset[str]
    """Kinds that are always followed by "card", and are counted "on your field"."""
    unique: frozenset[str]
    """Kinds of which a player has one, so that "your" alone names it."""
    base: str
    """What a printed number is called."""
    effect: str
    cannot: str
    minus: str
    calls_itself_by_kind: bool
    otherwise_is_outermost: bool
    """It then belongs to the outermost "if" and ends the ability, so others need "instead"."""
    opens_with_moment: bool
    """A delay stands before even one step, and a duration before a "when"."""

    def without_implied(self, node: T) -> T:
        """The node without what the game's cards leave unsaid."""
        return node

    @abstractmethod
    def family(self, aspect: str, value: str) -> str:
        """One type, attribute or the like, in its brackets."""

    # Abilities and steps

    @abstractmethod
    def ability(self, voice: Voice, node: n.Ability) -> str: ...

    @abstractmethod
    def link(
        self, voice: Voice, before: n.Step, unit: Sequence[n.Step], inline: bool, gated: bool
    ) -> str:
        """What stands before the steps of a clause. The flags are those of `paragraph`."""

    def spelled_out(self, voice: Voice, step: n.Step) -> Sequence[n.Step]:
        """The clauses that one step is printed as."""
        return (step,)

    def is_one_clause(self, step: n.Step) -> bool:
        """Whether `clause` says this step, although it holds others."""
        return False

    @abstractmethod
    def clause(self, voice: Voice, step: n.Step, as_command: bool) -> str | None:
        """With `as_command` it begins with a verb, so that it can follow "you may"."""

    def moment(self, voice: Voice, moment: n.Moment) -> str | None:
        return None

    def duration(self, until: n.Moment) -> str | None:
        return None

    # Cards

    def phrase(self, voice: Voice, cards: n.Target, is_object: bool) -> str | None:
        return None

    @abstractmethod
    def selection(self, voice: Voice, cards: n.Select, groups: Sequence[n.Group]) -> str | None:
        """A number of cards from one place. None if the groups do not make one list."""

    @abstractmethod
    def fitting(
        self, voice: Voice, groups: Sequence[n.Group], plural: bool, least: int | None, cards: bool
    ) -> str | None:
        """Cards of one place that a rule is about. None if the groups do not make one list."""

    @abstractmethod
    def terms(
        self,
        voice: Voice,
        groups: Sequence[n.Group],
        plural: bool,
        where: str = "",
        cards: bool = False,
        noun: str = "",
    ) -> str | None:
        """The groups as one list, or None if it would share out its words wrongly.

        With `cards`, they are not implied to be in play; `noun` is for a group of no kind.
        """

    @abstractmethod
    def source(self, voice: Voice, group: n.Group, preposition: str) -> str:
        """Where the cards are."""

    @abstractmethod
    def held(self, voice: Voice, groups: Sequence[n.Group], plural: bool) -> str:
        """One player's cards, as they follow "you have 3"."""

    @abstractmethod
    def trait(self, voice: Voice, item: n.Filter) -> str | None:
        """A filter, as it follows "with" or "has"."""

    # Conditions and amounts

    @abstractmethod
    def condition(self, voice: Voice, test: n.Condition) -> str | None: ...

    def amount(self, voice: Voice, number: n.Amount) -> str | None:
        return None

    def counted(self, voice: Voice, pools: tuple[n.Pool, ...], plural: bool) -> str | None:
        """What follows "the number of" or "for every"."""
        return None

    def rate(self, voice: Voice, number: n.Scaled) -> str | None:
        """The "for every" of a number."""
        return None

    # Happenings

    @abstractmethod
    def event(self, voice: Voice, event: n.When) -> str | None:
        """A whole happening, as it follows "when"."""

    @abstractmethod
    def predicate(self, voice: Voice, event: n.When, general: bool) -> str | None:
        """What the subject does, with the verb in its plain form."""

    @abstractmethod
    def participle(self, voice: Voice, event: n.When) -> str | None:
        """A happening, as it follows "is" or "cannot be"."""

    @abstractmethod
    def deed(self, voice: Voice, event: n.When, general: bool) -> str | None:
        """What a player does, with the verb in its plain form."""

    def proviso(self, voice: Voice, event: n.When) -> str:
        """Its `during` and its `unless`, as they follow the happening."""
        return ""

    def cause(self, voice: Voice, why: n.Cause, preposition: str, general: bool) -> str | None:
        return None
