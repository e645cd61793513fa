//! The environment against the referee and the solver, under generated rules.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use thayam_ai::judge::Judge;
use thayam_core::board::Seat;
use thayam_core::dice::{Hand, Seed, Stream};
use thayam_core::engine::Rules;
use thayam_core::fixtures::{ANY_SCALE, pick, random_rules, stream, variants};
use thayam_core::referee::{Awaits, Flow};

use super::*;

fn start(environment: &Environment) -> State {
    environment.state(environment.rules().start(), Hand::EMPTY).unwrap()
}

/// A fall by its chance, or any legal action.
fn any_action(environment: &Environment, state: &State, stream: &mut Stream) -> Action {
    if state.node() != Node::Chance {
        return pick(stream, &environment.legal_actions(state));
    }
    let mut ticket = stream.fraction();
    let drawn = environment.rules().dice().falls().iter().position(|fall| {
        ticket -= fall.chance;
        ticket < 0.0
    });
    Action(drawn.unwrap_or(0))
}

fn states_of_a_game(environment: &Environment, seed: u64, most: usize) -> Vec<State> {
    let stream = &mut stream(seed);
    let next = |state: &State| {
        let mut next = state.clone();
        (state.node() != Node::Terminal).then(|| {
            environment.apply(&mut next, any_action(environment, state, stream)).unwrap();
            next
        })
    };
    std::iter::successors(Some(start(environment)), next).take(most).collect()
}

fn many_rules() -> impl Iterator<Item = (Environment, u64)> {
    variants().chain(random_rules(ANY_SCALE).take(150)).map(Environment::new).zip(0..)
}

#[test]
fn it_plays_as_the_referees_flow_does_and_numbers_every_move() {
    let mut offered = 0;
    for (environment, seed) in many_rules() {
        let rules = environment.rules();
        let context = rules.spec().flattened();
        let stream = &mut stream(seed);
        let mut state = start(&environment);
        let mut flow = Flow::new(rules, rules.start()).unwrap();
        let mut thrown = Vec::new();
        for _ in 0..400 {
            let seat = flow.mover();
            if state.node() == Node::Terminal {
                assert_eq!(flow.awaits(), Awaits::Nothing, "{context}");
                let sum: f64 = rules.seats().map(|seat| environment.return_of(&state, seat)).sum();
                assert!(sum.abs() < 1e-12);
                break;
            }
            let action = any_action(&environment, &state, stream);
            if state.node() == Node::Chance {
                thrown.extend(rules.dice().falls()[action.0].shown.iter());
                if let Ok(rolled) = flow.after_throws(rules, seat, &thrown, None) {
                    flow = rolled;
                    thrown.clear();
                }
            } else {
                let legal = environment.legal_actions(&state);
                let moves: BTreeSet<_> = legal.iter().filter_map(|&action| state.move_of(action)).collect();
                assert_eq!(Vec::from_iter(moves), rules.moves_to_make(flow.turn()).unwrap(), "{context}");
                assert!(legal.is_sorted_by(|one, other| one < other), "{context}");
                assert!(legal.iter().all(|action| action.0 < environment.action_count()));
                assert_eq!(legal.contains(&environment.end_action()), rules.may_end(flow.turn()).unwrap());
                offered += usize::from(state.move_of(action).is_some_and(|mv| mv.is_offered()));
                flow = match state.move_of(action) {
                    Some(mv) => flow.after_move(rules, seat, mv.request(), None).unwrap(),
                    None => flow.after_end(rules, seat, None).unwrap(),
                };
            }
            if matches!(flow.awaits(), Awaits::Play(_))
                && rules.moves_to_make(flow.turn()).unwrap().is_empty()
            {
                flow = flow.after_end(rules, seat, None).unwrap();
            }
            environment.apply(&mut state, action).unwrap();
            assert_eq!(
                (state.turn(), state.is_in_mid_roll()),
                (flow.turn(), !thrown.is_empty()),
                "{context}"
            );
        }
    }
    assert!(offered > 20);
}

#[test]
fn every_state_reads_back_from_its_record_and_can_be_observed() {
    let mut with_a_memory = 0;
    for (environment, seed) in many_rules() {
        for state in states_of_a_game(&environment, seed, 200) {
            let text = serde_json::to_string(&environment.record(&state)).unwrap();
            let read = environment.read_record(&serde_json::from_str(&text).unwrap()).unwrap();
            assert_eq!(
                (&read, read.rolls()),
                (&state, state.rolls()),
                "{}",
                environment.rules().spec().flattened()
            );
            assert_eq!(environment.legal_actions(&read), environment.legal_actions(&state));
            with_a_memory += usize::from(!state.turn().memory.is_empty());

            let mut observation = vec![0.0; environment.observation_size()];
            environment.observe(&state, Seat::SECOND, &mut observation).unwrap();
            assert!(observation.iter().all(|number| (0.0..=HIGHEST_OBSERVED).contains(number)));
            let board = environment.observation_parts()[0];
            for step in state.turn().position.steps(Seat::SECOND) {
                assert!(observation[board.start + step.number()] >= 1.0);
            }
        }
    }
    assert!(with_a_memory > 100);
}

#[test]
fn the_actions_of_an_afterstate_lead_to_it() {
    for (environment, seed) in many_rules().step_by(3) {
        for state in states_of_a_game(&environment, seed, 100) {
            let Ok((afterstates, _)) = environment.afterstates(&state, 50) else { continue };
            for Afterstate { actions, state: after } in afterstates {
                let mut played = state.clone();
                actions.iter().for_each(|&action| environment.apply(&mut played, action).unwrap());
                assert!(played == after && !matches!(after.node(), Node::Decision(_)));
            }
        }
    }
}

#[test]
fn a_game_in_which_nobody_moves_is_stopped() {
    let environment = Environment::new(Rules::load("default", &[]).unwrap());
    let mut state = start(&environment);
    while state.node() != Node::Terminal {
        // A 2 neither enters nor repeats.
        environment.apply(&mut state, Action(1)).unwrap();
    }
    assert!(
        state.is_unfinished() && state.rolls() == 1_000 && environment.return_of(&state, Seat::FIRST) == 0.0
    );
}

#[test]
fn a_tables_value_is_the_mean_over_the_dice_and_the_best_over_the_moves() {
    let cases: [(&str, &[&str]); 7] = [
        ("chowka-bhara", &["players.pieces=1"]),
        ("default", &["moves.lose_throws_before_entry=true"]),
        ("default", &["moves.entry_tries=3"]),
        ("ludo", &["players.pieces=1", "moves.entry_tries=3"]),
        ("default", &["moves.cut_earns_throw=true", "board.size=3"]),
        ("default", &["moves.entry_tries=2", "dice.repeat_limit=2", "script=void-hand"]),
        ("default", &["board.size=3", "board.extra_throw='c2 a2'"]),
    ];
    for (name, settings) in cases {
        let environment = Environment::new(Rules::load(name, settings).unwrap());
        let judge = Judge::solved(environment.rules().clone()).unwrap();
        let value = |state: &State| environment.chances(&judge, state).unwrap()[Seat::FIRST];
        for state in (0..2).flat_map(|seed| states_of_a_game(&environment, seed, 15)) {
            let after = environment.legal_actions(&state).into_iter().map(|action| {
                let mut next = state.clone();
                environment.apply(&mut next, action).unwrap();
                value(&next)
            });
            let expected = match state.node() {
                Node::Chance => {
                    after.zip(judge.rules().dice().falls()).map(|(value, fall)| value * fall.chance).sum()
                }
                Node::Decision(Seat::FIRST) => after.fold(0.0, f64::max),
                Node::Decision(_) => after.fold(1.0, f64::min),
                Node::Terminal => (1.0 + environment.return_of(&state, Seat::FIRST)) / 2.0,
            };
            assert!(
                (value(&state) - expected).abs() < 1e-5,
                "{name} {settings:?}: {} for {expected} in {state:?}",
                value(&state)
            );
        }
    }
}

#[derive(Debug, PartialEq)]
struct Arrays(Vec<f32>, Vec<bool>, Vec<i64>, Vec<f32>, Vec<bool>, Vec<bool>);

fn step(
    environment: &Environment,
    vector: &mut VectorEnv,
    actions: Option<&[Action]>,
) -> Result<Arrays, VectorError> {
    let games = vector.states().len();
    let mut arrays = Arrays(
        vec![0.0; games * environment.observation_size()],
        vec![false; games * environment.action_count()],
        vec![0; games],
        vec![0.0; games * environment.rules().spec().seats],
        vec![false; games],
        vec![false; games],
    );
    let Arrays(observations, action_masks, players, rewards, terminated, truncated) = &mut arrays;
    let outputs = Outputs { observations, action_masks, players, rewards, terminated, truncated };
    match actions {
        Some(actions) => vector.step(actions, outputs),
        None => vector.reset(outputs),
    }?;
    Ok(arrays)
}

#[test]
fn a_vector_gives_the_same_on_any_number_of_threads_and_refuses_an_illegal_step_whole() {
    let rules = Rules::load("default", &["players.count=3", "script=no-revenge"]).unwrap();
    let environment = Arc::new(Environment::new(rules));
    let mut vectors = [1, 3].map(|threads| {
        VectorEnv::new(environment.clone(), 150, Seed(5), NonZeroUsize::new(threads)).unwrap()
    });
    assert!(matches!(
        step(&environment, &mut vectors[0], Some(&[Action(0); 150])),
        Err(VectorError::NeedsReset)
    ));
    let stream = &mut stream(1);
    let mut actions: Option<Vec<Action>> = None;
    let mut finished = 0;
    for _ in 0..60 {
        let [one, other] =
            vectors.each_mut().map(|vector| step(&environment, vector, actions.as_deref()).unwrap());
        assert_eq!(one, other);
        finished += one.3.iter().filter(|&&reward| reward == 1.0).count();
        let mut chosen: Vec<Action> =
            vectors[0].states().map(|state| any_action(&environment, state, stream)).collect();
        assert!(
            chosen
                .iter()
                .enumerate()
                .all(|(game, action)| one.1[game * environment.action_count() + action.0])
        );
        actions = Some(chosen.clone());
        chosen[149] = Action(environment.action_count());
        assert!(matches!(step(&environment, &mut vectors[0], Some(&chosen)), Err(VectorError::Illegal(149))));
    }
    assert!(finished > 20, "{finished}");
}
