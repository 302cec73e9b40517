"""What a game supplies so that English is said in its words, and as its cards print it.

In a template, `{}` stands for the cards or the name that it is about.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardlang.language.nodes import Change

VERBS = {
    "play": "play {}", "use": "activate {}", "trash": "trash {}", "choose": "choose {}",
    "draw": "draw {}", "attacked": "attack {}", "blocked": "block {}", "affect": "affect {}",
    "negate": "negate {}", "cover": "place {} under another card",
    "rest": "rest {}", "set_active": "set {} as active",
    "face_up": "turn {} face-up", "face_down": "turn {} face-down",
    "flip_back": "flip {} to its back", "flip_front": "flip {} to its front",
    "refresh": "set {} as active in the Refresh Phase",
    "redirect": "change the attack target to {}",
}  # fmt: skip
ADJECTIVES = {
    "attacking": "attacking", "attacked": "attacked", "face_up": "face-up",
    "face_down": "face-down", "multicolored": "multicolored", "monocolored": "monocolored",
    "playable": "playable",
}  # fmt: skip
COMPLEMENTS = {
    "fighting": "in a battle", "attacked": "being attacked", "flipped": "on its back side",
    "copy": "a copy of this card", "revealed": "revealed",
}  # fmt: skip


@dataclass(frozen=True, kw_only=True)
class Words:
    """How a game prints what its Vocabulary holds."""

    effect: str
    marker: str
    base: str
    """What a printed number is called."""
    timings: Mapping[str, str]
    """As printed, without the brackets."""
    stats: Mapping[str, str]
    aspects: Mapping[str, str]
    brackets: Mapping[str, str]
    """The template for a value of each aspect that is printed in brackets."""
    labelled: tuple[str, ...] = ()
    """Aspects whose name follows the brackets: "{Navy} type"."""

    kinds: Mapping[str, str]
    resources: tuple[str, ...] = ()
    """Kinds that are always followed by "card", and are "given" and not placed under a card."""

    zones: Mapping[str, str]
    """As they follow "your"."""
    pile_nouns: Mapping[str, str]
    """Zones whose cards have a noun of their own. One that does not end in "card" has no plural."""
    laid_out: frozenset[str] = frozenset()
    """Zones that cards are chosen "in", and not "from"."""
    arena: str
    """The zone that most cards are played in."""
    marked: str = ""
    """The kind of card that is played with markers, into a zone of the same name."""
    placed: frozenset[str] = frozenset()
    """The kinds of card that are placed, and never said to be played."""
    purposes: Mapping[str, str] = field(default_factory=dict)
    """For each cause that is a payment and not an effect, its template."""
    refresh_phase: str
    draw_phase: str

    verbs: Mapping[str, str]
    """The template of the command for each happening. It extends VERBS, and has `ko`."""
    moves: Mapping[str, tuple[str, str]]
    """The verb and preposition for a move to each zone, and under "" to any other."""
    done: Mapping[str, str]
    """What was done to cards, as in "the selected card", by the role of their Ref."""
    adjectives: Mapping[str, str]
    """The states that stand before a noun. It extends ADJECTIVES."""
    complements: Mapping[str, str]
    """The states that have other words after "is". It extends COMPLEMENTS."""
    changes: Mapping[Change, str] = field(default_factory=dict)
    """The predicate for each change that belongs to the game's own mechanics."""


@dataclass(frozen=True, kw_only=True)
class Style:
    """Which of several ways to say one thing the game's cards use."""

    # Words
    contracts: bool = False
    minus: str = "-"
    at_most: str = "less than or equal to"
    at_least: str = "greater than or equal to"
    more: str = "greater than"
    for_each: str = "for each"
    this_span: str = "this"
    """As in "at the end of this turn"."""
    during: str = "during"
    until: str = "until"
    """As in "draw cards until you have 3"."""
    among: str = "among"
    owners: tuple[str, str] = ("its owner's", "their owners'")
    on_top: str = "on"
    everyone: str = "players"
    harmed: str = "your opponent"
    """What damage is dealt to."""
    gets: str = "gain"
    """The verb for a change to a number."""
    also_attacks: str = "can attack"
    marks: str = "add {} to {}"
    """Putting markers on cards."""
    textless: str
    skill_of: str = "{} on {}"
    includes: str = "{badge} in its {aspect}"
    defeats: tuple[str, str]
    """As a trigger, and in a form that has a past tense."""
    stays_rested: tuple[str, str]
    """In every such phase, and in the next one. `{}` is whose phase."""
    alias: str = "this card {is_also} {values} in all areas"
    copies: tuple[str, str] = (
        "you can include as many copies of this card in your deck as you like",
        "you can include up to {} copies of this card in your deck",
    )

    # Cards
    calls_itself_by_kind: bool = False
    names_field: bool = False
    """Cards are "on your field", and not "in play"."""
    says_card: bool = False
    """Off the field, a kind is followed by "card"; so is a name in the plural."""
    terse_lists: bool = False
    """A list says its shared noun and adjectives once, and a name needs no article."""
    denies: tuple[str, ...] = ()
    """Aspects that take "non-"."""
    blends_colors: bool = False
    """It says "mono-red" and "Red/Blue"."""
    one_of: bool = False
    """It says "one of your cards" and "one of your effects", and not "your card"."""
    top_cards: bool = False
    """It says "the top 2 cards of", and not "2 cards from the top of"."""
    implies_rest: bool = False
    """A choice with no place is made among the cards being looked at."""
    short_subjects: bool = False
    """A subject can be "it", and needs no "all"."""

    # Clauses
    selects: bool = False
    """Your own choice is "select", and is recalled as "the selected card"."""
    chooses_first: bool = False
    """It says "choose a card and rest it", and not "rest a card"."""
    trashes: bool = False
    """One verb sends cards to the discards from anywhere. Otherwise only a hand is "discarded"."""
    implied_tops: tuple[str, ...] = ()
    """Piles to whose top a card goes without its being said."""
    gives: bool = False
    """It says "give it -1 cost", and not "reduce its cost by 1"."""
    cards_activate: bool = False
    """A card "activates" its effects, where otherwise they activate or are negated."""
    blames_attacks: bool = False
    """It says "by your attack", and not "in battle by you"."""
    recounts: bool = False
    """It says "if you drew 2 cards", and not "if the number of cards drawn is 2"."""
    opens_with_moment: bool = False
    """A delay stands before even one step, and a duration before a "when"."""
    avoids_otherwise: bool = False
    """Inside another "if", or before more steps, it says "instead"."""
