import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cribbage
from cribbage import DECK, Batch, IllegalError, UnreadableError
from cribbage.library import observations as seen
from cribbage.rules.game import Game
from cribbage.rules.steps import Cut, Deal, Discard, Play
from cribbage.rules.terms import Phase
from cribbage.rules.variants import rules_for


def at_random(batch, dice):
    return (dice.random(batch.legal.shape) * batch.legal).argmax(axis=1)


def course_of(batch, dice):
    """What the batch showed before each step, with the actions taken, and then at the end."""
    course = []
    while not course or not course[-1][0].all():
        shown = batch.over, batch.to_move, batch.scores, batch.legal, batch.observations
        course.append((*shown, actions := at_random(batch, dice)))
        batch.step(actions)
    return course


def with_cards_dealt(game, rows):
    """The rules are dealt what the batch shows to each seat, and cut what it shows next."""
    if game.phase is Phase.DEAL:
        for seat in (0, 1):
            game = game.take(Deal(seat, tuple(DECK[card] for card in rows[seat][seen.HAND])))
    elif game.phase is Phase.CUT:
        jacks = [card for card in DECK[40:44] if card not in game.state.out_of_pack]
        won_by_heels = rows[0][seen.STARTER] == seen.NO_CARD
        starter = jacks[0] if won_by_heels else DECK[rows[0][seen.STARTER]]
        game = game.take(Cut(game.to_move, starter))
    return game


def test_a_batch_follows_the_rules_and_shows_only_a_position_move_for_move():
    course, endings = course_of(Batch(150, seed=1), np.random.default_rng(1)), set()
    for number in range(150):
        own = [[column[number] for column in step] for step in course]
        rows = [step[4] for step in own]
        game = Game.new(rules_for("two-player", first_dealer=1 - int(rows[0][seen.DEALER])))
        for at, (over, to_move, scores, legal, row, action) in enumerate(own):
            game = with_cards_dealt(game, rows[at:])
            assert (over, tuple(scores)) == (game.over, game.scores)
            if over:
                assert not legal.any()
                assert set(row[: seen.PLAYED.stop]) == {seen.NO_CARD}
                continue
            position = game.position(seat := game.to_move)
            assert to_move == seat
            assert row.tolist() == seen.observation_of(position).tolist()
            assert legal.tolist() == seen.mask_of(position).tolist()
            cards = seen.cards_for(position, action)
            game = game.take(Discard(seat, cards) if cards[1:] else Play(seat, *cards))
        endings.add(game.state.counted)
    assert endings == {0, 1, 2, 3}  # In the play, and in each count of the show.


def test_an_observation_is_laid_out_as_the_manual_says():
    game = cribbage.TwoPlayer(
        dealer="computer",
        scores=(7, 9),
        hands=("AC 2C 3C 4C 5C KS", "8D 9D TD JD QD KD"),
        starter="6H",
    )
    for move in ("2C 5C", "QD KD", "3C", "9D"):
        game.move(move)
    asked = []
    bot = cribbage.PolicyBot(lambda *shown: asked.extend(shown) or [18])
    assert bot.play(game.position()) == cribbage.parse_cards("KS")
    cards = [0, 52, 12, 51, 52, 52, 4, 16, 22, 8, 33, *[52] * 6]
    assert asked[0].tolist() == [[*cards, 1, *[0] * 7, 2, 12, 7, 9, 0]]
    assert np.flatnonzero(asked[1]).tolist() == [15, 17, 18]


def test_every_card_is_as_likely_in_each_hand_and_a_seed_repeats_them():
    batch = Batch(26_000, seed=1)
    assert (batch.observations == Batch(26_000, seed=1).observations).all()
    assert abs(batch.observations[:, seen.DEALER].mean() - 0.5) < 0.02
    for columns, share in (seen.HAND, 3000), (seen.HAND, 3000), (seen.STARTER, 500):
        times = np.bincount(batch.observations[:, columns].ravel(), minlength=52)
        assert abs(times - share).max() < 4.5 * share**0.5
        batch.step(batch.legal.argmax(axis=1))


@pytest.mark.parametrize("steps", [0, 1, 2, 5])
def test_an_illegal_action_is_named_and_changes_no_game(steps):
    batch = Batch(4, seed=1)
    for _ in range(steps):
        batch.step(batch.legal.argmax(axis=1))
    before, actions = batch.observations, batch.legal.argmax(axis=1)
    for wrong in (-1, 19, 10**9, *np.flatnonzero(~batch.legal[2])):
        actions[2] = wrong
        with pytest.raises(IllegalError, match=f"game 2: the legal actions are .*, not {wrong}"):
            batch.step(actions)
    for unreadable in ([0, 0], 0, [0.0] * 4, ["0"] * 4):
        with pytest.raises(UnreadableError, match="4 whole numbers"):
            batch.step(unreadable)
    batch.scores[:], batch.over[:], batch.to_move[:] = 99, True, 1
    assert (batch.observations == before).all()


@pytest.mark.parametrize("size", [0, -1, 2.5, "3"])
def test_a_batch_has_a_size(size):
    with pytest.raises(IllegalError, match="one game or more"):
        Batch(size)


@pytest.mark.filterwarnings("ignore::UserWarning")  # It allows masks only in games that it lists.
def test_the_environment_passes_pettingzoos_own_tests():
    api_test(cribbage.environment(), num_cycles=300)
    seed_test(cribbage.environment)


def test_the_environment_rewards_the_winner_and_shows_each_agent_its_own_cards():
    env, rewards = cribbage.environment("ansi"), {}
    env.reset(seed=3)
    first, second = (env.observe(agent) for agent in env.agents)
    assert not set(first["observation"][seen.HAND]) & set(second["observation"][seen.HAND])
    assert (first["action_mask"].sum(), second["action_mask"].sum()) == (15, 0)
    with pytest.raises(IllegalError, match="not 15"):
        env.step(15)
    for agent in env.agent_iter():
        assert all(env.observe(one) in env.observation_space(one) for one in env.agents)
        shown, rewards[agent], over, _, _ = env.last()
        env.step(None if over else shown["action_mask"].argmax())
    assert [rewards[f"player_{seat}"] for seat in (0, 1)] == [
        1 if score == 121 else -1 for score in env.game.scores
    ]
    assert env.render() == str(env.game)
