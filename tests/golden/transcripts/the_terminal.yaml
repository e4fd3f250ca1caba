- asked: play --target 61 --counting muggins
  answer:
    status: 0
    out: |
      A new game to 61 against club.
      Type cards as you would write them: 5H, j of clubs, or just K where it is clear.
      Also: hint, board, help, quit.
      Cut for deal (Enter, or 1 to 52)>␣
      You cut the 8 of hearts.
      The computer cuts the jack of clubs.

      Deal 1. It is your crib.

      You  ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .
      Them ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .

      You 0, computer 0, in a game to 61.
      Your hand: AD AS 5C 6C TH QD
      Two cards for your crib>␣
      Try again: '12' is not a rank: write A, 2 to 10, J, Q or K.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 2.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 5C 6C TH QD has no 4.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      You send 5C 6C to the crib.
      The computer sends two cards to your crib.
      The starter is TD.
      The computer plays 7C: 7.
      Pile: 7C = 7    Your hand: AD AS TH QD
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      You play AD: 8.
      The computer plays AC: 9.
        The computer pegs a pair for 2. That makes 2.
      Pile: 7C AD AC = 9    Your hand: AS TH QD
      Play>␣
      Try again: the hand AS TH QD has no 2.
      Play>␣
      Try again: the hand AS TH QD has no 3.
      Play>␣
      Try again: the hand AS TH QD has no 4.
      Play>␣
      Try again: the hand AS TH QD has no 5.
      Play>␣
      Try again: the hand AS TH QD has no 6.
      Play>␣
      Try again: the hand AS TH QD has no 7.
      Play>␣
      Try again: the hand AS TH QD has no 8.
      Play>␣
      Try again: the hand AS TH QD has no 9.
      Play>␣
      You play TH: 19.
      The computer plays JD: 29.
      Pile: 7C AD AC TH JD = 29    Your hand: AS QD
      Play (Enter for the only card)>␣
      Try again: the hand AS QD has no jack.
      Play (Enter for the only card)>␣
      Try again: QD would take the count to 39, past 31.
      Play (Enter for the only card)>␣
      Try again: the hand AS QD has no king.
      Play (Enter for the only card)>␣
      You play AS: 30.
      30. The computer has no card that fits, and says go.
        You peg go for 1. That makes 1.
      The count ends at 30.
      The computer plays KD: 10.
      Pile: KD = 10    Your hand: QD
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 2.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 3.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 4.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 5.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 6.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 7.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 8.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 9.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no 10.
      Play (Enter for the only card)>␣
      Try again: the hand QD has no jack.
      Play (Enter for the only card)>␣
      You play QD: 20.
        You peg last card for 1. That makes 2.
      The count ends at 20.

      The computer's hand: AC 7C JD KD | TD
        his nobs is one  JD
        Worth 1. That makes 3.

      Your hand: AD AS TH QD | TD
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: only Solitaire has undo.
      Your count>␣

      You  oX... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .
      Them .oX.. ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .

      You 2, computer 3, in a game to 61.
      Your count>␣
      Type cards as you would write them: 5H, j of clubs, or just K where it is clear.
      Also: hint, board, help, quit.
      Your count>␣
      Try again: type your move, or 'help'.
      Your count>␣
        a pair is two   AD AS
        a pair is four  TD TH
        Worth 4. You said 12, which is 8 too many. That makes 6.
        The computer pegs muggins for 8. That makes 11.

      Your crib: 3H 5C 6C QC | TD
      Your count>␣
      Try again: 'claim a t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 3' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: type your move, or 'help'.
      Your count>␣
        fifteen two   5C TD
        fifteen four  5C QC
        Worth 4. You said 12, which is 8 too many. That makes 10.
        The computer pegs muggins for 8. That makes 19.

      Deal 2. It is the computer's crib.

      You  ..... o...X ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .
      Them ..... ..... o.... ...X. ..... ..... ..... ..... ..... ..... ..... ..... .

      You 10, computer 19, in a game to 61.
      Your hand: 2H 2S 3H 8H JS QS
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no ace.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: which 2? The hand has 2H 2S.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no 4.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no 5.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no 6.
      Two cards for their crib>␣
      Try again: the hand 2H 2S 3H 8H JS QS has no 7.
      Two cards for their crib>␣
      You send 3H 8H to the crib.
      The computer sends two cards to its own crib.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 3.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 7.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no king.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 3.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 7.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no king.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 3.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 7.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no king.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 3.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 7.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 2H 2S JS QS has no king.
      Cut the starter (Enter, or 1 to 40)>␣
      The starter is AC.
      Your hand: 2H 2S JS QS
      Lead>␣
      Try again: '12' is not a rank: write A, 2 to 10, J, Q or K.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: the hand 2H 2S JS QS has no ace.
      Lead>␣
      You play 2H: 2.
      The computer plays 8C: 10.
      Pile: 2H 8C = 10    Your hand: 2S JS QS
      Play>␣
      Try again: the hand 2S JS QS has no 3.
      Play>␣
      Try again: the hand 2S JS QS has no 4.
      Play>␣
      Try again: the hand 2S JS QS has no 5.
      Play>␣
      Try again: the hand 2S JS QS has no 6.
      Play>␣
      Try again: the hand 2S JS QS has no 7.
      Play>␣
      Try again: the hand 2S JS QS has no 8.
      Play>␣
      Try again: the hand 2S JS QS has no 9.
      Play>␣
      Try again: the hand 2S JS QS has no 10.
      Play>␣
      You play JS: 20.
      The computer plays AS: 21.
      Pile: 2H 8C JS AS = 21    Your hand: 2S QS
      Play>␣
      You play QS: 31.
        You peg thirty-one for 2. That makes 12.
      The count ends at 31.
      The computer plays KS: 10.
      Pile: KS = 10    Your hand: 2S
      Play (Enter for the only card)>␣
      Try again: the hand 2S has no king.
      Play (Enter for the only card)>␣
      Try again: the hand 2S has no ace.
      Play (Enter for the only card)>␣
      You play 2S: 12.
      The computer plays AH: 13.
        The computer pegs last card for 1. That makes 20.
      The count ends at 13.

      Your hand: 2H 2S JS QS | AC
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      The game is saved. The same command resumes it.
    err: ''
- asked: play --target 61 --counting muggins, resumed
  answer:
    status: 0
    out: |
      Resuming your game to 61 against club. Use --new to start another.
      Type cards as you would write them: 5H, j of clubs, or just K where it is clear.
      Also: hint, board, help, quit.

      Deal 2. It is the computer's crib.
      You send 3H 8H to the crib.
      The computer sends two cards to its own crib.
      The starter is AC.
      You play 2H: 2.
      The computer plays 8C: 10.
      You play JS: 20.
      The computer plays AS: 21.
      You play QS: 31.
        You peg thirty-one for 2. That makes 12.
      The count ends at 31.
      The computer plays KS: 10.
      You play 2S: 12.
      The computer plays AH: 13.
        The computer pegs last card for 1. That makes 20.
      The count ends at 13.

      Your hand: 2H 2S JS QS | AC

      You  ..... ....o .X... ..... ..... ..... ..... ..... ..... ..... ..... ..... .
      Them ..... ..... ..... ...oX ..... ..... ..... ..... ..... ..... ..... ..... .

      You 12, computer 20, in a game to 61.
      Your count>␣
      Try again: type your move, or 'help'.
      Your count>␣
        fifteen two    AC 2H 2S JS
        fifteen four   AC 2H 2S QS
        a pair is six  2H 2S
        Only the jack of clubs, the starter's suit, would be nobs.
        Worth 6. You said 12, which is 6 too many. That makes 18.
        The computer pegs muggins for 6. That makes 26.

      The computer's hand: AH AS 8C KS | AC
        three of a kind is six  AC AH AS
        Worth 6. That makes 32.

      The computer's crib: 3H 8H 8S 9C | AC
        a pair is two  8H 8S
        Worth 2. That makes 34.

      Deal 3. It is your crib.

      You  ..... ..... .o... ..X.. ..... ..... ..... ..... ..... ..... ..... ..... .
      Them ..... ..... ..... ..... ..... ..... .o.X. ..... ..... ..... ..... ..... .

      You 18, computer 34, in a game to 61.
      Your hand: 2D 2S 5C 5D 7D TC
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no ace.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no ace.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no ace.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no ace.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: which 2? The hand has 2D 2S.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 3.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 4.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: which 5? The hand has 5C 5D.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 6.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no ace.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 8.
      Two cards for your crib>␣
      Try again: the hand 2D 2S 5C 5D 7D TC has no 9.
      Two cards for your crib>␣
      You send 7D TC to the crib.
      The computer sends two cards to your crib.
      The starter is QC.
      The computer plays AD: 1.
      Pile: AD = 1    Your hand: 2D 2S 5C 5D
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: one card is played at a time, not 2.
      Play>␣
      Try again: the hand 2D 2S 5C 5D has no ace.
      Play>␣
      You play 2D: 3.
      The computer plays TS: 13.
      Pile: AD 2D TS = 13    Your hand: 2S 5C 5D
      Play>␣
      Try again: the hand 2S 5C 5D has no 3.
      Play>␣
      Try again: the hand 2S 5C 5D has no 4.
      Play>␣
      You play 5C: 18.
      The computer plays 8D: 26.
      Pile: AD 2D TS 5C 8D = 26    Your hand: 2S 5D
      Play>␣
      Try again: the hand 2S 5D has no 6.
      Play>␣
      Try again: the hand 2S 5D has no 7.
      Play>␣
      Try again: the hand 2S 5D has no 8.
      Play>␣
      Try again: the hand 2S 5D has no 9.
      Play>␣
      Try again: the hand 2S 5D has no 10.
      Play>␣
      Try again: the hand 2S 5D has no jack.
      Play>␣
      Try again: the hand 2S 5D has no queen.
      Play>␣
      Try again: the hand 2S 5D has no king.
      Play>␣
      Try again: the hand 2S 5D has no ace.
      Play>␣
      You play 2S: 28.
      28. The computer has no card that fits, and says go.
        You peg go for 1. That makes 19.
      The count ends at 28.
      The computer plays 5H: 5.
      Pile: 5H = 5    Your hand: 5D
      Play (Enter for the only card)>␣
      Try again: the hand 5D has no 3.
      Play (Enter for the only card)>␣
      Try again: the hand 5D has no 4.
      Play (Enter for the only card)>␣
      You play 5D: 10.
        You peg a pair for 2. That makes 21.
        You peg last card for 1. That makes 22.
      The count ends at 10.

      The computer's hand: AD 5H 8D TS | QC
        fifteen two   5H TS
        fifteen four  5H QC
        Worth 4. That makes 38.

      Your hand: 2D 2S 5C 5D | QC
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: type your move, or 'help'.
      Your count>␣
        fifteen two      5C QC
        fifteen four     5D QC
        a pair is six    2D 2S
        a pair is eight  5C 5D
        Worth 8. You said 12, which is 4 too many. That makes 30.
        The computer pegs muggins for 4. That makes 42.

      Your crib: 7D 8S TC JC | QC
      Your count>␣
      Try again: 'claim a t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 3' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: type your move, or 'help'.
      Your count>␣
        fifteen two             7D 8S
        a run of three is five  TC JC QC
        his nobs is six         JC
        Worth 6. You said 12, which is 6 too many. That makes 36.
        The computer pegs muggins for 6. That makes 48.

      Deal 4. It is the computer's crib.

      You  ..... ..... ..... ..... ..... ....o ..... X.... ..... ..... ..... ..... .
      Them ..... ..... ..... ..... ..... ..... ..... ..... .o... ..X.. ..... ..... .

      You 36, computer 48, in a game to 61.
      Your hand: 2S 3C 3H 5H 7C KS
      Two cards for their crib>␣
      Try again: the hand 2S 3C 3H 5H 7C KS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2S 3C 3H 5H 7C KS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2S 3C 3H 5H 7C KS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2S 3C 3H 5H 7C KS has no ace.
      Two cards for their crib>␣
      Try again: the hand 2S 3C 3H 5H 7C KS has no ace.
      Two cards for their crib>␣
      Try again: which 3? The hand has 3C 3H.
      Two cards for their crib>␣
      Try again: the hand 2S 3C 3H 5H 7C KS has no 4.
      Two cards for their crib>␣
      You send 2S 5H to the crib.
      The computer sends two cards to its own crib.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 2 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 3 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: 'cut k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play 7C'
      or 'claim 12'.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 2.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no jack.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no queen.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 2.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no jack.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no queen.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 2.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no jack.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no queen.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no ace.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 2.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 4.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 5.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 6.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 8.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 9.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no 10.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no jack.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: the hand 3C 3H 7C KS has no queen.
      Cut the starter (Enter, or 1 to 40)>␣
      Try again: cannot play now: the starter has still to be cut.
      Cut the starter (Enter, or 1 to 40)>␣
      The starter is 9D.
      Your hand: 3C 3H 7C KS
      Lead>␣
      Try again: '12' is not a rank: write A, 2 to 10, J, Q or K.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: one card is played at a time, not 2.
      Lead>␣
      Try again: the hand 3C 3H 7C KS has no ace.
      Lead>␣
      Try again: the hand 3C 3H 7C KS has no 2.
      Lead>␣
      You play 3C: 3.
      The computer plays 6H: 9.
      Pile: 3C 6H = 9    Your hand: 3H 7C KS
      Play>␣
      Try again: the hand 3H 7C KS has no 4.
      Play>␣
      Try again: the hand 3H 7C KS has no 5.
      Play>␣
      Try again: the hand 3H 7C KS has no 6.
      Play>␣
      You play 7C: 16.
      The computer plays KH: 26.
      Pile: 3C 6H 7C KH = 26    Your hand: 3H KS
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no 8.
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no 9.
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no 10.
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no jack.
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no queen.
      Play (Enter for the only card)>␣
      Try again: KS would take the count to 36, past 31.
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no ace.
      Play (Enter for the only card)>␣
      Try again: the hand 3H KS has no 2.
      Play (Enter for the only card)>␣
      You play 3H: 29.
      The computer plays AD: 30.
      30. Your king would pass 31, so go.
        The computer pegs go for 1. That makes 49.
      The count ends at 30.
      Your hand: KS
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 4.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 5.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 6.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 7.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 8.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 9.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no 10.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no jack.
      Lead (Enter for the only card)>␣
      Try again: the hand KS has no queen.
      Lead (Enter for the only card)>␣
      You play KS: 10.
      The computer plays 3S: 13.
        The computer pegs last card for 1. That makes 50.
      The count ends at 13.

      Your hand: 3C 3H 7C KS | 9D
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: the hand  has no ace.
      Your count>␣
      Try again: the hand  has no 2.
      Your count>␣
      Try again: the hand  has no 3.
      Your count>␣
      Try again: the hand  has no 4.
      Your count>␣
      Try again: the hand  has no 5.
      Your count>␣
      Try again: the hand  has no 6.
      Your count>␣
      Try again: the hand  has no 7.
      Your count>␣
      Try again: the hand  has no 8.
      Your count>␣
      Try again: the hand  has no 9.
      Your count>␣
      Try again: the hand  has no 10.
      Your count>␣
      Try again: the hand  has no jack.
      Your count>␣
      Try again: the hand  has no queen.
      Your count>␣
      Try again: the hand  has no king.
      Your count>␣
      Try again: type your move, or 'help'.
      Your count>␣
        fifteen two     3C 3H 9D
        a pair is four  3C 3H
        Worth 4. You said 12, which is 8 too many. That makes 40.
        The computer pegs muggins for 8. That makes 58.

      The computer's hand: AD 3S 6H KH | 9D
        fifteen two  6H 9D
        Worth 2. That makes 60.

      The computer's crib: 2S 4D 5H TH | 9D
        fifteen two   5H TH
        fifteen four  2S 4D 9D
        Worth 4. That makes 61.

      The computer wins, 61 to 40.

      You  ..... ..... ..... ..... ..... ..... ..... o...X ..... ..... ..... ..... .
      Them ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ....o X

      You 40, computer 61, in a game to 61.
      To review it: cribbage play --record | cribbage review -
    err: ''
- asked: play --target 61 --counting muggins --record
  answer:
    status: 0
    out: |
      cribbage record 1
      game: two-player
      date: 2026-12-25
      target: 61
      opponent: club
      counting: muggins
      commitment: 159b627e9d2d78e63dacb4a701b8bb004b33a1abe686e084da85588b49612f07
      secret: 9d67022afa9d644f55291cf88f00afb66a01359ea4b6f730d097901afcab69e0
      checksum: d8aaa2b9c0a3db55

      you cut 8H at 27
      computer cut JC at 20

      # Deal 1, your crib
      computer dealt AC 3H 7C JD QC KD
      you dealt AD AS 5C 6C TH QD
      you discard 5C 6C
      computer discard 3H QC
      computer cut TD at 20
      computer play 7C  # 7
      you play AD       # 8
      computer play AC  # 9
                        # computer: a pair for 2, to 2
      you play TH       # 19
      computer play JD  # 29
      you play AS       # 30
                        # you: go for 1, to 1
      computer play KD  # 10
      you play QD       # 20
                        # you: last card for 1, to 2
      # computer: 1 in hand, to 3
      you claim 12
      # you: 4 in hand, to 6
                        # computer: muggins for 8, to 11
      you claim 12
      # you: 4 in crib, to 10
                        # computer: muggins for 8, to 19

      # Deal 2, their crib
      you dealt 2H 2S 3H 8H JS QS
      computer dealt AH AS 8C 8S 9C KS
      you discard 3H 8H
      computer discard 8S 9C
      you cut AC at 21
      you play 2H       # 2
      computer play 8C  # 10
      you play JS       # 20
      computer play AS  # 21
      you play QS       # 31
                        # you: thirty-one for 2, to 12
      computer play KS  # 10
      you play 2S       # 12
      computer play AH  # 13
                        # computer: last card for 1, to 20
      you claim 12
      # you: 6 in hand, to 18
                        # computer: muggins for 6, to 26
      # computer: 6 in hand, to 32
      # computer: 2 in crib, to 34

      # Deal 3, your crib
      computer dealt AD 5H 8D 8S TS JC
      you dealt 2D 2S 5C 5D 7D TC
      you discard 7D TC
      computer discard 8S JC
      computer cut QC at 20
      computer play AD  # 1
      you play 2D       # 3
      computer play TS  # 13
      you play 5C       # 18
      computer play 8D  # 26
      you play 2S       # 28
                        # you: go for 1, to 19
      computer play 5H  # 5
      you play 5D       # 10
                        # you: a pair for 2, to 21
                        # you: last card for 1, to 22
      # computer: 4 in hand, to 38
      you claim 12
      # you: 8 in hand, to 30
                        # computer: muggins for 4, to 42
      you claim 12
      # you: 6 in crib, to 36
                        # computer: muggins for 6, to 48

      # Deal 4, their crib
      you dealt 2S 3C 3H 5H 7C KS
      computer dealt AD 3S 4D 6H TH KH
      you discard 2S 5H
      computer discard 4D TH
      you cut 9D at 21
      you play 3C       # 3
      computer play 6H  # 9
      you play 7C       # 16
      computer play KH  # 26
      you play 3H       # 29
      computer play AD  # 30
                        # computer: go for 1, to 49
      you play KS       # 10
      computer play 3S  # 13
                        # computer: last card for 1, to 50
      you claim 12
      # you: 4 in hand, to 40
                        # computer: muggins for 8, to 58
      # computer: 2 in hand, to 60
      # computer: 4 in crib, to 61

      # Won by computer, 61 to 40
    err: ''
- asked: solitaire --counting practice
  answer:
    status: 0
    out: |
      A new game of Cribbage Solitaire.
      Type cards as you would write them: 5H, j of clubs, or just K where it is clear.
      Also: hint, undo, board, help, quit.

      Deal 1. It is your crib.

      You  ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 1/4. Total 0, to beat 101. This deal 0. Crib 0/4. Deck 39.
      Hand 1: AD AS 2D 7D 7H JD
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: which ace? The hand has AD AS.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 3.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 4.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 5.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 6.
      Two cards for your crib>␣
      Try again: which 7? The hand has 7D 7H.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 8.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 9.
      Two cards for your crib>␣
      Try again: the hand AD AS 2D 7D 7H JD has no 10.
      Two cards for your crib>␣
      You send 2D JD to the crib.

      You  ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 1/4. Total 0, to beat 101. This deal 0. Crib 2/4. Deck 39.
      Hand 1 kept AD AS 7D 7H, and sent 2D JD.
      Hand 2: 4D 6S 8C 8H 8S QC
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no ace.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 5.
      Two cards for your crib>␣
      You send 4D 6S to the crib.
      The starter is TH.

      Hand 1: AD AS 7D 7H | TH
      Your count>␣
      Try again: 'claim 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
        fifteen two      AD 7D 7H
        fifteen four     AS 7D 7H
        a pair is six    AD AS
        a pair is eight  7D 7H
        Worth 8. You said 8, which is right. That makes 8.

      Hand 2: 8C 8H 8S QC | TH
      Your count>␣
      Taken back. The game now counts as assisted.

      You  ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 1/4. Total 0, to beat 101. This deal 0. Crib 2/4. Deck 39.
      Hand 1 kept AD AS 7D 7H, and sent 2D JD.
      Hand 2: 4D 6S 8C 8H 8S QC
      Two cards for your crib>␣

      You  ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 1/4. Total 0, to beat 101. This deal 0. Crib 2/4. Deck 39.
      Hand 1 kept AD AS 7D 7H, and sent 2D JD.
      Hand 2: 4D 6S 8C 8H 8S QC
      Two cards for your crib>␣
      Type cards as you would write them: 5H, j of clubs, or just K where it is clear.
      Also: hint, undo, board, help, quit.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no ace.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no ace.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no ace.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no ace.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 2.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 3.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no ace.
      Two cards for your crib>␣
      Try again: the hand 4D 6S 8C 8H 8S QC has no 5.
      Two cards for your crib>␣
      You send 4D 6S to the crib.
      The starter is TH.

      Hand 1: AD AS 7D 7H | TH
      Your count>␣
      Try again: 'claim 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
        fifteen two      AD 7D 7H
        fifteen four     AS 7D 7H
        a pair is six    AD AS
        a pair is eight  7D 7H
        Worth 8. You said 8, which is right. That makes 8.

      Hand 2: 8C 8H 8S QC | TH
      Your count>␣
      Try again: 'claim a t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 3' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
        three of a kind is six  8C 8H 8S
        Worth 6. You said 8, which is 2 too many. That makes 14.

      Your crib: 2D 4D 6S JD | TH
      Your count>␣
      Try again: 'claim a t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim a k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 3' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 2 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 4' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 3 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 5' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 4 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 6' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 5 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 7' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 6 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 8' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 7 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 9' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 8 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 a' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 j' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim 9 k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim j k' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim q t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k t' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
      Try again: 'claim k q' is not a move such as 'cut 17', 'discard 5H 5D', 'play
      7C' or 'claim 12'.
      Your count>␣
        Only the jack of hearts, the starter's suit, would be nobs.
        Worth nothing. You said 8, which is 8 too many. That makes 14.

      Deal 2. It is your crib.

      You  ..... ..o.. ...X. ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 2/4. Total 14, to beat 101. This deal 0. Crib 0/4. Deck 26.
      Hand 1: 3S 4H 4S 5H JC KC
      Two cards for your crib>␣
      The game is saved. The same command resumes it.
    err: ''
- asked: solitaire --counting practice, resumed
  answer:
    status: 0
    out: |
      Resuming your game of Cribbage Solitaire. Use --new to start another.
      Type cards as you would write them: 5H, j of clubs, or just K where it is clear.
      Also: hint, undo, board, help, quit.

      Deal 1. It is your crib.
      You send 2D JD to the crib.
      You send 4D 6S to the crib.
      The starter is TH.

      Hand 1: AD AS 7D 7H | TH
        fifteen two      AD 7D 7H
        fifteen four     AS 7D 7H
        a pair is six    AD AS
        a pair is eight  7D 7H
        Worth 8. You said 8, which is right. That makes 8.

      Hand 2: 8C 8H 8S QC | TH
        three of a kind is six  8C 8H 8S
        Worth 6. You said 8, which is 2 too many. That makes 14.

      Your crib: 2D 4D 6S JD | TH
        Only the jack of hearts, the starter's suit, would be nobs.
        Worth nothing. You said 8, which is 8 too many. That makes 14.

      Deal 2. It is your crib.

      You  ..... ..o.. ...X. ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 2/4. Total 14, to beat 101. This deal 0. Crib 0/4. Deck 26.
      Hand 1: 3S 4H 4S 5H JC KC
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no ace.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no ace.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no ace.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no ace.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no 2.
      Two cards for your crib>␣
      Try again: the hand 3S 4H 4S 5H JC KC has no ace.
      Two cards for your crib>␣
      Try again: which 4? The hand has 4H 4S.
      Two cards for your crib>␣
      You send 3S 5H to the crib.

      You  ..... ..o.. ...X. ..... ..... ..... ..... ..... ..... ..... ..... .....
      You  ..... ..... ..... ..... ..... ..... ..... ..... |.... ..... ..... ..... .

      Deal 2/4. Total 14, to beat 101. This deal 0. Crib 2/4. Deck 26.
      Hand 1 kept 4H 4S JC KC, and sent 3S 5H.
      Hand 2: 6H 9C 9D 9H QD QH
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 2.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 3.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 4.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 5.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no ace.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 10.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 7.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no 8.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: which 9? The hand has 9C 9D 9H.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no jack.
      Two cards for your crib>␣
      Try again: which queen? The hand has QD QH.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: the hand 6H 9C 9D 9H QD QH has no king.
      Two cards for your crib>␣
      Try again: cannot claim now: two cards have still to go to the crib.
      Two cards for your crib>␣
      The game is saved. The same command resumes it.
    err: ''
- asked: solitaire --counting practice --record
  answer:
    status: 2
    out: ''
    err: |
      cribbage: the game is not over, and its record would show the hidden cards
