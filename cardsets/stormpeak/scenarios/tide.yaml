game: dragonball
sets: [../stormpeak.yaml]
scenarios:
  - name: The Captain stops an attack and stays
    given:
      p2: {hand: [{card: SP1-033, as: captain}], energy: {blue: 3}}
    steps:
      - attack: p1.leader
        counter: [captain]
      - expect: {p2: {life: 8, battle: [captain]}}

  - name: Overruled lets an attack through a counter
    given:
      p1: {hand: [{card: SP1-040, as: overruled}], energy: {yellow: 1}}
      p2: {hand: [{card: SP1-019, as: wall}], energy: {red: 1}}
    steps:
      - attack: p1.leader
        counter: [wall, overruled]
      - expect: {p2: {life: 7, drop: [wall]}}

  - name: Sefa swaps with the Chancellor, who sends a card home
    given:
      p1: {battle: [{card: SP1-027, as: sefa}], hand: [{card: SP1-030, as: eel}], energy: {blue: 2}}
      p2: {battle: [{as: small, cost: 3}, {as: big, cost: 4}]}
    steps:
      - activate: sefa
        skill: Swap
        pick: [small]
        not_offered: [big]
      - expect: {p1: {battle: [eel], hand: [sefa]}, p2: {hand: [small]}}

  - name: Oluwen Z-Awakens, and Marn rises from beneath her
    given:
      p1:
        leader: {card: SP1-002, flipped: true}
        life: 3
        energy: {blue: 2}
        z_energy: 2
        z_deck: [{card: SP1-043, as: sea}, {card: SP1-044, as: marn}]
    steps:
      - activate: sea
        skill: Z-Awaken
        pick: [marn]
      - activate: marn
      - expect: {p1.leader: {power: 20000, under: 1}, p1: {battle: [marn], z_energy: 0}}
