//! Who is asking.

use thayam_core::board::Seat;
use thayam_session::Permission;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessRole {
    Host,
    Seat(Seat),
    Watcher,
}

impl AccessRole {
    /// The number of a guest's seat.
    pub fn seat_number(self) -> Option<usize> {
        if let Self::Seat(seat) = self { Some(seat.number()) } else { None }
    }

    pub fn has(self, permission: Permission) -> bool {
        match (self, permission) {
            (Self::Host, Permission::Host) => true,
            (Self::Host, Permission::Seats(seats)) => !seats.is_empty(),
            (Self::Seat(seat), Permission::Seats(seats)) => seats.has(seat),
            (Self::Seat(_), Permission::Host) | (Self::Watcher, _) => false,
        }
    }
}
