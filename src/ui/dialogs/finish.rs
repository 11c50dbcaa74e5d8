//! The dialog with the options for finishing a sketch.

use egui::Ui;
use strum::VariantArray;

use super::fields::choice;
use super::frame::DialogUi;
use super::requirements;
use crate::design::Style;
use crate::editor::design::FinishForm;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut FinishForm) {
    ui.heading(tr!("dialog-finish-title"));
    ui.label(tr!("dialog-finish-about"));
    let rows = if form.options.route.is_some() {
        requirements::FOR_DRAWN_ROUTE
    } else {
        requirements::FOR_FINISHING
    };
    requirements::show(ui, dialog_ui, &mut form.fields, rows);
    if !form.options.redraw.is_empty() {
        let styles = Style::VARIANTS.iter().map(|&style| (Some(style), style.title()));
        choice(
            ui,
            tr!("dialog-style"),
            &mut form.options.style,
            &Vec::from_iter([(None, tr!("dialog-as-around-it"))].into_iter().chain(styles)),
        );
    }
    let problem = form.options().err();
    match &problem {
        Some(why) => ui.colored_label(dialog_ui.link.look.bad, tr!("dialog-cannot-suggest", why)),
        None => ui.weak(tr!("dialog-finish-stores-goal")),
    };
    dialog_ui.submit(ui, tr!("dialog-suggest"), problem.is_none());
}
