game: onepiece
set: {code: FR01, name: Fog Ferry}
rules: {deck_size: 20, opening_hand: 4}
keywords:
  - name: Toll N
    text: "[When Attacking] Draw N cards."
cards:
  - id: FR01-001
    name: Ferrymaster Odile
    category: leader
    colors: [blue, green]
    life: 3
    power: 5000
    attributes: [wisdom]
    types: [Fog Ferry]
    text: |
      [DON!! x1] [Your Turn] All of your {Fog Ferry} type Characters gain +1000 power.
  - id: FR01-002
    name: Fare Collector
    category: character
    colors: [blue]
    cost: 1
    power: 5000
    counter: 1000
    attributes: [strike]
    types: [Fog Ferry]
    text: "[Toll 1]"
  - id: FR01-003
    name: Bell Ringer
    category: character
    colors: [green]
    cost: 2
    power: 3000
    counter: 2000
    attributes: [special]
    types: [Fog Ferry, Night Shift]
    text: |
      blocker
      on play: draw a card
  - id: FR01-004
    name: Cut the Rope
    category: event
    colors: [blue]
    cost: 1
    types: [Fog Ferry]
    text: |
      [Counter] Up to 1 of your Leader or Character cards gains +3000 power during this battle.
      [Trigger] Draw 1 card.
