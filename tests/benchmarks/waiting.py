"""Measures how long a designer waits, in CPU time. docs/performance.md has the results.

python tests/benchmarks/waiting.py again | edits | memory | growth
"""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import click
import psutil
from platformdirs import user_cache_path
from playing import PROJECT, SHARED, unpacked
from varied_sets import scenarios_for, varied_cards

import cardlang
from cardlang import stored_results
from cardlang.formats.export import export_cards
from cardlang.games import GAMES

SIZES = (150, 1_500)
ASKED_ABOUT = {
    "onepiece": ("OP01-016", "OP02-013", "ST01-004", "OP05-060", "OP09-004", "OP03-099"),
    "dragonball": ("BT1-011", "BT4-005", "BT7-026", "BT9-031", "BT3-033", "BT5-009"),
}
COMMANDS = (
    "check set.yaml",
    "check set.yaml --ignore odd-number",
    "check set.csv",
    "check set.xlsx",
    "check --fix fixed.yaml",
    "check --play set.yaml",
    "fmt --check set.yaml",
    "explain set.yaml",
    "similar NEW-0001 --cards set.yaml",
    "diff set.yaml changed.yaml",
    "import set.csv -o imported.yaml",
    "export set.yaml -o exported.xlsx",
    "print set.yaml -o set.pdf",
    "print set.yaml -o pictures",
    "print set.yaml --to tts -o sheets",
    "try set.yaml",
    "test scenarios.json",
)
EDITS = {
    "a number in a text": (r"(?<=[Dd]raw )\d", lambda n: str(n + 10)),
    "a misspelling": (r"(?<=your )opponent", lambda n: "oponent"),
    "a card's power, and a new line": (r"(?<=  power: )\d+", lambda n: f"{n}000\n"),
    "a card's name": (r"(?<=\n    name: )(?=\w)", lambda n: f"Old{n} "),
}

against_option = click.option("--against", default="ca07e04", show_default=True)
games_option = click.option(
    "--game", "games", type=click.Choice(GAMES), multiple=True, default=GAMES
)


class Machine:
    """Runs any revision as if it were newly installed: with parser tables, and nothing stored."""

    def __init__(self, folder, bytecode):
        """`bytecode` is the folder for compiled code, if any is to be kept."""
        self.folder, self.bytecode = folder, bytecode
        self._cache = folder / "cache" / "cardlang"
        self._cache.mkdir(parents=True)
        for tables in user_cache_path("cardlang").glob("*.tables"):
            (self._cache / tables.name).symlink_to(tables)
        self._environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        self._environment["XDG_CACHE_HOME"] = str(self._cache.parent)
        setting = "PYTHONPYCACHEPREFIX" if bytecode else "PYTHONDONTWRITEBYTECODE"
        self._environment[setting] = str(bytecode or 1)

    def forget(self):
        for store in self._cache.glob("*.readings"):
            store.unlink()

    def start(self, *arguments, tree=PROJECT, **streams):
        environment = self._environment | {"PYTHONPATH": str(tree)}
        command = [sys.executable, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=environment, **streams)

    def cost(self, *arguments, tree=PROJECT):
        """CPU seconds and peak megabytes of a command. Only `print` needs cards with no error."""
        # Through a small process, since a child's peak memory starts at its parent's.
        command = ("-c", _METER, "-m", "cardlang", *arguments)
        with self.start(*command, tree=tree, stdout=subprocess.PIPE) as process:
            seconds, kilobytes, status, errors = json.load(process.stdout)
        if status > (arguments[0] != "print") or "Traceback" in errors:
            raise click.ClickException(f"cardlang {' '.join(map(str, arguments))}: {errors}")
        return seconds, kilobytes / 2**10

    def write(self, name, cards):
        file = self.folder / name
        file.write_bytes(export_cards(cards, file.suffix[1:]))
        return file


_METER = """
import json, resource, subprocess, sys
ran = subprocess.run([sys.executable, *sys.argv[1:]], capture_output=True, text=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([used.ru_utime + used.ru_stime, used.ru_maxrss, ran.returncode, ran.stderr]))
"""


@click.group(help=__doc__)
@click.option("--no-bytecode", is_flag=True, help="Have Python compile cardlang at each start.")
@click.pass_context
def main(ctx, no_bytecode):
    stored_results.keep_results()
    folder = Path(ctx.with_resource(TemporaryDirectory()))
    ctx.obj = Machine(folder, None if no_bytecode else folder / "bytecode")


@main.command()
@against_option
@games_option
@click.option("--rounds", default=3, type=click.IntRange(1, 5))
@click.pass_obj
def again(machine, against, games, rounds):
    """Commands over an unchanged official pool. Each `similar` is for another card."""
    click.echo(f"{'first':>7}{'again':>7}{against[:8]:>9}{'ratio':>7}")
    with unpacked(against) as tree:
        for game in games:
            pool = SHARED / "data" / game / "cards"
            for revision in (PROJECT, tree):  # compiles the code and the grammar
                machine.cost("check", revision / "cardsets", tree=revision)
            for name, calls in {
                "check": [("check", pool)] * (rounds + 1),
                "similar": [("similar", card, "--cards", pool) for card in ASKED_ABOUT[game]],
            }.items():
                machine.forget()
                first, _ = machine.cost(*calls[0])
                pairs = [
                    (machine.cost(*call)[0], machine.cost(*call, tree=tree)[0])
                    for call in calls[1 : rounds + 1]
                ]
                now, then = map(median, zip(*pairs, strict=True))
                ratio = median(b / a for a, b in pairs)
                click.echo(f"{first:7.2f}{now:7.2f}{then:9.2f}{ratio:7.1f}  {game}: {name}")


@main.command()
@against_option
@games_option
@click.pass_obj
def memory(machine, against, games):
    """Peak megabytes for printing 150 official cards as PNG pictures."""
    with unpacked(against) as tree:
        for game in games:
            official = cardlang.load_cards(SHARED / "data" / game / "cards")
            file = machine.write("set.yaml", Random(0).sample(list(official.values()), SIZES[0]))
            for kind in ("png", "tts"):
                call = ("print", file, "--to", kind, "-o", "pictures", "--force")
                now, then = (machine.cost(*call, tree=each)[1] for each in (PROJECT, tree))
                click.echo(f"{now:5.0f} MB against {then:.0f}: {now / then:.2f}  {game}, {kind}")


@contextmanager
def editor(machine, file):
    """Opens a file in the language server. Gives what sends a new text, and the server's clock."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with machine.start("-m", "cardlang", "lsp", **pipes) as server:

        def send(method, awaited, **message):
            body = json.dumps({"jsonrpc": "2.0", "method": method, **message}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            server.stdin.flush()
            while True:
                headers = b"".join(iter(server.stdout.readline, b"\r\n"))
                if awaited in server.stdout.read(int(re.search(rb"\d+", headers)[0])):
                    return

        def change(text):
            document["version"] += 1
            params = {"textDocument": document, "contentChanges": [{"text": text}]}
            send("textDocument/didChange", b"publishDiagnostics", params=params)

        document = {"uri": file.as_uri(), "version": 1}
        send("initialize", b"capabilities", id=1, params={"capabilities": {}})
        opened = document | {"languageId": "yaml", "text": file.read_text("utf-8")}
        send("textDocument/didOpen", b"publishDiagnostics", params={"textDocument": opened})
        try:
            yield change, lambda: sum(psutil.Process(server.pid).cpu_times()[:2])
        finally:
            server.terminate()


@main.command()
@games_option
@click.option("--edits", "count", default=50, help="Each figure is the mean of this many.")
@click.pass_obj
def edits(machine, games, count):
    """Milliseconds for one edit, each in another card, from the editor's message to the answer."""
    click.echo(f"{'CPU':>21}{'by the clock':>21}")
    for game in games:
        cards = varied_cards(game, SIZES[1])
        files = [machine.write(f"{size}.yaml", cards[:size]) for size in SIZES]
        texts = [file.read_text("utf-8") for file in files]
        assert texts[1].startswith(texts[0]), "both files are to get the same edits"
        with editor(machine, files[0]) as few, editor(machine, files[1]) as many:
            for name, (pattern, typed) in EDITS.items():
                began, waited = [cpu() for _, cpu in (few, many)], [0, 0]
                spots = Random(0).choices(list(re.finditer(pattern, texts[0])), k=count // 2)
                # The two take turns, since a host's speed drifts by the second.
                for (number, spot), at in product(enumerate(spots), (0, 1)):
                    text, change = texts[at], (few, many)[at][0]
                    waited[at] -= perf_counter()
                    change(text[: spot.start()] + typed(number) + text[spot.end() :])
                    change(text)
                    waited[at] += perf_counter()
                spent = [cpu() - was for (_, cpu), was in zip((few, many), began, strict=True)]
                pairs = ([1000 * seconds / count for seconds in pair] for pair in (spent, waited))
                columns = "".join(f"{a:8.1f}{b:7.1f}{b / a:6.1f}" for a, b in pairs)
                click.echo(f"{columns}  {game}: {name}")


def timed(work):
    began = process_time()
    work()
    return process_time() - began


@main.command(hidden=True)
def calls():
    """Times the API and the studio's requests, on the set in the working folder."""
    from cardlang.studio.app import create_app
    from cardlang.studio.project import ProjectFolder

    def ask(path, **sent):
        answer = client.open(f"/api/{path}", method="POST" if sent else "GET", json=sent or None)
        assert answer.status_code == 200, answer.text
        return answer.json

    began = process_time()
    client = create_app(ProjectFolder(Path("set.yaml"))).test_client()
    card = next(
        each for each in ask("set")["cards"] if each["values"].get("text") and not each["errors"]
    )
    times = {"studio: open": process_time() - began}
    form = {"key": card["key"], "values": card["values"] | {"power": 7000, "name": "Renamed"}}
    requests = {
        "the set": lambda: ask("set"),
        "check a card": lambda: ask("check", **form),
        "complete": lambda: ask("complete", text="[", offset=1),
        "similar": lambda: ask("similar", **form),
        "save a card": lambda: ask("cards/save", revision=card["revision"], **form),
        "the set, after that": lambda: ask("set"),
        "undo": lambda: ask("undo", skip=False),
        "words": lambda: ask("words"),
        "decks": lambda: (ask("decks"), ask("pool")),
    }
    times |= {f"studio: {name}": timed(work) for name, work in requests.items()}
    stored_results.in_use = None
    library = cardlang.load_cards("set.yaml")
    for name, work in {
        "load_cards": lambda: cardlang.load_cards("set.yaml"),
        "check_files": lambda: cardlang.check_files("set.yaml"),
        "similar": lambda: cardlang.similar(library[card["key"]], library),
    }.items():
        times[f"API, read before: {name}"] = timed(work)
    click.echo(json.dumps(times))


@main.command()
@games_option
@click.option("--only", default="", help="A pattern for the commands to time.")
@click.pass_obj
def growth(machine, games, only):
    """CPU seconds for 150 and 1,500 cards. Only the first command finds nothing stored."""
    machine.cost("try", cardlang.bundled("cardsets") / "saltwind", "SW01-006")  # compiles the code
    for game in games:
        cards = varied_cards(game, SIZES[1])
        machines = [Machine(machine.folder / f"{game}-{size}", machine.bytecode) for size in SIZES]
        for each, size in zip(machines, SIZES, strict=True):
            for name in ("set.yaml", "fixed.yaml", "set.csv", "set.xlsx"):
                each.write(name, cards[:size])
            cheaper = (replace(c, text=c.text.replace("cost of 3", "cost of 2")) for c in cards)
            each.write("changed.yaml", list(cheaper)[:size])
            (each.folder / "scenarios.json").write_text(json.dumps(scenarios_for(cards[:size])))
        for command in (COMMANDS[0], *(c for c in COMMANDS[1:] if re.search(only, c))):
            words = command.split() + ["--force"] * (" -o " in command)
            echo_growth(f"{game}: {command}", *(each.cost(*words)[0] for each in machines))
        if re.search(only, "studio API"):
            few, many = map(times_of_calls, machines)
            for name in few:
                echo_growth(f"{game}: {name}", few[name], many[name])


def times_of_calls(machine):
    with machine.start(Path(__file__).resolve(), "calls", stdout=subprocess.PIPE) as process:
        return json.load(process.stdout)


def echo_growth(name, few, many):
    click.echo(f"{few:7.2f}{many:7.2f}{many / few:6.1f}  {name}")


if __name__ == "__main__":
    main()
