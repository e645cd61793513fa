//! Reads a save by playing it again, and refuses it at the first thing that is wrong.

use std::collections::BTreeMap;

use serde::Deserialize;
use thayam_core::board::Step;
use thayam_core::dice::{Seed, Throw};
use thayam_core::edition::Edition;
use thayam_core::engine::{Move, Refusal, Request, Rules, offer_text};
use thayam_core::interrupt;
use thayam_core::message::Message;
use thayam_core::position::Piece;
use thayam_core::problem::Problem;
use thayam_core::referee::{Memory, RollSource};
use thayam_core::rules::MAX_SCRIPTS;
use thayam_core::source::{Script, Source};
use thayam_core::text::{quoted, shortened};
use thayam_core::{message, problem};
use toml::Spanned;

use super::game::{DiceSource, Game, Setup};
use super::log::LogEntry;
use super::old_saves::{self, OLDEST_FORMAT};
use super::save_format::{
    MAX_BLOCKS, NEWEST_FORMAT, PERSON, PROGRAM, RANDOM, SCRIPT, TYPED_SEED, UNSEEDED, check,
};
use crate::entrant::{Entrant, EntrantKind};

type SaveField = Spanned<String>;
/// Each one's text, by its path.
type Modules = BTreeMap<String, String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    format: i64,
    rules: Spanned<Vec<RulesBlock>>,
    players: Spanned<Vec<PlayerBlock>>,
    start: StartBlock,
    game: GameBlock,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesBlock {
    toml: SaveField,
    #[serde(default)]
    file: String,
    #[serde(default)]
    script: String,
    #[serde(default)]
    modules: Modules,
    edition: Option<SaveField>,
    /// How many `scripts` follow the first.
    more_scripts: Option<SaveField>,
    check: SaveField,
    #[serde(default)]
    scripts: Vec<ScriptBlock>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScriptBlock {
    file: String,
    #[serde(default)]
    script: String,
    #[serde(default)]
    modules: Modules,
    check: SaveField,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerBlock {
    #[serde(default)]
    name: String,
    kind: SaveField,
    #[serde(default)]
    file: String,
    #[serde(default)]
    script: String,
    #[serde(default)]
    modules: Modules,
    edition: Option<SaveField>,
    check: SaveField,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StartBlock {
    position: SaveField,
    seed: SaveField,
    throws: Option<SaveField>,
    table: SaveField,
    dice: Option<SaveField>,
    id: Option<SaveField>,
    check: SaveField,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameBlock {
    events: Vec<SaveField>,
    check: SaveField,
}

fn script(file: &str, text: &str, modules: &Modules, edition: Edition) -> Script {
    let source = |name: &str, text: &str| Source::new(&shortened(name, 80), text);
    let modules = modules.iter().map(|(path, text)| (path.clone(), source(path, text)));
    Script { source: source(file, text), modules: modules.collect(), edition }
}

/// All that a block's check covers.
fn checked<'a>(
    fields: impl IntoIterator<Item = &'a str>,
    optional: &[&'a Option<SaveField>],
    modules: &'a Modules,
) -> impl Iterator<Item = &'a str> {
    let optional: Vec<&str> =
        optional.iter().copied().flatten().map(|field| field.get_ref().as_str()).collect();
    fields.into_iter().chain(optional).chain(modules.iter().flat_map(|(path, text)| [path.as_str(), text]))
}

struct SaveReader(Source);

impl SaveReader {
    fn refuse(&self, span: std::ops::Range<usize>, cause: Message) -> Problem {
        problem!("damaged-save", "this save is damaged or edited: {cause}", cause = cause.shortened(240))
            .at(self.0.locate(span))
            .help(message!("undo-save-edit", "undo the change, or use another copy of the file"))
    }

    fn at<T>(&self, field: &SaveField, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        read(field.get_ref()).map_err(|problem| self.refuse(field.span(), problem.message().clone()))
    }

    fn verify<'a>(
        &self,
        written: &SaveField,
        what: Message,
        fields: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Problem> {
        if *written.get_ref() == check(fields) {
            return Ok(());
        }
        Err(self.refuse(
            written.span(),
            message!("save-block-changed", "the {what} above this line changed after saving", what),
        ))
    }

    fn parse(&self) -> Result<SaveFile, Problem> {
        let refuse = |error: toml::de::Error| {
            let end = self.0.text.trim_end().len();
            // A missing table is reported at the top, but it is the end that was lost.
            self.refuse(
                error.span().filter(|span| span.start > 0).unwrap_or(end..end),
                error.message().into(),
            )
        };
        let table = toml::de::DeTable::parse(&self.0.text).map_err(refuse)?;
        let Some((_, format)) = table.get_ref().iter().find(|(key, _)| key.get_ref() == "format") else {
            return Err(problem!("not-a-save", "this is not a saved game: it has no `format` line")
                .at(self.0.locate(0..0))
                .help(message!("name-a-save", "name a file that `save` wrote")));
        };
        match format.get_ref().as_integer().and_then(|number| number.as_str().parse::<i64>().ok()) {
            Some(OLDEST_FORMAT..=NEWEST_FORMAT) => {
                SaveFile::deserialize(toml::de::Deserializer::from(table)).map_err(refuse)
            }
            Some(newer) if newer > NEWEST_FORMAT => Err(problem!(
                "save-too-new",
                "this save has format {newer}, newer than the {newest_format} that this release reads",
                newer,
                newest_format = NEWEST_FORMAT
            )
            .at(self.0.locate(format.span()))
            .help(message!("install-newer", "install a newer thayam"))),
            _ => Err(self.refuse(
                format.span(),
                message!("unknown-save-format", "no release wrote this format version"),
            )),
        }
    }

    /// The edition that read a block.
    fn edition(&self, written: Option<&SaveField>, format: i64) -> Result<Edition, Problem> {
        match written {
            Some(field) => self.at(field, |number| {
                let edition = number.parse().ok().and_then(Edition::numbered);
                edition.ok_or_else(|| {
                    problem!(
                        "unknown-edition",
                        "this release knows no edition {edition}",
                        edition = quoted(number)
                    )
                })
            }),
            None => Ok(old_saves::unstated_edition(format)),
        }
    }

    fn rules(&self, block: &RulesBlock, format: i64) -> Result<Rules, Problem> {
        let fields = [block.toml.get_ref().as_str(), &block.file, &block.script];
        self.verify(
            &block.check,
            message!("save-rules", "rules"),
            checked(fields, &[&block.edition, &block.more_scripts], &block.modules),
        )?;
        let edition = self.edition(block.edition.as_ref(), format)?;
        let more = block.more_scripts.as_ref().map_or("0", |count| count.get_ref());
        if more != block.scripts.len().to_string() || block.scripts.len() >= MAX_SCRIPTS {
            let cause = message!("save-script-count", "these rules have lost or gained a script");
            return Err(self.refuse(block.check.span(), cause));
        }
        let mut scripts = Vec::new();
        if !block.file.is_empty() {
            scripts.push(script(&block.file, &block.script, &block.modules, edition));
        }
        for ScriptBlock { file, script: text, modules, check } in &block.scripts {
            self.verify(
                check,
                message!("save-rules", "rules"),
                checked([file.as_str(), text], &[], modules),
            )?;
            scripts.push(script(file, text, modules, edition));
        }
        // A program in which no script can run is not the save's fault.
        if !scripts.is_empty() {
            thayam_core::script::require_room()?;
        }
        self.at(&block.toml, |toml| Rules::from_saved(Source::new("rules", toml), scripts, edition))
    }

    fn entrant(&self, block: &PlayerBlock, format: i64) -> Result<Entrant, Problem> {
        let edition = self.edition(block.edition.as_ref(), format)?;
        let kind = self.at(&block.kind, |kind| match kind {
            PERSON => Ok(EntrantKind::Person),
            RANDOM => Ok(EntrantKind::Random),
            PROGRAM => Ok(EntrantKind::Program(None)),
            SCRIPT => Ok(EntrantKind::Script(script(&block.file, &block.script, &block.modules, edition))),
            _ => Err(problem!("unknown-player-kind", "{kind} is no kind of player", kind = quoted(kind))),
        })?;
        let fields = [&block.name, block.kind.get_ref().as_str(), &block.file, &block.script];
        self.verify(
            &block.check,
            message!("save-player", "player"),
            checked(fields, &[&block.edition], &block.modules),
        )?;
        Ok(Entrant::saved_as(&block.name, kind))
    }

    fn setup(&self, start: &StartBlock, rules: &Rules, entrants: &[Entrant]) -> Result<Setup, Problem> {
        let listed = start.throws.as_ref().map(|throws| self.at(throws, |text| rules.read_thrown(text)));
        let setup = Setup {
            start: self.at(&start.position, |text| rules.parse_position(text))?,
            seed: self.at(&start.seed, |text| {
                text.parse().map(Seed).map_err(|_| problem!("invalid-seed", "the seed is not a number"))
            })?,
            listed: listed.transpose()?.unwrap_or_default(),
            rules: rules.clone(),
            entrants: entrants.to_vec(),
            dice_source: DiceSource::PickedSeed,
        };
        let fields = [Some(&start.position), Some(&start.seed), start.throws.as_ref(), Some(&start.table)];
        let fields = fields.map(|field| field.map_or("", |field| field.get_ref()));
        let dice = start.dice.as_ref().map(|field| field.get_ref().as_str());
        let id = start.id.as_ref().map(|field| field.get_ref().as_str());
        self.verify(
            &start.check,
            message!("save-start", "start"),
            old_saves::with_optional_fields(fields, dice, id),
        )?;
        Ok(setup)
    }

    fn dice_source(&self, start: &StartBlock) -> Result<DiceSource, Problem> {
        let Some(dice) = &start.dice else { return Ok(old_saves::UNSTATED_DICE) };
        self.at(dice, |word| match word {
            TYPED_SEED => Ok(DiceSource::TypedSeed),
            UNSEEDED => Ok(DiceSource::Unseeded),
            _ => Err(problem!("unknown-dice-kind", "{kind} is no kind of dice", kind = quoted(word))),
        })
    }
}

impl Game {
    /// Reads the text of a save, as [`load`](Self::load) does. It needs no file system.
    pub fn from_save(text: &str) -> Result<Self, Problem> {
        Self::read(Source::new("save", text))
    }

    #[doc(hidden)]
    pub fn read(source: Source) -> Result<Self, Problem> {
        let reader = SaveReader(source);
        let file = reader.parse()?;
        let rules_blocks = file.rules.get_ref();
        let player_blocks = file.players.get_ref();
        if rules_blocks.len().max(player_blocks.len()) > MAX_BLOCKS {
            let cause = message!(
                "too-many-reloads",
                "it passes the limit of {max_blocks} reloads",
                max_blocks = MAX_BLOCKS
            );
            return Err(reader.refuse(file.rules.span(), cause));
        }
        let rule_sets: Vec<Rules> =
            rules_blocks.iter().map(|block| reader.rules(block, file.format)).collect::<Result<_, _>>()?;
        let entrants: Vec<Entrant> =
            player_blocks.iter().map(|block| reader.entrant(block, file.format)).collect::<Result<_, _>>()?;
        let Some(rules) = rule_sets.first() else {
            return Err(reader.refuse(file.rules.span(), message!("save-without-rules", "it has no rules")));
        };
        let Some(seated) = entrants.get(..rules.spec().seats) else {
            return Err(
                reader.refuse(file.players.span(), message!("save-without-player", "a seat has no player"))
            );
        };
        let setup = reader.setup(&file.start, rules, seated)?;
        let mut game = reader.at(&file.start.position, |_| Self::new(setup))?;
        game.with_table = file.start.table.get_ref() == "used";
        game.id = file.start.id.as_ref().map(|id| id.get_ref().clone());
        for line in &file.game.events {
            let replayed = reader.at(line, |text| game.replay(text, &rule_sets, &entrants));
            interrupt::check().and(replayed)?;
        }
        let lines = file.game.events.iter().map(|line| line.get_ref().as_str());
        reader.verify(&file.game.check, message!("save-events", "events"), lines)?;
        // Only now, since a game that is unseeded today may have begun with rolls from its seed.
        game.setup.dice_source = reader.dice_source(&file.start)?;
        Ok(game)
    }

    /// Has the referee do again what one line of the save says.
    fn replay(&mut self, line: &str, rule_sets: &[Rules], entrants: &[Entrant]) -> Result<(), Problem> {
        let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
        let unknown =
            || problem!("unknown-event", "{line} is not an event of this game", line = quoted(line));
        let numbers: Vec<usize> = rest.split(' ').take(3).map_while(|word| word.parse().ok()).collect();
        let rules = self.rules().clone();
        let seat = |number| rules.seat(number).ok_or_else(unknown);
        if let ("roll" | "unseeded" | "shells", Some(last)) = (verb, self.log.entries.last_mut()) {
            last.is_implied = last.earns_a_throw();
        }
        match (verb, &numbers[..]) {
            ("first", &[number]) => self.let_start(seat(number)?)?,
            // A save spells out the end that comes before an earned roll.
            ("roll" | "unseeded" | "shells", _) if self.now().has_thrown() => {
                return Err(Refusal::AlreadyThrown.into());
            }
            ("shells", _) => self.take_throws(&rules.read_thrown(rest)?)?,
            ("unseeded", _) => self.take_throws_from(RollSource::System, &rules.read_thrown(rest)?)?,
            ("roll", _) => {
                self.roll()?;
                let casts = self.entries().last().into_iter().flat_map(LogEntry::casts);
                let thrown = rules.thrown_text(&rules.shown_by(casts), " ");
                if thrown != rest {
                    return Err(problem!("other-throws", "the seed gives the throws {thrown} here", thrown));
                }
            }
            ("move" | "twins", &[from, ..]) if from <= rules.home().number() => {
                let throw = rest.split_once(' ').and_then(|(_, throw)| Throw::parse(throw));
                let piece = Piece::new(Step(from as u8), verb == "twins");
                self.make(Request::Move(piece, throw.ok_or_else(unknown)?))?;
            }
            ("join", []) => {
                let only = rules.route(self.now().mover()).joins.min().ok_or_else(unknown)?;
                self.make(Request::Join(only))?;
            }
            ("join", &[step]) if step <= rules.home().number() => {
                self.make(Request::Join(Step(step as u8)))?
            }
            ("offer", _) => {
                let is_it = |mv: &Move| {
                    mv.is_offered() && offer_text(rules.dice(), *mv, |step| step.to_string()) == rest
                };
                self.make(
                    rules
                        .moves_to_make(self.turn())?
                        .into_iter()
                        .find(is_it)
                        .ok_or(Refusal::NotOffered)?
                        .request(),
                )?;
            }
            ("forfeit", []) => self.forfeit()?,
            ("resign", []) => self.resign(self.now().mover())?,
            ("resign", &[seat]) => self.resign(rules.seat(seat).ok_or_else(unknown)?)?,
            ("end", _) => {
                self.end()?;
                let reached = rules.position_text(&self.turn().position);
                if reached != rest {
                    return Err(problem!(
                        "other-position",
                        "the moves of this turn lead to {reached}",
                        reached
                    ));
                }
            }
            ("memory", _) => self.remember(Memory::from_json(rest).ok_or_else(unknown)?),
            ("rules", &[number]) => self.change_rules(numbered(rule_sets, number).ok_or_else(unknown)?)?,
            ("player", &[at, number]) => {
                self.seat(seat(at)?, numbered(entrants, number).ok_or_else(unknown)?)?
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }
}

/// The item with this number, counted from 1.
fn numbered<T: Clone>(items: &[T], number: usize) -> Option<T> {
    items.get(number.checked_sub(1)?).cloned()
}
