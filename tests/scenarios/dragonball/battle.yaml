# The five steps of a battle.
game: dragonball
scenarios:
  - name: "Declare: an active card attacks a Leader, a Unison or a rested Battle Card"
    given:
      p1: {battle: [{as: a}, {as: b}, {as: tired, rested: true}]}
      p2: {unison: {as: idol, markers: 2}, battle: [{as: up}, {as: down, rested: true}]}
    steps:
      - illegal: {attack: tired}
      - illegal: {attack: a, target: up}
      - {attack: a, target: down}
      - {attack: b, target: idol}
      - expect: {a: {rested: true}, down: {zone: drop}, idol: {markers: 1}}

  - name: "Declare: the counter comes before the attacker's skill"
    given:
      p1: {battle: [{as: thief, text: "[Auto] When this card attacks, your opponent chooses 1 card in their hand and places it in their Drop Area."}]}
      p2: {hand: [{as: study, category: extra, cost: 0, text: "[Counter: Attack] Draw 1 card."}], deck: [{as: drawn}, 9]}
    steps:
      - {attack: thief, counter: [study]}
      - expect: {p2: {drop: [study, drawn]}}

  - name: "Declare: the attacker's skill comes before a block"
    given:
      p1: {leader: {text: "[Auto] When this card attacks, choose 1 of your opponent's Battle Cards and switch it to Rest Mode."}}
      p2: {battle: [{as: wall, text: "[Blocker]"}]}
    steps:
      - illegal: {attack: p1.leader, block: wall}

  - name: "Declare: a negated attack goes straight to its end, where skills still go off"
    given:
      p1: {leader: {text: "[Auto] When this card attacks, at the end of the battle, draw 1 card."}}
      p2:
        hand: [{as: halt, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack."}, {as: help, combo_power: 5000}]
        battle: [{as: wall, text: "[Blocker]"}]
    steps:
      - illegal: {attack: p1.leader, counter: [halt], block: wall}
      - illegal: {attack: p1.leader, counter: [halt], defense: [help]}
      - {attack: p1.leader, counter: [halt]}
      - expect: {p1: {hand: 1}, p2: {life: 8}}

  - name: "Offense Step: a checkpoint follows each combo"
    given:
      p1:
        hand: [{as: first, combo_power: 1000, text: "[Auto] When you combo with this card, draw 1 card."}]
        deck: [{as: second, combo_power: 2000}, 9]
    steps:
      - {attack: p1.leader, offense: [first, second], before_damage: {p1.leader: {power: 13000}}}

  - name: "Offense Step: if the guard card leaves, there is no Defense Step"
    given:
      p1: {leader: {text: "[Activate: Battle] Choose 1 of your opponent's Battle Cards and KO it."}}
      p2: {battle: [{as: prey, rested: true}], hand: [{as: help, combo_power: 5000}]}
    steps:
      - illegal: {attack: p1.leader, target: prey, offense: [{activate: p1.leader}], defense: [help]}
      - {attack: p1.leader, target: prey, offense: [{activate: p1.leader}]}
      - expect: {p2: {life: 8, drop: [prey]}}

  - name: "Defense Step: the defender has the last word, and a card in play can combo"
    given:
      p1: {hand: [{as: push, combo_power: 5000}]}
      p2:
        battle: [{as: guard, combo_power: 10000, combo_cost: 1, under: [{as: low}]}]
        energy: 1
    steps:
      - attack: p1.leader
        offense: [push]
        defense: [guard]
        before_damage: {p2.leader: {power: 20000}, low: {zone: drop}}
      - expect: {p2: {life: 8, energy: {rested: 1}}}

  - name: "Defense Step: there is none for a Unison"
    given:
      p2: {unison: {as: idol}, hand: [{as: help, combo_power: 10000}]}
    steps:
      - illegal: {attack: p1.leader, target: idol, defense: [help]}

  - name: "Damage Step: equal power wins, and less harms nobody"
    given:
      p1: {battle: [{as: short, power: 9999}]}
      p2: {life: [{as: top}, 7]}
    steps:
      - attack: short
      - expect: {short: {zone: battle}, p2: {life: 8}}
      - attack: p1.leader
      - expect: {p2: {hand: [top]}}

  - name: "Battle End Step: one combo card is kept, and the rest are dropped before skills resolve"
    given:
      p1:
        leader: {text: "[Auto] When this card attacks, at the end of the battle, choose up to 1 card in your Drop Area and add it to your hand."}
        hand: [{as: kept, combo_power: 1000}, {as: back, combo_power: 1000}]
    steps:
      - {attack: p1.leader, offense: [kept, back], z_energy: [kept], pick: [back], not_offered: [kept]}
      - expect: {p1: {z_energy: [kept], hand: [back], combo: 0}}

  - name: "Battle End Step: effects for the battle expire"
    given:
      p1: {leader: {text: "[Activate: Battle] This card gets +5000 power and [Critical] for the battle."}}
    steps:
      - {attack: p1.leader, offense: [{activate: p1.leader}], before_damage: {p1.leader: {power: 15000}}}
      - expect: {p1.leader: {power: 10000, lacks: [Critical]}, p2: {drop: 1}}
