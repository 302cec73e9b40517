# Rules at the edge of what they allow.
game: dragonball
scenarios:
  - name: Only the first player's first turn has no attack
    given: {turn: 1}
    steps:
      - illegal: {attack: p1.leader}
      - end_turn: true
      - attack: p2.leader
      - expect: {p1: {life: 7}}

  - name: A combo needs its whole cost in active energy
    given:
      p1:
        hand: [{as: dear, combo_cost: 2, combo_power: 5000}, {as: cheap, combo_cost: 1, combo_power: 5000}]
        energy: 1
    steps:
      - illegal: {attack: p1.leader, offense: [dear]}
      - {attack: p1.leader, offense: [cheap], before_damage: {p1.leader: {power: 15000}}}

  - name: Victory Strike takes all of a Unison's markers, and a Unison with none is dropped
    given:
      p1: {leader: {text: "[Victory Strike]"}}
      p2: {unison: {as: idol, markers: 3}}
    steps:
      - {attack: p1.leader, target: idol}
      - expect: {idol: {zone: drop}, winner: none}

  - name: A Unison's markers do not follow it out of play
    given:
      p1: {leader: {text: "[Activate: Main] Choose 1 of your opponent's Unison Cards and return it to its owner's hand."}}
      p2: {unison: {as: idol, markers: 3}}
    steps:
      - {activate: p1.leader, pick: [idol]}
      - expect: {idol: {zone: hand, markers: 0}}

  - name: The Charge Phase wakes a Unison too
    given:
      p2: {unison: {as: idol, rested: true}}
    steps:
      - end_turn: true
      - expect: {idol: {rested: false}}

  - name: Without Invoker, a red and blue Extra has its printed cost
    given:
      p1:
        energy: {red/blue: 1}
        hand: [{as: blast, category: extra, colors: [red, blue], cost: 4, text: "[Activate: Main] Draw 1 card."}]
    steps:
      - illegal: {activate: blast}

  - name: A free [Counter] does not make its card free to play
    given:
      p1:
        hand:
          - as: mine
            cost: 4
            text: &guard |
              [Permanent] You can activate this card's [Counter] skill from your hand without paying its energy cost.
              [Counter: Attack] Negate the attack.
      p2: {hand: [{as: theirs, cost: 4, text: *guard}]}
    steps:
      - illegal: {play: mine}
      - {attack: p1.leader, counter: [theirs]}
      - expect: {p2: {life: 8}}
