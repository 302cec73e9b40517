"""The JSON that pages send and are sent."""

from typing import Any, TypeVar

from flask import abort, request

from cardlang.formats.diagnostics import quoted
from cardlang.playtest.bots import BOTS

Json = dict[str, Any]
_Sent = TypeVar("_Sent")


def sent(name: str, kind: type[_Sent]) -> _Sent:
    """A member of the request's JSON."""
    if (value := maybe_sent(name, kind)) is None:
        abort(400, f'the request needs "{name}"')
    return value


def maybe_sent(name: str, kind: type[_Sent]) -> _Sent | None:
    body = request.get_json()
    value = body.get(name) if isinstance(body, dict) else None
    if value is not None and type(value) is not kind:
        abort(400, f'"{name}" must be {"a whole number" if kind is int else "of another kind"}')
    return value


def built_in(bot: str) -> str:
    """A page may not name a bot by its module, since that would run code."""
    if bot not in BOTS:
        abort(400, f"{quoted(bot)} is not a bot: use {' or '.join(BOTS)}")
    return bot
