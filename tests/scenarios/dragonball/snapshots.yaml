# A card that has left play, and a past event, are seen as they were.
game: dragonball
scenarios:
  - name: A card that has left play has the numbers that it last had there
    given:
      p1:
        hand:
          - {as: x, category: extra, cost: 0, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards and KO it. Then, your Leader Card gets power equal to that card's power for the turn."}
      p2:
        battle: [{as: t, power: 10000, text: "[Permanent] This card gets +5000 power."}]
    steps:
      - {activate: x, pick: [t]}
      - {expect: {p1.leader: {power: 25000}}}

  - name: A past event is judged by its cards as they were then
    given:
      p1:
        hand:
          - {as: x, cost: 0, power: 10000, text: "[Auto] When this card is played, if one of your opponent's Battle Cards with 20000 power or more was KO'd this turn, draw 1 card."}
          - {as: e, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and KO it."}
      p2:
        battle: [{as: t, power: 15000, text: "[Permanent] This card gets +5000 power."}]
    steps:
      - {activate: e}
      - {play: x}
      - {expect: {p1: {hand: 1}}}

  - name: A card that has left play is in the state that it was last in there
    given:
      p1:
        hand:
          - {as: x, category: extra, cost: 0, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards and KO it. If that card is in Rest Mode, draw 1 card."}
      p2:
        battle: [{as: t, rested: true}]
    steps:
      - {activate: x, pick: [t]}
      - {expect: {t: {zone: drop}, p1: {hand: 1}}}
