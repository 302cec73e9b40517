game: dragonball
scenarios:
  - name: Without a Defense Step there is no combo, but Blocker still works
    given:
      p1: {battle: [{as: rusher, text: "[Auto] When this card attacks, your opponent skips their Defense Step."}]}
      p2:
        battle: [{as: wall, text: "[Blocker]"}]
        hand: [{as: support, combo_cost: 0, combo_power: 5000}]
    steps:
      - illegal: {attack: rusher, defense: [support]}
      - {attack: rusher, block: wall}
      - {attack: p1.leader, defense: [support]}
      - expect: {p2: {drop: [wall, support], life: 8}}

  - name: Skipping the rest of a turn passes over what waits for its end, and ends what lasts for it
    given:
      p1:
        leader:
          text: |
            [Auto] At the end of your turn, draw 1 card.
            [Activate: Main] This card gets +5000 power for the turn, then draw 2 cards at the end of the turn.
            [Activate: Main] Skip your turn and begin your opponent's Charge Phase.
    steps:
      - activate: p1.leader
      - {activate: p1.leader, ability: 2}
      - expect: {p1.leader: {power: 10000}, p1: {hand: 0}, p2: {hand: 1}}
      - end_turn: true
      - end_turn: true
      - expect: {p1: {hand: 2}}

  - name: The Damage Step's end comes after damage, with the combo cards still in place
    given:
      p1:
        leader: {text: "[Auto] At the end of your Damage Step, add up to 1 card from your Combo Area to your hand."}
        hand: [{as: support, combo_cost: 0, combo_power: 5000}]
      p2: {leader: {power: 15000}}
    steps:
      - {attack: p1.leader, offense: [support], pick: [support]}
      - expect: {support: {zone: hand}, p2: {life: 7}}

  - name: A battle that is cut short has no Damage Step, and what waited for it is lost
    given:
      p1:
        leader: {text: "[Auto] When this card attacks, draw 1 card at the end of this Damage Step."}
        battle: [{as: raider, text: "[Auto] At the start of your Damage Step, draw 2 cards."}]
      p2: {battle: [{as: stopper, text: "[Activate: Battle] Negate the attack."}]}
    steps:
      - {attack: p1.leader, defense: [{activate: stopper}]}
      - expect: {p1: {hand: 0}}
      - attack: raider
      - expect: {p1: {hand: 2}}

  - name: A new attacker keeps the battle and its combos, changes no mode, and has not attacked
    given:
      p1:
        battle:
          - {as: decoy, text: "[Dual Attack]"}
          - as: champion
            power: 10000
            text: |
              [Auto] When this card attacks, draw 1 card.
              [Activate: Battle] Switch the attack card to this card.
        hand: [{as: support, combo_cost: 0, combo_power: 5000}]
      p2: {leader: {power: 15000}}
    steps:
      - {attack: decoy, offense: [support, {activate: champion}]}
      - expect: {champion: {rested: false}, decoy: {rested: false}, p1: {hand: 0}, p2: {life: 7}}

  - name: A new guard card counts as attacked
    given:
      p2:
        battle:
          - as: bodyguard
            text: |
              [Auto] When this card is attacked, draw 1 card.
              [Activate: Battle] Switch your card that's in a battle with this card.
    steps:
      - {attack: p1.leader, defense: [{activate: bodyguard}]}
      - expect: {bodyguard: {zone: drop}, p2: {life: 8, hand: 1}}

  - name: Each player places their own combo cards in the Drop
    given:
      p1:
        leader: {text: &thrifty "[Permanent] When you would place a card from your Combo Area in your Drop, send it to your Warp instead."}
        hand: [{as: sword, combo_power: 5000}]
      p2:
        leader: {text: *thrifty}
        hand: [{as: shield, combo_power: 5000}]
    steps:
      - {attack: p1.leader, offense: [sword], defense: [shield]}
      - expect: {sword: {zone: warp}, shield: {zone: warp}}
  - name: A skill that Z-Energy sets off resolves while the other combo cards are still in place
    given:
      p1:
        hand:
          - {as: support, combo_cost: 0, combo_power: 5000}
          - as: ember
            combo_cost: 0
            combo_power: 5000
            text: "[Auto] If you have a card in your Combo Area : When this card is added to your Z-Energy, draw 2 cards."
    steps:
      - {attack: p1.leader, offense: [support, ember], z_energy: [ember]}
      - expect: {ember: {zone: z_energy}, support: {zone: drop}, p1: {hand: 2}}

  - name: A card that cannot be removed from the Combo Area stays there after the battle
    given:
      p1:
        leader:
          text: >-
            [Activate: Battle] Choose 1 card in your Combo Area, and it can't be removed from your Combo Area except by your skills for the turn.
            At the end of the turn, place the chosen card in its owner's Drop.
        hand:
          - {as: anchor, combo_cost: 0, combo_power: 5000}
          - {as: support, combo_cost: 0, combo_power: 5000}
    steps:
      - {attack: p1.leader, offense: [anchor, support, {activate: p1.leader}], pick: [anchor]}
      - expect: {anchor: {zone: combo}, support: {zone: drop}}
      - end_turn: true
      - expect: {anchor: {zone: drop}}
