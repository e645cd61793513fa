//! `thayam arena`.

pub mod checkpoint;
mod data;
mod game_line;
mod outputs;
mod report;
mod results;
mod spreadsheet;
mod stream;
mod writer;

use std::path::Path;
use std::process::ExitCode;

use checkpoint::{Heading, MatchCheckpoint};
use outputs::{CsvFile, prints_data};
use results::Results;
use stream::{GameStream, Resumed};
use thayam_ai::judge::Judge;
use thayam_core::dice::Seed;
use thayam_core::problem::Problem;
use thayam_core::text::{counted, grouped, joined};
use thayam_core::{message, problem};
use thayam_game::entrant::Entrant;
use thayam_lab::arena::{Forfeit, MAX_ENTRANTS, Match, MatchState, Sprt, Standings};
use writer::Writer;

use super::folder::{self, ContestEntry};
use crate::cli::args::{Arena, Common};
use crate::cli::ctrl_c::{self, CTRL_C, Repeated};
use crate::cli::out::{self, shell_word};
use crate::cli::{external_bot, inputs, waiting};

/// Where a match that plays until it knows gives up.
const MOST_GAMES_TO_KNOW: u64 = 1_000_000;

pub fn run(common: &Common, arena: &Arena) -> Result<ExitCode, Problem> {
    let judge = common.judge()?;
    let (entries, has_folder) = entries(common, arena, &judge)?;
    outputs::refuse_clashes(common, arena, &entries)?;
    let mut contest = contest(arena, &judge, &entries)?;
    let mut checkpoint = MatchCheckpoint::of(&contest, arena, common);
    // Nothing can tell whether an outside program is still the one that played.
    let has_external_bot = contest.entrants.iter().any(Entrant::is_external_bot);
    let resumes_unasked = has_folder && !arena.afresh && !has_external_bot;
    let resumes = arena.resume || resumes_unasked;
    let found = if arena.afresh { None } else { checkpoint.read(&contest) };
    let (stopped, passed_over) = if resumes { (found, None) } else { (None, found) };
    let (csv, stream) = open_outputs(arena, &contest, stopped.as_ref(), passed_over.is_some())?;
    if let Some((heading, state)) = &stopped {
        contest.seed = Seed(heading.seed);
        let played = grouped(state.games);
        let way_out = if arena.resume { "" } else { "; --afresh starts again" };
        out::notice(&format!("going on from where this match was stopped, after {played} games{way_out}"));
    } else if arena.resume {
        out::notice("there is nothing to resume, so this match starts from the beginning");
    }
    let (heading, state) = stopped.unzip();
    let state = state.unwrap_or_else(|| MatchState::new(&contest));
    let mut writer = Writer::new(&contest, arena, checkpoint, stream, heading);
    if let Some((heading, state)) = passed_over {
        let cause = if has_folder { "an outside program plays in it" } else { "--resume was not given" };
        start_again(&mut writer, heading, &state, cause);
    }
    if resumes || arena.stream.is_some() {
        writer.write_checkpoint(&state, false)?;
    }
    ctrl_c::stop_work(|| "; Ctrl-C shows the results so far".into(), Repeated::EndsTheProgram);
    let standings = waiting::with_progress(|progress| contest.resume(state, &mut writer, progress))?;
    report_forfeits(common, arena, &contest, &standings);
    let results = Results::new(&contest, &standings, &entries);
    if common.json {
        out::json(&data::json(&results, &writer.saved));
    } else if !prints_data(arena) {
        report::print(&results);
        print_what_is_left(&writer, resumes_unasked);
    }
    common.note_missing_model(&judge);
    let unwritten = close_outputs(writer, csv, &results);
    unwritten.iter().for_each(out::report);
    Ok(if standings.struck_out.is_some() || !unwritten.is_empty() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

/// Tells of a stopped match that this run does not go on with, and keeps its place if that is of any use.
fn start_again(writer: &mut Writer<'_>, heading: Heading, state: &MatchState, cause: &str) {
    // It cannot go on without the games that it streamed to a file, and that file has just been emptied.
    let way_on = if heading.streamed.is_empty() {
        writer.keep_until_passed(heading, state);
        "to go on from there, press Ctrl-C before this run gets as far, and add --resume"
    } else {
        "its stream is replaced, so next time add --resume to go on"
    };
    let played = grouped(state.games);
    out::notice(&format!(
        "this match was stopped before, after {played} games, but {cause}, so it starts again; {way_on}"
    ));
}

/// The CSV file comes first, since refusing it must leave the stream as it was.
fn open_outputs(
    arena: &Arena,
    contest: &Match,
    stopped: Option<&(Heading, MatchState)>,
    could_resume: bool,
) -> Result<(Option<CsvFile>, Option<GameStream>), Problem> {
    let own_csv = stopped.and_then(|(heading, _)| heading.csv.as_deref());
    let csv = arena
        .csv
        .as_ref()
        .map(|path| CsvFile::claim(path, own_csv, arena.force, could_resume))
        .transpose()?;
    let resumed = stopped.map(|(heading, state)| Resumed {
        contest,
        streamed: heading.streamed,
        games_left: state.wanted_games.saturating_sub(state.games),
    });
    let stream = arena
        .stream
        .as_ref()
        .map(|path| GameStream::open(path, resumed, arena.force, could_resume))
        .transpose()?;
    Ok((csv, stream))
}

/// Writes the CSV file, and gives all that went wrong with the match's files.
fn close_outputs(mut writer: Writer<'_>, csv: Option<CsvFile>, results: &Results<'_>) -> Vec<Problem> {
    let mut problems = Vec::from_iter(writer.unsaved.take());
    if let Some(stream) = &mut writer.stream {
        problems.extend(stream.mark_void(&results.voided()).err());
    }
    let written = csv.map_or(Ok(None), |csv| {
        let bytes = data::csv(results).map_err(|error| Problem::new(error.to_string()))?;
        csv.write(&String::from_utf8_lossy(&bytes))
    });
    match written {
        Err(problem) => problems.push(problem),
        Ok(version) if CTRL_C.is_raised() => writer.note_csv(version),
        Ok(_) => {
            // Only now, since a kill or a full disk must not lose results that nobody has seen.
            if writer.games_of_further_run().is_none() {
                writer.checkpoint.remove();
            }
            problems.extend(writer.stream.and_then(|stream| stream.check_end().err()));
        }
    }
    problems
}

/// All that were named, each under a name of its own; and whether any came from a folder.
fn entries(common: &Common, arena: &Arena, judge: &Judge) -> Result<(Vec<ContestEntry>, bool), Problem> {
    let mut entries = Vec::new();
    let mut from_folders = Vec::new();
    for who in &arena.who {
        let path = Path::new(who);
        match common.entrant(who) {
            Ok(entrant) => {
                if path.is_dir() {
                    out::notice(&format!("{who} is taken for an opponent; the folder is {who}/"));
                }
                entries.push(ContestEntry { entrant: inputs::machine(entrant)?, unfit: None });
            }
            Err(problem) if path.is_file() => {
                entries.push(ContestEntry::new(
                    &path.file_stem().unwrap_or_default().to_string_lossy(),
                    path,
                    Err(problem),
                ));
            }
            Err(problem) if !path.is_dir() || problem.is_located() => return Err(problem),
            Err(_) => {
                let first = entries.len();
                entries.extend(folder::entries(path)?);
                from_folders.extend(first..entries.len());
            }
        }
        if entries.len() > MAX_ENTRANTS {
            break;
        }
    }
    if !(2..=MAX_ENTRANTS).contains(&entries.len()) {
        return Err(problem!(
            "cli-entrants-count",
            "a match takes from 2 to {most} entrants",
            most = MAX_ENTRANTS
        )
        .help(message!("cli-try-arena", "try: thayam arena hunter medium"))
        .usage());
    }
    // No entry takes the name of one that was named beside its folder.
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|index| from_folders.contains(index));
    let mut entrants: Vec<Entrant> = order.iter().map(|&index| entries[index].entrant.clone()).collect();
    Entrant::make_names_unique(&mut entrants);
    for (index, entrant) in order.into_iter().zip(entrants) {
        let entry = &mut entries[index];
        entry.entrant = arena.terms.applied_to(entrant);
        match common.admit(&entry.entrant, judge) {
            Err(problem) if entry.entrant.file().is_some() => entry.unfit = Some(problem),
            admitted => admitted?,
        }
    }
    arena.terms.refuse_if_idle(entries.iter().map(|entry| &entry.entrant))?;
    Ok((entries, !from_folders.is_empty()))
}

/// The match among those that are fit to play. It tells of the others.
fn contest(arena: &Arena, judge: &Judge, entries: &[ContestEntry]) -> Result<Match, Problem> {
    let fit = entries.iter().filter(|entry| entry.unfit.is_none());
    let entrants: Vec<Entrant> = fit.map(|entry| entry.entrant.clone()).collect();
    let mut unfit: Vec<&Problem> = entries.iter().filter_map(|entry| entry.unfit.as_ref()).collect();
    let last_straw = unfit.pop_if(|_| entrants.len() < 2);
    unfit.into_iter().for_each(out::report);
    if let Some(problem) = last_straw {
        return Err(problem.clone());
    }
    if arena.until_known && entrants.len() > 2 {
        return Err(problem!("cli-until-known-two", "--until-known is for two entrants")
            .help(message!("cli-give-games", "with more, give --games"))
            .usage());
    }
    let seed = arena.sample.seed.map_or_else(|| Entrant::seed_for(&entrants), Seed);
    let contest = Match {
        start: inputs::start(judge.rules(), arena.position.as_deref())?,
        threads: external_bot::threads_for(&entrants, arena.sample.threads.threads),
        is_without_luck: arena.without_luck,
        sprt: arena.until_known.then_some(Sprt { margin: arena.margin, risk: arena.risk }),
        clock: Some(std::time::Instant::now),
        ..Match::new(judge, &entrants, arena.sample.games.unwrap_or(MOST_GAMES_TO_KNOW), seed)
    };
    Ok(if arena.sample.games.is_some() || arena.until_known { contest } else { contest.with_usual_games() })
}

fn report_forfeits(common: &Common, arena: &Arena, contest: &Match, standings: &Standings) {
    let rules = contest.judge.rules();
    for (entrant, record) in contest.entrants.iter().zip(&standings.records) {
        let Some(Forfeit { failure, game, .. }) = &record.first_forfeit else { continue };
        let problem = failure.problem.clone().note(
            message!("cli-forfeit", "forfeit"),
            message!("cli-first-failed", "{name} first failed in game {game}", game, name = entrant.name),
        );
        out::report(&if failure.is_nondeterministic {
            // Memory and random numbers come from the whole game, so the match must be played up to it.
            let who = joined(arena.who.iter().map(|who| shell_word(who)), " ");
            let seed = contest.seed;
            let start = arena.position.as_deref().map(|text| format!(" --position {}", shell_word(text)));
            let terms = inputs::allowance_flags(arena.terms.allowance());
            let flags = format!("{}{}{terms}", common.flags(), start.unwrap_or_default());
            let command = format!("thayam arena {who} --games {game} --seed {seed} --save forfeits{flags}");
            inputs::with_reproduction(problem, rules, &failure.turn, command)
        } else {
            common.reproducible(problem, entrant, rules, &failure.turn)
        });
    }
}

fn print_what_is_left(writer: &Writer<'_>, resumes_unasked: bool) {
    if CTRL_C.is_raised() {
        let way_on = match writer.checkpoint.is_kept() {
            true if writer.games_of_further_run().is_some() => {
                " With --resume, the earlier run, which got further, goes on."
            }
            true if resumes_unasked => " The same command goes on from here.",
            true => " With --resume, the same match goes on from here.",
            false => "",
        };
        tell!("Interrupted: these are the results so far.{way_on}");
    }
    match (writer.arena.save, writer.saved.first()) {
        (Some(_), Some(first)) => {
            say!("Saved {}. Try: thayam review {}", counted(writer.saved.len(), "game"), shell_word(first))
        }
        (Some(_), None) if writer.unsaved.is_none() && writer.saved_earlier == 0 => {
            say!("No game was of the kind to save.")
        }
        _ => {}
    }
}
