"""Plain cards and Leaders, for where the real ones are too few to make a deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, cycle

from cardlang.cards import CardDefinition
from cardlang.games import registration

_PREFIX = "stand-in-"


def is_stand_in(card: CardDefinition) -> bool:
    return card.id.startswith(_PREFIX)


def stand_in_leader(like: CardDefinition, cards: Sequence[CardDefinition] = ()) -> CardDefinition:
    """In the colours of `like`. It has the types of that and of these, as text asks for them."""
    plain, kin = registration(like.game).deck_shape().plain_leader, (like, *cards)
    if like.category == "leader":
        back = plain.back and replace(plain.back, name=like.sides[-1].name)
        plain = replace(plain, name=like.name, back=back)
    return replace(
        plain,
        id=f"{_PREFIX}{'-'.join(like.colors)}-for-{like.id}",
        colors=like.colors,
        life=plain.life and plain.life - (len(like.colors) > 1),
        types=tuple(dict.fromkeys(term for card in kin for term in card.types)),
        traits=tuple(dict.fromkeys(term for card in kin for term in card.traits)),
        characters=like.characters,
    )


def stand_in_cards(
    leader: CardDefinition, cards: Sequence[CardDefinition]
) -> Iterator[CardDefinition]:
    """Without end. They have the commonest type of the cards that they will be played with."""
    types = Counter(term for card in (leader, *cards) for term in card.types).most_common(1)
    traits = Counter(term for card in (leader, *cards) for term in card.traits).most_common(1)
    bodies = cycle(registration(leader.game).deck_shape().plain_cards)
    kin = "-".join([*leader.colors, *("".join(term.split()) for term, _ in types + traits)])
    for number, body in zip(count(1), bodies):
        colors = leader.colors and (leader.colors[number % len(leader.colors)],)
        yield replace(
            body,
            id=f"{_PREFIX}{kin}-{number}",
            name=f"Stand-in {number}",
            colors=colors,
            specified=tuple((color, orbs) for _, orbs in body.specified for color in colors),
            types=tuple(term for term, _ in types),
            traits=tuple(term for term, _ in traits),
        )
