"""The mistakes in card text, deck lists and rule settings that keep them from being played."""

from collections.abc import Iterable, Mapping
from dataclasses import astuple, replace
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING

from cardlang.cards import CardDefinition, Deck, blanked_in
from cardlang.formats.decklist import DeckReading, read_deck
from cardlang.formats.diagnostics import Diagnostic, InputError, Place, raise_errors, refusal
from cardlang.formats.entries import Entry, Word
from cardlang.formats.library import Library
from cardlang.formats.needs import unmet_needs
from cardlang.formats.source import FilePath
from cardlang.games import rulebook
from cardlang.rules.settings import BadRules, Rules, overlaid

if TYPE_CHECKING:
    from cardlang.language.parser import Parser


def check_text(entry: Entry) -> list[Diagnostic]:
    """The problems in a card's or a token's text, placed in the user's file."""
    return [
        entry.locate(problem.unsure(), side)
        for side in entry.texts
        for problem in (
            *rulebook(entry.game).read(side.text, entry.category, entry.glossary).problems,
            *unmet_needs(entry, side.text),
        )
    ]


def check_word(word: Entry) -> list[Diagnostic]:
    """The problems in a token's text or a keyword's definition."""
    return check_text(word) if word.word is Word.TOKEN else check_keyword(word)


def check_keyword(keyword: Entry) -> list[Diagnostic]:
    """The problems in the definition of a set's own keyword, whether or not a card has it."""
    if not keyword.texts or keyword.has_errors:
        return []
    parser = parser_of(keyword)
    problems = parser.custom.problems_of(keyword.name, parser)
    return [keyword.locate(replace(problem, fixes=())) for problem in problems]


def parser_of(keyword: Entry) -> "Parser":
    """One that knows this very definition, even if a later one takes its place."""
    words = keyword.glossary
    own = replace(words, keywords=(*words.keywords, (keyword.name, keyword.text)), own_name="")
    return rulebook(keyword.game).parser.knowing(own)


def in_file_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    """Sorted by place, each once."""
    spot = attrgetter("place.file", "place.line", "place.column")
    return tuple(sorted(dict.fromkeys(diagnostics), key=spot))


def rules_of(library: Library, game: str) -> dict[str, object]:
    """The rule settings that the library's set files give. Raises InputError if they are wrong."""
    if (block := library.rules.get(game)) is None:
        return {}
    require_sound(block.settings, game, block.place)
    return dict(block.settings)


def require_sound(rules: Rules, game: str, place: Place) -> None:
    """Raises InputError, at this place, unless the game has these settings."""
    try:
        rulebook(game).rule_table.resolve(rules)
    except BadRules as error:
        raise refusal("bad-rules", str(error), place) from error


def load_legal_decks(
    paths: Iterable[FilePath],
    library: Library,
    rules: Mapping[str, object] | None = None,
    blanking: bool = False,
) -> list[Deck]:
    """Raises InputError, with every mistake in the lists and in the text of their cards.

    `rules` are laid over the library's own. With `blanking`, refused text is left out instead.
    """
    decks, diagnostics = [], []
    for path in paths:
        reading = read_deck(path, library)
        diagnostics += reading.diagnostics
        if reading.deck:
            reading.deck = deck = blank_refused(reading.deck) if blanking else reading.deck
            decks.append(deck)
            settings = rules_for(library, deck.leader.game, rules)
            read = reading.places.keys() - {card.id for card in blanked_in([deck])}
            texts = [d for card in read for d in check_text(library.entries[card])]
            refused = {found.card for found in texts if found.is_error}
            diagnostics += texts
            for found in _deck_problems(reading, library, settings):
                if not (found.code == "deck-unplayable" and found.card in refused):
                    diagnostics.append(found)
    raise_errors(in_file_order(diagnostics))
    return decks


def blank_refused(deck: Deck) -> Deck:
    """The deck with no text on each card that is refused, on either side."""
    playable = cache(blanked_if_refused)
    return replace(deck, leader=playable(deck.leader), cards=tuple(map(playable, deck.cards)))


def blanked_if_refused(card: CardDefinition) -> CardDefinition:
    if not is_refused(card):
        return card
    return replace(card, text="", back=card.back and replace(card.back, text=""), blanked=True)


def is_refused(card: CardDefinition) -> bool:
    sides = (rulebook(card.game).read_card(card, back) for back in {False, bool(card.back)})
    return any(side.abilities is None for side in sides)


def rules_for(
    library: Library, game: str, chosen: Mapping[str, object] | None = None
) -> dict[str, object]:
    """The set files' settings, with the chosen ones over them."""
    return overlaid(rules_of(library, game), chosen)


def games_that_take(chosen: Rules, games: Iterable[str]) -> list[str]:
    """Those of the games that have these settings. Raises BadRules if none has."""
    taking, errors = [], []
    for game in sorted(set(games)):
        try:
            rulebook(game).rule_table.resolve(chosen)
            taking.append(game)
        except BadRules as error:
            errors.append(error)
    if errors and not taking:
        raise BadRules("; ".join(map(str, errors)))
    return taking


def check_deck_list(file: str, library: Library, entries: dict[str, Entry]) -> list[Diagnostic]:
    """Adds the cards that the list names to `entries`."""
    try:
        reading = read_deck(file, library)
        entries.update((card_id, library.entries[card_id]) for card_id in reading.places)
        if reading.deck is None:
            return reading.diagnostics
        return _deck_problems(reading, library, rules_of(library, reading.deck.leader.game))
    except InputError as error:
        return list(error.diagnostics)


def _deck_problems(reading: DeckReading, library: Library, rules: Rules) -> list[Diagnostic]:
    assert reading.deck is not None
    found = []
    for problem in rulebook(reading.deck.leader.game).check_deck(reading.deck, rules):
        code, message, card = astuple(problem)
        place, entry = reading.places.get(card, Place(reading.file)), library.entries.get(card)
        name = entry.name if entry else ""
        found.append(Diagnostic(code, message, place, card=card, card_name=name))
    return found
