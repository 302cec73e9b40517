"""Folds synonyms and common slips of several words, and tells which "they" is a player."""

from cardlang.language.tokens import UNKNOWN, Token

_SYNONYMS = {
    "kos": "ko's", "inflict": "deal", "inflicts": "deal", "besides": "other than",
    "larger": "greater", "multi - colored": "multicolor", "multi - color": "multicolor",
    "is unable to": "cannot", "did not": "do not", "remainder": "rest", "which is": "that is",
    "which have": "that have", "which include": "that include", "which do": "that do",
    "decreased by": "reduced by", "along with": "and",
    "a other turn": "a extra turn", "this one and": "this card and",
    "you either have": "you have", "it both to": "it to",
}  # fmt: skip
_SLIPS = {
    "it is owner": "its owner", "its owner hand": "its owner 's hand",
    "from you hand": "from your hand", "card 's with a": "card with a",
    "card 's in rest": "card in rest", "to rest :": "to rest mode :",
    "to rest and": "to rest mode and", "look at up NUMBER": "look at up to NUMBER",
    "send it your warp": "send it to your warp", "effect for turn": "effect for the turn",
    "opponent 's can": "opponent can",
    "of you and your opponent 's": "of your and your opponent 's",
}  # fmt: skip
_RESPELLINGS: dict[str, list[tuple[list[str], list[str]]]] = {}
for _typed, _meant in (_SYNONYMS | _SLIPS).items():
    _RESPELLINGS.setdefault(_typed.split()[0], []).append((_typed.split(), _meant.split()))

_SAID_OF_CARDS = frozenset({"gain", "get", "lose", "each", "both", "also", "had", "was"})
_SAID_OF_EITHER = frozenset({"cannot", "can", "have", "is"})
_NOUNS = frozenset({"card", "token", "leader", "unison", "extra"})


def respelled(tokens: list[Token]) -> list[Token]:
    words = [str(token.value) if token.kind == UNKNOWN else token.kind for token in tokens]
    result: list[Token] = []
    at = 0
    while at < len(tokens):
        for typed, meant in _RESPELLINGS.get(words[at], ()):
            if words[at : at + len(typed)] == typed:
                result += _in_place_of(tokens[at : at + len(typed)], meant)
                at += len(typed)
                break
        else:
            result.append(tokens[at])
            at += 1
    return result


def _in_place_of(typed: list[Token], meant: list[str]) -> list[Token]:
    kept = {token.kind: token for token in typed}
    inflected = len(typed) == 1 and str(typed[0].value).endswith("s")
    span = typed[0].start, typed[-1].end
    return [kept.get(word) or Token(word, word, *span, inflected) for word in meant]


def with_players_named(skill: list[Token]) -> list[Token]:
    """Where "they" is your opponent, it is put so, and their verbs take an -s."""
    result: list[Token] = []
    acting = False
    kinds = [token.kind for token in skill] + ["", ""]
    for at, token in enumerate(skill):
        if token.kind == "they" and _is_opponent(skill[:at], kinds[at + 1 : at + 3]):
            result += _as_opponent(token)
            acting = True
            continue
        if kinds[at - 2 : at + 1] == ["damage", "to", "it"] and _is_them(token, kinds[:at]):
            result += _as_opponent(token)
            continue
        acting &= token.kind not in (".", ";", "then", "you", "BULLET")
        if kinds[at - 1 : at + 1] == ["then", "draw"] and _both_are_acting(kinds[:at]):
            token = token._replace(inflected=True)
        is_joined = kinds[at - 1] == "and" and kinds[at - 2] != ","
        carries_on = is_joined or (kinds[at - 1] in (",", "and") and kinds[at + 1] == "it")
        result.append(token._replace(inflected=True) if acting and carries_on else token)
    return result


def _as_opponent(token: Token) -> list[Token]:
    return [token._replace(kind=word, value=word) for word in ("your", "opponent")]


def _is_them(token: Token, before: list[str]) -> bool:
    """ "It" and "them" are one token, and only the longer can be a player."""
    return token.end - token.start == len("them") and "opponent" in before


def _is_opponent(before: list[Token], after: list[str]) -> bool:
    kinds = [token.kind for token in before]
    if after[0] in _SAID_OF_CARDS or after == ["have", "their"] or kinds[-2:] == ["as", "if"]:
        return False
    is_unclear = after[0] in _SAID_OF_EITHER and after != ["is", "playing"]
    is_unclear &= not (after[0] == "have" and kinds[-1:] in (["until"], ["if"]))
    for at in reversed(range(len(before))):
        if kinds[at] == "opponent":
            return kinds[max(at - 3, 0) : at] not in (["you", "and", "your"], ["you", "or", "your"])
        if kinds[at] == "player" or (is_unclear and kinds[at] in _NOUNS and before[at].inflected):
            return False
    return False


def _both_are_acting(before: list[str]) -> bool:
    """In "both players shuffle their hands into their decks, then draw 4 cards", both draw."""
    subjects = [kind for kind in before if kind in ("player", "you", "opponent", ".", ";", ":")]
    return subjects[-1:] == ["player"] and "their" in before
