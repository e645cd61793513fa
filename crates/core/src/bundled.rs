//! The rules files and scripts that the binary carries.

use crate::source::Source;

/// Files of one kind, by the name that users call them.
pub struct BundledFiles {
    /// Each one's name, path and text.
    files: &'static [(&'static str, &'static str, &'static str)],
}

macro_rules! bundled_files {
    ($($name:literal => $path:literal,)+) => {
        BundledFiles {
            files: &[
                $(($name, $path, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", env!("BUNDLED_FILES"), "/", $path))),)+
            ],
        }
    };
}

pub const DEFAULT_RULES: &str = "default";

pub const RULES: BundledFiles = bundled_files! {
    "default" => "rules.toml",
    "bell" => "variants/bell.toml",
    "chowka-bhara" => "variants/chowka-bhara.toml",
    "dayakattai" => "variants/dayakattai.toml",
    "ashta-kashte" => "variants/ashta-kashte.toml",
    "chowka-gatti" => "variants/chowka-gatti.toml",
    "dayam-cross" => "variants/dayam-cross.toml",
    "pachisi" => "variants/pachisi.toml",
    "ludo" => "variants/ludo.toml",
    "ur" => "variants/ur.toml",
    "chaupar" => "variants/chaupar.toml",
    "parchis" => "variants/parchis.toml",
    "tayam-sonalu" => "variants/tayam-sonalu.toml",
};

/// The hooks that are part of a bundled game.
pub const GAME_SCRIPTS: BundledFiles = bundled_files! {
    "parchis" => "variants/parchis.rhai",
    "tayam-sonalu" => "variants/tayam-sonalu.rhai",
};

pub const HOUSE_RULES: BundledFiles = bundled_files! {
    "void-hand" => "scripts/rules/void-hand.rhai",
    "ladders" => "scripts/rules/ladders.rhai",
    "safety-in-numbers" => "scripts/rules/safety-in-numbers.rhai",
    "catch-up" => "scripts/rules/catch-up.rhai",
    "no-revenge" => "scripts/rules/no-revenge.rhai",
    "first-home" => "scripts/rules/first-home.rhai",
    "bounce" => "scripts/rules/bounce.rhai",
    "most-throws" => "scripts/rules/most-throws.rhai",
    "must-cut" => "scripts/rules/must-cut.rhai",
    "cut-one" => "scripts/rules/cut-one.rhai",
    "inner-stacks" => "scripts/rules/inner-stacks.rhai",
    "loose-pair" => "scripts/rules/loose-pair.rhai",
};

pub const OPPONENTS: BundledFiles = bundled_files! {
    "greedy" => "scripts/opponents/greedy.rhai",
    "cautious" => "scripts/opponents/cautious.rhai",
    "hunter" => "scripts/opponents/hunter.rhai",
    "expert" => "scripts/opponents/expert.rhai",
    "perfect" => "scripts/opponents/perfect.rhai",
    "easy" => "scripts/opponents/easy.rhai",
    "medium" => "scripts/opponents/medium.rhai",
    "hard" => "scripts/opponents/hard.rhai",
    "veteran" => "scripts/opponents/veteran.rhai",
    "lookahead" => "scripts/opponents/lookahead.rhai",
    "rollout" => "scripts/opponents/rollout.rhai",
};

pub const OPPONENTS_THAT_NEED_A_TABLE: [&str; 1] = ["perfect"];

/// What follows a bundled file's name where its place is shown.
const LABEL: &str = " (bundled)";

/// The house rule with this name, or the hooks of the game that has it.
pub fn script(name: &str) -> Option<Source> {
    HOUSE_RULES.get(name).or_else(|| GAME_SCRIPTS.get(name))
}

/// What a rules file calls a bundled file.
pub fn name_of(source: &Source) -> Option<&str> {
    source.name.strip_suffix(LABEL)
}

pub fn is_bundled(source: &Source) -> bool {
    source.name.ends_with(LABEL)
}

impl BundledFiles {
    pub fn names(&self) -> Vec<&'static str> {
        self.files.iter().map(|&(name, ..)| name).collect()
    }

    /// The file with this name, in any letter case, with or without its ending.
    pub fn get(&self, wanted: &str) -> Option<Source> {
        let wanted = wanted.trim().to_lowercase();
        let (name, _, text) = self.files.iter().find(|(name, path, _)| {
            *name == wanted || (*name != DEFAULT_RULES && path.rsplit('/').next() == Some(&wanted))
        })?;
        Some(Source::new(&format!("{name}{LABEL}"), text))
    }
}
