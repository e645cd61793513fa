//! Runs the binary in an empty folder, with its own cache and data.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

pub const VARIANTS: [&str; 5] = ["default", "bell", "chowka-bhara", "dayakattai", "ashta-kashte"];

pub const OTHER_GAMES: [&str; 8] =
    ["chowka-gatti", "dayam-cross", "pachisi", "ludo", "ur", "chaupar", "parchis", "tayam-sonalu"];

/// The example of the script interface: always the largest legal throw.
pub const LARGEST: &str = "fn choose(turn) {
    let best = turn.moves[0];
    for m in turn.moves { if m.value > best.value { best = m; } }
    best
}";

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub struct Folder(tempfile::TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_thayam"), shlex::split(arguments).unwrap())
    }

    /// `sh`, with the binary's path in `$THAYAM`.
    #[cfg(unix)]
    pub fn shell(&self, arguments: &[&str]) -> Command {
        let mut shell = self.program("sh", arguments);
        shell.env("THAYAM", env!("CARGO_BIN_EXE_thayam"));
        shell
    }

    fn program(&self, name: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = Command::new(name);
        command.args(arguments).current_dir(self.0.path());
        command
            .env("HOME", self.0.path())
            .env("XDG_CACHE_HOME", self.path("cache"))
            .env("XDG_CONFIG_HOME", self.path("config"))
            .env("LANGUAGE", "en")
            .env("XDG_DATA_HOME", self.path("data"));
        command
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("CLICOLOR")
            .env("TERM", "xterm");
        command
    }

    pub fn pipe(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let output =
            assert_cmd::Command::from_std(self.command(arguments)).write_stdin(input).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(!err.contains("panicked"), "{arguments}: {err}");
        Run {
            code: output.status.code().unwrap_or_else(|| panic!("{arguments} was killed: {err}")),
            out,
            err,
        }
    }

    /// The position after commands that have `;` between them.
    pub fn position_after(&self, arguments: &str, commands: &str) -> String {
        self.play(arguments, &format!("{commands};position")).positions().concat()
    }

    /// Plays commands that have `;` between them.
    pub fn play(&self, arguments: &str, commands: &str) -> Run {
        let run = self.pipe(arguments, commands.replace(';', "\n"));
        assert_eq!(run.code, 0, "{}", run.err);
        run
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    pub fn json(&self, arguments: &str) -> Value {
        let run = self.run(&format!("{arguments} --json"));
        assert_eq!(run.code, 0, "{arguments}: {}", run.err);
        run.json()
    }
}

/// Text with its line breaks and runs of spaces made single spaces.
pub fn flowed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Run {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// What each `position` command printed.
    pub fn positions(&self) -> Vec<&str> {
        let lines: Vec<&str> = self.out.lines().collect();
        lines
            .windows(2)
            .filter(|pair| pair[0].to_lowercase().ends_with("> position"))
            .map(|pair| pair[1])
            .collect()
    }

    #[track_caller]
    pub fn says(&self, words: &str) -> &Self {
        assert!(flowed(&self.out).contains(words), "no {words:?} in\n{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn complains(&self, words: &str) -> &Self {
        assert!(self.err.contains(words), "no {words:?} in\n{}", self.err);
        self
    }

    #[track_caller]
    pub fn fails(&self, code: i32, words: &str) -> &Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self.complains(words)
    }
}

#[track_caller]
pub fn number(value: &Value) -> f64 {
    value.as_f64().unwrap_or_else(|| panic!("{value} is not a number"))
}

#[track_caller]
pub fn assert_near(value: f64, expected: f64, tolerance: f64) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}

/// The ends of a turn, sorted as text.
pub fn ends(folder: &Folder, flags: &str, position: &str, hand: &str) -> Vec<String> {
    let result = folder.json(&format!("moves {flags} --position {position} --hand {hand}"));
    let mut ends: Vec<String> = serde_json::from_value(result["ends"].clone()).unwrap();
    ends.sort();
    ends
}

/// A hand in JSON, as `--hand` takes it.
pub fn typed_hand(hand: &Value) -> String {
    hand.to_string().replace(['[', ']'], "")
}
