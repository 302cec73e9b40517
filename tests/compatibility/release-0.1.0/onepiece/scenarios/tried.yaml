game: onepiece
sets: [../cards/first-set.yaml]
scenarios:
  - name: p2.leader
    given:
      p1:
        leader: {card: OR01-001, as: card, don: 1}
        characters:
          - {as: character_a, name: Character A, power: 5000, cost: 3, types: [Orchard Folk]}
          - {as: character_b, name: Character B, power: 5000, cost: 3, types: [Orchard Folk]}
    steps:
      - expect:
          character_a: {power: 6000}
          character_b: {power: 6000}
  - name: p2.leader
    given:
      p1:
        characters:
          - {card: OR01-003, as: card, played_this_turn: true}
    steps:
      - {attack: card}
      - expect:
          card:
            rested: true
            has: [Rush]
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 5000}
      p2:
        characters:
          - {card: OR01-004, as: card}
    steps:
      - {attack: p1.leader, block: card}
      - expect:
          card:
            zone: trash
            has: [Blocker]
          p1.leader: {rested: true}
          p2: {trash: 1, characters: 0}
  - name: p2.leader
    given:
      p1:
        hand:
          - {card: OR01-005, as: card}
        don: {active: 3}
    steps:
      - {play: card}
      - expect:
          card: {zone: characters}
          p1:
            deck: 19
            characters: 1
            don: {active: 0, rested: 3, given: 0}
  - name: p2.leader
    given:
      p1:
        hand:
          - {card: OR01-007, as: card}
        don: {active: 4}
      p2:
        characters:
          - {as: character_a, name: Character A, power: 3000, cost: 3}
    steps:
      - play: card
        pick: [character_a]
      - expect:
          card: {zone: characters}
          character_a: {zone: trash}
          p1:
            hand: 0
            characters: 1
            don: {active: 0, rested: 4, given: 0}
          p2: {trash: 1, characters: 0}
  - name: p2.leader
    given:
      p1:
        hand:
          - {card: OR01-008, as: card}
        don: {active: 2}
    steps:
      - {play: card}
      - expect:
          card: {zone: characters}
          p1.leader: {power: 6000, don: 1}
          p1:
            hand: 0
            characters: 1
            don: {active: 0, rested: 1, given: 1}
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 5000}
      p2:
        characters:
          - {card: OR01-010, as: card}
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
        hand:
          - {card: OR01-011, as: card}
        deck:
          - {as: card_a, name: Card A, power: 5000, cost: 3, types: [Orchard Folk]}
          - {as: card_b, name: Card B, power: 5000, cost: 3}
          - {as: card_c, name: Card C, power: 5000, cost: 3}
          - {as: card_d, name: Card D, power: 5000, cost: 3}
          - 16
        don: {active: 2}
    steps:
      - play: card
        pick: [card_a]
      - expect:
          card: {zone: characters}
          card_a: {zone: hand}
          p1:
            deck: 19
            characters: 1
            deck_bottom: [card_b, card_c, card_d]
            don: {active: 0, rested: 2, given: 0}
  - name: p2.leader
    given:
      p1:
        characters:
          - {card: OR01-012, as: card, don: 1}
    steps:
      - {attack: card}
      - expect:
          card: {rested: true}
          p1: {hand: 1, deck: 19}
          p2: {hand: 1, life: 3}
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 5000}
      p2:
        hand:
          - {card: OR01-013, as: card}
        don: {active: 1}
    steps:
      - attack: p1.leader
        counter: [card]
        pick: [p2.leader]
      - expect:
          card: {zone: trash}
          p1.leader: {rested: true}
          p2:
            hand: 0
            trash: 1
            don: {active: 0, rested: 1, given: 0}
  - name: p2.leader
    given:
      p1:
        leader: {name: Leader, power: 5000}
      p2:
        leader: {name: Leader, power: 5000}
        life:
          - {card: OR01-013, as: card}
          - 3
    steps:
      - {attack: p1.leader}
      - expect:
          card: {zone: trash}
          p1.leader: {rested: true}
          p2: {hand: 1, life: 3, deck: 19, trash: 1}
  - name: p2.leader
    given:
      p1:
        hand:
          - {card: OR01-014, as: card}
        don: {active: 2}
      p2:
        characters:
          - {as: character_a, name: Character A, power: 5000, cost: 3}
    steps:
      - play: card
        pick: [character_a]
      - expect:
          card: {zone: trash}
          character_a: {power: 1000}
          p1:
            hand: 0
            trash: 1
            don: {active: 0, rested: 2, given: 0}
