game: dragonball
scenarios:
  - name: Two discounts for the next time both count, before paying, and are spent together
    given:
      p1:
        leader: {text: "[Activate: Main] During this turn, the next time you play a Battle Card, reduce its energy cost by 1."}
        energy: 1
        hand: [{as: dear, cost: 3}, {as: cheap, cost: 1}]
    steps:
      - activate: p1.leader
      - illegal: {play: dear}
      - activate: p1.leader
      - expect: {dear: {cost: 3}}
      - play: dear
      - illegal: {play: cheap}

  - name: A discount for the next play is spent by a play that costs nothing, and lapses with the turn
    given:
      p1:
        leader:
          text: |
            [Activate: Main] During this turn, the next time you play a Battle Card, reduce its energy cost by 1.
            [Activate: Main] Play 1 Battle Card from your Drop.
        drop: 1
        hand: [{as: cheap, cost: 1}]
    steps:
      - activate: p1.leader
      - {activate: p1.leader, ability: 2}
      - illegal: {play: cheap}
      - activate: p1.leader
      - end_turn: true
      - end_turn: true
      - illegal: {play: cheap}

  - name: A skill's discount waits for the skill that it describes, and an orb offsets no number
    given:
      p1:
        leader: {text: "[Activate: Main] During this turn, the next time you activate an [Activate: Main] skill on a red card in your hand, reduce the skill cost by (Red)(Red)."}
        energy: {blue: 2}
        battle: [{as: fielded, colors: [red], text: "[Activate: Main](1): Draw 1 card."}]
        hand:
          - {as: first, colors: [red], text: "[Activate: Main](Red)(1): Play this card from your hand."}
          - {as: second, colors: [red], text: "[Activate: Main](Red): Play this card from your hand."}
    steps:
      - activate: p1.leader
      - activate: fielded
      - activate: first
      - expect: {first: {zone: battle}, p1: {energy: {active: 0, rested: 2}}}
      - illegal: {activate: second}

  - name: A discount for Arrival of two colours is not for that of two others
    given:
      p1:
        leader: {text: "[Activate: Main] For the turn, the next time you activate [Arrival Red/Blue] on a card in your hand, reduce the skill cost by (Red)."}
        hand:
          - {as: support, colors: [red, blue, green], combo_cost: 0, combo_power: 0}
          - {as: wrong, text: "[Arrival Red/Green](Red)"}
          - {as: right, text: "[Arrival Blue/Red](Red)"}
    steps:
      - activate: p1.leader
      - illegal: {attack: p1.leader, offense: [support, {activate: wrong}]}
      - {attack: p1.leader, offense: [support, {activate: right}]}
      - expect: {right: {zone: battle}}

  - name: A lowered specified cost lets a Unison be paid for in any colour
    given:
      p1:
        leader: {text: "[Activate: Main] The next time you play a Unison this turn, reduce its specified cost by (Red)."}
        energy: {blue: 1}
        hand: [{as: ally, category: unison, colors: [red], specified: {red: 1}}]
    steps:
      - illegal: {play: ally, x: 1}
      - activate: p1.leader
      - {play: ally, x: 1}
      - expect: {ally: {markers: 1}}

  - name: A Z-Extra is discounted as it is placed, and a Z-Energy cost stops at 0
    given:
      p1:
        leader:
          text: |
            [Permanent] Reduce the Z-Energy cost of red cards in your Z-Deck by 3.
            [Activate: Main] For the turn, the next time you place a Z-Extra in your Battle Area, reduce its energy cost by (Red).
        z_deck: [{as: lantern, category: z-extra, colors: [red], cost: 1, specified: {red: 1}, z_cost: 2}]
    steps:
      - illegal: {play: lantern}
      - activate: p1.leader
      - play: lantern
      - expect: {lantern: {zone: battle}}

  - name: Z-Awaken pays the Z-Energy cost as it has been changed
    given:
      p1:
        leader: {characters: [Tarro], flipped: true}
        z_energy: 2
        z_deck:
          - as: ascended
            category: z-leader
            z_cost: 3
            text: |
              [Z-Awaken]: <Tarro>.
              [Permanent] Reduce the Z-Energy cost of this card in your Z-Deck by 2.
    steps:
      - {activate: ascended, skill: Z-Awaken}
      - expect: {ascended: {zone: leader}, p1: {z_energy: 1}}

  - name: Another way to pay from the Z-Deck leaves the Z-Energy cost to be paid
    given:
      p1:
        hand: 1
        z_energy: 1
        z_deck:
          - as: giant
            cost: 5
            z_cost: 1
            text: "[Permanent] When this card would be played from your Z-Deck, instead of paying its energy cost, you may discard 1 card."
    steps:
      - play: giant
      - expect: {giant: {zone: battle}, p1: {hand: 0, z_energy: 0, drop: 2}}

  - name: Orbs come off for each card that is counted
    given:
      p1:
        warp: 2
        hand:
          - as: giant
            cost: 5
            specified: {black: 3}
            text: "[Permanent] Reduce the energy cost of this card in your hand by (Black) for each card in your Warp."
    steps:
      - expect: {giant: {cost: 3}}

  - name: A card used as energy pays with its own colour, and only the cost that is named
    given:
      p1:
        energy: {green: 1}
        battle:
          - {as: battery, colors: [red], text: "[Permanent] When paying the energy cost of your Battle Cards, you can use this card as energy."}
          - {as: user, text: "[Activate: Main](2): Draw 1 card."}
        hand:
          - {as: blue_card, cost: 2, specified: {blue: 1}}
          - {as: red_card, cost: 2, specified: {red: 1}}
    steps:
      - illegal: {activate: user}
      - illegal: {play: blue_card}
      - play: red_card
      - expect: {battery: {rested: true}, p1: {energy: {active: 0, rested: 1}}}

  - name: Only so many cards stand in for energy, and only once a turn
    given:
      p1:
        leader: {text: "[Permanent] When paying the skill cost of skills on your cards, once per turn you can use 1 or 2 Hidden Mode cards in your Battle Area as energy."}
        battle:
          - {hidden: true}
          - {hidden: true}
          - {hidden: true}
          - as: user
            text: |
              [Activate: Main](3): Draw 3 cards.
              [Activate: Main](2): Draw 2 cards.
              [Activate: Main](1): Draw 1 card.
    steps:
      - illegal: {activate: user}
      - {activate: user, ability: 2}
      - illegal: {activate: user, ability: 3}
      - expect: {p1: {hand: 2}}

  - name: Energy markers pay combo and skill costs, last, and are no energy
    given:
      p1:
        leader: {colors: [white], text: "[Activate: Main] Place 2 energy markers in your Energy Area."}
        energy_markers: 1
        battle: [{as: user, text: "[Activate: Main](White): Draw 1 card."}]
        hand: [{as: support, combo_cost: 1, combo_power: 5000}]
    steps:
      - activate: p1.leader
      - activate: user
      - {attack: p1.leader, offense: [support]}
      - end_turn: true
      - expect: {p1: {energy_markers: 1, energy: 0}}

  - name: A Counter that is used without paying sets off what waits for that, and a paid one does not
    given:
      p1:
        battle: [{as: watcher, text: "[Auto] When your opponent activates a [Counter] skill without paying its energy cost, draw 1 card."}]
      p2:
        energy: 1
        hand:
          - {as: paid, category: extra, text: "[Counter: Attack] Negate the attack."}
          - as: free
            category: extra
            text: |
              [Counter: Attack] Negate the attack.
              [Permanent] You can activate this card's [Counter] skill from your hand without paying its energy cost.
    steps:
      - {attack: p1.leader, counter: [paid]}
      - expect: {p1: {hand: 0}}
      - {attack: watcher, counter: [free]}
      - expect: {p1: {hand: 1}}

  - name: A skill asks which Unison paid, even one that its last marker has taken away
    given:
      p1:
        unison: {as: ally, category: unison, colors: [red], markers: 2}
        battle:
          - {as: blue_fan, text: "[Activate: Main][Spirit Boost X] If you removed a marker from your blue Unison using this skill, draw 1 card."}
          - {as: red_fan, text: "[Activate: Main][Spirit Boost X] If you removed a marker from your red Unison using this skill, draw 1 card."}
    steps:
      - {activate: blue_fan, amount: 1}
      - {activate: red_fan, amount: 0}
      - expect: {p1: {hand: 0}}
      - {activate: red_fan, amount: 1}
      - expect: {ally: {zone: drop}, p1: {hand: 1}}

  - name: A cost is not begun if no choice lets its later steps be paid
    given:
      p1:
        leader: {text: &digger "[Activate: Main](1), choose 1 of your Battle Cards and place 2 cards under it in their owners' Drops : Draw 1 card."}
        energy: 1
        battle: [{under: 1}, {under: 1}]
    steps:
      - illegal: {activate: p1.leader}

  - name: A cost offers only the cards with which its later steps can be paid
    given:
      p1:
        leader: {text: *digger}
        energy: 1
        battle: [{as: bare}, {as: thin, under: 1}, {as: thick, under: 2}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, drop: 2}, thin: {under: 1}, thick: {under: 0}}

  - name: An Extra's cost too offers only such cards
    given:
      p1:
        hand: [{as: spade, category: extra, cost: 0, text: "[Activate: Main] Switch 1 of your Battle Cards to Rest Mode and place 1 card under it in its owner's Drop : Draw 1 card."}]
        battle: [{as: bare}, {as: thick, under: 1}]
    steps:
      - activate: spade
      - expect: {p1: {hand: 1, drop: 2}, bare: {rested: false}, thick: {rested: true}}

  - name: Paying the cost for [Spirit Boost] in place of energy is using [Spirit Boost]
    given:
      p2:
        unison: {as: well, markers: 3, text: "[Auto] When you remove a marker from this card using a [Spirit Boost] skill, draw 1 card."}
        hand:
          - as: parry
            category: extra
            cost: 2
            text: |
              [Counter: Attack] Negate the attack.
              [Permanent] You can activate this card's [Counter] skill from your hand without paying its energy cost by paying the cost for [Spirit Boost 1] instead.
    steps:
      - {attack: p1.leader, counter: [parry]}
      - expect: {well: {markers: 2}, p2: {hand: 1, life: 8}}
