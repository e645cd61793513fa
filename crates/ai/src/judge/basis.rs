//! Where a chance comes from.

/// Where a chance comes from, and so how far to trust it. The most trusted sorts first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Basis {
    /// A table, or the end of the game.
    #[default]
    Exact,
    /// Games played on from the position.
    RolledOut,
    /// A model of these rules.
    Learned,
    /// Rules of thumb, which serve any rules.
    Estimated,
}

impl Basis {
    /// How JSON and scripts have it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::RolledOut => "rolled_out",
            Self::Learned => "learned",
            Self::Estimated => "estimated",
        }
    }
}
