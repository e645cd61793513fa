//! Fits a model to other rules, by making each of their features from the nearest ones that it knows.

use rustc_hash::FxHashMap;
use thayam_core::board::Step;
use thayam_core::engine::Rules;
use thayam_core::position::Piece;

use super::file::{Header, Model};
use super::kernels::Aligned;
use super::network::{Network, SUMS, Sums};
use super::shape::{Feature, Shape, SideFeature, ThreatKind};

/// Features, each with its share in another.
type Blend<F> = Vec<(F, f32)>;

/// The shape that a model has, and the one that it is to have.
struct Adaptation<'a> {
    old: &'a Shape,
    new: &'a Shape,
}

impl Model {
    /// The model for these rules: itself if it has learned them, or else one that has yet to play them.
    pub(crate) fn adapted(self, rules: &Rules) -> Self {
        if self.has_learned(rules) {
            return self;
        }
        let shape = Shape::of(rules);
        let adaptation = Adaptation { old: &self.header.shape, new: &shape };
        let rows: FxHashMap<Feature, &Sums> =
            self.header.shape.features().into_iter().zip(&self.network.first).collect();
        let row = |feature| {
            let mut sums = [0.0; SUMS];
            for (known, share) in adaptation.feature(feature) {
                for (sum, &weight) in sums.iter_mut().zip(rows.get(&known).iter().flat_map(|row| &row.0)) {
                    *sum += share * f32::from(weight);
                }
            }
            Aligned(sums.map(|sum| sum.round() as i16))
        };
        let first = shape.features().into_iter().map(row).collect();
        let network = Network { first, upper: self.network.upper.clone() };
        Self { header: Header { shape, was_adapted: true, ..Header::default() }, network }
    }
}

impl Adaptation<'_> {
    /// It may name a feature that the model lacks, which then counts for nothing.
    fn feature(&self, feature: Feature) -> Blend<Feature> {
        match feature {
            Feature::Side(side, feature) => {
                let of_side = |(known, share)| (Feature::Side(side, known), share);
                self.side_feature(feature).into_iter().map(of_side).collect()
            }
            Feature::Threat { attacker, victim, kind, zone } => {
                let is_new = kind == ThreatKind::FirstCut && self.old.gate.is_none();
                let kind = if is_new { ThreatKind::Plain } else { kind };
                vec![(Feature::Threat { attacker, victim, kind, zone }, 1.0)]
            }
            Feature::Bias | Feature::Mover(_) | Feature::Partners { .. } | Feature::Repeats(_) => {
                vec![(feature, 1.0)]
            }
        }
    }

    fn side_feature(&self, feature: SideFeature) -> Blend<SideFeature> {
        match feature {
            SideFeature::Piece { piece, is_shut } => self.piece(piece, is_shut),
            SideFeature::AtTheStart(count) => self.count(SideFeature::AtTheStart, count),
            // Without a gate nobody is marked as having cut, but everybody plays as if they had.
            SideFeature::NotHome(count) if self.new.gate.is_none() && self.old.gate.is_some() => {
                let mut blend = self.count(SideFeature::NotHome, count);
                blend.push((SideFeature::Mark(0), 1.0));
                blend
            }
            SideFeature::NotHome(count) => self.count(SideFeature::NotHome, count),
            SideFeature::Stack(_) | SideFeature::Mark(_) | SideFeature::Counter { .. } => {
                vec![(feature, 1.0)]
            }
        }
    }

    /// Each piece beyond the most that the model has seen adds what the last one did.
    fn count(&self, feature: fn(usize) -> SideFeature, count: usize) -> Blend<SideFeature> {
        let most = self.old.pieces;
        let beyond = count.saturating_sub(most) as f32;
        vec![(feature(count.min(most)), 1.0 + beyond), (feature(most - 1), -beyond)]
    }

    /// A piece is like those as far along the old track, between the nearest steps that are as safe as its own.
    fn piece(&self, piece: Piece, is_shut: bool) -> Blend<SideFeature> {
        let Self { old, new } = self;
        let is_safe = new.safe.contains(&piece.step().0);
        let place = f32::from(piece.step().0) * f32::from(old.home) / f32::from(new.home);
        let last_step = old.gate.filter(|_| is_shut).unwrap_or(old.home - 1);
        let alike = (old.start + 1..=last_step).filter(|step| old.safe.contains(step) == is_safe);
        let before = alike.clone().rfind(|&step| f32::from(step) <= place);
        let after = alike.clone().find(|&step| f32::from(step) > place);
        let known = |step| SideFeature::Piece {
            piece: Piece::new(Step(step), piece.is_twin() && old.has_twins),
            is_shut: is_shut && old.gate.is_some(),
        };
        match (before, after) {
            (Some(before), Some(after)) => {
                let share = (place - f32::from(before)) / f32::from(after - before);
                vec![(known(before), 1.0 - share), (known(after), share)]
            }
            _ => vec![(known((place.round() as u8).min(last_step).max(old.start + 1)), 1.0)],
        }
    }
}
