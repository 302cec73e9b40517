game: onepiece
scenarios:
  - name: The Grafting Master draws a card when played
    given:
      p1:
        hand: [{card: OR01-005, as: master}]
        don: {active: 3}
    steps:
      - play: master
      - expect:
          master: {zone: characters}
          p1: {hand: 1}

  - name: Windbreak saves a blocker
    given:
      p1:
        characters: [{card: OR01-002, as: picker}]
      p2:
        characters: [{card: OR01-004, as: goose}]
        hand: [{card: OR01-013, as: windbreak}]
        don: {active: 1}
    steps:
      - attack: picker
        block: goose
        counter: [windbreak]
        pick: [goose]
      - expect:
          goose: {zone: characters, rested: true}
          p2: {life: 4}
