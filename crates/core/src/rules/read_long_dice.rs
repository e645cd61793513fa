//! Reads long dice whose faces count: those that are played apart, that reward doubles, or whose faces have names.

use std::collections::BTreeMap;

use super::keys::Key;
use super::layers::{KEYS_OF_FACES, Layers};
use super::value::{Field, TomlValue};
use crate::dice::{Face, LongDice, MAX_THROW, MAX_UNUSUAL_THROW, Scores, Throw};
use crate::message;
use crate::message::Message;
use crate::problem::Problem;
use crate::text::quoted;

/// Four cubes fall in 126 ways.
const MAX_FALLS: usize = 256;

fn is_set(layers: &Layers, key: Key) -> Result<bool, Problem> {
    layers.value(key)?.flag(key.path())
}

/// The entries of `dice.names` that are for faces.
pub fn names_of_faces(layers: &Layers) -> Vec<&Field> {
    let names = layers.get(Key::Names).and_then(|names| names.fields("", "").ok());
    names.into_iter().flatten().filter(|field| field.is_of_faces()).collect()
}

/// A key that is set, and that needs the face of each die.
pub fn key_of_faces(layers: &Layers) -> Result<Option<Key>, Problem> {
    for key in KEYS_OF_FACES {
        if is_set(layers, key)? {
            return Ok(Some(key));
        }
    }
    Ok((!names_of_faces(layers).is_empty()).then_some(Key::Names))
}

pub fn too_high(written: &TomlValue, value: i64) -> Problem {
    written.problem(message!("total-too-high", "these dice can score {value}", value)).help(message!(
        "keep-totals-low",
        "keep every total, and dice.blank, from 0 to {max_throw}",
        max_throw = MAX_THROW
    ))
}

/// The dice that have these sides, and the throws that they give. Those have no names yet.
pub fn long_dice(
    written: &TomlValue,
    mut dice: Vec<Vec<Throw>>,
    layers: &Layers,
) -> Result<(Vec<Face>, LongDice), Problem> {
    let refuse = |cause: Message, remedy: Message| Err(written.problem(cause).help(remedy));
    dice.iter_mut().for_each(|sides| sides.sort_unstable());
    if dice.iter().any(|sides| *sides != dice[0]) {
        return refuse(
            message!("dice-differ", "rules that go by the faces need dice that are all alike"),
            message!(
                "make-dice-alike",
                "give each die the same sides, or list the throws with their weights in dice.throws"
            ),
        );
    }
    let highest = dice.len() as i64 * dice[0].iter().map(|side| side.steps()).max().unwrap_or(0);
    let mut long = LongDice {
        count: dice.len(),
        sides: dice.swap_remove(0),
        are_apart: is_set(layers, Key::Apart)?,
        doubles_again: is_set(layers, Key::DoublesAgain)?,
        doubles_twice: is_set(layers, Key::DoublesTwice)?,
        blank: Throw::ZERO,
        named: Vec::new(),
    };
    let Some(sets) = long.faces(MAX_FALLS) else {
        return refuse(
            message!(
                "too-many-falls",
                "these dice can fall in more than {max_falls} ways",
                max_falls = MAX_FALLS
            ),
            message!("use-fewer-dice", "use fewer dice, or fewer sides"),
        );
    };
    let sum = |faces: Scores| faces.iter().map(|face| face.steps()).sum::<i64>();
    if !long.are_apart && sets.iter().any(|&(faces, _)| sum(faces) == 0) {
        long.blank = match layers.get(Key::Blank) {
            Some(blank) => blank.throw()?,
            None => Throw::of_steps(2 * highest).ok_or_else(|| too_high(written, 2 * highest))?,
        };
    }
    // In one order however they are written, since the first of two with one total is the namesake.
    let mut fields = names_of_faces(layers);
    fields.sort_by_key(|field| Scores::parse(&field.name));
    for field in fields {
        let named = named_throw(&long, &sets, field)?;
        long.named.push(named);
    }

    let mut weights = BTreeMap::new();
    for (faces, chance) in sets {
        for &throw in long.throws(faces).ok_or_else(|| too_high(written, sum(faces)))?.iter() {
            *weights.entry(throw).or_insert(0.0) += chance;
        }
    }
    // Doubles take the place of the usual repeat throws.
    let has_usual_repeats = !long.are_apart && !long.doubles_again;
    let is_a_repeat = |throw: Throw| throw != Throw::ZERO && (throw.steps() == 1 || throw == long.blank);
    let face =
        |(throw, weight)| Face { throw, weight, again: has_usual_repeats && is_a_repeat(throw), name: None };
    Ok((weights.into_iter().map(face).collect(), long))
}

/// The faces that a key of `dice.names` gives, and their throw. It is a second one if other faces have their total.
fn named_throw(long: &LongDice, sets: &[(Scores, f64)], field: &Field) -> Result<(Scores, Throw), Problem> {
    let refuse = |cause: Message, remedy: Message| field.origin.problem(cause).help(remedy);
    if long.are_apart {
        return Err(refuse(
            message!("faces-named-apart", "dice that are played apart make no throw together"),
            message!("name-one-face", "name one face, or look at roll.faces in `on_throw`"),
        ));
    }
    let is_free = |faces: &Scores| long.named.iter().all(|(named, _)| named != faces);
    let faces =
        Scores::parse(&field.name).filter(|faces| is_free(faces) && sets.iter().any(|(set, _)| set == faces));
    let Some((faces, total)) = faces.and_then(|faces| Some((faces, long.total(faces)?))) else {
        let example = sets[sets.len() / 2].0;
        return Err(refuse(
            message!("not-faces-of-dice", "these dice cannot fall as {text}", text = quoted(&field.name)),
            message!("give-faces-of-dice", "give the face of each die, as in {example}", example),
        ));
    };
    let is_shared =
        sets.iter().any(|&(other, _)| other != faces && long.throws(other) == Some(Scores::only(total)));
    let namesake =
        total.namesake().filter(|&namesake| long.named.iter().all(|&(_, taken)| taken != namesake));
    match namesake {
        _ if !is_shared => Ok((faces, total)),
        Some(namesake) => Ok((faces, namesake)),
        None => Err(refuse(
            message!(
                "too-many-namesakes",
                "only two throws can share a value, and only one from 1 to {most}",
                most = MAX_UNUSUAL_THROW
            ),
            message!("use-faces-in-hook", "take this name out, and look at roll.faces in `on_throw`"),
        )),
    }
}
