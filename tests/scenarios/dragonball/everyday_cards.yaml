# Model-written cards, with the play that their writer expected.
game: dragonball
scenarios:
- name: An Extra that was used is found in the Drop
  given:
    p1:
      battle:
      - {as: x, name: Sutra Copyist, cost: 0, text: '[Auto] When you activate an Extra Card, you may discard 1 card from your hand. If you do, place that Extra Card from your Drop Area on top of your deck.'}
      hand:
      - {as: k, category: extra, cost: 0, text: '[Activate: Main] Choose up to 1 of your opponent''s Battle Cards and switch it to Rest Mode.'}
      - {as: l, category: extra, cost: 0, text: '[Activate: Main] Choose up to 1 of your opponent''s Battle Cards and switch it to Rest Mode.'}
      - {as: a}
      - {as: b}
  steps:
  - activate: k
    decline: [x]
  - expect:
      k: {zone: drop}
  - activate: l
    pick: [a]
  - expect:
      p1:
        deck_top: [l]
        drop: [k, a]
        hand: [b]
- name: The past tense sees a Leader as it was
  given:
    p1:
      hand:
      - {as: x, name: Humble Bow, cost: 0, category: extra, text: '[Activate: Main] Switch your Leader Card to Rest Mode. If it was in Active Mode, draw 2 cards.'}
      - {as: x2, name: Humble Bow, cost: 0, category: extra, text: '[Activate: Main] Switch your Leader Card to Rest Mode. If it was in Active Mode, draw 2 cards.'}
  steps:
  - {activate: x}
  - expect:
      p1.leader: {rested: true}
      p1: {deck: 18}
  - {activate: x2}
  - expect:
      p1: {deck: 18}
- name: A replacement whose price is not paid replaces nothing
  given:
    p1:
      battle:
      - {as: k, power: 10000}
    p2:
      battle:
      - {as: x, name: Emergency Recall Unit, rested: true, cost: 0, text: '[Permanent] If this card would be KO''d, you may discard 1 card from your hand to send this card to your Warp instead. If you do, play it from your Warp at the start of your next turn.'}
      - {as: x2, name: Emergency Recall Unit, rested: true, cost: 0, text: '[Permanent] If this card would be KO''d, you may discard 1 card from your hand to send this card to your Warp instead. If you do, play it from your Warp at the start of your next turn.'}
      hand:
      - {as: h}
  steps:
  - attack: k
    target: x
    pick: [h]
  - {attack: p1.leader, target: x2}
  - expect:
      x: {zone: warp}
      x2: {zone: drop}
      h: {zone: drop}
  - {end_turn: true}
  - expect:
      p2:
        battle: [x]
        warp: 0
- name: A trailing "if" tests the card that its sentence has just named
  given:
    p1:
      unison: {as: x, name: Warden of the Rift, category: unison, cost: X, power: 15000, markers: 5, text: '[Activate: Main][-2] Choose up to 1 of your opponent''s Battle Cards and place it at the bottom of its owner''s deck. That player reveals the top card of their deck, and plays it if it''s a Battle Card with an energy cost of 2 or less. If it isn''t, they add it to their hand.'}
    p2:
      battle:
      - {as: a, cost: 6}
      - {as: b, cost: 6}
      deck:
      - {as: c, cost: 2}
      - 1
      - {as: d, cost: 3}
      - 8
  steps:
  - activate: x
    pick: [a]
  - expect:
      x: {markers: 3}
      p2:
        battle: [b, c]
        deck_bottom: [a]
  - {end_turn: true}
  - {end_turn: true}
  - activate: x
    pick: [b]
  - expect:
      d: {zone: hand}
      p2:
        battle: [c]
        deck_bottom: [a, b]
- name: '"Had" is about the card that was paid, and not the one that was drawn'
  given:
    p1:
      battle:
      - {as: a, cost: 4}
      leader: {as: x, name: 'Devouring Tyrant', category: leader, power: 10000, text: '[Activate: Main][Once per turn] Choose 1 of your Battle Cards and place it in its owner''s Drop Area: Draw 1 card. If that card had an energy cost of 4 or more, this card gets +5000 power for the turn.'}
  steps:
  - activate: x
    pick: [a]
  - expect:
      a: {zone: drop}
      x: {power: 15000}
      p1: {hand: 1}
