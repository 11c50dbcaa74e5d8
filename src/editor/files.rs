//! Opening, importing, saving and exporting, and the questions that go with them.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::document::Origin;
use super::{Action, Dialog, Document, Editor, Mend, Next, Purpose, Request, Scope};
use crate::format::{self, Format, Pack};
use crate::maze::Level;
use crate::storage::{self, describe};
use crate::words::{capitalised, count, slug, visible};

const NO_DIALOG_HINT: &str = "No file dialog appeared, so this desktop may have none. Type the path here; the File menu can always open and save by typed path.";

/// FNV-1a. Recovery files keep it, so it must not change between releases.
fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}

fn shown(path: &Path) -> String {
    visible(&path.to_string_lossy())
}

/// A typed path, made absolute, with `~` for the home folder and any quotes around it dropped.
pub fn expand(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    let in_home =
        path.strip_prefix("~").ok().and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.or_else(|| std::path::absolute(path).ok()).unwrap_or_default()
}

impl Editor {
    pub(super) fn fail(&mut self, title: &str, why: impl Display) {
        self.dialogs.push_back(Dialog::message(title, capitalised(why)));
    }

    pub(super) fn levels_in(&self, scope: Scope) -> Vec<&Level> {
        if scope == Scope::Level {
            vec![self.document.committed()]
        } else {
            self.document.levels().collect()
        }
    }

    pub(super) fn leave(&mut self, next: Next) {
        if !self.document.is_unsaved() {
            return self.go(next);
        }
        let body = format!("{} has changes that are not saved.", self.document.title());
        let choices = vec![
            ("Save", Action::Save(Some(next.clone()))),
            ("Discard Changes", Action::LeaveUnsaved(next)),
        ];
        self.dialogs.retain(
            |dialog| !matches!(dialog, Dialog::Question(question) if question.body == body),
        );
        self.dialogs.push_front(Dialog::question("Save your changes?", body, choices, "Cancel"));
    }

    pub(super) fn go(&mut self, next: Next) {
        match next {
            Next::New => self.document = Document::new(Vec::new()),
            Next::Example(example) => self.document = Document::new(example.levels()),
            Next::Pick => self.pick(Purpose::Open),
            Next::TypePath => self.ask_for_typed_path(Purpose::Open, None),
            Next::Open(path) => self.open(&path),
            Next::Quit => {
                self.recovery.finish();
                self.requests.push(Request::Close);
            }
        }
    }

    fn suggested_path(&self, purpose: &Purpose) -> PathBuf {
        let folder = self
            .settings
            .folder
            .clone()
            .filter(|folder| folder.is_dir())
            .unwrap_or_else(|| expand("."));
        let stem = Some(slug(&self.level().name, 40))
            .filter(|stem| !stem.is_empty())
            .unwrap_or("level".into());
        match purpose {
            Purpose::Save(_) => {
                self.document.path().map_or(folder.join("levels.ron"), Path::to_owned)
            }
            Purpose::Export(Scope::Level) => folder.join(stem + ".txt"),
            Purpose::Export(Scope::Pack) => folder.join("levels.txt"),
            Purpose::Picture { .. } => {
                folder.join(stem).with_extension(self.forms.picture.extension())
            }
            Purpose::Open | Purpose::Import | Purpose::TestsFolder | Purpose::Program => {
                folder.join("")
            }
        }
    }

    pub(super) fn pick(&mut self, purpose: Purpose) {
        self.requests.push(Request::Pick(purpose.clone(), self.suggested_path(&purpose)));
        self.dialogs.push_front(Dialog::Picking(purpose));
    }

    pub(super) fn picked(&mut self, paths: Vec<PathBuf>, was_instant: bool) {
        let waiting = self.dialogs.iter().position(|dialog| matches!(dialog, Dialog::Picking(_)));
        let Some(Dialog::Picking(purpose)) = waiting.and_then(|index| self.dialogs.remove(index))
        else {
            return;
        };
        match paths.first() {
            Some(_) if purpose == Purpose::Import => self.import(&paths),
            // The desktop's dialog has already asked about replacing a file.
            Some(path) => self.use_path(purpose, path.clone(), true),
            None if was_instant => self.ask_for_typed_path(purpose, Some(NO_DIALOG_HINT)),
            None => {}
        }
    }

    pub(super) fn ask_for_typed_path(&mut self, purpose: Purpose, hint: Option<&'static str>) {
        let text = self.suggested_path(&purpose).to_string_lossy().into();
        self.dialogs.push_front(Dialog::Path { purpose, text, hint });
    }

    pub(super) fn typed_path(&mut self, purpose: Purpose, text: &str) {
        self.use_path(purpose, expand(text), false);
    }

    fn use_path(&mut self, purpose: Purpose, path: PathBuf, may_overwrite: bool) {
        match (purpose, self.dialogs.front_mut()) {
            (Purpose::Open, _) => self.open(&path),
            (Purpose::Import, _) => self.import(&[path]),
            (Purpose::TestsFolder, Some(Dialog::Tests(form))) => {
                form.folder = path.to_string_lossy().into()
            }
            (Purpose::Program, Some(Dialog::Stress(form))) => {
                form.command = format!("\"{}\"", path.display())
            }
            (Purpose::TestsFolder | Purpose::Program, _) => {}
            (purpose, _) => self.write(purpose, path, may_overwrite, false),
        }
    }

    /// Says why, if it cannot.
    fn read(&mut self, path: &Path) -> Option<(Pack, Origin)> {
        let bytes = storage::read(path)
            .inspect_err(|error| {
                self.fail(
                    "Could not read",
                    format!("Cannot read {}: {}.", shown(path), describe(error)),
                )
            })
            .ok()?;
        let pack = format::read(&bytes)
            .inspect_err(|error| self.dialogs.push_back(Mend::dialog(&shown(path), &bytes, error)))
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

    fn open(&mut self, path: &Path) {
        let Some((pack, origin)) = self.read(path) else { return };
        self.warn_of_skipped_text([(&*shown(path), &pack)].into_iter());
        self.document = Document::new(pack.levels);
        self.adopt(origin);
    }

    fn adopt(&mut self, origin: Origin) {
        self.settings.remember(&origin.path);
        self.document.mark_saved(origin);
        self.save_settings();
    }

    pub(super) fn import(&mut self, paths: &[PathBuf]) {
        let packs =
            paths.iter().filter_map(|path| Some((shown(path), self.read(path)?.0))).collect();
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

    pub(super) fn save(&mut self, next: Option<Next>) {
        match self.document.path() {
            Some(path) => self.write(Purpose::Save(next), path.to_owned(), false, false),
            None => self.pick(Purpose::Save(next)),
        }
    }

    /// Why writing to `path` would destroy something that the user may not know of.
    fn overwrite_risk(&self, purpose: &Purpose, path: &Path) -> Option<String> {
        let own = self
            .document
            .origin()
            .filter(|origin| origin.path == path && matches!(purpose, Purpose::Save(_)));
        match own {
            _ if !path.is_file() => None,
            Some(origin)
                if storage::read(path)
                    .is_ok_and(|bytes| fingerprint(&bytes) == origin.fingerprint) =>
            {
                None
            }
            Some(_) => Some(format!(
                "{} was changed by something else since it was opened. Saving replaces those changes.",
                shown(path)
            )),
            None => Some(format!("{} already exists.", shown(path))),
        }
    }

    /// What judge text of these levels at `path` would lose or lack.
    fn judge_text_caveats(&self, levels: &[&Level], path: &Path, is_save: bool) -> Vec<String> {
        let counted = |has: fn(&Level) -> bool, what: &str| {
            let number = levels.iter().filter(|level| has(level)).count();
            (number > 0).then(|| format!("{what}: {} of {}.", number, count(levels.len(), "level")))
        };
        let skipped = self
            .document
            .origin()
            .is_some_and(|origin| origin.has_skipped_text && origin.path == path);
        [
            counted(|level| !level.has_default_name(), "Names are not kept").filter(|_| is_save),
            skipped
                .then(|| "The text that was skipped when this file was read is not kept.".into()),
            counted(|level| !level.grid.is_complete(), "Incomplete, with no start or no exit"),
            counted(|level| !level.is_judge_legal(), "Not judge-legal"),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn write(
        &mut self,
        purpose: Purpose,
        path: PathBuf,
        may_overwrite: bool,
        may_lose: bool,
    ) {
        let again = |may_overwrite, may_lose| Action::Write {
            purpose: purpose.clone(),
            path: path.clone(),
            may_overwrite,
            may_lose,
        };
        let (format, is_save) = (Format::for_path(&path), matches!(purpose, Purpose::Save(_)));
        let levels =
            self.levels_in(if let Purpose::Export(scope) = purpose { scope } else { Scope::Pack });
        if format == Format::Judge && !may_lose && !matches!(purpose, Purpose::Picture { .. }) {
            let caveats = self.judge_text_caveats(&levels, &path, is_save);
            if !caveats.is_empty() {
                let choices = vec![(
                    if is_save { "Save Anyway" } else { "Export Anyway" },
                    again(may_overwrite, true),
                )];
                let advice =
                    if is_save { "\n\nA name that ends in .ron keeps everything." } else { "" };
                return self.dialogs.push_front(Dialog::question(
                    "Write as judge text?",
                    caveats.join("\n") + advice,
                    choices,
                    "Cancel",
                ));
            }
        }
        // Asked last, so that no time passes between the look at the file and the answer.
        if let Some(risk) = (!may_overwrite).then(|| self.overwrite_risk(&purpose, &path)).flatten()
        {
            return self.dialogs.push_front(Dialog::question(
                "Replace the file?",
                risk,
                vec![("Replace", again(true, true))],
                "Cancel",
            ));
        }
        if let Purpose::Picture { with_route, is_dark } = purpose {
            return self.start_picture(path, with_route, is_dark);
        }
        let written =
            format::write(levels, format).map_err(|error| error.to_string()).and_then(|text| {
                storage::replace(&path, text.as_bytes()).map_err(|error| describe(&error))?;
                Ok(fingerprint(text.as_bytes()))
            });
        match (written, purpose) {
            (Err(why), _) => self.fail(
                "Could not write",
                format!("Cannot write {}: {why}. Nothing was changed.", shown(&path)),
            ),
            (Ok(fingerprint), Purpose::Save(next)) => {
                self.notice = Some(format!("Saved {}.", shown(&path)));
                self.adopt(Origin { path, fingerprint, has_skipped_text: false });
                next.into_iter().for_each(|next| self.go(next));
            }
            (Ok(_), _) => {
                self.notice = Some(format!("Exported {}.", shown(&path)));
                self.settings.folder = path.parent().map(Path::to_owned);
            }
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
            Err(error) => describe(&error),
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
        self.warn_of_skipped_text([(&*shown(&origin.path), &pack)].into_iter());
        self.document.replace_all("Reload", pack.levels);
        self.document.mark_saved(origin);
        self.notice = Some("Reloaded the file, which changed on disk.".into());
    }
}
