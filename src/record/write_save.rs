//! Writes a game as text.

use std::fmt::Write;
use std::path::Path;

use super::game::{Event, Game};
use super::save_format::{FORMAT, MAX_BLOCKS, MAX_SAVE_BYTES, PERSON, RANDOM, SAVE_HEADING, SCRIPT, check};
use crate::engine::Rules;
use crate::player::{Brain, Player};
use crate::problem::Problem;
use crate::source::{Existing, Source, why_unwritten, write_atomically};
use crate::text::joined;

/// Only the file's own name: its folder means nothing on another machine.
fn script_fields(script: Option<&Source>) -> [(&'static str, String); 2] {
    let name = script.and_then(|script| script.name.rsplit(['/', '\\']).next()).unwrap_or_default();
    [("file", name.into()), ("script", script.map(|script| script.text.clone()).unwrap_or_default())]
}

fn block(text: &mut String, heading: &str, fields: &[(&str, String)]) {
    _ = writeln!(text, "\n{heading}");
    for (key, value) in fields.iter().filter(|(_, value)| !value.is_empty()) {
        _ = writeln!(text, "{key} = {}", toml::Value::from(value.as_str()));
    }
    _ = writeln!(text, "check = \"{}\"", check(fields.iter().map(|(_, value)| value.as_str())));
}

/// The number of `item` among `items`, from 1, adding it if it is new.
fn number_of<'a, T>(items: &mut Vec<&'a T>, item: &'a T, same: impl Fn(&T) -> bool) -> usize {
    1 + items.iter().position(|known| same(known)).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

impl Game {
    /// The game as a save. `with_table` says whether machines had a table to play by.
    pub fn to_save(&self, with_table: bool) -> Result<String, Problem> {
        let setup = &self.setup;
        let (mut rule_sets, mut players): (Vec<&Rules>, Vec<&Player>) =
            (vec![&setup.rules], setup.players.iter().collect());
        let mut events = Vec::new();
        for (_, event, after) in self.log() {
            events.push(match event {
                Event::First(seat) => format!("first {seat}"),
                Event::Roll { casts, typed } => {
                    format!(
                        "{} {}",
                        if *typed { "shells" } else { "roll" },
                        joined(casts.iter().map(|cast| cast.shown), " ")
                    )
                }
                Event::Move(step) => match step.throw() {
                    Some(throw) => {
                        format!("{} {} {throw}", if step.is_twin() { "twins" } else { "move" }, step.from())
                    }
                    None => "join".into(),
                },
                Event::End => format!("end {}", after.rules.position_text(&after.turn.position)),
                Event::Memory(memory) => format!("memory {}", memory.to_json()),
                Event::Rules(rules) => format!(
                    "rules {}",
                    number_of(&mut rule_sets, rules, |known| known.spec() == rules.spec())
                ),
                Event::Player(seat, player) => {
                    format!("player {seat} {}", number_of(&mut players, player, |known| known == player))
                }
            });
        }
        let mut text =
            format!("{SAVE_HEADING} Open it with `load` in a game, or `thayam replay`.\nformat = {FORMAT}\n");
        for rules in &rule_sets {
            let [file, script] = script_fields(rules.spec().script.as_ref());
            block(&mut text, "[[rules]]", &[("toml", rules.spec().flattened()), file, script]);
        }
        for player in &players {
            let (kind, source) = match &player.brain {
                Brain::Person => (PERSON, None),
                Brain::Random => (RANDOM, None),
                Brain::Script(source) => (SCRIPT, Some(source)),
            };
            let [file, script] = script_fields(source);
            block(
                &mut text,
                "[[players]]",
                &[("name", player.name.clone()), ("kind", kind.into()), file, script],
            );
        }
        let start = [
            ("position", setup.rules.position_text(&setup.start)),
            ("seed", setup.seed.to_string()),
            ("throws", joined(&setup.listed, ",")),
            ("table", if with_table { "used" } else { "none" }.into()),
        ];
        block(&mut text, "[start]", &start);
        text.push_str("\n[game]\nevents = [\n");
        events.iter().for_each(|event| _ = writeln!(text, "  {},", toml::Value::from(event.as_str())));
        _ = writeln!(text, "]\ncheck = \"{}\"", check(events.iter().map(String::as_str)));
        if text.len() > MAX_SAVE_BYTES || rule_sets.len().max(players.len()) > MAX_BLOCKS {
            let limit = MAX_SAVE_BYTES >> 20;
            return Err(Problem::new(format!(
                "this game has outgrown a save's limit of {limit} MB or {MAX_BLOCKS} reloads"
            ))
            .help("`position` gives the position, from which `--position` starts a new game"));
        }
        Ok(text)
    }

    pub fn save(&self, path: &Path, with_table: bool, existing: Existing) -> Result<(), Problem> {
        write_atomically(path, self.to_save(with_table)?.as_bytes(), existing).map_err(|error| {
            Problem::new(format!("cannot write {}: {}", path.display(), why_unwritten(&error)))
                .help("the game and any earlier file are unharmed; try another name or folder")
        })
    }
}
