"""Collecting Dominoes as a PettingZoo AEC environment."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np

from collecting_dominoes.envs import common
from collecting_dominoes.errors import DominoError
from collecting_dominoes.rules import ALL_TILES, Game
from collecting_dominoes.rules.actions import ALL_ACTIONS
from collecting_dominoes.rules.arguments import as_integer, wrong_argument
from collecting_dominoes.rules.game import check_players, check_seat
from collecting_dominoes.rules.tiles import shuffled_tiles

with common.needing("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]


def env(players: int = 2, render_mode: str | None = None) -> Any:
    """One round. Each hand is then scored at its best, and the winners share a reward of 1."""
    return OrderEnforcingWrapper(_Environment(players, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "collecting_dominoes_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, players: int, render_mode: str | None) -> None:
        super().__init__()
        players = check_players(players)
        if render_mode is not None and str(render_mode) not in self.metadata["render_modes"]:
            raise DominoError("no_such_render_mode", text=render_mode).about("render_mode")
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {a: spaces.Discrete(len(ALL_ACTIONS)) for a in self.possible_agents}
        self.observation_spaces = {a: _observation_space(players) for a in self.possible_agents}
        self._random = Random()
        self._first = 0

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self._known(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._known(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The option `first` is the seat that starts. It lasts until it is given again."""
        random = self._random if seed is None else Random(as_integer(seed, "seed"))
        if not isinstance(options, Mapping | None):
            raise wrong_argument("options", "a dictionary, such as {'first': 1}", options)
        first = (options or {}).get("first", self._first)
        self._first = check_seat(first, len(self.possible_agents), "options")
        self._random = random
        self.agents = list(self.possible_agents)
        self.game = Game.from_wall(shuffled_tiles(self._random), len(self.agents), self._first)
        self.agent_selection = self.agents[self._first]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self.possible_agents.index(self._known(agent)))
        mask = np.zeros(len(ALL_ACTIONS), dtype=np.int8)
        for number in common.numbers_of(view.legal_actions):
            mask[number] = 1
        return {"observation": common.observation(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.game = self.game.apply(common.action_for(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        if self.game.to_move is None:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[self.game.to_move]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = common.description(self.game.view(self.game.to_move))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Nothing is held open."""

    def _known(self, agent: str) -> str:
        if not isinstance(agent, str) or agent not in self.possible_agents:
            raise wrong_argument("agent", " or ".join(self.possible_agents), agent)
        return agent

    def _finish(self) -> None:
        scores = self.game.scores
        self.rewards = dict(zip(self.agents, common.win_shares(scores), strict=True))
        self.infos = {a: {"score": score} for a, score in zip(self.agents, scores, strict=True)}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


def _observation_space(players: int) -> spaces.Dict:
    size = common.observation_size(players)
    return spaces.Dict(
        observation=spaces.Box(0, len(ALL_TILES), (size,), np.int8),
        action_mask=spaces.Box(0, 1, (len(ALL_ACTIONS),), np.int8),
    )
