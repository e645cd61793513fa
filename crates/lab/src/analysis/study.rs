//! What kind of game a rule set makes when `expert` plays it, and how two rule sets differ.
//!
//! Two rule sets are played with the same seeds, so their games are compared in pairs.

use std::collections::BTreeMap;
use std::ops::Range;

use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Judge, Sampling};
use thayam_ai::solver::Size;
use thayam_core::board::{Seat, Square};
use thayam_core::position::Position;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::statistics::{Figure, Mean, Rate, WIN};
use thayam_core::workers::{Progress, SILENT, on_threads};

use super::chain::MarkovChain;
use super::tally::{GameCount, GameTally, Scores, StudyObserver};
use super::trial::{bundled_opponent, run_whole};
use crate::arena::{Match, Observer};

const EXPERT: &str = "expert";
/// The players that `expert` is tried against, to show how much skill matters.
const WEAKER: [&str; 2] = ["random", "greedy"];

const PILOT_GAMES: u64 = 6;
/// The turns that a study may play, with a table and with search. Counts, not times, so that a seed repeats.
const TURNS_BY_TABLE: f64 = 400_000.0;
const TURNS_BY_SEARCH: f64 = 18_000.0;
const FEWEST_GAMES: u64 = 24;
/// Games are played so many at a time, so that pairing them takes little memory.
const SLICE: u64 = 50_000;

/// What a figure of a study is about. Topics sort in the order in which they are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    /// A seat's chance to win. Seat 1 starts, unless the study starts from a position.
    SeatWins(Seat),
    /// The share of games that were drawn, or stopped at the turn limit.
    Undecided,
    /// The turns in a game.
    Turns,
    /// How often something happens in a game.
    Count(GameCount),
    /// `expert`'s win rate against `random` (0) or `greedy` (1).
    ExpertBeats(usize),
}

impl Topic {
    /// Whether its figure is a chance from 0 to 1, and not a number in a game.
    pub fn is_chance(self) -> bool {
        !matches!(self, Self::Turns | Self::Count(_))
    }

    /// The name of the weaker player at this index.
    pub fn weaker(index: usize) -> &'static str {
        WEAKER[index]
    }

    /// The games in one of its samples. Against another player, a round has two.
    fn games_a_sample(self) -> u64 {
        if matches!(self, Self::ExpertBeats(_)) { 2 } else { 1 }
    }
}

/// The figures of one rule set.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Subject {
    /// The position in which every game began, if that was not the usual start.
    pub start: Option<Position>,
    /// What `expert` played by.
    pub basis: Basis,
    /// Each figure: exact where a table gives it, and otherwise with its 95% interval.
    pub figures: BTreeMap<Topic, Figure>,
    /// How many games took each number of turns.
    pub lengths: BTreeMap<u32, u64>,
    /// How many pieces were cut on each square, over all games.
    pub cuts_by_square: BTreeMap<Square, u64>,
}

impl Subject {
    /// The seat that started the games of `expert` against itself.
    pub fn starter(&self) -> Seat {
        self.start.map_or(Seat::FIRST, |start| start.mover())
    }
}

/// What kind of game one or two rule sets make when `expert` plays them.
#[derive(Debug)]
#[non_exhaustive]
pub struct Study {
    /// How many games `expert` played against itself under each rule set.
    pub games: u64,
    /// And how many against each weaker player.
    pub skill_games: u64,
    /// One for each judge, in order.
    pub subjects: Vec<Subject>,
    /// With two subjects, the first's figure less the second's.
    pub differences: BTreeMap<Topic, Figure>,
}

/// For each topic, a number from each game or round of a slice: points, or a count.
type Samples = BTreeMap<Topic, Vec<u64>>;

/// What has been counted about one rule set so far.
struct Accumulator<'a> {
    judge: &'a Judge,
    subject: Subject,
    rates: BTreeMap<Topic, Rate>,
    means: BTreeMap<Topic, Mean>,
}

/// Studies the rules of one judge, or compares those of two. Without a number of games, it plays as many as take a few seconds.
pub fn study(judges: &[Judge], sampling: Sampling, progress: Progress<'_>) -> Result<Study, Problem> {
    study_from(judges, &[], sampling, progress)
}

/// The same with every game from a position. `starts` has one for each judge, under its rules, or else none.
pub fn study_from(
    judges: &[Judge],
    starts: &[Position],
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Study, Problem> {
    if !(1..=2).contains(&judges.len()) {
        return Err(problem!("study-judge-count", "a study takes one judge, or two"));
    }
    // Or a difference between the players would pass for one between the rules.
    let is_any_unlearned = judges.iter().any(|judge| judge.basis() == Basis::Estimated);
    let alike = |judge: &Judge| if is_any_unlearned { judge.unlearned() } else { judge.clone() };
    let judges = &judges.iter().map(alike).collect::<Vec<_>>();
    let accumulator = |(index, judge)| Accumulator::new(judge, starts.get(index).copied());
    let mut accumulators: Vec<Accumulator<'_>> = judges.iter().enumerate().map(accumulator).collect();
    let games = match sampling.games {
        Some(games) => games,
        None => affordable_games(&accumulators, sampling)?,
    };
    let skill_games = games.div_ceil(4).next_multiple_of(2);
    let mut paired: BTreeMap<Topic, Mean> = BTreeMap::new();
    let all_games = (games + WEAKER.len() as u64 * skill_games) * judges.len() as u64;
    let mut played = 0;
    for weaker in [None].into_iter().chain((0..WEAKER.len()).map(Some)) {
        let games = if weaker.is_some() { skill_games } else { games };
        for start in (0..games).step_by(SLICE as usize) {
            let slice = start..games.min(start + SLICE);
            let mut samples = Vec::new();
            for accumulator in &mut accumulators {
                let report = |stage, done: f64| {
                    progress(
                        stage,
                        (played as f64 + done * slice.end as f64 - start as f64) / all_games as f64,
                    );
                };
                samples.push(accumulator.play(weaker, slice.clone(), sampling, &report)?);
                played += slice.end - start;
            }
            if let [one, other] = &samples[..] {
                pair(one, other, &mut paired);
            }
        }
    }
    let subjects = accumulators.into_iter().map(|accumulator| accumulator.finish(sampling));
    let subjects: Vec<Subject> = subjects.collect::<Result<_, _>>()?;
    let differences = match &subjects[..] {
        [one, other] => differences(one, other, &paired),
        _ => BTreeMap::new(),
    };
    Ok(Study { games, skill_games, subjects, differences })
}

fn play<O: Observer>(
    Accumulator { judge, subject, .. }: &Accumulator<'_>,
    names: &[&str],
    games: Range<u64>,
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<O, Problem> {
    let entrants = names.iter().map(|name| bundled_opponent(name)).collect::<Result<Vec<_>, _>>()?;
    let contest = Match {
        skipped: games.start,
        threads: sampling.threads,
        start: subject.start,
        first: (names.len() == 1).then_some(Seat::FIRST),
        ..Match::new(judge, &entrants, games.end, sampling.seed)
    };
    Ok(run_whole(&contest, progress)?.1)
}

/// As many games as the slowest of the rule sets plays in a few seconds.
fn affordable_games(accumulators: &[Accumulator<'_>], sampling: Sampling) -> Result<u64, Problem> {
    let mut games = u64::MAX;
    for accumulator in accumulators {
        let judge = accumulator.judge;
        let budget = if judge.is_exact() { TURNS_BY_TABLE } else { TURNS_BY_SEARCH };
        let budget = if judge.rules().assumptions().has_hooks_in_play { budget / 4.0 } else { budget };
        let pilot: StudyObserver = play(accumulator, &[EXPERT], 0..PILOT_GAMES, sampling, SILENT)?;
        let turns = pilot.games.iter().map(|game| f64::from(game.turns)).sum::<f64>() / PILOT_GAMES as f64;
        games = games.min((budget / turns.max(4.0)) as u64);
    }
    Ok(games.max(FEWEST_GAMES).next_multiple_of(4))
}

fn pair(one: &Samples, other: &Samples, paired: &mut BTreeMap<Topic, Mean>) {
    for (topic, own) in one {
        for (&own, &theirs) in own.iter().zip(other.get(topic).into_iter().flatten()) {
            paired.entry(*topic).or_default().record(own as i64 - theirs as i64);
        }
    }
}

fn differences(one: &Subject, other: &Subject, paired: &BTreeMap<Topic, Mean>) -> BTreeMap<Topic, Figure> {
    let difference = |(&topic, pairs): (&Topic, &Mean)| {
        let unit = if topic.is_chance() { WIN * topic.games_a_sample() } else { 1 };
        let exact = one.figures[&topic].less_if_exact(other.figures[&topic]);
        let mut figure = exact.unwrap_or_else(|| pairs.of_differences(unit));
        // On very few games, Student's interval is wider than any two chances can differ.
        if topic.is_chance() {
            figure.interval = figure.interval.map(|ends| ends.map(|end| end.clamp(-1.0, 1.0)));
        }
        (topic, figure)
    };
    paired.iter().map(difference).collect()
}

impl<'a> Accumulator<'a> {
    fn new(judge: &'a Judge, start: Option<Position>) -> Self {
        Self {
            judge,
            subject: Subject { start, ..Subject::default() },
            rates: BTreeMap::new(),
            means: BTreeMap::new(),
        }
    }

    /// Plays a slice of games, against a weaker player or else against itself.
    fn play(
        &mut self,
        weaker: Option<usize>,
        games: Range<u64>,
        sampling: Sampling,
        progress: Progress<'_>,
    ) -> Result<Samples, Problem> {
        let samples = match weaker {
            Some(index) => {
                let Scores(points) = play(self, &[EXPERT, WEAKER[index]], games, sampling, progress)?;
                let rounds = points.chunks(2).map(|round| round.iter().sum());
                Samples::from([(Topic::ExpertBeats(index), rounds.collect())])
            }
            None => self.samples_of(play(self, &[EXPERT], games, sampling, progress)?),
        };
        for (&topic, values) in &samples {
            for &value in values {
                if topic.is_chance() {
                    self.rates.entry(topic).or_default().record(value, topic.games_a_sample());
                } else {
                    self.means.entry(topic).or_default().record(value as i64);
                }
            }
        }
        Ok(samples)
    }

    fn samples_of(&mut self, tally: StudyObserver) -> Samples {
        for (square, cuts) in tally.cuts_by_square {
            *self.subject.cuts_by_square.entry(square).or_default() += cuts;
        }
        for game in &tally.games {
            *self.subject.lengths.entry(game.turns).or_default() += 1;
        }
        let each = |value: &dyn Fn(&GameTally) -> u64| tally.games.iter().map(value).collect();
        let mut samples = Samples::new();
        for seat in self.judge.rules().seats() {
            samples.insert(Topic::SeatWins(seat), each(&|game| game.points[seat.index()]));
        }
        samples.insert(Topic::Undecided, each(&|game| WIN * u64::from(game.is_undecided)));
        samples.insert(Topic::Turns, each(&|game| game.turns.into()));
        for count in GameCount::ALL {
            samples.insert(Topic::Count(count), each(&|game| game.counts[count as usize].into()));
        }
        samples
    }

    /// The figures, with exact ones in place of measured ones where a table gives them.
    fn finish(self, sampling: Sampling) -> Result<Subject, Problem> {
        let judge = self.judge;
        let rules = self.judge.rules();
        let mut subject = self.subject;
        subject.figures.extend(self.rates.iter().map(|(&topic, rate)| (topic, rate.figure())));
        subject.figures.extend(self.means.iter().map(|(&topic, mean)| (topic, mean.of_count())));
        subject.basis = judge.basis();
        let Some(table) = judge.table() else { return Ok(subject) };
        let start = subject.start.unwrap_or_else(|| rules.start());
        let chances = judge.static_eval(&start)?;
        subject
            .figures
            .extend(rules.seats().map(|seat| (Topic::SeatWins(seat), Figure::exact(chances[seat]))));
        // A chain counts rolls, which are turns only where each turn has one.
        if Size::of(rules).is_ok_and(|size| size.is_small(rules))
            && !rules.assumptions().hooks_change_moves
            && !rules.assumptions().rolls_in_mid_turn
        {
            let chain = on_threads(sampling.threads, || {
                Ok(MarkovChain::new(judge, table, Seat::FIRST, None, SILENT).ok())
            })?;
            if let Some(turns) = chain.and_then(|chain| chain.follow(&[start]).turns) {
                subject.figures.insert(Topic::Turns, Figure::exact(turns));
            }
        }
        Ok(subject)
    }
}
