//! A house-rule script that compiles, and which hooks it defines.

use super::captures::is_closure;
use super::house_api;
use super::meter::HOOK;
use super::sandbox::Sandbox;
use super::world::WorldSlot;
use crate::engine::Hooked;
use crate::position::MAX_SCRIPT_MARKS;
use crate::problem::Problem;
use crate::source::Source;
use crate::text::{listed, nearest};

const LONGEST_MARK: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Safe,
    OnThrow,
    Hand,
    Allow,
    After,
    Winner,
}

impl Hook {
    pub const ALL: [Self; 6] =
        [Self::Safe, Self::OnThrow, Self::Hand, Self::Allow, Self::After, Self::Winner];

    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::OnThrow => "on_throw",
            Self::Hand => "hand",
            Self::Allow => "allow",
            Self::After => "after",
            Self::Winner => "winner",
        }
    }

    /// The parameters that it may have.
    fn forms(self) -> &'static [&'static [&'static str]] {
        match self {
            Self::Safe => &[&["square"], &["square", "position"]],
            Self::OnThrow => &[&["roll"], &["roll", "position"]],
            Self::Hand => &[&["throws"], &["throws", "position"]],
            Self::Allow | Self::After => &[&["move", "position"]],
            Self::Winner => &[&["position"]],
        }
    }
}

/// A hook that a script defines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Defined {
    pub hook: Hook,
    pub sees_position: bool,
}

#[derive(Clone)]
pub struct HouseScript {
    pub(super) source: Source,
    defined: Vec<Defined>,
    pub marks: Vec<String>,
}

pub(super) fn open(source: &Source) -> Result<(Sandbox, WorldSlot), Problem> {
    let slot = WorldSlot::default();
    Ok((Sandbox::new(source.clone(), &HOOK, &|engine| house_api::register(engine, &slot))?, slot))
}

impl HouseScript {
    pub fn compile(source: Source) -> Result<Self, Problem> {
        let (sandbox, _) = open(&source)?;
        Ok(Self { defined: hooks(&sandbox)?, marks: marks(&sandbox)?, source })
    }

    pub(super) fn has(&self, hook: Hook) -> bool {
        self.defined.iter().any(|defined| defined.hook == hook)
    }

    pub(super) fn shows_position_to(&self, hook: Hook) -> bool {
        self.defined.contains(&Defined { hook, sees_position: true })
    }

    pub fn hooked(&self) -> Hooked {
        Hooked {
            safe: self.shows_position_to(Hook::Safe),
            throw: self.has(Hook::OnThrow),
            hand: self.has(Hook::Hand),
            odds_vary: self.shows_position_to(Hook::OnThrow) || self.shows_position_to(Hook::Hand),
            allow: self.has(Hook::Allow),
            after: self.has(Hook::After),
            winner: self.has(Hook::Winner),
        }
    }
}

fn hooks(sandbox: &Sandbox) -> Result<Vec<Defined>, Problem> {
    let (mut defined, names) = (Vec::<Defined>::new(), Hook::ALL.map(Hook::name));
    for (name, parameters) in sandbox.functions() {
        let refuse =
            |cause: String, remedy: String| Err(sandbox.blame(name, Problem::new(cause).help(remedy)));
        let Some(hook) = Hook::ALL.into_iter().find(|hook| hook.name() == name) else {
            if let Some(meant) = nearest(name, names).filter(|_| sandbox.text().matches(name).count() == 1) {
                return refuse(
                    format!("`{name}` is not a hook, and nothing calls it"),
                    format!("did you mean `{meant}`?"),
                );
            }
            continue;
        };
        let is_first = defined.iter().all(|earlier| earlier.hook != hook);
        let Some(form) = hook.forms().iter().find(|form| form.len() == parameters && is_first) else {
            let forms = listed(hook.forms().iter().map(|form| format!("{name}({})", form.join(", "))), "or");
            return refuse(
                format!("`{name}` is not a hook as it stands"),
                format!("define it once, as {forms}"),
            );
        };
        defined.push(Defined { hook, sees_position: form.contains(&"position") });
    }
    match sandbox.functions().find(|(name, _)| !is_closure(name)) {
        Some((name, _)) if defined.is_empty() => {
            let problem = Problem::new("this script has no hook, so it would change nothing");
            Err(sandbox.blame(name, problem.help(format!("define {}", listed(names, "or")))))
        }
        _ => Ok(defined),
    }
}

fn marks(sandbox: &Sandbox) -> Result<Vec<String>, Problem> {
    let Some(marks) = sandbox.constant("MARKS") else { return Ok(Vec::new()) };
    let refusal = || {
        let remedy = format!(
            "list up to {MAX_SCRIPT_MARKS} different short words in lower case, other than \"cut\", as [\"tired\"]"
        );
        sandbox.blame("MARKS", Problem::new("MARKS is not a list of mark names").help(remedy))
    };
    let mut names: Vec<String> = Vec::new();
    for mark in marks.into_array().map_err(|_| refusal())? {
        let name = mark.into_string().map_err(|_| refusal())?;
        let is_a_word = (1..=LONGEST_MARK).contains(&name.len())
            && name.bytes().all(|b| b.is_ascii_lowercase() || b == b'_');
        if !is_a_word || name == "cut" || names.contains(&name) || names.len() == MAX_SCRIPT_MARKS {
            return Err(refusal());
        }
        names.push(name);
    }
    Ok(names)
}
