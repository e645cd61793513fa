//! What can be typed.

use thayam_core::board::Square;
use thayam_core::dice::Dice;
use thayam_core::engine::Move;
use thayam_core::text::{nearest, quoted};
use thayam_lab::analysis::Play;

use super::error::{CommandError, invalid_input};
use crate::cli::buffer;
use crate::cli::language::{self, Language};
use crate::cli::out::{COMMAND, hanging, padded, paint};

pub enum Command {
    /// Enter alone.
    Enter,
    /// Ctrl-C at the prompt.
    Clear,
    Roll(String),
    Move(String),
    /// A label, which stands for these moves.
    Choose(Vec<Move>),
    /// A piece, or words that fit all these choices.
    Narrow(Vec<Play>),
    End,
    Go,
    Forfeit,
    Resign,
    Undo,
    Retry,
    New(String),
    Board(String),
    Moves,
    Position,
    Rules,
    Hint {
        wants_rollout: bool,
    },
    Train(String),
    Review,
    Tutor(String),
    Eval(String),
    Reload,
    Seat(String),
    Save {
        file: String,
        replace: bool,
    },
    Load(String),
    Auto(String),
    View(String),
    Pace(String),
    Lang(String),
    Menu,
    Games(String),
    Log(String),
    Practice,
    Skip,
    Learn,
    Back,
    Help,
    Quit,
}

/// Each command, and what may follow it. Its messages are `word-` and `help-` with its name.
const COMMANDS: &[(&str, &str)] = &[
    ("roll", "[1 4 2]"),
    ("move", "[c1] 4 …"),
    ("join", ""),
    ("end", ""),
    ("go", ""),
    ("resign", ""),
    ("forfeit", ""),
    ("undo", ""),
    ("retry", ""),
    ("board", ""),
    ("track", "[seat]"),
    ("moves", ""),
    ("position", ""),
    ("rules", ""),
    ("hint", "[rollout]"),
    ("tutor", "[on|off]"),
    ("review", ""),
    ("train", "[undo]"),
    ("log", "[12]"),
    ("practice", ""),
    ("skip", ""),
    ("learn", ""),
    ("auto", "[on|off]"),
    ("menu", ""),
    ("games", "[3]"),
    ("pace", "[fast|off]"),
    ("view", "[plain]"),
    ("lang", "[ta]"),
    ("back", ""),
    ("save", "FILE"),
    ("load", "FILE"),
    ("new", "[seed]"),
    ("reload", ""),
    ("seat", "2 WHO"),
    ("eval", "EXPR"),
    ("help", ""),
    ("quit", ""),
];

pub fn verbs() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|&(verb, _)| verb)
}

fn word_for(verb: &str, language: Language) -> String {
    language.message(&format!("word-{verb}"), &[])
}

/// The commands, in English and in the language in use.
pub fn words() -> impl Iterator<Item = String> {
    verbs().flat_map(|verb| [verb.into(), word_for(verb, language::in_use())])
}

/// A command's word works in any language, whichever is in use.
fn in_english(word: &str) -> Option<&'static str> {
    verbs().find(|verb| Language::all().any(|language| word_for(verb, language) == word))
}

pub fn help() {
    buffer::begin_page();
    tell_msg!("help-heading");
    for &(verb, follows) in COMMANDS {
        let word = word_for(verb, language::in_use());
        let does = language::in_use().message(&format!("help-{verb}"), &[]);
        let does = if word == verb { does } else { format!("{}: {does}", paint(COMMAND, word)) };
        hanging(&format!("  {}", padded(&format!("{} {follows}", paint(COMMAND, verb)), 17)), &does);
    }
}

pub fn yes_or_no(word: &str) -> Option<bool> {
    let is_among = |words: [&str; 3]| words.contains(&word);
    is_among(["y", "yes", &msg!("yes")])
        .then_some(true)
        .or(is_among(["n", "no", &msg!("no")]).then_some(false))
}

/// `on` or `off`. With neither, a switch is turned over.
pub fn switched(verb: &str, word: &str, is_on: bool) -> Result<bool, CommandError> {
    match word {
        "" => Ok(!is_on),
        _ if word == "on" || word == msg!("switch-on") => Ok(true),
        _ if word == "off" || word == msg!("switch-off") => Ok(false),
        _ => Err(invalid_input(msg!("on-or-off", verb = verb))),
    }
}

impl Command {
    /// Whether it ends the lesson or a puzzle first.
    pub fn leaves_an_exercise(&self) -> bool {
        match self {
            Self::Games(which) => which.parse::<usize>().is_ok(),
            _ => matches!(self, Self::New(_) | Self::Load(_) | Self::Menu | Self::Practice | Self::Quit),
        }
    }

    pub fn parse(line: &str, dice: &Dice) -> Result<Self, CommandError> {
        let line = line.trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let word = word.to_lowercase();
        let rest = rest.trim().to_owned();
        let alone = |command: Self| match rest.as_str() {
            "" => Ok(command),
            _ => Err(invalid_input(msg!("takes-nothing", verb = word, rest = quoted(&rest)))),
        };
        match word.as_str() {
            "" => Ok(Self::Enter),
            "roll" | "r" => Ok(Self::Roll(rest)),
            "move" | "m" => Ok(Self::Move(rest)),
            "join" => Ok(Self::Move(line.into())),
            "end" | "e" | "pass" => alone(Self::End),
            "go" => alone(Self::Go),
            "forfeit" => alone(Self::Forfeit),
            "undo" | "u" => alone(Self::Undo),
            "retry" => alone(Self::Retry),
            "new" => Ok(Self::New(rest)),
            "board" | "b" => Ok(Self::Board(rest.to_lowercase())),
            "track" => Ok(Self::Board(line.to_lowercase())),
            "moves" => alone(Self::Moves),
            "position" => alone(Self::Position),
            "rules" => alone(Self::Rules),
            "hint" => match rest.to_lowercase().replace([' ', '-'], "").as_str() {
                word @ ("" | "rollout") => Ok(Self::Hint { wants_rollout: !word.is_empty() }),
                _ => Err(invalid_input(msg!("hint-takes"))),
            },
            "review" => alone(Self::Review),
            "tutor" => Ok(Self::Tutor(rest.to_lowercase())),
            "eval" => Ok(Self::Eval(rest)),
            "reload" => alone(Self::Reload),
            "save" | "save!" => Ok(Self::Save { file: rest, replace: word == "save!" }),
            "load" => Ok(Self::Load(rest)),
            "help" | "?" | "h" => Ok(Self::Help),
            "quit" | "q" | "exit" => alone(Self::Quit),
            _ if starts_a_move(word.split(',').next().unwrap_or_default(), dice) => {
                Ok(Self::Move(line.into()))
            }
            // These came later, so they give way to a throw of the same name.
            "auto" => Ok(Self::Auto(rest.to_lowercase())),
            "view" => Ok(Self::View(rest)),
            "pace" => Ok(Self::Pace(rest)),
            "lang" | "language" => Ok(Self::Lang(rest)),
            "menu" => alone(Self::Menu),
            "games" => Ok(Self::Games(rest.to_lowercase())),
            "log" => Ok(Self::Log(rest)),
            "practice" | "practise" => alone(Self::Practice),
            "train" => Ok(Self::Train(rest)),
            "resign" => alone(Self::Resign),
            "skip" => alone(Self::Skip),
            "learn" => alone(Self::Learn),
            "seat" => Ok(Self::Seat(rest)),
            "back" => alone(Self::Back),
            _ if let Some(verb) = in_english(&word) => Self::parse(&format!("{verb} {rest}"), dice),
            _ => {
                let names = dice.faces().iter().filter_map(|face| face.name.clone());
                let known: Vec<String> = words().chain(names).collect();
                Err(invalid_input(match nearest(&word, known.iter().map(String::as_str)) {
                    Some(meant) => msg!("no-command-but", word = quoted(&word), meant = meant),
                    None => msg!("no-command", word = quoted(&word)),
                }))
            }
        }
    }
}

fn starts_a_move(word: &str, dice: &Dice) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit())
        || dice.find(word).is_some()
        || word.contains('@')
        || Square::parse(word).is_some()
        || ["home", "twin", "twins"].contains(&word)
}
