# The turn, playing a card and the battle, each at the edge of what is allowed.
game: onepiece
scenarios:
  - name: Neither player attacks on their first turn
    source: Comprehensive Rules 6-5-6-1
    given: {turn: 1}
    steps:
      - illegal: {attack: p1.leader}
      - end_turn: true
      - illegal: {attack: p2.leader}
      - end_turn: true
      - attack: p1.leader
      - expect: {p2: {life: 3}}

  - name: The second player's first turn brings a card and 2 DON!!
    given: {turn: 1}
    steps:
      - end_turn: true
      - expect: {p2: {hand: 1, don: {active: 2, deck: 8}}}

  - name: The Refresh Phase wakes all of the turn player's cards, and nobody else's
    given:
      p1: {characters: [{as: tired, rested: true}]}
      p2:
        leader: {rested: true}
        stage: {as: dock, category: stage, rested: true}
        characters: [{as: hand, rested: true, don: 1}]
        don: {rested: 2}
    steps:
      - end_turn: true
      - expect:
          p2.leader: {rested: false}
          dock: {rested: false}
          hand: {rested: false, don: 0}
          tired: {rested: true}
          p2: {don: {active: 5, rested: 0}}

  - name: A sixth Character takes the place of another
    source: Comprehensive Rules 3-7-6-1
    given:
      p1: {characters: [3, {as: old}], hand: [{as: fifth}, {as: sixth}], don: {active: 2}}
    steps:
      - play: fifth
      - expect: {p1: {characters: 5, trash: 0}}
      - {play: sixth, pick: [old]}
      - expect: {p1: {characters: 5, trash: [old]}}

  - name: A second Stage takes the place of the first
    given:
      p1: {stage: {as: old, category: stage}, hand: [{as: new, category: stage}], don: {active: 1}}
    steps:
      - play: new
      - expect: {new: {zone: stage}, old: {zone: trash}}

  - name: An Event without [Main] cannot be used in the Main Phase
    given:
      p1: {hand: [{as: parry, category: event, cost: 0, text: "[Counter] Draw 1 card."}]}
    steps:
      - illegal: {play: parry}

  - name: A cost brought below 0 rests no DON!!
    given:
      p1:
        leader: {text: "The cost of playing Character cards from your hand will be reduced by 2."}
        hand: [{as: cheap, cost: 1}]
        don: {active: 3}
    steps:
      - play: cheap
      - expect: {p1: {don: {active: 3}}}

  - name: An [Activate] ability is its owner's, and goes when its card is negated
    given:
      p1:
        leader: {text: "[Activate: Main] Negate the effect of up to 1 of your Characters during this turn."}
        characters: [{as: mine, text: "[Activate: Main] Draw 1 card."}]
      p2: {characters: [{as: theirs, text: "[Activate: Main] Draw 1 card."}]}
    steps:
      - illegal: {activate: theirs}
      - activate: mine
      - {activate: p1.leader, pick: [mine]}
      - illegal: {activate: mine}

  - name: An active Character cannot be attacked
    given:
      p2: {characters: [{as: up}, {as: down, rested: true}]}
    steps:
      - illegal: {attack: p1.leader, target: up}
      - {attack: p1.leader, target: down}
      - expect: {down: {zone: trash}}

  - name: A Character attacks on the turn it is played only as far as its keyword says
    given:
      p1:
        hand:
          - {as: slow}
          - {as: quick, text: "[Rush]"}
          - {as: hunter, text: "[Rush: Character]"}
        don: {active: 3}
      p2: {characters: [{as: prey, rested: true}]}
    steps:
      - play: slow
      - play: quick
      - play: hunter
      - illegal: {attack: slow}
      - illegal: {attack: slow, target: prey}
      - illegal: {attack: hunter}
      - {attack: hunter, target: prey}
      - attack: quick
      - expect: {prey: {zone: trash}, quick: {rested: true}}

  - name: A rested [Blocker] cannot block, and none blocks an [Unblockable] card
    given:
      p1: {characters: [{as: ghost, text: "[Unblockable]"}]}
      p2: {characters: [{as: tired, rested: true, text: "[Blocker]"}, {as: wall, text: "[Blocker]"}]}
    steps:
      - illegal: {attack: p1.leader, block: tired}
      - illegal: {attack: ghost, block: wall}
      - {attack: p1.leader, block: wall}
      - expect: {wall: {zone: trash}, p2: {life: 4}}

  - name: A Counter Event needs its whole cost in active DON!!
    given:
      p2:
        hand:
          - {as: dear, category: event, cost: 2, text: "[Counter] Draw 1 card."}
          - {as: cheap, category: event, cost: 1, text: "[Counter] Draw 1 card."}
        don: {active: 1, rested: 1}
    steps:
      - illegal: {attack: p1.leader, counter: [dear]}
      - {attack: p1.leader, counter: [cheap]}
      - expect: {p2: {trash: [cheap], don: {active: 0}}}

  - name: Banish trashes the Life card, without its [Trigger]
    given:
      p1: {leader: {text: "[Banish]"}}
      p2: {life: [{as: omen, text: "[Trigger] Draw 1 card."}, 2]}
    steps:
      - attack: p1.leader
      - expect: {omen: {zone: trash}, p2: {hand: 0, life: 2}}

  - name: The DON!! of a card that leaves the field come back rested
    source: Comprehensive Rules 6-5-5-4
    given:
      p2: {characters: [{as: laden, rested: true, don: 2}]}
    steps:
      - {attack: p1.leader, target: laden}
      - expect: {p2: {don: {active: 0, rested: 2, given: 0}}}
