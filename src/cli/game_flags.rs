//! What the command line asks for: the rules, the entrants and the first game.

use thayam_core::board::{MAX_SEATS, Seat};
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::message::Message;
use thayam_core::problem::Problem;
use thayam_core::text::quoted;
use thayam_core::{message, problem};
use thayam_game::entrant::{Entrant, PERSON};
use thayam_game::record::{Game, Setup};
use thayam_session::players::repeated_name;

use crate::cli::args::{Common, PlayArgs};
use crate::cli::inputs;
use crate::cli::settings::ChosenGame;
use crate::cli::tables::Solving;

const DEFAULT_OPPONENT: &str = "expert";

/// Whether any flag says which game to play.
pub fn describes_a_game(common: &Common, play: &PlayArgs) -> bool {
    let PlayArgs { opponent, players, names, first, seed, throws, position, .. } = play;
    let has_text = [&common.rules, opponent, throws, position].into_iter().any(Option::is_some);
    has_text
        || first.is_some()
        || seed.is_some()
        || [players, names, &common.set].iter().any(|list| !list.is_empty())
}

pub fn is_person(who: &str) -> bool {
    who.trim().eq_ignore_ascii_case(PERSON)
}

pub fn named(play: &PlayArgs) -> impl Iterator<Item = &String> {
    play.players.iter().chain(&play.opponent)
}

fn people(play: &PlayArgs) -> usize {
    if play.players.is_empty() { 1 } else { play.players.iter().filter(|who| is_person(who)).count() }
}

impl Common {
    /// With the changes that these players need, if the rules do not seat them already.
    fn seating(mut self, chosen: &ChosenGame) -> Result<Self, Problem> {
        let rules = self.load_rules()?;
        let seats = Some(chosen.players.len()).filter(|&seats| seats > 0 && seats != rules.spec().seats);
        let partners = Some(chosen.partners.unwrap_or(rules.spec().partners && seats.is_none()))
            .filter(|&partners| partners != rules.spec().partners);
        self.set.extend(seats.map(|seats| format!("players.count={seats}")));
        self.set.extend(partners.map(|partners| format!("players.partners={partners}")));
        Ok(self)
    }

    /// With a seat for each of those whom `--players` names, and no other change to the rules.
    fn with_seats_for(self, count: usize) -> Result<Self, Problem> {
        // Rules that need these seats do not load without them.
        let unchanged = self.load_rules_quietly();
        if let Ok(rules) = &unchanged {
            if rules.spec().seats == count {
                return Ok(self);
            }
            if rules.spec().partners {
                let problem = problem!(
                    "cli-partners-need-four",
                    "--players names {count} players, and these rules have partners, who need 4 seats",
                    count
                );
                let remedy = message!("cli-name-four", "name 4, or add --set players.partners=false");
                return Err(problem.help(remedy).usage());
            }
        }
        let mut changed = self;
        changed.set.push(format!("players.count={count}"));
        let Err(problem) = changed.load_rules_quietly() else { return Ok(changed) };
        let seats = unchanged?.spec().seats;
        let cause = problem.message();
        let problem = problem!(
            "cli-players-unseatable",
            "--players names {count} players, and these rules cannot seat them: {cause}",
            count,
            cause
        );
        Err(problem.help(name_players(seats)).usage())
    }
}

fn name_players(seats: usize) -> Message {
    message!("cli-name-players", "name {seats}, with commas between them", seats)
}

pub struct GameFlags {
    pub common: Common,
    pub play: PlayArgs,
    /// Those whom the command line itself names. The others may have come from a file of settings.
    typed: Vec<String>,
    /// As last read. A game from a save may have other rules.
    pub rules: Rules,
}

impl GameFlags {
    pub fn new(mut common: Common, play: PlayArgs) -> Result<Self, Problem> {
        // `--players` gives the number of seats, unless `--set` does.
        let has_count = common.set.iter().any(|change| change.trim_start().starts_with("players.count"));
        if !has_count && (2..=MAX_SEATS).contains(&play.players.len()) {
            common = common.with_seats_for(play.players.len())?;
        }
        let rules = common.load_rules()?;
        Ok(Self { typed: named(&play).cloned().collect(), common, play, rules })
    }

    /// Finds an entrant. It is an outside program only if the command line names that one.
    pub fn entrant(&self, who: &str) -> Result<Entrant, Problem> {
        if self.typed.iter().any(|typed| typed == who) {
            self.common.entrant(who)
        } else {
            Entrant::find(who)
        }
    }

    /// The machine that a new game would have in this seat, or else in any.
    pub fn machine_for(&self, seat: Seat) -> &str {
        let players = self.players();
        let mut candidates = players.get(seat.index()).into_iter().chain(&players);
        candidates.find(|who| !is_person(who)).copied().unwrap_or(DEFAULT_OPPONENT)
    }

    /// What the flags ask for, with what was last chosen in the menu wherever they are silent.
    pub fn with_remembered(
        mut common: Common,
        mut play: PlayArgs,
        chosen: &ChosenGame,
    ) -> Result<Self, Problem> {
        let typed = named(&play).cloned().collect();
        // A position or a change is meant for the rules that any other command would use.
        let has_text = [&common.rules, &play.position, &play.throws].into_iter().any(Option::is_some);
        let is_free = !has_text && common.set.is_empty() && !inputs::has_local_rules();
        if is_free {
            common.rules = chosen.rules.clone();
        }
        if is_free && play.players.is_empty() {
            common = common.seating(chosen)?;
        }
        if play.players.is_empty() && play.opponent.is_none() {
            if common.load_rules()?.spec().seats == chosen.players.len() {
                play.players = chosen.players.clone();
            } else {
                play.opponent = chosen.players.iter().find(|who| !is_person(who)).cloned();
            }
        }
        if play.names.is_empty() {
            play.names = chosen.names.iter().take(people(&play)).cloned().collect();
        }
        Ok(Self { typed, ..Self::new(common, play)? })
    }

    /// The same, but for the game and its players. Changes to other rules do not carry over.
    pub fn with_chosen(&self, chosen: &ChosenGame) -> Result<Self, Problem> {
        let mut common = Common { rules: chosen.rules.clone(), ..self.common.clone() };
        let is_for_seats =
            |change: &String| ["players.count", "players.partners"].iter().any(|key| change.starts_with(key));
        common.set.retain(|change| chosen.rules == self.common.rules && !is_for_seats(change));
        let play =
            PlayArgs { players: chosen.players.clone(), names: chosen.names.clone(), ..PlayArgs::default() };
        Ok(Self { typed: self.typed.clone(), ..Self::new(common.seating(chosen)?, play)? })
    }

    /// As the menu would show it.
    pub fn as_chosen(&self) -> ChosenGame {
        let partners = Some(self.rules.spec().partners).filter(|_| self.rules.spec().seats == MAX_SEATS);
        let players = self.players().into_iter().map(String::from).collect();
        ChosenGame { rules: self.common.rules.clone(), players, names: self.play.names.clone(), partners }
    }

    pub fn first_game(&self) -> Result<Setup, Problem> {
        let mut start = inputs::position(&self.rules, self.play.position.as_deref())?;
        if let Some(number) = self.play.first {
            let no_seat = problem!("cli-first-no-seat", "--first {number} is not a seat", number).help(
                message!("cli-seats-run", "seats run from 1 to {seats}", seats = self.rules.spec().seats),
            );
            start = start.with_mover(self.rules.seat(number).ok_or(no_seat.usage())?);
        }
        let listed = self.rules.read_thrown(self.play.throws.as_deref().unwrap_or_default());
        let listed = listed.map_err(|problem| problem.prefixed("--throws").usage())?;
        let mut setup = self.later_game(Entrant::seed_for)?.with_typed_seed(self.play.seed.map(Seed));
        setup.start = start;
        setup.listed = listed;
        let is_settled = self.play.first.is_some() || self.play.position.is_some();
        Ok(if is_settled { setup } else { setup.with_starter_thrown_for() })
    }

    /// A position and listed throws are for the first game only.
    pub fn later_game(&self, seed: impl FnOnce(&[Entrant]) -> Seed) -> Result<Setup, Problem> {
        let first = self.play.first.and_then(|number| self.rules.seat(number)).unwrap_or(Seat::FIRST);
        let entrants = self.entrants()?;
        let seed = seed(&entrants);
        let mut setup = Setup::new(self.rules.clone(), entrants, seed);
        setup.start = setup.start.with_mover(first);
        Ok(if self.play.first.is_some() { setup } else { setup.with_starter_thrown_for() })
    }

    /// Nobody is made to wait for a table, unless they have asked for an opponent that needs one.
    pub fn solving(&self, entrants: &[Entrant]) -> Solving {
        let furthest =
            if entrants.iter().any(Entrant::needs_table) { Solving::Small } else { Solving::AtHand };
        self.common.solving().min(furthest)
    }

    fn players(&self) -> Vec<&str> {
        let mut players: Vec<&str> = self.play.players.iter().map(String::as_str).collect();
        if players.is_empty() {
            players =
                vec![self.play.opponent.as_deref().unwrap_or(DEFAULT_OPPONENT); self.rules.spec().seats];
            players[0] = PERSON;
        }
        players
    }

    fn entrants(&self) -> Result<Vec<Entrant>, Problem> {
        let seats = self.rules.spec().seats;
        let names = self.players();
        if names.len() != seats {
            let cause = match names.len() {
                1 => message!(
                    "cli-one-player",
                    "--players names 1 player, and the rules have {seats} seats",
                    seats
                ),
                count => message!(
                    "cli-players-count",
                    "--players names {count} players, and the rules have {seats} seats",
                    count,
                    seats
                ),
            };
            let remedy = match names.len() {
                count @ 2..=MAX_SEATS => message!(
                    "cli-set-count",
                    "give --set players.count={count} instead, or name {seats}",
                    count,
                    seats
                ),
                _ => name_players(seats),
            };
            return Err(Problem::from(cause).help(remedy).usage());
        }
        let mut entrants = names.into_iter().map(|who| self.entrant(who)).collect::<Result<Vec<_>, _>>()?;
        Entrant::make_names_unique(&mut entrants);
        self.name_people(&mut entrants)?;
        Ok(entrants)
    }

    fn name_people(&self, entrants: &mut [Entrant]) -> Result<(), Problem> {
        let names = &self.play.names;
        let people = people(&self.play);
        if names.len() > people {
            let cause = message!(
                "cli-too-many-names",
                "--names gives more names ({names}) than people have seats ({people})",
                people,
                names = names.len()
            );
            return Err(Problem::from(cause)
                .help(message!("cli-seat-each-person", "give each person a seat, as in --players you,you"))
                .usage());
        }
        if let Some(name) = repeated_name(names) {
            let cause = message!("cli-same-name", "two people are called {name}", name = quoted(name.trim()));
            return Err(Problem::from(cause)
                .help(message!("cli-own-names", "give each their own name"))
                .usage());
        }
        let people = entrants.iter_mut().filter(|entrant| !entrant.is_machine());
        for (person, name) in people.zip(names).filter(|(_, name)| !name.trim().is_empty()) {
            *person = Entrant::named_person(name);
        }
        Ok(())
    }

    /// The seats whose script has changed on disk. Only files named on the command line are read.
    pub fn edited_entrants(&self, game: &Game) -> Result<Vec<(Seat, Entrant)>, Problem> {
        let mut scripts = named(&self.play).map(|who| self.entrant(who)).collect::<Result<Vec<_>, _>>()?;
        scripts.retain(|script| script.file().is_some());
        let mut edited = Vec::new();
        for (seat, seated) in
            game.rules().seats().zip(game.entrants()).filter(|(_, seated)| seated.is_machine())
        {
            // One that came from a save is known only by its name.
            let is_its_file = |script: &&Entrant| match seated.file() {
                Some(file) => script.file() == Some(file) && script.settings == seated.settings,
                None => script.name == seated.plain_name(),
            };
            if let Some(script) = scripts.iter().find(is_its_file).filter(|script| script.kind != seated.kind)
            {
                edited.push((seat, Entrant { name: seated.name.clone(), ..script.clone() }));
            }
        }
        Ok(edited)
    }
}
