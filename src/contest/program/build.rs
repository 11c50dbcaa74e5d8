//! Follows a source file's recipe in a scratch folder.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::recipe::{Attempt, COPY, Platform, Recipe, Source};
use super::run::{Input, KeptErrors, RunLimits, check_temporary_folder, run};
use super::{Ending, Language, Memory, ProgramNote, ProgramOptions, Run, TestingError, tools};
use crate::control::Control;
use crate::format::decode_source;
use crate::storage::{self, FileError};

const LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(180),
    memory: Memory::UNLIMITED,
    errors: KeptErrors::Ends,
};
const SANITISERS: [&str; 4] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub struct Build {
    pub source: PathBuf,
    pub text: String,
    pub language: Language,
    pub notes: Vec<ProgramNote>,
    /// The command that runs the program.
    pub words: Vec<OsString>,
    tool: PathBuf,
    /// The tool's arguments in the attempt that succeeded.
    arguments: Vec<OsString>,
    sanitised: OnceLock<Option<PathBuf>>,
    /// The program is built and run here, so any files that it writes are deleted with the folder.
    scratch: TempDir,
}

impl Build {
    pub fn of_file(
        source: &Path,
        language: Language,
        options: &ProgramOptions,
        control: &Control,
    ) -> Result<Self, TestingError> {
        let bytes = storage::read(source).map_err(FileError::reading(source))?;
        let path = &std::path::absolute(source).map_err(FileError::reading(source))?;
        let whole = Source { language, path, text: &decode_source(&bytes) };
        Self::new(source, &whole, scratch_folder()?, options, control)
    }

    /// For code that has no file.
    pub fn of_code(
        text: &str,
        language: Language,
        options: &ProgramOptions,
        control: &Control,
    ) -> Result<Self, TestingError> {
        let scratch = scratch_folder()?;
        let name = Path::new("pasted").with_extension(language.extensions()[0]);
        let path = &scratch.path().join(&name);
        std::fs::write(path, text).map_err(TestingError::TemporaryFolder)?;
        Self::new(&name, &Source { language, path, text }, scratch, options, control)
    }

    /// `source` is the name to use in messages.
    fn new(
        source: &Path,
        whole: &Source<'_>,
        scratch: TempDir,
        options: &ProgramOptions,
        control: &Control,
    ) -> Result<Self, TestingError> {
        let language = whole.language;
        let tool = choose_tool(language, control);
        control.check()?;
        let (tool, platform) =
            tool.ok_or_else(|| TestingError::NoTool(source.into(), language.tools()))?;
        let recipe = Recipe::new(whole, &tool, options, platform);
        for (name, text) in &recipe.files {
            let path = scratch.path().join(name);
            path.parent()
                .map_or(Ok(()), std::fs::create_dir_all)
                .and_then(|()| std::fs::write(path, text))
                .map_err(TestingError::TemporaryFolder)?;
        }
        let mut build = Self {
            source: source.into(),
            text: whole.text.into(),
            sanitised: OnceLock::new(),
            language,
            notes: Vec::from_iter(recipe.translates_int64.then_some(ProgramNote::Int64)),
            words: recipe.interpreter,
            tool,
            arguments: Vec::new(),
            scratch,
        };
        let executable = build.words.is_empty().then_some("program");
        if let Some(attempt) = build.first_that_builds(recipe.attempts, executable, control)? {
            build
                .notes
                .extend(attempt.standard.map(|(name, flag)| ProgramNote::Standard { name, flag }));
            build.arguments = attempt.arguments;
        }
        build
            .words
            .extend(executable.map(|name| build.scratch.path().join(file_name(name)).into()));
        Ok(build)
    }

    fn first_that_builds(
        &self,
        attempts: Vec<Attempt>,
        executable: Option<&str>,
        control: &Control,
    ) -> Result<Option<Attempt>, TestingError> {
        let mut failures = Vec::new();
        for attempt in attempts {
            match self.compile(&attempt.arguments, executable, control)? {
                Run { ending: Ending::Finished, .. } => return Ok(Some(attempt)),
                Run { output, errors, .. } => failures.push((output + &errors, attempt.standard)),
            }
        }
        // The standard with the fewest errors is the likeliest to be the author's. A message that
        // does not name the source is the compiler refusing the standard.
        let tried_standards = failures.iter().any(|(_, standard)| standard.is_some());
        failures.retain(|(messages, standard)| standard.is_none() || messages.contains(COPY));
        let Some((messages, _)) =
            failures.iter().min_by_key(|(messages, _)| messages.matches("error:").count())
        else {
            return Ok(None);
        };
        check_temporary_folder()?;
        let messages = self.with_real_name(messages);
        Err(TestingError::DoesNotBuild { file: self.source.clone(), messages, tried_standards })
    }

    fn compile(
        &self,
        arguments: &[OsString],
        executable: Option<&str>,
        control: &Control,
    ) -> Result<Run, TestingError> {
        let mut command = Command::new(&self.tool);
        self.prepare(command.args(arguments));
        if let Some(name) = executable {
            // The compiler's own temporary files need ASCII paths too.
            command
                .args(["-o", &file_name(name)])
                .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, ".")));
        }
        if cfg!(windows) {
            // The parts of GCC find their libraries only if its folder comes first on the `PATH`.
            let path = env::var_os("PATH").unwrap_or_default();
            let folders =
                self.tool.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&path));
            command.envs(env::join_paths(folders).map(|path| ("PATH", path)));
        }
        run(&mut command, Input::none(), LIMITS, control)
    }

    /// The program as built with sanitisers. `None` if the language or the compiler has none.
    pub fn sanitised(&self, control: &Control) -> Option<&Path> {
        let build = || {
            let arguments = [&self.arguments[..], &SANITISERS.map(Into::into)].concat();
            let name = self.language.is_c_or_cpp().then_some("sanitised")?;
            let is_built =
                self.compile(&arguments, Some(name), control).ok()?.ending == Ending::Finished;
            is_built.then(|| self.scratch.path().join(file_name(name)))
        };
        self.sanitised.get_or_init(build).as_deref()
    }

    /// Sets the folder and the environment in which the program is built and run.
    pub fn prepare(&self, command: &mut Command) {
        // Leak detection is off, since contest programs rarely free their memory.
        command
            .current_dir(&self.scratch)
            .env("ONLINE_JUDGE", "1")
            .env("ASAN_OPTIONS", "detect_leaks=0");
        if self.language == Language::Java && cfg!(target_os = "linux") {
            // A class's file may have any letters in its name, and Java opens it by the locale.
            command.env("LC_ALL", "C.UTF-8");
        }
    }

    /// The messages, with the user's file named in place of its copy.
    pub fn with_real_name(&self, messages: &str) -> String {
        let copy = format!("{COPY}.{}", self.language.extensions()[0]);
        let name = self.source.file_name().unwrap_or_default().to_string_lossy();
        messages.replace(&*self.scratch.path().join("").to_string_lossy(), "").replace(&copy, &name)
    }
}

fn scratch_folder() -> Result<TempDir, TestingError> {
    tempfile::Builder::new().prefix("keymaze-").tempdir().map_err(TestingError::TemporaryFolder)
}

fn file_name(executable: &str) -> String {
    format!("{executable}{}", env::consts::EXE_SUFFIX)
}

/// The first tool that runs. A clang that needs Microsoft's linker comes last, since that linker
/// is often not installed.
fn choose_tool(language: Language, control: &Control) -> Option<(PathBuf, Platform)> {
    let mut last_resort = None;
    for tool in tools::installed(language).filter(|tool| can_run(language, tool, control)) {
        match platform_of(language, &tool, control) {
            Platform::Msvc => last_resort = last_resort.or(Some((tool, Platform::Msvc))),
            platform => return Some((tool, platform)),
        }
    }
    last_resort
}

fn platform_of(language: Language, tool: &Path, control: &Control) -> Platform {
    let target = || run(Command::new(tool).arg("-dumpmachine"), Input::none(), LIMITS, control);
    if !cfg!(windows) {
        Platform::Unix
    } else if language.is_c_or_cpp() && target().is_ok_and(|run| run.output.contains("msvc")) {
        Platform::Msvc
    } else {
        Platform::Windows
    }
}

/// `python` may be Python 2, or on Windows a stub that only points to the Microsoft Store. macOS
/// has a `javac` even if it has no JDK.
fn can_run(language: Language, tool: &Path, control: &Control) -> bool {
    let probe: &[&str] = match language {
        Language::Python => &["-c", "import sys; sys.exit(sys.version_info[0] < 3)"],
        Language::Java if cfg!(target_os = "macos") => &["-version"],
        _ => return true,
    };
    match run(Command::new(tool).args(probe), Input::none(), LIMITS, control) {
        Ok(run) => run.ending == Ending::Finished,
        // Any other failure is not the tool's, and is reported by the next step.
        Err(error) => !matches!(error, TestingError::CannotRun(..)),
    }
}
