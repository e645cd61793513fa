//! How likely a seat is to lose a piece before it moves again, under the rules in effect.

use rustc_hash::FxHashMap;
use thayam_core::board::{MAX_PIECES, Seat, Step};
use thayam_core::dice::{Hand, Throws};
use thayam_core::engine::{Event, Odds, Rules, Turn};
use thayam_core::interrupt;
use thayam_core::position::{Piece, Position};
use thayam_core::problem::Problem;

use super::evaluation::Judge;
use crate::reach::{KnownLandings, likely_hands};

/// How many states of the rivals' turns are looked at: with no hooks, and with them.
const MAX_STATES: usize = 30_000;
const MAX_HOOKED_STATES: usize = 10_000;
/// A quick walk looks at this share of those, and takes whole hands only for so many pieces.
const QUICK_SHARE: usize = 10;
const MOST_PIECES_FOR_A_QUICK_WALK: usize = 1;
/// How many earned rolls of one turn are followed.
const FURTHER_ROLLS: u8 = 4;

/// For each index of a seat's side, the chance that its piece can be cut.
type Risks = [f64; MAX_PIECES];

/// A script asks about every end of a turn, so for it the likeliest hands stand for all.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Quick,
    Full,
}

/// What has been worked out already, since the afterstates of one turn ask for much the same.
#[derive(Default)]
pub struct KnownRisks {
    landings: KnownLandings,
    last_walk: Option<(Position, Seat, Option<Risks>)>,
}

/// A piece that a rival can cut.
#[derive(Clone, Debug)]
pub struct Exposure {
    pub step: Step,
    pub risk: f64,
    /// For each rival that has any, the throws and the pairs of throws that would do it.
    pub hands: Vec<(Seat, Vec<Hand>)>,
}

/// Each throw, and then each two that one roll can give.
fn short_hands(rules: &Rules) -> Vec<Hand> {
    let throws = rules.dice().throws().and(Throws::ALL);
    let dice = rules.dice();
    let repeats = if rules.spec().throw_by_throw { Throws::NONE } else { dice.repeats() };
    // Any two dice that are played apart can fall together.
    let repeats = if dice.throws_a_fall() > 1 { throws } else { repeats };
    let pairs =
        throws.flat_map(|one| throws.filter(move |&other| other <= one).map(move |other| [other, one]));
    let pairs = pairs.filter(|pair| pair.iter().any(|&throw| repeats.has(throw)));
    throws.map(|throw| Hand::from_iter([throw])).chain(pairs.map(Hand::from_iter)).collect()
}

/// Whether the rules can cut in ways that one piece and one roll do not show, and
/// their turns are small enough to be played out for every end that a script weighs.
fn is_worth_a_walk(rules: &Rules) -> bool {
    let spec = rules.spec();
    rules.assumptions().has_indirect_cuts
        && (spec.throw_by_throw
            || !rules.assumptions().may_repeat
            || spec.pieces <= MOST_PIECES_FOR_A_QUICK_WALK)
}

impl Judge {
    /// The mover's pieces that a rival can cut if each has one turn, the most exposed first.
    /// It is `None` where hooks make that too costly to work out.
    pub(crate) fn exposures(&self, position: &Position) -> Result<Option<Vec<Exposure>>, Problem> {
        let seat = position.mover();
        let mut known = KnownLandings::default();
        let mut exposures = Vec::new();
        let walked = self.walk(position, seat, Effort::Full)?;
        if walked.is_none() && self.rules.assumptions().has_hooks_in_play {
            return Ok(None);
        }
        let mut walk = self.new_walk(position, seat, Effort::Full)?;
        for (index, &piece) in position.side(seat).pieces().iter().enumerate() {
            // With no hooks, where each piece can land alone tells nearly as much as a walk.
            let risk = match walked {
                Some(risks) => risks[index],
                None => self.reach()?.risk(&self.rules, position, seat, piece, &mut known)?,
            };
            if risk > 0.0 && !position.side(seat).pieces()[..index].contains(&piece) {
                exposures.push(Exposure { step: piece.step(), risk, hands: walk.cutting_hands(index)? });
            }
        }
        exposures.sort_by(|one, other| other.risk.total_cmp(&one.risk));
        Ok(Some(exposures))
    }

    /// The chance that a rival can cut this piece. It goes by where each piece can
    /// land alone, but for rules under which that would mislead.
    #[doc(hidden)]
    pub fn risk(
        &self,
        position: &Position,
        seat: Seat,
        piece: Piece,
        known: &mut KnownRisks,
    ) -> Result<f64, Problem> {
        let rules = &self.rules;
        let meets = |rival| !rules.route(rival).meeting(seat, piece.step()).is_empty();
        let is_open = rules.assumptions().safety_varies || rules.route(seat).exposed.has(piece.step());
        if is_worth_a_walk(rules) && is_open && rules.rivals(seat).any(meets) {
            let risks = match known.last_walk {
                Some((walked, whose, risks)) if (walked, whose) == (*position, seat) => risks,
                _ => {
                    let risks = self.walk(position, seat, Effort::Quick)?;
                    known.last_walk = Some((*position, seat, risks));
                    risks
                }
            };
            let index = position.side(seat).pieces().iter().position(|&own| own == piece);
            if let Some((risks, index)) = risks.zip(index) {
                return Ok(risks[index]);
            }
        }
        self.reach()?.risk(rules, position, seat, piece, &mut known.landings)
    }

    fn new_walk<'a>(
        &'a self,
        position: &'a Position,
        seat: Seat,
        effort: Effort,
    ) -> Result<CutSearch<'a>, Problem> {
        let rules = &self.rules;
        let later_odds = &self.reach()?.likeliest;
        let most = if rules.assumptions().has_hooks_in_play { MAX_HOOKED_STATES } else { MAX_STATES };
        let most = if effort == Effort::Quick { most / QUICK_SHARE } else { most };
        Ok(CutSearch { rules, position, seat, most, later_odds, known: FxHashMap::default() })
    }

    /// Plays out the rivals' turns with the engine's own moves, unless they have too many states.
    fn walk(&self, position: &Position, seat: Seat, effort: Effort) -> Result<Option<Risks>, Problem> {
        let mut walk = self.new_walk(position, seat, effort)?;
        let rules = walk.rules;
        let later_odds = walk.later_odds;
        let mut spared = [1.0; MAX_PIECES];
        for rival in rules.rivals(seat) {
            let theirs = Turn::new(position.with_mover(rival), Hand::EMPTY);
            let odds = if rules.spec().throw_by_throw
                || (effort == Effort::Quick && !rules.assumptions().odds_vary)
            {
                later_odds
            } else {
                &likely_hands(rules, &theirs.position)?
            };
            let Some(risks) = walk.before_roll(&theirs, odds, FURTHER_ROLLS)? else { return Ok(None) };
            spared = std::array::from_fn(|index| spared[index] * (1.0 - risks[index]));
        }
        Ok(Some(spared.map(|spared| 1.0 - spared)))
    }
}

struct CutSearch<'a> {
    rules: &'a Rules,
    position: &'a Position,
    seat: Seat,
    most: usize,
    /// The hands that stand for all in an earned roll.
    later_odds: &'a Odds,
    /// By a turn, and the rolls that are still to be followed.
    known: FxHashMap<(Turn, u8), Risks>,
}

// Each method gives `None` once too many states have been met.
impl CutSearch<'_> {
    fn before_roll(&mut self, turn: &Turn, odds: &Odds, further: u8) -> Result<Option<Risks>, Problem> {
        let mut mean = Risks::default();
        for (rolled, chance) in self.rules.rolls(turn, odds)? {
            let Some(risks) = self.in_play(&rolled, further)? else { return Ok(None) };
            for (mean, risk) in mean.iter_mut().zip(risks) {
                *mean += chance * risk;
            }
        }
        Ok(Some(mean))
    }

    /// The risk to each piece, should the rival play for that one.
    fn in_play(&mut self, turn: &Turn, further: u8) -> Result<Option<Risks>, Problem> {
        if let Some(&risks) = self.known.get(&(*turn, further)) {
            return Ok(Some(risks));
        }
        if self.known.len() >= self.most {
            return Ok(None);
        }
        interrupt::check()?;
        let moves = self.rules.moves_to_make(turn)?;
        let mut risks = Risks::default();
        if turn.throws_again() && further > 0 && self.rules.may_end_with(turn, &moves)? {
            let mut next = *turn;
            self.rules.pass_dice(&mut next, &mut |_| {})?;
            let Some(later) = self.before_roll(&next, self.later_odds, further - 1)? else { return Ok(None) };
            risks = later;
        }
        if self.rules.assumptions().acts_after_turn
            && !turn.throws_again()
            && self.rules.may_end_with(turn, &moves)?
        {
            self.rules.pass_dice(&mut turn.clone(), &mut |event| self.note_cut(&event, &mut risks))?;
        }
        for mv in moves {
            let mut next = *turn;
            self.rules.advance(&mut next, mv)?;
            if next.position.side(self.seat) != turn.position.side(self.seat) {
                let (_, events) = self.rules.advance_with_events(&mut turn.clone(), mv)?;
                for event in events.iter() {
                    self.note_cut(event, &mut risks);
                }
            }
            let Some(later) = self.in_play(&next, further)? else { return Ok(None) };
            for (risk, later) in risks.iter_mut().zip(later) {
                *risk = risk.max(later);
            }
        }
        self.known.insert((*turn, further), risks);
        Ok(Some(risks))
    }

    /// The short hands that cut the piece at this index, but for those with a throw that does so alone.
    fn cutting_hands(&mut self, index: usize) -> Result<Vec<(Seat, Vec<Hand>)>, Problem> {
        let mut all = Vec::new();
        for rival in self.rules.rivals(self.seat) {
            let mut hands: Vec<Hand> = Vec::new();
            for hand in short_hands(self.rules) {
                let has_part =
                    hands.iter().any(|part| part.len() == 1 && !part.kinds().and(hand.kinds()).is_empty());
                let turn = Turn::new(self.position.with_mover(rival), hand);
                if !has_part && self.in_play(&turn, 0)?.is_some_and(|risks| risks[index] > 0.0) {
                    hands.push(hand);
                }
            }
            if !hands.is_empty() {
                all.push((rival, hands));
            }
        }
        Ok(all)
    }

    fn note_cut(&self, event: &Event, risks: &mut Risks) {
        for (piece, risk) in self.position.side(self.seat).pieces().iter().zip(risks) {
            let cut = |square| Event::Cut { seat: self.seat, square, twin: piece.is_twin() };
            if self.rules.square(self.seat, piece.step()).map(cut).as_ref() == Some(event) {
                *risk = 1.0;
            }
        }
    }
}
