//! All that is kept so that users' saves and rules files go on meaning what they meant.
//!
//! A save is opened by playing its moves again. When a fault that affects play is mended, a game that
//! was played under the fault would no longer add up. So the rules and scripts in a save say which
//! edition read them, and go on being read that way. A file is always read by the current edition.
//!
//! This is the only mechanism for that, and [`Fix`] lists all that depends on it. To mend another such
//! fault, add an edition and a `Fix`, and keep the old behaviour behind [`Edition::has`].

/// Flattened rules hold these keys even at their defaults, and any other only where it differs.
/// Saves, tables and models go by a hash of that text, so the list never changes.
pub const KEYS_ALWAYS_WRITTEN: [&str; 20] = [
    "name",
    "board.size",
    "board.safe",
    "board.track",
    "players.count",
    "players.pieces",
    "players.partners",
    "dice.throws",
    "moves.enter_with",
    "moves.first_enter_with",
    "moves.start_on_board",
    "moves.lose_throws_before_entry",
    "moves.finish_with",
    "moves.finish_together",
    "moves.blocking",
    "moves.compulsory",
    "moves.cut_earns_turn",
    "moves.until_cut",
    "moves.share_only_safe",
    "moves.twins",
];

/// A user's file comes before a bundled one of the same name, except for these rules. A stored file that says
/// `extends = "bell"` means the bundled game, and would become another game beside an edited `bell.toml`.
pub fn is_always_bundled(rules_name: &str) -> bool {
    let name = rules_name.trim().to_lowercase();
    ["default", "bell", "chowka-bhara", "dayakattai", "ashta-kashte"].contains(&name.as_str())
}

/// Stored scripts may have helpers with the names of these hooks. So a function that its own script calls is no hook.
pub const HOOKS_THAT_MAY_BE_HELPERS: [&str; 6] =
    ["share", "destination", "victims", "more_moves", "allow_end", "after_turn"];

/// A way of reading rules and scripts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Edition {
    /// That of the releases which wrote save formats 1 to 4.
    First,
    #[default]
    Current,
}

/// What the first edition does otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fix {
    /// A script works as it reads, or is refused. Before, values of different kinds were unequal, effects
    /// that were not returned were lost, one `??` excused every missing key, and misspelt hooks were ignored.
    StrictScripts,
    /// A seat's own pieces may share the squares of `board.join`. Before, that needed twins.
    SharedJoinSquares,
    /// Where seats play on, the `winner` hook awards a place. Before, it ended the game.
    WinnerTakesAPlace,
    /// `turn.playable` leaves out the moves that `allow` forbids. Before, it counted them.
    PlayableHeedsAllow,
    /// `type_of` calls every move a `Move`. Before, in a hook that did not see its cuts, it was a `Stride`.
    EveryMoveIsAMove,
    /// Tries for an entry that `on_throw` gives do not count toward the limit on the repeats after them. Before, they did.
    TriesAreNoRepeats,
    /// `share` is a hook, and `HIDDEN` hides marks and counters. Before, those names were the script's own.
    SharingAndHiding,
}

impl Edition {
    pub fn has(self, fix: Fix) -> bool {
        match fix {
            Fix::StrictScripts
            | Fix::SharedJoinSquares
            | Fix::WinnerTakesAPlace
            | Fix::PlayableHeedsAllow
            | Fix::EveryMoveIsAMove
            | Fix::TriesAreNoRepeats
            | Fix::SharingAndHiding => self != Self::First,
        }
    }

    /// What a save calls it.
    pub fn number(self) -> u8 {
        match self {
            Self::First => 1,
            Self::Current => 2,
        }
    }

    pub fn numbered(number: u8) -> Option<Self> {
        [Self::First, Self::Current].into_iter().find(|edition| edition.number() == number)
    }
}
