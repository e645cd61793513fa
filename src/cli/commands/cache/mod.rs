//! `thayam cache`.

mod item;

use std::collections::BTreeSet;
use std::io::{IsTerminal, Write};

use item::{CacheItem, CacheKind};
use serde_json::{Value, json};
use thayam_core::bundled;
use thayam_core::engine::Rules;
use thayam_core::message::suggestion;
use thayam_core::problem;
use thayam_core::problem::Problem;
use thayam_core::rules::KeyValues;
use thayam_core::text::{in_bytes, joined, printable, quoted, shortened};
use thayam_files::writing::clear_drafts;

use crate::cli::args::{Common, Removal};
use crate::cli::repl::yes_or_no;
use crate::cli::{out, waiting};

const LONGEST_RULES_NAME: usize = 28;

/// An item, and the keys that tell its rules from others of the same name.
struct ListedItem<'a> {
    item: &'a CacheItem,
    differences: Vec<String>,
}

pub fn run(common: &Common, removal: &Removal) -> Result<(), Problem> {
    let to_remove = &removal.names;
    // A kill during a checkpoint can leave a large one.
    CacheKind::ALL.into_iter().filter_map(CacheKind::folder).for_each(|folder| clear_drafts(&folder));
    let items: Vec<CacheItem> = CacheKind::ALL.into_iter().flat_map(CacheKind::items).collect();
    let mut known = vec!["all"];
    known.extend(CacheKind::ALL.map(CacheKind::plural));
    known.extend(items.iter().map(|item| item.name.as_str()));
    if let Some(word) = to_remove.iter().find(|word| !known.contains(&word.trim().to_lowercase().as_str())) {
        return Err(problem!("cli-not-in-cache", "the cache has no {word}", word = quoted(word))
            .help(suggestion(word, &known)));
    }
    let mut listed = told_apart(&items);
    if to_remove.is_empty() {
        show_kept(common, &listed);
        return Ok(());
    }
    listed.retain(|listed| to_remove.iter().any(|word| listed.item.is_called(word)));
    // All are locked first, so that one which is in use leaves every one in place.
    let _locks = listed.iter().map(|listed| listed.item.lock()).collect::<Result<Vec<_>, _>>()?;
    let is_at_a_terminal = std::io::stdin().is_terminal() && std::io::stderr().is_terminal();
    if is_at_a_terminal && !removal.yes && !listed.is_empty() && !agrees_to_remove(&listed) {
        listed.clear();
    }
    listed.iter().try_for_each(|listed| listed.item.remove())?;
    if common.json {
        out::json(&json!({ "removed": listed.iter().map(ListedItem::json).collect::<Value>() }));
    } else if listed.is_empty() {
        tell!("{}", msg!("cache-none-removed"));
    } else {
        print(&listed);
        tell!("{}", msg!("cache-removed", size = size(&listed)));
    }
    Ok(())
}

/// Rules are compared with the bundled set of their name, or else with each other.
fn told_apart(items: &[CacheItem]) -> Vec<ListedItem<'_>> {
    let bundled_names = if items.is_empty() { Vec::new() } else { bundled::RULES.names() };
    let bundled: Vec<Rules> = bundled_names.iter().filter_map(|name| Rules::load(name, &[]).ok()).collect();
    let differences_of = |item: &CacheItem| {
        let name = item.contents.rules.as_deref();
        let others: Vec<KeyValues> = match bundled.iter().find(|rules| Some(rules.name()) == name) {
            Some(rules) => vec![rules.spec().key_values()],
            None => {
                let namesakes = items.iter().filter(|other| other.contents.rules.as_deref() == name);
                namesakes.map(|other| other.contents.keys.clone()).collect()
            }
        };
        differences(&item.contents.keys, &others)
    };
    items.iter().map(|item| ListedItem { item, differences: differences_of(item) }).collect()
}

/// A file of an earlier release gives no keys, and so differs from none.
fn differences(own: &KeyValues, others: &[KeyValues]) -> Vec<String> {
    let mut keys = BTreeSet::new();
    for other in others.iter().filter(|other| !other.is_empty() && !own.is_empty()) {
        keys.extend(own.keys().chain(other.keys()).filter(|&key| own.get(key) != other.get(key)));
    }
    let text = |key: &String| match own.get(key) {
        Some(value) => printable(&format!("{key}={value}")),
        None => printable(&msg!("cache-no-key", key = key)),
    };
    keys.into_iter().map(text).collect()
}

impl ListedItem<'_> {
    fn rules(&self) -> String {
        shortened(self.item.contents.rules.as_deref().unwrap_or("?"), LONGEST_RULES_NAME)
    }

    fn json(&self) -> Value {
        let item = self.item;
        json!({
            "name": item.name,
            "kind": item.kind.word(),
            "rules": item.contents.rules,
            "differences": self.differences,
            "holds": item.contents.holds,
            "bytes": item.bytes,
            "file": item.file.display().to_string(),
        })
    }
}

fn size(listed: &[ListedItem<'_>]) -> String {
    in_bytes(listed.iter().map(|listed| listed.item.bytes).sum())
}

fn show_kept(common: &Common, listed: &[ListedItem<'_>]) {
    if common.json {
        out::json(&json!({ "kept": listed.iter().map(ListedItem::json).collect::<Value>() }));
    } else if listed.is_empty() {
        tell!("{}", msg!("cache-empty"));
    } else {
        print(listed);
        tell!("{}", msg!("cache-total", size = size(listed)));
    }
}

fn print(listed: &[ListedItem<'_>]) {
    let mut rows =
        vec![vec![msg!("column-name"), msg!("column-rules"), msg!("column-holds"), msg!("column-size")]];
    for one in listed {
        let item = one.item;
        rows.push(vec![item.name.clone(), one.rules(), item.contents.holds.clone(), in_bytes(item.bytes)]);
    }
    out::table(&rows);
    for ListedItem { item, differences } in listed.iter().filter(|listed| !listed.differences.is_empty()) {
        out::hanging(&(msg!("cache-differs", name = item.name) + " "), &joined(differences, ", "));
    }
}

/// Asks on standard error, so that `--json` prints only its result. Anything but a yes is a no.
fn agrees_to_remove(listed: &[ListedItem<'_>]) -> bool {
    let mut question = String::new();
    for one in listed {
        let about = [one.rules(), one.item.contents.holds.clone()].into_iter().chain(one.differences.clone());
        question.push_str(&format!("  {}: {}\n", one.item.name, joined(about, ", ")));
    }
    question.push_str(&(msg!("cache-confirm", size = size(listed)) + " "));
    let mut answer = String::new();
    waiting::speak(|| write!(std::io::stderr(), "{question}")).is_ok()
        && waiting::for_user(|| std::io::stdin().read_line(&mut answer)).is_ok()
        && yes_or_no(&answer.trim().to_lowercase()) == Some(true)
}
