"""Reads the cards of a scenario's `given`, and puts each in its place."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardlang.cards import CardDefinition
from cardlang.formats.card_fields import card_from_fields
from cardlang.formats.diagnostics import Diagnostic, InputError, quoted, raise_errors, suggested
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import BACK, game_format
from cardlang.formats.playability import check_text
from cardlang.language.nodes import REMOVED, marker_name
from cardlang.language.spelling import did_you_mean, nearest
from cardlang.language.wording.english import listed
from cardlang.limits import MOST_MARKERS
from cardlang.rules.settings import TRUTHS
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.fields import Field
from cardlang.scenarios.names import BLANK_ID, RESERVED, Names
from cardlang.scenarios.words import WORD_KEYS, Words

MOST_IN_PILE = 1000

_blanks: dict[tuple[str, str], CardDefinition] = {}  # most of every position, and never changing
_WORDS = (*WORD_KEYS, "terms")
"""The keys under which a made-up card can bring its own glossary."""
_ASPECTS = ("name", "type", "character", "trait")
FLAGS = ("rested", "played_this_turn", "face_up", "flipped")
"""A card's states that are true or false, named as Placement names them."""

IN_PLAY = ("rested", "flipped", "markers", "under")
"""The states that any card in play can have."""
PLAYED = (*IN_PLAY, "played_this_turn", "token")


@dataclass(frozen=True, slots=True)
class Area:
    categories: tuple[str, ...]
    """The cards that can lie here. A made-up one is of the first, unless it says otherwise."""
    states: tuple[str, ...] = ()
    blanks: int = 0
    """How many it holds if the scenario says nothing."""
    most: int = MOST_IN_PILE
    """With 1, its value is a card and not a pile."""
    markers: int = 0
    """How many with no name a card here has if the scenario says nothing."""


@dataclass(frozen=True, slots=True)
class CardRules:
    game: str
    blank: Mapping[str, Any]
    """A blank's fields, as in a set file."""
    out_of_play: Area
    """What can lie under a card, in a set's own zone, or be removed from the game."""
    other_states: tuple[str, ...] = ()
    """The states that the driver reads for itself."""
    other_flags: tuple[str, ...] = ()
    """Further FLAGS, which only this game has."""
    by_category: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Where a blank of another category differs."""
    implied: Callable[[Mapping[str, Any]], Mapping[str, Any]] = lambda fields: {}
    """The defaults that follow from a made-up card's other fields."""
    tells_apart: bool = False
    """Whether made-up cards that differ get an id and a name each, for rules that compare those."""

    @property
    def states(self) -> tuple[str, ...]:
        return (*FLAGS, *self.other_flags, "markers", "under", "token", *self.other_states)


class Layout:
    def __init__(self, rules: CardRules, words: Words, settings: Mapping[str, Any]) -> None:
        self.settings = settings
        """The game's rule settings, each with its value."""
        self.placements: list[Placement] = []
        self._rules = rules
        self._words = words
        self._labels: dict[str, int] = {}
        self._copies: dict[str, list[int]] = {}
        self._designs: list[Mapping[str, Any]] = []

    def names(self) -> Names:
        return Names(self.placements, self._labels, self._copies, self._words)

    def place(self, placement: Placement, count: int = 1) -> None:
        self.placements += [placement] * count

    def fill(self, owner: int, zone: str, area: Area, given: Field) -> list[tuple[int, Field]]:
        """Returns the uid of each card that was written as a mapping, with that mapping."""
        if not given.is_given:
            given = replace(given, value=area.blanks)
        elif area.most == 1 and not isinstance(given.value, str | dict):
            raise given.must_be("one card")
        first, written = len(self.placements), []
        for item in given.items():
            uid = len(self.placements)
            if self._is_count(item.value):
                count = item.number(0, MOST_IN_PILE)
                if count:
                    self.place(
                        Placement(self._blank(item, area), owner, zone, markers=area.markers), count
                    )
            else:
                self.place(self._in_state(self._placement(item, area, owner, zone), item, area))
                self._label(item["as"], uid)
                written += [(uid, item)] * isinstance(item.value, dict)
            if len(self.placements) - first > area.most:
                message = f"{quoted(given.key)} cannot hold more than {area.most:,} cards"
                raise item.error("impossible-position", message)
        return written

    def stack(self, uid: int, card: Field, area: Area | None = None) -> list[Placement]:
        """Put beneath a card the pile that its mapping has under `under`."""
        first, owner = len(self.placements), self.placements[uid].owner
        self.fill(owner, "under", area or self._rules.out_of_play, card["under"])
        self.placements[first:] = [replace(each, host=uid) for each in self.placements[first:]]
        return self.placements[first:]

    def other_zones(self, side: Field, usual: Collection[str]) -> list[str]:
        """Besides the game's usual keys of a player: `removed`, and the sets' own zones."""
        keys = side.value if isinstance(side.value, dict) else ()
        is_usual = all(key in usual for key in keys)
        return [REMOVED, *(() if is_usual else self._words.named(Word.ZONE))]

    def _is_count(self, value: object) -> bool:
        if isinstance(value, str) and value.strip().isdecimal():
            return self._words.library().find(value.strip()) is None
        return isinstance(value, int | float)

    def _blank(self, card: Field, area: Area) -> CardDefinition:
        key = (self._rules.game, area.categories[0])
        if key not in _blanks:
            _blanks[key] = self.made_up(card, area)
        return _blanks[key]

    def made_up(self, card: Field, area: Area, **printed: Any) -> CardDefinition:
        """A blank with the card's own fields, if it has any, over it."""
        states = ("as", "card", *self._rules.states)
        written = card.value if isinstance(card.value, dict) else {}
        own = {key: value for key, value in written.items() if key not in (*states, *_WORDS)}
        category = str(own.get("category", area.categories[0])).strip().lower()
        defaults = {"id": BLANK_ID, "name": "Blank", **self._rules.blank}
        defaults |= {"category": area.categories[0], **self._rules.by_category.get(category, {})}
        if own:
            self._designs += [own] * (own not in self._designs)
            number = self._designs.index(own) + 1
            defaults["id"] = f"made-up-{number}"  # only cards made alike are copies
            if self._rules.tells_apart:
                defaults["name"] = f"Made-up {number}"
        if isinstance(own.get(BACK), dict):
            front = defaults | own
            defaults |= {f"{BACK}_{key}": front[key] for key in ("name", "power") if key in front}
        defaults |= self._rules.implied(defaults | own)
        game = self._rules.game
        entry = card_from_fields(own, defaults | printed, card.document, card.path, game)
        for found in entry.diagnostics:
            if found.code in ("unknown-field", "misspelt-field"):
                raise _stray_key(card, own, found, states)
        if entry.card and entry.texts:
            self._gloss(entry, card)
        entry.id, entry.name = None, ""
        return self._playable(entry)

    def _gloss(self, entry: Entry, card: Field) -> None:
        """It has the words and names of the scenario and its sets, and any that it brings."""
        self._words.within(card).glossaries.gloss(entry)
        if brought := card["terms"].entries():
            assert entry.card is not None
            words = entry.card.glossary
            terms = (*words.terms, *((how.word(_ASPECTS), term) for term, how in brought.items()))
            entry.card = replace(entry.card, glossary=replace(words, terms=terms))
            entry.glossary = entry.card.own_words

    def _placement(self, card: Field, area: Area, owner: int, zone: str) -> Placement:
        """A token is named as a card is, or under `token`. A made-up one has `token: true`."""
        key = "token" if _names_token(card) else "card"
        if isinstance(card.value, dict) and key not in card.value:
            definition = self.made_up(card, area)
            is_token, has_id = card["token"].is_given and card["token"].flag(), "id" in card.value
        else:
            if isinstance(card.value, dict):
                card.entries((key, "as", *self._rules.states), "a card that is given by its id")
            definition, is_token = self._printed(card[key] if card[key].is_given else card)
            is_token |= key == "card" and card["token"].is_given and card["token"].flag()
            has_id = not is_token
        kinds = game_format(self._rules.game).token_categories
        if is_token and not ("token" in area.states and definition.category in kinds):
            raise card.error("impossible-position", f"a token cannot be in {quoted(zone)}")
        if definition.category not in area.categories:
            message = f"{definition.category.title()} cards cannot be in {quoted(zone)}"
            raise card.error("impossible-position", message)
        if has_id:
            self._copies.setdefault(definition.id, []).append(len(self.placements))
        return Placement(definition, owner, zone, token=is_token)

    def _printed(self, card: Field) -> tuple[CardDefinition, bool]:
        """And whether it is a token."""
        card_id, library = card.text("a card's id, or a mapping"), self._words.library()
        is_token = card.path[-1] == "token"
        entry = (None if is_token else library.find(card_id)) or self._words.glossaries.token(
            card_id
        )
        if entry is None and is_token:
            hint = did_you_mean(card_id, self._words.named(Word.TOKEN), 'define it under "tokens"')
            raise card.error("unknown-card", f"no token is called {quoted(card_id)}", hint)
        if entry is None:
            hint = library.suggest(card_id, 'name its file under "sets", or with --cards')
            raise card.error("unknown-card", f"no card has the id {quoted(card_id)}", hint)
        if entry.game != self._rules.game:
            raise card.error("unknown-card", f"{quoted(card_id)} is a card of another game")
        try:
            return self._playable(self._words.glossed(entry)), entry.word is Word.TOKEN
        except InputError as error:
            cause = card.error("unplayable-card", f"{quoted(card_id)} has errors of its own")
            raise InputError(*cause.diagnostics, *error.diagnostics) from error

    def _playable(self, entry: Entry) -> CardDefinition:
        raise_errors([*entry.diagnostics, *check_text(entry)])
        assert entry.card is not None
        return entry.card

    def _in_state(self, placement: Placement, card: Field, area: Area) -> Placement:
        known = (*FLAGS, *self._rules.other_flags)
        flags: dict[str, Any] = {key: card[key].flag() for key in known if card[key].is_given}
        for key in self._rules.states:
            if key != "token" and flags.get(key, card[key].value) and key not in area.states:
                message = f"a card in {quoted(placement.zone)} cannot have {quoted(key)}"
                raise card[key].key_error("impossible-position", message)
        if flags.get("flipped") and placement.definition.back is None:
            raise card["flipped"].key_error("impossible-position", "this card has no back")
        counts = {name: count for name, (count, _) in marker_counts(card["markers"]).items()}
        nameless = counts.pop("", 0 if flags.get("hidden") else area.markers)
        if flags.get("hidden") and (nameless or counts):
            raise card["markers"].key_error("impossible-position", "a hidden card has no markers")
        return replace(placement, markers=nameless, named_markers=tuple(counts.items()), **flags)

    def _label(self, field: Field, uid: int) -> None:
        if not field.is_given:
            return
        label = field.text("a label")
        if label in RESERVED or label in self._labels:
            use = "has a meaning of its own" if label in RESERVED else "is already another card's"
            message = f"the label {quoted(label)} {use}"
            raise field.error("duplicate-label", message, "choose another")
        self._labels[label] = uid


def marker_counts(field: Field) -> dict[str, tuple[int, Field]]:
    """By name, each with where it is written. A bare number is of markers with no name."""
    written = (
        field.entries() if isinstance(field.value, dict) else {"": field} if field.is_given else {}
    )
    counts: dict[str, tuple[int, Field]] = {}
    for typed, value in written.items():
        name = marker_name(re.sub(r"(?i) (?:counter|marker)s?$", "", typed))
        if name in counts:
            raise value.key_error("duplicate-key", f"{quoted(name)} is given twice", "keep one")
        counts[name] = value.number(0, MOST_MARKERS), value
    return counts


def _names_token(card: Field) -> bool:
    return card["token"].is_given and str(card["token"].value).lower() not in TRUTHS


def _stray_key(
    card: Field, keys: Iterable[str], found: Diagnostic, states: Sequence[str]
) -> Exception:
    """In a set file it might be a note; here it is more likely a state that would be lost."""
    key, hint = next(key for key in keys if found.message.startswith(quoted(key))), found.hint
    if nearest(key, states) or not suggested(hint):
        hint = did_you_mean(key, states, f"use a card's own fields, {listed(states, 'or')}")
    return card[key].key_error("unknown-key", f"{quoted(key)} is not a key of a card", hint)
