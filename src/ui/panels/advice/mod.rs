//! Under the verdict: why escape fails and how to repair it, or what kind of puzzle the level is.

mod difficulty;
mod drawing;
mod gallery;
mod goal;
mod graph;
mod legs;
mod notes;
mod parts;
mod play;
mod repairs;
mod rivals;
mod search;
mod suggestions;
mod tunings;
mod why;

use egui::Ui;

use crate::solve::Verdict;
use crate::ui::widgets::{EditorLink, Highlight};

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>) -> Highlight<'a> {
    let mut highlight = Highlight::Nothing;
    parts::follow_pointer(ui);
    let verdict = link.editor.analysis().latest_solved().map(|solved| solved.solution.verdict());
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if let Some(game) = link.editor.interaction().game() {
            return play::show(ui, link, game);
        }
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 18.0;
        // The goal comes after the tunings and the repairs, so that it can show their previews.
        let highlight = &mut highlight;
        let (design, is_drawing) = (link.editor.design(), link.editor.interaction().draws_route());
        if is_drawing {
            drawing::show(ui, link);
        }
        if design.finisher().is_open() {
            return suggestions::show(ui, link, highlight);
        } else if is_drawing && design.drawing().has_lines() {
            return;
        }
        if link.editor.shows_search() && design.tuner().options().is_none() {
            return search::show(ui, link);
        }
        suggestions::offer(ui, link);
        if design.tuner().options().is_none() {
            goal::offer_to_accept(ui, link);
        }
        tunings::show(ui, link, highlight);
        match verdict {
            None => {}
            Some(Verdict::Escaped) => {
                goal::show(ui, link, highlight);
                // These are about the level as it is, and would contradict a preview.
                if highlight.preview().is_none() {
                    difficulty::show(ui, link, highlight);
                    notes::show(ui, link, highlight);
                    rivals::show(ui, link, highlight);
                    graph::show(ui, link, highlight);
                }
            }
            Some(Verdict::Incomplete) => {
                why::missing_tiles(ui, link);
                goal::show(ui, link, highlight);
            }
            Some(Verdict::TooSlow | Verdict::LockedOut | Verdict::WalledOff) => {
                why::show(ui, link, highlight);
                repairs::show(ui, link, highlight);
                goal::show(ui, link, highlight);
            }
        }
    });
    highlight
}
