//! Answers each kind of request.

use std::sync::Arc;

use serde_json::Value;
use thayam_core::engine::Rules;
use thayam_core::workers::SILENT;
use thayam_game::record::Game;
use thayam_page::catalog::Catalog;
use thayam_page::error::ApiError;
use thayam_page::json::{self, to_json};
use thayam_page::past::past_game;
use thayam_page::requests::{AboutGame, GameId};
use thayam_page::review::ReviewedGame;
use thayam_page::role::AccessRole;
use thayam_page::words::words;
use thayam_session::Language;

use crate::launcher::Site;
use crate::models;
use crate::open_game::OpenGame;
use crate::protocol::{KeptGame, NoAnswer, Request};

const OPPONENT_TEMPLATE: &str = include_str!("../../../scripts/templates/opponent.rhai");

pub struct Engine {
    catalog: Arc<Catalog>,
    open: Option<OpenGame>,
}

impl Engine {
    pub fn new() -> Self {
        let site = Site { usual_rules: Rules::from_text("", None).expect("the default rules load") };
        let catalog = Catalog::new(Box::new(site), OPPONENT_TEMPLATE).expect("people can play them");
        Self { catalog: Arc::new(catalog), open: None }
    }

    /// That of the open game, if the last request has changed it.
    pub fn take_new_save(&mut self) -> Option<String> {
        self.open.as_mut()?.take_new_save()
    }

    pub fn answer(&mut self, request: Request, language: Language) -> Result<Value, NoAnswer> {
        Ok(match request {
            Request::Words { wanted } => {
                to_json(words(Language::negotiate(&wanted.join(",")).unwrap_or(language)))
            }
            Request::Start { start } => {
                to_json(json::FileText { text: self.catalog.start(*start)?.to_save()? })
            }
            Request::Lesson => {
                self.open = Some(OpenGame::lesson()?);
                to_json(json::Started { game: GameId::of_lesson().0 })
            }
            Request::Game { game, save, about } => self.about_game(game, save, about, language)?,
            Request::Describe { games } => {
                let listed =
                    |kept: KeptGame| past_game(language, kept.game, kept.began, Game::from_save(&kept.text));
                to_json(games.into_iter().map(listed).collect::<Vec<_>>())
            }
            Request::Catalog(about) => self.catalog.answer(about, language)?,
            #[cfg(feature = "workshop")]
            Request::Work(order) => crate::workshop::work(&self.catalog, &order, language)?,
            #[cfg(feature = "workshop")]
            Request::Workshop(about) => crate::workshop::answer(&self.catalog, about, language)?,
        })
    }

    fn about_game(
        &mut self,
        id: GameId,
        save: Option<String>,
        about: AboutGame,
        language: Language,
    ) -> Result<Value, NoAnswer> {
        let open = match (self.open.take().filter(|open| open.is(&id, save.as_deref())), save) {
            (Some(open), _) => open,
            (None, Some(text)) => OpenGame::read(id, text, &self.catalog)?,
            (None, None) if id == GameId::of_lesson() => OpenGame::lesson()?,
            (None, None) => return Err(ApiError::NoSuchGame.into()),
        };
        let open = self.open.insert(open);
        open.require_models()?;
        Ok(match about {
            AboutGame::View { seen } => to_json(open.news(seen, language)),
            AboutGame::Act { action, version, seen, tutor } => {
                let warning = open.act(&action, version, tutor, language, &self.catalog)?;
                to_json(json::Acted { view: open.view(seen, language), warning })
            }
            AboutGame::Hint => to_json(open.room.hint(AccessRole::Host, language)?),
            AboutGame::Review => {
                let game = open.room.session.real_game().clone();
                models::require_for_game(&game)?;
                to_json(ReviewedGame::new(game, &self.catalog, false, language, SILENT)?.worded(language)?)
            }
            AboutGame::Save => to_json(json::FileText { text: open.room.session.real_game().to_save()? }),
            AboutGame::Links => to_json(Vec::<json::Link>::new()),
        })
    }
}
