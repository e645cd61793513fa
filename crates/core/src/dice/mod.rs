//! Throws, their odds, and where they come from.

mod fall;
mod hand;
mod seed;
mod throw;

pub use fall::{Fall, LongDice, MAX_DICE, Scores};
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
    throws: Throws,
    repeats: Throws,
    /// In ascending order of what they show.
    falls: Vec<Fall>,
    long: Option<LongDice>,
    /// For each throw, the place of its fall, where the faces do not count.
    places: [u8; THROW_KINDS],
    /// Each throw, with the last 64-bit draw that gives it.
    bands: Vec<(u64, Throw)>,
    /// The throw for each top byte of a draw, where that byte settles it.
    settled: [Option<Throw>; 256],
}

impl Dice {
    #[doc(hidden)]
    pub fn new(faces: &[Face], long: Option<&LongDice>) -> Self {
        let mut faces = faces.to_vec();
        faces.sort_by_key(|face| face.throw);
        let total_weight: f64 = faces.iter().map(|face| face.weight).sum();
        let alone = |face: &Face| Fall {
            shown: Scores::only(face.throw),
            throws: Scores::only(face.throw),
            again: face.again,
            is_twice: false,
            chance: face.weight / total_weight,
        };
        let falls = long.map_or_else(|| faces.iter().map(alone).collect(), |long| long.falls(&faces));
        let mut places = [0; THROW_KINDS];
        for (face, place) in faces.iter().zip(0..) {
            places[face.throw.index()] = place;
        }
        let drawn: Vec<(Throw, f64)> = match long {
            Some(long) => long.sides.iter().map(|&side| (side, 1.0)).collect(),
            None => faces.iter().map(|face| (face.throw, face.weight)).collect(),
        };
        let total_drawn: f64 = drawn.iter().map(|(_, weight)| weight).sum();
        let mut below = 0.0;
        let bands: Vec<_> = drawn
            .iter()
            .map(|&(shown, weight)| {
                below += weight;
                // The last share is exactly 1, which saturates to the last draw.
                let draws = (below / total_drawn * (1u128 << 64) as f64) as u128;
                (draws.saturating_sub(1) as u64, shown)
            })
            .collect();
        let settled = std::array::from_fn(|top| {
            let [lowest, highest] = [0, u64::MAX >> 8].map(|rest| in_band(&bands, (top as u64) << 56 | rest));
            (lowest == highest).then_some(lowest)
        });
        let repeats = faces.iter().filter(|face| face.again).map(|face| face.throw).collect();
        let throws = faces.iter().map(|face| face.throw).collect();
        Self { faces, total_weight, throws, repeats, falls, long: long.cloned(), places, bands, settled }
    }

    /// The faces, in ascending order of their throws.
    #[inline]
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The throws that the dice can give.
    #[inline]
    pub fn throws(&self) -> Throws {
        self.throws
    }

    /// How many times [`throw`](Self::throw) is called each time that the dice are thrown. That is once for each die
    /// where the rules go by their faces, and otherwise once for all.
    #[inline]
    pub fn count(&self) -> usize {
        self.long.as_ref().map_or(1, |long| long.count)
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
        self.falls.iter().filter(|fall| fall.again).map(|fall| fall.chance).sum()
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

    /// The same for the throws of a hand, from the lowest.
    #[doc(hidden)]
    pub fn hand_words(&self, hand: &Hand, between: &str) -> String {
        self.words(Throw::sorted(hand.throws()), between)
    }

    /// The throw that a word names, by its value or its name.
    pub fn find(&self, word: &str) -> Option<Throw> {
        Throw::parse(word).or_else(|| named(&self.faces, word))
    }

    /// Throws the dice once, with the next draw of the stream. Where the rules go by their faces, it throws one die.
    #[inline]
    pub fn throw(&self, stream: &mut Stream) -> Throw {
        let draw = stream.draw();
        self.settled[(draw >> 56) as usize].unwrap_or_else(|| in_band(&self.bands, draw))
    }
}

#[doc(hidden)]
impl Dice {
    /// The dice, if the rules go by their faces.
    #[inline]
    pub fn long(&self) -> Option<&LongDice> {
        self.long.as_ref()
    }

    /// Whether what was listed for the `other` dice means the same for these: totals, or as many faces.
    pub fn are_thrown_like(&self, other: &Self) -> bool {
        self.count() == other.count()
    }

    /// Whether each of several dice is a throw of its own.
    #[inline]
    pub fn are_apart(&self) -> bool {
        self.long.as_ref().is_some_and(|long| long.are_apart)
    }

    /// How many throws they give each time, before any counts twice.
    #[inline]
    pub fn throws_a_fall(&self) -> usize {
        if self.are_apart() { self.count() } else { 1 }
    }

    #[inline]
    pub fn falls(&self) -> &[Fall] {
        &self.falls
    }

    /// Whether [`throw`](Self::throw) can give this.
    #[inline]
    pub fn can_show(&self, shown: Throw) -> bool {
        self.long.as_ref().map_or(self.throws.has(shown), |long| long.sides.contains(&shown))
    }

    /// Throws all the dice. There is no fall if `next` runs out, or gives what they cannot show.
    #[inline(always)]
    pub fn fall(&self, next: &mut impl FnMut() -> Option<Throw>) -> Option<&Fall> {
        if self.long.is_none() {
            let shown = next()?;
            return self
                .falls
                .get(usize::from(self.places[shown.index()]))
                .filter(|fall| fall.shown[..] == [shown]);
        }
        let shown = (0..self.count()).try_fold(Scores::NONE, |shown, _| shown.with(next()?))?;
        self.falls.binary_search_by_key(&shown, |fall| fall.shown).ok().map(|place| &self.falls[place])
    }

    /// Whether the fall that gives this hand earns another. With no such fall, its throws decide.
    pub fn repeats_after(&self, hand: &Hand) -> bool {
        let gives_it = |fall: &&Fall| self.long.is_some() && fall.hand() == *hand;
        self.falls.iter().find(gives_it).map_or(!hand.kinds().and(self.repeats).is_empty(), |fall| fall.again)
    }
}

/// The throw with this name, in any letter case.
pub(crate) fn named(faces: &[Face], name: &str) -> Option<Throw> {
    let name = name.to_lowercase();
    Some(faces.iter().find(|face| face.name.as_ref().is_some_and(|own| own.to_lowercase() == name))?.throw)
}

/// A throw as it is typed: its number, or its name if another throw has that number too.
pub fn word(faces: &[Face], throw: Throw) -> String {
    let face = faces.iter().find(|face| face.throw == throw && throw.is_namesake());
    face.and_then(|face| face.name.clone()).unwrap_or_else(|| throw.to_string())
}

#[cold]
fn in_band(bands: &[(u64, Throw)], draw: u64) -> Throw {
    bands[bands.partition_point(|&(last, _)| last < draw)].1
}
