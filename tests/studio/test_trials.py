import re
from random import Random

import pytest
import yaml

from cardlang.scenarios import run_scenarios

REST = "[On Play] Rest up to 1 of your opponent's Characters with a cost of 3 or less."


def first_run(studio, key="HB01-002", **changes):
    values = studio.card(key)["values"] | changes
    return studio.post("trials", key=key, values=values)["abilities"][0]["runs"][0]


def saved_run(studio, text):
    studio.save(studio.card("HB01-002"), text=text)
    return first_run(studio)


def passes(file):
    return [result.message for result in run_scenarios([file], [])] == [""]


def test_a_trial_shows_before_and_after(studio):
    run = first_run(studio, text=REST)
    rested = [run[when]["sides"][1]["characters"][0]["rested"] for when in ("before", "after")]
    assert rested == [False, True]


def test_a_card_with_a_mistake_is_not_tried(studio):
    values = studio.card("HB01-002")["values"] | {"text": "[On Play] Drow 1 card."}
    assert "Drow" in studio.post("trials", 400, key="HB01-002", values=values)["error"]


def test_power_comes_with_its_reasons(studio):
    run = first_run(studio, text="[DON!! x1] [Your Turn] This Character gains +2000 power.")
    (card,) = run["after"]["sides"][0]["characters"]
    assert card["why"] == [[4000, "printed"], [1000, "given DON!!"], [2000, "Dockhand"]]


def test_the_same_moves_are_made_in_a_changed_position(studio):
    run = first_run(studio)
    given = run["given"]
    given["p1"]["deck"].insert(0, {"card": "HB01-003"})
    changed = studio.post(f"trials/{run['id']}/position", given=given)
    assert [card["name"] for card in changed["after"]["sides"][0]["hand"]] == ["Flare"]

    given["p1"]["don"] = {"active": 1}
    assert "it costs 2" in studio.post(f"trials/{run['id']}/position", given=given)["refusal"]
    given["p1"]["don"] = {"active": 11}
    assert "only 10 DON!!" in studio.post(f"trials/{run['id']}/position", 400, given=given)["error"]


def test_a_saved_scenario_goes_on_testing_the_sets_card(studio, harbor):
    run = first_run(studio)
    file = harbor.parent / studio.post(f"trials/{run['id']}/save", name="Dockhand draws")["file"]
    assert yaml.safe_load(file.read_text())["scenarios"][0]["name"] == "Dockhand draws"
    assert passes(file)
    harbor.write_text(harbor.read_text().replace("[On Play] Draw 1 card", "[On Play] Draw 2 cards"))
    assert not passes(file)


def test_a_card_that_was_picked_keeps_its_label(studio, harbor):
    run = saved_run(studio, "[On Play] Draw 2 cards and trash 1 card from your hand.")
    assert passes(harbor.parent / studio.post(f"trials/{run['id']}/save", name="Loot")["file"])


def test_moves_played_on_from_a_trial_are_saved_as_a_scenario(bundled_studio, starter, set_name):
    studio, rng = bundled_studio, Random(5)
    with_text = [card for card in studio.get("set")["cards"] if "text" in card["values"]]
    for number, card in enumerate(with_text[::7]):
        key, origin = card["key"], {"from": ("before", "after")[number % 2]}
        trial = studio.post("trials", key=key, values=card["values"])["abilities"][0]["runs"][0]
        opened = studio.post(f"trials/{trial['id']}/play", **origin)
        table = studio.post(f"tables/{opened['table']}/look")
        while (prompt := table["prompt"]) and (table["moves"] < 6 or prompt["kind"] != "main"):
            option = rng.randrange(len(prompt["options"]))
            table = studio.post(f"tables/{table['id']}/answer", moves=table["moves"], option=option)
        saved = studio.raw.post(
            f"/api/trials/{opened['trial']}/save?set={set_name}",
            json={"name": key, "table": table["id"]},
        ).json
        if "error" in saved:  # random moves from before the trial's need not use the ability
            assert (origin["from"], "tests nothing" in saved["error"]) == ("before", True), key
            continue
        assert passes(starter / saved["file"])
        change = studio.save(card, text="", back_text="")["change"]
        assert not passes(starter / saved["file"])
        studio.post("undo", id=change["id"])


def test_a_trial_that_ends_in_a_refused_move_is_saved(studio, harbor):
    text = (
        "[On Play] Up to 1 of your opponent's Characters cannot activate [Blocker] "
        "during this turn."
    )
    run = saved_run(studio, text)
    file = harbor.parent / studio.post(f"trials/{run['id']}/save", name="No block")["file"]
    assert "illegal" in file.read_text()
    assert passes(file)


def test_before_and_after_are_both_under_the_sets_rules(connect, harbor):
    harbor.write_text(harbor.read_text() + "rules: {don_deck_size: 12}\n")
    run = first_run(connect(harbor))
    assert [len(run[when]["sides"][1]["don_deck"]) for when in ("before", "after")] == [12, 12]


def test_dice_declarations_options_and_tokens_are_saved_as_a_scenario(studio, harbor):
    text = (
        "[On Play] Create a 2000 power Character token with [Rush]. Roll a die. Declare a color.\n"
        "[On Play] Choose two:\n• Draw 1 card.\n• Draw 2 cards.\n• Rest this Character."
    )
    opened = studio.post(f"trials/{saved_run(studio, text)['id']}/play", **{"from": "before"})
    table = studio.post(f"tables/{opened['table']}/look")
    for label in (
        "Play Dockhand",
        "Create|Play 1",
        "red",
        "Rest",
        "Draw 1",
        "Attack .* with Token",
    ):
        options = [each["label"] for each in table["prompt"]["options"]]
        for option in [k for k, each in enumerate(options) if re.search(label, each)][:1]:
            table = studio.post(f"tables/{table['id']}/answer", moves=table["moves"], option=option)
    saved = studio.post(f"trials/{opened['trial']}/save", name="All of it", table=table["id"])
    file = harbor.parent / saved["file"]
    played, attacked, _ = yaml.safe_load(file.read_text())["scenarios"][0]["steps"]
    assert (played["option"], len(played["rolls"]), attacked["attack"]) == ([3, 1], 1, "p1.Token")
    assert passes(file)


@pytest.mark.parametrize(
    "text",
    [
        "[Your Turn] Your Leader gains +1000 power.",
        "[Your Turn] Give all of your opponent's Characters −1 cost.",
        "[Blocker]",
    ],
)
def test_a_scenario_of_a_permanent_ability_fails_without_it(studio, harbor, text):
    run = saved_run(studio, text)
    file = harbor.parent / studio.post(f"trials/{run['id']}/save", name="It holds")["file"]
    assert passes(file)
    studio.save(studio.card("HB01-002"), text="")
    assert not passes(file)


def test_a_scenario_waits_for_its_card_to_be_saved(studio, harbor):
    run = first_run(studio, text=REST)
    assert "save it" in studio.post(f"trials/{run['id']}/save", 400, name="Rests")["error"]
    studio.save(studio.card("HB01-002"), text=REST)
    assert passes(harbor.parent / studio.post(f"trials/{run['id']}/save", name="Rests")["file"])


def test_a_target_out_of_reach_is_left_alone_and_makes_no_scenario(studio):
    run = saved_run(studio, REST)
    target = run["given"]["p2"]["characters"][0]

    def with_cost(run, cost):
        target["cost"] = cost
        moved = studio.post(f"trials/{run['id']}/position", given=given)
        assert (moved["refusal"], moved["hasMoves"]) == ("", True)
        return moved, moved["after"]["sides"][1]["characters"][0]["rested"]

    given = run["given"]
    far, is_rested = with_cost(run, 9)
    assert far["choseOtherwise"] and not is_rested
    assert "tests nothing" in studio.post(f"trials/{far['id']}/save", 400, name="Far")["error"]
    assert with_cost(far, 3)[1]
