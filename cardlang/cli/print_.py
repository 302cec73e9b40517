"""`cardlang print`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardlang.cli import options
from cardlang.cli.inputs import load_library, project_near
from cardlang.cli.output import counted, echo, echo_json, styled

if TYPE_CHECKING:
    from cardlang.printing.jobs import Kind, PrintJob

_KINDS: dict[str, "Kind"] = {".pdf": "pdf", ".png": "png", ".zip": "png", "": "png"}


@click.command("print")
@options.paths_argument
@click.option(
    "-o",
    "--output",
    required=True,
    type=click.Path(path_type=Path),
    help="A .pdf file; for pictures, a folder, a .zip or a .png.",
)
@click.option(
    "--to",
    "kind",
    type=options.one_of("pdf", "png", "tts"),
    help="Sheets to cut out, a picture for each card, or Tabletop Simulator deck sheets.",
)
@click.option("--paper", type=options.one_of("a4", "letter"), default="a4", show_default=True)
@click.option(
    "--card", "ids", multiple=True, metavar="ID", help="Only this card or token. Repeat for more."
)
@click.option("--copies", type=click.IntRange(1, 99), default=1, help="Print each card this often.")
@click.option(
    "--pictures-at",
    "place",
    metavar="PLACE",
    help="The web address or folder where Tabletop Simulator will find the pictures.",
)
@options.cards_option
@options.force_option
@options.format_option(cards=0, tokens=0, files=[], warnings=[])
def command(
    paths: tuple[str, ...],
    output: Path,
    kind: "Kind | None",
    paper: str,
    ids: tuple[str, ...],
    copies: int,
    place: str | None,
    card_paths: tuple[str, ...],
    force: bool,
    as_json: bool,
) -> None:
    """Print a set or a deck list: PDF sheets, PNGs, or Tabletop Simulator sheets."""
    from cardlang.formats.atomic_write import save

    suffix = "" if output.is_dir() else output.suffix.lower()
    if suffix not in _KINDS or (suffix == ".pdf" and kind not in (None, "pdf")):
        raise click.UsageError("-o takes a .pdf file or, for pictures, a folder, a .zip or a .png")
    if kind == "pdf" and suffix == ".png":
        raise click.UsageError("end a PDF's name in .pdf")
    if place and (kind != "tts" or suffix == ".png"):
        raise click.UsageError("--pictures-at goes with --to tts, and a folder or a .zip")
    job = _job(paths, card_paths, ids, copies)
    place = place or ("" if suffix else str(output.resolve()))
    kind = kind or _KINDS[suffix]
    files = _placed(job.files(kind, paper, place), output, suffix)
    options.refuse_to_replace(files, force)
    for file, content in files.items():
        save(file, content, overwrite=force)
    fronts = [face for face in job.faces if face.side != "back"]
    tokens = sum(face.is_token for face in fronts)
    cards = len(fronts) - tokens
    if as_json:
        counts = {"cards": cards, "tokens": tokens}
        echo_json({**counts, "files": list(map(str, files)), "warnings": job.warnings(kind)})
        return
    for warning in job.warnings(kind):
        echo(styled("warning", fg="yellow", bold=True), f": {warning}", err=True)
    where = ", ".join(map(str, files))
    if len(files) > 3:
        where = f"{counted(len(files), 'file')} in {next(iter(files)).parent}"
    printed = counted(cards, "card") + f" and {counted(tokens, 'token')}" * bool(tokens)
    echo(f"Printed {printed} to {where}")
    if kind == "tts":
        numbers = ", ".join(map(str, job.sheet_counts()))
        echo(f"The Number of each sheet, backs included: {numbers}")


def _job(
    paths: Sequence[str], card_paths: Sequence[str], ids: Sequence[str], copies: int
) -> "PrintJob":
    """The deck lists that the paths name, or else all of their cards; and then the tokens."""
    from cardlang.formats.decklist import load_deck
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.library import load_cards
    from cardlang.printing.jobs import PrintJob, faces_of, token_faces, tokens_for

    library = load_cards(paths)
    if lists := [file for file in library.deck_lists if file in paths or not library.entries]:
        if card_paths or project_near(paths) or not library.entries:
            library = load_library(card_paths, paths).under(library)
        decks = [load_deck(file, library) for file in lists]
        cards = [card for deck in decks for card in (deck.leader, *deck.cards)]
        tokens = tokens_for(cards, library)
        title = decks[0].name if len(decks) == 1 else ""
    else:
        if not ids:
            raise_errors(library.diagnostics)
        cards, tokens = list(library.values()), [word for word in library.words if word.card]
        headers = library.headers
        title = headers[0].get("set", {}).get("name", "") if len(headers) == 1 else ""
    if ids:
        named = {each: None if library.find(each) else library.find_token(each) for each in ids}
        cards = [library.card(each) for each in ids if not named[each]]
        tokens = [token for each in ids if (token := named[each])]
    faces = faces_of([card for card in cards for _ in range(copies)], library)
    return PrintJob(faces + token_faces(token for token in tokens for _ in range(copies)), title)


def _placed(files: Mapping[str, bytes], output: Path, suffix: str) -> dict[Path, bytes]:
    from cardlang.printing.jobs import zipped

    if suffix == ".zip":
        return {output: zipped(files)}
    if not suffix:
        return {output / name: content for name, content in files.items()}
    beside = {name: output.with_name(f"{output.stem}-{name}") for name in files if len(files) > 1}
    beside.pop("sheet-1.png", None)
    return {beside.get(name, output): content for name, content in files.items()}
