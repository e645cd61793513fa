//! Who takes a seat: a person, `random`, a script, or a program's own player.

mod find;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, slice};

use rustc_hash::FxHashSet;
use thayam_ai::judge::Judge;
use thayam_core::bundled;
use thayam_core::dice::Seed;
use thayam_core::problem::Problem;
use thayam_core::referee::{EntrantId, Occupant, Player, Random};
use thayam_core::script::{Constants, Literal, meaning};
use thayam_core::source::{Script, Source};
use thayam_core::text::{quoted, shortened};
use thayam_core::{message, problem};

use crate::opponent::{Allowance, ScriptPlayer};

/// The words for a person and for the one native player.
pub const PERSON: &str = "you";
pub const RANDOM: &str = "random";
/// What comes before the command of an outside program.
pub const EXEC_PREFIX: &str = "exec:";
const LONGEST_NAME: usize = 40;

/// Someone who can take a seat, under a name. Each thread that plays makes its own [`Player`] of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    #[doc(hidden)]
    pub name: String,
    #[doc(hidden)]
    pub kind: EntrantKind,
    #[doc(hidden)]
    pub origin: Origin,
    /// The constants that were set for it, as they were typed: `:FEAR=2:LURK=0`.
    #[doc(hidden)]
    pub settings: String,
    /// It bears only on a script.
    #[doc(hidden)]
    pub allowance: Allowance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntrantKind {
    Person,
    Random,
    Script(Script),
    /// A program's own player. A save cannot hold one, so there it has no factory.
    Program(Option<PlayerFactory>),
}

/// Where an entrant was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Bundled {
        needs_table: bool,
    },
    /// The file that the user named. A save never supplies one.
    File(PathBuf),
    /// The command that starts an outside program, as the user typed it. Nothing else ever supplies one.
    Command(String),
    /// A function of a program in another language, such as Python. Only the thread that asked for the games may call it.
    Callback,
    /// A save, or a program.
    Elsewhere,
}

#[derive(Clone)]
pub struct PlayerFactory(Arc<dyn Fn() -> Box<dyn Player> + Send + Sync>);

impl PartialEq for PlayerFactory {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for PlayerFactory {}

impl fmt::Debug for PlayerFactory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PlayerFactory")
    }
}

impl Entrant {
    #[doc(hidden)]
    pub fn new(name: &str, kind: EntrantKind) -> Self {
        Self {
            name: shortened(name, LONGEST_NAME),
            kind,
            origin: Origin::Elsewhere,
            settings: String::new(),
            allowance: Allowance::FULL,
        }
    }

    /// A name in a save may be a longest one with a number after it.
    pub(crate) fn saved_as(name: &str, kind: EntrantKind) -> Self {
        Self { name: shortened(name, 2 * LONGEST_NAME), ..Self::new(name, kind) }
    }

    /// A person. The game waits for [`Game::roll`](crate::record::Game::roll) and the like at this seat.
    pub fn person() -> Self {
        Self::new(PERSON, EntrantKind::Person)
    }

    /// A person with a name.
    pub fn named_person(name: &str) -> Self {
        Self::new(name.trim(), EntrantKind::Person)
    }

    /// A program's own player, which `make` makes whenever one is needed.
    pub fn own<P: Player + 'static>(name: &str, make: impl Fn() -> P + Send + Sync + 'static) -> Self {
        Self::new(name, EntrantKind::Program(Some(PlayerFactory(Arc::new(move || Box::new(make()))))))
    }

    /// An opponent script with this text.
    pub fn script(name: &str, text: &str) -> Self {
        Self::new(name, EntrantKind::Script(Source::new(name, text).into()))
    }

    /// The same, with these constants set too.
    pub fn with_settings(self, settings: &str) -> Result<Self, Problem> {
        let mut values = Vec::new();
        for (name, value) in settings.split(':').filter_map(|setting| setting.split_once('=')) {
            let unfit = || {
                problem!("not-a-literal", "{text} is not a number, true or false", text = quoted(value))
                    .help(message!("constants-form", "set constants as in mine.rhai:FEAR=2:LURK=0.5"))
            };
            values.push((name.trim(), Literal::parse(value).ok_or_else(unfit)?));
        }
        let script = match self.as_script() {
            _ if values.is_empty() => return Ok(self),
            Some(script) => Constants::of(script)?.set(&values)?,
            None => {
                return Err(problem!(
                    "no-constants",
                    "`{name}` is no script, so it has no constants",
                    name = self.name
                ));
            }
        };
        let named = Self::new(&format!("{}{settings}", self.name), EntrantKind::Script(script));
        Ok(Self {
            origin: self.origin,
            settings: self.settings + settings,
            allowance: self.allowance,
            ..named
        })
    }

    /// What it is called in results and saves.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The opponent that moves at random.
    pub fn random() -> Self {
        Self::with_bundled_origin(RANDOM, EntrantKind::Random)
    }

    /// A bundled script, such as `expert` or `easy`. Unlike [`find`](Self::find), this looks at no file.
    pub fn bundled(name: &str) -> Option<Self> {
        bundled::OPPONENTS
            .get(name)
            .map(|source| Self::with_bundled_origin(name, EntrantKind::Script(source.into())))
    }

    fn with_bundled_origin(name: &str, kind: EntrantKind) -> Self {
        let needs_table = bundled::OPPONENTS_THAT_NEED_A_TABLE.contains(&name);
        Self { origin: Origin::Bundled { needs_table }, ..Self::new(name, kind) }
    }

    /// A seed picked at random for games among these.
    #[doc(hidden)]
    pub fn seed_for(entrants: &[Self]) -> Seed {
        if entrants.iter().any(Self::is_external_bot) { Seed::secret() } else { Seed::fresh() }
    }

    /// Numbers the machines that share a name, which also sets their random numbers apart.
    pub fn make_names_unique(entrants: &mut [Self]) {
        let given: FxHashSet<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
        let mut taken = FxHashSet::default();
        for entrant in entrants {
            if taken.contains(&entrant.name) && entrant.is_machine() {
                let mut numbered = (2..).map(|number| format!("{}#{number}", entrant.name));
                let free = numbered.find(|name| !taken.contains(name) && !given.contains(name));
                entrant.name = free.unwrap_or_default();
            }
            taken.insert(entrant.name.clone());
        }
    }

    /// The indices of each two or more whose scripts differ at most in comments and layout.
    #[doc(hidden)]
    pub fn identical_among(entrants: &[Self]) -> Vec<Vec<usize>> {
        let mut by_meaning = BTreeMap::<String, Vec<usize>>::new();
        for (index, entrant) in entrants.iter().enumerate() {
            if let Some(Ok(meaning)) = entrant.as_script().map(|script| meaning(slice::from_ref(script))) {
                by_meaning.entry(meaning.hash).or_default().push(index);
            }
        }
        let mut groups: Vec<Vec<usize>> = by_meaning.into_values().filter(|group| group.len() > 1).collect();
        groups.sort();
        groups
    }

    /// The name without the number that sets it apart.
    pub fn plain_name(&self) -> &str {
        self.name.split('#').next().unwrap_or_default()
    }

    /// A person's name, if they have given one.
    #[doc(hidden)]
    pub fn given_name(&self) -> Option<&str> {
        Some(self.name()).filter(|name| self.kind == EntrantKind::Person && ![PERSON, ""].contains(name))
    }

    /// The file that it was read from, if it was.
    pub fn file(&self) -> Option<&Path> {
        match &self.origin {
            Origin::File(path) => Some(path),
            Origin::Bundled { .. } | Origin::Command(_) | Origin::Callback | Origin::Elsewhere => None,
        }
    }

    #[doc(hidden)]
    pub fn as_script(&self) -> Option<&Script> {
        if let EntrantKind::Script(script) = &self.kind { Some(script) } else { None }
    }

    /// Whether it stands for a program that filled the seat when the game was saved, and is gone.
    #[doc(hidden)]
    pub fn is_vacant(&self) -> bool {
        self.kind == EntrantKind::Program(None)
    }

    /// Whether it is an outside program, which can remember from one game to the next.
    pub fn is_external_bot(&self) -> bool {
        matches!(self.origin, Origin::Command(_))
    }

    /// Whether it runs outside the sandbox, and so must never meet the same dice twice.
    #[doc(hidden)]
    pub fn could_remember_dice(&self) -> bool {
        self.is_external_bot() || self.is_callback()
    }

    #[doc(hidden)]
    pub fn is_callback(&self) -> bool {
        self.origin == Origin::Callback
    }

    #[doc(hidden)]
    pub fn needs_table(&self) -> bool {
        self.origin == Origin::Bundled { needs_table: true }
    }

    /// Whether it can play with nobody at the keyboard.
    pub fn is_machine(&self) -> bool {
        !matches!(self.kind, EntrantKind::Person | EntrantKind::Program(None))
    }

    /// Its player for this thread, if it is a machine.
    pub fn player(&self, judge: &Judge) -> Result<Option<Box<dyn Player>>, Problem> {
        Ok(match &self.kind {
            EntrantKind::Person | EntrantKind::Program(None) => None,
            EntrantKind::Random => Some(Box::new(Random)),
            EntrantKind::Script(script) => Some(Box::new(ScriptPlayer::new(script, judge, self.allowance)?)),
            EntrantKind::Program(Some(factory)) => Some(factory.0()),
        })
    }

    /// What its random numbers follow from, besides the game's seed.
    #[doc(hidden)]
    pub fn salt(&self) -> u64 {
        self.name.bytes().fold(Seed(0), |salt, byte| salt.branch(byte.into())).0
    }

    #[doc(hidden)]
    pub fn occupant(&self, entrant: EntrantId) -> Occupant {
        Occupant {
            entrant,
            salt: self.salt(),
            is_person: self.kind == EntrantKind::Person,
            is_random: self.kind == EntrantKind::Random,
        }
    }
}
