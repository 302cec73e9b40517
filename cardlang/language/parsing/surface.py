"""The surface tree: what the words say, before scope and reference are resolved.

Where it stands in for a part of the AST, a surface type extends that part's, and the resolver
leaves none of them behind.
"""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from typing import Any, TypeVar, cast

from cardlang.language import nodes as n
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, with_fields

T = TypeVar("T")
Span = tuple[int, int]
Steps = tuple[n.Step, ...]
Events = tuple[n.When, ...]

# Players


class Whose(StrEnum):
    EITHER = "either"
    OWNER = "owner"
    TAKER = "whoever acts"


EITHER = cast(n.Player, Whose.EITHER)
OWNER = cast(n.Player, Whose.OWNER)
TAKER = cast(n.Player, Whose.TAKER)
THEY = n.Player.ACTOR
"""Before it is resolved, this is any "they" or "their"."""
ANYONE = (n.Player.BOTH, EITHER, OWNER)
SIDES = (n.Player.YOU, n.Player.OPPONENT)

# Places and numbers

UNSAID = "?"
"""The zone of a "card" with no place given."""
DISCARD = "discard"
"""Whichever zone the game trashes cards to."""
EVERYWHERE = "everywhere"
"""Every zone. After a zone and "but", all the others."""
BACK = n.Place("back")
"""Where the cards were when they were looked at."""
INHERITED = n.Quantity(-1, -1)
"""The count of a choice made "instead" of another: it is that choice's count."""
SOLE = n.Quantity(-2, -2)
"""Of "your [Name]": an action takes one such card, and a standing rule holds for each."""

# Cards


@dataclass(frozen=True, slots=True)
class Mention(n.Ref):
    """Words for cards that were named before. Every detail that they give must agree."""

    to: n.Place | None = None
    origin: tuple[tuple[n.Player | None, str], ...] = ()
    traits: tuple[n.Filter, ...] = ()
    most: int | None = None
    by: n.Player | None = None
    plural: bool | None = field(default=None, compare=False, repr=False)
    span: Span | None = field(default=None, compare=False, repr=False)
    is_linked: bool = field(default=False, compare=False, repr=False)
    """It says "this card's effect", which can be another of the card's abilities."""
    is_tally: bool = field(default=False, compare=False, repr=False)
    """It counts "1 or more" of all that the ability has done so, in its cost too."""


IT = Mention("it")
SAME = Mention("same")
"""The subject that a clause leaves out."""
REST = Mention("rest")
PEERS = Mention("peers")
"""The cards among which one has "the lowest cost"."""
MARKED = Mention("marked")
"""The card whose markers were last spoken of."""
RIVAL = Mention("rival")
"""What "a higher cost" is higher than."""


@dataclass(frozen=True, slots=True)
class PartOf(n.Among):
    """ "Of them": those of the cards that have not been taken yet."""


@dataclass(frozen=True, slots=True)
class Another(n.Without):
    """ "Other" or "another"."""


@dataclass(frozen=True, slots=True)
class Remark(n.Is):
    """Said among a card's traits, but about the choice or the description as a whole."""


@dataclass(frozen=True, slots=True)
class Bearing(Remark):
    """What a token is made with, other than a trait."""

    change: n.Change


@dataclass(frozen=True, slots=True)
class Foremost(n.Limit):
    """ "With the lowest cost among" some cards, of which it is one."""


@dataclass(frozen=True, slots=True)
class JustDeclared(n.Declared):
    """ "That color": this very ability has declared it. With no aspect, whatever it declared."""

    aspect: n.Declarable | None  # type: ignore[assignment]


OTHER_THAN_NAMED = Another(n.Among(n.This()))
AT_RANDOM = Remark("remark", "at random")
IN_PLAY = Remark("remark", "in play")
NO_RESOURCE = Remark("remark", "no resource")
PLACINGS = (IN_PLAY, NO_RESOURCE)
"""They last until a game has said what a card with no area can be."""
ACTORS = Remark("remark", "the actor's unless said")
OTHER_COLOR = Remark("remark", "any other color")
ALREADY = Remark("remark", "already")
SUCH = Remark("remark", "as last described")
SUCH_KIND = Remark("remark", "of the kind last described")
THERE = Remark("remark", "in the place last named")
SHARED_MOST = Remark("remark", 'after an "up to"')
SHARED_ENDING = Remark("remark", "shared ending")
SHARED_BEGINNING = Remark("remark", "shared beginning")

# Amounts


@dataclass(frozen=True, slots=True)
class Marked(n.Named):
    """ "Each Gear counter removed this way"."""

    marker: str = ""


@dataclass(frozen=True, slots=True)
class OneCoin(n.Named):
    """ "If heads", which does not say how many."""


# Conditions


@dataclass(frozen=True, slots=True)
class DoneBy(n.Did):
    player: n.Player


@dataclass(frozen=True, slots=True)
class SoMany(n.Compare):
    """ "If you rested 2 cards", with no "or more"."""


@dataclass(frozen=True, slots=True)
class JustHappened(n.Happened):
    """Said with no "during this turn", which only the ability that it set off can leave out."""


# Steps

LASTING = (n.Grant, n.Forbid, n.Alter, n.Swap)


@dataclass(frozen=True, slots=True)
class AdditionalGrant(n.Grant):
    """It lasts as long as the change before it, unless it says otherwise."""


@dataclass(frozen=True, slots=True)
class Leave(n.Choose):
    """ "Keep it" or "leave it there": a case in which nothing is done."""

    in_hand: bool = False


@dataclass(frozen=True, slots=True)
class Likewise(n.Decree):
    """ "Do the same"."""


@dataclass(frozen=True, slots=True)
class Skipping(n.Skip):
    whose: n.Player | None = None


@dataclass(frozen=True, slots=True)
class PlayInto(n.Play):
    area: n.Place = BACK


@dataclass(frozen=True, slots=True)
class Quoted:
    """The value of an ABILITY token. Its text tells apart what equal ASTs leave out."""

    change: n.Acquire
    text: str


@dataclass(frozen=True, slots=True)
class LeaveToPlay(n.Play):
    """With no timing, "you may play" these cards from a pile, for their cost."""


@dataclass(frozen=True, slots=True)
class Banishment(n.Move):
    """A move that is undone when this card leaves play."""


@dataclass(frozen=True, slots=True)
class OrderedMove(n.Move):
    """It says who puts the cards in order."""

    orderer: n.Player | n.OwnerOf = OWNER


@dataclass(frozen=True, slots=True)
class Reversion(n.Decree):
    """ "Its power returns to its original value". With a time, it says how long a change lasts."""


@dataclass(frozen=True, slots=True)
class Cases(n.Decree):
    """ "Apply each of the following:", with the sentences of each line below it."""

    measure: n.Amount | None = None
    lines: tuple[tuple["Sentence", ...], ...] = ()


@dataclass(frozen=True, slots=True)
class Reroll(n.Roll):
    pass


@dataclass(frozen=True, slots=True)
class Options(n.Choice):
    """ "Choose one:", with the sentences of each line below it."""

    lines: tuple[tuple["Sentence", ...], ...] = ()


EVERY_OPTION = -1
NEEDS_OPTIONS = '"Choose one:" goes with two or more lines that begin "•"'

# Clauses

ALSO = "also"


class Link(Enum):
    AND = auto()
    COMMA_AND = auto()
    OR = auto()
    THEN = auto()
    COLON = auto()
    IN_ORDER_TO = auto()
    BY_RULE = auto()


class Sequel(Enum):
    """The words with which a sentence follows the one before."""

    THEN = auto()
    SEMICOLON = auto()
    APART = auto()
    HOWEVER = auto()
    IN_THAT_CASE = auto()
    OTHERWISE = auto()
    IF_SO = auto()
    """ "If it did," after "if it did not"."""
    EITHER_WAY = auto()
    IN_ANY_CASE = auto()
    BY_RULE = auto()


@dataclass(frozen=True, slots=True)
class Instead:
    of: n.Draw | n.When | n.Select | int | None


@dataclass(frozen=True, slots=True)
class Subject:
    player: n.Player
    plural: bool = False
    """Its verbs take no -s, so that one which goes on from it looks like an order."""
    only_if: n.Condition | bool | None = None
    """Of "each player who ...". A bool repeats or denies what the last such subject asked."""
    yours_if: n.Condition | None = None
    """For "the turn player" or "whoever has more": if this is so you act, and not `player`."""


@dataclass(frozen=True, slots=True)
class Clause:
    steps: Steps
    subject: Subject | None = None
    optional: bool = False
    inflected: bool = False
    """Its verb ends in -s, so whoever did the clause before does this too."""
    imperative: bool = False
    verbless: bool = False
    """It is a bare keyword, which the verb of the clause before may govern."""
    also: bool = False
    delay: n.Moment | None = None
    instead: Instead | None = None
    rule: n.Ability | None = None


@dataclass(frozen=True, slots=True)
class Gate:
    condition: n.Condition
    is_while: bool = False
    span: Span | None = field(default=None, compare=False)
    looks_back: bool = False
    """It says "also", so it adds to the condition before it."""
    says_when: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class Lead:
    events: Events
    until: n.Moment | None = None
    replaces: bool = False
    optional: bool = False
    says_if: bool = False
    once: bool = False
    waits_for: n.Moment | None = None
    precedes: bool = False
    other: "Lead | None" = None
    """Another trigger for the same effect, which is answered at a different time."""


@dataclass(frozen=True, slots=True)
class Delay:
    moment: n.Moment
    looks_back: bool = field(default=False, compare=False)
    """It says "that turn"."""


@dataclass(frozen=True, slots=True)
class Trailing:
    """An "if" or a "when" that follows its clause."""

    what: Gate | Lead


@dataclass(frozen=True, slots=True)
class Restriction:
    """A sentence that says when, or how often, its ability can be used."""

    heading: "Heading"


Item = Clause | Gate | Lead | Link | Delay | n.Moment | Trailing | Restriction
"""A Moment is a duration at the head of a sentence."""
Items = tuple[Item, ...]


@dataclass(frozen=True, slots=True)
class Sentence:
    sequel: Sequel | None
    items: Items
    span: Span = field(default=(0, 0), compare=False)
    looks_back: bool = False
    """It says "that turn" or "at that time"."""


@dataclass(frozen=True, slots=True)
class Heading:
    """All that stands before an effect."""

    timings: tuple[str, ...] = ()
    conditions: tuple[n.Condition, ...] = ()
    cost: Steps = ()
    uses: n.Uses | None = None
    limit: int = 0
    standing: tuple[n.Condition, ...] = ()
    """Conditions without which the ability does not work at all."""
    keyword: n.Keyword | None = None
    lead: Items = ()
    """The trigger that a set's own timing stands for."""
    words: tuple[str, ...] = ()
    """The set's own conditions and timings among these tags."""

    def joined(self, other: "Heading | None") -> "Heading":
        if other is None:
            return self
        is_repeated = other.words and (self.timings, self.keyword) == (other.timings, other.keyword)
        is_timed_twice = (self.timings or self.keyword) and (other.timings or other.keyword)
        if (is_timed_twice and not is_repeated) or (self.lead and other.lead):
            hint = 'give each its own line, or put a "/" between timings that share an effect'
            raise Refusal("two-timings", "an ability has one timing", hint=hint)
        if (self.limit and other.limit) or (self.uses and other.uses):
            raise Refusal("said-twice", "this says twice how often it can be used")
        return Heading(
            self.timings or other.timings, self.conditions + other.conditions,
            self.cost + other.cost, self.uses or other.uses,
            self.limit or other.limit, self.standing + other.standing,
            self.keyword or other.keyword, self.lead or other.lead, self.words + other.words,
        )  # fmt: skip


class Sort(Enum):
    TRIGGERED = auto()
    STANDING = auto()
    ACTION = auto()
    """The definition of a set's own action, which has steps and no timing."""


@dataclass(frozen=True, slots=True)
class Statement:
    """One ability as it is worded."""

    heading: Heading
    sentences: tuple[Sentence, ...] = ()
    sort: Sort | None = None
    """Where the notation says it, and does not leave it to the sentences."""
    names_opponent: bool = False
    has_unknown: bool = False
    that_player: n.Player | None = None
    """For an ability that works in each player's turn, whose turn it is resolved for."""


def with_duration(steps: Steps, until: n.Moment, is_its_own: bool = False) -> Steps:
    """Give a duration to the lasting steps that have none. Control takes only one of its own."""

    def lasting(step: n.Step) -> n.Step:
        if isinstance(step, n.Choice):
            return replace(step, options=tuple(with_duration(o, until) for o in step.options))
        if isinstance(step, n.By) and isinstance(step.steps[0], n.TakeControl):
            return replace(step, steps=with_duration(step.steps, until, is_its_own))
        lasts = isinstance(step, LASTING) or (is_its_own and isinstance(step, n.TakeControl))
        is_open = lasts and not getattr(step, "until", None)
        return with_fields(step, until=until) if is_open else step

    return tuple(map(lasting, steps))


def either_of(*options: Steps) -> Steps:
    """In "K.O. a card or return it", the card is chosen before the action is."""
    (first, *others) = options
    cards = getattr(first[0], "cards", None)
    recalls = any(getattr(option[0], "cards", None) in (IT, Mention("that")) for option in others)
    if not (recalls and isinstance(cards, n.Select | n.Both)):
        return (n.Choice(options),)
    first = rewrite(first, lambda node: IT if node == cards else node)
    return (n.Choose(cards), n.Choice((first, *others)))


def with_subject(event: n.When, pools: tuple[n.Pool, ...]) -> n.When:
    """A subject that the event has already says only whose card it must be."""
    if not pools:
        return event
    owner = next((pool.owner for pool in event.subject if isinstance(pool, n.Group)), None)
    for pool in pools:
        own = n.Player.YOU if isinstance(pool, n.This) else getattr(pool, "owner", None)
        if owner in SIDES and own in SIDES and own is not owner:
            raise Refusal("wrong-owner", "a card is only ever in its own player's areas")
    owned = (replace(p, owner=p.owner or owner) if isinstance(p, n.Group) else p for p in pools)
    return replace(event, subject=tuple(owned))


def with_player(said: T, was: n.Player, now: n.Player | None, *names: str) -> T:
    """With one player put for another, in each field that has one of these names."""

    def swapped(node: Any) -> Any:
        found = [name for name in names if getattr(node, name, None) is was]
        return with_fields(node, **dict.fromkeys(found, now)) if found else node

    return rewrite(said, swapped)
