game: onepiece
sets: [../saltwind.yaml]
scenarios:
  - name: Outrider Temir attacks on the turn it is played
    given:
      p1: {hand: [{card: SW01-009, as: temir}], don: {active: 4}}
    steps:
      - play: temir
      - attack: temir
      - expect: {p2: {life: 3, hand: 1}}

  - name: Slinger Yeva needs a DON!! card to K.O.
    given:
      p1: {characters: [{card: SW01-010, as: bare}, {card: SW01-010, as: armed, don: 1}]}
      p2: {characters: [{as: small, power: 3000}, {as: big, power: 4000}]}
    steps:
      - attack: bare
        not_offered: [small]
      - attack: armed
        pick: [small]
        not_offered: [big]
      - expect: {p2: {characters: [big], trash: [small]}}

  - name: Circle the Wagons gives more at low Life
    given:
      p1: {characters: [{as: raider, power: 8000}]}
      p2: {life: 2, hand: [{card: SW01-013, as: wagons}], don: {active: 1}}
    steps:
      - attack: raider
        counter: [wagons]
        pick: [p2.leader]
        before_damage: {p2.leader: {power: 9000}}
      - expect: {p2: {life: 2}, p2.leader: {power: 5000}}

  - name: Prism Sentinel pays a card to survive a block
    given:
      p1: {characters: [{as: raider, power: 7000}]}
      p2: {characters: [{card: SW01-032, as: sentinel}], hand: 1}
    steps:
      - attack: raider
        block: sentinel
      - expect:
          sentinel: {zone: characters, rested: true}
          p2: {hand: 0, life: 4}

  - name: Sail Stitcher is played from Life by its Trigger
    given:
      p2: {life: [{card: SW01-018, as: stitcher}, 3]}
    steps:
      - attack: p1.leader
      - expect: {p2: {characters: [stitcher], life: 3, hand: 0}}

  - name: Twin of the Zodiac copies the opposing Leader's power
    given:
      p1: {characters: [{card: SW01-058, as: twin}]}
      p2: {leader: {power: 7000}}
    steps:
      - attack: twin
        before_damage: {twin: {power: 7000}}
      - end_turn: true
      - expect: {twin: {power: 3000}, p2: {life: 3}}
