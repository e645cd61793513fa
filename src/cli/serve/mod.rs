//! `thayam serve`: the game in a browser. The page is in `page/`, and draws what is sent from here.
//!
//! One thread tends every connection, and waits for nothing else. Each game has a *room*, with a thread
//! of its own, so that a slow script holds up only its own game.

// Who may do what.
mod denial;
mod keys;

// The game's values as the page draws them.
mod advice;
mod drawing;
mod scene;

// Games, and the editor's work.
mod catalog;
mod draft;
mod job;
mod post;
mod room;
mod rooms;

// Requests.
mod api;
mod files;
mod http;

use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::sync::Arc;

use api::Server;
use catalog::Catalog;
use keys::Keys;

use super::args::{Common, Serve};
use super::show::bundled_names;
use super::view::View;
use super::{out, waiting};
use crate::problem::Problem;

const USUAL_PORT: u16 = 8421;

pub fn run(common: &Common, serve: Serve) -> Result<(), Problem> {
    View::Plain.put_in_use();
    bundled_names::translate_from_now_on();
    let shared = serve.share.map(|address| address.map_or_else(local_address, Ok)).transpose()?;
    let (catalog, keys) = (Catalog::new(common, serve.play)?, Keys::open()?);
    let mut listeners = vec![listen(Ipv4Addr::LOCALHOST, serve.port.unwrap_or(USUAL_PORT))?];
    let port = listeners[0].local_addr().map_err(|error| Problem::new(error.to_string()))?.port();
    listeners.extend(
        shared
            .filter(|&address| address != Ipv4Addr::LOCALHOST)
            .map(|address| listen(address, port))
            .transpose()?,
    );
    let key = shared.map(|_| format!("#/host/{}", keys.of_host())).unwrap_or_default();
    let address = format!("http://127.0.0.1:{port}/{key}");
    say!("{address}");
    match shared {
        Some(shared) => tell_msg!("serve-shared", address = format!("{shared}:{port}")),
        None => tell_msg!("serve-running"),
    }
    waiting::stop();
    if !serve.no_open
        && let Err(error) = open::that_detached(&address)
    {
        out::notice(&msg!("serve-unopened", cause = error.to_string()));
    }
    let server = Arc::new(Server::new(catalog, keys, shared, port));
    http::serve(listeners, server).map_err(|error| Problem::new(format!("cannot serve the page: {error}")))
}

fn listen(address: Ipv4Addr, port: u16) -> Result<TcpListener, Problem> {
    if address.is_unspecified() {
        let problem = Problem::new("--share needs the one address that phones are to use");
        return Err(problem.help("give --share alone, and it is found").usage());
    }
    TcpListener::bind((address, port)).map_err(|error| {
        Problem::new(format!("cannot listen on {address}:{port}: {error}"))
            .help("if thayam is serving there already, open that; or choose another port with --port N")
    })
}

/// This machine's address on a private network. Homes mostly have 192.168, and the others are often virtual.
fn local_address() -> Result<Ipv4Addr, Problem> {
    let addresses = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(|interface| {
        match interface.ip() {
            IpAddr::V4(address) if address.is_private() => Some(address),
            _ => None,
        }
    });
    addresses.min_by_key(|address| (address.octets()[0] != 192, address.octets()[0])).ok_or_else(|| {
        Problem::new("this machine is on no local network")
            .help("join one, or give its address: --share 192.168.1.5")
    })
}
