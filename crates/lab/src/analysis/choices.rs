//! What a person can choose after a roll. No choice is judged here: that is a hint's job.

use rustc_hash::FxHashSet;
use thayam_core::board::Step;
use thayam_core::engine::{Event, Move, Rules, Turn};
use thayam_core::position::Piece;
use thayam_core::problem::Problem;

/// Plays of several throws are looked for among this many states of a turn.
const MAX_STATES: usize = 1_000;

/// The most that a play achieves, greatest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gain {
    /// It cuts a rival's piece.
    Cut,
    /// It brings a piece home.
    Home,
    /// It enters a piece.
    Entry,
    /// It takes a piece to safety.
    Safety,
    /// It only moves on.
    Nothing,
}

/// One move, or several by the same piece.
#[derive(Clone, Debug)]
pub struct Play {
    /// The moves, in order. There is at least one.
    pub moves: Vec<Move>,
    /// What each of them brings about.
    pub events: Vec<Vec<Event>>,
    /// The turn after these moves.
    pub afterstate: Turn,
    /// Where the piece stands afterwards, even if a house rule has sent it on.
    pub to: Step,
    /// Whether the piece is safe there.
    pub is_safe: bool,
    /// The most that it achieves.
    pub gain: Gain,
}

impl Play {
    fn new(rules: &Rules, turn: &Turn, earlier: Option<&Self>, mv: Move) -> Result<Self, Problem> {
        let mover = turn.position.mover();
        let mut afterstate = *turn;
        let (mv, new_events) = rules.advance_with_events(&mut afterstate, mv)?;
        let to = new_events.iter().fold(mv.to(), |at, event| match *event {
            Event::Sent { seat, from, to } if (seat, from) == (mover, at) => to,
            _ => at,
        });
        let is_on_board = Step::WAITING < to && to < rules.home();
        let is_safe = is_on_board && !mv.is_join() && rules.is_safe(&afterstate.position, mover, to)?;
        let (mut moves, mut events) =
            earlier.map(|play| (play.moves.clone(), play.events.clone())).unwrap_or_default();
        moves.push(mv);
        events.push(new_events);
        let gain = if moves.iter().any(|mv| mv.cuts() > 0) {
            Gain::Cut
        } else if to == rules.home() {
            Gain::Home
        } else if mv.from() == Step::WAITING {
            Gain::Entry
        } else if is_safe {
            Gain::Safety
        } else {
            Gain::Nothing
        };
        Ok(Self { moves, events, afterstate, to, is_safe, gain })
    }

    /// Its first move.
    pub fn first(&self) -> Move {
        self.moves[0]
    }

    /// How many pieces it cuts.
    pub fn cuts(&self) -> usize {
        self.moves.iter().map(|mv| mv.cuts()).sum()
    }

    /// Plays that are alike in this differ only in the throws that they spend.
    fn effect(&self) -> (Piece, Step, usize) {
        (self.first().piece, self.to, self.cuts())
    }

    /// Whether its last move has a point of its own, or finishes the hand.
    fn is_worth_offering(&self, rules: &Rules) -> bool {
        let cuts = self.moves.last().is_some_and(|mv| mv.cuts() > 0);
        cuts || self.is_safe || self.to == rules.home() || self.afterstate.hand.is_empty()
    }
}

fn is_plain(mv: Move) -> bool {
    !mv.is_join() && !mv.is_offered()
}

/// Every legal move. Then the plays of several throws by one piece that cut, reach safety, come
/// home or spend the whole hand, each by its fewest throws and its most cuts. The greatest gains come first.
pub fn plays(rules: &Rules, turn: &Turn) -> Result<Vec<Play>, Problem> {
    let singles = rules.moves_to_make(turn)?.into_iter().map(|mv| Play::new(rules, turn, None, mv));
    let mut plays: Vec<Play> = singles.collect::<Result<_, _>>()?;
    let mut level: Vec<Play> = plays.iter().filter(|play| is_plain(play.first())).cloned().collect();
    let mut offered: FxHashSet<_> = level.iter().map(Play::effect).collect();
    let mut seen = FxHashSet::default();
    while !level.is_empty() {
        for play in std::mem::take(&mut level) {
            thayam_core::interrupt::check()?;
            let piece = Piece::new(play.to, play.first().is_twin());
            for mv in rules.moves_to_make(&play.afterstate)? {
                if mv.piece != piece || !is_plain(mv) || seen.len() >= MAX_STATES {
                    continue;
                }
                let longer = Play::new(rules, &play.afterstate, Some(&play), mv)?;
                if !seen.insert(longer.afterstate) {
                    continue;
                }
                if longer.is_worth_offering(rules) && offered.insert(longer.effect()) {
                    plays.push(longer.clone());
                }
                level.push(longer);
            }
        }
    }
    let is_outdone = |play: &Play| {
        let (piece, to, cuts) = play.effect();
        play.moves.len() > 1
            && offered.iter().any(|other| (other.0, other.1) == (piece, to) && other.2 > cuts)
    };
    plays.retain(|play| !is_outdone(play));
    plays.sort_by_key(|play| (play.gain, play.moves.len() > 1, play.first().piece));
    Ok(plays)
}

/// The moves to make, if every way of playing the turn comes to the same end.
pub fn forced(rules: &Rules, turn: &Turn) -> Result<Option<Vec<Move>>, Problem> {
    let afterstates = rules.afterstates(turn, MAX_STATES)?;
    Ok(match &afterstates.list[..] {
        [only] if afterstates.complete => Some(afterstates.moves(only)),
        _ => None,
    })
}
