//! The models that are built into the binary.

use thayam_core::engine::Rules;

use super::file::{Header, Model};

/// Each names the rules that it has learned.
static MODELS: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

/// The bundled model that has learned these rules, if one has.
pub fn bundled(rules: &Rules) -> Option<Model> {
    let key = Header::key(rules);
    let knows_them = |bytes| Header::read(bytes).is_some_and(|(header, _)| header.rules.contains(&key));
    Model::from_bytes(MODELS.iter().find(|bytes| knows_them(bytes))?, rules)
}
