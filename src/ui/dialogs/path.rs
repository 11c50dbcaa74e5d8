//! The dialog in which a path is typed.

use egui::Ui;

use super::frame::DialogUi;
use crate::editor::files::PathForm;
use crate::words::visible_path;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut PathForm) {
    ui.heading(form.path_use.wording().typed_title);
    if form.is_fallback {
        ui.colored_label(dialog_ui.link.look.caution, tr!("dialog-no-file-dialog"));
    }
    dialog_ui.text_field(ui, tr!("dialog-path"), &mut form.text, f32::INFINITY);
    let path = form.path();
    let whole = tr!("dialog-whole-path", path = format_args!("{:.300}", visible_path(&path)));
    let is_whole = path == std::path::Path::new(&form.text) || form.text.trim().is_empty();
    ui.weak(if is_whole { tr!("dialog-path-about") } else { &whole });
    dialog_ui.submit(ui, form.path_use.wording().verb, !form.text.trim().is_empty());
}
