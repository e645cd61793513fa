"""Every seat as an agent, in a PettingZoo AEC environment."""

from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _episodes
from ._native import Dice, Game
from .errors import IllegalActionError, ThayamError


def env(game: Game, *, render_mode: str | None = None) -> "Env":
    """The agents are `player_0`, `player_1` and so on. The dice are thrown for them."""
    return Env(game, render_mode=render_mode)


class Env(AECEnv, EzPickle):
    """An illegal action raises `IllegalActionError`, and leaves the game as it was."""

    def __init__(self, game: Game, *, render_mode: str | None = None) -> None:
        EzPickle.__init__(self, game, render_mode=render_mode)
        super().__init__()
        self.metadata = {"name": "thayam", "render_modes": _episodes.RENDER_MODES, "is_parallelizable": False}
        self.render_mode = _episodes.checked_render_mode(render_mode)
        self.game = game
        self.game_state = game.new_initial_state()
        self.possible_agents = [f"player_{player}" for player in range(game.num_players())]
        self.agents: list[str] = []
        actions = game.num_distinct_actions()
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=_episodes.observation_space(game),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._dice = Dice()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = Dice(seed)
        self.game_state = _episodes.first_decision(self.game, self._dice.roll)
        self.agents = list(self.possible_agents)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._follow_game()

    def step(self, action: SupportsIndex | None) -> None:
        if not self.agents:
            raise ThayamError("no game is under way; call reset() first")
        if self.game_state.is_terminal():
            self._was_dead_step(action)
            return
        if action is None:
            raise IllegalActionError("None is an action only once the game is over")
        state = self.game_state.child(action)
        self._dice.roll(state)
        self.game_state = state
        self._follow_game()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        player = self.possible_agents.index(agent)
        mask = self.game_state.legal_actions_mask(player).astype(np.int8)
        return {"observation": self.game_state.observation_tensor(player), "action_mask": mask}

    def render(self) -> str | None:
        return _episodes.render(self.game_state, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _follow_game(self) -> None:
        state = self.game_state
        self.agent_selection = self.possible_agents[state.mover]
        self.rewards = dict(zip(self.agents, state.returns(), strict=True))
        self.truncations = dict.fromkeys(self.agents, state.is_unfinished())
        self.terminations = dict.fromkeys(self.agents, state.is_terminal() and not state.is_unfinished())
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()
