//! The layers that have been solved: all of a game's, or the first of them, which are its endgame.

use std::sync::Arc;

use thayam_core::board::Seat;
use thayam_core::dice::{Stream, Throws};
use thayam_core::engine::Rules;
use thayam_core::position::Position;

use super::layer::{ChecksumError, LayerLine, SolvedLayer};
use super::side_index::{ClassId, Pairing, SideId, SideIndex};
use super::sides::{facing, other};
use crate::solver::file::TableFile;
use crate::solver::section::Section;
use crate::solver::value::Value;

/// So many bytes of a file are checked as it is opened, which takes no time that matters. The rest are checked as they are read.
const CHECKED_AT_ONCE: usize = 16 << 20;
/// Far more than any game has.
const MOST_LAYERS: usize = 1 << 20;

pub struct SolvedLayers {
    pub(super) side_index: Arc<SideIndex>,
    pub(super) solved: Vec<SolvedLayer>,
}

impl SolvedLayers {
    /// The layers of a file as far as they are sound, if any is; and whether it has others.
    pub fn read(rules: &Rules, file: &TableFile) -> (Option<Self>, bool) {
        let offsets: Vec<_> = file.offsets().take(MOST_LAYERS).collect();
        let Ok(mut side_index) = SideIndex::first(rules) else { return (None, true) };
        while side_index.layers.len() < offsets.len()
            && let Ok(Some(larger)) = side_index.next(rules)
        {
            side_index = larger;
        }
        let mut unchecked = CHECKED_AT_ONCE;
        let layer = |(&pairing, &at)| {
            let section = file.section(at, side_index.label(file.heading.label(), pairing))?;
            unchecked = unchecked.saturating_sub(Section::bytes_for(section.len()));
            SolvedLayer::new(&side_index, pairing, section)
                .filter(|layer| unchecked == 0 || layer.section.is_sound())
        };
        let solved: Vec<SolvedLayer> = side_index.layers.iter().zip(&offsets).map_while(layer).collect();
        let is_damaged = solved.len() < offsets.len().min(side_index.layers.len());
        ((!solved.is_empty()).then(|| Self { side_index: Arc::new(side_index), solved }), is_damaged)
    }

    /// A waiting side's line in the sheet of these movers, if its layer has been solved.
    pub(super) fn line(&self, movers: ClassId, waiter: SideId) -> Option<LayerLine<'_>> {
        let waiters = self.side_index.class_of(waiter)?;
        let layer = self.solved.get(self.side_index.number(Pairing::of(movers, waiters))?)?;
        Some(layer.line(movers, self.side_index.class(waiters).place(waiter)))
    }

    /// The value to the mover, if a solved layer has this position.
    pub fn value(&self, position: &Position) -> Result<Option<Value>, ChecksumError> {
        let found = || {
            let id = |seat| self.side_index.id(seat, position.side(seat));
            let mover = id(position.mover())?;
            let waiter = id(other(position.mover()))?;
            let movers = self.side_index.class_of(mover)?;
            Some(self.line(movers, waiter)?.value(self.side_index.class(movers).place(mover)))
        };
        found().unwrap_or(Ok(None))
    }

    pub fn is_mirrored(&self) -> bool {
        self.side_index.is_mirrored
    }

    pub fn len(&self) -> usize {
        self.solved.len()
    }

    /// How many positions they have with seat 1 to move.
    pub fn positions(&self) -> usize {
        self.solved.iter().map(SolvedLayer::positions).sum::<usize>() / self.side_index.seats()
    }

    /// Every position with no more pieces out on either side than this is among them.
    pub fn pieces_out(&self) -> Option<usize> {
        let unsolved = self.side_index.layers.get(self.len());
        unsolved.map_or(Some(self.side_index.most_out), |layer| {
            self.side_index.class(layer.0).pieces_out.checked_sub(1)
        })
    }

    pub fn fails_a_checksum(&self) -> bool {
        self.solved.iter().any(|layer| !layer.section.is_sound())
    }

    fn position(&self, seat: Seat, mover: SideId, waiter: SideId) -> Position {
        facing(seat, self.side_index.side(mover), self.side_index.side(waiter), Throws::NONE).position
    }

    /// Every pair of sides with each seat to move, whether or not they can stand so. Those with one waiting side come together.
    pub fn placings(&self) -> impl Iterator<Item = Position> + '_ {
        let of =
            move |seat| self.side_index.all().filter(move |&id| self.side_index.can_face(id, other(seat)));
        [Seat::FIRST, Seat::SECOND].into_iter().flat_map(move |seat| {
            of(other(seat))
                .flat_map(move |waiter| of(seat).map(move |mover| self.position(seat, mover, waiter)))
        })
    }

    /// A pair of sides at random. Each layer is as likely as the next, so that small ones are not missed.
    pub fn any_placing(&self, stream: &mut Stream) -> Position {
        let Pairing(one, another) = self.side_index.layers[stream.below(self.len())];
        let classes = if stream.below(2) == 0 { [one, another] } else { [another, one] };
        let seat = if self.is_mirrored() {
            Seat::at(stream.below(2))
        } else {
            self.side_index.class(classes[0]).seat
        };
        let [mover, waiter] = classes
            .map(|class| self.side_index.class(class))
            .map(|class| class.id(stream.below(class.len())));
        self.position(seat, mover, waiter)
    }
}
