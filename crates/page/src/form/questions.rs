//! Each key as a question, with the answers on offer and the one that the rules give.

use thayam_core::board::Square;
use thayam_core::bundled;
use thayam_core::dice::{Face, Throw, word};
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::rules::{Key, KeyKind, Layers, Spec, runs};
use thayam_core::source::Source;
use thayam_core::text::joined;
use thayam_session::words::names::bundled_name;
use thayam_session::words::{self, keys};
use thayam_session::{Language, msg};
use toml::Value;

use super::conflicts::why_idle;
use crate::draft::{Draft, RULES_FILE};
use crate::json::{self, Control};
use crate::rules_text;

/// The sides of each die, and how many dice there are.
const LONG_DICE: [(&str, usize); 7] = [
    ("0, 1, 2, 3", 2),
    ("0, 1, 2, 4", 2),
    ("1, 2, 5, 6", 2),
    ("1, 2, 5, 6", 3),
    ("1, 3, 4, 6", 2),
    ("1, 2, 3, 4, 5, 6", 1),
    ("1, 2, 3, 4, 5, 6", 2),
];
const CHANCES: [f64; 7] = [0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6];
const LARGEST_BLANK: usize = 30;
const SPIRAL_SIZES: [usize; 4] = [3, 5, 7, 9];
/// The answer of a key that has no value.
const UNSET: &str = "";

/// Rules that are being asked about.
pub struct Asked {
    language: Language,
    pub rules: Rules,
    layers: Layers,
    text: String,
}

fn option(value: impl ToString, label: impl ToString) -> json::Answer {
    json::Answer { value: value.to_string(), label: label.to_string() }
}

fn number(number: impl ToString + Copy) -> json::Answer {
    option(number, number)
}

fn quoted(word: &str) -> String {
    Value::from(word).to_string()
}

/// A throw as an item of a list.
pub fn listed(faces: &[Face], throw: Throw) -> String {
    if throw.is_namesake() { quoted(&word(faces, throw)) } else { throw.to_string() }
}

/// Those of a key's value that is a list. Texts keep their quotes.
pub fn items(toml: &str) -> Vec<String> {
    let list = toml.parse::<Value>().ok();
    list.as_ref().and_then(Value::as_array).into_iter().flatten().map(Value::to_string).collect()
}

pub fn value_in(spec: &Spec, key: Key) -> String {
    spec.values().into_iter().find(|&(other, _)| other == key).map(|(_, value)| value).unwrap_or_default()
}

/// The keys of a text, without its scripts, which may be in Hooks.
pub fn layers_of(text: &str) -> Result<Layers, Problem> {
    Layers::from_source(Source::new(RULES_FILE, &rules_text::with_scripts(text, &[])))
}

/// The throws that a key lists.
pub fn listed_in(spec: &Spec, key: Key) -> Vec<String> {
    if key != Key::Again {
        return items(&value_in(spec, key));
    }
    spec.faces.iter().filter(|face| face.again).map(|face| listed(&spec.faces, face.throw)).collect()
}

/// The way in which the track first goes round the middle of the board.
fn way_round(spec: &Spec) -> &'static str {
    let from_middle = |square: Square| {
        let along = |place: u8, side: u8| 2 * i32::from(place) + 1 - i32::from(side);
        (along(square.file, spec.grid.files), along(square.rank, spec.grid.ranks))
    };
    let turn = |step: &[Square]| {
        let [(x, y), (next_x, next_y)] = [step[0], step[1]].map(from_middle);
        x * next_y - y * next_x
    };
    match spec.track.windows(2).map(turn).find(|&turn| turn != 0) {
        Some(1..) => "anticlockwise",
        Some(_) => "clockwise",
        None => "straight",
    }
}

impl Asked {
    pub fn new(language: Language, draft: &Draft) -> Result<Self, Problem> {
        Ok(Self {
            language,
            rules: draft.rules()?,
            layers: layers_of(&draft.rules)?,
            text: draft.rules.clone(),
        })
    }

    /// The list of throws follows from cowries or long dice, where the rules have those.
    pub fn is_worth_comparing(&self, key: Key) -> bool {
        match key {
            Key::Name | Key::Extends | Key::Example => false,
            Key::Throws => self.layers.get(Key::Throws).is_some(),
            _ => true,
        }
    }

    fn bundled_scripts(&self) -> Vec<&str> {
        self.rules.spec().scripts.iter().filter_map(|script| bundled::name_of(&script.source)).collect()
    }

    /// The parts of the rules' answer, as the page gives them back.
    fn chosen(&self, key: Key) -> Vec<String> {
        let spec = self.rules.spec();
        let written = || rules_text::setting(&self.text, key.path());
        let named = |face: &Face| {
            Some(format!("{} = {}", face.throw, quoted(face.name.as_ref()?)))
                .filter(|_| !face.throw.is_namesake())
        };
        match (key, key.kind()) {
            (Key::Cowries | Key::MouthUp | Key::Blank | Key::Long, _) => {
                vec![self.layers.numbers(key).unwrap_or_default()]
            }
            (Key::Names, _) if let Some(setting) = written() => vec![self.text[setting.span].into()],
            (Key::Names, _) => vec![format!("{{ {} }}", joined(spec.faces.iter().filter_map(named), ", "))],
            (_, KeyKind::Game) => {
                let name = written().and_then(|setting| setting.texts?.pop());
                vec![quoted(&name.unwrap_or(bundled::DEFAULT_RULES.into()).to_lowercase())]
            }
            (_, KeyKind::Name) => vec![spec.name.clone()],
            (_, KeyKind::Scripts) => self.bundled_scripts().into_iter().map(quoted).collect(),
            (_, KeyKind::Throws) => listed_in(spec, key),
            (_, KeyKind::Squares) => {
                items(&value_in(spec, key)).iter().map(|name| name.replace('"', "")).collect()
            }
            (_, KeyKind::Jumps) => {
                spec.jumps.iter().flat_map(|(from, to)| [from.to_string(), to.to_string()]).collect()
            }
            (_, KeyKind::Track) => spec.track.iter().map(ToString::to_string).collect(),
            (_, KeyKind::Text) => Vec::new(),
            _ => vec![value_in(spec, key)],
        }
    }

    fn options(&self, key: Key) -> Vec<json::Answer> {
        let language = self.language;
        let spec = self.rules.spec();
        match key.kind() {
            KeyKind::Flag => {
                vec![option(true, msg!(language, "answer-yes")), option(false, msg!(language, "answer-no"))]
            }
            KeyKind::Whole(range) => range.map(number).collect(),
            KeyKind::Limit(range) => {
                [option(0, msg!(language, "answer-no-limit"))].into_iter().chain(range.map(number)).collect()
            }
            KeyKind::Word(words) => {
                words.iter().map(|word| option(quoted(word), keys::answer(language, key, word))).collect()
            }
            KeyKind::Chance => CHANCES.map(|chance| option(chance, format!("{:.0}%", 100.0 * chance))).into(),
            KeyKind::Throw => (0..=LARGEST_BLANK).map(number).collect(),
            KeyKind::Step => (1..spec.track.len()).map(number).collect(),
            KeyKind::Size => SPIRAL_SIZES.map(|size| option(size, format!("{size} × {size}"))).into(),
            KeyKind::LongDice => LONG_DICE
                .map(|(sides, count)| {
                    let dice = format!("[{}]", vec![format!("[{sides}]"); count].join(", "));
                    option(dice, msg!(language, "answer-dice", count = count, sides = sides))
                })
                .into(),
            KeyKind::Throws => {
                let throws = spec
                    .faces
                    .iter()
                    .map(|face| face.throw)
                    .filter(|throw| key == Key::Again || throw.steps() != 0);
                throws
                    .map(|throw| {
                        option(listed(&spec.faces, throw), bundled_name(language, &word(&spec.faces, throw)))
                    })
                    .collect()
            }
            KeyKind::Game => {
                let game = |name| {
                    Some(option(quoted(name), bundled_name(language, &Spec::bundled(name).ok()?.name)))
                };
                bundled::RULES.names().into_iter().filter_map(game).collect()
            }
            KeyKind::Scripts => {
                let of_games = self
                    .bundled_scripts()
                    .into_iter()
                    .filter(|name| bundled::GAME_SCRIPTS.get(name).is_some());
                let described = |name| {
                    Some(option(quoted(name), words::rules::description(language, &bundled::script(name)?)))
                };
                of_games.chain(bundled::HOUSE_RULES.names()).filter_map(described).collect()
            }
            KeyKind::Name
            | KeyKind::Track
            | KeyKind::Squares
            | KeyKind::Jumps
            | KeyKind::Toml
            | KeyKind::Text => Vec::new(),
        }
    }

    fn in_words(&self, key: Key, chosen: &[String], options: &[json::Answer]) -> String {
        let label = |part: &String| {
            options
                .iter()
                .find(|option| option.value == *part)
                .map_or(part.clone(), |option| option.label.clone())
        };
        let faces = &self.rules.spec().faces;
        let whole: f64 = faces.iter().map(|face| face.weight).sum();
        let odds = |face: &Face| format!("{} ({:.1}%)", word(faces, face.throw), 100.0 * face.weight / whole);
        let named = |face: &Face| Some(format!("{} = {}", face.throw, face.name.as_ref()?));
        match key.kind() {
            _ if key == Key::Throws => joined(faces.iter().map(odds), ", "),
            _ if key == Key::Names && faces.iter().any(|face| face.name.is_some()) => {
                joined(faces.iter().filter_map(named), ", ")
            }
            _ if key == Key::Names => msg!(self.language, "answer-none"),
            KeyKind::Text if key == Key::Hooks => {
                let own =
                    self.rules.spec().scripts.iter().find(|script| !bundled::is_bundled(&script.source));
                own.map_or(msg!(self.language, "answer-no"), |script| {
                    let description = words::rules::description(self.language, &script.source);
                    format!("{} {description}", msg!(self.language, "answer-own-hooks")).trim_end().into()
                })
            }
            _ if chosen.is_empty() => msg!(self.language, "answer-none"),
            KeyKind::Track => {
                let spec = self.rules.spec();
                let (count, runs) = (spec.track.len(), runs(&spec.track));
                msg!(self.language, "answer-track", count = count, way = way_round(spec), runs = runs)
            }
            KeyKind::Jumps => joined(chosen.chunks(2).map(|pair| pair.join(" → ")), ", "),
            KeyKind::Scripts => joined(chosen.iter().map(label), " "),
            _ => joined(chosen.iter().map(label), ", "),
        }
    }

    /// Its group is left empty.
    pub fn question(&self, key: Key) -> json::Question {
        let chosen = self.chosen(key);
        let mut options = self.options(key);
        let control = match key.kind() {
            KeyKind::Throws | KeyKind::Scripts => Control::Many,
            KeyKind::Squares => Control::Squares,
            KeyKind::Jumps => Control::Jumps,
            KeyKind::Track => Control::Track,
            KeyKind::Name | KeyKind::Toml => Control::Typed,
            KeyKind::Text => Control::Editor,
            _ => Control::One,
        };
        // The text may say what the form does not offer.
        for part in chosen.iter().filter(|_| matches!(control, Control::One | Control::Many)) {
            if options.iter().all(|option| option.value != *part) {
                let label = match key.kind() {
                    _ if part != UNSET => part.clone(),
                    KeyKind::Chance | KeyKind::Throw | KeyKind::Step => msg!(self.language, "answer-usual"),
                    _ => msg!(self.language, "answer-none"),
                };
                options.insert(0, option(part, label));
            }
        }
        json::Question {
            key: key.path().into(),
            label: keys::question(self.language, key),
            help: keys::help(self.language, key),
            group: String::new(),
            control,
            answer: self.in_words(key, &chosen, &options),
            why_idle: why_idle(self.language, &self.rules, key),
            is_in_text: rules_text::setting(&self.text, key.path()).is_some(),
            options,
            chosen,
        }
    }
}
