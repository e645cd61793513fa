//! The keys of a rules file.

macro_rules! keys {
    ($($key:ident = $path:literal,)+) => {
        /// A key of a rules file.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Key { $($key),+ }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),+];

            /// The key with its section, as `--set` takes it.
            pub fn path(self) -> &'static str {
                match self { $(Self::$key => $path),+ }
            }
        }
    };
}

keys! {
    Name = "name",
    Extends = "extends",
    Script = "script",
    Size = "board.size",
    Safe = "board.safe",
    Track = "board.track",
    Count = "players.count",
    Pieces = "players.pieces",
    Partners = "players.partners",
    Throws = "dice.throws",
    Cowries = "dice.cowries",
    MouthUp = "dice.mouth_up",
    Long = "dice.long",
    Blank = "dice.blank",
    Again = "dice.again",
    Names = "dice.names",
    EnterWith = "moves.enter_with",
    FirstEnterWith = "moves.first_enter_with",
    StartOnBoard = "moves.start_on_board",
    LoseThrowsBeforeEntry = "moves.lose_throws_before_entry",
    FinishWith = "moves.finish_with",
    FinishTogether = "moves.finish_together",
    Blocking = "moves.blocking",
    Compulsory = "moves.compulsory",
    CutEarnsTurn = "moves.cut_earns_turn",
    UntilCut = "moves.until_cut",
    ShareOnlySafe = "moves.share_only_safe",
    Twins = "moves.twins",
}

pub const SECTIONS: [&str; 4] = ["board", "players", "dice", "moves"];

impl Key {
    pub fn find(path: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.path() == path)
    }

    /// The key without its section.
    pub fn name(self) -> &'static str {
        self.path().rsplit('.').next().unwrap_or_default()
    }

    /// What someone who wrote the unknown `path` should write instead.
    pub fn advice(path: &str) -> String {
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
                    format!("did you mean `{}`? `{name}` belongs under [{home}]", key.path())
                }
                None => format!("`{}` belongs at the top, above the first [section]", key.path()),
            },
            (_, Some(meant)) => format!("did you mean `{meant}`?"),
            _ => format!("the keys here are {}", crate::text::listed(beside, "and")),
        }
    }
}
