//! Taking turns: a person's actions, and the machines' replies.

use super::moving;
use super::session::Session;
use crate::arena::{MAX_IDLE_TURNS, MAX_TURNS};
use crate::cli::out::{self, DIM, command, paint};
use crate::cli::show::names::Names;
use crate::cli::show::turn;
use crate::player::Machine;
use crate::problem::{Blame, Problem};
use crate::record::Event;
use crate::text::capitalised;

impl Session<'_> {
    fn is_machines_turn(&self) -> bool {
        self.game.outcome().is_none() && !self.names().is_person(self.game.now().mover())
    }

    /// Refuses unless a person may act now.
    pub(super) fn require_person(&self) -> Result<(), Problem> {
        if self.game.outcome().is_some() {
            Err(Problem::new("the game is over: `review` it, `undo`, start a `new` one, or `quit`"))
        } else if self.is_machines_turn() {
            let whose = self.names().whose(self.game.now().mover());
            Err(Problem::new(format!(
                "it is {whose} turn: `go` lets it try again, and `end` has its moves picked at random"
            )))
        } else {
            Ok(())
        }
    }

    /// Enter alone rolls, or ends a turn in which nothing can move.
    pub(super) fn obvious_step(&mut self) -> Result<(), Problem> {
        self.require_person()?;
        let now = self.game.now();
        match now.thrown {
            false => self.roll(""),
            true if now.rules.moves(&now.turn)?.is_empty() => self.end(),
            true => self.guide(),
        }
    }

    pub(super) fn roll(&mut self, typed: &str) -> Result<(), Problem> {
        self.require_person()?;
        let typed = self.game.now().rules.read_throws(typed, true)?;
        self.throw(Some(&typed[..]).filter(|typed| !typed.is_empty()))?;
        self.guide()
    }

    fn throw(&mut self, typed: Option<&[crate::dice::Throw]>) -> Result<(), Problem> {
        self.game.roll(typed)?;
        if let Some((_, Event::Roll { casts, .. }, thrown)) = self.game.log().next_back() {
            turn::throws(Names::of(thrown), casts, &thrown.turn);
        }
        Ok(())
    }

    pub(super) fn make_moves(&mut self, words: &str) -> Result<(), Problem> {
        self.require_person()?;
        if !self.game.now().thrown {
            return Err(Problem::new("you have nothing to move with yet: `roll` first"));
        }
        let moves = moving::read(self.names(), &self.game.now().turn, words)?;
        self.game.play(&moves)?;
        let made = self.game.log().rev().take(moves.len()).rev();
        made.zip(moves)
            .try_for_each(|((before, ..), step)| turn::made(Names::of(before), &before.turn, step))?;
        self.carry_on()
    }

    pub(super) fn end(&mut self) -> Result<(), Problem> {
        if self.is_machines_turn() {
            return self.play_machines(true);
        }
        self.require_person()?;
        let before = self.game.now().clone();
        if !before.thrown {
            return Err(Problem::new("a turn is always roll, moves, end: `roll` first"));
        }
        if !before.rules.may_end(&before.turn)? {
            return Err(Problem::new(
                "moving is compulsory, and you have a legal move left; `moves` lists them",
            ));
        }
        if self.tutor_objects()? {
            return Ok(());
        }
        self.game.end()?;
        turn::earned(Names::of(&before), &before.turn);
        self.carry_on()
    }

    pub(super) fn go(&mut self) -> Result<(), Problem> {
        if !self.is_machines_turn() {
            self.require_person()?;
            let (now, names) = (self.game.now(), self.names());
            let machines = || now.rules.seats().filter(|&seat| !names.is_person(seat));
            let next = machines().find(|&seat| seat > now.mover()).or_else(|| machines().next());
            self.game.let_start(next.ok_or_else(|| {
                Problem::new("there is no machine at this table; --first picks who starts")
            })?)?;
        }
        self.carry_on()
    }

    pub(super) fn undo(&mut self) -> Result<(), Problem> {
        let undone = self.game.undo().ok_or_else(|| Problem::new("there is nothing to undo"))?;
        let now = self.game.now();
        match undone {
            Event::Move(step) => say!("Took back {}.", now.rules.move_text(now.mover(), step)),
            Event::Roll { typed: false, .. } => say!("Took back the roll. The same throws will come again."),
            Event::Roll { .. } => say!("Took back the roll."),
            Event::End => say!("Took back `end`, and all that followed it."),
            _ => say!("Took back `go`."),
        }
        self.carry_on()
    }

    /// Lets the machines play, then shows a person what can be done.
    pub(super) fn carry_on(&mut self) -> Result<(), Problem> {
        self.play_machines(false)
    }

    fn play_machines(&mut self, mut stand_in: bool) -> Result<(), Problem> {
        let (mut turns, mut idle) = (0, 0);
        while self.is_machines_turn() {
            if turns == MAX_TURNS || idle == MAX_IDLE_TURNS {
                say!("The machines are getting nowhere, so they have stopped. {} plays on.", command("go"));
                return Ok(());
            }
            if turns < self.game.now().players.len() as u32 {
                self.keep();
            }
            if !self.game.now().thrown {
                self.throw(None)?;
            }
            match self.play_machine(std::mem::take(&mut stand_in)) {
                Ok(moved) => (turns, idle) = (turns + 1, if moved { 0 } else { idle + 1 }),
                Err(problem) => {
                    self.draw_if_changed();
                    out::report(&problem);
                    let [reload, go, end, undo] = ["reload", "go", "end", "undo"].map(command);
                    tell!(
                        "The game is safe. Fix the script and {reload}, or {go} to try again, {end} to have this turn played at random, or {undo}."
                    );
                    return Ok(());
                }
            }
        }
        self.draw_if_changed();
        self.guide()
    }

    /// Plays and tells the turn that a machine has thrown, and says whether it moved.
    fn play_machine(&mut self, stand_in: bool) -> Result<bool, Problem> {
        let (common, thrown, as_asked) = (self.common, self.game.now().clone(), self.plays_asked_rules());
        let player = thrown.player(thrown.mover());
        if stand_in {
            self.game.let_play(&mut Machine::random())?;
        } else {
            let (game, machine) = self.machine_to_move()?;
            let played = game.let_play(machine);
            turn::printed(player, machine);
            let is_at_hand =
                player.file.is_some() || crate::bundled::OPPONENTS.get(&player.argument()).is_some();
            played.map_err(|problem| match problem.blame() {
                Blame::Hook => problem,
                _ if as_asked && is_at_hand && !machine.was_unsteady() => {
                    common.reproducible(problem, player, &thrown.rules, &thrown.turn)
                }
                _ => problem
                    .note("turn", crate::cli::desk::turn_text(&thrown.rules, &thrown.turn))
                    .note("reproduce", "`go` now, or `save FILE` and later `load FILE`"),
            })?;
        }
        let Some(played) = self.game.last_turn() else { return Ok(false) };
        turn::played(&played)?;
        Ok(!played.moves.is_empty())
    }

    /// Says how things stand, and what to type next.
    pub(super) fn guide(&mut self) -> Result<(), Problem> {
        let (now, names) = (self.game.now(), self.names());
        let advise = |text: String| tell!("{}", paint(DIM, text));
        if let Some(outcome) = self.game.outcome() {
            turn::outcome(names, outcome);
            advise("`review` tells whether it was luck or skill. `new` starts another game.".into());
            return Ok(());
        }
        let whose = capitalised(&names.whose(now.mover()));
        if !now.thrown {
            let may_go = !self.game.has_begun() && now.players.iter().any(|player| !player.is_person());
            advise(format!(
                "{whose} turn: `roll`, or just Enter.{}",
                if may_go { " Or `go` lets the machine start." } else { "" }
            ));
            return Ok(());
        }
        if !now.turn.hand.is_empty() {
            out::hanging(&format!("{whose} hand: "), &turn::hand_text(&now.rules, &now.turn.hand));
        }
        let moves = turn::options(names, &now.turn)?;
        advise(match moves.first() {
            None if now.turn.hand.is_empty() => "No throws are left: `end`, or just Enter.".into(),
            None => "Nothing can move: `end`, or just Enter.".into(),
            Some(_) if now.rules.may_end(&now.turn)? => {
                "Type a move, ask for a `hint`, or `end` the turn.".into()
            }
            Some(_) => "Type a move, or ask for a `hint`. You must move while you can.".into(),
        });
        Ok(())
    }
}
