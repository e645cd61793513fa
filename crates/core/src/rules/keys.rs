//! The keys of a rules file. Each is declared here, and nowhere else.

use crate::message;
use crate::message::{Message, all_of, did_you_mean};

/// Hands the list of keys to another macro. `Key` is made from it below, and `Spec` with its
/// reading and writing in `spec.rs`, so none of them can leave a key out.
///
/// | Part | Is |
/// |---|---|
/// | `=> field: Type` | Its field in `Spec` |
/// | `default` | Its value where no file sets it, as `ToToml` writes it. With `""` there is no fixed one |
/// | `read` | The method of `KeyReader` that reads it, with its limits |
/// | `said` | The [`Sentence`] that tells players of it |
///
/// Rules are flattened in this order, and saves and models go by a hash of that. So a new key goes last.
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            fields {
                Name = "name" => name: String,
                    default "", read name(), said Within("rules-heading");
                Size = "board.size" => grid: Grid,
                    default "5", read grid(), said Within("rule-seats");
                Safe = "board.safe" => safe: Vec<Square>,
                    default "", read safe(), said Within("rule-safe");
                Track = "board.track" => track: Vec<Square>,
                    default "", read track(), said Within("rule-onward");
                Count = "players.count" => seats: usize,
                    default "2", read seats(2..=MAX_SEATS), said Within("rule-seats");
                Pieces = "players.pieces" => pieces: usize,
                    default "1", read whole(1..=MAX_PIECES), said Within("rule-seats");
                Partners = "players.partners" => partners: bool,
                    default "false", read flag(), said Within("rule-partners");
                Throws = "dice.throws" => faces: Vec<Face>,
                    default "", read faces(), said Within("rule-whole-hand");
                EnterWith = "moves.enter_with" => enter_with: Throws,
                    default "[1]", read entry_throws(), said Within("rule-enter");
                FirstEnterWith = "moves.first_enter_with" => first_enter_with: Throws,
                    default "[]", read first_entry_throws(), said Within("rule-enter-first");
                StartOnBoard = "moves.start_on_board" => start_on_board: bool,
                    default "false", read flag(), said Within("rule-start-on-board");
                LoseThrowsBeforeEntry = "moves.lose_throws_before_entry" => lose_throws_before_entry: bool,
                    default "false", read flag(), said Within("rule-lost-before-entry");
                FinishWith = "moves.finish_with" => finish_with: Throws,
                    default "[1]", read throws(), said Within("rule-home-with");
                FinishTogether = "moves.finish_together" => finish_together: bool,
                    default "false", read flag(), said Within("rule-home-together");
                Blocking = "moves.blocking" => blocking: bool,
                    default "true", read flag(), said Within("rule-blocking");
                Compulsory = "moves.compulsory" => compulsory: bool,
                    default "false", read flag(), said Within("rule-compulsory");
                CutEarnsTurn = "moves.cut_earns_turn" => cut_earns_turn: bool,
                    default "false", read flag(), said Alone("rule-cut-earns-turn");
                UntilCut = "moves.until_cut" => gate: Gate,
                    default "\"free\"", read choice(Gate::WORDS), said Within("rule-gate-wait");
                ShareOnlySafe = "moves.share_only_safe" => share_only_safe: bool,
                    default "false", read flag(), said Within("rule-share-safe");
                Twins = "moves.twins" => twins: bool,
                    default "false", read flag(), said Within("rule-twins");
                OtherTracks = "board.other_tracks" => other_tracks: OtherTracks,
                    default "\"turned\"", read other_tracks(), said Within("tracks-turned");
                Castles = "board.castles" => castles: Vec<Square>,
                    default "[]", read squares(), said Within("rule-castles");
                ThrowSquares = "board.extra_throw" => throw_squares: Vec<Square>,
                    default "[]", read squares(), said Within("rule-throw-squares");
                TurnSquares = "board.extra_turn" => turn_squares: Vec<Square>,
                    default "[]", read squares(), said Within("rule-turn-squares");
                JoinSquares = "board.join" => join_squares: Vec<Square>,
                    default "[]", read squares(), said Within("rule-twins");
                GateStep = "board.gate" => gate_step: Option<Step>,
                    default "", read gate_step(), said Within("rule-gate-wait");
                StartSteps = "players.start" => start_steps: Vec<Vec<Step>>,
                    default "[]", read start_steps(), said Within("rule-start-steps");
                ThrowForPartner = "players.throw_for_partner" => throw_for_partner: bool,
                    default "false", read flag(), said Within("rule-throw-for-partner");
                PlayOn = "players.play_on" => play_on: bool,
                    default "false", read flag(), said Within("rule-play-on");
                RepeatLimit = "dice.repeat_limit" => repeat_limit: usize,
                    default "0", read limit_or_none(2..=MAX_REPEAT_LIMIT), said Within("rule-repeat-limit");
                LimitLoses = "dice.limit_loses" => limit_loses: Loss,
                    default "\"throw\"", read choice(Loss::WORDS), said Within("rule-repeat-limit");
                ThrowByThrow = "moves.throw_by_throw" => throw_by_throw: bool,
                    default "false", read flag(), said Within("rule-throw-by-throw");
                CutEarnsThrow = "moves.cut_earns_throw" => cut_earns_throw: bool,
                    default "false", read flag(), said Within("rule-cut-earns-throw");
                EnterOnThrow = "moves.enter_on_throw" => enter_on_throw: bool,
                    default "false", read flag(), said Within("rule-entry-step");
                LastStepWith = "moves.last_step_with" => last_step_with: Throws,
                    default "[]", read throws(), said Within("rule-last-step");
                Gatti = "moves.gatti" => gatti: bool,
                    default "false", read flag(), said Within("rule-twins");
                NeverShare = "moves.never_share" => never_share: bool,
                    default "false", read flag(), said Within("rule-never-share");
                Long = "dice.long" => long_dice: Option<LongDice>,
                    default "", read long_dice(), said Within("rule-dice-apart");
                Apart = "dice.apart" => apart: bool,
                    default "false", read flag(), said Within("rule-dice-apart");
                DoublesAgain = "dice.doubles_again" => doubles_again: bool,
                    default "false", read flag(), said Within("rule-doubles-again");
                DoublesTwice = "dice.doubles_twice" => doubles_twice: bool,
                    default "false", read flag(), said Within("rule-doubles-twice");
                Clockwise = "players.clockwise" => clockwise: bool,
                    default "false", read flag(), said Within("rule-seats");
                HighestStarts = "players.highest_starts" => highest_starts: bool,
                    default "false", read flag(), said Within("rule-highest-starts");
                EntryTries = "moves.entry_tries" => entry_tries: usize,
                    default "1", read whole(1..=MAX_TRIES), said Within("rule-entry-tries");
                EarnedAddUp = "moves.earned_throws_add_up" => earned_add_up: bool,
                    default "false", read flag(), said Alone("rule-earned-add-up");
                MostThrows = "moves.most_throws" => most_throws: bool,
                    default "false", read flag(), said Within("rule-most-throws");
                Stacks = "moves.stacks" => stacks: Stacks,
                    default "\"none\"", read choice(Stacks::WORDS), said Within("rule-stacks");
                StackSpends = "moves.stack_spends" => stack_spends: StackSpends,
                    default "\"one\"", read choice(StackSpends::WORDS), said Within("rule-stacks");
                StackMoves = "moves.stack_moves" => stack_moves: StackMoves,
                    default "\"throw\"", read choice(StackMoves::WORDS), said Within("rule-stacks");
                Barriers = "moves.barriers" => barriers: Barriers,
                    default "\"none\"", read choice(Barriers::WORDS), said Within("rule-barriers");
                SquareLimit = "moves.square_limit" => square_limit: usize,
                    default "0", read limit_or_none(1..=MAX_PIECES), said Within("rule-square-limit");
                EntryCuts = "moves.entry_cuts" => entry_cuts: EntryCuts,
                    default "\"unsafe\"", read choice(EntryCuts::WORDS), said Within("rule-entry-cuts");
                Jumps = "board.jumps" => jumps: Vec<(Square, Square)>,
                    default "{}", read jumps(), said Within("rule-jumps");
            }
            // These name other files, hold hooks or examples, or are other ways to give `dice.throws`.
            indirect {
                Extends = "extends";
                Script = "script";
                Hooks = "hooks";
                Example = "example";
                Cowries = "dice.cowries";
                MouthUp = "dice.mouth_up";
                Blank = "dice.blank";
                Again = "dice.again";
                Names = "dice.names";
            }
        }
    };
}
pub(super) use with_keys;

/// Where a key is put into words, by the id of a message in the language files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sentence {
    /// This message takes no arguments, and is said whenever the key differs from its default.
    Alone(&'static str),
    /// The description of the rules composes this message from several keys.
    Within(&'static str),
}

impl Sentence {
    pub fn id(self) -> &'static str {
        match self {
            Self::Alone(id) | Self::Within(id) => id,
        }
    }
}

macro_rules! declare_key {
    (
        fields { $(
            $key:ident = $path:literal => $field:ident: $kind:ty,
            default $default:literal, read $reader:ident $limits:tt, said $how:ident($sentence:literal);
        )+ }
        indirect { $($other:ident = $other_path:literal;)+ }
    ) => {
        /// A key of a rules file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key,)+ $($other,)+ }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)+ $(Self::$other,)+];

            /// The key with its section, as a setting names it.
            pub fn path(self) -> &'static str {
                match self {
                    $(Self::$key => $path,)+
                    $(Self::$other => $other_path,)+
                }
            }

            /// Its value where no file sets it, as TOML. It is empty for a key with no fixed default.
            pub fn default_toml(self) -> &'static str {
                match self {
                    $(Self::$key => $default,)+
                    $(Self::$other)|+ => "",
                }
            }

            /// A key that only names a file or describes the dice has none of its own.
            pub fn sentence(self) -> Option<Sentence> {
                match self {
                    $(Self::$key => Some(Sentence::$how($sentence)),)+
                    $(Self::$other)|+ => None,
                }
            }
        }
    };
}
with_keys!(declare_key);

pub const SECTIONS: [&str; 4] = ["board", "players", "dice", "moves"];

impl Key {
    pub fn find(path: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.path() == path)
    }

    pub fn is_of_the_board(self) -> bool {
        self.path().starts_with("board.")
    }

    /// The key without its section.
    pub fn name(self) -> &'static str {
        self.path().rsplit('.').next().unwrap_or_default()
    }

    /// What someone who wrote the unknown `path` should write instead.
    pub fn advice(path: &str) -> Message {
        let (section, name) = path.rsplit_once('.').unwrap_or(("", path));
        let here = |key: &&Self| key.path().rsplit_once('.').unwrap_or(("", "")).0 == section;
        let mut beside: Vec<&str> = Self::ALL.iter().filter(here).map(|key| key.name()).collect();
        if section.is_empty() {
            beside.extend(SECTIONS);
        }
        let exact = Self::ALL.iter().map(|key| key.name()).find(|known| *known == name);
        let meant = exact
            .or_else(|| crate::text::nearest(name, beside.iter().copied()))
            .or_else(|| crate::text::nearest(name, Self::ALL.iter().map(|key| key.name())));
        let key = meant.and_then(|meant| Self::ALL.iter().find(|key| key.name() == meant));
        match (key, meant) {
            (Some(key), _) if !here(&key) => match key.path().split_once('.') {
                Some((home, name)) => {
                    message!(
                        "key-in-other-section",
                        "did you mean `{path}`? `{name}` belongs under [{home}]",
                        path = key.path(),
                        name,
                        home
                    )
                }
                None => message!(
                    "key-at-top",
                    "`{path}` belongs at the top, above the first [section]",
                    path = key.path()
                ),
            },
            (_, Some(meant)) => did_you_mean(meant),
            _ if Self::find(section).is_some() => {
                message!("set-whole-key", "give all of `{section}` as one value", section)
            }
            _ => message!("keys-here", "the keys here are {keys}", keys = all_of(beside)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Rules;

    #[test]
    fn the_default_game_has_each_declared_default() {
        let usual = Rules::load("default", &[]).unwrap();
        for key in Key::ALL.iter().filter(|key| !key.default_toml().is_empty()) {
            let setting = format!("{}={}", key.path(), key.default_toml());
            assert_eq!(Rules::load("default", &[&setting]).unwrap().spec(), usual.spec(), "{key:?}");
        }
    }

    #[test]
    fn a_key_at_its_default_is_flattened_only_if_every_save_has_it() {
        let flattened = Rules::from_text("", None).unwrap().spec().flattened();
        let is_written = |key: &&Key| flattened.contains(&format!("{} = ", key.path()));
        let written: Vec<&str> = Key::ALL.iter().filter(is_written).map(|key| key.path()).collect();
        assert_eq!(written, crate::edition::KEYS_ALWAYS_WRITTEN);
    }
}
