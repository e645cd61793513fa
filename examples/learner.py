"""A small network learns two-piece Chowka Bhara by self-play, with TD(0). It needs matplotlib."""

import matplotlib.pyplot as plt
import numpy as np
import thayam
from numpy.typing import NDArray

STEPS, GAMES, RATE = 12_000, 256, 2.0
game = thayam.load("chowka-bhara", {"players.pieces": 2})
dice, rng = thayam.Dice(seed=1), np.random.default_rng(1)
inner = rng.normal(0, 0.3, (game.observation_tensor_size(), 128)).astype(np.float32)
outer = rng.normal(0, 0.1, 128).astype(np.float32)


def value(observations: NDArray[np.float32]) -> NDArray[np.float32]:
    """The win chance of the player who sees each observation."""
    return np.asarray(0.5 + np.tanh(np.maximum(observations @ inner, 0) @ outer / 2) / 2)


def learn(observations: NDArray[np.float32], targets: NDArray[np.float32], rate: float) -> None:
    """Takes one step of gradient descent on the cross-entropy."""
    hidden = np.maximum(observations @ inner, 0)
    errors = rate * (value(observations) - targets) / len(targets)
    inner[:] -= observations.T @ (np.outer(errors, outer) * (hidden > 0))
    outer[:] -= errors @ hidden / 16


def rolled(state: thayam.State) -> thayam.State:
    dice.roll(copy := state.clone())
    return copy


def best_afterstates(decisions: list[thayam.State]) -> list[thayam.State]:
    choices = [[after for _, after in state.afterstates()] for state in decisions]
    movers = [state.mover for state, afters in zip(decisions, choices, strict=True) for _ in afters]
    values = iter(value(game.observations([after for afters in choices for after in afters], movers)))
    return [max(afters, key=lambda _: next(values)) for afters in choices]


# The table only measures the learner: what its play gives away, in one of every 16 positions.
table = game.solve()
probes = [rolled(state) for chunk in table.chunks() for state in chunk.states()[::16]]
perfect, distances = table.values(probes).mean(), {}

states = [game.new_initial_state() for _ in range(GAMES)]
for step in range(STEPS + 1):
    if step % 500 == 0:
        chances = table.chances(best_afterstates(probes))
        distances[step] = 100 * (perfect - chances[range(len(probes)), [s.mover for s in probes]].mean())
        print(f"After {step} steps it gives away {distances[step]:.2f} points of win chance in a turn.")
    afters = best_afterstates([rolled(state) for state in states])
    returns = np.array([after.returns() for after in afters], np.float32)
    for player in (0, 1):
        seen, seen_next = (game.observations(some, [player] * GAMES) for some in (states, afters))
        targets = np.where(returns[:, player] == 0, value(seen_next), (returns[:, player] + 1) / 2)
        learn(seen, targets, RATE * (1 - step / STEPS))
    states = [game.new_initial_state() if after.is_terminal() else after for after in afters]

plt.semilogy(list(distances), list(distances.values()))
plt.gca().set(xlabel="Steps of self-play", ylabel="Exact points of win chance given away in a turn")
plt.savefig("learner.png")
for standing in thayam.arena(game, [thayam.ValuePolicy(value, "learner"), "hunter", "perfect"], seed=1):
    print(f"{standing.name} wins {standing.win_rate:.1%} of {standing.games} games.")
