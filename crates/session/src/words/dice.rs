//! The shells or the long dice, as they fell.
//!
//! Unless they go by the faces, rules and saves keep only the odds of each throw, so what is held is told from those.
//! Only the total is then thrown: where it can fall in several ways, the picture is of any one.

use std::collections::BTreeMap;

use thayam_core::dice::{Dice, Scores, Throw};

const MOST_SHELLS: usize = 8;
const MOST_LONG_DICE: usize = 3;
/// The long dice that Indian race games use, and a cube.
const LONG_DICE: [&[usize]; 6] =
    [&[0, 1, 2, 3], &[1, 2, 3, 4], &[1, 3, 4, 6], &[1, 2, 5, 6], &[2, 3, 4, 5], &[1, 2, 3, 4, 5, 6]];

/// Several things of one kind, thrown together.
struct DiceSet {
    /// What each can score, and how likely that is.
    sides: Vec<(usize, f64)>,
    count: usize,
}

impl DiceSet {
    fn of_shells(count: usize, mouth_up: f64) -> Self {
        Self { sides: vec![(0, 1.0 - mouth_up), (1, mouth_up)], count }
    }

    /// Every way in which they can fall, with its chance.
    fn falls(&self) -> Vec<(Vec<usize>, f64)> {
        let with_one_more = |falls: Vec<(Vec<usize>, f64)>, _| {
            let further = |(fall, chance): &(Vec<usize>, f64)| {
                self.sides
                    .iter()
                    .map(|&(score, share)| ([fall, &[score][..]].concat(), chance * share))
                    .collect::<Vec<_>>()
            };
            falls.iter().flat_map(further).collect()
        };
        (0..self.count).fold(vec![(Vec::new(), 1.0)], with_one_more)
    }

    /// The total that gives each throw, if these have the dice's odds. A total may count as
    /// something else, as no shell up counts 8: it is then the throw that has its chance.
    fn totals(&self, dice: &Dice) -> Option<BTreeMap<Throw, usize>> {
        let mut chances = BTreeMap::<usize, f64>::new();
        for (fall, chance) in self.falls() {
            *chances.entry(fall.iter().sum()).or_default() += chance;
        }
        let mut faces: Vec<_> = dice.faces().iter().collect();
        faces.sort_by_key(|face| !chances.contains_key(&face.throw.value()));
        let mut totals = BTreeMap::new();
        for face in faces {
            let has_its_chance = |total: &usize| {
                chances.get(total).is_some_and(|chance| (chance - dice.chance(face)).abs() < 1e-9)
            };
            let total =
                [face.throw.value()].into_iter().chain(chances.keys().copied()).find(has_its_chance)?;
            chances.remove(&total);
            totals.insert(face.throw, total);
        }
        let as_they_count = totals.iter().filter(|&(throw, &total)| throw.value() == total).count();
        (2 * as_they_count > totals.len()).then_some(totals)
    }
}

/// What each of the things that were thrown shows. A shell shows 1 if it is mouth up.
pub struct Fall {
    /// Whether they are cowrie shells, and not dice.
    pub are_shells: bool,
    /// What each one shows.
    pub scores: Vec<i64>,
}

/// How this throw fell, if the dice are of a known kind. With no `faces`, `variety` picks among its falls.
pub fn fall(dice: &Dice, throw: Throw, faces: Scores, variety: usize) -> Option<Fall> {
    if !faces.is_empty() {
        return Some(Fall { are_shells: false, scores: faces.iter().map(|face| face.steps()).collect() });
    }
    if dice.throws() != dice.throws().usual() {
        return None;
    }
    let count = dice.faces().len() - 1;
    let all_up =
        dice.faces().iter().find(|face| face.throw.value() == count).filter(|_| count <= MOST_SHELLS);
    let shells =
        all_up.map(|face| DiceSet::of_shells(count, libm::pow(dice.chance(face), 1.0 / count as f64)));
    let long = LONG_DICE.into_iter().flat_map(|scores| {
        let sides: Vec<_> = scores.iter().map(|&score| (score, 1.0 / scores.len() as f64)).collect();
        (1..=MOST_LONG_DICE).map(move |count| DiceSet { sides: sides.clone(), count })
    });
    let (totals, set) = shells.into_iter().chain(long).find_map(|set| Some((set.totals(dice)?, set)))?;
    let mut falls = set.falls();
    falls.retain(|(fall, _)| Some(&fall.iter().sum()) == totals.get(&throw));
    let (fall, _) = falls.get(variety.checked_rem(falls.len())?)?;
    Some(Fall { are_shells: set.sides.len() == 2, scores: fall.iter().map(|&score| score as i64).collect() })
}
