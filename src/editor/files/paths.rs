//! Asking the user for a path, suggesting one, and correcting its extension.

use std::any::TypeId;
use std::path::{Path, PathBuf};

use super::contents::{Contents, PathWording};
use crate::editor::context::Context;
use crate::editor::document::{Document, Version};
use crate::editor::feedback::Dialog;
use crate::editor::settings::Settings;
use crate::format::Format;
use crate::words::slug;

const MOST_STEM_BYTES: usize = 40;

/// What a path is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum PathUse {
    /// The user has agreed to close this version of the document.
    Open(Version),
    Import,
    /// A program to test.
    Program,
    Write(Contents),
    /// For a field of the open form, which has this type.
    Form(TypeId, Browse),
}

/// What a form's Browse button lets the user choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browse {
    Folder,
    Files,
}

impl PathUse {
    pub fn wording(&self) -> PathWording {
        let (verb, typed_title) = match self {
            Self::Open(_) => (tr!("files-open"), tr!("files-open-typed")),
            Self::Import => (tr!("files-import"), tr!("files-import-typed")),
            Self::Write(Contents::Document { .. }) => (tr!("files-save"), tr!("files-save-typed")),
            Self::Write(Contents::Levels(..)) => return PathWording::export(),
            Self::Write(Contents::Other(export)) => return export.wording(),
            Self::Form(..) | Self::Program => (tr!("files-choose"), tr!("files-choose-typed")),
        };
        PathWording { verb, typed_title }
    }
}

/// Asks the window to show the desktop's file dialog in this folder, with this name filled in.
#[derive(Clone, Debug, PartialEq)]
pub struct FileDialog {
    pub path_use: PathUse,
    pub folder: PathBuf,
    pub name: String,
}

/// Shown while the desktop's file dialog is open. Submitting it switches to typing the path.
#[derive(Debug)]
pub struct Picking(pub PathUse);

impl Dialog for Picking {}

impl Picking {
    pub(in crate::editor) fn ask_to_type(&self, settings: &Settings, context: &mut Context<'_>) {
        ask_to_type(self.0.clone(), false, settings, context);
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PathForm {
    pub path_use: PathUse,
    pub text: String,
    /// Whether it stands in for a file dialog that never appeared.
    pub is_fallback: bool,
    /// Where a file is if only its name is typed.
    pub folder: PathBuf,
}

impl Dialog for PathForm {}

impl PathForm {
    pub fn path(&self) -> PathBuf {
        expand_in(&self.folder, &self.text)
    }
}

/// A typed path, made absolute, with `~` for the home folder and any quotes around it dropped.
pub fn expand(typed: &str) -> PathBuf {
    expand_in(Path::new(""), typed)
}

fn expand_in(folder: &Path, typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    let in_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.or_else(|| std::path::absolute(folder.join(path)).ok()).unwrap_or_default()
}

pub fn ask_to_type(
    path_use: PathUse,
    is_fallback: bool,
    settings: &Settings,
    context: &mut Context<'_>,
) {
    let (folder, name) = suggestion(&path_use, settings, context.document);
    let text = folder.join(name).to_string_lossy().into();
    context.feedback.show(PathForm { path_use, text, is_fallback, folder });
}

/// The `current` folder, unless that is the root, in which the Finder starts an app.
fn first_folder(current: PathBuf) -> PathBuf {
    let user = directories::UserDirs::new().filter(|_| current.parent().is_none());
    user.map_or(current, |user| {
        user.document_dir().filter(|folder| folder.is_dir()).unwrap_or(user.home_dir()).into()
    })
}

/// The folder to start in and, for a write, a suggested file name.
pub fn suggestion(
    path_use: &PathUse,
    settings: &Settings,
    document: &Document,
) -> (PathBuf, String) {
    let last_folder = settings
        .folder
        .clone()
        .filter(|folder| folder.is_dir())
        .unwrap_or_else(|| first_folder(expand(".")));
    let PathUse::Write(contents) = path_use else { return (last_folder, String::new()) };
    let extension = contents.file_type().extensions[0];
    let name = match (contents, document.path()) {
        (Contents::Document { format, .. }, Some(path)) => {
            let path = if document.format() == *format && document.save_path().is_some() {
                path
            } else {
                &path.with_extension(extension)
            };
            let name = path.file_name().unwrap_or_default().to_string_lossy().into();
            return (path.parent().map_or(last_folder, Path::to_owned), name);
        }
        (Contents::Other(export), _) => export.name().into(),
        (Contents::Levels(pack, _), _) if pack.entries.len() == 1 => {
            pack.entries[0].level().name().into()
        }
        (Contents::Document { .. } | Contents::Levels(..), _) => pack_name(document),
    };
    let stem = Some(slug(&name, MOST_STEM_BYTES)).filter(|stem| !stem.is_empty());
    (last_folder, format!("{}.{extension}", stem.as_deref().unwrap_or("level")))
}

/// An export must not be offered the name of the open file itself.
fn pack_name(document: &Document) -> String {
    let stem = document.path().and_then(Path::file_stem).map(|stem| stem.to_string_lossy());
    match (stem, document.format(), &document.cover().title) {
        (Some(stem), Format::Ron, _) => stem.into(),
        (Some(stem), Format::Judge, _) => format!("export of {stem}"),
        (None, _, title) if title.trim().is_empty() => "levels".into(),
        (None, _, title) => title.clone(),
    }
}

/// The path under which `contents` is written in the format that the user chose.
///
/// A typed extension wins even if the dialog appended its own: `a.txt.ron` becomes `a.txt`.
pub fn with_right_extension(path: &Path, contents: &Contents) -> PathBuf {
    let names_format = |path: &Path| {
        let has =
            |known: &&str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(known));
        contents.file_type().accepted.iter().any(has)
    };
    let usual = contents.file_type().extensions[0];
    let shorter = path.with_extension("");
    // Any other name is judge text too, such as `data.dat` or an existing `input`.
    let is_judge_text = usual == "txt" && (path.extension().is_some() || path.exists());
    if path.extension().is_some_and(|last| last == usual)
        && names_format(&shorter)
        && !path.exists()
    {
        shorter
    } else if names_format(path) || is_judge_text || path.is_dir() {
        path.to_owned()
    } else {
        path.with_added_extension(usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_save_does_not_begin_in_the_root() {
        let here = expand(".");
        assert_eq!(first_folder(here.clone()), here);
        assert!(first_folder(here.ancestors().last().unwrap().into()).parent().is_some());
    }
}
