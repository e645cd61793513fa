//! Sees that an outside program and its children end when we do, however that happens, and that
//! Ctrl-C reaches only us.

#[cfg(unix)]
pub use unix::Guard;
#[cfg(windows)]
pub use windows::Guard;

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A shell that is told the program's process group, and kills that group when its own input closes.
    pub struct Guard(Child);

    impl Guard {
        /// The program is to lead a group of its own, which it then cannot leave.
        pub fn over(command: &mut Command) -> io::Result<Self> {
            let mut shell = Command::new("/bin/sh");
            shell
                .args(["-c", "trap '' HUP INT TERM; read group || exit; read line; kill -s KILL -- -$group"]);
            shell.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            command.process_group(0);
            Ok(Self(shell.spawn()?))
        }

        pub fn watch(&mut self, program: &Child) -> io::Result<()> {
            let input = self.0.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
            input.write_all(format!("{}\n", program.id()).as_bytes())
        }
    }

    impl Drop for Guard {
        fn drop(&mut self) {
            // Waiting closes its input first.
            _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// A flag of `CreateProcess`. The console sends no Ctrl-C to such a group.
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

    /// A job object, whose processes are killed when its handle closes.
    pub struct Guard(Job);

    impl Guard {
        pub fn over(command: &mut Command) -> io::Result<Self> {
            command.creation_flags(CREATE_NEW_PROCESS_GROUP);
            Ok(Self(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?))
        }

        pub fn watch(&mut self, program: &Child) -> io::Result<()> {
            Ok(self.0.assign_process(program.as_raw_handle() as isize)?)
        }
    }
}
