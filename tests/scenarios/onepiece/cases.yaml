# Sentences that are alternatives, and sentences that go on from the one before.
game: onepiece
scenarios:
  - name: A bonus for each player's turn
    given:
      p2:
        characters: [{as: guard, power: 3000, text: "This Character gains +1000 power during your turn and +2000 power during your opponent's turn."}]
    steps:
      - expect: {guard: {power: 5000}}
      - end_turn: true
      - expect: {guard: {power: 4000}}

  - name: The second of two cases holds when the first does not
    given:
      p1:
        leader: {text: "[Activate: Main] If it is your opponent's turn, draw 1 card. If it is your turn, draw 2 cards."}
        characters:
          - {as: judge, text: "[Activate: Main] If you have more Characters than your opponent, draw 1 card. If your opponent has more Characters than you, draw 3 cards."}
      p2: {characters: 2}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 2}}
      - activate: judge
      - expect: {p1: {hand: 5}}

  - name: A keyword lasts as long as the change that it follows
    given:
      p1:
        leader: {text: "[Activate: Main] Your Leader gains +1000 power during this turn and gains [Banish]."}
    steps:
      - activate: p1.leader
      - expect: {p1.leader: {has: [Banish]}}
      - end_turn: true
      - expect: {p1.leader: {lacks: [Banish]}}

  - name: '"If you do" waits with the action that it asks about'
    given:
      p1:
        leader: {text: "[Activate: Main] At the end of this turn, you may trash 1 card from your hand. If you do, draw 2 cards."}
        hand: 1
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}
      - end_turn: true
      - expect: {p1: {hand: 2, trash: 1}}

  - name: The rest are put away in either case
    given:
      p1:
        leader: {text: "[Activate: Main] Look at 3 cards from the top of your deck; play up to 1 Stage card. If you do, draw 1 card. Then, trash the rest."}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0, trash: 3}}

  - name: '"It" is the Leader that has just been tested'
    given:
      p1:
        leader: {power: 5000, text: ""}
        characters: [{as: aide, power: 1000, text: "[Activate: Main] Draw 1 card. Then, if your Leader has 5000 power or more, it gains +2000 power during this turn."}]
    steps:
      - activate: aide
      - expect: {p1.leader: {power: 7000}, aide: {power: 1000}}

  - name: '"Other" leaves out the card that was chosen before'
    given:
      p1:
        leader: {text: "[Activate: Main] Rest 1 of your opponent's Characters. Then, K.O. all of your opponent's other Characters."}
      p2: {characters: [{as: spared}, {as: lost}]}
    steps:
      - {activate: p1.leader, pick: [spared]}
      - expect: {p2: {characters: [spared]}}

  - name: Two decks that are joined by "and" each lose cards
    given:
      p1:
        leader: {text: "[Activate: Main] Trash 2 cards from the top of your deck and your opponent's deck."}
    steps:
      - activate: p1.leader
      - expect: {p1: {trash: 2}, p2: {trash: 2}}

  - name: An "if" after its action does not reach the next sentence
    given:
      p1:
        leader: {power: 5000, text: "[Activate: Main] Draw 1 card if you have a Stage. Your Leader gains +1000 power during this turn."}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}, p1.leader: {power: 6000}}

  - name: Only one of two opposite cases happens
    given:
      p1:
        leader: {text: "[Activate: Main] Select 1 of your opponent's Characters. If it is active, rest it. If it is rested, K.O. it."}
      p2: {characters: [{as: target}]}
    steps:
      - activate: p1.leader
      - expect: {target: {zone: characters, rested: true}}
      - activate: p1.leader
      - expect: {target: {zone: trash}}
