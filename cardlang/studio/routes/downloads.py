"""Sheets and pictures to download."""

from dataclasses import replace
from typing import get_args

from flask import Blueprint, Response

from cardlang.errors import CardlangError
from cardlang.printing.art import written_art
from cardlang.printing.jobs import Kind, PrintJob, tokens_for, zipped
from cardlang.printing.pdf import PAPERS
from cardlang.studio import lock
from cardlang.studio.desk import Desk, studio
from cardlang.studio.payloads import Json, maybe_sent, sent

routes = Blueprint("printing", __name__)

_KINDS: dict[str, Kind] = {kind: kind for kind in get_args(Kind)}


def _job(desk: Desk) -> tuple[PrintJob, list[str]]:
    """What to print, and what is left out of it."""
    library = desk.contents.library
    if name := maybe_sent("deck", str):
        listed = desk.named_list(name)
        cards, title = list(listed.counts.elements()), listed.title
        left_out = [f"a card is left out: {why}" for why in listed.unread]
        tokens = tokens_for(cards, desk.library)
    else:
        cards, title = list(library.values()), desk.store.title
        tokens = [word for word in library.words if word.card]
        broken = (key for key, entry in library.entries.items() if entry.card is None)
        left_out = [f"{key} has a mistake in its fields, and is left out" for key in broken]
    faces = [face for card in cards for face in desk.faces(card)]
    for token in tokens:
        assert token.card is not None
        faces += (replace(f, is_token=True) for f in desk.faces(token.card, written_art(token)))
    arts = {card.id: desk.contents.values.get(card.id, {}).get("art", "") for card in cards}
    arts |= {token.name: written_art(token) for token in tokens}
    for name, art in arts.items():
        if problem := desk.art_problem(str(art)):
            left_out.append(f"{name}: {problem}, so a drawing stands in")
    return PrintJob(faces, title), left_out


@routes.post("/print/preview")
def preview() -> Json:
    job, left_out = _job(Desk())
    faces = [studio().drawings.key(face, job.title) for face in job.faces]
    return {"faces": faces, "warnings": left_out + job.warnings()}


@routes.post("/print")
def download() -> Response:
    kind, paper = _KINDS.get(sent("kind", str)), sent("paper", str)
    if kind is None or paper not in PAPERS:
        raise CardlangError(f"print {', '.join(_KINDS)} on {' or '.join(PAPERS)}")
    job, _ = _job(Desk())
    lock.release()
    files = job.files(kind, paper, (maybe_sent("place", str) or "").strip())
    if kind == "pdf":
        return Response(files["cards.pdf"], mimetype="application/pdf")
    return Response(zipped(files), mimetype="application/zip")
