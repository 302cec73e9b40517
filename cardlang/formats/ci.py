"""Results as CI services read them: GitHub's annotations, JUnit XML and SARIF 2.1.0."""

import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from importlib.metadata import version
from pathlib import PurePath
from typing import Any
from urllib.parse import quote
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cardlang.formats.diagnostics import Diagnostic, Remedy
from cardlang.resources import bundled

_SUMMARY_LINES, _SUMMARY_LINE = 1_000, 300  # GitHub drops a summary of more than 1 MiB
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Case:
    """One scenario, or one card."""

    file: str
    name: str
    line: int = 1
    failure: str = ""
    """Empty if it passed. The first line is the summary."""


def annotation(diagnostic: Diagnostic, title: str = "", details: Sequence[str] = ()) -> str:
    """A workflow command, on one line, that shows the diagnostic in a pull request."""
    place = diagnostic.place
    properties = {
        "file": from_here(place.file),
        "line": place.line,
        "col": place.column,
        "endColumn": place.end_column - 1,
        "title": title or " ".join(filter(None, (diagnostic.code, diagnostic.card))),
    }
    listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items())
    message = "\n".join(filter(None, (diagnostic.message, diagnostic.hint, *details)))
    return f"::{diagnostic.severity} {listed}::{_escaped(message)}"


def add_to_job_summary(title: str, diagnostics: Sequence[Diagnostic]) -> None:
    """GitHub shows ten annotations of a kind, so the page of the run gets the whole list."""
    if not (diagnostics and (path := os.environ.get("GITHUB_STEP_SUMMARY"))):
        return
    lines = [
        f"{found.severity}[{found.code}] {from_here(found.place.file)}:{found.place.line} "
        f"{found.card or ''} {found.full_message}"[:_SUMMARY_LINE]
        for found in diagnostics[:_SUMMARY_LINES]
    ]
    if left := len(diagnostics) - len(lines):
        lines.append(f"and {left:,} more, which the log lists")
    # Indented, so that no card's text is taken for Markdown.
    block = "".join(f"    {' '.join(line.split())}\n" for line in lines)
    with open(path, "a", encoding="utf-8", errors="replace") as summary:
        summary.write(f"### {title}\n\n{block}\n")


def junit(title: str, cases: Iterable[Case]) -> str:
    """One suite a file, in ASCII, which reads the same on any console."""
    by_file: dict[str, list[Case]] = {}
    for case in cases:
        by_file.setdefault(_NOT_XML.sub("\ufffd", from_here(case.file)), []).append(case)
    every = [case for listed in by_file.values() for case in listed]
    root = Element("testsuites", _totals(title, every))
    for file, listed in by_file.items():
        suite = SubElement(root, "testsuite", _totals(file, listed))
        for case in listed:
            name, failure = (_NOT_XML.sub("\ufffd", text) for text in (case.name, case.failure))
            about = {"classname": file, "name": name, "file": file, "line": str(case.line)}
            element = SubElement(suite, "testcase", about)
            if failure:
                SubElement(element, "failure", message=failure.split("\n")[0]).text = failure
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "us-ascii").decode()}'


def _totals(name: str, cases: Sequence[Case]) -> dict[str, str]:
    failures = sum(bool(case.failure) for case in cases)
    return {"name": name, "tests": str(len(cases)), "failures": str(failures), "errors": "0"}


def from_here(file: str) -> str:
    """CI services match a path against the repository, in which the command runs."""
    path, here = os.path.abspath(file), os.path.join(os.getcwd(), "")
    return path.removeprefix(here).replace(os.sep, "/")


def _escaped(text: str, also: str = "") -> str:
    for character in f"%\r\n{also}":
        text = text.replace(character, f"%{ord(character):02X}")
    return text


def sarif(diagnostics: Sequence[Diagnostic]) -> dict[str, Any]:
    codes = sorted({diagnostic.code for diagnostic in diagnostics})
    manual = (bundled("docs") / "diagnostics.md").read_text("utf-8")
    entries = dict(re.findall(r"(?ms)^### (\S+)\n\n(.*?)\s*(?=^#+ |\Z)", manual))
    rules = [_rule(code, entries.get(code, code)) for code in codes]
    run = {
        "tool": {"driver": {"name": "cardlang", "version": version("cardlang"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(found, codes.index(found.code)) for found in diagnostics],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return {"$schema": schema, "version": "2.1.0", "runs": [run]}


def _rule(code: str, entry: str) -> dict[str, Any]:
    """`entry` is what the manual says of the code, less its links to other pages."""
    entry = re.sub(r"\[([^][]+)\]\([^()]*\.md[^()]*\)", r"\1", entry)
    meaning = " ".join(entry.split("\n\n")[0].replace("**", "").split())
    return {
        "id": code,
        "shortDescription": {"text": code.replace("-", " ").capitalize()},
        "fullDescription": {"text": meaning},
        "help": {"text": meaning, "markdown": entry},
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF a single brace begins a placeholder."""
    return {"text": text.replace("{", "{{").replace("}", "}}")}


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, Any]:
    place = diagnostic.place
    path = PurePath(from_here(place.file))
    artifact = {"uri": path.as_uri() if path.is_absolute() else quote(path.as_posix())}
    region = {"startLine": place.line, "startColumn": place.column, "endColumn": place.end_column}
    about = ", ".join(filter(None, (diagnostic.card, place.cell and f"cell {place.cell}")))
    result: dict[str, Any] = {
        "ruleId": diagnostic.code,
        "ruleIndex": rule_index,
        "level": diagnostic.severity,
        "message": _message(f"{about}: " * bool(about) + diagnostic.full_message),
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
    }
    if diagnostic.fixes:
        result["fixes"] = [_fix(remedy, artifact) for remedy in diagnostic.fixes]
    return result


def _fix(remedy: Remedy, artifact: dict[str, str]) -> dict[str, Any]:
    region = ("startLine", "startColumn", "endLine", "endColumn")
    replacements = [
        {"deletedRegion": dict(zip(region, spots, strict=True)), "insertedContent": {"text": text}}
        for *spots, text in map(astuple, remedy.edits)
    ]
    return {
        "description": _message(remedy.title),
        "artifactChanges": [{"artifactLocation": artifact, "replacements": replacements}],
    }
