//! Writes a game as text.

use std::fmt::Write;

use thayam_core::edition::Edition;
use thayam_core::engine::{Rules, offer_text};
use thayam_core::message;
use thayam_core::problem::Problem;
use thayam_core::referee::{GameAction, RollSource};
use thayam_core::source::Script;

use super::game::{DiceSource, Game};
use super::log::{Change, LogEntry};
use super::save_format::{
    MAX_BLOCKS, MAX_SAVE_BYTES, NEWEST_FORMAT, PERSON, PROGRAM, RANDOM, SAVE_HEADING, SCRIPT, TYPED_SEED,
    UNSEEDED, check,
};
use crate::entrant::{Entrant, EntrantKind};

/// Only the file's own name: its folder means nothing on another machine.
fn script_fields(script: Option<&Script>) -> [(&'static str, String); 2] {
    let source = script.map(|script| &script.source);
    let name = source.and_then(|source| source.name.rsplit(['/', '\\']).next()).unwrap_or_default();
    [("file", name.into()), ("script", source.map(|source| source.text.clone()).unwrap_or_default())]
}

fn edition_field(edition: Edition) -> (&'static str, String) {
    ("edition", edition.number().to_string())
}

/// Writes some fields, the modules of the script that is among them, and their check.
fn block(text: &mut String, heading: &str, fields: &[(&str, String)], script: Option<&Script>) {
    _ = writeln!(text, "\n{heading}");
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_empty()) {
        _ = writeln!(text, "{key} = {}", toml::Value::from(value.as_str()));
    }
    let mut checked: Vec<&str> = fields.iter().map(|(_, value)| value.as_str()).collect();
    for (path, module) in script.iter().flat_map(|script| &script.modules) {
        _ = write!(text, "modules.{}", toml::Table::from_iter([(path.clone(), module.text.as_str().into())]));
        checked.extend([path.as_str(), &module.text]);
    }
    _ = writeln!(text, "check = \"{}\"", check(checked));
}

/// The number of `item` among `items`, from 1, adding it if it is new.
fn number_of<'a, T>(items: &mut Vec<&'a T>, item: &'a T, same: impl Fn(&T) -> bool) -> usize {
    1 + items.iter().position(|known| same(known)).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

/// The rule sets and the entrants that a game has had, which its lines name by number.
struct SaveBlocks<'a> {
    rule_sets: Vec<&'a Rules>,
    entrants: Vec<&'a Entrant>,
}

impl<'a> SaveBlocks<'a> {
    fn line(&mut self, entry: &'a LogEntry) -> String {
        let after = &entry.after;
        match &entry.change {
            Change::First(seat) => format!("first {seat}"),
            Change::Action(GameAction::Roll(source)) => {
                let verb = match source {
                    RollSource::Seed => "roll",
                    RollSource::System => "unseeded",
                    RollSource::Shells => "shells",
                };
                format!("{verb} {}", after.rules.thrown_text(&after.rules.shown_by(entry.casts()), " "))
            }
            Change::Action(GameAction::Move(mv)) => match mv.throw() {
                Some(_) if mv.is_offered() => {
                    format!("offer {}", offer_text(after.rules.dice(), *mv, |step| step.to_string()))
                }
                Some(throw) if mv.is_twin() => format!("twins {} {throw}", mv.from()),
                Some(throw) => format!("move {} {throw}", mv.from()),
                None if after.rules.route(after.mover()).joins.count() > 1 => format!("join {}", mv.from()),
                None => "join".into(),
            },
            Change::Action(GameAction::End) => {
                format!("end {}", after.rules.position_text(&after.turn().position))
            }
            Change::Action(GameAction::Remember(memory)) => format!("memory {}", memory.to_json()),
            Change::Action(GameAction::Forfeit) => "forfeit".into(),
            Change::Action(GameAction::Resign(seat)) => format!("resign {seat}"),
            Change::Rules => {
                let is_same = |known: &Rules| known.spec() == after.rules.spec();
                format!("rules {}", number_of(&mut self.rule_sets, &after.rules, is_same))
            }
            Change::Entrant(seat) => {
                let entrant = after.entrant(*seat);
                format!("player {seat} {}", number_of(&mut self.entrants, entrant, |known| known == entrant))
            }
        }
    }

    fn write_blocks(&self, text: &mut String) {
        for rules in &self.rule_sets {
            let mut scripts = rules.spec().scripts.iter();
            let first = scripts.next();
            let [file, script] = script_fields(first);
            let edition = edition_field(rules.spec().saved_edition());
            let mut fields = vec![("toml", rules.spec().flattened()), file, script, edition];
            if scripts.len() > 0 {
                fields.push(("more_scripts", scripts.len().to_string()));
            }
            block(text, "[[rules]]", &fields, first);
            for script in scripts {
                block(text, "[[rules.scripts]]", &script_fields(Some(script)), Some(script));
            }
        }
        for entrant in &self.entrants {
            let (kind, source) = match &entrant.kind {
                EntrantKind::Person => (PERSON, None),
                EntrantKind::Random => (RANDOM, None),
                EntrantKind::Script(source) => (SCRIPT, Some(source)),
                EntrantKind::Program(_) => (PROGRAM, None),
            };
            let [file, script] = script_fields(source);
            let mut fields = vec![("name", entrant.name.clone()), ("kind", kind.into()), file, script];
            fields.extend(source.map(|script| edition_field(script.edition)));
            block(text, "[[players]]", &fields, source);
        }
    }
}

impl Game {
    /// The game as the text of a save. It holds the rules and every script.
    pub fn to_save(&self) -> Result<String, Problem> {
        let setup = &self.setup;
        let mut blocks =
            SaveBlocks { rule_sets: vec![&setup.rules], entrants: setup.entrants.iter().collect() };
        let lines: Vec<String> = self.entries().iter().map(|entry| blocks.line(entry)).collect();

        let mut text = format!(
            "{SAVE_HEADING} Open it with `load` in a game, or `thayam replay`.\nformat = {NEWEST_FORMAT}\n"
        );
        blocks.write_blocks(&mut text);
        let mut start = vec![
            ("position", setup.rules.position_text(&setup.start)),
            ("seed", setup.seed.to_string()),
            ("throws", setup.rules.thrown_text(&setup.listed, ",")),
            ("table", if self.with_table { "used" } else { "none" }.into()),
        ];
        match setup.dice_source {
            DiceSource::PickedSeed => {}
            DiceSource::TypedSeed => start.push(("dice", TYPED_SEED.into())),
            DiceSource::Unseeded => start.push(("dice", UNSEEDED.into())),
        }
        start.extend(self.id.clone().map(|id| ("id", id)));
        block(&mut text, "[start]", &start, None);
        text.push_str("\n[game]\nevents = [\n");
        for line in &lines {
            _ = writeln!(text, "  {},", toml::Value::from(line.as_str()));
        }
        _ = writeln!(text, "]\ncheck = \"{}\"", check(lines.iter().map(String::as_str)));

        if text.len() > MAX_SAVE_BYTES || blocks.rule_sets.len().max(blocks.entrants.len()) > MAX_BLOCKS {
            let limit = MAX_SAVE_BYTES >> 20;
            let cause = message!(
                "save-too-large",
                "this game has outgrown a save's limit of {limit} MB or {max_blocks} reloads",
                limit,
                max_blocks = MAX_BLOCKS
            );
            return Err(Problem::from(cause)
                .help(message!("restart-from-position", "start a new game from this position")));
        }
        Ok(text)
    }
}
