//! How likely a seat is to lose a piece before it moves again, under the rules in effect.

use rustc_hash::FxHashMap;

use crate::board::{MAX_PIECES, Seat};
use crate::engine::{Event, Rules, Turn};
use crate::interrupt;
use crate::judge::{Judge, KnownLandings, likely_hands};
use crate::position::Position;
use crate::problem::Problem;

/// How many states of the rivals' turns are looked at: with no hooks, and with them.
const MAX_STATES: usize = 30_000;
const MAX_HOOKED_STATES: usize = 10_000;

/// Some of a seat's pieces: a bit for each index of its side.
type Victims = u16;

/// The chance that a rival throws a hand that can cut the mover's most exposed piece, if each
/// rival has one turn. It is `None` where hooks make that too costly to work out.
pub fn danger(judge: &Judge, position: &Position) -> Result<Option<f64>, Problem> {
    let (rules, seat) = (&judge.rules, position.mover());
    let has_hooks = rules.hooked != Default::default();
    let most = if has_hooks { MAX_HOOKED_STATES } else { MAX_STATES };
    let mut walk = Walk { rules, position, seat, most, known: FxHashMap::default() };
    if let Some(danger) = walk.danger()? {
        return Ok(Some(danger));
    }
    if has_hooks {
        return Ok(None);
    }
    // With no hooks, where each piece can land alone tells nearly as much.
    let (mut danger, mut known) = (0.0f64, KnownLandings::default());
    for piece in position.side(seat).distinct() {
        danger = danger.max(judge.risk(position, seat, piece, &mut known)?);
    }
    Ok(Some(danger))
}

/// Plays out the rivals' hands with the engine's own moves.
struct Walk<'a> {
    rules: &'a Rules,
    position: &'a Position,
    seat: Seat,
    most: usize,
    known: FxHashMap<Turn, Victims>,
}

impl Walk<'_> {
    fn danger(&mut self) -> Result<Option<f64>, Problem> {
        let mut spared = [1.0; MAX_PIECES];
        for rival in self.rules.rivals(self.seat) {
            let (theirs, mut chances) = (self.position.with_mover(rival), [0.0; MAX_PIECES]);
            for (hand, chance) in likely_hands(self.rules, &theirs)?.hands {
                let Some(victims) = self.victims(&Turn::new(theirs, hand))? else { return Ok(None) };
                for index in (0..MAX_PIECES).filter(|index| victims >> index & 1 == 1) {
                    chances[index] += chance;
                }
            }
            spared = std::array::from_fn(|index| spared[index] * (1.0 - chances[index]));
        }
        Ok(Some(1.0 - spared.into_iter().fold(1.0, f64::min)))
    }

    /// The pieces that some play of this turn cuts; `None` once too many states have been met.
    fn victims(&mut self, turn: &Turn) -> Result<Option<Victims>, Problem> {
        if let Some(&victims) = self.known.get(turn) {
            return Ok(Some(victims));
        }
        if self.known.len() >= self.most {
            return Ok(None);
        }
        interrupt::check()?;
        let mut victims = 0;
        for mv in self.rules.moves_to_make(turn)? {
            let mut next = *turn;
            self.rules.advance(&mut next, mv)?;
            if next.position.side(self.seat) != turn.position.side(self.seat) {
                let (_, events) = self.rules.advance_with_events(&mut turn.clone(), mv)?;
                victims |= events.iter().fold(0, |all, event| all | self.cut_by(event));
            }
            let Some(later) = self.victims(&next)? else { return Ok(None) };
            victims |= later;
        }
        self.known.insert(*turn, victims);
        Ok(Some(victims))
    }

    fn cut_by(&self, event: &Event) -> Victims {
        let pieces = self.position.side(self.seat).pieces();
        let index = pieces.iter().position(|piece| {
            let Some(square) = self.rules.square(self.seat, piece.step()) else { return false };
            *event == Event::Cut { seat: self.seat, square, twin: piece.is_twin() }
        });
        index.map_or(0, |index| 1 << index)
    }
}
