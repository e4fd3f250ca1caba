"""Two-player cribbage for PettingZoo, with the actions and observations of a `Batch`."""

import random
from typing import Any, ClassVar, cast

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cribbage.errors import UnreadableError
from cribbage.library.observations import (
    ACTIONS,
    HIGHEST,
    blank_at,
    cards_for,
    mask_of,
    observation_of,
)
from cribbage.library.tables import TwoPlayer
from cribbage.rules.positions import RacePosition


class Environment(AECEnv):  # type: ignore[misc]
    """The winner's reward is 1 and the loser's -1. `game` is the `TwoPlayer` that is in play."""

    metadata: ClassVar = {
        "name": "cribbage_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise UnreadableError(f"the render modes are 'ansi' and 'human', not {render_mode!r}")
        self.render_mode, self.possible_agents = render_mode, ["player_0", "player_1"]
        self._dice = random.Random()
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, HIGHEST, dtype=np.int8),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed fixes this game's cards, and those of the games after it."""
        if seed is not None:
            self._dice.seed(int(seed))
        self.game = TwoPlayer(seed=self._dice.getrandbits(128))
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._moved()

    def observe(self, agent: str) -> dict[str, Any]:
        game, seat = self.game._game, self.possible_agents.index(agent)
        mask = np.zeros(ACTIONS, np.int8)
        if game.over:
            row = blank_at(game.scores[seat], game.scores[1 - seat], seat == game.state.dealer)
        else:
            row = observation_of(
                position := cast(RacePosition, game.rules.position(game.state, seat))
            )
            if agent == self.agent_selection:
                mask[:] = mask_of(position)
        return {"observation": row, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game.over:
            self._was_dead_step(action)
            return
        self.game.move(cards_for(self.game._position(), action))
        self._moved()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _moved(self) -> None:
        self.agent_selection = self.possible_agents[self.game._game.to_move]
        if self.game.over:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 1 if seat in self.game._winners() else -1
                self.terminations[agent] = True
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
