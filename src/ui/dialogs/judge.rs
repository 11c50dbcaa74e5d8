//! The dialog that judges several programs.

use egui::Ui;

use super::fields::{conditions, test_choice};
use super::frame::DialogUi;
use crate::editor::Action;
use crate::editor::contest::JudgeForm;
use crate::editor::files::Browse;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut JudgeForm) {
    ui.heading(tr!("dialog-judge-title"));
    ui.label(tr!("dialog-judge-about"));
    egui::ScrollArea::vertical().max_height(110.0).show(ui, |ui| {
        let response = ui
            .add(egui::TextEdit::multiline(&mut form.programs).desired_width(f32::INFINITY))
            .accessible_name(tr!("dialog-programs"));
        dialog_ui.focus_at_first(ui, &response);
    });
    if ui.button(tr!("dialog-add-files")).clicked() {
        dialog_ui.link.send(Action::Browse(Browse::Files));
    }
    test_choice(ui, &mut form.choice);
    conditions(ui, &mut form.conditions);
    dialog_ui.submit(
        ui,
        tr!("dialog-judge-submit"),
        !form.programs.trim().is_empty() && !form.choice.is_empty(),
    );
}
