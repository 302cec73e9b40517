game: onepiece
keywords:
  Freeze: "Rest it."
  Salvage: "Add 1 card from your trash to your hand."
x-gag: &gag "[Main] Attach this card to 1 of your Characters. Negate the effects of the attached Character."
x-brute: &brute "This Character gains +2000 power."
x-stowaway: &stowaway "You may trash 1 card from your hand instead of paying this card's cost."
scenarios:
  - name: An attachment negates its host's permanent effects
    given:
      p1:
        characters: [{as: host, power: 3000, text: *brute}]
        hand: [{as: gag, category: event, cost: 0, text: *gag}]
    steps:
      - expect: {host: {power: 5000}}
      - {play: gag, pick: [host]}
      - expect: {gag: {zone: under}, host: {power: 3000}}
      - end_turn: true
      - expect: {host: {power: 3000}}

  - name: An attachment that negates its host leaves other cards and its own gifts alone
    given:
      p1:
        characters:
          - as: host
            power: 3000
            text: *brute
            under:
              - text: "Negate the effects of the attached Character.\nThe attached Character gains +1000 power."
          - {as: other, power: 3000, text: *brute}
    steps:
      - expect: {host: {power: 4000}, other: {power: 5000}}

  - name: A set's own action that does something sets off what waits for it
    given:
      p1:
        leader: {text: "[Activate: Main] Salvage.\n[Activate: Main] Freeze up to 1 of your opponent's Characters."}
        characters: [{text: "When you Salvage, draw 1 card.\nWhen you Freeze a Character, draw 2 cards."}]
        trash: 1
      p2: {characters: [{as: victim}]}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 2}}
      - {activate: p1.leader, ability: 2, pick: [victim]}
      - expect: {p1: {hand: 4}}

  - name: A set's own action that does nothing to a card sets nothing off
    given:
      p1:
        leader: {text: "[Activate: Main] Freeze up to 1 of your opponent's Characters."}
        characters: [{text: "When you Freeze a Character, draw 2 cards."}]
      p2: {characters: [{as: victim, rested: true}]}
    steps:
      - activate: p1.leader
      - {activate: p1.leader, pick: [victim]}
      - expect: {p1: {hand: 0}}

  - name: A set's own action that names no card and does nothing sets nothing off
    given:
      p1:
        leader: {text: "[Activate: Main] Salvage."}
        characters: [{text: "When you Salvage, draw 1 card."}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}}

  - name: Another way to pay is offered while only other cards cannot be played
    given:
      p1: {hand: [{as: stowaway, cost: 3, colors: [blue], text: *stowaway}, {as: fare}]}
      p2: {leader: {text: "Your opponent cannot play red Characters."}}
    steps:
      - play: stowaway
      - expect: {p1: {characters: [stowaway], trash: [fare]}}

  - name: Another way to pay is not offered while the card cannot be played
    given:
      p1: {hand: [{as: stowaway, cost: 3, colors: [red], text: *stowaway}, {as: fare}]}
      p2: {leader: {text: "Your opponent cannot play red Characters."}}
    steps:
      - illegal: {play: stowaway}
