//! Solves the layers that a file lacks, in order, and keeps each as it is done.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use thayam_core::message;
use thayam_core::problem::{Blame, Problem};
use thayam_core::workers::{Progress, Stage, on_threads};
use thayam_files::writing::cannot_write;

use super::checkpoint::LayerCheckpoint;
use super::fallback::Fallback;
use super::layer::{PresenceMask, SolvedLayer};
use super::layers::SolvedLayers;
use super::move_table::MoveEffects;
use super::plan::LayerPlan;
use super::resources::Resources;
use super::side_index::Pairing;
use super::store::LayerStore;
use super::sweeping::{Cursor, SweepStatus, Sweeper, Workspace};
use super::window::LayerWindow;
use crate::solver::file::Offset;
use crate::solver::section::{Section, SectionLabel};

/// A job that is estimated to take fewer seconds is not timed first.
const WORTH_A_REHEARSAL: f64 = 15.0;

/// A layer of the plan, and what the file has of it.
struct LayerTask {
    pairing: Pairing,
    label: SectionLabel,
    at: Option<Offset>,
    length: usize,
    positions: usize,
    sound: Option<Section>,
}

pub struct LayeredSolver {
    plan: LayerPlan,
    store: Option<LayerStore>,
    tasks: Vec<LayerTask>,
}

fn unwritten(path: &Path, error: &io::Error) -> Problem {
    cannot_write(path, error).help(message!("make-room", "make room, and solving again goes on from here"))
}

impl LayeredSolver {
    /// Checks every layer that the store has. With no store, the layers stay in memory.
    pub fn new(plan: LayerPlan, store: Option<LayerStore>) -> Self {
        let file = store.as_ref().map(|store| &store.file);
        let mut next = file.map(|file| file.first);
        let mut tasks = Vec::new();
        for &pairing in &plan.side_index.layers {
            let sheets = PresenceMask::of_layer(&plan.rules, &plan.side_index, pairing);
            let length = sheets.iter().map(PresenceMask::length).sum();
            let positions = sheets.iter().map(PresenceMask::count).sum();
            let label =
                plan.side_index.label(file.map_or(SectionLabel(0), |file| file.heading.label()), pairing);
            let found = file.zip(next).and_then(|(file, at)| file.section(at, label));
            let sound = found.filter(|section| section.len() == length && section.is_sound());
            tasks.push(LayerTask { pairing, label, at: next, length, positions, sound });
            next = next.map(|at| at.after(length));
        }
        Self { plan, store, tasks }
    }

    pub fn layers(&self) -> usize {
        self.tasks.len()
    }

    fn unsolved(&self) -> impl Iterator<Item = &LayerTask> {
        self.tasks.iter().filter(|task| task.sound.is_none())
    }

    pub fn layers_left(&self) -> usize {
        self.unsolved().count()
    }

    /// How many positions its layers have with seat 1 to move.
    pub fn positions(&self) -> usize {
        self.tasks.iter().map(|task| task.positions).sum::<usize>() / self.plan.side_index.seats()
    }

    /// What the layers that are left need.
    pub fn resources(&self) -> Resources {
        let all = Resources::of(&self.plan, self.unsolved().map(|task| task.pairing));
        let table_bytes = self.tasks.iter().map(|task| Section::bytes_for(task.length) as u64).sum();
        // The last layer may read all those before it.
        let earlier =
            table_bytes - self.tasks.last().map_or(0, |last| Section::bytes_for(last.length) as u64);
        Resources { table_bytes, memory_bytes: all.memory_bytes + earlier, ..all }
    }

    /// The seconds that the layers which are left should take on one core of this machine.
    /// For a long job, that takes a second or two to measure. The `clock` tells the time since any fixed moment.
    pub fn seconds_here(&self, clock: &(dyn Fn() -> Duration + Sync)) -> Result<f64, Problem> {
        let seconds = self.resources().seconds;
        if seconds < WORTH_A_REHEARSAL {
            return Ok(seconds);
        }
        Ok(seconds * on_threads(NonZeroUsize::new(1), || self.plan.rehearse(clock))?)
    }

    pub fn solve(mut self, progress: Progress<'_>) -> Result<SolvedLayers, Problem> {
        let of = self.layers();
        let total = self.resources().seconds;
        let mut done = 0.0;
        let mut layers = SolvedLayers { side_index: self.plan.side_index.clone(), solved: Vec::new() };
        let mut effects = None;
        let mut workspace = Workspace::new()?;
        let end = self.tasks.last().and_then(|last| Some(last.at?.after(last.length)));
        for mut task in std::mem::take(&mut self.tasks) {
            let section = match task.sound.take() {
                Some(section) => section,
                None => {
                    let effects = match &effects {
                        Some(effects) => effects,
                        None => effects
                            .insert(self.plan.move_table.effects(&self.plan.rules, &self.plan.side_index)?),
                    };
                    let seconds = Resources::of(&self.plan, [task.pairing]).seconds;
                    let number = layers.len() + 1;
                    let report =
                        |share: f64| progress(Stage::Layer { number, of }, (done + share * seconds) / total);
                    let numbers = self.settle(&task, (effects, &mut workspace), &layers, &report)?;
                    done += seconds;
                    self.keep(&task, numbers)?
                }
            };
            layers.solved.push(
                SolvedLayer::new(&layers.side_index, task.pairing, section).expect("its length was planned"),
            );
        }
        let is_whole = self.plan.most_out() == self.plan.rules.spec().pieces;
        if let Some((store, end)) = self.store.as_ref().zip(end).filter(|_| is_whole) {
            store.file.close(end).map_err(|error| unwritten(&store.path, &error))?;
        }
        Ok(layers)
    }

    /// The numbers of a layer, from the checkpoint on if there is one.
    fn settle(
        &self,
        task: &LayerTask,
        (effects, workspace): (&MoveEffects, &mut Workspace),
        layers: &SolvedLayers,
        report: &dyn Fn(f64),
    ) -> Result<Vec<u32>, Problem> {
        let mut checkpoint =
            self.store.as_ref().map(|store| LayerCheckpoint::new(store.checkpoint(task.label), task.label));
        let mut window = LayerWindow::new(&self.plan, task.pairing, layers)?;
        let cursor = checkpoint.as_ref().and_then(|checkpoint| checkpoint.restore(&mut window));
        let mut sweeper =
            Sweeper::new(&self.plan, effects, window, cursor.unwrap_or(Cursor::first(&self.plan)));
        let fallback = Fallback { rules: &self.plan.rules, pairing: task.pairing, earlier: layers };
        let solved = loop {
            report(sweeper.cursor.schedule.done());
            match sweeper.step(workspace) {
                Ok(SweepStatus::Sweeping) => {}
                Ok(SweepStatus::Settled) => {
                    let cells = sweeper.possible_stand_offs(workspace);
                    break cells.and_then(|cells| fallback.check_stand_offs(&mut sweeper.window, cells));
                }
                Ok(SweepStatus::GivenUp) => break fallback.solve_state_by_state(&mut sweeper.window),
                Err(problem) => break Err(problem),
            }
            if let Some(checkpoint) = &mut checkpoint
                && checkpoint.is_due()
            {
                checkpoint.save(&mut sweeper).map_err(|error| unwritten(&checkpoint.path, &error))?;
            }
        };
        if let Some(checkpoint) = &mut checkpoint
            && solved.as_ref().is_err_and(|problem| problem.blame() == Blame::Interrupt)
        {
            checkpoint.save(&mut sweeper).map_err(|error| unwritten(&checkpoint.path, &error))?;
        }
        solved?;
        Ok(sweeper.window.packed())
    }

    /// Writes a layer, and gives it back as a part of the file, which takes memory only as it is read.
    fn keep(&self, task: &LayerTask, numbers: Vec<u32>) -> Result<Section, Problem> {
        let Some((store, at)) = self.store.as_ref().zip(task.at) else {
            return Ok(Section::new(task.label, numbers));
        };
        store.file.put(at, task.label, &numbers).map_err(|error| unwritten(&store.path, &error))?;
        // A quick layer has none.
        _ = std::fs::remove_file(store.checkpoint(task.label));
        Ok(store.file.section(at, task.label).unwrap_or_else(|| Section::new(task.label, numbers)))
    }
}
