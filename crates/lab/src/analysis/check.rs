//! The verdicts of `thayam check`, as data. A script is read in full, and then tried in sample games.

use thayam_ai::judge::Judge;
use thayam_core::engine::{Draw, DroppedOffers, Event, Hook, HookTally, HookUse, Rules, Verdict};
use thayam_core::message::Message;
use thayam_core::position::Position;
use thayam_core::problem::Problem;
use thayam_core::referee::{GameAction, RefereeState, Watcher};
use thayam_core::script::ScriptRole;
use thayam_core::source::Script;
use thayam_core::workers::Progress;
use thayam_core::{message, problem};
use thayam_game::entrant::Entrant;
use thayam_game::opponent::lint;

use super::examples::try_examples;
use super::trial::{Fault, try_opponent, try_rules_with};
use crate::arena::Observer;

/// What is said of rules or an opponent that can be played.
#[derive(Clone, Debug)]
pub struct Checked {
    pub summary: Message,
    /// What is probably not meant.
    pub warnings: Vec<Problem>,
    /// One for each script of the rules.
    pub scripts: Vec<ScriptUse>,
}

impl Checked {
    /// For what has no hooks.
    pub fn new(summary: Message, warnings: Vec<Problem>) -> Self {
        Self { summary, warnings, scripts: Vec::new() }
    }
}

/// What a script's hooks did at load, in the examples and in the sample games.
#[derive(Clone, Debug)]
pub struct ScriptUse {
    pub name: String,
    pub hooks: Vec<(Hook, HookUse)>,
    /// For each rule that stopped offers, how many it did, and one of them with its reason.
    pub dropped: Vec<(u64, Message)>,
}

impl ScriptUse {
    fn new(rules: &Rules, script: &Script, tally: &HookTally) -> Self {
        let example = |DroppedOffers { count, position, offer, refusal }| {
            let position = rules.position_text(&position);
            let reason = refusal.message();
            (
                count,
                message!(
                    "dropped-offer",
                    "{offer} in {position}: {reason}",
                    offer = offer.as_written(rules.dice()),
                    position,
                    reason
                ),
            )
        };
        let dropped = tally.dropped().into_iter().map(example).collect();
        Self { name: script.source.name.clone(), hooks: tally.uses(), dropped }
    }
}

/// Fails for a fault in the script, or if no game is won.
pub fn check_rules(rules: &Rules, progress: Progress<'_>) -> Result<Checked, Problem> {
    let mut warnings = rules.idle_keys().to_vec();
    for script in &rules.spec().scripts {
        warnings.extend(lint(script, ScriptRole::HouseRules, rules)?);
    }
    let (rules, tallies) = &rules.tallied();
    try_examples(rules)?;
    let (trial, Stuck(stuck)) = try_rules_with(&Judge::without_table(rules.clone()), progress)?;
    let name = rules.name();
    let games = trial.games;
    let with_remarks = |mut summary: Message| {
        if trial.draws > 0 {
            summary = message!(
                "check-with-draws",
                "{summary} {count} got stuck or were drawn.",
                summary,
                count = trial.draws
            );
        }
        if trial.unfinished > 0 {
            summary = message!(
                "check-with-unfinished",
                "{summary} {count} had not ended at the turn limit.",
                summary,
                count = trial.unfinished
            );
        }
        match rules.examples().len() {
            0 => summary,
            1 => message!("check-with-example", "{summary} Its example holds.", summary),
            count => message!("check-with-examples", "{summary} Its {count} examples hold.", summary, count),
        }
    };
    if trial.draws + trial.unfinished == games {
        let cause = message!("no-game-won", "{name}: none of {games} random games was won.", name, games);
        let problem = Problem::from(with_remarks(cause));
        return Err(match stuck.first() {
            Some(position) => showing(problem, rules, position),
            None => problem
                .help(message!("watch-random-game", "watch a random game under these rules to see why")),
        });
    }
    if let Some(position) = stuck.first() {
        let problem = problem!(
            "games-got-stuck",
            "{stuck} of {games} random games got stuck",
            stuck = stuck.len(),
            games
        );
        warnings.push(showing(problem, rules, position));
    }
    let turns = format!("{:.0}", trial.mean_turns());
    let summary = message!(
        "rules-checked",
        "{name}: {games} random games took {turns} turns on average.",
        name,
        games,
        turns
    );
    let scripts =
        rules.spec().scripts.iter().zip(tallies).map(|(script, tally)| ScriptUse::new(rules, script, tally));
    Ok(Checked { summary: with_remarks(summary), warnings, scripts: scripts.collect() })
}

fn showing(problem: Problem, rules: &Rules, stuck: &Position) -> Problem {
    let position = rules.position_text(stuck);
    let remedy =
        message!("play-stuck-position", "play on from {position} to see why it cannot end", position);
    problem.note(message!("label-stuck-at", "stuck at"), position).help(remedy)
}

/// Fails for a fault in the script, or in one of its games.
pub fn check_opponent(judge: &Judge, entrant: &Entrant) -> Result<Checked, Fault> {
    let warnings = match entrant.as_script() {
        Some(script) => lint(script, ScriptRole::Opponent, judge.rules())?,
        None => Vec::new(),
    };
    let summary = if try_opponent(judge, entrant)? {
        message!("opponent-checked", "It played sample games without a fault.")
    } else {
        message!(
            "opponent-never-finished",
            "It played sample games without a fault. But against itself it never finished one: does it return a move?"
        )
    };
    Ok(Checked::new(summary, warnings))
}

/// The last position of each game that could not be finished.
#[derive(Default)]
struct Stuck(Vec<Position>);

impl Watcher for Stuck {
    const LISTENS: bool = false;

    fn done(&mut self, _: &Rules, _: GameAction, _: Vec<Event>, _: &RefereeState) {}
}

impl Observer for Stuck {
    fn game_over(&mut self, _: &Rules, last: &RefereeState, _: Option<u64>) {
        if let Some(Verdict::Unfinished | Verdict::Drawn(Draw::Frozen | Draw::NoCutPossible)) = last.verdict()
        {
            self.0.push(last.flow.turn().position);
        }
    }

    fn merge(&mut self, later: Self) {
        self.0.extend(later.0);
    }
}
