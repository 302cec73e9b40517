game: dragonball
scenarios:
  - name: Negation erases a gained keyword, and the printed one comes back
    given:
      p1:
        leader:
          text: |
            [Activate: Main] Choose 1 of your Battle Cards and it gains [Critical] for the game.
            [Activate: Main] Choose 1 of your Battle Cards and negate its skills for the turn.
        battle: [{as: pupil, text: "[Blocker]"}]
    steps:
      - {activate: p1.leader, pick: [pupil]}
      - {activate: p1.leader, ability: 2, pick: [pupil]}
      - end_turn: true
      - expect: {pupil: {has: [Blocker], lacks: [Critical]}}

  - name: A card whose keywords are negated gains no keyword, but does gain a quoted skill
    given:
      p1:
        leader:
          text: |
            [Activate: Main] Choose 1 of your Battle Cards and negate its keyword skills for the turn.
            [Activate: Main] Choose 1 of your Battle Cards and it gains [Critical] and "[Activate: Main] Draw 1 card." for the game.
        battle: [{as: pupil}]
    steps:
      - {activate: p1.leader, pick: [pupil]}
      - {activate: p1.leader, ability: 2, pick: [pupil]}
      - activate: pupil
      - end_turn: true
      - expect: {pupil: {lacks: [Critical]}, p1: {hand: 1}}

  - name: A wholly negated card never has the quoted skill that it was given meanwhile
    given:
      p1:
        leader:
          text: |
            [Activate: Main] Choose 1 of your Battle Cards and negate its skills for the turn.
            [Activate: Main] Choose 1 of your Battle Cards and it gains "[Activate: Main] Draw 1 card." for the game.
        battle: [{as: pupil}]
    steps:
      - {activate: p1.leader, pick: [pupil]}
      - {activate: p1.leader, ability: 2, pick: [pupil]}
      - end_turn: true
      - end_turn: true
      - illegal: {activate: pupil}

  - name: A negated card is skill-less, and one that has gained a skill is so only originally
    given:
      p1:
        leader:
          text: |
            [Permanent] Your skill-less Battle Cards get +1000 power.
            [Permanent] Your originally skill-less Battle Cards get +100 power.
            [Activate: Main] Choose 1 of your Battle Cards and negate its skills for the turn.
            [Activate: Main] Choose 1 of your Battle Cards and it gains [Critical] for the turn.
        battle: [{as: printed, text: "[Blocker]"}, {as: plain}]
    steps:
      - expect: {printed: {power: 5000}, plain: {power: 6100}}
      - {activate: p1.leader, pick: [printed]}
      - {activate: p1.leader, ability: 2, pick: [plain]}
      - expect: {printed: {power: 6000}, plain: {power: 5100}}

  - name: Sparking after a keyword governs that keyword, and not the next line
    given:
      p1:
        drop: 1
        battle:
          - as: striker
            power: 10000
            text: |
              [Double Strike][Sparking 2]
              [Activate: Main][Burst 1] Switch this card to Active Mode.
    steps:
      - attack: striker
      - expect: {p2: {life: 7}}
      - activate: striker
      - attack: striker
      - expect: {p2: {life: 5}}

  - name: A gained Blocker is not bound by the printed one's Limit
    given:
      p1: {battle: [{as: raider, power: 10000}]}
      p2:
        leader: {text: "[Permanent] Your Battle Cards gain [Blocker]."}
        battle:
          - {as: first, power: 20000, text: "[Blocker][Limit 1]"}
          - {as: second, power: 20000, text: "[Blocker][Limit 1]"}
    steps:
      - {attack: p1.leader, block: first}
      - {attack: raider, block: second}
      - expect: {p2: {life: 8}}

  - name: Dual Attack with Spirit Boost can be declined, and is then still to be used
    given:
      p1:
        unison: {as: ally, category: unison, markers: 3}
        battle:
          - as: striker
            text: |
              [Dual Attack][Spirit Boost 2]
              [Activate: Main] Switch this card to Active Mode.
    steps:
      - {attack: striker, decline: [striker]}
      - expect: {striker: {rested: true}, ally: {markers: 3}}
      - activate: striker
      - attack: striker
      - expect: {striker: {rested: false}, ally: {markers: 1}}

  - name: Offering with Spirit Boost does nothing without a marker to pay
    given:
      p1:
        energy: 1
        hand: [{as: priest, text: "[Offering][Spirit Boost 1]"}]
    steps:
      - play: priest
      - expect: {p1: {hand: 0}, p2: {life: 8}}

  - name: Empower with a number for each colour takes the number of the old Unison's colour
    given:
      p1:
        energy: 1
        unison: {category: unison, colors: [white], markers: 5}
        hand: [{as: heir, category: unison, text: "[Empower Red 3/White 2]"}]
    steps:
      - {play: heir, x: 1}
      - expect: {heir: {markers: 3}}

  - name: Empower with no colour takes from any Unison
    given:
      p1:
        energy: 1
        unison: {category: unison, colors: [green], markers: 5}
        hand: [{as: heir, category: unison, text: "[Empower 2]"}]
    steps:
      - {play: heir, x: 1}
      - expect: {heir: {markers: 3}}

  - name: Orbs come off an energy cost only as far as it has them
    given:
      p1:
        hand:
          - as: cheap
            cost: 4
            specified: {blue: 1}
            text: "[Permanent] Reduce the energy cost of this card in your hand by (Blue)(Blue)."
    steps:
      - expect: {cheap: {cost: 3}}

  - name: A description after Spirit Boost says which Unison may pay, and X is what was paid
    given:
      p1:
        unison: {as: ally, category: unison, colors: [red], markers: 3}
        battle:
          - {as: picky, text: "[Activate: Main][Spirit Boost 1] Blue Unison Card: Draw 1 card."}
          - {as: greedy, text: "[Activate: Main][Spirit Boost X] Red Unison Card: Draw X cards."}
    steps:
      - illegal: {activate: picky}
      - {activate: greedy, amount: 2}
      - expect: {ally: {markers: 1}, p1: {hand: 2}}
