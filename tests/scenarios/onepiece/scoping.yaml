# What each word of a sentence reaches. A single parse proves none of these.
game: onepiece
scenarios:
  - name: A false "If" also stops the "Then" that follows it
    source: Comprehensive Rules 4-10-1, 8-3-3
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] If your Leader has the {Ferry} type, draw 1 card. Then, trash 2 cards from the top of your deck."
    steps:
      - activate: seer
      - expect: {p1: {hand: 0, deck: 20}}

  - name: '"Then" needs no success before it'
    source: Comprehensive Rules 4-10-2
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] K.O. up to 1 of your opponent's Characters. Then, draw 1 card."
    steps:
      - activate: seer
      - expect: {p1: {hand: 1}}

  - name: Choosing no card fails "If you do", whatever was done earlier
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Draw 1 card. Then, you may K.O. up to 1 of your opponent's Characters. If you do, draw 2 cards."
      p2: {characters: [{as: mark}]}
    steps:
      - activate: seer
      - expect: {p1: {hand: 1}}
      - activate: seer
        pick: [mark]
      - expect: {p1: {hand: 4}}

  - name: '"May A and B" is both or neither'
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] You may trash 1 card from your hand and rest 1 of your DON!! cards. If you do, draw 2 cards."
        hand: [{as: kept}]
    steps:
      - activate: seer
      - expect: {p1: {hand: [kept]}}

  - name: An "If" after the colon gates the effect, not the payment
    source: Comprehensive Rules 8-3-1
    given:
      p1:
        hand: [{as: seer, text: "[On Play] ②: If your Leader is [Ferryman Odo], draw 1 card."}]
        don: {active: 3}
    steps:
      - play: seer
      - expect: {p1: {hand: 0, don: {rested: 3}}}

  - name: With a false "If" before the colon, nothing is paid and nothing happens
    source: Comprehensive Rules 8-3-3
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] If your Leader is [Ferryman Odo], you may rest this Character: Draw 1 card."
          - as: unfed
            text: "[DON!! x1] [Activate: Main] If your Leader is [Ferryman Odo], you may rest this Character: Draw 1 card."
    steps:
      - illegal: {activate: unfed}
      - activate: seer
      - expect: {seer: {rested: false}, p1: {hand: 0}}

  - name: A cost needs no "may"
    given:
      p1:
        hand: [{as: seer, text: "[On Play] Trash 2 cards from your hand: Draw 3 cards."}, 1]
        don: {active: 1}
    steps:
      - play: seer
      - expect: {p1: {hand: 1, deck: 20}}

  - name: '"Then" on a bullet''s line is that option''s, and on its own line follows any'
    given:
      p1:
        characters:
          - as: inline
            text: |
              [Activate: Main] Choose one:
              • Draw 1 card.
              • Draw 2 cards. Then, trash 3 cards from the top of your deck.
          - as: below
            text: |
              [Activate: Main] Choose one:
              • Draw 1 card.
              • Draw 2 cards.
              Then, trash 3 cards from the top of your deck.
    steps:
      - activate: inline
      - expect: {p1: {hand: 1, trash: 0}}
      - activate: below
      - expect: {p1: {hand: 2, trash: 3}}

  - name: A name beside "or" needs no type
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Add up to 2 [Odo] or {Ferry} type cards from your trash to your hand."
        trash: [{as: named, name: Odo}, {as: typed, types: [Ferry]}, {as: other}]
    steps:
      - activate: seer
        pick: [named, typed]
        not_offered: [other]

  - name: A type before "Leader or Character" binds both
    given:
      p1:
        leader: {types: [Ferry]}
        characters:
          - as: seer
            text: "[Activate: Main] Up to 1 of your {Ferry} type Leader or Character cards gains +1000 power during this turn."
    steps:
      - activate: seer
        pick: [p1.leader]
        not_offered: [seer]

  - name: A cost limit after "DON!! cards or Characters" binds only the Characters
    source: Comprehensive Rules 2-7-5
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Rest up to 1 of your opponent's DON!! cards or Characters with a cost of 2 or less."
      p2:
        characters: [{as: dear, cost: 3}]
        don: {active: 2}
    steps:
      - activate: seer
      - expect: {p2: {don: {rested: 0}}}
      - activate: seer
        pick: [p2.don]
        not_offered: [dear]
      - expect: {p2: {don: {rested: 1}}}

  - name: '"All of your A and B" takes a card that is either, once'
    given:
      p1:
        characters:
          - {text: "All of your [Odo] and {Ferry} type Characters gain +1000 power."}
          - {as: named, name: Odo}
          - {as: typed, types: [Ferry]}
          - {as: both, name: Odo, types: [Ferry]}
          - {as: neither}
    steps:
      - expect:
          named: {power: 2000}
          typed: {power: 2000}
          both: {power: 2000}
          neither: {power: 1000}

  - name: '"Up to 1 each" is a limit for each name'
    given:
      p1:
        characters:
          - {as: seer, text: "[Activate: Main] Play up to 1 each of [Odo] and [Wren] from your hand."}
        hand: [{as: odo, name: Odo}, {name: Odo}, {as: wren, name: Wren}]
    steps:
      - activate: seer
        pick: [odo, wren]
      - expect: {p1: {characters: [seer, odo, wren], hand: 1}}

  - name: '"A total of 2" is two different cards from one pool'
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Give up to a total of 2 of your opponent's Leader or Character cards −1000 power during this turn. Then, rest up to 1 of your opponent's Characters."
      p2: {characters: [{as: mark}]}
    steps:
      - activate: seer
        pick: [mark, mark, p2.leader]
      - expect: {mark: {power: 0, rested: true}, p2.leader: {power: 4000}}

  - name: '"Other than" a name excludes every copy, and "this Character" only one'
    given:
      p1:
        characters:
          - as: first
            name: Odo
            text: |
              Your Characters other than [Odo] gain +1000 power.
              Your Characters other than this Character gain +2000 power.
          - {as: twin, name: Odo}
          - {as: stranger}
    steps:
      - expect: {first: {power: 1000}, twin: {power: 3000}, stranger: {power: 4000}}

  - name: '"That card" is never a fresh choice'
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Up to 1 of your Characters gains +1000 power during this turn. Then, that card gains [Banish] during this turn."
          - {as: chosen}
    steps:
      - activate: seer
        pick: [chosen]
      - expect: {chosen: {power: 2000, has: [Banish]}, seer: {lacks: [Banish]}}

  - name: When the opponent chooses, "your" is still the effect's player
    source: Comprehensive Rules 8-4-4-3
    given:
      p1:
        characters:
          - as: seer
            text: |
              [Activate: Main] Your opponent chooses one:
              • Trash 2 cards from the top of your opponent's deck.
              • Trash 3 cards from the top of your deck.
    steps:
      - activate: seer
      - activate: seer
        option: 2
      - expect: {p1: {trash: 3}, p2: {trash: 2}}

  - name: Base power ignores a bonus, but sees a base that was set
    source: Comprehensive Rules 4-9-2
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] K.O. all of your opponent's Characters with 3000 base power or less."
      p2:
        characters:
          - {as: boosted, text: "This Character gains +5000 power."}
          - {as: raised, text: "[Opponent's Turn] This Character's base power becomes 6000."}
    steps:
      - activate: seer
      - expect: {p2: {characters: [raised]}}

  - name: A total of power counts a negative one
    source: Comprehensive Rules 1-3-6-1
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] K.O. up to 3 of your opponent's Characters with a total power of 3000 or less."
      p2:
        characters:
          - {as: sunk, text: "Give this Character −3000 power."}
          - {as: big, power: 5000}
          - {as: bigger, power: 6000}
    steps:
      - activate: seer
        pick: [sunk, big]
        not_offered: [bigger]
      - expect: {p2: {characters: [bigger]}}

  - name: One duration at the end covers both verbs
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Negate the effect of up to 1 of your opponent's Characters and give that card −1000 power during this turn."
      p2: {characters: [{as: wall, text: "[Blocker]"}]}
    steps:
      - activate: seer
        pick: [wall]
      - expect: {wall: {power: 0, lacks: [Blocker]}}
      - end_turn: true
      - expect: {wall: {power: 1000, has: [Blocker]}}

  - name: '"You only have" is false with no Characters'
    given:
      p1:
        leader: {text: "If you only have Characters with a type including \"Ferry\", this Leader gains +1000 power."}
        hand: [{as: rower, types: [Old Ferry]}, {as: stranger}]
        don: {active: 2}
    steps:
      - expect: {p1.leader: {power: 5000}}
      - play: rower
      - expect: {p1.leader: {power: 6000}}
      - play: stranger
      - expect: {p1.leader: {power: 5000}}

  - name: '"That Character" is not a card of any kind that was trashed in between'
    given:
      p1:
        characters:
          - as: seer
            text: "[Activate: Main] Your opponent rests 1 of their active Characters. Then, you may trash 1 card from your hand. If you do, K.O. that Character."
        hand: 1
      p2:
        characters: [{as: victim}]
    steps:
      - activate: seer
      - expect: {victim: {zone: trash}}
