# A designer's own mechanics, in other words than the manual's. The cards and the expectations are model-written.
game: dragonball
zones: [Reliquary]
tokens:
  - {name: Sprout, category: battle, cost: 0, power: 5000, combo_cost: 0, combo_power: 5000, traits: [Plant]}
  - {name: Bulwark, category: battle, cost: 0, power: 5000, text: "[Blocker]"}
  - {name: Cinder, category: battle, cost: 0, power: 5000, text: "[Auto] When this card is KO'd, draw 1 card."}
scenarios:
  # A set's own actions, conditions, timings and labels

  - name: "An action that places three markers is one event, and only for its player"
    keywords:
      Temper N: "Put N Heat markers on your Leader."
    given:
      p1:
        battle: [{as: smith, text: "[Auto] Whenever you Temper, draw 1 card."}]
        hand:
          - {as: bellows, category: extra, cost: 0, text: "[Activate: Main] [Temper 3]."}
          - {as: match, category: extra, cost: 0, text: "[Activate: Main] Add 1 Heat counter to your Leader."}
      p2:
        battle: [{as: rival, text: "[Auto] Whenever you Temper, draw 1 card."}]
    steps:
      - activate: bellows
      - activate: match
      - expect:
          p1.leader: {markers: {Heat: 4}}
          p2.leader: {markers: {Heat: 0}}
          p1: {hand: 1, deck: 19}
          p2: {hand: 0}

  - name: "An action used as a cost must be paid in full, and is still an event"
    keywords:
      Enshrine N: "Place N cards from your hand in your Reliquary."
    given:
      p1:
        leader: {text: "[Auto] When you Enshrine, this card gets +5000 power for the turn."}
        battle: [{as: abbot, text: "[Activate: Main] Enshrine 2: This card gains [Double Strike] for the duration of the turn."}]
        hand: [{as: bell}, {as: book}, {as: candle}]
    steps:
      - {activate: abbot, pick: [bell, candle]}
      - illegal: {activate: abbot}
      - expect:
          abbot: {has: [Double Strike]}
          p1.leader: {power: 15000}
          p1: {hand: [book], Reliquary: [bell, candle], drop: 0}

  - name: "A card answers the opponent's action with a token, once per turn"
    keywords:
      Excavate N: "Send the top N cards of your deck to your Warp."
    given:
      p1:
        battle: [{as: digger, text: "[Activate: Main][Twice per turn] Excavate 2."}]
      p2:
        battle: [{as: warden, text: "[Auto][Once per turn] When your opponent Excavates, play a Sprout Token."}]
    steps:
      - activate: digger
      - activate: digger
      - illegal: {activate: digger}
      - expect:
          p1: {warp: 4, deck: 16, battle: [digger]}
          p2: {warp: 0, battle: 2, tokens: {Sprout: 1}}

  - name: "A numbered condition counts its own player's own zone"
    keywords:
      Hoard N: "If there are N or more cards in your Reliquary"
    given:
      p1:
        Reliquary: 1
        battle:
          - {as: wyrmling, text: "[Permanent][Hoard 2] This card gets +5000 power and gains [Critical]."}
          - {as: wyrm, text: "[Permanent][Hoard 3] This card gets +10000 power."}
        hand: [{as: tribute, category: extra, cost: 0, text: "[Activate: Main] Put the top card of your deck into your Reliquary."}]
      p2:
        Reliquary: 4
    steps:
      - expect:
          wyrmling: {power: 5000, lacks: [Critical]}
      - activate: tribute
      - expect:
          wyrmling: {power: 10000, has: [Critical]}
          wyrm: {power: 5000}
          p1: {Reliquary: 2, deck: 19}

  - name: "A timing counts markers down, and the card flips when the last is gone"
    keywords:
      Dusk: "At the end of your turn"
    given:
      p1:
        battle:
          - as: cocoon
            name: Amber Cocoon
            markers: {Silk: 2}
            text: "[Auto][Dusk] Remove a Silk marker from this card. Then, if there are no Silk markers on this card, transform it."
            back: {name: Amber Moth, power: 20000}
    steps:
      - end_turn: true
      - end_turn: true
      - expect:
          cocoon: {flipped: false, markers: {Silk: 1}}
      - end_turn: true
      - expect:
          cocoon: {flipped: true, name: Amber Moth, power: 20000, markers: {Silk: 0}}

  - name: "A timing that is an event works on the opponent's turn, and only once per game"
    keywords:
      Lament: "When another of your Battle Cards is KO'd"
    given:
      p1:
        battle:
          - {as: widow, text: "[Auto][Lament][Once per game] Create 2 Sprout Tokens."}
          - {as: first, rested: true}
          - {as: second, rested: true}
      p2:
        battle: [{as: raider, power: 10000}]
    steps:
      - end_turn: true
      - {attack: raider, target: first}
      - expect:
          p1: {tokens: {Sprout: 2}}
      - end_turn: true
      - attack: second
      - end_turn: true
      - {attack: raider, target: second}
      - expect:
          p1: {battle: 3, tokens: {Sprout: 2}, drop: [first, second]}

  - name: "A label is asked for in the Drop, together with the lowest cost"
    keywords:
      Oathbound: ""
    given:
      p1:
        drop:
          - {as: peasant, cost: 1}
          - {as: squire, cost: 2, text: "[Oathbound]"}
          - {as: knight, cost: 4, text: "[Oathbound]"}
        battle: [{as: herald, text: "[Activate: Main] Switch this card to Rest Mode: Play the Battle Card with the lowest energy cost among cards with [Oathbound] in your Drop."}]
    steps:
      - {activate: herald, not_offered: [peasant, knight]}
      - expect:
          herald: {rested: true}
          p1: {battle: [herald, squire], drop: [peasant, knight]}

  - name: "Asking for a keyword and losing it, with no number, match any number"
    keywords:
      Pillage N: "[Auto] When this card attacks, draw N cards."
    given:
      p1:
        leader: {text: "[Permanent] Each of your Battle Cards that has [Pillage] gets +5000 power."}
        battle: [{as: chief, text: "[Pillage 3]\n[Critical]"}, {as: lackey, text: "[Pillage 1]"}]
      p2:
        hand: [{as: parley, category: extra, cost: 0, text: "[Counter: Attack] All of your opponent's Battle Cards lose [Pillage] until the end of the turn."}]
    steps:
      - expect:
          chief: {power: 10000}
          lackey: {power: 10000}
      - {attack: p1.leader, counter: [parley]}
      - attack: chief
      - expect:
          chief: {power: 5000, has: [Critical], lacks: [Pillage]}
          lackey: {power: 5000, lacks: [Pillage]}
          p1: {hand: 0}
          p2: {life: 7}
      - end_turn: true
      - expect:
          chief: {power: 10000, has: [Pillage]}

  - name: "Two attachments give their power twice and their keyword once"
    keywords:
      Pillage N: "[Auto] When this card attacks, draw N cards."
    given:
      p1:
        battle: [{as: bystander}, {as: corsair}]
        hand:
          - {as: hook, name: Boarding Hook, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and attach this card to it.\n[Permanent] The card this card is attached to gets +5000 power and [Pillage 1]."}
          - {as: spare, name: Boarding Hook, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and attach this card to it.\n[Permanent] The card this card is attached to gets +5000 power and [Pillage 1]."}
    steps:
      - {activate: hook, pick: [corsair]}
      - {activate: spare, pick: [corsair]}
      - attack: corsair
      - expect:
          corsair: {power: 15000, under: 2, has: [Pillage]}
          bystander: {power: 5000, lacks: [Pillage]}
          p1: {hand: 1, drop: 0}

  - name: "An ability keyword is built from a timing, a condition and an action"
    keywords:
      Dusk: "At the end of your turn"
      Outnumbered: "If your opponent has more Battle Cards in play than you"
      Sow N: "Play N Sprout Tokens."
      Overgrowth N: "[Auto][Dusk][Outnumbered] Sow N."
    given:
      p1:
        battle: [{as: druid, text: "[Overgrowth 2]"}]
      p2:
        battle: 3
    steps:
      - end_turn: true
      - expect:
          p1: {battle: 3, tokens: {Sprout: 2}}
      - end_turn: true
      - end_turn: true
      - expect:
          p1: {battle: 3, tokens: {Sprout: 2}}
          p2: {battle: 3}

  # Named markers

  - name: "Markers go to each chosen card in full, and a later KO asks for three or more"
    given:
      p1:
        hand:
          - {as: spores, category: extra, cost: 0, text: "[Activate: Main] Choose up to 2 of your opponent's Battle Cards and put 2 Blight counters on each of them."}
          - {as: harvest, category: extra, cost: 0, text: "[Activate: Main] KO all Battle Cards that have 3 or more Blight markers on them."}
        battle: [{as: mine, markers: {Blight: 3}}]
      p2:
        battle: [{as: sick, markers: {Blight: 1}}, {as: hale}, {as: chilled, markers: {Frost: 4}}]
    steps:
      - {activate: spores, pick: [sick, hale]}
      - activate: harvest
      - expect:
          mine: {zone: drop}
          hale: {markers: {Blight: 2}}
          p2: {battle: [hale, chilled], drop: [sick]}

  - name: "All markers of one name are moved, then doubled, and power follows them"
    given:
      p1:
        leader:
          markers: {Ki: 1}
          text: |
            [Permanent] For each Ki marker on this card, it gets +1000 power.
            [Activate: Main][Once per game] Double the Ki markers on this card.
        battle: [{as: donor, markers: {Ki: 2, Scar: 1}, text: "[Activate: Main] Move all Ki markers from this card onto your Leader."}]
    steps:
      - activate: donor
      - activate: p1.leader
      - illegal: {activate: p1.leader}
      - expect:
          donor: {markers: {Ki: 0, Scar: 1}}
          p1.leader: {power: 16000, markers: {Ki: 6, Scar: 0}}

  - name: "A marker is spent in place of a KO, until none is left"
    given:
      p1:
        battle: [{as: raider, power: 10000}]
      p2:
        battle: [{as: turtle, rested: true, markers: {Shell: 1}, text: "[Permanent] If this card would be KO'd, you may remove 1 Shell marker from it instead."}]
    steps:
      - {attack: raider, target: turtle}
      - expect:
          turtle: {zone: battle, markers: {Shell: 0}}
      - {attack: p1.leader, target: turtle}
      - expect:
          p2: {battle: 0, drop: [turtle]}

  - name: "Any number of markers is removed, and that many cards are drawn"
    given:
      p1:
        battle: [{as: scholar, markers: {Lore: 4, Dust: 1}, text: "[Activate: Main][Once per turn] Remove any number of Lore markers from this card, then draw that many cards."}]
    steps:
      - {activate: scholar, amount: 3}
      - illegal: {activate: scholar}
      - expect:
          scholar: {markers: {Lore: 1, Dust: 1}}
          p1: {hand: 3, deck: 17}

  - name: "A card that visits an own zone loses its markers and its permanent change"
    given:
      p1:
        battle: [{as: pilgrim, markers: {Ki: 2}, text: "[Activate: Main] This card permanently gets +5000 power."}]
        hand:
          - {as: retreat, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and send it to your Reliquary."}
          - {as: summons, category: extra, cost: 0, text: "[Activate: Main] Choose up to 1 Battle Card in your Reliquary and play it."}
    steps:
      - activate: pilgrim
      - end_turn: true
      - end_turn: true
      - expect:
          pilgrim: {power: 10000, markers: {Ki: 2}}
      - {activate: retreat, pick: [pilgrim]}
      - {activate: summons, pick: [pilgrim]}
      - expect:
          pilgrim: {zone: battle, power: 5000, markers: {Ki: 0}}
          p1: {Reliquary: 0}

  - name: "A Unison pays with its own markers for a set's action, once a turn as Unisons do"
    keywords:
      Sow N: "Play N Sprout Tokens."
    given:
      p1:
        leader: {markers: {Ki: 3}}
        unison: {as: gardener, category: unison, cost: X, power: 10000, markers: 3, text: "[-1][Activate: Main] Sow 2."}
    steps:
      - activate: gardener
      - illegal: {activate: gardener}
      - expect:
          gardener: {zone: unison, markers: 2}
          p1.leader: {markers: {Ki: 3}}
          p1: {tokens: {Sprout: 2}}

  # Tokens

  - name: "Created tokens set off play triggers and count as cards played this turn"
    given:
      p1:
        leader: {text: "[Auto] Each time you play a Battle Card, put a Growth marker on this card."}
        battle: [{as: tally, text: "[Activate: Main] Draw 1 card for each card you've played this turn."}]
        hand:
          - {as: farmer, cost: 0, text: "[Auto] When you play this card, create two Sprout Tokens."}
    steps:
      - play: farmer
      - activate: tally
      - expect:
          p1.leader: {markers: {Growth: 3}}
          p1: {hand: 3, tokens: {Sprout: 2}}
      - end_turn: true
      - end_turn: true
      - activate: tally
      - expect:
          p1: {hand: 4}

  - name: "A token KO'd as a cost sets off its own skill and reaches no pile"
    given:
      p1:
        battle:
          - as: stoker
            text: |
              [Activate: Main][Once per turn] Play 1 Cinder Token.
              [Activate: Main] KO 1 of your Cinder Tokens: This card gets +10000 power for the turn.
    steps:
      - illegal: {activate: stoker, ability: 2}
      - activate: stoker
      - {activate: stoker, ability: 2}
      - illegal: {activate: stoker, ability: 2}
      - expect:
          stoker: {power: 15000}
          p1: {battle: [stoker], hand: 1, deck: 19, drop: 0, warp: 0}

  - name: "A token described in the text blocks, and is gone after the battle"
    given:
      p1:
        hand: [{as: mason, cost: 0, text: "[Auto] When this card is played, create a 5000-power <<Golem>> Battle Card token named Rubble with [Blocker]."}]
        leader: {text: "[Auto] When one of your <<Golem>> cards leaves the Battle Area, add 1 Grudge marker to this card."}
    steps:
      - play: mason
      - end_turn: true
      - {attack: p2.leader, block: p1.Rubble}
      - expect:
          p1.leader: {markers: {Grudge: 1}}
          p1: {life: 8, battle: [mason], drop: 0}

  - name: "A die says how many tokens are played, and a token can be used in a combo"
    given:
      p1:
        hand: [{as: seeds, category: extra, cost: 0, text: "[Activate: Main] Roll a six-sided die, then play a number of Sprout Tokens equal to half the result, rounded up."}]
      p2:
        leader: {power: 15000}
    steps:
      - {activate: seeds, rolls: [5]}
      - expect:
          p1: {tokens: {Sprout: 3}}
      - attack: p1.leader
        offense: [p1.Sprout]
        before_damage: {p1.leader: {power: 15000}}
      - expect:
          p1: {tokens: {Sprout: 2}, drop: [seeds]}
          p2: {life: 7}

  - name: "A token that the opponent plays is theirs, and so is its skill"
    given:
      p1:
        hand:
          - {as: gift, category: extra, cost: 0, text: "[Activate: Main] Your opponent plays 1 Cinder Token in Rest Mode."}
    steps:
      - activate: gift
      - expect:
          p2.Cinder: {controller: p2, rested: true}
          p1: {battle: 0}
      - {attack: p1.leader, target: p2.Cinder}
      - expect:
          p1: {hand: 0}
          p2: {hand: 1, deck: 19, battle: 0, drop: 0}

  # Cards under cards, and attachments

  - name: "The strongest enemy is sealed under a card without a KO, and falls into its owner's Drop"
    given:
      p1:
        hand: [{as: jar, cost: 0, text: "[Auto] When this card is played, put the Battle Card with the most power in your opponent's Battle Area underneath this card."}]
      p2:
        battle:
          - {as: imp, power: 10000}
          - {as: demon, power: 25000, text: "[Permanent] Your Leader gets +5000 power.\n[Auto] When this card is KO'd, draw 2 cards."}
    steps:
      - {play: jar, not_offered: [imp]}
      - expect:
          jar: {under: 1}
          demon: {zone: under}
          p2.leader: {power: 10000}
      - attack: jar
      - end_turn: true
      - {attack: imp, target: jar}
      - expect:
          p1: {drop: [jar]}
          p2: {battle: [imp], drop: [demon], hand: 1}

  - name: "Cards are stacked at the end of turn, counted, and spent as a cost"
    keywords:
      Dusk: "At the end of your turn"
    given:
      p1:
        deck: [{as: acorn}, 19]
        battle:
          - as: squirrel
            under: [{as: nut}]
            text: |
              [Auto][Dusk] Place the top card of your deck under this card.
              [Permanent] This card gets +5000 power for every card beneath it.
              [Activate: Main] Place 2 cards from under this card in their owners' Drops: Deal 1 damage to your opponent.
    steps:
      - illegal: {activate: squirrel}
      - end_turn: true
      - end_turn: true
      - expect:
          squirrel: {under: 2, power: 15000}
      - activate: squirrel
      - expect:
          squirrel: {under: 0, power: 5000}
          p1: {drop: [nut, acorn]}
          p2: {life: 7}

  - name: "An evolved card has the skills of the card that it was played on"
    keywords:
      Pillage N: "[Auto] When this card attacks, draw N cards."
    given:
      p1:
        energy: {red: 1}
        battle: [{as: young, characters: [Renka], text: "[Pillage 2]\n[Critical]"}]
        hand:
          - as: elder
            cost: 5
            colors: [red]
            power: 20000
            characters: [Renka]
            text: |
              [Evolve] (Red): <Renka>
              [Permanent] This card gains the skills of every card under it.
    steps:
      - {activate: elder, skill: Evolve, pick: [young]}
      - attack: elder
      - expect:
          elder: {under: 1, power: 20000, has: [Critical, Pillage]}
          p1: {hand: 2, battle: [elder]}
          p2: {life: 7, drop: 1, hand: 0}

  - name: "A curse attached to an enemy gives it a skill whose 'you' is the enemy"
    given:
      p1:
        hand:
          - as: leech
            category: extra
            cost: 0
            text: |
              [Activate: Main] Attach this card to one of your opponent's Battle Cards.
              [Permanent] The attached card gains "[Auto] When this card attacks, place the top 2 cards of your deck in your Drop."
      p2:
        battle: [{as: clean}, {as: host}]
    steps:
      - {activate: leech, pick: [host]}
      - end_turn: true
      - attack: clean
      - attack: host
      - expect:
          p1: {drop: 0, deck: 20}
          p2: {drop: 2, deck: 17}
      - end_turn: true
      - {attack: p1.leader, target: host}
      - expect:
          p1: {drop: [leech]}
          p2: {drop: 3, battle: [clean]}

  - name: "A Battle Card equips itself from the hand to the Leader, and is not played"
    given:
      p1:
        leader: {text: "[Auto] When you play a Battle Card, draw 1 card."}
        energy: {blue: 1}
        hand:
          - as: blade
            cost: 4
            power: 20000
            text: |
              [Activate: Main](Blue): Equip this card from your hand to your Leader.
              [Permanent] The equipped Leader gains [Double Strike].
    steps:
      - expect:
          p1.leader: {lacks: [Double Strike]}
      - activate: blade
      - attack: p1.leader
      - expect:
          blade: {zone: under}
          p1.leader: {power: 10000, under: 1, has: [Double Strike]}
          p1: {hand: 0, battle: 0, energy: {active: 0, rested: 1}}
          p2: {life: 6}

  - name: "Armour goes to the Drop in place of its host, and its bonus ends"
    given:
      p1:
        battle: [{as: knight, rested: true}]
        hand:
          - as: mail
            category: extra
            cost: 0
            text: |
              [Activate: Main] Attach this card to 1 of your Battle Cards.
              [Permanent] The attached card gets +5000 power.
              [Permanent] If the attached card would be KO'd, place this card in its owner's Drop instead.
      p2:
        battle: [{as: raider, power: 15000}]
    steps:
      - {activate: mail, pick: [knight]}
      - end_turn: true
      - {attack: raider, target: knight}
      - expect:
          knight: {zone: battle, power: 5000, under: 0}
          p1: {drop: [mail]}
      - {attack: p2.leader, target: knight}
      - expect:
          p1: {drop: [mail, knight]}

  # Granted abilities

  - name: "A granted skill with a limit spends the markers of each card that gains it"
    given:
      p1:
        leader:
          markers: {Ki: 5}
          text: |
            [Permanent] Each of your <<Monk>> Battle Cards has "[Activate: Main][Once per turn] Remove 1 Ki marker from this card: Draw 1 card."
        battle:
          - {as: elder, traits: [Monk], markers: {Ki: 2}}
          - {as: junior, traits: [Monk], markers: {Ki: 1}}
          - {as: spent, traits: [Monk]}
          - {as: layman, markers: {Ki: 1}}
    steps:
      - activate: elder
      - illegal: {activate: elder}
      - activate: junior
      - illegal: {activate: spent}
      - illegal: {activate: layman}
      - expect:
          elder: {markers: {Ki: 1}}
          junior: {markers: {Ki: 0}}
          p1.leader: {markers: {Ki: 5}}
          p1: {hand: 2}

  - name: "A quoted skill gained twice for the rest of the game works twice on a later turn"
    given:
      p1:
        battle:
          - {as: pupil}
          - as: tutor
            text: |
              [Activate: Main][Twice per turn] Choose 1 of your other Battle Cards. For the rest of the game, it gains "[Auto] When this card attacks, put 1 Merit marker on this card."
    steps:
      - {activate: tutor, pick: [pupil]}
      - {activate: tutor, pick: [pupil]}
      - end_turn: true
      - end_turn: true
      - attack: tutor
      - attack: pupil
      - expect:
          pupil: {markers: {Merit: 2}}
          tutor: {markers: {Merit: 0}}

  - name: "Cards with a marker lose a keyword and gain a label, while they hold it"
    keywords:
      Exposed: ""
    given:
      p1:
        leader: {text: "[Permanent] Your opponent's Battle Cards with Crack markers on them lose [Blocker] and gain [Exposed]."}
        battle: [{as: sapper, power: 10000, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards and give it a Crack marker."}]
      p2:
        battle: [{as: gate, power: 20000, text: "[Blocker]"}, {as: tower, power: 20000, text: "[Blocker]"}]
    steps:
      - {activate: sapper, pick: [gate]}
      - illegal: {attack: sapper, block: gate}
      - {attack: sapper, block: tower}
      - expect:
          gate: {has: [Exposed], lacks: [Blocker]}
          tower: {rested: true, has: [Blocker], lacks: [Exposed]}
          p2: {life: 8}

  # Copies

  - name: "A copy takes the side that is up, and counts its own markers"
    given:
      p1:
        battle: [{as: mirror, name: Still Mirror, markers: {Rage: 1}, text: "[Activate: Main] Until the end of the turn, this card becomes a copy of one of your opponent's Battle Cards."}]
      p2:
        battle:
          - as: wolf
            name: Quiet Shepherd
            flipped: true
            markers: {Rage: 3}
            text: "[Blocker]"
            back: {name: Moon Wolf, power: 15000, text: "[Permanent] This card gets +1000 power for each Rage marker on it."}
    steps:
      - {activate: mirror, pick: [wolf]}
      - expect:
          mirror: {name: Moon Wolf, power: 16000, markers: {Rage: 1}, lacks: [Blocker]}
          wolf: {power: 18000}
      - end_turn: true
      - expect:
          mirror: {name: Still Mirror, power: 5000}

  - name: "A copy of the costliest card in the Drop takes its colour and trait, and keeps its own boost"
    given:
      p1:
        leader: {text: "[Permanent] Your green <<Dragon>> Battle Cards gain [Critical]."}
        drop:
          - {as: newt, name: Pond Newt, cost: 2, power: 30000}
          - {as: drake, name: Moss Drake, cost: 6, power: 20000, colors: [green], traits: [Dragon]}
        battle:
          - as: medium
            colors: [blue]
            text: |
              [Activate: Main] This card gets +5000 power for the turn.
              [Activate: Main] This card becomes a copy of the Battle Card with the highest energy cost in your Drop for the turn.
    steps:
      - activate: medium
      - {activate: medium, ability: 2, not_offered: [newt]}
      - illegal: {activate: medium}
      - expect:
          medium: {name: Moss Drake, cost: 6, power: 25000, has: [Critical]}
          p1: {drop: [newt, drake]}

  - name: "Tokens become copies for the turn, and other cards do not"
    given:
      p1:
        battle: [{as: bystander}, {as: oak, name: Elder Oak, power: 15000, text: "[Double Strike]"}]
        hand:
          - {as: seeds, category: extra, cost: 0, text: "[Activate: Main] Play 2 Sprout Tokens."}
          - {as: graft, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your non-token Battle Cards. Each of your tokens becomes a copy of that card for the turn."}
          - {as: census, category: extra, cost: 0, text: "[Activate: Main] Draw 1 card for each {Elder Oak} in your Battle Area."}
    steps:
      - activate: seeds
      - {activate: graft, pick: [oak]}
      - activate: census
      - expect:
          bystander: {power: 5000}
          p1: {hand: 3}
      - end_turn: true
      - expect:
          p1.Sprout: {power: 5000, lacks: [Double Strike]}
          p1: {tokens: {Sprout: 2}}

  # Control

  - name: "A marked card is borrowed for the turn, and keeps its markers both ways"
    given:
      p1:
        hand: [{as: whisper, category: extra, cost: 0, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards with a Charm marker on it, gain control of it until the end of the turn, and switch it to Active Mode."}]
      p2:
        battle: [{as: loyal}, {as: smitten, power: 15000, rested: true, markers: {Charm: 2}}]
    steps:
      - {activate: whisper, pick: [smitten], not_offered: [loyal]}
      - attack: smitten
      - expect:
          smitten: {controller: p1, markers: {Charm: 2}}
          p2: {life: 7}
      - end_turn: true
      - expect:
          smitten: {controller: p2, markers: {Charm: 2}}
          p1: {battle: 0}

  - name: "Control of the weakest enemy lasts while the thief stays in the Battle Area"
    given:
      p1:
        hand: [{as: puppeteer, cost: 0, text: "[Auto] When this card is played, take control of your opponent's Battle Card with the lowest power for as long as this card remains in your Battle Area."}]
      p2:
        battle: [{as: brute, power: 20000}, {as: page, power: 10000}, {as: maid, power: 10000}]
    steps:
      - {play: puppeteer, pick: [maid], not_offered: [brute]}
      - attack: puppeteer
      - end_turn: true
      - expect:
          maid: {controller: p1}
      - {attack: brute, target: puppeteer}
      - expect:
          p1: {battle: 0, drop: [puppeteer]}
          p2: {battle: [brute, page, maid]}

  - name: "A card raised from the opponent's Drop does its action for its new player, and goes home to hand"
    keywords:
      Sow N: "Play N Sprout Tokens."
    given:
      p1:
        drop: [{as: mine}]
        hand:
          - {as: raise, category: extra, cost: 0, text: "[Activate: Main] Choose up to 1 Battle Card with an energy cost of 3 or less in your opponent's Drop and play it in your Battle Area."}
          - {as: dismiss, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and return it to its owner's hand."}
      p2:
        drop: [{as: farmer, cost: 3, text: "[Auto] When this card is played, Sow 1."}, {as: lord, cost: 4}]
    steps:
      - {activate: raise, pick: [farmer], not_offered: [mine, lord]}
      - {activate: dismiss, pick: [farmer]}
      - expect:
          p1: {hand: 0, battle: 1, tokens: {Sprout: 1}}
          p2: {hand: [farmer], battle: 0, drop: [lord]}

  - name: "A card that the opponent is made to play burdens them at their own timing"
    keywords:
      Dusk: "At the end of your turn"
    given:
      p1:
        energy: {yellow: 1}
        hand:
          - as: pest
            cost: 5
            text: |
              [Activate: Main](Yellow): Your opponent plays this card from your hand.
              [Auto][Dusk] Place the top 2 cards of your deck in your Drop.
    steps:
      - activate: pest
      - end_turn: true
      - expect:
          pest: {zone: battle, controller: p2}
          p1: {drop: 0}
          p2: {drop: 0}
      - end_turn: true
      - expect:
          p1: {drop: 0, deck: 19}
          p2: {drop: 2, deck: 17}

  - name: "Swapped cards keep what lies under them, and change which Leader boosts them"
    given:
      p1:
        leader: {text: "[Permanent] Battle Cards you control get +5000 power."}
        battle: [{as: pawn}]
        hand: [{as: trade, category: extra, cost: 0, text: "[Activate: Main] Choose 1 of your Battle Cards and 1 of your opponent's Battle Cards, then swap control of them."}]
      p2:
        battle: [{as: guard}, {as: mule, power: 15000, under: [{as: cargo}]}]
    steps:
      - {activate: trade, pick: [pawn, mule]}
      - expect:
          pawn: {controller: p2, power: 5000}
          mule: {controller: p1, power: 20000, under: 1}
          p2: {drop: 0}

  # Two sides

  - name: "A Leader pays markers to transform, and transforming again shows its front"
    keywords:
      Dusk: "At the end of your turn"
    given:
      p1:
        leader:
          name: Hermit Oru
          markers: {Moon: 3}
          text: "[Activate: Main] Remove 2 Moon counters from this card: Transform this Leader."
          back: {name: Oru the Colossus, power: 20000, text: "[Double Strike]\n[Auto][Dusk] Transform this Leader."}
    steps:
      - activate: p1.leader
      - attack: p1.leader
      - expect:
          p1.leader: {flipped: true, power: 20000, markers: {Moon: 1}}
          p2: {life: 6}
      - end_turn: true
      - end_turn: true
      - illegal: {activate: p1.leader}
      - expect:
          p1.leader: {flipped: false, name: Hermit Oru, power: 10000, markers: {Moon: 1}, lacks: [Double Strike]}

  - name: "A card turns over in place of a KO, keeps its stack, and is not played anew"
    given:
      p1:
        battle: [{as: raider, power: 20000}, {as: brute, power: 20000}]
      p2:
        battle:
          - as: egg
            name: Ash Egg
            rested: true
            under: [{as: yolk}]
            text: "[Permanent] If this card would be KO'd, turn it over to its back side instead."
            back: {name: Ash Phoenix, power: 15000, text: "[Auto] When this card is played, draw 2 cards."}
    steps:
      - {attack: raider, target: egg}
      - expect:
          egg: {zone: battle, flipped: true, power: 15000, rested: true, under: 1}
          p2: {hand: 0, drop: 0}
      - {attack: brute, target: egg}
      - expect:
          p2: {battle: 0, drop: [egg, yolk]}

  # Own zones, and out of play

  - name: "A card hides in an own zone from the hand, and its skill there works only there"
    given:
      p1:
        hand:
          - as: idol
            cost: 6
            text: |
              [Activate: Main] Place this card from your hand into your Reliquary: Draw 1 card.
              [Permanent] While this card is in your Reliquary, your Leader gets +5000 power.
        battle: [{as: replica, text: "[Permanent] While this card is in your Reliquary, your Leader gets +5000 power."}]
    steps:
      - expect:
          p1.leader: {power: 10000}
      - activate: idol
      - illegal: {activate: idol}
      - expect:
          p1.leader: {power: 15000}
          p2.leader: {power: 10000}
          p1: {Reliquary: [idol], hand: 1, deck: 19}

  - name: "A card removes itself from the game out of the Drop for a token, and not from the hand"
    given:
      p1:
        drop: [{as: husk, text: "[Activate: Main] Remove this card in your Drop from the game: Play a Bulwark Token."}]
        hand: [{as: held, text: "[Activate: Main] Remove this card in your Drop from the game: Play a Bulwark Token."}]
    steps:
      - illegal: {activate: held}
      - activate: husk
      - illegal: {activate: husk}
      - expect:
          husk: {zone: removed}
          p1.Bulwark: {has: [Blocker]}
          p1: {drop: 0, warp: 0, hand: [held], tokens: {Bulwark: 1}}

  - name: "Markers from the Leader are another price for a card, and must all be there"
    given:
      p1:
        leader: {markers: {Soul: 5}}
        energy: {red: 1}
        hand:
          - {as: first, cost: 6, text: "[Permanent] Instead of paying this card's energy cost, you may remove 3 Soul markers from your Leader to play it from your hand."}
          - {as: second, cost: 6, text: "[Permanent] Instead of paying this card's energy cost, you may remove 3 Soul markers from your Leader to play it from your hand."}
    steps:
      - play: first
      - illegal: {play: second}
      - expect:
          p1.leader: {markers: {Soul: 2}}
          p1: {battle: [first], hand: [second], energy: {active: 1, rested: 0}}

  - name: "A card in the Drop hears an action, and comes back only once per game"
    keywords:
      Chant N: "Put N Hymn markers on your Leader."
    given:
      p1:
        battle:
          - as: cantor
            text: |
              [Activate: Main] Chant 1.
              [Activate: Main] Choose 1 of your other Battle Cards and KO it.
        drop: [{as: saint, cost: 4, text: "[Auto][Once per game] When you Chant, if this card is in your Drop, you may play it in Rest Mode."}]
    steps:
      - activate: cantor
      - expect:
          saint: {zone: battle, rested: true}
      - {activate: cantor, ability: 2, pick: [saint]}
      - end_turn: true
      - end_turn: true
      - activate: cantor
      - expect:
          saint: {zone: drop}
          p1.leader: {markers: {Hymn: 2}}

  # Chance

  - name: "The defender's coin negates one attack and not the next"
    given:
      p1:
        battle: [{as: raider, power: 15000}]
      p2:
        hand:
          - {as: lucky, category: extra, cost: 0, text: "[Counter: Attack] Toss a coin. If it comes up heads, negate the attack. Otherwise, play 1 Sprout Token."}
          - {as: unlucky, category: extra, cost: 0, text: "[Counter: Attack] Toss a coin. If it comes up heads, negate the attack. Otherwise, play 1 Sprout Token."}
    steps:
      - {attack: raider, counter: [lucky], rolls: [heads]}
      - expect:
          raider: {rested: true}
          p2: {life: 8, battle: 0}
      - {attack: p1.leader, counter: [unlucky], rolls: [tails]}
      - expect:
          p2: {life: 7, tokens: {Sprout: 1}, drop: [lucky, unlucky]}

  - name: "An action rolls a die, and an even or odd result decides what follows"
    keywords:
      Gamble: "Roll a die. If the result is even, draw 1 card. If it's odd, place the top card of your deck in your Drop."
    given:
      p1:
        leader: {text: "[Auto] When you Gamble, place a Chip marker on this card."}
        battle: [{as: shark, text: "[Activate: Main][Twice per turn] Gamble."}]
        deck: [{as: first}, {as: second}, 18]
    steps:
      - {activate: shark, rolls: [5]}
      - {activate: shark, rolls: [2]}
      - illegal: {activate: shark}
      - expect:
          p1.leader: {markers: {Chip: 2}}
          p1: {drop: [first], hand: [second], deck: 18}

  - name: "Two dice are added up as markers, and a twenty-sided die has high results"
    given:
      p1:
        battle:
          - as: oracle
            text: |
              [Activate: Main] Roll 2 dice and put a number of Fate markers on this card equal to the total.
              [Activate: Main] Roll a 20-sided die. If you rolled 15 or higher, double the number of Fate markers on this card.
    steps:
      - {activate: oracle, rolls: [2, 5]}
      - {activate: oracle, ability: 2, rolls: [14]}
      - expect:
          oracle: {markers: {Fate: 7}}
      - {activate: oracle, ability: 2, rolls: [15]}
      - expect:
          oracle: {markers: {Fate: 14}}

  - name: "Half the opponent's hand is discarded at random, and nobody chooses"
    given:
      p1:
        hand: [{as: gale, category: extra, cost: 0, text: "[Activate: Main] Your opponent discards half the cards in their hand at random."}, {as: mine}]
      p2:
        hand: [{as: one}, {as: two}, {as: three}, {as: four}, {as: five}]
    steps:
      - {activate: gale, not_offered: [one, two, three, four, five]}
      - expect:
          p1: {hand: [mine]}
          p2: {hand: 3, drop: 2}

  # Extremes and arithmetic

  - name: "The opponent breaks the tie for their highest current power"
    given:
      p1:
        battle: [{as: mine, power: 30000}]
        hand: [{as: verdict, category: extra, cost: 0, text: "[Activate: Main] Your opponent chooses 1 of their Battle Cards with the highest power among their Battle Cards and removes it from the game."}]
      p2:
        battle:
          - {as: middling, power: 15000}
          - {as: giant, power: 20000}
          - {as: berserker, power: 10000, markers: {Rage: 2}, text: "[Permanent] This card gets +5000 power per Rage marker on it.\n[Auto] When this card is KO'd, draw 1 card."}
    steps:
      - {activate: verdict, pick: [berserker], not_offered: [middling, mine]}
      - expect:
          berserker: {zone: removed}
          p2: {battle: [middling, giant], drop: 0, hand: 0}

  - name: "The difference in life becomes markers, and twice the markers minus one is a cost limit"
    given:
      p1:
        life: 5
        hand:
          - as: avenger
            cost: 0
            text: |
              [Auto] When this card is played, put X Grudge markers on it, where X is the difference between your life and your opponent's life.
              [Activate: Main] Choose up to 1 of your opponent's Battle Cards with an energy cost less than or equal to twice the number of Grudge markers on this card minus 1, and KO it.
      p2:
        battle: [{as: within, cost: 5}, {as: beyond, cost: 6}]
    steps:
      - play: avenger
      - {activate: avenger, pick: [within], not_offered: [beyond]}
      - expect:
          avenger: {markers: {Grudge: 3}}
          p2: {battle: [beyond], drop: [within]}

  - name: "A timing for the second card of a turn counts a token, and not the third card"
    keywords:
      Flurry: "When you play your second card in a turn"
    given:
      p1:
        leader: {text: "[Auto][Flurry] Draw 1 card."}
        battle: [{as: planter, text: "[Activate: Main] Play 1 Sprout Token."}]
        hand: [{as: opener, cost: 0}, {as: closer, cost: 0}]
    steps:
      - play: opener
      - expect:
          p1: {deck: 20}
      - activate: planter
      - expect:
          p1: {deck: 19}
      - play: closer
      - expect:
          p1: {deck: 19, hand: 1}

  - name: "A card flips at the end of turn only if it attacked twice that turn"
    given:
      p1:
        battle:
          - as: eager
            power: 10000
            text: "[Dual Attack]\n[Auto] At the end of your turn, if this card attacked twice this turn, flip it over."
            back: {name: Eager Champion, power: 25000}
          - as: idle
            power: 10000
            text: "[Dual Attack]\n[Auto] At the end of your turn, if this card attacked twice this turn, flip it over."
            back: {name: Idle Champion, power: 25000}
    steps:
      - attack: eager
      - attack: eager
      - attack: idle
      - end_turn: true
      - expect:
          eager: {flipped: true, power: 25000}
          idle: {flipped: false, power: 10000}
          p2: {life: 5}

  # Declaring

  - name: "A named card cannot be played by the opponent while the namer is in play"
    given:
      p1:
        hand: [{as: censor, cost: 0, text: "[Auto] When this card is played, name a card. Your opponent can't play cards with that name until this card leaves the Battle Area."}]
      p2:
        hand: [{as: banned, name: Night Courier, cost: 0}, {as: allowed, name: Day Courier, cost: 0}]
    steps:
      - {play: censor, declare: Night Courier}
      - attack: censor
      - end_turn: true
      - illegal: {play: banned}
      - play: allowed
      - {attack: p2.leader, target: censor}
      - play: banned
      - expect:
          p2: {battle: [allowed, banned]}

  - name: "A declared colour and a declared trait each mark the enemies that have it"
    given:
      p1:
        battle:
          - as: painter
            colors: [green]
            traits: [Beast]
            text: |
              [Activate: Main] Choose a color, then place 1 Paint marker on each of your opponent's Battle Cards of that color.
              [Activate: Main] Declare a special trait. Place 2 Paint markers on each of your opponent's Battle Cards with the declared special trait.
      p2:
        battle:
          - {as: frog, colors: [green], traits: [Beast]}
          - {as: elf, colors: [green, blue], traits: [Spirit]}
          - {as: fox, colors: [red], traits: [Beast]}
    steps:
      - {activate: painter, declare: green}
      - {activate: painter, ability: 2, declare: Beast}
      - expect:
          frog: {markers: {Paint: 3}}
          elf: {markers: {Paint: 1}}
          fox: {markers: {Paint: 2}}
          painter: {markers: {Paint: 0}}

  - name: "A declared category sorts revealed cards between the hand and an own zone"
    given:
      p1:
        battle: [{as: archivist, text: "[Activate: Main] Declare a card category, then reveal the top 3 cards of your deck. Add all cards of the declared category among them to your hand and place the rest in your Reliquary."}]
        deck: [{as: scroll, category: extra}, {as: soldier}, {as: tome, category: extra}, {as: deep, category: extra}, 16]
    steps:
      - {activate: archivist, declare: extra}
      - expect:
          p1: {hand: [scroll, tome], Reliquary: [soldier], deck_top: [deep]}

  # Durations and options

  - name: "A keyword and power for 1 battle wait for that card's battle, and miss its second"
    given:
      p1:
        leader: {markers: {Ki: 1}, text: "[Activate: Main] Remove 1 Ki marker from this card: Choose 1 of your Battle Cards; it gets +5000 power and [Double Strike] for one battle."}
        battle: [{as: boxer, power: 10000, text: "[Dual Attack]"}]
    steps:
      - {activate: p1.leader, pick: [boxer]}
      - attack: p1.leader
      - attack: boxer
        before_damage: {boxer: {power: 15000, has: [Double Strike]}}
      - attack: boxer
        before_damage: {boxer: {power: 10000, lacks: [Double Strike]}}
      - expect:
          p2: {life: 4}

  - name: "Two options are done in printed order, so new tokens get the markers"
    given:
      p1:
        hand:
          - as: spring
            category: extra
            cost: 0
            text: |
              [Activate: Main] Choose 2 of the following:
              ・Play 1 Sprout Token.
              ・Draw 2 cards.
              ・Put a Growth marker on each of your Battle Cards.
    steps:
      - {activate: spring, option: [3, 1]}
      - expect:
          p1.Sprout: {markers: {Growth: 1}}
          p1: {hand: 0, tokens: {Sprout: 1}}

  - name: "Markers on the Leader turn one option into both"
    given:
      p1:
        leader:
          markers: {Zen: 1}
          text: |
            [Activate: Main] Choose one. If this card has 2 or more Zen markers on it, choose both instead.
            • Draw 1 card.
            • Put 1 Zen marker on this card.
    steps:
      - {activate: p1.leader, option: 2}
      - expect:
          p1.leader: {markers: {Zen: 2}}
          p1: {hand: 0}
      - {activate: p1.leader, option: [1, 2]}
      - expect:
          p1.leader: {markers: {Zen: 3}}
          p1: {hand: 1}

  # Battles and turns

  - name: "A card that must attack cannot be blocked by tokens, and markers end its battle"
    given:
      p1:
        battle: [{as: bull, power: 20000, text: "[Permanent] This card must attack each turn if able.\n[Permanent] Tokens can't block this card."}]
        hand: [{as: gift, category: extra, cost: 0, text: "[Activate: Main] Your opponent plays a Bulwark Token."}]
      p2:
        leader: {markers: {Mist: 2}, text: "[Activate: Battle] Remove 2 Mist markers from this card: The battle ends."}
    steps:
      - activate: gift
      - illegal: {end_turn: true}
      - illegal: {attack: bull, block: p2.Bulwark}
      - {attack: bull, defense: [{activate: p2.leader}]}
      - expect:
          bull: {rested: true}
          p2.leader: {markers: {Mist: 0}}
          p2: {life: 8, tokens: {Bulwark: 1}}
      - end_turn: true
      - expect:
          p2: {hand: 1}

  - name: "A once-per-game skill skips one Charge Phase, so nothing is drawn or switched to Active Mode"
    given:
      p1:
        leader: {text: "[Activate: Main][Once per game] Skip your opponent's next Charge Phase."}
      p2:
        battle: [{as: sleeper, rested: true}]
    steps:
      - activate: p1.leader
      - end_turn: true
      - expect:
          sleeper: {rested: true}
          p2: {hand: 0, deck: 20}
      - end_turn: true
      - illegal: {activate: p1.leader}
      - end_turn: true
      - expect:
          sleeper: {rested: false}
          p1: {hand: 1}
          p2: {hand: 1, deck: 19}
