//! `menu`: picks the game, the players and the settings, by question and answer.

use thayam_core::board::{Edge, MAX_SEATS, Seat};
use thayam_core::bundled;
use thayam_core::edition::is_always_bundled;
use thayam_core::rules::Spec;
use thayam_core::text::{printable, quoted};
use thayam_game::entrant::{Entrant, PERSON};
use thayam_session::Auto;
use thayam_session::players::{LEVELS, is_taken};
use thayam_session::words::names::edge_name;

use super::command::Command;
use super::error::{CommandError, invalid_input};
use super::input::Line;
use super::state::{Repl, seat_entrants};
use super::typed_path;
use crate::cli::game_flags::is_person;
use crate::cli::language::{Language, all_of};
use crate::cli::out::{BOLD, LABEL, NOTICE, hanging, paint};
use crate::cli::pace::Pace;
use crate::cli::settings::ChosenGame;
use crate::cli::view::ViewMode;
use crate::cli::{buffer, inputs, kept, language, out, tui};

const PROMPT: &str = "menu> ";

/// One thing to pick: what is shown, and what it would be typed as.
struct MenuItem {
    shown: String,
    word: String,
}

fn item(shown: impl Into<String>, word: impl ToString) -> MenuItem {
    MenuItem { shown: shown.into(), word: word.to_string() }
}

/// Why a question has changed nothing.
enum Unanswered {
    /// The person has gone back.
    Left,
    Refused(CommandError),
}

impl From<CommandError> for Unanswered {
    fn from(error: CommandError) -> Self {
        Self::Refused(error)
    }
}

type Answer<T> = Result<T, Unanswered>;

impl Repl {
    pub(super) fn menu(&mut self) -> Result<(), CommandError> {
        let before = self.flags.as_chosen();
        let mut chosen = before.clone();
        let is_under_way = self.plays_asked_rules() && self.game().verdict().is_none();
        loop {
            let would_start = chosen != before || !is_under_way;
            let guide = msg!("menu-guide", changed = would_start);
            let Ok(word) = self.ask(&msg!("menu-heading"), &self.overview(&chosen), &guide) else { break };
            let changed = match word.to_lowercase().as_str() {
                "" if !would_start => break,
                "" => match self.start_chosen(&chosen) {
                    Ok(()) => return self.begin(),
                    Err(error) => Err(error.into()),
                },
                "game" => self.pick_game(&mut chosen),
                "players" => self.pick_players(&mut chosen),
                "lang" => self.pick_language(),
                "pace" => self.pick_pace(),
                "auto" => self.switch_auto("").map_err(Unanswered::from),
                "view" => self.pick_view(),
                _ => Err(invalid_input(msg!("menu-no-item", word = quoted(&word))).into()),
            };
            match changed {
                Err(Unanswered::Refused(CommandError::InvalidInput(text))) => show_refusal(&text),
                Err(Unanswered::Refused(CommandError::Failed(problem))) => {
                    show_refusal(&crate::cli::error_help::worded(&problem))
                }
                Ok(()) | Err(Unanswered::Left | Unanswered::Refused(CommandError::Refused(_))) => {}
            }
        }
        self.screen.story.close_pages();
        self.welcome_back();
        self.carry_on()
    }

    fn overview(&self, chosen: &ChosenGame) -> Vec<MenuItem> {
        let name = chosen.rules.as_deref().unwrap_or_else(|| self.flags.common.rules_name());
        let rules = self.flags.common.with_rules(name).without_changes().load_rules();
        let mut names = chosen.names.iter();
        let player = |who: &String| match is_person(who) {
            true => names
                .next()
                .filter(|name| !name.is_empty())
                .map_or_else(|| msg!("you"), |name| printable(name)),
            false => printable(who),
        };
        let players = all_of(chosen.players.iter().map(player));
        vec![
            item(
                msg!("menu-game", name = printable(rules.as_ref().map_or(name, |rules| rules.name()))),
                "game",
            ),
            item(
                msg!("menu-players", players = players, partners = chosen.partners == Some(true)),
                "players",
            ),
            item(msg!("menu-language", name = language::in_use().name()), "lang"),
            item(msg!("menu-pace", pace = pace_name(self.screen.pace)), "pace"),
            item(msg!("menu-auto", on = self.session.auto() == Auto::ForcedPlay), "auto"),
            item(msg!("menu-view", view = view_name(ViewMode::in_use())), "view"),
        ]
    }

    /// Gives the word of the item that was picked by its number or its words, or else what was typed.
    fn ask(&mut self, heading: &str, items: &[MenuItem], guide: &str) -> Answer<String> {
        buffer::go_on_with_page();
        tell!("{}", paint(BOLD, heading));
        for (item, number) in items.iter().zip(1..) {
            hanging(&format!("{} ", paint(LABEL, format_args!("{number:>2}"))), &item.shown);
        }
        let typed = loop {
            match self.read(PROMPT, Some(guide.into()), Vec::new()) {
                Line::Text(typed) if typed.trim().is_empty() && self.screen.story.has_unread() => {
                    self.screen.story.turn_page();
                }
                Line::Text(typed) => break typed.trim().to_owned(),
                Line::Unreadable(_) => {}
                Line::Cleared | Line::End => return Err(Unanswered::Left),
            }
        };
        if matches!(Command::parse(&typed, self.game().rules().dice()), Ok(Command::Back | Command::Quit)) {
            return Err(Unanswered::Left);
        }
        let is_shown = |item: &&MenuItem| {
            [typed.to_lowercase(), format!("a {}", typed.to_lowercase())].contains(&item.shown.to_lowercase())
        };
        let picked = typed.parse::<usize>().ok().and_then(|number| items.get(number.checked_sub(1)?));
        let picked = picked.or_else(|| items.iter().find(is_shown));
        Ok(picked.map_or(typed, |item| item.word.clone()))
    }

    /// The same, where Enter alone changes nothing.
    fn pick(&mut self, heading: &str, items: &[MenuItem], guide: &str) -> Answer<String> {
        Some(self.ask(heading, items, guide)?).filter(|word| !word.is_empty()).ok_or(Unanswered::Left)
    }

    fn pick_game(&mut self, chosen: &mut ChosenGame) -> Answer<()> {
        let set = |name| Some(item(Spec::bundled(name).ok()?.name, name));
        let mut sets: Vec<MenuItem> = bundled::RULES.names().into_iter().filter_map(set).collect();
        sets.extend(kept::all_rules().iter().map(|(name, file)| item(printable(name), file.display())));
        loop {
            let name = absolute_if_file(&self.pick(
                &msg!("menu-which-game"),
                &sets,
                &msg!("menu-number-or-rules"),
            )?);
            match self.flags.common.with_rules(&name).without_changes().load_rules() {
                Ok(_) => {
                    chosen.rules = Some(name);
                    return Ok(());
                }
                Err(problem) => show_refusal(&crate::cli::error_help::worded(&problem)),
            }
        }
    }

    fn pick_players(&mut self, chosen: &mut ChosenGame) -> Answer<()> {
        let seats = loop {
            let typed =
                self.ask(&msg!("menu-how-many"), &[], &msg!("menu-keep", now = chosen.players.len()))?;
            match typed.parse() {
                _ if typed.is_empty() => break chosen.players.len(),
                Ok(seats @ 2..=MAX_SEATS) => break seats,
                _ => show_refusal(&msg!("menu-no-item", word = quoted(&typed))),
            }
        };
        let mut players = Vec::new();
        let mut names = Vec::new();
        for seat in (1..=seats).filter_map(Seat::new) {
            let usual = chosen.players.get(seat.index()).or(players.last()).cloned().unwrap_or_default();
            let who = self.pick_player(Edge::of(seat, seats), usual)?;
            if is_person(&who) {
                let usual = chosen.names.get(names.len()).filter(|name| !is_taken(name, &names)).cloned();
                names.push(self.pick_name(usual.unwrap_or_default(), &names)?);
            }
            players.push(who);
        }
        let partners =
            if seats == MAX_SEATS { Some(self.pick_partners(chosen.partners == Some(true))?) } else { None };
        *chosen = ChosenGame { rules: chosen.rules.take(), players, names, partners };
        Ok(())
    }

    fn pick_player(&mut self, edge: Edge, usual: String) -> Answer<String> {
        let mut items = vec![item(msg!("menu-person"), PERSON)];
        items.extend(LEVELS.map(|level| item(msg!("menu-level", level = level), level)));
        let shown = if is_person(&usual) { msg!("menu-person") } else { printable(&usual) };
        loop {
            let who = self.ask(
                &msg!("menu-who", edge = edge_name(language::in_use(), edge)),
                &items,
                &msg!("menu-number-or-script", now = shown),
            )?;
            match Entrant::find(&absolute_if_file(&who)) {
                _ if who.is_empty() => return Ok(usual),
                Ok(entrant) if entrant.file().is_none() && entrant.settings.is_empty() => {
                    return Ok(entrant.name);
                }
                Ok(_) => return Ok(absolute_if_file(&who)),
                Err(_) => show_refusal(&msg!("menu-no-player", word = quoted(&who))),
            }
        }
    }

    fn pick_name(&mut self, usual: String, taken: &[String]) -> Answer<String> {
        let guide =
            if usual.is_empty() { msg!("menu-no-name") } else { msg!("menu-keep", now = printable(&usual)) };
        loop {
            match self.ask(&msg!("menu-name"), &[], &guide)? {
                name if name.is_empty() => return Ok(usual),
                name if is_taken(&name, taken) => {
                    show_refusal(&msg!("menu-name-taken", word = quoted(&name)))
                }
                name => return Ok(Entrant::named_person(&name).name),
            }
        }
    }

    fn pick_partners(&mut self, usual: bool) -> Answer<bool> {
        let answer = |yes| if yes { msg!("yes") } else { msg!("no") };
        let items = [item(answer(true), "yes"), item(answer(false), "no")];
        loop {
            match self
                .ask(&msg!("menu-partners"), &items, &msg!("menu-keep", now = answer(usual)))?
                .to_lowercase()
            {
                word if word.is_empty() => return Ok(usual),
                word if let Some(yes) = super::command::yes_or_no(&word) => return Ok(yes),
                word => show_refusal(&msg!("neither-yes-nor-no", word = quoted(&word))),
            }
        }
    }

    fn pick_language(&mut self) -> Answer<()> {
        let items: Vec<MenuItem> =
            Language::all().map(|language| item(language.name(), language.code())).collect();
        let word = self.pick(&msg!("menu-which-language"), &items, &msg!("menu-number"))?;
        Ok(self.set_language(&word)?)
    }

    fn pick_pace(&mut self) -> Answer<()> {
        let items = Pace::named().map(|pace| item(pace_name(pace), pace));
        let word = self.pick(&msg!("menu-which-pace"), &items, &msg!("menu-number"))?;
        Ok(self.set_pace(&word)?)
    }

    fn pick_view(&mut self) -> Answer<()> {
        let views = ViewMode::ALL.into_iter().filter(|&view| view != ViewMode::Board || tui::is_possible());
        let items: Vec<MenuItem> = views.map(|view| item(view_name(view), view.word())).collect();
        let word = self.pick(&msg!("menu-which-view"), &items, &msg!("menu-number"))?;
        Ok(self.set_view(&word)?)
    }

    fn start_chosen(&mut self, chosen: &ChosenGame) -> Result<(), CommandError> {
        let flags = self.flags.with_chosen(chosen)?;
        let prepared = seat_entrants(&flags, flags.later_game(Entrant::seed_for)?)?;
        self.allow_leaving()?;
        self.screen.story.close_pages();
        self.flags = flags;
        self.replace_game(prepared)?;
        let rules = chosen.rules.as_deref().map(absolute_if_file);
        let players = chosen.players.iter().map(|who| absolute_if_file(who)).collect();
        self.remember(|settings| settings.game = ChosenGame { rules, players, ..chosen.clone() });
        if chosen.rules.is_some() && inputs::has_local_rules() {
            out::notice(&msg!("local-rules-come-first"));
        }
        Ok(())
    }
}

/// In the board view it goes at the head of the next question's page.
fn show_refusal(text: &str) {
    buffer::begin_page();
    text.lines().for_each(|line| tell!("{}", paint(NOTICE, line)));
}

/// A file's name as it will be found from any folder. A bundled name stays as it is.
fn absolute_if_file(typed: &str) -> String {
    let path = typed_path::read(typed);
    let is_bundled = is_always_bundled(typed);
    let files = ["", ".toml", ".rhai"].map(|ending| format!("{}{ending}", path.display()));
    let file = files.into_iter().find(|file| !is_bundled && std::path::Path::new(file).is_file());
    file.and_then(|file| std::path::absolute(file).ok())
        .map_or(typed.into(), |file| file.to_string_lossy().into())
}

fn pace_name(pace: Pace) -> String {
    msg!("pace-name", pace = pace.to_string())
}

fn view_name(view: ViewMode) -> String {
    msg!("view-name", view = view.word())
}
