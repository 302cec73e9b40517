# Rules at the edge of what they allow.
game: dragonball
sets: [../../../cardsets/stormpeak/stormpeak.yaml]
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

  - name: A card's lower cost does not lower the cost of its skills
    given:
      p1:
        hand:
          - as: pupil
            cost: 3
            specified: {red: 1}
            colors: [red]
            text: |
              [Permanent] Reduce the specified cost of this card in your hand by (Red).
              [Activate: Main] (Red), discard this card from your hand: Draw 1 card.
    steps:
      - illegal: {activate: pupil}

  - name: An energy of two colours pays the orb that no other can
    given:
      p1:
        hand: [{as: duo, colors: [red, blue], cost: 2, specified: {blue: 1, red: 1}}]
        energy: [{colors: [red, blue]}, {colors: [blue]}]
      p2:
        hand: [{as: rival, colors: [red, blue], cost: 2, specified: {blue: 1, red: 1}}]
        energy: [{colors: [red, blue]}, {colors: [red]}]
    steps:
      - play: duo
      - end_turn: true
      - play: rival
      - expect: {duo: {zone: battle}, rival: {zone: battle}}

  - name: A Z-Card needs all of its Z-Energy
    given:
      p1:
        z_deck:
          - {as: dear, category: z-battle, cost: 0, z_cost: 2}
          - {as: cheap, category: z-battle, cost: 0, z_cost: 1}
        z_energy: 1
    steps:
      - illegal: {play: dear}
      - play: cheap
      - expect: {cheap: {zone: battle}, p1: {z_energy: 0}}

  - name: A Unison grows once a turn, with a copy of itself
    given:
      p1:
        unison: {as: idol, card: SP1-022}
        hand: [{as: first, card: SP1-022}, {as: second, card: SP1-022}, {as: stranger, category: unison}]
    steps:
      - illegal: {grow: stranger}
      - grow: first
      - illegal: {grow: second}
      - expect: {idol: {markers: 2, under: 1}}

  - name: A Unison played for no energy has no markers, and is dropped
    given:
      p1: {hand: [{as: idol, category: unison}]}
    steps:
      - {play: idol, x: 0}
      - expect: {idol: {zone: drop}}
