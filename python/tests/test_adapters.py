import pickle
import warnings

import numpy as np
import pyspiel
import pytest
import thayam
from games import every_game, small_chowka
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot
from pettingzoo.test import api_test, seed_test


@every_game
def test_pettingzoo(name, settings):
    game = thayam.load(name, settings)
    with warnings.catch_warnings():
        # It warns of every observation with a mask, except in its own games.
        warnings.filterwarnings("ignore", "Observation (is not a NumPy array|space for each agent probably)")
        warnings.filterwarnings("ignore", "Action mask numpy array is all zeros")
        api_test(thayam.pettingzoo.env(game), num_cycles=300)
    seed_test(lambda: thayam.pettingzoo.env(game), num_cycles=50)


@every_game
def test_gymnasium(name, settings):
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*not having a spec")
        check_env(thayam.gymnasium.Env(thayam.load(name, settings), opponent="easy", render_mode="ansi"))


@every_game
def test_openspiel(name, settings):
    game = thayam.openspiel.load(thayam.load(name, settings))
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_openspiels_mcts_bot_plays_a_game():
    game = thayam.openspiel.load(thayam.load("ur", {"players.pieces": 2}))
    rng = np.random.RandomState(0)
    searcher = mcts.MCTSBot(game, 1.4, 20, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    returns = evaluate_bots.evaluate_bots(game.new_initial_state(), [searcher, UniformRandomBot(1, rng)], rng)
    assert sorted(returns) == [-1, 1]


def test_openspiel_loads_a_game_by_name_and_pickles_it():
    assert thayam.openspiel.Game
    game = pickle.loads(pickle.dumps(pyspiel.load_game("thayam(rules=ludo)")))
    state = game.new_initial_state().child(5)
    assert state.legal_actions() == [5]
    assert state.observation_tensor(1) == state.thayam_state.observation_tensor(1).tolist()


def play_out(env, seed):
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    while True:
        _, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        if terminated or truncated:
            return info["player"], reward


def test_gymnasiums_agent_gets_each_seat_and_its_own_reward():
    env = thayam.gymnasium.Env(small_chowka(), opponent="hunter")
    results = [play_out(env, seed) for seed in range(40)]
    assert {player for player, _ in results} == {0, 1}
    assert np.mean([reward for _, reward in results]) < -0.4
    assert results[:5] == [play_out(pickle.loads(pickle.dumps(env)), seed) for seed in range(5)]


def test_an_illegal_action_loses_in_gymnasium_and_is_refused_in_pettingzoo():
    game = small_chowka()
    env = thayam.gymnasium.Env(game)
    env.reset(seed=0)
    _, *result, info = env.step(game.end_action)
    assert (result, info["illegal_action"]) == ([-1, True, False], True)

    env = thayam.pettingzoo.env(game)
    env.reset(seed=0)
    before = env.game_state.clone()
    with pytest.raises(thayam.IllegalActionError):
        env.step(game.end_action)
    assert env.game_state == before


def test_a_game_in_which_everyone_passes_is_truncated():
    game = thayam.load("default")
    env = thayam.pettingzoo.env(game)
    env.reset(seed=0)
    while not any(env.truncations.values()):
        env.step(game.end_action)
    assert not any(env.terminations.values())
    assert env.last()[1] == 0


def test_gymnasiums_opponent_can_be_a_policy():
    game = small_chowka()
    greedy = thayam.Opponent(game, "greedy")
    envs = [thayam.gymnasium.Env(game, opponent, player=1) for opponent in ("greedy", greedy, greedy.play)]
    for env in envs:
        play_out(env, seed=1)
    assert envs[0].game_state == envs[1].game_state == envs[2].game_state
