//! `thayam arena`.

mod bookmark;
mod clerk;
mod data;
mod report;
mod results;
mod stream;

use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use bookmark::Bookmark;
use clerk::Clerk;
use results::Results;
use stream::{Stream, is_output};

use super::folder::{self, Entry};
use crate::arena::{Books, Forfeit, MAX_ENTRANTS, Match, Question, Standings};
use crate::cli::args::{Arena, Common};
use crate::cli::ctrl_c::{self, CTRL_C, Repeated};
use crate::cli::out::{self, shell_word};
use crate::cli::{desk, waiting};
use crate::dice::Seed;
use crate::entrant::Entrant;
use crate::judge::Judge;
use crate::problem::Problem;
use crate::source::Source;
use crate::text::{counted, grouped, joined};
use crate::writing::{Existing, why_unwritten, write_atomically};

const USUAL_GAMES: u64 = 2_000;
/// More entrants than this get about so many games each. That is enough for each two of 128 to meet.
const FEW_ENTRANTS: usize = 16;
const GAMES_EACH: u64 = 260;
const MAX_CSV_BYTES: usize = 4 << 20;
/// Where a match that plays until it knows gives up.
const MOST_GAMES_TO_KNOW: u64 = 1_000_000;

pub fn run(common: &Common, arena: &Arena) -> Result<ExitCode, Problem> {
    refuse_clashes(common, arena)?;
    let judge = common.judge()?;
    let (entries, has_folder) = entries(common, arena, &judge)?;
    let mut contest = terms(arena, &judge, &entries)?;
    let bookmark = Bookmark::of(&contest, arena, common);
    let resumes = arena.resume || (has_folder && !arena.afresh);
    let (heading, books) = resumes.then(|| bookmark.read(&contest)).flatten().unzip();
    if let (Some(heading), Some(books)) = (&heading, &books) {
        contest.seed = Seed(heading.seed);
        let (played, way_out) =
            (grouped(books.games), if arena.resume { "" } else { "; --afresh starts again" });
        out::notice(&format!("going on from where this match was stopped, after {played} games{way_out}"));
    } else if arena.resume {
        out::notice("there is nothing to resume, so this match starts from the beginning");
    }
    let stream = arena
        .stream
        .as_ref()
        .map(|path| Stream::open(path, heading.as_ref().map(|heading| &heading.streamed)));
    let saved_earlier = heading.map_or(0, |heading| heading.saved);
    let (stream, saved, unsaved) = (stream.transpose()?, Vec::new(), None);
    let mut clerk = Clerk {
        contest: &contest,
        arena,
        bookmark,
        stream,
        saved_earlier,
        saved,
        unsaved,
        began: Some(Instant::now()),
    };
    let books = books.unwrap_or_else(|| Books::new(&contest));
    if resumes || arena.stream.is_some() {
        clerk.write_bookmark(&books)?;
    }
    ctrl_c::stop_work(|| "; Ctrl-C shows the results so far".into(), Repeated::EndsTheProgram);
    let standings = waiting::with_progress(|progress| contest.go_on(books, &mut clerk, progress))?;
    report_forfeits(common, arena, &contest, &standings);
    let results = Results::new(&contest, &standings, &entries);
    if common.json {
        out::json(&data::json(&results, &clerk.saved));
    } else if !prints_data(arena) {
        report::print(&results);
        print_what_is_left(&clerk, has_folder);
    }
    common.own_up_for(&judge);
    let unwritten = arena.csv.as_ref().and_then(|path| write_csv(path, &results).err());
    // Only now, since a kill or a full disk must not lose results that nobody has seen.
    if !CTRL_C.is_raised() && unwritten.is_none() {
        clerk.bookmark.remove();
    }
    let unwritten: Vec<Problem> = clerk.unsaved.into_iter().chain(unwritten).collect();
    unwritten.iter().for_each(out::report);
    Ok(if standings.struck_out.is_some() || !unwritten.is_empty() {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    })
}

fn prints_data(arena: &Arena) -> bool {
    arena.csv.iter().chain(&arena.stream).any(|path| is_output(path))
}

/// Refuses now what could only fail after the games.
fn refuse_clashes(common: &Common, arena: &Arena) -> Result<(), Problem> {
    let refuse = |cause: String, remedy: &str| Err(Problem::new(cause).help(remedy).usage());
    if (common.json && prints_data(arena)) || (arena.csv.is_some() && arena.csv == arena.stream) {
        return refuse(
            "two kinds of result cannot go to one place".into(),
            "give --csv and --stream a file each",
        );
    }
    let Some(csv) = arena.csv.as_ref().filter(|path| !is_output(path)) else { return Ok(()) };
    let holds_results = || {
        Source::read(csv, MAX_CSV_BYTES)
            .is_ok_and(|old| old.text.is_empty() || old.text.starts_with("\"rank\","))
    };
    if csv.exists() && !(csv.is_file() && holds_results()) {
        return refuse(
            format!("--csv would replace {}, which holds no results", csv.display()),
            "name another file",
        );
    }
    match csv.parent().filter(|folder| !folder.as_os_str().is_empty() && !folder.is_dir()) {
        Some(folder) => refuse(format!("there is no folder {} for --csv", folder.display()), "make it first"),
        None => Ok(()),
    }
}

/// All that were named, each under a name of its own; and whether any came from a folder.
fn entries(common: &Common, arena: &Arena, judge: &Judge) -> Result<(Vec<Entry>, bool), Problem> {
    let (mut entries, mut from_folders) = (Vec::new(), Vec::new());
    for who in &arena.who {
        let path = Path::new(who);
        match common.entrant(who) {
            Ok(entrant) => {
                if path.is_dir() {
                    out::notice(&format!("{who} is taken for an opponent; the folder is {who}/"));
                }
                entries.push(Entry { entrant: desk::machine(entrant)?, unfit: None });
            }
            Err(problem) if path.is_file() => {
                entries.push(Entry::new(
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
        return Err(Problem::new(format!("a match takes from 2 to {MAX_ENTRANTS} entrants"))
            .help("try: thayam arena hunter greedy")
            .usage());
    }
    // No entry takes the name of one that was named beside its folder.
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_key(|index| from_folders.contains(index));
    let mut entrants: Vec<Entrant> = order.iter().map(|&index| entries[index].entrant.clone()).collect();
    Entrant::name_apart(&mut entrants);
    for (index, entrant) in order.into_iter().zip(entrants) {
        let entry = &mut entries[index];
        entry.entrant = entrant;
        match common.admit(&entry.entrant, judge) {
            Err(problem) if entry.entrant.file().is_some() => entry.unfit = Some(problem),
            admitted => admitted?,
        }
    }
    Ok((entries, !from_folders.is_empty()))
}

/// The match among those that are fit to play. It tells of the others.
fn terms(arena: &Arena, judge: &Judge, entries: &[Entry]) -> Result<Match, Problem> {
    let fit = entries.iter().filter(|entry| entry.unfit.is_none());
    let entrants: Vec<Entrant> = fit.map(|entry| entry.entrant.clone()).collect();
    let mut unfit: Vec<&Problem> = entries.iter().filter_map(|entry| entry.unfit.as_ref()).collect();
    let last_straw = unfit.pop_if(|_| entrants.len() < 2);
    unfit.into_iter().for_each(out::report);
    if let Some(problem) = last_straw {
        return Err(problem.clone());
    }
    if arena.until_known && entrants.len() > 2 {
        return Err(Problem::new("--until-known is for two entrants")
            .help("with more, give --games")
            .usage());
    }
    let games = match entrants.len() {
        _ if arena.until_known => MOST_GAMES_TO_KNOW,
        ..=FEW_ENTRANTS => USUAL_GAMES,
        count => (GAMES_EACH * count as u64 / judge.rules.spec().seats as u64)
            .next_multiple_of(12)
            .max(USUAL_GAMES),
    };
    let seed = arena.sample.seed.map_or_else(|| Entrant::seed_for(&entrants), Seed);
    Ok(Match {
        threads: arena.sample.threads.threads,
        is_without_luck: arena.without_luck,
        question: arena.until_known.then_some(Question { margin: arena.margin, risk: arena.risk }),
        ..Match::new(judge, &entrants, arena.sample.games.unwrap_or(games), seed)
    })
}

fn report_forfeits(common: &Common, arena: &Arena, contest: &Match, standings: &Standings) {
    let rules = &contest.judge.rules;
    for (entrant, record) in contest.entrants.iter().zip(&standings.records) {
        let Some(Forfeit { failure, game }) = &record.first_forfeit else { continue };
        let problem =
            failure.problem.clone().note("forfeit", format!("{} first failed in game {game}", entrant.name));
        out::report(&if failure.unsteady {
            // Memory and random numbers come from the whole game, so the match must be played up to it.
            let (who, seed) = (joined(arena.who.iter().map(|who| shell_word(who)), " "), contest.seed);
            let command =
                format!("thayam arena {who} --games {game} --seed {seed} --save forfeits{}", common.flags());
            problem.note("turn", desk::turn_text(rules, &failure.turn)).note("reproduce", command)
        } else {
            common.reproducible(problem, entrant, rules, &failure.turn)
        });
    }
}

fn print_what_is_left(clerk: &Clerk<'_>, has_folder: bool) {
    if CTRL_C.is_raised() {
        let way_on = match clerk.bookmark.is_kept() {
            true if has_folder && !clerk.arena.afresh => " The same command goes on from here.",
            true => " With --resume, the same match goes on from here.",
            false => "",
        };
        tell!("Interrupted: these are the results so far.{way_on}");
    }
    match (clerk.arena.save, clerk.saved.first()) {
        (Some(_), Some(first)) => {
            say!("Saved {}. Try: thayam review {}", counted(clerk.saved.len(), "game"), shell_word(first))
        }
        (Some(_), None) if clerk.unsaved.is_none() && clerk.saved_earlier == 0 => {
            say!("No game was of the kind to save.")
        }
        _ => {}
    }
}

fn write_csv(path: &Path, results: &Results<'_>) -> Result<(), Problem> {
    let unwritten = |why: String| {
        Problem::new(format!("cannot write {}: {why}", path.display())).help("give --csv another file")
    };
    let bytes = data::csv(results).map_err(|error| unwritten(error.to_string()))?;
    if is_output(path) {
        out::line(String::from_utf8_lossy(&bytes).trim_end());
        return Ok(());
    }
    write_atomically(path, &bytes, Existing::Replace).map_err(|error| unwritten(why_unwritten(&error)))
}
