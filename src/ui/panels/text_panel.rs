//! The open level as judge text. Each follows the other.

use egui::Ui;

use crate::editor::document::Revision;
use crate::editor::interaction::Field;
use crate::format::{self, Diagnostic, Dialect};
use crate::ui::widgets::{self, EditorLink};

#[derive(Default)]
pub struct TextPanel {
    /// Text with an error stays, to be mended, until the level changes.
    text: String,
    followed: Option<(Revision, Dialect)>,
    error: Option<Diagnostic>,
    has_several_levels: bool,
}

impl TextPanel {
    pub fn show(&mut self, ui: &mut Ui, link: &mut EditorLink<'_>) {
        let judge = link.editor.judge();
        let shown = (link.editor.shown().revision(), judge);
        let has_changed = self.followed.replace(shown) != Some(shown);
        // While the user types, the level follows the text and must not rewrite it.
        let is_typing = link.editor.interaction().is_typing_in(Field::Text);
        if has_changed && !is_typing {
            (self.text, self.error, self.has_several_levels) =
                (link.editor.field_text(Field::Text), None, false);
        }
        widgets::section(ui, &tr!("panel-text-title", judge = judge.rules().title));
        let (mark, height) =
            (self.error.as_ref().map(Diagnostic::offset), ui.available_height() - 76.0);
        let response = widgets::field(ui, link, Field::Text, &mut self.text, |ui, id, text| {
            widgets::marked_text(ui, id, tr!("panel-text-box"), text, mark, height)
        });
        if response.changed() {
            let pack = format::read_level_text(judge, &self.text);
            self.has_several_levels = pack.as_ref().is_ok_and(|(pack, _)| pack.levels().len() > 1);
            self.error = pack.err();
        }
        if let Some(error) = &self.error {
            widgets::fault(ui, error);
        } else if self.has_several_levels {
            ui.colored_label(link.look.bad, tr!("panel-text-holds-one-level"));
        }
    }
}
