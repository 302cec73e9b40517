"""YAML's syntax errors, in the words of someone who is writing cards."""

import re

import yaml

from cardlang.formats.diagnostics import InputError, refusal
from cardlang.formats.limits import MAX_NESTING
from cardlang.formats.source import Source
from cardlang.formats.yaml_repair import Reindented

_QUOTE_IT = 'put quotes round text that holds "[", "{" or ": "'
_CHECK_ABOVE = f'check the indentation and the ":" of the line above, or {_QUOTE_IT}'
_CHECK_INDENT = f"check the indentation, or {_QUOTE_IT}"
_BLOCKS = "block mapping|block collection|document start"
_EXPLANATIONS = (
    # What the parser says, whether the fault is where the construct began, the cause, a hint.
    ("unknown escape|hexdecimal|hexadecimal", False, "this backslash is not an escape", ""),
    ("quoted scalar", True, "this quote is never closed", ""),
    ("flow sequence", True, 'this "[" is not closed where it should be', _QUOTE_IT),
    ("flow mapping", True, 'this "{" is not closed where it should be', _QUOTE_IT),
    ("simple key", True, 'this line is not of the form "key: value"', 'a space must follow ":"'),
    ("mapping values are not allowed", False, 'this ":" cannot start a value here', _CHECK_ABOVE),
    (_BLOCKS, False, "this does not fit with what comes before it", _CHECK_INDENT),
    ("tab character", False, "a tab cannot indent this line", "indent with spaces"),
    ("cannot start any token", False, "a value cannot begin with this", "put it in quotes"),
)


def explain(error: yaml.MarkedYAMLError, source: Source, text: Reindented) -> InputError:
    said = f"{error.context or ''} {error.problem or ''}".strip()
    mark, cause, hint = error.problem_mark, said, ""
    for pattern, at_opening, its_cause, its_hint in _EXPLANATIONS:
        if re.search(pattern, said):
            mark = error.context_mark if at_opening and error.context_mark else mark
            cause, hint = its_cause, its_hint
            break
    offset = text.original_offset(mark.index) if mark else 0
    place = source.place(min(offset, len(source.text.rstrip())))
    if "nesting" in said:  # the C parser looks ahead, and may meet its own limit before ours
        message = f"values are nested deeper than the limit of {MAX_NESTING}"
        return refusal("nested-too-deep", message, place)
    return refusal("yaml-syntax", f"not valid YAML: {cause}", place, hint)
