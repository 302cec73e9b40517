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
    from lark.common import ParserConf
    from lark.load_grammar import load_grammar
    from lark.parsers.lalr_analysis import LALR_Analyzer

    grammar, _ = load_grammar(grammar_source(dialect), dialect, [], False)  # type: ignore[no-untyped-call]
    terminals, rules, _ = grammar.compile([START], set())
    spelling = {terminal.name: terminal.pattern.value for terminal in terminals}
    analysis: Any = LALR_Analyzer(ParserConf(rules, {}, [START]))
    analysis.compute_lr0_states()
    analysis.compute_reads_relations()
    analysis.compute_includes_lookback()
    analysis.compute_lookaheads()

    rule_numbers = {rule: number for number, rule in enumerate(rules)}
    states = {state: number for number, state in enumerate(analysis.lr0_itemsets)}
    shared: dict[Any, Any] = {}  # equal tuples are stored once, which makes loading quick
    rows, gotos = [], []
    for state in states:
        moves: dict[str, Actions] = {}
        goto = {}
        for symbol, following in state.transitions.items():
            if symbol.is_term:
                moves[sys.intern(spelling.get(symbol.name, symbol.name))] = (states[following],)
            else:
                goto[sys.intern(str(symbol.name))] = states[following]
        for symbol, reducible in state.lookaheads.items():
            token = sys.intern(spelling.get(symbol.name, symbol.name))
            reductions = sorted(~rule_numbers[rule] for rule in reducible)
            moves[token] = (*moves.get(token, ()), *reductions)
        kinds = tuple(sorted(moves))
        actions = tuple(shared.setdefault(moves[kind], moves[kind]) for kind in kinds)
        rows.append((shared.setdefault(kinds, kinds), shared.setdefault(actions, actions)))
        gotos.append(goto)
    start = states[analysis.lr0_start_states[START]]
    productions = [_production(rule) for rule in rules]
    words = frozenset(spelling.values())
    return Tables(rows, gotos, productions, start, gotos[start][START], words, [None] * len(rows))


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
