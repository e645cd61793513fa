import json
import pickle
import random
import threading
from pathlib import Path

import numpy as np
import pytest
import thayam
from games import PROJECT, decisions, random_states, small_chowka

SMALL = {"players.pieces": 2, "board.size": 3, "dice.again": [4]}
SMALL_FLAGS = ["--set", "players.pieces=2", "--set", "board.size=3", "--set", "dice.again=[4]"]


def test_a_table_gives_the_reference_chances():
    game = thayam.load("default")
    lines = (PROJECT / "tests/data/conformance/win-chances.txt").read_text().splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    rows = [(position, float(chance)) for position, chance in rows if "," not in position]
    values = game.solve().values(game.state(position) for position, _ in rows)
    assert len(rows) > 20
    assert values == pytest.approx([chance for _, chance in rows], abs=1e-5)


def test_a_decision_is_worth_its_best_afterstate_and_a_model_is_near():
    game = small_chowka()
    table = game.solve()
    states = decisions(game)
    best = [
        table.chances(after for _, after in state.afterstates())[:, state.mover].max() for state in states
    ]
    assert table.values(states) == pytest.approx(best, abs=1e-6)
    every_kind = list(random_states(game))
    errors = game.model().values(every_kind) - table.values(every_kind)
    assert 0 < np.abs(errors).mean() < 0.05
    assert (table.basis, thayam.load("chowka-bhara").model().basis) == ("exact", "learned")


def test_a_model_shares_one_win_among_four_players():
    game = thayam.load("dayakattai", {"players.count": 4})
    chances = game.model().chances(random_states(game, most=100))
    assert chances.shape == (100, 4)
    assert chances.sum(axis=1) == pytest.approx(1, abs=1e-3)


def test_chunks_hold_each_position_once(command):
    game = thayam.load("default", SMALL)
    table = game.solve()
    chunks = list(table.chunks(1000))
    states = [state for chunk in chunks for state in chunk.states()]
    solved = json.loads(command("solve", *SMALL_FLAGS, "--json").stdout)
    assert solved["cached"]
    assert len(set(states)) == len(states) == 2 * solved["positions"]
    assert {len(chunk) for chunk in chunks[:-1]} == {1000}
    assert np.array_equal(np.concatenate([chunk.values() for chunk in chunks]), table.values(states))
    assert np.array_equal(
        np.concatenate([chunk.observations() for chunk in chunks]), game.observations(states)
    )


def test_a_function_gets_the_exact_grade_of_the_same_script(command):
    Path("first.rhai").write_text("fn choose(turn) { turn.moves[0] }")
    expected = json.loads(command("grade", "first.rhai", *SMALL_FLAGS, "--json").stdout)
    threads = set()

    def first(state):
        threads.add(threading.get_ident())
        return np.int64(state.legal_actions()[0])

    game = thayam.load("default", SMALL)
    for player in (first, "first.rhai", thayam.Opponent(game, "first.rhai")):
        grade = thayam.grade(game, player)
        assert grade.exact
        assert grade.win_chance == pytest.approx(expected["win_chance"], abs=1e-9)
    assert threads == {threading.get_ident()}


def test_a_value_policy_has_one_grade_however_it_is_asked():
    game = thayam.load("chowka-bhara", {"players.pieces": 1})
    weights = np.random.default_rng(0).normal(size=game.observation_tensor_size())
    policy = thayam.ValuePolicy(lambda observations: observations @ weights)
    exact = thayam.grade(game, policy).win_chance
    assert thayam.grade(game, policy.play).win_chance == pytest.approx(exact, abs=1e-9)
    low, high = thayam.grade(game, policy, games=2000).interval
    assert low < exact < high


def test_the_tables_own_values_play_perfectly():
    game = thayam.load("ur", {"players.pieces": 2})
    table = game.solve()

    def perfect(state):
        afterstates = state.afterstates()
        return afterstates[table.chances(after for _, after in afterstates)[:, state.mover].argmax()][0]

    assert thayam.grade(game, perfect).win_chance == pytest.approx(0.5, abs=1e-5)


def test_a_policy_that_now_and_then_gambles_is_sampled():
    rng = random.Random(0)

    def gambler(state):
        return rng.choice(state.legal_actions()) if rng.random() < 0.01 else state.legal_actions()[0]

    grade = thayam.grade(thayam.load("default", {"board.size": 3}), gambler)
    assert (grade.exact, grade.games) == (False, 20_000)
    assert "random numbers" in grade.sampled_because


def test_the_arena_is_that_of_the_command(command):
    flags = ["--rules", "chowka-bhara", "--set", "players.pieces=2", "--position", "5,9/3,4:2"]
    expected = json.loads(
        command("arena", "greedy", "hunter", "easy", *flags, "--games", "60", "--seed", "4", "--json").stdout
    )
    game = small_chowka()
    players = [thayam.Opponent(game, "greedy"), "hunter", "easy"]
    standings = thayam.arena(game, players, games=60, seed=4, position="5,9/3,4:2")
    assert [(row.wins, list(row.interval)) for row in standings] == [
        (row["wins"], row["interval"]) for row in expected["players"]
    ]


def test_a_function_never_meets_the_same_dice_twice():
    seen = [[], []]

    def noting(notes):
        return lambda state: notes.append(state) or state.legal_actions()[0]

    thayam.arena(small_chowka(), list(map(noting, seen)), games=2, seed=1)
    assert set(seen[0]) != set(seen[1])


def test_chunks_leave_out_the_games_that_a_hook_has_ended():
    game = thayam.load(
        "chowka-bhara", {"board": {"size": 3}, "players": {"pieces": 2}, "script": "first-home"}
    )
    table = pickle.loads(pickle.dumps(game.solve()))
    [chunk] = table.chunks()
    assert not any(state.is_terminal() for state in chunk.states())
    assert np.array_equal(chunk.values(), table.values(chunk.states()))
