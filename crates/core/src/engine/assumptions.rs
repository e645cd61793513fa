//! What a rule set lets the solver, the evaluators and their caches take for granted.
//!
//! A wrong assumption gives a wrong "exact" value, and nothing else shows it. So every key and every hook
//! is classed here in a `match` with no catch-all, and a new one does not compile until it is.

use super::hooks::{ActiveHooks, Hook};
use crate::board::{Seat, Seats};
use crate::rules::{Gate, Key, Layout, Stacks};

/// The properties of a rule set on which shortcuts depend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumptions {
    /// The best play of a hand follows from the best play of its parts.
    pub has_simple_turns: bool,
    /// Turns are simple, no hook sees the position, and no script keeps marks or counters.
    /// So what a side can do follows from where the pieces stand.
    pub is_plain_race: bool,
    /// Each throw is moved as it falls, and some earn another. The best play of one follows from the position after it.
    pub has_simple_repeats: bool,
    /// The game can be solved in layers, from the end backwards.
    pub has_layers: bool,
    /// A position is worth the same with the two seats exchanged. With more seats, these are the first and the third.
    pub seats_play_alike: bool,
    /// A seat's own move can take one of its pieces to a lower step.
    pub pieces_can_go_back: bool,
    /// A piece can be cut in ways that one attacker and one roll do not show.
    pub has_indirect_cuts: bool,
    /// The track alone limits how often a piece can play a throw, and a throw beyond that is worth nothing.
    pub has_hand_limit: bool,
    /// A piece that laps the board, or goes back, can earn throw after throw while its hand grows.
    pub has_growing_hands: bool,

    /// The odds of a hand differ from one position to the next, so they cannot be cached.
    pub odds_vary: bool,
    /// What a roll comes to depends on the order of its throws, or on which of them fall together.
    pub throw_order_matters: bool,
    /// A throw can earn another.
    pub may_repeat: bool,
    /// How many different counts of repeat throws a position can have.
    pub repeat_counts: usize,
    /// The most rolls that a turn can have, if there is a limit.
    pub most_rolls: Option<usize>,
    /// A move can earn a throw at once.
    pub moves_earn_throws: bool,
    /// A move can earn another turn.
    pub moves_earn_turns: bool,
    /// A turn can have more than one roll.
    pub rolls_in_mid_turn: bool,
    /// A roll in mid-turn can find throws still in hand, another throw or turn already earned, or a memory of the turn.
    pub may_carry_over: bool,

    /// Some hook is called in play, which is slow. One that was settled into tables at load does not count.
    pub has_hooks_in_play: bool,
    /// Hooks have a say in which moves there are, or in what they do.
    pub hooks_change_moves: bool,
    /// A hand can hold throws that the dice do not show.
    pub hooks_change_throws: bool,
    /// A stack or a hook can make moves that are not one piece's with one throw.
    pub has_offered_moves: bool,
    /// A hook chooses whom a landing cuts.
    pub hooks_choose_victims: bool,
    /// A hook can shut a gate again, so a side whose gate is shut can have pieces anywhere.
    pub gate_can_shut: bool,
    /// A hook can put a seat out of the game.
    pub seats_can_go_out: bool,
    /// Which squares are safe depends on the position.
    pub safety_varies: bool,
    /// Ending a turn can do more than pass the dice.
    pub acts_after_turn: bool,
    /// What it does can depend on the throws that were left unplayed.
    pub unplayed_throws_matter: bool,
}

/// Assumptions in the making, with the properties that only serve to work others out.
#[derive(Default)]
struct Classifier {
    known: Assumptions,
    moves_each_throw_at_once: bool,
    laps: bool,
    /// A move can earn a throw without cutting.
    earns_throws_freely: bool,
    /// A position can offer more than one way to join twins.
    has_two_joins: bool,
    /// One fall can put several throws in a hand.
    fills_hands: bool,
    /// A throw alone does not say what its fall earns.
    goes_by_faces: bool,
    /// A turn keeps something of its past from one roll to the next.
    remembers: bool,
    hooks_give_repeats: bool,
    /// A piece can go where the landings do not show, or back by a throw.
    moves_pieces_freely: bool,
    /// A key makes moves that only the engine's walk can find.
    walks_moves: bool,
    /// A hook or a key makes more of a hand than its throws one by one.
    sees_turns: bool,
}

impl Assumptions {
    pub(super) fn new(layout: &Layout, hooked: ActiveHooks) -> Self {
        let mut classifier = Classifier::default();
        for &key in Key::ALL {
            classifier.add_key(key, layout);
        }
        for hook in Hook::ALL {
            classifier.add_hook(hook, hooked);
        }
        classifier.remembers |= hooked.reads_thrown || hooked.reads_moved;
        classifier.sees_turns |= hooked.reads_thrown || hooked.reads_moved;
        classifier.known.gate_can_shut = hooked.shuts_gate;
        classifier.known.seats_can_go_out = hooked.puts_out;
        classifier.known.has_hooks_in_play = hooked != ActiveHooks::default();
        classifier.conclude(layout)
    }
}

impl Classifier {
    fn add_key(&mut self, key: Key, layout: &Layout) {
        let spec = &layout.spec;
        let known = &mut self.known;
        let mut routes = Seats::first(spec.seats).map(|seat| layout.route(seat));
        match key {
            Key::Throws => {
                known.may_repeat |= !layout.dice.repeats().is_empty();
                self.moves_pieces_freely |= layout.dice.throws().any_backward();
                known.pieces_can_go_back |= layout.dice.throws().any_backward();
                self.walks_moves |= layout.dice.throws() != layout.dice.throws().usual();
            }
            Key::Long => self.goes_by_faces |= spec.long_dice.is_some(),
            Key::DoublesAgain => known.may_repeat |= spec.doubles_again,
            Key::Apart | Key::DoublesTwice => self.fills_hands |= spec.apart || spec.doubles_twice,
            Key::Stacks | Key::StackSpends | Key::StackMoves => {
                known.has_offered_moves |= spec.stacks != Stacks::None;
                self.sees_turns |= spec.stacks != Stacks::None;
            }
            Key::Barriers | Key::SquareLimit | Key::EntryCuts => self.walks_moves |= spec.counts_pieces(),
            Key::MostThrows => self.sees_turns |= spec.most_throws,
            Key::EarnedAddUp => self.remembers |= spec.earned_add_up,
            Key::RepeatLimit => known.throw_order_matters |= spec.repeat_limit > 0,
            Key::ThrowByThrow => self.moves_each_throw_at_once |= spec.throw_by_throw,
            Key::CutEarnsThrow => known.moves_earn_throws |= spec.cut_earns_throw,
            Key::ThrowSquares => self.earns_throws_freely |= !spec.throw_squares.is_empty(),
            Key::CutEarnsTurn => known.moves_earn_turns |= spec.cut_earns_turn,
            Key::TurnSquares => known.moves_earn_turns |= !spec.turn_squares.is_empty(),
            Key::UntilCut => self.laps |= spec.gate == Gate::Lap,
            Key::Twins | Key::JoinSquares => {
                self.has_two_joins |= spec.pieces >= 4 && routes.any(|route| route.joins.count() > 1);
            }
            // Jumps, and a hook that was settled at load, have left their mark in the routes.
            Key::Script | Key::Hooks | Key::Jumps => {
                known.pieces_can_go_back |= routes.any(|route| route.landings[0].can_go_back())
            }

            // These shape the routes, which `conclude` compares between the seats.
            Key::Size | Key::Safe | Key::Track | Key::OtherTracks | Key::Castles | Key::GateStep => {}
            // These say which moves a single throw allows, in the same way for every seat.
            Key::EnterWith
            | Key::FirstEnterWith
            | Key::EnterOnThrow
            | Key::StartOnBoard
            | Key::FinishWith
            | Key::FinishTogether
            | Key::LastStepWith
            | Key::Blocking
            | Key::ShareOnlySafe
            | Key::NeverShare
            | Key::Gatti => {}
            // Every solver plays these by the rule itself, or by the odds that the engine gives for the position.
            Key::Count
            | Key::Pieces
            | Key::Compulsory
            | Key::LoseThrowsBeforeEntry
            | Key::EntryTries
            | Key::LimitLoses => {}
            // These need more than two seats, and no such game is solved.
            Key::Partners | Key::ThrowForPartner | Key::PlayOn | Key::Clockwise => {}
            // These are other ways to give `dice.throws`.
            Key::Cowries | Key::MouthUp | Key::Blank | Key::Again => {}
            // These change no move and no chance.
            Key::Name | Key::Names | Key::Extends | Key::Example | Key::StartSteps | Key::HighestStarts => {}
        }
    }

    fn add_hook(&mut self, hook: Hook, hooked: ActiveHooks) {
        let known = &mut self.known;
        match hook {
            Hook::Safe => {
                known.safety_varies |= hooked.safe;
                known.hooks_change_moves |= hooked.safe;
            }
            // It is always settled into the routes.
            Hook::Share => {}
            Hook::OnThrow => {
                self.hooks_give_repeats |= hooked.gives_repeats;
                known.may_repeat |= hooked.throw;
                known.hooks_change_throws |= hooked.throw;
                known.odds_vary |= hooked.throw && hooked.odds_vary;
            }
            Hook::Hand => {
                self.fills_hands |= hooked.hand;
                known.hooks_change_throws |= hooked.hand;
                known.odds_vary |= hooked.hand && hooked.odds_vary;
            }
            Hook::Destination => {
                self.moves_pieces_freely |= hooked.destination;
                known.has_indirect_cuts |= hooked.destination;
                known.hooks_change_moves |= hooked.destination;
            }
            Hook::Victims => {
                known.hooks_choose_victims |= hooked.victims;
                known.has_indirect_cuts |= hooked.victims;
                known.hooks_change_moves |= hooked.victims;
            }
            Hook::MoreMoves => {
                self.sees_turns |= hooked.more_moves;
                known.has_offered_moves |= hooked.more_moves;
                known.hooks_change_moves |= hooked.more_moves;
            }
            Hook::Allow => {
                self.sees_turns |= hooked.allow_sees_turn;
                known.hooks_change_moves |= hooked.allow;
            }
            Hook::After => {
                self.moves_pieces_freely |= hooked.after;
                self.earns_throws_freely |= hooked.gives_throws;
                self.sees_turns |= hooked.after_sees_turn || hooked.gives_bonus;
                self.fills_hands |= hooked.gives_bonus;
                known.hooks_change_throws |= hooked.gives_bonus;
                known.moves_earn_turns |= hooked.after;
                known.hooks_change_moves |= hooked.after;
            }
            Hook::AllowEnd => {
                self.sees_turns |= hooked.allow_end;
                known.hooks_change_moves |= hooked.allow_end;
            }
            Hook::AfterTurn => {
                self.sees_turns |= hooked.after_turn;
                known.acts_after_turn |= hooked.after_turn;
                known.unplayed_throws_matter |= hooked.after_turn_sees_hand;
                known.hooks_change_moves |= hooked.after_turn;
            }
            Hook::Winner => known.hooks_change_moves |= hooked.winner,
        }
    }

    /// Works out what follows from the keys and hooks together.
    fn conclude(self, layout: &Layout) -> Assumptions {
        let spec = &layout.spec;
        let mut known = self.known;
        known.moves_earn_throws |= self.earns_throws_freely;
        let goes_in_circles = self.laps || known.pieces_can_go_back;
        known.pieces_can_go_back = goes_in_circles || self.moves_pieces_freely;
        known.throw_order_matters |= known.hooks_change_throws || self.goes_by_faces || self.remembers;

        let repeats_singly = known.may_repeat && self.moves_each_throw_at_once;
        let repeats_into_hand = known.may_repeat && !self.moves_each_throw_at_once;
        let holds_several = repeats_into_hand || self.fills_hands;
        known.repeat_counts = if repeats_singly { spec.repeat_limit.max(1) } else { 1 };
        known.rolls_in_mid_turn = known.moves_earn_throws || repeats_singly;
        // A hook's tries for an entry start the count of repeats afresh.
        let is_endless = repeats_singly && (spec.repeat_limit == 0 || self.hooks_give_repeats);
        known.most_rolls = (!known.moves_earn_throws && !is_endless).then_some(known.repeat_counts);
        let remembers = self.remembers || (self.hooks_give_repeats && known.repeat_counts > 1);
        known.may_carry_over = (known.moves_earn_throws && holds_several)
            || (known.rolls_in_mid_turn && (known.moves_earn_turns || remembers));
        known.has_growing_hands = goes_in_circles && self.earns_throws_freely && repeats_into_hand;
        known.has_hand_limit = !self.moves_pieces_freely && !self.sees_turns;
        known.has_indirect_cuts |= known.rolls_in_mid_turn || self.sees_turns || self.walks_moves;

        // An earned throw fits only where it is as good as another turn, and a sweep allows for one join.
        let needs_every_state = self.sees_turns || self.walks_moves || self.goes_by_faces;
        known.has_simple_turns =
            !(needs_every_state || known.may_carry_over || repeats_singly || self.has_two_joins);
        let hooks_see_position = known.hooks_change_moves || known.odds_vary;
        // The first mark is the engine's own, for having cut.
        let keeps_notes = layout.marks.len() > 1 || !layout.counters.is_empty();
        known.is_plain_race = known.has_simple_turns && !hooks_see_position && !keeps_notes;
        // An earned throw could find a turn earned already, which no position says.
        let earns_both = known.moves_earn_throws && known.moves_earn_turns;
        known.has_simple_repeats = repeats_singly
            && !(needs_every_state || earns_both || remembers || spec.twins)
            && !(self.fills_hands || known.hooks_change_throws);
        let has_simple_play = known.has_simple_turns || known.has_simple_repeats;
        known.has_layers = has_simple_play && !hooks_see_position && !keeps_notes && spec.seats == 2;
        let north = if spec.seats == 2 { Seat::SECOND } else { Seat::at(2) };
        known.seats_play_alike =
            !hooks_see_position && layout.is_alike_for([Seat::FIRST, north], [north, Seat::FIRST]);
        known
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;

    fn of(toml: &str, script: Option<&str>) -> Assumptions {
        *Rules::from_text(toml, script).unwrap().assumptions()
    }

    #[test]
    fn the_default_game_allows_every_shortcut() {
        let usual = of("", None);
        assert!(usual.has_simple_turns && usual.has_layers && usual.seats_play_alike && usual.has_hand_limit);
        assert!(!usual.odds_vary && !usual.pieces_can_go_back && !usual.may_carry_over);
    }

    #[test]
    fn a_key_takes_away_the_shortcuts_that_it_breaks() {
        assert!(!of("moves.cut_earns_throw = true", None).has_simple_turns);
        assert!(of("moves.cut_earns_turn = true", None).has_simple_turns);
        assert!(of("moves.until_cut = 'lap'", None).pieces_can_go_back);
        assert!(of("board = { jumps = { e1 = 'c1' }, extra_throw = ['c1'] }", None).has_growing_hands);
        assert!(!of("board.safe = ['c1', 'c5', 'e3']", None).seats_play_alike);
        assert!(!of("players.count = 3", None).has_layers);
        assert_eq!(of("moves.throw_by_throw = true\ndice.repeat_limit = 3", None).repeat_counts, 3);
        let singly = "moves.throw_by_throw = true\nmoves.cut_earns_throw = true";
        assert!(of(singly, None).has_layers);
        assert!(!of(&format!("{singly}\nboard.extra_turn = 'a1'"), None).has_layers);
    }

    #[test]
    fn a_hook_takes_them_away_only_if_it_is_asked_in_play() {
        assert_eq!(of("", Some("fn safe(square) { square.safe }")), of("", None));
        let in_play = of("", Some("fn safe(square, position) { square.safe }"));
        assert!(in_play.safety_varies && !in_play.has_layers && !in_play.seats_play_alike);
        assert!(!of("", Some("fn on_throw(roll) { }")).odds_vary);
        assert!(of("", Some("fn on_throw(roll, position) { }")).odds_vary);
        assert!(!of("", Some("fn allow_end(position, turn) { true }")).has_simple_turns);
    }
}
