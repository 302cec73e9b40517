# Effects that meet: which comes first, and which is lost.
game: onepiece
scenarios:
  - name: A loop that its player can stop is no draw
    source: Comprehensive Rules 11-1-1-2
    given:
      p1:
        characters:
          - as: top
            text: "This effect can be activated when this Character becomes rested. Set this Character as active. Then, rest this Character."
    steps:
      - attack: top
      - expect: {winner: none, top: {rested: true}}

  - name: A Character that leaves and is played again has lost what it gained
    given:
      p1:
        leader: {text: "[Activate: Main] Up to 1 of your Characters gains +2000 power during this turn."}
        characters: [{as: rover, cost: 0, text: "[Activate: Main] Return this Character to the owner's hand."}]
    steps:
      - {activate: p1.leader, pick: [rover]}
      - expect: {rover: {power: 3000}}
      - activate: rover
      - play: rover
      - expect: {rover: {zone: characters, power: 1000}}

  - name: A negated card's permanent effect stops
    source: Comprehensive Rules 8-2-1-1
    given:
      p1:
        hand: [&hex {as: hex, cost: 0, text: "[On Play] Negate the effect of up to 1 of your opponent's Characters during this turn."}]
      p2:
        characters: [{as: banner, text: "Your Leader gains +1000 power."}]
    steps:
      - expect: {p2.leader: {power: 6000}}
      - {play: hex, pick: [banner]}
      - expect: {p2.leader: {power: 5000}}

  - name: An effect that waits is lost if its card is negated first
    source: Comprehensive Rules 8-2-1-1
    given:
      p1: {hand: [*hex]}
      p2:
        characters:
          - {as: hushed, text: "When your opponent plays a Character, draw 2 cards."}
          - {text: "When your opponent plays a Character, draw 1 card."}
    steps:
      - {play: hex, pick: [hushed]}
      - expect: {p2: {hand: 1}}

  - name: Permanent effects are applied again until nothing changes
    source: Comprehensive Rules 8-1-3-3-5
    given:
      p1:
        characters:
          - {as: follower, text: "If you have a Character with 6000 power or more, this Character gains [Blocker]."}
          - {as: giant, text: "If your Leader has 5000 power or more, this Character gains +5000 power."}
    steps:
      - expect: {giant: {power: 6000}, follower: {has: [Blocker]}}

  - name: Of permanent effects that shut each other out, the turn player's holds
    source: Comprehensive Rules 8-1-3-3-5
    given:
      p1:
        characters:
          - {as: ours, text: &bully "If your opponent has no Characters with 6000 power or more, this Character gains +5000 power."}
      p2:
        characters: [{as: theirs, text: *bully}]
    steps:
      - expect: {ours: {power: 6000}, theirs: {power: 1000}}
      - end_turn: true
      - expect: {ours: {power: 1000}, theirs: {power: 6000}}

  - name: A replacement does not replace what it does itself
    source: Comprehensive Rules 8-1-3-4-3
    given:
      p1:
        leader: &slayer {text: "[Activate: Main] K.O. up to 1 of your opponent's Characters."}
      p2:
        characters:
          - {as: ward}
          - {as: martyr, text: "If your Character would be K.O.'d, you may trash 1 card from your hand and K.O. this Character instead."}
        hand: 3
    steps:
      - {activate: p1.leader, pick: [ward]}
      - expect: {p2: {characters: [ward], hand: 2}}

  - name: A card's own replacement comes before the turn player's
    source: Comprehensive Rules 8-1-3-4-2
    given:
      p1:
        leader: *slayer
        characters: [{text: "If your opponent's Character would be K.O.'d, you may draw 1 card instead."}]
      p2:
        characters: [{as: eel, text: "If this Character would be K.O.'d, you may return it to the owner's hand instead."}]
    steps:
      - {activate: p1.leader, pick: [eel]}
      - expect: {eel: {zone: hand}, p1: {hand: 0}}

  - name: Each of two tolls is paid
    given:
      p1:
        characters:
          - as: debtor
            text: |
              This Character cannot attack unless you trash 1 card from your hand.
              This Character cannot attack unless you trash 2 cards from the top of your deck.
        hand: 2
    steps:
      - attack: debtor
      - expect: {p1: {hand: 1, deck: 18}}

  - name: A toll on one card is not paid for another
    given:
      p1:
        characters:
          - {text: "This Character cannot attack unless you trash 1 card from your hand."}
          - {as: free}
        hand: 2
    steps:
      - attack: free
      - expect: {free: {rested: true}, p1: {hand: 2}}

  - name: The last Life card does not pay for its own Trigger
    source: Comprehensive Rules 8-3-1-3
    given:
      p2:
        life: [{as: last, text: "[Trigger] You may trash 1 card from the top of your Life cards: Draw 2 cards."}]
    steps:
      - attack: p1.leader
      - expect: {p2: {hand: [last], trash: 0}}

  - name: To take damage from your own effect is not to deal damage
    given:
      p1:
        leader: {text: "[Activate: Main] You take 1 damage."}
        characters:
          - {text: "When you deal damage to your opponent's Life, draw 2 cards."}
          - {as: sling, text: "[Activate: Main] Deal 1 damage to your opponent."}
    steps:
      - activate: p1.leader
      - expect: {p1: {life: 3, deck: 20}}
      - activate: sling
      - expect: {p1: {deck: 18}, p2: {life: 3}}
