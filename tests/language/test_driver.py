"""The forking driver finds the parses that Lark's own Earley parser finds, and no others."""

import random

import pytest
from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput
from lark.lexer import Lexer
from lark.visitors import CollapseAmbiguities

from cardlang.formats.library import load_cards
from cardlang.language.parsing.driver import Stuck, derivations
from cardlang.language.parsing.layout import split_abilities
from cardlang.language.parsing.tables import START, grammar_source, load_tables, table_file_name
from cardlang.language.parsing.tokenizer import tokenize
from cardlang.resources import bundled


class Ready(Lexer):
    def __init__(self, configuration):
        self.names = {terminal.pattern.value: terminal.name for terminal in configuration.terminals}

    def lex(self, kinds):
        return (Token(self.names[kind], kind) for kind in kinds.split("\n"))


@pytest.fixture(scope="module")
def earley():
    return Lark(
        grammar_source("onepiece"),
        start=START,
        lexer=Ready,
        ambiguity="explicit",
        keep_all_tokens=True,
        maybe_placeholders=False,
    )


@pytest.fixture(scope="module")
def sample(rules):
    """The tokens of some of the bundled abilities."""
    dialect, words = rules.parser.dialect, rules.parser.tables.words
    cards = load_cards(bundled("cardsets") / "saltwind").values()
    texts = [tokenize(card.text, dialect.lexicon, words, []) for card in cards]
    abilities = [part for tokens in texts for part in split_abilities(tokens, dialect.tags)]
    return random.Random(1).sample([tokens for tokens in abilities if len(tokens) < 30], 14)


def as_trees(derivation):
    production, children, *_ = derivation
    parts = [
        part
        for child in children
        for part in ([child.kind] if hasattr(child, "kind") else as_trees(child))
    ]
    return parts if production.builder.startswith("_") else [Tree(production.builder, parts)]


def by_driver(tokens):
    try:
        return {as_trees(found)[0] for found in derivations(load_tables("onepiece"), tokens)}
    except Stuck:
        return set()


def by_earley(earley, tokens):
    try:
        forest = earley.parse("\n".join(token.kind for token in tokens))
    except UnexpectedInput:
        return set()
    return set(map(plain, CollapseAmbiguities().transform(forest)))


def plain(tree):
    if isinstance(tree, Token):
        return tree.value
    return Tree(str(tree.data), [plain(child) for child in tree.children])


def test_both_find_the_same_parses(earley, sample):
    for tokens in sample:
        assert by_driver(tokens) == by_earley(earley, tokens) != set()


def test_both_agree_on_text_that_lacks_a_word(earley, sample):
    dice = random.Random(2)
    verdicts = set()
    for tokens in sample:
        gap = dice.randrange(len(tokens))
        if broken := tokens[:gap] + tokens[gap + 1 :]:
            assert by_driver(broken) == by_earley(earley, broken)
            verdicts.add(bool(by_driver(broken)))
    assert verdicts == {True, False}


def test_an_edited_grammar_never_meets_old_tables(monkeypatch):
    before = table_file_name("onepiece")
    monkeypatch.setattr("cardlang.language.parsing.tables.grammar_source", lambda dialect: "edited")
    assert table_file_name("onepiece") != before
