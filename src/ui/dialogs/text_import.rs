//! The dialog in which text is typed or corrected before it is imported.

use egui::{Id, Ui};

use super::frame::DialogUi;
use crate::editor::files::{Source, TextImport};
use crate::ui::widgets;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, import: &mut TextImport) {
    let height = dialog_ui.screen_height - 290.0;
    ui.heading(if import.replaces().is_some() { "New from judge input" } else { "Import text" });
    let extent = if import.is_excerpt() { " It is long, so only a part is shown." } else { "" };
    let is_other_judges = import.error().is_some_and(|error| error.dialect().is_some());
    let source = import.source().to_string();
    ui.label(if import.source() == &Source::Typed {
        format!("Type or paste judge input, a RON pack, or a grid with no header.{extent}")
    } else if is_other_judges {
        format!("Nothing needs correcting in {source:.200}.{extent}")
    } else {
        format!("Correct {source:.200} here, and then import it.{extent}")
    });
    let name = "Text to import";
    let mark = import.error_offset().filter(|_| !is_other_judges);
    let height = height.clamp(100.0, 340.0);
    let response = widgets::marked_text(ui, Id::unique(name), name, &mut import.text, mark, height);
    // A box with an error scrolls to it, which it does only while it lacks the keyboard.
    if mark.is_none() {
        dialog_ui.focus_at_first(ui, &response);
    }
    ui.allocate_ui(egui::vec2(ui.available_width(), 36.0), |ui| {
        ui.set_min_height(36.0);
        match import.error() {
            Some(error) => match error.dialect() {
                Some(dialect) => drop(ui.label(format!(
                    "This is {} text: the same game, with no t.",
                    dialect.rules().title
                ))),
                None => widgets::fault(ui, error),
            },
            None if import.is_grid_only() => drop(ui.horizontal(|ui| {
                ui.label("These rows have no header. Give t:");
                dialog_ui.text_field(ui, "t for the rows", &mut import.deadline, 100.0);
                if import.typed_deadline().is_none() {
                    ui.colored_label(dialog_ui.link.look.bad, "t is a whole number, 1 or more.");
                }
            })),
            None if import.text.is_empty() => {}
            None => drop(ui.weak("The text is valid.")),
        }
    });
    if let Some(dialect) = import.error().and_then(|error| error.dialect()) {
        let before = dialog_ui.link.actions.len();
        let verb = if import.replaces().is_some() { "Open" } else { "Import" };
        dialog_ui.submit(ui, &format!("{verb} as {}", dialect.rules().title), true);
        if dialog_ui.link.actions.len() > before {
            import.dialect = dialect;
        }
        return;
    }
    let lacks_deadline = import.is_grid_only() && import.typed_deadline().is_none();
    let is_valid = import.error().is_none() && !import.text.is_empty() && !lacks_deadline;
    dialog_ui.submit(ui, "Import", import.is_excerpt() || is_valid);
}
