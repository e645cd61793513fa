//! Writes what a match leaves behind as it goes: saves, the stream, and its checkpoint.

use std::path::Path;
use std::time::{Duration, Instant};

use thayam_core::problem::Problem;
use thayam_core::statistics::WIN;
use thayam_core::text::printable;
use thayam_core::{message, problem};
use thayam_files::writing::{Existing, free_path};
use thayam_lab::arena::{Logged, Match, MatchListener, MatchState};

use super::checkpoint::{Heading, MatchCheckpoint};
use super::stream::GameStream;
use crate::cli::args::{Arena, SaveKind};
use crate::cli::ctrl_c::CTRL_C;
use crate::cli::out;

const PATIENCE: Duration = Duration::from_secs(15);

pub struct Writer<'a> {
    contest: &'a Match,
    pub arena: &'a Arena,
    pub checkpoint: MatchCheckpoint,
    pub stream: Option<GameStream>,
    /// What the checkpoint last said, and the match state that went with it.
    heading: Heading,
    state: String,
    is_resumed: bool,
    /// The heading and the match state of an earlier run, for as long as that has got further than this one.
    further: Option<(Heading, String)>,
    /// How many games were saved before the match was last stopped; the files since; what ended the saving.
    pub saved_earlier: usize,
    pub saved: Vec<String>,
    pub unsaved: Option<Problem>,
    /// When the match began, until it has been said who holds it up.
    began: Option<Instant>,
}

impl SaveKind {
    fn is_kind_of(self, Logged { game, points, .. }: &Logged) -> bool {
        match self {
            Self::Losses => *points == Some(0),
            Self::Wins => *points == Some(WIN),
            Self::Forfeits => !game.now().referee_state.forfeited.is_empty(),
            Self::Undecided => game.now().referee_state.is_undecided(),
            Self::All => true,
        }
    }
}

impl<'a> Writer<'a> {
    /// A match that is resumed has the heading with which it was `stopped`.
    pub fn new(
        contest: &'a Match,
        arena: &'a Arena,
        checkpoint: MatchCheckpoint,
        stream: Option<GameStream>,
        stopped: Option<Heading>,
    ) -> Self {
        let is_resumed = stopped.is_some();
        let heading = stopped.unwrap_or_else(|| Heading {
            rules: contest.judge.rules().name().into(),
            keys: contest.judge.rules().spec().key_values(),
            who: arena.who.clone(),
            seed: contest.seed.0,
            ..Heading::default()
        });
        Self {
            contest,
            arena,
            checkpoint,
            stream,
            saved_earlier: heading.saved,
            heading,
            state: String::new(),
            is_resumed,
            further: None,
            saved: Vec::new(),
            unsaved: None,
            began: Some(Instant::now()),
        }
    }

    /// Leaves the checkpoint to an earlier run, until this one has played as many games.
    pub fn keep_until_passed(&mut self, heading: Heading, state: &MatchState) {
        self.further = Some((heading, state.to_json(self.contest.judge.rules())));
    }

    /// The games of an earlier run that this one has not caught up with.
    pub fn games_of_further_run(&self) -> Option<u64> {
        self.further.as_ref().map(|(heading, _)| heading.games)
    }

    fn kind_to_save(&self) -> Option<SaveKind> {
        let has_room = self.saved_earlier + self.saved.len() < self.arena.save_most.into();
        self.arena.save.filter(|_| has_room && self.unsaved.is_none())
    }

    fn save(&mut self, Logged { number, game, .. }: &Logged) -> Result<(), Problem> {
        let folder = &self.arena.save_to;
        std::fs::create_dir_all(folder).map_err(|error| {
            problem!(
                "cli-cannot-make-folder",
                "cannot make the folder {folder}: {error}",
                error,
                folder = folder.display()
            )
            .help(message!("cli-save-to-another", "choose another with --save-to"))
        })?;
        let named = |copy: &str| folder.join(format!("seed-{}-game-{number}{copy}.toml", self.contest.seed));
        let is_this_game =
            |path: &Path| std::fs::read_to_string(path).is_ok_and(|text| game.to_save() == Ok(text));
        let mut path = named("");
        // A match that was killed has saved some games that it had not yet counted.
        if !(self.is_resumed && is_this_game(&path)) {
            path = free_path(named);
            game.write(&path, Existing::Keep)?;
        }
        self.saved.push(printable(&path.to_string_lossy()));
        Ok(())
    }

    pub fn write_checkpoint(&mut self, state: &MatchState, is_last: bool) -> Result<(), Problem> {
        let began = Instant::now();
        if let Some(stream) = &mut self.stream {
            self.heading.streamed = stream.sync(is_last)?;
        }
        if self.games_of_further_run().is_some_and(|games| games > state.games) {
            return Ok(());
        }
        self.further = None;
        self.heading.games = state.games;
        self.heading.saved = self.saved_earlier + self.saved.len();
        self.state = state.to_json(self.contest.judge.rules());
        self.checkpoint.write(&self.heading, &self.state, began);
        Ok(())
    }

    /// Notes the version of the CSV file, so that the match may replace it when it goes on.
    pub fn note_csv(&mut self, version: Option<String>) {
        if version.is_some() && self.checkpoint.is_in_use() {
            let (heading, state) = match &mut self.further {
                Some((heading, state)) => (heading, state),
                None => (&mut self.heading, &mut self.state),
            };
            heading.csv = version;
            self.checkpoint.write(heading, state, Instant::now());
        }
    }
}

impl MatchListener for Writer<'_> {
    fn wants_games(&self) -> bool {
        self.stream.is_some() || self.kind_to_save().is_some()
    }

    fn see(&mut self, game: &Logged) -> Result<(), Problem> {
        if self.kind_to_save().is_some_and(|kind| kind.is_kind_of(game)) {
            self.unsaved = self.save(game).err();
        }
        self.stream.as_mut().map_or(Ok(()), |stream| stream.add(self.contest, game))
    }

    fn note(&mut self, state: &MatchState, is_last: bool) -> Result<(), Problem> {
        if self.began.is_some_and(|began| began.elapsed() > PATIENCE)
            && let Some((entrant, times)) = state.slowest()
        {
            let name = &self.contest.entrants[entrant.0].name;
            out::notice(&format!(
                "{name} takes most of the time: its games are {times:.0} times as slow as the others"
            ));
            self.began = None;
        }
        let may_be_resumed = CTRL_C.is_raised() || self.checkpoint.is_in_use() || self.stream.is_some();
        if (is_last && may_be_resumed) || (!is_last && self.checkpoint.is_due()) {
            self.write_checkpoint(state, is_last)?;
        }
        Ok(())
    }
}
