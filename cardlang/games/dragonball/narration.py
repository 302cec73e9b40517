"""Dragon Ball's words for narration, prompts and the board."""

from cardlang.cards import CardDefinition
from cardlang.records.words import Row, Words

_UNISONS = ("unison", "z-unison")
_FIGHTERS = ("leader", "z-leader", "battle", "z-battle", *_UNISONS)


def _fine_print(card: CardDefinition) -> list[str]:
    orbs = "".join(f"({color.title()})" * count for color, count in card.specified)
    facts = [
        (card.colors, "/".join(card.colors)),
        (orbs, f"needs {orbs}"),
        (card.z_cost, f"{card.z_cost} Z-Energy"),
        (card.combo_power is not None, f"combo +{card.combo_power} for {card.combo_cost}"),
    ]
    return [text for holds, text in facts if holds]


WORDS = Words(
    zones={
        "leader": "Leader Area",
        "battle": "Battle Area",
        "unison": "Unison Area",
        "combo": "Combo Area",
        "drop": "Drop",
        "warp": "Warp",
        "z_deck": "Z-Deck",
        "z_energy": "Z-Energy",
        "resolving": "declared cards",
    },
    powered=frozenset(_FIGHTERS),
    uncosted=frozenset({"leader", "z-leader", *_UNISONS}),
    placed=frozenset({"extra", "z-extra", "leader", "z-leader"}),
    fine_print=_fine_print,
    spent_value="Combo",
    moves={
        "life": "{player} sets {cards} aside as life",
        "charge": "{player} charges {cards} as energy",
        "declare": "{player} plays {cards} from {origin}",
        "across": "{cards} {is} played on {player}'s side, from {origin}",
        "place": "{player} places {cards} from {origin}",
        "play": "{cards} enters {place}",
        "fail": "{owned} fails to enter play, and goes to {place}",
        "use": "{cards} {is} moved from {origin} to {place}, to be used",
        "combo": "{player} combos with {cards} from {origin}",
        "spent": "{owned} {is} moved from the Combo Area to {place}",
        "grow": "{player} grows {host} with {cards}",
        "uncover": "{owned} {is} uncovered, and moved to {place}",
        "ko": "{owned} {is} KO'd",
        "no_power": "{owned} {is} out of power, and moved to {place}",
        "no_markers": "{owned} has no markers, and goes to {place}",
        "make_room": "{owned} makes way, and goes to {place}",
        "unique": "{owned} {is} moved to {place} by [Unique]",
        "damage": "{cards} {is} moved from {origin} to {place} as damage",
        "reshuffle": "{cards} {is} moved from {origin} into a new deck",
    },
    notes={
        "redraw": "",
        "counter_negated": "The [Counter] of {cards[0]} is negated",
        "redirect": "{cards[0]} becomes the guard card",
        "new_attacker": "{cards[0]} becomes the attack card",
    },
    marks={
        "energy": ("{player} has energy markers: {value}", "{player} pays an energy marker"),
    },
    tallies={"energy markers": "Energy markers"},
    phases={
        "charge": "Charge Phase",
        "offense": "Offense Step",
        "defense": "Defense Step",
        "end": "End Phase",
    },
    moments={
        "damage_end": "the end of the Damage Step",
        "refresh_end": "the end of {whose} Charge Phase",
        "coming_turn_end": "the end of {whose} turn",
    },
    endings={
        "damage": "{loser} has no life left",
        "Victory Strike": "{loser} took damage from [Victory Strike]",
    },
    questions={
        "go_first": "Do you go first?",
        "mulligan": "Do you redraw{progress}?",
        "charge": "Your Charge Phase: which card becomes energy?",
        "counter": "Do you answer {source} with a [Counter]?",
        "offense": "Your Offense Step: {attacker} attacks {target}. What do you do?",
        "defense": "Your Defense Step: {attacker} attacks {target}. What do you do?",
        "z_energy": "Do you keep a combo card as Z-Energy?",
        "energy": "Which energy pays for {source}{progress}?",
        "keep_unique": "Only one of these [Unique] cards can stay. Which?",
        "life_card": "You take damage. Which life card do you lose?",
    },
    labels={
        "keep more": "Redraw those, and keep the rest",
        "redraw": "Draw a whole new hand",
        **{f"redraw {kind}": "Redraw {card}" for kind in ("battle", "extra", "unison")},
        "charge pass": "Charge nothing",
        "charge": "Charge {card}",
        **{f"play {kind}": "Play {card} for {number} energy" for kind in _UNISONS},
        "grow": "Grow your Unison with {name}",
        "counter": "Counter with {card}: {text}",
        "offense pass": "End your Offense Step",
        "defense pass": "End your Defense Step",
        "combo": "Combo with {located}",
        "z_energy pass": "Keep none",
        "z_energy card": "Keep {name}",
        "marker": "An energy marker",
    },
    from_hand=frozenset({"counter", "defense"}),
    board=(
        Row("Leader", "leader", "detailed"),
        Row("Unison", "unison", "detailed", always=False),
        Row("Battle", "battle", "detailed"),
        Row("Combo", "combo", always=False),
        Row("Declared", "resolving", always=False),
        Row("Hand", "hand"),
        Row("Energy", "energy", "colors"),
        Row("Life", "life", "count"),
        Row("Deck", "deck", "count"),
        Row("Drop", "drop", "count"),
        Row("Warp", "warp", "count", always=False),
        Row("Z-Deck", "z_deck", "count", always=False),
        Row("Z-Energy", "z_energy", "count", always=False),
        Row("Removed", "removed", "count", always=False),
    ),
)
