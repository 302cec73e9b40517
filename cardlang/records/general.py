"""The words that suit any game. A game's own go over them."""

from functools import cache

from cardlang.games import GAMES, registration
from cardlang.records.words import Words

WORDS = Words(
    moves={
        "draw": "{player} draws {cards}",
        "control": "{player} gains control of {cards}",
        "redraw": "{player} returns {cards} to the deck",
    },
    notes={
        "option": "{player} chooses option {numbers[0]}",
        "declare": "{player} names {numbers[0]}",
        "keep": "{player} keeps their hand",
        "attack": "{cards[0]} attacks {cards[1]}",
        "attack_negated": "The attack of {cards[0]} is negated",
        "block": "{cards[0]} blocks",
        "battle": "{cards[0]} ({numbers[0]}) battles {cards[1]} ({numbers[1]}) and {verdict}",
        "damage": "{player} takes {numbers[0]} damage",
        "end_phase": "{player} ends their turn",
    },
    marks={"extra": ("{player} has extra turns to come: {value}", "{player} takes an extra turn")},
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


@cache
def words_of(game: str) -> Words:
    """An unknown game, such as one in a later version's log, gets general words."""
    if game not in GAMES:
        return WORDS
    return registration(game).narration().over(WORDS)
