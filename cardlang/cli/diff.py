"""`cardlang diff`."""

import os
import re
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING

import click

from cardlang.cli.inputs import load_in_project
from cardlang.cli.options import EXISTING_PATH, report_format_option
from cardlang.cli.output import echo, echo_json, styled

if TYPE_CHECKING:
    from cardlang.authoring.changes import CardChange, Change, SetChanges, WordChange
    from cardlang.formats.library import Library

_KINDS = {"changed": "yellow", "added": "green", "removed": "red", "reworded": "cyan"}
_REFUSED = "cannot be read: run `cardlang check`"


@click.command("diff")
@click.argument("old")
@click.argument("new", type=EXISTING_PATH)
@click.option("--exit-code", is_flag=True, help="Exit with status 1 if any meaning changed.")
@report_format_option("markdown", cards=[], rules=[], words=[])
def command(old: str, new: str, exit_code: bool, report_format: str) -> None:
    """Show what changed in meaning between two versions of a set.

    OLD and NEW are files or folders of cards, in any format. OLD can also be a git revision, such
    as main, which stands for NEW as it was then.
    """
    from cardlang.authoring.changes import compare_sets
    from cardlang.formats.diagnostics import raise_errors
    from cardlang.formats.playability import in_file_order

    before, after = _load_old(old, new), load_in_project([new])[0]
    raise_errors(in_file_order(before.diagnostics + after.diagnostics))
    found = compare_sets(before, after)
    if report_format == "json":
        echo_json(asdict(found))
    elif report_format == "markdown":
        echo("\n".join(_markdown(found)))
    else:
        _echo_text(found)
    changed: list[CardChange | WordChange] = [*found.cards, *found.words]
    changes = [*found.rules, *(change for each in changed for change in each.changes)]
    if any(change.is_refused for change in changes) or (exit_code and (changes or found.words)):
        raise click.exceptions.Exit(1)


def _load_old(old: str, new: str) -> "Library":
    from cardlang.authoring.revisions import as_it_was
    from cardlang.formats.library import Library
    from cardlang.git import GitError

    if os.path.exists(old):
        return load_in_project([old])[0]
    try:
        with as_it_was(new, old) as earlier:
            return load_in_project([str(earlier)])[0] if earlier.exists() else Library()
    except GitError as error:
        message = f"{old!r} is not a file, a folder or a git revision ({error})"
        raise click.BadParameter(message, param_hint="OLD") from error


def _summary(found: "SetChanges") -> str:
    counts = [f"{len(cards):,} {kind}" for kind in _KINDS if (cards := found.of_kind(kind))]
    listed = ", ".join([*counts, f"{found.unchanged:,} unchanged"])
    is_same = not (found.rules or found.words) and len(found.of_kind("reworded")) == len(
        found.cards
    )
    return f"No change in meaning: {listed}" if is_same else listed


def _is_text(change: "Change") -> bool:
    return change.field.endswith("text")


def _label(change: "Change") -> str:
    return change.field.replace("_", " ")


def _title(word: "WordChange") -> str:
    return f"the {word.word} {word.name}, used by {', '.join(word.cards) or 'no card'}"


def _echo_text(found: "SetChanges") -> None:
    if found.rules:
        echo(styled("changed", fg="yellow", bold=True), " the rules")
        for change in found.rules:
            _echo_change(change)
    for word in found.words:
        echo(styled(word.kind, fg=_KINDS[word.kind], bold=True), f" {_title(word)}")
        for change in word.changes if word.kind != "removed" else ():
            _echo_change(change, is_new=word.kind == "added")
    for kind, colour in _KINDS.items():
        for card in found.of_kind(kind) if kind != "reworded" else ():
            echo(styled(kind, fg=colour, bold=True), f" {card.id} {card.name}")
            for change in card.changes if kind != "removed" else ():
                _echo_change(change, is_new=kind == "added")
    echo(styled(_summary(found), bold=True))


def _echo_change(change: "Change", is_new: bool = False) -> None:
    if not _is_text(change):
        was = "" if is_new else f"{change.old or 'none'} -> "
        echo(f"  {_label(change)}: {was}{change.new or 'none'}")
        return
    side = "" if change.field == "text" else f"({_label(change)}) "
    for sign, colour, text in (("-", "red", change.old), ("+", "green", change.new)):
        for line in text.split("\n") if text else ():
            echo(styled(f"  {sign} {side}{line}", fg=colour))
    if change.is_refused:
        echo(styled(f"    this text {_REFUSED}", fg="red", bold=True))


def _markdown(found: "SetChanges") -> Iterator[str]:
    yield f"**{_summary(found)}**"
    sections = [("The rules changed", found.rules)] if found.rules else []
    sections += [(f"{w.kind.title()}: {_escaped(_title(w))}", w.changes) for w in found.words]
    sections += [
        (f"{_escaped(f'{card.id} {card.name}')} ({kind})", card.changes)
        for kind in ("changed", "added", "removed")
        for card in found.of_kind(kind)
    ]
    for title, changes in sections:
        yield f"\n### {title}" + "\n\n| | Before | After |\n| --- | --- | --- |" * bool(changes)
        for change in changes:
            note = f" **({_REFUSED})**" if change.is_refused else ""
            cells = map(_escaped, (_label(change), change.old, change.new))
            yield f"| {' | '.join(cells)}{note} |"


def _escaped(text: str | None) -> str:
    """A card's words must not become markup, a link or a mention."""
    plain = re.sub(r"[\\`*_|~$]|\](?=[(\[])", r"\\\g<0>", text or "")
    plain = plain.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return plain.replace("@", "@&#8203;").replace("\n", "<br>")
