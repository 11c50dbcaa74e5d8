//! The results of tuning.

use egui::Ui;

use super::gallery;
use super::parts::heading;
use crate::editor::design::{DesignCommand, Gallery};
use crate::ui::widgets::fonts::SMALL;
use crate::ui::widgets::{EditorLink, Highlight, prose};
use crate::words::capitalised;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let tuner = link.editor.design().tuner();
    let Some(options) = tuner.options() else { return };
    let close =
        (DesignCommand::CloseTuning.into(), if tuner.is_searching() { "Cancel" } else { "Close" });
    heading(ui, link, "Tunings", &[(DesignCommand::MoreTunings.into(), "More"), close]);
    let aim = options.aim(link.editor.level());
    let (text, ink) = match tuner.refusal() {
        Some(why) => (capitalised(why) + ".", link.look.caution),
        None if tuner.is_searching() => {
            (format!("Searching for ways to {aim}…"), link.look.faint())
        }
        None => (format!("Ways to {aim}:"), link.look.faint()),
    };
    prose(ui, link, &text, SMALL, ink);
    gallery::show(ui, link, Gallery::Tunings, tuner.tunings().len(), highlight);
}
