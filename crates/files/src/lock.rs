//! Lets one program at a time change something, by a lock on a file.
//!
//! The system lets go of a lock however its process ends. On a file system that has no locks, every
//! program is granted one.

use std::fs::{File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use thayam_core::interrupt;

const PAUSE_BETWEEN_TRIES: Duration = Duration::from_millis(20);

/// An exclusive lock, held until it is dropped.
#[derive(Debug)]
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Takes the lock, or gives `None` while it is held. The file is made if it is not there.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = lockable().create(true).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if means_no_locks(&error) => Ok(Some(Self { _file: file })),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Waits for the lock. An interrupt ends the wait, with [`ErrorKind::Interrupted`].
    pub fn wait_for(path: &Path) -> io::Result<Self> {
        // `File::lock` would not return for Ctrl-C.
        loop {
            if let Some(lock) = Self::try_take(path)? {
                return Ok(lock);
            }
            if interrupt::is_raised() {
                return Err(ErrorKind::Interrupted.into());
            }
            std::thread::sleep(PAUSE_BETWEEN_TRIES);
        }
    }

    /// Whether the file is there, and locked.
    pub fn is_held(path: &Path) -> bool {
        lockable().open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }

    /// Whether the file is there, and is known to have no lock.
    pub fn is_free(path: &Path) -> bool {
        lockable().open(path).is_ok_and(|file| file.try_lock().is_ok())
    }
}

/// NFS with no lock service gives `ENOLCK`, and network folders on macOS give `ENOTSUP`.
fn means_no_locks(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::ENOLCK | libc::ENOTSUP)) {
        return true;
    }
    error.kind() == ErrorKind::Unsupported
}

/// Windows cannot lock a file that is open only to append, nor NFS one that is open only to read.
pub fn lockable() -> OpenOptions {
    let mut options = File::options();
    options.read(true).write(true);
    options
}

#[cfg(test)]
mod tests {
    use super::*;
    use thayam_core::interrupt::Interrupt;

    #[test]
    fn a_lock_has_one_holder_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.lock");
        assert!(!Lock::is_held(&path) && !Lock::is_free(&path) && !path.exists());

        let lock = Lock::try_take(&path).unwrap().unwrap();
        assert!(Lock::is_held(&path) && !Lock::is_free(&path));
        assert!(Lock::try_take(&path).unwrap().is_none());

        std::thread::scope(|scope| {
            let waiter = scope.spawn(|| Lock::wait_for(&path));
            drop(lock);
            let _lock = waiter.join().unwrap().unwrap();
            assert!(Lock::is_held(&path));
        });
    }

    #[cfg(unix)]
    #[test]
    fn a_file_system_without_locks_is_told_from_one_that_fails() {
        let errors = [libc::ENOLCK, libc::ENOTSUP, libc::EIO].map(io::Error::from_raw_os_error);
        assert_eq!(errors.each_ref().map(means_no_locks), [true, true, false]);
    }

    #[test]
    fn an_interrupt_ends_the_wait() {
        static STOP: Interrupt = Interrupt::new();
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.lock");
        let _lock = Lock::wait_for(&path).unwrap();
        STOP.raise();
        interrupt::set_current(Some(&STOP));
        let waited = Lock::wait_for(&path);
        interrupt::set_current(None);
        assert_eq!(waited.unwrap_err().kind(), ErrorKind::Interrupted);
    }
}
