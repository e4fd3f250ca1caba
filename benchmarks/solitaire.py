"""How often the hint wins a form of Solitaire, and the figures of `engine/solitaire/outlook.py`."""

import time
from collections import defaultdict

import click
import numpy as np
from rich.progress import track

from cribbage import engine
from cribbage.engine.solitaire import outlook
from cribbage.engine.wasm.questions import numbers
from cribbage.rules.game import Game
from cribbage.rules.moves import read_move
from cribbage.rules.shuffle import Shuffle
from cribbage.rules.solitaire import CARDS_A_DEAL, Form
from cribbage.rules.solitaire.state import PLAYER
from cribbage.rules.variants import rules_for


@click.command(help=__doc__)
@click.argument("form", type=click.Choice([form.value for form in Form]))
@click.option("--games", default=2000, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(form: str, games: int, seed: int) -> None:
    engine.warm_up()
    rules, spent = rules_for(Form(form).kind), defaultdict(list)
    packs, totals, first_chances = [], [], []
    for number in track(range(games), transient=True):
        shuffle = Shuffle.repeatable(f"{seed} {number}")
        game, before, chances = Game.new(rules, shuffle), {}, []
        while not game.over:
            before.setdefault(game.deal, game.scores[PLAYER])
            started = time.process_time()
            best = engine.rank(game.position(PLAYER))[0]
            spent[f"{game.phase} from {game.view(PLAYER).part}"].append(
                time.process_time() - started
            )
            chances.append(best.win)
            game = game.move(PLAYER, read_move(best.move))
        packs.append(shuffle.pack("solitaire"))
        totals.append([*before.values(), game.scores[PLAYER]])
        first_chances.append(chances[0])

    finals, to_beat = np.array(totals)[:, -1], Form(form).to_beat
    print(f"Mean total {finals.mean():.1f}, standard deviation {finals.std():.1f}")
    for mark in range(to_beat - 3, to_beat + 4):
        won = (finals > mark).mean()
        print(f"Beats {mark}: {won:.1%} ± {np.sqrt(won * (1 - won) / games):.1%}")
    print(f"The first hint's mean chance: {np.mean(first_chances):.1%}")
    for choice, seconds in spent.items():
        print(
            f"To {choice}: {1000 * np.mean(seconds):.0f} ms, and at most {1000 * max(seconds):.0f}"
        )
    if Form(form).pegs:
        fit_pegging(np.array([numbers(pack) for pack in packs]), np.array(totals))


def fit_pegging(packs: np.ndarray, totals: np.ndarray) -> None:
    """Least squares, over the start of every deal, for what the classic outlook leaves out."""
    ranks, extra, classic_variance = [], [], []
    for dealt in range(Form.PEGGING.deals):
        deals, left = Form.PEGGING.deals - dealt, outlook.by_rank(packs[:, dealt * CARDS_A_DEAL :])
        ranks.append(left)
        extra.append(totals[:, -1] - totals[:, dealt] - outlook.shows_to_come(left, deals))
        rises = np.diff(outlook.chance(Form.CLASSIC, np.arange(-150, 250), left[0], deals))
        classic_variance.append(np.cov(np.arange(len(rises)), aweights=rises, bias=True))
    pegging = np.linalg.lstsq(np.concatenate(ranks), np.concatenate(extra))[0]
    luck = np.concatenate(extra) - np.concatenate(ranks) @ pegging
    print("PEGGING =", pegging.round(2).tolist())
    print(f"STRETCH = {np.sqrt(luck.var() / np.mean(classic_variance)):.2f}")


if __name__ == "__main__":
    main()
