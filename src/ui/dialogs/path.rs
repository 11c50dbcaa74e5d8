//! The dialog in which a path is typed.

use egui::Ui;

use super::frame::DialogUi;
use crate::editor::files::PathForm;
use crate::words::visible_path;

const NO_DIALOG_HINT: &str =
    "No file dialog appeared, so this desktop may have none. Type the path here.";

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut PathForm) {
    ui.heading(format!("{} by typed path", form.path_use.title()));
    if form.is_fallback {
        ui.colored_label(dialog_ui.link.look.caution, NO_DIALOG_HINT);
    }
    dialog_ui.text_field(ui, "Path", &mut form.text, f32::INFINITY);
    let path = form.path();
    let whole = format!("That is {:.300}", visible_path(&path));
    let is_whole = path == std::path::Path::new(&form.text) || form.text.trim().is_empty();
    ui.weak(if is_whole { "Type a whole path, or just a name for this folder." } else { &whole });
    dialog_ui.submit(ui, form.path_use.title(), !form.text.trim().is_empty());
}
