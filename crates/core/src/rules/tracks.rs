//! The seats' tracks, and the board that they make between them.

use std::collections::BTreeSet;

use crate::board::{Edge, Grid, Seat, Square, Step};
use crate::text::joined;

/// How the other seats' tracks follow from seat 1's.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum OtherTracks {
    #[default]
    Turned,
    Mirrored,
    MirroredSideways,
    Same,
    /// One for each other seat; or East's, North's and West's, whoever sits there.
    Given(Vec<Vec<Square>>),
}

impl OtherTracks {
    pub const WORDS: [(&str, &Self); 4] = [
        ("turned", &Self::Turned),
        ("mirrored", &Self::Mirrored),
        ("mirrored-sideways", &Self::MirroredSideways),
        ("same", &Self::Same),
    ];
}

/// The track at each edge that has one, whether or not a seat sits there.
#[derive(Clone, Debug)]
pub struct Tracks {
    grid: Grid,
    by_edge: [Option<Vec<Square>>; 4],
    are_turned: bool,
}

impl Tracks {
    pub fn new(grid: Grid, first: &[Square], others: &OtherTracks) -> Self {
        let copy = |place: &dyn Fn(Square) -> Square| Some(first.iter().copied().map(place).collect());
        let track = |edge: Edge| match (others, edge) {
            (OtherTracks::Same, _) | (_, Edge::South) => Some(first.to_vec()),
            (OtherTracks::Turned, _) if grid.is_square() || edge == Edge::North => {
                copy(&|square| grid.turned(square, edge))
            }
            (OtherTracks::Mirrored, Edge::North) => copy(&|square| grid.mirrored(square)),
            (OtherTracks::MirroredSideways, Edge::North) => copy(&|square| grid.mirrored_sideways(square)),
            (OtherTracks::Given(tracks), _) => {
                let sits_there = |&other: &usize| Edge::of(Seat::at(other + 1), tracks.len() + 1) == edge;
                (0..tracks.len()).find(sits_there).map(|other| tracks[other].clone())
            }
            _ => None,
        };
        Self { grid, by_edge: Edge::ALL.map(track), are_turned: *others == OtherTracks::Turned }
    }

    pub fn at(&self, edge: Edge) -> Option<&[Square]> {
        self.by_edge[edge as usize].as_deref()
    }

    fn first(&self) -> &[Square] {
        self.at(Edge::South).unwrap_or_default()
    }

    /// Every square that is on a track.
    pub fn squares(&self) -> BTreeSet<Square> {
        self.by_edge.iter().flatten().flatten().copied().collect()
    }

    /// Whether this is a board of Thayam's own kind: a small odd square, on which turned tracks
    /// pass no square twice and end at the centre. It has usual safe squares.
    pub fn are_plain(&self) -> bool {
        let first = self.first();
        self.grid.has_spiral()
            && self.are_turned
            && first.last().copied() == self.grid.centre()
            && first.iter().collect::<BTreeSet<_>>().len() == first.len()
    }

    /// The last step of the outer ring, if the track starts by going round that.
    pub fn end_of_outer_ring(&self) -> Option<Step> {
        let is_outer = |square: &Square| self.grid.ring(*square) == 0;
        let steps = self.first().iter().copied().take_while(is_outer).count();
        let goes_round =
            2 * steps >= self.grid.squares().filter(is_outer).count() && steps < self.first().len();
        (self.are_plain() || goes_round).then_some(Step(steps as u8))
    }

    /// The end of the outer ring; or else the last step, short of the end, that another seat passes.
    pub fn usual_gate(&self) -> Step {
        self.end_of_outer_ring().unwrap_or_else(|| {
            let others: BTreeSet<&Square> = self.by_edge[1..].iter().flatten().flatten().collect();
            let mut short_of_the_end = self.first().iter().take(self.first().len() - 1);
            Step(
                short_of_the_end
                    .rposition(|square| others.contains(square))
                    .map_or(0, |index| index as u8 + 1),
            )
        })
    }
}

/// How many squares at the start of a track make one run.
fn longest_run(track: &[Square]) -> usize {
    let is_a_run =
        |&length: &usize| track[0].run_to(track[length - 1]).is_some_and(|run| run == track[..length]);
    (1..=track.len()).take_while(is_a_run).count()
}

/// A track as it is written: `c1..e1 e2..e5`.
pub fn runs(track: &[Square]) -> String {
    let mut runs = Vec::new();
    let mut rest = track;
    while let Some(&first) = rest.first() {
        // `s10 s11..l11` reads better than `s10..s11 r11..l11`.
        let length =
            Some(longest_run(rest)).filter(|&length| length > 2 || longest_run(&rest[1..]) <= 2).unwrap_or(1);
        runs.push(if length == 1 { first.to_string() } else { format!("{first}..{}", rest[length - 1]) });
        rest = &rest[length..];
    }
    joined(runs, " ")
}
