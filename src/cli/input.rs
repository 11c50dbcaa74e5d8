//! Reading the files named on the command line.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::tell;
use super::paths::{is_standard_stream, name_of};
use crate::format;
use crate::maze::Level;
use crate::storage;
use crate::words::visible;

pub struct Input {
    path: PathBuf,
    pub levels: Vec<Level>,
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes =
        if is_standard_stream(path) { storage::read_standard_input() } else { storage::read(path) };
    bytes.map_err(|error| Failure::Input(path.to_owned(), error))
}

impl Input {
    /// Reads on up to `jobs` threads, and prints any warnings.
    pub fn read(path: &Path, jobs: usize) -> Result<Self, Failure> {
        let pack = format::read_in_parallel(&read_bytes(path)?, jobs)
            .map_err(|error| Failure::BadInput(path.to_owned(), error))?;
        for warning in pack.warnings() {
            let (line, column) = (warning.line(), warning.column());
            tell(format!("{}:{line}:{column}: warning: {}", name_of(path), warning.message()));
        }
        Ok(Self { path: path.to_owned(), levels: pack.into_levels() })
    }

    /// The level with this number, from 1.
    pub fn level(&self, number: NonZeroUsize) -> Result<&Level, Failure> {
        let (path, levels) = (self.path.clone(), self.levels.len());
        self.levels.get(number.get() - 1).ok_or(Failure::NoSuchLevel { path, number, levels })
    }

    /// `FILE: level 3 "Vault"`, for the level at `index` (from 0).
    pub fn label(&self, index: usize) -> String {
        format!("{}: {}", name_of(&self.path), visible(&self.levels[index].label(index)))
    }
}
