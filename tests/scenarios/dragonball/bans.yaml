# What is forbidden or replaced does not happen, even by a rule or a keyword.
game: dragonball
scenarios:
  - name: Damage that is replaced is not dealt
    source: The damage was not dealt.
    given:
      p1:
        hand:
          - {as: x, category: extra, cost: 0, text: "[Activate: Main] Deal 1 damage to your opponent. If you do, draw 2 cards."}
      p2:
        battle: [{as: s, text: "[Permanent] If you would take damage, you may discard 1 card instead."}]
        hand: 1
    steps:
      - {activate: x}
      - {expect: {p2: {life: 8}, p1: {hand: 0}}}

  - name: A ban beats [Critical], and the card goes to the hand
    source: A prohibition beats an instruction.
    given:
      p1:
        battle: [{as: r, power: 20000, text: "[Critical]"}]
      p2:
        battle:
          - {as: x, cost: 0, power: 10000, text: "[Permanent] Cards in your life can't be placed in your Drop Area."}
    steps:
      - {attack: r}
      - {expect: {p2: {drop: 0, hand: 1}}}

  - name: A card whose skills are negated gains none
    source: "Rule Manual 9-1-5: while its skills are negated, a card cannot gain one."
    given:
      p1:
        battle: [{as: c, power: 20000, text: "[Blocker]"}]
        hand:
          - {as: hush, cost: 0, text: "[Auto] When you play this card, choose 1 of your Battle Cards and negate its skills for the turn."}
          - {as: x, cost: 0, text: "[Auto] When you play this card, choose 1 of your Battle Cards and it gains [Double Strike] for the turn."}
    steps:
      - {play: hush, pick: [c]}
      - {play: x, pick: [c]}
      - {attack: c}
      - {expect: {p2: {life: 7}}}

  - name: Negation takes the skills that a card has gained
    given:
      p1:
        battle: [{as: c}]
        hand:
          - {as: x, cost: 0, text: "[Auto] When you play this card, choose 1 of your Battle Cards and it gains [Critical] for the turn."}
          - {as: hush, cost: 0, text: "[Auto] When you play this card, choose 1 of your Battle Cards and negate its skills for the turn."}
    steps:
      - {play: x, pick: [c]}
      - {play: hush, pick: [c]}
      - {expect: {c: {lacks: [Critical]}}}

  - name: A card with no power meets an "instead", or a ban
    given:
      p1:
        hand: [{as: x, category: extra, cost: 0, text: "[Activate: Main] All of your opponent's Battle Cards get -10000 power for the turn."}]
      p2:
        battle:
          - {as: warped, power: 5000, text: "[Permanent] If this card would leave the Battle Area, send it to its owner's Warp instead."}
          - {as: rooted, power: 5000, text: "[Permanent] This card can't be removed from your Battle Area."}
          - {as: paid, power: 5000, text: "[Permanent] If this card would leave the Battle Area, draw 1 card instead."}
    steps:
      - {activate: x}
      - {expect: {p2: {warp: [warped], battle: [rooted], drop: [paid], hand: 1}}}

  - name: The affected player picks between both players' "instead" effects
    given:
      p1:
        battle: [{as: jailer, text: "[Permanent] If a card would be placed in your opponent's Drop Area from any area, send it to its owner's Warp instead."}]
        hand: [{as: x, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and KO it."}]
      p2:
        leader: {text: "[Permanent] If one of your Battle Cards would be KO'd, return it to its owner's hand instead."}
        battle: [{as: victim}]
    steps:
      - {activate: x, pick: [victim], order: [p2.leader]}
      - {expect: {p2: {hand: [victim]}}}

  - name: An "instead" catches a used Extra
    given:
      p1:
        battle: [{text: "[Permanent] If a card would be placed in your Drop Area from any area, send it to its owner's Warp instead."}]
        hand: [{as: x, category: extra, cost: 0, text: "[Activate: Main] Draw 1 card."}]
    steps:
      - {activate: x}
      - {expect: {p1: {warp: [x], drop: 0, hand: 1}}}

  - name: An "instead" catches a card that would join a combo
    given:
      p1:
        battle: [{as: c, combo_power: 5000, combo_cost: 0, text: "[Permanent] If this card would leave the Battle Area, send it to its owner's Warp instead."}]
    steps:
      - {attack: p1.leader, offense: [c], before_damage: {p1.leader: {power: 10000}}}
      - {expect: {p1: {warp: [c]}}}

  - name: An "instead" catches a Unison that makes way
    given:
      p1:
        leader: {text: "[Permanent] If a card would be placed in your Drop Area from any area, send it to its owner's Warp instead."}
        unison: {as: old, markers: 1, power: 1000}
        hand: [{as: new, category: unison, power: 1000}]
        energy: 1
    steps:
      - {play: new, x: 1}
      - {expect: {p1: {warp: [old], drop: 0}, new: {zone: unison}}}

  - name: An "instead" catches the cards under one that leaves
    given:
      p1:
        leader: {text: "[Permanent] If a card would be placed in your Drop Area from any area, send it to its owner's Warp instead."}
        battle: [{as: top, under: [{as: low}], text: "[Activate: Main] Return this card to its owner's hand."}]
    steps:
      - {activate: top}
      - {expect: {p1: {warp: [low], drop: 0, hand: [top]}}}

  - name: A discard is that of the player whose hand it is, whoever picks the card
    given:
      p1:
        battle: [{text: "[Auto] When you discard a card, draw 2 cards."}]
        hand: [{as: x, category: extra, cost: 0, text: "[Activate: Main] Choose 1 card in your opponent's hand and discard it."}]
      p2:
        battle: [{text: "[Auto] When you discard a card, draw 1 card."}]
        hand: [{as: h}]
    steps:
      - {activate: x}
      - {expect: {p1: {hand: 0}, p2: {hand: 1, drop: [h]}}}
