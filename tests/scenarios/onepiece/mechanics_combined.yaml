# A designer's own mechanics where they meet one another.
game: onepiece
zones: [Time Vault]
tokens:
  - {name: Cog, category: character, cost: 0, power: 1000, types: [Automaton], text: "[Blocker]"}
  - {name: Egg, category: character, cost: 0, power: 0, text: "[On K.O.] Play 1 [Cog] token."}
keywords:
  Plunder N: "[When Attacking] Draw N cards."
  Dredge N: "Trash N cards from the top of your deck."
  Freeze: "Rest it. It cannot attack until the end of your opponent's next turn."
  Desperate: "If you have 2 or less Life cards"
  Brood: "[On K.O.] Play 1 [Cog] token."
scenarios:
  # Markers

  - name: A card enters play with its markers, in time for its On Play
    given:
      p1:
        hand:
          - as: clock
            cost: 0
            text: |
              This Character enters play with 2 Gear counters on it.
              [On Play] Draw 1 card for each Gear counter on this Character.
    steps:
      - play: clock
      - expect: {clock: {markers: {Gear: 2}}, p1: {hand: 2}}

  - name: A K.O.'d card is asked about the markers that it last had
    given:
      p1:
        characters: [{as: keg, markers: {Gear: 3}, text: "[On K.O.] Draw 1 card for each Gear counter on this Character."}]
        hand: [{as: shot, category: event, cost: 0, text: "[Main] K.O. 1 of your Characters."}]
    steps:
      - play: shot
      - expect: {p1: {hand: 3}}

  - name: The player picks which marker goes, where the text names none
    given:
      p1:
        characters: [{as: x, markers: {Gear: 1, Rust: 2}, text: "[Activate: Main] You may remove 1 counter from this Character: Draw 1 card."}]
    steps:
      - {activate: x, option: 2}
      - expect: {x: {markers: {Gear: 1, Rust: 1}}, p1: {hand: 1}}

  - name: That many is how many markers were really removed
    given:
      p1:
        characters: [{as: x, markers: {Gear: 2}, text: "[Activate: Main] Remove up to 3 Gear counters from this Character. Then, draw that many cards."}]
    steps:
      - {activate: x, amount: 1}
      - expect: {x: {markers: {Gear: 1}}, p1: {hand: 1}}
      - activate: x
      - expect: {x: {markers: {Gear: 0}}, p1: {hand: 2}}

  - name: One cost can take markers of two names from one card
    given:
      p1:
        characters: [{as: x, markers: {Gear: 2, Rust: 1}, text: "[Activate: Main] You may remove 1 Gear counter from this Character and remove 1 Rust counter from this Character: Draw 1 card."}]
    steps:
      - activate: x
      - illegal: {activate: x}
      - expect: {x: {markers: {Gear: 1, Rust: 0}}, p1: {hand: 1}}

  - name: A marker can be spent in place of a K.O., while there is one
    given:
      p1:
        characters: [{as: x, markers: {Shield: 1}, text: "If this Character would be K.O.'d, you may remove 1 Shield counter from it instead."}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - activate: gun
      - expect: {x: {zone: characters, markers: {Shield: 0}}}
      - activate: gun
      - expect: {x: {zone: trash}}

  - name: Putting a marker is an event, for its own name only
    given:
      p1:
        leader: {text: "When a Gear counter is put on one of your Characters, draw 1 card."}
        characters: [{as: x, text: "[Activate: Main] Put 2 Gear counters on this Character.\n[Activate: Main] Put 1 Rust counter on this Character."}]
    steps:
      - {activate: x, ability: 2}
      - expect: {p1: {hand: 0}}
      - activate: x
      - expect: {p1: {hand: 1}}

  # Tokens

  - name: A token makes tokens with its maker's words
    given:
      p1:
        hand:
          - {as: lay, category: event, cost: 0, text: "[Main] Play 1 [Egg] token."}
          - {as: crack, category: event, cost: 0, text: "[Main] K.O. 1 of your Characters."}
    steps:
      - play: lay
      - play: crack
      - expect: {p1: {tokens: {Cog: 1, Egg: 0}, trash: [lay, crack]}}

  - name: A token that is returned to the hand is gone, and is no removed card
    given:
      p1:
        characters: [{as: x, power: 1000, text: "This Character gains +1000 power for each of your cards removed from the game."}]
        hand: [{as: spin, category: event, cost: 0, text: "[Main] Play 1 [Cog] token. Then, return it to the owner's hand."}]
    steps:
      - play: spin
      - expect: {p1: {hand: 0, characters: [x]}, x: {power: 1000}}

  - name: A token needs room like any Character
    given:
      p1:
        characters: [{as: old}, 3]
        hand: [{as: kit, category: event, cost: 0, text: "[Main] Play 2 [Cog] tokens."}]
    steps:
      - {play: kit, pick: [old]}
      - expect: {p1: {characters: 5, tokens: {Cog: 2}}, old: {zone: trash}}

  - name: A token that is a copy has the model's On Play, and none of its state
    given:
      p1:
        characters: [{as: scribe, name: Scribe, power: 4000, markers: {Gear: 1}, rested: true, text: "[On Play] Draw 1 card."}]
        hand: [{as: echo, category: event, cost: 0, text: "[Main] Create a token that is a copy of 1 of your Characters."}]
    steps:
      - play: echo
      - expect: {p1: {hand: 1, characters: 2}}

  - name: A card that gains a keyword makes the tokens that the keyword names
    given:
      p1:
        leader: {text: "All of your Characters with a cost of 3 or more gain [Brood]."}
        characters: [{as: hen, cost: 3}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - activate: gun
      - expect: {p1: {tokens: {Cog: 1}}}
      - activate: gun
      - expect: {p1: {characters: 0}}

  # Cards under cards

  - name: Cards under a Character are no DON!!, and give no power
    given:
      p1:
        characters: [{as: x, power: 1000, don: 1, under: 2, text: "[DON!! x2] This Character gains [Rush]."}]
    steps:
      - expect: {x: {power: 2000, don: 1, under: 2, lacks: [Rush]}}
      - end_turn: true
      - end_turn: true
      - expect: {x: {don: 0, under: 2}}

  - name: An On K.O. finds the cards that lay under its Character
    given:
      p1:
        trash: [{as: bones}]
        characters: [{as: x, under: [{as: pearl}], text: "[On K.O.] Add all cards under this Character to your hand."}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - activate: gun
      - expect: {p1: {hand: [pearl], trash: [bones, x]}}

  - name: An attachment hears of its host's K.O., though it falls with it
    given:
      p1:
        characters:
          - as: host
            under: [{as: charm, category: event, text: "When the attached Character is K.O.'d, add this card to your hand."}]
          - {as: other}
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - {activate: gun, pick: [other]}
      - expect: {p1: {hand: 0}}
      - activate: gun
      - expect: {p1: {hand: [charm]}}

  - name: An attachment on the opponent's Character works for the player who attached it
    given:
      p1:
        hand: [{as: curse, category: event, cost: 0, text: "[Main] Attach this card to 1 of your opponent's Characters.\nWhen the attached Character attacks, draw 1 card."}]
      p2:
        characters: [{as: brute}]
    steps:
      - play: curse
      - end_turn: true
      - attack: brute
      - expect: {p1: {hand: 1}, p2: {hand: 1}}

  - name: An attachment can be trashed in place of its host's K.O.
    given:
      p1:
        characters:
          - as: host
            under: [{as: ward, category: event, text: "If the attached Character would be K.O.'d, trash this card instead."}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - activate: gun
      - expect: {host: {zone: characters, under: 0}, ward: {zone: trash}}

  - name: An attachment that is spent as a cost still knows its host
    given:
      p1:
        characters:
          - as: host
            power: 1000
            under: [{as: flask, category: stage, text: "[Activate: Main] You may trash this card: The attached Character gains +3000 power during this turn."}]
    steps:
      - activate: flask
      - expect: {host: {power: 4000}, flask: {zone: trash}}

  # Gained text and copies

  - name: Each of two gained abilities has its own use a turn
    given:
      p1:
        characters: [{as: x}]
        leader: {text: 'All of your Characters gain "[Activate: Main] [Once Per Turn] Draw 1 card."'}
        stage: {category: stage, text: 'All of your Characters gain "[Activate: Main] [Once Per Turn] Draw 1 card."'}
    steps:
      - activate: x
      - {activate: x, ability: 2}
      - illegal: {activate: x}
      - illegal: {activate: x, ability: 2}
      - expect: {p1: {hand: 2}}

  - name: An ability that is given to all reaches a Character in time for its On Play
    given:
      p1:
        leader: {text: 'All of your Characters gain "[On Play] Put 1 Gear counter on this Character."'}
        hand: [{as: x, cost: 0}]
    steps:
      - play: x
      - expect: {x: {markers: {Gear: 1}}}

  - name: A gained permanent ability follows the markers of the card that gains it
    given:
      p1:
        leader: {text: 'All of your Characters with a Gear counter on them gain "This Character gains +1000 power for each Gear counter on it."'}
        characters:
          - {as: x, power: 1000, text: "[Activate: Main] Put 2 Gear counters on this Character."}
    steps:
      - activate: x
      - expect: {x: {power: 3000}}

  - name: Two cards that have each other's effects have them once
    given:
      p1:
        characters:
          - {as: a, power: 5000, text: "This Character has all the effects of your other Characters.\n[When Attacking] Draw 1 card."}
          - {as: b, power: 5000, text: "This Character has all the effects of your other Characters."}
    steps:
      - attack: a
      - attack: b
      - expect: {p1: {hand: 2}}

  - name: A copy's limited ability is not spent by the one that made it a copy
    given:
      p1:
        characters:
          - {as: mimic, text: "[Activate: Main] [Once Per Turn] This Character becomes a copy of 1 of your other Characters during this turn."}
          - {as: clerk, text: "[Activate: Main] [Once Per Turn] Draw 1 card."}
    steps:
      - activate: mimic
      - activate: mimic
      - illegal: {activate: mimic}
      - expect: {p1: {hand: 1}}

  - name: A copy takes the side that is up, has that On K.O., and is itself in the trash
    given:
      p1:
        characters:
          - {as: mimic, name: Mimic, text: "[Activate: Main] This Character becomes a copy of 1 of your other Characters permanently."}
          - {as: wolf, flipped: true, back: {name: Wolf, power: 7000, text: "[On K.O.] Draw 2 cards."}}
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - activate: mimic
      - expect: {mimic: {name: Wolf, power: 7000}}
      - {activate: gun, pick: [mimic]}
      - expect: {mimic: {name: Mimic}, p1: {hand: 2}}
      - activate: gun
      - expect: {wolf: {flipped: false}, p1: {hand: 4}}

  - name: Losing a set's keyword turns off what it stands for, whatever its number
    given:
      p1:
        life: 1
        characters: [{as: x, power: 5000, text: "[Plunder 2]\n[Desperate] This Character gains +1000 power."}]
        stage: {as: hush, category: stage, text: "[Activate: Main] 1 of your Characters loses [Plunder] during this turn."}
    steps:
      - activate: hush
      - attack: x
      - expect: {x: {power: 6000}, p1: {hand: 0}}

  # Control and durations

  - name: A borrowed Character comes back at the end of the turn, with its markers and its stack
    given:
      p1:
        hand: [{as: lure, category: event, cost: 0, text: "[Main] Take control of 1 of your opponent's Characters during this turn."}]
      p2:
        characters: [{as: c, markers: {Gear: 1}, under: 1}]
    steps:
      - play: lure
      - expect: {c: {controller: p1, markers: {Gear: 1}, under: 1}}
      - end_turn: true
      - expect: {c: {controller: p2, markers: {Gear: 1}, under: 1}}
      - attack: c

  - name: A Character that is held as long as another stays goes back when that one leaves
    given:
      p1:
        hand: [{as: siren, cost: 0, text: "[On Play] Take control of 1 of your opponent's Characters until this Character leaves the field."}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
      p2:
        characters: [{as: c}]
    steps:
      - play: siren
      - {activate: gun, pick: [siren]}
      - expect: {c: {controller: p2}, p1: {characters: 0}}

  - name: An exchange between two full areas needs no room
    given:
      p1:
        characters: [{as: envoy, text: "[Activate: Main] Exchange control of this Character and 1 of your opponent's Characters during this turn."}, 4]
      p2:
        characters: [{as: c}, 4]
    steps:
      - {activate: envoy, pick: [c]}
      - expect: {c: {controller: p1}}
      - end_turn: true
      - expect: {c: {controller: p2}, envoy: {controller: p1}, p1: {characters: 5, trash: 0}, p2: {characters: 5, trash: 0}}

  - name: An effect that has lapsed does not come back when its condition does
    given:
      p1:
        characters: [{as: x, power: 5000, text: "[When Attacking] [Once Per Game] Your Leader gains +1000 power as long as this Character is rested."}]
    steps:
      - attack: x
      - end_turn: true
      - expect: {p1.leader: {power: 6000}}
      - end_turn: true
      - attack: x
      - expect: {p1.leader: {power: 5000}}

  # Out of play

  - name: Abilities work from an own zone and from the trash, and not from elsewhere
    given:
      p1:
        Time Vault: [{as: sleeper, text: "[Activate: Main] [Once Per Turn] If this card is in your Time Vault, draw 1 card."}]
        trash: [{as: banner, text: "If this card is in your trash, your Leader gains +1000 power."}]
        hand: [{text: "If this card is in your trash, your Leader gains +1000 power."}]
    steps:
      - activate: sleeper
      - illegal: {activate: sleeper}
      - expect: {p1.leader: {power: 6000}, p1: {hand: 2}}

  - name: A card in the hand answers the opponent's play, if its player likes
    given:
      p1:
        hand: [{as: a, cost: 0}, {as: b, cost: 0}]
      p2:
        hand: [{as: ambush, cost: 5, text: "When your opponent plays a Character, you may play this card from your hand."}]
    steps:
      - {play: a, decline: [ambush]}
      - expect: {ambush: {zone: hand}}
      - play: b
      - expect: {ambush: {zone: characters}}

  - name: A Counter is paid for in another way, and not with itself
    given:
      p1:
        characters: [{as: a, power: 5000}]
      p2:
        hand:
          - {as: fog, category: event, cost: 4, text: "You may play this card by trashing 1 Event from your hand instead of paying its cost.\n[Counter] Negate the attack."}
          - {as: fuel, category: event}
    steps:
      - {attack: a, counter: [fog]}
      - expect: {p2: {life: 4, hand: 0, trash: [fog, fuel]}}

  - name: A further cost binds an Event
    given:
      p1:
        hand:
          - {as: a, category: event, cost: 0, text: "As an additional cost to play this card, K.O. 1 of your Characters.\n[Main] Draw 1 card."}
          - {as: b, category: event, cost: 0, text: "As an additional cost to play this card, K.O. 1 of your Characters.\n[Main] Draw 1 card."}
        characters: 1
    steps:
      - play: a
      - illegal: {play: b}
      - expect: {p1: {characters: 0, deck: 19}}

  # Actions, chance and turns

  - name: An action is a cost only if all of it can be done
    given:
      p1:
        deck: 4
        characters: [{as: x, text: "[Activate: Main] You may Dredge 3: This Character gains +1000 power during this turn."}]
    steps:
      - activate: x
      - illegal: {activate: x}
      - expect: {p1: {deck: 1, trash: 3}}

  - name: In an action "you" is whoever does it
    given:
      p1:
        hand: [{as: x, cost: 0, text: "[On Play] Your opponent Dredges 2."}]
      p2:
        leader: {text: "When you Dredge, draw 1 card."}
    steps:
      - play: x
      - expect: {p1: {deck: 20}, p2: {trash: 2, hand: 1}}

  - name: An action is done to each card that is chosen
    given:
      p1:
        hand: [{as: x, cost: 0, text: "[On Play] Freeze up to 2 of your opponent's Characters."}]
      p2:
        characters: [{as: a}, {as: b}, {as: c}]
    steps:
      - {play: x, pick: [a, b]}
      - expect: {a: {rested: true}, b: {rested: true}, c: {rested: false}}
      - end_turn: true
      - illegal: {attack: b}
      - attack: c

  - name: Each player has a result of their own, and each die is an event
    given:
      p1:
        leader: {text: "When you roll a die, put 1 Luck counter on this Leader."}
        hand: [{as: x, cost: 0, text: "[On Play] Each player rolls a die and draws cards equal to the result."}]
    steps:
      - {play: x, rolls: [2, 5]}
      - expect: {p1: {hand: 2}, p2: {hand: 5}, p1.leader: {markers: {Luck: 1}}}

  - name: A ban keeps what was declared
    given:
      p1:
        hand: [{as: x, cost: 0, text: "[On Play] Declare a color. Your opponent cannot play cards of the declared color until the end of your opponent's next turn."}]
      p2:
        hand: [{as: wave, cost: 0, colors: [blue]}, {as: leaf, cost: 0, colors: [green]}]
    steps:
      - {play: x, declare: blue}
      - end_turn: true
      - illegal: {play: wave}
      - play: leaf

  - name: An Event counts among the cards played in a turn
    given:
      p1:
        leader: {text: "When you play your second card in a turn, put 1 Beat counter on this Leader."}
        hand:
          - {as: a, cost: 0}
          - {as: b, category: event, cost: 0, text: "[Main] If this is the second card you played this turn, draw 1 card."}
          - {as: c, cost: 0}
    steps:
      - play: a
      - play: b
      - play: c
      - expect: {p1: {hand: 1}, p1.leader: {markers: {Beat: 1}}}

  - name: A turn cannot end while a card must attack and can
    given:
      p1:
        characters: [{as: x, text: "This Character must attack if able."}]
    steps:
      - illegal: {end_turn: true}
      - attack: x
      - end_turn: true

  - name: A skipped turn gives the other player two in a row
    given:
      p1:
        hand: [{as: x, cost: 0, text: "[On Play] Your opponent skips their next turn."}]
    steps:
      - play: x
      - end_turn: true
      - expect: {p1: {hand: 1}, p2: {hand: 0}}
      - end_turn: true
      - expect: {p1: {hand: 1}, p2: {hand: 1}}

  - name: Ending the turn ends the battle, and leaves the End Phase
    given:
      p1:
        characters: [{as: a, power: 9000, text: "[End of Your Turn] Draw 1 card."}]
      p2:
        hand: [{as: dusk, category: event, cost: 0, text: "[Counter] End the turn."}]
    steps:
      - {attack: a, counter: [dusk]}
      - expect: {p1: {hand: 1}, p2: {life: 4, hand: 1}}

  - name: A stolen token is gone when it leaves play, and its On K.O. is its new player's
    given:
      p1:
        hand: [{as: lure, category: event, cost: 0, text: "[Main] Take control of 1 of your opponent's Characters. Then, K.O. it."}]
      p2:
        characters: [Egg]
    steps:
      - play: lure
      - expect: {p1: {tokens: {Cog: 1}}, p2: {characters: 0, trash: 0}}

  - name: A token that is put under a card is gone
    given:
      p1:
        characters: [{as: x, text: "[Activate: Main] Place 1 of your other Characters under this Character."}, Cog]
    steps:
      - activate: x
      - expect: {x: {under: 0}, p1: {characters: [x], trash: 0}}

  - name: A card that goes under another sheds its own stack and its DON!!
    given:
      p1:
        characters:
          - {as: x, text: "[Activate: Main] Place 1 of your other Characters under this Character."}
          - {as: mule, don: 1, under: [{as: sack}]}
    steps:
      - activate: x
      - expect: {x: {under: 1, don: 0}, p1: {trash: [sack], don: {rested: 1}}}

  - name: An attachment gives a quoted ability, for as long as it lies there
    given:
      p1:
        characters: [{as: host, power: 5000, text: "[Activate: Main] You may trash 1 card from under this Character: Set this Character as active."}]
        hand: [{as: spur, category: event, cost: 0, text: "[Main] Attach this card to 1 of your Characters. The attached Character gains \"[When Attacking] Play 1 [Cog] token.\""}]
    steps:
      - play: spur
      - attack: host
      - activate: host
      - attack: host
      - expect: {p1: {tokens: {Cog: 1}}}

  - name: A gained replacement saves the card that gains it
    given:
      p1:
        leader: {text: "All of your Characters gain \"[Once Per Turn] If this Character would be K.O.'d, you may Dredge 1 instead.\""}
        characters: [{as: x}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your Characters."}
    steps:
      - activate: gun
      - expect: {x: {zone: characters}, p1: {deck: 19}}
      - activate: gun
      - expect: {x: {zone: trash}, p1: {deck: 19}}

  - name: A limit stays spent through a change of sides and back
    given:
      p1:
        characters:
          - as: x
            text: "[Activate: Main] [Once Per Game] Transform this Character."
            back: {name: Night, power: 3000, text: "[Activate: Main] [Once Per Game] Transform this Character."}
    steps:
      - activate: x
      - activate: x
      - illegal: {activate: x}
      - expect: {x: {flipped: false}}

  - name: The side that comes up hears of the transformation
    given:
      p1:
        characters:
          - as: x
            text: "[Activate: Main] Transform this Character."
            back: {name: Night, power: 3000, text: "When this Character transforms, draw 1 card."}
    steps:
      - activate: x
      - expect: {p1: {hand: 1}}

  - name: A card is played from the trash for its cost, if that can be paid
    given:
      p1:
        don: {active: 3}
        trash:
          - {as: a, cost: 2, text: "You may play this card from your trash by paying its cost."}
          - {as: b, cost: 2, text: "You may play this card from your trash by paying its cost."}
    steps:
      - activate: a
      - illegal: {activate: b}
      - expect: {p1: {characters: [a], don: {active: 1}}}

  - name: A delayed effect keeps the result of its die
    given:
      p1:
        hand: [{as: x, cost: 0, text: "[On Play] Roll a die. At the end of this turn, draw cards equal to the result."}]
    steps:
      - {play: x, rolls: [3]}
      - end_turn: true
      - expect: {p1: {hand: 3}}

  - name: Power for 1 battle counts when its card is attacked, and not before
    given:
      p1:
        characters: [{as: a, power: 6000, text: "[Activate: Main] Give your opponent's Leader −2000 power for 1 battle."}]
    steps:
      - activate: a
      - expect: {p2.leader: {power: 5000}}
      - attack: a
        before_damage: {p2.leader: {power: 3000}}
      - expect: {p2.leader: {power: 5000}}

  - name: A card that is attached hears of it
    given:
      p1:
        characters: [{as: host}]
        stage: {as: x, category: stage, text: "[Activate: Main] Attach this card to 1 of your Characters.\nWhen this card is attached, draw 1 card."}
    steps:
      - activate: x
      - expect: {p1: {hand: 1}, host: {under: 1}}

  - name: A card that is played for the opponent works for them, and falls into its owner's trash
    given:
      p1:
        hand: [{as: spy, cost: 0, text: "[Activate: Main] Your opponent plays this card from your hand.\n[On Play] Dredge 2."}]
        stage: {as: gun, category: stage, text: "[Activate: Main] K.O. 1 of your opponent's Characters."}
    steps:
      - activate: spy
      - expect: {spy: {controller: p2}, p2: {trash: 2}}
      - activate: gun
      - expect: {p1: {trash: [spy]}}
