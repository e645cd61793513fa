//! The files of a table that is being solved. All of them start with the table's own name.

use std::io;
use std::path::{Path, PathBuf};

use thayam_files::lock::Lock;

use crate::solver::file::TableFile;
use crate::solver::section::SectionLabel;

/// The right to change a table, until it is dropped. The lock is not on the table, which may be replaced.
pub struct TableLock {
    _lock: Lock,
}

impl TableLock {
    /// There is none while another program has it.
    pub fn on(table: &Path) -> io::Result<Option<Self>> {
        Ok(Lock::try_take(&table.with_extension("lock"))?.map(|lock| Self { _lock: lock }))
    }
}

/// Where the solver keeps its layers, and its work on the next.
pub struct LayerStore {
    pub file: TableFile,
    pub path: PathBuf,
    pub _lock: Option<TableLock>,
}

impl LayerStore {
    /// Each layer has its own, so that mending an early layer loses nothing of a late one.
    pub(super) fn checkpoint(&self, layer: SectionLabel) -> PathBuf {
        self.path.with_extension(format!("{:08x}.checkpoint", layer.0))
    }
}
