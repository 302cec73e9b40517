# Every mechanic that a designer can use, on cheap cards, so that random games combine them.
game: dragonball
set: {code: MX02, name: Ember Peak}
zones: [Training Hall]
tokens:
  - {name: Wisp, category: battle, cost: 0, power: 10000, combo_cost: 0, combo_power: 5000, text: "[Auto] When this card attacks, Smelt 1."}
keywords:
  Smelt N: "Place the top N cards of your deck in your Drop."
  Furnace N: "[Auto] When this card attacks, Smelt N."
  Cornered: "If your life is at 4 or less"
  Daybreak: "At the start of your turn"
  Anointed: ""
cards:
  - id: MX02-001
    name: Hermit of the Peak
    category: leader
    colors: red
    power: 10000
    text: |
      [Auto] When this card attacks, draw 1 card.
      [Awaken] When your life is at 4 or less: Draw 2 cards.
    back:
      name: Hermit, Kindled
      power: 15000
      text: |
        [Auto][Daybreak] Play 1 Wisp Token.
  - id: MX02-002
    name: Tender of Embers
    category: leader
    colors: red
    power: 10000
    text: |
      [Auto] When this card attacks, place 1 Ki marker on this card.
      [Activate: Main] Remove 2 Ki markers from this card: Draw 1 card and flip this card over.
    back:
      name: Tender, Ablaze
      power: 15000
      text: |
        [Activate: Main][Once per turn] Flip a coin. If heads, draw 1 card. If tails, flip this card over.
  - id: MX02-003
    name: Amber Pilgrim
    category: battle
    colors: red
    cost: 1
    power: 5000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When this card attacks, place 1 Ki marker on this card.
      [Activate: Main] Remove 2 Ki markers from this card: Draw 1 card.
  - id: MX02-004
    name: Glowing Warden
    category: battle
    colors: red
    cost: 2
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, place 1 Virus marker on each of your opponent's Battle Cards.
      [Permanent] Your opponent's Battle Cards get -5000 power for each Virus marker on them.
  - id: MX02-005
    name: Sooty Disciple
    category: battle
    colors: red
    cost: 2
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] This card enters play with 2 Ki markers on it.
      [Permanent] This card gets +5000 power for each Ki marker on it.
  - id: MX02-006
    name: Amber Warden
    category: battle
    colors: red
    cost: 2
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When you play this card, place 2 Ki markers on your Leader.
      [Activate: Main][Once per turn] Move 1 Ki marker from your Leader to this card.
  - id: MX02-007
    name: Amber Ape
    category: battle
    colors: red
    cost: 1
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Activate: Main][Once per turn] Choose 1 of your Battle Cards and remove up to 2 Ki markers from it.
  - id: MX02-008
    name: Molten Crane
    category: unison
    colors: red
    cost: X
    power: 20000
    text: |
      [+1][Activate: Main] Place 1 Ki marker on this card.
      [-2][Activate: Main] Play 1 Wisp Token.
  - id: MX02-009
    name: Flint Monk
    category: unison
    colors: red
    cost: X
    power: 5000
    text: |
      [+1][Activate: Main] Roll a die. On a 4-6, draw 1 card.
      [-1][Activate: Main] Place 1 card from your hand under this card.
  - id: MX02-010
    name: Glowing Disciple
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Play 2 Wisp Tokens.
  - id: MX02-011
    name: Molten Monk
    category: battle
    colors: red
    cost: 2
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When this card is KO'd, play 1 Wisp Token.
      [Permanent] Your tokens get +5000 power.
  - id: MX02-012
    name: Molten Warden
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose 1 of your Battle Cards and create a token that is a copy of it.
  - id: MX02-013
    name: Glowing Gong
    category: battle
    colors: red
    cost: 3
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, your opponent plays 1 Wisp Token.
      [Blocker]
  - id: MX02-014
    name: Basalt Crane
    category: battle
    colors: red
    cost: 2
    power: 15000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] This card has all the skills of the cards under it.
      [Activate: Main][Once per turn] Place 1 card from your hand under this card.
  - id: MX02-015
    name: Basalt Gong
    category: battle
    colors: red
    cost: 1
    power: 5000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and place it under this card.
      [Permanent] This card gets +5000 power for each card under it.
  - id: MX02-016
    name: Cinder Ape
    category: battle
    colors: red
    cost: 2
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, place the top card of your deck under this card.
      [Auto] When this card is KO'd, add all cards under this card to your hand.
  - id: MX02-017
    name: Amber Fox
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Equip this card to 1 of your Battle Cards. The equipped card gets +5000 power and [Critical].
  - id: MX02-018
    name: Smoky Crane
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Attach this card to 1 of your opponent's Battle Cards. The attached card can't attack.
  - id: MX02-019
    name: Basalt Fox
    category: battle
    colors: red
    cost: 1
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Activate: Main] Attach this card to your Leader. The attached card gains "[Auto] When this card attacks, draw 1 card."
  - id: MX02-020
    name: Sooty Fox
    category: battle
    colors: red
    cost: 3
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] Your Battle Cards gain "[Auto] When this card is KO'd, draw 1 card."
  - id: MX02-021
    name: Amber Gong
    category: battle
    colors: red
    cost: 2
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When you play this card, choose up to 1 of your Battle Cards and it gains "[Activate: Main][Once per turn] Place 1 Ki marker on this card." for the rest of the game.
  - id: MX02-022
    name: Smoky Disciple
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose up to 1 of your Battle Cards and it gains [Furnace 1] and [Anointed] for the turn.
  - id: MX02-023
    name: Basalt Ape
    category: battle
    colors: red
    cost: 2
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Activate: Main][Once per turn] Choose up to 1 of your opponent's Battle Cards. This card gains the skills of the chosen card for the turn.
  - id: MX02-024
    name: Cinder Disciple
    category: battle
    colors: red
    cost: 3
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and it loses [Blocker] for the turn.
      [Anointed]
  - id: MX02-025
    name: Cinder Chant
    category: battle
    colors: red
    cost: 2
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and negate its skills until this card leaves play.
  - id: MX02-026
    name: Basalt Disciple
    category: battle
    colors: red
    cost: 3
    power: 10000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Blocker]
      [Activate: Main][Once per turn] Choose 1 of your opponent's Battle Cards. This card becomes a copy of the chosen card for the turn.
  - id: MX02-027
    name: Amber Disciple
    category: battle
    colors: red
    cost: 2
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When you play this card, this card becomes a copy of 1 Battle Card in your Drop.
  - id: MX02-028
    name: Sooty Warden
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose up to 1 of your opponent's Battle Cards and gain control of it for the turn.
  - id: MX02-029
    name: Sooty Chant
    category: battle
    colors: red
    cost: 1
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, choose 1 of your opponent's Battle Cards and exchange control of it and this card.
  - id: MX02-030
    name: Basalt Chant
    category: battle
    colors: red
    cost: 2
    power: 5000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and gain control of it until this card leaves play.
  - id: MX02-031
    name: Molten Pilgrim
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Play up to 1 Battle Card from your opponent's Drop.
  - id: MX02-032
    name: Molten Ape
    category: battle
    colors: red
    cost: 2
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Blocker]
      [Activate: Main][Twice per turn] Flip this card over.
    back:
      name: Molten Ape Unbound
      power: 20000
      text: |
        [Double Strike]
        [Auto] At the end of your turn, flip this card over.
  - id: MX02-033
    name: Cinder Crane
    category: battle
    colors: red
    cost: 1
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When this card attacks, flip this card over.
    back:
      name: Cinder Crane Unbound
      power: 20000
      text: |
        [Auto] When this card is KO'd, play 1 Wisp Token.
  - id: MX02-034
    name: Molten Gong
    category: battle
    colors: red
    cost: 1
    power: 15000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] Your Leader gets +5000 power.
      [Activate: Main] Place this card in your Training Hall.
      [Auto] At the start of your Main Phase, if this card is in your Training Hall, play it.
  - id: MX02-035
    name: Basalt Pilgrim
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose up to 1 of your opponent's Battle Cards and place it in its owner's Training Hall. Then, add up to 1 card from your Training Hall to your hand.
  - id: MX02-036
    name: Basalt Monk
    category: battle
    colors: red
    cost: 3
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Permanent] This card gets +5000 power for each card in your Training Hall.
      [Auto] When you play this card, place 1 card from your hand in your Training Hall.
  - id: MX02-037
    name: Flint Chant
    category: battle
    colors: red
    cost: 3
    power: 10000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and remove it from the game.
  - id: MX02-038
    name: Glowing Chant
    category: battle
    colors: red
    cost: 2
    power: 15000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] You can play this card from your hand by removing 2 cards in your Drop from the game instead of paying its energy cost.
  - id: MX02-039
    name: Glowing Ape
    category: battle
    colors: red
    cost: 3
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Activate: Main] Discard this card from your hand: Draw 1 card.
      [Activate: Main] Remove this card in your Drop from the game: Play 1 Wisp Token.
  - id: MX02-040
    name: Flint Gong
    category: battle
    colors: red
    cost: 3
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] As an additional cost to play this card, discard 1 card from your hand.
      [Double Strike]
  - id: MX02-041
    name: Ashen Monk
    category: battle
    colors: red
    cost: 3
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When one of your Battle Cards is KO'd, you may play this card from your hand.
  - id: MX02-042
    name: Cinder Fox
    category: battle
    colors: red
    cost: 2
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Auto] When this card attacks, roll a die. On a 1-3, draw 1 card. On a 4-6, place 1 Ki marker on this card.
  - id: MX02-043
    name: Sooty Monk
    category: battle
    colors: red
    cost: 2
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Activate: Main][Once per turn] Flip 2 coins. This card gets +5000 power for the turn for each heads.
  - id: MX02-044
    name: Smoky Ape
    category: extra
    colors: red
    cost: 1
    text: |
      [Counter: Attack] Flip a coin. If heads, negate the attack. If tails, draw 1 card.
  - id: MX02-045
    name: Ashen Chant
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] KO 1 of your opponent's Battle Cards at random.
  - id: MX02-046
    name: Smoky Warden
    category: battle
    colors: red
    cost: 1
    power: 15000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, look at 3 cards from the top of your deck and place them at the bottom of your deck in a random order.
  - id: MX02-047
    name: Sooty Ape
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] KO your opponent's Battle Card with the highest energy cost.
  - id: MX02-048
    name: Glowing Pilgrim
    category: battle
    colors: red
    cost: 3
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Activate: Main][Once per game] Draw cards equal to half the number of cards in your life.
      [Permanent] If the number of cards in your hand is even, this card gets +5000 power.
  - id: MX02-049
    name: Sooty Gong
    category: battle
    colors: red
    cost: 1
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play your second card each turn, draw 1 card.
      [Permanent] This card gets +5000 power for each card you played this turn.
  - id: MX02-050
    name: Glowing Fox
    category: battle
    colors: red
    cost: 3
    power: 5000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Activate: Main][Once per turn] Declare a card name, then reveal the top card of your deck. If it has the declared name, add it to your hand. Otherwise, place it in your Drop.
  - id: MX02-051
    name: Ashen Gong
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose a color. Switch all of your opponent's Battle Cards of the chosen color to Rest Mode.
  - id: MX02-052
    name: Amber Monk
    category: battle
    colors: red
    cost: 1
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, declare a card name. Until the end of your opponent's next turn, your opponent can't play cards with the declared name.
  - id: MX02-053
    name: Ashen Disciple
    category: battle
    colors: red
    cost: 2
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, your Leader gets +1000 power for the rest of the game.
      [Auto] When you play this card, choose up to 1 of your other Battle Cards and it gets +5000 power until this card leaves play.
  - id: MX02-054
    name: Flint Disciple
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose up to 1 of your Battle Cards and it gets +10000 power for 1 battle.
  - id: MX02-055
    name: Flint Fox
    category: battle
    colors: red
    cost: 1
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, choose two:
      • Draw 1 card.
      • Play 1 Wisp Token.
      • Smelt 2.
  - id: MX02-056
    name: Smoky Fox
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose one or both:
      • Draw 1 card.
      • Your Leader gets +5000 power for the turn.
  - id: MX02-057
    name: Smoky Pilgrim
    category: battle
    colors: red
    cost: 1
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Permanent] This card can't be blocked by Battle Cards with less power than this card.
      [Permanent] This card must attack each turn if able.
  - id: MX02-058
    name: Sooty Pilgrim
    category: battle
    colors: red
    cost: 3
    power: 20000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Permanent] Your opponent's Battle Cards must attack this card if able.
      [Blocker]
  - id: MX02-059
    name: Molten Disciple
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Battle] End the battle.
  - id: MX02-060
    name: Ashen Crane
    category: extra
    colors: red
    cost: 1
    text: |
      [Counter: Attack] Negate the attack, then end the turn.
  - id: MX02-061
    name: Ashen Pilgrim
    category: battle
    colors: red
    cost: 1
    power: 10000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto] When you play this card, your opponent skips their next Charge Phase.
  - id: MX02-062
    name: Glowing Crane
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Draw 2 cards, then skip your next turn.
  - id: MX02-063
    name: Glowing Monk
    category: battle
    colors: red
    cost: 3
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Furnace 2]
      [Auto] When you Smelt, place 1 Ki marker on this card.
  - id: MX02-064
    name: Sooty Crane
    category: battle
    colors: red
    cost: 1
    power: 10000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Auto][Daybreak] Roll a die. Smelt X, where X is the result.
      [Permanent][Cornered] This card gets +5000 power.
  - id: MX02-065
    name: Cinder Monk
    category: battle
    colors: red
    cost: 3
    power: 10000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Activate: Main][Once per turn] Smelt 1: Draw 1 card.
      [Permanent] Your Battle Cards with [Anointed] get +5000 power.
  - id: MX02-066
    name: Flint Pilgrim
    category: battle
    colors: red
    cost: 2
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: Ren
    text: |
      [Evolve](Red): <Ren>
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and return it to its owner's hand.
  - id: MX02-067
    name: Molten Chant
    category: battle
    colors: red
    cost: 3
    power: 15000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Unique]
      [Barrier]
      [Auto] When you combo with this card, play 1 Wisp Token.
  - id: MX02-068
    name: Cinder Gong
    category: battle
    colors: red
    cost: 2
    power: 15000
    combo_cost: 0
    combo_power: 5000
    text: |
      [Counter: Play] Play this card.
      [Revenge]
  - id: MX02-069
    name: Amber Chant
    category: extra
    colors: red
    cost: 1
    text: |
      [Activate: Main] Choose up to 1 Battle Card and place it in its owner's energy.
