//! Asks each hook that does not see the position all that it can be asked, once, at load.

use std::sync::Arc;

use super::house::HouseRules;
use super::house_answers::{read_effects, read_objection};
use super::house_script::HouseScript;
use super::house_views::CastView;
use crate::board::{Seat, Square, Step};
use crate::dice::{Hand, Throws};
use crate::engine::{Hook, Hooks, PieceMove, Rules};
use crate::message;
use crate::position::Piece;
use crate::problem::Problem;
use crate::rules::{Gate, Landings, Layout, Spec};
use crate::text::grouped;

/// All the work that settling may take.
const MAX_OPERATIONS: u64 = 10_000_000;

struct Settling {
    hooks: HouseRules,
    /// The operations that this thread had done when settling began.
    began: u64,
}

impl HouseRules {
    /// The rules that these keys and this script make together.
    pub fn settle(script: HouseScript, spec: Spec) -> Result<Rules, Problem> {
        let layout = |safe| Arc::new(Layout::new(spec.clone(), safe, &script.marks, &script.counters));
        let hooks = Self::new(script.clone(), layout(spec.safe.clone()));
        let mut settling = Settling { began: hooks.operations(), hooks };
        if script.settles(Hook::Safe) {
            settling.hooks = Self::new(script.clone(), layout(settling.safe_squares()?));
        }
        if script.settles(Hook::Destination) || script.settles(Hook::Allow) {
            settling.hooks = Self::new(script.clone(), Arc::new(settling.with_landings()?));
        }
        if script.settles(Hook::After) {
            settling.settle_effects()?;
        }
        if script.settles(Hook::OnThrow) {
            settling.settle_casts();
        }
        Ok(Rules::new(settling.hooks.bare.layout.clone(), Some(Arc::new(settling.hooks))))
    }
}

impl Settling {
    fn check_work(&self, hook: Hook) -> Result<(), Problem> {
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

    fn safe_squares(&self) -> Result<Vec<Square>, Problem> {
        let rules = &self.hooks.bare;
        let mut safe = Vec::new();
        let tracks = rules.spec().tracks();
        let is_plain = tracks.are_plain();
        let on_a_track = tracks.squares();
        for square in rules.spec().grid.squares().filter(|square| is_plain || on_a_track.contains(square)) {
            if self.hooks.safe(square, &rules.start())? {
                safe.push(square);
            }
            self.check_work(Hook::Safe)?;
        }
        Ok(safe)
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
        let hooked = self.hooks.hooked();
        let spec = rules.spec();
        let throws = if hooked.changes_throws() || hooked.more_moves {
            Throws::ALL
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

    /// The layout, with what `destination` and `allow` say written into its landings.
    fn with_landings(&self) -> Result<Layout, Problem> {
        let hooks = &self.hooks;
        let rules = &self.hooks.bare;
        let settles_allow = hooks.has(Hook::Allow) && !hooks.hooked().allow;
        let mut layout = Layout::clone(&rules.layout);
        let start = rules.start();
        for (seat, shut) in self.seats() {
            let mut landings = rules.landings(seat, shut).clone();
            for piece_move in self.piece_moves(seat, shut) {
                let PieceMove { piece, throw: Some(throw), .. } = piece_move else { continue };
                if hooks.script.settles(Hook::Destination) && piece.step() < rules.centre() {
                    if let Some(to) = hooks.destination(piece_move, &start)? {
                        landings.divert(piece, throw, to, if shut { rules.gate() } else { rules.centre() });
                    }
                    self.check_work(Hook::Destination)?;
                }
                if let Some(made) = self.made(&landings, piece_move).filter(|_| settles_allow) {
                    let objection = hooks.ask_of_piece_move(Hook::Allow, made, &start, |answer| {
                        read_objection(Hook::Allow, answer)
                    })?;
                    if let Some(reason) = objection {
                        landings.ban(piece, throw, reason);
                    }
                    self.check_work(Hook::Allow)?;
                }
            }
            layout.set_landings(seat, shut, landings);
        }
        Ok(layout)
    }

    fn settle_effects(&mut self) -> Result<(), Problem> {
        let rules = self.hooks.bare.clone();
        for (seat, shut) in self.seats() {
            for piece_move in self.piece_moves(seat, shut) {
                let Some(made) = self.made(rules.landings(seat, shut), piece_move) else { continue };
                let effects = self.hooks.ask_of_piece_move(Hook::After, made, &rules.start(), |answer| {
                    read_effects(Hook::After, answer)
                })?;
                self.hooks.effects.insert(made, effects);
                self.check_work(Hook::After)?;
            }
        }
        Ok(())
    }

    /// A throw for which the hook fails is left to be reported in play.
    fn settle_casts(&mut self) {
        let rules = self.hooks.bare.clone();
        for shown in rules.dice().throws() {
            let view = CastView::new(rules.plain_cast(shown), Hand::EMPTY);
            if let Ok(cast) = self.hooks.ask_of_throw(&view, &rules.start())
                && !view.is_kept_seen()
            {
                self.hooks.casts.insert(shown, cast);
            }
        }
    }
}
