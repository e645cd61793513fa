//! The games and the opponents that the page may pick among. It picks by a key, and never names a file or a command.

use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use thayam_ai::judge::Judge;
use thayam_core::board::MAX_SEATS;
use thayam_core::bundled;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::source::Script;
use thayam_game::entrant::{Entrant, PERSON};
use thayam_game::record::{Game, Setup};
use thayam_session::players::{LEVELS, repeated_name};
use thayam_session::words::names::bundled_name;
use thayam_session::{Judges, Language, msg};

use crate::draft::{self, Draft, HOOKS_FILE, OPPONENT_FILE};
use crate::error::ApiError;
use crate::json::{self, SeatChoice, to_json};
use crate::launcher::Launcher;
use crate::requests::{AboutCatalog, Pick, Start};
use crate::{drawing, rules_text};

/// The keys for what the command line asked for, and for what is in the editor.
const ASKED: &str = "asked";
const DRAFT: &str = "draft";
const KEPT_JUDGES: usize = 16;

pub struct Catalog {
    pub launcher: Box<dyn Launcher>,
    opponent_template: &'static str,
    /// The latest first. Games under the same rules share one.
    judges: Mutex<Vec<Judge>>,
}

/// Gives a session the catalog's judges.
pub struct CatalogJudges(pub Arc<Catalog>);

impl Judges for CatalogJudges {
    fn for_machines(&self, rules: &Rules) -> Judge {
        self.0.judge(rules)
    }
}

impl Catalog {
    /// It refuses what `play` would.
    pub fn new(launcher: Box<dyn Launcher>, opponent_template: &'static str) -> Result<Self, Problem> {
        let catalog = Self { launcher, opponent_template, judges: Mutex::default() };
        catalog.opening()?;
        Ok(catalog)
    }

    pub fn answer(&self, about: AboutCatalog, language: Language) -> Result<Value, ApiError> {
        Ok(match about {
            AboutCatalog::Offer => to_json(self.offer(language)),
            AboutCatalog::Board { pick } => to_json(drawing::board(language, &self.picked(&pick)?)),
        })
    }

    /// A game that is ready for its first save.
    pub fn start(&self, start: Start) -> Result<Game, ApiError> {
        let mut game = match start {
            Start::Flags => self.opening()?,
            Start::Pick { pick, seat_choices, seed } => self.new_game(&pick, &seat_choices, seed.trim())?,
            Start::Save { text } => Game::from_save(&text)?,
        };
        if !game.has_begun() {
            game.with_table |= self.judge(game.rules()).is_exact();
            game.give_id();
        }
        Ok(game)
    }

    pub fn judge(&self, rules: &Rules) -> Judge {
        let mut judges = self.judges.lock().unwrap_or_else(PoisonError::into_inner);
        let known = judges.iter().position(|judge| judge.rules().spec() == rules.spec());
        let judge = known.map_or_else(|| self.launcher.judge(rules), |index| judges.remove(index));
        judges.insert(0, judge.clone());
        judges.truncate(KEPT_JUDGES);
        judge
    }

    /// Later games then look for their models afresh.
    pub fn forget_judges(&self) {
        self.judges.lock().unwrap_or_else(PoisonError::into_inner).clear();
    }

    /// The key of the command line's rules.
    fn usual_rules(&self) -> &str {
        let is_asked = |name: &&str| {
            self.rules(name, &Draft::default())
                .is_ok_and(|rules| rules.spec() == self.launcher.rules().spec())
        };
        bundled::RULES.names().into_iter().find(is_asked).unwrap_or(ASKED)
    }

    /// What the start screen offers.
    fn offer(&self, language: Language) -> json::Offer {
        let usual = self.usual_rules();
        let mut keys = bundled::RULES.names();
        if usual == ASKED {
            keys.insert(0, ASKED);
        }
        let game = |key: &str| {
            let rules = self.rules(key, &Draft::default()).ok()?;
            Some(json::OfferedGame { key: key.into(), board: drawing::board(language, &rules) })
        };
        let mut opponents = Vec::new();
        for level in LEVELS {
            opponents.push(json::OfferedOpponent {
                key: level.into(),
                name: msg!(language, "menu-level", level = level),
            });
        }
        for (index, who) in self.launcher.opponents().iter().enumerate() {
            if let Ok(entrant) = self.launcher.entrant(who) {
                let name = bundled_name(language, &entrant.name);
                opponents.push(json::OfferedOpponent { key: index.to_string(), name });
            }
        }
        json::Offer {
            games: keys.into_iter().filter_map(game).collect(),
            usual: usual.into(),
            opponents,
            has_opening: self.launcher.describes_a_game(),
        }
    }

    pub fn rules(&self, key: &str, draft: &Draft) -> Result<Rules, ApiError> {
        Ok(match key {
            ASKED => self.launcher.rules().clone(),
            DRAFT => draft.rules()?,
            _ => Rules::from_sources(bundled::RULES.get(key).ok_or(ApiError::NotOffered)?, Vec::new())?,
        })
    }

    /// The texts with which the editor starts from a rule set.
    pub(crate) fn texts(&self, key: &str) -> Result<Draft, ApiError> {
        let rules = self.rules(key, &Draft::default())?;
        let scripts = &rules.spec().scripts;
        // Hooks can hold one script. Any others must be named.
        let own = scripts.iter().find(|script| scripts.len() == 1 || !bundled::is_bundled(&script.source));
        let name = |script: &Script| match bundled::name_of(&script.source) {
            _ if Some(script) == own => HOOKS_FILE.into(),
            Some(name) => name.into(),
            None => script.source.name.rsplit(['/', '\\']).next().unwrap_or_default().to_string(),
        };
        let text = match bundled::RULES.get(key) {
            Some(source) => source.text,
            None if scripts.len() < 2 => rules.spec().flattened(),
            None => rules_text::with_scripts(
                &rules.spec().flattened(),
                &scripts.iter().map(name).collect::<Vec<_>>(),
            ),
        };
        Ok(Draft {
            rules: text,
            hooks: own.map(|script| script.source.text.clone()).unwrap_or_default(),
            opponent: self.opponent_template.replace("FILE", OPPONENT_FILE),
        })
    }

    fn picked(&self, pick: &Pick) -> Result<Rules, ApiError> {
        let rules = self.rules(&pick.rules, &pick.draft)?;
        let seats = pick.seats.unwrap_or(rules.spec().seats);
        let partners = pick.partners.unwrap_or(rules.spec().partners) && seats == MAX_SEATS;
        if (seats, partners) == (rules.spec().seats, rules.spec().partners) {
            return Ok(rules);
        }
        let changed =
            rules.with_settings(&[format!("players.count={seats}"), format!("players.partners={partners}")]);
        changed.map_err(ApiError::Unseatable)
    }

    pub fn entrant(&self, choice: &SeatChoice, draft: &Draft) -> Result<Entrant, ApiError> {
        Ok(match choice.who.as_str() {
            _ if let Some(script) = &choice.script => draft::opponent(&choice.name, script)?,
            PERSON if choice.name.trim().is_empty() => Entrant::person(),
            PERSON => Entrant::named_person(&choice.name),
            DRAFT => draft.opponent()?,
            level if LEVELS.contains(&level) => Entrant::bundled(level).ok_or(ApiError::NotOffered)?,
            number => {
                let who = number.parse().ok().and_then(|index: usize| self.launcher.opponents().get(index));
                self.launcher.entrant(who.ok_or(ApiError::NotOffered)?)?
            }
        })
    }

    fn new_game(&self, pick: &Pick, choices: &[SeatChoice], seed: &str) -> Result<Game, ApiError> {
        let rules = self.picked(pick)?;
        if choices.len() != rules.spec().seats {
            return Err(ApiError::NotOffered);
        }
        let names: Vec<String> =
            choices.iter().filter(|choice| choice.who == PERSON).map(|choice| choice.name.clone()).collect();
        if let Some(name) = repeated_name(&names) {
            return Err(ApiError::NameTaken(name.trim().into()));
        }
        let mut entrants =
            choices.iter().map(|choice| self.entrant(choice, &pick.draft)).collect::<Result<Vec<_>, _>>()?;
        Entrant::make_names_unique(&mut entrants);
        let bundled = Some(pick.rules.as_str()).filter(|key| ![ASKED, DRAFT].contains(key));
        let typed = (!seed.is_empty()).then(|| seed.parse().map(Seed)).transpose();
        let setup =
            Setup::new(rules, entrants, Seed::secret()).with_typed_seed(typed.or(Err(ApiError::NotASeed))?);
        Ok(self.admitted(setup.with_starter_thrown_for(), bundled)?)
    }

    /// The game that the command line describes.
    fn opening(&self) -> Result<Game, Problem> {
        self.admitted(self.launcher.setup()?, None)
    }

    fn admitted(&self, setup: Setup, bundled: Option<&str>) -> Result<Game, Problem> {
        let judge = self.judge(&setup.rules);
        setup.entrants.iter().try_for_each(|entrant| self.launcher.admit(entrant, &judge, bundled))?;
        Game::new(setup)
    }
}
