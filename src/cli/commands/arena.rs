//! `thayam arena`.

use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::json;

use crate::arena::{Forfeit, Keep, MAX_IDLE_TURNS, MAX_TURNS, Match, Standings};
use crate::cli::args::{Arena, Common};
use crate::cli::out::{self, BOLD, Bar, columns, paint, percent, shell_word};
use crate::dice::Seed;
use crate::player::Player;
use crate::problem::Problem;
use crate::source::Existing;
use crate::text::{counted, grouped, joined, listed, printable};

const DEFAULT_GAMES: u64 = 2_000;
const MAX_ENTRANTS: usize = 16;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A player that needs nobody at the keyboard.
pub fn machine(who: &str) -> Result<Player, Problem> {
    match Player::find(who)? {
        player if player.is_person() => {
            Err(Problem::new("only machines can play here").help("to play yourself, run `thayam`").usage())
        }
        player => Ok(player),
    }
}

pub fn run(common: &Common, arena: &Arena) -> Result<ExitCode, Problem> {
    if !(2..=MAX_ENTRANTS).contains(&arena.who.len()) {
        return Err(Problem::new(format!("a match takes from 2 to {MAX_ENTRANTS} entrants"))
            .help("try: thayam arena hunter greedy")
            .usage());
    }
    let judge = common.judge()?;
    let mut entrants = arena.who.iter().map(|who| machine(who)).collect::<Result<Vec<_>, _>>()?;
    Player::name_apart(&mut entrants);
    entrants.iter().try_for_each(|player| common.admit(player, &judge))?;
    let (games, seed) =
        (arena.sample.games.unwrap_or(DEFAULT_GAMES), arena.sample.seed.map_or_else(Seed::fresh, Seed));
    let keep = arena.save.map_or((Keep::All, 0), |kind| (kind.into(), arena.save_most.into()));
    let contest =
        Match { threads: arena.sample.threads.threads, keep, ..Match::new(&judge, &entrants, games, seed) };
    // A second Ctrl-C does not wait for the games in progress. With no handler the first one kills, as usual.
    _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Relaxed) {
            std::process::exit(130);
        }
    });
    let (bar, stage) =
        (Bar::new(), format!("of {}; Ctrl-C shows the results so far", counted(games as usize, "game")));
    let result = contest.run(&INTERRUPTED, &|done| bar.show(&stage, done as f64 / games as f64));
    drop(bar);
    let (standings, ()) = result?;
    for forfeit in standings.records.iter().filter_map(|record| record.first_forfeit.as_ref()) {
        out::report(&explained(common, &contest, forfeit));
    }
    let (saved, unsaved) = save(arena, &contest, &standings);
    if common.json {
        print_json(&contest, &standings, &saved);
    } else {
        print(&contest, &standings);
        match (arena.save, saved.first()) {
            (Some(_), Some(first)) => {
                say!("Saved {}. Try: thayam review {}", counted(saved.len(), "game"), shell_word(first))
            }
            (Some(_), None) if unsaved.is_none() => say!("No game was of the kind to save."),
            _ => {}
        }
    }
    unsaved.iter().for_each(out::report);
    Ok(if standings.struck_out().is_some() || unsaved.is_some() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn explained(common: &Common, contest: &Match<'_>, Forfeit { failure, fixture }: &Forfeit) -> Problem {
    let (rules, player) = (&contest.judge.rules, &contest.entrants[failure.entrant]);
    let problem = failure
        .problem
        .clone()
        .note("forfeit", format!("{} first failed in game {}", player.name, fixture.number));
    if !failure.unsteady {
        return common.reproducible(problem, player, rules, &failure.turn);
    }
    // Memory and random numbers come from the whole game, so the match must be played up to it.
    let entrants = joined(contest.entrants.iter().map(|player| shell_word(&player.argument())), " ");
    let command = format!(
        "thayam arena {entrants} --games {} --seed {} --save forfeits{}",
        fixture.number,
        contest.seed,
        common.flags()
    );
    problem.note("turn", crate::cli::desk::turn_text(rules, &failure.turn)).note("reproduce", command)
}

/// The files written, and what stopped the writing, if anything did.
fn save(arena: &Arena, contest: &Match<'_>, standings: &Standings) -> (Vec<String>, Option<Problem>) {
    let mut saved = Vec::new();
    let written = standings.kept.iter().try_for_each(|fixture| {
        let folder = &arena.save_to;
        std::fs::create_dir_all(folder).map_err(|error| {
            Problem::new(format!("cannot make the folder {}: {error}", folder.display()))
                .help("choose another with --save-to")
        })?;
        let name = |copy: u32| {
            format!(
                "seed-{}-game-{}{}.toml",
                contest.seed,
                fixture.number,
                if copy == 1 { String::new() } else { format!("-{copy}") }
            )
        };
        let path = (1..).map(|copy| folder.join(name(copy))).find(|path| !path.exists()).unwrap_or_default();
        contest.replay(fixture)?.save(&path, contest.judge.used_table(), Existing::Keep)?;
        saved.push(printable(&path.to_string_lossy()));
        Ok(())
    });
    (saved, written.err())
}

/// Whether the difference is real, in plain words.
fn verdict(contest: &Match<'_>, standings: &Standings) -> String {
    let name = |entrant: usize| &contest.entrants[entrant].name;
    if let Some(entrant) = standings.struck_out() {
        return format!("Stopped early, because {} failed game after game.", name(entrant));
    }
    let mut rates: Vec<_> =
        standings.records.iter().map(|record| record.rate.estimate()).enumerate().collect();
    rates.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let ((leader, best), (runner_up, next)) = (rates[0], rates[1]);
    let (even, leader, runner_up) = (standings.even_share(), name(leader), name(runner_up));
    if standings.games > 0 && standings.unfinished == standings.games {
        "No game was finished, so there is nothing to compare.".into()
    } else if rates.len() == 2 && !best.allows(even) {
        format!("{leader} is stronger than {runner_up}: the difference is real.")
    } else if rates.len() == 2 {
        format!(
            "The difference between {leader} and {runner_up} is not clear: it could be luck. Four times the games would halve the interval."
        )
    } else {
        let clear = |sign: f64| {
            listed(
                rates
                    .iter()
                    .filter(|(_, rate)| !rate.allows(even) && sign * (rate.value - even) > 0.0)
                    .map(|&(entrant, _)| name(entrant)),
                "and",
            )
        };
        let lead =
            if best.value - next.value > best.margin() + next.margin() { "is real" } else { "could be luck" };
        format!(
            "The lead of {leader} over {runner_up} {lead}. Clearly above an even share of {}: {}. Clearly below: {}.",
            percent(even),
            clear(1.0),
            clear(-1.0)
        )
    }
}

fn print(contest: &Match<'_>, standings: &Standings) {
    let table = if contest.judge.used_table() { ", with a table" } else { "" };
    let played = if standings.games < contest.games {
        format!("{} of ", grouped(standings.games))
    } else {
        String::new()
    };
    tell!(
        "{}: {played}{}, seed {}{table}\n",
        contest.judge.rules.name(),
        counted(contest.games as usize, "game"),
        contest.seed
    );
    let mut rows =
        vec![["Player", "Wins", "Win rate", "95% interval", "Forfeits"].map(String::from).to_vec()];
    for (player, record) in contest.entrants.iter().zip(&standings.records) {
        let rate = record.rate.estimate();
        let interval = joined(rate.interval.into_iter().flatten().map(percent), " to ");
        rows.push(vec![
            player.name.clone(),
            grouped(record.wins),
            percent(rate.value),
            interval,
            grouped(record.forfeits),
        ]);
    }
    columns(&rows);
    say!(
        "\n{:.1} turns a game, {} drawn, {} unfinished.",
        standings.turns.estimate().value,
        grouped(standings.draws),
        grouped(standings.unfinished)
    );
    if standings.unfinished > 0 {
        let limits = [MAX_TURNS, MAX_IDLE_TURNS].map(|turns| grouped(turns.into()));
        tell!(
            "A game is stopped after {} turns, or {} in a row with no move, and counts as a draw.",
            limits[0],
            limits[1]
        );
    }
    if INTERRUPTED.load(Relaxed) {
        say!("Interrupted: these are the results so far.");
    }
    tell!("{}", paint(BOLD, verdict(contest, standings)));
}

fn print_json(contest: &Match<'_>, standings: &Standings, saved: &[String]) {
    let players = contest.entrants.iter().zip(&standings.records).map(|(player, record)| {
        let rate = record.rate.estimate();
        json!({
            "name": player.name,
            "games": record.rate.games,
            "wins": record.wins,
            "forfeits": record.forfeits,
            "win_rate": rate.value,
            "interval": rate.interval,
        })
    });
    out::json(&json!({
        "games": standings.games,
        "seed": contest.seed.0,
        "mean_turns": standings.turns.estimate().value,
        "draws": standings.draws,
        "unfinished": standings.unfinished,
        "players": players.collect::<Vec<_>>(),
        "first_player_wins": standings.starter.estimate().value,
        "table": contest.judge.used_table(),
        "verdict": verdict(contest, standings),
        "stopped_early": standings.struck_out().is_some(),
        "interrupted": INTERRUPTED.load(Relaxed),
        "saved": saved,
    }));
}
