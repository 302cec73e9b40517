# Wordings that no official card uses are carried out, and not merely read.
game: onepiece
scenarios:
  - name: Unless gives the penalty only when the cost is not paid
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Trash this Character unless you trash 1 card from your hand."}
        hand: 1
    steps:
      - activate: a
      - expect: {a: {zone: characters}, p1: {hand: 0}}
      - activate: a
      - expect: {a: {zone: trash}}

  - name: The turn player acts, whoever owns the card
    given:
      p1: {characters: [{as: raider, power: 5000}], hand: 2}
      p2:
        characters:
          - {as: a, rested: true, text: "[On K.O.] The turn player trashes 1 card from their hand."}
        hand: 2
    steps:
      - {attack: raider, target: a}
      - expect: {p1: {hand: 1}, p2: {hand: 2}}

  - name: A verb that agrees with the opponent is theirs after then
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Your opponent trashes 1 card from their hand, then draws 2 cards."}
      p2: {hand: 1}
    steps:
      - activate: a
      - expect: {p1: {hand: 0}, p2: {hand: 2}}

  - name: Only the trashed cards that fit are counted
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] Trash 3 cards from the top of your deck. Draw 1 card for each {Fog} type card trashed."
        deck: [{types: [Fog]}, 1, {types: [Fog]}, 5]
        trash: [{types: [Fog]}]
    steps:
      - activate: a
      - expect: {p1: {hand: 2}}

  - name: A choice among the trashed cards leaves out the rest of the trash
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] Trash 2 cards from the top of your deck. Add up to 1 Event from among the trashed cards to your hand."
        deck: [{as: fresh, category: event}, {as: body}, 5]
        trash: [{as: old, category: event}]
    steps:
      - {activate: a, pick: [fresh], not_offered: [old, body]}
      - expect: {p1: {hand: [fresh]}}

  - name: Among them looks at the revealed cards, not at the field
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] Reveal 2 cards from the top of your deck. If there is a Character among them, draw 1 card."
        deck: [{category: event}, {category: event}, 5]
    steps:
      - activate: a
      - expect: {p1: {hand: 0}}

  - name: A cost can be one more than another card's
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] You may K.O. 1 of your Characters: Play up to 1 Character card with a cost 1 higher than that Character from your hand."
          - {as: victim, cost: 3}
        hand: [{as: three, cost: 3}, {as: four, cost: 4}]
    steps:
      - {activate: a, pick: [victim, four], not_offered: [three]}
      - expect: {p1: {characters: [a, four]}}

  - name: It, in a sentence with instead, is the card that would have been rested
    given:
      p1:
        leader: {name: Moth}
        characters:
          - as: a
            text: "[Activate: Main] Rest up to 1 of your opponent's Characters. If your Leader is [Moth], K.O. it instead."
      p2: {characters: [{as: victim}]}
    steps:
      - {activate: a, pick: [victim]}
      - expect: {victim: {zone: trash}}

  - name: A card knows where it was last played from
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Play up to 1 Character card from your trash."}
          - {as: b, text: "[Activate: Main] Return up to 1 of your Characters to the owner's hand."}
        trash: [{as: ghost, text: "[On Play] If this Character was played from your trash, draw 1 card."}]
        don: {active: 1}
    steps:
      - {activate: a, pick: [ghost]}
      - expect: {p1: {hand: 1}}
      - {activate: b, pick: [ghost]}
      - play: ghost
      - expect: {p1: {hand: 1}}

  - name: A Stage that is given a Counter can be used as one
    given:
      p2:
        leader: {text: "All Stage cards in your hand have a +3000 Counter."}
        hand: [{as: hut, category: stage}]
    steps:
      - {attack: p1.leader, counter: [hut], before_damage: {p2.leader: {power: 8000}}}
      - expect: {p2: {life: 4, trash: [hut]}}

  - name: This Character with a cost pays only if it has that cost
    given:
      p1:
        characters:
          - {as: cheap, text: &trade "[Activate: Main] You may trash this Character with a cost of 5 or more: Draw 1 card."}
          - {as: dear, cost: 5, text: *trade}
    steps:
      - illegal: {activate: cheap}
      - activate: dear
      - expect: {p1: {characters: [cheap], hand: 1}}

  - name: A card's own discount works from the hand
    given:
      p1:
        characters: 2
        hand: [{as: a, cost: 3, text: "This card costs 1 less to play for each of your Characters."}]
        don: {active: 1}
    steps:
      - play: a
      - expect: {a: {zone: characters, cost: 3}}

  - name: A ban on attacking with some cards leaves the others
    given:
      p1: {characters: [{as: small, cost: 2}, {as: big, cost: 6, power: 5000}]}
      p2: {leader: {text: "Your opponent cannot attack with Characters with a cost of 5 or less."}}
    steps:
      - illegal: {attack: small}
      - attack: big
      - expect: {p2: {life: 3}}

  - name: The attacking card is the one in this battle
    given:
      p1: {characters: [{as: raider, power: 5000}, {as: idle, power: 5000}]}
      p2: {leader: {text: "[On Your Opponent's Attack] Give the attacking card −1000 power during this turn."}}
    steps:
      - attack: raider
      - expect: {raider: {power: 4000}, idle: {power: 5000}, p2: {life: 4}}

  - name: A card is found by its number
    given:
      p1:
        characters: [{as: a, text: "[Activate: Main] Add up to 1 card with the card number XX-2 from your trash to your hand."}]
        trash: [{as: one, id: XX-1}, {as: two, id: XX-2}]
    steps:
      - {activate: a, pick: [two], not_offered: [one]}
      - expect: {p1: {hand: [two]}}

  - name: One card's timed effect sets off another's trigger
    given:
      p1:
        leader: {text: "When your Character's [On Play] effect activates, draw 1 card."}
        hand: [{as: plain}, {as: showy, text: "[On Play] Rest this Character."}]
        don: {active: 2}
    steps:
      - play: plain
      - play: showy
      - expect: {p1: {hand: 1}}

  - name: Giving and K.O.ing are things that a player does
    given:
      p1:
        leader:
          text: |
            When you give a DON!! card to your Character, draw 1 card.
            When you K.O. your opponent's Character, draw 2 cards.
        characters: [{as: raider}]
        don: {active: 2}
      p2: {characters: [{as: victim, rested: true}]}
    steps:
      - give: p1.leader
      - give: raider
      - {attack: raider, target: victim}
      - expect: {p1: {hand: 3}}

  - name: Drawing up to the opponent's hand, and damage for each card
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Draw cards until you have the same number of cards in your hand as your opponent."}
          - {as: b, text: "[Activate: Main] Deal 1 damage to your opponent for each of your Characters."}
        hand: 1
      p2: {hand: 4}
    steps:
      - activate: a
      - activate: b
      - expect: {p1: {hand: 4}, p2: {life: 2}}

  - name: An On K.O. effect can ask how its card was K.O.'d
    given:
      p1: {characters: [{as: a, text: "[Activate: Main] K.O. up to 1 of your opponent's Characters."}]}
      p2:
        characters:
          - {as: shot, text: &last "[On K.O.] If this Character was K.O.'d in battle, draw 1 card."}
          - {as: beaten, rested: true, text: *last}
    steps:
      - {activate: a, pick: [shot]}
      - expect: {p2: {hand: 0}}
      - {attack: p1.leader, target: beaten}
      - expect: {p2: {hand: 1}}

  - name: One of them is no longer among the rest
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] Look at 3 cards from the bottom of your deck; add 1 of them to your hand and trash the rest."
        deck: [5, {as: x}, {as: y}, {as: z}]
    steps:
      - {activate: a, pick: [y]}
      - expect: {p1: {hand: [y], trash: [x, z]}}

  - name: The other is the selected card that was left
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Select 2 of your opponent's Characters. Rest 1 of them and K.O. the other."}
      p2: {characters: [{as: x}, {as: y}]}
    steps:
      - {activate: a, pick: [[x, y], x]}
      - expect: {x: {zone: characters, rested: true}, y: {zone: trash}}

  - name: A ban on some cards' On K.O. effects is judged while they are on the field
    given:
      p1:
        leader: {text: "The [On K.O.] effects of your opponent's Characters with a cost of 3 or less are negated."}
        characters: [{as: raider, power: 5000}]
      p2:
        characters:
          - {as: cheap, rested: true, text: &parting "[On K.O.] Draw 1 card."}
          - {as: dear, cost: 4, rested: true, text: *parting}
    steps:
      - {attack: raider, target: cheap}
      - expect: {p2: {hand: 0}}
      - {attack: p1.leader, target: dear}
      - expect: {p2: {hand: 1}}

  - name: When Attacked answers an attack on its own card
    given:
      p2: {characters: [{as: a, rested: true, power: 4000, text: "[When Attacked] This Character gains +2000 power during this battle."}]}
    steps:
      - {attack: p1.leader, target: a}
      - expect: {a: {zone: characters}}

  - name: A DON!! card that an effect adds is added to the field
    given:
      p1:
        leader: {text: "When a DON!! card is added to your field from your DON!! deck, draw 1 card."}
        characters: [{as: a, text: "[Activate: Main] Add 1 DON!! card from your DON!! deck and rest it."}]
    steps:
      - activate: a
      - expect: {p1: {hand: 1}}

  - name: A card can ask what it is attacking
    given:
      p1:
        characters:
          - {as: a, text: &hunt "[When Attacking] If this Character is attacking a Character, draw 1 card."}
          - {as: b, text: *hunt}
      p2: {characters: [{as: prey, rested: true}]}
    steps:
      - attack: a
      - expect: {p1: {hand: 0}}
      - {attack: b, target: prey}
      - expect: {p1: {hand: 1}}

  - name: An amount about that Character is worked out for each one
    given:
      p1:
        leader: {text: "Give all of your opponent's Characters −1000 power for every DON!! card given to that Character."}
        characters: [{as: own, don: 2, text: "This Character gains +1 cost for each DON!! card given to it."}]
      p2: {characters: [{as: bare, power: 5000}, {as: laden, power: 5000, don: 2}]}
    steps:
      - expect: {bare: {power: 5000}, laden: {power: 3000}, own: {cost: 3}}

  - name: A limit about it is tested on each card
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] You may trash 1 card from your hand: K.O. up to 1 of your opponent's Characters with a cost equal to the number of DON!! cards given to it."
        hand: 1
      p2: {characters: [{as: even, cost: 2, don: 2}, {as: odd, cost: 2, don: 1}]}
    steps:
      - {activate: a, pick: [even], not_offered: [odd]}
      - expect: {p2: {characters: [odd]}}

  - name: Them stays the laid-out cards after one has been taken
    given:
      p1:
        characters:
          - as: a
            text: "[Activate: Main] Reveal 3 cards from the top of your deck. Your opponent chooses 1 of them. Trash that card. Then, add 1 of them to your hand and place the rest at the bottom of your deck."
        deck: [{as: x}, {as: y}, {as: z}, 5]
    steps:
      - {activate: a, pick: [y, z]}
      - expect: {p1: {hand: [z], trash: [y], deck_bottom: [x]}}
  - name: A total with no count takes any number of cards that fit under it
    given:
      p1: {characters: [{as: a, text: "[Activate: Main] K.O. your opponent's Characters with a total cost of 4 or less."}]}
      p2: {characters: [{as: x, cost: 1}, {as: y, cost: 1}, {as: z, cost: 2}, {as: big, cost: 3}]}
    steps:
      - {activate: a, pick: [x, y, z]}
      - expect: {p2: {characters: 1}, big: {zone: characters}}

  - name: Each threshold that is reached applies
    given:
      p1:
        characters:
          - as: a
            power: 3000
            text: |
              Apply each of the following effects based on the number of cards in your trash:
              • If there are 2 or more cards, this Character gains +1000 power.
              • If you have 4 or more cards, this Character gains [Blocker].
              • If you have 6 or more cards, this Character gains +4000 power.
        trash: 5
    steps:
      - expect: {a: {power: 4000, has: [Blocker]}}

  - name: What is done to activate an effect is its cost
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] You may trash 1 card from your hand to activate this effect. Draw 2 cards. Your opponent draws 1 card."}
        hand: 0
    steps:
      - illegal: {activate: a}
      - expect: {p1: {hand: 0}, p2: {hand: 0}}

  - name: A DON!! card goes to a card of its own owner
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Give up to 1 DON!! card from its owner's cost area to its owner's Leader or 1 of their Characters."}
        don: {active: 2}
      p2: {characters: [{as: x}], don: {rested: 2}}
    steps:
      - {activate: a, pick: [x]}
      - expect: {x: {don: 1}, p1: {don: {active: 2}}, p2: {don: {rested: 1}}}

  - name: A Leader can put off the loss for an empty deck until the turn ends
    given:
      p1:
        leader:
          text: |
            Under the rules of this game, you do not lose when your deck has 0 cards. You lose at the end of the turn in which your deck becomes 0 cards.
            [Activate: Main] Trash 2 cards from the top of your deck.
        deck: 4
    steps:
      - activate: p1.leader
      - activate: p1.leader
      - expect: {winner: none, p1: {deck: 0}}
      - end_turn: true
      - expect: {winner: p2}

  - name: An empty deck loses once the ban on that is gone
    given:
      p1:
        characters:
          - as: a
            text: |
              You do not lose the game if your deck is empty.
              [Activate: Main] Draw 1 card.
          - {as: b, text: "[Activate: Main] K.O. 1 of your other Characters."}
        deck: 1
    steps:
      - activate: a
      - expect: {winner: none}
      - activate: b
      - expect: {winner: p2}

  - name: Cards are added until the pile that they go to is full
    given:
      p1:
        characters:
          - {as: a, text: "[Activate: Main] Add cards from your trash to your hand until you have 3 cards in your hand."}
        hand: 1
        trash: 5
    steps:
      - activate: a
      - expect: {p1: {hand: 3, trash: 3}}
