"""Decisions a second in random four-piece Ludo, beside OpenSpiel's `maedn` in the same run.

Run it with the package and its `openspiel` extra installed.
Each loop takes its turn several times, and the median counts.
"""

import random
import statistics
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
import thayam

SECONDS = 1.0
REPEATS = 5
NUM_ENVS = 1024


def single_steps(game: Any) -> int:
    """Plays one game. Both have one fair die, so no loop pays for drawing by weight."""
    decisions = 0
    state = game.new_initial_state()
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return decisions


def vector_steps(game: thayam.Game) -> Callable[[], int]:
    envs = thayam.VectorEnv(game, NUM_ENVS, seed=0, threads=1)
    envs.reset()
    return lambda: len(envs.step(envs.random_actions())[0])


def vector_steps_by_mask(game: thayam.Game) -> Callable[[], int]:
    """The same, but numpy picks the actions from the masks."""
    envs = thayam.VectorEnv(game, NUM_ENVS, seed=0, threads=1)
    rng = np.random.default_rng(0)
    mask = envs.reset()[1]["action_mask"]

    def step() -> int:
        nonlocal mask
        mask = envs.step((mask + rng.random(mask.shape, np.float32)).argmax(axis=1))[-1]["action_mask"]
        return NUM_ENVS

    return step


def speed(play: Callable[[], int]) -> float:
    decisions = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < SECONDS:
        decisions += play()
    return decisions / spent


def compare(players: int) -> None:
    maedn = pyspiel.load_game("maedn", {"players": players})
    ludo = thayam.load("ludo", {"players.count": players})
    loops = {
        "maedn, single steps": lambda: single_steps(maedn),
        "ludo, single steps (target 1×)": lambda: single_steps(ludo),
        "ludo, vector with observations (target 10×)": vector_steps(ludo),
        "the same, with actions picked by numpy": vector_steps_by_mask(ludo),
    }
    runs = [[speed(play) for play in loops.values()] for _ in range(REPEATS)]
    medians = [statistics.median(speeds) for speeds in zip(*runs, strict=True)]
    for name, median in zip(loops, medians, strict=True):
        print(f"{players} players  {name:45} {median:12,.0f} a second  {median / medians[0]:5.1f}×")


if __name__ == "__main__":
    compare(2)
    compare(4)
