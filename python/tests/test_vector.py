import multiprocessing
import sys
import threading

import numpy as np
import pytest
import thayam
from games import every_game, small_chowka


@every_game
def test_threads_change_nothing_and_the_rows_are_those_of_the_states(name, settings):
    game = thayam.load(name, settings)
    one, three = (thayam.VectorEnv(game, 130, seed=7, threads=threads) for threads in (1, 3))
    np.testing.assert_equal(one.reset(), three.reset())
    for _ in range(12):
        actions = one.random_actions()
        stepped = one.step(actions)
        np.testing.assert_equal(stepped, three.step(actions.astype(np.uint16).tolist()))
    observations, *_, infos = stepped
    states = one.states()
    assert np.array_equal(observations, game.observations(states))
    assert np.array_equal(infos["action_mask"], [state.legal_actions_mask() for state in states])
    assert infos["player"].tolist() == [state.current_player() for state in states]


def test_its_dice_and_rewards_give_the_exact_chance_of_a_game_without_choices():
    game = thayam.load("ludo", {"players.pieces": 1})
    envs = thayam.VectorEnv(game, 40_000, seed=1)
    envs.reset()
    first_results = np.zeros(envs.num_envs)
    while not first_results.all():
        _, rewards, terminated, _, _ = envs.step(envs.random_actions())
        assert np.array_equal(terminated, rewards.any(axis=1))
        first_results = np.where(first_results == 0, rewards[:, 0], first_results)
    assert (first_results == 1).mean() == pytest.approx(
        game.solve().values([game.new_initial_state()])[0], abs=0.008
    )


def test_a_seed_repeats_and_a_reset_without_one_goes_on():
    envs = thayam.VectorEnv(small_chowka(), 50, seed=3)
    first, second, again = envs.reset()[0], envs.reset()[0], envs.reset(seed=3)[0]
    assert np.array_equal(first, again)
    assert not np.array_equal(first, second)


def test_a_wrong_step_changes_no_game():
    envs = thayam.VectorEnv(small_chowka(), 3, seed=0)
    with pytest.raises(thayam.ThayamError, match="reset"):
        envs.step([0, 0, 0])
    envs.reset()
    before = envs.states()
    legal = envs.random_actions()
    for wrong, error, words in [
        ([*legal[:2], -1], thayam.IllegalActionError, "in game 2, action -1"),
        (legal[:2], ValueError, "one action for each game"),
        (legal + 0.5, TypeError, "integers"),
    ]:
        with pytest.raises(error, match=words):
            envs.step(wrong)
    assert envs.states() == before


def test_a_step_releases_the_gil():
    envs = thayam.VectorEnv(thayam.load("ludo"), 200_000, seed=0, threads=1)
    stepping = threading.Thread(target=lambda: [envs.reset() for _ in range(3)])
    stepping.start()
    # Only a thread that runs during a step can find the environment in use.
    was_in_use = False
    while stepping.is_alive():
        try:
            assert envs.num_envs
        except RuntimeError:
            was_in_use = True
    assert was_in_use


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_it_steps_in_a_forked_process():
    envs = thayam.VectorEnv(thayam.load("ludo"), 1024, seed=0, threads=2)
    envs.reset()
    child = multiprocessing.get_context("fork").Process(target=lambda: envs.step(envs.random_actions()))
    child.start()
    child.join(60)
    child.kill()
    assert child.exitcode == 0
