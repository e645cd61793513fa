//! What a study counts, from the events of each game.

use std::collections::BTreeMap;

use thayam_core::board::{MAX_SEATS, Square, Step};
use thayam_core::engine::{Event, Refusal, Request, Rules, Turn};
use thayam_core::referee::{GameAction, RefereeState, Watcher};

use crate::arena::Observer;

/// Something that is counted in each game, over all seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameCount {
    /// Pieces that were cut.
    Cuts,
    /// Throws that no piece could play, and that a rival blocked.
    BlockedThrows,
    /// Throws left in the hand at the end of a turn, by choice or not.
    WastedThrows,
    /// Turns with no legal move, and a piece waiting.
    TurnsWaitingToEnter,
    /// Turns with no legal move, in which the hindmost piece overshoots or lacks its last throw.
    TurnsWaitingToComeHome,
}

impl GameCount {
    /// Every count, in order.
    pub const ALL: [Self; 5] = [
        Self::Cuts,
        Self::BlockedThrows,
        Self::WastedThrows,
        Self::TurnsWaitingToEnter,
        Self::TurnsWaitingToComeHome,
    ];
}

/// One game in numbers.
#[derive(Clone, Copy, Default)]
pub struct GameTally {
    pub points: [u64; MAX_SEATS],
    pub is_undecided: bool,
    pub turns: u32,
    /// By [`GameCount`].
    pub counts: [u32; GameCount::ALL.len()],
}

#[derive(Default)]
pub struct StudyObserver {
    pub games: Vec<GameTally>,
    pub cuts_by_square: BTreeMap<Square, u64>,
    this_game: GameTally,
    /// The turn in play, for as long as nothing has moved in it.
    unmoved: Option<Turn>,
    /// The next roll was earned in the turn in play.
    is_mid_turn: bool,
}

impl StudyObserver {
    fn count(&mut self, count: GameCount, more: usize) {
        self.this_game.counts[count as usize] += more as u32;
    }

    /// Counts a turn in which no move could be made.
    fn count_wait(&mut self, rules: &Rules, turn: &Turn) {
        let hindmost = turn.position.side(turn.position.mover()).pieces()[0];
        let falls_short = |throw| {
            let checked = rules.check(turn, Request::Move(hindmost, throw));
            matches!(checked, Ok(Err(Refusal::Overshoots(..) | Refusal::CannotFinish(_))))
        };
        self.count(GameCount::TurnsWaitingToEnter, (hindmost.step() == Step::WAITING).into());
        self.count(GameCount::TurnsWaitingToComeHome, turn.hand.kinds().any(falls_short).into());
    }
}

impl Watcher for StudyObserver {
    fn done(&mut self, rules: &Rules, action: GameAction, events: Vec<Event>, now: &RefereeState) {
        for event in &events {
            match *event {
                Event::Cut { square, .. } => {
                    self.count(GameCount::Cuts, 1);
                    *self.cuts_by_square.entry(square).or_default() += 1;
                }
                Event::Lost { count, ref reason, .. } => {
                    self.count(GameCount::WastedThrows, count);
                    if matches!(reason, Some(Refusal::Blocked { .. } | Refusal::Barrier { .. })) {
                        self.count(GameCount::BlockedThrows, count);
                    }
                }
                _ => {}
            }
        }
        let could_have_moved =
            || events.iter().any(|event| matches!(event, Event::Lost { reason: None, .. }));
        let throws_again = events.iter().any(|event| matches!(event, Event::ThrowEarned { .. }));
        match (action, self.unmoved) {
            (GameAction::Roll { .. }, _) if !self.is_mid_turn => self.unmoved = Some(*now.flow.turn()),
            (GameAction::Move(_), _) => self.unmoved = None,
            (GameAction::End, Some(turn)) if !throws_again && !could_have_moved() => {
                self.count_wait(rules, &turn)
            }
            _ => {}
        }
        self.is_mid_turn = throws_again;
    }
}

impl Observer for StudyObserver {
    fn game_over(&mut self, rules: &Rules, last: &RefereeState, _: Option<u64>) {
        let mut game = std::mem::take(&mut self.this_game);
        for seat in rules.seats() {
            game.points[seat.index()] = last.points(rules, seat);
        }
        game.is_undecided = last.is_undecided();
        game.turns = last.flow.turns_played();
        self.games.push(game);
    }

    fn merge(&mut self, later: Self) {
        self.games.extend(later.games);
        for (square, cuts) in later.cuts_by_square {
            *self.cuts_by_square.entry(square).or_default() += cuts;
        }
    }
}

/// The first entrant's points in each game.
#[derive(Default)]
pub struct Scores(pub Vec<u64>);

impl Watcher for Scores {
    const LISTENS: bool = false;

    fn done(&mut self, _: &Rules, _: GameAction, _: Vec<Event>, _: &RefereeState) {}
}

impl Observer for Scores {
    fn game_over(&mut self, _: &Rules, _: &RefereeState, points: Option<u64>) {
        self.0.extend(points);
    }

    fn merge(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}
