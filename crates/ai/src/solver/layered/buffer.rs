//! The solver's large arrays.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use thayam_core::problem::Problem;
use thayam_core::text::in_bytes;
use thayam_core::{message, problem};

use self::pages::Pages;
use crate::solver::value::Value;

pub const LANES: usize = 16;

/// As many values as the widest vector instruction takes, on one line of the cache.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [Value; LANES]);

/// Works out every lane at once.
#[inline(always)]
pub fn each_lane<T: Pod>(of: impl Fn(usize) -> T) -> [T; LANES] {
    // Or the compiler takes one lane from each of 16 rounds of the loop outside, which is several times slower.
    std::hint::black_box(());
    let mut lanes = [T::zeroed(); LANES];
    for (lane, value) in lanes.iter_mut().enumerate() {
        *value = of(lane);
    }
    lanes
}

/// An array that starts as zeros.
pub struct PageBuffer<T>(Pages, PhantomData<T>);

impl<T: Pod> PageBuffer<T> {
    pub fn zeroed(length: usize) -> Result<Self, Problem> {
        let bytes = length.saturating_mul(size_of::<T>());
        let pages = pages::zeroed(bytes).ok_or_else(|| {
            problem!(
                "no-room-in-memory",
                "there is no room for {size} more in memory",
                size = in_bytes(bytes as u64)
            )
            .help(message!("free-memory", "close other programs, and solve again"))
        })?;
        Ok(Self(pages, PhantomData))
    }

    /// Makes it at least so long. What it held may be lost.
    pub fn make_room(&mut self, length: usize) -> Result<(), Problem> {
        if self.len() < length {
            *self = Self::zeroed(length)?;
        }
        Ok(())
    }
}

impl<T: Pod> Deref for PageBuffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        cast_slice(&self.0)
    }
}

impl<T: Pod> DerefMut for PageBuffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        cast_slice_mut(&mut self.0)
    }
}

/// Unlike a `Vec`, a mapping can ask for huge pages, which reading down a column needs.
#[cfg(any(unix, windows))]
mod pages {
    pub use memmap2::MmapMut as Pages;

    pub fn zeroed(bytes: usize) -> Option<Pages> {
        let pages = Pages::map_anon(bytes).ok()?;
        // Small pages are only slower.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Some(pages)
    }
}

/// WebAssembly has no mappings. A vector of `Lanes` is aligned for all that a buffer holds.
#[cfg(not(any(unix, windows)))]
mod pages {
    use super::{Deref, DerefMut, Lanes, Zeroable, cast_slice, cast_slice_mut};

    pub struct Pages {
        lanes: Vec<Lanes>,
        bytes: usize,
    }

    pub fn zeroed(bytes: usize) -> Option<Pages> {
        let length = bytes.div_ceil(size_of::<Lanes>());
        let mut lanes = Vec::new();
        lanes.try_reserve_exact(length).ok()?;
        lanes.resize(length, Lanes::zeroed());
        Some(Pages { lanes, bytes })
    }

    impl Deref for Pages {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            &cast_slice(&self.lanes)[..self.bytes]
        }
    }

    impl DerefMut for Pages {
        fn deref_mut(&mut self) -> &mut [u8] {
            &mut cast_slice_mut(&mut self.lanes)[..self.bytes]
        }
    }
}
