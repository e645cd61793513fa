//! The commands that put one game in place of another, or keep it: `new`, `save`, `load` and `quit`.

use std::path::{Path, PathBuf};

use thayam_core::dice::Seed;
use thayam_core::problem::Problem;
use thayam_core::source::Source;
use thayam_core::text::{printable, quoted};
use thayam_files::writing::Existing;
use thayam_game::record::{Game, MAX_SAVE_BYTES};

use super::command::yes_or_no;
use super::error::{CommandError, invalid_input, mistyped};
use super::input::Line;
use super::prepared::PreparedGame;
use super::state::{OwnFile, Repl, seat_entrants};
use super::typed_path;
use crate::cli::show::names;
use crate::cli::tables::Solving;
use crate::cli::{buffer, out, past, show};

fn path_of(typed: &str, verb: &str) -> Result<PathBuf, CommandError> {
    match typed_path::read(typed) {
        path if path.as_os_str().is_empty() => Err(invalid_input(msg!("name-the-file", verb = verb))),
        path => Ok(path),
    }
}

fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Repl {
    pub(super) fn new_game(&mut self, seed: &str) -> Result<(), CommandError> {
        let typed_seed = match seed.parse() {
            Ok(number) => Some(Seed(number)),
            Err(_) if seed.is_empty() => None,
            Err(_) => return Err(invalid_input(msg!("not-a-seed", word = quoted(seed)))),
        };
        let setup = self.flags.later_game(|entrants| self.session.seed_for_next_game(entrants))?;
        let setup = setup.with_typed_seed(typed_seed);
        let prepared = seat_entrants(&self.flags, setup)?;
        self.replace_game(prepared)?;
        self.begin()
    }

    pub(super) fn allow_leaving(&mut self) -> Result<(), CommandError> {
        if self.autosave.allows_leaving(self.session.game()) {
            Ok(())
        } else {
            Err(invalid_input(msg!("would-be-lost")))
        }
    }

    pub(super) fn replace_game(&mut self, prepared: PreparedGame) -> Result<(), CommandError> {
        self.allow_leaving()?;
        self.archive_autosave();
        self.switch_to(prepared);
        Ok(())
    }

    pub(super) fn quit(&mut self) -> Result<(), CommandError> {
        self.allow_leaving()?;
        if self.autosave.holds(self.game()) {
            tell_msg!("saved-for-later");
        }
        self.has_quit = true;
        Ok(())
    }

    pub(super) fn save(&mut self, typed: &str, replace: bool) -> Result<(), CommandError> {
        self.session.require_real_game()?;
        let path = path_of(typed, "save")?;
        let is_unchanged = |own: &OwnFile| std::fs::read(&path).is_ok_and(|now| now == own.contents);
        let is_own = self.own_file.as_ref().is_some_and(|own| own.path == path && is_unchanged(own));
        let exists = path.exists();
        if exists && !is_own && !replace && !path.is_dir() {
            return Err(invalid_input(msg!("file-exists", file = shown(&path), typed = typed)));
        }
        let existing = if exists || path.is_symlink() { Existing::Replace } else { Existing::Keep };
        self.session.game_to_save()?.write(&path, existing).map_err(mistyped)?;
        out::line(&msg!("saved", file = shown(&path), replaced = exists));
        self.make_own(path);
        Ok(())
    }

    fn make_own(&mut self, path: PathBuf) {
        self.autosave.note_saved_by_hand(self.session.game());
        // Reading a pipe or a device could wait for ever.
        let contents = if path.is_file() { std::fs::read(&path).ok() } else { None };
        self.own_file = contents.map(|contents| OwnFile { path, contents });
    }

    pub(super) fn load(&mut self, typed: &str) -> Result<(), CommandError> {
        let path = path_of(typed, "load")?;
        self.open(&path)?;
        out::line(&msg!("loaded", file = shown(&path)));
        self.make_own(path);
        self.begin()
    }

    fn open(&mut self, path: &Path) -> Result<(), CommandError> {
        let game = Game::read(Source::read(path, MAX_SAVE_BYTES).map_err(mistyped)?)?;
        self.replace_game(self.resume(game)?)?;
        self.autosave.note_opened(self.session.game());
        Ok(())
    }

    /// `games`, `games all` or `games 3`.
    pub(super) fn games(&mut self, which: &str) -> Result<(), CommandError> {
        if ["", "all"].contains(&which) {
            let games = past::games()?;
            buffer::begin_page();
            show::past::show(&games, if which.is_empty() { show::past::NEWEST } else { games.len() });
            return Ok(());
        }
        self.open_past_game(which)?;
        self.begin()
    }

    pub(super) fn open_past_game(&mut self, number: &str) -> Result<(), CommandError> {
        let files = past::files();
        let kept = number.parse::<usize>().ok().and_then(|number| files.get(number.checked_sub(1)?));
        let path = &kept.ok_or_else(|| invalid_input(msg!("no-such-game", word = quoted(number))))?.path;
        if self.autosave.path() != Some(path) {
            if thayam_store::is_in_use(path) {
                return Err(invalid_input(msg!("game-in-use")));
            }
            self.open(path)?;
            self.autosave.take_over(path, self.session.game());
        }
        Ok(())
    }

    fn resume(&self, game: Game) -> Result<PreparedGame, Problem> {
        let had_table = game.with_table;
        let solving =
            if self.flags.common.no_table { Solving::Never } else { Solving::for_saved_game(&game) };
        let mut prepared = PreparedGame::new(game, solving);
        let has_table = prepared.session.judge().is_exact();
        thayam_core::interrupt::check()?;
        if had_table && !has_table {
            out::notice(&msg!("table-lost"));
        }
        Ok(prepared)
    }

    /// Asks about the newest game that was left unfinished. It gives false if the person leaves instead.
    /// Enter alone resumes it `by_default`.
    pub(super) fn offer_to_resume(&mut self, by_default: bool) -> bool {
        let Some(path) = self.autosave.claim_newest() else { return true };
        let resumed = match Game::load(&path) {
            Ok(game) => match self.wants_to_resume(&game, by_default) {
                Some(true) => self.resume(game).map(Some),
                Some(false) => Ok(None),
                None => return false,
            },
            Err(problem) => Err(problem),
        };
        match resumed.inspect_err(out::report) {
            Ok(Some(prepared)) => self.switch_to(prepared),
            Ok(None) | Err(_) => self.archive_autosave(),
        }
        true
    }

    fn wants_to_resume(&mut self, game: &Game, by_default: bool) -> Option<bool> {
        let names = names::of(game.now());
        tell_msg!(
            "unfinished-game",
            rules = names.rules.name(),
            players = names.everyone(),
            count = game.turns().len()
        );
        if names.rules.spec() != self.flags.rules.spec() {
            tell_msg!("keeps-own-rules", origin = self.flags.common.rules_origin());
        }
        let prompt = msg!("resume", by_default = by_default) + " ";
        loop {
            let answer = match self.input.read(&prompt, Vec::new()) {
                Line::Text(answer) => answer.trim().to_lowercase(),
                Line::Unreadable(_) => continue,
                Line::Cleared | Line::End => return None,
            };
            match answer.as_str() {
                "" => return Some(by_default),
                "q" | "quit" | "exit" => return None,
                word if let Some(yes) = yes_or_no(word) => return Some(yes),
                _ => tell_msg!("neither-yes-nor-no", word = quoted(&answer)),
            }
        }
    }

    /// Writes the autosave, if the game has changed.
    pub(super) fn write_autosave(&mut self) -> Result<(), Problem> {
        if !self.session.save_to(&mut self.autosave)? {
            return Ok(());
        }
        if let Some(problem) = self.autosave.take_new_failure() {
            out::notice(&msg!("autosave-failing", cause = crate::cli::error_help::cause(&problem)));
        }
        let game = self.session.real_game();
        if game.turn().outcome.is_some()
            && self.autosave.holds(game)
            && let Some(kept) = self.autosave.archive()
            && !buffer::is_on()
        {
            out::line(&msg!("kept-in", file = shown(&kept)));
        }
        Ok(())
    }

    /// Stops offering the game that the autosave holds, without losing it.
    fn archive_autosave(&mut self) {
        let is_whole = !self.autosave.is_failing();
        if let Some(kept) = self.autosave.archive() {
            if buffer::is_on() {
                tell_msg!("earlier-game-listed", whole = is_whole);
                return self.autosave.expect_another_game();
            }
            tell_msg!("earlier-game-kept", whole = is_whole);
            say!("  load {}\n", shown(&kept));
        }
        self.autosave.expect_another_game();
    }
}
