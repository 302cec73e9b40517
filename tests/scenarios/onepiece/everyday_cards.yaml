# Model-written cards, with the play that their writer expected.
game: onepiece
scenarios:
- name: A verb with no subject goes on with the last one
  given:
    p1:
      stage: {as: x, category: stage, cost: 0, text: '[Your Turn] When you play a {Reef Raiders} type Character, you may rest this Stage. If you do, that Character gains [Rush] during this turn and is returned to your hand at the end of the turn.'}
      hand:
      - as: a
        cost: 0
        power: 5000
        types: [Reef Raiders]
      - as: b
        cost: 0
        types: [Reef Raiders]
  steps:
  - {play: a}
  - {play: b}
  - illegal: {attack: b}
  - {attack: a}
  - {end_turn: true}
  - expect:
      a: {zone: hand}
      b: {zone: characters}
      x: {zone: stage}
      p2: {life: 3}
- name: An "if" with "also" stays under the one before
  given:
    p1:
      characters:
      - {as: x, cost: 0, text: 'If you have no other Characters, this Character gains +3000 power. If you also have 2 or less Life cards, it gains [Double Attack].', power: 4000}
      life: 2
      hand:
      - {as: a, cost: 0}
    p2:
      characters:
      - {as: x2, cost: 0, text: 'If you have no other Characters, this Character gains +3000 power. If you also have 2 or less Life cards, it gains [Double Attack].', power: 4000}
  steps:
  - expect:
      x:
        power: 7000
        has: [Double Attack]
      x2:
        power: 7000
        lacks: [Double Attack]
  - {play: a}
  - expect:
      x:
        power: 4000
        lacks: [Double Attack]
- name: '"Added" counts only the cards that went to the hand'
  given:
    p1:
      hand:
      - {as: x, name: Cartographer of the White Sea, cost: 0, text: '[On Play] Look at 5 cards from the top of your deck; reveal up to 1 Character card and up to 1 Event and add them to your hand. Place the rest at the bottom of your deck in any order. If you added 2 cards, trash 1 card from your hand.'}
      - {as: x2, name: Cartographer of the White Sea, cost: 0, text: '[On Play] Look at 5 cards from the top of your deck; reveal up to 1 Character card and up to 1 Event and add them to your hand. Place the rest at the bottom of your deck in any order. If you added 2 cards, trash 1 card from your hand.'}
      - {as: h}
      deck:
      - {as: a}
      - {as: b, category: event}
      - 3
      - {as: c}
      - 4
      - {as: d}
      - 5
  steps:
  - play: x
    pick: [a, b, h]
  - expect:
      p1:
        hand: [x2, a, b]
        trash: [h]
  - play: x2
    pick: [c]
  - expect:
      p1:
        hand: [a, b, c]
        trash: [h]
        deck_top: [d]
- name: '"That turn" is the turn of the delay'
  given:
    p1:
      characters:
      - {as: x, name: Hibernating Champion, cost: 0, power: 4000, text: '[Activate: Main] You may rest this Character: At the start of your next turn, draw 1 card. This Character gains +3000 power during that turn.'}
  steps:
  - {activate: x}
  - expect:
      x: {power: 4000, rested: true}
      p1: {hand: 0}
  - {end_turn: true}
  - expect:
      x: {power: 4000}
  - {end_turn: true}
  - expect:
      x: {power: 7000}
      p1: {hand: 2}
  - {end_turn: true}
  - expect:
      x: {power: 4000}
- name: Two kinds of one card are cases side by side, even with "instead"
  given:
    p1:
      characters:
      - {as: a, power: 5000}
      hand:
      - {as: h}
    p2:
      characters:
      - {as: x, name: Vengeful Contact, rested: true, cost: 0, text: 'When this Character is K.O.''d in battle, if the attacking card is a Character, place it at the bottom of its owner''s deck. If it is a Leader, your opponent trashes 1 card from their hand instead.'}
      - {as: x2, name: Vengeful Contact, rested: true, cost: 0, text: 'When this Character is K.O.''d in battle, if the attacking card is a Character, place it at the bottom of its owner''s deck. If it is a Leader, your opponent trashes 1 card from their hand instead.'}
  steps:
  - {attack: a, target: x}
  - expect:
      p1:
        deck_bottom: [a]
        hand: [h]
      x: {zone: trash}
  - {attack: p1.leader, target: x2}
  - expect:
      p1:
        hand: 0
        trash: [h]
- name: '"Instead" changes how the same DON!! card arrives'
  given:
    p1:
      leader:
        types: [Kid Pirates]
        power: 5000
      hand:
      - {as: x, name: Engineer Volk, cost: 0, text: '[On Play] Add up to 1 DON!! card from your DON!! deck and rest it. If your Leader has the {Kid Pirates} type, set it as active instead.'}
  steps:
  - {play: x}
  - expect:
      p1:
        don: {active: 1, rested: 0}
