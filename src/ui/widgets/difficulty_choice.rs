//! The buttons that choose how hard a new puzzle is to be.

use egui::Ui;
use strum::VariantArray;

use super::inputs::choices;
use crate::measure::Grade;
use crate::words::capitalised;

/// `chosen` is the button that is on, where `Some(None)` is "Any". Returns the one that was clicked.
pub fn difficulty_choice(ui: &mut Ui, chosen: Option<Option<Grade>>) -> Option<Option<Grade>> {
    let option = |grade| {
        let tip = match grade {
            None => "Puzzles of any difficulty.",
            Some(Grade::Easy) => "A first try is often in time.",
            Some(Grade::Medium) => "The puzzle takes some thought.",
            Some(Grade::Hard) => "The obvious plan is too late, and so are most others.",
            Some(Grade::VeryHard) => "Hardly any plan is in time.",
        };
        (grade, capitalised(grade.map_or("any", Grade::word)), tip)
    };
    let grades = [None].into_iter().chain(Grade::VARIANTS.iter().copied().map(Some));
    choices(ui, chosen, &Vec::from_iter(grades.map(option)))
}
