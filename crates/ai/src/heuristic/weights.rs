//! The numbers in the heuristic that do not come from the rules. `thayam fit` fits them again.

/// A weight for when the victim moves first, and one for when the attacker does.
type ByOrder = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weights {
    /// What a sure cut costs its victim, as a share of the turns lost and as plain turns.
    pub(super) threat_share: ByOrder,
    pub(super) threat_turns: ByOrder,
    /// What it gains an attacker that must still cut, in laps.
    pub(super) threat_laps: ByOrder,
    /// What a side that must still cut is behind by, in laps, and how much of its progress counts.
    pub(super) shut_laps: f64,
    pub(super) shut_progress: f64,
    /// The weight of the duels between pieces. It thins out as they grow in number.
    pub(super) duels: f64,
    pub(super) lone_duel: f64,
    pub(super) thinning: f64,
    /// The race alone makes too much of running ahead, and of coming home early.
    pub(super) turns_per_turn_run: f64,
    pub(super) turns_per_piece_home: f64,
    /// Leads count for less in a long race: by this, times the root of its length.
    pub(super) spread: f64,
    /// How often a duelling piece's companions are cramped, and what share of a throw's
    /// worth they can get then, and at other times.
    pub(super) cramped: f64,
    pub(super) share_when_cramped: f64,
    pub(super) share_when_free: f64,
}

impl Weights {
    /// The weights in use, under all rules. Seeded games depend on them.
    pub const IN_USE: Self = Self {
        threat_share: [0.0, 0.93],
        threat_turns: [0.39, 0.18],
        threat_laps: [0.3, 2.7],
        shut_laps: 1.53,
        shut_progress: 0.48,
        duels: 0.75,
        lone_duel: 0.55,
        thinning: 0.85,
        turns_per_turn_run: 0.13,
        turns_per_piece_home: 0.28,
        spread: 2.14,
        cramped: 0.34,
        share_when_cramped: 0.4,
        share_when_free: 1.04,
    };

    /// Every weight, under its name.
    pub fn each(&mut self) -> [(&'static str, &mut f64); 17] {
        let Self {
            threat_share: [share_victim_first, share_attacker_first],
            threat_turns: [turns_victim_first, turns_attacker_first],
            threat_laps: [laps_victim_first, laps_attacker_first],
            shut_laps,
            shut_progress,
            duels,
            lone_duel,
            thinning,
            turns_per_turn_run,
            turns_per_piece_home,
            spread,
            cramped,
            share_when_cramped,
            share_when_free,
        } = self;
        [
            ("threat_share[0]", share_victim_first),
            ("threat_share[1]", share_attacker_first),
            ("threat_turns[0]", turns_victim_first),
            ("threat_turns[1]", turns_attacker_first),
            ("threat_laps[0]", laps_victim_first),
            ("threat_laps[1]", laps_attacker_first),
            ("shut_laps", shut_laps),
            ("shut_progress", shut_progress),
            ("duels", duels),
            ("lone_duel", lone_duel),
            ("thinning", thinning),
            ("turns_per_turn_run", turns_per_turn_run),
            ("turns_per_piece_home", turns_per_piece_home),
            ("spread", spread),
            ("cramped", cramped),
            ("share_when_cramped", share_when_cramped),
            ("share_when_free", share_when_free),
        ]
    }

    /// Whether each weight lies where it has a meaning.
    pub fn make_sense(mut self) -> bool {
        self.spread > 0.0 && self.cramped <= 1.0 && self.each().iter().all(|(_, weight)| **weight >= 0.0)
    }
}
