"""Long runs give the API's numbers, can be cancelled, and end with the studio."""

import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import time
from dataclasses import replace
from urllib.request import Request, urlopen

import pytest

import cardlang
from cardlang.playtest import workers
from cardlang.scenarios import run_scenarios
from cardlang.studio.routes import runs

LOOPING = "[Activate: Main] ①: Set up to 2 of your DON!! cards as active."
ENDLESS = 1_000_000


class Run:
    def __init__(self, studio, kind, **details):
        started = studio.post(kind, **{"bot": "heuristic"} | details)
        self.studio, self.path = studio, f"{kind}/{started['id']}"

    def until(self, key):
        while not (run := self.studio.get(self.path))[key]:
            assert run["error"] is None
            time.sleep(0.02)
        return run[key]

    def report(self):
        return self.until("report")

    def cancelled(self):
        self.studio.post(f"{self.path}/cancel")
        return self.report()

    def page(self):
        self.report()
        return self.studio.raw.get(f"/api/{self.path}/report").text


def numbers(result):
    """All of a result, or of its JSON, but the time that it took."""
    data = result if isinstance(result, dict) else json.loads(json.dumps(result.as_json()))
    return data | {"seconds": None}


def own_deck(studio):
    return next(deck for deck in studio.get("decks")["decks"] if not deck["example"])


def loaded(starter, listed):
    cards = cardlang.load_cards(starter)
    return cards, replace(cardlang.load_deck(starter / listed["name"], cards), name=listed["title"])


def compared(studio, key, games=2, **changes):
    values = studio.card("HB01-002" if key == "new" else key)["values"] | changes
    return Run(studio, "comparisons", key=key, values=values, games=games)


@pytest.fixture
def saltwind(connect, starter):
    studio = connect(starter)
    yield studio
    studio.raw.application.extensions["studio"].stop()


@pytest.fixture
def two_processes(monkeypatch):
    """On any machine, and however few the games. It gives the size of each pool that is made."""
    sizes, processes = [], workers._processes
    monkeypatch.setattr(workers, "cores", lambda: 2)
    monkeypatch.setattr(workers, "_processes", lambda *it: sizes.append(it[1]) or processes(*it))
    monkeypatch.setitem(runs._GAMES_FOR_MORE_PROCESSES, "heuristic", 1)
    return sizes


def test_a_simulation_on_two_processes_gives_the_apis_numbers(saltwind, starter, two_processes):
    listed = own_deck(saltwind)
    run = Run(saltwind, "simulations", text=listed["text"], title=listed["title"], games=12)
    _, deck = loaded(starter, listed)
    expected = cardlang.simulate([deck, deck], 12, bots="heuristic")
    assert numbers(run.report()["result"]) == numbers(expected)
    assert (two_processes, multiprocessing.active_children()) == ([2], [])


def test_a_cancelled_comparison_on_two_processes_has_the_games_so_far(saltwind, two_processes):
    run = compared(saltwind, own_deck(saltwind)["ids"][-1], ENDLESS, cost=0)
    played = run.until("done")
    assert len(multiprocessing.active_children()) == 2
    result = run.cancelled()["result"]
    assert result["cancelled"] and played <= result["games"] < ENDLESS
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(sys.platform != "linux", reason="it finds processes in /proc")
def test_ctrl_c_ends_the_studio_and_every_process_of_its_run(saltwind, starter):
    program = "from cardlang.cli.main import main; from cardlang.playtest import workers; "
    program += "workers.cores = lambda: 2; main()"
    command = [sys.executable, "-uc", program, "studio", starter, "--no-open", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, start_new_session=True, **pipes) as server:
        try:
            address = re.search(r"http\S+/", server.stdout.readline())[0] + "api/simulations"
            body = {"text": own_deck(saltwind)["text"], "title": "", "bot": "random"}
            sent = json.dumps(body | {"games": ENDLESS}).encode()
            key = json.load(urlopen(Request(address, sent, {"Content-Type": "application/json"})))
            while not (run := json.load(urlopen(f"{address}/{key['id']}")))["done"]:
                assert run["error"] is None
                time.sleep(0.05)
            assert len(living_in(server.pid)) >= 3
            server.send_signal(signal.SIGINT)
            # Its processes hold the pipes too, so these end only when the last of them has.
            assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)
        finally:
            for left in living_in(server.pid):
                os.kill(left, signal.SIGKILL)


def living_in(group):
    found = []
    for pid in map(int, filter(str.isdecimal, os.listdir("/proc"))):
        try:
            found += [pid] * (os.getpgid(pid) == group)
        except ProcessLookupError:
            continue
    return found


def test_a_changed_card_is_compared_in_a_deck_that_has_it(saltwind, starter):
    listed = own_deck(saltwind)
    report = compared(saltwind, key := listed["ids"][-1], 4, cost=0).report()
    decks = saltwind.get("decks")["decks"]
    cards, old = loaded(starter, next(each for each in decks if each["title"] == report["deck"]))
    changed = (replace(card, cost=0) if card.id == key else card for card in old.cards)
    expected = cardlang.compare(old, replace(old, cards=tuple(changed)), games=4, bots="heuristic")
    assert numbers(report["result"]) == numbers(expected)
    assert report["result"]["changes"] == {key: f"cost {cards[key].cost} -> 0"}
    assert (report["rival"], report["isBuilt"]) == ("the saved card", False)
    assert report["caution"] == expected.caution


@pytest.mark.parametrize(
    ("key", "changes", "rival", "why", "changed"),
    [
        ("HB01-002", {"power": 9000}, "the saved card", "", "power 4000 -> 9000"),
        ("HB01-001", {"life": 5}, "the saved card", "", "life 4 -> 5"),
        ("new", {"id": "HB01-009"}, "what would", "There is no saved card", "copies 0 -> 4"),
        ("HB01-002", {"name": "Deckhand"}, "what would", "It plays as", "copies 0 -> 4"),
        ("HB01-002", {"colors": ["blue"]}, "what would", "It no longer fits", "copies 0 -> 4"),
        ("HB01-001", {}, "a plain Leader", "It plays as", "copies 0 -> 1"),
    ],
)
def test_a_card_with_no_deck_is_set_against_what_it_would_replace(
    studio, key, changes, rival, why, changed
):
    report = compared(studio, key, 1, **changes).report()
    assert report["rival"].startswith(rival) and report["why"].startswith(why)
    assert report["result"]["changes"][changes.get("id", key)] == changed
    assert (report["isBuilt"], report["result"]["pairs"]) == (True, 1)


def test_a_simulation_plays_the_cards_as_they_are_typed(bundled_studio):
    deck = own_deck(bundled_studio)
    values = bundled_studio.card(key := deck["ids"][-1])["values"]
    usual = {"text": deck["text"], "title": "<i>", "games": 2, "bot": "heuristic"}
    page = Run(
        bundled_studio, "simulations", **usual, drafts={key: values | {"name": "Typed"}}
    ).page()
    assert "Typed" in page and "&lt;i&gt;" in page
    broken = {key: values | {"text": "Drow"}}
    refusal = bundled_studio.post("simulations", 400, **usual, drafts=broken)
    assert f"{values['name']} is not saved" in refusal["error"]


def test_a_deck_is_built_around_the_cards_that_are_listed(saltwind, starter):
    cards, deck = loaded(starter, own_deck(saltwind))
    text = f"1x{deck.leader.id}\n1x{deck.cards[0].id}\n"
    report = Run(saltwind, "builds", text=text, keep=True, games=10).report()
    expected = cardlang.build(deck.leader, cards, {deck.cards[0]: 1}, games=10, bots="heuristic")
    assert (numbers(report["result"]), report["text"]) == (numbers(expected), expected.deck_list)
    for listed, cause in (("", "one Leader"), (text + "4xSW01-99\n", "mend the list")):
        refusal = saltwind.post("builds", 400, text=listed, keep=True, games=0, bot="random")
        assert cause in refusal["error"]


def test_balance_ranks_the_set_as_it_is_typed_less_its_broken_cards(studio, harbor, starter):
    dockhand, flare = (studio.card(key)["values"] for key in ("HB01-002", "HB01-003"))
    drafts = {"HB01-002": dockhand | {"cost": 1}, "HB01-003": flare | {"text": "Drow"}}
    report = Run(studio, "balances", games=12, drafts=drafts).report()
    own = cardlang.load_cards(harbor)
    cards = [own["HB01-001"], replace(own["HB01-002"], cost=1)]
    expected = cardlang.balance(cards, cardlang.load_cards(starter), games=12, bots="heuristic")
    assert (numbers(report["result"]), report["leftOut"]) == (numbers(expected), ["HB01-003"])


def test_a_loop_is_found_and_saved_as_a_scenario(studio, harbor):
    studio.save(studio.card("HB01-002"), text=LOOPING)
    run = Run(studio, "loops", effort=1)
    assert [loop["cards"] for loop in run.report()["result"]["loops"]] == [["HB01-002"]]
    studio.post(f"{run.path}/scenario", 404, name="Round", number=1)
    file = studio.post(f"{run.path}/scenario", name="Round", number=0)["file"]
    assert [result.message for result in run_scenarios([harbor.parent / file], [])] == [""]


@pytest.mark.parametrize("kind", ["simulations", "comparisons", "builds", "balances", "loops"])
def test_a_run_that_is_cancelled_at_once_still_reports(saltwind, kind, monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    deck = own_deck(saltwind)
    card = {"key": deck["ids"][-1], "values": saltwind.card(deck["ids"][-1])["values"]}
    details = {"text": deck["text"], "title": "", "keep": False, "effort": 1, "games": 240}
    report = Run(saltwind, kind, **card, **details, bot="search").cancelled()
    assert report["result"]["cancelled"]


def test_a_new_run_cancels_only_an_earlier_one_of_its_kind(saltwind, monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    deck = own_deck(saltwind)
    first = Run(saltwind, "simulations", text=deck["text"], title="", games=ENDLESS)
    Run(saltwind, "builds", text=deck["text"], keep=True, games=0).report()
    assert not saltwind.get(first.path)["isCancelled"]
    Run(saltwind, "simulations", text=deck["text"], title="", games=1).report()
    assert first.report()["result"]["cancelled"]
