import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import thayam
from games import PROJECT, small_chowka

RUNAWAYS = sorted((PROJECT / "tests/data/runaway").glob("*.rhai"))


def looped():
    value = []
    value.append(value)
    return value


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda game: thayam.load("chowka-bara"), thayam.RulesError, "chowka-bhara"),
        (lambda game: thayam.load("ur", {"players.peices": 2}), thayam.RulesError, "mean `pieces`"),
        (lambda game: thayam.load("ur", {"players.pieces": "2\nx=1"}), thayam.RulesError, "players.pieces"),
        (lambda game: thayam.load("ur", {"players.pieces": None}), TypeError, "players.pieces"),
        (lambda game: thayam.load("ur", {"dice.again": looped()}), ValueError, "dice.again"),
        (lambda game: thayam.load("ur", {"hooks": "fn after(move) { loop {} }"}), thayam.RulesError, "limit"),
        (lambda game: game.state("7/12"), thayam.PositionError, "the start is"),
        (lambda game: game.state("1,1/1,1", [7]), thayam.PositionError, "7"),
        (lambda game: game.state("1,1/1,1", [2]).apply_action(0), thayam.IllegalActionError, r"are \[1\]"),
        (lambda game: game.state("1,1/1,1").apply_action(-1), thayam.IllegalActionError, "to throw"),
        (lambda game: game.state("26,26/1,1").apply_action(0), thayam.IllegalActionError, "won by player 0"),
        (lambda game: game.state("1,1/1,1", [2]).chance_outcomes(), thayam.PositionError, "no chance node"),
        (lambda game: game.state("1,1/1,1").afterstates(), thayam.PositionError, "Dice.roll"),
        (lambda game: game.state("1,1/1,1").observation_tensor(2), ValueError, "from 0 to 1"),
        (
            lambda game: game.observations([thayam.load("ur").new_initial_state()]),
            thayam.PositionError,
            "other rules",
        ),
        (lambda game: game.model().values(game.new_initial_state()), TypeError, "a list"),
        (lambda game: game.state_from_json("{}"), thayam.PositionError, "not a state"),
        (lambda game: thayam.Game.from_json("[]"), thayam.RulesError, "not the rules"),
        (lambda game: thayam.load("dayakattai").solve(), thayam.SolveError, "too large"),
        (lambda game: thayam.grade(thayam.load("dayakattai"), "easy"), thayam.SolveError, "needs a table"),
        (lambda game: thayam.Opponent(thayam.load("dayakattai"), "perfect"), thayam.SolveError, "solve"),
        (lambda game: thayam.Opponent(game, "huntr"), thayam.ScriptError, "hunter"),
        (lambda game: thayam.Opponent(game, "exec:python3"), thayam.ScriptError, "only the `thayam` command"),
        (lambda game: thayam.Opponent(game, "you"), ValueError, "only machines"),
        (lambda game: thayam.VectorEnv(game, 10**9), ValueError, "num_envs"),
        (lambda game: thayam.Dice(-1), ValueError, "seed"),
        (lambda game: thayam.arena(game, "easy"), TypeError, "a list of players"),
        (lambda game: thayam.arena(game, ["easy", 3]), TypeError, "a player is"),
        (lambda game: thayam.arena(game, ["easy", lambda state: None]), TypeError, "a policy gives"),
        (lambda game: thayam.arena(game, ["easy", lambda state: 99]), thayam.IllegalActionError, "99"),
        (
            lambda game: thayam.arena(game, ["easy", lambda state: []]),
            thayam.IllegalActionError,
            "whole hand",
        ),
        (lambda game: thayam.arena(game, ["easy", lambda state: 1 / 0]), ZeroDivisionError, "zero"),
        (
            lambda game: thayam.arena(game, ["easy", thayam.ValuePolicy(lambda rows: [0])]),
            ValueError,
            "1 numbers",
        ),
        (
            lambda game: thayam.grade(game, thayam.ValuePolicy(lambda rows: rows[:, 0] * np.nan)),
            ValueError,
            "NaN",
        ),
    ],
)
def test_bad_input_raises_a_typed_exception_that_names_the_cause(call, error, words):
    with pytest.raises(error, match=words):
        call(small_chowka())


def test_an_error_keeps_its_kind_in_a_pickle_and_an_idle_key_warns():
    with pytest.raises(thayam.RulesError) as raised:
        thayam.load("ur", {"players.peices": 2})
    assert pickle.loads(pickle.dumps(raised.value)).kind == "unknown-key"
    with pytest.warns(thayam.RulesWarning, match="gatti"):
        thayam.load("default", {"moves.gatti": True})


def test_a_hook_that_fails_leaves_the_state_as_it_was():
    hooks = 'fn after(move, position) { if position.progress == 5 { throw "no fives"; } }'
    state = thayam.load("default", {"hooks": hooks}).state("3/0", [2])
    before = state.clone()
    with pytest.raises(thayam.ScriptError, match="no fives"):
        state.apply_action(1)
    assert state == before


@pytest.mark.parametrize("script", RUNAWAYS, ids=lambda path: path.stem)
def test_a_runaway_script_is_stopped(script):
    game = thayam.load("default")
    state = game.state("3/9", [2, 1])

    def play():
        opponent = thayam.Opponent(game, script)
        for _ in range(200):
            opponent.play(state)

    with pytest.raises(thayam.ScriptError):
        play()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends Ctrl-C only to a whole console")
@pytest.mark.parametrize(
    "work",
    [
        "thayam.load('chowka-bhara').solve()",
        "thayam.arena(thayam.load('ludo'), ['hunter', 'easy'], games=10**9)",
        "thayam.arena(thayam.load('ludo', {'players.pieces': 1}), [abs, 'random'], games=10**9)",
        "thayam.grade(thayam.load('chowka-bhara', {'players.pieces': 2}), 'hunter')",
        "game = thayam.load('dayakattai'); game.model().values([game.new_initial_state().child(0)] * 10**6)",
    ],
)
def test_ctrl_c_stops_long_work_and_python_goes_on(work):
    Path("work.py").write_text(
        f"""import signal, thayam
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print(flush=True)
    {work}
except KeyboardInterrupt:
    print(thayam.arena(thayam.load('default'), ['hunter', 'easy'], games=10)[0].games)
"""
    )
    with subprocess.Popen([sys.executable, "work.py"], stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        time.sleep(1)
        process.send_signal(signal.SIGINT)
        try:
            assert process.communicate(timeout=30)[0] == "10\n"
        finally:
            process.kill()
