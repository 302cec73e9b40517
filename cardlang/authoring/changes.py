"""What changed in meaning between two versions of some cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from cardlang.authoring.own_words import meaning_of
from cardlang.cards import CardDefinition, Glossary
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import game_format
from cardlang.formats.library import Library
from cardlang.formats.own_words import word_key
from cardlang.formats.playability import rules_of
from cardlang.games import rulebook
from cardlang.language.nodes import Ability
from cardlang.language.parsing.tokens import split_signature


@dataclass(frozen=True, slots=True)
class Change:
    """`old` or `new` is None where a field or an ability was added or removed."""

    field: str
    old: str | None
    new: str | None
    is_refused: bool = False
    """The new text cannot be read, so only its words were compared."""


@dataclass(frozen=True, slots=True)
class CardChange:
    id: str
    name: str
    kind: str
    """`added`, `removed`, `changed`, or `reworded` where only the words differ."""
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, slots=True)
class WordChange:
    word: Word
    name: str
    kind: str
    """`added`, `removed` or `changed`."""
    changes: tuple[Change, ...]
    cards: tuple[str, ...]
    """The ids of those that use it, in their own text or by way of other words."""


@dataclass(frozen=True, slots=True)
class SetChanges:
    cards: tuple[CardChange, ...]
    rules: tuple[Change, ...]
    unchanged: int
    words: tuple[WordChange, ...] = ()

    def of_kind(self, kind: str) -> list[CardChange]:
        return [card for card in self.cards if card.kind == kind]


def compare_sets(old: Library, new: Library) -> SetChanges:
    """Cards are matched by id. The order of cards, of abilities and of lists is no change."""
    cards = []
    for card_id in dict.fromkeys([*new, *old]):
        before, after = old.get(card_id), new.get(card_id)
        if before == after:
            continue
        card = after or before
        assert card is not None
        changes = (*_changes(before, after), *_changes_behind(before, after))
        kind = "changed" if changes else "reworded"
        kind = "added" if before is None else "removed" if after is None else kind
        if kind != "reworded" or _texts(before) != _texts(after):
            cards.append(CardChange(card_id, card.name, kind, changes))
    unchanged = len(new) - sum(card.kind != "removed" for card in cards)
    words = tuple(_word_changes(old, new))
    return SetChanges(tuple(cards), tuple(_rule_changes(old, new)), unchanged, words)


def _word_changes(old: Library, new: Library) -> Iterator[WordChange]:
    for word in Word:
        was, now = ({(e.game, word_key(e)): e for e in v.defined(word)} for v in (old, new))
        for key in dict.fromkeys([*now, *was]):
            before, after = was.get(key), now.get(key)
            changes = tuple(_redefinition(before, after))
            if changes or not (before and after):
                kind = "added" if before is None else "removed" if after is None else "changed"
                entry, cards = (now[key], new) if after else (was[key], old)
                users = (c.id for c in cards.values() if _has_word(c.glossary, entry.name))
                yield WordChange(word, entry.name, kind, changes, tuple(users))


def _redefinition(old: Entry | None, new: Entry | None) -> Iterator[Change]:
    tokens = [entry.card if entry else None for entry in (old, new)]
    texts = [entry.text if entry else None for entry in (old, new)]
    if any(tokens):
        yield from _changes(*tokens)
    elif not (old and new):
        yield from [Change("text", texts[0], texts[1])] * any(texts)
    elif old.word is Word.KEYWORD:
        was, now = ((entry.name, entry.text, entry.glossary) for entry in (old, new))
        yield from _definition_change(new.game, "text", was, now)


def _has_word(words: Glossary, name: str) -> bool:
    return name in (*words.zones, *dict(words.keywords), *(token.name for token in words.tokens))


def _rule_changes(old: Library, new: Library) -> Iterator[Change]:
    for game in sorted({*old.rules, *new.rules}):
        before, after = (rulebook(game).rule_table.resolve(rules_of(v, game)) for v in (old, new))
        for name in (name for name in after if before[name] != after[name]):
            yield Change(name, _shown(before[name]), _shown(after[name]))


def _fields(card: CardDefinition | None) -> dict[str, object]:
    return game_format(card.game).flat_fields_of(card) if card else {}


def _texts(card: CardDefinition | None) -> dict[str, object]:
    return {name: value for name, value in _fields(card).items() if name.endswith("text")}


def _changes(old: CardDefinition | None, new: CardDefinition | None) -> Iterator[Change]:
    before, after = _fields(old), _fields(new)
    if old and new and old.game != new.game:
        yield Change("game", old.game, new.game)
    for name in dict.fromkeys([*after, *before]):
        ours, theirs = before.get(name), after.get(name)
        if name == "id" or _unordered(ours) == _unordered(theirs):
            continue
        if name.endswith("text"):
            yield from _text_changes(name, _Text(old, ours), _Text(new, theirs))
        else:
            yield Change(name, _shown(ours), _shown(theirs))


def _changes_behind(old: CardDefinition | None, new: CardDefinition | None) -> Iterator[Change]:
    """The same words do something else once a keyword or a token in them is defined anew."""
    if not (old and new and old.game == new.game):
        return
    was = {split_signature(name)[0]: (name, text) for name, text in old.glossary.keywords}
    for name, text in new.glossary.keywords:
        if earlier := was.get(split_signature(name)[0]):
            before, after = (*earlier, old.glossary), (name, text, new.glossary)
            yield from _definition_change(new.game, f"[{name}] text", before, after)
    tokens = {token.name: replace(token, glossary=old.glossary) for token in old.glossary.tokens}
    for token in (token for token in new.glossary.tokens if token.name in tokens):
        for change in _changes(tokens[token.name], replace(token, glossary=new.glossary)):
            yield replace(change, field=f"{token.name} token {change.field}")


_Definition = tuple[str, str, Glossary]
"""A keyword's name, its text, and the words that the text uses."""


def _definition_change(
    game: str, field: str, old: _Definition, new: _Definition
) -> Iterator[Change]:
    if old[:2] == new[:2]:
        return
    # 7 is unlikely to stand in a definition for any reason of its own.
    before, after = (
        meaning_of(
            name,
            rulebook(game).parser.knowing(replace(words, keywords=(*words.keywords, (name, text)))),
            "7",
        )
        for name, text, words in (old, new)
    )
    is_refused = any(problem.severity == "error" for problem in after.problems)
    if is_refused or replace(before, problems=()) != replace(after, problems=()):
        yield Change(field, old[1], new[1], is_refused)


def _unordered(value: object) -> object:
    return sorted(value) if isinstance(value, list) else value


def _shown(value: object) -> str | None:
    if isinstance(value, dict):
        value = [f"{key} {count}" for key, count in value.items()]
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "/".join(value) if isinstance(value, list) else None if value is None else str(value)


class _Text:
    def __init__(self, card: CardDefinition | None, text: object) -> None:
        self.text = str(text or "")
        self.abilities: list[tuple[Ability, str]] | None = []
        if card and self.text:
            reading = rulebook(card.game).read(self.text, card.category, card.own_words)
            typed = (self.text[start:end] for start, end in reading.spans)
            found = reading.abilities
            self.abilities = None if found is None else [*zip(found, typed, strict=True)]

    def not_in(self, other: "_Text") -> list[str]:
        if self.abilities is None or other.abilities is None:
            return [line for line in self.text.splitlines() if line not in other.text.splitlines()]
        surplus = Counter(a for a, _ in self.abilities) - Counter(a for a, _ in other.abilities)
        found = []
        for ability, typed in self.abilities:
            if surplus[ability] > 0:
                surplus[ability] -= 1
                found.append(typed)
        return list(dict.fromkeys(found))


def _text_changes(name: str, old: _Text, new: _Text) -> Iterator[Change]:
    for before, after in zip_longest(old.not_in(new), new.not_in(old)):
        yield Change(name, before, after, is_refused=new.abilities is None)
