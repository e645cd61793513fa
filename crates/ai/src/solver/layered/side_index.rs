//! Numbers the sides of a game class by class, and lists its layers.

use std::hash::Hash;
use std::ops::Range;

use rustc_hash::FxHashMap;
use thayam_core::board::Seat;
use thayam_core::engine::Rules;
use thayam_core::position::Side;
use thayam_core::problem;
use thayam_core::problem::Problem;

use super::classes::classes;
use super::sides::{finished, other, with_pieces_out};
use crate::solver::section::SectionLabel;

/// With more, a layer would not fit in the memory that solving may take.
const MOST_SIDES: usize = 60_000;

/// A side's number. It stands for one seat's side, or for either seat's where they play alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SideId(pub u32);

impl SideId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClassId(pub usize);

#[derive(Clone)]
pub struct Class {
    pub seat: Seat,
    pub pieces_out: usize,
    ids: Range<u32>,
}

impl Class {
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = SideId> + use<> {
        self.ids.clone().map(SideId)
    }

    pub fn id(&self, place: usize) -> SideId {
        SideId(self.ids.start + place as u32)
    }

    /// A side's place among those of this class.
    pub fn place(&self, id: SideId) -> usize {
        (id.0 - self.ids.start) as usize
    }
}

/// The positions with one side in each of two classes, the later class first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pairing(pub ClassId, pub ClassId);

impl Pairing {
    pub fn of(one: ClassId, other: ClassId) -> Self {
        Self(one.max(other), one.min(other))
    }

    /// The classes that move. A layer has a *sheet* for each, in which the other class waits.
    pub fn movers(self) -> Vec<ClassId> {
        if self.0 == self.1 { vec![self.0] } else { vec![self.0, self.1] }
    }

    pub fn waiter(self, mover: ClassId) -> ClassId {
        if mover == self.0 { self.1 } else { self.0 }
    }
}

#[derive(Clone)]
pub struct SideIndex {
    pub is_mirrored: bool,
    /// It has the sides with at most so many pieces out.
    pub most_out: usize,
    /// By number. A side that has finished has no class.
    sides: Vec<(Seat, Side, Option<ClassId>)>,
    ids: FxHashMap<(Seat, Side), SideId>,
    pub classes: Vec<Class>,
    /// A game goes only from one layer to an earlier one.
    pub layers: Vec<Pairing>,
}

impl SideIndex {
    /// The sides that have no piece out.
    pub fn first(rules: &Rules) -> Result<Self, Problem> {
        let mut side_index = Self {
            is_mirrored: rules.assumptions().seats_play_alike,
            most_out: 0,
            sides: Vec::new(),
            ids: FxHashMap::default(),
            classes: Vec::new(),
            layers: Vec::new(),
        };
        rules
            .seats()
            .take(side_index.seats())
            .for_each(|seat| side_index.add_side(seat, finished(rules), None));
        side_index.add_sides(rules)?;
        Ok(side_index)
    }

    /// The same sides and layers, and after them those with one more piece out.
    /// There is no such index past a seat's pieces, or where it would be too large.
    pub fn next(&self, rules: &Rules) -> Result<Option<Self>, Problem> {
        if self.most_out >= rules.spec().pieces {
            return Ok(None);
        }
        let mut larger = Self { most_out: self.most_out + 1, ..self.clone() };
        let fits = larger.add_sides(rules)?;
        Ok(fits.then_some(larger))
    }

    /// Says whether there was room for the sides with the most pieces out.
    fn add_sides(&mut self, rules: &Rules) -> Result<bool, Problem> {
        for seat in rules.seats().take(self.seats()) {
            let Some(sides) = with_pieces_out(rules, seat, self.most_out, MOST_SIDES) else {
                return Ok(false);
            };
            for members in classes(rules, seat, &sides)? {
                let class = ClassId(self.classes.len());
                let first = self.len() as u32;
                members.into_iter().for_each(|side| self.add_side(seat, side, Some(class)));
                self.classes.push(Class { seat, pieces_out: self.most_out, ids: first..self.len() as u32 });
                let rivals =
                    (0..=class.0).filter(|&rival| self.is_mirrored || self.classes[rival].seat != seat);
                self.layers.extend(rivals.map(|rival| Pairing(class, ClassId(rival))));
            }
        }
        Ok(true)
    }

    fn add_side(&mut self, seat: Seat, side: Side, class: Option<ClassId>) {
        self.ids.insert((seat, side), SideId(self.sides.len() as u32));
        self.sides.push((seat, side, class));
    }

    /// How many seats have sides of their own.
    pub fn seats(&self) -> usize {
        if self.is_mirrored { 1 } else { 2 }
    }

    pub fn len(&self) -> usize {
        self.sides.len()
    }

    pub fn all(&self) -> impl Iterator<Item = SideId> + use<> {
        (0..self.len() as u32).map(SideId)
    }

    pub fn id(&self, seat: Seat, side: &Side) -> Option<SideId> {
        self.ids.get(&(if self.is_mirrored { Seat::FIRST } else { seat }, *side)).copied()
    }

    /// The number of a side that a move has led to.
    pub fn reached(&self, seat: Seat, side: &Side) -> Result<SideId, Problem> {
        self.id(seat, side).ok_or_else(|| {
            problem!("move-to-forbidden-side", "a move leads to a side that the rules do not allow")
        })
    }

    pub fn seat(&self, id: SideId) -> Seat {
        self.sides[id.index()].0
    }

    pub fn side(&self, id: SideId) -> Side {
        self.sides[id.index()].1
    }

    /// Whether a side can face those of this seat.
    pub fn can_face(&self, id: SideId, seat: Seat) -> bool {
        self.is_mirrored || self.seat(id) == other(seat)
    }

    pub fn class_of(&self, id: SideId) -> Option<ClassId> {
        self.sides[id.index()].2
    }

    pub fn class(&self, class: ClassId) -> &Class {
        &self.classes[class.0]
    }

    /// Where a layer comes among the layers.
    pub fn number(&self, layer: Pairing) -> Option<usize> {
        self.layers.binary_search(&layer).ok()
    }

    /// Stands for a layer's rules and sides, so that one which was numbered otherwise is never read.
    pub fn label(&self, of_rules: SectionLabel, layer: Pairing) -> SectionLabel {
        let mut hasher = crc32fast::Hasher::new_with_initial(of_rules.0);
        for class in [layer.0, layer.1] {
            self.class(class).ids().for_each(|id| self.side(id).hash(&mut hasher));
        }
        SectionLabel(hasher.finalize())
    }
}
