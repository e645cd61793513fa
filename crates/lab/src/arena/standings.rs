//! The results of a match.

use std::collections::BTreeMap;

use distrs::StudentsT;
use thayam_core::board::MAX_SEATS;
use thayam_core::referee::EntrantId;
use thayam_core::statistics::{Figure, Mean, Rate};

use super::conduct::{Conduct, Forfeit};
use super::lineup_stats::{LinearCombination, LineupStats};
use super::ratings::Ratings;
use super::schedule::Lineup;
use super::shared_dice::{PerBatch, SharedDice};
use super::sprt::SprtResult;

/// With luck taken out, added variance keeps a few rounds that agree from claiming certainty.
const PRIOR_VARIANCE: f64 = 1.0;

/// How one entrant has done.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Record {
    /// Games that it won outright.
    pub wins: u64,
    /// Games in which it failed.
    pub forfeits: u64,
    /// The first of those.
    pub first_forfeit: Option<Forfeit>,
    /// Where seats play on after a win, how often one of its seats came first, second and so on.
    pub places: [u64; MAX_SEATS],
    /// It kept failing. If two or more others were left, its games are void, and they played as many more.
    pub is_disqualified: bool,
    #[doc(hidden)]
    pub rate: Rate,
}

/// How each of two entrants has done in the games that had both.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pair {
    pub wins: [u64; 2],
    pub rates: [Rate; 2],
}

/// Each two entrants that have met, the earlier first.
pub struct Pairs(pub BTreeMap<[EntrantId; 2], Pair>);

impl Pairs {
    /// One's win rate in the games that had the other too.
    pub fn rate(&self, one: EntrantId, other: EntrantId) -> Option<f64> {
        Some(self.0.get(&[one.min(other), one.max(other)])?.rates[usize::from(one > other)].value())
    }
}

/// The results of a [`Match`](super::Match).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Standings {
    /// The games that count. They are fewer than were asked for if one of two entrants failed game after game.
    pub games: u64,
    /// How many were to count.
    #[doc(hidden)]
    pub wanted_games: u64,
    #[doc(hidden)]
    pub ends_in_mid_wave: bool,
    /// Those that were drawn.
    pub draws: u64,
    /// Those that were stopped at a limit on turns.
    pub unfinished: u64,
    /// One for each entrant, in order.
    pub records: Vec<Record>,
    #[doc(hidden)]
    pub turns: Mean,
    /// How the seat that started has done.
    #[doc(hidden)]
    pub starter: Rate,
    /// The games that do not count, because a disqualified entrant played in them.
    pub void_games: u64,
    /// The entrant whose failures stopped the match, if one's did.
    pub struck_out: Option<EntrantId>,
    /// The result of the match's sequential test, if it had one and that has finished.
    pub sprt_result: Option<SprtResult>,
    pub(super) is_without_luck: bool,
    pub(super) has_partners: bool,
    lineup_stats: BTreeMap<Lineup, LineupStats>,
    shared_dice: SharedDice,
}

impl Standings {
    pub(super) fn new(
        lineup_stats: BTreeMap<Lineup, LineupStats>,
        conduct: &[Conduct],
        rounds_that_share_dice: usize,
    ) -> Self {
        let record = |conduct: &Conduct| Record {
            forfeits: conduct.forfeits,
            first_forfeit: conduct.first.clone(),
            is_disqualified: conduct.is_disqualified,
            ..Record::default()
        };
        let mut standings = Self { records: conduct.iter().map(record).collect(), ..Self::default() };
        standings.shared_dice.rounds = rounds_that_share_dice;
        for (lineup, stats @ LineupStats { counts, rates, starter, .. }) in &lineup_stats {
            stats.add_by_batch(LinearCombination::GAMES, &mut standings.shared_dice.games);
            standings.games += counts.games;
            standings.draws += counts.draws;
            standings.unfinished += counts.unfinished;
            standings.turns += counts.turns;
            standings.starter += *starter;
            for (index, entrant) in lineup.entrants().iter().enumerate() {
                let record = &mut standings.records[entrant.0];
                record.wins += counts.wins[index];
                record.rate += rates[index];
                for (own, more) in record.places.iter_mut().zip(counts.places[index]) {
                    *own += more;
                }
            }
        }
        Self { lineup_stats, ..standings }
    }

    /// Each entrant's share of its games, in order. A game that nobody won is shared.
    pub fn win_rates(&self) -> Vec<Figure> {
        (0..self.records.len()).map(|index| self.win_rate(EntrantId(index))).collect()
    }

    fn win_rate(&self, entrant: EntrantId) -> Figure {
        let rate = &self.records[entrant.0].rate;
        let own =
            self.lineup_stats.iter().filter_map(|(lineup, stats)| Some((lineup.index_of(entrant)?, stats)));
        let own: Vec<(usize, &LineupStats)> = own.collect();
        let score: f64 =
            own.iter().map(|&(index, stats)| stats.sum(LinearCombination::above(index, 0.0))).sum();
        let value = score / rate.games.max(1) as f64;
        // Where lineups differ, part of the variance comes from whom it met, which is no luck.
        let mut sum_of_squares = 0.0;
        let mut explained = 0.0;
        let mut residuals = PerBatch::default();
        for &(index, stats) in &own {
            let combination = LinearCombination::above(index, value);
            stats.add_by_batch(combination, &mut residuals);
            let sum = stats.sum(combination);
            let squares = stats.product(combination, combination);
            sum_of_squares += squares;
            if own.len() > 1 && stats.rounds() > 1 {
                // Rounds × the lineup's true mean², estimated without bias.
                explained += (sum * sum - squares) / (stats.rounds() - 1) as f64;
            }
        }
        let variance = (sum_of_squares - explained).max(0.0);
        let figure = if self.is_without_luck && rate.rounds > 1 {
            let error = (variance + PRIOR_VARIANCE).sqrt() / rate.games as f64;
            Figure::within(value, StudentsT::ppf(0.975, (rate.rounds - 1) as f64) * error)
        } else {
            rate.figure_without(explained)
        };
        let Figure { value, interval, .. } =
            figure.widened(self.shared_dice.widening(variance.sqrt(), &residuals));
        Figure::new(value.clamp(0.0, 1.0), interval.map(|ends| ends.map(|end| end.clamp(0.0, 1.0))))
    }

    /// The turns in a game, on average.
    pub fn mean_turns(&self) -> f64 {
        self.turns.value()
    }

    /// The entrants' ratings, on Elo's scale.
    pub fn ratings(&self) -> Ratings {
        Ratings::new(&self.lineup_stats, self.has_partners, self.shared_dice)
    }

    #[doc(hidden)]
    pub fn pairs(&self) -> Pairs {
        let mut pairs = BTreeMap::<_, Pair>::new();
        for (lineup, stats) in &self.lineup_stats {
            for (one, &first) in lineup.entrants().iter().enumerate() {
                for (other, &second) in
                    lineup.entrants().iter().enumerate().filter(|&(_, &second)| first < second)
                {
                    let pair = pairs.entry([first, second]).or_default();
                    for (side, index) in [one, other].into_iter().enumerate() {
                        pair.wins[side] += stats.counts.wins[index];
                        pair.rates[side] += stats.rates[index];
                    }
                }
            }
        }
        Pairs(pairs)
    }

    /// What each entrant would score if all were alike.
    pub fn even_share(&self) -> f64 {
        let mut all = Rate::default();
        for record in &self.records {
            all += record.rate;
        }
        all.value()
    }

    /// The first forfeit of the first entrant that has one.
    pub fn any_forfeit(&self) -> Option<&Forfeit> {
        self.records.iter().find_map(|record| record.first_forfeit.as_ref())
    }
}
