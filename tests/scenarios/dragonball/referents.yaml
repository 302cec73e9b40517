# Which cards and players a pronoun, or a word at the end of a list, stands for.
game: dragonball
scenarios:
  - name: '"That card" is the one that can take a marker'
    given:
      p1:
        unison: {as: u, markers: 1, power: 1000}
        battle:
          - {as: x, text: "[Activate: Main] Choose 1 of your Unisons: Place this card under the chosen card, then add 2 markers to that card."}
    steps:
      - {activate: x}
      - {expect: {u: {markers: 3, under: 1}}}

  - name: '"With energy costs of" and a skill limit each card of the list'
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Add up to 1 <Kestrel> card and up to 1 <Marlo> card with energy costs of 4 or less and the [Barrier] skill from your Drop to your hand."}
        drop:
          - {as: plain, characters: [Kestrel], cost: 2}
          - {as: guarded, characters: [Kestrel], cost: 2, text: "[Barrier]"}
    steps:
      - {activate: x, pick: [guarded], not_offered: [plain]}
      - {expect: {p1: {hand: [guarded]}}}

  - name: A cost after "or Extra" limits the first card too
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Add up to 1 <Kestrel> card or Extra with an energy cost of 2 or less from your Drop to your hand."}
        drop: [{as: dear, characters: [Kestrel], cost: 6}, {as: cheap, characters: [Kestrel], cost: 2}]
    steps:
      - {activate: x, pick: [cheap], not_offered: [dear]}
      - {expect: {p1: {hand: [cheap]}}}

  - name: '"They" goes on as the subject of the next verb'
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] If your opponent has 3 or more cards in their hand, they discard 2 cards, then draw 1 card."}
      p2: {hand: 3}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 0}, p2: {hand: 2, drop: 2}}}

  - name: A random card is its holder's discard, and nobody chooses it
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Your opponent reveals their hand, then discards 1 card at random."}
      p2:
        hand: [{as: a, power: 1000}, {as: b, power: 2000}, {as: c, power: 3000}]
        battle: [{as: w, text: "[Auto] When you discard a card, draw 2 cards."}]
    steps:
      - {activate: x, not_offered: [a, b, c]}
      - {expect: {p2: {hand: 4, drop: 1}}}

  - name: A plural takes in the cards of two like actions
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Play up to 1 Battle Card from your Drop, then play up to 1 Battle Card from your hand. They gain [Blocker] for the turn."}
        hand: [{as: held}]
        drop: [{as: fallen}]
    steps:
      - {activate: x, pick: [fallen, held]}
      - {expect: {held: {has: [Blocker]}, fallen: {has: [Blocker]}}}

  - name: An "if" ends at its full stop
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Play up to 1 Battle Card from your Drop. If it's green, it gains [Barrier] for the turn. Send it to its owner's Warp at the end of the turn."}
        drop: [{as: a, colors: [red]}]
    steps:
      - {activate: x, pick: [a]}
      - {end_turn: true}
      - {expect: {a: {zone: warp}}}

  - name: '"It deals damage" is dealt by the card just named'
    given:
      p1:
        battle:
          - {as: x, text: "[Activate: Main] Switch 1 of your other Battle Cards to Rest Mode. It deals 1 damage to your opponent."}
          - {as: a, text: "[Auto] When this card deals damage to your opponent, draw 2 cards."}
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 2}, p2: {life: 7}}}

  - name: '"It" after "If you don''t" is not the card that was never played'
    given:
      p1:
        battle:
          - {as: x, power: 10000, text: "[Auto] When this card attacks, you may play 1 Battle Card from your Drop. If you don't, it gets +10000 power for the turn."}
        drop: [{as: fallen}]
    steps:
      - {attack: x, decline: [x]}
      - {expect: {fallen: {zone: drop}, x: {power: 20000}}}
