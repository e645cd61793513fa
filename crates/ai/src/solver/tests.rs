//! The solvers against each other, and against the definition of perfect play.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::fixtures::{Scale, random_rules};
use thayam_core::interrupt::{self, Interrupt};
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, SILENT, on_threads};

use super::value::from_chance;
use super::verify::verify;
use super::{Budget, LayerPlan, LayeredSolver, Recomputed, Size, Table, TableCache, one_turn};

fn listed(rules: &Rules) -> Table {
    Table::listed(rules, Table::solve_by_listing(rules, None, &Budget::unlimited(), SILENT).unwrap())
}

fn layered(rules: &Rules, most_out: usize) -> Table {
    let layers = LayeredSolver::new(LayerPlan::endgame(rules, most_out).unwrap(), None).solve(SILENT);
    Table::layered(rules, layers.unwrap_or_else(|problem| panic!("{problem}\n{}", rules.spec().flattened())))
}

#[track_caller]
fn assert_agrees(rules: &Rules, part: &Table, whole: &Table) {
    for position in part.all_positions() {
        let [one, other] = [part, whole].map(|table| table.win_chance(&position).unwrap());
        let text = || rules.position_text(&position);
        let flattened = || rules.spec().flattened();
        assert!((one - other).abs() < 1e-6, "{one} and {other} at {} under\n{}", text(), flattened());
    }
}

#[test]
fn each_value_is_the_mean_of_the_best_end_of_each_hand() {
    let scale = Scale { sizes: &[3, 3, 5], seats: &[2], pieces: &[1, 2] };
    let is_small = |rules: &Rules| match rules.assumptions().has_simple_turns {
        true => rules.spec().pieces == 1 || rules.centre().number() <= 9,
        false => {
            rules.spec().pieces == 1 && rules.centre().number() <= 9 && !rules.assumptions().has_growing_hands
        }
    };
    let mut with_other_turns = 0;
    for (rules, seed) in random_rules(scale).filter(is_small).take(36).zip(0..) {
        let flattened = rules.spec().flattened();
        let table = Table::solve(&rules).unwrap_or_else(|problem| panic!("{problem}\n{flattened}"));
        with_other_turns += usize::from(!rules.assumptions().has_simple_turns);
        let verified = verify(&rules, &table, 3, Seed(seed), SILENT).unwrap();
        let worst = Recomputed::worst(&verified.samples).unwrap();
        assert!(worst.difference() < 3e-7 && verified.wrong_stand_off.is_none(), "{worst:?}\n{flattened}");
    }
    assert!((6..30).contains(&with_other_turns), "{with_other_turns}");
}

#[test]
fn layers_agree_with_listing_under_any_rules() {
    let scale = Scale { sizes: &[3, 3, 3, 5], seats: &[2], pieces: &[1, 2, 2] };
    let is_small = |rules: &Rules| {
        let has_few_hands = rules.spec().repeat_limit > 0 || rules.dice().repeats().count() <= 1;
        rules.assumptions().has_layers
            && has_few_hands
            && (rules.centre().number() + 2).pow(rules.spec().pieces as u32) <= 200
    };
    let all: Vec<Rules> = random_rules(scale).filter(is_small).take(40).collect();
    for rules in &all {
        let layered = layered(rules, rules.spec().pieces);
        let listed = listed(rules);
        assert!(layered.is_whole());
        assert_eq!(layered.positions(), listed.positions(), "{}", rules.spec().flattened());
        assert_agrees(rules, &listed, &layered);
    }
    let with_twins = all.iter().filter(|rules| rules.spec().twins && rules.spec().pieces > 1).count();
    let lopsided = all.iter().filter(|rules| !rules.assumptions().seats_play_alike).count();
    assert!(with_twins > 0 && lopsided > 0, "{with_twins}, {lopsided}");
}

#[test]
fn layers_agree_with_listing_on_twins_and_on_a_piece_that_leaves_the_centre() {
    let back_from_the_centre =
        "fn destination(move) { if move.from == rules().centre && move.value == 2 { 3 } }";
    let two = "board.size = 3\nplayers.pieces = 2\ndice.repeat_limit = 3\nmoves.finish_with = [1, 2]";
    let on_three = ["board.size=3", "board.safe=b1,b3,b2", "players.pieces=3", "dice.repeat_limit=2"];
    for rules in [Rules::from_text(two, Some(back_from_the_centre)), Rules::load("bell", &on_three)] {
        let rules = rules.unwrap();
        assert!(rules.assumptions().has_layers);
        assert_agrees(&rules, &listed(&rules), &layered(&rules, rules.spec().pieces));
    }
}

/// Two sides that lap one short track can take hundreds of turns to end a game.
#[test]
fn a_slow_game_is_swept_until_it_has_settled() {
    let rules = "
        board = { size = [3, 2], track = 'c2 b2 a2 b2 b1 c1 b1 b2 c2', other_tracks = 'same', safe = 'c1', castles = 'b1 b2 c2' }
        players.pieces = 2
        dice.throws = [{ value = 0, weight = 1 }, { value = 1, weight = 2 }, { value = 3, weight = 1, again = true }]
        dice.repeat_limit = 3
        dice.limit_loses = 'hand'
        moves = { enter_with = [1, 3], finish_with = [], blocking = false, compulsory = true, until_cut = 'lap' }";
    for script in [None, Some(include_str!("../../../../scripts/rules/bounce.rhai"))] {
        let rules = Rules::from_text(rules, script).unwrap();
        assert_agrees(&rules, &listed(&rules), &layered(&rules, 2));
    }
}

#[test]
fn an_endgame_has_the_values_of_the_whole_game_and_no_others() {
    let rules = Rules::load("ur", &["players.pieces=2"]).unwrap();
    let endgame = layered(&rules, 1);
    let whole = listed(&rules);
    assert_eq!((endgame.is_whole(), endgame.pieces_out()), (false, Some(1)));
    assert_agrees(&rules, &endgame, &whole);
    let has = |text| endgame.win_chance(&rules.parse_position(text).unwrap()).is_some();
    assert_eq!([has("0,16/5,16"), has("0,1/5,16"), has("0,16/5,6")], [true, false, false]);
}

#[test]
fn a_first_cut_parts_layers_as_a_piece_home_does() {
    let layers = |gate| {
        let rules = Rules::load("chowka-bhara", &["players.pieces=2", gate]).unwrap();
        LayeredSolver::new(LayerPlan::whole(&rules).unwrap(), None).layers()
    };
    // Two classes make three layers, and three make six.
    assert_eq!([layers("moves.until_cut=free"), layers("moves.until_cut=lap")], [3, 6]);
}

#[test]
fn a_job_that_is_stopped_again_and_again_ends_with_the_same_file() {
    static STOP: Interrupt = Interrupt::new();
    let rules = Rules::load("default", &["board.size=3", "players.pieces=2", "dice.repeat_limit=7"]).unwrap();
    let solve = |cache: &TableCache<'_>, progress: Progress<'_>| -> Result<(), Problem> {
        let solver = LayeredSolver::new(LayerPlan::whole(&rules)?, cache.store().unwrap());
        on_threads(None, || solver.solve(progress)).map(drop)
    };
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [straight, stopped] = [0, 1].map(|at| TableCache::new(folders[at].path(), &rules));
    solve(&straight, SILENT).unwrap();
    interrupt::set_current(Some(&STOP));
    let steps = AtomicUsize::new(0);
    let checkpoint = || {
        let mut files = folders[1].path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        files.find(|path| path.extension().unwrap() == "checkpoint")
    };
    // No layer settles in so few steps, so only its checkpoints can bring it to an end.
    let stop_soon = |_, _| {
        if steps.fetch_add(1, Relaxed) % 8 == 7 {
            STOP.raise();
        }
    };
    let mut stops = 0;
    while solve(&stopped, &stop_soon).is_err() {
        stops += 1;
        assert!(STOP.clear() && stops < 100);
        if let Some(checkpoint) = checkpoint().filter(|_| stops == 3) {
            let mut bytes = std::fs::read(&checkpoint).unwrap();
            let middle = bytes.len() / 2;
            bytes[middle] ^= 0x40;
            std::fs::write(&checkpoint, bytes).unwrap();
        }
    }
    interrupt::set_current(None);
    assert!(stops > 5 && checkpoint().is_none(), "{stops}");
    assert!(std::fs::read(&straight.path).unwrap() == std::fs::read(&stopped.path).unwrap());
}

#[test]
fn verifying_tells_a_table_from_that_of_slightly_other_rules() {
    let [rules, other] = ["0.25", "0.2501"].map(|weight| {
        let dice = format!("dice.throws=[{{value=1,weight={weight}}},{{value=2,weight=0.75}}]");
        Rules::load("default", &[&dice]).unwrap()
    });
    let largest = |table: &Table| {
        let samples = verify(&rules, table, 50, Seed(1), SILENT).unwrap().samples;
        assert_eq!(samples.len(), 50);
        samples.iter().map(|sample| sample.difference()).fold(0.0, f64::max)
    };
    assert!(largest(&layered(&rules, 1)) < 1e-7 && largest(&layered(&other, 1)) > super::TOLERANCE);
}

#[test]
fn the_games_that_fit_are_not_refused() {
    let fits = |name| Size::of(&Rules::load(name, &[]).unwrap()).is_ok();
    assert_eq!(["chowka-bhara", "ur", "bell", "dayakattai"].map(fits), [true, true, false, false]);
}

/// The mover's chance in each position, once `verify` has found nothing wrong with the table.
#[track_caller]
fn assert_solves_to(toml: &str, expected: &[(&str, f64)]) {
    let rules = Rules::from_text(toml, None).unwrap();
    let table = Table::solve(&rules).unwrap();
    for &(position, chance) in expected {
        let found = table.win_chance(&rules.parse_position(position).unwrap()).unwrap();
        assert!((found - chance).abs() < 1e-6, "{found} at {position}, and not {chance}");
    }
    let verified = verify(&rules, &table, 20, Seed(1), SILENT).unwrap();
    assert!(!verified.samples.iter().any(Recomputed::is_wrong) && verified.wrong_stand_off.is_none());
}

const PASSING_KEEPS_THE_SEAT: &str = "
    moves.throw_by_throw = true
    dice.throws = [{ value = 1, weight = 1 }, { value = 3, weight = 1, again = true }]";

#[test]
fn a_stand_off_is_a_draw_where_passing_a_repeat_throw_keeps_the_seat() {
    assert_solves_to(PASSING_KEEPS_THE_SEAT, &[("20/16", 0.5), ("14/18", 0.306193), ("0/0", 0.546903)]);
}

#[test]
fn values_that_would_go_round_in_a_circle_settle() {
    let rules = "
        board.size = 3
        players.pieces = 3
        dice.throws = [{ value = 1, weight = 1 }, { value = 6, weight = 1 }]
        moves = { enter_with = [1, 6], finish_with = [] }";
    assert_solves_to(rules, &[("0,0,0/0,0,0", 0.500974)]);
}

#[test]
fn long_runs_count_where_throws_are_kept_from_roll_to_roll() {
    let rules = "board = { size = 3, extra_throw = 'a1 c1 a3 c3' }";
    assert_solves_to(rules, &[("0/4", 0.349194), ("0/0", 0.541620)]);
}

#[test]
fn verifying_notices_a_lead_that_best_play_never_makes_good() {
    let rules = Rules::from_text(PASSING_KEEPS_THE_SEAT, None).unwrap();
    let mut listed = Table::solve_by_listing(&rules, None, &Budget::unlimited(), SILENT).unwrap();
    // Both seats pass here, so a small lead for either still fits the equation.
    for (text, chance) in [("20/16:1", 0.51), ("20/16:2", 0.49)] {
        listed.set(&rules.parse_position(text).unwrap(), from_chance(chance));
    }
    let table = Table::listed(&rules, listed);
    let stand_off = rules.parse_position("20/16").unwrap();
    let lookup = |position: &Position| Ok(table.win_chance(position).unwrap());
    assert!((one_turn::chance(&rules, &lookup, &stand_off, 1.0).unwrap() - 0.51).abs() < 1e-8);
    let wrong = verify(&rules, &table, 1, Seed(1), SILENT).unwrap().wrong_stand_off.unwrap();
    assert!((wrong.difference() - 0.01).abs() < 1e-8 && (wrong.played - 0.5).abs() < 1e-8, "{wrong:?}");
}

#[test]
fn verifying_notices_a_sure_win_whose_only_way_out_is_merely_likely_to_win() {
    let toml = "
        board.size = 3
        moves = { until_cut = 'wait', finish_with = [] }
        dice.throws = [{ value = 1, weight = 1 }, { value = 2, weight = 1 }, { value = 3, weight = 1 }]";
    let rules = Rules::from_text(toml, None).unwrap();
    let sound = listed(&rules);
    let is_likely = |position: &Position| (0.8..0.99).contains(&sound.win_chance(position).unwrap());
    let likely_wins = sound.all_positions().into_iter().filter(|position| position.mover() == Seat::FIRST);
    let mut noticed = Vec::new();
    for position in likely_wins.filter(is_likely) {
        let mut listed = Table::solve_by_listing(&rules, None, &Budget::unlimited(), SILENT).unwrap();
        listed.set(&position, from_chance(1.0));
        listed.set(&position.with_mover(Seat::SECOND), from_chance(0.0));
        noticed.push(
            verify(&rules, &Table::listed(&rules, listed), 1, Seed(1), SILENT).unwrap().wrong_stand_off,
        );
    }
    // Where one throw wins outright, it is the other check that notices.
    assert!(2 * noticed.iter().flatten().count() > noticed.len(), "{noticed:?}");
}

/// Some of these stand-offs are broken only by a run of rare 2s, and the 60s in it must not use up its length.
#[test]
fn a_repeat_throw_that_can_never_be_played_changes_no_chance() {
    let [plain, padded] = ["", "{ value = 60, weight = 4, again = true }"].map(|extra| {
        let dice =
            format!("[{{ value = 3, weight = 30 }}, {{ value = 2, weight = 1, again = true }}, {extra}]");
        let toml = format!(
            "board.safe = []\nmoves = {{ enter_with = [2, 3], finish_with = [] }}\ndice.throws = {dice}"
        );
        Rules::from_text(&toml, None).unwrap()
    });
    assert_agrees(&padded, &Table::solve(&padded).unwrap(), &Table::solve(&plain).unwrap());
}

#[test]
fn a_game_whose_hands_can_grow_without_end_is_solved_only_when_asked() {
    let is_solved_unasked = |gate| {
        let settings = ["board.size=3", "board.extra_throw=a1", "dice.repeat_limit=2", gate];
        let rules = Rules::load("default", &settings).unwrap();
        let size = Size::of(&rules).unwrap();
        [size.is_small(&rules), size.is_quick(), Table::is_within_reach(&rules)]
    };
    assert_eq!(
        ["moves.until_cut=wait", "moves.until_cut=lap"].map(is_solved_unasked),
        [[true; 3], [false; 3]]
    );
}

#[test]
fn a_cache_solves_once_and_again_after_damage() {
    for setting in ["players.pieces=1", "players.pieces=2"] {
        let rules = Rules::load("chowka-bhara", &[setting]).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let cache = TableCache::new(folder.path(), &rules);
        let load = || {
            let reports = AtomicUsize::new(0);
            let table = cache.load_or_solve(&|_, _| _ = reports.fetch_add(1, Relaxed)).unwrap();
            (table.win_chance(&rules.start()).unwrap(), reports.into_inner() > 0)
        };
        let (chance, was_solved) = load();
        assert!(was_solved);
        assert_eq!(load(), (chance, false));
        let mut bytes = std::fs::read(&cache.path).unwrap();
        let middle = bytes.len() * 3 / 4;
        bytes[middle] ^= 0xff;
        std::fs::write(&cache.path, bytes).unwrap();
        assert_eq!(load(), (chance, true));
    }
}
