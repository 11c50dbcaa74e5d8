//! Runs a command once, with no shell, and leaves no process behind.
//!
//! The standard streams are files, not pipes. So nothing blocks if the program never reads, never
//! stops writing, or passes its output handle to a child.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use super::TestingError;
use super::memory::Memory;
use super::process_tree::ProcessTree;
use super::watch::Watch;
use crate::control::Control;
use crate::format::decode_lossy;

/// How much is kept from each end of standard error.
const KEPT_ERROR_BYTES: u64 = 4096;
const MOST_ERROR_BYTES: u64 = 128 << 20;
const MOST_OUTPUT_BYTES: u64 = 1 << 20;
/// The line that stands for the middle of a long standard error.
pub const CUT_MARK: &str = "…";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    EndlessOutput,
    /// The program needed more memory than this limit.
    OutOfMemory(Memory),
}

impl Ending {
    /// Whether keymaze had to end the program, which takes far longer than a usual run.
    pub fn was_stopped(&self) -> bool {
        !matches!(self, Self::Finished | Self::Crashed(_))
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    /// The processor time, or the time on the clock if the run timed out.
    pub time: Duration,
    pub memory: Memory,
}

#[derive(Clone, Copy)]
pub struct RunLimits {
    pub time: Duration,
    pub memory: Memory,
    pub errors: KeptErrors,
}

/// How much of standard error is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeptErrors {
    Nothing,
    /// The first lines and the last.
    Ends,
    All,
}

/// A program's standard input.
pub struct Input {
    stream: Stdio,
    length: usize,
}

impl Input {
    pub fn none() -> Self {
        Self { stream: Stdio::null(), length: 0 }
    }

    pub fn in_file(bytes: &[u8]) -> Result<Self, TestingError> {
        let mut file = temporary_file()?;
        file.write_all(bytes)
            .and_then(|()| file.rewind())
            .map_err(TestingError::TemporaryFolder)?;
        Ok(Self { stream: file.into(), length: bytes.len() })
    }

    /// Also returns the pipe, which still holds whatever the program did not read. `bytes` must be
    /// few enough to fit in it.
    pub fn in_pipe(bytes: &[u8]) -> io::Result<(Self, io::PipeReader)> {
        let (reader, mut writer) = io::pipe()?;
        writer.write_all(bytes)?;
        Ok((Self { stream: reader.try_clone()?.into(), length: bytes.len() }, reader))
    }
}

fn temporary_file() -> Result<File, TestingError> {
    tempfile::tempfile().map_err(TestingError::TemporaryFolder)
}

/// Fails if the temporary folder is so full that a program's output may have been cut short.
pub fn check_temporary_folder() -> Result<(), TestingError> {
    let filler = vec![b'.'; MOST_OUTPUT_BYTES as usize];
    temporary_file()?.write_all(&filler).map_err(TestingError::TemporaryFolder)
}

pub fn run(
    command: &mut Command,
    input: Input,
    limits: RunLimits,
    control: &Control,
) -> Result<Run, TestingError> {
    if cfg!(target_os = "macos") {
        command.env("PATH", super::tools::search_path());
    }
    let streams = [temporary_file()?, temporary_file()?];
    let run = run_into(&streams, command, input, limits, control);
    control.check()?;
    run.map_err(|error| TestingError::CannotRun(command.get_program().into(), error))
}

fn run_into(
    [stdout, stderr]: &[File; 2],
    command: &mut Command,
    input: Input,
    limits: RunLimits,
    control: &Control,
) -> io::Result<Run> {
    let most_bytes = MOST_OUTPUT_BYTES + 8 * input.length as u64;
    let errors = match limits.errors {
        KeptErrors::Nothing => Stdio::null(),
        KeptErrors::Ends | KeptErrors::All => stderr.try_clone()?.into(),
    };
    command.stdin(input.stream).stdout(stdout.try_clone()?).stderr(errors);
    let mut processes = ProcessTree::spawn(command)?;
    let mut watch = Watch::start();
    let ending = loop {
        let ended = processes.try_wait()?;
        match ended {
            Some(ended) => watch.look_at_ended(ended.rusage),
            None => watch.look_at_running(processes.root()),
        }
        if watch.peak > limits.memory {
            break Ending::OutOfMemory(limits.memory);
        }
        if stdout.metadata()?.len() > most_bytes || stderr.metadata()?.len() > MOST_ERROR_BYTES {
            break Ending::EndlessOutput;
        }
        match ended.map(|ended| ended.status) {
            _ if watch.time_used() > limits.time => break Ending::TimedOut,
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status),
            None if watch.is_stuck(limits.time) || control.check().is_err() => {
                break Ending::TimedOut;
            }
            None => std::thread::sleep(
                (watch.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
            ),
        }
    };
    let time = if ending == Ending::TimedOut { watch.elapsed() } else { watch.time_used() };
    drop(processes);
    let errors = match stderr.metadata()?.len().checked_sub(2 * KEPT_ERROR_BYTES) {
        Some(cut @ 1..) if limits.errors == KeptErrors::Ends => {
            let first = read(stderr, 0, KEPT_ERROR_BYTES)?;
            let last = read(stderr, KEPT_ERROR_BYTES + cut, KEPT_ERROR_BYTES)?;
            let [first, last] = [&first, &last].map(|bytes| decode_lossy(bytes));
            // A line that is cut in two is dropped.
            let first = first.rsplit_once('\n').map_or(&*first, |(lines, _)| lines);
            let last = last.split_once('\n').map_or(&*last, |(_, lines)| lines);
            format!("{first}\n{CUT_MARK}\n{last}")
        }
        _ => decode_lossy(&read(stderr, 0, MOST_ERROR_BYTES)?).into_owned(),
    };
    let output = String::from_utf8_lossy(&read(stdout, 0, most_bytes)?).into_owned();
    Ok(Run { ending, output, errors, time, memory: watch.peak })
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A signal, or one of Windows' own codes, is described by the system.
pub fn describe_exit(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..=255) => tr!("contest-exit-status", code),
        _ => status.to_string(),
    }
}
