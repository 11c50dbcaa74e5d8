//! Opening, importing and reloading files.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::document::{Origin, fingerprint};
use super::{Action, Dialog, Document, Editor, Mend};
use crate::format::{self, Pack};
use crate::maze::Level;
use crate::storage::{self, describe};
use crate::words::{count, visible_path};

impl Editor {
    /// Says why, if it cannot.
    fn read(&mut self, path: &Path) -> Option<(Pack, Origin)> {
        let bytes = storage::read(path)
            .inspect_err(|error| {
                self.fail(
                    "Could not read",
                    format!("Cannot read {}: {}.", visible_path(path), describe(error)),
                )
            })
            .ok()?;
        let pack = format::read(&bytes)
            .inspect_err(|error| {
                self.dialogs.push_back(Mend::dialog(&visible_path(path), &bytes, error))
            })
            .ok()?;
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        self.settings.folder = path.parent().map(Path::to_owned);
        let origin = Origin {
            path,
            fingerprint: fingerprint(&bytes),
            has_skipped_text: !pack.warnings.is_empty(),
        };
        Some((pack, origin))
    }

    fn warn_of_skipped_text<'a>(&mut self, packs: impl Iterator<Item = (&'a str, &'a Pack)>) {
        let lines = packs.flat_map(|(source, pack)| {
            pack.warnings.iter().map(move |warning| {
                format!("In {source}, line {}: {}.", warning.line(), warning.message())
            })
        });
        self.warning = Some(lines.collect::<Vec<_>>().join("\n")).filter(|lines| !lines.is_empty());
    }

    pub(super) fn open(&mut self, path: &Path) {
        let Some((pack, origin)) = self.read(path) else { return };
        self.warn_of_skipped_text([(&*visible_path(path), &pack)].into_iter());
        self.document = Document::new(pack.levels);
        self.adopt(origin);
    }

    /// As an untitled pack.
    pub(super) fn open_standard_input(&mut self) {
        let source = "standard input";
        let bytes = match storage::read_standard_input() {
            Ok(bytes) => bytes,
            Err(error) => return self.fail("Could not read", describe(&error)),
        };
        match format::read(&bytes) {
            Ok(pack) => {
                self.warn_of_skipped_text([(source, &pack)].into_iter());
                self.document = Document::new(pack.levels);
            }
            Err(error) => self.dialogs.push_back(Mend::dialog(source, &bytes, &error)),
        }
    }

    pub(super) fn adopt(&mut self, origin: Origin) {
        self.settings.remember(&origin.path);
        self.document.mark_saved(origin);
        self.save_settings();
    }

    pub(super) fn import(&mut self, paths: &[PathBuf]) {
        let packs = paths
            .iter()
            .filter_map(|path| Some((visible_path(path), self.read(path)?.0)))
            .collect();
        self.append_packs("Import", packs);
    }

    /// As one undo step. Each pack comes with what to call its source.
    pub(super) fn append_packs(&mut self, label: &str, packs: Vec<(String, Pack)>) {
        self.warn_of_skipped_text(packs.iter().map(|(source, pack)| (&**source, pack)));
        self.append(label, packs.into_iter().flat_map(|(_, pack)| pack.levels).collect());
    }

    pub(super) fn append(&mut self, label: &str, levels: Vec<Level>) {
        if let Err(why) = format::check_limits(self.document.entries().len() + levels.len(), 0) {
            self.fail("Could not add the levels", why);
        } else if !levels.is_empty() {
            self.abandon();
            self.notice = Some(format!("Added {}.", count(levels.len(), "level")));
            self.document.append(label, levels);
        }
    }

    /// The open file's size or time has changed.
    pub(super) fn react_to_disk(&mut self) {
        let Some(origin) = self.document.origin().cloned() else { return };
        let bytes = storage::read(&origin.path);
        let title = self.document.title();
        let trouble = match bytes
            .map(|bytes| (fingerprint(&bytes) != origin.fingerprint).then(|| format::read(&bytes)))
        {
            Ok(None) => return,
            Ok(Some(Ok(_))) if !self.document.is_unsaved() => return self.reload(),
            Ok(Some(Ok(_))) => {
                let body = format!(
                    "{title} was changed by something else, and you have changes of your own. Reloading can be undone."
                );
                return self.dialogs.push_back(Dialog::question(
                    "Reload the file?",
                    body,
                    vec![("Reload", Action::Reload)],
                    "Keep Mine",
                ));
            }
            Ok(Some(Err(error))) => format!("line {}: {}", error.line(), error.message()),
            Err(error) => {
                // With the file gone, these levels exist nowhere else.
                if error.kind() == ErrorKind::NotFound {
                    self.document.mark_unsaved(Some(origin));
                }
                describe(&error)
            }
        };
        self.warning = Some(format!(
            "{title} changed on disk and cannot be read now ({trouble}). Your levels are as they were."
        ));
    }

    pub(super) fn reload(&mut self) {
        let Some((pack, origin)) =
            self.document.path().map(Path::to_owned).and_then(|path| self.read(&path))
        else {
            return;
        };
        self.warn_of_skipped_text([(&*visible_path(&origin.path), &pack)].into_iter());
        self.document.replace_all("Reload", pack.levels);
        self.document.mark_saved(origin);
        self.notice = Some("Reloaded the file, which changed on disk.".into());
    }
}
