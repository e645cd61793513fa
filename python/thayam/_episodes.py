"""What the Gymnasium and PettingZoo adapters share."""

from collections.abc import Callable

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from ._native import HIGHEST_OBSERVED, Game, State
from .errors import RulesError

RENDER_MODES = ["ansi", "human"]
_MOST_EMPTY_GAMES = 100


def observation_space(game: Game) -> Space[NDArray[np.float32]]:
    return Box(0.0, HIGHEST_OBSERVED, (game.observation_tensor_size(),), np.float32)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES} or None, and this is {mode!r}")
    return mode


def render(state: State, mode: str | None) -> str | None:
    if mode == "human":
        print(state)
    return str(state) if mode == "ansi" else None


def first_decision(game: Game, play_on: Callable[[State], None]) -> State:
    """Begins games until one comes to a decision, since an episode cannot be over at its start."""
    for _ in range(_MOST_EMPTY_GAMES):
        state = game.new_initial_state()
        play_on(state)
        if not state.is_terminal():
            return state
    raise RulesError("under these rules, games end before the player can move")
