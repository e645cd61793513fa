//! Picks a bundled opponent to measure a new script against.

use thayam_ai::judge::Judge;
use thayam_core::dice::Seed;
use thayam_core::problem::Problem;
use thayam_game::entrant::Entrant;

use super::pilot::Pilot;
use super::trial::bundled_opponent;

/// These go by their own scores, so a short script can hope to beat them.
const SIMPLE: [&str; 2] = ["hunter", "medium"];
/// This one suits any rules, but is hard to beat.
const STRONG: &str = "expert";
/// A trial stops after this much work, which takes a fraction of a second.
const MOST_WORK: u64 = 4_000_000;
/// One that wins less than this against `random` is no better.
const LEAST_WIN_RATE: f64 = 0.53;

/// The first of the simple opponents that beats `random` under the judge's rules, or else `expert`.
/// It has another name than `script`, which would otherwise meet itself.
pub fn sparring_partner(judge: &Judge, script: &str) -> Result<&'static str, Problem> {
    for name in SIMPLE.into_iter().filter(|name| !name.eq_ignore_ascii_case(script)) {
        if beats_random(judge, bundled_opponent(name)?)? {
            return Ok(name);
        }
    }
    Ok(if STRONG.eq_ignore_ascii_case(script) { "hard" } else { STRONG })
}

fn beats_random(judge: &Judge, entrant: Entrant) -> Result<bool, Problem> {
    let is_enough = |pilot: &Pilot| pilot.work >= MOST_WORK || !pilot.rate.figure().allows(0.5);
    let pilot =
        Pilot::play(judge, &[entrant, Entrant::random()], Seed(1), is_enough).map_err(|failed| failed.0)?;
    Ok(pilot.rate.value() >= LEAST_WIN_RATE)
}
