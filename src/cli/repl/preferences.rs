//! The commands that change how a game is shown and helped along: `view`, `pace`, `lang`, `auto` and `tutor`.

use thayam_session::{Action, Auto};

use super::command::switched;
use super::error::{CommandError, invalid_input};
use super::state::Repl;
use crate::cli::language::{self, Language, one_of};
use crate::cli::pace::Pace;
use crate::cli::view::ViewMode;
use crate::cli::{buffer, out, tui};

/// Changes the view, and loses nothing that has been said.
pub fn put_in_view(view: ViewMode) {
    let was_buffering = buffer::is_on();
    let said = buffer::take();
    view.put_in_use();
    match (was_buffering, buffer::is_on()) {
        (false, true) => tui::open(),
        (true, false) => tui::close(),
        _ => {}
    }
    for paragraph in said.story.into_iter().chain(said.pages.into_iter().flat_map(|page| page.text)) {
        out::block(paragraph);
    }
}

fn choose_from(verb: &str, now: &str, words: impl Iterator<Item = String>) -> CommandError {
    invalid_input(msg!(
        "choose-from",
        verb = verb,
        now = now,
        commands = one_of(words.map(|word| format!("`{verb} {word}`")))
    ))
}

impl Repl {
    /// `auto`. For a person who is watching, it starts at once. A piped game waits for its next line.
    pub(super) fn auto(&mut self, word: &str) -> Result<(), CommandError> {
        self.switch_auto(word)?;
        if self.auto_starts_at_once() { self.act(Action::PlayOn) } else { Ok(()) }
    }

    /// The same for `--auto`, at the start of a game.
    pub(super) fn start_auto(&mut self) -> Result<(), CommandError> {
        if self.auto_starts_at_once() { self.act(Action::PlayOn) } else { self.carry_on() }
    }

    fn auto_starts_at_once(&self) -> bool {
        self.session.auto() == Auto::ForcedPlay && self.input.is_a_person_watching()
    }

    pub(super) fn switch_auto(&mut self, word: &str) -> Result<(), CommandError> {
        let is_on = switched("auto", word, self.session.auto() == Auto::ForcedPlay)?;
        self.session.set_auto(if is_on { Auto::ForcedPlay } else { Auto::Off });
        self.remember(|settings| settings.auto = is_on);
        if is_on && self.input.is_a_person_watching() {
            tell_msg!("auto-starts");
        } else {
            tell_msg!("auto-is", on = is_on);
        }
        Ok(())
    }

    pub(super) fn switch_tutor(&mut self, word: &str) -> Result<(), CommandError> {
        let is_on = switched("tutor", word, self.session.has_tutor())?;
        self.session.set_tutor(is_on);
        tell!("{}", if is_on { msg!("tutor-on") } else { msg!("tutor-off") });
        Ok(())
    }

    pub(super) fn set_view(&mut self, word: &str) -> Result<(), CommandError> {
        let is_possible = |view: &ViewMode| *view != ViewMode::Board || tui::is_possible();
        let words = ViewMode::ALL.into_iter().filter(is_possible).map(|view| view.word().into());
        let view = ViewMode::find(word)
            .filter(is_possible)
            .ok_or_else(|| choose_from("view", ViewMode::in_use().word(), words))?;
        put_in_view(view);
        self.remember(|settings| settings.view = Some(view));
        Ok(())
    }

    pub(super) fn set_pace(&mut self, word: &str) -> Result<(), CommandError> {
        let words = Pace::named().into_iter().map(|pace| pace.to_string());
        self.screen.pace =
            Pace::find(word).ok_or_else(|| choose_from("pace", &self.screen.pace.to_string(), words))?;
        self.remember(|settings| settings.pace = Some(self.screen.pace));
        tell_msg!("pace-is", seconds = self.screen.pace.0.as_secs_f64().to_string());
        Ok(())
    }

    pub(super) fn set_language(&mut self, word: &str) -> Result<(), CommandError> {
        let words = Language::all().map(|language| language.code().into());
        let language =
            Language::find(word).ok_or_else(|| choose_from("lang", language::in_use().code(), words))?;
        language::put_in_use(language);
        self.remember(|settings| settings.lang = Some(language));
        tell_msg!("language-is");
        Ok(())
    }
}
