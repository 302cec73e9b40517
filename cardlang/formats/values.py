"""Turn values as people type them into the values that a set file's schema asks for.

What cannot be turned is returned as it came, for the schema to refuse.
"""

import html
import re
import unicodedata
from collections.abc import Callable
from copy import copy
from functools import lru_cache, wraps

from cardlang.formats.document import Escapes


def _unmarked(written: str) -> str:
    if written[0] == "&":
        return html.unescape(re.sub(r"(?i)^&(?:amp;)+(?=.)", "&", written))
    return "\n" if written.lower().startswith(("<br", "</p>", "</div>", "\\")) else ""


_STYLES = ("b", "i", "u", "em", "strong", "span", "font", "p", "div")
# Only a tag that is closed is markup: Dragon Ball writes the character Em as <Em>.
_OPENING_TAG = "|".join(
    rf"<{tag}(?: [\w-]{{1,20}}=[^<>]{{1,200}})?>(?=(?:[^<]*+<){{1,40}}?/{tag}>)" for tag in _STYLES
)
MARKUP = Escapes(
    rf"(?i)<br\s*/?>|(?-i:(?:\\r)?\\n)|{_OPENING_TAG}|</(?:{'|'.join(_STYLES)})>"
    r"|\x1b\[[0-9;]*m|&(?:amp;)*(?:[a-z]\w{1,30}|#\d{1,7}|#x[0-9a-f]{1,6});"
    r"|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]",
    _unmarked,
)
_MAY_BE_MARKUP = re.compile(r"[&<\\]")
_DASHES = frozenset("-\u2010\u2011\u2012\u2013\u2014\u2015\u2212\uff0d\u30fc")
_NO_VALUE = frozenset({"null", "none", "n/a", "na", "nan", "--"})
_MOST_PARTS = 1_000  # far more than any schema allows, and few enough to refuse at once
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?P<whole>[1-9]\d{0,2}(?:(?P<mark>[,. '\u2019_])\d{3})(?:(?P=mark)\d{3})*"
    r"|\d+)(?:[.,]0+)?",
    re.ASCII,
)
_SCALED = re.compile(r"\+?(\d{1,6}(?:\.\d{1,6})?)(?: ?k|e\+?(\d{1,2}))", re.ASCII | re.IGNORECASE)


class ShownNumber(str):
    """A number as its cell's format shows it."""

    number: int

    def __new__(cls, shown: str, number: int = 0) -> "ShownNumber":
        made = super().__new__(cls, shown)
        made.number = number
        return made


def _remembering(convert: Callable[[object], object]) -> Callable[[object], object]:
    """For a converter that makes a list: the cards of a pool have few colours and types in all."""

    @lru_cache(maxsize=1024)
    def known(text: str | tuple[str, ...]) -> object:
        return convert(text if isinstance(text, str) else list(text))

    @wraps(convert)
    def converted(value: object) -> object:
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return copy(known(tuple(value)))
        return copy(known(value)) if isinstance(value, str) else convert(value)

    return converted


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def says_none(value: object) -> bool:
    """Whether the value is a dash, or a word that stands for no value."""
    if not isinstance(value, str):
        return False
    word = value.strip()
    return word in _DASHES or word.casefold() in _NO_VALUE


def to_line(value: object) -> object:
    """Text on one line, with single spaces."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int):
        return str(value).lower()
    return " ".join(_unescaped(value).split()) if isinstance(value, str) else value


def to_word(value: object) -> object:
    line = to_line(value)
    return unicodedata.normalize("NFKC", line).lower() if isinstance(line, str) else line


def to_text(written: str, markup: Escapes = MARKUP) -> str:
    """A card's text: one trimmed line an ability, without markup. A dash is no text."""
    plain = _unescaped(written) if markup is MARKUP else _composed(markup.decode(written))
    lines = map(str.strip, plain.splitlines())
    text = "\n".join(filter(None, lines))
    return "" if says_none(text) else text


def to_number(value: object) -> object:
    """A dash is 0, as on a printed card. A word such as "n/a" gives None."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if not isinstance(value, str) or len(value) > 40:
        return value
    if says_none(value):
        return 0 if value.strip() in _DASHES else None
    typed = unicodedata.normalize("NFKC", _unescaped(value)).replace("\u2212", "-").strip()
    typed = typed.removeprefix("'")
    if number := _NUMBER.fullmatch(typed):
        return int(number["sign"] + re.sub(r"\D", "", number["whole"]))
    if scaled := _SCALED.fullmatch(typed):
        amount = round(float(scaled[1]) * 10 ** int(scaled[2] or 3), 6)
        return int(amount) if amount.is_integer() else value
    return value.number if isinstance(value, ShownNumber) else value


@_remembering
def to_names(value: object) -> object:
    """A list of names. "/" parts them; in one piece of text that has none, so do "," and ";"."""
    if isinstance(value, list):
        return _split(list(map(_unwrapped, value)), "/")
    if isinstance(value, dict):
        return value
    if isinstance(value, str):
        value = _unescaped(value).strip().replace("\uff0f", "/")
        if value.startswith("[") and value.endswith("]"):
            return _split([part.strip(" '\"") for part in value[1:-1].split(",", _MOST_PARTS)], "/")
    return _split([value], r"[/\n]" if "/" in str(value) else r"[,;|\n]")


@_remembering
def to_words(value: object) -> object:
    """A list of single words in lower case, parted in any way."""
    names = to_names(value)
    if not isinstance(names, list):
        return names
    words = (to_word(word) for word in _split(names, r"[\s,;&+|]+|(?<=\w)-(?=\w)"))
    return _without_repeats([word for word in words if word != "and"])


def _unwrapped(item: object) -> object:
    """Some card lists give each name as `{"color": "Red"}` or `{"id": 1, "name": "Red"}`."""
    if not isinstance(item, dict):
        return item
    return next(iter(item.values())) if len(item) == 1 else item.get("name", item)


def _split(items: list[object], separator: str) -> list[object]:
    parts: list[object] = []
    for item in items[:_MOST_PARTS]:
        if isinstance(item, str) and not says_none(item):
            pieces = re.split(separator, item.replace("\uff0f", "/"), maxsplit=_MOST_PARTS)
            parts += map(to_line, pieces)
        else:
            parts.append(to_line(item))
    return _without_repeats([part for part in parts if not is_blank(part) and not says_none(part)])


def _without_repeats(items: list[object]) -> list[object]:
    return list(dict.fromkeys(items)) if all(isinstance(item, str) for item in items) else items


def is_style_tag(written: str) -> bool:
    """Whether it opens one of the tags that `MARKUP` drops, if they are closed."""
    return bool(re.match(rf"(?i)<(?:{'|'.join(_STYLES)})(?:>| [\w-]+=(?!\"\"))", written))


def _unescaped(written: str) -> str:
    if written.isascii() and written.isprintable() and not _MAY_BE_MARKUP.search(written):
        return written
    return _composed(MARKUP.decode(written))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
