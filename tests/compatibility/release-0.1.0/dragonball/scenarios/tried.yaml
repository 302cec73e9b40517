game: dragonball
sets: [../cards/first-set.yaml]
scenarios:
  - name: p2.leader
    given:
      p1:
        leader: {card: KL01-001, as: card}
    steps:
      - {attack: card}
      - expect:
          card: {rested: true}
          p1: {hand: 1, deck: 19}
          p2: {hand: 1, life: 7}
  - name: p2.leader
    given:
      p1:
        leader: {card: KL01-001, as: card}
        life: 4
    steps:
      - {activate: card, skill: Awaken}
      - expect:
          card:
            power: 15000
            flipped: true
            lacks: [Awaken]
          p1: {hand: 2, deck: 18}
  - name: p2.leader
    given:
      p1:
        leader: {card: KL01-001, as: card}
        life: 4
    steps:
      - attack: card
        offense:
          - {activate: card, skill: Awaken}
      - expect:
          card:
            power: 15000
            rested: true
            flipped: true
            lacks: [Awaken]
          p1: {hand: 3, deck: 17}
          p2: {hand: 1, life: 7}
  - name: p2.leader
    given:
      p1:
        leader: {card: KL01-001, as: card, flipped: true}
    steps:
      - {attack: card}
      - expect:
          card: {rested: true}
          p1: {hand: 1, deck: 19}
          p2: {hand: 1, life: 7}
  - name: p2.leader
    given:
      p1:
        battle:
          - {card: KL01-003, as: card}
      p2:
        leader: {name: Leader, power: 10000}
    steps:
      - {attack: card}
      - expect:
          card:
            rested: true
            has: [Critical]
          p2: {hand: 0, life: 7, drop: 1}
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 10000}
      p2:
        battle:
          - {card: KL01-004, as: card}
    steps:
      - {attack: p1.leader, block: card}
      - expect:
          card:
            zone: drop
            has: [Blocker]
          p1.leader: {rested: true}
          p2: {battle: 0, drop: 1}
  - name: p2.leader
    given:
      p1:
        energy:
          - name: Red Energy
            colors: [red]
          - 1
        hand:
          - {card: KL01-005, as: card}
    steps:
      - {play: card}
      - expect:
          card: {zone: battle}
          p1:
            battle: 1
            deck: 19
            energy: {active: 0, rested: 2}
  - name: p2.leader
    given:
      p1:
        energy:
          - name: Red Energy
            colors: [red]
          - name: Red Energy
            colors: [red]
          - 1
        hand:
          - {card: KL01-007, as: card}
      p2:
        battle:
          - {as: fighter_a, name: Fighter A, power: 10000, cost: 3}
    steps:
      - play: card
        pick: [fighter_a]
      - expect:
          card: {zone: battle}
          fighter_a: {zone: drop}
          p1:
            battle: 1
            hand: 0
            energy: {active: 0, rested: 3}
          p2: {battle: 0, drop: 1}
  - name: p2.leader
    given:
      p1:
        battle:
          - {as: fighter_a, name: Fighter A, power: 15000, cost: 3, characters: [Tomo]}
        energy:
          - name: Red Energy
            colors: [red]
          - 1
        hand:
          - {card: KL01-009, as: card}
    steps:
      - activate: card
        skill: Evolve
        pick: [fighter_a]
      - expect:
          card: {zone: battle, under: 1}
          fighter_a: {zone: under}
          p1:
            hand: 0
            energy: {active: 0, rested: 2}
  - name: p2.leader
    given:
      p1:
        battle:
          - {card: KL01-009, as: card}
      p2:
        leader: {name: Leader, power: 20000}
    steps:
      - {attack: card}
      - expect:
          card:
            rested: true
            has: [Double Strike]
          p2: {hand: 2, life: 6}
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 10000}
      p2:
        battle:
          - {card: KL01-010, as: card}
    steps:
      - {attack: p1.leader, block: card}
      - expect:
          card:
            rested: true
            has: [Blocker]
          p1.leader: {rested: true}
  - name: p2.leader
    given:
      p1:
        battle:
          - {card: KL01-011, as: card}
    steps:
      - {attack: card}
      - expect:
          card: {rested: true}
          p1: {hand: 1, deck: 19}
          p2: {hand: 1, life: 7}
  - name: p2.leader
    given:
      p1:
        battle:
          - {card: KL01-012, as: card}
      p2:
        leader: {name: Leader, power: 25000}
    steps:
      - {attack: card}
      - expect:
          card:
            rested: true
            has: [Double Strike]
          p2: {hand: 2, life: 6}
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 10000}
      p2:
        energy: {red: 1}
        hand:
          - {card: KL01-013, as: card}
    steps:
      - attack: p1.leader
        counter: [card]
      - expect:
          card: {zone: drop}
          p1.leader: {rested: true}
          p2:
            hand: 0
            drop: 1
            energy: {active: 0, rested: 1}
  - name: p2.leader
    given:
      p1:
        leader:
          name: Leader
          power: 10000
          traits: [Kiln Monk]
        energy: {red: 1}
        hand:
          - {card: KL01-014, as: card}
    steps:
      - activate: card
        pick: [p1.leader]
      - expect:
          card: {zone: drop}
          p1.leader: {power: 20000}
          p1:
            hand: 0
            drop: 1
            energy: {active: 0, rested: 1}
