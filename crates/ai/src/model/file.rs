//! A model as bytes: a line with the format, a line of JSON, the weights, and a checksum of all that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::rules::KeyValues;
use thayam_core::source::fingerprint;
use thayam_core::{message, problem};

use super::network::Network;

/// Raise it whenever the network, its inputs, or the meaning of any rule changes.
const FORMAT: &str = "thayam model 1\n";
/// A weight is kept as a 16-bit count of these parts.
const PARTS: f32 = 4096.0;
const CHECKSUM_BYTES: usize = 64;
/// How much of a rule set's fingerprint names it.
const KEY_LENGTH: usize = 32;

/// These set the margin of a search.
const MARGIN_A_DRIFT: f64 = 1.5;
const UNTRAINED_MARGIN: f64 = 0.3;
const FIRST_GAMES: f64 = 100.0;

/// What a model has learned, and how.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The name of its rules, for whoever reads the file.
    pub name: String,
    /// Their keys, for the same reader.
    #[serde(default, skip_serializing_if = "KeyValues::is_empty")]
    pub keys: KeyValues,
    /// The key of each rule set that it has played.
    pub rules: Vec<String>,
    pub inputs: u16,
    pub games: u64,
    pub work: u64,
    /// The root mean square by which a look at the next roll moves its chances, in a level game.
    pub drift: f64,
    /// Its error in a level game, by the key of each rule set under which that was measured.
    #[serde(default)]
    pub errors: BTreeMap<String, f64>,
}

/// A small neural network that has learned the win chances of a rule set.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    #[doc(hidden)]
    pub header: Header,
    #[doc(hidden)]
    pub network: Network,
}

impl Header {
    pub fn key(rules: &Rules) -> String {
        rules.spec().fingerprint()[..KEY_LENGTH].into()
    }

    pub fn error(&self, rules: &Rules) -> Option<f64> {
        self.errors.get(&Self::key(rules)).copied()
    }

    /// How near to the best an end must be for a search to look into it, in a level game.
    /// A network that has seen little may agree with itself all the same, so few games set a floor.
    pub fn margin(&self) -> f64 {
        (MARGIN_A_DRIFT * self.drift).max(UNTRAINED_MARGIN / (1.0 + self.games as f64 / FIRST_GAMES).sqrt())
    }

    /// What the start of a file says, and the rest of it. Nothing is checked.
    pub(super) fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let rest = bytes.strip_prefix(FORMAT.as_bytes())?;
        let (line, rest) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        Some((serde_json::from_slice(line).ok()?, rest))
    }
}

impl Model {
    /// The largest weight that a file can hold.
    #[doc(hidden)]
    pub const MAX_WEIGHT: f32 = i16::MAX as f32 / PARTS;

    /// Rounds the weights as a file would, so that the model plays as it will when it is read again.
    #[doc(hidden)]
    pub fn new(header: Header, mut network: Network) -> Self {
        network.weights_mut().for_each(|weight| *weight = f32::from(parts(*weight)) / PARTS);
        Self { header: Header { inputs: network.input_count() as u16, ..header }, network }
    }

    /// Whether it has been trained under exactly these rules.
    pub fn has_learned(&self, rules: &Rules) -> bool {
        self.header.rules.contains(&Header::key(rules))
    }

    pub(crate) fn require_learned(&self, rules: &Rules) -> Result<(), Problem> {
        if self.has_learned(rules) {
            return Ok(());
        }
        Err(problem!("model-of-other-rules", "the model has learned other rules")
            .help(message!("give-own-model", "give a model of these rules, or none")))
    }

    /// How many games it has learned from, over all its training.
    pub fn games(&self) -> u64 {
        self.header.games
    }

    /// The model as the bytes of a file, with a checksum.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = format!("{FORMAT}{}\n", serde_json::json!(self.header)).into_bytes();
        bytes.extend(self.network.weights().flat_map(|&weight| parts(weight).to_le_bytes()));
        bytes.extend(fingerprint(&[&bytes]).into_bytes());
        bytes
    }

    /// Parts the first model's bytes from any that follow. Nothing is checked.
    pub(super) fn split_first(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let (header, after_header) = Header::read(bytes)?;
        let weights = size_of::<i16>() * Network::zeroed(header.inputs.into()).weights().count();
        bytes.split_at_checked(bytes.len() - after_header.len() + weights + CHECKSUM_BYTES)
    }

    /// The bytes before the checksum, if that is right.
    pub(super) fn checked_body(bytes: &[u8]) -> Option<&[u8]> {
        let (body, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
        (fingerprint(&[body]).as_bytes() == checksum).then_some(body)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave. There is none unless the bytes are a whole model of these rules, in this format.
    pub fn from_bytes(bytes: &[u8], rules: &Rules) -> Option<Self> {
        let (header, weights) = Header::read(Self::checked_body(bytes)?)?;
        if !header.rules.contains(&Header::key(rules)) {
            return None;
        }
        let mut network = Network::zeroed(header.inputs.into());
        if weights.len() != size_of::<i16>() * network.weights().count() {
            return None;
        }
        for (weight, &parts) in network.weights_mut().zip(weights.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(parts)) / PARTS;
        }
        Some(Self { header, network })
    }
}

fn parts(weight: f32) -> i16 {
    (weight * PARTS).round() as i16
}
