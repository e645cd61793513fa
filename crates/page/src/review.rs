//! Reviews a game in a session of its own, so that any thread can do it, and stopping it spoils nothing.

use std::sync::Arc;

use thayam_ai::judge::Judge;
use thayam_core::engine::Rules;
use thayam_core::workers::Progress;
use thayam_game::record::Game;
use thayam_lab::analysis::Review;
use thayam_session::{Judges, Language, Session};

use crate::catalog::Catalog;
use crate::error::ApiError;
use crate::room::{company, refusal, require_reviewable};
use crate::{advice, drawing, json};

/// A judge that is interrupted may go without its table for good, so these are shared with no game.
struct OwnJudges(Arc<Catalog>);

impl Judges for OwnJudges {
    fn for_machines(&self, rules: &Rules) -> Judge {
        self.0.launcher.judge(rules)
    }
}

pub struct ReviewedGame {
    game: Game,
    review: Review,
    /// Whether the session could set its costly turns as puzzles.
    can_practise: bool,
    is_shared: bool,
}

impl ReviewedGame {
    /// `language` is for a refusal.
    pub fn new(
        game: Game,
        catalog: &Arc<Catalog>,
        is_shared: bool,
        language: Language,
        progress: Progress<'_>,
    ) -> Result<Self, ApiError> {
        require_reviewable(&game)?;
        let mut session = Session::with_judges(game.clone(), OwnJudges(catalog.clone()));
        session.set_company(company(is_shared));
        let names = drawing::names(language, game.now(), is_shared);
        let review = session.review(progress).map_err(|error| refusal(names, &game, error))?;
        Ok(Self { can_practise: session.can_practise(&review), review, game, is_shared })
    }

    /// Whether it is of the game as that stands.
    pub fn is_of(&self, game: &Game) -> bool {
        self.game.revision() == game.revision()
    }

    pub fn worded(&self, language: Language) -> Result<json::Review, ApiError> {
        let names = drawing::names(language, self.game.now(), self.is_shared);
        Ok(json::Review {
            may_practise: self.can_practise,
            ..advice::review(names, &self.game, &self.review)?
        })
    }
}
