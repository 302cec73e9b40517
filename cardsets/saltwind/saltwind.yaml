# Caravans, glassblowers and stargazers on a salt desert.
game: onepiece
set: {code: SW01, name: Saltwind}
zones: [Cistern]
tokens:
  - name: Mirage
    category: character
    colors: [blue]
    cost: 0
    power: 1000
    types: [Glassworks]
    text: |
      [Blocker]
      This Character cannot attack.
keywords:
  Canteen N: This Character is played with N Water counters on it.
  Shimmer N: Play N [Mirage] tokens.
  Parched: If you have 2 or less cards in your hand
cards:
  - id: SW01-001
    name: Zahra of the Long Road
    category: leader
    colors: [red, green]
    life: 4
    power: 5000
    attributes: [slash]
    types: [Dune Caravan]
    text: |
      [Activate: Main] [Once Per Turn] Give up to 1 rested DON!! card to 1 of your {Dune Caravan} type Characters.
      [DON!! x1] [Your Turn] If you have 3 or more Characters, this Leader gains +1000 power.
  - id: SW01-002
    name: Ottoline the Glazier
    category: leader
    colors: [blue, purple]
    life: 4
    power: 5000
    attributes: [wisdom]
    types: [Glassworks]
    text: |
      [When Attacking] DON!! −1: Draw 1 card.
      [End of Your Turn] If the number of DON!! cards on your field is equal to or less than the number on your opponent's field, add up to 1 DON!! card from your DON!! deck and rest it.
  - id: SW01-003
    name: Warden Ilmar
    category: leader
    colors: [black]
    life: 5
    power: 5000
    attributes: [strike]
    types: [Salt Barrow]
    text: |
      [DON!! x1] [Your Turn] Give all of your opponent's Characters −1 cost.
      [Your Turn] [Once Per Turn] When your opponent's Character is K.O.'d, draw 1 card and trash 1 card from your hand.
  - id: SW01-004
    name: Nadira, Who Counts the Stars
    category: leader
    colors: [yellow]
    life: 5
    power: 5000
    attributes: [special]
    types: [Star Keepers]
    text: |
      [Activate: Main] [Once Per Turn] ①: Look at up to 1 card from the top of your or your opponent's Life cards, and place it at the top or bottom of the Life cards.
  - id: SW01-005
    name: Water Carrier
    category: character
    colors: [red]
    cost: 1
    power: 3000
    counter: 1000
    attributes: [strike]
    types: [Dune Caravan]
  - id: SW01-006
    name: Trail Scout Pim
    category: character
    colors: [red]
    cost: 1
    power: 2000
    counter: 1000
    attributes: [ranged]
    types: [Dune Caravan]
    text: |
      [On Play] Look at 4 cards from the top of your deck; reveal up to 1 {Dune Caravan} type card other than [Trail Scout Pim] and add it to your hand. Then, place the rest at the bottom of your deck in any order.
  - id: SW01-007
    name: Spice Peddler
    category: character
    colors: [red]
    cost: 2
    power: 2000
    counter: 2000
    attributes: [wisdom]
    types: [Dune Caravan]
    text: |
      [On Play] Give up to 1 of your opponent's Characters −2000 power during this turn.
  - id: SW01-008
    name: Caravan Guard
    category: character
    colors: [red]
    cost: 3
    power: 5000
    counter: 1000
    attributes: [slash]
    types: [Dune Caravan]
  - id: SW01-009
    name: Outrider Temir
    category: character
    colors: [red]
    cost: 4
    power: 5000
    attributes: [slash]
    types: [Dune Caravan, Windriders]
    text: |
      [Rush] (This card can attack on the turn in which it is played.)
  - id: SW01-010
    name: Slinger Yeva
    category: character
    colors: [red]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [ranged]
    types: [Dune Caravan]
    text: |
      [DON!! x1] [When Attacking] K.O. up to 1 of your opponent's Characters with 3000 power or less.
  - id: SW01-011
    name: Drum Captain Boru
    category: character
    colors: [red]
    cost: 5
    power: 6000
    counter: 1000
    attributes: [strike]
    types: [Dune Caravan]
    text: |
      [Your Turn] All of your {Dune Caravan} type Characters with a cost of 3 or less gain +1000 power.
  - id: SW01-012
    name: Old Thunderfoot
    category: character
    colors: [red]
    cost: 8
    power: 9000
    attributes: [strike]
    types: [Dune Caravan]
    text: |
      [On Play] K.O. up to 2 of your opponent's Characters with a total power of 5000 or less.
      [DON!! x2] This Character gains [Double Attack].
  - id: SW01-013
    name: Circle the Wagons
    category: event
    colors: [red]
    cost: 1
    types: [Dune Caravan]
    text: |
      [Counter] Up to 1 of your Leader or Character cards gains +2000 power during this battle. Then, if you have 2 or less Life cards, that card gains an additional +2000 power.
      [Trigger] Up to 1 of your Leader or Character cards gains +1000 power during this turn.
  - id: SW01-014
    name: Noonday Blaze
    category: event
    colors: [red]
    cost: 3
    types: [Dune Caravan]
    text: |
      [Main] K.O. up to 1 of your opponent's Characters with 5000 power or less.
      [Trigger] Activate this card's [Main] effect.
  - id: SW01-015
    name: The Wandering Bazaar
    category: stage
    colors: [red]
    cost: 1
    types: [Dune Caravan]
    text: |
      [Activate: Main] You may rest this Stage: Up to 1 {Dune Caravan} type Leader or Character card on your field gains +1000 power during this turn.
  - id: SW01-016
    name: Kite Apprentice
    category: character
    colors: [green]
    cost: 2
    power: 1000
    counter: 1000
    attributes: [special]
    types: [Windriders]
    text: |
      [Blocker] (After your opponent declares an attack, you may rest this card to make it the new target of the attack.)
  - id: SW01-017
    name: Rope Dancer Lio
    category: character
    colors: [green]
    cost: 2
    power: 3000
    counter: 2000
    attributes: [special]
    types: [Windriders]
    text: |
      [Activate: Main] You may rest this Character: Rest up to 1 of your opponent's Characters with a cost of 2 or less.
  - id: SW01-018
    name: Sail Stitcher
    category: character
    colors: [green]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [wisdom]
    types: [Windriders, Dune Caravan]
    text: |
      [On Play] Set up to 1 of your DON!! cards as active.
      [Trigger] Play this card.
  - id: SW01-019
    name: Skiff Pilot Anouk
    category: character
    colors: [green]
    cost: 4
    power: 6000
    counter: 1000
    attributes: [slash]
    types: [Windriders]
  - id: SW01-020
    name: Stormwatcher Edda
    category: character
    colors: [green]
    cost: 5
    power: 6000
    counter: 1000
    attributes: [ranged]
    types: [Windriders]
    text: |
      [Blocker]
      [DON!! x1] [End of Your Turn] Set this Character as active.
  - id: SW01-021
    name: Falconer Rashid
    category: character
    colors: [green]
    cost: 6
    power: 7000
    attributes: [ranged]
    types: [Windriders, Dune Caravan]
    text: |
      [On Play] Rest up to 1 of your opponent's Characters with a cost of 5 or less. Then, K.O. up to 1 of your opponent's rested Characters with a cost of 3 or less.
  - id: SW01-022
    name: Tether Master Quill
    category: character
    colors: [green]
    cost: 4
    power: 5000
    counter: 1000
    attributes: [strike]
    types: [Windriders]
    text: |
      [Once Per Turn] If your {Windriders} type Character would be removed from the field by your opponent's effect, you may rest this Character instead.
  - id: SW01-023
    name: The Gale Queen
    category: character
    colors: [green]
    cost: 7
    power: 8000
    attributes: [special]
    types: [Windriders]
    text: |
      [On Play] Up to 2 of your opponent's rested Characters with a cost of 6 or less will not become active in your opponent's next Refresh Phase.
  - id: SW01-024
    name: Headwind
    category: event
    colors: [green]
    cost: 2
    types: [Windriders]
    text: |
      [Counter] Up to 1 of your Leader or Character cards gains +4000 power during this battle. Then, rest up to 1 of your opponent's Characters with a cost of 3 or less.
      [Trigger] Rest up to 1 of your opponent's Characters.
  - id: SW01-025
    name: Two Ways Across
    category: event
    colors: [green]
    cost: 2
    types: [Windriders]
    text: |
      [Main] Choose one:
      • Rest up to 1 of your opponent's Characters with a cost of 5 or less.
      • Set up to 1 of your {Windriders} type Characters with a cost of 4 or less as active.
  - id: SW01-026
    name: Furnace Sweeper
    category: character
    colors: [blue]
    cost: 1
    power: 3000
    counter: 1000
    attributes: [strike]
    types: [Glassworks]
  - id: SW01-027
    name: Lens Grinder Mabel
    category: character
    colors: [blue]
    cost: 1
    power: 1000
    counter: 2000
    attributes: [wisdom]
    types: [Glassworks]
    text: |
      [On Play] Look at 3 cards from the top of your deck and place them at the top or bottom of the deck in any order.
  - id: SW01-028
    name: Pane Bearer
    category: character
    colors: [blue]
    cost: 2
    power: 1000
    counter: 1000
    attributes: [strike]
    types: [Glassworks]
    text: |
      [Blocker]
      [On K.O.] If you have 4 or less cards in your hand, draw 1 card.
  - id: SW01-029
    name: Mirror Duelist
    category: character
    colors: [blue]
    cost: 3
    power: 5000
    counter: 1000
    attributes: [slash]
    types: [Glassworks]
  - id: SW01-030
    name: Mirage Weaver Sefa
    category: character
    colors: [blue]
    cost: 4
    power: 5000
    counter: 1000
    attributes: [special]
    types: [Glassworks]
    text: |
      [On Play] Return up to 1 Character with a cost of 2 or less to the owner's hand.
  - id: SW01-031
    name: Archivist Corvin
    category: character
    colors: [blue]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [wisdom]
    types: [Glassworks]
    text: |
      [DON!! x1] [When Attacking] Draw 2 cards and trash 1 card from your hand.
  - id: SW01-032
    name: Prism Sentinel
    category: character
    colors: [blue]
    cost: 5
    power: 6000
    counter: 1000
    attributes: [ranged]
    types: [Glassworks]
    text: |
      [Blocker]
      [On Block] You may trash 1 card from your hand: This Character gains +2000 power during this battle.
  - id: SW01-033
    name: The Glass Leviathan
    category: character
    colors: [blue]
    cost: 8
    power: 9000
    attributes: [special]
    types: [Glassworks]
    text: |
      [On Play] Place up to 1 of your opponent's Characters with a cost of 6 or less at the bottom of the owner's deck.
  - id: SW01-034
    name: Trick of the Light
    category: event
    colors: [blue]
    cost: 1
    types: [Glassworks]
    text: |
      [Counter] Up to 1 of your Leader or Character cards gains +2000 power during this battle. Then, if you have 3 or less cards in your hand, draw 1 card.
      [Trigger] Return up to 1 Character with a cost of 3 or less to the owner's hand.
  - id: SW01-035
    name: Read the Shards
    category: event
    colors: [blue]
    cost: 2
    types: [Glassworks]
    text: |
      [Main] Reveal 1 card from the top of your deck. If the revealed card has the {Glassworks} type, draw 2 cards.
  - id: SW01-036
    name: Spring Winder
    category: character
    colors: [purple]
    cost: 2
    power: 3000
    counter: 2000
    attributes: [wisdom]
    types: [Tinkers' Court]
    text: |
      [On K.O.] Add up to 1 DON!! card from your DON!! deck and rest it.
  - id: SW01-037
    name: Bellows Engineer Tova
    category: character
    colors: [purple]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [wisdom]
    types: [Tinkers' Court, Glassworks]
    text: |
      [On Play] Add up to 1 DON!! card from your DON!! deck and rest it.
  - id: SW01-038
    name: Brass Porter
    category: character
    colors: [purple]
    cost: 4
    power: 6000
    counter: 1000
    attributes: [strike]
    types: [Tinkers' Court]
  - id: SW01-039
    name: Clockwork Hound
    category: character
    colors: [purple]
    cost: 4
    power: 5000
    counter: 1000
    attributes: [strike]
    types: [Tinkers' Court]
    text: |
      [On Play] DON!! −1 (You may return the specified number of DON!! cards from your field to your DON!! deck.): This Character gains [Rush] during this turn.
  - id: SW01-040
    name: Judge Escapement
    category: character
    colors: [purple]
    cost: 6
    power: 7000
    attributes: [slash]
    types: [Tinkers' Court]
    text: |
      [On Play] DON!! −1: K.O. up to 1 of your opponent's Characters with a cost of 4 or less.
  - id: SW01-041
    name: Gearwright Osk
    category: character
    colors: [purple]
    cost: 3
    power: 3000
    counter: 1000
    attributes: [special]
    types: [Tinkers' Court]
    text: |
      [Your Turn] [Once Per Turn] When a DON!! card on your field is returned to your DON!! deck, this Character gains +2000 power during this turn.
  - id: SW01-042
    name: The Walking Kiln
    category: character
    colors: [purple]
    cost: 9
    power: 10000
    attributes: [ranged]
    types: [Tinkers' Court, Glassworks]
    text: |
      [Banish]
      If you have 10 DON!! cards on your field, this Character cannot be K.O.'d by your opponent's effects.
  - id: SW01-043
    name: Vent the Boiler
    category: event
    colors: [purple]
    cost: 2
    types: [Tinkers' Court]
    text: |
      [Counter] DON!! −1: Up to 1 of your Leader or Character cards gains +6000 power during this battle.
      [Trigger] Add up to 1 DON!! card from your DON!! deck and set it as active.
  - id: SW01-044
    name: The Great Orrery
    category: stage
    colors: [purple]
    cost: 3
    types: [Tinkers' Court]
    text: |
      [Activate: Main] You may trash 1 card from your hand and rest this Stage: Add up to 1 DON!! card from your DON!! deck and rest it.
  - id: SW01-045
    name: Brine Digger
    category: character
    colors: [black]
    cost: 1
    power: 1000
    counter: 2000
    attributes: [strike]
    types: [Salt Barrow]
    text: |
      [On Play] Trash 2 cards from the top of your deck.
  - id: SW01-046
    name: Toll Collector Grist
    category: character
    colors: [black]
    cost: 2
    power: 3000
    counter: 1000
    attributes: [wisdom]
    types: [Salt Barrow]
    text: |
      [When Attacking] Give up to 1 of your opponent's Characters −2 cost during this turn.
  - id: SW01-047
    name: Barrow Knight
    category: character
    colors: [black]
    cost: 4
    power: 4000
    counter: 1000
    attributes: [slash]
    types: [Salt Barrow]
    text: |
      [Your Turn] This Character gains +1000 power for every 5 cards in your trash.
  - id: SW01-048
    name: Salt Mummy
    category: character
    colors: [black]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [special]
    types: [Salt Barrow]
    text: |
      [Blocker]
      If this Character would be K.O.'d, you may place 3 cards from your trash at the bottom of your deck in any order instead.
  - id: SW01-049
    name: Sexton Marrow
    category: character
    colors: [black]
    cost: 6
    power: 6000
    attributes: [special]
    types: [Salt Barrow]
    text: |
      [On Play] Play up to 1 {Salt Barrow} type Character card with a cost of 3 or less from your trash rested.
  - id: SW01-050
    name: The White King
    category: character
    colors: [black]
    cost: 9
    power: 9000
    attributes: [slash]
    types: [Salt Barrow]
    text: |
      [On Play] Negate the effect of up to 1 of your opponent's Characters during this turn. Then, if that Character has a cost of 5 or less, K.O. it.
  - id: SW01-051
    name: Sinkhole
    category: event
    colors: [black]
    cost: 2
    types: [Salt Barrow]
    text: |
      [Main] K.O. up to 1 of your opponent's Characters with a cost of 2 or less.
      [Trigger] Your opponent trashes 1 card from their hand.
  - id: SW01-052
    name: Borrowed Bones
    category: event
    colors: [black]
    cost: 3
    types: [Salt Barrow]
    text: |
      [Main] Play up to 1 Character card with a cost of 5 or less from your trash. Then, place the 1 Character played by this effect at the bottom of the owner's deck at the end of this turn.
  - id: SW01-053
    name: Night Herald
    category: character
    colors: [yellow]
    cost: 2
    power: 3000
    counter: 1000
    attributes: [ranged]
    types: [Star Keepers]
    text: |
      [Trigger] Draw 1 card.
  - id: SW01-054
    name: Astrolabe Novice
    category: character
    colors: [yellow]
    cost: 1
    power: 1000
    counter: 2000
    attributes: [wisdom]
    types: [Star Keepers]
    text: |
      [On Play] You may add 1 card from the top or bottom of your Life cards to your hand: Add up to 1 card from your hand to the top of your Life cards.
  - id: SW01-055
    name: Comet Lancer
    category: character
    colors: [yellow]
    cost: 4
    power: 5000
    counter: 1000
    attributes: [slash]
    types: [Star Keepers]
    text: |
      If you have less Life cards than your opponent, this Character gains [Rush].
      [Trigger] You may trash 1 card from your hand: Play this card.
  - id: SW01-056
    name: Eclipse Oracle
    category: character
    colors: [yellow]
    cost: 3
    power: 3000
    counter: 1000
    attributes: [special]
    types: [Star Keepers]
    text: |
      [On Your Opponent's Attack] [Once Per Turn] You may turn 1 card from the top of your Life cards face-up: Up to 1 of your Leader or Character cards gains +2000 power during this battle.
  - id: SW01-057
    name: Keeper of the Pole Star
    category: character
    colors: [yellow]
    cost: 7
    power: 7000
    attributes: [special]
    types: [Star Keepers]
    text: |
      [On Play] If you have 2 or less Life cards, add up to 1 card from the top of your deck to the top of your Life cards.
  - id: SW01-058
    name: Twin of the Zodiac
    category: character
    colors: [yellow]
    cost: 5
    power: 3000
    counter: 1000
    attributes: [special]
    types: [Star Keepers]
    text: |
      [When Attacking] This Character's base power becomes the same as your opponent's Leader during this turn.
  - id: SW01-059
    name: Written in the Sky
    category: event
    colors: [yellow]
    cost: 5
    types: [Star Keepers]
    text: |
      [Main] Add up to 1 of your opponent's Characters with a cost of 5 or less to the top or bottom of the owner's Life cards face-up.
  - id: SW01-060
    name: The Roofless Temple
    category: stage
    colors: [yellow]
    cost: 2
    types: [Star Keepers]
    text: |
      [Opponent's Turn] If you have 1 or less Life cards, your {Star Keepers} type Leader gains +1000 power.
  - id: SW01-061
    name: Well Digger Oumar
    category: character
    colors: [green]
    cost: 3
    power: 4000
    counter: 1000
    attributes: [strike]
    types: [Dune Caravan]
    text: |
      [Canteen 2]
      [When Attacking] You may remove 1 Water counter from this Character: This Character gains +2000 power during this battle.
  - id: SW01-062
    name: Lens Grinder Ysanne
    category: character
    colors: [blue]
    cost: 4
    power: 4000
    counter: 1000
    attributes: [wisdom]
    types: [Glassworks]
    text: |
      [On Play] Shimmer 1.
      [Parched] All of your [Mirage] tokens gain +2000 power.
  - id: SW01-063
    name: Smoked Goggles
    category: event
    colors: [red]
    cost: 2
    types: [Dune Caravan]
    text: |
      [Main] Attach this card to 1 of your Characters.
      The attached Character gains +1000 power and "[On K.O.] Draw 1 card."
  - id: SW01-064
    name: Knucklebone Reader
    category: character
    colors: [yellow]
    cost: 2
    power: 2000
    counter: 2000
    attributes: [special]
    types: [Star Keepers]
    text: |
      [On Play] Roll a die. On a 5 or 6, draw 1 card.
  - id: SW01-065
    name: The Deep Cistern
    category: stage
    colors: [black]
    cost: 2
    types: [Salt Barrow]
    text: |
      [End of Your Turn] Place up to 1 Character card with a cost of 2 or less from your trash in your Cistern.
      [Activate: Main] You may trash this Stage: Add up to 2 cards from your Cistern to your hand.
  - id: SW01-066
    name: Sleeper Under the Salt
    category: character
    colors: [black]
    cost: 3
    power: 3000
    counter: 1000
    attributes: [strike]
    types: [Salt Barrow]
    text: |
      [Blocker]
      When you have 12 or more cards in your trash, transform this Character.
    back:
      name: The Salt Wakes
      power: 6000
      text: |
        This Character must attack if able.
