//! Reads a save by playing it again, and refuses it at the first thing that is wrong.

use std::path::Path;

use serde::Deserialize;
use toml::Spanned;

use super::game::{Event, Game, Setup};
use super::save_format::{FORMAT, MAX_BLOCKS, MAX_SAVE_BYTES, PERSON, RANDOM, SAVE_HEADING, SCRIPT, check};
use crate::board::Step;
use crate::dice::{Seed, Throw};
use crate::engine::{Request, Rules};
use crate::player::{Brain, Player};
use crate::position::Piece;
use crate::problem::Problem;
use crate::script::Memory;
use crate::source::Source;
use crate::text::{joined, quoted, shortened};

type Field = Spanned<String>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "format")]
    _format: i64,
    rules: Spanned<Vec<RulesBlock>>,
    players: Spanned<Vec<PlayerBlock>>,
    start: StartBlock,
    game: GameBlock,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesBlock {
    toml: Field,
    #[serde(default)]
    file: String,
    #[serde(default)]
    script: String,
    check: Field,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerBlock {
    #[serde(default)]
    name: String,
    kind: Field,
    #[serde(default)]
    file: String,
    #[serde(default)]
    script: String,
    check: Field,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StartBlock {
    position: Field,
    seed: Field,
    throws: Option<Field>,
    table: Field,
    check: Field,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameBlock {
    events: Vec<Field>,
    check: Field,
}

struct Reader(Source);

impl Reader {
    fn refuse(&self, span: std::ops::Range<usize>, cause: &str) -> Problem {
        Problem::new(format!("this save is damaged or edited: {}", shortened(cause, 240)))
            .at(self.0.locate(span))
            .help("undo the change, or use another copy of the file")
    }

    fn at<T>(&self, field: &Field, read: impl FnOnce(&str) -> Result<T, Problem>) -> Result<T, Problem> {
        read(field.get_ref()).map_err(|problem| self.refuse(field.span(), problem.cause()))
    }

    fn verify<'a>(
        &self,
        written: &Field,
        what: &str,
        fields: impl IntoIterator<Item = &'a str>,
    ) -> Result<(), Problem> {
        if *written.get_ref() == check(fields) {
            return Ok(());
        }
        Err(self.refuse(written.span(), &format!("the {what} above this line changed after saving")))
    }

    fn parse(&self) -> Result<File, Problem> {
        let refuse = |error: toml::de::Error| {
            let end = self.0.text.trim_end().len();
            // A missing table is reported at the top, but it is the end that was lost.
            self.refuse(error.span().filter(|span| span.start > 0).unwrap_or(end..end), error.message())
        };
        let table = toml::de::DeTable::parse(&self.0.text).map_err(refuse)?;
        let Some((_, format)) = table.get_ref().iter().find(|(key, _)| key.get_ref() == "format") else {
            return Err(Problem::new("this is not a saved game: it has no `format` line")
                .at(self.0.locate(0..0))
                .help("name a file that `save` wrote"));
        };
        match format.get_ref().as_integer().and_then(|number| number.as_str().parse::<i64>().ok()) {
            Some(FORMAT) => File::deserialize(toml::de::Deserializer::from(table)).map_err(refuse),
            Some(newer) if newer > FORMAT => Err(Problem::new(format!(
                "this save has format {newer}, newer than the {FORMAT} that this release reads"
            ))
            .at(self.0.locate(format.span()))
            .help("install a newer thayam")),
            _ => Err(self.refuse(format.span(), "no release wrote this format version")),
        }
    }

    fn rules(&self, block: &RulesBlock) -> Result<Rules, Problem> {
        self.verify(&block.check, "rules", [block.toml.get_ref().as_str(), &block.file, &block.script])?;
        let script =
            (!block.file.is_empty()).then(|| Source::new(&shortened(&block.file, 80), &block.script));
        self.at(&block.toml, |toml| Rules::from_sources(Source::new("rules", toml), script))
    }

    fn player(&self, block: &PlayerBlock) -> Result<Player, Problem> {
        let brain = self.at(&block.kind, |kind| match kind {
            PERSON => Ok(Brain::Person),
            RANDOM => Ok(Brain::Random),
            SCRIPT => Ok(Brain::Script(Source::new(&shortened(&block.file, 80), &block.script))),
            _ => Err(Problem::new(format!("{} is no kind of player", quoted(kind)))),
        })?;
        self.verify(
            &block.check,
            "player",
            [&block.name, block.kind.get_ref().as_str(), &block.file, &block.script],
        )?;
        Ok(Player::new(&block.name, brain))
    }

    fn setup(&self, start: &StartBlock, rules: &Rules, players: &[Player]) -> Result<Setup, Problem> {
        let listed =
            start.throws.as_ref().map(|throws| self.at(throws, |text| rules.read_throws(text, true)));
        let setup = Setup {
            start: self.at(&start.position, |text| rules.parse_position(text))?,
            seed: self.at(&start.seed, |text| {
                text.parse().map(Seed).map_err(|_| Problem::new("the seed is not a number"))
            })?,
            listed: listed.transpose()?.unwrap_or_default(),
            rules: rules.clone(),
            players: players.to_vec(),
        };
        let fields = [Some(&start.position), Some(&start.seed), start.throws.as_ref(), Some(&start.table)];
        self.verify(&start.check, "start", fields.map(|field| field.map_or("", |field| field.get_ref())))?;
        Ok(setup)
    }
}

/// Whether a file begins as a save does.
pub fn is_save(path: &Path) -> bool {
    path.is_file()
        && Source::read(path, MAX_SAVE_BYTES)
            .is_ok_and(|source| source.text.trim_start().starts_with(SAVE_HEADING))
}

impl Game {
    /// Opens a save, and says whether its machines had a table to play by.
    pub fn load(path: &Path) -> Result<(Self, bool), Problem> {
        Self::from_save(Source::read(path, MAX_SAVE_BYTES)?)
    }

    pub fn from_save(source: Source) -> Result<(Self, bool), Problem> {
        let reader = Reader(source);
        let file = reader.parse()?;
        if file.rules.get_ref().len().max(file.players.get_ref().len()) > MAX_BLOCKS {
            return Err(
                reader.refuse(file.rules.span(), &format!("it passes the limit of {MAX_BLOCKS} reloads"))
            );
        }
        let rule_sets: Vec<Rules> =
            file.rules.get_ref().iter().map(|block| reader.rules(block)).collect::<Result<_, _>>()?;
        let players: Vec<Player> =
            file.players.get_ref().iter().map(|block| reader.player(block)).collect::<Result<_, _>>()?;
        let rules = rule_sets.first().ok_or_else(|| reader.refuse(file.rules.span(), "it has no rules"))?;
        let seated = players
            .get(..rules.spec().seats)
            .ok_or_else(|| reader.refuse(file.players.span(), "a seat has no player"))?;
        let setup = reader.setup(&file.start, rules, seated)?;
        let mut game = reader.at(&file.start.position, |_| Self::new(setup))?;
        for event in &file.game.events {
            reader.at(event, |text| game.replay(text, &rule_sets, &players))?;
        }
        reader.verify(
            &file.game.check,
            "events",
            file.game.events.iter().map(|event| event.get_ref().as_str()),
        )?;
        Ok((game, file.start.table.get_ref() == "used"))
    }

    fn replay(&mut self, event: &str, rule_sets: &[Rules], players: &[Player]) -> Result<(), Problem> {
        let (verb, rest) = event.split_once(' ').unwrap_or((event, ""));
        let unknown = || Problem::new(format!("{} is not an event of this game", quoted(event)));
        let numbers: Vec<usize> = rest.split(' ').take(3).map_while(|word| word.parse().ok()).collect();
        let rules = self.now().rules.clone();
        let seat = |number| rules.seat(number).ok_or_else(unknown);
        match (verb, &numbers[..]) {
            ("first", &[number]) => self.let_start(seat(number)?),
            ("shells", _) => self.roll(Some(&rules.read_throws(rest, true)?)),
            ("roll", _) => {
                self.roll(None)?;
                let Some((_, Event::Roll { casts, .. }, _)) = self.log().next_back() else {
                    return Err(unknown());
                };
                let thrown = joined(casts.iter().map(|cast| cast.shown), " ");
                if thrown == rest {
                    Ok(())
                } else {
                    Err(Problem::new(format!("the seed gives the throws {thrown} here")))
                }
            }
            ("move" | "twins", &[from, throw]) if from <= rules.home().number() => {
                self.replay_move(Request::Move(
                    Piece::new(Step(from as u8), verb == "twins"),
                    Throw::new(throw).ok_or_else(unknown)?,
                ))
            }
            ("join", []) => self.replay_move(Request::Join),
            ("end", _) => {
                self.end()?;
                let reached = rules.position_text(&self.now().turn.position);
                if reached == rest {
                    Ok(())
                } else {
                    Err(Problem::new(format!("the moves of this turn lead to {reached}")))
                }
            }
            ("memory", _) => Memory::from_json(rest).map(|memory| self.remember(memory)).ok_or_else(unknown),
            ("rules", &[number]) => {
                self.change_rules(rule_sets.get(number.wrapping_sub(1)).ok_or_else(unknown)?.clone())
            }
            ("player", &[at, number]) => {
                self.change_player(
                    seat(at)?,
                    players.get(number.wrapping_sub(1)).ok_or_else(unknown)?.clone(),
                );
                Ok(())
            }
            _ => Err(unknown()),
        }
    }

    fn replay_move(&mut self, request: Request) -> Result<(), Problem> {
        let step = self.now().rules.check(&self.now().turn, request)??;
        self.play(&[step])
    }
}
