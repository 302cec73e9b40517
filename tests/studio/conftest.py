import os
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from cardlang.games import GAMES
from cardlang.studio.app import create_app, serving
from cardlang.studio.project import ProjectFolder, starter_copy

BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
BROWSER_FLAGS = ("--disable-gpu", "--disable-quic")
PATIENCE = 30_000  # milliseconds

HARBOR = """\
# The harbour set. Keep it small.
game: onepiece
set: {code: HB01, name: Harbor Lights}
cards:
  - id: HB01-001
    name: Harbormaster Inés
    category: leader
    colors: Red/Green   # as typed
    life: 4
    power: 5,000

  # Our best common.
  - id: HB01-002
    name: Dockhand
    category: character
    colors: [red]
    cost: 2   # was 3
    power: 4000
    notes: ask about the hat
    text: |
      [On Play] Draw 1 card.

  - {id: HB01-003, name: Flare, category: event, colors: red, cost: 1, text: "[Main] Draw 1 card."}
"""


class Client:
    """Calls the server as a page does. A call that is refused fails the test, unless it says so."""

    def __init__(self, path, set_name=""):
        self.project = ProjectFolder(path)
        self.raw = create_app(self.project).test_client()
        self._query = {"set": set_name}

    def get(self, path, status=200, **query):
        return self._json(self.raw.get(f"/api/{path}", query_string=self._query | query), status)

    def post(self, path, status=200, **body):
        return self._json(
            self.raw.post(f"/api/{path}", query_string=self._query, json=body), status
        )

    def card(self, key):
        return next(card for card in self.get("set")["cards"] if card["key"] == key)

    def save(self, card, status=200, **changes):
        values = card["values"] | changes
        return self.post(
            "cards/save", status, key=card["key"], revision=card["revision"], values=values
        )

    def undo(self, status=200, way="undo"):
        change = self.get("set")[way]
        self.post(way, status, id=change["id"])
        return change["title"]

    def _json(self, response, status):
        assert response.status_code == status, response.text
        return response.json


@pytest.fixture
def connect():
    return Client


@pytest.fixture
def harbor(write):
    return write("project/harbor.yaml", HARBOR)


@pytest.fixture
def studio(harbor):
    return Client(harbor)


@pytest.fixture
def starter(tmp_path):
    """A copy of the bundled sets."""
    return starter_copy(tmp_path)


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture
def set_name(starter, game):
    """The name of the bundled set of each game."""
    sets = ProjectFolder(starter).sets
    return next(name for name, store in sets.items() if store.contents().game == game)


@pytest.fixture
def bundled_studio(starter, set_name):
    return Client(starter, set_name)


@pytest.fixture(scope="module")
def browser():
    named = os.environ.get("CARDLANG_BROWSER")
    program = next(filter(None, map(shutil.which, [named] if named else BROWSERS)), None)
    if program is None:
        why = "needs Chromium or Chrome on PATH, or named by CARDLANG_BROWSER"
        (pytest.fail if os.environ.get("CARDLANG_REQUIRE_BROWSER") else pytest.skip)(why)
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)


@pytest.fixture
def visit(browser):
    """Open a page of a studio on this path. A script's error, or a pop-up, fails the test."""
    troubles = []

    def pages():
        path, address = yield
        with serving(ProjectFolder(path), 0) as server:
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            base_url = f"http://127.0.0.1:{server.port}"
            with browser.new_context(base_url=base_url, reduced_motion="reduce") as context:
                page = context.new_page()
                page.set_default_timeout(PATIENCE)
                page.on("pageerror", lambda error: troubles.append(error.stack or error.message))
                page.on("dialog", lambda dialog: troubles.append(dialog.message))
                page.goto(address)
                yield page
            server.shutdown()

    opened = pages()
    next(opened)
    yield lambda path, address="/": opened.send((path, address))
    next(opened, None)
    assert troubles == []
