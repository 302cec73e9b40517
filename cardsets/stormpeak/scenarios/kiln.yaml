game: dragonball
sets: [../stormpeak.yaml]
scenarios:
  - name: Rensa awakens in the Defense Step, and the attack falls short
    given:
      p2: {leader: SP1-001, life: 4}
    steps:
      - attack: p1.leader
        defense: [{activate: p2.leader, skill: Awaken}]
        before_damage: {p2.leader: {flipped: true, power: 15000}}
      - expect: {p2: {life: 4, hand: 2}}

  - name: White Heat evolves for three energy and burns a blocker away
    given:
      p1: {battle: [SP1-005], hand: [{card: SP1-006, as: rensa}], energy: {red: 3}}
      p2: {battle: [{as: guard, power: 15000, text: "[Blocker]"}]}
    steps:
      - activate: rensa
        skill: Evolve
        pick: [guard]
      - attack: rensa
      - expect: {rensa: {under: 1}, p2: {life: 6, drop: [guard]}}

  - name: Ilka and Joro fuse into a fighter who attacks twice
    given:
      p1: {hand: [{card: SP1-010, as: ilkoro}, SP1-008, SP1-009], energy: {red: 3}}
    steps:
      - activate: ilkoro
        skill: Union-Fusion
      - attack: ilkoro
      - attack: ilkoro
      - expect: {p1: {drop: [SP1-008, SP1-009], hand: 1}, p2: {life: 6}}

  - name: The Potter brings two tokens
    given:
      p1: {hand: [SP1-012], energy: {red: 3}}
    steps:
      - play: SP1-012
      - expect: {p1: {battle: 3}}

  - name: Old Mother Anvil has a marker for each energy paid
    given:
      p1: {hand: [{card: SP1-022, as: anvil}], energy: {red: 4}}
    steps:
      - play: anvil
        x: 4
      - activate: anvil
        ability: 2
      - attack: anvil
      - expect: {anvil: {markers: 1}, p1: {hand: 1}, p2: {life: 6}}
