"""Thayam, Chowka Bhara, Pachisi, Ludo and Ur, under any house rules. Start with `thayam.load`."""

import importlib
from typing import TYPE_CHECKING

from ._native import (
    Chunk,
    Dice,
    Evaluator,
    Game,
    Opponent,
    State,
    Table,
    ValuePolicy,
    VectorEnv,
    __version__,
    load,
)
from .contests import Grade, Standing, arena, grade
from .errors import (
    BeamWarning,
    IllegalActionError,
    PositionError,
    RulesError,
    RulesWarning,
    ScriptError,
    SolveError,
    ThayamError,
)

__all__ = [
    "BeamWarning",
    "Chunk",
    "Dice",
    "Evaluator",
    "Game",
    "Grade",
    "IllegalActionError",
    "Opponent",
    "PositionError",
    "RulesError",
    "RulesWarning",
    "ScriptError",
    "SolveError",
    "Standing",
    "State",
    "Table",
    "ThayamError",
    "ValuePolicy",
    "VectorEnv",
    "__version__",
    "arena",
    "grade",
    "load",
]

if TYPE_CHECKING:
    from . import gymnasium as gymnasium
    from . import openspiel as openspiel
    from . import pettingzoo as pettingzoo
else:

    def __getattr__(name: str) -> object:
        """Imports an adapter when it is first used, since each needs a library of its own."""
        if name not in ("gymnasium", "openspiel", "pettingzoo"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        try:
            return importlib.import_module(f".{name}", __name__)
        except ModuleNotFoundError as error:
            raise ModuleNotFoundError(
                f"{error}; install thayam with its extra [{name}]", name=error.name
            ) from error
