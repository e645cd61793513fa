//! `thayam cache`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::args::Common;
use crate::cli::{models, out, tables};
use crate::model::Store;
use crate::problem::Problem;
use crate::solver::{Cache, Claim, TableFile};
use crate::text::{counted, in_bytes, printable, quoted, shortened, suggestion};
use crate::writing::clear_drafts;

/// So much of a file's name tells it from the others.
const NAME_LENGTH: usize = 8;
const LONGEST_RULES_NAME: usize = 28;

#[derive(Clone, Copy)]
enum Kind {
    Table,
    Model,
}

struct Item {
    kind: Kind,
    name: String,
    /// There are none where the file does not say.
    rules: Option<String>,
    holds: String,
    files: Vec<PathBuf>,
    bytes: u64,
}

impl Kind {
    /// Its files end in this too.
    fn word(self) -> &'static str {
        match self {
            Self::Table => "table",
            Self::Model => "model",
        }
    }

    fn folder(self) -> Option<PathBuf> {
        match self {
            Self::Table => tables::folder(),
            Self::Model => models::folder(),
        }
    }

    fn items(self) -> Vec<Item> {
        let entries =
            self.folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
        let files: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        let own = files.iter().filter(|path| path.extension().is_some_and(|ending| ending == self.word()));
        let mut items: Vec<Item> = own.map(|path| self.item(path, &files)).collect();
        items.sort_by(|one, other| (&one.rules, &one.name).cmp(&(&other.rules, &other.name)));
        items
    }

    /// Its checkpoints and its lock are among the `neighbours`.
    fn item(self, path: &Path, neighbours: &[PathBuf]) -> Item {
        let described = match self {
            Self::Table => {
                let file = File::open(path).ok().and_then(TableFile::of);
                file.map(|file| (file.heading.name.clone(), table_text(&file)))
            }
            Self::Model => {
                Store::header_at(path).map(|header| (header.name, counted(header.games as usize, "game")))
            }
        };
        let nameless = || (None, if Cache::is_of_first_format(path) { "format 1" } else { "damaged" }.into());
        let (rules, holds) = described.map_or_else(nameless, |(rules, holds)| (Some(rules), holds));
        let key: String =
            path.file_stem().unwrap_or_default().to_string_lossy().chars().take(NAME_LENGTH).collect();
        let is_a_helper = |file: &&PathBuf| {
            file.file_prefix() == path.file_prefix()
                && file.extension().is_some_and(|ending| ending == "checkpoint" || ending == "lock")
        };
        let files: Vec<PathBuf> =
            [path.into()].into_iter().chain(neighbours.iter().filter(is_a_helper).cloned()).collect();
        let bytes = files.iter().filter_map(|file| file.metadata().ok()).map(|metadata| metadata.len()).sum();
        Item {
            kind: self,
            name: printable(&format!("{}-{}", self.word(), key.to_lowercase())),
            rules,
            holds,
            files,
            bytes,
        }
    }
}

fn table_text(file: &TableFile) -> String {
    let pieces = counted(file.heading.pieces, "piece");
    format!("{pieces}, {}", if file.heading.is_layered && !file.is_closed() { "in part" } else { "whole" })
}

impl Item {
    fn is_called(&self, word: &str) -> bool {
        [&self.name, "all", &format!("{}s", self.kind.word())].contains(&word.trim().to_lowercase().as_str())
    }

    fn remove(&self) -> Result<(), Problem> {
        let has_lock = self.files.iter().any(|file| file.extension().is_some_and(|ending| ending == "lock"));
        let claim = has_lock.then(|| Claim::on(&self.files[0]));
        if matches!(claim, Some(Ok(None))) {
            return Err(Problem::new(format!("{} is being solved", self.name)).help("stop that first"));
        }
        // The table goes last, since nothing would list the others without it.
        self.files.iter().rev().try_for_each(|file| {
            fs::remove_file(file)
                .map_err(|error| Problem::new(format!("cannot remove {}: {}", file.display(), error.kind())))
        })
    }

    fn json(&self) -> Value {
        json!({
            "name": self.name,
            "kind": self.kind.word(),
            "rules": self.rules,
            "holds": self.holds,
            "bytes": self.bytes,
            "file": self.files[0].display().to_string(),
        })
    }
}

pub fn run(common: &Common, to_remove: &[String]) -> Result<(), Problem> {
    let kinds = [Kind::Table, Kind::Model];
    // A kill during a checkpoint can leave a large one.
    kinds.into_iter().filter_map(Kind::folder).for_each(|folder| clear_drafts(&folder));
    let mut items: Vec<Item> = kinds.into_iter().flat_map(Kind::items).collect();
    let mut known = vec!["all", "tables", "models"];
    known.extend(items.iter().map(|item| item.name.as_str()));
    if let Some(word) = to_remove.iter().find(|word| !known.contains(&word.trim().to_lowercase().as_str())) {
        return Err(Problem::new(format!("the cache has no {}", quoted(word))).help(suggestion(word, &known)));
    }
    if !to_remove.is_empty() {
        items.retain(|item| to_remove.iter().any(|word| item.is_called(word)));
        items.iter().try_for_each(Item::remove)?;
    }
    let bytes = in_bytes(items.iter().map(|item| item.bytes).sum());
    if common.json {
        let key = if to_remove.is_empty() { "kept" } else { "removed" };
        out::json(&json!({ key: items.iter().map(Item::json).collect::<Value>() }));
    } else if items.is_empty() {
        tell!(
            "The cache has nothing{}.",
            if to_remove.is_empty() { " from `thayam solve` or `thayam train`" } else { " to remove" }
        );
    } else {
        let row = |item: &Item| {
            let rules = shortened(&printable(item.rules.as_deref().unwrap_or("?")), LONGEST_RULES_NAME);
            vec![item.name.clone(), rules, item.holds.clone(), in_bytes(item.bytes)]
        };
        let heading = ["Name", "Rules", "Holds", "Size"].map(String::from).to_vec();
        out::table(&[heading].into_iter().chain(items.iter().map(row)).collect::<Vec<_>>());
        if to_remove.is_empty() {
            tell!("{bytes} in all. To remove one: thayam cache --remove NAME");
        } else {
            tell!("Removed, which frees {bytes}.");
        }
    }
    Ok(())
}
