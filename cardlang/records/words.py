"""The words of narration, prompts and boards: those that suit any game, and each game's own."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Literal, NamedTuple

from cardlang.cards import CardDefinition
from cardlang.games import GAMES, registration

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
    placed: frozenset[str] = frozenset()
    """Categories that come into play without being played."""
    fine_print: Callable[[CardDefinition], list[str]] = lambda card: []
    """What else on a card matters to a player who is about to use it."""
    spent_value: str = "Counter"
    """The name of the number that a card in hand can be spent for in battle."""
    given: str = "{} given"
    """For the number of cards that the rules have given to another."""
    moves: Mapping[str, str] = field(default_factory=dict)
    """By a move's `why`: {player}, {cards}, {owned}, {is}, {origin}, {place}, {host}.

    A card that leaves the game takes that of `removed`, and one that goes under another that of
    `tuck`. A token comes into play with that of `token` and leaves it with that of `gone`.
    """
    notes: Mapping[str, str] = field(default_factory=dict)
    """By a note's `what`: {player}, {cards[0]}, {numbers[0]}, {words[0]}, {verdict}.

    Empty says nothing.
    """
    marks: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """By a mark's first word: what to say as it is set and removed, with {player} and {value}."""
    tallies: Mapping[str, str] = field(default_factory=dict)
    """The title on the board of each mark that counts something of a player's."""
    phases: Mapping[str, str] = field(default_factory=dict)
    """What a player can skip, as it follows "their"."""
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

    def zone(self, name: str) -> str:
        return self.zones.get(name, name.replace("_", " "))

    def phase(self, name: str) -> str:
        return self.phases.get(name, f"{name.title()} Phase")

    def own_zones(self, zones: Iterable[str]) -> list[str]:
        """Those among a game's zones that its cards' sets have added."""
        usual = {*self.zones, *(row.zone for row in self.board)}
        return [zone for zone in zones if zone not in usual]


def side_up(card: CardDefinition, flipped: bool) -> CardDefinition:
    return card.sides[-1] if flipped else card


def without_reminders(text: str) -> str:
    """For a glimpse of a card, where room is short."""
    return _REMINDER.sub("", text)


def listed(items: Sequence[str]) -> str:
    comma = "; " if any("," in item for item in items) else ", "  # a name can have one of its own
    return f"{comma.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


def tallied(names: Iterable[str]) -> list[str]:
    counts = sorted(Counter(names).items())
    return [name if count == 1 else f"{count} × {name}" for name, count in counts]


def cards_counted(number: int) -> str:
    return f"{number} card{'' if number == 1 else 's'}"


def markers_counted(number: int, name: str = "") -> str:
    return f"{number} {name}{' ' * bool(name)}marker{'' if number == 1 else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def numbered(name: str, uid: int, namesakes: Sequence[int]) -> str:
    """Cards with one name on one player's field are told apart by their places."""
    return f"{name} #{namesakes.index(uid) + 1}" if len(namesakes) > 1 else name


WORDS = Words(
    zones={"under": "stacked cards", "removed": "removed cards"},
    moves={
        "tuck": "{cards} {is} placed under {host}, from {origin}",
        "cover": "{owned} {is} placed under {host}",
        "removed": "{cards} {is} removed from the game, from {origin}",
        "token": "{cards} enters {place}",
        "gone": "{owned} {is} gone, as a token that has left play",
        "draw": "{player} draws {cards}",
        "control": "{player} gains control of {cards}",
        "redraw": "{player} returns {cards} to the deck",
    },
    notes={
        "option": "{player} chooses option {numbers[0]}",
        "random_option": "Option {numbers[0]} is chosen at random",
        "declare": "{player} names {numbers[0]}",
        "declared": '{player} declares "{words[1]}"',
        "battle_ended": "The battle is ended, with no damage",
        "keep": "{player} keeps their hand",
        "attack": "{cards[0]} attacks {cards[1]}",
        "attack_negated": "The attack of {cards[0]} is negated",
        "block": "{cards[0]} blocks",
        "battle": "{cards[0]} ({numbers[0]}) battles {cards[1]} ({numbers[1]}) and {verdict}",
        "damage": "{player} takes {numbers[0]} damage",
        "end_phase": "{player} ends their turn",
    },
    marks={
        "extra": ("{player} has extra turns to come: {value}", "{player} takes an extra turn"),
        "over": ("The turn goes to its End Phase", ""),
    },
    phases={"main": "Main Phase", "turn": "turn"},
    moments={
        "turn_start": "the start of {whose} turn",
        "main_start": "the start of {whose} Main Phase",
        "turn_end": "the end of {whose} turn",
    },
    endings={
        "concession": "{loser} conceded",
        "card effect": "a card's effect ended the game",
        "endless loop": "an endless loop",
        "empty deck": "{loser} has no cards left in the deck",
    },
    questions={
        "main": "Your Main Phase: what do you do?",
        "block": "{attacker} attacks {target}. Do you block?",
        "damage_step": "{attacker} is about to battle {target}.",
    },
    labels={
        "card": "{located}",
        "number": "{number}",
        "option": "{text}",
        "resolve": "{name}: {text}",
        "done": "No more",
        "keep": "Keep this hand",
        "play": "Play {card}",
        "activate": "Activate {card}: {text}",
        "attack": "Attack {target} with {card}",
        "end_turn": "End your turn",
        "block pass": "Do not block",
        "block": "Block with {card}",
        "counter pass": "Do not counter",
        "damage_step pass": "Go on",
    },
)


_TABLES = (
    "zones", "moves", "notes", "marks", "phases", "moments", "endings", "questions", "labels",
)  # fmt: skip


@cache
def words_of(game: str) -> Words:
    """An unknown game, such as one in a later version's log, gets general words."""
    if game not in GAMES:
        return WORDS
    own = registration(game).narration()
    words = replace(own, **{name: getattr(WORDS, name) | getattr(own, name) for name in _TABLES})
    skips = {f"skips {what}": f"{capital(name)}s to skip" for what, name in words.phases.items()}
    return replace(words, tallies={**words.tallies, **skips})
