# When a skill acts, and which cards its words reach.
game: dragonball
scenarios:
  - name: A skill for the end of a battle pays its cost only then
    given:
      p1:
        battle:
          - as: lancer
            power: 20000
            text: "[Auto] Place this card in its owner's Drop: At the end of a battle in which this card attacks, draw 1 card."
    steps:
      - attack: lancer
      - expect: {p2: {life: 7}, lancer: {zone: drop}, p1: {hand: 1}}

  - name: A skill for the end of a battle is lost with its card
    given:
      p1:
        battle: [{as: lancer, text: "[Auto] At the end of a battle in which this card attacks, draw 1 card."}]
      p2:
        battle: [{text: "[Auto] When your opponent attacks, KO 1 of your opponent's Battle Cards."}]
    steps:
      - attack: lancer
      - expect: {lancer: {zone: drop}, p1: {hand: 0}}

  - name: One copy's skill at the end of a battle can bar another's
    given:
      p1:
        hand:
          - &echo
            as: first
            name: Echo
            combo_cost: 0
            combo_power: 5000
            text: "[Auto] At the end of a battle in which this card is used in a combo, draw 1 card, and you can't activate the [Auto] skill on {Echo} cards for the turn."
          - {<<: *echo, as: second}
    steps:
      - {attack: p1.leader, offense: [first, second]}
      - expect: {p1: {hand: 1}}

  - name: Barrier keeps a card from being chosen as "that card"
    given:
      p1: {hand: [{as: ward, cost: 0, text: "[Barrier]"}, {as: plain, cost: 0}]}
      p2: {battle: [{text: "[Auto] When your opponent plays a Battle Card, choose that card and KO it."}]}
    steps:
      - play: ward
      - play: plain
      - expect: {ward: {zone: battle}, plain: {zone: drop}}

  - name: To "attack or combo with this card" is not any attack
    given:
      p1: {battle: [{as: scout, text: "[Auto] When you attack or combo with this card, draw 1 card."}]}
    steps:
      - attack: p1.leader
      - expect: {p1: {hand: 0}}
      - attack: scout
      - expect: {p1: {hand: 1}}

  - name: A ban on a sort of card covers those that arrive later
    given:
      p1:
        leader: {text: "[Activate: Main] Your Battle Cards can't attack for the turn."}
        hand: [{as: late, cost: 0}]
    steps:
      - activate: p1.leader
      - play: late
      - illegal: {attack: late}
      - end_turn: true
      - end_turn: true
      - attack: late

  - name: A ban on the cards that were chosen does not cover those that arrive later
    given:
      p1:
        leader: {text: "[Activate: Main] Choose all of your Battle Cards, and they can't attack for the turn."}
        battle: [{as: early}]
        hand: [{as: late, cost: 0}]
    steps:
      - activate: p1.leader
      - play: late
      - illegal: {attack: early}
      - attack: late

  - name: Skills that are negated in all areas stay so when their card is played
    given:
      p1:
        leader: {text: "[Activate: Main] Negate the skills of your Battle Cards in all areas for the turn."}
        hand: [{as: late, cost: 0, text: "[Blocker]\n[Auto] When this card is played, draw 2 cards."}]
    steps:
      - activate: p1.leader
      - play: late
      - expect: {p1: {hand: 0}, late: {lacks: [Blocker]}}

  - name: A change to the cards in a hand covers one that is drawn later
    given:
      p1:
        leader: {text: "[Activate: Main] Reduce the energy cost of Battle Cards in your hand by 1 for the turn, then draw 1 card."}
        deck: [{as: late, cost: 3}, 5]
    steps:
      - activate: p1.leader
      - expect: {late: {zone: hand, cost: 2}}

  - name: A ban on skills stops a Blocker
    given:
      p1: {leader: {text: "[Activate: Main] Your opponent can't activate skills on Battle Cards for the turn."}}
      p2: {battle: [{as: wall, text: "[Blocker]"}]}
    steps:
      - activate: p1.leader
      - illegal: {attack: p1.leader, block: wall}

  - name: To block is to activate a skill
    given:
      p1: {leader: {text: "[Auto] When your opponent activates a Battle Card's skill, draw 1 card."}}
      p2: {battle: [{as: wall, text: "[Blocker]"}]}
    steps:
      - {attack: p1.leader, block: wall}
      - expect: {p1: {hand: 1}}

  - name: Either player's life is not both together
    given:
      p1: {leader: {text: "[Activate: Main] If you or your opponent's life is at 2 or less: Draw 1 card."}}
      p2: {life: 2}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: A card that is added to Z-Energy can come from the Combo Area
    given:
      p1:
        leader: {text: "[Auto] When you add one of your cards to your Z-Energy, draw 2 cards."}
        hand: [{as: helper, combo_cost: 0, combo_power: 5000}]
    steps:
      - {attack: p1.leader, offense: [helper], z_energy: [helper]}
      - expect: {p1: {hand: 2}}

  - name: Without "next", a player's turn can be the one under way
    given:
      p2:
        leader: {text: "[Auto] When this card is attacked, it gets +1000 power until the end of your opponent's turn."}
    steps:
      - attack: p1.leader
      - expect: {p2.leader: {power: 11000}}
      - end_turn: true
      - expect: {p2.leader: {power: 10000}}

  - name: A colour that is said of "both" cards limits each
    given:
      p1:
        leader: {text: "[Activate: Main] Add up to 1 <Wren> and 1 <Lark> card—both green—from your Drop to your hand."}
        drop: [{as: red, colors: [red], characters: [Wren]}, {as: green, colors: [green], characters: [Lark]}]
    steps:
      - {activate: p1.leader, not_offered: [red], pick: [green]}
      - expect: {red: {zone: drop}, green: {zone: hand}}

  - name: An owner reaches every alternative of one choice
    given:
      p1: {leader: {text: "[Activate: Main] KO 1 of your red Battle Cards or a blue Battle Card."}}
      p2: {battle: [{as: theirs, colors: [blue]}]}
    steps:
      - activate: p1.leader
      - expect: {theirs: {zone: battle}}

  - name: Bond counts the card that is being KO'd, and Sparking does not
    given:
      p1:
        leader: {text: "[Activate: Main] KO 1 of your red Battle Cards."}
        battle:
          - {colors: [blue]}
          - colors: [red]
            text: "[Auto][Bond 2] When this card is KO'd, draw 1 card.\n[Auto][Sparking 1] When this card is KO'd, draw 2 cards."
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: A ban on playing cards does not stop a Field
    given:
      p1:
        leader: {text: "[Activate: Main] You can only play green cards for the turn."}
        hand: [{as: arena, category: extra, colors: [red], cost: 0, text: "[Field]"}]
    steps:
      - activate: p1.leader
      - {activate: arena, skill: Field}
      - expect: {arena: {zone: battle}}

  - name: A KO by Revenge is the card's own, but not by attacking
    given:
      p1: {battle: [{as: brawler, power: 5000}]}
      p2:
        battle:
          - as: thorn
            rested: true
            power: 20000
            text: "[Revenge]\n[Auto] When this card KOs a Battle Card by attacking it, draw 2 cards.\n[Auto] When this card KOs a Battle Card, draw 1 card."
    steps:
      - {attack: brawler, target: thorn}
      - expect: {brawler: {zone: drop}, p2: {hand: 1}}

  - name: Using an Extra is no discard
    given:
      p1:
        battle: [{text: "[Auto] When you discard a card, draw 2 cards."}]
        hand: [{as: gust, category: extra, cost: 0, text: "[Activate: Main] Discard 1 card."}, {}]
    steps:
      - activate: gust
      - expect: {p1: {hand: 2}}

  - name: A ban on adding cards to the hand stops no damage
    given:
      p1:
        battle: [{text: "[Permanent] Your opponent can't add cards to their hand."}]
      p2: {life: 5}
    steps:
      - attack: p1.leader
      - expect: {p2: {life: 4}}

  - name: A comma before "and" puts a condition outside the choice before it
    given:
      p1:
        leader: {colors: [red], text: "[Activate: Main] If your Leader is red or you have a Unison in play, and you have 2 or more energy: Draw 1 card."}
        energy: {red: 1}
    steps:
      - illegal: {activate: p1.leader}

  - name: What follows a kind of card is not asked of the named cards before it
    given:
      p1:
        leader: {text: "[Activate: Main] Add 1 <Kestrel> card or red Extra with an energy cost of 0 from your Drop to your hand."}
        drop: [{as: kestrel, characters: [Kestrel], cost: 5}]
    steps:
      - activate: p1.leader
      - expect: {kestrel: {zone: hand}}

  - name: A skipped Charge Phase has no start
    given:
      p1:
        leader: {text: "[Activate: Main] Your opponent skips their next Charge Phase."}
      p2:
        leader: {text: "[Auto] At the start of your Charge Phase, draw 2 cards."}
    steps:
      - activate: p1.leader
      - end_turn: true
      - expect: {p2: {hand: 0}}

  - name: A Leader is not a card in play
    given:
      p1:
        leader: {characters: [Kestrel], text: "[Activate: Main] If you have a <Kestrel> card in play: Draw 1 card."}
    steps:
      - illegal: {activate: p1.leader}

  - name: A marker cost on the line after [Empower] is that of the skill that it heads
    given:
      p1:
        unison: {as: idol, markers: 1, text: "[Empower Red 2]\n[+2][Activate: Main] Draw 1 card."}
    steps:
      - activate: idol
      - expect: {idol: {markers: 3}}

  - name: The cause of a removal is not asked of the play before it
    given:
      p1:
        hand: [{as: hero, cost: 0, text: "[Auto] When this card is played or removed from a Battle Area by a skill, draw 2 cards."}]
    steps:
      - play: hero
      - expect: {p1: {hand: 2}}

  - name: A kind of card before "cards in your hand" is in play
    given:
      p1:
        leader: {text: "[Activate: Main] Send up to 2 of your Battle Cards and/or cards in your hand to your Warp."}
        battle: [{as: guard}]
        hand: [{as: spare}]
    steps:
      - {activate: p1.leader, pick: [guard, spare]}
      - expect: {p1: {warp: 2}}

  - name: A card that is placed in a Battle Area comes from anywhere
    given:
      p1:
        leader: {text: "[Auto] When one of your Extras is placed in a Battle Area, draw 2 cards."}
        hand: [{as: camp, category: extra, cost: 0, text: "[Field]"}]
    steps:
      - {activate: camp, skill: Field}
      - expect: {p1: {hand: 2}}

  - name: A card that is removed from the game has not been placed
    given:
      p1:
        battle: [{as: hermit, text: "[Activate: Main] Remove this card from the game, place up to 1 card from your Warp in your Drop, and if you placed a card, draw 1 card."}]
    steps:
      - activate: hermit
      - expect: {p1: {hand: 0}}

  - name: Tokens are played until there are so many
    given:
      p1:
        leader: {text: "[Activate: Main] Play Gull Tokens until you have 3 Gull Tokens in your Battle Area. (Gull Tokens have 5000 power, 0 combo cost, and 5000 combo power.)"}
    steps:
      - activate: p1.leader
      - activate: p1.leader
      - expect: {p1: {battle: 3}}

  - name: A ban on playing from their owners' hands binds the opponent too
    given:
      p1:
        leader: {text: "[Activate: Main] You and your opponent can't play Battle Cards from their owners' hands until the end of your opponent's next turn."}
      p2:
        hand: [{as: late, cost: 0}]
    steps:
      - activate: p1.leader
      - end_turn: true
      - illegal: {play: late}

  - name: A change until the next end of a battle can begin before the battle
    given:
      p1:
        leader: {text: "[Activate: Main] This card gets +10000 power until the next end of the battle."}
    steps:
      - activate: p1.leader
      - {attack: p1.leader, before_damage: {p1.leader: {power: 20000}}}
      - expect: {p1.leader: {power: 10000}}

  - name: A part of a character's name is a whole word
    given:
      p1:
        leader: {characters: [Kestrel], text: "[Activate: Main] If your Leader has <Kes> in its character name: Draw 1 card."}
    steps:
      - illegal: {activate: p1.leader}

  - name: A Z-Leader that is placed on the Leader counts as placed, and not as played
    given:
      p1:
        battle: [{as: herald, text: "[Activate: Main] Place up to 1 Z-Leader from your Z-Deck on top of your Leader, and if you placed a card, draw 1 card.\n[Auto] When you play a card, draw 2 cards."}]
        z_deck: [{as: heir, category: z-leader, power: 20000}]
    steps:
      - {activate: herald, pick: [heir]}
      - expect: {heir: {zone: leader}, p1: {hand: 1}}

  - name: A card that is removed from the game on its way to the Drop was not placed there
    given:
      p1:
        leader: {text: "[Activate: Main] Place 1 of your Battle Cards in its owner's Drop, then draw cards equal to the number of cards placed in the Drop this way."}
        battle: [{text: "[Ultimate]"}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}}

  - name: The cause of a discard is not asked of the play before it
    given:
      p1:
        hand: [{as: hero, cost: 0, text: "[Auto] When this card is played from your hand or discarded by a skill, draw 2 cards."}]
    steps:
      - play: hero
      - expect: {p1: {hand: 2}}
