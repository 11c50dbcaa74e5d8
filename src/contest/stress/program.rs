//! Runs the user's program once, with no shell, and leaves no process behind.
//!
//! Its input and output are files and not pipes: then nothing can block, whether the program never
//! reads, never stops writing, or hands its output on to a child.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::process_tree::ProcessTree;
use super::{Ending, Stopped};
use crate::cancel::Cancel;

#[derive(Clone, Debug)]
pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
    pub timeout_a_level: Duration,
}

impl Program {
    pub(super) fn run(
        &self,
        input: &str,
        levels: usize,
        cancel: &Cancel,
    ) -> Result<(Ending, String), Stopped> {
        let outcome = self
            .try_run(input, levels, cancel)
            .map_err(|error| Stopped::CannotRun(self.path.clone(), error));
        cancel.check()?;
        outcome
    }

    fn try_run(&self, input: &str, levels: usize, cancel: &Cancel) -> io::Result<(Ending, String)> {
        let most_bytes = (1 << 20) + 64 * levels as u64;
        let timeout = self.timeout_a_level.saturating_mul(levels as u32);
        let (mut stdin, mut stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.path);
        command
            .args(&self.arguments)
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(Stdio::null());
        let mut processes = ProcessTree::spawn(&mut command)?;
        let started = Instant::now();
        let ending = loop {
            let status = processes.try_wait()?;
            if stdout.metadata()?.len() > most_bytes {
                break Ending::EndlessOutput;
            }
            match status {
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status),
                None if started.elapsed() > timeout || cancel.check().is_err() => {
                    break Ending::TimedOut;
                }
                None => std::thread::sleep(
                    (started.elapsed() / 8)
                        .clamp(Duration::from_micros(200), Duration::from_millis(10)),
                ),
            }
        };
        drop(processes);
        let mut output = Vec::new();
        stdout.rewind()?;
        stdout.take(most_bytes).read_to_end(&mut output)?;
        Ok((ending, String::from_utf8_lossy(&output).into_owned()))
    }
}
