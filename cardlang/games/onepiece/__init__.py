"""The One Piece Card Game."""

from pathlib import Path

from cardlang.games import Registration, part

REGISTRATION = Registration(
    title="One Piece",
    folder=Path(__file__).parent,
    rulebook=part(__name__, "rules.rulebook", "RULEBOOK"),
    dialect=part(__name__, "language.dialect", "DIALECT"),
    speaker=part(__name__, "wording", "OnePieceSpeaker"),
    deck_judge=part(__name__, "rules.decks", "JUDGE"),
    setup=part(__name__, "rules.setup"),
    card_format=part(__name__, "card_format", "FORMAT"),
    lint_facts=part(__name__, "lint_facts", "FACTS"),
    narration=part(__name__, "narration", "WORDS"),
    driver=part(__name__, "scenarios.driver", "DRIVER"),
    stager=part(__name__, "staging", "STAGER"),
    tactics=part(__name__, "tactics", "OnePieceTactics"),
    measures=part(__name__, "measures", "OnePieceMeasures"),
    deck_shape=part(__name__, "deck_shape", "SHAPE"),
    look=part(__name__, "look", "LOOK"),
    furniture=part(__name__, "furniture", "FURNITURE"),
)
