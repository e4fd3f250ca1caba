- asked: 'POST /api/history/import '
  answer:
    status: 200
    body:
      added: 5
      already: 0
      refused: []
- asked: 'POST /api/history/import '
  answer:
    status: 200
    body:
      added: 0
      already: 5
      refused: []
- asked: 'POST /api/history/import '
  answer:
    status: 422
    body: {error: 'line 1: the game that starts here is not finished'}
- asked: listed
  answer:
    id: 43e02a955cccffccb66f
    game: two-player
    date: '2026-12-25'
    level: club
    target: 61
    result: lost
    scores: [21, 61]
    skunks: 1
    group: regular
    chosen: null
- asked: 'GET /api/games/43e02a955cccffccb66f/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 61
      opponent: club
      counting: muggins
      commitment: d8bdf9a0cb27a193a1127de2924b6e5a9e4c2d3b3fe42e935e160c011f3df1fc
      secret: d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35
      checksum: 1e7c6f315b577cd6

      you cut 9H at 13
      computer cut 4D at 20

      # Deal 1, their crib
      you dealt AD AS 3D 4D 5D 8D
      computer dealt 2D 2S 4C 6C 7C 7H
      you discard 5D 8D
      computer discard 2S 4C
      you cut 5H at 37
      you play AS       # 1
      computer play 2D  # 3
      you play AD       # 4
      computer play 7C  # 11
      you play 3D       # 14
      computer play 6C  # 20
      you play 4D       # 24
      computer play 7H  # 31
                        # computer: thirty-one for 2, to 2
      you claim 2
      # you: 2 in hand, to 2
                        # computer: muggins for 3, to 5
      # computer: 12 in hand, to 17
      # computer: 6 in crib, to 23

      # Deal 2, your crib
      computer dealt 3S 5C 5D 6H JH KD
      you dealt 3H 7D 7H 9D JC QH
      you discard 3H 7H
      computer discard 3S 6H
      computer cut 2C at 20
      computer play JH  # 10
      you play JC       # 20
                        # you: a pair for 2, to 4
      computer play 5C  # 25
      computer play 5D  # 30
                        # computer: a pair for 2, to 25
                        # computer: go for 1, to 26
      you play QH       # 10
      computer play KD  # 20
      you play 9D       # 29
                        # you: go for 1, to 5
      you play 7D       # 7
                        # you: last card for 1, to 6
      # computer: 10 in hand, to 36
      you claim 9
      # you: 1 in hand, to 7
                        # computer: muggins for 8, to 44
      you claim 17
      # you: 6 in crib, to 13
                        # computer: muggins for 11, to 55

      # Deal 3, their crib
      you dealt 2C 4H 7D 7H TS KH
      computer dealt 3H 6C 6H 9C JD JH
      you discard 2C KH
      computer discard JD JH
      you cut 4D at 8
      you play 7H       # 7
      computer play 9C  # 16
      you play TS       # 26
      computer play 3H  # 29
                        # computer: go for 1, to 56
      you play 4H       # 4
      computer play 6C  # 10
      you play 7D       # 17
      computer play 6H  # 23
                        # computer: last card for 1, to 57
      you claim 14
      # you: 8 in hand, to 21
                        # computer: muggins for 6, to 61

      # Won by computer, 61 to 21
- asked: listed
  answer:
    id: 5e6c0f7dc33a1ba60628
    game: solitaire
    date: '2026-12-25'
    level: null
    target: null
    result: lost
    scores: [58]
    skunks: 0
    group: chosen
    chosen: daily 2026-12-25
- asked: 'GET /api/games/5e6c0f7dc33a1ba60628/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: solitaire
      date: 2026-12-25
      counting: automatic
      chosen: daily 2026-12-25
      pack: 6S 4C 3H 4D KD 8C 9H 2S QH KH 6H 3S 5D TH 2H 5S 5C 2C 9D KC 8D 9C JS JC 5H 6D 6C TC QC QS TS 9S 8H AC 4S AD 7H 7C 8S JD 4H TD JH 7D 2D 7S QD AS 3D AH 3C KS

      # Deal 1, your crib
      you dealt 3H 4C 4D 6S 8C KD
      you discard 8C KD
      you dealt 2S 3S 6H 9H QH KH
      you discard 6H QH
      you cut 5D
      # you: 14 in hand1, to 14
      # you: 4 in hand2, to 18
      # you: 4 in crib, to 22

      # Deal 2, your crib
      you dealt 2C 2H 5C 5S 9D TH
      you discard 5C 5S
      you dealt 5H 8D 9C JC JS KC
      you discard JC KC
      you cut 6D
      # you: 4 in hand1, to 26
      # you: 4 in hand2, to 30
      # you: 10 in crib, to 40

      # Deal 3, your crib
      you dealt 6C 9S TC TS QC QS
      you discard 9S TS
      you dealt AC AD 4S 7C 7H 8H
      you discard 4S 7C
      you cut 8S
      # you: 2 in hand1, to 42
      # you: 8 in hand2, to 50
      # you: 6 in crib, to 56

      # Deal 4, your crib
      you dealt 2D 4H 7D TD JD JH
      you discard 2D JH
      you dealt AH AS 3C 3D 7S QD
      you discard AS 7S
      you cut KS
      # you: 0 in hand1, to 56
      # you: 2 in hand2, to 58
      # you: 0 in crib, to 58

      # Lost with 58
- asked: listed
  answer:
    id: 94b94069320d2ecfca30
    game: two-player
    date: '2026-12-25'
    level: club
    target: 121
    result: lost
    scores: [70, 121]
    skunks: 1
    group: regular
    chosen: null
- asked: 'GET /api/games/94b94069320d2ecfca30/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 121
      opponent: club
      counting: automatic
      commitment: e0bc614e4fd035a488619799853b075143deea596c477b8dc077e309c0fe42e9
      secret: 6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b
      seed: c0ffee
      checksum: 80328008e4c36186

      you cut 3C at 25
      computer cut 8S at 20

      # Deal 1, your crib
      computer dealt AD AS 5D 5H 5S QC
      you dealt 4C 8C 8S 9H TC QS
      you discard 9H TC
      computer discard AD AS
      computer cut QD at 20
      computer play 5S  # 5
      you play QS       # 15
                        # you: fifteen for 2, to 2
      computer play QC  # 25
                        # computer: a pair for 2, to 2
      you play 4C       # 29
                        # you: go for 1, to 3
      computer play 5D  # 5
      you play 8S       # 13
      computer play 5H  # 18
      you play 8C       # 26
                        # you: last card for 1, to 4
      # computer: 22 in hand, to 24
      # you: 4 in hand, to 8
      # you: 2 in crib, to 10

      # Deal 2, their crib
      you dealt 2C 2S 4S 6D 7D KD
      computer dealt 4C 4H 5S 9C 9D TS
      you discard 2S 6D
      computer discard 9C 9D
      you cut 2H at 20
      you play KD       # 10
      computer play 5S  # 15
                        # computer: fifteen for 2, to 26
      you play 4S       # 19
      computer play 4H  # 23
                        # computer: a pair for 2, to 28
      you play 2C       # 25
      computer play 4C  # 29
                        # computer: go for 1, to 29
      you play 7D       # 7
      computer play TS  # 17
                        # computer: last card for 1, to 30
      # you: 4 in hand, to 14
      # computer: 6 in hand, to 36
      # computer: 8 in crib, to 44

      # Deal 3, your crib
      computer dealt 3H 3S 4S 5H 8S JS
      you dealt 2D 2S 4C 6S 9C 9H
      you discard 2D 9H
      computer discard 8S JS
      computer cut AH at 20
      computer play 3H  # 3
      you play 4C       # 7
      computer play 5H  # 12
                        # computer: a run of three for 3, to 47
      you play 2S       # 14
                        # you: a run of four for 4, to 18
      computer play 3S  # 17
                        # computer: a run of four for 4, to 51
      you play 9C       # 26
      computer play 4S  # 30
                        # computer: go for 1, to 52
      you play 6S       # 6
                        # you: last card for 1, to 19
      # computer: 10 in hand, to 62
      # you: 4 in hand, to 23
      # you: 0 in crib, to 23

      # Deal 4, their crib
      you dealt 5H 6D 6H 8S JC KD
      computer dealt AD 2C 3S 4H 6C 8C
      you discard 5H KD
      computer discard 6C 8C
      you cut 2S at 7
      you play 6D       # 6
      computer play 4H  # 10
      you play JC       # 20
      computer play 3S  # 23
      you play 8S       # 31
                        # you: thirty-one for 2, to 25
      computer play 2C  # 2
      you play 6H       # 8
      computer play AD  # 9
                        # computer: last card for 1, to 63
      # you: 2 in hand, to 27
      # computer: 10 in hand, to 73
      # computer: 4 in crib, to 77

      # Deal 5, your crib
      computer dealt 3C 6S 7H 9S TC TS
      you dealt 4S 7C 8D 8H JC KD
      you discard 7C KD
      computer discard 3C 7H
      computer cut JH at 20
                        # you: his heels for 2, to 29
      computer play 9S  # 9
      you play 4S       # 13
      computer play TC  # 23
      you play 8H       # 31
                        # you: thirty-one for 2, to 31
      computer play 6S  # 6
      you play JC       # 16
      computer play TS  # 26
                        # computer: go for 1, to 78
      you play 8D       # 8
                        # you: last card for 1, to 32
      # computer: 10 in hand, to 88
      # you: 4 in hand, to 36
      # you: 2 in crib, to 38

      # Deal 6, their crib
      you dealt 3D 4D 8C 8S TC QH
      computer dealt AD 2S 6D 7D 7H JH
      you discard 8C 8S
      computer discard AD JH
      you cut QD at 14
      you play QH       # 10
      computer play 7H  # 17
      you play 4D       # 21
      computer play 2S  # 23
      you play 3D       # 26
                        # you: a run of three for 3, to 41
                        # you: go for 1, to 42
      computer play 7D  # 7
      you play TC       # 17
      computer play 6D  # 23
                        # computer: last card for 1, to 89
      # you: 2 in hand, to 44
      # computer: 6 in hand, to 95
      # computer: 2 in crib, to 97

      # Deal 7, your crib
      computer dealt AC 5H 8D 8H 8S JD
      you dealt 2D 3D 5S 6C 8C JH
      you discard 6C 8C
      computer discard AC JD
      computer cut 3H at 20
      computer play 8D  # 8
      you play 2D       # 10
      computer play 5H  # 15
                        # computer: fifteen for 2, to 99
      you play 3D       # 18
      computer play 8H  # 26
      you play 5S       # 31
                        # you: thirty-one for 2, to 46
      computer play 8S  # 8
      you play JH       # 18
                        # you: last card for 1, to 47
      # computer: 6 in hand, to 105
      # you: 9 in hand, to 56
      # you: 2 in crib, to 58

      # Deal 8, their crib
      you dealt 4C 5C 5S 9S JD QS
      computer dealt 4D 4H 4S 9H JC KD
      you discard 5S 9S
      computer discard JC KD
      you cut 5H at 32
      you play JD       # 10
      computer play 4D  # 14
      you play 4C       # 18
                        # you: a pair for 2, to 60
      computer play 4H  # 22
                        # computer: three of a kind for 6, to 111
      you play 5C       # 27
      computer play 4S  # 31
                        # computer: thirty-one for 2, to 113
      you play QS       # 10
      computer play 9H  # 19
                        # computer: last card for 1, to 114
      # you: 10 in hand, to 70
      # computer: 6 in hand, to 120
      # computer: 10 in crib, to 121

      # Won by computer, 121 to 70
- asked: listed
  answer:
    id: 96abd016d8dcec61668d
    game: two-player
    date: '2026-12-25'
    level: club
    target: 61
    result: lost
    scores: [29, 61]
    skunks: 1
    group: regular
    chosen: null
- asked: 'GET /api/games/96abd016d8dcec61668d/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 61
      opponent: club
      first dealer: computer
      counting: automatic
      commitment: 5b65712d565c1551340998102d418ceccb35db8dbfb45f9041c4cae483d8717b
      secret: 4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce
      checksum: 5f0680b9518ce121

      # Deal 1, their crib
      you dealt AD 2S 4S 5H TS KD
      computer dealt 3S 4D 5S 6H 8S QS
      you discard AD 4S
      computer discard 3S 8S
      you cut QD at 39
      you play KD       # 10
      computer play 5S  # 15
                        # computer: fifteen for 2, to 2
      you play 5H       # 20
                        # you: a pair for 2, to 2
      computer play QS  # 30
                        # computer: go for 1, to 3
      you play 2S       # 2
      computer play 4D  # 6
      you play TS       # 16
      computer play 6H  # 22
                        # computer: last card for 1, to 4
      # you: 6 in hand, to 8
      # computer: 11 in hand, to 15
      # computer: 4 in crib, to 19

      # Deal 2, your crib
      computer dealt 2C 4H 6S 7C 7H JH
      you dealt 2S 5H 6H 9C TH JC
      you discard 2S 9C
      computer discard 4H JH
      computer cut 6C at 20
      computer play 7C  # 7
      you play 6H       # 13
      computer play 6S  # 19
                        # computer: a pair for 2, to 21
      you play 5H       # 24
      computer play 7H  # 31
                        # computer: thirty-one and a run of three for 5, to 26
      you play TH       # 10
      computer play 2C  # 12
      you play JC       # 22
                        # you: last card for 1, to 9
      # computer: 12 in hand, to 38
      # you: 7 in hand, to 16
      # you: 4 in crib, to 20

      # Deal 3, their crib
      you dealt 3D 3S 5H 7S TC JD
      computer dealt 2S 3C 5S TS QD QS
      you discard 3S TC
      computer discard 2S 3C
      you cut 3H at 5
      you play 3D       # 3
      computer play TS  # 13
      you play JD       # 23
      computer play 5S  # 28
                        # computer: go for 1, to 39
      you play 5H       # 5
      computer play QD  # 15
                        # computer: fifteen for 2, to 41
      you play 7S       # 22
                        # you: go for 1, to 21
      computer play QS  # 10
                        # computer: last card for 1, to 42
      # you: 8 in hand, to 29
      # computer: 8 in hand, to 50
      # computer: 12 in crib, to 61

      # Won by computer, 61 to 29
- asked: listed
  answer:
    id: e3eb324f4072bad52840
    game: solitaire
    date: '2026-12-25'
    level: null
    target: null
    result: lost
    scores: [71]
    skunks: 0
    group: assisted
    chosen: null
- asked: 'GET /api/games/e3eb324f4072bad52840/record '
  answer:
    status: 200
    body: |
      cribbage record 1
      game: solitaire
      date: 2026-12-25
      counting: practice
      assisted: yes
      commitment: 998e7502d8b06e9dff33690b47400ed2088a69328d619e8678ef0f14a32192dd
      secret: 89b8f7ab92f71adac0ce61147c5cd4d4ad791ab79cb2a7c53c0863d13a822e17
      checksum: 62fe41453aa56578

      # Deal 1, your crib
      you dealt 3D 4S 8C 8H 9C JC
      you discard 9C JC
      you dealt AH 2C 2D 2S 7H QC
      you discard AH 2C
      you cut 3H
      you claim 26
      # you: 12 in hand1, to 12
      you claim 2
      # you: 6 in hand2, to 18
      you claim 28
      # you: 7 in crib, to 25

      # Deal 2, your crib
      you dealt 3S 5C 5S 9H TS KH
      you discard 5S KH
      you dealt 2H 3C 4H 6S TH KC
      you discard TH KC
      you cut JD
                        # you: his heels for 2, to 27
      you claim 26
      # you: 7 in hand1, to 34
      you claim 17
      # you: 7 in hand2, to 41
      you claim 21
      # you: 10 in crib, to 51

      # Deal 3, your crib
      you dealt AC 4D 6H 7S JH QD
      you discard 4D 7S
      you dealt AD 7D 9D TD QH QS
      you discard TD QS
      you cut 7C
      you claim 22
      # you: 0 in hand1, to 51
      you claim 16
      # you: 4 in hand2, to 55
      you claim 8
      # you: 2 in crib, to 57

      # Deal 4, your crib
      you dealt 5H 6C 6D 8D 9S KS
      you discard 6C KS
      you dealt AS 4C 8S TC JS KD
      you discard TC JS
      you cut 5D
      you claim 7
      # you: 4 in hand1, to 61
      you claim 27
      # you: 4 in hand2, to 65
      you claim 6
      # you: 6 in crib, to 71

      # Lost with 71
- asked: 'DELETE /api/history '
  answer:
    status: 200
    body: {deleted: 5}
