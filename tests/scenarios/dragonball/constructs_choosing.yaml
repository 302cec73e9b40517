# What a skill can say about costs, choices and the cards that it has acted on.
game: dragonball
scenarios:
  - name: X is the energy paid beyond the orbs
    given:
      p1:
        energy: {red: 4}
        leader: {text: "[Activate: Main] (Red)(X): Draw X cards."}
    steps:
      - {activate: p1.leader, amount: 2}
      - expect: {p1: {hand: 2, energy: {active: 1, rested: 3}}}

  - name: A card played by paying its cost needs the energy
    given:
      p1:
        energy: {red: 3}
        leader: {text: "[Activate: Main] Play 1 Battle Card from your Drop by paying its energy cost."}
        drop: [{as: first, cost: 2}, {as: second, cost: 2}]
    steps:
      - {activate: p1.leader, pick: [first]}
      - illegal: {activate: p1.leader}
      - expect: {p1: {battle: [first], drop: [second], energy: {active: 1}}}

  - name: An Extra is activated without its energy cost
    given:
      p1:
        hand:
          - as: gift
            category: extra
            cost: 5
            text: |
              [Permanent] You can activate this card from your hand without paying its energy cost.
              [Activate: Main] Draw 2 cards.
    steps:
      - activate: gift
      - expect: {p1: {hand: 2}}

  - name: At least 1 A, B, and C needs one of each
    given:
      p1:
        leader:
          text: |
            [Permanent] If there is at least 1 <Ash>, <Elm>, and <Oak> card in your Drop, this card gets +5000 power.
            [Activate: Main] Discard 1 card.
        drop: [{characters: [Ash]}, {characters: [Ash]}, {characters: [Elm]}]
        hand: [{characters: [Oak]}]
    steps:
      - expect: {p1.leader: {power: 10000}}
      - activate: p1.leader
      - expect: {p1.leader: {power: 15000}}

  - name: Red and blue cards are the cards of either colour
    given:
      p1:
        leader: {text: "[Permanent] All red and blue Battle Cards get +1000 power."}
        battle: [{as: red, colors: [red]}, {as: blue, colors: [blue]}, {as: green, colors: [green]}]
    steps:
      - expect: {red: {power: 6000}, blue: {power: 6000}, green: {power: 5000}}

  - name: An unsaid hand is yours, though the opponent has been named
    given:
      p1:
        leader: {text: "[Activate: Main] KO 1 of your opponent's Battle Cards, then discard 1 card."}
        hand: 1
      p2: {battle: 1, hand: 1}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}, p2: {hand: 1, battle: 0}}

  - name: The rest of a hand are the cards that were not chosen
    given:
      p1:
        leader: {text: "[Activate: Main] Your opponent chooses 1 card in their hand and discards the rest."}
      p2: {hand: [{as: kept}, 3]}
    steps:
      - {activate: p1.leader, pick: [kept]}
      - expect: {p2: {hand: [kept], drop: 3}}

  - name: They is the opponent, for every verb that follows
    given:
      p1:
        leader: {text: "[Activate: Main] If your opponent has 1 or more life, they discard 1 card and draw 2 cards."}
      p2: {hand: 1}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}, p2: {hand: 2, drop: 1}}

  - name: If you do looks past a shuffle
    given:
      p1:
        leader:
          text: "[Activate: Main] Play up to 1 <Ash> card from your deck, then shuffle your deck. If you do, draw 1 card."
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}}

  - name: Two tests of the placed cards are cases side by side
    given:
      p1:
        leader:
          text: >-
            [Activate: Main][Burst 1] If you place a black card in the Drop with this skill, draw 1 card.
            If a card of any other color is placed in the Drop, draw 2 cards.
        deck: [{colors: [red]}, 9]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 2}}

  - name: Was in Rest Mode is asked before the card is KO'd
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 of your opponent's Battle Cards, KO it, and if it was in Rest Mode, draw 1 card."
      p2: {battle: [{as: awake}, {as: asleep, rested: true}]}
    steps:
      - {activate: p1.leader, pick: [awake]}
      - expect: {p1: {hand: 0}}
      - activate: p1.leader
      - expect: {p1: {hand: 1}, p2: {battle: 0}}

  - name: The card sent to the Warp comes back later
    given:
      p1:
        leader:
          text: >-
            [Activate: Main] Send 1 of your opponent's Battle Cards to its owner's Warp. At the end of the turn,
            play the card sent to their Warp with this skill to their Battle Area in Rest Mode.
      p2: {battle: [{as: exile}], warp: [{as: stranger}]}
    steps:
      - activate: p1.leader
      - expect: {exile: {zone: warp}}
      - end_turn: true
      - expect: {p2: {battle: [exile], warp: [stranger]}}

  - name: It is the card that is played, not the one that it covers
    given:
      p1:
        battle:
          - as: grub
            text: "[Activate: Main][Burst 1] If the card placed in your Drop with this skill was blue, play it on top of this card."
        deck: [{as: moth, colors: [blue]}, 9]
    steps:
      - activate: grub
      - expect: {moth: {zone: battle, under: 1}}

  - name: One card is taken from each area, to match a Union's conditions
    given:
      p1:
        leader:
          text: >-
            [Activate: Main] Reveal 1 card with [Union-Fusion] in your hand: Add up to 1 Battle Card each
            from your Warp and/or Drop to your hand, each with a character name that matches the
            [Union] skill conditions of the revealed card.
        hand: [{as: fused, text: "[Union-Fusion] <Ash> and <Elm>"}]
        warp: [{as: ash, characters: [Ash]}]
        drop: [{as: elm, characters: [Elm]}, {as: oak, characters: [Oak]}]
    steps:
      - {activate: p1.leader, pick: [ash, elm], not_offered: [oak]}
      - expect: {p1: {hand: [fused, ash, elm]}}

  - name: A name differs from those of no cards at all
    given:
      p1:
        leader:
          text: "[Activate: Main] Play 1 Battle Card from your Drop with a different card name from any Battle Cards you have in play."
        drop: [{as: first, name: Twin}, {as: second, name: Twin}]
    steps:
      - {activate: p1.leader, pick: [first]}
      - activate: p1.leader
      - expect: {p1: {battle: [first], drop: [second]}}

  - name: A card is found by a name in another's skill text
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 of your Battle Cards: Play 1 Battle Card from your hand with a card name in the chosen card's skill text."
        battle: [{text: "[Permanent] If {Twin} is in your Drop, this card gets +1000 power."}]
        hand: [{as: stranger}, {as: twin, name: Twin}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: [stranger]}}

  - name: Or stands between two whole choices
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and KO it, or choose 1 of their Unison Cards and remove a marker from it."
      p2: {battle: 1, unison: {as: elder, category: unison, markers: 3}}
    steps:
      - {activate: p1.leader, option: 2}
      - expect: {elder: {markers: 2}, p2: {battle: 1}}

  - name: A card that can't be KO'd once per turn is spared the first time
    given:
      p1: {leader: {text: "[Activate: Main] KO 1 of your opponent's Battle Cards."}}
      p2: {battle: [{as: cat, text: "[Permanent] This card can't be KO'd once per turn."}]}
    steps:
      - activate: p1.leader
      - expect: {cat: {zone: battle}}
      - activate: p1.leader
      - expect: {cat: {zone: drop}}

  - name: A skill that is negated on the way to the energy does not work there
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 card in your Drop, negate its [Energy-Exhaust] skill, then place it in your energy."
        drop: [{as: spark, text: "[Energy-Exhaust]"}]
    steps:
      - activate: p1.leader
      - expect: {spark: {zone: energy, rested: false}}

  - name: An or within one subject binds tighter than the and before it
    given:
      p1:
        leader:
          text: "[Activate: Main] If your Leader Card is red and you have 1 or more cards in your hand or 1 or more cards in your Drop: Draw 1 card."
        drop: 1
    steps:
      - illegal: {activate: p1.leader}

  - name: Markers are added for each card, and removed all at once
    given:
      p1:
        warp: 2
        unison:
          as: elder
          category: unison
          markers: 1
          text: |
            [Activate: Main] Add 1 marker to this card for each card in your Warp.
            [Activate: Main] Remove all markers from this card.
    steps:
      - activate: elder
      - expect: {elder: {markers: 3}}
      - {activate: elder, ability: 2}
      - expect: {elder: {zone: drop}}

  - name: Both players do all that their sentence says
    given:
      p1:
        leader: {text: "[Activate: Main] Both players shuffle their hands into their decks, then draw 4 cards."}
      p2: {hand: 1}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 4}, p2: {hand: 4}}
