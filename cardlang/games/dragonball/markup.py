"""Dragon Ball text as card lists publish it, turned into what a designer would type."""

import re
import unicodedata

from cardlang.formats.document import Escapes
from cardlang.formats.values import MARKUP, is_style_tag
from cardlang.games.dragonball.language.notation import COLORS

ORB_IMAGE = re.compile(rf"(?i)({'|'.join(COLORS)})_ball")

_NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
)
_TYPED = (
    {"《": "<<", "》": ">>", "≪": "<<", "≫": ">>", "【": "[", "】": "]", "’": "'"}
    | dict.fromkeys("\u3008\u2329", "<")
    | dict.fromkeys("\u3009\u232a", ">")
    | dict.fromkeys("・･", "•")
    | dict.fromkeys("ー‐", "-")
    | {"―": "—"}
)
# A browser took some names for tags: it put them in lower case, and closed them.
_MANGLED = r'<[a-z][\w.\'-]{2,40}(?: [^\s<>="]{1,40}="")*>'
_PATTERN = "|".join(
    [
        MARKUP.pattern.removeprefix("(?i)"),
        r"<img\b[^<>]{0,500}>",
        rf"(?-i:{_MANGLED}|</[a-z][\w.'-]{{2,40}}>)",
        r"(?-i:\[[a-z][a-z\d :/_-]{1,40}\])",
        r"(?<= )\n(?=\w)",
        f"[{''.join(_TYPED)}①-⑳\uff01-\uff5e\u3000]",
    ]
)


def _typed(written: str) -> str:
    if written in _TYPED:
        return _TYPED[written]
    if re.fullmatch(MARKUP.pattern, written):
        return MARKUP.decode(written)
    if written.lower().startswith("<img"):
        return _image(written)
    if written.startswith("</") or is_style_tag(written):
        return ""
    if written.startswith("<"):
        name = written.replace('=""', "")
        return re.sub(r"(?<![\w'])[a-z]", lambda first: first[0].upper(), name)
    if written.startswith("["):
        orb = ORB_IMAGE.search(written)
        return f"({orb[1].title()})" if orb else _keyword(_capitalised(written[1:-1]))
    plain = unicodedata.normalize("NFKC", written.replace("\n", " "))
    return f"({plain})" if "①" <= written <= "⑳" else plain


def _image(tag: str) -> str:
    """An image that says nothing is left as it is, for the parser to refuse."""
    if orb := ORB_IMAGE.search(tag):
        return f"({orb[1].title()})"
    alt = re.search(r"""\balt=(["'])(.+?)\1""", tag)
    if alt is None or alt[2][0] in "\"'":
        return tag
    if alt[2] in _NUMBERS:
        return f"({_NUMBERS.index(alt[2])})"
    return "(X)" if alt[2] == "X" else _keyword(alt[2].removeprefix("UNISON "))


def _capitalised(keyword: str) -> str:
    return re.sub(r"\b(?!per\b|turn\b|of\b)[a-z]", lambda first: first[0].upper(), keyword)


def _keyword(name: str) -> str:
    with_colon = re.sub(r"^(Activate|Counter) (?=\w)", r"\1: ", name)
    return f"[{with_colon}]"


PUBLISHED_MARKUP = Escapes(f"(?i){_PATTERN}", _typed)
