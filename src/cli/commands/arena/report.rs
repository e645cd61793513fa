//! A match's results, for reading.

use thayam_core::referee::{MAX_IDLE_TURNS, MAX_TURNS};
use thayam_core::script::meter::BudgetShare;
use thayam_core::statistics::Figure;
use thayam_core::text::{counted, grouped, joined, listed, printable};
use thayam_game::entrant::{Entrant, EntrantKind};
use thayam_game::opponent::Allowance;

use super::results::{EntrantRow, Results, hundredths};
use crate::cli::inputs;
use crate::cli::out::{BOLD, DIM, columns, hanging, paint, percent};

/// With more entrants, each pair's result would not fit the width.
const MOST_CROSSED: usize = 8;

pub fn print(results: &Results<'_>) {
    let contest = results.contest;
    let standings = results.standings;
    let basis = match &contest.judge {
        judge if judge.used_table() => ", with a table",
        judge if judge.used_endgame_table() => ", with an endgame table",
        judge if judge.used_model() => ", with a model",
        _ => "",
    };
    let games = match counted(standings.wanted_games as usize, "game") {
        _ if contest.sprt.is_some() => counted(standings.games as usize, "game"),
        all if standings.games < standings.wanted_games => format!("{} of {all}", grouped(standings.games)),
        all => all,
    };
    let rules = contest.judge.rules();
    let start =
        contest.start.map(|start| format!(" from {}", rules.position_text(&start))).unwrap_or_default();
    tell!("{}: {games}{start}, seed {}{basis}", rules.name(), contest.seed);
    print_terms(&contest.entrants);
    say!();
    print_players(results);
    print_pairs(results);
    print_identical(results);
    print_disqualified(results);
    let draws = grouped(standings.draws);
    let unfinished = grouped(standings.unfinished);
    say!("\n{:.1} turns a game, {draws} drawn, {unfinished} unfinished.", standings.mean_turns());
    if standings.unfinished > 0 {
        let [most, idle] = [MAX_TURNS, MAX_IDLE_TURNS].map(|turns| grouped(turns.into()));
        tell!("A game is stopped after {most} turns, or {idle} in a row with no move, and counts as a draw.");
    }
    if standings.ends_in_mid_wave {
        tell!(
            "With this number of games, only some have met the last set of dice. Without --games, all meet the same."
        );
    }
    if contest.is_without_luck {
        tell!("The luck of the dice is taken out of the win rates, and not out of the wins.");
    }
    if let Some(sprt) = contest.sprt {
        let risk = hundredths(sprt.risk);
        let margin = hundredths(sprt.margin);
        tell!(
            "Between equal players, this test names a winner at most {risk}% of the time. It is no more likely \
             to miss a lead of {margin} points."
        );
    }
    tell!("{}", paint(BOLD, results.verdict()));
}

/// Says what the entries were allowed, and who was not held to it.
fn print_terms(entrants: &[Entrant]) {
    let (bound, free): (Vec<&Entrant>, _) =
        entrants.iter().partition(|entrant| entrant.allowance != Allowance::FULL);
    let Some(Allowance { is_aided, budget }) = bound.first().map(|entrant| entrant.allowance) else { return };
    let unaided = if is_aided { "" } else { " unaided" };
    let budget = match budget {
        BudgetShare::WHOLE => String::new(),
        share => format!(" with {}% of the usual budget", share.percent()),
    };
    let free: Vec<&str> =
        free.into_iter().filter(|entrant| entrant.kind != EntrantKind::Random).map(Entrant::name).collect();
    let exempt =
        if free.is_empty() { String::new() } else { format!(" That does not bind {}.", listed(free, "or")) };
    tell!("The entries played{unaided}{budget}.{exempt}");
}

fn print_identical(results: &Results<'_>) {
    let groups = results.identical();
    if !groups.is_empty() {
        say!("\n{}", paint(BOLD, "Identical, but for comments and layout"));
    }
    for names in groups {
        hanging("  ", &listed(names, "and"));
    }
}

fn print_players(results: &Results<'_>) {
    let is_rated = results.rows.len() > 2;
    let cells = |row: &EntrantRow<'_>| {
        let mut cells = vec![row.entrant.name.clone()];
        cells.extend(row.rating.filter(|_| is_rated).map(rating_text));
        let interval = joined(row.win_rate.interval.into_iter().flatten().map(percent), " to ");
        cells.extend([
            grouped(row.record.rate.games),
            grouped(row.record.wins),
            percent(row.win_rate.value),
            interval,
            grouped(row.record.forfeits),
        ]);
        cells.extend(row.record.places[..results.places()].iter().copied().map(grouped));
        cells
    };
    let mut headings = vec!["Player", "Rating", "Games", "Wins", "Win rate", "95% interval", "Forfeits"];
    headings.retain(|&heading| is_rated || heading != "Rating");
    headings.extend(&["1st", "2nd", "3rd", "4th"][..results.places()]);
    let mut rows = vec![headings.into_iter().map(String::from).collect()];
    rows.extend(
        if is_rated { results.ranked() } else { results.rows.iter().collect() }.into_iter().map(cells),
    );
    columns(&rows);
    for EntrantRow { entrant, .. } in
        results.rows.iter().filter(|row| is_rated && row.entrant.name != row.entrant.plain_name())
    {
        entrant
            .file()
            .iter()
            .for_each(|file| say!("  {} is {}", entrant.name, printable(&file.to_string_lossy())));
    }
}

fn rating_text(Figure { value, interval, .. }: Figure) -> String {
    format!("{} ± {:.0}", value.round() as i64, interval.map_or(0.0, |[_, high]| high - value))
}

fn print_pairs(results: &Results<'_>) {
    let ranked = results.ranked();
    let pairs = results.standings.pairs();
    if ranked.len() > MOST_CROSSED {
        return say!("\n{}", paint(DIM, "--csv FILE and --json give each pair's result."));
    }
    if ranked.len() <= results.contest.judge.rules().spec().seats {
        return;
    }
    let rate = |one: &EntrantRow<'_>, other: &EntrantRow<'_>| pairs.rate(one.id?, other.id?).map(percent);
    let numbers = (1..=ranked.len()).map(|number| number.to_string());
    let mut rows = vec![["Win rate with".into()].into_iter().chain(numbers).collect::<Vec<_>>()];
    for (one, number) in ranked.iter().zip(1..) {
        let rates = ranked.iter().map(|other| rate(one, other).unwrap_or("-".into()));
        rows.push([format!("{number} {}", one.entrant.name)].into_iter().chain(rates).collect());
    }
    say!();
    columns(&rows);
}

fn print_disqualified(results: &Results<'_>) {
    let rules = results.contest.judge.rules();
    let out: Vec<_> = results.rows.iter().filter_map(|row| Some((row, row.reason()?))).collect();
    if out.is_empty() || results.rows.len() == 2 {
        return;
    }
    say!("\n{}", paint(BOLD, "Disqualified"));
    for (row, reason) in out {
        let shown = row.record.first_forfeit.as_ref().map(|forfeit| {
            let forfeits = counted(row.record.forfeits as usize, "game");
            format!(
                ". It forfeited {forfeits}, first at {}",
                inputs::turn_text(rules, &forfeit.failure.turn).english()
            )
        });
        hanging(&format!("  {}: ", row.entrant.name), &format!("{reason}{}", shown.unwrap_or_default()));
    }
    if results.standings.void_games > 0 {
        tell!(
            "That made {} void, and the others made them up.",
            counted(results.standings.void_games as usize, "game")
        );
    }
}
