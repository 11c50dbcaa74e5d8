//! The dialog that publishes a web page.

use egui::Ui;

use super::fields::{row, text};
use super::frame::DialogUi;
use crate::editor::export::PageForm;
use crate::solve::Verdict;
use crate::ui::widgets::tick_box;
use crate::words::short_list;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, PageForm(options): &mut PageForm) {
    let entries = dialog_ui.link.editor.document().entries();
    let pack = dialog_ui.link.editor.analysis().pack();
    let has_no_escape = |index: &&usize| {
        entries[**index].verdict().is_some_and(|known| known.verdict != Verdict::Escaped)
    };
    let failing =
        Vec::from_iter(pack.failing().iter().filter(has_no_escape).map(|index| index + 1));
    ui.heading(tr!("dialog-publish-title"));
    ui.label(tr!("dialog-publish-about"));
    row(ui, tr!("editor-field-title"), |ui| {
        dialog_ui.text_field(ui, tr!("editor-field-title"), &mut options.cover.title, f32::INFINITY)
    });
    text(ui, tr!("editor-field-author"), &mut options.cover.author);
    ui.add(tick_box(&mut options.with_answers, tr!("dialog-with-answers")));
    let mut gives_hints = !options.leaves_out_hints;
    ui.add(tick_box(&mut gives_hints, tr!("dialog-with-hints")));
    options.leaves_out_hints = !gives_hints;
    if !failing.is_empty() {
        let text = tr!(
            "dialog-publish-failing",
            levels = failing.len(),
            numbers = short_list(failing.iter(), 8)
        );
        ui.colored_label(dialog_ui.link.look.caution, text);
        ui.add(tick_box(&mut options.leaves_out_failures, tr!("dialog-leave-those-out")));
    }
    dialog_ui.submit(
        ui,
        tr!("dialog-publish"),
        failing.is_empty() || (options.leaves_out_failures && failing.len() < entries.len()),
    );
}
