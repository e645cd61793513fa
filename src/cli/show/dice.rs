//! Draws the shells or the long dice, as they fell.

use thayam_core::dice::{Dice, Scores, Throw};
use thayam_core::text::joined;
use thayam_session::words::dice::{Fall, fall};

use crate::cli::out::{BOLD, DIM, paint};

const PIPS: [&str; 7] = ["   ", " • ", "• •", "•••", ": :", ":•:", ":::"];

/// A picture of this throw's [`fall`].
pub fn picture(dice: &Dice, throw: Throw, faces: Scores, variety: usize) -> Option<String> {
    let Fall { are_shells, scores } = fall(dice, throw, faces, variety)?;
    let draw = |score: i64| match score {
        0 if are_shells => paint(DIM, "(\u{a0})"),
        _ if are_shells => paint(BOLD, "(≡)"),
        0..=6 => paint(BOLD, format_args!("[{}]", PIPS[score as usize].replace(' ', "\u{a0}"))),
        _ => paint(BOLD, format_args!("[{score}]")),
    };
    Some(joined(scores.into_iter().map(draw), ""))
}

#[cfg(test)]
mod tests {
    use thayam_core::engine::Rules;

    use super::*;

    #[test]
    fn dice_are_known_by_their_odds() {
        let odd = "dice.throws=[{value=1,weight=1},{value=2,weight=5},{value=9,weight=1}]";
        for (name, setting, throw, expected) in [
            ("default", None, 8, Some("( )( )( )( )")),
            ("chowka-bhara", Some("dice.mouth_up=0.3"), 4, Some("(≡)(≡)(≡)(≡)")),
            ("pachisi", None, 10, Some("( )( )( )( )( )(≡)")),
            ("ur", None, 0, Some("( )( )( )( )")),
            ("dayakattai", None, 5, Some("[• •][•••]")),
            ("dayakattai", None, 12, Some("[   ][   ]")),
            ("ludo", None, 6, Some("[:::]")),
            ("default", Some(odd), 2, None),
        ] {
            let rules = Rules::load(name, setting.as_slice()).unwrap();
            let drawn = picture(rules.dice(), Throw::shown(throw).unwrap(), Scores::NONE, 0);
            let drawn =
                drawn.map(|drawn| anstream::adapter::strip_str(&drawn).to_string().replace('\u{a0}', " "));
            assert_eq!(drawn.as_deref(), expected, "{name}");
        }
    }
}
