//! A warning. It takes room from the maze, so that it covers no cell.

use egui::{Align, Frame, Label, Panel, Ui};

use crate::editor::Action;
use crate::ui::widgets::icons::Icon;
use crate::ui::widgets::{self, EditorLink};

const MOST_HEIGHT: f32 = 84.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let Some(warning) = link.editor.feedback().warning() else { return };
    let look = link.look;
    let frame = Frame::NONE.fill(look.tinted(look.caution)).inner_margin(8);
    Panel::bottom("warning").frame(frame).resizable(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            widgets::icon(ui, Icon::Warning, 16.0, look.caution);
            ui.vertical(|ui| {
                ui.set_width(ui.available_width() - 76.0);
                let area = egui::ScrollArea::vertical()
                    .max_height(MOST_HEIGHT)
                    .min_scrolled_height(MOST_HEIGHT);
                area.show(ui, |ui| {
                    ui.add(Label::new(format!("{:.600}", warning.to_string())).wrap())
                });
            });
            ui.with_layout(egui::Layout::right_to_left(Align::Min), |ui| {
                if ui.button(tr!("panel-dismiss")).clicked() {
                    link.send(Action::DismissWarning);
                }
            });
        });
    });
}
