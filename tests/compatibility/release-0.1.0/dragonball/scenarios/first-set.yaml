game: dragonball
scenarios:
  - name: The Glaze Scholar draws a card when played
    given:
      p1:
        hand: [{card: KL01-005, as: scholar}]
        energy: {red: 2}
    steps:
      - play: scholar
      - expect:
          scholar: {zone: battle}
          p1: {hand: 1}

  - name: Wall of Smoke stops an attack
    given:
      p1:
        battle: [{card: KL01-002, as: sweeper}]
      p2:
        hand: [{card: KL01-013, as: smoke}]
        energy: {red: 1}
    steps:
      - attack: sweeper
        counter: [smoke]
      - expect:
          smoke: {zone: drop}
          p2: {life: 8}
