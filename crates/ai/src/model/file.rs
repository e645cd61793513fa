//! A model as bytes: a line with the format, a line of JSON, the weights, and a checksum of all that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::rules::KeyValues;
use thayam_core::script::meaning;
use thayam_core::source::fingerprint;
use thayam_core::{message, problem};

use super::network::Network;
use super::shape::Shape;

/// Raise it whenever the network, its inputs, or the meaning of any rule changes.
const FORMAT: &str = "thayam model 2\n";
const CHECKSUM_BYTES: usize = 64;
/// How much of a rule set's fingerprint names it.
const KEY_LENGTH: usize = 32;

/// These set the margin of a search.
const MARGIN_A_DRIFT: f64 = 3.0;
const UNTRAINED_MARGIN: f64 = 0.06;
const FIRST_GAMES: f64 = 100.0;

/// What a model has learned, and how.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// The name of its rules, for whoever reads the file.
    pub name: String,
    /// Their keys, for the same reader.
    #[serde(default, skip_serializing_if = "KeyValues::is_empty")]
    pub keys: KeyValues,
    /// A hash of each of their scripts that has a `winner` hook.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub winner_hooks: Vec<String>,
    /// The key of each rule set that it has played.
    pub rules: Vec<String>,
    pub shape: Shape,
    pub games: u64,
    pub work: u64,
    /// Whether its training began from a model of other rules.
    pub was_adapted: bool,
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

    pub fn winner_hooks(rules: &Rules) -> Vec<String> {
        let scripts = rules.spec().scripts.iter().zip(rules.scripts());
        let deciding = scripts.filter(|(_, hooks)| hooks.hooked().winner);
        // It compiled, so it can be read.
        deciding.filter_map(|(script, _)| Some(meaning(std::slice::from_ref(script)).ok()?.hash)).collect()
    }

    pub fn error(&self, rules: &Rules) -> Option<f64> {
        self.errors.get(&Self::key(rules)).copied()
    }

    /// How near to the best an end must be for a search to look into it, in a level game.
    /// A network that has seen little may agree with itself all the same, so few games set a floor.
    pub fn margin(&self) -> f64 {
        (MARGIN_A_DRIFT * self.drift).max(UNTRAINED_MARGIN / (1.0 + self.games as f64 / FIRST_GAMES).sqrt())
    }

    pub(super) fn is_of_another_format(bytes: &[u8]) -> bool {
        bytes.starts_with(b"thayam model ")
            && bytes.len() >= FORMAT.len()
            && !bytes.starts_with(FORMAT.as_bytes())
    }

    /// What the start of a file says, and the rest of it. Nothing is checked.
    pub(super) fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let rest = bytes.strip_prefix(FORMAT.as_bytes())?;
        let (line, rest) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
        let header: Self = serde_json::from_slice(line).ok()?;
        header.shape.is_sound().then_some((header, rest))
    }
}

impl Model {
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
        bytes.extend(self.network.all().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(fingerprint(&[&bytes]).into_bytes());
        bytes
    }

    /// Parts the first model's bytes from any that follow. Nothing is checked.
    pub(super) fn split_first(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
        let (header, after_header) = Header::read(bytes)?;
        let weights = size_of::<i16>() * Network::zeroed(header.shape.features().len()).all().count();
        bytes.split_at_checked(bytes.len() - after_header.len() + weights + CHECKSUM_BYTES)
    }

    /// The bytes before the checksum, if that is right.
    fn checked_body(bytes: &[u8]) -> Option<&[u8]> {
        let (body, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
        (fingerprint(&[body]).as_bytes() == checksum).then_some(body)
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave. There is none unless the bytes are a whole model of these rules, in this format.
    pub fn from_bytes(bytes: &[u8], rules: &Rules) -> Option<Self> {
        Self::read(bytes).filter(|model| model.has_learned(rules))
    }

    /// The same, for a model of any rules.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let (header, weights) = Header::read(Self::checked_body(bytes)?)?;
        let mut network = Network::zeroed(header.shape.features().len());
        if weights.len() != size_of::<i16>() * network.all().count() {
            return None;
        }
        for (weight, &bytes) in network.all_mut().zip(weights.as_chunks().0) {
            *weight = i16::from_le_bytes(bytes);
        }
        Some(Self { header, network })
    }
}
