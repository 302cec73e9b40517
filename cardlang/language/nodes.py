"""The AST. A node says what text means, and nothing about how it was spelled.

Zones, kinds of card, keywords and timings are strings that each game's dialect supplies.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum
from string import capwords
from typing import ClassVar, Literal


class Player(StrEnum):
    """Always from the side of the player whose effect it is."""

    YOU = "you"
    OPPONENT = "opponent"
    BOTH = "both"
    ACTOR = "actor"  # "their", or "your" where both players act: whoever is doing this step


Operator = Literal["<", "<=", "==", ">=", ">"]
Mode = Literal["rested", "active"]
Position = Literal["top", "bottom", "either"]
Declarable = Literal[
    "name", "type", "attribute", "character", "trait", "color", "kind", "cost", "parity"
]
Skippable = Literal["refresh", "draw", "don", "charge", "main", "turn"]

FIELD = "field"
"""Every zone that is in play. It stands only beside other zones, or as an origin."""
CHANGE = "change"
"""The `name` of a `state` that has to come about, as in "when your life becomes 6"."""
EACH = "each"
"""The label of whichever card is being tested or changed, as in "less than its base cost"."""
SUBJECT = "subject"
"""The label of the card whose event set the ability off."""
OTHER = "other"
"""The label of the card that it attacks, battles or blocks."""
DRAWN = "drawn"
"""The label of the cards that were drawn."""
REMOVED = "removed"
"""The zone of cards that are removed from the game."""

# Cards


@dataclass(frozen=True, slots=True)
class This:
    """The card that the text is on."""


@dataclass(frozen=True, slots=True)
class Ref:
    """Cards that the text has already named.

    `role` is how they are recalled: `that`, `rest`, `looked`, or what was done to them (`trashed`).
    `label` is the Select that named them, or `subject` or `other` of the event that set this off.
    """

    role: str
    kind: str = ""
    label: str = ""
    owner: Player | None = None
    """Only this player's, of cards that both players have named."""


@dataclass(frozen=True, slots=True)
class OwnerOf:
    """The player whose cards these are. Where there is no such card, nobody."""

    cards: Target
    controls: bool = False
    """The player on whose side they are, or last were in play, and not the one who brought them."""


@dataclass(frozen=True, slots=True)
class Group:
    """Every card that fits. Without an owner, either player's; without zones, those in play."""

    owner: Player | None = None
    zones: tuple[str, ...] = ()
    filters: tuple[Filter, ...] = ()


@dataclass(frozen=True, slots=True)
class Quantity:
    """Between `least` and `most`, where no `most` is any number. Without a `least`, all."""

    least: Amount | None
    most: Amount | None


ALL = Quantity(None, None)


@dataclass(frozen=True, slots=True)
class Select:
    """Some cards out of one or more pools."""

    count: Quantity
    among: tuple[Pool, ...]
    position: Position | None = None
    """They are taken from this end of a pile, not chosen."""
    label: str = ""
    ignoring: str = ""
    """A keyword that would keep a card from being chosen, and here does not."""
    at_random: bool = False
    """They are drawn by lot, and nobody chooses."""


@dataclass(frozen=True, slots=True)
class Both:
    """Several choices, of different cards, to which one thing is done."""

    parts: tuple[Target, ...]


Pool = This | Ref | Group
Target = This | Ref | Select | Both

# Filters


@dataclass(frozen=True, slots=True)
class Is:
    """Has this `kind`, `color`, `type`, `attribute`, `name`, `keyword`, `timing` or `state`."""

    aspect: str
    value: str


@dataclass(frozen=True, slots=True)
class Includes:
    """A `type` or `name` contains this text."""

    aspect: str
    text: str


@dataclass(frozen=True, slots=True)
class Limit:
    """`power`, `cost`, `base_power`, `base_cost` or `counter`.

    Or how many cards are `under` it, how many DON!! it is `given`, or a `marker_stat`.
    """

    stat: str
    operator: Operator
    amount: Amount


@dataclass(frozen=True, slots=True)
class Shares:
    """Has a `name`, `color`, `type` or `attribute` in common with those cards."""

    aspect: str
    cards: Target | Group
    """A Group is any such card, so that where there is none, every card differs."""
    theirs: str = ""
    """What it is matched with, if not the same aspect: the names that their text mentions."""
    extent: Literal["any", "all", "exactly"] = "any"
    """How many of theirs it has. With `exactly` it has all of them, and no other."""
    containing: str = ""
    """Only values with this text in them count."""


@dataclass(frozen=True, slots=True)
class Among:
    """Is one of those cards."""

    cards: This | Ref | Both


@dataclass(frozen=True, slots=True)
class Involved:
    """Was the subject of this earlier in the turn, and has not changed zones since."""

    event: When
    ever: bool = False
    """Or in any earlier turn."""


@dataclass(frozen=True, slots=True)
class Under:
    """Lies under one of those cards. So does a given DON!!, in a zone of its own."""

    host: Target
    of_one: bool = False
    """Cards that are chosen or counted together lie under the same card."""


@dataclass(frozen=True, slots=True)
class Over:
    """Has one of those cards under it. Over this card is "the attached card"."""

    cards: Target


@dataclass(frozen=True, slots=True)
class Declared:
    """Has the name, type, colour, kind or cost's parity that was last declared.

    Where its own ability declares none, that is what its card last declared while in play.
    """

    aspect: Declarable


@dataclass(frozen=True, slots=True)
class Satisfies:
    """The condition holds, where EACH is this card."""

    condition: Condition


@dataclass(frozen=True, slots=True)
class OnBack:
    """What is printed on its back fits, whichever side is up."""

    filter: Filter


@dataclass(frozen=True, slots=True)
class Without:
    filter: Filter


@dataclass(frozen=True, slots=True)
class OneOf:
    filters: tuple[Filter, ...]


@dataclass(frozen=True, slots=True)
class AllOf:
    filters: tuple[Filter, ...]


@dataclass(frozen=True, slots=True)
class TotalAtMost:
    """A limit on the chosen cards together."""

    stat: str
    amount: Amount


@dataclass(frozen=True, slots=True)
class TotalAtLeast:
    """What the chosen cards must come to together."""

    stat: str
    amount: Amount


@dataclass(frozen=True, slots=True)
class Distinct:
    """No two of the chosen or counted cards have the same `name`, `color`, ..."""

    aspect: str


Joint = TotalAtMost | TotalAtLeast | Distinct
"""The filters that bind a choice or a count as a whole."""

Filter = (
    Is | Includes | Limit | Shares | Among | Under | Without | OneOf | AllOf | Joint
    | Involved | Over | Declared | Satisfies | OnBack
)  # fmt: skip

TOKEN = Is("class", "token")
MARKERS = "markers"
"""The stat that counts a card's markers of every name. On a Unison, only the nameless ones."""


def marker_stat(name: str) -> str:
    return f"{MARKERS}:{name}" if name else MARKERS


def marker_in(stat: str) -> str | None:
    """The name of the markers that a stat counts, if it counts markers."""
    counted, _, name = stat.partition(":")
    return name if counted == MARKERS else None


def marker_name(typed: str) -> str:
    """The one spelling of a marker's name."""
    return capwords(typed)


# Amounts


@dataclass(frozen=True, slots=True)
class Count:
    among: tuple[Pool, ...]


@dataclass(frozen=True, slots=True)
class StatOf:
    """The sum of one number over some cards."""

    stat: str
    cards: Target
    past: bool = False
    """As they were just before the ability, or what set it off, last did something to them."""


@dataclass(frozen=True, slots=True)
class Utmost:
    """The highest or the lowest of one number among some cards. Where there are none, 0."""

    stat: str
    cards: Target
    highest: bool


@dataclass(frozen=True, slots=True)
class Scaled:
    """`by` for every whole `per` of an amount."""

    by: int
    per: int
    of: Amount
    rounds_up: bool = False
    """A part of a `per` counts as a whole one."""


@dataclass(frozen=True, slots=True)
class Capped:
    """An amount, or `most` if that is less."""

    of: Amount
    most: Amount


@dataclass(frozen=True, slots=True)
class Remainder:
    """What is left of an amount after every whole `per`. With 2, it tells odd from even."""

    of: Amount
    per: int


@dataclass(frozen=True, slots=True)
class Difference:
    """The greater less the smaller."""

    first: Amount
    second: Amount


@dataclass(frozen=True, slots=True)
class Times:
    """How often this has happened in this turn, counted card by card."""

    event: When


@dataclass(frozen=True, slots=True)
class Sum:
    parts: tuple[Amount, ...]


@dataclass(frozen=True, slots=True)
class Depth:
    """How many cards lie on a deck down to the first that fits, with it. If none fits, all."""

    owner: Player
    filters: tuple[Filter, ...]


@dataclass(frozen=True, slots=True)
class Named:
    """A number that is no card's: the `declared` one, or which of your turns this is (`turn`).

    Or the last dice's `result`, the last coins' `heads` or `tails`, or how many markers were
    `marked` by the last Mark. Before any such step, they are those of the event that set this off.
    """

    name: str
    player: Player | None = None
    """Of dice or coins: this player's last, and not the last of all."""


Amount = (
    int | Count | StatOf | Utmost | Scaled | Capped | Remainder | Difference | Sum | Times | Depth
    | Named
)  # fmt: skip

# Things that happen


@dataclass(frozen=True, slots=True)
class Cause:
    """What brings something about: an `effect`, a `battle` or either; whose; from which card."""

    how: str | None = None
    player: Player | None = None
    source: tuple[Pool, ...] = ()
    skill: str = ""
    """The effect has this timing or keyword; `keyword` is any keyword."""
    other_than_skill: str = ""


@dataclass(frozen=True, slots=True)
class When:
    """A pattern of happenings, for a trigger, a replacement or a prohibition to look out for."""

    happens: str
    subject: tuple[Pool, ...] = ()
    """The card that does it, or to which it is done. Empty is any."""
    player: Player | None = None
    """Who does it, or whose phase or pile it is."""
    other: tuple[Pool, ...] = ()
    """The card that it attacks, battles, blocks or is given."""
    cause: Cause | None = None
    origin: tuple[str, ...] = ()
    """Where the subject comes from; `field` is any zone in play."""
    to: str | None = None
    """Where it goes; "/" parts several zones."""
    least: int | None = None
    """It takes this many cards at once, and counts once for them all."""
    timing: str = ""
    """For the happening `ability`: the timing of the ability that activates."""
    during: Condition | None = None
    """It counts only if this is so as it happens. The happening `state` is its coming true."""
    unless: When | None = None
    """A happening that fits this too is left out."""
    name: str = ""
    """The marker of a `mark` or `unmark`, the action of a `perform`, a `roll`'s `die` or `coin`.

    Or the keyword of a `gain`; or how a `move` leaves its card: `top`, `bottom` or `face_up`.
    """
    nth: int = 0
    """Of those that fit in a turn, only this one counts: 2 is the second."""
    under: tuple[Pool, ...] = ()
    """Where the subject comes from `under` a card, that card. Empty is any."""
    before_main: bool = False
    """It counts only before the turn's Main Phase."""


# Conditions


@dataclass(frozen=True, slots=True)
class Compare:
    left: Amount
    operator: Operator
    right: Amount


@dataclass(frozen=True, slots=True)
class Matches:
    """There are such cards, and every one of them fits."""

    cards: Target
    filters: tuple[Filter, ...]
    past: bool = False
    """As for StatOf."""


@dataclass(frozen=True, slots=True)
class Alike:
    """There are several such cards, and all have one number, `name`, `color`, ... in common.

    Or else, if not `same`, no two of them have.
    """

    cards: Target
    aspect: str
    same: bool = True


@dataclass(frozen=True, slots=True)
class Turn:
    player: Player


@dataclass(frozen=True, slots=True)
class Did:
    """The step before this one was carried out."""


@dataclass(frozen=True, slots=True)
class Happened:
    """Earlier in this turn or, if `in_battle`, since the last attack was declared."""

    event: When
    in_battle: bool = False
    ever: bool = False
    """Or in any earlier turn."""


@dataclass(frozen=True, slots=True)
class Not:
    condition: Condition


@dataclass(frozen=True, slots=True)
class And:
    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class Or:
    conditions: tuple[Condition, ...]


Condition = Compare | Matches | Alike | Turn | Did | Happened | Not | And | Or

# Lasting changes to a card


@dataclass(frozen=True, slots=True)
class Modify:
    stat: str
    by: Amount


@dataclass(frozen=True, slots=True)
class SetStat:
    stat: str
    to: Amount


@dataclass(frozen=True, slots=True)
class Gain:
    """A `keyword`, or one more `name`, `type`, `attribute` or `color`."""

    aspect: str
    value: str


@dataclass(frozen=True, slots=True)
class Acquire:
    """Abilities in quotes. In them "this" is the card that gains them, and "you" its player."""

    is_opaque: ClassVar[bool] = True  # they are no part of the ability that gives them

    abilities: tuple[Ability, ...]


@dataclass(frozen=True, slots=True)
class Borrow:
    """The printed abilities and keywords of those cards, besides its own.

    An effect takes them as it resolves. A permanent ability follows the cards as they change.
    """

    cards: Target
    timing: str = ""
    """Only the abilities with this timing or, for `keyword`, only the keywords.

    With `one keyword`, the player picks one of the card's keywords.
    """


@dataclass(frozen=True, slots=True)
class Copy:
    """All that is printed on that card's upper side, in place of what is printed on its own."""

    cards: Target


@dataclass(frozen=True, slots=True)
class Must:
    """While the card can attack one of these, it attacks nothing else and the turn cannot end."""

    targets: tuple[Pool, ...] = ()
    """Empty is any."""


@dataclass(frozen=True, slots=True)
class Negate:
    """The card's own text is off: all of it, `this` ability, or a named one.

    Or else each `keyword`, each `non-keyword` ability, or `one keyword` that is chosen.
    """

    skill: str = ""


@dataclass(frozen=True, slots=True)
class Cannot:
    """This does not happen with the card as its subject."""

    event: When
    toll: tuple[Step, ...] = ()
    """It can still be done, each time at this price."""


@dataclass(frozen=True, slots=True)
class Can:
    """Leave to `attack_active` cards or to `attack_on_arrival`, against these targets.

    Or leave to `combo_rested`, to `combo_there` from a pile, or to `awaken` whatever the skill's
    own conditions; to `use_markers_twice` in a turn; or to `share_area` with Extras of other names.
    """

    permission: str
    targets: tuple[Pool, ...] = ()
    during: Condition | None = None
    """For `awaken`: it takes the place of only the condition on life."""


@dataclass(frozen=True, slots=True)
class Discount:
    """The card's abilities with this timing or keyword take fewer orbs. Without one, it does."""

    skill: str
    by: Pay
    times: Amount = 1
    used_for: str = ""
    """The card's own cost is lower only as it is paid for this timing, or to `use` the card."""


@dataclass(frozen=True, slots=True)
class Waive:
    """The card can be `play`ed, or used at a timing, for this in place of its energy cost."""

    skill: str
    cost: tuple[Step, ...] = ()
    saves: Pay | None = None
    """If not all of the energy cost, the part that it stands in for."""
    of_skill: bool = False
    """It stands in for the cost of the keyword itself, and not for that of the card."""


@dataclass(frozen=True, slots=True)
class Lend:
    """The card's abilities with this timing or keyword work where it now is, as they do in hand.

    The skill `use` is any by which the card itself is used.
    """

    skill: str
    timing: str = ""
    """If there is one, it is this timing that they are lent, and not an area."""
    cost: tuple[Step, ...] = ()
    """What is then paid as well."""


@dataclass(frozen=True, slots=True)
class Widen:
    """The cards that the card's keyword calls for can also be chosen among these."""

    skill: str
    among: tuple[Pool, ...]
    most: int | None = None
    to: str = ""
    """Where the cards that are so chosen go, if not where the keyword sends them."""
    arrives_active: bool = False
    """Played on top of such a card, it does not take that card's mode."""
    color: str = ""
    """They count as cards of just this colour."""
    uses: Uses | None = None


@dataclass(frozen=True, slots=True)
class Fund:
    """The card can be rested as energy for the `play_cost` or the `skill_cost` of these cards."""

    cost: str
    cards: tuple[Pool, ...]
    most: int | None = None
    """How many of the cards with this change can be so used for one cost."""
    uses: Uses | None = None
    """How often any of them can be."""


Change = (
    Modify | SetStat | Gain | Acquire | Borrow | Copy | Negate | Cannot | Can | Must | Discount
    | Waive | Fund | Lend | Widen
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class Moment:
    """The next `battle_end`, `turn_end`, `turn_start`, `refresh_end` or `main_start`.

    With a player, the next such moment of that player's turn. `game_end` is for good, and
    `coming_turn_end` is a `turn_end` that can be that of the turn under way. `one_battle` covers
    the battle under way, or else only the changed card's next battle in this turn.
    `coming_battle_end` is the end of any battle, and `next_battle_end` is that or the end of this
    turn, whichever comes first.
    `damage_end` is the end of this battle's Damage Step.
    """

    at: str
    player: Player | None = None
    holds: Condition | None = None
    """For `lapse`, which is as soon as this is not so. If it is not so at first, nothing begins."""


# Steps


@dataclass(frozen=True, slots=True)
class Choose:
    cards: Target


@dataclass(frozen=True, slots=True)
class Show:
    """Reveal cards, or look at them privately."""

    cards: Target
    public: bool


@dataclass(frozen=True, slots=True)
class Place:
    """Where cards go. It is always in their owner's area; `owner` is gone once text is bound."""

    zone: str
    position: Position | None = None
    face_up: bool = False
    rested: bool = False
    owner: Player | None = None
    at_random: bool = False
    """Nobody chooses, or knows, their order."""
    hidden: bool = False
    """They lie face down on the table."""
    alone: bool = False
    """The cards under it stay, and the uppermost of them is in play again."""


@dataclass(frozen=True, slots=True)
class Move:
    cards: Target
    to: Place
    changes: tuple[Change, ...] = ()
    """They are in force as the card arrives, and last `until`."""
    until: Moment | None = None


@dataclass(frozen=True, slots=True)
class Draw:
    count: Quantity


@dataclass(frozen=True, slots=True)
class KnockOut:
    cards: Target


@dataclass(frozen=True, slots=True)
class Play:
    """Tokens are played from the zone `tokens`, which never runs out.

    Their group names one that the set or the card defines, or else its filters describe one.
    """

    cards: Target
    mode: Mode | None = None
    """Without one it arrives active, or as the card that it covers was."""
    onto: Target | None = None
    markers: int = 0
    changes: tuple[Change, ...] = ()
    """They are in force as the card arrives, and last `until`."""
    until: Moment | None = None
    evolves: bool = False
    """The card that it covers counts as evolving into it."""
    paid: bool = False
    """Its energy cost is paid."""
    for_owner: bool = False
    """It arrives on its owner's side, and not on that of whoever plays it."""
    is_placed: bool = False
    """A Leader is put on another without being played."""
    across: bool = False
    """It arrives on the side of the player who does not play it."""


@dataclass(frozen=True, slots=True)
class Combo:
    cards: Target
    changes: tuple[Change, ...] = ()
    until: Moment | None = None


@dataclass(frozen=True, slots=True)
class TakeControl:
    """The cards go over to the side of whoever acts, and come back at `until` if there is one."""

    cards: Target
    until: Moment | None = None


@dataclass(frozen=True, slots=True)
class Flip:
    """Turn a card with two sides over."""

    cards: Target


@dataclass(frozen=True, slots=True)
class Use:
    """Carry out those cards' ability with this timing, for free but for its own cost.

    Without a timing, the cards themselves are used, as if from hand.
    """

    cards: Target
    timing: str = ""


@dataclass(frozen=True, slots=True)
class SetState:
    """Make cards `rested`, `active`, `face_up` or `face_down`, or give them a game's own mode."""

    cards: Target
    state: str


@dataclass(frozen=True, slots=True)
class Attach:
    """Put cards under a host, as in giving DON!!. Each host gets its own choice of cards."""

    cards: Target
    host: Target


@dataclass(frozen=True, slots=True)
class Pay:
    """Rest one energy of each of these colours, and some more of any colour."""

    colors: tuple[str, ...] = ()
    more: int = 0
    variable: bool = False
    """And as many more as the player likes, which is then the number `x`."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Add markers to each of some cards or, by a negative amount, remove some.

    In the amount, EACH is the card. Removing with no name takes markers of any name.
    """

    cards: Target
    by: Amount
    skill: str = ""
    """The cost in brackets that it is: a `marker` cost, or a keyword's."""
    name: str = ""
    up_to: bool = False
    """The player says how many, from none to that amount."""
    source: Target | None = None
    """They are moved from this card, as far as it has them. In the amount, it is then EACH."""
    divided: bool = False
    """The amount is for all of the cards together. The player picks a card for each marker."""


@dataclass(frozen=True, slots=True)
class Cancel:
    """Negate the `attack` or end the `battle` under way.

    Or negate the ability of this timing that is being answered.
    """

    what: str


@dataclass(frozen=True, slots=True)
class Shuffle:
    zone: str
    owner: Player


@dataclass(frozen=True, slots=True)
class Damage:
    player: Player
    amount: Amount
    source: Target | None = None
    """The card that deals it, if not this one. Where there is no such card, none is dealt."""


@dataclass(frozen=True, slots=True)
class Grant:
    """Change some cards. In a permanent ability there is no `until`, and the cards can vary."""

    cards: Target
    changes: tuple[Change, ...]
    until: Moment | None = None


@dataclass(frozen=True, slots=True)
class Forbid:
    """A Cannot that is on no card: it holds for whichever cards fit at the time."""

    event: When
    until: Moment | None = None
    allowed: int = 0
    """It can first happen this many more times, counted anew in each turn."""
    toll: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class Alter:
    """Change how cards come into play: `play_cost` by an amount, or `enters_rested`.

    With a `marker_stat`, they arrive with so many markers; a card's own works as it arrives.

    Unlike a Modify of their cost, it changes only what is paid, which no other text can ask about.
    """

    event: When
    aspect: str
    by: int = 0
    until: Moment | None = None
    once: bool = False
    orbs: Pay | None = None
    """These come off the `play_cost`, its `specified` part, or an ability's `skill_cost`."""


@dataclass(frozen=True, slots=True)
class Swap:
    """Two cards exchange a number, or their players exchange `control` of them."""

    cards: Target
    stat: str
    until: Moment | None = None


@dataclass(frozen=True, slots=True)
class Redirect:
    """Change the `target` of the attack, the `attacker`, or the one of them that is your `own`."""

    cards: Target
    role: str = "target"


@dataclass(frozen=True, slots=True)
class Stock:
    """The acting player gets markers of this name, which lie on no card."""

    name: str
    amount: Amount


@dataclass(frozen=True, slots=True)
class Decree:
    """The acting player does what concerns no card: `win`, `lose`, `extra_turn`, `end_turn`."""

    what: str


@dataclass(frozen=True, slots=True)
class Declare:
    """The acting player names any value that a card in the game has, any cost, `odd` or `even`."""

    aspect: Declarable
    among: tuple[str, ...] = ()
    """If any, the only values that can be named."""


@dataclass(frozen=True, slots=True)
class Roll:
    """The acting player rolls dice, or flips coins. They leave Named numbers."""

    count: Amount = 1
    sides: int | None = 6
    """None for coins."""


@dataclass(frozen=True, slots=True)
class Skip:
    """The acting player skips their next phase of this name, or their next turn."""

    what: Skippable


@dataclass(frozen=True, slots=True)
class Perform:
    """An action that a set defines. It is one `perform` happening, once its steps are done."""

    name: str
    number: Amount | None = None
    """One that is worked out in play is Named("number") within the steps."""
    steps: tuple[Step, ...] = ()
    """Its definition, in which "you" is whoever acts. It shares no labels with the steps around."""
    cards: Target | None = None
    """For one that is done to cards: its steps are done for each in turn, which is SUBJECT."""


@dataclass(frozen=True, slots=True)
class If:
    condition: Condition
    then: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class May:
    steps: tuple[Step, ...]
    otherwise: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class Choice:
    """Some different options are chosen, and then done in printed order."""

    options: tuple[tuple[Step, ...], ...]
    chooser: Player = Player.YOU
    least: int = 1
    most: int = 1
    at_random: bool = False


@dataclass(frozen=True, slots=True)
class By:
    """Another player does these steps, and makes their choices. BOTH is each in turn."""

    player: Player | OwnerOf
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Later:
    moment: Moment
    steps: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Watch:
    """A triggered or replacement ability that a resolved effect leaves behind for a while."""

    ability: Triggered | Replacement
    until: Moment | None = None
    once: bool = False
    """It ends the first time that it is used."""


CardStep = (
    Choose | Show | Move | KnockOut | Play | Combo | TakeControl | Flip | Use | SetState | Attach
    | Mark | Grant | Swap | Redirect
)  # fmt: skip
"""The steps that are done to their `cards`, which can then be recalled as "it"."""
Step = (
    CardStep | Draw | Shuffle | Damage | Pay | Cancel | Decree | Forbid | Alter | Watch | Later
    | Declare | Roll | Skip | Stock | Perform | If | May | Choice | By
)  # fmt: skip

# Abilities


@dataclass(frozen=True, slots=True)
class Uses:
    """How often each card can use an ability. One that has left play and come back is new.

    But uses a game from outside play stay with the card wherever it goes.
    """

    times: int
    per: Literal["turn", "game"]


ONCE_PER_TURN = Uses(1, "turn")


@dataclass(frozen=True, slots=True)
class Keyword:
    """With the parts that a card prints for it, if any. The game says what it does with them."""

    name: str
    number: int = 0
    colors: tuple[str, ...] = ()
    cards: tuple[tuple[Pool, ...], ...] = ()
    """A description of each card that it calls for."""
    steps: tuple[Step, ...] = ()
    cost: tuple[Step, ...] = ()
    conditions: tuple[Condition, ...] = ()
    uses: Uses | None = None
    limit: int = 0
    parts: int = 0
    """For one that a set defines: how many of the abilities after it are what it means."""


@dataclass(frozen=True, slots=True)
class Activated:
    """Used at will at one of its timings: `activate_main`, `main`, `counter`, `trigger`."""

    timings: tuple[str, ...]
    steps: tuple[Step, ...]
    cost: tuple[Step, ...] = ()
    conditions: tuple[Condition, ...] = ()
    uses: Uses | None = None
    limit: int = 0
    """If not 0, how many uses a turn all copies of the card share."""
    headings: tuple[str, ...] = field(default=(), compare=False)
    """The set's own conditions and timings that it was written with. Its card has them."""


@dataclass(frozen=True, slots=True)
class Triggered:
    """Set off by a bracketed timing, or by an event told in prose."""

    timings: tuple[str, ...]
    events: tuple[When, ...]
    steps: tuple[Step, ...]
    cost: tuple[Step, ...] = ()
    conditions: tuple[Condition, ...] = ()
    uses: Uses | None = None
    optional: bool = False
    limit: int = 0
    only_while: tuple[Condition, ...] = ()
    """These are asked as it is set off, and not again."""
    waits_for: Moment | None = None
    """Once set off, it activates only then: that is when its cost is paid."""
    headings: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Replacement:
    events: tuple[When, ...]
    steps: tuple[Step, ...]
    conditions: tuple[Condition, ...] = ()
    uses: Uses | None = None
    optional: bool = False
    then: tuple[Step, ...] = ()
    """What follows the replacement, whether or not it can be done."""
    by_rule: bool = False
    headings: tuple[str, ...] = field(default=(), compare=False)
    precedes: bool = False
    """Its steps are done just before the event, which then happens after all."""


@dataclass(frozen=True, slots=True)
class Permanent:
    """Its steps are only Grant, Forbid, Alter and If."""

    steps: tuple[Step, ...]
    conditions: tuple[Condition, ...] = ()
    by_rule: bool = False
    """Printed as a rule of the game, which only a card that never leaves play can be."""
    headings: tuple[str, ...] = field(default=(), compare=False)


@dataclass(frozen=True, slots=True)
class Alias:
    """A further `name`, `type` or `attribute`. Unlike a Gain, it is as good as printed.

    Without values it has every one, of each of the aspects that "/" parts.
    """

    aspect: str
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DeckRule:
    """How many copies of these cards a deck may hold; None is any number."""

    cards: tuple[Pool, ...]
    copies: int | None
    in_all: bool = False
    """The number is for all such cards together."""


@dataclass(frozen=True, slots=True)
class Setting:
    """A number of the game's rules, changed for this card's player."""

    name: str
    value: int


@dataclass(frozen=True, slots=True)
class TokenRule:
    """The numbers of the tokens with this name that the card plays."""

    name: str
    numbers: tuple[tuple[str, int], ...]


Ability = (
    Keyword | Activated | Triggered | Replacement | Permanent | Alias | DeckRule | Setting
    | TokenRule
)  # fmt: skip
