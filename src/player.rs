//! Who sits in a seat, and the machines that play for those who are not people.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::bundled;
use crate::dice::{Seed, Stream, Streams, TurnNumber};
use crate::engine::{Move, Rules, Turn};
use crate::judge::Judge;
use crate::problem::Problem;
use crate::script::{Memory, ScriptPlayer};
use crate::source::{MAX_SOURCE_BYTES, Source};
use crate::text::{listed, nearest, quoted, shortened};

pub const PERSON: &str = "you";
pub const RANDOM: &str = "random";
const LONGEST_NAME: usize = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brain {
    Person,
    /// A uniformly chosen legal move, until there is none.
    Random,
    Script(Source),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub brain: Brain,
    /// The file that the user named. A save never supplies one.
    pub file: Option<PathBuf>,
}

impl Player {
    pub fn new(name: &str, brain: Brain) -> Self {
        Self { name: shortened(name, LONGEST_NAME), brain, file: None }
    }

    /// Finds `you`, a bundled opponent, or a script's file.
    pub fn find(who: &str) -> Result<Self, Problem> {
        let (who, word) = (who.trim(), who.trim().to_lowercase());
        let file = [PathBuf::from(who), PathBuf::from(format!("{who}.rhai"))]
            .into_iter()
            .find(|path| path.exists() && !path.is_dir());
        match (word.as_str(), bundled::OPPONENTS.get(who), file) {
            (PERSON, ..) => Ok(Self::new(PERSON, Brain::Person)),
            (RANDOM, ..) => Ok(Self::new(RANDOM, Brain::Random)),
            (_, Some(source), file) if file.is_none() || !who.contains('.') => {
                Ok(Self::new(word.trim_end_matches(".rhai"), Brain::Script(source)))
            }
            (.., Some(path)) => Self::read(&path),
            _ => {
                let names = [vec![RANDOM], bundled::OPPONENTS.names()].concat();
                let remedy = match nearest(who, names.iter().copied()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!("give the path of a .rhai file, or {}", listed(names, "or")),
                };
                Err(Problem::new(format!("there is no opponent or script file {}", quoted(who))).help(remedy))
            }
        }
    }

    pub fn read(path: &Path) -> Result<Self, Problem> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self {
            file: Some(path.into()),
            ..Self::new(&name, Brain::Script(Source::read(path, MAX_SOURCE_BYTES)?))
        })
    }

    /// Numbers the machines that share a name, which also sets their random numbers apart.
    pub fn name_apart(players: &mut [Self]) {
        let names: Vec<String> = players.iter().map(|player| player.name.clone()).collect();
        for (place, player) in players.iter_mut().enumerate().filter(|(_, player)| !player.is_person()) {
            let earlier = names[..place].iter().filter(|name| **name == player.name).count();
            if earlier > 0 {
                player.name = format!("{}#{}", player.name, earlier + 1);
            }
        }
    }

    /// The name without the number that sets it apart.
    pub fn plain_name(&self) -> &str {
        self.name.split('#').next().unwrap_or_default()
    }

    pub fn is_person(&self) -> bool {
        self.brain == Brain::Person
    }

    /// The word that names this player on a command line.
    pub fn argument(&self) -> String {
        match &self.file {
            Some(path) => path.display().to_string(),
            None => self.plain_name().into(),
        }
    }

    /// Whether this is the bundled `perfect`, which cannot play without a table.
    pub fn needs_table(&self) -> bool {
        bundled::OPPONENTS.get("perfect").is_some_and(|source| self.brain == Brain::Script(source))
    }
}

/// A player that is ready to move, on one thread.
pub struct Machine {
    /// Sets this player's random numbers apart from the dice and from other players'.
    salt: u64,
    pub script: Option<ScriptPlayer>,
    legal: Vec<Move>,
}

impl Machine {
    pub fn new(player: &Player, judge: &Arc<Judge>) -> Result<Self, Problem> {
        let script = match &player.brain {
            Brain::Script(source) => Some(ScriptPlayer::new(source.clone(), judge)?),
            Brain::Person | Brain::Random => None,
        };
        let salt = player.name.bytes().fold(Seed(0), |salt, byte| salt.branch(byte.into())).0;
        Ok(Self { salt, script, legal: Vec::new() })
    }

    pub fn random() -> Self {
        Self { salt: 0, script: None, legal: Vec::new() }
    }

    /// This player's own random numbers in a game.
    pub fn streams_in(&self, game: Seed) -> Streams {
        game.branch(self.salt).streams()
    }

    /// Plays the turn up to its end, and adds the moves to `made`. If a script fails, the turn stays as it was.
    #[inline(always)]
    pub fn play(
        &mut self,
        rules: &Rules,
        turn: &mut Turn,
        stream: Stream,
        memory: &mut Memory,
        made: &mut Vec<Move>,
    ) -> Result<(), Problem> {
        match &self.script {
            Some(script) => {
                let thrown = *turn;
                script.play(turn, stream, memory, made).inspect_err(|_| *turn = thrown)
            }
            None => self.play_at_random(rules, turn, stream, made),
        }
    }

    #[inline(always)]
    fn play_at_random(
        &mut self,
        rules: &Rules,
        turn: &mut Turn,
        mut stream: Stream,
        made: &mut Vec<Move>,
    ) -> Result<(), Problem> {
        while !turn.hand.is_empty() || rules.spec().twins {
            self.legal.clear();
            rules.each_move_of(turn, |step| self.legal.push(step))?;
            let Some(&step) = self.legal.get(stream.below(self.legal.len())) else { break };
            rules.advance(turn, step)?;
            made.push(step);
        }
        Ok(())
    }

    /// The moves that it makes in a turn taken alone, with nothing remembered.
    pub fn answer(&mut self, rules: &Rules, turn: &Turn) -> Result<Vec<Move>, Problem> {
        let (stream, mut moves) =
            (self.streams_in(Seed(0)).of(turn.position.mover(), TurnNumber(0)), Vec::new());
        self.play(rules, &mut turn.clone(), stream, &mut Memory::default(), &mut moves)?;
        Ok(moves)
    }

    /// Whether its last turn depended on more than the position and the hand.
    pub fn was_unsteady(&self) -> bool {
        self.script.as_ref().is_none_or(|script| script.scratch().unsteady)
    }
}
