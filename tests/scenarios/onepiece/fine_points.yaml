# Small words that change what a card does.
game: onepiece
scenarios:
  - name: A draw that is tested can take the last card of the deck
    given:
      p1:
        leader: {text: "[Activate: Main] You may draw 2 cards. If you do, this Leader gains +1000 power during this turn."}
        deck: 2
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 2}}

  - name: A cost with two ways needs only one of them
    given:
      p1:
        leader: {text: "[Activate: Main] You may trash 1 card from your hand or rest 1 of your DON!! cards: Draw 2 cards."}
        hand: 1
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 2, trash: 1}}

  - name: One card does not pay two parts of a cost
    given:
      p1:
        leader: {text: "[Activate: Main] You may trash 1 Character card from your hand and place 1 card from your hand at the bottom of your deck: Draw 1 card."}
        hand: 1
    steps:
      - illegal: {activate: p1.leader}

  - name: A card that goes to a hidden area does not resolve its ability there
    source: Comprehensive Rules 8-4-5
    given:
      p1:
        leader: {text: "[Activate: Main] Return up to 1 Character to the owner's hand."}
      p2:
        characters: [{as: spy, text: "When this Character is removed from the field by your opponent's effect, draw 1 card."}]
    steps:
      - {activate: p1.leader, pick: [spy]}
      - expect: {p2: {hand: [spy]}}

  - name: '"2 or more" at once is met by exactly 2'
    given:
      p1:
        leader: {text: "When 2 or more DON!! cards on your field are returned to your DON!! deck, draw 1 card."}
        characters:
          - {as: one, text: "[Activate: Main] DON!! -1: This Character gains +1000 power during this turn."}
          - {as: two, text: "[Activate: Main] DON!! -2: This Character gains +1000 power during this turn."}
        don: {active: 3}
    steps:
      - activate: one
      - expect: {p1: {hand: 0}}
      - activate: two
      - expect: {p1: {hand: 1}}

  - name: A loop that nobody can stop is a draw
    source: Comprehensive Rules 11-1-1-1
    given:
      p1:
        characters: [{as: top, text: "When this Character becomes rested, set this Character as active. Then, rest this Character."}]
    steps:
      - attack: top
      - expect: {winner: draw}

  - name: '"During this battle" gives nothing outside a battle'
    given:
      p1:
        leader: {text: "[Activate: Main] Activate the [Counter] effect of up to 1 Event card in your trash."}
        trash: [{as: parry, category: event, text: "[Counter] Your Leader gains +2000 power during this battle. Then, draw 1 card."}]
    steps:
      - {activate: p1.leader, pick: [parry]}
      - expect: {p1.leader: {power: 5000}, p1: {hand: 1}}

  - name: The end of your next turn is not the end of this one
    given:
      p1: {leader: {text: "[Activate: Main] This Leader gains +1000 power until the end of your next turn."}}
    steps:
      - activate: p1.leader
      - end_turn: true
      - end_turn: true
      - expect: {p1.leader: {power: 6000}}
      - end_turn: true
      - expect: {p1.leader: {power: 5000}}

  - name: '"The next time" is once'
    given:
      p1:
        leader: {text: "[Activate: Main] The next time you play a Character card from your hand during this turn, the cost will be reduced by 1."}
        hand: [{as: first, cost: 2}, {as: second, cost: 2}]
        don: {active: 4}
    steps:
      - activate: p1.leader
      - play: first
      - play: second
      - expect: {p1: {don: {rested: 3}}}

  - name: '"Otherwise" is one branch or the other, in a permanent effect too'
    given:
      p1:
        leader: {text: "[Activate: Main] If you have 0 cards in your hand, draw 1 card. Otherwise, draw 3 cards."}
        characters:
          - as: moody
            text: "If you have 0 cards in your hand, this Character gains +1000 power. Otherwise, this Character gains +3000 power."
    steps:
      - expect: {moody: {power: 2000}}
      - activate: p1.leader
      - expect: {p1: {hand: 1}, moody: {power: 4000}}
      - activate: p1.leader
      - expect: {p1: {hand: 4}}

  - name: A rested card is not active
    given:
      p1: {leader: {text: "[Activate: Main] K.O. up to 1 of your opponent's active Characters."}}
      p2: {characters: [{as: up}, {as: down, rested: true}]}
    steps:
      - {activate: p1.leader, pick: [up], not_offered: [down]}
      - expect: {up: {zone: trash}}

  - name: Multicolored takes two colours
    given:
      p1:
        leader: {colors: [red]}
        characters: [{as: plain, text: "If your Leader is multicolored, this Character gains +1000 power."}]
      p2:
        leader: {colors: [red, blue]}
        characters: [{as: bright, text: "If your Leader is multicolored, this Character gains +1000 power."}]
    steps:
      - expect: {plain: {power: 1000}, bright: {power: 2000}}

  - name: A card without power meets no limit on power
    given:
      p1:
        leader: {text: "[Activate: Main] Add up to 1 card with 3000 power or less from your trash to your hand."}
        trash: [{as: weak}, {as: dock, category: stage}]
    steps:
      - {activate: p1.leader, pick: [weak], not_offered: [dock]}
      - expect: {p1: {hand: [weak]}}

  - name: '"You win the game" is won by the card''s player'
    given:
      p1: {leader: {text: "[Activate: Main] You win the game."}}
    steps:
      - activate: p1.leader
      - expect: {winner: p1}

  - name: '"If you do" needs all of it done'
    given:
      p1:
        leader: {text: "[Activate: Main] Trash 2 cards from your hand. If you do, draw 3 cards."}
        hand: 1
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0, trash: 1}}

  - name: An attack is never turned on the attacker's side
    given:
      p1: {characters: [{as: friend}]}
      p2:
        leader: {text: "[On Your Opponent's Attack] Select 1 Character. Change the attack target to the selected Character."}
    steps:
      - {attack: p1.leader, pick: [friend]}
      - expect: {friend: {zone: characters}, p2: {life: 3}}

  - name: An effect gives DON!! from the cost area, not from another card
    given:
      p1:
        leader: {text: "[Activate: Main] Give up to 2 DON!! cards to this Leader."}
        characters: [{as: holder, don: 1}]
        don: {rested: 1}
    steps:
      - activate: p1.leader
      - expect: {p1.leader: {don: 1}, holder: {don: 1}}

  - name: A card played rested arrives rested
    given:
      p1:
        leader: {text: "[Activate: Main] Play up to 1 Character card from your hand rested."}
        hand: [{as: sleeper}]
    steps:
      - {activate: p1.leader, pick: [sleeper]}
      - expect: {sleeper: {zone: characters, rested: true}}

  - name: Cards put on top of the deck lie in the order chosen
    given:
      p1:
        leader: {text: "[Activate: Main] Look at 3 cards from the top of your deck and place them at the top of the deck in any order."}
        deck: [{as: a}, {as: b}, {as: c}, 5]
    steps:
      - {activate: p1.leader, order: [b, c, a]}
      - expect: {p1: {deck_top: [b, c, a]}}

  - name: An extra turn is one turn
    given:
      p1: {leader: {text: "[Activate: Main] Take an extra turn after this one."}}
    steps:
      - activate: p1.leader
      - end_turn: true
      - expect: {p1: {hand: 1}, p2: {hand: 0}}
      - end_turn: true
      - expect: {p1: {hand: 1}, p2: {hand: 1}}

  - name: An attack whose price cannot be paid cannot be declared
    given:
      p1: {characters: [{as: first}, {as: second}], hand: 1}
      p2:
        leader: {text: "[On Your Opponent's Attack] Select all of your opponent's Characters on their field. Until the end of your opponent's next turn, none of the selected Characters can attack unless your opponent trashes 1 card from their hand whenever they attack."}
    steps:
      - attack: p1.leader
      - {attack: first, decline: [p2.leader]}
      - expect: {p1: {hand: 0}}
      - illegal: {attack: second}

  - name: Using an Event is seen by cards that wait for it
    given:
      p1:
        leader: {text: "When you activate an Event, draw 2 cards."}
        hand: [{as: signal, category: event, cost: 0, text: "[Main] Draw 1 card."}]
    steps:
      - play: signal
      - expect: {p1: {hand: 3}}

  - name: '"If you do" fails on a pile that runs short'
    given:
      p1:
        leader: {text: "[Activate: Main] Trash 2 cards from the top of your Life cards. If you do, draw 1 card."}
        life: 1
    steps:
      - activate: p1.leader
      - expect: {p1: {life: 0, hand: 0}}

  - name: '"If you do" fails when one of the cards named has gone'
    given:
      p1:
        characters:
          - as: leaver
            text: "[Activate: Main] Return this Character to the owner's hand. Then, rest your Leader and this Character. If you do, draw 1 card."
    steps:
      - activate: leaver
      - expect: {p1.leader: {rested: true}, p1: {hand: [leaver]}}

  - name: A search of the deck may come back empty
    source: Comprehensive Rules 8-4-4-2
    given:
      p1: {leader: {text: "[Activate: Main] Add 1 Character card from your deck to your hand."}}
    steps:
      - {activate: p1.leader, pick: [[]]}
      - expect: {p1: {hand: 0}}

  - name: Cards with different names are never two of one name
    given:
      p1:
        leader: {text: "[Activate: Main] Play 2 Character cards with different card names from your trash."}
        trash: [{as: first, name: Gull}, {as: twin, name: Gull}, {as: other, name: Tern}]
    steps:
      - activate: p1.leader
      - expect: {p1: {trash: [twin]}}

  - name: An ability that waits for the opponent's Event ignores your own
    given:
      p1:
        leader: {text: "When your opponent activates an Event, draw 2 cards."}
        hand: [{as: signal, category: event, cost: 0, text: "[Main] Draw 1 card."}]
    steps:
      - play: signal
      - expect: {p1: {hand: 1}}

  - name: Safety from the opponent's effects is none from your own
    given:
      p1:
        leader: {text: "[Activate: Main] K.O. up to 1 of your Characters."}
        characters: [{as: tough, text: "This Character cannot be K.O.'d by your opponent's effects."}]
    steps:
      - {activate: p1.leader, pick: [tough]}
      - expect: {tough: {zone: trash}}

  - name: A card that leaves Life for the trash has not been added to the hand
    given:
      p1:
        leader: {text: "When a card is added to your hand from your Life, draw 1 card."}
        characters: [{as: burner, text: "[Activate: Main] Trash 1 card from the top of your Life cards."}]
    steps:
      - activate: burner
      - expect: {p1: {life: 3, hand: 0}}

  - name: A cost below 0 is 0, and a power below 0 stays so
    source: Comprehensive Rules 1-3-6
    given:
      p1: {leader: {text: "Give all of your opponent's Characters -3 cost and -3000 power."}}
      p2: {characters: [{as: worn}]}
    steps:
      - expect: {worn: {cost: 0, power: -2000}}

  - name: Each player counts their own turns
    given:
      turn: 1
      p1: {leader: {text: &late "[Activate: Main] If it is your second turn or later, draw 3 cards."}}
      p2: {leader: {text: *late}}
    steps:
      - end_turn: true
      - activate: p2.leader
      - expect: {p2: {hand: 1}}
      - end_turn: true
      - activate: p1.leader
      - expect: {p1: {hand: 4}}

  - name: A card played again has its [Once Per Turn] anew
    given:
      p1:
        leader: {text: "[Activate: Main] Return up to 1 of your Characters to the owner's hand."}
        characters: [{as: scout, cost: 0, text: "[Activate: Main] [Once Per Turn] Draw 1 card."}]
    steps:
      - activate: scout
      - illegal: {activate: scout}
      - {activate: p1.leader, pick: [scout]}
      - play: scout
      - activate: scout
      - expect: {p1: {hand: 2}}

  - name: A replacement that the opponent carries out is judged by the opponent's cards
    given:
      p1: {deck: 1}
      p2:
        characters:
          - {as: envoy, rested: true, text: "If this Character would be K.O.'d, your opponent draws 2 cards instead."}
    steps:
      - {attack: p1.leader, target: envoy}
      - expect: {envoy: {zone: trash}, p1: {hand: 0}}

  - name: A DON!! that is given has not left the field
    given:
      p1:
        leader: {text: "When your DON!! card is removed from the field, draw 1 card."}
        characters: [{as: spender, text: "[Activate: Main] DON!! -1: This Character gains +1000 power during this turn."}]
        don: {active: 2}
    steps:
      - give: spender
      - expect: {p1: {hand: 0}}
      - activate: spender
      - expect: {p1: {hand: 1}}

  - name: A card K.O.'s what its effect does, but not in battle
    given:
      p1:
        leader:
          text: |
            [Activate: Main] K.O. 1 of your opponent's Characters.
            When this Leader K.O.'s your opponent's Character, draw 1 card.
            When this Leader battles and K.O.'s your opponent's Character, draw 2 cards.
      p2: {characters: 1}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: Without "next", your turn is the one under way
    given:
      p1: {leader: {power: 5000, text: "[Activate: Main] This Leader gains +1000 power until the end of your turn."}}
    steps:
      - activate: p1.leader
      - expect: {p1.leader: {power: 6000}}
      - end_turn: true
      - expect: {p1.leader: {power: 5000}}

  - name: A trashed card still counts once it has left the trash
    given:
      p1:
        leader: {text: "[Activate: Main] Trash 2 cards from your hand. Then, place all cards in your trash at the bottom of your deck."}
        characters:
          - {text: "When a card is trashed from your hand, draw cards equal to the number of cards trashed."}
        hand: 2
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 2, trash: 0}}

  - name: A ban on cards in hand stops them from being played
    given:
      p1:
        hand: [{as: scout, cost: 0, text: ""}]
      p2:
        leader: {text: "Character cards in your opponent's hand cannot be played."}
    steps:
      - illegal: {play: scout}

  - name: A card that fits two parts of a cost is kept for the one that needs it
    given:
      p1:
        leader: {text: "[Activate: Main] You may trash 1 card from your hand and place 1 Event from your hand at the bottom of your deck: Draw 2 cards."}
        hand: [{as: trick, category: event, text: "[Main] Draw 1 card."}, {as: scout}]
    steps:
      - {activate: p1.leader, pick: [scout, trick]}
      - expect: {scout: {zone: trash}, trick: {zone: deck}}

  - name: One card does not pay two tolls
    given:
      p1:
        leader: {text: "Your Characters cannot attack unless you trash 1 card from your hand."}
        characters: [{as: scout, text: "This Character cannot attack unless you trash 1 card from your hand."}]
        hand: 1
    steps:
      - illegal: {attack: scout}

  - name: A rested card that is then spared was not K.O.'d
    given:
      p1:
        leader: {text: "[Activate: Main] Rest 1 of your opponent's Characters. You may K.O. it. Then, draw 1 card for each Character K.O.'d."}
      p2: {characters: 1}
    steps:
      - {activate: p1.leader, decline: [p1.leader]}
      - expect: {p1: {hand: 0}, p2: {characters: 1}}

  - name: An attack earlier in the turn is remembered at its end
    given:
      p1:
        characters:
          - {as: raider, text: "[End of Your Turn] If this Character attacked during this turn, return it to the owner's hand."}
          - {as: idler, text: "[End of Your Turn] If this Character attacked during this turn, return it to the owner's hand."}
    steps:
      - attack: raider
      - end_turn: true
      - expect: {raider: {zone: hand}, idler: {zone: characters}}

  - name: '[Banish] trashes the Life card'
    given:
      p1:
        leader: {text: "[Banish]\nWhen a card is trashed from your opponent's Life cards, draw 1 card."}
    steps:
      - attack: p1.leader
      - expect: {p1: {hand: 1}}

  - name: A Counter is trashed from the hand
    given:
      p2:
        leader: {text: "When you trash a card from your hand, draw 2 cards."}
        hand: [{as: shield, counter: 1000}]
    steps:
      - {attack: p1.leader, counter: [shield]}
      - expect: {p2: {hand: 2}}

  - name: A ban on adding Life cards to the hand stops no damage
    given:
      p1:
        leader: {text: "Your opponent cannot add Life cards to their hand."}
      p2: {life: 3}
    steps:
      - attack: p1.leader
      - expect: {p2: {life: 2}}

  - name: A ban on playing from the trash stops effects
    given:
      p1:
        leader: {text: "[Activate: Main] Play up to 1 Character card from your trash."}
        trash: 1
      p2:
        leader: {text: "Your opponent cannot play cards from their trash."}
    steps:
      - activate: p1.leader
      - expect: {p1: {characters: 0}}

  - name: A DON!! card that is given was on the field already
    given:
      p1:
        leader: {text: "When a DON!! card is added to your field, draw 1 card."}
        characters:
          - {as: giver, text: "[Activate: Main] Give 1 active DON!! card to your Leader."}
          - {as: miner, text: "[Activate: Main] Add 1 DON!! card from your DON!! deck and rest it."}
        don: {active: 1}
    steps:
      - activate: giver
      - expect: {p1: {hand: 0}}
      - activate: miner
      - expect: {p1: {hand: 1}}

  - name: Damage that cannot be taken pays no cost
    given:
      p1:
        leader: {text: "[Activate: Main] You may take 1 damage: Draw 2 cards."}
        characters: [{text: "You cannot take damage."}]
    steps:
      - illegal: {activate: p1.leader}

  - name: A cost is not begun if no choice lets its later steps be paid
    given:
      p1:
        leader: {text: "[Activate: Main] You may rest 1 of your Characters and trash 1 card under it: Draw 1 card."}
        characters: [{as: bare}, {as: thick, under: 1}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1, trash: 1}, bare: {rested: false}, thick: {rested: true}}
      - illegal: {activate: p1.leader}
