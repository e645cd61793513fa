//! Throws, their odds, and where they come from.

mod hand;
mod seed;
mod throw;

pub use hand::Hand;
pub use seed::{RollNumber, Seed, Stream, Streams};
pub use throw::{MAX_THROW, MAX_UNUSUAL_THROW, THROW_KINDS, Throw, Throws};

/// The most different throws that dice may give.
pub const MAX_FACES: usize = 24;
/// The throwing stops here whatever the dice say.
pub const MAX_THROWS_A_TURN: usize = u8::MAX as usize;

/// One way in which the dice can land.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// The throw that it gives.
    pub throw: Throw,
    /// How likely it is, against the weights of the other faces.
    pub weight: f64,
    /// Whether it earns another throw.
    pub again: bool,
    /// What the rules call it, if they give it a name.
    pub name: Option<String>,
}

/// The dice: their faces in ascending order, ready to be thrown.
#[derive(Clone, Debug)]
pub struct Dice {
    faces: Vec<Face>,
    total_weight: f64,
    repeats: Throws,
    /// Each throw, with the last 64-bit draw that gives it.
    bands: Vec<(u64, Throw)>,
    /// The throw for each top byte of a draw, where that byte settles it.
    settled: [Option<Throw>; 256],
}

impl Dice {
    #[doc(hidden)]
    pub fn new(faces: &[Face]) -> Self {
        let mut faces = faces.to_vec();
        faces.sort_by_key(|face| face.throw);
        let total_weight: f64 = faces.iter().map(|face| face.weight).sum();
        let mut below = 0.0;
        let bands: Vec<_> = faces
            .iter()
            .map(|face| {
                below += face.weight;
                // The last share is exactly 1, which saturates to the last draw.
                let draws = (below / total_weight * (1u128 << 64) as f64) as u128;
                (draws.saturating_sub(1) as u64, face.throw)
            })
            .collect();
        let settled = std::array::from_fn(|top| {
            let [lowest, highest] = [0, u64::MAX >> 8].map(|rest| in_band(&bands, (top as u64) << 56 | rest));
            (lowest == highest).then_some(lowest)
        });
        let repeats = faces.iter().filter(|face| face.again).map(|face| face.throw).collect();
        Self { faces, total_weight, repeats, bands, settled }
    }

    /// The faces, in ascending order of their throws.
    #[inline]
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The throws that the dice can give.
    #[inline]
    pub fn throws(&self) -> Throws {
        self.faces.iter().map(|face| face.throw).collect()
    }

    /// The throws that earn another.
    #[inline]
    pub fn repeats(&self) -> Throws {
        self.repeats
    }

    /// The chance of this face in one throw, from 0 to 1.
    #[inline]
    pub fn chance(&self, face: &Face) -> f64 {
        face.weight / self.total_weight
    }

    /// The chance that a throw earns another.
    #[inline]
    pub fn chance_of_again(&self) -> f64 {
        self.faces.iter().filter(|face| face.again).map(|face| self.chance(face)).sum()
    }

    /// What the rules call this throw, if they give it a name.
    pub fn name(&self, throw: Throw) -> Option<&str> {
        self.faces.iter().find(|face| face.throw == throw)?.name.as_deref()
    }

    /// What players call this throw: its value, or its name if another throw has that value.
    pub fn word(&self, throw: Throw) -> String {
        word(&self.faces, throw)
    }

    /// The words for some throws, with this between them.
    #[doc(hidden)]
    pub fn words(&self, throws: impl IntoIterator<Item = Throw>, between: &str) -> String {
        crate::text::joined(throws.into_iter().map(|throw| self.word(throw)), between)
    }

    /// The throw that a word names, by its value or its name.
    pub fn find(&self, word: &str) -> Option<Throw> {
        Throw::parse(word).or_else(|| named(&self.faces, word))
    }

    /// Throws the dice once, with the next draw of the stream.
    #[inline]
    pub fn throw(&self, stream: &mut Stream) -> Throw {
        let draw = stream.draw();
        self.settled[(draw >> 56) as usize].unwrap_or_else(|| in_band(&self.bands, draw))
    }
}

/// The throw with this name, in any letter case.
pub(crate) fn named(faces: &[Face], name: &str) -> Option<Throw> {
    let name = name.to_lowercase();
    Some(faces.iter().find(|face| face.name.as_ref().is_some_and(|own| own.to_lowercase() == name))?.throw)
}

pub(crate) fn word(faces: &[Face], throw: Throw) -> String {
    let face = faces.iter().find(|face| face.throw == throw && throw.is_namesake());
    face.and_then(|face| face.name.clone()).unwrap_or_else(|| throw.to_string())
}

#[cold]
fn in_band(bands: &[(u64, Throw)], draw: u64) -> Throw {
    bands[bands.partition_point(|&(last, _)| last < draw)].1
}
