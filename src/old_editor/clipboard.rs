//! Copying and pasting. The clipboard holds plain text: levels, bare rows or moves.

use super::gesture::{Float, Gesture};
use super::painting::middle;
use super::{Command, Dialog, Editor, Mend, Request, Scope};
use crate::format::{self, Format};
use crate::maze::{Direction, moves_text};

impl Editor {
    fn copy(&mut self, what: &str, text: String) {
        self.notice = Some(format!("Copied {what}."));
        self.requests.push(Request::Copy(text));
    }

    /// With no selection, the level; in play mode, the walk.
    pub(super) fn copy_selection(&mut self) {
        match &self.selection {
            _ if self.game.is_some() => self.copy_moves(),
            Some(area) => {
                self.copy("the selection as text", self.level().grid.cropped(area).to_string())
            }
            None => self.copy_judge_text(Scope::Level),
        }
    }

    pub(super) fn copy_judge_text(&mut self, scope: Scope) {
        match format::write(self.levels_in(scope), Format::Judge) {
            Ok(text) => self.copy(
                if scope == Scope::Level {
                    "the level as judge text"
                } else {
                    "the pack as judge text"
                },
                text,
            ),
            Err(why) => self.fail("Could not copy", why),
        }
    }

    pub(super) fn copy_moves(&mut self) {
        let best = self.analysis.solved().and_then(|solved| solved.trail.as_ref());
        if let Some(trail) = self.game.as_ref().map(|game| &game.trail).or(best) {
            self.copy("the moves", moves_text(trail.moves()));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        let rows = format::read_bare_rows(text);
        let is_moves = || {
            text.trim()
                .chars()
                .all(|symbol| symbol.is_whitespace() || Direction::from_char(symbol).is_some())
        };
        // `D` and `d` are tiles too, so outside play mode rows come first.
        if self.game.is_none() && rows.is_err() && is_moves() && !text.trim().is_empty() {
            self.run(Command::PlayMode);
        }
        if let Some(game) = &mut self.game {
            return game.replay(&self.document.committed().grid, text);
        }
        match (rows, format::read(text.as_bytes())) {
            (Ok(stamp), _) => {
                let pointer = self.pointed_cell().unwrap_or(self.cursor).into();
                self.gesture = Some(Gesture::Float(Float {
                    grip: middle(&stamp),
                    stamp,
                    source: None,
                    pointer,
                }));
                self.drag(pointer);
            }
            (_, Ok(pack)) => {
                self.append_packs("Paste Levels", vec![("the pasted text".into(), pack)])
            }
            (_, Err(error)) => {
                self.dialogs.push_back(Mend::dialog("the pasted text", text.as_bytes(), &error))
            }
        }
    }

    pub(super) fn import_typed_text(&mut self) {
        self.dialogs.push_back(Dialog::Mend(Mend::empty()));
    }
}
