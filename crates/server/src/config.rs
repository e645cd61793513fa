//! What the program that starts the server hands in.

use std::net::Ipv4Addr;
use std::path::PathBuf;

use thayam_core::problem::Problem;
use thayam_page::json::Preferences;
use thayam_page::reference::Manual;
use thayam_session::Language;

use crate::public_url::PublicUrl;

pub struct Config {
    /// The name and the text of each of the page's files.
    pub page_files: &'static [(&'static str, &'static str)],
    /// The text with which the editor starts an opponent. `FILE` stands for its file's name.
    pub opponent_template: &'static str,
    pub manual: Manual,
    /// Where games and keys are kept.
    pub data_folder: PathBuf,
    pub port: u16,
    /// The address that guests use, if there may be any.
    pub shared: Option<Ipv4Addr>,
    /// Where a proxy of the user's own offers the server.
    pub url: Option<PublicUrl>,
    /// For requests that name none.
    pub language: Language,
    /// Whether a browser's own list of languages comes before that one.
    pub heeds_browser_language: bool,
    pub preferences: Preferences,
    /// The system's limit, which each connection and each open game counts toward.
    pub most_open_files: u64,
    /// Hears that a game has stopped being saved.
    pub autosave_failed: fn(&Problem),
}
