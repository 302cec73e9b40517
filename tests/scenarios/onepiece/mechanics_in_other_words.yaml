# A designer's own mechanics, in other words than the manual's. The cards and the expectations are model-written.
game: onepiece
scenarios:
  # A set's own abilities, actions, conditions, timings and labels

  - name: "An ability keyword puts its number of counters on the attacker in time for the battle"
    keywords:
      Stoke N: "[When Attacking] Place N Ember counters on this Character."
    given:
      p1:
        characters:
          - {as: stoker, power: 3000, text: "[Stoke 2]\nFor every Ember counter on this Character, it gains +1000 power."}
          - {as: novice, power: 3000, text: "[Stoke 1]\nFor every Ember counter on this Character, it gains +1000 power."}
    steps:
      - attack: novice
      - expect:
          novice: {power: 4000, markers: {Ember: 1}}
          stoker: {power: 3000, markers: {Ember: 0}}
          p2: {life: 4}
      - attack: stoker
      - expect:
          stoker: {power: 5000, markers: {Ember: 2}}
          p2: {life: 3}

  - name: "An action that makes three tokens is one event, but three Characters played"
    keywords:
      Muster N: "Create N [Swab] tokens."
    tokens:
      - {name: Swab, category: character, cost: 0, power: 1000, types: [Crew]}
    given:
      p1:
        leader: {text: "Whenever you Muster, draw a card."}
        stage: {as: roster, category: stage, text: "Each time you play a Character, put a Tally counter on this Stage."}
        hand: [{as: bell, category: event, cost: 0, text: "[Main] Muster 3."}]
      p2:
        leader: {text: "Whenever you Muster, draw a card."}
    steps:
      - play: bell
      - expect:
          roster: {markers: {Tally: 3}}
          p1: {tokens: {Swab: 3}, hand: 1, deck: 19}
          p2: {hand: 0, characters: 0}

  - name: "An action keyword used as a cost must be paid in full, and is still an event"
    keywords:
      Bleed N: "Add N cards from the top of your Life cards to your hand."
    given:
      p1:
        life: 3
        characters:
          - {as: zealot, power: 2000, text: "[Activate: Main] You may [Bleed 2]: This Character gets +3000 power until end of turn."}
          - {as: leech, text: "When you Bleed, this Character gains a Blood counter."}
    steps:
      - activate: zealot
      - illegal: {activate: zealot}
      - expect:
          zealot: {power: 5000}
          leech: {markers: {Blood: 1}}
          p1: {life: 1, hand: 2}
      - end_turn: true
      - expect:
          zealot: {power: 2000}

  - name: "A condition keyword about this card's counters switches a keyword on and off"
    keywords:
      Overheated: "If there are 3 or more Heat counters on this Character"
    given:
      p1:
        characters:
          - as: boiler
            power: 5000
            markers: {Heat: 2}
            text: |
              [Overheated] This Character gains [Double Attack].
              [Activate: Main] [Once Per Turn] Add 1 Heat counter to this Character.
              [End of Your Turn] Remove all Heat counters from this Character.
          - {as: kettle, markers: {Heat: 5}}
    steps:
      - expect:
          boiler: {lacks: [Double Attack]}
      - activate: boiler
      - attack: boiler
      - end_turn: true
      - expect:
          boiler: {markers: {Heat: 0}, lacks: [Double Attack]}
          kettle: {markers: {Heat: 5}}
          p2: {life: 2}

  - name: "A set's timing and a set's condition together decide who transforms"
    keywords:
      Moonrise: "At the end of your turn"
      Starving: "If you have no cards in your hand"
    given:
      p1:
        characters:
          - {as: wolf, power: 2000, text: "[Starving] [Moonrise] Transform this Character.", back: {name: Reef Wolf, power: 6000}}
      p2:
        characters:
          - {as: hound, power: 2000, text: "[Starving] [Moonrise] Transform this Character.", back: {name: Fog Hound, power: 6000}}
    steps:
      - end_turn: true
      - expect:
          wolf: {flipped: true, name: Reef Wolf, power: 6000}
          hound: {flipped: false}
      - end_turn: true
      - expect:
          wolf: {flipped: true}
          hound: {flipped: false, power: 2000}

  - name: "A label given by an attachment is seen by a card that spares those without it"
    keywords:
      Cursed: ""
    given:
      p1:
        hand:
          - {as: spot, category: event, cost: 0, text: "[Main] Attach this card to 1 of your opponent's Characters.\nThe attached Character has [Cursed]."}
          - {as: toll, category: event, cost: 0, text: "[Main] K.O. every Character that has [Cursed]."}
        characters: [{as: doomed, text: "[Cursed]"}, {as: clean}]
      p2:
        characters: [{as: bystander}, {as: marked}]
    steps:
      - {play: spot, pick: [marked]}
      - expect:
          marked: {under: 1, has: [Cursed]}
          bystander: {lacks: [Cursed]}
      - play: toll
      - expect:
          p1: {characters: [clean], trash: [spot, toll, doomed]}
          p2: {characters: [bystander], trash: [marked]}

  - name: "Asking for and losing a numbered keyword without its number matches any number"
    keywords:
      Tithe N: "[When Attacking] Draw N cards."
    given:
      p1:
        hand: [{as: audit, category: event, cost: 0, text: "[Main] Up to 1 of your opponent's Characters with [Tithe] loses [Tithe] until the end of your opponent's next turn."}]
      p2:
        characters:
          - {as: bishop, text: "[Tithe 3]\n[Blocker]"}
          - {as: curate, text: "[Tithe 1]"}
          - {as: layman}
    steps:
      - {play: audit, pick: [bishop], not_offered: [layman]}
      - end_turn: true
      - attack: bishop
      - expect:
          bishop: {has: [Blocker], lacks: [Tithe]}
          p2: {hand: 1}
      - attack: curate
      - end_turn: true
      - expect:
          bishop: {has: [Tithe]}
          p2: {hand: 2}

  - name: "A card answers the opponent's action keyword, at most twice in a turn"
    keywords:
      Jettison N: "Trash the top N cards of your deck."
    given:
      p1:
        stage: {as: hatch, category: stage, text: "[Activate: Main] Jettison 2."}
        characters: [{as: mine, text: "[Twice Per Turn] Whenever your opponent Jettisons, draw 1 card."}]
      p2:
        characters: [{as: gull, text: "[Twice Per Turn] Whenever your opponent Jettisons, draw 1 card."}]
    steps:
      - activate: hatch
      - expect:
          p2: {hand: 1}
      - activate: hatch
      - activate: hatch
      - expect:
          p1: {hand: 0, trash: 6, deck: 14}
          p2: {hand: 2, deck: 18}

  - name: "A set's K.O. timing leaves a token behind, and a return to hand does not"
    keywords:
      Last Words: "When this Character is K.O.'d"
    tokens:
      - {name: Shade, category: character, cost: 0, power: 2000, types: [Spirit]}
    given:
      p1:
        hand: [{as: gust, category: event, cost: 0, text: "[Main] Return up to 1 Character to the owner's hand."}]
      p2:
        characters:
          - {as: poet, rested: true, text: "[Last Words] Play a [Shade] token rested."}
          - {as: bard, text: "[Last Words] Play a [Shade] token rested."}
    steps:
      - {play: gust, pick: [bard]}
      - expect:
          p2: {characters: [poet]}
      - {attack: p1.leader, target: poet}
      - expect:
          p2.Shade: {rested: true, power: 2000}
          p1: {characters: 0}
          p2: {characters: 1, tokens: {Shade: 1}, trash: [poet], hand: [bard]}

  - name: "An action fills an own zone, and a condition counts that player's zone only"
    zones: [Cargo Hold]
    keywords:
      Stow N: "Put the top N cards of your deck into your Cargo Hold."
      Laden: "If your Cargo Hold has 3 or more cards in it"
    given:
      p1:
        hand:
          - {as: porter, cost: 0, power: 5000, text: "[On Play] Stow 2.\n[Laden] This Character gains [Rush]."}
          - {as: boy, cost: 0, text: "[On Play] Stow 1."}
      p2:
        Cargo Hold: 4
    steps:
      - play: porter
      - illegal: {attack: porter}
      - play: boy
      - attack: porter
      - expect:
          p1: {Cargo Hold: 3, deck: 17, trash: 0}
          p2: {Cargo Hold: 4, life: 3}

  # Named markers

  - name: "A counter is spent in place of a K.O., until there is none"
    given:
      p1:
        characters: [{as: raider, power: 5000}]
      p2:
        characters:
          - {as: turtle, power: 3000, rested: true, markers: {Shell: 1, Moss: 2}, text: "If this Character would be K.O.'d, you may remove a Shell counter from it instead."}
    steps:
      - {attack: raider, target: turtle}
      - expect:
          turtle: {zone: characters, markers: {Shell: 0, Moss: 2}}
      - {attack: p1.leader, target: turtle}
      - expect:
          p2: {characters: 0, trash: [turtle]}

  - name: "Removing all counters of a name draws that many"
    given:
      p1:
        stage:
          as: bank
          category: stage
          markers: {Coin: 2, Debt: 1}
          text: |
            [End of Your Turn] Place a Coin marker on this Stage.
            [Activate: Main] Remove all Coin counters from this Stage, then draw that many cards.
    steps:
      - end_turn: true
      - end_turn: true
      - activate: bank
      - expect:
          bank: {markers: {Coin: 0, Debt: 1}}
          p1: {hand: 4}
      - activate: bank
      - expect:
          p1: {hand: 4, deck: 16}

  - name: "Counters go on each opposing Character in full, and weaken each by its own count"
    given:
      p1:
        hand:
          - as: squid
            cost: 0
            power: 4000
            text: |
              [On Play] Put 2 Ink counters on each of your opponent's Characters.
              Each of your opponent's Characters gets -1000 power for each Ink counter on it.
        characters: [{as: stained, power: 4000, markers: {Ink: 1}}]
      p2:
        characters: [{as: fresh, power: 6000}, {as: blotted, power: 6000, markers: {Ink: 1}}]
    steps:
      - play: squid
      - expect:
          fresh: {power: 4000, markers: {Ink: 2}}
          blotted: {power: 3000, markers: {Ink: 3}}
          stained: {power: 4000, markers: {Ink: 1}}
          p2.leader: {power: 5000, markers: {Ink: 0}}

  - name: "Counters moved to the Leader are doubled once in the game"
    given:
      p1:
        leader:
          markers: {Fame: 1}
          text: "[Activate: Main] [Once Per Game] Double the Fame counters on this Leader."
        characters:
          - {as: herald, markers: {Fame: 2, Scar: 1}, text: "[Activate: Main] You may rest this Character: Move all Fame counters from this Character onto your Leader."}
    steps:
      - activate: herald
      - activate: p1.leader
      - end_turn: true
      - end_turn: true
      - illegal: {activate: p1.leader}
      - expect:
          p1.leader: {markers: {Fame: 6, Scar: 0}}
          herald: {markers: {Fame: 0, Scar: 1}}

  - name: "A countdown goes off when its last counter is gone, and not before"
    given:
      p1:
        hand:
          - as: keg
            category: stage
            cost: 0
            text: |
              [On Play] Put two Fuse counters on this Stage.
              [End of Your Turn] Remove 1 Fuse counter from this Stage. Then, if it has no Fuse counters on it, K.O. all of your opponent's Characters with a cost of 3 or less.
      p2:
        characters: [{as: rat, cost: 3}, {as: ox, cost: 4}]
    steps:
      - play: keg
      - end_turn: true
      - end_turn: true
      - expect:
          keg: {markers: {Fuse: 1}}
          p2: {characters: [rat, ox]}
      - end_turn: true
      - expect:
          keg: {markers: {Fuse: 0}}
          p2: {characters: [ox], trash: [rat]}

  - name: "A cost of DON!!, and of counters on the Leader, needs both"
    given:
      p1:
        leader: {markers: {Wind: 3}}
        don: {active: 3}
        characters:
          - {as: rigger, markers: {Wind: 2}, text: "[Activate: Main] You may rest 1 of your DON!! cards and remove 2 Wind counters from your Leader: Rest up to 1 of your opponent's Characters that has no Wind counters on it."}
      p2:
        characters: [{as: kite, markers: {Wind: 1}}, {as: barge}]
    steps:
      - {activate: rigger, pick: [barge], not_offered: [kite]}
      - illegal: {activate: rigger}
      - expect:
          p1.leader: {markers: {Wind: 1}}
          rigger: {markers: {Wind: 2}}
          barge: {rested: true}
          kite: {rested: false}
          p1: {don: {active: 2, rested: 1}}

  # Tokens

  - name: "A token's On Play works, and a token returned to hand is noticed and then gone"
    tokens:
      - {name: Petrel, category: character, cost: 1, power: 1000, types: [Bird], text: "[On Play] Draw 1 card."}
    given:
      p1:
        leader: {text: "Whenever one of your Characters leaves the field, put 1 Feather counter on this Leader."}
        hand:
          - {as: whistle, category: event, cost: 0, text: "[Main] Create a [Petrel] token."}
          - {as: recall, category: event, cost: 0, text: "[Main] Return up to 1 of your Characters to the owner's hand."}
    steps:
      - play: whistle
      - expect:
          p1: {hand: 2, deck: 19, tokens: {Petrel: 1}}
      - {play: recall, pick: [p1.Petrel]}
      - expect:
          p1.leader: {markers: {Feather: 1}}
          p1: {hand: 1, characters: 0, trash: [whistle, recall]}

  - name: "Tokens count as cards played this turn"
    tokens:
      - {name: Swab, category: character, cost: 0, power: 1000, types: [Crew]}
    given:
      p1:
        characters: [{as: purser, text: "[Activate: Main] If you have played 3 or more cards this turn, draw 1 card."}]
        hand: [{as: crimp, cost: 0, text: "[On Play] Play two [Swab] tokens."}]
    steps:
      - activate: purser
      - expect:
          p1: {deck: 20}
      - play: crimp
      - activate: purser
      - expect:
          p1: {deck: 19, tokens: {Swab: 2}}
      - end_turn: true
      - end_turn: true
      - activate: purser
      - expect:
          p1: {deck: 18}

  - name: "A token made by a Trigger belongs to the defender, and blocks the next attack"
    tokens:
      - {name: Buoy, category: character, cost: 0, power: 1000, text: "[Blocker]\n[On K.O.] Draw 1 card."}
    given:
      p1:
        characters: [{as: raider, power: 5000}]
      p2:
        life: [{as: flare, category: event, text: "[Trigger] Create 1 [Buoy] token."}, 3]
    steps:
      - attack: p1.leader
      - expect:
          p2: {life: 3, hand: 0, tokens: {Buoy: 1}, trash: [flare]}
      - {attack: raider, block: p2.Buoy}
      - expect:
          p1: {hand: 0, characters: [raider]}
          p2: {life: 3, hand: 1, characters: 0, trash: [flare]}

  - name: "A token that would be the sixth Character makes room, with no K.O."
    given:
      p1:
        characters: [{as: veteran}, {as: retiree, text: "[On K.O.] Draw 2 cards."}, 3]
        hand: [{as: kiln, category: event, cost: 0, text: "[Main] Create a {Golem} type Character token named [Clay Guard] with 4000 power and [Blocker]."}]
    steps:
      - {play: kiln, pick: [retiree]}
      - expect:
          p1.Clay Guard: {power: 4000, has: [Blocker]}
          veteran: {zone: characters}
          p1: {characters: 5, hand: 0, trash: [kiln, retiree]}

  - name: "Only a token pays a cost that asks for one, and it does not stay in the trash"
    tokens:
      - {name: Ration, category: character, cost: 0, power: 0, types: [Food]}
    given:
      p1:
        characters: [{as: mate, types: [Food]}]
        hand:
          - as: glutton
            cost: 0
            power: 3000
            text: |
              [On Play] Play 1 [Ration] token.
              [Activate: Main] You may trash 1 of your Character tokens: This Character permanently gains +2000 power.
    steps:
      - play: glutton
      - {activate: glutton, not_offered: [mate]}
      - illegal: {activate: glutton}
      - end_turn: true
      - expect:
          glutton: {power: 5000}
          p1: {characters: [mate, glutton], trash: 0}

  - name: "A token that the opponent is made to play is theirs, and so is the 'you' on it"
    tokens:
      - {name: Bilge Rat, category: character, cost: 0, power: 0, text: "[End of Your Turn] Trash 1 card from the top of your deck."}
    given:
      p1:
        hand: [{as: piper, cost: 0, text: "[On Play] Your opponent creates 2 [Bilge Rat] tokens."}]
    steps:
      - play: piper
      - end_turn: true
      - expect:
          p1: {characters: [piper], trash: 0}
          p2: {tokens: {Bilge Rat: 2}, trash: 0}
      - end_turn: true
      - expect:
          p1: {trash: 0}
          p2: {trash: 2, deck: 17}

  # Cards under cards

  - name: "Cards put beneath a Character are spent in place of a K.O. by effect, but not in battle"
    given:
      p1:
        hand: [{as: shot, category: event, cost: 0, text: "[Main] K.O. up to 1 of your opponent's Characters."}]
      p2:
        characters:
          - as: crab
            power: 2000
            rested: true
            under: 2
            text: |
              This Character gains +1000 power for every card beneath it.
              If this Character would be K.O.'d by an effect, you may trash 1 card from underneath it instead.
    steps:
      - expect:
          crab: {power: 4000}
      - {play: shot, pick: [crab]}
      - expect:
          crab: {zone: characters, under: 1, power: 3000}
          p2: {trash: 1}
      - {attack: p1.leader, target: crab}
      - expect:
          p2: {characters: 0, trash: 3}

  - name: "A Character tucked under a Stage loses its counters, and is played anew from there"
    given:
      p1:
        characters: [{as: sleeper, cost: 5, power: 5000, rested: true, markers: {Wound: 2}, text: "[On Play] Draw 1 card."}]
        stage:
          as: bunk
          category: stage
          text: |
            [Activate: Main] Put 1 of your Characters underneath this Stage.
            [Activate: Main] You may rest this Stage: Play up to 1 Character card from under this Stage.
    steps:
      - {activate: bunk, pick: [sleeper]}
      - expect:
          sleeper: {zone: under}
          p1: {characters: 0, hand: 0}
      - {activate: bunk, ability: 2, pick: [sleeper]}
      - illegal: {attack: sleeper}
      - expect:
          sleeper: {zone: characters, rested: false, markers: {Wound: 0}}
          bunk: {under: 0}
          p1: {hand: 1}

  - name: "A Character has the effects of the cards under it only while they are there"
    given:
      p1:
        trash: [{as: master, power: 9000, text: "[Double Attack]\n[When Attacking] Draw 1 card."}]
        characters:
          - as: medium
            power: 5000
            text: |
              This Character has all the effects of the cards under it.
              [Activate: Main] Place up to 1 Character card from your trash under this Character.
              [End of Your Turn] Trash all cards under this Character.
    steps:
      - {activate: medium, pick: [master]}
      - attack: medium
      - expect:
          medium: {power: 5000, under: 1, has: [Double Attack]}
          p1: {hand: 1, trash: 0}
          p2: {life: 2}
      - end_turn: true
      - expect:
          medium: {under: 0, lacks: [Double Attack]}
          p1: {trash: [master]}

  - name: "A jailed Character goes to its owner's trash, with no K.O., when the Stage is replaced"
    given:
      p1:
        hand:
          - {as: brig, category: stage, cost: 0, text: "[On Play] Place your opponent's lowest-cost Character under this Stage."}
          - {as: inn, category: stage, cost: 0}
      p2:
        characters: [{as: boss, cost: 6}, {as: urchin, cost: 2, don: 1, text: "[On K.O.] Draw 1 card."}]
    steps:
      - {play: brig, not_offered: [boss]}
      - expect:
          brig: {under: 1}
          p2: {characters: [boss], don: {given: 0, rested: 1}}
      - play: inn
      - expect:
          p1: {trash: [brig]}
          p2: {trash: [urchin], hand: 0}

  # Attachments

  - name: "Two attachments that grant a quoted ability make it work twice, for the host alone"
    given:
      p1:
        characters: [{as: scout}, {as: sailor}]
        hand:
          - {as: glass, name: Brass Spyglass, category: event, cost: 0, text: "[Main] Attach this Event to one of your Characters.\nThe equipped Character has \"[When Attacking] Put a Chart counter on this Character.\""}
          - {as: spare, name: Brass Spyglass, category: event, cost: 0, text: "[Main] Attach this Event to one of your Characters.\nThe equipped Character has \"[When Attacking] Put a Chart counter on this Character.\""}
    steps:
      - {play: glass, pick: [scout]}
      - {play: spare, pick: [scout]}
      - attack: sailor
      - attack: scout
      - expect:
          scout: {under: 2, markers: {Chart: 2}}
          sailor: {markers: {Chart: 0}}
          p1: {trash: 0}

  - name: "A Character attaches itself to another, leaves the Character area, and is trashed with its host"
    given:
      p1:
        characters:
          - as: blade
            text: |
              [Activate: Main] Attach this Character to 1 of your other Characters.
              The Character this card is attached to gains +3000 power.
          - {as: fencer, power: 2000}
        hand: [{as: recall, category: event, cost: 0, text: "[Main] Return up to 1 of your Characters to the owner's hand."}]
    steps:
      - {activate: blade, pick: [fencer]}
      - attack: fencer
      - expect:
          fencer: {power: 5000, under: 1}
          p1: {characters: [fencer]}
          p2: {life: 3}
      - {play: recall, pick: [fencer], not_offered: [blade]}
      - expect:
          p1: {hand: [fencer], trash: [recall, blade]}

  - name: "An attachment on an opposing Character stops it attacking and takes its Blocker"
    given:
      p1:
        hand:
          - as: irons
            category: event
            cost: 0
            text: |
              [Main] Attach this card to an opponent's Character with a cost of 4 or less.
              The attached Character loses [Blocker] and cannot attack.
      p2:
        characters:
          - {as: guard, cost: 4, power: 6000, text: "[Blocker]"}
          - {as: giant, cost: 5, power: 6000}
    steps:
      - {play: irons, pick: [guard], not_offered: [giant]}
      - illegal: {attack: p1.leader, block: guard}
      - end_turn: true
      - illegal: {attack: guard}
      - attack: giant
      - expect:
          guard: {under: 1, lacks: [Blocker]}
          p1: {life: 3, trash: 0}

  - name: "A Counter Event attaches to the Leader, wins that battle and stays"
    given:
      p1:
        characters: [{as: raider, power: 5000}, {as: brute, power: 6000}]
      p2:
        hand: [{as: plate, category: event, cost: 0, text: "[Counter] Attach this card to your Leader.\n[Opponent's Turn] The attached Leader gains +1000 power."}]
    steps:
      - {attack: raider, counter: [plate]}
      - attack: p1.leader
      - expect:
          p2.leader: {power: 6000, under: 1}
          p2: {life: 4, trash: 0}
      - attack: brute
      - end_turn: true
      - expect:
          p2.leader: {power: 5000, under: 1}
          p2: {life: 3}

  # Granted abilities

  - name: "An On K.O. granted to an opposing Character makes its own player discard"
    given:
      p1:
        hand:
          - {as: hex, category: event, cost: 0, text: "[Main] Until the end of this turn, up to 1 of your opponent's Characters gains \"[On K.O.] Trash 1 card from your hand.\""}
          - {as: keepsake}
      p2:
        characters: [{as: victim, rested: true}]
        hand: [{as: letter}]
    steps:
      - {play: hex, pick: [victim]}
      - {attack: p1.leader, target: victim}
      - expect:
          p1: {hand: [keepsake], trash: [hex]}
          p2: {hand: 0, trash: [victim, letter]}

  - name: "A granted Once Per Turn ability is each Character's own, and only for those with the counter"
    given:
      p1:
        stage:
          as: guild
          category: stage
          text: |
            Your Characters with a Badge counter on them have "[Activate: Main] [Once Per Turn] Draw 1 card."
        characters:
          - {as: clerk, markers: {Badge: 2}}
          - {as: scribe, markers: {Badge: 1}}
          - {as: outsider}
    steps:
      - activate: clerk
      - illegal: {activate: clerk}
      - activate: scribe
      - illegal: {activate: outsider}
      - expect:
          p1: {hand: 2}

  - name: "A keyword that is printed and also granted twice is had once"
    keywords:
      Notch: "[When Attacking] Put 1 Kill counter on this Character."
    given:
      p1:
        leader: {text: "Each of your {Hunter} type Characters has [Notch]."}
        stage: {as: lodge, category: stage, text: "Your {Hunter} type Characters gain [Notch]."}
        characters:
          - {as: elder, types: [Hunter], text: "[Notch]"}
          - {as: pupil, types: [Hunter]}
          - {as: cook}
    steps:
      - attack: elder
      - attack: pupil
      - attack: cook
      - expect:
          elder: {markers: {Kill: 1}}
          pupil: {markers: {Kill: 1}}
          cook: {markers: {Kill: 0}, lacks: [Notch]}

  # Copies

  - name: "A copy of a transformed Character takes the side that is up"
    given:
      p1:
        characters:
          - {as: mirror, name: Mirror Eel, text: "[Activate: Main] Choose 1 of your opponent's Characters. This Character becomes a copy of that Character until end of turn."}
      p2:
        characters:
          - {as: mate}
          - {as: monk, name: Quiet Monk, power: 2000, flipped: true, text: "[Blocker]", back: {name: Storm Monk, power: 7000, text: "[Banish]"}}
    steps:
      - {activate: mirror, pick: [monk]}
      - attack: mirror
      - expect:
          mirror: {name: Storm Monk, power: 7000, has: [Banish], lacks: [Blocker]}
          p2: {life: 3, hand: 0, trash: 1}
      - end_turn: true
      - expect:
          mirror: {name: Mirror Eel, power: 1000, lacks: [Banish]}

  - name: "A copy reads its own counters with the copied text, and does not get the On Play"
    given:
      p1:
        characters:
          - {as: dummy, markers: {Rage: 1}}
          - {as: bull, name: Red Bullock, power: 3000, markers: {Rage: 4}, text: "[On Play] Draw 2 cards.\nThis Character has +1000 power per Rage counter on it."}
        hand: [{as: mask, category: event, cost: 0, text: "[Main] Up to 1 of your Characters becomes a copy of your Character with the highest power during this turn."}]
    steps:
      - {play: mask, pick: [dummy]}
      - expect:
          dummy: {name: Red Bullock, power: 4000, markers: {Rage: 1}}
          bull: {power: 7000}
          p1: {hand: 0}

  - name: "A lasting copy of a card in the trash is itself again after leaving play"
    given:
      p1:
        trash: [{as: hero, name: Old Commodore, cost: 7, power: 8000, text: "[Blocker]"}]
        hand:
          - {as: actor, name: Understudy, cost: 0, text: "[On Play] You may have this Character become a copy of a Character card in your trash for the rest of the game."}
          - {as: recall, category: event, cost: 0, text: "[Main] Return up to 1 of your Characters to the owner's hand."}
    steps:
      - {play: actor, pick: [hero]}
      - end_turn: true
      - end_turn: true
      - expect:
          actor: {name: Old Commodore, cost: 7, power: 8000, has: [Blocker]}
          hero: {zone: trash}
      - {play: recall, pick: [actor]}
      - {play: actor, decline: [actor]}
      - expect:
          actor: {zone: characters, name: Understudy, cost: 0, power: 1000, lacks: [Blocker]}

  # Control

  - name: "A Character borrowed for the turn needs Rush to attack, keeps its counters and goes back"
    given:
      p1:
        hand: [{as: song, category: event, cost: 0, text: "[Main] Gain control of up to 1 of your opponent's Characters until the end of this turn. Set that Character as active. It gains [Rush] during this turn."}]
      p2:
        characters: [{as: rower, power: 5000, rested: true, markers: {Oath: 2}}]
    steps:
      - {play: song, pick: [rower]}
      - attack: rower
      - expect:
          rower: {controller: p1, markers: {Oath: 2}}
          p2: {life: 3, characters: 0}
      - end_turn: true
      - expect:
          rower: {zone: characters, controller: p2, markers: {Oath: 2}, lacks: [Rush]}
          p1: {characters: 0}

  - name: "Control of a marked Character lasts while its captor remains on the field"
    given:
      p1:
        hand:
          - {as: siren, cost: 0, text: "[On Play] Take control of up to 1 of your opponent's Characters that has a Charm counter on it for as long as this Character remains on the field."}
          - {as: recall, category: event, cost: 0, text: "[Main] Return up to 1 of your Characters to the owner's hand."}
      p2:
        characters: [{as: smitten, markers: {Charm: 1}}, {as: deaf}]
    steps:
      - {play: siren, pick: [smitten], not_offered: [deaf]}
      - end_turn: true
      - end_turn: true
      - expect:
          smitten: {controller: p1}
      - {play: recall, pick: [siren]}
      - expect:
          smitten: {controller: p2, markers: {Charm: 1}}
          p1: {characters: 0}
          p2: {characters: [smitten, deaf]}

  - name: "A card that the opponent is made to play works for them, and falls into its owner's trash"
    given:
      p1:
        hand:
          - as: spy
            cost: 8
            text: |
              [Activate: Main] If this card is in your hand, your opponent plays this card rested.
              [On Play] Trash 2 cards from the top of your deck.
    steps:
      - activate: spy
      - expect:
          spy: {zone: characters, controller: p2, rested: true}
          p1: {hand: 0, deck: 20}
          p2: {deck: 18, trash: 2}
      - {attack: p1.leader, target: spy}
      - expect:
          p1: {trash: [spy]}
          p2: {characters: 0, trash: 2}

  - name: "An exchange of the weakest for the strongest leaves the newcomer unable to attack"
    given:
      p1:
        characters: [{as: ace, power: 9000}, {as: runt, power: 1000, markers: {Debt: 1}}]
        hand: [{as: swindle, category: event, cost: 0, text: "[Main] Exchange control of your Character with the lowest power and your opponent's Character with the highest power."}]
      p2:
        characters: [{as: page, power: 2000}, {as: champion, power: 7000}]
    steps:
      - play: swindle
      - illegal: {attack: champion}
      - expect:
          runt: {controller: p2, markers: {Debt: 1}}
          p1: {characters: [ace, champion]}
          p2: {characters: [page, runt]}

  - name: "A card raised from the opponent's trash gains a quoted ability, and sinks into its owner's deck"
    given:
      p1:
        hand:
          - as: rite
            category: event
            cost: 0
            text: |
              [Main] Play up to 1 Character card with a cost of 4 or less from your opponent's trash under your control. That Character gains "[End of Your Turn] Place this Character at the bottom of the owner's deck." for the rest of the game.
      p2:
        trash: [{as: drowned, cost: 4, text: "[On Play] Draw 1 card."}, {as: titan, cost: 5}]
    steps:
      - {play: rite, pick: [drowned], not_offered: [titan]}
      - expect:
          p1: {characters: [drowned], hand: 1}
          p2: {hand: 0}
      - end_turn: true
      - expect:
          p1: {characters: 0, deck: 19}
          p2: {deck: 20, deck_bottom: [drowned], trash: [titan]}

  # Two sides

  - name: "A Leader pays counters to turn over, keeps the rest, and turns back to its front"
    given:
      p1:
        leader:
          name: Pilot Isaura
          markers: {Tide: 3}
          text: "[Activate: Main] You may remove 2 Tide counters from this Leader: Turn this Leader over."
          back: {name: Isaura of the Flood, power: 7000, text: "[End of Your Turn] Transform this Leader."}
    steps:
      - activate: p1.leader
      - expect:
          p1.leader: {flipped: true, name: Isaura of the Flood, power: 7000, markers: {Tide: 1}}
      - end_turn: true
      - end_turn: true
      - illegal: {activate: p1.leader}
      - expect:
          p1.leader: {flipped: false, name: Pilot Isaura, power: 5000, markers: {Tide: 1}}

  - name: "A Character transforms in place of a K.O., keeping its state and the card under it"
    given:
      p1:
        characters: [{as: raider, power: 6000}, {as: brute, power: 6000}]
      p2:
        characters:
          - as: knight
            power: 2000
            rested: true
            under: [{as: relic}]
            text: "If this Character would be K.O.'d, transform it instead."
            back: {name: Barnacle Knight, power: 6000}
    steps:
      - {attack: raider, target: knight}
      - {attack: p1.leader, target: knight}
      - expect:
          knight: {zone: characters, flipped: true, rested: true, power: 6000, under: 1}
          p2: {trash: 0}
      - {attack: brute, target: knight}
      - expect:
          p2: {characters: 0, trash: [knight, relic]}

  - name: "A coin flip may flip the attacker, who keeps its DON!! and fights with its back"
    given:
      p1:
        characters:
          - {as: lucky, power: 2000, don: 1, text: "[DON!! x1] [When Attacking] Toss a coin. If it lands on heads, flip this Character.", back: {name: Lucky Devil, power: 4000}}
          - {as: jinxed, power: 2000, don: 1, text: "[DON!! x1] [When Attacking] Toss a coin. If it lands on heads, flip this Character.", back: {name: Poor Devil, power: 4000}}
    steps:
      - {attack: jinxed, rolls: [tails]}
      - {attack: lucky, rolls: [heads]}
      - expect:
          jinxed: {flipped: false, power: 3000}
          lucky: {flipped: true, power: 5000, don: 1, rested: true}
          p2: {life: 3}

  # Own zones and cards out of play

  - name: "A Character goes to an own zone in place of a K.O., and plays itself from there"
    zones: [Locker]
    given:
      p2:
        characters:
          - as: diver
            cost: 6
            rested: true
            markers: {Air: 2}
            text: |
              If this Character would be K.O.'d, put it into your Locker instead.
              At the start of your turn, if this card is in your Locker, play it.
              [On K.O.] Draw 2 cards.
    steps:
      - {attack: p1.leader, target: diver}
      - expect:
          p1: {Locker: 0}
          p2: {Locker: [diver], trash: 0, hand: 0}
      - end_turn: true
      - illegal: {attack: diver}
      - expect:
          diver: {zone: characters, markers: {Air: 0}}
          p2: {Locker: 0, hand: 1}

  - name: "A stolen Character sent to an own zone goes to its owner's"
    zones: [Locker]
    given:
      p1:
        hand:
          - {as: bribe, category: event, cost: 0, text: "[Main] Take control of 1 of your opponent's Characters."}
          - {as: plank, category: event, cost: 0, text: "[Main] You may place 1 of your Characters in its owner's Locker: Draw 2 cards."}
      p2:
        characters: [{as: dupe, text: "[On K.O.] Draw 1 card."}]
    steps:
      - {play: bribe, pick: [dupe]}
      - {play: plank, pick: [dupe]}
      - expect:
          p1: {Locker: 0, characters: 0, hand: 2}
          p2: {Locker: [dupe], trash: 0, hand: 0}

  - name: "A card removes itself from the game out of the trash to make a token, and cannot from the hand"
    tokens:
      - {name: Echo, category: character, cost: 0, power: 3000}
    given:
      p1:
        trash: [{as: spent, text: "[Activate: Main] You may remove this card in your trash from the game: Create an [Echo] token."}]
        hand: [{as: held, text: "[Activate: Main] You may remove this card in your trash from the game: Create an [Echo] token."}]
    steps:
      - illegal: {activate: held}
      - activate: spent
      - illegal: {activate: spent}
      - expect:
          spent: {zone: removed}
          p1: {trash: 0, hand: [held], tokens: {Echo: 1}}

  - name: "A label picks the card that may be played out of an own zone"
    zones: [Dry Dock]
    keywords:
      Seaworthy: ""
    given:
      p1:
        Dry Dock: [{as: hulk, cost: 2}, {as: sloop, cost: 5, text: "[Seaworthy]\n[On Play] Draw 1 card."}]
        hand: [{as: launch, category: event, cost: 0, text: "[Main] Play up to 1 [Seaworthy] Character card from your Dry Dock."}]
      p2:
        Dry Dock: [{as: theirs, text: "[Seaworthy]"}]
    steps:
      - {play: launch, pick: [sloop], not_offered: [hulk, theirs]}
      - expect:
          p1: {characters: [sloop], Dry Dock: [hulk], hand: 1}
          p2: {Dry Dock: [theirs]}

  - name: "Counters are another price for a card, if all of them are there"
    given:
      p1:
        leader: {markers: {Favor: 5}}
        don: {active: 1}
        hand:
          - {as: patron, cost: 7, text: "Rather than pay this card's cost, you may play it from your hand by removing 3 Favor counters from your Leader."}
          - {as: matron, cost: 7, text: "Rather than pay this card's cost, you may play it from your hand by removing 3 Favor counters from your Leader."}
    steps:
      - play: patron
      - illegal: {play: matron}
      - expect:
          p1.leader: {markers: {Favor: 2}}
          patron: {cost: 7}
          p1: {characters: [patron], hand: [matron], don: {active: 1, rested: 0}}

  - name: "A standing effect works from the trash only, while a set's condition holds"
    keywords:
      Cornered: "If you have fewer Life cards than your opponent"
    given:
      p1:
        life: 3
        trash: [{as: ancestor, text: "[Cornered] While this card is in your trash, your Leader gains +1000 power."}]
        hand: [{as: heir, text: "[Cornered] While this card is in your trash, your Leader gains +1000 power."}]
        characters: [{as: uncle, text: "[Cornered] While this card is in your trash, your Leader gains +1000 power."}]
    steps:
      - expect:
          p1.leader: {power: 6000}
          p2.leader: {power: 5000}
      - attack: p1.leader
      - expect:
          p1.leader: {power: 5000}
          p2: {life: 3}

  - name: "A card in the defender's hand trashes itself to negate an attack"
    given:
      p1:
        characters: [{as: raider, power: 8000}]
      p2:
        hand: [{as: decoy, cost: 5, text: "[On Your Opponent's Attack] You may trash this card from your hand: Negate that attack."}]
    steps:
      - attack: raider
      - expect:
          raider: {rested: true}
          p2: {life: 4, hand: 0, trash: [decoy]}
      - attack: p1.leader
      - expect:
          p2: {life: 3}

  # Chance

  - name: "Half a die's result, rounded down, becomes counters"
    given:
      p1:
        stage: {as: table, category: stage, text: "[Activate: Main] [Twice Per Turn] Roll a six-sided die. Put a number of Chip counters on this Stage equal to half the result."}
    steps:
      - {activate: table, rolls: [5]}
      - expect:
          table: {markers: {Chip: 2}}
      - {activate: table, rolls: [1]}
      - illegal: {activate: table}
      - expect:
          table: {markers: {Chip: 2}}

  - name: "An even roll ends the battle, and an odd roll does not"
    given:
      p1:
        characters: [{as: raider, power: 7000}]
      p2:
        leader: {text: "[On Your Opponent's Attack] Roll a die. If the result is even, end the battle."}
    steps:
      - {attack: raider, rolls: [4]}
      - expect:
          raider: {rested: true}
          p2: {life: 4}
      - {attack: p1.leader, rolls: [3]}
      - expect:
          p2: {life: 3}

  - name: "An action keyword rolls a twenty-sided die, and is an event whatever comes up"
    keywords:
      Gamble: "Roll a 20-sided die. If you roll 15 or higher, draw 2 cards. Otherwise, trash the top card of your deck."
    given:
      p1:
        leader: {text: "Every time you Gamble, place 1 Luck marker on this Leader."}
        characters: [{as: sharp, text: "[Activate: Main] Gamble."}]
    steps:
      - {activate: sharp, rolls: [14]}
      - expect:
          p1: {hand: 0, trash: 1}
      - {activate: sharp, rolls: [15]}
      - expect:
          p1.leader: {markers: {Luck: 2}}
          p1: {hand: 2, trash: 1, deck: 17}

  - name: "A random card of the opponent's hand goes under a Character, and then to its owner's trash"
    given:
      p1:
        hand:
          - {as: magpie, cost: 0, text: "[On Play] Place a random card from your opponent's hand under this Character."}
          - {as: recall, category: event, cost: 0, text: "[Main] Return up to 1 of your Characters to the owner's hand."}
      p2:
        hand: [{as: ring}, {as: spoon}, {as: button}]
    steps:
      - {play: magpie, not_offered: [ring, spoon, button]}
      - expect:
          magpie: {under: 1}
          p2: {hand: 2, trash: 0}
      - {play: recall, pick: [magpie]}
      - expect:
          p1: {hand: [magpie], trash: [recall]}
          p2: {hand: 2, trash: 1}

  - name: "An own zone goes to the bottom of the deck in a random order, and as many are drawn from the top"
    zones: [Logbook]
    given:
      p1:
        Logbook: [{as: monday}, {as: tuesday}]
        deck: [{as: first}, {as: second}, {as: third}, 17]
        hand: [{as: rewrite, category: event, cost: 0, text: "[Main] Put all cards in your Logbook on the bottom of your deck in a random order. Then, draw that many cards."}]
      p2:
        Logbook: 3
    steps:
      - play: rewrite
      - expect:
          monday: {zone: deck}
          tuesday: {zone: deck}
          p1: {Logbook: 0, hand: [first, second], deck: 20, deck_top: [third]}
          p2: {Logbook: 3}

  # Extremes and arithmetic

  - name: "The opponent breaks a tie for the highest cost, and that Character is removed from the game"
    given:
      p1:
        characters: [{as: mine, cost: 9}]
        hand: [{as: exile, category: event, cost: 0, text: "[Main] Your opponent chooses 1 of their Characters with the highest cost and removes it from the game."}]
      p2:
        characters:
          - {as: squire, cost: 5}
          - {as: duke, cost: 6}
          - {as: upstart, cost: 3, text: "This Character gains +3 cost.\n[On K.O.] Draw 1 card."}
    steps:
      - {play: exile, pick: [upstart], not_offered: [squire, mine]}
      - expect:
          upstart: {zone: removed}
          p1: {characters: [mine]}
          p2: {characters: [squire, duke], trash: 0, hand: 0}

  - name: "The Character with the most counters is K.O.'d, counting one name only"
    given:
      p1:
        hand: [{as: warrant, category: event, cost: 0, text: "[Main] K.O. the Character your opponent controls with the most Bounty counters on it."}]
        characters: [{as: mine, markers: {Bounty: 9}}]
      p2:
        characters:
          - {as: petty, markers: {Bounty: 1, Scar: 5}}
          - {as: wanted, markers: {Bounty: 3}}
          - {as: honest}
    steps:
      - {play: warrant, not_offered: [petty, honest, mine]}
      - expect:
          p1: {characters: [mine]}
          p2: {characters: [petty, honest], trash: [wanted]}

  - name: "Tokens number the difference in Life, and cards drawn one fewer than the tokens"
    tokens:
      - {name: Rebel, category: character, cost: 0, power: 2000}
    given:
      p1:
        life: 2
        characters: [{as: mate}]
        hand:
          - {as: rising, category: event, cost: 0, text: "[Main] Play a number of [Rebel] tokens equal to the difference between your number of Life cards and your opponent's."}
          - {as: levy, category: event, cost: 0, text: "[Main] Draw cards equal to the number of [Rebel] tokens you control minus 1."}
      p2:
        life: 5
    steps:
      - play: rising
      - play: levy
      - expect:
          p1: {tokens: {Rebel: 3}, characters: 4, hand: 2, deck: 18}

  - name: "A cost limit is twice the cards under a Character plus one"
    given:
      p1:
        characters:
          - {as: gunner, under: 2, text: "[When Attacking] K.O. up to 1 of your opponent's Characters whose cost is no more than 1 plus twice the number of cards under this Character."}
      p2:
        characters: [{as: brig, cost: 5}, {as: frigate, cost: 6}]
    steps:
      - {attack: gunner, pick: [brig], not_offered: [frigate]}
      - expect:
          gunner: {under: 2}
          p2: {characters: [frigate], trash: [brig], life: 4}

  - name: "A Character transforms only in a turn in which it attacked twice"
    given:
      p1:
        characters:
          - as: dervish
            power: 5000
            text: |
              [Activate: Main] [Once Per Game] Set this Character as active.
              [End of Your Turn] If this Character has attacked twice this turn, transform it.
            back: {name: Waterspout, power: 8000}
      p2:
        life: 5
    steps:
      - attack: dervish
      - attack: p1.leader
      - end_turn: true
      - end_turn: true
      - expect:
          dervish: {flipped: false}
      - attack: dervish
      - activate: dervish
      - attack: dervish
      - end_turn: true
      - expect:
          dervish: {flipped: true, power: 8000}
          p2: {life: 1}

  - name: "A set's timing is the second card played in a turn, and a token can be that card"
    keywords:
      Encore: "When you play your second card in a turn"
    tokens:
      - {name: Fan, category: character, cost: 0, power: 1000}
    given:
      p1:
        leader: {text: "[Encore] Draw 1 card."}
        stage: {as: hall, category: stage, text: "[Activate: Main] Play a [Fan] token."}
        hand: [{as: opener, cost: 0}]
    steps:
      - play: opener
      - expect:
          p1: {hand: 0}
      - activate: hall
      - expect:
          p1: {hand: 1}
      - activate: hall
      - expect:
          p1: {hand: 1, tokens: {Fan: 2}}

  # Declaring

  - name: "A named card puts counters on every opposing Character of that name"
    given:
      p1:
        characters: [{as: mine, name: Dock Thug}]
        hand: [{as: poster, category: event, cost: 0, text: "[Main] Name a card. Put 2 Bounty counters on each of your opponent's Characters with that name."}]
      p2:
        characters: [{as: left, name: Dock Thug}, {as: right, name: Dock Thug}, {as: boss, name: Dock Boss}]
    steps:
      - {play: poster, declare: Dock Thug}
      - expect:
          left: {markers: {Bounty: 2}}
          right: {markers: {Bounty: 2}}
          boss: {markers: {Bounty: 0}}
          mine: {markers: {Bounty: 0}}

  - name: "A right guess of the category sends the top card to an own zone, and a wrong one to the trash"
    zones: [Trove]
    given:
      p1:
        characters:
          - {as: augur, text: "[Activate: Main] [Twice Per Turn] Declare a card category, then reveal the top card of your deck. If it is of the declared category, place it in your Trove. Otherwise, trash it."}
        deck: [{as: omen, category: event}, {as: sailor}, 18]
    steps:
      - {activate: augur, declare: event}
      - {activate: augur, declare: event}
      - illegal: {activate: augur}
      - expect:
          p1: {Trove: [omen], trash: [sailor], deck: 18, hand: 0}

  - name: "An attacker cannot be blocked by Characters of a declared colour"
    given:
      p1:
        characters:
          - {as: smuggler, power: 5000, text: "[When Attacking] Declare a colour. This Character can't be blocked by Characters of that colour during this battle."}
      p2:
        characters:
          - {as: teal, colors: [green, blue], power: 6000, text: "[Blocker]"}
          - {as: ruby, colors: [red], power: 6000, text: "[Blocker]"}
    steps:
      - illegal: {attack: smuggler, declare: blue, block: teal}
      - {attack: smuggler, declare: blue, block: ruby}
      - {attack: p1.leader, block: teal}
      - expect:
          teal: {rested: true}
          ruby: {rested: true}
          p2: {life: 4}

  # Durations, limits, options, battles and turns

  - name: "A chosen type gains power until the source leaves the field"
    given:
      p1:
        characters: [{as: angler, types: [Fisher], power: 3000}, {as: smith, types: [Artisan], power: 3000}]
        hand:
          - {as: banner, category: stage, cost: 0, text: "[On Play] Choose a type. Until this Stage leaves the field, all of your Characters of the chosen type gain +2000 power."}
          - {as: inn, category: stage, cost: 0}
    steps:
      - {play: banner, declare: Fisher}
      - end_turn: true
      - end_turn: true
      - expect:
          angler: {power: 5000}
          smith: {power: 3000}
      - play: inn
      - expect:
          angler: {power: 3000}

  - name: "A counter buys power for the battle under way, and an unused 'for one battle' ends with the turn"
    given:
      p1:
        characters: [{as: raider, power: 6000}, {as: idler, power: 3000}]
        hand: [{as: grog, category: event, cost: 0, text: "[Main] Up to 1 of your Characters gets +3000 power for one battle."}]
      p2:
        leader:
          markers: {Guard: 1}
          text: "[On Your Opponent's Attack] You may remove 1 Guard counter from this Leader: This Leader gains +2000 power for 1 battle."
    steps:
      - {play: grog, pick: [idler]}
      - attack: raider
        before_damage: {p2.leader: {power: 7000}}
      - expect:
          p2.leader: {power: 5000, markers: {Guard: 0}}
          p2: {life: 4}
      - end_turn: true
      - end_turn: true
      - attack: idler
        before_damage: {idler: {power: 3000}}
      - expect:
          p2: {life: 4}

  - name: "Two of three options happen in printed order, so the new token gets a counter"
    tokens:
      - {name: Sprout, category: character, cost: 0, power: 1000}
    given:
      p1:
        characters: [{as: gardener}]
        hand:
          - as: spring
            category: event
            cost: 0
            text: |
              [Main] Choose 2 of the following:
              • Create a [Sprout] token.
              • Your opponent skips their next Draw Phase.
              • Put a Growth counter on each of your Characters.
    steps:
      - {play: spring, option: [3, 1]}
      - end_turn: true
      - expect:
          p1.Sprout: {markers: {Growth: 1}}
          gardener: {markers: {Growth: 1}}
          p2: {hand: 1}

  - name: "Counters on the Leader turn one option into both, one of which skips your own draw"
    given:
      p1:
        leader: {markers: {Greed: 1}}
        stage:
          as: lender
          category: stage
          text: |
            [Activate: Main] Choose one. If your Leader has at least 2 Greed counters on it, you may choose both instead:
            • Put 1 Greed counter on your Leader.
            • Draw 2 cards. Skip your next Draw Phase.
    steps:
      - {activate: lender, option: 1}
      - expect:
          p1.leader: {markers: {Greed: 2}}
          p1: {hand: 0}
      - {activate: lender, option: [1, 2]}
      - end_turn: true
      - end_turn: true
      - expect:
          p1.leader: {markers: {Greed: 3}}
          p1: {hand: 2, don: {active: 2}}
          p2: {hand: 1}
      - end_turn: true
      - end_turn: true
      - expect:
          p1: {hand: 3}

  - name: "A Character with a counter must attack if able, so the turn cannot end before it has"
    given:
      p1:
        characters: [{as: hothead, power: 5000, markers: {Fury: 1}}, {as: stoic, power: 5000}]
        hand: [{as: recruit, cost: 0, text: "[On Play] Put a Fury counter on this Character."}]
      p2:
        characters: [{as: heckler, text: "Your opponent's Characters with a Fury counter on them must attack each turn if able."}]
    steps:
      - play: recruit
      - illegal: {end_turn: true}
      - attack: hothead
      - end_turn: true
      - expect:
          stoic: {rested: false}
          recruit: {rested: false, markers: {Fury: 1}}
          p2: {life: 3, hand: 2}
