//! A lattice of hands, sorted by how many throws each holds.

use thayam_core::dice::THROW_KINDS;

use crate::solver::lattice::Lattice;

/// The hands of one size.
pub struct Level {
    pub hands: usize,
    /// So many hands, the first, are what is left of larger ones.
    pub kept: usize,
    /// For each value of a throw, the hands that hold it, with what is left of each in the level before.
    pub links: Vec<Vec<(usize, usize)>>,
    /// For each set of odds, the chance of each hand.
    pub chances: Vec<Vec<f64>>,
}

/// The first level is the empty hand.
pub struct Hands(pub Vec<Level>);

impl Hands {
    pub fn new(lattice: &Lattice) -> Self {
        let mut sizes = Vec::<usize>::new();
        let mut is_kept = vec![false; lattice.len()];
        for links in &lattice.links {
            sizes.push(links.first().map_or(0, |&(_, rest)| sizes[rest] + 1));
            links.iter().for_each(|&(_, rest)| is_kept[rest] = true);
        }
        let mut order: Vec<usize> = (0..lattice.len()).collect();
        order.sort_by_key(|&hand| (sizes[hand], !is_kept[hand]));
        let mut places = vec![0; lattice.len()];
        let level = |hands: &[usize]| {
            let mut links = vec![Vec::new(); THROW_KINDS];
            for (place, &hand) in hands.iter().enumerate() {
                places[hand] = place;
                lattice.links[hand]
                    .iter()
                    .for_each(|&(throw, rest)| links[throw.index()].push((place, places[rest])));
            }
            let chances = |odds: usize| hands.iter().map(|&hand| lattice.chances[hand][odds]).collect();
            Level {
                hands: hands.len(),
                kept: hands.iter().filter(|&&hand| is_kept[hand]).count(),
                links,
                chances: (0..lattice.chances[0].len()).map(chances).collect(),
            }
        };
        Self(order.chunk_by(|&one, &other| sizes[one] == sizes[other]).map(level).collect())
    }

    pub fn longest(&self) -> usize {
        self.0.len() - 1
    }

    /// The most hands of one size that must be kept at once.
    pub fn most_kept(&self) -> usize {
        self.0.iter().map(|level| level.kept).max().unwrap_or(0)
    }

    /// The work of backing them up grows with this.
    pub fn links(&self) -> usize {
        self.0.iter().flat_map(|level| &level.links).map(Vec::len).sum()
    }
}
