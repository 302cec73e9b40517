import json

from cardlang import check_files


def test_a_draft_can_name_what_only_a_leaders_back_has(write):
    back = {"name": "Master", "power": 15000, "characters": ["Zenna"], "traits": ["Sage"]}
    leader = {"id": "L", "name": "Pupil", "category": "leader", "power": 10000, "back": back}
    text = "[Auto] When this card attacks, if your Leader Card is {}, draw 1 card."
    plain = {"name": "Monk", "category": "battle", "cost": 1, "power": 5000}
    cards = [plain | {"id": word, "text": text.format(word)} for word in ("Zenna", "Sage")]
    file = write("set.json", json.dumps({"game": "dragonball", "cards": [leader, *cards]}))
    zenna, sage = check_files(file).diagnostics
    assert (zenna.code, sage.code) == ("draft-wording", "draft-wording")
    assert "<Zenna>" in zenna.hint and "Sage" in sage.hint
