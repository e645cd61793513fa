//! `thayam tune`.

use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::{Value, json};
use thayam_core::dice::Seed;
use thayam_core::problem::Problem;
use thayam_core::script::Constants;
use thayam_core::statistics::Figure;
use thayam_core::text::{counted, joined, printable};
use thayam_core::{message, problem};
use thayam_files::writing::{Existing, cannot_write, free_path, write_atomically};
use thayam_game::entrant::Entrant;
use thayam_lab::analysis::{Failed, Tuned, Tuning};
use thayam_session::words::figures::{percent, points};

use crate::cli::args::{Common, Tune};
use crate::cli::ctrl_c::{CTRL_C, Repeated};
use crate::cli::json::{figure_json, with_seed};
use crate::cli::out::{BOLD, columns, paint, shell_word};
use crate::cli::{ctrl_c, inputs, language, out, time_estimate, waiting};

pub fn run(common: &Common, tune: &Tune) -> Result<(), Problem> {
    let judge = common.judge()?;
    let entrant = Entrant::find(&tune.who)?;
    let no_script = || {
        problem!("cli-tune-only-scripts", "only a script can be tuned")
            .help(message!("cli-try-tune", "try: thayam tune mine.rhai"))
            .usage()
    };
    let script = entrant.as_script().ok_or_else(no_script)?;
    let rival = tune.against.as_deref().map(|who| inputs::machine(Entrant::find(who)?)).transpose()?;
    [&entrant].into_iter().chain(&rival).try_for_each(|entrant| common.admit(entrant, &judge))?;
    let constants = Constants::of(script)?.tunable_constants()?;
    if let Some(out) = &tune.out {
        refuse_unfit(out, &entrant)?;
    }
    let mut tuning = Tuning {
        judge: &judge,
        entrant: &entrant,
        constants: &constants,
        rival: rival.as_ref(),
        games: 0,
        seed: tune.sample.seed.map_or_else(Seed::fresh, Seed),
        threads: tune.sample.threads.threads,
    };
    let explained = |failed: Failed| common.explained(failed.0, &failed.1, judge.rules());
    // The first game may wait for a table or a model, which no later one does.
    judge.prepare()?;
    let began = Instant::now();
    let pilot = tuning.pilot().map_err(explained)?;
    tuning.games = tune.sample.games.unwrap_or(Tuning::usual_games(&pilot));
    announce(&tuning, began.elapsed().as_secs_f64() / pilot.games() as f64);
    ctrl_c::stop_work(|| "; Ctrl-C keeps the values so far".into(), Repeated::EndsTheProgram);
    let tuned = waiting::with_progress(|progress| tuning.run(progress)).map_err(explained)?;
    let file = write(tune, &entrant, &tuned)?;
    let gain = waiting::with_progress(|progress| tuning.gain(&tuned, progress));
    let gain = gain.map_err(|failed| {
        explained(failed).note(
            message!("cli-written", "written"),
            message!("cli-untried", "{file}, which is untried", file),
        )
    })?;
    let gain = Some(gain).filter(|_| !CTRL_C.is_raised());
    if common.json {
        out::json(&with_seed(result_json(&tuning, &tuned, gain, &file), tuning.seed));
    } else {
        print(&tuning, &tuned, gain);
        let new = shell_word(&file);
        let old = inputs::argument(&entrant);
        say!(
            "Wrote {file}. To play it against the old one:\n  thayam arena {new} {old} --until-known{}",
            common.flags()
        );
    }
    common.note_missing_model(&judge);
    Ok(())
}

fn announce(tuning: &Tuning<'_>, seconds_a_game: f64) {
    let seconds = seconds_a_game * tuning.all_games() as f64 / time_estimate::speed_up(tuning.threads);
    out::notice(&msg!(
        "tune-takes",
        games = language::games(tuning.games),
        time = time_estimate::text(seconds),
        cores = time_estimate::cores(tuning.threads)
    ));
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Refuses now a file that could only be refused after the tuning.
fn refuse_unfit(out: &Path, entrant: &Entrant) -> Result<(), Problem> {
    let has_modules = entrant.as_script().is_some_and(|script| !script.modules.is_empty());
    let real_folder = |file: &Path| folder_of(file).canonicalize().ok();
    let (cause, remedy) = if out.symlink_metadata().is_ok() {
        (
            message!("cli-file-exists", "{file} already exists", file = out.display()),
            message!("cli-tune-never-replaces", "choose another name; a tuning never writes over a file"),
        )
    } else if !folder_of(out).is_dir() {
        (
            message!("cli-in-no-folder", "{file} is in no folder that exists", file = out.display()),
            message!("cli-make-folder", "make the folder first"),
        )
    } else if has_modules && real_folder(out) != entrant.file().and_then(real_folder) {
        (
            message!(
                "cli-modules-unreached",
                "{file} could not reach the script's modules",
                file = out.display()
            ),
            message!("cli-put-beside", "put it beside the script"),
        )
    } else {
        return Ok(());
    };
    Err(Problem::from(cause).help(remedy))
}

/// Writes a new file, and gives its name.
fn write(tune: &Tune, entrant: &Entrant, tuned: &Tuned) -> Result<String, Problem> {
    let own = entrant
        .file()
        .map_or_else(|| entrant.name.split(':').next().unwrap_or_default().into(), PathBuf::from);
    let stem = own.file_stem().unwrap_or_default().to_string_lossy();
    let stem = stem.rsplit_once("-tuned").map_or(&*stem, |(stem, _)| stem);
    let beside = || free_path(|copy| own.with_file_name(format!("{stem}-tuned{copy}.rhai")));
    let path = tune.out.clone().unwrap_or_else(beside);
    let text = tuned.entrant.as_script().map_or("", |script| &script.source.text);
    write_atomically(&path, text.as_bytes(), Existing::Keep).map_err(|error| {
        cannot_write(&path, &error).help(message!(
            "cli-play-tuned",
            "the tuned script can be played as {who}",
            who = inputs::argument(&tuned.entrant)
        ))
    })?;
    Ok(printable(&path.to_string_lossy()))
}

fn result_json(tuning: &Tuning<'_>, tuned: &Tuned, gain: Option<Figure>, file: &str) -> Value {
    let constants = tuning.constants.iter().zip(&tuned.values).map(|(constant, value)| {
        json!({ "name": constant.name, "was": constant.value.number(), "value": value.number(), "range": constant.range })
    });
    json!({
        "file": file,
        "games": tuned.games,
        "against": tuning.rival.map(Entrant::name),
        "constants": constants.collect::<Vec<_>>(),
        "gain": gain.map(figure_json),
        "tried_games": gain.map(|_| tuning.games_to_try()),
        "interrupted": gain.is_none(),
    })
}

fn print(tuning: &Tuning<'_>, tuned: &Tuned, gain: Option<Figure>) {
    let rules = tuning.judge.rules().name();
    let games = counted(tuned.games as usize, "game");
    let rival = tuning.rival.map_or("itself", Entrant::name);
    tell!("{rules}: {games} of {} against {rival}, seed {}\n", tuning.entrant.name, tuning.seed);
    let mut rows = vec![["Constant", "Was", "Tuned", "Range"].map(String::from).to_vec()];
    for (constant, value) in tuning.constants.iter().zip(&tuned.values) {
        rows.push(vec![
            constant.name.clone(),
            constant.value.to_string(),
            value.to_string(),
            joined(constant.range, " to "),
        ]);
    }
    columns(&rows);
    say!();
    for (constant, _) in
        tuning.constants.iter().zip(&tuned.values).filter(|(constant, value)| constant.is_at_an_end(**value))
    {
        tell!("{} is near an end of its range, so a wider one may do better.", constant.name);
    }
    let Some(gain) = gain else {
        return tell!("Interrupted: these are the values so far, and they are untried.");
    };
    let games = counted(tuning.games_to_try() as usize, "game");
    let interval = gain.interval.unwrap_or_default();
    match tuning.rival {
        Some(rival) => tell!(
            "In {games} on fresh dice against {}, its win rate minus the old script's is {} points ({}).",
            rival.name,
            points(gain.value),
            joined(interval.map(points), " to ")
        ),
        None => {
            let even = 1.0 / tuning.judge.rules().teams() as f64;
            tell!(
                "It won {} of {games} against the old script, on fresh dice ({}), where {} is even.",
                percent(even + gain.value),
                joined(interval.map(|end| percent(even + end)), " to "),
                percent(even)
            );
        }
    }
    let verdict = match gain.allows(0.0) {
        true => "The gain is not clear: it could be luck. More --games would tune it better.",
        false if gain.value > 0.0 => "The gain is real.",
        false => "It got worse. Keep the old script, and tune with more --games or narrower ranges.",
    };
    tell!("{}", paint(BOLD, verdict));
}
