# yaml-language-server: $schema=../.cardlang/set.schema.json
game: dragonball
set: {code: KL01, name: Kiln Monastery}
cards:
  - id: KL01-001
    name: Novice Ren
    category: leader
    colors: [red]
    power: 10000
    characters: [Ren]
    traits: [Kiln Monk]
    text: |
      [Auto] When this card attacks, draw 1 card.
      [Awaken] When your life is at 4 or less: Draw 2 cards.
    back:
      name: Ren, Fired and Glazed
      power: 15000
      text: |
        [Auto] When this card attacks, draw 1 card.

  - id: KL01-002
    name: Kiln Sweeper Tomo
    category: battle
    colors: [red]
    cost: 1
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Tomo]
    traits: [Kiln Monk]

  - id: KL01-003
    name: Bellows Runner Isa
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Isa]
    traits: [Kiln Monk]
    text: |
      [Critical]

  - id: KL01-004
    name: Door Warden Goro
    category: battle
    colors: [red]
    cost: 1
    specified: {red: 1}
    power: 5000
    combo_cost: 0
    combo_power: 5000
    characters: [Goro]
    traits: [Kiln Monk]
    text: |
      [Blocker]

  - id: KL01-005
    name: Glaze Scholar Mei
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Mei]
    traits: [Kiln Monk]
    text: |
      [Auto] When you play this card, draw 1 card.

  - id: KL01-006
    name: Clay Hauler Goro
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: [Goro]
    traits: [Kiln Monk]

  - id: KL01-007
    name: Shard Thrower Isa
    category: battle
    colors: [red]
    cost: 3
    specified: {red: 2}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Isa]
    traits: [Kiln Monk]
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards with 10000 power or less and KO it.

  - id: KL01-008
    name: Ash Reader Mei
    category: battle
    colors: [red]
    cost: 1
    specified: {red: 1}
    power: 5000
    combo_cost: 1
    combo_power: 10000
    characters: [Mei]
    traits: [Kiln Monk]

  - id: KL01-009
    name: Kiln Keeper Tomo
    category: battle
    colors: [red]
    cost: 4
    specified: {red: 2}
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: [Tomo]
    traits: [Kiln Monk]
    text: |
      [Evolve] (Red)(1): <Tomo>
      [Double Strike]

  - id: KL01-010
    name: Night Stoker Goro
    category: battle
    colors: [red]
    cost: 3
    specified: {red: 1}
    power: 20000
    combo_cost: 1
    combo_power: 10000
    characters: [Goro]
    traits: [Kiln Monk]
    text: |
      [Blocker]

  - id: KL01-011
    name: Bell Ringer Isa
    category: battle
    colors: [red]
    cost: 3
    specified: {red: 2}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Isa]
    traits: [Kiln Monk]
    text: |
      [Auto] When this card attacks, draw 1 card.

  - id: KL01-012
    name: Abbot of the Kiln
    category: battle
    colors: [red]
    cost: 5
    specified: {red: 2}
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Abbot]
    traits: [Kiln Monk]
    text: |
      [Double Strike]

  - id: KL01-013
    name: Wall of Smoke
    category: extra
    colors: [red]
    cost: 1
    specified: {red: 1}
    text: |
      [Counter: Attack] Negate the attack.

  - id: KL01-014
    name: Stoke the Fire
    category: extra
    colors: [red]
    cost: 1
    specified: {red: 1}
    text: |
      [Activate: Main] Choose up to 1 of your <<Kiln Monk>> cards and it gets +10000 power for the turn.
