# Effects that are negated, or whose conditions lapse (8-2, 8-1-3-3-5).
game: onepiece
scenarios:
  - name: A set's own keyword works when it is gained after a negation
    source: "8-2-4: an effect gained after a negation is not negated."
    given:
      p1:
        characters: [{as: c, power: 5000, text: "[Blocker]"}]
        hand:
          - {as: hush, cost: 0, text: "[On Play] Negate the effect of up to 1 of your Characters during this turn."}
          - {as: x, cost: 0, keywords: {Plunder: "[When Attacking] Draw 1 card."}, text: "[On Play] Up to 1 of your Characters gains [Plunder] during this turn."}
    steps:
      - {play: hush, pick: [c]}
      - {play: x, pick: [c]}
      - {attack: c}
      - {expect: {p1: {hand: 1}}}

  - name: A printed keyword that is negated works again when it is gained
    given:
      p1:
        characters: [{as: c, power: 5000, keywords: {Stout: "This Character gains +1000 power."}, text: "[Stout]"}]
        hand:
          - {as: hush, cost: 0, text: "[On Play] Negate the effect of up to 1 of your Characters during this turn."}
          - {as: x, cost: 0, keywords: {Stout: "This Character gains +1000 power."}, text: "[On Play] Up to 1 of your Characters gains [Stout] during this turn."}
    steps:
      - {play: hush, pick: [c]}
      - {expect: {c: {power: 5000}}}
      - {play: x, pick: [c]}
      - {expect: {c: {power: 6000}}}

  - name: A permanent effect counts its own bonus to go on, but not to begin
    source: Q&A OP10-042
    given:
      p1:
        hand:
          - {as: weak, category: event, cost: 0, text: "[Main] Give up to 1 of your opponent's Characters −2000 power during this turn."}
          - {as: strong, category: event, cost: 0, text: "[Main] Give up to 1 of your opponent's Characters −3000 power during this turn."}
      p2:
        leader: {text: All of your Characters with 4000 power or more gain +1000 power.}
        characters: [{as: a, power: 5000}, {as: b, power: 5000}, {as: small, power: 3000}]
    steps:
      - {play: weak, pick: [a]}
      - {play: strong, pick: [b]}
      - {expect: {a: {power: 4000}, b: {power: 2000}, small: {power: 3000}}}

  - name: An effect is lost if its cost takes the DON!! that it needs
    source: Q&A OP10-069
    given:
      p1:
        characters:
          - {as: a, don: 1, text: "[DON!! x1] [When Attacking] DON!! −1: Draw 1 card."}
          - {as: b, don: 2, text: "[DON!! x1] [When Attacking] DON!! −1: Draw 1 card."}
    steps:
      - {attack: a, return_don: [a]}
      - {expect: {a: {don: 0}, p1: {hand: 0}}}
      - {attack: b}
      - {expect: {b: {don: 1}, p1: {hand: 1}}}

  - name: A card that pays with itself had its DON!! when it did
    given:
      p1:
        characters: [{as: a, don: 1, text: "[DON!! x1] [Activate: Main] You may trash this Character: Draw 1 card."}]
    steps:
      - {activate: a}
      - {expect: {p1: {hand: 1}}}
