# Shared English for which `try` finds no position in one game or both.
game: dragonball
scenarios:
  - name: '"Until you reveal" stops at the first such card, and the rest are those above it'
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Reveal cards from the top of your deck until you reveal an Extra. Add that Extra to your hand and trash the rest."}
        deck:
          - {as: a}
          - {as: b, category: extra}
          - {as: c, category: extra}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: [b], drop: [a]}}}

  - name: A card is yours if you own it
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Rest 1 Battle Card. If it is yours, draw 1 card. If it is your opponent's, draw 2 cards."}
          - {as: own}
      p2:
        battle:
          - {as: foe}
    steps:
      - {activate: x, pick: [own]}
      - {expect: {p1: {hand: 1}}}
      - {activate: x, pick: [foe]}
      - {expect: {p1: {hand: 3}}}

  - name: A card notices that its own effect has K.O.'d it
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] K.O. this card.\n[Auto] When this card is K.O.'d by its own effect, draw 1 card."}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 1}}}

  - name: A card notices that [Blocker] has rested it
    given:
      p1:
        battle:
          - {as: a, power: 1000}
      p2:
        battle:
          - {as: x, power: 9000, text: "[Blocker]\n[Auto] When this card is rested by [Blocker], draw 1 card."}
    steps:
      - {attack: a, block: x}
      - {expect: {p2: {hand: 1}}}

  - name: A card notices that a keyword has rested it
    given:
      p1:
        battle:
          - {as: a, power: 1000}
      p2:
        battle:
          - {as: x, power: 9000, text: "[Blocker]\n[Auto] When this card is rested by a keyword effect, draw 1 card."}
    steps:
      - {attack: a, block: x}
      - {expect: {p2: {hand: 1}}}

  - name: A trigger can ask what is so as it is set off
    given:
      p1:
        battle:
          - {as: x, rested: true, text: "[Auto] When you play a Battle Card while this card is rested, draw 1 card."}
        hand:
          - {as: a, cost: 0}
    steps:
      - {play: a}
      - {expect: {p1: {hand: 1}}}

  - name: The end of a turn in which a card attacked
    given:
      p1:
        battle:
          - {as: x, power: 1000, text: "[Auto] At the end of a turn in which this card attacks, draw 1 card."}
    steps:
      - {attack: x}
      - {end_turn: true}
      - {expect: {p1: {hand: 1}}}

  - name: The end of a battle
    given:
      p1:
        battle:
          - {as: x, power: 1000, text: "[Auto] At the end of a battle, draw 1 card."}
    steps:
      - {attack: x}
      - {expect: {p1: {hand: 1}}}

  - name: A card that was played this turn
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Rest 1 Battle Card that was played this turn."}
        hand:
          - {as: a, cost: 0}
    steps:
      - {play: a}
      - {activate: x}
      - {expect: {a: {rested: true}, x: {rested: false}}}

  - name: A card notices that it is trashed from play
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Trash this card.\n[Auto] When this card is trashed, draw 1 card."}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 1}}}

  - name: A card notices a card that reaches the pile from any area
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Discard 1 card.\n[Auto] When a Battle Card is placed in your Drop from any area, draw 2 cards."}
        hand:
          - {as: a}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 2}}}

  - name: A card notices a Life card that is turned face-up
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Turn 1 of your Life cards face-up.\n[Auto] When 1 of your Life cards is turned face-up, draw 1 card."}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 1}}}

  - name: A card notices that its power is raised or lowered
    given:
      p1:
        battle:
          - {as: x, power: 5000, text: "[Auto] When this card's power is increased by an effect, draw 1 card.\n[Auto] When this card's power is reduced by an effect, draw 2 cards."}
          - {as: e, text: "[Activate: Main] Give 1 of your Battle Cards +1000 power for the turn."}
          - {as: f, text: "[Activate: Main] Give 1 of your Battle Cards -1000 power for the turn."}
    steps:
      - {activate: e, pick: [x]}
      - {expect: {p1: {hand: 1}}}
      - {activate: f, pick: [x]}
      - {expect: {p1: {hand: 3}}}

  - name: A card notices that its attack is negated
    given:
      p1:
        battle:
          - {as: x, text: "[Auto] When this card's attack is negated, draw 1 card."}
      p2:
        battle:
          - {as: e, text: "[Auto] When your opponent attacks, negate the attack."}
    steps:
      - {attack: x}
      - {expect: {p1: {hand: 1}}}

  - name: An attack that cannot be negated goes on
    given:
      p1:
        battle:
          - {as: x, power: 20000, text: "[Permanent] This card's attack cannot be negated."}
      p2:
        battle:
          - {as: e, text: "[Auto] When your opponent attacks, negate the attack."}
    steps:
      - {attack: x}
      - {expect: {p2: {hand: 1}}}

  - name: A bonus during an attack is there for that attack
    given:
      p1:
        battle:
          - {as: x, power: 1000, text: "[Permanent] During this card's attack, this card gains +20000 power."}
    steps:
      - {attack: x}
      - {expect: {p2: {hand: 1}, x: {power: 1000}}}

  - name: A card notices that it is revealed and added to the hand
    given:
      p1:
        battle:
          - {as: e, text: "[Activate: Main] Reveal the top card of your deck and add it to your hand."}
        deck:
          - {as: x, text: "[Auto] When you reveal this card from your deck and add it to your hand, draw 1 card."}
          - {as: a}
          - {as: b}
    steps:
      - {activate: e}
      - {expect: {p1: {hand: 2}}}

  - name: '"The one with the lower power" is of the two that were chosen'
    given:
      p1:
        battle:
          - {as: x, power: 1000, text: "[Activate: Main] Choose 2 Battle Cards. K.O. the one with the lower power."}
      p2:
        battle: [{as: weak, power: 3000}, {as: strong, power: 6000}]
    steps:
      - {activate: x, pick: [weak, strong]}
      - {expect: {weak: {zone: drop}, strong: {zone: battle}, x: {zone: battle}}}
