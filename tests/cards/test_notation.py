import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cribbage.cards import DECK, Card, from_codes, to_codes
from cribbage.cards.notation import (
    MAX_LENGTH,
    parse_card,
    parse_cards,
    parse_cards_or_ranks,
    parse_hand,
    parse_score,
)
from cribbage.errors import CribbageError, IllegalError, UnreadableError

quick = settings(derandomize=True, deadline=None, database=None, max_examples=150)
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "AC TD 7H KS",
        "ac, td, 7h, ks",
        "Ac10d7hKs",
        "1c0d7hks",
        "A♣ 10♦ 7♥ K♠",
        "A♧T♢7♡K♤",
        "A♣\ufe0f 10♦\ufe0f 7❤\ufe0f K♠\ufe0f",
        "a c; t d; 7 h; k s",
        "A-C 10-D 7-H K-S",
        "AC–TD—7H/KS",
        "AC.TD.7H.KS.",
        "CA D10 H7 SK",
        "♣A ♦10 ♥7 ♠K",
        "The Ace of Clubs, ten diamonds, 7 of hearts and the king of spades",
        "aceofclubs tenofdiamonds SevenHearts KingSpade",
        "['AC', \"TD\", “7H”, ‘KS’]",
        "\ufeff AC\u00a0TD\t7H\u200b\r\n\u3000KS \n",
        "ＡＣ，１０Ｄ，７Ｈ，ＫＳ",
        "🃑🃊🂷🂮",
    ],
)
def test_one_hand_in_many_spellings(text):
    assert parse_cards(text) == from_codes("AC TD 7H KS")


@pytest.mark.parametrize(
    "text",
    [
        "2C 3D 4H 9S KS",
        "2C 3D 4H 9S | KS",
        "KS | 2C 3D 4H 9S",
        "2C|3D|4H|9S|KS",
        "(KS) 2C 3D 4H 9S",
        "2C 3D [KS] 4H 9S",
        "KS [2C 3D 4H 9S]",
        "[2C, 3D, 4H, 9S, KS]",
        "[KS] [2C 3D 4H 9S]",
        "KS + 2C 3D 4H 9S",
        "KS - 2C 3D 4H 9S",
        "KS with 2C 3D 4H 9S",
        "2C - 3D - 4H - 9S - KS",
        "2C 3D 4H 9S -> KS",
        "KS: 2C 3D 4H 9S",
        "2C 3D 4H 9S / KS",
        "2C KS* 3D 4H 9S",
        "*KS 2C 3D 4H 9S",
        "starter: KS, hand: 2C 3D 4H 9S",
        "2C 3D 4H 9S cut KS",
        "2C 3D 4H 9S KS (starter)",
        "(♠K) ♣2 ♦3 ♥4 ♠9",
        "♣2 ♠K* ♦3 ♥4 ♠9",
    ],
)
def test_the_starter_is_last_unless_marked(text):
    assert parse_hand(text) == (from_codes("2C 3D 4H 9S"), Card(13, "S"), False)


@pytest.mark.parametrize(
    "text",
    [
        "2C 3D | 4H 9S KS",
        "(2C) 3D 4H 9S (KS)",
        "(2C) 3D 4H 9S | KS",
        "2C 3D 4H (9S KS)",
        "(2C 3D 4H 9S KS",
        "2C 3D 4H 9S) KS",
        "KS starter 2C 3D 4H 9S",
        "2C * 3D 4H 9S KS",
        "2C 3D 4H KS cut, 9S",
    ],
)
def test_an_unclear_starter_is_refused(text):
    with pytest.raises(UnreadableError, match="which card"):
        parse_hand(text)


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("7 8 8 9 10", [7, 8, 8, 9, 10]),
        ("788910", [7, 8, 8, 9, 10]),
        ("12345", [1, 2, 3, 4, 5]),
        ("a,t,j,q,k", [1, 10, 11, 12, 13]),
        ("deuce trey knave", [2, 3, 11]),
        ("JJJJ", [11] * 4),
    ],
)
def test_ranks_alone_get_different_cards_and_no_flush(text, ranks):
    cards, ranks_only = parse_cards_or_ranks(text)
    assert ranks_only
    assert [card.rank for card in cards] == ranks
    assert len(set(cards)) == len(cards)
    assert all([card.suit for card in cards].count(suit) <= 2 for suit in "CDHS")


@pytest.mark.parametrize(
    ("text", "error", "names"),
    [
        ("2C 3D 4H 9S 9Y", UnreadableError, "'9Y' is not a card"),
        ("2C 3D 4H 9S K", UnreadableError, "'K' has a rank with no suit"),
        ("2C 3 4H 9S KS", UnreadableError, "'3' has a rank with no suit"),
        ("2C D 4H 9S KS", UnreadableError, "'D' has a suit with no rank"),
        ("2C D3 4H 9S KS", UnreadableError, "'D3'"),
        ("11 2 3 4", UnreadableError, "'11' is not a rank"),
        ("2C 3D 4H 9S 13S", UnreadableError, "'13S' is not a rank"),
        ("2 3 4 9 x", UnreadableError, "any ten-card"),
        ("twos threes fours nines kings", UnreadableError, "'twos'"),
        ("2C 3D 4H 9S joker", UnreadableError, "'joker'"),
        ("2C 3D 4H 9S 🂬", UnreadableError, "🂬"),
        ("2C 3D 4H 9S \x1b[2J", UnreadableError, r"\\x1b"),
        ("2C 3D 4H 9S 2c", IllegalError, "2C appears twice"),
        ("Q Q Q Q Q", IllegalError, "queen appears 5 times"),
        ("2C 3D 4H", IllegalError, "five cards.* is 3"),
        ("", IllegalError, "five cards.* is 0"),
    ],
)
def test_a_refusal_names_the_cause_and_the_text(text, error, names):
    with pytest.raises(error, match=names):
        parse_hand(text)


def test_each_parser_insists_on_its_own_number_of_cards():
    assert parse_card("10♥") == Card(10, "H")
    for parser, text in [(parse_card, "2C 3C"), (parse_card, "")]:
        with pytest.raises(CribbageError):
            parser(text)
    with pytest.raises(UnreadableError, match="no suits"):
        parse_cards("2 3")


@pytest.mark.parametrize(
    ("text", "dealer"),
    [
        ("107-97", None),
        (" 107 – 97 ", None),
        ("107 to 97", None),
        ("107:97*", False),
        ("107 - *97", False),
        ("107-97 *", False),
        ("107*-97", True),
        ("*107/97", True),
    ],
)
def test_scores(text, dealer):
    assert parse_score(text) == ((107, 97), {None: None, True: 0, False: 1}[dealer])


@pytest.mark.parametrize("text", ["", "107", "10797", "-1-5", "1-2-3", "1.5-2", "1*-2*", "a-b"])
def test_bad_scores(text):
    with pytest.raises(CribbageError):
        parse_score(text)


@pytest.mark.parametrize("parser", [parse_cards, parse_hand, parse_score])
def test_long_text_is_refused_unread(parser):
    with pytest.raises(UnreadableError, match="limit is 2,000"):
        parser("5" * (MAX_LENGTH + 1))


@quick
@given(
    st.lists(st.sampled_from(DECK), unique=True),
    st.sampled_from([str, lambda card: card.name, lambda card: str(card)[0] + SYMBOLS[card.suit]]),
    st.sampled_from([" ", ", ", "-", ";", "\n", " / "]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_what_we_write_is_read_back(cards, spell, separator, case):
    assert parse_cards(case(separator.join(map(spell, cards)))) == tuple(cards)
    assert parse_cards(to_codes(cards).replace(" ", "")) == tuple(cards)


PIECES = [*"A23456789TJQK10CDHScdhs♥|()[]*+-:; ", "of", "king", "hearts", "cut", "ſ", "K", "İ"]


@quick
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
@pytest.mark.parametrize("parser", [parse_cards, parse_hand, parse_score])
def test_any_text_gets_a_result_or_our_own_error(parser, text):
    try:
        result = parser(text)
    except CribbageError as error:
        result = str(error)
        assert result.isprintable()
    assert result is not None
