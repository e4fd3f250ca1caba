"""A tiny round of training. It takes over a minute and 3 GB, so `.ci/engine` runs it by itself."""

import pytest

from cribbage.cards import from_codes
from cribbage.engine import tables
from cribbage.engine.more_seats import ranking as more_seats
from cribbage.engine.training.rounds import Plan, Round, Trainer
from cribbage.engine.two_player import ranking
from cribbage.engine.wasm.machine import Machine
from cribbage.rules.cribbage.described import DiscardPosition, by_seat
from cribbage.rules.positions import ToDiscard
from cribbage.rules.variants import rules_for

FIVE = rules_for("five-card")


def test_a_tiny_round_makes_tables_that_play_sensibly(tmp_path):
    rounds = (Round(0, (0, 0), 0, 20), Round(200_000, (1, 0.3), 2, 100))
    trainer = Trainer(Plan(rounds, plays=100, solitaire_games=300, more_seats_steps=1))
    assert len(list(trainer.run())) == trainer.step_count
    figures = trainer.figures
    assert figures["first dealer wins"] == pytest.approx(0.56, abs=0.03)
    assert figures["pone's hand"] == pytest.approx(8.1, abs=0.3)
    assert figures["dealer's pegging"] > figures["pone's pegging"] + 1
    assert 0 < figures["exploitability, as shipped"] < 1

    tables.save(trainer.tables, tmp_path / "tables.npz")
    learned, shipped = tables.load(tmp_path / "tables.npz"), tables.load()
    assert learned == trainer.tables
    for name in ("rank_points", "at_least", "sixes"):
        assert (learned[name] == shipped[name]).all()
    for name in ("next", "points", "fits", "total", "threats"):
        assert (learned.piles[name] == shipped.piles[name]).all()

    machine, hand = Machine(learned), from_codes("5H 5D 7C 8S 8C 9D")
    five_card = ToDiscard(FIVE.evaluator, FIVE.layout, 0, 0, (0, 0), from_codes("5H 5D 7C 8S 9C"))
    assert more_seats.rank_discards(machine, five_card, in_full=True)[0].move == "discard 5D 5H"
    assert learned.more_seats.astype(bool).mean() > 0.1
    for position in (
        by_seat(DiscardPosition(hand, True)),
        by_seat(DiscardPosition(hand, False, (109, 105))),
    ):
        assert ranking.rank_discards(machine, position)[0].move == "discard 5D 5H"
