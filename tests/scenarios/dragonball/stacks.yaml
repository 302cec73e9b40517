# Cards that leave a stack or are put on one, and Extras that a skill places.
game: dragonball
scenarios:
  - name: A card knows from under which card it was placed in the Drop
    given:
      p1:
        leader:
          text: "[Activate: Main] Place all cards from under your Leader or Battle Cards in their owners' Drops."
          under: [{as: loyal, text: &loyal "[Auto] When this card is placed from under your Leader in its owner's Drop, draw 1 card."}]
        battle: [{under: [{as: stray, text: *loyal}]}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, drop: 2}}

  - name: A host hears of the cards that leave it, and of no others
    given:
      p1:
        leader: {text: "[Activate: Main] Send 1 card from under one of your Battle Cards to its owner's Warp."}
        battle:
          - {as: keeper, text: "[Auto] When a card is removed from under this card, draw 1 card.", under: [{as: kept}]}
          - {under: [{as: other}]}
    steps:
      - {activate: p1.leader, pick: [other]}
      - expect: {p1: {hand: 0}}
      - {activate: p1.leader, pick: [kept]}
      - expect: {p1: {hand: 1}}

  - name: Being played from under a card is not being played from hand
    given:
      p1:
        leader: {text: "[Activate: Main] Play 1 Battle Card from your hand or from under this card.", under: [{as: risen, text: &risen "[Auto] When this card is played from under a card, deal 1 damage to your opponent."}]}
        hand: [{as: held, text: *risen}]
    steps:
      - {activate: p1.leader, pick: [held]}
      - expect: {p2: {life: 8}}
      - {activate: p1.leader, pick: [risen]}
      - expect: {p2: {life: 7}, risen: {zone: battle}}

  - name: A skill works from the hand and from under the card that it names
    given:
      p1:
        hand: [{as: held, text: &either "[Activate: Main] Play this card from your hand or from under a {Salt Lantern} in your Battle Area."}]
        battle:
          - {name: Salt Lantern, under: [{as: lit, text: *either}]}
          - {name: Tin Lantern, under: [{as: unlit, text: *either}]}
        drop: [{as: fallen, text: *either}]
    steps:
      - illegal: {activate: fallen}
      - activate: held
      - activate: lit
      - expect: {held: {zone: battle}, lit: {zone: battle}, unlit: {zone: under}}
      - illegal: {activate: unlit}

  - name: Two choices share the card that they are taken from under
    given:
      p1:
        battle:
          - as: nest
            text: "[Activate: Main] Play 1 <Kestrel> card and 1 <Marlo> card from under this card."
            under: [{as: marlo, characters: [Marlo]}]
          - under: [{as: kestrel, characters: [Kestrel]}]
    steps:
      - activate: nest
      - expect: {marlo: {zone: battle}, kestrel: {zone: under}}

  - name: A card that is put under another knows where it came from
    given:
      p1:
        leader: {text: "[Activate: Main] Place 1 card from your hand or Drop under this card."}
        hand: [{as: held, text: &tucked "[Auto] When this card is placed from your hand under your Leader, deal 1 damage to your opponent."}]
        drop: [{as: fallen, text: *tucked}]
    steps:
      - {activate: p1.leader, pick: [fallen]}
      - expect: {p2: {life: 8}}
      - {activate: p1.leader, pick: [held]}
      - expect: {p2: {life: 7}}

  - name: The card above it is the host
    given:
      p1:
        battle:
          - {as: red, colors: [red], power: 10000, under: [{text: &prop "[Permanent] While this card is under a red card in your Battle Area, the card above it gets +5000 power."}]}
          - {as: blue, colors: [blue], power: 10000, under: [{text: *prop}]}
    steps:
      - expect: {red: {power: 15000}, blue: {power: 10000}}

  - name: A card tells evolving from the energy from evolving in play
    given:
      p1:
        energy: [{as: sleeper, characters: [Kestrel]}]
        battle: [{as: base, characters: [Kestrel]}]
        hand:
          - {as: first, text: &ape "[Evolve]: <Kestrel> card.\n[Permanent] When using this card's [Evolve] skill from your hand, you can choose Battle Cards from your energy.\n[Auto] When a card in your energy evolves into this card, deal 1 damage to your opponent."}
          - {as: second, text: *ape}
    steps:
      - {activate: first, skill: Evolve, pick: [base]}
      - expect: {p2: {life: 8}}
      - {activate: second, skill: Evolve, pick: [sleeper]}
      - expect: {p2: {life: 7}}

  - name: A Z-Extra that a skill places costs nothing, and removes the last one
    given:
      p1:
        leader: {text: "[Activate: Main] Place up to 1 {Salt Lantern} from your Z-Deck in your Battle Area."}
        battle: [{as: old, category: z-extra}, {as: field, category: extra, text: "[Field]"}]
        z_deck: [{as: lamp, name: Salt Lantern, category: z-extra, cost: 3, z_cost: 2, text: "[Auto] When this card is placed in a Battle Area, draw 1 card."}]
    steps:
      - {activate: p1.leader, pick: [lamp]}
      - expect: {lamp: {zone: battle}, old: {zone: removed}, field: {zone: battle}, p1: {hand: 1}}

  - name: Plain Extras that a skill places stay side by side with a Field
    given:
      p1:
        leader: {text: "[Activate: Main] Place 2 Extras from your Drop in your Battle Area."}
        hand: [{as: field, category: extra, cost: 0, text: "[Field]"}]
        drop: [{as: first, category: extra}, {as: second, category: extra}]
    steps:
      - activate: p1.leader
      - {activate: field, skill: Field}
      - expect: {p1: {battle: [first, second, field]}}

  - name: A Z-Leader comes back on top from under the Leader, in the mode that it is given
    given:
      p1:
        leader:
          rested: true
          under: [{as: heir, category: z-leader, power: 25000, text: "[Activate: Main] Place this card from under your Leader on top of your Leader in Active Mode."}]
    steps:
      - activate: heir
      - expect: {heir: {zone: leader, rested: false, under: 1, power: 25000}}

  - name: Only the top card leaves, and the one that it covered is back, not one put beneath later
    given:
      p1:
        battle:
          - as: city
            category: z-extra
            under:
              - {as: tower, category: z-extra, text: "[Activate: Main] Place this card from under a Z-Extra in your Battle Area on top of that card.\n[Activate: Main] Place 1 card from your hand under this card, then remove only this card from the game."}
              - {as: early}
        hand: [{as: late}]
    steps:
      - activate: tower
      - expect: {tower: {zone: battle}, city: {zone: under}}
      - activate: tower
      - expect: {tower: {zone: removed}, city: {zone: battle, under: 2}}

  - name: An Extra on top of the attacker keeps it out of play until the Extra alone leaves
    given:
      p1:
        battle: [{as: brute, power: 20000}]
      p2:
        hand: [{as: jar, category: extra, cost: 0, text: "[Counter: Battle Card Attack] Place this card on top of the attacking card. At the end of your next turn, place this card (and only this card) in its owner's Drop."}]
    steps:
      - {attack: brute, counter: [jar]}
      - expect: {brute: {zone: under}, jar: {zone: battle}, p2: {life: 8}}
      - end_turn: true
      - end_turn: true
      - expect: {p1: {battle: [brute]}, p2: {drop: [jar]}}

  - name: A cost can take a card from under one that the cost has chosen
    given:
      p1:
        leader: {text: "[Activate: Main] Choose 1 of your Battle Cards and place 1 card from under that card in its owner's Drop: Draw 1 card."}
        battle: [{under: [{as: kept}]}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, drop: [kept]}}

  - name: A card that is put under its host during a battle hears the end of that battle
    given:
      p1:
        energy: 1
        hand: [{as: mole, text: &mole "[Auto](1) : At the end of a battle in which your red Battle Card attacked, play this card from under a {Burrow} in your Battle Area."}]
        battle:
          - {as: burrow, name: Burrow, text: "[Activate: Battle] Place 1 card from your hand under this card."}
          - {as: fox, colors: [red]}
    steps:
      - {attack: fox, offense: [{activate: burrow}]}
      - expect: {mole: {zone: battle}}

  - name: Only the battle in which it happened counts
    given:
      p1:
        energy: 1
        hand: [{as: mole, text: *mole}]
        battle:
          - {as: burrow, name: Burrow, text: "[Activate: Battle] Place 1 card from your hand under this card."}
          - {as: fox, colors: [red]}
    steps:
      - attack: fox
      - {attack: p1.leader, offense: [{activate: burrow}]}
      - expect: {mole: {zone: under}, p1: {energy: {rested: 0}}}

  - name: An [Auto] skill is not set off under another card than the one that it names
    given:
      p1:
        energy: 1
        battle: [{name: Burrow}, {as: fox, colors: [red], under: [{as: mole, text: *mole}]}]
    steps:
      - attack: fox
      - expect: {mole: {zone: under}, p1: {energy: {rested: 0}}}

  - name: Cards from under one of several cards come from under the same one
    given:
      p1:
        leader: {text: "[Activate: Main] Place 2 cards from under one of your Battle Cards in their owners' Drops: Draw 1 card."}
        battle: [{under: 1}, {under: 1}]
    steps:
      - illegal: {activate: p1.leader}

  - name: Cards from under several cards come from under any of them
    given:
      p1:
        leader: {text: "[Activate: Main] Place 2 cards from under your Battle Cards in their owners' Drops: Draw 1 card."}
        battle: [{under: 1}, {under: 1}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, drop: 2}}

  - name: Cards under one of several cards are counted for each of them
    given:
      p1:
        leader: {text: "[Activate: Main] If there are 2 or more cards under one of your Battle Cards, draw 1 card."}
        battle: [{under: 1}, {under: 1}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}}

  - name: A cost chooses a card of its own player's
    given:
      p1:
        leader: {text: "[Activate: Main] Choose 1 Battle Card: Play 1 Battle Card from your hand on top of the chosen card."}
        hand: 1
      p2:
        battle: 1
    steps:
      - illegal: {activate: p1.leader}
