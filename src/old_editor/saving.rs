//! Saving and exporting, and the warnings that come first.

use std::path::{Path, PathBuf};

use super::document::{Origin, fingerprint};
use super::{Action, Dialog, Editor, Next, Purpose, Scope};
use crate::format::{self, Format};
use crate::maze::Level;
use crate::storage::{self, describe};
use crate::words::{count, visible_path};

impl Editor {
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
                visible_path(path)
            )),
            None => Some(format!("{} already exists.", visible_path(path))),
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
                format!("Cannot write {}: {why}. Nothing was changed.", visible_path(&path)),
            ),
            (Ok(fingerprint), Purpose::Save(next)) => {
                self.notice = Some(format!("Saved {}.", visible_path(&path)));
                self.adopt(Origin { path, fingerprint, has_skipped_text: false });
                next.into_iter().for_each(|next| self.go(next));
            }
            (Ok(_), _) => {
                self.notice = Some(format!("Exported {}.", visible_path(&path)));
                self.settings.folder = path.parent().map(Path::to_owned);
            }
        }
    }
}
