//! Reading the files named on the command line.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::Failure;
use super::output::tell;
use super::paths::{is_standard_stream, name_of};
use crate::control::to_the_end;
use crate::explain::wrong_answers;
use crate::format::{self, Dialect, Pack};
use crate::maze::{Cover, Level};
use crate::storage::{self, Origin};
use crate::words::{semicolons, visible};

pub struct Input {
    path: PathBuf,
    pub cover: Cover,
    pub levels: Vec<Level>,
    /// Set by [`Self::read_to_edit`], unless the input is a stream.
    pub origin: Option<Origin>,
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    if let Some(backup) = storage::backup_of(path) {
        let (name, backup) = (name_of(path), name_of(&backup));
        tell(tr!("cli-backup-exists", name, backup));
    }
    let bytes =
        if is_standard_stream(path) { storage::read_standard_input() } else { storage::read(path) };
    bytes.map_err(|error| Failure::Input(path.to_owned(), error))
}

/// Prints any warnings.
fn parse_pack(path: &Path, bytes: &[u8], dialect: Dialect) -> Result<Pack, Failure> {
    let pack = format::read_in(dialect, bytes)
        .map_err(|error| Failure::BadInput(path.to_owned(), error))?;
    for warning in
        pack.warnings().iter().chain(&to_the_end(|control| wrong_answers(&pack, control)))
    {
        let (line, column) = (warning.line(), warning.column());
        tell(tr!(
            "cli-located-warning",
            path = name_of(path),
            line,
            column,
            message = warning.message()
        ));
    }
    Ok(pack)
}

impl Input {
    /// Reads and parses a file, and prints any warnings.
    pub fn read(path: &Path, dialect: Dialect) -> Result<Self, Failure> {
        Self::parse(path, &read_bytes(path)?, dialect)
    }

    /// Like [`Self::read`], for a command that may write its result over this same file.
    pub fn read_to_edit(path: &Path, dialect: Dialect) -> Result<Self, Failure> {
        let bytes = read_bytes(path)?;
        let pack = parse_pack(path, &bytes, dialect)?;
        let origin = (!is_standard_stream(path)).then(|| Origin::of(path, &bytes, &pack));
        Ok(Self { path: path.to_owned(), cover: pack.cover, levels: pack.levels, origin })
    }

    /// Reads a pack of tests, which may be in this judge's dialect or in keymaze's own.
    pub fn read_tests(path: &Path, dialect: Dialect) -> Result<Self, Failure> {
        let bytes = read_bytes(path)?;
        Self::parse(path, &bytes, format::dialect_of_tests(dialect, &bytes))
    }

    /// Drops the levels that are not judge-legal, since a correct program may fail on those.
    pub fn into_legal_levels(mut self, dialect: Dialect) -> Vec<Level> {
        for (index, objections) in
            self.levels.iter().map(|level| dialect.objections(level)).enumerate()
        {
            if !objections.is_empty() {
                tell(tr!(
                    "cli-skipped-level",
                    level = self.label(index),
                    objections = semicolons(objections)
                ));
            }
        }
        self.levels.retain(|level| dialect.objections(level).is_empty());
        self.levels
    }

    pub fn parse(path: &Path, bytes: &[u8], dialect: Dialect) -> Result<Self, Failure> {
        let Pack { cover, levels, .. } = parse_pack(path, bytes, dialect)?;
        Ok(Self { path: path.to_owned(), cover, levels, origin: None })
    }

    /// The level with this number, from 1.
    pub fn level(&self, number: NonZeroUsize) -> Result<&Level, Failure> {
        let path = self.path.clone();
        let levels = self.levels.len();
        self.levels.get(number.get() - 1).ok_or(Failure::NoSuchLevel { path, number, levels })
    }

    pub fn cell_counts(&self) -> impl ExactSizeIterator<Item = usize> {
        self.levels.iter().map(|level| level.grid.cell_count())
    }

    pub fn label(&self, index: usize) -> String {
        label(&self.path, &self.levels[index], index)
    }
}

/// `FILE: level 3 "Vault"`, for the level at `index` (from 0).
pub fn label(path: &Path, level: &Level, index: usize) -> String {
    format!("{}: {}", name_of(path), visible(&level.label(index)))
}
