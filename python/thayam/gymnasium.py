"""One seat against machines, as a Gymnasium environment."""

import operator
from os import PathLike
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.utils import EzPickle
from numpy.typing import NDArray

from . import _episodes
from ._native import Dice, Game, Opponent, State, ValuePolicy
from .contests import Player
from .errors import IllegalActionError

Observation = NDArray[np.float32]


class Env(gymnasium.Env[Observation, SupportsIndex], EzPickle):
    """The agent fills the seat of `player`, or one drawn for each game, and the opponent all the others.

    An illegal action loses the game at once. The legal ones are in `info["action_mask"]`.
    """

    metadata = {"render_modes": _episodes.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game,
        opponent: Player = "medium",
        *,
        player: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        EzPickle.__init__(self, game, opponent, player=player, render_mode=render_mode)
        if player is not None and player not in range(game.num_players()):
            raise ValueError(f"player runs from 0 to {game.num_players() - 1}, and this is {player}")
        self.render_mode = _episodes.checked_render_mode(render_mode)
        self.observation_space = _episodes.observation_space(game)
        self.action_space = gymnasium.spaces.Discrete(game.num_distinct_actions())
        self.game = game
        self.game_state = game.new_initial_state()
        self.player = player or 0
        self._draws_player = player is None
        self._opponent = Opponent(game, opponent) if isinstance(opponent, str | PathLike) else opponent
        self._dice = Dice()
        self._is_under_way = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._dice = Dice(int(self.np_random.integers(2**63)))
        if isinstance(self._opponent, Opponent):
            self._opponent.reset(int(self.np_random.integers(2**63)))
        if self._draws_player:
            self.player = int(self.np_random.integers(self.game.num_players()))
        self.game_state = _episodes.first_decision(self.game, self._let_others_play)
        self._is_under_way = True
        return self._observe(), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._is_under_way:
            raise gymnasium.error.ResetNeeded("no game is under way; call reset() first")
        state = self.game_state
        is_legal = operator.index(action) in state.legal_actions()
        self._is_under_way = False
        if not is_legal:
            return self._observe(), -1.0, True, False, self._info(illegal_action=True)
        state.apply_action(action)
        self._let_others_play(state)
        self._is_under_way = not state.is_terminal()
        truncated = state.is_unfinished()
        terminated = state.is_terminal() and not truncated
        return self._observe(), state.returns()[self.player], terminated, truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that MaskablePPO looks for."""
        return self.game_state.legal_actions_mask(self.player)

    def render(self) -> Any:
        return _episodes.render(self.game_state, self.render_mode)

    def _let_others_play(self, state: State) -> None:
        self._dice.roll(state)
        while not state.is_terminal() and state.current_player() != self.player:
            for action in self._reply(state):
                state.apply_action(action)
            self._dice.roll(state)

    def _reply(self, state: State) -> list[int]:
        if isinstance(self._opponent, Opponent | ValuePolicy):
            return self._opponent.play(state)
        actions: list[int] = np.asarray(self._opponent(state.clone())).ravel().tolist()
        if not actions:
            raise IllegalActionError("the opponent gave no action")
        return actions

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return self.game_state.observation_tensor(self.player)

    def _info(self, illegal_action: bool = False) -> dict[str, Any]:
        # `Discrete.sample` takes its mask only as int8.
        mask = self.action_masks().astype(np.int8)
        return {"action_mask": mask, "player": self.player, "illegal_action": illegal_action}
