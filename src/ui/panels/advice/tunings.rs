//! The results of tuning.

use egui::Ui;

use super::gallery::Gallery;
use super::parts::{SMALL_SIZE, heading};
use crate::editor::design::DesignCommand;
use crate::ui::widgets::{EditorLink, Highlight, prose};
use crate::words::capitalised;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let Some((options, outcome)) = link.editor.design().tuner().tuning() else { return };
    let close =
        (DesignCommand::CloseTuning.into(), if outcome.is_some() { "Close" } else { "Cancel" });
    heading(ui, link, "Tunings", &[close]);
    let aim = options.aim(link.editor.level());
    let suggestions = match outcome {
        None => return drop(ui.weak(format!("Searching for ways to {aim}…"))),
        Some(Err(why)) => return drop(ui.colored_label(link.look.caution, capitalised(why) + ".")),
        Some(Ok(suggestions)) => suggestions,
    };
    let text = format!("Ways to {aim}:");
    prose(ui, link, &text, SMALL_SIZE, link.look.faint());
    let (places, apply) = (suggestions.len(), DesignCommand::ApplyTuning);
    Gallery { noun: "Tuning", suggestions, places, columns: 2, marks_edits: true, apply }
        .show(ui, link, highlight);
}
