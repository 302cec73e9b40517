game: dragonball
scenarios:
  - name: A place after "this card and 1 red card" is that of both
    given:
      p1:
        hand: [{as: twin, text: &pair "[Activate: Main] Discard this card and 1 red card from your hand: Draw 3 cards."}, {as: spare, colors: [red]}]
        battle: [{as: fielded, text: *pair}]
    steps:
      - illegal: {activate: fielded}
      - {activate: twin, pick: [spare]}
      - expect: {p1: {drop: [twin, spare], hand: 3}}

  - name: A cost that names no owner is not paid with the opponent's card
    given:
      p1:
        leader: {text: "[Activate: Main] Return 1 Battle Card to its owner's hand: Draw 1 card."}
      p2:
        battle: 1
    steps:
      - illegal: {activate: p1.leader}

  - name: A colour before a named card is asked of the kind after it
    given:
      p1:
        leader: {text: "[Activate: Main] Add up to 1 green <Kestrel> card or Extra from your Drop to your hand."}
        drop: [{as: leaf, category: extra, colors: [green]}, {as: ember, category: extra, colors: [red]}]
    steps:
      - {activate: p1.leader, pick: [leaf], not_offered: [ember]}

  - name: A Unison is no Z-Unison
    given:
      p1:
        leader: {text: "[Permanent] For each marker on your Z-Unison, this card gets +1000 power."}
        unison: {markers: 3}
    steps:
      - expect: {p1.leader: {power: 10000}}

  - name: Two named cards are at least one
    given:
      p1:
        leader: {text: "[Activate: Main] If you have 1 <Kestrel> card in your Drop, draw 1 card."}
        drop: [{characters: [Kestrel]}, {characters: [Kestrel]}]
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}}

  - name: What "then" follows a delayed action waits with it
    given:
      p1:
        leader: {text: "[Activate: Main] Draw 1 card at the end of the turn, then draw 2 cards."}
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 0}}
      - end_turn: true
      - expect: {p1: {hand: 3}}

  - name: The cause of a removal is not asked of the KO before it
    given:
      p1:
        battle: [{as: brute, power: 20000}]
      p2:
        battle: [{as: martyr, rested: true, text: "[Auto] When this card is KO'd or removed from a Battle Area by a skill, draw 2 cards."}]
    steps:
      - {attack: brute, target: martyr}
      - expect: {p2: {hand: 2}}

  - name: A card in the Drop is face up
    given:
      p1:
        leader: {text: "[Activate: Main] Play up to 1 Battle Card from your Drop or Z-Deck face up."}
        drop: [{as: fallen}]
    steps:
      - {activate: p1.leader, pick: [fallen]}
      - expect: {fallen: {zone: battle}}

  - name: A power can be declared
    given:
      p1:
        leader: {text: "[Activate: Main] Declare 1 number: KO all of your opponent's Battle Cards with an original power the same as your declared number."}
      p2:
        battle: [{as: giant, power: 25000}]
    steps:
      - {activate: p1.leader, number: 25000}
      - expect: {giant: {zone: drop}}

  - name: A toll on what a skill does is not owed when the rules do it
    given:
      p1:
        leader: {text: "[Activate: Main] Until the end of your opponent's next turn, when your opponent would use a skill to switch one of their energy to Active Mode, they can't switch it to Active Mode unless they discard 1 card."}
      p2:
        energy: [{rested: true}]
    steps:
      - activate: p1.leader
      - end_turn: true
      - expect: {p2: {energy: {active: 1}, hand: 1}}

  - name: A ban on this card in the energy leaves it free in the Battle Area
    given:
      p1:
        leader: {text: "[Activate: Main] Switch all of your Battle Cards to Active Mode."}
        battle: [{as: sleeper, rested: true, text: &still "[Permanent] You can't switch this card in your Energy Area to Active Mode."}]
        energy: [{as: stone, rested: true, text: *still}]
    steps:
      - activate: p1.leader
      - expect: {sleeper: {rested: false}}
      - end_turn: true
      - end_turn: true
      - expect: {stone: {rested: true}}

  - name: A cost that rests this card and another needs both to be active
    given:
      p1:
        battle:
          - {as: duo, text: "[Activate: Main] Choose this card and 1 of your Unisons and switch them to Rest Mode: Draw 1 card."}
        unison: {rested: true}
    steps:
      - illegal: {activate: duo}

  - name: A discount finds an Extra that is activated from under a card
    given:
      p1:
        leader:
          text: "[Activate: Main] During this turn, reduce the energy cost of the first Extra you activate from under your Leader by 1."
          under:
            - {as: trick, category: extra, cost: 1, text: "[Permanent] If this card is under your Leader, you can activate this card's [Activate: Main] skill as if it were in your hand.\n[Activate: Main] Draw 1 card."}
    steps:
      - illegal: {activate: trick}
      - activate: p1.leader
      - activate: trick
      - expect: {p1: {hand: 1}}

  - name: A cost that names both players can be paid with the opponent's card
    given:
      p1:
        leader: {text: "[Activate: Main] Return 1 of your or your opponent's Battle Cards to its owner's hand: Draw 1 card."}
      p2:
        battle: 1
    steps:
      - activate: p1.leader
      - expect: {p1: {hand: 1}, p2: {hand: 1}}

  - name: There are not few cards under a card that is not there
    given:
      p1:
        leader: {text: "[Permanent] If there are 2 or fewer cards under a {Salt Lantern} in your Battle Area, this card gets +5000 power."}
        hand: [{as: lantern, name: Salt Lantern, cost: 0}]
    steps:
      - expect: {p1.leader: {power: 10000}}
      - play: lantern
      - expect: {p1.leader: {power: 15000}}

  - name: All cards that are switched to Revealed Mode are the energy too
    given:
      p1:
        leader: {text: "[Activate: Main] Choose all of your and your opponent's cards and switch them to Revealed Mode."}
      p2:
        energy: [{as: veiled, hidden: true}]
    steps:
      - activate: p1.leader
      - expect: {veiled: {hidden: false}}

  - name: The card placed under it is the one that the skill placed
    given:
      p1:
        battle:
          - as: tower
            under: [{colors: [red]}]
            text: "[Activate: Main] Place 1 card from your Drop under this card. If the card placed under it is red, draw 1 card."
        drop: [{colors: [blue]}]
    steps:
      - activate: tower
      - expect: {p1: {hand: 0}}

  - name: A colour before "cards that are" is asked of each of them
    given:
      p1:
        leader: {text: "[Activate: Main] Add up to 2 green cards that are <<Tidewarden>> cards or Unisons from your Drop to your hand."}
        drop: [{as: leaf, category: unison, colors: [green]}, {as: ember, category: unison, colors: [red]}]
    steps:
      - {activate: p1.leader, pick: [leaf], not_offered: [ember]}
