"""The parser's automaton is the one that Lark's own LALR analysis finds."""

import pytest
from lark.common import ParserConf
from lark.load_grammar import load_grammar
from lark.parsers.lalr_analysis import LALR_Analyzer

from cardlang.language.parsing.automaton import states

GRAMMARS = {
    "ambiguous": 'start: start "+" start | start "*" start | "(" start ")" | "x"',
    "finer than SLR": 'start: left "=" right | right\nleft: "*" right | "x"\nright: left',
    "empty parts": 'start: a b "z" | b a c\na: "x" a |\nb: "y" |\nc: a b | "w"',
}


@pytest.mark.parametrize("source", GRAMMARS.values(), ids=GRAMMARS)
def test_each_state_shifts_and_reduces_as_larks_does(source):
    _, rules, _ = load_grammar(source, "test", [], False)[0].compile(["start"], set())
    lark = LALR_Analyzer(ParserConf(rules, {}, ["start"]))
    lark.compute_lr0_states()
    lark.compute_reads_relations()
    lark.compute_includes_lookback()
    lark.compute_lookaheads()
    plain = [(rule.origin.name, tuple(each.name for each in rule.expansion)) for rule in rules]
    ours = states(plain, "start", "$END")

    pairs = [(lark.lr0_start_states["start"], 0)]
    for theirs, number in pairs:
        moves, reductions = ours[number]
        assert {symbol.name for symbol in theirs.transitions} == set(moves)
        assert {token: set(ended) for token, ended in reductions.items()} == {
            token.name: set(map(rules.index, ended)) for token, ended in theirs.lookaheads.items()
        }
        for symbol, following in theirs.transitions.items():
            pairs += [(following, moves[symbol.name])] * (
                (following, moves[symbol.name]) not in pairs
            )
    assert len(pairs) == len(ours) == len(lark.lr0_itemsets)
