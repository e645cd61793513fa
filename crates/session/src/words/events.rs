//! Puts a game's events into words.

use thayam_core::board::{Seat, Step, Steps};
use thayam_core::dice::{Scores, Throw};
use thayam_core::engine::{Cast, Draw, Event, Move, Verdict};
use thayam_core::position::{Mark, Piece};
use thayam_core::text::{capitalised, joined};
use thayam_game::record::{Game, LogEntry};

use super::moves;
use super::names::{Names, goal, place_name, script_words};
use super::refusal::{self, Voice};
use crate::{LostThrows, Markup, Meaning, Paragraph, markup, msg};

/// Tells one entry of the log. A [`verdict`] is left to the caller, who may draw the board first.
pub fn entry(names: Names<'_>, entry: &LogEntry, lost_throws: LostThrows) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    if let Some(&Event::Thrown { seat, .. }) = entry.events.first() {
        paragraphs.push(Paragraph::Lead(roll(names, entry, seat)));
    }
    let mut is_limit_told = false;
    // Only the last try for an entry stands.
    for event in
        entry.events.rsplit(|event| matches!(event, Event::TriedAgain { .. })).next().unwrap_or_default()
    {
        match event {
            Event::Lost { .. } if lost_throws == LostThrows::Untold => continue,
            Event::Thrown { cast, .. }
                if cast.is_one_too_many && std::mem::replace(&mut is_limit_told, true) =>
            {
                continue;
            }
            Event::TurnEnded { .. } => paragraphs.extend(end_of_turn(names, &entry.events)),
            _ => {}
        }
        paragraphs.extend(one_event(names, entry, event));
    }
    paragraphs
}

/// The throws that decided who starts, until every seat has had a turn.
pub fn opening(names: Names<'_>, game: &Game) -> Option<Markup> {
    let setup = game.setup();
    let opening = setup.rules.opening(setup.seed)?;
    let was_played = setup.start == setup.rules.start().with_mover(opening.starter);
    if !was_played || game.turns().len() >= setup.rules.spec().seats {
        return None;
    }
    let language = names.language;
    let round = |round: &Vec<(Seat, i64)>| {
        joined(round.iter().map(|&(seat, total)| format!("{} {total}", names.name(seat))), ", ")
    };
    let throws = joined(opening.rounds.iter().map(round), &format!("; {} ", msg!(language, "throws-again")));
    Some(markup!(
        language,
        "opening-throws",
        throws = throws,
        who = names.subject(opening.starter),
        you = names.is_you(opening.starter)
    ))
}

fn roll(names: Names<'_>, entry: &LogEntry, mover: Seat) -> Markup {
    let language = names.language;
    let position = &entry.after.turn().position;
    let mut varieties = position.progress(names.rules.seats())..;
    let mut one_try = |events: &[Event]| {
        let cast = |event: &Event| if let Event::Thrown { cast, .. } = *event { Some(cast) } else { None };
        let casts: Vec<Cast> = events.iter().filter_map(cast).collect();
        let falls = casts.chunks(names.rules.dice().throws_a_fall()).zip(&mut varieties);
        let falls = falls.map(|(casts, variety)| fall_text(names, casts, variety));
        Markup::join(falls, &format!(", {} ", msg!(language, "throws-again")))
    };
    let tries = entry.events.split(|event| matches!(event, Event::TriedAgain { .. })).map(&mut one_try);
    let throws = Markup::join(tries, &format!("; {} ", msg!(language, "tries-again")));
    let who = names.subject(position.thrower());
    let you = names.is_you(position.thrower());
    if position.thrower() == mover {
        markup!(language, "throws", who = who, you = you, throws = throws)
    } else {
        markup!(language, "throws-for", who = who, you = you, throws = throws, partner = names.name(mover))
    }
}

/// What house rules do as a turn ends.
fn end_of_turn(names: Names<'_>, events: &[Event]) -> Option<Paragraph> {
    let deeds = of_move(names, events);
    if deeds.is_empty() {
        return None;
    }
    Some(Paragraph::Detail(markup!(names.language, "as-the-turn-ends", deeds = deeds)))
}

fn one_event(names: Names<'_>, entry: &LogEntry, event: &Event) -> Option<Paragraph> {
    let language = names.language;
    Some(match *event {
        Event::Thrown { cast, .. } if cast.is_one_too_many => {
            let spec = names.rules.spec();
            let all_lost = spec.limit_loses_hand();
            Paragraph::Detail(markup!(
                language,
                "too-many-repeats",
                limit = spec.repeat_limit,
                all_lost = all_lost
            ))
        }
        Event::Placed { seat, place } => {
            let place = place_name(language, place);
            let you = names.is_you(seat);
            Paragraph::Sentence(markup!(
                language,
                "comes",
                who = names.subject(seat),
                you = you,
                place = place
            ))
        }
        Event::HandChanged { hand, .. } if hand.is_empty() => {
            Paragraph::Detail(markup!(language, "hand-voided"))
        }
        Event::HandChanged { hand, .. } => {
            Paragraph::Detail(markup!(language, "hand-changed", hand = moves::hand(names, &hand)))
        }
        Event::Moved { mv, .. } => moved(names, mv, &entry.events),
        Event::Lost { seat, throw, count, ref reason } => {
            let voice = if names.is_person(seat) { Voice::ToMover } else { Voice::AboutMover };
            let why = match reason {
                Some(reason) => refusal::worded(names, entry.after.turn(), reason, voice),
                None => markup!(language, "left-unplayed"),
            };
            let text = markup!(language, "lost", count = count, why = why).marked(Meaning::Faint);
            Paragraph::Item { label: names.rules.dice().word(throw).into(), text }
        }
        Event::TurnEnded { seat, again: true } => Paragraph::Sentence(markup!(
            language,
            "earns-a-turn",
            who = names.subject(seat),
            you = names.is_you(seat)
        )),
        Event::Forfeited { seat } => {
            let who = names.subject(seat);
            let you = names.is_you(seat);
            let goes_on = entry.after.turn().outcome.is_none();
            Paragraph::Sentence(if entry.after.referee_state.resigned.has(seat) {
                markup!(language, "resigns", who = who, you = you, goes_on = goes_on)
            } else {
                markup!(language, "forfeits", who = who, you = you, goes_on = goes_on)
            })
        }
        _ => return None,
    })
}

/// A move, under the throws that it spends.
pub fn moved(names: Names<'_>, mv: Move, events: &[Event]) -> Paragraph {
    Paragraph::Item {
        label: Markup::new(Meaning::Strong, names.rules.dice().words(mv.throws(), "+")),
        text: of_move(names, events),
    }
}

/// The throws that one throwing of the dice gives.
fn fall_text(names: Names<'_>, casts: &[Cast], variety: usize) -> Markup {
    let text = Markup::join(casts.iter().map(|&cast| cast_text(names, cast, variety)), ", ");
    match casts.iter().any(|cast| cast.is_twice && cast.worth.is_some()) {
        true => markup!(names.language, "counts-twice", throws = text),
        false => text,
    }
}

fn cast_text(names: Names<'_>, cast: Cast, variety: usize) -> Markup {
    let language = names.language;
    let is_alone = names.rules.dice().are_apart();
    let faces = if is_alone { Scores::only(cast.shown) } else { cast.faces };
    let value = cast.shown.steps();
    let text = if faces.len() > 1 { format!("{faces} = {value}") } else { value.to_string() };
    let mut shown = Markup::new(Meaning::Thrown { throw: cast.shown, faces, variety }, text);
    shown.append(moves::throw_name(names, cast.shown));
    match cast.worth {
        Some(worth) if worth == cast.shown => shown,
        // The next line says why all of these dice are lost.
        None if is_alone && cast.is_one_too_many => shown,
        Some(worth) => {
            markup!(language, "counts-as", throw = shown, worth = Markup::new(Meaning::Strong, worth))
        }
        None if cast.shown == Throw::ZERO => markup!(language, "moves-nothing", throw = shown),
        None => markup!(language, "is-lost", throw = shown),
    }
}

/// What a move does, from its events: "c1 → e2, cuts your piece".
pub fn of_move(names: Names<'_>, events: &[Event]) -> Markup {
    let victim = |event: &Event| if let Event::Cut { seat, .. } = *event { Some(seat) } else { None };
    let are_cuts_of_one_seat =
        |one: &Event, next: &Event| victim(one).is_some() && victim(one) == victim(next);
    let mut parts = Vec::new();
    // How a move lands is told after the cuts of that landing, and before what house rules add.
    let mut landing = None;
    for run in events.chunk_by(are_cuts_of_one_seat) {
        if !matches!(run[0], Event::Cut { .. }) {
            parts.extend(landing.take());
        }
        let text = match run[0] {
            Event::Moved { seat, mv, safe } => {
                landing = landing_text(names, seat, mv, safe).map(|text| Markup::new(Meaning::Good, text));
                path_text(names, seat, mv)
            }
            Event::Cut { seat, .. } => {
                msg!(names.language, "cuts", count = run.len(), whose = names.whose(seat))
            }
            Event::TurnGiven { .. } => msg!(names.language, "turn-given"),
            Event::ThrowGiven { .. } => msg!(names.language, "throw-given"),
            Event::BonusGiven { throw, .. } => msg!(names.language, "bonus-given", steps = throw),
            Event::PutOut { seat } => {
                msg!(names.language, "put-out", who = names.name(seat), you = names.is_you(seat))
            }
            Event::Said { ref text } => script_words(names.language, text),
            Event::Counted { counter, .. } if names.rules.is_hidden(names.rules.counter_name(counter)) => {
                continue;
            }
            Event::Marked { seat, mark: Mark::CUT, on } => {
                msg!(names.language, "gate-set", whose = names.whose(seat), open = on)
            }
            Event::Marked { mark, .. } if names.rules.is_hidden(names.rules.mark_name(mark)) => continue,
            Event::Counted { seat, counter, count } => {
                let counter = names.rules.counter_name(counter);
                msg!(names.language, "counted", whose = names.whose(seat), counter = counter, count = count)
            }
            Event::Sent { seat, from, to } => {
                let [from, to] = [from, to].map(|step| place(names, seat, step));
                msg!(names.language, "sent", whose = names.whose(seat), from = from, to = to)
            }
            Event::Marked { seat, mark, on } => {
                msg!(
                    names.language,
                    "marked",
                    whose = names.whose(seat),
                    mark = names.rules.mark_name(mark),
                    on = on
                )
            }
            _ => continue,
        };
        let meaning = if victim(&run[0]).is_some() { Meaning::Bad } else { Meaning::Plain };
        parts.push(Markup::new(meaning, text));
    }
    parts.extend(landing);
    Markup::join(parts, ", ")
}

fn place(names: Names<'_>, seat: Seat, step: Step) -> String {
    match step {
        Step::WAITING => msg!(names.language, "the-start"),
        step if step == names.rules.home() => msg!(names.language, "home"),
        step => names.square(seat, step),
    }
}

fn path_text(names: Names<'_>, seat: Seat, mv: Move) -> String {
    let place = |step| place(names, seat, step);
    let leg = |(piece, to): (Piece, Step)| match piece.step() {
        from if mv.is_join() => msg!(names.language, "joins", square = place(from)),
        Step::WAITING => msg!(names.language, "enters", square = place(to.min(names.rules.centre()))),
        from if piece.is_twin() => msg!(names.language, "twins-go", from = place(from), to = place(to)),
        from => msg!(names.language, "goes", from = place(from), to = place(to)),
    };
    if let Some(foot) = names.rules.jumped_from(seat, mv) {
        return msg!(names.language, "carried-on", way = leg((mv.piece, foot)), to = place(mv.to()));
    }
    let legs: Vec<(Piece, Step)> = mv.pieces().collect();
    let together = |legs: &[(Piece, Step)]| match legs.len() {
        1 => leg(legs[0]),
        count => msg!(names.language, "go-together", count = count, way = leg(legs[0])),
    };
    names
        .language
        .all_of(legs.chunk_by(|one, other| one == other && one.0.step() != Step::WAITING).map(together))
}

fn landing_text(names: Names<'_>, seat: Seat, mv: Move, safe: bool) -> Option<String> {
    let route = names.rules.route(seat);
    let lands: Steps = mv.legs().map(|(from, to)| names.rules.landing(from, to)).collect();
    let earns = |steps: Steps| !steps.and(lands).is_empty() && !mv.is_join();
    let parts = [
        shelter_text(names, mv, safe).filter(|_| {
            mv.legs().all(|(_, to)| to == mv.to()) && (mv.legs().count() == 1 || mv.from() != Step::WAITING)
        }),
        earns(route.throw_steps).then(|| msg!(names.language, "earns-throw")),
        earns(route.turn_steps).then(|| msg!(names.language, "earns-turn")),
    ];
    Some(joined(parts.into_iter().flatten(), ", ")).filter(|text| !text.is_empty())
}

fn shelter_text(names: Names<'_>, mv: Move, safe: bool) -> Option<String> {
    if mv.to() == names.rules.home() {
        Some(msg!(names.language, "comes-home"))
    } else if mv.is_join() || !safe {
        None
    } else if mv.to() == names.rules.centre() {
        Some(format!("{}, {}", goal(names.language, names.rules), msg!(names.language, "safe")))
    } else {
        Some(msg!(names.language, "safe"))
    }
}

/// How the game ended.
pub fn verdict(names: Names<'_>, verdict: Verdict) -> Markup {
    match verdict {
        Verdict::Won(winners) => match winners.collect::<Vec<_>>()[..] {
            [seat] => markup!(names.language, "wins", who = names.subject(seat), you = names.is_you(seat)),
            _ => markup!(
                names.language,
                "win-together",
                who = capitalised(&names.language.all_of(winners.map(|seat| names.name(seat))))
            ),
        },
        Verdict::Drawn(Draw::Frozen) => markup!(names.language, "drawn-frozen"),
        Verdict::Drawn(Draw::NoCutPossible) => markup!(names.language, "drawn-no-cut"),
        Verdict::Drawn(Draw::Forfeit) => markup!(names.language, "drawn-forfeit"),
        Verdict::Drawn(_) => markup!(names.language, "drawn-house-rule"),
        Verdict::Unfinished => markup!(names.language, "unfinished"),
    }
}
