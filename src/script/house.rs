//! House rules in rhai: calls the hooks, and checks what they return.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use rhai::Dynamic;

use super::house_api::{self, RollView, square_map};
use super::meter::{HOOK, Spent};
use super::opponent::wrong_type;
use super::sandbox::Sandbox;
use super::view_api::{MoveView, PositionView, World, WorldSlot, hand_array};
use crate::board::Square;
use crate::dice::{Hand, MAX_THROW, MAX_THROWS_A_TURN, Throw};
use crate::engine::{Cast, Draw, Effect, Hooked, Hooks, Move, Outcome, Rules, Turn};
use crate::position::{MAX_SCRIPT_MARKS, Position};
use crate::problem::Problem;
use crate::rules::{Layout, Spec};
use crate::source::Source;
use crate::text::{listed, nearest, shortened};

/// Each hook, the fewest and the most parameters that it takes, and how it is written.
pub const HOOKS: [(&str, usize, usize, &str); 6] = [
    ("safe", 1, 2, "safe(square) or safe(square, position)"),
    ("on_throw", 1, 2, "on_throw(roll) or on_throw(roll, position)"),
    ("hand", 1, 2, "hand(throws) or hand(throws, position)"),
    ("allow", 2, 2, "allow(move, position)"),
    ("after", 2, 2, "after(move, position)"),
    ("winner", 1, 1, "winner(position)"),
];
const MAX_EFFECTS: usize = 64;
const LONGEST_REASON: usize = 200;

/// A house-rule script that compiles, and what it defines.
#[derive(Clone)]
pub struct HouseScript {
    source: Source,
    /// The hooks that it has, each with whether its last parameter is the position.
    hooks: Vec<(&'static str, bool)>,
    pub hooked: Hooked,
    pub marks: Vec<String>,
}

fn open(source: &Source) -> Result<(Sandbox, WorldSlot), Problem> {
    let slot = WorldSlot::default();
    Ok((Sandbox::new(source.clone(), &HOOK, |engine| house_api::register(engine, &slot))?, slot))
}

impl HouseScript {
    pub fn compile(source: Source) -> Result<Self, Problem> {
        let (sandbox, _) = open(&source)?;
        let mut hooks = Vec::new();
        for (name, parameters) in sandbox.functions() {
            let refuse =
                |cause: String, remedy: String| Err(sandbox.blame(name, Problem::new(cause).help(remedy)));
            let is_called = source.text.matches(name).count() > 1;
            match HOOKS.iter().find(|hook| hook.0 == name) {
                Some(&(hook, fewest, most, _))
                    if (fewest..=most).contains(&parameters)
                        && hooks.iter().all(|&(seen, _)| seen != hook) =>
                {
                    hooks.push((hook, parameters == most));
                }
                Some((.., written)) => {
                    return refuse(
                        format!("`{name}` is not a hook as it stands"),
                        format!("define it once, as {written}"),
                    );
                }
                None if let Some(meant) = nearest(name, HOOKS.map(|hook| hook.0)).filter(|_| !is_called) => {
                    return refuse(
                        format!("`{name}` is not a hook, and nothing calls it"),
                        format!("did you mean `{meant}`?"),
                    );
                }
                None => {}
            }
        }
        if let Some((name, _)) =
            sandbox.functions().find(|(name, _)| !name.contains('$')).filter(|_| hooks.is_empty())
        {
            let remedy = format!("define {}", listed(HOOKS.map(|hook| hook.0), "or"));
            return Err(sandbox.blame(
                name,
                Problem::new("this script has no hook, so it would change nothing").help(remedy),
            ));
        }
        let has = |name| hooks.iter().any(|&(hook, _)| hook == name);
        let sees = |name| hooks.contains(&(name, true));
        let hooked = Hooked {
            safe: sees("safe"),
            throw: has("on_throw"),
            hand: has("hand"),
            odds_vary: sees("on_throw") || sees("hand"),
            allow: has("allow"),
            after: has("after"),
            winner: has("winner"),
        };
        Ok(Self { marks: marks(&sandbox)?, source, hooks, hooked })
    }

    /// The safe squares, after a `safe` hook that does not see the position.
    pub fn safe_squares(&self, spec: &Spec) -> Result<Vec<Square>, Problem> {
        if !self.hooks.contains(&("safe", false)) {
            return Ok(spec.safe.clone());
        }
        let listed = Arc::new(Layout::new(spec.clone(), spec.safe.clone(), &self.marks));
        let (hooks, start) =
            (HouseRules::new(self.clone(), listed.clone()), Rules::new(listed, None).start());
        let answers = spec.grid.squares().map(|square| Ok(hooks.safe(square, &start)?.then_some(square)));
        answers.filter_map(Result::transpose).collect()
    }
}

fn marks(sandbox: &Sandbox) -> Result<Vec<String>, Problem> {
    let Some(marks) = sandbox.constant("MARKS") else { return Ok(Vec::new()) };
    let is_word = |name: &String| {
        (1..=16).contains(&name.len())
            && name != "cut"
            && name.bytes().all(|b| b.is_ascii_lowercase() || b == b'_')
    };
    let names = marks
        .into_typed_array::<rhai::ImmutableString>()
        .map(|names| names.iter().map(ToString::to_string).collect::<Vec<_>>());
    let is_sound = |names: &Vec<String>| {
        names.len() <= MAX_SCRIPT_MARKS
            && names.iter().enumerate().all(|(place, name)| is_word(name) && !names[..place].contains(name))
    };
    names.ok().filter(is_sound).ok_or_else(|| {
        let remedy = format!("list up to {MAX_SCRIPT_MARKS} different short words in lower case, other than \"cut\", as [\"tired\"]");
        sandbox.blame("MARKS", Problem::new("MARKS is not a list of mark names").help(remedy))
    })
}

/// The hooks, as any thread can call them.
pub struct HouseRules {
    script: Arc<HouseScript>,
    /// The rules that hooks see. They have no hooks, so none can call another.
    bare: Rules,
}

struct Compiled {
    script: Weak<HouseScript>,
    sandbox: Sandbox,
    world: Rc<World>,
}

thread_local! {
    static COMPILED: RefCell<Vec<Rc<Compiled>>> = const { RefCell::new(Vec::new()) };
}

impl HouseRules {
    pub fn new(script: HouseScript, layout: Arc<Layout>) -> Self {
        Self { script: Arc::new(script), bare: Rules::new(layout, None) }
    }

    /// This thread's copy of the script.
    fn compiled(&self) -> Result<Rc<Compiled>, Problem> {
        COMPILED.with_borrow_mut(|all| {
            if let Some(compiled) =
                all.iter().find(|compiled| compiled.script.as_ptr() == Arc::as_ptr(&self.script))
            {
                return Ok(compiled.clone());
            }
            super::meter::off_the_books(|| {
                all.retain(|compiled| compiled.script.strong_count() > 0);
                let (sandbox, slot) = open(&self.script.source)?;
                let world =
                    slot.get_or_init(|| Rc::new(World { rules: self.bare.clone(), mind: None })).clone();
                Ok(all
                    .push_mut(Rc::new(Compiled { script: Arc::downgrade(&self.script), sandbox, world }))
                    .clone())
            })
        })
    }

    fn call<T>(
        &self,
        hook: &'static str,
        position: &Position,
        subject: impl FnOnce(&Rc<World>) -> Option<Dynamic>,
        read: impl FnOnce(&Dynamic) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let Compiled { sandbox, world, .. } = &*self.compiled()?;
        let sees_position = self.script.hooks.contains(&(hook, true));
        let view = || Dynamic::from(PositionView::new(world, &Turn::new(*position, Hand::EMPTY)));
        let arguments = || subject(world).into_iter().chain(sees_position.then(view)).collect::<Vec<_>>();
        sandbox
            .call(hook, &mut Spent::default(), arguments, read)
            .map_err(|problem| self.located(problem, position))
    }

    fn located(&self, problem: Problem, position: &Position) -> Problem {
        problem.note("position", self.bare.position_text(position)).blaming(crate::problem::Blame::Hook)
    }
}

fn throw(value: &Dynamic) -> Option<Throw> {
    Throw::new(usize::try_from(value.as_int().ok()?).ok()?)
}

/// The items of an array, a lone value as the only item, or none for `()`.
fn each<T>(answer: &Dynamic, read: impl Fn(&Dynamic) -> Option<T>) -> Option<Vec<T>> {
    match answer.as_array_ref() {
        Ok(items) => items.iter().map(read).collect(),
        Err(_) if answer.is_unit() => Some(Vec::new()),
        Err(_) => Some(vec![read(answer)?]),
    }
}

fn move_view(step: Move, position: &Position) -> impl FnOnce(&Rc<World>) -> Option<Dynamic> {
    move |world| Some(Dynamic::from(MoveView { world: world.clone(), position: *position, step }))
}

impl Hooks for HouseRules {
    fn hooked(&self) -> Hooked {
        self.script.hooked
    }

    fn safe(&self, square: Square, position: &Position) -> Result<bool, Problem> {
        let layout = &self.bare.layout;
        self.call(
            "safe",
            position,
            |_| Some(square_map(layout, square).into()),
            |answer| {
                let listed = answer.is_unit().then(|| layout.safe.contains(&square));
                listed.or(answer.as_bool().ok()).ok_or_else(|| wrong_type("safe", answer, "true or false"))
            },
        )
    }

    fn throw(&self, cast: Cast, kept: &Hand, position: &Position) -> Result<Cast, Problem> {
        let changed = |answer: &Dynamic| {
            answer.as_map_ref().ok()?.iter().try_fold(cast, |cast, (key, value)| match key.as_str() {
                "value" if value.as_int() == Ok(0) => Some(Cast { worth: None, ..cast }),
                "value" => Some(Cast { worth: Some(throw(value)?), ..cast }),
                "again" => Some(Cast { again: value.as_bool().ok()?, ..cast }),
                _ => None,
            })
        };
        self.call("on_throw", position, |_| Some(Dynamic::from(RollView { cast, kept: *kept })), |answer| {
            let unchanged = (answer.is_unit() || answer.is::<RollView>()).then_some(cast);
            let wanted = || format!("() or a map such as #{{ value: 5, again: false }}, with a value from 0 to {MAX_THROW}");
            unchanged.or_else(|| changed(answer)).ok_or_else(|| wrong_type("on_throw", answer, &wanted()))
        })
    }

    fn hand(&self, hand: &Hand, position: &Position) -> Result<Hand, Problem> {
        self.call(
            "hand",
            position,
            |_| Some(hand_array(hand).into()),
            |answer| {
                let wanted = || {
                    format!("() or an array of up to {MAX_THROWS_A_TURN} throws, each from 1 to {MAX_THROW}")
                };
                match each(answer, throw) {
                    _ if answer.is_unit() => Ok(*hand),
                    Some(throws) if answer.is_array() && throws.len() <= MAX_THROWS_A_TURN => {
                        Ok(throws.into_iter().collect())
                    }
                    _ => Err(wrong_type("hand", answer, &wanted())),
                }
            },
        )
    }

    fn objection(&self, step: Move, position: &Position) -> Result<Option<String>, Problem> {
        self.call("allow", position, move_view(step, position), |answer| {
            match answer.as_immutable_string_ref() {
                Ok(reason) if !reason.trim().is_empty() => Ok(Some(shortened(&reason, LONGEST_REASON))),
                _ if answer.is_unit() || answer.as_bool() == Ok(true) => Ok(None),
                _ if answer.is_bool() => Ok(Some("a house rule forbids that move".into())),
                _ => Err(wrong_type(
                    "allow",
                    answer,
                    "true or () to allow the move, or the reason why not, as text",
                )),
            }
        })
    }

    fn after(&self, step: Move, position: &Position) -> Result<Vec<Effect>, Problem> {
        self.call("after", position, move_view(step, position), |answer| {
            let effects = each(answer, |item| item.read_lock::<Effect>().map(|effect| *effect));
            let wanted = || format!("(), another_turn(), send(…), mark(…), unmark(…), or an array of up to {MAX_EFFECTS} of those");
            effects.filter(|effects| effects.len() <= MAX_EFFECTS).ok_or_else(|| wrong_type("after", answer, &wanted()))
        })
    }

    fn winner(&self, position: &Position) -> Result<Option<Outcome>, Problem> {
        self.call(
            "winner",
            position,
            |_| None,
            |answer| {
                let seat = || self.bare.seat(usize::try_from(answer.as_int().ok()?).ok()?);
                match seat() {
                    Some(seat) => Ok(Some(Outcome::Won(self.bare.team(seat)))),
                    None if answer.is_unit() => Ok(None),
                    None if answer.as_immutable_string_ref().is_ok_and(|word| *word == "draw") => {
                        Ok(Some(Outcome::Drawn(Draw::HouseRule)))
                    }
                    None => Err(wrong_type(
                        "winner",
                        answer,
                        "the number of a seat at the table, \"draw\", or () to play on",
                    )),
                }
            },
        )
    }

    fn impossible(&self, cause: &str, position: &Position) -> Problem {
        let problem = Problem::new(format!("`after` asks for what cannot be: {cause}"))
            .help("look at the position before sending a piece");
        self.compiled().map_or_else(
            |problem| problem,
            |compiled| self.located(compiled.sandbox.blame("after", problem), position),
        )
    }
}
