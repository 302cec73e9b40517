# Where a keyword or a skill stops.
game: dragonball
scenarios:
  - name: A long chain that uses up markers is no endless loop
    given:
      p1:
        leader: {text: "[Activate: Main] Remove 1 marker from 1 of your Unisons."}
        unison: {as: candle, markers: 40, text: "[Auto] When a marker is removed from this card, remove 1 marker from this card."}
    steps:
      - activate: p1.leader
      - expect: {winner: none, candle: {zone: drop}}

  - name: Swap takes a card of exactly its cost
    given:
      p1:
        battle: [{as: scout, text: "[Swap 3] (1): <<Clan>> card."}]
        hand: [{cost: 2, traits: [Clan]}, {cost: 4, traits: [Clan]}]
        energy: 1
    steps:
      - illegal: {activate: scout, skill: Swap}

  - name: Empower takes no more markers than the old Unison has
    given:
      p1:
        unison: {colors: [red], markers: 2}
        hand: [{as: heir, category: unison, text: "[Empower Red 5]"}]
        energy: 1
    steps:
      - {play: heir, x: 1}
      - expect: {heir: {markers: 3}}

  - name: A Counter that negates one kind of Counter leaves another kind
    given:
      p1:
        hand: [{as: veto, category: extra, cost: 0, text: "[Counter: Counter] Negate the [Counter: Play] skill."}]
      p2:
        hand: [{as: parry, category: extra, cost: 0, text: "[Counter: Attack] Negate the attack."}]
    steps:
      - {attack: p1.leader, counter: [parry, veto]}
      - expect: {veto: {zone: drop}, p2: {life: 8}}

  - name: Invoker does not pay for an Extra of only one of its colours
    given:
      p1:
        battle: [{text: "[Invoker]"}]
        energy: {red/blue: 1}
        hand: [{as: blast, category: extra, colors: [red], cost: 4, text: "[Activate: Main] Draw 1 card."}]
    steps:
      - illegal: {activate: blast}

  - name: A card that can be played for nothing is not paid for in another way
    given:
      p1:
        hand:
          - as: guest
            cost: 4
            text: |
              [Permanent] You can play this card from your hand by discarding 1 blue card instead of paying its energy cost.
              [Permanent] You can play this card from your hand without paying its energy cost.
          - {as: coin, colors: [blue]}
    steps:
      - play: guest
      - expect: {p1: {battle: [guest], hand: [coin]}}
