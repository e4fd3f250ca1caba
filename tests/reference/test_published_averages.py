"""The engine's cribs against published averages, where that outside folder is present."""

import json
import random
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import pytest

import cribbage

PUBLISHED = Path(__file__).parents[3] / "shared" / "cases" / "tables.json"

pytestmark = pytest.mark.skipif(not PUBLISHED.is_file(), reason="../shared/cases is not here")


@pytest.mark.parametrize("whose", ["own", "opponent"])
def test_crib_averages(whose):
    """A published average is over the hands from which that throw is really made."""
    dice, cribs = random.Random(1), defaultdict(list)
    for _ in range(3000):
        best = cribbage.rank_discards(dice.sample(cribbage.DECK, 6), dealer=whose == "own")[0]
        cribs[tuple(card.rank - 1 for card in best.cards)].append(best.crib)
    ours = {throw: fmean(points) for throw, points in cribs.items() if len(points) >= 10}
    assert len(ours) > 60
    for author, tables in json.loads(PUBLISHED.read_text(encoding="utf-8"))["crib"].items():
        gaps = [crib - tables[whose][low][high] for (low, high), crib in ours.items()]
        apart, most = fmean(map(abs, gaps)), max(map(abs, gaps))
        print(f"{author}, {whose}: {fmean(gaps):+.2f}, {apart:.2f} apart, {most:.2f} at most")
        assert apart < 0.3  # docs/engine.md says why they differ at all.
