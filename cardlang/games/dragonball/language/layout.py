"""Finds where one skill ends and the next begins."""

from itertools import takewhile

from cardlang.games.dragonball.language.notation import MODIFIERS, SKILLS, Skill
from cardlang.language.parsing.layout import close_sentence, goes_on_from_a_roll, with_lost_breaks
from cardlang.language.parsing.tokens import LINE, Token

_JOINING = frozenset({",", ":", "and", "or", "activate", "gain", "get", "with", "a", "the"})
_ENDINGS = frozenset({".", "ORB", "CIRCLED", "VARIABLE", "CHARACTER", "TYPE", "NAME"})
_KINDS = frozenset({"TIMING", "SKILL", "KEYWORD"})
_PROVISOS = frozenset({"USES", *MODIFIERS.values()})


def split_skills(tokens: list[Token], tags: frozenset[str]) -> list[list[Token]]:
    """A line that begins with no bracket carries on the skill before it."""
    tokens, skills = _without_token_rules(with_lost_breaks(tokens, tags))
    current: list[Token] = []
    found = [current]
    on_new_line = False
    for at, token in enumerate(tokens):
        if token.kind == LINE:
            on_new_line = True
            continue
        if not on_new_line and _governs_keyword(current, tokens[at:]):
            current.append(token)
            continue
        is_alone = [each.kind for each in current] == ["KEYWORD"]
        after_keyword = on_new_line and (is_alone or _has_only_a_heading(current))
        if after_keyword or (
            current and _is_bracket(token, tags) and _is_over(current, token, on_new_line, tags)
        ):
            found.append(current := [])
        elif on_new_line and token.kind != "BULLET" and _ends_an_option(current):
            current.append(token._replace(kind="BREAK"))
        elif on_new_line and goes_on_from_a_roll(current, tokens[at : at + 3]):
            close_sentence(current)
        current.append(token)
        on_new_line = False
    return [skill for skill in found if skill] + skills


def _governs_keyword(current: list[Token], ahead: list[Token]) -> bool:
    """[Limit 1] and its like are a keyword's if they follow it, and head nothing (22-44-3)."""
    kinds = [token.kind for token in current]
    if kinds[:1] != ["KEYWORD"] or not _PROVISOS.issuperset(kinds[1:]):
        return False
    line = list(takewhile(lambda token: token.kind != LINE, ahead))
    if line[-1].kind == ":" and _KINDS.isdisjoint(token.kind for token in line):
        return True
    after = next((token.kind for token in ahead if token.kind not in _PROVISOS), LINE)
    return ahead[0].kind in _PROVISOS and after in (LINE, "KEYWORD")


def _has_only_a_heading(current: list[Token]) -> bool:
    """A keyword that calls for no cards and has no effect can end in the colon of its cost."""
    return bool(current) and current[-1].kind == ":" and _needs_no_more(current[0])


def _needs_no_more(head: Token) -> bool:
    form = SKILLS.get(head.value.name) if isinstance(head.value, Skill) else None
    return head.kind == "KEYWORD" or bool(form and not (form.cards or form.effect))


def _ends_an_option(current: list[Token]) -> bool:
    """Below bullets, a line of its own follows every option, not only the last."""
    return any(token.kind == "BULLET" for token in current) and current[-1].kind == "."


def _is_bracket(token: Token, tags: frozenset[str]) -> bool:
    return token.kind in tags or token.kind == "KEYWORD" or str(token.value).startswith("[")


def _is_over(current: list[Token], head: Token, on_new_line: bool, tags: frozenset[str]) -> bool:
    if current[0].kind == "KEYWORD":
        return _PROVISOS.issuperset(token.kind for token in current[1:]) or on_new_line
    if all(token.kind in tags for token in current):
        kinds = {"TIMING", "SKILL"}
        has_kind = any(token.kind in kinds for token in current)
        is_whole = on_new_line and _needs_no_more(current[0])
        return is_whole or (has_kind and head.kind in (*kinds, "KEYWORD"))
    if on_new_line:
        return current[-1].kind not in _JOINING
    is_keyword_skill = any(token.kind == "SKILL" for token in current[:3])
    return current[-1].kind == "." or (is_keyword_skill and current[-1].kind in _ENDINGS)


def _without_token_rules(tokens: list[Token]) -> tuple[list[Token], list[list[Token]]]:
    """A token's numbers stand in parentheses, anywhere, and are a rule of their own."""
    kept: list[Token] = []
    rules: list[list[Token]] = []
    inside = False
    for token in tokens:
        if token.kind == "TOKEN_RULE":
            rules.append([])
            inside = True
        (rules[-1] if inside else kept).append(token)
        inside = inside and token.kind not in (")", LINE)
    return kept, rules
