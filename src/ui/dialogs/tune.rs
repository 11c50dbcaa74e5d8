//! The dialog that tunes a level.

use egui::Ui;

use super::frame::DialogUi;
use super::requirements;
use crate::editor::design::TuneForm;
use crate::goal::Part;
use crate::maze::Level;
use crate::ui::widgets::tick_box;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, form: &mut TuneForm) {
    let editor = dialog_ui.link.editor;
    let level = editor.level();
    ui.heading(tr!("dialog-tune-title"));
    ui.label(tr!("dialog-tune-about"));
    let had_quality = has_quality(form, level);
    requirements::show(ui, dialog_ui, &mut form.fields, requirements::FOR_TUNING);
    ui.add(tick_box(&mut form.options.adds_decoy, tr!("dialog-add-decoy")));
    // Someone who asks for a quality, and has not changed the minutes, seldom cares about them.
    let is_length_unasked = level.goal().minutes.is_none()
        && editor.analysis().minutes() == form.fields.minutes.parse().ok();
    if has_quality(form, level) && !had_quality && is_length_unasked {
        form.fields.minutes.clear();
    }
    ui.separator();
    let needs_exit = level.grid.is_complete()
        && form.options().is_ok_and(|options| !options.has_parity(&level.grid));
    ui.horizontal(|ui| {
        ui.add(tick_box(&mut form.options.may_move_keys, tr!("dialog-keys-may-move")));
        ui.add_enabled(
            needs_exit,
            tick_box(&mut form.options.may_move_exit, tr!("dialog-move-the-exit")),
        )
        .on_disabled_hover_text(tr!("dialog-move-exit-tip"));
    });
    let problem = match form.options() {
        Ok(options) => options.check(&TuneForm::subject(level)).err().map(|why| why.to_string()),
        Err(why) => Some(why.to_string()),
    };
    ui.scope(|ui| {
        ui.set_min_height(36.0);
        problem.as_ref().map(|why| {
            ui.colored_label(dialog_ui.link.look.caution, tr!("dialog-cannot-tune", why))
        })
    });
    dialog_ui.submit(ui, tr!("dialog-tune"), problem.is_none());
}

fn has_quality(form: &TuneForm, level: &Level) -> bool {
    let parts = form.options().map(|options| options.new_parts(level)).unwrap_or_default();
    parts.iter().any(|part| !matches!(part, Part::Minutes(_)))
}
