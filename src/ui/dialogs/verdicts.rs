//! The table of each program's verdict on each test.

use egui::{RichText, Ui};

use super::frame::DialogUi;
use crate::contest::TestResult;
use crate::contest::judge::VerdictTable;
use crate::editor::Action;
use crate::editor::contest::ContestCommand;
use crate::words::{labelled, visible, with_full_stop};

const MOST_ROWS: usize = 300;

pub fn show(ui: &mut Ui, dialog_ui: &mut DialogUi<'_, '_>, table: &VerdictTable) {
    let height = dialog_ui.screen_height - 250.0;
    let look = dialog_ui.link.look;
    let tone = |outcome| if outcome == Some(TestResult::Passed) { look.good } else { look.bad };
    ui.heading(tr!("dialog-results"));
    ui.label(tr!("dialog-results-about"));
    let width = ui.available_width() - ui.spacing().scroll.allocated_width();
    egui::ScrollArea::both().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        egui::Grid::new("verdicts").striped(true).spacing([18.0, 3.0]).show(ui, |ui| {
            ui.label("");
            table
                .programs
                .iter()
                .for_each(|column| drop(ui.label(format!("{:.40}", column.name()))));
            ui.end_row();
            ui.label(tr!("contest-tests", tests = table.tests.len()));
            for (nth, column) in table.programs.iter().enumerate() {
                ui.horizontal(|ui| {
                    ui.colored_label(tone(Some(column.result())), column.result().heading());
                    if column.first_failure().is_none()
                        && ui
                            .button(tr!("dialog-catch-it"))
                            .accessible_name(tr!("dialog-catch-program", program = column.name()))
                            .clicked()
                    {
                        dialog_ui
                            .link
                            .actions
                            .extend([Action::Dismiss, ContestCommand::Challenge(nth).into()]);
                    }
                });
            }
            ui.end_row();
            ui.label(tr!("dialog-first-failure"));
            for column in &table.programs {
                let test = column
                    .first_failure()
                    .map_or(tr!("common-none").into(), |(test, _)| table.tests[test].to_string());
                ui.label(visible(&format!("{test:.24}")));
            }
            ui.end_row();
            ui.label(tr!("contest-row-memory"));
            for column in &table.programs {
                match column.past_judge_limit {
                    Some(past) => ui.colored_label(
                        look.bad,
                        tr!("dialog-memory-over-limit", used = past.used, allowed = past.allowed),
                    ),
                    None if column.stopped_at.is_some() => ui.colored_label(
                        look.bad,
                        tr!("dialog-memory-stopped", memory = column.memory),
                    ),
                    None => ui.label(column.memory.to_string()),
                };
            }
            ui.end_row();
            for test in table.rows(MOST_ROWS) {
                ui.weak(visible(&format!("{:.24}", table.tests[test])));
                for column in &table.programs {
                    ui.label(
                        RichText::new(column.cell(test))
                            .color(tone(column.results.get(test).map(|result| result.0))),
                    );
                }
                ui.end_row();
            }
        });
        // The remarks wrap at the dialog's edge, though the table may be wider.
        ui.scope(|ui| {
            ui.set_max_width(width);
            for column in &table.programs {
                for remark in column.remarks() {
                    ui.add(
                        egui::Label::new(with_full_stop(labelled(
                            format!("{:.40}", column.name()),
                            remark.trim_end_matches(['.', '。']),
                        )))
                        .wrap(),
                    );
                }
            }
        });
    });
    dialog_ui.buttons(ui, [], tr!("common-close"));
}
