//! The models that are built into the binary.

use thayam_core::engine::Rules;

use super::file::{Header, Model};
use super::nearness::{Distance, Purpose, Wanted};

/// Each names the rules that it has learned.
static MODELS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

/// The bundled model that has learned these rules, if one has.
pub fn bundled(rules: &Rules) -> Option<Model> {
    nearest_bundled(rules).filter(|model| model.has_learned(rules))
}

/// That model, or else the nearest that can play these rules.
pub fn nearest_bundled(rules: &Rules) -> Option<Model> {
    Model::read(nearest_bytes(&Wanted::new(rules, Purpose::Play))?.1)
}

pub(super) fn nearest_bytes(wanted: &Wanted) -> Option<(Distance, &'static [u8])> {
    let with_distance = |&bytes| Some((wanted.distance(&Header::read(bytes)?.0)?, bytes));
    MODELS.iter().filter_map(with_distance).min_by_key(|&(distance, _)| distance)
}
