//! Why the level cannot be escaped in time.

use egui::Ui;

use super::legs;
use super::parts::{Listing, fading, heading, sentence, short_list};
use crate::editor::interaction::PaintCommand;
use crate::explain::{self, Fact};
use crate::maze::Margin;
use crate::ui::widgets::{self, EditorLink, Highlight};

const USUAL_SENTENCES: usize = 4;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    heading(ui, link, tr!("panel-why"), &[]);
    let Some(explanation) = analysis.latest_explanation() else { return };
    fading(ui, "why", analysis.explanation().is_some(), |ui| {
        let legs = legs::of(explanation);
        // The card gives the minutes, the table has the legs, and a button sets the tightest t.
        let is_news = |fact: &Fact| match *fact {
            Fact::TooSlow { minutes, deadline } => {
                legs.len() < 2 || deadline.margin(minutes) == Margin::Late(1)
            }
            Fact::Leg { .. } | Fact::LeastDeadline(_) => false,
            _ => true,
        };
        let findings = Vec::from_iter(
            explanation.findings.iter().filter(|(finding, _)| is_news(&finding.fact)),
        );
        short_list(
            ui,
            link,
            Listing::Reasons,
            [USUAL_SENTENCES, findings.len()],
            |ui, link, index| {
                *highlight = sentence(ui, link, findings[index]).unwrap_or(*highlight);
            },
        );
        if legs.len() > 1 {
            legs::table(ui, link, &legs, highlight);
        }
    });
}

pub fn missing_tiles(ui: &mut Ui, link: &mut EditorLink<'_>) {
    heading(ui, link, tr!("panel-next-step"), &[]);
    for tile in explain::missing_tiles(&link.editor.level().grid) {
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            widgets::text_button(
                ui,
                link,
                PaintCommand::Tile(tile),
                &tr!("panel-choose-tile", tile),
            );
            ui.label(tr!("panel-then-click"));
        });
    }
}
