//! A pack as test data: input files and answer files, as a judge wants them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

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
    let paths = |index: usize, group: &[Level]| {
        let stem = file_stem(layout, index + 1, inputs, group);
        ["in", answer_extension].map(|extension| folder.join(format!("{stem}.{extension}")))
    };
    let mut all_paths = groups.clone().enumerate().flat_map(|(index, group)| paths(index, group));
    if let Some(taken) = all_paths.find(|path| path.symlink_metadata().is_ok()) {
        return Err(ExportError::Exists(taken));
    }
    let mut made = Rollback::default();
    made.create_folder(&folder).map_err(FileError::writing(&folder))?;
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
        for (path, text) in paths(index, group).into_iter().zip([input, answers]) {
            made.create_file(&path, &text).map_err(FileError::writing(&path))?;
        }
    }
    made.keep();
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

/// Removes what it made when it is dropped, unless told to keep it.
#[derive(Default)]
struct Rollback {
    /// Innermost first.
    folders: Vec<PathBuf>,
    files: Vec<PathBuf>,
}

impl Rollback {
    fn create_folder(&mut self, folder: &Path) -> io::Result<()> {
        self.folders
            .extend(folder.ancestors().take_while(|path| !path.exists()).map(Path::to_owned));
        fs::create_dir_all(folder)
    }

    fn create_file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        let mut file = File::create_new(path)?;
        self.files.push(path.to_owned());
        file.write_all(text.as_bytes())
    }

    fn keep(mut self) {
        self.files.clear();
        self.folders.clear();
    }
}

impl Drop for Rollback {
    fn drop(&mut self) {
        // The failure that led here is the one to report.
        self.files.iter().for_each(|file| drop(fs::remove_file(file)));
        self.folders.iter().for_each(|folder| drop(fs::remove_dir(folder)));
    }
}
