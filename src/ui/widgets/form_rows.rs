//! The labelled rows that both dialogs and panels have.

use egui::emath::Numeric;
use egui::{DragValue, Ui};

use crate::editor::contest::Conditions;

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

pub fn choice<T: PartialEq + Copy>(ui: &mut Ui, label: &str, value: &mut T, options: &[(T, &str)]) {
    row(ui, label, |ui| {
        options.iter().for_each(|&(option, name)| drop(ui.selectable_value(value, option, name)))
    });
}

/// How programs are run when they are tested.
pub fn conditions(ui: &mut Ui, conditions: &mut Conditions) {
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
