//! All that a match has come to, round by round. It can be saved, and resumed.
//!
//! A match is played in *heats*. When an entrant is disqualified its games are void, and the others
//! make them up in a new heat, which goes on with the same waves of dice where it can.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::referee::{EntrantId, Failure};
use thayam_core::statistics::WIN;

use super::conduct::{Conduct, Forfeit};
use super::definition::Match;
use super::lineup_stats::LineupStats;
use super::round::Round;
use super::schedule::{Lineup, Meeting, Schedule};
use super::sprt::SprtResult;
use super::standings::Standings;

/// A prior for luck's coefficient of 1, with the weight of a few rounds.
const LUCK_PRIOR: f64 = 2.0;
const FAR_SLOWER: f64 = 10.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heat {
    /// Counted from 0.
    number: u64,
    games: u64,
    earlier_games: u64,
    /// The last meeting before it.
    follows: Option<Meeting>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MatchState {
    pub(super) heat: Heat,
    /// The first round of the heat that has not been counted.
    pub(super) next_round: u64,
    last: Option<Meeting>,
    /// For each entrant, and last for all, the rounds since it was started or resumed and the time that they took.
    #[serde(skip)]
    times: Vec<(u32, Duration)>,
    /// The games that count, and those that do not.
    pub games: u64,
    void_games: u64,
    /// How many are to count in the end.
    pub wanted_games: u64,
    #[serde(skip)]
    lineup_stats: BTreeMap<Lineup, LineupStats>,
    conduct: Vec<Conduct>,
    /// The sums of luck times score, and of luck squared.
    luck_fit: [f64; 2],
    struck_out: Option<EntrantId>,
    sprt_result: Option<SprtResult>,
}

/// A forfeit as it is saved.
#[derive(Serialize, Deserialize)]
struct SavedForfeit {
    game: u64,
    cause: String,
    position: String,
    hand: String,
    unsteady: bool,
}

impl MatchState {
    pub fn new(contest: &Match) -> Self {
        let games_a_round = contest.entrants.len().clamp(1, contest.judge.rules().spec().seats) as u64;
        Self {
            heat: Heat { number: 0, games: contest.games, earlier_games: 0, follows: None },
            last: None,
            times: Vec::new(),
            next_round: contest.skipped / games_a_round,
            games: contest.skipped,
            void_games: 0,
            wanted_games: contest.games,
            lineup_stats: BTreeMap::new(),
            conduct: vec![Conduct::default(); contest.entrants.len()],
            luck_fit: [LUCK_PRIOR; 2],
            struck_out: None,
            sprt_result: None,
        }
    }

    fn still_in(&self) -> impl Iterator<Item = EntrantId> {
        (0..self.conduct.len()).filter(|&index| !self.conduct[index].is_disqualified).map(EntrantId)
    }

    pub(super) fn schedule(&self, contest: &Match) -> Schedule {
        let Heat { number, games, earlier_games, follows } = self.heat;
        // No round has a number this high.
        let seed = if number == 0 { contest.seed } else { contest.seed.branch(u64::MAX - number) };
        let entrants: Vec<EntrantId> = self.still_in().collect();
        let seats = contest.judge.rules().spec().seats;
        let going_on = contest.first_schedule().going_on(follows, &entrants);
        let mut schedule = going_on.unwrap_or_else(|| Schedule::new(&entrants, seats, games, seed));
        schedule.first = contest.start.map(|start| start.mover()).or(contest.first);
        schedule.games = games;
        schedule.fresh_dice_seed = seed;
        schedule.earlier_games = earlier_games;
        schedule.needing_fresh_dice =
            self.still_in().filter(|entrant| contest.entrants[entrant.0].could_remember_dice()).collect();
        schedule
    }

    pub(super) fn is_settled(&self) -> bool {
        self.games >= self.wanted_games || self.struck_out.is_some() || self.sprt_result.is_some()
    }

    /// Counts the next round of the heat, and gives the entrants whose games are now void. They start another heat.
    #[inline]
    pub(super) fn count(&mut self, contest: &Match, round: &Round) -> Vec<EntrantId> {
        let entrants = round.lineup.entrants();
        let games = round.counts.games;
        // Luck is a control variate. A judge overstates that of weak players, so its coefficient is fitted.
        // Only earlier rounds count in the fit, which keeps this round's score unbiased.
        let stats = self.lineup_stats.entry(round.lineup).or_default();
        stats.add(round, self.luck_fit[0] / self.luck_fit[1]);
        if let (Some(sprt), &[one, other]) = (contest.sprt, entrants) {
            self.sprt_result = sprt.result([one, other], stats);
        }
        if contest.is_without_luck {
            let mean = round.points.iter().sum::<u64>() as f64 / entrants.len() as f64;
            for (points, luck) in round.points.iter().zip(round.luck) {
                self.luck_fit[0] += luck * (*points as f64 - mean) / WIN as f64;
                self.luck_fit[1] += luck * luck;
            }
        }
        self.next_round += 1;
        self.games += games;
        self.last = Some(Meeting { lineup: round.lineup, wave: round.wave });
        self.times.resize(self.conduct.len() + 1, Default::default());
        for index in entrants.iter().map(|entrant| entrant.0).chain([self.conduct.len()]) {
            let (rounds, time) = self.times[index];
            self.times[index] = (rounds.saturating_add(1), time + round.time);
        }
        for (entrant, round_conduct) in entrants.iter().zip(&round.conduct) {
            self.conduct[entrant.0].add(round_conduct, games);
        }
        if round.has_forfeits() || self.games >= self.wanted_games {
            return self.judge_conduct(contest);
        }
        Vec::new()
    }

    #[cold]
    fn judge_conduct(&mut self, contest: &Match) -> Vec<EntrantId> {
        let is_last_round = self.games >= self.wanted_games;
        let mut left = self.still_in().count();
        let seats = contest.judge.rules().spec().seats;
        let mut voided = Vec::new();
        for entrant in self.still_in().collect::<Vec<_>>() {
            let conduct = &mut self.conduct[entrant.0];
            let is_too_often =
                conduct.fails_often() || (is_last_round && left > seats && conduct.fails_mostly());
            if left > 2 && (conduct.has_struck_out() || is_too_often) {
                conduct.is_disqualified = true;
                voided.push(entrant);
                left -= 1;
                for (_, void) in
                    self.lineup_stats.extract_if(.., |lineup, _| lineup.index_of(entrant).is_some())
                {
                    self.games -= void.counts.games;
                    self.void_games += void.counts.games;
                }
            } else if conduct.has_struck_out() {
                conduct.is_disqualified = true;
                self.struck_out.get_or_insert(entrant);
            }
        }
        if !voided.is_empty() {
            self.start_heat(contest);
        }
        voided
    }

    fn start_heat(&mut self, contest: &Match) {
        let games = contest.games.saturating_sub(self.games);
        let earlier_games = self.games + self.void_games;
        self.heat = Heat { number: self.heat.number + 1, games, earlier_games, follows: self.last };
        self.next_round = 0;
        if contest.finishes_its_last_wave {
            self.heat.games = self.schedule(contest).games_to_end_of_wave();
        }
        self.wanted_games = self.games + self.heat.games;
    }

    /// The entrant that holds the match up, if one does, and how many times as long its rounds take as the others.
    /// It needs a match with a clock.
    pub fn slowest(&self) -> Option<(EntrantId, f64)> {
        let (&(all_rounds, all_time), each) = self.times.split_last()?;
        let (index, &(rounds, time)) = each.iter().enumerate().max_by_key(|(_, (_, time))| *time)?;
        let others = (all_time - time).checked_div(all_rounds - rounds)?;
        let times = time.checked_div(rounds)?.div_duration_f64(others);
        (time > all_time / 2 && times >= FAR_SLOWER).then_some((EntrantId(index), times))
    }

    pub(super) fn standings(self, contest: &Match) -> Standings {
        let schedules = [contest.first_schedule(), self.schedule(contest)];
        let ends_in_mid_wave = schedules[1].ends_in_mid_wave();
        let [at_first, at_last] = schedules.map(|schedule| schedule.rounds_that_share_dice());
        let mut standings = Standings::new(self.lineup_stats, &self.conduct, at_first.max(at_last));
        standings.ends_in_mid_wave = ends_in_mid_wave;
        standings.wanted_games = self.wanted_games;
        standings.void_games = self.void_games;
        standings.struck_out = self.struck_out;
        standings.sprt_result = self.sprt_result;
        standings.is_without_luck = contest.is_without_luck;
        standings.has_partners = contest.judge.rules().spec().partners;
        standings
    }

    /// The state as one line of JSON.
    pub fn to_json(&self, rules: &Rules) -> String {
        let written = |Forfeit { failure, game }: &Forfeit| SavedForfeit {
            game: *game,
            cause: failure.problem.headline(),
            position: rules.position_text(&failure.turn.position),
            hand: failure.turn.hand.to_string(),
            unsteady: failure.is_nondeterministic,
        };
        let forfeits: Vec<_> =
            self.conduct.iter().map(|conduct| conduct.first.as_ref().map(written)).collect();
        // Plain numbers and text cannot fail to be written.
        serde_json::to_string(&(self, Vec::from_iter(&self.lineup_stats), forfeits)).unwrap_or_default()
    }

    /// Reads a state that was saved for this very match.
    pub fn from_json(text: &str, contest: &Match) -> Option<Self> {
        let (mut state, lineup_stats, forfeits): (Self, Vec<_>, Vec<Option<SavedForfeit>>) =
            serde_json::from_str(text).ok()?;
        let rules = contest.judge.rules();
        state.lineup_stats = lineup_stats.into_iter().collect();
        for (conduct, written) in state.conduct.iter_mut().zip(forfeits) {
            let Some(SavedForfeit { game, cause, position, hand, unsteady }) = written else { continue };
            let turn =
                rules.turn(rules.parse_position(&position).ok()?, rules.parse_hand(&hand).ok()?).ok()?;
            conduct.first =
                Some(Forfeit { failure: Failure::new(Problem::new(cause), turn, unsteady), game });
        }
        // An outside program has seen some of the dice that come next.
        if contest.entrants.iter().any(|entrant| entrant.is_external_bot()) {
            state.start_heat(contest);
        }
        Some(state)
    }
}
