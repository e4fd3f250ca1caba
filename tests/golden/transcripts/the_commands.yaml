- asked: score 5H 5D 5S JC 5C
  answer:
    status: 0
    out: |
      5H 5D 5S JC | 5C

      fifteen two                     5C JC         2
      fifteen four                    5D JC         2
      fifteen six                     5H JC         2
      fifteen eight                   5S JC         2
      fifteen ten                     5C 5D 5H      2
      fifteen twelve                  5C 5D 5S      2
      fifteen fourteen                5C 5H 5S      2
      fifteen sixteen                 5D 5H 5S      2
      four of a kind is twenty-eight  5C 5D 5H 5S  12
      his nobs is twenty-nine         JC            1
      Total                                        29
    err: ''
- asked: score 2H 4H 6H 8H KS --crib --json
  answer:
    status: 0
    out:
      total: 0
      items: []
      hand: [2H, 4H, 6H, 8H]
      starter: KS
      crib: true
      ranks_only: false
    err: ''
- asked: score 4-5-5-6-J
  answer:
    status: 0
    out: |
      4 5 5 6 | J

      fifteen two                 5 J     2
      fifteen four                5 J     2
      fifteen six                 4 5 6   2
      fifteen eight               4 5 6   2
      a pair is ten               5 5     2
      a run of three is thirteen  4 5 6   3
      a run of three is sixteen   4 5 6   3
      Total                              16

      Ranks only: flush and nobs are not counted.
    err: ''
- asked: score 5H 5H
  answer:
    status: 2
    out: ''
    err: |
      cribbage: 5H appears twice, and a pack has only one
- asked: peg 4 6 5 --json
  answer:
    status: 0
    out:
      plays:
      - card: '4'
        count: 4
        items: []
        points: 0
      - card: '6'
        count: 10
        items: []
        points: 0
      - card: '5'
        count: 15
        items:
        - kind: fifteen
          cards: ['4', '6', '5']
          points: 2
        - kind: run
          cards: ['4', '6', '5']
          points: 3
        points: 5
    err: ''
- asked: peg 9S 6D 6C TH 3C 4D 2H KS --pone 9S6C3C2H
  answer:
    status: 0
    out: |
      By      Card  Count  Pegs
      pone    9S        9
      dealer  6D       15  fifteen for 2
      pone    6C       21  a pair for 2
      dealer  TH       31  thirty-one for 2
      pone    3C        3
      dealer  4D        7
      pone    2H        9  a run of three for 3
      dealer  KS       19  last card for 1

      Pone 5, dealer 5
    err: ''
- asked: peg 9 6 6 T 3 4 2 K --pone 9632 --json
  answer:
    status: 0
    out:
      plays:
      - card: '9'
        count: 9
        items: []
        points: 0
        by: pone
      - card: '6'
        count: 15
        items:
        - kind: fifteen
          cards: ['9', '6']
          points: 2
        points: 2
        by: dealer
      - card: '6'
        count: 21
        items:
        - kind: pair
          cards: ['6', '6']
          points: 2
        points: 2
        by: pone
      - card: T
        count: 31
        items:
        - kind: thirty-one
          cards: ['9', '6', '6', T]
          points: 2
        points: 2
        by: dealer
      - card: '3'
        count: 3
        items: []
        points: 0
        by: pone
      - card: '4'
        count: 7
        items: []
        points: 0
        by: dealer
      - card: '2'
        count: 9
        items:
        - kind: run
          cards: ['3', '4', '2']
          points: 3
        points: 3
        by: pone
      - card: K
        count: 19
        items:
        - kind: last-card
          cards: [K]
          points: 1
        points: 1
        by: dealer
      pone: 5
      dealer: 5
    err: ''
- asked: peg 9S 6C 6D TH 3C 4D 2H KS --pone 9S6C3C2H
  answer:
    status: 2
    out: ''
    err: |
      cribbage: 6C is out of turn: the count is 9, and it is dealer's turn to play from 6D TH 4D KS
- asked: match club casual --games 20 --seed 1 --jobs 1 --json
  answer:
    status: 0
    out:
      first: club
      second: casual
      games: 20
      wins: 14
      interval: [0.42492204961524305, 0.9750779503847569]
      margin: 6.65
      seed: 1
      win_rate: 0.7
    err: ''
- {asked: verify daily.txt, answer: 1}
- {asked: verify muggins.txt, answer: 0}
- {asked: verify rematch.txt, answer: 0}
- {asked: verify solitaire.txt, answer: 0}
- {asked: verify two-player.txt, answer: 0}
