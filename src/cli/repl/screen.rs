//! What the REPL shows of a game: events as they happen, the board, and what to type next.

use thayam_ai::judge::Hint;
use thayam_core::board::Seat;
use thayam_core::engine::Move;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::referee::GameAction;
use thayam_core::text::{capitalised, quoted};
use thayam_game::record::{Change, Game, LogEntry};
use thayam_lab::analysis::Play;
use thayam_session::words::moves;
use thayam_session::{LostThrows, Session};

use super::choice_list::{self, ListedChoice};
use super::command::Command;
use super::error::{CommandError, invalid_input};
use super::labels::{Labelled, Target};
use super::story::Story;
use super::{guidance, labels};
use crate::cli::out::{BOLD, DIM, paint, painted};
use crate::cli::pace::Pace;
use crate::cli::picture::Picture;
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::{board, events, names, pictured, turn};
use crate::cli::tui::ChoiceRow;
use crate::cli::view::ViewMode;
use crate::cli::{buffer, language, out, show, tui};

/// More than a window shows.
const RETOLD_ENTRIES: usize = 40;

#[derive(Default)]
pub struct Screen {
    /// A person is watching, so choices get labels.
    pub has_labels: bool,
    labelled: Option<Labelled>,
    /// The plays that the last line picked out, which the board view shows by themselves.
    narrowed: Option<Vec<Play>>,
    pub pace: Pace,
    pub story: Story,
    /// The moves of the turn that is being shown.
    unfolding: LastMoves,
    /// The pieces as they were last drawn.
    drawn: Option<Position>,
    in_place_of_guide: Option<String>,
}

fn pieces(game: &Game) -> Position {
    game.turn().position.with_mover(Seat::FIRST)
}

impl Screen {
    pub fn new(pace: Pace) -> Self {
        Self { pace, ..Self::default() }
    }

    /// In the board view, leaves a roll or a move that nobody typed on the screen for a moment.
    pub fn linger(&mut self, entry: &LogEntry) {
        self.unfolding.follow(entry);
        let is_worth_seeing = entry.is_roll() || matches!(entry.change, Change::Action(GameAction::Move(_)));
        if buffer::is_on() && is_worth_seeing && !self.pace.0.is_zero() {
            self.story.gather();
            let picture = pictured::state(&entry.after, &self.unfolding);
            tui::show(self.story.scene(picture, Vec::new(), Some(msg!("guide-watching"))), None);
            tui::pause(self.pace.0);
        }
    }

    /// Tells the board view's story again from the log, after part of it has been taken back.
    pub fn retell_story(&mut self, game: &Game) {
        let entries = game.entries();
        for entry in &entries[entries.len().saturating_sub(RETOLD_ENTRIES)..] {
            events::tell(entry, LostThrows::Told);
        }
        self.story.replace_story();
    }

    /// Says something at once, ahead of a long wait.
    pub fn show_now(&mut self, game: &Game, text: String) {
        if !buffer::is_on() {
            return tell!("{text}");
        }
        let picture = pictured::state(game.now(), &LastMoves::default());
        tui::show(self.story.scene(picture, Vec::new(), Some(text)), None);
    }

    /// Draws the board view, ready for a line to be typed. `question` takes the place of the usual guide.
    pub fn present(&mut self, session: &Session, prompt: &str, question: Option<String>) {
        let game = session.game();
        let mut picture = pictured::state(game.now(), &LastMoves::lately(game.entries(), game.now().mover()));
        self.story.gather();
        let mut choices = Vec::new();
        let mut guide = question.or(self.in_place_of_guide.take());
        // A hook that fails here has already been reported, by `guide`.
        if !self.story.has_page() {
            let listed = match self.narrowed.clone() {
                Some(plays) => choice_list::each_play(plays),
                None => choice_list::first_step(session.plays().unwrap_or_default()),
            };
            choices = self.label_on_board(game, &listed, &mut picture);
            if listed.is_empty() && game.verdict().is_none() {
                let stuck = turn::unplayable(names::of(game.now()), game.turn(), true).unwrap_or_default();
                choices.extend(stuck.into_iter().map(|(label, text)| ChoiceRow {
                    label: label + ":",
                    text,
                    is_brief: false,
                }));
            }
            guide.get_or_insert_with(|| {
                match listed.iter().any(|one| matches!(one, ListedChoice::Piece(_))) {
                    _ if self.narrowed.is_some() => msg!("guide-where-to"),
                    true => msg!("guide-which-piece"),
                    false => guidance::next_step(session, true).unwrap_or_default(),
                }
            });
        }
        tui::show(self.story.scene(picture, choices, guide), Some(prompt));
    }

    /// Labels what is offered, and marks where each play ends and where each piece stands.
    fn label_on_board(
        &mut self,
        game: &Game,
        listed: &[ListedChoice],
        picture: &mut Picture,
    ) -> Vec<ChoiceRow> {
        let target = |one: &ListedChoice| match one {
            ListedChoice::Play(play) => Target::Moves(play.moves.clone()),
            ListedChoice::Piece(plays) => Target::Piece(plays.clone()),
        };
        let labels = self.label_targets(game, listed.iter().map(target));
        let names = names::of(game.now());
        let mut choices = Vec::new();
        for (one, label) in listed.iter().zip(&labels) {
            let (step, choice) = match one {
                ListedChoice::Play(play) => (play.to, pictured::choice(names, play, label)),
                ListedChoice::Piece(plays) => {
                    (plays[0].first().from(), pictured::piece_choice(names, plays, label))
                }
            };
            pictured::mark(picture, names.rules, game.now().mover(), step, label);
            choices.push(choice);
        }
        choices
    }

    /// Goes back to all the choices, and says whether only some were shown.
    pub fn widen(&mut self) -> bool {
        self.narrowed.take().is_some()
    }

    pub fn greet(&mut self, game: &Game, rules_origin: &str) {
        let rules = game.rules();
        self.story.start_afresh();
        let name = paint(BOLD, rules.name());
        let seed = game.setup().seed.to_string();
        let aim = thayam_session::words::rules::aim(language::in_use(), rules);
        tell_msg!("greeting", name = name, origin = rules_origin, seeded = game.is_seeded(), seed = seed);
        if buffer::is_on() {
            return tell_msg!("greeting-short", aim = aim);
        }
        tell_msg!("greeting-how", aim = aim, earns_throws = rules.assumptions().rolls_in_mid_turn);
        board::legend(names::of(game.now()));
        self.draw(game);
    }

    pub fn draw(&mut self, game: &Game) {
        if buffer::is_on() {
            return;
        }
        board::show(names::of(game.now()), &game.turn().position, &LastMoves::among(game.entries()));
        self.drawn = Some(pieces(game));
    }

    pub fn draw_if_changed(&mut self, game: &Game) {
        // To hear the whole position after each move of a hand would be tiresome.
        let is_mid_hand =
            ViewMode::in_use() == ViewMode::Reader && game.now().has_thrown() && game.verdict().is_none();
        if self.drawn != Some(pieces(game)) && !is_mid_hand {
            self.draw(game);
        }
    }

    /// Gives these choices their labels, in place of any earlier ones.
    pub fn label(&mut self, game: &Game, choices: impl Iterator<Item = Vec<Move>>) -> Vec<String> {
        self.label_targets(game, choices.map(Target::Moves))
    }

    fn label_targets(&mut self, game: &Game, choices: impl Iterator<Item = Target>) -> Vec<String> {
        self.labelled = self.has_labels.then(|| Labelled::new(game.rules().dice(), *game.turn(), choices));
        self.labelled.as_ref().map(Labelled::labels).unwrap_or_default()
    }

    /// Gives further choices labels, and leaves those on the screen as they are.
    pub fn label_more(&mut self, game: &Game, choices: impl Iterator<Item = Vec<Move>>) -> Vec<String> {
        match self.labelled.as_mut().filter(|labelled| labelled.is_for(game.turn())) {
            Some(labelled) => choices.map(|moves| labelled.add(game.rules().dice(), moves)).collect(),
            None => self.label(game, choices),
        }
    }

    pub fn show_hint(&mut self, game: &Game, hint: &Hint) {
        let now = game.now();
        buffer::begin_page();
        let labels = self.label_more(game, hint.ways.iter().map(|way| way.moves.clone()));
        if buffer::is_on() {
            buffer::illustrate(pictured::hint(now, &hint.ways[0]));
        }
        show::hint::hint(names::of(now), now.mover(), hint, &labels);
    }

    /// Shows some of the choices by themselves.
    pub fn narrow_down(&mut self, game: &Game, plays: Vec<Play>) -> Result<(), Problem> {
        if buffer::is_on() {
            self.narrowed = Some(plays);
            return Ok(());
        }
        let labels = self.label_more(game, plays.iter().map(|play| play.moves.clone()));
        turn::labelled(names::of(game.now()), game.turn(), &plays, &labels)
    }

    /// Says something that is to be copied, and so is never wrapped beside the board.
    pub fn say_whole(&mut self, text: String) {
        if buffer::is_on() { self.in_place_of_guide = Some(text) } else { out::line(&text) }
    }

    /// The command that a line stands for, if it is a label.
    pub fn chosen(&self, game: &Game, line: &str) -> Result<Option<Command>, CommandError> {
        let word = line.trim().to_lowercase();
        match self.labelled.as_ref().and_then(|labelled| labelled.find(game.turn(), &word)) {
            None if self.has_labels
                && game.verdict().is_none()
                && labels::is_a_letter_for_labels(game.rules().dice(), &word) =>
            {
                Err(invalid_input(msg!("no-such-label", label = word)))
            }
            None => Ok(None),
            Some(Target::Moves(moves)) => Ok(Some(Command::Choose(moves))),
            Some(Target::Piece(plays)) => Ok(Some(Command::Narrow(plays))),
        }
    }

    /// Lists the ways to play the hand.
    pub fn list_choices(&mut self, session: &Session) -> Result<(), Problem> {
        let game = session.game();
        let now = game.now();
        let names = names::of(game.now());
        if !now.has_thrown() || game.verdict().is_some() {
            return Ok(());
        }
        if !now.turn().hand.is_empty() {
            let whose = capitalised(&names.whose(now.mover()));
            out::hanging(
                &(msg!("hand-of", whose = whose) + " "),
                &painted(&moves::hand(names, &now.turn().hand)),
            );
        }
        if !self.has_labels {
            return turn::options(names, now.turn());
        }
        let plays = session.plays()?;
        let labels = self.label(game, plays.iter().map(|play| play.moves.clone()));
        turn::labelled(names, now.turn(), &plays, &labels)
    }

    /// Says how things stand, and what to type next.
    pub fn guide(&mut self, session: &Session) -> Result<(), Problem> {
        let game = session.game();
        game.verdict().into_iter().for_each(|verdict| events::verdict(names::of(game.now()), verdict));
        if buffer::is_on() {
            return session.plays().and(guidance::next_step(session, true)).map(drop);
        }
        self.list_choices(session)?;
        tell!("{}", paint(DIM, guidance::next_step(session, self.has_labels)?));
        Ok(())
    }

    /// `moves`.
    pub fn moves(&mut self, session: &Session) -> Result<(), Problem> {
        let game = session.game();
        if buffer::is_on() && game.now().has_thrown() {
            buffer::begin_page();
            return self.list_choices(session);
        }
        self.guide(session)
    }

    /// `board`, `board track` or `track 2`.
    pub fn board(&mut self, game: &Game, what: &str) -> Result<(), CommandError> {
        match what.strip_prefix("track") {
            Some(whose) => return track(game, whose.trim()),
            None if what.is_empty() => self.draw(game),
            None => return Err(invalid_input(msg!("board-or-track"))),
        }
        buffer::begin_page();
        board::legend(names::of(game.now()));
        Ok(())
    }
}

fn track(game: &Game, whose: &str) -> Result<(), CommandError> {
    let names = names::of(game.now());
    let rules = game.rules();
    let seat = if whose.is_empty() { Some(game.now().mover()) } else { names.find(whose) };
    let no_seat = || invalid_input(msg!("not-a-seat", word = quoted(whose), seats = rules.spec().seats));
    let seat = seat.ok_or_else(no_seat)?;
    board::track(rules, seat);
    tell_msg!("steps-of-track", whose = names.whose(seat));
    Ok(())
}
