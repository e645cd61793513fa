//! The keys of a rules file. Each is declared here, and nowhere else.

use crate::message;
use crate::message::{Message, all_of, did_you_mean};
/// Hands the list of keys to another macro. `Key` is made from it below, and `Spec` with its
/// reading and writing in `spec.rs`, so none of them can leave a key out.
///
/// A settled key gives its field in `Spec`, and the method of `Reader` that reads it. Its
/// default is its value in `rules.toml`. A key that came `later` than the first save format is
/// written only where it is in use, so that older releases open the saves that they can play.
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            settled {
                Name = "name" => name: String, name;
                Size = "board.size" => grid: Grid, grid;
                Safe = "board.safe" => safe: Vec<Square>, safe;
                Track = "board.track" => track: Vec<Square>, track;
                Count = "players.count" => seats: usize, seats;
                Pieces = "players.pieces" => pieces: usize, pieces;
                Partners = "players.partners" => partners: bool, flag;
                Throws = "dice.throws" => faces: Vec<Face>, faces;
                EnterWith = "moves.enter_with" => enter_with: Throws, entry_throws;
                FirstEnterWith = "moves.first_enter_with" => first_enter_with: Throws, first_entry_throws;
                StartOnBoard = "moves.start_on_board" => start_on_board: bool, flag;
                LoseThrowsBeforeEntry = "moves.lose_throws_before_entry" => lose_throws_before_entry: bool, flag;
                FinishWith = "moves.finish_with" => finish_with: Throws, throws;
                FinishTogether = "moves.finish_together" => finish_together: bool, flag;
                Blocking = "moves.blocking" => blocking: bool, flag;
                Compulsory = "moves.compulsory" => compulsory: bool, flag;
                CutEarnsTurn = "moves.cut_earns_turn" => cut_earns_turn: bool, flag;
                UntilCut = "moves.until_cut" => gate: Gate, gate;
                ShareOnlySafe = "moves.share_only_safe" => share_only_safe: bool, flag;
                Twins = "moves.twins" => twins: bool, flag;
            }
            later {
                OtherTracks = "board.other_tracks" => other_tracks: OtherTracks, other_tracks;
                Castles = "board.castles" => castles: Vec<Square>, squares;
                ThrowSquares = "board.extra_throw" => throw_squares: Vec<Square>, squares;
                TurnSquares = "board.extra_turn" => turn_squares: Vec<Square>, squares;
                JoinSquares = "board.join" => join_squares: Vec<Square>, squares;
                GateStep = "board.gate" => gate_step: Option<Step>, gate_step;
                StartSteps = "players.start" => start_steps: Vec<Step>, steps;
                ThrowForPartner = "players.throw_for_partner" => throw_for_partner: bool, flag;
                PlayOn = "players.play_on" => play_on: bool, flag;
                RepeatLimit = "dice.repeat_limit" => repeat_limit: usize, repeat_limit;
                LimitLoses = "dice.limit_loses" => limit_loses: Loss, loss;
                ThrowByThrow = "moves.throw_by_throw" => throw_by_throw: bool, flag;
                CutEarnsThrow = "moves.cut_earns_throw" => cut_earns_throw: bool, flag;
                EnterOnThrow = "moves.enter_on_throw" => enter_on_throw: bool, flag;
                LastStepWith = "moves.last_step_with" => last_step_with: Throws, throws;
                Gatti = "moves.gatti" => gatti: bool, flag;
                NeverShare = "moves.never_share" => never_share: bool, flag;
            }
            // These name other files, or are other ways to give `dice.throws`.
            indirect {
                Extends = "extends";
                Script = "script";
                Cowries = "dice.cowries";
                MouthUp = "dice.mouth_up";
                Long = "dice.long";
                Blank = "dice.blank";
                Again = "dice.again";
                Names = "dice.names";
            }
        }
    };
}
pub(super) use with_keys;

macro_rules! declare_key {
    (
        settled { $($key:ident = $path:literal => $field:ident: $kind:ty, $reader:ident;)+ }
        later { $($later:ident = $later_path:literal => $later_field:ident: $later_kind:ty, $later_reader:ident;)+ }
        indirect { $($other:ident = $other_path:literal;)+ }
    ) => {
        /// A key of a rules file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key,)+ $($later,)+ $($other,)+ }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key,)+ $(Self::$later,)+ $(Self::$other,)+];

            /// The key with its section, as `--set` takes it.
            pub fn path(self) -> &'static str {
                match self {
                    $(Self::$key => $path,)+
                    $(Self::$later => $later_path,)+
                    $(Self::$other => $other_path,)+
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
            _ => message!("keys-here", "the keys here are {keys}", keys = all_of(beside)),
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_reference_lists_every_key() {
        let page = include_str!("../../../../docs/house-rules.md");
        for key in super::Key::ALL {
            assert!(page.contains(&format!("| `{}` |", key.path())), "{key:?}");
        }
    }
}
