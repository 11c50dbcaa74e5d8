//! Reading the files named on the command line.

use std::io;
use std::num::NonZeroUsize;
use std::path::Path;

use super::Failure;
use super::output::tell;
use super::paths::{is_standard_stream, name_of};
use crate::format::{self, Diagnostic};
use crate::maze::Level;
use crate::storage::{self, describe};
use crate::words::{count, visible};

pub struct Input {
    /// What messages call it.
    pub name: String,
    pub levels: Vec<Level>,
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes =
        if is_standard_stream(path) { storage::read_standard_input() } else { storage::read(path) };
    Ok(bytes.map_err(|error: io::Error| {
        format!("cannot read {}: {}", name_of(path), describe(&error))
    })?)
}

impl Input {
    /// Reads on up to `jobs` threads, and prints any warnings.
    pub fn read(path: &Path, jobs: usize) -> Result<Self, Failure> {
        let name = name_of(path);
        let located = |kind: &str, what: &Diagnostic| {
            format!("{name}:{}:{}: {kind}: {}", what.line(), what.column(), what.message())
        };
        let pack = format::read_in_parallel(&read_bytes(path)?, jobs).map_err(|error| {
            Failure::BadInput(format!("{}\n{}", located("error", &error), error.excerpt()))
        })?;
        pack.warnings().iter().for_each(|warning| tell(located("warning", warning)));
        Ok(Self { name, levels: pack.into_levels() })
    }

    /// The level with this number, from 1.
    pub fn level(&self, number: NonZeroUsize) -> Result<&Level, Failure> {
        let missing = || {
            format!(
                "there is no level {number}: {} has {}",
                self.name,
                count(self.levels.len(), "level")
            )
        };
        Ok(self.levels.get(number.get() - 1).ok_or_else(missing)?)
    }

    /// `FILE: level 3 "Vault"`, for the level at `index` (from 0).
    pub fn label(&self, index: usize) -> String {
        format!("{}: {}", self.name, visible(&self.levels[index].label(index)))
    }
}
