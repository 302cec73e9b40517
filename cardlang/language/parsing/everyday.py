"""Everyday words and phrases, with those that cards print for them. Only drafts have them.

They are in their plain forms, as in lexicon.py. "a|b" is either word, and "a?" may be left out.
"""

from collections.abc import Iterator, Mapping
from itertools import product, takewhile

from cardlang.language.parsing.tokens import UNKNOWN, Token

SLANG = {
    "opponents": "opponent 's", "opps": "opponent 's", "opp": "opponent", "enemy": "opponent 's",
    "opposing": "opponent 's", "owners": "owner 's", "friendly": "your", "allied": "your",
    "cant": "cannot", "dont": "do not", "doesnt": "do not", "wont": "will not", "isnt": "is not",
    "havent": "have not", "hasnt": "have not", "arent": "is not", "til": "until", "till": "until",
    "eot": "the end of this turn", "&": "and", "he": "it", "she": "it", "him": "it",
    "herself": "itself", "himself": "itself", "tap": "rest", "taps": "rest", "tapped": "rested",
    "untapped": "active", "unrest": "untap", "restand": "untap", "ready": "untap",
    "destroy": "ko", "kill": "ko", "destroyed": "ko'd", "killed": "ko'd", "dies": "is ko'd",
    "lives": "life", "pow": "power", "pwr": "power", "atk": "power", "≤": "at most",
    "≥": "at least", "ur": "your", "goes": "go", "use": "activate", "used": "activated",
    "her": "it", "kos": "ko's", "kills": "ko's", "check": "look at", "peek": "look",
    "pick": "choose", "youre": "you is", "smaller": "less", "bigger": "more", "pop": "ko",
    "something": "a card", "swings": "attack", "grab": "choose", "wipe": "ko",
}  # fmt: skip
"""Single words, exactly as typed. They are replaced before anything else is read."""

PHRASES = {
    # Other games' words
    "combat": "battle", "deploy|cast": "play", "deployed": "played",
    "battlefield|board": "field", "playing field": "field", "library": "deck", "main deck": "deck",
    "exhaust": "rest", "exhausted": "rested", "unrested|standing": "active",
    "stand|reactivate|unexhaust": "untap", "re - stand|activate": "untap", "un - rest|tap": "untap",
    "defeat|slay": "ko", "defeats|slays|destroys": "ko's",
    "target NUMBER": "choose NUMBER", "target up to": "choose up to",
    "defeated|slain": "ko'd", "nullify": "negate",
    "nullified": "negated", "targeted": "chosen", "attack power|point": "power",
    "+ NUMBER attack": "+ NUMBER power", "- NUMBER attack": "- NUMBER power",
    "zone": "area",
    # Places
    "life pile|stack|zone|deck|point": "life", "life card pile|stack": "life",
    "your side of the? field|board": "your field", "'s side of the? field|board": "'s field",
    "their side of the? field|board": "their field", "your side": "your field",
    "either side of the field|board": "the field", "off of?": "from",
    "from either your": "from your",
    "in a|the? rested state|position": "rested", "in a|the? active state|position": "active",
    "to a|the? active state|position": "to active", "facedown": "face-down", "faceup": "face-up",
    "the very top": "the top", "topmost": "top",
    # Numbers
    "upto": "up to", "atleast": "at least", "a maximum|max of": "up to", "a minimum of": "at least",
    "amount of": "number of", "the same amount of": "that many", "a equal amount of": "that many",
    "total total": "total", "hand size|count": "number of card in hand",
    "life count": "number of life card", "reduced by - NUMBER": "reduced by NUMBER",
    "increased by + NUMBER": "increased by NUMBER", "add + NUMBER power": "give + NUMBER power",
    "add NUMBER power": "give + NUMBER power", "is set|changed to NUMBER": "become NUMBER",
    "gain a extra|additional|other NUMBER": "gain a additional + NUMBER",
    "get a extra|additional|other NUMBER": "get a additional + NUMBER",
    "equal or less|lower to": "equal to or less than",
    "equal or lower than": "equal to or less than",
    "equal or more|greater|higher than|to": "equal to or more than",
    "less|lower than? or equal than|to": "less than or equal to",
    "more|greater|higher than? or equal than|to": "more than or equal to",
    "equivalent to": "equal to", "no base? effect text": "no base effect",
    "NUMBER and under|below": "NUMBER or less", "NUMBER and over|above": "NUMBER or more",
    "a max|maximum cost of": "a cost of at most", "a max|maximum power of": "a power of at most",
    "your total life": "your life", "'s total life": "'s life",
    "life card is NUMBER": "life is NUMBER",
    "the first NUMBER card of|from": "the top NUMBER card of",
    # Names
    "is named|called NAME": "is NAME", "is not named|called NAME": "is not NAME",
    "not named|called": "other than", "called": "named", "with the name NAME": "named NAME",
    "have the name NAME": "is NAME", "not including|counting": "other than",
    "aside from": "other than", "NAME is your leader": "your leader is NAME",
    "considered as?": "treated as", "considered to be": "treated as", "counted as": "treated as",
    "KEYWORD keyword": "KEYWORD effect", "the keyword|effect KEYWORD": "KEYWORD",
    "leader include|contain": "leader have",
    # Verbs
    "was to be": "would be", "was to leave": "would leave", "was to take": "would take",
    "was to get": "would get", "is about|going to": "would",
    "may optionally": "may", "is allowed to": "can",
    "is not able|allowed to": "cannot", "may attack": "can attack", "may also attack": "can attack",
    "will gain": "gain", "will get": "get", "will lose": "lose", "will have": "have",
    "will become": "become", "will cost": "cost", "force your? opponent to": "make your opponent",
    "opponent have to": "opponent must", "is immune to": "is not affected by",
    "is unaffected": "is not affected", "not refresh": "not untap",
    "cannot refresh": "cannot untap",
    "via": "by", "ko'd through": "ko'd by", "upon": "on", "his or it": "their", "his": "its",
    "of your ING choose": "of your choice", "of their ING choose": "of their choice",
    "in any order you choose": "in any order", "in any order of your choice": "in any order",
    "in any order of your ING choose": "in any order",
    "in whichever|whatever order": "in any order",
    "instead ,? you may|can": "you may instead", "to prevent it|that|this": "instead",
    "to prevent it from being ko'd|removed": "instead",
    "it is cost": "its cost", "it is power": "its power", "it is base": "its base",
    "it is effect": "its effect", "for any card": "for a card", "gain :": "gain",
    "discard the same amount|number": "discard that many card",
    "draw the same amount": "draw that many card",
    "when|whenever you gain|heal a? life card?": "when a card is added to your life",
    "this|that|the attack cannot be blocked": "the attacker cannot be blocked during this battle",
    "search through": "search", "recover NUMBER life": "heal NUMBER life", "boost": "increase",
    "obtain": "gain", "gain|have the effect to": "can", "active again": "active",
    "power increase by": "power is increased by", "power decrease by": "power is reduced by",
    "cost increase by": "cost is increased by", "cost decrease by": "cost is reduced by",
    "by any means": "", "successfully": "", "is currently": "is", "currently have": "have",
    "be removed by": "be removed from the field by", "in its place": "instead",
    "character who": "character that", "in the name": "in its name",
    "do|activate|apply|perform NUMBER of the following": "choose NUMBER of the following",
    "TIMING may": "TIMING you may", "must discard down": "discard down",
    "ko'd in battle against|with": "ko'd in battle by", "rule of the game": "rule of this game",
    "the remaining|other card? go": "the rest go",
    "this effect? can only happen|trigger|occur": "this effect can only be activated",
    "this effect? only happen|occur|work": "this effect can only be activated",
    "if done ,?": "if you do ,", "if you do so": "if you do",
    # Times
    "this turn only": "this turn",
    "the next opponent 's turn": "your opponent 's next turn",
    "through your opponent 's next turn": "until the end of your opponent 's next turn",
    "for|during? this turn and your opponent 's next? turn":
        "until the end of your opponent 's next turn",
    "'s following turn": "'s next turn", "your following turn": "your next turn",
    "their following turn": "their next turn", "until the? end phase": "until the end of this turn",
    "for|during this|that|the attack": "during this battle",
    "until the? end of this|that|the attack": "during this battle",
    "cannot block this|that|the attack": "cannot block during this battle",
    "after you play": "when you play", "after you activate": "when you activate",
    "on ko by": "when ko'd by", "on|upon being": "when",
    "TIMING if played": "TIMING if this card was played",
    "TIMING if attacking": "TIMING if this card is attacking",
    # Links
    "activate this only": "activate this effect only",
    "else": "otherwise", "TIMING only if": "TIMING if",
    ". after ,": ". then", ". plus ,": ". additionally",
    ",|and additionally ,?": ", and", ", and additionally ,?": ", and",
    ",|and afterward ,?": ", then", ", after that ,?": ", then", ". after that": ". then",
    ". after that battle": ". after that battle", ", after that battle": ", after that battle",
    ". furthermore|moreover": ". additionally", ". in addition": ". additionally",
    "and then also": "and then", ". then ,? also": ". then",
}  # fmt: skip

# Names for the commonest timings, by their letters alone.
ON_PLAY = (
    "onplay", "whenplayed", "uponplay", "onentry", "onenter", "onsummon", "whensummoned", "etb",
    "battlecry",
)  # fmt: skip
ON_ATTACK = ("onattack", "whenattacking", "onattacking", "uponattack", "uponattacking")
ON_KO = (
    "onko", "whenkod", "uponko", "ondeath", "upondeath", "ondestroy", "whendestroyed",
    "deathrattle",
)  # fmt: skip
YOUR_TURN = ("yourturn", "myturn")
THEIR_TURN = (
    "opponentsturn",
    "youropponentsturn",
    "opponentturn",
    "oppturn",
    "oppsturn",
    "enemyturn",
)

_Words = tuple[str, ...]


class Phrases:
    """A table of phrases, ready to be looked for among tokens."""

    def __init__(self, table: Mapping[str, str]) -> None:
        pairs = {
            typed: tuple(meant.split()) for said, meant in table.items() for typed in _ways(said)
        }
        self._words = {word for typed in pairs for word in typed}
        self._by_first: dict[str, list[tuple[_Words, _Words]]] = {}
        for typed in sorted(pairs, key=len, reverse=True):
            self._by_first.setdefault(typed[0], []).append((typed, pairs[typed]))

    def replaced(self, tokens: list[Token]) -> list[Token]:
        words = tuple(map(self._plain, tokens))
        done: list[Token] = []
        at = 0
        while at < len(tokens):
            for typed, meant in self._by_first.get(words[at], ()):
                if words[at : at + len(typed)] == typed:
                    done += _reworded(tokens[at : at + len(typed)], typed, meant)
                    at += len(typed)
                    break
            else:
                done.append(tokens[at])
                at += 1
        return done

    def _plain(self, token: Token) -> str:
        if token.kind != UNKNOWN:
            return token.kind
        word = str(token.value)
        return word if word in self._words else word.removesuffix("s")


def _ways(said: str) -> Iterator[_Words]:
    choices = [[*w.removesuffix("?").split("|"), *[""] * w.endswith("?")] for w in said.split()]
    return (tuple(filter(None, words)) for words in product(*choices))


def _reworded(said: list[Token], typed: _Words, meant: _Words) -> list[Token]:
    """The words that both begin with stay where they are. The others span what is left."""
    pairs = zip(typed[:-1], meant[:-1], strict=False)
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
    kept = {token.kind: token for token in said[same:]}
    is_inflected = len(typed) == 1 and str(said[0].value) != typed[0]
    new = (kept.get(word, Token(word, word, 0, 0, is_inflected)) for word in meant[same:])
    return [*said[:same], *(t._replace(start=said[same].start, end=said[-1].end) for t in new)]
