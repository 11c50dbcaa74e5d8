//! The dialog with the options for finishing a sketch.

use egui::Ui;
use strum::VariantArray;

use super::fields::choice;
use super::frame::DialogUi;
use super::requirements;
use crate::design::Style;
use crate::editor::design::FinishForm;
use crate::words::capitalised;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut FinishForm) {
    ui.heading("Options for suggestions");
    ui.label("The numbers include the keys and decoys that are already placed.");
    let rows = if form.options.route.is_some() {
        requirements::FOR_DRAWN_ROUTE
    } else {
        requirements::FOR_FINISHING
    };
    requirements::show(ui, dialog_ui, &mut form.fields, rows);
    if !form.options.redraw.is_empty() {
        let styles = Style::VARIANTS.iter().map(|&style| (Some(style), capitalised(style)));
        choice(
            ui,
            "Style",
            &mut form.options.style,
            &Vec::from_iter([(None, "As around it".into())].into_iter().chain(styles)),
        );
    }
    let problem = form.options().err();
    match &problem {
        Some(why) => ui.colored_label(dialog_ui.link.look.bad, capitalised(why) + "."),
        None => ui.weak("The suggestion that you apply stores its order and minutes as its goal."),
    };
    dialog_ui.submit(ui, "Suggest", problem.is_none());
}
