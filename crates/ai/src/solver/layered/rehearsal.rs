//! Times the first layers of a game, to tell how long the others will take on this machine.

use std::time::Duration;

use thayam_core::problem::Problem;

use super::layer::SolvedLayer;
use super::layers::SolvedLayers;
use super::plan::LayerPlan;
use super::resources::{USUAL_SWEEPS, seconds};
use super::sweeping::{Cursor, SweepStatus, Sweeper, Workspace};
use super::window::LayerWindow;
use crate::solver::section::{Section, SectionLabel};

/// The layers that are timed should take no longer than this in all, on a usual machine.
const MOST_SECONDS: f64 = 1.5;
/// Less than this says more of the cost of starting than of the work.
const FEWEST_SECONDS: f64 = 0.05;

impl LayerPlan {
    /// How many times as long as [estimated](super::Resources::seconds) this game should take on this thread's pool,
    /// which is to have one thread. The `clock` tells the time since any fixed moment.
    pub(super) fn rehearse(&self, clock: &dyn Fn() -> Duration) -> Result<f64, Problem> {
        let effects = self.move_table.effects(&self.rules, &self.side_index)?;
        let mut workspace = Workspace::new()?;
        let mut layers = SolvedLayers { side_index: self.side_index.clone(), solved: Vec::new() };
        // The estimate, and what it would have been had it known the number of sweeps.
        let mut estimated = 0.0;
        let mut with_hindsight = 0.0;
        let began = clock();
        for &pairing in &self.side_index.layers {
            let usual = seconds(self, pairing, USUAL_SWEEPS);
            if estimated + usual > MOST_SECONDS {
                break;
            }
            let window = LayerWindow::new(self, pairing, &layers)?;
            let mut sweeper = Sweeper::new(self, &effects, window, Cursor::first(self));
            while sweeper.step(&mut workspace)? == SweepStatus::Sweeping {}
            estimated += usual;
            with_hindsight += seconds(self, pairing, sweeper.cursor.schedule.sweeps() as f64);
            let section = Section::new(SectionLabel(0), sweeper.window.packed());
            layers.solved.extend(SolvedLayer::new(&self.side_index, pairing, section));
        }
        if estimated < FEWEST_SECONDS {
            return Ok(1.0);
        }
        // The machine's speed holds for every layer. The sweeps of the first layers say only something of the later ones.
        Ok((clock() - began).as_secs_f64() / with_hindsight * (with_hindsight / estimated).sqrt())
    }
}
