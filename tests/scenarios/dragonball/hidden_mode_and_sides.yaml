game: dragonball
scenarios:
  - name: A hidden card is no Battle Card, gains nothing, and escapes the rule on power
    given:
      p1:
        leader:
          text: |
            [Permanent] Your cards gain [Barrier].
            [Activate: Main] Choose up to 1 of your Battle Cards and KO it.
        battle: [{as: masked, hidden: true, combo_cost: 0, combo_power: 5000, text: "[Blocker]"}]
    steps:
      - {activate: p1.leader, not_offered: [masked]}
      - illegal: {attack: masked}
      - illegal: {attack: p1.leader, offense: [masked]}
      - expect: {masked: {zone: battle, power: 0, lacks: [Barrier, Blocker]}}

  - name: Hiding a card ends its effects and renews its uses, and a delayed effect still finds it
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 of your Battle Cards, switch it to Hidden Mode, then switch it to Revealed Mode at the end of the turn."
        battle:
          - {as: pupil, rested: true, under: 1, text: "[Activate: Main][Once per turn] This card gets +5000 power for the game."}
    steps:
      - activate: pupil
      - {activate: p1.leader, pick: [pupil]}
      - expect: {pupil: {hidden: true}}
      - end_turn: true
      - expect: {pupil: {hidden: false, rested: true, power: 5000, under: 1}}

  - name: A hidden Unison loses its markers and stays, is not attacked, and makes way as usual
    given:
      p1:
        unison: {as: old, category: unison, markers: 3, text: "[Activate: Main] Switch this card to Hidden Mode."}
        energy: 1
        hand: [{as: new, category: unison}]
    steps:
      - activate: old
      - expect: {old: {zone: unison, hidden: true, markers: 0}}
      - end_turn: true
      - illegal: {attack: p2.leader, target: old}
      - end_turn: true
      - {play: new, x: 1}
      - expect: {old: {zone: drop, hidden: false}}

  - name: A hidden Ultimate card is still removed, and a card that goes beneath another turns face up
    given:
      p1:
        battle:
          - as: sweeper
            text: |
              [Activate: Main] Place 1 Hidden Mode card from your Battle Area in your Drop.
              [Activate: Main] Place 1 Hidden Mode card from your Battle Area under this card.
          - {as: legend, hidden: true, text: "[Ultimate]"}
          - {as: tucked, hidden: true}
    steps:
      - {activate: sweeper, pick: [legend]}
      - {activate: sweeper, ability: 2, pick: [tucked]}
      - expect: {legend: {zone: removed}, tucked: {zone: under, hidden: false}}

  - name: Hiding the guard card ends the battle
    given:
      p2:
        battle: [{as: guard, rested: true, text: "[Activate: Battle] Switch this card to Hidden Mode."}]
    steps:
      - {attack: p1.leader, target: guard, defense: [{activate: guard}]}
      - expect: {guard: {zone: battle, hidden: true}}

  - name: A card added to energy in Hidden Mode pays no orb
    given:
      p1:
        leader: {text: "[Activate: Main] Place 1 card from your hand in your energy in Hidden Mode."}
        hand:
          - {as: charged, colors: [white]}
          - {as: with_orb, cost: 1, specified: {white: 1}}
          - {as: plain, cost: 1}
    steps:
      - {activate: p1.leader, pick: [charged]}
      - illegal: {play: with_orb}
      - play: plain
      - expect: {charged: {zone: energy, hidden: true, rested: true}}

  - name: A Leader's back side is read whichever side is up, and beneath a Z-Leader
    given:
      p1:
        leader: {name: Tarro, back: {name: Tarro Unbound, power: 15000}}
        battle:
          - {as: fan, text: "[Activate: Main] If your Leader's back side is {Tarro Unbound}: Draw 1 card."}
          - {as: doubter, text: "[Activate: Main] If your Leader's back side is {Tarro}: Draw 1 card."}
      p2:
        leader:
          category: z-leader
          under: [{category: leader, name: Tarro, flipped: true, back: {name: Tarro Unbound, power: 15000}}]
        battle: [{as: other_fan, text: "[Activate: Main] If your Leader's back side is {Tarro Unbound}: Draw 1 card."}]
    steps:
      - activate: fan
      - illegal: {activate: doubter}
      - end_turn: true
      - activate: other_fan
      - expect: {p1: {hand: 1}, p2: {hand: 2}}

  - name: A card that lies face up in the Z-Deck leaves it only by a skill
    given:
      p1:
        leader:
          text: |
            [Activate: Main] Place 1 card from your hand in your Z-Deck face up.
            [Activate: Main] Play 1 face-up Battle Card from your Z-Deck.
        energy: 2
        hand: [{as: guest}]
        z_deck: [{as: native, z_cost: 0}]
    steps:
      - activate: p1.leader
      - expect: {guest: {zone: z_deck, face_up: true}}
      - illegal: {play: guest}
      - {activate: p1.leader, ability: 2, not_offered: [native]}
      - expect: {guest: {zone: battle}}

  - name: A plain "card" that is switched to Revealed Mode, or is in Hidden Mode, can be energy
    given:
      p1:
        leader: {text: "[Activate: Main] If you have a Hidden Mode card: Choose 1 of your cards and switch it to Revealed Mode."}
        energy: [{as: charged, hidden: true}]
    steps:
      - {activate: p1.leader, pick: [charged]}
      - expect: {charged: {hidden: false}}
      - illegal: {activate: p1.leader}

  - name: A life card that is flipped to its front side is face up
    given:
      p1:
        leader: {text: "[Activate: Main] Flip 1 card from your life to its front side."}
        life: [{as: omen, text: "[Auto] When this card in your life is flipped to its front side by a skill, draw 1 card."}]
    steps:
      - activate: p1.leader
      - expect: {omen: {face_up: true}, p1: {hand: 1}}

  - name: A card that is flipped to its back side twice stays on it
    given:
      p1:
        leader:
          text: "[Auto] When a Battle Card is KO'd, flip this card to its back side.\n[Activate: Main] KO all of your opponent's Battle Cards."
          back: {power: 15000}
      p2:
        battle: 2
    steps:
      - activate: p1.leader
      - expect: {p1.leader: {flipped: true}}
  - name: A skill that takes a hidden card out of play may read its face
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 Hidden Mode card in your Battle Area and place it in its owner's Drop. If that card is a red <Kaori>-only card, draw 1 card."
        battle:
          - {as: masked, hidden: true, colors: [red], characters: [Kaori]}
          - {as: veiled, hidden: true, colors: [blue]}
    steps:
      - {activate: p1.leader, pick: [veiled]}
      - expect: {p1: {hand: 0}}
      - {activate: p1.leader, pick: [masked]}
      - expect: {p1: {hand: 1}}
