//! What a long job is doing.

use thayam_core::workers::Stage;

use crate::{Language, msg};

/// What a long job is doing.
pub fn stage(language: Language, stage: Stage) -> String {
    match stage {
        Stage::ListingOdds => msg!(language, "waiting-odds"),
        Stage::ListingMoves => msg!(language, "waiting-moves"),
        Stage::Sketching => msg!(language, "waiting-first-pass"),
        Stage::Solving { iteration, change } => {
            msg!(
                language,
                "waiting-iteration",
                iteration = iteration.to_string(),
                change = format!("{change:.0e}")
            )
        }
        Stage::Sweeping => msg!(language, "waiting-solving"),
        Stage::Layer { number, of } => {
            msg!(language, "waiting-layer", number = number.to_string(), of = of.to_string())
        }
        Stage::Checking => msg!(language, "waiting-checking"),
        Stage::FollowingPositions => msg!(language, "waiting-positions"),
        Stage::PlayingGames => msg!(language, "waiting-games"),
        Stage::Tuning => msg!(language, "waiting-tuning"),
        Stage::Fitting => msg!(language, "waiting-fitting"),
        Stage::Trying => msg!(language, "waiting-trying"),
        Stage::Measuring => msg!(language, "waiting-measuring"),
        Stage::Learning => msg!(language, "waiting-learning"),
    }
}
