# Keywords that put a card into play, or flip a Leader.
game: dragonball
scenarios:
  - name: Awaken flips though its text does not say so, and only from the front
    given:
      p1:
        leader: {text: "[Awaken] When your life is at 4 or less: Draw 1 card.", back: {name: Risen, power: 15000}}
        life: 4
    steps:
      - {activate: p1.leader, skill: Awaken}
      - expect: {p1.leader: {flipped: true, power: 15000}, p1: {hand: 1}}
      - illegal: {activate: p1.leader, skill: Awaken}

  - name: A Leader that awakens while it attacks goes on attacking
    given:
      p1:
        leader: {power: 5000, text: "[Awaken] When your life is at 8 or less: Flip this card over.", back: {power: 15000, text: "[Critical]"}}
    steps:
      - {attack: p1.leader, offense: [{activate: p1.leader, skill: Awaken}]}
      - expect: {p2: {life: 7, drop: 1}}

  - name: "Awaken: Surge tucks its cost under the Leader, and counts as Awaken"
    given:
      p1:
        leader:
          text: "[Awaken: Surge] Choose 1 red card in your hand and place it under this card: Draw 1 card."
          back: {power: 15000}
        hand: [{as: fuel, colors: [red]}]
    steps:
      - expect: {p1.leader: {has: [Awaken]}}
      - {activate: p1.leader, skill: "Awaken: Surge"}
      - expect: {p1.leader: {flipped: true, under: 1}, fuel: {zone: under}}

  - name: Wish flips on its own condition, in a battle too
    given:
      p2:
        leader: {text: "[Wish] When there are 2 or more [Dragon Ball] cards in your Drop Area: Draw 1 card.", back: {power: 15000}}
        drop: [{text: "[Dragon Ball]"}, 3]
        hand: [{as: orb, category: extra, cost: 0, text: "[Dragon Ball]\n[Activate: Battle] Draw 1 card."}]
    steps:
      - illegal: {attack: p1.leader, defense: [{activate: p2.leader, skill: Wish}]}
      - {attack: p1.leader, defense: [{activate: orb}, {activate: p2.leader, skill: Wish}]}
      - expect: {p2.leader: {flipped: true}, p2: {life: 8}}

  - name: Z-Awaken works once a turn, on a Leader that is no Z-Leader
    given:
      p1:
        leader: {as: first, characters: [Ash], flipped: true}
        z_energy: 2
        z_deck:
          - {as: one, category: z-leader, z_cost: 1, power: 20000, characters: [Ash], text: "[Z-Awaken] <Ash>\n[Activate: Main] Remove this card from the game."}
          - {as: two, category: z-leader, z_cost: 1, power: 25000, characters: [Ash], text: "[Z-Awaken] <Ash>"}
    steps:
      - illegal: {play: one}
      - {activate: one, skill: Z-Awaken}
      - expect: {p1.leader: {power: 20000}, first: {zone: under}, p1: {z_energy: 1}}
      - attack: p1.leader
      - activate: p1.leader
      - expect: {one: {zone: removed}, first: {zone: leader, flipped: true, rested: true}}
      - illegal: {activate: two, skill: Z-Awaken}
      - end_turn: true
      - {attack: p2.leader, defense: [{activate: two, skill: Z-Awaken}]}
      - expect: {p1.leader: {power: 25000}, p1: {life: 8}}

  - name: Z-Stack tucks no more than its number
    given:
      p1:
        z_deck:
          - {as: host, cost: 0, text: "[Z-Stack 2] Red Battle Card."}
          - {as: a, colors: [red]}
          - {as: b, colors: [red]}
          - {as: c, colors: [blue]}
    steps:
      - {play: host, pick: [a, b], not_offered: [c]}
      - expect: {host: {under: 2}, p1: {z_deck: [c]}}

  - name: Evolve is a play, and takes over the cards beneath
    given:
      p1:
        battle: [{as: cub, characters: [Wolf], under: 1}]
        hand: [{as: wolf, cost: 9, text: "[Evolve] (1): <Wolf>\n[Auto] When you play this card, draw 1 card."}]
        energy: 1
    steps:
      - illegal: {attack: p1.leader, offense: [{activate: wolf, skill: Evolve}]}
      - {activate: wolf, skill: Evolve, pick: [cub]}
      - expect: {wolf: {zone: battle, under: 2}, p1: {hand: 1, energy: {rested: 1}}}

  - name: A card whose base is gone by the time it evolves goes to the Drop
    given:
      p1:
        battle: [{as: cub, characters: [Wolf]}]
        hand: [{as: wolf, text: "[Evolve] (1): <Wolf>"}]
        energy: 1
      p2: {hand: [{as: trap, category: extra, cost: 0, text: "[Counter: Play] Choose 1 of your opponent's Battle Cards and KO it."}]}
    steps:
      - {activate: wolf, skill: Evolve, counter: [trap]}
      - expect: {p1: {battle: 0, drop: [cub, wolf]}}

  - name: EX-Evolve stacks, and counts as Evolve
    given:
      p1:
        battle: [{as: cub, characters: [Wolf], rested: true}]
        hand: [{as: wolf, text: "[EX-Evolve] (1): <Wolf>"}]
        energy: 1
    steps:
      - {activate: wolf, skill: EX-Evolve}
      - expect: {wolf: {under: 1, rested: true, has: [Evolve]}}

  - name: Xeno-Evolve warps the old card, whose lower cards go to the Drop
    given:
      p1:
        battle: [{as: cub, characters: [Wolf], rested: true, under: [{as: low}]}]
        hand: [{as: wolf, text: "[Xeno-Evolve] (1): <Wolf>"}]
        energy: 1
    steps:
      - {activate: wolf, skill: Xeno-Evolve}
      - expect: {wolf: {zone: battle, under: 0, rested: false}, p1: {warp: [cub], drop: [low]}}

  - name: Union-Fusion offers only a pair of equal power
    given:
      p1:
        hand:
          - {as: fused, text: "[Union-Fusion] (1): <Sun> and <Moon>"}
          - {as: weak, characters: [Sun], power: 1000}
          - {as: sun, characters: [Sun]}
          - {as: moon, characters: [Moon]}
        energy: 1
    steps:
      - {activate: fused, skill: Union-Fusion, not_offered: [weak]}
      - expect: {fused: {zone: battle, has: [Union]}, p1: {drop: [sun, moon]}}

  - name: Union-Potara needs two cards, even if one has both names
    given:
      p1:
        battle: [{characters: [Sun, Moon], rested: true}]
        hand:
          - {as: fused, text: "[Union-Potara] (1): <Sun> and <Moon>"}
          - {as: moon, cost: 0, characters: [Moon]}
        energy: 1
    steps:
      - illegal: {activate: fused, skill: Union-Potara}
      - play: moon
      - {activate: fused, skill: Union-Potara}
      - expect: {fused: {under: 2, rested: false}, p1: {battle: [fused]}}

  - name: Union-Absorb plays the next form on top
    given:
      p1:
        battle:
          - as: slime
            text: "[Union-Absorb] Choose 1 card in your Drop Area and place it under this card: Choose up to 1 <Ooze> in your hand and play it on top of this card."
        drop: 1
        hand: [{as: ooze, cost: 9, characters: [Ooze], text: "[Auto] When you play this card with [Union], draw 1 card."}]
    steps:
      - {activate: slime, skill: Union-Absorb, pick: [ooze]}
      - expect: {ooze: {zone: battle, under: 2}, p1: {drop: 0, hand: 1}}

  - name: Over Realm warps the Drop at once, and the card as the turn ends
    given:
      p1: {drop: 3, hand: [{as: guest, text: "[Over Realm 3]"}, {as: greedy, text: "[Over Realm 4]"}]}
    steps:
      - illegal: {activate: greedy, skill: Over Realm}
      - {activate: guest, skill: Over Realm}
      - expect: {guest: {zone: battle}, p1: {warp: 3, drop: 0}}
      - end_turn: true
      - expect: {guest: {zone: warp}}

  - name: Dark Over Realm stays, and shares its limit with Over Realm
    given:
      p1:
        drop: [{colors: [black]}, 1]
        hand:
          - {as: dark, text: "[Dark Over Realm 1]"}
          - {as: darker, text: "[Dark Over Realm 2]"}
          - {as: guest, text: "[Over Realm 1]"}
          - {as: filler, category: extra, cost: 0, text: "[Activate: Main] Draw 1 card."}
    steps:
      - illegal: {activate: darker, skill: Dark Over Realm}
      - {activate: dark, skill: Dark Over Realm}
      - activate: filler
      - illegal: {activate: guest, skill: Over Realm}
      - end_turn: true
      - expect: {dark: {zone: battle}, p1: {warp: 2}}

  - name: Wormhole allows a second Over Realm
    given:
      p1:
        battle: [{text: "[Wormhole]"}]
        drop: 1
        hand:
          - {as: one, text: "[Over Realm 1]"}
          - {as: two, text: "[Over Realm 1]"}
          - {as: filler, category: extra, cost: 0, text: "[Activate: Main] Draw 1 card."}
    steps:
      - {activate: one, skill: Over Realm}
      - activate: filler
      - {activate: two, skill: Over Realm}
      - expect: {p1: {battle: 3}}

  - name: Swap needs its partner in hand
    given:
      p1:
        battle:
          - {as: lonely, text: "[Swap 5] (1): <<Clan>> with an energy cost of 5."}
          - {as: scout, text: "[Swap 2] (1): <<Clan>> with an energy cost of 2."}
        hand: [{as: kin, cost: 2, traits: [Clan]}]
        energy: 1
    steps:
      - illegal: {activate: lonely, skill: Swap}
      - {activate: scout, skill: Swap}
      - expect: {p1: {battle: [lonely, kin], hand: [scout]}}

  - name: Successor takes green and yellow cards that total its cost, and no other colours
    given:
      p1:
        battle:
          - {as: g, colors: [green], cost: 1}
          - {as: gy, colors: [green, yellow], cost: 3}
          - {as: gr, colors: [green, red], cost: 3}
          - {as: y, colors: [yellow], cost: 2}
        hand: [{as: heir, cost: 4, text: "[Successor] (1)"}]
        energy: 1
    steps:
      - {activate: heir, skill: Successor, not_offered: [gr, y]}
      - expect: {p1: {battle: [gr, y, heir], drop: [g, gy]}}

  - name: A Field replaces its player's other Field, and leaves a Z-Extra and the opponent's
    given:
      p1:
        battle: [{as: old, category: extra, text: "[Field]"}, {as: banner, category: z-extra}]
        hand: [{as: new, category: extra, text: "[Field]\n[Activate: Main][Once per turn] Draw 1 card."}]
        energy: 1
      p2: {battle: [{as: theirs, category: extra, text: "[Field]"}]}
    steps:
      - illegal: {activate: new}
      - {activate: new, skill: Field}
      - activate: new
      - illegal: {attack: new}
      - expect: {p1: {battle: [banner, new], drop: [old], hand: 1, energy: {rested: 1}}, theirs: {zone: battle}}

  - name: Empower carries over as many markers as its player wants
    given:
      p1:
        unison: {colors: [red], markers: 5}
        hand: [{as: heir, category: unison, text: "[Empower Red 3]"}]
        energy: 1
    steps:
      - {play: heir, x: 1, amount: 2}
      - expect: {heir: {markers: 3}}

  - name: A card of two colours pays for the one that no other card can
    given:
      p1:
        leader: {text: "[Awaken: Surge] Choose 1 red card and 1 blue card in your hand and place them under this card: Draw 1 card."}
        hand: [{colors: [red, blue]}, {colors: [red]}]
    steps:
      - {activate: p1.leader, skill: "Awaken: Surge"}
      - expect: {p1.leader: {flipped: true, under: 2}}

  - name: A flip can be what "if you do" asks about
    given:
      p1:
        leader: {text: "[Auto] When this card attacks, you may flip this card over. If you do, draw 1 card.", back: {power: 15000}}
    steps:
      - attack: p1.leader
      - expect: {p1.leader: {flipped: true}, p1: {hand: 1}}

  - name: The back of a Leader has a Dual Attack of its own
    given:
      p1: {leader: {text: "[Dual Attack]\n[Awaken] When your life is at 8 or less: Draw 1 card."}}
    steps:
      - attack: p1.leader
      - {activate: p1.leader, skill: Awaken}
      - attack: p1.leader
      - expect: {p1.leader: {rested: false}}

  - name: Empower can be declined
    given:
      p1:
        unison: {colors: [red], markers: 5}
        hand: [{as: heir, category: unison, text: "[Empower Red 3]"}]
        energy: 1
    steps:
      - {play: heir, decline: [heir]}
      - expect: {heir: {markers: 1}}
