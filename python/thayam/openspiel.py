"""The games in OpenSpiel. Once this is imported, `pyspiel.load_game("thayam(rules=ludo)")` works too."""

import base64
import math
from typing import Any

import numpy as np
import pyspiel
from numpy.typing import NDArray

from . import _native

_DEFAULTS = {"rules": "default", "packed": ""}
_GAME_TYPE = pyspiel.GameType(
    short_name="thayam",
    long_name="Thayam",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=4,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


def load(game: _native.Game) -> "Game":
    """The same game as a `pyspiel.Game`."""
    # OpenSpiel stores a game as its parameters, so they hold the rules whole. It reads `=` as a separator.
    packed = base64.urlsafe_b64encode(game.to_json().encode()).decode().replace("=", ".")
    return Game({"packed": packed})


class Game(pyspiel.Game):
    def __init__(self, params: dict[str, str] | None = None) -> None:
        params = _DEFAULTS | (params or {})
        if packed := params["packed"]:
            game = _native.Game.from_json(base64.urlsafe_b64decode(packed.replace(".", "=")).decode())
        else:
            game = _native.load(params["rules"])
        info = pyspiel.GameInfo(
            num_distinct_actions=game.num_distinct_actions(),
            max_chance_outcomes=game.max_chance_outcomes(),
            num_players=game.num_players(),
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=game.max_game_length(),
        )
        super().__init__(_GAME_TYPE, info, params)
        self.thayam_game = game

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> "Observer":
        return Observer(
            self.thayam_game, has_history=iig_obs_type is not None and iig_obs_type.perfect_recall
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return load, (self.thayam_game,)


class State(pyspiel.State):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.thayam_state = game.thayam_game.new_initial_state()

    def current_player(self) -> int:
        return self.thayam_state.current_player()

    def is_terminal(self) -> bool:
        return self.thayam_state.is_terminal()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.thayam_state.chance_outcomes()

    def returns(self) -> list[float]:
        return self.thayam_state.returns()

    def _legal_actions(self, player: int) -> list[int]:
        return self.thayam_state.legal_actions()

    def _apply_action(self, action: int) -> None:
        self.thayam_state.apply_action(action)

    def _action_to_string(self, player: int, action: int) -> str:
        state = self.thayam_state
        is_legal = player == state.current_player() and action in state.legal_actions()
        return state.action_to_string(action) if is_legal else f"action {action}"

    def __str__(self) -> str:
        return str(self.thayam_state)


class Observer:
    """OpenSpiel reads `tensor` and `dict` after each `set_from`."""

    def __init__(self, game: _native.Game, has_history: bool) -> None:
        self._has_history = has_history
        self.tensor = np.zeros(game.observation_tensor_size(), np.float32)
        self.dict: dict[str, NDArray[np.float32]] = {}
        start = 0
        for name, shape in game.observation_parts.items():
            self.dict[name] = self.tensor[start : start + math.prod(shape)].reshape(shape)
            start += math.prod(shape)

    def set_from(self, state: State, player: int) -> None:
        self.tensor[:] = state.thayam_state.observation_tensor(player)

    def string_from(self, state: State, player: int) -> str:
        return str(state.history_str()) if self._has_history else repr(state.thayam_state)


pyspiel.register_game(_GAME_TYPE, Game)
