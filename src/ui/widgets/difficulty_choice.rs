//! The buttons that choose how hard a new puzzle is to be.

use egui::{Button, Ui};
use strum::VariantArray;

use crate::measure::Grade;
use crate::words::capitalised;

/// `chosen` is the button that is on, where `Some(None)` is "Any". Returns the one that was clicked.
pub fn difficulty_choice(ui: &mut Ui, chosen: Option<Option<Grade>>) -> Option<Option<Grade>> {
    let mut clicked = None;
    ui.spacing_mut().item_spacing.x = 2.0;
    ui.spacing_mut().button_padding.x = 6.0;
    for grade in [None].into_iter().chain(Grade::VARIANTS.iter().copied().map(Some)) {
        let tip = match grade {
            None => "Puzzles of any difficulty.",
            Some(Grade::Easy) => "A first try is often in time.",
            Some(Grade::Medium) => "The puzzle takes some thought.",
            Some(Grade::Hard) => "The obvious plan is too late, and so are most others.",
            Some(Grade::VeryHard) => "Hardly any plan is in time.",
        };
        let button = Button::new(capitalised(grade.map_or("any", Grade::word)))
            .selected(chosen == Some(grade));
        let edge = (1.5, ui.visuals().selection.stroke.color);
        let button = if chosen == Some(grade) { button.stroke(edge) } else { button };
        if ui.add(button).on_hover_text(tip).clicked() {
            clicked = Some(grade);
        }
    }
    clicked
}
