"""Words for effects that last, and for the values that they change."""

from collections import Counter
from collections.abc import Sequence

from cardlang.kernel.state import NO_CARD, Modifier, State
from cardlang.records.log import Values
from cardlang.records.words import Words, listed, signed

_NEGATED_SORTS = ("keyword", "non-keyword")
_TRAITS = ("name", "type", "attribute", "color")


def change(modifier: Modifier, caption: str = "") -> str:
    """A noun phrase, such as "+2000 power". `caption` is the wording of a rule."""
    aspect, value = modifier.aspect.replace("_", " "), modifier.value
    if aspect == "copy":
        return f"a copy of {value}"
    if aspect == "control" and modifier.card != NO_CARD:
        return "a change of sides"
    if caption or value is None:
        return f'"{caption.rstrip(".") or aspect}"'
    if aspect == "keyword":
        return f"[{value}]"
    if aspect == "negated":
        return "its effects negated"
    if aspect == "negated skill":
        return negated_skill(str(value))
    if aspect == "declared":
        return f"the declared cost {value}"
    if aspect in _TRAITS or isinstance(value, str):
        return f'the {aspect} "{value}"'
    if aspect.startswith(("base ", "fixed ")):
        return f"a {aspect} of {value}"
    return f"{signed(value)} {aspect}"


def negated_skill(which: str) -> str:
    if which in _NEGATED_SORTS:
        return f"its {which} skills negated"
    return "one of its skills negated" if which.startswith("skill ") else f"its [{which}] negated"


def ending(modifier: Modifier, state: State, players: Sequence[str], words: Words) -> str:
    """When it ends, as seen from this turn."""
    if modifier.ends == "never" and modifier.card != NO_CARD:
        return "it leaves the field"
    if modifier.ends in ("never", "game_end"):
        return "the end of the game"
    if modifier.ends == "battle_end":
        return "the end of this battle"
    if modifier.ends == "next_battle_end":
        return "a battle or the turn ends"
    if modifier.ends == "coming_battle_end":
        return "a battle ends"
    if modifier.ends == "one_battle":
        return "the end of its next battle in this turn"
    if modifier.ends == "lapse":
        return "its condition stops being true"
    if modifier.ends.endswith("turn_end") and modifier.can_end_now(state):
        whose = "this"
    else:
        whose = "the next" if modifier.ends_for is None else f"{players[modifier.ends_for]}'s next"
    if moment := words.moments.get(modifier.ends):
        return moment.format(whose=whose)
    return f"{whose} {modifier.ends.replace('_', ' ')}"


def differences(before: Values, after: Values) -> str:
    """Such as "power 5000 → 7000, has [Rush]"."""
    numbers = zip(Values._fields[:3], before, after, strict=False)
    parts = []
    if before.copied != after.copied:
        parts.append(f"a copy of {after.copied.name}" if after.copied else "no longer a copy")
    parts += [f"{stat} {old} → {new}" for stat, old, new in numbers if old != new]
    if gained := _had(after) - _had(before):
        parts.append(f"has {listed([*gained.elements()])}")
    if lost := _had(before) - _had(after):
        parts.append(f"no longer has {listed([*lost.elements()])}")
    if before.negated != after.negated:
        parts.append("effects negated" if after.negated else "effects no longer negated")
    return ", ".join(parts)


def _had(values: Values) -> Counter[str]:
    quoted = [f'"{text.rstrip(".")}"' for text in values.gained]
    return Counter([*(f"[{word}]" for word in values.keywords), *quoted])
