# Turns, paying, pending skills, Unisons, Z-Cards and tokens, and the settings that act in play.
game: dragonball
scenarios:
  - name: Energy is paid in whichever way lets the scenario go on
    given:
      p1:
        energy: {red: 2, blue: 1}
        hand: [{as: any}, {as: red, cost: 2, specified: {red: 2}}]
    steps:
      - play: any
      - play: red
      - expect: {p1: {battle: 2}}

  - name: An Extra is in the Drop before it resolves, and does not pay its own cost
    given:
      p1:
        hand:
          - {as: lone, category: extra, cost: 0, text: "[Activate: Main] Choose 1 card in your hand and place it in your Drop Area: Draw 2 cards."}
      p2:
        hand: [{as: loop, category: extra, cost: 0, text: "[Activate: Main] Choose 1 card in your Drop Area and send it to your Warp."}]
    steps:
      - illegal: {activate: lone}
      - end_turn: true
      - activate: loop
      - expect: {loop: {zone: warp}}

  - name: A fixed power overrides bonuses
    given:
      p1:
        battle:
          - {as: judge, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and its power becomes 1000 for the turn."}
      p2: {battle: [{as: proud, text: "[Permanent] This card gets +5000 power."}]}
    steps:
      - activate: judge
      - expect: {proud: {power: 1000}}

  - name: A skill set off meanwhile joins the turn player's, ahead of the opponent's that waits
    given:
      p1:
        battle:
          - {as: raider, text: "[Auto] When this card attacks, choose 1 card in your hand and play it."}
        hand: [{text: "[Auto] When you play this card, your opponent chooses 1 card in their hand and places it in their Drop Area."}]
      p2: {battle: [{text: "[Auto] When your opponent attacks, draw 1 card."}]}
    steps:
      - attack: raider
      - expect: {p2: {hand: 1, drop: 0}}

  - name: Effects for the turn outlast the skills of the End Phase
    given:
      p1:
        battle:
          - as: dusk
            text: |
              [Activate: Main] This card gets +5000 power for the turn.
              [Auto] At the end of your turn, if this card has 10000 power or more, draw 1 card.
    steps:
      - activate: dusk
      - end_turn: true
      - expect: {dusk: {power: 5000}, p1: {hand: 1}}

  - name: A Unison at 0 power loses a marker, and with it the effects on it
    given:
      p1: {battle: [{as: hex, text: "[Activate: Main] Choose 1 of your opponent's Unison Cards and it gets -5000 power for the turn."}]}
      p2: {unison: {as: idol, markers: 3}}
    steps:
      - activate: hex
      - expect: {idol: {markers: 2, power: 5000}}

  - name: A Unison's lower cards go with it to the Drop, and a Z-Unison is removed
    given:
      p1:
        unison: {as: old, under: [{as: low}]}
        z_deck: [{as: zed, category: z-unison, z_cost: 1}]
        hand: [{as: new, category: unison}]
        z_energy: [{as: spark}]
        energy: 3
    steps:
      - {play: zed, x: 2}
      - expect: {zed: {markers: 2}, p1: {drop: [spark, old, low]}}
      - {play: new, x: 1}
      - expect: {zed: {zone: removed}}

  - name: A Z-Card that would return to the hand is removed
    given:
      p1: {battle: [{as: wind, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and return it to its owner's hand."}]}
      p2: {battle: [{as: zed, category: z-battle}]}
    steps:
      - activate: wind
      - expect: {zed: {zone: removed}}

  - name: A token vanishes when it leaves the Battle Area
    given:
      p1:
        battle:
          - as: maker
            text: |
              [Activate: Main] Play 2 Mud Tokens. (Mud Tokens have 5000 power, 0 combo cost, and 5000 combo power.)
              [Activate: Main] Choose all of your Battle Cards and return them to their owners' hands.
    steps:
      - activate: maker
      - expect: {p1: {battle: [maker, 2]}}
      - {activate: maker, ability: 2}
      - expect: {p1: {battle: 0, hand: [maker]}}

  - name: Taking one's own last life card loses at once
    given:
      p1: {life: 1, battle: [{as: rash, text: "[Activate: Main] Add 1 card from your life to your hand: Deal 1 damage to your opponent."}]}
      p2: {life: 1}
    steps:
      - activate: rash
      - expect: {winner: p2}

  - name: Losing together is a draw
    given: {p1: {life: 0}, p2: {deck: 0}}
    steps:
      - expect: {winner: draw}

  - name: With `unison_attackable`, only a rested Unison can be attacked
    rules: {unison_attackable: rested}
    given:
      p1: {unison: {as: mine, markers: 2}}
      p2: {unison: {as: theirs}}
    steps:
      - illegal: {attack: mine, target: theirs}
      - attack: mine
      - end_turn: true
      - {attack: p2.leader, target: mine}
      - expect: {mine: {markers: 1}}

  - name: With `unison_markers`, the orbs give no markers
    rules: {preset: masters, unison_markers: beyond_orbs}
    given:
      p1: {hand: [{as: idol, category: unison, specified: {red: 2}}], energy: {red: 5}}
    steps:
      - {play: idol, x: 5}
      - expect: {idol: {markers: 3}}

  - name: With `empty_deck`, the Drop and the Warp become the deck in the middle of a draw
    rules: {empty_deck: reshuffles}
    given:
      p1: {deck: 1, drop: 3, warp: 2, battle: [{as: sage, text: "[Activate: Main] Draw 3 cards."}]}
    steps:
      - activate: sage
      - expect: {winner: none, p1: {hand: 3, deck: 3, drop: 0, warp: 0}}

  - name: A cost that is raised with no area named is raised only in play
    given:
      p1: {hand: [{as: grand, text: "[Permanent] Increase the energy cost of this card by 2."}], energy: 1}
    steps:
      - play: grand
      - expect: {grand: {cost: 3}}

  - name: A skill works where it plays its card from, though its cost is of cards "other than this card"
    given:
      p1:
        drop:
          - {as: ghost, text: "[Activate: Main] Send 2 cards other than this card from your Drop Area to your Warp: Play this card from your Drop Area."}
          - 2
    steps:
      - activate: ghost
      - expect: {ghost: {zone: battle}, p1: {warp: 2}}

  - name: A card keeps its effects from the Battle Area to the Combo Area and back
    given:
      p1:
        leader: {text: "[Activate: Battle] Choose 1 card in your Combo Area and play it."}
        battle: [{as: friend, combo_power: 5000, text: "[Activate: Main] This card gets +1000 power for the turn."}]
    steps:
      - activate: friend
      - {attack: p1.leader, offense: [friend, {activate: p1.leader}]}
      - expect: {friend: {zone: battle, power: 6000}}
