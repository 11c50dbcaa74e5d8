//! Why testing stopped with no result.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::Language;
use crate::control::Cancelled;
use crate::format::WriteError;
use crate::storage::{FileError, describe};
use crate::translation::Phrase;
use crate::words::{alternatives, list, visible_lines, visible_path};

#[derive(Debug, thiserror::Error)]
pub enum TestingError {
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("{}", tr!("contest-cannot-run", path = visible_path(Path::new(.0)), cause = describe(.1)))]
    CannotRun(OsString, io::Error),
    #[error("{}", tr!("contest-unknown-language", path = visible_path(.0), extensions = extensions()))]
    UnknownLanguage(PathBuf),
    #[error("{}", tr!("contest-no-tool", path = visible_path(.0), tools = alternatives(*.1)))]
    NoTool(PathBuf, &'static [&'static str]),
    #[error("{}", does_not_build(file, messages, *tried_standards))]
    DoesNotBuild { file: PathBuf, messages: String, tried_standards: bool },
    #[error("{}", tr!("contest-does-not-start", message = visible_lines(.0)))]
    DoesNotStart(String),
    /// Windows refused to load it.
    #[error("{}", tr!("contest-does-not-start", message = .0))]
    DoesNotLoad(Phrase),
    #[error("{}", tr!("contest-temporary-folder", path = visible_path(&std::env::temp_dir()), cause = describe(.0)))]
    TemporaryFolder(io::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Unwritable(#[from] WriteError),
}

fn does_not_build(file: &Path, messages: &str, tried_standards: bool) -> String {
    let (path, messages) = (visible_path(file), visible_lines(messages));
    match tried_standards {
        false => tr!("contest-does-not-build", path, messages),
        true => tr!("contest-no-standard-helps", path, messages),
    }
}

fn extensions() -> String {
    let all = Language::VARIANTS.iter().flat_map(|language| language.extensions());
    list(all.map(|extension| format!(".{extension}")))
}
