//! The labelled rows that forms are made of.

use egui::emath::Numeric;
use egui::{DragValue, Ui};
use strum::VariantArray;

use super::frame::DialogUi;
use crate::editor::Action;
use crate::editor::contest::Conditions;
use crate::editor::files::Browse;
use crate::format::Dialect;

pub const SHORT_FIELD: f32 = 140.0;

/// A labelled row of a form.
pub fn row(ui: &mut Ui, label: &str, contents: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        let left = ui.cursor().left();
        ui.weak(label);
        ui.add_space((left + 116.0 - ui.cursor().left()).max(0.0));
        contents(ui);
    });
}

pub fn number<N: Numeric>(
    ui: &mut Ui,
    label: &str,
    value: &mut N,
    range: std::ops::RangeInclusive<N>,
) {
    row(ui, label, |ui| {
        drop(ui.add(DragValue::new(value).range(range).speed(0.1)).accessible_name(label))
    });
}

pub fn letters(ui: &mut Ui, label: &str, text: &mut String, hint: &str) {
    let edit =
        egui::TextEdit::singleline(text).char_limit(30).hint_text(hint).desired_width(SHORT_FIELD);
    row(ui, label, |ui| drop(ui.add(edit.margin(egui::vec2(6.0, 4.0))).accessible_name(label)));
}

/// A row with one line of any text.
pub fn text(ui: &mut Ui, label: &str, text: &mut String) {
    let edit = egui::TextEdit::singleline(text).desired_width(f32::INFINITY);
    row(ui, label, |ui| drop(ui.add(edit.margin(egui::vec2(6.0, 4.0))).accessible_name(label)));
}

pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, &str)]) {
    row(ui, label, |ui| {
        options.iter().for_each(|&(option, name)| drop(ui.selectable_value(value, option, name)))
    });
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
        if ui.button("Browse…").clicked() {
            dialog_ui.link.send(Action::Browse(wanted));
        }
    });
}

pub fn dialect(ui: &mut Ui, dialect: &mut Dialect) {
    choice(
        ui,
        "Judge",
        dialect,
        &Vec::from_iter(Dialect::VARIANTS.iter().map(|&dialect| (dialect, dialect.rules().title))),
    );
}

/// How programs are run when they are tested.
pub fn conditions(ui: &mut Ui, conditions: &mut Conditions) {
    dialect(ui, &mut conditions.dialect);
    number(ui, "Time limit (s)", &mut conditions.timeout_seconds, 0.1..=600.0);
    number(ui, "Memory (MB)", &mut conditions.megabytes, 1..=65_536);
    let hint = "for the compiler, such as -std=c++11";
    let flags = egui::TextEdit::singleline(&mut conditions.flags)
        .hint_text(hint)
        .margin(egui::vec2(6.0, 4.0));
    row(ui, "Flags", |ui| {
        drop(ui.add(flags.desired_width(f32::INFINITY)).accessible_name("Flags"))
    });
}
