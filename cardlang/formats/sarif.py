"""Diagnostics as SARIF 2.1.0, which code scanning services read."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import PurePath
from typing import Any
from urllib.parse import quote

from cardlang.formats.ci import from_here
from cardlang.formats.diagnostics import Diagnostic, Remedy


def sarif(diagnostics: Sequence[Diagnostic]) -> dict[str, Any]:
    codes = sorted({diagnostic.code for diagnostic in diagnostics})
    rules = [
        {"id": code, "shortDescription": {"text": code.replace("-", " ").capitalize()}}
        for code in codes
    ]
    run = {
        "tool": {"driver": {"name": "cardlang", "version": version("cardlang"), "rules": rules}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(found, codes.index(found.code)) for found in diagnostics],
    }
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }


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
        "message": {"text": f"{about}: " * bool(about) + diagnostic.full_message},
        "locations": [{"physicalLocation": {"artifactLocation": artifact, "region": region}}],
    }
    if diagnostic.fixes:
        result["fixes"] = [_fix(remedy, artifact) for remedy in diagnostic.fixes]
    return result


def _fix(remedy: Remedy, artifact: dict[str, str]) -> dict[str, Any]:
    replacements = [
        {
            "deletedRegion": {
                "startLine": edit.line,
                "startColumn": edit.column,
                "endLine": edit.end_line,
                "endColumn": edit.end_column,
            },
            "insertedContent": {"text": edit.text},
        }
        for edit in remedy.edits
    ]
    return {
        "description": {"text": remedy.title},
        "artifactChanges": [{"artifactLocation": artifact, "replacements": replacements}],
    }
