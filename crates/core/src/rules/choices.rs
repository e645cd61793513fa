//! The keys whose value is one of a few words.

use super::to_toml::{ToToml, word_for};

/// Declares a choice, with the word for each of its variants.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$variant_doc:meta])* $variant:ident = $word:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$variant_doc])* $variant,)+ }

        impl $name {
            pub(super) const WORDS: &[(&str, Self)] = &[$(($word, Self::$variant),)+];

            /// How a rules file has it.
            pub fn word(self) -> &'static str {
                word_for(self, Self::WORDS)
            }
        }

        impl ToToml for $name {
            fn to_toml(&self) -> String {
                self.word().to_toml()
            }
        }
    };
}

choice! {
    /// What a side may do at the end of the outer ring before it has cut.
    Gate {
        Open = "free",
        Wait = "wait",
        Lap = "lap",
    }
}

choice! {
    /// What is lost by reaching the limit on repeat throws.
    Loss {
        Throw = "throw",
        Hand = "hand",
    }
}

choice! {
    /// Whether a seat's pieces on one step travel together.
    Stacks {
        None = "none",
        /// Any two or more of them may.
        Optional = "optional",
        /// They move all together or not at all.
        Compulsory = "compulsory",
    }
}

choice! {
    /// What a stack spends to move.
    StackSpends {
        One = "one",
        /// A throw for each of its pieces, all equal.
        Each = "each",
    }
}

choice! {
    /// How far that takes it.
    StackMoves {
        Throw = "throw",
        /// Of an even throw.
        Half = "half",
        Twice = "twice",
    }
}

choice! {
    /// What two or more of a seat's pieces on one square prevent.
    Barriers {
        None = "none",
        /// No rival lands on them, unless the square is safe.
        NoLanding = "no-landing",
        /// No rival lands on them or passes them.
        NoPassing = "no-passing",
        /// Nor does any other piece pass them.
        NobodyPasses = "nobody-passes",
    }
}

choice! {
    /// When an entering piece cuts.
    EntryCuts {
        /// On an unsafe square, as any landing does.
        Unsafe = "unsafe",
        /// Also on a safe square that is full, as many rivals as makes room.
        WhenFull = "when-full",
        Always = "always",
    }
}
