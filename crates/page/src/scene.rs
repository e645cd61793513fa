//! A game as the page shows it. Nothing here depends on the seed.

use thayam_core::board::{Seat, Seats};
use thayam_core::dice::Throw;
use thayam_core::engine::{Cast, Event, Request, Turn, Verdict};
use thayam_core::problem::Problem;
use thayam_core::text::capitalised;
use thayam_game::entrant::EntrantKind;
use thayam_game::record::{Change, Game, LogEntry};
use thayam_lab::analysis::Play;
use thayam_session::words::names::edge_name;
use thayam_session::words::refusal::{self, Voice};
use thayam_session::words::{Names, dice, events, facts, spoken};
use thayam_session::{Choices, LostThrows, Paragraph, msg};

use crate::drawing;
use crate::json::{self, Phase};

/// One entry of the log: what falls, walks or is cut, and where the pieces then stand.
pub fn entry(names: Names<'_>, entry: &LogEntry, index: usize) -> json::Entry {
    let rules = names.rules;
    let cast = |(together, variety): (&[Cast], usize)| {
        let cast = together[0];
        let words = together.iter().map(|cast| rules.dice().word(cast.shown)).collect();
        let fall = dice::fall(rules.dice(), cast.shown, cast.faces, variety);
        let (are_shells, scores) = fall.map(|fall| (fall.are_shells, fall.scores)).unwrap_or_default();
        let scores = scores.into_iter().map(|score| score as i32).collect();
        json::Cast { value: cast.shown.steps() as i32, words, are_shells, scores }
    };
    let mut drawn = json::Entry {
        index,
        seat: None,
        // Dice that are played apart are drawn together.
        casts: entry
            .casts()
            .collect::<Vec<_>>()
            .chunks(rules.dice().throws_a_fall())
            .zip(index..)
            .map(cast)
            .collect(),
        legs: Vec::new(),
        cuts: Vec::new(),
        position: drawing::position(rules, &entry.after.turn().position),
        text: events::entry(names, entry, LostThrows::Told).iter().map(Paragraph::plain).collect(),
    };
    if let Change::Entrant(seat) = entry.change {
        let entrant = entry.after.entrant(seat);
        let who = if entrant.is_machine() { names.bundled(entrant.plain_name()) } else { names.listed(seat) };
        let edge = edge_name(names.language, rules.edge(seat));
        drawn.text.push(msg!(
            names.language,
            "serve-seat-handed",
            edge = edge,
            who = who,
            is_machine = entrant.is_machine()
        ));
    }
    for event in &entry.events {
        match *event {
            Event::Thrown { seat, .. } | Event::Lost { seat, .. } => drawn.seat = Some(seat.number()),
            Event::Moved { seat, mv, .. } => {
                drawn.seat = Some(seat.number());
                drawn.legs.extend(drawing::legs(rules, seat, mv));
            }
            Event::Cut { seat, square, .. } => {
                drawn.cuts.push(json::Cut { seat: seat.number(), square: square.to_string() });
            }
            _ => {}
        }
    }
    drawn
}

fn seat_card(names: Names<'_>, game: &Game, seat: Seat) -> json::SeatCard {
    let entrant = game.now().entrant(seat);
    let mut notes = facts::notes(names, &game.turn().position, seat);
    for partner in game.rules().team(seat).filter(|&other| other != seat) {
        notes.insert(0, msg!(names.language, "serve-partner", name = names.listed(partner)));
    }
    if game.now().referee_state.forfeited.has(seat) {
        notes.push(msg!(names.language, "serve-gave-up"));
    }
    json::SeatCard {
        name: capitalised(&names.listed(seat)),
        machine: (entrant.kind != EntrantKind::Person).then(|| names.bundled(entrant.plain_name())),
        is_vacant: entrant.is_vacant(),
        notes,
    }
}

fn choice(names: Names<'_>, turn: &Turn, play: &Play) -> Result<json::Choice, Problem> {
    Ok(json::Choice {
        play: drawing::play(names, turn, &play.moves)?,
        from: play.first().from().number(),
        twin: play.first().is_twin(),
        to: play.to.number(),
        cuts: play.cuts(),
    })
}

/// Why each piece cannot use each throw that it cannot.
fn refusals(names: Names<'_>, turn: &Turn) -> Result<Vec<json::Refusal>, Problem> {
    let mut refusals = Vec::new();
    for piece in turn.position.side(turn.position.mover()).distinct() {
        for throw in turn.hand.kinds() {
            if let Err(reason) = names.rules.check(turn, Request::Move(piece, throw))? {
                refusals.push(json::Refusal {
                    from: piece.step().number(),
                    twin: piece.is_twin(),
                    word: names.rules.dice().word(throw),
                    why: refusal::worded(names, turn, &reason, Voice::ToMover).capitalised().plain(),
                });
            }
        }
    }
    Ok(refusals)
}

/// The game as it stands.
pub fn now(names: Names<'_>, game: &Game, choices: &Choices, notices: json::Notices) -> json::Now {
    let now = game.now();
    let turn = game.turn();
    let rules = game.rules();
    let phase = match game.verdict() {
        Some(Verdict::Won(_) | Verdict::Drawn(_)) => Phase::Over,
        _ if now.is_machines_turn() => Phase::Machine,
        _ if now.has_thrown() => Phase::Play,
        _ => Phase::Throw,
    };
    let status = match game.verdict() {
        Some(verdict) => events::verdict(names, verdict).plain(),
        None => capitalised(&msg!(names.language, "status-turn", whose = names.whose(now.mover()))),
    };
    let winners = if let Some(Verdict::Won(winners)) = game.verdict() { winners } else { Seats::default() };
    let named = |throw: Throw| json::Throw {
        word: rules.dice().word(throw),
        name: match throw.is_namesake() {
            true => Some(throw.steps().to_string()),
            false => rules.dice().name(throw).map(|name| names.bundled(name)),
        },
    };
    // A house rule that fails here has failed when the choices were listed, or will when one is made.
    let plays: Result<_, _> = choices.plays.iter().map(|play| choice(names, turn, play)).collect();
    json::Now {
        phase,
        status,
        mover: now.mover().number(),
        winners: winners.map(Seat::number).collect(),
        has_begun: game.has_begun(),
        seats: rules.seats().map(|seat| seat_card(names, game, seat)).collect(),
        position: drawing::position(rules, &turn.position),
        spoken: spoken::position(names, &turn.position),
        hand: turn.hand.throws().map(named).collect(),
        choices: plays.unwrap_or_default(),
        refusals: if phase == Phase::Play { refusals(names, turn).unwrap_or_default() } else { Vec::new() },
        can_end: choices.can_end,
        is_forced: choices.forced.is_some(),
        throws_again: turn.throws_again(),
        notices,
    }
}
