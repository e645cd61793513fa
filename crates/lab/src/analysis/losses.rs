//! Grades a player under rules that have no table, by what the judge says that its turns give away.

use thayam_ai::judge::{Judge, Sampling};
use thayam_core::board::Seat;
use thayam_core::referee::Pause;
use thayam_core::statistics::{Figure, Mean, Rate};
use thayam_core::workers::Progress;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Game, Machines, Setup};

use super::grade::CommonMistake;
use super::numbered_games::play_each;
use super::trial::{Fault, bundled_opponent};

const GAMES: u64 = 100;
const RIVAL: &str = "expert";
const COSTLIEST: usize = 5;
/// Losses are added up in these parts of a win.
const PARTS: u64 = 1_000_000;

pub struct Losses {
    pub games: u64,
    /// The win chance that it gives away in a game.
    pub loss: Figure,
    pub win_rate: Figure,
    pub costliest: Vec<CommonMistake>,
}

/// What has been found in one game.
struct GameLosses {
    parts_given_away: i64,
    points_won: u64,
    mistakes: Vec<CommonMistake>,
}

/// The entrant takes each seat in turn, and `expert` the others.
pub fn losses(
    judge: &Judge,
    entrant: &Entrant,
    sampling: Sampling,
    progress: Progress<'_>,
) -> Result<Losses, Fault> {
    let rules = judge.rules();
    let rival = bundled_opponent(RIVAL)?;
    let games = sampling.games.unwrap_or(GAMES);
    let one_game = |number: u64, machines: &mut Machines| -> Result<GameLosses, Fault> {
        let seat = Seat::at(number as usize % rules.spec().seats);
        let entrants = rules.seats().map(|other| if other == seat { entrant } else { &rival }.clone());
        let mut game =
            Game::new(Setup::new(rules.clone(), entrants.collect(), sampling.seed.branch(number)))?;
        if let Pause::Failed(failure) = game.run(machines)? {
            return Err((*failure).into());
        }
        losses_in_game(judge, &game, seat, 1.0 / games as f64)
    };
    let mut loss = Mean::default();
    let mut rate = Rate::default();
    let mut costliest = Vec::new();
    let count = |game: GameLosses| {
        loss.record(game.parts_given_away);
        rate.record(game.points_won, 1);
        costliest.extend(game.mistakes);
        costliest.sort_by(|one, other| other.loss.total_cmp(&one.loss));
        costliest.truncate(COSTLIEST);
    };
    play_each(games, sampling.threads, || Machines::new(judge), one_game, count, progress)??;
    Ok(Losses { games, loss: loss.of_losses(PARTS / 100), win_rate: rate.figure(), costliest })
}

fn losses_in_game(judge: &Judge, game: &Game, seat: Seat, times_a_game: f64) -> Result<GameLosses, Fault> {
    let mut given_away = 0.0;
    let mut mistakes = Vec::new();
    for played in game.turns().iter().filter(|turn| turn.before.mover() == seat) {
        let turn = *played.thrown().turn();
        // What is played for the lesser places no longer bears on who wins.
        if judge.rules().first_place(&turn.position).is_some() {
            break;
        }
        if let Some((best, chance)) = judge.better_than(&turn, played.moved().turn())? {
            let loss = best.chances[seat] - chance;
            given_away += loss;
            if judge.accuracy_in(&turn)?.is_mistake(best.chances[seat], chance) {
                mistakes.push(CommonMistake {
                    turn,
                    played: played.moves(),
                    better: best.moves,
                    loss,
                    times_a_game,
                });
            }
        }
    }
    Ok(GameLosses {
        parts_given_away: (given_away * PARTS as f64) as i64,
        points_won: game.now().referee_state.points(judge.rules(), seat),
        mistakes,
    })
}
