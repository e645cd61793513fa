//! What the text editor offers: the keys, the script API, and scripts to start from.

use thayam_core::bundled::{self, BundledFiles};
use thayam_core::rules::Key;
use thayam_session::Language;
use thayam_session::words::{keys, rules};

use crate::json;

/// The pages of the manual that list what scripts can use. Only the program at the top of the project can embed them.
#[derive(Clone, Copy)]
pub struct Manual {
    pub hooks: &'static str,
    pub opponents: &'static str,
}

/// The rows of a page's tables that start with code.
fn api_in(page: &str) -> Vec<json::Term> {
    let term = |row: &str| {
        let (name, meaning) = row
            .strip_prefix("| ")
            .filter(|row| row.starts_with('`'))?
            .trim_end_matches('|')
            .split_once(" | ")?;
        let meaning = meaning.replace(" | ", ". ");
        // Of a link, only the words are kept.
        let unlinked = meaning
            .split("](")
            .enumerate()
            .map(|(index, part)| part.split_once(')').filter(|_| index > 0).map_or(part, |(_, rest)| rest));
        Some(json::Term {
            name: name.replace(['`', '\\'], ""),
            meaning: unlinked.collect::<String>().replace(['`', '\\'], "").replace(" [", " "),
        })
    };
    page.lines().filter_map(term).collect()
}

fn examples(language: Language, files: &BundledFiles) -> Vec<json::Example> {
    let example = |name: &str| {
        let source = files.get(name)?;
        Some(json::Example {
            name: name.into(),
            meaning: rules::description(language, &source),
            text: source.text,
        })
    };
    files.names().into_iter().filter_map(example).collect()
}

pub fn reference(language: Language, manual: Manual) -> json::Reference {
    let term = |&key: &Key| json::Term {
        name: match key.default_toml() {
            "" => key.path().into(),
            default => format!("{} = {default}", key.path()),
        },
        meaning: format!("{} {}", keys::question(language, key), keys::help(language, key)),
    };
    json::Reference {
        rules: json::Help { terms: Key::ALL.iter().map(term).collect(), examples: Vec::new() },
        hooks: json::Help {
            terms: api_in(manual.hooks),
            examples: examples(language, &bundled::HOUSE_RULES),
        },
        opponent: json::Help {
            terms: api_in(manual.opponents),
            examples: examples(language, &bundled::OPPONENTS),
        },
    }
}
