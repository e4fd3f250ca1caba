"""One deal, in the words of many players."""

import pytest

from cribbage.errors import CribbageError
from cribbage.rules.steps import Noted
from tests.driving import COMPUTER, YOU, read

PLAY = "4 7 9 8 2 6 7 10"
DEAL = f"her crib\ndealt 4 6 9 10 Q K\ntoss Q K\ncut 5\nplay {PLAY}\n"


@pytest.mark.parametrize(
    "text",
    [
        """Cribbage played on Tuesday
        Her crib. I was dealt 4 6 9 10 Q K and threw Q K.
        Cut was a 5.
        Play: 4, 7, 9, 8, go, 2, 6, 7, 10""",
        """Game with Mum, 14 March
        Hand 1 - Mum dealt
        My cards: 4h 6d 9s 10c Qh Kd
        Threw: Qh Kd
        Starter: 5c
        Pegging: 4h 7c 9s 8d 2h 6d 7s 10c
        Crib: Qh Kd Ac 3s""",
        """Deal 1 (Bob's crib)
        kept 4 6 9 T, tossed Q K
        cut: 5
        me 4, Bob 7 (11), me 9 (20), Bob 8 (28), go, Bob 2 (30)
        me 6, Bob 7, me T
        crib 8""",
        """I lost this one at the club
        1) opponent deals
           hand: 4,6,9,10,Q,K
           discard: Q,K
           turn-up: 5
           play: 4-7-9-8-2 / 6-7-10""",
        """score 96-103, his deal
        I had 4 6 9 10 Q K
        put Q K in the box
        turned up a five
        I led the 4, he played a 7, I played 9, he played 8, I said go, he played 2
        I led 6, he 7, I 10""",
        """# Thursday league
        **Hand 1** — their crib
        - Dealt: 4♥ 6♦ 9♠ 10♣ Q♥ K♦
        - Discarded: Q♥ K♦
        - Cut: 5♣
        - Play: 4♥ 7♣ 9♠ 8♦ 2♥ 6♦ 7♠ 10♣
        - My hand: 9
        - Their hand: 2♥ 7♣ 7♠ 8♦ for 10
        - Crib: 8""",
        """Pone. 4 6 9 T Q K -> Q K. Cut 5.
        4 7 9 8 go 2 6 7 T""",
        """Me vs Ann
        Dealer: Ann
        Hand: 4 6 9 10 (Q K)
        Cut card: 5
        Me: 4
        Ann: 7
        Me: 9
        Ann: 8
        Me: go
        Ann: 2
        Me: 6
        Ann: 7
        Me: 10""",
        """We played at the pub last night and this was the first hand
        she dealt; I got 4, 6, 9, 10, queen and king; gave her the queen and king; she cut a 5
        pegging went 4 7 9 8 2, then 6 7 10""",
        """Tuesday 3rd March 2026
        NON-DEALER
        CARDS 4H 6D 9S 10C QH KD
        TO CRIB QH KD
        FLIP 5C
        PEG 4H 7C 9S 8D 2H 6D 7S 10C""",
        """Ann's deal
        I held 4 6 9 10 and discarded Q K
        the starter was 5
        4 (me), 7 (Ann), 9 (me), 8 (Ann), 2 (Ann), 6 (me), 7 (Ann), 10 (me)
        her crib was worth 8""",
        """Game to 121 with Jo
        Jo dealt
        I was dealt K, Q, 10, 9, 6, 4. I kept 4 6 9 10. Jo turned a 5.
        I led a 4; Jo played 7; I laid 9; Jo 8; go; Jo 2 for a go
        I led 6, then Jo played a 7 and I played the 10 for last""",
        """opp's crib
        hand 4 6 9 10 K Q / discard K Q / cut 5
        pegging: 4-7-9-8-go-2 | 6-7-10""",
        """Deal #1: her deal
        cards: 4 6 9 T Q K
        into her crib: Q K
        start card 5
        the play: 4, 7, 9, 8, 2, 6, 7, T
        my hand 9, her hand 12""",
        """I'm pone
        my hand was 4-6-9-10-Q-K, I threw the K and Q in her crib
        5 cut
        play 4 7 9 8 2 6 7 10""",
        """Tuesday
        Dealer - Ann
        Hand - 4 6 9 10 Q K
        My discard - Q K
        Cut - 5
        Pegging - 4 7 9 8 2 6 7 10""",
        """their deal
        4 6 9 T Q K, toss Q K, cut 5
        4(4) 7(11) 9(20) 8(28) 2(30)
        6 7 T""",
        """her crib
        dealt 4 6 9 10 K Q, threw K Q
        the cut was a 5
        I lead 4, she plays 7 for 11, I play 9 for 20, she plays 8 for a run of three
        I can't go, she plays 2
        play 6 7 10""",
        """Her crib | 4 6 9 10 Q K | discard Q K | cut 5
        play 4 7 9 8 2 6 7 10""",
        """her crib
        dealt 4 6 9 10 Q K
        crib: Q K
        cut 5
        play 4 7 9 8 2 6 7 10""",
    ],
)
def test_a_deal_is_read_as_it_was_jotted_down(text):
    def course(game):
        steps = [step for step in game.steps if not isinstance(step, Noted)]
        cards = [getattr(step, "cards", None) or (step.card,) for step in steps]
        return [
            (type(step), step.seat, [card.rank for card in some])
            for step, some in zip(steps, cards, strict=True)
            if step.seat == YOU or len(some) == 1
        ]

    assert course(read(text)) == course(read(DEAL))


@pytest.mark.parametrize(
    "title",
    [
        "Crib 2026",
        "Cribbage played on Tuesday",
        "Discards from Friday",
        "We play " + "a " * 400 + "game",  # Each "a" must be read one way only, or this never ends.
        "We cut for deal at the pub",
    ],
)
def test_a_title_may_have_a_verb(title):
    assert read(f"{title}\n{DEAL}").steps == read(DEAL).steps


@pytest.mark.parametrize("title", ["Game to 61", "Tuesday, to 61 with Ann"])
def test_a_title_may_give_the_short_game(title):
    assert read(f"{title}\n{DEAL}").layout.target == 61


def test_a_name_is_the_other_players_only_if_the_writer_says_i():
    named = DEAL.replace("her crib", "Ann's crib")
    assert read(named.replace("toss", "I toss")).record.opponent(YOU) == "Ann"
    assert read(named.replace("toss", "I toss")).rules.first_dealer == COMPUTER
    with pytest.raises(CribbageError, match=r"who deals first.*'opponent: Ann'"):
        read(named)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("toss Q K", "I threw Q K instead of 4 6", "line 3: "),
        ("dealt 4 6 9 10 Q K", "I had 4 6 9 10 Q", "line 2: .*six cards, not 5"),
        ("dealt 4 6 9 10 Q K", "my hand: 4 6 9 10 Q Z", "line 2: .*Z"),
        (f"play {PLAY}", "she led 7", "line 5: .*out of turn"),
    ],
)
def test_no_part_of_a_jotting_is_passed_over(old, new, error):
    with pytest.raises(CribbageError, match=error):
        read(DEAL.replace(old, new))
