# Marks that vary in print, and names that look like something else.
game: onepiece
scenarios:
  - name: Every minus sign lowers power
    given:
      p1:
        characters:
          - text: "Give all of your opponent's Characters −1000 power."
          - text: "Give all of your opponent's Characters -1000 power."
          - text: "Give all of your opponent's Characters –1000 power."
          - text: "Give all of your opponent’s Characters －1000 power."
      p2: {characters: [{as: mark, power: 5000}]}
    steps:
      - expect: {mark: {power: 1000}}

  - name: Both families of circled digits are costs
    given:
      p1:
        characters:
          - {as: plain, text: "[Activate: Main] ②: Draw 1 card."}
          - {as: dingbat, text: "[Activate: Main] ➂ (You may rest the specified number of DON!! cards in your cost area.): Draw 1 card(s)."}
        don: {active: 5}
    steps:
      - activate: plain
      - activate: dingbat
      - illegal: {activate: plain}
      - expect: {p1: {hand: 2, don: {rested: 5}}}

  - name: An attribute is the same in any brackets
    given:
      p1:
        characters:
          - text: "Your <Slash> attribute Characters gain +1000 power."
          - text: "Your ＜Slash＞ attribute Characters gain +1000 power."
          - text: "Your &lt;Slash&gt; attribute Characters gain +1000 power."
          - {as: blade, attributes: [slash]}
          - {as: fist, attributes: [strike]}
    steps:
      - expect: {blade: {power: 4000}, fist: {power: 1000}}

  - name: Abilities are told apart without a line break, and options after a hyphen
    given:
      p1:
        hand:
          - as: seer
            text: "[Blocker][On Play] Choose one:<br>- Draw 1 card.<br>- Draw 2 cards.<br>[Trigger] Draw 3 cards."
        don: {active: 1}
    steps:
      - play: seer
        option: 2
      - expect: {seer: {has: [Blocker]}, p1: {hand: 2}}

  - name: A name may hold full stops, parentheses and quotation marks
    given:
      p1:
        characters:
          - text: 'Your [Dr. Wren (Retired)] and [Odo"Oars"Quill] Characters gain +1000 power.'
          - {as: doctor, name: Dr. Wren (Retired)}
          - {as: rower, name: 'Odo"Oars"Quill'}
          - {as: namesake, name: Dr. Wren}
    steps:
      - expect: {doctor: {power: 2000}, rower: {power: 2000}, namesake: {power: 1000}}

  - name: '[Trigger] is also a filter, and a dash is no text'
    given:
      p1:
        characters:
          - text: |
              Your Characters with a [Trigger] gain +1000 power.
              Your Characters with no base effect gain +2000 power.
          - {as: lucky, text: "[Trigger] Draw 1 card."}
          - {as: plain, text: "-"}
    steps:
      - expect: {lucky: {power: 2000}, plain: {power: 3000}}
