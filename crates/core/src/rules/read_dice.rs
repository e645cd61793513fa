//! Reads the `[dice]` section: weights, cowries or long dice.

use std::collections::BTreeMap;

use super::keys::Key;
use super::layers::{Layers, WAYS_OF_DICE};
use super::read_long_dice::{key_of_faces, long_dice, too_high};
use super::value::TomlValue;
use crate::dice::{
    Dice, Face, LongDice, MAX_DICE, MAX_FACES, MAX_UNUSUAL_THROW, Scores, Throw, Throws, named, word,
};
use crate::message;
use crate::message::{Message, one_of, suggestion, with_article};
use crate::problem::Problem;
use crate::text::quoted;

/// Stands for every throw of the dice that moves forward.
const ANY: &str = "any";
pub(super) const MAX_COWRIES: usize = 16;
const MAX_SIDES: usize = 20;
/// Beyond this, hands grow too long to play.
const MAX_CHANCE_OF_AGAIN: f64 = 0.9;
const WEIGHTS: std::ops::RangeInclusive<f64> = 1e-80..=1e12;

/// The throws, and the dice themselves if the rules go by their faces.
pub fn dice(layers: &Layers, script_reads_faces: bool) -> Result<(Vec<Face>, Option<LongDice>), Problem> {
    let stray = |key: Key, needs: &[&str]| match layers.get(key) {
        Some(value) => Err(value
            .problem(message!("stray-dice-key", "`{key}` means nothing to these dice", key = key.name()))
            .help(message!("set-beside-it", "set {keys} beside it", keys = one_of(needs)))),
        None => Ok(()),
    };
    if layers.get(Key::Cowries).is_none() {
        stray(Key::MouthUp, &["dice.cowries"])?;
    }
    let key_of_faces = key_of_faces(layers)?;
    if let (Some(key), None) = (key_of_faces, layers.get(Key::Long)) {
        stray(key, &["dice.long"])?;
    }
    let mut long = None;
    let mut faces = match (layers.get(Key::Cowries), layers.get(Key::Long)) {
        (Some(count), _) => cowries(count, layers)?,
        (_, Some(written)) if key_of_faces.is_some() || script_reads_faces => {
            let (faces, dice) = long_dice(written, sides(written)?, layers)?;
            long = Some(dice);
            faces
        }
        (_, Some(written)) => {
            let scores = |sides: Vec<Throw>| sides.into_iter().map(|side| (side.steps(), 1.0)).collect();
            faces_of_totals(
                written,
                &sides(written)?.into_iter().map(scores).collect::<Vec<_>>(),
                &[1],
                layers,
            )?
        }
        _ => stray(Key::Blank, &["dice.cowries", "dice.long"])
            .and_then(|()| weighted(&layers.value(Key::Throws)?))?,
    };
    faces.sort_by_key(|face| face.throw);
    let ways = WAYS_OF_DICE;
    if faces.is_empty() || faces.len() > MAX_FACES {
        let cause =
            message!("wrong-face-count", "these dice give {count} different throws", count = faces.len());
        return Err(layers.blame(&ways, cause).help(message!(
            "give-faces",
            "give them from 1 to {max_faces}",
            max_faces = MAX_FACES
        )));
    }
    if faces.iter().all(|face| face.throw == Throw::ZERO) {
        return Err(layers
            .blame(&ways, message!("dice-only-zero", "these dice show only 0"))
            .help(message!("give-moving-throw", "give them a throw that moves")));
    }
    name(&mut faces, long.as_ref(), layers)?;
    if let Some(again) = layers.get(Key::Again) {
        let again = throws(Key::Again, again, &faces, Throws::NONE)?;
        for face in &mut faces {
            face.again = again.has(face.throw);
        }
    }
    let chance = Dice::new(&faces, long.as_ref()).chance_of_again();
    if chance > MAX_CHANCE_OF_AGAIN + 1e-12 {
        let cause = if faces.iter().all(|face| face.again) {
            message!("dice-always-repeat", "these dice always throw again, so the throwing never ends")
        } else {
            message!(
                "dice-repeat-too-often",
                "these dice throw again {percent}% of the time, and the limit is 90%",
                percent = format!("{:.1}", chance * 100.0)
            )
        };
        return Err(layers
            .blame(&[&[Key::Again][..], &ways].concat(), cause)
            .help(message!("take-again-off", "take `again` off a likely throw")));
    }
    Ok((faces, long))
}

/// A list of throws, by value or by name. Each must be on the dice, or among the `others`.
fn throws(key: Key, list: &TomlValue, faces: &[Face], others: Throws) -> Result<Throws, Problem> {
    let possible = faces.iter().map(|face| face.throw).collect::<Throws>().or(others);
    let one = |item: &TomlValue| {
        let is_a_name = |text: &&str| named(faces, text).is_some() || text.starts_with(char::is_alphabetic);
        let name = item.text("").ok().filter(|_| item.is_text()).filter(is_a_name);
        let (throw, written) = match name {
            Some(name) => (named(faces, name), Message::from(quoted(name))),
            None => (Some(item.throw()?), with_article(item.throw()?.value(), item.throw()?)),
        };
        throw.filter(|&throw| possible.has(throw)).ok_or_else(|| {
            item.problem(message!("throw-not-on-dice", "the dice cannot give {throw}", throw = written)).help(
                message!(
                    "set-possible-throws",
                    "set {key} to throws that they do give: {throws}",
                    key = key.path(),
                    throws = one_of(faces.iter().map(|face| word(faces, face.throw)))
                ),
            )
        })
    };
    list.items().iter().map(one).collect()
}

/// The same for throws that are to move a piece.
pub fn moving_throws(key: Key, list: &TomlValue, faces: &[Face], others: Throws) -> Result<Throws, Problem> {
    let is_any = list.is_text() && list.text("")?.eq_ignore_ascii_case(ANY) && named(faces, ANY).is_none();
    if is_any {
        return Ok(faces.iter().map(|face| face.throw).filter(|throw| throw.steps() > 0).collect());
    }
    match list.items().iter().find(|item| item.throw() == Ok(Throw::ZERO)) {
        Some(zero) => Err(zero
            .problem(message!("zero-moves-nothing", "a throw of 0 moves nothing"))
            .help(message!("remove-from-list", "take it out of this list"))),
        None => throws(key, list, faces, others),
    }
}

fn weighted(list: &TomlValue) -> Result<Vec<Face>, Problem> {
    const EXAMPLE: &str = "{ value = 1, weight = 4, again = true }";
    let mut faces: Vec<Face> = Vec::new();
    for item in list.items() {
        let mut throw = None;
        let mut weight = None;
        let mut again = false;
        let mut name = None;
        for field in item.fields(message!("a-throw", "a throw"), EXAMPLE)? {
            let value = &field.value;
            match field.name.as_str() {
                "value" => throw = Some(value.throw()?),
                "weight" => {
                    weight = Some(value.number(
                        message!("a-weight", "a weight"),
                        message!("wanted-weight", "a positive number up to 1e12"),
                        |w| WEIGHTS.contains(&w),
                    )?)
                }
                "again" => again = value.flag("again")?,
                "name" => name = Some(throw_name(value)?),
                other => {
                    let remedy = suggestion(other, &["value", "weight", "again", "name"]);
                    return Err(field
                        .origin
                        .problem(message!("unknown-key", "unknown key {key}", key = quoted(other)))
                        .help(remedy));
                }
            }
        }
        let (Some(throw), Some(weight)) = (throw, weight) else {
            return Err(item
                .problem(message!("incomplete-throw", "a throw needs a value and a weight"))
                .help(message!("write-this", "write {wanted}", wanted = EXAMPLE)));
        };
        let mut face = Face { throw, weight, again, name };
        let is_taken = |throw| faces.iter().any(|face| face.throw == throw);
        let namesake = throw.namesake().filter(|&namesake| !is_taken(namesake));
        if let Some(earlier) = faces.iter_mut().find(|earlier| earlier.throw == throw) {
            // The value alone means the one with no name, or else the first.
            let second = if face.name.is_some() { &mut face } else { earlier };
            second.throw =
                namesake.filter(|_| second.name.is_some()).ok_or_else(|| listed_twice(item, throw))?;
        }
        faces.push(face);
    }
    Ok(faces)
}

fn listed_twice(item: &TomlValue, throw: Throw) -> Problem {
    item.problem(message!("throw-listed-twice", "the throw {throw} is listed twice", throw)).help(message!(
        "list-once",
        "list it once, with the two weights added; or name one of the two, if their value is from 1 to {most}",
        most = MAX_UNUSUAL_THROW
    ))
}

fn cowries(count: &TomlValue, layers: &Layers) -> Result<Vec<Face>, Problem> {
    let shells = count.whole("dice.cowries", 1..=MAX_COWRIES)?;
    let up = match layers.get(Key::MouthUp) {
        Some(chance) => {
            chance.number("dice.mouth_up", message!("wanted-chance", "a chance from 0.01 to 0.99"), |p| {
                (0.01..=0.99).contains(&p)
            })?
        }
        None => 0.5,
    };
    let shell = vec![(0, 1.0 - up), (1, up)];
    faces_of_totals(count, &vec![shell; shells], &[1, shells as i64], layers)
}

/// The sides of each long die.
fn sides(dice: &TomlValue) -> Result<Vec<Vec<Throw>>, Problem> {
    let wrong = |value: &TomlValue| {
        let wanted = message!(
            "wanted-long-dice",
            "up to {max_long_dice} dice of up to {max_sides} sides, as [[0, 1, 2, 3], [0, 1, 2, 3]]",
            max_long_dice = MAX_DICE,
            max_sides = MAX_SIDES
        );
        value.wrong("dice.long", &wanted)
    };
    if !(1..=MAX_DICE).contains(&dice.items().len()) {
        return Err(wrong(dice));
    }
    let die = |die: &TomlValue| {
        if !die.is_list() || !(1..=MAX_SIDES).contains(&die.items().len()) {
            return Err(wrong(die));
        }
        die.items().iter().map(TomlValue::throw).collect()
    };
    dice.items().iter().map(die).collect()
}

/// The faces of things thrown together, each given as its scores and their weights.
fn faces_of_totals(
    written: &TomlValue,
    things: &[Vec<(i64, f64)>],
    again: &[i64],
    layers: &Layers,
) -> Result<Vec<Face>, Problem> {
    let mut totals = BTreeMap::from([(0, 1.0)]);
    for thing in things {
        let mut next = BTreeMap::new();
        for (total, weight) in totals {
            for &(score, share) in thing {
                *next.entry(total + score).or_insert(0.0) += weight * share;
            }
        }
        totals = next;
    }
    let highest = totals.keys().last().copied().unwrap_or_default();
    let blank = match layers.get(Key::Blank) {
        Some(blank) => blank.throw()?.steps(),
        None => 2 * highest,
    };
    let blanks = totals.remove(&0);
    if let Some(weight) = blanks {
        *totals.entry(blank).or_insert(0.0) += weight;
    }
    let face = |(value, weight): (i64, f64)| {
        let throw = Throw::of_steps(value).ok_or_else(|| too_high(written, value))?;
        Ok(Face {
            throw,
            weight,
            again: again.contains(&value) || (blanks.is_some() && value == blank && blank > 0),
            name: None,
        })
    };
    totals.into_iter().map(face).collect()
}

/// Whether `dice.blank` is set for long dice that always score.
pub fn idle_blank(layers: &Layers) -> bool {
    let Some(dice) = layers.get(Key::Long).and_then(|dice| sides(dice).ok()) else { return false };
    let may_cancel = dice.iter().flatten().any(|side| side.is_backward());
    !may_cancel && !dice.iter().all(|sides| sides.contains(&Throw::ZERO))
}

/// The first of `dice.names` that is for a throw which the dice do not give.
pub fn idle_name(names: &TomlValue, faces: &[Face]) -> Option<Problem> {
    let is_given = |name: &str| faces.iter().any(|face| Throw::parse(name) == Some(face.throw));
    let idle =
        names.fields("", "").ok()?.iter().find(|field| !field.is_of_faces() && !is_given(&field.name))?;
    let problem = idle.origin.problem(message!(
        "idle-throw-name",
        "this name has no effect: the dice give no {throw}",
        throw = idle.name
    ));
    Some(problem.help(message!(
        "name-possible-throws",
        "name throws that they do give: {throws}",
        throws = one_of(faces.iter().map(|face| face.throw))
    )))
}

fn throw_name(value: &TomlValue) -> Result<String, Problem> {
    let name = value.name(message!("a-throw-name", "a throw's name"))?;
    let is_other_word = crate::board::Square::parse(&name).is_some()
        || ["home", "twin", "twins", "join"].contains(&&*name.to_lowercase());
    if is_other_word
        || name.starts_with(|c: char| c.is_ascii_digit())
        || Throw::parse(&name).is_some()
        || name.contains(|c: char| c.is_whitespace() || c == ',')
    {
        return Err(value.wrong(
            message!("a-throw-name", "a throw's name"),
            message!(
                "wanted-throw-name",
                "one word that is not a number, a square, `home`, `join` or `twin`, since players type it"
            ),
        ));
    }
    Ok(name)
}

fn name(faces: &mut [Face], long: Option<&LongDice>, layers: &Layers) -> Result<(), Problem> {
    let mut names = BTreeMap::new();
    if let Some(table) = layers.get(Key::Names) {
        for field in table.fields("dice.names", "{ 1 = \"thayam\", 2 = \"randu\" }")? {
            let by_value = Throw::parse(&field.name).filter(|throw| !throw.is_namesake());
            let mut of_faces = long.iter().flat_map(|long| &long.named);
            let named = of_faces.find(|(faces, _)| Some(*faces) == Scores::parse(&field.name));
            let throw = named.map(|&(_, throw)| throw).or(by_value).ok_or_else(|| {
                field
                    .origin
                    .problem(message!("not-a-throw", "{text} is not a throw", text = quoted(&field.name)))
                    .help(message!("write-this", "write {wanted}", wanted = "{ 1 = \"thayam\" }"))
            })?;
            names.insert(throw, throw_name(&field.value)?);
        }
    } else if let Some(replaced) = layers.replaced_throws.as_ref().filter(|_| long.is_none()) {
        names.extend(weighted(replaced)?.into_iter().filter_map(|face| Some((face.throw, face.name?))));
    }
    let mut seen = Vec::new();
    for face in faces {
        face.name = names.remove(&face.throw).or(face.name.take());
        let Some(name) = face.name.as_ref().map(|name| name.to_lowercase()) else { continue };
        if seen.contains(&name) {
            let cause = message!("throw-name-twice", "two throws are named {name}", name = quoted(&name));
            return Err(layers
                .blame(&[Key::Names, Key::Throws], cause)
                .help(message!("name-each-throw", "give each its own name")));
        }
        seen.push(name);
    }
    Ok(())
}
