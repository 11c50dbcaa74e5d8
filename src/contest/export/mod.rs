//! A pack as test data: input files and answer files, as a judge wants them.

mod coverage;
mod package;
mod test_files;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use coverage::{Coverage, Leftover, Uncaught};
use test_files::{File, test_files};

use super::test_set::{TestGroup, test_groups};
use crate::control::{Cancelled, Control};
use crate::format::{Dialect, WriteError};
use crate::maze::Level;
use crate::solve::Solver;
use crate::storage::{self, FileError, Staging};
use crate::words::{joined, labelled, semicolons, slug, visible, visible_path};

/// Hydro's default limit on files. Each test takes two, and the problem's settings take one.
const MOST_USUAL_FILES: usize = 100;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum TestLayout {
    /// 1.in, 1.out and so on
    #[default]
    Numbered,
    /// data/secret/*.in and *.ans
    Kattis,
    /// A whole Kattis problem, with a statement, a validator and solutions
    Package,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExportOptions {
    pub layout: TestLayout,
    /// Levels in each input file. With `None`, the files are the tests that `judge` runs.
    pub per_file: Option<usize>,
    pub is_zipped: bool,
    pub dialect: Dialect,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    pub inputs: usize,
    pub notes: Vec<ExportNote>,
    pub coverage: Coverage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ExportNote {
    #[error("{}", tr!("contest-export-many-files", tests = .0, files = 2 * .0, most_usual_files = MOST_USUAL_FILES))]
    ManyFiles(usize),
    #[error("{}", tr!("contest-export-folder-name"))]
    FolderName,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("{}", tr!("contest-export-illegal", levels = .0.len(), list = joined(.0, "\n  ")))]
    Illegal(Vec<String>),
    #[error("{}", tr!("contest-export-exists", path = visible_path(.0)))]
    Exists(PathBuf),
    #[error("{}", tr!("contest-export-package-in-dialect"))]
    PackageInDialect,
    #[error(transparent)]
    PastLimit(#[from] WriteError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}", tr!("contest-export-cancelled"))]
    Cancelled(#[from] Cancelled),
}

/// Writes all the files or none of them, and never overwrites a file.
pub fn export(
    levels: &[Level],
    target: &Path,
    options: ExportOptions,
    control: &Control,
) -> Result<Exported, ExportError> {
    let ExportOptions { layout, dialect, is_zipped, .. } = options;
    if layout == TestLayout::Package && dialect != Dialect::Hdu {
        return Err(ExportError::PackageInDialect);
    }
    refuse_illegal(levels, dialect)?;
    let mut groups = test_groups(levels, dialect, options.per_file);
    let traps = if layout == TestLayout::Package { package::traps() } else { Vec::new() };
    if !traps.is_empty() {
        let place = groups.iter().take_while(|group| !group.is_combined).count();
        groups.insert(place, TestGroup { levels: &traps, is_combined: false });
    }
    let mut files = Vec::new();
    let mut solver = Solver::default();
    let answers = if layout == TestLayout::Numbered { "out" } else { "ans" };
    for (index, group) in groups.iter().enumerate() {
        control.check()?;
        let stem = file_stem(layout, index + 1, groups.len(), group.levels);
        files.extend(test_files(&stem, answers, group.levels, dialect, &mut solver)?);
        control.report(index + 1, groups.len());
    }
    if layout == TestLayout::Package {
        files = package::complete(files, &groups, &mut solver)?;
    }
    let inputs = files.iter().filter(|(name, _)| name.ends_with(".in")).count();
    let coverage = Coverage::of(&groups, dialect, control)?;
    if is_zipped {
        write_archive(target, &files, control)
    } else {
        write_folder(target, &files, control)
    }?;
    let name = target.file_stem().unwrap_or_default().as_encoded_bytes();
    let is_kattis_name = name.iter().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    let notes = [
        (2 * inputs >= MOST_USUAL_FILES && layout != TestLayout::Kattis)
            .then_some(ExportNote::ManyFiles(inputs)),
        (layout == TestLayout::Package && !is_kattis_name).then_some(ExportNote::FolderName),
    ];
    Ok(Exported { inputs, notes: notes.into_iter().flatten().collect(), coverage })
}

fn refuse_illegal(levels: &[Level], dialect: Dialect) -> Result<(), ExportError> {
    let objections = levels.iter().map(|level| (level, dialect.objections(level))).enumerate();
    let illegal = objections.filter(|(_, (_, objections))| !objections.is_empty());
    let illegal = Vec::from_iter(illegal.map(|(index, (level, objections))| {
        labelled(visible(&level.label(index)), semicolons(objections))
    }));
    if illegal.is_empty() { Ok(()) } else { Err(ExportError::Illegal(illegal)) }
}

fn file_stem(layout: TestLayout, number: usize, total: usize, group: &[Level]) -> String {
    let width = total.to_string().len().max(3);
    match (layout, group) {
        (TestLayout::Numbered, _) => number.to_string(),
        // A package has only numbers, because Hydro skips a test whose name does not end in one.
        (TestLayout::Kattis, [level]) if !level.name.is_numbered() => {
            format!("data/secret/{number:0width$}-{}", slug(level.name(), 40))
                .trim_end_matches('-')
                .into()
        }
        _ => format!("data/secret/{number:0width$}"),
    }
}

fn refuse_taken(path: PathBuf) -> Result<(), ExportError> {
    if path.symlink_metadata().is_ok() { Err(ExportError::Exists(path)) } else { Ok(()) }
}

fn write_folder(folder: &Path, files: &[File], control: &Control) -> Result<(), ExportError> {
    if folder.is_file() {
        return Err(ExportError::Exists(folder.to_owned()));
    }
    files.iter().try_for_each(|(name, _)| refuse_taken(folder.join(name)))?;
    // If every file goes in `data/secret/`, stage that folder, so that it may already exist.
    let shared = Some("data/secret/")
        .filter(|shared| files.iter().all(|(name, _)| name.starts_with(shared)))
        .unwrap_or("");
    let folder = folder.join(shared);
    let staging = Staging::new(&folder).map_err(FileError::writing(&folder))?;
    for (name, text) in files {
        control.check()?;
        let name = &name[shared.len()..];
        staging.write(name, text).map_err(FileError::writing(&folder.join(name)))?;
    }
    Ok(staging.publish().map_err(FileError::writing(&folder))?)
}

fn write_archive(path: &Path, files: &[File], control: &Control) -> Result<(), ExportError> {
    let mut archive = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, text) in files {
        control.check()?;
        let started = archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .map_err(io::Error::other);
        started
            .and_then(|()| archive.write_all(text.as_bytes()))
            .map_err(FileError::writing(path))?;
    }
    refuse_taken(path.to_owned())?;
    let written = archive
        .finish()
        .map_err(io::Error::other)
        .and_then(|bytes| storage::create(path, bytes.get_ref(), control));
    Ok(written.map_err(FileError::writing(path))?)
}
