//! Keeps tables on disk, and trusts none that it cannot check.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use bytemuck::cast_slice;
use thayam_core::engine::Rules;
use thayam_core::problem::Problem;
use thayam_core::workers::{Progress, on_threads};
use thayam_files::writing::cannot_write;

use super::budget::Budget;
use super::file::{TableFile, TableHeader};
use super::index::Index;
use super::layered::{LayerPlan, LayerStore, LayeredSolver, SolvedLayers, TableLock};
use super::listed::ListedTable;
use super::size::Size;
use super::table::Table;

/// The file in which one rule set's table is kept. The `thayam` command keeps its tables in the same way.
pub struct TableCache<'a> {
    rules: &'a Rules,
    key: String,
    /// Where the file is, or will be.
    pub path: PathBuf,
}

#[derive(Default)]
pub struct CachedTable {
    /// As much of it as is sound.
    pub table: Option<Table>,
    /// Some or all of the file is stale, cut off or damaged.
    pub is_damaged: bool,
}

impl CachedTable {
    /// Reads all of it.
    pub fn is_damaged_anywhere(&self) -> bool {
        self.is_damaged || self.table.as_ref().is_some_and(Table::fails_a_checksum)
    }

    fn all_or_nothing(rules: &Rules, listed: Option<ListedTable>) -> Self {
        Self { is_damaged: listed.is_none(), table: listed.map(|listed| Table::listed(rules, listed)) }
    }
}

impl<'a> TableCache<'a> {
    /// The cache for these rules in a folder. Nothing is read or made yet.
    pub fn new(folder: &Path, rules: &'a Rules) -> Self {
        let key = rules.spec().fingerprint();
        Self { rules, path: folder.join(format!("{}.table", &key[..32])), key }
    }

    /// The whole table: the one in the file if that is sound, and otherwise a new one, which is kept there.
    ///
    /// A large game is kept layer by layer, so a solve that was stopped goes on from where it was.
    /// While another program is solving the same large game, this one solves it in memory.
    pub fn load_or_solve(&self, progress: Progress<'_>) -> Result<Table, Problem> {
        let cached = self.read();
        let is_sound = !cached.is_damaged_anywhere();
        if let Some(table) = cached.table.filter(|table| is_sound && table.is_whole()) {
            return Ok(table);
        }
        let unwritten = |error| cannot_write(&self.path, &error);
        if Size::of(self.rules)?.is_layered(self.rules) {
            let store = self.store().map_err(unwritten)?;
            let solve = || LayeredSolver::new(LayerPlan::whole(self.rules)?, store).solve(progress);
            return Ok(Table::layered(self.rules, on_threads(None, solve)?));
        }
        let listed = Table::solve_by_listing(self.rules, None, &Budget::unlimited(), progress)?;
        self.write(&listed).map_err(unwritten)?;
        Ok(Table::listed(self.rules, listed))
    }

    fn heading(&self, is_layered: bool) -> TableHeader {
        let name = self.rules.name().into();
        let pieces = self.rules.spec().pieces;
        TableHeader {
            rules: self.key.clone(),
            name,
            pieces,
            keys: self.rules.spec().key_values(),
            is_layered,
        }
    }

    #[doc(hidden)]
    pub fn read(&self) -> CachedTable {
        let file = match File::open(&self.path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                return CachedTable::default();
            }
            file => file.ok().and_then(TableFile::of).filter(|file| file.heading.rules == self.key),
        };
        match file {
            Some(file) if file.heading.is_layered && self.rules.assumptions().has_layers => {
                let (layers, is_damaged) = SolvedLayers::read(self.rules, &file);
                CachedTable { table: layers.map(|layers| Table::layered(self.rules, layers)), is_damaged }
            }
            Some(file) if Size::can_be_listed(self.rules) => {
                CachedTable::all_or_nothing(self.rules, self.read_listed(&file))
            }
            _ => CachedTable::all_or_nothing(self.rules, None),
        }
    }

    fn read_listed(&self, file: &TableFile) -> Option<ListedTable> {
        let section = file.section(file.first, file.heading.label())?;
        ListedTable::from_numbers(Index::new(self.rules), cast_slice(&section.all_words()?))
    }

    fn make_folder(&self) -> io::Result<()> {
        self.path.parent().map_or(Ok(()), std::fs::create_dir_all)
    }

    #[doc(hidden)]
    pub fn write(&self, listed: &ListedTable) -> io::Result<()> {
        let heading = self.heading(false);
        self.make_folder()?;
        TableFile::write_whole(&self.path, &heading, cast_slice(&listed.numbers()))
    }

    /// Opens the file for layers to be added to it, unless another program is doing that.
    #[doc(hidden)]
    pub fn store(&self) -> io::Result<Option<LayerStore>> {
        self.make_folder()?;
        let Some(lock) = TableLock::on(&self.path)? else { return Ok(None) };
        let file = TableFile::to_write(&self.path, &self.heading(true))?;
        Ok(Some(LayerStore { file, path: self.path.clone(), _lock: Some(lock) }))
    }

    /// The same only to see what it has, if there is such a file.
    #[doc(hidden)]
    pub fn store_to_read(&self) -> Option<LayerStore> {
        let file =
            TableFile::of(File::open(&self.path).ok()?).filter(|file| file.heading.rules == self.key)?;
        Some(LayerStore { file, path: self.path.clone(), _lock: None })
    }
}
