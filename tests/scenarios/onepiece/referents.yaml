# Which cards and players a pronoun, or a word at the end of a list, stands for.
game: onepiece
scenarios:
  - name: '"Other" leaves out the card just named, even if that card stays'
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] Select 1 of your opponent's Characters. K.O. that Character and rest all of your opponent's other Characters."}
      p2:
        characters:
          - {as: hardy, text: "This Character cannot be K.O.'d by effects."}
          - {as: mate}
    steps:
      - {play: x, pick: [hardy]}
      - {expect: {hardy: {zone: characters, rested: false}, mate: {rested: true}}}

  - name: '"Your" named card is one card, which its player chooses'
    given:
      p1:
        characters: [{as: a, name: Pim, power: 2000}, {as: b, name: Pim, power: 2000}]
        hand:
          - {as: x, cost: 0, text: "[On Play] Your [Pim] gains +3000 power during this turn."}
    steps:
      - {play: x, pick: [b]}
      - {expect: {a: {power: 2000}, b: {power: 5000}}}

  - name: '"They" goes on as the subject of the next verb'
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] If your opponent has 3 or more cards in their hand, they trash 2 cards from their hand, then draw 1 card."}
      p2: {hand: 3}
    steps:
      - {play: x}
      - {expect: {p1: {hand: 0}, p2: {hand: 2, trash: 2}}}

  - name: A plural takes in the cards of two like actions
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] Play up to 1 Character card from your trash. Then, play up to 1 Character card from your hand. They gain [Blocker] during this turn."}
          - {as: held}
        trash: [{as: fallen}]
    steps:
      - {play: x, pick: [fallen, held]}
      - {expect: {held: {has: [Blocker]}, fallen: {has: [Blocker]}}}

  - name: '"With costs of" limits each card of the list'
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] Add up to 1 {Fog} type Character card and up to 1 {Reef} type Character card with costs of 2 or less from your trash to your hand."}
        trash: [{as: dear, types: [Fog], cost: 6}, {as: cheap, types: [Fog], cost: 2}]
    steps:
      - {play: x, pick: [cheap], not_offered: [dear]}
      - {expect: {p1: {hand: [cheap]}}}

  - name: Nobody chooses a random card, even from a hand that was shown
    given:
      p1:
        hand:
          - {as: x, cost: 0, text: "[On Play] Look at your opponent's hand. Then, your opponent trashes 1 random card from their hand."}
      p2:
        hand: [{as: a, power: 1000}, {as: b, power: 2000}, {as: c, power: 3000}]
    steps:
      - {play: x, not_offered: [a, b, c]}
      - {expect: {p2: {hand: 2, trash: 1}}}

  - name: '"It" after "If you do not" is not the card that was never played'
    given:
      p1:
        hand:
          - {as: x, cost: 0, power: 3000, text: "[On Play] You may play 1 Character card from your trash. If you do not, it gains +2000 power during this turn."}
        trash: [{as: fallen}]
    steps:
      - {play: x, decline: [x]}
      - {expect: {fallen: {zone: trash}, x: {power: 5000}}}

  - name: A keyword and its reminder are a whole ability, with no line break after them
    given:
      p1:
        characters:
          - {as: x, power: 6000, played_this_turn: true, text: "[Rush] (It need not wait.)When your opponent plays a Stage, draw 1 card."}
      p2:
        characters:
          - {as: wall, power: 7000, text: "[Blocker] (It may step in.)If you have no Life cards, this Character gains +1000 power."}
    steps:
      - {attack: x, block: wall}
      - {expect: {wall: {rested: true, power: 7000}, p2: {life: 4}}}

  - name: '"Then" that has lost its line break follows every option'
    given:
      p1:
        hand:
          - {as: x, category: event, cost: 0, text: "[Main] Choose one:• Rest your Leader.• Trash 2 cards from the top of your deck.Then, draw 2 cards."}
    steps:
      - {play: x, option: 1}
      - {expect: {p1: {hand: 2, trash: 1}}}

  - name: A "Character" that gains a Counter is on the field, and not in hand
    given:
      p1:
        characters: [{as: mate}]
        hand:
          - {as: x, cost: 0, text: "[On Play] 1 of your Characters gains a +2000 counter during this turn."}
          - {as: held}
    steps:
      - {play: x, pick: [mate], not_offered: [held]}
      - {expect: {held: {zone: hand}}}
