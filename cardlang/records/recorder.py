"""Makes a game's log. Derived values are worked out here, so that play itself pays nothing."""

from collections.abc import Iterable
from functools import lru_cache

from cardlang.errors import CardlangError
from cardlang.games import rulebook
from cardlang.interpreter.faces import Face, Text
from cardlang.interpreter.game import Game
from cardlang.interpreter.queries import declared_key
from cardlang.interpreter.shapes import GIFT, side_up
from cardlang.kernel.events import Created, Event, Marked, ModifierBegan, Moved, Noted, TurnBegan
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card, Modifier, State, Visibility
from cardlang.language import nodes as n
from cardlang.language.tree import walk
from cardlang.language.wording.voice import Unsayable
from cardlang.records.log import SEARCH, Log, Values


def record(game: Game, start: int = 0) -> Log:
    """The log of a game so far. With `start`, it can tell only the events from that index."""
    if not game.events or not isinstance(game.events[0], Created):
        raise CardlangError("a game that was dealt from a view has no past, and so no log")
    shadow = game.fork()
    shadow.faces, shadow.reshaped = [face.front for face in game.faces], ()
    printed = tuple([_printed(face) for face in shadow.faces])
    values, captions = _values_and_captions(game, shadow, printed, start)
    return Log(
        game.name, game.rules, game.seed, game.first, game.ask_forced and game.asks_from is None,
        game.zones, game.decks, tuple([face.front.definition for face in game.faces]), printed,
        tuple(game.answers), tuple(game.events), values, captions,
        frozenset([uid for uid, face in enumerate(game.faces) if face.is_token]), game.asks_from,
    )  # fmt: skip


@lru_cache(maxsize=4096)
def wording(game: str, node: object, for_opponent: bool = False) -> str:
    """What part of a card's text says, or nothing where the renderer has no words for it."""
    if isinstance(node, n.Change):
        node = n.Grant(n.This(), (node,))
    try:
        return rulebook(game).describe(node, for_opponent)
    except Unsayable:
        return ""


def _printed(face: Face) -> Values:
    return Values(face.power, face.cost, face.counter, tuple(sorted(face.keywords)))


def _values_and_captions(
    game: Game, shadow: Game, printed: tuple[Values, ...], start: int
) -> tuple[dict[int, dict[int, Values]], dict[int, str]]:
    """Takes a copy of the game through the events again, asking it about the cards after each."""
    shadow.state = State(game.zones)
    shadow.attachments = dict(game.past_attachments)
    shadow.history, shadow.lent = (), frozenset()
    histories = dict(game.past_histories)
    lost = dict(game.past_abilities)
    current = list(printed)
    values: dict[int, dict[int, Values]] = {}
    captions = dict.fromkeys(game.past_searches, SEARCH)
    is_laid_out = False
    for index, event in enumerate(game.events):
        event.apply(shadow.state)
        if isinstance(event, Created) or getattr(event, "holder", None) is not None:
            shadow.contexts = [Frame((), c.owner, c.uid, "effect") for c in shadow.state.cards]
        if isinstance(event, Marked) and event.name.startswith("lent "):
            shadow.lent ^= {int(event.name.removeprefix("lent "))}
        if isinstance(event, TurnBegan):
            is_laid_out, shadow.history = True, ()
        shadow.history = histories.get(index + 1, shadow.history)
        shadow.forget_board()
        shadow.follow(event)
        is_told = is_laid_out and index + 1 >= start
        if shadow.reshapes and (is_told or isinstance(event, Noted)):
            shadow.effects()  # which gives each card its face
        if caption := wording(game.name, lost[index]) if index in lost else _caption(shadow, event):
            captions[index] = caption
        if not is_told:
            continue
        piles = (pile for own in shadow.state.piles for pile in own.values() if pile)
        cards = [card for pile in piles if _is_watched(shadow, pile[0]) for card in pile]
        if isinstance(event, Moved):
            cards += [shadow.state.cards[uid] for uid in event.cards]
        for card in cards:
            now = _values(shadow, card) if _is_watched(shadow, card) else printed[card.uid]
            if now != current[card.uid]:
                current[card.uid] = values.setdefault(index, {})[card.uid] = now
    return values, captions


def _is_watched(game: Game, card: Card) -> bool:
    """Whether it is in play or in hand."""
    zone = game.zones[card.zone]
    return zone.in_play or zone.visibility is Visibility.OWNER


def _values(game: Game, card: Card) -> Values:
    # A card that has left play still has cards under it until the next event.
    if not game.zones[card.zone].in_play and (card.given or card.under or not game.effects()):
        return _printed(game.faces[card.uid])
    cost, counter = (game.stat(card, stat) for stat in ("cost", "counter"))
    keywords = tuple(sorted(game.keywords(card)))
    values = Values(game.shown_power(card), cost, counter, keywords, game.is_negated(card.uid))
    if card.uid not in game.reshaped:
        return values
    face, gifts = game.faces[card.uid], game.effects().get((GIFT, card.uid), ())
    is_copy = face.side is not side_up(game, card).side
    return values._replace(gained=_gained(game, gifts), copied=face.side if is_copy else None)


def _gained(game: Game, gifts: Iterable[Text]) -> tuple[str, ...]:
    """Keywords are left out, as a card's values list them anyway."""
    abilities = [ability for gift in gifts if not gift.keyword for ability in gift.abilities]
    return tuple([wording(game.name, ability) or "an ability" for ability in abilities])


def _caption(game: Game, event: Event) -> str:
    match event:
        case Noted("ability", _, (uid,), (index,)):
            abilities = game.faces[uid].abilities
            return wording(game.name, abilities[index]) if index < len(abilities) else ""
        case ModifierBegan(modifier) if modifier.id in game.attachments:
            return _lasting_rule(game, modifier)
    return ""


def _lasting_rule(game: Game, modifier: Modifier) -> str:
    """With the abilities that were borrowed, or the word that was declared."""
    rule, memory = game.attachments[modifier.id]
    if isinstance(rule.node, n.Acquire | n.Borrow):
        entries = rule.entries(modifier.card, memory.frame, modifier.id)
        gifts = [gift for (aspect, _), gift in entries if aspect == GIFT]
        return " ".join([*(f"[{g.keyword}]" for g in gifts if g.keyword), *_gained(game, gifts)])
    if rule.node is None:
        return ""
    said, values = wording(game.name, rule.node), memory.frame.values
    keys = [declared_key(part.aspect) for part in walk(rule.node) if isinstance(part, n.Declared)]
    words = [str(values[key]) for key in keys if key in values]
    return f"{said.rstrip('.')} ({', '.join(words)})" if words else said
