//! Puts a game's events into words.

use thayam_core::board::{Seat, Step, Steps};
use thayam_core::dice::Throw;
use thayam_core::engine::{Cast, Draw, Event, Move, Rules, Verdict};
use thayam_core::position::Piece;
use thayam_core::referee::Remark;
use thayam_core::text::{capitalised, joined};
use thayam_game::entrant::Entrant;
use thayam_game::record::{Change, LogEntry, PlayedTurn};

use super::dice;
use super::names::{Names, goal, place_name};
use super::refusal::{self, Voice};
use super::turn::{hand_text, named};
use crate::cli::language::all_of;
use crate::cli::out::{self, BAD, BOLD, DIM, GOOD, hanging, paint};
use crate::cli::view::View;

/// Whether to tell the throws that a turn leaves unplayed. A person has seen them before ending it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LostThrows {
    Told,
    Untold,
}

/// Tells one entry of the log. A verdict is left to the caller, who draws the board first.
pub fn tell(entry: &LogEntry, lost_throws: LostThrows) {
    tell_by(Names::of(&entry.after), entry, lost_throws);
}

pub fn tell_by(names: Names<'_>, entry: &LogEntry, lost_throws: LostThrows) {
    if let Some(&Event::Thrown { seat, .. }) = entry.events.first() {
        let progress = entry.after.turn().position.progress(names.rules.seats());
        let casts =
            entry.casts().zip(progress..).map(|(cast, variety)| cast_text(names.rules, cast, variety));
        let throws = joined(casts, &format!(", {} ", msg!("throws-again")));
        let thrower = entry.after.turn().position.thrower();
        let (who, you) = (names.subject(thrower), names.is_you(thrower));
        let text = match thrower == seat {
            true => msg!("throws", who = who, you = you, throws = throws),
            false => msg!("throws-for", who = who, you = you, throws = throws, partner = names.name(seat)),
        };
        out::wrapped("", "  ", &text);
    }
    for event in &entry.events {
        if matches!(event, Event::TurnEnded { .. }) {
            let deeds = of_move(names, &entry.events);
            if !deeds.is_empty() {
                hanging("  ", &msg!("as-the-turn-ends", deeds = deeds));
            }
        }
        match *event {
            Event::Thrown { cast, .. } if cast.is_one_too_many => {
                let spec = names.rules.spec();
                let loses_all = spec.limit_loses_hand();
                hanging("  ", &msg!("too-many-repeats", limit = spec.repeat_limit, all_lost = loses_all));
            }
            Event::Placed { seat, place } => {
                tell_msg!(
                    "comes",
                    who = names.subject(seat),
                    you = names.is_you(seat),
                    place = place_name(place)
                );
            }
            Event::HandChanged { hand, .. } if hand.is_empty() => hanging("  ", &msg!("hand-voided")),
            Event::HandChanged { hand, .. } => {
                hanging("  ", &msg!("hand-changed", hand = hand_text(names.rules, &hand)));
            }
            Event::Moved { mv, .. } => tell_move(names, mv, &entry.events),
            Event::Lost { seat, throw, count, ref reason } if lost_throws == LostThrows::Told => {
                let voice = if names.is_person(seat) { Voice::ToMover } else { Voice::AboutMover };
                let why = match reason {
                    Some(reason) => refusal::worded(names, entry.after.turn(), reason, voice),
                    None => msg!("left-unplayed"),
                };
                hanging(&format!("  {throw:>2}  "), &paint(DIM, msg!("lost", count = count, why = why)));
            }
            Event::TurnEnded { seat, again: true } => {
                tell_msg!("earns-a-turn", who = names.subject(seat), you = names.is_you(seat));
            }
            Event::Forfeited { seat } if entry.after.situation.resigned.has(seat) => {
                let goes_on = entry.after.turn().outcome.is_none();
                tell_msg!("resigns", who = names.subject(seat), you = names.is_you(seat), goes_on = goes_on);
            }
            Event::Forfeited { seat } => {
                let goes_on = entry.after.turn().outcome.is_none();
                tell_msg!("forfeits", who = names.subject(seat), you = names.is_you(seat), goes_on = goes_on);
            }
            _ => {}
        }
    }
}

pub fn tell_move(names: Names<'_>, mv: Move, events: &[Event]) {
    let throws = joined(mv.throws(), "+");
    hanging(&format!("  {}  ", paint(BOLD, format_args!("{throws:>2}"))), &of_move(names, events));
}

/// A roll and all that followed it, under its number.
pub fn tell_turn(turn: &PlayedTurn<'_>) {
    let position = turn.before.rules.position_text(&turn.before.turn().position);
    let heading = match View::in_use() {
        View::Plain => msg!("turn-from", turn = turn.number, position = position),
        View::Board | View::Reader => capitalised(&msg!("turn", turn = turn.number)),
    };
    say!("{}", paint(DIM, heading));
    for entry in turn.entries {
        match entry.change {
            Change::Rules => tell_msg!("rules-reloaded-here"),
            _ => tell(entry, LostThrows::Told),
        }
    }
}

fn cast_text(rules: &Rules, cast: Cast, variety: usize) -> String {
    let fall =
        (View::in_use() == View::Board).then(|| dice::picture(rules.dice(), cast.shown, variety)).flatten();
    let shown = fall.map(|fall| fall + "\u{a0}").unwrap_or_default() + named(rules, cast.shown).as_str();
    match cast.worth {
        Some(worth) if worth == cast.shown => shown,
        Some(worth) => msg!("counts-as", throw = shown, worth = paint(BOLD, worth)),
        None if cast.shown == Throw::ZERO => msg!("moves-nothing", throw = shown),
        None => msg!("is-lost", throw = shown),
    }
}

/// What a move does, from its events: "c1 → e2, cuts your piece".
pub fn of_move(names: Names<'_>, events: &[Event]) -> String {
    let are_cuts_of_one_seat = |one: &Event, next: &Event| matches!((one, next), (Event::Cut { seat, .. }, Event::Cut { seat: other, .. }) if seat == other);
    let mut parts = Vec::new();
    // How a move lands is told after the cuts of that landing, and before what house rules add.
    let mut landing = None;
    for run in events.chunk_by(are_cuts_of_one_seat) {
        if !matches!(run[0], Event::Cut { .. }) {
            parts.extend(landing.take());
        }
        parts.push(match run[0] {
            Event::Moved { seat, mv, safe } => {
                landing = landing_text(names.rules, seat, mv, safe).map(|text| paint(GOOD, text));
                path_text(names.rules, seat, mv)
            }
            Event::Cut { seat, .. } => paint(BAD, msg!("cuts", count = run.len(), whose = names.whose(seat))),
            Event::TurnGiven { .. } => msg!("turn-given"),
            Event::ThrowGiven { .. } => msg!("throw-given"),
            Event::Counted { seat, counter, count } => {
                let counter = names.rules.counter_name(counter);
                msg!("counted", whose = names.whose(seat), counter = counter, count = count)
            }
            Event::Sent { seat, from, to } => {
                let [from, to] = [from, to].map(|step| place(names.rules, seat, step));
                msg!("sent", whose = names.whose(seat), from = from, to = to)
            }
            Event::Marked { seat, mark, on } => {
                msg!("marked", whose = names.whose(seat), mark = names.rules.mark_name(mark), on = on)
            }
            _ => continue,
        });
    }
    parts.extend(landing);
    parts.join(", ")
}

fn place(rules: &Rules, seat: Seat, step: Step) -> String {
    match step {
        Step::WAITING => msg!("the-start"),
        step if step == rules.home() => msg!("home"),
        step => rules.step_name(seat, step),
    }
}

fn path_text(rules: &Rules, seat: Seat, mv: Move) -> String {
    let place = |step| place(rules, seat, step);
    let leg = |(piece, to): (Piece, Step)| match piece.step() {
        from if mv.is_join() => msg!("joins", square = place(from)),
        Step::WAITING => msg!("enters", square = place(to.min(rules.centre()))),
        from if piece.is_twin() => msg!("twins-go", from = place(from), to = place(to)),
        from => msg!("goes", from = place(from), to = place(to)),
    };
    all_of(mv.pieces().map(leg))
}

fn landing_text(rules: &Rules, seat: Seat, mv: Move, safe: bool) -> Option<String> {
    let route = rules.route(seat);
    let lands: Steps = mv.legs().map(|(from, to)| rules.landing(from, to)).collect();
    let earns = |steps: Steps| !steps.and(lands).is_empty() && !mv.is_join();
    let parts = [
        shelter_text(rules, mv, safe).filter(|_| mv.legs().count() == 1),
        earns(route.throw_steps).then(|| msg!("earns-throw")),
        earns(route.turn_steps).then(|| msg!("earns-turn")),
    ];
    Some(joined(parts.into_iter().flatten(), ", ")).filter(|text| !text.is_empty())
}

fn shelter_text(rules: &Rules, mv: Move, safe: bool) -> Option<String> {
    if mv.to() == rules.home() {
        Some(msg!("comes-home"))
    } else if mv.is_join() || !safe {
        None
    } else if mv.to() == rules.centre() {
        Some(format!("{}, {}", goal(rules), msg!("safe")))
    } else {
        Some(msg!("safe"))
    }
}

/// Shows what a script has to say, under its name.
pub fn remark(entrant: &Entrant, remark: &Remark) {
    let name = paint(DIM, format_args!("[{}]", entrant.name));
    match remark {
        Remark::Printed(line) => say!("  {name} {line}"),
        Remark::SawBeam => {
            say!("  {name} {}", paint(DIM, msg!("script-saw-beam")));
        }
    }
}

pub fn verdict(names: Names<'_>, verdict: Verdict) {
    let text = match verdict {
        Verdict::Won(winners) => match winners.collect::<Vec<_>>()[..] {
            [seat] => msg!("wins", who = names.subject(seat), you = names.is_you(seat)),
            _ => msg!("win-together", who = capitalised(&all_of(winners.map(|seat| names.name(seat))))),
        },
        Verdict::Drawn(Draw::Frozen) => msg!("drawn-frozen"),
        Verdict::Drawn(Draw::NoCutPossible) => msg!("drawn-no-cut"),
        Verdict::Drawn(Draw::Forfeit) => msg!("drawn-forfeit"),
        Verdict::Drawn(_) => msg!("drawn-house-rule"),
        Verdict::Unfinished => msg!("unfinished"),
    };
    tell!("{text}");
}
