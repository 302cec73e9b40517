# What is forbidden or replaced does not happen, even by a rule or a keyword (1-3-3, 8-1-3-4).
game: onepiece
scenarios:
  - name: Damage that is replaced is not dealt
    source: "4-10-1, 8-1-3-4: the damage was not dealt."
    given:
      p1:
        hand:
          - {as: x, category: event, cost: 0, text: "[Main] Deal 1 damage to your opponent. If you do, draw 2 cards."}
      p2:
        characters: [{as: s, text: "If you would take damage, you may trash 1 card from your hand instead."}]
        hand: 1
    steps:
      - {play: x}
      - {expect: {p2: {life: 4}, p1: {hand: 0}}}

  - name: A ban beats [Banish], and the card goes to the hand
    source: "1-3-3: a prohibition wins."
    given:
      p1:
        characters: [{as: r, power: 6000, text: "[Banish]"}]
      p2:
        characters: [{as: x, cost: 0, power: 5000, text: Your Life cards cannot be trashed.}]
    steps:
      - {attack: r}
      - {expect: {p2: {trash: 0, hand: 1}}}

  - name: Damage that is forbidden is not dealt
    given:
      p1:
        hand: [{as: x, category: event, cost: 0, text: "[Main] Deal 1 damage to your opponent. If you do, draw 2 cards."}]
      p2:
        characters: [{text: You cannot take damage.}]
    steps:
      - {play: x}
      - {expect: {p2: {life: 4}, p1: {hand: 0}}}

  - name: An "instead" catches what [Banish] would trash
    given:
      p1:
        characters: [{as: r, power: 6000, text: "[Banish]"}]
      p2:
        characters: [{text: "If one of your Life cards would be trashed, trash 1 card from the top of your deck instead."}]
    steps:
      - {attack: r}
      - {expect: {p2: {life: 4, deck: 19}}}

  - name: A Life card that cannot be added to the hand stays, and has no [Trigger]
    source: 4-6-3-1
    given:
      p2:
        characters: [{text: Your Life cards cannot be added to your hand.}]
        life: [{as: top, text: "[Trigger] Draw 1 card."}, 1]
    steps:
      - {attack: p1.leader}
      - {expect: {p2: {life: 2, hand: 0}}}

  - name: A card that cannot be trashed is no Counter
    given:
      p2:
        characters: [{text: Cards in your hand cannot be trashed.}]
        hand: [{as: c, counter: 1000}]
    steps:
      - {illegal: {attack: p1.leader, counter: [c]}}

  - name: An "instead" for the turn saves the Characters that were there, and no later one
    source: Q&A EB02-030
    given:
      p1:
        hand:
          - {as: ward, category: event, cost: 0, text: "[Main] If any of your Characters would be K.O.'d during this turn, you may draw 1 card instead."}
          - {as: late, cost: 0}
          - {as: e, category: event, cost: 0, text: "[Main] K.O. all of your Characters."}
        characters: [{as: old}]
    steps:
      - {play: ward}
      - {play: late}
      - {play: e}
      - {expect: {p1: {characters: [old], hand: 1}}}
  - name: A card that cannot be played by effects stays in the deck
    given:
      p1:
        characters: [{as: a, text: "[Activate: Main] Play up to 1 [Gull] from your deck. Then, shuffle your deck."}]
        deck: [{as: gull, name: Gull, text: "This card cannot be played by effects."}, 5]
    steps:
      - {activate: a, not_offered: [gull]}
      - expect: {gull: {zone: deck}}
