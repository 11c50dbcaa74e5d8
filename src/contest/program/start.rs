//! Tells a program that could not start from one that started and then crashed.

use super::error::TestingError;
use crate::translation::Phrase;
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitStatus;

/// What interpreters and loaders print when they cannot start a program.
const MESSAGES: [&str; 9] = [
    "can't open file",
    "ModuleNotFoundError:",
    "Could not find or load main class",
    "Main method not found",
    "UnsupportedClassVersionError",
    "error: compilation failed",
    "Error: Cannot find module",
    "error while loading shared libraries",
    "Library not loaded",
];

/// The exit codes with which Windows says that it could not load a program.
const WINDOWS_CODES: [(u32, Phrase); 3] = [
    (0xC000_0135, phrase!("contest-dll-missing")),
    (0xC000_0139, phrase!("contest-dll-version")),
    (0xC000_007B, phrase!("contest-dll-processor")),
];

/// Why the program did not start, if it did not. `script` is a command's first argument.
pub fn why_not_started(
    status: ExitStatus,
    errors: &str,
    script: Option<&OsString>,
) -> Option<TestingError> {
    let has_code = |code: u32| status.code() == Some(code.cast_signed());
    if let Some((_, why)) = WINDOWS_CODES.iter().find(|(code, _)| has_code(*code)) {
        return Some(TestingError::DoesNotLoad(*why));
    }
    // Python reports bad syntax in the script itself with no traceback.
    let is_bad_syntax = |line: &str| {
        ["SyntaxError", "IndentationError", "TabError"].iter().any(|name| line.starts_with(name))
    };
    let is_missing = |script: &OsString| {
        let path = Path::new(script);
        path.extension().is_some()
            && !path.exists()
            && errors.contains(&*script.to_string_lossy())
            && errors.lines().count() < 20
    };
    // A shell exits with these if it cannot run a command.
    let is_shell_failure = (has_code(126) || has_code(127)) && !errors.trim().is_empty();
    let has_not_started = is_shell_failure
        || MESSAGES.iter().any(|words| errors.contains(words))
        || (errors.lines().any(is_bad_syntax) && !errors.contains("Traceback"))
        || script.is_some_and(is_missing);
    has_not_started.then(|| TestingError::DoesNotStart(errors.into()))
}
