//! Where some text came from.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::words::visible_path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    File(PathBuf),
    StandardInput,
    Clipboard,
    Typed,
}

impl Source {
    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File(path) => out.write_str(&visible_path(path)),
            Self::StandardInput => out.write_str(tr!("files-standard-input")),
            Self::Clipboard => out.write_str(tr!("files-pasted-text")),
            Self::Typed => out.write_str(tr!("files-typed-text")),
        }
    }
}
