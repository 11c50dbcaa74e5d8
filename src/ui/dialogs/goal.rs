//! The dialog that sets a level's goal.

use egui::Ui;

use super::fields::row;
use super::frame::DialogUi;
use super::requirements;
use crate::editor::design::GoalForm;
use crate::goal;
use crate::words::capitalised;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut GoalForm) {
    ui.heading("The level's goal");
    ui.label("Say what the level should be like. Any part may be left empty.");
    requirements::show(ui, dialog_ui, &mut form.fields, requirements::FOR_GOAL);
    egui::ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
        form.fields.rest.goal.keep.retain(|area| {
            let mut is_kept = true;
            row(ui, "Keep", |ui| {
                ui.label(area.to_string());
                is_kept = !ui.button("Remove").clicked();
            });
            is_kept
        });
    });
    let grid = &dialog_ui.link.editor.level().grid;
    match form.goal().map(|goal| goal::absent_letters(&goal, grid)) {
        Ok(Some(absent)) => {
            ui.colored_label(dialog_ui.link.look.caution, capitalised(absent) + " in this level.")
        }
        Ok(None) => ui.weak("To protect an area from repairs and tuning, select it and press K."),
        Err(why) => ui.colored_label(dialog_ui.link.look.bad, capitalised(why)),
    };
    dialog_ui.submit(ui, "Set Goal", form.goal().is_ok());
}
