"""Which of its player's own cards a text asks for, judged from what is printed."""

from collections.abc import Iterator
from functools import lru_cache

from cardlang.cards import CardDefinition
from cardlang.games import registration
from cardlang.interpreter.faces import Face
from cardlang.interpreter.queries import EVERY, OPERATORS
from cardlang.language import nodes as n
from cardlang.language.parsing.tokens import name_key
from cardlang.language.tree import walk

Ask = tuple[n.Filter, ...]

_TERMS = frozenset({"name", "type", "character", "trait", "attribute", "color", "timing"})
_LEADER = n.Is("kind", "leader")


def face_of(card: CardDefinition) -> Face:
    return registration(card.game).deck_judge().face_of(card)


def abilities_of(card: CardDefinition) -> tuple[n.Ability, ...]:
    """Of both sides."""
    face = face_of(card)
    back = face.other_side.abilities if face.other_side else ()
    return tuple(dict.fromkeys((*face.abilities, *back)))


def asks_in(node: object) -> Iterator[Ask]:
    """Each description with a name, a type, a colour or the like in it."""
    for each in walk(node):
        if isinstance(each, n.Group) and each.owner is not n.Player.OPPONENT:
            ask = each.filters if "tokens" not in each.zones else ()
        else:
            ask = (_LEADER, *each.filters) if is_about_leader(each) else ()
        if any(map(_is_term, ask)):
            yield ask


def is_about_leader(node: object) -> bool:
    match node:
        case n.Matches(n.Select(among=(n.Group(n.Player.YOU, filters=filters),))):
            return _LEADER in filters
    return False


@lru_cache(maxsize=8192)
def asks_of(card: CardDefinition) -> tuple[Ask, ...]:
    wishes = tuple(each for each in abilities_of(card) if not isinstance(each, n.DeckRule))
    return tuple(dict.fromkeys(asks_in(wishes)))


def is_served_by(card: CardDefinition, leader: CardDefinition) -> bool:
    """Whether this is a Leader that the card's text asks for, if it asks for any."""
    wanted = [ask for ask in asks_of(card) if _LEADER in ask]
    return not wanted or any(fits(ask, face_of(leader)) for ask in wanted)


def fits(ask: Ask, face: Face) -> bool:
    """On either side. What only a game can tell, such as being rested, is taken to fit."""
    sides = (face, face.other_side) if face.other_side else (face,)
    return any(all(_holds(item, side) is not False for item in ask) for side in sides)


def _is_term(item: n.Filter) -> bool:
    if isinstance(item, n.OneOf | n.AllOf):
        return any(map(_is_term, item.filters))
    return isinstance(item, n.Is | n.Includes) and item.aspect in _TERMS


def _holds(item: n.Filter, face: Face) -> bool | None:
    """None where the print does not say."""
    match item:
        case n.Is("kind", kind):
            return face.kind == kind
        case n.Is("keyword", keyword):
            return keyword in face.keywords
        case n.Is(aspect, value) if aspect in _TERMS:
            return (aspect, name_key(value)) in face.traits or (aspect, EVERY) in face.traits
        case n.Includes(aspect, text):
            return any(of == aspect and name_key(text) in value for of, value in face.traits)
        case n.Limit("cost" | "power" | "base_cost" | "base_power" as stat, sign, int(amount)):
            return bool(OPERATORS[sign](getattr(face, stat.removeprefix("base_")), amount))
        case n.Without(inner):
            return None if (found := _holds(inner, face)) is None else not found
        case n.OneOf(filters) | n.AllOf(filters):
            answers = {_holds(each, face) for each in filters}
            decisive = isinstance(item, n.OneOf)
            return decisive if decisive in answers else None if None in answers else not decisive
    return None
