//! Puts an answer into the text of the rules. One that cannot go with the others changes nothing, and says why.

use thayam_core::board::{Edge, Grid, MAX_SIZE, Square};
use thayam_core::rules::{
    KEYS_OF_FACES, Key, KeyKind, OtherTracks, ScriptNeeds, Spec, Tracks, WAYS_OF_DICE, runs,
};
use thayam_session::{Language, msg};
use toml_edit::{Array, InlineTable, Value};

use super::conflicts::why_not;
use super::questions::{items, layers_of, listed, listed_in, value_in};
use crate::draft::Draft;
use crate::editing::EditedRules;
use crate::error::ApiError;
use crate::json;

fn keys_of(kind: KeyKind) -> impl Iterator<Item = Key> {
    Key::ALL.iter().copied().filter(move |key| key.kind() == kind)
}

/// A track that is being drawn: the files and the ranks of its board, and then its corners.
fn drawn_track(parts: &[String]) -> Option<(Grid, Vec<Square>)> {
    let ([files, ranks], corners) = parts.split_first_chunk()?;
    let side = |side: &String| side.parse().ok().filter(|side| (1..=MAX_SIZE).contains(side));
    let grid = Grid { files: side(files)?, ranks: side(ranks)? };
    let mut track: Vec<Square> = Vec::new();
    for corner in corners {
        let corner =
            Square::parse(corner).filter(|square| square.file < grid.files && square.rank < grid.ranks)?;
        // Between corners that are not in line, a piece goes in one step.
        let run = track.pop().map_or(vec![corner], |last| last.run_to(corner).unwrap_or(vec![last, corner]));
        track.extend(run);
    }
    Some((grid, track))
}

/// Tracks that were given one by one cannot follow a new one, so they are turned.
fn other_tracks(spec: &Spec) -> OtherTracks {
    if matches!(spec.other_tracks, OtherTracks::Given(_)) {
        OtherTracks::Turned
    } else {
        spec.other_tracks.clone()
    }
}

/// Each seat's way, if the first seat's were this drawn one.
pub fn ways(draft: &Draft, parts: &[String]) -> Result<json::Ways, ApiError> {
    let (grid, track) = drawn_track(parts).ok_or(ApiError::NotOffered)?;
    let tracks = Tracks::new(grid, &track, &other_tracks(draft.rules()?.spec()));
    let way = |edge: Edge| Some(tracks.at(edge)?.iter().map(Square::to_string).collect());
    Ok(json::Ways { ways: Edge::ALL.into_iter().filter_map(way).collect() })
}

/// The rules' keys, even if they do not go together.
fn spec_of(rules: &EditedRules) -> Option<Spec> {
    let layers = layers_of(&rules.text()).ok()?;
    Spec::read(&layers, ScriptNeeds { adds_throws: true, reads_faces: false }).ok()
}

fn list_of(items: &[String]) -> Option<Value> {
    format!("[{}]", items.join(", ")).parse().ok()
}

fn throws_of(spec: &Spec) -> Vec<String> {
    spec.faces.iter().map(|face| listed(&spec.faces, face.throw)).collect()
}

/// After a change to the dice, takes the throws that they lack out of every list.
/// Where only the blank has a new value, that takes its place.
fn fit_throws(rules: &mut EditedRules, before: &Spec, changed: Key) -> Option<()> {
    // New dice have brought their own repeat throws.
    let lists =
        || keys_of(KeyKind::Throws).filter(|&key| key != Key::Again || !WAYS_OF_DICE.contains(&changed));
    let mut trial = EditedRules::new(&rules.text())?;
    lists()
        .for_each(|key| trial.set(key, if key == Key::Again { Array::new().into() } else { "any".into() }));
    let after = spec_of(&trial)?;
    let (old_throws, new_throws) = (throws_of(before), throws_of(&after));
    let new_blank = new_throws.iter().find(|throw| changed == Key::Blank && !old_throws.contains(throw));
    let first_forward = after.faces.iter().find(|face| face.throw.steps() > 0);
    for key in lists() {
        let old = listed_in(before, key);
        let fitted = |throw: &String| new_throws.iter().find(|&new| new == throw).or(new_blank);
        let mut kept: Vec<String> = old.iter().filter_map(fitted).cloned().collect();
        kept.retain(|throw| key == Key::Again || throw != "0");
        if kept != old {
            // An empty list would mean something else.
            if kept.is_empty() && key != Key::Again {
                kept.extend(first_forward.map(|face| listed(&after.faces, face.throw)));
            }
            rules.set(key, list_of(&kept)?);
        }
    }
    Some(())
}

/// New shells make a 1 repeat. Families differ in that, whatever they throw.
fn keep_ones_from_repeating(rules: &mut EditedRules, before: &Spec) -> Option<()> {
    let is_one = |throw: &String| throw == "1";
    let mut again = listed_in(&spec_of(rules)?, Key::Again);
    if again.iter().any(is_one) && !listed_in(before, Key::Again).iter().any(is_one) {
        again.retain(|throw| !is_one(throw));
        rules.set(Key::Again, list_of(&again)?);
    }
    Some(())
}

/// With the track go its board, and what was on the squares that are still on it.
fn set_track(rules: &mut EditedRules, before: &Spec, parts: &[String]) -> Option<()> {
    let (grid, track) = drawn_track(parts)?;
    let others = other_tracks(before);
    let tracks = Tracks::new(grid, &track, &others);
    let is_still_there = |square: &Square| grid == before.grid && tracks.squares().contains(square);
    let size = [grid.files, grid.ranks].map(i64::from);
    rules.set(Key::Size, if grid.is_square() { size[0].into() } else { size.into_iter().collect() });
    rules.set(Key::Track, runs(&track).into());
    let (others, _) = OtherTracks::WORDS.into_iter().find(|(_, known)| **known == others)?;
    rules.set(Key::OtherTracks, others.into());
    rules.remove(Key::GateStep);
    for key in keys_of(KeyKind::Squares) {
        let old = items(&value_in(before, key));
        let mut squares: Vec<Square> = old
            .iter()
            .filter_map(|name| Square::parse(name.trim_matches('"')))
            .filter(is_still_there)
            .collect();
        // Pieces that start on the board must start safe.
        if key == Key::Safe && (before.start_on_board || grid != before.grid) {
            squares.extend(Edge::ALL.into_iter().filter_map(|edge| tracks.at(edge)?.first()));
            squares.sort();
            squares.dedup();
        }
        if !old.is_empty() || !squares.is_empty() {
            rules.set(key, squares.iter().map(Square::to_string).collect());
        }
    }
    if !before.jumps.is_empty() {
        let jumps = before.jumps.iter().filter(|(from, to)| is_still_there(from) && is_still_there(to));
        rules.set(
            Key::Jumps,
            jumps.map(|(from, to)| (from.to_string(), to.to_string())).collect::<InlineTable>().into(),
        );
    }
    Some(())
}

fn value_of(key: Key, parts: &[String]) -> Option<Value> {
    Some(match key.kind() {
        KeyKind::Name => parts.first()?.trim().into(),
        KeyKind::Throws | KeyKind::Scripts => list_of(parts)?,
        KeyKind::Squares => parts.iter().collect::<Array>().into(),
        KeyKind::Jumps => {
            parts.as_chunks().0.iter().map(|[from, to]| (from, to)).collect::<InlineTable>().into()
        }
        _ => parts.first()?.trim().parse().ok()?,
    })
}

/// There is none if what was typed is no value.
fn edited(text: &str, before: &Spec, key: Key, parts: Option<&[String]>) -> Option<String> {
    let mut rules = EditedRules::new(text)?;
    if WAYS_OF_DICE.contains(&key) {
        let of_the_old_dice = [Key::MouthUp, Key::Blank, Key::Again].into_iter().chain(KEYS_OF_FACES);
        WAYS_OF_DICE
            .into_iter()
            .filter(|&way| way != key)
            .chain(of_the_old_dice)
            .for_each(|key| _ = rules.remove(key));
    }
    if key == Key::Size || (key == Key::Track && parts.is_none()) {
        Key::ALL
            .iter()
            .filter(|other| other.is_of_the_board() && **other != key)
            .for_each(|&key| _ = rules.remove(key));
    }
    match parts {
        None => _ = rules.remove(key),
        Some([part]) if part.trim().is_empty() => _ = rules.remove(key),
        Some(parts) if key == Key::Track => set_track(&mut rules, before, parts)?,
        Some(parts) => rules.set(key, value_of(key, parts)?),
    }
    if WAYS_OF_DICE.contains(&key) || matches!(key, Key::Blank | Key::Apart) {
        // Dice that are wrong in themselves are refused when the rules are loaded.
        _ = fit_throws(&mut rules, before, key);
    }
    if WAYS_OF_DICE.contains(&key) && parts.is_some() {
        _ = keep_ones_from_repeating(&mut rules, before);
    }
    Some(rules.text())
}

/// The new text of the rules. With no `parts`, the key goes back to what the rules extend.
pub fn answer(
    language: Language,
    draft: &Draft,
    key: &str,
    parts: Option<&[String]>,
) -> Result<json::FileText, ApiError> {
    let key = Key::find(key).ok_or(ApiError::NotOffered)?;
    let text = edited(&draft.rules, draft.rules()?.spec(), key, parts);
    let text = text.ok_or_else(|| ApiError::Refused(msg!(language, "form-no-value")))?;
    match (Draft { rules: text.clone(), ..draft.clone() }).rules() {
        Ok(_) => Ok(json::FileText { text }),
        Err(problem) => Err(ApiError::Refused(why_not(language, &problem, key))),
    }
}
