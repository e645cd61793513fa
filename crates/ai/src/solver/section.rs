//! A run of numbers in a table's file, which is read and checked a chunk at a time, as each is first needed.
//!
//! So a huge table opens at once, and no damaged number is ever given out. The file is not mapped
//! into memory, because then a program that shortened it would crash this one.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use bytemuck::{bytes_of_mut, cast_slice, cast_slice_mut};

const WORDS_A_CHUNK: usize = 4096;
const WORD_BYTES: usize = size_of::<u32>();

/// A checksum of what a section is meant to hold. The checksums of its chunks start from that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SectionLabel(pub u32);

/// A file that several sections and threads use, each at its own place.
#[derive(Clone)]
pub struct SharedFile(Arc<Mutex<File>>);

impl SharedFile {
    pub fn new(file: File) -> Self {
        Self(Arc::new(Mutex::new(file)))
    }

    pub fn with<T>(&self, work: impl FnOnce(&mut File) -> io::Result<T>) -> io::Result<T> {
        work(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn read_at(&self, offset: u64, bytes: &mut [u8]) -> io::Result<()> {
        self.with(|file| file.seek(SeekFrom::Start(offset)).and_then(|_| file.read_exact(bytes)))
    }

    pub fn write_at(&self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        self.with(|file| file.seek(SeekFrom::Start(offset)).and_then(|_| file.write_all(bytes)))
    }
}

/// In a file it is its numbers, and after them a checksum for each chunk.
pub struct Section {
    label: SectionLabel,
    length: usize,
    words: Storage,
}

enum Storage {
    Held(Vec<u32>),
    OnDisk(OnDisk),
}

struct OnDisk {
    file: SharedFile,
    offset: u64,
    /// Those that have been read. A damaged one has no numbers.
    chunks: Vec<OnceLock<Option<Box<[u32]>>>>,
}

fn checksum(label: SectionLabel, length: usize, chunk: &[u32]) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(label.0 ^ length as u32);
    hasher.update(cast_slice(chunk));
    hasher.finalize()
}

impl Section {
    pub fn new(label: SectionLabel, words: Vec<u32>) -> Self {
        Self { label, length: words.len(), words: Storage::Held(words) }
    }

    /// The section of `length` numbers at this place in a file, if its first chunk is sound.
    pub fn open(label: SectionLabel, length: usize, file: &SharedFile, offset: u64) -> Option<Self> {
        let end = offset + Self::bytes_for(length) as u64;
        if file.with(|file| file.metadata()).ok()?.len() < end {
            return None;
        }
        let chunks = (0..length.div_ceil(WORDS_A_CHUNK)).map(|_| OnceLock::new()).collect();
        let words = Storage::OnDisk(OnDisk { file: file.clone(), offset, chunks });
        Some(Self { label, length, words }).filter(|section| section.word(0).is_some())
    }

    pub fn bytes_for(length: usize) -> usize {
        WORD_BYTES * (length + length.div_ceil(WORDS_A_CHUNK))
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// The checksums that follow these numbers in a file.
    pub fn checksums(label: SectionLabel, words: &[u32]) -> Vec<u32> {
        words.chunks(WORDS_A_CHUNK).map(|chunk| checksum(label, words.len(), chunk)).collect()
    }

    /// There is none past the end, or in a damaged chunk.
    #[inline]
    pub fn word(&self, at: usize) -> Option<u32> {
        match &self.words {
            Storage::Held(words) => words.get(at).copied(),
            Storage::OnDisk(filed) => {
                let chunk = at / WORDS_A_CHUNK;
                let words = filed.chunks.get(chunk)?.get_or_init(|| self.read(filed, chunk));
                words.as_ref()?.get(at % WORDS_A_CHUNK).copied()
            }
        }
    }

    /// All its numbers, unless any is damaged.
    pub fn all_words(&self) -> Option<Vec<u32>> {
        (0..self.length).map(|at| self.word(at)).collect()
    }

    /// Reads all of it, and keeps none.
    pub fn is_sound(&self) -> bool {
        match &self.words {
            Storage::Held(_) => true,
            Storage::OnDisk(filed) => (0..filed.chunks.len()).all(|chunk| self.read(filed, chunk).is_some()),
        }
    }

    #[cold]
    fn read(&self, filed: &OnDisk, chunk: usize) -> Option<Box<[u32]>> {
        let place = |word: usize| filed.offset + (word * WORD_BYTES) as u64;
        let first = chunk * WORDS_A_CHUNK;
        let mut words = vec![0; WORDS_A_CHUNK.min(self.length - first)].into_boxed_slice();
        let mut written_checksum = 0u32;
        filed.file.read_at(place(first), cast_slice_mut(&mut words)).ok()?;
        filed.file.read_at(place(self.length + chunk), bytes_of_mut(&mut written_checksum)).ok()?;
        (checksum(self.label, self.length, &words) == written_checksum).then_some(words)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LABEL: SectionLabel = SectionLabel(7);
    const LENGTH: usize = 3 * WORDS_A_CHUNK - 5;

    fn counting_file() -> SharedFile {
        let mut words: Vec<u32> = (0..LENGTH as u32).collect();
        words.extend(Section::checksums(LABEL, &words));
        let file = SharedFile::new(tempfile::tempfile().unwrap());
        file.write_at(0, cast_slice(&words)).unwrap();
        file
    }

    #[test]
    fn only_the_damaged_chunk_is_withheld() {
        let file = counting_file();
        file.write_at((WORD_BYTES * WORDS_A_CHUNK + 100) as u64, &[0xff]).unwrap();
        let section = Section::open(LABEL, LENGTH, &file, 0).unwrap();
        let words = [3, WORDS_A_CHUNK, LENGTH - 1, LENGTH].map(|at| section.word(at));
        assert_eq!(words, [Some(3), None, Some(LENGTH as u32 - 1), None]);
        assert!(!section.is_sound() && Section::open(SectionLabel(8), LENGTH, &file, 0).is_none());
    }

    #[test]
    fn a_file_that_is_emptied_while_in_use_keeps_what_was_read_and_withholds_the_rest() {
        let file = counting_file();
        let section = Section::open(LABEL, LENGTH, &file, 0).unwrap();
        assert!(section.is_sound());
        file.with(|file| file.set_len(0)).unwrap();
        assert_eq!([section.word(3), section.word(LENGTH - 1)], [Some(3), None]);
    }
}
