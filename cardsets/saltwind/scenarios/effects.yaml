game: onepiece
sets: [../saltwind.yaml]
scenarios:
  - name: Trail Scout Pim finds a caravan card, but not another Pim
    given:
      p1:
        hand: [{card: SW01-006, as: pim}]
        deck: [{card: SW01-006, as: twin}, {card: SW01-008, as: guard}, 10]
        don: {active: 1}
    steps:
      - play: pim
        pick: [guard]
        not_offered: [twin]
      - expect: {p1: {hand: [guard], deck: 11}}

  - name: Old Thunderfoot counts the power of both targets together
    given:
      p1: {hand: [{card: SW01-012, as: thunderfoot}], don: {active: 8}}
      p2: {characters: [{as: two, power: 2000}, {as: three, power: 3000}, {as: four, power: 4000}]}
    steps:
      - play: thunderfoot
        pick: [two, three]
      - expect: {p2: {characters: [four]}}

  - name: Tether Master Quill rests to save a Windrider
    given:
      p1: {hand: [{card: SW01-014, as: blaze}], don: {active: 3}}
      p2: {characters: [{card: SW01-022, as: quill}, {card: SW01-016, as: apprentice}]}
    steps:
      - play: blaze
        pick: [apprentice]
      - expect: {apprentice: {zone: characters}, quill: {rested: true}}

  - name: The Gale Queen keeps a Character rested for a turn
    given:
      p1: {hand: [{card: SW01-023, as: queen}], don: {active: 7}}
      p2: {characters: [{as: held, rested: true}, {as: free, rested: true}]}
    steps:
      - play: queen
        pick: [held]
      - end_turn: true
      - expect: {held: {rested: true}, free: {rested: false}}

  - name: Clockwork Hound's cost also sets off Gearwright Osk
    given:
      p1:
        characters: [{card: SW01-041, as: osk}]
        hand: [{card: SW01-039, as: hound}]
        don: {active: 4}
    steps:
      - play: hound
      - expect: {hound: {has: [Rush]}, osk: {power: 5000}, p1: {don: {rested: 3}}}

  - name: The White King negates before it K.O.s
    given:
      p1: {hand: [{card: SW01-050, as: king}], don: {active: 9}}
      p2: {characters: [{card: SW01-048, as: mummy}], trash: 3}
    steps:
      - play: king
        pick: [mummy]
      - expect: {mummy: {zone: trash}, p2: {trash: 4}}

  - name: Borrowed Bones takes its Character back at the end of the turn
    given:
      p1: {hand: [{card: SW01-052, as: bones}], trash: [{as: risen, cost: 5}], don: {active: 3}}
    steps:
      - play: bones
        pick: [risen]
      - expect: {risen: {zone: characters}}
      - end_turn: true
      - expect: {p1: {deck_bottom: [risen]}}

  - name: Barrow Knight grows with the trash, in its own turn only
    given:
      p1: {characters: [{card: SW01-047, as: knight}], trash: 11}
    steps:
      - expect: {knight: {power: 6000}}
      - end_turn: true
      - expect: {knight: {power: 4000}}
