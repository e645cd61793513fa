//! The directions in which training moves the first layer.
//!
//! Each row has one of its own. Rows that should be alike also share some: a piece on step 20 teaches
//! something of step 21, and of step 20 behind a shut gate. That is what lets a long track be learned from few games.

use rustc_hash::FxHashMap;

use crate::model::shape::{Feature, Offset, Shape, SideFeature};

/// A threat is a small input, so its rows must move further.
const THREAT_SCALE: f32 = 6.0;
/// A track is cut into so many stretches, coarsely and finely. Each end of a stretch has a direction.
const STRETCHES: [usize; 2] = [1, 8];

/// Rows, each with how far it moves.
pub type Direction = Vec<(usize, f32)>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shared {
    /// The pieces on one step, whatever their kind.
    Step(Offset, u8),
    /// The pieces near one end of a stretch.
    Knot { side: Offset, stretches: usize, knot: usize },
    /// The threats to a side: all alike, or by how far its piece has come.
    Threats { victim: Offset, is_by_zone: bool },
}

/// The knots on either side of a step, each with more weight the nearer it is.
fn knots(shape: &Shape, side: Offset, step: u8) -> impl Iterator<Item = (Shared, f32)> {
    STRETCHES.into_iter().flat_map(move |stretches| {
        let place = f32::from(step) * stretches as f32 / f32::from(shape.home);
        let knot = |knot| Shared::Knot { side, stretches, knot };
        [(knot(place as usize), 1.0 - place.fract()), (knot(place as usize + 1), place.fract())]
    })
}

fn shared(shape: &Shape, feature: Feature) -> Vec<(Shared, f32)> {
    match feature {
        Feature::Side(side, SideFeature::Piece { piece, .. }) => {
            knots(shape, side, piece.step().0).chain([(Shared::Step(side, piece.step().0), 1.0)]).collect()
        }
        Feature::Side(side, SideFeature::AtTheStart(count)) => {
            knots(shape, side, shape.start).map(|(knot, weight)| (knot, weight * count as f32)).collect()
        }
        Feature::Threat { victim, zone, .. } => {
            let progress = (zone + 1) as f32 / shape.zones() as f32;
            [(false, THREAT_SCALE), (true, THREAT_SCALE * progress)]
                .map(|(is_by_zone, weight)| (Shared::Threats { victim, is_by_zone }, weight))
                .into()
        }
        _ => Vec::new(),
    }
}

pub fn directions(shape: &Shape) -> Vec<Direction> {
    let mut directions: Vec<Direction> = Vec::new();
    let mut places = FxHashMap::default();
    for (row, feature) in shape.features().into_iter().enumerate() {
        let is_threat = matches!(feature, Feature::Threat { .. });
        directions.push(vec![(row, if is_threat { THREAT_SCALE } else { 1.0 })]);
        for (shared, weight) in shared(shape, feature) {
            let place = *places.entry(shared).or_insert_with(|| {
                directions.push(Vec::new());
                directions.len() - 1
            });
            directions[place].push((row, weight));
        }
    }
    directions
}
