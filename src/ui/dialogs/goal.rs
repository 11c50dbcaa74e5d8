//! The dialog that sets a level's goal.

use egui::Ui;

use super::fields::row;
use super::frame::DialogUi;
use super::requirements;
use crate::editor::design::GoalForm;
use crate::goal;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut GoalForm) {
    ui.heading(tr!("dialog-goal-title"));
    ui.label(tr!("dialog-goal-about"));
    requirements::show(ui, dialog_ui, &mut form.fields, requirements::FOR_GOAL);
    egui::ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
        form.fields.rest.goal.keep.retain(|area| {
            let mut is_kept = true;
            row(ui, tr!("dialog-keep"), |ui| {
                ui.label(area.to_string());
                is_kept = !ui.button(tr!("dialog-remove")).clicked();
            });
            is_kept
        });
    });
    let grid = &dialog_ui.link.editor.level().grid;
    match form.goal().map(|goal| goal::absent_letters(&goal, grid)) {
        Ok(Some(absent)) => {
            ui.colored_label(dialog_ui.link.look.caution, tr!("dialog-goal-absent", absent))
        }
        Ok(None) => ui.weak(tr!("dialog-goal-how-to-keep")),
        Err(why) => ui.colored_label(dialog_ui.link.look.bad, tr!("dialog-cannot-set-goal", why)),
    };
    dialog_ui.submit(ui, tr!("dialog-set-goal"), form.goal().is_ok());
}
