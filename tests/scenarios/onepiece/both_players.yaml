# Text that names both players keeps their cards apart.
game: onepiece
scenarios:
  - name: '"Either player''s Leader" needs only one of them'
    given:
      p1:
        leader: {text: "[Activate: Main] If either player's Leader has 6000 power or more, draw 1 card.", power: 5000}
      p2:
        leader: {text: "", power: 6000}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: Two trashes are not added up
    given:
      p1:
        leader: {text: "[Activate: Main] If either player's trash has 3 or more cards, draw 1 card."}
        characters:
          - {as: three, text: "[Activate: Main] If each player's trash has 3 or more cards, draw 1 card."}
          - {as: two, text: "[Activate: Main] If each player's trash has 2 or more cards, draw 1 card."}
        trash: 2
      p2: {trash: 2}
    steps:
      - activate: p1.leader
      - activate: three
      - expect: {p1: {hand: 0}}
      - activate: two
      - expect: {p1: {hand: 1}}

  - name: '"Each player has played" needs both'
    given:
      p1:
        hand: [{as: scout, cost: 0, text: "[On Play] If each player has played a Character during this turn, draw 1 card."}]
    steps:
      - play: scout
      - expect: {p1: {hand: 0}}

  - name: A card from each player's hand is two cards
    given:
      p1:
        leader: {text: "[Activate: Main] Trash 1 card from each player's hand."}
        hand: 1
      p2: {hand: 1}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0, trash: 1}, p2: {hand: 0, trash: 1}}

  - name: '"Other than your" card leaves out only yours'
    given:
      p1:
        leader: {text: "[Activate: Main] K.O. all Characters other than your [Pim]."}
        characters: [{as: ours, name: Pim, text: ""}, {as: other, name: Lio, text: ""}]
      p2:
        characters: [{as: theirs, name: Pim, text: ""}]
    steps:
      - activate: p1.leader
      - expect: {p1: {characters: [ours]}, p2: {trash: [theirs]}}

  - name: The opponent's DON!! cards do not make a cost payable
    given:
      p1:
        leader: {text: "[Activate: Main] You may give 2 active DON!! cards to this Leader: Draw 1 card."}
        don: {active: 1}
      p2: {don: {active: 3}}
    steps:
      - illegal: {activate: p1.leader}

  - name: An order that follows "each player draws" is for you alone
    given:
      p1:
        leader: {text: "[Activate: Main] Each player draws 1 card, and trash 1 card from the top of your deck."}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, trash: 1}, p2: {hand: 1, trash: 0}}
