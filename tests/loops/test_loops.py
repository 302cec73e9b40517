"""Loops of different kinds. ONCE stands where the twin that does not loop has [Once Per Turn]."""

import json
import os
import re
import threading
from pathlib import Path

import pytest
import yaml

from cardlang import CardlangError, Deck, bundled, find_loops, load_cards, narrate, simulate
from cardlang.cards import Back, CardDefinition
from cardlang.loops import survey

_USUAL = {
    "onepiece": {"category": "character", "cost": 2, "power": 5000},
    "dragonball": {"category": "battle", "cost": 2, "power": 15000},
}


def cards(game, *texts, once="", prefix="T"):
    """Each text can be a pair, with the fields in which its card is unusual."""
    made = []
    for number, text in enumerate(texts, 1):
        text, own = (text, {}) if isinstance(text, str) else text
        fields = {"name": f"Card {prefix}{number}", "colors": ("red",), **_USUAL[game], **own}
        if (game, fields["category"]) == ("dragonball", "leader"):
            fields["back"] = Back("Awake", 15000)
        text = text.replace("ONCE ", once and f"{once} ")
        made.append(CardDefinition(f"{prefix}{number}", game=game, text=text, **fields))
    return made


EVENT, STAGE = {"category": "event", "power": 0}, {"category": "stage", "power": 0}
LEADER = {"category": "leader", "cost": 0, "life": 5}
PUMP = "your Leader gains +1000 power during this turn"
MY_PUMP = "this card gets +5000 power for the turn"

LOOPS = {
    "a free ability": (
        "onepiece", "at_will",
        "[Activate: Main] ONCE This Character gains +1000 power during this turn.",
    ),
    "DON!! that pays for itself": (
        "onepiece", "at_will",
        "[Activate: Main] ONCE ①: Set up to 2 of your DON!! cards as active.",
    ),
    "DON!! that is returned and comes back": (
        "onepiece", "at_will",
        "[Activate: Main] DON!! −1: Look at 3 cards from the top of your deck and place them at the"
        " top of your deck in any order.",
        "ONCE When a DON!! card on your field is returned to your DON!! deck, add up to 2 DON!!"
        f" cards from your DON!! deck and set them as active, and {PUMP}.",
    ),
    "two cards that ready each other": (
        "onepiece", "at_will",
        "[Activate: Main] ONCE You may rest this Character: Set up to 1 of your Stages as active.",
        (
            "[Activate: Main] You may rest this Stage: Set up to 1 of your Characters as active."
            f" Then, {PUMP}.",
            STAGE,
        ),
    ),
    "attacks without end": (
        "onepiece", "at_will",
        "[DON!! x1] [When Attacking] ONCE If your Leader has the {Tide} type, set this Character as"
        " active.",
    ),
    "a card that is returned and played again": (
        "onepiece", "at_will",
        f"[On Play] Set up to 3 of your DON!! cards as active. Then, {PUMP}.",
        (
            "[Activate: Main] ONCE ①: Return up to 1 of your Characters to the owner's hand.",
            LEADER,
        ),
    ),
    "a card that rises from the trash": (
        "onepiece", "at_will",
        "[On K.O.] Play this Character card from your trash.",
        (f"[Activate: Main] ONCE You may K.O. 1 of your Characters: {PUMP}.", STAGE),
    ),
    "an Event that is fetched back, by three cards": (
        "onepiece", "at_will",
        (f"[Main] {PUMP}.", EVENT),
        "[Activate: Main] ①: Add up to 1 Event from your trash to your hand.",
        ("ONCE When you activate an Event, set up to 3 of your DON!! cards as active.", STAGE),
    ),
    "triggers that nobody can stop": (
        "onepiece", "forced",
        "ONCE When your Stage becomes rested, set it as active.",
        ("When this Stage is set as active, rest this Stage.", STAGE),
    ),
    "a chain that its player may go on with": (
        "onepiece", "at_will",
        "ONCE When this Character becomes rested, you may set this Character as active and"
        f" {PUMP}. If you do, rest this Character.",
    ),
    "markers that grow": (
        "onepiece", "at_will",
        "[Activate: Main] ONCE You may remove 1 Tide marker from this Character: Put 2 Tide markers"
        " on this Character.",
    ),
    "energy that pays for itself": (
        "dragonball", "at_will",
        f"[Activate: Main] ONCE (Red)(1): {MY_PUMP}.",
        "[Auto] When you activate an [Activate: Main] skill, choose up to 2 of your energy and"
        " switch them to Active Mode.",
    ),
    "a skill in battle": (
        "dragonball", "at_will",
        "[Activate: Battle] ONCE (1): Choose up to 1 of your energy and switch it to Active Mode,"
        f" and {MY_PUMP}.",
    ),
    "a discard that comes back": (
        "dragonball", "at_will",
        f"[Activate: Main] ONCE Choose 1 card in your hand and discard it: {MY_PUMP}.",
        "[Auto] When this card is placed in your Drop Area from your hand, add this card to your"
        " hand.",
    ),
    "tokens that are spent and made anew": (
        "dragonball", "at_will",
        "[Activate: Main] ONCE Choose 1 of your other Battle Cards and KO it: Play 2 Ash Tokens."
        " (Ash Tokens have 5000 power.)",
    ),
    "a card that returns itself, and a Leader that pays": (
        "dragonball", "at_will",
        "[Activate: Main] Return this card to its owner's hand: Deal 1 damage to your opponent.",
        (
            "[Auto] ONCE When you play a Battle Card, choose up to 2 of your energy and switch"
            " them to Active Mode.",
            LEADER,
        ),
    ),
}  # fmt: skip

LONG_BUT_FINITE = {
    "a limit on power": (
        "onepiece",
        "[Activate: Main] If this Character has 60000 power or less, this Character gains +1000"
        " power during this turn.",
    ),
    "a trash that runs out": (
        "onepiece",
        "[When Attacking] You may place 1 card from your trash at the bottom of your deck: Set this"
        " Character as active.",
    ),
    "one DON!! short": (
        "onepiece",
        f"[Activate: Main] ③: Set up to 2 of your DON!! cards as active. Then, {PUMP}.",
    ),
    "nothing gained": (
        "onepiece", "[Activate: Main] ①: Set up to 1 of your DON!! cards as active.",
    ),
    "a DON!! deck that runs out": (
        "onepiece",
        "[Activate: Main] Add up to 1 DON!! card from your DON!! deck and set it as active.",
    ),
    "extra attacks that are enough to win": ("dragonball", "[Double Strike]\n[Triple Attack]"),
    "a deck that runs out": ("dragonball", "[Activate: Main] Draw 1 card."),
}  # fmt: skip

DON_ENGINE = LOOPS["DON!! that is returned and comes back"][2:]
BYSTANDERS = [f"[On Play] Rest up to {k} of your opponent's Characters." for k in range(1, 5)] * 2


def ids(loops):
    return [[card.id for card in loop.cards] for loop in loops]


@pytest.fixture(autouse=True)
def short_searches(monkeypatch):
    """Nearly all the time of a search goes on groups that have no loop."""
    monkeypatch.setattr(survey, "_MOST_MOVES", 120)


@pytest.mark.parametrize("name", LOOPS)
def test_a_planted_loop_is_found_by_its_words_and_saved(name, monkeypatch):
    monkeypatch.setattr(survey, "comb", lambda *_: 1000)  # as in a set too large to try it all
    game, kind, *texts = LOOPS[name]
    planted = cards(game, *texts)
    found = find_loops(planted)
    assert (ids(found.loops), found.failures) == ([[card.id for card in planted]], [])
    (loop,) = found.loops
    assert loop.kind == kind and loop.narration() and loop.scenario()


@pytest.mark.parametrize("name", LOOPS)
def test_once_per_turn_mends_it(name):
    game, _, *texts = LOOPS[name]
    found = find_loops(cards(game, *texts, once="[Once Per Turn]"))
    assert (found.loops, found.refused, found.failures) == ([], [], [])


@pytest.mark.parametrize("name", LONG_BUT_FINITE)
def test_what_comes_to_an_end_is_no_loop(name):
    found = find_loops(cards(*LONG_BUT_FINITE[name]))
    assert (found.loops, found.refused, found.failures) == ([], [], [])
    assert len(found.finite) == (name == "a deck that runs out")


def test_a_partner_comes_from_the_pool_and_the_pools_own_loops_are_left_out():
    pool = cards("onepiece", *BYSTANDERS, DON_ENGINE[0], LOOPS["a free ability"][2], prefix="P")
    found = find_loops(cards("onepiece", DON_ENGINE[1]), pool)
    assert ids(found.loops) == [["T1", "P9"]]


def test_several_processes_find_the_same_as_one():
    planted = cards("onepiece", *DON_ENGINE)
    assert find_loops(planted, jobs=2).as_json() == find_loops(planted).as_json()


def test_cancelling_reports_the_loops_so_far():
    cancel, stages = threading.Event(), []

    def cancel_after_single_cards(done, whole):
        stages.extend([whole] * (done == whole))
        if len(stages) == 2:
            cancel.set()

    planted = cards("onepiece", LOOPS["a free ability"][2], *DON_ENGINE)
    found = find_loops(planted, cancel=cancel, progress=cancel_after_single_cards)
    assert found.cancelled and ids(found.loops) == [["T1"]]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the workers must inherit the patch")
def test_a_workers_death_reports_the_loops_so_far(monkeypatch):
    if threading.active_count() > 1:
        pytest.skip("workers are forked only where there are no threads")
    examine, parent = survey.examine, os.getpid()

    def die_at_pairs(group, *how):
        if len(group) > 1 and os.getpid() != parent:
            os._exit(1)
        return examine(group, *how)

    monkeypatch.setattr(survey, "examine", die_at_pairs)
    found = find_loops(cards("onepiece", LOOPS["a free ability"][2], *BYSTANDERS[:3]), jobs=2)
    assert "died" in found.error and ids(found.loops) == [["T1"]]


def test_a_game_that_ends_in_a_loop_names_its_cards():
    game, _, *texts = LOOPS["triggers that nobody can stop"]
    (loop,) = find_loops(cards(game, *texts)).loops
    assert narrate(loop.play())[-2:] == [
        "The effects of P1's Card T1 and P1's Card T2 repeat without end.",
        "The game is a draw: an endless loop.",
    ]


def test_a_simulation_names_the_cards_of_the_loops_that_ended_its_games():
    any_number = "Under the rules of this game, you may have any number of this card in your deck."
    leader, riser = cards(
        "onepiece",
        ("When you play a Character, K.O. that Character.", LEADER),
        f"{any_number}\n[On K.O.] Play this Character card from your trash.",
    )
    result = simulate([Deck(leader, (riser,) * 50)] * 2, games=2, bots="random")
    assert result.as_json()["loops"] == [{"cards": ["T1", "T2"], "games": 2}]


def test_no_cards_is_an_error():
    with pytest.raises(CardlangError, match="at least one card"):
        find_loops([])


def test_the_manuals_example_runs():
    page = (Path(__file__).parents[2] / "docs" / "trying.md").read_text("utf-8")
    exec(re.search(r"(?s)### Loops in Python.*?```python\n(.*?)```", page)[1], {})


def write_set(path, *texts):
    usual = {"category": "character", "colors": ["red"], "cost": 2, "power": 5000}
    listed = [{"id": f"{path.stem}-{k}", "name": f"{path.stem} {k}", **usual, "text": text}
              for k, text in enumerate(texts, 1)]  # fmt: skip
    path.write_text(yaml.safe_dump({"game": "onepiece", "cards": listed}), "utf-8")
    return path


def test_the_command_names_tells_and_saves_a_loop(cardlang, tmp_path):
    pool = write_set(tmp_path / "pool.yaml", DON_ENGINE[0])
    own = write_set(tmp_path / "own.yaml", DON_ENGINE[1].replace("ONCE ", ""))
    result = cardlang("loops", own, "--cards", pool, "-o", tmp_path / "saved.yaml")
    assert result.exit_code == 1
    assert "own-1 own 1, pool-1 pool 1" in result.stdout and "gains: power" in result.stdout
    assert cardlang("test", tmp_path / "saved.yaml").exit_code == 0
    result = cardlang("loops", own, "--cards", pool, "--format", "json")
    assert [loop["cards"] for loop in json.loads(result.stdout)["loops"]] == [["own-1", "pool-1"]]
    assert cardlang("loops", own).exit_code == 0


def test_the_command_says_which_cards_it_could_not_read(cardlang, tmp_path):
    result = cardlang("loops", write_set(tmp_path / "own.yaml", "Frobnicate."))
    assert result.exit_code == 1 and "refuses their text: own-1" in result.stdout


def test_a_group_is_played_though_only_its_second_card_names_a_sets_zone():
    library = load_cards(bundled("cardsets") / "saltwind")
    found = find_loops([library["SW01-062"], library["SW01-065"]])
    assert (found.played, found.failures) == (3, [])
