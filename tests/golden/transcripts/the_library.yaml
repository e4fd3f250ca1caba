- asked: <TwoPlayer 0-0 to 121, you to move>
  answer:
  - (<Card 2S>, <Card 5D>, <Card 6C>, <Card 8H>, <Card TC>, <Card TD>)
  - [discard 2S 5D, discard 2S 6C, discard 2S 8H, discard 2S TC, discard 2S TD, discard 5D 6C, discard 5D 8H, discard 5D TC,
    discard 5D TD, discard 6C 8H, discard 6C TC, discard 6C TD, discard 8H TC, discard 8H TD, discard TC TD]
- asked: discard 8H TD
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 8H>, <Card TD>), points=0, text=''You send the 8 of hearts
      and the 10 of diamonds to your crib.'')']
- asked: <TwoPlayer 0-0 to 121, computer to move>
  answer:
  - (<Card AH>, <Card 2D>, <Card 6H>, <Card 7S>, <Card 9S>, <Card KC>)
  - [discard AH 2D, discard AH 6H, discard AH 7S, discard AH 9S, discard AH KC, discard 2D 6H, discard 2D 7S, discard 2D 9S,
    discard 2D KC, discard 6H 7S, discard 6H 9S, discard 6H KC, discard 7S 9S, discard 7S KC, discard 9S KC]
- asked: discard 2D 7S
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card KS>,), points=0, text=''The starter is the king of spades.'')']
- asked: <TwoPlayer 0-0 to 121, computer to move>
  answer:
  - (<Card AH>, <Card 6H>, <Card 9S>, <Card KC>)
  - [play AH, play 6H, play 9S, play KC]
- asked: play KC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card KC>,), points=0, text=''The computer plays the king of clubs:
      10.'')']
- asked: <TwoPlayer 0-0 to 121, you to move>
  answer:
  - (<Card 2S>, <Card 5D>, <Card 6C>, <Card TC>)
  - [play 2S, play 5D, play 6C, play TC]
- asked: play 2S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 2S>,), points=0, text=''You play the 2 of spades: 12.'')']
- asked: <TwoPlayer 0-0 to 121, computer to move>
  answer:
  - (<Card AH>, <Card 6H>, <Card 9S>)
  - [play AH, play 6H, play 9S]
- asked: play 6H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6H>,), points=0, text=''The computer plays the 6 of hearts:
      18.'')']
- asked: <TwoPlayer 0-0 to 121, you to move>
  answer:
  - (<Card 5D>, <Card 6C>, <Card TC>)
  - [play 5D, play 6C, play TC]
- asked: play TC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TC>,), points=0, text=''You play the 10 of clubs: 28.'')']
- asked: <TwoPlayer 0-0 to 121, computer to move>
  answer:
  - (<Card AH>, <Card 9S>)
  - [play AH]
- asked: play AH
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card AH>,), points=0, text=''The computer plays the ace of hearts:
      29.'')', 'Event(type=''go'', by=''you'', cards=(<Card 5D>, <Card 6C>), points=0, text=''29. Your 5 and 6 would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 29.'')']
- asked: <TwoPlayer 0-1 to 121, you to move>
  answer:
  - (<Card 5D>, <Card 6C>)
  - [play 5D, play 6C]
- asked: play 6C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 6C>,), points=0, text=''You play the 6 of clubs: 6.'')']
- asked: <TwoPlayer 0-1 to 121, computer to move>
  answer:
  - (<Card 9S>,)
  - [play 9S]
- asked: play 9S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 9S>,), points=0, text=''The computer plays the 9 of spades:
      15.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs fifteen for 2.'')']
- asked: <TwoPlayer 0-3 to 121, you to move>
  answer:
  - (<Card 5D>,)
  - [play 5D]
- asked: play 5D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 5D>,), points=0, text=''You play the 5 of diamonds: 20.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 20.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card AH>, <Card 6H>, <Card
      9S>, <Card KC>), points=0, text="The computer''s hand is the ace of hearts, the 6 of hearts, the 9 of spades and the
      king of clubs, with the king of spades.")', 'Event(type=''counted'', by=''computer'', cards=(<Card AH>, <Card 6H>, <Card
      9S>, <Card KC>), points=4, text="The computer''s hand: fifteen two, and a pair is four.")', 'Event(type=''shown'', by=''you'',
      cards=(<Card 2S>, <Card 5D>, <Card 6C>, <Card TC>), points=0, text=''Your hand is the 2 of spades, the 5 of diamonds,
      the 6 of clubs and the 10 of clubs, with the king of spades.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      2S>, <Card 5D>, <Card 6C>, <Card TC>), points=4, text=''Your hand: fifteen two, fifteen four.'')', 'Event(type=''shown'',
      by=''you'', cards=(<Card 2D>, <Card 7S>, <Card 8H>, <Card TD>), points=0, text=''Your crib is the 2 of diamonds, the
      7 of spades, the 8 of hearts and the 10 of diamonds, with the king of spades.'')', 'Event(type=''counted'', by=''you'',
      cards=(<Card 2D>, <Card 7S>, <Card 8H>, <Card TD>), points=2, text=''Your crib: fifteen two.'')', 'Event(type=''new-deal'',
      by=None, cards=(), points=0, text="Deal 2. It is the computer''s crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card
      4H>, <Card 7S>, <Card 8D>, <Card 9D>, <Card JD>, <Card KS>), points=0, text=''Your hand: the 4 of hearts, the 7 of spades,
      the 8 of diamonds, the 9 of diamonds, the jack of diamonds and the king of spades.'')', 'Event(type=''dealt'', by=''computer'',
      cards=(), points=0, text="The computer''s hand: six cards, face down.")']
- asked: <TwoPlayer 7-7 to 121, you to move>
  answer:
  - (<Card 4H>, <Card 7S>, <Card 8D>, <Card 9D>, <Card JD>, <Card KS>)
  - [discard 4H 7S, discard 4H 8D, discard 4H 9D, discard 4H JD, discard 4H KS, discard 7S 8D, discard 7S 9D, discard 7S JD,
    discard 7S KS, discard 8D 9D, discard 8D JD, discard 8D KS, discard 9D JD, discard 9D KS, discard JD KS]
- asked: discard 7S 8D
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 7S>, <Card 8D>), points=0, text="You send the 7 of spades and
      the 8 of diamonds to the computer''s crib.")']
- asked: <TwoPlayer 7-7 to 121, computer to move>
  answer:
  - (<Card 5H>, <Card 6C>, <Card 7D>, <Card 7H>, <Card 8H>, <Card QC>)
  - [discard 5H 6C, discard 5H 7D, discard 5H 7H, discard 5H 8H, discard 5H QC, discard 6C 7D, discard 6C 7H, discard 6C 8H,
    discard 6C QC, discard 7D 7H, discard 7D 8H, discard 7D QC, discard 7H 8H, discard 7H QC, discard 8H QC]
- asked: discard 7D 7H
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 2C>,), points=0, text=''The starter is the 2 of
      clubs.'')']
- asked: <TwoPlayer 7-7 to 121, you to move>
  answer:
  - (<Card 4H>, <Card 9D>, <Card JD>, <Card KS>)
  - [play 4H, play 9D, play JD, play KS]
- asked: play 9D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 9D>,), points=0, text=''You play the 9 of diamonds: 9.'')']
- asked: <TwoPlayer 7-7 to 121, computer to move>
  answer:
  - (<Card 5H>, <Card 6C>, <Card 8H>, <Card QC>)
  - [play 5H, play 6C, play 8H, play QC]
- asked: play 6C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6C>,), points=0, text=''The computer plays the 6 of clubs:
      15.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs fifteen for 2.'')']
- asked: <TwoPlayer 7-9 to 121, you to move>
  answer:
  - (<Card 4H>, <Card JD>, <Card KS>)
  - [play 4H, play JD, play KS]
- asked: play JD
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JD>,), points=0, text=''You play the jack of diamonds: 25.'')']
- asked: <TwoPlayer 7-9 to 121, computer to move>
  answer:
  - (<Card 5H>, <Card 8H>, <Card QC>)
  - [play 5H]
- asked: play 5H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 5H>,), points=0, text=''The computer plays the 5 of hearts:
      30.'')', 'Event(type=''go'', by=''you'', cards=(<Card 4H>, <Card KS>), points=0, text=''30. Your 4 and king would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 7-10 to 121, you to move>
  answer:
  - (<Card 4H>, <Card KS>)
  - [play 4H, play KS]
- asked: play 4H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4H>,), points=0, text=''You play the 4 of hearts: 4.'')']
- asked: <TwoPlayer 7-10 to 121, computer to move>
  answer:
  - (<Card 8H>, <Card QC>)
  - [play 8H, play QC]
- asked: play QC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card QC>,), points=0, text=''The computer plays the queen of clubs:
      14.'')']
- asked: <TwoPlayer 7-10 to 121, you to move>
  answer:
  - (<Card KS>,)
  - [play KS]
- asked: play KS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KS>,), points=0, text=''You play the king of spades: 24.'')',
    'Event(type=''go'', by=''computer'', cards=(), points=0, text=''24. The computer has no card that fits, and says go.'')',
    'Event(type=''pegged'', by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None,
      cards=(), points=0, text=''The count ends at 24.'')']
- asked: <TwoPlayer 8-10 to 121, computer to move>
  answer:
  - (<Card 8H>,)
  - [play 8H]
- asked: play 8H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 8H>,), points=0, text=''The computer plays the 8 of hearts:
      8.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 8.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 4H>, <Card 9D>, <Card JD>, <Card KS>), points=0, text=''Your hand is the 4 of hearts, the 9 of diamonds,
      the jack of diamonds and the king of spades, with the 2 of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      4H>, <Card 9D>, <Card JD>, <Card KS>), points=2, text=''Your hand: fifteen two.'')', 'Event(type=''shown'', by=''computer'',
      cards=(<Card 5H>, <Card 6C>, <Card 8H>, <Card QC>), points=0, text="The computer''s hand is the 5 of hearts, the 6 of
      clubs, the 8 of hearts and the queen of clubs, with the 2 of clubs.")', 'Event(type=''counted'', by=''computer'', cards=(<Card
      5H>, <Card 6C>, <Card 8H>, <Card QC>), points=4, text="The computer''s hand: fifteen two, fifteen four.")', 'Event(type=''shown'',
      by=''computer'', cards=(<Card 7D>, <Card 7H>, <Card 7S>, <Card 8D>), points=0, text="The computer''s crib is the 7 of
      diamonds, the 7 of hearts, the 7 of spades and the 8 of diamonds, with the 2 of clubs.")', 'Event(type=''counted'',
      by=''computer'', cards=(<Card 7D>, <Card 7H>, <Card 7S>, <Card 8D>), points=12, text="The computer''s crib: fifteen
      two, fifteen four, fifteen six, and three of a kind is twelve.")', 'Event(type=''new-deal'', by=None, cards=(), points=0,
      text=''Deal 3. It is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s
      hand: six cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 5C>, <Card 8S>, <Card 9C>, <Card TD>,
      <Card TH>, <Card KC>), points=0, text=''Your hand: the 5 of clubs, the 8 of spades, the 9 of clubs, the 10 of diamonds,
      the 10 of hearts and the king of clubs.'')']
- asked: <TwoPlayer 10-27 to 121, you to move>
  answer:
  - (<Card 5C>, <Card 8S>, <Card 9C>, <Card TD>, <Card TH>, <Card KC>)
  - [discard 5C 8S, discard 5C 9C, discard 5C TD, discard 5C TH, discard 5C KC, discard 8S 9C, discard 8S TD, discard 8S TH,
    discard 8S KC, discard 9C TD, discard 9C TH, discard 9C KC, discard TD TH, discard TD KC, discard TH KC]
- asked: discard 5C 9C
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 5C>, <Card 9C>), points=0, text=''You send the 5 of clubs and
      the 9 of clubs to your crib.'')']
- asked: <TwoPlayer 10-27 to 121, computer to move>
  answer:
  - (<Card 2D>, <Card 4S>, <Card 5S>, <Card 6D>, <Card 8D>, <Card JH>)
  - [discard 2D 4S, discard 2D 5S, discard 2D 6D, discard 2D 8D, discard 2D JH, discard 4S 5S, discard 4S 6D, discard 4S 8D,
    discard 4S JH, discard 5S 6D, discard 5S 8D, discard 5S JH, discard 6D 8D, discard 6D JH, discard 8D JH]
- asked: discard 5S JH
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 4C>,), points=0, text=''The starter is the 4 of clubs.'')']
- asked: <TwoPlayer 10-27 to 121, computer to move>
  answer:
  - (<Card 2D>, <Card 4S>, <Card 6D>, <Card 8D>)
  - [play 2D, play 4S, play 6D, play 8D]
- asked: play 2D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 2D>,), points=0, text=''The computer plays the 2 of diamonds:
      2.'')']
- asked: <TwoPlayer 10-27 to 121, you to move>
  answer:
  - (<Card 8S>, <Card TD>, <Card TH>, <Card KC>)
  - [play 8S, play TD, play TH, play KC]
- asked: play TH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TH>,), points=0, text=''You play the 10 of hearts: 12.'')']
- asked: <TwoPlayer 10-27 to 121, computer to move>
  answer:
  - (<Card 4S>, <Card 6D>, <Card 8D>)
  - [play 4S, play 6D, play 8D]
- asked: play 6D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6D>,), points=0, text=''The computer plays the 6 of diamonds:
      18.'')']
- asked: <TwoPlayer 10-27 to 121, you to move>
  answer:
  - (<Card 8S>, <Card TD>, <Card KC>)
  - [play 8S, play TD, play KC]
- asked: play KC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KC>,), points=0, text=''You play the king of clubs: 28.'')', 'Event(type=''go'',
      by=''computer'', cards=(), points=0, text=''28. The computer has no card that fits, and says go.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0,
      text=''The count ends at 28.'')']
- asked: <TwoPlayer 11-27 to 121, computer to move>
  answer:
  - (<Card 4S>, <Card 8D>)
  - [play 4S, play 8D]
- asked: play 4S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 4S>,), points=0, text=''The computer plays the 4 of spades:
      4.'')']
- asked: <TwoPlayer 11-27 to 121, you to move>
  answer:
  - (<Card 8S>, <Card TD>)
  - [play 8S, play TD]
- asked: play TD
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TD>,), points=0, text=''You play the 10 of diamonds: 14.'')']
- asked: <TwoPlayer 11-27 to 121, computer to move>
  answer:
  - (<Card 8D>,)
  - [play 8D]
- asked: play 8D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 8D>,), points=0, text=''The computer plays the 8 of diamonds:
      22.'')']
- asked: <TwoPlayer 11-27 to 121, you to move>
  answer:
  - (<Card 8S>,)
  - [play 8S]
- asked: play 8S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 8S>,), points=0, text=''You play the 8 of spades: 30.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=2, text=''You peg a pair for 2.'')', 'Event(type=''pegged'', by=''you'', cards=(), points=1,
      text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends
      at 30.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 2D>, <Card 4S>, <Card 6D>, <Card 8D>), points=0, text="The
      computer''s hand is the 2 of diamonds, the 4 of spades, the 6 of diamonds and the 8 of diamonds, with the 4 of clubs.")',
    'Event(type=''counted'', by=''computer'', cards=(<Card 2D>, <Card 4S>, <Card 6D>, <Card 8D>), points=2, text="The computer''s
      hand: a pair is two.")', 'Event(type=''shown'', by=''you'', cards=(<Card 8S>, <Card TD>, <Card TH>, <Card KC>), points=0,
      text=''Your hand is the 8 of spades, the 10 of diamonds, the 10 of hearts and the king of clubs, with the 4 of clubs.'')',
    'Event(type=''counted'', by=''you'', cards=(<Card 8S>, <Card TD>, <Card TH>, <Card KC>), points=2, text=''Your hand: a
      pair is two.'')', 'Event(type=''shown'', by=''you'', cards=(<Card 5C>, <Card 5S>, <Card 9C>, <Card JH>), points=0, text=''Your
      crib is the 5 of clubs, the 5 of spades, the 9 of clubs and the jack of hearts, with the 4 of clubs.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 5C>, <Card 5S>, <Card 9C>, <Card JH>), points=6, text=''Your crib: fifteen two, fifteen four,
      and a pair is six.'')', 'Event(type=''new-deal'', by=None, cards=(), points=0, text="Deal 4. It is the computer''s crib.")',
    'Event(type=''dealt'', by=''you'', cards=(<Card 2C>, <Card 3S>, <Card 6C>, <Card 6H>, <Card JS>, <Card KC>), points=0,
      text=''Your hand: the 2 of clubs, the 3 of spades, the 6 of clubs, the 6 of hearts, the jack of spades and the king
      of clubs.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six cards, face
      down.")']
- asked: <TwoPlayer 22-29 to 121, you to move>
  answer:
  - (<Card 2C>, <Card 3S>, <Card 6C>, <Card 6H>, <Card JS>, <Card KC>)
  - [discard 2C 3S, discard 2C 6C, discard 2C 6H, discard 2C JS, discard 2C KC, discard 3S 6C, discard 3S 6H, discard 3S JS,
    discard 3S KC, discard 6C 6H, discard 6C JS, discard 6C KC, discard 6H JS, discard 6H KC, discard JS KC]
- asked: discard 6C 6H
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 6C>, <Card 6H>), points=0, text="You send the 6 of clubs and
      the 6 of hearts to the computer''s crib.")']
- asked: <TwoPlayer 22-29 to 121, computer to move>
  answer:
  - (<Card 4C>, <Card 7S>, <Card 9C>, <Card TC>, <Card JC>, <Card KH>)
  - [discard 4C 7S, discard 4C 9C, discard 4C TC, discard 4C JC, discard 4C KH, discard 7S 9C, discard 7S TC, discard 7S JC,
    discard 7S KH, discard 9C TC, discard 9C JC, discard 9C KH, discard TC JC, discard TC KH, discard JC KH]
- asked: discard 9C JC
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card AC>,), points=0, text=''The starter is the ace of
      clubs.'')']
- asked: <TwoPlayer 22-29 to 121, you to move>
  answer:
  - (<Card 2C>, <Card 3S>, <Card JS>, <Card KC>)
  - [play 2C, play 3S, play JS, play KC]
- asked: play 3S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3S>,), points=0, text=''You play the 3 of spades: 3.'')']
- asked: <TwoPlayer 22-29 to 121, computer to move>
  answer:
  - (<Card 4C>, <Card 7S>, <Card TC>, <Card KH>)
  - [play 4C, play 7S, play TC, play KH]
- asked: play KH
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card KH>,), points=0, text=''The computer plays the king of hearts:
      13.'')']
- asked: <TwoPlayer 22-29 to 121, you to move>
  answer:
  - (<Card 2C>, <Card JS>, <Card KC>)
  - [play 2C, play JS, play KC]
- asked: play JS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JS>,), points=0, text=''You play the jack of spades: 23.'')']
- asked: <TwoPlayer 22-29 to 121, computer to move>
  answer:
  - (<Card 4C>, <Card 7S>, <Card TC>)
  - [play 4C, play 7S]
- asked: play 7S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7S>,), points=0, text=''The computer plays the 7 of spades:
      30.'')', 'Event(type=''go'', by=''you'', cards=(<Card 2C>, <Card KC>), points=0, text=''30. Your 2 and king would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 22-30 to 121, you to move>
  answer:
  - (<Card 2C>, <Card KC>)
  - [play 2C, play KC]
- asked: play 2C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 2C>,), points=0, text=''You play the 2 of clubs: 2.'')']
- asked: <TwoPlayer 22-30 to 121, computer to move>
  answer:
  - (<Card 4C>, <Card TC>)
  - [play 4C, play TC]
- asked: play 4C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 4C>,), points=0, text=''The computer plays the 4 of clubs:
      6.'')']
- asked: <TwoPlayer 22-30 to 121, you to move>
  answer:
  - (<Card KC>,)
  - [play KC]
- asked: play KC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KC>,), points=0, text=''You play the king of clubs: 16.'')']
- asked: <TwoPlayer 22-30 to 121, computer to move>
  answer:
  - (<Card TC>,)
  - [play TC]
- asked: play TC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TC>,), points=0, text=''The computer plays the 10 of clubs:
      26.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 26.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 2C>, <Card 3S>, <Card JS>, <Card KC>), points=0, text=''Your hand is the 2 of clubs, the 3 of spades, the
      jack of spades and the king of clubs, with the ace of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      2C>, <Card 3S>, <Card JS>, <Card KC>), points=7, text=''Your hand: fifteen two, fifteen four, and a run of three is
      seven.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 4C>, <Card 7S>, <Card TC>, <Card KH>), points=0, text="The
      computer''s hand is the 4 of clubs, the 7 of spades, the 10 of clubs and the king of hearts, with the ace of clubs.")',
    'Event(type=''counted'', by=''computer'', cards=(<Card 4C>, <Card 7S>, <Card TC>, <Card KH>), points=4, text="The computer''s
      hand: fifteen two, fifteen four.")', 'Event(type=''shown'', by=''computer'', cards=(<Card 6C>, <Card 6H>, <Card 9C>,
      <Card JC>), points=0, text="The computer''s crib is the 6 of clubs, the 6 of hearts, the 9 of clubs and the jack of
      clubs, with the ace of clubs.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 6C>, <Card 6H>, <Card 9C>,
      <Card JC>), points=7, text="The computer''s crib: fifteen two, fifteen four, a pair is six, and his nobs is seven.")',
    'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal 5. It is your crib.'')', 'Event(type=''dealt'', by=''computer'',
      cards=(), points=0, text="The computer''s hand: six cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card
      2C>, <Card 3C>, <Card 3D>, <Card 3H>, <Card 6H>, <Card 9D>), points=0, text=''Your hand: the 2 of clubs, the 3 of clubs,
      the 3 of diamonds, the 3 of hearts, the 6 of hearts and the 9 of diamonds.'')']
- asked: <TwoPlayer 29-42 to 121, you to move>
  answer:
  - (<Card 2C>, <Card 3C>, <Card 3D>, <Card 3H>, <Card 6H>, <Card 9D>)
  - [discard 2C 3C, discard 2C 3D, discard 2C 3H, discard 2C 6H, discard 2C 9D, discard 3C 3D, discard 3C 3H, discard 3C 6H,
    discard 3C 9D, discard 3D 3H, discard 3D 6H, discard 3D 9D, discard 3H 6H, discard 3H 9D, discard 6H 9D]
- asked: discard 3D 9D
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 3D>, <Card 9D>), points=0, text=''You send the 3 of diamonds
      and the 9 of diamonds to your crib.'')']
- asked: <TwoPlayer 29-42 to 121, computer to move>
  answer:
  - (<Card 2D>, <Card 6C>, <Card TC>, <Card TD>, <Card JC>, <Card QD>)
  - [discard 2D 6C, discard 2D TC, discard 2D TD, discard 2D JC, discard 2D QD, discard 6C TC, discard 6C TD, discard 6C JC,
    discard 6C QD, discard TC TD, discard TC JC, discard TC QD, discard TD JC, discard TD QD, discard JC QD]
- asked: discard TD QD
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card QS>,), points=0, text=''The starter is the queen of spades.'')']
- asked: <TwoPlayer 29-42 to 121, computer to move>
  answer:
  - (<Card 2D>, <Card 6C>, <Card TC>, <Card JC>)
  - [play 2D, play 6C, play TC, play JC]
- asked: play 2D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 2D>,), points=0, text=''The computer plays the 2 of diamonds:
      2.'')']
- asked: <TwoPlayer 29-42 to 121, you to move>
  answer:
  - (<Card 2C>, <Card 3C>, <Card 3H>, <Card 6H>)
  - [play 2C, play 3C, play 3H, play 6H]
- asked: play 6H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 6H>,), points=0, text=''You play the 6 of hearts: 8.'')']
- asked: <TwoPlayer 29-42 to 121, computer to move>
  answer:
  - (<Card 6C>, <Card TC>, <Card JC>)
  - [play 6C, play TC, play JC]
- asked: play TC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TC>,), points=0, text=''The computer plays the 10 of clubs:
      18.'')']
- asked: <TwoPlayer 29-42 to 121, you to move>
  answer:
  - (<Card 2C>, <Card 3C>, <Card 3H>)
  - [play 2C, play 3C, play 3H]
- asked: play 2C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 2C>,), points=0, text=''You play the 2 of clubs: 20.'')']
- asked: <TwoPlayer 29-42 to 121, computer to move>
  answer:
  - (<Card 6C>, <Card JC>)
  - [play 6C, play JC]
- asked: play JC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JC>,), points=0, text=''The computer plays the jack of clubs:
      30.'')', 'Event(type=''go'', by=''you'', cards=(<Card 3C>, <Card 3H>), points=0, text=''30. Your 3 and 3 would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 29-43 to 121, you to move>
  answer:
  - (<Card 3C>, <Card 3H>)
  - [play 3C, play 3H]
- asked: play 3C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3C>,), points=0, text=''You play the 3 of clubs: 3.'')']
- asked: <TwoPlayer 29-43 to 121, computer to move>
  answer:
  - (<Card 6C>,)
  - [play 6C]
- asked: play 6C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6C>,), points=0, text=''The computer plays the 6 of clubs:
      9.'')']
- asked: <TwoPlayer 29-43 to 121, you to move>
  answer:
  - (<Card 3H>,)
  - [play 3H]
- asked: play 3H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3H>,), points=0, text=''You play the 3 of hearts: 12.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 12.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 2D>, <Card 6C>, <Card
      TC>, <Card JC>), points=0, text="The computer''s hand is the 2 of diamonds, the 6 of clubs, the 10 of clubs and the
      jack of clubs, with the queen of spades.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 2D>, <Card 6C>,
      <Card TC>, <Card JC>), points=3, text="The computer''s hand: a run of three is three.")', 'Event(type=''shown'', by=''you'',
      cards=(<Card 2C>, <Card 3C>, <Card 3H>, <Card 6H>), points=0, text=''Your hand is the 2 of clubs, the 3 of clubs, the
      3 of hearts and the 6 of hearts, with the queen of spades.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 2C>,
      <Card 3C>, <Card 3H>, <Card 6H>), points=6, text=''Your hand: fifteen two, fifteen four, and a pair is six.'')', 'Event(type=''shown'',
      by=''you'', cards=(<Card 3D>, <Card 9D>, <Card TD>, <Card QD>), points=0, text=''Your crib is the 3 of diamonds, the
      9 of diamonds, the 10 of diamonds and the queen of diamonds, with the queen of spades.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 3D>, <Card 9D>, <Card TD>, <Card QD>), points=2, text=''Your crib: a pair is two.'')', 'Event(type=''new-deal'',
      by=None, cards=(), points=0, text="Deal 6. It is the computer''s crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card
      AC>, <Card AD>, <Card 4H>, <Card 8S>, <Card JH>, <Card KS>), points=0, text=''Your hand: the ace of clubs, the ace of
      diamonds, the 4 of hearts, the 8 of spades, the jack of hearts and the king of spades.'')', 'Event(type=''dealt'', by=''computer'',
      cards=(), points=0, text="The computer''s hand: six cards, face down.")']
- asked: <TwoPlayer 38-46 to 121, you to move>
  answer:
  - (<Card AC>, <Card AD>, <Card 4H>, <Card 8S>, <Card JH>, <Card KS>)
  - [discard AC AD, discard AC 4H, discard AC 8S, discard AC JH, discard AC KS, discard AD 4H, discard AD 8S, discard AD JH,
    discard AD KS, discard 4H 8S, discard 4H JH, discard 4H KS, discard 8S JH, discard 8S KS, discard JH KS]
- asked: discard AC JH
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card AC>, <Card JH>), points=0, text="You send the ace of clubs
      and the jack of hearts to the computer''s crib.")']
- asked: <TwoPlayer 38-46 to 121, computer to move>
  answer:
  - (<Card 3H>, <Card 4C>, <Card 9C>, <Card 9D>, <Card JC>, <Card QH>)
  - [discard 3H 4C, discard 3H 9C, discard 3H 9D, discard 3H JC, discard 3H QH, discard 4C 9C, discard 4C 9D, discard 4C JC,
    discard 4C QH, discard 9C 9D, discard 9C JC, discard 9C QH, discard 9D JC, discard 9D QH, discard JC QH]
- asked: discard 9D JC
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card AS>,), points=0, text=''The starter is the ace of
      spades.'')']
- asked: <TwoPlayer 38-46 to 121, you to move>
  answer:
  - (<Card AD>, <Card 4H>, <Card 8S>, <Card KS>)
  - [play AD, play 4H, play 8S, play KS]
- asked: play 4H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4H>,), points=0, text=''You play the 4 of hearts: 4.'')']
- asked: <TwoPlayer 38-46 to 121, computer to move>
  answer:
  - (<Card 3H>, <Card 4C>, <Card 9C>, <Card QH>)
  - [play 3H, play 4C, play 9C, play QH]
- asked: play QH
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card QH>,), points=0, text=''The computer plays the queen of hearts:
      14.'')']
- asked: <TwoPlayer 38-46 to 121, you to move>
  answer:
  - (<Card AD>, <Card 8S>, <Card KS>)
  - [play AD, play 8S, play KS]
- asked: play AD
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AD>,), points=0, text=''You play the ace of diamonds: 15.'')',
    'Event(type=''pegged'', by=''you'', cards=(), points=2, text=''You peg fifteen for 2.'')']
- asked: <TwoPlayer 40-46 to 121, computer to move>
  answer:
  - (<Card 3H>, <Card 4C>, <Card 9C>)
  - [play 3H, play 4C, play 9C]
- asked: play 3H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3H>,), points=0, text=''The computer plays the 3 of hearts:
      18.'')']
- asked: <TwoPlayer 40-46 to 121, you to move>
  answer:
  - (<Card 8S>, <Card KS>)
  - [play 8S, play KS]
- asked: play KS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KS>,), points=0, text=''You play the king of spades: 28.'')',
    'Event(type=''go'', by=''computer'', cards=(), points=0, text=''28. The computer has no card that fits, and says go.'')',
    'Event(type=''pegged'', by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None,
      cards=(), points=0, text=''The count ends at 28.'')']
- asked: <TwoPlayer 41-46 to 121, computer to move>
  answer:
  - (<Card 4C>, <Card 9C>)
  - [play 4C, play 9C]
- asked: play 9C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 9C>,), points=0, text=''The computer plays the 9 of clubs:
      9.'')']
- asked: <TwoPlayer 41-46 to 121, you to move>
  answer:
  - (<Card 8S>,)
  - [play 8S]
- asked: play 8S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 8S>,), points=0, text=''You play the 8 of spades: 17.'')']
- asked: <TwoPlayer 41-46 to 121, computer to move>
  answer:
  - (<Card 4C>,)
  - [play 4C]
- asked: play 4C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 4C>,), points=0, text=''The computer plays the 4 of clubs:
      21.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 21.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card AD>, <Card 4H>, <Card 8S>, <Card KS>), points=0, text=''Your hand is the ace of diamonds, the 4 of hearts,
      the 8 of spades and the king of spades, with the ace of spades.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      AD>, <Card 4H>, <Card 8S>, <Card KS>), points=6, text=''Your hand: fifteen two, fifteen four, and a pair is six.'')',
    'Event(type=''shown'', by=''computer'', cards=(<Card 3H>, <Card 4C>, <Card 9C>, <Card QH>), points=0, text="The computer''s
      hand is the 3 of hearts, the 4 of clubs, the 9 of clubs and the queen of hearts, with the ace of spades.")', 'Event(type=''counted'',
      by=''computer'', cards=(<Card 3H>, <Card 4C>, <Card 9C>, <Card QH>), points=2, text="The computer''s hand: fifteen two.")',
    'Event(type=''shown'', by=''computer'', cards=(<Card AC>, <Card 9D>, <Card JC>, <Card JH>), points=0, text="The computer''s
      crib is the ace of clubs, the 9 of diamonds, the jack of clubs and the jack of hearts, with the ace of spades.")', 'Event(type=''counted'',
      by=''computer'', cards=(<Card AC>, <Card 9D>, <Card JC>, <Card JH>), points=4, text="The computer''s crib: a pair is
      two, and a pair is four.")', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal 7. It is your crib.'')',
    'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six cards, face down.")', 'Event(type=''dealt'',
      by=''you'', cards=(<Card 2D>, <Card 5C>, <Card 7C>, <Card 7H>, <Card 9C>, <Card 9S>), points=0, text=''Your hand: the
      2 of diamonds, the 5 of clubs, the 7 of clubs, the 7 of hearts, the 9 of clubs and the 9 of spades.'')']
- asked: <TwoPlayer 47-53 to 121, you to move>
  answer:
  - (<Card 2D>, <Card 5C>, <Card 7C>, <Card 7H>, <Card 9C>, <Card 9S>)
  - [discard 2D 5C, discard 2D 7C, discard 2D 7H, discard 2D 9C, discard 2D 9S, discard 5C 7C, discard 5C 7H, discard 5C 9C,
    discard 5C 9S, discard 7C 7H, discard 7C 9C, discard 7C 9S, discard 7H 9C, discard 7H 9S, discard 9C 9S]
- asked: discard 5C 9S
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 5C>, <Card 9S>), points=0, text=''You send the 5 of clubs and
      the 9 of spades to your crib.'')']
- asked: <TwoPlayer 47-53 to 121, computer to move>
  answer:
  - (<Card 5D>, <Card 6C>, <Card 6H>, <Card 7S>, <Card JS>, <Card KD>)
  - [discard 5D 6C, discard 5D 6H, discard 5D 7S, discard 5D JS, discard 5D KD, discard 6C 6H, discard 6C 7S, discard 6C JS,
    discard 6C KD, discard 6H 7S, discard 6H JS, discard 6H KD, discard 7S JS, discard 7S KD, discard JS KD]
- asked: discard 5D KD
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card TS>,), points=0, text=''The starter is the 10 of spades.'')']
- asked: <TwoPlayer 47-53 to 121, computer to move>
  answer:
  - (<Card 6C>, <Card 6H>, <Card 7S>, <Card JS>)
  - [play 6C, play 6H, play 7S, play JS]
- asked: play 6C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6C>,), points=0, text=''The computer plays the 6 of clubs:
      6.'')']
- asked: <TwoPlayer 47-53 to 121, you to move>
  answer:
  - (<Card 2D>, <Card 7C>, <Card 7H>, <Card 9C>)
  - [play 2D, play 7C, play 7H, play 9C]
- asked: play 7H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 7H>,), points=0, text=''You play the 7 of hearts: 13.'')']
- asked: <TwoPlayer 47-53 to 121, computer to move>
  answer:
  - (<Card 6H>, <Card 7S>, <Card JS>)
  - [play 6H, play 7S, play JS]
- asked: play JS
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JS>,), points=0, text=''The computer plays the jack of spades:
      23.'')']
- asked: <TwoPlayer 47-53 to 121, you to move>
  answer:
  - (<Card 2D>, <Card 7C>, <Card 9C>)
  - [play 2D, play 7C]
- asked: play 2D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 2D>,), points=0, text=''You play the 2 of diamonds: 25.'')']
- asked: <TwoPlayer 47-53 to 121, computer to move>
  answer:
  - (<Card 6H>, <Card 7S>)
  - [play 6H]
- asked: play 6H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6H>,), points=0, text=''The computer plays the 6 of hearts:
      31.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs thirty-one for 2.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 31.'')']
- asked: <TwoPlayer 47-55 to 121, you to move>
  answer:
  - (<Card 7C>, <Card 9C>)
  - [play 7C, play 9C]
- asked: play 9C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 9C>,), points=0, text=''You play the 9 of clubs: 9.'')']
- asked: <TwoPlayer 47-55 to 121, computer to move>
  answer:
  - (<Card 7S>,)
  - [play 7S]
- asked: play 7S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7S>,), points=0, text=''The computer plays the 7 of spades:
      16.'')']
- asked: <TwoPlayer 47-55 to 121, you to move>
  answer:
  - (<Card 7C>,)
  - [play 7C]
- asked: play 7C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 7C>,), points=0, text=''You play the 7 of clubs: 23.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=2, text=''You peg a pair for 2.'')', 'Event(type=''pegged'', by=''you'', cards=(), points=1,
      text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends
      at 23.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 6C>, <Card 6H>, <Card 7S>, <Card JS>), points=0, text="The
      computer''s hand is the 6 of clubs, the 6 of hearts, the 7 of spades and the jack of spades, with the 10 of spades.")',
    'Event(type=''counted'', by=''computer'', cards=(<Card 6C>, <Card 6H>, <Card 7S>, <Card JS>), points=3, text="The computer''s
      hand: a pair is two, and his nobs is three.")', 'Event(type=''shown'', by=''you'', cards=(<Card 2D>, <Card 7C>, <Card
      7H>, <Card 9C>), points=0, text=''Your hand is the 2 of diamonds, the 7 of clubs, the 7 of hearts and the 9 of clubs,
      with the 10 of spades.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 2D>, <Card 7C>, <Card 7H>, <Card 9C>),
      points=2, text=''Your hand: a pair is two.'')', 'Event(type=''shown'', by=''you'', cards=(<Card 5C>, <Card 5D>, <Card
      9S>, <Card KD>), points=0, text=''Your crib is the 5 of clubs, the 5 of diamonds, the 9 of spades and the king of diamonds,
      with the 10 of spades.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 5C>, <Card 5D>, <Card 9S>, <Card KD>),
      points=10, text=''Your crib: fifteen two, fifteen four, fifteen six, fifteen eight, and a pair is ten.'')', 'Event(type=''new-deal'',
      by=None, cards=(), points=0, text="Deal 8. It is the computer''s crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card
      AH>, <Card 9D>, <Card 9S>, <Card TD>, <Card JC>, <Card KD>), points=0, text=''Your hand: the ace of hearts, the 9 of
      diamonds, the 9 of spades, the 10 of diamonds, the jack of clubs and the king of diamonds.'')', 'Event(type=''dealt'',
      by=''computer'', cards=(), points=0, text="The computer''s hand: six cards, face down.")']
- asked: <TwoPlayer 62-58 to 121, you to move>
  answer:
  - (<Card AH>, <Card 9D>, <Card 9S>, <Card TD>, <Card JC>, <Card KD>)
  - [discard AH 9D, discard AH 9S, discard AH TD, discard AH JC, discard AH KD, discard 9D 9S, discard 9D TD, discard 9D JC,
    discard 9D KD, discard 9S TD, discard 9S JC, discard 9S KD, discard TD JC, discard TD KD, discard JC KD]
- asked: discard 9D 9S
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 9D>, <Card 9S>), points=0, text="You send the 9 of diamonds
      and the 9 of spades to the computer''s crib.")']
- asked: <TwoPlayer 62-58 to 121, computer to move>
  answer:
  - (<Card 2C>, <Card 3D>, <Card 7C>, <Card JH>, <Card QH>, <Card QS>)
  - [discard 2C 3D, discard 2C 7C, discard 2C JH, discard 2C QH, discard 2C QS, discard 3D 7C, discard 3D JH, discard 3D QH,
    discard 3D QS, discard 7C JH, discard 7C QH, discard 7C QS, discard JH QH, discard JH QS, discard QH QS]
- asked: discard 7C JH
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 7D>,), points=0, text=''The starter is the 7 of
      diamonds.'')']
- asked: <TwoPlayer 62-58 to 121, you to move>
  answer:
  - (<Card AH>, <Card TD>, <Card JC>, <Card KD>)
  - [play AH, play TD, play JC, play KD]
- asked: play TD
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TD>,), points=0, text=''You play the 10 of diamonds: 10.'')']
- asked: <TwoPlayer 62-58 to 121, computer to move>
  answer:
  - (<Card 2C>, <Card 3D>, <Card QH>, <Card QS>)
  - [play 2C, play 3D, play QH, play QS]
- asked: play QH
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card QH>,), points=0, text=''The computer plays the queen of hearts:
      20.'')']
- asked: <TwoPlayer 62-58 to 121, you to move>
  answer:
  - (<Card AH>, <Card JC>, <Card KD>)
  - [play AH, play JC, play KD]
- asked: play AH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AH>,), points=0, text=''You play the ace of hearts: 21.'')']
- asked: <TwoPlayer 62-58 to 121, computer to move>
  answer:
  - (<Card 2C>, <Card 3D>, <Card QS>)
  - [play 2C, play 3D, play QS]
- asked: play 2C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 2C>,), points=0, text=''The computer plays the 2 of clubs:
      23.'')', 'Event(type=''go'', by=''you'', cards=(<Card JC>, <Card KD>), points=0, text=''23. Your jack and king would
      pass 31, so go.'')']
- asked: <TwoPlayer 62-58 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card QS>)
  - [play 3D]
- asked: play 3D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3D>,), points=0, text=''The computer plays the 3 of diamonds:
      26.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=3, text=''The computer pegs a run of three for 3.'')',
    'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')', 'Event(type=''count-ended'',
      by=None, cards=(), points=0, text=''The count ends at 26.'')']
- asked: <TwoPlayer 62-62 to 121, you to move>
  answer:
  - (<Card JC>, <Card KD>)
  - [play JC, play KD]
- asked: play JC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JC>,), points=0, text=''You play the jack of clubs: 10.'')']
- asked: <TwoPlayer 62-62 to 121, computer to move>
  answer:
  - (<Card QS>,)
  - [play QS]
- asked: play QS
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card QS>,), points=0, text=''The computer plays the queen of spades:
      20.'')']
- asked: <TwoPlayer 62-62 to 121, you to move>
  answer:
  - (<Card KD>,)
  - [play KD]
- asked: play KD
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KD>,), points=0, text=''You play the king of diamonds: 30.'')',
    'Event(type=''pegged'', by=''you'', cards=(), points=3, text=''You peg a run of three for 3.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 30.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AH>, <Card TD>, <Card JC>,
      <Card KD>), points=0, text=''Your hand is the ace of hearts, the 10 of diamonds, the jack of clubs and the king of diamonds,
      with the 7 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card AH>, <Card TD>, <Card JC>, <Card KD>),
      points=0, text=''Your hand: nineteen, which is to say nothing.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card
      2C>, <Card 3D>, <Card QH>, <Card QS>), points=0, text="The computer''s hand is the 2 of clubs, the 3 of diamonds, the
      queen of hearts and the queen of spades, with the 7 of diamonds.")', 'Event(type=''counted'', by=''computer'', cards=(<Card
      2C>, <Card 3D>, <Card QH>, <Card QS>), points=6, text="The computer''s hand: fifteen two, fifteen four, and a pair is
      six.")', 'Event(type=''shown'', by=''computer'', cards=(<Card 7C>, <Card 9D>, <Card 9S>, <Card JH>), points=0, text="The
      computer''s crib is the 7 of clubs, the 9 of diamonds, the 9 of spades and the jack of hearts, with the 7 of diamonds.")',
    'Event(type=''counted'', by=''computer'', cards=(<Card 7C>, <Card 9D>, <Card 9S>, <Card JH>), points=4, text="The computer''s
      crib: a pair is two, and a pair is four.")', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal 9. It
      is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six cards,
      face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 2D>, <Card 3S>, <Card 8D>, <Card TC>, <Card QH>, <Card
      KC>), points=0, text=''Your hand: the 2 of diamonds, the 3 of spades, the 8 of diamonds, the 10 of clubs, the queen
      of hearts and the king of clubs.'')']
- asked: <TwoPlayer 66-72 to 121, you to move>
  answer:
  - (<Card 2D>, <Card 3S>, <Card 8D>, <Card TC>, <Card QH>, <Card KC>)
  - [discard 2D 3S, discard 2D 8D, discard 2D TC, discard 2D QH, discard 2D KC, discard 3S 8D, discard 3S TC, discard 3S QH,
    discard 3S KC, discard 8D TC, discard 8D QH, discard 8D KC, discard TC QH, discard TC KC, discard QH KC]
- asked: discard 2D 8D
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 2D>, <Card 8D>), points=0, text=''You send the 2 of diamonds
      and the 8 of diamonds to your crib.'')']
- asked: <TwoPlayer 66-72 to 121, computer to move>
  answer:
  - (<Card AH>, <Card 4D>, <Card 4H>, <Card 7S>, <Card TS>, <Card JC>)
  - [discard AH 4D, discard AH 4H, discard AH 7S, discard AH TS, discard AH JC, discard 4D 4H, discard 4D 7S, discard 4D TS,
    discard 4D JC, discard 4H 7S, discard 4H TS, discard 4H JC, discard 7S TS, discard 7S JC, discard TS JC]
- asked: discard AH 4H
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 2H>,), points=0, text=''The starter is the 2 of hearts.'')']
- asked: <TwoPlayer 66-72 to 121, computer to move>
  answer:
  - (<Card 4D>, <Card 7S>, <Card TS>, <Card JC>)
  - [play 4D, play 7S, play TS, play JC]
- asked: play 7S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7S>,), points=0, text=''The computer plays the 7 of spades:
      7.'')']
- asked: <TwoPlayer 66-72 to 121, you to move>
  answer:
  - (<Card 3S>, <Card TC>, <Card QH>, <Card KC>)
  - [play 3S, play TC, play QH, play KC]
- asked: play TC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TC>,), points=0, text=''You play the 10 of clubs: 17.'')']
- asked: <TwoPlayer 66-72 to 121, computer to move>
  answer:
  - (<Card 4D>, <Card TS>, <Card JC>)
  - [play 4D, play TS, play JC]
- asked: play 4D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 4D>,), points=0, text=''The computer plays the 4 of diamonds:
      21.'')']
- asked: <TwoPlayer 66-72 to 121, you to move>
  answer:
  - (<Card 3S>, <Card QH>, <Card KC>)
  - [play 3S, play QH, play KC]
- asked: play 3S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3S>,), points=0, text=''You play the 3 of spades: 24.'')', 'Event(type=''go'',
      by=''computer'', cards=(), points=0, text=''24. The computer has no card that fits, and says go.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0,
      text=''The count ends at 24.'')']
- asked: <TwoPlayer 67-72 to 121, computer to move>
  answer:
  - (<Card TS>, <Card JC>)
  - [play TS, play JC]
- asked: play JC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JC>,), points=0, text=''The computer plays the jack of clubs:
      10.'')']
- asked: <TwoPlayer 67-72 to 121, you to move>
  answer:
  - (<Card QH>, <Card KC>)
  - [play QH, play KC]
- asked: play KC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KC>,), points=0, text=''You play the king of clubs: 20.'')']
- asked: <TwoPlayer 67-72 to 121, computer to move>
  answer:
  - (<Card TS>,)
  - [play TS]
- asked: play TS
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TS>,), points=0, text=''The computer plays the 10 of spades:
      30.'')', 'Event(type=''go'', by=''you'', cards=(<Card QH>,), points=0, text=''30. Your queen would pass 31, so go.'')',
    'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')', 'Event(type=''count-ended'',
      by=None, cards=(), points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 67-73 to 121, you to move>
  answer:
  - (<Card QH>,)
  - [play QH]
- asked: play QH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card QH>,), points=0, text=''You play the queen of hearts: 10.'')',
    'Event(type=''pegged'', by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'',
      by=None, cards=(), points=0, text=''The count ends at 10.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card
      4D>, <Card 7S>, <Card TS>, <Card JC>), points=0, text="The computer''s hand is the 4 of diamonds, the 7 of spades, the
      10 of spades and the jack of clubs, with the 2 of hearts.")', 'Event(type=''counted'', by=''computer'', cards=(<Card
      4D>, <Card 7S>, <Card TS>, <Card JC>), points=0, text="The computer''s hand: nineteen, which is to say nothing.")',
    'Event(type=''shown'', by=''you'', cards=(<Card 3S>, <Card TC>, <Card QH>, <Card KC>), points=0, text=''Your hand is the
      3 of spades, the 10 of clubs, the queen of hearts and the king of clubs, with the 2 of hearts.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 3S>, <Card TC>, <Card QH>, <Card KC>), points=6, text=''Your hand: fifteen two, fifteen four,
      fifteen six.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AH>, <Card 2D>, <Card 4H>, <Card 8D>), points=0, text=''Your
      crib is the ace of hearts, the 2 of diamonds, the 4 of hearts and the 8 of diamonds, with the 2 of hearts.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card AH>, <Card 2D>, <Card 4H>, <Card 8D>), points=6, text=''Your crib: fifteen two, fifteen four,
      and a pair is six.'')', 'Event(type=''new-deal'', by=None, cards=(), points=0, text="Deal 10. It is the computer''s
      crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 6D>, <Card 7C>, <Card 8H>, <Card 8S>, <Card JD>, <Card KH>),
      points=0, text=''Your hand: the 6 of diamonds, the 7 of clubs, the 8 of hearts, the 8 of spades, the jack of diamonds
      and the king of hearts.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand:
      six cards, face down.")']
- asked: <TwoPlayer 80-73 to 121, you to move>
  answer:
  - (<Card 6D>, <Card 7C>, <Card 8H>, <Card 8S>, <Card JD>, <Card KH>)
  - [discard 6D 7C, discard 6D 8H, discard 6D 8S, discard 6D JD, discard 6D KH, discard 7C 8H, discard 7C 8S, discard 7C JD,
    discard 7C KH, discard 8H 8S, discard 8H JD, discard 8H KH, discard 8S JD, discard 8S KH, discard JD KH]
- asked: discard JD KH
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card JD>, <Card KH>), points=0, text="You send the jack of diamonds
      and the king of hearts to the computer''s crib.")']
- asked: <TwoPlayer 80-73 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 3S>, <Card 5D>, <Card 7D>, <Card TH>, <Card TS>)
  - [discard 3D 3S, discard 3D 5D, discard 3D 7D, discard 3D TH, discard 3D TS, discard 3S 5D, discard 3S 7D, discard 3S TH,
    discard 3S TS, discard 5D 7D, discard 5D TH, discard 5D TS, discard 7D TH, discard 7D TS, discard TH TS]
- asked: discard 5D TH
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card JC>,), points=0, text=''The starter is the jack
      of clubs.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs his heels for 2.'')']
- asked: <TwoPlayer 80-75 to 121, you to move>
  answer:
  - (<Card 6D>, <Card 7C>, <Card 8H>, <Card 8S>)
  - [play 6D, play 7C, play 8H, play 8S]
- asked: play 8S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 8S>,), points=0, text=''You play the 8 of spades: 8.'')']
- asked: <TwoPlayer 80-75 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 3S>, <Card 7D>, <Card TS>)
  - [play 3D, play 3S, play 7D, play TS]
- asked: play 7D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7D>,), points=0, text=''The computer plays the 7 of diamonds:
      15.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs fifteen for 2.'')']
- asked: <TwoPlayer 80-77 to 121, you to move>
  answer:
  - (<Card 6D>, <Card 7C>, <Card 8H>)
  - [play 6D, play 7C, play 8H]
- asked: play 7C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 7C>,), points=0, text=''You play the 7 of clubs: 22.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=2, text=''You peg a pair for 2.'')']
- asked: <TwoPlayer 82-77 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 3S>, <Card TS>)
  - [play 3D, play 3S]
- asked: play 3S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3S>,), points=0, text=''The computer plays the 3 of spades:
      25.'')']
- asked: <TwoPlayer 82-77 to 121, you to move>
  answer:
  - (<Card 6D>, <Card 8H>)
  - [play 6D]
- asked: play 6D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 6D>,), points=0, text=''You play the 6 of diamonds: 31.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=2, text=''You peg thirty-one for 2.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 31.'')']
- asked: <TwoPlayer 84-77 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card TS>)
  - [play 3D, play TS]
- asked: play 3D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3D>,), points=0, text=''The computer plays the 3 of diamonds:
      3.'')']
- asked: <TwoPlayer 84-77 to 121, you to move>
  answer:
  - (<Card 8H>,)
  - [play 8H]
- asked: play 8H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 8H>,), points=0, text=''You play the 8 of hearts: 11.'')']
- asked: <TwoPlayer 84-77 to 121, computer to move>
  answer:
  - (<Card TS>,)
  - [play TS]
- asked: play TS
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TS>,), points=0, text=''The computer plays the 10 of spades:
      21.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 21.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 6D>, <Card 7C>, <Card 8H>, <Card 8S>), points=0, text=''Your hand is the 6 of diamonds, the 7 of clubs,
      the 8 of hearts and the 8 of spades, with the jack of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      6D>, <Card 7C>, <Card 8H>, <Card 8S>), points=12, text=''Your hand: fifteen two, fifteen four, a pair is six, a run
      of three is nine, and a run of three is twelve.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 3D>, <Card
      3S>, <Card 7D>, <Card TS>), points=0, text="The computer''s hand is the 3 of diamonds, the 3 of spades, the 7 of diamonds
      and the 10 of spades, with the jack of clubs.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 3D>, <Card
      3S>, <Card 7D>, <Card TS>), points=2, text="The computer''s hand: a pair is two.")', 'Event(type=''shown'', by=''computer'',
      cards=(<Card 5D>, <Card TH>, <Card JD>, <Card KH>), points=0, text="The computer''s crib is the 5 of diamonds, the 10
      of hearts, the jack of diamonds and the king of hearts, with the jack of clubs.")', 'Event(type=''counted'', by=''computer'',
      cards=(<Card 5D>, <Card TH>, <Card JD>, <Card KH>), points=10, text="The computer''s crib: fifteen two, fifteen four,
      fifteen six, fifteen eight, and a pair is ten.")', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal
      11. It is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six
      cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 4S>, <Card 6C>, <Card 6S>, <Card 7C>, <Card 8S>,
      <Card TC>), points=0, text=''Your hand: the 4 of spades, the 6 of clubs, the 6 of spades, the 7 of clubs, the 8 of spades
      and the 10 of clubs.'')']
- asked: <TwoPlayer 96-90 to 121, you to move>
  answer:
  - (<Card 4S>, <Card 6C>, <Card 6S>, <Card 7C>, <Card 8S>, <Card TC>)
  - [discard 4S 6C, discard 4S 6S, discard 4S 7C, discard 4S 8S, discard 4S TC, discard 6C 6S, discard 6C 7C, discard 6C 8S,
    discard 6C TC, discard 6S 7C, discard 6S 8S, discard 6S TC, discard 7C 8S, discard 7C TC, discard 8S TC]
- asked: discard 6C 8S
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 6C>, <Card 8S>), points=0, text=''You send the 6 of clubs and
      the 8 of spades to your crib.'')']
- asked: <TwoPlayer 96-90 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 3S>, <Card 5C>, <Card 5D>, <Card TH>, <Card QD>)
  - [discard 3D 3S, discard 3D 5C, discard 3D 5D, discard 3D TH, discard 3D QD, discard 3S 5C, discard 3S 5D, discard 3S TH,
    discard 3S QD, discard 5C 5D, discard 5C TH, discard 5C QD, discard 5D TH, discard 5D QD, discard TH QD]
- asked: discard 5C 5D
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 2S>,), points=0, text=''The starter is the 2 of spades.'')']
- asked: <TwoPlayer 96-90 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 3S>, <Card TH>, <Card QD>)
  - [play 3D, play 3S, play TH, play QD]
- asked: play TH
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TH>,), points=0, text=''The computer plays the 10 of hearts:
      10.'')']
- asked: <TwoPlayer 96-90 to 121, you to move>
  answer:
  - (<Card 4S>, <Card 6S>, <Card 7C>, <Card TC>)
  - [play 4S, play 6S, play 7C, play TC]
- asked: play 6S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 6S>,), points=0, text=''You play the 6 of spades: 16.'')']
- asked: <TwoPlayer 96-90 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 3S>, <Card QD>)
  - [play 3D, play 3S, play QD]
- asked: play 3D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3D>,), points=0, text=''The computer plays the 3 of diamonds:
      19.'')']
- asked: <TwoPlayer 96-90 to 121, you to move>
  answer:
  - (<Card 4S>, <Card 7C>, <Card TC>)
  - [play 4S, play 7C, play TC]
- asked: play 4S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4S>,), points=0, text=''You play the 4 of spades: 23.'')']
- asked: <TwoPlayer 96-90 to 121, computer to move>
  answer:
  - (<Card 3S>, <Card QD>)
  - [play 3S]
- asked: play 3S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3S>,), points=0, text=''The computer plays the 3 of spades:
      26.'')', 'Event(type=''go'', by=''you'', cards=(<Card 7C>, <Card TC>), points=0, text=''26. Your 7 and 10 would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 26.'')']
- asked: <TwoPlayer 96-91 to 121, you to move>
  answer:
  - (<Card 7C>, <Card TC>)
  - [play 7C, play TC]
- asked: play 7C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 7C>,), points=0, text=''You play the 7 of clubs: 7.'')']
- asked: <TwoPlayer 96-91 to 121, computer to move>
  answer:
  - (<Card QD>,)
  - [play QD]
- asked: play QD
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card QD>,), points=0, text=''The computer plays the queen of diamonds:
      17.'')']
- asked: <TwoPlayer 96-91 to 121, you to move>
  answer:
  - (<Card TC>,)
  - [play TC]
- asked: play TC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TC>,), points=0, text=''You play the 10 of clubs: 27.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 27.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 3D>, <Card 3S>, <Card
      TH>, <Card QD>), points=0, text="The computer''s hand is the 3 of diamonds, the 3 of spades, the 10 of hearts and the
      queen of diamonds, with the 2 of spades.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 3D>, <Card 3S>,
      <Card TH>, <Card QD>), points=10, text="The computer''s hand: fifteen two, fifteen four, fifteen six, fifteen eight,
      and a pair is ten.")', 'Event(type=''shown'', by=''you'', cards=(<Card 4S>, <Card 6S>, <Card 7C>, <Card TC>), points=0,
      text=''Your hand is the 4 of spades, the 6 of spades, the 7 of clubs and the 10 of clubs, with the 2 of spades.'')',
    'Event(type=''counted'', by=''you'', cards=(<Card 4S>, <Card 6S>, <Card 7C>, <Card TC>), points=2, text=''Your hand: fifteen
      two.'')', 'Event(type=''shown'', by=''you'', cards=(<Card 5C>, <Card 5D>, <Card 6C>, <Card 8S>), points=0, text=''Your
      crib is the 5 of clubs, the 5 of diamonds, the 6 of clubs and the 8 of spades, with the 2 of spades.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 5C>, <Card 5D>, <Card 6C>, <Card 8S>), points=6, text=''Your crib: fifteen two, fifteen four,
      and a pair is six.'')', 'Event(type=''new-deal'', by=None, cards=(), points=0, text="Deal 12. It is the computer''s
      crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card AC>, <Card AH>, <Card AS>, <Card 3H>, <Card 4S>, <Card 9C>),
      points=0, text=''Your hand: the ace of clubs, the ace of hearts, the ace of spades, the 3 of hearts, the 4 of spades
      and the 9 of clubs.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six
      cards, face down.")']
- asked: <TwoPlayer 105-101 to 121, you to move>
  answer:
  - (<Card AC>, <Card AH>, <Card AS>, <Card 3H>, <Card 4S>, <Card 9C>)
  - [discard AC AH, discard AC AS, discard AC 3H, discard AC 4S, discard AC 9C, discard AH AS, discard AH 3H, discard AH 4S,
    discard AH 9C, discard AS 3H, discard AS 4S, discard AS 9C, discard 3H 4S, discard 3H 9C, discard 4S 9C]
- asked: discard 3H 4S
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 3H>, <Card 4S>), points=0, text="You send the 3 of hearts and
      the 4 of spades to the computer''s crib.")']
- asked: <TwoPlayer 105-101 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 6S>, <Card 7C>, <Card 7S>, <Card 8C>, <Card JS>)
  - [discard 3D 6S, discard 3D 7C, discard 3D 7S, discard 3D 8C, discard 3D JS, discard 6S 7C, discard 6S 7S, discard 6S 8C,
    discard 6S JS, discard 7C 7S, discard 7C 8C, discard 7C JS, discard 7S 8C, discard 7S JS, discard 8C JS]
- asked: discard 3D 7S
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 6D>,), points=0, text=''The starter is the 6 of
      diamonds.'')']
- asked: <TwoPlayer 105-101 to 121, you to move>
  answer:
  - (<Card AC>, <Card AH>, <Card AS>, <Card 9C>)
  - [play AC, play AH, play AS, play 9C]
- asked: play AS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AS>,), points=0, text=''You play the ace of spades: 1.'')']
- asked: <TwoPlayer 105-101 to 121, computer to move>
  answer:
  - (<Card 6S>, <Card 7C>, <Card 8C>, <Card JS>)
  - [play 6S, play 7C, play 8C, play JS]
- asked: play JS
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JS>,), points=0, text=''The computer plays the jack of spades:
      11.'')']
- asked: <TwoPlayer 105-101 to 121, you to move>
  answer:
  - (<Card AC>, <Card AH>, <Card 9C>)
  - [play AC, play AH, play 9C]
- asked: play AC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AC>,), points=0, text=''You play the ace of clubs: 12.'')']
- asked: <TwoPlayer 105-101 to 121, computer to move>
  answer:
  - (<Card 6S>, <Card 7C>, <Card 8C>)
  - [play 6S, play 7C, play 8C]
- asked: play 6S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6S>,), points=0, text=''The computer plays the 6 of spades:
      18.'')']
- asked: <TwoPlayer 105-101 to 121, you to move>
  answer:
  - (<Card AH>, <Card 9C>)
  - [play AH, play 9C]
- asked: play AH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AH>,), points=0, text=''You play the ace of hearts: 19.'')']
- asked: <TwoPlayer 105-101 to 121, computer to move>
  answer:
  - (<Card 7C>, <Card 8C>)
  - [play 7C, play 8C]
- asked: play 7C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7C>,), points=0, text=''The computer plays the 7 of clubs:
      26.'')', 'Event(type=''go'', by=''you'', cards=(<Card 9C>,), points=0, text=''26. Your 9 would pass 31, so go.'')',
    'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')', 'Event(type=''count-ended'',
      by=None, cards=(), points=0, text=''The count ends at 26.'')']
- asked: <TwoPlayer 105-102 to 121, you to move>
  answer:
  - (<Card 9C>,)
  - [play 9C]
- asked: play 9C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 9C>,), points=0, text=''You play the 9 of clubs: 9.'')']
- asked: <TwoPlayer 105-102 to 121, computer to move>
  answer:
  - (<Card 8C>,)
  - [play 8C]
- asked: play 8C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 8C>,), points=0, text=''The computer plays the 8 of clubs:
      17.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 17.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card AC>, <Card AH>, <Card AS>, <Card 9C>), points=0, text=''Your hand is the ace of clubs, the ace of hearts,
      the ace of spades and the 9 of clubs, with the 6 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      AC>, <Card AH>, <Card AS>, <Card 9C>), points=8, text=''Your hand: fifteen two, and three of a kind is eight.'')', 'Event(type=''shown'',
      by=''computer'', cards=(<Card 6S>, <Card 7C>, <Card 8C>, <Card JS>), points=0, text="The computer''s hand is the 6 of
      spades, the 7 of clubs, the 8 of clubs and the jack of spades, with the 6 of diamonds.")', 'Event(type=''counted'',
      by=''computer'', cards=(<Card 6S>, <Card 7C>, <Card 8C>, <Card JS>), points=10, text="The computer''s hand: fifteen
      two, a pair is four, a run of three is seven, and a run of three is ten.")', 'Event(type=''shown'', by=''computer'',
      cards=(<Card 3D>, <Card 3H>, <Card 4S>, <Card 7S>), points=0, text="The computer''s crib is the 3 of diamonds, the 3
      of hearts, the 4 of spades and the 7 of spades, with the 6 of diamonds.")', 'Event(type=''counted'', by=''computer'',
      cards=(<Card 3D>, <Card 3H>, <Card 4S>, <Card 7S>), points=2, text="The computer''s crib: a pair is two.")', 'Event(type=''new-deal'',
      by=None, cards=(), points=0, text=''Deal 13. It is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(),
      points=0, text="The computer''s hand: six cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card AD>,
      <Card 2C>, <Card 3H>, <Card 3S>, <Card 4C>, <Card 9H>), points=0, text=''Your hand: the ace of diamonds, the 2 of clubs,
      the 3 of hearts, the 3 of spades, the 4 of clubs and the 9 of hearts.'')']
- asked: <TwoPlayer 113-115 to 121, you to move>
  answer:
  - (<Card AD>, <Card 2C>, <Card 3H>, <Card 3S>, <Card 4C>, <Card 9H>)
  - [discard AD 2C, discard AD 3H, discard AD 3S, discard AD 4C, discard AD 9H, discard 2C 3H, discard 2C 3S, discard 2C 4C,
    discard 2C 9H, discard 3H 3S, discard 3H 4C, discard 3H 9H, discard 3S 4C, discard 3S 9H, discard 4C 9H]
- asked: discard AD 2C
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card AD>, <Card 2C>), points=0, text=''You send the ace of diamonds
      and the 2 of clubs to your crib.'')']
- asked: <TwoPlayer 113-115 to 121, computer to move>
  answer:
  - (<Card AC>, <Card 3D>, <Card 5C>, <Card 5S>, <Card 9C>, <Card JC>)
  - [discard AC 3D, discard AC 5C, discard AC 5S, discard AC 9C, discard AC JC, discard 3D 5C, discard 3D 5S, discard 3D 9C,
    discard 3D JC, discard 5C 5S, discard 5C 9C, discard 5C JC, discard 5S 9C, discard 5S JC, discard 9C JC]
- asked: discard AC 5C
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 8D>,), points=0, text=''The starter is the 8 of diamonds.'')']
- asked: <TwoPlayer 113-115 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 5S>, <Card 9C>, <Card JC>)
  - [play 3D, play 5S, play 9C, play JC]
- asked: play 5S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 5S>,), points=0, text=''The computer plays the 5 of spades:
      5.'')']
- asked: <TwoPlayer 113-115 to 121, you to move>
  answer:
  - (<Card 3H>, <Card 3S>, <Card 4C>, <Card 9H>)
  - [play 3H, play 3S, play 4C, play 9H]
- asked: play 3H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3H>,), points=0, text=''You play the 3 of hearts: 8.'')']
- asked: <TwoPlayer 113-115 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card 9C>, <Card JC>)
  - [play 3D, play 9C, play JC]
- asked: play 9C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 9C>,), points=0, text=''The computer plays the 9 of clubs:
      17.'')']
- asked: <TwoPlayer 113-115 to 121, you to move>
  answer:
  - (<Card 3S>, <Card 4C>, <Card 9H>)
  - [play 3S, play 4C, play 9H]
- asked: play 3S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3S>,), points=0, text=''You play the 3 of spades: 20.'')']
- asked: <TwoPlayer 113-115 to 121, computer to move>
  answer:
  - (<Card 3D>, <Card JC>)
  - [play 3D, play JC]
- asked: play JC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JC>,), points=0, text=''The computer plays the jack of clubs:
      30.'')', 'Event(type=''go'', by=''you'', cards=(<Card 4C>, <Card 9H>), points=0, text=''30. Your 4 and 9 would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 113-116 to 121, you to move>
  answer:
  - (<Card 4C>, <Card 9H>)
  - [play 4C, play 9H]
- asked: play 4C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4C>,), points=0, text=''You play the 4 of clubs: 4.'')']
- asked: <TwoPlayer 113-116 to 121, computer to move>
  answer:
  - (<Card 3D>,)
  - [play 3D]
- asked: play 3D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3D>,), points=0, text=''The computer plays the 3 of diamonds:
      7.'')']
- asked: <TwoPlayer 113-116 to 121, you to move>
  answer:
  - (<Card 9H>,)
  - [play 9H]
- asked: play 9H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 9H>,), points=0, text=''You play the 9 of hearts: 16.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 16.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 3D>, <Card 5S>, <Card
      9C>, <Card JC>), points=0, text="The computer''s hand is the 3 of diamonds, the 5 of spades, the 9 of clubs and the
      jack of clubs, with the 8 of diamonds.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 3D>, <Card 5S>, <Card
      9C>, <Card JC>), points=2, text="The computer''s hand: fifteen two.")', 'Event(type=''shown'', by=''you'', cards=(<Card
      3H>, <Card 3S>, <Card 4C>, <Card 9H>), points=0, text=''Your hand is the 3 of hearts, the 3 of spades, the 4 of clubs
      and the 9 of hearts, with the 8 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 3H>, <Card 3S>,
      <Card 4C>, <Card 9H>), points=8, text=''Your hand: fifteen two, fifteen four, fifteen six, and a pair is eight.'')',
    'Event(type=''uncounted'', by=''you'', cards=(<Card AC>, <Card AD>, <Card 2C>, <Card 5C>), points=0, text=''Your crib,
      never counted, held 6.'')', 'Event(type=''won'', by=''you'', cards=(), points=0, text=''You win, 121 to 118.'')']
- asked: record
  answer: |
    cribbage record 1
    game: two-player
    target: 121
    counting: automatic
    commitment: e0bc614e4fd035a488619799853b075143deea596c477b8dc077e309c0fe42e9
    secret: 6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b
    checksum: b62fef6d230aeb27

    you cut 9H at 20
    computer cut JC at 20

    # Deal 1, your crib
    computer dealt AH 2D 6H 7S 9S KC
    you dealt 2S 5D 6C 8H TC TD
    you discard 8H TD
    computer discard 2D 7S
    computer cut KS at 20
    computer play KC  # 10
    you play 2S       # 12
    computer play 6H  # 18
    you play TC       # 28
    computer play AH  # 29
                      # computer: go for 1, to 1
    you play 6C       # 6
    computer play 9S  # 15
                      # computer: fifteen for 2, to 3
    you play 5D       # 20
                      # you: last card for 1, to 1
    # computer: 4 in hand, to 7
    # you: 4 in hand, to 5
    # you: 2 in crib, to 7

    # Deal 2, their crib
    you dealt 4H 7S 8D 9D JD KS
    computer dealt 5H 6C 7D 7H 8H QC
    you discard 7S 8D
    computer discard 7D 7H
    you cut 2C at 20
    you play 9D       # 9
    computer play 6C  # 15
                      # computer: fifteen for 2, to 9
    you play JD       # 25
    computer play 5H  # 30
                      # computer: go for 1, to 10
    you play 4H       # 4
    computer play QC  # 14
    you play KS       # 24
                      # you: go for 1, to 8
    computer play 8H  # 8
                      # computer: last card for 1, to 11
    # you: 2 in hand, to 10
    # computer: 4 in hand, to 15
    # computer: 12 in crib, to 27

    # Deal 3, your crib
    computer dealt 2D 4S 5S 6D 8D JH
    you dealt 5C 8S 9C TD TH KC
    you discard 5C 9C
    computer discard 5S JH
    computer cut 4C at 20
    computer play 2D  # 2
    you play TH       # 12
    computer play 6D  # 18
    you play KC       # 28
                      # you: go for 1, to 11
    computer play 4S  # 4
    you play TD       # 14
    computer play 8D  # 22
    you play 8S       # 30
                      # you: a pair for 2, to 13
                      # you: last card for 1, to 14
    # computer: 2 in hand, to 29
    # you: 2 in hand, to 16
    # you: 6 in crib, to 22

    # Deal 4, their crib
    you dealt 2C 3S 6C 6H JS KC
    computer dealt 4C 7S 9C TC JC KH
    you discard 6C 6H
    computer discard 9C JC
    you cut AC at 20
    you play 3S       # 3
    computer play KH  # 13
    you play JS       # 23
    computer play 7S  # 30
                      # computer: go for 1, to 30
    you play 2C       # 2
    computer play 4C  # 6
    you play KC       # 16
    computer play TC  # 26
                      # computer: last card for 1, to 31
    # you: 7 in hand, to 29
    # computer: 4 in hand, to 35
    # computer: 7 in crib, to 42

    # Deal 5, your crib
    computer dealt 2D 6C TC TD JC QD
    you dealt 2C 3C 3D 3H 6H 9D
    you discard 3D 9D
    computer discard TD QD
    computer cut QS at 20
    computer play 2D  # 2
    you play 6H       # 8
    computer play TC  # 18
    you play 2C       # 20
    computer play JC  # 30
                      # computer: go for 1, to 43
    you play 3C       # 3
    computer play 6C  # 9
    you play 3H       # 12
                      # you: last card for 1, to 30
    # computer: 3 in hand, to 46
    # you: 6 in hand, to 36
    # you: 2 in crib, to 38

    # Deal 6, their crib
    you dealt AC AD 4H 8S JH KS
    computer dealt 3H 4C 9C 9D JC QH
    you discard AC JH
    computer discard 9D JC
    you cut AS at 20
    you play 4H       # 4
    computer play QH  # 14
    you play AD       # 15
                      # you: fifteen for 2, to 40
    computer play 3H  # 18
    you play KS       # 28
                      # you: go for 1, to 41
    computer play 9C  # 9
    you play 8S       # 17
    computer play 4C  # 21
                      # computer: last card for 1, to 47
    # you: 6 in hand, to 47
    # computer: 2 in hand, to 49
    # computer: 4 in crib, to 53

    # Deal 7, your crib
    computer dealt 5D 6C 6H 7S JS KD
    you dealt 2D 5C 7C 7H 9C 9S
    you discard 5C 9S
    computer discard 5D KD
    computer cut TS at 20
    computer play 6C  # 6
    you play 7H       # 13
    computer play JS  # 23
    you play 2D       # 25
    computer play 6H  # 31
                      # computer: thirty-one for 2, to 55
    you play 9C       # 9
    computer play 7S  # 16
    you play 7C       # 23
                      # you: a pair for 2, to 49
                      # you: last card for 1, to 50
    # computer: 3 in hand, to 58
    # you: 2 in hand, to 52
    # you: 10 in crib, to 62

    # Deal 8, their crib
    you dealt AH 9D 9S TD JC KD
    computer dealt 2C 3D 7C JH QH QS
    you discard 9D 9S
    computer discard 7C JH
    you cut 7D at 20
    you play TD       # 10
    computer play QH  # 20
    you play AH       # 21
    computer play 2C  # 23
    computer play 3D  # 26
                      # computer: a run of three for 3, to 61
                      # computer: go for 1, to 62
    you play JC       # 10
    computer play QS  # 20
    you play KD       # 30
                      # you: a run of three for 3, to 65
                      # you: last card for 1, to 66
    # you: 0 in hand, to 66
    # computer: 6 in hand, to 68
    # computer: 4 in crib, to 72

    # Deal 9, your crib
    computer dealt AH 4D 4H 7S TS JC
    you dealt 2D 3S 8D TC QH KC
    you discard 2D 8D
    computer discard AH 4H
    computer cut 2H at 20
    computer play 7S  # 7
    you play TC       # 17
    computer play 4D  # 21
    you play 3S       # 24
                      # you: go for 1, to 67
    computer play JC  # 10
    you play KC       # 20
    computer play TS  # 30
                      # computer: go for 1, to 73
    you play QH       # 10
                      # you: last card for 1, to 68
    # computer: 0 in hand, to 73
    # you: 6 in hand, to 74
    # you: 6 in crib, to 80

    # Deal 10, their crib
    you dealt 6D 7C 8H 8S JD KH
    computer dealt 3D 3S 5D 7D TH TS
    you discard JD KH
    computer discard 5D TH
    you cut JC at 20
                      # computer: his heels for 2, to 75
    you play 8S       # 8
    computer play 7D  # 15
                      # computer: fifteen for 2, to 77
    you play 7C       # 22
                      # you: a pair for 2, to 82
    computer play 3S  # 25
    you play 6D       # 31
                      # you: thirty-one for 2, to 84
    computer play 3D  # 3
    you play 8H       # 11
    computer play TS  # 21
                      # computer: last card for 1, to 78
    # you: 12 in hand, to 96
    # computer: 2 in hand, to 80
    # computer: 10 in crib, to 90

    # Deal 11, your crib
    computer dealt 3D 3S 5C 5D TH QD
    you dealt 4S 6C 6S 7C 8S TC
    you discard 6C 8S
    computer discard 5C 5D
    computer cut 2S at 20
    computer play TH  # 10
    you play 6S       # 16
    computer play 3D  # 19
    you play 4S       # 23
    computer play 3S  # 26
                      # computer: go for 1, to 91
    you play 7C       # 7
    computer play QD  # 17
    you play TC       # 27
                      # you: last card for 1, to 97
    # computer: 10 in hand, to 101
    # you: 2 in hand, to 99
    # you: 6 in crib, to 105

    # Deal 12, their crib
    you dealt AC AH AS 3H 4S 9C
    computer dealt 3D 6S 7C 7S 8C JS
    you discard 3H 4S
    computer discard 3D 7S
    you cut 6D at 20
    you play AS       # 1
    computer play JS  # 11
    you play AC       # 12
    computer play 6S  # 18
    you play AH       # 19
    computer play 7C  # 26
                      # computer: go for 1, to 102
    you play 9C       # 9
    computer play 8C  # 17
                      # computer: last card for 1, to 103
    # you: 8 in hand, to 113
    # computer: 10 in hand, to 113
    # computer: 2 in crib, to 115

    # Deal 13, your crib
    computer dealt AC 3D 5C 5S 9C JC
    you dealt AD 2C 3H 3S 4C 9H
    you discard AD 2C
    computer discard AC 5C
    computer cut 8D at 20
    computer play 5S  # 5
    you play 3H       # 8
    computer play 9C  # 17
    you play 3S       # 20
    computer play JC  # 30
                      # computer: go for 1, to 116
    you play 4C       # 4
    computer play 3D  # 7
    you play 9H       # 16
                      # you: last card for 1, to 114
    # computer: 2 in hand, to 118
    # you: 8 in hand, to 121

    # Won by you, 121 to 118
- asked: <TwoPlayer 0-0 to 61, you to move>
  answer:
  - (<Card AD>, <Card AS>, <Card 3D>, <Card 4D>, <Card 5D>, <Card 8D>)
  - [discard AD AS, discard AD 3D, discard AD 4D, discard AD 5D, discard AD 8D, discard AS 3D, discard AS 4D, discard AS 5D,
    discard AS 8D, discard 3D 4D, discard 3D 5D, discard 3D 8D, discard 4D 5D, discard 4D 8D, discard 5D 8D]
- asked: discard 4D 8D
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 4D>, <Card 8D>), points=0, text="You send the 4 of diamonds
      and the 8 of diamonds to the computer''s crib.")']
- asked: <TwoPlayer 0-0 to 61, computer to move>
  answer:
  - (<Card 2D>, <Card 2S>, <Card 4C>, <Card 6C>, <Card 7C>, <Card 7H>)
  - [discard 2D 2S, discard 2D 4C, discard 2D 6C, discard 2D 7C, discard 2D 7H, discard 2S 4C, discard 2S 6C, discard 2S 7C,
    discard 2S 7H, discard 4C 6C, discard 4C 7C, discard 4C 7H, discard 6C 7C, discard 6C 7H, discard 7C 7H]
- asked: discard 2S 6C
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 4H>,), points=0, text=''The starter is the 4 of
      hearts.'')']
- asked: <TwoPlayer 0-0 to 61, you to move>
  answer:
  - (<Card AD>, <Card AS>, <Card 3D>, <Card 5D>)
  - [play AD, play AS, play 3D, play 5D]
- asked: play 5D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 5D>,), points=0, text=''You play the 5 of diamonds: 5.'')']
- asked: <TwoPlayer 0-0 to 61, computer to move>
  answer:
  - (<Card 2D>, <Card 4C>, <Card 7C>, <Card 7H>)
  - [play 2D, play 4C, play 7C, play 7H]
- asked: play 2D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 2D>,), points=0, text=''The computer plays the 2 of diamonds:
      7.'')']
- asked: <TwoPlayer 0-0 to 61, you to move>
  answer:
  - (<Card AD>, <Card AS>, <Card 3D>)
  - [play AD, play AS, play 3D]
- asked: play AS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AS>,), points=0, text=''You play the ace of spades: 8.'')']
- asked: <TwoPlayer 0-0 to 61, computer to move>
  answer:
  - (<Card 4C>, <Card 7C>, <Card 7H>)
  - [play 4C, play 7C, play 7H]
- asked: play 7H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7H>,), points=0, text=''The computer plays the 7 of hearts:
      15.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs fifteen for 2.'')']
- asked: <TwoPlayer 0-2 to 61, you to move>
  answer:
  - (<Card AD>, <Card 3D>)
  - [play AD, play 3D]
- asked: play 3D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3D>,), points=0, text=''You play the 3 of diamonds: 18.'')']
- asked: <TwoPlayer 0-2 to 61, computer to move>
  answer:
  - (<Card 4C>, <Card 7C>)
  - [play 4C, play 7C]
- asked: play 7C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7C>,), points=0, text=''The computer plays the 7 of clubs:
      25.'')']
- asked: <TwoPlayer 0-2 to 61, you to move>
  answer:
  - (<Card AD>,)
  - [play AD]
- asked: play AD
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AD>,), points=0, text=''You play the ace of diamonds: 26.'')']
- asked: <TwoPlayer 0-2 to 61, computer to move>
  answer:
  - (<Card 4C>,)
  - [play 4C]
- asked: play 4C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 4C>,), points=0, text=''The computer plays the 4 of clubs:
      30.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 30.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card AD>, <Card AS>, <Card 3D>, <Card 5D>), points=0, text=''Your hand is the ace of diamonds, the ace of spades,
      the 3 of diamonds and the 5 of diamonds, with the 4 of hearts.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      AD>, <Card AS>, <Card 3D>, <Card 5D>), points=5, text=''Your hand: a pair is two, and a run of three is five.'')', 'Event(type=''shown'',
      by=''computer'', cards=(<Card 2D>, <Card 4C>, <Card 7C>, <Card 7H>), points=0, text="The computer''s hand is the 2 of
      diamonds, the 4 of clubs, the 7 of clubs and the 7 of hearts, with the 4 of hearts.")', 'Event(type=''counted'', by=''computer'',
      cards=(<Card 2D>, <Card 4C>, <Card 7C>, <Card 7H>), points=8, text="The computer''s hand: fifteen two, fifteen four,
      a pair is six, and a pair is eight.")', 'Event(type=''shown'', by=''computer'', cards=(<Card 2S>, <Card 4D>, <Card 6C>,
      <Card 8D>), points=0, text="The computer''s crib is the 2 of spades, the 4 of diamonds, the 6 of clubs and the 8 of
      diamonds, with the 4 of hearts.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 2S>, <Card 4D>, <Card 6C>,
      <Card 8D>), points=2, text="The computer''s crib: a pair is two.")', 'Event(type=''new-deal'', by=None, cards=(), points=0,
      text=''Deal 2. It is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s
      hand: six cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 3H>, <Card 7D>, <Card 7H>, <Card 9D>,
      <Card JC>, <Card QH>), points=0, text=''Your hand: the 3 of hearts, the 7 of diamonds, the 7 of hearts, the 9 of diamonds,
      the jack of clubs and the queen of hearts.'')']
- asked: <TwoPlayer 5-13 to 61, you to move>
  answer:
  - (<Card 3H>, <Card 7D>, <Card 7H>, <Card 9D>, <Card JC>, <Card QH>)
  - [discard 3H 7D, discard 3H 7H, discard 3H 9D, discard 3H JC, discard 3H QH, discard 7D 7H, discard 7D 9D, discard 7D JC,
    discard 7D QH, discard 7H 9D, discard 7H JC, discard 7H QH, discard 9D JC, discard 9D QH, discard JC QH]
- asked: discard 7D 7H
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 7D>, <Card 7H>), points=0, text=''You send the 7 of diamonds
      and the 7 of hearts to your crib.'')']
- asked: <TwoPlayer 5-13 to 61, computer to move>
  answer:
  - (<Card 3S>, <Card 5C>, <Card 5D>, <Card 6H>, <Card JH>, <Card KD>)
  - [discard 3S 5C, discard 3S 5D, discard 3S 6H, discard 3S JH, discard 3S KD, discard 5C 5D, discard 5C 6H, discard 5C JH,
    discard 5C KD, discard 5D 6H, discard 5D JH, discard 5D KD, discard 6H JH, discard 6H KD, discard JH KD]
- asked: discard 5D 6H
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 2C>,), points=0, text=''The starter is the 2 of clubs.'')']
- asked: <TwoPlayer 5-13 to 61, computer to move>
  answer:
  - (<Card 3S>, <Card 5C>, <Card JH>, <Card KD>)
  - [play 3S, play 5C, play JH, play KD]
- asked: play 5C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 5C>,), points=0, text=''The computer plays the 5 of clubs:
      5.'')']
- asked: <TwoPlayer 5-13 to 61, you to move>
  answer:
  - (<Card 3H>, <Card 9D>, <Card JC>, <Card QH>)
  - [play 3H, play 9D, play JC, play QH]
- asked: play 9D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 9D>,), points=0, text=''You play the 9 of diamonds: 14.'')']
- asked: <TwoPlayer 5-13 to 61, computer to move>
  answer:
  - (<Card 3S>, <Card JH>, <Card KD>)
  - [play 3S, play JH, play KD]
- asked: play JH
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JH>,), points=0, text=''The computer plays the jack of hearts:
      24.'')']
- asked: <TwoPlayer 5-13 to 61, you to move>
  answer:
  - (<Card 3H>, <Card JC>, <Card QH>)
  - [play 3H]
- asked: play 3H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3H>,), points=0, text=''You play the 3 of hearts: 27.'')']
- asked: <TwoPlayer 5-13 to 61, computer to move>
  answer:
  - (<Card 3S>, <Card KD>)
  - [play 3S]
- asked: play 3S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3S>,), points=0, text=''The computer plays the 3 of spades:
      30.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs a pair for 2.'')', 'Event(type=''go'',
      by=''you'', cards=(<Card JC>, <Card QH>), points=0, text=''30. Your jack and queen would pass 31, so go.'')', 'Event(type=''pegged'',
      by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 5-16 to 61, you to move>
  answer:
  - (<Card JC>, <Card QH>)
  - [play JC, play QH]
- asked: play QH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card QH>,), points=0, text=''You play the queen of hearts: 10.'')']
- asked: <TwoPlayer 5-16 to 61, computer to move>
  answer:
  - (<Card KD>,)
  - [play KD]
- asked: play KD
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card KD>,), points=0, text=''The computer plays the king of diamonds:
      20.'')']
- asked: <TwoPlayer 5-16 to 61, you to move>
  answer:
  - (<Card JC>,)
  - [play JC]
- asked: play JC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JC>,), points=0, text=''You play the jack of clubs: 30.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=3, text=''You peg a run of three for 3.'')', 'Event(type=''pegged'', by=''you'', cards=(),
      points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The
      count ends at 30.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card 3S>, <Card 5C>, <Card JH>, <Card KD>), points=0,
      text="The computer''s hand is the 3 of spades, the 5 of clubs, the jack of hearts and the king of diamonds, with the
      2 of clubs.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 3S>, <Card 5C>, <Card JH>, <Card KD>), points=8,
      text="The computer''s hand: fifteen two, fifteen four, fifteen six, fifteen eight.")', 'Event(type=''shown'', by=''you'',
      cards=(<Card 3H>, <Card 9D>, <Card JC>, <Card QH>), points=0, text=''Your hand is the 3 of hearts, the 9 of diamonds,
      the jack of clubs and the queen of hearts, with the 2 of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      3H>, <Card 9D>, <Card JC>, <Card QH>), points=5, text=''Your hand: fifteen two, fifteen four, and his nobs is five.'')',
    'Event(type=''shown'', by=''you'', cards=(<Card 5D>, <Card 6H>, <Card 7D>, <Card 7H>), points=0, text=''Your crib is the
      5 of diamonds, the 6 of hearts, the 7 of diamonds and the 7 of hearts, with the 2 of clubs.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 5D>, <Card 6H>, <Card 7D>, <Card 7H>), points=12, text=''Your crib: fifteen two, fifteen four,
      a pair is six, a run of three is nine, and a run of three is twelve.'')', 'Event(type=''new-deal'', by=None, cards=(),
      points=0, text="Deal 3. It is the computer''s crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 2C>, <Card 4H>,
      <Card 7D>, <Card 7H>, <Card TS>, <Card KH>), points=0, text=''Your hand: the 2 of clubs, the 4 of hearts, the 7 of diamonds,
      the 7 of hearts, the 10 of spades and the king of hearts.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0,
      text="The computer''s hand: six cards, face down.")']
- asked: <TwoPlayer 26-24 to 61, you to move>
  answer:
  - (<Card 2C>, <Card 4H>, <Card 7D>, <Card 7H>, <Card TS>, <Card KH>)
  - [discard 2C 4H, discard 2C 7D, discard 2C 7H, discard 2C TS, discard 2C KH, discard 4H 7D, discard 4H 7H, discard 4H TS,
    discard 4H KH, discard 7D 7H, discard 7D TS, discard 7D KH, discard 7H TS, discard 7H KH, discard TS KH]
- asked: discard 2C 7D
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 2C>, <Card 7D>), points=0, text="You send the 2 of clubs and
      the 7 of diamonds to the computer''s crib.")']
- asked: <TwoPlayer 26-24 to 61, computer to move>
  answer:
  - (<Card 3H>, <Card 6C>, <Card 6H>, <Card 9C>, <Card JD>, <Card JH>)
  - [discard 3H 6C, discard 3H 6H, discard 3H 9C, discard 3H JD, discard 3H JH, discard 6C 6H, discard 6C 9C, discard 6C JD,
    discard 6C JH, discard 6H 9C, discard 6H JD, discard 6H JH, discard 9C JD, discard 9C JH, discard JD JH]
- asked: discard 6H JH
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 3C>,), points=0, text=''The starter is the 3 of
      clubs.'')']
- asked: <TwoPlayer 26-24 to 61, you to move>
  answer:
  - (<Card 4H>, <Card 7H>, <Card TS>, <Card KH>)
  - [play 4H, play 7H, play TS, play KH]
- asked: play 4H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4H>,), points=0, text=''You play the 4 of hearts: 4.'')']
- asked: <TwoPlayer 26-24 to 61, computer to move>
  answer:
  - (<Card 3H>, <Card 6C>, <Card 9C>, <Card JD>)
  - [play 3H, play 6C, play 9C, play JD]
- asked: play 9C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 9C>,), points=0, text=''The computer plays the 9 of clubs:
      13.'')']
- asked: <TwoPlayer 26-24 to 61, you to move>
  answer:
  - (<Card 7H>, <Card TS>, <Card KH>)
  - [play 7H, play TS, play KH]
- asked: play TS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card TS>,), points=0, text=''You play the 10 of spades: 23.'')']
- asked: <TwoPlayer 26-24 to 61, computer to move>
  answer:
  - (<Card 3H>, <Card 6C>, <Card JD>)
  - [play 3H, play 6C]
- asked: play 3H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3H>,), points=0, text=''The computer plays the 3 of hearts:
      26.'')', 'Event(type=''go'', by=''you'', cards=(<Card 7H>, <Card KH>), points=0, text=''26. Your 7 and king would pass
      31, so go.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs go for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 26.'')']
- asked: <TwoPlayer 26-25 to 61, you to move>
  answer:
  - (<Card 7H>, <Card KH>)
  - [play 7H, play KH]
- asked: play KH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KH>,), points=0, text=''You play the king of hearts: 10.'')']
- asked: <TwoPlayer 26-25 to 61, computer to move>
  answer:
  - (<Card 6C>, <Card JD>)
  - [play 6C, play JD]
- asked: play JD
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JD>,), points=0, text=''The computer plays the jack of diamonds:
      20.'')']
- asked: <TwoPlayer 26-25 to 61, you to move>
  answer:
  - (<Card 7H>,)
  - [play 7H]
- asked: play 7H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 7H>,), points=0, text=''You play the 7 of hearts: 27.'')', 'Event(type=''go'',
      by=''computer'', cards=(), points=0, text=''27. The computer has no card that fits, and says go.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0,
      text=''The count ends at 27.'')']
- asked: <TwoPlayer 27-25 to 61, computer to move>
  answer:
  - (<Card 6C>,)
  - [play 6C]
- asked: play 6C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6C>,), points=0, text=''The computer plays the 6 of clubs:
      6.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 6.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 4H>, <Card 7H>, <Card TS>, <Card KH>), points=0, text=''Your hand is the 4 of hearts, the 7 of hearts,
      the 10 of spades and the king of hearts, with the 3 of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      4H>, <Card 7H>, <Card TS>, <Card KH>), points=0, text=''Your hand: nineteen, which is to say nothing.'')', 'Event(type=''shown'',
      by=''computer'', cards=(<Card 3H>, <Card 6C>, <Card 9C>, <Card JD>), points=0, text="The computer''s hand is the 3 of
      hearts, the 6 of clubs, the 9 of clubs and the jack of diamonds, with the 3 of clubs.")', 'Event(type=''counted'', by=''computer'',
      cards=(<Card 3H>, <Card 6C>, <Card 9C>, <Card JD>), points=6, text="The computer''s hand: fifteen two, fifteen four,
      and a pair is six.")', 'Event(type=''shown'', by=''computer'', cards=(<Card 2C>, <Card 6H>, <Card 7D>, <Card JH>), points=0,
      text="The computer''s crib is the 2 of clubs, the 6 of hearts, the 7 of diamonds and the jack of hearts, with the 3
      of clubs.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 2C>, <Card 6H>, <Card 7D>, <Card JH>), points=4,
      text="The computer''s crib: fifteen two, fifteen four.")', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal
      4. It is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six
      cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card 2H>, <Card 6C>, <Card 8D>, <Card 9C>, <Card JS>,
      <Card QH>), points=0, text=''Your hand: the 2 of hearts, the 6 of clubs, the 8 of diamonds, the 9 of clubs, the jack
      of spades and the queen of hearts.'')']
- asked: <TwoPlayer 27-36 to 61, you to move>
  answer:
  - (<Card 2H>, <Card 6C>, <Card 8D>, <Card 9C>, <Card JS>, <Card QH>)
  - [discard 2H 6C, discard 2H 8D, discard 2H 9C, discard 2H JS, discard 2H QH, discard 6C 8D, discard 6C 9C, discard 6C JS,
    discard 6C QH, discard 8D 9C, discard 8D JS, discard 8D QH, discard 9C JS, discard 9C QH, discard JS QH]
- asked: discard 6C QH
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 6C>, <Card QH>), points=0, text=''You send the 6 of clubs and
      the queen of hearts to your crib.'')']
- asked: <TwoPlayer 27-36 to 61, computer to move>
  answer:
  - (<Card AC>, <Card AH>, <Card 4H>, <Card 5C>, <Card 7C>, <Card JD>)
  - [discard AC AH, discard AC 4H, discard AC 5C, discard AC 7C, discard AC JD, discard AH 4H, discard AH 5C, discard AH 7C,
    discard AH JD, discard 4H 5C, discard 4H 7C, discard 4H JD, discard 5C 7C, discard 5C JD, discard 7C JD]
- asked: discard AH 7C
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 6D>,), points=0, text=''The starter is the 6 of diamonds.'')']
- asked: <TwoPlayer 27-36 to 61, computer to move>
  answer:
  - (<Card AC>, <Card 4H>, <Card 5C>, <Card JD>)
  - [play AC, play 4H, play 5C, play JD]
- asked: play JD
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card JD>,), points=0, text=''The computer plays the jack of diamonds:
      10.'')']
- asked: <TwoPlayer 27-36 to 61, you to move>
  answer:
  - (<Card 2H>, <Card 8D>, <Card 9C>, <Card JS>)
  - [play 2H, play 8D, play 9C, play JS]
- asked: play 9C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 9C>,), points=0, text=''You play the 9 of clubs: 19.'')']
- asked: <TwoPlayer 27-36 to 61, computer to move>
  answer:
  - (<Card AC>, <Card 4H>, <Card 5C>)
  - [play AC, play 4H, play 5C]
- asked: play AC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card AC>,), points=0, text=''The computer plays the ace of clubs:
      20.'')']
- asked: <TwoPlayer 27-36 to 61, you to move>
  answer:
  - (<Card 2H>, <Card 8D>, <Card JS>)
  - [play 2H, play 8D, play JS]
- asked: play JS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JS>,), points=0, text=''You play the jack of spades: 30.'')',
    'Event(type=''go'', by=''computer'', cards=(), points=0, text=''30. The computer has no card that fits, and says go.'')',
    'Event(type=''pegged'', by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None,
      cards=(), points=0, text=''The count ends at 30.'')']
- asked: <TwoPlayer 28-36 to 61, computer to move>
  answer:
  - (<Card 4H>, <Card 5C>)
  - [play 4H, play 5C]
- asked: play 4H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 4H>,), points=0, text=''The computer plays the 4 of hearts:
      4.'')']
- asked: <TwoPlayer 28-36 to 61, you to move>
  answer:
  - (<Card 2H>, <Card 8D>)
  - [play 2H, play 8D]
- asked: play 2H
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 2H>,), points=0, text=''You play the 2 of hearts: 6.'')']
- asked: <TwoPlayer 28-36 to 61, computer to move>
  answer:
  - (<Card 5C>,)
  - [play 5C]
- asked: play 5C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 5C>,), points=0, text=''The computer plays the 5 of clubs:
      11.'')']
- asked: <TwoPlayer 28-36 to 61, you to move>
  answer:
  - (<Card 8D>,)
  - [play 8D]
- asked: play 8D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 8D>,), points=0, text=''You play the 8 of diamonds: 19.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg last card for 1.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 19.'')', 'Event(type=''shown'', by=''computer'', cards=(<Card AC>, <Card 4H>, <Card
      5C>, <Card JD>), points=0, text="The computer''s hand is the ace of clubs, the 4 of hearts, the 5 of clubs and the jack
      of diamonds, with the 6 of diamonds.")', 'Event(type=''counted'', by=''computer'', cards=(<Card AC>, <Card 4H>, <Card
      5C>, <Card JD>), points=10, text="The computer''s hand: fifteen two, fifteen four, fifteen six, a run of three is nine,
      and his nobs is ten.")', 'Event(type=''shown'', by=''you'', cards=(<Card 2H>, <Card 8D>, <Card 9C>, <Card JS>), points=0,
      text=''Your hand is the 2 of hearts, the 8 of diamonds, the 9 of clubs and the jack of spades, with the 6 of diamonds.'')',
    'Event(type=''counted'', by=''you'', cards=(<Card 2H>, <Card 8D>, <Card 9C>, <Card JS>), points=2, text=''Your hand: fifteen
      two.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AH>, <Card 6C>, <Card 7C>, <Card QH>), points=0, text=''Your
      crib is the ace of hearts, the 6 of clubs, the 7 of clubs and the queen of hearts, with the 6 of diamonds.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card AH>, <Card 6C>, <Card 7C>, <Card QH>), points=2, text=''Your crib: a pair is two.'')', 'Event(type=''new-deal'',
      by=None, cards=(), points=0, text="Deal 5. It is the computer''s crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card
      3D>, <Card 4D>, <Card 8S>, <Card 9S>, <Card JC>, <Card KH>), points=0, text=''Your hand: the 3 of diamonds, the 4 of
      diamonds, the 8 of spades, the 9 of spades, the jack of clubs and the king of hearts.'')', 'Event(type=''dealt'', by=''computer'',
      cards=(), points=0, text="The computer''s hand: six cards, face down.")']
- asked: <TwoPlayer 33-46 to 61, you to move>
  answer:
  - (<Card 3D>, <Card 4D>, <Card 8S>, <Card 9S>, <Card JC>, <Card KH>)
  - [discard 3D 4D, discard 3D 8S, discard 3D 9S, discard 3D JC, discard 3D KH, discard 4D 8S, discard 4D 9S, discard 4D JC,
    discard 4D KH, discard 8S 9S, discard 8S JC, discard 8S KH, discard 9S JC, discard 9S KH, discard JC KH]
- asked: discard 8S 9S
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 8S>, <Card 9S>), points=0, text="You send the 8 of spades and
      the 9 of spades to the computer''s crib.")']
- asked: <TwoPlayer 33-46 to 61, computer to move>
  answer:
  - (<Card AS>, <Card 4C>, <Card 5S>, <Card 7D>, <Card 8D>, <Card TC>)
  - [discard AS 4C, discard AS 5S, discard AS 7D, discard AS 8D, discard AS TC, discard 4C 5S, discard 4C 7D, discard 4C 8D,
    discard 4C TC, discard 5S 7D, discard 5S 8D, discard 5S TC, discard 7D 8D, discard 7D TC, discard 8D TC]
- asked: discard 4C 8D
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card AD>,), points=0, text=''The starter is the ace of
      diamonds.'')']
- asked: <TwoPlayer 33-46 to 61, you to move>
  answer:
  - (<Card 3D>, <Card 4D>, <Card JC>, <Card KH>)
  - [play 3D, play 4D, play JC, play KH]
- asked: play JC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JC>,), points=0, text=''You play the jack of clubs: 10.'')']
- asked: <TwoPlayer 33-46 to 61, computer to move>
  answer:
  - (<Card AS>, <Card 5S>, <Card 7D>, <Card TC>)
  - [play AS, play 5S, play 7D, play TC]
- asked: play 5S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 5S>,), points=0, text=''The computer plays the 5 of spades:
      15.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=2, text=''The computer pegs fifteen for 2.'')']
- asked: <TwoPlayer 33-48 to 61, you to move>
  answer:
  - (<Card 3D>, <Card 4D>, <Card KH>)
  - [play 3D, play 4D, play KH]
- asked: play KH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KH>,), points=0, text=''You play the king of hearts: 25.'')']
- asked: <TwoPlayer 33-48 to 61, computer to move>
  answer:
  - (<Card AS>, <Card 7D>, <Card TC>)
  - [play AS]
- asked: play AS
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card AS>,), points=0, text=''The computer plays the ace of spades:
      26.'')']
- asked: <TwoPlayer 33-48 to 61, you to move>
  answer:
  - (<Card 3D>, <Card 4D>)
  - [play 3D, play 4D]
- asked: play 3D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 3D>,), points=0, text=''You play the 3 of diamonds: 29.'')', 'Event(type=''go'',
      by=''computer'', cards=(), points=0, text=''29. The computer has no card that fits, and says go.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0,
      text=''The count ends at 29.'')']
- asked: <TwoPlayer 34-48 to 61, computer to move>
  answer:
  - (<Card 7D>, <Card TC>)
  - [play 7D, play TC]
- asked: play 7D
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7D>,), points=0, text=''The computer plays the 7 of diamonds:
      7.'')']
- asked: <TwoPlayer 34-48 to 61, you to move>
  answer:
  - (<Card 4D>,)
  - [play 4D]
- asked: play 4D
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4D>,), points=0, text=''You play the 4 of diamonds: 11.'')']
- asked: <TwoPlayer 34-48 to 61, computer to move>
  answer:
  - (<Card TC>,)
  - [play TC]
- asked: play TC
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TC>,), points=0, text=''The computer plays the 10 of clubs:
      21.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 21.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 3D>, <Card 4D>, <Card JC>, <Card KH>), points=0, text=''Your hand is the 3 of diamonds, the 4 of diamonds,
      the jack of clubs and the king of hearts, with the ace of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      3D>, <Card 4D>, <Card JC>, <Card KH>), points=4, text=''Your hand: fifteen two, fifteen four.'')', 'Event(type=''shown'',
      by=''computer'', cards=(<Card AS>, <Card 5S>, <Card 7D>, <Card TC>), points=0, text="The computer''s hand is the ace
      of spades, the 5 of spades, the 7 of diamonds and the 10 of clubs, with the ace of diamonds.")', 'Event(type=''counted'',
      by=''computer'', cards=(<Card AS>, <Card 5S>, <Card 7D>, <Card TC>), points=4, text="The computer''s hand: fifteen two,
      and a pair is four.")', 'Event(type=''shown'', by=''computer'', cards=(<Card 4C>, <Card 8D>, <Card 8S>, <Card 9S>),
      points=0, text="The computer''s crib is the 4 of clubs, the 8 of diamonds, the 8 of spades and the 9 of spades, with
      the ace of diamonds.")', 'Event(type=''counted'', by=''computer'', cards=(<Card 4C>, <Card 8D>, <Card 8S>, <Card 9S>),
      points=2, text="The computer''s crib: a pair is two.")', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal
      6. It is your crib.'')', 'Event(type=''dealt'', by=''computer'', cards=(), points=0, text="The computer''s hand: six
      cards, face down.")', 'Event(type=''dealt'', by=''you'', cards=(<Card AH>, <Card 4C>, <Card 7S>, <Card 8H>, <Card TS>,
      <Card KC>), points=0, text=''Your hand: the ace of hearts, the 4 of clubs, the 7 of spades, the 8 of hearts, the 10
      of spades and the king of clubs.'')']
- asked: <TwoPlayer 38-55 to 61, you to move>
  answer:
  - (<Card AH>, <Card 4C>, <Card 7S>, <Card 8H>, <Card TS>, <Card KC>)
  - [discard AH 4C, discard AH 7S, discard AH 8H, discard AH TS, discard AH KC, discard 4C 7S, discard 4C 8H, discard 4C TS,
    discard 4C KC, discard 7S 8H, discard 7S TS, discard 7S KC, discard 8H TS, discard 8H KC, discard TS KC]
- asked: discard 8H TS
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 8H>, <Card TS>), points=0, text=''You send the 8 of hearts
      and the 10 of spades to your crib.'')']
- asked: <TwoPlayer 38-55 to 61, computer to move>
  answer:
  - (<Card 6D>, <Card 7C>, <Card 7H>, <Card 9H>, <Card 9S>, <Card QD>)
  - [discard 6D 7C, discard 6D 7H, discard 6D 9H, discard 6D 9S, discard 6D QD, discard 7C 7H, discard 7C 9H, discard 7C 9S,
    discard 7C QD, discard 7H 9H, discard 7H 9S, discard 7H QD, discard 9H 9S, discard 9H QD, discard 9S QD]
- asked: discard 6D 9H
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to your crib.'')',
    'Event(type=''starter-turned'', by=''computer'', cards=(<Card 9D>,), points=0, text=''The starter is the 9 of diamonds.'')']
- asked: <TwoPlayer 38-55 to 61, computer to move>
  answer:
  - (<Card 7C>, <Card 7H>, <Card 9S>, <Card QD>)
  - [play 7C, play 7H, play 9S, play QD]
- asked: play QD
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card QD>,), points=0, text=''The computer plays the queen of diamonds:
      10.'')']
- asked: <TwoPlayer 38-55 to 61, you to move>
  answer:
  - (<Card AH>, <Card 4C>, <Card 7S>, <Card KC>)
  - [play AH, play 4C, play 7S, play KC]
- asked: play AH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AH>,), points=0, text=''You play the ace of hearts: 11.'')']
- asked: <TwoPlayer 38-55 to 61, computer to move>
  answer:
  - (<Card 7C>, <Card 7H>, <Card 9S>)
  - [play 7C, play 7H, play 9S]
- asked: play 7C
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7C>,), points=0, text=''The computer plays the 7 of clubs:
      18.'')']
- asked: <TwoPlayer 38-55 to 61, you to move>
  answer:
  - (<Card 4C>, <Card 7S>, <Card KC>)
  - [play 4C, play 7S, play KC]
- asked: play 7S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 7S>,), points=0, text=''You play the 7 of spades: 25.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=2, text=''You peg a pair for 2.'')', 'Event(type=''go'', by=''computer'', cards=(), points=0,
      text=''25. The computer has no card that fits, and says go.'')']
- asked: <TwoPlayer 40-55 to 61, you to move>
  answer:
  - (<Card 4C>, <Card KC>)
  - [play 4C]
- asked: play 4C
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 4C>,), points=0, text=''You play the 4 of clubs: 29.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=1, text=''You peg go for 1.'')', 'Event(type=''count-ended'', by=None, cards=(), points=0,
      text=''The count ends at 29.'')']
- asked: <TwoPlayer 41-55 to 61, computer to move>
  answer:
  - (<Card 7H>, <Card 9S>)
  - [play 7H, play 9S]
- asked: play 7H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 7H>,), points=0, text=''The computer plays the 7 of hearts:
      7.'')']
- asked: <TwoPlayer 41-55 to 61, you to move>
  answer:
  - (<Card KC>,)
  - [play KC]
- asked: play KC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card KC>,), points=0, text=''You play the king of clubs: 17.'')']
- asked: <TwoPlayer 41-55 to 61, computer to move>
  answer:
  - (<Card 9S>,)
  - [play 9S]
- asked: play 9S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 9S>,), points=0, text=''The computer plays the 9 of spades:
      26.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''count-ended'', by=None, cards=(), points=0, text=''The count ends at 26.'')', 'Event(type=''shown'', by=''computer'',
      cards=(<Card 7C>, <Card 7H>, <Card 9S>, <Card QD>), points=0, text="The computer''s hand is the 7 of clubs, the 7 of
      hearts, the 9 of spades and the queen of diamonds, with the 9 of diamonds.")', 'Event(type=''counted'', by=''computer'',
      cards=(<Card 7C>, <Card 7H>, <Card 9S>, <Card QD>), points=4, text="The computer''s hand: a pair is two, and a pair
      is four.")', 'Event(type=''shown'', by=''you'', cards=(<Card AH>, <Card 4C>, <Card 7S>, <Card KC>), points=0, text=''Your
      hand is the ace of hearts, the 4 of clubs, the 7 of spades and the king of clubs, with the 9 of diamonds.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card AH>, <Card 4C>, <Card 7S>, <Card KC>), points=2, text=''Your hand: fifteen two.'')', 'Event(type=''shown'',
      by=''you'', cards=(<Card 6D>, <Card 8H>, <Card 9H>, <Card TS>), points=0, text=''Your crib is the 6 of diamonds, the
      8 of hearts, the 9 of hearts and the 10 of spades, with the 9 of diamonds.'')', 'Event(type=''counted'', by=''you'',
      cards=(<Card 6D>, <Card 8H>, <Card 9H>, <Card TS>), points=12, text=''Your crib: fifteen two, fifteen four, a pair is
      six, a run of three is nine, and a run of three is twelve.'')', 'Event(type=''new-deal'', by=None, cards=(), points=0,
      text="Deal 7. It is the computer''s crib.")', 'Event(type=''dealt'', by=''you'', cards=(<Card AH>, <Card 2S>, <Card
      TH>, <Card JC>, <Card JS>, <Card QC>), points=0, text=''Your hand: the ace of hearts, the 2 of spades, the 10 of hearts,
      the jack of clubs, the jack of spades and the queen of clubs.'')', 'Event(type=''dealt'', by=''computer'', cards=(),
      points=0, text="The computer''s hand: six cards, face down.")']
- asked: <TwoPlayer 55-60 to 61, you to move>
  answer:
  - (<Card AH>, <Card 2S>, <Card TH>, <Card JC>, <Card JS>, <Card QC>)
  - [discard AH 2S, discard AH TH, discard AH JC, discard AH JS, discard AH QC, discard 2S TH, discard 2S JC, discard 2S JS,
    discard 2S QC, discard TH JC, discard TH JS, discard TH QC, discard JC JS, discard JC QC, discard JS QC]
- asked: discard TH QC
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card TH>, <Card QC>), points=0, text="You send the 10 of hearts
      and the queen of clubs to the computer''s crib.")']
- asked: <TwoPlayer 55-60 to 61, computer to move>
  answer:
  - (<Card AS>, <Card 2H>, <Card 3D>, <Card 3S>, <Card 6H>, <Card TD>)
  - [discard AS 2H, discard AS 3D, discard AS 3S, discard AS 6H, discard AS TD, discard 2H 3D, discard 2H 3S, discard 2H 6H,
    discard 2H TD, discard 3D 3S, discard 3D 6H, discard 3D TD, discard 3S 6H, discard 3S TD, discard 6H TD]
- asked: discard AS 3D
  answer: ['Event(type=''discarded'', by=''computer'', cards=(), points=0, text=''The computer sends two cards to its own
      crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card QH>,), points=0, text=''The starter is the queen
      of hearts.'')']
- asked: <TwoPlayer 55-60 to 61, you to move>
  answer:
  - (<Card AH>, <Card 2S>, <Card JC>, <Card JS>)
  - [play AH, play 2S, play JC, play JS]
- asked: play JC
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JC>,), points=0, text=''You play the jack of clubs: 10.'')']
- asked: <TwoPlayer 55-60 to 61, computer to move>
  answer:
  - (<Card 2H>, <Card 3S>, <Card 6H>, <Card TD>)
  - [play 2H, play 3S, play 6H, play TD]
- asked: play 3S
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 3S>,), points=0, text=''The computer plays the 3 of spades:
      13.'')']
- asked: <TwoPlayer 55-60 to 61, you to move>
  answer:
  - (<Card AH>, <Card 2S>, <Card JS>)
  - [play AH, play 2S, play JS]
- asked: play JS
  answer: ['Event(type=''played'', by=''you'', cards=(<Card JS>,), points=0, text=''You play the jack of spades: 23.'')']
- asked: <TwoPlayer 55-60 to 61, computer to move>
  answer:
  - (<Card 2H>, <Card 6H>, <Card TD>)
  - [play 2H, play 6H]
- asked: play 6H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 6H>,), points=0, text=''The computer plays the 6 of hearts:
      29.'')']
- asked: <TwoPlayer 55-60 to 61, you to move>
  answer:
  - (<Card AH>, <Card 2S>)
  - [play AH, play 2S]
- asked: play 2S
  answer: ['Event(type=''played'', by=''you'', cards=(<Card 2S>,), points=0, text=''You play the 2 of spades: 31.'')', 'Event(type=''pegged'',
      by=''you'', cards=(), points=2, text=''You peg thirty-one for 2.'')', 'Event(type=''count-ended'', by=None, cards=(),
      points=0, text=''The count ends at 31.'')']
- asked: <TwoPlayer 57-60 to 61, computer to move>
  answer:
  - (<Card 2H>, <Card TD>)
  - [play 2H, play TD]
- asked: play 2H
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card 2H>,), points=0, text=''The computer plays the 2 of hearts:
      2.'')']
- asked: <TwoPlayer 57-60 to 61, you to move>
  answer:
  - (<Card AH>,)
  - [play AH]
- asked: play AH
  answer: ['Event(type=''played'', by=''you'', cards=(<Card AH>,), points=0, text=''You play the ace of hearts: 3.'')']
- asked: <TwoPlayer 57-60 to 61, computer to move>
  answer:
  - (<Card TD>,)
  - [play TD]
- asked: play TD
  answer: ['Event(type=''played'', by=''computer'', cards=(<Card TD>,), points=0, text=''The computer plays the 10 of diamonds:
      13.'')', 'Event(type=''pegged'', by=''computer'', cards=(), points=1, text=''The computer pegs last card for 1.'')',
    'Event(type=''uncounted'', by=''you'', cards=(<Card AH>, <Card 2S>, <Card JC>, <Card JS>), points=0, text=''Your hand,
      never counted, held 2.'')', 'Event(type=''uncounted'', by=''computer'', cards=(<Card 2H>, <Card 3S>, <Card 6H>, <Card
      TD>), points=0, text="The computer''s hand, never counted, held 4.")', 'Event(type=''uncounted'', by=''computer'', cards=(<Card
      AS>, <Card 3D>, <Card TH>, <Card QC>), points=0, text="The computer''s crib, never counted, held 2.")', 'Event(type=''won'',
      by=''computer'', cards=(), points=0, text=''The computer wins, 61 to 57.'')']
- asked: record
  answer: |
    cribbage record 1
    game: two-player
    target: 61
    first dealer: computer
    counting: automatic
    commitment: d8bdf9a0cb27a193a1127de2924b6e5a9e4c2d3b3fe42e935e160c011f3df1fc
    secret: d4735e3a265e16eee03f59718b9b5d03019c07d8b6c51f90da3a666eec13ab35
    checksum: aac63fed1a1b41d0

    # Deal 1, their crib
    you dealt AD AS 3D 4D 5D 8D
    computer dealt 2D 2S 4C 6C 7C 7H
    you discard 4D 8D
    computer discard 2S 6C
    you cut 4H at 20
    you play 5D       # 5
    computer play 2D  # 7
    you play AS       # 8
    computer play 7H  # 15
                      # computer: fifteen for 2, to 2
    you play 3D       # 18
    computer play 7C  # 25
    you play AD       # 26
    computer play 4C  # 30
                      # computer: last card for 1, to 3
    # you: 5 in hand, to 5
    # computer: 8 in hand, to 11
    # computer: 2 in crib, to 13

    # Deal 2, your crib
    computer dealt 3S 5C 5D 6H JH KD
    you dealt 3H 7D 7H 9D JC QH
    you discard 7D 7H
    computer discard 5D 6H
    computer cut 2C at 20
    computer play 5C  # 5
    you play 9D       # 14
    computer play JH  # 24
    you play 3H       # 27
    computer play 3S  # 30
                      # computer: a pair for 2, to 15
                      # computer: go for 1, to 16
    you play QH       # 10
    computer play KD  # 20
    you play JC       # 30
                      # you: a run of three for 3, to 8
                      # you: last card for 1, to 9
    # computer: 8 in hand, to 24
    # you: 5 in hand, to 14
    # you: 12 in crib, to 26

    # Deal 3, their crib
    you dealt 2C 4H 7D 7H TS KH
    computer dealt 3H 6C 6H 9C JD JH
    you discard 2C 7D
    computer discard 6H JH
    you cut 3C at 20
    you play 4H       # 4
    computer play 9C  # 13
    you play TS       # 23
    computer play 3H  # 26
                      # computer: go for 1, to 25
    you play KH       # 10
    computer play JD  # 20
    you play 7H       # 27
                      # you: go for 1, to 27
    computer play 6C  # 6
                      # computer: last card for 1, to 26
    # you: 0 in hand, to 27
    # computer: 6 in hand, to 32
    # computer: 4 in crib, to 36

    # Deal 4, your crib
    computer dealt AC AH 4H 5C 7C JD
    you dealt 2H 6C 8D 9C JS QH
    you discard 6C QH
    computer discard AH 7C
    computer cut 6D at 20
    computer play JD  # 10
    you play 9C       # 19
    computer play AC  # 20
    you play JS       # 30
                      # you: go for 1, to 28
    computer play 4H  # 4
    you play 2H       # 6
    computer play 5C  # 11
    you play 8D       # 19
                      # you: last card for 1, to 29
    # computer: 10 in hand, to 46
    # you: 2 in hand, to 31
    # you: 2 in crib, to 33

    # Deal 5, their crib
    you dealt 3D 4D 8S 9S JC KH
    computer dealt AS 4C 5S 7D 8D TC
    you discard 8S 9S
    computer discard 4C 8D
    you cut AD at 20
    you play JC       # 10
    computer play 5S  # 15
                      # computer: fifteen for 2, to 48
    you play KH       # 25
    computer play AS  # 26
    you play 3D       # 29
                      # you: go for 1, to 34
    computer play 7D  # 7
    you play 4D       # 11
    computer play TC  # 21
                      # computer: last card for 1, to 49
    # you: 4 in hand, to 38
    # computer: 4 in hand, to 53
    # computer: 2 in crib, to 55

    # Deal 6, your crib
    computer dealt 6D 7C 7H 9H 9S QD
    you dealt AH 4C 7S 8H TS KC
    you discard 8H TS
    computer discard 6D 9H
    computer cut 9D at 20
    computer play QD  # 10
    you play AH       # 11
    computer play 7C  # 18
    you play 7S       # 25
                      # you: a pair for 2, to 40
    you play 4C       # 29
                      # you: go for 1, to 41
    computer play 7H  # 7
    you play KC       # 17
    computer play 9S  # 26
                      # computer: last card for 1, to 56
    # computer: 4 in hand, to 60
    # you: 2 in hand, to 43
    # you: 12 in crib, to 55

    # Deal 7, their crib
    you dealt AH 2S TH JC JS QC
    computer dealt AS 2H 3D 3S 6H TD
    you discard TH QC
    computer discard AS 3D
    you cut QH at 20
    you play JC       # 10
    computer play 3S  # 13
    you play JS       # 23
    computer play 6H  # 29
    you play 2S       # 31
                      # you: thirty-one for 2, to 57
    computer play 2H  # 2
    you play AH       # 3
    computer play TD  # 13
                      # computer: last card for 1, to 61

    # Won by computer, 61 to 57
- asked: <Solitaire 0, deal 1>
  answer:
  - (<Card 2C>, <Card 4C>, <Card 5D>, <Card 7C>, <Card 9C>, <Card 9H>)
  - [discard 2C 4C, discard 2C 5D, discard 2C 7C, discard 2C 9C, discard 2C 9H, discard 4C 5D, discard 4C 7C, discard 4C 9C,
    discard 4C 9H, discard 5D 7C, discard 5D 9C, discard 5D 9H, discard 7C 9C, discard 7C 9H, discard 9C 9H]
- asked: discard 7C 9H
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 7C>, <Card 9H>), points=0, text=''You send the 7 of clubs and
      the 9 of hearts to your crib.'')', 'Event(type=''dealt'', by=''you'', cards=(<Card 2S>, <Card 5H>, <Card 5S>, <Card
      6D>, <Card 7H>, <Card KC>), points=0, text=''Hand 2: the 2 of spades, the 5 of hearts, the 5 of spades, the 6 of diamonds,
      the 7 of hearts and the king of clubs.'')']
- asked: <Solitaire 0, deal 1>
  answer:
  - (<Card 2S>, <Card 5H>, <Card 5S>, <Card 6D>, <Card 7H>, <Card KC>)
  - [discard 2S 5H, discard 2S 5S, discard 2S 6D, discard 2S 7H, discard 2S KC, discard 5H 5S, discard 5H 6D, discard 5H 7H,
    discard 5H KC, discard 5S 6D, discard 5S 7H, discard 5S KC, discard 6D 7H, discard 6D KC, discard 7H KC]
- asked: discard 5H 6D
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 5H>, <Card 6D>), points=0, text=''You send the 5 of hearts
      and the 6 of diamonds to your crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card JD>,), points=0, text=''The
      starter is the jack of diamonds.'')', 'Event(type=''pegged'', by=''you'', cards=(), points=2, text=''You peg his heels
      for 2.'')', 'Event(type=''shown'', by=''you'', cards=(<Card 2C>, <Card 4C>, <Card 5D>, <Card 9C>), points=0, text=''Hand
      1 is the 2 of clubs, the 4 of clubs, the 5 of diamonds and the 9 of clubs, with the jack of diamonds.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 2C>, <Card 4C>, <Card 5D>, <Card 9C>), points=4, text=''Hand 1: fifteen two, fifteen four.'')',
    'Event(type=''shown'', by=''you'', cards=(<Card 2S>, <Card 5S>, <Card 7H>, <Card KC>), points=0, text=''Hand 2 is the
      2 of spades, the 5 of spades, the 7 of hearts and the king of clubs, with the jack of diamonds.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 2S>, <Card 5S>, <Card 7H>, <Card KC>), points=4, text=''Hand 2: fifteen two, fifteen four.'')',
    'Event(type=''shown'', by=''you'', cards=(<Card 5H>, <Card 6D>, <Card 7C>, <Card 9H>), points=0, text=''Your crib is the
      5 of hearts, the 6 of diamonds, the 7 of clubs and the 9 of hearts, with the jack of diamonds.'')', 'Event(type=''counted'',
      by=''you'', cards=(<Card 5H>, <Card 6D>, <Card 7C>, <Card 9H>), points=7, text=''Your crib: fifteen two, fifteen four,
      and a run of three is seven.'')', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal 2. It is your crib.'')',
    'Event(type=''dealt'', by=''you'', cards=(<Card 3D>, <Card 3H>, <Card 7D>, <Card TH>, <Card QH>, <Card KD>), points=0,
      text=''Hand 1: the 3 of diamonds, the 3 of hearts, the 7 of diamonds, the 10 of hearts, the queen of hearts and the
      king of diamonds.'')']
- asked: <Solitaire 17, deal 2>
  answer:
  - (<Card 3D>, <Card 3H>, <Card 7D>, <Card TH>, <Card QH>, <Card KD>)
  - [discard 3D 3H, discard 3D 7D, discard 3D TH, discard 3D QH, discard 3D KD, discard 3H 7D, discard 3H TH, discard 3H QH,
    discard 3H KD, discard 7D TH, discard 7D QH, discard 7D KD, discard TH QH, discard TH KD, discard QH KD]
- asked: discard TH QH
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card TH>, <Card QH>), points=0, text=''You send the 10 of hearts
      and the queen of hearts to your crib.'')', 'Event(type=''dealt'', by=''you'', cards=(<Card 5C>, <Card 6C>, <Card 6H>,
      <Card TD>, <Card TS>, <Card JH>), points=0, text=''Hand 2: the 5 of clubs, the 6 of clubs, the 6 of hearts, the 10 of
      diamonds, the 10 of spades and the jack of hearts.'')']
- asked: <Solitaire 17, deal 2>
  answer:
  - (<Card 5C>, <Card 6C>, <Card 6H>, <Card TD>, <Card TS>, <Card JH>)
  - [discard 5C 6C, discard 5C 6H, discard 5C TD, discard 5C TS, discard 5C JH, discard 6C 6H, discard 6C TD, discard 6C TS,
    discard 6C JH, discard 6H TD, discard 6H TS, discard 6H JH, discard TD TS, discard TD JH, discard TS JH]
- asked: discard TS JH
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card TS>, <Card JH>), points=0, text=''You send the 10 of spades
      and the jack of hearts to your crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 2D>,), points=0,
      text=''The starter is the 2 of diamonds.'')', 'Event(type=''shown'', by=''you'', cards=(<Card 3D>, <Card 3H>, <Card
      7D>, <Card KD>), points=0, text=''Hand 1 is the 3 of diamonds, the 3 of hearts, the 7 of diamonds and the king of diamonds,
      with the 2 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 3D>, <Card 3H>, <Card 7D>, <Card KD>),
      points=8, text=''Hand 1: fifteen two, fifteen four, fifteen six, and a pair is eight.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 5C>, <Card 6C>, <Card 6H>, <Card TD>), points=0, text=''Hand 2 is the 5 of clubs, the 6 of clubs, the 6
      of hearts and the 10 of diamonds, with the 2 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 5C>,
      <Card 6C>, <Card 6H>, <Card TD>), points=4, text=''Hand 2: fifteen two, and a pair is four.'')', 'Event(type=''shown'',
      by=''you'', cards=(<Card TH>, <Card TS>, <Card JH>, <Card QH>), points=0, text=''Your crib is the 10 of hearts, the
      10 of spades, the jack of hearts and the queen of hearts, with the 2 of diamonds.'')', 'Event(type=''counted'', by=''you'',
      cards=(<Card TH>, <Card TS>, <Card JH>, <Card QH>), points=8, text=''Your crib: a pair is two, a run of three is five,
      and a run of three is eight.'')', 'Event(type=''new-deal'', by=None, cards=(), points=0, text=''Deal 3. It is your crib.'')',
    'Event(type=''dealt'', by=''you'', cards=(<Card AC>, <Card 4H>, <Card JC>, <Card JS>, <Card QD>, <Card QS>), points=0,
      text=''Hand 1: the ace of clubs, the 4 of hearts, the jack of clubs, the jack of spades, the queen of diamonds and the
      queen of spades.'')']
- asked: <Solitaire 37, deal 3>
  answer:
  - (<Card AC>, <Card 4H>, <Card JC>, <Card JS>, <Card QD>, <Card QS>)
  - [discard AC 4H, discard AC JC, discard AC JS, discard AC QD, discard AC QS, discard 4H JC, discard 4H JS, discard 4H QD,
    discard 4H QS, discard JC JS, discard JC QD, discard JC QS, discard JS QD, discard JS QS, discard QD QS]
- asked: discard 4H JS
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 4H>, <Card JS>), points=0, text=''You send the 4 of hearts
      and the jack of spades to your crib.'')', 'Event(type=''dealt'', by=''you'', cards=(<Card 2H>, <Card 6S>, <Card 7S>,
      <Card 9S>, <Card QC>, <Card KS>), points=0, text=''Hand 2: the 2 of hearts, the 6 of spades, the 7 of spades, the 9
      of spades, the queen of clubs and the king of spades.'')']
- asked: <Solitaire 37, deal 3>
  answer:
  - (<Card 2H>, <Card 6S>, <Card 7S>, <Card 9S>, <Card QC>, <Card KS>)
  - [discard 2H 6S, discard 2H 7S, discard 2H 9S, discard 2H QC, discard 2H KS, discard 6S 7S, discard 6S 9S, discard 6S QC,
    discard 6S KS, discard 7S 9S, discard 7S QC, discard 7S KS, discard 9S QC, discard 9S KS, discard QC KS]
- asked: discard 2H 6S
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 2H>, <Card 6S>), points=0, text=''You send the 2 of hearts
      and the 6 of spades to your crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 8C>,), points=0, text=''The
      starter is the 8 of clubs.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AC>, <Card JC>, <Card QD>, <Card QS>),
      points=0, text=''Hand 1 is the ace of clubs, the jack of clubs, the queen of diamonds and the queen of spades, with
      the 8 of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card AC>, <Card JC>, <Card QD>, <Card QS>), points=3,
      text=''Hand 1: a pair is two, and his nobs is three.'')', 'Event(type=''shown'', by=''you'', cards=(<Card 7S>, <Card
      9S>, <Card QC>, <Card KS>), points=0, text=''Hand 2 is the 7 of spades, the 9 of spades, the queen of clubs and the
      king of spades, with the 8 of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card 7S>, <Card 9S>, <Card QC>,
      <Card KS>), points=5, text=''Hand 2: fifteen two, and a run of three is five.'')', 'Event(type=''shown'', by=''you'',
      cards=(<Card 2H>, <Card 4H>, <Card 6S>, <Card JS>), points=0, text=''Your crib is the 2 of hearts, the 4 of hearts,
      the 6 of spades and the jack of spades, with the 8 of clubs.'')', 'Event(type=''counted'', by=''you'', cards=(<Card
      2H>, <Card 4H>, <Card 6S>, <Card JS>), points=0, text=''Your crib: nineteen, which is to say nothing.'')', 'Event(type=''new-deal'',
      by=None, cards=(), points=0, text=''Deal 4. It is your crib.'')', 'Event(type=''dealt'', by=''you'', cards=(<Card AD>,
      <Card AS>, <Card 4S>, <Card 8D>, <Card 8H>, <Card TC>), points=0, text=''Hand 1: the ace of diamonds, the ace of spades,
      the 4 of spades, the 8 of diamonds, the 8 of hearts and the 10 of clubs.'')']
- asked: <Solitaire 45, deal 4>
  answer:
  - (<Card AD>, <Card AS>, <Card 4S>, <Card 8D>, <Card 8H>, <Card TC>)
  - [discard AD AS, discard AD 4S, discard AD 8D, discard AD 8H, discard AD TC, discard AS 4S, discard AS 8D, discard AS 8H,
    discard AS TC, discard 4S 8D, discard 4S 8H, discard 4S TC, discard 8D 8H, discard 8D TC, discard 8H TC]
- asked: discard AD TC
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card AD>, <Card TC>), points=0, text=''You send the ace of diamonds
      and the 10 of clubs to your crib.'')', 'Event(type=''dealt'', by=''you'', cards=(<Card AH>, <Card 3C>, <Card 3S>, <Card
      8S>, <Card 9D>, <Card KH>), points=0, text=''Hand 2: the ace of hearts, the 3 of clubs, the 3 of spades, the 8 of spades,
      the 9 of diamonds and the king of hearts.'')']
- asked: <Solitaire 45, deal 4>
  answer:
  - (<Card AH>, <Card 3C>, <Card 3S>, <Card 8S>, <Card 9D>, <Card KH>)
  - [discard AH 3C, discard AH 3S, discard AH 8S, discard AH 9D, discard AH KH, discard 3C 3S, discard 3C 8S, discard 3C 9D,
    discard 3C KH, discard 3S 8S, discard 3S 9D, discard 3S KH, discard 8S 9D, discard 8S KH, discard 9D KH]
- asked: discard 3C KH
  answer: ['Event(type=''discarded'', by=''you'', cards=(<Card 3C>, <Card KH>), points=0, text=''You send the 3 of clubs and
      the king of hearts to your crib.'')', 'Event(type=''starter-turned'', by=''you'', cards=(<Card 4D>,), points=0, text=''The
      starter is the 4 of diamonds.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AS>, <Card 4S>, <Card 8D>, <Card
      8H>), points=0, text=''Hand 1 is the ace of spades, the 4 of spades, the 8 of diamonds and the 8 of hearts, with the
      4 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card AS>, <Card 4S>, <Card 8D>, <Card 8H>), points=4,
      text=''Hand 1: a pair is two, and a pair is four.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AH>, <Card 3S>,
      <Card 8S>, <Card 9D>), points=0, text=''Hand 2 is the ace of hearts, the 3 of spades, the 8 of spades and the 9 of diamonds,
      with the 4 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card AH>, <Card 3S>, <Card 8S>, <Card 9D>),
      points=2, text=''Hand 2: fifteen two.'')', 'Event(type=''shown'', by=''you'', cards=(<Card AD>, <Card 3C>, <Card TC>,
      <Card KH>), points=0, text=''Your crib is the ace of diamonds, the 3 of clubs, the 10 of clubs and the king of hearts,
      with the 4 of diamonds.'')', 'Event(type=''counted'', by=''you'', cards=(<Card AD>, <Card 3C>, <Card TC>, <Card KH>),
      points=4, text=''Your crib: fifteen two, fifteen four.'')', 'Event(type=''finished'', by=None, cards=(), points=0, text=''Your
      total of 55 falls short of 101.'')']
- asked: record
  answer: |
    cribbage record 1
    game: solitaire
    counting: automatic
    commitment: 5b65712d565c1551340998102d418ceccb35db8dbfb45f9041c4cae483d8717b
    secret: 4e07408562bedb8b60ce05c1decfe3ad16b72230967de01f640b7e4729b49fce
    checksum: 6167991cdc020cac

    # Deal 1, your crib
    you dealt 2C 4C 5D 7C 9C 9H
    you discard 7C 9H
    you dealt 2S 5H 5S 6D 7H KC
    you discard 5H 6D
    you cut JD
                      # you: his heels for 2, to 2
    # you: 4 in hand1, to 6
    # you: 4 in hand2, to 10
    # you: 7 in crib, to 17

    # Deal 2, your crib
    you dealt 3D 3H 7D TH QH KD
    you discard TH QH
    you dealt 5C 6C 6H TD TS JH
    you discard TS JH
    you cut 2D
    # you: 8 in hand1, to 25
    # you: 4 in hand2, to 29
    # you: 8 in crib, to 37

    # Deal 3, your crib
    you dealt AC 4H JC JS QD QS
    you discard 4H JS
    you dealt 2H 6S 7S 9S QC KS
    you discard 2H 6S
    you cut 8C
    # you: 3 in hand1, to 40
    # you: 5 in hand2, to 45
    # you: 0 in crib, to 45

    # Deal 4, your crib
    you dealt AD AS 4S 8D 8H TC
    you discard AD TC
    you dealt AH 3C 3S 8S 9D KH
    you discard 3C KH
    you cut 4D
    # you: 4 in hand1, to 49
    # you: 2 in hand2, to 51
    # you: 4 in crib, to 55

    # Lost with 55
- asked: daily.txt
  answer: |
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
- asked: muggins.txt
  answer: |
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
- asked: rematch.txt
  answer: |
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
- asked: solitaire.txt
  answer: |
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
- asked: two-player.txt
  answer: |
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
