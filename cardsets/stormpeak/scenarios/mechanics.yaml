game: dragonball
sets: [../stormpeak.yaml]
scenarios:
  - name: The Novice grows with each attack
    given:
      p1: {battle: [{card: SP1-051, as: novice}]}
    steps:
      - attack: novice
      - expect: {novice: {markers: {Ember: 1}, power: 15000}}

  - name: The Ringer leaves an Echo after he has attacked
    given:
      p1: {battle: [{card: SP1-052, as: ringer}]}
    steps:
      - attack: ringer
      - end_turn: true
      - expect: {p1: {tokens: {Echo: 1}}}
