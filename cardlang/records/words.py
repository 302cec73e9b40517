"""What a game supplies so that narration, prompts and boards speak its language."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from cardlang.cards import Back, CardDefinition

PLAYERS = ("P1", "P2")

Style = Literal["detailed", "names", "count", "alike", "colors"]
"""`detailed` is a card a line, `alike` how many are active and rested, and `colors` the same with
the colours of the active ones."""

_REMINDER = re.compile(r" ?\([^()]{25,}\)")


class Row(NamedTuple):
    """One line of a player's side of the board."""

    title: str
    zone: str
    style: Style = "names"
    always: bool = True
    """Whether it is shown when the pile is empty."""


@dataclass(frozen=True, slots=True)
class Words:
    """Templates are for `str.format`."""

    zones: Mapping[str, str] = field(default_factory=dict)
    """As they follow "P1's"."""
    ordered: frozenset[str] = frozenset({"deck", "life"})
    """Piles that have a top and a bottom."""
    alike: Mapping[str, str] = field(default_factory=dict)
    """Categories whose cards are counted and not named, each with its word."""
    powered: frozenset[str] = frozenset()
    """Categories that have power."""
    uncosted: frozenset[str] = frozenset({"leader"})
    fine_print: Callable[[CardDefinition], list[str]] = lambda card: []
    """What else on a card matters to a player who is about to use it."""
    spent_value: str = "Counter"
    """The name of the number that a card in hand can be spent for in battle."""
    under: str = "{} under it"
    moves: Mapping[str, str] = field(default_factory=dict)
    """By a move's `why`: {player}, {cards}, {owned}, {is}, {origin}, {place}, {host}.

    A card that leaves the game takes that of `removed`.
    """
    created: str = "{place} gains {cards}"
    notes: Mapping[str, str] = field(default_factory=dict)
    """By a note's `what`: {player}, {cards[0]}, {numbers[0]}, {verdict}. Empty says nothing."""
    marks: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """By a mark's first word: what to say as it is set and removed, with {player} and {value}."""
    tallies: Mapping[str, str] = field(default_factory=dict)
    """The title on the board of each mark that counts something of a player's."""
    moments: Mapping[str, str] = field(default_factory=dict)
    """By the moment that an effect ends or is due: {whose}, such as "this" or "P1's next"."""
    endings: Mapping[str, str] = field(default_factory=dict)
    """By an outcome's reason: {loser}."""
    questions: Mapping[str, str] = field(default_factory=dict)
    """By a decision's kind: {source}, {text}, {attacker}, {target}, {progress}."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """By "action more" (once cards are chosen), "kind action", "action category" or "action":
    {card}, {target}, {number}, {text}, ..."""
    activations: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By an action: the timings of the abilities that an option's `number` counts, from 1."""
    from_hand: frozenset[str] = frozenset()
    """Kinds of decision whose options depend on the hand of a player who is responding."""
    board: Sequence[Row] = ()

    def over(self, general: "Words") -> "Words":
        """These words, with the general templates for what they leave out."""
        tables = ("moves", "notes", "marks", "moments", "endings", "questions", "labels")
        return replace(self, **{t: getattr(general, t) | getattr(self, t) for t in tables})

    def zone(self, name: str) -> str:
        return self.zones.get(name, name.replace("_", " "))


def side_up(card: CardDefinition, flipped: bool) -> CardDefinition | Back:
    return card.back if flipped and card.back else card


def without_reminders(text: str) -> str:
    """For a glimpse of a card, where room is short."""
    return _REMINDER.sub("", text)


def listed(items: Sequence[str]) -> str:
    comma = "; " if any("," in item for item in items) else ", "  # a name can have one of its own
    return f"{comma.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def cards_counted(number: int) -> str:
    return f"{number} card{'' if number == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def numbered(name: str, uid: int, namesakes: Sequence[int]) -> str:
    """Cards with one name on one player's field are told apart by their places."""
    return f"{name} #{namesakes.index(uid) + 1}" if len(namesakes) > 1 else name
