//! What the REPL shows of a game: events as they happen, the board, and what to type next.

use thayam_core::board::Seat;
use thayam_core::engine::Move;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::referee::{Deed, Remark};
use thayam_core::text::{capitalised, quoted};
use thayam_game::entrant::Entrant;
use thayam_game::record::{Change, Game, LogEntry, LogListener};
use thayam_lab::analysis::Play;

use super::guidance;
use super::labels::{self, Labelled};
use super::setback::{Setback, objection};
use super::staging::Staging;
use crate::cli::held;
use crate::cli::out::{self, BOLD, DIM, paint};
use crate::cli::pace::Pace;
use crate::cli::show::events::{self, LostThrows};
use crate::cli::show::last_moves::LastMoves;
use crate::cli::show::names::Names;
use crate::cli::show::{self, board, pictured, turn};
use crate::cli::stage::{self, Choice};
use crate::cli::view::View;

#[derive(Default)]
pub struct Screen {
    /// A person is watching, so choices get labels.
    pub has_labels: bool,
    labelled: Option<Labelled>,
    pub pace: Pace,
    pub staging: Staging,
    /// The moves of the turn that is being shown.
    unfolding: LastMoves,
    /// The pieces as they were last drawn.
    drawn: Option<Position>,
    in_place_of_guide: Option<String>,
}

impl LogListener for Screen {
    fn see(&mut self, entry: &LogEntry) {
        events::tell(entry, LostThrows::Told);
        self.linger(entry);
    }

    fn hear(&mut self, entrant: &Entrant, remark: Remark) {
        events::remark(entrant, &remark);
    }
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
        self.staging.has_news = true;
        let is_worth_seeing = entry.is_roll() || matches!(entry.change, Change::Deed(Deed::Move(_)));
        if held::is_holding() && is_worth_seeing && !self.pace.0.is_zero() {
            self.staging.gather();
            let picture = pictured::state(&entry.after, &self.unfolding);
            stage::show(self.staging.scene(picture, Vec::new(), Some(msg!("guide-watching"))), None);
            stage::pause(self.pace.0);
        }
    }

    /// Says something at once, ahead of a long wait.
    pub fn show_now(&mut self, game: &Game, text: String) {
        if !held::is_holding() {
            return tell!("{text}");
        }
        let picture = pictured::state(game.now(), &LastMoves::default());
        stage::show(self.staging.scene(picture, Vec::new(), Some(text)), None);
    }

    /// Draws the board view, ready for a line to be typed. `question` takes the place of the usual guide.
    pub fn present(&mut self, game: &Game, prompt: &str, question: Option<String>) {
        let (now, names) = (game.now(), Names::of(game.now()));
        let mut picture = pictured::state(now, &LastMoves::lately(game.entries(), now.mover()));
        self.staging.gather();
        let (mut choices, mut guide) = (Vec::new(), question.or(self.in_place_of_guide.take()));
        // A hook that fails here has already been reported, by `guide`.
        if !self.staging.has_page() {
            let plays = guidance::choices(game).unwrap_or_default();
            let labels = self.label(game, plays.iter().map(|play| play.moves.clone()));
            pictured::mark_plays(&mut picture, &now.rules, &plays, &labels);
            choices
                .extend(plays.iter().zip(&labels).map(|(play, label)| pictured::choice(names, play, label)));
            let stuck = turn::unplayable(names, now.turn(), true)
                .ok()
                .filter(|_| plays.is_empty() && game.verdict().is_none());
            choices.extend(stuck.into_iter().flatten().map(|(label, text)| Choice {
                label: label + ":",
                text,
                is_brief: false,
            }));
            guide = guide.or_else(|| Some(guidance::next_step(game, true).unwrap_or_default()));
        }
        stage::show(self.staging.scene(picture, choices, guide), Some(prompt));
    }

    pub fn greet(&mut self, game: &Game, rules_origin: &str) {
        let rules = game.rules();
        self.staging.start_afresh();
        let (name, seed) = (paint(BOLD, rules.name()), game.setup.seed.to_string());
        tell_msg!("greeting", name = name, origin = rules_origin, seeded = game.is_seeded(), seed = seed);
        if held::is_holding() {
            return tell_msg!("greeting-short", aim = show::rules::aim(rules));
        }
        tell_msg!("greeting-how", aim = show::rules::aim(rules), earns_throws = rules.rolls_in_mid_turn());
        board::legend(Names::of(game.now()));
        self.draw(game);
    }

    pub fn draw(&mut self, game: &Game) {
        if held::is_holding() {
            return;
        }
        board::show(Names::of(game.now()), &game.turn().position, &LastMoves::among(game.entries()));
        self.drawn = Some(pieces(game));
    }

    pub fn draw_if_changed(&mut self, game: &Game) {
        // To hear the whole position after each move of a hand would be tiresome.
        let is_mid_hand =
            View::in_use() == View::Reader && game.now().has_thrown() && game.verdict().is_none();
        if self.drawn != Some(pieces(game)) && !is_mid_hand {
            self.draw(game);
        }
    }

    /// Gives these choices their labels, in place of any earlier ones.
    pub fn label(&mut self, game: &Game, choices: impl Iterator<Item = Vec<Move>>) -> Vec<String> {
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

    /// Shows some of the choices by themselves, each marked on the board.
    pub fn narrow_down(&mut self, game: &Game, plays: &[Play]) -> Result<(), Problem> {
        let (now, names) = (game.now(), Names::of(game.now()));
        let labels = self.label_more(game, plays.iter().map(|play| play.moves.clone()));
        if !held::is_holding() {
            return turn::labelled(names, now.turn(), plays, &labels);
        }
        let mut picture = pictured::state(now, &LastMoves::default());
        pictured::mark_plays(&mut picture, &now.rules, plays, &labels);
        held::illustrate(picture);
        for (play, label) in plays.iter().zip(&labels) {
            let Choice { label, text, .. } = pictured::choice(names, play, label);
            out::hanging(&(label + " "), &text);
        }
        Ok(())
    }

    /// Says something that is to be copied, and so is never wrapped beside the board.
    pub fn say_whole(&mut self, text: String) {
        if held::is_holding() { self.in_place_of_guide = Some(text) } else { out::line(&text) }
    }

    /// The moves that a line stands for, if it is a label.
    pub fn chosen(&self, game: &Game, line: &str) -> Result<Option<Vec<Move>>, Setback> {
        let word = line.trim().to_lowercase();
        match self.labelled.as_ref().and_then(|labelled| labelled.find(game.turn(), &word)) {
            None if self.has_labels
                && game.verdict().is_none()
                && labels::is_a_letter_for_labels(game.rules().dice(), &word) =>
            {
                Err(objection(msg!("no-such-label", label = word)))
            }
            moves => Ok(moves),
        }
    }

    /// Lists the ways to play the hand.
    pub fn list_choices(&mut self, game: &Game) -> Result<(), Problem> {
        let (now, names) = (game.now(), Names::of(game.now()));
        if !now.has_thrown() || game.verdict().is_some() {
            return Ok(());
        }
        if !now.turn().hand.is_empty() {
            let whose = capitalised(&names.whose(now.mover()));
            out::hanging(
                &(msg!("hand-of", whose = whose) + " "),
                &turn::hand_text(&now.rules, &now.turn().hand),
            );
        }
        if !self.has_labels {
            return turn::options(names, now.turn());
        }
        let plays = guidance::choices(game)?;
        let labels = self.label(game, plays.iter().map(|play| play.moves.clone()));
        turn::labelled(names, now.turn(), &plays, &labels)
    }

    /// Says how things stand, and what to type next.
    pub fn guide(&mut self, game: &Game) -> Result<(), Problem> {
        game.verdict().into_iter().for_each(|verdict| events::verdict(Names::of(game.now()), verdict));
        if held::is_holding() {
            return guidance::choices(game).and(guidance::next_step(game, true)).map(drop);
        }
        self.list_choices(game)?;
        tell!("{}", paint(DIM, guidance::next_step(game, self.has_labels)?));
        Ok(())
    }

    /// `moves`.
    pub fn moves(&mut self, game: &Game) -> Result<(), Problem> {
        if held::is_holding() && game.now().has_thrown() {
            held::begin_page();
            return self.list_choices(game);
        }
        self.guide(game)
    }

    /// `board`, `board track` or `track 2`.
    pub fn board(&mut self, game: &Game, what: &str) -> Result<(), Setback> {
        match what.strip_prefix("track") {
            Some(whose) => return track(game, whose.trim()),
            None if what.is_empty() => self.draw(game),
            None => return Err(objection(msg!("board-or-track"))),
        }
        held::begin_page();
        board::legend(Names::of(game.now()));
        Ok(())
    }
}

fn track(game: &Game, whose: &str) -> Result<(), Setback> {
    let (names, rules) = (Names::of(game.now()), game.rules());
    let seat = if whose.is_empty() { Some(game.now().mover()) } else { names.find(whose) };
    let no_seat = || objection(msg!("not-a-seat", word = quoted(whose), seats = rules.spec().seats));
    let seat = seat.ok_or_else(no_seat)?;
    board::track(rules, seat);
    tell_msg!("steps-of-track", whose = names.whose(seat));
    Ok(())
}
