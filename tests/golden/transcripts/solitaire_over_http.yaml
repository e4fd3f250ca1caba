- asked: 'POST /api/games {''game'': ''solitaire''}'
  answer:
    status: 201
    body:
      id: c8a09f594baa58f44e6b
      turn: 0
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [7C, 7D, 9S, QC, KD, KH]
      legal: [discard 7C 7D, discard 7C 9S, discard 7C QC, discard 7C KD, discard 7C KH, discard 7D 9S, discard 7D QC, discard
          7D KD, discard 7D KH, discard 9S QC, discard 9S KD, discard 9S KH, discard QC KD, discard QC KH, discard KD KH]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: []
      deck: 39
      can_undo: false
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 0
      events:
      - {type: new-deal, number: 1, dealer: you, text: Deal 1. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [7C, 7D, 9S, QC, KD, KH]
        text: 'Hand 1: the 7 of clubs, the 7 of diamonds, the 9 of spades, the queen of clubs, the king of diamonds and the
          king of hearts.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 0, ''move'': ''undo''}'
  answer:
    status: 422
    body: {error: nothing to undo}
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 0, ''move'': ''cut 4''}'
  answer:
    status: 422
    body: {error: 'cannot cut now: two cards have still to go to the crib'}
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 0, ''move'': ''play AC''}'
  answer:
    status: 422
    body: {error: 'cannot play now: two cards have still to go to the crib'}
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 0, ''move'': ''discard AC AC''}'
  answer:
    status: 422
    body: {error: 'AC appears twice, and a pack has only one'}
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 0, ''move'': ''discard 7D KH''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 1
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [3D, 4D, 4H, 5C, 7S, TH]
      legal: [discard 3D 4D, discard 3D 4H, discard 3D 5C, discard 3D 7S, discard 3D TH, discard 4D 4H, discard 4D 5C, discard
          4D 7S, discard 4D TH, discard 4H 5C, discard 4H 7S, discard 4H TH, discard 5C 7S, discard 5C TH, discard 7S TH]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [7D, KH]
      deck: 39
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 2
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [7D, KH]
        crib: you
        text: You send the 7 of diamonds and the king of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 5C, 7S, TH]
        text: 'Hand 2: the 3 of diamonds, the 4 of diamonds, the 4 of hearts, the 5 of clubs, the 7 of spades and the 10 of
          hearts.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 1, ''move'': ''discard 5C TH''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 2
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 3H, 6H, 6S, 9H, QS]
      legal: [discard AH 3H, discard AH 6H, discard AH 6S, discard AH 9H, discard AH QS, discard 3H 6H, discard 3H 6S, discard
          3H 9H, discard 3H QS, discard 6H 6S, discard 6H 9H, discard 6H QS, discard 6S 9H, discard 6S QS, discard 9H QS]
      starter: null
      deal: 2
      to_beat: 101
      scores: [12]
      deal_score: 0
      crib: []
      deck: 26
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 4
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [5C, TH]
        crib: you
        text: You send the 5 of clubs and the 10 of hearts to your crib.
      - {type: starter-turned, by: you, card: QD, position: null, text: The starter is the queen of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [7C, 9S, QC, KD]
        starter: QD
        text: Hand 1 is the 7 of clubs, the 9 of spades, the queen of clubs and the king of diamonds, with the queen of diamonds.
      - type: counted
        by: you
        part: hand1
        cards: [7C, 9S, QC, KD]
        starter: QD
        items:
        - kind: pair
          cards: [QC, QD]
          points: 2
        claim: null
        points: 2
        score: 2
        text: 'Hand 1: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [QC, QD]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 7S]
        starter: QD
        text: Hand 2 is the 3 of diamonds, the 4 of diamonds, the 4 of hearts and the 7 of spades, with the queen of diamonds.
      - type: counted
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 7S]
        starter: QD
        items:
        - kind: fifteen
          cards: [4D, 4H, 7S]
          points: 2
        - kind: pair
          cards: [4D, 4H]
          points: 2
        claim: null
        points: 4
        score: 6
        text: 'Hand 2: fifteen two, and a pair is four.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [4D, 4H, 7S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [4D, 4H]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [5C, 7D, TH, KH]
        starter: QD
        text: Your crib is the 5 of clubs, the 7 of diamonds, the 10 of hearts and the king of hearts, with the queen of diamonds.
      - type: counted
        by: you
        part: crib
        cards: [5C, 7D, TH, KH]
        starter: QD
        items:
        - kind: fifteen
          cards: [5C, TH]
          points: 2
        - kind: fifteen
          cards: [5C, QD]
          points: 2
        - kind: fifteen
          cards: [5C, KH]
          points: 2
        claim: null
        points: 6
        score: 12
        text: 'Your crib: fifteen two, fifteen four, fifteen six.'
        total: 6
        call: fifteen two, fifteen four, fifteen six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5C, TH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5C, QD]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [5C, KH]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AH, 3H, 6H, 6S, 9H, QS]
        text: 'Hand 1: the ace of hearts, the 3 of hearts, the 6 of hearts, the 6 of spades, the 9 of hearts and the queen
          of spades.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 2, ''move'': ''discard AH 6H''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 3
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [3C, 4S, 6C, 7H, 9C, JH]
      legal: [discard 3C 4S, discard 3C 6C, discard 3C 7H, discard 3C 9C, discard 3C JH, discard 4S 6C, discard 4S 7H, discard
          4S 9C, discard 4S JH, discard 6C 7H, discard 6C 9C, discard 6C JH, discard 7H 9C, discard 7H JH, discard 9C JH]
      starter: null
      deal: 2
      to_beat: 101
      scores: [12]
      deal_score: 0
      crib: [AH, 6H]
      deck: 26
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 14
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [AH, 6H]
        crib: you
        text: You send the ace of hearts and the 6 of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3C, 4S, 6C, 7H, 9C, JH]
        text: 'Hand 2: the 3 of clubs, the 4 of spades, the 6 of clubs, the 7 of hearts, the 9 of clubs and the jack of hearts.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 3, ''move'': ''discard 4S 7H''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 4
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 2H, 8H, 8S, TD, TS]
      legal: [discard AC 2H, discard AC 8H, discard AC 8S, discard AC TD, discard AC TS, discard 2H 8H, discard 2H 8S, discard
          2H TD, discard 2H TS, discard 8H 8S, discard 8H TD, discard 8H TS, discard 8S TD, discard 8S TS, discard TD TS]
      starter: null
      deal: 3
      to_beat: 101
      scores: [21]
      deal_score: 0
      crib: []
      deck: 13
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 16
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [4S, 7H]
        crib: you
        text: You send the 4 of spades and the 7 of hearts to your crib.
      - {type: starter-turned, by: you, card: TC, position: null, text: The starter is the 10 of clubs.}
      - type: shown
        by: you
        part: hand1
        cards: [3H, 6S, 9H, QS]
        starter: TC
        text: Hand 1 is the 3 of hearts, the 6 of spades, the 9 of hearts and the queen of spades, with the 10 of clubs.
      - type: counted
        by: you
        part: hand1
        cards: [3H, 6S, 9H, QS]
        starter: TC
        items:
        - kind: fifteen
          cards: [6S, 9H]
          points: 2
        claim: null
        points: 2
        score: 14
        text: 'Hand 1: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6S, 9H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [3C, 6C, 9C, JH]
        starter: TC
        text: Hand 2 is the 3 of clubs, the 6 of clubs, the 9 of clubs and the jack of hearts, with the 10 of clubs.
      - type: counted
        by: you
        part: hand2
        cards: [3C, 6C, 9C, JH]
        starter: TC
        items:
        - kind: fifteen
          cards: [6C, 9C]
          points: 2
        - kind: run
          cards: [9C, TC, JH]
          points: 3
        claim: null
        points: 5
        score: 19
        text: 'Hand 2: fifteen two, and a run of three is five.'
        total: 5
        call: fifteen two, and a run of three is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9C]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [9C, TC, JH]
          points: 3
          so_far: 5
        misses: ['Four clubs with the starter, but a flush needs all four in the hand.', 'Only the jack of clubs, the starter''s
            suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [AH, 4S, 6H, 7H]
        starter: TC
        text: Your crib is the ace of hearts, the 4 of spades, the 6 of hearts and the 7 of hearts, with the 10 of clubs.
      - type: counted
        by: you
        part: crib
        cards: [AH, 4S, 6H, 7H]
        starter: TC
        items:
        - kind: fifteen
          cards: [AH, 4S, TC]
          points: 2
        claim: null
        points: 2
        score: 21
        text: 'Your crib: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AH, 4S, TC]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 3, dealer: you, text: Deal 3. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AC, 2H, 8H, 8S, TD, TS]
        text: 'Hand 1: the ace of clubs, the 2 of hearts, the 8 of hearts, the 8 of spades, the 10 of diamonds and the 10
          of spades.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 4, ''move'': ''discard 2H TS''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 5
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AS, 3S, 5D, 8C, 8D, JD]
      legal: [discard AS 3S, discard AS 5D, discard AS 8C, discard AS 8D, discard AS JD, discard 3S 5D, discard 3S 8C, discard
          3S 8D, discard 3S JD, discard 5D 8C, discard 5D 8D, discard 5D JD, discard 8C 8D, discard 8C JD, discard 8D JD]
      starter: null
      deal: 3
      to_beat: 101
      scores: [21]
      deal_score: 0
      crib: [2H, TS]
      deck: 13
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 26
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [2H, TS]
        crib: you
        text: You send the 2 of hearts and the 10 of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AS, 3S, 5D, 8C, 8D, JD]
        text: 'Hand 2: the ace of spades, the 3 of spades, the 5 of diamonds, the 8 of clubs, the 8 of diamonds and the jack
          of diamonds.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 5, ''move'': ''discard 8C 8D''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 6
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [2C, 2S, 4C, JC, JS, KS]
      legal: [discard 2C 2S, discard 2C 4C, discard 2C JC, discard 2C JS, discard 2C KS, discard 2S 4C, discard 2S JC, discard
          2S JS, discard 2S KS, discard 4C JC, discard 4C JS, discard 4C KS, discard JC JS, discard JC KS, discard JS KS]
      starter: null
      deal: 4
      to_beat: 101
      scores: [42]
      deal_score: 0
      crib: []
      deck: 0
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 28
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [8C, 8D]
        crib: you
        text: You send the 8 of clubs and the 8 of diamonds to your crib.
      - {type: starter-turned, by: you, card: 9D, position: null, text: The starter is the 9 of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [AC, 8H, 8S, TD]
        starter: 9D
        text: Hand 1 is the ace of clubs, the 8 of hearts, the 8 of spades and the 10 of diamonds, with the 9 of diamonds.
      - type: counted
        by: you
        part: hand1
        cards: [AC, 8H, 8S, TD]
        starter: 9D
        items:
        - kind: pair
          cards: [8H, 8S]
          points: 2
        - kind: run
          cards: [8H, 9D, TD]
          points: 3
        - kind: run
          cards: [8S, 9D, TD]
          points: 3
        claim: null
        points: 8
        score: 29
        text: 'Hand 1: a pair is two, a run of three is five, and a run of three is eight.'
        total: 8
        call: a pair is two, a run of three is five, and a run of three is eight
        calls:
        - words: a pair is two
          kind: pair
          cards: [8H, 8S]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [8H, 9D, TD]
          points: 3
          so_far: 5
        - words: a run of three is eight
          kind: run
          cards: [8S, 9D, TD]
          points: 3
          so_far: 8
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [AS, 3S, 5D, JD]
        starter: 9D
        text: Hand 2 is the ace of spades, the 3 of spades, the 5 of diamonds and the jack of diamonds, with the 9 of diamonds.
      - type: counted
        by: you
        part: hand2
        cards: [AS, 3S, 5D, JD]
        starter: 9D
        items:
        - kind: fifteen
          cards: [5D, JD]
          points: 2
        - kind: fifteen
          cards: [AS, 5D, 9D]
          points: 2
        - kind: nobs
          cards: [JD]
          points: 1
        claim: null
        points: 5
        score: 34
        text: 'Hand 2: fifteen two, fifteen four, and his nobs is five.'
        total: 5
        call: fifteen two, fifteen four, and his nobs is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 5D, 9D]
          points: 2
          so_far: 4
        - words: his nobs is five
          kind: nobs
          cards: [JD]
          points: 1
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [2H, 8C, 8D, TS]
        starter: 9D
        text: Your crib is the 2 of hearts, the 8 of clubs, the 8 of diamonds and the 10 of spades, with the 9 of diamonds.
      - type: counted
        by: you
        part: crib
        cards: [2H, 8C, 8D, TS]
        starter: 9D
        items:
        - kind: pair
          cards: [8C, 8D]
          points: 2
        - kind: run
          cards: [8C, 9D, TS]
          points: 3
        - kind: run
          cards: [8D, 9D, TS]
          points: 3
        claim: null
        points: 8
        score: 42
        text: 'Your crib: a pair is two, a run of three is five, and a run of three is eight.'
        total: 8
        call: a pair is two, a run of three is five, and a run of three is eight
        calls:
        - words: a pair is two
          kind: pair
          cards: [8C, 8D]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [8C, 9D, TS]
          points: 3
          so_far: 5
        - words: a run of three is eight
          kind: run
          cards: [8D, 9D, TS]
          points: 3
          so_far: 8
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [2C, 2S, 4C, JC, JS, KS]
        text: 'Hand 1: the 2 of clubs, the 2 of spades, the 4 of clubs, the jack of clubs, the jack of spades and the king
          of spades.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 6, ''move'': ''discard 4C JS''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 7
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AD, 2D, 5H, 5S, 6D, QH]
      legal: [discard AD 2D, discard AD 5H, discard AD 5S, discard AD 6D, discard AD QH, discard 2D 5H, discard 2D 5S, discard
          2D 6D, discard 2D QH, discard 5H 5S, discard 5H 6D, discard 5H QH, discard 5S 6D, discard 5S QH, discard 6D QH]
      starter: null
      deal: 4
      to_beat: 101
      scores: [42]
      deal_score: 0
      crib: [4C, JS]
      deck: 0
      can_undo: true
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: null
      first_event: 38
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [4C, JS]
        crib: you
        text: You send the 4 of clubs and the jack of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AD, 2D, 5H, 5S, 6D, QH]
        text: 'Hand 2: the ace of diamonds, the 2 of diamonds, the 5 of hearts, the 5 of spades, the 6 of diamonds and the
          queen of hearts.'
- asked: 'POST /api/games/c8a09f594baa58f44e6b/moves {''turn'': 7, ''move'': ''discard 5H QH''}'
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 8
      game: solitaire
      phase: over
      over: true
      counting: automatic
      assisted: false
      hand: []
      legal: []
      starter: KC
      deal: 4
      to_beat: 101
      scores: [58]
      deal_score: 16
      crib: [4C, 5H, JS, QH]
      deck: 0
      can_undo: false
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: 9953b961aec31a03d3849a99d2d7ea50a4f58657c657f42f0fac0217cc72e5be
      first_event: 40
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [5H, QH]
        crib: you
        text: You send the 5 of hearts and the queen of hearts to your crib.
      - {type: starter-turned, by: you, card: KC, position: null, text: The starter is the king of clubs.}
      - type: shown
        by: you
        part: hand1
        cards: [2C, 2S, JC, KS]
        starter: KC
        text: Hand 1 is the 2 of clubs, the 2 of spades, the jack of clubs and the king of spades, with the king of clubs.
      - type: counted
        by: you
        part: hand1
        cards: [2C, 2S, JC, KS]
        starter: KC
        items:
        - kind: pair
          cards: [2C, 2S]
          points: 2
        - kind: pair
          cards: [KC, KS]
          points: 2
        - kind: nobs
          cards: [JC]
          points: 1
        claim: null
        points: 5
        score: 47
        text: 'Hand 1: a pair is two, a pair is four, and his nobs is five.'
        total: 5
        call: a pair is two, a pair is four, and his nobs is five
        calls:
        - words: a pair is two
          kind: pair
          cards: [2C, 2S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KC, KS]
          points: 2
          so_far: 4
        - words: his nobs is five
          kind: nobs
          cards: [JC]
          points: 1
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [AD, 2D, 5S, 6D]
        starter: KC
        text: Hand 2 is the ace of diamonds, the 2 of diamonds, the 5 of spades and the 6 of diamonds, with the king of clubs.
      - type: counted
        by: you
        part: hand2
        cards: [AD, 2D, 5S, 6D]
        starter: KC
        items:
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        claim: null
        points: 2
        score: 49
        text: 'Hand 2: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5S, KC]
          points: 2
          so_far: 2
        misses: ['The ace is always low, so it does not follow the king in a run.']
      - type: shown
        by: you
        part: crib
        cards: [4C, 5H, JS, QH]
        starter: KC
        text: Your crib is the 4 of clubs, the 5 of hearts, the jack of spades and the queen of hearts, with the king of clubs.
      - type: counted
        by: you
        part: crib
        cards: [4C, 5H, JS, QH]
        starter: KC
        items:
        - kind: fifteen
          cards: [5H, JS]
          points: 2
        - kind: fifteen
          cards: [5H, QH]
          points: 2
        - kind: fifteen
          cards: [5H, KC]
          points: 2
        - kind: run
          cards: [JS, QH, KC]
          points: 3
        claim: null
        points: 9
        score: 58
        text: 'Your crib: fifteen two, fifteen four, fifteen six, and a run of three is nine.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, and a run of three is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QH]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [5H, KC]
          points: 2
          so_far: 6
        - words: a run of three is nine
          kind: run
          cards: [JS, QH, KC]
          points: 3
          so_far: 9
        misses: ['Only the jack of clubs, the starter''s suit, would be nobs.']
      - {type: finished, total: 58, result: lost, text: Your total of 58 falls short of 101.}
- asked: 'GET /api/games/c8a09f594baa58f44e6b/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: solitaire
      date: 2026-12-25
      counting: automatic
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      secret: 9953b961aec31a03d3849a99d2d7ea50a4f58657c657f42f0fac0217cc72e5be
      checksum: 372983c5680b5c6e

      # Deal 1, your crib
      you dealt 7C 7D 9S QC KD KH
      you discard 7D KH
      you dealt 3D 4D 4H 5C 7S TH
      you discard 5C TH
      you cut QD
      # you: 2 in hand1, to 2
      # you: 4 in hand2, to 6
      # you: 6 in crib, to 12

      # Deal 2, your crib
      you dealt AH 3H 6H 6S 9H QS
      you discard AH 6H
      you dealt 3C 4S 6C 7H 9C JH
      you discard 4S 7H
      you cut TC
      # you: 2 in hand1, to 14
      # you: 5 in hand2, to 19
      # you: 2 in crib, to 21

      # Deal 3, your crib
      you dealt AC 2H 8H 8S TD TS
      you discard 2H TS
      you dealt AS 3S 5D 8C 8D JD
      you discard 8C 8D
      you cut 9D
      # you: 8 in hand1, to 29
      # you: 5 in hand2, to 34
      # you: 8 in crib, to 42

      # Deal 4, your crib
      you dealt 2C 2S 4C JC JS KS
      you discard 4C JS
      you dealt AD 2D 5H 5S 6D QH
      you discard 5H QH
      you cut KC
      # you: 5 in hand1, to 47
      # you: 2 in hand2, to 49
      # you: 9 in crib, to 58

      # Lost with 58
- asked: 'GET /api/games/c8a09f594baa58f44e6b/replay '
  answer:
    status: 200
    body:
      id: c8a09f594baa58f44e6b
      turn: 8
      game: solitaire
      phase: over
      over: true
      counting: automatic
      assisted: false
      hand: []
      legal: []
      starter: KC
      deal: 4
      to_beat: 101
      scores: [58]
      deal_score: 16
      crib: [4C, 5H, JS, QH]
      deck: 0
      can_undo: false
      commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
      seed: ''
      secret: 9953b961aec31a03d3849a99d2d7ea50a4f58657c657f42f0fac0217cc72e5be
      first_event: 0
      events:
      - {type: new-deal, number: 1, dealer: you, text: Deal 1. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [7C, 7D, 9S, QC, KD, KH]
        text: 'Hand 1: the 7 of clubs, the 7 of diamonds, the 9 of spades, the queen of clubs, the king of diamonds and the
          king of hearts.'
      - type: discarded
        by: you
        part: hand1
        cards: [7D, KH]
        crib: you
        text: You send the 7 of diamonds and the king of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 5C, 7S, TH]
        text: 'Hand 2: the 3 of diamonds, the 4 of diamonds, the 4 of hearts, the 5 of clubs, the 7 of spades and the 10 of
          hearts.'
      - type: discarded
        by: you
        part: hand2
        cards: [5C, TH]
        crib: you
        text: You send the 5 of clubs and the 10 of hearts to your crib.
      - {type: starter-turned, by: you, card: QD, position: null, text: The starter is the queen of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [7C, 9S, QC, KD]
        starter: QD
        text: Hand 1 is the 7 of clubs, the 9 of spades, the queen of clubs and the king of diamonds, with the queen of diamonds.
      - type: counted
        by: you
        part: hand1
        cards: [7C, 9S, QC, KD]
        starter: QD
        items:
        - kind: pair
          cards: [QC, QD]
          points: 2
        claim: null
        points: 2
        score: 2
        text: 'Hand 1: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [QC, QD]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 7S]
        starter: QD
        text: Hand 2 is the 3 of diamonds, the 4 of diamonds, the 4 of hearts and the 7 of spades, with the queen of diamonds.
      - type: counted
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 7S]
        starter: QD
        items:
        - kind: fifteen
          cards: [4D, 4H, 7S]
          points: 2
        - kind: pair
          cards: [4D, 4H]
          points: 2
        claim: null
        points: 4
        score: 6
        text: 'Hand 2: fifteen two, and a pair is four.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [4D, 4H, 7S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [4D, 4H]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [5C, 7D, TH, KH]
        starter: QD
        text: Your crib is the 5 of clubs, the 7 of diamonds, the 10 of hearts and the king of hearts, with the queen of diamonds.
      - type: counted
        by: you
        part: crib
        cards: [5C, 7D, TH, KH]
        starter: QD
        items:
        - kind: fifteen
          cards: [5C, TH]
          points: 2
        - kind: fifteen
          cards: [5C, QD]
          points: 2
        - kind: fifteen
          cards: [5C, KH]
          points: 2
        claim: null
        points: 6
        score: 12
        text: 'Your crib: fifteen two, fifteen four, fifteen six.'
        total: 6
        call: fifteen two, fifteen four, fifteen six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5C, TH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5C, QD]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [5C, KH]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AH, 3H, 6H, 6S, 9H, QS]
        text: 'Hand 1: the ace of hearts, the 3 of hearts, the 6 of hearts, the 6 of spades, the 9 of hearts and the queen
          of spades.'
      - type: discarded
        by: you
        part: hand1
        cards: [AH, 6H]
        crib: you
        text: You send the ace of hearts and the 6 of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3C, 4S, 6C, 7H, 9C, JH]
        text: 'Hand 2: the 3 of clubs, the 4 of spades, the 6 of clubs, the 7 of hearts, the 9 of clubs and the jack of hearts.'
      - type: discarded
        by: you
        part: hand2
        cards: [4S, 7H]
        crib: you
        text: You send the 4 of spades and the 7 of hearts to your crib.
      - {type: starter-turned, by: you, card: TC, position: null, text: The starter is the 10 of clubs.}
      - type: shown
        by: you
        part: hand1
        cards: [3H, 6S, 9H, QS]
        starter: TC
        text: Hand 1 is the 3 of hearts, the 6 of spades, the 9 of hearts and the queen of spades, with the 10 of clubs.
      - type: counted
        by: you
        part: hand1
        cards: [3H, 6S, 9H, QS]
        starter: TC
        items:
        - kind: fifteen
          cards: [6S, 9H]
          points: 2
        claim: null
        points: 2
        score: 14
        text: 'Hand 1: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6S, 9H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [3C, 6C, 9C, JH]
        starter: TC
        text: Hand 2 is the 3 of clubs, the 6 of clubs, the 9 of clubs and the jack of hearts, with the 10 of clubs.
      - type: counted
        by: you
        part: hand2
        cards: [3C, 6C, 9C, JH]
        starter: TC
        items:
        - kind: fifteen
          cards: [6C, 9C]
          points: 2
        - kind: run
          cards: [9C, TC, JH]
          points: 3
        claim: null
        points: 5
        score: 19
        text: 'Hand 2: fifteen two, and a run of three is five.'
        total: 5
        call: fifteen two, and a run of three is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9C]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [9C, TC, JH]
          points: 3
          so_far: 5
        misses: ['Four clubs with the starter, but a flush needs all four in the hand.', 'Only the jack of clubs, the starter''s
            suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [AH, 4S, 6H, 7H]
        starter: TC
        text: Your crib is the ace of hearts, the 4 of spades, the 6 of hearts and the 7 of hearts, with the 10 of clubs.
      - type: counted
        by: you
        part: crib
        cards: [AH, 4S, 6H, 7H]
        starter: TC
        items:
        - kind: fifteen
          cards: [AH, 4S, TC]
          points: 2
        claim: null
        points: 2
        score: 21
        text: 'Your crib: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AH, 4S, TC]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 3, dealer: you, text: Deal 3. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AC, 2H, 8H, 8S, TD, TS]
        text: 'Hand 1: the ace of clubs, the 2 of hearts, the 8 of hearts, the 8 of spades, the 10 of diamonds and the 10
          of spades.'
      - type: discarded
        by: you
        part: hand1
        cards: [2H, TS]
        crib: you
        text: You send the 2 of hearts and the 10 of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AS, 3S, 5D, 8C, 8D, JD]
        text: 'Hand 2: the ace of spades, the 3 of spades, the 5 of diamonds, the 8 of clubs, the 8 of diamonds and the jack
          of diamonds.'
      - type: discarded
        by: you
        part: hand2
        cards: [8C, 8D]
        crib: you
        text: You send the 8 of clubs and the 8 of diamonds to your crib.
      - {type: starter-turned, by: you, card: 9D, position: null, text: The starter is the 9 of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [AC, 8H, 8S, TD]
        starter: 9D
        text: Hand 1 is the ace of clubs, the 8 of hearts, the 8 of spades and the 10 of diamonds, with the 9 of diamonds.
      - type: counted
        by: you
        part: hand1
        cards: [AC, 8H, 8S, TD]
        starter: 9D
        items:
        - kind: pair
          cards: [8H, 8S]
          points: 2
        - kind: run
          cards: [8H, 9D, TD]
          points: 3
        - kind: run
          cards: [8S, 9D, TD]
          points: 3
        claim: null
        points: 8
        score: 29
        text: 'Hand 1: a pair is two, a run of three is five, and a run of three is eight.'
        total: 8
        call: a pair is two, a run of three is five, and a run of three is eight
        calls:
        - words: a pair is two
          kind: pair
          cards: [8H, 8S]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [8H, 9D, TD]
          points: 3
          so_far: 5
        - words: a run of three is eight
          kind: run
          cards: [8S, 9D, TD]
          points: 3
          so_far: 8
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [AS, 3S, 5D, JD]
        starter: 9D
        text: Hand 2 is the ace of spades, the 3 of spades, the 5 of diamonds and the jack of diamonds, with the 9 of diamonds.
      - type: counted
        by: you
        part: hand2
        cards: [AS, 3S, 5D, JD]
        starter: 9D
        items:
        - kind: fifteen
          cards: [5D, JD]
          points: 2
        - kind: fifteen
          cards: [AS, 5D, 9D]
          points: 2
        - kind: nobs
          cards: [JD]
          points: 1
        claim: null
        points: 5
        score: 34
        text: 'Hand 2: fifteen two, fifteen four, and his nobs is five.'
        total: 5
        call: fifteen two, fifteen four, and his nobs is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 5D, 9D]
          points: 2
          so_far: 4
        - words: his nobs is five
          kind: nobs
          cards: [JD]
          points: 1
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [2H, 8C, 8D, TS]
        starter: 9D
        text: Your crib is the 2 of hearts, the 8 of clubs, the 8 of diamonds and the 10 of spades, with the 9 of diamonds.
      - type: counted
        by: you
        part: crib
        cards: [2H, 8C, 8D, TS]
        starter: 9D
        items:
        - kind: pair
          cards: [8C, 8D]
          points: 2
        - kind: run
          cards: [8C, 9D, TS]
          points: 3
        - kind: run
          cards: [8D, 9D, TS]
          points: 3
        claim: null
        points: 8
        score: 42
        text: 'Your crib: a pair is two, a run of three is five, and a run of three is eight.'
        total: 8
        call: a pair is two, a run of three is five, and a run of three is eight
        calls:
        - words: a pair is two
          kind: pair
          cards: [8C, 8D]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [8C, 9D, TS]
          points: 3
          so_far: 5
        - words: a run of three is eight
          kind: run
          cards: [8D, 9D, TS]
          points: 3
          so_far: 8
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [2C, 2S, 4C, JC, JS, KS]
        text: 'Hand 1: the 2 of clubs, the 2 of spades, the 4 of clubs, the jack of clubs, the jack of spades and the king
          of spades.'
      - type: discarded
        by: you
        part: hand1
        cards: [4C, JS]
        crib: you
        text: You send the 4 of clubs and the jack of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AD, 2D, 5H, 5S, 6D, QH]
        text: 'Hand 2: the ace of diamonds, the 2 of diamonds, the 5 of hearts, the 5 of spades, the 6 of diamonds and the
          queen of hearts.'
      - type: discarded
        by: you
        part: hand2
        cards: [5H, QH]
        crib: you
        text: You send the 5 of hearts and the queen of hearts to your crib.
      - {type: starter-turned, by: you, card: KC, position: null, text: The starter is the king of clubs.}
      - type: shown
        by: you
        part: hand1
        cards: [2C, 2S, JC, KS]
        starter: KC
        text: Hand 1 is the 2 of clubs, the 2 of spades, the jack of clubs and the king of spades, with the king of clubs.
      - type: counted
        by: you
        part: hand1
        cards: [2C, 2S, JC, KS]
        starter: KC
        items:
        - kind: pair
          cards: [2C, 2S]
          points: 2
        - kind: pair
          cards: [KC, KS]
          points: 2
        - kind: nobs
          cards: [JC]
          points: 1
        claim: null
        points: 5
        score: 47
        text: 'Hand 1: a pair is two, a pair is four, and his nobs is five.'
        total: 5
        call: a pair is two, a pair is four, and his nobs is five
        calls:
        - words: a pair is two
          kind: pair
          cards: [2C, 2S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KC, KS]
          points: 2
          so_far: 4
        - words: his nobs is five
          kind: nobs
          cards: [JC]
          points: 1
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [AD, 2D, 5S, 6D]
        starter: KC
        text: Hand 2 is the ace of diamonds, the 2 of diamonds, the 5 of spades and the 6 of diamonds, with the king of clubs.
      - type: counted
        by: you
        part: hand2
        cards: [AD, 2D, 5S, 6D]
        starter: KC
        items:
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        claim: null
        points: 2
        score: 49
        text: 'Hand 2: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5S, KC]
          points: 2
          so_far: 2
        misses: ['The ace is always low, so it does not follow the king in a run.']
      - type: shown
        by: you
        part: crib
        cards: [4C, 5H, JS, QH]
        starter: KC
        text: Your crib is the 4 of clubs, the 5 of hearts, the jack of spades and the queen of hearts, with the king of clubs.
      - type: counted
        by: you
        part: crib
        cards: [4C, 5H, JS, QH]
        starter: KC
        items:
        - kind: fifteen
          cards: [5H, JS]
          points: 2
        - kind: fifteen
          cards: [5H, QH]
          points: 2
        - kind: fifteen
          cards: [5H, KC]
          points: 2
        - kind: run
          cards: [JS, QH, KC]
          points: 3
        claim: null
        points: 9
        score: 58
        text: 'Your crib: fifteen two, fifteen four, fifteen six, and a run of three is nine.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, and a run of three is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QH]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [5H, KC]
          points: 2
          so_far: 6
        - words: a run of three is nine
          kind: run
          cards: [JS, QH, KC]
          points: 3
          so_far: 9
        misses: ['Only the jack of clubs, the starter''s suit, would be nobs.']
      - {type: finished, total: 58, result: lost, text: Your total of 58 falls short of 101.}
      share: yzJSXYjnoqBMTckwxIVipuAGQKagEFLNdlrCDPHehmORZbfstvUW
- asked: 'GET /api/games/current?game=solitaire '
  answer:
    status: 200
    body:
      game:
        id: c8a09f594baa58f44e6b
        turn: 8
        game: solitaire
        phase: over
        over: true
        counting: automatic
        assisted: false
        hand: []
        legal: []
        starter: KC
        deal: 4
        to_beat: 101
        scores: [58]
        deal_score: 16
        crib: [4C, 5H, JS, QH]
        deck: 0
        can_undo: false
        commitment: 61592120f40346681e792390afea91097d98d1ca7d112b982cd588fcf65a1135
        seed: ''
        secret: 9953b961aec31a03d3849a99d2d7ea50a4f58657c657f42f0fac0217cc72e5be
        first_event: 40
        events:
        - type: discarded
          by: you
          part: hand2
          cards: [5H, QH]
          crib: you
          text: You send the 5 of hearts and the queen of hearts to your crib.
        - {type: starter-turned, by: you, card: KC, position: null, text: The starter is the king of clubs.}
        - type: shown
          by: you
          part: hand1
          cards: [2C, 2S, JC, KS]
          starter: KC
          text: Hand 1 is the 2 of clubs, the 2 of spades, the jack of clubs and the king of spades, with the king of clubs.
        - type: counted
          by: you
          part: hand1
          cards: [2C, 2S, JC, KS]
          starter: KC
          items:
          - kind: pair
            cards: [2C, 2S]
            points: 2
          - kind: pair
            cards: [KC, KS]
            points: 2
          - kind: nobs
            cards: [JC]
            points: 1
          claim: null
          points: 5
          score: 47
          text: 'Hand 1: a pair is two, a pair is four, and his nobs is five.'
          total: 5
          call: a pair is two, a pair is four, and his nobs is five
          calls:
          - words: a pair is two
            kind: pair
            cards: [2C, 2S]
            points: 2
            so_far: 2
          - words: a pair is four
            kind: pair
            cards: [KC, KS]
            points: 2
            so_far: 4
          - words: his nobs is five
            kind: nobs
            cards: [JC]
            points: 1
            so_far: 5
          misses: []
        - type: shown
          by: you
          part: hand2
          cards: [AD, 2D, 5S, 6D]
          starter: KC
          text: Hand 2 is the ace of diamonds, the 2 of diamonds, the 5 of spades and the 6 of diamonds, with the king of
            clubs.
        - type: counted
          by: you
          part: hand2
          cards: [AD, 2D, 5S, 6D]
          starter: KC
          items:
          - kind: fifteen
            cards: [5S, KC]
            points: 2
          claim: null
          points: 2
          score: 49
          text: 'Hand 2: fifteen two.'
          total: 2
          call: fifteen two
          calls:
          - words: fifteen two
            kind: fifteen
            cards: [5S, KC]
            points: 2
            so_far: 2
          misses: ['The ace is always low, so it does not follow the king in a run.']
        - type: shown
          by: you
          part: crib
          cards: [4C, 5H, JS, QH]
          starter: KC
          text: Your crib is the 4 of clubs, the 5 of hearts, the jack of spades and the queen of hearts, with the king of
            clubs.
        - type: counted
          by: you
          part: crib
          cards: [4C, 5H, JS, QH]
          starter: KC
          items:
          - kind: fifteen
            cards: [5H, JS]
            points: 2
          - kind: fifteen
            cards: [5H, QH]
            points: 2
          - kind: fifteen
            cards: [5H, KC]
            points: 2
          - kind: run
            cards: [JS, QH, KC]
            points: 3
          claim: null
          points: 9
          score: 58
          text: 'Your crib: fifteen two, fifteen four, fifteen six, and a run of three is nine.'
          total: 9
          call: fifteen two, fifteen four, fifteen six, and a run of three is nine
          calls:
          - words: fifteen two
            kind: fifteen
            cards: [5H, JS]
            points: 2
            so_far: 2
          - words: fifteen four
            kind: fifteen
            cards: [5H, QH]
            points: 2
            so_far: 4
          - words: fifteen six
            kind: fifteen
            cards: [5H, KC]
            points: 2
            so_far: 6
          - words: a run of three is nine
            kind: run
            cards: [JS, QH, KC]
            points: 3
            so_far: 9
          misses: ['Only the jack of clubs, the starter''s suit, would be nobs.']
        - {type: finished, total: 58, result: lost, text: Your total of 58 falls short of 101.}
- asked: 'POST /api/games {''game'': ''solitaire'', ''shuffle'': {''kind'': ''replay'', ''game'': ''c8a09f594baa58f44e6b''},
    ''counting'': ''practice''}'
  answer:
    status: 201
    body:
      id: da013ff0adf5ad686374
      turn: 0
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [7C, 7D, 9S, QC, KD, KH]
      legal: [discard 7C 7D, discard 7C 9S, discard 7C QC, discard 7C KD, discard 7C KH, discard 7D 9S, discard 7D QC, discard
          7D KD, discard 7D KH, discard 9S QC, discard 9S KD, discard 9S KH, discard QC KD, discard QC KH, discard KD KH]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: []
      deck: 39
      can_undo: false
      chosen: replay
      first_event: 0
      events:
      - {type: new-deal, number: 1, dealer: you, text: Deal 1. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [7C, 7D, 9S, QC, KD, KH]
        text: 'Hand 1: the 7 of clubs, the 7 of diamonds, the 9 of spades, the queen of clubs, the king of diamonds and the
          king of hearts.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 0, ''move'': ''discard QC KH''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 1
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3D, 4D, 4H, 5C, 7S, TH]
      legal: [discard 3D 4D, discard 3D 4H, discard 3D 5C, discard 3D 7S, discard 3D TH, discard 4D 4H, discard 4D 5C, discard
          4D 7S, discard 4D TH, discard 4H 5C, discard 4H 7S, discard 4H TH, discard 5C 7S, discard 5C TH, discard 7S TH]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [QC, KH]
      deck: 39
      can_undo: true
      chosen: replay
      first_event: 2
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [QC, KH]
        crib: you
        text: You send the queen of clubs and the king of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 5C, 7S, TH]
        text: 'Hand 2: the 3 of diamonds, the 4 of diamonds, the 4 of hearts, the 5 of clubs, the 7 of spades and the 10 of
          hearts.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 1, ''move'': ''discard 7S TH''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 2
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: QD
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [7S, TH, QC, KH]
      deck: 39
      can_undo: true
      chosen: replay
      first_event: 4
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [7S, TH]
        crib: you
        text: You send the 7 of spades and the 10 of hearts to your crib.
      - {type: starter-turned, by: you, card: QD, position: null, text: The starter is the queen of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [7C, 7D, 9S, KD]
        starter: QD
        text: Hand 1 is the 7 of clubs, the 7 of diamonds, the 9 of spades and the king of diamonds, with the queen of diamonds.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 2, ''move'': ''claim 5''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 3
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: QD
      deal: 1
      to_beat: 101
      scores: [2]
      deal_score: 2
      crib: [7S, TH, QC, KH]
      deck: 39
      can_undo: true
      chosen: replay
      first_event: 7
      events:
      - type: counted
        by: you
        part: hand1
        cards: [7C, 7D, 9S, KD]
        starter: QD
        items:
        - kind: pair
          cards: [7C, 7D]
          points: 2
        claim: 5
        points: 2
        score: 2
        text: 'Hand 1: a pair is two. You said 5, which is 3 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [7C, 7D]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 5C]
        starter: QD
        text: Hand 2 is the 3 of diamonds, the 4 of diamonds, the 4 of hearts and the 5 of clubs, with the queen of diamonds.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 3, ''move'': ''claim 19''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 4
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: QD
      deal: 1
      to_beat: 101
      scores: [12]
      deal_score: 12
      crib: [7S, TH, QC, KH]
      deck: 39
      can_undo: true
      chosen: replay
      first_event: 9
      events:
      - type: counted
        by: you
        part: hand2
        cards: [3D, 4D, 4H, 5C]
        starter: QD
        items:
        - kind: fifteen
          cards: [5C, QD]
          points: 2
        - kind: pair
          cards: [4D, 4H]
          points: 2
        - kind: run
          cards: [3D, 4D, 5C]
          points: 3
        - kind: run
          cards: [3D, 4H, 5C]
          points: 3
        claim: 19
        points: 10
        score: 12
        text: 'Hand 2: fifteen two, a pair is four, a run of three is seven, and a run of three is ten. You said 19, which
          is 9 too many.'
        total: 10
        call: fifteen two, a pair is four, a run of three is seven, and a run of three is ten
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5C, QD]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [4D, 4H]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [3D, 4D, 5C]
          points: 3
          so_far: 7
        - words: a run of three is ten
          kind: run
          cards: [3D, 4H, 5C]
          points: 3
          so_far: 10
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [7S, TH, QC, KH]
        starter: QD
        text: Your crib is the 7 of spades, the 10 of hearts, the queen of clubs and the king of hearts, with the queen of
          diamonds.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 4, ''move'': ''claim 12''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 5
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AH, 3H, 6H, 6S, 9H, QS]
      legal: [discard AH 3H, discard AH 6H, discard AH 6S, discard AH 9H, discard AH QS, discard 3H 6H, discard 3H 6S, discard
          3H 9H, discard 3H QS, discard 6H 6S, discard 6H 9H, discard 6H QS, discard 6S 9H, discard 6S QS, discard 9H QS]
      starter: null
      deal: 2
      to_beat: 101
      scores: [14]
      deal_score: 0
      crib: []
      deck: 26
      can_undo: true
      chosen: replay
      first_event: 11
      events:
      - type: counted
        by: you
        part: crib
        cards: [7S, TH, QC, KH]
        starter: QD
        items:
        - kind: pair
          cards: [QC, QD]
          points: 2
        claim: 12
        points: 2
        score: 14
        text: 'Your crib: a pair is two. You said 12, which is 10 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [QC, QD]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AH, 3H, 6H, 6S, 9H, QS]
        text: 'Hand 1: the ace of hearts, the 3 of hearts, the 6 of hearts, the 6 of spades, the 9 of hearts and the queen
          of spades.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 5, ''move'': ''discard AH 6S''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 6
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3C, 4S, 6C, 7H, 9C, JH]
      legal: [discard 3C 4S, discard 3C 6C, discard 3C 7H, discard 3C 9C, discard 3C JH, discard 4S 6C, discard 4S 7H, discard
          4S 9C, discard 4S JH, discard 6C 7H, discard 6C 9C, discard 6C JH, discard 7H 9C, discard 7H JH, discard 9C JH]
      starter: null
      deal: 2
      to_beat: 101
      scores: [14]
      deal_score: 0
      crib: [AH, 6S]
      deck: 26
      can_undo: true
      chosen: replay
      first_event: 14
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [AH, 6S]
        crib: you
        text: You send the ace of hearts and the 6 of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3C, 4S, 6C, 7H, 9C, JH]
        text: 'Hand 2: the 3 of clubs, the 4 of spades, the 6 of clubs, the 7 of hearts, the 9 of clubs and the jack of hearts.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 6, ''move'': ''discard 3C 7H''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 7
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TC
      deal: 2
      to_beat: 101
      scores: [14]
      deal_score: 0
      crib: [AH, 3C, 6S, 7H]
      deck: 26
      can_undo: true
      chosen: replay
      first_event: 16
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [3C, 7H]
        crib: you
        text: You send the 3 of clubs and the 7 of hearts to your crib.
      - {type: starter-turned, by: you, card: TC, position: null, text: The starter is the 10 of clubs.}
      - type: shown
        by: you
        part: hand1
        cards: [3H, 6H, 9H, QS]
        starter: TC
        text: Hand 1 is the 3 of hearts, the 6 of hearts, the 9 of hearts and the queen of spades, with the 10 of clubs.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 7, ''move'': ''claim 24''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 8
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TC
      deal: 2
      to_beat: 101
      scores: [16]
      deal_score: 2
      crib: [AH, 3C, 6S, 7H]
      deck: 26
      can_undo: true
      chosen: replay
      first_event: 19
      events:
      - type: counted
        by: you
        part: hand1
        cards: [3H, 6H, 9H, QS]
        starter: TC
        items:
        - kind: fifteen
          cards: [6H, 9H]
          points: 2
        claim: 24
        points: 2
        score: 16
        text: 'Hand 1: fifteen two. You said 24, which is 22 too many.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6H, 9H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [4S, 6C, 9C, JH]
        starter: TC
        text: Hand 2 is the 4 of spades, the 6 of clubs, the 9 of clubs and the jack of hearts, with the 10 of clubs.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 8, ''move'': ''claim 12''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 9
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TC
      deal: 2
      to_beat: 101
      scores: [21]
      deal_score: 7
      crib: [AH, 3C, 6S, 7H]
      deck: 26
      can_undo: true
      chosen: replay
      first_event: 21
      events:
      - type: counted
        by: you
        part: hand2
        cards: [4S, 6C, 9C, JH]
        starter: TC
        items:
        - kind: fifteen
          cards: [6C, 9C]
          points: 2
        - kind: run
          cards: [9C, TC, JH]
          points: 3
        claim: 12
        points: 5
        score: 21
        text: 'Hand 2: fifteen two, and a run of three is five. You said 12, which is 7 too many.'
        total: 5
        call: fifteen two, and a run of three is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9C]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [9C, TC, JH]
          points: 3
          so_far: 5
        misses: ['Only the jack of clubs, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [AH, 3C, 6S, 7H]
        starter: TC
        text: Your crib is the ace of hearts, the 3 of clubs, the 6 of spades and the 7 of hearts, with the 10 of clubs.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 9, ''move'': ''claim 9''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 10
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AC, 2H, 8H, 8S, TD, TS]
      legal: [discard AC 2H, discard AC 8H, discard AC 8S, discard AC TD, discard AC TS, discard 2H 8H, discard 2H 8S, discard
          2H TD, discard 2H TS, discard 8H 8S, discard 8H TD, discard 8H TS, discard 8S TD, discard 8S TS, discard TD TS]
      starter: null
      deal: 3
      to_beat: 101
      scores: [21]
      deal_score: 0
      crib: []
      deck: 13
      can_undo: true
      chosen: replay
      first_event: 23
      events:
      - type: counted
        by: you
        part: crib
        cards: [AH, 3C, 6S, 7H]
        starter: TC
        items: []
        claim: 9
        points: 0
        score: 21
        text: 'Your crib: nineteen, which is to say nothing. You said 9, which is 9 too many.'
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        misses: []
      - {type: new-deal, number: 3, dealer: you, text: Deal 3. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AC, 2H, 8H, 8S, TD, TS]
        text: 'Hand 1: the ace of clubs, the 2 of hearts, the 8 of hearts, the 8 of spades, the 10 of diamonds and the 10
          of spades.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 10, ''move'': ''discard AC 2H''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 11
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AS, 3S, 5D, 8C, 8D, JD]
      legal: [discard AS 3S, discard AS 5D, discard AS 8C, discard AS 8D, discard AS JD, discard 3S 5D, discard 3S 8C, discard
          3S 8D, discard 3S JD, discard 5D 8C, discard 5D 8D, discard 5D JD, discard 8C 8D, discard 8C JD, discard 8D JD]
      starter: null
      deal: 3
      to_beat: 101
      scores: [21]
      deal_score: 0
      crib: [AC, 2H]
      deck: 13
      can_undo: true
      chosen: replay
      first_event: 26
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [AC, 2H]
        crib: you
        text: You send the ace of clubs and the 2 of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AS, 3S, 5D, 8C, 8D, JD]
        text: 'Hand 2: the ace of spades, the 3 of spades, the 5 of diamonds, the 8 of clubs, the 8 of diamonds and the jack
          of diamonds.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 11, ''move'': ''discard 5D 8C''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 12
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9D
      deal: 3
      to_beat: 101
      scores: [21]
      deal_score: 0
      crib: [AC, 2H, 5D, 8C]
      deck: 13
      can_undo: true
      chosen: replay
      first_event: 28
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [5D, 8C]
        crib: you
        text: You send the 5 of diamonds and the 8 of clubs to your crib.
      - {type: starter-turned, by: you, card: 9D, position: null, text: The starter is the 9 of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [8H, 8S, TD, TS]
        starter: 9D
        text: Hand 1 is the 8 of hearts, the 8 of spades, the 10 of diamonds and the 10 of spades, with the 9 of diamonds.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 12, ''move'': ''claim 29''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 13
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9D
      deal: 3
      to_beat: 101
      scores: [37]
      deal_score: 16
      crib: [AC, 2H, 5D, 8C]
      deck: 13
      can_undo: true
      chosen: replay
      first_event: 31
      events:
      - type: counted
        by: you
        part: hand1
        cards: [8H, 8S, TD, TS]
        starter: 9D
        items:
        - kind: pair
          cards: [8H, 8S]
          points: 2
        - kind: pair
          cards: [TD, TS]
          points: 2
        - kind: run
          cards: [8H, 9D, TD]
          points: 3
        - kind: run
          cards: [8H, 9D, TS]
          points: 3
        - kind: run
          cards: [8S, 9D, TD]
          points: 3
        - kind: run
          cards: [8S, 9D, TS]
          points: 3
        claim: 29
        points: 16
        score: 37
        text: 'Hand 1: a pair is two, a pair is four, a run of three is seven, a run of three is ten, a run of three is thirteen,
          and a run of three is sixteen. You said 29, which is 13 too many.'
        total: 16
        call: a pair is two, a pair is four, a run of three is seven, a run of three is ten, a run of three is thirteen, and
          a run of three is sixteen
        calls:
        - words: a pair is two
          kind: pair
          cards: [8H, 8S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [TD, TS]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [8H, 9D, TD]
          points: 3
          so_far: 7
        - words: a run of three is ten
          kind: run
          cards: [8H, 9D, TS]
          points: 3
          so_far: 10
        - words: a run of three is thirteen
          kind: run
          cards: [8S, 9D, TD]
          points: 3
          so_far: 13
        - words: a run of three is sixteen
          kind: run
          cards: [8S, 9D, TS]
          points: 3
          so_far: 16
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [AS, 3S, 8D, JD]
        starter: 9D
        text: Hand 2 is the ace of spades, the 3 of spades, the 8 of diamonds and the jack of diamonds, with the 9 of diamonds.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 13, ''move'': ''claim 10''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 14
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9D
      deal: 3
      to_beat: 101
      scores: [38]
      deal_score: 17
      crib: [AC, 2H, 5D, 8C]
      deck: 13
      can_undo: true
      chosen: replay
      first_event: 33
      events:
      - type: counted
        by: you
        part: hand2
        cards: [AS, 3S, 8D, JD]
        starter: 9D
        items:
        - kind: nobs
          cards: [JD]
          points: 1
        claim: 10
        points: 1
        score: 38
        text: 'Hand 2: his nobs is one. You said 10, which is 9 too many.'
        total: 1
        call: his nobs is one
        calls:
        - words: his nobs is one
          kind: nobs
          cards: [JD]
          points: 1
          so_far: 1
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AC, 2H, 5D, 8C]
        starter: 9D
        text: Your crib is the ace of clubs, the 2 of hearts, the 5 of diamonds and the 8 of clubs, with the 9 of diamonds.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 14, ''move'': ''claim 13''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 15
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [2C, 2S, 4C, JC, JS, KS]
      legal: [discard 2C 2S, discard 2C 4C, discard 2C JC, discard 2C JS, discard 2C KS, discard 2S 4C, discard 2S JC, discard
          2S JS, discard 2S KS, discard 4C JC, discard 4C JS, discard 4C KS, discard JC JS, discard JC KS, discard JS KS]
      starter: null
      deal: 4
      to_beat: 101
      scores: [42]
      deal_score: 0
      crib: []
      deck: 0
      can_undo: true
      chosen: replay
      first_event: 35
      events:
      - type: counted
        by: you
        part: crib
        cards: [AC, 2H, 5D, 8C]
        starter: 9D
        items:
        - kind: fifteen
          cards: [AC, 5D, 9D]
          points: 2
        - kind: fifteen
          cards: [2H, 5D, 8C]
          points: 2
        claim: 13
        points: 4
        score: 42
        text: 'Your crib: fifteen two, fifteen four. You said 13, which is 9 too many.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AC, 5D, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2H, 5D, 8C]
          points: 2
          so_far: 4
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [2C, 2S, 4C, JC, JS, KS]
        text: 'Hand 1: the 2 of clubs, the 2 of spades, the 4 of clubs, the jack of clubs, the jack of spades and the king
          of spades.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 15, ''move'': ''discard 2S 4C''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 16
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AD, 2D, 5H, 5S, 6D, QH]
      legal: [discard AD 2D, discard AD 5H, discard AD 5S, discard AD 6D, discard AD QH, discard 2D 5H, discard 2D 5S, discard
          2D 6D, discard 2D QH, discard 5H 5S, discard 5H 6D, discard 5H QH, discard 5S 6D, discard 5S QH, discard 6D QH]
      starter: null
      deal: 4
      to_beat: 101
      scores: [42]
      deal_score: 0
      crib: [2S, 4C]
      deck: 0
      can_undo: true
      chosen: replay
      first_event: 38
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [2S, 4C]
        crib: you
        text: You send the 2 of spades and the 4 of clubs to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AD, 2D, 5H, 5S, 6D, QH]
        text: 'Hand 2: the ace of diamonds, the 2 of diamonds, the 5 of hearts, the 5 of spades, the 6 of diamonds and the
          queen of hearts.'
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 16, ''move'': ''discard 5S QH''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 17
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: KC
      deal: 4
      to_beat: 101
      scores: [42]
      deal_score: 0
      crib: [2S, 4C, 5S, QH]
      deck: 0
      can_undo: true
      chosen: replay
      first_event: 40
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [5S, QH]
        crib: you
        text: You send the 5 of spades and the queen of hearts to your crib.
      - {type: starter-turned, by: you, card: KC, position: null, text: The starter is the king of clubs.}
      - type: shown
        by: you
        part: hand1
        cards: [2C, JC, JS, KS]
        starter: KC
        text: Hand 1 is the 2 of clubs, the jack of clubs, the jack of spades and the king of spades, with the king of clubs.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 17, ''move'': ''claim 6''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 18
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: KC
      deal: 4
      to_beat: 101
      scores: [47]
      deal_score: 5
      crib: [2S, 4C, 5S, QH]
      deck: 0
      can_undo: true
      chosen: replay
      first_event: 43
      events:
      - type: counted
        by: you
        part: hand1
        cards: [2C, JC, JS, KS]
        starter: KC
        items:
        - kind: pair
          cards: [JC, JS]
          points: 2
        - kind: pair
          cards: [KC, KS]
          points: 2
        - kind: nobs
          cards: [JC]
          points: 1
        claim: 6
        points: 5
        score: 47
        text: 'Hand 1: a pair is two, a pair is four, and his nobs is five. You said 6, which is 1 too many.'
        total: 5
        call: a pair is two, a pair is four, and his nobs is five
        calls:
        - words: a pair is two
          kind: pair
          cards: [JC, JS]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KC, KS]
          points: 2
          so_far: 4
        - words: his nobs is five
          kind: nobs
          cards: [JC]
          points: 1
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [AD, 2D, 5H, 6D]
        starter: KC
        text: Hand 2 is the ace of diamonds, the 2 of diamonds, the 5 of hearts and the 6 of diamonds, with the king of clubs.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 18, ''move'': ''claim 2''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 19
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: KC
      deal: 4
      to_beat: 101
      scores: [49]
      deal_score: 7
      crib: [2S, 4C, 5S, QH]
      deck: 0
      can_undo: true
      chosen: replay
      first_event: 45
      events:
      - type: counted
        by: you
        part: hand2
        cards: [AD, 2D, 5H, 6D]
        starter: KC
        items:
        - kind: fifteen
          cards: [5H, KC]
          points: 2
        claim: 2
        points: 2
        score: 49
        text: 'Hand 2: fifteen two. You said 2, which is right.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, KC]
          points: 2
          so_far: 2
        misses: ['The ace is always low, so it does not follow the king in a run.']
      - type: shown
        by: you
        part: crib
        cards: [2S, 4C, 5S, QH]
        starter: KC
        text: Your crib is the 2 of spades, the 4 of clubs, the 5 of spades and the queen of hearts, with the king of clubs.
- asked: 'POST /api/games/da013ff0adf5ad686374/moves {''turn'': 19, ''move'': ''claim 29''}'
  answer:
    status: 200
    body:
      id: da013ff0adf5ad686374
      turn: 20
      game: solitaire
      phase: over
      over: true
      counting: practice
      assisted: false
      hand: []
      legal: []
      starter: KC
      deal: 4
      to_beat: 101
      scores: [53]
      deal_score: 11
      crib: [2S, 4C, 5S, QH]
      deck: 0
      can_undo: false
      chosen: replay
      first_event: 47
      events:
      - type: counted
        by: you
        part: crib
        cards: [2S, 4C, 5S, QH]
        starter: KC
        items:
        - kind: fifteen
          cards: [5S, QH]
          points: 2
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        claim: 29
        points: 4
        score: 53
        text: 'Your crib: fifteen two, fifteen four. You said 29, which is 25 too many.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5S, QH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5S, KC]
          points: 2
          so_far: 4
        misses: []
      - {type: finished, total: 53, result: lost, text: Your total of 53 falls short of 101.}
- asked: 'GET /api/games/da013ff0adf5ad686374/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: solitaire
      date: 2026-12-25
      counting: practice
      chosen: replay
      pack: 7C 7D 9S QC KD KH 3D 4D 4H 5C 7S TH QD AH 3H 6H 6S 9H QS 3C 4S 6C 7H 9C JH TC AC 2H 8H 8S TD TS AS 3S 5D 8C 8D JD 9D 2C 2S 4C JC JS KS AD 2D 5H 5S 6D QH KC

      # Deal 1, your crib
      you dealt 7C 7D 9S QC KD KH
      you discard QC KH
      you dealt 3D 4D 4H 5C 7S TH
      you discard 7S TH
      you cut QD
      you claim 5
      # you: 2 in hand1, to 2
      you claim 19
      # you: 10 in hand2, to 12
      you claim 12
      # you: 2 in crib, to 14

      # Deal 2, your crib
      you dealt AH 3H 6H 6S 9H QS
      you discard AH 6S
      you dealt 3C 4S 6C 7H 9C JH
      you discard 3C 7H
      you cut TC
      you claim 24
      # you: 2 in hand1, to 16
      you claim 12
      # you: 5 in hand2, to 21
      you claim 9
      # you: 0 in crib, to 21

      # Deal 3, your crib
      you dealt AC 2H 8H 8S TD TS
      you discard AC 2H
      you dealt AS 3S 5D 8C 8D JD
      you discard 5D 8C
      you cut 9D
      you claim 29
      # you: 16 in hand1, to 37
      you claim 10
      # you: 1 in hand2, to 38
      you claim 13
      # you: 4 in crib, to 42

      # Deal 4, your crib
      you dealt 2C 2S 4C JC JS KS
      you discard 2S 4C
      you dealt AD 2D 5H 5S 6D QH
      you discard 5S QH
      you cut KC
      you claim 6
      # you: 5 in hand1, to 47
      you claim 2
      # you: 2 in hand2, to 49
      you claim 29
      # you: 4 in crib, to 53

      # Lost with 53
- asked: 'POST /api/games {''game'': ''solitaire'', ''shuffle'': {''kind'': ''daily'', ''date'': ''2026-03-14''}, ''counting'':
    ''practice''}'
  answer:
    status: 201
    body:
      id: f9ae3ad58a567247f1b9
      turn: 0
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AD, 3C, 6S, 7S, JH, QC]
      legal: [discard AD 3C, discard AD 6S, discard AD 7S, discard AD JH, discard AD QC, discard 3C 6S, discard 3C 7S, discard
          3C JH, discard 3C QC, discard 6S 7S, discard 6S JH, discard 6S QC, discard 7S JH, discard 7S QC, discard JH QC]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: []
      deck: 39
      can_undo: false
      chosen: daily 2026-03-14
      first_event: 0
      events:
      - {type: new-deal, number: 1, dealer: you, text: Deal 1. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AD, 3C, 6S, 7S, JH, QC]
        text: 'Hand 1: the ace of diamonds, the 3 of clubs, the 6 of spades, the 7 of spades, the jack of hearts and the queen
          of clubs.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 0, ''move'': ''discard 6S 7S''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 1
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [4H, 4S, 5C, 8C, KC, KD]
      legal: [discard 4H 4S, discard 4H 5C, discard 4H 8C, discard 4H KC, discard 4H KD, discard 4S 5C, discard 4S 8C, discard
          4S KC, discard 4S KD, discard 5C 8C, discard 5C KC, discard 5C KD, discard 8C KC, discard 8C KD, discard KC KD]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [6S, 7S]
      deck: 39
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 2
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [6S, 7S]
        crib: you
        text: You send the 6 of spades and the 7 of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [4H, 4S, 5C, 8C, KC, KD]
        text: 'Hand 2: the 4 of hearts, the 4 of spades, the 5 of clubs, the 8 of clubs, the king of clubs and the king of
          diamonds.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 1, ''move'': ''discard KC KD''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 2
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 8H
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [6S, 7S, KC, KD]
      deck: 39
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 4
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [KC, KD]
        crib: you
        text: You send the king of clubs and the king of diamonds to your crib.
      - {type: starter-turned, by: you, card: 8H, position: null, text: The starter is the 8 of hearts.}
      - type: shown
        by: you
        part: hand1
        cards: [AD, 3C, JH, QC]
        starter: 8H
        text: Hand 1 is the ace of diamonds, the 3 of clubs, the jack of hearts and the queen of clubs, with the 8 of hearts.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 2, ''move'': ''claim 14''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 3
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 8H
      deal: 1
      to_beat: 101
      scores: [1]
      deal_score: 1
      crib: [6S, 7S, KC, KD]
      deck: 39
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 7
      events:
      - type: counted
        by: you
        part: hand1
        cards: [AD, 3C, JH, QC]
        starter: 8H
        items:
        - kind: nobs
          cards: [JH]
          points: 1
        claim: 14
        points: 1
        score: 1
        text: 'Hand 1: his nobs is one. You said 14, which is 13 too many.'
        total: 1
        call: his nobs is one
        calls:
        - words: his nobs is one
          kind: nobs
          cards: [JH]
          points: 1
          so_far: 1
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [4H, 4S, 5C, 8C]
        starter: 8H
        text: Hand 2 is the 4 of hearts, the 4 of spades, the 5 of clubs and the 8 of clubs, with the 8 of hearts.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 3, ''move'': ''claim 19''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 4
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 8H
      deal: 1
      to_beat: 101
      scores: [5]
      deal_score: 5
      crib: [6S, 7S, KC, KD]
      deck: 39
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 9
      events:
      - type: counted
        by: you
        part: hand2
        cards: [4H, 4S, 5C, 8C]
        starter: 8H
        items:
        - kind: pair
          cards: [4H, 4S]
          points: 2
        - kind: pair
          cards: [8C, 8H]
          points: 2
        claim: 19
        points: 4
        score: 5
        text: 'Hand 2: a pair is two, and a pair is four. You said 19, which is 15 too many.'
        total: 4
        call: a pair is two, and a pair is four
        calls:
        - words: a pair is two
          kind: pair
          cards: [4H, 4S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [8C, 8H]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [6S, 7S, KC, KD]
        starter: 8H
        text: Your crib is the 6 of spades, the 7 of spades, the king of clubs and the king of diamonds, with the 8 of hearts.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 4, ''move'': ''claim 24''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 5
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AC, 5S, 6D, 8D, TD, JS]
      legal: [discard AC 5S, discard AC 6D, discard AC 8D, discard AC TD, discard AC JS, discard 5S 6D, discard 5S 8D, discard
          5S TD, discard 5S JS, discard 6D 8D, discard 6D TD, discard 6D JS, discard 8D TD, discard 8D JS, discard TD JS]
      starter: null
      deal: 2
      to_beat: 101
      scores: [12]
      deal_score: 0
      crib: []
      deck: 26
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 11
      events:
      - type: counted
        by: you
        part: crib
        cards: [6S, 7S, KC, KD]
        starter: 8H
        items:
        - kind: fifteen
          cards: [7S, 8H]
          points: 2
        - kind: pair
          cards: [KC, KD]
          points: 2
        - kind: run
          cards: [6S, 7S, 8H]
          points: 3
        claim: 24
        points: 7
        score: 12
        text: 'Your crib: fifteen two, a pair is four, and a run of three is seven. You said 24, which is 17 too many.'
        total: 7
        call: fifteen two, a pair is four, and a run of three is seven
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7S, 8H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KC, KD]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [6S, 7S, 8H]
          points: 3
          so_far: 7
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AC, 5S, 6D, 8D, TD, JS]
        text: 'Hand 1: the ace of clubs, the 5 of spades, the 6 of diamonds, the 8 of diamonds, the 10 of diamonds and the
          jack of spades.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 5, ''move'': ''discard AC 5S''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 6
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [2D, 2H, 3S, 5H, 7H, QD]
      legal: [discard 2D 2H, discard 2D 3S, discard 2D 5H, discard 2D 7H, discard 2D QD, discard 2H 3S, discard 2H 5H, discard
          2H 7H, discard 2H QD, discard 3S 5H, discard 3S 7H, discard 3S QD, discard 5H 7H, discard 5H QD, discard 7H QD]
      starter: null
      deal: 2
      to_beat: 101
      scores: [12]
      deal_score: 0
      crib: [AC, 5S]
      deck: 26
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 14
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [AC, 5S]
        crib: you
        text: You send the ace of clubs and the 5 of spades to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [2D, 2H, 3S, 5H, 7H, QD]
        text: 'Hand 2: the 2 of diamonds, the 2 of hearts, the 3 of spades, the 5 of hearts, the 7 of hearts and the queen
          of diamonds.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 6, ''move'': ''discard 2D 2H''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 7
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 3D
      deal: 2
      to_beat: 101
      scores: [12]
      deal_score: 0
      crib: [AC, 2D, 2H, 5S]
      deck: 26
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 16
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [2D, 2H]
        crib: you
        text: You send the 2 of diamonds and the 2 of hearts to your crib.
      - {type: starter-turned, by: you, card: 3D, position: null, text: The starter is the 3 of diamonds.}
      - type: shown
        by: you
        part: hand1
        cards: [6D, 8D, TD, JS]
        starter: 3D
        text: Hand 1 is the 6 of diamonds, the 8 of diamonds, the 10 of diamonds and the jack of spades, with the 3 of diamonds.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 7, ''move'': ''claim 2''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 8
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 3D
      deal: 2
      to_beat: 101
      scores: [12]
      deal_score: 0
      crib: [AC, 2D, 2H, 5S]
      deck: 26
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 19
      events:
      - type: counted
        by: you
        part: hand1
        cards: [6D, 8D, TD, JS]
        starter: 3D
        items: []
        claim: 2
        points: 0
        score: 12
        text: 'Hand 1: nineteen, which is to say nothing. You said 2, which is 2 too many.'
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        misses: ['Four diamonds with the starter, but a flush needs all four in the hand.', 'Only the jack of diamonds, the
            starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: hand2
        cards: [3S, 5H, 7H, QD]
        starter: 3D
        text: Hand 2 is the 3 of spades, the 5 of hearts, the 7 of hearts and the queen of diamonds, with the 3 of diamonds.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 8, ''move'': ''claim 23''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 9
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 3D
      deal: 2
      to_beat: 101
      scores: [20]
      deal_score: 8
      crib: [AC, 2D, 2H, 5S]
      deck: 26
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 21
      events:
      - type: counted
        by: you
        part: hand2
        cards: [3S, 5H, 7H, QD]
        starter: 3D
        items:
        - kind: fifteen
          cards: [5H, QD]
          points: 2
        - kind: fifteen
          cards: [3D, 5H, 7H]
          points: 2
        - kind: fifteen
          cards: [3S, 5H, 7H]
          points: 2
        - kind: pair
          cards: [3D, 3S]
          points: 2
        claim: 23
        points: 8
        score: 20
        text: 'Hand 2: fifteen two, fifteen four, fifteen six, and a pair is eight. You said 23, which is 15 too many.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, and a pair is eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, QD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [3D, 5H, 7H]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [3S, 5H, 7H]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [3D, 3S]
          points: 2
          so_far: 8
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AC, 2D, 2H, 5S]
        starter: 3D
        text: Your crib is the ace of clubs, the 2 of diamonds, the 2 of hearts and the 5 of spades, with the 3 of diamonds.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 9, ''move'': ''claim 2''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 10
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AH, 6C, 9D, TC, TH, KH]
      legal: [discard AH 6C, discard AH 9D, discard AH TC, discard AH TH, discard AH KH, discard 6C 9D, discard 6C TC, discard
          6C TH, discard 6C KH, discard 9D TC, discard 9D TH, discard 9D KH, discard TC TH, discard TC KH, discard TH KH]
      starter: null
      deal: 3
      to_beat: 101
      scores: [28]
      deal_score: 0
      crib: []
      deck: 13
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 23
      events:
      - type: counted
        by: you
        part: crib
        cards: [AC, 2D, 2H, 5S]
        starter: 3D
        items:
        - kind: pair
          cards: [2D, 2H]
          points: 2
        - kind: run
          cards: [AC, 2D, 3D]
          points: 3
        - kind: run
          cards: [AC, 2H, 3D]
          points: 3
        claim: 2
        points: 8
        score: 28
        text: 'Your crib: a pair is two, a run of three is five, and a run of three is eight. You said 2, and missed 6.'
        total: 8
        call: a pair is two, a run of three is five, and a run of three is eight
        calls:
        - words: a pair is two
          kind: pair
          cards: [2D, 2H]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [AC, 2D, 3D]
          points: 3
          so_far: 5
        - words: a run of three is eight
          kind: run
          cards: [AC, 2H, 3D]
          points: 3
          so_far: 8
        misses: []
      - {type: new-deal, number: 3, dealer: you, text: Deal 3. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AH, 6C, 9D, TC, TH, KH]
        text: 'Hand 1: the ace of hearts, the 6 of clubs, the 9 of diamonds, the 10 of clubs, the 10 of hearts and the king
          of hearts.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 10, ''move'': ''discard 6C KH''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 11
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AS, 2S, 5D, 6H, 7C, 9C]
      legal: [discard AS 2S, discard AS 5D, discard AS 6H, discard AS 7C, discard AS 9C, discard 2S 5D, discard 2S 6H, discard
          2S 7C, discard 2S 9C, discard 5D 6H, discard 5D 7C, discard 5D 9C, discard 6H 7C, discard 6H 9C, discard 7C 9C]
      starter: null
      deal: 3
      to_beat: 101
      scores: [28]
      deal_score: 0
      crib: [6C, KH]
      deck: 13
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 26
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [6C, KH]
        crib: you
        text: You send the 6 of clubs and the king of hearts to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [AS, 2S, 5D, 6H, 7C, 9C]
        text: 'Hand 2: the ace of spades, the 2 of spades, the 5 of diamonds, the 6 of hearts, the 7 of clubs and the 9 of
          clubs.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 11, ''move'': ''discard AS 6H''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 12
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9H
      deal: 3
      to_beat: 101
      scores: [28]
      deal_score: 0
      crib: [AS, 6C, 6H, KH]
      deck: 13
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 28
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [AS, 6H]
        crib: you
        text: You send the ace of spades and the 6 of hearts to your crib.
      - {type: starter-turned, by: you, card: 9H, position: null, text: The starter is the 9 of hearts.}
      - type: shown
        by: you
        part: hand1
        cards: [AH, 9D, TC, TH]
        starter: 9H
        text: Hand 1 is the ace of hearts, the 9 of diamonds, the 10 of clubs and the 10 of hearts, with the 9 of hearts.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 12, ''move'': ''claim 23''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 13
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9H
      deal: 3
      to_beat: 101
      scores: [32]
      deal_score: 4
      crib: [AS, 6C, 6H, KH]
      deck: 13
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 31
      events:
      - type: counted
        by: you
        part: hand1
        cards: [AH, 9D, TC, TH]
        starter: 9H
        items:
        - kind: pair
          cards: [9D, 9H]
          points: 2
        - kind: pair
          cards: [TC, TH]
          points: 2
        claim: 23
        points: 4
        score: 32
        text: 'Hand 1: a pair is two, and a pair is four. You said 23, which is 19 too many.'
        total: 4
        call: a pair is two, and a pair is four
        calls:
        - words: a pair is two
          kind: pair
          cards: [9D, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [TC, TH]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: hand2
        cards: [2S, 5D, 7C, 9C]
        starter: 9H
        text: Hand 2 is the 2 of spades, the 5 of diamonds, the 7 of clubs and the 9 of clubs, with the 9 of hearts.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 13, ''move'': ''claim 22''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 14
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9H
      deal: 3
      to_beat: 101
      scores: [34]
      deal_score: 6
      crib: [AS, 6C, 6H, KH]
      deck: 13
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 33
      events:
      - type: counted
        by: you
        part: hand2
        cards: [2S, 5D, 7C, 9C]
        starter: 9H
        items:
        - kind: pair
          cards: [9C, 9H]
          points: 2
        claim: 22
        points: 2
        score: 34
        text: 'Hand 2: a pair is two. You said 22, which is 20 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [9C, 9H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AS, 6C, 6H, KH]
        starter: 9H
        text: Your crib is the ace of spades, the 6 of clubs, the 6 of hearts and the king of hearts, with the 9 of hearts.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 14, ''move'': ''claim 16''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 15
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [2C, 4C, 4D, 7D, JC, JD]
      legal: [discard 2C 4C, discard 2C 4D, discard 2C 7D, discard 2C JC, discard 2C JD, discard 4C 4D, discard 4C 7D, discard
          4C JC, discard 4C JD, discard 4D 7D, discard 4D JC, discard 4D JD, discard 7D JC, discard 7D JD, discard JC JD]
      starter: null
      deal: 4
      to_beat: 101
      scores: [40]
      deal_score: 0
      crib: []
      deck: 0
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 35
      events:
      - type: counted
        by: you
        part: crib
        cards: [AS, 6C, 6H, KH]
        starter: 9H
        items:
        - kind: fifteen
          cards: [6C, 9H]
          points: 2
        - kind: fifteen
          cards: [6H, 9H]
          points: 2
        - kind: pair
          cards: [6C, 6H]
          points: 2
        claim: 16
        points: 6
        score: 40
        text: 'Your crib: fifteen two, fifteen four, and a pair is six. You said 16, which is 10 too many.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9H]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6H, 9H]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6C, 6H]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [2C, 4C, 4D, 7D, JC, JD]
        text: 'Hand 1: the 2 of clubs, the 4 of clubs, the 4 of diamonds, the 7 of diamonds, the jack of clubs and the jack
          of diamonds.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 15, ''move'': ''discard 4C 7D''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 16
      game: solitaire
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3H, 8S, 9S, QH, QS, KS]
      legal: [discard 3H 8S, discard 3H 9S, discard 3H QH, discard 3H QS, discard 3H KS, discard 8S 9S, discard 8S QH, discard
          8S QS, discard 8S KS, discard 9S QH, discard 9S QS, discard 9S KS, discard QH QS, discard QH KS, discard QS KS]
      starter: null
      deal: 4
      to_beat: 101
      scores: [40]
      deal_score: 0
      crib: [4C, 7D]
      deck: 0
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 38
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [4C, 7D]
        crib: you
        text: You send the 4 of clubs and the 7 of diamonds to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [3H, 8S, 9S, QH, QS, KS]
        text: 'Hand 2: the 3 of hearts, the 8 of spades, the 9 of spades, the queen of hearts, the queen of spades and the
          king of spades.'
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 16, ''move'': ''discard 8S 9S''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 17
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TS
      deal: 4
      to_beat: 101
      scores: [40]
      deal_score: 0
      crib: [4C, 7D, 8S, 9S]
      deck: 0
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 40
      events:
      - type: discarded
        by: you
        part: hand2
        cards: [8S, 9S]
        crib: you
        text: You send the 8 of spades and the 9 of spades to your crib.
      - {type: starter-turned, by: you, card: TS, position: null, text: The starter is the 10 of spades.}
      - type: shown
        by: you
        part: hand1
        cards: [2C, 4D, JC, JD]
        starter: TS
        text: Hand 1 is the 2 of clubs, the 4 of diamonds, the jack of clubs and the jack of diamonds, with the 10 of spades.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 17, ''move'': ''claim 28''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 18
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TS
      deal: 4
      to_beat: 101
      scores: [42]
      deal_score: 2
      crib: [4C, 7D, 8S, 9S]
      deck: 0
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 43
      events:
      - type: counted
        by: you
        part: hand1
        cards: [2C, 4D, JC, JD]
        starter: TS
        items:
        - kind: pair
          cards: [JC, JD]
          points: 2
        claim: 28
        points: 2
        score: 42
        text: 'Hand 1: a pair is two. You said 28, which is 26 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [JC, JD]
          points: 2
          so_far: 2
        misses: ['Only the jack of spades, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: hand2
        cards: [3H, QH, QS, KS]
        starter: TS
        text: Hand 2 is the 3 of hearts, the queen of hearts, the queen of spades and the king of spades, with the 10 of spades.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 18, ''move'': ''claim 18''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 19
      game: solitaire
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TS
      deal: 4
      to_beat: 101
      scores: [44]
      deal_score: 4
      crib: [4C, 7D, 8S, 9S]
      deck: 0
      can_undo: true
      chosen: daily 2026-03-14
      first_event: 45
      events:
      - type: counted
        by: you
        part: hand2
        cards: [3H, QH, QS, KS]
        starter: TS
        items:
        - kind: pair
          cards: [QH, QS]
          points: 2
        claim: 18
        points: 2
        score: 44
        text: 'Hand 2: a pair is two. You said 18, which is 16 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [QH, QS]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [4C, 7D, 8S, 9S]
        starter: TS
        text: Your crib is the 4 of clubs, the 7 of diamonds, the 8 of spades and the 9 of spades, with the 10 of spades.
- asked: 'POST /api/games/f9ae3ad58a567247f1b9/moves {''turn'': 19, ''move'': ''claim 20''}'
  answer:
    status: 200
    body:
      id: f9ae3ad58a567247f1b9
      turn: 20
      game: solitaire
      phase: over
      over: true
      counting: practice
      assisted: false
      hand: []
      legal: []
      starter: TS
      deal: 4
      to_beat: 101
      scores: [50]
      deal_score: 10
      crib: [4C, 7D, 8S, 9S]
      deck: 0
      can_undo: false
      chosen: daily 2026-03-14
      first_event: 47
      events:
      - type: counted
        by: you
        part: crib
        cards: [4C, 7D, 8S, 9S]
        starter: TS
        items:
        - kind: fifteen
          cards: [7D, 8S]
          points: 2
        - kind: run
          cards: [7D, 8S, 9S, TS]
          points: 4
        claim: 20
        points: 6
        score: 50
        text: 'Your crib: fifteen two, and a run of four is six. You said 20, which is 14 too many.'
        total: 6
        call: fifteen two, and a run of four is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7D, 8S]
          points: 2
          so_far: 2
        - words: a run of four is six
          kind: run
          cards: [7D, 8S, 9S, TS]
          points: 4
          so_far: 6
        misses: []
      - {type: finished, total: 50, result: lost, text: Your total of 50 falls short of 101.}
- asked: 'GET /api/games/f9ae3ad58a567247f1b9/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: solitaire
      date: 2026-12-25
      counting: practice
      chosen: daily 2026-03-14
      pack: QC JH 7S 3C AD 6S 8C 4H 4S 5C KC KD 8H 8D AC 5S JS 6D TD 5H 3S 2H 7H QD 2D 3D TH 9D TC KH AH 6C 7C 9C 2S 5D AS 6H 9H 4D JC 4C 7D JD 2C QS 8S 9S KS 3H QH TS

      # Deal 1, your crib
      you dealt AD 3C 6S 7S JH QC
      you discard 6S 7S
      you dealt 4H 4S 5C 8C KC KD
      you discard KC KD
      you cut 8H
      you claim 14
      # you: 1 in hand1, to 1
      you claim 19
      # you: 4 in hand2, to 5
      you claim 24
      # you: 7 in crib, to 12

      # Deal 2, your crib
      you dealt AC 5S 6D 8D TD JS
      you discard AC 5S
      you dealt 2D 2H 3S 5H 7H QD
      you discard 2D 2H
      you cut 3D
      you claim 2
      # you: 0 in hand1, to 12
      you claim 23
      # you: 8 in hand2, to 20
      you claim 2
      # you: 8 in crib, to 28

      # Deal 3, your crib
      you dealt AH 6C 9D TC TH KH
      you discard 6C KH
      you dealt AS 2S 5D 6H 7C 9C
      you discard AS 6H
      you cut 9H
      you claim 23
      # you: 4 in hand1, to 32
      you claim 22
      # you: 2 in hand2, to 34
      you claim 16
      # you: 6 in crib, to 40

      # Deal 4, your crib
      you dealt 2C 4C 4D 7D JC JD
      you discard 4C 7D
      you dealt 3H 8S 9S QH QS KS
      you discard 8S 9S
      you cut TS
      you claim 28
      # you: 2 in hand1, to 42
      you claim 18
      # you: 2 in hand2, to 44
      you claim 20
      # you: 6 in crib, to 50

      # Lost with 50
- asked: 'POST /api/games {''game'': ''solitaire''}'
  answer:
    status: 201
    body:
      id: 3e6bdc0b8a7dd6df3a76
      turn: 0
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 2H, 4C, 7D, 8C, QC]
      legal: [discard AH 2H, discard AH 4C, discard AH 7D, discard AH 8C, discard AH QC, discard 2H 4C, discard 2H 7D, discard
          2H 8C, discard 2H QC, discard 4C 7D, discard 4C 8C, discard 4C QC, discard 7D 8C, discard 7D QC, discard 8C QC]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: []
      deck: 39
      can_undo: false
      commitment: 666d90d072e75bf5c1047f616bebee2af7f2f3212c035ba79908b056ed5976b3
      seed: ''
      secret: null
      first_event: 0
      events:
      - {type: new-deal, number: 1, dealer: you, text: Deal 1. It is your crib.}
      - type: dealt
        by: you
        part: hand1
        cards: [AH, 2H, 4C, 7D, 8C, QC]
        text: 'Hand 1: the ace of hearts, the 2 of hearts, the 4 of clubs, the 7 of diamonds, the 8 of clubs and the queen
          of clubs.'
- asked: 'POST /api/games/3e6bdc0b8a7dd6df3a76/moves {''turn'': 0, ''move'': ''discard AH 8C''}'
  answer:
    status: 200
    body:
      id: 3e6bdc0b8a7dd6df3a76
      turn: 1
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [2S, 4S, 7C, TD, TS, JD]
      legal: [discard 2S 4S, discard 2S 7C, discard 2S TD, discard 2S TS, discard 2S JD, discard 4S 7C, discard 4S TD, discard
          4S TS, discard 4S JD, discard 7C TD, discard 7C TS, discard 7C JD, discard TD TS, discard TD JD, discard TS JD]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [AH, 8C]
      deck: 39
      can_undo: true
      commitment: 666d90d072e75bf5c1047f616bebee2af7f2f3212c035ba79908b056ed5976b3
      seed: ''
      secret: null
      first_event: 2
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [AH, 8C]
        crib: you
        text: You send the ace of hearts and the 8 of clubs to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [2S, 4S, 7C, TD, TS, JD]
        text: 'Hand 2: the 2 of spades, the 4 of spades, the 7 of clubs, the 10 of diamonds, the 10 of spades and the jack
          of diamonds.'
- asked: 'POST /api/games/3e6bdc0b8a7dd6df3a76/moves {''turn'': 1, ''move'': ''undo''}'
  answer:
    status: 200
    body:
      id: 3e6bdc0b8a7dd6df3a76
      turn: 2
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: true
      hand: [AH, 2H, 4C, 7D, 8C, QC]
      legal: [discard AH 2H, discard AH 4C, discard AH 7D, discard AH 8C, discard AH QC, discard 2H 4C, discard 2H 7D, discard
          2H 8C, discard 2H QC, discard 4C 7D, discard 4C 8C, discard 4C QC, discard 7D 8C, discard 7D QC, discard 8C QC]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: []
      deck: 39
      can_undo: false
      commitment: 666d90d072e75bf5c1047f616bebee2af7f2f3212c035ba79908b056ed5976b3
      seed: ''
      secret: null
      first_event: 2
      events: []
- asked: 'POST /api/games/3e6bdc0b8a7dd6df3a76/moves {''turn'': 2, ''move'': ''discard 2H 4C''}'
  answer:
    status: 200
    body:
      id: 3e6bdc0b8a7dd6df3a76
      turn: 3
      game: solitaire
      phase: discard
      over: false
      counting: automatic
      assisted: true
      hand: [2S, 4S, 7C, TD, TS, JD]
      legal: [discard 2S 4S, discard 2S 7C, discard 2S TD, discard 2S TS, discard 2S JD, discard 4S 7C, discard 4S TD, discard
          4S TS, discard 4S JD, discard 7C TD, discard 7C TS, discard 7C JD, discard TD TS, discard TD JD, discard TS JD]
      starter: null
      deal: 1
      to_beat: 101
      scores: [0]
      deal_score: 0
      crib: [2H, 4C]
      deck: 39
      can_undo: true
      commitment: 666d90d072e75bf5c1047f616bebee2af7f2f3212c035ba79908b056ed5976b3
      seed: ''
      secret: null
      first_event: 2
      events:
      - type: discarded
        by: you
        part: hand1
        cards: [2H, 4C]
        crib: you
        text: You send the 2 of hearts and the 4 of clubs to your crib.
      - type: dealt
        by: you
        part: hand2
        cards: [2S, 4S, 7C, TD, TS, JD]
        text: 'Hand 2: the 2 of spades, the 4 of spades, the 7 of clubs, the 10 of diamonds, the 10 of spades and the jack
          of diamonds.'
- asked: 'GET /api/games/3e6bdc0b8a7dd6df3a76/record '
  answer:
    status: 409
    body: {error: the game is not over yet}
- asked: 'POST /api/games {''game'': ''solitaire'', ''counting'': ''muggins''}'
  answer:
    status: 422
    body: {error: muggins needs an opponent; Solitaire has practice instead}
- asked: 'POST /api/games {''game'': ''solitaire'', ''shuffle'': {''kind'': ''shared'', ''code'': ''x''}}'
  answer:
    status: 422
    body: {error: 'this link to a shuffle is damaged: ask for it to be sent again'}
