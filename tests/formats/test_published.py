import json

import pytest

from cardlang.formats.library import load_cards

EFFECT, TRIGGER = "[Blocker]<br>[On Play] Draw 1 card.", "[Trigger] Play this card."
NAMES = ["Warden Zoë", "Picker, Tired"]


def records(**columns):
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]


OFFICIAL = records(
    id=["OR-1", "OR-2"],
    name=NAMES,
    category=["Leader", "Character"],
    colors=[["Red", "Green"], ["Red"]],
    cost=[4, 2],
    power=[5000, 3000],
    counter=[None, 1000],
    attributes=[["Wisdom"], ["Strike"]],
    types=[["Orchard Folk", "Beekeeper"], ["Orchard Folk"]],
    effect=["-", EFFECT],
    trigger=[None, TRIGGER],
)
FLAT = records(
    card_number=["OR-1", "OR-2"],
    card_name=NAMES,
    card_type=["LEADER", "CHARACTER"],
    colors=[["Red", "Green"], ["Red"]],
    life=["4", "-"],
    cost=["-", "2"],
    power=["5000", "3000"],
    counter=["-", "1000"],
    attributes=[["Wisdom", ""], ["Strike"]],
    types=[["Orchard Folk", "Beekeeper"], ["Orchard Folk"]],
    effects=["-", f"{EFFECT} {TRIGGER}"],
    card_effects=[[], ["[Blocker]"]],
)
PREFIXED = records(
    card_set_id=["OR-1", "OR-2"],
    card_name=NAMES,
    card_type=["Leader", "Character"],
    card_color=["Red Green", "Red"],
    card_cost=["NULL", "2"],
    life=["4", None],
    card_power=["5000", "3000"],
    counter_amount=[None, 1000],
    attribute=["Wisdom", "Strike"],
    sub_types=["Orchard Folk/Beekeeper", "Orchard Folk"],
    card_text=["NULL", f"{EFFECT} {TRIGGER}"],
)
CODED = records(
    code=["OR-1", "OR-2"],
    name=NAMES,
    type=["LEADER", "CHARACTER"],
    color=["Red/Green", "Red"],
    cost=[4, 2],
    power=[5000, 3000],
    counter=["-", "1000"],
    attribute=[{"name": "Wisdom"}, {"name": "Strike"}],
    family=["Orchard Folk/Beekeeper", "Orchard Folk"],
    ability=["-", EFFECT],
    trigger=["", TRIGGER],
)
SAVED_AS = {
    "official": json.dumps(OFFICIAL),
    "flat": json.dumps(FLAT),
    "prefixed": json.dumps(PREFIXED),
    "coded, in an envelope": json.dumps({"page": 1, "data": CODED}),
    "by id": json.dumps({record["id"]: record for record in OFFICIAL}),
    "in lists, one of Events": json.dumps({"leaders": OFFICIAL[:1], "events": OFFICIAL[1:]}),
    "own keys": json.dumps(OFFICIAL).replace('"effect"', '"Rules Text"'),
    "comment and last comma": "// cards\n" + json.dumps(OFFICIAL)[:-1] + ", /* end */]",
}


@pytest.mark.parametrize("shape", SAVED_AS)
def test_every_shape_gives_the_same_cards(shape, load, orchard):
    library = load("cards.json", SAVED_AS[shape])
    assert (dict(library), library.diagnostics) == (orchard, [])


def test_a_null_number_is_zero(load):
    assert load("cards.json", json.dumps([OFFICIAL[1] | {"power": None}]))["OR-2"].power == 0


@pytest.mark.parametrize("absent", [None, "n/a"])
@pytest.mark.parametrize(("key", "field"), [("cost", "life"), ("power", "power")])
def test_a_leader_needs_its_numbers(load, key, field, absent):
    (found,) = load("cards.json", json.dumps([OFFICIAL[0] | {key: absent}])).diagnostics
    assert found.message == f'a Leader needs "{field}", and this one has none'


def test_types_that_only_spaces_part_get_a_warning(mistakes):
    cards = [
        PREFIXED[0] | {"sub_types": "Orchard Folk Beekeeper"},
        PREFIXED[1] | {"card_text": "Your {Beekeeper} type cards gain [Rush]."},
    ]
    assert mistakes("a.json", json.dumps(cards)) == [
        ("joined-types", 1, '"Orchard Folk Beekeeper"')
    ]


def test_joined_types_get_a_warning_under_keys_of_ones_own(mistakes):
    card = {"name": "Pear Picker", "type": "Event", "cost": 1}
    cards = [
        card | {"id": "A-1", "subTypes": "Orchard Folk Beekeeper"},
        card | {"id": "A-2", "text": "[Main] Rest up to 1 {Beekeeper} type Character."},
    ]
    assert mistakes("a.json", json.dumps(cards)) == [
        ("joined-types", 1, '"Orchard Folk Beekeeper"')
    ]


def test_a_repeated_key_and_bad_syntax_are_placed(mistakes):
    twice = json.dumps(OFFICIAL[:1]).replace('"cost": 4', '"cost": 4,\n"cost": 5')
    assert mistakes("a.json", twice) == [("duplicate-key", 2, '"cost"')]
    assert mistakes("a.json", '[{"id": "A"\n"name": 1}]') == [("json-syntax", 2, '"')]


def test_the_official_pool_loads_without_errors(official_cards):
    assert len(official_cards) == 2302
    assert sum(bool(card.text) for card in official_cards.values()) == 2046
    assert {(d.code, d.severity) for d in official_cards.diagnostics} == {
        ("printing-differs", "warning")
    }


def test_both_official_shapes_agree_on_the_numbers(shared, official_cards):
    def numbers(card):
        return card.category, card.colors, card.cost, card.life, card.power, card.counter

    flat = load_cards(shared / "data" / "onepiece" / "other-formats")
    assert len(flat) == 395
    assert [c.id for c in flat.values() if numbers(c) != numbers(official_cards[c.id])] == []
