//! Reads the `[board]` section.

use super::value::Value;
use crate::board::{Grid, MAX_SIZE, Square};
use crate::problem::Problem;
use crate::text::quoted;

pub fn grid(value: &Value) -> Result<Grid, Problem> {
    let fits = |size: f64| size % 2.0 == 1.0 && (3.0..=f64::from(MAX_SIZE)).contains(&size);
    Ok(Grid { size: value.number("board.size", "an odd size: 3, 5, 7 or 9", fits)? as u8 })
}

fn square(value: &Value, grid: Grid) -> Result<Square, Problem> {
    let name = value.text("a square")?;
    let remedy =
        format!("squares run from \"a1\" to \"{}\"", Square { file: grid.size - 1, rank: grid.size - 1 });
    match Square::parse(name) {
        Some(square) if grid.has(square) => Ok(square),
        Some(_) => Err(value
            .problem(format!("{} is off the {n}×{n} board", quoted(name), n = grid.size))
            .help(remedy)),
        None => Err(value.problem(format!("{} is not a square", quoted(name))).help(remedy)),
    }
}

pub fn safe(list: Option<&Value>, grid: Grid) -> Result<Vec<Square>, Problem> {
    let mut safe = match list {
        Some(list) => list.items().iter().map(|item| square(item, grid)).collect::<Result<_, _>>()?,
        None => grid.usual_safe(),
    };
    safe.sort();
    safe.dedup();
    Ok(safe)
}

pub fn track(list: Option<&Value>, grid: Grid) -> Result<Vec<Square>, Problem> {
    let Some(list) = list else { return Ok(grid.usual_track()) };
    let mut track = Vec::new();
    for item in list.items() {
        let square = square(item, grid)?;
        if let Some(earlier) = track.iter().position(|&seen| seen == square) {
            let cause =
                format!("the track repeats {square}, as step {} and step {}", earlier + 1, track.len() + 1);
            return Err(item
                .problem(cause)
                .help("name each square once; to lap the outer ring, use moves.until_cut"));
        }
        track.push(square);
    }
    let centre = grid.centre();
    if track.last() != Some(&centre) {
        let last = list.items().last().unwrap_or(list);
        return Err(last
            .problem("the track does not end at the centre")
            .help(format!("make \"{centre}\" its last square")));
    }
    if track.len() < 2 {
        return Err(list.problem("the track is only the centre").help("put an entry square before it"));
    }
    Ok(track)
}
