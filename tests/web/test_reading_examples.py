"""Every example on the reading pages, against the scorer, the rules and the engine."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser
from importlib.resources import files
from pathlib import Path

import pytest

from cribbage import engine
from cribbage.cards import DECK, from_code, from_codes, require_distinct, without
from cribbage.cards.given import as_typed, read_cards
from cribbage.cards.scoring import (
    fifteens,
    flush,
    heels,
    nobs,
    pairs,
    runs,
    score_hand,
    score_pile,
    total,
)
from cribbage.coach.lone_play import peg
from cribbage.language.calls import calls
from cribbage.notes.spoken import read_play
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.variants import TWO_PLAYER
from tests.driving import solitaire_game

PAGE = files("cribbage") / "page"
ARTICLES = PAGE / "study/reading"


@dataclass
class Element:
    tag: str
    attributes: dict
    text: str = ""
    inside: list = field(default_factory=list)

    def all(self, tag):
        return [element for element in self.inside if element.tag == tag]

    def cards(self, attribute="cards"):
        return from_codes(self.attributes[attribute])

    def numbers(self, attribute):
        return [int(number) for number in self.attributes[attribute].split()]


class Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.open = [Element("articles", {})]

    def handle_starttag(self, tag, attrs):
        element = Element(tag, dict(attrs))
        for outer in self.open:
            outer.inside.append(element)
        self.open.append(element)

    def handle_endtag(self, tag):
        assert self.open.pop().tag == tag

    def handle_data(self, data):
        for element in self.open:
            element.text += data


def read_articles():
    reader = Reader()
    for article in sorted(Path(str(ARTICLES)).glob("*.html")):
        reader.feed(article.read_text(encoding="utf-8"))
    return reader.open[0]


PAGES = read_articles()


def each(tag, marked="cards"):
    found = [element for element in PAGES.all(tag) if marked in element.attributes]
    assert found
    return pytest.mark.parametrize("example", found, ids=lambda found: found.attributes[marked])


def last_cell(row):
    return int(row.all("td")[-1].text)


def test_there_is_no_kind_of_example_that_goes_unchecked():
    kinds = {element.tag for element in PAGES.inside if element.tag.startswith("example-")}
    assert kinds == {"example-hand", "example-call", "example-pile", "example-discard"}


@each("example-hand")
def test_a_hand_counts_what_the_page_says(example):
    hand, (starter,) = example.cards(), example.cards("starter")
    require_distinct((*hand, starter))
    items = score_hand(hand, starter, crib="crib" in example.attributes)
    assert len(hand) == int(example.attributes.get("kept", 4))
    assert [total(items)] == example.numbers("points")
    if said := example.all("example-call"):
        true = [(call.words, call.cards) for call in calls(items)]
        assert [(call.text, call.cards()) for call in said] == true


@each("example-pile")
def test_a_pile_pegs_what_the_page_says(example):
    pone = example.attributes.get("pone")
    laid = peg(
        TWO_PLAYER.layout,
        read_play(example.attributes["cards"]),
        pone and as_typed(read_cards(pone)),
    )
    assert [card.running_count for card in laid] == example.numbers("counts")
    assert [total(card.items) for card in laid] == example.numbers("pegs")


@each("example-discard")
def test_a_discard_is_the_one_that_the_engine_makes(example):
    position = by_seat(
        DiscardPosition(example.cards(), dealer=example.attributes["crib"] == "mine")
    )
    assert engine.rank(position)[0].cards == example.cards("send")


@each("tr", "data-pile")
def test_the_table_of_the_play(example):
    assert total(score_pile(example.cards("data-pile"))) == last_cell(example)


@each("tr", "data-scores")
def test_the_table_of_the_show(example):
    (drawn,) = example.all("x-cards")
    cards = from_codes(drawn.text)
    starter = from_code(example.attributes.get("data-starter", "AS"))
    held = without(cards, (starter,))
    scorers = {
        "fifteen": fifteens(cards),
        "pair": pairs(cards),
        "run": runs(cards),
        "flush": flush(held, starter, crib=False),
        "nobs": nobs(held, starter),
        "heels": heels(starter),
    }
    assert total(scorers[example.attributes["data-scores"]]) == last_cell(example)


def test_the_starters_that_are_possible_in_each_deal_of_solitaire():
    game, true = solitaire_game(Shuffle.repeatable(1)), []
    while not game.over:
        if game.state.kept:
            seen = len(game.state.face_up)
            true.append([seen, len(DECK) - seen])
        game.move(game.legal_moves[0])
    rows = [row for row in PAGES.all("tr") if "data-unseen" in row.attributes]
    assert [[int(cell.text) for cell in row.all("td")[1:]] for row in rows] == true


def test_cards_in_a_sentence_are_real_cards():
    for drawn in PAGES.all("x-cards"):
        cards = from_codes(drawn.text)
        assert len(set(cards)) == len(cards) > 0


@each("i", "data-control")
def test_a_control_that_an_article_names_is_on_the_page(example):
    scripts = [path for path in Path(str(PAGE)).rglob("*.js") if "study" not in path.parts[-3:]]
    label = f'"{example.text}"'.lower()
    assert any(label in path.read_text(encoding="utf-8").lower() for path in scripts)


@pytest.mark.parametrize("name", ["solitaire", "scoring-table"])
def test_solitaire_has_no_second_player_in_its_rules(name):
    text = (ARTICLES / f"{name}.html").read_text(encoding="utf-8")
    assert re.findall(r"\b(?:dealer|pone|computer|muggins|skunk)", text, re.IGNORECASE) == []
