//! Where two players disagree, in games between them, and which of them the judge sides with.

use thayam_ai::judge::{Judge, Sampling};
use thayam_core::board::Seat;
use thayam_core::dice::Seed;
use thayam_core::engine::{Move, Turn, Verdict};
use thayam_core::problem::Problem;
use thayam_core::referee::{self, Pause, Player};
use thayam_core::statistics::{Figure, Mean};
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Game, Machines, Setup};

use super::numbered_games::play_each;
use super::trial::{Failed, Fault};

const USUAL_GAMES: u64 = 100;
/// Gains are added up in these parts of a win.
const PARTS: f64 = 1e6;

/// A turn that the two play to different ends. Each pair of things is in their order.
pub struct Disagreement {
    pub turn: Turn,
    pub moves: [Vec<Move>; 2],
    /// The mover's, after each play.
    pub chances: [f64; 2],
    /// The index of the one that is right, unless the judge could be wrong by as much.
    pub right: Option<usize>,
}

impl Disagreement {
    pub fn gap(&self) -> f64 {
        (self.chances[0] - self.chances[1]).abs()
    }
}

/// The players of one thread.
struct Players {
    seated: Machines,
    /// A second player for each entrant, which is only asked what it would have played.
    asked: Result<[Option<Box<dyn Player>>; 2], Problem>,
}

#[derive(Default)]
pub struct Comparison {
    pub games: u64,
    /// How many of those each won.
    pub wins: [u64; 2],
    /// Those in which there was a move to make.
    pub turns: u64,
    pub disagreements: u64,
    /// In how many of those each is right.
    pub right: [u64; 2],
    /// Those with the widest gaps, the widest first.
    pub widest: Vec<Disagreement>,
    gains: Mean,
    seats: usize,
}

impl Comparison {
    /// The win chance that the first one's plays are worth above the second's, over a seat's turns of a game.
    pub fn gain(&self) -> Figure {
        let Figure { value, interval, .. } = self.gains.of_differences(PARTS as u64 / 100);
        let a_seat = |points: f64| points / 100.0 / self.seats as f64;
        Figure::new(a_seat(value), interval.map(|ends| ends.map(a_seat)))
    }

    fn add(&mut self, later: Self, most_kept: usize) {
        self.games += later.games;
        self.turns += later.turns;
        self.disagreements += later.disagreements;
        self.gains += later.gains;
        for one in 0..2 {
            self.wins[one] += later.wins[one];
            self.right[one] += later.right[one];
        }
        for disagreement in later.widest {
            if self.widest.iter().all(|known| known.turn != disagreement.turn) {
                self.widest.push(disagreement);
            }
        }
        self.widest.sort_by(|one, other| other.gap().total_cmp(&one.gap()));
        self.widest.truncate(most_kept);
    }
}

/// The two take the seats in turn. At each turn, the one that is not to move is asked too.
pub fn compare(
    judge: &Judge,
    entrants: &[Entrant; 2],
    most_kept: usize,
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Comparison, Failed> {
    let games = sampling.games.unwrap_or(USUAL_GAMES);
    let asked = || Ok([entrants[0].player(judge)?, entrants[1].player(judge)?]);
    let players = || Players { seated: Machines::new(judge), asked: asked() };
    let one_game =
        |number, players: &mut Players| compare_game(judge, entrants, players, number, sampling.seed);
    let mut comparison = Comparison { seats: judge.rules().spec().seats, ..Comparison::default() };
    play_each(games, sampling.threads, players, one_game, |game| comparison.add(game, most_kept), progress)
        .map_err(|problem| Box::new((problem.into(), entrants[0].clone())))??;
    Ok(comparison)
}

fn compare_game(
    judge: &Judge,
    entrants: &[Entrant; 2],
    players: &mut Players,
    number: u64,
    seed: Seed,
) -> Result<Comparison, Failed> {
    let rules = judge.rules();
    let index_in = |seat: Seat| (seat.index() + number as usize) % 2;
    let index_at = |turn: &Turn| index_in(turn.position.mover());
    let blamed = |fault: Fault| {
        let entrant = entrants[fault.turn.as_deref().map_or(0, index_at)].clone();
        Box::new((fault, entrant))
    };
    let failed = |problem: Problem| blamed(problem.into());
    let seated = entrants.iter().cycle().skip(number as usize % 2).take(rules.spec().seats).cloned();
    let mut game =
        Game::new(Setup::new(rules.clone(), seated.collect(), seed.branch(number))).map_err(failed)?;
    if let Pause::Failed(failure) = game.run(&mut players.seated).map_err(failed)? {
        return Err(blamed((*failure).into()));
    }
    let asked = players.asked.as_mut().map_err(|problem| failed(problem.clone()))?;
    for (index, player) in asked.iter_mut().enumerate() {
        if let Some(player) = player {
            player.game_begins(rules, rules.seats().filter(|&seat| index_in(seat) != index).collect());
        }
    }
    let mut turns = 0;
    let mut disagreements = Vec::new();
    for played in game.turns() {
        let turn = *played.thrown().turn();
        // What is played for the lesser places no longer bears on who wins.
        if rules.first_place(&turn.position).is_some()
            || rules.moves_to_make(&turn).map_err(failed)?.is_empty()
        {
            continue;
        }
        let other = 1 - index_at(&turn);
        let mut moves = [played.moves(), played.moves()];
        if let Some(player) = &mut asked[other] {
            moves[other] =
                referee::ask(rules, player.as_mut(), entrants[other].salt(), &turn, &mut Vec::new())
                    .map_err(|problem| {
                        Box::new((Fault { problem, turn: Some(Box::new(turn)) }, entrants[other].clone()))
                    })?;
        }
        turns += 1;
        disagreements.extend(disagreement(judge, turn, moves).map_err(failed)?);
    }
    let mut comparison =
        Comparison { games: 1, turns, disagreements: disagreements.len() as u64, ..Comparison::default() };
    if let Some(Verdict::Won(winners)) = game.verdict() {
        for seat in winners {
            comparison.wins[index_in(seat)] = 1;
        }
    }
    for one in disagreements.iter().filter_map(|disagreement| disagreement.right) {
        comparison.right[one] += 1;
    }
    let gain: f64 = disagreements.iter().map(|one| one.chances[0] - one.chances[1]).sum();
    comparison.gains.record((gain * PARTS) as i64);
    Ok(Comparison { widest: disagreements, ..comparison })
}

fn disagreement(judge: &Judge, turn: Turn, moves: [Vec<Move>; 2]) -> Result<Option<Disagreement>, Problem> {
    let rules = judge.rules();
    let mut ends = [turn; 2];
    for (end, moves) in ends.iter_mut().zip(&moves) {
        moves.iter().try_for_each(|&mv| rules.advance(end, mv).map(drop))?;
    }
    if rules.afterstate_key(&ends[0]) == rules.afterstate_key(&ends[1]) {
        return Ok(None);
    }
    let chance = |end| judge.search_eval_after(end).map(|chances| chances[turn.position.mover()]);
    let chances = [chance(&ends[0])?, chance(&ends[1])?];
    let accuracy = judge.accuracy_in(&turn)?;
    let right = (0..2).find(|&one| accuracy.is_mistake(chances[one], chances[1 - one]));
    Ok(Some(Disagreement { turn, moves, chances, right }))
}
