"""Reads the cards of a scenario's `given`, and puts each in its place."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardlang.cards import CardDefinition, Glossary
from cardlang.formats.diagnostics import Diagnostic, InputError, quoted, raise_errors, suggested
from cardlang.formats.entries import Entry
from cardlang.formats.library import Library
from cardlang.formats.playability import check_text
from cardlang.formats.setfile import card_from_fields
from cardlang.language.spelling import did_you_mean, nearest
from cardlang.language.wording.english import listed
from cardlang.rules.table_setup import Placement
from cardlang.scenarios.fields import Field
from cardlang.scenarios.names import BLANK_ID, RESERVED, Names

MOST_IN_PILE = 1000

_blanks: dict[tuple[str, str], CardDefinition] = {}  # most of every position, and never changing
_WORDS = ("keywords", "terms")
"""The keys under which a made-up card can bring its own glossary."""
_ASPECTS = ("name", "type", "character", "trait")


@dataclass(frozen=True, slots=True)
class Area:
    categories: tuple[str, ...]
    """The cards that can lie here. A made-up one is of the first, unless it says otherwise."""
    states: tuple[str, ...] = ()
    blanks: int = 0
    """How many it holds if the scenario says nothing."""
    most: int = MOST_IN_PILE
    """With 1, its value is a card and not a pile."""


@dataclass(frozen=True, slots=True)
class CardRules:
    game: str
    blank: Mapping[str, Any]
    """A blank's fields, as in a set file."""
    flags: tuple[str, ...]
    """A card's states that are true or false, named as Placement names them."""
    other_states: tuple[str, ...] = ()
    """The states that the driver reads for itself."""
    by_category: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Where a blank of another category differs."""
    implied: Callable[[Mapping[str, Any]], Mapping[str, Any]] = lambda fields: {}
    """The defaults that follow from a made-up card's other fields."""
    tells_apart: bool = False
    """Whether made-up cards that differ get an id and a name each, for rules that compare those."""

    @property
    def states(self) -> tuple[str, ...]:
        return (*self.flags, *self.other_states)


class Layout:
    def __init__(
        self, rules: CardRules, library: Callable[[], Library], settings: Mapping[str, Any]
    ) -> None:
        self.settings = settings
        """The game's rule settings, each with its value."""
        self.placements: list[Placement] = []
        self._rules = rules
        self._library = library
        self._labels: dict[str, int] = {}
        self._copies: dict[str, list[int]] = {}
        self._designs: list[Mapping[str, Any]] = []

    def names(self) -> Names:
        return Names(self.placements, self._labels, self._copies)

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
                    self.place(Placement(self._blank(item, area), owner, zone), count)
            else:
                placement = Placement(self._definition(item, area, zone), owner, zone)
                self.place(self._in_state(placement, item, area))
                self._label(item["as"], uid)
                written += [(uid, item)] * isinstance(item.value, dict)
            if len(self.placements) - first > area.most:
                message = f"{quoted(given.key)} cannot hold more than {area.most:,} cards"
                raise item.error("impossible-position", message)
        return written

    def _is_count(self, value: object) -> bool:
        if isinstance(value, str) and value.strip().isdecimal():
            return self._library().find(value.strip()) is None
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
        """It has the keywords and names of the scenario's sets, unless it brings its own."""
        keywords, terms = ({k: v.text() for k, v in card[w].entries().items()} for w in _WORDS)
        if not (keywords or terms):
            self._library().gloss(entry)
            return
        assert entry.card is not None
        aspects = tuple((card["terms"][term].word(_ASPECTS), term) for term in terms)
        entry.card = replace(entry.card, glossary=Glossary(tuple(keywords.items()), aspects))
        entry.glossary = entry.card.own_words

    def _definition(self, card: Field, area: Area, zone: str) -> CardDefinition:
        if not isinstance(card.value, dict):
            definition = self._printed(card)
        elif "card" in card.value:
            keys = ("card", "as", *self._rules.states)
            card.entries(keys, "a card that is given by its id")
            definition = self._printed(card["card"])
        else:
            definition = self.made_up(card, area)
        if definition.category not in area.categories:
            message = f"{definition.category.title()} cards cannot be in {quoted(zone)}"
            raise card.error("impossible-position", message)
        if not isinstance(card.value, dict) or {"card", "id"} & card.value.keys():
            self._copies.setdefault(definition.id, []).append(len(self.placements))
        return definition

    def _printed(self, card: Field) -> CardDefinition:
        card_id, library = card.text("a card's id, or a mapping"), self._library()
        entry = library.find(card_id)
        if entry is None:
            hint = library.suggest(card_id, 'name its file under "sets", or with --cards')
            raise card.error("unknown-card", f"no card has the id {quoted(card_id)}", hint)
        if entry.game != self._rules.game:
            raise card.error("unknown-card", f"{quoted(card_id)} is a card of another game")
        try:
            return self._playable(entry)
        except InputError as error:
            cause = card.error("unplayable-card", f"{quoted(card_id)} has errors of its own")
            raise InputError(*cause.diagnostics, *error.diagnostics) from error

    def _playable(self, entry: Entry) -> CardDefinition:
        raise_errors([*entry.diagnostics, *check_text(entry)])
        assert entry.card is not None
        return entry.card

    def _in_state(self, placement: Placement, card: Field, area: Area) -> Placement:
        rules = self._rules
        flags: dict[str, Any] = {k: card[k].flag() for k in rules.flags if card[k].is_given}
        for key in rules.states:
            if flags.get(key, card[key].value) and key not in area.states:
                message = f"a card in {quoted(placement.zone)} cannot have {quoted(key)}"
                raise card[key].key_error("impossible-position", message)
        return replace(placement, **flags)

    def _label(self, field: Field, uid: int) -> None:
        if not field.is_given:
            return
        label = field.text("a label")
        if label in RESERVED or label in self._labels:
            use = "has a meaning of its own" if label in RESERVED else "is already another card's"
            message = f"the label {quoted(label)} {use}"
            raise field.error("duplicate-label", message, "choose another")
        self._labels[label] = uid


def _stray_key(
    card: Field, keys: Iterable[str], found: Diagnostic, states: Sequence[str]
) -> Exception:
    """In a set file it might be a note; here it is more likely a state that would be lost."""
    key, hint = next(key for key in keys if found.message.startswith(quoted(key))), found.hint
    if nearest(key, states) or not suggested(hint):
        hint = did_you_mean(key, states, f"use a card's own fields, {listed(states, 'or')}")
    return card[key].key_error("unknown-key", f"{quoted(key)} is not a key of a card", hint)
