//! What kind of game a rule set makes, when `expert` plays it.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Arc;

use super::chain::Chain;
use crate::arena::{Estimate, Match, Mean, Rate, Watcher};
use crate::board::{MAX_SEATS, Seat, Square};
use crate::dice::Seed;
use crate::engine::{Move, Outcome, Refusal, Request, Rules, Turn};
use crate::judge::Judge;
use crate::player::Player;
use crate::problem::Problem;
use crate::solver::Size;
use crate::workers::{Progress, SILENT, on_threads};

/// What is counted in each game: its key, and its label.
pub const COUNTS: [(&str, &str); 5] = [
    ("cuts", "Pieces cut"),
    ("blocked_throws", "Throws blocked"),
    ("wasted_throws", "Throws wasted"),
    ("turns_waiting_to_enter", "Turns waiting to enter"),
    ("turns_waiting_to_come_home", "Turns waiting to come home"),
];
const CUTS: usize = 0;
const BLOCKED: usize = 1;
const WASTED: usize = 2;
const ENTERING: usize = 3;
const FINISHING: usize = 4;

const PILOT_GAMES: u64 = 6;
/// The turns that a study may play, with a table and with search. Counts, not times, so that a seed repeats.
const TURNS_BY_TABLE: f64 = 400_000.0;
const TURNS_BY_SEARCH: f64 = 18_000.0;
const FEWEST_GAMES: u64 = 24;

pub struct Study {
    pub games: u64,
    pub with_table: bool,
    /// With seat 1 starting.
    pub seats: Vec<Estimate>,
    pub turns: Estimate,
    pub undecided: Estimate,
    /// In the order of [`COUNTS`].
    pub counts: [Estimate; COUNTS.len()],
    /// How many games took each number of turns.
    pub lengths: BTreeMap<u32, u64>,
    pub cuts_by_square: BTreeMap<Square, u64>,
    /// The win rate of `expert` against each weaker player.
    pub skill: Vec<(&'static str, Estimate)>,
}

#[derive(Default)]
struct Observer {
    this_game: [u32; COUNTS.len()],
    counts: [Mean; COUNTS.len()],
    seats: [Rate; MAX_SEATS],
    undecided: Rate,
    lengths: BTreeMap<u32, u64>,
    cuts_by_square: BTreeMap<Square, u64>,
}

impl Watcher for Observer {
    fn turn(&mut self, rules: &Rules, thrown: &Turn, moves: &[Move]) -> Result<(), Problem> {
        let (seat, mut turn) = (thrown.position.mover(), *thrown);
        for &step in moves {
            if let Some(square) = rules.square(seat, rules.landing(step)).filter(|_| step.cuts() > 0) {
                self.this_game[CUTS] += step.cuts() as u32;
                *self.cuts_by_square.entry(square).or_default() += step.cuts() as u64;
            }
            rules.advance(&mut turn, step)?;
        }
        if turn.outcome.is_some() {
            return Ok(());
        }
        self.this_game[WASTED] += turn.hand.len() as u32;
        let mut refusals = Vec::new();
        for throw in turn.hand.throws() {
            let lost = rules.why_lost(&turn, throw)?;
            self.this_game[BLOCKED] += u32::from(matches!(lost, Some(Refusal::Blocked { .. })));
            refusals.push(lost);
        }
        if moves.is_empty() && refusals.iter().all(Option::is_some) {
            let hindmost = turn.position.side(seat).pieces()[0];
            let falls_short = |throw| {
                matches!(
                    rules.check(&turn, Request::Move(hindmost, throw)),
                    Ok(Err(Refusal::Overshoots(..) | Refusal::CannotFinish(_)))
                )
            };
            self.this_game[ENTERING] += u32::from(hindmost.step() == crate::board::Step::WAITING);
            self.this_game[FINISHING] += u32::from(turn.hand.kinds().any(falls_short));
        }
        Ok(())
    }

    fn game(&mut self, rules: &Rules, turns: u32, outcome: Option<Outcome>) {
        self.counts
            .iter_mut()
            .zip(std::mem::take(&mut self.this_game))
            .for_each(|(mean, count)| mean.record(count));
        for seat in rules.seats() {
            let share = outcome.map_or(1.0 / rules.teams() as f64, |outcome| rules.share(outcome, seat));
            self.seats[seat.index()].record((share * Rate::WIN as f64).round() as u64, 1);
        }
        self.undecided.record(if matches!(outcome, Some(Outcome::Won(_))) { 0 } else { Rate::WIN }, 1);
        *self.lengths.entry(turns).or_default() += 1;
    }

    fn merge(&mut self, later: Self) {
        self.counts.iter_mut().zip(later.counts).for_each(|(mean, later)| *mean += later);
        self.seats.iter_mut().zip(later.seats).for_each(|(rate, later)| *rate += later);
        self.undecided += later.undecided;
        later.lengths.into_iter().for_each(|(turns, games)| *self.lengths.entry(turns).or_default() += games);
        later
            .cuts_by_square
            .into_iter()
            .for_each(|(square, cuts)| *self.cuts_by_square.entry(square).or_default() += cuts);
    }
}

/// Without a number of `games`, it plays as many as take a few seconds.
pub fn study(
    judge: &Arc<Judge>,
    games: Option<u64>,
    seed: Seed,
    threads: Option<NonZeroUsize>,
    progress: Progress<'_>,
) -> Result<Study, Problem> {
    let rules = &judge.rules;
    let play = |names: &[&str], games: u64, stage: &str| {
        let entrants = names.iter().map(|name| Player::find(name)).collect::<Result<Vec<_>, _>>()?;
        let first = (names.len() == 1).then_some(Seat::FIRST);
        let contest = Match { threads, first, ..Match::new(judge, &entrants, games, seed) };
        super::grade::run::<Observer>(&contest, &|done| progress(stage, done as f64 / games as f64))
            .map_err(|(problem, _)| problem)
    };
    let games = match games {
        Some(games) => games,
        None => {
            let budget = if judge.is_exact() { TURNS_BY_TABLE } else { TURNS_BY_SEARCH };
            let budget = if rules.hooked == Default::default() { budget } else { budget / 4.0 };
            let turns = play(&["expert"], PILOT_GAMES, "sizing up")?.0.turns.estimate().value;
            ((budget / turns.max(4.0)) as u64).max(FEWEST_GAMES).next_multiple_of(4)
        }
    };
    let (standings, observer) = play(&["expert"], games, "expert against itself")?;
    let against = |weaker: &'static str| {
        let (standings, _) = play(
            &["expert", weaker],
            games.div_ceil(4).next_multiple_of(2),
            &format!("expert against {weaker}"),
        )?;
        Ok((weaker, standings.records[0].rate.estimate()))
    };
    let mut study = Study {
        games,
        with_table: judge.is_exact(),
        seats: rules.seats().map(|seat| observer.seats[seat.index()].estimate()).collect(),
        turns: standings.turns.estimate(),
        undecided: observer.undecided.estimate(),
        counts: observer.counts.map(|mean| mean.estimate()),
        lengths: observer.lengths,
        cuts_by_square: observer.cuts_by_square,
        skill: ["random", "greedy"].into_iter().map(against).collect::<Result<_, Problem>>()?,
    };
    if let Some(table) = judge.table() {
        let chances = judge.at_a_glance(&rules.start())?;
        study.seats = rules.seats().map(|seat| Estimate::exact(chances[seat])).collect();
        if Size::of(rules).is_ok_and(|size| size.is_instant(rules)) && !rules.hooked.changes_moves() {
            let chain = on_threads(threads, || Ok(Chain::new(judge, table, Seat::FIRST, None, SILENT).ok()))?;
            study.turns = chain
                .and_then(|chain| chain.follow(&[rules.start()]).turns)
                .map_or(study.turns, Estimate::exact);
        }
    }
    Ok(study)
}
