//! Which models are bundled, and how long each is trained.

/// A model for two seats, or for three and four. It learns the game with so many pieces, and with fewer.
pub struct Recipe {
    pub game: &'static str,
    pub seats: usize,
    pub pieces: usize,
    /// As for `thayam train --length`.
    pub length: f64,
    /// Whether turns go the other way round than in the bundled game. Neither model could stand in for the other.
    pub is_reversed: bool,
}

const fn recipe(game: &'static str, seats: usize, pieces: usize, length: f64) -> Recipe {
    Recipe { game, seats, pieces, length, is_reversed: false }
}

pub const RECIPES: [Recipe; 26] = [
    recipe("chowka-bhara", 2, 4, 1.0),
    recipe("dayakattai", 2, 6, 6.0),
    recipe("ur", 2, 7, 0.6),
    recipe("default", 2, 4, 0.3),
    recipe("bell", 2, 4, 0.4),
    recipe("ashta-kashte", 2, 4, 0.4),
    recipe("chowka-gatti", 2, 4, 0.3),
    recipe("dayam-cross", 2, 6, 0.6),
    recipe("pachisi", 2, 4, 0.4),
    recipe("ludo", 2, 4, 0.3),
    recipe("chaupar", 2, 4, 0.3),
    recipe("parchis", 2, 4, 0.3),
    recipe("tayam-sonalu", 2, 4, 0.6),
    recipe("chowka-bhara", 4, 4, 0.5),
    recipe("dayakattai", 4, 6, 1.0),
    recipe("default", 4, 4, 0.25),
    recipe("bell", 4, 4, 0.3),
    recipe("ashta-kashte", 4, 4, 0.3),
    recipe("chowka-gatti", 4, 4, 0.25),
    recipe("dayam-cross", 4, 6, 0.5),
    recipe("pachisi", 4, 4, 0.3),
    recipe("ludo", 4, 4, 0.3),
    Recipe { is_reversed: true, ..recipe("ludo", 4, 4, 0.5) },
    recipe("chaupar", 4, 4, 0.3),
    recipe("parchis", 4, 4, 0.3),
    recipe("tayam-sonalu", 4, 4, 0.5),
];

impl Recipe {
    pub fn name(&self) -> String {
        format!("{}{}-{}", self.game, if self.is_reversed { "-reversed" } else { "" }, self.seats)
    }
}
