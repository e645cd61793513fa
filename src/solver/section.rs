//! A run of numbers in a table's file, which checks each chunk of itself when that is first read.
//!
//! So a huge table opens at once, and no damaged number is ever given out.

use std::fs::File;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bytemuck::cast_slice;
use memmap2::{Mmap, MmapOptions};

const WORDS_A_CHUNK: usize = 4096;

/// A checksum of what a section is meant to hold. The checksums of its chunks start from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub u32);

enum Words {
    Held(Vec<u32>),
    Mapped(Mmap),
}

/// The numbers, and after them a checksum for each chunk.
pub struct Section {
    words: Words,
    label: Label,
    length: usize,
    is_checked: Vec<AtomicBool>,
}

/// Maps part of a file that this program only ever lengthens, mends in place, or replaces whole.
#[allow(unsafe_code)]
pub fn map(file: &File, offset: u64, bytes: usize) -> io::Result<Mmap> {
    if offset.saturating_add(bytes as u64) > file.metadata()?.len() {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    // SAFETY: the range lies within the file, and nothing here shortens a file. Mending a layer writes
    // the same bytes again, but in chunks that fail their checksum, from which nothing is taken.
    // Another program that changes the file is beyond any promise, as for every mapping.
    unsafe { MmapOptions::new().offset(offset).len(bytes).map(file) }
}

fn checksum(label: Label, length: usize, chunk: &[u32]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(label.0 ^ length as u32);
    hasher.update(cast_slice(chunk));
    hasher.finalize()
}

impl Section {
    pub fn new(label: Label, mut words: Vec<u32>) -> Self {
        let length = words.len();
        let sums: Vec<u32> =
            words.chunks(WORDS_A_CHUNK).map(|chunk| checksum(label, length, chunk)).collect();
        let is_checked = sums.iter().map(|_| AtomicBool::new(true)).collect();
        words.reserve_exact(sums.len());
        words.extend(sums);
        Self { words: Words::Held(words), label, length, is_checked }
    }

    /// The section of `length` numbers at this place in a file, if its first chunk is sound.
    pub fn open(label: Label, length: usize, file: &File, offset: u64) -> Option<Self> {
        let words = Words::Mapped(map(file, offset, Self::bytes_for(length)).ok()?);
        let is_checked = (0..length.div_ceil(WORDS_A_CHUNK)).map(|_| AtomicBool::new(false)).collect();
        Some(Self { words, label, length, is_checked }).filter(|section| section.word(0).is_some())
    }

    pub fn bytes_for(length: usize) -> usize {
        size_of::<u32>() * (length + length.div_ceil(WORDS_A_CHUNK))
    }

    pub fn len(&self) -> usize {
        self.length
    }

    #[inline]
    fn words(&self) -> &[u32] {
        match &self.words {
            Words::Held(words) => words,
            Words::Mapped(bytes) => cast_slice(bytes),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        cast_slice(self.words())
    }

    /// There is none past the end, or in a damaged chunk.
    #[inline]
    pub fn word(&self, at: usize) -> Option<u32> {
        let chunk = at / WORDS_A_CHUNK;
        let is_sound = at < self.length && (self.is_checked[chunk].load(Relaxed) || self.check(chunk));
        is_sound.then(|| self.words()[at])
    }

    /// All its numbers, unless any is damaged.
    pub fn whole(&self) -> Option<&[u32]> {
        let is_sound = |chunk| self.word(chunk * WORDS_A_CHUNK).is_some();
        (0..self.is_checked.len()).all(is_sound).then(|| &self.words()[..self.length])
    }

    #[cold]
    fn check(&self, chunk: usize) -> bool {
        let (words, sums) = self.words().split_at(self.length);
        let own = &words[chunk * WORDS_A_CHUNK..self.length.min((chunk + 1) * WORDS_A_CHUNK)];
        let is_sound = checksum(self.label, self.length, own) == sums[chunk];
        self.is_checked[chunk].store(is_sound, Relaxed);
        is_sound
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn only_the_damaged_chunk_is_withheld() {
        let (label, length) = (Label(7), 3 * WORDS_A_CHUNK - 5);
        let mut bytes = Section::new(label, (0..length as u32).collect()).bytes().to_vec();
        bytes[4 * WORDS_A_CHUNK + 100] ^= 1;
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&bytes).unwrap();
        let section = Section::open(label, length, &file, 0).unwrap();
        let words = [3, WORDS_A_CHUNK, length - 1, length].map(|at| section.word(at));
        assert_eq!(words, [Some(3), None, Some(length as u32 - 1), None]);
        assert!(section.whole().is_none() && Section::open(Label(8), length, &file, 0).is_none());
    }
}
