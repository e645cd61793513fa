//! A rule set with every key settled.

use super::keys::Key;
use super::layers::Layers;
use super::{read_board, read_dice};
use crate::board::{Grid, MAX_PIECES, MAX_SEATS, Square};
use crate::dice::{Face, Throws};
use crate::problem::Problem;
use crate::source::{Source, fingerprint};
use crate::text::{joined, quoted, suggestion};

/// What a side may do at the end of the outer ring before it has cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Open,
    Wait,
    Lap,
}

const GATES: [(&str, Gate); 3] = [("free", Gate::Open), ("wait", Gate::Wait), ("lap", Gate::Lap)];

#[derive(Clone, Debug, PartialEq)]
pub struct Spec {
    pub name: String,
    pub script: Option<Source>,
    pub grid: Grid,
    pub safe: Vec<Square>,
    pub track: Vec<Square>,
    pub seats: usize,
    pub pieces: usize,
    pub partners: bool,
    pub faces: Vec<Face>,
    pub enter_with: Throws,
    pub first_enter_with: Throws,
    pub start_on_board: bool,
    pub lose_throws_before_entry: bool,
    pub finish_with: Throws,
    pub finish_together: bool,
    pub blocking: bool,
    pub compulsory: bool,
    pub cut_earns_turn: bool,
    pub gate: Gate,
    pub share_only_safe: bool,
    pub twins: bool,
}

impl Spec {
    /// Reads each key. Where a script changes throws, any throw may be possible.
    pub fn read(layers: &Layers, script_changes_throws: bool) -> Result<Self, Problem> {
        let flag = |key: Key| layers.need(key)?.flag(key.path());
        let grid = read_board::grid(layers.need(Key::Size)?)?;
        let faces = read_dice::faces(layers)?;
        let possible = (!script_changes_throws).then(|| faces.iter().map(|face| face.throw).collect());
        let start_on_board = flag(Key::StartOnBoard)?;
        let entry = |key: Key| read_dice::throws(layers.need(key)?, possible.filter(|_| !start_on_board));
        let (enter_with, first_enter_with) = (entry(Key::EnterWith)?, entry(Key::FirstEnterWith)?);
        let until_cut = layers.need(Key::UntilCut)?;
        let word = until_cut
            .text("")
            .map_err(|_| until_cut.wrong("moves.until_cut", "\"free\", \"wait\" or \"lap\""))?
            .to_lowercase();
        let (_, gate) = GATES.into_iter().find(|(name, _)| *name == word).ok_or_else(|| {
            let remedy = suggestion(&word, &GATES.map(|(name, _)| name));
            until_cut.problem(format!("moves.until_cut cannot be {}", quoted(&word))).help(remedy)
        })?;
        Ok(Self {
            name: layers.need(Key::Name)?.name("name")?,
            script: layers.script.clone(),
            grid,
            safe: read_board::safe(layers, grid)?,
            track: read_board::track(layers, grid)?,
            seats: layers.need(Key::Count)?.whole("players.count", 2..=MAX_SEATS)?,
            pieces: layers.need(Key::Pieces)?.whole("players.pieces", 1..=MAX_PIECES)?,
            partners: flag(Key::Partners)?,
            enter_with,
            first_enter_with: if first_enter_with.is_empty() { enter_with } else { first_enter_with },
            start_on_board,
            lose_throws_before_entry: flag(Key::LoseThrowsBeforeEntry)?,
            finish_with: read_dice::throws(layers.need(Key::FinishWith)?, possible)?,
            finish_together: flag(Key::FinishTogether)?,
            blocking: flag(Key::Blocking)?,
            compulsory: flag(Key::Compulsory)?,
            cut_earns_turn: flag(Key::CutEarnsTurn)?,
            gate,
            share_only_safe: flag(Key::ShareOnlySafe)?,
            twins: flag(Key::Twins)?,
            faces,
        })
    }

    /// The rules as one TOML file that sets every key but `script`.
    pub fn flattened(&self) -> String {
        let text = |text: &str| toml::Value::from(text).to_string();
        let squares =
            |squares: &[Square]| format!("[{}]", joined(squares.iter().map(|at| format!("\"{at}\"")), ", "));
        let throws = |throws: Throws| format!("[{}]", joined(throws, ", "));
        let face = |face: &Face| {
            let name = face.name.as_ref().map(|name| format!(", name = {}", text(name))).unwrap_or_default();
            format!(
                "  {{ value = {}, weight = {:?}, again = {}{name} }},\n",
                face.throw, face.weight, face.again
            )
        };
        let gate = GATES.iter().find(|(_, gate)| *gate == self.gate).map_or("", |(name, _)| name);
        let values = [
            (Key::Name, text(&self.name)),
            (Key::Size, self.grid.size.to_string()),
            (Key::Safe, squares(&self.safe)),
            (Key::Track, squares(&self.track)),
            (Key::Count, self.seats.to_string()),
            (Key::Pieces, self.pieces.to_string()),
            (Key::Partners, self.partners.to_string()),
            (Key::Throws, format!("[\n{}]", joined(self.faces.iter().map(face), ""))),
            (Key::EnterWith, throws(self.enter_with)),
            (Key::FirstEnterWith, throws(self.first_enter_with)),
            (Key::StartOnBoard, self.start_on_board.to_string()),
            (Key::LoseThrowsBeforeEntry, self.lose_throws_before_entry.to_string()),
            (Key::FinishWith, throws(self.finish_with)),
            (Key::FinishTogether, self.finish_together.to_string()),
            (Key::Blocking, self.blocking.to_string()),
            (Key::Compulsory, self.compulsory.to_string()),
            (Key::CutEarnsTurn, self.cut_earns_turn.to_string()),
            (Key::UntilCut, text(gate)),
            (Key::ShareOnlySafe, self.share_only_safe.to_string()),
            (Key::Twins, self.twins.to_string()),
        ];
        values.iter().map(|(key, value)| format!("{} = {value}\n", key.path())).collect()
    }

    /// A hash of everything that affects play. Names do not.
    pub fn fingerprint(&self) -> String {
        let mut nameless = self.clone();
        nameless.name.clear();
        nameless.faces.iter_mut().for_each(|face| face.name = None);
        let script = self.script.as_ref().map_or("", |script| &script.text);
        fingerprint(&[nameless.flattened().as_bytes(), script.as_bytes()])
    }
}
