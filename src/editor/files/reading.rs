//! Reading levels from a file or from text. All of it runs in the background.

use std::path::{Path, PathBuf};

use super::messages::FileWarning;
use super::source::Source;
use super::text_import::TextImport;
use crate::control::to_the_end;
use crate::editor::document::Document;
use crate::editor::feedback::{Dialog, Report};
use crate::explain::wrong_answers;
use crate::format::{self, Diagnostic, Dialect, MAX_BYTES, Pack};
use crate::storage::{self, FileError, Origin};

pub struct Loaded {
    pub source: Source,
    pub pack: Pack,
    pub judge: Dialect,
    wrong_answers: Vec<Diagnostic>,
    origin: Option<Origin>,
}

pub enum Unreadable {
    File(FileError),
    TooLarge(Source, Diagnostic),
    Mendable(Box<TextImport>),
}

/// Whether a file's name says that it is a program's source.
pub type IsProgram = fn(&Path) -> bool;

/// A file that the user chose or opened, which is a program and not a pack. It is queued like a
/// dialog, and the part that tests programs takes it before it can be shown.
#[derive(Debug)]
pub struct ChosenProgram(pub PathBuf);

impl Dialog for ChosenProgram {}

impl Unreadable {
    pub fn into_dialog(self, is_program: IsProgram) -> Box<dyn Dialog> {
        match self {
            Self::File(why) => Box::new(Report::of_error(tr!("files-could-not-read"), why)),
            Self::TooLarge(source, why) => Box::new(Report::new(
                tr!("files-could-not-read"),
                tr!("files-too-large", source, limit = why.message()),
            )),
            Self::Mendable(text) => match text.source().path() {
                Some(path) if text.has_no_levels() && is_program(path) => {
                    Box::new(ChosenProgram(path.into()))
                }
                _ => text,
            },
        }
    }
}

pub fn load_file(path: &Path) -> Result<Loaded, Unreadable> {
    let bytes = storage::read(path).map_err(FileError::reading(path)).map_err(Unreadable::File)?;
    load_bytes(Source::File(std::path::absolute(path).unwrap_or(path.to_owned())), &bytes)
}

/// Opens the backup of `file` as unsaved work on that file. Saving it deletes the backup.
pub fn load_backup(file: &Path) -> Result<Opened, Unreadable> {
    let backup = storage::backup_of(file).unwrap_or(file.to_owned());
    let Loaded { pack, origin, .. } = load_file(&backup)?;
    let fingerprint = storage::read(file).map_or(0, |bytes| format::fingerprint(&bytes));
    let origin = origin.map(|origin| Origin {
        path: file.to_owned(),
        fingerprint,
        is_from_backup: true,
        ..origin
    });
    Ok(Opened { document: Document::recovered(pack, origin), warning: None })
}

pub fn load_standard_input() -> Result<Loaded, Unreadable> {
    let bytes = storage::read_standard_input()
        .map_err(FileError::reading(Path::new(tr!("files-standard-input"))));
    load_bytes(Source::StandardInput, &bytes.map_err(Unreadable::File)?)
}

pub fn load_bytes(source: Source, bytes: &[u8]) -> Result<Loaded, Unreadable> {
    match format::read(bytes) {
        Ok(pack) => Ok(Loaded::new(source, pack, bytes)),
        Err(why) if bytes.len() > MAX_BYTES => Err(Unreadable::TooLarge(source, why)),
        Err(_) => Err(Unreadable::Mendable(Box::new(TextImport::new(source, bytes)))),
    }
}

pub fn load_mended(mut text: TextImport) -> Result<Loaded, Unreadable> {
    match text.read() {
        Some(pack) => Ok(Loaded {
            origin: None,
            judge: text.dialect,
            ..Loaded::new(text.source().clone(), pack, b"")
        }),
        None => Err(Unreadable::Mendable(Box::new(text))),
    }
}

/// If loading failed, tries again in the dialect that the command line named.
pub fn in_dialect(
    loaded: Result<Loaded, Unreadable>,
    dialect: Dialect,
) -> Result<Loaded, Unreadable> {
    match loaded {
        Err(Unreadable::Mendable(mut text)) if dialect != Dialect::Hdu => {
            text.dialect = dialect;
            load_mended(*text)
        }
        other => other.map(|loaded| Loaded { judge: dialect, ..loaded }),
    }
}

impl Loaded {
    pub fn new(source: Source, pack: Pack, bytes: &[u8]) -> Self {
        let wrong_answers = to_the_end(|control| wrong_answers(&pack, control));
        let origin = source.path().map(|path| Origin::of(path, bytes, &pack));
        Self { source, pack, judge: Dialect::Hdu, wrong_answers, origin }
    }

    pub fn into_opened(self) -> Opened {
        let warning = skipped_text(std::slice::from_ref(&self));
        let mut document = Document::new(self.pack.cover, self.pack.levels, self.origin);
        document.set_judge(self.judge);
        Opened { document, warning }
    }
}

/// A pack that is ready to replace the open one.
pub struct Opened {
    pub document: Document,
    pub warning: Option<FileWarning>,
}

pub fn skipped_text(loaded: &[Loaded]) -> Option<FileWarning> {
    let of = |loaded: &Loaded| -> Vec<_> {
        loaded
            .pack
            .warnings
            .iter()
            .chain(&loaded.wrong_answers)
            .map(|warning| (loaded.source.clone(), warning.clone()))
            .collect()
    };
    let skipped: Vec<_> = loaded.iter().flat_map(of).collect();
    (!skipped.is_empty()).then_some(FileWarning::SkippedText(skipped))
}
