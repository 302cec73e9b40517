# When abilities are set off, in what order, and what they then find.
game: onepiece
scenarios:
  - name: A [Trigger] can run its card's [On Play] without playing it
    given:
      p2:
        life: [{as: omen, text: "[On Play] Draw 2 cards.\n[Trigger] Activate this card's [On Play] effect."}]
    steps:
      - attack: p1.leader
      - expect: {omen: {zone: trash}, p2: {hand: 2}}

  - name: An [On Play] that a [Trigger] runs can be negated
    given:
      p1: {leader: {text: "Your opponent's [On Play] effects are negated."}}
      p2:
        life: [{as: omen, text: "[On Play] Draw 2 cards.\n[Trigger] Activate this card's [On Play] effect."}]
    steps:
      - attack: p1.leader
      - expect: {omen: {zone: trash}, p2: {hand: 0}}

  - name: A [Trigger] is no Character's effect
    source: Comprehensive Rules 2-2-4-1, 10-1-5-3
    given:
      p1:
        leader: {text: "When your opponent plays a Character using a Character's effect, draw 1 card."}
        characters:
          - {as: diver, power: 5000, text: "This Character cannot be K.O.'d by effects of your opponent's Characters."}
      p2:
        life:
          - {as: castaway, text: "[Trigger] Play this card."}
          - {text: "[Trigger] K.O. up to 1 of your opponent's Characters."}
    steps:
      - attack: p1.leader
      - expect: {castaway: {zone: characters}, p1: {hand: 0}}
      - attack: diver
        pick: [diver]
      - expect: {diver: {zone: trash}}

  - name: An answer to an attack meets its condition after the attacker's effects
    source: Comprehensive Rules 10-2-16-1
    given:
      p1:
        characters: [{as: sniper, text: "[When Attacking] K.O. up to 1 of your opponent's Characters."}]
      p2:
        leader: {text: "[On Your Opponent's Attack] This effect can be activated when you have no Characters. Draw 1 card."}
        characters: [{as: last}]
    steps:
      - attack: sniper
        pick: [last]
      - expect: {p2: {hand: 1}}

  - name: An ability is lost if its card leaves before its turn
    source: Comprehensive Rules 8-1-3-1-3
    given:
      p1:
        characters: [{as: sniper, text: "[When Attacking] K.O. up to 1 of your opponent's Characters."}]
      p2:
        characters: [{as: lookout, text: "[On Your Opponent's Attack] Draw 1 card."}]
    steps:
      - attack: sniper
        pick: [lookout]
      - expect: {p2: {hand: 0}}

  - name: Damage by an effect is damage that you deal, but not by an attack
    given:
      p1:
        characters:
          - text: "When you deal damage to your opponent's Life, draw 1 card."
          - as: archer
            text: |
              [Activate: Main] Deal 1 damage to your opponent.
              When this Character's attack deals damage to your opponent's Life, draw 3 cards.
    steps:
      - activate: archer
      - expect: {p1: {hand: 1}, p2: {life: 3}}

  - name: A [Trigger] comes between the two points of a Double Attack
    source: Comprehensive Rules 8-6-2-1
    given:
      p1: {leader: {text: "[Double Attack]"}}
      p2:
        life: [{text: "[Trigger] Add up to 1 card from the top of your deck to the top of your Life cards."}]
        deck: [{as: spare}, 5]
    steps:
      - attack: p1.leader
      - expect: {spare: {zone: hand}, winner: none}

  - name: Any other ability waits until all the damage is done
    source: Comprehensive Rules 8-6-2
    given:
      p1: {leader: {text: "[Double Attack]"}}
      p2:
        leader: {text: "When your number of Life cards becomes 0, add 1 card from the top of your deck to the top of your Life cards."}
        life: 1
    steps:
      - attack: p1.leader
      - expect: {p2: {life: 1, hand: 1}}

  - name: A bonus for battling comes after the counters, and before the damage
    given:
      p1: {characters: [{as: brawler, power: 3000, attributes: [strike]}]}
      p2:
        characters:
          - {as: monk, rested: true, text: "When this Character battles <Strike> attribute Characters, this Character gains +3000 power during this battle."}
    steps:
      - attack: brawler
        target: monk
        before_damage: {monk: {power: 4000}}
      - expect: {monk: {zone: characters}}

  - name: A redirected attack lands on an active Character, which cannot then block it
    given:
      p2:
        leader: {text: "[On Your Opponent's Attack] Select 1 of your Characters. Change the attack target to the selected card."}
        characters: [{as: decoy, text: "[Blocker]"}]
    steps:
      - illegal: {attack: p1.leader, block: decoy}
      - attack: p1.leader
      - expect: {decoy: {zone: trash}, p2: {life: 4}}

  - name: A delayed action outlives its source, but loses a card that has moved
    source: Comprehensive Rules 3-1-6
    given:
      p1:
        characters:
          - as: spark
            cost: 0
            text: |
              [Activate: Main] Trash this Character at the end of this turn.
              [Activate: Main] Draw 1 card at the end of this turn.
              [Activate: Main] Return this Character to the owner's hand.
    steps:
      - activate: spark
      - {activate: spark, ability: 2}
      - {activate: spark, ability: 3}
      - play: spark
      - end_turn: true
      - expect: {spark: {zone: characters}, p1: {hand: 1}}

  - name: An ability can ask what happened earlier this turn
    given:
      p1:
        leader: {text: "[Activate: Main] If this Leader battles your opponent's Character during this turn, draw 1 card."}
      p2: {characters: [{as: mark, rested: true}]}
    steps:
      - activate: p1.leader
      - attack: p1.leader
        target: mark
      - activate: p1.leader
      - expect: {p1: {hand: 1}}
      - end_turn: true
      - end_turn: true
      - activate: p1.leader
      - expect: {p1: {hand: 2}}

  - name: A battle that is cut short was never fought
    given:
      p1:
        characters: [{as: duellist, text: "If this Character battles your opponent's Character, set this card as active."}]
      p2:
        characters: [{as: coward, rested: true}]
        hand: [{as: flight, category: event, cost: 0, text: "[Counter] Return up to 1 Character to the owner's hand."}]
    steps:
      - attack: duellist
        target: coward
        counter: [flight]
        pick: [coward]
      - expect: {duellist: {rested: true}}

  - name: A trigger in prose tells an effect's play from a paid one
    given:
      p1:
        characters: [{as: caller, text: "[Activate: Main] Play up to 1 Character card from your hand."}]
        hand: [{as: paid, cost: 0}, {as: called}]
      p2: {leader: {text: "When your opponent plays a Character using a Character's effect, draw 1 card."}}
    steps:
      - play: paid
      - expect: {p2: {hand: 0}}
      - activate: caller
        pick: [called]
      - expect: {p2: {hand: 1}}

  - name: A revealed card decides the branch, and otherwise stays on top
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Choose a cost and reveal 1 card from the top of your opponent's deck. If the revealed card has the chosen cost, draw 1 card. Then, trash 1 card from the top of your opponent's deck."
      p2: {deck: [{as: top, cost: 4}, 5]}
    steps:
      - {activate: seer, number: 3}
      - expect: {p1: {hand: 0}, p2: {deck_top: [top]}}
      - {activate: seer, number: 4}
      - expect: {p1: {hand: 1}, top: {zone: trash}}

  - name: A blind choice from a hand can take any of its cards
    given:
      p1:
        characters: [{as: fool, text: "[Activate: Main] Your opponent chooses 1 card from your hand; trash that card."}]
        hand: [2, {as: jewel}]
    steps:
      - activate: fool
        pick: [jewel]
      - expect: {p1: {trash: [jewel]}}

  - name: Life cards that are put in order keep their faces
    source: Comprehensive Rules 3-10-3
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Look at all your Life cards; place 1 card at the top of your deck and place the rest back in your Life area in any order."
        life: [{as: open, face_up: true}, {as: shut}, {as: moved, face_up: true}]
    steps:
      - activate: seer
        pick: [moved]
        order: [shut, open]
      - expect:
          p1: {life: [shut, open], deck_top: [moved]}
          open: {face_up: true}
          shut: {face_up: false}
          moved: {face_up: false}

  - name: A Life card that cannot go to the hand has no [Trigger]
    source: Comprehensive Rules 4-6-3-1
    given:
      p2:
        leader: {text: "Your face-up Life cards are placed at the bottom of your deck instead of being added to your hand, according to the rules."}
        life: [{as: omen, face_up: true, text: "[Trigger] Draw 1 card."}]
    steps:
      - attack: p1.leader
      - expect: {p2: {hand: 0, deck_bottom: [omen]}}

  - name: '[When Attacked] comes before the block, and "is attacked" after it'
    source: Comprehensive Rules 7-1-1-3, 7-1-3-1
    given:
      p2:
        leader: {text: "[When Attacked] Draw 1 card.\nWhen this Leader is attacked, draw 2 cards."}
        characters: [{as: wall, text: "[Blocker]"}]
    steps:
      - attack: p1.leader
        block: wall
      - expect: {p2: {hand: 1}}

  - name: The end of a battle in which another card attacked is that battle's alone
    given:
      p1:
        characters:
          - text: At the end of a battle in which your Leader attacks, draw 1 card.
          - as: mate
    steps:
      - attack: p1.leader
      - expect: {p1: {hand: 1}}
      - attack: mate
      - expect: {p1: {hand: 1}}
