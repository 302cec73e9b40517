"""A set's own keywords, from the file to the game."""

import json

import pytest

from cardlang.authoring.checker import check_files
from cardlang.cards import Deck
from cardlang.formats.library import load_cards
from cardlang.games import rulebook
from cardlang.records.log_files import load_log, save_log

REEF = """
game: onepiece
keywords:
  - name: Plunder N
    text: "[When Attacking] Draw N cards."
  - name: Bulwark
    text: "[Blocker] [Opponent's Turn] This Character gains +2000 power."
cards:
  - {id: RF-001, name: Reef Raider, category: character, cost: 3, power: 4000, text: "[Plunder 2]"}
  - id: RF-002
    name: Quartermaster
    category: character
    cost: 2
    power: 2000
    text: |
      [On Play] Up to 1 of your Characters gains [Plunder 1] during this turn.
      [On K.O.] If you have a Character with [Plunder], draw 1 card.
      [DON!! x1] This Character gains [Bulwark].
"""

REEF_SCENARIOS = """
game: onepiece
sets: [reef.yaml]
scenarios:
  - name: a card has it
    given: {p1: {characters: [RF-001], hand: 0}}
    steps:
      - {attack: RF-001, target: p2.leader}
      - expect: {p1: {hand: 2}}
  - name: a card gains it, and only for the turn
    given: {p1: {characters: [{as: mate}], hand: [RF-002], don: {active: 2}}}
    steps:
      - {play: RF-002, pick: [mate]}
      - {attack: mate, target: p2.leader}
      - expect: {p1: {hand: 1}}
      - end_turn: true
      - end_turn: true
      - {attack: mate, target: p2.leader}
      - expect: {p1: {hand: 2}}
  - name: a card that has not gained it draws nothing
    given: {p1: {characters: [{as: mate}], hand: [RF-002], don: {active: 2}}}
    steps:
      - {attack: mate, target: p2.leader}
      - expect: {p1: {hand: 1}}
  - name: it is asked for without its number
    given: {p2: {characters: [RF-001, {card: RF-002, rested: true}], hand: 0}}
    steps:
      - {attack: p1.leader, target: RF-002}
      - expect: {p2: {hand: 1}}
  - name: and is not found where nobody has it
    given: {p2: {characters: [{card: RF-002, rested: true}], hand: 0}}
    steps:
      - {attack: p1.leader, target: RF-002}
      - expect: {p2: {hand: 0}}
  - name: a gained keyword brings its keywords and its permanent effects
    given: {p2: {characters: [{card: RF-002, don: 1}]}}
    steps:
      - expect: {RF-002: {power: 4000, has: [Blocker]}}
  - name: which are not there without it
    given: {p2: {characters: [RF-002]}}
    steps:
      - expect: {RF-002: {power: 2000, lacks: [Blocker]}}
  - name: a made-up card uses the set's keywords
    given: {p1: {characters: [{as: mate, text: "[Plunder 3]"}], hand: 0}}
    steps:
      - {attack: mate, target: p2.leader}
      - expect: {p1: {hand: 3}}
  - name: or brings its own
    given:
      p1:
        characters:
          - {as: mate, text: "[Loot 2]", keywords: {Loot N: "[When Attacking] Draw N cards."}}
        hand: 0
    steps:
      - {attack: mate, target: p2.leader}
      - expect: {p1: {hand: 2}}
"""

KILN = """
game: dragonball
keywords:
  Stoke N: "[Auto] When this card attacks, draw N cards."
cards:
  - {id: KN-001, name: Stoker, category: battle, cost: 1, power: 5000, text: "[Stoke 2]"}
  - id: KN-002
    name: Bellows
    category: battle
    cost: 0
    power: 5000
    text: |
      [Auto] When this card is played, play 1 Cinder token. (Cinder tokens have 5000 power.)
      [Permanent] Your Battle Cards gain [Stoke 1].
"""
KILN_SCENARIOS = """
game: dragonball
sets: [kiln.yaml]
scenarios:
  - name: different numbers are different keywords
    given: {p1: {battle: [KN-001, KN-002], hand: 0}}
    steps:
      - {attack: KN-001, target: p2.leader}
      - expect: {p1: {hand: 3}}
"""


@pytest.mark.parametrize(
    ("name", "cards", "scenarios"),
    [("reef", REEF, REEF_SCENARIOS), ("kiln", KILN, KILN_SCENARIOS)],
    ids=["onepiece", "dragonball"],
)
def test_cards_have_gain_and_ask_for_a_keyword(cardlang, write, name, cards, scenarios):
    write(f"{name}.yaml", cards)
    result = cardlang("test", write("scenarios.yaml", scenarios))
    assert result.exit_code == 0, result.output
    assert f"{scenarios.count('- name:')} passed" in result.output


def errors(write, keywords, text, category="character"):
    card = {"id": "A-1", "name": "A", "category": category, "cost": 1, "text": text}
    card |= {"power": 1000} if category == "character" else {}
    data = {"game": "onepiece", "keywords": keywords, "cards": [card]}
    report = check_files(write("set.json", json.dumps(data)))
    return {found.code for found in report.diagnostics if found.is_error}


@pytest.mark.parametrize(
    ("keywords", "text", "code"),
    [
        ({"Echo": "[Echo]"}, "", "circular-keyword"),
        ({"Ebb": "[Flow]", "Flow": "[Ebb]"}, "[Ebb]", "circular-keyword"),
        ({"Blocker": "[Rush]"}, "", "bad-keyword"),
        ({"Loot N": "[On Play] Draw N cards."}, "[Loot]", "bad-keyword"),
        ({"Loot": "[On Play] Draw 1 card."}, "[Loot 2]", "bad-keyword"),
        ({"Loot": "[Main] Draw 1 card."}, "[Loot]", "bad-keyword"),
        ({"Loot": "[Trigger] Draw 1 card."}, "Your Characters gain [Loot].", "bad-keyword"),
        ({"Loot": "[On Play] Plunder 1 card."}, "", "unknown-word"),
    ],
)
def test_a_keyword_that_cannot_work_is_an_error(write, keywords, text, code):
    assert code in errors(write, keywords, text)


def test_keywords_survive_a_sheet(cardlang, write, tmp_path):
    source = write("reef.yaml", REEF)
    assert cardlang("export", source, "-o", tmp_path / "reef.csv").exit_code == 0
    assert dict(load_cards(tmp_path / "reef.csv")) == dict(load_cards(source))


def test_a_log_holds_the_keywords_of_its_cards(write, tmp_path):
    leader = "  - {id: RF-000, name: L, category: leader, life: 5, power: 5000}\n"
    cards = load_cards(write("reef.yaml", REEF + leader))
    deck = Deck(cards["RF-000"], (cards["RF-001"], cards["RF-002"]) * 25)
    game = rulebook("onepiece").start([deck, deck], seed=1, rules={"copies": 50})
    save_log(game, tmp_path / "game.json")
    assert load_log(tmp_path / "game.json").decks[0].cards == deck.cards
