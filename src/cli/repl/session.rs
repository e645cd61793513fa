//! One sitting at the keyboard: its game, and how games begin.

use std::path::PathBuf;
use std::sync::Arc;

use super::autosave::Autosave;
use crate::board::Seat;
use crate::cli::args::{Common, Play};
use crate::cli::desk::{self, Solving};
use crate::cli::out::{BOLD, command, paint};
use crate::cli::show::board::{self, LastMoves};
use crate::cli::show::names::Names;
use crate::cli::show::{self, turn::typed};
use crate::dice::Seed;
use crate::engine::Rules;
use crate::judge::Judge;
use crate::player::{Machine, PERSON, Player};
use crate::position::Position;
use crate::problem::Problem;
use crate::record::{Event, Game, Setup};
use crate::text::{counted, quoted};

const DEFAULT_OPPONENT: &str = "expert";

pub struct Session<'a> {
    pub common: &'a Common,
    play: Play,
    /// What the command line asks for, as last read. A game from a save may have other rules.
    pub asked_rules: Rules,
    /// The game's rules came from there, so that `reload` may change them.
    pub follows_asked_rules: bool,
    pub game: Game,
    pub solving: Solving,
    judge: Arc<Judge>,
    machines: Vec<(Player, Machine)>,
    pub tutor: bool,
    /// The tutor has had its say on the turn as it stands.
    pub warned_at: Option<crate::engine::Turn>,
    /// What the board showed when it was last drawn.
    drawn: Option<Position>,
    pub autosave: Option<Autosave>,
    /// What the autosave holds, so that it is written only when the game changes.
    pub autosaved: Option<u64>,
    /// The file that this game was saved to or loaded from, and what it held.
    pub saved_as: Option<(PathBuf, Vec<u8>)>,
}

fn seated(play: &Play, rules: &Rules) -> Result<Vec<Player>, Problem> {
    let seats = rules.spec().seats;
    let mut names: Vec<&str> = play.players.iter().map(String::as_str).collect();
    if names.is_empty() {
        names = vec![play.opponent.as_deref().unwrap_or(DEFAULT_OPPONENT); seats];
        names[0] = PERSON;
    }
    if names.len() != seats {
        let remedy = match names.len() {
            count @ 2..=4 => format!("add --set players.count={count}, or name {seats}"),
            _ => format!("name {seats}, with commas between them"),
        };
        return Err(Problem::new(format!(
            "--players names {}, and the rules have {seats} seats",
            counted(names.len(), "player")
        ))
        .help(remedy)
        .usage());
    }
    let mut players = names.into_iter().map(Player::find).collect::<Result<Vec<_>, _>>()?;
    Player::name_apart(&mut players);
    Ok(players)
}

fn first_setup(play: &Play, rules: &Rules) -> Result<Setup, Problem> {
    let mut start = desk::position(rules, play.position.as_deref())?;
    if let Some(number) = play.first {
        let seat = rules.seat(number);
        let refusal = || {
            Problem::new(format!("--first {number} is not a seat"))
                .help(format!("seats run from 1 to {}", rules.spec().seats))
                .usage()
        };
        start = start.with_mover(seat.ok_or_else(refusal)?);
    }
    let listed = rules
        .read_throws(play.throws.as_deref().unwrap_or_default(), true)
        .map_err(|problem| problem.prefixed("--throws").usage())?;
    Ok(Setup {
        rules: rules.clone(),
        players: seated(play, rules)?,
        start,
        seed: play.seed.map_or_else(Seed::fresh, Seed),
        listed,
    })
}

impl<'a> Session<'a> {
    pub fn new(common: &'a Common, play: Play) -> Result<Self, Problem> {
        let judge = common.judge()?;
        let setup = first_setup(&play, &judge.rules)?;
        setup.players.iter().try_for_each(|player| common.admit(player, &judge))?;
        Ok(Self {
            common,
            asked_rules: judge.rules.clone(),
            follows_asked_rules: true,
            game: Game::new(setup)?,
            solving: common.solving(),
            judge,
            machines: Vec::new(),
            tutor: play.tutor,
            warned_at: None,
            drawn: None,
            autosave: None,
            autosaved: None,
            saved_as: None,
            play,
        })
    }

    /// The scripts that the command line names by their files, read afresh.
    pub fn asked_files(&self) -> Result<Vec<Player>, Problem> {
        let players = self.play.players.iter().chain(&self.play.opponent).map(|who| Player::find(who));
        players.filter(|player| player.as_ref().map_or(true, |player| player.file.is_some())).collect()
    }

    /// Makes another game the current one.
    pub fn switch_to(&mut self, game: Game, solving: Solving) {
        self.follows_asked_rules = game.now().rules.spec() == self.asked_rules.spec();
        self.judge = desk::judge(game.now().rules.clone(), solving);
        self.machines.clear();
        (self.game, self.solving, self.drawn, self.warned_at, self.autosaved, self.saved_as) =
            (game, solving, None, None, None, None);
    }

    pub fn new_game(&mut self, seed: &str) -> Result<(), Problem> {
        let seed = match seed {
            "" => self.game.setup.seed.following(),
            _ => Seed(seed.parse().map_err(|_| {
                Problem::new(format!("{} is not a seed; type `new`, or `new 42`", quoted(seed)))
            })?),
        };
        let rules = self.asked_rules.clone();
        let (players, judge) =
            (seated(&self.play, &rules)?, desk::judge(rules.clone(), self.common.solving()));
        players.iter().try_for_each(|player| self.common.admit(player, &judge))?;
        let first = self.play.first.and_then(|number| rules.seat(number)).unwrap_or(Seat::FIRST);
        let game = Game::new(Setup {
            start: rules.start().with_mover(first),
            rules,
            players,
            seed,
            listed: Vec::new(),
        })?;
        self.put_aside();
        self.switch_to(game, self.common.solving());
        self.greet();
        self.carry_on()
    }

    /// The judge of the rules in force.
    pub fn judge(&mut self) -> Arc<Judge> {
        if self.judge.rules.spec() != self.game.now().rules.spec() {
            self.judge = desk::judge(self.game.now().rules.clone(), self.solving);
            self.machines.clear();
        }
        self.judge.clone()
    }

    /// The game, and the machine that plays the seat to move.
    pub fn machine_to_move(&mut self) -> Result<(&mut Game, &mut Machine), Problem> {
        let (judge, now) = (self.judge(), self.game.now());
        let player = now.player(now.mover());
        self.machines.retain(|(known, _)| now.players.contains(known));
        let place = match self.machines.iter().position(|(known, _)| known == player) {
            Some(place) => place,
            None => {
                self.machines.push((player.clone(), Machine::new(player, &judge)?));
                self.machines.len() - 1
            }
        };
        Ok((&mut self.game, &mut self.machines[place].1))
    }

    pub fn names(&self) -> Names<'_> {
        Names::of(self.game.now())
    }

    pub fn plays_asked_rules(&self) -> bool {
        self.game.now().rules.spec() == self.asked_rules.spec()
    }

    pub fn rules_origin(&self) -> String {
        if self.plays_asked_rules() { self.common.rules_origin() } else { "this game's own record".into() }
    }

    pub fn greet(&mut self) {
        let rules = &self.game.now().rules;
        tell!(
            "{}. Rules from {}. Seed {}.",
            paint(BOLD, rules.name()),
            self.rules_origin(),
            self.game.setup.seed
        );
        let [roll, step, end, track, words, help] =
            ["roll", "move", "end", "track", "rules", "help"].map(command);
        tell!(
            "{} Each turn, {roll}, {step}, then {end}. {track} shows the way, {words} explains the game and {help} lists the commands.",
            show::rules::aim(rules)
        );
        board::legend(self.names());
        self.draw();
    }

    pub fn draw(&mut self) {
        let mut last = Vec::new();
        for (before, event, _) in self.game.log().rev() {
            match event {
                Event::Move(step) => last.push((before.mover(), *step)),
                Event::Roll { .. } if !last.is_empty() => break,
                Event::Rules(_) => break,
                _ => {}
            }
        }
        let position = self.game.now().turn.position;
        board::show(self.names(), &position, &LastMoves(last));
        self.drawn = Some(position.with_mover(Seat::FIRST));
    }

    pub fn draw_if_changed(&mut self) {
        if self.drawn != Some(self.game.now().turn.position.with_mover(Seat::FIRST)) {
            self.draw();
        }
    }

    /// `board`, `board track` or `track 2`.
    pub fn board(&mut self, what: &str) -> Result<(), Problem> {
        let (names, now) = (self.names(), self.game.now());
        let Some(whose) = what.strip_prefix("track").map(str::trim) else {
            if !what.is_empty() {
                return Err(Problem::new("type `board` for the pieces, or `track` for the way they go"));
            }
            self.draw();
            board::legend(self.names());
            return Ok(());
        };
        let is_meant = |&seat: &Seat| {
            [
                seat.to_string(),
                now.rules.edge(seat).name().to_lowercase(),
                names.name(seat).replace("the ", ""),
            ]
            .contains(&whose.into())
        };
        let seat = if whose.is_empty() { Some(now.mover()) } else { now.rules.seats().find(is_meant) };
        let seat = seat.ok_or_else(|| {
            Problem::new(format!("{} is not a seat from 1 to {}", quoted(whose), now.rules.spec().seats))
        })?;
        board::track(&now.rules, seat);
        say!("These are the steps of {} track.", names.whose(seat));
        Ok(())
    }

    pub fn prompt(&self) -> String {
        let (names, seat) = (self.names(), self.game.now().mover());
        let takes_turns = names.is_person(seat) && !names.is_you(seat) && self.game.outcome().is_none();
        format!("{}> ", if takes_turns { names.name(seat) } else { "thayam" })
    }

    /// The commands, and each legal move.
    pub fn completions(&self) -> Vec<String> {
        let now = self.game.now();
        let mut lines: Vec<String> = super::command::names()
            .chain(["board track", "tutor on", "tutor off"])
            .map(String::from)
            .collect();
        for step in now.rules.moves(&now.turn).unwrap_or_default().into_iter().filter(|_| now.thrown) {
            lines.push(typed(&now.rules, now.mover(), &[step]));
            lines.extend(
                step.throw()
                    .and_then(|throw| now.rules.dice().name(throw))
                    .map(|name| format!("move {}", name.to_lowercase())),
            );
        }
        lines.sort();
        lines.dedup();
        lines
    }
}
