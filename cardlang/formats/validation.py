"""Hold values against a JSON Schema, and say what is wrong in a designer's words."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import fastjsonschema

from cardlang.formats.diagnostics import quoted
from cardlang.formats.document import KeyPath
from cardlang.language.spelling import did_you_mean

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
    """Compiled code passes what is valid. The rest meets jsonschema, which lists every fault."""

    def __init__(self, schema: Mapping[str, Any]) -> None:
        self._schema = {"$schema": "http://json-schema.org/draft-07/schema#", **schema}
        self._passes: Callable[[object], object] = fastjsonschema.compile(self._schema)

    @cached_property
    def _validator(self) -> Any:
        from jsonschema import Draft7Validator

        return Draft7Validator(self._schema)

    def violations(self, value: object) -> list[Violation]:
        try:
            self._passes(value)
        except (fastjsonschema.JsonSchemaValueException, OverflowError, ValueError):
            found = (v for error in self._validator.iter_errors(value) for v in _explained(error))
            first_by_path: dict[KeyPath, Violation] = {}
            return [each for each in found if first_by_path.setdefault(each.path, each) is each]
        return []


def _explained(error: Any) -> Iterator[Violation]:
    path, value, limit = tuple(error.absolute_path), error.instance, error.validator_value
    if error.validator == "required":
        for key in limit:
            if key not in value:
                yield Violation("missing-field", f'"{key}" is missing', (*path, key))
        return
    field = next((f'"{step}"' for step in reversed(path) if isinstance(step, str)), "this")
    code, hint = "bad-value", ""
    match error.validator:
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
            span = f"from {error.schema['minimum']:,} to {error.schema['maximum']:,}"
            message = f"{field} must be {span}, not {quoted(value)}"
        case "maxLength" | "maxItems":
            code = "too-long"
            unit = "characters" if error.validator == "maxLength" else "entries"
            message = f"{field} has more than the limit of {limit:,} {unit}"
        case "minLength":
            message = f"{field} is empty"
        case _:
            message = f"{field} cannot be {quoted(value)}"
            hint = error.schema.get("description", "").rstrip(".")
            hint = hint[:1].lower() + hint[1:]
    yield Violation(code, message, path, hint, value)
