# What a skill can say about events and bans. Each scenario fails without the words that it is about.
game: dragonball
scenarios:
  - name: A play "using" a keyword is no play by another skill
    given:
      p1:
        battle:
          - {as: caller, text: "[Activate: Main] Play 1 Battle Card from your hand."}
        hand:
          - {as: guest, text: "[Auto] When a card evolves into this card, draw 2 cards."}
    steps:
      - activate: caller
      - expect: {guest: {zone: battle}, p1: {hand: 0}}

  - name: A skill that evolves a card sets off "evolves into"
    given:
      p1:
        battle:
          - as: grub
            text: "[Activate: Main] Choose 1 Battle Card in your hand and evolve this card into it."
        hand:
          - {as: moth, text: "[Auto] When a card evolves into this card, draw 2 cards."}
    steps:
      - activate: grub
      - expect: {moth: {zone: battle, under: 1}, p1: {hand: 2}}

  - name: A card notices being covered by a Union
    given:
      p1:
        battle:
          - as: left
            characters: [Ash]
            text: "[Auto] When this card is placed under another card by [Union], draw 1 card."
          - {as: right, characters: [Elm]}
        hand: [{as: fused, text: "[Union-Potara] <Ash> and <Elm>"}]
    steps:
      - {activate: fused, skill: Union-Potara, pick: [left, right]}
      - expect: {fused: {under: 2}, p1: {hand: 1}}

  - name: An event "during your turn" is not noticed in the opponent's
    given:
      p1:
        battle:
          - text: "[Auto] When your opponent combos during your turn, draw 1 card."
      p2:
        hand:
          - {as: first, combo_cost: 0, combo_power: 0}
          - {as: second, combo_cost: 0, combo_power: 0}
        leader: {power: 5000}
    steps:
      - {attack: p1.leader, defense: [first]}
      - expect: {p1: {hand: 1}}
      - end_turn: true
      - {attack: p2.leader, offense: [second]}
      - expect: {p1: {hand: 1}}

  - name: A ban in response to one card's attack leaves other attacks open
    given:
      p1:
        battle:
          - as: slippery
            text: "[Permanent] Your opponent can't activate [Blocker] skills in response to this card's attack."
      p2:
        battle: [{as: wall, power: 20000, text: "[Blocker]"}]
    steps:
      - illegal: {attack: slippery, block: wall}
      - {attack: p1.leader, block: wall}
      - expect: {wall: {rested: true}, p2: {life: 8}}

  - name: A card that can be played only by skills is not played for its cost
    given:
      p1:
        energy: {red: 2}
        battle: [{as: caller, text: "[Activate: Main] Play 1 Battle Card from your hand."}]
        hand:
          - {as: shy, text: "[Permanent] This card can't be played from any area except by skills."}
    steps:
      - illegal: {play: shy}
      - activate: caller
      - expect: {shy: {zone: battle}}

  - name: A ban on playing can spare one keyword
    given:
      p1:
        energy: {red: 2}
        leader: {text: "[Permanent] You can only play Battle Cards using [Evolve] skills."}
        battle: [{as: grub, characters: [Ash]}]
        hand: [{as: moth, text: "[Evolve] (1): <Ash>"}]
    steps:
      - illegal: {play: moth}
      - {activate: moth, skill: Evolve}
      - expect: {moth: {zone: battle, under: 1}}

  - name: Cards that can only attack one card attack no other
    given:
      p1: {battle: [{as: raider}]}
      p2:
        battle:
          - as: lure
            rested: true
            text: "[Permanent] Your opponent's Battle Cards can only attack this card."
    steps:
      - illegal: {attack: raider}
      - {attack: raider, target: lure}
      - expect: {lure: {zone: drop}}

  - name: Once more counts from when the skill resolves
    given:
      p1:
        leader: {text: "[Activate: Main] You can only attack once more for the turn."}
        battle: [{as: first}, {as: second}, {as: third}]
    steps:
      - attack: first
      - activate: p1.leader
      - attack: second
      - illegal: {attack: third}

  - name: Once during their next turn is the opponent's turn
    given:
      p1:
        leader:
          text: "[Activate: Main] Your opponent can only attack with Battle Cards once during their next turn."
      p2: {battle: [{as: first}, {as: second}]}
    steps:
      - activate: p1.leader
      - end_turn: true
      - attack: first
      - illegal: {attack: second}
      - attack: p2.leader

  - name: A toll is paid for each attack, and without it there is none
    given:
      p1: {battle: [{as: first}, {as: second}], hand: [{as: coin}]}
      p2:
        leader:
          text: "[Permanent] Your opponent can't attack unless they choose 1 card in their hand and discard it."
    steps:
      - attack: first
      - expect: {coin: {zone: drop}, first: {rested: true}}
      - illegal: {attack: second}

  - name: A card that is played does not pay its own toll
    given:
      p1: {energy: {red: 2}, hand: [{as: first}, {as: coin}, {as: last}]}
      p2:
        leader:
          text: "[Permanent] Your opponent can't play Battle Cards unless they discard 1 card from their hand."
    steps:
      - {play: first, pick: [coin]}
      - expect: {first: {zone: battle}, coin: {zone: drop}}
      - illegal: {play: last}

  - name: A toll on a Counter is paid before it resolves
    given:
      p1:
        leader:
          text: "[Permanent] Your opponent can't activate [Counter] skills unless they discard 1 card from their hand."
      p2:
        hand:
          - {as: parry, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack."}
          - {as: coin}
    steps:
      - {attack: p1.leader, counter: [parry]}
      - expect: {p2: {life: 8, drop: [parry, coin]}}

  - name: An attack that can't be negated goes on
    given:
      p1: {leader: {text: "[Permanent] This card's attack can't be negated."}}
      p2:
        hand: [{as: parry, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack."}]
    steps:
      - {attack: p1.leader, counter: [parry]}
      - expect: {p2: {life: 7}}

  - name: A card notices that its attack is negated
    given:
      p1: {leader: {text: "[Auto] When this card's attack is negated, draw 1 card."}}
      p2:
        hand: [{as: parry, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack."}]
    steps:
      - {attack: p1.leader, counter: [parry]}
      - expect: {p1: {hand: 1}, p2: {life: 8}}

  - name: Skills that can't be negated outlast a Permanent negation
    given:
      p1: {leader: {text: "[Permanent] Negate the skills of your opponent's Battle Cards."}}
      p2:
        battle:
          - {as: plain, text: "[Blocker]"}
          - {as: proof, text: "[Blocker]\n[Permanent] This card's skills can't be negated in any area."}
    steps:
      - expect: {plain: {lacks: [Blocker]}, proof: {has: [Blocker]}}

  - name: Negating non-keyword skills spares keywords
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and negate its non-keyword skills for the turn."
      p2:
        battle: [{as: wall, text: "[Blocker]\n[Permanent] This card gets +5000 power."}]
    steps:
      - activate: p1.leader
      - expect: {wall: {has: [Blocker], power: 5000}}

  - name: One keyword skill is chosen and negated
    given:
      p1:
        leader:
          text: "[Activate: Main] Choose 1 keyword skill on 1 of your opponent's Battle Cards and negate it for the turn."
      p2: {battle: [{as: wall, text: "[Blocker]\n[Revenge]"}]}
    steps:
      - {activate: p1.leader, option: 2}
      - expect: {wall: {has: [Blocker], lacks: [Revenge]}}

  - name: A card notices the damage that its own attack deals
    given:
      p1:
        battle:
          - as: raider
            power: 10000
            text: "[Auto] When this card's attack deals damage to an opponent, draw 1 card."
    steps:
      - attack: p1.leader
      - expect: {p1: {hand: 0}}
      - attack: raider
      - expect: {p1: {hand: 1}}

  - name: A decrease in power is noticed, and an increase is not one
    given:
      p1:
        battle:
          - as: bellows
            text: |
              [Activate: Main] This card gets +1000 power for the turn.
              [Activate: Main] This card gets -1000 power for the turn.
              [Auto] When this card's power is decreased by a skill, draw 1 card.
    steps:
      - activate: bellows
      - expect: {p1: {hand: 0}}
      - {activate: bellows, ability: 2}
      - expect: {p1: {hand: 1}}

  - name: A life card notices being flipped face up, and leaving face up
    given:
      p1:
        leader:
          text: |
            [Activate: Main] Flip all cards in your life face up.
            [Activate: Main] Place 1 card from your life in your Drop.
        life:
          - as: ember
            text: |
              [Auto] When this card in your life is flipped face up, draw 1 card.
              [Auto] When this face-up card in your life is placed in your Drop, draw 2 cards.
          - 3
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}
      - {activate: p1.leader, ability: 2, pick: [ember]}
      - expect: {p1: {hand: 3}}

  - name: A Leader is flipped to its back only from its front, and that is noticed
    given:
      p1:
        battle:
          - as: herald
            text: |
              [Activate: Main] Flip your Leader Card to its back side.
              [Auto] When your Leader Card is flipped to its back side, draw 1 card.
    steps:
      - activate: herald
      - activate: herald
      - expect: {p1.leader: {flipped: true}, p1: {hand: 1}}

  - name: A Leader that can't be flipped stays as it is
    given:
      p1:
        leader: {text: "[Activate: Main] Flip this card over."}
        battle: [{text: "[Permanent] You can't flip your Leader Card to its back."}]
    steps:
      - activate: p1.leader
      - expect: {p1.leader: {flipped: false}}

  - name: Awaken can be let off its condition on life, and keeps its others
    given:
      p1:
        leader: {text: "[Awaken] When your life is at 4 or less and you have 1 or more cards in your hand: Flip this card over."}
        battle:
          - as: herald
            text: |
              [Activate: Main] For the turn, your Leader Card can activate its [Awaken] skill even if you have 5 or more life.
              [Activate: Main] Draw 1 card.
    steps:
      - activate: herald
      - illegal: {activate: p1.leader, skill: Awaken}
      - {activate: herald, ability: 2}
      - {activate: p1.leader, skill: Awaken}
      - expect: {p1.leader: {flipped: true}}

  - name: A rested card combos only by leave
    given:
      p1:
        battle:
          - {as: tired, rested: true, combo_cost: 0, combo_power: 5000}
          - as: keen
            rested: true
            combo_cost: 0
            combo_power: 5000
            text: "[Permanent] This card can be used in combos in Rest Mode."
    steps:
      - illegal: {attack: p1.leader, offense: [tired]}
      - {attack: p1.leader, offense: [keen], before_damage: {p1.leader: {power: 15000}}}

  - name: A card that would be revealed from life is played instead
    given:
      p2:
        leader:
          text: "[Permanent] If you would add a card from your life to your hand or place it in your Drop, you may reveal it and add it to your hand instead."
        life:
          - as: sleeper
            text: "[Permanent] If you would reveal this card from your life and add it to your hand, you may play it instead."
          - 3
    steps:
      - attack: p1.leader
      - expect: {sleeper: {zone: battle}, p2: {life: 3, hand: 0}}

  - name: A life card that is not revealed goes to the hand
    given:
      p2:
        life:
          - as: sleeper
            text: "[Permanent] If you would reveal this card from your life and add it to your hand, you may play it instead."
          - 3
    steps:
      - attack: p1.leader
      - expect: {sleeper: {zone: hand}}

  - name: Losing by an empty deck can be replaced
    given:
      p1:
        leader:
          text: |
            [Permanent] If you would lose the game by running out of cards in your deck, shuffle your Drop into your deck instead.
            [Activate: Main] Draw 1 card.
        deck: 1
        drop: 5
    steps:
      - activate: p1.leader
      - expect: {winner: none, p1: {deck: 5, drop: 0}}

  - name: A Counter waits until the Battle Card is played
    given:
      p1: {energy: {red: 1}, hand: [{as: guest}]}
      p2:
        hand:
          - as: snare
            category: extra
            cost: 0
            text: "[Counter: Play] When the Battle Card is played, switch it to Rest Mode and draw 1 card."
    steps:
      - {play: guest, counter: [snare]}
      - expect: {guest: {zone: battle, rested: true}, p2: {hand: 1}}
  - name: A change until a battle or the turn ends is gone after the first battle
    given:
      p1:
        battle:
          - as: a
            power: 10000
            text: "[Activate: Main] This card gets +5000 power until the end of a battle or the end of the turn, whichever comes first."
    steps:
      - activate: a
      - expect: {a: {power: 15000}}
      - {attack: p1.leader, target: p2.leader}
      - expect: {a: {power: 10000}}
      - activate: a
      - end_turn: true
      - expect: {a: {power: 10000}}

  - name: Power that falls to 0 is heard of only when it gets there
    given:
      p1:
        battle:
          - as: a
            text: |
              [Activate: Main] Your opponent's Leader gets -5000 power for the turn.
              [Auto] When one of your skills reduces a card's power to 0 or less, draw 1 card.
      p2: {leader: {power: 10000}}
    steps:
      - activate: a
      - expect: {p1: {hand: 0}}
      - activate: a
      - expect: {p1: {hand: 1}}

  - name: A card that can only combo on a condition cannot do so from hand without it
    given:
      p1:
        leader: {colors: [red]}
        hand:
          - {as: a, combo_power: 5000, combo_cost: 0, text: "[Permanent] This card can only attack or be used in a combo if your Leader is blue."}
    steps:
      - illegal: {attack: p1.leader, target: p2.leader, offense: [a]}

  - name: A trait in all areas is gained only while its condition holds
    given:
      p1:
        battle:
          - {as: seeker, text: "[Activate: Main] Add up to 1 <<Navy>> card from your Drop to your hand."}
          - {as: helper, text: "[Activate: Main] Switch your Leader to Rest Mode."}
        drop:
          - {as: a, text: "[Permanent] If your Leader is in Rest Mode, this card gains <<Navy>> in all areas."}
    steps:
      - activate: seeker
      - expect: {a: {zone: drop}}
      - activate: helper
      - {activate: seeker, pick: [a]}
      - expect: {a: {zone: hand}}

  - name: Where a card was played from is asked of the card that was played
    given:
      p1:
        battle:
          - {as: a, text: "[Activate: Main] Play 1 Battle Card from your hand or Drop. If you played that card from your hand, your opponent draws 1 card."}
        hand: [{as: held}]
        drop: [{as: dropped}]
    steps:
      - {activate: a, pick: [dropped]}
      - expect: {p2: {hand: 0}}
      - {activate: a, pick: [held]}
      - expect: {p2: {hand: 1}}
