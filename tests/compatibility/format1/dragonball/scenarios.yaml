game: dragonball
sets: [set.yaml, sheet.csv]
rules: masters
scenarios:
  - name: A forager draws, and a combo saves the blocker
    source: The set's own keyword
    given:
      p1:
        battle: [{card: GL01-002, as: boro}]
        deck: [GL01-004, 9]
      p2:
        battle: [{card: GL01-003, as: sumi}]
        hand: [{as: friend, combo_cost: 0, combo_power: 10000}]
    steps:
      - attack: boro
        block: sumi
        defense: [friend]
        before_damage: {sumi: {power: 15000}}
      - expect:
          sumi: {zone: battle, rested: true, has: [Blocker]}
          p1: {hand: [GL01-004], deck: 9}
          p2: {life: 8, drop: [friend]}
          winner: none
  - name: A Leader awakens, a Unison gains a marker and a card evolves
    given:
      p1:
        leader: GL01-001
        life: 4
        battle: [{card: GL01-002, as: boro}]
        hand: [{card: GL01-005, as: hale}, {card: GL01-006, as: driver}]
        energy: {blue: 4}
    steps:
      - {activate: p1.leader, skill: Awaken}
      - {play: hale, x: 2}
      - activate: hale
      - illegal: {play: driver}
      - {activate: driver, skill: Evolve, pick: [boro]}
      - expect:
          p1.leader: {flipped: true, power: 15000}
          hale: {markers: 3}
          driver: {zone: battle, under: 1}
          p1: {hand: 2, energy: {active: 0, rested: 4}}
