game: dragonball
set: {code: GL01, name: Glacier Post}
rules: {preset: masters, empty_deck: reshuffles}
keywords:
  Forage N: "[Auto] When this card attacks, draw N cards."
cards:
  - id: GL01-001
    name: Courier Yuna
    category: leader
    colors: [blue]
    power: 10000
    characters: [Yuna]
    traits: [Ice Courier]
    text: |
      [Awaken] When your life is at 7 or less: Draw 1 card.
    back:
      name: Yuna, Through the Whiteout
      power: 15000
      text: |
        [Auto] When this card attacks, draw 1 card.
  - id: GL01-002
    name: Sled Hand Boro
    category: battle
    colors: [blue]
    cost: 1
    specified: {blue: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Boro]
    traits: [Ice Courier]
    text: "[Forage 1]"
  - id: GL01-003
    name: Gate Clerk Sumi
    category: battle
    colors: [blue]
    cost: 1
    specified: {blue: 1}
    power: 5000
    combo_cost: 1
    combo_power: 10000
    characters: [Sumi]
    traits: [Ice Courier, Clerk]
    text: |
      blocker
      when you play this card, draw a card
  - id: GL01-004
    name: Snow Blind
    category: extra
    colors: [blue]
    cost: 1
    specified: {blue: 1}
    text: |
      [Counter: Attack] Negate the attack.
  - id: GL01-005
    name: Old Postmaster Hale
    category: unison
    colors: [blue]
    cost: X
    specified: {blue: 1}
    power: 10000
    text: |
      [+1] [Activate: Main] Draw 1 card.
