# Skills that change where, when or with which cards another skill is used.
game: dragonball
scenarios:
  - name: An Evolve that is lent the Drop works there for its skill cost, and not in the Warp
    given:
      p1:
        energy: {red: 2}
        battle: [{as: base, characters: [Kestrel], rested: true}]
        drop: [{as: heir, text: &heir "[Evolve](Red): <Kestrel> card.\n[Permanent] You can also activate this card's [Evolve] from your Drop."}]
        warp: [{as: lost, text: *heir}]
    steps:
      - illegal: {activate: lost, skill: Evolve}
      - {activate: heir, skill: Evolve}
      - expect: {heir: {zone: battle, under: 1, rested: true}, p1: {energy: {active: 1, rested: 1}}}

  - name: An Extra that is used from under a card costs its energy, and goes to the Drop
    given:
      p1:
        energy: {red: 1}
        battle:
          - characters: [Kestrel]
            under:
              - {as: near, category: extra, cost: 1, text: &stowed "[Permanent] If this card is under a <Kestrel> card, you can activate this card's [Activate] skill as if it were in your hand.\n[Activate: Main] Draw 2 cards."}
              - {as: dear, category: extra, cost: 2, text: *stowed}
          - {characters: [Marlo], under: [{as: far, category: extra, cost: 1, text: *stowed}]}
    steps:
      - illegal: {activate: far}
      - illegal: {activate: dear}
      - activate: near
      - expect: {p1: {hand: 2, drop: [near], energy: {active: 0, rested: 1}}}

  - name: A Counter is used from the life only while it lies face up
    given:
      p2:
        energy: {red: 2}
        life:
          - {as: hidden, cost: 1, text: &guard "[Counter: Attack] Negate the attack and play this card.\n[Permanent] You can activate this card's [Counter] skill from your life."}
          - {as: shown, cost: 1, face_up: true, text: *guard}
          - 3
    steps:
      - illegal: {attack: p1.leader, counter: [hidden]}
      - {attack: p1.leader, counter: [shown]}
      - expect: {shown: {zone: battle}, p2: {life: 4, energy: {active: 1, rested: 1}}}

  - name: A loan with a price is open only if that can be paid too
    given:
      p1:
        energy: {red: 2}
        hand: [{as: fuel, colors: [red]}, {as: spare, colors: [blue]}]
        drop:
          - {as: first, category: extra, cost: 1, text: &echo "[Activate: Main] Deal 1 damage to your opponent.\n[Permanent] If this card is in your Drop, you can activate it by paying its energy cost and removing it and 1 red card in your hand from the game."}
          - {as: second, category: extra, cost: 1, text: *echo}
    steps:
      - activate: first
      - expect: {first: {zone: removed}, fuel: {zone: removed}, p2: {life: 7}, p1: {energy: {active: 1, rested: 1}}}
      - illegal: {activate: second}

  - name: A Field that is lent a battle timing is placed in a battle, and a plain one is not
    given:
      p1:
        hand:
          - {as: quick, category: extra, cost: 0, text: "[Field]\n[Permanent] The [Field] skill on this card in your hand can also be activated at [Activate: Battle] timings."}
          - {as: slow, category: extra, cost: 0, text: "[Field]"}
    steps:
      - illegal: {attack: p1.leader, offense: [{activate: slow, skill: Field}]}
      - {attack: p1.leader, offense: [{activate: quick, skill: Field}]}
      - expect: {quick: {zone: battle}}

  - name: A loan for the turn also covers a card that reaches the area later
    given:
      p1:
        leader: {text: "[Activate: Main] You can activate the [Evolve] skills of cards in your Drop for the turn. Discard 1 card."}
        battle: [{as: base, characters: [Kestrel]}]
        hand: [{as: heir, text: "[Evolve]: <Kestrel> card."}]
    steps:
      - activate: p1.leader
      - {activate: heir, skill: Evolve}
      - expect: {heir: {zone: battle, under: 1}}

  - name: Evolving from the energy takes a card that fits, and arrives active
    given:
      p1:
        energy:
          - {as: sleeper, characters: [Kestrel], rested: true}
          - {as: stranger, characters: [Marlo]}
          - {as: other, characters: [Kestrel]}
        hand: [{as: ape, text: "[Evolve]: <Kestrel> card.\n[Permanent] When using this card's [Evolve] skill from your hand, you can choose Battle Cards from your energy and play this card in Active Mode."}]
    steps:
      - {activate: ape, skill: Evolve, pick: [sleeper], not_offered: [stranger]}
      - expect: {ape: {zone: battle, rested: false}, sleeper: {zone: under}}

  - name: The same card still takes the mode of a Battle Card in play
    given:
      p1:
        battle: [{as: base, characters: [Kestrel], rested: true}]
        hand: [{as: ape, text: "[Evolve]: <Kestrel> card.\n[Permanent] When using this card's [Evolve] skill from your hand, you can choose Battle Cards from your energy and play this card in Active Mode."}]
    steps:
      - {activate: ape, skill: Evolve}
      - expect: {ape: {zone: battle, rested: true}}

  - name: A Leader lets only the cards that it names fuse from the Drop, and warps what is taken there
    given:
      p1:
        leader: {text: "[Permanent] You can choose Battle Cards in your Drop when choosing cards to use with the [Union] skill of a red card from your hand. If you do, send the chosen cards to their owner's Warp."}
        hand:
          - {as: red, colors: [red], text: &fusion "[Union-Fusion]: <Kestrel> and <Marlo>."}
          - {as: blue, colors: [blue], text: *fusion}
          - {as: held, characters: [Marlo], power: 5000}
        drop: [{as: fallen, characters: [Kestrel], power: 5000}, {as: unequal, characters: [Kestrel], power: 6000}]
    steps:
      - illegal: {activate: blue, skill: Union-Fusion}
      - {activate: red, skill: Union-Fusion, pick: [held, fallen]}
      - expect: {red: {zone: battle}, fallen: {zone: warp}, held: {zone: drop}}

  - name: Potara stacks cards from the Warp
    given:
      p1:
        hand: [{as: pair, text: "[Union-Potara]: <Kestrel> and <Marlo>.\n[Permanent] You can choose Battle Cards in your Warp when choosing cards to use with this card's [Union] skill from your hand."}]
        battle: [{characters: [Marlo]}]
        warp: [{characters: [Kestrel]}]
    steps:
      - {activate: pair, skill: Union-Potara}
      - expect: {pair: {zone: battle, under: 2}, p1: {warp: 0, battle: [pair]}}

  - name: Z-Stack takes no more of the opposing cards than the text allows
    given:
      p1:
        z_deck: [{as: eater, category: z-battle, cost: 0, z_cost: 0, text: "[Z-Stack 2] Battle Cards.\n[Permanent] You may choose up to 1 of your opponent's Battle Cards when choosing cards for this card's [Z-Stack] conditions.\n[Auto] When this card is played, KO up to 1 of your opponent's Battle Cards."}]
      p2:
        battle: [{as: first}, {as: second}]
    steps:
      - {play: eater, pick: [first, second]}
      - expect: {first: {zone: under}, second: {zone: drop}}

  - name: A keyword's number and colours are part of what a description asks for
    given:
      p1:
        leader: {text: "[Activate: Main] Add all cards with [Over Realm 2] or [Revive Red/Blue] from your Drop to your hand."}
        drop:
          - {as: two, text: "[Over Realm 2]"}
          - {as: three, text: "[Over Realm 3]"}
          - {as: purple, text: "[Revive Blue/Red]"}
          - {as: teal, text: "[Revive Blue/Green]"}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: [two, purple]}}

  - name: Cards in hand gain a keyword skill with its parts, which needs no quotation marks
    given:
      p1:
        energy: {red: 1}
        battle: [{as: base, characters: [Marlo], text: "[Permanent] All <Kestrel> cards in your hand gain [Evolve](Red): <Marlo>."}]
        hand: [{as: heir, characters: [Kestrel]}, {as: stranger}]
    steps:
      - illegal: {activate: stranger, skill: Evolve}
      - {activate: heir, skill: Evolve}
      - expect: {heir: {zone: battle, under: 1}, p1: {energy: {active: 0, rested: 1}}}

  - name: A card uses the Overlord that it has gained
    given:
      p1:
        leader: {text: "[Activate: Main] This card gains [Overlord] for the turn."}
        battle: [{as: thrall, text: "[Servant]"}]
    steps:
      - illegal: {activate: p1.leader, skill: Overlord}
      - activate: p1.leader
      - {activate: p1.leader, skill: Overlord}
      - expect: {thrall: {zone: deck}, p1: {hand: 1}}

  - name: Leave to pay for Counters in another way lasts as long as the text says
    given:
      p1:
        leader: {text: "[Activate: Main] Until the start of your next turn, you can activate cards with [Counter] skills from your hand by discarding 1 card instead of paying their energy costs."}
        hand: [{as: wall, category: extra, cost: 5, text: "[Counter: Attack] Negate the attack."}, {as: fee}]
    steps:
      - activate: p1.leader
      - end_turn: true
      - {attack: p2.leader, counter: [wall]}
      - expect: {p1: {life: 8, drop: 2}}
