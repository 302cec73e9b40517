# Cards on the side of the player who does not own them.
game: onepiece
scenarios:
  - name: A card that you play from the opponent's pile is yours
    source: The player who plays a card gets it.
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] Play up to 1 Character card with a cost of 3 or less from your opponent's trash."}
      p2:
        trash: [{as: t, cost: 2}]
    steps:
      - {play: x, pick: [t]}
      - {expect: {p1: {characters: [x, t]}, p2: {characters: 0}}}

  - name: A card that the opponent plays is theirs
    source: The player who plays a card gets it.
    given:
      p1:
        characters: [{as: x, text: "[On K.O.] Your opponent plays this card."}]
        hand: [{as: e, category: event, cost: 0, text: "[Main] K.O. 1 of your Characters."}]
    steps:
      - {play: e}
      - {expect: {p1: {characters: 0}, p2: {characters: [x]}}}

  - name: A borrowed Character serves its player, and falls to its owner's trash
    given:
      p1:
        hand:
          - {as: x, category: event, cost: 0, text: "[Main] Play up to 1 Character card from your opponent's trash."}
          - {as: e, category: event, cost: 0, text: "[Main] K.O. 1 of your Characters."}
        don: {active: 1}
      p2:
        trash: [{as: t, text: "[On Play] Draw 1 card.\n[On K.O.] Draw 2 cards."}]
    steps:
      - {play: x, pick: [t]}
      - {illegal: {attack: t}}
      - {give: t}
      - {play: e}
      - {expect: {p1: {hand: 3, trash: [x, e], don: {rested: 1}}, p2: {hand: 0, trash: [t]}}}

  - name: The player who plays a card makes room for it, and their rules apply to it
    given:
      p1:
        leader: {text: Your Character cards are played rested.}
        characters: [{as: a}, {as: b}, {as: c}, {as: d}, {as: e}]
        hand: [{as: x, category: event, cost: 0, text: "[Main] Play up to 1 Character card from your opponent's trash."}]
      p2:
        trash: [{as: t}]
    steps:
      - {play: x, pick: [t, c]}
      - {expect: {p1: {characters: [a, b, d, e, t], trash: [x, c]}, t: {rested: true}}}

  - name: Cards of both owners that leave together each go home
    given:
      p1:
        characters: [{as: a}]
        hand:
          - {as: x, category: event, cost: 0, text: "[Main] Play up to 1 Character card from your opponent's trash."}
          - {as: e, category: event, cost: 0, text: "[Main] Return all of your Characters to the owner's hand."}
      p2:
        trash: [{as: t, cost: 0}]
    steps:
      - {play: x, pick: [t]}
      - {play: e}
      - {expect: {p1: {hand: [a]}, p2: {hand: [t]}}}
      - {end_turn: true}
      - {play: t}
      - {expect: {p2: {characters: [t]}}}

  - name: A card played to the other field is played by the effect's user
    given:
      p1:
        leader: {text: "[Activate: Main] Play 1 Character card from your hand to your opponent's field.\nWhen you play a Character, draw 1 card."}
        hand: [{as: spy}]
      p2:
        leader: {text: "When you play a Character, draw 2 cards."}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, characters: 0}, p2: {hand: 0, characters: [spy]}}
