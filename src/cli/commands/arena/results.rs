//! A match's results, entry by entry, with those that could not play.

use thayam_core::problem::Problem;
use thayam_core::referee::EntrantId;
use thayam_core::statistics::{Figure, Rate};
use thayam_core::text::listed;
use thayam_game::entrant::Entrant;
use thayam_lab::arena::{Match, Ratings, Record, SprtResult, Standings};

use crate::cli::commands::folder::ContestEntry;
use crate::cli::out::percent;

/// With more entrants, the verdict does not list them.
const MOST_LISTED: usize = 16;

pub struct EntrantRow<'a> {
    pub entrant: &'a Entrant,
    /// There is none for one that could not play.
    pub id: Option<EntrantId>,
    pub record: Record,
    pub win_rate: Figure,
    pub rating: Option<Figure>,
    unfit: Option<&'a Problem>,
}

impl EntrantRow<'_> {
    /// Why it was disqualified, if it was.
    pub fn reason(&self) -> Option<String> {
        let failure = self.record.first_forfeit.as_ref().filter(|_| self.record.is_disqualified);
        let with_remedy = |problem: &Problem| match crate::cli::error_help::advised(problem).remedy() {
            Some(remedy) => format!("{} ({remedy})", problem.headline()),
            None => problem.headline(),
        };
        self.unfit.map(with_remedy).or(failure.map(|forfeit| forfeit.failure.problem.headline()))
    }
}

pub struct Results<'a> {
    pub contest: &'a Match,
    pub standings: &'a Standings,
    ratings: Ratings,
    /// In the order in which they were named.
    pub rows: Vec<EntrantRow<'a>>,
}

impl<'a> Results<'a> {
    /// The match's entrants are the entries that were fit to play.
    pub fn new(contest: &'a Match, standings: &'a Standings, entries: &'a [ContestEntry]) -> Self {
        let ratings = standings.ratings();
        let mut played = standings.win_rates().into_iter().enumerate();
        let row = |ContestEntry { entrant, unfit }: &'a ContestEntry| {
            let (id, win_rate) = unfit.is_none().then(|| played.next()).flatten().unzip();
            EntrantRow {
                entrant,
                id: id.map(EntrantId),
                record: id.map(|id| standings.records[id].clone()).unwrap_or_default(),
                win_rate: win_rate.unwrap_or(Rate::default().figure()),
                rating: id.and_then(|id| ratings.of(EntrantId(id))),
                unfit: unfit.as_ref(),
            }
        };
        Self { contest, standings, rows: entries.iter().map(row).collect(), ratings }
    }

    pub fn name(&self, entrant: EntrantId) -> &str {
        &self.contest.entrants[entrant.0].name
    }

    /// Those with a rating, the highest first.
    pub fn ranked(&self) -> Vec<&EntrantRow<'a>> {
        let mut ranked: Vec<_> = self.rows.iter().filter(|row| row.rating.is_some()).collect();
        let rating = |row: &EntrantRow<'_>| row.rating.map_or(0.0, |rating| rating.value);
        ranked.sort_by(|one, other| rating(other).total_cmp(&rating(one)));
        ranked
    }

    /// The names of those whose games are void.
    pub fn voided(&self) -> Vec<&str> {
        let is_voided = |row: &&EntrantRow<'_>| row.record.is_disqualified && row.record.rate.games == 0;
        self.rows.iter().filter(is_voided).map(|row| row.entrant.name()).collect()
    }

    /// The names of each two or more that played with the same script, but for its comments and layout.
    pub fn identical(&self) -> Vec<Vec<&str>> {
        let names = |group: Vec<usize>| group.into_iter().map(|index| self.name(EntrantId(index))).collect();
        Entrant::identical_among(&self.contest.entrants).into_iter().map(names).collect()
    }

    /// How many places there are, if the rules play on for them.
    pub fn places(&self) -> usize {
        let rules = self.contest.judge.rules();
        if rules.layout().plays_on { rules.spec().seats } else { 0 }
    }

    /// Whether the difference is real, in plain words.
    pub fn verdict(&self) -> String {
        let standings = self.standings;
        let ranked = self.ranked();
        if let Some(entrant) = standings.struck_out {
            return format!("Stopped early, because {} failed game after game.", self.name(entrant));
        }
        let ([first, second, ..], true) = (&ranked[..], standings.unfinished < standings.games) else {
            return "No game was finished, so there is nothing to compare.".into();
        };
        if let Some(row) =
            ranked.iter().find(|row| ranked.len() == 2 && 2 * row.record.forfeits >= standings.games)
        {
            return format!(
                "{} forfeited half of its games or more, so these results say little.",
                row.entrant.name
            );
        }
        let even = standings.even_share();
        let leader = &first.entrant.name;
        let runner_up = &second.entrant.name;
        let stronger = format!("{leader} is stronger than {runner_up}: the difference is real.");
        if let Some(sprt) = self.contest.sprt {
            return match standings.sprt_result {
                Some(SprtResult::Stronger(_)) => stronger,
                Some(SprtResult::WithinMargin) => {
                    format!("Neither is stronger by the margin of {} points.", hundredths(sprt.margin))
                }
                None => format!("It is not yet known whether {leader} is stronger than {runner_up}."),
            };
        }
        if ranked.len() == 2 && !first.win_rate.allows(even) {
            return stronger;
        }
        if ranked.len() == 2 {
            return format!(
                "The difference between {leader} and {runner_up} is not clear: it could be luck. \
                 Four times the games would halve the interval."
            );
        }
        let lead = first.id.zip(second.id).and_then(|(one, other)| self.ratings.lead(one, other));
        let is_real = if lead.is_none_or(|lead| lead.allows(0.0)) { "could be luck" } else { "is real" };
        let verdict = format!("The lead of {leader} over {runner_up} {is_real}.");
        if ranked.len() > MOST_LISTED {
            return verdict;
        }
        let clearly = |is_above: bool| {
            let clear = ranked
                .iter()
                .filter(|row| !row.win_rate.allows(even) && (row.win_rate.value > even) == is_above);
            let names: Vec<_> = clear.map(|row| &row.entrant.name).collect();
            if names.is_empty() { "nobody".into() } else { listed(names, "and") }
        };
        let even = percent(even);
        let above = clearly(true);
        let below = clearly(false);
        format!("{verdict} Clearly above an even share of {even}: {above}. Clearly below: {below}.")
    }
}

/// A fraction as it was typed: 0.025 is 2.5.
pub fn hundredths(fraction: f64) -> f64 {
    (fraction * 1e6).round() / 1e4
}
