"""Finds where one ability ends and the next begins."""

from cardlang.language.tokens import LINE, Token


def split_abilities(tokens: list[Token], tags: frozenset[str]) -> list[list[Token]]:
    """`tags` are the kinds of token that can head an ability."""
    abilities: list[list[Token]] = [[]]
    for index, token in enumerate(tokens):
        current = abilities[-1]
        following = tokens[index + 1] if index + 1 < len(tokens) else None
        if token.kind != LINE:
            current.append(token)
            if _ends_within_line(current, tokens[index + 1 : index + 3], tags):
                abilities.append([])
        elif not current or following is None or following.kind in (LINE, "BULLET"):
            continue
        elif following.kind == "then":
            # Below bullets, a line of its own follows every option, not only the last.
            if any(earlier.kind == "BULLET" for earlier in current):
                current.append(token._replace(kind="BREAK"))
        elif not _runs_on(current, tags):
            abilities.append([])
    return [ability for ability in abilities if ability]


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
