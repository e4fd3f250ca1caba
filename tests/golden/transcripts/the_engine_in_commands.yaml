- {asked: bench, answer: Signature df12e5b7020d}
- asked: discard 5H 5D JC QS 2C 9D --dealer
  answer:
    status: 0
    out: |
      2C 5D 5H 9D JC QS, your crib, at 0-0 in a game to 121

      Discard  Keep           Win   Hand  Crib  Pegging
      2C 9D    5D 5H JC QS  63.3%  12.67  3.48    +1.22
      9D JC    2C 5D 5H QS  57.0%   8.52  3.87    +1.63
      2C QS    5D 5H 9D JC  56.2%   8.85  3.23    +1.51
      2C JC    5D 5H 9D QS  55.9%   8.35  3.55    +1.53
      9D QS    2C 5D 5H JC  55.3%   8.76  2.79    +1.58
      5D 9D    2C 5H JC QS  55.1%   6.54  5.45    +1.01
      5H 9D    2C 5D JC QS  55.0%   6.54  5.39    +1.01
      5D QS    2C 5H 9D JC  54.7%   4.54  6.61    +1.64
      5H QS    2C 5D 9D JC  54.7%   4.54  6.61    +1.64
      2C 5D    5H 9D JC QS  54.4%   6.46  5.39    +0.82
      2C 5H    5D 9D JC QS  54.4%   6.46  5.39    +0.82
      5D JC    2C 5H 9D QS  54.3%   4.04  6.87    +1.65
      5H JC    2C 5D 9D QS  54.3%   4.04  6.87    +1.65
      JC QS    2C 5D 5H 9D  53.1%   4.96  4.81    +2.24
      5D 5H    2C 9D JC QS  52.7%   2.24  8.85    +0.67
    err: ''
- asked: discard A 4 6 7 8 K --pone --json
  answer:
    status: 0
    out:
      options:
      - discard: ['4', K]
        keep: [A, '6', '7', '8']
        win: 0.464498
        skunk: 0.049409
        skunked: 0.070062
        hand: 9.5435
        crib: 4.274
        pegging: -1.6745
      - discard: [A, K]
        keep: ['4', '6', '7', '8']
        win: 0.433633
        skunk: 0.040927
        skunked: 0.078444
        hand: 7.587
        crib: 4.1567
        pegging: -1.3304
      - discard: ['6', K]
        keep: [A, '4', '7', '8']
        win: 0.39575
        skunk: 0.033542
        skunked: 0.094096
        hand: 4.8043
        crib: 4.095
        pegging: -0.5235
      - discard: ['7', K]
        keep: [A, '4', '6', '8']
        win: 0.394895
        skunk: 0.033098
        skunked: 0.093425
        hand: 4.9783
        crib: 4.0866
        pegging: -0.728
      - discard: [A, '4']
        keep: ['6', '7', '8', K]
        win: 0.390915
        skunk: 0.031312
        skunked: 0.09752
        hand: 7.1957
        crib: 5.7564
        pegging: -1.5714
      - discard: ['8', K]
        keep: [A, '4', '6', '7']
        win: 0.374632
        skunk: 0.029403
        skunked: 0.102959
        hand: 3.1957
        crib: 4.1005
        pegging: 0.0019
      - discard: [A, '6']
        keep: ['4', '7', '8', K]
        win: 0.35641
        skunk: 0.025585
        skunked: 0.110938
        hand: 3.8478
        crib: 4.6544
        pegging: -1.0318
      - discard: ['6', '8']
        keep: [A, '4', '7', K]
        win: 0.356263
        skunk: 0.026633
        skunked: 0.116304
        hand: 4.1739
        crib: 5.374
        pegging: -0.7685
      - discard: ['4', '7']
        keep: [A, '6', '8', K]
        win: 0.345864
        skunk: 0.02446
        skunked: 0.118307
        hand: 3.7174
        crib: 4.5214
        pegging: -1.6418
      - discard: ['4', '6']
        keep: [A, '7', '8', K]
        win: 0.340348
        skunk: 0.024217
        skunked: 0.125558
        hand: 3.8043
        crib: 5.1992
        pegging: -1.4509
      - discard: ['6', '7']
        keep: [A, '4', '8', K]
        win: 0.339523
        skunk: 0.024276
        skunked: 0.127628
        hand: 4.2174
        crib: 6.0722
        pegging: -1.0622
      - discard: [A, '8']
        keep: ['4', '6', '7', K]
        win: 0.325833
        skunk: 0.02114
        skunked: 0.12997
        hand: 2.1522
        crib: 4.5893
        pegging: -1.1295
      - discard: ['7', '8']
        keep: [A, '4', '6', K]
        win: 0.322314
        skunk: 0.020829
        skunked: 0.139945
        hand: 4.4783
        crib: 7.5912
        pegging: -0.834
      - discard: [A, '7']
        keep: ['4', '6', '8', K]
        win: 0.318149
        skunk: 0.020212
        skunked: 0.135838
        hand: 2.0652
        crib: 4.6062
        pegging: -1.4788
      - discard: ['4', '8']
        keep: [A, '6', '7', K]
        win: 0.317366
        skunk: 0.020279
        skunked: 0.1359
        hand: 2.1522
        crib: 4.6902
        pegging: -1.5115
      dealer: false
      scores: [0, 0]
      target: 121
      ranks_only: true
      game: two-player
      note: 'Ranks only: the suits are taken to be mixed, with no flush in the hand.'
    err: ''
- asked: review - muggins
  answer:
    status: 0
    out: |
      You lost, 21 to 61.
      Even cards, and four slips in the counting, three in the pegging and two in the
      discards. The costliest came in deal 1. The computer made one slip.

      After deal     -    1   2   3
      Your chance  45%  11%  0%  0%

                Deal luck  Cut luck   Skill  Choices  Inaccuracies  Mistakes  Blunders
      You           +8.7%    -12.2%  -44.5%       16             3         2         4
      Computer      +8.8%     +1.9%   -2.4%        9             0         1         0

      The deals and cuts went a little the computer's way. Your choices gave up 44.5% of a
      win, and the computer's 2.4% of a win.
      Par holes, to reach before a deal: 8, 35 as dealer; 24, 51 as pone.

      Deal 1, at 0-0. You: discard 5D 8D, holding AD AS 3D 4D 5D 8D (your costliest)
        A blunder, costing 18.9% of a win. Better to send A♠ and 8♦. Keeping A-3-4-5 of
        diamonds averages 5.1 points more than A-A-3-4, because it has 7 before the cut,
        against 2. It also gives their crib 2.1 less.

      Deal 1, at 0-0. Computer: play 2D after AS (count 1), holding 2D 6C 7C 7H
        A mistake, costing 2.4% of a win. Better to play 7♣. It sets a trap: if you reply with
        a 7 for 4, their 7♥ pegs three of a kind for 6. There is a 9% chance that you hold a
        7.

      Deal 1, at 0-0. You: play AD after AS 2D (count 3), holding AD 3D 4D
        A blunder, costing 4.2% of a win. Better to play 3♦. It pegs a run of three for 3. The
        risk is that an ace or a 4 pegs 3 to 4, and there is a 30% chance that they hold one.
        On average that gives back 1.2 of the 3.

      Deal 1, at 0-0. You: play 3D after AS 2D AD 7C (count 11), holding 3D 4D (your third costliest)
        A blunder, costing 5.1% of a win. Better to play 4♦. It pegs fifteen for 2, and no
        reply pegs more than 2.

      Deal 1, at 0-2. You: claim 2, holding AD AS 3D 4D (your second costliest)
        A miscount: it was worth 5, not 2, and muggins took 3.

      Deal 2, at 2-23. You: discard 3H 7H, holding 3H 7D 7H 9D JC QH
        A mistake, costing 3.3% of a win. Better to send J♣ and Q♥. Keeping 3-7-7-9 averages
        1.8 points more than 7-9-J-Q, because it has 2 before the cut, against nothing. It
        also pegs 1.0 better and puts 1.1 more in your crib.

      Deal 2, at 4-26. You: play QH, holding 7D 9D QH
        An inaccuracy, costing 1.1 points, though the result was hardly in doubt. Better to
        play 7♦. It is safer: only a 7 or an 8 scores on it, and there is an 8% chance that
        they hold one, judging by their play. On Q♥, a 5 makes fifteen and a queen makes a
        pair: a 34% chance.

      Deal 2, at 6-36. You: claim 9, holding 7D 9D JC QH
        A miscount: it was worth 1, not 9, and muggins took 8.

      Deal 2, at 7-44. You: claim 17, holding 3H 3S 6H 7H
        A miscount: it was worth 6, not 17, and muggins took 11.

      Deal 3, at 13-57. You: claim 14, holding 4H 7D 7H TS
        A miscount: it was worth 8, not 14, and muggins took 6.
    err: ''
- asked: review - --all muggins
  answer:
    status: 0
    out: |
      You lost, 21 to 61.
      Even cards, and four slips in the counting, three in the pegging and two in the
      discards. The costliest came in deal 1. The computer made one slip.

      After deal     -    1   2   3
      Your chance  45%  11%  0%  0%

                Deal luck  Cut luck   Skill  Choices  Inaccuracies  Mistakes  Blunders
      You           +8.7%    -12.2%  -44.5%       16             3         2         4
      Computer      +8.8%     +1.9%   -2.4%        9             0         1         0

      The deals and cuts went a little the computer's way. Your choices gave up 44.5% of a
      win, and the computer's 2.4% of a win.
      Par holes, to reach before a deal: 8, 35 as dealer; 24, 51 as pone.

      Deal 1, at 0-0. You: discard 5D 8D, holding AD AS 3D 4D 5D 8D (your costliest)
        A blunder, costing 18.9% of a win. Better to send A♠ and 8♦. Keeping A-3-4-5 of
        diamonds averages 5.1 points more than A-A-3-4, because it has 7 before the cut,
        against 2. It also gives their crib 2.1 less.

      Deal 1, at 0-0. Computer: discard 2S 4C, holding 2D 2S 4C 6C 7C 7H
        The best choice. Sending 2-4 puts about 0.7 points more in their crib than 4-7,
        because 2-4 needs only a 3 for a run. It also averages 0.6 more in the hand.

      Deal 1, at 0-0. You: play AS, holding AD AS 3D 4D
        The best choice. It sets a trap: if they pair it, your A♦ pegs three of a kind for 6.
        There is a 16% chance that they hold an ace. Leading 4♦ is about as good.

      Deal 1, at 0-0. Computer: play 2D after AS (count 1), holding 2D 6C 7C 7H
        A mistake, costing 2.4% of a win. Better to play 7♣. It sets a trap: if you reply with
        a 7 for 4, their 7♥ pegs three of a kind for 6. There is a 9% chance that you hold a
        7.

      Deal 1, at 0-0. You: play AD after AS 2D (count 3), holding AD 3D 4D
        A blunder, costing 4.2% of a win. Better to play 3♦. It pegs a run of three for 3. The
        risk is that an ace or a 4 pegs 3 to 4, and there is a 30% chance that they hold one.
        On average that gives back 1.2 of the 3.

      Deal 1, at 0-0. Computer: play 7C after AS 2D AD (count 4), holding 6C 7C 7H
        The best choice. It keeps 6-7 together for later, when a 5 or an 8 may give them a
        run. Over the whole play 7♣ comes out 0.3 points better than 6♣.

      Deal 1, at 0-0. You: play 3D after AS 2D AD 7C (count 11), holding 3D 4D (your third costliest)
        A blunder, costing 5.1% of a win. Better to play 4♦. It pegs fifteen for 2, and no
        reply pegs more than 2.

      Deal 1, at 0-0. Computer: play 6C after AS 2D AD 7C 3D (count 14), holding 6C 7H
        The best choice. It is safer: only a 6 scores on it, and there is a 1% chance that you
        hold one, judging by your play. 7♥ makes the count 21, where a 7 makes a pair and a
        ten-card makes thirty-one: a 31% chance.

      Deal 1, at 0-2. You: claim 2, holding AD AS 3D 4D (your second costliest)
        A miscount: it was worth 5, not 2, and muggins took 3.

      Deal 2, at 2-23. You: discard 3H 7H, holding 3H 7D 7H 9D JC QH
        A mistake, costing 3.3% of a win. Better to send J♣ and Q♥. Keeping 3-7-7-9 averages
        1.8 points more than 7-9-J-Q, because it has 2 before the cut, against nothing. It
        also pegs 1.0 better and puts 1.1 more in your crib.

      Deal 2, at 2-23. Computer: discard 3S 6H, holding 3S 5C 5D 6H JH KD
        The best choice. Keeping 5-5-J-K averages 3.1 points more than 3-5-5-J, because it has
        10 before the cut, against 6.

      Deal 2, at 2-23. Computer: play JH, holding 5C 5D JH KD
        The best choice. It leaves an answer: if you reply with a 5 for 2, their 5♦ pegs a
        pair for 2. There is a 16% chance that you hold a 5. Leading K♦ or 5♣ is about as
        good.

      Deal 2, at 2-23. You: play JC after JH (count 10), holding 7D 9D JC QH
        The best choice. It pegs a pair for 2. The risk is that a jack makes three of a kind
        for 6, and there is a 29% chance that they hold one of the 2 unseen, judging by their
        play. On average that gives back 1.7 of the 2. Playing 7♦ or 9♦ is about as good.

      Deal 2, at 4-23. Computer: play 5C after JH JC (count 20), holding 5C 5D KD
        The best choice. It takes the count to 25, and there is a 46% chance that you cannot
        play. Then their 5♦ pegs a pair for 2.

      Deal 2, at 4-26. You: play QH, holding 7D 9D QH
        An inaccuracy, costing 1.1 points, though the result was hardly in doubt. Better to
        play 7♦. It is safer: only a 7 or an 8 scores on it, and there is an 8% chance that
        they hold one, judging by their play. On Q♥, a 5 makes fifteen and a queen makes a
        pair: a 34% chance.

      Deal 2, at 4-26. You: play 9D after QH KD (count 20), holding 7D 9D
        The best choice. They have no cards left. Playing 7♦ is about as good.

      Deal 2, at 6-36. You: claim 9, holding 7D 9D JC QH
        A miscount: it was worth 1, not 9, and muggins took 8.

      Deal 2, at 7-44. You: claim 17, holding 3H 3S 6H 7H
        A miscount: it was worth 6, not 17, and muggins took 11.

      Deal 3, at 13-55. You: discard 2C KH, holding 2C 4H 7D 7H TS KH
        The best choice. They need 6 and are all but sure to win, so little hangs on this
        choice. Sending 10-K or 2-10, among others, is about as good.

      Deal 3, at 13-55. Computer: discard JD JH, holding 3H 6C 6H 9C JD JH
        The best choice. They need 6 and are all but sure to win, so little hangs on this
        choice. Sending 3-J or 9-J, among others, is about as good.

      Deal 3, at 13-55. You: play 7H, holding 4H 7D 7H TS
        The best choice. They need 6 and are all but sure to win, so little hangs on this
        choice. Leading 4♥ or 10♠ is about as good.

      Deal 3, at 13-55. Computer: play 9C after 7H (count 7), holding 3H 6C 6H 9C
        The best choice. They need 6 and are all but sure to win, so little hangs on this
        choice. Playing 6♣ or 3♥ is about as good.

      Deal 3, at 13-55. You: play TS after 7H 9C (count 16), holding 4H 7D TS
        The best choice. They need 6 and are all but sure to win, so little hangs on this
        choice. Playing 4♥ or 7♦ is about as good.

      Deal 3, at 13-56. You: play 4H, holding 4H 7D
        The best choice. They need 5 and are all but sure to win, so little hangs on this
        choice. Leading 7♦ is about as good.

      Deal 3, at 13-57. You: claim 14, holding 4H 7D 7H TS
        A miscount: it was worth 8, not 14, and muggins took 6.
    err: ''
- asked: review - --json muggins
  answer:
    status: 0
    out:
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
      - {name: You, score: 21, dealer: false, side: 0, level: null, partner: null, taken: true, mine: false, present: false,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      - {name: Computer, score: 61, dealer: true, side: 1, level: club, partner: null, taken: true, mine: false, present: false,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      level: club
      assisted: false
      played_out: false
      chosen: null
      result: lost
      scores: [21, 61]
      headline: You lost, 21 to 61.
      verdict: Even cards, and four slips in the counting, three in the pegging and two in the discards. The costliest came
        in deal 1. The computer made one slip.
      accounts: The deals and cuts went a little the computer's way. Your choices gave up 44.5% of a win, and the computer's
        2.4% of a win.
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
      - {at: 5, deal: 1, kind: deal, win: 0.5876473926979563}
      - {at: 6, deal: 1, kind: discard, win: 0.39845156604829035}
      - {at: 8, deal: 1, kind: cut, win: 0.27852538228034973}
      - {at: 9, deal: 1, kind: play, win: 0.29024316199110894}
      - {at: 10, deal: 1, kind: play, win: 0.3341763006789668}
      - {at: 11, deal: 1, kind: play, win: 0.2924004740047681}
      - {at: 12, deal: 1, kind: play, win: 0.3237271712452299}
      - {at: 13, deal: 1, kind: play, win: 0.27228933435970715}
      - {at: 14, deal: 1, kind: play, win: 0.19810849656393278}
      - {at: 15, deal: 1, kind: play, win: 0.19810849656393278}
      - {at: 25, deal: 1, kind: show, win: 0.1082347184419632}
      - {at: 28, deal: 2, kind: deal, win: 0.06099100605301235}
      - {at: 29, deal: 2, kind: discard, win: 0.02821635033773339}
      - {at: 31, deal: 2, kind: cut, win: 0.02585434913635254}
      - {at: 32, deal: 2, kind: play, win: 0.03427580322488499}
      - {at: 33, deal: 2, kind: play, win: 0.03427580322488499}
      - {at: 40, deal: 2, kind: play, win: 0.020878289870095323}
      - {at: 41, deal: 2, kind: play, win: 0.017811257861857}
      - {at: 42, deal: 2, kind: play, win: 0.01843738555908203}
      - {at: 43, deal: 2, kind: play, win: 0.01843738555908203}
      - {at: 45, deal: 2, kind: play, win: 0.01843738555908203}
      - {at: 46, deal: 2, kind: play, win: 0.01843738555908203}
      - {at: 56, deal: 2, kind: show, win: 0.0}
      - {at: 59, deal: 3, kind: deal, win: 2.1030787314533995e-08}
      - {at: 60, deal: 3, kind: discard, win: 4.150773575443522e-09}
      - {at: 62, deal: 3, kind: cut, win: 1.2214599998117137e-08}
      - {at: 63, deal: 3, kind: play, win: 2.670913104508911e-07}
      - {at: 64, deal: 3, kind: play, win: 4.982678971161604e-09}
      - {at: 65, deal: 3, kind: play, win: 1.5454354632611497e-09}
      - {at: 69, deal: 3, kind: play, win: 1.6264599679484972e-09}
      - {at: 70, deal: 3, kind: play, win: 1.6264599679484972e-09}
      - {at: 71, deal: 3, kind: play, win: 0.0}
      - {at: 72, deal: 3, kind: play, win: 0.0}
      - {at: 81, deal: 3, kind: end, win: 0.0}
      decisions:
      - by: you
        seat: 0
        at: 5
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.18919582664966594
        grade: blunder
        comment: A blunder, costing 18.9% of a win. Better to send A♠ and 8♦. Keeping A-3-4-5 of diamonds averages 5.1 points
          more than A-A-3-4, because it has 7 before the cut, against 2. It also gives their crib 2.1 less.
        comment_words:
        - {text: 'A blunder, costing 18.9% of a win. Better to send '}
        - {text: A♠, card: AS}
        - {text: ' and '}
        - {text: 8♦, card: 8D}
        - {text: '. Keeping '}
        - {text: A-3-4-5, ranks: true}
        - {text: ' of diamonds averages 5.1 points more than '}
        - {text: A-A-3-4, ranks: true}
        - {text: ', because it has 7 before the cut, against 2. It also gives their crib 2.1 less.'}
        kind: discard
        hand: [AD, AS, 3D, 4D, 5D, 8D]
        pile: []
        count: 0
        board: ''
        move: discard 5D 8D
        cards: [5D, 8D]
        best: discard AS 8D
        best_cards: [AS, 8D]
        options:
        - move: discard AS 8D
          cards: [AS, 8D]
          win: 0.5876473926979563
          cost: 0.0
          grade: best
        - move: discard AD AS
          cards: [AD, AS]
          win: 0.5522089717180831
          cost: 0.03543842097987315
          grade: mistake
        - move: discard AS 3D
          cards: [AS, 3D]
          win: 0.47945175546666846
          cost: 0.10819563723128783
          grade: blunder
        - move: discard AS 5D
          cards: [AS, 5D]
          win: 0.477363580594892
          cost: 0.11028381210306432
          grade: blunder
        - move: discard AD 8D
          cards: [AD, 8D]
          win: 0.46340291461218946
          cost: 0.12424447808576683
          grade: blunder
        - move: discard 3D 8D
          cards: [3D, 8D]
          win: 0.44395933073499927
          cost: 0.14368806196295703
          grade: blunder
        - move: discard 3D 4D
          cards: [3D, 4D]
          win: 0.41616549310476886
          cost: 0.17148189959318744
          grade: blunder
        - move: discard 4D 8D
          cards: [4D, 8D]
          win: 0.4160287943871125
          cost: 0.1716185983108438
          grade: blunder
        - move: discard AS 4D
          cards: [AS, 4D]
          win: 0.4145912832540014
          cost: 0.1730561094439549
          grade: blunder
        - move: discard 5D 8D
          cards: [5D, 8D]
          win: 0.39845156604829035
          cost: 0.18919582664966594
          grade: blunder
        - move: discard 3D 5D
          cards: [3D, 5D]
          win: 0.35484008264282474
          cost: 0.23280731005513156
          grade: blunder
        - move: discard AD 5D
          cards: [AD, 5D]
          win: 0.35400198723958887
          cost: 0.23364540545836743
          grade: blunder
        - move: discard AD 3D
          cards: [AD, 3D]
          win: 0.35384866076966986
          cost: 0.23379873192828643
          grade: blunder
        - move: discard 4D 5D
          cards: [4D, 5D]
          win: 0.33315892647142
          cost: 0.2544884662265363
          grade: blunder
        - move: discard AD 4D
          cards: [AD, 4D]
          win: 0.29460763251004013
          cost: 0.29303976018791617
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
        comment: The best choice. Sending 2-4 puts about 0.7 points more in their crib than 4-7, because 2-4 needs only a
          3 for a run. It also averages 0.6 more in the hand.
        comment_words:
        - {text: 'The best choice. Sending '}
        - {text: 2-4, ranks: true}
        - {text: ' puts about 0.7 points more in their crib than '}
        - {text: 4-7, ranks: true}
        - {text: ', because '}
        - {text: 2-4, ranks: true}
        - {text: ' needs only a 3 for a run. It also averages 0.6 more in the hand.'}
        kind: discard
        hand: [2D, 2S, 4C, 6C, 7C, 7H]
        pile: []
        count: 0
        board: ''
        move: discard 2S 4C
        cards: [2S, 4C]
        best: discard 2S 4C
        best_cards: [2S, 4C]
        options:
        - move: discard 2D 4C
          cards: [2D, 4C]
          win: 0.5797055370133855
          cost: 0.0
          grade: best
        - move: discard 2S 4C
          cards: [2S, 4C]
          win: 0.5797055370133855
          cost: 0.0
          grade: best
        - move: discard 4C 7C
          cards: [4C, 7C]
          win: 0.5403698261665261
          cost: 0.039335710846859384
          grade: mistake
        - move: discard 4C 7H
          cards: [4C, 7H]
          win: 0.5393313953410024
          cost: 0.04037414167238307
          grade: blunder
        - move: discard 2D 2S
          cards: [2D, 2S]
          win: 0.5280386546383733
          cost: 0.05166688237501216
          grade: blunder
        - move: discard 6C 7C
          cards: [6C, 7C]
          win: 0.523488616813784
          cost: 0.05621692019960145
          grade: blunder
        - move: discard 6C 7H
          cards: [6C, 7H]
          win: 0.5224995302117389
          cost: 0.05720600680164656
          grade: blunder
        - move: discard 7C 7H
          cards: [7C, 7H]
          win: 0.5170550799888113
          cost: 0.06265045702457417
          grade: blunder
        - move: discard 4C 6C
          cards: [4C, 6C]
          win: 0.4883504218381384
          cost: 0.09135511517524703
          grade: blunder
        - move: discard 2D 7C
          cards: [2D, 7C]
          win: 0.4611182640428128
          cost: 0.11858727297057264
          grade: blunder
        - move: discard 2D 7H
          cards: [2D, 7H]
          win: 0.4611182640428128
          cost: 0.11858727297057264
          grade: blunder
        - move: discard 2S 7C
          cards: [2S, 7C]
          win: 0.4611182640428128
          cost: 0.11858727297057264
          grade: blunder
        - move: discard 2S 7H
          cards: [2S, 7H]
          win: 0.4611182640428128
          cost: 0.11858727297057264
          grade: blunder
        - move: discard 2D 6C
          cards: [2D, 6C]
          win: 0.4426885856234509
          cost: 0.13701695138993453
          grade: blunder
        - move: discard 2S 6C
          cards: [2S, 6C]
          win: 0.4426885856234509
          cost: 0.13701695138993453
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 8
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.0
        grade: best
        comment: 'The best choice. It sets a trap: if they pair it, your A♦ pegs three of a kind for 6. There is a 16% chance
          that they hold an ace. Leading 4♦ is about as good.'
        comment_words:
        - {text: 'The best choice. It sets a trap: if they pair it, your '}
        - {text: A♦, card: AD}
        - {text: ' pegs three of a kind for 6. There is a 16% chance that they hold an ace. Leading '}
        - {text: 4♦, card: 4D}
        - {text: ' is about as good.'}
        kind: play
        hand: [AD, AS, 3D, 4D]
        pile: []
        count: 0
        board: ''
        move: play AS
        cards: [AS]
        best: play AS
        best_cards: [AS]
        options:
        - move: play AD
          cards: [AD]
          win: 0.29024316199110894
          cost: 0.0
          grade: best
        - move: play AS
          cards: [AS]
          win: 0.29024316199110894
          cost: 0.0
          grade: best
        - move: play 4D
          cards: [4D]
          win: 0.2888599961481525
          cost: 0.0013831658429564464
          grade: good
        - move: play 3D
          cards: [3D]
          win: 0.26923559528913654
          cost: 0.021007566701972402
          grade: mistake
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 9
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.023739487992225916
        grade: mistake
        comment: 'A mistake, costing 2.4% of a win. Better to play 7♣. It sets a trap: if you reply with a 7 for 4, their
          7♥ pegs three of a kind for 6. There is a 9% chance that you hold a 7.'
        comment_words:
        - {text: 'A mistake, costing 2.4% of a win. Better to play '}
        - {text: 7♣, card: 7C}
        - {text: '. It sets a trap: if you reply with a 7 for 4, their '}
        - {text: 7♥, card: 7H}
        - {text: ' pegs three of a kind for 6. There is a 9% chance that you hold a 7.'}
        kind: play
        hand: [2D, 6C, 7C, 7H]
        pile: [AS]
        count: 1
        board: ''
        move: play 2D
        cards: [2D]
        best: play 7C
        best_cards: [7C]
        options:
        - move: play 7C
          cards: [7C]
          win: 0.6726377815267237
          cost: 0.0
          grade: best
        - move: play 7H
          cards: [7H]
          win: 0.6726377815267237
          cost: 0.0
          grade: best
        - move: play 6C
          cards: [6C]
          win: 0.6496677776572592
          cost: 0.02297000386946446
          grade: mistake
        - move: play 2D
          cards: [2D]
          win: 0.6488982935344978
          cost: 0.023739487992225916
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 10
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.04177582667419871
        grade: blunder
        comment: A blunder, costing 4.2% of a win. Better to play 3♦. It pegs a run of three for 3. The risk is that an ace
          or a 4 pegs 3 to 4, and there is a 30% chance that they hold one. On average that gives back 1.2 of the 3.
        comment_words:
        - {text: 'A blunder, costing 4.2% of a win. Better to play '}
        - {text: 3♦, card: 3D}
        - {text: '. It pegs a run of three for 3. The risk is that an ace or a 4 pegs 3 to 4, and there is a 30% chance that
            they hold one. On average that gives back 1.2 of the 3.'}
        kind: play
        hand: [AD, 3D, 4D]
        pile: [AS, 2D]
        count: 3
        board: ''
        move: play AD
        cards: [AD]
        best: play 3D
        best_cards: [3D]
        options:
        - move: play 3D
          cards: [3D]
          win: 0.3341763006789668
          cost: 0.0
          grade: best
        - move: play AD
          cards: [AD]
          win: 0.2924004740047681
          cost: 0.04177582667419871
          grade: blunder
        - move: play 4D
          cards: [4D]
          win: 0.28514270285900284
          cost: 0.04903359781996397
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 11
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. It keeps 6-7 together for later, when a 5 or an 8 may give them a run. Over the whole play
          7♣ comes out 0.3 points better than 6♣.
        comment_words:
        - {text: 'The best choice. It keeps '}
        - {text: 6-7, ranks: true}
        - {text: ' together for later, when a 5 or an 8 may give them a run. Over the whole play '}
        - {text: 7♣, card: 7C}
        - {text: ' comes out 0.3 points better than '}
        - {text: 6♣, card: 6C}
        - {text: .}
        kind: play
        hand: [6C, 7C, 7H]
        pile: [AS, 2D, AD]
        count: 4
        board: ''
        move: play 7C
        cards: [7C]
        best: play 7C
        best_cards: [7C]
        options:
        - move: play 7C
          cards: [7C]
          win: 0.6302569963245093
          cost: 0.0
          grade: best
        - move: play 7H
          cards: [7H]
          win: 0.6302569963245093
          cost: 0.0
          grade: best
        - move: play 6C
          cards: [6C]
          win: 0.6235772131407405
          cost: 0.006679783183768717
          grade: inaccuracy
        turns_on_suits: false
      - by: you
        seat: 0
        at: 12
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.05143783688552278
        grade: blunder
        comment: A blunder, costing 5.1% of a win. Better to play 4♦. It pegs fifteen for 2, and no reply pegs more than 2.
        comment_words:
        - {text: 'A blunder, costing 5.1% of a win. Better to play '}
        - {text: 4♦, card: 4D}
        - {text: '. It pegs fifteen for 2, and no reply pegs more than 2.'}
        kind: play
        hand: [3D, 4D]
        pile: [AS, 2D, AD, 7C]
        count: 11
        board: ''
        move: play 3D
        cards: [3D]
        best: play 4D
        best_cards: [4D]
        options:
        - move: play 4D
          cards: [4D]
          win: 0.3237271712452299
          cost: 0.0
          grade: best
        - move: play 3D
          cards: [3D]
          win: 0.27228933435970715
          cost: 0.05143783688552278
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 13
        deal: 1
        scores: [0, 0]
        dealer: computer
        cost: 0.0
        grade: best
        comment: 'The best choice. It is safer: only a 6 scores on it, and there is a 1% chance that you hold one, judging
          by your play. 7♥ makes the count 21, where a 7 makes a pair and a ten-card makes thirty-one: a 31% chance.'
        comment_words:
        - {text: 'The best choice. It is safer: only a 6 scores on it, and there is a 1% chance that you hold one, judging
            by your play. '}
        - {text: 7♥, card: 7H}
        - {text: ' makes the count 21, where a 7 makes a pair and a ten-card makes thirty-one: a 31% chance.'}
        kind: play
        hand: [6C, 7H]
        pile: [AS, 2D, AD, 7C, 3D]
        count: 14
        board: ''
        move: play 6C
        cards: [6C]
        best: play 6C
        best_cards: [6C]
        options:
        - move: play 6C
          cards: [6C]
          win: 0.6812917954296316
          cost: 0.0
          grade: best
        - move: play 7H
          cards: [7H]
          win: 0.6722146261628195
          cost: 0.009077169266812124
          grade: inaccuracy
        turns_on_suits: false
      - by: you
        seat: 0
        at: 19
        deal: 1
        scores: [0, 2]
        dealer: computer
        cost: 0.10926398634910583
        grade: blunder
        comment: 'A miscount: it was worth 5, not 2, and muggins took 3.'
        comment_words:
        - {text: 'A miscount: it was worth 5, not 2, and muggins took 3.'}
        kind: count
        hand: [AD, AS, 3D, 4D]
        pile: []
        count: 0
        board: ''
        move: claim 2
        cards: []
        best: claim 5
        best_cards: []
        options: []
        turns_on_suits: false
      - by: you
        seat: 0
        at: 28
        deal: 2
        scores: [2, 23]
        dealer: you
        cost: 0.03277465571527896
        grade: mistake
        comment: A mistake, costing 3.3% of a win. Better to send J♣ and Q♥. Keeping 3-7-7-9 averages 1.8 points more than
          7-9-J-Q, because it has 2 before the cut, against nothing. It also pegs 1.0 better and puts 1.1 more in your crib.
        comment_words:
        - {text: 'A mistake, costing 3.3% of a win. Better to send '}
        - {text: J♣, card: JC}
        - {text: ' and '}
        - {text: Q♥, card: QH}
        - {text: '. Keeping '}
        - {text: 3-7-7-9, ranks: true}
        - {text: ' averages 1.8 points more than '}
        - {text: 7-9-J-Q, ranks: true}
        - {text: ', because it has 2 before the cut, against nothing. It also pegs 1.0 better and puts 1.1 more in your crib.'}
        kind: discard
        hand: [3H, 7D, 7H, 9D, JC, QH]
        pile: []
        count: 0
        board: ''
        move: discard 3H 7H
        cards: [3H, 7H]
        best: discard JC QH
        best_cards: [JC, QH]
        options:
        - move: discard JC QH
          cards: [JC, QH]
          win: 0.06099100605301235
          cost: 0.0
          grade: best
        - move: discard 7D 7H
          cards: [7D, 7H]
          win: 0.047808174205862954
          cost: 0.013182831847149398
          grade: inaccuracy
        - move: discard 3H QH
          cards: [3H, QH]
          win: 0.046431511640548706
          cost: 0.014559494412463646
          grade: inaccuracy
        - move: discard 9D JC
          cards: [9D, JC]
          win: 0.04513441868450331
          cost: 0.01585658736850904
          grade: mistake
        - move: discard 3H JC
          cards: [3H, JC]
          win: 0.04378026594286379
          cost: 0.01721074011014856
          grade: mistake
        - move: discard 3H 9D
          cards: [3H, 9D]
          win: 0.04032117387522822
          cost: 0.020669832177784134
          grade: mistake
        - move: discard 9D QH
          cards: [9D, QH]
          win: 0.039685127527817436
          cost: 0.021305878525194916
          grade: mistake
        - move: discard 7D 9D
          cards: [7D, 9D]
          win: 0.03473340298818505
          cost: 0.0262576030648273
          grade: mistake
        - move: discard 7H 9D
          cards: [7H, 9D]
          win: 0.034262789332348366
          cost: 0.026728216720663986
          grade: mistake
        - move: discard 7H QH
          cards: [7H, QH]
          win: 0.029054554908171944
          cost: 0.03193645114484041
          grade: mistake
        - move: discard 7D QH
          cards: [7D, QH]
          win: 0.028739119353501697
          cost: 0.03225188669951065
          grade: mistake
        - move: discard 3H 7H
          cards: [3H, 7H]
          win: 0.02821635033773339
          cost: 0.03277465571527896
          grade: mistake
        - move: discard 3H 7D
          cards: [3H, 7D]
          win: 0.027902052454326462
          cost: 0.03308895359868589
          grade: mistake
        - move: discard 7D JC
          cards: [7D, JC]
          win: 0.026906936065010403
          cost: 0.03408406998800195
          grade: mistake
        - move: discard 7H JC
          cards: [7H, JC]
          win: 0.026906936065010403
          cost: 0.03408406998800195
          grade: mistake
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 29
        deal: 2
        scores: [2, 23]
        dealer: you
        cost: 0.0
        grade: best
        comment: The best choice. Keeping 5-5-J-K averages 3.1 points more than 3-5-5-J, because it has 10 before the cut,
          against 6.
        comment_words:
        - {text: 'The best choice. Keeping '}
        - {text: 5-5-J-K, ranks: true}
        - {text: ' averages 3.1 points more than '}
        - {text: 3-5-5-J, ranks: true}
        - {text: ', because it has 10 before the cut, against 6.'}
        kind: discard
        hand: [3S, 5C, 5D, 6H, JH, KD]
        pile: []
        count: 0
        board: ''
        move: discard 3S 6H
        cards: [3S, 6H]
        best: discard 3S 6H
        best_cards: [3S, 6H]
        options:
        - move: discard 3S 6H
          cards: [3S, 6H]
          win: 0.946409619372824
          cost: 0.0
          grade: best
        - move: discard 6H KD
          cards: [6H, KD]
          win: 0.9289623356383779
          cost: 0.01744728373444604
          grade: mistake
        - move: discard 6H JH
          cards: [6H, JH]
          win: 0.9193534825159158
          cost: 0.02705613685690822
          grade: mistake
        - move: discard 3S KD
          cards: [3S, KD]
          win: 0.9179855222287385
          cost: 0.028424097144085447
          grade: mistake
        - move: discard 3S JH
          cards: [3S, JH]
          win: 0.9078935708688654
          cost: 0.03851604850395862
          grade: mistake
        - move: discard JH KD
          cards: [JH, KD]
          win: 0.8672462766585143
          cost: 0.07916334271430969
          grade: blunder
        - move: discard 3S 5C
          cards: [3S, 5C]
          win: 0.8484712981659432
          cost: 0.09793832120688073
          grade: blunder
        - move: discard 3S 5D
          cards: [3S, 5D]
          win: 0.8484712981659432
          cost: 0.09793832120688073
          grade: blunder
        - move: discard 5C 6H
          cards: [5C, 6H]
          win: 0.8315617364385853
          cost: 0.11484788293423864
          grade: blunder
        - move: discard 5D 6H
          cards: [5D, 6H]
          win: 0.8315617364385853
          cost: 0.11484788293423864
          grade: blunder
        - move: discard 5C KD
          cards: [5C, KD]
          win: 0.8103330653646719
          cost: 0.1360765540081521
          grade: blunder
        - move: discard 5D KD
          cards: [5D, KD]
          win: 0.808908032334369
          cost: 0.13750158703845494
          grade: blunder
        - move: discard 5C JH
          cards: [5C, JH]
          win: 0.7924095871655836
          cost: 0.15400003220724034
          grade: blunder
        - move: discard 5D JH
          cards: [5D, JH]
          win: 0.7924095871655836
          cost: 0.15400003220724034
          grade: blunder
        - move: discard 5C 5D
          cards: [5C, 5D]
          win: 0.6676776448021764
          cost: 0.2787319745706476
          grade: blunder
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 31
        deal: 2
        scores: [2, 23]
        dealer: you
        cost: 0.0
        grade: best
        comment: 'The best choice. It leaves an answer: if you reply with a 5 for 2, their 5♦ pegs a pair for 2. There is
          a 16% chance that you hold a 5. Leading K♦ or 5♣ is about as good.'
        comment_words:
        - {text: 'The best choice. It leaves an answer: if you reply with a 5 for 2, their '}
        - {text: 5♦, card: 5D}
        - {text: ' pegs a pair for 2. There is a 16% chance that you hold a 5. Leading '}
        - {text: K♦, card: KD}
        - {text: ' or '}
        - {text: 5♣, card: 5C}
        - {text: ' is about as good.'}
        kind: play
        hand: [5C, 5D, JH, KD]
        pile: []
        count: 0
        board: ''
        move: play JH
        cards: [JH]
        best: play JH
        best_cards: [JH]
        options:
        - move: play JH
          cards: [JH]
          win: 0.9245103125299731
          cost: 0.0
          grade: best
        - move: play KD
          cards: [KD]
          win: 0.9232089409680692
          cost: 0.001301371561903908
          grade: good
        - move: play 5C
          cards: [5C]
          win: 0.9227801493097174
          cost: 0.0017301632202556538
          grade: good
        - move: play 5D
          cards: [5D]
          win: 0.9227801493097174
          cost: 0.0017301632202556538
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 32
        deal: 2
        scores: [2, 23]
        dealer: you
        cost: 0.0
        grade: best
        comment: The best choice. It pegs a pair for 2. The risk is that a jack makes three of a kind for 6, and there is
          a 29% chance that they hold one of the 2 unseen, judging by their play. On average that gives back 1.7 of the 2.
          Playing 7♦ or 9♦ is about as good.
        comment_words:
        - {text: 'The best choice. It pegs a pair for 2. The risk is that a jack makes three of a kind for 6, and there is
            a 29% chance that they hold one of the 2 unseen, judging by their play. On average that gives back 1.7 of the
            2. Playing '}
        - {text: 7♦, card: 7D}
        - {text: ' or '}
        - {text: 9♦, card: 9D}
        - {text: ' is about as good.'}
        kind: play
        hand: [7D, 9D, JC, QH]
        pile: [JH]
        count: 10
        board: ''
        move: play JC
        cards: [JC]
        best: play JC
        best_cards: [JC]
        options:
        - move: play JC
          cards: [JC]
          win: 0.03427580322488499
          cost: 0.0
          grade: best
        - move: play 7D
          cards: [7D]
          win: 0.03180646242268603
          cost: 0.0024693408021989605
          grade: good
        - move: play 9D
          cards: [9D]
          win: 0.02965374377752472
          cost: 0.004622059447360272
          grade: good
        - move: play QH
          cards: [QH]
          win: 0.02593036913187341
          cost: 0.008345434093011583
          grade: inaccuracy
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 34
        deal: 2
        scores: [4, 23]
        dealer: you
        cost: 0.0
        grade: best
        comment: The best choice. It takes the count to 25, and there is a 46% chance that you cannot play. Then their 5♦
          pegs a pair for 2.
        comment_words:
        - {text: 'The best choice. It takes the count to 25, and there is a 46% chance that you cannot play. Then their '}
        - {text: 5♦, card: 5D}
        - {text: ' pegs a pair for 2.'}
        kind: play
        hand: [5C, 5D, KD]
        pile: [JH, JC]
        count: 20
        board: ''
        move: play 5C
        cards: [5C]
        best: play 5C
        best_cards: [5C]
        options:
        - move: play 5C
          cards: [5C]
          win: 0.9135744646788582
          cost: 0.0
          grade: best
        - move: play 5D
          cards: [5D]
          win: 0.9135744646788582
          cost: 0.0
          grade: best
        - move: play KD
          cards: [KD]
          win: 0.9040591638324309
          cost: 0.009515300846427266
          grade: inaccuracy
        turns_on_suits: false
      - by: you
        seat: 0
        at: 40
        deal: 2
        scores: [4, 26]
        dealer: you
        cost: 0.003067032008238324
        grade: inaccuracy
        comment: 'An inaccuracy, costing 1.1 points, though the result was hardly in doubt. Better to play 7♦. It is safer:
          only a 7 or an 8 scores on it, and there is an 8% chance that they hold one, judging by their play. On Q♥, a 5 makes
          fifteen and a queen makes a pair: a 34% chance.'
        comment_words:
        - {text: 'An inaccuracy, costing 1.1 points, though the result was hardly in doubt. Better to play '}
        - {text: 7♦, card: 7D}
        - {text: '. It is safer: only a 7 or an 8 scores on it, and there is an 8% chance that they hold one, judging by their
            play. On '}
        - {text: Q♥, card: QH}
        - {text: ', a 5 makes fifteen and a queen makes a pair: a 34% chance.'}
        kind: play
        hand: [7D, 9D, QH]
        pile: []
        count: 0
        board: ''
        move: play QH
        cards: [QH]
        best: play 7D
        best_cards: [7D]
        options:
        - move: play 7D
          cards: [7D]
          win: 0.020878289870095323
          cost: 0.0
          grade: best
        - move: play 9D
          cards: [9D]
          win: 0.02002948714233499
          cost: 0.0008488027277603338
          grade: good
        - move: play QH
          cards: [QH]
          win: 0.017811257861857
          cost: 0.003067032008238324
          grade: inaccuracy
        turns_on_suits: false
      - by: you
        seat: 0
        at: 42
        deal: 2
        scores: [4, 26]
        dealer: you
        cost: 0.0
        grade: best
        comment: The best choice. They have no cards left. Playing 7♦ is about as good.
        comment_words:
        - {text: 'The best choice. They have no cards left. Playing '}
        - {text: 7♦, card: 7D}
        - {text: ' is about as good.'}
        kind: play
        hand: [7D, 9D]
        pile: [QH, KD]
        count: 20
        board: ''
        move: play 9D
        cards: [9D]
        best: play 9D
        best_cards: [9D]
        options:
        - move: play 7D
          cards: [7D]
          win: 0.01843738555908203
          cost: 0.0
          grade: best
        - move: play 9D
          cards: [9D]
          win: 0.01843738555908203
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: you
        seat: 0
        at: 51
        deal: 2
        scores: [6, 36]
        dealer: you
        cost: 0.01602071523666382
        grade: mistake
        comment: 'A miscount: it was worth 1, not 9, and muggins took 8.'
        comment_words:
        - {text: 'A miscount: it was worth 1, not 9, and muggins took 8.'}
        kind: count
        hand: [7D, 9D, JC, QH]
        pile: []
        count: 0
        board: ''
        move: claim 9
        cards: []
        best: claim 1
        best_cards: []
        options: []
        turns_on_suits: false
      - by: you
        seat: 0
        at: 54
        deal: 2
        scores: [7, 44]
        dealer: you
        cost: 0.0010499358177185059
        grade: inaccuracy
        comment: 'A miscount: it was worth 6, not 17, and muggins took 11.'
        comment_words:
        - {text: 'A miscount: it was worth 6, not 17, and muggins took 11.'}
        kind: count
        hand: [3H, 3S, 6H, 7H]
        pile: []
        count: 0
        board: ''
        move: claim 17
        cards: []
        best: claim 6
        best_cards: []
        options: []
        turns_on_suits: false
      - by: you
        seat: 0
        at: 59
        deal: 3
        scores: [13, 55]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Sending 10-K or
          2-10, among others, is about as good.
        comment_words:
        - {text: 'The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Sending '}
        - {text: 10-K, ranks: true}
        - {text: ' or '}
        - {text: 2-10, ranks: true}
        - {text: ', among others, is about as good.'}
        kind: discard
        hand: [2C, 4H, 7D, 7H, TS, KH]
        pile: []
        count: 0
        board: ''
        move: discard 2C KH
        cards: [2C, KH]
        best: discard 2C KH
        best_cards: [2C, KH]
        options:
        - move: discard TS KH
          cards: [TS, KH]
          win: 2.1030787314533995e-08
          cost: 0.0
          grade: best
        - move: discard 2C KH
          cards: [2C, KH]
          win: 4.150773575443522e-09
          cost: 0.0
          grade: best
        - move: discard 2C TS
          cards: [2C, TS]
          win: 3.848702780778187e-09
          cost: 0.0
          grade: best
        - move: discard 4H KH
          cards: [4H, KH]
          win: 7.552440217454087e-09
          cost: 0.0
          grade: best
        - move: discard 4H TS
          cards: [4H, TS]
          win: 6.976643278473939e-09
          cost: 0.0
          grade: best
        - move: discard 7D KH
          cards: [7D, KH]
          win: 8.663268073930745e-09
          cost: 0.0
          grade: best
        - move: discard 7H KH
          cards: [7H, KH]
          win: 8.584702610616918e-09
          cost: 0.0
          grade: best
        - move: discard 7D TS
          cards: [7D, TS]
          win: 7.348638914774966e-09
          cost: 0.0
          grade: best
        - move: discard 7H TS
          cards: [7H, TS]
          win: 7.348638914774966e-09
          cost: 0.0
          grade: best
        - move: discard 2C 4H
          cards: [2C, 4H]
          win: 2.3527957067298243e-09
          cost: 0.0
          grade: best
        - move: discard 2C 7D
          cards: [2C, 7D]
          win: 9.337461938917636e-10
          cost: 0.0
          grade: best
        - move: discard 2C 7H
          cards: [2C, 7H]
          win: 9.337461938917636e-10
          cost: 0.0
          grade: best
        - move: discard 4H 7D
          cards: [4H, 7D]
          win: 2.3837204142929603e-09
          cost: 0.0
          grade: best
        - move: discard 4H 7H
          cards: [4H, 7H]
          win: 2.3656620020394846e-09
          cost: 0.0
          grade: best
        - move: discard 7D 7H
          cards: [7D, 7H]
          win: 6.264585204751594e-14
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 60
        deal: 3
        scores: [13, 55]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Sending 3-J or
          9-J, among others, is about as good.
        comment_words:
        - {text: 'The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Sending '}
        - {text: 3-J, ranks: true}
        - {text: ' or '}
        - {text: 9-J, ranks: true}
        - {text: ', among others, is about as good.'}
        kind: discard
        hand: [3H, 6C, 6H, 9C, JD, JH]
        pile: []
        count: 0
        board: ''
        move: discard JD JH
        cards: [JD, JH]
        best: discard JD JH
        best_cards: [JD, JH]
        options:
        - move: discard JD JH
          cards: [JD, JH]
          win: 0.9999999999999998
          cost: 0.0
          grade: best
        - move: discard 3H JH
          cards: [3H, JH]
          win: 0.9999999999999998
          cost: 0.0
          grade: best
        - move: discard 3H JD
          cards: [3H, JD]
          win: 0.9999999999999998
          cost: 0.0
          grade: best
        - move: discard 9C JD
          cards: [9C, JD]
          win: 0.9999999991152173
          cost: 0.0
          grade: best
        - move: discard 9C JH
          cards: [9C, JH]
          win: 0.9999999991152173
          cost: 0.0
          grade: best
        - move: discard 6C 6H
          cards: [6C, 6H]
          win: 0.9999999976943533
          cost: 0.0
          grade: best
        - move: discard 3H 9C
          cards: [3H, 9C]
          win: 0.9999999980004346
          cost: 0.0
          grade: best
        - move: discard 3H 6H
          cards: [3H, 6H]
          win: 0.9999999974908509
          cost: 0.0
          grade: best
        - move: discard 3H 6C
          cards: [3H, 6C]
          win: 0.9999999974908509
          cost: 0.0
          grade: best
        - move: discard 6C 9C
          cards: [6C, 9C]
          win: 0.999999997890045
          cost: 0.0
          grade: best
        - move: discard 6H 9C
          cards: [6H, 9C]
          win: 0.9999999978409764
          cost: 0.0
          grade: best
        - move: discard 6H JH
          cards: [6H, JH]
          win: 0.9999998162982418
          cost: 0.0
          grade: best
        - move: discard 6C JD
          cards: [6C, JD]
          win: 0.9999998162027829
          cost: 0.0
          grade: best
        - move: discard 6C JH
          cards: [6C, JH]
          win: 0.9999998162027829
          cost: 0.0
          grade: best
        - move: discard 6H JD
          cards: [6H, JD]
          win: 0.9999998162027829
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: you
        seat: 0
        at: 62
        deal: 3
        scores: [13, 55]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Leading 4♥ or 10♠
          is about as good.
        comment_words:
        - {text: 'The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Leading '}
        - {text: 4♥, card: 4H}
        - {text: ' or '}
        - {text: 10♠, card: TS}
        - {text: ' is about as good.'}
        kind: play
        hand: [4H, 7D, 7H, TS]
        pile: []
        count: 0
        board: ''
        move: play 7H
        cards: [7H]
        best: play 7H
        best_cards: [7H]
        options:
        - move: play 4H
          cards: [4H]
          win: 3.223452907700924e-08
          cost: 0.0
          grade: best
        - move: play 7D
          cards: [7D]
          win: 2.670913104508911e-07
          cost: 0.0
          grade: best
        - move: play 7H
          cards: [7H]
          win: 2.670913104508911e-07
          cost: 0.0
          grade: best
        - move: play TS
          cards: [TS]
          win: 1.5930369811309925e-07
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: computer
        seat: 1
        at: 63
        deal: 3
        scores: [13, 55]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Playing 6♣ or 3♥
          is about as good.
        comment_words:
        - {text: 'The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Playing '}
        - {text: 6♣, card: 6C}
        - {text: ' or '}
        - {text: 3♥, card: 3H}
        - {text: ' is about as good.'}
        kind: play
        hand: [3H, 6C, 6H, 9C]
        pile: [7H]
        count: 7
        board: ''
        move: play 9C
        cards: [9C]
        best: play 9C
        best_cards: [9C]
        options:
        - move: play 6C
          cards: [6C]
          win: 1.0
          cost: 0.0
          grade: best
        - move: play 6H
          cards: [6H]
          win: 1.0
          cost: 0.0
          grade: best
        - move: play 9C
          cards: [9C]
          win: 1.0
          cost: 0.0
          grade: best
        - move: play 3H
          cards: [3H]
          win: 1.0
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: you
        seat: 0
        at: 64
        deal: 3
        scores: [13, 55]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Playing 4♥ or 7♦
          is about as good.
        comment_words:
        - {text: 'The best choice. They need 6 and are all but sure to win, so little hangs on this choice. Playing '}
        - {text: 4♥, card: 4H}
        - {text: ' or '}
        - {text: 7♦, card: 7D}
        - {text: ' is about as good.'}
        kind: play
        hand: [4H, 7D, TS]
        pile: [7H, 9C]
        count: 16
        board: ''
        move: play TS
        cards: [TS]
        best: play TS
        best_cards: [TS]
        options:
        - move: play 4H
          cards: [4H]
          win: 4.982678971161604e-09
          cost: 0.0
          grade: best
        - move: play 7D
          cards: [7D]
          win: 0.0
          cost: 0.0
          grade: best
        - move: play TS
          cards: [TS]
          win: 1.5454354632611497e-09
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: you
        seat: 0
        at: 69
        deal: 3
        scores: [13, 56]
        dealer: computer
        cost: 0.0
        grade: best
        comment: The best choice. They need 5 and are all but sure to win, so little hangs on this choice. Leading 7♦ is about
          as good.
        comment_words:
        - {text: 'The best choice. They need 5 and are all but sure to win, so little hangs on this choice. Leading '}
        - {text: 7♦, card: 7D}
        - {text: ' is about as good.'}
        kind: play
        hand: [4H, 7D]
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
          win: 1.6264599679484972e-09
          cost: 0.0
          grade: best
        - move: play 7D
          cards: [7D]
          win: 0.0
          cost: 0.0
          grade: best
        turns_on_suits: false
      - by: you
        seat: 0
        at: 76
        deal: 3
        scores: [13, 57]
        dealer: computer
        cost: 0.0
        grade: inaccuracy
        comment: 'A miscount: it was worth 8, not 14, and muggins took 6.'
        comment_words:
        - {text: 'A miscount: it was worth 8, not 14, and muggins took 6.'}
        kind: count
        hand: [4H, 7D, 7H, TS]
        pile: []
        count: 0
        board: ''
        move: claim 14
        cards: []
        best: claim 8
        best_cards: []
        options: []
        turns_on_suits: false
      costliest:
      - decision: 0
        verdicts: {discard AS 8D: 'That is the best choice. Keeping A-3-4-5 of diamonds averages 5.1 points more than A-A-3-4,
            because it has 7 before the cut, against 2. It also gives their crib 2.1 less.', discard AD AS: 'Better than in
            the game, but it still gives up 3.5% of a win. Try another.', discard AS 3D: 'Better than in the game, but it
            still gives up 10.8% of a win. Try another.', discard AS 5D: 'Better than in the game, but it still gives up 11%
            of a win. Try another.', discard AD 8D: 'Better than in the game, but it still gives up 12.4% of a win. Try another.',
          discard 3D 8D: 'Better than in the game, but it still gives up 14.4% of a win. Try another.', discard 3D 4D: 'Better
            than in the game, but it still gives up 17.1% of a win. Try another.', discard 4D 8D: 'Better than in the game,
            but it still gives up 17.2% of a win. Try another.', discard AS 4D: 'Better than in the game, but it still gives
            up 17.3% of a win. Try another.', discard 5D 8D: 'That is what you chose in the game, and it gives up 18.9% of
            a win. Try another.', discard 3D 5D: 'That gives up 23.3% of a win, and is no better than in the game. Try another.',
          discard AD 5D: 'That gives up 23.4% of a win, and is no better than in the game. Try another.', discard AD 3D: 'That
            gives up 23.4% of a win, and is no better than in the game. Try another.', discard 4D 5D: 'That gives up 25.4%
            of a win, and is no better than in the game. Try another.', discard AD 4D: 'That gives up 29.3% of a win, and
            is no better than in the game. Try another.'}
        verdict_words:
          discard AS 8D:
          - {text: 'That is the best choice. Keeping '}
          - {text: A-3-4-5, ranks: true}
          - {text: ' of diamonds averages 5.1 points more than '}
          - {text: A-A-3-4, ranks: true}
          - {text: ', because it has 7 before the cut, against 2. It also gives their crib 2.1 less.'}
          discard AD AS:
          - {text: 'Better than in the game, but it still gives up 3.5% of a win. Try another.'}
          discard AS 3D:
          - {text: 'Better than in the game, but it still gives up 10.8% of a win. Try another.'}
          discard AS 5D:
          - {text: 'Better than in the game, but it still gives up 11% of a win. Try another.'}
          discard AD 8D:
          - {text: 'Better than in the game, but it still gives up 12.4% of a win. Try another.'}
          discard 3D 8D:
          - {text: 'Better than in the game, but it still gives up 14.4% of a win. Try another.'}
          discard 3D 4D:
          - {text: 'Better than in the game, but it still gives up 17.1% of a win. Try another.'}
          discard 4D 8D:
          - {text: 'Better than in the game, but it still gives up 17.2% of a win. Try another.'}
          discard AS 4D:
          - {text: 'Better than in the game, but it still gives up 17.3% of a win. Try another.'}
          discard 5D 8D:
          - {text: 'That is what you chose in the game, and it gives up 18.9% of a win. Try another.'}
          discard 3D 5D:
          - {text: 'That gives up 23.3% of a win, and is no better than in the game. Try another.'}
          discard AD 5D:
          - {text: 'That gives up 23.4% of a win, and is no better than in the game. Try another.'}
          discard AD 3D:
          - {text: 'That gives up 23.4% of a win, and is no better than in the game. Try another.'}
          discard 4D 5D:
          - {text: 'That gives up 25.4% of a win, and is no better than in the game. Try another.'}
          discard AD 4D:
          - {text: 'That gives up 29.3% of a win, and is no better than in the game. Try another.'}
      - decision: 8
        verdicts: {}
        verdict_words: {}
      - decision: 6
        verdicts: {play 4D: 'That is the best choice. It pegs fifteen for 2, and no reply pegs more than 2.', play 3D: 'That
            is what you chose in the game, and it gives up 5.1% of a win. Try another.'}
        verdict_words:
          play 4D:
          - {text: 'That is the best choice. It pegs fifteen for 2, and no reply pegs more than 2.'}
          play 3D:
          - {text: 'That is what you chose in the game, and it gives up 5.1% of a win. Try another.'}
      by_seat:
      - luck: -0.03526994786337074
        deals: 0.08701822904212432
        cuts: -0.12228817690549505
        skill: -0.44458581533639285
        decisions: 16
        error: 0.027786613458524553
        grades: {best: 7, good: 0, inaccuracy: 3, mistake: 2, blunder: 4}
      - luck: 0.10631884634494781
        deals: 0.08773534712584086
        cuts: 0.018583499219106958
        skill: -0.023739487992225916
        decisions: 9
        error: 0.002637720888025102
        grades: {best: 8, good: 0, inaccuracy: 0, mistake: 1, blunder: 0}
      balance: {start: 0.45338547229766846, luck: -0.14158879420831855, skill: -0.42084632734416694, unexplained: 0.10904964925481703,
        end: 0.0}
      luck:
      - by: you
        seat: 0
        kind: deal
        deal: 1
        at: 5
        cards: [AD, AS, 3D, 4D, 5D, 8D]
        luck: 0.13426192040028784
      - by: computer
        seat: 1
        kind: deal
        deal: 1
        at: 5
        cards: [2D, 2S, 4C, 6C, 7C, 7H]
        luck: 0.03309100931105391
      - by: you
        seat: 0
        kind: cut
        deal: 1
        at: 8
        cards: [5H]
        luck: -0.11992618376794062
      - by: computer
        seat: 1
        kind: cut
        deal: 1
        at: 8
        cards: [5H]
        luck: 0.04292374784531816
      - by: you
        seat: 0
        kind: deal
        deal: 2
        at: 28
        cards: [3H, 7D, 7H, 9D, JC, QH]
        luck: -0.047243712388950844
      - by: computer
        seat: 1
        kind: deal
        deal: 2
        at: 28
        cards: [3S, 5C, 5D, 6H, JH, KD]
        luck: 0.05464433781478717
      - by: you
        seat: 0
        kind: cut
        deal: 2
        at: 31
        cards: [2C]
        luck: -0.002362001201380852
      - by: computer
        seat: 1
        kind: cut
        deal: 2
        at: 31
        cards: [2C]
        luck: -0.024340248626211425
      - by: you
        seat: 0
        kind: deal
        deal: 3
        at: 59
        cards: [2C, 4H, 7D, 7H, TS, KH]
        luck: 2.1030787314533995e-08
      - by: computer
        seat: 1
        kind: deal
        deal: 3
        at: 59
        cards: [3H, 6C, 6H, 9C, JD, JH]
        luck: -2.220446049250313e-16
      - by: you
        seat: 0
        kind: cut
        deal: 3
        at: 62
        cards: [4D]
        luck: 8.063826422673616e-09
      - by: computer
        seat: 1
        kind: cut
        deal: 3
        at: 62
        cards: [4D]
        luck: 2.220446049250313e-16
      solitaire: null
    err: ''
- asked: review - daily
  answer:
    status: 0
    out: |
      You lost, with 58.
      Average cards, and five slips in the discards. The costliest came in deal 1.
      Best play does not win this shuffle either: it scores 90, and the most, seeing every
      card, is 105.

      After deal     -    1   2   3   4
      Your chance  30%  24%  1%  0%  0%

           Deal luck  Cut luck   Skill  Choices  Inaccuracies  Mistakes  Blunders
      You      -4.1%    +11.5%  -37.5%        8             0         1         4

      The cards ran a little in your favour. Your discards gave up 37.5% of a win.

      Deal 1, at 0. You: discard 8C KD, holding 3H 4C 4D 6S 8C KD (your second costliest)
        A blunder, costing 8% of a win. Better to send 6♠ and 8♣. Sending 6-8 puts about 4.4
        points more in the crib than 8-K, because 6-8 needs only a 7 for a run.

      Deal 1, at 0. You: discard 6H QH, holding 2S 3S 6H 9H QH KH (your costliest)
        A blunder, costing 12.7% of a win. Better to send 2♠ and 3♠. Keeping 6-9-Q-K of hearts
        averages 3.1 points more than 2-3-9-K, because it has 6 before the cut, against 2. It
        also puts 2.7 more in the crib.

      Deal 2, at 22. You: discard 5C 5S, holding 2C 2H 5C 5S 9D TH
        A blunder, costing 6.2% of a win. Better to send 2♣ and 2♥. Keeping 5-5-9-10 averages
        5.3 points more than 2-2-9-10, because it has 6 before the cut, against 2. That
        outweighs the 3.5 lost from the crib.

      Deal 2, at 22. You: discard JC KC, holding 5H 8D 9C JC JS KC (your third costliest)
        A blunder, costing 7.6% of a win. Better to send 5♥ and K♣. Sending 5-K puts about 4.0
        points more in the crib than J-K, because with the 5-5 already there it makes 14
        before the cut, against 10.

      Deal 3, at 40. You: discard 9S TS, holding 6C 9S TC TS QC QS
        A mistake, costing 2.7% of a win. Better to send 6♣ and 9♠. Keeping 10-10-Q-Q averages
        2.7 points more than 6-10-Q-Q, because it has 4 before the cut, against 2.
    err: ''
- asked: review - --all daily
  answer:
    status: 0
    out: |
      You lost, with 58.
      Average cards, and five slips in the discards. The costliest came in deal 1.
      Best play does not win this shuffle either: it scores 90, and the most, seeing every
      card, is 105.

      After deal     -    1   2   3   4
      Your chance  30%  24%  1%  0%  0%

           Deal luck  Cut luck   Skill  Choices  Inaccuracies  Mistakes  Blunders
      You      -4.1%    +11.5%  -37.5%        8             0         1         4

      The cards ran a little in your favour. Your discards gave up 37.5% of a win.

      Deal 1, at 0. You: discard 8C KD, holding 3H 4C 4D 6S 8C KD (your second costliest)
        A blunder, costing 8% of a win. Better to send 6♠ and 8♣. Sending 6-8 puts about 4.4
        points more in the crib than 8-K, because 6-8 needs only a 7 for a run.

      Deal 1, at 0. You: discard 6H QH, holding 2S 3S 6H 9H QH KH (your costliest)
        A blunder, costing 12.7% of a win. Better to send 2♠ and 3♠. Keeping 6-9-Q-K of hearts
        averages 3.1 points more than 2-3-9-K, because it has 6 before the cut, against 2. It
        also puts 2.7 more in the crib.

      Deal 2, at 22. You: discard 5C 5S, holding 2C 2H 5C 5S 9D TH
        A blunder, costing 6.2% of a win. Better to send 2♣ and 2♥. Keeping 5-5-9-10 averages
        5.3 points more than 2-2-9-10, because it has 6 before the cut, against 2. That
        outweighs the 3.5 lost from the crib.

      Deal 2, at 22. You: discard JC KC, holding 5H 8D 9C JC JS KC (your third costliest)
        A blunder, costing 7.6% of a win. Better to send 5♥ and K♣. Sending 5-K puts about 4.0
        points more in the crib than J-K, because with the 5-5 already there it makes 14
        before the cut, against 10.

      Deal 3, at 40. You: discard 9S TS, holding 6C 9S TC TS QC QS
        A mistake, costing 2.7% of a win. Better to send 6♣ and 9♠. Keeping 10-10-Q-Q averages
        2.7 points more than 6-10-Q-Q, because it has 4 before the cut, against 2.

      Deal 3, at 40. You: discard 4S 7C, holding AC AD 4S 7C 7H 8H
        It hardly mattered by then. The engine's choice was to send 4♠ and 8♥.

      Deal 4, at 56. You: discard 2D JH, holding 2D 4H 7D TD JD JH
        It made no difference to the result. Only A-A-3-3-7-Q-K are still to come. Keeping
        2-7-10-J of diamonds averages 4.3 points more than 4-7-10-J, because it has 4 before
        the cut, against nothing. That outweighs the 1.6 lost from the crib.

      Deal 4, at 56. You: discard AS 7S, holding AH AS 3C 3D 7S QD
        It made no difference to the result. The starter must be K♠, the only card not yet
        seen. Keeping A-A-3-7 finishes on 69, and A-3-3-Q on 58.
    err: ''
- asked: review - --json daily
  answer:
    status: 0
    out:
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
      - {name: You, score: 58, dealer: true, side: 0, level: null, partner: null, taken: true, mine: false, present: false,
        waiting: false, person_until: null, host: false, can_partner: false, can_hand_over: false}
      level: null
      assisted: false
      played_out: false
      chosen: daily 2026-12-25
      result: lost
      scores: [58]
      headline: You lost, with 58.
      verdict: Average cards, and five slips in the discards. The costliest came in deal 1.
      accounts: The cards ran a little in your favour. Your discards gave up 37.5% of a win.
      gaps: []
      from_a_real_board: false
      par: []
      noise: 0.005
      graph:
      - {at: 0, deal: 1, kind: start, win: 0.300518125}
      - {at: 2, deal: 1, kind: deal, win: 0.24436390989583331}
      - {at: 3, deal: 1, kind: discard, win: 0.16412100209147132}
      - {at: 4, deal: 1, kind: deal, win: 0.21592951562499998}
      - {at: 5, deal: 1, kind: discard, win: 0.08857518749999996}
      - {at: 6, deal: 1, kind: cut, win: 0.24212875}
      - {at: 14, deal: 2, kind: deal, win: 0.1790055175540123}
      - {at: 15, deal: 2, kind: discard, win: 0.11701258207947535}
      - {at: 16, deal: 2, kind: deal, win: 0.1269199537037037}
      - {at: 17, deal: 2, kind: discard, win: 0.05082708333333333}
      - {at: 18, deal: 2, kind: cut, win: 0.012236250000000006}
      - {at: 26, deal: 3, kind: deal, win: 0.03408406808035715}
      - {at: 27, deal: 3, kind: discard, win: 0.0067197351655506}
      - {at: 28, deal: 3, kind: deal, win: 0.001668437500000003}
      - {at: 29, deal: 3, kind: discard, win: 7.589285714293305e-06}
      - {at: 30, deal: 3, kind: cut, win: 3.7500000000037503e-06}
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
        cost: 0.080242907804362
        grade: blunder
        comment: A blunder, costing 8% of a win. Better to send 6♠ and 8♣. Sending 6-8 puts about 4.4 points more in the crib
          than 8-K, because 6-8 needs only a 7 for a run.
        comment_words:
        - {text: 'A blunder, costing 8% of a win. Better to send '}
        - {text: 6♠, card: 6S}
        - {text: ' and '}
        - {text: 8♣, card: 8C}
        - {text: '. Sending '}
        - {text: 6-8, ranks: true}
        - {text: ' puts about 4.4 points more in the crib than '}
        - {text: 8-K, ranks: true}
        - {text: ', because '}
        - {text: 6-8, ranks: true}
        - {text: ' needs only a 7 for a run.'}
        kind: discard
        hand: [3H, 4C, 4D, 6S, 8C, KD]
        pile: []
        count: 0
        board: ''
        move: discard 8C KD
        cards: [8C, KD]
        best: discard 6S 8C
        best_cards: [6S, 8C]
        options:
        - move: discard 6S 8C
          cards: [6S, 8C]
          win: 0.24436390989583331
          cost: 0.0
          grade: best
        - move: discard 6S KD
          cards: [6S, KD]
          win: 0.24354913017578123
          cost: 0.000814779720052089
          grade: good
        - move: discard 4C 6S
          cards: [4C, 6S]
          win: 0.18028639674479166
          cost: 0.06407751315104165
          grade: blunder
        - move: discard 4D 6S
          cards: [4D, 6S]
          win: 0.18028639674479166
          cost: 0.06407751315104165
          grade: blunder
        - move: discard 8C KD
          cards: [8C, KD]
          win: 0.16412100209147132
          cost: 0.080242907804362
          grade: blunder
        - move: discard 3H KD
          cards: [3H, KD]
          win: 0.16332907435709637
          cost: 0.08103483553873694
          grade: blunder
        - move: discard 3H 8C
          cards: [3H, 8C]
          win: 0.15424635267740883
          cost: 0.09011755721842449
          grade: blunder
        - move: discard 4C 4D
          cards: [4C, 4D]
          win: 0.15037260170084632
          cost: 0.093991308194987
          grade: blunder
        - move: discard 4D KD
          cards: [4D, KD]
          win: 0.14520898500162763
          cost: 0.09915492489420569
          grade: blunder
        - move: discard 4C KD
          cards: [4C, KD]
          win: 0.14418281752115886
          cost: 0.10018109237467446
          grade: blunder
        - move: discard 3H 6S
          cards: [3H, 6S]
          win: 0.14332680287272132
          cost: 0.101037107023112
          grade: blunder
        - move: discard 3H 4C
          cards: [3H, 4C]
          win: 0.13902844007975257
          cost: 0.10533546981608075
          grade: blunder
        - move: discard 3H 4D
          cards: [3H, 4D]
          win: 0.13902844007975257
          cost: 0.10533546981608075
          grade: blunder
        - move: discard 4C 8C
          cards: [4C, 8C]
          win: 0.10876353090006506
          cost: 0.13560037899576827
          grade: blunder
        - move: discard 4D 8C
          cards: [4D, 8C]
          win: 0.1059394933024088
          cost: 0.13842441659342453
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 4
        deal: 1
        scores: [0]
        dealer: you
        cost: 0.12735432812500003
        grade: blunder
        comment: A blunder, costing 12.7% of a win. Better to send 2♠ and 3♠. Keeping 6-9-Q-K of hearts averages 3.1 points
          more than 2-3-9-K, because it has 6 before the cut, against 2. It also puts 2.7 more in the crib.
        comment_words:
        - {text: 'A blunder, costing 12.7% of a win. Better to send '}
        - {text: 2♠, card: 2S}
        - {text: ' and '}
        - {text: 3♠, card: 3S}
        - {text: '. Keeping '}
        - {text: 6-9-Q-K, ranks: true}
        - {text: ' of hearts averages 3.1 points more than '}
        - {text: 2-3-9-K, ranks: true}
        - {text: ', because it has 6 before the cut, against 2. It also puts 2.7 more in the crib.'}
        kind: discard
        hand: [2S, 3S, 6H, 9H, QH, KH]
        pile: []
        count: 0
        board: ''
        move: discard 6H QH
        cards: [6H, QH]
        best: discard 2S 3S
        best_cards: [2S, 3S]
        options:
        - move: discard 2S 3S
          cards: [2S, 3S]
          win: 0.21592951562499998
          cost: 0.0
          grade: best
        - move: discard 6H 9H
          cards: [6H, 9H]
          win: 0.16743339062500012
          cost: 0.04849612499999986
          grade: blunder
        - move: discard QH KH
          cards: [QH, KH]
          win: 0.1207074999999999
          cost: 0.09522201562500009
          grade: blunder
        - move: discard 6H KH
          cards: [6H, KH]
          win: 0.11859729687499991
          cost: 0.09733221875000007
          grade: blunder
        - move: discard 9H KH
          cards: [9H, KH]
          win: 0.11789535937499998
          cost: 0.09803415625
          grade: blunder
        - move: discard 2S KH
          cards: [2S, KH]
          win: 0.10711446875000004
          cost: 0.10881504687499995
          grade: blunder
        - move: discard 3S KH
          cards: [3S, KH]
          win: 0.10519126562499996
          cost: 0.11073825000000002
          grade: blunder
        - move: discard 6H QH
          cards: [6H, QH]
          win: 0.08857518749999996
          cost: 0.12735432812500003
          grade: blunder
        - move: discard 9H QH
          cards: [9H, QH]
          win: 0.08788143749999995
          cost: 0.12804807812500002
          grade: blunder
        - move: discard 2S QH
          cards: [2S, QH]
          win: 0.08086943749999997
          cost: 0.135060078125
          grade: blunder
        - move: discard 3S QH
          cards: [3S, QH]
          win: 0.07891001562500002
          cost: 0.13701949999999996
          grade: blunder
        - move: discard 2S 6H
          cards: [2S, 6H]
          win: 0.06439171874999997
          cost: 0.15153779687500002
          grade: blunder
        - move: discard 2S 9H
          cards: [2S, 9H]
          win: 0.06365343749999997
          cost: 0.15227607812500002
          grade: blunder
        - move: discard 3S 9H
          cards: [3S, 9H]
          win: 0.05600142187499999
          cost: 0.15992809375
          grade: blunder
        - move: discard 3S 6H
          cards: [3S, 6H]
          win: 0.055546203124999985
          cost: 0.16038331249999999
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 14
        deal: 2
        scores: [22]
        dealer: you
        cost: 0.061992935474536964
        grade: blunder
        comment: A blunder, costing 6.2% of a win. Better to send 2♣ and 2♥. Keeping 5-5-9-10 averages 5.3 points more than
          2-2-9-10, because it has 6 before the cut, against 2. That outweighs the 3.5 lost from the crib.
        comment_words:
        - {text: 'A blunder, costing 6.2% of a win. Better to send '}
        - {text: 2♣, card: 2C}
        - {text: ' and '}
        - {text: 2♥, card: 2H}
        - {text: '. Keeping '}
        - {text: 5-5-9-10, ranks: true}
        - {text: ' averages 5.3 points more than '}
        - {text: 2-2-9-10, ranks: true}
        - {text: ', because it has 6 before the cut, against 2. That outweighs the 3.5 lost from the crib.'}
        kind: discard
        hand: [2C, 2H, 5C, 5S, 9D, TH]
        pile: []
        count: 0
        board: ''
        move: discard 5C 5S
        cards: [5C, 5S]
        best: discard 2C 2H
        best_cards: [2C, 2H]
        options:
        - move: discard 2C 2H
          cards: [2C, 2H]
          win: 0.1790055175540123
          cost: 0.0
          grade: best
        - move: discard 5C 5S
          cards: [5C, 5S]
          win: 0.11701258207947535
          cost: 0.061992935474536964
          grade: blunder
        - move: discard 9D TH
          cards: [9D, TH]
          win: 0.10688214949845679
          cost: 0.07212336805555553
          grade: blunder
        - move: discard 2C 9D
          cards: [2C, 9D]
          win: 0.0914820937982253
          cost: 0.087523423755787
          grade: blunder
        - move: discard 2H 9D
          cards: [2H, 9D]
          win: 0.0914820937982253
          cost: 0.087523423755787
          grade: blunder
        - move: discard 5C 9D
          cards: [5C, 9D]
          win: 0.07249838937114195
          cost: 0.10650712818287036
          grade: blunder
        - move: discard 5S 9D
          cards: [5S, 9D]
          win: 0.07249838937114195
          cost: 0.10650712818287036
          grade: blunder
        - move: discard 5C TH
          cards: [5C, TH]
          win: 0.06831146518132714
          cost: 0.11069405237268518
          grade: blunder
        - move: discard 5S TH
          cards: [5S, TH]
          win: 0.06831146518132714
          cost: 0.11069405237268518
          grade: blunder
        - move: discard 2C 5C
          cards: [2C, 5C]
          win: 0.04412980574845678
          cost: 0.13487571180555552
          grade: blunder
        - move: discard 2C 5S
          cards: [2C, 5S]
          win: 0.04396811665702159
          cost: 0.13503740089699073
          grade: blunder
        - move: discard 2H 5C
          cards: [2H, 5C]
          win: 0.04396811665702159
          cost: 0.13503740089699073
          grade: blunder
        - move: discard 2H 5S
          cards: [2H, 5S]
          win: 0.04396811665702159
          cost: 0.13503740089699073
          grade: blunder
        - move: discard 2C TH
          cards: [2C, TH]
          win: 0.0336501160783179
          cost: 0.14535540147569442
          grade: blunder
        - move: discard 2H TH
          cards: [2H, TH]
          win: 0.0336501160783179
          cost: 0.14535540147569442
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 16
        deal: 2
        scores: [22]
        dealer: you
        cost: 0.07609287037037038
        grade: blunder
        comment: A blunder, costing 7.6% of a win. Better to send 5♥ and K♣. Sending 5-K puts about 4.0 points more in the
          crib than J-K, because with the 5-5 already there it makes 14 before the cut, against 10.
        comment_words:
        - {text: 'A blunder, costing 7.6% of a win. Better to send '}
        - {text: 5♥, card: 5H}
        - {text: ' and '}
        - {text: K♣, card: KC}
        - {text: '. Sending '}
        - {text: 5-K, ranks: true}
        - {text: ' puts about 4.0 points more in the crib than '}
        - {text: J-K, ranks: true}
        - {text: ', because with the '}
        - {text: 5-5, ranks: true}
        - {text: ' already there it makes 14 before the cut, against 10.'}
        kind: discard
        hand: [5H, 8D, 9C, JC, JS, KC]
        pile: []
        count: 0
        board: ''
        move: discard JC KC
        cards: [JC, KC]
        best: discard 5H KC
        best_cards: [5H, KC]
        options:
        - move: discard 5H KC
          cards: [5H, KC]
          win: 0.1269199537037037
          cost: 0.0
          grade: best
        - move: discard 5H JC
          cards: [5H, JC]
          win: 0.07576819444444444
          cost: 0.05115175925925927
          grade: blunder
        - move: discard 5H JS
          cards: [5H, JS]
          win: 0.07576819444444444
          cost: 0.05115175925925927
          grade: blunder
        - move: discard JC JS
          cards: [JC, JS]
          win: 0.0680656712962963
          cost: 0.05885428240740741
          grade: blunder
        - move: discard 8D KC
          cards: [8D, KC]
          win: 0.05377113425925927
          cost: 0.07314881944444443
          grade: blunder
        - move: discard JC KC
          cards: [JC, KC]
          win: 0.05082708333333333
          cost: 0.07609287037037038
          grade: blunder
        - move: discard JS KC
          cards: [JS, KC]
          win: 0.05082708333333333
          cost: 0.07609287037037038
          grade: blunder
        - move: discard 5H 8D
          cards: [5H, 8D]
          win: 0.04296203703703702
          cost: 0.08395791666666669
          grade: blunder
        - move: discard 9C KC
          cards: [9C, KC]
          win: 0.03738912037037038
          cost: 0.08953083333333334
          grade: blunder
        - move: discard 8D 9C
          cards: [8D, 9C]
          win: 0.03637168981481481
          cost: 0.0905482638888889
          grade: blunder
        - move: discard 5H 9C
          cards: [5H, 9C]
          win: 0.03184175925925926
          cost: 0.09507819444444446
          grade: blunder
        - move: discard 9C JC
          cards: [9C, JC]
          win: 0.029934907407407403
          cost: 0.09698504629629631
          grade: blunder
        - move: discard 9C JS
          cards: [9C, JS]
          win: 0.029934907407407403
          cost: 0.09698504629629631
          grade: blunder
        - move: discard 8D JC
          cards: [8D, JC]
          win: 0.029627384259259256
          cost: 0.09729256944444445
          grade: blunder
        - move: discard 8D JS
          cards: [8D, JS]
          win: 0.029627384259259256
          cost: 0.09729256944444445
          grade: blunder
        turns_on_suits: false
      - by: you
        seat: 0
        at: 26
        deal: 3
        scores: [40]
        dealer: you
        cost: 0.027364332914806548
        grade: mistake
        comment: A mistake, costing 2.7% of a win. Better to send 6♣ and 9♠. Keeping 10-10-Q-Q averages 2.7 points more than
          6-10-Q-Q, because it has 4 before the cut, against 2.
        comment_words:
        - {text: 'A mistake, costing 2.7% of a win. Better to send '}
        - {text: 6♣, card: 6C}
        - {text: ' and '}
        - {text: 9♠, card: 9S}
        - {text: '. Keeping '}
        - {text: 10-10-Q-Q, ranks: true}
        - {text: ' averages 2.7 points more than '}
        - {text: 6-10-Q-Q, ranks: true}
        - {text: ', because it has 4 before the cut, against 2.'}
        kind: discard
        hand: [6C, 9S, TC, TS, QC, QS]
        pile: []
        count: 0
        board: ''
        move: discard 9S TS
        cards: [9S, TS]
        best: discard 6C 9S
        best_cards: [6C, 9S]
        options:
        - move: discard 6C 9S
          cards: [6C, 9S]
          win: 0.03408406808035715
          cost: 0.0
          grade: best
        - move: discard QC QS
          cards: [QC, QS]
          win: 0.033972031715029785
          cost: 0.0001120363653273615
          grade: good
        - move: discard TS QS
          cards: [TS, QS]
          win: 0.010434294317336322
          cost: 0.023649773763020826
          grade: mistake
        - move: discard TC QC
          cards: [TC, QC]
          win: 0.010433220098586325
          cost: 0.02365084798177082
          grade: mistake
        - move: discard TC QS
          cards: [TC, QS]
          win: 0.010433220098586325
          cost: 0.02365084798177082
          grade: mistake
        - move: discard TS QC
          cards: [TS, QC]
          win: 0.010433220098586325
          cost: 0.02365084798177082
          grade: mistake
        - move: discard TC TS
          cards: [TC, TS]
          win: 0.00880955519903274
          cost: 0.025274512881324408
          grade: mistake
        - move: discard 9S TS
          cards: [9S, TS]
          win: 0.0067197351655506
          cost: 0.027364332914806548
          grade: mistake
        - move: discard 9S TC
          cards: [9S, TC]
          win: 0.006695376906622029
          cost: 0.027388691173735116
          grade: mistake
        - move: discard 6C QC
          cards: [6C, QC]
          win: 0.0006650727771577449
          cost: 0.0334189953031994
          grade: mistake
        - move: discard 6C QS
          cards: [6C, QS]
          win: 0.0006650727771577449
          cost: 0.0334189953031994
          grade: mistake
        - move: discard 6C TC
          cards: [6C, TC]
          win: 0.0
          cost: 0.03408406808035715
          grade: mistake
        - move: discard 6C TS
          cards: [6C, TS]
          win: 0.0
          cost: 0.03408406808035715
          grade: mistake
        - move: discard 9S QS
          cards: [9S, QS]
          win: 0.0
          cost: 0.03408406808035715
          grade: mistake
        - move: discard 9S QC
          cards: [9S, QC]
          win: 0.0
          cost: 0.03408406808035715
          grade: mistake
        turns_on_suits: false
      - by: you
        seat: 0
        at: 28
        deal: 3
        scores: [40]
        dealer: you
        cost: 0.0016608482142857098
        grade: good
        comment: It hardly mattered by then. The engine's choice was to send 4♠ and 8♥.
        comment_words:
        - {text: 'It hardly mattered by then. The engine''s choice was to send '}
        - {text: 4♠, card: 4S}
        - {text: ' and '}
        - {text: 8♥, card: 8H}
        - {text: .}
        kind: discard
        hand: [AC, AD, 4S, 7C, 7H, 8H]
        pile: []
        count: 0
        board: ''
        move: discard 4S 7C
        cards: [4S, 7C]
        best: discard 4S 8H
        best_cards: [4S, 8H]
        options:
        - move: discard 4S 8H
          cards: [4S, 8H]
          win: 0.001668437500000003
          cost: 0.0
          grade: best
        - move: discard AC 4S
          cards: [AC, 4S]
          win: 0.0004536607142857208
          cost: 0.0012147767857142821
          grade: good
        - move: discard AD 4S
          cards: [AD, 4S]
          win: 0.0004536607142857208
          cost: 0.0012147767857142821
          grade: good
        - move: discard 7C 8H
          cards: [7C, 8H]
          win: 0.00038303571428571857
          cost: 0.0012854017857142845
          grade: good
        - move: discard 7H 8H
          cards: [7H, 8H]
          win: 0.00038303571428571857
          cost: 0.0012854017857142845
          grade: good
        - move: discard AC AD
          cards: [AC, AD]
          win: 8.571428571429276e-05
          cost: 0.0015827232142857103
          grade: good
        - move: discard AC 8H
          cards: [AC, 8H]
          win: 3.549107142858189e-05
          cost: 0.0016329464285714211
          grade: good
        - move: discard AD 8H
          cards: [AD, 8H]
          win: 3.549107142858189e-05
          cost: 0.0016329464285714211
          grade: good
        - move: discard 7C 7H
          cards: [7C, 7H]
          win: 3.5178571428573406e-05
          cost: 0.0016332589285714297
          grade: good
        - move: discard 4S 7C
          cards: [4S, 7C]
          win: 7.589285714293305e-06
          cost: 0.0016608482142857098
          grade: good
        - move: discard 4S 7H
          cards: [4S, 7H]
          win: 7.589285714293305e-06
          cost: 0.0016608482142857098
          grade: good
        - move: discard AC 7C
          cards: [AC, 7C]
          win: 4.821428571433393e-06
          cost: 0.0016636160714285696
          grade: good
        - move: discard AC 7H
          cards: [AC, 7H]
          win: 4.821428571433393e-06
          cost: 0.0016636160714285696
          grade: good
        - move: discard AD 7C
          cards: [AD, 7C]
          win: 4.821428571433393e-06
          cost: 0.0016636160714285696
          grade: good
        - move: discard AD 7H
          cards: [AD, 7H]
          win: 4.821428571433393e-06
          cost: 0.0016636160714285696
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 38
        deal: 4
        scores: [56]
        dealer: you
        cost: 0.0
        grade: good
        comment: It made no difference to the result. Only A-A-3-3-7-Q-K are still to come. Keeping 2-7-10-J of diamonds averages
          4.3 points more than 4-7-10-J, because it has 4 before the cut, against nothing. That outweighs the 1.6 lost from
          the crib.
        comment_words:
        - {text: 'It made no difference to the result. Only '}
        - {text: A-A-3-3-7-Q-K, ranks: true}
        - {text: ' are still to come. Keeping '}
        - {text: 2-7-10-J, ranks: true}
        - {text: ' of diamonds averages 4.3 points more than '}
        - {text: 4-7-10-J, ranks: true}
        - {text: ', because it has 4 before the cut, against nothing. That outweighs the 1.6 lost from the crib.'}
        kind: discard
        hand: [2D, 4H, 7D, TD, JD, JH]
        pile: []
        count: 0
        board: ''
        move: discard 2D JH
        cards: [2D, JH]
        best: discard 4H JH
        best_cards: [4H, JH]
        options:
        - move: discard 4H JH
          cards: [4H, JH]
          win: 0.0
          cost: 0.0
          grade: best
        - move: discard 2D 4H
          cards: [2D, 4H]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard JD JH
          cards: [JD, JH]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2D 7D
          cards: [2D, 7D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2D TD
          cards: [2D, TD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 4H 7D
          cards: [4H, 7D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7D TD
          cards: [7D, TD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2D JD
          cards: [2D, JD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 2D JH
          cards: [2D, JH]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7D JD
          cards: [7D, JD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7D JH
          cards: [7D, JH]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 4H TD
          cards: [4H, TD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 4H JD
          cards: [4H, JD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard TD JD
          cards: [TD, JD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard TD JH
          cards: [TD, JH]
          win: 0.0
          cost: 0.0
          grade: good
        turns_on_suits: false
      - by: you
        seat: 0
        at: 40
        deal: 4
        scores: [56]
        dealer: you
        cost: 0.0
        grade: good
        comment: It made no difference to the result. The starter must be K♠, the only card not yet seen. Keeping A-A-3-7
          finishes on 69, and A-3-3-Q on 58.
        comment_words:
        - {text: 'It made no difference to the result. The starter must be '}
        - {text: K♠, card: KS}
        - {text: ', the only card not yet seen. Keeping '}
        - {text: A-A-3-7, ranks: true}
        - {text: ' finishes on 69, and '}
        - {text: A-3-3-Q, ranks: true}
        - {text: ' on 58.'}
        kind: discard
        hand: [AH, AS, 3C, 3D, 7S, QD]
        pile: []
        count: 0
        board: ''
        move: discard AS 7S
        cards: [AS, 7S]
        best: discard 3C QD
        best_cards: [3C, QD]
        options:
        - move: discard 3C QD
          cards: [3C, QD]
          win: 0.0
          cost: 0.0
          grade: best
        - move: discard 3D QD
          cards: [3D, QD]
          win: 0.0
          cost: 0.0
          grade: best
        - move: discard 3C 3D
          cards: [3C, 3D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 7S QD
          cards: [7S, QD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 3C 7S
          cards: [3C, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard 3D 7S
          cards: [3D, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AH 3C
          cards: [AH, 3C]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AH 3D
          cards: [AH, 3D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AS 3C
          cards: [AS, 3C]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AS 3D
          cards: [AS, 3D]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AH QD
          cards: [AH, QD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AS QD
          cards: [AS, QD]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AH AS
          cards: [AH, AS]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AH 7S
          cards: [AH, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        - move: discard AS 7S
          cards: [AS, 7S]
          win: 0.0
          cost: 0.0
          grade: good
        turns_on_suits: false
      costliest:
      - decision: 1
        verdicts: {discard 2S 3S: 'That is the best choice. Keeping 6-9-Q-K of hearts averages 3.1 points more than 2-3-9-K,
            because it has 6 before the cut, against 2. It also puts 2.7 more in the crib.', discard 6H 9H: 'Better than in
            the game, but it still gives up 4.8% of a win. Try another.', discard QH KH: 'Better than in the game, but it
            still gives up 9.5% of a win. Try another.', discard 6H KH: 'Better than in the game, but it still gives up 9.7%
            of a win. Try another.', discard 9H KH: 'Better than in the game, but it still gives up 9.8% of a win. Try another.',
          discard 2S KH: 'Better than in the game, but it still gives up 10.9% of a win. Try another.', discard 3S KH: 'Better
            than in the game, but it still gives up 11.1% of a win. Try another.', discard 6H QH: 'That is what you chose
            in the game, and it gives up 12.7% of a win. Try another.', discard 9H QH: 'That gives up 12.8% of a win, and
            is no better than in the game. Try another.', discard 2S QH: 'That gives up 13.5% of a win, and is no better than
            in the game. Try another.', discard 3S QH: 'That gives up 13.7% of a win, and is no better than in the game. Try
            another.', discard 2S 6H: 'That gives up 15.2% of a win, and is no better than in the game. Try another.', discard 2S 9H: 'That
            gives up 15.2% of a win, and is no better than in the game. Try another.', discard 3S 9H: 'That gives up 16% of
            a win, and is no better than in the game. Try another.', discard 3S 6H: 'That gives up 16% of a win, and is no
            better than in the game. Try another.'}
        verdict_words:
          discard 2S 3S:
          - {text: 'That is the best choice. Keeping '}
          - {text: 6-9-Q-K, ranks: true}
          - {text: ' of hearts averages 3.1 points more than '}
          - {text: 2-3-9-K, ranks: true}
          - {text: ', because it has 6 before the cut, against 2. It also puts 2.7 more in the crib.'}
          discard 6H 9H:
          - {text: 'Better than in the game, but it still gives up 4.8% of a win. Try another.'}
          discard QH KH:
          - {text: 'Better than in the game, but it still gives up 9.5% of a win. Try another.'}
          discard 6H KH:
          - {text: 'Better than in the game, but it still gives up 9.7% of a win. Try another.'}
          discard 9H KH:
          - {text: 'Better than in the game, but it still gives up 9.8% of a win. Try another.'}
          discard 2S KH:
          - {text: 'Better than in the game, but it still gives up 10.9% of a win. Try another.'}
          discard 3S KH:
          - {text: 'Better than in the game, but it still gives up 11.1% of a win. Try another.'}
          discard 6H QH:
          - {text: 'That is what you chose in the game, and it gives up 12.7% of a win. Try another.'}
          discard 9H QH:
          - {text: 'That gives up 12.8% of a win, and is no better than in the game. Try another.'}
          discard 2S QH:
          - {text: 'That gives up 13.5% of a win, and is no better than in the game. Try another.'}
          discard 3S QH:
          - {text: 'That gives up 13.7% of a win, and is no better than in the game. Try another.'}
          discard 2S 6H:
          - {text: 'That gives up 15.2% of a win, and is no better than in the game. Try another.'}
          discard 2S 9H:
          - {text: 'That gives up 15.2% of a win, and is no better than in the game. Try another.'}
          discard 3S 9H:
          - {text: 'That gives up 16% of a win, and is no better than in the game. Try another.'}
          discard 3S 6H:
          - {text: 'That gives up 16% of a win, and is no better than in the game. Try another.'}
      - decision: 0
        verdicts: {discard 6S 8C: 'That is the best choice. Sending 6-8 puts about 4.4 points more in the crib than 8-K, because
            6-8 needs only a 7 for a run.', discard 6S KD: 'A good choice, and about as good as the engine''s, which was to
            send 6♠ and 8♣.', discard 4C 6S: 'Better than in the game, but it still gives up 6.4% of a win. Try another.',
          discard 4D 6S: 'Better than in the game, but it still gives up 6.4% of a win. Try another.', discard 8C KD: 'That
            is what you chose in the game, and it gives up 8% of a win. Try another.', discard 3H KD: 'That gives up 8.1%
            of a win, and is no better than in the game. Try another.', discard 3H 8C: 'That gives up 9% of a win, and is
            no better than in the game. Try another.', discard 4C 4D: 'That gives up 9.4% of a win, and is no better than
            in the game. Try another.', discard 4D KD: 'That gives up 9.9% of a win, and is no better than in the game. Try
            another.', discard 4C KD: 'That gives up 10% of a win, and is no better than in the game. Try another.', discard 3H 6S: 'That
            gives up 10.1% of a win, and is no better than in the game. Try another.', discard 3H 4C: 'That gives up 10.5%
            of a win, and is no better than in the game. Try another.', discard 3H 4D: 'That gives up 10.5% of a win, and
            is no better than in the game. Try another.', discard 4C 8C: 'That gives up 13.6% of a win, and is no better than
            in the game. Try another.', discard 4D 8C: 'That gives up 13.8% of a win, and is no better than in the game. Try
            another.'}
        verdict_words:
          discard 6S 8C:
          - {text: 'That is the best choice. Sending '}
          - {text: 6-8, ranks: true}
          - {text: ' puts about 4.4 points more in the crib than '}
          - {text: 8-K, ranks: true}
          - {text: ', because '}
          - {text: 6-8, ranks: true}
          - {text: ' needs only a 7 for a run.'}
          discard 6S KD:
          - {text: 'A good choice, and about as good as the engine''s, which was to send '}
          - {text: 6♠, card: 6S}
          - {text: ' and '}
          - {text: 8♣, card: 8C}
          - {text: .}
          discard 4C 6S:
          - {text: 'Better than in the game, but it still gives up 6.4% of a win. Try another.'}
          discard 4D 6S:
          - {text: 'Better than in the game, but it still gives up 6.4% of a win. Try another.'}
          discard 8C KD:
          - {text: 'That is what you chose in the game, and it gives up 8% of a win. Try another.'}
          discard 3H KD:
          - {text: 'That gives up 8.1% of a win, and is no better than in the game. Try another.'}
          discard 3H 8C:
          - {text: 'That gives up 9% of a win, and is no better than in the game. Try another.'}
          discard 4C 4D:
          - {text: 'That gives up 9.4% of a win, and is no better than in the game. Try another.'}
          discard 4D KD:
          - {text: 'That gives up 9.9% of a win, and is no better than in the game. Try another.'}
          discard 4C KD:
          - {text: 'That gives up 10% of a win, and is no better than in the game. Try another.'}
          discard 3H 6S:
          - {text: 'That gives up 10.1% of a win, and is no better than in the game. Try another.'}
          discard 3H 4C:
          - {text: 'That gives up 10.5% of a win, and is no better than in the game. Try another.'}
          discard 3H 4D:
          - {text: 'That gives up 10.5% of a win, and is no better than in the game. Try another.'}
          discard 4C 8C:
          - {text: 'That gives up 13.6% of a win, and is no better than in the game. Try another.'}
          discard 4D 8C:
          - {text: 'That gives up 13.8% of a win, and is no better than in the game. Try another.'}
      - decision: 3
        verdicts: {discard 5H KC: 'That is the best choice. Sending 5-K puts about 4.0 points more in the crib than J-K, because
            with the 5-5 already there it makes 14 before the cut, against 10.', discard 5H JC: 'Better than in the game,
            but it still gives up 5.1% of a win. Try another.', discard 5H JS: 'Better than in the game, but it still gives
            up 5.1% of a win. Try another.', discard JC JS: 'Better than in the game, but it still gives up 5.9% of a win.
            Try another.', discard 8D KC: 'Better than in the game, but it still gives up 7.3% of a win. Try another.', discard JC KC: 'That
            is what you chose in the game, and it gives up 7.6% of a win. Try another.', discard JS KC: 'That gives up 7.6%
            of a win, and is no better than in the game. Try another.', discard 5H 8D: 'That gives up 8.4% of a win, and is
            no better than in the game. Try another.', discard 9C KC: 'That gives up 9% of a win, and is no better than in
            the game. Try another.', discard 8D 9C: 'That gives up 9.1% of a win, and is no better than in the game. Try another.',
          discard 5H 9C: 'That gives up 9.5% of a win, and is no better than in the game. Try another.', discard 9C JC: 'That
            gives up 9.7% of a win, and is no better than in the game. Try another.', discard 9C JS: 'That gives up 9.7% of
            a win, and is no better than in the game. Try another.', discard 8D JC: 'That gives up 9.7% of a win, and is no
            better than in the game. Try another.', discard 8D JS: 'That gives up 9.7% of a win, and is no better than in
            the game. Try another.'}
        verdict_words:
          discard 5H KC:
          - {text: 'That is the best choice. Sending '}
          - {text: 5-K, ranks: true}
          - {text: ' puts about 4.0 points more in the crib than '}
          - {text: J-K, ranks: true}
          - {text: ', because with the '}
          - {text: 5-5, ranks: true}
          - {text: ' already there it makes 14 before the cut, against 10.'}
          discard 5H JC:
          - {text: 'Better than in the game, but it still gives up 5.1% of a win. Try another.'}
          discard 5H JS:
          - {text: 'Better than in the game, but it still gives up 5.1% of a win. Try another.'}
          discard JC JS:
          - {text: 'Better than in the game, but it still gives up 5.9% of a win. Try another.'}
          discard 8D KC:
          - {text: 'Better than in the game, but it still gives up 7.3% of a win. Try another.'}
          discard JC KC:
          - {text: 'That is what you chose in the game, and it gives up 7.6% of a win. Try another.'}
          discard JS KC:
          - {text: 'That gives up 7.6% of a win, and is no better than in the game. Try another.'}
          discard 5H 8D:
          - {text: 'That gives up 8.4% of a win, and is no better than in the game. Try another.'}
          discard 9C KC:
          - {text: 'That gives up 9% of a win, and is no better than in the game. Try another.'}
          discard 8D 9C:
          - {text: 'That gives up 9.1% of a win, and is no better than in the game. Try another.'}
          discard 5H 9C:
          - {text: 'That gives up 9.5% of a win, and is no better than in the game. Try another.'}
          discard 9C JC:
          - {text: 'That gives up 9.7% of a win, and is no better than in the game. Try another.'}
          discard 9C JS:
          - {text: 'That gives up 9.7% of a win, and is no better than in the game. Try another.'}
          discard 8D JC:
          - {text: 'That gives up 9.7% of a win, and is no better than in the game. Try another.'}
          discard 8D JS:
          - {text: 'That gives up 9.7% of a win, and is no better than in the game. Try another.'}
      by_seat:
      - luck: 0.07419009790336159
        deals: -0.04076879197759083
        cuts: 0.11495888988095243
        skill: -0.3747082229033616
        decisions: 8
        error: 0.0468385278629202
        grades: {best: 0, good: 3, inaccuracy: 0, mistake: 1, blunder: 4}
      balance: {start: 0.300518125, luck: 0.07419009790336159, skill: -0.3747082229033616, unexplained: 0.0, end: 0.0}
      luck:
      - by: you
        seat: 0
        kind: deal
        deal: 1
        at: 2
        cards: [3H, 4C, 4D, 6S, 8C, KD]
        luck: -0.05615421510416671
      - by: you
        seat: 0
        kind: deal
        deal: 1
        at: 4
        cards: [2S, 3S, 6H, 9H, QH, KH]
        luck: 0.051808513533528666
      - by: you
        seat: 0
        kind: cut
        deal: 1
        at: 6
        cards: [5D]
        luck: 0.15355356250000005
      - by: you
        seat: 0
        kind: deal
        deal: 2
        at: 14
        cards: [2C, 2H, 5C, 5S, 9D, TH]
        luck: -0.06312323244598769
      - by: you
        seat: 0
        kind: deal
        deal: 2
        at: 16
        cards: [5H, 8D, 9C, JC, JS, KC]
        luck: 0.009907371624228362
      - by: you
        seat: 0
        kind: cut
        deal: 2
        at: 18
        cards: [6D]
        luck: -0.038590833333333324
      - by: you
        seat: 0
        kind: deal
        deal: 3
        at: 26
        cards: [6C, 9S, TC, TS, QC, QS]
        luck: 0.021847818080357143
      - by: you
        seat: 0
        kind: deal
        deal: 3
        at: 28
        cards: [AC, AD, 4S, 7C, 7H, 8H]
        luck: -0.005051297665550597
      - by: you
        seat: 0
        kind: cut
        deal: 3
        at: 30
        cards: [8S]
        luck: -3.839285714289554e-06
      - by: you
        seat: 0
        kind: deal
        deal: 4
        at: 38
        cards: [2D, 4H, 7D, TD, JD, JH]
        luck: -3.7500000000037503e-06
      - by: you
        seat: 0
        kind: deal
        deal: 4
        at: 40
        cards: [AH, AS, 3C, 3D, 7S, QD]
        luck: 0.0
      - by: you
        seat: 0
        kind: cut
        deal: 4
        at: 42
        cards: [KS]
        luck: 0.0
      solitaire: {total: 58, best_play: 90, hindsight: 105, winnable: true, text: 'Best play does not win this shuffle either:
          it scores 90, and the most, seeing every card, is 105.', share: kmnxCXhlwIUYregqtHMsDGORWvuJKNSVabpyAEFfozLPQcdijBTZ}
    err: ''
- asked: review typed
  answer:
    status: 0
    out: |
      The game stops unfinished, at 22 to 5.
      Even cards, and one slip in the discards and one in the pegging. The costliest came in
      deal 2. Ann made two slips.

      After deal     -    1    2
      Your chance  56%  75%  59%

           Deal luck  Cut luck   Skill  Choices  Inaccuracies  Mistakes  Blunders
      You      +3.0%    -12.9%   -1.6%        6             2         0         0
      Ann      +1.2%     -4.1%  -14.0%        3             1         0         1

      The deals and cuts went a little Ann's way. Your choices gave up 1.6% of a win, and
      Ann's 14% of a win.
      Par holes, to reach before a deal: 16, 42, 68, 95 as dealer; 7, 32, 58, 84, 111 as pone.

      Deal 1, at 0-0. You: discard 2C 9D, holding 2C 5D 5H 9D JC QS
        The best choice. Keeping 5-5-J-Q has 10 points before the cut, and averages 12.7 after
        it. No other discard comes close.

      Deal 1, at 0-0. Ann: discard 7H 7S, holding 3S 4C 7H 7S 8D KH
        A blunder, costing 13% of a win. Better to send 3♠ and K♥. Keeping 4-7-7-8 averages
        4.3 points more than 3-4-8-K, because it has 6 before the cut, against 2. It also
        gives your crib 2.3 less.

      Deal 1, at 0-0. Ann: play 4C, holding 3S 4C 8D KH
        A good choice, and about as good as the engine's, which was to play 8♦.

      Deal 1, at 0-0. You: play JC after 4C (count 4), holding 5D 5H JC QS
        The best choice. It leaves an answer: if they reply with a 7, your Q♠ pegs thirty-one
        for 2. There is a 26% chance that they hold a 7. Playing Q♠ is about as good.

      Deal 1, at 0-0. Ann: play 8D after 4C JC (count 14), holding 3S 8D KH
        An inaccuracy, costing 0.7% of a win. Better to play 3♠. It is best got rid of now. If
        they had to lead it later, a 3 would score on it, and there is a 20% chance that you
        hold one. For 8♦ that is only a 10% chance. Over the whole play 3♠ comes out 0.4
        points better.

      Deal 1, at 0-1. You: play QS, holding 5D QS
        The best choice. It leaves an answer: if they reply with a 5 for 2, your 5♦ pegs a
        pair for 2. There is a 20% chance that they hold a 5, judging by their play.

      Deal 2, at 19-3. You: discard 3D KD, holding AS 3D 8H 9H TC KD (your costliest)
        An inaccuracy, costing 1% of a win. Better to send A♠ and K♦. Sending A-K gives their
        crib about 0.2 points less than 3-K, because an ace fits fewer runs than other cards.
        It also pegs 0.3 better.

      Deal 2, at 19-3. You: play 8H, holding AS 8H 9H TC (your second costliest)
        An inaccuracy, costing 0.6% of a win. Better to play A♠. It is safer: only an ace
        scores on it, and there is a 22% chance that they hold one. On 8♥, a 7 makes fifteen
        and an 8 makes a pair: a 38% chance.

      Deal 2, at 19-5. You: play 9H after 8H 7C (count 15), holding AS 9H TC
        The best choice. It pegs a run of three for 3. The risk is that a 6 makes a run of
        four for 4, and there is a 54% chance that they hold one, judging by their play. On
        average that gives back 2.2 of the 3.
    err: ''
- asked: match
  answer:
    status: 0
    out: |
      master won 3 of 4 games against club: 75.0% (95% interval 8.7% to 100.0%), +18.8 points a game (seed 1)
    err: ''
