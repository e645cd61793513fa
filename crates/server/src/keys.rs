//! The secrets in links. All follow from one that is kept on disk, so they outlive the server.

use std::io::Write;
use std::path::Path;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use thayam_core::board::{MAX_SEATS, Seats};
use thayam_core::problem::Problem;
use thayam_core::source::fingerprint;
use thayam_core::{message, problem};
use thayam_page::requests::GameId;
use thayam_page::role::AccessRole;

/// In hexadecimal digits, so 128 bits.
const KEY_LENGTH: usize = 32;

fn word(role: AccessRole) -> String {
    match role {
        AccessRole::Host => "host".into(),
        AccessRole::Seat(seat) => seat.to_string(),
        AccessRole::Watcher => "watcher".into(),
    }
}

pub struct Keys(String);

impl Keys {
    pub fn open(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join("secret");
        let open = || {
            std::fs::create_dir_all(folder)?;
            if !path.metadata().is_ok_and(|file| file.len() >= KEY_LENGTH as u64) {
                // Only its owner can read a temporary file.
                let mut draft = tempfile::NamedTempFile::new_in(folder)?;
                draft.write_all(fingerprint(&[&rand::random::<[u8; 32]>()]).as_bytes())?;
                draft.persist(&path)?;
            }
            std::fs::read_to_string(&path)
        };
        open().map(Self).map_err(|error| {
            problem!("serve-cannot-keep", "cannot keep {file}: {error}", error, file = path.display()).help(
                message!(
                    "cli-set-variable",
                    "set {variable} to a folder that can be written",
                    variable = "XDG_DATA_HOME"
                ),
            )
        })
    }

    /// A role's word has no slash, so no two pairs give the same message.
    fn mac(&self, game: &str, role: AccessRole) -> Hmac<Sha256> {
        let mac = Hmac::new_from_slice(self.0.as_bytes()).expect("HMAC takes a key of any length");
        mac.chain_update(format!("{}/{game}", word(role)))
    }

    fn key(&self, game: &str, role: AccessRole) -> String {
        let tag = self.mac(game, role).finalize().into_bytes();
        tag[..KEY_LENGTH / 2].iter().map(|byte| format!("{byte:02x}")).collect()
    }

    /// Links outlast an upgrade, so the plain hash that earlier releases gave out is good too.
    fn admits(&self, key: &str, game: &str, role: AccessRole) -> bool {
        let earlier = fingerprint(&[&self.0, game, &word(role)].map(str::as_bytes));
        // By their tags, which are compared in constant time.
        let is_key = |good: &str| self.mac(key, role).finalize() == self.mac(good, role).finalize();
        is_key(&self.key(game, role)) || is_key(&earlier[..KEY_LENGTH])
    }

    pub fn of_host(&self) -> String {
        self.key("", AccessRole::Host)
    }

    /// After a seat has gone to another person, its key ends with how often it has.
    pub fn of_guest(&self, game: &GameId, role: AccessRole, hand_overs: usize) -> String {
        let ending = if hand_overs == 0 { String::new() } else { format!("-{hand_overs}") };
        self.key(&with_ending(game, &ending), role) + ending.as_str()
    }

    pub fn is_hosts(&self, key: &str) -> bool {
        self.admits(key, "", AccessRole::Host)
    }

    /// With the hand-overs that its seat had had when the key was made.
    pub fn guest_with(&self, key: &str, game: &GameId) -> Option<(AccessRole, usize)> {
        let (key, ending) = key.split_at_checked(KEY_LENGTH)?;
        let hand_overs = if ending.is_empty() { 0 } else { ending.strip_prefix('-')?.parse().ok()? };
        let mut roles = Seats::first(MAX_SEATS).map(AccessRole::Seat).chain([AccessRole::Watcher]);
        Some((roles.find(|&role| self.admits(key, &with_ending(game, ending), role))?, hand_overs))
    }
}

/// A game's name has no slash, so this is that of no other game.
fn with_ending(game: &GameId, ending: &str) -> String {
    if ending.is_empty() { game.0.clone() } else { format!("{}/{ending}", game.0) }
}

#[cfg(test)]
mod tests {
    use thayam_core::board::Seat;

    use super::{AccessRole, GameId, Keys};

    fn keys() -> Keys {
        Keys("0123456789abcdef0123456789abcdef".into())
    }

    /// The expected keys are from Python's `hmac`.
    #[test]
    fn a_key_is_the_start_of_an_hmac() {
        assert_eq!(keys().of_host(), "f9147bd0495b4776d3852005a60e94de");
        let game = GameId("1700000000000-1".into());
        assert_eq!(keys().of_guest(&game, AccessRole::Watcher, 0), "26736361fcaf2cd3e3d78d20fe63287a");
    }

    #[test]
    fn the_links_of_an_earlier_release_keep_their_roles() {
        let game = GameId("1700000000000-1".into());
        let first_seat = "c6cb0bfb2e23fb5478ced88e77197cb0";
        assert!(keys().is_hosts("349df4892b86f89cbf8cdcb7eb9d5a74") && !keys().is_hosts(first_seat));
        assert_eq!(keys().guest_with(first_seat, &game), Some((AccessRole::Seat(Seat::FIRST), 0)));
        assert_eq!(
            keys().guest_with("4cd9f04c912b89aadf8ef9b0f3208d3b", &game),
            Some((AccessRole::Watcher, 0))
        );
        assert_eq!(keys().guest_with(first_seat, &GameId("1700000000001-1".into())), None);
        assert_eq!(keys().guest_with(&first_seat[..31], &game), None);
    }
}
