//! The commands that change how a game is shown: `view`, `pace` and `lang`.

use super::session::Session;
use super::setback::{Setback, objection};
use crate::cli::language::{self, Language, one_of};
use crate::cli::pace::Pace;
use crate::cli::view::View;
use crate::cli::{held, out, stage};

/// Changes the view, and loses nothing that has been said.
pub fn put_in_view(view: View) {
    let (was_holding, said) = (held::is_holding(), held::take());
    view.put_in_use();
    match (was_holding, held::is_holding()) {
        (false, true) => stage::open(),
        (true, false) => stage::close(),
        _ => {}
    }
    for paragraph in said.story.into_iter().chain(said.pages.into_iter().flat_map(|page| page.text)) {
        out::wrapped(&paragraph.first, &paragraph.rest, &paragraph.text);
    }
}

fn choose_from(verb: &str, now: &str, words: impl Iterator<Item = String>) -> Setback {
    objection(msg!(
        "choose-from",
        verb = verb,
        now = now,
        commands = one_of(words.map(|word| format!("`{verb} {word}`")))
    ))
}

impl Session {
    pub(super) fn set_view(&mut self, word: &str) -> Result<(), Setback> {
        let is_possible = |view: &View| *view != View::Board || stage::is_possible();
        let words = View::ALL.into_iter().filter(is_possible).map(|view| view.word().into());
        let view = View::find(word)
            .filter(is_possible)
            .ok_or_else(|| choose_from("view", View::in_use().word(), words))?;
        put_in_view(view);
        self.remember(|settings| settings.view = Some(view));
        Ok(())
    }

    pub(super) fn set_pace(&mut self, word: &str) -> Result<(), Setback> {
        let words = Pace::named().into_iter().map(|pace| pace.to_string());
        self.screen.pace =
            Pace::find(word).ok_or_else(|| choose_from("pace", &self.screen.pace.to_string(), words))?;
        self.remember(|settings| settings.pace = Some(self.screen.pace));
        tell_msg!("pace-is", seconds = self.screen.pace.0.as_secs_f64().to_string());
        Ok(())
    }

    pub(super) fn set_language(&mut self, word: &str) -> Result<(), Setback> {
        let words = Language::all().map(|language| language.code().into());
        let language =
            Language::find(word).ok_or_else(|| choose_from("lang", language::in_use().code(), words))?;
        language::put_in_use(language);
        self.remember(|settings| settings.lang = Some(language));
        tell_msg!("language-is");
        Ok(())
    }
}
