//! Under the verdict: why escape fails and how to repair it, or what kind of puzzle the level is.

mod design;
mod findings;
mod graph;
mod parts;
mod play;
mod rivals;

use egui::Ui;
use parts::folding;

use crate::solve::Verdict;
use crate::ui::widgets::{EditorLink, Highlight};

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>) -> Highlight<'a> {
    let mut highlight = Highlight::Nothing;
    let verdict = link.editor.analysis().latest_solved().map(|solved| solved.solution.verdict());
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(game) = link.editor.interaction().game() {
            return play::show(ui, link, game);
        }
        let highlight = &mut highlight;
        design::tuning(ui, link, highlight);
        design::goal(ui, link, highlight);
        match verdict {
            None => {}
            Some(Verdict::Escaped) => {
                folding(ui, "Rival routes", |ui| rivals::show(ui, link, highlight));
                folding(ui, "Locks and keys", |ui| graph::show(ui, link, highlight));
                folding(ui, "Design notes", |ui| findings::sentences(ui, link, highlight));
            }
            Some(Verdict::Incomplete) => findings::sentences(ui, link, highlight),
            Some(Verdict::TooSlow) => {
                folding(ui, "Repairs", |ui| findings::repairs(ui, link, highlight));
                folding(ui, "Why", |ui| findings::sentences(ui, link, highlight));
            }
            Some(_) => {
                folding(ui, "Why", |ui| findings::sentences(ui, link, highlight));
                folding(ui, "Repairs", |ui| findings::repairs(ui, link, highlight));
            }
        }
    });
    highlight
}
