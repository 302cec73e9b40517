"""Finds where one ability ends and the next begins."""

import re
from itertools import takewhile

from cardlang.language.parsing.tokens import LINE, Token

JOINED = "JOINED"
"""Stands where a line break may have been lost. No rule takes it, so the text is refused."""
_REMINDER_GAP = 8  # a reminder leaves no token, only a gap that is wider than spacing
_CLAUSES = frozenset({"when", "whenever", "if", "while"})
_OPENERS = _CLAUSES | {"this", "your", "all", "during", "at"}
_OUTCOME = re.compile(
    r"(?:(?:on|if) (?:a )?)?(?:NUMBER (?:[:,-]|or|to)|head|tail|even|odd)|on (?:a )?NUMBER"
    r"|on a (?:roll|result)|if (?:the (?:result|roll|coin|die)|you (?:roll|flip)|it (?:land|is))"
)


def split_abilities(tokens: list[Token], tags: frozenset[str]) -> list[list[Token]]:
    """`tags` are the kinds of token that can head an ability."""
    abilities: list[list[Token]] = [[]]
    tokens = with_lost_breaks(tokens, tags)
    for index, token in enumerate(tokens):
        current = abilities[-1]
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if token.kind != LINE:
            current.append(token)
            if _ends_within_line(current, tokens[index + 1 : index + 3], tags):
                abilities.append([])
        elif not current or following is None or following.kind in (LINE, "BULLET"):
            continue
        elif goes_on_from_a_roll(current, tokens[index + 1 : index + 4]):
            close_sentence(current)
        elif following.kind == "then" or _chooses_otherwise(current, tokens[index + 1 :]):
            # Below bullets, a line of its own follows every option, not only the last.
            if any(earlier.kind == "BULLET" for earlier in current):
                current.append(token._replace(kind="BREAK"))
        elif not _runs_on(current, tags):
            abilities.append([])
    return [ability for ability in abilities if ability]


def goes_on_from_a_roll(current: list[Token], ahead: list[Token]) -> bool:
    """A line such as "1-3: ..." or "If heads, ..." says what a die or coin above it does."""
    is_outcome = _OUTCOME.match(" ".join(token.kind for token in ahead))
    return bool(is_outcome) and any(token.kind in ("roll", "coin") for token in current)


def close_sentence(current: list[Token]) -> None:
    """A line's end is a full stop, whichever mark was typed there."""
    last = current.pop() if current[-1].kind in (".", ":", ",", ";") else current[-1]
    current.append(Token(".", ".", last.end - 1, last.end))


def _chooses_otherwise(current: list[Token], ahead: list[Token]) -> bool:
    """Below bullets, "If ..., choose both instead" closes the same ability."""
    line = [token.kind for token in takewhile(lambda token: token.kind != LINE, ahead)]
    is_about_options = line[0] == "if" and {"choose", "instead"} <= {*line} and "would" not in line
    return is_about_options and any(token.kind == "BULLET" for token in current)


def with_lost_breaks(tokens: list[Token], tags: frozenset[str]) -> list[Token]:
    """Card data often loses its line breaks. Each is put back, or marked JOINED if in doubt."""
    done: list[Token] = []
    head = 0  # where the ability begins, as near as can be told before it is cut
    for index, token in enumerate(tokens):
        last = done[-1].kind if done else LINE
        if last in (LINE, ".") and (token.kind in tags or token.kind == "KEYWORD"):
            head = len(done)
        if token.value == "-" and _is_bullet(done[head:], tokens[index : index + 2]):
            token = token._replace(kind="BULLET", value="")
        elif (
            last in (".", "KEYWORD") and done[head:] and token.kind.isalpha() and token.kind != LINE
        ):
            ahead = [t.kind for t in takewhile(lambda t: t.kind not in tags, tokens[index:])]
            gap = token.start - done[-1].end
            if ahead and (kind := _lost_break([t.kind for t in done[head:]], gap, ahead, tags)):
                done.append(Token(kind, "", token.start, token.start))
                head = len(done) if last == "KEYWORD" else head
        done.append(token)
    return done


def _is_bullet(before: list[Token], ahead: list[Token]) -> bool:
    """A hyphen that begins a sentence after "one:", and is no minus sign."""
    kinds = [token.kind for token in before if token.kind != LINE]
    if len(ahead) < 2 or ahead[1].kind in ("BULLET", LINE) or kinds[-1:] not in ([":"], ["."]):
        return False
    is_sign = ahead[1].kind == "NUMBER" and ahead[1].start == ahead[0].end
    return not is_sign and ("BULLET" in kinds or [t.value for t in before[-2:]] == [1, ":"])


def _lost_break(before: list[str], gap: int, ahead: list[str], tags: frozenset[str]) -> str | None:
    """The kind of token that belongs after a keyword or a full stop, if any."""
    has_reminder = gap >= _REMINDER_GAP
    if before[-1] == "KEYWORD":
        stands_alone = {*before} <= {*tags, "KEYWORD", LINE}
        if stands_alone and has_reminder:
            return LINE
        # "[Rush] if ..." is one ability, but "[Rush] If ..., draw 1 card" may be two.
        leads = ahead[0] in _CLAUSES and "," in takewhile(lambda k: k not in (".", LINE), ahead)
        return JOINED if leads and (stands_alone or has_reminder) else None
    if not gap and "BULLET" in before and "BULLET" not in ahead:
        return LINE if ahead[0] == "then" else JOINED
    if ahead[0] not in _OPENERS or ahead[:3] == ["if", "you", "do"]:
        return None
    could_be_new = "TIMING" not in before or ahead[0] in ("when", "whenever")
    return JOINED if not gap or (has_reminder and could_be_new) else None


def _runs_on(current: list[Token], tags: frozenset[str]) -> bool:
    """Tags alone, or a line that stops at a joining word, cannot be a whole ability."""
    return all(token.kind in tags for token in current) or current[-1].kind in _JOINING


_JOINING = frozenset({",", ":", ";", "and", "or", "of", "to", "the", "your", "with", "a", "from"})


def _ends_within_line(current: list[Token], ahead: list[Token], tags: frozenset[str]) -> bool:
    lone_keyword = len(current) == 1 and current[0].kind == "KEYWORD"
    if not ahead or not (lone_keyword or current[-1].kind == "."):
        return False
    if ahead[0].kind == "KEYWORD":
        return len(ahead) == 1 or ahead[1].kind in tags or ahead[1].kind in (LINE, "KEYWORD")
    return ahead[0].kind in tags
