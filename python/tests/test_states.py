import copy
import json
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import thayam
from games import PROJECT, decisions, every_game, random_states, small_chowka


def test_a_game_of_first_actions_and_first_outcomes_ends():
    game = small_chowka()
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(
            state.chance_outcomes()[0][0] if state.is_chance_node() else state.legal_actions()[0]
        )
    assert sum(state.returns()) == 0
    assert state.legal_actions() == []


def test_each_throw_is_a_chance_node_with_its_exact_odds():
    state = small_chowka().new_initial_state()
    assert state.chance_outcomes() == [(0, 4 / 16), (1, 6 / 16), (2, 4 / 16), (3, 1 / 16), (4, 1 / 16)]
    state.apply_action(4)
    assert (state.is_chance_node(), state.hand) == (True, [8])
    state.apply_action(1)
    assert (state.current_player(), state.hand) == (0, [2, 8])
    assert [state.action_to_string(action) for action in state.legal_actions()] == ["c1→e1 (2)", "c1→c5 (8)"]


def test_single_actions_and_afterstates_reach_the_ends_of_the_conformance_cases():
    folder = PROJECT / "tests/data/conformance"
    cases = [json.loads(line) for line in (folder / "turns.jsonl").read_text().splitlines()]
    games = {name: thayam.load(folder / name) for name in {case["rules"] for case in cases}}

    def ends(state):
        if state.current_player() < 0:
            return {state.position.split(":")[0]}
        return set().union(*(ends(state.child(action)) for action in state.legal_actions()))

    for case in cases:
        state = games[case["rules"]].state(case["position"], case["hand"])
        afterstates = state.afterstates(limit=100_000)
        assert {after.position.split(":")[0] for _, after in afterstates} == set(case["ends"])
        assert len(case["hand"]) > 3 or ends(state) == set(case["ends"])


@every_game
def test_a_state_survives_a_pickle_and_a_copy(name, settings):
    game = thayam.load(name, settings)
    states = list(random_states(game, most=300))
    read = pickle.loads(pickle.dumps(states))
    assert read == states == copy.deepcopy(states)
    assert [hash(state) for state in read] == [hash(state) for state in states]
    assert [state.legal_actions() for state in read] == [state.legal_actions() for state in states]
    assert read[0].game == game
    assert states[0] != states[1]


def test_a_pickle_holds_the_rules_and_their_modules():
    Path("lib.rhai").write_text("fn is_lucky(step) { step == 3 }")
    Path("lucky.rhai").write_text(
        'import "lib" as lib; fn after(move) { if lib::is_lucky(move.to) { another_turn() } }'
    )
    Path("ours.toml").write_text('\ufeffscript = "lucky.rhai"\r\n', encoding="utf-8")
    pickled = pickle.dumps(thayam.load(Path("ours.toml").absolute()).state("1/0", [2]))
    for file in Path().iterdir():
        file.unlink()
    state = pickle.loads(pickled)
    assert state.child(state.legal_actions()[0]).position == "3/0:1"
    assert str(Path.cwd()).encode() not in pickled


def test_a_pickle_of_0_2_0_opens():
    state = pickle.loads((Path(__file__).parent / "state-0.2.0.pickle").read_bytes())
    assert repr(state) == "<thayam.State 0,0,3,9/0,0,5,7:1, player 0 to play [6], 1 earned throw, 1 repeat>"
    assert state.legal_actions() == [5, 17, 23]


def test_what_a_turn_has_earned_tells_states_apart():
    game = small_chowka()
    after_a_cut = game.state("1,9/1,2:1", hand=[1, 4]).child(1 * 5 + 0)
    alike = game.state(after_a_cut.position, hand=[4])
    assert after_a_cut != alike
    assert not np.array_equal(after_a_cut.observation_tensor(), alike.observation_tensor())
    assert [state.afterstates()[0][1].mover for state in (after_a_cut, alike)] == [0, 1]


def test_an_observation_is_seen_from_the_player():
    game = thayam.load("dayakattai", {"players.pieces": 2, "players.count": 3})
    observation = game.state("0,0/3,7+cut/5,6:3", hand=[5, 5, 2]).observation_tensor(1)
    sizes = [np.prod(shape) for shape in game.observation_parts.values()]
    parts = dict(zip(game.observation_parts, np.split(observation, np.cumsum(sizes)[:-1]), strict=True))
    board = parts.pop("board").reshape(game.observation_parts["board"])
    assert [(row.nonzero()[0].tolist(), row.sum()) for row in board] == [([3, 7], 2), ([5, 6], 2), ([0], 2)]
    assert parts.pop("pieces") * game.home == pytest.approx([3, 7, 5, 6, 0, 0])
    assert {name: part.tolist() for name, part in parts.items()} == {
        "marks": [1, 0, 0],
        "hand": [0, 1, 0, 0, 2, 0, 0],
        "turn": [1, 0, 0, 0, 0, 0, 0],
        "mover": [0, 1, 0],
        "seat": [0, 1, 0],
    }


def test_observations_in_a_batch_are_those_of_each_state():
    game = thayam.load("bell", {"players.count": 4})
    states = list(random_states(game, most=200))
    players = np.arange(len(states)) % 4
    each = [state.observation_tensor(player) for state, player in zip(states, players, strict=True)]
    assert np.array_equal(game.observations(states, players), each)
    assert np.array_equal(game.observations(iter(states)), [state.observation_tensor() for state in states])


def test_a_beam_says_so():
    state = thayam.load("dayakattai").state("1,3,5,7,9,11/0,0,0,0,0,0", [1, 1, 5, 5, 6, 6, 12, 2])
    with pytest.warns(thayam.BeamWarning):
        assert 0 < len(state.afterstates()) < 2000


def test_a_state_is_drawn_and_users_text_stays_text():
    game = thayam.load("default", {"name": '<script>alert("x")</script> &'})
    state = game.state("7/12:2", hand=[1, 2])
    assert "│" in str(state)
    assert "\x1b" not in str(state)
    assert str(state).endswith("7/12:2, player 1 to play [1, 2]")
    page = ElementTree.fromstring(state._repr_html_().replace("<br>", "<br/>"))
    assert page.find("p/b").text.startswith('<script>alert("x")</script> &')
    assert len(page.findall(".//{*}rect")) == 25


def test_an_opponent_plays_as_it_does_for_the_command(command):
    game = thayam.load("dayakattai")
    for state in decisions(game, most=400)[-3:]:
        hand = ",".join(map(str, state.hand))
        hint = command(
            "hint", "--rules", "dayakattai", "--position", state.position, "--hand", hand, "--json"
        )
        ends = [way["position"] for way in json.loads(hint.stdout)["ways"]]
        played = state.clone()
        for action in thayam.Opponent(game, "expert").play(state):
            played.apply_action(action)
        assert played.position.split(":")[0] in ends


def test_an_opponent_remembers_until_it_is_reset_and_repeats_with_a_seed():
    Path("once.rhai").write_text(
        'fn choose(turn) { if recall("moved", false) { return; } remember("moved", true); turn.moves[0] }'
    )
    game = thayam.load("default")
    state = game.state("3/0", [2])
    once = thayam.Opponent(game, "once.rhai")
    plays = [once.play(state), once.play(state), once.reset(), once.play(state)]
    assert plays == [[1], [game.end_action], None, [1]]

    states = decisions(small_chowka())
    [one, same, other] = [
        list(map(thayam.Opponent(small_chowka(), "random", seed).play, states)) for seed in (1, 1, 2)
    ]
    assert one == same != other
