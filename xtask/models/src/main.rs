//! Makes the bundled models. They learn by self-play alone, from nothing, so the same code gives the same files.

mod recipes;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use thayam_ai::judge::{Judge, Truth};
use thayam_ai::model::{Header, Model};
use thayam_ai::solver::Table;
use thayam_ai::training::{Length, Trainer, Variant, train_in_rounds};
use thayam_core::dice::Seed;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{SILENT, on_threads};

use crate::recipes::{RECIPES, Recipe};

const SEED: Seed = Seed(1);
/// Games with all the pieces are played so many times as often as all those with fewer.
const WEIGHT_OF_ALL_PIECES: usize = 4;
/// The states of a measurement by rollouts, and the shares of those for more seats and for fewer pieces.
const MEASURING_STATES: f64 = 2e7;
const EFFORT_WITH_MORE_SEATS: f64 = 0.35;
const EFFORT_WITH_FEWER_PIECES: f64 = 0.25;

/// Settings, how often they are played, and whether the error is measured under them.
type Seating = (&'static [&'static str], usize, bool);

const TWO_SEATS: [Seating; 1] = [(&["players.count=2"], 1, true)];
const MORE_SEATS: [Seating; 6] = [
    (&["players.count=4"], 8, true),
    (&["players.count=3"], 3, true),
    (&["players.count=4", "players.partners=true"], 2, true),
    (&["players.count=4", "players.partners=true", "players.throw_for_partner=true"], 1, false),
    (&["players.count=4", "players.play_on=true"], 1, false),
    (&["players.count=3", "players.play_on=true"], 1, false),
];

impl Recipe {
    fn seatings(&self) -> &'static [Seating] {
        if self.seats == 2 { &TWO_SEATS } else { &MORE_SEATS }
    }

    fn rules(&self, settings: &[&str], pieces: usize) -> Result<Rules, Problem> {
        let is_clockwise = Rules::load(self.game, &[])?.spec().clockwise != self.is_reversed;
        let own = [&format!("players.pieces={pieces}")[..], &format!("players.clockwise={is_clockwise}")];
        Rules::load(self.game, &[settings, &own].concat())
    }

    /// The game with each number of pieces up to the recipe's, in each seating.
    fn variants(&self) -> Result<Vec<Variant>, Problem> {
        let mut variants = Vec::new();
        for pieces in (1..=self.pieces).rev() {
            let times = if pieces == self.pieces { WEIGHT_OF_ALL_PIECES * (pieces - 1).max(1) } else { 1 };
            for &(settings, weight, _) in self.seatings() {
                variants.push(Variant { rules: self.rules(settings, pieces)?, weight: weight * times });
            }
        }
        Ok(variants)
    }

    /// The rules under which the error is measured, each with its share of the effort.
    /// They have the recipe's pieces or the game's own. With two seats, fewer pieces are measured too, roughly.
    fn measured_rules(&self) -> Result<Vec<(Rules, f64)>, Problem> {
        let own = Rules::load(self.game, &[])?.spec().pieces;
        let is_wanted = |&pieces: &usize| {
            [own, self.pieces].contains(&pieces) || (self.seats == 2 && (2..=4).contains(&pieces))
        };
        let mut measured = Vec::new();
        for pieces in (1..=self.pieces).filter(is_wanted) {
            let effort = if pieces < self.pieces {
                EFFORT_WITH_FEWER_PIECES
            } else if self.seats > 2 {
                EFFORT_WITH_MORE_SEATS
            } else {
                1.0
            };
            for &(settings, ..) in self.seatings().iter().filter(|&&(_, _, is_measured)| is_measured) {
                measured.push((self.rules(settings, pieces)?, effort));
            }
        }
        Ok(measured)
    }

    fn model(&self) -> Result<Model, Problem> {
        let mut trainer = Trainer::new(&self.variants()?, None, SEED)?;
        let (mut model, _) =
            train_in_rounds(&mut trainer, Length::TimesUsual(self.length), &|_| {}, &|_| Ok(()))?;
        for (rules, effort) in self.measured_rules()? {
            let perfect =
                Table::solve_if_instant(&rules)?.map(|table| Judge::with_table(rules.clone(), table));
            let perfect = perfect.transpose()?;
            let rollouts = Truth::Rollouts { states: (effort * MEASURING_STATES) as usize };
            let truth = perfect.as_ref().map_or(rollouts, Truth::Table);
            let error = Judge::of_model(&rules, Some(&model))?.measure_error(truth, SEED, SILENT)?;
            model.header.errors.extend(error.map(|error| (Header::key(&rules), error)));
        }
        Ok(model)
    }
}

fn main() -> ExitCode {
    let names: Vec<String> = std::env::args().skip(1).collect();
    make(&names).inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn make(names: &[String]) -> Result<(), Box<dyn Error>> {
    let known: Vec<String> = RECIPES.iter().map(Recipe::name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        return Err(format!("there is no model {unknown}: choose from {}", known.join(", ")).into());
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates/ai/models");
    for recipe in RECIPES.iter().filter(|recipe| names.is_empty() || names.contains(&recipe.name())) {
        let start = Instant::now();
        let model = on_threads(None, || recipe.model())?;
        let bytes = model.to_bytes();
        std::fs::write(folder.join(recipe.name()).with_extension("model"), &bytes)?;
        let errors = recipe.measured_rules()?.into_iter().filter_map(|(rules, _)| {
            let spec = rules.spec();
            let seating = if spec.partners { "partners".into() } else { format!("{} seats", spec.seats) };
            Some(format!("{:.1} ({seating}, {} pieces)", 100.0 * model.header.error(&rules)?, spec.pieces))
        });
        println!(
            "{}: {} games in {:.0} s, {} bytes, drift {:.2}, errors {}",
            recipe.name(),
            model.games(),
            start.elapsed().as_secs_f64(),
            bytes.len(),
            100.0 * model.header.drift,
            errors.collect::<Vec<_>>().join(", ")
        );
    }
    Ok(())
}
