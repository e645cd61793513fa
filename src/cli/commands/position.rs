//! `thayam moves` and `thayam hint`: questions about one position.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use thayam_ai::evaluator::Basis;
use thayam_ai::judge::{Advice, Exposure, Sampling};
use thayam_ai::solver::Table;
use thayam_core::board::{Seat, Square};
use thayam_core::dice::Hand;
use thayam_core::engine::{Afterstate, Afterstates, Rules, Turn};
use thayam_core::problem::Problem;
use thayam_core::text::grouped;
use thayam_session::words::{Names, figures, hints, moves};

use crate::cli::args::{AskedTurn, Common};
use crate::cli::json::{MAX_LISTED_STATES, hand_json, moves_json, next_json};
use crate::cli::out::{BOLD, padded, paint, painted};
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::{board, events, names, turn};
use crate::cli::{language, out, show};

fn introduce(names: Names<'_>, asked: &AskedTurn, turn: &Turn) {
    board::show(names, &turn.position, &LastMoves::default());
    match turn.outcome {
        Some(outcome) => events::verdict(names, outcome.into()),
        None if turn.hand.is_empty() && asked.throws.is_some() => {
            tell_msg!("throws-leave-nothing")
        }
        None if turn.hand.is_empty() => {}
        None => {
            tell_msg!(
                "holds",
                who = names.full(turn.position.mover()),
                hand = painted(&moves::hand(names, &turn.hand))
            )
        }
    }
}

/// What `moves --json` prints.
#[derive(Serialize)]
struct MovesJson<'a> {
    complete: bool,
    ends: &'a [String],
    hand: Value,
    moves: Value,
    ways: Ways<'a>,
}

/// Each way to end a turn. There can be 100,000, so each is made into JSON only as it is written.
struct Ways<'a> {
    rules: &'a Rules,
    ends: &'a Afterstates,
    /// Each end, and the turn that follows it.
    list: Vec<(&'a Afterstate, Turn)>,
}

impl<'a> Ways<'a> {
    fn of(rules: &'a Rules, ends: &'a Afterstates) -> Result<Self, Problem> {
        let mut list = Vec::new();
        for end in &ends.list {
            list.push((end, rules.end_turn(&end.turn)?));
        }
        list.sort_by_key(|(end, _)| end.turn.position);
        Ok(Self { rules, ends, list })
    }
}

impl Serialize for Ways<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.list.iter().map(|(end, next)| {
            json!({
                "position": self.rules.pieces_text(&end.turn.position),
                "moves": moves_json(&self.ends.moves(end)),
                "next": next_json(self.rules, next),
            })
        }))
    }
}

pub fn moves(common: &Common, asked: &AskedTurn) -> Result<(), Problem> {
    let rules = common.load_rules()?;
    let turn = asked.read(&rules)?;
    let ends = rules.afterstates(&turn, MAX_LISTED_STATES)?;
    let mut listed: Vec<_> = ends.list.iter().collect();
    listed.sort_by_key(|end| end.turn.position);
    listed.dedup_by_key(|end| end.turn.position);
    let texts: Vec<String> = listed.iter().map(|end| rules.pieces_text(&end.turn.position)).collect();
    if !ends.complete {
        out::notice(&msg!("moves-beam", states = grouped(MAX_LISTED_STATES as u64)));
    }
    if common.json {
        let result = MovesJson {
            complete: ends.complete,
            ends: &texts,
            hand: hand_json(&turn.hand),
            moves: moves_json(&rules.moves(&turn)?),
            ways: Ways::of(&rules, &ends)?,
        };
        out::line(&serde_json::to_string_pretty(&result).map_err(|error| Problem::new(error.to_string()))?);
        return Ok(());
    }
    let names = names::unseated(&rules);
    introduce(names, asked, &turn);
    turn::options(names, &turn)?;
    say!("\n{}", paint(BOLD, msg!("ends-heading", count = texts.len(), shown = grouped(texts.len() as u64))));
    let width = texts.iter().map(String::len).max().unwrap_or(0);
    for (text, end) in texts.iter().zip(listed) {
        say!("  {}   {}", padded(text, width), moves::typed(&rules, turn.position.mover(), &ends.moves(end)));
    }
    Ok(())
}

fn exposure_json(rules: &Rules, seat: Seat, piece: &Exposure) -> Value {
    let of_rival = |(rival, hands): &(Seat, Vec<Hand>)| json!({ "seat": rival.number(), "hands": hands.iter().map(hand_json).collect::<Value>() });
    json!({
        "step": piece.step.number(),
        "square": rules.square_name(seat, piece.step),
        "risk": piece.risk,
        "to": piece.hands.iter().map(of_rival).collect::<Value>(),
    })
}

pub fn hint(
    common: &Common,
    asked: &AskedTurn,
    top: usize,
    rollout: Option<Sampling>,
) -> Result<(), Problem> {
    let judge = common.judge()?;
    let rules = judge.rules();
    let turn = asked.read(rules)?;
    let top = if rollout.is_some() { top.max(2) } else { top };
    let seat = turn.position.mover();
    let names = names::unseated(rules);
    let hint = (asked.has_hand() && turn.outcome.is_none()).then(|| judge.hint(&turn, top)).transpose()?;
    let hint = match (hint, rollout) {
        (Some(hint), Some(sampling)) => Some(judge.rolled_out(hint, sampling)?),
        (hint, _) => hint,
    };
    let (win_chance, basis, error) = match &hint {
        Some(hint) => (hint.ways[0].win_chance, hint.basis, hint.measured_error()),
        None => match judge.search_eval(&turn)?[seat] {
            chance if turn.outcome.is_some() => (chance, Basis::Exact, Some(0.0)),
            chance => {
                let judge = judge.at(&turn.position);
                (chance, judge.basis(), judge.accuracy().error(chance))
            }
        },
    };
    let exact = basis == Basis::Exact;
    common.note_missing_model(&judge);
    if common.json {
        let way = |way: &Advice| {
            json!({
                "position": rules.pieces_text(&way.end.position),
                "moves": moves_json(&way.moves),
                "next": rules.end_turn(&way.end).ok().map(|next| next_json(rules, &next)),
                "command": moves::typed_way(rules, way),
                "win_chance": way.win_chance,
                "loss": way.loss,
                "reason": hints::reason(language::in_use(), rules, way),
                "risk": way.risk,
                "cuts_on": way.cuts_on.iter().map(Square::to_string).collect::<Value>(),
                "exposed": way.exposed.iter().map(|piece| exposure_json(rules, seat, piece)).collect::<Value>(),
                "gives_up": hint.iter().find(|_| way.is_worse).map(|hint| hints::given_up(names, &hint.ways[0], way)),
            })
        };
        let ways: Vec<_> = hint.iter().flat_map(|hint| &hint.ways).map(way).collect();
        let complete = hint.as_ref().is_none_or(|hint| hint.complete);
        out::json(
            &json!({ "win_chance": win_chance, "exact": exact, "basis": basis.word(), "error": error, "games": hint.as_ref().map(|hint| hint.games).filter(|&games| games > 0), "ways": ways, "complete": complete }),
        );
        return Ok(());
    }
    introduce(names, asked, &turn);
    match &hint {
        Some(hint) => {
            show::hint::table(names, hint, &[]);
            show::hint::notes(names, seat, hint);
        }
        None if turn.outcome.is_some() => {}
        None => tell_msg!(
            "about-to-throw",
            who = names.full(seat),
            chance = figures::chance(win_chance, exact),
            basis = hints::basis(language::in_use(), basis, error),
            draws = hints::draws(language::in_use(), rules)
        ),
    }
    if !exact && !common.no_table && !judge.is_exact() && Table::is_within_reach(rules) {
        out::line(&msg!("solve-for-exact", command = format!("thayam solve{}", common.rules_flags())));
    }
    Ok(())
}
