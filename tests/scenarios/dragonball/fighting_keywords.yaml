# Keywords that change attacks, and what can be done to a card.
game: dragonball
scenarios:
  - name: Alliance rests allies that cover its colours, and no others
    given:
      p1:
        battle:
          - {as: chief, text: "[Alliance Red/Green] This card gets +10000 power for the battle."}
          - {as: both, colors: [red, green]}
          - {as: stranger, colors: [blue]}
    steps:
      - {attack: chief, pick: [both], not_offered: [stranger, chief], before_damage: {chief: {power: 15000}}}
      - expect: {both: {rested: true}, p2: {life: 7}}

  - name: Alliance does nothing while a colour is missing
    given:
      p1:
        battle: [{as: chief, text: "[Alliance Red/Green] Draw 1 card."}, {as: ally, colors: [red]}]
    steps:
      - attack: chief
      - expect: {ally: {rested: false}, p1: {hand: 0}}

  - name: Aegis is for the Defense Step, and readies two energy at most
    given:
      p1:
        battle: [{as: own, text: "[Aegis Red/Blue]"}]
        hand: [{colors: [red, blue]}]
      p2:
        battle: [{as: ward, text: "[Aegis Red/Blue]"}]
        hand: [{as: r, colors: [red]}, {as: g, colors: [green]}, {as: b, colors: [blue]}]
        energy: [{as: e1, rested: true}, {as: e2, rested: true}, {rested: true}]
    steps:
      - illegal: {activate: own, skill: Aegis}
      - illegal: {attack: p1.leader, offense: [{activate: own, skill: Aegis}]}
      - {attack: own, defense: [{activate: ward, skill: Aegis}], pick: [e1, e2], not_offered: [g]}
      - expect: {p2: {hand: [g], energy: {active: 2, rested: 1}}}

  - name: Arrival takes one combo card of both colours, in the Defense Step too
    given:
      p2:
        hand:
          - {as: cavalry, cost: 9, text: "[Arrival Blue/Green] (1)"}
          - {as: help, colors: [blue, green], combo_power: 1000}
        energy: 1
    steps:
      - illegal: {attack: p1.leader, defense: [{activate: cavalry, skill: Arrival}]}
      - {attack: p1.leader, defense: [help, {activate: cavalry}]}
      - expect: {cavalry: {zone: battle}, p2: {life: 8, energy: {rested: 1}}}

  - name: Barrier stops the opponent's choice, but not one's own, nor a skill that does not choose
    given:
      p1:
        battle:
          - {as: mine, text: "[Barrier]\n[Activate: Main] Choose up to 1 Battle Card and it gets +1000 power for the turn."}
          - {text: "[Permanent] Your opponent's Battle Cards get -1000 power."}
          - {as: sweeper, text: "[Activate: Main] Choose all of your opponent's Battle Cards and KO them."}
          - {as: piercer, text: "[Activate: Main] Choose up to 1 of your opponent's Battle Cards, ignoring [Barrier], and KO it."}
      p2: {battle: [{as: theirs, text: "[Barrier]"}]}
    steps:
      - {activate: mine, pick: [mine], not_offered: [theirs]}
      - activate: sweeper
      - expect: {mine: {power: 6000}, theirs: {zone: battle, power: 4000}}
      - {activate: piercer, pick: [theirs]}
      - expect: {theirs: {zone: drop}}

  - name: A Blocker guards another card, and its own skill for being attacked goes off
    given:
      p2:
        battle:
          - {as: sleeper, rested: true}
          - {as: wall, power: 20000, text: "[Blocker]\n[Auto] When this card is attacked, draw 1 card."}
    steps:
      - {attack: p1.leader, target: sleeper, block: wall}
      - expect: {wall: {rested: true}, p2: {battle: 2, hand: 1}}

  - name: A Blocker that a counter plays is too late for that attack
    given:
      p1: {battle: [{as: second, power: 10000}]}
      p2: {hand: [{as: wall, cost: 0, power: 20000, text: "[Blocker]\n[Counter: Attack] Play this card."}]}
    steps:
      - illegal: {attack: p1.leader, counter: [wall], block: wall}
      - {attack: p1.leader, counter: [wall]}
      - {attack: second, block: wall}
      - expect: {p2: {life: 7}}

  - name: Critical drops every life card of the attack, but not those of a skill
    given:
      p1:
        leader: {text: "[Critical][Double Strike]\n[Activate: Main] Deal 1 damage to your opponent."}
    steps:
      - attack: p1.leader
      - activate: p1.leader
      - expect: {p2: {life: 5, drop: 2, hand: 1}}

  - name: Deflect keeps a card from the counter to its play
    given:
      p1: {hand: [{as: slick, cost: 0, text: "[Deflect]"}]}
      p2: {hand: [{as: snare, category: extra, cost: 0, text: "[Counter: Play] The Battle Card played is played in Rest Mode. Then, draw 1 card."}]}
    steps:
      - {play: slick, counter: [snare]}
      - expect: {slick: {zone: battle, rested: false}, p2: {hand: 1}}

  - name: Double Strike is one damage event
    given:
      p1: {leader: {text: "[Double Strike]"}}
      p2: {battle: [{text: "[Auto] When you take damage, draw 1 card."}]}
    steps:
      - attack: p1.leader
      - expect: {p2: {life: 6, deck: 19}}

  - name: Triple Strike takes three markers
    given:
      p1: {leader: {text: "[Triple Strike]"}}
      p2: {unison: {as: idol, markers: 5}}
    steps:
      - {attack: p1.leader, target: idol}
      - expect: {idol: {markers: 2}}

  - name: Quadruple Strike is not added to a lesser Strike
    given:
      p1: {leader: {text: "[Double Strike][Quadruple Strike]"}}
    steps:
      - attack: p1.leader
      - expect: {p2: {life: 4}}

  - name: Victory Strike wins by damage, and a blocked one does not
    given:
      p1: {leader: {text: "[Victory Strike][Dual Attack]"}}
      p2: {battle: [{as: wall, text: "[Blocker]"}]}
    steps:
      - {attack: p1.leader, block: wall}
      - expect: {winner: none}
      - attack: p1.leader
      - expect: {winner: p1}

  - name: Dual Attack readies after a negated attack, and again next turn
    given:
      p1: {battle: [{as: quick, text: "[Dual Attack]"}]}
      p2: {hand: [{as: halt, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack."}]}
    steps:
      - {attack: quick, counter: [halt]}
      - attack: quick
      - illegal: {attack: quick}
      - end_turn: true
      - end_turn: true
      - attack: quick
      - expect: {quick: {rested: false}}

  - name: Triple Attack gives three attacks, even beside Dual Attack
    given:
      p1: {leader: {text: "[Dual Attack][Triple Attack]"}}
    steps:
      - attack: p1.leader
      - attack: p1.leader
      - attack: p1.leader
      - expect: {p1.leader: {rested: true}, p2: {life: 5}}

  - name: Indestructible withstands Revenge and the Warp, but not its own player's cost
    given:
      p1:
        battle:
          - {as: rock, text: "[Indestructible]"}
          - {as: priest, text: "[Activate: Main] Choose 1 of your Battle Cards and place it in your Drop Area: Draw 1 card."}
      p2:
        battle: [{as: spite, rested: true, power: 9000, text: "[Revenge]"}]
        hand: [{as: rift, category: extra, cost: 0, text: "[Activate: Battle] Choose up to 1 of your opponent's Battle Cards and send it to its owner's Warp."}]
    steps:
      - {attack: rock, target: spite, defense: [{activate: rift}], pick: [rock]}
      - expect: {rock: {zone: battle}}
      - {activate: priest, pick: [rock]}
      - expect: {rock: {zone: drop}}

  - name: Revenge follows a block, and spares a Leader
    given:
      p1: {battle: [{as: brute, power: 30000}]}
      p2: {battle: [{as: one, text: "[Blocker][Revenge]"}, {as: two, text: "[Blocker][Revenge]"}]}
    steps:
      - {attack: p1.leader, block: one}
      - {attack: brute, block: two}
      - expect: {p1.leader: {zone: leader}, p1: {drop: [brute]}, p2: {drop: [one, two]}}

  - name: Revive answers a KO by a skill, and is then off for the turn
    given:
      p1: {battle: [{as: gun, text: "[Activate: Main] Choose 1 of your opponent's Battle Cards and KO it."}]}
      p2:
        battle: [{as: bird, text: "[Revive Red/Green]"}]
        hand: [{as: r, colors: [red]}, {as: g, colors: [green]}, {colors: [red, green]}]
    steps:
      - {activate: gun, pick: [[r, g]]}
      - expect: {bird: {zone: battle, lacks: [Revive]}, p2: {drop: [r, g]}}
      - activate: gun
      - expect: {bird: {zone: drop}, p2: {hand: 1}}

  - name: A Servant is stronger, and only a skill readies it
    given:
      p2:
        battle: [{as: thrall, rested: true, text: "[Servant]\n[Activate: Main] Switch this card to Active Mode."}]
    steps:
      - end_turn: true
      - expect: {thrall: {power: 15000, rested: true}}
      - activate: thrall
      - expect: {thrall: {rested: false}}

  - name: An Ultimate card is removed when it leaves play, even by way of a combo
    given:
      p1:
        battle: [{as: fielded, combo_power: 5000, text: "[Ultimate]"}]
        hand: [{as: held, combo_power: 5000, text: "[Ultimate]"}]
      p2: {battle: [{as: victim, rested: true, text: "[Ultimate]\n[Auto] When this card is KO'd, draw 1 card."}]}
    steps:
      - {attack: p1.leader, target: victim, offense: [fielded, held]}
      - expect: {fielded: {zone: removed}, held: {zone: drop}, victim: {zone: removed}}

  - name: An Ultimate Extra is removed after use
    given:
      p1: {hand: [{as: finale, category: extra, cost: 0, text: "[Ultimate]\n[Activate: Main] Draw 1 card."}]}
    steps:
      - activate: finale
      - expect: {finale: {zone: removed}, p1: {hand: 1}}

  - name: Unique forbids a namesake, by a skill too
    given:
      p1:
        battle: [{name: King, text: "[Unique]"}]
        hand:
          - {as: twin, name: King, cost: 0, text: "[Activate: Main] Play this card from your hand."}
          - {as: other, cost: 0}
    steps:
      - illegal: {play: twin}
      - activate: twin
      - play: other
      - expect: {twin: {zone: hand}}

  - name: When a Unique card joins its namesake, one of them stays
    given:
      p1:
        battle: [{as: old, name: King}]
        hand: [{as: new, name: King, cost: 0, text: "[Unique]"}]
    steps:
      - {play: new, pick: [new]}
      - expect: {p1: {battle: [new], drop: [old]}}
