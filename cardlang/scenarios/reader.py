"""Reads one scenario: its position, and its steps."""

from collections.abc import Mapping
from dataclasses import replace

from cardlang.formats.diagnostics import Diagnostic, InputError, quoted
from cardlang.formats.document import Document
from cardlang.formats.library import Library
from cardlang.formats.playability import require_sound
from cardlang.games import DEFAULT_GAME, rulebook
from cardlang.language.wording.english import listed
from cardlang.rules.settings import Rules, overlaid
from cardlang.scenarios.driver import Driver, driver
from cardlang.scenarios.facts import Facts
from cardlang.scenarios.fields import Field
from cardlang.scenarios.layout import Layout
from cardlang.scenarios.model import Position, Scenario, Step
from cardlang.scenarios.names import PLAYERS
from cardlang.scenarios.words import WORD_KEYS, Words

DEFAULT_TURN = 3
NO_CHECK = {"expect": {"winner": "none"}}
"""A last step for a scenario that is only to be played, as one that checks nothing is refused."""
_SCENARIO_KEYS = ("name", "source", "rules", *WORD_KEYS, "given", "steps", "notes")


def position_from(
    given: Mapping[str, object],
    cards: Library | None = None,
    game: str = DEFAULT_GAME,
    rules: Rules = None,
) -> Position:
    """The position that a scenario's `given` describes. Raises InputError if it has a mistake."""
    field = Field.root(Document("given", {"given": dict(given)}))["given"]
    return _position(field, driver(game), _words_of(cards, game), rules)


def scenario_from(
    data: Mapping[str, object], cards: Library | None = None, game: str = DEFAULT_GAME
) -> Scenario:
    """A scenario from the mapping that a file would hold. Its mistakes are in its `errors`."""
    root = Field.root(Document("scenario", dict(data)))
    return read_scenario(root, driver(game), _words_of(cards, game))


def _words_of(cards: Library | None, game: str) -> Words:
    library = Library() if cards is None else cards
    return Words(game, lambda: library)


def read_scenario(
    field: Field, game: Driver, words: Words, number: int = 1, rules: Rules = None
) -> Scenario:
    """The scenario's own words and settings lie over those that are given."""
    name, source = (" ".join(str(field[key].value or "").split()) for key in ("name", "source"))
    scenario = Scenario(field.document.file, name or f"scenario {number}", field.place.line, source)
    try:
        field.entries(_SCENARIO_KEYS, "a scenario")
        rules = overlaid(rules, read_rules(field["rules"], game)) or None
        position = _position(field["given"], game, words.within(field), rules)
    except InputError as error:
        return replace(scenario, errors=error.diagnostics)
    facts = game.facts(position.names)
    steps: list[Step] = []
    errors: list[Diagnostic] = []
    for item in field["steps"].items():
        try:
            steps.append(_step(item, game, facts))
        except InputError as error:
            errors += error.diagnostics
    if not errors and not any(step.checks for step in steps):
        hint = 'add a step with "expect" or "illegal"'
        nothing = field["name"].error("checks-nothing", "this scenario checks nothing", hint)
        errors += nothing.diagnostics
    if errors:
        return replace(scenario, errors=tuple(errors))
    return replace(scenario, position=position, steps=tuple(steps))


def read_rules(field: Field, game: Driver) -> Rules:
    """A preset's name or a mapping of settings, which must be the game's."""
    if not field.is_given:
        return None
    rules = field.value
    if not isinstance(rules, dict):
        rules = {"preset": field.text("a preset, or a mapping of settings")}
    for name, value in rules.items():
        require_sound({name: value}, game.game, field[name].place)
    return dict(rules)


def _position(given: Field, game: Driver, words: Words, rules: Rules) -> Position:
    given.entries((*PLAYERS, "turn", "seed"))
    layout = Layout(game.cards, words, rulebook(game.game).rule_table.resolve(rules))
    for player, name in enumerate(PLAYERS):
        side, usual = given[name], (*game.areas, *game.other_keys)
        other_zones = layout.other_zones(side, usual)
        side.entries((*usual, *other_zones), "a player")
        game.lay_out(layout, player, side)
        for zone in other_zones:
            layout.fill(
                player, zone, replace(game.cards.out_of_play, states=("markers",)), side[zone]
            )
    turn = given["turn"].number_or(DEFAULT_TURN, least=1, most=900)
    seed = given["seed"].number_or(0, most=2**63)
    return Position(game.game, tuple(layout.placements), turn, layout.names(), seed, rules)


def _step(field: Field, game: Driver, facts: Facts) -> Step:
    name = _action_of(field, game, ("expect", "illegal"))
    if name == "expect":
        field.entries(("expect",), 'an "expect" step')
        expected = facts.read(field["expect"])
        choices = game.choices(field, facts.names)
        return Step(field, lambda play: play.check(expected), choices, checks=True)
    is_illegal = name == "illegal"
    if is_illegal:
        field = _inner_step(field)
        name = _action_of(field, game, ())
    action, before = game.actions[name], facts.count
    field.entries((name, *action.keys, *game.choices.keys), f"a step with {quoted(name)}")
    move, choices = action.read(field, facts), game.choices(field, facts.names)
    checks = is_illegal or facts.count > before or bool(choices.not_offered)
    return Step(field, move, choices, is_illegal, checks)


def _inner_step(field: Field) -> Field:
    """The choices of an illegal step may stand beside `illegal` as well as under it."""
    inner = field["illegal"]
    if not isinstance(inner.value, dict):
        raise inner.must_be("a step, such as {attack: CARD}")
    beside = {key: value for key, value in field.value.items() if key != "illegal"}
    for key in beside.keys() & inner.value.keys():
        raise field[key].key_error("duplicate-key", f"{quoted(key)} is given twice", "keep one")
    return replace(inner, value=inner.value | beside)


def _action_of(field: Field, game: Driver, checks: tuple[str, ...]) -> str:
    actions = (*game.actions, *checks)
    if not isinstance(field.value, dict):
        hint = f'write "{field.value}: true"' if field.value == "end_turn" else ""
        raise field.must_be(f"a mapping with {listed(actions, 'or')}", hint)
    named = [key for key in field.value if key in actions]
    if len(named) > 1:
        message = f"one step cannot have both {quoted(named[0])} and {quoted(named[1])}"
        raise field[named[1]].key_error("bad-step", message, 'begin a new step with "- "')
    if not named:
        further = [key for action in game.actions.values() for key in action.keys]
        field.entries(list(dict.fromkeys((*actions, *further, *game.choices.keys))), "a step")
        raise field.error("bad-step", f"a step needs {listed(actions, 'or')}")
    return str(named[0])
