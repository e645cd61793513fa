//! `thayam serve`: the game in a browser. The page is in `page/`, and draws what is sent from here.
//!
//! One thread tends every connection, and waits for nothing else. Each game has a *room*, with a thread
//! of its own, so that a slow script holds up only its own game.

// Who may do what.
mod denial;
mod guests;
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
mod rules_text;

// Requests.
mod api;
mod files;
mod http;

use std::io;
use std::net::{IpAddr, Ipv4Addr, TcpListener, UdpSocket};
use std::sync::Arc;

use api::Server;
use catalog::Catalog;
use guests::Guests;
use keys::Keys;
use thayam_core::problem::Problem;

use super::args::{Common, Serve};
use super::show::bundled_names;
use super::view::View;
use super::{out, waiting};

const USUAL_PORT: u16 = 8421;
/// It is reserved for documentation (RFC 5737), so only the default route leads there.
const BEYOND_THE_NETWORK: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);

pub fn run(common: &Common, serve: Serve) -> Result<(), Problem> {
    View::Plain.put_in_use();
    bundled_names::translate_from_now_on();
    let shared = serve.share.map(|address| address.map_or_else(local_address, Ok)).transpose()?;
    let (catalog, keys) = (Catalog::new(common, serve.play)?, Keys::open()?);
    let guests = Guests::open()?;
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
    let server = Arc::new(Server::new(catalog, keys, guests, shared, port));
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

/// This machine's address on the network of its default route, which must be a private one.
fn local_address() -> Result<Ipv4Addr, Problem> {
    let cause = match source_address(BEYOND_THE_NETWORK) {
        Ok(IpAddr::V4(address)) if address.is_private() => return Ok(address),
        Ok(address) => format!("this machine's address, {address}, is not on a private network"),
        Err(error) => format!("this machine's local network was not found: {error}"),
    };
    Err(Problem::new(cause).help("join one, or give the address that phones are to use: --share 192.168.1.5"))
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
