"""The rows and sheets that a reader leaves out, and the one warning that names them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardlang.cards import CardDefinition
from cardlang.formats.diagnostics import Diagnostic, Place, quoted
from cardlang.formats.entries import Entry
from cardlang.formats.setfile import CardFile

_MOST_NAMED = 5
_EDITION = re.compile(r"(?: [(\[][^()\[\]]{1,40}[)\]]){1,5}$")


def passed_over(what: str, names: Sequence[str], place: Place, hint: str = "") -> Diagnostic:
    listed = ", ".join(map(quoted, names[:_MOST_NAMED]))
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return Diagnostic("passed-over", f"{what} is left out: {listed}{more}", place, "warning", hint)


def drop_reprints(found: CardFile) -> None:
    """A shop lists a card once for each printing, as "Ren" and "Ren (Alternate Art)"."""
    kept: dict[CardDefinition, Entry] = {}
    reprints: dict[int, Entry] = {}
    for entry in sorted(found.entries, key=lambda entry: len(entry.name)):
        if entry.card:
            first = kept.setdefault(replace(entry.card, name=_EDITION.sub("", entry.name)), entry)
            if (first.name, first.own_fields) != (entry.name, entry.own_fields):
                reprints[id(entry)] = entry
    if left_out := [entry for entry in found.entries if id(entry) in reprints]:
        found.entries = [entry for entry in found.entries if id(entry) not in reprints]
        names = [f"{entry.id} {entry.name}" for entry in left_out]
        what = "each further printing of a card"
        found.diagnostics.append(passed_over(what, names, left_out[0].place()))
