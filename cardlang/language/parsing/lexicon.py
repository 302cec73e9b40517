"""The English words that stand for others. A game's own are in its Lexicon."""

from cardlang.language.nodes import Uses

SYNONYMS = {
    "an": "a", "are": "is", "has": "have", "does": "do", "did": "do", "were": "was",
    "fewer": "less", "copies": "copy", "onto": "on to", "another": "a other", "don't": "do not",
    "doesn't": "do not", "didn't": "do not", "haven't": "have not", "hasn't": "have not",
    "isn't": "is not", "aren't": "is not", "wasn't": "was not", "weren't": "was not",
    "won't": "will not", "can't": "cannot", "can not": "cannot", "couldn't": "cannot",
    "it's": "it is", "that's": "that is", "there's": "there is", "they're": "they is",
    "you've": "you have", "you're": "you is", "they've": "they have", "face up": "face-up",
    "face down": "face-down", "beginning": "start", "them": "it", "those": "that", "these": "that",
    "themselves": "itself", "select": "choose", "pick": "choose", "selected": "chosen",
    "picked": "chosen", "skill": "effect", "ability": "effect", "abilities": "effect",
    "receive": "gain", "inflict": "deal", "kos": "ko's", "besides": "other than",
    "larger": "greater", "decreased": "reduced", "lowered": "reduced", "raised": "increased",
    "remainder": "rest", "afterwards": "afterward", "lastly": "finally",
    "multicolor": "multicolored", "monocolor": "monocolored", "combined": "total",
    "exchange": "swap", "excluding": "other than", "printed": "base",
    "leftover": "remaining", "show": "reveal", "showed": "revealed", "shown": "revealed",
    "whole": "entire", "bring": "put", "wish": "like", "want": "like", "prefer": "like",
    "provided": "if", "refuse": "decline", "anyone": "each player", "begin": "start",
    "others": "other card", "you'd": "you would", "beneath": "under", "underneath": "under",
    "dice": "die", "equip": "attach", "transfer": "move", "summon": "play", "summoned": "played",
    "tuck": "place", "tucked": "placed", "grant": "give", "steal": "take control of",
    "cancel": "negate", "indefinitely": "permanently", "sum": "total",
}  # fmt: skip
PLURALS = frozenset({"them", "those", "these", "copies", "abilities", "kos", "others"})

PHRASES = {
    "multi - colored": "multicolored", "multi - color": "multicolored",
    "mono - color": "monocolored", "mono - colored": "monocolored", "is unable to": "cannot",
    "can no longer": "cannot", "which is": "that is", "which have": "that have",
    "which include": "that include", "which do": "that do", "along with": "and",
    "as well as": "and", "as well": "too", "in addition ,": "additionally ,",
    "after that ,": "afterward ,", "next ,": "afterward ,", "as long as": "while",
    "for as long as": "while", "so long as": "while", "a other turn": "a extra turn",
    "this one and": "this card and", "you either have": "you have", "it both to": "it to",
    "the same number of": "that many", "a equal number of": "that many",
    "that number of": "that many", "for the duration of": "for",
    "for the remainder of": "for the rest of", "equal or less than": "equal to or less than",
    "in this way": "this way", "knock out": "ko", "knocked out": "ko'd",
    "in exchange ,": "additionally ,", "when you do ,": "if you do ,", "or else": "or",
    "should you do so ,": "if you do ,", "should they do so ,": "if they do ,",
    "provided that": "if", "rather than": "instead of", "because of": "due to",
    "any time": "whenever", "later this turn": "this turn", "later in this turn": "this turn",
    "later in the turn": "this turn", "that way": "this way",
    "however you like": "in any order you like", "every player": "each player",
    "a player who": "each player who", "any player who": "each player who",
    "the player whose turn it is": "the turn player", "the attacking player": "the turn player",
    "the defending player": "the non - turn player", "come into play": "enter play",
    "comes into play": "enter play", "apart from": "other than", "is down to": "have",
    "everything else": "the rest", "whatever is left": "the rest", "what is left": "the rest",
    "what remain": "the rest", "whatever remain": "the rest", "all the rest": "the rest",
    "is targeted by a attack": "is attacked", "under attack": "being attacked",
    "that is being attacked": "being attacked", "in return ,": "additionally ,",
    "on top of that ,": "additionally ,", "whichever they choose ,": "either way ,",
    "whichever you choose ,": "either way ,", "in both case": "either way", "is able to": "can",
    "was unable to": "cannot", "could not": "cannot", "would rather not": "do not",
    "of any cost": "", "once the battle": "when the battle", "is over": "end", "point of": "",
    "without paying for it": "for free", "at no cost": "for free", "if not then": "if not ,",
    "instead of pay": "instead of paying", "rather than pay": "instead of paying",
    "rather than paying": "instead of paying", "controller 's": "owner 's",
    "in addition to its other type": "", "in addition to its own": "",
    "in addition to their own": "", "the current battle": "this battle",
    "the current attack": "this attack", "the current turn": "this turn",
    "whenever possible": "if able", "whenever able": "if able", "when able": "if able",
    "as soon as": "when", "as though": "as if", "re - roll": "reroll",
    "total total": "total", "may choose to": "may", "declare to attack": "attack",
    "all player who": "each player who", "would be damaged": "would take damage",
    "'s ING choose": "'s choice", "of your ING choose": "of your choice",
    "of their ING choose": "of their choice",
}  # fmt: skip
SLIPS = {
    "it is owner": "its owner", "its owner hand": "its owner 's hand",
    "from you hand": "from your hand", "card 's with a": "card with a",
    "card 's in rest": "card in rest", "to rest :": "to rest mode :",
    "to rest and": "to rest mode and", "look at up NUMBER": "look at up to NUMBER",
    "send it your": "send it to your", "effect for turn": "effect for the turn",
    "opponent 's can": "opponent can", "you and your opponent 's": "your and your opponent 's",
    "you or your opponent 's": "your or your opponent 's",
    "for the duration of turn": "for the turn", "the start your": "the start of your",
    "that card its owner 's": "that card to its owner 's", "its owner '": "its owner 's",
}  # fmt: skip
"""Common mistakes of typing that can mean only one thing."""

_TIMES = {
    "once": 1, "twice": 2, "thrice": 3, "threetimes": 3, **{f"{k}times": k for k in range(2, 10)},
}  # fmt: skip
USES: dict[str, tuple[str, object]] = {
    f"{words}per{span}": ("USES", Uses(times, span))
    for words, times in _TIMES.items()
    for span in ("turn", "game")
}
"""The brackets that limit an ability's uses, by their letters alone."""

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
)  # fmt: skip
OTHER_SPELLINGS = (*SYNONYMS, *NUMBER_WORDS)
