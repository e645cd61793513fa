//! The best ways to play a hand, and why.

use crate::board::Step;
use crate::engine::{Move, Outcome, Turn};
use crate::judge::{Judge, KnownLandings, Rated};
use crate::problem::Problem;
use crate::text::counted;

/// A risk below this is not worth a word.
const SLIGHT_RISK: f64 = 0.005;

pub struct Advice {
    pub moves: Vec<Move>,
    pub end: Turn,
    pub win_chance: f64,
    /// Against the best way.
    pub loss: f64,
    pub reason: String,
}

pub struct Hint {
    /// Best first, and never empty.
    pub ways: Vec<Advice>,
    pub exact: bool,
    /// How many ends were compared, and whether those are all.
    pub found: usize,
    pub complete: bool,
}

pub fn hint(judge: &Judge, turn: &Turn, count: usize) -> Result<Hint, Problem> {
    let (ranking, seat) = (judge.rank(turn, count)?, turn.position.mover());
    let best = ranking.ways[0].chances[seat];
    let advice = |way: Rated| {
        let (reason, win_chance) = (reason(judge, &way)?, way.chances[seat]);
        Ok(Advice { reason, win_chance, loss: (best - win_chance).max(0.0), moves: way.moves, end: way.end })
    };
    Ok(Hint {
        ways: ranking.ways.into_iter().map(advice).collect::<Result<_, Problem>>()?,
        exact: judge.is_exact() && ranking.complete,
        found: ranking.found,
        complete: ranking.complete,
    })
}

fn reason(judge: &Judge, way: &Rated) -> Result<String, Problem> {
    let (rules, position) = (&judge.rules, &way.end.position);
    let seat = position.mover();
    match way.end.outcome {
        Some(Outcome::Won(winners)) => return Ok(if winners.has(seat) { "wins" } else { "loses" }.into()),
        Some(Outcome::Drawn(_)) => return Ok("draws".into()),
        None => {}
    }
    let (mut risk, mut known) = (0.0f64, KnownLandings::default());
    for piece in position.side(seat).distinct() {
        risk = risk.max(judge.risk(position, seat, piece, &mut known)?);
    }
    let mut shelters = false;
    for step in way.moves.iter().filter(|step| !step.is_join() && step.to() < rules.home()) {
        shelters |=
            position.steps(seat).any(|at| at == step.to()) && rules.is_safe(position, seat, step.to())?;
    }
    let any = |test: &dyn Fn(&Move) -> bool| way.moves.iter().any(test);
    let cuts: usize = way.moves.iter().map(|step| step.cuts()).sum();
    let risk_text = if risk < SLIGHT_RISK {
        "out of reach".into()
    } else {
        format!("{:.0}% risk of being cut", risk * 100.0)
    };
    let parts = [
        (way.moves.is_empty(), "waits".into()),
        (cuts > 0, format!("cuts {}", counted(cuts, "piece"))),
        (way.end.again, "earns a turn".into()),
        (any(&|step| step.from() == Step::WAITING), "enters".into()),
        (any(&|step| step.is_join()), "joins twins".into()),
        (any(&|step| step.to() == rules.home()), "comes home".into()),
        (shelters, "reaches safety".into()),
        (risk >= SLIGHT_RISK || !shelters, risk_text),
    ];
    Ok(crate::text::joined(
        parts.into_iter().filter(|(applies, _)| *applies).map(|(_, text): (bool, String)| text),
        ", ",
    ))
}
