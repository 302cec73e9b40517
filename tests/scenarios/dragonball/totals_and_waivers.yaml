game: dragonball
x-reaching: &reaching "[Activate: Main] Place any number of cards with a total energy cost of 6 or more from your hand in your Drop: Draw 1 card."
x-exact: &exact "[Activate: Main] Place any number of cards with a total energy cost of 6 from your hand in your Drop: Draw 1 card."
x-veteran: &veteran "[Activate: Main] If you have played a red Battle Card during this game, draw 1 card."
x-muffler: &muffler "[Activate: Main] Place 1 Battle Card from your hand in your Drop with its skills negated for the turn."
x-ghost: &ghost "[Activate: Main] Send this card from your Drop to your Warp: Draw 1 card."
x-patron: &patron "[Activate: Main] You can activate [Evolve] skills on red cards from your hand without paying their skill costs for the turn."
x-barter: &barter |
  [Evolve](Red): <Pim>
  [Permanent] You can activate this card's [Evolve] from your hand without paying its skill cost by discarding 1 card from your hand instead.
x-medium: &medium "[Permanent] You can use red cards in combos from your Drop."
x-meadow: &meadow "[Field] If your Leader is red:"
x-stowaway: &stowaway "[Permanent] You can play this card from your hand by discarding 1 card from your hand instead of paying its energy cost."
scenarios:
  - name: A total that must be reached can be passed
    given:
      p1:
        leader: {text: *reaching}
        hand: [{as: three, cost: 3}, {as: four, cost: 4}, {as: kept, cost: 1}]
    steps:
      - {activate: p1.leader, pick: [three, four]}
      - expect: {p1: {drop: [three, four], hand: 2}}

  - name: A cost whose total cannot be reached cannot be paid
    given:
      p1: {leader: {text: *reaching}, hand: [{cost: 3}, {cost: 2}]}
    steps:
      - illegal: {activate: p1.leader}

  - name: A player cannot stop short of a total
    given:
      p1: {leader: {text: *reaching}, hand: [{as: three, cost: 3}, {cost: 4}]}
    steps:
      - {activate: p1.leader, pick: [three]}
      - expect: {p1: {drop: 2, hand: 1}}

  - name: An exact total offers only the cards that can make it
    given:
      p1:
        leader: {text: *exact}
        hand: [{as: five, cost: 5}, {as: two, cost: 2}, {as: four, cost: 4}]
    steps:
      - {activate: p1.leader, pick: [two, four], not_offered: [five]}
      - expect: {p1: {drop: [two, four], hand: 2}}

  - name: An exact total cannot be passed
    given:
      p1: {leader: {text: *exact}, hand: [{cost: 3}, {cost: 4}]}
    steps:
      - illegal: {activate: p1.leader}

  - name: A play during this game is recalled turns later, though its card has gone
    given:
      p1: {leader: {text: *veteran}, hand: [{as: scout, cost: 0, colors: [red]}]}
      p2: {leader: {text: "[Activate: Main] KO all of your opponent's Battle Cards."}}
    steps:
      - play: scout
      - end_turn: true
      - activate: p2.leader
      - end_turn: true
      - expect: {scout: {zone: drop}, p1: {hand: 1}}
      - activate: p1.leader
      - expect: {p1: {hand: 2}}

  - name: Neither another sort of card nor the opponent's play is your play during this game
    given:
      p1: {leader: {text: *veteran}, battle: [{colors: [red]}], hand: [{as: blue, cost: 0, colors: [blue]}]}
      p2: {hand: [{as: theirs, cost: 0, colors: [red]}]}
    steps:
      - play: blue
      - end_turn: true
      - play: theirs
      - end_turn: true
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: A card that is moved with its skills negated has none where it arrives
    given:
      p1:
        leader: {text: *muffler}
        hand:
          - {as: ghost, text: *ghost}
          - {as: crier, text: "[Auto] When this card is placed in your Drop from your hand, draw 1 card."}
    steps:
      - {activate: p1.leader, pick: [ghost]}
      - illegal: {activate: ghost}
      - {activate: p1.leader, pick: [crier]}
      - expect: {p1: {drop: [ghost, crier], hand: 0}}

  - name: The negation of a moved card spares other cards, and ends when it says
    given:
      p1: {leader: {text: *muffler}, hand: [{as: ghost, text: *ghost}], drop: [{as: other, text: *ghost}]}
    steps:
      - {activate: p1.leader, pick: [ghost]}
      - activate: other
      - end_turn: true
      - end_turn: true
      - activate: ghost
      - expect: {p1: {warp: [ghost, other]}}

  - name: A keyword's waived skill cost is not paid
    given:
      p1:
        leader: {text: *patron}
        energy: {red: 1}
        battle: [{as: pim, characters: [Pim]}]
        hand: [{as: grown, colors: [red], text: "[Evolve](Red)(Red): <Pim>"}]
    steps:
      - illegal: {activate: grown, skill: Evolve}
      - activate: p1.leader
      - {activate: grown, skill: Evolve}
      - expect: {grown: {zone: battle, under: 1}, p1: {energy: {active: 1}}}

  - name: A waived skill cost is waived for no other card, skill or turn
    given:
      p1:
        leader: {text: *patron}
        battle: [{characters: [Pim]}]
        hand:
          - {as: blue, colors: [blue], text: "[Evolve](1): <Pim>"}
          - {as: red, colors: [red], text: "[Evolve](1): <Pim>\n[Activate: Main](1): Play this card from your hand."}
    steps:
      - activate: p1.leader
      - illegal: {activate: blue, skill: Evolve}
      - illegal: {activate: red}
      - illegal: {play: red}
      - end_turn: true
      - end_turn: true
      - illegal: {activate: red, skill: Evolve}

  - name: Another price replaces a keyword's skill cost
    given:
      p1: {battle: [{characters: [Pim]}], hand: [{as: grown, text: *barter}, {as: spare}]}
    steps:
      - {activate: grown, skill: Evolve}
      - expect: {grown: {zone: battle, under: 1}, spare: {zone: drop}}

  - name: A card does not pay the price that replaces its own skill cost
    given:
      p1: {battle: [{characters: [Pim]}], hand: [{as: grown, text: *barter}]}
    steps:
      - illegal: {activate: grown, skill: Evolve}

  - name: A card that can be used in combos from the Drop pays its combo cost and adds its power
    given:
      p1:
        leader: {text: *medium}
        energy: 1
        drop: [{as: ember, colors: [red], combo_cost: 1, combo_power: 5000}]
    steps:
      - attack: p1.leader
        offense: [ember]
        before_damage: {ember: {zone: combo}, p1.leader: {power: 15000}}
      - expect: {ember: {zone: drop}, p1: {energy: {rested: 1}}}

  - name: Leave to combo from the Drop covers no other card, area or player
    given:
      p1:
        leader: {text: *medium}
        drop: [{as: blue, colors: [blue], combo_cost: 0, combo_power: 5000}]
        warp: [{as: warped, colors: [red], combo_cost: 0, combo_power: 5000}]
      p2:
        drop: [{as: theirs, colors: [red], combo_cost: 0, combo_power: 5000}]
    steps:
      - illegal: {attack: p1.leader, offense: [blue]}
      - illegal: {attack: p1.leader, offense: [warped]}
      - illegal: {attack: p1.leader, defense: [theirs]}

  - name: A Field whose condition holds is placed in the Battle Area
    given:
      p1: {leader: {colors: [red]}, energy: 1, hand: [{as: meadow, category: extra, text: *meadow}]}
    steps:
      - {activate: meadow, skill: Field}
      - expect: {meadow: {zone: battle}, p1: {energy: {rested: 1}}}

  - name: A Field whose condition fails cannot be activated
    given:
      p1: {leader: {colors: [blue]}, energy: 1, hand: [{as: meadow, category: extra, text: *meadow}]}
    steps:
      - illegal: {activate: meadow, skill: Field}

  - name: Another way to pay is offered while only other cards cannot be played
    given:
      p1: {hand: [{as: stowaway, cost: 3, colors: [blue], text: *stowaway}, {as: fare}]}
      p2: {leader: {text: "[Permanent] Your opponent can't play red Battle Cards."}}
    steps:
      - play: stowaway
      - expect: {stowaway: {zone: battle}, fare: {zone: drop}}

  - name: Another way to pay is not offered while the card cannot be played
    given:
      p1: {hand: [{as: stowaway, cost: 3, colors: [red], text: *stowaway}, {as: fare}]}
      p2: {leader: {text: "[Permanent] Your opponent can't play red Battle Cards."}}
    steps:
      - illegal: {play: stowaway}
