- asked: 'POST /api/games {''game'': ''two-player'', ''target'': 61, ''level'': ''master''}'
  answer:
    status: 201
    body:
      id: 591953be1bf55b1c3648
      turn: 0
      game: two-player
      phase: cut-for-deal
      over: false
      counting: automatic
      assisted: false
      hand: []
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40, cut 41, cut 42, cut 43, cut
          44, cut 45, cut 46, cut 47, cut 48, cut 49, cut 50, cut 51, cut 52]
      starter: null
      deal: 0
      target: 61
      level: master
      scores: [0, 0]
      dealer: null
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 0
      events: []
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''''}'
  answer:
    status: 422
    body: {error: ''''' is not a move such as ''cut 17'', ''discard 5H 5D'', ''play 7C'' or ''claim 12'''}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''undo''}'
  answer:
    status: 422
    body: {error: '''undo'' is not a move such as ''cut 17'', ''discard 5H 5D'', ''play 7C'' or ''claim 12'''}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''play 5H''}'
  answer:
    status: 422
    body: {error: 'cannot play now: the players have still to cut for deal'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''cut 0''}'
  answer:
    status: 422
    body: {error: 'the pack is cut at 1 to 52, not 0'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''cut 99''}'
  answer:
    status: 422
    body: {error: 'the pack is cut at 1 to 52, not 99'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''cut 3''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 1
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 2S, 3D, 4C, 8C, 8H]
      legal: [discard AC 2S, discard AC 3D, discard AC 4C, discard AC 8C, discard AC 8H, discard 2S 3D, discard 2S 4C, discard
          2S 8C, discard 2S 8H, discard 3D 4C, discard 3D 8C, discard 3D 8H, discard 4C 8C, discard 4C 8H, discard 8C 8H]
      starter: null
      deal: 1
      target: 61
      level: master
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 0
      events:
      - {type: cut-for-deal, by: you, card: KS, position: 3, text: You cut the king of spades.}
      - {type: cut-for-deal, by: computer, card: 7D, position: 20, text: The computer cuts the 7 of diamonds.}
      - {type: new-deal, number: 1, dealer: computer, text: Deal 1. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AC, 2S, 3D, 4C, 8C, 8H]
        text: 'Your hand: the ace of clubs, the 2 of spades, the 3 of diamonds, the 4 of clubs, the 8 of clubs and the 8 of
          hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 1, ''move'': ''discard 5H''}'
  answer:
    status: 422
    body: {error: 'two cards go to the crib, not 1'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 1, ''move'': ''claim 3''}'
  answer:
    status: 422
    body: {error: 'cannot claim now: two cards have still to go to the crib'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 1, ''move'': ''shuffle''}'
  answer:
    status: 422
    body: {error: 'cannot shuffle now: two cards have still to go to the crib'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 1, ''move'': ''discard 3D 8H''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 2
      game: two-player
      phase: cut
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 2S, 4C, 8C]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 1
      target: 61
      level: master
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 5
      events:
      - type: discarded
        by: you
        part: hand
        cards: [3D, 8H]
        crib: computer
        text: You send the 3 of diamonds and the 8 of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 2, ''move'': ''cut 15''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 3
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 2S, 4C, 8C]
      legal: [play AC, play 2S, play 4C, play 8C]
      starter: 7H
      deal: 1
      target: 61
      level: master
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 7
      events:
      - {type: starter-turned, by: you, card: 7H, position: 15, text: The starter is the 7 of hearts.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 3, ''move'': ''play AC''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 4
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [2S, 4C, 8C]
      legal: [play 2S, play 4C, play 8C]
      starter: 7H
      deal: 1
      target: 61
      level: master
      scores: [0, 0]
      dealer: computer
      pile: [AC, KC]
      count: 11
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 8
      events:
      - {type: played, by: you, card: AC, count: 1, text: 'You play the ace of clubs: 1.'}
      - {type: played, by: computer, card: KC, count: 11, text: 'The computer plays the king of clubs: 11.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 4, ''move'': ''play 2S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 5
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [4C, 8C]
      legal: [play 4C, play 8C]
      starter: 7H
      deal: 1
      target: 61
      level: master
      scores: [0, 0]
      dealer: computer
      pile: [AC, KC, 2S, JD]
      count: 23
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 10
      events:
      - {type: played, by: you, card: 2S, count: 13, text: 'You play the 2 of spades: 13.'}
      - {type: played, by: computer, card: JD, count: 23, text: 'The computer plays the jack of diamonds: 23.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 5, ''move'': ''play 4C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 6
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [8C]
      legal: [play 8C]
      starter: 7H
      deal: 1
      target: 61
      level: master
      scores: [1, 0]
      dealer: computer
      pile: [QS]
      count: 10
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 12
      events:
      - {type: played, by: you, card: 4C, count: 27, text: 'You play the 4 of clubs: 27.'}
      - type: go
        by: computer
        count: 27
        cards: []
        text: 27. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [4C]
          points: 1
        points: 1
        score: 1
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - {type: played, by: computer, card: QS, count: 10, text: 'The computer plays the queen of spades: 10.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 6, ''move'': ''play 8C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 7
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [2S, 3D, 4C, 6D, 8H, JH]
      legal: [discard 2S 3D, discard 2S 4C, discard 2S 6D, discard 2S 8H, discard 2S JH, discard 3D 4C, discard 3D 6D, discard
          3D 8H, discard 3D JH, discard 4C 6D, discard 4C 8H, discard 4C JH, discard 6D 8H, discard 6D JH, discard 8H JH]
      starter: null
      deal: 2
      target: 61
      level: master
      scores: [5, 8]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 17
      events:
      - {type: played, by: you, card: 8C, count: 18, text: 'You play the 8 of clubs: 18.'}
      - {type: played, by: computer, card: 9C, count: 27, text: 'The computer plays the 9 of clubs: 27.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [9C]
          points: 1
        points: 1
        score: 1
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 2S, 4C, 8C]
        starter: 7H
        text: Your hand is the ace of clubs, the 2 of spades, the 4 of clubs and the 8 of clubs, with the 7 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [AC, 2S, 4C, 8C]
        starter: 7H
        items:
        - kind: fifteen
          cards: [7H, 8C]
          points: 2
        - kind: fifteen
          cards: [AC, 2S, 4C, 8C]
          points: 2
        claim: null
        points: 4
        score: 5
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 2S, 4C, 8C]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [9C, JD, QS, KC]
        starter: 7H
        text: The computer's hand is the 9 of clubs, the jack of diamonds, the queen of spades and the king of clubs, with
          the 7 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [9C, JD, QS, KC]
        starter: 7H
        items:
        - kind: run
          cards: [JD, QS, KC]
          points: 3
        claim: null
        points: 3
        score: 4
        text: 'The computer''s hand: a run of three is three.'
        total: 3
        call: a run of three is three
        calls:
        - words: a run of three is three
          kind: run
          cards: [JD, QS, KC]
          points: 3
          so_far: 3
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: computer
        part: crib
        cards: [2H, 3D, 8H, QD]
        starter: 7H
        text: The computer's crib is the 2 of hearts, the 3 of diamonds, the 8 of hearts and the queen of diamonds, with the
          7 of hearts.
      - type: counted
        by: computer
        part: crib
        cards: [2H, 3D, 8H, QD]
        starter: 7H
        items:
        - kind: fifteen
          cards: [7H, 8H]
          points: 2
        - kind: fifteen
          cards: [2H, 3D, QD]
          points: 2
        claim: null
        points: 4
        score: 8
        text: 'The computer''s crib: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8H]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2H, 3D, QD]
          points: 2
          so_far: 4
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D, 8H, JH]
        text: 'Your hand: the 2 of spades, the 3 of diamonds, the 4 of clubs, the 6 of diamonds, the 8 of hearts and the jack
          of hearts.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 7, ''move'': ''discard 8H JH''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 8
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [2S, 3D, 4C, 6D]
      legal: [play 2S, play 3D, play 4C, play 6D]
      starter: 5H
      deal: 2
      target: 61
      level: master
      scores: [5, 8]
      dealer: you
      pile: [9H]
      count: 9
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 30
      events:
      - type: discarded
        by: you
        part: hand
        cards: [8H, JH]
        crib: you
        text: You send the 8 of hearts and the jack of hearts to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 5H, position: 20, text: The starter is the 5 of hearts.}
      - {type: played, by: computer, card: 9H, count: 9, text: 'The computer plays the 9 of hearts: 9.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 8, ''move'': ''play 2S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 9
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [3D, 4C, 6D]
      legal: [play 3D, play 4C, play 6D]
      starter: 5H
      deal: 2
      target: 61
      level: master
      scores: [5, 8]
      dealer: you
      pile: [9H, 2S, 7S]
      count: 18
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 34
      events:
      - {type: played, by: you, card: 2S, count: 11, text: 'You play the 2 of spades: 11.'}
      - {type: played, by: computer, card: 7S, count: 18, text: 'The computer plays the 7 of spades: 18.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 9, ''move'': ''play 4C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 10
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [3D, 6D]
      legal: [play 3D, play 6D]
      starter: 5H
      deal: 2
      target: 61
      level: master
      scores: [5, 9]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 36
      events:
      - {type: played, by: you, card: 4C, count: 22, text: 'You play the 4 of clubs: 22.'}
      - {type: played, by: computer, card: 7H, count: 29, text: 'The computer plays the 7 of hearts: 29.'}
      - type: go
        by: you
        count: 29
        cards: [3D, 6D]
        text: 29. Your 3 and 6 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 9
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 10, ''move'': ''play 6D''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 11
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [3D]
      legal: [play 3D]
      starter: 5H
      deal: 2
      target: 61
      level: master
      scores: [5, 11]
      dealer: you
      pile: [6D, 6H]
      count: 12
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 41
      events:
      - {type: played, by: you, card: 6D, count: 6, text: 'You play the 6 of diamonds: 6.'}
      - {type: played, by: computer, card: 6H, count: 12, text: 'The computer plays the 6 of hearts: 12.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [6D, 6H]
          points: 2
        points: 2
        score: 11
        text: The computer pegs a pair for 2.
        call: a pair for 2
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 11, ''move'': ''play 3D''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 12
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [2C, 5C, 8S, 9C, 9H, 9S]
      legal: [discard 2C 5C, discard 2C 8S, discard 2C 9C, discard 2C 9H, discard 2C 9S, discard 5C 8S, discard 5C 9C, discard
          5C 9H, discard 5C 9S, discard 8S 9C, discard 8S 9H, discard 8S 9S, discard 9C 9H, discard 9C 9S, discard 9H 9S]
      starter: null
      deal: 3
      target: 61
      level: master
      scores: [26, 21]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 44
      events:
      - {type: played, by: you, card: 3D, count: 15, text: 'You play the 3 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6D, 6H, 3D]
          points: 2
        points: 2
        score: 7
        text: You peg fifteen for 2.
        call: fifteen for 2
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [3D]
          points: 1
        points: 1
        score: 8
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 15, text: The count ends at 15.}
      - type: shown
        by: computer
        part: hand
        cards: [6H, 7H, 7S, 9H]
        starter: 5H
        text: The computer's hand is the 6 of hearts, the 7 of hearts, the 7 of spades and the 9 of hearts, with the 5 of
          hearts.
      - type: counted
        by: computer
        part: hand
        cards: [6H, 7H, 7S, 9H]
        starter: 5H
        items:
        - kind: fifteen
          cards: [6H, 9H]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        - kind: run
          cards: [5H, 6H, 7H]
          points: 3
        - kind: run
          cards: [5H, 6H, 7S]
          points: 3
        claim: null
        points: 10
        score: 21
        text: 'The computer''s hand: fifteen two, a pair is four, a run of three is seven, and a run of three is ten.'
        total: 10
        call: fifteen two, a pair is four, a run of three is seven, and a run of three is ten
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6H, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [5H, 6H, 7H]
          points: 3
          so_far: 7
        - words: a run of three is ten
          kind: run
          cards: [5H, 6H, 7S]
          points: 3
          so_far: 10
        misses: ['Four hearts with the starter, but a flush needs all four in the hand.']
      - type: shown
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D]
        starter: 5H
        text: Your hand is the 2 of spades, the 3 of diamonds, the 4 of clubs and the 6 of diamonds, with the 5 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D]
        starter: 5H
        items:
        - kind: fifteen
          cards: [4C, 5H, 6D]
          points: 2
        - kind: fifteen
          cards: [2S, 3D, 4C, 6D]
          points: 2
        - kind: run
          cards: [2S, 3D, 4C, 5H, 6D]
          points: 5
        claim: null
        points: 9
        score: 17
        text: 'Your hand: fifteen two, fifteen four, and a run of five is nine.'
        total: 9
        call: fifteen two, fifteen four, and a run of five is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [4C, 5H, 6D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2S, 3D, 4C, 6D]
          points: 2
          so_far: 4
        - words: a run of five is nine
          kind: run
          cards: [2S, 3D, 4C, 5H, 6D]
          points: 5
          so_far: 9
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [2D, 8H, JH, JS]
        starter: 5H
        text: Your crib is the 2 of diamonds, the 8 of hearts, the jack of hearts and the jack of spades, with the 5 of hearts.
      - type: counted
        by: you
        part: crib
        cards: [2D, 8H, JH, JS]
        starter: 5H
        items:
        - kind: fifteen
          cards: [5H, JH]
          points: 2
        - kind: fifteen
          cards: [5H, JS]
          points: 2
        - kind: fifteen
          cards: [2D, 5H, 8H]
          points: 2
        - kind: pair
          cards: [JH, JS]
          points: 2
        - kind: nobs
          cards: [JH]
          points: 1
        claim: null
        points: 9
        score: 26
        text: 'Your crib: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, JS]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [2D, 5H, 8H]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [JH, JS]
          points: 2
          so_far: 8
        - words: his nobs is nine
          kind: nobs
          cards: [JH]
          points: 1
          so_far: 9
        misses: []
      - {type: new-deal, number: 3, dealer: computer, text: Deal 3. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C, 9H, 9S]
        text: 'Your hand: the 2 of clubs, the 5 of clubs, the 8 of spades, the 9 of clubs, the 9 of hearts and the 9 of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 12, ''move'': ''discard 9H 9S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 13
      game: two-player
      phase: cut
      over: false
      counting: automatic
      assisted: false
      hand: [2C, 5C, 8S, 9C]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 3
      target: 61
      level: master
      scores: [26, 21]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 57
      events:
      - type: discarded
        by: you
        part: hand
        cards: [9H, 9S]
        crib: computer
        text: You send the 9 of hearts and the 9 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 13, ''move'': ''cut 16''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 14
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [2C, 5C, 8S, 9C]
      legal: [play 2C, play 5C, play 8S, play 9C]
      starter: 6C
      deal: 3
      target: 61
      level: master
      scores: [26, 21]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 59
      events:
      - {type: starter-turned, by: you, card: 6C, position: 16, text: The starter is the 6 of clubs.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 14, ''move'': ''play 9C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 15
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [2C, 5C, 8S]
      legal: [play 2C, play 5C, play 8S]
      starter: 6C
      deal: 3
      target: 61
      level: master
      scores: [26, 23]
      dealer: computer
      pile: [9C, 9D]
      count: 18
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 60
      events:
      - {type: played, by: you, card: 9C, count: 9, text: 'You play the 9 of clubs: 9.'}
      - {type: played, by: computer, card: 9D, count: 18, text: 'The computer plays the 9 of diamonds: 18.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [9C, 9D]
          points: 2
        points: 2
        score: 23
        text: The computer pegs a pair for 2.
        call: a pair for 2
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 15, ''move'': ''play 2C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 16
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [5C, 8S]
      legal: [play 5C]
      starter: 6C
      deal: 3
      target: 61
      level: master
      scores: [26, 23]
      dealer: computer
      pile: [9C, 9D, 2C, 6S]
      count: 26
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 63
      events:
      - {type: played, by: you, card: 2C, count: 20, text: 'You play the 2 of clubs: 20.'}
      - {type: played, by: computer, card: 6S, count: 26, text: 'The computer plays the 6 of spades: 26.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 16, ''move'': ''play 5C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 17
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [8S]
      legal: [play 8S]
      starter: 6C
      deal: 3
      target: 61
      level: master
      scores: [28, 23]
      dealer: computer
      pile: [4S]
      count: 4
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 65
      events:
      - {type: played, by: you, card: 5C, count: 31, text: 'You play the 5 of clubs: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [9C, 9D, 2C, 6S, 5C]
          points: 2
        points: 2
        score: 28
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 4S, count: 4, text: 'The computer plays the 4 of spades: 4.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 17, ''move'': ''play 8S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 18
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AD, 2S, 5C, 9H, KD, KS]
      legal: [discard AD 2S, discard AD 5C, discard AD 9H, discard AD KD, discard AD KS, discard 2S 5C, discard 2S 9H, discard
          2S KD, discard 2S KS, discard 5C 9H, discard 5C KD, discard 5C KS, discard 9H KD, discard 9H KS, discard KD KS]
      starter: null
      deal: 4
      target: 61
      level: master
      scores: [32, 36]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 69
      events:
      - {type: played, by: you, card: 8S, count: 12, text: 'You play the 8 of spades: 12.'}
      - {type: played, by: computer, card: TH, count: 22, text: 'The computer plays the 10 of hearts: 22.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [TH]
          points: 1
        points: 1
        score: 24
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 22, text: The count ends at 22.}
      - type: shown
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C]
        starter: 6C
        text: Your hand is the 2 of clubs, the 5 of clubs, the 8 of spades and the 9 of clubs, with the 6 of clubs.
      - type: counted
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9C]
          points: 2
        - kind: fifteen
          cards: [2C, 5C, 8S]
          points: 2
        claim: null
        points: 4
        score: 32
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2C, 5C, 8S]
          points: 2
          so_far: 4
        misses: ['Four clubs with the starter, but a flush needs all four in the hand.']
      - type: shown
        by: computer
        part: hand
        cards: [4S, 6S, 9D, TH]
        starter: 6C
        text: The computer's hand is the 4 of spades, the 6 of spades, the 9 of diamonds and the 10 of hearts, with the 6
          of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [4S, 6S, 9D, TH]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9D]
          points: 2
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        - kind: pair
          cards: [6C, 6S]
          points: 2
        claim: null
        points: 6
        score: 30
        text: 'The computer''s hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6S, 9D]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6C, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [4D, 9H, 9S, QS]
        starter: 6C
        text: The computer's crib is the 4 of diamonds, the 9 of hearts, the 9 of spades and the queen of spades, with the
          6 of clubs.
      - type: counted
        by: computer
        part: crib
        cards: [4D, 9H, 9S, QS]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9H]
          points: 2
        - kind: fifteen
          cards: [6C, 9S]
          points: 2
        - kind: pair
          cards: [9H, 9S]
          points: 2
        claim: null
        points: 6
        score: 36
        text: 'The computer''s crib: fifteen two, fifteen four, and a pair is six.'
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
          cards: [6C, 9S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [9H, 9S]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [AD, 2S, 5C, 9H, KD, KS]
        text: 'Your hand: the ace of diamonds, the 2 of spades, the 5 of clubs, the 9 of hearts, the king of diamonds and
          the king of spades.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 18, ''move'': ''discard AD 5C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 19
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [2S, 9H, KD, KS]
      legal: [play 2S, play 9H, play KD, play KS]
      starter: 4H
      deal: 4
      target: 61
      level: master
      scores: [32, 36]
      dealer: you
      pile: [JC]
      count: 10
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 82
      events:
      - type: discarded
        by: you
        part: hand
        cards: [AD, 5C]
        crib: you
        text: You send the ace of diamonds and the 5 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 4H, position: 20, text: The starter is the 4 of hearts.}
      - {type: played, by: computer, card: JC, count: 10, text: 'The computer plays the jack of clubs: 10.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 19, ''move'': ''play 9H''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 20
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [2S, KD, KS]
      legal: [play 2S]
      starter: 4H
      deal: 4
      target: 61
      level: master
      scores: [32, 36]
      dealer: you
      pile: [JC, 9H, 8D]
      count: 27
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 86
      events:
      - {type: played, by: you, card: 9H, count: 19, text: 'You play the 9 of hearts: 19.'}
      - {type: played, by: computer, card: 8D, count: 27, text: 'The computer plays the 8 of diamonds: 27.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 20, ''move'': ''play 2S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 21
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [KD, KS]
      legal: [play KD, play KS]
      starter: 4H
      deal: 4
      target: 61
      level: master
      scores: [33, 36]
      dealer: you
      pile: [6D]
      count: 6
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 88
      events:
      - {type: played, by: you, card: 2S, count: 29, text: 'You play the 2 of spades: 29.'}
      - type: go
        by: computer
        count: 29
        cards: []
        text: 29. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [2S]
          points: 1
        points: 1
        score: 33
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - {type: played, by: computer, card: 6D, count: 6, text: 'The computer plays the 6 of diamonds: 6.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 21, ''move'': ''play KS''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 22
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [KD]
      legal: [play KD]
      starter: 4H
      deal: 4
      target: 61
      level: master
      scores: [33, 36]
      dealer: you
      pile: [6D, KS, 3S]
      count: 19
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 93
      events:
      - {type: played, by: you, card: KS, count: 16, text: 'You play the king of spades: 16.'}
      - {type: played, by: computer, card: 3S, count: 19, text: 'The computer plays the 3 of spades: 19.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 22, ''move'': ''play KD''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 23
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 4H, 7C, 8S, 9H, KS]
      legal: [discard AH 4H, discard AH 7C, discard AH 8S, discard AH 9H, discard AH KS, discard 4H 7C, discard 4H 8S, discard
          4H 9H, discard 4H KS, discard 7C 8S, discard 7C 9H, discard 7C KS, discard 8S 9H, discard 8S KS, discard 9H KS]
      starter: null
      deal: 5
      target: 61
      level: master
      scores: [40, 38]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 95
      events:
      - {type: played, by: you, card: KD, count: 29, text: 'You play the king of diamonds: 29.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 34
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - type: shown
        by: computer
        part: hand
        cards: [3S, 6D, 8D, JC]
        starter: 4H
        text: The computer's hand is the 3 of spades, the 6 of diamonds, the 8 of diamonds and the jack of clubs, with the
          4 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3S, 6D, 8D, JC]
        starter: 4H
        items:
        - kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
        claim: null
        points: 2
        score: 38
        text: 'The computer''s hand: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
          so_far: 2
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: hand
        cards: [2S, 9H, KD, KS]
        starter: 4H
        text: Your hand is the 2 of spades, the 9 of hearts, the king of diamonds and the king of spades, with the 4 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [2S, 9H, KD, KS]
        starter: 4H
        items:
        - kind: fifteen
          cards: [2S, 4H, 9H]
          points: 2
        - kind: pair
          cards: [KD, KS]
          points: 2
        claim: null
        points: 4
        score: 38
        text: 'Your hand: fifteen two, and a pair is four.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [2S, 4H, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KD, KS]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AC, AD, 5C, 7S]
        starter: 4H
        text: Your crib is the ace of clubs, the ace of diamonds, the 5 of clubs and the 7 of spades, with the 4 of hearts.
      - type: counted
        by: you
        part: crib
        cards: [AC, AD, 5C, 7S]
        starter: 4H
        items:
        - kind: pair
          cards: [AC, AD]
          points: 2
        claim: null
        points: 2
        score: 40
        text: 'Your crib: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [AC, AD]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 5, dealer: computer, text: Deal 5. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AH, 4H, 7C, 8S, 9H, KS]
        text: 'Your hand: the ace of hearts, the 4 of hearts, the 7 of clubs, the 8 of spades, the 9 of hearts and the king
          of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 23, ''move'': ''discard 7C 8S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 24
      game: two-player
      phase: cut
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 4H, 9H, KS]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 5
      target: 61
      level: master
      scores: [40, 38]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 107
      events:
      - type: discarded
        by: you
        part: hand
        cards: [7C, 8S]
        crib: computer
        text: You send the 7 of clubs and the 8 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 24, ''move'': ''cut 4''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 25
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 4H, 9H, KS]
      legal: [play AH, play 4H, play 9H, play KS]
      starter: 7D
      deal: 5
      target: 61
      level: master
      scores: [40, 38]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 109
      events:
      - {type: starter-turned, by: you, card: 7D, position: 4, text: The starter is the 7 of diamonds.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 25, ''move'': ''play 4H''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 26
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 9H, KS]
      legal: [play AH, play 9H, play KS]
      starter: 7D
      deal: 5
      target: 61
      level: master
      scores: [40, 38]
      dealer: computer
      pile: [4H, 5S]
      count: 9
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 110
      events:
      - {type: played, by: you, card: 4H, count: 4, text: 'You play the 4 of hearts: 4.'}
      - {type: played, by: computer, card: 5S, count: 9, text: 'The computer plays the 5 of spades: 9.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 26, ''move'': ''play KS''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 27
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [AH, 9H]
      legal: [play AH, play 9H]
      starter: 7D
      deal: 5
      target: 61
      level: master
      scores: [40, 38]
      dealer: computer
      pile: [4H, 5S, KS, 2C]
      count: 21
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 112
      events:
      - {type: played, by: you, card: KS, count: 19, text: 'You play the king of spades: 19.'}
      - {type: played, by: computer, card: 2C, count: 21, text: 'The computer plays the 2 of clubs: 21.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 27, ''move'': ''play 9H''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 28
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [AH]
      legal: [play AH]
      starter: 7D
      deal: 5
      target: 61
      level: master
      scores: [40, 40]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 114
      events:
      - {type: played, by: you, card: 9H, count: 30, text: 'You play the 9 of hearts: 30.'}
      - {type: played, by: computer, card: AS, count: 31, text: 'The computer plays the ace of spades: 31.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: thirty-one
          cards: [4H, 5S, KS, 2C, 9H, AS]
          points: 2
        points: 2
        score: 40
        text: The computer pegs thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 28, ''move'': ''play AH''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 29
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [2S, 3C, 4D, 5H, 9S, JD]
      legal: [discard 2S 3C, discard 2S 4D, discard 2S 5H, discard 2S 9S, discard 2S JD, discard 3C 4D, discard 3C 5H, discard
          3C 9S, discard 3C JD, discard 4D 5H, discard 4D 9S, discard 4D JD, discard 5H 9S, discard 5H JD, discard 9S JD]
      starter: null
      deal: 6
      target: 61
      level: master
      scores: [42, 51]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 118
      events:
      - {type: played, by: you, card: AH, count: 1, text: 'You play the ace of hearts: 1.'}
      - {type: played, by: computer, card: KC, count: 11, text: 'The computer plays the king of clubs: 11.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KC]
          points: 1
        points: 1
        score: 41
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 11, text: The count ends at 11.}
      - type: shown
        by: you
        part: hand
        cards: [AH, 4H, 9H, KS]
        starter: 7D
        text: Your hand is the ace of hearts, the 4 of hearts, the 9 of hearts and the king of spades, with the 7 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AH, 4H, 9H, KS]
        starter: 7D
        items:
        - kind: fifteen
          cards: [AH, 4H, KS]
          points: 2
        claim: null
        points: 2
        score: 42
        text: 'Your hand: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AH, 4H, KS]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [AS, 2C, 5S, KC]
        starter: 7D
        text: The computer's hand is the ace of spades, the 2 of clubs, the 5 of spades and the king of clubs, with the 7
          of diamonds.
      - type: counted
        by: computer
        part: hand
        cards: [AS, 2C, 5S, KC]
        starter: 7D
        items:
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        - kind: fifteen
          cards: [AS, 2C, 5S, 7D]
          points: 2
        claim: null
        points: 4
        score: 45
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5S, KC]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 2C, 5S, 7D]
          points: 2
          so_far: 4
        misses: ['The ace is always low, so it does not follow the king in a run.']
      - type: shown
        by: computer
        part: crib
        cards: [4S, 7C, 8S, TS]
        starter: 7D
        text: The computer's crib is the 4 of spades, the 7 of clubs, the 8 of spades and the 10 of spades, with the 7 of
          diamonds.
      - type: counted
        by: computer
        part: crib
        cards: [4S, 7C, 8S, TS]
        starter: 7D
        items:
        - kind: fifteen
          cards: [7C, 8S]
          points: 2
        - kind: fifteen
          cards: [7D, 8S]
          points: 2
        - kind: pair
          cards: [7C, 7D]
          points: 2
        claim: null
        points: 6
        score: 51
        text: 'The computer''s crib: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7C, 8S]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [7D, 8S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7C, 7D]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 6, dealer: you, text: Deal 6. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [2S, 3C, 4D, 5H, 9S, JD]
        text: 'Your hand: the 2 of spades, the 3 of clubs, the 4 of diamonds, the 5 of hearts, the 9 of spades and the jack
          of diamonds.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 29, ''move'': ''discard 2S 3C''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 30
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [4D, 5H, 9S, JD]
      legal: [play 4D, play 5H, play 9S, play JD]
      starter: QH
      deal: 6
      target: 61
      level: master
      scores: [42, 51]
      dealer: you
      pile: [8D]
      count: 8
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 131
      events:
      - type: discarded
        by: you
        part: hand
        cards: [2S, 3C]
        crib: you
        text: You send the 2 of spades and the 3 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: QH, position: 20, text: The starter is the queen of hearts.}
      - {type: played, by: computer, card: 8D, count: 8, text: 'The computer plays the 8 of diamonds: 8.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 30, ''move'': ''play 9S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 31
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [4D, 5H, JD]
      legal: [play 4D, play 5H, play JD]
      starter: QH
      deal: 6
      target: 61
      level: master
      scores: [42, 51]
      dealer: you
      pile: [8D, 9S, 4H]
      count: 21
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 135
      events:
      - {type: played, by: you, card: 9S, count: 17, text: 'You play the 9 of spades: 17.'}
      - {type: played, by: computer, card: 4H, count: 21, text: 'The computer plays the 4 of hearts: 21.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 31, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 32
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [5H, JD]
      legal: [play 5H, play JD]
      starter: QH
      deal: 6
      target: 61
      level: master
      scores: [44, 52]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 137
      events:
      - {type: played, by: you, card: 4D, count: 25, text: 'You play the 4 of diamonds: 25.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: pair
          cards: [4H, 4D]
          points: 2
        points: 2
        score: 44
        text: You peg a pair for 2.
        call: a pair for 2
      - {type: played, by: computer, card: 3S, count: 28, text: 'The computer plays the 3 of spades: 28.'}
      - type: go
        by: you
        count: 28
        cards: [5H, JD]
        text: 28. Your 5 and jack would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [3S]
          points: 1
        points: 1
        score: 52
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 32, ''move'': ''play 5H''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 33
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [JD]
      legal: [play JD]
      starter: QH
      deal: 6
      target: 61
      level: master
      scores: [44, 52]
      dealer: you
      pile: [5H, 7C]
      count: 12
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 143
      events:
      - {type: played, by: you, card: 5H, count: 5, text: 'You play the 5 of hearts: 5.'}
      - {type: played, by: computer, card: 7C, count: 12, text: 'The computer plays the 7 of clubs: 12.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 33, ''move'': ''play JD''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 34
      game: two-player
      phase: discard
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 5D, 7H, 7S, 9D, JH]
      legal: [discard AC 5D, discard AC 7H, discard AC 7S, discard AC 9D, discard AC JH, discard 5D 7H, discard 5D 7S, discard
          5D 9D, discard 5D JH, discard 7H 7S, discard 7H 9D, discard 7H JH, discard 7S 9D, discard 7S JH, discard 9D JH]
      starter: null
      deal: 7
      target: 61
      level: master
      scores: [57, 56]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 145
      events:
      - {type: played, by: you, card: JD, count: 22, text: 'You play the jack of diamonds: 22.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [JD]
          points: 1
        points: 1
        score: 45
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 22, text: The count ends at 22.}
      - type: shown
        by: computer
        part: hand
        cards: [3S, 4H, 7C, 8D]
        starter: QH
        text: The computer's hand is the 3 of spades, the 4 of hearts, the 7 of clubs and the 8 of diamonds, with the queen
          of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3S, 4H, 7C, 8D]
        starter: QH
        items:
        - kind: fifteen
          cards: [7C, 8D]
          points: 2
        - kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
        claim: null
        points: 4
        score: 56
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7C, 8D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [4D, 5H, 9S, JD]
        starter: QH
        text: Your hand is the 4 of diamonds, the 5 of hearts, the 9 of spades and the jack of diamonds, with the queen of
          hearts.
      - type: counted
        by: you
        part: hand
        cards: [4D, 5H, 9S, JD]
        starter: QH
        items:
        - kind: fifteen
          cards: [5H, JD]
          points: 2
        - kind: fifteen
          cards: [5H, QH]
          points: 2
        claim: null
        points: 4
        score: 49
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QH]
          points: 2
          so_far: 4
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [2S, 3C, 5D, JS]
        starter: QH
        text: Your crib is the 2 of spades, the 3 of clubs, the 5 of diamonds and the jack of spades, with the queen of hearts.
      - type: counted
        by: you
        part: crib
        cards: [2S, 3C, 5D, JS]
        starter: QH
        items:
        - kind: fifteen
          cards: [5D, JS]
          points: 2
        - kind: fifteen
          cards: [5D, QH]
          points: 2
        - kind: fifteen
          cards: [2S, 3C, JS]
          points: 2
        - kind: fifteen
          cards: [2S, 3C, QH]
          points: 2
        claim: null
        points: 8
        score: 57
        text: 'Your crib: fifteen two, fifteen four, fifteen six, fifteen eight.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, fifteen eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5D, QH]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [2S, 3C, JS]
          points: 2
          so_far: 6
        - words: fifteen eight
          kind: fifteen
          cards: [2S, 3C, QH]
          points: 2
          so_far: 8
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 7, dealer: computer, text: Deal 7. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AC, 5D, 7H, 7S, 9D, JH]
        text: 'Your hand: the ace of clubs, the 5 of diamonds, the 7 of hearts, the 7 of spades, the 9 of diamonds and the
          jack of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 34, ''move'': ''discard 5D JH''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 35
      game: two-player
      phase: cut
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 7H, 7S, 9D]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 7
      target: 61
      level: master
      scores: [57, 56]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 157
      events:
      - type: discarded
        by: you
        part: hand
        cards: [5D, JH]
        crib: computer
        text: You send the 5 of diamonds and the jack of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 35, ''move'': ''cut 40''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 36
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [AC, 7H, 7S, 9D]
      legal: [play AC, play 7H, play 7S, play 9D]
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [57, 56]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 159
      events:
      - {type: starter-turned, by: you, card: 6D, position: 40, text: The starter is the 6 of diamonds.}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 36, ''move'': ''play AC''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 37
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [7H, 7S, 9D]
      legal: [play 7H, play 7S, play 9D]
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [57, 56]
      dealer: computer
      pile: [AC, TD]
      count: 11
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 160
      events:
      - {type: played, by: you, card: AC, count: 1, text: 'You play the ace of clubs: 1.'}
      - {type: played, by: computer, card: TD, count: 11, text: 'The computer plays the 10 of diamonds: 11.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 37, ''move'': ''play 7S''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 38
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [7H, 9D]
      legal: [play 7H]
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [57, 56]
      dealer: computer
      pile: [AC, TD, 7S, 5H]
      count: 23
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 162
      events:
      - {type: played, by: you, card: 7S, count: 18, text: 'You play the 7 of spades: 18.'}
      - {type: played, by: computer, card: 5H, count: 23, text: 'The computer plays the 5 of hearts: 23.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 38, ''move'': ''play 7H''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 39
      game: two-player
      phase: play
      over: false
      counting: automatic
      assisted: false
      hand: [9D]
      legal: [play 9D]
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [58, 56]
      dealer: computer
      pile: [6S]
      count: 6
      winner: null
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: null
      first_event: 164
      events:
      - {type: played, by: you, card: 7H, count: 30, text: 'You play the 7 of hearts: 30.'}
      - type: go
        by: computer
        count: 30
        cards: []
        text: 30. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 58
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
      - {type: played, by: computer, card: 6S, count: 6, text: 'The computer plays the 6 of spades: 6.'}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 39, ''move'': ''play 9D''}'
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 40
      game: two-player
      phase: over
      over: true
      counting: automatic
      assisted: false
      hand: []
      legal: []
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [61, 57]
      dealer: computer
      pile: []
      count: 0
      winner: you
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: b54bc1c4b4712b98b1ee701e545cf891bfdabe7da906f90888df79a5cbd7f658
      first_event: 169
      events:
      - {type: played, by: you, card: 9D, count: 15, text: 'You play the 9 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        points: 2
        score: 60
        text: You peg fifteen for 2.
        call: fifteen for 2
      - {type: played, by: computer, card: KD, count: 25, text: 'The computer plays the king of diamonds: 25.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 57
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 25, text: The count ends at 25.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        text: Your hand is the ace of clubs, the 7 of hearts, the 7 of spades and the 9 of diamonds, with the 6 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        items:
        - kind: fifteen
          cards: [6D, 9D]
          points: 2
        - kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        claim: null
        points: 6
        score: 61
        text: 'Your hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6D, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: hand
        cards: [5H, 6S, TD, KD]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5H, TD]
          points: 2
        - kind: fifteen
          cards: [5H, KD]
          points: 2
        - kind: pair
          cards: [6D, 6S]
          points: 2
        text: The computer's hand, never counted, held 6.
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, KD]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6D, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: crib
        cards: [2D, 4C, 5D, JH]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5D, JH]
          points: 2
        - kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
        - kind: run
          cards: [4C, 5D, 6D]
          points: 3
        text: The computer's crib, never counted, held 7.
        total: 7
        call: fifteen two, fifteen four, and a run of three is seven
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [4C, 5D, 6D]
          points: 3
          so_far: 7
        misses: ['Only the jack of diamonds, the starter''s suit, would be nobs.']
      - type: won
        by: you
        scores: [61, 57]
        skunks: 0
        match_points: 2
        text: You win, 61 to 57.
- asked: 'GET /api/games/591953be1bf55b1c3648 '
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 40
      game: two-player
      phase: over
      over: true
      counting: automatic
      assisted: false
      hand: []
      legal: []
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [61, 57]
      dealer: computer
      pile: []
      count: 0
      winner: you
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: b54bc1c4b4712b98b1ee701e545cf891bfdabe7da906f90888df79a5cbd7f658
      first_event: 169
      events:
      - {type: played, by: you, card: 9D, count: 15, text: 'You play the 9 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        points: 2
        score: 60
        text: You peg fifteen for 2.
        call: fifteen for 2
      - {type: played, by: computer, card: KD, count: 25, text: 'The computer plays the king of diamonds: 25.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 57
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 25, text: The count ends at 25.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        text: Your hand is the ace of clubs, the 7 of hearts, the 7 of spades and the 9 of diamonds, with the 6 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        items:
        - kind: fifteen
          cards: [6D, 9D]
          points: 2
        - kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        claim: null
        points: 6
        score: 61
        text: 'Your hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6D, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: hand
        cards: [5H, 6S, TD, KD]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5H, TD]
          points: 2
        - kind: fifteen
          cards: [5H, KD]
          points: 2
        - kind: pair
          cards: [6D, 6S]
          points: 2
        text: The computer's hand, never counted, held 6.
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, KD]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6D, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: crib
        cards: [2D, 4C, 5D, JH]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5D, JH]
          points: 2
        - kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
        - kind: run
          cards: [4C, 5D, 6D]
          points: 3
        text: The computer's crib, never counted, held 7.
        total: 7
        call: fifteen two, fifteen four, and a run of three is seven
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [4C, 5D, 6D]
          points: 3
          so_far: 7
        misses: ['Only the jack of diamonds, the starter''s suit, would be nobs.']
      - type: won
        by: you
        scores: [61, 57]
        skunks: 0
        match_points: 2
        text: You win, 61 to 57.
- asked: 'GET /api/games/591953be1bf55b1c3648?since=0 '
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 40
      game: two-player
      phase: over
      over: true
      counting: automatic
      assisted: false
      hand: []
      legal: []
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [61, 57]
      dealer: computer
      pile: []
      count: 0
      winner: you
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: b54bc1c4b4712b98b1ee701e545cf891bfdabe7da906f90888df79a5cbd7f658
      first_event: 0
      events:
      - {type: cut-for-deal, by: you, card: KS, position: 3, text: You cut the king of spades.}
      - {type: cut-for-deal, by: computer, card: 7D, position: 20, text: The computer cuts the 7 of diamonds.}
      - {type: new-deal, number: 1, dealer: computer, text: Deal 1. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AC, 2S, 3D, 4C, 8C, 8H]
        text: 'Your hand: the ace of clubs, the 2 of spades, the 3 of diamonds, the 4 of clubs, the 8 of clubs and the 8 of
          hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: discarded
        by: you
        part: hand
        cards: [3D, 8H]
        crib: computer
        text: You send the 3 of diamonds and the 8 of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
      - {type: starter-turned, by: you, card: 7H, position: 15, text: The starter is the 7 of hearts.}
      - {type: played, by: you, card: AC, count: 1, text: 'You play the ace of clubs: 1.'}
      - {type: played, by: computer, card: KC, count: 11, text: 'The computer plays the king of clubs: 11.'}
      - {type: played, by: you, card: 2S, count: 13, text: 'You play the 2 of spades: 13.'}
      - {type: played, by: computer, card: JD, count: 23, text: 'The computer plays the jack of diamonds: 23.'}
      - {type: played, by: you, card: 4C, count: 27, text: 'You play the 4 of clubs: 27.'}
      - type: go
        by: computer
        count: 27
        cards: []
        text: 27. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [4C]
          points: 1
        points: 1
        score: 1
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - {type: played, by: computer, card: QS, count: 10, text: 'The computer plays the queen of spades: 10.'}
      - {type: played, by: you, card: 8C, count: 18, text: 'You play the 8 of clubs: 18.'}
      - {type: played, by: computer, card: 9C, count: 27, text: 'The computer plays the 9 of clubs: 27.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [9C]
          points: 1
        points: 1
        score: 1
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 2S, 4C, 8C]
        starter: 7H
        text: Your hand is the ace of clubs, the 2 of spades, the 4 of clubs and the 8 of clubs, with the 7 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [AC, 2S, 4C, 8C]
        starter: 7H
        items:
        - kind: fifteen
          cards: [7H, 8C]
          points: 2
        - kind: fifteen
          cards: [AC, 2S, 4C, 8C]
          points: 2
        claim: null
        points: 4
        score: 5
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 2S, 4C, 8C]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [9C, JD, QS, KC]
        starter: 7H
        text: The computer's hand is the 9 of clubs, the jack of diamonds, the queen of spades and the king of clubs, with
          the 7 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [9C, JD, QS, KC]
        starter: 7H
        items:
        - kind: run
          cards: [JD, QS, KC]
          points: 3
        claim: null
        points: 3
        score: 4
        text: 'The computer''s hand: a run of three is three.'
        total: 3
        call: a run of three is three
        calls:
        - words: a run of three is three
          kind: run
          cards: [JD, QS, KC]
          points: 3
          so_far: 3
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: computer
        part: crib
        cards: [2H, 3D, 8H, QD]
        starter: 7H
        text: The computer's crib is the 2 of hearts, the 3 of diamonds, the 8 of hearts and the queen of diamonds, with the
          7 of hearts.
      - type: counted
        by: computer
        part: crib
        cards: [2H, 3D, 8H, QD]
        starter: 7H
        items:
        - kind: fifteen
          cards: [7H, 8H]
          points: 2
        - kind: fifteen
          cards: [2H, 3D, QD]
          points: 2
        claim: null
        points: 4
        score: 8
        text: 'The computer''s crib: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8H]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2H, 3D, QD]
          points: 2
          so_far: 4
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D, 8H, JH]
        text: 'Your hand: the 2 of spades, the 3 of diamonds, the 4 of clubs, the 6 of diamonds, the 8 of hearts and the jack
          of hearts.'
      - type: discarded
        by: you
        part: hand
        cards: [8H, JH]
        crib: you
        text: You send the 8 of hearts and the jack of hearts to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 5H, position: 20, text: The starter is the 5 of hearts.}
      - {type: played, by: computer, card: 9H, count: 9, text: 'The computer plays the 9 of hearts: 9.'}
      - {type: played, by: you, card: 2S, count: 11, text: 'You play the 2 of spades: 11.'}
      - {type: played, by: computer, card: 7S, count: 18, text: 'The computer plays the 7 of spades: 18.'}
      - {type: played, by: you, card: 4C, count: 22, text: 'You play the 4 of clubs: 22.'}
      - {type: played, by: computer, card: 7H, count: 29, text: 'The computer plays the 7 of hearts: 29.'}
      - type: go
        by: you
        count: 29
        cards: [3D, 6D]
        text: 29. Your 3 and 6 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 9
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - {type: played, by: you, card: 6D, count: 6, text: 'You play the 6 of diamonds: 6.'}
      - {type: played, by: computer, card: 6H, count: 12, text: 'The computer plays the 6 of hearts: 12.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [6D, 6H]
          points: 2
        points: 2
        score: 11
        text: The computer pegs a pair for 2.
        call: a pair for 2
      - {type: played, by: you, card: 3D, count: 15, text: 'You play the 3 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6D, 6H, 3D]
          points: 2
        points: 2
        score: 7
        text: You peg fifteen for 2.
        call: fifteen for 2
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [3D]
          points: 1
        points: 1
        score: 8
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 15, text: The count ends at 15.}
      - type: shown
        by: computer
        part: hand
        cards: [6H, 7H, 7S, 9H]
        starter: 5H
        text: The computer's hand is the 6 of hearts, the 7 of hearts, the 7 of spades and the 9 of hearts, with the 5 of
          hearts.
      - type: counted
        by: computer
        part: hand
        cards: [6H, 7H, 7S, 9H]
        starter: 5H
        items:
        - kind: fifteen
          cards: [6H, 9H]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        - kind: run
          cards: [5H, 6H, 7H]
          points: 3
        - kind: run
          cards: [5H, 6H, 7S]
          points: 3
        claim: null
        points: 10
        score: 21
        text: 'The computer''s hand: fifteen two, a pair is four, a run of three is seven, and a run of three is ten.'
        total: 10
        call: fifteen two, a pair is four, a run of three is seven, and a run of three is ten
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6H, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [5H, 6H, 7H]
          points: 3
          so_far: 7
        - words: a run of three is ten
          kind: run
          cards: [5H, 6H, 7S]
          points: 3
          so_far: 10
        misses: ['Four hearts with the starter, but a flush needs all four in the hand.']
      - type: shown
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D]
        starter: 5H
        text: Your hand is the 2 of spades, the 3 of diamonds, the 4 of clubs and the 6 of diamonds, with the 5 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D]
        starter: 5H
        items:
        - kind: fifteen
          cards: [4C, 5H, 6D]
          points: 2
        - kind: fifteen
          cards: [2S, 3D, 4C, 6D]
          points: 2
        - kind: run
          cards: [2S, 3D, 4C, 5H, 6D]
          points: 5
        claim: null
        points: 9
        score: 17
        text: 'Your hand: fifteen two, fifteen four, and a run of five is nine.'
        total: 9
        call: fifteen two, fifteen four, and a run of five is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [4C, 5H, 6D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2S, 3D, 4C, 6D]
          points: 2
          so_far: 4
        - words: a run of five is nine
          kind: run
          cards: [2S, 3D, 4C, 5H, 6D]
          points: 5
          so_far: 9
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [2D, 8H, JH, JS]
        starter: 5H
        text: Your crib is the 2 of diamonds, the 8 of hearts, the jack of hearts and the jack of spades, with the 5 of hearts.
      - type: counted
        by: you
        part: crib
        cards: [2D, 8H, JH, JS]
        starter: 5H
        items:
        - kind: fifteen
          cards: [5H, JH]
          points: 2
        - kind: fifteen
          cards: [5H, JS]
          points: 2
        - kind: fifteen
          cards: [2D, 5H, 8H]
          points: 2
        - kind: pair
          cards: [JH, JS]
          points: 2
        - kind: nobs
          cards: [JH]
          points: 1
        claim: null
        points: 9
        score: 26
        text: 'Your crib: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, JS]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [2D, 5H, 8H]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [JH, JS]
          points: 2
          so_far: 8
        - words: his nobs is nine
          kind: nobs
          cards: [JH]
          points: 1
          so_far: 9
        misses: []
      - {type: new-deal, number: 3, dealer: computer, text: Deal 3. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C, 9H, 9S]
        text: 'Your hand: the 2 of clubs, the 5 of clubs, the 8 of spades, the 9 of clubs, the 9 of hearts and the 9 of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: discarded
        by: you
        part: hand
        cards: [9H, 9S]
        crib: computer
        text: You send the 9 of hearts and the 9 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
      - {type: starter-turned, by: you, card: 6C, position: 16, text: The starter is the 6 of clubs.}
      - {type: played, by: you, card: 9C, count: 9, text: 'You play the 9 of clubs: 9.'}
      - {type: played, by: computer, card: 9D, count: 18, text: 'The computer plays the 9 of diamonds: 18.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [9C, 9D]
          points: 2
        points: 2
        score: 23
        text: The computer pegs a pair for 2.
        call: a pair for 2
      - {type: played, by: you, card: 2C, count: 20, text: 'You play the 2 of clubs: 20.'}
      - {type: played, by: computer, card: 6S, count: 26, text: 'The computer plays the 6 of spades: 26.'}
      - {type: played, by: you, card: 5C, count: 31, text: 'You play the 5 of clubs: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [9C, 9D, 2C, 6S, 5C]
          points: 2
        points: 2
        score: 28
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 4S, count: 4, text: 'The computer plays the 4 of spades: 4.'}
      - {type: played, by: you, card: 8S, count: 12, text: 'You play the 8 of spades: 12.'}
      - {type: played, by: computer, card: TH, count: 22, text: 'The computer plays the 10 of hearts: 22.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [TH]
          points: 1
        points: 1
        score: 24
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 22, text: The count ends at 22.}
      - type: shown
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C]
        starter: 6C
        text: Your hand is the 2 of clubs, the 5 of clubs, the 8 of spades and the 9 of clubs, with the 6 of clubs.
      - type: counted
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9C]
          points: 2
        - kind: fifteen
          cards: [2C, 5C, 8S]
          points: 2
        claim: null
        points: 4
        score: 32
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2C, 5C, 8S]
          points: 2
          so_far: 4
        misses: ['Four clubs with the starter, but a flush needs all four in the hand.']
      - type: shown
        by: computer
        part: hand
        cards: [4S, 6S, 9D, TH]
        starter: 6C
        text: The computer's hand is the 4 of spades, the 6 of spades, the 9 of diamonds and the 10 of hearts, with the 6
          of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [4S, 6S, 9D, TH]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9D]
          points: 2
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        - kind: pair
          cards: [6C, 6S]
          points: 2
        claim: null
        points: 6
        score: 30
        text: 'The computer''s hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6S, 9D]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6C, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [4D, 9H, 9S, QS]
        starter: 6C
        text: The computer's crib is the 4 of diamonds, the 9 of hearts, the 9 of spades and the queen of spades, with the
          6 of clubs.
      - type: counted
        by: computer
        part: crib
        cards: [4D, 9H, 9S, QS]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9H]
          points: 2
        - kind: fifteen
          cards: [6C, 9S]
          points: 2
        - kind: pair
          cards: [9H, 9S]
          points: 2
        claim: null
        points: 6
        score: 36
        text: 'The computer''s crib: fifteen two, fifteen four, and a pair is six.'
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
          cards: [6C, 9S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [9H, 9S]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [AD, 2S, 5C, 9H, KD, KS]
        text: 'Your hand: the ace of diamonds, the 2 of spades, the 5 of clubs, the 9 of hearts, the king of diamonds and
          the king of spades.'
      - type: discarded
        by: you
        part: hand
        cards: [AD, 5C]
        crib: you
        text: You send the ace of diamonds and the 5 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 4H, position: 20, text: The starter is the 4 of hearts.}
      - {type: played, by: computer, card: JC, count: 10, text: 'The computer plays the jack of clubs: 10.'}
      - {type: played, by: you, card: 9H, count: 19, text: 'You play the 9 of hearts: 19.'}
      - {type: played, by: computer, card: 8D, count: 27, text: 'The computer plays the 8 of diamonds: 27.'}
      - {type: played, by: you, card: 2S, count: 29, text: 'You play the 2 of spades: 29.'}
      - type: go
        by: computer
        count: 29
        cards: []
        text: 29. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [2S]
          points: 1
        points: 1
        score: 33
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - {type: played, by: computer, card: 6D, count: 6, text: 'The computer plays the 6 of diamonds: 6.'}
      - {type: played, by: you, card: KS, count: 16, text: 'You play the king of spades: 16.'}
      - {type: played, by: computer, card: 3S, count: 19, text: 'The computer plays the 3 of spades: 19.'}
      - {type: played, by: you, card: KD, count: 29, text: 'You play the king of diamonds: 29.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 34
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - type: shown
        by: computer
        part: hand
        cards: [3S, 6D, 8D, JC]
        starter: 4H
        text: The computer's hand is the 3 of spades, the 6 of diamonds, the 8 of diamonds and the jack of clubs, with the
          4 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3S, 6D, 8D, JC]
        starter: 4H
        items:
        - kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
        claim: null
        points: 2
        score: 38
        text: 'The computer''s hand: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
          so_far: 2
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: hand
        cards: [2S, 9H, KD, KS]
        starter: 4H
        text: Your hand is the 2 of spades, the 9 of hearts, the king of diamonds and the king of spades, with the 4 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [2S, 9H, KD, KS]
        starter: 4H
        items:
        - kind: fifteen
          cards: [2S, 4H, 9H]
          points: 2
        - kind: pair
          cards: [KD, KS]
          points: 2
        claim: null
        points: 4
        score: 38
        text: 'Your hand: fifteen two, and a pair is four.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [2S, 4H, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KD, KS]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AC, AD, 5C, 7S]
        starter: 4H
        text: Your crib is the ace of clubs, the ace of diamonds, the 5 of clubs and the 7 of spades, with the 4 of hearts.
      - type: counted
        by: you
        part: crib
        cards: [AC, AD, 5C, 7S]
        starter: 4H
        items:
        - kind: pair
          cards: [AC, AD]
          points: 2
        claim: null
        points: 2
        score: 40
        text: 'Your crib: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [AC, AD]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 5, dealer: computer, text: Deal 5. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AH, 4H, 7C, 8S, 9H, KS]
        text: 'Your hand: the ace of hearts, the 4 of hearts, the 7 of clubs, the 8 of spades, the 9 of hearts and the king
          of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: discarded
        by: you
        part: hand
        cards: [7C, 8S]
        crib: computer
        text: You send the 7 of clubs and the 8 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
      - {type: starter-turned, by: you, card: 7D, position: 4, text: The starter is the 7 of diamonds.}
      - {type: played, by: you, card: 4H, count: 4, text: 'You play the 4 of hearts: 4.'}
      - {type: played, by: computer, card: 5S, count: 9, text: 'The computer plays the 5 of spades: 9.'}
      - {type: played, by: you, card: KS, count: 19, text: 'You play the king of spades: 19.'}
      - {type: played, by: computer, card: 2C, count: 21, text: 'The computer plays the 2 of clubs: 21.'}
      - {type: played, by: you, card: 9H, count: 30, text: 'You play the 9 of hearts: 30.'}
      - {type: played, by: computer, card: AS, count: 31, text: 'The computer plays the ace of spades: 31.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: thirty-one
          cards: [4H, 5S, KS, 2C, 9H, AS]
          points: 2
        points: 2
        score: 40
        text: The computer pegs thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: you, card: AH, count: 1, text: 'You play the ace of hearts: 1.'}
      - {type: played, by: computer, card: KC, count: 11, text: 'The computer plays the king of clubs: 11.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KC]
          points: 1
        points: 1
        score: 41
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 11, text: The count ends at 11.}
      - type: shown
        by: you
        part: hand
        cards: [AH, 4H, 9H, KS]
        starter: 7D
        text: Your hand is the ace of hearts, the 4 of hearts, the 9 of hearts and the king of spades, with the 7 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AH, 4H, 9H, KS]
        starter: 7D
        items:
        - kind: fifteen
          cards: [AH, 4H, KS]
          points: 2
        claim: null
        points: 2
        score: 42
        text: 'Your hand: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AH, 4H, KS]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [AS, 2C, 5S, KC]
        starter: 7D
        text: The computer's hand is the ace of spades, the 2 of clubs, the 5 of spades and the king of clubs, with the 7
          of diamonds.
      - type: counted
        by: computer
        part: hand
        cards: [AS, 2C, 5S, KC]
        starter: 7D
        items:
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        - kind: fifteen
          cards: [AS, 2C, 5S, 7D]
          points: 2
        claim: null
        points: 4
        score: 45
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5S, KC]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 2C, 5S, 7D]
          points: 2
          so_far: 4
        misses: ['The ace is always low, so it does not follow the king in a run.']
      - type: shown
        by: computer
        part: crib
        cards: [4S, 7C, 8S, TS]
        starter: 7D
        text: The computer's crib is the 4 of spades, the 7 of clubs, the 8 of spades and the 10 of spades, with the 7 of
          diamonds.
      - type: counted
        by: computer
        part: crib
        cards: [4S, 7C, 8S, TS]
        starter: 7D
        items:
        - kind: fifteen
          cards: [7C, 8S]
          points: 2
        - kind: fifteen
          cards: [7D, 8S]
          points: 2
        - kind: pair
          cards: [7C, 7D]
          points: 2
        claim: null
        points: 6
        score: 51
        text: 'The computer''s crib: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7C, 8S]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [7D, 8S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7C, 7D]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 6, dealer: you, text: Deal 6. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [2S, 3C, 4D, 5H, 9S, JD]
        text: 'Your hand: the 2 of spades, the 3 of clubs, the 4 of diamonds, the 5 of hearts, the 9 of spades and the jack
          of diamonds.'
      - type: discarded
        by: you
        part: hand
        cards: [2S, 3C]
        crib: you
        text: You send the 2 of spades and the 3 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: QH, position: 20, text: The starter is the queen of hearts.}
      - {type: played, by: computer, card: 8D, count: 8, text: 'The computer plays the 8 of diamonds: 8.'}
      - {type: played, by: you, card: 9S, count: 17, text: 'You play the 9 of spades: 17.'}
      - {type: played, by: computer, card: 4H, count: 21, text: 'The computer plays the 4 of hearts: 21.'}
      - {type: played, by: you, card: 4D, count: 25, text: 'You play the 4 of diamonds: 25.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: pair
          cards: [4H, 4D]
          points: 2
        points: 2
        score: 44
        text: You peg a pair for 2.
        call: a pair for 2
      - {type: played, by: computer, card: 3S, count: 28, text: 'The computer plays the 3 of spades: 28.'}
      - type: go
        by: you
        count: 28
        cards: [5H, JD]
        text: 28. Your 5 and jack would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [3S]
          points: 1
        points: 1
        score: 52
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
      - {type: played, by: you, card: 5H, count: 5, text: 'You play the 5 of hearts: 5.'}
      - {type: played, by: computer, card: 7C, count: 12, text: 'The computer plays the 7 of clubs: 12.'}
      - {type: played, by: you, card: JD, count: 22, text: 'You play the jack of diamonds: 22.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [JD]
          points: 1
        points: 1
        score: 45
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 22, text: The count ends at 22.}
      - type: shown
        by: computer
        part: hand
        cards: [3S, 4H, 7C, 8D]
        starter: QH
        text: The computer's hand is the 3 of spades, the 4 of hearts, the 7 of clubs and the 8 of diamonds, with the queen
          of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3S, 4H, 7C, 8D]
        starter: QH
        items:
        - kind: fifteen
          cards: [7C, 8D]
          points: 2
        - kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
        claim: null
        points: 4
        score: 56
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7C, 8D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [4D, 5H, 9S, JD]
        starter: QH
        text: Your hand is the 4 of diamonds, the 5 of hearts, the 9 of spades and the jack of diamonds, with the queen of
          hearts.
      - type: counted
        by: you
        part: hand
        cards: [4D, 5H, 9S, JD]
        starter: QH
        items:
        - kind: fifteen
          cards: [5H, JD]
          points: 2
        - kind: fifteen
          cards: [5H, QH]
          points: 2
        claim: null
        points: 4
        score: 49
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QH]
          points: 2
          so_far: 4
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [2S, 3C, 5D, JS]
        starter: QH
        text: Your crib is the 2 of spades, the 3 of clubs, the 5 of diamonds and the jack of spades, with the queen of hearts.
      - type: counted
        by: you
        part: crib
        cards: [2S, 3C, 5D, JS]
        starter: QH
        items:
        - kind: fifteen
          cards: [5D, JS]
          points: 2
        - kind: fifteen
          cards: [5D, QH]
          points: 2
        - kind: fifteen
          cards: [2S, 3C, JS]
          points: 2
        - kind: fifteen
          cards: [2S, 3C, QH]
          points: 2
        claim: null
        points: 8
        score: 57
        text: 'Your crib: fifteen two, fifteen four, fifteen six, fifteen eight.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, fifteen eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5D, QH]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [2S, 3C, JS]
          points: 2
          so_far: 6
        - words: fifteen eight
          kind: fifteen
          cards: [2S, 3C, QH]
          points: 2
          so_far: 8
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 7, dealer: computer, text: Deal 7. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AC, 5D, 7H, 7S, 9D, JH]
        text: 'Your hand: the ace of clubs, the 5 of diamonds, the 7 of hearts, the 7 of spades, the 9 of diamonds and the
          jack of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: discarded
        by: you
        part: hand
        cards: [5D, JH]
        crib: computer
        text: You send the 5 of diamonds and the jack of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
      - {type: starter-turned, by: you, card: 6D, position: 40, text: The starter is the 6 of diamonds.}
      - {type: played, by: you, card: AC, count: 1, text: 'You play the ace of clubs: 1.'}
      - {type: played, by: computer, card: TD, count: 11, text: 'The computer plays the 10 of diamonds: 11.'}
      - {type: played, by: you, card: 7S, count: 18, text: 'You play the 7 of spades: 18.'}
      - {type: played, by: computer, card: 5H, count: 23, text: 'The computer plays the 5 of hearts: 23.'}
      - {type: played, by: you, card: 7H, count: 30, text: 'You play the 7 of hearts: 30.'}
      - type: go
        by: computer
        count: 30
        cards: []
        text: 30. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 58
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
      - {type: played, by: computer, card: 6S, count: 6, text: 'The computer plays the 6 of spades: 6.'}
      - {type: played, by: you, card: 9D, count: 15, text: 'You play the 9 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        points: 2
        score: 60
        text: You peg fifteen for 2.
        call: fifteen for 2
      - {type: played, by: computer, card: KD, count: 25, text: 'The computer plays the king of diamonds: 25.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 57
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 25, text: The count ends at 25.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        text: Your hand is the ace of clubs, the 7 of hearts, the 7 of spades and the 9 of diamonds, with the 6 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        items:
        - kind: fifteen
          cards: [6D, 9D]
          points: 2
        - kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        claim: null
        points: 6
        score: 61
        text: 'Your hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6D, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: hand
        cards: [5H, 6S, TD, KD]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5H, TD]
          points: 2
        - kind: fifteen
          cards: [5H, KD]
          points: 2
        - kind: pair
          cards: [6D, 6S]
          points: 2
        text: The computer's hand, never counted, held 6.
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, KD]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6D, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: crib
        cards: [2D, 4C, 5D, JH]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5D, JH]
          points: 2
        - kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
        - kind: run
          cards: [4C, 5D, 6D]
          points: 3
        text: The computer's crib, never counted, held 7.
        total: 7
        call: fifteen two, fifteen four, and a run of three is seven
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [4C, 5D, 6D]
          points: 3
          so_far: 7
        misses: ['Only the jack of diamonds, the starter''s suit, would be nobs.']
      - type: won
        by: you
        scores: [61, 57]
        skunks: 0
        match_points: 2
        text: You win, 61 to 57.
- asked: 'GET /api/games/591953be1bf55b1c3648/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 61
      opponent: master
      counting: automatic
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      secret: b54bc1c4b4712b98b1ee701e545cf891bfdabe7da906f90888df79a5cbd7f658
      checksum: 98ef7e7db363494b

      you cut KS at 3
      computer cut 7D at 20

      # Deal 1, their crib
      you dealt AC 2S 3D 4C 8C 8H
      computer dealt 2H 9C JD QD QS KC
      you discard 3D 8H
      computer discard 2H QD
      you cut 7H at 15
      you play AC       # 1
      computer play KC  # 11
      you play 2S       # 13
      computer play JD  # 23
      you play 4C       # 27
                        # you: go for 1, to 1
      computer play QS  # 10
      you play 8C       # 18
      computer play 9C  # 27
                        # computer: last card for 1, to 1
      # you: 4 in hand, to 5
      # computer: 3 in hand, to 4
      # computer: 4 in crib, to 8

      # Deal 2, your crib
      computer dealt 2D 6H 7H 7S 9H JS
      you dealt 2S 3D 4C 6D 8H JH
      you discard 8H JH
      computer discard 2D JS
      computer cut 5H at 20
      computer play 9H  # 9
      you play 2S       # 11
      computer play 7S  # 18
      you play 4C       # 22
      computer play 7H  # 29
                        # computer: go for 1, to 9
      you play 6D       # 6
      computer play 6H  # 12
                        # computer: a pair for 2, to 11
      you play 3D       # 15
                        # you: fifteen for 2, to 7
                        # you: last card for 1, to 8
      # computer: 10 in hand, to 21
      # you: 9 in hand, to 17
      # you: 9 in crib, to 26

      # Deal 3, their crib
      you dealt 2C 5C 8S 9C 9H 9S
      computer dealt 4D 4S 6S 9D TH QS
      you discard 9H 9S
      computer discard 4D QS
      you cut 6C at 16
      you play 9C       # 9
      computer play 9D  # 18
                        # computer: a pair for 2, to 23
      you play 2C       # 20
      computer play 6S  # 26
      you play 5C       # 31
                        # you: thirty-one for 2, to 28
      computer play 4S  # 4
      you play 8S       # 12
      computer play TH  # 22
                        # computer: last card for 1, to 24
      # you: 4 in hand, to 32
      # computer: 6 in hand, to 30
      # computer: 6 in crib, to 36

      # Deal 4, your crib
      computer dealt AC 3S 6D 7S 8D JC
      you dealt AD 2S 5C 9H KD KS
      you discard AD 5C
      computer discard AC 7S
      computer cut 4H at 20
      computer play JC  # 10
      you play 9H       # 19
      computer play 8D  # 27
      you play 2S       # 29
                        # you: go for 1, to 33
      computer play 6D  # 6
      you play KS       # 16
      computer play 3S  # 19
      you play KD       # 29
                        # you: last card for 1, to 34
      # computer: 2 in hand, to 38
      # you: 4 in hand, to 38
      # you: 2 in crib, to 40

      # Deal 5, their crib
      you dealt AH 4H 7C 8S 9H KS
      computer dealt AS 2C 4S 5S TS KC
      you discard 7C 8S
      computer discard 4S TS
      you cut 7D at 4
      you play 4H       # 4
      computer play 5S  # 9
      you play KS       # 19
      computer play 2C  # 21
      you play 9H       # 30
      computer play AS  # 31
                        # computer: thirty-one for 2, to 40
      you play AH       # 1
      computer play KC  # 11
                        # computer: last card for 1, to 41
      # you: 2 in hand, to 42
      # computer: 4 in hand, to 45
      # computer: 6 in crib, to 51

      # Deal 6, your crib
      computer dealt 3S 4H 5D 7C 8D JS
      you dealt 2S 3C 4D 5H 9S JD
      you discard 2S 3C
      computer discard 5D JS
      computer cut QH at 20
      computer play 8D  # 8
      you play 9S       # 17
      computer play 4H  # 21
      you play 4D       # 25
                        # you: a pair for 2, to 44
      computer play 3S  # 28
                        # computer: go for 1, to 52
      you play 5H       # 5
      computer play 7C  # 12
      you play JD       # 22
                        # you: last card for 1, to 45
      # computer: 4 in hand, to 56
      # you: 4 in hand, to 49
      # you: 8 in crib, to 57

      # Deal 7, their crib
      you dealt AC 5D 7H 7S 9D JH
      computer dealt 2D 4C 5H 6S TD KD
      you discard 5D JH
      computer discard 2D 4C
      you cut 6D at 40
      you play AC       # 1
      computer play TD  # 11
      you play 7S       # 18
      computer play 5H  # 23
      you play 7H       # 30
                        # you: go for 1, to 58
      computer play 6S  # 6
      you play 9D       # 15
                        # you: fifteen for 2, to 60
      computer play KD  # 25
                        # computer: last card for 1, to 57
      # you: 6 in hand, to 61

      # Won by you, 61 to 57
- asked: 'GET /api/games/591953be1bf55b1c3648/replay '
  answer:
    status: 200
    body:
      id: 591953be1bf55b1c3648
      turn: 40
      game: two-player
      phase: over
      over: true
      counting: automatic
      assisted: false
      hand: []
      legal: []
      starter: 6D
      deal: 7
      target: 61
      level: master
      scores: [61, 57]
      dealer: computer
      pile: []
      count: 0
      winner: you
      commitment: a6a2d781d3032c226bebb8f06ab62658d64365d7ba5fd8b842ee50863ae590cd
      seed: ''
      secret: b54bc1c4b4712b98b1ee701e545cf891bfdabe7da906f90888df79a5cbd7f658
      first_event: 0
      events:
      - {type: cut-for-deal, by: you, card: KS, position: 3, text: You cut the king of spades.}
      - {type: cut-for-deal, by: computer, card: 7D, position: 20, text: The computer cuts the 7 of diamonds.}
      - {type: new-deal, number: 1, dealer: computer, text: Deal 1. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AC, 2S, 3D, 4C, 8C, 8H]
        text: 'Your hand: the ace of clubs, the 2 of spades, the 3 of diamonds, the 4 of clubs, the 8 of clubs and the 8 of
          hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: [2H, 9C, JD, QD, QS, KC]
        text: 'The computer''s hand: the 2 of hearts, the 9 of clubs, the jack of diamonds, the queen of diamonds, the queen
          of spades and the king of clubs.'
      - type: discarded
        by: you
        part: hand
        cards: [3D, 8H]
        crib: computer
        text: You send the 3 of diamonds and the 8 of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: [2H, QD]
        crib: computer
        text: The computer sends the 2 of hearts and the queen of diamonds to its own crib.
      - {type: starter-turned, by: you, card: 7H, position: 15, text: The starter is the 7 of hearts.}
      - {type: played, by: you, card: AC, count: 1, text: 'You play the ace of clubs: 1.'}
      - {type: played, by: computer, card: KC, count: 11, text: 'The computer plays the king of clubs: 11.'}
      - {type: played, by: you, card: 2S, count: 13, text: 'You play the 2 of spades: 13.'}
      - {type: played, by: computer, card: JD, count: 23, text: 'The computer plays the jack of diamonds: 23.'}
      - {type: played, by: you, card: 4C, count: 27, text: 'You play the 4 of clubs: 27.'}
      - type: go
        by: computer
        count: 27
        cards: [9C, QS]
        text: 27. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [4C]
          points: 1
        points: 1
        score: 1
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - {type: played, by: computer, card: QS, count: 10, text: 'The computer plays the queen of spades: 10.'}
      - {type: played, by: you, card: 8C, count: 18, text: 'You play the 8 of clubs: 18.'}
      - {type: played, by: computer, card: 9C, count: 27, text: 'The computer plays the 9 of clubs: 27.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [9C]
          points: 1
        points: 1
        score: 1
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 2S, 4C, 8C]
        starter: 7H
        text: Your hand is the ace of clubs, the 2 of spades, the 4 of clubs and the 8 of clubs, with the 7 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [AC, 2S, 4C, 8C]
        starter: 7H
        items:
        - kind: fifteen
          cards: [7H, 8C]
          points: 2
        - kind: fifteen
          cards: [AC, 2S, 4C, 8C]
          points: 2
        claim: null
        points: 4
        score: 5
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 2S, 4C, 8C]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [9C, JD, QS, KC]
        starter: 7H
        text: The computer's hand is the 9 of clubs, the jack of diamonds, the queen of spades and the king of clubs, with
          the 7 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [9C, JD, QS, KC]
        starter: 7H
        items:
        - kind: run
          cards: [JD, QS, KC]
          points: 3
        claim: null
        points: 3
        score: 4
        text: 'The computer''s hand: a run of three is three.'
        total: 3
        call: a run of three is three
        calls:
        - words: a run of three is three
          kind: run
          cards: [JD, QS, KC]
          points: 3
          so_far: 3
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: computer
        part: crib
        cards: [2H, 3D, 8H, QD]
        starter: 7H
        text: The computer's crib is the 2 of hearts, the 3 of diamonds, the 8 of hearts and the queen of diamonds, with the
          7 of hearts.
      - type: counted
        by: computer
        part: crib
        cards: [2H, 3D, 8H, QD]
        starter: 7H
        items:
        - kind: fifteen
          cards: [7H, 8H]
          points: 2
        - kind: fifteen
          cards: [2H, 3D, QD]
          points: 2
        claim: null
        points: 4
        score: 8
        text: 'The computer''s crib: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8H]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2H, 3D, QD]
          points: 2
          so_far: 4
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: [2D, 6H, 7H, 7S, 9H, JS]
        text: 'The computer''s hand: the 2 of diamonds, the 6 of hearts, the 7 of hearts, the 7 of spades, the 9 of hearts
          and the jack of spades.'
      - type: dealt
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D, 8H, JH]
        text: 'Your hand: the 2 of spades, the 3 of diamonds, the 4 of clubs, the 6 of diamonds, the 8 of hearts and the jack
          of hearts.'
      - type: discarded
        by: you
        part: hand
        cards: [8H, JH]
        crib: you
        text: You send the 8 of hearts and the jack of hearts to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: [2D, JS]
        crib: you
        text: The computer sends the 2 of diamonds and the jack of spades to your crib.
      - {type: starter-turned, by: computer, card: 5H, position: 20, text: The starter is the 5 of hearts.}
      - {type: played, by: computer, card: 9H, count: 9, text: 'The computer plays the 9 of hearts: 9.'}
      - {type: played, by: you, card: 2S, count: 11, text: 'You play the 2 of spades: 11.'}
      - {type: played, by: computer, card: 7S, count: 18, text: 'The computer plays the 7 of spades: 18.'}
      - {type: played, by: you, card: 4C, count: 22, text: 'You play the 4 of clubs: 22.'}
      - {type: played, by: computer, card: 7H, count: 29, text: 'The computer plays the 7 of hearts: 29.'}
      - type: go
        by: you
        count: 29
        cards: [3D, 6D]
        text: 29. Your 3 and 6 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 9
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - {type: played, by: you, card: 6D, count: 6, text: 'You play the 6 of diamonds: 6.'}
      - {type: played, by: computer, card: 6H, count: 12, text: 'The computer plays the 6 of hearts: 12.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [6D, 6H]
          points: 2
        points: 2
        score: 11
        text: The computer pegs a pair for 2.
        call: a pair for 2
      - {type: played, by: you, card: 3D, count: 15, text: 'You play the 3 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6D, 6H, 3D]
          points: 2
        points: 2
        score: 7
        text: You peg fifteen for 2.
        call: fifteen for 2
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [3D]
          points: 1
        points: 1
        score: 8
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 15, text: The count ends at 15.}
      - type: shown
        by: computer
        part: hand
        cards: [6H, 7H, 7S, 9H]
        starter: 5H
        text: The computer's hand is the 6 of hearts, the 7 of hearts, the 7 of spades and the 9 of hearts, with the 5 of
          hearts.
      - type: counted
        by: computer
        part: hand
        cards: [6H, 7H, 7S, 9H]
        starter: 5H
        items:
        - kind: fifteen
          cards: [6H, 9H]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        - kind: run
          cards: [5H, 6H, 7H]
          points: 3
        - kind: run
          cards: [5H, 6H, 7S]
          points: 3
        claim: null
        points: 10
        score: 21
        text: 'The computer''s hand: fifteen two, a pair is four, a run of three is seven, and a run of three is ten.'
        total: 10
        call: fifteen two, a pair is four, a run of three is seven, and a run of three is ten
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6H, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [5H, 6H, 7H]
          points: 3
          so_far: 7
        - words: a run of three is ten
          kind: run
          cards: [5H, 6H, 7S]
          points: 3
          so_far: 10
        misses: ['Four hearts with the starter, but a flush needs all four in the hand.']
      - type: shown
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D]
        starter: 5H
        text: Your hand is the 2 of spades, the 3 of diamonds, the 4 of clubs and the 6 of diamonds, with the 5 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [2S, 3D, 4C, 6D]
        starter: 5H
        items:
        - kind: fifteen
          cards: [4C, 5H, 6D]
          points: 2
        - kind: fifteen
          cards: [2S, 3D, 4C, 6D]
          points: 2
        - kind: run
          cards: [2S, 3D, 4C, 5H, 6D]
          points: 5
        claim: null
        points: 9
        score: 17
        text: 'Your hand: fifteen two, fifteen four, and a run of five is nine.'
        total: 9
        call: fifteen two, fifteen four, and a run of five is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [4C, 5H, 6D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2S, 3D, 4C, 6D]
          points: 2
          so_far: 4
        - words: a run of five is nine
          kind: run
          cards: [2S, 3D, 4C, 5H, 6D]
          points: 5
          so_far: 9
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [2D, 8H, JH, JS]
        starter: 5H
        text: Your crib is the 2 of diamonds, the 8 of hearts, the jack of hearts and the jack of spades, with the 5 of hearts.
      - type: counted
        by: you
        part: crib
        cards: [2D, 8H, JH, JS]
        starter: 5H
        items:
        - kind: fifteen
          cards: [5H, JH]
          points: 2
        - kind: fifteen
          cards: [5H, JS]
          points: 2
        - kind: fifteen
          cards: [2D, 5H, 8H]
          points: 2
        - kind: pair
          cards: [JH, JS]
          points: 2
        - kind: nobs
          cards: [JH]
          points: 1
        claim: null
        points: 9
        score: 26
        text: 'Your crib: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, JS]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [2D, 5H, 8H]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [JH, JS]
          points: 2
          so_far: 8
        - words: his nobs is nine
          kind: nobs
          cards: [JH]
          points: 1
          so_far: 9
        misses: []
      - {type: new-deal, number: 3, dealer: computer, text: Deal 3. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C, 9H, 9S]
        text: 'Your hand: the 2 of clubs, the 5 of clubs, the 8 of spades, the 9 of clubs, the 9 of hearts and the 9 of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: [4D, 4S, 6S, 9D, TH, QS]
        text: 'The computer''s hand: the 4 of diamonds, the 4 of spades, the 6 of spades, the 9 of diamonds, the 10 of hearts
          and the queen of spades.'
      - type: discarded
        by: you
        part: hand
        cards: [9H, 9S]
        crib: computer
        text: You send the 9 of hearts and the 9 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: [4D, QS]
        crib: computer
        text: The computer sends the 4 of diamonds and the queen of spades to its own crib.
      - {type: starter-turned, by: you, card: 6C, position: 16, text: The starter is the 6 of clubs.}
      - {type: played, by: you, card: 9C, count: 9, text: 'You play the 9 of clubs: 9.'}
      - {type: played, by: computer, card: 9D, count: 18, text: 'The computer plays the 9 of diamonds: 18.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [9C, 9D]
          points: 2
        points: 2
        score: 23
        text: The computer pegs a pair for 2.
        call: a pair for 2
      - {type: played, by: you, card: 2C, count: 20, text: 'You play the 2 of clubs: 20.'}
      - {type: played, by: computer, card: 6S, count: 26, text: 'The computer plays the 6 of spades: 26.'}
      - {type: played, by: you, card: 5C, count: 31, text: 'You play the 5 of clubs: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [9C, 9D, 2C, 6S, 5C]
          points: 2
        points: 2
        score: 28
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 4S, count: 4, text: 'The computer plays the 4 of spades: 4.'}
      - {type: played, by: you, card: 8S, count: 12, text: 'You play the 8 of spades: 12.'}
      - {type: played, by: computer, card: TH, count: 22, text: 'The computer plays the 10 of hearts: 22.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [TH]
          points: 1
        points: 1
        score: 24
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 22, text: The count ends at 22.}
      - type: shown
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C]
        starter: 6C
        text: Your hand is the 2 of clubs, the 5 of clubs, the 8 of spades and the 9 of clubs, with the 6 of clubs.
      - type: counted
        by: you
        part: hand
        cards: [2C, 5C, 8S, 9C]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9C]
          points: 2
        - kind: fifteen
          cards: [2C, 5C, 8S]
          points: 2
        claim: null
        points: 4
        score: 32
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2C, 5C, 8S]
          points: 2
          so_far: 4
        misses: ['Four clubs with the starter, but a flush needs all four in the hand.']
      - type: shown
        by: computer
        part: hand
        cards: [4S, 6S, 9D, TH]
        starter: 6C
        text: The computer's hand is the 4 of spades, the 6 of spades, the 9 of diamonds and the 10 of hearts, with the 6
          of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [4S, 6S, 9D, TH]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9D]
          points: 2
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        - kind: pair
          cards: [6C, 6S]
          points: 2
        claim: null
        points: 6
        score: 30
        text: 'The computer''s hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6S, 9D]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6C, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [4D, 9H, 9S, QS]
        starter: 6C
        text: The computer's crib is the 4 of diamonds, the 9 of hearts, the 9 of spades and the queen of spades, with the
          6 of clubs.
      - type: counted
        by: computer
        part: crib
        cards: [4D, 9H, 9S, QS]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9H]
          points: 2
        - kind: fifteen
          cards: [6C, 9S]
          points: 2
        - kind: pair
          cards: [9H, 9S]
          points: 2
        claim: null
        points: 6
        score: 36
        text: 'The computer''s crib: fifteen two, fifteen four, and a pair is six.'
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
          cards: [6C, 9S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [9H, 9S]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: [AC, 3S, 6D, 7S, 8D, JC]
        text: 'The computer''s hand: the ace of clubs, the 3 of spades, the 6 of diamonds, the 7 of spades, the 8 of diamonds
          and the jack of clubs.'
      - type: dealt
        by: you
        part: hand
        cards: [AD, 2S, 5C, 9H, KD, KS]
        text: 'Your hand: the ace of diamonds, the 2 of spades, the 5 of clubs, the 9 of hearts, the king of diamonds and
          the king of spades.'
      - type: discarded
        by: you
        part: hand
        cards: [AD, 5C]
        crib: you
        text: You send the ace of diamonds and the 5 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: [AC, 7S]
        crib: you
        text: The computer sends the ace of clubs and the 7 of spades to your crib.
      - {type: starter-turned, by: computer, card: 4H, position: 20, text: The starter is the 4 of hearts.}
      - {type: played, by: computer, card: JC, count: 10, text: 'The computer plays the jack of clubs: 10.'}
      - {type: played, by: you, card: 9H, count: 19, text: 'You play the 9 of hearts: 19.'}
      - {type: played, by: computer, card: 8D, count: 27, text: 'The computer plays the 8 of diamonds: 27.'}
      - {type: played, by: you, card: 2S, count: 29, text: 'You play the 2 of spades: 29.'}
      - type: go
        by: computer
        count: 29
        cards: [3S, 6D]
        text: 29. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [2S]
          points: 1
        points: 1
        score: 33
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - {type: played, by: computer, card: 6D, count: 6, text: 'The computer plays the 6 of diamonds: 6.'}
      - {type: played, by: you, card: KS, count: 16, text: 'You play the king of spades: 16.'}
      - {type: played, by: computer, card: 3S, count: 19, text: 'The computer plays the 3 of spades: 19.'}
      - {type: played, by: you, card: KD, count: 29, text: 'You play the king of diamonds: 29.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 34
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
      - type: shown
        by: computer
        part: hand
        cards: [3S, 6D, 8D, JC]
        starter: 4H
        text: The computer's hand is the 3 of spades, the 6 of diamonds, the 8 of diamonds and the jack of clubs, with the
          4 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3S, 6D, 8D, JC]
        starter: 4H
        items:
        - kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
        claim: null
        points: 2
        score: 38
        text: 'The computer''s hand: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
          so_far: 2
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: hand
        cards: [2S, 9H, KD, KS]
        starter: 4H
        text: Your hand is the 2 of spades, the 9 of hearts, the king of diamonds and the king of spades, with the 4 of hearts.
      - type: counted
        by: you
        part: hand
        cards: [2S, 9H, KD, KS]
        starter: 4H
        items:
        - kind: fifteen
          cards: [2S, 4H, 9H]
          points: 2
        - kind: pair
          cards: [KD, KS]
          points: 2
        claim: null
        points: 4
        score: 38
        text: 'Your hand: fifteen two, and a pair is four.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [2S, 4H, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KD, KS]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AC, AD, 5C, 7S]
        starter: 4H
        text: Your crib is the ace of clubs, the ace of diamonds, the 5 of clubs and the 7 of spades, with the 4 of hearts.
      - type: counted
        by: you
        part: crib
        cards: [AC, AD, 5C, 7S]
        starter: 4H
        items:
        - kind: pair
          cards: [AC, AD]
          points: 2
        claim: null
        points: 2
        score: 40
        text: 'Your crib: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [AC, AD]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 5, dealer: computer, text: Deal 5. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AH, 4H, 7C, 8S, 9H, KS]
        text: 'Your hand: the ace of hearts, the 4 of hearts, the 7 of clubs, the 8 of spades, the 9 of hearts and the king
          of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: [AS, 2C, 4S, 5S, TS, KC]
        text: 'The computer''s hand: the ace of spades, the 2 of clubs, the 4 of spades, the 5 of spades, the 10 of spades
          and the king of clubs.'
      - type: discarded
        by: you
        part: hand
        cards: [7C, 8S]
        crib: computer
        text: You send the 7 of clubs and the 8 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: [4S, TS]
        crib: computer
        text: The computer sends the 4 of spades and the 10 of spades to its own crib.
      - {type: starter-turned, by: you, card: 7D, position: 4, text: The starter is the 7 of diamonds.}
      - {type: played, by: you, card: 4H, count: 4, text: 'You play the 4 of hearts: 4.'}
      - {type: played, by: computer, card: 5S, count: 9, text: 'The computer plays the 5 of spades: 9.'}
      - {type: played, by: you, card: KS, count: 19, text: 'You play the king of spades: 19.'}
      - {type: played, by: computer, card: 2C, count: 21, text: 'The computer plays the 2 of clubs: 21.'}
      - {type: played, by: you, card: 9H, count: 30, text: 'You play the 9 of hearts: 30.'}
      - {type: played, by: computer, card: AS, count: 31, text: 'The computer plays the ace of spades: 31.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: thirty-one
          cards: [4H, 5S, KS, 2C, 9H, AS]
          points: 2
        points: 2
        score: 40
        text: The computer pegs thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: you, card: AH, count: 1, text: 'You play the ace of hearts: 1.'}
      - {type: played, by: computer, card: KC, count: 11, text: 'The computer plays the king of clubs: 11.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KC]
          points: 1
        points: 1
        score: 41
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 11, text: The count ends at 11.}
      - type: shown
        by: you
        part: hand
        cards: [AH, 4H, 9H, KS]
        starter: 7D
        text: Your hand is the ace of hearts, the 4 of hearts, the 9 of hearts and the king of spades, with the 7 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AH, 4H, 9H, KS]
        starter: 7D
        items:
        - kind: fifteen
          cards: [AH, 4H, KS]
          points: 2
        claim: null
        points: 2
        score: 42
        text: 'Your hand: fifteen two.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AH, 4H, KS]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [AS, 2C, 5S, KC]
        starter: 7D
        text: The computer's hand is the ace of spades, the 2 of clubs, the 5 of spades and the king of clubs, with the 7
          of diamonds.
      - type: counted
        by: computer
        part: hand
        cards: [AS, 2C, 5S, KC]
        starter: 7D
        items:
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        - kind: fifteen
          cards: [AS, 2C, 5S, 7D]
          points: 2
        claim: null
        points: 4
        score: 45
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5S, KC]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 2C, 5S, 7D]
          points: 2
          so_far: 4
        misses: ['The ace is always low, so it does not follow the king in a run.']
      - type: shown
        by: computer
        part: crib
        cards: [4S, 7C, 8S, TS]
        starter: 7D
        text: The computer's crib is the 4 of spades, the 7 of clubs, the 8 of spades and the 10 of spades, with the 7 of
          diamonds.
      - type: counted
        by: computer
        part: crib
        cards: [4S, 7C, 8S, TS]
        starter: 7D
        items:
        - kind: fifteen
          cards: [7C, 8S]
          points: 2
        - kind: fifteen
          cards: [7D, 8S]
          points: 2
        - kind: pair
          cards: [7C, 7D]
          points: 2
        claim: null
        points: 6
        score: 51
        text: 'The computer''s crib: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7C, 8S]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [7D, 8S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7C, 7D]
          points: 2
          so_far: 6
        misses: []
      - {type: new-deal, number: 6, dealer: you, text: Deal 6. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: [3S, 4H, 5D, 7C, 8D, JS]
        text: 'The computer''s hand: the 3 of spades, the 4 of hearts, the 5 of diamonds, the 7 of clubs, the 8 of diamonds
          and the jack of spades.'
      - type: dealt
        by: you
        part: hand
        cards: [2S, 3C, 4D, 5H, 9S, JD]
        text: 'Your hand: the 2 of spades, the 3 of clubs, the 4 of diamonds, the 5 of hearts, the 9 of spades and the jack
          of diamonds.'
      - type: discarded
        by: you
        part: hand
        cards: [2S, 3C]
        crib: you
        text: You send the 2 of spades and the 3 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: [5D, JS]
        crib: you
        text: The computer sends the 5 of diamonds and the jack of spades to your crib.
      - {type: starter-turned, by: computer, card: QH, position: 20, text: The starter is the queen of hearts.}
      - {type: played, by: computer, card: 8D, count: 8, text: 'The computer plays the 8 of diamonds: 8.'}
      - {type: played, by: you, card: 9S, count: 17, text: 'You play the 9 of spades: 17.'}
      - {type: played, by: computer, card: 4H, count: 21, text: 'The computer plays the 4 of hearts: 21.'}
      - {type: played, by: you, card: 4D, count: 25, text: 'You play the 4 of diamonds: 25.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: pair
          cards: [4H, 4D]
          points: 2
        points: 2
        score: 44
        text: You peg a pair for 2.
        call: a pair for 2
      - {type: played, by: computer, card: 3S, count: 28, text: 'The computer plays the 3 of spades: 28.'}
      - type: go
        by: you
        count: 28
        cards: [5H, JD]
        text: 28. Your 5 and jack would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [3S]
          points: 1
        points: 1
        score: 52
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
      - {type: played, by: you, card: 5H, count: 5, text: 'You play the 5 of hearts: 5.'}
      - {type: played, by: computer, card: 7C, count: 12, text: 'The computer plays the 7 of clubs: 12.'}
      - {type: played, by: you, card: JD, count: 22, text: 'You play the jack of diamonds: 22.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [JD]
          points: 1
        points: 1
        score: 45
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 22, text: The count ends at 22.}
      - type: shown
        by: computer
        part: hand
        cards: [3S, 4H, 7C, 8D]
        starter: QH
        text: The computer's hand is the 3 of spades, the 4 of hearts, the 7 of clubs and the 8 of diamonds, with the queen
          of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3S, 4H, 7C, 8D]
        starter: QH
        items:
        - kind: fifteen
          cards: [7C, 8D]
          points: 2
        - kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
        claim: null
        points: 4
        score: 56
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7C, 8D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [3S, 4H, 8D]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [4D, 5H, 9S, JD]
        starter: QH
        text: Your hand is the 4 of diamonds, the 5 of hearts, the 9 of spades and the jack of diamonds, with the queen of
          hearts.
      - type: counted
        by: you
        part: hand
        cards: [4D, 5H, 9S, JD]
        starter: QH
        items:
        - kind: fifteen
          cards: [5H, JD]
          points: 2
        - kind: fifteen
          cards: [5H, QH]
          points: 2
        claim: null
        points: 4
        score: 49
        text: 'Your hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QH]
          points: 2
          so_far: 4
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [2S, 3C, 5D, JS]
        starter: QH
        text: Your crib is the 2 of spades, the 3 of clubs, the 5 of diamonds and the jack of spades, with the queen of hearts.
      - type: counted
        by: you
        part: crib
        cards: [2S, 3C, 5D, JS]
        starter: QH
        items:
        - kind: fifteen
          cards: [5D, JS]
          points: 2
        - kind: fifteen
          cards: [5D, QH]
          points: 2
        - kind: fifteen
          cards: [2S, 3C, JS]
          points: 2
        - kind: fifteen
          cards: [2S, 3C, QH]
          points: 2
        claim: null
        points: 8
        score: 57
        text: 'Your crib: fifteen two, fifteen four, fifteen six, fifteen eight.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, fifteen eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5D, QH]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [2S, 3C, JS]
          points: 2
          so_far: 6
        - words: fifteen eight
          kind: fifteen
          cards: [2S, 3C, QH]
          points: 2
          so_far: 8
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 7, dealer: computer, text: Deal 7. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AC, 5D, 7H, 7S, 9D, JH]
        text: 'Your hand: the ace of clubs, the 5 of diamonds, the 7 of hearts, the 7 of spades, the 9 of diamonds and the
          jack of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: [2D, 4C, 5H, 6S, TD, KD]
        text: 'The computer''s hand: the 2 of diamonds, the 4 of clubs, the 5 of hearts, the 6 of spades, the 10 of diamonds
          and the king of diamonds.'
      - type: discarded
        by: you
        part: hand
        cards: [5D, JH]
        crib: computer
        text: You send the 5 of diamonds and the jack of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: [2D, 4C]
        crib: computer
        text: The computer sends the 2 of diamonds and the 4 of clubs to its own crib.
      - {type: starter-turned, by: you, card: 6D, position: 40, text: The starter is the 6 of diamonds.}
      - {type: played, by: you, card: AC, count: 1, text: 'You play the ace of clubs: 1.'}
      - {type: played, by: computer, card: TD, count: 11, text: 'The computer plays the 10 of diamonds: 11.'}
      - {type: played, by: you, card: 7S, count: 18, text: 'You play the 7 of spades: 18.'}
      - {type: played, by: computer, card: 5H, count: 23, text: 'The computer plays the 5 of hearts: 23.'}
      - {type: played, by: you, card: 7H, count: 30, text: 'You play the 7 of hearts: 30.'}
      - type: go
        by: computer
        count: 30
        cards: [6S, KD]
        text: 30. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 58
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
      - {type: played, by: computer, card: 6S, count: 6, text: 'The computer plays the 6 of spades: 6.'}
      - {type: played, by: you, card: 9D, count: 15, text: 'You play the 9 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        points: 2
        score: 60
        text: You peg fifteen for 2.
        call: fifteen for 2
      - {type: played, by: computer, card: KD, count: 25, text: 'The computer plays the king of diamonds: 25.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 57
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 25, text: The count ends at 25.}
      - type: shown
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        text: Your hand is the ace of clubs, the 7 of hearts, the 7 of spades and the 9 of diamonds, with the 6 of diamonds.
      - type: counted
        by: you
        part: hand
        cards: [AC, 7H, 7S, 9D]
        starter: 6D
        items:
        - kind: fifteen
          cards: [6D, 9D]
          points: 2
        - kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        claim: null
        points: 6
        score: 61
        text: 'Your hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6D, 9D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: hand
        cards: [5H, 6S, TD, KD]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5H, TD]
          points: 2
        - kind: fifteen
          cards: [5H, KD]
          points: 2
        - kind: pair
          cards: [6D, 6S]
          points: 2
        text: The computer's hand, never counted, held 6.
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, KD]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6D, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: uncounted
        by: computer
        part: crib
        cards: [2D, 4C, 5D, JH]
        starter: 6D
        items:
        - kind: fifteen
          cards: [5D, JH]
          points: 2
        - kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
        - kind: run
          cards: [4C, 5D, 6D]
          points: 3
        text: The computer's crib, never counted, held 7.
        total: 7
        call: fifteen two, fifteen four, and a run of three is seven
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [4C, 5D, 6D]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [4C, 5D, 6D]
          points: 3
          so_far: 7
        misses: ['Only the jack of diamonds, the starter''s suit, would be nobs.']
      - type: won
        by: you
        scores: [61, 57]
        skunks: 0
        match_points: 2
        text: You win, 61 to 57.
- asked: 'GET /api/games/none '
  answer:
    status: 404
    body: {error: you have no game with this id}
- asked: 'POST /api/games/591953be1bf55b1c3648/moves {''turn'': 0, ''move'': ''cut 1''}'
  answer:
    status: 409
    body: {error: 'turn 0 is not the current one: fetch the game again'}
- asked: 'POST /api/games {''game'': ''two-player'', ''target'': 61, ''rematch'': ''591953be1bf55b1c3648'', ''counting'':
    ''muggins'', ''await_seed'': True}'
  answer:
    status: 201
    body:
      id: 1a90bee667747a829d92
      turn: 0
      game: two-player
      phase: shuffle
      over: false
      counting: muggins
      assisted: false
      hand: []
      legal: [shuffle]
      starter: null
      deal: 0
      target: 61
      level: club
      scores: [0, 0]
      dealer: null
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: null
      secret: null
      first_event: 0
      events: []
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 0, ''move'': ''cut 1''}'
  answer:
    status: 422
    body: {error: 'cannot cut now: the pack has still to be shuffled'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 0, ''move'': ''shuffle ab''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 1
      game: two-player
      phase: discard
      over: false
      counting: muggins
      assisted: false
      hand: [AD, 2C, 2D, 4H, 5H, 7H]
      legal: [discard AD 2C, discard AD 2D, discard AD 4H, discard AD 5H, discard AD 7H, discard 2C 2D, discard 2C 4H, discard
          2C 5H, discard 2C 7H, discard 2D 4H, discard 2D 5H, discard 2D 7H, discard 4H 5H, discard 4H 7H, discard 5H 7H]
      starter: null
      deal: 1
      target: 61
      level: club
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 0
      events:
      - {type: new-deal, number: 1, dealer: computer, text: Deal 1. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AD, 2C, 2D, 4H, 5H, 7H]
        text: 'Your hand: the ace of diamonds, the 2 of clubs, the 2 of diamonds, the 4 of hearts, the 5 of hearts and the
          7 of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 1, ''move'': ''discard AD 2C''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 2
      game: two-player
      phase: cut
      over: false
      counting: muggins
      assisted: false
      hand: [2D, 4H, 5H, 7H]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 1
      target: 61
      level: club
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 3
      events:
      - type: discarded
        by: you
        part: hand
        cards: [AD, 2C]
        crib: computer
        text: You send the ace of diamonds and the 2 of clubs to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 2, ''move'': ''cut 27''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 3
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [2D, 4H, 5H, 7H]
      legal: [play 2D, play 4H, play 5H, play 7H]
      starter: JC
      deal: 1
      target: 61
      level: club
      scores: [0, 2]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 5
      events:
      - {type: starter-turned, by: you, card: JC, position: 27, text: The starter is the jack of clubs.}
      - type: pegged
        by: computer
        part: heels
        items:
        - kind: heels
          cards: [JC]
          points: 2
        points: 2
        score: 2
        text: The computer pegs his heels for 2.
        call: his heels for 2
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 3, ''move'': ''play 5H''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 4
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [2D, 4H, 7H]
      legal: [play 2D, play 4H, play 7H]
      starter: JC
      deal: 1
      target: 61
      level: club
      scores: [0, 2]
      dealer: computer
      pile: [5H, 9D]
      count: 14
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 7
      events:
      - {type: played, by: you, card: 5H, count: 5, text: 'You play the 5 of hearts: 5.'}
      - {type: played, by: computer, card: 9D, count: 14, text: 'The computer plays the 9 of diamonds: 14.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 4, ''move'': ''play 4H''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 5
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [2D, 7H]
      legal: [play 2D]
      starter: JC
      deal: 1
      target: 61
      level: club
      scores: [0, 2]
      dealer: computer
      pile: [5H, 9D, 4H, JD]
      count: 28
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 9
      events:
      - {type: played, by: you, card: 4H, count: 18, text: 'You play the 4 of hearts: 18.'}
      - {type: played, by: computer, card: JD, count: 28, text: 'The computer plays the jack of diamonds: 28.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 5, ''move'': ''play 2D''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 6
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [7H]
      legal: [play 7H]
      starter: JC
      deal: 1
      target: 61
      level: club
      scores: [1, 2]
      dealer: computer
      pile: [9H]
      count: 9
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 11
      events:
      - {type: played, by: you, card: 2D, count: 30, text: 'You play the 2 of diamonds: 30.'}
      - type: go
        by: computer
        count: 30
        cards: []
        text: 30. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [2D]
          points: 1
        points: 1
        score: 1
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
      - {type: played, by: computer, card: 9H, count: 9, text: 'The computer plays the 9 of hearts: 9.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 6, ''move'': ''play 7H''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 7
      game: two-player
      phase: claim
      over: false
      counting: muggins
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: JC
      deal: 1
      target: 61
      level: club
      scores: [1, 3]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 16
      events:
      - {type: played, by: you, card: 7H, count: 16, text: 'You play the 7 of hearts: 16.'}
      - {type: played, by: computer, card: TH, count: 26, text: 'The computer plays the 10 of hearts: 26.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [TH]
          points: 1
        points: 1
        score: 3
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 26, text: The count ends at 26.}
      - type: shown
        by: you
        part: hand
        cards: [2D, 4H, 5H, 7H]
        starter: JC
        text: Your hand is the 2 of diamonds, the 4 of hearts, the 5 of hearts and the 7 of hearts, with the jack of clubs.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 7, ''move'': ''claim 25''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 8
      game: two-player
      phase: discard
      over: false
      counting: muggins
      assisted: false
      hand: [3S, 4C, 6H, 6S, JS, QD]
      legal: [discard 3S 4C, discard 3S 6H, discard 3S 6S, discard 3S JS, discard 3S QD, discard 4C 6H, discard 4C 6S, discard
          4C JS, discard 4C QD, discard 6H 6S, discard 6H JS, discard 6H QD, discard 6S JS, discard 6S QD, discard JS QD]
      starter: null
      deal: 2
      target: 61
      level: club
      scores: [3, 44]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 21
      events:
      - type: counted
        by: you
        part: hand
        cards: [2D, 4H, 5H, 7H]
        starter: JC
        items:
        - kind: fifteen
          cards: [5H, JC]
          points: 2
        claim: 25
        points: 2
        score: 3
        text: 'Your hand: fifteen two. You said 25, which is 23 too many.'
        total: 2
        call: fifteen two
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, JC]
          points: 2
          so_far: 2
        misses: []
      - type: pegged
        by: computer
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 23
        points: 23
        score: 26
        text: The computer pegs muggins for 23.
        call: muggins for 23
      - type: shown
        by: computer
        part: hand
        cards: [9D, 9H, TH, JD]
        starter: JC
        text: The computer's hand is the 9 of diamonds, the 9 of hearts, the 10 of hearts and the jack of diamonds, with the
          jack of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [9D, 9H, TH, JD]
        starter: JC
        items:
        - kind: pair
          cards: [9D, 9H]
          points: 2
        - kind: pair
          cards: [JC, JD]
          points: 2
        - kind: run
          cards: [9D, TH, JC]
          points: 3
        - kind: run
          cards: [9D, TH, JD]
          points: 3
        - kind: run
          cards: [9H, TH, JC]
          points: 3
        - kind: run
          cards: [9H, TH, JD]
          points: 3
        claim: null
        points: 16
        score: 42
        text: 'The computer''s hand: a pair is two, a pair is four, a run of three is seven, a run of three is ten, a run
          of three is thirteen, and a run of three is sixteen.'
        total: 16
        call: a pair is two, a pair is four, a run of three is seven, a run of three is ten, a run of three is thirteen, and
          a run of three is sixteen
        calls:
        - words: a pair is two
          kind: pair
          cards: [9D, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [JC, JD]
          points: 2
          so_far: 4
        - words: a run of three is seven
          kind: run
          cards: [9D, TH, JC]
          points: 3
          so_far: 7
        - words: a run of three is ten
          kind: run
          cards: [9D, TH, JD]
          points: 3
          so_far: 10
        - words: a run of three is thirteen
          kind: run
          cards: [9H, TH, JC]
          points: 3
          so_far: 13
        - words: a run of three is sixteen
          kind: run
          cards: [9H, TH, JD]
          points: 3
          so_far: 16
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [AC, AD, 2C, QS]
        starter: JC
        text: The computer's crib is the ace of clubs, the ace of diamonds, the 2 of clubs and the queen of spades, with the
          jack of clubs.
      - type: counted
        by: computer
        part: crib
        cards: [AC, AD, 2C, QS]
        starter: JC
        items:
        - kind: pair
          cards: [AC, AD]
          points: 2
        claim: null
        points: 2
        score: 44
        text: 'The computer''s crib: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [AC, AD]
          points: 2
          so_far: 2
        misses: []
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [3S, 4C, 6H, 6S, JS, QD]
        text: 'Your hand: the 3 of spades, the 4 of clubs, the 6 of hearts, the 6 of spades, the jack of spades and the queen
          of diamonds.'
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 8, ''move'': ''discard 4C JS''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 9
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [3S, 6H, 6S, QD]
      legal: [play 3S, play 6H, play 6S, play QD]
      starter: TH
      deal: 2
      target: 61
      level: club
      scores: [3, 44]
      dealer: you
      pile: [KH]
      count: 10
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 30
      events:
      - type: discarded
        by: you
        part: hand
        cards: [4C, JS]
        crib: you
        text: You send the 4 of clubs and the jack of spades to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: TH, position: 20, text: The starter is the 10 of hearts.}
      - {type: played, by: computer, card: KH, count: 10, text: 'The computer plays the king of hearts: 10.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 9, ''move'': ''play QD''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 10
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [3S, 6H, 6S]
      legal: [play 3S, play 6H, play 6S]
      starter: TH
      deal: 2
      target: 61
      level: club
      scores: [3, 44]
      dealer: you
      pile: [KH, QD, AD]
      count: 21
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 34
      events:
      - {type: played, by: you, card: QD, count: 20, text: 'You play the queen of diamonds: 20.'}
      - {type: played, by: computer, card: AD, count: 21, text: 'The computer plays the ace of diamonds: 21.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 10, ''move'': ''play 6S''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 11
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [3S, 6H]
      legal: [play 3S]
      starter: TH
      deal: 2
      target: 61
      level: club
      scores: [3, 44]
      dealer: you
      pile: [KH, QD, AD, 6S]
      count: 27
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 36
      events:
      - {type: played, by: you, card: 6S, count: 27, text: 'You play the 6 of spades: 27.'}
      - type: go
        by: computer
        count: 27
        cards: []
        text: 27. The computer has no card that fits, and says go.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 11, ''move'': ''play 3S''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 12
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [6H]
      legal: [play 6H]
      starter: TH
      deal: 2
      target: 61
      level: club
      scores: [4, 44]
      dealer: you
      pile: [7H]
      count: 7
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 38
      events:
      - {type: played, by: you, card: 3S, count: 30, text: 'You play the 3 of spades: 30.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [3S]
          points: 1
        points: 1
        score: 4
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
      - {type: played, by: computer, card: 7H, count: 7, text: 'The computer plays the 7 of hearts: 7.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 12, ''move'': ''play 6H''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 13
      game: two-player
      phase: claim
      over: false
      counting: muggins
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TH
      deal: 2
      target: 61
      level: club
      scores: [4, 45]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 42
      events:
      - {type: played, by: you, card: 6H, count: 13, text: 'You play the 6 of hearts: 13.'}
      - {type: played, by: computer, card: QH, count: 23, text: 'The computer plays the queen of hearts: 23.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [QH]
          points: 1
        points: 1
        score: 45
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 23, text: The count ends at 23.}
      - type: shown
        by: computer
        part: hand
        cards: [AD, 7H, QH, KH]
        starter: TH
        text: The computer's hand is the ace of diamonds, the 7 of hearts, the queen of hearts and the king of hearts, with
          the 10 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [AD, 7H, QH, KH]
        starter: TH
        items: []
        claim: null
        points: 0
        score: 45
        text: 'The computer''s hand: nineteen, which is to say nothing.'
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        misses: ['Four hearts with the starter, but a flush needs all four in the hand.', 'The ace is always low, so it does
            not follow the king in a run.']
      - type: shown
        by: you
        part: hand
        cards: [3S, 6H, 6S, QD]
        starter: TH
        text: Your hand is the 3 of spades, the 6 of hearts, the 6 of spades and the queen of diamonds, with the 10 of hearts.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 13, ''move'': ''claim 12''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 14
      game: two-player
      phase: claim
      over: false
      counting: muggins
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TH
      deal: 2
      target: 61
      level: club
      scores: [8, 53]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 49
      events:
      - type: counted
        by: you
        part: hand
        cards: [3S, 6H, 6S, QD]
        starter: TH
        items:
        - kind: fifteen
          cards: [3S, 6H, 6S]
          points: 2
        - kind: pair
          cards: [6H, 6S]
          points: 2
        claim: 12
        points: 4
        score: 8
        text: 'Your hand: fifteen two, and a pair is four. You said 12, which is 8 too many.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [3S, 6H, 6S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [6H, 6S]
          points: 2
          so_far: 4
        misses: []
      - type: pegged
        by: computer
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 8
        points: 8
        score: 53
        text: The computer pegs muggins for 8.
        call: muggins for 8
      - type: shown
        by: you
        part: crib
        cards: [3C, 4C, 9D, JS]
        starter: TH
        text: Your crib is the 3 of clubs, the 4 of clubs, the 9 of diamonds and the jack of spades, with the 10 of hearts.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 14, ''move'': ''claim 2''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 15
      game: two-player
      phase: discard
      over: false
      counting: muggins
      assisted: false
      hand: [3D, 4D, 4S, 6S, 8S, TD]
      legal: [discard 3D 4D, discard 3D 4S, discard 3D 6S, discard 3D 8S, discard 3D TD, discard 4D 4S, discard 4D 6S, discard
          4D 8S, discard 4D TD, discard 4S 6S, discard 4S 8S, discard 4S TD, discard 6S 8S, discard 6S TD, discard 8S TD]
      starter: null
      deal: 3
      target: 61
      level: club
      scores: [10, 54]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 52
      events:
      - type: counted
        by: you
        part: crib
        cards: [3C, 4C, 9D, JS]
        starter: TH
        items:
        - kind: run
          cards: [9D, TH, JS]
          points: 3
        claim: 2
        points: 2
        score: 10
        text: 'Your crib: a run of three is three. You said 2, and missed 1.'
        total: 3
        call: a run of three is three
        calls:
        - words: a run of three is three
          kind: run
          cards: [9D, TH, JS]
          points: 3
          so_far: 3
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: pegged
        by: computer
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 1
        points: 1
        score: 54
        text: The computer pegs muggins for 1.
        call: muggins for 1
      - {type: new-deal, number: 3, dealer: computer, text: Deal 3. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [3D, 4D, 4S, 6S, 8S, TD]
        text: 'Your hand: the 3 of diamonds, the 4 of diamonds, the 4 of spades, the 6 of spades, the 8 of spades and the
          10 of diamonds.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 15, ''move'': ''discard 3D 4S''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 16
      game: two-player
      phase: cut
      over: false
      counting: muggins
      assisted: false
      hand: [4D, 6S, 8S, TD]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 3
      target: 61
      level: club
      scores: [10, 54]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 57
      events:
      - type: discarded
        by: you
        part: hand
        cards: [3D, 4S]
        crib: computer
        text: You send the 3 of diamonds and the 4 of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 16, ''move'': ''cut 10''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 17
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [4D, 6S, 8S, TD]
      legal: [play 4D, play 6S, play 8S, play TD]
      starter: TH
      deal: 3
      target: 61
      level: club
      scores: [10, 54]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 59
      events:
      - {type: starter-turned, by: you, card: TH, position: 10, text: The starter is the 10 of hearts.}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 17, ''move'': ''play 8S''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 18
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [4D, 6S, TD]
      legal: [play 4D, play 6S, play TD]
      starter: TH
      deal: 3
      target: 61
      level: club
      scores: [10, 54]
      dealer: computer
      pile: [8S, JS]
      count: 18
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 60
      events:
      - {type: played, by: you, card: 8S, count: 8, text: 'You play the 8 of spades: 8.'}
      - {type: played, by: computer, card: JS, count: 18, text: 'The computer plays the jack of spades: 18.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 18, ''move'': ''play TD''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 19
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [4D, 6S]
      legal: [play 4D, play 6S]
      starter: TH
      deal: 3
      target: 61
      level: club
      scores: [10, 57]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 62
      events:
      - {type: played, by: you, card: TD, count: 28, text: 'You play the 10 of diamonds: 28.'}
      - {type: played, by: computer, card: AH, count: 29, text: 'The computer plays the ace of hearts: 29.'}
      - type: go
        by: you
        count: 29
        cards: [4D, 6S]
        text: 29. Your 4 and 6 would pass 31, so go.
      - {type: played, by: computer, card: AC, count: 30, text: 'The computer plays the ace of clubs: 30.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [AH, AC]
          points: 2
        points: 2
        score: 56
        text: The computer pegs a pair for 2.
        call: a pair for 2
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [AC]
          points: 1
        points: 1
        score: 57
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 19, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 20
      game: two-player
      phase: play
      over: false
      counting: muggins
      assisted: false
      hand: [6S]
      legal: [play 6S]
      starter: TH
      deal: 3
      target: 61
      level: club
      scores: [10, 57]
      dealer: computer
      pile: [4D, 9S]
      count: 13
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 69
      events:
      - {type: played, by: you, card: 4D, count: 4, text: 'You play the 4 of diamonds: 4.'}
      - {type: played, by: computer, card: 9S, count: 13, text: 'The computer plays the 9 of spades: 13.'}
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 20, ''move'': ''play 6S''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 21
      game: two-player
      phase: claim
      over: false
      counting: muggins
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TH
      deal: 3
      target: 61
      level: club
      scores: [11, 57]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: null
      first_event: 71
      events:
      - {type: played, by: you, card: 6S, count: 19, text: 'You play the 6 of spades: 19.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [6S]
          points: 1
        points: 1
        score: 11
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 19, text: The count ends at 19.}
      - type: shown
        by: you
        part: hand
        cards: [4D, 6S, 8S, TD]
        starter: TH
        text: Your hand is the 4 of diamonds, the 6 of spades, the 8 of spades and the 10 of diamonds, with the 10 of hearts.
- asked: 'POST /api/games/1a90bee667747a829d92/moves {''turn'': 21, ''move'': ''claim 4''}'
  answer:
    status: 200
    body:
      id: 1a90bee667747a829d92
      turn: 22
      game: two-player
      phase: over
      over: true
      counting: muggins
      assisted: false
      hand: []
      legal: []
      starter: TH
      deal: 3
      target: 61
      level: club
      scores: [13, 61]
      dealer: computer
      pile: []
      count: 0
      winner: computer
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      seed: ab
      secret: 04bbd078d8fc3c6e4134d2f16574fa41d6c94efd98878767f5cc2a28a348ea08
      first_event: 75
      events:
      - type: counted
        by: you
        part: hand
        cards: [4D, 6S, 8S, TD]
        starter: TH
        items:
        - kind: pair
          cards: [TD, TH]
          points: 2
        claim: 4
        points: 2
        score: 13
        text: 'Your hand: a pair is two. You said 4, which is 2 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [TD, TH]
          points: 2
          so_far: 2
        misses: []
      - type: pegged
        by: computer
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 2
        points: 2
        score: 59
        text: The computer pegs muggins for 2.
        call: muggins for 2
      - type: shown
        by: computer
        part: hand
        cards: [AC, AH, 9S, JS]
        starter: TH
        text: The computer's hand is the ace of clubs, the ace of hearts, the 9 of spades and the jack of spades, with the
          10 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [AC, AH, 9S, JS]
        starter: TH
        items:
        - kind: pair
          cards: [AC, AH]
          points: 2
        - kind: run
          cards: [9S, TH, JS]
          points: 3
        claim: null
        points: 5
        score: 61
        text: 'The computer''s hand: a pair is two, and a run of three is five.'
        total: 5
        call: a pair is two, and a run of three is five
        calls:
        - words: a pair is two
          kind: pair
          cards: [AC, AH]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [9S, TH, JS]
          points: 3
          so_far: 5
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: uncounted
        by: computer
        part: crib
        cards: [3D, 4S, TS, JH]
        starter: TH
        items:
        - kind: pair
          cards: [TH, TS]
          points: 2
        - kind: nobs
          cards: [JH]
          points: 1
        text: The computer's crib, never counted, held 3.
        total: 3
        call: a pair is two, and his nobs is three
        calls:
        - words: a pair is two
          kind: pair
          cards: [TH, TS]
          points: 2
          so_far: 2
        - words: his nobs is three
          kind: nobs
          cards: [JH]
          points: 1
          so_far: 3
        misses: []
      - type: won
        by: computer
        scores: [13, 61]
        skunks: 1
        match_points: 3
        text: The computer wins, 61 to 13. That is a skunk.
- asked: 'GET /api/games/1a90bee667747a829d92/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 61
      opponent: club
      first dealer: computer
      counting: muggins
      commitment: ac386fb74ea29076585ae8e64b0e730a020f125fd0305c00bd625e08daed7554
      secret: 04bbd078d8fc3c6e4134d2f16574fa41d6c94efd98878767f5cc2a28a348ea08
      seed: ab
      checksum: f29f3082cac5ed16

      # Deal 1, their crib
      you dealt AD 2C 2D 4H 5H 7H
      computer dealt AC 9D 9H TH JD QS
      you discard AD 2C
      computer discard AC QS
      you cut JC at 27
                        # computer: his heels for 2, to 2
      you play 5H       # 5
      computer play 9D  # 14
      you play 4H       # 18
      computer play JD  # 28
      you play 2D       # 30
                        # you: go for 1, to 1
      computer play 9H  # 9
      you play 7H       # 16
      computer play TH  # 26
                        # computer: last card for 1, to 3
      you claim 25
      # you: 2 in hand, to 3
                        # computer: muggins for 23, to 26
      # computer: 16 in hand, to 42
      # computer: 2 in crib, to 44

      # Deal 2, your crib
      computer dealt AD 3C 7H 9D QH KH
      you dealt 3S 4C 6H 6S JS QD
      you discard 4C JS
      computer discard 3C 9D
      computer cut TH at 20
      computer play KH  # 10
      you play QD       # 20
      computer play AD  # 21
      you play 6S       # 27
      you play 3S       # 30
                        # you: go for 1, to 4
      computer play 7H  # 7
      you play 6H       # 13
      computer play QH  # 23
                        # computer: last card for 1, to 45
      # computer: 0 in hand, to 45
      you claim 12
      # you: 4 in hand, to 8
                        # computer: muggins for 8, to 53
      you claim 2
      # you: 2 in crib, to 10
                        # computer: muggins for 1, to 54

      # Deal 3, their crib
      you dealt 3D 4D 4S 6S 8S TD
      computer dealt AC AH 9S TS JH JS
      you discard 3D 4S
      computer discard TS JH
      you cut TH at 10
      you play 8S       # 8
      computer play JS  # 18
      you play TD       # 28
      computer play AH  # 29
      computer play AC  # 30
                        # computer: a pair for 2, to 56
                        # computer: go for 1, to 57
      you play 4D       # 4
      computer play 9S  # 13
      you play 6S       # 19
                        # you: last card for 1, to 11
      you claim 4
      # you: 2 in hand, to 13
                        # computer: muggins for 2, to 59
      # computer: 5 in hand, to 61

      # Won by computer, 61 to 13
- asked: 'POST /api/games {''game'': ''two-player'', ''counting'': ''practice''}'
  answer:
    status: 201
    body:
      id: b44778e34a85f851b1ed
      turn: 0
      game: two-player
      phase: cut-for-deal
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40, cut 41, cut 42, cut 43, cut
          44, cut 45, cut 46, cut 47, cut 48, cut 49, cut 50, cut 51, cut 52]
      starter: null
      deal: 0
      target: 121
      level: club
      scores: [0, 0]
      dealer: null
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 0
      events: []
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 0, ''move'': ''cut 34''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 1
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [2D, 2H, 9C, 9S, JH, QH]
      legal: [discard 2D 2H, discard 2D 9C, discard 2D 9S, discard 2D JH, discard 2D QH, discard 2H 9C, discard 2H 9S, discard
          2H JH, discard 2H QH, discard 9C 9S, discard 9C JH, discard 9C QH, discard 9S JH, discard 9S QH, discard JH QH]
      starter: null
      deal: 1
      target: 121
      level: club
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 0
      events:
      - {type: cut-for-deal, by: you, card: JS, position: 34, text: You cut the jack of spades.}
      - {type: cut-for-deal, by: computer, card: TC, position: 20, text: The computer cuts the 10 of clubs.}
      - {type: new-deal, number: 1, dealer: computer, text: Deal 1. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [2D, 2H, 9C, 9S, JH, QH]
        text: 'Your hand: the 2 of diamonds, the 2 of hearts, the 9 of clubs, the 9 of spades, the jack of hearts and the
          queen of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 1, ''move'': ''discard 9C JH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 2
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [2D, 2H, 9S, QH]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 1
      target: 121
      level: club
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 5
      events:
      - type: discarded
        by: you
        part: hand
        cards: [9C, JH]
        crib: computer
        text: You send the 9 of clubs and the jack of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 2, ''move'': ''cut 11''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 3
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [2D, 2H, 9S, QH]
      legal: [play 2D, play 2H, play 9S, play QH]
      starter: TD
      deal: 1
      target: 121
      level: club
      scores: [0, 0]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 7
      events:
      - {type: starter-turned, by: you, card: TD, position: 11, text: The starter is the 10 of diamonds.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 3, ''move'': ''play 2H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 4
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [2D, 9S, QH]
      legal: [play 2D, play 9S, play QH]
      starter: TD
      deal: 1
      target: 121
      level: club
      scores: [0, 0]
      dealer: computer
      pile: [2H, 8D]
      count: 10
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 8
      events:
      - {type: played, by: you, card: 2H, count: 2, text: 'You play the 2 of hearts: 2.'}
      - {type: played, by: computer, card: 8D, count: 10, text: 'The computer plays the 8 of diamonds: 10.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 4, ''move'': ''play 2D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 5
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [9S, QH]
      legal: [play 9S, play QH]
      starter: TD
      deal: 1
      target: 121
      level: club
      scores: [0, 0]
      dealer: computer
      pile: [2H, 8D, 2D, 7H]
      count: 19
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 10
      events:
      - {type: played, by: you, card: 2D, count: 12, text: 'You play the 2 of diamonds: 12.'}
      - {type: played, by: computer, card: 7H, count: 19, text: 'The computer plays the 7 of hearts: 19.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 5, ''move'': ''play 9S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 6
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [QH]
      legal: [play QH]
      starter: TD
      deal: 1
      target: 121
      level: club
      scores: [0, 1]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 12
      events:
      - {type: played, by: you, card: 9S, count: 28, text: 'You play the 9 of spades: 28.'}
      - {type: played, by: computer, card: AC, count: 29, text: 'The computer plays the ace of clubs: 29.'}
      - type: go
        by: you
        count: 29
        cards: [QH]
        text: 29. Your queen would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [AC]
          points: 1
        points: 1
        score: 1
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 29, text: The count ends at 29.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 6, ''move'': ''play QH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 7
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TD
      deal: 1
      target: 121
      level: club
      scores: [0, 2]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 17
      events:
      - {type: played, by: you, card: QH, count: 10, text: 'You play the queen of hearts: 10.'}
      - {type: played, by: computer, card: 7S, count: 17, text: 'The computer plays the 7 of spades: 17.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [7S]
          points: 1
        points: 1
        score: 2
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 17, text: The count ends at 17.}
      - type: shown
        by: you
        part: hand
        cards: [2D, 2H, 9S, QH]
        starter: TD
        text: Your hand is the 2 of diamonds, the 2 of hearts, the 9 of spades and the queen of hearts, with the 10 of diamonds.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 7, ''move'': ''claim 0''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 8
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [4S, 6D, 9H, 9S, JC, KD]
      legal: [discard 4S 6D, discard 4S 9H, discard 4S 9S, discard 4S JC, discard 4S KD, discard 6D 9H, discard 6D 9S, discard
          6D JC, discard 6D KD, discard 9H 9S, discard 9H JC, discard 9H KD, discard 9S JC, discard 9S KD, discard JC KD]
      starter: null
      deal: 2
      target: 121
      level: club
      scores: [2, 14]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 22
      events:
      - type: counted
        by: you
        part: hand
        cards: [2D, 2H, 9S, QH]
        starter: TD
        items:
        - kind: pair
          cards: [2D, 2H]
          points: 2
        claim: 0
        points: 2
        score: 2
        text: 'Your hand: a pair is two. You said 0, and missed 2.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [2D, 2H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [AC, 7H, 7S, 8D]
        starter: TD
        text: The computer's hand is the ace of clubs, the 7 of hearts, the 7 of spades and the 8 of diamonds, with the 10
          of diamonds.
      - type: counted
        by: computer
        part: hand
        cards: [AC, 7H, 7S, 8D]
        starter: TD
        items:
        - kind: fifteen
          cards: [7H, 8D]
          points: 2
        - kind: fifteen
          cards: [7S, 8D]
          points: 2
        - kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        claim: null
        points: 8
        score: 10
        text: 'The computer''s hand: fifteen two, fifteen four, fifteen six, and a pair is eight.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, and a pair is eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7H, 8D]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [7S, 8D]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [AC, 7H, 7S]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 8
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [4C, 9C, JH, QC]
        starter: TD
        text: The computer's crib is the 4 of clubs, the 9 of clubs, the jack of hearts and the queen of clubs, with the 10
          of diamonds.
      - type: counted
        by: computer
        part: crib
        cards: [4C, 9C, JH, QC]
        starter: TD
        items:
        - kind: run
          cards: [9C, TD, JH, QC]
          points: 4
        claim: null
        points: 4
        score: 14
        text: 'The computer''s crib: a run of four is four.'
        total: 4
        call: a run of four is four
        calls:
        - words: a run of four is four
          kind: run
          cards: [9C, TD, JH, QC]
          points: 4
          so_far: 4
        misses: ['Only the jack of diamonds, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 2, dealer: you, text: Deal 2. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [4S, 6D, 9H, 9S, JC, KD]
        text: 'Your hand: the 4 of spades, the 6 of diamonds, the 9 of hearts, the 9 of spades, the jack of clubs and the
          king of diamonds.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 8, ''move'': ''discard 9H 9S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 9
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4S, 6D, JC, KD]
      legal: [play 4S, play 6D, play JC, play KD]
      starter: 6H
      deal: 2
      target: 121
      level: club
      scores: [2, 14]
      dealer: you
      pile: [QH]
      count: 10
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 30
      events:
      - type: discarded
        by: you
        part: hand
        cards: [9H, 9S]
        crib: you
        text: You send the 9 of hearts and the 9 of spades to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 6H, position: 20, text: The starter is the 6 of hearts.}
      - {type: played, by: computer, card: QH, count: 10, text: 'The computer plays the queen of hearts: 10.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 9, ''move'': ''play JC''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 10
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4S, 6D, KD]
      legal: [play 4S, play 6D]
      starter: 6H
      deal: 2
      target: 121
      level: club
      scores: [2, 14]
      dealer: you
      pile: [QH, JC, 2H]
      count: 22
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 34
      events:
      - {type: played, by: you, card: JC, count: 20, text: 'You play the jack of clubs: 20.'}
      - {type: played, by: computer, card: 2H, count: 22, text: 'The computer plays the 2 of hearts: 22.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 10, ''move'': ''play 4S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 11
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6D, KD]
      legal: [play 6D, play KD]
      starter: 6H
      deal: 2
      target: 121
      level: club
      scores: [2, 15]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 36
      events:
      - {type: played, by: you, card: 4S, count: 26, text: 'You play the 4 of spades: 26.'}
      - {type: played, by: computer, card: 2D, count: 28, text: 'The computer plays the 2 of diamonds: 28.'}
      - type: go
        by: you
        count: 28
        cards: [6D, KD]
        text: 28. Your 6 and king would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [2D]
          points: 1
        points: 1
        score: 15
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 11, ''move'': ''play 6D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 12
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [KD]
      legal: [play KD]
      starter: 6H
      deal: 2
      target: 121
      level: club
      scores: [2, 15]
      dealer: you
      pile: [6D, QC]
      count: 16
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 41
      events:
      - {type: played, by: you, card: 6D, count: 6, text: 'You play the 6 of diamonds: 6.'}
      - {type: played, by: computer, card: QC, count: 16, text: 'The computer plays the queen of clubs: 16.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 12, ''move'': ''play KD''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 13
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 6H
      deal: 2
      target: 121
      level: club
      scores: [3, 19]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 43
      events:
      - {type: played, by: you, card: KD, count: 26, text: 'You play the king of diamonds: 26.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 3
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 26, text: The count ends at 26.}
      - type: shown
        by: computer
        part: hand
        cards: [2D, 2H, QC, QH]
        starter: 6H
        text: The computer's hand is the 2 of diamonds, the 2 of hearts, the queen of clubs and the queen of hearts, with
          the 6 of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [2D, 2H, QC, QH]
        starter: 6H
        items:
        - kind: pair
          cards: [2D, 2H]
          points: 2
        - kind: pair
          cards: [QC, QH]
          points: 2
        claim: null
        points: 4
        score: 19
        text: 'The computer''s hand: a pair is two, and a pair is four.'
        total: 4
        call: a pair is two, and a pair is four
        calls:
        - words: a pair is two
          kind: pair
          cards: [2D, 2H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [QC, QH]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [4S, 6D, JC, KD]
        starter: 6H
        text: Your hand is the 4 of spades, the 6 of diamonds, the jack of clubs and the king of diamonds, with the 6 of hearts.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 13, ''move'': ''claim 21''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 14
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 6H
      deal: 2
      target: 121
      level: club
      scores: [5, 19]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 49
      events:
      - type: counted
        by: you
        part: hand
        cards: [4S, 6D, JC, KD]
        starter: 6H
        items:
        - kind: pair
          cards: [6D, 6H]
          points: 2
        claim: 21
        points: 2
        score: 5
        text: 'Your hand: a pair is two. You said 21, which is 19 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [6D, 6H]
          points: 2
          so_far: 2
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: crib
        cards: [AD, 8S, 9H, 9S]
        starter: 6H
        text: Your crib is the ace of diamonds, the 8 of spades, the 9 of hearts and the 9 of spades, with the 6 of hearts.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 14, ''move'': ''claim 3''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 15
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3H, 4D, 5S, 6H, 8H, TH]
      legal: [discard 3H 4D, discard 3H 5S, discard 3H 6H, discard 3H 8H, discard 3H TH, discard 4D 5S, discard 4D 6H, discard
          4D 8H, discard 4D TH, discard 5S 6H, discard 5S 8H, discard 5S TH, discard 6H 8H, discard 6H TH, discard 8H TH]
      starter: null
      deal: 3
      target: 121
      level: club
      scores: [13, 19]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 51
      events:
      - type: counted
        by: you
        part: crib
        cards: [AD, 8S, 9H, 9S]
        starter: 6H
        items:
        - kind: fifteen
          cards: [6H, 9H]
          points: 2
        - kind: fifteen
          cards: [6H, 9S]
          points: 2
        - kind: fifteen
          cards: [AD, 6H, 8S]
          points: 2
        - kind: pair
          cards: [9H, 9S]
          points: 2
        claim: 3
        points: 8
        score: 13
        text: 'Your crib: fifteen two, fifteen four, fifteen six, and a pair is eight. You said 3, and missed 5.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, and a pair is eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6H, 9H]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6H, 9S]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [AD, 6H, 8S]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [9H, 9S]
          points: 2
          so_far: 8
        misses: []
      - {type: new-deal, number: 3, dealer: computer, text: Deal 3. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [3H, 4D, 5S, 6H, 8H, TH]
        text: 'Your hand: the 3 of hearts, the 4 of diamonds, the 5 of spades, the 6 of hearts, the 8 of hearts and the 10
          of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 15, ''move'': ''discard 6H TH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 16
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [3H, 4D, 5S, 8H]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 3
      target: 121
      level: club
      scores: [13, 19]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 55
      events:
      - type: discarded
        by: you
        part: hand
        cards: [6H, TH]
        crib: computer
        text: You send the 6 of hearts and the 10 of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 16, ''move'': ''cut 40''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 17
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [3H, 4D, 5S, 8H]
      legal: [play 3H, play 4D, play 5S, play 8H]
      starter: 9C
      deal: 3
      target: 121
      level: club
      scores: [13, 19]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 57
      events:
      - {type: starter-turned, by: you, card: 9C, position: 40, text: The starter is the 9 of clubs.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 17, ''move'': ''play 3H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 18
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 5S, 8H]
      legal: [play 4D, play 5S, play 8H]
      starter: 9C
      deal: 3
      target: 121
      level: club
      scores: [13, 19]
      dealer: computer
      pile: [3H, 6S]
      count: 9
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 58
      events:
      - {type: played, by: you, card: 3H, count: 3, text: 'You play the 3 of hearts: 3.'}
      - {type: played, by: computer, card: 6S, count: 9, text: 'The computer plays the 6 of spades: 9.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 18, ''move'': ''play 8H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 19
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 5S]
      legal: [play 4D]
      starter: 9C
      deal: 3
      target: 121
      level: club
      scores: [13, 19]
      dealer: computer
      pile: [3H, 6S, 8H, KD]
      count: 27
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 60
      events:
      - {type: played, by: you, card: 8H, count: 17, text: 'You play the 8 of hearts: 17.'}
      - {type: played, by: computer, card: KD, count: 27, text: 'The computer plays the king of diamonds: 27.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 19, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 20
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [5S]
      legal: [play 5S]
      starter: 9C
      deal: 3
      target: 121
      level: club
      scores: [15, 19]
      dealer: computer
      pile: [7H]
      count: 7
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 62
      events:
      - {type: played, by: you, card: 4D, count: 31, text: 'You play the 4 of diamonds: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [3H, 6S, 8H, KD, 4D]
          points: 2
        points: 2
        score: 15
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 7H, count: 7, text: 'The computer plays the 7 of hearts: 7.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 20, ''move'': ''play 5S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 21
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 9C
      deal: 3
      target: 121
      level: club
      scores: [15, 20]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 66
      events:
      - {type: played, by: you, card: 5S, count: 12, text: 'You play the 5 of spades: 12.'}
      - {type: played, by: computer, card: 7S, count: 19, text: 'The computer plays the 7 of spades: 19.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [7S]
          points: 1
        points: 1
        score: 20
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 19, text: The count ends at 19.}
      - type: shown
        by: you
        part: hand
        cards: [3H, 4D, 5S, 8H]
        starter: 9C
        text: Your hand is the 3 of hearts, the 4 of diamonds, the 5 of spades and the 8 of hearts, with the 9 of clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 21, ''move'': ''claim 25''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 22
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3H, 6C, 8D, 9H, TC, JH]
      legal: [discard 3H 6C, discard 3H 8D, discard 3H 9H, discard 3H TC, discard 3H JH, discard 6C 8D, discard 6C 9H, discard
          6C TC, discard 6C JH, discard 8D 9H, discard 8D TC, discard 8D JH, discard 9H TC, discard 9H JH, discard TC JH]
      starter: null
      deal: 4
      target: 121
      level: club
      scores: [20, 33]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 71
      events:
      - type: counted
        by: you
        part: hand
        cards: [3H, 4D, 5S, 8H]
        starter: 9C
        items:
        - kind: fifteen
          cards: [3H, 4D, 8H]
          points: 2
        - kind: run
          cards: [3H, 4D, 5S]
          points: 3
        claim: 25
        points: 5
        score: 20
        text: 'Your hand: fifteen two, and a run of three is five. You said 25, which is 20 too many.'
        total: 5
        call: fifteen two, and a run of three is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [3H, 4D, 8H]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [3H, 4D, 5S]
          points: 3
          so_far: 5
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [6S, 7H, 7S, KD]
        starter: 9C
        text: The computer's hand is the 6 of spades, the 7 of hearts, the 7 of spades and the king of diamonds, with the
          9 of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [6S, 7H, 7S, KD]
        starter: 9C
        items:
        - kind: fifteen
          cards: [6S, 9C]
          points: 2
        - kind: pair
          cards: [7H, 7S]
          points: 2
        claim: null
        points: 4
        score: 24
        text: 'The computer''s hand: fifteen two, and a pair is four.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6S, 9C]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [7H, 7S]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [6D, 6H, 8S, TH]
        starter: 9C
        text: The computer's crib is the 6 of diamonds, the 6 of hearts, the 8 of spades and the 10 of hearts, with the 9
          of clubs.
      - type: counted
        by: computer
        part: crib
        cards: [6D, 6H, 8S, TH]
        starter: 9C
        items:
        - kind: fifteen
          cards: [6D, 9C]
          points: 2
        - kind: fifteen
          cards: [6H, 9C]
          points: 2
        - kind: pair
          cards: [6D, 6H]
          points: 2
        - kind: run
          cards: [8S, 9C, TH]
          points: 3
        claim: null
        points: 9
        score: 33
        text: 'The computer''s crib: fifteen two, fifteen four, a pair is six, and a run of three is nine.'
        total: 9
        call: fifteen two, fifteen four, a pair is six, and a run of three is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6D, 9C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6H, 9C]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6D, 6H]
          points: 2
          so_far: 6
        - words: a run of three is nine
          kind: run
          cards: [8S, 9C, TH]
          points: 3
          so_far: 9
        misses: []
      - {type: new-deal, number: 4, dealer: you, text: Deal 4. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [3H, 6C, 8D, 9H, TC, JH]
        text: 'Your hand: the 3 of hearts, the 6 of clubs, the 8 of diamonds, the 9 of hearts, the 10 of clubs and the jack
          of hearts.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 22, ''move'': ''discard 3H JH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 23
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C, 8D, 9H, TC]
      legal: [play 6C, play 8D, play 9H, play TC]
      starter: 3S
      deal: 4
      target: 121
      level: club
      scores: [20, 33]
      dealer: you
      pile: [2S]
      count: 2
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 79
      events:
      - type: discarded
        by: you
        part: hand
        cards: [3H, JH]
        crib: you
        text: You send the 3 of hearts and the jack of hearts to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 3S, position: 20, text: The starter is the 3 of spades.}
      - {type: played, by: computer, card: 2S, count: 2, text: 'The computer plays the 2 of spades: 2.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 23, ''move'': ''play 9H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 24
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C, 8D, TC]
      legal: [play 6C, play 8D, play TC]
      starter: 3S
      deal: 4
      target: 121
      level: club
      scores: [20, 33]
      dealer: you
      pile: [2S, 9H, JD]
      count: 21
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 83
      events:
      - {type: played, by: you, card: 9H, count: 11, text: 'You play the 9 of hearts: 11.'}
      - {type: played, by: computer, card: JD, count: 21, text: 'The computer plays the jack of diamonds: 21.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 24, ''move'': ''play TC''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 25
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C, 8D]
      legal: [play 6C, play 8D]
      starter: 3S
      deal: 4
      target: 121
      level: club
      scores: [25, 33]
      dealer: you
      pile: [7D]
      count: 7
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 85
      events:
      - {type: played, by: you, card: TC, count: 31, text: 'You play the 10 of clubs: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [2S, 9H, JD, TC]
          points: 2
        - kind: run
          cards: [9H, JD, TC]
          points: 3
        points: 5
        score: 25
        text: You peg thirty-one and a run of three for 5.
        call: thirty-one and a run of three for 5
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 7D, count: 7, text: 'The computer plays the 7 of diamonds: 7.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 25, ''move'': ''play 6C''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 26
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [8D]
      legal: [play 8D]
      starter: 3S
      deal: 4
      target: 121
      level: club
      scores: [25, 33]
      dealer: you
      pile: [7D, 6C, JC]
      count: 23
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 89
      events:
      - {type: played, by: you, card: 6C, count: 13, text: 'You play the 6 of clubs: 13.'}
      - {type: played, by: computer, card: JC, count: 23, text: 'The computer plays the jack of clubs: 23.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 26, ''move'': ''play 8D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 27
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 3S
      deal: 4
      target: 121
      level: club
      scores: [27, 39]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 91
      events:
      - {type: played, by: you, card: 8D, count: 31, text: 'You play the 8 of diamonds: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [7D, 6C, JC, 8D]
          points: 2
        points: 2
        score: 27
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - type: shown
        by: computer
        part: hand
        cards: [2S, 7D, JC, JD]
        starter: 3S
        text: The computer's hand is the 2 of spades, the 7 of diamonds, the jack of clubs and the jack of diamonds, with
          the 3 of spades.
      - type: counted
        by: computer
        part: hand
        cards: [2S, 7D, JC, JD]
        starter: 3S
        items:
        - kind: fifteen
          cards: [2S, 3S, JC]
          points: 2
        - kind: fifteen
          cards: [2S, 3S, JD]
          points: 2
        - kind: pair
          cards: [JC, JD]
          points: 2
        claim: null
        points: 6
        score: 39
        text: 'The computer''s hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [2S, 3S, JC]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2S, 3S, JD]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [JC, JD]
          points: 2
          so_far: 6
        misses: ['Only the jack of spades, the starter''s suit, would be nobs.']
      - type: shown
        by: you
        part: hand
        cards: [6C, 8D, 9H, TC]
        starter: 3S
        text: Your hand is the 6 of clubs, the 8 of diamonds, the 9 of hearts and the 10 of clubs, with the 3 of spades.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 27, ''move'': ''claim 10''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 28
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 3S
      deal: 4
      target: 121
      level: club
      scores: [32, 39]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 97
      events:
      - type: counted
        by: you
        part: hand
        cards: [6C, 8D, 9H, TC]
        starter: 3S
        items:
        - kind: fifteen
          cards: [6C, 9H]
          points: 2
        - kind: run
          cards: [8D, 9H, TC]
          points: 3
        claim: 10
        points: 5
        score: 32
        text: 'Your hand: fifteen two, and a run of three is five. You said 10, which is 5 too many.'
        total: 5
        call: fifteen two, and a run of three is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9H]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [8D, 9H, TC]
          points: 3
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AH, 3H, JH, KH]
        starter: 3S
        text: Your crib is the ace of hearts, the 3 of hearts, the jack of hearts and the king of hearts, with the 3 of spades.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 28, ''move'': ''claim 20''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 29
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3D, 4D, 4H, 6H, 7C, KH]
      legal: [discard 3D 4D, discard 3D 4H, discard 3D 6H, discard 3D 7C, discard 3D KH, discard 4D 4H, discard 4D 6H, discard
          4D 7C, discard 4D KH, discard 4H 6H, discard 4H 7C, discard 4H KH, discard 6H 7C, discard 6H KH, discard 7C KH]
      starter: null
      deal: 5
      target: 121
      level: club
      scores: [34, 39]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 99
      events:
      - type: counted
        by: you
        part: crib
        cards: [AH, 3H, JH, KH]
        starter: 3S
        items:
        - kind: pair
          cards: [3H, 3S]
          points: 2
        claim: 20
        points: 2
        score: 34
        text: 'Your crib: a pair is two. You said 20, which is 18 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [3H, 3S]
          points: 2
          so_far: 2
        misses: ['Four hearts, but a crib flush needs all five.', 'Only the jack of spades, the starter''s suit, would be
            nobs.']
      - {type: new-deal, number: 5, dealer: computer, text: Deal 5. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [3D, 4D, 4H, 6H, 7C, KH]
        text: 'Your hand: the 3 of diamonds, the 4 of diamonds, the 4 of hearts, the 6 of hearts, the 7 of clubs and the king
          of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 29, ''move'': ''discard 3D KH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 30
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, 6H, 7C]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 5
      target: 121
      level: club
      scores: [34, 39]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 103
      events:
      - type: discarded
        by: you
        part: hand
        cards: [3D, KH]
        crib: computer
        text: You send the 3 of diamonds and the king of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 30, ''move'': ''cut 36''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 31
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, 6H, 7C]
      legal: [play 4D, play 4H, play 6H, play 7C]
      starter: 6S
      deal: 5
      target: 121
      level: club
      scores: [34, 39]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 105
      events:
      - {type: starter-turned, by: you, card: 6S, position: 36, text: The starter is the 6 of spades.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 31, ''move'': ''play 6H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 32
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, 7C]
      legal: [play 4D, play 4H, play 7C]
      starter: 6S
      deal: 5
      target: 121
      level: club
      scores: [34, 39]
      dealer: computer
      pile: [6H, QC]
      count: 16
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 106
      events:
      - {type: played, by: you, card: 6H, count: 6, text: 'You play the 6 of hearts: 6.'}
      - {type: played, by: computer, card: QC, count: 16, text: 'The computer plays the queen of clubs: 16.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 32, ''move'': ''play 4H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 33
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 7C]
      legal: [play 4D, play 7C]
      starter: 6S
      deal: 5
      target: 121
      level: club
      scores: [34, 40]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 108
      events:
      - {type: played, by: you, card: 4H, count: 20, text: 'You play the 4 of hearts: 20.'}
      - {type: played, by: computer, card: TS, count: 30, text: 'The computer plays the 10 of spades: 30.'}
      - type: go
        by: you
        count: 30
        cards: [4D, 7C]
        text: 30. Your 4 and 7 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [TS]
          points: 1
        points: 1
        score: 40
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 33, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 34
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7C]
      legal: [play 7C]
      starter: 6S
      deal: 5
      target: 121
      level: club
      scores: [34, 42]
      dealer: computer
      pile: [4D, 4C]
      count: 8
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 113
      events:
      - {type: played, by: you, card: 4D, count: 4, text: 'You play the 4 of diamonds: 4.'}
      - {type: played, by: computer, card: 4C, count: 8, text: 'The computer plays the 4 of clubs: 8.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: pair
          cards: [4D, 4C]
          points: 2
        points: 2
        score: 42
        text: The computer pegs a pair for 2.
        call: a pair for 2
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 34, ''move'': ''play 7C''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 35
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 6S
      deal: 5
      target: 121
      level: club
      scores: [36, 43]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 116
      events:
      - {type: played, by: you, card: 7C, count: 15, text: 'You play the 7 of clubs: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [4D, 4C, 7C]
          points: 2
        points: 2
        score: 36
        text: You peg fifteen for 2.
        call: fifteen for 2
      - {type: played, by: computer, card: 5H, count: 20, text: 'The computer plays the 5 of hearts: 20.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [5H]
          points: 1
        points: 1
        score: 43
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 20, text: The count ends at 20.}
      - type: shown
        by: you
        part: hand
        cards: [4D, 4H, 6H, 7C]
        starter: 6S
        text: Your hand is the 4 of diamonds, the 4 of hearts, the 6 of hearts and the 7 of clubs, with the 6 of spades.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 35, ''move'': ''claim 16''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 36
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6C, 6S, 9C, QH, KS]
      legal: [discard 4D 6C, discard 4D 6S, discard 4D 9C, discard 4D QH, discard 4D KS, discard 6C 6S, discard 6C 9C, discard
          6C QH, discard 6C KS, discard 6S 9C, discard 6S QH, discard 6S KS, discard 9C QH, discard 9C KS, discard QH KS]
      starter: null
      deal: 6
      target: 121
      level: club
      scores: [42, 54]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 122
      events:
      - type: counted
        by: you
        part: hand
        cards: [4D, 4H, 6H, 7C]
        starter: 6S
        items:
        - kind: fifteen
          cards: [4D, 4H, 7C]
          points: 2
        - kind: pair
          cards: [4D, 4H]
          points: 2
        - kind: pair
          cards: [6H, 6S]
          points: 2
        claim: 16
        points: 6
        score: 42
        text: 'Your hand: fifteen two, a pair is four, and a pair is six. You said 16, which is 10 too many.'
        total: 6
        call: fifteen two, a pair is four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [4D, 4H, 7C]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [4D, 4H]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6H, 6S]
          points: 2
          so_far: 6
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [4C, 5H, TS, QC]
        starter: 6S
        text: The computer's hand is the 4 of clubs, the 5 of hearts, the 10 of spades and the queen of clubs, with the 6
          of spades.
      - type: counted
        by: computer
        part: hand
        cards: [4C, 5H, TS, QC]
        starter: 6S
        items:
        - kind: fifteen
          cards: [5H, TS]
          points: 2
        - kind: fifteen
          cards: [5H, QC]
          points: 2
        - kind: fifteen
          cards: [4C, 5H, 6S]
          points: 2
        - kind: run
          cards: [4C, 5H, 6S]
          points: 3
        claim: null
        points: 9
        score: 52
        text: 'The computer''s hand: fifteen two, fifteen four, fifteen six, and a run of three is nine.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, and a run of three is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QC]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [4C, 5H, 6S]
          points: 2
          so_far: 6
        - words: a run of three is nine
          kind: run
          cards: [4C, 5H, 6S]
          points: 3
          so_far: 9
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [3D, JH, KH, KS]
        starter: 6S
        text: The computer's crib is the 3 of diamonds, the jack of hearts, the king of hearts and the king of spades, with
          the 6 of spades.
      - type: counted
        by: computer
        part: crib
        cards: [3D, JH, KH, KS]
        starter: 6S
        items:
        - kind: pair
          cards: [KH, KS]
          points: 2
        claim: null
        points: 2
        score: 54
        text: 'The computer''s crib: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [KH, KS]
          points: 2
          so_far: 2
        misses: ['Only the jack of spades, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 6, dealer: you, text: Deal 6. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [4D, 6C, 6S, 9C, QH, KS]
        text: 'Your hand: the 4 of diamonds, the 6 of clubs, the 6 of spades, the 9 of clubs, the queen of hearts and the
          king of spades.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 36, ''move'': ''discard 9C KS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 37
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6C, 6S, QH]
      legal: [play 4D, play 6C, play 6S, play QH]
      starter: 8C
      deal: 6
      target: 121
      level: club
      scores: [42, 54]
      dealer: you
      pile: [5H]
      count: 5
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 130
      events:
      - type: discarded
        by: you
        part: hand
        cards: [9C, KS]
        crib: you
        text: You send the 9 of clubs and the king of spades to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 8C, position: 20, text: The starter is the 8 of clubs.}
      - {type: played, by: computer, card: 5H, count: 5, text: 'The computer plays the 5 of hearts: 5.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 37, ''move'': ''play 6C''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 38
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6S, QH]
      legal: [play 4D, play 6S, play QH]
      starter: 8C
      deal: 6
      target: 121
      level: club
      scores: [42, 54]
      dealer: you
      pile: [5H, 6C, TD]
      count: 21
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 134
      events:
      - {type: played, by: you, card: 6C, count: 11, text: 'You play the 6 of clubs: 11.'}
      - {type: played, by: computer, card: TD, count: 21, text: 'The computer plays the 10 of diamonds: 21.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 38, ''move'': ''play QH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 39
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6S]
      legal: [play 4D, play 6S]
      starter: 8C
      deal: 6
      target: 121
      level: club
      scores: [44, 54]
      dealer: you
      pile: [7D]
      count: 7
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 136
      events:
      - {type: played, by: you, card: QH, count: 31, text: 'You play the queen of hearts: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [5H, 6C, TD, QH]
          points: 2
        points: 2
        score: 44
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 7D, count: 7, text: 'The computer plays the 7 of diamonds: 7.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 39, ''move'': ''play 6S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 40
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D]
      legal: [play 4D]
      starter: 8C
      deal: 6
      target: 121
      level: club
      scores: [44, 54]
      dealer: you
      pile: [7D, 6S, 7S]
      count: 20
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 140
      events:
      - {type: played, by: you, card: 6S, count: 13, text: 'You play the 6 of spades: 13.'}
      - {type: played, by: computer, card: 7S, count: 20, text: 'The computer plays the 7 of spades: 20.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 40, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 41
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 8C
      deal: 6
      target: 121
      level: club
      scores: [45, 62]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 142
      events:
      - {type: played, by: you, card: 4D, count: 24, text: 'You play the 4 of diamonds: 24.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [4D]
          points: 1
        points: 1
        score: 45
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 24, text: The count ends at 24.}
      - type: shown
        by: computer
        part: hand
        cards: [5H, 7D, 7S, TD]
        starter: 8C
        text: The computer's hand is the 5 of hearts, the 7 of diamonds, the 7 of spades and the 10 of diamonds, with the
          8 of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [5H, 7D, 7S, TD]
        starter: 8C
        items:
        - kind: fifteen
          cards: [5H, TD]
          points: 2
        - kind: fifteen
          cards: [7D, 8C]
          points: 2
        - kind: fifteen
          cards: [7S, 8C]
          points: 2
        - kind: pair
          cards: [7D, 7S]
          points: 2
        claim: null
        points: 8
        score: 62
        text: 'The computer''s hand: fifteen two, fifteen four, fifteen six, and a pair is eight.'
        total: 8
        call: fifteen two, fifteen four, fifteen six, and a pair is eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TD]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [7D, 8C]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [7S, 8C]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [7D, 7S]
          points: 2
          so_far: 8
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [4D, 6C, 6S, QH]
        starter: 8C
        text: Your hand is the 4 of diamonds, the 6 of clubs, the 6 of spades and the queen of hearts, with the 8 of clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 41, ''move'': ''claim 15''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 42
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 8C
      deal: 6
      target: 121
      level: club
      scores: [47, 62]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 148
      events:
      - type: counted
        by: you
        part: hand
        cards: [4D, 6C, 6S, QH]
        starter: 8C
        items:
        - kind: pair
          cards: [6C, 6S]
          points: 2
        claim: 15
        points: 2
        score: 47
        text: 'Your hand: a pair is two. You said 15, which is 13 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [6C, 6S]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [3C, 9C, KC, KS]
        starter: 8C
        text: Your crib is the 3 of clubs, the 9 of clubs, the king of clubs and the king of spades, with the 8 of clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 42, ''move'': ''claim 10''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 43
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, 5H, 9D, TS, KS]
      legal: [discard 4D 4H, discard 4D 5H, discard 4D 9D, discard 4D TS, discard 4D KS, discard 4H 5H, discard 4H 9D, discard
          4H TS, discard 4H KS, discard 5H 9D, discard 5H TS, discard 5H KS, discard 9D TS, discard 9D KS, discard TS KS]
      starter: null
      deal: 7
      target: 121
      level: club
      scores: [49, 62]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 150
      events:
      - type: counted
        by: you
        part: crib
        cards: [3C, 9C, KC, KS]
        starter: 8C
        items:
        - kind: pair
          cards: [KC, KS]
          points: 2
        claim: 10
        points: 2
        score: 49
        text: 'Your crib: a pair is two. You said 10, which is 8 too many.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [KC, KS]
          points: 2
          so_far: 2
        misses: ['Four clubs with the starter, but a crib flush needs all five.']
      - {type: new-deal, number: 7, dealer: computer, text: Deal 7. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [4D, 4H, 5H, 9D, TS, KS]
        text: 'Your hand: the 4 of diamonds, the 4 of hearts, the 5 of hearts, the 9 of diamonds, the 10 of spades and the
          king of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 43, ''move'': ''discard 5H 9D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 44
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, TS, KS]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 7
      target: 121
      level: club
      scores: [49, 62]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 154
      events:
      - type: discarded
        by: you
        part: hand
        cards: [5H, 9D]
        crib: computer
        text: You send the 5 of hearts and the 9 of diamonds to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 44, ''move'': ''cut 19''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 45
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, TS, KS]
      legal: [play 4D, play 4H, play TS, play KS]
      starter: QS
      deal: 7
      target: 121
      level: club
      scores: [49, 62]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 156
      events:
      - {type: starter-turned, by: you, card: QS, position: 19, text: The starter is the queen of spades.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 45, ''move'': ''play TS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 46
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 4H, KS]
      legal: [play 4D, play 4H, play KS]
      starter: QS
      deal: 7
      target: 121
      level: club
      scores: [49, 62]
      dealer: computer
      pile: [TS, 2H]
      count: 12
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 157
      events:
      - {type: played, by: you, card: TS, count: 10, text: 'You play the 10 of spades: 10.'}
      - {type: played, by: computer, card: 2H, count: 12, text: 'The computer plays the 2 of hearts: 12.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 46, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 47
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4H, KS]
      legal: [play 4H]
      starter: QS
      deal: 7
      target: 121
      level: club
      scores: [49, 62]
      dealer: computer
      pile: [TS, 2H, 4D, 8H]
      count: 24
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 159
      events:
      - {type: played, by: you, card: 4D, count: 16, text: 'You play the 4 of diamonds: 16.'}
      - {type: played, by: computer, card: 8H, count: 24, text: 'The computer plays the 8 of hearts: 24.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 47, ''move'': ''play 4H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 48
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [KS]
      legal: [play KS]
      starter: QS
      deal: 7
      target: 121
      level: club
      scores: [49, 63]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 161
      events:
      - {type: played, by: you, card: 4H, count: 28, text: 'You play the 4 of hearts: 28.'}
      - {type: played, by: computer, card: 2C, count: 30, text: 'The computer plays the 2 of clubs: 30.'}
      - type: go
        by: you
        count: 30
        cards: [KS]
        text: 30. Your king would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [2C]
          points: 1
        points: 1
        score: 63
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 48, ''move'': ''play KS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 49
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: QS
      deal: 7
      target: 121
      level: club
      scores: [49, 64]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 166
      events:
      - {type: played, by: you, card: KS, count: 10, text: 'You play the king of spades: 10.'}
      - {type: played, by: computer, card: 9S, count: 19, text: 'The computer plays the 9 of spades: 19.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [9S]
          points: 1
        points: 1
        score: 64
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 19, text: The count ends at 19.}
      - type: shown
        by: you
        part: hand
        cards: [4D, 4H, TS, KS]
        starter: QS
        text: Your hand is the 4 of diamonds, the 4 of hearts, the 10 of spades and the king of spades, with the queen of
          spades.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 49, ''move'': ''claim 0''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 50
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AD, 4D, 6D, 7D, 7H, KS]
      legal: [discard AD 4D, discard AD 6D, discard AD 7D, discard AD 7H, discard AD KS, discard 4D 6D, discard 4D 7D, discard
          4D 7H, discard 4D KS, discard 6D 7D, discard 6D 7H, discard 6D KS, discard 7D 7H, discard 7D KS, discard 7H KS]
      starter: null
      deal: 8
      target: 121
      level: club
      scores: [51, 74]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 171
      events:
      - type: counted
        by: you
        part: hand
        cards: [4D, 4H, TS, KS]
        starter: QS
        items:
        - kind: pair
          cards: [4D, 4H]
          points: 2
        claim: 0
        points: 2
        score: 51
        text: 'Your hand: a pair is two. You said 0, and missed 2.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [4D, 4H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [2C, 2H, 8H, 9S]
        starter: QS
        text: The computer's hand is the 2 of clubs, the 2 of hearts, the 8 of hearts and the 9 of spades, with the queen
          of spades.
      - type: counted
        by: computer
        part: hand
        cards: [2C, 2H, 8H, 9S]
        starter: QS
        items:
        - kind: pair
          cards: [2C, 2H]
          points: 2
        claim: null
        points: 2
        score: 66
        text: 'The computer''s hand: a pair is two.'
        total: 2
        call: a pair is two
        calls:
        - words: a pair is two
          kind: pair
          cards: [2C, 2H]
          points: 2
          so_far: 2
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [5D, 5H, 9C, 9D]
        starter: QS
        text: The computer's crib is the 5 of diamonds, the 5 of hearts, the 9 of clubs and the 9 of diamonds, with the queen
          of spades.
      - type: counted
        by: computer
        part: crib
        cards: [5D, 5H, 9C, 9D]
        starter: QS
        items:
        - kind: fifteen
          cards: [5D, QS]
          points: 2
        - kind: fifteen
          cards: [5H, QS]
          points: 2
        - kind: pair
          cards: [5D, 5H]
          points: 2
        - kind: pair
          cards: [9C, 9D]
          points: 2
        claim: null
        points: 8
        score: 74
        text: 'The computer''s crib: fifteen two, fifteen four, a pair is six, and a pair is eight.'
        total: 8
        call: fifteen two, fifteen four, a pair is six, and a pair is eight
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5D, QS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, QS]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [5D, 5H]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [9C, 9D]
          points: 2
          so_far: 8
        misses: []
      - {type: new-deal, number: 8, dealer: you, text: Deal 8. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [AD, 4D, 6D, 7D, 7H, KS]
        text: 'Your hand: the ace of diamonds, the 4 of diamonds, the 6 of diamonds, the 7 of diamonds, the 7 of hearts and
          the king of spades.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 50, ''move'': ''discard AD 4D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 51
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6D, 7D, 7H, KS]
      legal: [play 6D, play 7D, play 7H, play KS]
      starter: AS
      deal: 8
      target: 121
      level: club
      scores: [51, 74]
      dealer: you
      pile: [9C]
      count: 9
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 179
      events:
      - type: discarded
        by: you
        part: hand
        cards: [AD, 4D]
        crib: you
        text: You send the ace of diamonds and the 4 of diamonds to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: AS, position: 20, text: The starter is the ace of spades.}
      - {type: played, by: computer, card: 9C, count: 9, text: 'The computer plays the 9 of clubs: 9.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 51, ''move'': ''play 7H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 52
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6D, 7D, KS]
      legal: [play 6D, play 7D, play KS]
      starter: AS
      deal: 8
      target: 121
      level: club
      scores: [51, 76]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 183
      events:
      - {type: played, by: you, card: 7H, count: 16, text: 'You play the 7 of hearts: 16.'}
      - {type: played, by: computer, card: TH, count: 26, text: 'The computer plays the 10 of hearts: 26.'}
      - type: go
        by: you
        count: 26
        cards: [6D, 7D, KS]
        text: 26. Your 6, 7 and king would pass 31, so go.
      - {type: played, by: computer, card: 5C, count: 31, text: 'The computer plays the 5 of clubs: 31.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: thirty-one
          cards: [9C, 7H, TH, 5C]
          points: 2
        points: 2
        score: 76
        text: The computer pegs thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 52, ''move'': ''play 7D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 53
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6D, KS]
      legal: [play 6D, play KS]
      starter: AS
      deal: 8
      target: 121
      level: club
      scores: [51, 76]
      dealer: you
      pile: [7D, 2D]
      count: 9
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 189
      events:
      - {type: played, by: you, card: 7D, count: 7, text: 'You play the 7 of diamonds: 7.'}
      - {type: played, by: computer, card: 2D, count: 9, text: 'The computer plays the 2 of diamonds: 9.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 53, ''move'': ''play 6D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 54
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [KS]
      legal: [play KS]
      starter: AS
      deal: 8
      target: 121
      level: club
      scores: [53, 76]
      dealer: you
      pile: [7D, 2D, 6D]
      count: 15
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 191
      events:
      - {type: played, by: you, card: 6D, count: 15, text: 'You play the 6 of diamonds: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [7D, 2D, 6D]
          points: 2
        points: 2
        score: 53
        text: You peg fifteen for 2.
        call: fifteen for 2
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 54, ''move'': ''play KS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 55
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: AS
      deal: 8
      target: 121
      level: club
      scores: [54, 80]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 193
      events:
      - {type: played, by: you, card: KS, count: 25, text: 'You play the king of spades: 25.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [KS]
          points: 1
        points: 1
        score: 54
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 25, text: The count ends at 25.}
      - type: shown
        by: computer
        part: hand
        cards: [2D, 5C, 9C, TH]
        starter: AS
        text: The computer's hand is the 2 of diamonds, the 5 of clubs, the 9 of clubs and the 10 of hearts, with the ace
          of spades.
      - type: counted
        by: computer
        part: hand
        cards: [2D, 5C, 9C, TH]
        starter: AS
        items:
        - kind: fifteen
          cards: [5C, TH]
          points: 2
        - kind: fifteen
          cards: [AS, 5C, 9C]
          points: 2
        claim: null
        points: 4
        score: 80
        text: 'The computer''s hand: fifteen two, fifteen four.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5C, TH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 5C, 9C]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [6D, 7D, 7H, KS]
        starter: AS
        text: Your hand is the 6 of diamonds, the 7 of diamonds, the 7 of hearts and the king of spades, with the ace of spades.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 55, ''move'': ''claim 25''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 56
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: AS
      deal: 8
      target: 121
      level: club
      scores: [58, 80]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 199
      events:
      - type: counted
        by: you
        part: hand
        cards: [6D, 7D, 7H, KS]
        starter: AS
        items:
        - kind: fifteen
          cards: [AS, 7D, 7H]
          points: 2
        - kind: pair
          cards: [7D, 7H]
          points: 2
        claim: 25
        points: 4
        score: 58
        text: 'Your hand: fifteen two, and a pair is four. You said 25, which is 21 too many.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AS, 7D, 7H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [7D, 7H]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AD, 3H, 4D, 9H]
        starter: AS
        text: Your crib is the ace of diamonds, the 3 of hearts, the 4 of diamonds and the 9 of hearts, with the ace of spades.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 56, ''move'': ''claim 16''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 57
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [3S, 5H, 7S, JC, JH, JS]
      legal: [discard 3S 5H, discard 3S 7S, discard 3S JC, discard 3S JH, discard 3S JS, discard 5H 7S, discard 5H JC, discard
          5H JH, discard 5H JS, discard 7S JC, discard 7S JH, discard 7S JS, discard JC JH, discard JC JS, discard JH JS]
      starter: null
      deal: 9
      target: 121
      level: club
      scores: [62, 80]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 201
      events:
      - type: counted
        by: you
        part: crib
        cards: [AD, 3H, 4D, 9H]
        starter: AS
        items:
        - kind: fifteen
          cards: [AD, AS, 4D, 9H]
          points: 2
        - kind: pair
          cards: [AD, AS]
          points: 2
        claim: 16
        points: 4
        score: 62
        text: 'Your crib: fifteen two, and a pair is four. You said 16, which is 12 too many.'
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AD, AS, 4D, 9H]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [AD, AS]
          points: 2
          so_far: 4
        misses: []
      - {type: new-deal, number: 9, dealer: computer, text: Deal 9. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [3S, 5H, 7S, JC, JH, JS]
        text: 'Your hand: the 3 of spades, the 5 of hearts, the 7 of spades, the jack of clubs, the jack of hearts and the
          jack of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 57, ''move'': ''discard 3S JS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 58
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [5H, 7S, JC, JH]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 9
      target: 121
      level: club
      scores: [62, 80]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 205
      events:
      - type: discarded
        by: you
        part: hand
        cards: [3S, JS]
        crib: computer
        text: You send the 3 of spades and the jack of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 58, ''move'': ''cut 13''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 59
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [5H, 7S, JC, JH]
      legal: [play 5H, play 7S, play JC, play JH]
      starter: TC
      deal: 9
      target: 121
      level: club
      scores: [62, 80]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 207
      events:
      - {type: starter-turned, by: you, card: TC, position: 13, text: The starter is the 10 of clubs.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 59, ''move'': ''play JC''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 60
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [5H, 7S, JH]
      legal: [play 5H, play 7S, play JH]
      starter: TC
      deal: 9
      target: 121
      level: club
      scores: [62, 80]
      dealer: computer
      pile: [JC, 2H]
      count: 12
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 208
      events:
      - {type: played, by: you, card: JC, count: 10, text: 'You play the jack of clubs: 10.'}
      - {type: played, by: computer, card: 2H, count: 12, text: 'The computer plays the 2 of hearts: 12.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 60, ''move'': ''play 5H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 61
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7S, JH]
      legal: [play 7S]
      starter: TC
      deal: 9
      target: 121
      level: club
      scores: [62, 80]
      dealer: computer
      pile: [JC, 2H, 5H, 6S]
      count: 23
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 210
      events:
      - {type: played, by: you, card: 5H, count: 17, text: 'You play the 5 of hearts: 17.'}
      - {type: played, by: computer, card: 6S, count: 23, text: 'The computer plays the 6 of spades: 23.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 61, ''move'': ''play 7S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 62
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [JH]
      legal: [play JH]
      starter: TC
      deal: 9
      target: 121
      level: club
      scores: [66, 80]
      dealer: computer
      pile: [9C]
      count: 9
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 212
      events:
      - {type: played, by: you, card: 7S, count: 30, text: 'You play the 7 of spades: 30.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: run
          cards: [5H, 6S, 7S]
          points: 3
        points: 3
        score: 65
        text: You peg a run of three for 3.
        call: a run of three for 3
      - type: go
        by: computer
        count: 30
        cards: []
        text: 30. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [7S]
          points: 1
        points: 1
        score: 66
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
      - {type: played, by: computer, card: 9C, count: 9, text: 'The computer plays the 9 of clubs: 9.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 62, ''move'': ''play JH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 63
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: TC
      deal: 9
      target: 121
      level: club
      scores: [66, 81]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 218
      events:
      - {type: played, by: you, card: JH, count: 19, text: 'You play the jack of hearts: 19.'}
      - {type: played, by: computer, card: 9D, count: 28, text: 'The computer plays the 9 of diamonds: 28.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [9D]
          points: 1
        points: 1
        score: 81
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
      - type: shown
        by: you
        part: hand
        cards: [5H, 7S, JC, JH]
        starter: TC
        text: Your hand is the 5 of hearts, the 7 of spades, the jack of clubs and the jack of hearts, with the 10 of clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 63, ''move'': ''claim 20''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 64
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AS, 5C, 7D, QC, QH, QS]
      legal: [discard AS 5C, discard AS 7D, discard AS QC, discard AS QH, discard AS QS, discard 5C 7D, discard 5C QC, discard
          5C QH, discard 5C QS, discard 7D QC, discard 7D QH, discard 7D QS, discard QC QH, discard QC QS, discard QH QS]
      starter: null
      deal: 10
      target: 121
      level: club
      scores: [75, 93]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 223
      events:
      - type: counted
        by: you
        part: hand
        cards: [5H, 7S, JC, JH]
        starter: TC
        items:
        - kind: fifteen
          cards: [5H, TC]
          points: 2
        - kind: fifteen
          cards: [5H, JC]
          points: 2
        - kind: fifteen
          cards: [5H, JH]
          points: 2
        - kind: pair
          cards: [JC, JH]
          points: 2
        - kind: nobs
          cards: [JC]
          points: 1
        claim: 20
        points: 9
        score: 75
        text: 'Your hand: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine. You said 20, which
          is 11 too many.'
        total: 9
        call: fifteen two, fifteen four, fifteen six, a pair is eight, and his nobs is nine
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5H, TC]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5H, JC]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [5H, JH]
          points: 2
          so_far: 6
        - words: a pair is eight
          kind: pair
          cards: [JC, JH]
          points: 2
          so_far: 8
        - words: his nobs is nine
          kind: nobs
          cards: [JC]
          points: 1
          so_far: 9
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [2H, 6S, 9C, 9D]
        starter: TC
        text: The computer's hand is the 2 of hearts, the 6 of spades, the 9 of clubs and the 9 of diamonds, with the 10 of
          clubs.
      - type: counted
        by: computer
        part: hand
        cards: [2H, 6S, 9C, 9D]
        starter: TC
        items:
        - kind: fifteen
          cards: [6S, 9C]
          points: 2
        - kind: fifteen
          cards: [6S, 9D]
          points: 2
        - kind: pair
          cards: [9C, 9D]
          points: 2
        claim: null
        points: 6
        score: 87
        text: 'The computer''s hand: fifteen two, fifteen four, and a pair is six.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6S, 9C]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [6S, 9D]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [9C, 9D]
          points: 2
          so_far: 6
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [3C, 3H, 3S, JS]
        starter: TC
        text: The computer's crib is the 3 of clubs, the 3 of hearts, the 3 of spades and the jack of spades, with the 10
          of clubs.
      - type: counted
        by: computer
        part: crib
        cards: [3C, 3H, 3S, JS]
        starter: TC
        items:
        - kind: pair
          cards: [3C, 3H]
          points: 2
        - kind: pair
          cards: [3C, 3S]
          points: 2
        - kind: pair
          cards: [3H, 3S]
          points: 2
        claim: null
        points: 6
        score: 93
        text: 'The computer''s crib: three of a kind is six.'
        total: 6
        call: three of a kind is six
        calls:
        - words: three of a kind is six
          kind: pair
          cards: [3C, 3H, 3S]
          points: 6
          so_far: 6
        misses: ['Only the jack of clubs, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 10, dealer: you, text: Deal 10. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [AS, 5C, 7D, QC, QH, QS]
        text: 'Your hand: the ace of spades, the 5 of clubs, the 7 of diamonds, the queen of clubs, the queen of hearts and
          the queen of spades.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 64, ''move'': ''discard AS 5C''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 65
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7D, QC, QH, QS]
      legal: [play 7D, play QC, play QH, play QS]
      starter: 6H
      deal: 10
      target: 121
      level: club
      scores: [75, 93]
      dealer: you
      pile: [2C]
      count: 2
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 231
      events:
      - type: discarded
        by: you
        part: hand
        cards: [AS, 5C]
        crib: you
        text: You send the ace of spades and the 5 of clubs to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 6H, position: 20, text: The starter is the 6 of hearts.}
      - {type: played, by: computer, card: 2C, count: 2, text: 'The computer plays the 2 of clubs: 2.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 65, ''move'': ''play QC''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 66
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7D, QH, QS]
      legal: [play 7D, play QH, play QS]
      starter: 6H
      deal: 10
      target: 121
      level: club
      scores: [75, 95]
      dealer: you
      pile: [2C, QC, 3H]
      count: 15
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 235
      events:
      - {type: played, by: you, card: QC, count: 12, text: 'You play the queen of clubs: 12.'}
      - {type: played, by: computer, card: 3H, count: 15, text: 'The computer plays the 3 of hearts: 15.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: fifteen
          cards: [2C, QC, 3H]
          points: 2
        points: 2
        score: 95
        text: The computer pegs fifteen for 2.
        call: fifteen for 2
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 66, ''move'': ''play QS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 67
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7D, QH]
      legal: [play 7D, play QH]
      starter: 6H
      deal: 10
      target: 121
      level: club
      scores: [76, 95]
      dealer: you
      pile: [JH]
      count: 10
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 238
      events:
      - {type: played, by: you, card: QS, count: 25, text: 'You play the queen of spades: 25.'}
      - type: go
        by: computer
        count: 25
        cards: []
        text: 25. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [QS]
          points: 1
        points: 1
        score: 76
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 25, text: The count ends at 25.}
      - {type: played, by: computer, card: JH, count: 10, text: 'The computer plays the jack of hearts: 10.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 67, ''move'': ''play QH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 68
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7D]
      legal: [play 7D]
      starter: 6H
      deal: 10
      target: 121
      level: club
      scores: [76, 96]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 243
      events:
      - {type: played, by: you, card: QH, count: 20, text: 'You play the queen of hearts: 20.'}
      - {type: played, by: computer, card: 7C, count: 27, text: 'The computer plays the 7 of clubs: 27.'}
      - type: go
        by: you
        count: 27
        cards: [7D]
        text: 27. Your 7 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [7C]
          points: 1
        points: 1
        score: 96
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 68, ''move'': ''play 7D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 69
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 6H
      deal: 10
      target: 121
      level: club
      scores: [77, 101]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 248
      events:
      - {type: played, by: you, card: 7D, count: 7, text: 'You play the 7 of diamonds: 7.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: last-card
          cards: [7D]
          points: 1
        points: 1
        score: 77
        text: You peg last card for 1.
        call: last card for 1
      - {type: count-ended, count: 7, text: The count ends at 7.}
      - type: shown
        by: computer
        part: hand
        cards: [2C, 3H, 7C, JH]
        starter: 6H
        text: The computer's hand is the 2 of clubs, the 3 of hearts, the 7 of clubs and the jack of hearts, with the 6 of
          hearts.
      - type: counted
        by: computer
        part: hand
        cards: [2C, 3H, 7C, JH]
        starter: 6H
        items:
        - kind: fifteen
          cards: [2C, 3H, JH]
          points: 2
        - kind: fifteen
          cards: [2C, 6H, 7C]
          points: 2
        - kind: nobs
          cards: [JH]
          points: 1
        claim: null
        points: 5
        score: 101
        text: 'The computer''s hand: fifteen two, fifteen four, and his nobs is five.'
        total: 5
        call: fifteen two, fifteen four, and his nobs is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [2C, 3H, JH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2C, 6H, 7C]
          points: 2
          so_far: 4
        - words: his nobs is five
          kind: nobs
          cards: [JH]
          points: 1
          so_far: 5
        misses: []
      - type: shown
        by: you
        part: hand
        cards: [7D, QC, QH, QS]
        starter: 6H
        text: Your hand is the 7 of diamonds, the queen of clubs, the queen of hearts and the queen of spades, with the 6
          of hearts.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 69, ''move'': ''claim 29''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 70
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 6H
      deal: 10
      target: 121
      level: club
      scores: [83, 101]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 254
      events:
      - type: counted
        by: you
        part: hand
        cards: [7D, QC, QH, QS]
        starter: 6H
        items:
        - kind: pair
          cards: [QC, QH]
          points: 2
        - kind: pair
          cards: [QC, QS]
          points: 2
        - kind: pair
          cards: [QH, QS]
          points: 2
        claim: 29
        points: 6
        score: 83
        text: 'Your hand: three of a kind is six. You said 29, which is 23 too many.'
        total: 6
        call: three of a kind is six
        calls:
        - words: three of a kind is six
          kind: pair
          cards: [QC, QH, QS]
          points: 6
          so_far: 6
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [AS, 5C, TH, KH]
        starter: 6H
        text: Your crib is the ace of spades, the 5 of clubs, the 10 of hearts and the king of hearts, with the 6 of hearts.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 70, ''move'': ''claim 17''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 71
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [AS, 2S, 6C, 6H, 7S, JS]
      legal: [discard AS 2S, discard AS 6C, discard AS 6H, discard AS 7S, discard AS JS, discard 2S 6C, discard 2S 6H, discard
          2S 7S, discard 2S JS, discard 6C 6H, discard 6C 7S, discard 6C JS, discard 6H 7S, discard 6H JS, discard 7S JS]
      starter: null
      deal: 11
      target: 121
      level: club
      scores: [87, 101]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 256
      events:
      - type: counted
        by: you
        part: crib
        cards: [AS, 5C, TH, KH]
        starter: 6H
        items:
        - kind: fifteen
          cards: [5C, TH]
          points: 2
        - kind: fifteen
          cards: [5C, KH]
          points: 2
        claim: 17
        points: 4
        score: 87
        text: 'Your crib: fifteen two, fifteen four. You said 17, which is 13 too many.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [5C, TH]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [5C, KH]
          points: 2
          so_far: 4
        misses: []
      - {type: new-deal, number: 11, dealer: computer, text: Deal 11. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [AS, 2S, 6C, 6H, 7S, JS]
        text: 'Your hand: the ace of spades, the 2 of spades, the 6 of clubs, the 6 of hearts, the 7 of spades and the jack
          of spades.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 71, ''move'': ''discard AS JS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 72
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [2S, 6C, 6H, 7S]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 11
      target: 121
      level: club
      scores: [87, 101]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 260
      events:
      - type: discarded
        by: you
        part: hand
        cards: [AS, JS]
        crib: computer
        text: You send the ace of spades and the jack of spades to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 72, ''move'': ''cut 5''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 73
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [2S, 6C, 6H, 7S]
      legal: [play 2S, play 6C, play 6H, play 7S]
      starter: QH
      deal: 11
      target: 121
      level: club
      scores: [87, 101]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 262
      events:
      - {type: starter-turned, by: you, card: QH, position: 5, text: The starter is the queen of hearts.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 73, ''move'': ''play 2S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 74
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C, 6H, 7S]
      legal: [play 6C, play 6H, play 7S]
      starter: QH
      deal: 11
      target: 121
      level: club
      scores: [87, 101]
      dealer: computer
      pile: [2S, 6D]
      count: 8
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 263
      events:
      - {type: played, by: you, card: 2S, count: 2, text: 'You play the 2 of spades: 2.'}
      - {type: played, by: computer, card: 6D, count: 8, text: 'The computer plays the 6 of diamonds: 8.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 74, ''move'': ''play 7S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 75
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C, 6H]
      legal: [play 6C, play 6H]
      starter: QH
      deal: 11
      target: 121
      level: club
      scores: [89, 101]
      dealer: computer
      pile: [2S, 6D, 7S, 4H]
      count: 19
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 265
      events:
      - {type: played, by: you, card: 7S, count: 15, text: 'You play the 7 of spades: 15.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: fifteen
          cards: [2S, 6D, 7S]
          points: 2
        points: 2
        score: 89
        text: You peg fifteen for 2.
        call: fifteen for 2
      - {type: played, by: computer, card: 4H, count: 19, text: 'The computer plays the 4 of hearts: 19.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 75, ''move'': ''play 6H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 76
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C]
      legal: [play 6C]
      starter: QH
      deal: 11
      target: 121
      level: club
      scores: [89, 102]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 268
      events:
      - {type: played, by: you, card: 6H, count: 25, text: 'You play the 6 of hearts: 25.'}
      - {type: played, by: computer, card: 3C, count: 28, text: 'The computer plays the 3 of clubs: 28.'}
      - type: go
        by: you
        count: 28
        cards: [6C]
        text: 28. Your 6 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [3C]
          points: 1
        points: 1
        score: 102
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 76, ''move'': ''play 6C''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 77
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: QH
      deal: 11
      target: 121
      level: club
      scores: [89, 103]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 273
      events:
      - {type: played, by: you, card: 6C, count: 6, text: 'You play the 6 of clubs: 6.'}
      - {type: played, by: computer, card: KD, count: 16, text: 'The computer plays the king of diamonds: 16.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KD]
          points: 1
        points: 1
        score: 103
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 16, text: The count ends at 16.}
      - type: shown
        by: you
        part: hand
        cards: [2S, 6C, 6H, 7S]
        starter: QH
        text: Your hand is the 2 of spades, the 6 of clubs, the 6 of hearts and the 7 of spades, with the queen of hearts.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 77, ''move'': ''claim 1''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 78
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6C, 8H, 9H, TD, KH]
      legal: [discard 4D 6C, discard 4D 8H, discard 4D 9H, discard 4D TD, discard 4D KH, discard 6C 8H, discard 6C 9H, discard
          6C TD, discard 6C KH, discard 8H 9H, discard 8H TD, discard 8H KH, discard 9H TD, discard 9H KH, discard TD KH]
      starter: null
      deal: 12
      target: 121
      level: club
      scores: [95, 113]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 278
      events:
      - type: counted
        by: you
        part: hand
        cards: [2S, 6C, 6H, 7S]
        starter: QH
        items:
        - kind: fifteen
          cards: [2S, 6C, 7S]
          points: 2
        - kind: fifteen
          cards: [2S, 6H, 7S]
          points: 2
        - kind: pair
          cards: [6C, 6H]
          points: 2
        claim: 1
        points: 6
        score: 95
        text: 'Your hand: fifteen two, fifteen four, and a pair is six. You said 1, and missed 5.'
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [2S, 6C, 7S]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2S, 6H, 7S]
          points: 2
          so_far: 4
        - words: a pair is six
          kind: pair
          cards: [6C, 6H]
          points: 2
          so_far: 6
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [3C, 4H, 6D, KD]
        starter: QH
        text: The computer's hand is the 3 of clubs, the 4 of hearts, the 6 of diamonds and the king of diamonds, with the
          queen of hearts.
      - type: counted
        by: computer
        part: hand
        cards: [3C, 4H, 6D, KD]
        starter: QH
        items: []
        claim: null
        points: 0
        score: 103
        text: 'The computer''s hand: nineteen, which is to say nothing.'
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        misses: []
      - type: shown
        by: computer
        part: crib
        cards: [AS, 4C, 4D, JS]
        starter: QH
        text: The computer's crib is the ace of spades, the 4 of clubs, the 4 of diamonds and the jack of spades, with the
          queen of hearts.
      - type: counted
        by: computer
        part: crib
        cards: [AS, 4C, 4D, JS]
        starter: QH
        items:
        - kind: fifteen
          cards: [AS, 4C, JS]
          points: 2
        - kind: fifteen
          cards: [AS, 4C, QH]
          points: 2
        - kind: fifteen
          cards: [AS, 4D, JS]
          points: 2
        - kind: fifteen
          cards: [AS, 4D, QH]
          points: 2
        - kind: pair
          cards: [4C, 4D]
          points: 2
        claim: null
        points: 10
        score: 113
        text: 'The computer''s crib: fifteen two, fifteen four, fifteen six, fifteen eight, and a pair is ten.'
        total: 10
        call: fifteen two, fifteen four, fifteen six, fifteen eight, and a pair is ten
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [AS, 4C, JS]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [AS, 4C, QH]
          points: 2
          so_far: 4
        - words: fifteen six
          kind: fifteen
          cards: [AS, 4D, JS]
          points: 2
          so_far: 6
        - words: fifteen eight
          kind: fifteen
          cards: [AS, 4D, QH]
          points: 2
          so_far: 8
        - words: a pair is ten
          kind: pair
          cards: [4C, 4D]
          points: 2
          so_far: 10
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
      - {type: new-deal, number: 12, dealer: you, text: Deal 12. It is your crib.}
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
      - type: dealt
        by: you
        part: hand
        cards: [4D, 6C, 8H, 9H, TD, KH]
        text: 'Your hand: the 4 of diamonds, the 6 of clubs, the 8 of hearts, the 9 of hearts, the 10 of diamonds and the
          king of hearts.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 78, ''move'': ''discard 8H TD''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 79
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6C, 9H, KH]
      legal: [play 4D, play 6C, play 9H, play KH]
      starter: 2C
      deal: 12
      target: 121
      level: club
      scores: [95, 113]
      dealer: you
      pile: [KC]
      count: 10
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 286
      events:
      - type: discarded
        by: you
        part: hand
        cards: [8H, TD]
        crib: you
        text: You send the 8 of hearts and the 10 of diamonds to your crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: you
        text: The computer sends two cards to your crib.
      - {type: starter-turned, by: computer, card: 2C, position: 20, text: The starter is the 2 of clubs.}
      - {type: played, by: computer, card: KC, count: 10, text: 'The computer plays the king of clubs: 10.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 79, ''move'': ''play KH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 80
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [4D, 6C, 9H]
      legal: [play 4D, play 6C, play 9H]
      starter: 2C
      deal: 12
      target: 121
      level: club
      scores: [97, 113]
      dealer: you
      pile: [KC, KH, AD]
      count: 21
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 290
      events:
      - {type: played, by: you, card: KH, count: 20, text: 'You play the king of hearts: 20.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: pair
          cards: [KC, KH]
          points: 2
        points: 2
        score: 97
        text: You peg a pair for 2.
        call: a pair for 2
      - {type: played, by: computer, card: AD, count: 21, text: 'The computer plays the ace of diamonds: 21.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 80, ''move'': ''play 4D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 81
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [6C, 9H]
      legal: [play 6C]
      starter: 2C
      deal: 12
      target: 121
      level: club
      scores: [97, 113]
      dealer: you
      pile: [KC, KH, AD, 4D]
      count: 25
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 293
      events:
      - {type: played, by: you, card: 4D, count: 25, text: 'You play the 4 of diamonds: 25.'}
      - type: go
        by: computer
        count: 25
        cards: []
        text: 25. The computer has no card that fits, and says go.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 81, ''move'': ''play 6C''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 82
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [9H]
      legal: [play 9H]
      starter: 2C
      deal: 12
      target: 121
      level: club
      scores: [99, 113]
      dealer: you
      pile: [8C]
      count: 8
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 295
      events:
      - {type: played, by: you, card: 6C, count: 31, text: 'You play the 6 of clubs: 31.'}
      - type: pegged
        by: you
        part: play
        items:
        - kind: thirty-one
          cards: [KC, KH, AD, 4D, 6C]
          points: 2
        points: 2
        score: 99
        text: You peg thirty-one for 2.
        call: thirty-one for 2
      - {type: count-ended, count: 31, text: The count ends at 31.}
      - {type: played, by: computer, card: 8C, count: 8, text: 'The computer plays the 8 of clubs: 8.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 82, ''move'': ''play 9H''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 83
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 2C
      deal: 12
      target: 121
      level: club
      scores: [99, 114]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 299
      events:
      - {type: played, by: you, card: 9H, count: 17, text: 'You play the 9 of hearts: 17.'}
      - {type: played, by: computer, card: QC, count: 27, text: 'The computer plays the queen of clubs: 27.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [QC]
          points: 1
        points: 1
        score: 114
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 27, text: The count ends at 27.}
      - type: shown
        by: computer
        part: hand
        cards: [AD, 8C, QC, KC]
        starter: 2C
        text: The computer's hand is the ace of diamonds, the 8 of clubs, the queen of clubs and the king of clubs, with the
          2 of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [AD, 8C, QC, KC]
        starter: 2C
        items: []
        claim: null
        points: 0
        score: 114
        text: 'The computer''s hand: nineteen, which is to say nothing.'
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        misses: ['Four clubs with the starter, but a flush needs all four in the hand.', 'The ace is always low, so it does
            not follow the king in a run.']
      - type: shown
        by: you
        part: hand
        cards: [4D, 6C, 9H, KH]
        starter: 2C
        text: Your hand is the 4 of diamonds, the 6 of clubs, the 9 of hearts and the king of hearts, with the 2 of clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 83, ''move'': ''claim 20''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 84
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 2C
      deal: 12
      target: 121
      level: club
      scores: [103, 114]
      dealer: you
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 306
      events:
      - type: counted
        by: you
        part: hand
        cards: [4D, 6C, 9H, KH]
        starter: 2C
        items:
        - kind: fifteen
          cards: [6C, 9H]
          points: 2
        - kind: fifteen
          cards: [2C, 4D, 9H]
          points: 2
        claim: 20
        points: 4
        score: 103
        text: 'Your hand: fifteen two, fifteen four. You said 20, which is 16 too many.'
        total: 4
        call: fifteen two, fifteen four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9H]
          points: 2
          so_far: 2
        - words: fifteen four
          kind: fifteen
          cards: [2C, 4D, 9H]
          points: 2
          so_far: 4
        misses: []
      - type: shown
        by: you
        part: crib
        cards: [8H, TD, QS, KS]
        starter: 2C
        text: Your crib is the 8 of hearts, the 10 of diamonds, the queen of spades and the king of spades, with the 2 of
          clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 84, ''move'': ''claim 29''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 85
      game: two-player
      phase: discard
      over: false
      counting: practice
      assisted: false
      hand: [7S, 8D, 9S, TC, QS, KH]
      legal: [discard 7S 8D, discard 7S 9S, discard 7S TC, discard 7S QS, discard 7S KH, discard 8D 9S, discard 8D TC, discard
          8D QS, discard 8D KH, discard 9S TC, discard 9S QS, discard 9S KH, discard TC QS, discard TC KH, discard QS KH]
      starter: null
      deal: 13
      target: 121
      level: club
      scores: [103, 114]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 308
      events:
      - type: counted
        by: you
        part: crib
        cards: [8H, TD, QS, KS]
        starter: 2C
        items: []
        claim: 29
        points: 0
        score: 103
        text: 'Your crib: nineteen, which is to say nothing. You said 29, which is 29 too many.'
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        misses: []
      - {type: new-deal, number: 13, dealer: computer, text: Deal 13. It is the computer's crib.}
      - type: dealt
        by: you
        part: hand
        cards: [7S, 8D, 9S, TC, QS, KH]
        text: 'Your hand: the 7 of spades, the 8 of diamonds, the 9 of spades, the 10 of clubs, the queen of spades and the
          king of hearts.'
      - type: dealt
        by: computer
        part: hand
        cards: []
        text: 'The computer''s hand: six cards, face down.'
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 85, ''move'': ''discard 9S KH''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 86
      game: two-player
      phase: cut
      over: false
      counting: practice
      assisted: false
      hand: [7S, 8D, TC, QS]
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      starter: null
      deal: 13
      target: 121
      level: club
      scores: [103, 114]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 312
      events:
      - type: discarded
        by: you
        part: hand
        cards: [9S, KH]
        crib: computer
        text: You send the 9 of spades and the king of hearts to the computer's crib.
      - type: discarded
        by: computer
        part: hand
        cards: []
        crib: computer
        text: The computer sends two cards to its own crib.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 86, ''move'': ''cut 29''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 87
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7S, 8D, TC, QS]
      legal: [play 7S, play 8D, play TC, play QS]
      starter: 6C
      deal: 13
      target: 121
      level: club
      scores: [103, 114]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 314
      events:
      - {type: starter-turned, by: you, card: 6C, position: 29, text: The starter is the 6 of clubs.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 87, ''move'': ''play QS''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 88
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [7S, 8D, TC]
      legal: [play 7S, play 8D, play TC]
      starter: 6C
      deal: 13
      target: 121
      level: club
      scores: [103, 116]
      dealer: computer
      pile: [QS, 5S]
      count: 15
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 315
      events:
      - {type: played, by: you, card: QS, count: 10, text: 'You play the queen of spades: 10.'}
      - {type: played, by: computer, card: 5S, count: 15, text: 'The computer plays the 5 of spades: 15.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: fifteen
          cards: [QS, 5S]
          points: 2
        points: 2
        score: 116
        text: The computer pegs fifteen for 2.
        call: fifteen for 2
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 88, ''move'': ''play 7S''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 89
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [8D, TC]
      legal: [play 8D, play TC]
      starter: 6C
      deal: 13
      target: 121
      level: club
      scores: [103, 117]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 318
      events:
      - {type: played, by: you, card: 7S, count: 22, text: 'You play the 7 of spades: 22.'}
      - {type: played, by: computer, card: 8C, count: 30, text: 'The computer plays the 8 of clubs: 30.'}
      - type: go
        by: you
        count: 30
        cards: [8D, TC]
        text: 30. Your 8 and 10 would pass 31, so go.
      - type: pegged
        by: computer
        part: play
        items:
        - kind: go
          cards: [8C]
          points: 1
        points: 1
        score: 117
        text: The computer pegs go for 1.
        call: go for 1
      - {type: count-ended, count: 30, text: The count ends at 30.}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 89, ''move'': ''play 8D''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 90
      game: two-player
      phase: play
      over: false
      counting: practice
      assisted: false
      hand: [TC]
      legal: [play TC]
      starter: 6C
      deal: 13
      target: 121
      level: club
      scores: [103, 117]
      dealer: computer
      pile: [8D, QH]
      count: 18
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 323
      events:
      - {type: played, by: you, card: 8D, count: 8, text: 'You play the 8 of diamonds: 8.'}
      - {type: played, by: computer, card: QH, count: 18, text: 'The computer plays the queen of hearts: 18.'}
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 90, ''move'': ''play TC''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 91
      game: two-player
      phase: claim
      over: false
      counting: practice
      assisted: false
      hand: []
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      starter: 6C
      deal: 13
      target: 121
      level: club
      scores: [104, 118]
      dealer: computer
      pile: []
      count: 0
      winner: null
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: null
      first_event: 325
      events:
      - {type: played, by: you, card: TC, count: 28, text: 'You play the 10 of clubs: 28.'}
      - type: go
        by: computer
        count: 28
        cards: []
        text: 28. The computer has no card that fits, and says go.
      - type: pegged
        by: you
        part: play
        items:
        - kind: go
          cards: [TC]
          points: 1
        points: 1
        score: 104
        text: You peg go for 1.
        call: go for 1
      - {type: count-ended, count: 28, text: The count ends at 28.}
      - {type: played, by: computer, card: KC, count: 10, text: 'The computer plays the king of clubs: 10.'}
      - type: pegged
        by: computer
        part: play
        items:
        - kind: last-card
          cards: [KC]
          points: 1
        points: 1
        score: 118
        text: The computer pegs last card for 1.
        call: last card for 1
      - {type: count-ended, count: 10, text: The count ends at 10.}
      - type: shown
        by: you
        part: hand
        cards: [7S, 8D, TC, QS]
        starter: 6C
        text: Your hand is the 7 of spades, the 8 of diamonds, the 10 of clubs and the queen of spades, with the 6 of clubs.
- asked: 'POST /api/games/b44778e34a85f851b1ed/moves {''turn'': 91, ''move'': ''claim 22''}'
  answer:
    status: 200
    body:
      id: b44778e34a85f851b1ed
      turn: 92
      game: two-player
      phase: over
      over: true
      counting: practice
      assisted: false
      hand: []
      legal: []
      starter: 6C
      deal: 13
      target: 121
      level: club
      scores: [109, 121]
      dealer: computer
      pile: []
      count: 0
      winner: computer
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      seed: ''
      secret: da985c0aa87f4abe493a3f60f743fd322cc29417642fc5f619fd92ce7aa27b1e
      first_event: 333
      events:
      - type: counted
        by: you
        part: hand
        cards: [7S, 8D, TC, QS]
        starter: 6C
        items:
        - kind: fifteen
          cards: [7S, 8D]
          points: 2
        - kind: run
          cards: [6C, 7S, 8D]
          points: 3
        claim: 22
        points: 5
        score: 109
        text: 'Your hand: fifteen two, and a run of three is five. You said 22, which is 17 too many.'
        total: 5
        call: fifteen two, and a run of three is five
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [7S, 8D]
          points: 2
          so_far: 2
        - words: a run of three is five
          kind: run
          cards: [6C, 7S, 8D]
          points: 3
          so_far: 5
        misses: []
      - type: shown
        by: computer
        part: hand
        cards: [5S, 8C, QH, KC]
        starter: 6C
        text: The computer's hand is the 5 of spades, the 8 of clubs, the queen of hearts and the king of clubs, with the
          6 of clubs.
      - type: counted
        by: computer
        part: hand
        cards: [5S, 8C, QH, KC]
        starter: 6C
        items:
        - kind: fifteen
          cards: [5S, QH]
          points: 2
        - kind: fifteen
          cards: [5S, KC]
          points: 2
        claim: null
        points: 4
        score: 121
        text: 'The computer''s hand: fifteen two, fifteen four.'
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
      - type: uncounted
        by: computer
        part: crib
        cards: [7D, 9S, KD, KH]
        starter: 6C
        items:
        - kind: fifteen
          cards: [6C, 9S]
          points: 2
        - kind: pair
          cards: [KD, KH]
          points: 2
        text: The computer's crib, never counted, held 4.
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - words: fifteen two
          kind: fifteen
          cards: [6C, 9S]
          points: 2
          so_far: 2
        - words: a pair is four
          kind: pair
          cards: [KD, KH]
          points: 2
          so_far: 4
        misses: []
      - type: won
        by: computer
        scores: [109, 121]
        skunks: 0
        match_points: 2
        text: The computer wins, 121 to 109.
- asked: 'GET /api/games/b44778e34a85f851b1ed/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 121
      opponent: club
      counting: practice
      commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
      secret: da985c0aa87f4abe493a3f60f743fd322cc29417642fc5f619fd92ce7aa27b1e
      checksum: 8c21b98e8b5cd333

      you cut JS at 34
      computer cut TC at 20

      # Deal 1, their crib
      you dealt 2D 2H 9C 9S JH QH
      computer dealt AC 4C 7H 7S 8D QC
      you discard 9C JH
      computer discard 4C QC
      you cut TD at 11
      you play 2H       # 2
      computer play 8D  # 10
      you play 2D       # 12
      computer play 7H  # 19
      you play 9S       # 28
      computer play AC  # 29
                        # computer: go for 1, to 1
      you play QH       # 10
      computer play 7S  # 17
                        # computer: last card for 1, to 2
      you claim 0
      # you: 2 in hand, to 2
      # computer: 8 in hand, to 10
      # computer: 4 in crib, to 14

      # Deal 2, your crib
      computer dealt AD 2D 2H 8S QC QH
      you dealt 4S 6D 9H 9S JC KD
      you discard 9H 9S
      computer discard AD 8S
      computer cut 6H at 20
      computer play QH  # 10
      you play JC       # 20
      computer play 2H  # 22
      you play 4S       # 26
      computer play 2D  # 28
                        # computer: go for 1, to 15
      you play 6D       # 6
      computer play QC  # 16
      you play KD       # 26
                        # you: last card for 1, to 3
      # computer: 4 in hand, to 19
      you claim 21
      # you: 2 in hand, to 5
      you claim 3
      # you: 8 in crib, to 13

      # Deal 3, their crib
      you dealt 3H 4D 5S 6H 8H TH
      computer dealt 6D 6S 7H 7S 8S KD
      you discard 6H TH
      computer discard 6D 8S
      you cut 9C at 40
      you play 3H       # 3
      computer play 6S  # 9
      you play 8H       # 17
      computer play KD  # 27
      you play 4D       # 31
                        # you: thirty-one for 2, to 15
      computer play 7H  # 7
      you play 5S       # 12
      computer play 7S  # 19
                        # computer: last card for 1, to 20
      you claim 25
      # you: 5 in hand, to 20
      # computer: 4 in hand, to 24
      # computer: 9 in crib, to 33

      # Deal 4, your crib
      computer dealt AH 2S 7D JC JD KH
      you dealt 3H 6C 8D 9H TC JH
      you discard 3H JH
      computer discard AH KH
      computer cut 3S at 20
      computer play 2S  # 2
      you play 9H       # 11
      computer play JD  # 21
      you play TC       # 31
                        # you: thirty-one and a run of three for 5, to 25
      computer play 7D  # 7
      you play 6C       # 13
      computer play JC  # 23
      you play 8D       # 31
                        # you: thirty-one for 2, to 27
      # computer: 6 in hand, to 39
      you claim 10
      # you: 5 in hand, to 32
      you claim 20
      # you: 2 in crib, to 34

      # Deal 5, their crib
      you dealt 3D 4D 4H 6H 7C KH
      computer dealt 4C 5H TS JH QC KS
      you discard 3D KH
      computer discard JH KS
      you cut 6S at 36
      you play 6H       # 6
      computer play QC  # 16
      you play 4H       # 20
      computer play TS  # 30
                        # computer: go for 1, to 40
      you play 4D       # 4
      computer play 4C  # 8
                        # computer: a pair for 2, to 42
      you play 7C       # 15
                        # you: fifteen for 2, to 36
      computer play 5H  # 20
                        # computer: last card for 1, to 43
      you claim 16
      # you: 6 in hand, to 42
      # computer: 9 in hand, to 52
      # computer: 2 in crib, to 54

      # Deal 6, your crib
      computer dealt 3C 5H 7D 7S TD KC
      you dealt 4D 6C 6S 9C QH KS
      you discard 9C KS
      computer discard 3C KC
      computer cut 8C at 20
      computer play 5H  # 5
      you play 6C       # 11
      computer play TD  # 21
      you play QH       # 31
                        # you: thirty-one for 2, to 44
      computer play 7D  # 7
      you play 6S       # 13
      computer play 7S  # 20
      you play 4D       # 24
                        # you: last card for 1, to 45
      # computer: 8 in hand, to 62
      you claim 15
      # you: 2 in hand, to 47
      you claim 10
      # you: 2 in crib, to 49

      # Deal 7, their crib
      you dealt 4D 4H 5H 9D TS KS
      computer dealt 2C 2H 5D 8H 9C 9S
      you discard 5H 9D
      computer discard 5D 9C
      you cut QS at 19
      you play TS       # 10
      computer play 2H  # 12
      you play 4D       # 16
      computer play 8H  # 24
      you play 4H       # 28
      computer play 2C  # 30
                        # computer: go for 1, to 63
      you play KS       # 10
      computer play 9S  # 19
                        # computer: last card for 1, to 64
      you claim 0
      # you: 2 in hand, to 51
      # computer: 2 in hand, to 66
      # computer: 8 in crib, to 74

      # Deal 8, your crib
      computer dealt 2D 3H 5C 9C 9H TH
      you dealt AD 4D 6D 7D 7H KS
      you discard AD 4D
      computer discard 3H 9H
      computer cut AS at 20
      computer play 9C  # 9
      you play 7H       # 16
      computer play TH  # 26
      computer play 5C  # 31
                        # computer: thirty-one for 2, to 76
      you play 7D       # 7
      computer play 2D  # 9
      you play 6D       # 15
                        # you: fifteen for 2, to 53
      you play KS       # 25
                        # you: last card for 1, to 54
      # computer: 4 in hand, to 80
      you claim 25
      # you: 4 in hand, to 58
      you claim 16
      # you: 4 in crib, to 62

      # Deal 9, their crib
      you dealt 3S 5H 7S JC JH JS
      computer dealt 2H 3C 3H 6S 9C 9D
      you discard 3S JS
      computer discard 3C 3H
      you cut TC at 13
      you play JC       # 10
      computer play 2H  # 12
      you play 5H       # 17
      computer play 6S  # 23
      you play 7S       # 30
                        # you: a run of three for 3, to 65
                        # you: go for 1, to 66
      computer play 9C  # 9
      you play JH       # 19
      computer play 9D  # 28
                        # computer: last card for 1, to 81
      you claim 20
      # you: 9 in hand, to 75
      # computer: 6 in hand, to 87
      # computer: 6 in crib, to 93

      # Deal 10, your crib
      computer dealt 2C 3H 7C TH JH KH
      you dealt AS 5C 7D QC QH QS
      you discard AS 5C
      computer discard TH KH
      computer cut 6H at 20
      computer play 2C  # 2
      you play QC       # 12
      computer play 3H  # 15
                        # computer: fifteen for 2, to 95
      you play QS       # 25
                        # you: go for 1, to 76
      computer play JH  # 10
      you play QH       # 20
      computer play 7C  # 27
                        # computer: go for 1, to 96
      you play 7D       # 7
                        # you: last card for 1, to 77
      # computer: 5 in hand, to 101
      you claim 29
      # you: 6 in hand, to 83
      you claim 17
      # you: 4 in crib, to 87

      # Deal 11, their crib
      you dealt AS 2S 6C 6H 7S JS
      computer dealt 3C 4C 4D 4H 6D KD
      you discard AS JS
      computer discard 4C 4D
      you cut QH at 5
      you play 2S       # 2
      computer play 6D  # 8
      you play 7S       # 15
                        # you: fifteen for 2, to 89
      computer play 4H  # 19
      you play 6H       # 25
      computer play 3C  # 28
                        # computer: go for 1, to 102
      you play 6C       # 6
      computer play KD  # 16
                        # computer: last card for 1, to 103
      you claim 1
      # you: 6 in hand, to 95
      # computer: 0 in hand, to 103
      # computer: 10 in crib, to 113

      # Deal 12, your crib
      computer dealt AD 8C QC QS KC KS
      you dealt 4D 6C 8H 9H TD KH
      you discard 8H TD
      computer discard QS KS
      computer cut 2C at 20
      computer play KC  # 10
      you play KH       # 20
                        # you: a pair for 2, to 97
      computer play AD  # 21
      you play 4D       # 25
      you play 6C       # 31
                        # you: thirty-one for 2, to 99
      computer play 8C  # 8
      you play 9H       # 17
      computer play QC  # 27
                        # computer: last card for 1, to 114
      # computer: 0 in hand, to 114
      you claim 20
      # you: 4 in hand, to 103
      you claim 29
      # you: 0 in crib, to 103

      # Deal 13, their crib
      you dealt 7S 8D 9S TC QS KH
      computer dealt 5S 7D 8C QH KC KD
      you discard 9S KH
      computer discard 7D KD
      you cut 6C at 29
      you play QS       # 10
      computer play 5S  # 15
                        # computer: fifteen for 2, to 116
      you play 7S       # 22
      computer play 8C  # 30
                        # computer: go for 1, to 117
      you play 8D       # 8
      computer play QH  # 18
      you play TC       # 28
                        # you: go for 1, to 104
      computer play KC  # 10
                        # computer: last card for 1, to 118
      you claim 22
      # you: 5 in hand, to 109
      # computer: 4 in hand, to 121

      # Won by computer, 121 to 109
- asked: 'GET /api/games/current?game=two-player '
  answer:
    status: 200
    body:
      game:
        id: b44778e34a85f851b1ed
        turn: 92
        game: two-player
        phase: over
        over: true
        counting: practice
        assisted: false
        hand: []
        legal: []
        starter: 6C
        deal: 13
        target: 121
        level: club
        scores: [109, 121]
        dealer: computer
        pile: []
        count: 0
        winner: computer
        commitment: 64028c13605dd34b605a88119f2b04d8b3961e3cc1d39f5055e8afc2d9e489be
        seed: ''
        secret: da985c0aa87f4abe493a3f60f743fd322cc29417642fc5f619fd92ce7aa27b1e
        first_event: 333
        events:
        - type: counted
          by: you
          part: hand
          cards: [7S, 8D, TC, QS]
          starter: 6C
          items:
          - kind: fifteen
            cards: [7S, 8D]
            points: 2
          - kind: run
            cards: [6C, 7S, 8D]
            points: 3
          claim: 22
          points: 5
          score: 109
          text: 'Your hand: fifteen two, and a run of three is five. You said 22, which is 17 too many.'
          total: 5
          call: fifteen two, and a run of three is five
          calls:
          - words: fifteen two
            kind: fifteen
            cards: [7S, 8D]
            points: 2
            so_far: 2
          - words: a run of three is five
            kind: run
            cards: [6C, 7S, 8D]
            points: 3
            so_far: 5
          misses: []
        - type: shown
          by: computer
          part: hand
          cards: [5S, 8C, QH, KC]
          starter: 6C
          text: The computer's hand is the 5 of spades, the 8 of clubs, the queen of hearts and the king of clubs, with the
            6 of clubs.
        - type: counted
          by: computer
          part: hand
          cards: [5S, 8C, QH, KC]
          starter: 6C
          items:
          - kind: fifteen
            cards: [5S, QH]
            points: 2
          - kind: fifteen
            cards: [5S, KC]
            points: 2
          claim: null
          points: 4
          score: 121
          text: 'The computer''s hand: fifteen two, fifteen four.'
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
        - type: uncounted
          by: computer
          part: crib
          cards: [7D, 9S, KD, KH]
          starter: 6C
          items:
          - kind: fifteen
            cards: [6C, 9S]
            points: 2
          - kind: pair
            cards: [KD, KH]
            points: 2
          text: The computer's crib, never counted, held 4.
          total: 4
          call: fifteen two, and a pair is four
          calls:
          - words: fifteen two
            kind: fifteen
            cards: [6C, 9S]
            points: 2
            so_far: 2
          - words: a pair is four
            kind: pair
            cards: [KD, KH]
            points: 2
            so_far: 4
          misses: []
        - type: won
          by: computer
          scores: [109, 121]
          skunks: 0
          match_points: 2
          text: The computer wins, 121 to 109.
- asked: 'GET /api/history '
  answer:
    status: 200
    body:
      total: 3
      next: null
      games:
      - id: b44778e34a85f851b1ed
        game: two-player
        date: '2026-12-25'
        level: club
        target: 121
        result: lost
        scores: [109, 121]
        skunks: 0
        group: regular
        chosen: null
      - id: 1a90bee667747a829d92
        game: two-player
        date: '2026-12-25'
        level: club
        target: 61
        result: lost
        scores: [13, 61]
        skunks: 1
        group: regular
        chosen: null
      - id: 591953be1bf55b1c3648
        game: two-player
        date: '2026-12-25'
        level: master
        target: 61
        result: won
        scores: [61, 57]
        skunks: 0
        group: regular
        chosen: null
- asked: 'POST /api/games {''game'': ''two-player'', ''target'': 61, ''level'': ''ace''}'
  answer:
    status: 422
    body: {error: '''ace'' is not a level: choose beginner, casual, club, master'}
- asked: 'POST /api/games {''game'': ''two-player'', ''target'': 100}'
  answer:
    status: 422
    body: {error: 'a game is to 61 or 121, not 100'}
- asked: 'POST /api/games {''game'': ''snap''}'
  answer:
    status: 422
    body: {error: "the games are two-player, three-player, four-player, five-card, solitaire, one-deal-solitaire, pegging-solitaire, not 'snap'"}
