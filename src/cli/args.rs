//! The command line.

use std::ffi::OsString;
use std::net::Ipv4Addr;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{ArgGroup, Args, CommandFactory, Parser, ValueEnum, ValueHint, value_parser};
use thayam_ai::judge::Sampling;
use thayam_core::bundled;
use thayam_core::dice::Seed;
use thayam_core::script::meter::BudgetShare;
use thayam_core::text::listed;
use thayam_game::entrant::Entrant;
use thayam_game::opponent::Allowance;
use thayam_server::PublicUrl;

use super::language::Language;
use super::pace::Pace;
use super::view::ViewMode;

const EXAMPLES: &str = "\
Examples:
  thayam                                 play the machine
  thayam serve                           play in a browser
  thayam --players you,you               share the keyboard
  thayam --rules bell --opponent hunter  other rules, another opponent
  thayam rules --set board.size=7        read what a change does
  thayam new opponent mine               write mine.rhai
  thayam arena mine.rhai hunter          see how good it is
  thayam tune mine.rhai                  fit its constants
  thayam train --set board.size=7        have the machine learn your rules
  thayam solve --rules chowka-bhara      make the machine perfect at it
  thayam hint --position 7/12 --hand 1,3
  thayam study --set moves.blocking=false --against default";

/// Tamil Thayam, the cowrie race game: play it, script opponents, change the rules, solve it
#[derive(Parser)]
#[command(name = "thayam", bin_name = "thayam", version, after_help = EXAMPLES, max_term_width = 80)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Subcommand>,
    #[command(flatten)]
    pub play: PlayArgs,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "For every command")]
pub struct Common {
    /// A rules file, a link, or a kept or bundled set [default: ./rules.toml, or else the built-in rules]
    #[arg(long, global = true, value_name = "FILE|NAME", value_hint = ValueHint::FilePath)]
    pub rules: Option<String>,
    /// Change one key of the rules, as in board.size=7; may be repeated
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    pub set: Vec<String>,
    /// Go by the model or by the heuristic, even where the rules are solved
    #[arg(long, global = true)]
    pub no_table: bool,
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// The language of play, such as ta for Tamil [default: at a terminal, the one last chosen or the locale's]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub lang: Option<Language>,
    /// Let a game's output scroll, as it does in a pipe
    #[arg(long, global = true)]
    pub plain: bool,
    /// Tell positions in sentences, and draw nothing
    #[arg(long, global = true, conflicts_with = "plain")]
    pub screen_reader: bool,
    /// How long an outside program, named as exec:COMMAND, may take over each answer [default: 3]
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    pub answer_time: Option<Duration>,
    /// The file that holds this program's code. Under Python, that is not the executable.
    #[arg(skip)]
    pub program: Option<PathBuf>,
}

fn seconds(word: &str) -> Result<Duration, &'static str> {
    let seconds = word.trim().parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("use from 0.01 to 86400 seconds")
}

impl Common {
    /// The view that a flag asks for.
    pub fn view(&self) -> Option<ViewMode> {
        self.screen_reader.then_some(ViewMode::Reader).or(self.plain.then_some(ViewMode::Plain))
    }
}

fn language(word: &str) -> Result<Language, String> {
    Language::find(word).ok_or_else(|| format!("use {}", listed(Language::all().map(Language::code), "or")))
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Play a game (the default)
    Play(PlayArgs),
    /// Play in a browser, by touch
    Serve(Serve),
    /// Pick the game, the opponents and people's names, and play
    Menu,
    /// Learn the game from a short guided one
    Learn,
    /// List the games played at a terminal, with the tally; or open one
    Games {
        /// The game to open
        number: Option<usize>,
    },
    /// List the legal moves, and every position in which the turn can end
    #[command(mut_group("dealt", |group| group.required(true)))]
    Moves(AskedTurn),
    /// Explain the rules in plain words, and list the bundled sets
    Rules {
        /// A rules file or a bundled set
        #[arg(value_hint = ValueHint::FilePath)]
        name: Option<String>,
    },
    /// Print a link that holds the rules whole, with their hooks
    Share {
        /// A rules file, or the name of a kept or bundled set
        #[arg(value_hint = ValueHint::FilePath)]
        name: Option<String>,
        /// The Thayam page at which the link is to open
        #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8421/")]
        site: String,
        /// Print the rules as one file instead
        #[arg(long, conflicts_with = "site")]
        file: bool,
    },
    /// Keep the rules of a link or a file under their name, for --rules, the menu and the page
    Keep {
        #[arg(value_name = "LINK|FILE", value_hint = ValueHint::FilePath)]
        link: String,
    },
    /// Check rules files, scripts, saves and a contest's folder
    #[command(mut_arg("position", |position| position.requires("dealt")))]
    Check(Check),
    /// Write a commented file that works as it stands
    New {
        #[arg(ignore_case = true)]
        kind: NewKind,
        name: String,
    },
    /// Play a match between machines, or a contest among a folder of them
    Arena(Arena),
    /// Fit the constants that a script marks, and write the result to a new file
    Tune(Tune),
    /// Show where two opponents disagree, and which is right
    Compare(Compare),
    /// Find the exact win chance of every position, and keep the table
    Solve(Solve),
    /// Check a table: its checksums, and some of its positions against the engine
    Verify(Verify),
    /// List the tables, models and stopped matches that are kept, or remove some
    Cache {
        #[command(flatten)]
        remove: Removal,
    },
    /// Learn the rules by self-play, in a few minutes, and keep the model
    Train(Train),
    /// Rank the ways to play a hand, or with no hand value the position
    Hint {
        #[command(flatten)]
        turn: AskedTurn,
        /// How many ways to show
        #[arg(long, default_value_t = 5, requires = "dealt", value_parser = value_parser!(u8).range(1..=100))]
        top: u8,
        /// Play the closest ways out, for a few seconds or so many games each
        #[arg(long, value_name = "GAMES", requires = "dealt", value_parser = value_parser!(u64).range(2..=10_000_000))]
        rollout: Option<Option<u64>>,
    },
    /// Give an opponent's strength, what it gives away in a game, and its costliest positions
    Grade {
        /// A bundled opponent, a .rhai file or exec:COMMAND
        #[arg(value_hint = ValueHint::FilePath)]
        who: String,
        /// Judge its turns by the model, as under rules that cannot be solved, and solve nothing
        #[arg(long)]
        by_loss: bool,
        #[command(flatten)]
        sample: Sample,
    },
    /// Tell what kind of game the rules make
    Study {
        /// Other rules to put beside them; --set does not apply to these
        #[arg(long, value_name = "FILE|NAME", value_hint = ValueHint::FilePath)]
        against: Option<String>,
        /// Start every game from this position, as in 7/12:2
        #[arg(long)]
        position: Option<String>,
        #[command(flatten)]
        sample: Sample,
    },
    /// Show a saved game turn by turn
    Replay {
        file: PathBuf,
        /// Draw the board after every turn with a move
        #[arg(long)]
        boards: bool,
    },
    /// Judge the play and the luck of a saved game
    Review { file: PathBuf },
    /// Fit the weights of the estimate to the table of these rules, and print them
    #[command(hide = true)]
    Fit(Sample),
    /// Check the model of these rules against their table, or else against results, and print JSON
    #[command(hide = true)]
    Audit {
        /// Start the games here
        #[arg(long)]
        position: Option<String>,
        /// Check the heuristic, and not the model
        #[arg(long, conflicts_with = "measure")]
        heuristic: bool,
        /// Only measure the error: against a table at hand, or else by rollouts, so many times as long as usual
        #[arg(long, value_name = "TIMES", conflicts_with_all = ["position", "games"], value_parser = times_usual)]
        measure: Option<f64>,
        #[command(flatten)]
        sample: Sample,
    },
    /// Print a completion script for a shell
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl Subcommand {
    /// Those that it names, where any may be an outside program.
    pub fn players(&self) -> Vec<&String> {
        match self {
            Self::Play(play) | Self::Serve(Serve { play, .. }) => {
                play.players.iter().chain(&play.opponent).collect()
            }
            Self::Check(check) => check.files.iter().collect(),
            Self::Arena(arena) => arena.who.iter().collect(),
            Self::Compare(compare) => vec![&compare.one, &compare.other],
            Self::Grade { who, .. } => vec![who],
            _ => Vec::new(),
        }
    }
}

/// A position, and a hand given in one of two ways.
#[derive(Args)]
#[command(group(ArgGroup::new("dealt").args(["hand", "throws"])))]
pub struct AskedTurn {
    /// As in 7/12:2 [default: the start]
    #[arg(long)]
    pub position: Option<String>,
    /// The throws that are kept, as in 1,4,2. No rule takes any of them away
    #[arg(long, allow_hyphen_values = true)]
    pub hand: Option<String>,
    /// Or what was thrown, in order, as in 4,1,3. The rules make the hand of it
    #[arg(long, allow_hyphen_values = true)]
    pub throws: Option<String>,
}

#[derive(Args)]
pub struct Removal {
    /// Names from the list; or tables, models, matches or all
    #[arg(long = "remove", value_name = "NAME", num_args = 1..)]
    pub names: Vec<String>,
    /// Remove them without a question, even at a terminal
    #[arg(long, requires = "names")]
    pub yes: bool,
}

#[derive(Args)]
pub struct Check {
    /// With none, the rules in effect. With a hand, an opponent is tried on that one turn
    #[arg(value_hint = ValueHint::FilePath)]
    pub files: Vec<String>,
    #[command(flatten)]
    pub turn: AskedTurn,
    #[command(flatten)]
    pub terms: Terms,
}

/// What a contest allows its entries.
#[derive(Args, Clone, Copy)]
pub struct Terms {
    /// Forbid scripts from files to ask the table, the model, or the searches that use them
    #[arg(long)]
    pub unaided: bool,
    /// Give scripts from files only so many percent of the usual work in a turn
    #[arg(long, value_name = "PERCENT", value_parser = budget_share)]
    pub budget: Option<BudgetShare>,
}

impl Terms {
    pub fn allowance(self) -> Allowance {
        Allowance { is_aided: !self.unaided, budget: self.budget.unwrap_or(BudgetShare::WHOLE) }
    }
}

fn percentage(word: &str) -> Option<f64> {
    word.trim().trim_end_matches('%').trim_end().parse().ok()
}

fn budget_share(word: &str) -> Result<BudgetShare, &'static str> {
    percentage(word).and_then(BudgetShare::from_percent).ok_or("use a number from 0.1 to 100")
}

#[derive(Clone, Copy, ValueEnum)]
pub enum NewKind {
    /// NAME.rhai, a machine player
    Opponent,
    /// NAME.toml, a rule set
    Rules,
    /// NAME.rhai, house rules that no key can say
    Hooks,
}

#[derive(Args, Clone, Default)]
pub struct PlayArgs {
    /// Who plays the other seats: easy, medium, hard, random, greedy, cautious, hunter, lookahead, rollout, veteran, expert, perfect, a .rhai file or exec:COMMAND [default: expert]
    #[arg(long, value_name = "WHO", conflicts_with = "players", value_hint = ValueHint::FilePath)]
    pub opponent: Option<String>,
    /// Who sits in each seat, as in you,you or you,greedy,mine.rhai
    #[arg(long, value_name = "WHO,…", value_delimiter = ',')]
    pub players: Vec<String>,
    /// What the people are called, in the order of their seats
    #[arg(long, value_name = "NAME,…", value_delimiter = ',')]
    pub names: Vec<String>,
    /// The seat that starts
    #[arg(long, value_name = "SEAT")]
    pub first: Option<usize>,
    /// The same seed gives the same throws
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Throws that come before the seeded ones, whoever throws
    #[arg(long, value_name = "1,4,2", allow_hyphen_values = true)]
    pub throws: Option<String>,
    /// Start from this position, as in 7/12:2
    #[arg(long)]
    pub position: Option<String>,
    /// Warn before a turn that throws away winning chances
    #[arg(long)]
    pub tutor: bool,
    /// Roll, and play turns that hold no choice, unasked
    #[arg(long)]
    pub auto: bool,
    /// How long each of a machine's moves is shown: slow, normal, fast, off, or seconds
    #[arg(long, value_parser = |word: &str| Pace::find(word).ok_or("use slow, normal, fast, off, or from 0 to 10 seconds"))]
    pub pace: Option<Pace>,
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    pub play: PlayArgs,
    /// The port to listen on; 0 picks a free one [default: 8421]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    pub no_open: bool,
    /// Let phones on the local network join by a link. It listens on this address [default: this machine's]
    #[arg(long, value_name = "ADDRESS")]
    pub share: Option<Option<Ipv4Addr>>,
    /// The address at which a proxy or a tunnel of your own offers the server. Links lead there
    #[arg(long, value_name = "URL", requires = "share", value_parser = public_url)]
    pub url: Option<PublicUrl>,
}

fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
    PublicUrl::parse(text).ok_or("write it as https://HOST or https://HOST/PATH, in Latin letters")
}

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    pub sample: Sample,
    /// Train for so many times the usual two to four minutes [default: until it stops improving, within those]
    #[arg(long, value_name = "TIMES", conflicts_with = "games", value_parser = times_usual)]
    pub length: Option<f64>,
    /// Start from nothing, and not from the nearest model
    #[arg(long)]
    pub afresh: bool,
    /// Take back the last run under these rules
    #[arg(long, conflicts_with_all = ["games", "length", "afresh"])]
    pub undo: bool,
}

fn times_usual(word: &str) -> Result<f64, &'static str> {
    word.parse::<f64>()
        .ok()
        .filter(|times| (0.001..=1000.0).contains(times))
        .ok_or("use a number from 0.001 to 1000")
}

#[derive(Args, Clone, Copy)]
pub struct Solve {
    /// Solve only where each side has at most so many pieces short of the centre [default: as many as take minutes]
    #[arg(long, value_name = "PIECES", value_parser = value_parser!(u8).range(1..=12))]
    pub endgame: Option<Option<u8>>,
    /// Only say what it needs in time, memory and disk
    #[arg(long)]
    pub estimate: bool,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args, Clone, Copy)]
pub struct Verify {
    /// How many positions to check
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub positions: u32,
    /// The same seed picks the same positions
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Threads {
    /// [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=256).try_map(|count| NonZeroUsize::try_from(usize::from(count))))]
    pub threads: Option<NonZeroUsize>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct Sample {
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=1_000_000_000_000))]
    pub games: Option<u64>,
    /// The same seed gives the same result, on any number of threads
    #[arg(long, value_name = "S")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub threads: Threads,
}

impl Sample {
    /// With no `--seed`, the figures of a grade or a study are the same from run to run.
    pub fn sampling(self) -> Sampling {
        Sampling { games: self.games, seed: Seed(self.seed.unwrap_or(1)), threads: self.threads.threads }
    }

    /// The same, but an outside program could learn the usual dice, so it gets others.
    pub fn sampling_for(self, entrants: &[Entrant]) -> Sampling {
        let secret = entrants.iter().any(Entrant::is_external_bot).then(|| Seed::secret().0);
        Self { seed: self.seed.or(secret), ..self }.sampling()
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SaveKind {
    /// Games that the first entrant lost or forfeited
    Losses,
    /// Games that the first entrant won
    Wins,
    /// Games in which any script failed
    Forfeits,
    /// Games that were drawn or left unfinished
    Undecided,
    /// Every game
    All,
}

#[derive(Args)]
#[command(group(ArgGroup::new("data").args(["csv", "stream"]).multiple(true)))]
pub struct Arena {
    /// Bundled opponents, .rhai files, folders of them, or exec:COMMAND. mine.rhai:FEAR=2 sets a constant
    #[arg(required = true, num_args = 1.., value_hint = ValueHint::FilePath)]
    pub who: Vec<String>,
    #[command(flatten)]
    pub sample: Sample,
    /// Start every game from this position, as in 7/12:2
    #[arg(long)]
    pub position: Option<String>,
    #[command(flatten)]
    pub terms: Terms,
    /// Save games of this kind
    #[arg(long, value_name = "KIND", ignore_case = true)]
    pub save: Option<SaveKind>,
    /// The folder to save them in
    #[arg(long, value_name = "FOLDER", default_value = "games", requires = "save", value_hint = ValueHint::DirPath)]
    pub save_to: PathBuf,
    /// How many to save at most
    #[arg(long, value_name = "N", default_value_t = 10, requires = "save", value_parser = value_parser!(u16).range(1..=10_000))]
    pub save_most: u16,
    /// Play two entrants until it is known which is the stronger, or that neither is by the margin
    #[arg(long)]
    pub until_known: bool,
    /// How many points above an even win rate matter
    #[arg(long, value_name = "POINTS", default_value = "2", requires = "until_known", value_parser = from_percent)]
    pub margin: f64,
    /// In what percent of matches the answer may be wrong
    #[arg(long, value_name = "PERCENT", default_value = "5", requires = "until_known", value_parser = from_percent)]
    pub risk: f64,
    /// Take the luck of the dice out of the win rates and ratings. Games are slower, and far fewer are needed
    #[arg(long)]
    pub without_luck: bool,
    /// Write the results as CSV to this file, or with - print them so
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub csv: Option<PathBuf>,
    /// Write each game as a line of JSON to this new file, or with - print them
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub stream: Option<PathBuf>,
    /// Let --csv and --stream replace files that are there
    #[arg(long, requires = "data")]
    pub force: bool,
    /// Go on from where this same match was stopped. A folder's contest of scripts does so unasked
    #[arg(long)]
    pub resume: bool,
    /// Start from the beginning, and forget where this same match was stopped before
    #[arg(long, conflicts_with = "resume")]
    pub afresh: bool,
}

#[derive(Args)]
#[command(after_help = "Mark a constant with its range:\n  const FEAR = 1.0;  // tune 0 to 3")]
pub struct Tune {
    /// A .rhai file
    #[arg(value_name = "SCRIPT", value_hint = ValueHint::FilePath)]
    pub who: String,
    /// Tune it to beat this opponent [default: itself]
    #[arg(long, value_name = "WHO", value_hint = ValueHint::FilePath)]
    pub against: Option<String>,
    /// The file to write [default: NAME-tuned.rhai, beside the script]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub sample: Sample,
}

#[derive(Args)]
pub struct Compare {
    /// A bundled opponent, a .rhai file or exec:COMMAND
    #[arg(value_name = "WHO", value_hint = ValueHint::FilePath)]
    pub one: String,
    /// Another
    #[arg(value_name = "WHO", value_hint = ValueHint::FilePath)]
    pub other: String,
    /// How many of the widest disagreements to show
    #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(0..=100))]
    pub top: u8,
    #[command(flatten)]
    pub sample: Sample,
}

fn from_percent(word: &str) -> Result<f64, &'static str> {
    let number = percentage(word).filter(|number| (0.01..=25.0).contains(number));
    number.map(|number| number / 100.0).ok_or("use a number from 0.01 to 25")
}

/// Parses a command line, with the subcommand moved to the front: clap would
/// otherwise let a `--set` after it replace, not add to, a `--set` before it.
pub fn parse(mut words: Vec<OsString>) -> Arguments {
    let command = Arguments::command();
    let takes_value = |word: &str| {
        let plain = command
            .get_arguments()
            .any(|flag| !flag.get_action().takes_values() && flag.get_long() == word.strip_prefix("--"));
        word.starts_with("--") && !word.contains('=') && !plain && !["--help", "--version"].contains(&word)
    };
    let text = |place: usize| words[place].to_string_lossy();
    let first_word =
        (1..words.len()).find(|&place| !text(place).starts_with('-') && !takes_value(&text(place - 1)));
    if let Some(place) = first_word {
        words[place].make_ascii_lowercase();
        words[1..=place].rotate_right(1);
    }
    Arguments::try_parse_from(words).unwrap_or_else(|error| with_missing_flag(error).exit())
}

/// Adds the way out to an error such as that of `thayam solve ur` or `thayam mine.rhai`.
fn with_missing_flag(mut error: clap::Error) -> clap::Error {
    let stray = match error.kind() {
        ErrorKind::InvalidSubcommand => error.get(ContextKind::InvalidSubcommand),
        ErrorKind::UnknownArgument => error.get(ContextKind::InvalidArg),
        _ => None,
    };
    let Some(word) = stray.map(|word| word.to_string().to_lowercase()) else { return error };
    let tip = if word.ends_with(".toml") || bundled::RULES.get(&word).is_some() {
        "to use those rules, put --rules before it"
    } else if word.ends_with(".rhai") && error.kind() == ErrorKind::InvalidSubcommand {
        "to play against a script, put --opponent before it"
    } else {
        return error;
    };
    error.remove(ContextKind::SuggestedSubcommand);
    error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    error
}
