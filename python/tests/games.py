"""The rule sets that the tests go through."""

import random
from pathlib import Path

import pytest
import thayam

PROJECT = Path(__file__).parents[2]
BUNDLED = ["default", *sorted(path.stem for path in (PROJECT / "variants").glob("*.toml"))]
OFFERS = """fn more_moves(position, turn) {
    for step in position.steps(position.seat) { offer(turn.hand[0], step, 1); }
}"""

SEATED = [
    (name, {"players.count": count}) for name in BUNDLED for count in ((2,) if name == "ur" else (2, 4))
]
HOOKED = [
    ("default", {"players.pieces": 2, "script": ["ladders", "no-revenge"]}),
    (
        "chowka-bhara",
        {"players.pieces": 2, "players.count": 3, "players.play_on": True, "script": "must-cut"},
    ),
    ("dayakattai", {"players.pieces": 2, "players.count": 4, "players.partners": True, "hooks": OFFERS}),
]
every_game = pytest.mark.parametrize(
    ("name", "settings"),
    SEATED + HOOKED,
    ids=lambda part: part if isinstance(part, str) else "-".join(map(str, part.values()))[:20],
)


def random_states(game, seed=0, most=10**6):
    """Each state of a random game."""
    rng = random.Random(seed)
    state = game.new_initial_state()
    for _ in range(most):
        yield state
        if state.is_terminal():
            return
        if state.is_chance_node():
            state = state.child(rng.choices(*zip(*state.chance_outcomes(), strict=True))[0])
        else:
            state = state.child(rng.choice(state.legal_actions()))


def decisions(game, seed=0, most=10**6):
    return [state for state in random_states(game, seed, most) if state.current_player() >= 0]


def small_chowka():
    return thayam.load("chowka-bhara", {"players.pieces": 2})
