//! Finds the entrant that a user names. The name may be a file's, so this looks at the file system.

use std::path::{Path, PathBuf};

use thayam_core::bundled;
use thayam_core::message::{did_you_mean, one_of};
use thayam_core::problem::Problem;
use thayam_core::script::with_modules;
use thayam_core::source::{MAX_SOURCE_BYTES, Source, has_line, hidden_ending};
use thayam_core::text::{nearest, quoted};
use thayam_core::{message, problem};

use super::{EXEC_PREFIX, Entrant, EntrantKind, Origin, PERSON, RANDOM};

impl Entrant {
    /// Finds `you`, `random`, a bundled opponent such as `expert`, or a script's file. A script's
    /// constants can be set after its name, as in `hunter:LURK=0.8`. A file comes before a bundled script of its name.
    pub fn find(who: &str) -> Result<Self, Problem> {
        let who = who.trim();
        let mut plain = who;
        while let Some((before, last)) = plain.rsplit_once(':')
            && last.contains('=')
            && !Path::new(plain).is_file()
            && !before.eq_ignore_ascii_case("exec")
        {
            plain = before;
        }
        Self::find_plain(plain.trim())?.with_settings(&who[plain.len()..])
    }

    fn find_plain(who: &str) -> Result<Self, Problem> {
        let word = who.to_lowercase();
        let paths = [PathBuf::from(who), PathBuf::from(format!("{who}.rhai"))];
        // A program that has the same name does not hide a script.
        let has_rival = (bundled::OPPONENTS.get(who).is_some() && !who.contains('.')) || paths[1].is_file();
        let is_another_file = has_rival && !has_line(&paths[0], |line| line.contains("fn "));
        let file =
            paths.into_iter().skip(is_another_file.into()).find(|path| path.exists() && !path.is_dir());
        // With an ending added, `class/` would be the hidden file `class/.rhai`.
        let file = file.filter(|_| !who.ends_with(std::path::is_separator));
        match (word.as_str(), bundled::OPPONENTS.get(who), file) {
            (PERSON, ..) => Ok(Self::person()),
            (RANDOM, ..) => Ok(Self::random()),
            (.., Some(path)) => Self::read(&path),
            (_, Some(source), None) => Ok(Self::with_bundled_origin(
                word.trim_end_matches(".rhai"),
                EntrantKind::Script(source.into()),
            )),
            _ => Err(unknown(who)),
        }
    }

    /// Reads an opponent script from a file, with the modules that it imports.
    pub fn read(path: &Path) -> Result<Self, Problem> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let script = with_modules(Source::read(path, MAX_SOURCE_BYTES)?, path)?;
        Ok(Self { origin: Origin::File(path.into()), ..Self::new(&name, EntrantKind::Script(script)) })
    }
}

fn unknown(who: &str) -> Problem {
    if who.to_lowercase().starts_with(EXEC_PREFIX) {
        return problem!(
            "external-bot-not-here",
            "{name} is an outside program, which cannot be started from here",
            name = quoted(who)
        )
        .help(message!("name-bot-at-start", "name it when you start the game"));
    }
    let names = [vec![RANDOM], bundled::OPPONENTS.names()].concat();
    let misnamed = hidden_ending(Path::new(&format!("{}.rhai", who.trim_end_matches(".rhai"))));
    let remedy = match nearest(who, names.iter().copied()) {
        _ if let Some(advice) = misnamed => advice,
        Some(meant) => did_you_mean(meant),
        None => message!(
            "give-script-or-name",
            "give the path of a .rhai file, or {names}",
            names = one_of(names)
        ),
    };
    problem!("no-such-opponent", "there is no opponent or script file {name}", name = quoted(who))
        .help(remedy)
}
