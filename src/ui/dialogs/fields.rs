//! The labelled rows that forms are made of.

use egui::Ui;
use strum::VariantArray;

use super::frame::DialogUi;
use crate::editor::Action;
use crate::editor::contest::TestChoice;
use crate::editor::files::Browse;
use crate::format::Dialect;
pub use crate::ui::widgets::form_rows::{choice, conditions, number, row};
use crate::ui::widgets::{line_box, tick_box};

pub const SHORT_FIELD: f32 = 140.0;

pub fn letters(ui: &mut Ui, label: &str, text: &mut String, hint: &str) {
    let edit = line_box(text).char_limit(30).hint_text(hint).desired_width(SHORT_FIELD);
    row(ui, label, |ui| drop(ui.add(edit).accessible_name(label)));
}

/// A row with one line of any text.
pub fn text(ui: &mut Ui, label: &str, text: &mut String) {
    let edit = line_box(text).desired_width(f32::INFINITY);
    row(ui, label, |ui| drop(ui.add(edit).accessible_name(label)));
}

pub fn path_row(
    ui: &mut Ui,
    dialog_ui: &mut DialogUi<'_, '_>,
    label: &str,
    text: &mut String,
    wanted: Browse,
) {
    row(ui, label, |ui| {
        dialog_ui.text_field(ui, label, text, ui.available_width() - 90.0);
        if ui.button(tr!("dialog-browse")).clicked() {
            dialog_ui.link.send(Action::Browse(wanted));
        }
    });
}

/// The judge, and which levels are its tests.
pub fn test_choice(ui: &mut Ui, tests: &mut TestChoice) {
    let judges = Dialect::VARIANTS.iter().map(|&judge| (judge, judge.rules().title.text()));
    choice(ui, tr!("dialog-judge-site"), &mut tests.judge, &Vec::from_iter(judges));
    row(ui, tr!("dialog-levels"), |ui| {
        ui.add(tick_box(&mut tests.has_traps, tr!("dialog-traps")));
        ui.add(tick_box(&mut tests.has_pack, tr!("dialog-this-pack")));
    });
}
