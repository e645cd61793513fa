//! Starts `thayam serve` on loopback, and asks it things as the page does.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

pub struct Server {
    child: Child,
    pub port: u16,
    pub host_key: String,
}

/// Whoever has this key to this game.
#[derive(Clone)]
pub struct Visitor {
    pub port: u16,
    pub game: Value,
    pub key: String,
}

/// The status and the whole response.
pub fn send(port: u16, head: &str, body: &str) -> (u16, String) {
    let (mut stream, mut response) = (TcpStream::connect(("127.0.0.1", port)).unwrap(), Vec::new());
    let request = format!("{head}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    // A refusal may come, and the connection go, before all has been written.
    _ = stream.write_all(request.as_bytes());
    _ = stream.read_to_end(&mut response);
    let response = String::from_utf8(response).unwrap();
    (response.get(9..12).map_or(0, |status| status.parse().unwrap()), response)
}

pub fn ask(port: u16, key: &str, request: &Value) -> (u16, Value) {
    let head = format!("POST /api HTTP/1.1\r\nhost: 127.0.0.1:{port}\r\nthayam-key: {key}");
    let (status, response) = send(port, &head, &request.to_string());
    (
        status,
        response.split_once("\r\n\r\n").map_or(Value::Null, |(_, body)| serde_json::from_str(body).unwrap()),
    )
}

impl Server {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.args(["--no-open", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (port, rest) = address.strip_prefix("http://127.0.0.1:").unwrap().split_once('/').unwrap();
        Self {
            child,
            port: port.parse().unwrap(),
            host_key: rest.strip_prefix("#/host/").unwrap_or("none").into(),
        }
    }

    pub fn ask_as_host(&self, about: Value) -> (u16, Value) {
        ask(self.port, &self.host_key, &json!({ "ask": "host", "about": about }))
    }

    /// Starts a game, and gives the host's way to it.
    #[track_caller]
    pub fn game(&self, ticket: &str, start: Value) -> Visitor {
        let (status, answer) = self.ask_as_host(json!({ "ask": "start", "ticket": ticket, "start": start }));
        assert_eq!(status, 200, "{answer}");
        Visitor { port: self.port, game: answer["game"].clone(), key: self.host_key.clone() }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Visitor {
    pub fn ask(&self, about: Value) -> (u16, Value) {
        ask(self.port, &self.key, &json!({ "ask": "game", "game": self.game, "about": about }))
    }

    /// With a view that it has `seen`, this waits for a later one.
    pub fn view_after(&self, seen: &Value) -> Value {
        self.ask(json!({ "ask": "view", "seen": seen_of(seen) })).1
    }

    /// A resignation is the mover's, unless it names a seat.
    pub fn act_on(&self, view: &Value, mut action: Value) -> (u16, Value) {
        if action["kind"] == "resign" && action["seat"].is_null() {
            action["seat"] = view["now"]["mover"].clone();
        }
        self.ask(json!({ "ask": "act", "action": action, "version": view["version"], "seen": seen_of(view), "tutor": false }))
    }

    /// Those whom the host's links let in: each person's seat, and then a watcher.
    pub fn guests(&self) -> Vec<Self> {
        let links = self.ask(json!({ "ask": "links" })).1;
        let guest = |link: &Value| Self {
            key: link["url"].as_str().unwrap().rsplit('/').next().unwrap().into(),
            ..self.clone()
        };
        links.as_array().unwrap().iter().map(guest).collect()
    }
}

fn seen_of(view: &Value) -> Option<Value> {
    view.is_object()
        .then(|| json!({ "version": view["version"], "since": view["since"], "length": view["length"] }))
}

/// A throw, or else the first choice.
pub fn the_obvious(view: &Value) -> Value {
    if view["now"]["phase"] == "throw" {
        json!({ "kind": "throw" })
    } else {
        json!({ "kind": "choose", "index": 0 })
    }
}
