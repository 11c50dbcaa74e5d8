//! The open level as judge text. Each follows the other.

use egui::Ui;

use crate::format::{self, Diagnostic};
use crate::maze::Level;
use crate::old_editor::{Action, Field};
use crate::ui::widgets::{self, EditorLink};

#[derive(Default)]
pub struct TextPanel {
    text: String,
    /// The level and revision that were last seen.
    followed: (u64, u64),
    is_typing: bool,
    error: Option<Diagnostic>,
    has_several_levels: bool,
}

impl TextPanel {
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        let entry = link.editor.document.shown();
        let before = std::mem::replace(&mut self.followed, (entry.id, entry.revision));
        // While the user types, the level follows the text and must not rewrite it.
        let is_own_edit =
            self.is_typing && before.0 == entry.id && link.editor.document.is_typing();
        if before != self.followed && !is_own_edit {
            (self.text, self.error, self.has_several_levels) =
                (format::judge_text(entry.level()), None, false);
        }
        widgets::section(ui, "Judge text");
        let mark = self.error.as_ref().map(Diagnostic::offset);
        let response = widgets::marked_text(
            ui,
            "Judge text",
            &mut self.text,
            mark,
            ui.available_height() - 76.0,
        );
        if response.changed() {
            let pack = format::read(self.text.as_bytes());
            self.has_several_levels = pack.as_ref().is_ok_and(|pack| pack.levels().len() > 1);
            if let Ok([level]) = pack.as_ref().map(format::Pack::levels) {
                let level = Level { name: entry.level().name.clone(), ..level.clone() };
                link.actions.push(Action::Type(entry.id, Field::Text, level));
            }
            self.error = pack.err();
        }
        if response.lost_focus() {
            link.actions.push(Action::StopTyping);
        }
        self.is_typing = response.has_focus();
        if let Some(error) = &self.error {
            widgets::fault(ui, error);
        } else if self.has_several_levels {
            ui.colored_label(
                link.look.bad,
                "This panel holds one level. Paste onto the maze to add several.",
            );
        }
    }
}
