//! A pack as test data: input files and answer files, as a judge wants them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::cancel::{Cancel, Cancelled};
use crate::format::{self, Format, WriteError};
use crate::maze::Level;
use crate::solve::{Solver, judge_answer};
use crate::storage::FileError;
use crate::words::{count, joined, slug, visible};

/// Some judges take no more input files than this.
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
pub enum Layout {
    /// 1.in, 1.out and so on
    #[default]
    Numbered,
    /// data/secret/*.in and *.ans
    Kattis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exported {
    pub inputs: usize,
}

impl Exported {
    pub fn warning(self) -> Option<ManyFiles> {
        (self.inputs > MOST_USUAL_FILES).then_some(ManyFiles(self.inputs))
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error(
    "{0} input files are more than the {MOST_USUAL_FILES} that some judges allow; put several levels in each file"
)]
pub struct ManyFiles(usize);

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("nothing was written, because of {} that the judge would not take:\n  {}", count(.0.len(), "level"), joined(.0, "\n  "))]
    Illegal(Vec<IllegalLevel>),
    #[error("{} already exists; nothing was written", .0.display())]
    Exists(PathBuf),
    #[error(transparent)]
    PastLimit(#[from] WriteError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cancelled; nothing was written")]
    Cancelled(#[from] Cancelled),
}

#[derive(Debug, thiserror::Error)]
#[error("{}: {}", visible(&level.label(*index)), joined(level.judge_objections(), "; "))]
pub struct IllegalLevel {
    index: usize,
    level: Level,
}

/// Writes every file or none, and never over another. `progress` hears of each finished level.
pub fn export(
    levels: &[Level],
    folder: &Path,
    layout: Layout,
    per_file: usize,
    cancel: &Cancel,
    mut progress: impl FnMut(usize),
) -> Result<Exported, ExportError> {
    refuse_illegal(levels)?;
    let (folder, answer_extension) = match layout {
        Layout::Numbered => (folder.to_owned(), "out"),
        Layout::Kattis => (folder.join("data").join("secret"), "ans"),
    };
    let groups = levels.chunks(per_file.max(1));
    let inputs = groups.len();
    let names = |index: usize, group: &[Level]| {
        let stem = file_stem(layout, index + 1, inputs, group);
        ["in", answer_extension].map(|extension| format!("{stem}.{extension}"))
    };
    let all_names = groups.clone().enumerate().flat_map(|(index, group)| names(index, group));
    if let Some(taken) =
        all_names.map(|name| folder.join(name)).find(|path| path.symlink_metadata().is_ok())
    {
        return Err(ExportError::Exists(taken));
    }
    let staging = Staging::new(&folder).map_err(FileError::writing(&folder))?;
    let mut solver = Solver::default();
    let mut done = 0;
    for (index, group) in groups.enumerate() {
        let mut answers = String::new();
        for level in group {
            cancel.check()?;
            answers += &format!("{}\n", judge_answer(solver.answer(level)));
            done += 1;
            progress(done);
        }
        let input = format::write(group, Format::Judge)?;
        for (name, text) in names(index, group).into_iter().zip([input, answers]) {
            staging.write(&name, &text).map_err(FileError::writing(&folder.join(name)))?;
        }
    }
    staging.publish().map_err(FileError::writing(&folder))?;
    Ok(Exported { inputs })
}

fn refuse_illegal(levels: &[Level]) -> Result<(), ExportError> {
    let illegal = levels.iter().enumerate().filter(|(_, level)| !level.is_judge_legal());
    let illegal: Vec<IllegalLevel> =
        illegal.map(|(index, level)| IllegalLevel { index, level: level.clone() }).collect();
    if illegal.is_empty() { Ok(()) } else { Err(ExportError::Illegal(illegal)) }
}

fn file_stem(layout: Layout, number: usize, total: usize, group: &[Level]) -> String {
    let width = total.to_string().len().max(3);
    match (layout, group) {
        (Layout::Numbered, _) => number.to_string(),
        (Layout::Kattis, [level]) if !level.has_default_name() => {
            format!("{number:0width$}-{}", slug(&level.name, 40)).trim_end_matches('-').into()
        }
        (Layout::Kattis, _) => format!("{number:0width$}"),
    }
}

/// A hidden folder that the files are written in, so that they appear together or not at all.
struct Staging {
    /// It goes when this is dropped.
    hidden: TempDir,
    /// The part of the destination that exists, and the part that is still to be made.
    base: PathBuf,
    rest: PathBuf,
}

impl Staging {
    fn new(folder: &Path) -> io::Result<Self> {
        let folder = std::path::absolute(folder)?;
        // `..` after a folder that is still to be made could lead out of the hidden one.
        let last_climb = folder.ancestors().find(|path| path.ends_with(".."));
        last_climb.into_iter().try_for_each(fs::create_dir_all)?;
        let base = folder.ancestors().find(|path| path.exists()).unwrap_or(&folder).to_owned();
        let rest = folder.strip_prefix(&base).map_err(io::Error::other)?.to_owned();
        let hidden = tempfile::Builder::new().prefix(".keymaze-").tempdir_in(&base)?;
        fs::create_dir_all(hidden.path().join(&rest))?;
        Ok(Self { hidden, base, rest })
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.hidden.path().join(&self.rest).join(name), text)
    }

    /// A new folder arrives in one step. Into an old one the files move one by one, and back out if
    /// one of them cannot.
    fn publish(self) -> io::Result<()> {
        let names = fs::read_dir(self.hidden.path())?.map(|entry| Ok(entry?.file_name()));
        let names: Vec<_> = names.collect::<io::Result<_>>()?;
        for (moved, name) in names.iter().enumerate() {
            let (from, to) = (self.hidden.path().join(name), self.base.join(name));
            let is_taken = to.symlink_metadata().is_ok();
            let outcome = if is_taken {
                Err(io::ErrorKind::AlreadyExists.into())
            } else {
                fs::rename(from, to)
            };
            if outcome.is_err() {
                for name in &names[..moved] {
                    // The failure that led here is the one to report.
                    let _ = fs::rename(self.base.join(name), self.hidden.path().join(name));
                }
                return outcome;
            }
        }
        Ok(())
    }
}
