//! The features that a network is shown under one rule set. Each has a row in its first layer.
//!
//! Sides are counted round the board from the mover, and pieces that are home are left out. So one
//! network serves every seat, and a game with fewer pieces is to it an endgame of one with more.
//!
//! A change here changes what every model means: raise the format in `file.rs`, and run `cargo xtask models`.

use serde::{Deserialize, Serialize};
use thayam_core::board::{MAX_PIECES, MAX_SEATS, MAX_STEPS, Seat, Step};
use thayam_core::engine::Rules;
use thayam_core::position::{MAX_COUNT, MAX_COUNTERS, MAX_SCRIPT_MARKS, Piece};
use thayam_core::rules::Gate;

/// The parts into which a track is divided, to tell what a cut or a stack is worth there.
/// Four sides make six times as many pairs of attacker and victim, so they get fewer.
const ZONES_OF_TWO_SIDES: usize = 12;
const ZONES_OF_FOUR_SIDES: usize = 4;

/// How far round the board a seat is from the mover, who is 0.
pub type Offset = usize;

/// A zone of a track, from 0 at its start.
pub type Zone = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Feature {
    /// It is always there.
    Bias,
    Side(Offset, SideFeature),
    /// The chance that the attacker's next turn can cut one of the victim's pieces. Only this feature has a size.
    Threat {
        attacker: Offset,
        victim: Offset,
        kind: ThreatKind,
        zone: Zone,
    },
    /// Which seat moves, on a board that is not the same for every seat.
    Mover(usize),
    Partners {
        is_partners_turn: bool,
    },
    /// So many repeat throws have come in a row.
    Repeats(usize),
}

/// A feature that follows from one side alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SideFeature {
    /// A piece that has left the start, and whether the gate ahead of it is shut.
    Piece {
        piece: Piece,
        is_shut: bool,
    },
    /// A piece that stands on another.
    Stack(Zone),
    AtTheStart(usize),
    NotHome(usize),
    Mark(usize),
    Counter {
        counter: usize,
        count: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThreatKind {
    Plain,
    /// The cut would open the attacker's gate.
    FirstCut,
    /// The victim stands with another piece, which under some rules protects it.
    OnStack,
}

/// All about a rule set that decides which features it has.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// Two, or four for any larger table.
    pub sides: usize,
    pub pieces: usize,
    pub start: u8,
    pub home: u8,
    /// The last step for a side that must still cut, if it must.
    pub gate: Option<u8>,
    pub has_twins: bool,
    /// The steps on which the first seat cannot be cut.
    pub safe: Vec<u8>,
    pub marks: usize,
    /// How far each counter goes.
    pub counters: Vec<usize>,
    pub repeat_counts: u8,
}

impl Shape {
    pub fn of(rules: &Rules) -> Self {
        let spec = rules.spec();
        let is_safe = |&step: &u8| !rules.route(Seat::FIRST).exposed.has(Step(step));
        Self {
            sides: if spec.seats == 2 { 2 } else { MAX_SEATS },
            pieces: spec.pieces,
            start: rules.layout().start.0,
            home: rules.home().0,
            gate: (spec.gate != Gate::Open).then_some(rules.gate().0),
            has_twins: spec.twins,
            safe: (1..rules.home().0).filter(is_safe).collect(),
            marks: rules.layout().marks.len(),
            counters: rules.counters().map(|(_, counted)| counted.most.into()).collect(),
            repeat_counts: rules.assumptions().repeat_counts as u8,
        }
    }

    /// Whether any rules could have it. One that was read from a file need not be such.
    pub fn is_sound(&self) -> bool {
        [2, MAX_SEATS].contains(&self.sides)
            && (1..=MAX_PIECES).contains(&self.pieces)
            && self.start <= Step::ENTRY.0
            && (2..MAX_STEPS).contains(&self.home.into())
            && self.gate.is_none_or(|gate| gate < self.home)
            && self.marks <= 1 + MAX_SCRIPT_MARKS
            && self.counters.len() <= MAX_COUNTERS
            && self.counters.iter().all(|&most| most <= MAX_COUNT.into())
    }

    pub fn zones(&self) -> usize {
        if self.sides == 2 { ZONES_OF_TWO_SIDES } else { ZONES_OF_FOUR_SIDES }
    }

    pub fn zone(&self, step: Step) -> Zone {
        step.number() * self.zones() / usize::from(self.home)
    }

    /// Every feature, in the order of the rows.
    pub fn features(&self) -> Vec<Feature> {
        let mut features = vec![Feature::Bias];
        for side in 0..self.sides {
            features.extend(self.side_features().into_iter().map(|feature| Feature::Side(side, feature)));
            for attacker in (0..self.sides).filter(|&attacker| attacker != side) {
                for kind in self.threat_kinds() {
                    let threat = |zone| Feature::Threat { attacker, victim: side, kind, zone };
                    features.extend((0..self.zones()).map(threat));
                }
            }
        }
        features.extend((0..self.sides).map(Feature::Mover));
        features.extend([false, true].map(|is_partners_turn| Feature::Partners { is_partners_turn }));
        features.extend((1..self.repeat_counts.into()).map(Feature::Repeats));
        features
    }

    fn threat_kinds(&self) -> impl Iterator<Item = ThreatKind> {
        [ThreatKind::Plain, ThreatKind::OnStack].into_iter().chain(self.gate.map(|_| ThreatKind::FirstCut))
    }

    fn side_features(&self) -> Vec<SideFeature> {
        let mut features = Vec::new();
        for piece in (0..self.home).flat_map(|step| Piece::both(Step(step))) {
            let is_shown = if piece.is_twin() { self.has_twins } else { piece.step().0 != self.start };
            if is_shown && piece.step() != Step::WAITING {
                features.push(SideFeature::Piece { piece, is_shut: false });
                if self.gate.is_some_and(|gate| piece.step().0 <= gate) {
                    features.push(SideFeature::Piece { piece, is_shut: true });
                }
            }
        }
        features.extend((0..self.zones()).map(SideFeature::Stack));
        features.extend((1..=self.pieces).map(SideFeature::AtTheStart));
        features.extend((1..=self.pieces).map(SideFeature::NotHome));
        features.extend((0..self.marks).map(SideFeature::Mark));
        for (counter, &most) in self.counters.iter().enumerate() {
            features.extend((1..=most).map(|count| SideFeature::Counter { counter, count }));
        }
        features
    }
}
