//! Properties that hold in every game, under any rules.

use std::collections::HashSet;

use super::afterstates::AfterstateKey;
use super::{Hook, Move, Owed, Request, Rules, Turn};
use crate::board::Step;
use crate::bundled;
use crate::dice::Throw;
use crate::fixtures::{ANY_SCALE, random_game, random_rules, roll, stream, variants};
use crate::position::{Mark, Piece};
use crate::source::Source;

/// Worked out from the squares, apart from the engine's own check of positions.
fn assert_sound(rules: &Rules, turn: &Turn) {
    let position = &turn.position;
    let spec = rules.spec();
    let mut standing = Vec::new();
    for seat in rules.seats() {
        let pieces = position.side(seat).pieces();
        assert!(
            pieces.len() == spec.pieces
                && pieces.is_sorted()
                && pieces.iter().all(|piece| piece.step() <= rules.home())
        );
        standing.extend(
            pieces
                .iter()
                .filter_map(|piece| Some((rules.square(seat, piece.step())?, seat, piece.is_twin()))),
        );
    }
    let is_counted = |step: Step| step > rules.layout.start && step < rules.centre();
    let counted = rules.seats().flat_map(|seat| {
        position.steps(seat).filter(|&step| is_counted(step)).map(move |step| rules.square(seat, step))
    });
    let mut counted: Vec<_> = counted.filter(|_| spec.square_limit > 0).collect();
    counted.sort();
    assert!(counted.chunk_by(|one, other| one == other).all(|pieces| pieces.len() <= spec.square_limit));
    for &(square, seat, _) in standing.iter().filter(|(square, ..)| spec.castles.contains(square)) {
        assert!(standing.iter().all(|other| other.0 != square || !rules.rivals(seat).has(other.1)));
    }
    standing.retain(|(square, ..)| {
        !rules.layout.safe.contains(square) && !rules.hooked.safe && !rules.hooked.victims
    });
    for (place, &(square, seat, twin)) in standing.iter().enumerate() {
        for &(_, other, other_twin) in standing[..place].iter().filter(|other| other.0 == square) {
            let are_rivals = rules.rivals(seat).has(other) && twin == other_twin;
            let is_shared = Some(square) == rules.square(seat, rules.centre())
                || spec.join_squares.contains(&square)
                || rules.scripts().iter().any(|hooks| hooks.has(Hook::Share));
            let is_crowded =
                (spec.share_only_safe || spec.never_share) && seat == other && !twin && !is_shared;
            assert!(
                !are_rivals && !is_crowded,
                "{} under\n{}",
                rules.position_text(position),
                spec.flattened()
            );
        }
    }
}

fn assert_generator_agrees_with_check(rules: &Rules, turn: &Turn) {
    let pieces = (0..=rules.home().0).flat_map(|step| Piece::both(Step(step)));
    let throws: Vec<Throw> = turn.hand.kinds().or(rules.dice().throws()).collect();
    let requests = pieces
        .flat_map(|piece| throws.iter().map(move |&throw| Request::Move(piece, throw)))
        .chain((0..=rules.home().0).map(|step| Request::Join(Step(step))))
        .chain(
            rules.candidates(turn).unwrap().into_iter().filter(|mv| mv.is_offered()).map(|mv| mv.request()),
        );
    let mut checked: Vec<_> =
        requests.filter_map(|request| rules.check(turn, request).unwrap().ok()).collect();
    checked.sort();
    assert_eq!(rules.moves(turn).unwrap(), checked, "{turn:?} under\n{}", rules.spec().flattened());
}

#[test]
fn random_games_keep_every_invariant() {
    for (rules, seed) in variants().chain(random_rules(ANY_SCALE).take(300)).zip(0..) {
        random_game(&rules, seed, 250, |turn| {
            assert_sound(&rules, turn);
            assert_generator_agrees_with_check(&rules, turn);
            let text = rules.position_text(&turn.position);
            let position = turn.position;
            let read = rules.parse_position(&text).unwrap_or_else(|problem| panic!("{problem}"));
            assert_eq!(
                (read.with_mover(read.thrower()), rules.position_text(&read)),
                (position.with_mover(position.thrower()), text)
            );
        });
    }
}

#[test]
fn random_games_of_each_variant_end() {
    for rules in variants() {
        for seed in 0..300 {
            let last = random_game(&rules, seed, 20_000, |turn| assert_sound(&rules, turn));
            assert!(
                matches!(last.outcome, Some(super::Outcome::Won(_))),
                "{} with seed {seed}",
                rules.name()
            );
        }
    }
}

#[test]
fn flattened_rules_read_back_the_same() {
    for rules in variants().chain(random_rules(ANY_SCALE).take(100)) {
        let again = Rules::from_saved(
            Source::new("", &rules.spec().flattened()),
            rules.spec().scripts.clone(),
            rules.spec().edition,
        )
        .unwrap();
        assert_eq!(again.spec(), rules.spec());
    }
}

#[test]
fn ends_are_all_that_any_order_of_moves_can_reach() {
    fn walk(rules: &Rules, turn: &Turn, found: &mut HashSet<AfterstateKey>) {
        if rules.may_end(turn).unwrap() {
            found.insert(rules.afterstate_key(turn));
        }
        for mv in rules.moves(turn).unwrap() {
            let mut next = *turn;
            rules.play(&mut next, mv).unwrap();
            walk(rules, &next, found);
        }
    }
    for (rules, seed) in random_rules(ANY_SCALE).take(60).zip(0..) {
        random_game(&rules, seed, 60, |turn| {
            if turn.hand.len() > 3 {
                return;
            }
            let ends = rules.afterstates(turn, usize::MAX).unwrap();
            let mut expected = HashSet::new();
            walk(&rules, turn, &mut expected);
            assert_eq!(
                ends.list.iter().map(|end| rules.afterstate_key(&end.turn)).collect::<HashSet<_>>(),
                expected
            );
            // A beam's ends are real ones too, and each one's moves lead to it.
            let beam = rules.afterstates(turn, 1).unwrap();
            assert!(!beam.list.is_empty());
            for end in &beam.list {
                let mut played = *turn;
                for mv in beam.moves(end) {
                    rules.play(&mut played, mv).unwrap();
                }
                assert!(played == end.turn && expected.contains(&rules.afterstate_key(&played)));
            }
        });
    }
}

/// The most throws that can be played, found by trying every order under the same rules without the key.
#[test]
fn most_throws_leaves_just_the_moves_that_play_most() {
    fn most(free: &Rules, turn: &Turn, mv: Move) -> usize {
        let mut next = *turn;
        free.play(&mut next, mv).unwrap();
        if next.outcome.is_some()
            || free.is_done(&next.position, next.position.mover())
            || next.owed == Owed::AtOnce
        {
            return turn.hand.len();
        }
        let later = free.moves(&next).unwrap().into_iter().map(|mv| most(free, &next, mv)).max();
        turn.hand.len().min(mv.throws().count() + later.unwrap_or(0))
    }
    let mut narrowed = 0;
    for (rules, seed) in random_rules(ANY_SCALE).filter(|rules| rules.spec().pieces <= 4).take(80).zip(0..) {
        let [free, bound] = [false, true]
            .map(|is_set| rules.with_settings(&[format!("moves.most_throws={is_set}")]).unwrap());
        random_game(&bound, seed, 80, |turn| {
            if turn.hand.len() > 3 {
                return;
            }
            let all = free.moves(turn).unwrap();
            let best = all.iter().filter(|mv| !mv.is_join()).map(|&mv| most(&free, turn, mv)).max();
            let expected: Vec<Move> =
                all.iter().copied().filter(|&mv| Some(most(&free, turn, mv)) >= best).collect();
            narrowed += usize::from(expected.len() < all.len());
            assert_eq!(bound.moves(turn).unwrap(), expected, "{turn:?} under\n{}", bound.spec().flattened());
        });
    }
    assert!(narrowed > 50, "{narrowed}");
}

#[test]
fn any_two_bundled_house_rules_play_together() {
    let names = bundled::HOUSE_RULES.names();
    for (one, other) in names
        .iter()
        .flat_map(|one| names.iter().map(move |other| (one, other)))
        .filter(|(one, other)| one != other)
    {
        let rules =
            Rules::load("chowka-bhara", &[&format!("script={one},{other}"), "players.pieces=2"]).unwrap();
        let free = rules.without_hooks();
        let last = random_game(&rules, 1, 5_000, |turn| {
            // A rule that compares moves never forbids the last one.
            let is_stopped = rules.moves(turn).unwrap().is_empty() && !free.moves(turn).unwrap().is_empty();
            assert!(
                !is_stopped
                    || turn.position.side(turn.position.mover()).has(Mark::at(1))
                    || [one, other].contains(&&"safety-in-numbers"),
                "{one} and {other}: {turn:?}"
            );
        });
        assert!(matches!(last.outcome, Some(super::Outcome::Won(_))), "{one} and {other}");
    }
}

#[test]
fn hands_come_as_often_as_the_odds_say() {
    const ROLLS: usize = 200_000;
    let others = [
        ["dice.cowries=6", "dice.mouth_up=0.37"],
        ["dice.repeat_limit=2", "dice.limit_loses=hand"],
        ["script=void-hand", "name=Void"],
        ["moves.entry_tries=3", "name=Tries"],
        ["moves.entry_tries=3", "moves.throw_by_throw=true"],
    ];
    for rules in variants().chain(others.map(|settings| Rules::load("default", &settings).unwrap())) {
        let start = rules.start();
        let mut stream = stream(1);
        let mut seen = std::collections::HashMap::new();
        for _ in 0..ROLLS {
            let mut turn = Turn::new(start, crate::dice::Hand::EMPTY);
            roll(&rules, &mut turn, &mut stream);
            *seen.entry(turn.hand).or_insert(0.0) += 1.0;
        }
        let odds = rules.odds(&start, 1e-7).unwrap();
        assert!((odds.hands.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-12);
        let before = Turn::new(start, crate::dice::Hand::EMPTY);
        let rolls = rules.rolls(&before, &odds).unwrap();
        for (Turn { hand, .. }, _) in rolls.iter().take(12) {
            let chance: f64 =
                rolls.iter().filter(|(turn, _)| turn.hand == *hand).map(|(_, chance)| chance).sum();
            let expected = chance * ROLLS as f64;
            assert!((seen[hand] - expected).abs() < 4.0 * expected.sqrt(), "{hand} under {}", rules.name());
        }
    }
}
