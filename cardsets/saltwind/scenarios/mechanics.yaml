game: onepiece
sets: [../saltwind.yaml]
scenarios:
  - name: Oumar drinks from his canteen to win a battle
    given:
      p1: {characters: [{card: SW01-061, as: oumar, markers: {Water: 2}}]}
    steps:
      - attack: oumar
      - expect: {oumar: {markers: {Water: 1}}, p2: {life: 3}}

  - name: Ysanne's Mirage is stronger while her player is Parched
    given:
      p1: {hand: [SW01-062], don: {active: 4}}
    steps:
      - play: SW01-062
      - expect: {p1.Mirage: {power: 3000}}

  - name: The Reader draws on a high roll
    given:
      p1: {hand: [SW01-064], don: {active: 2}}
    steps:
      - {play: SW01-064, rolls: [5]}
      - expect: {p1: {hand: 1}}
