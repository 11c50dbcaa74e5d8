//! The labelled rows that both dialogs and panels have.

use egui::Ui;
use egui::emath::Numeric;

use super::inputs::{choices, line_box, number_box};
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
    row(ui, label, |ui| drop(ui.add(number_box(value, range)).accessible_name(label)));
}

pub fn choice<T: PartialEq + Copy>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    options: &[(T, impl AsRef<str>)],
) {
    let options = Vec::from_iter(options.iter().map(|(option, name)| (*option, name, "")));
    row(ui, label, |ui| *value = choices(ui, Some(*value), &options).unwrap_or(*value));
}

/// How programs are run when they are tested.
pub fn conditions(ui: &mut Ui, conditions: &mut Conditions) {
    number(ui, tr!("dialog-time-limit"), &mut conditions.timeout_seconds, 0.1..=600.0);
    number(ui, tr!("dialog-memory-limit"), &mut conditions.megabytes, 1..=65_536);
    let hint = tr!("dialog-flags-placeholder");
    let flags = line_box(&mut conditions.flags).hint_text(hint);
    row(ui, tr!("dialog-flags"), |ui| {
        drop(ui.add(flags.desired_width(f32::INFINITY)).accessible_name(tr!("dialog-flags")))
    });
}
