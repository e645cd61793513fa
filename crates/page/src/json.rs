//! The JSON that the page is sent, and its actions. `page/types.d.ts` is generated from these types.
//!
//! Seats count from 1, and so does a track's first step.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::draft::Draft;

pub fn to_json(answer: impl Serialize) -> serde_json::Value {
    serde_json::to_value(answer).expect("every map in an answer has strings for its keys")
}

/// Derives what each struct needs, and lists their TypeScript declarations.
macro_rules! sent_to_the_page {
    ($($(#[$attribute:meta])* pub struct $name:ident $fields:tt)+) => {
        $(
            #[derive(Clone, Serialize)]
            $(#[$attribute])*
            #[cfg_attr(test, derive(ts_rs::TS))]
            #[serde(rename_all = "camelCase")]
            pub struct $name $fields
        )+

        #[cfg(test)]
        fn declarations(config: &ts_rs::Config) -> Vec<String> {
            vec![$(<$name as ts_rs::TS>::decl(config)),+]
        }
    };
}

sent_to_the_page! {
    pub struct Square {
        pub name: String,
        pub file: u8,
        pub rank: u8,
        pub earns: bool,
        pub is_goal: bool,
        /// The square to which it carries a piece.
        pub jump: Option<String>,
    }

    pub struct Stack {
        pub seat: usize,
        pub step: usize,
        pub twin: bool,
        pub count: usize,
    }

    pub struct Position {
        pub stacks: Vec<Stack>,
        pub safe: Vec<String>,
    }

    pub struct Route {
        /// Edges go anticlockwise from the south, which is 0.
        pub edge: usize,
        pub edge_name: String,
        pub track: Vec<String>,
    }

    pub struct Face {
        pub word: String,
        pub chance: f64,
        pub again: bool,
    }

    pub struct Board {
        pub name: String,
        pub files: u8,
        pub ranks: u8,
        pub home: usize,
        pub partners: bool,
        pub squares: Vec<Square>,
        pub seats: Vec<Route>,
        pub start: Position,
        pub aim: String,
        pub sentences: Vec<String>,
        pub throws: Vec<Face>,
    }

    pub struct Leg {
        pub seat: usize,
        pub twin: bool,
        pub steps: Vec<usize>,
    }

    pub struct Play {
        pub throws: Vec<String>,
        pub legs: Vec<Leg>,
        pub text: String,
    }

    pub struct Choice {
        #[serde(flatten)]
        pub play: Play,
        pub from: usize,
        pub twin: bool,
        pub to: usize,
        pub cuts: usize,
    }

    pub struct Way {
        #[serde(flatten)]
        pub play: Play,
        pub chance: String,
        pub reason: String,
    }

    pub struct Refusal {
        pub from: usize,
        pub twin: bool,
        pub word: String,
        pub why: String,
    }

    pub struct Throw {
        /// Its value, or its name if another throw has that value.
        pub word: String,
        pub name: Option<String>,
    }

    pub struct Cast {
        pub value: i32,
        pub words: Vec<String>,
        pub are_shells: bool,
        pub scores: Vec<i32>,
    }

    pub struct Cut {
        pub seat: usize,
        pub square: String,
    }

    pub struct Entry {
        pub index: usize,
        pub seat: Option<usize>,
        pub casts: Vec<Cast>,
        pub legs: Vec<Leg>,
        pub cuts: Vec<Cut>,
        pub position: Position,
        pub text: Vec<String>,
    }

    pub struct SeatCard {
        pub name: String,
        pub machine: Option<String>,
        pub is_vacant: bool,
        pub notes: Vec<String>,
    }

    pub struct Exercise {
        /// What came of the last play, and what to do now.
        pub text: Vec<String>,
        pub is_puzzle: bool,
    }

    /// What a game has to say beside its moves.
    pub struct Notices {
        pub messages: Vec<String>,
        /// What scripts have lately printed.
        pub remarks: Vec<String>,
        /// Why the game cannot go on.
        pub error: Option<String>,
        pub exercise: Option<Exercise>,
        /// Whether the game as it stands could not be saved.
        pub is_unsaved: bool,
    }

    pub struct Now {
        pub phase: Phase,
        pub status: String,
        pub mover: usize,
        pub winners: Vec<usize>,
        pub has_begun: bool,
        pub seats: Vec<SeatCard>,
        pub position: Position,
        pub spoken: Vec<String>,
        pub hand: Vec<Throw>,
        pub choices: Vec<Choice>,
        pub refusals: Vec<Refusal>,
        pub can_end: bool,
        pub is_forced: bool,
        pub throws_again: bool,
        pub notices: Notices,
    }

    /// What a page has drawn already.
    #[derive(Copy, Deserialize)]
    pub struct Seen {
        /// A later one is greater, even across a restart.
        pub version: u64,
        /// The version since which nothing has been taken back.
        pub since: u64,
        /// The entries of the log.
        pub length: usize,
    }

    pub struct View {
        #[serde(flatten)]
        pub seen: Seen,
        /// Only if the page must start afresh.
        pub board: Option<Board>,
        pub entries: Vec<Entry>,
        pub now: Now,
        pub is_host: bool,
        pub seat: Option<usize>,
        pub may_act: bool,
        pub may_undo: bool,
        /// The people who play at this device. The host has those whose links no guest has used.
        pub own_seats: Vec<usize>,
        /// The seats that may be resigned from here.
        pub may_resign: Vec<usize>,
        /// Whether someone else may have a seat's link.
        pub has_guests: bool,
    }

    pub struct Warning {
        pub text: String,
        pub better: Way,
    }

    pub struct Acted {
        pub view: View,
        pub warning: Option<Warning>,
    }

    pub struct Hint {
        pub ways: Vec<Way>,
        pub text: Vec<String>,
    }

    pub struct Link {
        pub seat: Option<usize>,
        pub name: Option<String>,
        pub url: String,
        /// The rows of its QR code, with true for dark.
        pub code: Vec<Vec<bool>>,
    }

    pub struct FileText {
        pub text: String,
    }

    pub struct ReviewedSeat {
        pub name: String,
        pub is_person: bool,
        pub course: Vec<f64>,
        pub luck: f64,
        pub skill: f64,
        pub given_away: f64,
    }

    pub struct ReviewedTurn {
        pub number: usize,
        pub seat: usize,
        pub title: String,
        pub position: Position,
        pub played: Play,
        pub better: Option<Play>,
        pub loss: Option<f64>,
        /// A resignation or a forfeit cut it short.
        pub is_given_up: bool,
        pub resignations: Vec<String>,
    }

    pub struct Review {
        pub is_guess: bool,
        pub may_practise: bool,
        /// That of the guest who asked.
        pub seat: Option<usize>,
        pub board: Board,
        pub seats: Vec<ReviewedSeat>,
        pub turns: Vec<ReviewedTurn>,
        pub text: Vec<String>,
    }

    /// What the page starts with, until a person chooses otherwise.
    pub struct Preferences {
        pub tutor: bool,
        pub auto: bool,
        /// How long moves take, where 1 is usual.
        pub slowness: f64,
    }

    pub struct LanguageName {
        pub code: String,
        pub name: String,
    }

    pub struct Words {
        pub language: String,
        pub languages: Vec<LanguageName>,
        pub words: BTreeMap<String, String>,
        pub is_host: bool,
        pub is_shared: bool,
        pub preferences: Preferences,
    }

    pub struct OfferedGame {
        pub key: String,
        pub board: Board,
    }

    pub struct OfferedOpponent {
        pub key: String,
        pub name: String,
    }

    pub struct Offer {
        pub games: Vec<OfferedGame>,
        pub usual: String,
        pub opponents: Vec<OfferedOpponent>,
        pub has_opening: bool,
    }

    pub struct Started {
        pub game: String,
    }

    pub struct PastGame {
        pub game: String,
        pub began: i64,
        pub text: String,
        pub is_over: Option<bool>,
    }

    pub struct Past {
        pub games: Vec<PastGame>,
        pub has_more: bool,
    }

    pub struct Problem {
        pub file: String,
        pub line: Option<usize>,
        pub text: String,
    }

    pub struct Note {
        pub text: String,
        /// The text of the rules with the matter put right.
        pub mended: Option<String>,
    }

    pub struct Checked {
        pub board: Option<Board>,
        /// How long sample games took, if any were played.
        pub summary: Option<String>,
        pub problems: Vec<Problem>,
        pub warnings: Vec<Problem>,
        pub notes: Vec<Note>,
    }

    pub struct Subject {
        pub board: Board,
        pub lengths: Vec<(u32, u64)>,
        pub cuts: BTreeMap<String, f64>,
    }

    pub struct StudyRow {
        pub label: String,
        pub values: Vec<Option<String>>,
        pub difference: Option<String>,
        pub is_real: bool,
    }

    pub struct Study {
        pub rows: Vec<StudyRow>,
        pub subjects: Vec<Subject>,
    }

    #[derive(Deserialize)]
    pub struct WorkOrder {
        pub kind: WorkKind,
        pub draft: Draft,
        /// The key of the rules that the draft began as.
        pub original: String,
    }

    #[derive(Default)]
    pub struct WorkReport {
        pub text: Vec<String>,
        pub study: Option<Study>,
        pub problem: Option<Problem>,
    }

    pub struct Running {
        pub doing: String,
        pub done: f64,
    }

    pub struct Done {
        pub subject: WorkOrder,
        pub report: WorkReport,
    }

    #[derive(Default)]
    pub struct Work {
        pub running: Option<Running>,
        pub done: Option<Done>,
    }

    pub struct Answer {
        /// As TOML.
        pub value: String,
        pub label: String,
    }

    pub struct Question {
        pub key: String,
        pub label: String,
        pub help: String,
        pub group: String,
        pub control: Control,
        pub options: Vec<Answer>,
        /// The parts of the rules' answer: values of the options, squares, or one text.
        pub chosen: Vec<String>,
        /// The same in words.
        pub answer: String,
        /// Why that answer has no effect, if it has none.
        pub why_idle: Option<String>,
        pub is_in_text: bool,
    }

    pub struct Difference {
        pub question: String,
        pub was: String,
        pub now: String,
    }

    pub struct Form {
        pub board: Board,
        /// That of the rules, untranslated.
        pub name: String,
        /// The key of the bundled game that they started from.
        pub base: String,
        pub base_name: String,
        pub questions: Vec<Question>,
        pub differences: Vec<Difference>,
    }

    /// The squares of each seat's track.
    pub struct Ways {
        pub ways: Vec<Vec<String>>,
    }

    /// A user's rule set, as one file, or their opponent.
    #[derive(Deserialize)]
    pub struct KeptText {
        pub kind: KeptKind,
        pub name: String,
        pub text: String,
    }

    pub struct Term {
        pub name: String,
        pub meaning: String,
    }

    pub struct Example {
        pub name: String,
        pub meaning: String,
        pub text: String,
    }

    pub struct Help {
        pub terms: Vec<Term>,
        pub examples: Vec<Example>,
    }

    /// For each of the workshop's texts.
    pub struct Reference {
        pub rules: Help,
        pub hooks: Help,
        pub opponent: Help,
    }

    pub struct Failure {
        pub error: String,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Throw,
    Play,
    Machine,
    Over,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum WorkKind {
    Study,
    Learn,
    Match,
}

/// How a question is answered.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Control {
    One,
    Many,
    Squares,
    /// Pairs of squares.
    Jumps,
    /// The answer is the board's files and ranks, and then the track's corners.
    Track,
    Typed,
    /// Only in the text editor.
    Editor,
}

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum KeptKind {
    Rules,
    Opponent,
}

/// Who is to fill a seat.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatChoice {
    /// The key of an opponent, or `you` for a person.
    pub who: String,
    #[serde(default)]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub name: String,
    /// The text of a kept opponent, which then has that name and plays in place of `who`.
    #[cfg_attr(test, ts(optional))]
    pub script: Option<String>,
}

/// Each stands for one of the session's actions.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Action {
    Throw,
    /// One of the choices, by its index.
    Choose {
        index: usize,
    },
    /// One of the last hint's ways.
    Follow {
        index: usize,
    },
    Forced,
    End,
    Undo,
    Retry,
    Resign {
        seat: usize,
    },
    /// Has a machine that has failed give up.
    Forfeit,
    /// Plays one roll at a table of machines. They wait to be asked, so that whoever watches can stop them.
    Step,
    /// Lets this seat start.
    First {
        seat: usize,
    },
    /// Gives a seat to someone else.
    Fill {
        seat: usize,
        choice: SeatChoice,
    },
    /// Lets a machine that has failed try again.
    Again,
    StandIn,
    Practise,
    Skip,
    /// Leaves practice.
    Back,
}

impl Action {
    /// Whether it means the same however the game has moved on.
    pub fn may_come_late(&self) -> bool {
        matches!(self, Self::Resign { .. } | Self::Fill { .. })
    }
}

#[cfg(test)]
mod tests {
    use ts_rs::{Config, TS};

    use super::*;

    const HEAD: &str =
        "// Generated from crates/page/src/json.rs. Seats count from 1, and so does a track's first step.";

    #[test]
    fn the_pages_types_are_up_to_date() {
        let config = Config::new().with_large_int("number");
        let mut parts = vec![HEAD.to_owned()];
        parts.extend(declarations(&config));
        parts.extend(
            [
                Phase::decl,
                Control::decl,
                KeptKind::decl,
                WorkKind::decl,
                SeatChoice::decl,
                Action::decl,
                Draft::decl,
            ]
            .map(|decl| decl(&config)),
        );
        let text: String = parts.join("\n\n").lines().map(|line| format!("{}\n", line.trim_end())).collect();

        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../page/types.d.ts");
        if std::env::var_os("UPDATE_TYPES").is_some() {
            std::fs::write(path, &text).unwrap();
        }
        let written = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        assert!(
            written == text,
            "page/types.d.ts is stale: run `UPDATE_TYPES=1 cargo test -p thayam-page the_pages_types`"
        );
    }
}
