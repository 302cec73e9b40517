"""Makes the README's picture of the studio: `python -m cardlang.studio.screenshot FILE`.

It needs Playwright, which the `dev` extra installs, and the system's Chromium or Chrome.
"""

import os
import shutil
import sys
import tempfile
import threading
from pathlib import Path

from cardlang.studio.app import LOOPBACK, serving
from cardlang.studio.project import Project, starter_copy

BROWSER_FLAGS = ("--disable-gpu", "--disable-quic")

_PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_TEXT = (
    "[Blocker]\n"
    "[On Play] If your Leader has the {Dune Caravan} type, rest up to 1 of your opponent's "
    "Characters with a cost of 3 or less."
)


def find_browser() -> str | None:
    named = os.environ.get("CARDLANG_BROWSER")
    return next(filter(None, map(shutil.which, [named] if named else _PROGRAMS)), None)


def take(file: Path, browser: str) -> None:
    from playwright.sync_api import expect, sync_playwright

    with (
        tempfile.TemporaryDirectory() as folder,
        serving(Project(starter_copy(Path(folder))), 0) as server,
        sync_playwright() as playwright,
    ):
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = playwright.chromium.launch(executable_path=browser, args=BROWSER_FLAGS)
        page = chromium.new_page(viewport={"width": 1366, "height": 720})
        page.goto(f"http://{LOOPBACK}:{server.port}/")
        page.get_by_role("button", name="New card").click()
        page.get_by_label("Green").check()
        for label, value in (("Name", "Mirage Caller"), ("Types", "Dune Caravan"), ("Text", _TEXT)):
            page.get_by_label(label, exact=True).fill(value)
        expect(page.locator(".preview")).to_contain_text("3 or less")
        page.wait_for_timeout(1500)  # for the similar cards, which wait for a pause in typing
        page.screenshot(path=file)
        server.shutdown()


if __name__ == "__main__":
    take(Path(sys.argv[1]), find_browser() or sys.exit("this needs Chromium or Chrome on PATH"))
