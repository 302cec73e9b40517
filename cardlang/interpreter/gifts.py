"""Compiles the changes that give a card text: quoted abilities, another's, a keyword, a copy."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast
from zlib import crc32

from cardlang.interpreter.choices import CHOSEN, Chooser, Purpose
from cardlang.interpreter.faces import Face, Text
from cardlang.interpreter.queries import Queries, actor, parts_of
from cardlang.interpreter.revealing import proving
from cardlang.interpreter.shapes import COPY, GIFT, Model
from cardlang.interpreter.snapshots import face_seen, keywords_of
from cardlang.kernel.decisions import PASS, Decision, option
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import Card
from cardlang.language import nodes as n
from cardlang.limits import MOST_GAINED

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

ONE_KEYWORD = "one keyword"
Given = list[tuple[str, object]]
"""Aspects and values for the table of effects, which are yet to be given a card."""
Giver = Callable[["Game", Frame], Given]
Models = Callable[["Game", Frame], list[Face]]


def giver(
    change: n.Acquire | n.Borrow | n.Copy, text: Text, queries: Queries, lasting: bool
) -> Giver:
    if isinstance(change, n.Acquire):
        quoted = replace(text, abilities=change.abilities, keyword="", is_quoted=True)
        return lambda game, frame: given(game, game.compiler.gifts(quoted))
    models = models_of(change, queries, lasting)
    if isinstance(change, n.Copy):
        return lambda game, frame: [(COPY, (it.side, it.text)) for it in models(game, frame)[:1]]
    timing = change.timing
    if timing == ONE_KEYWORD:
        return lambda game, frame: given(game, _picked(game, frame, models(game, frame), text))
    return lambda game, frame: given(
        game, [gift for it in models(game, frame) for gift in game.compiler.gifts(it.text, timing)]
    )


def picking_keyword(changes: Sequence[n.Change], queries: Queries) -> list[Instruction]:
    """The player picks one of the model's keywords, for a card that is to gain just that."""
    borrow = next((c for c in changes if getattr(c, "timing", "") == ONE_KEYWORD), None)
    if not isinstance(borrow, n.Borrow):
        return []
    models = queries.seen(borrow.cards)

    def ask(game: "Game", frame: Frame) -> None:
        having = {word for card in models(game, frame)[:1] for word in keywords_of(game, card)}
        words = sorted(queries.terms.without_families(having))
        frame.answer = PASS
        if options := tuple(option(f"declare {word}") for word in words if frame.cards[CHOSEN]):
            about = n.Grant(n.This(), (borrow,))
            game.ask(frame, Decision(actor(frame), "declare", options, frame.source, about))

    def note(game: "Game", frame: Frame) -> None:
        frame.values[ONE_KEYWORD] = frame.answer.action.removeprefix("declare ")

    return [ask, note]


def _picked(game: "Game", frame: Frame, models: Sequence[Face], text: Text) -> list[Text]:
    """With the parts that the model prints for it, if it does."""
    name = frame.values[ONE_KEYWORD]
    if name == PASS.action:
        return []
    printed = [
        gift for it in models for gift in game.compiler.gifts(it.text) if gift.keyword == name
    ]
    return printed[:1] or [game.compiler.keyword(text, name)]


def given(game: "Game", gifts: Sequence[Text]) -> Given:
    gifts = gifts[:MOST_GAINED]
    keywords = [name for gift in gifts for name in sorted(game.terms.with_family(gift.keyword))]
    return [*((GIFT, gift) for gift in gifts), *(("keyword", name) for name in keywords)]


def name_copied(given: Given) -> str:
    side, _ = cast(Model, given[0][1])
    return side.name


def _is_chosen(change: n.Change) -> bool:
    parts = parts_of(change.cards) if isinstance(change, n.Borrow | n.Copy) else []
    return any(isinstance(part, n.Select) and part.count != n.ALL for part in parts)


def _slot(change: n.Change) -> str:
    return f"model {crc32(repr(change).encode())}"


def models_of(change: n.Borrow | n.Copy, queries: Queries, lasting: bool) -> Models:
    """The cards whose text is taken. One that has left play is as it last was there."""
    key, seen = _slot(change), queries.seen(change.cards)
    is_chosen, alike = lasting and _is_chosen(change), queries.terms.alike

    def models(game: "Game", frame: Frame) -> list[Face]:
        cards = [game.state.cards[u] for u in frame.cards[key]] if is_chosen else seen(game, frame)
        return [face for card in cards if (face := face_seen(game, card)).kind not in alike]

    return models


def choosing_models(
    changes: Sequence[n.Change], chooser: Chooser, is_needed: bool = False
) -> list[Instruction]:
    """They leave CHOSEN as it is. Unless `is_needed`, no model is chosen where that is empty."""
    program: list[Instruction] = []
    for change in changes:
        if isinstance(change, n.Borrow | n.Copy) and _is_chosen(change):
            program += _choosing(change, chooser, is_needed)
    return program


def _choosing(change: n.Borrow | n.Copy, chooser: Chooser, is_needed: bool) -> list[Instruction]:
    def has_text(game: "Game", frame: Frame, card: Card) -> bool:
        return game.faces[card.uid].kind not in game.terms.alike

    key = _slot(change)
    purpose = Purpose(n.Choose(change.cards), has_text)
    choose = [*chooser.choosing(change.cards, purpose), proving(change.cards)]

    def begin(game: "Game", frame: Frame) -> None:
        frame.cards[key] = ()
        frame.values["aside"] = frame.cards.get(CHOSEN, ()), frame.values.get("missing", False)
        if not (is_needed or frame.cards[CHOSEN]):
            frame.pc += len(choose) + 1

    def end(game: "Game", frame: Frame) -> None:
        frame.cards[key] = frame.cards[CHOSEN]
        frame.cards[CHOSEN], missing = frame.values.pop("aside")
        frame.values["missing"] = missing or not frame.cards[key]

    return [begin, *choose, end]
