# What a player declines to do has not been done, whatever was done to the same card before.
game: dragonball
scenarios:
  - name: A chosen card that is spared was not KO'd
    given:
      p1: {battle: [{as: judge, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards. You may KO it. If you KO'd a card, draw 2 cards."}]}
      p2: {battle: 1}
    steps:
      - {activate: judge, decline: [judge]}
      - expect: {p1: {hand: 0}, p2: {battle: 1}}

  - name: A chosen card that is not spared was KO'd
    given:
      p1: {battle: [{as: judge, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards. You may KO it. If you KO'd a card, draw 2 cards."}]}
      p2: {battle: 1}
    steps:
      - activate: judge
      - expect: {p1: {hand: 2}, p2: {battle: 0}}

  - name: A revealed card that is left was not added to the hand
    given:
      p1: {battle: [{as: seer, text: "[Activate: Main] Reveal the top card of your deck. You may add it to your hand. If you don't add it to your hand, draw 2 cards."}]}
    steps:
      - {activate: seer, decline: [seer]}
      - expect: {p1: {hand: 2}}

  - name: A card that is left in the Drop was not added to the hand
    given:
      p1: {battle: [{as: seer, text: "[Activate: Main] Place the top card of your deck in your Drop. You may add it to your hand. If you don't add it to your hand, draw 2 cards."}]}
    steps:
      - {activate: seer, decline: [seer]}
      - expect: {p1: {hand: 2, drop: 1}}

  - name: '"If you didn''t play a card" makes the playing part of what is offered'
    given:
      p1:
        battle: [{as: herald, text: "[Activate: Main] You may draw 1 card, then play 1 Battle Card from your Drop. If you didn't play a card, draw 2 cards."}]
        drop: 1
    steps:
      - {activate: herald, decline: [herald]}
      - expect: {p1: {hand: 2, drop: 1}}
