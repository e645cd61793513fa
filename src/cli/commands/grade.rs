//! `thayam grade`.

use std::sync::Arc;

use serde_json::json;

use super::moves_json;
use crate::analysis::{self, Grade};
use crate::cli::args::{Common, Sample};
use crate::cli::desk;
use crate::cli::out::{self, BOLD, Bar, COMMAND, DIM, hanging, paint, percent};
use crate::cli::show::turn::typed;
use crate::dice::Seed;
use crate::engine::Rules;
use crate::judge::Judge;
use crate::player::Player;
use crate::problem::Problem;
use crate::text::grouped;

const SAMPLED_GAMES: u64 = 20_000;

pub fn run(common: &Common, who: &str, sample: Sample) -> Result<(), Problem> {
    let (player, rules, threads) =
        (super::arena::machine(who)?, common.load_rules()?, sample.threads.threads);
    let own = desk::judge(rules.clone(), desk::Solving::Never);
    crate::player::Machine::new(&player, &own)?;
    let judge = Arc::new(Judge::solved(rules.clone(), desk::read_or_solve(&rules, threads)?.0));
    let own = if common.no_table { own } else { judge.clone() };
    common.admit(&player, &own)?;
    let (bar, sampling) =
        (Bar::new(), (sample.games.unwrap_or(SAMPLED_GAMES), Seed(sample.seed.unwrap_or(1)), threads));
    let grade = analysis::grade(&judge, (&player, &own), sampling, &|stage, done| bar.show(stage, done));
    drop(bar);
    let grade = grade.map_err(|failed| common.explained(failed, &player, &rules))?;
    if common.json {
        print_json(&rules, &player, &grade, own.used_table());
    } else {
        print(&rules, &player, &grade);
    }
    Ok(())
}

fn print_json(rules: &Rules, player: &Player, grade: &Grade, table: bool) {
    let habits = grade.habits.iter().map(|habit| {
        json!({
            "position": rules.position_text(&habit.turn.position),
            "hand": super::hand_json(&habit.turn.hand),
            "played": moves_json(&habit.played),
            "better": moves_json(&habit.better),
            "loss": habit.loss,
            "times_a_game": habit.times_a_game,
        })
    });
    out::json(&json!({
        "name": player.name,
        "win_chance": grade.win_chance.value,
        "exact": grade.sampled.is_none(),
        "interval": grade.win_chance.interval,
        "sampled_because": grade.sampled.map(|(why, _)| why),
        "games": grade.sampled.map(|(_, games)| games),
        "table": table,
        "habits": habits.collect::<Vec<_>>(),
    }));
}

fn print(rules: &Rules, player: &Player, grade: &Grade) {
    let chance = paint(BOLD, format_args!("{:.2}%", grade.win_chance.value * 100.0));
    tell!("{} wins {chance} against perfect play, starting half of the games.", player.name);
    if let (Some((why, games)), Some([low, high])) = (grade.sampled, grade.win_chance.interval) {
        let (games, low, high) = (grouped(games), percent(low), percent(high));
        tell!(
            "That is sampled, not exact, because {why}: {games} games give a 95% interval of {low} to {high}."
        );
        return;
    }
    let rarest = grouped((1.0 / grade.tail).round() as u64);
    tell!(
        "{}",
        paint(
            DIM,
            format_args!(
                "Exact, with no sampling. On 1 turn in {rarest} a very long hand counts as a shorter one."
            )
        )
    );
    say!(
        "\n{}",
        paint(
            BOLD,
            if grade.habits.is_empty() { "It has no costly habits." } else { "Its costliest habits" }
        )
    );
    for habit in &grade.habits {
        let seat = habit.turn.position.mover();
        let [played, better] =
            [&habit.played, &habit.better].map(|moves| paint(COMMAND, typed(rules, seat, moves)));
        hanging(
            "  ",
            &format!(
                "At {} with {} it plays {played}; better is {better}.",
                rules.position_text(&habit.turn.position),
                habit.turn.hand
            ),
        );
        let (loss, games) = (percent(habit.loss), (1.0 / habit.times_a_game).round().max(1.0));
        say!(
            "    {}",
            paint(
                DIM,
                format_args!(
                    "That costs {loss}, about once in {}.",
                    crate::text::counted(games as usize, "game")
                )
            )
        );
    }
}
