//! Scripts that look ahead: hands, searches by their own score, rollouts and the budget.

use crate::common::{Folder, assert_near, number};

/// What an expression gives after some commands, with the functions of `mine.rhai` at hand.
fn evaluated(script: &str, flags: &str, commands: &str, expression: &str) -> String {
    let input = format!("{}\neval {expression}\n", commands.replace(';', "\n"));
    let run = Folder::with(&[("mine.rhai", script)]).pipe(&format!("--opponent mine.rhai {flags}"), input);
    assert_eq!(run.err, "", "{expression}");
    let mut lines = run.out.lines().skip_while(|line| !line.contains("> eval"));
    lines.nth(1).unwrap().into()
}

fn figure(script: &str, flags: &str, commands: &str, expression: &str) -> f64 {
    evaluated(script, flags, commands, expression).parse().unwrap()
}

const EXPECTIMAX: &str = "
fn score(position) { position.lead - position.mine.reduce(|sum, piece| sum + piece.step * piece.risk, 0.0) }
fn best(turn, value) {
    let ends = turn.ends;
    ends.sort(|a, b| value.call(b.position) - value.call(a.position));
    ends[0].position
}
fn mean(position, hands, value) {
    let total = 0.0;
    for roll in hands {
        total += roll.chance * value.call(best(position.with_hand(roll.hand), value).seen_from(position.seat));
    }
    total
}";

#[test]
fn the_chances_of_the_hands_add_up_to_one_under_any_rules() {
    for rules in ["default", "dayakattai", "chowka-bhara", "pachisi", "ludo", "ur"] {
        for hands in ["position.hands", "position.hands(3)"] {
            let sum = format!("{hands}.reduce(|sum, roll| sum + roll.chance, 0.0)");
            assert_near(figure(EXPECTIMAX, &format!("--rules {rules}"), "", &sum), 1.0, 1e-9);
        }
    }
}

#[test]
fn a_step_of_expectimax_over_exact_chances_gives_them_back() {
    let gap = "mean(position, position.hands, |next| next.win_chance) - position.win_chance";
    for position in ["7/12", "19/16", "24/3"] {
        let flags = format!("--position {position} --throws 2");
        assert_near(figure(EXPECTIMAX, &flags, "roll", gap), 0.0, 1e-3);
    }
}

#[test]
fn the_native_search_finds_the_value_that_a_script_would() {
    let gap = "{ let end = turn.look_ahead(1, 50, 5); let by_score = |position| score(position); \
               end.value - mean(end.position, end.position.hands(5), by_score) }";
    assert_near(figure(EXPECTIMAX, "--position 19/16 --throws 1,3", "roll", gap), 0.0, 1e-9);
}

#[test]
fn a_search_gives_the_chance_that_its_nodes_see() {
    let flags = "--rules chowka-bhara --no-table --position 2,7,9,12/2,5,9,14 --throws 2";
    let chance = |nodes| figure(EXPECTIMAX, flags, "roll", &format!("turn.search({nodes}).win_chance"));
    let (shallow, deep) = (chance(1), chance(50_000));
    assert!(shallow != deep && (shallow - deep).abs() < 0.1, "{shallow} {deep}");
}

#[test]
fn a_position_is_seen_from_any_seat_and_keys_tell_them_apart() {
    let seen = |expression| evaluated(EXPECTIMAX, "--position 7/12", "", expression);
    assert_eq!(seen("[position.lead, position.seen_from(2).lead]"), "[-5, 5]");
    assert_eq!(seen("position.seen_from(2).mine[0].step"), "12");
    assert_eq!(seen("position.key == position.seen_from(2).key"), "false");
    assert_eq!(seen("position.key == position.seen_from(2).seen_from(1).key"), "true");
    assert_near(seen("position.win_chance + position.seen_from(2).win_chance").parse().unwrap(), 1.0, 1e-9);
}

#[test]
fn rollouts_agree_with_the_table_from_either_seat() {
    for seat in [1, 2] {
        let gap = format!("{{ let seen = position.seen_from({seat}); seen.rollout(300) - seen.win_chance }}");
        assert_near(figure(EXPECTIMAX, "--position 19/16 --throws 2", "roll", &gap), 0.0, 0.02);
    }
}

#[test]
fn a_script_that_minds_its_budget_never_passes_a_limit() {
    let thrifty = "fn choose(turn) { while budget() > 0.5 { turn.position.lead; } turn.ends[0] }";
    let greedy = "fn choose(turn) { turn.look_ahead(8, 50, 160) } fn score(position) { position.lead }";
    let folder = Folder::with(&[("thrifty.rhai", thrifty), ("deep.rhai", greedy)]);
    folder
        .run("check thrifty.rhai deep.rhai --position 7/12 --hand 1,2")
        .says("deep.rhai: ok.")
        .says("thrifty.rhai: ok.");
}

#[test]
fn slips_in_looking_ahead_name_the_way_out() {
    for (body, complaint) in [
        ("turn.look_ahead(1)", "needs the script's own `fn score(position)`"),
        ("turn.look_ahead(99)", "the number of rolls runs from 0 to 8"),
        ("turn.position.with_hand([7])", "a hand is an array of throws, which are"),
        ("turn.position.rollout(0)", "at least one game"),
        ("let known = #{}; known[turn.position] = 1", "known[position.key]"),
    ] {
        let folder = Folder::with(&[("mine.rhai", &format!("fn choose(turn) {{ {body} }}"))]);
        folder.run("check mine.rhai --position 7/12 --hand 1,2").fails(1, complaint);
    }
}

#[test]
fn the_examples_clearly_beat_a_beginner() {
    for who in ["lookahead", "rollout"] {
        let result =
            Folder::new().json(&format!("arena {who} easy --rules chowka-bhara --games 40 --seed 1"));
        assert!(
            number(&result["players"][0]["interval"][0]) > 0.5 && result["players"][0]["forfeits"] == 0,
            "{result}"
        );
    }
}

#[test]
fn a_hook_that_fails_on_a_made_up_hand_stops_only_that_script() {
    let folder = Folder::with(&[
        ("hook.rhai", "fn allow(move, position, turn) { if turn.hand.len() > 100 { throw \"too many\"; } }"),
        (
            "sly.rhai",
            "fn choose(turn) { let hand = []; hand.pad(200, 1); turn.position.with_hand(hand); () }",
        ),
    ]);
    let result = folder.json("arena sly.rhai greedy random --set script=hook.rhai --games 60 --seed 1");
    assert!(result["games"] == 60 && result["players"][0]["disqualified"] == true, "{result}");
}
