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
use crate::cli::show::review::ReviewStyle;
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
            guide.get_or_insert_with(|| self.what_to_type(session, &listed).unwrap_or_default());
        }
        tui::show(self.story.scene(picture, choices, guide), Some(prompt));
    }

    /// The guide under these choices.
    fn what_to_type(&self, session: &Session, listed: &[ListedChoice]) -> Result<String, Problem> {
        if self.narrowed.is_some() {
            Ok(msg!("guide-where-to"))
        } else if choice_list::has_pieces(listed) {
            Ok(msg!("guide-which-piece"))
        } else {
            guidance::next_step(session, true)
        }
    }

    /// The plain view, with a person watching, has the board view's short notation.
    fn is_plain_at_a_terminal(&self) -> bool {
        self.has_labels && ViewMode::in_use() == ViewMode::Plain
    }

    pub fn review_style(&self) -> ReviewStyle {
        if self.has_labels { ReviewStyle::Sentences } else { ReviewStyle::of_view() }
    }

    /// Labels the choices, in place of any earlier ones, and gives each one's label and row.
    fn label_listed(&mut self, game: &Game, listed: &[ListedChoice]) -> Vec<(String, ChoiceRow)> {
        let target = |one: &ListedChoice| match one {
            ListedChoice::Play(play) => Target::Moves(play.moves.clone()),
            ListedChoice::Piece(plays) => Target::Piece(plays.clone()),
        };
        let labels = self.label_targets(game, listed.iter().map(target));
        let names = names::of(game.now());
        let mut rows = Vec::new();
        for (one, label) in listed.iter().zip(labels) {
            let row = match one {
                ListedChoice::Play(play) => pictured::choice(names, play, &label),
                ListedChoice::Piece(plays) => pictured::piece_choice(names, plays, &label),
            };
            rows.push((label, row));
        }
        rows
    }

    /// Labels the choices, and marks where each play ends and where each piece stands.
    fn label_on_board(
        &mut self,
        game: &Game,
        listed: &[ListedChoice],
        picture: &mut Picture,
    ) -> Vec<ChoiceRow> {
        let mut rows = Vec::new();
        for (one, (label, row)) in listed.iter().zip(self.label_listed(game, listed)) {
            let step = match one {
                ListedChoice::Play(play) => play.to,
                ListedChoice::Piece(plays) => plays[0].first().from(),
            };
            pictured::mark(picture, game.rules(), game.now().mover(), step, &label);
            rows.push(row);
        }
        rows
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
        if let Some(opening) = thayam_session::words::events::opening(names::of(game.now()), game) {
            tell!("{}", out::painted(&opening));
        }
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
        let names = names::of(now);
        let best = &hint.ways[0];
        if buffer::is_on() {
            buffer::illustrate(pictured::hint(now, best));
            show::hint::with_board(names, hint, &labels);
        } else if self.is_plain_at_a_terminal() {
            board::show(names, &best.end.position, &LastMoves::of(now.mover(), &best.moves));
            show::hint::with_board(names, hint, &labels);
        } else {
            show::hint::table(names, hint, &labels);
        }
        show::hint::notes(names, now.mover(), hint);
    }

    /// Shows some of the choices by themselves.
    pub fn narrow_down(&mut self, game: &Game, plays: Vec<Play>) -> Result<(), Problem> {
        if buffer::is_on() {
            self.narrowed = Some(plays);
            return Ok(());
        }
        let labels = self.label_more(game, plays.iter().map(|play| play.moves.clone()));
        let names = names::of(game.now());
        if !self.is_plain_at_a_terminal() {
            return turn::labelled(names, game.turn(), &plays, &labels);
        }
        for (play, label) in plays.iter().zip(&labels) {
            print_row(&pictured::choice(names, play, label));
        }
        Ok(())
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
        tell_hand(game);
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
            // The frame is drawn later and cannot fail, so a house rule's error must be met here.
            session.plays()?;
            guidance::next_step(session, true)?;
            return Ok(());
        }
        if self.is_plain_at_a_terminal() {
            let listed = choice_list::first_step(session.plays()?);
            if choice_list::has_pieces(&listed) {
                tell_hand(game);
                self.label_listed(game, &listed).iter().for_each(|(_, row)| print_row(row));
                tell!("{}", paint(DIM, msg!("guide-which-piece")));
                return Ok(());
            }
        }
        self.list_choices(session)?;
        tell!("{}", paint(DIM, guidance::next_step(session, self.has_labels)?));
        Ok(())
    }

    /// `moves` lists every choice, however many there are.
    pub fn moves(&mut self, session: &Session) -> Result<(), Problem> {
        let game = session.game();
        let is_shortened = buffer::is_on() || self.is_plain_at_a_terminal();
        if is_shortened && game.now().has_thrown() && game.verdict().is_none() {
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

fn tell_hand(game: &Game) {
    let names = names::of(game.now());
    let hand = &game.turn().hand;
    if !hand.is_empty() {
        let whose = capitalised(&names.whose(game.now().mover()));
        out::hanging(&(msg!("hand-of", whose = whose) + " "), &painted(&moves::hand(names, hand)));
    }
}

fn print_row(row: &ChoiceRow) {
    out::hanging(&format!("  {}  ", row.label), &row.text);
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
