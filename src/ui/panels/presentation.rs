//! The words above a search that fills the window. They are large enough for a projector.

use egui::{Align, Layout, RichText, Ui};

use crate::editor::view::ViewCommand;
use crate::ui::widgets::{EditorLink, fonts, prose, text_button};
use crate::words::capitalised;

pub const HEIGHT: f32 = 96.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (search, minute) = (link.editor.search(), link.editor.timeline().now as usize);
    ui.horizontal(|ui| {
        ui.label(RichText::new(format!("Minute {minute}")).font(fonts::headline()));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            text_button(ui, link, ViewCommand::FULL_SEARCH, "Back to the Editor");
            ui.weak("The arrow keys step, Space plays, and Esc goes back.");
        });
    });
    let text = match search.latest() {
        None => "Searching…".into(),
        Some(Err(why)) => capitalised(why) + ".",
        Some(Ok(watched)) => match watched.first_difference {
            Some(first) if minute == first.minute as usize => format!("{first:#}"),
            _ if minute >= watched.last_minute()
                && let Some(text) = watched.consequence() =>
            {
                text
            }
            _ => watched.outlook(minute),
        },
    };
    let font = egui::FontId::proportional(fonts::title().size);
    prose(ui, link, &text, font, link.look.ink());
}
