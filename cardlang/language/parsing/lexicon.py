"""The English words that stand for others. A game's own are in its Lexicon."""

SYNONYMS = {
    "an": "a", "are": "is", "has": "have", "does": "do", "did": "do", "were": "was",
    "fewer": "less", "copies": "copy", "onto": "on to", "another": "a other",
    "don't": "do not", "doesn't": "do not", "didn't": "do not", "haven't": "have not",
    "hasn't": "have not", "isn't": "is not", "aren't": "is not", "wasn't": "was not",
    "weren't": "was not", "won't": "will not", "can't": "cannot", "can not": "cannot",
    "couldn't": "cannot", "it's": "it is", "that's": "that is", "there's": "there is",
    "they're": "they is", "you've": "you have", "you're": "you is", "they've": "they have",
    "face up": "face-up", "face down": "face-down", "beginning": "start",
    "them": "it", "those": "that", "these": "that", "themselves": "itself",
    "select": "choose", "pick": "choose", "selected": "chosen", "picked": "chosen",
    "skill": "effect", "ability": "effect", "abilities": "effect", "receive": "gain",
    "inflict": "deal", "kos": "ko's", "besides": "other than", "larger": "greater",
    "decreased": "reduced", "lowered": "reduced", "raised": "increased", "remainder": "rest",
    "afterwards": "afterward", "lastly": "finally", "multicolor": "multicolored",
    "monocolor": "monocolored", "combined": "total", "exchange": "swap", "excluding": "other than",
    "controller": "owner", "printed": "base", "leftover": "remaining",
}  # fmt: skip
PLURALS = frozenset({"them", "those", "these", "copies", "abilities", "kos"})

PHRASES = {
    "multi - colored": "multicolored", "multi - color": "multicolored",
    "mono - color": "monocolored", "mono - colored": "monocolored",
    "is unable to": "cannot", "can no longer": "cannot", "which is": "that is",
    "which have": "that have", "which include": "that include", "which do": "that do",
    "along with": "and", "as well as": "and", "as well": "too", "in addition ,": "additionally ,",
    "after that ,": "afterward ,", "next ,": "afterward ,", "as long as": "while",
    "for as long as": "while", "so long as": "while", "a other turn": "a extra turn",
    "this one and": "this card and", "you either have": "you have", "it both to": "it to",
    "the same number of": "that many", "a equal number of": "that many", "that number of": "that many",
    "for the duration of": "for", "for the remainder of": "for the rest of",
    "equal or less than": "equal to or less than", "in this way": "this way",
    "knock out": "ko", "knocked out": "ko'd",
    "in exchange ,": "additionally ,", "when you do ,": "if you do ,", "or else": "or",
}  # fmt: skip
SLIPS = {
    "it is owner": "its owner", "its owner hand": "its owner 's hand",
    "from you hand": "from your hand", "card 's with a": "card with a",
    "card 's in rest": "card in rest", "to rest :": "to rest mode :",
    "to rest and": "to rest mode and", "look at up NUMBER": "look at up to NUMBER",
    "send it your": "send it to your", "effect for turn": "effect for the turn",
    "opponent 's can": "opponent can", "you and your opponent 's": "your and your opponent 's",
    "you or your opponent 's": "your or your opponent 's",
}  # fmt: skip
"""Common mistakes of typing that can mean only one thing."""

NUMBER_WORDS = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
)  # fmt: skip
OTHER_SPELLINGS = (*SYNONYMS, *NUMBER_WORDS)
