//! Shows the rules: the track, the rules in words, and the odds.

use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::rules::{OtherTracks, runs};
use thayam_core::text::joined;
use thayam_session::words::names::edge_name;
use thayam_session::words::{self, moves};

use super::{board, names};
use crate::cli::language;
use crate::cli::out::{BOLD, GOOD, hanging, padded, paint, painted, percent};
use crate::cli::view::ViewMode;

/// Draws South's way round, and gives each other seat's.
fn tracks(rules: &Rules) {
    let spec = rules.spec();
    let name = |seat| edge_name(language::in_use(), rules.edge(seat));
    board::track(rules, Seat::FIRST);
    let others = match spec.other_tracks {
        OtherTracks::Turned => Some(msg!("tracks-turned")),
        OtherTracks::Same => Some(msg!("tracks-same")),
        OtherTracks::Mirrored | OtherTracks::MirroredSideways | OtherTracks::Given(_) => None,
    };
    let is_each_drawn = others.is_none();
    let rewards = board::reward_signs(rules).map(|signs| signs + ".");
    let signs = match ViewMode::in_use() {
        ViewMode::Board => [Some(msg!("track-signs-on-board")), None],
        ViewMode::Plain => [Some(msg!("track-signs")), rewards],
        ViewMode::Reader => [Some(msg!("steps-of", whose = msg!("whose", name = name(Seat::FIRST)))), None],
    };
    tell!("{}", joined(signs.into_iter().chain([others]).flatten(), " "));
    for seat in rules.seats().skip(1).filter(|_| is_each_drawn) {
        board::track(rules, seat);
        tell_msg!("steps-of", whose = msg!("whose", name = name(seat)));
    }
    if !spec.tracks().are_plain() && ViewMode::in_use() == ViewMode::Plain {
        say!();
        rules
            .seats()
            .for_each(|seat| hanging(&format!("  {:7}", name(seat)), &runs(&rules.route(seat).track)));
    }
    say!();
}

pub fn show(rules: &Rules, origin: &str) {
    tell!("{}", msg!("rules-heading", name = paint(BOLD, rules.name()), origin = origin));
    tracks(rules);
    for (sentence, number) in words::rules::sentences(language::in_use(), rules).iter().zip(1..) {
        hanging(&format!("{number:>2}. "), &painted(sentence));
    }
    say!("\n{}", paint(BOLD, msg!("odds-heading")));
    let dice = rules.dice();
    let labels: Vec<String> = dice
        .faces()
        .iter()
        .map(|face| painted(&moves::named_throw(names::unseated(rules), face.throw)))
        .collect();
    let width = labels.iter().map(|label| textwrap::core::display_width(label)).max().unwrap_or(0);
    for (face, label) in dice.faces().iter().zip(labels) {
        let longest = match ViewMode::in_use() {
            ViewMode::Board => 16.0,
            ViewMode::Plain => 40.0,
            ViewMode::Reader => 0.0,
        };
        let bar = paint(GOOD, "■".repeat((dice.chance(face) * longest).round() as usize));
        let chance = percent(dice.chance(face));
        let again = if face.again { msg!("odds-again") } else { String::new() };
        // A throw's name may be in any script, whatever the language.
        if language::in_use().lines_up()
            && rules.dice().faces().iter().flat_map(|face| &face.name).all(|name| name.is_ascii())
        {
            say!("  {}  {chance:>6}  {again:5}  {bar}", padded(&label, width));
        } else {
            say!("  {chance:>6}  {label} {again}  {bar}");
        }
    }
}
