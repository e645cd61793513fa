//! A program written against the first release's library. It uses every public name, and must
//! compile and pass unchanged for ever.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;

use thayam::{Draw, Hand, Move, Outcome, Position, Problem, Rules, Seat, Seats, Step, Table, Throw, Turn};

fn is_plain<T: Copy + Debug + Eq + Send + Sync + Unpin + 'static>() {}
fn is_hashed<T: Hash>() {}
fn is_ordered<T: Ord>() {}
fn is_shown<T: Display>() {}
fn is_shared<T: Debug + Send + Sync + 'static>() {}

#[test]
fn the_types_keep_their_traits() {
    let _: [fn(); _] = [
        is_plain::<(Seat, Seats, Step, Throw, Hand, Move, Position, Turn, Outcome, Draw)>,
        is_hashed::<(Seat, Seats, Step, Throw, Hand, Position, Turn, Outcome, Draw)>,
        is_ordered::<(Seat, Step, Throw, Move, Position)>,
        is_shown::<Seat>,
        is_shown::<Step>,
        is_shown::<Throw>,
        is_shown::<Hand>,
        is_shown::<Problem>,
        is_shared::<(Rules, Table, Problem)>,
    ];
    let _: fn() -> ExitCode = thayam::run_command_line;
    let problem: Problem = Rules::load("default", &["board.size=4"]).unwrap_err();
    assert_eq!(problem.clone(), problem);
    let cause: &str = problem.cause();
    assert!(cause.contains("board.size"));
    let error: Box<dyn Error + Send + Sync> = problem.into();
    assert!(error.to_string().contains("3, 5, 7 or 9"));
}

#[test]
fn seats_steps_and_throws() {
    assert_eq!((Seat::new(1), Seat::new(0), Seat::new(5)), (Some(Seat::FIRST), None, None));
    let third: Seat = Seat::new(3).unwrap();
    let seats: Seats = [third, Seat::FIRST].into_iter().collect();
    assert!(seats.has(third) && !Seats::default().has(third));
    assert_eq!(seats.map(Seat::number).collect::<Vec<usize>>(), [1, 3]);
    assert_eq!((Throw::new(0), Throw::new(64)), (None, None));
    let hand: Hand = [4, 1, 4].into_iter().filter_map(Throw::new).collect();
    assert_eq!(hand.throws().map(Throw::value).collect::<Vec<usize>>(), [1, 4, 4]);
    assert_eq!((hand.to_string(), third.to_string()), ("1,4,4".into(), "3".into()));
}

#[test]
fn a_turn_is_played_and_a_game_is_won() -> Result<(), Problem> {
    let rules: Rules = Rules::load("default", &[])?.clone();
    assert_eq!((rules.name(), rules.seats().count(), rules.home().number()), ("Tamil Thayam", 2, 26));
    let mut turn: Turn = rules.turn(rules.parse_position("4/15")?, rules.parse_hand("4,3")?)?;
    let moves: Vec<Move> = rules.moves(&turn)?;
    let cut: Move = moves[0];
    let (from, to): (Step, Step) = (cut.from(), cut.to());
    assert_eq!((moves.len(), from.number(), to.to_string()), (1, 4, "7".into()));
    assert_eq!((cut.throw(), cut.cuts(), cut.is_twin()), (Throw::new(3), 1, false));
    let (): () = rules.play(&mut turn, cut)?;
    assert!(rules.play(&mut turn, cut).is_err());
    let hand: &Hand = turn.hand();
    assert_eq!((hand.to_string(), turn.outcome()), ("4".into(), None));
    let next: Turn = rules.end_turn(&turn)?;
    let position: &Position = next.position();
    assert_eq!((rules.position_text(position), position.mover().number()), ("7/0:2".into(), 2));
    assert_eq!(position.steps(Seat::FIRST).collect::<BTreeSet<Step>>(), BTreeSet::from([to]));

    let mut last = rules.turn(rules.parse_position("25/0")?, rules.parse_hand("thayam")?)?;
    let home = rules.moves(&last)?[0];
    rules.play(&mut last, home)?;
    // No arm may be added: an outcome has these two kinds.
    match last.outcome() {
        Some(Outcome::Won(winners)) => assert!(winners.has(Seat::FIRST)),
        Some(Outcome::Drawn(_)) | None => panic!("{last:?}"),
    }
    Ok(())
}

#[test]
fn rules_come_from_text_with_a_script() -> Result<(), Problem> {
    let rules = Rules::from_text("name = 'Ours'", Some("fn winner(position) { \"draw\" }"))?;
    let turn = rules.turn(rules.start(), rules.parse_hand("1")?)?;
    assert_eq!(turn.outcome(), Some(Outcome::Drawn(Draw::HouseRule)));
    assert_eq!(HashSet::from([Draw::Frozen, Draw::NoCutPossible, Draw::HouseRule]).len(), 3);
    Ok(())
}

#[test]
fn a_game_is_solved() -> Result<(), Problem> {
    let rules = Rules::load("default", &[])?;
    let table: Table = Table::solve(&rules)?;
    let (positions, chance): (usize, Option<f64>) = (table.positions(), table.win_chance(&rules.start()));
    assert_eq!(positions, 656);
    assert!((chance.unwrap() - 0.525_761).abs() < 1e-6);
    Ok(())
}
