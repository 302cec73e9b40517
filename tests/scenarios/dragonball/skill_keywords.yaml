# Kinds of skill, their costs, conditions and limits, and keywords about energy and the hand.
game: dragonball
scenarios:
  - name: "Activate: Main and Activate: Battle keep to their timings, and Main/Battle has both"
    given:
      p1:
        battle:
          - {as: calm, text: "[Activate: Main] Draw 1 card."}
          - {as: fierce, text: "[Activate: Battle] Draw 1 card."}
          - {as: ready, text: "[Activate: Main/Battle] Draw 1 card."}
    steps:
      - illegal: {activate: fierce}
      - illegal: {attack: calm, offense: [{activate: calm}]}
      - illegal: {attack: calm, defense: [{activate: fierce}]}
      - activate: calm
      - activate: ready
      - {attack: calm, offense: [{activate: fierce}, {activate: ready}]}
      - expect: {p1: {hand: 4}}

  - name: An Auto skill is compulsory unless it has a cost
    given:
      p1:
        battle:
          - {as: free, text: "[Auto] When this card attacks, draw 1 card."}
          - {as: dear, text: "[Auto] (1): When this card attacks, draw 1 card."}
        energy: 1
    steps:
      - {attack: free, decline: [free]}
      - {attack: dear, decline: [dear]}
      - expect: {p1: {hand: 1, energy: {active: 1}}}

  - name: An Auto skill resolves though its card has left
    given:
      p1: {battle: [{as: doomed, text: "[Auto] When this card attacks, draw 1 card."}]}
      p2: {hand: [{as: trap, category: extra, cost: 0, text: "[Counter: Attack] Choose 1 of your opponent's Battle Cards and KO it."}]}
    steps:
      - {attack: doomed, counter: [trap]}
      - expect: {p1: {hand: 1, drop: [doomed]}}

  - name: A Permanent skill works in play, and not from the hand or beneath a card
    given:
      p1:
        battle: [{under: [{text: "[Permanent] Your Leader Card gets +2000 power."}]}]
        hand: [{as: flag, cost: 0, text: "[Permanent] Your Leader Card gets +1000 power."}]
    steps:
      - expect: {p1.leader: {power: 10000}}
      - play: flag
      - expect: {p1.leader: {power: 11000}}

  - name: "Counter: Attack is used from hand only"
    given:
      p2:
        battle: [{as: fielded, cost: 0, text: "[Counter: Attack] Negate the attack."}]
        hand: [{as: held, cost: 0, text: "[Counter: Attack] Negate the attack."}]
    steps:
      - illegal: {attack: p1.leader, counter: [fielded]}
      - {attack: p1.leader, counter: [held]}
      - expect: {p2: {life: 8, drop: [held]}}

  - name: "Counter: Battle Card Attack does not answer a Unison"
    given:
      p1: {unison: {as: idol}, battle: [{as: brute, power: 10000}]}
      p2: {hand: [{as: pit, category: extra, cost: 0, text: "[Counter: Battle Card Attack] Negate the attack."}]}
    steps:
      - illegal: {attack: idol, counter: [pit]}
      - {attack: brute, counter: [pit]}
      - expect: {p2: {life: 8}}

  - name: "Counter: Counter leaves a negated Battle Card in the Drop, paid for"
    given:
      p1: {hand: [{as: veto, category: extra, cost: 0, text: "[Counter: Counter] Negate the [Counter]."}]}
      p2: {hand: [{as: hero, text: "[Counter: Attack] Negate the attack, then play this card."}], energy: 1}
    steps:
      - {attack: p1.leader, counter: [hero, veto]}
      - expect: {p2: {life: 7, drop: [hero], energy: {rested: 1}}}

  - name: "Counter: Play answers a Unison, and not an Extra"
    given:
      p1:
        hand: [{as: idol, category: unison}, {as: spell, category: extra, cost: 0, text: "[Activate: Main] Draw 1 card."}]
        energy: 1
      p2: {hand: [{as: spy, category: extra, cost: 0, text: "[Counter: Play] Draw 2 cards."}]}
    steps:
      - illegal: {activate: spell, counter: [spy]}
      - {play: idol, x: 1, counter: [spy]}
      - expect: {idol: {zone: unison}, p2: {hand: 2}}

  - name: Bond counts Battle Cards, and no Extra among them
    given:
      p1:
        battle:
          - {as: friend, text: "[Permanent][Bond 2] This card gets +1000 power."}
          - {category: extra, text: "[Field]"}
        hand: [{as: other, cost: 0}]
    steps:
      - expect: {friend: {power: 5000}}
      - play: other
      - expect: {friend: {power: 6000}}

  - name: Sparking opens a skill at its number of cards in the Drop
    given:
      p1:
        battle: [{as: ember, text: "[Activate: Main][Sparking 2] Draw 1 card."}]
        hand: [{as: filler, category: extra, cost: 0, text: "[Activate: Main] Draw 1 card."}]
        drop: 1
    steps:
      - illegal: {activate: ember}
      - activate: filler
      - activate: ember
      - expect: {p1: {hand: 2}}

  - name: Burst can take the last cards of the deck, and loses by it
    given:
      p1:
        battle:
          - {as: big, text: "[Activate: Main][Burst 3] Deal 1 damage to your opponent."}
          - {as: small, text: "[Activate: Main][Burst 2] Deal 1 damage to your opponent."}
        deck: 2
    steps:
      - illegal: {activate: big}
      - activate: small
      - expect: {winner: p2, p2: {life: 8}}

  - name: Spirit Boost needs that many markers, and is not the Unison's marker skill
    given:
      p1:
        unison: {as: idol, markers: 3, text: "[+1][Activate: Main] Draw 1 card."}
        battle: [{as: monk, text: "[Activate: Main][Spirit Boost 2] Draw 1 card."}]
    steps:
      - activate: monk
      - illegal: {activate: monk}
      - activate: idol
      - expect: {idol: {markers: 2}, p1: {hand: 2}}

  - name: Limit is shared by cards of one number, and by no others
    given:
      p1:
        battle:
          - {as: one, id: A-1, text: "[Activate: Main][Limit 2] Draw 1 card."}
          - {as: two, id: A-1, text: "[Activate: Main][Limit 2] Draw 1 card."}
          - {as: other, id: A-2, text: "[Activate: Main][Limit 2] Draw 1 card."}
    steps:
      - activate: one
      - activate: one
      - illegal: {activate: two}
      - activate: other

  - name: Once per turn comes back in the opponent's turn
    given:
      p1: {battle: [{as: sage, text: "[Activate: Main/Battle][Once per turn] Draw 1 card."}]}
    steps:
      - activate: sage
      - illegal: {activate: sage}
      - end_turn: true
      - {attack: p2.leader, defense: [{activate: sage}]}

  - name: Energy-Exhaust enters rested by a skill too
    given:
      p1:
        battle: [{as: miner, text: "[Activate: Main] Add the top card of your deck to your energy."}]
        deck: [{as: heavy, text: "[Energy-Exhaust]"}, 9]
    steps:
      - activate: miner
      - activate: miner
      - expect: {heavy: {zone: energy, rested: true}, p1: {energy: {active: 1}}}

  - name: Invoker pays for a counter, with an energy of both colours only
    given:
      p1: {battle: [{as: second, power: 10000}]}
      p2:
        battle: [{text: "[Invoker]"}]
        energy: {red/blue: 1, red: 1}
        hand:
          - {as: one, category: extra, colors: [red, blue], cost: 4, text: "[Counter: Attack] Negate the attack."}
          - {as: two, category: extra, colors: [red, blue], cost: 4, text: "[Counter: Attack] Negate the attack."}
    steps:
      - {attack: p1.leader, counter: [one]}
      - illegal: {attack: second, counter: [two]}
      - expect: {p2: {life: 8, energy: {active: 1}}}

  - name: Warrior of Universe 7 waives the orbs of its own player's cards
    given:
      p1:
        leader: {text: "[Warrior of Universe 7]"}
        hand: [{as: mine, traits: [Universe 7], specified: {red: 1}}]
        energy: {blue: 1}
      p2:
        hand: [{as: theirs, traits: [Universe 7], specified: {red: 1}}]
        energy: {blue: 1}
    steps:
      - play: mine
      - end_turn: true
      - illegal: {play: theirs}

  - name: Heroic draws for a Heroic Extra, and not for its own card
    given:
      p1:
        hand:
          - {as: hero, cost: 0, traits: [Heroic], text: "[Heroic]"}
          - {as: deed, category: extra, cost: 0, traits: [Heroic], text: "[Activate: Main] Your Leader Card gets +1000 power for the turn."}
    steps:
      - play: hero
      - expect: {p1: {deck: 20}}
      - activate: deed
      - expect: {p1: {deck: 19}}

  - name: Villainous minds only its own player's cards, once a turn
    given:
      p1:
        battle: [{text: "[Villainous]"}]
        hand: [{as: one, cost: 0, traits: [Villainous]}, {as: two, cost: 0, traits: [Villainous]}]
      p2: {hand: [2, {as: rival, cost: 0, traits: [Villainous]}]}
    steps:
      - play: one
      - play: two
      - expect: {p2: {drop: 1}}
      - end_turn: true
      - play: rival
      - expect: {p2: {drop: 1}}

  - name: Offering lets the opponent pick the life card, which is no damage
    given:
      p1: {hand: [{as: one, cost: 0, text: "[Offering]"}, {as: two, cost: 0, text: "[Offering]"}]}
      p2: {life: [3, {as: chosen}], battle: [{text: "[Auto] When you take damage, draw 1 card."}]}
    steps:
      - {play: one, pick: [chosen]}
      - {play: two, decline: [two]}
      - expect: {p1: {hand: 2}, p2: {drop: [chosen], hand: 0}}

  - name: Overlord takes only a Servant
    given:
      p1: {battle: [{as: lord, text: "[Overlord]"}, {as: thrall, text: "[Servant]"}]}
    steps:
      - {activate: lord, skill: Overlord, not_offered: [lord]}
      - illegal: {activate: lord, skill: Overlord}
      - expect: {p1: {hand: 1, deck_bottom: [thrall]}}

  - name: Rejuvenate spends a card from beneath for a life card
    given:
      p1: {unison: {as: idol, markers: 5, under: [{as: root}], text: "[Rejuvenate] Remove 2 markers from this card."}}
    steps:
      - {activate: idol, skill: Rejuvenate}
      - illegal: {activate: idol, skill: Rejuvenate}
      - expect: {idol: {markers: 3}, p1: {life: 9, deck: 19, drop: [root]}}

  - name: A limited Auto skill is not spent while its "if" is false
    given:
      p1:
        leader: {text: "[Auto][Once per turn] When one of your Battle Cards attacks, if that card is red, draw 1 card."}
        battle: [{as: blue, colors: [blue]}, {as: one, colors: [red]}, {as: two, colors: [red]}]
    steps:
      - attack: blue
      - attack: one
      - attack: two
      - expect: {p1: {hand: 1}}

  - name: A Counter that plays itself is played from hand, and is never in the Drop
    given:
      p2:
        hand:
          - as: hero
            cost: 0
            power: 20000
            text: |
              [Counter: Attack] Play this card from your hand, then switch the target of the attack to this card.
              [Auto] When this card is played from your hand, draw 1 card.
    steps:
      - {attack: p1.leader, counter: [hero]}
      - expect: {p2: {life: 8, battle: [hero], hand: 1, drop: 0}}

  - name: A Counter that cannot play itself goes to the Drop
    given:
      p2:
        battle: [{name: King, text: "[Unique]"}]
        hand: [{as: twin, name: King, cost: 0, text: "[Counter: Attack] Negate the attack, then play this card."}]
    steps:
      - {attack: p1.leader, counter: [twin]}
      - expect: {p2: {life: 8, drop: [twin]}}
