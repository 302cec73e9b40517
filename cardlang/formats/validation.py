"""Hold values against a JSON Schema, and say what is wrong in a designer's words."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from cardlang.formats.diagnostics import quoted
from cardlang.formats.document import KeyPath
from cardlang.language.spelling import did_you_mean

DRAFT = "http://json-schema.org/draft-07/schema#"
_KINDS = {"integer": "a whole number", "string": "text", "array": "a list", "object": "a mapping"}


@dataclass(frozen=True, slots=True)
class Violation:
    code: str
    message: str
    path: KeyPath
    """Of the value at fault, or of where the missing one belongs."""
    hint: str = ""
    value: object = None


class Schema:
    def __init__(self, schema: Mapping[str, Any]) -> None:
        self._validate = _compiled(json.dumps({"$schema": DRAFT, **schema}))

    def violations(self, value: object) -> list[Violation]:
        """The first for each value that has any."""
        first_by_path: dict[KeyPath, Violation] = {}
        for error in self._validate(value):
            for each in _explained(error, _path_to(error.name.removeprefix("data"), value)):
                first_by_path.setdefault(each.path, each)
        return list(first_by_path.values())


@cache
def _compiled(schema: str) -> Callable[[object], list[Any]]:
    import fastjsonschema  # files that are stored as read do not need it

    validate = fastjsonschema.compile(json.loads(schema), use_default=False, fast_fail=False)

    def errors(value: object) -> list[Any]:
        try:
            validate(value)
        except fastjsonschema.JsonSchemaValuesException as found:
            return list(found.errors)
        return []

    return errors


def _path_to(name: str, value: Any) -> KeyPath:
    """The validator writes `.back.colors[0]`, and a user's own key may hold a dot."""
    if not name:
        return ()
    if isinstance(value, list):
        index, _, rest = name[1:].partition("]")
        return int(index), *_path_to(rest, value[int(index)])
    key = max((key for key in value if name.startswith(f".{key}")), key=lambda k: len(str(k)))
    return key, *_path_to(name.removeprefix(f".{key}"), value[key])


def _explained(error: Any, path: KeyPath) -> Iterator[Violation]:
    rule, value, limit = error.rule, error.value, error.rule_definition
    if rule == "required":
        for key in limit:
            if key not in value:
                yield Violation("missing-field", f'"{key}" is missing', (*path, key))
        return
    if rule == "propertyNames":
        rule, limit = "enum", limit["enum"]
        value = next(key for key in value if key not in limit)
    field = next((f'"{step}"' for step in reversed(path) if isinstance(step, str)), "this")
    code, hint = "bad-value", ""
    match rule:
        case "type":
            subject = f"each of {field}" if path and isinstance(path[-1], int) else field
            kinds = [limit] if isinstance(limit, str) else limit
            kind = " or ".join(_KINDS.get(kind, kind) for kind in kinds)
            message = f"{subject} must be {kind}, not {quoted(value)}"
        case "enum":
            message = f"{quoted(value)} is not a value that {field} can have"
            hint = did_you_mean(str(value), limit, f"use {', '.join(limit[:-1])} or {limit[-1]}")
        case "minimum" | "maximum":
            code = "out-of-range"
            span = f"from {error.definition['minimum']:,} to {error.definition['maximum']:,}"
            message = f"{field} must be {span}, not {quoted(value)}"
        case "maxLength" | "maxItems":
            code = "too-long"
            unit = "characters" if rule == "maxLength" else "entries"
            message = f"{field} has more than the limit of {limit:,} {unit}"
        case "minLength":
            message = f"{field} is empty"
        case _:
            message = f"{field} cannot be {quoted(value)}"
            hint = error.definition.get("description", "").rstrip(".")
            hint = hint[:1].lower() + hint[1:]
    yield Violation(code, message, path, hint, value)
