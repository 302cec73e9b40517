# A designer's own mechanics where they meet one another, and Dragon Ball's own rules.
game: dragonball
zones: [Training Hall]
tokens:
  - {name: Wisp, category: battle, cost: 0, power: 10000, text: "[Auto] When this card is KO'd, draw 1 card."}
keywords:
  Smelt N: "Place the top N cards of your deck in your Drop."
  Furnace N: "[Auto] When this card attacks, Smelt N."
scenarios:
  - name: Named markers neither keep a Unison in play nor end the changes on it
    given:
      p1:
        unison:
          as: u
          markers: 1
          text: |
            [Activate: Main] Place 2 Ki markers on this card, and it gets +5000 power for the turn.
            [Activate: Main] Remove 1 Ki marker from this card: Draw 1 card.
            [-1][Activate: Main] Draw 1 card.
          power: 10000
    steps:
      - activate: u
      - {activate: u, ability: 2}
      - expect: {u: {markers: {Ki: 1}, power: 15000}}
      - {activate: u, ability: 3}
      - expect: {u: {zone: drop}}

  - name: A token answers to its name with "Token", and its own KO sets it off
    given:
      p1:
        leader: {text: "[Permanent] Your Wisp Tokens get +5000 power."}
        hand:
          - {as: call, category: extra, cost: 0, text: "[Activate: Main] Play 1 Wisp Token."}
          - {as: blast, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and KO it."}
    steps:
      - activate: call
      - expect: {p1.Wisp: {power: 15000}}
      - activate: blast
      - expect: {p1: {battle: 0, hand: 1, drop: [call, blast]}}

  - name: A player has at most a hundred tokens
    given:
      p1:
        battle: [{as: x, text: "[Activate: Main] Play 60 Wisp Tokens."}]
    steps:
      - activate: x
      - activate: x
      - expect: {p1: {tokens: {Wisp: 100}}}

  - name: A card gains a set's keyword inside quotes, and a keyword skill that the rules carry out
    given:
      p1:
        leader: {text: "[Permanent] Your Battle Cards gain [Furnace 2]."}
        battle:
          - as: x
            power: 20000
            text: "[Permanent] This card has all the skills of the cards under it."
            under: [{text: "[Dual Attack]\n[Furnace 2]"}]
    steps:
      - attack: x
      - expect: {x: {rested: false}, p1: {drop: 2}}

  - name: Negation reaches the skills that a card has gained
    given:
      p1:
        leader: {text: '[Permanent] Your Battle Cards gain "[Auto] When this card attacks, draw 1 card."'}
        battle: [{as: x}]
        hand: [{as: hush, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and negate its skills for the turn."}]
    steps:
      - activate: hush
      - attack: x
      - expect: {p1: {hand: 0}}

  - name: An equipped Extra's skills work under its host, and only there
    given:
      p1:
        battle: [{as: host, power: 10000}]
        hand:
          - as: staff
            category: extra
            cost: 0
            text: |
              [Activate: Main] Equip this card to 1 of your Battle Cards.
              [Auto] When the equipped card attacks, draw 1 card.
              [Activate: Main][Once per turn] The equipped card gets +5000 power for the turn.
    steps:
      - activate: staff
      - {activate: staff, ability: 2}
      - attack: host
      - expect: {host: {power: 15000}, p1: {hand: 1}}

  - name: A flipped Battle Card shows its front again out of play
    given:
      p1:
        battle: [{as: cub, name: Cub, flipped: true, back: {name: Ape, power: 20000}}]
        hand: [{as: calm, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and return it to its owner's hand."}]
    steps:
      - activate: calm
      - expect: {cub: {zone: hand, name: Cub, flipped: false}}

  - name: A borrowed Battle Card attacks, and goes back at the end of the turn
    given:
      p1:
        hand: [{as: lure, category: extra, cost: 0, text: "[Activate: Main] Take control of 1 of your opponent's Battle Cards for the turn."}]
      p2:
        battle: [{as: c, power: 20000}]
    steps:
      - activate: lure
      - attack: c
      - end_turn: true
      - expect: {c: {controller: p2}, p2: {life: 7}}

  - name: A further cost binds a Battle Card and an Extra
    given:
      p1:
        battle: [{as: a}, {as: b}]
        hand:
          - {as: ogre, cost: 0, text: "[Permanent] As an additional cost to play this card, KO 1 of your Battle Cards."}
          - {as: rite, category: extra, cost: 0, text: "[Permanent] As an additional cost to play this card, KO 2 of your Battle Cards.\n[Activate: Main] Draw 1 card."}
          - {as: again, category: extra, cost: 0, text: "[Permanent] As an additional cost to play this card, KO 2 of your Battle Cards.\n[Activate: Main] Draw 1 card."}
    steps:
      - {play: ogre, pick: [a]}
      - expect: {p1: {battle: [b, ogre]}}
      - activate: rite
      - illegal: {activate: again}
      - expect: {p1: {battle: 0, deck: 19}}

  - name: An Extra counts among the cards played in a turn
    given:
      p1:
        hand:
          - {as: a, cost: 0}
          - {as: b, category: extra, cost: 0, text: "[Activate: Main] If this is the second card you played this turn, draw 1 card."}
    steps:
      - play: a
      - activate: b
      - expect: {p1: {hand: 1}}

  - name: A skipped Charge Phase leaves cards rested and draws none
    given:
      p1:
        hand: [{as: x, cost: 0, text: "[Auto] When this card is played, your opponent skips their next Charge Phase."}]
      p2:
        battle: [{as: c, rested: true}]
    steps:
      - play: x
      - end_turn: true
      - expect: {c: {rested: true}, p2: {hand: 0}}

  - name: A turn cannot end while a card must attack and can
    given:
      p1:
        battle: [{as: x, text: "[Permanent] This card must attack if able."}]
    steps:
      - illegal: {end_turn: true}
      - attack: x
      - end_turn: true
