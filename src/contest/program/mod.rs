//! Someone's program: a command, or a source file that is built in a scratch folder.

mod all_headers;
mod build;
mod error;
mod java;
mod language;
mod memory;
mod note;
mod options;
mod pasted;
mod pool;
mod process_tree;
mod recipe;
mod run;
mod sanitiser;
mod start;
mod state_line;
mod tools;
mod watch;

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use build::Build;
pub use error::TestingError;
pub use language::Language;
use memory::Share;
pub use memory::{Memory, PastJudgeLimit};
pub use note::ProgramNote;
pub use options::{ProgramOptions, USUAL_MEGABYTES, split_words};
pub use pasted::PastedCode;
pub use pool::{runs_at_once, side_by_side};
pub use run::{Ending, KeptErrors, Run, check_temporary_folder, describe_exit};
use run::{Input, RunLimits};
pub use sanitiser::SanitiserReport;
pub use state_line::{StateLine, without_state_lines};

use crate::control::{Cancelled, Control};
use crate::format::Dialect;
use crate::storage;

pub struct Program {
    command: OsString,
    arguments: Vec<OsString>,
    build: Option<Build>,
    memory_limit: Memory,
    /// The most bytes that any run has used.
    peak: AtomicU64,
    prints_states: AtomicBool,
}

impl Program {
    /// `first` is a source file or a command. A file in the current folder is preferred to a
    /// command of the same name.
    pub fn prepare(
        first: OsString,
        arguments: Vec<OsString>,
        options: &ProgramOptions,
        control: &Control,
    ) -> Result<Self, TestingError> {
        let path = Path::new(&first);
        let language = Language::of(path).filter(|_| !is_script(path));
        if let Some(language) = language {
            let build = Build::of_file(path, language, options, control)?;
            return Ok(Self::built(build, arguments, options));
        }
        let command = match in_current_folder(path) {
            Some(file) if path.extension().is_some() && !is_executable(&file) => {
                return Err(TestingError::UnknownLanguage(path.into()));
            }
            file => file.map_or(first, Into::into),
        };
        Ok(Self::new(command, arguments, None, options))
    }

    /// If the code builds in none of its possible languages, the error is that of the first.
    pub fn of_code(
        code: &PastedCode,
        options: &ProgramOptions,
        control: &Control,
    ) -> Result<Self, TestingError> {
        let build = |language| Build::of_code(&code.text, language, options, control);
        let built = build(code.language).or_else(|error| match code.may_be_c {
            true => build(Language::C).map_err(|_| error),
            false => Err(error),
        });
        Ok(Self::built(built?, Vec::new(), options))
    }

    fn built(build: Build, arguments: Vec<OsString>, options: &ProgramOptions) -> Self {
        let arguments = [&build.words[1..], &arguments].concat();
        Self::new(build.words[0].clone(), arguments, Some(build), options)
    }

    fn new(
        command: OsString,
        mut arguments: Vec<OsString>,
        build: Option<Build>,
        options: &ProgramOptions,
    ) -> Self {
        if is_java(&command) {
            arguments.splice(..0, java::IN_ENGLISH.map(Into::into));
        }
        Self {
            command,
            arguments,
            build,
            memory_limit: options.memory,
            peak: 0.into(),
            prints_states: false.into(),
        }
    }

    /// That of its source. For a command, it is that of an argument such as `mine.py`.
    pub fn language(&self) -> Option<Language> {
        let mut words = self.arguments.iter().chain([&self.command]);
        let named = || words.find_map(|word| Language::of(Path::new(word)));
        let language = self.build.as_ref().map(|build| build.language).or_else(named);
        language.or(is_java(&self.command).then_some(Language::Java))
    }

    /// Empty for a command.
    pub fn source_text(&self) -> &str {
        self.build.as_ref().map_or("", |build| &build.text)
    }

    pub fn notes(&self) -> Vec<ProgramNote> {
        let of_build = self.build.iter().flat_map(|build| &build.notes).copied();
        of_build.chain(self.prints_states().then_some(ProgramNote::PrintsStates)).collect()
    }

    /// Whether it is C or C++, but its compiler cannot build it with sanitisers.
    pub fn lacks_sanitisers(&self, control: &Control) -> bool {
        let lacks =
            |build: &Build| build.language.is_c_or_cpp() && build.sanitised(control).is_none();
        self.build.as_ref().is_some_and(lacks)
    }

    pub fn run(
        &self,
        input: &[u8],
        timeout: Duration,
        errors: KeptErrors,
        control: &Control,
    ) -> Result<Run, TestingError> {
        let mut run =
            self.run_as(&self.command, Input::in_file(input)?, timeout, errors, control)?;
        self.prints_states
            .fetch_or(StateLine::all_in(&run.errors).next().is_some(), Ordering::Relaxed);
        self.peak.fetch_max(run.memory.0, Ordering::Relaxed);
        if let Ending::Crashed(status) = run.ending {
            let script = self.arguments.first().filter(|_| self.build.is_none());
            if let Some(why) = start::why_not_started(status, &run.errors, script) {
                return Err(why);
            }
            // Java refuses an array that is larger than its heap, without using any memory.
            if self.build.is_some() && run.errors.contains("OutOfMemoryError: Java heap space") {
                run.ending = Ending::OutOfMemory(self.memory_limit);
            }
        }
        Ok(run)
    }

    /// Whether the program reads any of this short input.
    pub fn reads(
        &self,
        input: &[u8],
        timeout: Duration,
        control: &Control,
    ) -> Result<bool, TestingError> {
        let failed = |error| TestingError::CannotRun(self.command.clone(), error);
        // A file would not show it, since a program that opens `/dev/stdin` gets its own position.
        let (stream, mut pipe) = Input::in_pipe(input).map_err(failed)?;
        self.run_as(&self.command, stream, timeout, KeptErrors::Nothing, control)?;
        Ok(pipe.read_to_end(&mut Vec::new()).map_err(failed)? < input.len())
    }

    /// Runs the program on `input` under the sanitisers, if it can be built with them.
    pub fn sanitise(
        &self,
        input: &[u8],
        timeout: Duration,
        control: &Control,
    ) -> Result<Option<SanitiserReport>, Cancelled> {
        let report = self.build.as_ref().and_then(|build| {
            let sanitised = build.sanitised(control)?;
            let run = self.run_as(
                sanitised.as_os_str(),
                Input::in_file(input).ok()?,
                timeout,
                KeptErrors::All,
                control,
            );
            SanitiserReport::in_report(&run.ok()?.errors, &build.source, &build.text)
        });
        control.check().map(|()| report)
    }

    /// Whether any run so far has printed a [`StateLine`].
    pub fn prints_states(&self) -> bool {
        self.prints_states.load(Ordering::Relaxed)
    }

    /// The most memory that any run has used, without the sanitisers.
    pub fn peak(&self) -> Memory {
        Memory(self.peak.load(Ordering::Relaxed))
    }

    pub fn past_judge_limit(&self, dialect: Dialect) -> Option<PastJudgeLimit> {
        let rules = dialect.rules();
        let megabytes = if is_java(&self.command) { rules.java_megabytes } else { rules.megabytes };
        let allowed = Memory::from_megabytes(megabytes);
        let used = self.peak();
        (used > allowed && used <= self.memory_limit).then_some(PastJudgeLimit {
            used,
            allowed,
            judge: rules.title,
        })
    }

    fn run_as(
        &self,
        executable: &OsStr,
        input: Input,
        timeout: Duration,
        errors: KeptErrors,
        control: &Control,
    ) -> Result<Run, TestingError> {
        let mut command = Command::new(executable);
        command.args(&self.arguments);
        if let Some(build) = &self.build {
            build.prepare(&mut command);
        }
        let _share = Share::wait_for(self.memory_limit);
        let limits = RunLimits { time: timeout, memory: self.memory_limit, errors };
        let mut run = run::run(&mut command, input, limits, control)?;
        if let Some(build) = &self.build {
            run.errors = build.with_real_name(&run.errors);
        }
        Ok(run)
    }
}

fn is_java(command: &OsStr) -> bool {
    Path::new(command).file_stem().is_some_and(|name| name == "java")
}

/// The path that runs this file, if it exists. On Windows `name` may leave out `.exe`.
fn in_current_folder(name: &Path) -> Option<PathBuf> {
    let path = Path::new(".").join(name.strip_prefix(".").unwrap_or(name));
    let with_suffix = path.with_added_extension(std::env::consts::EXE_EXTENSION);
    [path, with_suffix].into_iter().find(|path| path.is_file())
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    rustix::fs::access(path, rustix::fs::Access::EXEC_OK).is_ok()
}

#[cfg(windows)]
fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["bat", "cmd"].iter().any(|batch| extension.eq_ignore_ascii_case(batch))
        || storage::read(path).map_or(true, |bytes| bytes.starts_with(b"MZ"))
}

/// Whether the file is executable and begins with a `#!` line.
fn is_script(path: &Path) -> bool {
    is_executable(path) && storage::read(path).is_ok_and(|bytes| bytes.starts_with(b"#!/"))
}
