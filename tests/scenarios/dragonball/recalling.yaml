# Which card a later sentence is about.
game: dragonball
scenarios:
  - name: Two cases test the same card
    given:
      p1:
        battle: [{as: seer, text: "[Activate: Main] Reveal the top card of your deck. If it's red, draw 1 card. If it's blue, draw 2 cards."}]
        deck: [{colors: [blue]}, {}, {}, {}]
    steps:
      - activate: seer
      - expect: {p1: {hand: 2}}

  - name: The rest are put away when nothing was taken
    given:
      p1:
        battle: [{as: scout, text: "[Activate: Main] Look at the top 3 cards of your deck and play up to 1 Unison among them. If you do, draw 1 card. Place the rest in your Drop."}]
    steps:
      - activate: scout
      - expect: {p1: {hand: 0, drop: 3}}

  - name: The rest can be counted once they have moved
    given:
      p1:
        battle: [{as: scout, text: "[Activate: Main] Reveal the top 3 cards of your deck. Add all Extras among them to your hand and place the rest in your Drop. Draw 1 card for each card placed in your Drop by this skill."}]
    steps:
      - activate: scout
      - expect: {p1: {hand: 3, drop: 3}}

  - name: A KO'd card can be followed into the Drop
    given:
      p1:
        battle: [{as: hunter, text: "[Activate: Main] KO 1 of your opponent's Battle Cards.\n[Auto] When this card KOs a Battle Card, send that card to its owner's Warp."}]
      p2: {battle: [{as: prey}]}
    steps:
      - activate: hunter
      - expect: {prey: {zone: warp}}

  - name: A drawn card can be the one that is then discarded
    given:
      p1:
        battle: [{as: sage, power: 5000, text: "[Activate: Main] You may draw 1 card, then discard 1 card. If you do, this card gets +5000 power for the turn."}]
    steps:
      - activate: sage
      - expect: {sage: {power: 10000}, p1: {drop: 1}}

  - name: Each card of a draw is replaced
    given:
      p1:
        battle:
          - {text: "[Permanent] If you would draw a card, draw 2 cards instead."}
          - {as: sage, text: "[Activate: Main] Draw 3 cards."}
    steps:
      - activate: sage
      - expect: {p1: {hand: 6}}

  - name: An opponent who switches energy switches their own
    given:
      p1:
        battle: [{as: tyrant, text: "[Activate: Main] Your opponent switches 1 energy to Rest Mode."}]
        energy: [{as: ours}]
      p2: {energy: [{as: theirs}]}
    steps:
      - activate: tyrant
      - expect: {ours: {rested: false}, theirs: {rested: true}}
