//! Repairs, which are previewed when pointed at and applied by a click.

use egui::{Response, Ui};

use super::parts::{Listing, fading, heading, is_pointed_at, row, short_list};
use crate::editor::analysis::AnalysisCommand;
use crate::ui::widgets::fonts::{BODY, SMALL};

use crate::explain::Repairs;
use crate::ui::widgets::{EditorLink, Highlight, prose};

const USUAL_CHANGES: usize = 2;

pub fn show<'a>(ui: &mut Ui, link: &mut EditorLink<'a>, highlight: &mut Highlight<'a>) {
    let analysis = link.editor.analysis();
    let is_current = analysis.repairs().is_some();
    heading(ui, link, tr!("panel-repairs-title"), &[]);
    fading(ui, "repairs", is_current, |ui| {
        let previews = analysis.latest_repairs().map_or(&[][..], |repairs| &repairs.found);
        short_list(
            ui,
            link,
            Listing::Repairs,
            [USUAL_CHANGES, previews.len()],
            |ui, link, index| {
                let repair = &previews[index].repair;
                let title = format!("{repair:#}");
                let response =
                    card(ui, link, &tr!("panel-repair", title), [&title, &repair.outcome()]);
                if is_current && is_pointed_at(&response) {
                    *highlight = Highlight::Repair(&previews[index]);
                }
                if is_current && response.clicked() {
                    link.send(AnalysisCommand::ApplyRepair(index));
                }
            },
        );
    });
    match analysis.repairs() {
        Some(repairs) if repairs.ran_out => {
            prose(ui, link, Repairs::RAN_OUT.text(), SMALL, link.look.faint())
        }
        Some(repairs) if repairs.found.is_empty() => drop(ui.weak(tr!("panel-no-repair"))),
        Some(_) => {}
        None => drop(ui.weak(tr!("common-searching"))),
    }
}

fn card(
    ui: &mut Ui,
    link: &mut EditorLink<'_>,
    name: &str,
    [title, details]: [&str; 2],
) -> Response {
    ui.add_space(1.0);
    row(ui, name, true, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        prose(ui, link, title, BODY, link.look.ink());
        prose(ui, link, details, SMALL, link.look.faint());
        ui.add_space(2.0);
    })
}
