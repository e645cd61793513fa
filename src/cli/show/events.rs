//! Prints a game's events.

use thayam_core::engine::{Rules, Verdict};
use thayam_core::referee::Remark;
use thayam_core::text::capitalised;
use thayam_game::entrant::Entrant;
use thayam_game::record::{Change, LogEntry, PlayedTurn};
use thayam_session::words::{self, Names};
use thayam_session::{LostThrows, Markup, Meaning, Paragraph};

use super::{dice, names};
use crate::cli::out::{self, DIM, hanging, paint, painted};
use crate::cli::picture::{BlockKind, TextBlock};
use crate::cli::view::ViewMode;

/// Tells one entry of the log.
pub fn tell(entry: &LogEntry, lost_throws: LostThrows) {
    let names = names::of(&entry.after);
    for paragraph in words::events::entry(names, entry, lost_throws) {
        print(names.rules, &paragraph);
    }
}

pub fn print(rules: &Rules, paragraph: &Paragraph) {
    match paragraph {
        Paragraph::Sentence(text) => out::tell(text),
        Paragraph::Lead(text) => out::wrapped("", "  ", &with_dice(rules, text)),
        Paragraph::Detail(text) => hanging("  ", &painted(text)),
        Paragraph::Item { label, text } => {
            let indent = if label.plain().len() < 2 { "   " } else { "  " };
            let block = TextBlock::hanging(format!("{indent}{}  ", painted(label)), painted(text));
            out::block(TextBlock { kind: BlockKind::Move, ..block });
        }
    }
}

/// The board view draws the dice before each throw.
fn with_dice(rules: &Rules, text: &Markup) -> String {
    let mut line = String::new();
    for span in text.spans() {
        if let Meaning::Thrown { throw, faces, variety } = span.meaning
            && ViewMode::in_use() == ViewMode::Board
            && let Some(picture) = dice::picture(rules.dice(), throw, faces, variety)
        {
            line.push_str(&format!("{picture}\u{a0}"));
        }
        line.push_str(&out::painted_span(span));
    }
    line
}

/// A roll and all that followed it, under its number.
pub fn tell_turn(turn: &PlayedTurn<'_>) {
    let position = turn.before.rules.position_text(&turn.before.turn().position);
    let heading = match ViewMode::in_use() {
        ViewMode::Plain => msg!("turn-from", turn = turn.number, position = position),
        ViewMode::Board | ViewMode::Reader => capitalised(&msg!("turn", turn = turn.number)),
    };
    say!("{}", paint(DIM, heading));
    for entry in turn.entries {
        match entry.change {
            Change::Rules => tell_msg!("rules-reloaded-here"),
            _ => tell(entry, LostThrows::Told),
        }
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
    out::tell(&words::events::verdict(names, verdict));
}
