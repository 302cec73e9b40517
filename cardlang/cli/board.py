"""A game in the terminal, in colour: its board, and its story."""

import shutil
import sys
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from cardlang.cli.output import Styled, joined, styled
from cardlang.records.boards import Board, Effect, Piece
from cardlang.records.narration import Line
from cardlang.records.words import (
    Row,
    Style,
    Words,
    cards_counted,
    listed,
    markers_counted,
    tallied,
    without_reminders,
    words_of,
)

_SEAT_COLOURS = ("cyan", "magenta")
_TITLE_WIDTH = 12
_SHORTEST_COLUMN = 10
_Pile = Sequence[Piece | None]


def drawn(board: Board, titles: Sequence[str], viewer: int | None) -> Iterator[Styled]:
    """The viewer's side comes last, nearest to them."""
    words = words_of(board.game)
    own_zones = words.own_zones(board.piles[0])
    rows = [*words.board, *(Row(zone, zone, always=False) for zone in own_zones)]
    for player in (1, 0) if viewer == 0 else (0, 1):
        turn = f", turn {board.turn}" if board.turn and player == board.turn_player else ""
        heading = f"── {titles[player]}{turn} ".ljust(min(screen_width(), 72), "─")
        yield styled(heading, fg=_SEAT_COLOURS[player], bold=True)
        counts = []
        for row in rows:
            pile = board.piles[player].get(row.zone, ())
            if not (pile or row.always):
                continue
            if row.style == "count":
                counts.append(f"{row.title} {len(pile)}{_known(pile, row.zone, words)}")
                continue
            is_own_hand = row.zone == "hand" and viewer == player
            style: Style = "detailed" if is_own_hand else row.style
            for index, line in enumerate(_row(board, pile, style, words, is_own_hand)):
                title = "" if index else f"{row.title} "
                yield joined(styled(title.ljust(_TITLE_WIDTH), bold=True), line)
        counts += [f"{title} {number}" for title, number in board.tallies[player].items()]
        if counts:
            yield joined(" " * _TITLE_WIDTH, "   ".join(counts))
    for effect in board.effects:
        yield joined(styled("Effect".ljust(_TITLE_WIDTH), bold=True), _effect(effect))


def described(piece: Piece, game: str) -> Iterator[Styled]:
    """One card in full."""
    facts = ", ".join([piece.category, *_facts(piece, words_of(game), in_hand=True)])
    yield joined(styled(piece.name, bold=True), f"  {piece.id}  {facts}")
    for line in [*piece.text.splitlines(), *_notes(piece)]:
        yield joined("  ", wrapped(line, 2))


def briefly(piece: Piece) -> str:
    """Its name, with any markers: a card can hold them in a set's own zone too."""
    markers = ", ".join(_markers(piece))
    return f"{piece.name} ({markers})" if markers else piece.name


def _markers(piece: Piece) -> list[str]:
    return [markers_counted(count, name) for name, count in piece.named_markers.items()]


def _row(board: Board, pile: _Pile, style: Style, words: Words, in_hand: bool) -> Iterator[Styled]:
    seen = [piece for piece in pile if piece]
    hidden = [f"{cards_counted(len(pile) - len(seen))}, hidden"] * (len(seen) < len(pile))
    if style in ("alike", "colors"):
        rested = sum(piece.rested for piece in seen)
        active = Counter("/".join(p.colors) or "colourless" for p in seen if not p.rested)
        sorts = ", ".join(f"{count} {colors}" for colors, count in sorted(active.items()))
        shown = f" ({sorts})" if style == "colors" and sorts else ""
        yield joined(f"{len(pile) - rested} active{shown}, {rested} rested")
    elif not pile:
        yield styled("none", dim=True)
    elif style == "names":
        yield joined(", ".join([*map(briefly, seen), *hidden]))
    else:
        for piece in seen:
            yield _detailed(board, piece, words, in_hand)
            yield from (styled(f"  {note}", dim=True) for note in _notes(piece))
        yield from map(joined, hidden)


def _detailed(board: Board, piece: Piece, words: Words, in_hand: bool) -> Styled:
    facts = ", ".join(_facts(piece, words, in_hand))
    role = {board.attacker: " attacking", board.target: " under attack"}.get(piece.uid, "")
    room = screen_width() - _TITLE_WIDTH - len(piece.name + facts + role) - 4
    text = " ".join(without_reminders(piece.text).split())
    if not in_hand and text in [f"[{word}]" for word in piece.keywords]:
        text = ""
    text = text if len(text) <= room else text[: room - 1] + "…" if room > 10 else ""
    return joined(
        styled(piece.name, bold=not piece.rested), "  ", facts, styled(role, fg="red", bold=True),
        styled(f"  {text}", dim=True) if text else "",
    )  # fmt: skip


def _facts(piece: Piece, words: Words, in_hand: bool) -> list[str]:
    facts = [
        (piece.hidden, "hidden"),
        (piece.category not in words.uncosted and not piece.hidden, f"cost {piece.cost}"),
        (piece.category in words.powered and not piece.hidden, f"{piece.power} power"),
        (in_hand and piece.counter, f"+{piece.counter} counter"),
        (in_hand and piece.fine_print, ", ".join(piece.fine_print)),
        (piece.is_token, "token"),
        (piece.flipped, "back side"),
        (piece.given, words.given.format(piece.given)),
        (piece.markers, f"markers {piece.markers}"),
        (piece.named_markers, ", ".join(_markers(piece))),
        (piece.keywords and not in_hand, " ".join(f"[{word}]" for word in piece.keywords)),
        (piece.negated, "negated"),
        (piece.rested, "rested"),
    ]
    return [text for holds, text in facts if holds]


def _notes(piece: Piece) -> Iterator[str]:
    """What does not fit on the card's own line."""
    if piece.printed_name:
        yield f"a copy, and really {piece.printed_name}"
    if piece.stack:
        yield f"under it: {listed(tallied(card.name for card in piece.stack))}"
    yield from (f'has gained "{text}"' for text in piece.gained)
    yield from map(_effect, piece.effects)


def _known(pile: _Pile, zone: str, words: Words) -> str:
    """The first few cards that can be seen in a pile that is mostly hidden, with their places."""
    known = [
        f"{place}: {piece.name}{', face-up' * piece.face_up}"
        for place, piece in enumerate(pile, 1)
        if piece and zone in words.ordered
    ]
    most = 3 if zone == "deck" else len(known)
    return f" ({'; '.join(known[:most] + ['…'] * (len(known) > most))})" if known else ""


def _effect(effect: Effect) -> str:
    return f"{effect.change} until {effect.until}, from {effect.source}"


def numbered_menu(labels: Sequence[str], in_columns: bool) -> Iterator[Styled]:
    width = max(map(len, labels), default=0) + 2
    across = max(1, screen_width() // (width + 5)) if in_columns else 1
    height = max(-(-len(labels) // across), min(len(labels), _SHORTEST_COLUMN))
    for row in range(height):
        parts: list[object] = []
        for place in range(row, len(labels), height):
            is_last = place + height >= len(labels)
            label = wrapped(labels[place], 5) if is_last else labels[place].ljust(width)
            parts += styled(f"{place + 1:>3}", fg="green", bold=True), f"  {label}"
        yield joined(*parts)


def told(lines: Iterable[Line], numbered: bool = False) -> Iterator[Styled]:
    """With `numbered`, each line has the number that `replay --at` takes for the board after it."""
    for line in lines:
        number = styled(f"{line.event + 1:>5} ", dim=True) if numbered else ""
        if line.kind == "turn":
            yield joined("\n", number, styled(line.text.rstrip("."), fg="blue", bold=True))
        elif line.kind == "end":
            yield joined("\n", number, styled(line.text, fg="green", bold=True))
        elif line.kind == "value":
            yield joined(number, "    ", styled(line.text, dim=True))
        else:
            text = wrapped(line.text, 8 if numbered else 2)
            shown = styled(text, fg="yellow") if line.kind == "ability" else text
            yield joined(number, "  ", shown)


def wrapped(text: str, indent: int) -> str:
    """Text that starts `indent` columns in, broken between words. A pipe gets it on one line."""
    if not sys.stdout.isatty():
        return text
    room = screen_width() - indent
    lines = textwrap.wrap(text, room, subsequent_indent="  ", break_on_hyphens=False)
    return f"\n{' ' * indent}".join(lines)


def screen_width() -> int:
    return max(shutil.get_terminal_size((100, 24)).columns - 1, 40)
