- asked: 'POST /api/games {''game'': ''two-player'', ''target'': 61, ''level'': ''club'', ''counting'': ''muggins''}'
  answer:
    status: 201
    body:
      id: 20f5c8823c6b0946114a
      turn: 0
      version: 0
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 0, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: cut-for-deal
      over: false
      counting: muggins
      assisted: false
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [0, 0]
      deal: 0
      deal_score: 0
      dealer: null
      winner: null
      hand: []
      part: hand
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 52
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40, cut 41, cut 42, cut 43, cut
          44, cut 45, cut 46, cut 47, cut 48, cut 49, cut 50, cut 51, cut 52]
      options: []
      unplayable: {}
      can_undo: false
      first_event: 0
      events: []
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 0, ''move'': ''cut 10''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 1
      version: 1
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 0, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: true, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: muggins
      assisted: false
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [0, 0]
      deal: 1
      deal_score: 0
      dealer: computer
      winner: null
      hand: [AC, 3H, 5S, 7H, JS, KD]
      part: hand
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 40
      legal: [discard AC 3H, discard AC 5S, discard AC 7H, discard AC JS, discard AC KD, discard 3H 5S, discard 3H 7H, discard
          3H JS, discard 3H KD, discard 5S 7H, discard 5S JS, discard 5S KD, discard 7H JS, discard 7H KD, discard JS KD]
      options:
      - move: discard AC 3H
        cards: [AC, 3H]
        count: null
      - move: discard AC 5S
        cards: [AC, 5S]
        count: null
      - move: discard AC 7H
        cards: [AC, 7H]
        count: null
      - move: discard AC JS
        cards: [AC, JS]
        count: null
      - move: discard AC KD
        cards: [AC, KD]
        count: null
      - move: discard 3H 5S
        cards: [3H, 5S]
        count: null
      - move: discard 3H 7H
        cards: [3H, 7H]
        count: null
      - move: discard 3H JS
        cards: [3H, JS]
        count: null
      - move: discard 3H KD
        cards: [3H, KD]
        count: null
      - move: discard 5S 7H
        cards: [5S, 7H]
        count: null
      - move: discard 5S JS
        cards: [5S, JS]
        count: null
      - move: discard 5S KD
        cards: [5S, KD]
        count: null
      - move: discard 7H JS
        cards: [7H, JS]
        count: null
      - move: discard 7H KD
        cards: [7H, KD]
        count: null
      - move: discard JS KD
        cards: [JS, KD]
        count: null
      unplayable: {}
      can_undo: false
      first_event: 0
      events:
      - type: cut-for-deal
        text: You cut the 7 of hearts.
        words:
        - {text: 'You cut '}
        - {text: the 7 of hearts, card: 7H}
        - {text: .}
        by: you
        seat: 0
        card: 7H
        position: 10
      - type: cut-for-deal
        text: The computer cuts the 6 of diamonds.
        words:
        - {text: 'The computer cuts '}
        - {text: the 6 of diamonds, card: 6D}
        - {text: .}
        by: computer
        seat: 1
        card: 6D
        position: 20
      - type: new-deal
        text: Deal 1. It is the computer's crib.
        words:
        - {text: Deal 1. It is the computer's crib.}
        number: 1
        dealer: computer
        seat: 1
        order: [0, 1]
      - type: dealt
        text: 'Your hand: the ace of clubs, the 3 of hearts, the 5 of spades, the 7 of hearts, the jack of spades and the
          king of diamonds.'
        words:
        - {text: 'Your hand: '}
        - {text: the ace of clubs, card: AC}
        - {text: ', '}
        - {text: the 3 of hearts, card: 3H}
        - {text: ', '}
        - {text: the 5 of spades, card: 5S}
        - {text: ', '}
        - {text: the 7 of hearts, card: 7H}
        - {text: ', '}
        - {text: the jack of spades, card: JS}
        - {text: ' and '}
        - {text: the king of diamonds, card: KD}
        - {text: .}
        by: you
        seat: 0
        part: hand
        cards: [AC, 3H, 5S, 7H, JS, KD]
        size: 6
      - type: dealt
        text: 'The computer''s hand: six cards, face down.'
        words:
        - {text: 'The computer''s hand: '}
        - {text: 'six cards, face down'}
        - {text: .}
        by: computer
        seat: 1
        part: hand
        cards: []
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 1}'
  answer:
    status: 200
    body:
      move: discard AC KD
      cards: [AC, KD]
      win: 0.4246272982462592
      advice: Send A♣ and K♦ to their crib.
      reason: Sending A-K gives their crib about 0.5 points less than A-7, because a king fits fewer runs than other cards.
      text: Send A♣ and K♦ to their crib. Sending A-K gives their crib about 0.5 points less than A-7, because a king fits
        fewer runs than other cards.
      words:
      - {text: 'Send '}
      - {text: A♣, card: AC}
      - {text: ' and '}
      - {text: K♦, card: KD}
      - {text: ' to their crib. Sending '}
      - {text: A-K, ranks: true}
      - {text: ' gives their crib about 0.5 points less than '}
      - {text: A-7, ranks: true}
      - {text: ', because a king fits fewer runs than other cards.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 1, ''move'': ''discard AC 3H''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 2
      version: 3
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 0, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: cut
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [0, 0]
      deal: 1
      deal_score: 0
      dealer: computer
      winner: null
      hand: [5S, 7H, JS, KD]
      part: hand
      crib: [AC, 3H]
      starter: null
      pile: []
      count: 0
      deck: 40
      legal: [cut 1, cut 2, cut 3, cut 4, cut 5, cut 6, cut 7, cut 8, cut 9, cut 10, cut 11, cut 12, cut 13, cut 14, cut 15,
        cut 16, cut 17, cut 18, cut 19, cut 20, cut 21, cut 22, cut 23, cut 24, cut 25, cut 26, cut 27, cut 28, cut 29, cut
          30, cut 31, cut 32, cut 33, cut 34, cut 35, cut 36, cut 37, cut 38, cut 39, cut 40]
      options: []
      unplayable: {}
      can_undo: false
      first_event: 5
      events:
      - type: discarded
        text: You send the ace of clubs and the 3 of hearts to the computer's crib.
        words:
        - {text: 'You send '}
        - {text: the ace of clubs, card: AC}
        - {text: ' and '}
        - {text: the 3 of hearts, card: 3H}
        - {text: ' to the computer''s crib.'}
        by: you
        seat: 0
        part: hand
        cards: [AC, 3H]
        size: 2
        crib: computer
      - type: discarded
        text: The computer sends two cards to its own crib.
        words:
        - {text: 'The computer sends '}
        - {text: two cards}
        - {text: ' to its own crib.'}
        by: computer
        seat: 1
        part: hand
        cards: []
        size: 2
        crib: computer
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 2, ''move'': ''cut 6''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 3
      version: 4
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 0, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [0, 0]
      deal: 1
      deal_score: 0
      dealer: computer
      winner: null
      hand: [5S, 7H, JS, KD]
      part: hand
      crib: [AC, 3H]
      starter: QH
      pile: []
      count: 0
      deck: 39
      legal: [play 5S, play 7H, play JS, play KD]
      options:
      - move: play 5S
        cards: [5S]
        count: 5
      - move: play 7H
        cards: [7H]
        count: 7
      - move: play JS
        cards: [JS]
        count: 10
      - move: play KD
        cards: [KD]
        count: 10
      unplayable: {}
      can_undo: false
      first_event: 7
      events:
      - type: starter-turned
        text: The starter is the queen of hearts.
        words:
        - {text: 'The starter is '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        card: QH
        position: 6
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 3}'
  answer:
    status: 200
    body:
      move: play KD
      cards: [KD]
      win: 0.518345008712499
      advice: Lead K♦.
      reason: 'It leaves an answer: if they reply with a 5 for 2, your 5♠ pegs a pair for 2. There is a 23% chance that they
        hold a 5. Leading J♠ is about as good.'
      text: 'Lead K♦. It leaves an answer: if they reply with a 5 for 2, your 5♠ pegs a pair for 2. There is a 23% chance
        that they hold a 5. Leading J♠ is about as good.'
      words:
      - {text: 'Lead '}
      - {text: K♦, card: KD}
      - {text: '. It leaves an answer: if they reply with a 5 for 2, your '}
      - {text: 5♠, card: 5S}
      - {text: ' pegs a pair for 2. There is a 23% chance that they hold a 5. Leading '}
      - {text: J♠, card: JS}
      - {text: ' is about as good.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 3, ''move'': ''play JS''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 4
      version: 5
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 2, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [0, 2]
      deal: 1
      deal_score: 0
      dealer: computer
      winner: null
      hand: [5S, 7H, KD]
      part: hand
      crib: [AC, 3H]
      starter: QH
      pile: [JS, 5D]
      count: 15
      deck: 39
      legal: [play 5S, play 7H, play KD]
      options:
      - move: play 5S
        cards: [5S]
        count: 20
      - move: play 7H
        cards: [7H]
        count: 22
      - move: play KD
        cards: [KD]
        count: 25
      unplayable: {}
      can_undo: false
      first_event: 8
      events:
      - type: played
        text: 'You play the jack of spades: 10.'
        words:
        - {text: 'You play '}
        - {text: the jack of spades, card: JS}
        - {text: ': 10.'}
        by: you
        seat: 0
        card: JS
        count: 10
      - type: played
        text: 'The computer plays the 5 of diamonds: 15.'
        words:
        - {text: 'The computer plays '}
        - {text: the 5 of diamonds, card: 5D}
        - {text: ': 15.'}
        by: computer
        seat: 1
        card: 5D
        count: 15
      - type: pegged
        text: The computer pegs fifteen for 2.
        words:
        - {text: The computer pegs fifteen for 2.}
        by: computer
        seat: 1
        part: play
        items:
        - kind: fifteen
          cards: [JS, 5D]
          points: 2
        points: 2
        score: 2
        call: fifteen for 2
        brief: Fifteen for 2
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 4}'
  answer:
    status: 200
    body:
      move: play 5S
      cards: [5S]
      win: 0.3963315730096437
      advice: Play 5♠.
      reason: It pegs a pair for 2. The risk is that a 5 makes three of a kind for 6, and there is a 15% chance that they
        hold one of the 2 unseen. On average that gives back 0.9 of the 2.
      text: Play 5♠. It pegs a pair for 2. The risk is that a 5 makes three of a kind for 6, and there is a 15% chance that
        they hold one of the 2 unseen. On average that gives back 0.9 of the 2.
      words:
      - {text: 'Play '}
      - {text: 5♠, card: 5S}
      - {text: '. It pegs a pair for 2. The risk is that a 5 makes three of a kind for 6, and there is a 15% chance that they
          hold one of the 2 unseen. On average that gives back 0.9 of the 2.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 4, ''move'': ''play 5S''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 5
      version: 6
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 2, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 2, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [2, 2]
      deal: 1
      deal_score: 2
      dealer: computer
      winner: null
      hand: [7H, KD]
      part: hand
      crib: [AC, 3H]
      starter: QH
      pile: [JS, 5D, 5S, 3C]
      count: 23
      deck: 39
      legal: [play 7H]
      options:
      - move: play 7H
        cards: [7H]
        count: 30
      unplayable: {KD: Your king would make 33. The count cannot pass 31.}
      can_undo: false
      first_event: 11
      events:
      - type: played
        text: 'You play the 5 of spades: 20.'
        words:
        - {text: 'You play '}
        - {text: the 5 of spades, card: 5S}
        - {text: ': 20.'}
        by: you
        seat: 0
        card: 5S
        count: 20
      - type: pegged
        text: You peg a pair for 2.
        words:
        - {text: You peg a pair for 2.}
        by: you
        seat: 0
        part: play
        items:
        - kind: pair
          cards: [5D, 5S]
          points: 2
        points: 2
        score: 2
        call: a pair for 2
        brief: Pair for 2
      - type: played
        text: 'The computer plays the 3 of clubs: 23.'
        words:
        - {text: 'The computer plays '}
        - {text: the 3 of clubs, card: 3C}
        - {text: ': 23.'}
        by: computer
        seat: 1
        card: 3C
        count: 23
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 5}'
  answer:
    status: 200
    body:
      move: play 7H
      cards: [7H]
      win: 0.5652872534944584
      advice: Play 7♥.
      reason: It is the only card you can play.
      text: Play 7♥. It is the only card you can play.
      words:
      - {text: 'Play '}
      - {text: 7♥, card: 7H}
      - {text: . It is the only card you can play.}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 5, ''move'': ''play 7H''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 6
      version: 7
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 3, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 2, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [3, 2]
      deal: 1
      deal_score: 3
      dealer: computer
      winner: null
      hand: [KD]
      part: hand
      crib: [AC, 3H]
      starter: QH
      pile: [4D]
      count: 4
      deck: 39
      legal: [play KD]
      options:
      - move: play KD
        cards: [KD]
        count: 14
      unplayable: {}
      can_undo: false
      first_event: 14
      events:
      - type: played
        text: 'You play the 7 of hearts: 30.'
        words:
        - {text: 'You play '}
        - {text: the 7 of hearts, card: 7H}
        - {text: ': 30.'}
        by: you
        seat: 0
        card: 7H
        count: 30
      - type: go
        text: 30. The computer has no card that fits, and says go.
        words:
        - {text: '30. The computer has no card that fits, and says go.'}
        by: computer
        seat: 1
        count: 30
        cards: []
      - type: pegged
        text: You peg go for 1.
        words:
        - {text: You peg go for 1.}
        by: you
        seat: 0
        part: play
        items:
        - kind: go
          cards: [7H]
          points: 1
        points: 1
        score: 3
        call: go for 1
        brief: Go for 1
      - type: count-ended
        text: The count ends at 30.
        words:
        - {text: The count ends at 30.}
        count: 30
      - type: played
        text: 'The computer plays the 4 of diamonds: 4.'
        words:
        - {text: 'The computer plays '}
        - {text: the 4 of diamonds, card: 4D}
        - {text: ': 4.'}
        by: computer
        seat: 1
        card: 4D
        count: 4
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 6}'
  answer:
    status: 200
    body:
      move: play KD
      cards: [KD]
      win: 0.5624406706249301
      advice: Play K♦.
      reason: It is the only card you can play.
      text: Play K♦. It is the only card you can play.
      words:
      - {text: 'Play '}
      - {text: K♦, card: KD}
      - {text: . It is the only card you can play.}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 6, ''move'': ''play KD''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 7
      version: 8
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 3, dealer: false, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 3, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: claim
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [3, 3]
      deal: 1
      deal_score: 3
      dealer: computer
      winner: null
      hand: []
      part: hand
      crib: [AC, 3H]
      starter: QH
      pile: []
      count: 0
      deck: 39
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      options: []
      unplayable: {}
      can_undo: false
      first_event: 19
      events:
      - type: played
        text: 'You play the king of diamonds: 14.'
        words:
        - {text: 'You play '}
        - {text: the king of diamonds, card: KD}
        - {text: ': 14.'}
        by: you
        seat: 0
        card: KD
        count: 14
      - type: played
        text: 'The computer plays the 4 of clubs: 18.'
        words:
        - {text: 'The computer plays '}
        - {text: the 4 of clubs, card: 4C}
        - {text: ': 18.'}
        by: computer
        seat: 1
        card: 4C
        count: 18
      - type: pegged
        text: The computer pegs last card for 1.
        words:
        - {text: The computer pegs last card for 1.}
        by: computer
        seat: 1
        part: play
        items:
        - kind: last-card
          cards: [4C]
          points: 1
        points: 1
        score: 3
        call: last card for 1
        brief: Last card for 1
      - type: count-ended
        text: The count ends at 18.
        words:
        - {text: The count ends at 18.}
        count: 18
      - type: shown
        text: Your hand is the 5 of spades, the 7 of hearts, the jack of spades and the king of diamonds, with the queen of
          hearts.
        words:
        - {text: 'Your hand is '}
        - {text: the 5 of spades, card: 5S}
        - {text: ', '}
        - {text: the 7 of hearts, card: 7H}
        - {text: ', '}
        - {text: the jack of spades, card: JS}
        - {text: ' and '}
        - {text: the king of diamonds, card: KD}
        - {text: ', with '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        part: hand
        cards: [5S, 7H, JS, KD]
        starter: QH
        title: Your hand
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 7, ''move'': ''claim 2''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 8
      version: 9
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 5, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 20, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: true, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [5, 20]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [AD, 6H, 7S, 9C, QD, QH]
      part: hand
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 40
      legal: [discard AD 6H, discard AD 7S, discard AD 9C, discard AD QD, discard AD QH, discard 6H 7S, discard 6H 9C, discard
          6H QD, discard 6H QH, discard 7S 9C, discard 7S QD, discard 7S QH, discard 9C QD, discard 9C QH, discard QD QH]
      options:
      - move: discard AD 6H
        cards: [AD, 6H]
        count: null
      - move: discard AD 7S
        cards: [AD, 7S]
        count: null
      - move: discard AD 9C
        cards: [AD, 9C]
        count: null
      - move: discard AD QD
        cards: [AD, QD]
        count: null
      - move: discard AD QH
        cards: [AD, QH]
        count: null
      - move: discard 6H 7S
        cards: [6H, 7S]
        count: null
      - move: discard 6H 9C
        cards: [6H, 9C]
        count: null
      - move: discard 6H QD
        cards: [6H, QD]
        count: null
      - move: discard 6H QH
        cards: [6H, QH]
        count: null
      - move: discard 7S 9C
        cards: [7S, 9C]
        count: null
      - move: discard 7S QD
        cards: [7S, QD]
        count: null
      - move: discard 7S QH
        cards: [7S, QH]
        count: null
      - move: discard 9C QD
        cards: [9C, QD]
        count: null
      - move: discard 9C QH
        cards: [9C, QH]
        count: null
      - move: discard QD QH
        cards: [QD, QH]
        count: null
      unplayable: {}
      can_undo: false
      first_event: 24
      events:
      - type: counted
        text: 'Your hand: fifteen two, fifteen four, fifteen six, and a run of three is nine. You said 2, and missed 7.'
        words:
        - {text: 'Your hand: fifteen two, fifteen four, fifteen six, and a run of three is nine. You said 2, and missed 7.'}
        by: you
        seat: 0
        part: hand
        cards: [5S, 7H, JS, KD]
        starter: QH
        title: Your hand
        items:
        - kind: fifteen
          cards: [5S, JS]
          points: 2
        - kind: fifteen
          cards: [5S, QH]
          points: 2
        - kind: fifteen
          cards: [5S, KD]
          points: 2
        - kind: run
          cards: [JS, QH, KD]
          points: 3
        total: 9
        call: fifteen two, fifteen four, fifteen six, and a run of three is nine
        calls:
        - kind: fifteen
          cards: [5S, JS]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [5S, QH]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: fifteen
          cards: [5S, KD]
          points: 2
          words: fifteen six
          so_far: 6
        - kind: run
          cards: [JS, QH, KD]
          points: 3
          words: a run of three is nine
          so_far: 9
        summary: null
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
        claim: 2
        points: 2
        score: 5
      - type: pegged
        text: The computer pegs muggins for 7.
        words:
        - {text: The computer pegs muggins for 7.}
        by: computer
        seat: 1
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 7
        points: 7
        score: 10
        call: muggins for 7
        brief: Muggins for 7
      - type: shown
        text: The computer's hand is the 3 of clubs, the 4 of clubs, the 4 of diamonds and the 5 of diamonds, with the queen
          of hearts.
        words:
        - {text: 'The computer''s hand is '}
        - {text: the 3 of clubs, card: 3C}
        - {text: ', '}
        - {text: the 4 of clubs, card: 4C}
        - {text: ', '}
        - {text: the 4 of diamonds, card: 4D}
        - {text: ' and '}
        - {text: the 5 of diamonds, card: 5D}
        - {text: ', with '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: computer
        seat: 1
        part: hand
        cards: [3C, 4C, 4D, 5D]
        starter: QH
        title: The computer's hand
      - type: counted
        text: 'The computer''s hand: fifteen two, a pair is four, a run of three is seven, and a run of three is ten.'
        words:
        - {text: 'The computer''s hand: fifteen two, a pair is four, a run of three is seven, and a run of three is ten.'}
        by: computer
        seat: 1
        part: hand
        cards: [3C, 4C, 4D, 5D]
        starter: QH
        title: The computer's hand
        items:
        - kind: fifteen
          cards: [5D, QH]
          points: 2
        - kind: pair
          cards: [4C, 4D]
          points: 2
        - kind: run
          cards: [3C, 4C, 5D]
          points: 3
        - kind: run
          cards: [3C, 4D, 5D]
          points: 3
        total: 10
        call: fifteen two, a pair is four, a run of three is seven, and a run of three is ten
        calls:
        - kind: fifteen
          cards: [5D, QH]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: pair
          cards: [4C, 4D]
          points: 2
          words: a pair is four
          so_far: 4
        - kind: run
          cards: [3C, 4C, 5D]
          points: 3
          words: a run of three is seven
          so_far: 7
        - kind: run
          cards: [3C, 4D, 5D]
          points: 3
          words: a run of three is ten
          so_far: 10
        summary: a double run
        misses: []
        claim: null
        points: 10
        score: 20
      - type: shown
        text: The computer's crib is the ace of clubs, the 3 of hearts, the 7 of spades and the 9 of diamonds, with the queen
          of hearts.
        words:
        - {text: 'The computer''s crib is '}
        - {text: the ace of clubs, card: AC}
        - {text: ', '}
        - {text: the 3 of hearts, card: 3H}
        - {text: ', '}
        - {text: the 7 of spades, card: 7S}
        - {text: ' and '}
        - {text: the 9 of diamonds, card: 9D}
        - {text: ', with '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: computer
        seat: 1
        part: crib
        cards: [AC, 3H, 7S, 9D]
        starter: QH
        title: The computer's crib
      - type: counted
        text: 'The computer''s crib: nineteen, which is to say nothing.'
        words:
        - {text: 'The computer''s crib: nineteen, which is to say nothing.'}
        by: computer
        seat: 1
        part: crib
        cards: [AC, 3H, 7S, 9D]
        starter: QH
        title: The computer's crib
        items: []
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        summary: null
        misses: []
        claim: null
        points: 0
        score: 20
      - type: new-deal
        text: Deal 2. It is your crib.
        words:
        - {text: Deal 2. It is your crib.}
        number: 2
        dealer: you
        seat: 0
        order: [1, 0]
      - type: dealt
        text: 'The computer''s hand: six cards, face down.'
        words:
        - {text: 'The computer''s hand: '}
        - {text: 'six cards, face down'}
        - {text: .}
        by: computer
        seat: 1
        part: hand
        cards: []
        size: 6
      - type: dealt
        text: 'Your hand: the ace of diamonds, the 6 of hearts, the 7 of spades, the 9 of clubs, the queen of diamonds and
          the queen of hearts.'
        words:
        - {text: 'Your hand: '}
        - {text: the ace of diamonds, card: AD}
        - {text: ', '}
        - {text: the 6 of hearts, card: 6H}
        - {text: ', '}
        - {text: the 7 of spades, card: 7S}
        - {text: ', '}
        - {text: the 9 of clubs, card: 9C}
        - {text: ', '}
        - {text: the queen of diamonds, card: QD}
        - {text: ' and '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        part: hand
        cards: [AD, 6H, 7S, 9C, QD, QH]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 8}'
  answer:
    status: 200
    body:
      move: discard QD QH
      cards: [QD, QH]
      win: 0.13382909479348556
      advice: Send Q♦ and Q♥ to your crib.
      reason: Sending Q-Q puts about 0.7 points more in your crib than A-7, because Q-Q is already a pair. It also pegs 1.0
        better, and together that outweighs the 0.7 lost in the hand.
      text: Send Q♦ and Q♥ to your crib. Sending Q-Q puts about 0.7 points more in your crib than A-7, because Q-Q is already
        a pair. It also pegs 1.0 better, and together that outweighs the 0.7 lost in the hand.
      words:
      - {text: 'Send '}
      - {text: Q♦, card: QD}
      - {text: ' and '}
      - {text: Q♥, card: QH}
      - {text: ' to your crib. Sending '}
      - {text: Q-Q, ranks: true}
      - {text: ' puts about 0.7 points more in your crib than '}
      - {text: A-7, ranks: true}
      - {text: ', because '}
      - {text: Q-Q, ranks: true}
      - {text: ' is already a pair. It also pegs 1.0 better, and together that outweighs the 0.7 lost in the hand.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 8, ''move'': ''discard 9C QD''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 9
      version: 10
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 5, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 20, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [5, 20]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [AD, 6H, 7S, QH]
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: [4H]
      count: 4
      deck: 39
      legal: [play AD, play 6H, play 7S, play QH]
      options:
      - move: play AD
        cards: [AD]
        count: 5
      - move: play 6H
        cards: [6H]
        count: 10
      - move: play 7S
        cards: [7S]
        count: 11
      - move: play QH
        cards: [QH]
        count: 14
      unplayable: {}
      can_undo: false
      first_event: 33
      events:
      - type: discarded
        text: You send the 9 of clubs and the queen of diamonds to your crib.
        words:
        - {text: 'You send '}
        - {text: the 9 of clubs, card: 9C}
        - {text: ' and '}
        - {text: the queen of diamonds, card: QD}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand
        cards: [9C, QD]
        size: 2
        crib: you
      - type: discarded
        text: The computer sends two cards to your crib.
        words:
        - {text: 'The computer sends '}
        - {text: two cards}
        - {text: ' to your crib.'}
        by: computer
        seat: 1
        part: hand
        cards: []
        size: 2
        crib: you
      - type: starter-turned
        text: The starter is the ace of spades.
        words:
        - {text: 'The starter is '}
        - {text: the ace of spades, card: AS}
        - {text: .}
        by: computer
        seat: 1
        card: AS
        position: 20
      - type: played
        text: 'The computer plays the 4 of hearts: 4.'
        words:
        - {text: 'The computer plays '}
        - {text: the 4 of hearts, card: 4H}
        - {text: ': 4.'}
        by: computer
        seat: 1
        card: 4H
        count: 4
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 9}'
  answer:
    status: 200
    body:
      move: play QH
      cards: [QH]
      win: 0.06937892574725357
      advice: Play Q♥.
      reason: 'It leaves an answer: if they reply with an ace for 2, your A♦ pegs a pair for 2. There is a 21% chance that
        they hold an ace. Playing 7♠ or A♦ is about as good.'
      text: 'Play Q♥. It leaves an answer: if they reply with an ace for 2, your A♦ pegs a pair for 2. There is a 21% chance
        that they hold an ace. Playing 7♠ or A♦ is about as good.'
      words:
      - {text: 'Play '}
      - {text: Q♥, card: QH}
      - {text: '. It leaves an answer: if they reply with an ace for 2, your '}
      - {text: A♦, card: AD}
      - {text: ' pegs a pair for 2. There is a 21% chance that they hold an ace. Playing '}
      - {text: 7♠, card: 7S}
      - {text: ' or '}
      - {text: A♦, card: AD}
      - {text: ' is about as good.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 9, ''move'': ''play 6H''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 10
      version: 11
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 5, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 20, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [5, 20]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [AD, 7S, QH]
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: [4H, 6H, JH]
      count: 20
      deck: 39
      legal: [play AD, play 7S, play QH]
      options:
      - move: play AD
        cards: [AD]
        count: 21
      - move: play 7S
        cards: [7S]
        count: 27
      - move: play QH
        cards: [QH]
        count: 30
      unplayable: {}
      can_undo: false
      first_event: 37
      events:
      - type: played
        text: 'You play the 6 of hearts: 10.'
        words:
        - {text: 'You play '}
        - {text: the 6 of hearts, card: 6H}
        - {text: ': 10.'}
        by: you
        seat: 0
        card: 6H
        count: 10
      - type: played
        text: 'The computer plays the jack of hearts: 20.'
        words:
        - {text: 'The computer plays '}
        - {text: the jack of hearts, card: JH}
        - {text: ': 20.'}
        by: computer
        seat: 1
        card: JH
        count: 20
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 10}'
  answer:
    status: 200
    body:
      move: play 7S
      cards: [7S]
      win: 0.058986411206672584
      advice: Play 7♠.
      reason: 'It leaves an answer: if they reply with an ace, your A♦ pegs a pair for 2. There is a 29% chance that they
        hold an ace, judging by their play. On Q♥, the same card would score for them.'
      text: 'Play 7♠. It leaves an answer: if they reply with an ace, your A♦ pegs a pair for 2. There is a 29% chance that
        they hold an ace, judging by their play. On Q♥, the same card would score for them.'
      words:
      - {text: 'Play '}
      - {text: 7♠, card: 7S}
      - {text: '. It leaves an answer: if they reply with an ace, your '}
      - {text: A♦, card: AD}
      - {text: ' pegs a pair for 2. There is a 29% chance that they hold an ace, judging by their play. On '}
      - {text: Q♥, card: QH}
      - {text: ', the same card would score for them.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 10, ''move'': ''play AD''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 11
      version: 12
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 5, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 22, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [5, 22]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [7S, QH]
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: []
      count: 0
      deck: 39
      legal: [play 7S, play QH]
      options:
      - move: play 7S
        cards: [7S]
        count: 7
      - move: play QH
        cards: [QH]
        count: 10
      unplayable: {}
      can_undo: false
      first_event: 39
      events:
      - type: played
        text: 'You play the ace of diamonds: 21.'
        words:
        - {text: 'You play '}
        - {text: the ace of diamonds, card: AD}
        - {text: ': 21.'}
        by: you
        seat: 0
        card: AD
        count: 21
      - type: played
        text: 'The computer plays the queen of clubs: 31.'
        words:
        - {text: 'The computer plays '}
        - {text: the queen of clubs, card: QC}
        - {text: ': 31.'}
        by: computer
        seat: 1
        card: QC
        count: 31
      - type: pegged
        text: The computer pegs thirty-one for 2.
        words:
        - {text: The computer pegs thirty-one for 2.}
        by: computer
        seat: 1
        part: play
        items:
        - kind: thirty-one
          cards: [4H, 6H, JH, AD, QC]
          points: 2
        points: 2
        score: 22
        call: thirty-one for 2
        brief: Thirty-one for 2
      - type: count-ended
        text: The count ends at 31.
        words:
        - {text: The count ends at 31.}
        count: 31
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 11}'
  answer:
    status: 200
    body:
      move: play 7S
      cards: [7S]
      win: 0.026633533739420234
      advice: Lead 7♠.
      reason: 'It is fairly safe: only a 7 or an 8 scores on it, and there is a 4% chance that they hold one, judging by their
        play. Leading Q♥ is about as good.'
      text: 'Lead 7♠. It is fairly safe: only a 7 or an 8 scores on it, and there is a 4% chance that they hold one, judging
        by their play. Leading Q♥ is about as good.'
      words:
      - {text: 'Lead '}
      - {text: 7♠, card: 7S}
      - {text: '. It is fairly safe: only a 7 or an 8 scores on it, and there is a 4% chance that they hold one, judging by
          their play. Leading '}
      - {text: Q♥, card: QH}
      - {text: ' is about as good.'}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 11, ''move'': ''play 7S''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 12
      version: 13
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 5, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 22, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: play
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [5, 22]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [QH]
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: [7S, 4S]
      count: 11
      deck: 39
      legal: [play QH]
      options:
      - move: play QH
        cards: [QH]
        count: 21
      unplayable: {}
      can_undo: false
      first_event: 43
      events:
      - type: played
        text: 'You play the 7 of spades: 7.'
        words:
        - {text: 'You play '}
        - {text: the 7 of spades, card: 7S}
        - {text: ': 7.'}
        by: you
        seat: 0
        card: 7S
        count: 7
      - type: played
        text: 'The computer plays the 4 of spades: 11.'
        words:
        - {text: 'The computer plays '}
        - {text: the 4 of spades, card: 4S}
        - {text: ': 11.'}
        by: computer
        seat: 1
        card: 4S
        count: 11
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/hint {''turn'': 12}'
  answer:
    status: 200
    body:
      move: play QH
      cards: [QH]
      win: 0.02302408218383789
      advice: Play Q♥.
      reason: It is the only card you can play.
      text: Play Q♥. It is the only card you can play.
      words:
      - {text: 'Play '}
      - {text: Q♥, card: QH}
      - {text: . It is the only card you can play.}
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 12, ''move'': ''play QH''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 13
      version: 14
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 6, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 32, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: claim
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [6, 32]
      deal: 2
      deal_score: 1
      dealer: you
      winner: null
      hand: []
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: []
      count: 0
      deck: 39
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      options: []
      unplayable: {}
      can_undo: false
      first_event: 45
      events:
      - type: played
        text: 'You play the queen of hearts: 21.'
        words:
        - {text: 'You play '}
        - {text: the queen of hearts, card: QH}
        - {text: ': 21.'}
        by: you
        seat: 0
        card: QH
        count: 21
      - type: pegged
        text: You peg last card for 1.
        words:
        - {text: You peg last card for 1.}
        by: you
        seat: 0
        part: play
        items:
        - kind: last-card
          cards: [QH]
          points: 1
        points: 1
        score: 6
        call: last card for 1
        brief: Last card for 1
      - type: count-ended
        text: The count ends at 21.
        words:
        - {text: The count ends at 21.}
        count: 21
      - type: shown
        text: The computer's hand is the 4 of hearts, the 4 of spades, the jack of hearts and the queen of clubs, with the
          ace of spades.
        words:
        - {text: 'The computer''s hand is '}
        - {text: the 4 of hearts, card: 4H}
        - {text: ', '}
        - {text: the 4 of spades, card: 4S}
        - {text: ', '}
        - {text: the jack of hearts, card: JH}
        - {text: ' and '}
        - {text: the queen of clubs, card: QC}
        - {text: ', with '}
        - {text: the ace of spades, card: AS}
        - {text: .}
        by: computer
        seat: 1
        part: hand
        cards: [4H, 4S, JH, QC]
        starter: AS
        title: The computer's hand
      - type: counted
        text: 'The computer''s hand: fifteen two, fifteen four, fifteen six, fifteen eight, and a pair is ten.'
        words:
        - {text: 'The computer''s hand: fifteen two, fifteen four, fifteen six, fifteen eight, and a pair is ten.'}
        by: computer
        seat: 1
        part: hand
        cards: [4H, 4S, JH, QC]
        starter: AS
        title: The computer's hand
        items:
        - kind: fifteen
          cards: [AS, 4H, JH]
          points: 2
        - kind: fifteen
          cards: [AS, 4H, QC]
          points: 2
        - kind: fifteen
          cards: [AS, 4S, JH]
          points: 2
        - kind: fifteen
          cards: [AS, 4S, QC]
          points: 2
        - kind: pair
          cards: [4H, 4S]
          points: 2
        total: 10
        call: fifteen two, fifteen four, fifteen six, fifteen eight, and a pair is ten
        calls:
        - kind: fifteen
          cards: [AS, 4H, JH]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [AS, 4H, QC]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: fifteen
          cards: [AS, 4S, JH]
          points: 2
          words: fifteen six
          so_far: 6
        - kind: fifteen
          cards: [AS, 4S, QC]
          points: 2
          words: fifteen eight
          so_far: 8
        - kind: pair
          cards: [4H, 4S]
          points: 2
          words: a pair is ten
          so_far: 10
        summary: null
        misses: ['Only the jack of spades, the starter''s suit, would be nobs.']
        claim: null
        points: 10
        score: 32
      - type: shown
        text: Your hand is the ace of diamonds, the 6 of hearts, the 7 of spades and the queen of hearts, with the ace of
          spades.
        words:
        - {text: 'Your hand is '}
        - {text: the ace of diamonds, card: AD}
        - {text: ', '}
        - {text: the 6 of hearts, card: 6H}
        - {text: ', '}
        - {text: the 7 of spades, card: 7S}
        - {text: ' and '}
        - {text: the queen of hearts, card: QH}
        - {text: ', with '}
        - {text: the ace of spades, card: AS}
        - {text: .}
        by: you
        seat: 0
        part: hand
        cards: [AD, 6H, 7S, QH]
        starter: AS
        title: Your hand
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 13, ''move'': ''claim 22''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 14
      version: 15
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 10, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 50, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: claim
      over: false
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [10, 50]
      deal: 2
      deal_score: 5
      dealer: you
      winner: null
      hand: []
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: []
      count: 0
      deck: 39
      legal: [claim 0, claim 1, claim 2, claim 3, claim 4, claim 5, claim 6, claim 7, claim 8, claim 9, claim 10, claim 11,
        claim 12, claim 13, claim 14, claim 15, claim 16, claim 17, claim 18, claim 19, claim 20, claim 21, claim 22, claim
          23, claim 24, claim 25, claim 26, claim 27, claim 28, claim 29]
      options: []
      unplayable: {}
      can_undo: false
      first_event: 51
      events:
      - type: counted
        text: 'Your hand: fifteen two, and a pair is four. You said 22, which is 18 too many.'
        words:
        - {text: 'Your hand: fifteen two, and a pair is four. You said 22, which is 18 too many.'}
        by: you
        seat: 0
        part: hand
        cards: [AD, 6H, 7S, QH]
        starter: AS
        title: Your hand
        items:
        - kind: fifteen
          cards: [AD, AS, 6H, 7S]
          points: 2
        - kind: pair
          cards: [AD, AS]
          points: 2
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - kind: fifteen
          cards: [AD, AS, 6H, 7S]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: pair
          cards: [AD, AS]
          points: 2
          words: a pair is four
          so_far: 4
        summary: null
        misses: []
        claim: 22
        points: 4
        score: 10
      - type: pegged
        text: The computer pegs muggins for 18.
        words:
        - {text: The computer pegs muggins for 18.}
        by: computer
        seat: 1
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 18
        points: 18
        score: 50
        call: muggins for 18
        brief: Muggins for 18
      - type: shown
        text: Your crib is the 2 of clubs, the 9 of clubs, the queen of diamonds and the king of diamonds, with the ace of
          spades.
        words:
        - {text: 'Your crib is '}
        - {text: the 2 of clubs, card: 2C}
        - {text: ', '}
        - {text: the 9 of clubs, card: 9C}
        - {text: ', '}
        - {text: the queen of diamonds, card: QD}
        - {text: ' and '}
        - {text: the king of diamonds, card: KD}
        - {text: ', with '}
        - {text: the ace of spades, card: AS}
        - {text: .}
        by: you
        seat: 0
        part: crib
        cards: [2C, 9C, QD, KD]
        starter: AS
        title: Your crib
      solo: true
      hints: true
      quick: false
      can_resign: true
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/20f5c8823c6b0946114a/moves {''turn'': 14, ''move'': ''claim 16''}'
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      turn: 15
      version: 16
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 10, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: false, person_until: null, host: true, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 61, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: true,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      phase: over
      over: true
      counting: muggins
      assisted: true
      played_out: false
      level: club
      target: 61
      to_beat: null
      scores: [10, 61]
      deal: 2
      deal_score: 5
      dealer: you
      winner: computer
      hand: []
      part: hand
      crib: [9C, QD]
      starter: AS
      pile: []
      count: 0
      deck: 39
      legal: []
      options: []
      unplayable: {}
      can_undo: false
      first_event: 54
      events:
      - type: counted
        text: 'Your crib: nineteen, which is to say nothing. You said 16, which is 16 too many.'
        words:
        - {text: 'Your crib: nineteen, which is to say nothing. You said 16, which is 16 too many.'}
        by: you
        seat: 0
        part: crib
        cards: [2C, 9C, QD, KD]
        starter: AS
        title: Your crib
        items: []
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        summary: null
        misses: ['The ace is always low, so it does not follow the king in a run.']
        claim: 16
        points: 0
        score: 10
      - type: pegged
        text: The computer pegs muggins for 16.
        words:
        - {text: The computer pegs muggins for 16.}
        by: computer
        seat: 1
        part: muggins
        items:
        - kind: muggins
          cards: []
          points: 16
        points: 16
        score: 61
        call: muggins for 16
        brief: Muggins for 16
      - type: won
        text: The computer wins, 61 to 10. That is a skunk.
        words:
        - {text: 'The computer wins, 61 to 10. That is a skunk.'}
        by: computer
        seat: 1
        scores: [10, 61]
        skunks: 1
        skunked: [1, 0]
        match_points: 3
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: false
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: 30b76a97d2029ea16ecca13873554e0f999cd360468bd7b0e20d84026c870fab
      seed: ''
      seeds: ['']
      secret: d0d7cfd7a767cdd94b8de99bbd16033b6b92ef08969c77590648fa25d82d7874
- asked: 'GET /api/games/20f5c8823c6b0946114a/review '
  answer:
    status: 200
    body:
      id: 20f5c8823c6b0946114a
      game: two-player
      rules:
        dealt: 6
        sent: 2
        track: 61
        target: 61
        skunk_lines: [30]
        to_beat: null
        deals: null
        max_count: 31
        sides: [0, 1]
        to_crib: 0
        one_count: false
        parts: [play, hand, crib]
        match_points: false
        head_start: [0, 0]
      seat: 0
      seats:
      - {name: You, score: 10, dealer: true, side: 0, level: null, partner: null, taken: true, mine: false, present: false,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 61, dealer: false, side: 1, level: club, partner: null, taken: true, mine: false, present: false,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      level: club
      assisted: true
      played_out: false
      chosen: null
      result: lost
      scores: [10, 61]
      headline: You lost, 10 to 61.
      verdict: Even cards, and three slips in the counting, two in the discards and two in the pegging. The costliest came
        in deal 1. The computer made one slip.
      accounts: The deals and cuts went a little the computer's way. Your choices gave up 51.9% of a win, and the computer's
        0.6% of a win. The way that the hidden cards met, in the crib and the play, went for you.
      gaps: []
      from_a_real_board: false
      par:
      - {hole: 8, street: first, dealer: true}
      - {hole: 24, street: first, dealer: false}
      - {hole: 35, street: second, dealer: true}
      - {hole: 51, street: second, dealer: false}
      noise: 0.005
      graph:
      - {at: 0, deal: 1, kind: start, win: 0.45338547229766846}
      - {at: 5, deal: 1, kind: deal, win: 0.4246272982462592}
      - {at: 6, deal: 1, kind: discard, win: 0.3982898968717326}
      - {at: 8, deal: 1, kind: cut, win: 0.5093961954116821}
      - {at: 9, deal: 1, kind: play, win: 0.5181950049453085}
      - {at: 11, deal: 1, kind: play, win: 0.3963315730096437}
      - {at: 12, deal: 1, kind: play, win: 0.3963315730096437}
      - {at: 14, deal: 1, kind: play, win: 0.5652872534944584}
      - {at: 15, deal: 1, kind: play, win: 0.5652872534944584}
      - {at: 19, deal: 1, kind: play, win: 0.5624406706249301}
      - {at: 20, deal: 1, kind: play, win: 0.5624406706249301}
      - {at: 30, deal: 1, kind: show, win: 0.21749870479106903}
      - {at: 33, deal: 2, kind: deal, win: 0.13382909479348556}
      - {at: 34, deal: 2, kind: discard, win: 0.07445487509603085}
      - {at: 36, deal: 2, kind: cut, win: 0.08122169971466064}
      - {at: 37, deal: 2, kind: play, win: 0.06937892574725357}
      - {at: 38, deal: 2, kind: play, win: 0.0572584113806901}
      - {at: 39, deal: 2, kind: play, win: 0.058986411206672584}
      - {at: 40, deal: 2, kind: play, win: 0.04666765698857289}
      - {at: 43, deal: 2, kind: play, win: 0.026633533739420234}
      - {at: 44, deal: 2, kind: play, win: 0.026633533739420234}
      - {at: 45, deal: 2, kind: play, win: 0.02302408218383789}
      - {at: 46, deal: 2, kind: play, win: 0.02302408218383789}
      - {at: 57, deal: 2, kind: end, win: 0.0}
      decisions:
      - by: you
        seat: 0
        at: 5
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.026337401374526614
        grade: mistake
        comment: A mistake, costing 2.6% of a win. Better to send A♣ and K♦. Sending A-K gives their crib about 0.8 points
          less than A-3, because A-3 needs only a 2 for a run. It also averages 0.3 more in the hand.
        comment_words:
        - {text: 'A mistake, costing 2.6% of a win. Better to send '}
        - {text: A♣, card: AC}
        - {text: ' and '}
        - {text: K♦, card: KD}
        - {text: '. Sending '}
        - {text: A-K, ranks: true}
        - {text: ' gives their crib about 0.8 points less than '}
        - {text: A-3, ranks: true}
        - {text: ', because '}
        - {text: A-3, ranks: true}
        - {text: ' needs only a 2 for a run. It also averages 0.3 more in the hand.'}
        kind: discard
        hand: [AC, 3H, 5S, 7H, JS, KD]
        pile: []
        count: 0
        board: ''
        move: discard AC 3H
        cards: [AC, 3H]
        best: discard AC KD
        best_cards: [AC, KD]
        options:
        - move: discard AC KD
          cards: [AC, KD]
          win: 0.4246272982462592
          cost: 0.0
          grade: best
        - move: discard AC 7H
          cards: [AC, 7H]
          win: 0.41464183900667273
          cost: 0.009985459239586492
          grade: inaccuracy
        - move: discard AC JS
          cards: [AC, JS]
          win: 0.40943677917770716
          cost: 0.015190519068552066
          grade: mistake
        - move: discard 3H 7H
          cards: [3H, 7H]
          win: 0.4067800206982571
          cost: 0.01784727754800214
          grade: mistake
        - move: discard AC 3H
          cards: [AC, 3H]
          win: 0.3982898968717326
          cost: 0.026337401374526614
          grade: mistake
        - move: discard 7H KD
          cards: [7H, KD]
          win: 0.39122585952281946
          cost: 0.03340143872343976
          grade: mistake
        - move: discard JS KD
          cards: [JS, KD]
          win: 0.38591950160005817
          cost: 0.038707796646201054
          grade: mistake
        - move: discard 3H KD
          cards: [3H, KD]
          win: 0.36792238121447357
          cost: 0.05670491703178565
          grade: blunder
        - move: discard 7H JS
          cards: [7H, JS]
          win: 0.3664044834997343
          cost: 0.05822281474652491
          grade: blunder
        - move: discard 3H JS
          cards: [3H, JS]
          win: 0.34779341518878937
          cost: 0.07683388305746985
          grade: blunder
        - move: discard 5S 7H
          cards: [5S, 7H]
          win: 0.24895417463520297
          cost: 0.17567312361105625
          grade: blunder
        - move: discard AC 5S
          cards: [AC, 5S]
          win: 0.24251102785701337
          cost: 0.18211627038924585
          grade: blunder
        - move: discard 3H 5S
          cards: [3H, 5S]
          win: 0.2343405491631964
          cost: 0.1902867490830628
          grade: blunder
        - move: discard 5S KD
          cards: [5S, KD]
          win: 0.2342327240368594
          cost: 0.19039457420939981
          grade: blunder
        - move: discard 5S JS
          cards: [5S, JS]
          win: 0.22163136335818664
          cost: 0.20299593488807258
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 6
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. Keeping 3-4-4-5 has 8 points before the cut, and averages 11.9 after it. No other discard
          comes close.
        comment_words:
        - {text: 'The best choice. Keeping '}
        - {text: 3-4-4-5, ranks: true}
        - {text: ' has 8 points before the cut, and averages 11.9 after it. No other discard comes close.'}
        kind: discard
        hand: [3C, 4C, 4D, 5D, 7S, 9D]
        pile: []
        count: 0
        board: ''
        move: discard 7S 9D
        cards: [7S, 9D]
        best: discard 7S 9D
        best_cards: [7S, 9D]
        options:
        - move: discard 7S 9D
          cards: [7S, 9D]
          win: 0.6634001265401426
          cost: 0.0
          grade: best
        - move: discard 5D 9D
          cards: [5D, 9D]
          win: 0.5645997718624447
          cost: 0.09880035467769788
          grade: blunder
        - move: discard 4D 9D
          cards: [4D, 9D]
          win: 0.5527285946452098
          cost: 0.11067153189493273
          grade: blunder
        - move: discard 4C 9D
          cards: [4C, 9D]
          win: 0.5516862759123677
          cost: 0.11171385062777484
          grade: blunder
        - move: discard 3C 9D
          cards: [3C, 9D]
          win: 0.5338302734105483
          cost: 0.12956985312959424
          grade: blunder
        - move: discard 3C 5D
          cards: [3C, 5D]
          win: 0.5294197979180709
          cost: 0.13398032862207165
          grade: blunder
        - move: discard 5D 7S
          cards: [5D, 7S]
          win: 0.5226887775504071
          cost: 0.14071134898973547
          grade: blunder
        - move: discard 4C 4D
          cards: [4C, 4D]
          win: 0.5098120174978091
          cost: 0.15358810904233344
          grade: blunder
        - move: discard 4C 7S
          cards: [4C, 7S]
          win: 0.5011775240949963
          cost: 0.1622226024451463
          grade: blunder
        - move: discard 4D 7S
          cards: [4D, 7S]
          win: 0.5011775240949963
          cost: 0.1622226024451463
          grade: blunder
        - move: discard 3C 7S
          cards: [3C, 7S]
          win: 0.48460618374140363
          cost: 0.17879394279873895
          grade: blunder
        - move: discard 4D 5D
          cards: [4D, 5D]
          win: 0.4782333231490591
          cost: 0.1851668033910835
          grade: blunder
        - move: discard 4C 5D
          cards: [4C, 5D]
          win: 0.4772673391777536
          cost: 0.18613278736238897
          grade: blunder
        - move: discard 3C 4C
          cards: [3C, 4C]
          win: 0.4557069105946499
          cost: 0.20769321594549267
          grade: blunder
        - move: discard 3C 4D
          cards: [3C, 4D]
          win: 0.4543930518886317
          cost: 0.20900707465151086
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 8
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.00015000376719054298
        grade: good
        comment: A good choice, and about as good as the engine's, which was to play K♦.
        comment_words:
        - {text: 'A good choice, and about as good as the engine''s, which was to play '}
        - {text: K♦, card: KD}
        - {text: .}
        kind: play
        hand: [5S, 7H, JS, KD]
        pile: []
        count: 0
        board: ''
        move: play JS
        cards: [JS]
        best: play KD
        best_cards: [KD]
        options:
        - move: play KD
          cards: [KD]
          win: 0.518345008712499
          cost: 0.0
          grade: best
        - move: play JS
          cards: [JS]
          win: 0.5181950049453085
          cost: 0.00015000376719054298
          grade: good
        - move: play 7H
          cards: [7H]
          win: 0.5106822802880885
          cost: 0.007662728424410514
          grade: inaccuracy
        - move: play 5S
          cards: [5S]
          win: 0.501516272224599
          cost: 0.016828736487899953
          grade: mistake
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 9
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. It pegs fifteen for 2, and no reply pegs more than 2.
        comment_words:
        - {text: 'The best choice. It pegs fifteen for 2, and no reply pegs more than 2.'}
        kind: play
        hand: [3C, 4C, 4D, 5D]
        pile: [JS]
        count: 10
        board: ''
        move: play 5D
        cards: [5D]
        best: play 5D
        best_cards: [5D]
        options:
        - move: play 5D
          cards: [5D]
          win: 0.551618699821852
          cost: 0.0
          grade: best
        - move: play 4C
          cards: [4C]
          win: 0.5344320729593265
          cost: 0.017186626862525478
          grade: mistake
        - move: play 4D
          cards: [4D]
          win: 0.5344320729593265
          cost: 0.017186626862525478
          grade: mistake
        - move: play 3C
          cards: [3C]
          win: 0.5149562600391154
          cost: 0.03666243978273653
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 11
        deal: 1
        scores: [0, 2]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. It pegs a pair for 2. The risk is that a 5 makes three of a kind for 6, and there is a 15%
          chance that they hold one of the 2 unseen. On average that gives back 0.9 of the 2.
        comment_words:
        - {text: 'The best choice. It pegs a pair for 2. The risk is that a 5 makes three of a kind for 6, and there is a
            15% chance that they hold one of the 2 unseen. On average that gives back 0.9 of the 2.'}
        kind: play
        hand: [5S, 7H, KD]
        pile: [JS, 5D]
        count: 15
        board: ''
        move: play 5S
        cards: [5S]
        best: play 5S
        best_cards: [5S]
        options:
        - move: play 5S
          cards: [5S]
          win: 0.3963315730096437
          cost: 0.0
          grade: best
        - move: play KD
          cards: [KD]
          win: 0.3467011471791548
          cost: 0.04963042583048893
          grade: blunder
        - move: play 7H
          cards: [7H]
          win: 0.3312107246589019
          cost: 0.06512084835074183
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 13
        deal: 1
        scores: [2, 2]
        dealer: computer
        cost: 0.0
        grade: best
        comment: 'The best choice. It is safer: only a 4 scores more than 2 on it, and there is an 8% chance that you hold
          one. On 4♣, a 3 or a 6 makes a run of three: a 25% chance.'
        comment_words:
        - {text: 'The best choice. It is safer: only a 4 scores more than 2 on it, and there is an 8% chance that you hold
            one. On '}
        - {text: 4♣, card: 4C}
        - {text: ', a 3 or a 6 makes a run of three: a 25% chance.'}
        kind: play
        hand: [3C, 4C, 4D]
        pile: [JS, 5D, 5S]
        count: 20
        board: ''
        move: play 3C
        cards: [3C]
        best: play 3C
        best_cards: [3C]
        options:
        - move: play 3C
          cards: [3C]
          win: 0.48173100743191344
          cost: 0.0
          grade: best
        - move: play 4C
          cards: [4C]
          win: 0.44980253813762616
          cost: 0.031928469294287276
          grade: mistake
        - move: play 4D
          cards: [4D]
          win: 0.44980253813762616
          cost: 0.031928469294287276
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 24
        deal: 1
        scores: [3, 3]
        dealer: computer
        cost: 0.3899430185556412
        grade: blunder
        comment: 'A miscount: it was worth 9, not 2, and muggins took 7.'
        comment_words:
        - {text: 'A miscount: it was worth 9, not 2, and muggins took 7.'}
        kind: count
        hand: [5S, 7H, JS, KD]
        pile: []
        count: 0
        board: ''
        move: claim 2
        cards: []
        best: claim 9
        best_cards: []
        options: []
        turns_on_suits: false
      - by: you
        seat: 0
        at: 33
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.05937421969745471
        grade: blunder
        comment: A blunder, costing 5.9% of a win. Better to send Q♦ and Q♥. Keeping A-6-7-9 averages 2.1 points more than
          A-6-7-Q, because it has 2 before the cut, against nothing. It also puts 1.7 more in your crib.
        comment_words:
        - {text: 'A blunder, costing 5.9% of a win. Better to send '}
        - {text: Q♦, card: QD}
        - {text: ' and '}
        - {text: Q♥, card: QH}
        - {text: '. Keeping '}
        - {text: A-6-7-9, ranks: true}
        - {text: ' averages 2.1 points more than '}
        - {text: A-6-7-Q, ranks: true}
        - {text: ', because it has 2 before the cut, against nothing. It also puts 1.7 more in your crib.'}
        kind: discard
        hand: [AD, 6H, 7S, 9C, QD, QH]
        pile: []
        count: 0
        board: ''
        move: discard 9C QD
        cards: [9C, QD]
        best: discard QD QH
        best_cards: [QD, QH]
        options:
        - move: discard QD QH
          cards: [QD, QH]
          win: 0.13382909479348556
          cost: 0.0
          grade: best
        - move: discard AD 7S
          cards: [AD, 7S]
          win: 0.11123320978620777
          cost: 0.0225958850072778
          grade: mistake
        - move: discard 6H 7S
          cards: [6H, 7S]
          win: 0.11068695913190427
          cost: 0.023142135661581298
          grade: mistake
        - move: discard 6H 9C
          cards: [6H, 9C]
          win: 0.11032906952111617
          cost: 0.0235000252723694
          grade: mistake
        - move: discard 7S 9C
          cards: [7S, 9C]
          win: 0.10217541456222533
          cost: 0.03165368023126024
          grade: mistake
        - move: discard AD QD
          cards: [AD, QD]
          win: 0.09618656531624172
          cost: 0.03764252947724385
          grade: mistake
        - move: discard AD QH
          cards: [AD, QH]
          win: 0.09512995507406151
          cost: 0.038699139719424056
          grade: mistake
        - move: discard AD 9C
          cards: [AD, 9C]
          win: 0.09390246349832286
          cost: 0.039926631295162704
          grade: mistake
        - move: discard AD 6H
          cards: [AD, 6H]
          win: 0.0889521785404371
          cost: 0.04487691625304846
          grade: blunder
        - move: discard 7S QD
          cards: [7S, QD]
          win: 0.08598947784175044
          cost: 0.04783961695173512
          grade: blunder
        - move: discard 7S QH
          cards: [7S, QH]
          win: 0.08598947784175044
          cost: 0.04783961695173512
          grade: blunder
        - move: discard 9C QD
          cards: [9C, QD]
          win: 0.07445487509603085
          cost: 0.05937421969745471
          grade: blunder
        - move: discard 9C QH
          cards: [9C, QH]
          win: 0.07445487509603085
          cost: 0.05937421969745471
          grade: blunder
        - move: discard 6H QH
          cards: [6H, QH]
          win: 0.06334144524905992
          cost: 0.07048764954442564
          grade: blunder
        - move: discard 6H QD
          cards: [6H, QD]
          win: 0.06253353668295819
          cost: 0.07129555811052737
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 34
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.006076757026755253
        grade: inaccuracy
        comment: An inaccuracy, costing 0.6% of a win. Better to send Q♣ and K♦. Keeping 2-4-4-J averages 0.2 points more
          than 4-4-J-Q, because a cut of a 3 makes it at least 10, against 2. That outweighs the extra 0.1 for your crib.
        comment_words:
        - {text: 'An inaccuracy, costing 0.6% of a win. Better to send '}
        - {text: Q♣, card: QC}
        - {text: ' and '}
        - {text: K♦, card: KD}
        - {text: '. Keeping '}
        - {text: 2-4-4-J, ranks: true}
        - {text: ' averages 0.2 points more than '}
        - {text: 4-4-J-Q, ranks: true}
        - {text: ', because a cut of a 3 makes it at least 10, against 2. That outweighs the extra 0.1 for your crib.'}
        kind: discard
        hand: [2C, 4H, 4S, JH, QC, KD]
        pile: []
        count: 0
        board: ''
        move: discard 2C KD
        cards: [2C, KD]
        best: discard QC KD
        best_cards: [QC, KD]
        options:
        - move: discard QC KD
          cards: [QC, KD]
          win: 0.7311542150766953
          cost: 0.0
          grade: best
        - move: discard 2C KD
          cards: [2C, KD]
          win: 0.7250774580499401
          cost: 0.006076757026755253
          grade: inaccuracy
        - move: discard JH KD
          cards: [JH, KD]
          win: 0.7158421109551969
          cost: 0.015312104121498415
          grade: mistake
        - move: discard 2C QC
          cards: [2C, QC]
          win: 0.7157629508039226
          cost: 0.015391264272772709
          grade: mistake
        - move: discard 2C JH
          cards: [2C, JH]
          win: 0.7026940843333369
          cost: 0.028460130743358403
          grade: mistake
        - move: discard 2C 4H
          cards: [2C, 4H]
          win: 0.6957306421321371
          cost: 0.035423572944558224
          grade: mistake
        - move: discard 2C 4S
          cards: [2C, 4S]
          win: 0.6957306421321371
          cost: 0.035423572944558224
          grade: mistake
        - move: discard JH QC
          cards: [JH, QC]
          win: 0.6917328964109007
          cost: 0.03942131866579457
          grade: mistake
        - move: discard 4H KD
          cards: [4H, KD]
          win: 0.6750847334447115
          cost: 0.056069481631983775
          grade: blunder
        - move: discard 4S KD
          cards: [4S, KD]
          win: 0.6750847334447115
          cost: 0.056069481631983775
          grade: blunder
        - move: discard 4H QC
          cards: [4H, QC]
          win: 0.6660399035267209
          cost: 0.06511431154997438
          grade: blunder
        - move: discard 4S QC
          cards: [4S, QC]
          win: 0.6660399035267209
          cost: 0.06511431154997438
          grade: blunder
        - move: discard 4H 4S
          cards: [4H, 4S]
          win: 0.6568402868250142
          cost: 0.07431392825168115
          grade: blunder
        - move: discard 4S JH
          cards: [4S, JH]
          win: 0.6490265364232269
          cost: 0.08212767865346837
          grade: blunder
        - move: discard 4H JH
          cards: [4H, JH]
          win: 0.6471093361792358
          cost: 0.08404487889745949
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 36
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.0
        grade: best
        comment: 'The best choice. It sets a trap: if you pair it, their 4♠ pegs three of a kind for 6. There is a 17% chance
          that you hold a 4.'
        comment_words:
        - {text: 'The best choice. It sets a trap: if you pair it, their '}
        - {text: 4♠, card: 4S}
        - {text: ' pegs three of a kind for 6. There is a 17% chance that you hold a 4.'}
        kind: play
        hand: [4H, 4S, JH, QC]
        pile: []
        count: 0
        board: ''
        move: play 4H
        cards: [4H]
        best: play 4H
        best_cards: [4H]
        options:
        - move: play 4H
          cards: [4H]
          win: 0.8697361689330118
          cost: 0.0
          grade: best
        - move: play 4S
          cards: [4S]
          win: 0.8697361689330118
          cost: 0.0
          grade: best
        - move: play QC
          cards: [QC]
          win: 0.8496929568410295
          cost: 0.020043212091982232
          grade: mistake
        - move: play JH
          cards: [JH]
          win: 0.8457616995551813
          cost: 0.023974469377830432
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 37
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.012120514366563473
        grade: inaccuracy
        comment: 'An inaccuracy, costing 1.2% of a win. Better to play Q♥. It is safer: no reply to it pegs more than 2. 6♥
          makes the count 10, where a 5 makes fifteen and a run of three for 5, and there is a 39% chance that they hold one.'
        comment_words:
        - {text: 'An inaccuracy, costing 1.2% of a win. Better to play '}
        - {text: Q♥, card: QH}
        - {text: '. It is safer: no reply to it pegs more than 2. '}
        - {text: 6♥, card: 6H}
        - {text: ' makes the count 10, where a 5 makes fifteen and a run of three for 5, and there is a 39% chance that they
            hold one.'}
        kind: play
        hand: [AD, 6H, 7S, QH]
        pile: [4H]
        count: 4
        board: ''
        move: play 6H
        cards: [6H]
        best: play QH
        best_cards: [QH]
        options:
        - move: play QH
          cards: [QH]
          win: 0.06937892574725357
          cost: 0.0
          grade: best
        - move: play 7S
          cards: [7S]
          win: 0.06773265101791337
          cost: 0.0016462747293402025
          grade: good
        - move: play AD
          cards: [AD]
          win: 0.06468752780898046
          cost: 0.004691397938273112
          grade: good
        - move: play 6H
          cards: [6H]
          win: 0.0572584113806901
          cost: 0.012120514366563473
          grade: inaccuracy
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 38
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.0
        grade: best
        comment: 'The best choice. It is fairly safe: only a jack scores on it, and there is a 4% chance that you hold one,
          judging by your play. Playing Q♣ is about as good.'
        comment_words:
        - {text: 'The best choice. It is fairly safe: only a jack scores on it, and there is a 4% chance that you hold one,
            judging by your play. Playing '}
        - {text: Q♣, card: QC}
        - {text: ' is about as good.'}
        kind: play
        hand: [4S, JH, QC]
        pile: [4H, 6H]
        count: 10
        board: ''
        move: play JH
        cards: [JH]
        best: play JH
        best_cards: [JH]
        options:
        - move: play JH
          cards: [JH]
          win: 0.8607198727190173
          cost: 0.0
          grade: best
        - move: play QC
          cards: [QC]
          win: 0.8605644155237543
          cost: 0.00015545719526299795
          grade: good
        - move: play 4S
          cards: [4S]
          win: 0.8418889231587325
          cost: 0.01883094956028475
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 39
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.012318754218099692
        grade: inaccuracy
        comment: 'An inaccuracy, costing 1.2% of a win. Better to play 7♠. It is safer: only a 4 scores on it, and there is
          a 27% chance that they hold one. A♦ makes the count 21, where an ace makes a pair and a ten-card makes thirty-one:
          a 58% chance.'
        comment_words:
        - {text: 'An inaccuracy, costing 1.2% of a win. Better to play '}
        - {text: 7♠, card: 7S}
        - {text: '. It is safer: only a 4 scores on it, and there is a 27% chance that they hold one. '}
        - {text: A♦, card: AD}
        - {text: ' makes the count 21, where an ace makes a pair and a ten-card makes thirty-one: a 58% chance.'}
        kind: play
        hand: [AD, 7S, QH]
        pile: [4H, 6H, JH]
        count: 20
        board: ''
        move: play AD
        cards: [AD]
        best: play 7S
        best_cards: [7S]
        options:
        - move: play 7S
          cards: [7S]
          win: 0.058986411206672584
          cost: 0.0
          grade: best
        - move: play QH
          cards: [QH]
          win: 0.05094207332462364
          cost: 0.008044337882048946
          grade: inaccuracy
        - move: play AD
          cards: [AD]
          win: 0.04666765698857289
          cost: 0.012318754218099692
          grade: inaccuracy
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 40
        deal: 2
        scores: [5, 20]
        dealer: you
        cost: 0.0
        grade: best
        comment: The best choice. It pegs thirty-one for 2.
        comment_words:
        - {text: The best choice. It pegs thirty-one for 2.}
        kind: play
        hand: [4S, QC]
        pile: [4H, 6H, JH, AD]
        count: 21
        board: ''
        move: play QC
        cards: [QC]
        best: play QC
        best_cards: [QC]
        options:
        - move: play QC
          cards: [QC]
          win: 0.8817200047408943
          cost: 0.0
          grade: best
        - move: play 4S
          cards: [4S]
          win: 0.8243209740836092
          cost: 0.05739903065728513
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 43
        deal: 2
        scores: [5, 22]
        dealer: you
        cost: 0.0
        grade: best
        comment: 'The best choice. It is fairly safe: only a 7 or an 8 scores on it, and there is a 4% chance that they hold
          one, judging by their play. Leading Q♥ is about as good.'
        comment_words:
        - {text: 'The best choice. It is fairly safe: only a 7 or an 8 scores on it, and there is a 4% chance that they hold
            one, judging by their play. Leading '}
        - {text: Q♥, card: QH}
        - {text: ' is about as good.'}
        kind: play
        hand: [7S, QH]
        pile: []
        count: 0
        board: ''
        move: play 7S
        cards: [7S]
        best: play 7S
        best_cards: [7S]
        options:
        - move: play 7S
          cards: [7S]
          win: 0.026633533739420234
          cost: 0.0
          grade: best
        - move: play QH
          cards: [QH]
          win: 0.02652256749697779
          cost: 0.00011096624244244513
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 51
        deal: 2
        scores: [6, 32]
        dealer: you
        cost: 0.019121229648590088
        grade: mistake
        comment: 'A miscount: it was worth 4, not 22, and muggins took 18.'
        comment_words:
        - {text: 'A miscount: it was worth 4, not 22, and muggins took 18.'}
        kind: count
        hand: [AD, 6H, 7S, QH]
        pile: []
        count: 0
        board: ''
        move: claim 22
        cards: []
        best: claim 4
        best_cards: []
        options: []
        turns_on_suits: false
      - by: you
        seat: 0
        at: 54
        deal: 2
        scores: [10, 50]
        dealer: you
        cost: 3.159046173095703e-06
        grade: inaccuracy
        comment: 'A miscount: it was worth 0, not 16, and muggins took 16.'
        comment_words:
        - {text: 'A miscount: it was worth 0, not 16, and muggins took 16.'}
        kind: count
        hand: [2C, 9C, QD, KD]
        pile: []
        count: 0
        board: ''
        move: claim 16
        cards: []
        best: claim 0
        best_cards: []
        options: []
        turns_on_suits: false
      costliest:
      - decision: 6
        verdicts: {}
        verdict_words: {}
      - decision: 7
        verdicts: {discard QD QH: 'That is the best choice. Keeping A-6-7-9 averages 2.1 points more than A-6-7-Q, because
            it has 2 before the cut, against nothing. It also puts 1.7 more in your crib.', discard AD 7S: 'Better than in
            the game, but it still gives up 2.3% of a win. Try another.', discard 6H 7S: 'Better than in the game, but it
            still gives up 2.3% of a win. Try another.', discard 6H 9C: 'Better than in the game, but it still gives up 2.4%
            of a win. Try another.', discard 7S 9C: 'Better than in the game, but it still gives up 3.2% of a win. Try another.',
          discard AD QD: 'Better than in the game, but it still gives up 3.8% of a win. Try another.', discard AD QH: 'Better
            than in the game, but it still gives up 3.9% of a win. Try another.', discard AD 9C: 'Better than in the game,
            but it still gives up 4% of a win. Try another.', discard AD 6H: 'Better than in the game, but it still gives
            up 4.5% of a win. Try another.', discard 7S QD: 'Better than in the game, but it still gives up 4.8% of a win.
            Try another.', discard 7S QH: 'Better than in the game, but it still gives up 4.8% of a win. Try another.', discard 9C QD: 'That
            is what you chose in the game, and it gives up 5.9% of a win. Try another.', discard 9C QH: 'That gives up 5.9%
            of a win, and is no better than in the game. Try another.', discard 6H QH: 'That gives up 7% of a win, and is
            no better than in the game. Try another.', discard 6H QD: 'That gives up 7.1% of a win, and is no better than
            in the game. Try another.'}
        verdict_words:
          discard QD QH:
          - {text: 'That is the best choice. Keeping '}
          - {text: A-6-7-9, ranks: true}
          - {text: ' averages 2.1 points more than '}
          - {text: A-6-7-Q, ranks: true}
          - {text: ', because it has 2 before the cut, against nothing. It also puts 1.7 more in your crib.'}
          discard AD 7S:
          - {text: 'Better than in the game, but it still gives up 2.3% of a win. Try another.'}
          discard 6H 7S:
          - {text: 'Better than in the game, but it still gives up 2.3% of a win. Try another.'}
          discard 6H 9C:
          - {text: 'Better than in the game, but it still gives up 2.4% of a win. Try another.'}
          discard 7S 9C:
          - {text: 'Better than in the game, but it still gives up 3.2% of a win. Try another.'}
          discard AD QD:
          - {text: 'Better than in the game, but it still gives up 3.8% of a win. Try another.'}
          discard AD QH:
          - {text: 'Better than in the game, but it still gives up 3.9% of a win. Try another.'}
          discard AD 9C:
          - {text: 'Better than in the game, but it still gives up 4% of a win. Try another.'}
          discard AD 6H:
          - {text: 'Better than in the game, but it still gives up 4.5% of a win. Try another.'}
          discard 7S QD:
          - {text: 'Better than in the game, but it still gives up 4.8% of a win. Try another.'}
          discard 7S QH:
          - {text: 'Better than in the game, but it still gives up 4.8% of a win. Try another.'}
          discard 9C QD:
          - {text: 'That is what you chose in the game, and it gives up 5.9% of a win. Try another.'}
          discard 9C QH:
          - {text: 'That gives up 5.9% of a win, and is no better than in the game. Try another.'}
          discard 6H QH:
          - {text: 'That gives up 7% of a win, and is no better than in the game. Try another.'}
          discard 6H QD:
          - {text: 'That gives up 7.1% of a win, and is no better than in the game. Try another.'}
      - decision: 0
        verdicts: {discard AC KD: 'That is the best choice. Sending A-K gives their crib about 0.8 points less than A-3, because
            A-3 needs only a 2 for a run. It also averages 0.3 more in the hand.', discard AC 7H: 'Better than in the game,
            but it still gives up 1% of a win. Try another.', discard AC JS: 'Better than in the game, but it still gives
            up 1.5% of a win. Try another.', discard 3H 7H: 'Better than in the game, but it still gives up 1.8% of a win.
            Try another.', discard AC 3H: 'That is what you chose in the game, and it gives up 2.6% of a win. Try another.',
          discard 7H KD: 'That gives up 3.3% of a win, and is no better than in the game. Try another.', discard JS KD: 'That
            gives up 3.9% of a win, and is no better than in the game. Try another.', discard 3H KD: 'That gives up 5.7% of
            a win, and is no better than in the game. Try another.', discard 7H JS: 'That gives up 5.8% of a win, and is no
            better than in the game. Try another.', discard 3H JS: 'That gives up 7.7% of a win, and is no better than in
            the game. Try another.', discard 5S 7H: 'That gives up 17.6% of a win, and is no better than in the game. Try
            another.', discard AC 5S: 'That gives up 18.2% of a win, and is no better than in the game. Try another.', discard 3H 5S: 'That
            gives up 19% of a win, and is no better than in the game. Try another.', discard 5S KD: 'That gives up 19% of
            a win, and is no better than in the game. Try another.', discard 5S JS: 'That gives up 20.3% of a win, and is
            no better than in the game. Try another.'}
        verdict_words:
          discard AC KD:
          - {text: 'That is the best choice. Sending '}
          - {text: A-K, ranks: true}
          - {text: ' gives their crib about 0.8 points less than '}
          - {text: A-3, ranks: true}
          - {text: ', because '}
          - {text: A-3, ranks: true}
          - {text: ' needs only a 2 for a run. It also averages 0.3 more in the hand.'}
          discard AC 7H:
          - {text: 'Better than in the game, but it still gives up 1% of a win. Try another.'}
          discard AC JS:
          - {text: 'Better than in the game, but it still gives up 1.5% of a win. Try another.'}
          discard 3H 7H:
          - {text: 'Better than in the game, but it still gives up 1.8% of a win. Try another.'}
          discard AC 3H:
          - {text: 'That is what you chose in the game, and it gives up 2.6% of a win. Try another.'}
          discard 7H KD:
          - {text: 'That gives up 3.3% of a win, and is no better than in the game. Try another.'}
          discard JS KD:
          - {text: 'That gives up 3.9% of a win, and is no better than in the game. Try another.'}
          discard 3H KD:
          - {text: 'That gives up 5.7% of a win, and is no better than in the game. Try another.'}
          discard 7H JS:
          - {text: 'That gives up 5.8% of a win, and is no better than in the game. Try another.'}
          discard 3H JS:
          - {text: 'That gives up 7.7% of a win, and is no better than in the game. Try another.'}
          discard 5S 7H:
          - {text: 'That gives up 17.6% of a win, and is no better than in the game. Try another.'}
          discard AC 5S:
          - {text: 'That gives up 18.2% of a win, and is no better than in the game. Try another.'}
          discard 3H 5S:
          - {text: 'That gives up 19% of a win, and is no better than in the game. Try another.'}
          discard 5S KD:
          - {text: 'That gives up 19% of a win, and is no better than in the game. Try another.'}
          discard 5S JS:
          - {text: 'That gives up 20.3% of a win, and is no better than in the game. Try another.'}
      by_seat:
      - luck: 0.005445339109586611
        deals: -0.1124277840489927
        cuts: 0.11787312315857931
        skill: -0.5193683006742393
        decisions: 10
        error: 0.05193683006742393
        grades: {best: 2, good: 1, inaccuracy: 3, mistake: 2, blunder: 2}
      - luck: 0.10590581984623615
        deals: 0.06543851870557538
        cuts: 0.04046730114066077
        skill: -0.006076757026755253
        decisions: 7
        error: 0.0008681081466793218
        grades: {best: 6, good: 0, inaccuracy: 1, mistake: 0, blunder: 0}
      balance: {start: 0.45338547229766846, luck: -0.10046048073664954, skill: -0.5132915436474841, unexplained: 0.16036655208646516,
        end: 0.0}
      luck:
      - by: you
        seat: 0
        kind: deal
        deal: 1
        at: 5
        cards: [AC, 3H, 5S, 7H, JS, KD]
        luck: -0.028758174051409235
      - by: computer
        seat: 1
        kind: deal
        deal: 1
        at: 5
        cards: [3C, 4C, 4D, 5D, 7S, 9D]
        luck: 0.11678559883781103
      - by: you
        seat: 0
        kind: cut
        deal: 1
        at: 8
        cards: [QH]
        luck: 0.11110629853994952
      - by: computer
        seat: 1
        kind: cut
        deal: 1
        at: 8
        cards: [QH]
        luck: -0.09668196543403296
      - by: you
        seat: 0
        kind: deal
        deal: 2
        at: 33
        cards: [AD, 6H, 7S, 9C, QD, QH]
        luck: -0.08366960999758347
      - by: computer
        seat: 1
        kind: deal
        deal: 2
        at: 33
        cards: [2C, 4H, 4S, JH, QC, KD]
        luck: -0.051347080132235656
      - by: you
        seat: 0
        kind: cut
        deal: 2
        at: 36
        cards: [AS]
        luck: 0.006766824618629791
      - by: computer
        seat: 1
        kind: cut
        deal: 2
        at: 36
        cards: [AS]
        luck: 0.13714926657469373
      solitaire: null
- asked: 'POST /api/games {''game'': ''solitaire''}'
  answer:
    status: 201
    body:
      id: 5e3f1070d3298b02c746
      turn: 0
      version: 0
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: false
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [0]
      deal: 1
      deal_score: 0
      dealer: you
      winner: null
      hand: [3D, 7D, 8C, TC, QD, KD]
      part: hand1
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 39
      legal: [discard 3D 7D, discard 3D 8C, discard 3D TC, discard 3D QD, discard 3D KD, discard 7D 8C, discard 7D TC, discard
          7D QD, discard 7D KD, discard 8C TC, discard 8C QD, discard 8C KD, discard TC QD, discard TC KD, discard QD KD]
      options:
      - move: discard 3D 7D
        cards: [3D, 7D]
        count: null
      - move: discard 3D 8C
        cards: [3D, 8C]
        count: null
      - move: discard 3D TC
        cards: [3D, TC]
        count: null
      - move: discard 3D QD
        cards: [3D, QD]
        count: null
      - move: discard 3D KD
        cards: [3D, KD]
        count: null
      - move: discard 7D 8C
        cards: [7D, 8C]
        count: null
      - move: discard 7D TC
        cards: [7D, TC]
        count: null
      - move: discard 7D QD
        cards: [7D, QD]
        count: null
      - move: discard 7D KD
        cards: [7D, KD]
        count: null
      - move: discard 8C TC
        cards: [8C, TC]
        count: null
      - move: discard 8C QD
        cards: [8C, QD]
        count: null
      - move: discard 8C KD
        cards: [8C, KD]
        count: null
      - move: discard TC QD
        cards: [TC, QD]
        count: null
      - move: discard TC KD
        cards: [TC, KD]
        count: null
      - move: discard QD KD
        cards: [QD, KD]
        count: null
      unplayable: {}
      can_undo: false
      first_event: 0
      events:
      - type: new-deal
        text: Deal 1. It is your crib.
        words:
        - {text: Deal 1. It is your crib.}
        number: 1
        dealer: you
        seat: 0
        order: [0]
      - type: dealt
        text: 'Hand 1: the 3 of diamonds, the 7 of diamonds, the 8 of clubs, the 10 of clubs, the queen of diamonds and the
          king of diamonds.'
        words:
        - {text: 'Hand 1: '}
        - {text: the 3 of diamonds, card: 3D}
        - {text: ', '}
        - {text: the 7 of diamonds, card: 7D}
        - {text: ', '}
        - {text: the 8 of clubs, card: 8C}
        - {text: ', '}
        - {text: the 10 of clubs, card: TC}
        - {text: ', '}
        - {text: the queen of diamonds, card: QD}
        - {text: ' and '}
        - {text: the king of diamonds, card: KD}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [3D, 7D, 8C, TC, QD, KD]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 0}'
  answer:
    status: 200
    body:
      move: discard 7D 8C
      cards: [7D, 8C]
      win: 0.2217532633231026
      advice: Send 7♦ and 8♣ to the crib.
      reason: Sending 7-8 puts about 5.5 points more in the crib than 8-10, because 7-8 is already a fifteen. That outweighs
        the 4.1 lost in the hand.
      text: Send 7♦ and 8♣ to the crib. Sending 7-8 puts about 5.5 points more in the crib than 8-10, because 7-8 is already
        a fifteen. That outweighs the 4.1 lost in the hand.
      words:
      - {text: 'Send '}
      - {text: 7♦, card: 7D}
      - {text: ' and '}
      - {text: 8♣, card: 8C}
      - {text: ' to the crib. Sending '}
      - {text: 7-8, ranks: true}
      - {text: ' puts about 5.5 points more in the crib than '}
      - {text: 8-10, ranks: true}
      - {text: ', because '}
      - {text: 7-8, ranks: true}
      - {text: ' is already a fifteen. That outweighs the 4.1 lost in the hand.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 0, ''move'': ''discard 7D KD''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 1
      version: 2
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 0, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [0]
      deal: 1
      deal_score: 0
      dealer: you
      winner: null
      hand: [4C, 5C, 5S, 9S, TD, TS]
      part: hand2
      crib: [7D, KD]
      starter: null
      pile: []
      count: 0
      deck: 39
      legal: [discard 4C 5C, discard 4C 5S, discard 4C 9S, discard 4C TD, discard 4C TS, discard 5C 5S, discard 5C 9S, discard
          5C TD, discard 5C TS, discard 5S 9S, discard 5S TD, discard 5S TS, discard 9S TD, discard 9S TS, discard TD TS]
      options:
      - move: discard 4C 5C
        cards: [4C, 5C]
        count: null
      - move: discard 4C 5S
        cards: [4C, 5S]
        count: null
      - move: discard 4C 9S
        cards: [4C, 9S]
        count: null
      - move: discard 4C TD
        cards: [4C, TD]
        count: null
      - move: discard 4C TS
        cards: [4C, TS]
        count: null
      - move: discard 5C 5S
        cards: [5C, 5S]
        count: null
      - move: discard 5C 9S
        cards: [5C, 9S]
        count: null
      - move: discard 5C TD
        cards: [5C, TD]
        count: null
      - move: discard 5C TS
        cards: [5C, TS]
        count: null
      - move: discard 5S 9S
        cards: [5S, 9S]
        count: null
      - move: discard 5S TD
        cards: [5S, TD]
        count: null
      - move: discard 5S TS
        cards: [5S, TS]
        count: null
      - move: discard 9S TD
        cards: [9S, TD]
        count: null
      - move: discard 9S TS
        cards: [9S, TS]
        count: null
      - move: discard TD TS
        cards: [TD, TS]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 2
      events:
      - type: discarded
        text: You send the 7 of diamonds and the king of diamonds to your crib.
        words:
        - {text: 'You send '}
        - {text: the 7 of diamonds, card: 7D}
        - {text: ' and '}
        - {text: the king of diamonds, card: KD}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand1
        cards: [7D, KD]
        size: 2
        crib: you
      - type: dealt
        text: 'Hand 2: the 4 of clubs, the 5 of clubs, the 5 of spades, the 9 of spades, the 10 of diamonds and the 10 of
          spades.'
        words:
        - {text: 'Hand 2: '}
        - {text: the 4 of clubs, card: 4C}
        - {text: ', '}
        - {text: the 5 of clubs, card: 5C}
        - {text: ', '}
        - {text: the 5 of spades, card: 5S}
        - {text: ', '}
        - {text: the 9 of spades, card: 9S}
        - {text: ', '}
        - {text: the 10 of diamonds, card: TD}
        - {text: ' and '}
        - {text: the 10 of spades, card: TS}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [4C, 5C, 5S, 9S, TD, TS]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 1}'
  answer:
    status: 200
    body:
      move: discard 4C 9S
      cards: [4C, 9S]
      win: 0.096497265625
      advice: Send 4♣ and 9♠ to the crib.
      reason: Keeping 5-5-10-10 averages 9.2 points more than 4-9-10-10, because it has 12 before the cut, against 2. That
        outweighs the 7.0 lost from the crib.
      text: Send 4♣ and 9♠ to the crib. Keeping 5-5-10-10 averages 9.2 points more than 4-9-10-10, because it has 12 before
        the cut, against 2. That outweighs the 7.0 lost from the crib.
      words:
      - {text: 'Send '}
      - {text: 4♣, card: 4C}
      - {text: ' and '}
      - {text: 9♠, card: 9S}
      - {text: ' to the crib. Keeping '}
      - {text: 5-5-10-10, ranks: true}
      - {text: ' averages 9.2 points more than '}
      - {text: 4-9-10-10, ranks: true}
      - {text: ', because it has 12 before the cut, against 2. That outweighs the 7.0 lost from the crib.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 1, ''move'': ''discard 9S TS''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 2
      version: 3
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 11, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [11]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [3S, 4D, 4H, 6H, 9D, JD]
      part: hand1
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 26
      legal: [discard 3S 4D, discard 3S 4H, discard 3S 6H, discard 3S 9D, discard 3S JD, discard 4D 4H, discard 4D 6H, discard
          4D 9D, discard 4D JD, discard 4H 6H, discard 4H 9D, discard 4H JD, discard 6H 9D, discard 6H JD, discard 9D JD]
      options:
      - move: discard 3S 4D
        cards: [3S, 4D]
        count: null
      - move: discard 3S 4H
        cards: [3S, 4H]
        count: null
      - move: discard 3S 6H
        cards: [3S, 6H]
        count: null
      - move: discard 3S 9D
        cards: [3S, 9D]
        count: null
      - move: discard 3S JD
        cards: [3S, JD]
        count: null
      - move: discard 4D 4H
        cards: [4D, 4H]
        count: null
      - move: discard 4D 6H
        cards: [4D, 6H]
        count: null
      - move: discard 4D 9D
        cards: [4D, 9D]
        count: null
      - move: discard 4D JD
        cards: [4D, JD]
        count: null
      - move: discard 4H 6H
        cards: [4H, 6H]
        count: null
      - move: discard 4H 9D
        cards: [4H, 9D]
        count: null
      - move: discard 4H JD
        cards: [4H, JD]
        count: null
      - move: discard 6H 9D
        cards: [6H, 9D]
        count: null
      - move: discard 6H JD
        cards: [6H, JD]
        count: null
      - move: discard 9D JD
        cards: [9D, JD]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 4
      events:
      - type: discarded
        text: You send the 9 of spades and the 10 of spades to your crib.
        words:
        - {text: 'You send '}
        - {text: the 9 of spades, card: 9S}
        - {text: ' and '}
        - {text: the 10 of spades, card: TS}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand2
        cards: [9S, TS]
        size: 2
        crib: you
      - type: starter-turned
        text: The starter is the 9 of clubs.
        words:
        - {text: 'The starter is '}
        - {text: the 9 of clubs, card: 9C}
        - {text: .}
        by: you
        seat: 0
        card: 9C
        position: null
      - type: shown
        text: Hand 1 is the 3 of diamonds, the 8 of clubs, the 10 of clubs and the queen of diamonds, with the 9 of clubs.
        words:
        - {text: 'Hand 1 is '}
        - {text: the 3 of diamonds, card: 3D}
        - {text: ', '}
        - {text: the 8 of clubs, card: 8C}
        - {text: ', '}
        - {text: the 10 of clubs, card: TC}
        - {text: ' and '}
        - {text: the queen of diamonds, card: QD}
        - {text: ', with '}
        - {text: the 9 of clubs, card: 9C}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [3D, 8C, TC, QD]
        starter: 9C
        title: Hand 1
      - type: counted
        text: 'Hand 1: a run of three is three.'
        words:
        - {text: 'Hand 1: a run of three is three.'}
        by: you
        seat: 0
        part: hand1
        cards: [3D, 8C, TC, QD]
        starter: 9C
        title: Hand 1
        items:
        - kind: run
          cards: [8C, 9C, TC]
          points: 3
        total: 3
        call: a run of three is three
        calls:
        - kind: run
          cards: [8C, 9C, TC]
          points: 3
          words: a run of three is three
          so_far: 3
        summary: null
        misses: []
        claim: null
        points: 3
        score: 3
      - type: shown
        text: Hand 2 is the 4 of clubs, the 5 of clubs, the 5 of spades and the 10 of diamonds, with the 9 of clubs.
        words:
        - {text: 'Hand 2 is '}
        - {text: the 4 of clubs, card: 4C}
        - {text: ', '}
        - {text: the 5 of clubs, card: 5C}
        - {text: ', '}
        - {text: the 5 of spades, card: 5S}
        - {text: ' and '}
        - {text: the 10 of diamonds, card: TD}
        - {text: ', with '}
        - {text: the 9 of clubs, card: 9C}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [4C, 5C, 5S, TD]
        starter: 9C
        title: Hand 2
      - type: counted
        text: 'Hand 2: fifteen two, fifteen four, and a pair is six.'
        words:
        - {text: 'Hand 2: fifteen two, fifteen four, and a pair is six.'}
        by: you
        seat: 0
        part: hand2
        cards: [4C, 5C, 5S, TD]
        starter: 9C
        title: Hand 2
        items:
        - kind: fifteen
          cards: [5C, TD]
          points: 2
        - kind: fifteen
          cards: [5S, TD]
          points: 2
        - kind: pair
          cards: [5C, 5S]
          points: 2
        total: 6
        call: fifteen two, fifteen four, and a pair is six
        calls:
        - kind: fifteen
          cards: [5C, TD]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [5S, TD]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: pair
          cards: [5C, 5S]
          points: 2
          words: a pair is six
          so_far: 6
        summary: null
        misses: []
        claim: null
        points: 6
        score: 9
      - type: shown
        text: Your crib is the 7 of diamonds, the 9 of spades, the 10 of spades and the king of diamonds, with the 9 of clubs.
        words:
        - {text: 'Your crib is '}
        - {text: the 7 of diamonds, card: 7D}
        - {text: ', '}
        - {text: the 9 of spades, card: 9S}
        - {text: ', '}
        - {text: the 10 of spades, card: TS}
        - {text: ' and '}
        - {text: the king of diamonds, card: KD}
        - {text: ', with '}
        - {text: the 9 of clubs, card: 9C}
        - {text: .}
        by: you
        seat: 0
        part: crib
        cards: [7D, 9S, TS, KD]
        starter: 9C
        title: Your crib
      - type: counted
        text: 'Your crib: a pair is two.'
        words:
        - {text: 'Your crib: a pair is two.'}
        by: you
        seat: 0
        part: crib
        cards: [7D, 9S, TS, KD]
        starter: 9C
        title: Your crib
        items:
        - kind: pair
          cards: [9C, 9S]
          points: 2
        total: 2
        call: a pair is two
        calls:
        - kind: pair
          cards: [9C, 9S]
          points: 2
          words: a pair is two
          so_far: 2
        summary: null
        misses: []
        claim: null
        points: 2
        score: 11
      - type: new-deal
        text: Deal 2. It is your crib.
        words:
        - {text: Deal 2. It is your crib.}
        number: 2
        dealer: you
        seat: 0
        order: [0]
      - type: dealt
        text: 'Hand 1: the 3 of spades, the 4 of diamonds, the 4 of hearts, the 6 of hearts, the 9 of diamonds and the jack
          of diamonds.'
        words:
        - {text: 'Hand 1: '}
        - {text: the 3 of spades, card: 3S}
        - {text: ', '}
        - {text: the 4 of diamonds, card: 4D}
        - {text: ', '}
        - {text: the 4 of hearts, card: 4H}
        - {text: ', '}
        - {text: the 6 of hearts, card: 6H}
        - {text: ', '}
        - {text: the 9 of diamonds, card: 9D}
        - {text: ' and '}
        - {text: the jack of diamonds, card: JD}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [3S, 4D, 4H, 6H, 9D, JD]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 2}'
  answer:
    status: 200
    body:
      move: discard 3S JD
      cards: [3S, JD]
      win: 0.00901191285686728
      advice: Send 3♠ and J♦ to the crib.
      reason: Keeping 4-4-6-9 has 4 points before the cut, and averages 6.1 after it. The crib should make about 6.7. Sending
        6-9 is about as good.
      text: Send 3♠ and J♦ to the crib. Keeping 4-4-6-9 has 4 points before the cut, and averages 6.1 after it. The crib should
        make about 6.7. Sending 6-9 is about as good.
      words:
      - {text: 'Send '}
      - {text: 3♠, card: 3S}
      - {text: ' and '}
      - {text: J♦, card: JD}
      - {text: ' to the crib. Keeping '}
      - {text: 4-4-6-9, ranks: true}
      - {text: ' has 4 points before the cut, and averages 6.1 after it. The crib should make about 6.7. Sending '}
      - {text: 6-9, ranks: true}
      - {text: ' is about as good.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 2, ''move'': ''discard 3S 4H''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 3
      version: 4
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 11, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [11]
      deal: 2
      deal_score: 0
      dealer: you
      winner: null
      hand: [AD, AS, 2C, 2H, 3C, 9H]
      part: hand2
      crib: [3S, 4H]
      starter: null
      pile: []
      count: 0
      deck: 26
      legal: [discard AD AS, discard AD 2C, discard AD 2H, discard AD 3C, discard AD 9H, discard AS 2C, discard AS 2H, discard
          AS 3C, discard AS 9H, discard 2C 2H, discard 2C 3C, discard 2C 9H, discard 2H 3C, discard 2H 9H, discard 3C 9H]
      options:
      - move: discard AD AS
        cards: [AD, AS]
        count: null
      - move: discard AD 2C
        cards: [AD, 2C]
        count: null
      - move: discard AD 2H
        cards: [AD, 2H]
        count: null
      - move: discard AD 3C
        cards: [AD, 3C]
        count: null
      - move: discard AD 9H
        cards: [AD, 9H]
        count: null
      - move: discard AS 2C
        cards: [AS, 2C]
        count: null
      - move: discard AS 2H
        cards: [AS, 2H]
        count: null
      - move: discard AS 3C
        cards: [AS, 3C]
        count: null
      - move: discard AS 9H
        cards: [AS, 9H]
        count: null
      - move: discard 2C 2H
        cards: [2C, 2H]
        count: null
      - move: discard 2C 3C
        cards: [2C, 3C]
        count: null
      - move: discard 2C 9H
        cards: [2C, 9H]
        count: null
      - move: discard 2H 3C
        cards: [2H, 3C]
        count: null
      - move: discard 2H 9H
        cards: [2H, 9H]
        count: null
      - move: discard 3C 9H
        cards: [3C, 9H]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 14
      events:
      - type: discarded
        text: You send the 3 of spades and the 4 of hearts to your crib.
        words:
        - {text: 'You send '}
        - {text: the 3 of spades, card: 3S}
        - {text: ' and '}
        - {text: the 4 of hearts, card: 4H}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand1
        cards: [3S, 4H]
        size: 2
        crib: you
      - type: dealt
        text: 'Hand 2: the ace of diamonds, the ace of spades, the 2 of clubs, the 2 of hearts, the 3 of clubs and the 9 of
          hearts.'
        words:
        - {text: 'Hand 2: '}
        - {text: the ace of diamonds, card: AD}
        - {text: ', '}
        - {text: the ace of spades, card: AS}
        - {text: ', '}
        - {text: the 2 of clubs, card: 2C}
        - {text: ', '}
        - {text: the 2 of hearts, card: 2H}
        - {text: ', '}
        - {text: the 3 of clubs, card: 3C}
        - {text: ' and '}
        - {text: the 9 of hearts, card: 9H}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [AD, AS, 2C, 2H, 3C, 9H]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 3}'
  answer:
    status: 200
    body:
      move: discard 2C 9H
      cards: [2C, 9H]
      win: 0.025388773148148133
      advice: Send 2♣ and 9♥ to the crib.
      reason: Keeping A-A-2-3 averages 6.5 points more than A-A-3-9, because it has 8 before the cut, against 2. That outweighs
        the 4.3 lost from the crib.
      text: Send 2♣ and 9♥ to the crib. Keeping A-A-2-3 averages 6.5 points more than A-A-3-9, because it has 8 before the
        cut, against 2. That outweighs the 4.3 lost from the crib.
      words:
      - {text: 'Send '}
      - {text: 2♣, card: 2C}
      - {text: ' and '}
      - {text: 9♥, card: 9H}
      - {text: ' to the crib. Keeping '}
      - {text: A-A-2-3, ranks: true}
      - {text: ' averages 6.5 points more than '}
      - {text: A-A-3-9, ranks: true}
      - {text: ', because it has 8 before the cut, against 2. That outweighs the 4.3 lost from the crib.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 3, ''move'': ''discard AS 2H''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 4
      version: 5
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 28, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [28]
      deal: 3
      deal_score: 0
      dealer: you
      winner: null
      hand: [2D, 5H, 8H, QC, KC, KH]
      part: hand1
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 13
      legal: [discard 2D 5H, discard 2D 8H, discard 2D QC, discard 2D KC, discard 2D KH, discard 5H 8H, discard 5H QC, discard
          5H KC, discard 5H KH, discard 8H QC, discard 8H KC, discard 8H KH, discard QC KC, discard QC KH, discard KC KH]
      options:
      - move: discard 2D 5H
        cards: [2D, 5H]
        count: null
      - move: discard 2D 8H
        cards: [2D, 8H]
        count: null
      - move: discard 2D QC
        cards: [2D, QC]
        count: null
      - move: discard 2D KC
        cards: [2D, KC]
        count: null
      - move: discard 2D KH
        cards: [2D, KH]
        count: null
      - move: discard 5H 8H
        cards: [5H, 8H]
        count: null
      - move: discard 5H QC
        cards: [5H, QC]
        count: null
      - move: discard 5H KC
        cards: [5H, KC]
        count: null
      - move: discard 5H KH
        cards: [5H, KH]
        count: null
      - move: discard 8H QC
        cards: [8H, QC]
        count: null
      - move: discard 8H KC
        cards: [8H, KC]
        count: null
      - move: discard 8H KH
        cards: [8H, KH]
        count: null
      - move: discard QC KC
        cards: [QC, KC]
        count: null
      - move: discard QC KH
        cards: [QC, KH]
        count: null
      - move: discard KC KH
        cards: [KC, KH]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 16
      events:
      - type: discarded
        text: You send the ace of spades and the 2 of hearts to your crib.
        words:
        - {text: 'You send '}
        - {text: the ace of spades, card: AS}
        - {text: ' and '}
        - {text: the 2 of hearts, card: 2H}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand2
        cards: [AS, 2H]
        size: 2
        crib: you
      - type: starter-turned
        text: The starter is the queen of spades.
        words:
        - {text: 'The starter is '}
        - {text: the queen of spades, card: QS}
        - {text: .}
        by: you
        seat: 0
        card: QS
        position: null
      - type: shown
        text: Hand 1 is the 4 of diamonds, the 6 of hearts, the 9 of diamonds and the jack of diamonds, with the queen of
          spades.
        words:
        - {text: 'Hand 1 is '}
        - {text: the 4 of diamonds, card: 4D}
        - {text: ', '}
        - {text: the 6 of hearts, card: 6H}
        - {text: ', '}
        - {text: the 9 of diamonds, card: 9D}
        - {text: ' and '}
        - {text: the jack of diamonds, card: JD}
        - {text: ', with '}
        - {text: the queen of spades, card: QS}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [4D, 6H, 9D, JD]
        starter: QS
        title: Hand 1
      - type: counted
        text: 'Hand 1: fifteen two.'
        words:
        - {text: 'Hand 1: fifteen two.'}
        by: you
        seat: 0
        part: hand1
        cards: [4D, 6H, 9D, JD]
        starter: QS
        title: Hand 1
        items:
        - kind: fifteen
          cards: [6H, 9D]
          points: 2
        total: 2
        call: fifteen two
        calls:
        - kind: fifteen
          cards: [6H, 9D]
          points: 2
          words: fifteen two
          so_far: 2
        summary: null
        misses: ['Only the jack of spades, the starter''s suit, would be nobs.']
        claim: null
        points: 2
        score: 13
      - type: shown
        text: Hand 2 is the ace of diamonds, the 2 of clubs, the 3 of clubs and the 9 of hearts, with the queen of spades.
        words:
        - {text: 'Hand 2 is '}
        - {text: the ace of diamonds, card: AD}
        - {text: ', '}
        - {text: the 2 of clubs, card: 2C}
        - {text: ', '}
        - {text: the 3 of clubs, card: 3C}
        - {text: ' and '}
        - {text: the 9 of hearts, card: 9H}
        - {text: ', with '}
        - {text: the queen of spades, card: QS}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [AD, 2C, 3C, 9H]
        starter: QS
        title: Hand 2
      - type: counted
        text: 'Hand 2: fifteen two, fifteen four, and a run of three is seven.'
        words:
        - {text: 'Hand 2: fifteen two, fifteen four, and a run of three is seven.'}
        by: you
        seat: 0
        part: hand2
        cards: [AD, 2C, 3C, 9H]
        starter: QS
        title: Hand 2
        items:
        - kind: fifteen
          cards: [2C, 3C, QS]
          points: 2
        - kind: fifteen
          cards: [AD, 2C, 3C, 9H]
          points: 2
        - kind: run
          cards: [AD, 2C, 3C]
          points: 3
        total: 7
        call: fifteen two, fifteen four, and a run of three is seven
        calls:
        - kind: fifteen
          cards: [2C, 3C, QS]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [AD, 2C, 3C, 9H]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: run
          cards: [AD, 2C, 3C]
          points: 3
          words: a run of three is seven
          so_far: 7
        summary: null
        misses: []
        claim: null
        points: 7
        score: 20
      - type: shown
        text: Your crib is the ace of spades, the 2 of hearts, the 3 of spades and the 4 of hearts, with the queen of spades.
        words:
        - {text: 'Your crib is '}
        - {text: the ace of spades, card: AS}
        - {text: ', '}
        - {text: the 2 of hearts, card: 2H}
        - {text: ', '}
        - {text: the 3 of spades, card: 3S}
        - {text: ' and '}
        - {text: the 4 of hearts, card: 4H}
        - {text: ', with '}
        - {text: the queen of spades, card: QS}
        - {text: .}
        by: you
        seat: 0
        part: crib
        cards: [AS, 2H, 3S, 4H]
        starter: QS
        title: Your crib
      - type: counted
        text: 'Your crib: fifteen two, fifteen four, and a run of four is eight.'
        words:
        - {text: 'Your crib: fifteen two, fifteen four, and a run of four is eight.'}
        by: you
        seat: 0
        part: crib
        cards: [AS, 2H, 3S, 4H]
        starter: QS
        title: Your crib
        items:
        - kind: fifteen
          cards: [AS, 4H, QS]
          points: 2
        - kind: fifteen
          cards: [2H, 3S, QS]
          points: 2
        - kind: run
          cards: [AS, 2H, 3S, 4H]
          points: 4
        total: 8
        call: fifteen two, fifteen four, and a run of four is eight
        calls:
        - kind: fifteen
          cards: [AS, 4H, QS]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [2H, 3S, QS]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: run
          cards: [AS, 2H, 3S, 4H]
          points: 4
          words: a run of four is eight
          so_far: 8
        summary: null
        misses: []
        claim: null
        points: 8
        score: 28
      - type: new-deal
        text: Deal 3. It is your crib.
        words:
        - {text: Deal 3. It is your crib.}
        number: 3
        dealer: you
        seat: 0
        order: [0]
      - type: dealt
        text: 'Hand 1: the 2 of diamonds, the 5 of hearts, the 8 of hearts, the queen of clubs, the king of clubs and the
          king of hearts.'
        words:
        - {text: 'Hand 1: '}
        - {text: the 2 of diamonds, card: 2D}
        - {text: ', '}
        - {text: the 5 of hearts, card: 5H}
        - {text: ', '}
        - {text: the 8 of hearts, card: 8H}
        - {text: ', '}
        - {text: the queen of clubs, card: QC}
        - {text: ', '}
        - {text: the king of clubs, card: KC}
        - {text: ' and '}
        - {text: the king of hearts, card: KH}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [2D, 5H, 8H, QC, KC, KH]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 4}'
  answer:
    status: 200
    body:
      move: discard 2D 8H
      cards: [2D, 8H]
      win: 0.002888640983737253
      advice: Send 2♦ and 8♥ to the crib.
      reason: Keeping 5-Q-K-K averages 4.2 points more than 2-5-8-K, because it has 8 before the cut, against 4. That outweighs
        the 1.0 lost from the crib.
      text: Send 2♦ and 8♥ to the crib. Keeping 5-Q-K-K averages 4.2 points more than 2-5-8-K, because it has 8 before the
        cut, against 4. That outweighs the 1.0 lost from the crib.
      words:
      - {text: 'Send '}
      - {text: 2♦, card: 2D}
      - {text: ' and '}
      - {text: 8♥, card: 8H}
      - {text: ' to the crib. Keeping '}
      - {text: 5-Q-K-K, ranks: true}
      - {text: ' averages 4.2 points more than '}
      - {text: 2-5-8-K, ranks: true}
      - {text: ', because it has 8 before the cut, against 4. That outweighs the 1.0 lost from the crib.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 4, ''move'': ''discard 5H KH''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 5
      version: 6
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 28, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [28]
      deal: 3
      deal_score: 0
      dealer: you
      winner: null
      hand: [6C, 6S, 8S, TH, JH, JS]
      part: hand2
      crib: [5H, KH]
      starter: null
      pile: []
      count: 0
      deck: 13
      legal: [discard 6C 6S, discard 6C 8S, discard 6C TH, discard 6C JH, discard 6C JS, discard 6S 8S, discard 6S TH, discard
          6S JH, discard 6S JS, discard 8S TH, discard 8S JH, discard 8S JS, discard TH JH, discard TH JS, discard JH JS]
      options:
      - move: discard 6C 6S
        cards: [6C, 6S]
        count: null
      - move: discard 6C 8S
        cards: [6C, 8S]
        count: null
      - move: discard 6C TH
        cards: [6C, TH]
        count: null
      - move: discard 6C JH
        cards: [6C, JH]
        count: null
      - move: discard 6C JS
        cards: [6C, JS]
        count: null
      - move: discard 6S 8S
        cards: [6S, 8S]
        count: null
      - move: discard 6S TH
        cards: [6S, TH]
        count: null
      - move: discard 6S JH
        cards: [6S, JH]
        count: null
      - move: discard 6S JS
        cards: [6S, JS]
        count: null
      - move: discard 8S TH
        cards: [8S, TH]
        count: null
      - move: discard 8S JH
        cards: [8S, JH]
        count: null
      - move: discard 8S JS
        cards: [8S, JS]
        count: null
      - move: discard TH JH
        cards: [TH, JH]
        count: null
      - move: discard TH JS
        cards: [TH, JS]
        count: null
      - move: discard JH JS
        cards: [JH, JS]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 26
      events:
      - type: discarded
        text: You send the 5 of hearts and the king of hearts to your crib.
        words:
        - {text: 'You send '}
        - {text: the 5 of hearts, card: 5H}
        - {text: ' and '}
        - {text: the king of hearts, card: KH}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand1
        cards: [5H, KH]
        size: 2
        crib: you
      - type: dealt
        text: 'Hand 2: the 6 of clubs, the 6 of spades, the 8 of spades, the 10 of hearts, the jack of hearts and the jack
          of spades.'
        words:
        - {text: 'Hand 2: '}
        - {text: the 6 of clubs, card: 6C}
        - {text: ', '}
        - {text: the 6 of spades, card: 6S}
        - {text: ', '}
        - {text: the 8 of spades, card: 8S}
        - {text: ', '}
        - {text: the 10 of hearts, card: TH}
        - {text: ', '}
        - {text: the jack of hearts, card: JH}
        - {text: ' and '}
        - {text: the jack of spades, card: JS}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [6C, 6S, 8S, TH, JH, JS]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 5}'
  answer:
    status: 200
    body:
      move: discard JH JS
      cards: [JH, JS]
      win: 2.2767857142879912e-06
      advice: Send J♥ and J♠ to the crib.
      reason: Sending J-J puts about 1.1 points more in the crib than 10-J, because with the 5-K already there it makes 8
        before the cut, against 6. That outweighs the 0.4 lost in the hand.
      text: Send J♥ and J♠ to the crib. Sending J-J puts about 1.1 points more in the crib than 10-J, because with the 5-K
        already there it makes 8 before the cut, against 6. That outweighs the 0.4 lost in the hand.
      words:
      - {text: 'Send '}
      - {text: J♥, card: JH}
      - {text: ' and '}
      - {text: J♠, card: JS}
      - {text: ' to the crib. Sending '}
      - {text: J-J, ranks: true}
      - {text: ' puts about 1.1 points more in the crib than '}
      - {text: 10-J, ranks: true}
      - {text: ', because with the '}
      - {text: 5-K, ranks: true}
      - {text: ' already there it makes 8 before the cut, against 6. That outweighs the 0.4 lost in the hand.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 5, ''move'': ''discard TH JH''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 6
      version: 7
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 50, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [50]
      deal: 4
      deal_score: 0
      dealer: you
      winner: null
      hand: [AC, 2S, 3H, 5D, 6D, JC]
      part: hand1
      crib: []
      starter: null
      pile: []
      count: 0
      deck: 0
      legal: [discard AC 2S, discard AC 3H, discard AC 5D, discard AC 6D, discard AC JC, discard 2S 3H, discard 2S 5D, discard
          2S 6D, discard 2S JC, discard 3H 5D, discard 3H 6D, discard 3H JC, discard 5D 6D, discard 5D JC, discard 6D JC]
      options:
      - move: discard AC 2S
        cards: [AC, 2S]
        count: null
      - move: discard AC 3H
        cards: [AC, 3H]
        count: null
      - move: discard AC 5D
        cards: [AC, 5D]
        count: null
      - move: discard AC 6D
        cards: [AC, 6D]
        count: null
      - move: discard AC JC
        cards: [AC, JC]
        count: null
      - move: discard 2S 3H
        cards: [2S, 3H]
        count: null
      - move: discard 2S 5D
        cards: [2S, 5D]
        count: null
      - move: discard 2S 6D
        cards: [2S, 6D]
        count: null
      - move: discard 2S JC
        cards: [2S, JC]
        count: null
      - move: discard 3H 5D
        cards: [3H, 5D]
        count: null
      - move: discard 3H 6D
        cards: [3H, 6D]
        count: null
      - move: discard 3H JC
        cards: [3H, JC]
        count: null
      - move: discard 5D 6D
        cards: [5D, 6D]
        count: null
      - move: discard 5D JC
        cards: [5D, JC]
        count: null
      - move: discard 6D JC
        cards: [6D, JC]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 28
      events:
      - type: discarded
        text: You send the 10 of hearts and the jack of hearts to your crib.
        words:
        - {text: 'You send '}
        - {text: the 10 of hearts, card: TH}
        - {text: ' and '}
        - {text: the jack of hearts, card: JH}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand2
        cards: [TH, JH]
        size: 2
        crib: you
      - type: starter-turned
        text: The starter is the queen of hearts.
        words:
        - {text: 'The starter is '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        card: QH
        position: null
      - type: shown
        text: Hand 1 is the 2 of diamonds, the 8 of hearts, the queen of clubs and the king of clubs, with the queen of hearts.
        words:
        - {text: 'Hand 1 is '}
        - {text: the 2 of diamonds, card: 2D}
        - {text: ', '}
        - {text: the 8 of hearts, card: 8H}
        - {text: ', '}
        - {text: the queen of clubs, card: QC}
        - {text: ' and '}
        - {text: the king of clubs, card: KC}
        - {text: ', with '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [2D, 8H, QC, KC]
        starter: QH
        title: Hand 1
      - type: counted
        text: 'Hand 1: a pair is two.'
        words:
        - {text: 'Hand 1: a pair is two.'}
        by: you
        seat: 0
        part: hand1
        cards: [2D, 8H, QC, KC]
        starter: QH
        title: Hand 1
        items:
        - kind: pair
          cards: [QC, QH]
          points: 2
        total: 2
        call: a pair is two
        calls:
        - kind: pair
          cards: [QC, QH]
          points: 2
          words: a pair is two
          so_far: 2
        summary: null
        misses: []
        claim: null
        points: 2
        score: 30
      - type: shown
        text: Hand 2 is the 6 of clubs, the 6 of spades, the 8 of spades and the jack of spades, with the queen of hearts.
        words:
        - {text: 'Hand 2 is '}
        - {text: the 6 of clubs, card: 6C}
        - {text: ', '}
        - {text: the 6 of spades, card: 6S}
        - {text: ', '}
        - {text: the 8 of spades, card: 8S}
        - {text: ' and '}
        - {text: the jack of spades, card: JS}
        - {text: ', with '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [6C, 6S, 8S, JS]
        starter: QH
        title: Hand 2
      - type: counted
        text: 'Hand 2: a pair is two.'
        words:
        - {text: 'Hand 2: a pair is two.'}
        by: you
        seat: 0
        part: hand2
        cards: [6C, 6S, 8S, JS]
        starter: QH
        title: Hand 2
        items:
        - kind: pair
          cards: [6C, 6S]
          points: 2
        total: 2
        call: a pair is two
        calls:
        - kind: pair
          cards: [6C, 6S]
          points: 2
          words: a pair is two
          so_far: 2
        summary: null
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
        claim: null
        points: 2
        score: 32
      - type: shown
        text: Your crib is the 5 of hearts, the 10 of hearts, the jack of hearts and the king of hearts, with the queen of
          hearts.
        words:
        - {text: 'Your crib is '}
        - {text: the 5 of hearts, card: 5H}
        - {text: ', '}
        - {text: the 10 of hearts, card: TH}
        - {text: ', '}
        - {text: the jack of hearts, card: JH}
        - {text: ' and '}
        - {text: the king of hearts, card: KH}
        - {text: ', with '}
        - {text: the queen of hearts, card: QH}
        - {text: .}
        by: you
        seat: 0
        part: crib
        cards: [5H, TH, JH, KH]
        starter: QH
        title: Your crib
      - type: counted
        text: 'Your crib: fifteen two, fifteen four, fifteen six, fifteen eight, a run of four is twelve, a flush is seventeen,
          and his nobs is eighteen.'
        words:
        - {text: 'Your crib: fifteen two, fifteen four, fifteen six, fifteen eight, a run of four is twelve, a flush is seventeen,
            and his nobs is eighteen.'}
        by: you
        seat: 0
        part: crib
        cards: [5H, TH, JH, KH]
        starter: QH
        title: Your crib
        items:
        - kind: fifteen
          cards: [5H, TH]
          points: 2
        - kind: fifteen
          cards: [5H, JH]
          points: 2
        - kind: fifteen
          cards: [5H, QH]
          points: 2
        - kind: fifteen
          cards: [5H, KH]
          points: 2
        - kind: run
          cards: [TH, JH, QH, KH]
          points: 4
        - kind: flush
          cards: [5H, TH, JH, KH, QH]
          points: 5
        - kind: nobs
          cards: [JH]
          points: 1
        total: 18
        call: fifteen two, fifteen four, fifteen six, fifteen eight, a run of four is twelve, a flush is seventeen, and his
          nobs is eighteen
        calls:
        - kind: fifteen
          cards: [5H, TH]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [5H, JH]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: fifteen
          cards: [5H, QH]
          points: 2
          words: fifteen six
          so_far: 6
        - kind: fifteen
          cards: [5H, KH]
          points: 2
          words: fifteen eight
          so_far: 8
        - kind: run
          cards: [TH, JH, QH, KH]
          points: 4
          words: a run of four is twelve
          so_far: 12
        - kind: flush
          cards: [5H, TH, JH, KH, QH]
          points: 5
          words: a flush is seventeen
          so_far: 17
        - kind: nobs
          cards: [JH]
          points: 1
          words: his nobs is eighteen
          so_far: 18
        summary: null
        misses: []
        claim: null
        points: 18
        score: 50
      - type: new-deal
        text: Deal 4. It is your crib.
        words:
        - {text: Deal 4. It is your crib.}
        number: 4
        dealer: you
        seat: 0
        order: [0]
      - type: dealt
        text: 'Hand 1: the ace of clubs, the 2 of spades, the 3 of hearts, the 5 of diamonds, the 6 of diamonds and the jack
          of clubs.'
        words:
        - {text: 'Hand 1: '}
        - {text: the ace of clubs, card: AC}
        - {text: ', '}
        - {text: the 2 of spades, card: 2S}
        - {text: ', '}
        - {text: the 3 of hearts, card: 3H}
        - {text: ', '}
        - {text: the 5 of diamonds, card: 5D}
        - {text: ', '}
        - {text: the 6 of diamonds, card: 6D}
        - {text: ' and '}
        - {text: the jack of clubs, card: JC}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [AC, 2S, 3H, 5D, 6D, JC]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 6}'
  answer:
    status: 200
    body:
      move: discard 5D 6D
      cards: [5D, 6D]
      win: 0.0
      advice: Send 5♦ and 6♦ to the crib.
      reason: Only A-4-7-7-7-8-K are still to come. Keeping A-2-3-J has 5 points before the cut, and averages 6.9 after it.
        The crib should make about 8.3.
      text: Send 5♦ and 6♦ to the crib. Only A-4-7-7-7-8-K are still to come. Keeping A-2-3-J has 5 points before the cut,
        and averages 6.9 after it. The crib should make about 8.3.
      words:
      - {text: 'Send '}
      - {text: 5♦, card: 5D}
      - {text: ' and '}
      - {text: 6♦, card: 6D}
      - {text: ' to the crib. Only '}
      - {text: A-4-7-7-7-8-K, ranks: true}
      - {text: ' are still to come. Keeping '}
      - {text: A-2-3-J, ranks: true}
      - {text: ' has 5 points before the cut, and averages 6.9 after it. The crib should make about 8.3.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 6, ''move'': ''discard 3H 6D''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 7
      version: 8
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 50, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: true, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: discard
      over: false
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [50]
      deal: 4
      deal_score: 0
      dealer: you
      winner: null
      hand: [4S, 7C, 7H, 7S, 8D, KS]
      part: hand2
      crib: [3H, 6D]
      starter: null
      pile: []
      count: 0
      deck: 0
      legal: [discard 4S 7C, discard 4S 7H, discard 4S 7S, discard 4S 8D, discard 4S KS, discard 7C 7H, discard 7C 7S, discard
          7C 8D, discard 7C KS, discard 7H 7S, discard 7H 8D, discard 7H KS, discard 7S 8D, discard 7S KS, discard 8D KS]
      options:
      - move: discard 4S 7C
        cards: [4S, 7C]
        count: null
      - move: discard 4S 7H
        cards: [4S, 7H]
        count: null
      - move: discard 4S 7S
        cards: [4S, 7S]
        count: null
      - move: discard 4S 8D
        cards: [4S, 8D]
        count: null
      - move: discard 4S KS
        cards: [4S, KS]
        count: null
      - move: discard 7C 7H
        cards: [7C, 7H]
        count: null
      - move: discard 7C 7S
        cards: [7C, 7S]
        count: null
      - move: discard 7C 8D
        cards: [7C, 8D]
        count: null
      - move: discard 7C KS
        cards: [7C, KS]
        count: null
      - move: discard 7H 7S
        cards: [7H, 7S]
        count: null
      - move: discard 7H 8D
        cards: [7H, 8D]
        count: null
      - move: discard 7H KS
        cards: [7H, KS]
        count: null
      - move: discard 7S 8D
        cards: [7S, 8D]
        count: null
      - move: discard 7S KS
        cards: [7S, KS]
        count: null
      - move: discard 8D KS
        cards: [8D, KS]
        count: null
      unplayable: {}
      can_undo: true
      first_event: 38
      events:
      - type: discarded
        text: You send the 3 of hearts and the 6 of diamonds to your crib.
        words:
        - {text: 'You send '}
        - {text: the 3 of hearts, card: 3H}
        - {text: ' and '}
        - {text: the 6 of diamonds, card: 6D}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand1
        cards: [3H, 6D]
        size: 2
        crib: you
      - type: dealt
        text: 'Hand 2: the 4 of spades, the 7 of clubs, the 7 of hearts, the 7 of spades, the 8 of diamonds and the king of
          spades.'
        words:
        - {text: 'Hand 2: '}
        - {text: the 4 of spades, card: 4S}
        - {text: ', '}
        - {text: the 7 of clubs, card: 7C}
        - {text: ', '}
        - {text: the 7 of hearts, card: 7H}
        - {text: ', '}
        - {text: the 7 of spades, card: 7S}
        - {text: ', '}
        - {text: the 8 of diamonds, card: 8D}
        - {text: ' and '}
        - {text: the king of spades, card: KS}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [4S, 7C, 7H, 7S, 8D, KS]
        size: 6
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: true
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: null
- asked: 'POST /api/games/5e3f1070d3298b02c746/hint {''turn'': 7}'
  answer:
    status: 200
    body:
      move: discard 4S KS
      cards: [4S, KS]
      win: 0.0
      advice: Send 4♠ and K♠ to the crib.
      reason: The starter must be A♥, the only card not yet seen. Keeping 7-7-7-8 finishes on 74, and 7-7-7-K on 70.
      text: Send 4♠ and K♠ to the crib. The starter must be A♥, the only card not yet seen. Keeping 7-7-7-8 finishes on 74,
        and 7-7-7-K on 70.
      words:
      - {text: 'Send '}
      - {text: 4♠, card: 4S}
      - {text: ' and '}
      - {text: K♠, card: KS}
      - {text: ' to the crib. The starter must be '}
      - {text: A♥, card: AH}
      - {text: ', the only card not yet seen. Keeping '}
      - {text: 7-7-7-8, ranks: true}
      - {text: ' finishes on 74, and '}
      - {text: 7-7-7-K, ranks: true}
      - {text: ' on 70.'}
- asked: 'POST /api/games/5e3f1070d3298b02c746/moves {''turn'': 7, ''move'': ''discard 7H KS''}'
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      turn: 8
      version: 9
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 62, dealer: true, side: 0, level: null, partner: null, taken: true, mine: true, present: false,
        waiting: false, person_until: null, host: true, can_partner: false, can_hand_over: false}
      phase: over
      over: true
      counting: automatic
      assisted: true
      played_out: false
      level: null
      target: null
      to_beat: 101
      scores: [62]
      deal: 4
      deal_score: 12
      dealer: you
      winner: null
      hand: []
      part: hand2
      crib: [3H, 6D, 7H, KS]
      starter: AH
      pile: []
      count: 0
      deck: 0
      legal: []
      options: []
      unplayable: {}
      can_undo: false
      first_event: 40
      events:
      - type: discarded
        text: You send the 7 of hearts and the king of spades to your crib.
        words:
        - {text: 'You send '}
        - {text: the 7 of hearts, card: 7H}
        - {text: ' and '}
        - {text: the king of spades, card: KS}
        - {text: ' to your crib.'}
        by: you
        seat: 0
        part: hand2
        cards: [7H, KS]
        size: 2
        crib: you
      - type: starter-turned
        text: The starter is the ace of hearts.
        words:
        - {text: 'The starter is '}
        - {text: the ace of hearts, card: AH}
        - {text: .}
        by: you
        seat: 0
        card: AH
        position: null
      - type: shown
        text: Hand 1 is the ace of clubs, the 2 of spades, the 5 of diamonds and the jack of clubs, with the ace of hearts.
        words:
        - {text: 'Hand 1 is '}
        - {text: the ace of clubs, card: AC}
        - {text: ', '}
        - {text: the 2 of spades, card: 2S}
        - {text: ', '}
        - {text: the 5 of diamonds, card: 5D}
        - {text: ' and '}
        - {text: the jack of clubs, card: JC}
        - {text: ', with '}
        - {text: the ace of hearts, card: AH}
        - {text: .}
        by: you
        seat: 0
        part: hand1
        cards: [AC, 2S, 5D, JC]
        starter: AH
        title: Hand 1
      - type: counted
        text: 'Hand 1: fifteen two, and a pair is four.'
        words:
        - {text: 'Hand 1: fifteen two, and a pair is four.'}
        by: you
        seat: 0
        part: hand1
        cards: [AC, 2S, 5D, JC]
        starter: AH
        title: Hand 1
        items:
        - kind: fifteen
          cards: [5D, JC]
          points: 2
        - kind: pair
          cards: [AC, AH]
          points: 2
        total: 4
        call: fifteen two, and a pair is four
        calls:
        - kind: fifteen
          cards: [5D, JC]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: pair
          cards: [AC, AH]
          points: 2
          words: a pair is four
          so_far: 4
        summary: null
        misses: ['Only the jack of hearts, the starter''s suit, would be nobs.']
        claim: null
        points: 4
        score: 54
      - type: shown
        text: Hand 2 is the 4 of spades, the 7 of clubs, the 7 of spades and the 8 of diamonds, with the ace of hearts.
        words:
        - {text: 'Hand 2 is '}
        - {text: the 4 of spades, card: 4S}
        - {text: ', '}
        - {text: the 7 of clubs, card: 7C}
        - {text: ', '}
        - {text: the 7 of spades, card: 7S}
        - {text: ' and '}
        - {text: the 8 of diamonds, card: 8D}
        - {text: ', with '}
        - {text: the ace of hearts, card: AH}
        - {text: .}
        by: you
        seat: 0
        part: hand2
        cards: [4S, 7C, 7S, 8D]
        starter: AH
        title: Hand 2
      - type: counted
        text: 'Hand 2: fifteen two, fifteen four, fifteen six, and a pair is eight.'
        words:
        - {text: 'Hand 2: fifteen two, fifteen four, fifteen six, and a pair is eight.'}
        by: you
        seat: 0
        part: hand2
        cards: [4S, 7C, 7S, 8D]
        starter: AH
        title: Hand 2
        items:
        - kind: fifteen
          cards: [7C, 8D]
          points: 2
        - kind: fifteen
          cards: [7S, 8D]
          points: 2
        - kind: fifteen
          cards: [AH, 7C, 7S]
          points: 2
        - kind: pair
          cards: [7C, 7S]
          points: 2
        total: 8
        call: fifteen two, fifteen four, fifteen six, and a pair is eight
        calls:
        - kind: fifteen
          cards: [7C, 8D]
          points: 2
          words: fifteen two
          so_far: 2
        - kind: fifteen
          cards: [7S, 8D]
          points: 2
          words: fifteen four
          so_far: 4
        - kind: fifteen
          cards: [AH, 7C, 7S]
          points: 2
          words: fifteen six
          so_far: 6
        - kind: pair
          cards: [7C, 7S]
          points: 2
          words: a pair is eight
          so_far: 8
        summary: null
        misses: []
        claim: null
        points: 8
        score: 62
      - type: shown
        text: Your crib is the 3 of hearts, the 6 of diamonds, the 7 of hearts and the king of spades, with the ace of hearts.
        words:
        - {text: 'Your crib is '}
        - {text: the 3 of hearts, card: 3H}
        - {text: ', '}
        - {text: the 6 of diamonds, card: 6D}
        - {text: ', '}
        - {text: the 7 of hearts, card: 7H}
        - {text: ' and '}
        - {text: the king of spades, card: KS}
        - {text: ', with '}
        - {text: the ace of hearts, card: AH}
        - {text: .}
        by: you
        seat: 0
        part: crib
        cards: [3H, 6D, 7H, KS]
        starter: AH
        title: Your crib
      - type: counted
        text: 'Your crib: nineteen, which is to say nothing.'
        words:
        - {text: 'Your crib: nineteen, which is to say nothing.'}
        by: you
        seat: 0
        part: crib
        cards: [3H, 6D, 7H, KS]
        starter: AH
        title: Your crib
        items: []
        total: 0
        call: nineteen, which is to say nothing
        calls: []
        summary: null
        misses: []
        claim: null
        points: 0
        score: 62
      - type: finished
        text: Your total of 62 falls short of 101.
        words:
        - {text: Your total of 62 falls short of 101.}
        total: 62
        result: lost
      solo: true
      hints: true
      quick: false
      can_resign: false
      can_leave: false
      left: null
      notices: []
      seat_changes: []
      match: null
      rematch: null
      commitment: e36acec0593a986779891d7b08a86516b302571e4e880036f60b1953aceb9f8e
      seed: ''
      seeds: ['']
      secret: 5effc78a168c63588c5d9cadcdc37161f95e228ce24e7e22e49094fab6356704
- asked: 'GET /api/games/5e3f1070d3298b02c746/review '
  answer:
    status: 200
    body:
      id: 5e3f1070d3298b02c746
      game: solitaire
      rules:
        dealt: 6
        sent: 2
        track: 121
        target: null
        skunk_lines: []
        to_beat: 101
        deals: 4
        max_count: 31
        sides: [0]
        to_crib: 0
        one_count: false
        parts: [hand1, hand2, crib]
        match_points: false
        head_start: [0]
      seat: 0
      seats:
      - {name: You, score: 62, dealer: true, side: 0, level: null, partner: null, taken: true, mine: false, present: false,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      level: null
      assisted: true
      played_out: false
      chosen: null
      result: lost
      scores: [62]
      headline: You lost, with 62.
      verdict: Average cards, and three slips in the discards. The costliest came in deal 1.
      accounts: The cards ran a little against you. Your discards gave up 22.7% of a win.
      gaps: []
      from_a_real_board: false
      par: []
      noise: 0.005
      graph:
      - {at: 0, deal: 1, kind: start, win: 0.300518125}
      - {at: 2, deal: 1, kind: deal, win: 0.2217532633231026}
      - {at: 3, deal: 1, kind: discard, win: 0.07054949826776409}
      - {at: 4, deal: 1, kind: deal, win: 0.096497265625}
      - {at: 5, deal: 1, kind: discard, win: 0.044142234375}
      - {at: 6, deal: 1, kind: cut, win: 0.022433124999999984}
      - {at: 14, deal: 2, kind: deal, win: 0.00901191285686728}
      - {at: 15, deal: 2, kind: discard, win: 0.004595810812114195}
      - {at: 16, deal: 2, kind: deal, win: 0.025388773148148133}
      - {at: 17, deal: 2, kind: discard, win: 0.00907004629629629}
      - {at: 18, deal: 2, kind: cut, win: 0.001971249999999994}
      - {at: 26, deal: 3, kind: deal, win: 0.002888640983737253}
      - {at: 27, deal: 3, kind: discard, win: 0.0}
      - {at: 28, deal: 3, kind: deal, win: 2.2767857142879912e-06}
      - {at: 29, deal: 3, kind: discard, win: 8.48214285715134e-07}
      - {at: 30, deal: 3, kind: cut, win: 9.375000000009376e-06}
      - {at: 38, deal: 4, kind: deal, win: 0.0}
      - {at: 39, deal: 4, kind: discard, win: 0.0}
      - {at: 40, deal: 4, kind: deal, win: 0.0}
      - {at: 41, deal: 4, kind: discard, win: 0.0}
      - {at: 42, deal: 4, kind: cut, win: 0.0}
      - {at: 49, deal: 4, kind: end, win: 0.0}
      decisions:
      - by: you
        seat: 0
        at: 2
        deal: 1
        scores: [0]
        dealer: you
        cost: 0.1512037650553385
        grade: blunder
        comment: A blunder, costing 15.1% of a win. Better to send 7♦ and 8♣. Sending 7-8 puts about 6.9 points more in the
          crib than 7-K, because 7-8 is already a fifteen.
        comment_words:
        - {text: 'A blunder, costing 15.1% of a win. Better to send '}
        - {text: 7♦, card: 7D}
        - {text: ' and '}
        - {text: 8♣, card: 8C}
        - {text: '. Sending '}
        - {text: 7-8, ranks: true}
        - {text: ' puts about 6.9 points more in the crib than '}
        - {text: 7-K, ranks: true}
        - {text: ', because '}
        - {text: 7-8, ranks: true}
        - {text: ' is already a fifteen.'}
        kind: discard
        hand: [3D, 7D, 8C, TC, QD, KD]
        pile: []
        count: 0
        board: ''
        move: discard 7D KD
        cards: [7D, KD]
        best: discard 7D 8C
        best_cards: [7D, 8C]
        options:
        - move: discard 7D 8C
          cards: [7D, 8C]
          win: 0.2217532633231026
          cost: 0.0
          grade: best
        - move: discard 8C TC
          cards: [8C, TC]
          win: 0.19429912139601926
          cost: 0.027454141927083342
          grade: mistake
        - move: discard 3D TC
          cards: [3D, TC]
          win: 0.1203854313732328
          cost: 0.1013678319498698
          grade: blunder
        - move: discard 3D KD
          cards: [3D, KD]
          win: 0.11885081565057658
          cost: 0.10290244767252603
          grade: blunder
        - move: discard QD KD
          cards: [QD, KD]
          win: 0.11641698606073285
          cost: 0.10533627726236976
          grade: blunder
        - move: discard TC QD
          cards: [TC, QD]
          win: 0.11443953098260784
          cost: 0.10731373234049477
          grade: blunder
        - move: discard 3D QD
          cards: [3D, QD]
          win: 0.11164080490838915
          cost: 0.11011245841471345
          grade: blunder
        - move: discard TC KD
          cards: [TC, KD]
          win: 0.09447828830682659
          cost: 0.12727497501627602
          grade: blunder
        - move: discard 3D 7D
          cards: [3D, 7D]
          win: 0.08377021213495163
          cost: 0.13798305118815096
          grade: blunder
        - move: discard 3D 8C
          cards: [3D, 8C]
          win: 0.07298804953729533
          cost: 0.14876521378580726
          grade: blunder
        - move: discard 7D TC
          cards: [7D, TC]
          win: 0.0714524836193266
          cost: 0.150300779703776
          grade: blunder
        - move: discard 7D KD
          cards: [7D, KD]
          win: 0.07054949826776409
          cost: 0.1512037650553385
          grade: blunder
        - move: discard 7D QD
          cards: [7D, QD]
          win: 0.06472435764276413
          cost: 0.15702890568033848
          grade: blunder
        - move: discard 8C KD
          cards: [8C, KD]
          win: 0.05989432883417036
          cost: 0.16185893448893224
          grade: blunder
        - move: discard 8C QD
          cards: [8C, QD]
          win: 0.053297485084170336
          cost: 0.16845577823893226
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 4
        deal: 1
        scores: [0]
        dealer: you
        cost: 0.052355031249999996
        grade: blunder
        comment: A blunder, costing 5.2% of a win. Better to send 4♣ and 9♠. Keeping 5-5-10-10 averages 4.1 points more than
          4-5-5-10, because it has 12 before the cut, against 6.
        comment_words:
        - {text: 'A blunder, costing 5.2% of a win. Better to send '}
        - {text: 4♣, card: 4C}
        - {text: ' and '}
        - {text: 9♠, card: 9S}
        - {text: '. Keeping '}
        - {text: 5-5-10-10, ranks: true}
        - {text: ' averages 4.1 points more than '}
        - {text: 4-5-5-10, ranks: true}
        - {text: ', because it has 12 before the cut, against 6.'}
        kind: discard
        hand: [4C, 5C, 5S, 9S, TD, TS]
        pile: []
        count: 0
        board: ''
        move: discard 9S TS
        cards: [9S, TS]
        best: discard 4C 9S
        best_cards: [4C, 9S]
        options:
        - move: discard 4C 9S
          cards: [4C, 9S]
          win: 0.096497265625
          cost: 0.0
          grade: best
        - move: discard 5C 5S
          cards: [5C, 5S]
          win: 0.068437046875
          cost: 0.02806021874999999
          grade: mistake
        - move: discard 4C 5C
          cards: [4C, 5C]
          win: 0.066251953125
          cost: 0.030245312499999996
          grade: mistake
        - move: discard 4C 5S
          cards: [4C, 5S]
          win: 0.066251953125
          cost: 0.030245312499999996
          grade: mistake
        - move: discard 5C 9S
          cards: [5C, 9S]
          win: 0.05337051562500002
          cost: 0.04312674999999998
          grade: blunder
        - move: discard 5S 9S
          cards: [5S, 9S]
          win: 0.05337051562500002
          cost: 0.04312674999999998
          grade: blunder
        - move: discard 9S TD
          cards: [9S, TD]
          win: 0.044142234375
          cost: 0.052355031249999996
          grade: blunder
        - move: discard 9S TS
          cards: [9S, TS]
          win: 0.044142234375
          cost: 0.052355031249999996
          grade: blunder
        - move: discard 5C TD
          cards: [5C, TD]
          win: 0.039594218749999986
          cost: 0.05690304687500001
          grade: blunder
        - move: discard 5C TS
          cards: [5C, TS]
          win: 0.039594218749999986
          cost: 0.05690304687500001
          grade: blunder
        - move: discard 5S TD
          cards: [5S, TD]
          win: 0.039594218749999986
          cost: 0.05690304687500001
          grade: blunder
        - move: discard 5S TS
          cards: [5S, TS]
          win: 0.039594218749999986
          cost: 0.05690304687500001
          grade: blunder
        - move: discard 4C TD
          cards: [4C, TD]
          win: 0.03795659374999999
          cost: 0.058540671875000005
          grade: blunder
        - move: discard 4C TS
          cards: [4C, TS]
          win: 0.03795659374999999
          cost: 0.058540671875000005
          grade: blunder
        - move: discard TD TS
          cards: [TD, TS]
          win: 0.02676667187499999
          cost: 0.06973059375
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 14
        deal: 2
        scores: [11]
        dealer: you
        cost: 0.004416102044753086
        grade: good
        comment: A good choice, and about as good as the engine's, which was to send 3♠ and J♦.
        comment_words:
        - {text: 'A good choice, and about as good as the engine''s, which was to send '}
        - {text: 3♠, card: 3S}
        - {text: ' and '}
        - {text: J♦, card: JD}
        - {text: .}
        kind: discard
        hand: [3S, 4D, 4H, 6H, 9D, JD]
        pile: []
        count: 0
        board: ''
        move: discard 3S 4H
        cards: [3S, 4H]
        best: discard 3S JD
        best_cards: [3S, JD]
        options:
        - move: discard 3S JD
          cards: [3S, JD]
          win: 0.00901191285686728
          cost: 0.0
          grade: best
        - move: discard 6H 9D
          cards: [6H, 9D]
          win: 0.008731802228009256
          cost: 0.00028011062885802476
          grade: good
        - move: discard 3S 6H
          cards: [3S, 6H]
          win: 0.006294741657021599
          cost: 0.0027171711998456817
          grade: good
        - move: discard 9D JD
          cards: [9D, JD]
          win: 0.004943872878086414
          cost: 0.004068039978780867
          grade: good
        - move: discard 3S 4D
          cards: [3S, 4D]
          win: 0.004595810812114195
          cost: 0.004416102044753086
          grade: good
        - move: discard 3S 4H
          cards: [3S, 4H]
          win: 0.004595810812114195
          cost: 0.004416102044753086
          grade: good
        - move: discard 4D 4H
          cards: [4D, 4H]
          win: 0.004459241078317901
          cost: 0.00455267177854938
          grade: good
        - move: discard 3S 9D
          cards: [3S, 9D]
          win: 0.0040584135320216
          cost: 0.004953499324845681
          grade: good
        - move: discard 6H JD
          cards: [6H, JD]
          win: 0.00289943349729938
          cost: 0.0061124793595679
          grade: inaccuracy
        - move: discard 4H 6H
          cards: [4H, 6H]
          win: 0.0024797373167438227
          cost: 0.0065321755401234576
          grade: inaccuracy
        - move: discard 4D 6H
          cards: [4D, 6H]
          win: 0.002394522472993824
          cost: 0.006617390383873456
          grade: inaccuracy
        - move: discard 4D 9D
          cards: [4D, 9D]
          win: 0.0013510451871141943
          cost: 0.007660867669753086
          grade: inaccuracy
        - move: discard 4H 9D
          cards: [4H, 9D]
          win: 0.001188360725308638
          cost: 0.007823552131558643
          grade: inaccuracy
        - move: discard 4D JD
          cards: [4D, JD]
          win: 0.001083366512345676
          cost: 0.007928546344521604
          grade: inaccuracy
        - move: discard 4H JD
          cards: [4H, JD]
          win: 0.000926162374614195
          cost: 0.008085750482253086
          grade: inaccuracy
        turns_on_suits: false
      - by: you
        seat: 0
        at: 16
        deal: 2
        scores: [11]
        dealer: you
        cost: 0.016318726851851845
        grade: mistake
        comment: A mistake, costing 1.6% of a win. Better to send 2♣ and 9♥. Keeping A-A-2-3 averages 3.6 points more than
          A-2-3-9, because it has 8 before the cut, against 5.
        comment_words:
        - {text: 'A mistake, costing 1.6% of a win. Better to send '}
        - {text: 2♣, card: 2C}
        - {text: ' and '}
        - {text: 9♥, card: 9H}
        - {text: '. Keeping '}
        - {text: A-A-2-3, ranks: true}
        - {text: ' averages 3.6 points more than '}
        - {text: A-2-3-9, ranks: true}
        - {text: ', because it has 8 before the cut, against 5.'}
        kind: discard
        hand: [AD, AS, 2C, 2H, 3C, 9H]
        pile: []
        count: 0
        board: ''
        move: discard AS 2H
        cards: [AS, 2H]
        best: discard 2C 9H
        best_cards: [2C, 9H]
        options:
        - move: discard 2C 9H
          cards: [2C, 9H]
          win: 0.025388773148148133
          cost: 0.0
          grade: best
        - move: discard 2H 9H
          cards: [2H, 9H]
          win: 0.025388773148148133
          cost: 0.0
          grade: best
        - move: discard 2C 2H
          cards: [2C, 2H]
          win: 0.015798564814814814
          cost: 0.009590208333333319
          grade: inaccuracy
        - move: discard 2C 3C
          cards: [2C, 3C]
          win: 0.011521157407407404
          cost: 0.013867615740740729
          grade: inaccuracy
        - move: discard 2H 3C
          cards: [2H, 3C]
          win: 0.011521157407407404
          cost: 0.013867615740740729
          grade: inaccuracy
        - move: discard AD 2C
          cards: [AD, 2C]
          win: 0.00907004629629629
          cost: 0.016318726851851845
          grade: mistake
        - move: discard AD 2H
          cards: [AD, 2H]
          win: 0.00907004629629629
          cost: 0.016318726851851845
          grade: mistake
        - move: discard AS 2C
          cards: [AS, 2C]
          win: 0.00907004629629629
          cost: 0.016318726851851845
          grade: mistake
        - move: discard AS 2H
          cards: [AS, 2H]
          win: 0.00907004629629629
          cost: 0.016318726851851845
          grade: mistake
        - move: discard AD 9H
          cards: [AD, 9H]
          win: 0.007997662037037034
          cost: 0.0173911111111111
          grade: mistake
        - move: discard AS 9H
          cards: [AS, 9H]
          win: 0.007997662037037034
          cost: 0.0173911111111111
          grade: mistake
        - move: discard 3C 9H
          cards: [3C, 9H]
          win: 0.006242361111111113
          cost: 0.01914641203703702
          grade: mistake
        - move: discard AD AS
          cards: [AD, AS]
          win: 0.003037615740740736
          cost: 0.022351157407407396
          grade: mistake
        - move: discard AD 3C
          cards: [AD, 3C]
          win: 0.001896805555555549
          cost: 0.023491967592592585
          grade: mistake
        - move: discard AS 3C
          cards: [AS, 3C]
          win: 0.001896805555555549
          cost: 0.023491967592592585
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 26
        deal: 3
        scores: [28]
        dealer: you
        cost: 0.002888640983737253
        grade: good
        comment: It hardly mattered by then. The engine's choice was to send 2♦ and 8♥.
        comment_words:
        - {text: 'It hardly mattered by then. The engine''s choice was to send '}
        - {text: 2♦, card: 2D}
        - {text: ' and '}
        - {text: 8♥, card: 8H}
        - {text: .}
        kind: discard
        hand: [2D, 5H, 8H, QC, KC, KH]
        pile: []
        count: 0
        board: ''
        move: discard 5H KH
        cards: [5H, KH]
        best: discard 2D 8H
        best_cards: [2D, 8H]
        options:
        - move: discard 2D 8H
          cards: [2D, 8H]
          win: 0.002888640983737253
          cost: 0.0
          grade: best
        - move: discard QC KC
          cards: [QC, KC]
          win: 0.0010309460698341886
          cost: 0.0018576949139030646
          grade: good
        - move: discard QC KH
          cards: [QC, KH]
          win: 0.0010309388950892908
          cost: 0.0018577020886479624
          grade: good
        - move: discard KC KH
          cards: [KC, KH]
          win: 0.0005399691530257986
          cost: 0.0023486718307114546
          grade: good
        - move: discard 5H QC
          cards: [5H, QC]
          win: 0.00015439856150794147
          cost: 0.002734242422229312
          grade: good
        - move: discard 2D QC
          cards: [2D, QC]
          win: 9.655164930556115e-05
          cost: 0.002792089334431692
          grade: good
        - move: discard 2D KC
          cards: [2D, KC]
          win: 4.581783234131065e-06
          cost: 0.002884059200503122
          grade: good
        - move: discard 2D KH
          cards: [2D, KH]
          win: 4.581783234131065e-06
          cost: 0.002884059200503122
          grade: good
        - move: discard 8H QC
          cards: [8H, QC]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        - move: discard 5H 8H
          cards: [5H, 8H]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        - move: discard 2D 5H
          cards: [2D, 5H]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        - move: discard 8H KH
          cards: [8H, KH]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        - move: discard 8H KC
          cards: [8H, KC]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        - move: discard 5H KH
          cards: [5H, KH]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        - move: discard 5H KC
          cards: [5H, KC]
          win: 0.0
          cost: 0.002888640983737253
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 28
        deal: 3
        scores: [28]
        dealer: you
        cost: 1.4285714285728571e-06
        grade: good
        comment: It hardly mattered by then. The engine's choice was to send J♥ and J♠.
        comment_words:
        - {text: 'It hardly mattered by then. The engine''s choice was to send '}
        - {text: J♥, card: JH}
        - {text: ' and '}
        - {text: J♠, card: JS}
        - {text: .}
        kind: discard
        hand: [6C, 6S, 8S, TH, JH, JS]
        pile: []
        count: 0
        board: ''
        move: discard TH JH
        cards: [TH, JH]
        best: discard JH JS
        best_cards: [JH, JS]
        options:
        - move: discard JH JS
          cards: [JH, JS]
          win: 2.2767857142879912e-06
          cost: 0.0
          grade: best
        - move: discard TH JH
          cards: [TH, JH]
          win: 8.48214285715134e-07
          cost: 1.4285714285728571e-06
          grade: good
        - move: discard TH JS
          cards: [TH, JS]
          win: 1.3392857142870536e-07
          cost: 2.1428571428592857e-06
          grade: good
        - move: discard 6C 6S
          cards: [6C, 6S]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 8S TH
          cards: [8S, TH]
          win: 1.3392857142870536e-07
          cost: 2.1428571428592857e-06
          grade: good
        - move: discard 6C TH
          cards: [6C, TH]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6S TH
          cards: [6S, TH]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 8S JH
          cards: [8S, JH]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 8S JS
          cards: [8S, JS]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6C JH
          cards: [6C, JH]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6C JS
          cards: [6C, JS]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6S JH
          cards: [6S, JH]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6S JS
          cards: [6S, JS]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6C 8S
          cards: [6C, 8S]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        - move: discard 6S 8S
          cards: [6S, 8S]
          win: 0.0
          cost: 2.2767857142879912e-06
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 38
        deal: 4
        scores: [50]
        dealer: you
        cost: 0.0
        grade: good
        comment: It made no difference to the result. Only A-4-7-7-7-8-K are still to come. Sending 5-6 puts about 4.1 points
          more in the crib than 3-6, because Hand 2 may add 7-7 to make 8 before the cut, against 5 at best. It also averages
          2.7 more in the hand and gains 2.6 in Hand 2.
        comment_words:
        - {text: 'It made no difference to the result. Only '}
        - {text: A-4-7-7-7-8-K, ranks: true}
        - {text: ' are still to come. Sending '}
        - {text: 5-6, ranks: true}
        - {text: ' puts about 4.1 points more in the crib than '}
        - {text: 3-6, ranks: true}
        - {text: ', because Hand 2 may add '}
        - {text: 7-7, ranks: true}
        - {text: ' to make 8 before the cut, against 5 at best. It also averages 2.7 more in the hand and gains 2.6 in Hand
            2.'}
        kind: discard
        hand: [AC, 2S, 3H, 5D, 6D, JC]
        pile: []
        count: 0
        board: ''
        move: discard 3H 6D
        cards: [3H, 6D]
        best: discard 5D 6D
        best_cards: [5D, 6D]
        options:
        - move: discard 5D 6D
          cards: [5D, 6D]
          win: 0.0
          cost: 0.0
          grade: best
        - move: discard AC JC
          cards: [AC, JC]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2S 3H
          cards: [2S, 3H]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AC 6D
          cards: [AC, 6D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 5D JC
          cards: [5D, JC]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AC 3H
          cards: [AC, 3H]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AC 5D
          cards: [AC, 5D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AC 2S
          cards: [AC, 2S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 3H 5D
          cards: [3H, 5D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 6D JC
          cards: [6D, JC]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2S JC
          cards: [2S, JC]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2S 6D
          cards: [2S, 6D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 3H JC
          cards: [3H, JC]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 3H 6D
          cards: [3H, 6D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2S 5D
          cards: [2S, 5D]
          win: 0.0
          cost: 0.0
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 40
        deal: 4
        scores: [50]
        dealer: you
        cost: 0.0
        grade: good
        comment: It made no difference to the result. The starter must be A♥, the only card not yet seen. Keeping 7-7-7-8
          finishes on 74, and 4-7-7-8 on 62.
        comment_words:
        - {text: 'It made no difference to the result. The starter must be '}
        - {text: A♥, card: AH}
        - {text: ', the only card not yet seen. Keeping '}
        - {text: 7-7-7-8, ranks: true}
        - {text: ' finishes on 74, and '}
        - {text: 4-7-7-8, ranks: true}
        - {text: ' on 62.'}
        kind: discard
        hand: [4S, 7C, 7H, 7S, 8D, KS]
        pile: []
        count: 0
        board: ''
        move: discard 7H KS
        cards: [7H, KS]
        best: discard 4S KS
        best_cards: [4S, KS]
        options:
        - move: discard 4S KS
          cards: [4S, KS]
          win: 0.0
          cost: 0.0
          grade: best
        - move: discard 4S 8D
          cards: [4S, 8D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 8D KS
          cards: [8D, KS]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7C 8D
          cards: [7C, 8D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7H 8D
          cards: [7H, 8D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7S 8D
          cards: [7S, 8D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 4S 7C
          cards: [4S, 7C]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 4S 7H
          cards: [4S, 7H]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 4S 7S
          cards: [4S, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7C 7H
          cards: [7C, 7H]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7C 7S
          cards: [7C, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7C KS
          cards: [7C, KS]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7H 7S
          cards: [7H, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7H KS
          cards: [7H, KS]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7S KS
          cards: [7S, KS]
          win: 0.0
          cost: 0.0
          grade: good
        turns_on_suits: false
      costliest:
      - decision: 0
        verdicts: {discard 7D 8C: 'That is the best choice. Sending 7-8 puts about 6.9 points more in the crib than 7-K, because
            7-8 is already a fifteen.', discard 8C TC: 'Better than in the game, but it still gives up 2.7% of a win. Try
            another.', discard 3D TC: 'Better than in the game, but it still gives up 10.1% of a win. Try another.', discard 3D KD: 'Better
            than in the game, but it still gives up 10.3% of a win. Try another.', discard QD KD: 'Better than in the game,
            but it still gives up 10.5% of a win. Try another.', discard TC QD: 'Better than in the game, but it still gives
            up 10.7% of a win. Try another.', discard 3D QD: 'Better than in the game, but it still gives up 11% of a win.
            Try another.', discard TC KD: 'Better than in the game, but it still gives up 12.7% of a win. Try another.', discard 3D 7D: 'Better
            than in the game, but it still gives up 13.8% of a win. Try another.', discard 3D 8C: 'Better than in the game,
            but it still gives up 14.9% of a win. Try another.', discard 7D TC: 'Better than in the game, but it still gives
            up 15% of a win. Try another.', discard 7D KD: 'That is what you chose in the game, and it gives up 15.1% of a
            win. Try another.', discard 7D QD: 'That gives up 15.7% of a win, and is no better than in the game. Try another.',
          discard 8C KD: 'That gives up 16.2% of a win, and is no better than in the game. Try another.', discard 8C QD: 'That
            gives up 16.8% of a win, and is no better than in the game. Try another.'}
        verdict_words:
          discard 7D 8C:
          - {text: 'That is the best choice. Sending '}
          - {text: 7-8, ranks: true}
          - {text: ' puts about 6.9 points more in the crib than '}
          - {text: 7-K, ranks: true}
          - {text: ', because '}
          - {text: 7-8, ranks: true}
          - {text: ' is already a fifteen.'}
          discard 8C TC:
          - {text: 'Better than in the game, but it still gives up 2.7% of a win. Try another.'}
          discard 3D TC:
          - {text: 'Better than in the game, but it still gives up 10.1% of a win. Try another.'}
          discard 3D KD:
          - {text: 'Better than in the game, but it still gives up 10.3% of a win. Try another.'}
          discard QD KD:
          - {text: 'Better than in the game, but it still gives up 10.5% of a win. Try another.'}
          discard TC QD:
          - {text: 'Better than in the game, but it still gives up 10.7% of a win. Try another.'}
          discard 3D QD:
          - {text: 'Better than in the game, but it still gives up 11% of a win. Try another.'}
          discard TC KD:
          - {text: 'Better than in the game, but it still gives up 12.7% of a win. Try another.'}
          discard 3D 7D:
          - {text: 'Better than in the game, but it still gives up 13.8% of a win. Try another.'}
          discard 3D 8C:
          - {text: 'Better than in the game, but it still gives up 14.9% of a win. Try another.'}
          discard 7D TC:
          - {text: 'Better than in the game, but it still gives up 15% of a win. Try another.'}
          discard 7D KD:
          - {text: 'That is what you chose in the game, and it gives up 15.1% of a win. Try another.'}
          discard 7D QD:
          - {text: 'That gives up 15.7% of a win, and is no better than in the game. Try another.'}
          discard 8C KD:
          - {text: 'That gives up 16.2% of a win, and is no better than in the game. Try another.'}
          discard 8C QD:
          - {text: 'That gives up 16.8% of a win, and is no better than in the game. Try another.'}
      - decision: 1
        verdicts: {discard 4C 9S: 'That is the best choice. Keeping 5-5-10-10 averages 4.1 points more than 4-5-5-10, because
            it has 12 before the cut, against 6.', discard 5C 5S: 'Better than in the game, but it still gives up 2.8% of
            a win. Try another.', discard 4C 5C: 'Better than in the game, but it still gives up 3% of a win. Try another.',
          discard 4C 5S: 'Better than in the game, but it still gives up 3% of a win. Try another.', discard 5C 9S: 'Better
            than in the game, but it still gives up 4.3% of a win. Try another.', discard 5S 9S: 'Better than in the game,
            but it still gives up 4.3% of a win. Try another.', discard 9S TD: 'Better than in the game, but it still gives
            up 5.2% of a win. Try another.', discard 9S TS: 'That is what you chose in the game, and it gives up 5.2% of a
            win. Try another.', discard 5C TD: 'That gives up 5.7% of a win, and is no better than in the game. Try another.',
          discard 5C TS: 'That gives up 5.7% of a win, and is no better than in the game. Try another.', discard 5S TD: 'That
            gives up 5.7% of a win, and is no better than in the game. Try another.', discard 5S TS: 'That gives up 5.7% of
            a win, and is no better than in the game. Try another.', discard 4C TD: 'That gives up 5.9% of a win, and is no
            better than in the game. Try another.', discard 4C TS: 'That gives up 5.9% of a win, and is no better than in
            the game. Try another.', discard TD TS: 'That gives up 7% of a win, and is no better than in the game. Try another.'}
        verdict_words:
          discard 4C 9S:
          - {text: 'That is the best choice. Keeping '}
          - {text: 5-5-10-10, ranks: true}
          - {text: ' averages 4.1 points more than '}
          - {text: 4-5-5-10, ranks: true}
          - {text: ', because it has 12 before the cut, against 6.'}
          discard 5C 5S:
          - {text: 'Better than in the game, but it still gives up 2.8% of a win. Try another.'}
          discard 4C 5C:
          - {text: 'Better than in the game, but it still gives up 3% of a win. Try another.'}
          discard 4C 5S:
          - {text: 'Better than in the game, but it still gives up 3% of a win. Try another.'}
          discard 5C 9S:
          - {text: 'Better than in the game, but it still gives up 4.3% of a win. Try another.'}
          discard 5S 9S:
          - {text: 'Better than in the game, but it still gives up 4.3% of a win. Try another.'}
          discard 9S TD:
          - {text: 'Better than in the game, but it still gives up 5.2% of a win. Try another.'}
          discard 9S TS:
          - {text: 'That is what you chose in the game, and it gives up 5.2% of a win. Try another.'}
          discard 5C TD:
          - {text: 'That gives up 5.7% of a win, and is no better than in the game. Try another.'}
          discard 5C TS:
          - {text: 'That gives up 5.7% of a win, and is no better than in the game. Try another.'}
          discard 5S TD:
          - {text: 'That gives up 5.7% of a win, and is no better than in the game. Try another.'}
          discard 5S TS:
          - {text: 'That gives up 5.7% of a win, and is no better than in the game. Try another.'}
          discard 4C TD:
          - {text: 'That gives up 5.9% of a win, and is no better than in the game. Try another.'}
          discard 4C TS:
          - {text: 'That gives up 5.9% of a win, and is no better than in the game. Try another.'}
          discard TD TS:
          - {text: 'That gives up 7% of a win, and is no better than in the game. Try another.'}
      - decision: 3
        verdicts: {discard 2C 9H: 'That is the best choice. Keeping A-A-2-3 averages 3.6 points more than A-2-3-9, because
            it has 8 before the cut, against 5.', discard 2H 9H: 'That is the best choice. Keeping A-A-2-3 averages 3.6 points
            more than A-2-3-9, because it has 8 before the cut, against 5.', discard 2C 2H: 'Better than in the game, but
            it still gives up 1% of a win. Try another.', discard 2C 3C: 'Better than in the game, but it still gives up 1.4%
            of a win. Try another.', discard 2H 3C: 'Better than in the game, but it still gives up 1.4% of a win. Try another.',
          discard AD 2C: 'Better than in the game, but it still gives up 1.6% of a win. Try another.', discard AD 2H: 'Better
            than in the game, but it still gives up 1.6% of a win. Try another.', discard AS 2C: 'Better than in the game,
            but it still gives up 1.6% of a win. Try another.', discard AS 2H: 'That is what you chose in the game, and it
            gives up 1.6% of a win. Try another.', discard AD 9H: 'That gives up 1.7% of a win, and is no better than in the
            game. Try another.', discard AS 9H: 'That gives up 1.7% of a win, and is no better than in the game. Try another.',
          discard 3C 9H: 'That gives up 1.9% of a win, and is no better than in the game. Try another.', discard AD AS: 'That
            gives up 2.2% of a win, and is no better than in the game. Try another.', discard AD 3C: 'That gives up 2.3% of
            a win, and is no better than in the game. Try another.', discard AS 3C: 'That gives up 2.3% of a win, and is no
            better than in the game. Try another.'}
        verdict_words:
          discard 2C 9H:
          - {text: 'That is the best choice. Keeping '}
          - {text: A-A-2-3, ranks: true}
          - {text: ' averages 3.6 points more than '}
          - {text: A-2-3-9, ranks: true}
          - {text: ', because it has 8 before the cut, against 5.'}
          discard 2H 9H:
          - {text: 'That is the best choice. Keeping '}
          - {text: A-A-2-3, ranks: true}
          - {text: ' averages 3.6 points more than '}
          - {text: A-2-3-9, ranks: true}
          - {text: ', because it has 8 before the cut, against 5.'}
          discard 2C 2H:
          - {text: 'Better than in the game, but it still gives up 1% of a win. Try another.'}
          discard 2C 3C:
          - {text: 'Better than in the game, but it still gives up 1.4% of a win. Try another.'}
          discard 2H 3C:
          - {text: 'Better than in the game, but it still gives up 1.4% of a win. Try another.'}
          discard AD 2C:
          - {text: 'Better than in the game, but it still gives up 1.6% of a win. Try another.'}
          discard AD 2H:
          - {text: 'Better than in the game, but it still gives up 1.6% of a win. Try another.'}
          discard AS 2C:
          - {text: 'Better than in the game, but it still gives up 1.6% of a win. Try another.'}
          discard AS 2H:
          - {text: 'That is what you chose in the game, and it gives up 1.6% of a win. Try another.'}
          discard AD 9H:
          - {text: 'That gives up 1.7% of a win, and is no better than in the game. Try another.'}
          discard AS 9H:
          - {text: 'That gives up 1.7% of a win, and is no better than in the game. Try another.'}
          discard 3C 9H:
          - {text: 'That gives up 1.9% of a win, and is no better than in the game. Try another.'}
          discard AD AS:
          - {text: 'That gives up 2.2% of a win, and is no better than in the game. Try another.'}
          discard AD 3C:
          - {text: 'That gives up 2.3% of a win, and is no better than in the game. Try another.'}
          discard AS 3C:
          - {text: 'That gives up 2.3% of a win, and is no better than in the game. Try another.'}
      by_seat:
      - luck: -0.07333443024289076
        deals: -0.044535051357308744
        cuts: -0.028799378885582018
        skill: -0.22718369475710926
        decisions: 8
        error: 0.028397961844638657
        grades: {best: 0, good: 5, inaccuracy: 0, mistake: 1, blunder: 2}
      balance: {start: 0.300518125, luck: -0.07333443024289076, skill: -0.22718369475710926, unexplained: 0.0, end: 0.0}
      luck:
      - by: you
        seat: 0
        kind: deal
        deal: 1
        at: 2
        cards: [3D, 7D, 8C, TC, QD, KD]
        luck: -0.07876486167689742
      - by: you
        seat: 0
        kind: deal
        deal: 1
        at: 4
        cards: [4C, 5C, 5S, 9S, TD, TS]
        luck: 0.025947767357235904
      - by: you
        seat: 0
        kind: cut
        deal: 1
        at: 6
        cards: [9C]
        luck: -0.021709109375000014
      - by: you
        seat: 0
        kind: deal
        deal: 2
        at: 14
        cards: [3S, 4D, 4H, 6H, 9D, JD]
        luck: -0.013421212143132704
      - by: you
        seat: 0
        kind: deal
        deal: 2
        at: 16
        cards: [AD, AS, 2C, 2H, 3C, 9H]
        luck: 0.02079296233603394
      - by: you
        seat: 0
        kind: cut
        deal: 2
        at: 18
        cards: [QS]
        luck: -0.007098796296296296
      - by: you
        seat: 0
        kind: deal
        deal: 3
        at: 26
        cards: [2D, 5H, 8H, QC, KC, KH]
        luck: 0.0009173909837372593
      - by: you
        seat: 0
        kind: deal
        deal: 3
        at: 28
        cards: [6C, 6S, 8S, TH, JH, JS]
        luck: 2.2767857142879912e-06
      - by: you
        seat: 0
        kind: cut
        deal: 3
        at: 30
        cards: [QH]
        luck: 8.526785714294241e-06
      - by: you
        seat: 0
        kind: deal
        deal: 4
        at: 38
        cards: [AC, 2S, 3H, 5D, 6D, JC]
        luck: -9.375000000009376e-06
      - by: you
        seat: 0
        kind: deal
        deal: 4
        at: 40
        cards: [4S, 7C, 7H, 7S, 8D, KS]
        luck: 0.0
      - by: you
        seat: 0
        kind: cut
        deal: 4
        at: 42
        cards: [AH]
        luck: 0.0
      solitaire: {total: 62, best_play: 102, hindsight: 114, winnable: true, text: 'Best play wins this shuffle with 102,
          without peeking; the most, seeing every card, is 114.', share: jzCKTXmqtJLNGlnowHPbdegiIVfsESWYuxFMQRUahkrvOpyABDZc}
- asked: 'GET /api/statistics '
  answer:
    status: 200
    body:
      pending: 0
      experts:
        pone: {hand: 8.1, pegging: 2.0}
        dealer: {hand: 8.0, crib: 4.7, pegging: 3.5}
      kinds:
      - game: two-player
        alone: false
        groups:
          assisted:
            games: 1
            wins: 0
            ties: 0
            average: 10.0
            best: 10
            errors:
            - {id: 20f5c8823c6b0946114a, date: '2026-12-25', error: 0.05193683006742393}
            levels:
            - {level: club, games: 1, wins: 0, skunks: 0, skunked: 1}
            averages:
              you:
                pone: {hand: 9.0, pegging: 3.0}
                dealer: {hand: 4.0, crib: 0.0, pegging: 1.0}
              computer:
                pone: {hand: 10.0, pegging: 2.0}
                dealer: {hand: 10.0, crib: 0.0, pegging: 3.0}
            losses:
            - drill: discard
              dealer: true
              cost: 0.05937
              streets: [0.0, 0.0, 0.05937, 0.0]
            - drill: discard
              dealer: false
              cost: 0.02634
              streets: [0.0, 0.0, 0.02634, 0.0]
            - drill: play
              dealer: true
              cost: 0.02444
              streets: [0.0, 0.0, 0.02444, 0.0]
            - drill: play
              dealer: false
              cost: 0.00015
              streets: [0.0, 0.0, 0.00015, 0.0]
            best_hand:
              points: 9
              cards: [5S, 7H, JS, KD]
              starter: QH
              id: 20f5c8823c6b0946114a
              date: '2026-12-25'
            best_crib: null
      - game: solitaire
        alone: true
        groups:
          assisted:
            games: 1
            wins: 0
            ties: 0
            average: 62.0
            best: 62
            errors:
            - {id: 5e3f1070d3298b02c746, date: '2026-12-25', error: 0.028397961844638657}
            levels: []
            averages:
              you:
                pone: {hand: null, pegging: null}
                dealer: {hand: null, crib: null, pegging: null}
              computer:
                pone: {hand: null, pegging: null}
                dealer: {hand: null, crib: null, pegging: null}
            losses: []
            best_hand:
              points: 8
              cards: [4S, 7C, 7S, 8D]
              starter: AH
              id: 5e3f1070d3298b02c746
              date: '2026-12-25'
            best_crib:
              points: 18
              cards: [5H, TH, JH, KH]
              starter: QH
              id: 5e3f1070d3298b02c746
              date: '2026-12-25'
      strength:
        games: 0
        needed: 3
        levels: {}
        nearest: null
        trend: []
- asked: 'GET /api/analysis?cards=5H 5D '
  answer:
    status: 200
    body:
      kind: cards
      cards: [5H, 5D]
- asked: 'GET /api/analysis?cards=5H 5D JC QS 2C&crib=1 '
  answer:
    status: 200
    body:
      kind: count
      cards: [5H, 5D, JC, QS]
      starter: 2C
      crib: true
      note: null
      total: 11
      items:
      - kind: fifteen
        cards: [5D, JC]
        points: 2
      - kind: fifteen
        cards: [5D, QS]
        points: 2
      - kind: fifteen
        cards: [5H, JC]
        points: 2
      - kind: fifteen
        cards: [5H, QS]
        points: 2
      - kind: pair
        cards: [5D, 5H]
        points: 2
      - kind: nobs
        cards: [JC]
        points: 1
      call: fifteen two, fifteen four, fifteen six, fifteen eight, a pair is ten, and his nobs is eleven
      calls:
      - kind: fifteen
        cards: [5D, JC]
        points: 2
        words: fifteen two
        so_far: 2
      - kind: fifteen
        cards: [5D, QS]
        points: 2
        words: fifteen four
        so_far: 4
      - kind: fifteen
        cards: [5H, JC]
        points: 2
        words: fifteen six
        so_far: 6
      - kind: fifteen
        cards: [5H, QS]
        points: 2
        words: fifteen eight
        so_far: 8
      - kind: pair
        cards: [5D, 5H]
        points: 2
        words: a pair is ten
        so_far: 10
      - kind: nobs
        cards: [JC]
        points: 1
        words: his nobs is eleven
        so_far: 11
      summary: null
      misses: []
- asked: 'GET /api/analysis?cards=5H 5D JC QS 2C 9D&score=107-97* '
  answer:
    status: 200
    body:
      kind: discard
      cards: [5H, 5D, JC, QS, 2C, 9D]
      dealer: false
      scores: [107, 97]
      target: 121
      note: null
      advice: Send 2♣ and 9♦ to their crib.
      advice_words:
      - {text: 'Send '}
      - {text: 2♣, card: 2C}
      - {text: ' and '}
      - {text: 9♦, card: 9D}
      - {text: ' to their crib.'}
      reason: You need 14 and count first. Keeping 5-5-J-Q is enough with 16 of the 46 cuts. No other discard comes close.
      reason_words:
      - {text: 'You need 14 and count first. Keeping '}
      - {text: 5-5-J-Q, ranks: true}
      - {text: ' is enough with 16 of the 46 cuts. No other discard comes close.'}
      options:
      - win: 0.8524792015837501
        skunk: 0.0
        skunked: 0.0
        cost: 0.0
        grade: best
        pegging: -1.8203977144414853
        discard: [2C, 9D]
        keep: [5D, 5H, JC, QS]
        hand: 12.673913043478262
        crib: 4.4646793085595835
        starters:
        - {card: AC, ways: 1, hand: 11, win: 0.88357}
        - {card: AD, ways: 1, hand: 10, win: 0.79534}
        - {card: AH, ways: 1, hand: 10, win: 0.79534}
        - {card: AS, ways: 1, hand: 10, win: 0.79534}
        - {card: 2D, ways: 1, hand: 10, win: 0.7507}
        - {card: 2H, ways: 1, hand: 10, win: 0.7507}
        - {card: 2S, ways: 1, hand: 10, win: 0.7507}
        - {card: 3C, ways: 1, hand: 11, win: 0.84375}
        - {card: 3D, ways: 1, hand: 10, win: 0.73754}
        - {card: 3H, ways: 1, hand: 10, win: 0.73754}
        - {card: 3S, ways: 1, hand: 10, win: 0.73754}
        - {card: 4C, ways: 1, hand: 11, win: 0.83904}
        - {card: 4D, ways: 1, hand: 10, win: 0.73098}
        - {card: 4H, ways: 1, hand: 10, win: 0.73098}
        - {card: 4S, ways: 1, hand: 10, win: 0.73098}
        - {card: 5C, ways: 1, hand: 21, win: 1.0}
        - {card: 5S, ways: 1, hand: 20, win: 1.0}
        - {card: 6C, ways: 1, hand: 11, win: 0.83734}
        - {card: 6D, ways: 1, hand: 10, win: 0.73357}
        - {card: 6H, ways: 1, hand: 10, win: 0.73357}
        - {card: 6S, ways: 1, hand: 10, win: 0.73357}
        - {card: 7C, ways: 1, hand: 11, win: 0.86011}
        - {card: 7D, ways: 1, hand: 10, win: 0.77104}
        - {card: 7H, ways: 1, hand: 10, win: 0.77104}
        - {card: 7S, ways: 1, hand: 10, win: 0.77104}
        - {card: 8C, ways: 1, hand: 11, win: 0.84949}
        - {card: 8D, ways: 1, hand: 10, win: 0.75288}
        - {card: 8H, ways: 1, hand: 10, win: 0.75288}
        - {card: 8S, ways: 1, hand: 10, win: 0.75288}
        - {card: 9C, ways: 1, hand: 11, win: 0.83289}
        - {card: 9H, ways: 1, hand: 10, win: 0.72586}
        - {card: 9S, ways: 1, hand: 10, win: 0.72586}
        - {card: TC, ways: 1, hand: 18, win: 1.0}
        - {card: TD, ways: 1, hand: 17, win: 1.0}
        - {card: TH, ways: 1, hand: 17, win: 1.0}
        - {card: TS, ways: 1, hand: 17, win: 1.0}
        - {card: JD, ways: 1, hand: 16, win: 1.0}
        - {card: JH, ways: 1, hand: 16, win: 1.0}
        - {card: JS, ways: 1, hand: 16, win: 1.0}
        - {card: QC, ways: 1, hand: 17, win: 1.0}
        - {card: QD, ways: 1, hand: 16, win: 1.0}
        - {card: QH, ways: 1, hand: 16, win: 1.0}
        - {card: KC, ways: 1, hand: 18, win: 1.0}
        - {card: KD, ways: 1, hand: 17, win: 1.0}
        - {card: KH, ways: 1, hand: 17, win: 1.0}
        - {card: KS, ways: 1, hand: 17, win: 1.0}
      - win: 0.7235859386515269
        skunk: 0.0
        skunked: 0.0
        cost: 0.12889326293222325
        grade: blunder
        pegging: -1.4089438400494085
        discard: [9D, QS]
        keep: [2C, 5D, 5H, JC]
        hand: 8.760869565217392
        crib: 3.924571260162021
        starters:
        - {card: AC, ways: 1, hand: 7, win: 0.62474}
        - {card: AD, ways: 1, hand: 6, win: 0.57299}
        - {card: AH, ways: 1, hand: 6, win: 0.57299}
        - {card: AS, ways: 1, hand: 6, win: 0.57299}
        - {card: 2D, ways: 1, hand: 8, win: 0.70012}
        - {card: 2H, ways: 1, hand: 8, win: 0.70012}
        - {card: 2S, ways: 1, hand: 8, win: 0.70012}
        - {card: 3C, ways: 1, hand: 11, win: 0.91276}
        - {card: 3D, ways: 1, hand: 10, win: 0.84493}
        - {card: 3H, ways: 1, hand: 10, win: 0.84493}
        - {card: 3S, ways: 1, hand: 10, win: 0.84493}
        - {card: 4C, ways: 1, hand: 7, win: 0.63095}
        - {card: 4D, ways: 1, hand: 6, win: 0.58019}
        - {card: 4H, ways: 1, hand: 6, win: 0.58019}
        - {card: 4S, ways: 1, hand: 6, win: 0.58019}
        - {card: 5C, ways: 1, hand: 15, win: 1.0}
        - {card: 5S, ways: 1, hand: 14, win: 1.0}
        - {card: 6C, ways: 1, hand: 7, win: 0.54167}
        - {card: 6D, ways: 1, hand: 6, win: 0.48674}
        - {card: 6H, ways: 1, hand: 6, win: 0.48674}
        - {card: 6S, ways: 1, hand: 6, win: 0.48674}
        - {card: 7C, ways: 1, hand: 7, win: 0.60493}
        - {card: 7D, ways: 1, hand: 6, win: 0.55703}
        - {card: 7H, ways: 1, hand: 6, win: 0.55703}
        - {card: 7S, ways: 1, hand: 6, win: 0.55703}
        - {card: 8C, ways: 1, hand: 11, win: 0.8652}
        - {card: 8D, ways: 1, hand: 10, win: 0.78676}
        - {card: 8H, ways: 1, hand: 10, win: 0.78676}
        - {card: 8S, ways: 1, hand: 10, win: 0.78676}
        - {card: 9C, ways: 1, hand: 7, win: 0.52492}
        - {card: 9H, ways: 1, hand: 6, win: 0.46869}
        - {card: 9S, ways: 1, hand: 6, win: 0.46869}
        - {card: TC, ways: 1, hand: 11, win: 0.89131}
        - {card: TD, ways: 1, hand: 10, win: 0.81567}
        - {card: TH, ways: 1, hand: 10, win: 0.81567}
        - {card: TS, ways: 1, hand: 10, win: 0.81567}
        - {card: JD, ways: 1, hand: 12, win: 0.90832}
        - {card: JH, ways: 1, hand: 12, win: 0.90832}
        - {card: JS, ways: 1, hand: 12, win: 0.90832}
        - {card: QC, ways: 1, hand: 11, win: 0.88685}
        - {card: QD, ways: 1, hand: 10, win: 0.80731}
        - {card: QH, ways: 1, hand: 10, win: 0.80731}
        - {card: KC, ways: 1, hand: 11, win: 0.92199}
        - {card: KD, ways: 1, hand: 10, win: 0.85647}
        - {card: KH, ways: 1, hand: 10, win: 0.85647}
        - {card: KS, ways: 1, hand: 10, win: 0.85647}
      - win: 0.6860583476664787
        skunk: 0.0
        skunked: 0.0
        cost: 0.16642085391727146
        grade: blunder
        pegging: -1.8094669248652733
        discard: [2C, QS]
        keep: [5D, 5H, 9D, JC]
        hand: 8.847826086956522
        crib: 4.213904614033907
        starters:
        - {card: AC, ways: 1, hand: 11, win: 0.87763}
        - {card: AD, ways: 1, hand: 10, win: 0.79345}
        - {card: AH, ways: 1, hand: 10, win: 0.79345}
        - {card: AS, ways: 1, hand: 10, win: 0.79345}
        - {card: 2D, ways: 1, hand: 6, win: 0.4426}
        - {card: 2H, ways: 1, hand: 6, win: 0.4426}
        - {card: 2S, ways: 1, hand: 6, win: 0.4426}
        - {card: 3C, ways: 1, hand: 7, win: 0.39218}
        - {card: 3D, ways: 1, hand: 6, win: 0.33667}
        - {card: 3H, ways: 1, hand: 6, win: 0.33667}
        - {card: 3S, ways: 1, hand: 6, win: 0.33667}
        - {card: 4C, ways: 1, hand: 7, win: 0.58044}
        - {card: 4D, ways: 1, hand: 6, win: 0.53122}
        - {card: 4H, ways: 1, hand: 6, win: 0.53122}
        - {card: 4S, ways: 1, hand: 6, win: 0.53122}
        - {card: 5C, ways: 1, hand: 15, win: 1.0}
        - {card: 5S, ways: 1, hand: 14, win: 1.0}
        - {card: 6C, ways: 1, hand: 9, win: 0.72712}
        - {card: 6D, ways: 1, hand: 8, win: 0.64815}
        - {card: 6H, ways: 1, hand: 8, win: 0.64815}
        - {card: 6S, ways: 1, hand: 8, win: 0.64815}
        - {card: 7C, ways: 1, hand: 7, win: 0.58234}
        - {card: 7D, ways: 1, hand: 6, win: 0.53454}
        - {card: 7H, ways: 1, hand: 6, win: 0.53454}
        - {card: 7S, ways: 1, hand: 6, win: 0.53454}
        - {card: 8C, ways: 1, hand: 7, win: 0.57392}
        - {card: 8D, ways: 1, hand: 6, win: 0.52528}
        - {card: 8H, ways: 1, hand: 6, win: 0.52528}
        - {card: 8S, ways: 1, hand: 6, win: 0.52528}
        - {card: 9C, ways: 1, hand: 9, win: 0.72834}
        - {card: 9H, ways: 1, hand: 8, win: 0.64628}
        - {card: 9S, ways: 1, hand: 8, win: 0.64628}
        - {card: TC, ways: 1, hand: 14, win: 1.0}
        - {card: TD, ways: 1, hand: 13, win: 0.97661}
        - {card: TH, ways: 1, hand: 13, win: 0.97661}
        - {card: TS, ways: 1, hand: 13, win: 0.97661}
        - {card: JD, ways: 1, hand: 12, win: 0.89634}
        - {card: JH, ways: 1, hand: 12, win: 0.89634}
        - {card: JS, ways: 1, hand: 12, win: 0.89634}
        - {card: QC, ways: 1, hand: 11, win: 0.85916}
        - {card: QD, ways: 1, hand: 10, win: 0.76488}
        - {card: QH, ways: 1, hand: 10, win: 0.76488}
        - {card: KC, ways: 1, hand: 11, win: 0.89961}
        - {card: KD, ways: 1, hand: 10, win: 0.82035}
        - {card: KH, ways: 1, hand: 10, win: 0.82035}
        - {card: KS, ways: 1, hand: 10, win: 0.82035}
      - win: 0.662066142719739
        skunk: 0.0
        skunked: 0.0
        cost: 0.19041305886401116
        grade: blunder
        pegging: -1.3322024113206767
        discard: [9D, JC]
        keep: [2C, 5D, 5H, QS]
        hand: 8.521739130434785
        crib: 5.0671089835788905
        starters:
        - {card: AC, ways: 1, hand: 6, win: 0.48272}
        - {card: AD, ways: 1, hand: 6, win: 0.5382}
        - {card: AH, ways: 1, hand: 6, win: 0.5382}
        - {card: AS, ways: 1, hand: 6, win: 0.5382}
        - {card: 2D, ways: 1, hand: 8, win: 0.67045}
        - {card: 2H, ways: 1, hand: 8, win: 0.67045}
        - {card: 2S, ways: 1, hand: 8, win: 0.67045}
        - {card: 3C, ways: 1, hand: 10, win: 0.79393}
        - {card: 3D, ways: 1, hand: 10, win: 0.82411}
        - {card: 3H, ways: 1, hand: 10, win: 0.82411}
        - {card: 3S, ways: 1, hand: 10, win: 0.82411}
        - {card: 4C, ways: 1, hand: 6, win: 0.49054}
        - {card: 4D, ways: 1, hand: 6, win: 0.5461}
        - {card: 4H, ways: 1, hand: 6, win: 0.5461}
        - {card: 4S, ways: 1, hand: 6, win: 0.5461}
        - {card: 5C, ways: 1, hand: 14, win: 1.0}
        - {card: 5S, ways: 1, hand: 14, win: 1.0}
        - {card: 6C, ways: 1, hand: 6, win: 0.40453}
        - {card: 6D, ways: 1, hand: 6, win: 0.45679}
        - {card: 6H, ways: 1, hand: 6, win: 0.45679}
        - {card: 6S, ways: 1, hand: 6, win: 0.45679}
        - {card: 7C, ways: 1, hand: 6, win: 0.47288}
        - {card: 7D, ways: 1, hand: 6, win: 0.52334}
        - {card: 7H, ways: 1, hand: 6, win: 0.52334}
        - {card: 7S, ways: 1, hand: 6, win: 0.52334}
        - {card: 8C, ways: 1, hand: 10, win: 0.73819}
        - {card: 8D, ways: 1, hand: 10, win: 0.77125}
        - {card: 8H, ways: 1, hand: 10, win: 0.77125}
        - {card: 8S, ways: 1, hand: 10, win: 0.77125}
        - {card: 9C, ways: 1, hand: 6, win: 0.37223}
        - {card: 9H, ways: 1, hand: 6, win: 0.42198}
        - {card: 9S, ways: 1, hand: 6, win: 0.42198}
        - {card: TC, ways: 1, hand: 10, win: 0.64554}
        - {card: TD, ways: 1, hand: 10, win: 0.68631}
        - {card: TH, ways: 1, hand: 10, win: 0.68631}
        - {card: TS, ways: 1, hand: 10, win: 0.68631}
        - {card: JD, ways: 1, hand: 10, win: 0.67731}
        - {card: JH, ways: 1, hand: 10, win: 0.67731}
        - {card: JS, ways: 1, hand: 10, win: 0.67731}
        - {card: QC, ways: 1, hand: 12, win: 0.92817}
        - {card: QD, ways: 1, hand: 12, win: 0.94249}
        - {card: QH, ways: 1, hand: 12, win: 0.94249}
        - {card: KC, ways: 1, hand: 10, win: 0.80746}
        - {card: KD, ways: 1, hand: 10, win: 0.83612}
        - {card: KH, ways: 1, hand: 10, win: 0.83612}
        - {card: KS, ways: 1, hand: 10, win: 0.83612}
      - win: 0.6445591178942269
        skunk: 0.0
        skunked: 0.0
        cost: 0.2079200836895232
        grade: blunder
        pegging: -1.6613017818586433
        discard: [2C, JC]
        keep: [5D, 5H, 9D, QS]
        hand: 8.347826086956522
        crib: 4.6265342753866445
        starters:
        - {card: AC, ways: 1, hand: 10, win: 0.75768}
        - {card: AD, ways: 1, hand: 10, win: 0.80013}
        - {card: AH, ways: 1, hand: 10, win: 0.80013}
        - {card: AS, ways: 1, hand: 10, win: 0.80013}
        - {card: 2D, ways: 1, hand: 6, win: 0.44702}
        - {card: 2H, ways: 1, hand: 6, win: 0.44702}
        - {card: 2S, ways: 1, hand: 6, win: 0.44702}
        - {card: 3C, ways: 1, hand: 6, win: 0.2857}
        - {card: 3D, ways: 1, hand: 6, win: 0.34205}
        - {card: 3H, ways: 1, hand: 6, win: 0.34205}
        - {card: 3S, ways: 1, hand: 6, win: 0.34205}
        - {card: 4C, ways: 1, hand: 6, win: 0.46858}
        - {card: 4D, ways: 1, hand: 6, win: 0.53476}
        - {card: 4H, ways: 1, hand: 6, win: 0.53476}
        - {card: 4S, ways: 1, hand: 6, win: 0.53476}
        - {card: 5C, ways: 1, hand: 14, win: 1.0}
        - {card: 5S, ways: 1, hand: 14, win: 1.0}
        - {card: 6C, ways: 1, hand: 8, win: 0.59718}
        - {card: 6D, ways: 1, hand: 8, win: 0.6538}
        - {card: 6H, ways: 1, hand: 8, win: 0.6538}
        - {card: 6S, ways: 1, hand: 8, win: 0.6538}
        - {card: 7C, ways: 1, hand: 6, win: 0.47167}
        - {card: 7D, ways: 1, hand: 6, win: 0.53787}
        - {card: 7H, ways: 1, hand: 6, win: 0.53787}
        - {card: 7S, ways: 1, hand: 6, win: 0.53787}
        - {card: 8C, ways: 1, hand: 6, win: 0.46452}
        - {card: 8D, ways: 1, hand: 6, win: 0.53026}
        - {card: 8H, ways: 1, hand: 6, win: 0.53026}
        - {card: 8S, ways: 1, hand: 6, win: 0.53026}
        - {card: 9C, ways: 1, hand: 8, win: 0.56282}
        - {card: 9H, ways: 1, hand: 8, win: 0.6215}
        - {card: 9S, ways: 1, hand: 8, win: 0.6215}
        - {card: TC, ways: 1, hand: 10, win: 0.75507}
        - {card: TD, ways: 1, hand: 10, win: 0.7993}
        - {card: TH, ways: 1, hand: 10, win: 0.7993}
        - {card: TS, ways: 1, hand: 10, win: 0.7993}
        - {card: JD, ways: 1, hand: 10, win: 0.68319}
        - {card: JH, ways: 1, hand: 10, win: 0.68319}
        - {card: JS, ways: 1, hand: 10, win: 0.68319}
        - {card: QC, ways: 1, hand: 12, win: 0.91818}
        - {card: QD, ways: 1, hand: 12, win: 0.93932}
        - {card: QH, ways: 1, hand: 12, win: 0.93932}
        - {card: KC, ways: 1, hand: 10, win: 0.78484}
        - {card: KD, ways: 1, hand: 10, win: 0.82555}
        - {card: KH, ways: 1, hand: 10, win: 0.82555}
        - {card: KS, ways: 1, hand: 10, win: 0.82555}
      - win: 0.466195496528045
        skunk: 0.0
        skunked: 0.0
        cost: 0.38628370505570514
        grade: blunder
        pegging: -1.5281460823000006
        discard: [5H, 9D]
        keep: [2C, 5D, JC, QS]
        hand: 6.543478260869567
        crib: 6.190693741259368
        starters:
        - {card: AC, ways: 1, hand: 5, win: 0.31363}
        - {card: AD, ways: 1, hand: 4, win: 0.28317}
        - {card: AH, ways: 1, hand: 4, win: 0.28317}
        - {card: AS, ways: 1, hand: 4, win: 0.28317}
        - {card: 2D, ways: 1, hand: 6, win: 0.47875}
        - {card: 2H, ways: 1, hand: 6, win: 0.47875}
        - {card: 2S, ways: 1, hand: 6, win: 0.47875}
        - {card: 3C, ways: 1, hand: 9, win: 0.69768}
        - {card: 3D, ways: 1, hand: 8, win: 0.59985}
        - {card: 3H, ways: 1, hand: 8, win: 0.59985}
        - {card: 3S, ways: 1, hand: 8, win: 0.59985}
        - {card: 4C, ways: 1, hand: 5, win: 0.3991}
        - {card: 4D, ways: 1, hand: 4, win: 0.36931}
        - {card: 4H, ways: 1, hand: 4, win: 0.36931}
        - {card: 4S, ways: 1, hand: 4, win: 0.36931}
        - {card: 5C, ways: 1, hand: 11, win: 0.74169}
        - {card: 5S, ways: 1, hand: 10, win: 0.61074}
        - {card: 6C, ways: 1, hand: 5, win: 0.291}
        - {card: 6D, ways: 1, hand: 4, win: 0.2627}
        - {card: 6H, ways: 1, hand: 4, win: 0.2627}
        - {card: 6S, ways: 1, hand: 4, win: 0.2627}
        - {card: 7C, ways: 1, hand: 5, win: 0.38477}
        - {card: 7D, ways: 1, hand: 4, win: 0.35659}
        - {card: 7H, ways: 1, hand: 4, win: 0.35659}
        - {card: 7S, ways: 1, hand: 4, win: 0.35659}
        - {card: 8C, ways: 1, hand: 7, win: 0.46644}
        - {card: 8D, ways: 1, hand: 6, win: 0.40476}
        - {card: 8H, ways: 1, hand: 6, win: 0.40476}
        - {card: 8S, ways: 1, hand: 6, win: 0.40476}
        - {card: 9C, ways: 1, hand: 5, win: 0.31702}
        - {card: 9H, ways: 1, hand: 4, win: 0.28854}
        - {card: 9S, ways: 1, hand: 4, win: 0.28854}
        - {card: TC, ways: 1, hand: 10, win: 0.70818}
        - {card: TD, ways: 1, hand: 9, win: 0.59805}
        - {card: TH, ways: 1, hand: 9, win: 0.59805}
        - {card: TS, ways: 1, hand: 9, win: 0.59805}
        - {card: JD, ways: 1, hand: 8, win: 0.43179}
        - {card: JH, ways: 1, hand: 8, win: 0.43179}
        - {card: JS, ways: 1, hand: 8, win: 0.43179}
        - {card: QC, ways: 1, hand: 9, win: 0.66982}
        - {card: QD, ways: 1, hand: 8, win: 0.56848}
        - {card: QH, ways: 1, hand: 8, win: 0.56848}
        - {card: KC, ways: 1, hand: 10, win: 0.77286}
        - {card: KD, ways: 1, hand: 9, win: 0.6677}
        - {card: KH, ways: 1, hand: 9, win: 0.6677}
        - {card: KS, ways: 1, hand: 9, win: 0.6677}
      - win: 0.4635168411161589
        skunk: 0.0
        skunked: 0.0
        cost: 0.38896236046759125
        grade: blunder
        pegging: -1.5281460823000006
        discard: [5D, 9D]
        keep: [2C, 5H, JC, QS]
        hand: 6.543478260869567
        crib: 6.245041608810425
        starters:
        - {card: AC, ways: 1, hand: 5, win: 0.31363}
        - {card: AD, ways: 1, hand: 4, win: 0.27362}
        - {card: AH, ways: 1, hand: 4, win: 0.28317}
        - {card: AS, ways: 1, hand: 4, win: 0.28317}
        - {card: 2D, ways: 1, hand: 6, win: 0.466}
        - {card: 2H, ways: 1, hand: 6, win: 0.47875}
        - {card: 2S, ways: 1, hand: 6, win: 0.47875}
        - {card: 3C, ways: 1, hand: 9, win: 0.69768}
        - {card: 3D, ways: 1, hand: 8, win: 0.58767}
        - {card: 3H, ways: 1, hand: 8, win: 0.59985}
        - {card: 3S, ways: 1, hand: 8, win: 0.59985}
        - {card: 4C, ways: 1, hand: 5, win: 0.3991}
        - {card: 4D, ways: 1, hand: 4, win: 0.35793}
        - {card: 4H, ways: 1, hand: 4, win: 0.36931}
        - {card: 4S, ways: 1, hand: 4, win: 0.36931}
        - {card: 5C, ways: 1, hand: 11, win: 0.74169}
        - {card: 5S, ways: 1, hand: 10, win: 0.61074}
        - {card: 6C, ways: 1, hand: 5, win: 0.291}
        - {card: 6D, ways: 1, hand: 4, win: 0.25395}
        - {card: 6H, ways: 1, hand: 4, win: 0.2627}
        - {card: 6S, ways: 1, hand: 4, win: 0.2627}
        - {card: 7C, ways: 1, hand: 5, win: 0.38477}
        - {card: 7D, ways: 1, hand: 4, win: 0.34579}
        - {card: 7H, ways: 1, hand: 4, win: 0.35659}
        - {card: 7S, ways: 1, hand: 4, win: 0.35659}
        - {card: 8C, ways: 1, hand: 7, win: 0.46644}
        - {card: 8D, ways: 1, hand: 6, win: 0.39383}
        - {card: 8H, ways: 1, hand: 6, win: 0.40476}
        - {card: 8S, ways: 1, hand: 6, win: 0.40476}
        - {card: 9C, ways: 1, hand: 5, win: 0.31702}
        - {card: 9H, ways: 1, hand: 4, win: 0.28854}
        - {card: 9S, ways: 1, hand: 4, win: 0.28854}
        - {card: TC, ways: 1, hand: 10, win: 0.70818}
        - {card: TD, ways: 1, hand: 9, win: 0.58613}
        - {card: TH, ways: 1, hand: 9, win: 0.59805}
        - {card: TS, ways: 1, hand: 9, win: 0.59805}
        - {card: JD, ways: 1, hand: 8, win: 0.42097}
        - {card: JH, ways: 1, hand: 8, win: 0.43179}
        - {card: JS, ways: 1, hand: 8, win: 0.43179}
        - {card: QC, ways: 1, hand: 9, win: 0.66982}
        - {card: QD, ways: 1, hand: 8, win: 0.55647}
        - {card: QH, ways: 1, hand: 8, win: 0.56848}
        - {card: KC, ways: 1, hand: 10, win: 0.77286}
        - {card: KD, ways: 1, hand: 9, win: 0.6556}
        - {card: KH, ways: 1, hand: 9, win: 0.6677}
        - {card: KS, ways: 1, hand: 9, win: 0.6677}
      - win: 0.4590550861928774
        skunk: 0.0
        skunked: 0.0
        cost: 0.39342411539087274
        grade: blunder
        pegging: -1.6584816727359164
        discard: [2C, 5D]
        keep: [5H, 9D, JC, QS]
        hand: 6.456521739130436
        crib: 6.089391542517622
        starters:
        - {card: AC, ways: 1, hand: 7, win: 0.50442}
        - {card: AD, ways: 1, hand: 6, win: 0.43682}
        - {card: AH, ways: 1, hand: 6, win: 0.43682}
        - {card: AS, ways: 1, hand: 6, win: 0.43682}
        - {card: 2D, ways: 1, hand: 4, win: 0.27976}
        - {card: 2H, ways: 1, hand: 4, win: 0.27976}
        - {card: 2S, ways: 1, hand: 4, win: 0.27976}
        - {card: 3C, ways: 1, hand: 5, win: 0.30328}
        - {card: 3D, ways: 1, hand: 4, win: 0.27213}
        - {card: 3H, ways: 1, hand: 4, win: 0.27213}
        - {card: 3S, ways: 1, hand: 4, win: 0.27213}
        - {card: 4C, ways: 1, hand: 5, win: 0.37679}
        - {card: 4D, ways: 1, hand: 4, win: 0.34467}
        - {card: 4H, ways: 1, hand: 4, win: 0.34467}
        - {card: 4S, ways: 1, hand: 4, win: 0.34467}
        - {card: 5C, ways: 1, hand: 11, win: 0.74673}
        - {card: 5S, ways: 1, hand: 10, win: 0.58278}
        - {card: 6C, ways: 1, hand: 7, win: 0.47241}
        - {card: 6D, ways: 1, hand: 6, win: 0.41122}
        - {card: 6H, ways: 1, hand: 6, win: 0.41122}
        - {card: 6S, ways: 1, hand: 6, win: 0.41122}
        - {card: 7C, ways: 1, hand: 5, win: 0.38117}
        - {card: 7D, ways: 1, hand: 4, win: 0.35048}
        - {card: 7H, ways: 1, hand: 4, win: 0.35048}
        - {card: 7S, ways: 1, hand: 4, win: 0.35048}
        - {card: 8C, ways: 1, hand: 5, win: 0.30209}
        - {card: 8D, ways: 1, hand: 4, win: 0.27092}
        - {card: 8H, ways: 1, hand: 4, win: 0.27092}
        - {card: 8S, ways: 1, hand: 4, win: 0.27092}
        - {card: 9C, ways: 1, hand: 7, win: 0.51519}
        - {card: 9H, ways: 1, hand: 6, win: 0.45143}
        - {card: 9S, ways: 1, hand: 6, win: 0.45143}
        - {card: TC, ways: 1, hand: 11, win: 0.85788}
        - {card: TD, ways: 1, hand: 10, win: 0.73792}
        - {card: TH, ways: 1, hand: 10, win: 0.73792}
        - {card: TS, ways: 1, hand: 10, win: 0.73792}
        - {card: JD, ways: 1, hand: 8, win: 0.44226}
        - {card: JH, ways: 1, hand: 8, win: 0.44226}
        - {card: JS, ways: 1, hand: 8, win: 0.44226}
        - {card: QC, ways: 1, hand: 9, win: 0.66314}
        - {card: QD, ways: 1, hand: 8, win: 0.56031}
        - {card: QH, ways: 1, hand: 8, win: 0.56031}
        - {card: KC, ways: 1, hand: 10, win: 0.76374}
        - {card: KD, ways: 1, hand: 9, win: 0.66163}
        - {card: KH, ways: 1, hand: 9, win: 0.66163}
        - {card: KS, ways: 1, hand: 9, win: 0.66163}
      - win: 0.4590550861928774
        skunk: 0.0
        skunked: 0.0
        cost: 0.39342411539087274
        grade: blunder
        pegging: -1.6584816727359164
        discard: [2C, 5H]
        keep: [5D, 9D, JC, QS]
        hand: 6.456521739130436
        crib: 6.089391542517622
        starters:
        - {card: AC, ways: 1, hand: 7, win: 0.50442}
        - {card: AD, ways: 1, hand: 6, win: 0.43682}
        - {card: AH, ways: 1, hand: 6, win: 0.43682}
        - {card: AS, ways: 1, hand: 6, win: 0.43682}
        - {card: 2D, ways: 1, hand: 4, win: 0.27976}
        - {card: 2H, ways: 1, hand: 4, win: 0.27976}
        - {card: 2S, ways: 1, hand: 4, win: 0.27976}
        - {card: 3C, ways: 1, hand: 5, win: 0.30328}
        - {card: 3D, ways: 1, hand: 4, win: 0.27213}
        - {card: 3H, ways: 1, hand: 4, win: 0.27213}
        - {card: 3S, ways: 1, hand: 4, win: 0.27213}
        - {card: 4C, ways: 1, hand: 5, win: 0.37679}
        - {card: 4D, ways: 1, hand: 4, win: 0.34467}
        - {card: 4H, ways: 1, hand: 4, win: 0.34467}
        - {card: 4S, ways: 1, hand: 4, win: 0.34467}
        - {card: 5C, ways: 1, hand: 11, win: 0.74673}
        - {card: 5S, ways: 1, hand: 10, win: 0.58278}
        - {card: 6C, ways: 1, hand: 7, win: 0.47241}
        - {card: 6D, ways: 1, hand: 6, win: 0.41122}
        - {card: 6H, ways: 1, hand: 6, win: 0.41122}
        - {card: 6S, ways: 1, hand: 6, win: 0.41122}
        - {card: 7C, ways: 1, hand: 5, win: 0.38117}
        - {card: 7D, ways: 1, hand: 4, win: 0.35048}
        - {card: 7H, ways: 1, hand: 4, win: 0.35048}
        - {card: 7S, ways: 1, hand: 4, win: 0.35048}
        - {card: 8C, ways: 1, hand: 5, win: 0.30209}
        - {card: 8D, ways: 1, hand: 4, win: 0.27092}
        - {card: 8H, ways: 1, hand: 4, win: 0.27092}
        - {card: 8S, ways: 1, hand: 4, win: 0.27092}
        - {card: 9C, ways: 1, hand: 7, win: 0.51519}
        - {card: 9H, ways: 1, hand: 6, win: 0.45143}
        - {card: 9S, ways: 1, hand: 6, win: 0.45143}
        - {card: TC, ways: 1, hand: 11, win: 0.85788}
        - {card: TD, ways: 1, hand: 10, win: 0.73792}
        - {card: TH, ways: 1, hand: 10, win: 0.73792}
        - {card: TS, ways: 1, hand: 10, win: 0.73792}
        - {card: JD, ways: 1, hand: 8, win: 0.44226}
        - {card: JH, ways: 1, hand: 8, win: 0.44226}
        - {card: JS, ways: 1, hand: 8, win: 0.44226}
        - {card: QC, ways: 1, hand: 9, win: 0.66314}
        - {card: QD, ways: 1, hand: 8, win: 0.56031}
        - {card: QH, ways: 1, hand: 8, win: 0.56031}
        - {card: KC, ways: 1, hand: 10, win: 0.76374}
        - {card: KD, ways: 1, hand: 9, win: 0.66163}
        - {card: KH, ways: 1, hand: 9, win: 0.66163}
        - {card: KS, ways: 1, hand: 9, win: 0.66163}
      - win: 0.4077666760152827
        skunk: 0.0
        skunked: 0.0
        cost: 0.4447125255684674
        grade: blunder
        pegging: -1.631427794219474
        discard: [JC, QS]
        keep: [2C, 5D, 5H, 9D]
        hand: 4.956521739130434
        crib: 5.7178224066029415
        starters:
        - {card: AC, ways: 1, hand: 6, win: 0.44047}
        - {card: AD, ways: 1, hand: 6, win: 0.49243}
        - {card: AH, ways: 1, hand: 6, win: 0.49243}
        - {card: AS, ways: 1, hand: 6, win: 0.49243}
        - {card: 2D, ways: 1, hand: 4, win: 0.44199}
        - {card: 2H, ways: 1, hand: 4, win: 0.44199}
        - {card: 2S, ways: 1, hand: 4, win: 0.44199}
        - {card: 3C, ways: 1, hand: 4, win: 0.38708}
        - {card: 3D, ways: 1, hand: 4, win: 0.44176}
        - {card: 3H, ways: 1, hand: 4, win: 0.44176}
        - {card: 3S, ways: 1, hand: 4, win: 0.44176}
        - {card: 4C, ways: 1, hand: 4, win: 0.38367}
        - {card: 4D, ways: 1, hand: 4, win: 0.43821}
        - {card: 4H, ways: 1, hand: 4, win: 0.43821}
        - {card: 4S, ways: 1, hand: 4, win: 0.43821}
        - {card: 5C, ways: 1, hand: 8, win: 0.31708}
        - {card: 5S, ways: 1, hand: 8, win: 0.35313}
        - {card: 6C, ways: 1, hand: 4, win: 0.39475}
        - {card: 6D, ways: 1, hand: 4, win: 0.44869}
        - {card: 6H, ways: 1, hand: 4, win: 0.44869}
        - {card: 6S, ways: 1, hand: 4, win: 0.44869}
        - {card: 7C, ways: 1, hand: 2, win: 0.34421}
        - {card: 7D, ways: 1, hand: 2, win: 0.39892}
        - {card: 7H, ways: 1, hand: 2, win: 0.39892}
        - {card: 7S, ways: 1, hand: 2, win: 0.39892}
        - {card: 8C, ways: 1, hand: 6, win: 0.43431}
        - {card: 8D, ways: 1, hand: 6, win: 0.48551}
        - {card: 8H, ways: 1, hand: 6, win: 0.48551}
        - {card: 8S, ways: 1, hand: 6, win: 0.48551}
        - {card: 9C, ways: 1, hand: 4, win: 0.37568}
        - {card: 9H, ways: 1, hand: 4, win: 0.42936}
        - {card: 9S, ways: 1, hand: 4, win: 0.42936}
        - {card: TC, ways: 1, hand: 6, win: 0.31636}
        - {card: TD, ways: 1, hand: 6, win: 0.36184}
        - {card: TH, ways: 1, hand: 6, win: 0.36184}
        - {card: TS, ways: 1, hand: 6, win: 0.36184}
        - {card: JD, ways: 1, hand: 6, win: 0.31378}
        - {card: JH, ways: 1, hand: 6, win: 0.31378}
        - {card: JS, ways: 1, hand: 6, win: 0.31378}
        - {card: QC, ways: 1, hand: 6, win: 0.36244}
        - {card: QD, ways: 1, hand: 6, win: 0.4076}
        - {card: QH, ways: 1, hand: 6, win: 0.4076}
        - {card: KC, ways: 1, hand: 6, win: 0.3412}
        - {card: KD, ways: 1, hand: 6, win: 0.38786}
        - {card: KH, ways: 1, hand: 6, win: 0.38786}
        - {card: KS, ways: 1, hand: 6, win: 0.38786}
      - win: 0.28088329149329144
        skunk: 0.0
        skunked: 0.0
        cost: 0.5715959100904586
        grade: blunder
        pegging: -1.5403221266572664
        discard: [5D, QS]
        keep: [2C, 5H, 9D, JC]
        hand: 4.543478260869567
        crib: 7.466733134311176
        starters:
        - {card: AC, ways: 1, hand: 5, win: 0.33118}
        - {card: AD, ways: 1, hand: 4, win: 0.30311}
        - {card: AH, ways: 1, hand: 4, win: 0.30311}
        - {card: AS, ways: 1, hand: 4, win: 0.30311}
        - {card: 2D, ways: 1, hand: 4, win: 0.31505}
        - {card: 2H, ways: 1, hand: 4, win: 0.31505}
        - {card: 2S, ways: 1, hand: 4, win: 0.31505}
        - {card: 3C, ways: 1, hand: 5, win: 0.32121}
        - {card: 3D, ways: 1, hand: 4, win: 0.29352}
        - {card: 3H, ways: 1, hand: 4, win: 0.29352}
        - {card: 3S, ways: 1, hand: 4, win: 0.29352}
        - {card: 4C, ways: 1, hand: 5, win: 0.29677}
        - {card: 4D, ways: 1, hand: 4, win: 0.26953}
        - {card: 4H, ways: 1, hand: 4, win: 0.26953}
        - {card: 4S, ways: 1, hand: 4, win: 0.26953}
        - {card: 5C, ways: 1, hand: 7, win: 0.17701}
        - {card: 5S, ways: 1, hand: 6, win: 0.13124}
        - {card: 6C, ways: 1, hand: 5, win: 0.30342}
        - {card: 6D, ways: 1, hand: 4, win: 0.27711}
        - {card: 6H, ways: 1, hand: 4, win: 0.27711}
        - {card: 6S, ways: 1, hand: 4, win: 0.27711}
        - {card: 7C, ways: 1, hand: 3, win: 0.26903}
        - {card: 7D, ways: 1, hand: 2, win: 0.2552}
        - {card: 7H, ways: 1, hand: 2, win: 0.2552}
        - {card: 7S, ways: 1, hand: 2, win: 0.2552}
        - {card: 8C, ways: 1, hand: 5, win: 0.32105}
        - {card: 8D, ways: 1, hand: 4, win: 0.29417}
        - {card: 8H, ways: 1, hand: 4, win: 0.29417}
        - {card: 8S, ways: 1, hand: 4, win: 0.29417}
        - {card: 9C, ways: 1, hand: 5, win: 0.33387}
        - {card: 9H, ways: 1, hand: 4, win: 0.30676}
        - {card: 9S, ways: 1, hand: 4, win: 0.30676}
        - {card: TC, ways: 1, hand: 8, win: 0.43975}
        - {card: TD, ways: 1, hand: 7, win: 0.35881}
        - {card: TH, ways: 1, hand: 7, win: 0.35881}
        - {card: TS, ways: 1, hand: 7, win: 0.35881}
        - {card: JD, ways: 1, hand: 6, win: 0.20377}
        - {card: JH, ways: 1, hand: 6, win: 0.20377}
        - {card: JS, ways: 1, hand: 6, win: 0.20377}
        - {card: QC, ways: 1, hand: 5, win: 0.21099}
        - {card: QD, ways: 1, hand: 4, win: 0.18764}
        - {card: QH, ways: 1, hand: 4, win: 0.18764}
        - {card: KC, ways: 1, hand: 5, win: 0.28944}
        - {card: KD, ways: 1, hand: 4, win: 0.26537}
        - {card: KH, ways: 1, hand: 4, win: 0.26537}
        - {card: KS, ways: 1, hand: 4, win: 0.26537}
      - win: 0.28088329149329144
        skunk: 0.0
        skunked: 0.0
        cost: 0.5715959100904586
        grade: blunder
        pegging: -1.5403221266572664
        discard: [5H, QS]
        keep: [2C, 5D, 9D, JC]
        hand: 4.543478260869567
        crib: 7.466733134311176
        starters:
        - {card: AC, ways: 1, hand: 5, win: 0.33118}
        - {card: AD, ways: 1, hand: 4, win: 0.30311}
        - {card: AH, ways: 1, hand: 4, win: 0.30311}
        - {card: AS, ways: 1, hand: 4, win: 0.30311}
        - {card: 2D, ways: 1, hand: 4, win: 0.31505}
        - {card: 2H, ways: 1, hand: 4, win: 0.31505}
        - {card: 2S, ways: 1, hand: 4, win: 0.31505}
        - {card: 3C, ways: 1, hand: 5, win: 0.32121}
        - {card: 3D, ways: 1, hand: 4, win: 0.29352}
        - {card: 3H, ways: 1, hand: 4, win: 0.29352}
        - {card: 3S, ways: 1, hand: 4, win: 0.29352}
        - {card: 4C, ways: 1, hand: 5, win: 0.29677}
        - {card: 4D, ways: 1, hand: 4, win: 0.26953}
        - {card: 4H, ways: 1, hand: 4, win: 0.26953}
        - {card: 4S, ways: 1, hand: 4, win: 0.26953}
        - {card: 5C, ways: 1, hand: 7, win: 0.17701}
        - {card: 5S, ways: 1, hand: 6, win: 0.13124}
        - {card: 6C, ways: 1, hand: 5, win: 0.30342}
        - {card: 6D, ways: 1, hand: 4, win: 0.27711}
        - {card: 6H, ways: 1, hand: 4, win: 0.27711}
        - {card: 6S, ways: 1, hand: 4, win: 0.27711}
        - {card: 7C, ways: 1, hand: 3, win: 0.26903}
        - {card: 7D, ways: 1, hand: 2, win: 0.2552}
        - {card: 7H, ways: 1, hand: 2, win: 0.2552}
        - {card: 7S, ways: 1, hand: 2, win: 0.2552}
        - {card: 8C, ways: 1, hand: 5, win: 0.32105}
        - {card: 8D, ways: 1, hand: 4, win: 0.29417}
        - {card: 8H, ways: 1, hand: 4, win: 0.29417}
        - {card: 8S, ways: 1, hand: 4, win: 0.29417}
        - {card: 9C, ways: 1, hand: 5, win: 0.33387}
        - {card: 9H, ways: 1, hand: 4, win: 0.30676}
        - {card: 9S, ways: 1, hand: 4, win: 0.30676}
        - {card: TC, ways: 1, hand: 8, win: 0.43975}
        - {card: TD, ways: 1, hand: 7, win: 0.35881}
        - {card: TH, ways: 1, hand: 7, win: 0.35881}
        - {card: TS, ways: 1, hand: 7, win: 0.35881}
        - {card: JD, ways: 1, hand: 6, win: 0.20377}
        - {card: JH, ways: 1, hand: 6, win: 0.20377}
        - {card: JS, ways: 1, hand: 6, win: 0.20377}
        - {card: QC, ways: 1, hand: 5, win: 0.21099}
        - {card: QD, ways: 1, hand: 4, win: 0.18764}
        - {card: QH, ways: 1, hand: 4, win: 0.18764}
        - {card: KC, ways: 1, hand: 5, win: 0.28944}
        - {card: KD, ways: 1, hand: 4, win: 0.26537}
        - {card: KH, ways: 1, hand: 4, win: 0.26537}
        - {card: KS, ways: 1, hand: 4, win: 0.26537}
      - win: 0.2494881522396336
        skunk: 0.0
        skunked: 0.0
        cost: 0.6029910493441165
        grade: blunder
        pegging: -1.4564556398589794
        discard: [5D, JC]
        keep: [2C, 5H, 9D, QS]
        hand: 4.0434782608695645
        crib: 7.825014964393948
        starters:
        - {card: AC, ways: 1, hand: 4, win: 0.24768}
        - {card: AD, ways: 1, hand: 4, win: 0.30208}
        - {card: AH, ways: 1, hand: 4, win: 0.30208}
        - {card: AS, ways: 1, hand: 4, win: 0.30208}
        - {card: 2D, ways: 1, hand: 4, win: 0.3131}
        - {card: 2H, ways: 1, hand: 4, win: 0.3131}
        - {card: 2S, ways: 1, hand: 4, win: 0.3131}
        - {card: 3C, ways: 1, hand: 4, win: 0.23927}
        - {card: 3D, ways: 1, hand: 4, win: 0.29214}
        - {card: 3H, ways: 1, hand: 4, win: 0.29214}
        - {card: 3S, ways: 1, hand: 4, win: 0.29214}
        - {card: 4C, ways: 1, hand: 4, win: 0.2189}
        - {card: 4D, ways: 1, hand: 4, win: 0.2687}
        - {card: 4H, ways: 1, hand: 4, win: 0.2687}
        - {card: 4S, ways: 1, hand: 4, win: 0.2687}
        - {card: 5C, ways: 1, hand: 6, win: 0.10417}
        - {card: 5S, ways: 1, hand: 6, win: 0.13339}
        - {card: 6C, ways: 1, hand: 4, win: 0.22727}
        - {card: 6D, ways: 1, hand: 4, win: 0.27651}
        - {card: 6H, ways: 1, hand: 4, win: 0.27651}
        - {card: 6S, ways: 1, hand: 4, win: 0.27651}
        - {card: 7C, ways: 1, hand: 2, win: 0.20312}
        - {card: 7D, ways: 1, hand: 2, win: 0.25318}
        - {card: 7H, ways: 1, hand: 2, win: 0.25318}
        - {card: 7S, ways: 1, hand: 2, win: 0.25318}
        - {card: 8C, ways: 1, hand: 4, win: 0.24345}
        - {card: 8D, ways: 1, hand: 4, win: 0.29595}
        - {card: 8H, ways: 1, hand: 4, win: 0.29595}
        - {card: 8S, ways: 1, hand: 4, win: 0.29595}
        - {card: 9C, ways: 1, hand: 4, win: 0.23508}
        - {card: 9H, ways: 1, hand: 4, win: 0.28539}
        - {card: 9S, ways: 1, hand: 4, win: 0.28539}
        - {card: TC, ways: 1, hand: 4, win: 0.18374}
        - {card: TD, ways: 1, hand: 4, win: 0.2274}
        - {card: TH, ways: 1, hand: 4, win: 0.2274}
        - {card: TS, ways: 1, hand: 4, win: 0.2274}
        - {card: JD, ways: 1, hand: 4, win: 0.10827}
        - {card: JH, ways: 1, hand: 4, win: 0.10827}
        - {card: JS, ways: 1, hand: 4, win: 0.10827}
        - {card: QC, ways: 1, hand: 6, win: 0.25337}
        - {card: QD, ways: 1, hand: 6, win: 0.2981}
        - {card: QH, ways: 1, hand: 6, win: 0.2981}
        - {card: KC, ways: 1, hand: 4, win: 0.21604}
        - {card: KD, ways: 1, hand: 4, win: 0.264}
        - {card: KH, ways: 1, hand: 4, win: 0.264}
        - {card: KS, ways: 1, hand: 4, win: 0.264}
      - win: 0.2494881522396336
        skunk: 0.0
        skunked: 0.0
        cost: 0.6029910493441165
        grade: blunder
        pegging: -1.4564556398589794
        discard: [5H, JC]
        keep: [2C, 5D, 9D, QS]
        hand: 4.0434782608695645
        crib: 7.825014964393948
        starters:
        - {card: AC, ways: 1, hand: 4, win: 0.24768}
        - {card: AD, ways: 1, hand: 4, win: 0.30208}
        - {card: AH, ways: 1, hand: 4, win: 0.30208}
        - {card: AS, ways: 1, hand: 4, win: 0.30208}
        - {card: 2D, ways: 1, hand: 4, win: 0.3131}
        - {card: 2H, ways: 1, hand: 4, win: 0.3131}
        - {card: 2S, ways: 1, hand: 4, win: 0.3131}
        - {card: 3C, ways: 1, hand: 4, win: 0.23927}
        - {card: 3D, ways: 1, hand: 4, win: 0.29214}
        - {card: 3H, ways: 1, hand: 4, win: 0.29214}
        - {card: 3S, ways: 1, hand: 4, win: 0.29214}
        - {card: 4C, ways: 1, hand: 4, win: 0.2189}
        - {card: 4D, ways: 1, hand: 4, win: 0.2687}
        - {card: 4H, ways: 1, hand: 4, win: 0.2687}
        - {card: 4S, ways: 1, hand: 4, win: 0.2687}
        - {card: 5C, ways: 1, hand: 6, win: 0.10417}
        - {card: 5S, ways: 1, hand: 6, win: 0.13339}
        - {card: 6C, ways: 1, hand: 4, win: 0.22727}
        - {card: 6D, ways: 1, hand: 4, win: 0.27651}
        - {card: 6H, ways: 1, hand: 4, win: 0.27651}
        - {card: 6S, ways: 1, hand: 4, win: 0.27651}
        - {card: 7C, ways: 1, hand: 2, win: 0.20312}
        - {card: 7D, ways: 1, hand: 2, win: 0.25318}
        - {card: 7H, ways: 1, hand: 2, win: 0.25318}
        - {card: 7S, ways: 1, hand: 2, win: 0.25318}
        - {card: 8C, ways: 1, hand: 4, win: 0.24345}
        - {card: 8D, ways: 1, hand: 4, win: 0.29595}
        - {card: 8H, ways: 1, hand: 4, win: 0.29595}
        - {card: 8S, ways: 1, hand: 4, win: 0.29595}
        - {card: 9C, ways: 1, hand: 4, win: 0.23508}
        - {card: 9H, ways: 1, hand: 4, win: 0.28539}
        - {card: 9S, ways: 1, hand: 4, win: 0.28539}
        - {card: TC, ways: 1, hand: 4, win: 0.18374}
        - {card: TD, ways: 1, hand: 4, win: 0.2274}
        - {card: TH, ways: 1, hand: 4, win: 0.2274}
        - {card: TS, ways: 1, hand: 4, win: 0.2274}
        - {card: JD, ways: 1, hand: 4, win: 0.10827}
        - {card: JH, ways: 1, hand: 4, win: 0.10827}
        - {card: JS, ways: 1, hand: 4, win: 0.10827}
        - {card: QC, ways: 1, hand: 6, win: 0.25337}
        - {card: QD, ways: 1, hand: 6, win: 0.2981}
        - {card: QH, ways: 1, hand: 6, win: 0.2981}
        - {card: KC, ways: 1, hand: 4, win: 0.21604}
        - {card: KD, ways: 1, hand: 4, win: 0.264}
        - {card: KH, ways: 1, hand: 4, win: 0.264}
        - {card: KS, ways: 1, hand: 4, win: 0.264}
      - win: 0.1578336277085802
        skunk: 0.0
        skunked: 0.0
        cost: 0.6946455738751699
        grade: blunder
        pegging: -1.5599569662598123
        discard: [5D, 5H]
        keep: [2C, 9D, JC, QS]
        hand: 2.239130434782608
        crib: 9.658419723096104
        starters:
        - {card: AC, ways: 1, hand: 1, win: 0.18911}
        - {card: AD, ways: 1, hand: 0, win: 0.17966}
        - {card: AH, ways: 1, hand: 0, win: 0.17966}
        - {card: AS, ways: 1, hand: 0, win: 0.17966}
        - {card: 2D, ways: 1, hand: 2, win: 0.19822}
        - {card: 2H, ways: 1, hand: 2, win: 0.19822}
        - {card: 2S, ways: 1, hand: 2, win: 0.19822}
        - {card: 3C, ways: 1, hand: 5, win: 0.22623}
        - {card: 3D, ways: 1, hand: 4, win: 0.20234}
        - {card: 3H, ways: 1, hand: 4, win: 0.20234}
        - {card: 3S, ways: 1, hand: 4, win: 0.20234}
        - {card: 4C, ways: 1, hand: 3, win: 0.17125}
        - {card: 4D, ways: 1, hand: 2, win: 0.16127}
        - {card: 4H, ways: 1, hand: 2, win: 0.16127}
        - {card: 4S, ways: 1, hand: 2, win: 0.16127}
        - {card: 5C, ways: 1, hand: 5, win: 0.04815}
        - {card: 5S, ways: 1, hand: 4, win: 0.03803}
        - {card: 6C, ways: 1, hand: 3, win: 0.17432}
        - {card: 6D, ways: 1, hand: 2, win: 0.16426}
        - {card: 6H, ways: 1, hand: 2, win: 0.16426}
        - {card: 6S, ways: 1, hand: 2, win: 0.16426}
        - {card: 7C, ways: 1, hand: 1, win: 0.16072}
        - {card: 7D, ways: 1, hand: 0, win: 0.1522}
        - {card: 7H, ways: 1, hand: 0, win: 0.1522}
        - {card: 7S, ways: 1, hand: 0, win: 0.1522}
        - {card: 8C, ways: 1, hand: 1, win: 0.18928}
        - {card: 8D, ways: 1, hand: 0, win: 0.17993}
        - {card: 8H, ways: 1, hand: 0, win: 0.17993}
        - {card: 8S, ways: 1, hand: 0, win: 0.17993}
        - {card: 9C, ways: 1, hand: 3, win: 0.21588}
        - {card: 9H, ways: 1, hand: 2, win: 0.20442}
        - {card: 9S, ways: 1, hand: 2, win: 0.20442}
        - {card: TC, ways: 1, hand: 5, win: 0.15297}
        - {card: TD, ways: 1, hand: 4, win: 0.13372}
        - {card: TH, ways: 1, hand: 4, win: 0.13372}
        - {card: TS, ways: 1, hand: 4, win: 0.13372}
        - {card: JD, ways: 1, hand: 2, win: 0.07033}
        - {card: JH, ways: 1, hand: 2, win: 0.07033}
        - {card: JS, ways: 1, hand: 2, win: 0.07033}
        - {card: QC, ways: 1, hand: 3, win: 0.1394}
        - {card: QD, ways: 1, hand: 2, win: 0.13103}
        - {card: QH, ways: 1, hand: 2, win: 0.13103}
        - {card: KC, ways: 1, hand: 4, win: 0.1495}
        - {card: KD, ways: 1, hand: 3, win: 0.13627}
        - {card: KH, ways: 1, hand: 3, win: 0.13627}
        - {card: KS, ways: 1, hand: 3, win: 0.13627}
