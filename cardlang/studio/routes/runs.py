"""Long runs: simulate, compare, build, balance and loops. All are followed in the same way."""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from flask import Blueprint, Response, abort

from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.playtest.batches import simulate
from cardlang.playtest.comparison import compare
from cardlang.playtest.reports import html_page
from cardlang.playtest.reports.contents import outline
from cardlang.playtest.reports.outline import cell_text
from cardlang.playtest.workers import Running
from cardlang.studio.card_versions import versions
from cardlang.studio.desk import Desk, studio
from cardlang.studio.payloads import Json, built_in, maybe_sent, sent
from cardlang.studio.runs import Report, Run, Task
from cardlang.trials.reports import scenario_yaml

if TYPE_CHECKING:
    from cardlang.playtest.reports.contents import Result

routes = Blueprint("runs", __name__)

_MOST_GAMES = 1_000_000
_MOST_EFFORT = 1000
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'; "
    "sandbox allow-same-origin"  # so that the page can fit its frame to it
)
# A process takes a second or two to start, and `build` and `balance` start theirs for each round.
_GAMES_FOR_MORE_PROCESSES = {"random": 400, "heuristic": 400, "planner": 40, "search": 10}
_CARDS_FOR_MORE_PROCESSES = 30
_ROUNDS = 10


class _Plan(NamedTuple):
    task: Task
    """It runs on another thread, and so uses nothing of the request or the desk."""
    games: int
    """In all; 0 for work that is not counted in games."""
    is_long: bool


def _simulate(desk: Desk) -> _Plan:
    (games, bot), rules = _games_and_bot(), desk.rules
    own = desk.typed_list(sent("text", str), sent("title", str))
    opponent = desk.named_list(name) if (name := maybe_sent("opponent", str)) else own
    if typed := maybe_sent("opponentText", str):
        opponent = desk.typed_list(typed, opponent.title)
    drafts = maybe_sent("drafts", dict) or {}
    both = [desk.with_drafts(each.legal_deck(), drafts) for each in (own, opponent)]

    def task(how: Running) -> Report:
        return _report(simulate(both, games, bots=bot, rules=rules, **how))

    return _Plan(task, games, games >= _GAMES_FOR_MORE_PROCESSES[bot])


def _compare(desk: Desk) -> _Plan:
    (games, bot), rules = _games_and_bot(), desk.rules
    typed, saved = desk.form_card().playable(), desk.contents.library.get(sent("key", str))
    decks, pool = desk.legal_decks(), desk.pool

    def task(how: Running) -> Report:
        old, new, rival, why = versions(typed, saved, decks, pool, rules)
        return _report(
            compare(old, new, games=games, bots=bot, rules=rules, **how),
            rival=rival,
            why=why,
            deck=old.name,
            isBuilt=not any(deck in decks for deck in (old, new)),
        )

    return _Plan(task, 2 * games, 2 * games >= _GAMES_FOR_MORE_PROCESSES[bot])


def _build(desk: Desk) -> _Plan:
    from cardlang.playtest.building import build

    (games, bot), rules, pool = _games_and_bot(least=0), desk.rules, desk.pool
    listed = desk.typed_list(sent("text", str))
    if listed.unread:
        raise CardlangError(f"mend the list first: {listed.unread[0]}")
    leaders = [card for card in listed.counts if card.category == "leader" and card in pool]
    if len(leaders) != 1:
        raise CardlangError("a deck is built for one Leader: pick it from the cards first")
    keep = Counter(listed.counts if sent("keep", bool) else None)
    del keep[leaders[0]]

    def task(how: Running) -> Report:
        result = build(leaders[0], pool, keep, games=games, bots=bot, rules=rules, **how)
        return _report(result, text=result.deck_list)

    return _Plan(task, games, games >= _ROUNDS * _GAMES_FOR_MORE_PROCESSES[bot])


def _balance(desk: Desk) -> _Plan:
    from cardlang.playtest.balancing.study import balance

    (games, bot), rules = _games_and_bot(), desk.rules
    own, left_out = desk.set_with_drafts(maybe_sent("drafts", dict) or {})
    others, keys = desk.other_cards, {card.id: key for key, card in own.items()}

    def task(how: Running) -> Report:
        result = balance(own.values(), others, games=games, bots=bot, rules=rules, **how)
        effects = {each.card.id: cell_text(each.effect) for each in result.cards}
        return _report(result, effects=effects, keys=keys, leftOut=left_out)

    return _Plan(task, games, games >= _ROUNDS * _GAMES_FOR_MORE_PROCESSES[bot])


def _loops(desk: Desk) -> _Plan:
    from cardlang.loops import find_loops

    effort, rules = sent("effort", int), desk.rules
    if not 1 <= effort <= _MOST_EFFORT:
        raise CardlangError(f"the effort is from 1 to {_MOST_EFFORT:,}")
    own, left_out = desk.set_with_drafts(maybe_sent("drafts", dict) or {})
    others, keys = desk.other_cards, {card.id: key for key, card in own.items()}

    def task(how: Running) -> Report:
        survey = find_loops(own.values(), others, effort=effort, rules=rules, **how)
        names = {it.id: it.name for loop in (*survey.loops, *survey.finite) for it in loop.cards}
        shown = {"result": survey.as_json(), "names": names, "keys": keys, "leftOut": left_out}
        return Report(shown, scenarios=[loop.scenario for loop in survey.loops])

    return _Plan(task, 0, len(own) * effort >= _CARDS_FOR_MORE_PROCESSES)


_PLANS: dict[str, Callable[[Desk], _Plan]] = {
    "simulations": _simulate,
    "comparisons": _compare,
    "builds": _build,
    "balances": _balance,
    "loops": _loops,
}


def _games_and_bot(least: int = 1) -> tuple[int, str]:
    games, bot = sent("games", int), built_in(sent("bot", str))
    if not least <= games <= _MOST_GAMES:
        raise CardlangError(f"play from {least} to {_MOST_GAMES:,} games")
    return games, bot


def _report(result: "Result", **more: object) -> Report:
    told = outline(result)
    shown = {"result": result.as_json(), "findings": told.findings, "caution": told.caution}
    return Report(shown | more, html_page(result))


def start(kind: str) -> Json:
    task, games, is_long = _PLANS[kind](Desk())
    return {"id": studio().runs.add(kind, Run(task, games, jobs=0 if is_long else 1))}


def progress(kind: str, key: str) -> Json:
    return studio().runs.get(kind, key).as_json()


def cancel(kind: str, key: str) -> Json:
    studio().runs.get(kind, key).cancel.set()
    return {}


def report(kind: str, key: str) -> Response:
    return Response(_finished(kind, key).html, headers={"Content-Security-Policy": _REPORT_POLICY})


def save_scenario(kind: str, key: str) -> Json:
    desk, name, number = Desk(), sent("name", str), sent("number", int)
    found = _finished(kind, key).scenarios
    if not 0 <= number < len(found):
        abort(404, "this run found no such loop")
    if (scenario := found[number]()) is None:
        raise CardlangError("a scenario cannot give the choices that this loop takes")
    file = desk.project.new_file(desk.store, "scenarios", name, ".yaml")
    save(file, scenario_yaml({"game": desk.game, "scenarios": [scenario | {"name": name}]}))
    return {"file": desk.project.name_of(file)}


def _finished(kind: str, key: str) -> Report:
    return studio().runs.get(kind, key).report or abort(404, "this run has not finished")


for _kind in _PLANS:
    for _method, _path, _view in (
        ("POST", "", start),
        ("GET", "/<key>", progress),
        ("POST", "/<key>/cancel", cancel),
        ("POST", "/<key>/scenario", save_scenario)
        if _kind == "loops"
        else ("GET", "/<key>/report", report),
    ):
        routes.add_url_rule(
            f"/{_kind}{_path}", None, _view, methods=[_method], defaults={"kind": _kind}
        )
