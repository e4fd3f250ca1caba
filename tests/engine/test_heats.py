"""Heats, on options whose true chances are known."""

import numpy as np
import pytest

from cribbage.engine.heats import TO_CHOOSE, TO_STATE, Sample, run_heats

HEATS = (100, 200, 400, 800, 1600, 3200)


def run(chances, care):
    """The means found, and how many samples each option had."""
    dice, had = np.random.default_rng(0), np.zeros(len(chances), int)

    def sample(running, samples):
        had[running] += samples
        won = 1.0 * (dice.random((len(running), samples)) < np.take(chances, running)[:, None])
        return Sample(won.mean(axis=1, keepdims=True), won @ won.T / samples)

    return run_heats(HEATS, len(chances), sample, np.ones(1), care)[:, 0], had.tolist()


def test_a_clear_leader_ends_the_heats():
    found, had = run([0.2, 0.7, 0.1], TO_CHOOSE)
    assert (found.argmax(), had) == (1, [100] * 3)


def test_a_close_call_goes_on_without_the_poor_options():
    found, had = run([0.5, 0.1, 0.51], TO_STATE)
    assert found[::2] == pytest.approx([0.5, 0.51], abs=0.015)
    assert had[1] == 100 < 1000 < had[0]


def test_a_chance_to_be_stated_is_sampled_until_it_is_sure():
    found, had = run([0.2, 0.7], TO_STATE)
    assert had == [100, sum(HEATS)]
    assert found[1] == pytest.approx(0.7, abs=0.02)
