# What "it", "that card" and "this card" mean, and where a skill finds its own card.
game: dragonball
scenarios:
  - name: A counter that plays itself "from your hand" does so, though paying has moved it
    given:
      p2:
        hand: [{as: guard, cost: 1, text: "[Counter: Attack] Play this card from your hand."}]
        energy: {red: 1}
    steps:
      - attack: p1.leader
        counter: [guard]
      - expect: {guard: {zone: battle}}

  - name: '"Other than this card" does not tie a skill to the Battle Area'
    given:
      p1:
        drop:
          - as: shade
            text: "[Activate: Main] If you send 1 Battle Card other than this card from your Drop Area to your Warp: Play this card from your Drop Area."
          - {as: other}
    steps:
      - activate: shade
      - expect: {shade: {zone: battle}, other: {zone: warp}}

  - name: A card played "in your Battle Area" comes from anywhere
    given:
      p1:
        battle: [{text: "[Auto] When you play a <Kaori> card in your Battle Area, draw 1 card."}]
        hand: [{as: kaori, characters: [Kaori]}]
        energy: {red: 1}
    steps:
      - play: kaori
      - expect: {p1: {hand: 1}}

  - name: A card "in Rest Mode" that is switched to Active Mode was so before, not after
    given:
      p1:
        leader: {text: "[Activate: Main] Choose 1 of your Battle Cards and switch it to Active Mode."}
        battle: [{as: sleeper, rested: true}]
      p2:
        battle:
          - text: "[Auto] When your opponent switches 1 of their cards in Rest Mode to Active Mode, draw 1 card."
    steps:
      - activate: p1.leader
      - expect: {sleeper: {rested: false}, p2: {hand: 1}}

  - name: '"It" is the winner, where the other card has been KO''d'
    given:
      p1:
        battle:
          - as: victor
            text: "[Auto] When this card KO's your opponent's Battle Card, switch it to Active Mode."
      p2:
        battle: [{as: victim, rested: true}]
    steps:
      - attack: victor
        target: victim
      - expect: {victim: {zone: drop}, victor: {rested: false}}

  - name: '"It" is the Leader that was asked about, where the other cards have been put away'
    given:
      p1:
        leader: {colors: [red]}
        battle:
          - as: monk
            text: "[Activate: Main] Place 1 card from your Warp in your Drop Area, then if your Leader Card is red, it gets +5000 power for the turn."
        warp: 1
    steps:
      - activate: monk
      - expect: {p1.leader: {power: 15000}}

  - name: '"That card" is the one on top, and not the one placed under it'
    given:
      p1:
        battle:
          - as: donor
            text: "[Activate: Main] Choose 1 other card in your Battle Area: Place this card under the chosen Battle Card, and that card gets +5000 power for the turn."
          - {as: host}
    steps:
      - activate: donor
      - expect: {host: {power: 10000, under: 1}}

  - name: A Leader can be flipped where "if you do" hangs on it
    given:
      p1:
        leader:
          text: "[Auto] When this card attacks, you may flip this card over. If you do, draw 1 card."
          back: {name: Awake, power: 15000}
    steps:
      - attack: p1.leader
      - expect: {p1.leader: {flipped: true}, p1: {hand: 1}}

  - name: A card of two characters answers to both at once
    given:
      p1:
        leader: {characters: [Kaori, Ren]}
        battle:
          - as: monk
            text: "[Activate: Main] If your Leader Card is a <Kaori/Ren> card: Draw 1 card."
    steps:
      - activate: monk
      - expect: {p1: {hand: 1}}

  - name: A card that sends itself away with another starts from play
    given:
      p1:
        hand: [{as: spare}]
        battle:
          - as: monk
            text: "[Activate: Main] Send this card and 1 card from your hand to your Warp, then play this card from your Warp at the start of your next Main Phase."
    steps:
      - activate: monk
      - expect: {p1: {hand: 0, warp: 2}}

  - name: A Leader does not evolve, though it is of the character named
    given:
      p1:
        leader: {characters: [Kaori]}
        hand:
          - as: heir
            text: "[Activate: Main] Choose up to 1 of your <Kaori>, and evolve it into this card."
    steps:
      - activate: heir
      - expect: {p1: {hand: 1, battle: 0}}

  - name: Skills that can't be negated in any area are safe in the hand
    given:
      p1:
        battle:
          - as: monk
            text: "[Activate: Main] Choose 1 Battle Card in your hand and negate its skills for the turn."
        hand:
          - as: sage
            text: "[Permanent] This card's skills can't be negated in any area. [Activate: Main] Play this card from your hand."
    steps:
      - activate: monk
      - activate: sage
      - expect: {p1: {hand: 0, battle: 2}}
