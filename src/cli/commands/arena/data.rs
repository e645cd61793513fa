//! A match's results as JSON and as CSV.

use serde_json::{Value, json};
use thayam_core::statistics::Figure;
use thayam_core::text::printable;
use thayam_lab::arena::SprtResult;

use super::results::{EntrantRow, Results};
use super::spreadsheet::cell;
use crate::cli::ctrl_c::CTRL_C;
use crate::cli::json::{hand_json, with_seed};

fn file_of(row: &EntrantRow<'_>) -> Option<String> {
    row.entrant.file().map(|file| printable(&file.to_string_lossy()))
}

pub fn json(results: &Results<'_>, saved: &[String]) -> Value {
    let contest = results.contest;
    let standings = results.standings;
    let player = |row: &EntrantRow<'_>| {
        let first_forfeit = row.record.first_forfeit.as_ref().map(|forfeit| {
            json!({
                "game": forfeit.game,
                "error": forfeit.failure.problem.headline(),
                "position": contest.judge.rules().position_text(&forfeit.failure.turn.position),
                "hand": hand_json(&forfeit.failure.turn.hand),
            })
        });
        json!({
            "name": row.entrant.name,
            "file": file_of(row),
            "games": row.record.rate.games,
            "wins": row.record.wins,
            "forfeits": row.record.forfeits,
            "first_forfeit": first_forfeit,
            "win_rate": row.win_rate.value,
            "interval": row.win_rate.interval,
            "rating": row.rating.map(|rating| rating.value),
            "rating_interval": row.rating.and_then(|rating| rating.interval),
            "unaided": !row.entrant.allowance.is_aided,
            "budget": row.entrant.allowance.budget.percent() / 100.0,
            "places": row.record.places[..results.places()],
            "disqualified": row.reason().is_some(),
            "reason": row.reason(),
        })
    };
    let pairs = standings.pairs().0.into_iter().map(|(entrants, pair)| {
        json!({
            "players": entrants.map(|entrant| results.name(entrant)),
            "games": pair.rates[0].games,
            "wins": pair.wins,
            "win_rates": pair.rates.map(|rate| rate.value()),
            "intervals": pair.rates.map(|rate| rate.figure().interval),
        })
    });
    let test = contest.sprt.map(|sprt| {
        let stronger = if let Some(SprtResult::Stronger(one)) = standings.sprt_result { Some(results.name(one)) } else { None };
        json!({ "margin": sprt.margin, "risk": sprt.risk, "known": standings.sprt_result.is_some(), "stronger": stronger })
    });
    let result = json!({
        "games": standings.games,
        "void_games": standings.void_games,
        "mean_turns": standings.mean_turns(),
        "draws": standings.draws,
        "unfinished": standings.unfinished,
        "players": results.rows.iter().map(player).collect::<Vec<_>>(),
        "pairs": pairs.collect::<Vec<_>>(),
        "identical": results.identical(),
        "position": contest.start.map(|start| contest.judge.rules().position_text(&start)),
        "first_player_wins": standings.starter.value(),
        "table": contest.judge.used_table(),
        "endgame_table": contest.judge.used_endgame_table(),
        "model": contest.judge.used_model(),
        "without_luck": contest.is_without_luck,
        "test": test,
        "verdict": results.verdict(),
        "stopped_early": standings.struck_out.is_some(),
        "interrupted": CTRL_C.is_raised(),
        "saved": saved,
    });
    with_seed(result, contest.seed)
}

fn cells(figure: Option<Figure>, decimals: usize) -> [String; 3] {
    let numbers =
        figure.and_then(|Figure { value, interval, .. }| interval.map(|[low, high]| [value, low, high]));
    numbers.map(|numbers| numbers.map(|number| format!("{number:.decimals$}"))).unwrap_or_default()
}

/// A row for each entry, the highest rating first, and a column for each rival.
pub fn csv(results: &Results<'_>) -> csv::Result<Vec<u8>> {
    let ranked = results.ranked();
    let pairs = results.standings.pairs();
    let headings = "rank name rating rating_low rating_high win_rate win_rate_low win_rate_high games wins \
                    forfeits disqualified reason file";
    let rivals = ranked.iter().map(|rival| format!("with {}", rival.entrant.name));
    // In quotes, text stays one cell even where the separator is taken to be a semicolon.
    let mut writer =
        csv::WriterBuilder::new().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(headings.split(' ').map(String::from).chain(rivals))?;
    let unrated = results.rows.iter().filter(|row| row.rating.is_none());
    for (row, rank) in ranked.iter().copied().chain(unrated).zip(1..) {
        let mut record =
            vec![row.rating.map(|_| rank.to_string()).unwrap_or_default(), cell(&row.entrant.name)];
        record.extend([cells(row.rating, 1), cells(row.rating.and(Some(row.win_rate)), 4)].concat());
        record.extend(
            [row.record.rate.games, row.record.wins, row.record.forfeits].map(|count| count.to_string()),
        );
        record.push(row.reason().is_some().to_string());
        record.extend([row.reason(), file_of(row)].map(|text| cell(&text.unwrap_or_default())));
        let rate = |rival: &EntrantRow<'_>| pairs.rate(row.id?, rival.id?).map(|rate| format!("{rate:.4}"));
        record.extend(ranked.iter().map(|rival| rate(rival).unwrap_or_default()));
        writer.write_record(record)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}
