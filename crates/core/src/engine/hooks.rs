//! What house rules may decide. Each hook is a pure function of what it is shown.

use std::rc::Rc;
use std::sync::Arc;

use super::{Cast, Move, Outcome, Refusal, Turn};
use crate::board::{Seat, Square, Step};
use crate::dice::{Dice, Hand, Throw};
use crate::message::Message;
use crate::position::{Counter, Mark, Piece, Position};
use crate::problem::Problem;
use crate::text::joined;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Safe,
    Share,
    OnThrow,
    Hand,
    Destination,
    Victims,
    MoreMoves,
    Allow,
    After,
    AllowEnd,
    AfterTurn,
    Winner,
}

impl Hook {
    /// In the order in which a turn meets them.
    pub const ALL: [Self; 12] = [
        Self::Safe,
        Self::Share,
        Self::OnThrow,
        Self::Hand,
        Self::Destination,
        Self::Victims,
        Self::MoreMoves,
        Self::Allow,
        Self::After,
        Self::AllowEnd,
        Self::AfterTurn,
        Self::Winner,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Share => "share",
            Self::OnThrow => "on_throw",
            Self::Hand => "hand",
            Self::Destination => "destination",
            Self::Victims => "victims",
            Self::MoreMoves => "more_moves",
            Self::Allow => "allow",
            Self::After => "after",
            Self::AllowEnd => "allow_end",
            Self::AfterTurn => "after_turn",
            Self::Winner => "winner",
        }
    }
}

/// Which hooks the engine calls in play. One that was settled into its tables is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ActiveHooks {
    pub safe: bool,
    pub throw: bool,
    pub hand: bool,
    /// `throw` or `hand` sees the position, so the odds differ from one to the next.
    pub odds_vary: bool,
    /// `throw` may look at the face of each die.
    pub reads_faces: bool,
    /// `throw` may make a throw repeat.
    pub gives_repeats: bool,
    pub throw_sees_turn: bool,
    pub destination: bool,
    pub victims: bool,
    pub more_moves: bool,
    pub allow: bool,
    /// `allow` sees the hand and the other moves; and it asks how many throws each lets be played.
    pub allow_sees_turn: bool,
    pub counts_playable: bool,
    pub after: bool,
    /// `after` may give another throw.
    pub gives_throws: bool,
    /// `after` may add steps to the hand.
    pub gives_bonus: bool,
    pub after_sees_turn: bool,
    pub allow_end: bool,
    pub after_turn: bool,
    pub after_turn_sees_hand: bool,
    pub winner: bool,
    /// `after` or `after_turn` may put a seat out.
    pub puts_out: bool,
    /// They may shut a gate that was open, even on pieces that are past it.
    pub shuts_gate: bool,
    /// A hook may ask what was thrown earlier in the turn, and what was moved.
    pub reads_thrown: bool,
    pub reads_moved: bool,
}

impl ActiveHooks {
    /// Those of two scripts together.
    pub fn or(self, other: Self) -> Self {
        Self {
            safe: self.safe || other.safe,
            throw: self.throw || other.throw,
            hand: self.hand || other.hand,
            odds_vary: self.odds_vary || other.odds_vary,
            reads_faces: self.reads_faces || other.reads_faces,
            destination: self.destination || other.destination,
            victims: self.victims || other.victims,
            more_moves: self.more_moves || other.more_moves,
            allow: self.allow || other.allow,
            allow_sees_turn: self.allow_sees_turn || other.allow_sees_turn,
            counts_playable: self.counts_playable || other.counts_playable,
            after: self.after || other.after,
            gives_throws: self.gives_throws || other.gives_throws,
            allow_end: self.allow_end || other.allow_end,
            after_turn: self.after_turn || other.after_turn,
            after_turn_sees_hand: self.after_turn_sees_hand || other.after_turn_sees_hand,
            gives_repeats: self.gives_repeats || other.gives_repeats,
            throw_sees_turn: self.throw_sees_turn || other.throw_sees_turn,
            gives_bonus: self.gives_bonus || other.gives_bonus,
            after_sees_turn: self.after_sees_turn || other.after_sees_turn,
            puts_out: self.puts_out || other.puts_out,
            reads_thrown: self.reads_thrown || other.reads_thrown,
            reads_moved: self.reads_moved || other.reads_moved,
            shuts_gate: self.shuts_gate || other.shuts_gate,
            winner: self.winner || other.winner,
        }
    }

    pub fn changes_throws(self) -> bool {
        self.throw || self.hand
    }

    /// Whether a hand can hold a throw that the dice do not give.
    pub fn adds_throws(self) -> bool {
        self.changes_throws() || self.gives_bonus
    }

    /// Whether any hook has a say in which moves there are.
    pub fn lists_moves(self) -> bool {
        self.destination || self.victims || self.more_moves || self.allow || self.puts_out
    }

    /// Whether any has a say in what a move does.
    pub fn makes_moves(self) -> bool {
        self.victims || self.more_moves || self.after || self.winner || self.puts_out || self.reads_moved
    }

    /// Whether any can take a piece where the dice and the tables would not.
    pub fn moves_pieces(self) -> bool {
        self.changes_throws() || self.destination || self.more_moves || self.after || self.after_turn
    }
}

/// How often a hook was asked, and how often its answer changed something.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HookUse {
    pub calls: u64,
    pub changes: u64,
}

impl HookUse {
    pub fn add(&mut self, has_changed: bool) {
        self.calls += 1;
        self.changes += u64::from(has_changed);
    }

    pub fn and(self, other: Self) -> Self {
        Self { calls: self.calls + other.calls, changes: self.changes + other.changes }
    }
}

/// One piece's move, as far as it can be told without the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PieceMove {
    pub seat: Seat,
    pub piece: Piece,
    /// There is none where a house rule sends the piece. For an offered move it is the sum of the throws.
    pub throw: Option<Throw>,
    /// It may lie beyond home, for a throw that overshoots.
    pub to: Step,
}

/// A turn as a hook sees it.
#[derive(Debug, PartialEq)]
pub struct TurnContext {
    pub turn: Turn,
    pub moves: Vec<Move>,
    /// For each move, how many throws the hand can give if it starts with that one; if that was asked.
    pub playable: Vec<usize>,
}

impl TurnContext {
    pub fn new(turn: &Turn, moves: Vec<Move>) -> Rc<Self> {
        Rc::new(Self { turn: *turn, moves, playable: Vec::new() })
    }
}

/// A move that is proposed beside the usual ones. It spends some throws, and moves some pieces in turn.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Offer {
    pub spends: Vec<Throw>,
    /// Each piece's step, and the throw as if by which it moves.
    pub legs: Vec<(Step, Throw)>,
}

impl Offer {
    /// As a script would make it.
    pub fn as_written(&self, dice: &Dice) -> String {
        let written = |&throw: &Throw| match throw.is_namesake() {
            true => format!("{:?}", dice.word(throw)),
            false => throw.to_string(),
        };
        let spends = joined(self.spends.iter().map(written), ", ");
        let legs = self.legs.iter().map(|(from, throw)| format!("{from}, {throw}"));
        match self.legs.len() {
            ..=2 => format!("offer([{spends}], {})", joined(legs, ", ")),
            _ => format!("offer([{spends}], [[{}]])", joined(legs, "], [")),
        }
    }
}

/// Something that follows a move or a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    AnotherTurn,
    AnotherThrow,
    Bonus(Throw),
    PutOut(Seat),
    Say(Arc<str>),
    Send { seat: Seat, from: Step, to: Step },
    Mark { seat: Seat, mark: Mark, on: bool },
    Count { seat: Seat, counter: Counter, count: u8 },
}

/// A piece, and whose it is.
pub type SeatPiece = (Seat, Piece);

/// The hooks of one script. Where the engine calls them, it says how the answers of several combine.
pub trait Hooks: Send + Sync {
    fn hooked(&self) -> ActiveHooks;

    /// Whether the script has this hook, settled or not.
    fn has(&self, hook: Hook) -> bool;

    /// The work that hooks have done on this thread so far, in operations.
    fn operations(&self) -> u64;

    /// What a hook did while it was settled into the engine's tables.
    fn use_at_load(&self, hook: Hook) -> HookUse;

    /// Whether a square is safe, given whether it `is_safe` so far.
    fn safe(&self, square: Square, is_safe: bool, position: &Position) -> Result<bool, Problem>;

    /// What a throw comes to, given the throws kept so far.
    fn throw(&self, cast: Cast, kept: &Hand, turn: &Turn) -> Result<Cast, Problem>;

    fn hand(&self, hand: &Hand, position: &Position) -> Result<Hand, Problem>;

    /// Where a move ends, if not where it usually does.
    fn destination(&self, piece_move: PieceMove, position: &Position) -> Result<Option<Step>, Problem>;

    /// Which of the rivals on an unsafe square a landing cuts, if not the usual ones.
    fn victims(
        &self,
        piece_move: PieceMove,
        rivals: &[SeatPiece],
        position: &Position,
    ) -> Result<Option<Vec<SeatPiece>>, Problem>;

    fn offers(&self, context: &Rc<TurnContext>) -> Result<Vec<Offer>, Problem>;

    /// One of its offers has been left out, for breaking this rule.
    fn note_dropped(&self, _offer: &Offer, _refusal: &Refusal, _position: &Position) {}

    /// Why a move that the other rules allow is forbidden, if it is.
    fn objection(&self, mv: Move, context: &Rc<TurnContext>) -> Result<Option<Refusal>, Problem>;

    /// What follows a move, given the pieces that it cut and the turn after it.
    fn after(&self, mv: Move, victims: &[SeatPiece], turn: &Turn) -> Result<Vec<Effect>, Problem>;

    fn objection_to_end(&self, context: &Rc<TurnContext>) -> Result<Option<Refusal>, Problem>;

    fn after_turn(&self, context: &Rc<TurnContext>) -> Result<Vec<Effect>, Problem>;

    fn winner(&self, position: &Position) -> Result<Option<Outcome>, Problem>;

    /// Blames a hook for an answer that the engine cannot accept.
    fn impossible(&self, hook: Hook, cause: Message, position: &Position) -> Problem;
}
