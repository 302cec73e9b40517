# The scenario format itself: its defaults, and how each key answers a choice.
game: onepiece
x-cards:
  - &twice {as: seer, text: "[Activate: Main] Rest up to 2 of your opponent's Characters. Then, K.O. up to 2 of your opponent's Characters."}
scenarios:
  - name: What is not given is blank
    steps:
      - expect:
          p1: {life: 4, deck: [20], hand: 0, characters: [], don: {active: 0, deck: 10}}
          p2.leader: {power: 5000, zone: leader, rested: false}
          winner: none

  - name: A choice takes the entries that it offers, as many as it may
    given: {p1: {characters: [*twice]}, p2: {characters: [{as: a}, {as: b}, {as: c}]}}
    steps:
      - {activate: seer, pick: [c, a, b]}
      - expect: {a: {rested: true}, c: {rested: true}, p2: {trash: [b]}}

  - name: A nested list is one choice's whole answer, and may be empty
    given: {p1: {characters: [*twice]}, p2: {characters: [{as: a}, {as: b}, {as: c}]}}
    steps:
      - {activate: seer, pick: [[a], b]}
      - {activate: seer, pick: [[], [c]]}
      - expect: {a: {rested: true}, p2: {trash: [b, c]}}

  - name: An empty list also answers a choice that has nothing to offer
    given:
      p1:
        characters: [{as: seer, text: "[Activate: Main] K.O. up to 1 of your opponent's Stages. Then, K.O. up to 1 of your opponent's Characters."}]
      p2: {characters: [{as: a}]}
    steps:
      - {activate: seer, pick: [[], [a]]}
      - expect: {a: {zone: trash}}

  - name: One list answers an action that chooses in parts
    given:
      p1:
        characters: [{as: seer, text: "[Activate: Main] K.O. up to 1 of your opponent's Characters and up to 1 of your opponent's Stages."}]
      p2: {characters: [{as: a}], stage: {as: dock}}
    steps:
      - {activate: seer, pick: [[dock, a]]}
      - expect: {p2: {trash: [a, dock]}}

  - name: A compulsory choice takes the first card, and a forced one takes its entry
    given:
      p1:
        characters: [{as: seer, text: "[Activate: Main] Trash 1 card from your hand."}]
        hand: [{as: first}, {as: second}]
    steps:
      - activate: seer
      - expect: {p1: {trash: [first]}}
      - {activate: seer, pick: [second]}

  - name: An amount is as many as possible, unless it is given
    given:
      p1: {characters: [{as: seer, text: "[Activate: Main] Draw up to 3 cards. Then, add up to 3 DON!! cards from your DON!! deck and rest them."}]}
    steps:
      - activate: seer
      - {activate: seer, amount: 1}
      - {activate: seer, amount: 0}
      - expect: {p1: {hand: 4, don: {rested: 4}}}

  - name: DON!! go back rested first, then active, then given, unless a card is named
    given:
      p1:
        leader: {don: 2}
        characters: [{as: broker, text: "[Activate: Main] DON!! −2: Draw 1 card."}]
        don: {active: 2, rested: 2}
    steps:
      - {activate: broker, return_don: [p1.leader]}
      - expect: {p1: {don: {active: 2, rested: 1, given: 1}}}
      - activate: broker
      - expect: {p1: {don: {active: 1, rested: 0, given: 1}}}

  - name: '"whose" and "side" steer a look at Life'
    given:
      p1:
        characters: [{as: seer, text: "[Activate: Main] Look at up to 1 card from the top of your or your opponent's Life cards, and place it at the top or bottom of the Life cards."}]
        life: [{as: mine}, 1]
      p2: {life: [{as: theirs}, 1]}
    steps:
      - {activate: seer, whose: p2}
      - {activate: seer, side: bottom}
      - expect: {p1: {life: [1, mine]}, p2: {life_top: [theirs]}}
      - {activate: seer, whose: p2, side: bottom}
      - expect: {p2: {life_bottom: [theirs]}}

  - name: An illegal step leaves the position as it was
    given:
      p1: {characters: [{as: raider, text: "[When Attacking] Draw 1 card."}], don: {active: 1}}
      p2: {characters: [{as: idle}]}
    steps:
      - illegal: {attack: raider, block: idle}
      - illegal: {give: raider, amount: 2}
      - expect: {raider: {rested: false, don: 0}, p1: {hand: 0}}

  - name: Defeat is checked on the given position, and then nothing can be done
    given: {p2: {deck: 0}}
    steps:
      - expect: {winner: p1}
      - illegal: {end_turn: true}

  - name: A scenario can have rule settings of its own
    rules: {life_order: any, don_deck_size: 12}
    given: {p2: {life: [2, {as: last}]}}
    steps:
      - {attack: p1.leader, pick: [last]}
      - expect: {p2: {hand: [last], don: {deck: 12}}}

  - name: Cards placed in any order stay as they lay, unless an order is given
    given:
      p1:
        characters: [{as: seer, text: "[Activate: Main] Place 2 cards from your trash at the bottom of your deck in any order."}]
        trash: [{as: a}, {as: b}, {as: c}, {as: d}]
        deck: "5"
    steps:
      - {activate: seer, pick: [b, a]}
      - {activate: seer, order: [d, c]}
      - expect: {p1: {deck: [5, a, b, d, c]}}
