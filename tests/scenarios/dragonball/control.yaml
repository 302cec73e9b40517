# Cards on the other player's side.
game: dragonball
scenarios:
  - name: A card that changes sides keeps its mode, serves its new player, and falls to its owner's Drop
    given:
      p1:
        battle: [{as: siren, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards and gain control of it."}]
      p2:
        battle:
          - as: sailor
            rested: true
            under: [{as: low}]
            text: |
              [Permanent] Your Leader Card gets +1000 power.
              [Auto] When this card is KO'd, draw 1 card.
    steps:
      - {activate: siren, pick: [sailor]}
      - expect: {p1: {battle: [siren, sailor]}, sailor: {rested: true, under: 1}, p1.leader: {power: 11000}, p2.leader: {power: 10000}}
      - end_turn: true
      - {attack: p2.leader, target: sailor}
      - expect: {p1: {drop: 0, hand: 1}, p2: {drop: [sailor, low]}}

  - name: A card that is returned to hand is its owner's again
    given:
      p1:
        battle: [{as: siren, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards and gain control of it."}]
        hand: [{as: wind, category: extra, cost: 0, text: "[Activate: Main] Choose up to 1 of your Battle Cards and return it to its owner's hand."}]
      p2:
        battle: [{as: sailor, cost: 0, text: "[Auto] When this card attacks, draw 1 card."}]
    steps:
      - {activate: siren, pick: [sailor]}
      - attack: sailor
      - {activate: wind, pick: [sailor]}
      - end_turn: true
      - play: sailor
      - attack: sailor
      - expect: {p1: {deck: 19}, p2: {deck: 18, battle: [sailor]}}

  - name: An opposing card in a combo adds its power, and is no Z-Energy
    given:
      p1:
        leader: {text: "[Auto] When this card attacks, choose up to 1 of your opponent's Battle Cards and combo with it in your Combo Area."}
      p2: {battle: [{as: pawn, combo_power: 5000}]}
    steps:
      - illegal: {attack: p1.leader, pick: [pawn], z_energy: [pawn]}
      - {attack: p1.leader, pick: [pawn], before_damage: {p1.leader: {power: 15000}, p2.leader: {power: 10000}}}
      - expect: {p2: {drop: [pawn]}}

  - name: A card that you play from the opponent's pile is yours
    source: The player who plays a card gets it.
    given:
      p1:
        battle: [{as: x, text: "[Activate: Main] Play up to 1 Battle Card from your opponent's Drop."}]
      p2:
        drop: [{as: t, cost: 2}]
    steps:
      - {activate: x, pick: [t]}
      - {expect: {p1: {battle: [x, t]}, p2: {battle: 0}}}

  - name: A card that the opponent plays is theirs
    source: The player who plays a card gets it.
    given:
      p1:
        battle: [{as: x, text: "[Auto] When this card is KO'd, your opponent plays this card."}]
        hand:
          - {as: e, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and KO it."}
    steps:
      - {activate: e}
      - {expect: {p1: {battle: 0}, p2: {battle: [x]}}}

  - name: A card that you have the opponent play is their play, which you may counter
    given:
      p1:
        hand:
          - {as: x, category: extra, cost: 0, text: "[Activate: Main] Your opponent plays 1 Battle Card from their Drop Area."}
          - {as: no_way, category: extra, cost: 0, text: "[Counter: Play] Draw 2 cards."}
      p2:
        drop: [{as: t, text: "[Auto] When you play this card, draw 1 card."}]
    steps:
      - {activate: x, counter: [no_way]}
      - {expect: {p1: {hand: 2}, p2: {battle: [t], hand: 1}}}

  - name: A card played in the other Battle Area is played by the skill's user
    given:
      p1:
        leader: {text: "[Auto] When you play a Battle Card, draw 1 card."}
        hand: [{as: spy, text: "[Activate: Main] Play this card from your hand in your opponent's Battle Area."}]
      p2:
        leader: {text: "[Auto] When you play a Battle Card, draw 2 cards."}
    steps:
      - activate: spy
      - expect: {p1: {hand: 1, battle: 0}, p2: {hand: 0, battle: [spy]}}
