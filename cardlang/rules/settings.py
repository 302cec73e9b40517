"""Rule settings: the points on which tables play a game differently."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardlang.errors import CardlangError
from cardlang.language.spelling import did_you_mean

Rules = str | Mapping[str, Any] | None
"""A preset's name, or settings by name with an optional `preset`. None is the default preset."""

TRUTHS = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


class GameOptions(NamedTuple):
    seed: int
    ask_forced: bool
    rules: Mapping[str, Any]
    """Every rule setting, resolved."""
    zones: tuple[str, ...] = ()
    """A set's own zones that the game has even if none of its cards does."""


class BadRules(CardlangError):
    """A preset, a setting or a value that the game does not have."""


@dataclass(frozen=True, slots=True)
class RuleSetting:
    default: int | bool | str
    allowed: range | tuple[bool, ...] | tuple[str, ...]
    meaning: str


@dataclass(frozen=True, slots=True)
class RuleTable:
    settings: Mapping[str, RuleSetting]
    presets: Mapping[str, Mapping[str, int | bool | str]]
    """How each differs from the defaults."""

    def resolve(self, rules: Rules) -> dict[str, Any]:
        """Every setting with its value."""
        given = {"preset": rules} if isinstance(rules, str) else dict(rules or {})
        given = {_plain(name): value for name, value in given.items()}
        resolved = {name: setting.default for name, setting in self.settings.items()}
        if "preset" in given:
            preset = _known(_plain(given.pop("preset")), self.presets, "a preset of the rules")
            resolved.update(self.presets[preset])
        for name, value in given.items():
            resolved[name] = _value(name, self.settings[_known(name, self.settings)], value)
        return resolved

    def unusual(self, rules: Rules) -> dict[str, Any]:
        """The settings whose values are not their defaults."""
        resolved = self.resolve(rules).items()
        return {name: value for name, value in resolved if value != self.settings[name].default}


def overlaid(base: Rules, chosen: Rules) -> dict[str, Any]:
    """The chosen settings over the others. A chosen preset starts afresh."""
    under, over = ({"preset": r} if isinstance(r, str) else dict(r or {}) for r in (base, chosen))
    return over if "preset" in over else under | over


def _plain(word: object) -> str:
    return str(word).strip().lower().replace("-", "_").replace(" ", "_")


def _known(name: str, choices: Mapping[str, object], what: str = "a rule setting") -> str:
    if name not in choices:
        hint = did_you_mean(name, choices, f"use {', '.join(choices)}")
        raise BadRules(f'"{name}" is not {what}: {hint}')
    return name


def _value(name: str, setting: RuleSetting, value: object) -> int | bool | str:
    word, allowed = _plain(value), setting.allowed
    if isinstance(allowed, range):
        if word.isdecimal() and len(word) < 9 and int(word) in allowed:
            return int(word)
        expected = f"a whole number from {allowed[0]} to {allowed[-1]}"
    elif isinstance(setting.default, bool):
        if word in TRUTHS:
            return TRUTHS[word]
        expected = "yes or no"
    elif word in allowed:
        return word
    else:
        expected = " or ".join(map(str, allowed))
    raise BadRules(f'the rule setting "{name}" is {expected}, not "{value}"')
