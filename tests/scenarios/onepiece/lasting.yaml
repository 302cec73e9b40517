# Continuous effects, negation, prohibitions and replacements.
game: onepiece
x-cards:
  - &cannon {as: cannon, category: event, cost: 0, text: "[Main] K.O. up to 1 Character."}
  - &flood {as: flood, category: event, cost: 0, text: "[Main] K.O. all of your opponent's Characters."}
  - &gust {as: gust, category: event, cost: 0, text: "[Main] Return up to 1 Character to the owner's hand."}
  - &hush {as: hush, category: event, cost: 0, text: "[Main] Negate the effect of up to 1 of your opponent's Leader or Character cards during this turn."}
scenarios:
  - name: One use of a replacement saves every Character that it fits
    source: Comprehensive Rules 8-1-3-4
    given:
      p1: {hand: [*flood]}
      p2:
        leader: {text: "[Once Per Turn] If your {Ferry} type Character would be K.O.'d, you may trash 1 card from your hand instead."}
        characters: [{as: bow, types: [Ferry]}, {as: stern, types: [Ferry]}, {as: stowaway}]
        hand: 2
    steps:
      - play: flood
      - expect: {p2: {characters: [bow, stern], hand: 1}}

  - name: A replacement that cannot be carried out in full is not offered
    source: Comprehensive Rules 8-1-3-4-5
    given:
      p1: {hand: [*cannon]}
      p2:
        characters: [{as: eel, text: "If this Character would be K.O.'d, you may trash 2 cards from your hand instead."}]
        hand: 1
    steps:
      - play: cannon
        pick: [eel]
      - expect: {eel: {zone: trash}, p2: {hand: 1}}

  - name: A cost that is replaced, or tried on a Character that is safe, is not paid
    source: Comprehensive Rules 8-3-1-7
    given:
      p1:
        characters:
          - {as: priest, text: "[Activate: Main] You may K.O. 1 of your Characters other than this Character: Draw 1 card."}
          - {as: eel, text: "If this Character would be K.O.'d, you may rest your Leader instead."}
          - {as: rock, text: "This Character cannot be K.O.'d by effects."}
    steps:
      - activate: priest
        pick: [eel]
      - activate: priest
        pick: [rock]
      - expect: {p1: {characters: 3, hand: 0}, p1.leader: {rested: true}}

  - name: Negation takes a card's own text, and leaves what it was given
    source: Comprehensive Rules 8-2-3, 8-2-4
    given:
      p1: {hand: [*hush, *cannon]}
      p2:
        leader: {text: "All of your Characters gain [Banish]."}
        characters: [{as: wall, text: "[Blocker]\n[On K.O.] Draw 1 card."}]
    steps:
      - play: hush
        pick: [wall]
      - expect: {wall: {has: [Banish], lacks: [Blocker]}}
      - play: cannon
        pick: [wall]
      - expect: {p2: {hand: 0}}

  - name: Negating one timing leaves an ability's other timing
    given:
      p1:
        hand: [{as: scout, text: "[Rush]\n[On Play]/[When Attacking] Draw 1 card."}]
        don: {active: 1}
      p2: {leader: {text: "Your opponent's [On Play] effects are negated."}}
    steps:
      - play: scout
      - expect: {p1: {hand: 0}}
      - attack: scout
      - expect: {p1: {hand: 1}}

  - name: A Character that cannot be removed can still be chosen, and still lose a battle
    given:
      p1: {hand: [*gust]}
      p2:
        characters: [{as: rock, rested: true, text: "This Character cannot be removed from the field by your opponent's effects."}]
    steps:
      - play: gust
        pick: [rock]
      - expect: {rock: {zone: characters}}
      - attack: p1.leader
        target: rock
      - expect: {rock: {zone: trash}}

  - name: A Character that cannot be rested cannot attack, block or pay by resting
    given:
      p1:
        characters:
          - {as: jailer, text: "[Activate: Main] Up to 1 of your opponent's Characters cannot be rested until the end of your opponent's next turn."}
      p2:
        characters: [{as: held, text: "[Blocker]\n[Activate: Main] You may rest this Character: Draw 1 card."}]
    steps:
      - activate: jailer
        pick: [held]
      - illegal: {attack: p1.leader, block: held}
      - end_turn: true
      - illegal: {attack: held}
      - illegal: {activate: held}

  - name: Swapped base powers stay swapped when one card leaves, under any bonus
    given:
      p1:
        leader: {text: "[Activate: Main] Select 2 of your Characters. Swap the base power of the selected Characters with each other during this turn."}
        characters: [{as: small, don: 1}, {as: large, power: 7000}]
        hand: [*gust]
    steps:
      - activate: p1.leader
      - play: gust
        pick: [large]
      - expect: {small: {power: 8000}}

  - name: A Leader that is selected with a Character is one of the selected cards
    given:
      p1:
        characters:
          - as: double
            power: 9000
            text: "[Activate: Main] Select your Leader and 1 Character. Swap the base power of the selected cards with each other during this turn."
    steps:
      - activate: double
      - expect: {p1.leader: {power: 9000}, double: {power: 5000}}

  - name: Of two base powers that are set, the higher holds
    source: Comprehensive Rules 4-9-2-1
    given:
      p1:
        characters:
          - text: "Set the base power of all of your {Ferry} type Characters to 6000."
          - text: "Set the base power of all of your {Ferry} type Characters to 4000."
          - {as: barge, power: 9000, types: [Ferry]}
    steps:
      - expect: {barge: {power: 6000}}

  - name: A power set to 0 can be raised again
    source: Comprehensive Rules 4-12
    given:
      p1:
        characters: [{as: witch, text: "[Activate: Main] Set the power of up to 1 of your opponent's Characters to 0 during this turn."}]
      p2:
        characters: [{as: giant, power: 8000, rested: true}]
        hand: [{as: helper, counter: 1000}]
    steps:
      - activate: witch
        pick: [giant]
      - attack: witch
        target: giant
        counter: [helper]
        before_damage: {giant: {power: 1000}}

  - name: A later sentence of a permanent effect sees an earlier one's change
    source: Comprehensive Rules 8-1-3-3-5
    given:
      p1:
        leader: {text: "All of your Characters gain +2 cost. If you have a Character with a cost of 5 or more, this Leader gains +2000 power."}
        characters: [{as: rower, cost: 3}]
    steps:
      - expect: {rower: {cost: 5}, p1.leader: {power: 7000}}

  - name: An effect that reads the cost it changes does not feed itself
    given:
      p1:
        leader: {text: "All of your Characters with a cost of 2 or more gain +1 cost."}
        characters: [{as: cheap, cost: 1}, {as: fair, cost: 2}]
    steps:
      - expect: {cheap: {cost: 1}, fair: {cost: 3}}

  - name: A cost changed in hand counts for effects too, and ends on the field
    given:
      p1:
        characters: [{as: caller, text: "[Activate: Main] Play up to 1 Character card with a cost of 2 or less from your hand."}]
        hand: [{as: bargain, cost: 5, text: "If you have 1 or more Characters, give this card in your hand −3 cost."}]
    steps:
      - activate: caller
        pick: [bargain]
      - expect: {bargain: {zone: characters, cost: 5}}

  - name: A ban on playing "cards" stops paying for them, and one on Characters stops effects too
    source: Comprehensive Rules 4-7
    given:
      p1:
        characters:
          - {as: toll, text: "[Activate: Main] You cannot play cards from your hand during this turn."}
          - {as: gate, text: "[Activate: Main] You cannot play Character cards during this turn."}
          - {as: caller, text: "[Activate: Main] Play up to 1 Character card from your hand."}
        hand: [{as: first, cost: 0}, {as: second, cost: 0}, *gust]
    steps:
      - activate: toll
      - illegal: {play: first}
      - illegal: {play: gust}
      - activate: caller
        pick: [first]
      - activate: gate
      - activate: caller
        not_offered: [second]

  - name: A bonus for all Characters misses one that comes later
    given:
      p1:
        leader: {text: "[Activate: Main] All of your Characters gain +1000 power during this turn."}
        characters: [{as: early}]
        hand: [{as: late, cost: 0}]
    steps:
      - activate: p1.leader
      - play: late
      - expect: {early: {power: 2000}, late: {power: 1000}}

  - name: A Leader can turn an empty deck into a win, unless it is negated
    given:
      p1:
        leader: &miller {text: "When your deck is reduced to 0, you win the game instead of losing, according to the rules."}
        hand: [*hush]
        deck: 5
      p2: {leader: *miller, deck: 1, life: [{text: "[Trigger] Draw 1 card."}]}
    steps:
      - play: hush
        pick: [p2.leader]
      - attack: p1.leader
      - expect: {winner: p1}

  - name: A Leader can change the DON!! Phase and the DON!! deck
    given:
      p2:
        leader:
          text: |
            Under the rules of this game, your DON!! deck consists of 6 cards.
            1 DON!! card placed during your DON!! Phase is given to your Leader.
    steps:
      - end_turn: true
      - expect: {p2: {don: {active: 1, given: 1, deck: 4}}}

  - name: A second name counts in every zone
    source: Comprehensive Rules 2-1-3
    given:
      p1:
        characters: [{as: seer, text: "[Activate: Main] Add up to 1 [Odo] from your trash to your hand."}]
        trash: [{as: masked, text: "Also treat this card's name as [Odo] according to the rules."}, {as: other}]
    steps:
      - activate: seer
        pick: [masked]
        not_offered: [other]

  - name: A Leader with every name, type and attribute fits whichever is asked for
    given:
      p1:
        leader: {text: "This Leader is treated as a card with all card names, types, and attributes."}
        characters:
          - as: fan
            text: |
              If your Leader has the {Ferry} type, this Character gains +1000 power.
              If your Leader's type includes "Guild", this Character gains +1000 power.
              If you have an [Odo] other than this Character, this Character gains +1000 power.
              If your Leader is red, this Character gains +1000 power.
      p2:
        characters: [{as: armour, rested: true, text: "This Character cannot be K.O.'d in battle by <Slash> attribute cards."}]
    steps:
      - attack: p1.leader
        target: armour
      - expect: {fan: {power: 4000}, armour: {zone: characters}}

  - name: Choosing no card to rest instead replaces nothing
    source: Comprehensive Rules 8-1-3-4-5
    given:
      p1: {hand: [*cannon, *flood]}
      p2:
        characters:
          - {as: eel, text: "If this Character would be K.O.'d, you may rest up to 1 of your Characters other than this Character instead."}
          - {as: first}
          - {as: second}
    steps:
      - play: cannon
        pick: [eel, first]
      - expect: {eel: {zone: characters}, first: {rested: true}}
      - play: flood
      - expect: {eel: {zone: trash}}
