game: dragonball
scenarios:
  - name: An attacker cannot be the card that is rested for its own toll
    given:
      p1: {battle: [{as: friend}]}
      p2:
        battle:
          - text: "[Permanent] Your opponent can't attack unless they switch 1 of their Active Mode cards to Rest Mode each time."
    steps:
      - attack: p1.leader
      - expect: {friend: {rested: true}, p2: {life: 7}}

  - name: With no other active card, the toll for an attack cannot be paid
    given:
      p2:
        battle:
          - text: "[Permanent] Your opponent can't attack unless they switch 1 of their Active Mode cards to Rest Mode each time."
    steps:
      - illegal: {attack: p1.leader}

  - name: A card that one part of a cost adds to the hand pays the next part
    given:
      p1:
        leader: {text: "[Activate: Main] If you add 1 card from your life to your hand and place 1 card from your hand at the bottom of your deck: This card gets +5000 power for the turn.", power: 10000}
    steps:
      - activate: p1.leader
      - expect: {p1: {life: 7, hand: 0}, p1.leader: {power: 15000}}

  - name: One card does not pass for both of the two that a cost chooses
    given:
      p1:
        leader: {text: "[Activate: Main] If you choose 1 <Ansa> and 1 <Bren> from your Battle Area and/or from under a {Old Fort}: Send the chosen cards to their owners' Warps."}
        battle: [{characters: [Ansa, Bren]}]
    steps:
      - illegal: {activate: p1.leader}

  - name: A Leader is not chosen as a cost for the effect to move
    given:
      p1:
        leader: {characters: [Ansa]}
        battle: [{as: host, text: "[Activate: Main] Choose 1 of your <Ansa> cards: Place the chosen card under this card."}]
    steps:
      - illegal: {activate: host}

  - name: Over Realm cannot be used while the Drop cannot be sent to the Warp
    given:
      p1:
        leader: {text: "[Permanent] You can't send cards from your Drop to your Warp."}
        drop: 3
        hand: [{as: visitor, text: "[Over Realm 3]"}]
    steps:
      - illegal: {activate: visitor, skill: Over Realm}

  - name: Spirit Boost X needs no Unison when X is 0
    given:
      p1:
        leader: {text: "[Activate: Main][Spirit Boost X] Draw 1 card, then draw X cards."}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: A play that is countered was not done
    given:
      p1:
        leader:
          text: |
            [Activate: Main] You may play 1 Battle Card from your Drop. If you do, draw 1 card.
            [Activate: Main] Play 1 Battle Card from your Drop. If you played a card, draw 1 card.
        drop: [{as: old}]
      p2:
        hand:
          - &stop {as: first, category: extra, cost: 0, text: "[Counter: Play] Place the Battle Card being played in its owner's Drop instead."}
          - {<<: *stop, as: second}
    steps:
      - {activate: p1.leader, counter: [first]}
      - {activate: p1.leader, ability: 2, counter: [second]}
      - expect: {p1: {hand: 0}, old: {zone: drop}}
      - activate: p1.leader
      - expect: {p1: {hand: 1}, old: {zone: battle}}

  - name: A Counter can play the other player's card on its own side
    given:
      p1: {hand: [{as: recruit, cost: 0, power: 4000}]}
      p2:
        hand: [{as: lure, category: extra, cost: 0, text: "[Counter: Play] If the Battle Card being played has an energy cost of 4 or less, play it in your Battle Area instead and it gains [Servant] for the game."}]
    steps:
      - {play: recruit, counter: [lure]}
      - expect: {p1: {battle: 0}, p2: {battle: 1}, recruit: {power: 14000}}

  - name: A card that cannot activate skills has no Revenge and no Dual Attack
    given:
      p1:
        leader: {text: "[Permanent] Battle Cards in all Battle Areas can't activate their skills."}
        battle: [{as: striker, power: 20000, text: "[Dual Attack]"}]
      p2: {battle: [{as: guard, power: 30000, rested: true, text: "[Revenge]"}]}
    steps:
      - {attack: striker, target: guard}
      - expect: {striker: {zone: battle, rested: true}}

  - name: Dual Attack is not spent on a card that is active already
    given:
      p1:
        battle: [{as: striker, power: 20000, text: "[Auto][Once per turn] When this card attacks, switch this card to Active Mode, and this card gains [Dual Attack] for the turn."}]
    steps:
      - attack: striker
      - attack: striker
      - expect: {striker: {rested: false}}

  - name: Blocker rests its card by a skill
    given:
      p2:
        battle: [{as: wall, power: 30000, text: "[Blocker]\n[Auto] When this card is switched to Rest Mode by one of your skills, draw 1 card."}]
    steps:
      - {attack: p1.leader, block: wall}
      - expect: {p2: {hand: 1}}

  - name: The card that was attacked in a battle is the blocker
    given:
      p1: {battle: [{as: hunter, power: 1000, text: "[Auto] At the end of a battle in which this card attacked a Battle Card, KO that card."}]}
      p2: {battle: [{as: prey, power: 9000, rested: true}, {as: wall, power: 9000, text: "[Blocker]"}]}
    steps:
      - {attack: hunter, target: prey, block: wall}
      - expect: {prey: {zone: battle}, wall: {zone: drop}}

  - name: A compulsory "instead" with "up to" replaces even when no card moves
    given:
      p1:
        leader: {text: "[Activate: Main] Draw 1 card."}
      p2:
        battle: [{text: "[Permanent] If your opponent would draw a card by a skill, you place up to 1 Battle Card from your opponent's Drop at the top of its owner's deck instead."}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}}

  - name: Z-Awaken plays the Z-Leader
    given:
      p1:
        leader: {characters: [Tarro], flipped: true}
        battle: [{text: "[Auto] When your <Tarro> card is played, draw 1 card."}]
        z_deck: [{as: ascended, category: z-leader, characters: [Tarro], z_cost: 0, text: "[Z-Awaken]: <Tarro>."}]
    steps:
      - {activate: ascended, skill: Z-Awaken}
      - expect: {ascended: {zone: leader}, p1: {hand: 1}}

  - name: A skill that is set off twice flips its Leader once
    given:
      p1:
        leader:
          power: 10000
          text: "[Auto] When one of your Battle Cards is KO'd, draw 1 card and flip this card over."
          back: {power: 15000}
        battle: [{as: bomb, text: "[Activate: Main] KO all of your Battle Cards."}, {}]
    steps:
      - activate: bomb
      - expect: {p1: {hand: 2}, p1.leader: {power: 15000}}

  - name: Under a Leader, a stack breaks up and an Ultimate card leaves the game
    given:
      p1:
        leader: {text: "[Activate: Main] Place all of your opponent's Battle Cards under this card."}
      p2: {battle: [{as: top, under: [{as: base}]}, {as: rare, text: "[Ultimate]"}]}
    steps:
      - activate: p1.leader
      - expect: {top: {zone: under}, base: {zone: drop}, rare: {zone: removed}}

  - name: Servant gives a Leader its power too
    given:
      p1: {leader: {power: 10000, text: "[Servant]"}}
    steps:
      - expect: {p1.leader: {power: 20000}}

  - name: A gain is heard only from the skill that is named
    given:
      p1:
        leader: {text: "[Auto] When one of your Battle Cards gains [Blocker] by the skill of a Unison, draw 1 card."}
        unison: {as: coach, markers: 1, text: "[Activate: Main] Your <Ansa> card gains [Blocker] for the turn."}
        battle: [{characters: [Ansa]}, {as: selfish, text: "[Activate: Main] This card gains [Blocker] for the turn."}]
    steps:
      - activate: selfish
      - expect: {p1: {hand: 0}}
      - activate: coach
      - expect: {p1: {hand: 1}}

  - name: Z-Energy that pays only for some cards, and hears that it has
    given:
      p1:
        z_energy:
          - as: ember
            text: |
              [Permanent] If this card is in your Z-Energy, it only leaves your Z-Energy when used for <<Drake>> Z-Energy costs.
              [Auto] When you place this card from your Z-Energy in your Drop to pay the Z-Energy cost of a Z-Battle Card, draw 1 card.
        z_deck:
          - {as: knight, category: z-battle, cost: 0, z_cost: 1}
          - {as: drake, category: z-battle, cost: 0, z_cost: 1, traits: [Drake]}
    steps:
      - illegal: {play: knight}
      - play: drake
      - expect: {ember: {zone: drop}, p1: {hand: 1}}

  - name: A cost that cannot be reduced to 0 stops at 1
    given:
      p1:
        drop: 3
        hand: [{as: giant, cost: 4, text: "[Permanent] Reduce the energy cost of this card in your hand by 2 for each card in your Drop. The energy cost can't be reduced to 0 this way."}]
    steps:
      - expect: {giant: {cost: 1}}

  - name: A cap holds down a "for every"
    given:
      p1:
        drop: 9
        leader: {text: "[Activate: Main] Deal 1 damage to your opponent for every 2 cards in your Drop. (2 damage max.)"}
    steps:
      - activate: p1.leader
      - expect: {p2: {life: 6}}

  - name: Successor takes the other player's cards once a turn
    given:
      p1:
        leader: {text: "[Permanent] When choosing Battle Cards for the skill cost of [Successor] on a <Tarro> card in your hand, once per turn you may choose any number of your opponent's Battle Cards as mono-green Battle Cards."}
        hand:
          - &heir {as: first, characters: [Tarro], cost: 2, text: "[Successor]"}
          - {<<: *heir, as: second}
      p2: {battle: [{colors: [red], cost: 2}, {colors: [red], cost: 2}]}
    steps:
      - {activate: first, skill: Successor}
      - expect: {p2: {battle: 1}}
      - illegal: {activate: second, skill: Successor}

  - name: A Unison that may use marker skills twice does so, and no more
    given:
      p1:
        unison:
          as: coach
          markers: 1
          text: |
            [+1][Activate: Main] Draw 1 card.
            [Permanent] You can activate a skill that includes a marker skill cost on this card twice.
    steps:
      - activate: coach
      - activate: coach
      - illegal: {activate: coach}

  - name: Z-Extras that may share the area do so only with other names
    given:
      p1:
        leader: {text: "[Permanent] You may place any number of blue Z-Extras with different card names in your Battle Area."}
        z_deck:
          - &camp {as: camp, name: Camp, category: z-extra, colors: [blue], cost: 0, z_cost: 0}
          - {<<: *camp, as: tower, name: Tower}
          - {<<: *camp, as: again}
    steps:
      - play: camp
      - play: tower
      - play: again
      - expect: {camp: {zone: removed}, tower: {zone: battle}, again: {zone: battle}}

  - name: A card that a battle has KO'd is still known at the end of that battle
    given:
      p1: {battle: [{as: hunter, power: 20000}, {text: "[Auto] At the end of a battle where one of your Battle Cards attacks and KOs an opponent's Battle Card, place that card under this card from your opponent's Drop."}]}
      p2: {battle: [{as: prey, rested: true}]}
    steps:
      - {attack: hunter, target: prey}
      - expect: {prey: {zone: under}}

  - name: A combo card that is to go elsewhere after the battle does so
    given:
      p1:
        leader: {text: "[Auto] When you combo with 1 or more Battle Cards, choose up to 1 of those Battle Cards, and when the battle ends the chosen card is returned to its owner's hand instead of being placed in its owner's Drop."}
        hand: [{as: helper, combo_cost: 0, combo_power: 5000}]
    steps:
      - {attack: p1.leader, offense: [helper], pick: [helper]}
      - expect: {helper: {zone: hand}}

  - name: A change to two numbers reaches a card that has only one
    given:
      p1: {battle: [{text: "[Permanent] All cards in your opponent's Leader Area and Combo Area get -5000 power/combo power."}]}
      p2: {leader: {power: 10000}}
    steps:
      - expect: {p2.leader: {power: 5000}}

  - name: Ignoring Barrier, said last, is for every card of the choice
    given:
      p1: {leader: {text: "[Activate: Main] Choose all Battle Cards and all Unisons, ignoring [Barrier], and place them in their owners' Drops."}}
      p2: {battle: [{as: shielded, text: "[Barrier]"}]}
    steps:
      - activate: p1.leader
      - expect: {shielded: {zone: drop}}

  - name: Having only some cards in play asks nothing of the Leader
    given:
      p1:
        leader: {text: "[Activate: Main] If you have only <Ansa> cards in play: Draw 1 card."}
        battle: [{characters: [Ansa]}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: A Blocker that is negated stays rested, and the attack goes to its first target
    given:
      p1: {leader: {text: "[Auto] When your opponent activates [Blocker], negate that [Blocker]."}}
      p2: {battle: [{as: wall, power: 30000, text: "[Blocker]"}]}
    steps:
      - {attack: p1.leader, block: wall}
      - expect: {wall: {rested: true}, p2: {life: 7}}

  - name: Keyword skills are counted, and can be kept from activating
    given:
      p1: {battle: [{text: "[Permanent] Your opponent's Battle Cards can't activate their keyword skills and those cards get -5000 power for each keyword skill they have."}]}
      p2: {battle: [{as: wall, power: 30000, text: "[Blocker][Critical]"}, {as: plain, power: 30000}]}
    steps:
      - expect: {wall: {power: 20000}, plain: {power: 30000}}
      - illegal: {attack: p1.leader, block: wall}

  - name: A Unison that has paid its last marker is not taken back out of the Drop
    given:
      p1: {unison: {as: spent, markers: 3, text: &under "[-3][Activate: Main] You may place this card under your Leader. If you do, draw 1 card."}}
    steps:
      - activate: spent
      - expect: {spent: {zone: drop}, p1: {hand: 0}}

  - name: A Unison with a marker to spare is moved by its own skill
    given:
      p1: {unison: {as: spent, markers: 4, text: *under}}
    steps:
      - activate: spent
      - expect: {spent: {zone: under}, p1: {hand: 1}}

  - name: A combo card that is kept as Z-Energy uses its end-of-battle skill, and stays there
    given:
      p1:
        hand: [{as: helper, combo_cost: 0, combo_power: 5000, text: "[Auto] At the end of a battle where this card was used in a combo from your hand, draw 1 card, then play this card."}]
    steps:
      - {attack: p1.leader, offense: [helper], z_energy: [helper]}
      - expect: {helper: {zone: z_energy}, p1: {hand: 1}}

  - name: An Extra that ends by taking itself from the Drop is used from the hand, also under an "if"
    given:
      p1:
        hand: [{as: held, category: extra, cost: 0, text: &keeps "[Activate: Main] If you have 1 or more life, draw 1 card, and add this card to your Z-Energy from your Drop."}]
        drop: [{as: fallen, category: extra, cost: 0, text: *keeps}]
    steps:
      - illegal: {activate: fallen}
      - activate: held
      - expect: {held: {zone: z_energy}, p1: {hand: 1}}

  - name: A ban on playing from the hand stops a [Counter] that plays itself
    given:
      p1: {leader: {text: "[Activate: Main] Your opponent can't play Battle Cards from their hand for the turn."}}
      p2: {hand: [{as: guard, cost: 0, text: "[Counter: Attack] Negate the attack and play this card."}]}
    steps:
      - activate: p1.leader
      - {attack: p1.leader, counter: [guard]}
      - expect: {guard: {zone: drop}, p2: {life: 8}}

  - name: Life that is already at a number does not become it
    given:
      p1: {life: 6, hand: [{as: watcher, cost: 0, text: &becomes "[Auto] When your life becomes 6, draw 1 card."}]}
    steps:
      - play: watcher
      - expect: {p1: {hand: 0}}

  - name: Life that falls to a number becomes it
    given:
      p1: {life: 7, leader: {text: "[Activate: Main] Place 1 card from your life in your Drop."}, battle: [{text: *becomes}]}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: What holds during the next turn holds for the skills at its start
    given:
      p1: {leader: {text: "[Activate: Main] During your opponent's next turn, if your opponent would draw a card by a skill, you draw 1 card instead."}}
      p2: {battle: [{text: "[Auto] At the start of your turn, draw 1 card."}]}
    steps:
      - activate: p1.leader
      - end_turn: true
      - expect: {p1: {hand: 1}, p2: {hand: 1}}

  - name: A cost that takes life down to a number is not paid again with nothing
    given:
      p1: {life: 3, leader: {text: "[Activate: Main] Add cards from your life to your hand until you have 1 life left: Draw 1 card."}}
    steps:
      - activate: p1.leader
      - expect: {p1: {life: 1, hand: 3}}
      - illegal: {activate: p1.leader}
