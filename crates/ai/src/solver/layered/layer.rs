//! A solved layer, which keeps a value only for the positions that the rules allow.
//!
//! Each sheet has a line for each waiting side, with a bit for each mover. Beside every 32 bits
//! stands the count of those that were set before them, so a value is found with no search:
//!
//! ```text
//! bits 1101, after 20 others: movers 0, 2 and 3 have values 20, 21 and 22, and mover 1 has none
//! ```

use rayon::prelude::*;
use thayam_core::dice::Throws;
use thayam_core::engine::Rules;
use thayam_core::position::{Piece, Side};

use super::side_index::{ClassId, Pairing, SideIndex};
use super::sides::facing;
use crate::solver::section::Section;
use crate::solver::value::Value;

pub const BITS: usize = u32::BITS as usize;

/// Which movers of a class can face each waiting side of another.
pub struct PresenceMask {
    words: Vec<u32>,
    words_a_line: usize,
}

/// A set of pieces, as a bit for each.
#[derive(Clone, Copy, Default)]
struct PieceSet([u128; 2]);

impl FromIterator<Piece> for PieceSet {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut set = Self::default();
        pieces.into_iter().for_each(|piece| set.0[piece.index() / 128] |= 1 << (piece.index() % 128));
        set
    }
}

impl PresenceMask {
    /// That of each sheet.
    pub fn of_layer(rules: &Rules, side_index: &SideIndex, layer: Pairing) -> Vec<Self> {
        layer
            .movers()
            .into_iter()
            .map(|movers| Self::new(rules, side_index, movers, layer.waiter(movers)))
            .collect()
    }

    fn new(rules: &Rules, side_index: &SideIndex, movers: ClassId, waiters: ClassId) -> Self {
        let movers = side_index.class(movers);
        let waiters = side_index.class(waiters);
        let sides: Vec<Side> = movers.ids().map(|id| side_index.side(id)).collect();
        let held: Vec<PieceSet> = sides.iter().map(|side| side.distinct().collect()).collect();
        let mut pieces: Vec<Piece> = sides.iter().flat_map(Side::distinct).collect();
        pieces.sort_unstable();
        pieces.dedup();
        let words_a_line = movers.len().div_ceil(BITS);
        let mut words = vec![0; waiters.len() * words_a_line];
        words.par_chunks_mut(words_a_line).zip(waiters.ids().collect::<Vec<_>>()).for_each(
            |(line, waiter)| {
                // Two sides clash just where one piece of the first would clash on its own.
                let clashes = |&piece: &Piece| {
                    let turn =
                        facing(movers.seat, Side::new(&[piece]), side_index.side(waiter), Throws::NONE);
                    rules.clash(&turn.position).is_some()
                };
                let PieceSet([low, high]) = pieces.iter().copied().filter(clashes).collect();
                for (mover, held) in held.iter().enumerate() {
                    line[mover / BITS] |=
                        u32::from(held.0[0] & low | held.0[1] & high == 0) << (mover % BITS);
                }
            },
        );
        Self { words, words_a_line }
    }

    pub fn count(&self) -> usize {
        self.words.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    /// How many numbers its sheet takes in a layer.
    pub fn length(&self) -> usize {
        2 * self.words.len() + self.count()
    }

    #[inline(always)]
    pub fn line(&self, waiter: usize) -> &[u32] {
        &self.words[waiter * self.words_a_line..][..self.words_a_line]
    }

    #[inline(always)]
    pub fn has(&self, waiter: usize, mover: usize) -> bool {
        self.line(waiter)[mover / BITS] >> (mover % BITS) & 1 == 1
    }
}

/// The places of the bits that are set.
#[inline(always)]
pub fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        lowest
    })
}

/// The numbers of a layer: the bits and counts of each sheet, and then all the values.
pub fn pack<'a>(sheets: &[&PresenceMask], line_of: impl Fn(usize, usize) -> &'a [Value]) -> Vec<u32> {
    let mut words = Vec::with_capacity(sheets.iter().map(|sheet| sheet.length()).sum());
    let mut count = 0;
    for &bits in sheets.iter().flat_map(|sheet| &sheet.words) {
        words.extend([bits, count]);
        count += bits.count_ones();
    }
    for (sheet, presence) in sheets.iter().enumerate() {
        for (waiter, line) in presence.words.chunks(presence.words_a_line).enumerate() {
            for (&bits, values) in line.iter().zip(line_of(sheet, waiter).chunks(BITS)) {
                words.extend(ones(bits).map(|mover| values[mover].cast_unsigned()));
            }
        }
    }
    words
}

/// A chunk of the file has failed its checksum.
#[derive(Clone, Copy, Debug)]
pub struct ChecksumError;

pub struct SolvedLayer {
    pub section: Section,
    pairing: Pairing,
    /// For each sheet, where its bits start and how many words each line has.
    sheets: Vec<(usize, usize)>,
    first_value: usize,
}

/// One waiting side's part of a sheet.
#[derive(Clone, Copy)]
pub struct LayerLine<'a> {
    layer: &'a SolvedLayer,
    start: usize,
}

impl SolvedLayer {
    /// There is none if the section is too short for its bits.
    pub fn new(side_index: &SideIndex, pairing: Pairing, section: Section) -> Option<Self> {
        let mut sheets = Vec::new();
        let mut start = 0;
        for mover in pairing.movers() {
            let words_a_line = 2 * side_index.class(mover).len().div_ceil(BITS);
            sheets.push((start, words_a_line));
            start += words_a_line * side_index.class(pairing.waiter(mover)).len();
        }
        (section.len() >= start).then_some(Self { section, pairing, sheets, first_value: start })
    }

    /// How many positions it has, over its sheets.
    pub fn positions(&self) -> usize {
        self.section.len() - self.first_value
    }

    /// `waiter` is a place in the class that the `movers` face.
    pub fn line(&self, movers: ClassId, waiter: usize) -> LayerLine<'_> {
        let (start, words_a_line) = self.sheets[usize::from(movers != self.pairing.0)];
        LayerLine { layer: self, start: start + waiter * words_a_line }
    }
}

impl LayerLine<'_> {
    /// The value to the mover at this place in its class, if the two sides can stand so.
    #[inline]
    pub fn value(self, mover: usize) -> Result<Option<Value>, ChecksumError> {
        let word = |at| self.layer.section.word(at).ok_or(ChecksumError);
        let at = self.start + 2 * (mover / BITS);
        let bit = 1 << (mover % BITS);
        let bits = word(at)?;
        if bits & bit == 0 {
            return Ok(None);
        }
        let before = word(at + 1)? as usize + (bits & (bit - 1)).count_ones() as usize;
        Ok(Some(word(self.layer.first_value + before)?.cast_signed()))
    }
}
