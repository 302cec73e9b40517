# Every mechanic that a designer can use, on cheap cards, so that random games combine them.
game: onepiece
set: {code: MX01, name: Clockwork Fair}
zones: [Time Vault]
tokens:
  - {name: Cog, category: character, cost: 0, power: 1000, types: [Automaton], text: "[Blocker]"}
  - {name: Anvil, category: stage, cost: 0, text: "[Activate: Main] You may trash this Stage: Draw 1 card."}
keywords:
  Plunder N: "[When Attacking] Draw N cards."
  Dredge N: "Trash N cards from the top of your deck."
  Freeze: "Rest it. It will not become active in your opponent's next Refresh Phase."
  Desperate: "If you have 2 or less Life cards"
  Dawn: "At the start of your turn"
  Geared: ""
cards:
  - id: MX01-001
    name: Maren the Winder
    category: leader
    colors: red/blue
    life: 5
    power: 5000
    text: |
      [Activate: Main] If you have 3 or less Life cards, transform this Leader.
    back:
      name: Maren Unwound
      power: 6000
      text: |
        [Dawn] Play 1 [Cog] token.
  - id: MX01-002
    name: Keeper of the Fair
    category: leader
    colors: red/blue
    life: 5
    power: 5000
    text: |
      When you play a token, put 1 Gear counter on this Leader.
      [Activate: Main] You may remove 2 Gear counters from this Leader: Draw 1 card.
  - id: MX01-003
    name: Brass Juggler
    category: character
    colors: blue
    cost: 1
    power: 2000
    counter: 1000
    types: Tinker
    text: |
      [On Play] Put 2 Gear counters on up to 2 of your Characters.
      [Activate: Main] You may remove 1 Gear counter from this Character: Draw 1 card.
  - id: MX01-004
    name: Silver Bell
    category: character
    colors: red
    cost: 1
    power: 5000
    text: |
      This Character enters play with 3 Gear counters on it.
      This Character gains +1000 power for each Gear counter on it.
  - id: MX01-005
    name: Iron Barker
    category: character
    colors: blue
    cost: 2
    power: 6000
    counter: 1000
    text: |
      [On Play] Put 1 Rust counter on each of your opponent's Characters.
      Give all of your opponent's Characters −1000 power for each Rust counter on them.
  - id: MX01-006
    name: Iron Lantern
    category: character
    colors: red
    cost: 1
    power: 5000
    types: Automaton
    text: |
      [On Play] Put 1 Gear counter on this Character for each of your Characters.
      [On K.O.] Move all Gear counters from this Character to up to 1 of your Characters.
  - id: MX01-007
    name: Brass Barker
    category: character
    colors: red
    cost: 2
    power: 3000
    counter: 1000
    text: |
      [Activate: Main] [Once Per Turn] Remove up to 2 counters from 1 of your Characters. Then, put 1 Rust counter on this Character.
  - id: MX01-008
    name: Silver Barker
    category: character
    colors: red
    cost: 2
    power: 4000
    text: |
      This Character enters play with 1 Shield counter on it.
      If this Character would be K.O.'d, you may remove 1 Shield counter from this Character instead.
  - id: MX01-009
    name: Brass Puppet
    category: character
    colors: red
    cost: 3
    power: 6000
    counter: 1000
    types: Automaton
    text: |
      When a Gear counter is put on this Character, draw 1 card.
      When this Character has 3 or more Gear counters, K.O. it.
  - id: MX01-010
    name: Brass Bell
    category: stage
    colors: red
    cost: 1
    text: |
      [End of Your Turn] Put 1 Gear counter on this Stage.
      [Activate: Main] [Once Per Game] Double the number of Gear counters on this Stage.
      [Activate: Main] [Once Per Turn] Move 2 Gear counters from this Stage to your Leader.
  - id: MX01-011
    name: Tin Bell
    category: event
    colors: red
    cost: 1
    text: |
      [Main] K.O. your opponent's Character with the most Rust counters on it.
      [Trigger] Put 2 Gear counters on your Leader.
  - id: MX01-012
    name: Tin Mask
    category: character
    colors: red
    cost: 3
    power: 7000
    types: Automaton
    text: |
      [On Play] Play 2 [Cog] tokens.
  - id: MX01-013
    name: Tin Lantern
    category: character
    colors: blue
    cost: 2
    power: 3000
    counter: 1000
    text: |
      [On K.O.] Play a 3000 power Character token with "[On K.O.] Draw 1 card."
  - id: MX01-014
    name: Copper Carousel
    category: stage
    colors: blue
    cost: 1
    text: |
      [Activate: Main] You may rest this Stage: Create a 2000 power {Automaton} type Character token with [Blocker].
  - id: MX01-015
    name: Rusty Mask
    category: stage
    colors: red
    cost: 1
    types: Tinker
    text: |
      [Activate: Main] You may rest this Stage: Create a 2000 power {Automaton} type Character token with [Rush].
  - id: MX01-016
    name: Tin Puppet
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Create a token that is a copy of 1 of your Characters.
      [Trigger] Play 1 [Cog] token.
  - id: MX01-017
    name: Silver Tumbler
    category: character
    colors: red
    cost: 3
    power: 6000
    counter: 1000
    text: |
      [On Play] Your opponent plays 1 [Cog] token.
      Your tokens gain +1000 power.
  - id: MX01-018
    name: Brass Mask
    category: character
    colors: blue
    cost: 1
    power: 3000
    types: Tinker
    text: |
      When one of your non-token Characters is K.O.'d, play 1 [Cog] token.
      [Activate: Main] You may trash 1 of your [Cog] tokens: Draw 1 card.
  - id: MX01-019
    name: Oiled Lantern
    category: event
    colors: red
    cost: 1
    text: |
      [Counter] Play 1 [Anvil] token. Then, your Leader gains +2000 power during this battle.
  - id: MX01-020
    name: Silver Puppet
    category: character
    colors: red
    cost: 1
    power: 2000
    text: |
      [On Play] Place up to 1 of your opponent's Characters under this Character.
      This Character gains +1000 power for each card under it.
  - id: MX01-021
    name: Brass Tumbler
    category: character
    colors: blue
    cost: 1
    power: 4000
    counter: 1000
    types: Automaton
    text: |
      [On Play] Place the top card of your deck under this Character.
      [On K.O.] Play up to 1 Character card that was under this Character.
  - id: MX01-022
    name: Rusty Barker
    category: character
    colors: blue
    cost: 2
    power: 6000
    text: |
      [Activate: Main] [Once Per Turn] Place 1 card from your hand under this Character.
      This Character has the effects of the cards under it.
  - id: MX01-023
    name: Ticking Mask
    category: stage
    colors: blue
    cost: 1
    text: |
      [On Play] Place 2 cards from the top of your deck under this Stage.
      [Activate: Main] You may rest this Stage: Add 1 card from under this Stage to your hand.
  - id: MX01-024
    name: Rusty Tumbler
    category: event
    colors: blue
    cost: 1
    types: Automaton
    text: |
      [Main] Attach this card to 1 of your Characters. The attached Character gains +2000 power and [Blocker].
  - id: MX01-025
    name: Oiled Mask
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Attach this card to 1 of your opponent's Characters. The attached Character cannot attack.
  - id: MX01-026
    name: Gilded Lantern
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Attach this card to 1 of your Characters.
      If the attached Character would be K.O.'d, you may trash this card instead.
  - id: MX01-027
    name: Silver Mask
    category: character
    colors: red
    cost: 3
    power: 7000
    counter: 1000
    types: Automaton
    text: |
      [Activate: Main] Attach this Character to your Leader. The attached card gains "[When Attacking] Draw 1 card."
  - id: MX01-028
    name: Tin Key
    category: character
    colors: red
    cost: 2
    power: 6000
    text: |
      [On Play] Up to 1 of your Characters gains "[Activate: Main] [Once Per Turn] Put 1 Gear counter on this Character." permanently.
  - id: MX01-029
    name: Gilded Puppet
    category: character
    colors: blue
    cost: 2
    power: 4000
    counter: 1000
    text: |
      All of your opponent's Characters gain "[When Attacking] Trash 1 card from the top of your deck."
  - id: MX01-030
    name: Ticking Puppet
    category: event
    colors: red
    cost: 1
    types: Tinker
    text: |
      [Main] Up to 1 of your Characters gains [Plunder 1] and "[On K.O.] Play 1 [Cog] token." until the end of your opponent's next turn.
  - id: MX01-031
    name: Tin Carousel
    category: character
    colors: red
    cost: 1
    power: 2000
    counter: 1000
    text: |
      [Activate: Main] [Once Per Turn] Select up to 1 of your opponent's Characters. This Character gains the effects of the selected Character during this turn.
  - id: MX01-032
    name: Rusty Puppet
    category: character
    colors: blue
    cost: 1
    power: 5000
    text: |
      This Character has the effects of all Character cards in your trash.
  - id: MX01-033
    name: Iron Key
    category: character
    colors: red
    cost: 2
    power: 3000
    counter: 1000
    types: Tinker
    text: |
      [On Play] Up to 1 of your opponent's Characters loses [Blocker] during this turn.
      [Geared]
  - id: MX01-034
    name: Rusty Carousel
    category: character
    colors: red
    cost: 1
    power: 5000
    text: |
      [On Play] Negate the effect of up to 1 of your opponent's Characters until this Character leaves the field.
  - id: MX01-035
    name: Glass Key
    category: character
    colors: red
    cost: 1
    power: 3000
    counter: 1000
    text: |
      [On Play] This Character becomes a copy of 1 of your opponent's Characters until the end of your opponent's next turn.
  - id: MX01-036
    name: Oiled Carousel
    category: character
    colors: red
    cost: 1
    power: 3000
    types: Tinker
    text: |
      [On Play] This Character becomes a copy of a Character card in your trash.
  - id: MX01-037
    name: Glass Bell
    category: event
    colors: blue
    cost: 1
    text: |
      [Counter] Up to 1 of your Characters becomes a copy of 1 of your opponent's Characters during this turn.
  - id: MX01-038
    name: Tin Sparrow
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Take control of up to 1 of your opponent's Characters until the end of this turn. Set it as active. It gains [Rush] during this turn.
  - id: MX01-039
    name: Glass Barker
    category: character
    colors: red
    cost: 3
    power: 7000
    counter: 1000
    types: Tinker
    text: |
      [On Play] Gain control of 1 of your opponent's Characters as long as this Character is on the field.
  - id: MX01-040
    name: Tin Tumbler
    category: character
    colors: blue
    cost: 3
    power: 4000
    text: |
      [Activate: Main] [Once Per Turn] Exchange control of this Character and 1 of your opponent's Characters.
  - id: MX01-041
    name: Silver Juggler
    category: character
    colors: blue
    cost: 2
    power: 4000
    counter: 1000
    text: |
      [End of Your Turn] Your opponent gains control of this Character.
      [When Attacking] Dredge 1.
  - id: MX01-042
    name: Oiled Key
    category: event
    colors: blue
    cost: 1
    types: Automaton
    text: |
      [Main] Play up to 1 Character card from your opponent's trash.
  - id: MX01-043
    name: Copper Tumbler
    category: character
    colors: red
    cost: 2
    power: 6000
    counter: 1000
    text: |
      [Activate: Main] [Twice Per Turn] Transform this Character.
    back:
      name: Copper Tumbler Unbound
      power: 6000
      text: |
        [Blocker]
        [End of Your Turn] Transform this Character.
  - id: MX01-044
    name: Ticking Sparrow
    category: character
    colors: blue
    cost: 2
    power: 4000
    text: |
      [When Attacking] Flip this Character over.
    back:
      name: Ticking Sparrow Unbound
      power: 6000
      text: |
        When this Character transforms, draw 1 card.
        [On K.O.] Play 1 [Cog] token.
  - id: MX01-045
    name: Gilded Barker
    category: character
    colors: red
    cost: 3
    power: 7000
    counter: 1000
    types: Tinker
    text: |
      [Activate: Main] [Once Per Turn] Place 1 card from your hand in your Time Vault.
      This Character gains +1000 power for each card in your Time Vault.
  - id: MX01-046
    name: Silver Lantern
    category: character
    colors: red
    cost: 2
    power: 3000
    text: |
      [On K.O.] Place this card in your Time Vault.
      At the start of your turn, if this card is in your Time Vault, play it.
  - id: MX01-047
    name: Iron Bell
    category: event
    colors: blue
    cost: 1
    text: |
      [Main] Put up to 1 of your opponent's Characters into its owner's Time Vault. Then, add up to 1 card from your Time Vault to your hand.
  - id: MX01-048
    name: Glass Sparrow
    category: character
    colors: blue
    cost: 3
    power: 6000
    types: Tinker
    text: |
      [On Play] Remove up to 1 of your opponent's Characters from the game.
  - id: MX01-049
    name: Silver Key
    category: event
    colors: blue
    cost: 1
    text: |
      [Main] Remove up to 2 cards in your opponent's trash from the game. Then, add up to 1 of your cards removed from the game to your hand.
  - id: MX01-050
    name: Glass Lantern
    category: character
    colors: red
    cost: 1
    power: 3000
    text: |
      [Activate: Main] You may trash this card from your hand: Draw 1 card.
      [Activate: Main] You may remove this card in your trash from the game: Play 1 [Cog] token.
  - id: MX01-051
    name: Oiled Juggler
    category: character
    colors: blue
    cost: 3
    power: 5000
    counter: 1000
    types: Automaton
    text: |
      [Activate: Main] If this card is in your trash, you may rest 2 of your DON!! cards: Play this card.
  - id: MX01-052
    name: Copper Bell
    category: character
    colors: red
    cost: 3
    power: 4000
    text: |
      When one of your Characters is K.O.'d, you may play this card from your hand.
      While this card is in your trash, your Leader gains +1000 power.
  - id: MX01-053
    name: Oiled Puppet
    category: character
    colors: red
    cost: 1
    power: 2000
    counter: 1000
    text: |
      You may play this card from your trash by trashing 2 cards from your hand instead of paying its cost.
  - id: MX01-054
    name: Copper Key
    category: character
    colors: red
    cost: 2
    power: 5000
    types: Automaton
    text: |
      Rather than pay this card's cost, you may K.O. 1 of your Characters.
      [Rush]
  - id: MX01-055
    name: Iron Juggler
    category: character
    colors: red
    cost: 2
    power: 4000
    counter: 1000
    text: |
      As an additional cost to play this card, trash 1 card from your hand.
      [Double Attack]
  - id: MX01-056
    name: Glass Tumbler
    category: character
    colors: red
    cost: 2
    power: 3000
    text: |
      [When Attacking] Roll a die. On a 1-3, draw 1 card. On a 4-6, put 1 Gear counter on this Character.
  - id: MX01-057
    name: Rusty Lantern
    category: event
    colors: red
    cost: 1
    types: Automaton
    text: |
      [Main] Roll a die. K.O. up to 1 of your opponent's Characters with a cost equal to or less than the result.
  - id: MX01-058
    name: Gilded Sparrow
    category: character
    colors: blue
    cost: 2
    power: 4000
    text: |
      [On Play] Flip 3 coins. Play 1 [Cog] token for each heads.
  - id: MX01-059
    name: Copper Lantern
    category: character
    colors: blue
    cost: 2
    power: 5000
    counter: 1000
    text: |
      [On Play] Each player rolls a die. The player with the higher result draws 2 cards.
  - id: MX01-060
    name: Gilded Key
    category: event
    colors: red
    cost: 1
    types: Tinker
    text: |
      [Counter] Flip a coin. If heads, negate the attack. If tails, trash 1 card from your hand.
  - id: MX01-061
    name: Ticking Barker
    category: event
    colors: red
    cost: 1
    text: |
      [Main] K.O. 1 of your opponent's Characters at random. Then, add 1 random card from your trash to your hand.
  - id: MX01-062
    name: Brass Key
    category: character
    colors: red
    cost: 2
    power: 3000
    text: |
      [On Play] Look at 3 cards from the top of your deck and place them at the bottom of your deck in a random order.
  - id: MX01-063
    name: Iron Puppet
    category: character
    colors: red
    cost: 2
    power: 5000
    counter: 1000
    types: Tinker
    text: |
      [On Play] K.O. the Character with the lowest power.
  - id: MX01-064
    name: Ticking Lantern
    category: character
    colors: red
    cost: 1
    power: 2000
    text: |
      If this Character has the highest power among all Characters, it gains [Rush].
      [On Play] Halve the power of up to 1 of your opponent's Characters during this turn.
  - id: MX01-065
    name: Ticking Key
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Draw cards equal to the difference between your and your opponent's Life cards. Then, K.O. all Characters with an odd cost.
  - id: MX01-066
    name: Oiled Bell
    category: character
    colors: red
    cost: 3
    power: 7000
    types: Automaton
    text: |
      When you play your second card each turn, draw 1 card.
      This Character gains +1000 power for each card you played this turn.
  - id: MX01-067
    name: Copper Mask
    category: character
    colors: red
    cost: 1
    power: 5000
    counter: 1000
    text: |
      [On Play] Declare a card name. Your opponent reveals their hand and trashes all cards with that name.
  - id: MX01-068
    name: Glass Juggler
    category: character
    colors: red
    cost: 1
    power: 3000
    text: |
      [On Play] Name a card. Until the end of your opponent's next turn, your opponent cannot play cards with the declared name.
  - id: MX01-069
    name: Copper Puppet
    category: character
    colors: blue
    cost: 2
    power: 6000
    counter: 1000
    types: Automaton
    text: |
      [Activate: Main] [Once Per Turn] Declare a type and reveal 1 card from the top of your deck. If the revealed card has the declared type, add it to your hand.
  - id: MX01-070
    name: Ticking Tumbler
    category: event
    colors: blue
    cost: 1
    text: |
      [Main] Choose a color. Rest all of your opponent's Characters of the chosen color.
  - id: MX01-071
    name: Iron Sparrow
    category: character
    colors: red
    cost: 3
    power: 5000
    counter: 1000
    text: |
      [On Play] Declare a card category, then reveal the top card of your deck. If it is of the declared category, add it to your hand.
  - id: MX01-072
    name: Gilded Carousel
    category: character
    colors: blue
    cost: 3
    power: 4000
    types: Tinker
    text: |
      [On Play] Up to 1 of your other Characters gains +2000 power as long as this Character is on the field.
  - id: MX01-073
    name: Rusty Key
    category: event
    colors: blue
    cost: 1
    text: |
      [Main] Up to 1 of your Characters gains +2000 power for 1 battle.
      [Counter] Your Leader gains +2000 power for 1 battle.
  - id: MX01-074
    name: Rusty Juggler
    category: character
    colors: red
    cost: 3
    power: 7000
    text: |
      [On Play] For the rest of the game, when you play a Character, put 1 Gear counter on it.
  - id: MX01-075
    name: Gilded Mask
    category: character
    colors: blue
    cost: 1
    power: 4000
    counter: 1000
    types: Automaton
    text: |
      [On Play] Choose two:
      • Draw 1 card.
      • Play 1 [Cog] token.
      • Dredge 2.
  - id: MX01-076
    name: Ticking Bell
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Choose up to two:
      • Rest up to 1 of your opponent's Characters.
      • Freeze 1 of your opponent's Characters.
      • Draw 1 card.
  - id: MX01-077
    name: Brass Lantern
    category: character
    colors: red
    cost: 1
    power: 2000
    counter: 1000
    text: |
      [When Attacking] Choose one. If you have 2 or less Life cards, choose both instead:
      • Draw 1 card.
      • Your Leader gains +1000 power during this turn.
  - id: MX01-078
    name: Oiled Sparrow
    category: character
    colors: red
    cost: 1
    power: 4000
    types: Automaton
    text: |
      This Character cannot be blocked by Characters with a cost of 3 or less.
      This Character must attack each turn if able.
  - id: MX01-079
    name: Glass Carousel
    category: character
    colors: blue
    cost: 2
    power: 5000
    counter: 1000
    text: |
      Your opponent's Characters must attack this Character if able.
      [Blocker]
      [On Block] You may end the battle.
  - id: MX01-080
    name: Iron Carousel
    category: character
    colors: red
    cost: 1
    power: 2000
    text: |
      [On Play] Your opponent skips their next Draw Phase.
  - id: MX01-081
    name: Gilded Bell
    category: event
    colors: blue
    cost: 1
    types: Automaton
    text: |
      [Main] Draw 2 cards. Then, skip your next turn.
      [Trigger] End the turn.
  - id: MX01-082
    name: Iron Mask
    category: event
    colors: blue
    cost: 1
    text: |
      [Counter] End the battle. Then, end the turn.
  - id: MX01-083
    name: Rusty Sparrow
    category: character
    colors: red
    cost: 2
    power: 3000
    counter: 1000
    text: |
      [Plunder 1]
      When you Dredge, put 1 Gear counter on this Character.
  - id: MX01-084
    name: Iron Tumbler
    category: character
    colors: red
    cost: 2
    power: 5000
    types: Automaton
    text: |
      [Activate: Main] [Once Per Turn] You may Dredge 2: Freeze up to 1 of your opponent's Characters.
  - id: MX01-085
    name: Gilded Juggler
    category: character
    colors: blue
    cost: 1
    power: 5000
    counter: 1000
    text: |
      [Dawn] Roll a die. Dredge X, where X is the result.
      [Desperate] This Character gains [Blocker].
  - id: MX01-086
    name: Oiled Barker
    category: stage
    colors: blue
    cost: 1
    text: |
      All of your Characters with [Geared] gain +1000 power.
      [Activate: Main] You may rest this Stage: Up to 1 of your Characters gains [Geared] during this turn.
  - id: MX01-087
    name: Gilded Tumbler
    category: character
    colors: red
    cost: 1
    power: 2000
    counter: 1000
    types: Tinker
    text: |
      [Blocker]
      [On K.O.] Return up to 1 Character to the owner's hand.
  - id: MX01-088
    name: Copper Juggler
    category: event
    colors: red
    cost: 1
    text: |
      [Main] Place up to 1 Character at the bottom of the owner's deck.
      [Trigger] Add up to 1 of your opponent's Characters to the top of the owner's Life cards face-up.
