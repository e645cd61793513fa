//! Every side that a seat can have, and what it could do on an empty board.

use thayam_core::board::{Seat, Step};
use thayam_core::dice::Throws;
use thayam_core::engine::{Move, Rules, Turn};
use thayam_core::position::{Mark, Piece, Position, Side};
use thayam_core::problem::Problem;

pub fn other(seat: Seat) -> Seat {
    Seat::at(1 - seat.index())
}

/// The step from which nothing brings a piece back: the centre if the rules prove that, or else home.
fn final_step(rules: &Rules) -> Step {
    let centre = rules.centre();
    let piece = Piece::single(rules.centre());
    let can_leave = |seat| {
        let ways = rules.landings(seat, false);
        rules.route(seat).exposed.has(centre)
            || ways.usable(piece).any(|throw| ways.lands(piece, throw) < centre)
    };
    if rules.resting(centre) == centre && rules.seats().any(can_leave) { rules.home() } else { centre }
}

/// The sides of a seat that have so many pieces still out, unless there are more than `most`. That count never rises.
pub fn with_pieces_out(rules: &Rules, seat: Seat, pieces_out: usize, most: usize) -> Option<Vec<Side>> {
    let final_step = final_step(rules);
    let home = Piece::single(rules.home());
    let all = || (0..rules.home().0).flat_map(|step| Piece::both(Step(step)));
    let pieces: Vec<Piece> = all().filter(|piece| rules.spec().twins || !piece.is_twin()).collect();
    // Pieces are taken from home one by one, each to a step behind the last, so no side is met twice.
    let mut open = vec![(finished(rules), 0)];
    let mut found = Vec::new();
    while let Some((side, out)) = open.pop() {
        let at_home = side.count_of(home);
        for &piece in pieces.iter().take_while(|&&piece| piece <= side.pieces()[0] && at_home > 0) {
            let mut next = side;
            let count = 1 + usize::from(piece.is_twin());
            let out = if piece.step() < final_step { out + count } else { out };
            if count > at_home || out > pieces_out {
                continue;
            }
            (0..count).for_each(|_| next.replace(home, piece));
            if rules.fault_of_side(seat, &next).is_some() {
                continue;
            }
            open.push((next, out));
            if out == pieces_out {
                let mut uncut = next;
                uncut.set(Mark::CUT, false);
                let can_be_uncut = uncut != next && rules.fault_of_side(seat, &uncut).is_none();
                found.extend([next].into_iter().chain(can_be_uncut.then_some(uncut)));
            }
        }
        if found.len() > most {
            return None;
        }
    }
    Some(found)
}

pub fn finished(rules: &Rules) -> Side {
    let mut side = Side::new(&vec![Piece::single(rules.home()); rules.spec().pieces]);
    rules.infer_cut(&mut side);
    side
}

/// The turn in which a seat with this side faces that one, holding each of the throws.
pub fn facing(seat: Seat, mover: Side, waiter: Side, throws: Throws) -> Turn {
    let sides = if seat == Seat::FIRST { [mover, waiter] } else { [waiter, mover] };
    Turn::new(Position::new(&sides, seat), throws.collect())
}

/// Each move that a side has with no rival on the board, and the side that it leaves.
pub fn lone_moves(rules: &Rules, seat: Seat, side: Side) -> Result<Vec<(Move, Side)>, Problem> {
    let throws =
        if rules.assumptions().hooks_change_throws { rules.possible_throws() } else { rules.dice().throws() };
    let turn = facing(seat, side, Side::new(&[]), throws);
    let made = |mv| {
        let mut next = turn;
        rules.advance(&mut next, mv)?;
        Ok((mv, *next.position.side(seat)))
    };
    rules.moves_to_make(&turn)?.into_iter().map(made).collect()
}

pub fn can_be_cut(rules: &Rules, seat: Seat, step: Step) -> bool {
    !rules.cutting_steps(other(seat), seat, step).is_empty()
}

/// What is left of a side when one piece is cut, or one pair of twins. Any cut is a run of these.
pub fn after_one_cut(rules: &Rules, seat: Seat, side: &Side) -> Vec<Side> {
    let after_cut = |piece: Piece| {
        let mut side = *side;
        (0..=usize::from(piece.is_twin()))
            .for_each(|_| side.replace(piece, Piece::single(rules.layout().start)));
        side
    };
    side.distinct().filter(|piece| can_be_cut(rules, seat, piece.step())).map(after_cut).collect()
}
