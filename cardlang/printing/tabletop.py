"""A deck as a saved object of Tabletop Simulator, whose cards have names and text."""

import json
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath, PureWindowsPath
from typing import Any

from cardlang.printing.faces import Face
from cardlang.printing.images import COLUMNS, ON_A_DECK_SHEET, ROWS

Piece = dict[str, Any]

BACK_FILE = "back.png"
_APART = 3.0  # between piles, in the simulator's inches


def sheet_file(number: int) -> str:
    return f"sheet-{number}.png"


def saved_object(
    faces: Sequence[Face], singles: Mapping[Face, str], supplies: Sequence[Face], place: str
) -> bytes:
    """`faces` are in the order of the sheets, and `singles` have a picture each, of this name.

    `place` is the folder or the web address where the pictures will be.
    """

    def pictures(face: str, back: str = BACK_FILE, width: int = 1, height: int = 1) -> Piece:
        addresses = {"FaceURL": _address(place, face), "BackURL": _address(place, back)}
        return addresses | {"NumWidth": width, "NumHeight": height, "BackIsHidden": True}

    def on_sheet(at: int) -> Piece:
        sheet, slot = divmod(at, ON_A_DECK_SHEET)
        whole = pictures(sheet_file(sheet + 1), BACK_FILE, COLUMNS, ROWS)
        return _card(faces[at], sheet + 1, slot, whole)

    def alone(face: Face, back: Face | None = None) -> Piece:
        number = len(faces) // ON_A_DECK_SHEET + 2 + list(singles).index(face)
        return _card(face, number, 0, pictures(singles[face], singles[back] if back else BACK_FILE))

    leaders, piles = [], dict[str, list[Piece]]()
    for at, face in enumerate(faces):
        if face.side == "back":
            continue
        back = faces[at + 1] if face.side == "front" else None
        card = alone(face, back) if face in singles else on_sheet(at)
        if back:
            card["Description"] += f"\n\nBack: {back.name}\n{back.printed_text}"
        if back and face not in singles:  # in a deck, its back must be like the others'
            card["States"] = {"2": on_sheet(at + 1)}
        if is_leader(face):
            leaders.append(card | {"HideWhenFaceDown": back is None})
        else:
            piles.setdefault(_pile_of(face), []).append(card)
    for face in supplies:
        piles.setdefault(face.name, []).append(alone(face))
    laid = [*leaders, *(_deck(name, cards) for name, cards in piles.items())]
    for column, piece in enumerate(laid):
        piece["Transform"] |= {"posX": column * _APART}
    return json.dumps({"ObjectStates": laid}, ensure_ascii=False, indent=1).encode()


def is_leader(face: Face) -> bool:
    return face.card.category == "leader" and not face.is_token


def _pile_of(face: Face) -> str:
    return "Tokens" if face.is_token else "Z-Deck" if face.card.category[:2] == "z-" else "Deck"


def _card(face: Face, number: int, slot: int, pictures: Piece) -> Piece:
    return {
        "Name": "Card",
        "Transform": _lying(face_down=False),
        "Nickname": face.name,
        "Description": face.printed_text,
        "CardID": number * 100 + slot,
        "CustomDeck": {str(number): pictures},
    }


def _deck(name: str, cards: list[Piece]) -> Piece:
    """The simulator has no deck of one card."""
    if len(cards) == 1:
        return cards[0]
    return {
        "Name": "Deck",
        "Transform": _lying(face_down=name == "Deck"),
        "Nickname": name,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {k: v for card in cards for k, v in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _lying(face_down: bool) -> dict[str, float]:
    turned = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 * face_down}
    return {"posX": 0, "posY": 1, "posZ": 0, **turned, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


def _address(place: str, name: str) -> str:
    """The simulator reads a path after `file:///` as it stands, with no escapes."""
    if "://" in place:
        return f"{place.rstrip('/')}/{name}"
    folder = PureWindowsPath(place) if "\\" in place else PurePosixPath(place)
    return f"file:///{(folder / name).as_posix().lstrip('/')}"
