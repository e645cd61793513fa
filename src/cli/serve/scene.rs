//! A game as the page shows it, in the language in use. Nothing here depends on the seed.

use serde_json::{Value, json};
use thayam_core::board::Seat;
use thayam_core::engine::{Cast, Event, Move, Request, Turn, Verdict};
use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_game::entrant::EntrantKind;
use thayam_game::record::{Game, LogEntry};
use thayam_lab::analysis::{self, Play};

use super::drawing::{self, for_the_page, said};
use crate::cli::show::events::{self, LostThrows};
use crate::cli::show::names::Names;
use crate::cli::show::refusal::{self, Voice};
use crate::cli::show::{bundled_names, dice, facts, spoken};

/// What a person can choose just now, and the moves that are forced if there is no real choice.
#[derive(Default)]
pub struct Choices {
    pub plays: Vec<Play>,
    pub forced: Option<Vec<Move>>,
    pub can_end: bool,
}

impl Choices {
    pub fn of(game: &Game) -> Result<Self, Problem> {
        let (rules, turn) = (game.rules(), game.turn());
        if !game.now().has_thrown() || game.now().is_machines_turn() || turn.outcome.is_some() {
            return Ok(Self::default());
        }
        let (plays, forced) = (analysis::plays(rules, turn)?, analysis::forced(rules, turn)?);
        Ok(Self { plays, forced, can_end: rules.may_end(turn)? })
    }
}

/// One entry of the log: what falls, walks or is cut, and where the pieces then stand.
pub fn entry(entry: &LogEntry, index: usize, is_public: bool) -> Value {
    let (names, rules) = (Names::of(&entry.after).in_public(is_public), &entry.after.rules);
    let cast = |(cast, variety): (Cast, usize)| {
        let fall = dice::fall(rules.dice(), cast.shown, variety);
        let (are_shells, scores) = fall.map(|fall| (fall.are_shells, fall.scores)).unwrap_or_default();
        json!({ "value": cast.shown.value(), "areShells": are_shells, "scores": scores })
    };
    let (mut legs, mut cuts, mut actor) = (Vec::new(), Vec::new(), None);
    for event in &entry.events {
        match *event {
            Event::Thrown { seat, .. } | Event::Lost { seat, .. } => actor = Some(seat),
            Event::Moved { seat, mv, .. } => {
                actor = Some(seat);
                legs.extend(drawing::legs(rules, seat, mv));
            }
            Event::Cut { seat, square, .. } => {
                cuts.push(json!({ "seat": seat.number(), "square": square.to_string() }))
            }
            _ => {}
        }
    }
    json!({
        "index": index,
        "seat": actor.map(Seat::number),
        "casts": entry.casts().zip(index..).map(cast).collect::<Value>(),
        "legs": legs,
        "cuts": cuts,
        "position": drawing::position(rules, &entry.after.turn().position),
        "text": said(|| events::tell_by(names, entry, LostThrows::Told)),
    })
}

fn seat(game: &Game, names: Names<'_>, seat: Seat) -> Value {
    let entrant = game.now().entrant(seat);
    let mut notes = facts::notes(game.rules(), &game.turn().position, seat);
    for partner in game.rules().team(seat).filter(|&other| other != seat) {
        notes.insert(0, msg!("serve-partner", name = names.listed(partner)));
    }
    if game.now().situation.forfeited.has(seat) {
        notes.push(msg!("serve-gave-up"));
    }
    json!({
        "name": capitalised(&names.listed(seat)),
        "machine": (entrant.kind != EntrantKind::Person).then(|| bundled_names::shown(entrant.plain_name())),
        "isVacant": entrant.is_vacant(),
        "notes": notes,
    })
}

fn choice(names: Names<'_>, turn: &Turn, play: &Play) -> Result<Value, Problem> {
    let mut choice = drawing::play(names, turn, &play.moves)?;
    choice["from"] = play.first().from().number().into();
    choice["twin"] = play.first().is_twin().into();
    choice["to"] = play.to.number().into();
    choice["cuts"] = play.cuts().into();
    Ok(choice)
}

/// Why each piece cannot use each throw that it cannot.
fn refusals(names: Names<'_>, turn: &Turn) -> Result<Vec<Value>, Problem> {
    let mut refusals = Vec::new();
    for piece in turn.position.side(turn.position.mover()).distinct() {
        for throw in turn.hand.kinds() {
            if let Err(reason) = names.rules.check(turn, Request::Move(piece, throw))? {
                let why = capitalised(&for_the_page(&refusal::worded(names, turn, &reason, Voice::ToMover)));
                refusals.push(json!({ "from": piece.step().number(), "twin": piece.is_twin(), "value": throw.value(), "why": why }));
            }
        }
    }
    Ok(refusals)
}

/// The game as it stands.
pub fn now(game: &Game, choices: &Choices, is_public: bool) -> Value {
    let (now, turn, rules) = (game.now(), game.turn(), game.rules());
    let names = Names::of(now).in_public(is_public);
    let phase = match game.verdict() {
        Some(Verdict::Won(_) | Verdict::Drawn(_)) => "over",
        _ if now.is_machines_turn() => "machine",
        _ if now.has_thrown() => "play",
        _ => "throw",
    };
    let status = match game.verdict() {
        Some(verdict) => said(|| events::verdict(names, verdict)).concat(),
        None => capitalised(&msg!("status-turn", whose = names.whose(now.mover()))),
    };
    let winners = if let Some(Verdict::Won(winners)) = game.verdict() { winners } else { Default::default() };
    let hand = turn.hand.throws().map(
        |throw| json!({ "value": throw.value(), "name": rules.dice().name(throw).map(bundled_names::shown) }),
    );
    // A house rule that fails here has failed when the choices were listed, or will when one is made.
    let plays = choices.plays.iter().map(|play| choice(names, turn, play)).collect::<Result<Vec<_>, _>>();
    json!({
        "phase": phase,
        "status": status,
        "mover": now.mover().number(),
        "winners": winners.map(Seat::number).collect::<Value>(),
        "hasBegun": game.has_begun(),
        "seats": rules.seats().map(|number| seat(game, names, number)).collect::<Value>(),
        "position": drawing::position(rules, &turn.position),
        "spoken": said(|| spoken::position(names, &turn.position)),
        "hand": hand.collect::<Value>(),
        "choices": plays.unwrap_or_default(),
        "refusals": if phase == "play" { refusals(names, turn).unwrap_or_default() } else { Vec::new() },
        "canEnd": choices.can_end,
        "isForced": choices.forced.is_some(),
        "throwsAgain": turn.throws_again(),
    })
}
