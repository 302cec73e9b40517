"""The named conventions. Only these may choose among readings that are all possible."""

from enum import Enum


class Convention(Enum):
    """Each is a numbered rule of a game, or a habit that every official card keeps."""

    JUST_CHOSEN = "a card that has been chosen, and not yet used, is the one that is meant"
    RUNNING = "a pronoun goes on with the card that its sentence is about"
    AGAIN = '"also" and "an additional" are for the card that was last changed'
    PARALLEL = "a plural takes in the cards of actions that have the same verb"
    PICKED_OUT = "a card that was picked out of others is meant before those others"
    SAME_NOUN = "a card that was called by this noun is meant before one that was not"
    OWN_NAME = '"that card" is not this card or a Leader, which have names of their own'
    EFFECT_FIRST = "a card that the effect acts on is meant before one that is only tested or paid"
    FRIEND_OR_FOE = "what helps is done to your card, and what harms to your opponent's"
    AS_IT_WAS = "the past tense is about a card that has been in play"
    OTHER = '"other" leaves out the last such card that was named, or else this one'
    THEY = '"they" are cards, if there are such cards, before it is a player'
    THEN = '"Then" stays under the "if" or the delay before it'
    FULL_STOP = 'an "if" ends with its sentence, unless what follows needs what it names'
    CASES = "two tests of one thing are cases side by side, and what follows is for both"
    CLEAN_UP = 'the rest are put away, and the deck is shuffled, whether or not "you do"'
    NEAREST_IF = '"Otherwise" belongs to the nearest "if"'
    ONE_OFFER = '"may" covers the actions that follow it in its sentence'
    LIST_ENDS = "words at either end of a list are for each card in it that can have them"

    @property
    def title(self) -> str:
        return self.name.lower().replace("_", "-")
