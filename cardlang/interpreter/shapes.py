"""Works out each card's face: the side that is up, what it copies, and what it has gained."""

from typing import TYPE_CHECKING

from cardlang.cards import CardDefinition
from cardlang.interpreter.faces import Face, Text
from cardlang.kernel.state import Card
from cardlang.limits import MOST_GAINED, MOST_NESTING

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

GIFT, COPY = "gift", "copy"
"""Aspects in the table of effects: a Text that a card gains, and the Model that it copies."""
Model = tuple[CardDefinition, Text]


def side_up(game: "Game", card: Card) -> Face:
    front = game.faces[card.uid].front
    if card.hidden:
        return game.compiler.hidden(front)
    return (card.flipped and front.other_side) or front


def settle(game: "Game") -> None:
    """Fill the table from the printed faces, and again for as long as that changes some face.

    So nothing that a card gains can be what keeps it there.
    """
    before = {uid: game.faces[uid] for uid in game.reshaped}
    models: dict[int, Model] = {}
    shapes: dict[int, Face] = {}
    for _ in range(MOST_NESTING + 2):
        _put_on(game, shapes)
        table = game.fill_table()
        # A copy has lost the permanent ability that made it one, and is one still.
        models.update({uid: held[-1] for (aspect, uid), held in table.items() if aspect == COPY})
        gifts = {uid: held for (aspect, uid), held in table.items() if aspect == GIFT}
        last, shapes = shapes, {
            uid: _shape(game, game.state.cards[uid], models.get(uid), gifts.get(uid, []))
            for uid in (*models, *gifts)
            if game.faces[uid].kind  # a card that a view hides has no face to change
        }  # fmt: skip
        if shapes == last:
            break
    if before != {uid: game.faces[uid] for uid in game.reshaped}:
        game.forget_index()


def _shape(game: "Game", card: Card, model: Model | None, gifts: list[Text]) -> Face:
    face = side_up(game, card)
    if card.hidden:
        return face
    if model:
        face = game.compiler.copied(face, *model)
    return game.compiler.extended(face, tuple(gifts[:MOST_GAINED])) if gifts else face


def _put_on(game: "Game", shapes: dict[int, Face]) -> None:
    for uid in game.reshaped:
        game.faces[uid] = side_up(game, game.state.cards[uid])
    for uid, face in shapes.items():
        game.faces[uid] = face
    if game.reshaped or shapes:
        game.reshaped = tuple(shapes)
        game.forget_abilities()
