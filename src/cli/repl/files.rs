//! Saving, loading, resuming and reloading.

use std::path::{Path, PathBuf};

use super::input::{Input, Line};
use super::session::Session;
use crate::analysis::try_rules;
use crate::cli::desk::{self, Solving};
use crate::cli::out::{self, command};
use crate::cli::show::names::Names;
use crate::player::Player;
use crate::problem::Problem;
use crate::record::Game;
use crate::source::Existing;
use crate::text::{counted, listed, printable};

/// The rest of the line is the name. Quotes, `~/` and the backslashes of Tab completion are understood.
fn path_of(typed: &str, example: &str) -> Result<PathBuf, Problem> {
    let is_escaped = cfg!(unix) && typed.contains('\\');
    let name = match shlex::split(typed).as_deref() {
        Some([name]) if is_escaped => name.clone(),
        _ => typed.trim_matches(['"', '\'']).to_owned(),
    };
    match (name.strip_prefix("~/"), std::env::home_dir()) {
        _ if name.is_empty() => Err(Problem::new(format!("name the file, as in `{example} game.toml`"))),
        (Some(rest), Some(home)) => Ok(home.join(rest)),
        _ => Ok(name.into()),
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Session<'_> {
    pub(super) fn save(&mut self, typed: &str, replace: bool) -> Result<(), Problem> {
        let path = path_of(typed, "save")?;
        let is_own = self
            .saved_as
            .as_ref()
            .is_some_and(|(own, held)| *own == path && std::fs::read(&path).is_ok_and(|now| now == *held));
        let exists = path.symlink_metadata().is_ok();
        if exists && !is_own && !replace {
            return Err(Problem::new(format!(
                "{} already exists: choose another name, or replace it with `save! {typed}`",
                path.display()
            )));
        }
        let with_table = self.judge().is_exact();
        self.game.save(&path, with_table, if exists { Existing::Replace } else { Existing::Keep })?;
        say!("Saved to {}{}.", shown(&path), if exists { ", replacing what it held" } else { "" });
        self.saved_as = std::fs::read(&path).ok().map(|held| (path, held));
        Ok(())
    }

    pub(super) fn load(&mut self, typed: &str) -> Result<(), Problem> {
        let path = path_of(typed, "load")?;
        let (game, with_table) = Game::load(&path)?;
        self.put_aside();
        self.take_up(game, with_table);
        say!("Loaded {}.", shown(&path));
        self.saved_as = std::fs::read(&path).ok().map(|held| (path, held));
        self.greet();
        self.carry_on()
    }

    /// A game goes on exactly as it would have only if its machines have a table just when they had one.
    fn take_up(&mut self, game: Game, with_table: bool) {
        self.switch_to(
            game,
            if with_table && !self.common.no_table { Solving::Quick } else { Solving::Never },
        );
        if with_table && !self.judge().is_exact() {
            out::notice(
                "this game was played with a table and goes on without one, so machines may play differently; see `thayam solve`",
            );
        }
    }

    /// Asks about the newest game that was left unfinished. It gives false if the person leaves instead.
    pub(super) fn offer_to_resume(&mut self, input: &mut Input) -> bool {
        let Some(path) = self.autosave.as_mut().and_then(|autosave| autosave.claim_newest()) else {
            return true;
        };
        let (game, with_table) = match Game::load(&path) {
            Ok(loaded) => loaded,
            Err(problem) => {
                out::report(&problem);
                self.put_aside();
                return true;
            }
        };
        let names = Names::of(game.now());
        let players = listed(names.rules.seats().map(|seat| names.full(seat)), "and");
        tell!(
            "There is an unfinished game of {}: {players}, {} in.",
            names.rules.name(),
            counted(game.turns().len(), "turn")
        );
        if names.rules.spec() != self.asked_rules.spec() {
            tell!("It keeps its own rules, which differ from {}.", self.common.rules_origin());
        }
        loop {
            let answer = match input.read("Resume it? [Y/n] ", Vec::new()) {
                Line::Text(answer) => answer.trim().to_lowercase(),
                Line::Unreadable(_) => continue,
                Line::Cleared | Line::End => return false,
            };
            match answer.as_str() {
                "" | "y" | "yes" => self.take_up(game, with_table),
                "n" | "no" => self.put_aside(),
                "q" | "quit" | "exit" => return false,
                _ => continue,
            }
            return true;
        }
    }

    /// Writes the autosave, if the game has changed.
    pub(super) fn keep(&mut self) {
        let is_worth_keeping =
            self.game.has_begun() || self.autosave.as_ref().is_some_and(|autosave| autosave.path().is_some());
        if self.autosave.is_none() || !is_worth_keeping || self.autosaved == Some(self.game.revision()) {
            return;
        }
        let with_table = self.judge().is_exact();
        if let Some(autosave) = &mut self.autosave
            && autosave.write(&self.game, with_table)
        {
            self.autosaved = Some(self.game.revision());
            if self.game.outcome().is_some() {
                autosave.shelve().iter().for_each(|kept| say!("The game is kept in {}", shown(kept)));
            }
        }
    }

    /// Stops offering the game that the autosave holds, without losing it.
    pub(super) fn put_aside(&mut self) {
        let is_behind = self.autosave.as_ref().is_some_and(|autosave| autosave.is_failing());
        let extent = if is_behind { ", as far as it could be saved" } else { "" };
        if let Some(kept) = self.autosave.as_mut().and_then(|autosave| autosave.shelve()) {
            say!("The earlier game is kept{extent}. To go back to it:\n  load {}\n", shown(&kept));
        }
    }

    pub(super) fn take_leave(&self) {
        if self.autosave.as_ref().is_some_and(|autosave| autosave.path().is_some() && !autosave.is_failing())
        {
            say!("The game is saved. The next start will offer to resume it.");
        }
    }

    /// Reads every file again. If any is broken, nothing changes.
    pub(super) fn reload(&mut self) -> Result<(), Problem> {
        let read = self.common.load_rules().and_then(|rules| {
            let (players, judge) = (self.edited_players()?, desk::judge(rules.clone(), Solving::Never));
            players
                .iter()
                .try_for_each(|(_, player)| crate::player::Machine::new(player, &judge).map(drop))?;
            // A slip in a hook shows only when the hook runs.
            if rules.spec().script.is_some() && rules.spec() != self.asked_rules.spec() {
                try_rules(&judge)?;
            }
            Ok((rules, players))
        });
        let Ok((rules, players)) = read.inspect_err(out::report) else {
            say!("Nothing was reloaded: the old rules and scripts stay in force.");
            return Ok(());
        };
        let (current, earlier) =
            (self.game.now().rules.clone(), std::mem::replace(&mut self.asked_rules, rules.clone()));
        let rules_differ =
            current.spec() != rules.spec() && (self.follows_asked_rules || earlier.spec() != rules.spec());
        if !rules_differ && players.is_empty() {
            say!("Reloaded. Nothing has changed.");
        }
        for (seat, player) in players {
            say!("Reloaded {}.", player.name);
            self.game.change_player(seat, player);
        }
        if rules_differ {
            let changed = if self.follows_asked_rules {
                self.game.change_rules(rules)
            } else {
                Err(Problem::new("it has rules of its own, from its save"))
            };
            let origin = self.common.rules_origin();
            match changed {
                Ok(()) => {
                    tell!("Reloaded the rules from {origin}. The game goes on under them.");
                    self.solving = self.common.solving();
                    self.draw();
                }
                Err(why) => {
                    tell!(
                        "The rules from {origin} are sound, but this game cannot go on under them: {}.",
                        why.cause()
                    );
                    tell!(
                        "It keeps its old rules. Type {} to start a game under the new ones.",
                        command("new")
                    );
                }
            }
        }
        self.carry_on()
    }

    /// The seats whose script has changed on disk. Only files named on the command line are read.
    fn edited_players(&self) -> Result<Vec<(crate::board::Seat, Player)>, Problem> {
        let (now, files) = (self.game.now(), self.asked_files()?);
        let edited = now.rules.seats().filter_map(|seat| {
            let seated = now.player(seat);
            let stem = seated.plain_name();
            let file = files.iter().find(|file| {
                if seated.file.is_some() { file.file == seated.file } else { file.name == stem }
            })?;
            (file.brain != seated.brain && !seated.is_person())
                .then(|| (seat, Player { name: seated.name.clone(), ..file.clone() }))
        });
        Ok(edited.collect())
    }
}
