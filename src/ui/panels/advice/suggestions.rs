//! The offer to finish a sketch or to redraw the selection, and the suggestions that it brings.

use egui::Ui;

use super::gallery;
use super::parts::heading;
use crate::editor::design::{DesignCommand, Gallery, is_sketch};
use crate::editor::intent::Mode;
use crate::ui::widgets::fonts::{BODY, SMALL};
use crate::ui::widgets::{EditorLink, Highlight, difficulty_choice, main_button, prose};

/// The button, if the level lacks something or an area is selected.
pub fn offer(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let editor = link.editor;
    let is_area =
        editor.interaction().selection().is_some_and(|area| area.positions().nth(1).is_some());
    // The stored level is asked, so that the button does not come and go during a stroke.
    if is_area && editor.mode() != Mode::Stamp {
        main_button(ui, link, DesignCommand::Redraw);
    } else if is_sketch(&editor.document().level().grid) {
        main_button(ui, link, DesignCommand::Finish);
    }
}

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let finisher = link.editor.design().finisher();
    let buttons = [
        (DesignCommand::MoreSuggestions.into(), tr!("panel-more")),
        (DesignCommand::FinishOptions.into(), tr!("panel-options")),
        (DesignCommand::CloseSuggestions.into(), tr!("common-close")),
    ];
    heading(ui, link, tr!("panel-suggestions"), &buttons);
    // A drawn line leaves little choice of difficulty.
    if !finisher.is_for_route() {
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().override_font_id = Some(SMALL);
            if let Some(difficulty) = difficulty_choice(ui, Some(finisher.difficulty())) {
                link.send(DesignCommand::SuggestAt(difficulty));
            }
        });
    }
    if let Some(refusal) = finisher.refusal() {
        prose(ui, link, &refusal, BODY, link.look.caution);
    }
    gallery::show(ui, link, Gallery::Suggestions, finisher.places(), highlight);
    if finisher.sketch().is_some_and(|sketch| sketch.keeps_mirrored_walls()) {
        let text = tr!("panel-mirrored-walls");
        prose(ui, link, text, SMALL, link.look.faint());
    }
}
