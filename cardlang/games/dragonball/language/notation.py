"""Dragon Ball's brackets and symbols, in all the ways that people type them."""

import re
from typing import NamedTuple

from cardlang.language.parsing.lexicon import USES
from cardlang.language.parsing.tokens import UNKNOWN, Lexicon, Symbol, Token, reminder_key, tidy

COLORS = ("red", "blue", "green", "yellow", "black", "white")
TIMINGS = {
    "auto": "Auto",
    "permanent": "Permanent",
    "activate": "Activate",
    "activate_main": "Activate: Main",
    "activate_battle": "Activate: Battle",
    "counter": "Counter",
    "counter_attack": "Counter: Attack",
    "counter_battle_attack": "Counter: Battle Card Attack",
    "counter_play": "Counter: Play",
    "counter_counter": "Counter: Counter",
}
KEYWORDS = (
    "Barrier", "Blocker", "Critical", "Deflect", "Double Strike", "Triple Strike",
    "Quadruple Strike", "Victory Strike", "Dragon Ball", "Dual Attack", "Triple Attack",
    "Energy-Exhaust", "Field", "Heroic", "Villainous", "Indestructible", "Invoker", "Offering",
    "Revenge", "Servant", "Super Combo", "Ultimate", "Unique", "Warrior of Universe 7", "Wormhole",
)  # fmt: skip


class Form(NamedTuple):
    """What a keyword skill is printed with."""

    number: bool = False
    colors: bool = False
    cards: int = 0
    effect: bool = False
    family: str = ""
    """A keyword that it also counts as."""


SKILLS = {
    "Aegis": Form(colors=True),
    "Alliance": Form(colors=True, effect=True),
    "Arrival": Form(colors=True),
    "Awaken": Form(effect=True),
    "Awaken: Surge": Form(effect=True, family="Awaken"),
    "Dark Over Realm": Form(number=True),
    "Empower": Form(number=True, colors=True),
    "Evolve": Form(cards=1),
    "EX-Evolve": Form(cards=1, family="Evolve"),
    "Xeno-Evolve": Form(cards=1, family="Evolve"),
    "Over Realm": Form(number=True),
    "Overlord": Form(),
    "Rejuvenate": Form(),
    "Revive": Form(colors=True),
    "Successor": Form(),
    "Swap": Form(number=True, cards=1),
    "Union-Absorb": Form(effect=True, family="Union"),
    "Union-Fusion": Form(cards=2, family="Union"),
    "Union-Potara": Form(cards=2, family="Union"),
    "Wish": Form(effect=True),
    "Z-Awaken": Form(cards=1),
    "Z-Stack": Form(number=True, cards=1),
}
MODIFIERS = {
    "Limit": "LIMIT", "Bond": "BOND", "Burst": "BURST", "Sparking": "SPARKING",
    "Spirit Boost": "BOOST",
}  # fmt: skip
X = "X"
"""In place of a number of markers."""
TAGS = frozenset({"TIMING", "SKILL", "MARKER_COST", "USES", "PREFIX", *MODIFIERS.values()})


class Skill(NamedTuple):
    name: str
    number: int | None = None
    colors: tuple[str, ...] = ()

    @property
    def signature(self) -> str:
        """All that stands in its brackets."""
        blend = "/".join(color.capitalize() for color in COLORS if color in self.colors)
        number = "" if self.number is None else str(self.number)
        return " ".join(filter(None, (self.name, blend, number)))


_FIXED: dict[str, list[Symbol]] = {
    **{reminder_key(printed): [("TIMING", timing)] for timing, printed in TIMINGS.items()},
    **{reminder_key(keyword): [("KEYWORD", keyword)] for keyword in KEYWORDS},
    "spiritboostx": [("BOOST", X)],
    "activatemainbattle": [("TIMING", "activate_main"), ("/", "/"), ("TIMING", "activate_battle")],
    **{key: [symbol] for key, symbol in USES.items()},
}
_NAMES = {reminder_key(name): name for name in (*SKILLS, *MODIFIERS, "Union")}
_COLOR = "|".join(COLORS)
_PARTS = re.compile(rf"(.*?)((?:{_COLOR})*)(\d{{0,2}})")
_EMPOWER = re.compile(rf"empower(?:(?:{_COLOR})\d{{1,2}}){{2,}}")
_STARTERS = (
    "A|An|The|That|Those|This|These|Your|Their|All|Each|If|When|Then|Play|Choose|Remove|Create"
)
_TOKEN = rf"(?-i:(?!(?:{_STARTERS})\b)(?:[A-Z][\w.'-]*\ ){{1,4}})(?<!Card\ )(?=tokens?\b)"
_WITH_CARDS = "|".join(re.escape(name) for name, form in SKILLS.items() if form.cards)
_GAINED = rf"""(?<=following\ effect[:－-]\n)[•・･](?P<listed>\ *\[[^\n]*)
  | (?:(?<=gain)|(?<=gains))[ ]
    (?P<gained>\ *\[(?:{_WITH_CARDS})[\ \d]*\][^:\n\[]*:[^\n]*?)
    (?=\ *\.?\ *(?:\n|\Z)|\ (?:for\ the|until)\ )"""
"""A keyword skill that is gained with its parts needs no quotation marks."""
_NOTATION = re.compile(
    rf"""{_GAINED}
      | \[\ *(?P<markers>[+-]?\ *\d{{1,2}}|-\ *X)\ *\]
      | \[(?P<bracketed>[^\[\]\n]*[^\[\]\s][^\[\]\n]*)\]
      | \{{(?P<name>[^{{}}\n]*[^{{}}\s][^{{}}\n]*)\}}
      | (?:<<|[《≪«])(?P<trait>[^<>《》≪≫«»\n]+)(?:>>|[》≫»])
      | [<〈〈](?P<character>[^<>〈〉〈〉\n]+)[>〉〉]
      | \(\((?P<doubled_orb>{_COLOR})\)\) | \(\ *(?P<orb>{_COLOR})\ *\)
      | \((?P<only_this>and\ only\ this\ card)\)
      | (?P<variable>\(\ *X\ *\))
      | (?P<circled>[①-⑳]) | \(\ *(?P<typed_circle>\d{{1,2}})\ *\)
      | (?P<token_rule>\()(?={_TOKEN}tokens?\ ha(?:s|ve)\b)
      | (?P<numbered_token>{_TOKEN})tokens?(?:\.(?=.*\)\ *$))?\ *\((?=\d+\ power)
      | (?P<token>{_TOKEN})tokens?\b
      | card\ number\ +(?:of\ +)?(?P<card_number>\w+(?:-\w+)+)
      | (?P<dash>[―ー?]) | (?P<bullet>･)
  """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)


def with_colors(name: str, colors: tuple[str, ...]) -> str:
    """The name of a keyword skill with just these colours."""
    return f"{name} {'/'.join(color.title() for color in COLORS if color in colors)}"


def colored_names(tokens: list[Token]) -> dict[str, str]:
    """By plain name, the skills said with colours: [Arrival Red/Blue] is not just any [Arrival]."""
    said = [it for token in tokens if isinstance(it := token.value, Skill) and it.colors]
    return {skill.name: with_colors(skill.name, skill.colors) for skill in said}


def _bracketed(printed: str) -> list[Symbol]:
    key = reminder_key(printed)
    if key in _FIXED:
        return _FIXED[key]
    if _EMPOWER.fullmatch(key):
        return _empower(key)
    parts = _PARTS.fullmatch(key)
    assert parts is not None
    name, colors = _NAMES.get(parts[1]), tuple(re.findall(_COLOR, parts[2]))
    number = int(parts[3]) if parts[3] else None
    if name is None:
        return [(UNKNOWN, f"[{printed}]")]
    if name in MODIFIERS and number is not None and not colors:
        return [(MODIFIERS[name], number)]
    return [("SKILL", Skill(name, number, colors))]


def _empower(key: str) -> list[Symbol]:
    """[Empower Red 3/Blue 2] is a skill for each number, of which one is used (22-45-3-1)."""
    colors: dict[int, tuple[str, ...]] = {}
    for color, number in re.findall(rf"({_COLOR})(\d+)", key):
        colors[int(number)] = (*colors.get(int(number), ()), color)
    return [("SKILL", Skill("Empower", number, each)) for number, each in colors.items()]


def _symbols(match: re.Match[str]) -> list[Symbol]:
    group = match.lastgroup or ""
    found = match[group]
    match group:
        case "gained" | "listed":
            return [("ABILITY", found)]
        case "only_this":
            return [(word, word) for word in found.lower().split()]
        case "markers":
            return [("MARKER_COST", X if found[-1] in "xX" else int(found.replace(" ", "")))]
        case "bracketed":
            return _bracketed(found)
        case "name":
            return [("NAME", spaced_name(found))]
        case "trait":
            return [("TYPE", spaced_name(found))]
        case "character":
            return [("CHARACTER", spaced_name(found))]
        case "orb" | "doubled_orb":
            return [("ORB", found.lower())]
        case "variable":
            return [("VARIABLE", "")]
        case "circled":
            return [("CIRCLED", ord(found) - ord("①") + 1)]
        case "typed_circle":
            return [("CIRCLED", int(found))]
        case "token_rule":
            return [("TOKEN_RULE", "")]
        case "token":
            return [("TOKEN", f"{tidy(found)} Token")]
        case "numbered_token":
            token = ("TOKEN", f"{tidy(found)} Token")
            return [token, ("TOKEN_RULE", ""), token, ("have", "have")]
        case "card_number":
            return [("CARD_NUMBER", found.upper())]
        case "dash":
            return [("-", "-")]
        case "bullet":
            return [("BULLET", "")]
    return [(UNKNOWN, match[0])]


def plain_skill(signature: str) -> str:
    """A keyword without the number and colours in its brackets."""
    ((_, skill), *_) = _bracketed(signature)
    return skill.name if isinstance(skill, Skill) else signature


def spaced_name(name: str) -> str:
    """Printings differ in the spaces around a name's colon."""
    return re.sub(r" ?: ?", ": ", tidy(name))


_REMINDERS = (
    "[Counter] is activated from your hand by paying the card's energy cost.",
    "Cards stacked under the card are placed in the Drop Area.",
    "Cards stacked under other cards are placed in the Drop Area.",
    "If a Battle Card's power falls to 0 or less, it is KO-ed.",
    "If a card's power falls to 0 or less, it is KO-ed.",
    "You must pay the specified cost even if it exceeds the reduced energy cost.",
    "While this card is on top of another card, the card underneath it is not treated as a Battle"
    " Card and can't activate any of its skills.",
)

LEXICON = Lexicon(
    _NOTATION,
    _symbols,
    frozenset(map(reminder_key, _REMINDERS)),
    explained=(TAGS | {"KEYWORD"}) - {"TIMING", "USES"},
)
