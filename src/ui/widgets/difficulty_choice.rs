//! The buttons that choose how hard a new puzzle is to be.

use egui::Ui;
use strum::VariantArray;

use super::inputs::choices;
use crate::measure::Grade;

/// `chosen` is the button that is on, where `Some(None)` is "Any". Returns the one that was clicked.
pub fn difficulty_choice(ui: &mut Ui, chosen: Option<Option<Grade>>) -> Option<Option<Grade>> {
    let option = |grade| {
        let tip = match grade {
            None => tr!("dialog-any-difficulty-tip"),
            Some(Grade::Easy) => tr!("dialog-easy-tip"),
            Some(Grade::Medium) => tr!("dialog-medium-tip"),
            Some(Grade::Hard) => tr!("dialog-hard-tip"),
            Some(Grade::VeryHard) => tr!("dialog-very-hard-tip"),
        };
        (grade, grade.map_or(tr!("dialog-any-difficulty"), Grade::title), tip)
    };
    let grades = [None].into_iter().chain(Grade::VARIANTS.iter().copied().map(Some));
    choices(ui, chosen, &Vec::from_iter(grades.map(option)))
}
