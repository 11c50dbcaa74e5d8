//! Leaving a document, and getting a path from the user.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use super::{Action, Dialog, Document, Editor, Next, Purpose, Request, Scope};
use crate::maze::Level;
use crate::words::{capitalised, slug};

const NO_DIALOG_HINT: &str = "No file dialog appeared, so this desktop may have none. Type the path here; the File menu can always open and save by typed path.";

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
}
