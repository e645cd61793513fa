//! Asks each hook that does not see the position all that it can be asked, once, at load.

use std::sync::Arc;

use rhai::Dynamic;

use super::house::HouseRules;
use super::house_answers::{read_effects, read_objection};
use super::house_script::HouseScript;
use super::house_views::CastView;
use crate::board::{Seat, Square, Step};
use crate::dice::{Hand, Throws};
use crate::engine::{ActiveHooks, Hook, HookUse, Hooks, PieceMove, Rules, Turn};
use crate::position::{MAX_COUNTERS, MAX_SCRIPT_MARKS, Piece};
use crate::problem::Problem;
use crate::rules::{Gate, Landings, Layout, Spec, Stacks};
use crate::text::grouped;
use crate::{message, problem};

/// All the work that settling may take.
const MAX_OPERATIONS: u64 = 10_000_000;

struct Settling {
    hooks: HouseRules,
    /// Those of all the scripts.
    hooked: ActiveHooks,
    /// The operations that this thread had done when it came to this hook.
    began: u64,
    used: HookUse,
}

/// The rules that these keys and these scripts make together. Each script amends what those before it have left.
pub fn settle(scripts: Vec<HouseScript>, spec: Spec) -> Result<Rules, Problem> {
    check_notes_fit(&scripts)?;
    let marks: Vec<_> = scripts.iter().flat_map(|script| script.marks.clone()).collect();
    let counters: Vec<_> = scripts.iter().flat_map(|script| script.counters.clone()).collect();
    let hooked = scripts.iter().fold(ActiveHooks::default(), |all, script| all.or(script.hooked()));
    let settling = |script: &HouseScript, layout: &Arc<Layout>| {
        let hooks = HouseRules::new(script.clone(), layout.clone(), hooked.destination);
        Settling { began: hooks.operations(), hooks, hooked, used: HookUse::default() }
    };

    let layout_with = |safe| {
        let mut layout = Layout::new(spec.clone(), safe, &marks, &counters);
        layout.hidden = scripts.iter().flat_map(|script| script.hidden.clone()).collect();
        Arc::new(layout)
    };
    let mut layout = layout_with(spec.safe.clone());
    let mut uses = vec![[HookUse::default(); Hook::ALL.len()]; scripts.len()];
    for hook in [Hook::Safe, Hook::Share, Hook::Destination, Hook::Allow] {
        // Where moves end only in play, `allow` cannot be asked before.
        let is_settled =
            |script: &HouseScript| script.settles(hook) && !(hook == Hook::Allow && hooked.destination);
        for (script, uses) in scripts.iter().zip(&mut uses).filter(|(script, _)| is_settled(script)) {
            let mut settling = settling(script, &layout);
            layout = match hook {
                Hook::Safe => layout_with(settling.safe_squares()?),
                Hook::Share => Arc::new(settling.with_sharing()?),
                Hook::Destination => Arc::new(settling.with_landings(Settling::divert)?),
                _ => Arc::new(settling.with_landings(Settling::ban)?),
            };
            uses[hook as usize] = settling.used;
        }
    }

    let mut all: Vec<Arc<dyn Hooks>> = Vec::new();
    for (script, uses) in scripts.iter().zip(uses) {
        let mut settling = settling(script, &layout);
        if script.settles(Hook::After) {
            settling.settle_effects()?;
        }
        if script.settles(Hook::OnThrow) {
            settling.settle_casts();
        }
        settling.hooks.uses_at_load = uses;
        all.push(Arc::new(settling.hooks));
    }
    Ok(Rules::new(layout, all))
}

/// The marks and counters of all scripts share one position.
fn check_notes_fit(scripts: &[HouseScript]) -> Result<(), Problem> {
    let mut owners: Vec<(&String, &String)> = Vec::new();
    for script in scripts {
        let other = &script.source.source.name;
        for name in script.marks.iter().chain(script.counters.iter().map(|counter| &counter.name)) {
            if let Some((_, one)) = owners.iter().find(|(known, _)| *known == name) {
                let problem = problem!(
                    "name-in-two-scripts",
                    "{one} and {other} both keep a `{name}`",
                    one,
                    other,
                    name
                );
                return Err(problem.help(message!("rename-in-one", "give it another name in one of them")));
            }
            owners.push((name, other));
        }
    }
    let marks: usize = scripts.iter().map(|script| script.marks.len()).sum();
    let counters = owners.len() - marks;
    if marks > MAX_SCRIPT_MARKS || counters > MAX_COUNTERS {
        let problem = problem!(
            "too-many-notes",
            "between them these scripts keep {marks} marks and {counters} counters, and the limit is {most} of each",
            marks,
            counters,
            most = MAX_COUNTERS
        );
        return Err(problem.help(message!("leave-a-script-out", "leave one of them out")));
    }
    Ok(())
}

impl Settling {
    /// Counts one answer of a hook, and fails if they have taken too much work.
    fn count(&mut self, hook: Hook, has_changed: bool) -> Result<(), Problem> {
        self.used.add(has_changed);
        if self.hooks.operations() - self.began <= MAX_OPERATIONS {
            return Ok(());
        }
        let cause = message!(
            "settling-limit",
            "settling `{hook}` passes the limit of {count} operations",
            hook = hook.name(),
            count = grouped(MAX_OPERATIONS)
        );
        let remedy = message!(
            "simplify-hook",
            "make it simpler; or give it the parameter `position`, so that it is asked in play"
        );
        Err(self.hooks.blame(hook, Problem::from(cause).help(remedy)))
    }

    fn safe_squares(&mut self) -> Result<Vec<Square>, Problem> {
        let rules = self.hooks.bare.clone();
        let mut safe = Vec::new();
        let tracks = rules.spec().tracks();
        let is_plain = tracks.are_plain();
        let on_a_track = tracks.squares();
        for square in rules.spec().grid.squares().filter(|square| is_plain || on_a_track.contains(square)) {
            let was_safe = rules.layout.safe.contains(&square);
            let is_safe = self.hooks.safe(square, was_safe, &rules.start())?;
            if is_safe {
                safe.push(square);
            }
            self.count(Hook::Safe, is_safe != was_safe)?;
        }
        Ok(safe)
    }

    /// The layout, with what `share` says of each square.
    fn with_sharing(&mut self) -> Result<Layout, Problem> {
        let mut layout = Layout::clone(&self.hooks.bare.layout);
        for square in layout.spec.tracks().squares() {
            let answer = self.hooks.ask_of_sharing(square)?;
            let has_changed = answer.is_some_and(|may_share| layout.set_sharing(square, may_share));
            self.count(Hook::Share, has_changed)?;
        }
        Ok(layout)
    }

    /// Each seat, with the gate open and, where the rules have one, shut.
    fn seats(&self) -> Vec<(Seat, bool)> {
        let rules = &self.hooks.bare;
        let states: &[bool] = if rules.spec().gate == Gate::Open { &[false] } else { &[false, true] };
        rules.seats().flat_map(|seat| states.iter().map(move |&shut| (seat, shut))).collect()
    }

    /// Each piece that a seat could have, with each throw that could get it going.
    fn piece_moves(&self, seat: Seat, shut: bool) -> Vec<PieceMove> {
        let rules = &self.hooks.bare;
        let hooked = self.hooked;
        let spec = rules.spec();
        let throws = if hooked.adds_throws() || hooked.more_moves || spec.stacks != Stacks::None {
            rules.possible_throws()
        } else {
            Throws::ALL.and(rules.dice().throws())
        };
        let steps = (rules.layout.start.0..=if shut { rules.gate() } else { rules.centre() }.0).map(Step);
        let can_be = |piece: &Piece| {
            !piece.is_twin() || (spec.twins && (Step::ENTRY..rules.centre()).contains(&piece.step()))
        };
        let piece_moves = steps.flat_map(Piece::both).filter(can_be).flat_map(|piece| {
            let starting = match piece.step() {
                Step::WAITING => spec.enter_with.or(spec.first_enter_with),
                from if from == rules.centre() => spec.finish_with,
                _ => Throws::ALL,
            };
            throws.and(starting).map(move |throw| rules.aimed(seat, piece, throw, shut))
        });
        piece_moves.collect()
    }

    /// The move as it comes to rest, if its throw is usable.
    fn made(&self, landings: &Landings, piece_move: PieceMove) -> Option<PieceMove> {
        let throw = piece_move.throw.filter(|&throw| landings.usable(piece_move.piece).has(throw))?;
        Some(PieceMove { to: self.hooks.bare.resting(landings.lands(piece_move.piece, throw)), ..piece_move })
    }

    /// The layout, once `amend` has written a hook's answer for each move into its landings.
    fn with_landings(
        &mut self,
        amend: fn(&mut Self, &mut Landings, PieceMove, bool) -> Result<(), Problem>,
    ) -> Result<Layout, Problem> {
        let rules = self.hooks.bare.clone();
        let mut layout = Layout::clone(&rules.layout);
        for (seat, shut) in self.seats() {
            let mut landings = rules.landings(seat, shut).clone();
            for piece_move in self.piece_moves(seat, shut) {
                amend(self, &mut landings, piece_move, shut)?;
            }
            layout.set_landings(seat, shut, landings);
        }
        Ok(layout)
    }

    fn divert(&mut self, landings: &mut Landings, piece_move: PieceMove, shut: bool) -> Result<(), Problem> {
        let rules = &self.hooks.bare;
        let piece = piece_move.piece;
        let Some(throw) = piece_move.throw.filter(|_| piece.step() < rules.centre()) else { return Ok(()) };
        let diversion = self.hooks.destination(piece_move, &rules.start())?;
        if let Some(to) = diversion {
            landings.divert(piece, throw, to, if shut { rules.gate() } else { rules.centre() });
        }
        self.count(Hook::Destination, diversion.is_some_and(|to| to != piece_move.to))
    }

    fn ban(&mut self, landings: &mut Landings, piece_move: PieceMove, _: bool) -> Result<(), Problem> {
        let Some(made @ PieceMove { piece, throw: Some(throw), .. }) = self.made(landings, piece_move) else {
            return Ok(());
        };
        let read = |answer: &Dynamic| read_objection(Hook::Allow, answer);
        let objection = self.hooks.ask_of_piece_move(Hook::Allow, made, &self.hooks.bare.start(), read)?;
        self.count(Hook::Allow, objection.is_some())?;
        if let Some(reason) = objection {
            landings.ban(piece, throw, reason);
        }
        Ok(())
    }

    fn settle_effects(&mut self) -> Result<(), Problem> {
        let rules = self.hooks.bare.clone();
        for (seat, shut) in self.seats() {
            for piece_move in self.piece_moves(seat, shut) {
                let Some(made) = self.made(rules.landings(seat, shut), piece_move) else { continue };
                let effects = self.hooks.ask_of_piece_move(Hook::After, made, &rules.start(), |answer| {
                    read_effects(Hook::After, answer)
                })?;
                self.count(Hook::After, !effects.is_empty())?;
                self.hooks.effects.insert(made, effects);
            }
        }
        Ok(())
    }

    /// A throw for which the hook fails is left to be reported in play.
    fn settle_casts(&mut self) {
        let rules = self.hooks.bare.clone();
        let thrown =
            rules.dice().falls().iter().flat_map(|fall| fall.throws.iter().map(move |&shown| (fall, shown)));
        for plain in thrown.map(|(fall, shown)| rules.plain_cast(fall, shown)) {
            let view = CastView::new(&rules, plain, Hand::EMPTY);
            if let Ok(cast) = self.hooks.ask_of_throw(&view, &Turn::new(rules.start(), Hand::EMPTY))
                && !view.is_kept_seen()
            {
                self.hooks.casts.insert(view.cast, cast);
            }
        }
    }
}
