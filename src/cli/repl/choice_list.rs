//! Which choices are listed at a terminal. A big hand is chosen in two steps: a piece, and then where it goes.

use thayam_core::position::Piece;
use thayam_lab::analysis::{Gain, Play};

/// With more plays than this, the pieces are listed in their place.
const MOST_LISTED: usize = 14;
/// So many cuts are listed even then, since nobody wants to miss one.
const MOST_CUTS: usize = 3;

pub enum ListedChoice {
    Play(Box<Play>),
    /// The plays of one piece, of which there are several.
    Piece(Vec<Play>),
}

pub fn each_play(plays: Vec<Play>) -> Vec<ListedChoice> {
    plays.into_iter().map(|play| ListedChoice::Play(Box::new(play))).collect()
}

/// `plays` come with the greatest gains first, and so do the pieces.
pub fn first_step(plays: Vec<Play>) -> Vec<ListedChoice> {
    let mut pieces: Vec<Piece> = Vec::new();
    for play in &plays {
        if !pieces.contains(&play.first().piece) {
            pieces.push(play.first().piece);
        }
    }
    if plays.len() <= MOST_LISTED || pieces.len() == 1 {
        return each_play(plays);
    }
    let cuts: Vec<Play> =
        plays.iter().filter(|play| play.gain == Gain::Cut).take(MOST_CUTS).cloned().collect();
    let mut listed = each_play(cuts.clone());
    for piece in pieces {
        let own: Vec<Play> = plays.iter().filter(|play| play.first().piece == piece).cloned().collect();
        if own.len() > 1 {
            listed.push(ListedChoice::Piece(own));
        } else if cuts.iter().all(|cut| cut.moves != own[0].moves) {
            listed.extend(each_play(own));
        }
    }
    listed
}

/// Whether the choice is made in two steps.
pub fn has_pieces(listed: &[ListedChoice]) -> bool {
    listed.iter().any(|one| matches!(one, ListedChoice::Piece(_)))
}
