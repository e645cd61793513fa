"""Measures players: against perfect play, and against each other."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import SupportsIndex, TypeAlias

from . import _native
from ._native import Game, Opponent, State, ValuePolicy

Policy: TypeAlias = Callable[[State], SupportsIndex | Sequence[SupportsIndex]]
"""Gives one action, or a list of them that plays the whole hand."""

Player: TypeAlias = str | PathLike[str] | Opponent | ValuePolicy | Policy


@dataclass(frozen=True)
class Grade:
    """A player's chance against perfect play, starting half of the games. A draw counts as half a win."""

    win_chance: float
    interval: tuple[float, float] | None
    sampled_because: str | None
    games: int | None

    @property
    def exact(self) -> bool:
        return self.sampled_because is None


@dataclass(frozen=True)
class Standing:
    """How one player has done in a match. One that was disqualified has no games and no rating."""

    name: str
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    rating: float | None
    forfeits: int
    first_error: str | None


def grade(
    game: Game, player: Player, *, games: int | None = None, seed: int = 1, threads: int | None = None
) -> Grade:
    """Finds a player's chance against perfect play. Without `games`, it is exact where it can be."""
    return Grade(*_native.grade(game, player, games, seed, threads))


def arena(
    game: Game,
    players: Sequence[Player],
    *,
    games: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    position: str | None = None,
) -> list[Standing]:
    """Plays a match as `thayam arena` does, and gives a standing for each player, in their order."""
    if isinstance(players, str):
        raise TypeError(f"give a list of players, such as [{players!r}, 'easy']")
    return [Standing(*row) for row in _native.arena(game, players, games, seed, threads, position)]
