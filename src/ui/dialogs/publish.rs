//! The dialog that publishes a web page.

use egui::Ui;

use super::fields::{row, text};
use super::frame::DialogUi;
use crate::editor::export::PageForm;
use crate::solve::Verdict;
use crate::ui::widgets::tick_box;
use crate::words::{count, short_list};

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, PageForm(options): &mut PageForm) {
    let entries = dialog_ui.link.editor.document().entries();
    let pack = dialog_ui.link.editor.analysis().pack();
    let has_no_escape = |index: &&usize| {
        entries[**index].verdict().is_some_and(|known| known.verdict != Verdict::Escaped)
    };
    let failing =
        Vec::from_iter(pack.failing().iter().filter(has_no_escape).map(|index| index + 1));
    ui.heading("Publish as a web page");
    ui.label("One file that plays the whole pack in any browser, with no connection, and prints it as puzzle sheets.");
    row(ui, "Title", |ui| {
        dialog_ui.text_field(ui, "Title", &mut options.cover.title, f32::INFINITY)
    });
    text(ui, "Author", &mut options.cover.author);
    ui.add(tick_box(&mut options.with_answers, "With the answers, for printing"));
    let mut gives_hints = !options.leaves_out_hints;
    ui.add(tick_box(
        &mut gives_hints,
        "With hints that the page works out, for players who are stuck",
    ));
    options.leaves_out_hints = !gives_hints;
    if !failing.is_empty() {
        let text = format!(
            "No escape in time from {}: {}.",
            count(failing.len(), "level"),
            short_list(failing.iter(), 8)
        );
        ui.colored_label(dialog_ui.link.look.caution, text);
        ui.add(tick_box(&mut options.leaves_out_failures, "Leave those out"));
    }
    dialog_ui.submit(
        ui,
        "Publish…",
        failing.is_empty() || (options.leaves_out_failures && failing.len() < entries.len()),
    );
}
