# A card that has left play, and a past event, are seen as they were.
game: onepiece
scenarios:
  - name: A card that has left play has the numbers that it last had there
    given:
      p1:
        hand:
          - {as: x, category: event, cost: 0, text: "[Main] K.O. up to 1 of your opponent's Characters with a cost of 4 or less. Then, trash cards from the top of your deck equal to that Character's cost."}
          - {as: e, category: event, cost: 0, text: "[Main] Give up to 1 of your opponent's Characters −4 cost during this turn."}
      p2:
        characters: [{as: t, cost: 7}]
    steps:
      - {play: e, pick: [t]}
      - {play: x, pick: [t]}
      - {expect: {p1: {deck: 17}}}

  - name: A past event is judged by its cards as they were then
    given:
      p1:
        hand:
          - {as: x, cost: 0, power: 5000, text: "[On Play] If one of your Characters with 6000 power or more was K.O.'d during this turn, draw 1 card."}
          - {as: e, category: event, cost: 0, text: "[Main] K.O. 1 of your Characters."}
        characters: [{as: o, power: 5000, don: 2}]
    steps:
      - {play: e}
      - {play: x}
      - {expect: {p1: {hand: 1}}}

  - name: A card that has left play is in the state that it was last in there
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] K.O. up to 1 of your opponent's Characters. If that Character is rested, draw 1 card."}
      p2:
        characters: [{as: t, rested: true}]
    steps:
      - {play: x, pick: [t]}
      - {expect: {t: {zone: trash}, p1: {hand: 1}}}
