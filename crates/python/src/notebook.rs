//! A position as HTML, for a notebook.

use std::fmt::Write;

use html_escape::encode_text;
use thayam_core::board::{Seat, Square, Step};
use thayam_core::engine::Rules;
use thayam_core::position::Position;
use thayam_session::Language;
use thayam_session::words::{Names, facts};

/// Each seat has a sign as well as a colour, as in the terminal.
const SIGNS: [(char, &str); 4] = [('●', "#b3261e"), ('■', "#1b5fb8"), ('◆', "#1d7a34"), ('★', "#8a5a00")];
const SQUARE_PIXELS: usize = 40;

/// The squares have colours of their own, so the board reads the same in a dark notebook.
fn square_svg(rules: &Rules, position: &Position, square: Square) -> String {
    let x = usize::from(square.file) * SQUARE_PIXELS;
    let y = usize::from(rules.spec().grid.ranks - 1 - square.rank) * SQUARE_PIXELS;
    let fill = if facts::is_safe(rules, position, square) { "#f0d9a8" } else { "#fdf8ee" };
    let mut svg = format!(
        r##"<g transform="translate({x} {y})"><rect width="{SQUARE_PIXELS}" height="{SQUARE_PIXELS}" fill="{fill}" stroke="#8b7355"/><text x="2" y="9" font-size="8" fill="#7a6a52">{square}</text>"##
    );
    let stacks = facts::stacks_on(rules, position, square);
    let size = if stacks.len() > 1 { 12 } else { 20 };
    for (index, stack) in stacks.iter().enumerate() {
        let (sign, colour) = SIGNS[stack.seat.index()];
        let count = stack.singles + 2 * stack.pairs;
        let count = if count > 1 { count.to_string() } else { String::new() };
        let twins = if stack.pairs > 0 { "=" } else { "" };
        let (x, y) = if stacks.len() > 1 { (10 + 20 * (index % 2), 22 + 13 * (index / 2)) } else { (20, 29) };
        _ = write!(
            svg,
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="middle" fill="{colour}">{sign}{twins}{count}</text>"#
        );
    }
    svg + "</g>"
}

fn seat_html(rules: &Rules, position: &Position, seat: Seat) -> String {
    let (sign, colour) = SIGNS[seat.index()];
    let [waiting, home] =
        [Step::WAITING, rules.home()].map(|step| facts::stack(position, seat, step).singles);
    let entry = rules.square_name(seat, Step::ENTRY);
    let mut notes = vec![format!("enters on {entry}"), format!("{waiting} waiting"), format!("{home} home")];
    notes.extend(facts::notes(Names::unseated(Language::ENGLISH, rules), position, seat));
    let notes = notes.join(", ");
    format!(
        r#"<span style="color: {colour}">{sign}</span> player {}: {}<br>"#,
        seat.index(),
        encode_text(&notes)
    )
}

pub fn board_html(rules: &Rules, position: &Position, caption: &str) -> String {
    let spec = rules.spec();
    let [width, height] =
        [spec.grid.files, spec.grid.ranks].map(|squares| usize::from(squares) * SQUARE_PIXELS);
    let squares: String =
        spec.tracks().squares().into_iter().map(|square| square_svg(rules, position, square)).collect();
    let seats: String = rules.seats().map(|seat| seat_html(rules, position, seat)).collect();
    let name = encode_text(rules.name());
    let caption = encode_text(caption);
    // A dollar sign in a rule set's name must not start a formula.
    format!(
        r#"<div class="tex2jax_ignore mathjax_ignore"><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" style="max-width: 100%" font-family="sans-serif">{squares}</svg><p><b>{name}</b>: {caption}<br>{seats}</p></div>"#
    )
}
