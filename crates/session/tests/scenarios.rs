//! One list of scenarios, which the session must pass under each of several rule sets.

use thayam_ai::judge::Judge;
use thayam_core::board::{Seat, Seats};
use thayam_core::dice::Seed;
use thayam_core::engine::{Rules, Verdict};
use thayam_core::position::Position;
use thayam_core::source::Source;
use thayam_core::workers::SILENT;
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::record::{Game, Setup};
use thayam_session::words::{Names, events};
use thayam_session::{
    Action, ActionError, Auto, Company, ExerciseView, Halt, Language, NextStep, Permission, Report, Session,
    Store, Undone,
};

/// Three seats, and throws that are earned in mid-turn. No model has learned these rules.
fn invented() -> Rules {
    let keys = "extends = 'chowka-bhara'\nname = 'Invented'\n[players]\ncount = 3\npieces = 2\n";
    let hooks = Source::new("invented.rhai", "fn after(move) { if move.value == 3 { another_throw() } }");
    Rules::from_sources(Source::new("invented.toml", keys), vec![hooks.into()]).unwrap()
}

macro_rules! scenarios {
    ($($scenario:ident),+ $(,)?) => {
        $(mod $scenario {
            use super::Rules;

            #[test]
            fn dayakattai() {
                super::$scenario(&Rules::load("dayakattai", &[]).unwrap());
            }

            #[test]
            fn chowka_bhara() {
                super::$scenario(&Rules::load("chowka-bhara", &[]).unwrap());
            }

            #[test]
            fn invented() {
                super::$scenario(&super::invented());
            }
        })+
    };
}

scenarios!(
    a_game_is_played_to_its_end_and_told_in_every_language,
    a_refused_action_changes_nothing,
    undo_takes_back_a_choice_with_the_machines_reply,
    a_roll_that_is_undone_comes_again,
    retry_goes_back_to_the_roll,
    in_company_only_moves_since_the_throw_are_undone,
    a_second_person_ends_the_use_of_a_picked_seed,
    auto_stops_only_at_a_choice_and_is_undone_as_one,
    spent_turns_end_by_themselves_and_undo_goes_back_past_that,
    resigning_ends_the_game_and_can_be_undone,
    a_failed_machine_halts_until_it_is_stood_in_for_or_replaced,
    the_tutor_warns_once_or_says_that_it_only_guesses,
    the_lesson_gives_the_game_back_and_is_never_saved,
    practice_sets_costly_turns_again_unless_they_are_guesses,
);

/// A person in the first seat, and this entrant in the others.
fn against(rules: &Rules, other: &Entrant) -> Session {
    let mut entrants = vec![other.clone(); rules.spec().seats];
    entrants[0] = Entrant::person();
    Session::new(Game::new(Setup::new(rules.clone(), entrants, Seed(3))).unwrap())
}

fn against_a_machine(rules: &Rules) -> Session {
    against(rules, &Entrant::find("random").unwrap())
}

fn act(session: &mut Session, action: Action) -> Vec<Report> {
    let mut reports = session.apply(action).unwrap();
    reports.extend(session.play_on());
    reports
}

fn length(session: &Session) -> usize {
    session.game().entries().len()
}

fn position(session: &Session) -> Position {
    session.game().turn().position
}

fn has_choice(session: &Session) -> bool {
    let choices = session.choices().unwrap();
    !choices.plays.is_empty() && choices.forced.is_none()
}

fn play_to_a_choice(session: &mut Session) {
    while !has_choice(session) {
        act(session, Action::Forced);
    }
}

/// The choices with the least gain come last.
fn poor_choice(session: &Session) -> Action {
    session.plays().unwrap().pop().map_or(Action::Forced, |play| Action::Choose(play.moves))
}

fn is_guessing(rules: &Rules) -> bool {
    Judge::new(rules.clone()).accuracy().error(0.5).is_none()
}

fn a_game_is_played_to_its_end_and_told_in_every_language(rules: &Rules) {
    let mut session = against_a_machine(rules);
    let mut told = 0;
    while session.next_step().unwrap() != NextStep::Over {
        let first = session.plays().unwrap().into_iter().next();
        for report in act(&mut session, first.map_or(Action::Forced, |play| Action::Choose(play.moves))) {
            let Report::Played(entry, lost_throws) = report else { panic!("only play was expected") };
            told += 1;
            for language in Language::all() {
                let paragraphs = events::entry(Names::of(language, &entry.after), &entry, lost_throws);
                assert!(!entry.is_roll() || !paragraphs.is_empty());
                assert!(paragraphs.iter().all(|paragraph| !paragraph.plain().contains(['{', '\0'])));
            }
        }
    }
    assert_eq!(told, length(&session));
    assert!(matches!(session.apply(Action::Roll), Err(ActionError::GameOver)));
}

fn a_refused_action_changes_nothing(rules: &Rules) {
    let mut session = against_a_machine(rules);
    assert!(matches!(session.apply(Action::Undo), Err(ActionError::NothingToUndo)));
    assert!(matches!(session.apply(Action::Choose(Vec::new())), Err(ActionError::NotRolled)));
    assert!(matches!(session.apply(Action::Forfeit), Err(ActionError::PersonsTurn)));
    play_to_a_choice(&mut session);
    let before = length(&session);
    let mv = session.plays().unwrap()[0].first();
    assert!(matches!(session.apply(Action::Move(vec![mv; 30])), Err(ActionError::Refused(_))));
    assert!(matches!(session.apply(Action::LetMachineStart), Err(ActionError::Refused(_))));
    assert_eq!(length(&session), before);
}

fn undo_takes_back_a_choice_with_the_machines_reply(rules: &Rules) {
    let mut session = against_a_machine(rules);
    play_to_a_choice(&mut session);
    let before = *session.game().turn();
    let best = session.hint().unwrap().ways.remove(0);
    act(&mut session, Action::Follow(best.moves));
    assert!(!session.game().now().has_thrown());
    act(&mut session, Action::Undo);
    assert_eq!(*session.game().turn(), before);
}

fn a_roll_that_is_undone_comes_again(rules: &Rules) {
    let mut session = against_a_machine(rules);
    act(&mut session, Action::Roll);
    let thrown = *session.game().turn();
    assert!(matches!(
        act(&mut session, Action::Undo)[..],
        [Report::Undone(Undone::Roll { comes_again: true })]
    ));
    act(&mut session, Action::Roll);
    assert_eq!(*session.game().turn(), thrown);
}

fn retry_goes_back_to_the_roll(rules: &Rules) {
    let mut session = against_a_machine(rules);
    assert!(matches!(session.apply(Action::Retry), Err(ActionError::NothingToRetry)));
    play_to_a_choice(&mut session);
    let thrown = *session.game().turn();
    let moves = session.plays().unwrap().pop().unwrap().moves;
    act(&mut session, Action::Move(moves));
    act(&mut session, Action::Retry);
    assert_eq!(*session.game().turn(), thrown);
}

fn in_company_only_moves_since_the_throw_are_undone(rules: &Rules) {
    let mut session = against(rules, &Entrant::person());
    play_to_a_choice(&mut session);
    session.set_company(Company::OneScreen);
    assert!(!session.game().is_seeded());
    let thrown = *session.game().turn();
    let mover = [thrown.position.mover()].into_iter().collect();
    let choice = poor_choice(&session);
    act(&mut session, choice);
    assert_eq!(session.permission(&Action::Undo), Permission::Seats(mover));
    act(&mut session, Action::Undo);
    assert_eq!(*session.game().turn(), thrown);
    assert!(matches!(session.apply(Action::Undo), Err(ActionError::NothingToUndo)));
    assert!(matches!(session.apply(Action::Learn), Err(ActionError::OthersArePlaying)));
}

fn auto_stops_only_at_a_choice_and_is_undone_as_one(rules: &Rules) {
    let mut session = against_a_machine(rules);
    session.set_auto(Auto::ForcedPlay);
    assert!(session.step().is_none());
    act(&mut session, Action::PlayOn);
    assert!(has_choice(&session));
    let before = length(&session);
    let best = session.hint().unwrap().ways.remove(0);
    act(&mut session, Action::Follow(best.moves));
    assert!(has_choice(&session));
    act(&mut session, Action::Undo);
    assert_eq!(length(&session), before);
}

fn spent_turns_end_by_themselves_and_undo_goes_back_past_that(rules: &Rules) {
    let mut session = against_a_machine(rules);
    session.set_auto(Auto::EndOfTurn);
    let mut lengths = Vec::new();
    for _ in 0..30 {
        lengths.push(length(&session));
        let action = if session.game().now().has_thrown() { poor_choice(&session) } else { Action::Roll };
        act(&mut session, action);
        let step = session.next_step().unwrap();
        assert!(
            ![NextStep::NoLegalMove, NextStep::HandSpent, NextStep::RollAgain].contains(&step),
            "{step:?}"
        );
    }
    while let Some(earlier) = lengths.pop() {
        act(&mut session, Action::Undo);
        assert_eq!(length(&session), earlier);
    }
}

fn resigning_ends_the_game_and_can_be_undone(rules: &Rules) {
    let mut session = against_a_machine(rules);
    play_to_a_choice(&mut session);
    act(&mut session, Action::Resign(Seat::FIRST));
    assert!(matches!(session.game().verdict(), Some(Verdict::Won(winners)) if !winners.has(Seat::FIRST)));
    assert!(matches!(act(&mut session, Action::Undo)[..], [Report::Undone(Undone::Resignation)]));
    assert!(has_choice(&session));
}

fn a_failed_machine_halts_until_it_is_stood_in_for_or_replaced(rules: &Rules) {
    let script = Source::new("broken.rhai", "fn choose(turn) { turn.moves[99] }");
    let mut session = against(rules, &Entrant::new("broken", EntrantKind::Script(script.into())));
    while session.halt().is_none() {
        let choice = poor_choice(&session);
        act(&mut session, choice);
    }
    assert!(matches!(session.halt(), Some(Halt::MachineFailed(_))) && session.step().is_none());
    assert!(matches!(session.apply(Action::Roll), Err(ActionError::MachinesTurn(_))));
    assert_eq!(session.permission(&Action::StandIn), Permission::Host);
    let before = length(&session);
    session.apply(Action::StandIn).unwrap();
    assert!(length(&session) > before && session.halt().is_none());
    for seat in rules.seats().skip(1) {
        session.apply(Action::FillSeat(seat, Box::new(Entrant::find("random").unwrap()))).unwrap();
    }
    session.play_on();
    assert!(session.halt().is_none() && session.require_person().is_ok());
}

fn the_tutor_warns_once_or_says_that_it_only_guesses(rules: &Rules) {
    let mut session = against_a_machine(rules);
    session.set_tutor(true);
    loop {
        let choice = poor_choice(&session);
        let reports = act(&mut session, choice);
        if reports.iter().any(|report| matches!(report, Report::TutorOnlyGuesses)) {
            return assert!(is_guessing(rules));
        }
        if let Some(Report::TutorWarns(warning)) = reports.last() {
            assert!(warning.played < warning.hint.ways[0].win_chance);
            break;
        }
    }
    assert!(matches!(session.apply(Action::End).unwrap()[..], [Report::Played(..)]));
}

#[derive(Default)]
struct Saves(Vec<Game>);

impl Store for Saves {
    fn is_behind(&self, game: &Game) -> bool {
        self.0.last().is_none_or(|last| last.revision() != game.revision())
    }

    fn write(&mut self, game: &Game) {
        self.0.push(game.clone());
    }
}

fn the_lesson_gives_the_game_back_and_is_never_saved(rules: &Rules) {
    let mut session = against_a_machine(rules);
    let mut saves = Saves::default();
    play_to_a_choice(&mut session);
    let real = position(&session);
    act(&mut session, Action::Learn);
    assert!(matches!(session.apply(Action::Resign(Seat::FIRST)), Err(ActionError::InExercise)));
    assert_eq!(session.permission(&Action::Resign(Seat::FIRST)), Permission::Seats(Seats::default()));
    assert_eq!(session.next_step().unwrap(), NextStep::Roll { machine_may_start: false });
    assert_eq!(session.permission(&Action::LeaveExercise), Permission::Seats(rules.seats()));
    let mut misses = 0;
    // A learner who tries each choice in turn, and then stops.
    let mut tries = 0;
    while session.exercise() != Some(ExerciseView::LessonOver) {
        let plays = session.plays().unwrap();
        let mut reports = match plays.get(tries) {
            Some(play) => act(&mut session, Action::Move(play.moves.clone())),
            None => act(&mut session, Action::Forced),
        };
        if !plays.is_empty() && session.require_hand().is_ok() {
            reports = act(&mut session, Action::End);
        }
        tries = if matches!(reports[..], [Report::LessonMissed, Report::Retried]) { tries + 1 } else { 0 };
        misses += tries;
        assert!(misses < 100);
        session.save_to(&mut saves).unwrap();
    }
    assert!(misses > 0);
    act(&mut session, Action::LeaveExercise);
    assert_eq!(position(&session), real);
    assert!(matches!(&saves.0[..], [only] if only.turn().position == real));
}

fn practice_sets_costly_turns_again_unless_they_are_guesses(rules: &Rules) {
    let mut session = against_a_machine(rules);
    assert!(matches!(session.apply(Action::Practise), Err(ActionError::NothingToPractise)));
    session.set_tutor(true);
    // Until the tutor has something to say.
    loop {
        let choice = poor_choice(&session);
        if !act(&mut session, choice).iter().all(|report| matches!(report, Report::Played(..))) {
            break;
        }
    }
    if is_guessing(rules) {
        return assert!(matches!(session.apply(Action::Practise), Err(ActionError::OnlyGuesses)));
    }
    act(&mut session, Action::End);
    let real = position(&session);
    let review = session.review(SILENT).unwrap();
    let worst = thayam_session::costly_turns(&review, session.game().now())[0].clone();
    assert!(session.can_practise(&review));
    act(&mut session, Action::Practise);
    assert!(!session.can_practise(&review));
    assert_eq!(*session.game().turn(), worst.turn);
    let missed = act(&mut session, Action::Follow(worst.played));
    assert!(matches!(missed[..], [.., Report::PuzzleMissed { .. }, Report::PuzzleSet(_)]));
    let solved = act(&mut session, Action::Follow(worst.better));
    assert!(solved.iter().any(|report| matches!(report, Report::PuzzleSolved { .. })));
    while session.exercise().is_some() {
        act(&mut session, Action::SkipPuzzle);
    }
    assert_eq!(position(&session), real);
}

fn a_second_person_ends_the_use_of_a_picked_seed(rules: &Rules) {
    let mut session = against_a_machine(rules);
    session.set_company(Company::OneScreen);
    assert!(session.game().is_seeded());
    act(&mut session, Action::FillSeat(Seat::SECOND, Box::new(Entrant::person())));
    assert!(!session.game().is_seeded());
}
