//! The words above a search that fills the window. They are large enough for a projector.

use egui::{Align, Layout, RichText, Ui};

use crate::editor::view::ViewCommand;
use crate::trace::Counters;
use crate::ui::widgets::{EditorLink, fonts, prose, text_button};
use crate::words::sentences;

pub const HEIGHT: f32 = 96.0;

pub fn show(ui: &mut Ui, link: &mut EditorLink<'_>) {
    let (search, minute) = (link.editor.search(), link.editor.timeline().now as usize);
    let font = egui::FontId::proportional(fonts::title().size);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.label(RichText::new(tr!("panel-minute", minute)).font(fonts::headline()));
        if let Some(watched) =
            search.watched().filter(|it| it.panes.len() == 1 && minute < it.last_minute())
        {
            let Counters { states, frontier, .. } = watched.right().counters(minute);
            ui.label(RichText::new(tr!("search-counters", states, frontier)).font(font.clone()));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            text_button(ui, link, ViewCommand::FULL_SEARCH, tr!("search-back-to-the-editor"));
            ui.weak(tr!("search-keys-help"));
        });
    });
    let text = match search.latest() {
        None => tr!("common-searching").into(),
        Some(Err(why)) => tr!("search-cannot-show", why),
        Some(Ok(watched)) => match watched.first_difference {
            Some(first) if minute == first.minute as usize => {
                sentences([format!("{first:#}")].into_iter().chain(watched.consequence()))
            }
            _ if minute >= watched.last_minute()
                && let Some(text) = watched.consequence() =>
            {
                text
            }
            _ => watched.outlook(minute),
        },
    };
    prose(ui, link, &text, font, link.look.ink());
}
