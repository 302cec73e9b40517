# Fire monks and a drowned court duel for the bell on a mountain top.
game: dragonball
set: {code: SP1, name: Stormpeak}
tokens:
  - name: Echo
    category: battle
    colors: [blue]
    cost: 0
    power: 5000
    combo_cost: 0
    combo_power: 5000
    traits: [Drowned]
keywords:
  Stoke N: Add N Ember markers to this card.
  Ebb: At the end of your turn
cards:
  - id: SP1-001
    name: Rensa
    category: leader
    colors: [red]
    power: 10000
    characters: [Rensa]
    traits: [Kiln Monk]
    text: |
      [Auto] When this card attacks, draw 1 card.
      [Awaken] When your life is at 4 or less: Draw 2 cards, then flip this card over.
    back:
      name: Rensa, Heart of the Kiln
      power: 15000
      text: |
        [Auto] When this card attacks, draw 1 card.
        [Activate: Main][Once per turn] Choose up to 1 of your <<Kiln Monk>> Battle Cards and it gets +5000 power for the turn.
  - id: SP1-002
    name: Oluwen
    category: leader
    colors: [blue]
    power: 10000
    characters: [Oluwen]
    traits: [Tide Court]
    text: |
      [Auto] When this card attacks, draw 1 card.
      [Awaken] When your life is at 4 or less: Draw 1 card, switch up to 1 of your energy to Active Mode, then flip this card over.
    back:
      name: Oluwen, Crowned in Foam
      power: 15000
      text: |
        [Auto] When this card attacks, draw 1 card.
        [Activate: Battle][Once per turn] Place 1 card from your hand in your Drop Area: This card gets +10000 power for the battle.
  - id: SP1-003
    name: Tock
    category: leader
    colors: [black]
    power: 10000
    characters: [Tock]
    traits: [Hour Thief]
    text: |
      [Activate: Main][Once per turn][Burst 2] Draw 1 card.
      [Wish] When there are 7 [Dragon Ball] cards in your Drop Area: Draw 2 cards, then flip this card over.
    back:
      name: Tock, Owner of Tomorrow
      power: 15000
      text: |
        [Wormhole]
        [Auto] When this card attacks, draw 1 card.
  - id: SP1-004
    name: Bellows Novice
    category: battle
    colors: [red]
    cost: 1
    specified: {red: 1}
    power: 5000
    combo_cost: 0
    combo_power: 5000
    characters: [Novice]
    traits: [Kiln Monk]
    text: |
      [Auto] When you play this card, look at up to 5 cards from the top of your deck, add up to 1 <<Kiln Monk>> card among them to your hand, then shuffle your deck.
  - id: SP1-005
    name: Rensa, First Lesson
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Rensa]
    traits: [Kiln Monk]
  - id: SP1-006
    name: Rensa, White Heat
    category: battle
    colors: [red]
    cost: 5
    specified: {red: 2}
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Rensa]
    traits: [Kiln Monk]
    text: |
      [Evolve] (Red)(2): <Rensa>
      [Double Strike]
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and it gets -15000 power for the turn.
  - id: SP1-007
    name: Doorkeeper Hob
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Hob]
    traits: [Kiln Monk]
    text: |
      [Blocker][Revenge]
  - id: SP1-008
    name: Ilka, Left Hand of the Forge
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Ilka]
    traits: [Kiln Monk]
    text: |
      [Auto][Bond 2] When this card attacks, draw 1 card.
  - id: SP1-009
    name: Joro, Right Hand of the Forge
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Joro]
    traits: [Kiln Monk]
    text: |
      [Critical]
  - id: SP1-010
    name: Ilkoro, Hammer and Tongs
    category: battle
    colors: [red]
    cost: 6
    specified: {red: 3}
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Ilkoro]
    traits: [Kiln Monk]
    text: |
      [Union-Fusion] (Red)(Red)(1): <Ilka> and <Joro>
      [Dual Attack]
      [Auto] When you play this card, draw 1 card.
  - id: SP1-011
    name: Soot Sweeper Min
    category: battle
    colors: [red]
    cost: 2
    specified: {red: 1}
    power: 5000
    combo_cost: 0
    combo_power: 10000
    characters: [Min]
    traits: [Kiln Monk]
    text: |
      [Super Combo]
      [Auto] When you combo with this card, if your life is at 4 or less, draw 1 card.
  - id: SP1-012
    name: Potter of Small Soldiers
    category: battle
    colors: [red]
    cost: 3
    specified: {red: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Potter]
    traits: [Kiln Monk]
    text: |
      [Auto] When you play this card, play 2 Clay Tokens. (Clay Tokens have 5000 power, 0 combo cost, and 5000 combo power.)
  - id: SP1-013
    name: Abbot Garrow, the Last Ember
    category: battle
    colors: [red]
    cost: 7
    specified: {red: 3}
    power: 30000
    combo_cost: 1
    combo_power: 10000
    characters: [Garrow]
    traits: [Kiln Monk]
    text: |
      [Ultimate][Triple Strike]
      [Auto] When you play this card, choose all of your opponent's Battle Cards and they get -10000 power for the turn.
  - id: SP1-014
    name: Moss Hermit Tavi
    category: battle
    colors: [green]
    cost: 3
    specified: {green: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Tavi]
    traits: [Pine Hermit]
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards with an energy cost of 2 or less and KO it.
  - id: SP1-015
    name: Tavi, Root of the Mountain
    category: battle
    colors: [green]
    cost: 6
    specified: {green: 2}
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Tavi]
    traits: [Pine Hermit]
    text: |
      [EX-Evolve] (Green)(2): <Tavi>
      [Indestructible]
  - id: SP1-016
    name: Wildfire Stag
    category: battle
    colors: [red, green]
    cost: 4
    specified: {red: 1, green: 1}
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: [Stag]
    traits: [Beast]
    text: |
      [Energy-Exhaust]
      [Arrival Red/Green] (Red)
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and it gets -5000 power for the turn.
  - id: SP1-017
    name: Charcoal Twins
    category: battle
    colors: [red, green]
    cost: 3
    specified: {red: 1, green: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Twins]
    traits: [Kiln Monk]
    text: |
      [Energy-Exhaust]
      [Alliance Red/Green] This card gets +10000 power and [Double Strike] for the battle.
  - id: SP1-018
    name: Seedling Phoenix
    category: battle
    colors: [green]
    cost: 3
    specified: {green: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Phoenix]
    traits: [Beast]
    text: |
      [Revive Red/Green]
  - id: SP1-019
    name: Wall of Sparks
    category: extra
    colors: [red]
    cost: 1
    specified: {red: 1}
    text: |
      [Counter: Attack] Negate the attack.
  - id: SP1-020
    name: Palm of the Open Furnace
    category: extra
    colors: [red]
    cost: 1
    specified: {red: 1}
    text: |
      [Activate: Main/Battle] Choose up to 1 of your opponent's Battle Cards and it gets -10000 power for the turn.
  - id: SP1-021
    name: The Great Kiln
    category: extra
    colors: [red]
    cost: 2
    specified: {red: 1}
    text: |
      [Field]
      [Permanent] Your <<Kiln Monk>> Battle Cards get +5000 power.
  - id: SP1-022
    name: Old Mother Anvil
    category: unison
    colors: [red]
    cost: X
    specified: {red: 2}
    power: 15000
    characters: [Anvil]
    traits: [Kiln Monk]
    text: |
      [+1][Activate: Main] Choose up to 1 of your opponent's Battle Cards and it gets -5000 power for the turn.
      [-3][Activate: Main] Draw 1 card, and this card gains [Double Strike] for the turn.
  - id: SP1-023
    name: Rensa, Living Sunrise
    category: z-leader
    colors: [red]
    cost: 0
    z_cost: 2
    power: 20000
    characters: [Rensa]
    traits: [Kiln Monk]
    text: |
      [Z-Awaken] (Red), if your life is at 3 or less: Red <Rensa>.
      [Auto] When this card attacks, draw 1 card.
  - id: SP1-024
    name: Hob, Door of Bronze
    category: z-battle
    colors: [red]
    cost: 3
    specified: {red: 1}
    z_cost: 2
    power: 20000
    characters: [Hob]
    traits: [Kiln Monk]
    text: |
      [Blocker]
  - id: SP1-025
    name: Eternal Hearth
    category: z-extra
    colors: [red]
    cost: 3
    specified: {red: 1}
    z_cost: 2
    text: |
      [Permanent] During your turn, your Leader Card gets +5000 power.
  - id: SP1-026
    name: Pearl Page
    category: battle
    colors: [blue]
    cost: 1
    specified: {blue: 1}
    power: 5000
    combo_cost: 0
    combo_power: 5000
    characters: [Page]
    traits: [Tide Court]
    text: |
      [Auto] When you play this card, draw 1 card.
  - id: SP1-027
    name: Sefa, Harbor Duelist
    category: battle
    colors: [blue]
    cost: 2
    specified: {blue: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Sefa]
    traits: [Tide Court]
    text: |
      [Swap 4] (Blue)(1): <<Tide Court>> with an energy cost of 4.
  - id: SP1-028
    name: Marn, Breaker of Oars
    category: battle
    colors: [blue]
    cost: 2
    specified: {blue: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Marn]
    traits: [Tide Court]
  - id: SP1-029
    name: Sefarn, Two Tides as One
    category: battle
    colors: [blue]
    cost: 6
    specified: {blue: 3}
    power: 30000
    combo_cost: 1
    combo_power: 10000
    characters: [Sefarn]
    traits: [Tide Court]
    text: |
      [Union-Potara] (Blue)(Blue)(1): <Sefa> and <Marn>
      [Deflect][Double Strike]
  - id: SP1-030
    name: Chancellor Eel
    category: battle
    colors: [blue]
    cost: 4
    specified: {blue: 2}
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: [Eel]
    traits: [Tide Court]
    text: |
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards with an energy cost of 3 or less and return it to its owner's hand.
  - id: SP1-031
    name: Coral Doorward
    category: battle
    colors: [blue]
    cost: 2
    specified: {blue: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Doorward]
    traits: [Tide Court]
    text: |
      [Blocker][Barrier]
  - id: SP1-032
    name: Court Jester Limpet
    category: battle
    colors: [blue]
    cost: 2
    specified: {blue: 1}
    power: 5000
    combo_cost: 0
    combo_power: 10000
    characters: [Limpet]
    traits: [Tide Court]
    text: |
      [Super Combo]
      [Auto][Sparking 5] When you combo with this card, draw 1 card.
  - id: SP1-033
    name: Captain of the Undertow
    category: battle
    colors: [blue]
    cost: 3
    specified: {blue: 1}
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Captain]
    traits: [Tide Court]
    text: |
      [Counter: Attack] Negate the attack, then play this card.
  - id: SP1-034
    name: Drowned Oarsman
    category: battle
    colors: [yellow]
    cost: 2
    specified: {yellow: 1}
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Oarsman]
    traits: [Drowned]
    text: |
      [Servant]
  - id: SP1-035
    name: The Amber Regent
    category: battle
    colors: [yellow]
    cost: 4
    specified: {yellow: 1}
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: [Regent]
    traits: [Tide Court]
    text: |
      [Overlord][Unique]
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and switch it to Rest Mode.
  - id: SP1-036
    name: Lighthouse Knight
    category: battle
    colors: [blue, yellow]
    cost: 4
    specified: {blue: 1, yellow: 1}
    power: 20000
    combo_cost: 0
    combo_power: 5000
    characters: [Knight]
    traits: [Tide Court]
    text: |
      [Energy-Exhaust][Blocker]
      [Aegis Blue/Yellow][Once per turn]
  - id: SP1-037
    name: Toll of the Deep
    category: battle
    colors: [blue, yellow]
    cost: 5
    specified: {blue: 1, yellow: 1}
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Leviathan]
    traits: [Beast]
    text: |
      [Energy-Exhaust][Offering][Critical]
  - id: SP1-038
    name: Slack Water
    category: extra
    colors: [blue]
    cost: 1
    specified: {blue: 1}
    text: |
      [Counter: Attack] Negate the attack.
  - id: SP1-039
    name: Summons to Wait
    category: extra
    colors: [yellow]
    cost: 1
    specified: {yellow: 1}
    text: |
      [Counter: Play] The Battle Card played is played in Rest Mode. Then, draw 1 card.
  - id: SP1-040
    name: Overruled
    category: extra
    colors: [yellow]
    cost: 1
    specified: {yellow: 1}
    text: |
      [Counter: Counter] Negate the [Counter].
  - id: SP1-041
    name: Spring Tide
    category: extra
    colors: [blue]
    cost: 2
    specified: {blue: 1}
    text: |
      [Activate: Main] Choose one-
      •Draw 2 cards.
      •Choose up to 1 of your opponent's Battle Cards with an energy cost of 4 or less and return it to its owner's hand.
  - id: SP1-042
    name: The Moon's Ambassador
    category: unison
    colors: [blue]
    cost: X
    specified: {blue: 2}
    power: 15000
    characters: [Ambassador]
    traits: [Tide Court]
    text: |
      [Rejuvenate][Once per turn] Remove 3 markers from this card.
      [+1][Activate: Main] Draw 1 card, then choose 1 card in your hand and place it at the bottom of your deck.
  - id: SP1-043
    name: Oluwen, the Sea Itself
    category: z-leader
    colors: [blue]
    cost: 0
    z_cost: 2
    power: 20000
    characters: [Oluwen]
    traits: [Tide Court]
    text: |
      [Z-Awaken] (Blue), if your life is at 3 or less: Blue <Oluwen>.
      [Z-Stack 1] Blue Battle Card.
      [Auto] When this card attacks, draw 1 card.
  - id: SP1-044
    name: Marn, Returned with the Flood
    category: z-battle
    colors: [blue]
    cost: 2
    specified: {blue: 1}
    z_cost: 2
    power: 20000
    characters: [Marn]
    traits: [Tide Court]
    text: |
      [Activate: Main] (Blue): Play this card from under your Leader.
  - id: SP1-045
    name: Choir of Shells
    category: z-unison
    colors: [blue]
    cost: X
    specified: {blue: 1}
    z_cost: 2
    power: 15000
    characters: [Choir]
    traits: [Tide Court]
    text: |
      [+1][Activate: Main] Choose up to 1 of your Battle Cards and it gets +5000 power for the turn.
  - id: SP1-046
    name: Pickpocket of Minutes
    category: battle
    colors: [black]
    cost: 3
    power: 15000
    combo_cost: 0
    combo_power: 5000
    characters: [Pickpocket]
    traits: [Hour Thief]
    text: |
      [Over Realm 3]
      [Auto] When you play this card, draw 1 card.
  - id: SP1-047
    name: The Midnight Creditor
    category: battle
    colors: [black]
    cost: 6
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Creditor]
    traits: [Hour Thief]
    text: |
      [Dark Over Realm 4] (2)
      [Double Strike]
  - id: SP1-048
    name: Pickpocket, Grown Old
    category: battle
    colors: [black]
    cost: 5
    power: 20000
    combo_cost: 1
    combo_power: 10000
    characters: [Pickpocket]
    traits: [Hour Thief]
    text: |
      [Xeno-Evolve] (2): <Pickpocket>
      [Auto] When you play this card, choose up to 1 of your opponent's Battle Cards and send it to its owner's Warp.
  - id: SP1-049
    name: Shard of the Bell
    category: extra
    colors: [black]
    cost: 1
    text: |
      [Dragon Ball]
      [Activate: Main] Draw 1 card.
  - id: SP1-050
    name: Heir of Pine and Amber
    category: battle
    colors: [green, yellow]
    cost: 5
    specified: {green: 1, yellow: 1}
    power: 25000
    combo_cost: 1
    combo_power: 10000
    characters: [Heir]
    traits: [Pine Hermit]
    text: |
      [Energy-Exhaust][Double Strike]
      [Successor] (Green)
  - id: SP1-051
    name: Bellows Novice
    category: battle
    colors: [red]
    cost: 2
    power: 10000
    combo_cost: 0
    combo_power: 5000
    characters: [Novice]
    traits: [Kiln Monk]
    text: |
      [Auto] When this card attacks, Stoke 1.
      [Permanent] This card gets +5000 power for each Ember marker on it.
  - id: SP1-052
    name: Ringer of the Sunken Chapel
    category: battle
    colors: [blue]
    cost: 4
    power: 15000
    combo_cost: 1
    combo_power: 10000
    characters: [Ringer]
    traits: [Tide Court]
    text: |
      [Auto][Ebb] If this card is in Rest Mode, play 1 Echo Token.
  - id: SP1-053
    name: Borrowed Hour
    category: extra
    colors: [black]
    cost: 2
    text: |
      [Activate: Main] Declare a color, then reveal the top 3 cards of your deck. Add up to 2 cards of the declared color among them to your hand, and place the rest in your Drop.
  - id: SP1-054
    name: Hermit in Amber
    category: battle
    colors: [green]
    cost: 5
    power: 20000
    combo_cost: 1
    combo_power: 10000
    characters: [Hermit]
    traits: [Pine Hermit]
    text: |
      [Auto] When you play this card, place up to 1 Battle Card with an energy cost of 3 or less from your Drop under this card.
      [Permanent] This card has all the skills of the cards under it.
