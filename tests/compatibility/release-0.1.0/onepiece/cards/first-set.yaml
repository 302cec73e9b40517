# yaml-language-server: $schema=../.cardlang/set.schema.json
game: onepiece
set: {code: OR01, name: Late Orchard}
cards:
  - id: OR01-001
    name: Warden of the Orchard
    category: leader
    colors: [red]
    life: 5
    power: 5000
    attributes: [wisdom]
    types: [Orchard Folk]
    text: |
      [DON!! x1] [Your Turn] All of your {Orchard Folk} type Characters gain +1000 power.

  - id: OR01-002
    name: Pear Picker
    category: character
    colors: [red]
    cost: 1
    power: 3000
    counter: 1000
    attributes: [strike]
    types: [Orchard Folk]

  - id: OR01-003
    name: Ladder Runner
    category: character
    colors: [red]
    cost: 2
    power: 3000
    counter: 1000
    attributes: [strike]
    types: [Orchard Folk]
    text: |
      [Rush]

  - id: OR01-004
    name: Gate Goose
    category: character
    colors: [red]
    cost: 1
    power: 1000
    counter: 1000
    attributes: [special]
    types: [Orchard Folk]
    text: |
      [Blocker]

  - id: OR01-005
    name: Grafting Master
    category: character
    colors: [red]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [wisdom]
    types: [Orchard Folk]
    text: |
      [On Play] Draw 1 card.

  - id: OR01-006
    name: Scythe Hand
    category: character
    colors: [red]
    cost: 3
    power: 5000
    counter: 1000
    attributes: [slash]
    types: [Orchard Folk]

  - id: OR01-007
    name: Apple Slinger
    category: character
    colors: [red]
    cost: 4
    power: 5000
    attributes: [ranged]
    types: [Orchard Folk]
    text: |
      [On Play] K.O. up to 1 of your opponent's Characters with 3000 power or less.

  - id: OR01-008
    name: Beekeeper Odile
    category: character
    colors: [red]
    cost: 2
    power: 2000
    counter: 2000
    attributes: [special]
    types: [Orchard Folk]
    text: |
      [On Play] Give up to 1 rested DON!! card to your Leader.

  - id: OR01-009
    name: Cider Cooper
    category: character
    colors: [red]
    cost: 4
    power: 6000
    counter: 1000
    attributes: [strike]
    types: [Orchard Folk]

  - id: OR01-010
    name: Night Watchman
    category: character
    colors: [red]
    cost: 5
    power: 6000
    counter: 1000
    attributes: [ranged]
    types: [Orchard Folk]
    text: |
      [Blocker]

  - id: OR01-011
    name: Harvest Caller
    category: character
    colors: [red]
    cost: 2
    power: 2000
    counter: 1000
    attributes: [wisdom]
    types: [Orchard Folk]
    text: |
      [On Play] Look at 4 cards from the top of your deck; reveal up to 1 {Orchard Folk} type card and add it to your hand. Then, place the rest at the bottom of your deck in any order.

  - id: OR01-012
    name: Plough Horse
    category: character
    colors: [red]
    cost: 6
    power: 7000
    attributes: [strike]
    types: [Orchard Folk]
    text: |
      [DON!! x1] [When Attacking] Draw 1 card.

  - id: OR01-013
    name: Windbreak
    category: event
    colors: [red]
    cost: 1
    types: [Orchard Folk]
    text: |
      [Counter] Up to 1 of your Leader or Character cards gains +3000 power during this battle.
      [Trigger] Draw 1 card.

  - id: OR01-014
    name: First Frost
    category: event
    colors: [red]
    cost: 2
    types: [Orchard Folk]
    text: |
      [Main] Give up to 1 of your opponent's Characters -4000 power during this turn.
