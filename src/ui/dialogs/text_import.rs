//! The dialog in which text is typed or corrected before it is imported.

use egui::{Id, Ui};

use super::frame::DialogUi;
use crate::editor::files::{Source, TextImport};
use crate::ui::widgets;
use crate::words::sentences;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, import: &mut TextImport) {
    let height = dialog_ui.screen_height - 290.0;
    ui.heading(if import.replaces().is_some() {
        tr!("dialog-new-from-text-title")
    } else {
        tr!("dialog-import-text-title")
    });
    let is_other_judges = import.error().is_some_and(|error| error.dialect().is_some());
    let source = format!("{:.200}", import.source().to_string());
    let request = if import.source() == &Source::Typed {
        tr!("dialog-type-text").into()
    } else if is_other_judges {
        tr!("dialog-text-needs-nothing", source)
    } else {
        tr!("dialog-correct-text", source)
    };
    let extent = import.is_excerpt().then(|| tr!("dialog-text-is-long").into());
    ui.label(sentences([request].into_iter().chain(extent)));
    let name = tr!("dialog-text-to-import");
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
                Some(dialect) => {
                    drop(ui.label(tr!("dialog-other-judge", judge = dialect.rules().title)))
                }
                None => widgets::fault(ui, error),
            },
            None if import.is_grid_only() => drop(ui.horizontal(|ui| {
                ui.label(tr!("dialog-give-t"));
                dialog_ui.text_field(ui, tr!("dialog-t-for-the-rows"), &mut import.deadline, 100.0);
                if import.typed_deadline().is_none() {
                    ui.colored_label(dialog_ui.link.look.bad, tr!("dialog-bad-t"));
                }
            })),
            None if import.text.is_empty() => {}
            None => drop(ui.weak(tr!("dialog-text-is-valid"))),
        }
    });
    if let Some(dialect) = import.error().and_then(|error| error.dialect()) {
        let before = dialog_ui.link.actions.len();
        let judge = dialect.rules().title;
        let label = match import.replaces() {
            Some(_) => tr!("dialog-open-as", judge),
            None => tr!("dialog-import-as", judge),
        };
        dialog_ui.submit(ui, &label, true);
        if dialog_ui.link.actions.len() > before {
            import.dialect = dialect;
        }
        return;
    }
    let lacks_deadline = import.is_grid_only() && import.typed_deadline().is_none();
    let is_valid = import.error().is_none() && !import.text.is_empty() && !lacks_deadline;
    dialog_ui.submit(ui, tr!("files-import"), import.is_excerpt() || is_valid);
}
