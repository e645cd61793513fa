//! The games and the opponents that the page may pick among. It picks by a key, and never names a file or a command.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use serde::Deserialize;
use serde_json::{Value, json};
use thayam_ai::judge::Judge;
use thayam_core::board::MAX_SEATS;
use thayam_core::bundled;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::source::Source;
use thayam_game::entrant::{Entrant, PERSON};
use thayam_game::record::{Game, Setup};

use super::denial::Denial;
use super::draft::Draft;
use crate::cli::args::{Common, Play};
use crate::cli::asked::{self, Asked, LEVELS, is_person, repeated};
use crate::cli::pace::Pace;
use crate::cli::show::bundled_names;
use crate::cli::tables::{self, Solving};

/// The keys for what the command line asked for, and for what is in the editor.
const ASKED: &str = "asked";
const DRAFT: &str = "draft";
const KEPT_JUDGES: usize = 16;
const OPPONENT_TEMPLATE: &str = include_str!("../../../scripts/templates/opponent.rhai");

#[derive(Deserialize)]
pub struct Pick {
    /// The key of a rule set.
    rules: String,
    seats: Option<usize>,
    partners: Option<bool>,
    #[serde(default)]
    draft: Draft,
}

#[derive(Deserialize)]
pub struct Sitter {
    /// The key of an opponent, or `you` for a person.
    who: String,
    #[serde(default)]
    name: String,
}

pub struct Catalog {
    asked: Asked,
    /// Those that the command line names.
    opponents: Vec<String>,
    /// The latest first. Games under the same rules share one.
    judges: Mutex<Vec<Judge>>,
}

fn unknown() -> Denial {
    Denial::Said(msg!("serve-not-offered"))
}

impl Catalog {
    /// It refuses what `play` would.
    pub fn new(common: &Common, play: Play) -> Result<Self, Problem> {
        let mut opponents: Vec<String> = asked::named(&play).filter(|who| !is_person(who)).cloned().collect();
        let mut seen = BTreeSet::new();
        opponents.retain(|who| seen.insert(who.clone()));
        let asked = Asked::new(common.clone(), play)?;
        let catalog = Self { asked, opponents, judges: Mutex::default() };
        catalog.admitted(catalog.asked.first_game()?, common)?;
        Ok(catalog)
    }

    /// Whether the command line names a language.
    pub fn has_language(&self) -> bool {
        self.asked.common.lang.is_some()
    }

    pub fn solving(&self) -> Solving {
        let entrants = self.opponents.iter().filter_map(|who| self.asked.entrant(who).ok());
        self.asked.solving(&entrants.collect::<Vec<_>>())
    }

    pub fn judge(&self, rules: &Rules) -> Judge {
        let solving = self.solving();
        let mut judges = self.judges.lock().unwrap_or_else(PoisonError::into_inner);
        let known = judges.iter().position(|judge| judge.rules.spec() == rules.spec());
        let judge = known.map_or_else(|| tables::judge(rules.clone(), solving), |index| judges.remove(index));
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
            self.rules(name, &Draft::default()).is_ok_and(|rules| rules.spec() == self.asked.rules.spec())
        };
        bundled::RULES.names().into_iter().find(is_asked).unwrap_or(ASKED)
    }

    /// What the start screen offers, and what the flags say of the page.
    pub fn offer(&self) -> Value {
        let usual = self.usual_rules();
        let keys = Some(ASKED).filter(|_| usual == ASKED).into_iter().chain(bundled::RULES.names());
        let game = |key: &str| {
            let rules = self.rules(key, &Draft::default()).ok()?;
            Some(json!({ "key": key, "board": super::drawing::board(&rules) }))
        };
        let levels = LEVELS.map(|level| json!({ "key": level, "name": msg!("menu-level", level = level) }));
        let named = self.opponents.iter().enumerate().filter_map(|(index, who)| {
            Some(json!({ "key": index.to_string(), "name": bundled_names::shown(&self.asked.entrant(who).ok()?.name) }))
        });
        let bare = Common { rules: None, ..self.asked.common.clone() }.without_changes();
        json!({
            "games": keys.filter_map(game).collect::<Value>(),
            "usual": usual,
            "opponents": levels.into_iter().chain(named).collect::<Value>(),
            "hasOpening": asked::describes_a_game(&bare, &self.asked.play),
        })
    }

    pub fn preferences(&self) -> Value {
        let pause = |pace: Pace| pace.0.as_secs_f64();
        let slowness = self.asked.play.pace.map_or(1.0, |pace| pause(pace) / pause(Pace::default()));
        json!({ "tutor": self.asked.play.tutor, "auto": self.asked.play.auto, "slowness": slowness })
    }

    pub fn rules(&self, key: &str, draft: &Draft) -> Result<Rules, Denial> {
        Ok(match key {
            ASKED => self.asked.rules.clone(),
            DRAFT => draft.rules()?,
            _ => Rules::from_sources(bundled::RULES.get(key).ok_or_else(unknown)?, None)?,
        })
    }

    /// The texts with which the editor starts from a rule set.
    pub fn texts(&self, key: &str) -> Result<Draft, Denial> {
        let rules = self.rules(key, &Draft::default())?;
        let text = |source: &Source| source.text.clone();
        Ok(Draft {
            rules: bundled::RULES.get(key).as_ref().map_or_else(|| rules.spec().flattened(), text),
            hooks: rules.spec().script.as_ref().map(|script| text(&script.source)).unwrap_or_default(),
            opponent: OPPONENT_TEMPLATE.replace("FILE", super::draft::OPPONENT_FILE),
        })
    }

    pub fn picked(&self, pick: &Pick) -> Result<Rules, Denial> {
        let rules = self.rules(&pick.rules, &pick.draft)?;
        let seats = pick.seats.unwrap_or(rules.spec().seats);
        let partners = pick.partners.unwrap_or(rules.spec().partners) && seats == MAX_SEATS;
        if (seats, partners) == (rules.spec().seats, rules.spec().partners) {
            return Ok(rules);
        }
        let changed =
            rules.with_settings(&[format!("players.count={seats}"), format!("players.partners={partners}")]);
        changed.map_err(|problem| Denial::Said(msg!("serve-unseatable", cause = problem.cause())))
    }

    pub fn entrant(&self, sitter: &Sitter, draft: &Draft) -> Result<Entrant, Denial> {
        Ok(match sitter.who.as_str() {
            PERSON if sitter.name.trim().is_empty() => Entrant::person(),
            PERSON => Entrant::named_person(&sitter.name),
            DRAFT => draft.opponent()?,
            level if LEVELS.contains(&level) => Entrant::bundled(level).ok_or_else(unknown)?,
            number => self.asked.entrant(
                number.parse().ok().and_then(|index: usize| self.opponents.get(index)).ok_or_else(unknown)?,
            )?,
        })
    }

    pub fn new_game(&self, pick: &Pick, sitters: &[Sitter]) -> Result<Game, Denial> {
        let rules = self.picked(pick)?;
        if sitters.len() != rules.spec().seats {
            return Err(unknown());
        }
        let names: Vec<String> =
            sitters.iter().filter(|sitter| sitter.who == PERSON).map(|sitter| sitter.name.clone()).collect();
        if let Some(name) = repeated(&names) {
            return Err(Denial::Said(msg!("menu-name-taken", word = name.trim())));
        }
        let mut entrants =
            sitters.iter().map(|sitter| self.entrant(sitter, &pick.draft)).collect::<Result<Vec<_>, _>>()?;
        Entrant::make_names_unique(&mut entrants);
        Ok(self.admitted(Setup::new(rules, entrants, Seed::secret()), &self.flags_for(pick))?)
    }

    /// The flags with which a command would have the rules that were picked.
    fn flags_for(&self, pick: &Pick) -> Common {
        let asked = self.asked.common.clone();
        match pick.rules.as_str() {
            ASKED | DRAFT => asked,
            bundled => Common { rules: Some(bundled.into()), ..asked }.without_changes(),
        }
    }

    /// The game that the command line describes.
    pub fn opening(&self) -> Result<Game, Problem> {
        let mut setup = self.asked.first_game()?;
        setup.seed = self.asked.play.seed.map_or_else(Seed::secret, Seed);
        self.admitted(setup, &self.asked.common)
    }

    fn admitted(&self, setup: Setup, flags: &Common) -> Result<Game, Problem> {
        let judge = self.judge(&setup.rules);
        setup.entrants.iter().try_for_each(|entrant| flags.admit(entrant, &judge))?;
        Game::new(setup)
    }
}
