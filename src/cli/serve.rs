//! `thayam serve`: starts the server with what the command line asks for.

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};

use thayam_ai::judge::Judge;
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::Progress;
use thayam_core::{message, problem};
use thayam_game::entrant::Entrant;
use thayam_game::record::Setup;
use thayam_page::json::Preferences;
use thayam_page::launcher::{Launcher, Sentences};
use thayam_page::reference::Manual;
use thayam_server::{Config, Server};

use super::args::{Common, PlayArgs, Serve};
use super::game_flags::{self, GameFlags};
use super::language::{self, Language};
use super::pace::Pace;
use super::tables::{self, Solving};
use super::view::ViewMode;
use super::{error_help, folders, open_files, out, training, waiting};

/// Each one's name and text.
const PAGE_FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));
const USUAL_PORT: u16 = 8421;
/// It is reserved for documentation (RFC 5737), so only the default route leads there.
const BEYOND_THE_NETWORK: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);

pub fn run(common: &Common, serve: Serve) -> Result<(), Problem> {
    ViewMode::Plain.put_in_use();
    // A proxy on this machine needs no other address.
    let usual_address = || if serve.url.is_some() { Ok(Ipv4Addr::LOCALHOST) } else { local_address() };
    let shared = serve.share.map(|address| address.map_or_else(usual_address, Ok)).transpose()?;
    let preferences = preferences(&serve.play);
    let launcher = CommandLine::new(common, serve.play)?;
    let no_home = || {
        problem!("cli-games-no-home", "games cannot be kept: there is no home folder").help(message!(
            "cli-set-variable",
            "set {variable} to a folder that can be written",
            variable = "XDG_DATA_HOME"
        ))
    };
    let data_folder = folders::data().ok_or_else(no_home)?;

    let mut listeners = vec![listen(Ipv4Addr::LOCALHOST, serve.port.unwrap_or(USUAL_PORT))?];
    let port = listeners[0].local_addr().map_err(|error| Problem::new(error.to_string()))?.port();
    if let Some(address) = shared.filter(|&address| address != Ipv4Addr::LOCALHOST) {
        listeners.push(listen(address, port)?);
    }
    let config = Config {
        page_files: PAGE_FILES,
        opponent_template: include_str!("../../scripts/templates/opponent.rhai"),
        manual: Manual {
            hooks: include_str!("../../docs/hooks.md"),
            opponents: include_str!("../../docs/opponents.md"),
        },
        data_folder,
        port,
        shared,
        url: serve.url.clone(),
        language: language::in_use(),
        // The browser's wish counts only where the terminal is in English for want of another language.
        heeds_browser_language: common.lang.is_none() && language::in_use() == Language::ENGLISH,
        preferences,
        most_open_files: open_files::limit(),
        autosave_failed: |problem| {
            out::notice(&msg!("serve-autosave-failing", cause = error_help::cause(problem)))
        },
    };
    let server = Server::new(config, Box::new(launcher))?;
    let address = server.host_address();
    say!("{address}");
    match shared {
        Some(shared) if let Some(url) = serve.url => {
            tell_msg!(
                "serve-behind-proxy",
                url = url.to_string(),
                address = format!("http://{shared}:{port}")
            );
        }
        Some(shared) => tell_msg!("serve-shared", address = format!("{shared}:{port}")),
        None => tell_msg!("serve-running"),
    }
    waiting::stop();
    if !serve.no_open
        && let Err(error) = open::that_detached(&address)
    {
        out::notice(&msg!("serve-unopened", cause = error.to_string()));
    }
    server
        .serve(listeners)
        .map_err(|error| problem!("cli-cannot-serve", "cannot serve the page: {error}", error))
}

fn preferences(play: &PlayArgs) -> Preferences {
    let pause = play.pace.unwrap_or_default().0;
    Preferences { tutor: play.tutor, auto: play.auto, slowness: pause.div_duration_f64(Pace::default().0) }
}

/// What the command line offers to the page.
struct CommandLine {
    flags: GameFlags,
    opponents: Vec<String>,
}

impl CommandLine {
    fn new(common: &Common, play: PlayArgs) -> Result<Self, Problem> {
        let mut opponents = Vec::new();
        for who in game_flags::named(&play) {
            if !game_flags::is_person(who) && !opponents.contains(who) {
                opponents.push(who.clone());
            }
        }
        Ok(Self { flags: GameFlags::new(common.clone(), play)?, opponents })
    }

    fn solving(&self) -> Solving {
        let entrants: Vec<Entrant> =
            self.opponents.iter().filter_map(|who| self.flags.entrant(who).ok()).collect();
        self.flags.solving(&entrants)
    }
}

impl Launcher for CommandLine {
    fn rules(&self) -> &Rules {
        &self.flags.rules
    }

    fn opponents(&self) -> &[String] {
        &self.opponents
    }

    fn entrant(&self, who: &str) -> Result<Entrant, Problem> {
        self.flags.entrant(who)
    }

    /// Rules alone only choose what the start screen offers first.
    fn describes_a_game(&self) -> bool {
        let without_rules = Common { rules: None, ..self.flags.common.clone() }.without_changes();
        game_flags::describes_a_game(&without_rules, &self.flags.play)
    }

    fn setup(&self) -> Result<Setup, Problem> {
        let mut setup = self.flags.first_game()?;
        setup.seed = self.flags.play.seed.map_or_else(Seed::secret, Seed);
        Ok(setup)
    }

    fn admit(&self, entrant: &Entrant, judge: &Judge, bundled: Option<&str>) -> Result<(), Problem> {
        match bundled {
            Some(name) => self.flags.common.with_rules(name).without_changes().admit(entrant, judge),
            None => self.flags.common.admit(entrant, judge),
        }
    }

    fn judge(&self, rules: &Rules) -> Judge {
        tables::judge(rules.clone(), self.solving())
    }

    fn train(&self, rules: Rules, progress: Progress<'_>) -> Result<Sentences, Problem> {
        let (trained, _) = training::run(rules, training::usual_plan(), self.solving(), progress)?;
        Ok(Box::new(move |language| trained.sentences(language)))
    }
}

fn listen(address: Ipv4Addr, port: u16) -> Result<TcpListener, Problem> {
    if address.is_unspecified() {
        let problem =
            problem!("cli-share-one-address", "--share needs the one address that phones are to use");
        return Err(problem.help(message!("cli-share-alone", "give --share alone, and it is found")).usage());
    }
    TcpListener::bind((address, port)).map_err(|error| {
        problem!("cli-cannot-listen", "cannot listen on {address}:{port}: {error}", address, port, error)
            .help(message!(
                "cli-another-port",
                "if thayam is serving there already, open that; or choose another port with --port N"
            ))
    })
}

/// This machine's address on the network of its default route, which must be a private one.
fn local_address() -> Result<Ipv4Addr, Problem> {
    let cause = match source_address(BEYOND_THE_NETWORK) {
        Ok(IpAddr::V4(address)) if address.is_private() => return Ok(address),
        Ok(address) => message!(
            "cli-address-not-private",
            "this machine's address, {address}, is not on a private network",
            address
        ),
        Err(error) => {
            message!("cli-no-network", "this machine's local network was not found: {error}", error)
        }
    };
    Err(Problem::from(cause).help(message!(
        "cli-join-network",
        "join one, or give the address that phones are to use: --share 192.168.1.5"
    )))
}

/// The address from which the system would reach another. Connecting a UDP socket picks the route, and sends nothing.
fn source_address(destination: Ipv4Addr) -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((destination, USUAL_PORT))?;
    Ok(socket.local_addr()?.ip())
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    #[test]
    fn the_source_address_is_that_of_the_route() {
        assert_eq!(super::source_address(Ipv4Addr::LOCALHOST).unwrap(), Ipv4Addr::LOCALHOST);
    }
}
