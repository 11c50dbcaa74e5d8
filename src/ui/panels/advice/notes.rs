//! Design notes on a level that works.

use egui::Ui;

use super::parts::{Listing, fading, heading, sentence, short_list};
use crate::explain::Fact;
use crate::ui::widgets::{EditorLink, Highlight};

const USUAL_NOTES: usize = 2;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    // The list of routes has the order, and a button sets the tightest t.
    let is_news = |fact: &Fact| !matches!(fact, Fact::KeyOrder(_) | Fact::TightestDeadline(_));
    let all = analysis.latest_explanation().into_iter().flat_map(|why| &why.findings);
    let notes = Vec::from_iter(all.filter(|(finding, _)| is_news(&finding.fact)));
    if notes.is_empty() {
        return;
    }
    fading(ui, "notes", analysis.explanation().is_some(), |ui| {
        heading(ui, link, tr!("panel-design-notes"), &[]);
        short_list(ui, link, Listing::Notes, [USUAL_NOTES, notes.len()], |ui, link, index| {
            *highlight = sentence(ui, link, notes[index]).unwrap_or(*highlight);
        });
    });
}
