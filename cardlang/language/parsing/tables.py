"""Turns the grammar into LALR tables that keep their conflicts, and caches them on disk."""

import hashlib
import marshal
import os
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from cardlang.resources import bundled

START = "ability"
END = "$END"
DRAFTS = "-drafts"
"""After a game's name: its grammar with the rules for draft wording added."""
_HEAD = "rule "
_LAYOUT_VERSION = 2
_MARSHAL_VERSION = 4  # every supported Python reads it, so one wheel serves them all


class Production(NamedTuple):
    head: str
    length: int
    builder: str
    """The rule's alias or name. One that starts with `_` is spliced into its parent."""
    kept: tuple[int, ...]
    """Which children the builder gets; -1 is an absent `[optional]` part."""


Actions = tuple[int, ...]
"""Each is a state to shift to, or `~index` of a production to reduce."""


class Tables(NamedTuple):
    rows: list[tuple[tuple[str, ...], tuple[Actions, ...]]]
    """For each state, the kinds of token that it takes, and the actions for each kind."""
    gotos: list[dict[str, int]]
    productions: list[Production]
    start: int
    accept: int
    words: frozenset[str]
    indexed: list[dict[str, Actions] | None]
    """The rows that have been used. Most never are, and to index them all would slow each start."""

    def actions(self, state: int) -> dict[str, Actions]:
        if (found := self.indexed[state]) is None:
            found = self.indexed[state] = dict(zip(*self.rows[state], strict=True))
        return found


@cache
def grammar_source(dialect: str) -> str:
    """One Lark grammar for a game, with every string of several words spelled out."""
    folder = bundled("grammar")
    game = dialect.removesuffix(DRAFTS)
    files = [file for part in ("english", game) for file in sorted((folder / part).glob("*.lark"))]
    drafts = [file for file in files if file.stem == "drafts"]
    files = [file for file in files if file not in drafts] + drafts * (game != dialect)
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)
    text = re.sub(r"(?m)^ *//.*\n", "", text)
    text = re.sub(r"\n\s+->", " ->", text)
    # Lark extends only a rule that it has met, whichever file that is in.
    rules = re.split(r"\n(?=\S)", text)
    text = "\n".join(sorted(rules, key=lambda rule: rule.startswith("%extend")))
    return re.sub(r'"([^"]*)"', _spell_out, text)


def _spell_out(match: re.Match[str]) -> str:
    words = match[1].split()
    if len(words) == 1 or match[1].startswith("["):
        return match[0]
    return "(" + " ".join(f'"{word}"' for word in words) + ")"


def table_file_name(dialect: str) -> str:
    fingerprint = f"{_LAYOUT_VERSION}{_MARSHAL_VERSION}{grammar_source(dialect)}"
    return f"{dialect}-{hashlib.sha256(fingerprint.encode()).hexdigest()[:16]}.tables"


@cache
def load_tables(dialect: str) -> Tables:
    """Installing builds the tables. An edited grammar builds them once more, in some seconds."""
    name = table_file_name(dialect)
    if tables := _read(bundled("grammar") / name):
        return tables
    from platformdirs import user_cache_path

    cached = user_cache_path("cardlang") / name
    if tables := _read(cached):
        return tables
    tables = build_tables(dialect)
    with suppress(OSError):  # without a writable cache, every start is merely slow
        write_tables(tables, cached)
    return tables


def _read(path: Path) -> Tables | None:
    try:
        rows, gotos, productions, *rest = marshal.loads(path.read_bytes())
        return Tables(rows, gotos, [Production(*row) for row in productions], *rest)
    except (OSError, EOFError, ValueError, TypeError):
        return None


def write_tables(tables: Tables, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    plain: Any = tuple(tables._replace(productions=[tuple(row) for row in tables.productions]))  # type: ignore[misc]
    scratch = path.with_suffix(f".{os.getpid()}")
    scratch.write_bytes(marshal.dumps(plain, _MARSHAL_VERSION))
    scratch.replace(path)


def build_tables(dialect: str) -> Tables:
    """Uses Lark's internals, which is why its version is pinned."""
    from lark.load_grammar import load_grammar

    from cardlang.language.parsing.automaton import states

    grammar, _ = load_grammar(grammar_source(dialect), dialect, [], False)  # type: ignore[no-untyped-call]
    terminals, rules, _ = grammar.compile([START], set())
    spelling = {terminal.name: terminal.pattern.value for terminal in terminals}

    def name(symbol: Any) -> str:
        """A head is marked, since a word of the cards can be spelt as one is."""
        if symbol.is_term:
            return sys.intern(spelling.get(symbol.name, str(symbol.name)))
        return _HEAD + str(symbol.name)

    plain = [(name(rule.origin), tuple(map(name, rule.expansion))) for rule in rules]
    heads = {marked: sys.intern(marked.removeprefix(_HEAD)) for marked, _ in plain}
    shared: dict[Any, Any] = {}  # equal tuples are stored once, which makes loading quick
    rows, gotos = [], []
    for following, reductions in states(plain, _HEAD + START, END):
        moves = {kind: (state,) for kind, state in following.items() if kind not in heads}
        ends: dict[str, Actions] = {
            kind: (*moves.get(kind, ()), *sorted([~rule for rule in ended]))
            for kind, ended in reductions.items()
        }
        row = dict(sorted((moves | ends).items()))
        kinds, actions = tuple(row), tuple([shared.setdefault(each, each) for each in row.values()])
        rows.append((shared.setdefault(kinds, kinds), shared.setdefault(actions, actions)))
        gotos.append({heads[head]: state for head, state in following.items() if head in heads})
    productions = [_production(rule) for rule in rules]
    words = frozenset(spelling.values())
    return Tables(rows, gotos, productions, 0, gotos[0][START], words, [None] * len(rows))


def _production(rule: Any) -> Production:
    kept = []
    symbols = iter(enumerate(rule.expansion))
    for absent in rule.options.empty_indices or [False] * len(rule.expansion):
        if absent:
            kept.append(-1)
            continue
        index, symbol = next(symbols)
        if not (symbol.is_term and symbol.filter_out) or rule.options.keep_all_tokens:
            kept.append(index)
    head = sys.intern(str(rule.origin.name))
    return Production(head, len(rule.expansion), str(rule.alias or head), tuple(kept))
