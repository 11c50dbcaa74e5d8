//! Why testing stopped with no result.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::Language;
use crate::control::Cancelled;
use crate::format::WriteError;
use crate::storage::{FileError, describe};
use crate::words::{alternatives, list, visible_lines, visible_path};

const NO_STANDARD_HELPS: &str = "\nOther standards of the language do not help either. To choose the compiler's options yourself, use --flags (in the editor, Flags).";

#[derive(Debug, thiserror::Error)]
pub enum TestingError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("cannot run {}: {}", visible_path(Path::new(.0)), describe(.1))]
    CannotRun(OsString, io::Error),
    #[error("{} is not an executable, and keymaze can build only {} files. For another language, build the program yourself and give the command that runs it, as in `keymaze stress -- java -jar mine.jar`", visible_path(.0), extensions())]
    UnknownLanguage(PathBuf),
    #[error("{} needs {}, which keymaze cannot find; check that it is installed and in your PATH", visible_path(.0), alternatives(*.1))]
    NoTool(PathBuf, &'static [&'static str]),
    #[error("{} does not compile:\n{}{}", visible_path(.file), visible_lines(.messages), if *.tried_standards { NO_STANDARD_HELPS } else { "" })]
    DoesNotBuild { file: PathBuf, messages: String, tried_standards: bool },
    #[error("the program does not start:\n{}", visible_lines(.0))]
    DoesNotStart(String),
    #[error("cannot write in the temporary folder {}: {}", visible_path(&std::env::temp_dir()), describe(.0))]
    TemporaryFolder(io::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

fn extensions() -> String {
    let all = Language::VARIANTS.iter().flat_map(|language| language.extensions());
    list(all.map(|extension| format!(".{extension}")))
}
