"""Puts text into official wording, and never changes what it means.

Official cards have several ways to say one thing, so an ability that is already in one of them
keeps its words and is only tidied. One that was typed loosely is written afresh from its AST.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby, pairwise, product
from typing import TYPE_CHECKING

from cardlang.authoring.own_words import headings_in
from cardlang.games import rulebook
from cardlang.language.nodes import Ability, Keyword
from cardlang.language.parsing.tokens import LINE, Token, fold
from cardlang.language.problems import Fix, apply_fixes
from cardlang.language.reading import Reading
from cardlang.language.wording.voice import Unsayable

if TYPE_CHECKING:
    from cardlang.authoring.lint import Linter

_Matcher = SequenceMatcher[tuple[str, object]]

_NOTE = re.compile(r"\s*\([^()\n]*\)")
_PIECE = re.compile(r"\s+|\w+|.")
_JOINING = frozenset({"and", "or", "then"})
_SENTENCE_BEGINS_AFTER = frozenset({".", ":", "BULLET", LINE})


def formatted(text: str, category: str | None, linter: "Linter") -> str:
    """Text that is refused comes back as it is."""
    return linter.recalled(_formatted, text, category, linter)


def _formatted(text: str, category: str | None, linter: "Linter") -> str:
    reading = linter.read(text, category)
    if not reading.abilities:
        return text
    for _ in range(3):  # tidying can bring to light that the words are loose
        better = _formatted_once(text, category, reading, linter)
        if (
            better == text
            or (again := linter.read(better, category)).abilities != reading.abilities
        ):
            break
        text, reading = better, again
    return text


def differences(old: str, new: str) -> list[Fix]:
    """The few words to change to make one text of the other, so that the rest keeps its layout."""
    before, after = _PIECE.findall(old), _PIECE.findall(new)
    starts = [0]
    for piece in before:
        starts.append(starts[-1] + len(piece))
    return [
        Fix(starts[a], starts[b], "".join(after[c:d]))
        for tag, a, b, c, d in SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        if tag != "equal"
    ]


def _formatted_once(text: str, category: str | None, reading: Reading, linter: "Linter") -> str:
    placed = zip(reading.spans, reading.abilities or (), strict=True)
    fixes, done = [], 0
    drafts = {(p.start, p.end) for p in linter.drafts(text, reading)}
    for (start, end), group in groupby(placed, key=lambda pair: pair[0]):
        gap = text[done:start]
        if done and text[start] != "(" and not re.search(r"\n\s*$", gap):
            fixes.append(Fix(done + len(gap.rstrip()), start, "\n"))
        is_draft = (start, end) in drafts
        abilities = [ability for _, ability in group]
        fixes.append(
            Fix(
                start, end, official_wording(text[start:end], abilities, category, is_draft, linter)
            )
        )
        done = end
    for fix in reversed(fixes):  # a line break may be added just where an ability begins
        text = apply_fixes(text, [fix])
    return text


def official_wording(
    typed: str, abilities: Sequence[Ability], category: str | None, is_draft: bool, linter: "Linter"
) -> str:
    """For one ability as it was typed. Its reminders are kept."""
    try:
        rendered = rulebook(linter.game).render(abilities, category)
    except Unsayable:
        return typed
    if headings_in(typed, linter.parser):
        rendered = next(_with_own_headings(typed, rendered, abilities, linter), typed)
    ours, theirs = _Words(typed, linter), _Words(rendered, linter)
    matcher = SequenceMatcher(None, ours.keys, theirs.keys, autojunk=False)
    pairs = _pairs(matcher)
    # A keyword that only lists cards is printed with and without a full stop.
    is_list = isinstance(abilities[-1], Keyword) and not abilities[-1].steps
    lacks_stop = rendered.endswith(".") and not typed.endswith(".") and not is_list
    is_uniform = linter.facts.is_uniform
    if is_draft or (is_uniform and (lacks_stop or _is_loose(ours, theirs, pairs, matcher))):
        symbolic = _with_symbols(ours, theirs, matcher)
        if symbolic != rendered and linter.read(symbolic, None).abilities == tuple(abilities):
            theirs = _Words(symbolic, linter)
            pairs = _pairs(SequenceMatcher(None, ours.keys, theirs.keys, autojunk=False))
        return _with_notes(ours, theirs, pairs)
    fixes = [
        Fix(ours.tokens[a].start, ours.tokens[a].end, theirs.spelt(b))
        for a, b in pairs
        if ours.is_whole(a)
        and theirs.is_whole(b)
        and _is_misprinted(ours.spelt(a), theirs.spelt(b), is_uniform)
    ]
    tidied = apply_fixes(typed, fixes)
    if tidied != typed:
        return tidied
    spacing = [
        Fix(ours.tokens[a].end, ours.tokens[c].start, theirs.gap_after(b))
        for (a, b), (c, d) in pairwise(pairs)
        if (c, d) == (a + 1, b + 1)
        and ours.is_whole(a)
        and not ours.gap_after(a).strip()
        and not (
            ours.spelt(a).endswith("]") and ours.gap_after(a) == " " and ours.spelt(c)[0] in "[("
        )
    ]
    return re.sub(r"  +", " ", apply_fixes(typed, spacing))


def _with_own_headings(
    typed: str, rendered: str, abilities: Sequence[Ability], linter: "Linter"
) -> Iterator[str]:
    """The renderer spells out a set's conditions and timings. This puts their names back."""
    ours, theirs = _Words(typed, linter), _Words(rendered, linter)
    tags, names = linter.parser.dialect.tags, headings_in(typed, linter.parser)
    own = [f"[{name}]" for name in names]
    body = next((at for at, token in enumerate(theirs.tokens) if token.kind not in tags), 0)
    printed = [theirs.spelt(at) for at in range(body)]
    gap = "" if "][" in typed + rendered else " "
    heads = [own + printed, printed + own][:: 1 if ours.tokens[0].kind == "PREFIX" else -1]
    heads += [own, printed[:1] + own]  # a definition may itself be a bracketed timing
    breaks = [at + 1 for at, token in enumerate(theirs.tokens[:-1]) if token.kind in ",:"]
    for head, at in product(heads, (*reversed(breaks), body)):
        rest = rendered[theirs.tokens[at].start :]
        text = f"{gap.join(head)} {rest[:1].upper()}{rest[1:]}"
        is_same = linter.read(text, None).abilities == tuple(abilities)
        if is_same and headings_in(text, linter.parser) == names:
            yield text


def _pairs(matcher: _Matcher) -> list[tuple[int, int]]:
    return [(a + n, b + n) for a, b, size in matcher.get_matching_blocks() for n in range(size)]


class _Words:
    def __init__(self, text: str, linter: "Linter") -> None:
        self.text = text
        self.tokens: list[Token] = linter.parser.tokens(text)
        self.keys = [(token.kind, token.value) for token in self.tokens]
        self._tags = linter.parser.dialect.tags

    def spelt(self, index: int) -> str:
        return self.text[self.tokens[index].start : self.tokens[index].end]

    def gap_after(self, index: int) -> str:
        return self.text[self.tokens[index].end : self.tokens[index + 1].start]

    def is_whole(self, index: int) -> bool:
        """One word, such as "isn't", can be two tokens."""
        around = self.tokens[max(index - 1, 0) : index + 2]
        return sum(token.start == self.tokens[index].start for token in around) == 1

    def begins_sentence(self, index: int) -> bool:
        before = self.tokens[index - 1].kind if index else "."
        return before in _SENTENCE_BEGINS_AFTER or before in self._tags


def _is_misprinted(ours: str, theirs: str, is_uniform: bool) -> bool:
    """Brackets and symbols have one spelling; which dash or quotation mark is the designer's."""
    if not is_uniform:
        return ours[0] == "[" and "".join(ours.lower().split()) == "".join(theirs.lower().split())
    is_word = all(re.fullmatch(r"(?i)[a-z'’]+(?:\(s\))?|[-•]", s.strip()) for s in (ours, theirs))
    return not is_word and fold(ours) != fold(theirs)


def _is_loose(
    ours: _Words,
    theirs: _Words,
    pairs: list[tuple[int, int]],
    matcher: _Matcher,
) -> bool:
    for a, b in pairs:
        typed, printed = ours.spelt(a), theirs.spelt(b)
        is_first = ours.begins_sentence(a)
        same_place = is_first == theirs.begins_sentence(b) and (is_first or (a - 1, b - 1) in pairs)
        is_title = bool(a) and typed.istitle() and ours.spelt(a - 1).istitle()  # as "Leader Card"
        is_miscased = typed != printed and typed.lower() == printed.lower() and not is_title
        if same_place and typed.isalpha() and is_miscased:
            return True
        is_counted = a and b and ours.keys[a - 1][0] == theirs.keys[b - 1][0] == "NUMBER"
        if (
            is_counted
            and "(" not in typed
            and ("from", "from") not in ours.keys[a + 1 : a + 2]  # cards print "2 card from"
            and ours.tokens[a].inflected != theirs.tokens[b].inflected
        ):
            return True
    for _, a, b, c, d in matcher.get_opcodes():
        printed_here, following = theirs.keys[c:d], [kind for kind, _ in ours.keys[a : b + 1]]
        if (
            printed_here == [("NUMBER", 1)]
            and following == ["a", "card"]
            and not ours.tokens[a - 1].inflected
        ):
            return True
        if printed_here == [(",", ",")] and 0 < a == b < len(ours.keys):
            is_joined = not _JOINING.isdisjoint([ours.keys[a - 1][0], *following])
            if not is_joined and "(" not in ours.gap_after(a - 1):
                return True
    return False


def _with_symbols(ours: _Words, theirs: _Words, matcher: _Matcher) -> str:
    """The rendered text, with a cost as a circled number where that is how it was typed."""
    fixes = (
        Fix(theirs.tokens[c].start, theirs.tokens[d - 1].end, ours.spelt(a))
        for tag, a, b, c, d in matcher.get_opcodes()
        if tag == "replace" and [kind for kind, _ in ours.keys[a:b]] == ["CIRCLED"]
    )
    return apply_fixes(theirs.text, fixes)


def _with_notes(ours: _Words, theirs: _Words, pairs: list[tuple[int, int]]) -> str:
    """The rendered text, with each reminder after the word that it followed, or else at the end."""
    twins = dict(pairs)
    notes: dict[int, str] = {}
    for index in range(len(ours.tokens) - 1):
        for note in _NOTE.findall(fold(ours.gap_after(index))):
            at = theirs.tokens[twins[index]].end if index in twins else len(theirs.text)
            gap = ours.gap_after(index)
            start = fold(gap).index(note)
            notes[at] = f"{notes.get(at, '')} {gap[start : start + len(note)].strip()}"
    return apply_fixes(theirs.text, [Fix(at, at, note) for at, note in notes.items()])
