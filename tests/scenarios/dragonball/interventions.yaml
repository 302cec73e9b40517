# Skills that step in as something is about to happen, put a price on it, or wait for a rarer event.
game: dragonball
scenarios:
  - name: A card that is being charged can pay to arrive active
    given:
      p2:
        hand: [{as: seed, text: &seed "[Energy-Exhaust]\n[Permanent] When placing this card in your energy from any area, you may send 1 card from your Drop to your Warp. If you do, negate this card's [Energy-Exhaust] skill."}]
        drop: [{as: fee}]
    steps:
      - {end_turn: true, charge: seed}
      - expect: {seed: {zone: energy, rested: false, has: [Energy-Exhaust]}, fee: {zone: warp}}

  - name: It is charged all the same, and rested, if its player declines
    given:
      p2: {hand: [{as: seed, text: *seed}], drop: [{as: fee}]}
    steps:
      - {end_turn: true, charge: seed, decline: [seed]}
      - expect: {seed: {zone: energy, rested: true}, fee: {zone: drop}}

  - name: A limit on energy stops a skill half way, and then the charge
    given:
      p1:
        leader: {text: "[Permanent] You can only place up to 3 energy.\n[Activate: Main] Place the top 2 cards of your deck in your energy."}
        energy: {red: 2}
        hand: [{as: spare}]
    steps:
      - activate: p1.leader
      - expect: {p1: {energy: {active: 3}, deck: 19}}
      - end_turn: true
      - illegal: {end_turn: true, charge: spare}

  - name: A card knows whether it was revealed from the top before it fell
    given:
      p1:
        leader: {text: "[Activate: Main] Place the top card of your deck in your Drop.\n[Activate: Main] Reveal the top card of your deck and place it in your Drop.\n[Activate: Main] Place 1 red card from your deck in your Drop, then shuffle your deck."}
        deck:
          - {as: unseen, text: &lucky "[Auto] When this card is revealed from the top of your deck and placed in your Drop, play it from your Drop."}
          - {as: seen, text: *lucky}
          - {as: sought, colors: [red], text: *lucky}
          - 10
    steps:
      - {activate: p1.leader, ability: 1}
      - {activate: p1.leader, ability: 2}
      - {activate: p1.leader, ability: 3, pick: [sought]}
      - expect: {p1: {battle: [seen], drop: [unseen, sought]}}

  - name: A gain of a keyword is heard once, be it from an effect or from a Permanent
    given:
      p1:
        leader: {text: "[Auto] When one of your Battle Cards gains [Blocker], deal 1 damage to your opponent.\n[Activate: Main] Choose 1 of your Battle Cards and it gains [Blocker] for the turn."}
        battle: [{as: plain}]
        hand:
          - {as: printed, cost: 0, text: "[Blocker]"}
          - {as: moody, cost: 0, text: "[Permanent] If it's your turn, this card gains [Blocker]."}
    steps:
      - {activate: p1.leader, pick: [plain]}
      - expect: {p2: {life: 7}}
      - play: printed
      - expect: {p2: {life: 7}}
      - play: moody
      - expect: {p2: {life: 6}}

  - name: A card hears that it is chosen, but not that it is one of all
    given:
      p1:
        leader: {text: "[Activate: Main] All of your opponent's Battle Cards get -1000 power for the turn.\n[Activate: Main] Choose 1 of your opponent's Battle Cards and it gets -1000 power for the turn."}
      p2:
        battle: [{text: "[Auto] When this card is chosen by an opponent's skill, draw 1 card."}]
    steps:
      - {activate: p1.leader, ability: 1}
      - expect: {p2: {hand: 0}}
      - {activate: p1.leader, ability: 2}
      - expect: {p2: {hand: 1}}

  - name: A Counter asks whose attack it has negated
    given:
      p1:
        battle: [{as: brute}]
      p2:
        hand:
          - {as: first, category: extra, cost: 0, text: &wall "[Counter: Attack] Negate the attack. If you negated a Leader's attack with this skill, deal 1 damage to your opponent."}
          - {as: second, category: extra, cost: 0, text: *wall}
    steps:
      - {attack: brute, counter: [first]}
      - expect: {p1: {life: 8}}
      - {attack: p1.leader, counter: [second]}
      - expect: {p1: {life: 7}}

  - name: An attack whose negation is replaced goes on, and has not been negated
    given:
      p1:
        leader: {text: "[Permanent] If this card's attack would be negated, you may discard 1 card instead."}
        hand: [{as: fee}]
      p2:
        hand: [{as: first, category: extra, cost: 0, text: *wall}]
    steps:
      - {attack: p1.leader, counter: [first]}
      - expect: {p1: {life: 8, drop: [fee]}, p2: {life: 7}}

  - name: A toll on skills is paid for each, and without it none is activated
    given:
      p1:
        leader: {text: "[Activate: Main] Deal 1 damage to your opponent.\n[Auto] When this card attacks, deal 1 damage to your opponent.", power: 0}
        hand: 1
      p2:
        battle: [{text: "[Permanent] Your opponent can't activate skills unless they discard 1 card."}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}, p2: {life: 7}}
      - illegal: {activate: p1.leader}
      - attack: p1.leader
      - expect: {p2: {life: 7}}

  - name: A toll on an Auto skill can be declined, and a block pays it too
    given:
      p1:
        leader: {text: "[Auto] When this card attacks, deal 1 damage to your opponent.", power: 0}
        hand: 1
        battle: [{text: &tax "[Permanent] Your opponent can't activate skills unless they discard 1 card."}]
      p2:
        hand: 1
        battle: [{as: taxman, text: *tax}, {as: wall, text: "[Blocker]"}]
    steps:
      - {attack: p1.leader, decline: [taxman], block: wall}
      - expect: {p1: {hand: 1}, p2: {life: 8, hand: 0}}

  - name: A toll on readying energy by a skill binds the turn player, once for each skill
    given:
      p1:
        leader: {text: "[Activate: Main] For the game, if the turn player would use the skill of a Battle Card to switch energy to Active Mode, they can't switch energy to Active Mode unless they send 2 cards from their Drop to their Warp."}
        battle: [{as: pump, text: "[Activate: Main](2): Switch all of your energy to Active Mode."}]
        energy: {red: 2}
        drop: 3
    steps:
      - activate: p1.leader
      - activate: pump
      - expect: {p1: {warp: 2, energy: {active: 2}}}
      - activate: pump
      - expect: {p1: {warp: 2, energy: {active: 0}}}

  - name: Nothing is played on top of a card that forbids it, but Xeno-Evolve can warp it
    given:
      p1:
        leader: {text: "[Activate: Main] Play 1 Battle Card from your Drop on top of 1 of your Battle Cards."}
        battle: [{as: proud, characters: [Kestrel], text: "[Permanent] You can't place cards on top of this card."}]
        hand: [{as: heir, text: "[Evolve]: <Kestrel> card."}, {as: alien, text: "[Xeno-Evolve]: <Kestrel> card."}]
        drop: [{as: fallen}]
    steps:
      - illegal: {activate: heir, skill: Evolve}
      - activate: p1.leader
      - expect: {fallen: {zone: drop}}
      - {activate: alien, skill: Xeno-Evolve}
      - expect: {proud: {zone: warp}}

  - name: A card that can't evolve can still be played on top of
    given:
      p1:
        leader: {text: "[Activate: Main] Play 1 Battle Card from your Drop on top of 1 of your Battle Cards."}
        battle: [{as: proud, characters: [Kestrel], text: "[Permanent] This card can't [Evolve] into other cards."}]
        hand: [{as: heir, text: "[Evolve]: <Kestrel> card."}, {as: alien, text: "[Xeno-Evolve]: <Kestrel> card."}]
        drop: [{as: fallen}]
    steps:
      - illegal: {activate: heir, skill: Evolve}
      - illegal: {activate: alien, skill: Xeno-Evolve}
      - activate: p1.leader
      - expect: {fallen: {zone: battle, under: 1}}

  - name: Only its own skill puts cards under a card that says so
    given:
      p1:
        leader: {text: "[Activate: Main] Place 1 card from your hand under 1 of your Battle Cards."}
        battle: [{as: jar, text: "[Permanent] You can't place cards under this card, except with this card's skill.\n[Activate: Main] Place 1 card from your hand under this card."}]
        hand: 1
    steps:
      - activate: p1.leader
      - expect: {jar: {under: 0}}
      - activate: jar
      - expect: {jar: {under: 1}}

  - name: A card gains the one keyword that its player picks, with its parts
    given:
      p1:
        battle:
          - as: mimic
            text: "[Activate: Main] Choose up to 1 keyword skill on a card under this card, and this card gains that skill for the turn."
            under: [{as: model, text: "[Critical][Blocker]\n[Swap 1]: <Marlo> card."}]
        hand: [{as: marlo, characters: [Marlo], cost: 1}]
    steps:
      - {activate: mimic, pick: [model], declare: [Critical]}
      - expect: {mimic: {has: [Critical], lacks: [Blocker]}}
      - {activate: mimic, pick: [model], declare: [Swap]}
      - {activate: mimic, skill: Swap}
      - expect: {mimic: {zone: hand}, marlo: {zone: battle}}

  - name: An Extra that a skill activates has no skill cost, but still its conditions
    given:
      p1:
        leader: {colors: [red], text: "[Activate: Main] Choose 1 Extra in your hand and activate its [Activate: Main/Battle] skill."}
        hand:
          - {as: dear, category: extra, cost: 4, text: "[Activate: Battle](Red)(Red), send 3 cards from your Drop to your Warp: Deal 1 damage to your opponent."}
          - {as: picky, category: extra, cost: 4, text: "[Activate: Main] If your Leader is blue: Deal 1 damage to your opponent."}
    steps:
      - {activate: p1.leader, pick: [dear]}
      - expect: {p2: {life: 7}, dear: {zone: drop}}
      - {activate: p1.leader, pick: [picky]}
      - expect: {p2: {life: 7}}

  - name: A Counter activates the one of its own skills that its player picks, and is one activation
    given:
      p2:
        leader: {text: "[Auto] When you activate an Extra, deal 1 damage to your opponent."}
        hand: [{as: trick, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack, then activate 1 of this card's [Activate] skills.\n[Activate: Main] Draw 1 card.\n[Activate: Main] Draw 3 cards."}]
    steps:
      - {attack: p1.leader, counter: [trick], option: 2}
      - expect: {p2: {hand: 3}, p1: {life: 7}}

  - name: A Counter can take a marker from a Unison that is being played
    given:
      p1:
        energy: 3
        hand: [{as: idol, category: unison}]
      p2:
        hand:
          - as: toll
            category: extra
            cost: 0
            text: "[Counter: Play] If your opponent played a Unison Card, they may remove a marker from it. If they don't, draw 2 cards."
    steps:
      - {play: idol, x: 3, counter: [toll]}
      - expect: {idol: {zone: unison, markers: 2}, p2: {hand: 0}}

  - name: A Counter sees how many markers a Unison is being played with
    given:
      p1:
        energy: 5
        hand: [{as: great, category: unison}, {as: small, category: unison}]
      p2:
        hand:
          - &snare
            as: first
            category: extra
            cost: 0
            text: "[Counter: Play] If the Unison Card being played has 2 or fewer markers on it, draw 2 cards."
          - {<<: *snare, as: second}
    steps:
      - {play: great, x: 3, counter: [first]}
      - expect: {great: {markers: 3}, p2: {hand: 1}}
      - {play: small, x: 2, counter: [second]}
      - expect: {small: {markers: 2}, p2: {hand: 2}}
