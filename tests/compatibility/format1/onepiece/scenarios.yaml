game: onepiece
sets: [set.yaml, sheet.csv]
scenarios:
  - name: A toll is drawn, and a counter saves the blocker
    source: The set's own keyword
    given:
      turn: 4
      p1:
        characters: [{card: FR01-002, as: collector}]
        deck: [FR01-006, 9]
      p2:
        characters: [{card: FR01-003, as: ringer}]
        hand: [{card: FR01-004, as: rope}]
        don: {active: 1, rested: 2}
    steps:
      - attack: collector
        block: ringer
        counter: [rope]
        pick: [ringer]
        before_damage: {ringer: {power: 6000}}
      - expect:
          ringer: {zone: characters, rested: true, power: 3000, has: [Blocker]}
          p1: {hand: [FR01-006], deck: 9}
          p2: {life: 4, trash: [rope], don: {active: 0, rested: 3}}
          winner: none
  - name: Only a card with Rush attacks at once
    given:
      p1:
        hand: [{card: FR01-005, as: pim}, {as: oar, power: 6000, text: "[On Play] Draw 1 card."}]
        don: {active: 4}
    steps:
      - play: oar
      - illegal: {attack: oar}
      - play: pim
      - give: pim
      - attack: pim
      - end_turn: true
      - expect: {pim: {power: 4000, don: 1}, p1: {hand: 1}, p2: {life: 3}}
