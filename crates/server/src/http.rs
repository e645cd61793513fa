//! Connections and their guards. Every file is got by GET, and all else is asked for by a POST of JSON to `/api`.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::http::uri::Authority;
use hyper::server::conn::http1;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use serde_json::Value;
use thayam_core::problem::Problem;
use thayam_core::script::thread_stack_bytes;
use thayam_page::error::ApiError;
use thayam_page::json::{self, to_json};
use thayam_session::Language;
use tokio::net::TcpListener;
use tokio::time::timeout;

use crate::api::Server;
use crate::files;

const MAX_CONNECTIONS: u64 = 500;
const MAX_CONNECTIONS_OF_A_GUEST: usize = 32;
const MAX_HEAD_BYTES: usize = 16 * 1024;
const MAX_BYTES_OF_A_GUEST: usize = 4 * 1024;
const MAX_BYTES_OF_THE_HOST: usize = 4 << 20;
/// For a request's head to come, and again for its body.
const PATIENCE: Duration = Duration::from_secs(15);
/// A connection is then closed, even if its client has stopped reading. The page makes another.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);

/// A browser sends these to another site only with that site's leave, which we never give.
const KEY: &str = "thayam-key";
const LANGUAGE: &str = "thayam-language";

/// What proxies add to a request.
const FORWARDING: [&str; 5] = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

const GUARDS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// How many connections each address has open.
#[derive(Clone, Default)]
struct Counts(Arc<Mutex<HashMap<IpAddr, usize>>>);

/// One of those, until it is dropped.
struct Counted(Counts, IpAddr);

/// Guests together leave a fifth of the connections for the host.
fn for_guests(most_connections: usize) -> usize {
    most_connections * 4 / 5
}

/// At most half of the files that may be open, so that games can always be saved.
fn most_connections(server: &Server) -> usize {
    MAX_CONNECTIONS.min(server.config.most_open_files / 2) as usize
}

impl Counts {
    fn total(&self) -> usize {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).values().sum()
    }

    fn admit(&self, address: IpAddr, most_connections: usize) -> Option<Counted> {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let all: usize = counts.values().sum();
        let own = counts.get(&address).copied().unwrap_or(0);
        let has_room = if address.is_loopback() {
            all < most_connections
        } else {
            all < for_guests(most_connections) && own < MAX_CONNECTIONS_OF_A_GUEST
        };
        if !has_room {
            return None;
        }
        counts.insert(address, own + 1);
        Some(Counted(self.clone(), address))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let mut counts = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        counts.entry(self.1).and_modify(|count| *count -= 1);
        counts.retain(|_, count| *count > 0);
    }
}

/// Serves until the program is ended.
pub fn serve(listeners: Vec<std::net::TcpListener>, server: Arc<Server>) -> io::Result<()> {
    // Its blocking threads run scripts.
    tokio::runtime::Builder::new_current_thread()
        .thread_stack_size(thread_stack_bytes())
        .enable_all()
        .build()?
        .block_on(async {
            let counts = Counts::default();
            for listener in listeners {
                listener.set_nonblocking(true)?;
                tokio::spawn(accept(TcpListener::from_std(listener)?, server.clone(), counts.clone()));
            }
            std::future::pending().await
        })
}

async fn accept(listener: TcpListener, server: Arc<Server>, counts: Counts) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // The system is out of files, for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(counted) = counts.admit(peer.ip(), most_connections(&server)) else { continue };
        let server = server.clone();
        _ = stream.set_nodelay(true);
        tokio::spawn(async move {
            let service = hyper::service::service_fn(|request| respond(&server, &counted.0, request));
            let mut builder = http1::Builder::new();
            builder.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MAX_HEAD_BYTES);
            let mut connection = std::pin::pin!(builder.serve_connection(TokioIo::new(stream), service));
            if timeout(LONGEST_CONNECTION, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                _ = timeout(LONGEST_CONNECTION, connection).await;
            }
        });
    }
}

fn header_of<'a>(request: &'a Request<Incoming>, name: &str) -> Option<&'a str> {
    request.headers().get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Another site can point a name of its own at this machine, or have a browser post to it.
fn is_for_us(server: &Server, request: &Request<Incoming>) -> bool {
    let Some(host) = header_of(request, "host") else { return false };
    // An authority may hold a user's name, which a `Host` may not.
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let name = authority.host();
    let is_ours = name.eq_ignore_ascii_case("localhost")
        || name.parse().is_ok_and(|address: Ipv4Addr| {
            address == Ipv4Addr::LOCALHOST || server.config.shared == Some(address)
        });
    // A browser leaves out the usual port.
    let port = authority.port_u16().unwrap_or(80);
    let is_direct = is_ours && port == server.config.port;
    // Some proxies pass on the name that they were asked by, with or without its port, and others give ours.
    let url = server.config.url.as_ref();
    let is_named = is_direct || url.is_some_and(|url| url.host.eq_ignore_ascii_case(name));
    let is_from_us = header_of(request, "origin").is_none_or(|origin| {
        (is_direct && origin.strip_prefix("http://") == Some(host))
            || url.is_some_and(|url| url.origin == origin)
    });
    // Where whoever is on loopback is the host, a proxy would make a host of everyone.
    let is_forwarded = FORWARDING.iter().any(|&name| request.headers().contains_key(name));
    is_named && is_from_us && !(is_forwarded && server.config.shared.is_none())
}

/// A proxy may leave on the path under which it offers the page.
fn own_path<'a>(server: &Server, path: &'a str) -> &'a str {
    let within = server.config.url.as_ref().and_then(|url| path.strip_prefix(&url.path));
    within.filter(|within| within.starts_with('/')).unwrap_or(path)
}

async fn respond(
    server: &Server,
    counts: &Counts,
    request: Request<Incoming>,
) -> Result<Response<Full<Bytes>>, Infallible> {
    let language = header_of(&request, LANGUAGE).and_then(Language::find).unwrap_or(server.config.language);
    // A proxy's connections come from loopback, as the host's do. Only the key tells them apart.
    let is_crowded_out = counts.total() > for_guests(most_connections(server))
        && !server.is_host(header_of(&request, KEY).unwrap_or_default());
    let mut response = route(server, request, language, is_crowded_out).await;
    if is_crowded_out {
        response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
    }
    Ok(response)
}

async fn route(
    server: &Server,
    request: Request<Incoming>,
    language: Language,
    is_crowded_out: bool,
) -> Response<Full<Bytes>> {
    let answer = match (request.method(), own_path(server, request.uri().path())) {
        _ if !is_for_us(server, &request) => Err(ApiError::Stranger),
        (&Method::POST, "/api") if is_crowded_out => Err(ApiError::Busy),
        (&Method::POST, "/api") => ask(server, request, language).await,
        (&Method::GET | &Method::HEAD, path)
            if let Some((kind, text)) = files::find(server.config.page_files, path) =>
        {
            return response(StatusCode::OK, kind, text.into());
        }
        _ => return response(StatusCode::NOT_FOUND, "text/plain", "not found\n".into()),
    };
    let (status, body) = match answer {
        Ok(answer) => (StatusCode::OK, answer),
        Err(error) => {
            let status = StatusCode::from_u16(error.status()).unwrap_or(StatusCode::BAD_REQUEST);
            (status, to_json(json::Failure { error: error.worded(language) }))
        }
    };
    response(status, "application/json", body.to_string().into())
}

async fn ask(server: &Server, request: Request<Incoming>, language: Language) -> Result<Value, ApiError> {
    let key = header_of(&request, KEY).ok_or(ApiError::Stranger)?.to_owned();
    let limit = if server.is_host(&key) { MAX_BYTES_OF_THE_HOST } else { MAX_BYTES_OF_A_GUEST };
    let body = timeout(PATIENCE, Limited::new(request.into_body(), limit).collect()).await;
    let body = body.map_err(|_| ApiError::Busy)?.map_err(|_| ApiError::TooLarge)?.to_bytes();
    let request = serde_json::from_slice(&body).map_err(|error| Problem::new(error.to_string()))?;
    server.answer(request, &key, language).await
}

fn response(status: StatusCode, kind: &'static str, body: Bytes) -> Response<Full<Bytes>> {
    let mut response = Response::new(Full::new(body));
    *response.status_mut() = status;
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static(kind));
    for (name, value) in GUARDS {
        response.headers_mut().insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
    response
}
