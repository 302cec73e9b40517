"""Nothing that scripts rely on goes away. See docs/extending.md.

`surface/` has one promise a line. To record new ones: CARDLANG_RECORD=1 pytest tests/compatibility
"""

import inspect
import json
import re
import shutil
from contextlib import chdir
from pathlib import Path

import click
import pytest

import cardlang as api
from cardlang.cli.main import cli
from cardlang.studio.app import create_app
from cardlang.studio.project import ProjectFolder

HERE = Path(__file__).parent
FIRST_RELEASE = sorted((HERE / "format1").iterdir())

BUILT_BY_CALLERS = ("CardDefinition", "Deck", "Option")
# The rest of these classes is for the engine, the readers and the bundled bots.
ONLY_MEMBERS = {
    "Game": {"answer", "concede", "decision", "fork", "outcome", "view"},
    "Library": {"diagnostics"},
    "View": {
        "abilities", "attacker", "cards", "decision", "modifiers", "outcome", "piles", "player",
        "target", "turn", "turn_player",
    },
}  # fmt: skip

CALLS = [
    "check mistakes.yaml deck.txt",
    "check set.yaml --play",
    "explain set.yaml",
    "explain mistakes.yaml",
    "explain --text Nonsense",
    "try {card}",
    "test scenarios.yaml --coverage",
    "test failing.yaml",
    "simulate deck.txt deck.txt --games 2 --seed 1 --bots random,random --jobs 1",
    "compare deck.txt --change {card}:power=9000 --games 2 --seed 1 --bots random,random --jobs 1",
    "balance set.yaml --games 2 --bots random --jobs 1",
    "build {leader} --cards set.yaml --games 10 --bots random --jobs 1",
    "loops changed.yaml",
    "similar {card} --cards changed.yaml",
    "play --resume game.json --turn 3",
    "replay game.json",
    "replay game.json --turn 3",
    "replay deck.txt",
    "print set.yaml --card {card} -o cards.pdf",
    "fmt set.yaml --diff",
    "diff set.yaml changed.yaml",
    "init new",
    "import sheet.csv -o imported.yaml",
    "export set.yaml -o exported.csv",
    "demo --games 1",
]
# What lies under these keys is another command's JSON, or is named by the data.
OPAQUE = re.compile(r"demo sets\[\]\.\w+|simulate (endings|turns)|compare changes")
ZONE = re.compile(r"(?<=piles\[\]\.)\w+(?=\[)")


@pytest.fixture
def keeps(is_recording):
    def compare(topic, offered):
        file = HERE / "surface" / f"{topic}.txt"
        promised = set(file.read_text("utf-8").splitlines())
        if is_recording:
            file.write_text("".join(f"{line}\n" for line in sorted(promised | offered)), "utf-8")
        gone = sorted(promised - offered)
        assert promised or is_recording
        assert not gone, "released, and now gone:\n" + "\n".join(gone)
        return promised

    return compare


def arguments(name, function):
    """A caller may give each by its name or its place, and leave out those with a default."""
    every = inspect.signature(function).parameters.values()
    taken = [each for each in every if each.name != "self" and each.kind is not each.VAR_KEYWORD]
    yield f"{name}()"
    for place, parameter in enumerate(taken, 1):
        yield f"{name}({parameter.name})"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            yield f"{name}({parameter.name}) in place {place}"
        if parameter.default is not parameter.empty:
            yield f"{name}({parameter.name}) optional"


def members(name, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("cardlang")]
    yield from (f"{name} is a {b.__name__}" for b in ours[1:] if b.__name__ in api.__all__)
    found = {member for base in ours for member in (*vars(base), *inspect.get_annotations(base))}
    if inspect.isfunction(kind.__init__):
        source = "".join(map(inspect.getsource, ours))
        found |= set(re.findall(r"self\.(\w+)(?::[^=\n]+)? = ", source))
    for member in found & ONLY_MEMBERS.get(name, found):
        if not member.startswith("_"):
            yield f"{name}.{member}"
            if inspect.isfunction(method := getattr(kind, member, None)):
                yield from arguments(f"{name}.{member}", method)


def test_the_python_api(keeps):
    offered = set(api.__all__)
    for name in api.__all__:
        value = getattr(api, name)
        if inspect.isclass(value):
            offered.update(members(name, value))
        if inspect.isfunction(value) or name in BUILT_BY_CALLERS:
            offered.update(arguments(name, value))
    promised = keeps("api", offered)
    newly_required = [
        line
        for line in offered - promised
        if (call := re.fullmatch(r"(.+)\(\w+\)", line))
        and f"{call[1]}()" in promised
        and f"{line} optional" not in offered
    ]
    assert newly_required == [], "a new argument needs a default"


def test_the_manual_gives_arguments_their_real_names():
    page = (HERE.parent.parent / "docs" / "api.md").read_text("utf-8")
    rows = "".join(re.findall(r"(?m)^\| ([^|]+)", page))
    calls = re.findall(r"`(game\.)?(\w+)\((.*?)\)`", rows)
    assert len(calls) > 20
    for method, name, written in calls:
        real = list(inspect.signature(getattr(api.Game if method else api, name)).parameters)
        named = re.findall(r"(?:^|, )(\w+)", written)
        assert real[bool(method) :][: len(named)] == named, name


def test_what_the_api_returns_has_its_documented_attributes(project):
    cards = api.load_cards("cardlang.toml")
    deck = api.load_deck("deck.txt", cards)
    rules = api.load_log("game.json").rules
    report = api.check_files(["set.yaml"], cards=["sheet.csv"])
    assert report.ok == report.cards > 0 == report.errors
    assert {each.code for each in report.diagnostics} <= {"draft-wording"}
    trial = api.try_card(deck.cards[0])
    assert trial.ok and all(each.verdict and each.runs for each in trial.abilities)
    assert {(each.ok, each.message) for each in api.run_scenarios("scenarios.yaml")} == {(True, "")}
    bots = ["random", "random"]
    batch = api.simulate([deck, deck], 2, 1, bots, rules).as_json()
    assert (sum(batch["wins"]) + batch["draws"], batch["errors"]) == (2, 0)
    same = api.compare(deck, deck, [deck], games=2, bots=bots, rules=rules).as_json()
    assert (same["difference"]["value"], same["errors"]) == (0, 0)


def commands():
    return {name: cli.get_command(None, name) for name in cli.list_commands(None)}


def test_commands_and_flags(keeps):
    offered = set()
    for name, command in {"cardlang": cli, **commands()}.items():
        offered.add(name)
        positional = [each for each in command.params if isinstance(each, click.Argument)]
        for parameter in command.params:
            if parameter in positional:
                spellings = [f"argument {positional.index(parameter) + 1}"]
            else:
                spellings = [*parameter.opts, *parameter.secondary_opts]
            values = ["", *getattr(parameter.type, "choices", ())]
            values += [] if parameter.required else ["(optional)"]
            values += ["(repeated)"] if parameter.multiple or parameter.nargs < 0 else []
            offered |= {f"{name} {word} {value}".strip() for word in spellings for value in values}
    keeps("commands", offered)


def test_studio_routes(keeps, tmp_path):
    app = create_app(ProjectFolder(shutil.copytree(FIRST_RELEASE[0], tmp_path / "project")))
    routes = {
        f"{method} {re.sub('<.*?>', '*', rule.rule)}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    keeps("routes", routes)


def test_diagnostic_codes(keeps):
    """Another test holds this page to the source."""
    page = (HERE.parent.parent / "docs" / "diagnostics.md").read_text("utf-8")
    keeps("diagnostics", set(re.findall(r"(?m)^### ([a-z-]+)$", page)))


def key_paths(value, path):
    if isinstance(value, list):
        for item in value:
            yield from key_paths(item, f"{path}[]")
    elif isinstance(value, dict) and not OPAQUE.fullmatch(path):
        for key, item in value.items():
            yield (inner := f"{path}{'.' if ' ' in path else ' '}{key}")
            yield from key_paths(item, inner)


def lay_out_examples(card):
    """Files that bring out the keys for mistakes and changes, and a set for `demo` to tour."""
    for name in ("decks/a.txt", "decks/b.txt", "scenarios/all.yaml", "set.yaml", "sheet.csv"):
        (copy := Path("../bundled/set", name)).parent.mkdir(parents=True, exist_ok=True)
        source = {"decks": "deck.txt", "scenarios": "scenarios.yaml"}.get(copy.parent.name, name)
        copy.write_text(re.sub("sets: .*", "", Path(source).read_text("utf-8")), "utf-8")
    cards, scenarios = (Path(name).read_text("utf-8") for name in ("set.yaml", "scenarios.yaml"))
    Path("mistakes.yaml").write_text(cards.replace("Draw 1 card", "Draw 1 crad"), "utf-8")
    changed = cards.replace("Draw 1 card", "Draw 2 cards").replace("cost: 1", "cost: 2")
    changed = changed.replace(card, "NEW-1").replace("rules: {", "# {")
    Path("changed.yaml").write_text(changed, "utf-8")
    Path("failing.yaml").write_text(scenarios.replace("deck: 9", "deck: 8"), "utf-8")


def test_json_keys(keeps, cardlang, tmp_path, monkeypatch):
    monkeypatch.setattr("cardlang.cli.demo.bundled", lambda _: Path("../bundled").resolve())
    offered = set()
    for folder in FIRST_RELEASE:
        with chdir(shutil.copytree(folder, tmp_path / folder.name / "project")):
            leader, card = list(api.load_cards("set.yaml"))[:2]
            lay_out_examples(card)
            for call in CALLS:
                words = call.format(leader=leader, card=card).split()
                result = cardlang(*words, "--format", "json", input="quit\n")
                assert result.exit_code in (0, 1), result.output
                offered.update(key_paths(json.loads(result.stdout), words[0]))
    keeps("json", {ZONE.sub("*", path) for path in offered})


def test_every_command_with_json_is_called():
    with_json = {
        name
        for name, command in commands().items()
        for parameter in command.params
        if "--format" in parameter.opts
    }
    assert with_json == {call.split()[0] for call in CALLS}
