"""The exceptions that the library raises for a caller's mistakes."""


class CardlangError(Exception):
    """Something that the user gave is wrong. The message says what, in their words."""


class UnplayableCard(CardlangError):
    """A card whose text is refused was put into a game."""


class IllegalDeck(CardlangError):
    """A deck breaks the game's building rules."""


class TooFewCards(IllegalDeck):
    """The cards make no deck. The message ends in "load more", for a front end to say how."""


class IllegalAnswer(CardlangError):
    """An answer that the pending decision does not offer. The game is unchanged."""
