import gc
import signal
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cardlang.cli.main import cli
from cardlang.formats.library import load_cards

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell that runs the suite in the background has it ignore Ctrl+C, and so would the commands
# that tests start and then interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The suite keeps millions of parsed nodes, which the collector would search again and again.
gc.set_threshold(100_000, 20, 100)

REPOSITORY = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of official cards and scenarios, which is not part of the project."""
    folder = REPOSITORY.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("needs the official card data in ../shared, which the project may not ship")
    return folder


@pytest.fixture(scope="session")
def official_cards(shared):
    """The library of official One Piece cards."""
    return load_cards(shared / "data" / "onepiece" / "cards")


@pytest.fixture
def cardlang():
    """Run the command in this process: the result has `exit_code`, `stdout` and `stderr`."""

    def run(*arguments, input=None, env=None):
        return CliRunner().invoke(
            cli,
            [str(argument) for argument in arguments],
            input=input,
            env={"FORCE_COLOR": None, "NO_COLOR": None, **(env or {})},
            catch_exceptions=False,
        )

    return run


@pytest.fixture
def write(tmp_path):
    """Save text or bytes under a name in a scratch folder, and return its path."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save
